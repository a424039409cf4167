//! Writes out the allocated function: its instructions, and with the files beside this one its moves, edges and frame.

use wavesmith_ir::Symbol;
use wavesmith_isa::{Feature, Form, Inst, Mods, Op, OpFlags, Reg, Reloc, Src, Target, Unit, WaitCounts};

use super::Code;
use super::frame::{Allocated, SPARE_SGPRS};
use super::shorten::{joined_moves, shorten};
use crate::abi::{FRAME_POINTER, LIVE_LANES, RETURN_ADDRESS, STACK_POINTER};
use crate::error::Result;
use crate::lower::Setting;
use crate::mir::{self, Bank, Kind, Lanes, Operand, Reach, Role, SymbolUse, groups};
use crate::regalloc::{Move, Phase, Place};
use crate::select::mask_op;

pub struct Expander<'a> {
    pub func: &'a mir::Function,
    pub setting: &'a Setting<'a>,
    pub symbol_id: &'a dyn Fn(Symbol, Reach) -> u32,
    pub target: &'a Target,
    pub allocated: &'a Allocated,
    pub code: Code,
    pub frame_base: Reg,
    /// The moves of each bank that are still to come.
    pub moves: [&'a [Move]; Bank::COUNT],
    /// No instruction before this one has any.
    next_with_moves: u32,
    uses_spare_sgprs: bool,
    pub may_permute: std::cell::OnceCell<bool>,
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
    pub end: Option<u32>,
}

/// Also returns one past the highest numbered SGPR that it has added.
pub fn expand(
    func: &mir::Function,
    setting: &Setting,
    allocated: &Allocated,
    symbol_id: &dyn Fn(Symbol, Reach) -> u32,
) -> Result<(Code, u16)> {
    let frame_base = match () {
        () if setting.is_entry() => Reg::NONE,
        () if setting.moves_stack_pointer() => FRAME_POINTER,
        () => STACK_POINTER,
    };
    let moves = [&allocated.sgprs, &allocated.vgprs, &allocated.whole, &allocated.agprs].map(|bank| &bank.moves[..]);
    let room = func.insts.len() + moves[0].len() + moves[1].len();
    let code = Code {
        insts: Vec::with_capacity(room + room / 8 + 16),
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

pub(super) fn moves_onto_itself(inst: &Inst) -> bool {
    matches!(inst.op, Op::s_mov_b32 | Op::s_mov_b64) && inst.srcs[0].reg() == inst.defs[0]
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
    pub(super) fn unmarked_last(&self) -> Option<&Inst> {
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
    pub(super) fn take_moves(&mut self, index: u32, phase: Phase) -> [&'a [Move]; Bank::COUNT] {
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
    pub(super) fn run_moves(&mut self, moves: [&[Move]; Bank::COUNT]) {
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

    #[inline(never)]
    fn address(&mut self, SymbolUse { symbol, reach }: SymbolUse, reg: Reg) {
        let literal = |reloc: Reloc| Src::Symbol { reloc, symbol: (self.symbol_id)(symbol, reach), addend: 0 };
        let [low, high] = match reach {
            Reach::Absolute => return self.emit(Op::s_mov_b32, &[reg], &[literal(Reloc::Abs32Lo)]),
            Reach::Relative | Reach::OwnCopy => [Reloc::Rel32Lo, Reloc::Rel32Hi].map(literal),
            Reach::Indirect => [Reloc::GotPcRel32Lo, Reloc::GotPcRel32Hi].map(literal),
        };
        self.code.insts.extend(super::branches::relative_address(reg, low, high, self.target));
    }
}
