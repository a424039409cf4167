//! The low-level IR: SSA on dwords and booleans, in the hardware's operations but without its banks.
//!
//! There are no types. A wider value is several dwords, and a narrower one leaves junk in its upper bits. Arithmetic
//! is named by its vector instruction even where it will run on the scalar unit. Blocks take parameters, not phis.

mod address;
mod booleans;
mod build;
mod compare;
mod convert;
mod details;
mod divide;
mod float;
mod fold;
mod math;
mod print;
mod wide;

use std::ops::{Index, IndexMut};

pub use address::Address;
pub use build::{Builder, ToVal, push};
pub use compare::{inverse_compare, is_compare};
use cranelift_entity::{EntityRef, entity_impl};
pub use details::{Access, Action, Assembly, Cache, Call, Constraint, MachineOp, Space, buffer};
pub use float::{Float, FloatOp, Format, MathMode};
pub use fold::{PACK_LOW_BYTES, PACK_LOW_HALVES, low_mask};
use smallvec::SmallVec;
use wavesmith_ir::graph::Graph;
use wavesmith_ir::{Location, Value};
use wavesmith_isa::{ModFlags, Mods, Op, Reg};
pub use wide::Shift;

use crate::mir::{Lanes, Order, Start, SymbolUse};

/// A dword or a boolean. A node with several results is followed by a [`Kind::Part`] for each one after the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Val(u32);
entity_impl!(Val, "%");

impl Val {
    /// The integers up to this one are the values with their own numbers.
    pub const LAST_SMALL: u32 = 64;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const ALL_ONES: Self = Self(Self::LAST_SMALL + 1);
    pub const UNDEF: Self = Self(Self::LAST_SMALL + 2);
    pub const FALSE: Self = Self::ZERO;
    pub const TRUE: Self = Self::ALL_ONES;

    pub fn small(number: usize) -> Self {
        debug_assert!(number <= Self::LAST_SMALL as usize);
        Self(number as u32)
    }

    #[inline]
    pub fn part(self, index: usize) -> Self {
        Self(self.0 + index as u32)
    }

    pub fn parts(self, count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (self.0..self.0 + count as u32).map(Self)
    }
}

/// The dwords of one integer, lowest first, or any other short list.
pub type Words = SmallVec<[Val; 4]>;

/// The modifiers of an arithmetic instruction, as in [`Mods`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AluMods {
    pub neg: u8,
    pub abs: u8,
    pub op_sel: u8,
    pub op_sel_hi_flip: u8,
}

impl AluMods {
    pub const NONE: Self = Self { neg: 0, abs: 0, op_sel: 0, op_sel_hi_flip: 0 };
    /// A bit of `neg` that no source has.
    const CLAMP_BIT: u8 = 0x80;
    pub const CLAMP: Self = Self { neg: Self::CLAMP_BIT, ..Self::NONE };

    pub fn clamps(self) -> bool {
        self.neg & Self::CLAMP_BIT != 0
    }

    pub fn with_clamp(self, clamps: bool) -> Self {
        Self { neg: self.neg | if clamps { Self::CLAMP_BIT } else { 0 }, ..self }
    }
}

impl From<AluMods> for Mods {
    fn from(mods: AluMods) -> Self {
        let AluMods { neg, abs, op_sel, op_sel_hi_flip } = mods;
        let flags = if mods.clamps() { ModFlags::CLAMP } else { ModFlags::empty() };
        Self { neg: neg & !AluMods::CLAMP_BIT, abs, op_sel, op_sel_hi_flip, flags, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Logic {
    And,
    Or,
    Xor,
    AndNot,
    OrNot,
}

/// What a node does. Each comment lists the arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// As a boolean, all ones is true.
    Const(u32),
    Undef,
    Param,
    /// A further result of the node this many places back.
    Part(u8),
    /// What a register holds when the function starts.
    Input(Reg),
    /// A scalar register that allocation leaves alone, or the high half of an aperture.
    Special(Reg),
    /// `[value]`, which is uniform, goes to such a register.
    SetSpecial(Reg),
    /// The dwords of the address of an entry of [`Function::symbols`].
    Address(u32),

    /// The dwords of each source in turn.
    Alu(Op, AluMods),
    /// `[left, right]`, two dwords each.
    Add64,
    Sub64,
    /// `[left, right]`, booleans.
    Logic(Logic),
    /// `[condition, if_true, if_false]`
    Select,
    /// `[value]`, in an SGPR if it is uniform.
    Scalarize,
    /// Copies of its arguments, which can stay side by side for as long as instructions want them as a tuple.
    Hold,
    /// `[boolean]`, giving the dwords of a mask with a bit for each active lane where it holds. One that `widens`
    /// also counts the lanes that a strict node turns on for it.
    Ballot {
        widens: bool,
    },
    /// The boolean that each lane finds in the dwords of a uniform mask.
    FromMask,
    /// `[index, elements...]`. An index out of range gives junk.
    Extract,
    /// `[index, new, elements...]`, giving all the elements.
    Insert,

    /// `[value]`, computed on more lanes than the active ones, as is all that it comes from.
    Strict(Lanes),
    /// `[value, value for inactive lanes]`
    SetInactive,
    /// What comes before it must have run with a pixel shader's helper lanes.
    NeedsHelpers,
    /// The helper lanes stop.
    EndHelpers,
    /// The boolean that holds in the lanes that are not helpers.
    IsLive,
    /// The one that holds in every quad with such a lane.
    LiveQuads,
    /// `[boolean]`: the active lanes where it does not hold are no longer live.
    KeepLive,

    /// Waits until no more than this much is outstanding on each counter.
    Wait([u8; wavesmith_isa::Counter::COUNT]),
    /// An entry of [`Function::accesses`]: the address, then any data.
    Access(u32),
    /// An entry of [`Function::machine_ops`].
    Machine(u32),
    /// An entry of [`Function::calls`]: the callee's address, then the arguments.
    Call(u32),
    /// An entry of [`Function::assemblies`]: the dwords of its inputs.
    Assembly(u32),
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Traits: u8 {
        const BOOL = 1 << 0;
        /// It must run even if nothing uses its results.
        const EFFECT = 1 << 1;
        /// A guess, made before uniformity is known, that lanes differ. It only steers choices.
        const VARIES = 1 << 2;
        const NO_SIGNED_WRAP = 1 << 3;
        const NO_UNSIGNED_WRAP = 1 << 4;
        /// A float multiplication or addition that may be fused.
        const CONTRACT = 1 << 5;
        /// A condition that holds in at least one active lane.
        const HOLDS_SOMEWHERE = 1 << 6;
        /// Its bound rests on a range that the IR promises, so it may be above that if it is poison.
        const ASSUMED = 1 << 7;

        /// What a node takes on from its arguments.
        const INHERITED = Self::VARIES.bits() | Self::ASSUMED.bits();
        const PROMISES = Self::NO_SIGNED_WRAP.bits() | Self::NO_UNSIGNED_WRAP.bits() | Self::CONTRACT.bits();
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub kind: Kind,
    /// The value, read as unsigned, is never above this.
    pub max: u32,
    pub block: u32,
    first: u32,
    count: u16,
    pub results: u8,
    pub traits: Traits,
}

const _: () = assert!(size_of::<Node>() == 24);

impl Node {
    #[inline(always)]
    fn arg_range(&self) -> std::ops::Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.count)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edge {
    pub to: u32,
    pub args: Words,
}

#[derive(Clone, Debug, Default)]
pub enum End {
    Jump(Edge),
    /// The first edge is for lanes where the condition holds. The two have different targets.
    Branch(Val, [Edge; 2]),
    /// The values go in [`Function::result_regs`]. One block returns, and it uses only its parameters.
    Return(Words),
    /// The block is not finished.
    #[default]
    Open,
}

impl End {
    pub fn edges(&self) -> &[Edge] {
        match self {
            Self::Jump(edge) => std::slice::from_ref(edge),
            Self::Branch(_, edges) => edges,
            Self::Return(_) | Self::Open => &[],
        }
    }

    pub fn edges_mut(&mut self) -> &mut [Edge] {
        match self {
            Self::Jump(edge) => std::slice::from_mut(edge),
            Self::Branch(_, edges) => edges,
            Self::Return(_) | Self::Open => &mut [],
        }
    }

    /// What it reads besides the arguments of its edges.
    pub fn reads(&self) -> &[Val] {
        match self {
            Self::Branch(condition, _) => std::slice::from_ref(condition),
            Self::Return(values) => values,
            Self::Jump(_) | Self::Open => &[],
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub params: Words,
    /// In order. Constants and parts are in no block.
    pub nodes: Vec<Val>,
    pub end: End,
    pub end_origin: Location,
}

impl Block {
    pub fn only_returns(&self) -> bool {
        self.nodes.is_empty() && matches!(&self.end, End::Return(values) if values.is_empty())
    }
}

/// Block 0 is the entry, which no edge leads to.
#[derive(Clone, Debug, Default)]
pub struct Function {
    pub nodes: Vec<Node>,
    args: Vec<Val>,
    pub blocks: Vec<Block>,
    pub accesses: Vec<Access>,
    pub machine_ops: Vec<MachineOp>,
    pub calls: Vec<Call>,
    pub symbols: Vec<SymbolUse>,
    pub result_regs: Vec<Reg>,
    pub assemblies: Vec<Assembly>,
    pub start: Start,
    /// Where the nodes from each one on come from.
    pub origins: Vec<(Val, Location)>,
    /// Only for an explanation: the parts of each IR value, in the order of lowering.
    pub contents: Vec<(Val, Value)>,
    /// Whether the scalar unit has float instructions.
    pub has_scalar_floats: bool,
    pub changes_float_mode: bool,
    /// Whether any node may run on, or read, other lanes than the active ones.
    pub has_lane_modes: bool,
    /// Whether it may have a [`Kind::Strict`]. No branch can steer the lanes that those borrow, so arithmetic takes no
    /// divergent one.
    pub borrows_lanes: bool,
}

impl Index<Val> for Function {
    type Output = Node;

    #[inline]
    fn index(&self, val: Val) -> &Node {
        &self.nodes[val.index()]
    }
}

impl IndexMut<Val> for Function {
    #[inline]
    fn index_mut(&mut self, val: Val) -> &mut Node {
        &mut self.nodes[val.index()]
    }
}

impl Function {
    #[inline]
    pub fn args(&self, val: Val) -> &[Val] {
        let node = &self[val];
        &self.args[node.arg_range()]
    }

    /// The arguments, free of the function. Copying a fixed number takes no call.
    #[inline(always)]
    pub fn copy_args(&self, val: Val) -> SmallVec<[Val; 8]> {
        let (node, count) = (&self[val], self[val].count.into());
        match self.args[node.first as usize..].first_chunk() {
            Some(&window) if count <= 8 => SmallVec::from_buf_and_len(window, count),
            _ => SmallVec::from_slice(self.args(val)),
        }
    }

    #[inline]
    pub fn args_mut(&mut self, val: Val) -> &mut [Val] {
        let node = &self.nodes[val.index()];
        &mut self.args[node.arg_range()]
    }

    #[inline]
    pub fn constant(&self, val: Val) -> Option<u32> {
        if let Kind::Const(bits) = self[val].kind { Some(bits) } else { None }
    }

    #[inline]
    pub fn has(&self, val: Val, traits: Traits) -> bool {
        self[val].traits.intersects(traits)
    }

    /// The node that computes `val`.
    #[inline]
    pub fn producer(&self, val: Val) -> Val {
        if let Kind::Part(back) = self[val].kind { Val(val.0 - u32::from(back)) } else { val }
    }

    /// Whether these are neighbouring results of one node, and so in neighbouring registers.
    pub fn is_pair(&self, low: Val, high: Val) -> bool {
        high == low.part(1) && self.producer(high) != high
    }

    /// The arguments of `val` if it is this operation without modifiers.
    #[inline(always)]
    pub fn match_alu<const N: usize>(&self, val: Val, op: Op) -> Option<[Val; N]> {
        let is_match = matches!(self[val].kind, Kind::Alu(own, AluMods::NONE) if own == op);
        if is_match { self.args(val).try_into().ok() } else { None }
    }

    /// For a commutative operation or a shift with a constant operand: the other operand and the constant.
    #[inline(always)]
    pub fn match_with_constant(&self, val: Val, op: Op) -> Option<(Val, u32)> {
        let [first, second] = self.match_alu(val, op)?;
        Some((second, self.constant(first)?))
    }

    /// How many of a value's lowest bits are known to be zero.
    pub fn low_zeros(&self, val: Val) -> u32 {
        self.low_zeros_within(val, 5)
    }

    fn low_zeros_within(&self, val: Val, depth: u32) -> u32 {
        let of = |index: usize| self.low_zeros_within(self.args(val)[index], depth - 1);
        match self[val].kind {
            Kind::Const(bits) => bits.trailing_zeros(),
            _ if depth == 0 => 0,
            Kind::Alu(Op::v_lshlrev_b32, _) => (of(1) + self.constant(self.args(val)[0]).unwrap_or(0)).min(32),
            Kind::Alu(Op::v_mul_lo_u32 | Op::v_mul_u32_u24, _) => (of(0) + of(1)).min(32),
            Kind::Alu(Op::v_and_b32, _) => of(0).max(of(1)),
            Kind::Alu(Op::v_add_nc_u32 | Op::v_sub_nc_u32 | Op::v_or_b32 | Op::v_xor_b32, _) => {
                Some(of(0)).filter(|&zeros| zeros > 0).map_or(0, |zeros| zeros.min(of(1)))
            }
            _ => 0,
        }
    }

    /// The memory that a node may not be reordered on.
    #[inline(always)]
    pub fn order(&self, val: Val) -> Order {
        match self[val].kind {
            Kind::Access(index) => self.accesses[index as usize].order,
            Kind::Machine(index) => self.machine_ops[index as usize].order,
            Kind::Assembly(index) => self.assemblies[index as usize].order,
            Kind::Call(_) => Order::MAY_STOP,
            _ if self.has(val, Traits::EFFECT) => Order::FENCE,
            _ => Order::empty(),
        }
    }

    pub fn origin(&self, val: Val) -> Location {
        self.origins[..self.origins.partition_point(|origin| origin.0 <= val)]
            .last()
            .map_or(Location::default(), |origin| origin.1)
    }

    /// The nodes that are made from now on come from `location`.
    #[inline]
    pub fn set_origin(&mut self, location: Location) {
        if self.current_origin() != location {
            self.origins.push((Val::new(self.nodes.len()), location));
        }
    }

    /// The nodes that are made from now on come from where `val` does.
    #[inline]
    pub fn follow_origin(&mut self, val: Val) {
        self.set_origin(self.origin(val));
    }

    #[inline]
    fn current_origin(&self) -> Location {
        self.origins.last().map_or(Location::default(), |origin| origin.1)
    }

    pub fn machine_op(&self, val: Val) -> Option<&MachineOp> {
        if let Kind::Machine(index) = self[val].kind { Some(&self.machine_ops[index as usize]) } else { None }
    }

    pub fn is_machine(&self, val: Val, op: Op) -> bool {
        self.machine_op(val).is_some_and(|machine| machine.op == Some(op))
    }

    /// Makes a node that no block lists yet.
    #[inline(always)]
    pub fn add(&mut self, kind: Kind, args: &[Val], results: usize, traits: Traits, block: u32) -> Val {
        let val = Val::new(self.nodes.len());
        let (first, count) = (self.args.len() as u32, args.len() as u16);
        let node = Node { kind, max: u32::MAX, block, first, count, results: results as u8, traits };
        args.iter().for_each(|&arg| self.args.push(arg));
        self.nodes.push(node);
        for back in 1..results {
            self.nodes.push(Node {
                kind: Kind::Part(back as u8),
                count: 0,
                traits: traits & Traits::INHERITED,
                ..node
            });
        }
        val
    }

    /// Makes a node at the end of `block`.
    #[inline(always)]
    pub fn append(&mut self, block: u32, kind: Kind, args: &[Val], results: usize, traits: Traits) -> Val {
        let val = self.add(kind, args, results, traits, block);
        self.blocks[block as usize].nodes.push(val);
        val
    }

    /// Notes the block that lists a node from now on.
    pub fn set_block(&mut self, node: Val, block: u32) {
        let count = usize::from(self[node].results.max(1));
        self.nodes[node.index()..][..count].iter_mut().for_each(|part| part.block = block);
    }

    /// A constant of its own, for passes after the builder.
    pub fn add_constant(&mut self, bits: u32) -> Val {
        let val = self.add(Kind::Const(bits), &[], 1, Traits::empty(), 0);
        self.nodes[val.index()].max = bits;
        val
    }

    /// Makes `val` another computation of the same results.
    pub fn rewrite(&mut self, val: Val, kind: Kind, args: &[Val]) {
        let node = &mut self.nodes[val.index()];
        if args.len() > node.count.into() {
            node.first = self.args.len() as u32;
            self.args.resize(self.args.len() + args.len(), Val::UNDEF);
        }
        (node.kind, node.count) = (kind, args.len() as u16);
        self.args_mut(val).copy_from_slice(args);
    }

    pub fn add_block(&mut self) -> u32 {
        self.blocks.push(Block::default());
        self.blocks.len() as u32 - 1
    }

    pub fn add_param(&mut self, block: u32, traits: Traits) -> Val {
        let param = self.add(Kind::Param, &[], 1, traits, block);
        self.blocks[block as usize].params.push(param);
        param
    }

    /// Replaces every use of a value by what `replacement` gives for it.
    pub fn replace_uses(&mut self, replacement: impl Fn(Val) -> Val) {
        let replace = |vals: &mut [Val]| vals.iter_mut().for_each(|val| *val = replacement(*val));
        replace(&mut self.args);
        self.contents.iter_mut().for_each(|(val, _)| *val = replacement(*val));
        for block in &mut self.blocks {
            block.end.edges_mut().iter_mut().for_each(|edge| replace(&mut edge.args));
            match &mut block.end {
                End::Branch(condition, _) => replace(std::slice::from_mut(condition)),
                End::Return(values) => replace(values),
                End::Jump(_) | End::Open => {}
            }
        }
    }

    pub fn graph(&self) -> Graph {
        Graph::new(self.blocks.len(), |block| self.blocks[block as usize].end.edges().iter().map(|edge| edge.to))
    }
}
