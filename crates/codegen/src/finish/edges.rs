//! Writes out the edges: their branches, their moves, and the shortest way to set EXEC for them.

use wavesmith_isa::{Feature, Inst, Op, OpFlags, Reg, RegRange, Src, Type, Unit, is_inline_constant};

use super::expand::{Expander, moves_onto_itself};
use super::frame::SPARE_SGPRS;
use super::hazards::may_permute_after_compare;
use crate::abi::STACK_POINTER;
use crate::mir::{Bank, Kind, Lanes, NO_BLOCK, Operand, Role, When};
use crate::regalloc::{Move, Phase, Place, RegSet};
use crate::select::mask_op;

/// A stretch of up to this many plain instructions is quicker to run with no lanes than to jump over.
const SHORT_STRETCH: usize = 10;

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

impl Expander<'_> {
    #[inline(never)]
    pub(super) fn edge(&mut self, block: u32, index: u32, target: u32, when: When, condition: Reg) {
        let moves = self.take_moves(index, Phase::OnEdge);
        let has_moves = moves.iter().any(|moves| !moves.is_empty());
        if matches!(when, When::Vcc(_)) && self.target.has(Feature::StaleVcczBug) && !self.was_vcc_written_whole() {
            self.emit(Op::s_mov_b64, &[Reg::VCC], &[Reg::VCC.into()]);
        }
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

    fn was_vcc_written_whole(&self) -> bool {
        let vcc = RegRange::new(Reg::VCC, 2);
        let written = |inst: &Inst| {
            let range = inst.writes(self.target).into_iter().find(|range| range.overlaps(vcc))?;
            Some(range == vcc && inst.op.unit() != Unit::Smem)
        };
        self.code.insts[self.last_target as usize..].iter().rev().find_map(written) == Some(true)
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

    #[inline(never)]
    pub(super) fn emit_exec_write(&mut self, mut inst: Inst, operands: &[Operand]) {
        self.absorb_into_exec_write(&mut inst);
        let is_done = operands.last().is_some_and(|mask| mask.has(Role::LAST)) && self.compare_into_exec(&inst);
        if !is_done && !moves_onto_itself(&inst) {
            self.code.insts.push(inst);
        }
    }

    /// Lets the last instruction write EXEC itself, if it makes the mask that `next` narrows EXEC to. Says whether it has.
    fn compare_into_exec(&mut self, next: &Inst) -> bool {
        let is_plain = next.op == mask_op(self.target, Op::s_and_b32) && next.srcs[0].reg() == Reg::EXEC;
        let is_cheap = self.target.has(Feature::NullRegister) && !self.target.has(Feature::CmpxExecReadHazard);
        let may_permute = || *self.may_permute.get_or_init(|| may_permute_after_compare(self.func, self.setting));
        let compare = self
            .unmarked_last()
            .filter(|last| is_plain && is_cheap && last.defs[0] == next.srcs[1].reg() && !may_permute());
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
}
