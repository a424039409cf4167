//! Unrolls innermost loops with a known trip count.
//!
//! The copies go before the original blocks, which so become the last trip: nothing after the loop has to change.
//! No remainder loop is ever made, so convergent operations are safe. Copies are folded as they are made.
//!
//! Needs: rotated loops, clean control flow. Cost: the size of the copies.

use smallvec::SmallVec;
use wavesmith_ir::{AddressSpace, Block, Body, EntityRef, Op, Value};

use super::trip_count::trip_count;
use super::{Exit, Nest, Shape};
use crate::Editing;
use crate::edit::{ValueMap, redirect, set_jump};
use crate::fold::fold;
use crate::memory::underlying_object;

/// The most instructions that a loop may grow to.
const FULL_LIMIT: u64 = 300;
/// Constant offsets let neighbouring LDS accesses pair up.
const LDS_LIMIT: u64 = 600;
/// Constant offsets let an array live in registers.
const STACK_LIMIT: u64 = 4000;
/// In a loop of few trips, most branches and selects test the counter, and so are decided.
const FEW_TRIPS_LIMIT: u64 = 900;
const FEW_TRIPS: u64 = 4;
const PARTIAL_LIMIT: u64 = 150;
const MOST_PARTIAL_COPIES: u64 = 8;

/// Says whether any loop is gone.
pub fn unroll_fully(function: &mut Editing, has_allocas: bool) -> bool {
    unroll_each(function, |weight, trips| {
        let limit = match weight {
            Weight { indexes_stack: true, .. } if has_allocas => STACK_LIMIT,
            Weight { indexes_lds: true, .. } => LDS_LIMIT,
            Weight { branches_on_phi: true, .. } if trips <= 2 * FEW_TRIPS => 2 * FEW_TRIPS_LIMIT,
            _ if trips <= FEW_TRIPS => FEW_TRIPS_LIMIT,
            _ => FULL_LIMIT,
        };
        (trips == 1 || weight.size.saturating_mul(trips) <= limit).then_some(trips)
    })
}

pub fn unroll_partly(function: &mut Editing) -> bool {
    unroll_each(function, |weight, trips| {
        let most = (PARTIAL_LIMIT / weight.size).min(MOST_PARTIAL_COPIES);
        (2..=most).rev().find(|&copies| trips.is_multiple_of(copies))
    })
}

fn unroll_each(function: &mut Editing, choose_copies: impl Fn(&Weight, u64) -> Option<u64>) -> bool {
    if function.body.blocks.len() == 1 {
        return false;
    }
    let nest = Nest::of(function.body);
    // The blocks of a loop are only in an order that copying can follow if every cycle in it is a loop.
    if nest.loops.is_irreducible() {
        return false;
    }
    let mut unroller = Unroller { nest: &nest, values: ValueMap::default() };
    let mut varies = vec![false; function.body.value_count()];
    let mut changed = false;
    for shape in nest.shapes() {
        if let Some(exit) = nest.only_exit(function.body, shape)
            && let Some(trips) = trip_count(function, shape, exit)
            && nest.loops[shape.id].is_innermost
            && let Some(weight) = Weight::of(function, &nest, shape, &mut varies)
            && let Some(copies) = choose_copies(&weight, trips)
        {
            unroller.unroll(function, shape, exit, copies, copies == trips);
            changed = true;
        }
    }
    changed
}

struct Weight {
    /// The instructions that each copy adds.
    size: u64,
    indexes_stack: bool,
    indexes_lds: bool,
    /// A branch within the body compares one of the loop's phis, most likely its counter, with a constant.
    branches_on_phi: bool,
}

impl Weight {
    /// `None` for a loop that is not to be copied. `varies` is all false before and after.
    fn of(function: &Editing, nest: &Nest, shape: Shape, varies: &mut [bool]) -> Option<Self> {
        let (module, body) = (&*function.module, &*function.body);
        let insts = || nest.blocks(shape).flat_map(|block| body.insts(block).iter().copied());
        if insts().any(|inst| matches!(body.op(inst), Op::Call(_) | Op::InlineAsm(_) | Op::Alloca { .. })) {
            return None;
        }

        let tests_phi = |block: Block| {
            let (condition, phis) =
                (body.insts(block).last().and_then(|&end| body.operands(end).first()), body.phis(shape.header));
            condition.is_some_and(|&condition| {
                matches!(body.op(condition), Op::ICmp(_))
                    && matches!(*body.operands(condition), [left, right] if phis.contains(&left) && body.bits(right).is_some())
            })
        };
        let branches_on_phi = nest.blocks(shape).filter(|&block| block != shape.latch).any(tests_phi);
        let mut weight = Self { size: 1, indexes_stack: false, indexes_lds: false, branches_on_phi };
        for inst in insts() {
            let op = body.op(inst);
            // Value numbering leaves one copy of what is the same on every trip.
            varies[inst.index()] = op.is_phi()
                || body.operands(inst).iter().any(|operand| varies.get(operand.index()) == Some(&true))
                || !module.effects(body, inst).is_pure();
            if !varies[inst.index()] {
                continue;
            }
            if let Op::Gep(_) = op {
                weight.indexes_stack |= matches!(body.op(underlying_object(body, inst)), Op::Alloca { .. });
                weight.indexes_lds |= module.types.address_space(body.ty(inst)) == Some(AddressSpace::LOCAL);
            } else if !op.is_phi() && !function.is_free(inst) {
                weight.size += 1;
            }
        }
        insts().for_each(|inst| varies[inst.index()] = false);
        // The increment, the comparison and the branch go away.
        weight.size = weight.size.saturating_sub(4).max(1);
        Some(weight)
    }
}

struct Unroller<'a> {
    nest: &'a Nest,
    /// Each of the loop's values in the copy being made.
    values: ValueMap,
}

impl Unroller<'_> {
    fn unroll(&mut self, function: &mut Editing, shape: Shape, exit: Exit, copies: u64, is_full: bool) {
        let body = &mut *function.body;
        let phis = body.phis(shape.header).to_vec();
        let incoming = |body: &Body, phi, from| body.incoming_from(phi, from).expect("a verified phi");
        let next_values: Vec<Value> = phis.iter().map(|&phi| incoming(body, phi, shape.latch)).collect();

        // A partial unrolling gets a new header, with the old one's phis.
        let top = body.add_block();
        let mut carried = Vec::with_capacity(phis.len());
        for &phi in &phis {
            carried.push(if is_full { incoming(body, phi, shape.entry) } else { body.duplicate(phi) });
        }
        if !is_full {
            body.blocks[top].insts.extend(&carried);
            redirect(body, shape.latch, shape.header, top);
        }
        redirect(body, shape.entry, shape.header, top);

        let mut last = top;
        for _ in 1..copies {
            phis.iter().zip(&carried).for_each(|(&phi, &value)| self.values.set(phi, value));
            last = self.copy_trip(function, shape, last);
            carried.iter_mut().zip(&next_values).for_each(|(value, &next)| *value = self.values.get(next));
        }
        function.builder(last).jump(shape.header);
        let body = &mut *function.body;
        phis.iter().zip(carried).for_each(|(&phi, value)| body.set_incoming(phi, &[(last, value)]));
        if is_full {
            set_jump(body, shape.latch, exit.to);
        }
        self.nest.blocks(shape).flat_map(|block| body.insts(block)).for_each(|&inst| self.values.unset(inst));
    }

    /// Copies the loop's blocks, the header onto the end of `start`. Gives the latch's copy, which has no terminator.
    fn copy_trip(&mut self, function: &mut Editing, shape: Shape, start: Block) -> Block {
        let (body, loops) = (&mut *function.body, &self.nest.loops);
        let first_new = body.blocks.len();
        let copy_of = |block: Block| match loops.position(block.as_u32()) - loops.position(shape.header.as_u32()) {
            0 => start,
            position => Block::new(first_new + position as usize - 1),
        };
        for block in self.nest.blocks(shape) {
            let copy = if block == shape.header { start } else { body.add_block() };
            let first = if block == shape.header { body.phis(block).len() } else { 0 };
            for index in first..body.insts(block).len() - usize::from(block == shape.latch) {
                let inst = body.insts(block)[index];
                let duplicate = body.duplicate(inst);
                body.operands_mut(duplicate).iter_mut().for_each(|operand| *operand = self.values.get(*operand));
                if body.op(inst).is_phi() {
                    body.phi_blocks_mut(duplicate).iter_mut().for_each(|from| *from = copy_of(*from));
                }
                let folded = fold(function.module, body, duplicate);
                body.blocks[copy].insts.extend(folded.is_none().then_some(duplicate));
                self.values.set(inst, folded.unwrap_or(duplicate));
            }
            if block != shape.latch {
                body.blocks[copy].successors =
                    body.successors(block).iter().map(|&to| copy_of(to)).collect::<SmallVec<_>>();
            }
        }
        copy_of(shape.latch)
    }
}
