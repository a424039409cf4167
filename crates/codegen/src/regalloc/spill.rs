//! Chooses what leaves the registers and when it comes back, and stores it.

use std::cmp::Reverse;

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavesmith_ir::graph::Lists;
use wavesmith_isa::Reg;

use super::file::{Allocator, NOWHERE};
use super::{Allocation, Move, Phase, Place, RegSet};
use crate::mir::{Bank, Function, Inst, Kind, NO_BLOCK, Operand, Role, Temp, groups};

/// For each temp, the instructions that read it. Only functions that spill pay for this.
pub struct UsePositions {
    uses: Lists,
    /// For each temp: a block, and the time of its next use as seen from there.
    cache: Vec<(u32, u32)>,
}

impl UsePositions {
    fn new(func: &Function, bank: Role) -> Self {
        let mut pairs = Vec::new();
        for (position, inst) in (0..).zip(&func.insts) {
            let reads = func.operands(inst).iter().filter(|operand| operand.has(bank) && !operand.has(Role::DEF));
            pairs.extend(reads.filter_map(|operand| Some((operand.as_temp()?.as_u32(), position))));
        }
        Self { uses: Lists::new(func.temps.len(), &pairs), cache: vec![(NO_BLOCK, 0); func.temps.len()] }
    }

    fn first_from(&self, temp: Temp, position: u32) -> Option<u32> {
        let uses = self.uses.get(temp.as_u32());
        uses.get(uses.partition_point(|&at| at < position)).copied()
    }
}

/// Makes any use after the current loop look farther than every use inside it.
const BEYOND_LOOP: u32 = 1 << 28;

/// How many instructions ahead, and how many temps, one batch of reloads covers.
const RELOAD_WINDOW: u32 = 48;
const RELOAD_BATCH: usize = 12;

impl Allocator<'_> {
    fn first_use_from(&mut self, temp: Temp, position: u32) -> Option<u32> {
        self.use_positions
            .get_or_insert_with(|| UsePositions::new(self.func, self.bank.flag()))
            .first_from(temp, position)
    }

    /// The instructions of the loop with this header.
    pub fn loop_span(&self, header: u32) -> (u32, u32) {
        let blocks = &self.func.blocks;
        (blocks[header as usize].insts.start, blocks[blocks[header as usize].loop_end as usize - 1].insts.end)
    }

    /// About how many instructions run before `temp` is read. A constant counts as farther, being cheap to get back.
    #[inline(always)]
    pub fn next_use(&mut self, temp: Temp) -> u32 {
        let cached = self.use_positions.as_ref().map(|uses| uses.cache[temp.index()]);
        let distance = match cached {
            Some((block, time)) if block == self.block && time >= self.position => time - self.position,
            _ => self.distance_to_use(temp),
        };
        if self.temps[temp.index()].constant.is_some() { distance.saturating_mul(8) } else { distance }
    }

    #[inline(never)]
    fn distance_to_use(&mut self, temp: Temp) -> u32 {
        let (now, header) = (self.position, self.func.blocks[self.block as usize].header);
        let ahead = self.first_use_from(temp, now);
        let mut distance = ahead.map_or(BEYOND_LOOP, |at| at - now);
        if header != NO_BLOCK {
            let (start, end) = self.loop_span(header);
            if ahead.is_none_or(|at| at >= end) {
                let next_trip = self.first_use_from(temp, start).filter(|&at| at < now);
                distance = next_trip.map_or(BEYOND_LOOP + distance, |at| end - now + at - start);
            }
        }
        self.use_positions.iter_mut().for_each(|uses| uses.cache[temp.index()] = (self.block, now + distance));
        distance
    }

    /// If an instruction must wait for a reload, brings back what the next few need too, so that one wait serves all.
    #[inline(never)]
    pub fn reload_ahead(&mut self, inst: &Inst) {
        let is_in_slot = |this: &Self, operand: &Operand| {
            let state = operand
                .as_temp()
                .filter(|_| operand.role & (this.bank.flag() | Role::DEF) == this.bank.flag())
                .map(|temp| this.temps[temp.index()]);
            state.is_some_and(|state| state.reg == NOWHERE && state.constant.is_none())
        };
        if self.bank != Bank::Vgpr
            || !matches!(inst.kind, Kind::Hardware(_))
            || !self.func.operands(inst).iter().any(|operand| is_in_slot(self, operand))
        {
            return;
        }
        let end = self.func.blocks[self.block as usize].insts.end.min(self.position + RELOAD_WINDOW);
        let (mut wanted, mut defined) = (SmallVec::<[Temp; RELOAD_BATCH]>::new(), SmallVec::<[Temp; 64]>::new());
        for inst in self.func.insts[self.position as usize..end as usize]
            .iter()
            .take_while(|inst| matches!(inst.kind, Kind::Hardware(_) | Kind::Copy | Kind::Constant))
        {
            for group in groups(self.func.operands(inst)) {
                let Some(temp) = group[0].as_temp() else { continue };
                if group[0].has(Role::DEF) {
                    defined.extend(group.iter().filter_map(|operand| operand.as_temp()));
                } else if group.len() == 1
                    && wanted.len() < RELOAD_BATCH
                    && is_in_slot(self, &group[0])
                    && !wanted.contains(&temp)
                    && !defined.contains(&temp)
                {
                    wanted.push(temp);
                }
            }
        }
        if wanted.len() < 2 {
            return;
        }
        // A few registers stay free for the results in between.
        let mut regs = self.budget.all - self.occupied - self.reserved;
        regs = regs.lowest(regs.count().saturating_sub(2));
        while usize::from(regs.count()) < wanted.len() {
            let is_far = |this: &mut Self, reg: u16| this.next_use(this.occupant[usize::from(reg)]) > 2 * RELOAD_WINDOW;
            let Some(victim) = self.farthest_used(self.budget.all).filter(|&reg| is_far(self, reg)) else { break };
            self.release(self.occupant[usize::from(victim)]);
            regs.insert(victim);
        }
        wanted.truncate(regs.count().into());
        wanted.sort_unstable();
        for (temp, reg) in wanted.into_iter().zip(regs.iter()) {
            self.displace(temp);
            self.put(temp, reg);
        }
    }

    /// The occupied register among `candidates` whose temp is needed last.
    pub fn farthest_used(&mut self, candidates: RegSet) -> Option<u16> {
        let (mut farthest, mut most) = (None, 0);
        for reg in (candidates & self.occupied).iter() {
            let distance = self.next_use(self.occupant[usize::from(reg)]);
            if distance >= most {
                (farthest, most) = (Some(reg), distance);
            }
        }
        farthest
    }

    /// If `target` heads a loop with too many live temps, evicts from `entry_regs[start..]` those that the loop does
    /// not use. Returns the evicted temps that it does use and has room for.
    pub fn prepare_for_loop(&mut self, target: u32, start: usize) -> Vec<Temp> {
        let loop_end = self.func.blocks[target as usize].loop_end;
        let pressures = self.liveness.pressure.get(target as usize..loop_end as usize).unwrap_or_default();
        let Some(peak) = pressures.iter().map(|counts| counts[self.bank as usize]).max() else { return Vec::new() };
        let evicted = self.entry_regs[start..].iter().filter(|entry| entry.1 == NOWHERE).count();
        let mut excess = i64::from(peak) - i64::from(self.budget.all.count()) - evicted as i64;
        if excess <= 0 && evicted == 0 {
            return Vec::new();
        }
        let (first, end) = self.loop_span(target);
        let (mut idle, mut wanted) = (Vec::new(), Vec::new());
        for index in start..self.entry_regs.len() {
            let (temp, reg) = self.entry_regs[index];
            let next = self.first_use_from(temp, first).unwrap_or(u32::MAX);
            match (next < end, reg != NOWHERE) {
                (true, false) => wanted.push(temp),
                (false, true) => idle.push((Reverse(next), index)),
                _ => {}
            }
        }
        excess += wanted.len() as i64;
        idle.sort_unstable();
        for (_, index) in idle {
            if excess > 0 {
                self.entry_regs[index].1 = NOWHERE;
                excess -= 1;
            }
        }
        wanted.truncate((wanted.len() as i64 - excess.max(0)).max(0) as usize);
        wanted
    }

    pub fn finish(mut self) -> Allocation {
        if self.has_spills {
            self.store_at_definitions();
        }
        if self.is_unsorted {
            self.moves.sort_by_key(|step| (step.inst, step.phase));
        }
        let is_spilled = |&temp: &usize| self.temps[temp].is_spilled;
        let (spilled, slots) = match self.has_spills {
            true => ((0..self.temps.len()).filter(is_spilled).map(Temp::new).collect(), self.share_slots()),
            false => (Vec::new(), 0),
        };
        Allocation { moves: self.moves, used: self.used, slots, spilled }
    }

    #[inline(never)]
    fn store_at_definitions(&mut self) {
        self.is_unsorted = true;
        for block in 0..self.func.blocks.len() as u32 {
            for index in self.func.blocks[block as usize].insts.clone() {
                let inst = &self.func.insts[index as usize];
                let defined = if inst.kind == Kind::Enter { self.func.params(block) } else { self.func.operands(inst) };
                for operand in defined.iter().filter(|operand| operand.role.contains(self.bank.flag() | Role::DEF)) {
                    if self.temps[operand.value as usize].is_spilled && operand.reg != Reg::NONE {
                        let (to, from) = (Place::Slot(operand.value), Place::Reg(operand.reg));
                        self.moves.push(Move { inst: index, phase: Phase::After, to, from });
                    }
                }
            }
        }
    }
}
