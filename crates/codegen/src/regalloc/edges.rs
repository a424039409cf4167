//! Carries the register file across the edges of the control-flow graph.

use cranelift_entity::EntityRef;
use wavesmith_isa::Reg;

use super::file::{Allocator, NOWHERE};
use super::liveness::NONE;
use super::{Phase, Place, RegSet, TooFewRegisters};
use crate::mir::{Inst, NO_BLOCK, Operand, Role, Temp, When};

impl Allocator<'_> {
    pub fn enter_block(&mut self, block: u32) {
        self.block = block;
        self.occupied.iter().for_each(|reg| self.release(self.occupant[usize::from(reg)]));
        (self.reserved, self.departed) = (RegSet::EMPTY, RegSet::EMPTY);
        for index in self.entries[block as usize].clone().unwrap_or_default() {
            let (temp, reg) = self.entry_regs[index as usize];
            self.put(temp, reg);
        }
        for index in self.func.blocks[block as usize].params.clone() {
            let param = self.func.operands[index as usize];
            if param.has(self.bank.flag()) && param.reg != Reg::NONE {
                self.put(Temp::from_u32(param.value), self.index_of(param.reg));
            }
        }
        let header = self.func.blocks[block as usize].header;
        let carried = if header == NO_BLOCK { &[] } else { self.func.params(header) };
        let carried = carried.iter().filter(|param| param.has(self.bank.flag()) && param.reg != Reg::NONE);
        self.loop_regs = carried.map(|param| self.index_of(param.reg)).collect();
    }

    pub fn edge(&mut self, target: u32, when: When) -> Result<(), TooFewRegisters> {
        let inst = self.func.insts[self.position as usize];
        let condition = self.func.operands[inst.first as usize];
        let first_move = self.moves.len();
        if condition.has(self.bank.flag()) {
            self.place_operands(&inst, inst.first as usize + 1)?;
        }
        if target != NO_BLOCK {
            if self.entries[target as usize].is_none() {
                self.fix_entry(&inst, target);
            }
            let start = self.moves.len();
            self.conform(&inst, target);
            // Moves into registers that hold nothing can run whether or not the edge is taken.
            let busy = self.occupied | self.departed;
            let is_harmless = |to: Place| matches!(to, Place::Reg(reg) if !busy.contains(self.index_of(reg)));
            let is_alone = start == first_move && !condition.has(self.bank.flag());
            if !(is_alone && self.moves[start..].iter().all(|step| is_harmless(step.to))) {
                self.moves[start..].iter_mut().for_each(|step| step.phase = Phase::OnEdge);
            }
            if matches!(when, When::Lanes(_)) {
                let live =
                    self.entries[target as usize].clone().unwrap_or_default().map(|at| self.entry_regs[at as usize].1);
                let params =
                    self.func.params(target).iter().filter(|param| param.has(self.bank.flag()) && param.reg.is_some());
                self.departed = live.chain(params.map(|param| self.index_of(param.reg))).collect();
            }
        }
        self.release_sources(&inst);
        Ok(())
    }

    /// The parameters of this bank that the target reads, by operand index, each with its argument.
    fn bindings(&self, edge: &Inst, target: u32) -> impl Iterator<Item = (usize, usize)> + use<> {
        let params = self.func.blocks[target as usize].params.clone();
        let arguments = edge.range().end - self.func.edge_arguments(edge).len()..edge.range().end;
        params.map(|index| index as usize).zip(arguments)
    }

    fn is_bound(&self, param: usize) -> bool {
        let param = self.func.operands[param];
        param.has(self.bank.flag()) && !param.has(Role::LAST)
    }

    /// Decides where everything is on entry to `target`: as far as possible, where it is now.
    fn fix_entry(&mut self, edge: &Inst, target: u32) {
        let start = self.entry_regs.len();
        let live = self.liveness.live_in(target).filter(|&temp| self.func.temps[temp] == self.bank);
        self.entry_regs.extend(live.map(|temp| (temp, self.temps[temp.index()].reg)));
        let reloads = self.prepare_for_loop(target, start);
        let mut kept = self.entry_regs.split_off(start);
        kept.retain(|&(_, reg)| reg != NOWHERE);
        let mut taken: RegSet = kept.iter().map(|&(_, reg)| reg).collect();
        self.entry_regs.extend(kept);

        let saved = (self.reserved, self.loop_regs);
        (self.reserved, self.loop_regs) = (RegSet::EMPTY, RegSet::EMPTY);
        let is_loop = self.func.blocks[target as usize].loop_end != 0;
        // First the parameters that can stay in their argument's register, then the rest.
        for keeps_place in [true, false] {
            for (param, argument) in self.bindings(edge, target) {
                if !self.is_bound(param) || self.func.operands[param].reg != Reg::NONE {
                    continue;
                }
                let temp = Temp::from_u32(self.func.operands[param].value);
                let wish = self.liveness.wishes[temp.index()];
                let available = self.budget.all - taken;
                let reg = if keeps_place {
                    let current = self.argument_reg(self.func.operands[argument]);
                    let survives = !wish.crosses_call || self.budget.preserved.contains(current);
                    // In a loop it matters more to be where the body wants it.
                    let wanted = is_loop.then(|| self.wanted(temp, 0, 1, available)).flatten();
                    let is_content = wanted.is_none_or(|wanted| wanted == current);
                    Some(current).filter(|&reg| available.contains(reg) && survives && is_content)
                } else {
                    // A register that holds nothing now can be filled without parting the lanes.
                    let is_bound_for_tuple = wish.group != NONE || wish.like != NONE || is_loop;
                    let free = if is_bound_for_tuple { None } else { self.choose(param, available - self.occupied) };
                    free.or_else(|| self.choose(param, available)).or(available.first())
                };
                if let Some(reg) = reg {
                    taken.insert(reg);
                    self.used.insert(reg);
                    self.func.operands[param].reg = self.bank.reg(reg);
                    self.temps[temp.index()].home = reg;
                }
            }
        }
        for temp in reloads {
            if let Some(reg) = self.first_fit(self.budget.all - taken, 1) {
                taken.insert(reg);
                self.entry_regs.push((temp, reg));
            }
        }
        (self.reserved, self.loop_regs) = saved;
        self.entries[target as usize] = Some(start as u32..self.entry_regs.len() as u32);
    }

    fn argument_reg(&self, argument: Operand) -> u16 {
        argument.as_temp().map_or(NOWHERE, |temp| self.reg_of(temp))
    }

    /// Records the moves that put everything where `target` expects it.
    fn conform(&mut self, edge: &Inst, target: u32) {
        for index in self.entries[target as usize].clone().unwrap_or_default() {
            let (temp, reg) = self.entry_regs[index as usize];
            if self.reg_of(temp) != reg {
                let from = self.source(temp, self.reg_of(temp));
                self.push_move(Place::Reg(self.bank.reg(reg)), from);
            }
        }
        for (param, argument) in self.bindings(edge, target) {
            if !self.is_bound(param) {
                continue;
            }
            let (param, argument) = (self.func.operands[param], self.func.operands[argument]);
            let from = match argument.as_temp() {
                Some(temp) => self.source(temp, self.reg_of(temp)),
                None if argument.is_constant() => Place::Constant(argument.value),
                None => continue,
            };
            let reg = if param.reg == Reg::NONE { NOWHERE } else { self.index_of(param.reg) };
            let to = self.source(Temp::from_u32(param.value), reg);
            self.push_move(to, from);
        }
    }
}
