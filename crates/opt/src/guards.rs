//! Joins masked loads that share a condition.
//!
//! ```text
//! if c { a = load p }                       q = ...
//! q = ...                    becomes        if c { a = load p; b = load q }
//! if c { b = load q }
//! ```
//!
//! Besides saving branches, this lets the loads be in flight together and be merged.
//!
//! Needs: clean control flow. Leaves: unreachable arms. Cost: one walk, with a bounded search for each branch.

use smallvec::SmallVec;
use wavesmith_ir::{Block, Body, Effects, EntityRef, Op, Value};

use crate::Editing;
use crate::edit::set_jump;

/// How many guards a load may move up past, and how many instructions may move with it.
const WINDOW: usize = 24;
const MOST_MOVED: usize = 16;
/// In registers, for the results of one joined guard.
const MOST_LOADED: u32 = 32;

/// A branch round one block.
#[derive(Clone, Copy)]
struct Guard {
    head: Block,
    arm: Block,
    join: Block,
    /// The condition, and which of the branch's targets the arm is.
    key: (Value, usize),
    loaded: u32,
}

pub fn join_guards(function: &mut Editing) -> bool {
    let mut edges_in = vec![0u32; function.body.blocks.len()];
    let mut homes = vec![Block::ENTRY; function.body.value_count()];
    for (block, data) in function.body.blocks.iter() {
        data.successors.iter().for_each(|to| edges_in[to.index()] += 1);
        data.insts.iter().for_each(|inst| homes[inst.index()] = block);
    }
    // The guards of the straight run that ends at `end`, with no write since the first of them.
    let (mut run, mut end) = (Vec::<Guard>::new(), Block::ENTRY);
    let mut changed = false;
    for head in function.body.blocks.keys() {
        let Some(guard) = guard_at(function, head, &edges_in) else { continue };
        let only_reads = |block| {
            let insts = function.body.insts(block);
            let allowed = Effects::READS | Effects::GUARDED;
            insts[..insts.len() - 1].iter().all(|&inst| allowed.contains(function.module.effects(function.body, inst)))
        };
        if end != head || !run.is_empty() && !only_reads(head) {
            run.clear();
        }
        if !only_reads(guard.arm) {
            continue;
        }
        end = guard.join;
        let earlier = run.iter_mut().rev().take(WINDOW).find(|earlier| earlier.key == guard.key);
        if earlier.is_some_and(|earlier| move_up(function, guard, earlier, &mut homes)) {
            changed = true;
        } else {
            run.push(guard);
        }
    }
    if changed {
        for (block, data) in function.body.blocks.iter_mut() {
            data.insts.retain(|inst| homes[inst.index()] == block);
        }
    }
    changed
}

fn guard_at(function: &Editing, head: Block, edges_in: &[u32]) -> Option<Guard> {
    let body = &*function.body;
    let (Op::Branch, &[first, second]) = (body.op(body.terminator(head)), body.successors(head)) else { return None };
    let (side, (arm, join)) =
        [(first, second), (second, first)].into_iter().enumerate().find(|&(_, (arm, join))| {
            body.successors(arm) == [join] && edges_in[arm.index()] == 1 && edges_in[join.index()] == 2
        })?;
    let loaded = body.phis(join).iter().fold(0u32, |sum, &phi| sum.saturating_add(function.registers(phi)));
    Some(Guard { head, arm, join, key: (body.operand(body.terminator(head), 0), side), loaded })
}

/// Moves a guard's work into an earlier one, if what it needs can be computed by then.
///
/// What moves is listed in its new block at once, and dropped from the old one when the pass ends.
fn move_up(function: &mut Editing, guard: Guard, earlier: &mut Guard, homes: &mut [Block]) -> bool {
    let body = &*function.body;
    let (arm, phis) = (&body.insts(guard.arm)[..body.insts(guard.arm).len() - 1], body.phis(guard.join));
    let mut needed = SmallVec::<[Value; MOST_MOVED]>::new();
    let mut operands = arm.iter().chain(phis).flat_map(|&inst| body.operands(inst));
    let can_move = operands.all(|&operand| {
        homes[operand.index()] == guard.arm || gather(function, operand, earlier.head, homes, &mut needed, 0)
    });
    if !can_move || earlier.loaded.saturating_add(guard.loaded) > MOST_LOADED {
        return false;
    }
    earlier.loaded += guard.loaded;
    let (arm, phis) = (arm.to_vec(), phis.to_vec());
    let body = &mut *function.body;
    for &phi in &phis {
        body.phi_blocks_mut(phi)
            .iter_mut()
            .for_each(|from| *from = if *from == guard.arm { earlier.arm } else { earlier.head });
    }
    let mut insert = |body: &mut Body, insts: &[Value], block: Block, position: usize| {
        insts.iter().for_each(|inst| homes[inst.index()] = block);
        body.blocks[block].insts.splice(position..position, insts.iter().copied());
    };
    insert(body, &needed, earlier.head, body.insts(earlier.head).len() - 1);
    insert(body, &arm, earlier.arm, body.insts(earlier.arm).len() - 1);
    insert(body, &phis, earlier.join, 0);
    set_jump(body, guard.head, guard.join);
    true
}

/// Lists, operands first, what must move for `value` to be defined at the end of `target`. False if it cannot be.
fn gather(
    function: &Editing,
    value: Value,
    target: Block,
    homes: &[Block],
    needed: &mut SmallVec<[Value; MOST_MOVED]>,
    depth: usize,
) -> bool {
    // Both blocks dominate the guard, so the one with the lower number dominates the other.
    if homes[value.index()] <= target || needed.contains(&value) {
        return true;
    }
    let body = &*function.body;
    let can_move = needed.len() + depth < MOST_MOVED
        && !body.op(value).is_phi()
        && function.module.effects(body, value).is_speculatable()
        && body.operands(value).iter().all(|&operand| gather(function, operand, target, homes, needed, depth + 1));
    needed.push(value);
    can_move
}
