//! Writes out the allocated function: its instructions, the moves between them, its branches and its frame.

use wavesmith_ir::Symbol;
use wavesmith_isa::hazards::cmpx_permlane;
use wavesmith_isa::{
    Feature, Form, Inst, Mods, Op, OpFlags, Reg, Reloc, Src, Target, Type, Unit, WaitCounts, is_inline_constant,
};

use super::Code;
use super::frame::{Allocated, SPARE_SGPRS};
use super::shorten::{joined_moves, shorten};
use crate::abi::{FRAME_POINTER, LIVE_LANES, RETURN_ADDRESS, STACK_POINTER};
use crate::error::Result;
use crate::lower::Setting;
use crate::mir::{self, Bank, Kind, Lanes, NO_BLOCK, Operand, Reach, Role, SymbolUse, When, groups};
use crate::regalloc::{Move, Phase, Place, RegSet};
use crate::select::mask_op;

/// A stretch of up to this many plain instructions is quicker to run with no lanes than to jump over.
const SHORT_STRETCH: usize = 10;

pub struct Expander<'a> {
    pub func: &'a mir::Function,
    pub setting: &'a Setting<'a>,
    pub symbol_id: &'a dyn Fn(Symbol) -> u32,
    pub target: &'a Target,
    pub allocated: &'a Allocated,
    pub code: Code,
    pub frame_base: Reg,
    /// The moves of each bank that are still to come.
    moves: [&'a [Move]; Bank::COUNT],
    /// No instruction before this one has any.
    next_with_moves: u32,
    uses_spare_sgprs: bool,
    may_permute: std::cell::OnceCell<bool>,
    pub block: u32,
    /// The current instruction.
    pub index: u32,
    /// For each block, whether a branch goes there.
    is_target: Vec<bool>,
    /// The last instruction that a branch may go to.
    pub last_target: u32,
    /// One past the last instruction that saved or reloaded a register.
    pub last_stack_access: usize,
    /// What EXEC holds. Unless it is the active lanes, those are in the first spare SGPRs.
    pub lanes: Lanes,
    /// The labels of the code that ends a shader with no live lanes, and of the function's end.
    pub dead_end: Option<u32>,
    end: Option<u32>,
}

/// Also returns one past the highest numbered SGPR that it has added.
pub fn expand(
    func: &mir::Function,
    setting: &Setting,
    allocated: &Allocated,
    symbol_id: &dyn Fn(Symbol) -> u32,
) -> Result<(Code, u16)> {
    let frame_base = match () {
        () if setting.is_entry() => Reg::NONE,
        () if setting.moves_stack_pointer() => FRAME_POINTER,
        () => STACK_POINTER,
    };
    let moves = [&allocated.sgprs, &allocated.vgprs, &allocated.whole, &allocated.agprs].map(|bank| &bank.moves[..]);
    let room = func.insts.len() + moves[0].len() + moves[1].len();
    let code = Code {
        insts: Vec::with_capacity(room + room / 2 + 16),
        labels: vec![u32::MAX; func.blocks.len()],
        ..Code::default()
    };
    let mut expander = Expander {
        func,
        setting,
        symbol_id,
        target: setting.target,
        allocated,
        code,
        frame_base,
        moves,
        next_with_moves: 0,
        uses_spare_sgprs: false,
        may_permute: Default::default(),
        block: 0,
        index: 0,
        is_target: vec![false; func.blocks.len()],
        last_target: 0,
        last_stack_access: usize::MAX,
        lanes: Lanes::Active,
        dead_end: None,
        end: None,
    };
    expander.prologue()?;
    let mut origins = func.origins.iter().peekable();
    for (block, data) in (0..).zip(&func.blocks) {
        expander.block = block;
        expander.code.place(block);
        if expander.is_target[block as usize] || data.loop_end != 0 {
            expander.last_target = expander.code.insts.len() as u32;
        }
        for index in data.insts.clone() {
            while let Some(&(_, origin)) = origins.next_if(|origin| origin.0 <= index) {
                expander.code.set_origin(origin);
            }
            expander.instruction(block, index)?;
        }
    }
    expander.finish_dead_end();
    expander.end.into_iter().for_each(|label| expander.code.place(label));
    let stack_regs = if !setting.is_entry() || setting.moves_stack_pointer() { FRAME_POINTER.0 + 1 } else { 0 };
    let uses_scratch = expander.uses_scratch();
    let added = match () {
        () if setting.entry.builds_scratch_resource() && uses_scratch => setting.entry.scratch_resource.0 + 4,
        () if func.start.tracks_live_lanes => LIVE_LANES.0 + 2,
        () if expander.uses_spare_sgprs => SPARE_SGPRS.0 + 4,
        () => stack_regs,
    };
    if setting.target.has(Feature::ExportPriorityBug) {
        super::exports::lower_priority_after_exports(&mut expander.code, setting);
    }
    // The wave's offset into scratch follows the other inputs.
    let inputs = setting.entry.sgprs.max(setting.shader.sgprs) + u16::from(uses_scratch);
    Ok((expander.code, added.max(inputs)))
}

fn all_loads() -> WaitCounts {
    let mut loads = WaitCounts::ALL;
    loads.0[wavesmith_isa::Counter::Vs as usize] = WaitCounts::NO_WAIT;
    loads
}

fn depends_on_exec(inst: &mir::Inst, operands: &[Operand]) -> bool {
    match inst.kind {
        Kind::Hardware(op) if matches!(op.unit(), Unit::Salu | Unit::Smem) => {
            op.has(OpFlags::WRITES_EXEC) || operands.iter().any(|operand| operand.reg.0 & !1 == Reg::EXEC.0)
        }
        Kind::Copy | Kind::Constant | Kind::Undefined | Kind::Address(_) | Kind::Wait(_) => false,
        _ => true,
    }
}

#[inline(always)]
fn source(group: &[Operand]) -> Src {
    match *group {
        [Operand { len: 0, .. }] => Src::None,
        [low, high] if low.is_constant() => Src::Const(u64::from(low.value) | u64::from(high.value) << 32),
        [only] if only.is_constant() => Src::Const(only.value.into()),
        _ => group[0].reg.into(),
    }
}

fn moves_onto_itself(inst: &Inst) -> bool {
    matches!(inst.op, Op::s_mov_b32 | Op::s_mov_b64) && inst.srcs[0].reg() == inst.defs[0]
}

fn branch_for(when: When) -> Op {
    match when {
        When::Scc(true) => Op::s_cbranch_scc1,
        When::Scc(false) => Op::s_cbranch_scc0,
        When::Vcc(true) => Op::s_cbranch_vccnz,
        When::Vcc(false) => Op::s_cbranch_vccz,
        When::Exec(true) => Op::s_cbranch_execnz,
        When::Exec(false) => Op::s_cbranch_execz,
        When::Always | When::Lanes(_) => Op::s_branch,
    }
}

impl<'a> Expander<'a> {
    pub fn emit(&mut self, op: Op, defs: &[Reg], srcs: &[Src]) {
        if let Some(&Src::Label(label)) = srcs.first() {
            self.is_target.get_mut(label as usize).into_iter().for_each(|is_target| *is_target = true);
        }
        let may_join =
            matches!(op, Op::v_mov_b32 | Op::s_mov_b32) && self.unmarked_last().is_some_and(|last| last.op == op);
        self.code.insts.push_mut(Inst::BLANK).fill(op, defs, srcs);
        if may_join
            && let [.., first, second] = &mut self.code.insts[..]
            && let Some(both) = joined_moves(first, second, self.target)
        {
            *first = both;
            self.code.insts.pop();
        }
        self.code.insts.last_mut().into_iter().for_each(|inst| shorten(inst, self.target));
    }

    /// The last instruction, unless a branch or a wait comes after it.
    fn unmarked_last(&self) -> Option<&Inst> {
        let end = self.code.insts.len() as u32;
        self.code
            .insts
            .last()
            .filter(|_| self.last_target != end && self.code.wanted_waits.last().is_none_or(|wait| wait.0 != end))
    }

    pub fn emit_on_mask(&mut self, op: Op, result: Reg, srcs: &[Src]) {
        self.emit(mask_op(self.target, op), &[result], srcs);
    }

    pub fn spare_sgpr(&mut self, reg: Reg) -> Reg {
        self.uses_spare_sgprs = true;
        reg
    }

    #[inline]
    fn take_moves(&mut self, index: u32, phase: Phase) -> [&'a [Move]; Bank::COUNT] {
        let taken = self.moves.each_mut().map(|moves| {
            let count = moves.iter().take_while(|step| (step.inst, step.phase) == (index, phase)).count();
            moves.split_off(..count).unwrap_or_default()
        });
        self.next_with_moves =
            self.moves.iter().filter_map(|moves| moves.first()).map(|step| step.inst).min().unwrap_or(u32::MAX);
        taken
    }

    #[inline]
    fn run_moves_at(&mut self, index: u32, phase: Phase) {
        if index >= self.next_with_moves {
            let moves = self.take_moves(index, phase);
            self.run_moves(moves);
        }
    }

    #[inline(never)]
    fn run_moves(&mut self, moves: [&[Move]; Bank::COUNT]) {
        for (bank, moves) in Bank::ALL.into_iter().zip(moves).filter(|(_, moves)| !moves.is_empty()) {
            self.parallel_moves(bank, moves);
        }
    }

    fn instruction(&mut self, block: u32, index: u32) -> Result<()> {
        let inst = &self.func.insts[index as usize];
        self.index = index;
        self.run_moves_at(index, Phase::Before);
        let operands = self.func.operands(inst);
        if inst.lanes != self.lanes && depends_on_exec(inst, operands) {
            self.switch_to(inst.lanes);
        }
        match inst.kind {
            Kind::Hardware(op) => self.hardware(op, inst),
            Kind::Copy | Kind::Constant if operands[0].has(Role::LAST) => {}
            Kind::Copy | Kind::Constant => {
                let from = if operands[1].is_constant() {
                    Place::Constant(operands[1].value)
                } else {
                    Place::Reg(operands[1].reg)
                };
                self.single_move(operands[0].bank(), Place::Reg(operands[0].reg), from);
            }
            Kind::Edge { wave, when, .. } => self.edge(block, index, wave, when, operands[0].reg),
            Kind::Address(symbol) => self.address(symbol, operands[0].reg),
            Kind::Call => {
                let callee =
                    operands.iter().find(|operand| !operand.has(Role::DEF)).map_or(Reg::NONE, |operand| operand.reg);
                self.emit(Op::s_swappc_b64, &[RETURN_ADDRESS], &[callee.into()]);
            }
            Kind::Jump => self.jump(operands),
            Kind::Return => self.epilogue(index),
            Kind::EndIfDead => self.end_if_dead(),
            Kind::Assembly(assembly) => {
                self.assembly(&self.func.assemblies[assembly as usize], operands)?;
                self.last_target = self.code.insts.len() as u32;
            }
            Kind::Wait(counts) => self.code.wanted_waits.push((self.code.insts.len() as u32, WaitCounts(counts))),
            Kind::Entry | Kind::Enter | Kind::Undefined => {}
        }
        self.run_moves_at(index, Phase::After);
        Ok(())
    }

    #[inline]
    fn hardware(&mut self, op: Op, inst: &mir::Inst) {
        let out = self.code.insts.push_mut(Inst::BLANK);
        (out.op, out.mods) = (op, inst.mods);
        let (mut defs, mut place) = (0, 0);
        // A memory instruction names what it updates only as a source.
        let updated = if op.unit().is_memory() { u32::from(op.updated_sources()) } else { 0 };
        let mut groups = groups(self.func.operands(inst));
        if updated != 0 {
            groups.nth(updated.count_ones() as usize - 1);
        }
        for group in groups {
            if group[0].has(Role::DEF) {
                out.defs[defs] = group[0].reg;
                defs += 1;
                continue;
            }
            // What only keeps a result's old value, or is read without being named, has no place in the encoding.
            let is_implied = group[0].has(Role::FIXED)
                || group[0].has(Role::TIED)
                    && op.info().tied() != Some(place)
                    && updated == 0
                    && op.unit() != Unit::Matrix;
            match place {
                _ if is_implied => {}
                0..4 => out.srcs[place] = source(group),
                _ => out.more_addresses[place - 4] = group[0].reg,
            }
            place += 1;
        }
        let (is_indexed, is_scaled) = (
            matches!(op, Op::v_movrels_b32 | Op::v_movreld_b32) && !self.target.has_op(op),
            place > 3 && op.takes_scales(),
        );
        if matches!(op, Op::v_permlane16_swap_b32 | Op::v_permlane32_swap_b32) {
            out.srcs = [out.defs[1].into(), out.defs[0].into(), Src::None, Src::None];
        }
        shorten(out, self.target);
        if (is_indexed || is_scaled || moves_onto_itself(out) || out.defs[0] == Reg::EXEC)
            && let Some(out) = self.code.insts.pop()
        {
            match () {
                () if is_indexed => self.indexed_move(out),
                () if is_scaled => self.scaled_matrix(out, self.func.operands(inst)),
                () if out.defs[0] == Reg::EXEC => self.emit_exec_write(out, self.func.operands(inst)),
                () => {}
            }
        }
    }

    #[inline(never)]
    fn emit_exec_write(&mut self, mut inst: Inst, operands: &[Operand]) {
        self.absorb_into_exec_write(&mut inst);
        let is_done = operands.last().is_some_and(|mask| mask.has(Role::LAST)) && self.compare_into_exec(&inst);
        if !is_done && !moves_onto_itself(&inst) {
            self.code.insts.push(inst);
        }
    }

    /// Before gfx10 a mode makes M0 an index for the first source, or for the result.
    fn indexed_move(&mut self, inst: Inst) {
        let mode = Mods::imm(if inst.op == Op::v_movrels_b32 { 1 } else { 8 });
        self.code.insts.push(Inst::new(Op::s_set_gpr_idx_on, &[], &[Reg::M0.into()]).with_mods(mode));
        self.emit(Op::v_mov_b32, &inst.defs[..1], &inst.srcs[..1]);
        self.emit(Op::s_set_gpr_idx_off, &[], &[]);
    }

    /// The last two operands are the scales, which an instruction of their own holds.
    #[inline(never)]
    fn scaled_matrix(&mut self, mut matrix: Inst, operands: &[Operand]) {
        let scales = [2, 1].map(|back| source(&operands[operands.len() - back..][..1]));
        let (op_sel, op_sel_hi_flip) =
            (std::mem::take(&mut matrix.mods.op_sel), std::mem::take(&mut matrix.mods.op_sel_hi_flip));
        let load = Inst::new(Op::v_mfma_ld_scale_b32, &[], &scales).with_mods(Mods {
            op_sel,
            op_sel_hi_flip,
            ..Mods::default()
        });
        (matrix.srcs[3], matrix.more_addresses[0]) = (Src::None, Reg::NONE);
        self.code.insts.extend([Inst { form: Form::DualFirst, ..load }, Inst { form: Form::DualSecond, ..matrix }]);
    }

    /// On some chips a `v_permlane` may not be the next vector instruction after a `v_cmpx`, in any function.
    fn may_permute_after_compare(&self) -> bool {
        let may_permute = |inst: &mir::Inst| match inst.kind {
            Kind::Hardware(op) => cmpx_permlane::is_permlane(op),
            Kind::Return => !self.setting.is_entry(),
            kind => matches!(kind, Kind::Call | Kind::Jump | Kind::Assembly(_)),
        };
        self.target.has(Feature::CmpxPermlaneHazard)
            && *self.may_permute.get_or_init(|| self.func.insts.iter().any(may_permute))
    }

    /// Lets the last instruction write EXEC itself, if it makes the mask that `next` narrows EXEC to. Says whether it has.
    fn compare_into_exec(&mut self, next: &Inst) -> bool {
        let is_plain = next.op == mask_op(self.target, Op::s_and_b32) && next.srcs[0].reg() == Reg::EXEC;
        let is_cheap = self.target.has(Feature::NullRegister) && !self.target.has(Feature::CmpxExecReadHazard);
        let compare = self.unmarked_last().filter(|last| {
            is_plain && is_cheap && last.defs[0] == next.srcs[1].reg() && !self.may_permute_after_compare()
        });
        let Some((last, op)) =
            compare.and_then(|last| Some((*last, last.op.exec_twin().filter(|_| last.mods.sdwa.is_none())?)))
        else {
            return false;
        };
        *self.code.insts.last_mut().expect("it is the comparison") = Inst { op, defs: [Reg::NONE; 2], ..last };
        true
    }

    /// Takes back a copy to EXEC that `next` overwrites at once.
    fn absorb_into_exec_write(&mut self, next: &mut Inst) {
        let (end, copy) = (self.code.insts.len() as u32, mask_op(self.target, Op::s_mov_b32));
        let Some(&last) = self.code.insts.last().filter(|last| last.op == copy && last.defs[0] == Reg::EXEC) else {
            return;
        };
        let reads_exec = next.srcs.contains(&Reg::EXEC.into());
        if reads_exec && self.last_target == end
            || next.op.has(OpFlags::READS_EXEC)
            || self.code.wanted_waits.last().is_some_and(|wait| wait.0 == end)
        {
            return;
        }
        next.srcs.iter_mut().filter(|source| source.reg() == Reg::EXEC).for_each(|source| *source = last.srcs[0]);
        self.code.insts.pop();
        let (blocks, others) = self.code.labels.split_at_mut(self.func.blocks.len());
        let placed = blocks[..=self.block as usize].iter_mut().rev().take_while(|label| **label == end);
        placed.chain(others.last_mut().filter(|label| **label == end)).for_each(|label| *label -= 1);
    }

    #[inline(never)]
    fn address(&mut self, SymbolUse { symbol, reach }: SymbolUse, reg: Reg) {
        let literal = |reloc: Reloc| Src::Symbol { reloc, symbol: (self.symbol_id)(symbol), addend: 0 };
        let [low, high] = match reach {
            Reach::Absolute => return self.emit(Op::s_mov_b32, &[reg], &[literal(Reloc::Abs32Lo)]),
            Reach::Relative => [Reloc::Rel32Lo, Reloc::Rel32Hi].map(literal),
            Reach::Indirect => [Reloc::GotPcRel32Lo, Reloc::GotPcRel32Hi].map(literal),
        };
        self.code.insts.extend(super::branches::relative_address(reg, low, high, self.target));
    }

    #[inline(never)]
    fn edge(&mut self, block: u32, index: u32, target: u32, when: When, condition: Reg) {
        let moves = self.take_moves(index, Phase::OnEdge);
        let has_moves = moves.iter().any(|moves| !moves.is_empty());
        match when {
            When::Lanes(wanted) if self.select_instead(moves, wanted, condition) => {}
            When::Lanes(wanted) if has_moves => {
                let saved = self.spare_sgpr(SPARE_SGPRS);
                self.emit_on_mask(
                    if wanted { Op::s_and_saveexec_b32 } else { Op::s_and_not0_saveexec_b32 },
                    saved,
                    &[condition.into()],
                );
                self.run_moves(moves);
                self.emit_on_mask(Op::s_mov_b32, Reg::EXEC, &[saved.into()]);
            }
            When::Lanes(_) => {}
            When::Always => {
                self.run_moves(moves);
                self.switch_to(Lanes::Active);
                if target != block + 1 && target != NO_BLOCK {
                    let skips = |last: &&Inst| last.srcs[0] == Src::Label(block + 1) && last.op != Op::s_branch;
                    let skipping = self.unmarked_last().filter(skips).map(|last| super::branches::opposite(last.op));
                    skipping.inspect(|_| _ = self.code.insts.pop());
                    self.emit(skipping.unwrap_or(Op::s_branch), &[], &[Src::Label(target)]);
                }
            }
            // With no lanes on, these do nothing.
            When::Exec(true)
                if let [[], _, [], _] = moves
                    && self.lanes == Lanes::Active =>
            {
                self.run_moves(moves);
                self.emit(branch_for(when), &[], &[Src::Label(target)]);
            }
            _ if has_moves => {
                let past = self.code.new_label();
                self.emit(super::branches::opposite(branch_for(when)), &[], &[Src::Label(past)]);
                self.run_moves(moves);
                self.switch_to(Lanes::Active);
                self.emit(Op::s_branch, &[], &[Src::Label(target)]);
                self.code.place(past);
                self.last_target = self.code.insts.len() as u32;
            }
            When::Exec(false) if self.is_short_and_harmless(block, index, target) => {}
            _ => self.emit(branch_for(when), &[], &[Src::Label(target)]),
        }
    }

    /// Does a few independent moves for some of the lanes by selects, which need no change to EXEC. Says whether it has.
    fn select_instead(&mut self, moves: [&[Move]; Bank::COUNT], wanted: bool, condition: Reg) -> bool {
        let [[], moves @ [_, ..], [], []] = moves else { return false };
        let source = |step: &Move| match step.from {
            Place::Reg(reg) if moves.iter().all(|other| other.to != step.from) => Some(Src::Reg(reg)),
            Place::Constant(bits) if is_inline_constant(bits.into(), Type::B32) => Some(Src::Const(bits.into())),
            _ => None,
        };
        if moves.len() > 4 || !moves.iter().all(|step| source(step).is_some() && matches!(step.to, Place::Reg(_))) {
            return false;
        }
        for step in moves {
            if let (Place::Reg(reg), Some(new)) = (step.to, source(step)) {
                let [no, yes] = if wanted { [reg.into(), new] } else { [new, reg.into()] };
                self.emit(Op::v_cndmask_b32, &[reg], &[no, yes, condition.into()]);
            }
        }
        true
    }

    /// Whether the code from after `index` up to `target` runs straight through, and does nothing with no lanes.
    fn is_short_and_harmless(&self, mut block: u32, index: u32, target: u32) -> bool {
        let end = self.func.blocks[target as usize].insts.start;
        // Where a vector instruction takes several cycles even with no lanes, a loop is better off with the branch.
        let is_slow =
            self.target.timing(Op::v_mov_b32).issue >= 4 && self.func.blocks[block as usize].header != NO_BLOCK;
        let vector_cost = if is_slow { SHORT_STRETCH / 3 } else { 1 };
        let count = |moves: &[Move]| moves.iter().take(SHORT_STRETCH + 1).take_while(|step| step.inst < end).count();
        let spills = |moves: &&[Move]| count(moves) > SHORT_STRETCH;
        let mut length = if is_slow { vector_cost * count(self.moves[Bank::Vgpr as usize]) } else { 0 };
        let stretch = self.func.insts[index as usize + 1..end as usize].iter().all(|inst| match inst.kind {
            Kind::Hardware(op) => {
                let is_store =
                    op.has(OpFlags::STORE) && !op.has(OpFlags::LOAD | OpFlags::READS_M0) && op.unit() != Unit::Smem;
                length += if is_store {
                    SHORT_STRETCH / 3
                } else if op.unit().is_valu() {
                    vector_cost
                } else {
                    1
                };
                length <= SHORT_STRETCH
                    && inst.lanes == Lanes::Active
                    && (is_store || matches!(op.unit(), Unit::Salu | Unit::Valu | Unit::Transcendental))
                    && !op.has(OpFlags::SIDE_EFFECT | OpFlags::CROSS_LANE | OpFlags::INDEXED)
                    && !self
                        .func
                        .operands(inst)
                        .iter()
                        .any(|operand| operand.has(Role::DEF) && operand.reg == STACK_POINTER)
            }
            Kind::Edge { wave, when: When::Always, .. } => {
                block += 1;
                wave == block
            }
            Kind::Edge { wave, when: When::Exec(false), .. } => wave <= target,
            Kind::Edge { when, .. } => matches!(when, When::Lanes(_)),
            Kind::Copy | Kind::Constant | Kind::Enter | Kind::Undefined => true,
            _ => false,
        });
        stretch
            && length <= SHORT_STRETCH
            && !self.moves.iter().any(spills)
            && self.allocated.whole.used == RegSet::EMPTY
    }

    /// Stores or reloads what the caller wants back, with the stack pointer as the caller left it.
    fn exchange_saved(&mut self, stores: bool) {
        let allocated = self.allocated;
        let base = if self.setting.is_entry() { Reg::NONE } else { STACK_POINTER };
        let lane_offset = allocated.save_offset + 4 * allocated.saved_vgprs.len() as u32;
        let sgprs = |this: &mut Self| {
            (allocated.sgprs.slots..)
                .zip(&allocated.saved_sgprs)
                .for_each(|(slot, &reg)| this.access_slot(Bank::Sgpr, reg, slot, stores));
        };
        if !stores {
            sgprs(self);
        }
        for (offset, &reg) in (allocated.save_offset..).step_by(4).zip(&allocated.saved_vgprs) {
            self.access_stack(reg, base, offset, stores);
        }
        // The caller may be using the inactive lanes of any VGPR.
        for (offset, reg) in (lane_offset..).step_by(4).zip(allocated.whole_vgprs()) {
            self.switch_to(Lanes::All);
            self.access_stack(reg, base, offset, stores);
        }
        self.switch_to(Lanes::Active);
        if stores {
            sgprs(self);
        }
    }

    fn prologue(&mut self) -> Result<()> {
        let size = Src::Const((self.allocated.frame_bytes * self.setting.stack_scale()).into());
        if self.setting.function.convention.is_entry() {
            self.set_up_scratch()?;
        } else {
            // By the convention it is the callee that waits for the caller's loads.
            self.code.insts.extend(all_loads().on(self.target).instructions(self.target));
            self.exchange_saved(true);
        }
        if self.setting.is_entry() {
            self.start_lanes();
            if self.setting.moves_stack_pointer() {
                self.emit(Op::s_mov_b32, &[STACK_POINTER], &[size]);
            }
        } else if self.setting.moves_stack_pointer() {
            self.emit(Op::s_mov_b32, &[FRAME_POINTER], &[STACK_POINTER.into()]);
            self.emit(Op::s_add_i32, &[STACK_POINTER], &[size, STACK_POINTER.into()]);
        }
        Ok(())
    }

    /// Gives back the frame and the caller's registers.
    fn leave_frame(&mut self) {
        if self.setting.moves_stack_pointer() && !self.setting.is_entry() {
            self.emit(Op::s_mov_b32, &[STACK_POINTER], &[FRAME_POINTER.into()]);
        }
        if !self.setting.function.convention.is_entry() {
            self.exchange_saved(false);
        }
        self.code.wanted_waits.push((self.code.insts.len() as u32, all_loads()));
    }

    #[inline(never)]
    fn jump(&mut self, operands: &[Operand]) {
        self.leave_frame();
        if let Some(lanes) = operands.iter().find(|operand| !operand.has(Role::FIXED)) {
            self.emit_on_mask(Op::s_mov_b32, Reg::EXEC, &[lanes.reg.into()]);
        }
        self.emit(Op::s_setpc_b64, &[], &[Reg::VCC.into()]);
    }

    #[inline(never)]
    fn epilogue(&mut self, index: u32) {
        if self.setting.is_entry() && !self.setting.falls_into_epilog() {
            return self.emit(Op::s_endpgm, &[], &[]);
        }
        if self.setting.is_entry() {
            // The driver puts more code after the shader's last byte.
            self.code.wanted_waits.push((self.code.insts.len() as u32, all_loads()));
            if self.dead_end.is_some() || index as usize + 1 < self.func.insts.len() {
                let end = *self.end.insert(self.code.new_label());
                self.emit(Op::s_branch, &[], &[Src::Label(end)]);
            }
            return;
        }
        self.leave_frame();
        self.emit(Op::s_setpc_b64, &[], &[RETURN_ADDRESS.into()]);
    }
}
