//! The values and blocks of one function.
//!
//! Values are only ever appended. An instruction is live while a block lists it, so ids may have gaps in use and say
//! nothing about order. Block 0 is the entry and has no predecessors. Phis come first in a block and a terminator last.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use cranelift_entity::{EntityRef, Keys, PrimaryMap, entity_impl};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::graph::Graph;
use crate::{Flags, FunctionId, HintsId, Op, Symbol, Type, TypeKind, Types};

/// An argument, constant or instruction of one [`Body`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);
entity_impl!(Value, "%v");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);
entity_impl!(Block, "b");

impl Block {
    pub const ENTRY: Self = Self(0);
}

#[derive(Clone, Copy, Debug)]
pub struct ValueData {
    pub op: Op,
    pub ty: Type,
    pub flags: Flags,
    /// Look it up with [`Module::hints`](crate::Module::hints).
    pub hints: HintsId,
    first_operand: u32,
    operand_count: u32,
}

const _: () = assert!(size_of::<ValueData>() == 24);

impl ValueData {
    #[inline(always)]
    fn operand_range(&self) -> std::ops::Range<usize> {
        self.first_operand as usize..self.first_operand as usize + self.operand_count as usize
    }
}

#[derive(Clone, Debug, Default)]
pub struct BlockData {
    pub insts: Vec<Value>,
    /// The terminator's targets, in its order and with repeats.
    pub successors: SmallVec<[Block; 2]>,
    pub name: Option<Name>,
}

/// What the input called a value or a block, if the reader was asked to keep that. Copies share it.
pub type Name = Arc<String>;

/// A place in the source program. Line 0 means unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    pub line: u32,
    pub column: u16,
    /// An index into [`Module::source_files`](crate::Module::source_files).
    pub file: u16,
}

/// One term of the offset that a `getelementptr` adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GepStep {
    /// A struct field or a scalar constant index, in bytes.
    Constant(i64),
    /// `index`, sign-extended or truncated to the index width, times `stride` bytes. The index may be a vector.
    Scaled { index: Value, stride: u64 },
}

/// What tells one constant from another: a scalar's bits, or a hash of a longer content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ConstantKey {
    ty: Type,
    is_scalar: bool,
    content: u64,
}

impl Hash for ConstantKey {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.content ^ (self.ty.index() as u64) << 24);
    }
}

/// Constants are interned, so within one body equal constants are the same [`Value`].
#[derive(Clone, Debug, Default)]
pub struct Body {
    values: PrimaryMap<Value, ValueData>,
    pub blocks: PrimaryMap<Block, BlockData>,
    operands: Vec<Value>,
    phi_blocks: Vec<Block>,
    words: Vec<u64>,
    constants: FxHashMap<ConstantKey, Value>,
    locations: Vec<Location>,
    names: Vec<Option<Name>>,
}

impl Index<Value> for Body {
    type Output = ValueData;

    #[inline]
    fn index(&self, value: Value) -> &ValueData {
        &self.values[value]
    }
}

impl IndexMut<Value> for Body {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut ValueData {
        &mut self.values[value]
    }
}

/// Reading.
impl Body {
    /// Every value's index is below this.
    #[inline]
    pub fn value_count(&self) -> usize {
        self.values.len()
    }

    /// Every value ever made, dead instructions included.
    pub fn values(&self) -> Keys<Value> {
        self.values.keys()
    }

    pub fn instruction_count(&self) -> usize {
        self.blocks.values().map(|block| block.insts.len()).sum()
    }

    /// The live instructions, block by block.
    pub fn instructions(&self) -> impl Iterator<Item = Value> + '_ {
        self.blocks.values().flat_map(|block| block.insts.iter().copied())
    }

    #[inline]
    pub fn op(&self, value: Value) -> Op {
        self.values[value].op
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.values[value].ty
    }

    #[inline]
    pub fn flags(&self, value: Value) -> Flags {
        self.values[value].flags
    }

    #[inline]
    pub fn operands(&self, value: Value) -> &[Value] {
        let data = &self.values[value];
        &self.operands[data.operand_range()]
    }

    #[inline]
    pub fn operand(&self, value: Value, index: usize) -> Value {
        self.operands(value)[index]
    }

    #[inline]
    pub fn is_constant(&self, value: Value) -> bool {
        self.flags(value).contains(Flags::CONSTANT)
    }

    #[inline]
    pub fn is_instruction(&self, value: Value) -> bool {
        !self.is_constant(value) && !matches!(self.op(value), Op::Argument(_))
    }

    /// The bits of a scalar constant, zero-extended. `None` for any other value, or when they need more than 64.
    #[inline]
    pub fn bits(&self, value: Value) -> Option<u64> {
        match *self.words(value)? {
            [word] => Some(word),
            _ => None,
        }
    }

    /// As [`Self::bits`], up to 128 bits.
    pub fn wide_bits(&self, value: Value) -> Option<u128> {
        match *self.words(value)? {
            [low] => Some(low.into()),
            [low, high] => Some(u128::from(high) << 64 | u128::from(low)),
            _ => None,
        }
    }

    /// A scalar constant of any width: at least one word, lowest first, with high zero words left off.
    #[inline]
    pub fn words(&self, value: Value) -> Option<&[u64]> {
        let Op::Const(place) = self.op(value) else { return None };
        let place = place as usize;
        Some(&self.words[place + 1..][..self.words[place] as usize])
    }

    /// The low 64 bits of a scalar constant, sign-extended from its type.
    pub fn signed_bits(&self, types: &Types, value: Value) -> Option<i64> {
        let low = self.words(value)?[0];
        let unused = 64u32.saturating_sub(types.bits(self.ty(value)));
        Some((low << unused) as i64 >> unused)
    }

    /// The bits of a scalar constant, or of every element of a vector that repeats one.
    pub fn splat_bits(&self, value: Value) -> Option<u64> {
        match (self.op(value), self.operands(value)) {
            (Op::Zero, _) => Some(0),
            (Op::Aggregate, [first, rest @ ..]) if rest.iter().all(|other| other == first) => self.bits(*first),
            _ => self.bits(value),
        }
    }

    /// Which element of the two inputs, laid end to end, a shuffle puts at `position`. `None` is poison.
    pub fn shuffle_index(&self, shuffle: Value, position: u32) -> Option<u32> {
        let mask = self.operand(shuffle, 2);
        match self.op(mask) {
            Op::Zero => Some(0),
            Op::Aggregate => self.bits(self.operand(mask, position as usize)).map(|index| index as u32),
            _ => None,
        }
    }

    /// The terms of a `getelementptr`'s offset from its base.
    pub fn gep_steps<'a>(&'a self, types: &'a Types, gep: Value) -> impl Iterator<Item = GepStep> + 'a {
        let Op::Gep(mut current) = self.op(gep) else { unreachable!("{gep} is not a getelementptr") };
        self.operands(gep)[1..].iter().enumerate().map(move |(position, &index)| {
            let is_packed = position > 0 && types.is_vector(current);
            if position > 0 {
                if let TypeKind::Struct { .. } = types.kind(current) {
                    let field = self.splat_bits(index).expect("struct indices are constants");
                    let offset = types.member_offset(current, field);
                    current = types.member(current, field);
                    return GepStep::Constant(offset as i64);
                }
                current = types.member(current, 0);
            }
            let stride = if is_packed { types.store_size(current) } else { types.size(current) };
            match self.signed_bits(types, index) {
                Some(count) => GepStep::Constant(count.wrapping_mul(stride as i64)),
                None => GepStep::Scaled { index, stride },
            }
        })
    }

    /// The byte offset of a `getelementptr` whose indices are all scalar constants.
    pub fn gep_constant_offset(&self, types: &Types, gep: Value) -> Option<i64> {
        self.gep_steps(types, gep).try_fold(0i64, |sum, step| match step {
            GepStep::Constant(offset) => Some(sum.wrapping_add(offset)),
            GepStep::Scaled { .. } => None,
        })
    }

    /// A call's callee and arguments.
    pub fn call_parts(&self, call: Value) -> (Value, &[Value]) {
        let (&callee, arguments) = self.operands(call).split_last().expect("a call has a callee");
        (callee, arguments)
    }

    /// The function that `value` calls, if it is a direct call.
    pub fn direct_callee(&self, value: Value) -> Option<FunctionId> {
        let Op::Call(_) = self.op(value) else { return None };
        if let Op::FunctionAddress(id) = self.op(self.call_parts(value).0) { Some(id) } else { None }
    }

    /// The predecessor that goes with each operand of a phi.
    #[inline]
    pub fn phi_blocks(&self, phi: Value) -> &[Block] {
        &self.phi_blocks[self.phi_range(phi)]
    }

    fn phi_range(&self, phi: Value) -> std::ops::Range<usize> {
        let Op::Phi(first) = self.op(phi) else { unreachable!("{phi} is not a phi") };
        first as usize..(first + self.values[phi].operand_count) as usize
    }

    pub fn incoming(&self, phi: Value) -> impl Iterator<Item = (Block, Value)> + '_ {
        self.phi_blocks(phi).iter().copied().zip(self.operands(phi).iter().copied())
    }

    /// A phi's value on the edge from `predecessor`. This is a linear search.
    pub fn incoming_from(&self, phi: Value, predecessor: Block) -> Option<Value> {
        self.incoming(phi).find(|&(block, _)| block == predecessor).map(|(_, value)| value)
    }

    #[inline]
    pub fn insts(&self, block: Block) -> &[Value] {
        &self.blocks[block].insts
    }

    pub fn phis(&self, block: Block) -> &[Value] {
        let insts = self.insts(block);
        &insts[..insts.iter().take_while(|&&inst| self.op(inst).is_phi()).count()]
    }

    pub fn terminator(&self, block: Block) -> Value {
        *self.insts(block).last().expect("a block ends in a terminator")
    }

    #[inline]
    pub fn successors(&self, block: Block) -> &[Block] {
        &self.blocks[block].successors
    }

    /// The control-flow graph, whose node numbers are those of the blocks.
    pub fn graph(&self) -> Graph {
        Graph::new(self.blocks.len(), |node| self.successors(Block(node)).iter().map(|block| block.0))
    }

    pub fn has_locations(&self) -> bool {
        !self.locations.is_empty()
    }

    pub fn location(&self, value: Value) -> Location {
        self.locations.get(value.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub fn name(&self, value: Value) -> Option<&Name> {
        self.names.get(value.index())?.as_ref()
    }
}

/// Changing.
impl Body {
    /// Makes room for about this many more instructions.
    pub fn reserve(&mut self, instructions: usize) {
        self.values.reserve(instructions + instructions / 4);
        self.operands.reserve(instructions * 2);
        self.constants.reserve((instructions / 8).min(1024));
    }

    /// Adds an argument after the `count` that there are. The other values move up by one, and so keep their order.
    pub fn append_argument(&mut self, count: usize, ty: Type) {
        self.add(Op::Argument(count as u32), ty, Flags::empty(), &[]);
        self.values.values_mut().into_slice()[count..].rotate_right(1);
        if count < self.locations.len() {
            self.locations.insert(count, Location::default());
        }
        if count < self.names.len() {
            self.names.insert(count, None);
        }
        let listed = self.blocks.values_mut().flat_map(|block| &mut block.insts);
        let mentions = self.operands.iter_mut().chain(listed);
        mentions.filter(|value| value.index() >= count).for_each(|value| *value = Value::new(value.index() + 1));
        self.translate(|_| {}, |file| file);
    }

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    /// Makes a value that no block lists yet.
    #[inline]
    pub fn add(&mut self, op: Op, ty: Type, flags: Flags, operands: &[Value]) -> Value {
        let first_operand = self.operands.len() as u32;
        self.operands.extend(operands.iter().copied());
        let operand_count = operands.len() as u32;
        self.values.push(ValueData { op, ty, flags, hints: HintsId::NONE, first_operand, operand_count })
    }

    /// Makes a phi that no block lists yet.
    pub fn add_phi(&mut self, ty: Type, incoming: &[(Block, Value)]) -> Value {
        let phi = self.add(Op::Phi(0), ty, Flags::empty(), &[]);
        self.set_incoming(phi, incoming);
        phi
    }

    /// Makes a copy of an instruction, with operands of its own, that no block lists yet.
    pub fn duplicate(&mut self, inst: Value) -> Value {
        let mut data = self.values[inst];
        if data.op.is_phi() {
            data.op = Op::Phi(self.phi_blocks.len() as u32);
            self.phi_blocks.extend_from_within(self.phi_range(inst));
        }
        let first = data.first_operand as usize;
        data.first_operand = self.operands.len() as u32;
        self.operands.extend_from_within(first..first + data.operand_count as usize);
        let copy = self.values.push(data);
        self.inherit(copy, inst);
        copy
    }

    #[inline]
    pub fn operands_mut(&mut self, value: Value) -> &mut [Value] {
        let data = &self.values[value];
        &mut self.operands[data.operand_range()]
    }

    pub fn set_operands(&mut self, value: Value, operands: &[Value]) {
        self.resize_operands(value, operands.len());
        self.operands_mut(value).copy_from_slice(operands);
    }

    /// Gives `value` room for `count` operands, whose contents the caller then sets.
    fn resize_operands(&mut self, value: Value, count: usize) {
        let data = &mut self.values[value];
        if count > data.operand_count as usize {
            data.first_operand = self.operands.len() as u32;
            self.operands.resize(self.operands.len() + count, value);
        }
        data.operand_count = count as u32;
    }

    /// Turns an instruction into another one of the same type, in place.
    pub fn rewrite(&mut self, inst: Value, op: Op, flags: Flags, operands: &[Value]) {
        self.set_operands(inst, operands);
        let data = &mut self.values[inst];
        (data.op, data.flags, data.hints) = (op, flags, HintsId::NONE);
    }

    pub fn set_incoming(&mut self, phi: Value, incoming: &[(Block, Value)]) {
        if incoming.len() > self.operands(phi).len() {
            self.values[phi].op = Op::Phi(self.phi_blocks.len() as u32);
            self.phi_blocks.resize(self.phi_blocks.len() + incoming.len(), Block::ENTRY);
        }
        self.resize_operands(phi, incoming.len());
        self.phi_blocks_mut(phi).iter_mut().zip(incoming).for_each(|(slot, entry)| *slot = entry.0);
        self.operands_mut(phi).iter_mut().zip(incoming).for_each(|(slot, entry)| *slot = entry.1);
    }

    /// Drops the entries of a phi whose predecessor `keep` rejects.
    pub fn retain_incoming(&mut self, phi: Value, mut keep: impl FnMut(Block) -> bool) {
        let blocks = self.phi_range(phi);
        let first_operand = self.values[phi].first_operand as usize;
        let mut kept = 0;
        for index in 0..blocks.len() {
            let block = self.phi_blocks[blocks.start + index];
            if keep(block) {
                self.phi_blocks[blocks.start + kept] = block;
                self.operands[first_operand + kept] = self.operands[first_operand + index];
                kept += 1;
            }
        }
        self.values[phi].operand_count = kept as u32;
    }

    pub fn phi_blocks_mut(&mut self, phi: Value) -> &mut [Block] {
        let range = self.phi_range(phi);
        &mut self.phi_blocks[range]
    }

    pub fn set_location(&mut self, value: Value, location: Location) {
        if value.index() >= self.locations.len() {
            if location.line == 0 {
                return;
            }
            self.locations.resize(value.index() + 1, Location::default());
        }
        self.locations[value.index()] = location;
    }

    #[inline]
    pub fn set_name(&mut self, value: Value, name: Option<Name>) {
        if name.is_some() {
            self.names.resize(self.names.len().max(value.index() + 1), None);
            self.names[value.index()] = name;
        }
    }

    /// Gives `heir` the location and the name of `value`.
    #[inline]
    pub fn inherit(&mut self, heir: Value, value: Value) {
        self.set_location(heir, self.location(value));
        self.set_name(heir, self.name(value).cloned());
    }
}

/// Constants.
impl Body {
    /// A scalar constant. `bits` has no bit set beyond the type's width.
    #[inline]
    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        let next = self.values.next_key();
        let value = *self.constants.entry(ConstantKey { ty, is_scalar: true, content: bits }).or_insert(next);
        if value == next {
            self.add_words(ty, &[bits]);
        }
        value
    }

    /// As [`Self::constant`], up to 128 bits.
    pub fn wide_constant(&mut self, ty: Type, bits: u128) -> Value {
        self.constant_from_words(ty, &[bits as u64, (bits >> 64) as u64])
    }

    /// As [`Self::constant`], for any width. The lowest word comes first.
    pub fn constant_from_words(&mut self, ty: Type, words: &[u64]) -> Value {
        let words = &words[..words.iter().rposition(|&word| word != 0).unwrap_or(0) + 1];
        if let [bits] = *words {
            return self.constant(ty, bits);
        }
        let key = ConstantKey { ty, is_scalar: false, content: FxBuildHasher.hash_one(words) };
        self.intern(key, |body, known| body.words(known) == Some(words), |body| body.add_words(ty, words))
    }

    fn add_words(&mut self, ty: Type, words: &[u64]) -> Value {
        let place = self.words.len() as u32;
        self.words.push(words.len() as u64);
        self.words.extend_from_slice(words);
        self.add(Op::Const(place), ty, Flags::CONSTANT, &[])
    }

    /// Any constant but a scalar: a leaf such as [`Op::Undef`], an aggregate or a constant expression.
    pub fn compound_constant(&mut self, op: Op, ty: Type, flags: Flags, operands: &[Value]) -> Value {
        let flags = flags | Flags::CONSTANT;
        let key = ConstantKey { ty, is_scalar: false, content: FxBuildHasher.hash_one((op, flags, operands)) };
        self.intern(
            key,
            |body, known| body.op(known) == op && body.flags(known) == flags && body.operands(known) == operands,
            |body| body.add(op, ty, flags, operands),
        )
    }

    fn intern(
        &mut self,
        mut key: ConstantKey,
        matches: impl Fn(&Self, Value) -> bool,
        make: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        // Two contents may share a hash; the later one takes the next free key.
        while let Some(&known) = self.constants.get(&key) {
            if matches(self, known) {
                return known;
            }
            key.content = key.content.wrapping_add(1);
        }
        let value = make(self);
        self.constants.insert(key, value);
        value
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        self.compound_constant(Op::Undef, ty, Flags::empty(), &[])
    }

    pub fn poison(&mut self, ty: Type) -> Value {
        self.compound_constant(Op::Poison, ty, Flags::empty(), &[])
    }

    pub fn zero(&mut self, types: &Types, ty: Type) -> Value {
        match types.kind(ty) {
            TypeKind::Int(_) | TypeKind::Float(_) | TypeKind::Pointer(_) => self.constant(ty, 0),
            _ => self.compound_constant(Op::Zero, ty, Flags::empty(), &[]),
        }
    }

    /// A constant vector, array or struct.
    pub fn aggregate(&mut self, ty: Type, members: &[Value]) -> Value {
        if members.iter().all(|&member| self.op(member) == Op::Zero || self.bits(member) == Some(0)) {
            return self.compound_constant(Op::Zero, ty, Flags::empty(), &[]);
        }
        self.compound_constant(Op::Aggregate, ty, Flags::empty(), members)
    }

    /// A scalar constant, or a vector that repeats it.
    pub fn splat(&mut self, types: &Types, ty: Type, bits: u64) -> Value {
        let element = self.constant(types.scalar(ty), bits);
        if types.is_vector(ty) { self.aggregate(ty, &vec![element; types.element_count(ty) as usize]) } else { element }
    }

    /// The address of a symbol, as a pointer of type `ty`.
    pub fn address(&mut self, symbol: Symbol, ty: Type) -> Value {
        self.compound_constant(Op::address_of(symbol), ty, Flags::empty(), &[])
    }

    /// A member of a constant vector, array or struct. `None` when `constant` is an expression or no constant.
    pub fn constant_member(&mut self, types: &Types, constant: Value, index: u64) -> Option<Value> {
        let ty = types.member(self.ty(constant), index);
        match self.op(constant) {
            Op::Aggregate => Some(self.operand(constant, index as usize)),
            Op::Zero => Some(self.zero(types, ty)),
            Op::Undef => Some(self.undef(ty)),
            Op::Poison => Some(self.poison(ty)),
            _ => None,
        }
    }

    /// Lets `change` put each value's type and operation in the terms of another module, in order.
    pub fn translate(&mut self, mut change: impl FnMut(&mut ValueData), file: impl Fn(u16) -> u16) {
        self.values.values_mut().for_each(&mut change);
        self.locations.iter_mut().for_each(|location| location.file = file(location.file));
        self.constants.clear();
        for value in self.values() {
            let ValueData { op, ty, flags, .. } = self[value];
            let key = match self.words(value) {
                _ if !self.is_constant(value) => continue,
                Some(&[content]) => ConstantKey { ty, is_scalar: true, content },
                Some(words) => ConstantKey { ty, is_scalar: false, content: FxBuildHasher.hash_one(words) },
                None => ConstantKey {
                    ty,
                    is_scalar: false,
                    content: FxBuildHasher.hash_one((op, flags, self.operands(value))),
                },
            };
            self.intern(key, |_, _| false, |_| value);
        }
    }

    /// Copies a constant of another body into this one.
    pub fn import_constant(&mut self, source: &Body, constant: Value) -> Value {
        let data = source[constant];
        if let Some(words) = source.words(constant) {
            return self.constant_from_words(data.ty, words);
        }
        let operands: SmallVec<[Value; 8]> =
            source.operands(constant).iter().map(|&operand| self.import_constant(source, operand)).collect();
        self.compound_constant(data.op, data.ty, data.flags, &operands)
    }
}
