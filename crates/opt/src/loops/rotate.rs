//! Moves a loop's test from its top to its bottom.
//!
//! ```text
//!  entry                    entry + a copy of test --+
//!    |                        |                      |
//!   test --> exit            body <--+               |
//!   |  ^                      |      |               v
//!   body                     test ---+------------> exit
//! ```
//!
//! What the test block defines then reaches the body and the exit through phis. Whatever in it the branch does not need
//! is computed after those phis instead, so that a counter's increment does not become a second counter.
//!
//! Needs: clean control flow. Cost: one walk over the function for all loops together.

use wavesmith_ir::{Block, Body, Effects, EntityRef, Value};

use super::{Exit, Nest, Shape};
use crate::Editing;
use crate::edit::{ValueMap, split_edge};
use crate::fold::fold;

/// In instructions, without phis.
const LONGEST_TEST: usize = 24;

pub fn rotate(function: &mut Editing) -> bool {
    let mut nest = Nest::of(function.body);
    let block_count = function.body.blocks.len();
    let mut candidates = find_candidates(function, &nest);
    if candidates.is_empty() {
        return false;
    }
    // The copy and the phis each need a block that lies on one edge only.
    for &(shape, exit) in &candidates {
        for (from, to) in [(shape.entry, shape.header), (shape.header, exit.stay), (shape.header, exit.to)] {
            let is_critical =
                nest.graph.successors(from.as_u32()).len() > 1 && nest.graph.predecessors(to.as_u32()).len() > 1;
            if is_critical && function.body.successors(from).contains(&to) {
                split_edge(function.body, from, to);
            }
        }
    }
    if function.body.blocks.len() != block_count {
        nest = Nest::of(function.body);
        candidates = find_candidates(function, &nest);
    }
    let mut rotation = Rotation::default();
    candidates.iter().for_each(|&(shape, exit)| rotation.rotate(function, shape, exit));
    rotation.redirect_uses(function.body, &nest);
    true
}

fn find_candidates(function: &Editing, nest: &Nest) -> Vec<(Shape, Exit)> {
    let body = &*function.body;
    let is_candidate = |shape: Shape, exit: Exit| {
        let test = &body.insts(shape.header)[body.phis(shape.header).len()..];
        let can_copy =
            |&inst: &Value| (Effects::GUARDED | Effects::READS).contains(function.module.effects(body, inst));
        exit.from == shape.header
            && shape.latch != shape.header
            && test.len() <= LONGEST_TEST
            && test[..test.len() - 1].iter().all(can_copy)
    };
    let with_exit = nest.shapes().filter_map(|shape| Some((shape, nest.only_exit(body, shape)?)));
    with_exit.filter(|&(shape, exit)| is_candidate(shape, exit)).collect()
}

/// What stands for each value of a test block in the three other places.
#[derive(Default)]
struct Rotation {
    on_entry: ValueMap,
    in_body: ValueMap,
    after: ValueMap,
    /// The loop of each such value.
    loop_of: Vec<u32>,
}

impl Rotation {
    fn rotate(&mut self, function: &mut Editing, shape: Shape, exit: Exit) {
        let body = &mut *function.body;
        let insts = body.insts(shape.header).to_vec();
        let (&branch, defined) = insts.split_last().expect("a block has a terminator");
        let mut needed = body.operands(branch).to_vec();
        for &inst in defined[body.phis(shape.header).len()..].iter().rev() {
            if needed.contains(&inst) || !function.module.effects(body, inst).is_pure() {
                needed.push(inst);
                needed.extend(body.operands(inst));
            }
        }

        body.blocks[shape.entry].insts.pop();
        let mut added: [[Vec<Value>; 2]; 2] = Default::default();
        for &inst in defined {
            let is_phi = body.op(inst).is_phi();
            let is_carried = is_phi || needed.contains(&inst);
            if is_phi {
                self.on_entry.set(inst, body.incoming_from(inst, shape.entry).expect("a verified phi"));
                body.retain_incoming(inst, |from| from != shape.entry);
            } else if is_carried {
                let copy = copy_with(body, inst, &self.on_entry, defined);
                let folded = fold(function.module, body, copy);
                body.blocks[shape.entry].insts.extend(folded.is_none().then_some(copy));
                self.on_entry.set(inst, folded.unwrap_or(copy));
            }
            let incoming = [(shape.entry, self.on_entry.get(inst)), (shape.header, inst)];
            for (map, [phis, others]) in [&mut self.in_body, &mut self.after].into_iter().zip(&mut added) {
                let stand_in = if is_carried {
                    body.add_phi(body.ty(inst), &incoming)
                } else {
                    copy_with(body, inst, map, defined)
                };
                body.inherit(stand_in, inst);
                if is_carried {
                    phis.push(stand_in)
                } else {
                    others.push(stand_in)
                }
                map.set(inst, stand_in);
            }
            self.loop_of.resize(self.loop_of.len().max(inst.index() + 1), 0);
            self.loop_of[inst.index()] = shape.id;
        }
        let guard = copy_with(body, branch, &self.on_entry, defined);
        body.blocks[shape.entry].insts.push(guard);
        body.blocks[shape.entry].successors = body.blocks[shape.header].successors.clone();
        for (block, [phis, others]) in [exit.stay, exit.to].into_iter().zip(added) {
            body.blocks[block].insts.splice(0..0, phis.into_iter().chain(others));
        }
    }

    fn redirect_uses(&self, body: &mut Body, nest: &Nest) {
        let seen_from = |value: Value, block: Block| {
            let Some(in_body) = self.in_body.find(value) else { return value };
            let id = self.loop_of[value.index()];
            match nest.loops.contains(id, block.as_u32()) {
                true if nest.loops[id].header == block.as_u32() => value,
                true => in_body,
                false => self.after.get(value),
            }
        };
        for block in body.blocks.keys() {
            for index in 0..body.insts(block).len() {
                let inst = body.insts(block)[index];
                if body.op(inst).is_phi() {
                    for position in 0..body.operands(inst).len() {
                        let seen = seen_from(body.operand(inst, position), body.phi_blocks(inst)[position]);
                        body.operands_mut(inst)[position] = seen;
                    }
                } else {
                    body.operands_mut(inst).iter_mut().for_each(|operand| *operand = seen_from(*operand, block));
                }
            }
        }
    }
}

/// Copies an instruction, mapping those of its operands that are among `defined`.
fn copy_with(body: &mut Body, inst: Value, map: &ValueMap, defined: &[Value]) -> Value {
    let copy = body.duplicate(inst);
    let own =
        body.operands_mut(copy).iter_mut().filter(|operand| map.find(**operand).is_some() && defined.contains(operand));
    own.for_each(|operand| *operand = map.get(*operand));
    copy
}
