//! Proves an allocation right, sharing no logic with the allocator.
//!
//! It runs the code symbolically to a fixed point, tracking which temps each register and slot is known to hold, and
//! tests every use against that. A temp that a path has not defined yet is in every place on that path.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use wavesmith_isa::Reg;

use super::{Allocation, Move, Phase, Place, RegSet};
use crate::mir::{Bank, Function, Kind, NO_BLOCK, Role, Temp};

/// The places of each temp that has been defined.
#[derive(Clone, Default, PartialEq)]
struct Knowledge {
    places: BTreeMap<u32, Vec<Place>>,
    holders: FxHashMap<Place, BTreeSet<u32>>,
}

impl Knowledge {
    fn overwrite(&mut self, place: Place, temps: BTreeSet<u32>) {
        for temp in self.holders.remove(&place).unwrap_or_default() {
            self.places.entry(temp).or_default().retain(|&known| known != place);
        }
        temps.iter().for_each(|&temp| self.places.entry(temp).or_default().push(place));
        self.holders.insert(place, temps);
    }

    fn define(&mut self, temp: u32, places: Vec<Place>) {
        for place in self.places.insert(temp, places.clone()).unwrap_or_default() {
            self.holders.entry(place).or_default().remove(&temp);
        }
        places.into_iter().for_each(|place| _ = self.holders.entry(place).or_default().insert(temp));
    }

    fn apply(&mut self, moves: &[Move]) {
        let read = |step: &Move| self.holders.get(&step.from).cloned().unwrap_or_default();
        let values: Vec<_> = moves.iter().map(read).collect();
        for (step, temps) in moves.iter().zip(values) {
            self.overwrite(step.to, temps);
            if let Place::Constant(bits) = step.from {
                self.define_constant_copy(bits, step.to);
            }
        }
    }

    /// Constants are tracked as temps counted down from the top, one for each value seen.
    fn define_constant_copy(&mut self, bits: u32, place: Place) {
        let name = constant_name(bits);
        self.places.entry(name).or_default().push(place);
        self.holders.entry(place).or_default().insert(name);
    }

    /// Keeps what also holds in `other`, and says whether anything changed.
    fn meet(&mut self, other: &Self) -> bool {
        let mut changed = false;
        for (&temp, theirs) in &other.places {
            let common = match self.places.get(&temp) {
                Some(ours) if ours.iter().all(|place| theirs.contains(place)) => continue,
                Some(ours) => ours.iter().copied().filter(|place| theirs.contains(place)).collect(),
                None => theirs.clone(),
            };
            self.define(temp, common);
            changed = true;
        }
        changed
    }
}

fn constant_name(bits: u32) -> u32 {
    1 << 31 | (bits ^ bits >> 31 << 13)
}

pub fn check(func: &Function, bank: Bank, allocation: &Allocation, preserved: RegSet) {
    let moves_at = |inst: u32, phase: Phase| {
        let start = allocation.moves.partition_point(|step| (step.inst, step.phase) < (inst, phase));
        &allocation.moves[start..allocation.moves.partition_point(|step| (step.inst, step.phase) <= (inst, phase))]
    };
    let mut entries: Vec<Option<Knowledge>> = vec![None; func.blocks.len()];
    entries[0] = Some(Knowledge::default());
    let mut pending = BTreeSet::from([0]);
    while let Some(block) = pending.pop_first() {
        let mut known = entries[block as usize].clone().unwrap_or_default();
        for index in func.blocks[block as usize].insts.clone() {
            let inst = &func.insts[index as usize];
            let operands = func.operands(inst);
            known.apply(moves_at(index, Phase::Before));
            let read = if let Kind::Edge { .. } = inst.kind { &operands[..operands[0].stride()] } else { operands };
            for operand in read.iter().filter(|operand| operand.has(bank.flag()) && !operand.has(Role::DEF)) {
                let places = operand.as_temp().and_then(|temp| known.places.get(&temp.as_u32()));
                let is_there = places.is_none_or(|places| places.contains(&Place::Reg(operand.reg)));
                assert!(
                    is_there,
                    "instruction {index} ({:?}) reads t{} from {:?}, but it is in {places:?}",
                    inst.kind, operand.value, operand.reg
                );
            }
            if let Kind::Edge { lanes, wave, .. } = inst.kind {
                let target = if bank.follows_lanes() { lanes } else { wave };
                if target != NO_BLOCK {
                    let mut arriving = known.clone();
                    arriving.apply(moves_at(index, Phase::OnEdge));
                    bind_params(func, bank, index, target, &mut arriving);
                    let entry = &mut entries[target as usize];
                    if entry.as_mut().is_none_or(|entry| entry.meet(&arriving)) {
                        entry.get_or_insert(arriving);
                        pending.insert(target);
                    }
                }
            }
            if inst.kind == Kind::Call {
                let clobbered = (RegSet::below(RegSet::CAPACITY) - preserved).iter();
                clobbered.for_each(|reg| known.overwrite(Place::Reg(bank.reg(reg)), BTreeSet::new()));
            }
            for result in operands.iter().filter(|operand| operand.role.contains(bank.flag() | Role::DEF)) {
                known.overwrite(Place::Reg(result.reg), BTreeSet::new());
                let mut places = vec![Place::Reg(result.reg)];
                if let (Kind::Constant, [_, source]) = (inst.kind, operands) {
                    places.push(Place::Constant(source.value));
                }
                known.define(result.value, places);
            }
            known.apply(moves_at(index, Phase::After));
        }
    }
}

/// Each parameter is wherever its argument is.
fn bind_params(func: &Function, bank: Bank, edge: u32, target: u32, known: &mut Knowledge) {
    let arguments = func.edge_arguments(&func.insts[edge as usize]);
    let bindings = func.params(target).iter().zip(arguments).filter(|(param, _)| param.has(bank.flag()));
    let bindings: Vec<_> = bindings
        .map(|(param, argument)| {
            let constant = argument.is_constant().then(|| constant_name(argument.value));
            let name = constant.or(argument.as_temp().map(Temp::as_u32));
            (param, name.and_then(|name| known.places.get(&name)).cloned())
        })
        .collect();
    for (param, places) in bindings {
        let Some(mut places) = places else {
            known.define(param.value, Vec::new());
            known.places.remove(&param.value);
            continue;
        };
        places.retain(|&place| {
            if param.reg == Reg::NONE { matches!(place, Place::Slot(_)) } else { place == Place::Reg(param.reg) }
        });
        known.define(param.value, places);
    }
}
