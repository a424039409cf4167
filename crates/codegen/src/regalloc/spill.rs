//! Chooses what leaves the registers, stores it, and shares out the slots.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::EntityRef;
use wavesmith_isa::Reg;

use super::file::{Allocator, NOWHERE};
use super::{Allocation, Move, Phase, Place, RegSet};
use crate::buckets::Buckets;
use crate::mir::{Function, Kind, NO_BLOCK, Role, Temp};

/// For each temp, the instructions that read it. Only functions that spill pay for this.
pub struct UsePositions(Buckets);

impl UsePositions {
    fn new(func: &Function, bank: Role) -> Self {
        let mut pairs = Vec::new();
        for (position, inst) in (0..).zip(&func.insts) {
            let reads = func.operands(inst).iter().filter(|operand| operand.has(bank) && !operand.has(Role::DEF));
            pairs.extend(reads.filter_map(|operand| Some((operand.as_temp()?.as_u32(), position))));
        }
        Self(Buckets::new(func.temps.len(), &pairs))
    }

    fn first_from(&self, temp: Temp, position: u32) -> Option<u32> {
        let uses = self.0.get(temp.as_u32());
        uses.get(uses.partition_point(|&at| at < position)).copied()
    }
}

/// Makes any use after the current loop look farther than every use inside it.
const BEYOND_LOOP: u32 = 1 << 28;

impl Allocator<'_> {
    fn first_use_from(&mut self, temp: Temp, position: u32) -> Option<u32> {
        self.use_positions
            .get_or_insert_with(|| UsePositions::new(self.func, self.bank.flag()))
            .first_from(temp, position)
    }

    /// The instructions of the loop with this header.
    fn loop_span(&self, header: u32) -> (u32, u32) {
        let blocks = &self.func.blocks;
        (blocks[header as usize].insts.start, blocks[blocks[header as usize].loop_end as usize - 1].insts.end)
    }

    /// About how many instructions run before `temp` is read. A constant counts as farther, being cheap to get back.
    pub fn next_use(&mut self, temp: Temp) -> u32 {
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
        if self.temps[temp.index()].constant.is_some() { distance.saturating_mul(8) } else { distance }
    }

    /// The occupied register among `candidates` whose temp is needed last.
    pub fn farthest_used(&mut self, candidates: RegSet) -> Option<u16> {
        (candidates & self.occupied).iter().max_by_key(|&reg| self.next_use(self.occupant[usize::from(reg)]))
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
        let spilled_temps = self.temps.iter().filter(|state| state.is_spilled).count() as u32;
        let mut slots = 0;
        if spilled_temps > 0 {
            self.store_at_definitions();
            slots = self.share_slots();
        }
        Allocation { moves: self.moves, used: self.used, slots, spilled_temps }
    }

    fn store_at_definitions(&mut self) {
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
        self.moves.sort_by_key(|step| (step.inst, step.phase));
    }

    /// Renumbers the slots, so far one for each temp, so that temps that are never stored at once share them.
    fn share_slots(&mut self) -> u32 {
        let mut spans = vec![(u32::MAX, 0); self.temps.len()];
        let mut by_start = Vec::new();
        for step in &self.moves {
            for place in [step.from, step.to] {
                if let Place::Slot(temp) = place {
                    let span = &mut spans[temp as usize];
                    if span.0 == u32::MAX {
                        span.0 = step.inst;
                        by_start.push(temp);
                    }
                    span.1 = step.inst;
                }
            }
        }
        // What is live into a loop stays in its slot until the loop's end.
        for header in (0..self.func.blocks.len() as u32).filter(|&block| self.func.blocks[block as usize].loop_end != 0)
        {
            let end = self.loop_span(header).1;
            self.liveness.live_in(header).for_each(|temp| spans[temp.index()].1 = spans[temp.index()].1.max(end));
        }
        let (mut busy, mut free) = (BinaryHeap::new(), BinaryHeap::new());
        let (mut slot_of, mut count) = (vec![0; self.temps.len()], 0);
        for temp in by_start {
            let (start, end) = spans[temp as usize];
            while let Some(&Reverse((until, slot))) = busy.peek()
                && until < start
            {
                busy.pop();
                free.push(Reverse(slot));
            }
            let Reverse(slot) = free.pop().unwrap_or_else(|| {
                count += 1;
                Reverse(count - 1)
            });
            busy.push(Reverse((end, slot)));
            slot_of[temp as usize] = slot;
        }
        for step in &mut self.moves {
            for place in [&mut step.from, &mut step.to] {
                if let Place::Slot(temp) = place {
                    *temp = slot_of[*temp as usize];
                }
            }
        }
        count
    }
}
