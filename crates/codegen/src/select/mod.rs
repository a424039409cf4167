//! Turns the low-level IR into machine instructions on temps, in one walk.
//!
//! Each value's class says which unit computes it. An operand in the wrong bank is copied at its use. A scalar
//! comparison is not kept in a register: it is made again right before each use of SCC.
//!
//! Needs: the plan, no dead code, and no divergent value where a scalar is a must.

mod alu;
mod control;
mod escapes;
mod lanes;
mod machine;
mod matrix;
mod memory;
mod operands;

use cranelift_entity::EntityRef;
pub use machine::FORMATTED_LOADS;
pub use memory::{atomic_instruction, ops_starting_with, transfer_instruction};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wavesmith_isa::{Mods, Op, Target};

use crate::abi::{LIVE_LANES, RETURN_ADDRESS};
use crate::banks::Class;
use crate::flow::{Layout, Plan, Uses};
use crate::lir::{self, Traits, Val};
use crate::lower::Setting;
use crate::mir::{self, Bank, Inst, Kind, Lanes, Operand, Role, Temp};
use crate::modes::{Mode, Modes};

/// The operands of an instruction that is being put together.
type Staged = SmallVec<[Operand; 12]>;
/// One operand of up to two dwords, such as a lane mask.
type Pair = SmallVec<[Operand; 2]>;

#[derive(Clone, Copy)]
struct Home {
    /// Where the value is. A lane mask of two dwords goes on in the next temp.
    operand: Operand,
    /// A copy in the other bank, and the instruction that made it.
    copy: (Temp, u32),
}

struct Selector<'a> {
    func: &'a lir::Function,
    layout: &'a Layout,
    plan: &'a Plan,
    uses: &'a Uses,
    modes: &'a Modes,
    setting: &'a Setting<'a>,
    target: &'a Target,
    /// Of the node that is being selected.
    mode: Mode,
    out: mir::Function,
    block: u32,
    /// The first instruction of the current block.
    block_start: u32,
    homes: Vec<Home>,
    /// For each value that is used after a divergent loop and is not in a VGPR: each lane's last one.
    escaped: Vec<Option<Operand>>,
    /// The current block's [`control::Masks::sees_escapes`], which every operand asks for.
    may_see_escapes: bool,
    /// For each value that is read in inactive lanes: its copy in a VGPR that is set aside.
    shared: FxHashMap<Val, Operand>,
    /// For each escaping value that is read in borrowed lanes: that of the wave's last trip.
    latest: FxHashMap<Val, Operand>,
    /// What the current node reads for such values, and what has been made for them at the start of a block.
    blends: FxHashMap<Val, Operand>,
    early_blends: FxHashMap<(u32, Val), Operand>,
    /// The block where a pixel shader's helpers stop, if it has a divergent loop.
    helpers_end: Option<u32>,
    /// Whether a vector instruction runs on each half of the wave in turn.
    takes_two_passes: bool,
    /// The boolean that SCC holds.
    scc: Option<Val>,
    /// The value that M0 holds.
    m0: Option<Val>,
    constant_pairs: Vec<((u32, u32), [Operand; 2])>,
    masks: Vec<control::Masks>,
    overwritten_masks: cranelift_entity::EntitySet<Val>,
    return_address: Pair,
}

pub fn select(
    func: &lir::Function,
    layout: &Layout,
    plan: &Plan,
    uses: &Uses,
    modes: &Modes,
    setting: &Setting,
) -> mir::Function {
    let size: usize = func.blocks.iter().map(|block| block.nodes.len() + 4).sum();
    let mut out = mir::Function { start: func.start, ..Default::default() };
    out.insts.reserve(size + size / 4);
    out.operands.reserve(4 * size);
    out.temps.reserve(size + size / 2);
    let first_home = |node: &lir::Node| match node.kind {
        lir::Kind::Const(bits) => Operand::constant(bits),
        lir::Kind::Undef => Operand::constant(0),
        _ => Operand::ABSENT,
    };
    let mut selector = Selector {
        func,
        layout,
        plan,
        uses,
        modes,
        setting,
        target: setting.target,
        mode: Mode::default(),
        shared: FxHashMap::default(),
        latest: FxHashMap::default(),
        blends: FxHashMap::default(),
        early_blends: FxHashMap::default(),
        helpers_end: None,
        out,
        block: 0,
        block_start: 0,
        homes: func.nodes.iter().map(|node| Home { operand: first_home(node), copy: (Temp::ANY, 0) }).collect(),
        may_see_escapes: false,
        escaped: Vec::new(),
        takes_two_passes: setting.target.has(wavesmith_isa::Feature::WorkgroupProcessors)
            && !setting.target.is_wave32(),
        scc: None,
        m0: None,
        constant_pairs: Vec::new(),
        masks: vec![control::Masks::default(); func.blocks.len()],
        overwritten_masks: Default::default(),
        return_address: Pair::new(),
    };
    selector.declare_blocks();
    selector.find_overwritten_masks();
    selector.find_defaults();
    selector.find_escapes();
    for (block, data) in (0..).zip(&func.blocks) {
        (selector.block, selector.block_start, selector.scc) = (block, selector.out.insts.len() as u32, None);
        (selector.m0, selector.may_see_escapes) = (None, selector.masks[block as usize].sees_escapes);
        selector.constant_pairs.clear();
        selector.out.blocks[block as usize].first_temp = selector.out.temps.len() as u32;
        if block == 0 {
            selector.entry();
        }
        selector.note_origin(data.nodes.first().map_or(data.end_origin, |&first| func.origin(first)));
        selector.enter_block();
        for &val in &data.nodes {
            if !func.origins.is_empty() {
                selector.note_origin(func.origin(val));
            }
            if modes.is_plain() && selector.escaped.is_empty() {
                selector.node(val);
                continue;
            }
            selector.blend_for(val, func.args(val));
            selector.mode = modes.of(val);
            selector.node(val);
            selector.mode = Mode::default();
            selector.keep_escaping(val.parts(func[val].results.into()));
        }
        selector.note_origin(data.end_origin);
        selector.leave_block();
        selector.out.blocks[block as usize].insts = selector.block_start..selector.out.insts.len() as u32;
    }
    func.contents.iter().for_each(|&(val, value)| selector.note_contents(val, value));

    selector.out
}

impl Selector<'_> {
    fn entry(&mut self) {
        let mut defs = Staged::new();
        if !self.setting.is_entry() {
            self.return_address = self.fresh(Bank::Sgpr, 2)[..].into();
            defs.extend(self.return_address.iter().map(|half| half.with(Role::DEF).fixed(RETURN_ADDRESS)));
        }
        for &val in &self.func.blocks[0].nodes {
            if let lir::Kind::Input(reg) = self.func[val].kind {
                match self.return_address.get(usize::from(reg.0.wrapping_sub(RETURN_ADDRESS.0))) {
                    Some(&half) => self.homes[val.index()].operand = Operand { len: 1, ..half },
                    None => defs.push(self.define(val, 1, Bank::of(reg))[0].fixed(reg)),
                }
            }
        }
        self.push(Kind::Entry, Mods::default(), &defs);
    }

    #[inline]
    fn note_origin(&mut self, origin: wavesmith_ir::Location) {
        if origin.line != 0 && self.out.origins.last().is_none_or(|last| last.1 != origin) {
            self.out.origins.push((self.out.insts.len() as u32, origin));
        }
    }

    fn note_contents(&mut self, val: Val, value: wavesmith_ir::Value) {
        let dwords =
            if self.is_bool(val) && self.plan.class(val) != Class::Scalar { self.target.mask_dwords() } else { 1 };
        let homes = [Some(self.homes[val.index()].operand), self.escaped.get(val.index()).copied().flatten()];
        for first in homes.into_iter().flatten().filter_map(Operand::as_temp) {
            self.out.contents.extend((0..dwords.into()).map(|dword: usize| (Temp::new(first.index() + dword), value)));
        }
    }

    #[inline(always)]
    fn node(&mut self, val: Val) {
        match self.func[val].kind {
            lir::Kind::Alu(op, mods) => self.alu(val, op, mods),
            _ => self.other_node(val),
        }
    }

    #[inline(never)]
    fn other_node(&mut self, val: Val) {
        use lir::Kind::*;
        let args = self.func.args(val);
        match self.func[val].kind {
            Add64 => self.add64(val, false),
            Sub64 => self.add64(val, true),
            Logic(logic) => self.logic(val, logic),
            Select => self.select(val),
            Scalarize if self.plan.class(val) == Class::Scalar => {
                self.homes[val.index()].operand = self.scalar(args[0])
            }
            Scalarize => self.homes[val.index()].operand = self.in_bank(args[0], Bank::Vgpr),
            Hold if self.plan.class(val) == Class::Scalar => (0..).zip(args).for_each(|(index, &arg)| {
                self.homes[val.part(index).index()].operand = self.copy(self.operand(arg), Bank::Sgpr)
            }),
            Hold => (0..)
                .zip(args)
                .for_each(|(index, &arg)| self.homes[val.part(index).index()].operand = self.in_bank(arg, Bank::Vgpr)),
            Ballot { .. } => self.ballot(val),
            FromMask => {
                let (mask, result) = (self.group(args, Bank::Sgpr), self.define_mask(val));
                self.emit(self.mask_op(Op::s_mov_b32), &[&result, &mask]);
            }
            Extract => self.extract(val),
            Insert => self.insert(val),
            Special(reg) if reg.is_aperture() => {
                let whole = self.fresh(Bank::Sgpr, 2);
                self.emit(Op::s_mov_b64, &[&as_result(&whole), &[Operand::physical(reg)]]);
                self.homes[val.index()].operand = Operand { len: 1, ..whole[1] };
            }
            Special(reg) => self.homes[val.index()].operand = Operand::physical(reg),
            SetSpecial(reg) => {
                self.m0 = None;
                let operands = [Operand::physical(reg).with(Role::DEF), self.scalar(args[0])];
                self.push(Kind::Hardware(Op::s_mov_b32), Mods::default(), &operands);
            }
            Address(index) => {
                let result = self.define(val, self.func[val].results.into(), Bank::Sgpr);
                self.push(Kind::Address(self.func.symbols[index as usize]), Mods::default(), &result);
                self.scc = None;
            }
            Strict(_) => self.strict(val),
            SetInactive => self.set_inactive(val),
            NeedsHelpers => {}
            EndHelpers => self.end_helpers(),
            kind @ (IsLive | LiveQuads) => {
                let result = self.define_mask(val);
                self.emit(
                    self.mask_op(if kind == IsLive { Op::s_mov_b32 } else { Op::s_wqm_b32 }),
                    &[&result, &[Operand::physical(LIVE_LANES)]],
                );
            }
            KeepLive => self.keep_live(args[0]),
            Assembly(index) => self.assembly(val, &self.func.assemblies[index as usize]),
            Wait(counts) => self.push(Kind::Wait(counts), Mods::default(), &[]),
            Access(index) => self.access(val, &self.func.accesses[index as usize]),
            Machine(index) => self.machine(val, &self.func.machine_ops[index as usize]),
            Call(index) if !self.func.calls[index as usize].comes_back => {
                self.jump(val, &self.func.calls[index as usize])
            }
            Call(index) => self.call(val, &self.func.calls[index as usize]),
            Alu(..) | Const(_) | Undef | Param | Part(_) | Input(_) => {}
        }
    }

    #[inline]
    fn push(&mut self, kind: Kind, mods: Mods, operands: &[Operand]) {
        let (first, mut roles) = (self.out.operands.len(), Role::empty());
        self.out.operands.extend(operands.iter().map(|&operand| {
            roles |= operand.role;
            operand
        }));
        if self.takes_two_passes && matches!(kind, Kind::Hardware(op) if op.unit().is_valu()) {
            roles |= self.protect_scalar_sources(first);
        }
        self.close(kind, mods, first, roles);
    }

    /// The first half of the wave must not write its mask over a scalar that the second half has yet to read.
    #[inline(never)]
    fn protect_scalar_sources(&mut self, first: usize) -> Role {
        let (operands, mut roles) = (&mut self.out.operands[first..], Role::empty());
        let is_scalar = |operand: &Operand| operand.as_temp().is_some() && operand.has(Bank::Sgpr.flag());
        if operands.iter().any(|operand| is_scalar(operand) && !operand.has(Role::DEF)) {
            for result in operands.iter_mut().filter(|operand| is_scalar(operand) && operand.has(Role::DEF)) {
                result.role |= Role::EARLY;
                roles = Role::EARLY;
            }
        }
        roles
    }

    /// Makes an instruction of the operands from `first` on.
    #[inline(always)]
    fn close(&mut self, kind: Kind, mods: Mods, first: usize, roles: Role) {
        let (lanes, count) = (self.mode.lanes, (self.out.operands.len() - first) as u16);
        if matches!(kind, Kind::Hardware(op) if op.has(wavesmith_isa::OpFlags::WRITES_SCC))
            || matches!(lanes, Lanes::Live | Lanes::Quads)
        {
            self.scc = None;
        }
        self.out.insts.push(Inst { kind, mods, first: first as u32, count, roles, lanes });
    }

    /// A plain instruction, from its groups of results and then sources.
    fn emit(&mut self, op: Op, groups: &[&[Operand]]) {
        let mut operands = Staged::new();
        for group in groups {
            group.iter().for_each(|&operand| operands.push(operand));
        }
        self.push(Kind::Hardware(op), Mods::default(), &operands);
    }

    #[inline(always)]
    fn temp(&mut self, bank: Bank) -> Operand {
        self.temp_in(if bank == Bank::Vgpr && self.mode.writes_whole { Bank::Whole } else { bank })
    }

    /// A temp in this very bank, whatever the node's mode.
    #[inline(always)]
    fn temp_in(&mut self, bank: Bank) -> Operand {
        Operand::temp(self.out.temps.push(bank), bank)
    }

    /// A group of new temps, as a source.
    fn fresh(&mut self, bank: Bank, dwords: usize) -> Staged {
        let mut group: Staged = (0..dwords).map(|_| self.temp(bank)).collect();
        group[0].len = dwords as u8;
        group
    }

    /// A group of new temps, as the results from `val` on.
    fn define(&mut self, val: Val, dwords: usize, bank: Bank) -> Staged {
        let mut group = Staged::new();
        self.stage_results(val, dwords, bank, &mut group);
        group
    }

    #[inline(always)]
    fn stage_results(&mut self, val: Val, dwords: usize, bank: Bank, staged: &mut Staged) {
        for part in val.parts(dwords) {
            let operand = self.temp(bank);
            self.homes[part.index()].operand = operand;
            staged.push(Operand { len: if part == val { dwords as u8 } else { 1 }, ..operand.with(Role::DEF) });
        }
    }

    #[inline]
    fn fresh_mask(&mut self) -> Pair {
        let len = self.target.mask_dwords();
        let low = Operand { len, ..self.temp_in(Bank::Sgpr) };
        Pair::from_buf_and_len([low, if len == 2 { self.temp_in(Bank::Sgpr) } else { low }], len.into())
    }

    fn define_mask(&mut self, val: Val) -> Pair {
        let mask = self.fresh_mask();
        self.homes[val.index()].operand = mask[0];
        as_result(&mask)
    }

    fn is_bool(&self, val: Val) -> bool {
        self.func.has(val, Traits::BOOL)
    }

    fn bank(&self, val: Val) -> Bank {
        match () {
            () if self.is_bool(val) || self.plan.class(val) == Class::Scalar => Bank::Sgpr,
            () if self.modes.of(self.func.producer(val)).writes_whole => Bank::Whole,
            () if self.modes.of(self.func.producer(val)).writes_agprs => Bank::Agpr,
            () => Bank::Vgpr,
        }
    }

    /// The operation on a whole lane mask, given the one for wave32.
    fn mask_op(&self, op: Op) -> Op {
        mask_op(self.target, op)
    }
}

pub fn mask_op(target: &Target, op: Op) -> Op {
    use Op::*;
    match op {
        _ if target.is_wave32() => op,
        s_mov_b32 => s_mov_b64,
        s_and_b32 => s_and_b64,
        s_or_b32 => s_or_b64,
        s_xor_b32 => s_xor_b64,
        s_and_not1_b32 => s_and_not1_b64,
        s_or_not1_b32 => s_or_not1_b64,
        s_cselect_b32 => s_cselect_b64,
        s_cmp_lg_u32 => s_cmp_lg_u64,
        s_wqm_b32 => s_wqm_b64,
        s_bfm_b32 => s_bfm_b64,
        s_and_saveexec_b32 => s_and_saveexec_b64,
        s_or_saveexec_b32 => s_or_saveexec_b64,
        s_and_not0_saveexec_b32 => s_and_not0_saveexec_b64,
        _ => unreachable!("{op} is not used on lane masks"),
    }
}

#[inline]
fn as_result(pair: &[Operand]) -> Pair {
    with_role(pair, Role::DEF)
}

#[inline(always)]
fn with_role(pair: &[Operand], role: Role) -> Pair {
    Pair::from_buf_and_len([pair[0].with(role), pair[pair.len() - 1].with(role)], pair.len())
}
