//! Builds a function, giving equal computations one node as it goes.
//!
//! The other files of this folder add the operations, which fold what they can. Methods take `&self` so that calls
//! can nest as the formulas do.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::hash::{BuildHasher, Hasher};

use cranelift_entity::EntityRef;
use rustc_hash::{FxBuildHasher, FxHasher};
use wavesmith_ir::graph::Dominators;
use wavesmith_isa::{Op, Reg, Target, Type};

use super::{Access, Action, AluMods, Edge, End, Function, Kind, MachineOp, Traits, Val, Words};
use crate::mir::Order;

/// A value, or a number that becomes a constant.
pub trait ToVal: Copy {
    fn to_val(self, builder: &Builder) -> Val;
}

impl ToVal for Val {
    #[inline]
    fn to_val(self, _: &Builder) -> Val {
        self
    }
}

impl ToVal for u32 {
    #[inline]
    fn to_val(self, builder: &Builder) -> Val {
        builder.int(self)
    }
}

/// The scope of a block inside an expansion, whose nodes later code must not reuse.
const PRIVATE_SCOPE: u32 = u32::MAX;

struct State {
    func: Function,
    /// Open addressing over the pure nodes; zero is empty.
    table: Vec<u32>,
    table_load: usize,
    /// The first node since the float mode last changed.
    mode_start: u32,
    /// For each block, the block of the source that it is part of.
    scopes: Vec<u32>,
    /// The scope, operands and results of each shared expansion.
    expansions: Vec<(u32, Words, Words)>,
}

pub struct Builder<'a> {
    pub target: &'a Target,
    /// Of the source's blocks.
    dominators: &'a Dominators,
    state: RefCell<State>,
    block: Cell<u32>,
    scope: Cell<u32>,
}

/// All of a kind, for those that nearly every node has.
#[inline(always)]
fn key(kind: Kind) -> Option<u64> {
    match kind {
        Kind::Const(bits) => Some(u64::from(bits) << 16 | 0xffff),
        Kind::Alu(op, AluMods { neg, abs, op_sel, op_sel_hi_flip }) => {
            Some(u64::from(u32::from_le_bytes([neg, abs, op_sel, op_sel_hi_flip])) << 16 | op as u64)
        }
        _ => None,
    }
}

impl State {
    /// The slot that holds this computation, or the empty one where it belongs.
    #[inline(always)]
    fn slot(&self, kind: Kind, args: &[Val]) -> usize {
        let (mask, own, mut hasher) = (self.table.len() - 1, key(kind), FxHasher::default());
        hasher.write_u64(own.unwrap_or_else(|| FxBuildHasher.hash_one(kind)));
        args.iter().for_each(|arg| hasher.write_u32(arg.0));
        let mut slot = hasher.finish() as usize & mask;
        loop {
            let known = Val(self.table[slot]);
            if known.0 == 0
                || key(self.func[known].kind) == own
                    && self.func.args(known).iter().eq(args)
                    && (own.is_some() || self.func[known].kind == kind)
            {
                return slot;
            }
            slot = (slot + 1) & mask;
        }
    }

    #[inline(always)]
    fn remember(&mut self, slot: usize, val: Val) {
        self.table_load += usize::from(std::mem::replace(&mut self.table[slot], val.0) == 0);
        if self.table_load * 2 > self.table.len() {
            self.grow_table();
        }
    }

    #[cold]
    fn grow_table(&mut self) {
        let larger = vec![0; self.table.len() * 4];
        for known in std::mem::replace(&mut self.table, larger).into_iter().filter(|&known| known != 0).map(Val) {
            let slot = self.slot(self.func[known].kind, self.func.args(known));
            self.table[slot] = known.0;
        }
    }

    #[inline(always)]
    fn append(&mut self, block: u32, kind: Kind, args: &[Val], results: usize, mut traits: Traits) -> Val {
        args.iter().for_each(|&arg| traits |= self.func[arg].traits & Traits::INHERITED);
        self.func.append(block, kind, args, results, traits)
    }
}

impl<'a> Builder<'a> {
    /// Starts in an entry block, for a source of about `size` instructions.
    pub fn new(target: &'a Target, dominators: &'a Dominators, size: usize) -> Self {
        let mut func = Function { has_scalar_floats: target.has_op(Op::s_add_f32), ..Function::default() };
        func.nodes.reserve(2 * size + 128);
        func.args.reserve(4 * size + 64);
        for bits in (0..=Val::LAST_SMALL).chain([u32::MAX]) {
            func.add_constant(bits);
        }
        func.add(Kind::Undef, &[], 1, Traits::empty(), 0);
        func.add_block();
        let table = vec![0; (4 * size).next_power_of_two().max(256)];
        let state =
            RefCell::new(State { func, table, table_load: 0, mode_start: 0, scopes: vec![0], expansions: Vec::new() });
        Self { target, dominators, state, block: Cell::new(0), scope: Cell::new(0) }
    }

    pub fn finish(self) -> Function {
        self.state.into_inner().func
    }

    #[inline]
    pub fn func(&self) -> Ref<'_, Function> {
        Ref::map(self.state.borrow(), |state| &state.func)
    }

    #[inline]
    pub fn func_mut(&self) -> RefMut<'_, Function> {
        RefMut::map(self.state.borrow_mut(), |state| &mut state.func)
    }

    #[inline]
    pub fn int(&self, bits: u32) -> Val {
        match bits {
            0..=Val::LAST_SMALL => Val(bits),
            u32::MAX => Val::ALL_ONES,
            _ => self.large_constant(bits),
        }
    }

    fn large_constant(&self, bits: u32) -> Val {
        let state = &mut *self.state.borrow_mut();
        let slot = state.slot(Kind::Const(bits), &[]);
        if state.table[slot] != 0 {
            return Val(state.table[slot]);
        }
        let val = state.func.add_constant(bits);
        state.remember(slot, val);
        val
    }

    #[inline]
    pub fn constant(&self, val: Val) -> Option<u32> {
        self.func().constant(val)
    }

    #[inline]
    pub fn max(&self, val: Val) -> u32 {
        self.func()[val].max
    }

    #[inline]
    pub fn has(&self, val: Val, traits: Traits) -> bool {
        self.func().has(val, traits)
    }

    #[inline]
    pub fn varies(&self, val: Val) -> bool {
        self.has(val, Traits::VARIES)
    }

    #[inline(always)]
    pub fn match_alu<const N: usize>(&self, val: Val, op: Op) -> Option<[Val; N]> {
        self.func().match_alu(val, op)
    }

    #[inline(always)]
    pub fn match_with_constant(&self, val: Val, op: Op) -> Option<(Val, u32)> {
        self.func().match_with_constant(val, op)
    }

    /// Records that `val` is never above `max`, wherever it is used.
    #[inline]
    pub fn bounded(&self, val: Val, max: u32) -> Val {
        let known = &mut self.func_mut()[val].max;
        *known = max.min(*known);
        val
    }

    pub fn mark(&self, val: Val, traits: Traits) -> Val {
        self.func_mut()[val].traits |= traits;
        val
    }

    /// A computation that depends on its arguments alone.
    pub fn pure(&self, kind: Kind, args: &[Val], results: usize, traits: Traits) -> Val {
        let state = &mut *self.state.borrow_mut();
        let (slot, block) = (state.slot(kind, args), self.block.get());
        let known = Val(state.table[slot]);
        if known.0 != 0 {
            let node = &mut state.func[known];
            let scope = state.scopes[node.block as usize];
            let is_current = known.0 >= state.mode_start || !matches!(kind, Kind::Alu(..));
            if is_current
                && (node.block == block || scope != PRIVATE_SCOPE && self.dominators.dominates(scope, self.scope.get()))
            {
                node.traits -= Traits::PROMISES - traits;
                return known;
            }
        }
        let val = state.append(block, kind, args, results, traits);
        state.remember(slot, val);
        val
    }

    /// A computation that is never shared with another.
    pub fn unique(&self, kind: Kind, args: &[Val], results: usize, traits: Traits) -> Val {
        self.state.borrow_mut().append(self.block.get(), kind, args, results, traits)
    }

    /// The float mode changes here, so no later computation is the same as an earlier one, and none may move.
    pub fn start_new_mode(&self) {
        let state = &mut *self.state.borrow_mut();
        (state.mode_start, state.func.changes_float_mode) = (state.func.nodes.len() as u32, true);
    }

    /// Runs `build` at the end of the entry block.
    pub fn at_entry<T>(&self, build: impl FnOnce() -> T) -> T {
        let (block, scope) = (self.block.replace(0), self.scope.replace(0));
        let result = build();
        self.block.set(block);
        self.scope.set(scope);
        result
    }

    pub fn input(&self, reg: Reg) -> Val {
        let traits = if reg.is_vgpr() { Traits::VARIES } else { Traits::empty() };
        self.at_entry(|| self.pure(Kind::Input(reg), &[], 1, traits))
    }

    /// An arithmetic instruction, whose first result is returned. The table says what its results are.
    pub fn alu_with(&self, op: Op, mods: AluMods, args: &[Val], traits: Traits) -> Val {
        let [first, second] = op.info().defs();
        if first.ty == Type::Mask {
            return self.pure(Kind::Alu(op, mods), args, 1, traits | Traits::BOOL);
        }
        let dwords = usize::from(first.dwords(self.target));
        let val = self.pure(Kind::Alu(op, mods), args, dwords + usize::from(second.exists()), traits);
        if second.exists() {
            self.mark(val.part(dwords), Traits::BOOL);
        }
        val
    }

    #[inline]
    pub fn alu(&self, op: Op, args: &[Val]) -> Val {
        self.alu_with(op, AluMods::NONE, args, Traits::empty())
    }

    pub fn machine(&self, op: MachineOp, args: &[Val], results: usize) -> Val {
        let mut traits = if op.is_divergent { Traits::VARIES } else { Traits::empty() };
        traits.set(Traits::EFFECT, results == 0 || op.order.intersects(Order::WRITES | Order::PINNED));
        let index = push(&mut self.func_mut().machine_ops, op);
        let val = self.unique(Kind::Machine(index), args, results, traits);
        if op.op.is_some_and(crate::banks::has_scalar_result) {
            let nodes = &mut self.func_mut().nodes[val.index()..][..results];
            nodes.iter_mut().for_each(|node| node.traits -= Traits::VARIES);
        }
        val
    }

    pub fn access(&self, access: Access, args: &[Val]) -> Val {
        let results = if access.action == Action::Store { 0 } else { access.dwords() };
        let mut traits = Traits::empty();
        traits.set(Traits::EFFECT, access.order.contains(Order::WRITES));
        traits.set(Traits::VARIES, crate::banks::is_always_divergent(&access));
        let index = push(&mut self.func_mut().accesses, access);
        let val = self.unique(Kind::Access(index), args, results, traits);
        self.func_mut()[val].traits -= Traits::ASSUMED;
        if access.action == Action::Load && access.bytes < 4 {
            self.bounded(val, (1 << (8 * access.bytes)) - 1);
        }
        val
    }
}

/// Appends to a side table and returns the index.
pub fn push<T>(table: &mut Vec<T>, entry: T) -> u32 {
    table.push(entry);
    table.len() as u32 - 1
}

/// Control flow.
impl Builder<'_> {
    /// A block that is, or continues, the source's block `scope`.
    pub fn add_block(&self, scope: u32) -> u32 {
        let state = &mut *self.state.borrow_mut();
        state.scopes.push(scope);
        state.func.add_block()
    }

    /// A block inside an expansion, which only some runs of the current source block pass through.
    pub fn add_private_block(&self) -> u32 {
        self.add_block(PRIVATE_SCOPE)
    }

    pub fn switch_to(&self, block: u32) {
        self.block.set(block);
        match self.state.borrow().scopes[block as usize] {
            PRIVATE_SCOPE => {}
            scope => self.scope.set(scope),
        }
    }

    /// Gives `block` a parameter for each of `likes`, of the same sort.
    pub fn add_params_like(&self, block: u32, likes: &[Val], traits: Traits) -> Words {
        let func = &mut *self.func_mut();
        likes
            .iter()
            .map(|&like| func.add_param(block, traits | func[like].traits & (Traits::BOOL | Traits::VARIES)))
            .collect()
    }

    pub fn end(&self, end: End) {
        let func = &mut *self.func_mut();
        let origin = func.current_origin();
        let block = &mut func.blocks[self.block.get() as usize];
        (block.end, block.end_origin) = (end, origin);
    }

    pub fn jump(&self, to: u32, args: &[Val]) {
        self.end(End::Jump(Edge { to, args: args.into() }));
    }

    pub fn branch(&self, condition: Val, yes: Edge, no: Edge) {
        match self.constant(condition) {
            Some(0) => self.end(End::Jump(no)),
            Some(_) => self.end(End::Jump(yes)),
            None if yes.to == no.to || condition == Val::UNDEF => self.end(End::Jump(yes)),
            None => match self.negated(condition) {
                Some(opposite) => self.end(End::Branch(opposite, [no, yes])),
                None => self.end(End::Branch(condition, [yes, no])),
            },
        }
    }

    /// A block that goes on from the current one after an expansion.
    pub fn add_continuation(&self) -> u32 {
        let scope = self.state.borrow().scopes[self.block.get() as usize];
        self.add_block(scope)
    }

    /// Runs `body` at least once, on dwords that it updates, and again while the condition that it gives holds.
    pub fn repeat(&self, initial: &[Val], body: impl FnOnce(&[Val]) -> (Words, Val)) -> Words {
        let (header, after) = (self.add_private_block(), self.add_continuation());
        let params = self.add_params_like(header, initial, Traits::empty());
        self.jump(header, initial);
        self.switch_to(header);
        let (next, again) = body(&params);
        self.branch(again, Edge { to: header, args: next.clone() }, Edge { to: after, args: Words::new() });
        self.switch_to(after);
        next
    }

    /// As [`Self::repeat`] where `starts` holds, for arithmetic that ends within `most_trips`.
    pub fn iterate(
        &self,
        starts: Val,
        initial: &[Val],
        most_trips: u32,
        body: impl FnOnce(&[Val]) -> (Words, Val),
    ) -> Words {
        if !self.func().borrows_lanes {
            return self.when(starts, initial, || self.repeat(initial, body));
        }
        let counted = [&[self.int(most_trips), self.select(starts, 1, 0)], initial].concat();
        let last = self.repeat(&counted, |state| {
            let (left, goes_on, (next, again)) = (self.sub(state[0], 1), self.is_nonzero(state[1]), body(&state[2..]));
            let mut kept = self.select_words(goes_on, &next, &state[2..]);
            kept.insert_from_slice(0, &[left, self.select(again, state[1], 0)]);
            (kept, self.is_nonzero(left))
        });
        last[2..].into()
    }

    /// The results of an expansion with control flow, which value numbering cannot share, made once in a block.
    pub fn shared_expansion(&self, operands: Words, expand: impl FnOnce() -> Words) -> Words {
        let scope = self.state.borrow().scopes[self.block.get() as usize];
        if let Some(known) =
            self.state.borrow().expansions.iter().rev().take(8).find(|known| (known.0, &known.1) == (scope, &operands))
        {
            return known.2.clone();
        }
        let results = expand();
        self.state.borrow_mut().expansions.extend((scope != PRIVATE_SCOPE).then(|| (scope, operands, results.clone())));
        results
    }

    /// The dwords that `body` computes where `condition` holds, and `otherwise` elsewhere.
    pub fn when(&self, condition: Val, otherwise: &[Val], body: impl FnOnce() -> Words) -> Words {
        match self.constant(condition) {
            Some(0) => return otherwise.into(),
            Some(_) => return body(),
            None => {}
        }
        let (inside, after) = (self.add_private_block(), self.add_continuation());
        self.branch(condition, Edge { to: inside, args: Words::new() }, Edge { to: after, args: otherwise.into() });
        self.switch_to(inside);
        let results = body();
        self.jump(after, &results);
        self.switch_to(after);
        let varies = self.func()[condition].traits & Traits::VARIES;
        self.add_params_like(after, &results, varies)
    }
}
