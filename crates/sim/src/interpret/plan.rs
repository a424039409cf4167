//! What the interpreter works out about a function before it first runs it.

use std::rc::Rc;

use wavesmith_ir::graph::{Dominators, Loops};
use wavesmith_ir::{
    BinaryOp, Block, Body, CallingConvention, CastOp, Effects, EntityRef, Flags, FunctionId, Intrinsic, Op, Value,
};

use super::modes::{Reach, mark_modes};
use super::{Interpreter, Leaf, Purpose, Reason, Step, purposes, stop};

/// Bounds the memory of one frame.
const MOST_CELLS: usize = 1 << 19;

#[derive(Clone, Default)]
pub struct Slot {
    pub first_cell: usize,
    pub leaves: Rc<[Leaf]>,
    pub is_used: bool,
    /// A product that a compiler may fuse into a sum, and so not round.
    pub may_fuse: bool,
    pub reach: Reach,
    /// It feeds a derivative, so helper lanes take part in it.
    pub needs_helpers: bool,
    /// It looks at other lanes where LLVM leaves open which run together, as in a cycle with several entries.
    pub has_unsettled_company: bool,
}

pub struct Plan {
    pub slots: Vec<Slot>,
    pub purposes: Vec<Purpose>,
    pub cell_count: usize,
    /// The constants that instructions use, each after its operands. A frame computes them as it starts.
    pub constants: Vec<Value>,
    loops: Loops,
}

impl Plan {
    /// When lanes that take this edge run: lowest first. Going round a loop again waits for all of the loop.
    pub fn turn(&self, from: Block, to: Block) -> (u32, u32) {
        let loops = &self.loops;
        match loops.innermost(to.as_u32()) {
            Some(id) if loops[id].header == to.as_u32() && loops.contains(id, from.as_u32()) => {
                (loops.position(to.as_u32()) + loops.nodes(id).len() as u32 - 1, u32::MAX - loops[id].depth)
            }
            _ => (loops.position(to.as_u32()), 0),
        }
    }
}

impl Interpreter<'_> {
    pub(super) fn plan(&mut self, id: FunctionId) -> Step<Rc<Plan>> {
        if let Some(plan) = &self.plans[id] {
            return Ok(plan.clone());
        }
        let function = &self.module.functions[id];
        if function.is_declaration() {
            return stop(Reason::Unsupported, format!("@{} is only declared", function.name));
        }
        let features = function.attributes.get("target-features").filter(|_| !function.convention.is_entry());
        if features.is_some_and(|features| self.target.lacks_any(features)) {
            return stop(Reason::Unsupported, format!("@{} is for another chip", function.name));
        }
        let body = &function.body;
        let mut slots = vec![Slot::default(); body.value_count()];
        let mut pending: Vec<Value> =
            body.instructions().flat_map(|inst| body.operands(inst).iter().copied()).collect();
        while let Some(value) = pending.pop() {
            if !std::mem::replace(&mut slots[value.index()].is_used, true) && body.is_constant(value) {
                pending.extend(body.operands(value));
            }
        }
        let constants: Vec<Value> =
            body.values().filter(|&value| body.is_constant(value) && slots[value.index()].is_used).collect();
        let mut cell_count = 0;
        for value in
            (0..function.params.len()).map(Value::new).chain(constants.iter().copied()).chain(body.instructions())
        {
            let Some(leaves) =
                self.shapes.leaves(&self.module.types, body.ty(value)).filter(|_| cell_count < MOST_CELLS)
            else {
                return stop(
                    Reason::Unsupported,
                    format!("the values of @{} are too large to interpret", function.name),
                );
            };
            slots[value.index()].first_cell = cell_count;
            cell_count += leaves.len();
            slots[value.index()].leaves = leaves;
        }
        let everywhere = self.options.fuses_everywhere || function.attributes.get("unsafe-fp-math") == Some("true");
        let may_be_inlined = !self.module.call_sites.is_empty();
        mark_fusable_products(body, everywhere, may_be_inlined, &mut slots);
        mark_modes(self.module, body, function.convention == CallingConvention::Pixel, &mut slots);
        let purposes =
            if self.options.is_judging { purposes(&self.module.types, body) } else { vec![Purpose::Any; slots.len()] };
        let graph = body.graph();
        let loops = Loops::new(&graph, &Dominators::new(&graph));
        for inst in tangled_blocks(body, &loops).flat_map(|block| body.insts(block)) {
            slots[inst.index()].has_unsettled_company = match body.op(*inst) {
                Op::Intrinsic(Intrinsic::Image(op)) => op.has_implicit_derivatives(),
                op => matches!(op, Op::Intrinsic(op) if op.effects() == Effects::CONVERGENT),
            };
        }
        let plan = Rc::new(Plan { slots, purposes, cell_count, constants, loops });
        self.plans[id] = Some(plan.clone());
        Ok(plan)
    }
}

/// A product that reaches a sum, even by way of memory or a phi, may be fused; so only one that plainly does not is spared.
fn mark_fusable_products(body: &Body, everywhere: bool, may_be_inlined: bool, slots: &mut [Slot]) {
    // A cast may be undone, and a factor may turn out to be one.
    let may_vanish = |op| matches!(op, Op::Binary(BinaryOp::FMul | BinaryOp::FDiv) | Op::Cast(CastOp::Bitcast));
    let may_add = |&user: &Value| match body.op(user) {
        op if may_vanish(op) => false,
        Op::Cast(op) => matches!(op, CastOp::FpExt | CastOp::FpTrunc),
        Op::FCmp(_) => false,
        Op::Return => may_be_inlined,
        Op::Intrinsic(intrinsic) => matches!(intrinsic, Intrinsic::Fma | Intrinsic::FMulAdd | Intrinsic::Fabs),
        _ => true,
    };
    let addends = body.instructions().filter(may_add).flat_map(|user| body.operands(user).iter().copied());
    let is_added = reached(body, addends.collect(), may_vanish);
    for inst in body.instructions().filter(|&inst| body.op(inst) == Op::Binary(BinaryOp::FMul)) {
        let is_allowed = everywhere || body.flags(inst).contains(Flags::CONTRACT);
        slots[inst.index()].may_fuse = is_allowed && is_added[inst.index()];
    }
}

/// For each value, whether it is among `pending`, or an operand of one such whose operation `passes`.
pub fn reached(body: &Body, mut pending: Vec<Value>, passes: impl Fn(Op) -> bool) -> Vec<bool> {
    let mut is_reached = vec![false; body.value_count()];
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut is_reached[value.index()], true) && passes(body.op(value)) {
            pending.extend(body.operands(value));
        }
    }
    is_reached
}

/// The blocks that may be on a cycle with several entries: in loop order, those that an edge goes back over.
fn tangled_blocks(body: &Body, loops: &Loops) -> impl Iterator<Item = Block> {
    let mut ends = vec![0; loops.order().len()];
    for (position, &from) in loops.order().iter().enumerate().filter(|_| loops.is_irreducible()) {
        for to in body.successors(Block::from_u32(from)).iter().map(|to| to.as_u32()) {
            let enclosing = std::iter::successors(loops.innermost(from), |&id| loops[id].parent);
            if loops.position(to) as usize <= position && enclosing.clone().all(|id| loops[id].header != to) {
                let left = enclosing.take_while(|&id| !loops.contains(id, to)).last();
                let last =
                    left.and_then(|id| loops.nodes(id).last()).map_or(position, |&node| loops.position(node) as usize);
                let end = &mut ends[loops.position(to) as usize];
                *end = (*end).max(last + 1);
            }
        }
    }
    let mut farthest = 0;
    loops.order().iter().zip(ends).enumerate().filter_map(move |(position, (&node, end))| {
        farthest = end.max(farthest);
        (position < farthest).then(|| Block::from_u32(node))
    })
}
