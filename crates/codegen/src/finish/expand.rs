//! Writes out the allocated function: its instructions, the moves between them, its branches and its frame.

use wavesmith_ir::Symbol;
use wavesmith_isa::{Inst, Op, OpFlags, Reg, Reloc, Src, Target, Unit, WaitCounts};

use super::Code;
use super::frame::{Allocated, SPARE_SGPRS};
use super::shorten::shorten;
use crate::abi::{FRAME_POINTER, RETURN_ADDRESS, STACK_POINTER};
use crate::lower::Setting;
use crate::mir::{self, Bank, Kind, NO_BLOCK, Operand, Reach, Role, SymbolUse, When, groups};
use crate::regalloc::{Move, Phase, Place};
use crate::select::mask_op;

/// A stretch of up to this many plain instructions is quicker to run with no lanes than to jump over.
const SHORT_STRETCH: usize = 10;

pub struct Expander<'a> {
    func: &'a mir::Function,
    setting: &'a Setting<'a>,
    symbol_id: &'a dyn Fn(Symbol) -> u32,
    pub target: &'a Target,
    pub allocated: &'a Allocated,
    pub code: Code,
    pub frame_base: Reg,
    /// The moves of each bank that are still to come.
    moves: [&'a [Move]; 2],
    uses_spare_sgprs: bool,
}

/// Also returns one past the highest numbered SGPR that it has added.
pub fn expand(
    func: &mir::Function,
    setting: &Setting,
    allocated: &Allocated,
    symbol_id: &dyn Fn(Symbol) -> u32,
) -> (Code, u16) {
    let frame_base = match () {
        () if setting.is_entry() => Reg::NONE,
        () if setting.moves_stack_pointer() => FRAME_POINTER,
        () => STACK_POINTER,
    };
    let moves = [&allocated.sgprs.moves[..], &allocated.vgprs.moves[..]];
    let room = func.insts.len() + moves[0].len() + moves[1].len();
    let code = Code {
        insts: Vec::with_capacity(room + room / 2 + 16),
        labels: vec![u32::MAX; func.blocks.len()],
        wanted_waits: Vec::new(),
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
        uses_spare_sgprs: false,
    };
    expander.prologue();
    for (block, data) in (0..).zip(&func.blocks) {
        expander.code.place(block);
        data.insts.clone().for_each(|index| expander.instruction(block, index));
    }
    let stack_regs = if !setting.is_entry() || setting.moves_stack_pointer() { FRAME_POINTER.0 + 1 } else { 0 };
    (expander.code, if expander.uses_spare_sgprs { SPARE_SGPRS.0 + 4 } else { stack_regs })
}

fn source(group: &[Operand]) -> Src {
    match *group {
        [Operand { len: 0, .. }] => Src::None,
        [low, high] if low.is_constant() => Src::Const(u64::from(low.value) | u64::from(high.value) << 32),
        [only] if only.is_constant() => Src::Const(only.value.into()),
        _ => group[0].reg.into(),
    }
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
        let mut inst = Inst::new(op, defs, srcs);
        shorten(&mut inst, self.target);
        self.code.insts.push(inst);
    }

    fn emit_on_mask(&mut self, op: Op, result: Reg, srcs: &[Src]) {
        self.emit(mask_op(self.target, op), &[result], srcs);
    }

    pub fn spare_sgpr(&mut self, reg: Reg) -> Reg {
        self.uses_spare_sgprs = true;
        reg
    }

    #[inline]
    fn take_moves(&mut self, index: u32, phase: Phase) -> [&'a [Move]; 2] {
        self.moves.each_mut().map(|moves| {
            let count = moves.iter().take_while(|step| (step.inst, step.phase) == (index, phase)).count();
            moves.split_off(..count).unwrap_or_default()
        })
    }

    #[inline]
    fn run_moves(&mut self, moves: [&[Move]; 2]) {
        for (bank, moves) in [Bank::Sgpr, Bank::Vgpr].into_iter().zip(moves).filter(|(_, moves)| !moves.is_empty()) {
            self.parallel_moves(bank, moves);
        }
    }

    fn instruction(&mut self, block: u32, index: u32) {
        let (inst, before) = (&self.func.insts[index as usize], self.take_moves(index, Phase::Before));
        self.run_moves(before);
        let operands = self.func.operands(inst);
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
            Kind::Return => self.epilogue(),
            Kind::Wait(counts) => self.code.wanted_waits.push((self.code.insts.len() as u32, WaitCounts(counts))),
            Kind::Entry | Kind::Enter | Kind::Undefined | Kind::Barrier => {}
        }
        let after = self.take_moves(index, Phase::After);
        self.run_moves(after);
    }

    #[inline]
    fn hardware(&mut self, op: Op, inst: &mir::Inst) {
        let mut out = Inst::new(op, &[], &[]).with_mods(inst.mods);
        let (mut defs, mut place) = (0, 0);
        for group in groups(self.func.operands(inst)) {
            if group[0].has(Role::DEF) {
                out.defs[defs] = group[0].reg;
                defs += 1;
                continue;
            }
            // What only keeps a result's old value, or is read without being named, has no place in the encoding.
            let is_implied = group[0].has(Role::FIXED)
                || group[0].has(Role::TIED) && op.info().tied() != Some(place) && op.unit() != Unit::Matrix;
            match place {
                _ if is_implied => {}
                0..4 => out.srcs[place] = source(group),
                _ => out.more_addresses[place - 4] = group[0].reg,
            }
            place += 1;
        }
        shorten(&mut out, self.target);
        if !(matches!(op, Op::s_mov_b32 | Op::s_mov_b64) && out.srcs[0] == Src::Reg(out.defs[0])) {
            self.code.insts.push(out);
        }
    }

    fn address(&mut self, SymbolUse { symbol, reach }: SymbolUse, reg: Reg) {
        let literal = |reloc: Reloc| Src::Symbol { reloc, symbol: (self.symbol_id)(symbol), addend: 0 };
        let [low, high] = match reach {
            Reach::Absolute => return self.emit(Op::s_mov_b32, &[reg], &[literal(Reloc::Abs32Lo)]),
            Reach::Relative => [Reloc::Rel32Lo, Reloc::Rel32Hi].map(literal),
            Reach::Indirect => [Reloc::GotPcRel32Lo, Reloc::GotPcRel32Hi].map(literal),
        };
        self.code.insts.extend(super::branches::relative_address(reg, low, high));
    }

    fn edge(&mut self, block: u32, index: u32, target: u32, when: When, condition: Reg) {
        let moves = self.take_moves(index, Phase::OnEdge);
        let has_moves = moves.iter().any(|moves| !moves.is_empty());
        match when {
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
                if target != block + 1 && target != NO_BLOCK {
                    self.emit(Op::s_branch, &[], &[Src::Label(target)]);
                }
            }
            _ if has_moves => {
                let past = self.code.new_label();
                self.emit(super::branches::opposite(branch_for(when)), &[], &[Src::Label(past)]);
                self.run_moves(moves);
                self.emit(Op::s_branch, &[], &[Src::Label(target)]);
                self.code.place(past);
            }
            When::Exec(false) if self.is_short_and_harmless(block, index, target) => {}
            _ => self.emit(branch_for(when), &[], &[Src::Label(target)]),
        }
    }

    /// Whether the code from after `index` up to `target` runs straight through, and does nothing with no lanes.
    fn is_short_and_harmless(&self, mut block: u32, index: u32, target: u32) -> bool {
        let end = self.func.blocks[target as usize].insts.start;
        let spills = |moves: &&[Move]| moves.iter().take_while(|step| step.inst < end).nth(SHORT_STRETCH).is_some();
        let mut length = 0;
        let stretch = self.func.insts[index as usize + 1..end as usize].iter().all(|inst| match inst.kind {
            Kind::Hardware(op) => {
                length += 1;
                length <= SHORT_STRETCH
                    && matches!(op.unit(), Unit::Salu | Unit::Valu | Unit::Transcendental)
                    && !op.has(OpFlags::SIDE_EFFECT | OpFlags::CROSS_LANE)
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
            Kind::Copy | Kind::Constant | Kind::Enter | Kind::Undefined | Kind::Barrier => true,
            Kind::Entry | Kind::Address(_) | Kind::Call | Kind::Return | Kind::Wait(_) => false,
        });
        stretch && !self.moves.iter().any(spills)
    }

    /// Stores or reloads what the caller wants back, with the stack pointer as the caller left it.
    fn exchange_saved(&mut self, stores: bool) {
        let allocated = self.allocated;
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
            self.access_stack(reg, STACK_POINTER, offset, stores);
        }
        if !allocated.lane_vgprs.is_empty() {
            // Lane writes reach inactive lanes too, which the caller may be using in any VGPR.
            let saved = self.spare_sgpr(SPARE_SGPRS);
            self.emit_on_mask(Op::s_or_saveexec_b32, saved, &[Src::Const(u64::MAX)]);
            (lane_offset..)
                .step_by(4)
                .zip(&allocated.lane_vgprs)
                .for_each(|(offset, &reg)| self.access_stack(reg, STACK_POINTER, offset, stores));
            self.emit_on_mask(Op::s_mov_b32, Reg::EXEC, &[saved.into()]);
        }
        if stores {
            sgprs(self);
        }
    }

    fn prologue(&mut self) {
        let size = Src::Const(self.allocated.frame_bytes.into());
        if self.setting.is_entry() {
            if self.setting.moves_stack_pointer() {
                self.emit(Op::s_mov_b32, &[STACK_POINTER], &[size]);
            }
            return;
        }
        // By the convention it is the callee that waits for the caller's loads.
        self.code.insts.push(Inst::with_imm(Op::s_waitcnt, 0));
        self.exchange_saved(true);
        if self.setting.moves_stack_pointer() {
            self.emit(Op::s_mov_b32, &[FRAME_POINTER], &[STACK_POINTER.into()]);
            self.emit(Op::s_add_i32, &[STACK_POINTER], &[size, STACK_POINTER.into()]);
        }
    }

    fn epilogue(&mut self) {
        if self.setting.is_entry() {
            return self.emit(Op::s_endpgm, &[], &[]);
        }
        if self.setting.moves_stack_pointer() {
            self.emit(Op::s_mov_b32, &[STACK_POINTER], &[FRAME_POINTER.into()]);
        }
        self.exchange_saved(false);
        let mut loads = WaitCounts::ALL;
        loads.0[wavesmith_isa::Counter::Vs as usize] = WaitCounts::NO_WAIT;
        self.code.wanted_waits.push((self.code.insts.len() as u32, loads));
        self.emit(Op::s_setpc_b64, &[], &[RETURN_ADDRESS.into()]);
    }
}
