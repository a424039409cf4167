//! Allocates the operands of one instruction.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavesmith_isa::{Op, Reg, Unit};

use super::file::{Allocator, NOWHERE};
use super::liveness::NONE;
use super::{RegSet, TooFewRegisters};
use crate::mir::{Bank, Inst, Kind, Operand, Role, Temp};

/// The first operands of some groups.
type Heads = SmallVec<[u32; 8]>;

impl Allocator<'_> {
    pub fn instruction(&mut self) -> Result<(), TooFewRegisters> {
        let inst = self.func.insts[self.position as usize];
        if !self.try_simple(&inst) {
            self.reload_ahead(&inst);
            self.place_operands(&inst, inst.range().end)?;
            self.release_sources(&inst);
            self.define_results(&inst);
        }
        if self.budget.avoids_last_mask
            && matches!(inst.kind, Kind::Hardware(op) if op.unit().is_valu())
            && let [.., low, high] = *self.func.operands(&inst)
            && low.len == 2
            && low.role & (Role::SGPR | Role::DEF) == Role::SGPR
        {
            self.last_mask = [low.reg.0, high.reg.0].into_iter().collect();
        }
        if inst.kind == Kind::Constant
            && let [result, source] = *self.func.operands(&inst)
        {
            self.temps[result.value as usize].constant = Some(source.value);
        }
        Ok(())
    }

    /// The usual case: the sources are in place, and the one result finds a free register.
    #[inline]
    fn try_simple(&mut self, inst: &Inst) -> bool {
        if inst.roles.intersects(Role::TIED | Role::FIXED | Role::EARLY) || inst.kind == Kind::Call {
            return false;
        }
        let (flag, first_reg) = (self.bank.flag(), self.first_reg);
        let (mut result, mut dying, mut has_dying) = (None, RegSet::EMPTY, false);
        let (mut head, end) = (inst.first as usize, inst.range().end);
        while head < end {
            let first = &mut self.func.operands[head];
            let stride = first.stride();
            if !first.has(flag) {
            } else if first.has(Role::DEF) {
                if result.replace(head).is_some() {
                    return false;
                }
            } else if stride == 1 {
                let Some(state) = self.temps.get(first.value as usize).filter(|state| state.reg != NOWHERE) else {
                    return false;
                };
                first.reg = first_reg.offset(state.reg);
                dying.insert_if(first.has(Role::LAST), state.reg);
                has_dying |= first.has(Role::LAST);
            } else {
                let Some(base) = self.position_of(head) else { return false };
                self.assign(head, base);
                for (reg, operand) in (base..).zip(&self.func.operands[head..][..stride]) {
                    if operand.has(Role::LAST) {
                        dying.insert(reg);
                        has_dying = true;
                    }
                }
            }
            head += stride;
        }
        let mut base = 0;
        if let Some(head) = result {
            let Some(chosen) = self.choose_result(inst, head, (self.allowed - self.occupied) | dying) else {
                return false;
            };
            base = chosen;
        }
        if has_dying {
            self.release_sources(inst);
        }
        match result {
            Some(head) if self.func.operands[head].len == 1 => {
                self.func.operands[head].reg = first_reg.offset(base);
                self.define(self.func.operands[head], base);
            }
            Some(head) => {
                self.assign(head, base);
                self.define_results(inst);
            }
            None => {}
        }
        true
    }

    #[inline(always)]
    fn choose_result(&mut self, inst: &Inst, head: usize, available: RegSet) -> Option<u16> {
        if self.budget.avoids_sources
            && matches!(inst.kind, Kind::Hardware(op) if matches!(op.unit(), Unit::Vmem | Unit::Smem))
        {
            let sources = self
                .func
                .operands(inst)
                .iter()
                .filter(|operand| operand.role & (self.bank.flag() | Role::DEF) == self.bank.flag());
            let earlier = if self.replayed.1 == self.position { self.replayed.0 } else { RegSet::EMPTY };
            self.replayed = (earlier | sources.map(|operand| self.index_of(operand.reg)).collect(), self.position + 1);
            // A copy would have to wait for the load, which is worse than a break in the run.
            let has_home = self.liveness.wishes[self.func.operands[head].value as usize].like != NONE;
            if !has_home && let Some(base) = self.choose(head, available - self.replayed.0) {
                return Some(base);
            }
        }
        if self.budget.avoids_last_mask
            && let Some(base) = self.choose_plain_result(inst, head, available - self.last_mask)
        {
            return Some(base);
        }
        self.choose_plain_result(inst, head, available)
    }

    #[inline]
    fn choose_plain_result(&mut self, inst: &Inst, head: usize, available: RegSet) -> Option<u16> {
        // A result in its last source's register can vanish as a copy, or take a short accumulating encoding.
        let (result, last) = (self.func.operands[head], self.func.operands[inst.range().end - 1]);
        let wish = self.liveness.wishes[result.value as usize];
        // A lane mask that is assigned again stays where it is.
        if self.bank == Bank::Sgpr
            && let state = &self.temps[result.value as usize]
            && let home = if state.reg == NOWHERE { state.home } else { state.reg }
            && home != NOWHERE
            && self.is_tuple(home, result.len.into())
            && available.contains_run(home, result.len.into())
        {
            return Some(home);
        }
        if let Kind::Hardware(Op::s_mov_b32 | Op::s_mov_b64) = inst.kind
            && let source = self.func.operands[head + result.stride()]
            && source.role.contains(Role::LAST | Role::SGPR)
            && source.reg < Reg::VCC
            && !wish.crosses_call
            && wish.like == NONE
            && (wish.group == NONE || result.len == 2)
            && available.contains_run(source.reg.0, result.len.into())
        {
            return Some(source.reg.0);
        }
        let reuses = result.len == 1 && last.role.contains(Role::LAST | self.bank.flag()) && !last.has(Role::DEF);
        let in_place = reuses.then(|| self.index_of(last.reg)).filter(|&reg| {
            available.contains(reg)
                && self.budget.roomy.contains(reg)
                && !wish.crosses_call
                && !result.has(Role::LIKES_VCC)
        });
        let accumulates = matches!(inst.kind, Kind::Copy | Kind::Hardware(Op::v_fma_f32 | Op::v_mad_f32));
        let in_place = in_place.filter(|&reg| {
            accumulates && !self.reserved.contains(reg)
                || self.budget.tight.contains(reg)
                    && !self.loop_regs.contains(reg)
                    && (!self.budget.pairs_results || reg % 2 == self.next_parity)
        });
        let chosen = if wish.like == NONE && wish.group == NONE && in_place.is_some() {
            in_place
        } else {
            self.choose_or(head, available, in_place)
        };
        self.next_parity = chosen.map_or(0, |reg| !reg & 1);
        chosen
    }

    /// The first register of a group whose temps are already neighbours.
    #[inline]
    fn position_of(&self, head: usize) -> Option<u16> {
        let first = self.func.operands[head];
        let base = Some(self.reg_of(first.as_temp()?)).filter(|&reg| reg != NOWHERE)?;
        let rest = &self.func.operands[head + 1..][..first.stride() - 1];
        let follows = |(reg, operand): (u16, &Operand)| operand.as_temp().is_some_and(|temp| self.reg_of(temp) == reg);
        let is_whole = rest.is_empty() || self.is_tuple(base, first.len.into()) && (base + 1..).zip(rest).all(follows);
        is_whole.then_some(base)
    }

    #[inline]
    fn assign(&mut self, head: usize, base: u16) {
        let len = self.func.operands[head].stride();
        let base = self.bank.reg(base).0;
        for (reg, operand) in (base..).zip(&mut self.func.operands[head..][..len]) {
            operand.reg = Reg(reg);
            if len > 1
                && let Some(temp) = operand.as_temp()
            {
                self.temps[temp.index()].is_settled = true;
            }
        }
    }

    #[inline(always)]
    pub fn release_sources(&mut self, inst: &Inst) {
        let dying = self.bank.flag() | Role::LAST;
        for operand in &self.func.operands[inst.range()] {
            if operand.role & (dying | Role::DEF) == dying {
                self.temps[operand.value as usize].release(&mut self.occupied);
            }
        }
    }

    fn define_results(&mut self, inst: &Inst) {
        for index in inst.range() {
            let operand = self.func.operands[index];
            if !operand.has(Role::DEF) {
                break;
            }
            if operand.has(self.bank.flag()) {
                self.define(operand, self.index_of(operand.reg));
            }
        }
    }

    #[inline(always)]
    fn define(&mut self, result: Operand, reg: u16) {
        let temp = Temp::from_u32(result.value);
        self.release(temp);
        self.put(temp, reg);
        self.settle(temp, reg, false);
        if result.has(Role::LAST) {
            self.release(temp);
        }
    }

    /// Gives registers to the groups that start before `end`, moving whatever has to move.
    pub fn place_operands(&mut self, inst: &Inst, end: usize) -> Result<(), TooFewRegisters> {
        let (mut results, mut sources) = (Heads::new(), Heads::new());
        let mut head = inst.first as usize;
        while head < end {
            let first = self.func.operands[head];
            if first.has(self.bank.flag()) {
                if first.has(Role::DEF) { &mut results } else { &mut sources }.push(head as u32);
            }
            head += first.stride();
        }
        // Sources that lie scattered may leave no room for a tuple. Packing them from the bottom up always does.
        let written = self.try_placing(inst, &results, &sources, false);
        let Some(written) = written.or_else(|| self.try_placing(inst, &results, &sources, true)) else {
            let dwords =
                |heads: &Heads| heads.iter().map(|&head| u32::from(self.func.operands[head as usize].len)).sum::<u32>();
            return Err(TooFewRegisters {
                needed: dwords(&results).max(dwords(&sources)).max(u32::from(self.budget.all.count()) + 1),
            });
        };
        self.rehome_displaced(inst, written);
        self.commit_moves();
        self.locked = RegSet::EMPTY;
        Ok(())
    }

    /// Returns the registers that the instruction overwrites.
    fn try_placing(&mut self, inst: &Inst, results: &[u32], sources: &[u32], packs: bool) -> Option<RegSet> {
        self.locked = RegSet::EMPTY;
        self.copies.clear();
        (self.unreadable, self.tied) = (RegSet::EMPTY, RegSet::EMPTY);
        let mut written = if inst.kind == Kind::Call { self.allowed - self.budget.preserved } else { RegSet::EMPTY };
        for &head in results {
            let first = self.func.operands[head as usize];
            if first.has(Role::FIXED) {
                let base = self.index_of(first.reg);
                let regs = RegSet::range(base..base + u16::from(first.len));
                written |= regs;
                self.unreadable |= if first.has(Role::EARLY) { regs } else { RegSet::EMPTY };
            }
        }
        let is_fixed = |this: &Self, head: u32| this.func.operands[head as usize].has(Role::FIXED);
        let mut scattered = Heads::new();
        for &head in sources {
            if is_fixed(self, head) {
                let base = self.index_of(self.func.operands[head as usize].reg);
                self.gather(head as usize, base, written);
            }
        }
        for &head in sources {
            if !is_fixed(self, head) {
                match self
                    .position_of(head as usize)
                    .filter(|&base| !packs && self.may_stay(head as usize, base, written))
                {
                    Some(base) => self.gather(head as usize, base, written),
                    None => scattered.push(head),
                }
            }
        }
        scattered.sort_by_key(|&head| std::cmp::Reverse(self.func.operands[head as usize].len));
        for head in scattered {
            // A group that is read twice is gathered once, which the constant bus relies on.
            let is_tied = self.func.operands[head as usize].has(Role::TIED);
            let len = u16::from(self.func.operands[head as usize].len);
            let again = self.position_of(head as usize).filter(|&base| !is_tied && self.locked.contains_run(base, len));
            let base = again.or_else(|| self.find_room(head as usize, packs, written))?;
            self.gather(head as usize, base, written);
        }

        let mut tied_results = Heads::new();
        for &head in sources {
            let first = self.func.operands[head as usize];
            if first.has(Role::TIED) {
                let (result, base) = (self.func.tied_result(inst, head as usize), self.index_of(first.reg));
                self.assign(result, base);
                written |= RegSet::range(base..base + u16::from(first.len));
                tied_results.push(result as u32);
            }
        }
        let dying = self.dying_regs(inst);
        let staying = self.occupied - dying;
        for &head in results {
            let first = self.func.operands[head as usize];
            if first.has(Role::FIXED) {
                self.assign(head as usize, self.index_of(first.reg));
            } else if !tied_results.contains(&head) {
                let read = if first.has(Role::EARLY) { self.locked } else { self.locked & staying };
                let candidates = self.allowed - read - written;
                let (len, free) = (u16::from(first.len), candidates - staying);
                let base = self
                    .choose_result(inst, head as usize, free)
                    .or_else(|| self.cheapest_to_clear(candidates & self.budget.roomy, len, staying))
                    .or_else(|| self.cheapest_to_clear(candidates & self.budget.all, len, staying))?;
                self.assign(head as usize, base);
                written |= RegSet::range(base..base + len);
            }
        }
        (written & staying).iter().for_each(|reg| self.vacate(reg));
        Some(written)
    }

    /// The registers of the sources that the instruction reads for the last time.
    fn dying_regs(&self, inst: &Inst) -> RegSet {
        let role = self.bank.flag() | Role::LAST;
        let dying = self.func.operands(inst).iter().filter(|operand| operand.role & (role | Role::DEF) == role);
        dying.map(|operand| self.reg_of(Temp::from_u32(operand.value))).filter(|&reg| reg != NOWHERE).collect()
    }

    /// Whether a group that is in one piece at `base` can be read there.
    fn may_stay(&self, head: usize, base: u16, written: RegSet) -> bool {
        let group = &self.func.operands[head..][..self.func.operands[head].stride()];
        let is_tied = group[0].has(Role::TIED);
        (base..).zip(group).all(|(reg, operand)| {
            let may_be_lost = operand.has(Role::LAST) && !written.contains(reg) && !self.tied.contains(reg);
            !self.unreadable.contains(reg) && (!is_tied || may_be_lost)
        })
    }

    /// Where a group of sources can be gathered with the fewest moves.
    fn find_room(&mut self, head: usize, packs: bool, written: RegSet) -> Option<u16> {
        let first = self.func.operands[head];
        let (len, align) = (u16::from(first.len), self.alignment(first.len.into()));
        let unlocked = self.budget.all - self.locked - if first.has(Role::TIED) { written } else { self.unreadable };
        if packs {
            return unlocked.run_starts(len, align).first();
        }
        let group = &self.func.operands[head..][..len.into()];
        let cost = |base: u16| -> Option<u32> {
            let dword_cost = |(reg, operand): (u16, &Operand)| {
                let is_there = operand.as_temp().is_some_and(|temp| self.reg_of(temp) == reg);
                let survives = first.has(Role::TIED) && !operand.has(Role::LAST);
                if is_there && !first.has(Role::TIED) && !self.unreadable.contains(reg) {
                    return Some(0);
                }
                let moves = u32::from(!is_there || survives) + u32::from(!is_there && self.occupied.contains(reg)) * 2;
                (unlocked.contains(reg) && (is_there || self.budget.roomy.contains(reg))).then_some(moves)
            };
            self.is_tuple(base, len).then(|| (base..).zip(group).map(dword_cost).sum())?
        };
        let beside_members = (0..len).zip(group).filter_map(|(offset, operand)| {
            Some(self.reg_of(operand.as_temp()?)).filter(|&reg| reg != NOWHERE)?.checked_sub(offset)
        });
        let planned = (first.reg != Reg::NONE).then(|| self.index_of(first.reg));
        let free = self.first_fit(unlocked - self.occupied, len);
        let mut previous = None;
        let candidates =
            planned.into_iter().chain(free).chain(beside_members).filter(|&base| previous.replace(base) != Some(base));
        let best = candidates.filter_map(|base| Some((cost(base)?, base))).min_by_key(|&(cost, _)| cost);
        if let Some(base) = planned {
            self.reserved -= RegSet::range(base..base + len);
        }
        best.map(|(_, base)| base)
            .or_else(|| self.cheapest_to_clear(unlocked & self.budget.roomy, len, self.occupied))
            .or_else(|| self.cheapest_to_clear(unlocked, len, self.occupied))
    }

    /// Brings the temps of a group of sources to the registers from `base` on.
    fn gather(&mut self, head: usize, base: u16, written: RegSet) {
        let first = self.func.operands[head];
        for (reg, index) in (base..).zip(head..head + first.stride()) {
            let operand = self.func.operands[index];
            let is_overwritten = first.has(Role::TIED) || written.contains(reg);
            let Some(temp) = operand.as_temp() else {
                self.used.insert(reg);
                continue;
            };
            let current = self.reg_of(temp);
            // If the group names it again, it must not be moved on from here.
            if current == reg {
                self.locked.insert(reg);
                continue;
            }
            self.vacate(reg);
            let must_survive = !operand.has(Role::LAST);
            // Taking a dword from a tuple that a loop keeps would cost a move back on every trip.
            let is_anchored = self.temps[temp.index()].is_settled && self.liveness.wishes[temp.index()].crosses_block;
            let is_read_there = current != NOWHERE && self.locked.contains(current);
            if is_read_there || must_survive && (is_overwritten || is_anchored && current != NOWHERE) {
                self.copies.push((reg, temp));
            } else {
                self.displace(temp);
                self.put(temp, reg);
            }
            self.locked.insert(reg);
        }
        let regs = RegSet::range(base..base + u16::from(first.len));
        self.locked |= regs;
        if first.has(Role::TIED) {
            self.tied |= regs;
        }
        self.assign(head, base);
    }

    /// Finds registers for the temps that were pushed out, or leaves them in their slots.
    fn rehome_displaced(&mut self, inst: &Inst, written: RegSet) {
        let mut next = 0;
        while let Some(&(temp, origin)) = self.displaced.get(next) {
            next += 1;
            if self.reg_of(temp) != NOWHERE {
                continue;
            }
            // A source that is also read where a result goes leaves its old value there, as a copy.
            let is_read = self.func.operands(inst).iter().filter(|operand| {
                operand.as_temp() == Some(temp) && !operand.has(Role::DEF) && operand.reg != Reg::NONE
            });
            for operand in is_read {
                let reg = operand.reg.0 - self.bank.reg(0).0;
                if self.locked.contains(reg) && self.copies.iter().all(|copy| copy.0 != reg) {
                    self.copies.push((reg, temp));
                }
            }
            let is_dying = self.func.operands(inst).iter().any(|operand| {
                operand.as_temp() == Some(temp) && operand.role & (Role::LAST | Role::DEF) == Role::LAST
            });
            let is_edge = matches!(inst.kind, Kind::Edge { .. });
            if origin == NOWHERE || is_dying && !is_edge {
                continue;
            }
            let usable = self.budget.all - self.locked - written;
            let free = usable - self.occupied;
            let reg = self.first_fit(free, 1).or(free.first()).or_else(|| {
                let victim = self.farthest_used(usable)?;
                (self.next_use(self.occupant[usize::from(victim)]) > self.next_use(temp)).then(|| {
                    self.vacate(victim);
                    victim
                })
            });
            if let Some(reg) = reg {
                self.put(temp, reg);
            }
        }
    }
}
