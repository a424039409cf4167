//! Inlines calls, callees first.
//!
//! A call on a GPU saves many registers and hides the callee's uniformity, so the limits are generous.
//! Cost: the size of the copies.

mod frame;

use std::cell::Cell;

use frame::Frame;
use wavesmith_ir::{
    Block, Body, CallSite, CallingConvention, CastOp, EntityRef, Function, FunctionFlags, FunctionId, Hints, Intrinsic,
    Linkage, Module, Op, Symbol, TailCall, Type, Value,
};

use crate::Editing;
use crate::edit::{ValueMap, take_insts};

/// In instructions.
const LARGEST_COPIED_CALLEE: usize = 500;
const LARGEST_CALLER: usize = 30_000;
/// A chain of `alwaysinline` functions that each call the next twice doubles at every step, so even it must stop:
/// a module may copy this many instructions, and this many more for each that it has.
const COPIES: (usize, usize) = (500_000, 64);

/// An instruction is copied once for each level that it rises, so a long chain of calls is cut into pieces.
const DEEPEST_CHAIN: u32 = 48;

#[derive(Clone, Default)]
struct Node {
    callees: Vec<FunctionId>,
    call_count: u32,
    /// Its size, once it is optimized and if it can be inlined at all.
    inlinable_size: Option<usize>,
    /// If so, how many levels of inlined calls it may hold, itself included.
    depth: u32,
}

pub struct CallGraph {
    nodes: Vec<Node>,
    /// How many more instructions may be copied by choice, and because the IR demands it.
    budgets: [Cell<usize>; 2],
}

impl CallGraph {
    pub fn new(module: &Module) -> Self {
        let mut nodes = vec![Node::default(); module.functions.len()];
        if !module.call_sites.is_empty() {
            for (id, function) in module.functions.iter() {
                for callee in function.body.instructions().filter_map(|inst| function.body.direct_callee(inst)) {
                    nodes[id.index()].callees.push(callee);
                    nodes[callee.index()].call_count += 1;
                }
            }
        }
        let size: usize = module.functions.values().map(|function| function.body.value_count()).sum();
        Self { nodes, budgets: [COPIES.0 + COPIES.1 * size; 2].map(Cell::new) }
    }

    /// The definitions, each after its callees except along a recursion.
    pub fn callees_first(&self, module: &Module) -> Vec<FunctionId> {
        let mut is_visited = vec![false; self.nodes.len()];
        let mut order = Vec::new();
        let mut pending: Vec<_> = module.functions.keys().rev().map(|id| (id, false)).collect();
        while let Some((id, has_done_callees)) = pending.pop() {
            if has_done_callees {
                order.push(id);
            } else if !std::mem::replace(&mut is_visited[id.index()], true) && !module.functions[id].is_declaration() {
                pending.push((id, true));
                pending.extend(self.nodes[id.index()].callees.iter().map(|&callee| (callee, false)));
            }
        }
        order
    }

    pub fn makes_calls(&self, id: FunctionId) -> bool {
        !self.nodes[id.index()].callees.is_empty()
    }

    /// Offers an optimized function to its callers.
    pub fn finish(&mut self, module: &Module, id: FunctionId) {
        let depth =
            self.nodes[id.index()].callees.iter().map(|callee| self.nodes[callee.index()].depth).max().unwrap_or(0);
        let (node, function) = (&mut self.nodes[id.index()], &module.functions[id]);
        let is_shallow = depth < DEEPEST_CHAIN || function.has(FunctionFlags::ALWAYSINLINE);
        if node.call_count > 0 && is_shallow && can_inline(function, id) {
            (node.inlinable_size, node.depth) = (Some(function.body.instruction_count()), depth + 1);
        }
    }
}

fn can_inline(function: &Function, id: FunctionId) -> bool {
    use CallingConvention::{C, Cold, Fast, Gfx};
    let body = &function.body;
    let depends_on_frame = |block, inst| match body.op(inst) {
        Op::Alloca { .. } => block != Block::ENTRY || !body.is_constant(body.operand(inst, 0)),
        Op::Intrinsic(intrinsic) => matches!(intrinsic, Intrinsic::ReturnAddress | Intrinsic::FrameAddress),
        _ => body.direct_callee(inst) == Some(id),
    };
    matches!(function.convention, C | Fast | Cold | Gfx)
        && !function.is_variadic
        && !function.linkage.is_interposable()
        && !function.attributes.flags.intersects(FunctionFlags::NAKED | FunctionFlags::NODUPLICATE)
        && !body.blocks.iter().any(|(block, data)| data.insts.iter().any(|&inst| depends_on_frame(block, inst)))
}

/// The attributes that change what a function's instructions mean, or which ones exist.
const MODES: [&str; 6] = [
    "denormal-fp-math",
    "denormal-fp-math-f32",
    "amdgpu-ieee",
    "amdgpu-dx10-clamp",
    "amdgpu-32bit-address-high-bits",
    "target-cpu",
];

#[inline(never)]
pub fn inline_calls(function: &mut Editing, calls: &CallGraph, is_optional_work_wanted: bool) -> bool {
    let mut inliner =
        Inliner { size: function.body.instruction_count(), results: ValueMap::default(), frame: Frame::default() };
    let mut last_parts: Vec<Block> = function.body.blocks.keys().collect();
    let mut changed = false;
    for block in function.body.blocks.keys() {
        let successors = std::mem::take(&mut function.body.blocks[block].successors);
        let mut current = block;
        for inst in take_insts(function.body, block) {
            match inliner.choose(function, calls, inst, is_optional_work_wanted) {
                Some(callee) => (current, changed) = (inliner.inline(function, current, inst, callee), true),
                None => function.body.blocks[current].insts.push(inst),
            }
        }
        function.body.blocks[current].successors = successors;
        last_parts[block.index()] = current;
    }
    if changed {
        let body = &mut *function.body;
        for block in (0..last_parts.len()).map(Block::new) {
            for index in 0..body.phis(block).len() {
                body.phi_blocks_mut(body.insts(block)[index])
                    .iter_mut()
                    .for_each(|from| *from = last_parts[from.index()]);
            }
        }
        body.blocks[Block::ENTRY].insts.splice(0..0, inliner.frame.allocas);
        inliner.results.resolve_everywhere(body);
    }
    changed
}

struct Inliner {
    size: usize,
    results: ValueMap,
    frame: Frame,
}

impl Inliner {
    fn choose(
        &mut self,
        function: &Editing,
        calls: &CallGraph,
        inst: Value,
        is_optional_work_wanted: bool,
    ) -> Option<FunctionId> {
        let (module, body) = (&*function.module, &*function.body);
        let Op::Call(site) = body.op(inst) else { return None };
        let id = body.direct_callee(inst)?;
        let (node, caller, callee) = (&calls.nodes[id.index()], &module.functions[function.id], &module.functions[id]);
        let size = node.inlinable_size?;
        let arguments = body.call_parts(inst).1.iter().map(|&argument| body.ty(argument));
        if body.ty(inst) != callee.return_type || !arguments.eq(callee.params.iter().map(|param| param.ty)) {
            return None;
        }
        let site_flags = module.call_sites[site].attributes.flags;
        let flags = site_flags | callee.attributes.flags;
        let is_forced = flags.contains(FunctionFlags::ALWAYSINLINE) && !site_flags.contains(FunctionFlags::NOINLINE);
        let shares_mode = |mode| {
            callee
                .attributes
                .get(mode)
                .is_none_or(|value| value.contains("dynamic") || caller.attributes.get(mode) == Some(value))
        };
        let is_wanted = is_forced
            || is_optional_work_wanted
                && !flags.intersects(FunctionFlags::NOINLINE | FunctionFlags::OPTNONE | FunctionFlags::STRICTFP)
                && MODES.into_iter().all(shares_mode)
                && (size <= LARGEST_COPIED_CALLEE || node.call_count == 1 && callee.linkage.is_local())
                && self.size + size <= LARGEST_CALLER;
        let budget = &calls.budgets[usize::from(is_forced)];
        (is_wanted && size <= budget.get()).then(|| {
            self.size += size;
            budget.update(|left| left - size);
            id
        })
    }

    /// Ends `block` with a jump into a copy of the callee. Gives the block where the caller goes on.
    fn inline(&mut self, function: &mut Editing, block: Block, call: Value, id: FunctionId) -> Block {
        let arguments: Vec<Value> = (0..function.module.functions[id].params.len())
            .map(|index| self.pass_argument(function, block, call, id, index))
            .collect();
        let strictness = function.module.functions[id].attributes.flags & FunctionFlags::STRICTFP;
        function.module.functions[function.id].attributes.flags |= strictness;
        let (source, body) = (&function.module.functions[id].body, &mut *function.body);
        let sites = &mut function.module.call_sites;
        let is_tail = matches!(body.op(call), Op::Call(site) if sites[site].tail.spares_frame());
        let first_block = body.blocks.len();
        let copy_of = |original: Block| Block::new(first_block + original.index());
        let after = copy_of(source.blocks.next_key());
        // Ids are handed out first, since an operand may be defined in a later block.
        let first_value = body.value_count();
        let mut copies = vec![Value::new(0); source.value_count()];
        copies[..arguments.len()].copy_from_slice(&arguments);
        source.instructions().for_each(|inst| copies[inst.index()] = copy_instruction(source, inst, body, copy_of));
        for copy in (first_value..body.value_count()).map(Value::new) {
            for position in 0..body.operands(copy).len() {
                let operand = body.operand(copy, position);
                body.operands_mut(copy)[position] = match source.is_constant(operand) {
                    true => body.import_constant(source, operand),
                    false => copies[operand.index()],
                };
            }
        }
        let mut returns = Vec::new();
        for data in source.blocks.values() {
            let copy = body.add_block();
            body.blocks[copy].successors.extend(data.successors.iter().map(|&to| copy_of(to)));
            for inst in data.insts.iter().map(|inst| copies[inst.index()]) {
                match body.op(inst) {
                    Op::Alloca { .. } => self.frame.add(&function.module.types, body, inst),
                    Op::Return => {
                        returns.extend(body.operands(inst).iter().map(|&value| (copy, value)));
                        body.rewrite(inst, Op::Jump, Default::default(), &[]);
                        body.blocks[copy].successors.push(after);
                        body.blocks[copy].insts.push(inst);
                    }
                    // The callee's promise to leave its own frame alone says nothing of the caller's.
                    Op::Call(site) if !is_tail && sites[site].tail.spares_frame() => {
                        let unmarked = CallSite { tail: TailCall::Unmarked, ..sites[site].clone() };
                        body[inst].op = Op::Call(sites.push(unmarked));
                        body.blocks[copy].insts.push(inst);
                    }
                    _ => body.blocks[copy].insts.push(inst),
                }
            }
        }
        body.add_block();
        self.frame.end_call(body, &mut self.results);
        function.builder(block).jump(copy_of(Block::ENTRY));
        let ty = function.body.ty(call);
        if ty != Type::VOID {
            self.results.set(call, function.builder(after).phi(ty, &returns));
        }
        after
    }

    /// A `byval` argument is the callee's own copy of what the caller points at.
    fn pass_argument(
        &mut self,
        function: &mut Editing,
        block: Block,
        call: Value,
        id: FunctionId,
        index: usize,
    ) -> Value {
        let argument = function.body.operand(call, index);
        let attributes = function.module.functions[id].params[index].attributes;
        let Some(ty) = attributes.byval else { return argument };
        let (size, align) =
            (function.module.types.size(ty), attributes.align.unwrap_or(function.module.types.align(ty)));
        let align_log2 = align.trailing_zeros() as u8;
        let hints = function.module.intern_hints(Hints { argument_align_log2: [align_log2, 0], ..Hints::default() });
        let mut builder = function.builder(block);
        let [one, size, is_volatile] =
            [(Type::I32, 1), (Type::I64, size), (Type::I1, 0)].map(|(ty, number)| builder.int(ty, number));
        let slot = builder.alloca(ty, one, align);
        builder.body.blocks[block].insts.pop();
        self.frame.add(builder.types, builder.body, slot);
        let copy = builder.intrinsic(Intrinsic::Memcpy, Type::VOID, &[slot, argument, size, is_volatile]);
        builder.body[copy].hints = hints;
        match builder.body.ty(argument) {
            Type::PTR_PRIVATE => slot,
            other => builder.cast(CastOp::AddrSpaceCast, slot, other),
        }
    }
}

/// The copy's operands are still those of `source`.
fn copy_instruction(source: &Body, inst: Value, body: &mut Body, copy_of: impl Fn(Block) -> Block) -> Value {
    let data = source[inst];
    let copy = match data.op {
        Op::Phi(_) => {
            let incoming: Vec<_> = source.incoming(inst).map(|(from, value)| (copy_of(from), value)).collect();
            body.add_phi(data.ty, &incoming)
        }
        op => body.add(op, data.ty, data.flags, source.operands(inst)),
    };
    body[copy].hints = data.hints;
    body.set_location(copy, source.location(inst));
    body.set_name(copy, source.name(inst).cloned());
    copy
}

/// Turns the internal functions that nothing can reach into declarations.
#[inline(never)]
pub fn drop_unused_functions(module: &mut Module) {
    fn note_functions(body: &Body, value: Value, found: &mut Vec<FunctionId>) {
        if let Some(Symbol::Function(id)) = body.op(value).symbol() {
            found.push(id);
        } else if body.is_constant(value) {
            body.operands(value).iter().for_each(|&operand| note_functions(body, operand, found));
        }
    }
    let is_root = |function: &Function| !function.linkage.is_local() || function.convention.is_entry();
    let mut pending: Vec<_> = module.functions.iter().filter(|entry| is_root(entry.1)).map(|entry| entry.0).collect();
    pending.extend(module.constants.values().filter_map(|value| match module.constants.op(value) {
        Op::FunctionAddress(id) => Some(id),
        _ => None,
    }));
    let mut is_used = vec![false; module.functions.len()];
    while let Some(id) = pending.pop() {
        if !std::mem::replace(&mut is_used[id.index()], true) {
            let body = &module.functions[id].body;
            let operands = body.instructions().flat_map(|inst| body.operands(inst));
            operands.for_each(|&operand| note_functions(body, operand, &mut pending));
        }
    }
    for (_, function) in module.functions.iter_mut().filter(|(id, _)| !is_used[id.index()]) {
        (function.body, function.linkage) = (Body::default(), Linkage::External);
    }
}
