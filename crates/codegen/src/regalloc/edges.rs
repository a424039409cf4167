//! Carries the register file across the edges of the control-flow graph.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavesmith_isa::Reg;

use super::file::{Allocator, NOWHERE};
use super::liveness::{NONE, Wish};
use super::{Move, Phase, Place, RegSet, TooFewRegisters};
use crate::mir::{Inst, NO_BLOCK, Operand, Role, Temp, When};

/// Up to this many moves run whether or not their edge is taken, which saves a branch.
const SPECULATED_MOVES: usize = 4;

impl Allocator<'_> {
    #[inline(never)]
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

    #[inline(never)]
    pub fn edge(&mut self, target: u32, when: When) -> Result<(), TooFewRegisters> {
        let inst = self.func.insts[self.position as usize];
        let condition = self.func.operands[inst.first as usize];
        let first_move = self.moves.len();
        if condition.has(self.bank.flag()) {
            self.place_operands(&inst, inst.first as usize + 1)?;
        }
        if target != NO_BLOCK {
            self.edges_left[target as usize] -= 1;
            // A constant can go anywhere, so a later edge may choose. Only an edge of the whole wave can wait for that.
            let may_wait = self.edges_left[target as usize] > 0
                && self.func.blocks[target as usize].loop_end == 0
                && !matches!(when, When::Lanes(_));
            if self.entries[target as usize].is_none() {
                self.fix_entry(&inst, target, may_wait);
            } else if !self.waiting_edges.is_empty() {
                self.place_waiting_params(&inst, target);
            }
            let start = self.moves.len();
            self.conform(&inst, target);
            // Moves into registers that hold nothing can run whether or not the edge is taken.
            let busy = self.occupied | self.departed;
            let is_harmless = |to: Place| matches!(to, Place::Reg(reg) if !busy.contains(self.index_of(reg)));
            let is_cheap = matches!(when, When::Lanes(_)) || self.moves.len() - start <= SPECULATED_MOVES;
            let is_alone = start == first_move && !condition.has(self.bank.flag()) && is_cheap;
            if !(is_alone && self.moves[start..].iter().all(|step| is_harmless(step.to))) {
                self.moves[start..].iter_mut().for_each(|step| step.phase = Phase::OnEdge);
            }
            if matches!(when, When::Lanes(_)) {
                self.departed = self.entry_set(target);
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
    fn fix_entry(&mut self, edge: &Inst, target: u32, may_wait: bool) {
        let start = self.entry_regs.len();
        let live = self.liveness.live_in(target).filter(|&temp| self.func.temps[temp] == self.bank);
        self.entry_regs.extend(live.map(|temp| (temp, self.temps[temp.index()].reg)));
        let reloads = self.prepare_for_loop(target, start);
        self.entry_regs.extract_if(start.., |entry| entry.1 == NOWHERE).for_each(drop);
        let mut taken: RegSet = self.entry_regs[start..].iter().map(|&(_, reg)| reg).collect();

        let constants = self
            .bindings(edge, target)
            .filter(|&(param, argument)| self.is_bound(param) && self.func.operands[argument].as_temp().is_none());
        let waits = may_wait && constants.count() > SPECULATED_MOVES;
        self.waiting_edges.extend(waits.then_some((target, self.position)));
        self.place_params(edge, target, &mut taken, waits);
        for temp in reloads {
            if let Some(reg) = self.first_fit(self.budget.all - taken, 1).or((self.budget.all - taken).first()) {
                taken.insert(reg);
                self.entry_regs.push((temp, reg));
            }
        }
        self.entries[target as usize] = Some(start as u32..self.entry_regs.len() as u32);
    }

    /// Places the parameters that the first edge into `target` has left open, and gives that edge their moves.
    #[inline(never)]
    fn place_waiting_params(&mut self, edge: &Inst, target: u32) {
        let Some(found) = self.waiting_edges.iter().position(|waiting| waiting.0 == target) else { return };
        let position = self.waiting_edges.swap_remove(found).1;
        let (first_edge, mut taken) = (self.func.insts[position as usize], self.entry_set(target));
        let is_open = |this: &Self, &(param, argument): &(usize, usize)| {
            this.is_bound(param) && this.func.operands[argument].as_temp().is_none()
        };
        let open: Vec<(usize, usize)> =
            self.bindings(&first_edge, target).filter(|binding| is_open(self, binding)).collect();
        self.place_params_among(edge, target, &mut taken, &open.iter().map(|binding| binding.0).collect::<Vec<_>>());
        for (param, argument) in open {
            let (param, argument) = (self.func.operands[param], self.func.operands[argument]);
            if argument.is_constant() {
                let to = self.param_place(param);
                self.moves.push(Move {
                    inst: position,
                    phase: Phase::OnEdge,
                    to,
                    from: Place::Constant(argument.value),
                });
                self.is_unsorted = true;
            }
        }
    }

    /// The registers that hold something on entry to `target`.
    fn entry_set(&self, target: u32) -> RegSet {
        let live = self.entries[target as usize].clone().unwrap_or_default().map(|at| self.entry_regs[at as usize].1);
        let params = self.func.params(target).iter().filter(|param| param.has(self.bank.flag()) && param.reg.is_some());
        live.chain(params.map(|param| self.index_of(param.reg))).collect()
    }

    fn param_place(&mut self, param: Operand) -> Place {
        self.source(
            Temp::from_u32(param.value),
            if param.reg == Reg::NONE { NOWHERE } else { self.index_of(param.reg) },
        )
    }

    fn place_params(&mut self, edge: &Inst, target: u32, taken: &mut RegSet, skips_constants: bool) {
        let is_wanted = |&(param, argument): &(usize, usize)| {
            self.is_bound(param) && (!skips_constants || self.func.operands[argument].as_temp().is_some())
        };
        let wanted: SmallVec<[usize; 16]> =
            self.bindings(edge, target).filter(is_wanted).map(|binding| binding.0).collect();
        self.place_params_among(edge, target, taken, &wanted);
    }

    fn place_params_among(&mut self, edge: &Inst, target: u32, taken: &mut RegSet, params: &[usize]) {
        let saved = (std::mem::take(&mut self.reserved), std::mem::take(&mut self.loop_regs));
        let is_loop = self.func.blocks[target as usize].loop_end != 0;
        let Some((first_param, first_argument)) = self.bindings(edge, target).next() else {
            return (self.reserved, self.loop_regs) = saved;
        };
        // First the parameters that can stay in their argument's register, then the rest.
        for keeps_place in [true, false] {
            for &param in params {
                let argument = param - first_param + first_argument;
                if self.func.operands[param].reg != Reg::NONE {
                    continue;
                }
                let temp = Temp::from_u32(self.func.operands[param].value);
                let wish = self.liveness.wishes[temp.index()];
                let available = self.budget.all - *taken;
                let reg = if keeps_place {
                    let current = self.argument_reg(self.func.operands[argument]);
                    let survives = !wish.crosses_call || self.budget.preserved.contains(current);
                    self.plan_where_it_is(wish, self.func.operands[argument]);
                    // In a loop it matters more to be where the body wants it.
                    let goes_round =
                        is_loop || wish.like != NONE && self.func.blocks[target as usize].header != NO_BLOCK;
                    let wanted = goes_round.then(|| self.wanted(temp, 0, 1, available)).flatten();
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
                    self.settle(temp, reg, is_loop || self.func.blocks[target as usize].header == NO_BLOCK);
                }
            }
        }
        (self.reserved, self.loop_regs) = saved;
    }

    /// A tuple that arrives in one piece can be used where it is.
    fn plan_where_it_is(&mut self, wish: Wish, argument: Operand) {
        let (Some(temp), Some(&first)) = (argument.as_temp(), self.func.operands.get(wish.group as usize)) else {
            return;
        };
        let is_whole = self.temps[temp.index()].is_settled && self.reg_of(temp) != NOWHERE && first.reg == Reg::NONE;
        let base = self
            .reg_of(temp)
            .checked_sub(wish.offset.into())
            .filter(|base| is_whole && base.is_multiple_of(self.alignment(first.len.into())));
        if let Some(base) = base.filter(|&base| self.budget.all.contains_run(base, first.len.into())) {
            self.func.operands[wish.group as usize].reg = self.bank.reg(base);
        }
    }

    fn argument_reg(&self, argument: Operand) -> u16 {
        argument.as_temp().map_or(NOWHERE, |temp| self.reg_of(temp))
    }

    /// Records the moves that put everything where `target` expects it.
    fn conform(&mut self, edge: &Inst, target: u32) {
        let waits = self.waiting_edges.contains(&(target, self.position));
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
                None if argument.is_constant() && !waits => Place::Constant(argument.value),
                None => continue,
            };
            let to = self.param_place(param);
            self.push_move(to, from);
        }
    }
}
