//! Moves what a loop computes alike on every trip to before it.
//!
//! Each hoisted value that the loop still reads holds registers throughout, and fewer waves may then fit. So those have
//! a budget, and what costs nothing inside the loop is only moved along with a user that does.
//!
//! Needs: clean control flow. Cost: two walks over each loop, inner loops first.

use wavesmith_ir::{BinaryOp, Block, Effects, EntityRef, Intrinsic, Op, Value};

use super::{Nest, Shape};
use crate::Editing;
use crate::edit::split_edge;

/// In 32-bit registers, for each loop.
const REGISTER_BUDGET: u32 = 32;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Outside,
    Variant,
    Invariant,
    /// Invariant, and read by something that stays in the loop.
    Read,
    /// Invariant, and read by something that moves.
    Moves,
}

/// Says whether it added blocks, some of which may have stayed empty.
pub fn hoist(function: &mut Editing) -> bool {
    let mut nest = Nest::of(function.body);
    let shared_entries: Vec<Shape> =
        nest.shapes().filter(|shape| function.body.successors(shape.entry).len() > 1).collect();
    if !shared_entries.is_empty() {
        shared_entries.iter().for_each(|shape| _ = split_edge(function.body, shape.entry, shape.header));
        nest = Nest::of(function.body);
    }
    let mut states = vec![State::Outside; function.body.value_count()];
    let mut insts = Vec::new();
    for shape in nest.shapes().rev() {
        insts.clear();
        insts.extend(
            nest.blocks(shape).flat_map(|block| function.body.insts(block).iter().map(move |&inst| (block, inst))),
        );
        find_invariants(function, &nest, shape, &insts, &mut states);
        choose(function, &insts, &mut states);
        let body = &mut *function.body;
        let moves = |inst: &Value| states[inst.index()] == State::Moves;
        nest.blocks(shape).for_each(|block| body.blocks[block].insts.retain(|inst| !moves(inst)));
        let end = body.insts(shape.entry).len() - 1;
        body.blocks[shape.entry].insts.splice(end..end, insts.iter().map(|entry| entry.1).filter(moves));
        insts.iter().for_each(|(_, inst)| states[inst.index()] = State::Outside);
    }
    !shared_entries.is_empty()
}

fn find_invariants(function: &Editing, nest: &Nest, shape: Shape, insts: &[(Block, Value)], states: &mut [State]) {
    let (module, body) = (&*function.module, &*function.body);
    let (mut writes, mut may_stop) = (false, false);
    for &(_, inst) in insts {
        states[inst.index()] = State::Variant;
        writes |= module.effects(body, inst).contains(Effects::WRITES);
        may_stop |= match body.op(inst) {
            Op::Intrinsic(intrinsic) => {
                use Intrinsic::*;
                matches!(intrinsic, Trap | UbsanTrap | DebugTrap | EndPgm | Kill | WqmDemote | SSetHalt | SSendMsgHalt)
            }
            op => matches!(op, Op::Call(_) | Op::InlineAsm(_)),
        };
    }
    let exiting = nest.only_exit(body, shape).map(|exit| exit.from.as_u32());
    let always_runs = |block: Block| {
        !may_stop
            && (block == shape.header || exiting.is_some_and(|last| nest.dominators.dominates(block.as_u32(), last)))
    };
    for &(block, inst) in insts {
        if body.op(inst).is_phi() || body.operands(inst).iter().any(|operand| states[operand.index()] == State::Variant)
        {
            continue;
        }
        let effects = module.effects(body, inst);
        let is_stable = effects.is_pure() || !writes && matches!(body.op(inst), Op::Load(_));
        if effects.is_speculatable() || is_stable && always_runs(block) {
            states[inst.index()] = State::Invariant;
        }
    }
}

/// Walks backwards, so that every user is settled before its operands.
fn choose(function: &Editing, insts: &[(Block, Value)], states: &mut [State]) {
    let body = &*function.body;
    let mut budget = REGISTER_BUDGET;
    for &(_, inst) in insts.iter().rev() {
        let is_worth_a_register = || {
            let is_offset = body.op(inst) == Op::Binary(BinaryOp::Add) && body.is_constant(body.operand(inst, 1));
            !is_offset && !function.is_free(inst) && !matches!(body.op(inst), Op::Gep(_))
        };
        if states[inst.index()] == State::Read
            && is_worth_a_register()
            && let Some(rest) = budget.checked_sub(function.registers(inst))
        {
            budget = rest;
            states[inst.index()] = State::Moves;
        }
        let mark = if states[inst.index()] == State::Moves { State::Moves } else { State::Read };
        for operand in body.operands(inst) {
            if let state @ (State::Invariant | State::Read) = &mut states[operand.index()] {
                *state = mark;
            }
        }
    }
}
