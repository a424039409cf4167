//! Turns small branches into straight code.
//!
//! ```text
//!   head            head           head
//!   /  \            |  \           |  \
//! arm  arm          |  arm         |  test       becomes one branch on both conditions
//!   \  /            |  /           |  /  \
//!   join            join           join  other
//! ```
//!
//! In the first two the arms move into the head and the join's phis take selects. A divergent branch costs several
//! scalar instructions and usually runs both arms anyway, so this pays even for arms of some size.
//!
//! Needs: clean control flow. Leaves: unreachable arms. Cost: a bounded look at each branch.

use smallvec::SmallVec;
use wavesmith_ir::{BinaryOp, Block, Body, EntityRef, Intrinsic, Op, Type, Value};

use crate::Editing;
use crate::edit::{redirect, rename_predecessor, set_jump};

/// In instructions, roughly.
const BUDGET: u32 = 12;
/// Finding a phi's entry is a search, so joins with more predecessors are left alone.
const MOST_JOIN_EDGES: u32 = 16;

pub fn flatten(function: &mut Editing) -> bool {
    let mut edges_in = vec![0u32; function.body.blocks.len()];
    function.body.blocks.values().flat_map(|data| &data.successors).for_each(|to| edges_in[to.index()] += 1);
    let mut changed = false;
    for head in function.body.blocks.keys().rev() {
        changed |= flatten_arms(function, head, &mut edges_in) || merge_tests(function, head, &mut edges_in);
    }
    changed
}

fn branch_targets(body: &Body, block: Block) -> Option<[Block; 2]> {
    let &[if_true, if_false] = body.successors(block) else { return None };
    (body.op(body.terminator(block)) == Op::Branch && if_true != if_false).then_some([if_true, if_false])
}

fn flatten_arms(function: &mut Editing, head: Block, edges_in: &mut [u32]) -> bool {
    let body = &*function.body;
    let Some(targets) = branch_targets(body, head) else { return false };
    let after = targets.map(|arm| match *body.successors(arm) {
        [next] if edges_in[arm.index()] == 1 => Some(next),
        _ => None,
    });
    let (join, sources) = match after {
        [Some(first), Some(second)] if first == second => (first, targets),
        [Some(join), _] if join == targets[1] => (join, [targets[0], head]),
        [_, Some(join)] if join == targets[0] => (join, [head, targets[1]]),
        _ => return false,
    };
    let arms = || sources.into_iter().filter(|&arm| arm != head);
    if edges_in[join.index()] > MOST_JOIN_EDGES || !is_affordable(function, arms(), join, sources) {
        return false;
    }
    arms().for_each(|arm| speculate(function.body, arm, head));
    select_incoming(function, head, join, sources);
    set_jump(function.body, head, join);
    edges_in[join.index()] -= 1;
    true
}

fn merge_tests(function: &mut Editing, head: Block, edges_in: &mut [u32]) -> bool {
    let body = &*function.body;
    let Some(targets) = branch_targets(body, head) else { return false };
    let shape = [0, 1].into_iter().find_map(|join_side| {
        let (join, test) = (targets[join_side], targets[1 - join_side]);
        let inner = branch_targets(body, test).filter(|_| edges_in[test.index()] == 1)?;
        Some((join_side, join, test, inner.iter().position(|&target| target == join)?, inner))
    });
    let Some((join_side, join, test, inner_join_side, inner)) = shape else { return false };
    let other = inner[1 - inner_join_side];
    let sources = if join_side == 0 { [head, test] } else { [test, head] };
    let is_crowded = edges_in[join.index()].max(edges_in[other.index()]) > MOST_JOIN_EDGES;
    if is_crowded || !is_affordable(function, [test].into_iter(), join, sources) {
        return false;
    }
    let branch = body.terminator(head);
    let (outer_condition, inner_condition) = (body.operand(branch, 0), body.operand(body.terminator(test), 0));
    speculate(function.body, test, head);
    select_incoming(function, head, join, sources);
    // A select rather than `and` or `or`, since the inner condition may be poison when the outer one decides.
    let condition = function.before_terminator(head, |builder| {
        let always = builder.int(Type::I1, 1);
        let inner = match join_side == inner_join_side {
            true => inner_condition,
            false => builder.binary(BinaryOp::Xor, inner_condition, always),
        };
        let never = builder.int(Type::I1, 0);
        let (if_true, if_false) = if join_side == 0 { (always, inner) } else { (inner, never) };
        builder.select(outer_condition, if_true, if_false)
    });
    function.body.operands_mut(branch)[0] = condition;
    redirect(function.body, head, test, other);
    rename_predecessor(function.body, other, test, head);
    edges_in[join.index()] -= 1;
    true
}

fn is_affordable(function: &Editing, arms: impl Iterator<Item = Block>, join: Block, sources: [Block; 2]) -> bool {
    let body = &*function.body;
    let mut spent = 0u32;
    for arm in arms {
        for &inst in body.insts(arm).split_last().map_or(&[][..], |(_, rest)| rest) {
            spent = spent.saturating_add(speculation_cost(function, inst));
            if spent > BUDGET {
                return false;
            }
        }
    }
    body.phis(join).iter().all(|&phi| {
        if body.incoming_from(phi, sources[0]) != body.incoming_from(phi, sources[1]) {
            spent = spent.saturating_add(function.registers(phi));
        }
        spent <= BUDGET
    })
}

fn speculation_cost(function: &Editing, inst: Value) -> u32 {
    use Intrinsic::*;
    if !function.module.effects(function.body, inst).is_speculatable() {
        return u32::MAX;
    }
    let weight = match function.body.op(inst) {
        Op::Phi(_) | Op::Binary(BinaryOp::FDiv | BinaryOp::FRem) => return u32::MAX,
        Op::Intrinsic(Sqrt | Sin | Cos | Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Pow | PowI) => 8,
        _ if function.is_free(inst) => 0,
        _ => 1,
    };
    function.registers(inst).saturating_mul(weight)
}

/// Moves an arm's work to the end of `head`, and cuts the arm off.
fn speculate(body: &mut Body, arm: Block, head: Block) {
    let mut moved = std::mem::take(&mut body.blocks[arm].insts);
    let terminator = moved.split_off(moved.len() - 1);
    body.rewrite(terminator[0], Op::Unreachable, Default::default(), &[]);
    body.blocks[arm].insts = terminator;
    body.blocks[arm].successors.clear();
    let end = body.insts(head).len() - 1;
    body.blocks[head].insts.splice(end..end, moved);
}

/// Replaces the two entries that the join's phis have for `sources` by one for `head`.
fn select_incoming(function: &mut Editing, head: Block, join: Block, sources: [Block; 2]) {
    let condition = function.body.operand(function.body.terminator(head), 0);
    for index in 0..function.body.phis(join).len() {
        let phi = function.body.insts(join)[index];
        let [if_true, if_false] = sources.map(|from| function.body.incoming_from(phi, from).expect("a verified phi"));
        let chosen = match if_true == if_false {
            true => if_true,
            false => function.before_terminator(head, |builder| builder.select(condition, if_true, if_false)),
        };
        let others = function.body.incoming(phi).filter(|entry| !sources.contains(&entry.0));
        let incoming: SmallVec<[_; 4]> = others.chain([(head, chosen)]).collect();
        function.body.set_incoming(phi, &incoming);
    }
}
