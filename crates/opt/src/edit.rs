//! Small edits that several passes make.

use smallvec::smallvec;
use wavesmith_ir::graph::Dominators;
use wavesmith_ir::{Block, Body, Builder, EntityRef, Flags, Op, Type, Value};

use crate::Editing;

/// A table from values to values, in which a value maps to itself until it is set.
#[derive(Default)]
pub struct ValueMap {
    targets: Vec<Option<std::num::NonZeroU32>>,
}

impl ValueMap {
    pub fn for_body(body: &Body) -> Self {
        Self { targets: vec![None; body.value_count()] }
    }

    #[inline]
    pub fn find(&self, value: Value) -> Option<Value> {
        self.targets.get(value.index())?.map(|target| Value::from_u32(target.get() - 1))
    }

    #[inline]
    pub fn get(&self, value: Value) -> Value {
        self.find(value).unwrap_or(value)
    }

    #[inline]
    pub fn set(&mut self, value: Value, target: Value) {
        if value.index() >= self.targets.len() {
            self.targets.resize(value.index() + 1, None);
        }
        self.targets[value.index()] = std::num::NonZeroU32::new(target.as_u32() + 1).filter(|_| value != target);
    }

    pub fn unset(&mut self, value: Value) {
        self.set(value, value);
    }

    /// Follows the table to its end, for when it holds replacements that may have been replaced in turn.
    #[inline]
    pub fn resolve(&self, mut value: Value) -> Value {
        while let Some(target) = self.find(value) {
            value = target;
        }
        value
    }

    #[inline]
    pub fn resolve_operands(&self, body: &mut Body, inst: Value) {
        body.operands_mut(inst).iter_mut().for_each(|operand| *operand = self.resolve(*operand));
    }

    pub fn resolve_everywhere(&self, body: &mut Body) {
        for block in body.blocks.keys() {
            for index in 0..body.insts(block).len() {
                self.resolve_operands(body, body.insts(block)[index]);
            }
        }
    }

    /// A walk in dominance order has resolved every operand but those that phis take from later blocks.
    pub fn resolve_phis(&self, body: &mut Body) {
        for block in body.blocks.keys() {
            for index in 0..body.phis(block).len() {
                self.resolve_operands(body, body.insts(block)[index]);
            }
        }
    }
}

impl Editing<'_> {
    pub fn builder(&mut self, block: Block) -> Builder<'_> {
        Builder::new(&mut self.module.types, self.body, block)
    }

    /// Runs `build` with a builder that adds to `block` ahead of its terminator.
    pub fn before_terminator<T>(&mut self, block: Block, build: impl FnOnce(&mut Builder) -> T) -> T {
        let terminator = self.body.blocks[block].insts.pop();
        let result = build(&mut self.builder(block));
        self.body.blocks[block].insts.extend(terminator);
        result
    }
}

/// Empties a block so that the caller can list its instructions again, with others in between.
pub fn take_insts(body: &mut Body, block: Block) -> Vec<Value> {
    let capacity = body.insts(block).len();
    std::mem::replace(&mut body.blocks[block].insts, Vec::with_capacity(capacity))
}

/// Replaces a block's terminator. The phis of the old successors are not touched.
pub fn set_jump(body: &mut Body, block: Block, target: Block) {
    body.rewrite(body.terminator(block), Op::Jump, Flags::empty(), &[]);
    body.blocks[block].successors = smallvec![target];
}

/// Makes the phis of `block` take from `new` what they took from `old`.
pub fn rename_predecessor(body: &mut Body, block: Block, old: Block, new: Block) {
    for index in 0..body.phis(block).len() {
        let phi = body.insts(block)[index];
        body.phi_blocks_mut(phi).iter_mut().filter(|from| **from == old).for_each(|from| *from = new);
    }
}

pub fn redirect(body: &mut Body, from: Block, old: Block, new: Block) {
    body.blocks[from].successors.iter_mut().filter(|to| **to == old).for_each(|to| *to = new);
}

/// Puts an empty block on the edges from one block to another.
pub fn split_edge(body: &mut Body, from: Block, to: Block) -> Block {
    let middle = body.add_block();
    let jump = body.add(Op::Jump, Type::VOID, Flags::empty(), &[]);
    body.blocks[middle].insts.push(jump);
    body.blocks[middle].successors.push(to);
    redirect(body, from, to, middle);
    rename_predecessor(body, to, from, middle);
    middle
}

/// The one block that a terminator can go to, if its operand or its targets decide that.
pub fn decided_target(body: &Body, block: Block) -> Option<Block> {
    let (&first, others) = body.successors(block).split_first()?;
    if others.iter().all(|&other| other == first) {
        return Some(first);
    }
    let terminator = body.terminator(block);
    let (&condition, cases) = body.operands(terminator).split_first()?;
    body.words(condition)?;
    let position = match body.op(terminator) {
        Op::Branch => usize::from(body.bits(condition) == Some(0)),
        _ => cases.iter().position(|&case| case == condition).map_or(0, |case| case + 1),
    };
    Some(body.successors(block)[position])
}

/// The reachable blocks, each before those that it dominates and after the predecessors that it does not.
pub fn dominance_order(dominators: &Dominators) -> Vec<Block> {
    let (mut order, mut pending) = (Vec::new(), vec![0]);
    while let Some(node) = pending.pop() {
        order.push(Block::from_u32(node));
        pending.extend(dominators.children(node).iter().rev());
    }
    order
}
