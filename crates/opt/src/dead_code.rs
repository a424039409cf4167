//! Removes the instructions that no effect depends on, cycles of phis included.
//!
//! Cost: one backward walk, and a worklist for what only phis keep alive.

use wavesmith_ir::{EntityRef, Intrinsic, Op};

use crate::Editing;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unvisited,
    /// The walk found no use, but a phi above it may still have one.
    Passed,
    Live,
}

pub fn remove(function: &mut Editing) {
    let (module, body) = (&*function.module, &mut *function.body);
    let mut states = vec![State::Unvisited; body.value_count()];
    let mut revived = Vec::new();
    for &inst in body.blocks.values().rev().flat_map(|block| block.insts.iter().rev()) {
        let is_needed = states[inst.index()] == State::Live
            || !module.effects(body, inst).is_removable() && body.op(inst) != Op::Intrinsic(Intrinsic::Assume);
        states[inst.index()] = if is_needed { State::Live } else { State::Passed };
        let mut next = is_needed.then_some(inst);
        while let Some(user) = next {
            for &operand in body.operands(user) {
                if std::mem::replace(&mut states[operand.index()], State::Live) == State::Passed {
                    revived.push(operand);
                }
            }
            next = revived.pop();
        }
    }
    body.blocks.values_mut().for_each(|block| block.insts.retain(|inst| states[inst.index()] == State::Live));
}
