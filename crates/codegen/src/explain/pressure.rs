//! How many registers are live along the code, what is in them at the peak, and what was spilled.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;

use super::{Content, Held, Notes, Peak, Pressure, Registers, SpillPlace, Spills, mark};
use crate::finish::Allocated;
use crate::mir::{Bank, Function, Kind, Role, Temp};
use crate::regalloc::{Allocation, Liveness, Place};

impl Pressure {
    pub(super) fn of(&mut self, registers: Registers) -> &mut u32 {
        match registers {
            Registers::Vgprs => &mut self.vgprs,
            Registers::Agprs => &mut self.agprs,
            Registers::Sgprs => &mut self.sgprs,
        }
    }

    pub(super) fn max(self, other: Self) -> Self {
        let Self { vgprs, agprs, sgprs } = other;
        Self { vgprs: self.vgprs.max(vgprs), agprs: self.agprs.max(agprs), sgprs: self.sgprs.max(sgprs) }
    }
}

fn registers_of(bank: Bank) -> Registers {
    match bank {
        Bank::Vgpr | Bank::Whole => Registers::Vgprs,
        Bank::Agpr => Registers::Agprs,
        Bank::Sgpr => Registers::Sgprs,
    }
}

/// Adds up equal contents, and puts the largest first.
fn tally(contents: impl Iterator<Item = Content>) -> Vec<Held> {
    let mut counts = BTreeMap::new();
    contents.for_each(|content| *counts.entry(content).or_default() += 1);
    let mut held: Vec<Held> = counts.into_iter().map(|(content, count)| Held { content, count }).collect();
    held.sort_by_key(|held| Reverse(held.count));
    held
}

impl Notes {
    /// From here on, the origins of `func` are marks of its own instructions.
    #[inline(never)]
    pub fn add_allocation(&mut self, func: &mut Function, allocated: &Allocated) {
        let mut origins = func.origins.iter().peekable();
        let mut line = None;
        for index in 0..func.insts.len() as u32 {
            while let Some(&(_, origin)) = origins.next_if(|origin| origin.0 <= index) {
                line = self.line_at(origin);
            }
            self.allocated.push((line, Pressure::default()));
        }
        func.origins = (0..func.insts.len()).map(|index| (index as u32, mark(index))).collect();

        let contents = self.contents(func);
        self.add_peaks(func, &contents);
        let agpr_slots = allocated.slot_agprs.len() as u32;
        let vgprs_go_to = match agpr_slots {
            0 => SpillPlace::Scratch,
            _ if agpr_slots < allocated.vgprs.slots => SpillPlace::AgprsAndScratch,
            _ => SpillPlace::Agprs,
        };
        let banks: [(&Allocation, _, _); 3] = [
            (&allocated.vgprs, Registers::Vgprs, vgprs_go_to),
            (&allocated.agprs, Registers::Agprs, SpillPlace::Scratch),
            (&allocated.sgprs, Registers::Sgprs, SpillPlace::VgprLanes),
        ];
        for (Allocation { moves, spilled, .. }, registers, to) in
            banks.into_iter().filter(|row| !row.0.spilled.is_empty())
        {
            let stores = moves.iter().filter(|step| matches!(step.to, Place::Slot(_)) && step.to != step.from);
            let reloads = moves.iter().filter(|step| matches!(step.from, Place::Slot(_)) && step.to != step.from);
            let (stores, reloads) = (stores.count() as u32, reloads.count() as u32);
            let values = tally(spilled.iter().filter_map(|&temp| contents[temp]));
            self.explanation.spills.push(Spills { registers, to, stores, reloads, values });
        }
    }

    fn contents(&self, func: &Function) -> SecondaryMap<Temp, Option<Content>> {
        let mut contents = SecondaryMap::new();
        for &(temp, value) in func.contents.iter().rev() {
            contents[temp] = self.line_of[value].map(Content::Value);
        }
        for (block, data) in (0..).zip(&func.blocks) {
            for (index, inst) in data.insts.clone().zip(func.block_insts(block)) {
                let operands = if inst.kind == Kind::Enter { func.params(block) } else { func.operands(inst) };
                let content = match inst.kind {
                    Kind::Entry => Some(Content::Input),
                    Kind::Constant => Some(Content::Constant),
                    Kind::Copy => operands[1].as_temp().and_then(|source| contents[source]),
                    _ => None,
                };
                let content = content.unwrap_or(Content::Temporary(self.allocated[index as usize].0));
                let results = operands.iter().filter(|operand| operand.has(Role::DEF));
                results
                    .filter_map(|result| result.as_temp())
                    .for_each(|temp| _ = contents[temp].get_or_insert(content));
            }
        }
        contents
    }

    fn add_peaks(&mut self, func: &mut Function, contents: &SecondaryMap<Temp, Option<Content>>) {
        let mut peaks = [Registers::Vgprs, Registers::Agprs, Registers::Sgprs].map(|kind| (kind, 0, 0, Vec::new()));
        // Finding liveness again changes the flags that allocation has since relied on, so it is done on a copy.
        Liveness::watched(&mut func.clone(), |index, counts, live| {
            let mut pressure = Pressure::default();
            Bank::ALL.into_iter().for_each(|bank| *pressure.of(registers_of(bank)) += counts[bank as usize]);
            let noted = &mut self.allocated[index as usize].1;
            *noted = noted.max(pressure);
            for (registers, most, place, temps) in &mut peaks {
                if *pressure.of(*registers) >= *most {
                    (*most, *place) = (*pressure.of(*registers), index as usize);
                    live.clone_into(temps);
                }
            }
        });
        for (registers, count, place, temps) in peaks.into_iter().filter(|peak| peak.1 > 0) {
            let ir = self.allocated[place].0;
            // Whatever the live temps leave of the count is taken by the instruction's own results.
            let results = func.operands(&func.insts[place]).iter().filter(|operand| operand.has(Role::DEF));
            let temps = temps.into_iter().chain(results.filter_map(|result| result.as_temp()));
            let live = temps.filter(|&temp| registers_of(func.temps[temp]) == registers).take(count as usize);
            let live = tally(live.map(|temp| contents[temp].unwrap_or(Content::Temporary(None))));
            self.explanation.peaks.push(Peak { registers, count, ir, assembly: place, live });
        }
    }
}
