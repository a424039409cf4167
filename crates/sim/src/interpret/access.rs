//! Addresses, and the loads, stores and atomics that go through them.
//!
//! The interpreter puts stack slots, LDS variables and unplaced symbols at addresses of its own, far apart, so that an
//! access outside an object faults rather than landing in a neighbour. Pointers to them are marked [`Doubt::Layout`].

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use wavesmith_ir::eval::{self, Format, Outcome, sign_extend, truncate};
use wavesmith_ir::{
    AddressSpace, BinaryOp, Body, EntityRef, Flags, FunctionId, GepStep, GlobalId, Intrinsic, Linkage, Op, RmwOp,
    Symbol, Type, Value,
};

use super::arithmetic::Operation;
use super::lanes::uniform;
use super::memory::{Byte, decode, encode, span, to_bytes};
use super::wave::{Frame, Wave};
use super::{Datum, Doubt, Expectation, Interpreter, Leaf, Reason, Space, Step, Wanted, aperture, lanes_of, stop};
use crate::memory::{FlatAddress, PRIVATE_APERTURE};
use crate::resource::{Buffer, BufferAddress};

/// Where the interpreter's own objects start, in LDS and scratch and in global memory, and the gap after each.
const OWN_LOCAL_BASE: u64 = 1 << 24;
const OWN_GLOBAL_BASE: u64 = 0x7fff << 32;
const GAP: u64 = 1 << 16;
const LARGEST_OBJECT: u64 = 1 << 26;

#[derive(Clone, Copy)]
pub struct Allocation {
    start: u64,
    size: u64,
}

impl Allocation {
    pub fn size(&self) -> u64 {
        self.size
    }

    fn after(earlier: &[Self], base: u64, size: u64) -> Step<Self> {
        let start = earlier.last().map_or(base, |last| (last.start + last.size + GAP).next_multiple_of(GAP));
        if size > LARGEST_OBJECT || start - base > 1 << 30 {
            return stop(Reason::Budget, "the stack or a variable is too large to interpret");
        }
        Ok(Self { start, size })
    }
}

/// `allocations` is in order of address.
fn is_allocated(allocations: &[Allocation], address: u64, size: u64) -> bool {
    let before = &allocations[..allocations.partition_point(|allocation| allocation.start <= address)];
    before.last().is_some_and(|allocation| address + size <= allocation.start + allocation.size)
}

#[derive(Default)]
pub struct Symbols {
    addresses: FxHashMap<Symbol, Datum>,
    functions: FxHashMap<u64, FunctionId>,
    lds: Vec<Allocation>,
    dynamic_lds: Option<u64>,
    global: Vec<Allocation>,
    /// The constant variables, wherever they are.
    read_only: Vec<Allocation>,
}

impl Symbols {
    pub fn function_at(&self, address: u64) -> Option<FunctionId> {
        self.functions.get(&address).copied()
    }

    pub fn has_lds(&self) -> bool {
        !self.lds.is_empty()
    }

    /// Whether the address is one that the interpreter made up.
    pub fn is_own(&self, space: Space, address: u64) -> bool {
        if space == Space::Global { address >> 32 == OWN_GLOBAL_BASE >> 32 } else { address >= OWN_LOCAL_BASE }
    }
}

/// A resolved address, and the work-item that uses it.
#[derive(Clone, Copy)]
pub struct Place {
    pub space: Space,
    pub address: u64,
    pub item: u32,
}

pub type Bytes = SmallVec<[Byte; 16]>;

/// Where an access goes: one place for all of it, or one for each dword. None is out of a buffer's range.
pub type Pieces = SmallVec<[Option<Place>; 1]>;

/// Each piece with the range of the access's bytes that it takes.
fn spans(pieces: &[Option<Place>], size: usize) -> impl Iterator<Item = (Place, std::ops::Range<usize>)> {
    let step = if pieces.len() == 1 { size } else { 4 };
    let span = move |index: usize| step * index..size.min(step * (index + 1));
    pieces.iter().enumerate().filter_map(move |(index, piece)| Some(((*piece)?, span(index))))
}

impl Interpreter<'_> {
    pub(super) fn symbol_address(&mut self, symbol: Symbol) -> Step<Datum> {
        if let Some(&known) = self.symbols.addresses.get(&symbol) {
            return Ok(known);
        }
        let module = self.module;
        let address = match symbol {
            Symbol::Alias(id) => {
                let Some((target, offset)) = module.final_target(id) else {
                    return stop(Reason::Unsupported, "this alias is not a symbol plus an offset");
                };
                let base = self.symbol_address(target)?;
                Datum { bits: (base.bits as u64).wrapping_add_signed(offset).into(), ..base }
            }
            Symbol::Global(id) if module.globals[id].address_space == AddressSpace::LOCAL => self.place_in_lds(id)?,
            Symbol::Global(id) if module.globals[id].address_space.pointer_bits() != 64 => {
                return stop(Reason::Unsupported, "a variable in this address space is not interpreted");
            }
            _ => self.place_globally(symbol)?,
        };
        self.symbols.addresses.insert(symbol, address);
        match symbol {
            Symbol::Function(id) => _ = self.symbols.functions.insert(address.bits as u64, id),
            Symbol::Global(id) if module.globals[id].address_space != AddressSpace::LOCAL => {
                self.initialize(id, address.bits as u64)?
            }
            _ => {}
        }
        Ok(address)
    }

    /// Every external array of no size is the dynamic LDS.
    fn place_in_lds(&mut self, id: GlobalId) -> Step<Datum> {
        if let Some(address) = self.world.address_of(Symbol::Global(id)) {
            return Ok(Datum::exact(address));
        }
        let (global, symbols) = (&self.module.globals[id], &mut self.symbols);
        let size = self.module.types.size(global.ty);
        let start = match symbols.dynamic_lds.filter(|_| size == 0) {
            Some(start) => start,
            None => {
                let bytes = if size == 0 { self.dynamic_lds_bytes.into() } else { size };
                let allocation = Allocation::after(&symbols.lds, OWN_LOCAL_BASE, bytes)?;
                symbols.lds.push(allocation);
                symbols.dynamic_lds = symbols.dynamic_lds.or((size == 0).then_some(allocation.start));
                allocation.start
            }
        };
        Ok(Datum { bits: start.into(), doubt: Doubt::Layout })
    }

    fn place_globally(&mut self, symbol: Symbol) -> Step<Datum> {
        if let Some(address) = self.world.address_of(symbol) {
            return Ok(Datum::exact(address));
        }
        let size = match symbol {
            Symbol::Global(id) if self.module.globals[id].initializer.is_none() => {
                return stop(Reason::Unsupported, format!("@{} is only declared", self.module.globals[id].name));
            }
            Symbol::Global(id) => self.module.types.size(self.module.globals[id].ty),
            _ => 0,
        };
        let allocation = Allocation::after(&self.symbols.global, OWN_GLOBAL_BASE, size)?;
        self.symbols.global.push(allocation);
        Ok(Datum { bits: allocation.start.into(), doubt: Doubt::Layout })
    }

    fn initialize(&mut self, id: GlobalId, address: u64) -> Step {
        let global = &self.module.globals[id];
        // When another object holds it, the code sees what is there.
        let is_elsewhere =
            self.options.is_judging && global.linkage == Linkage::AvailableExternally && !global.is_constant;
        let Some(initializer) = global.initializer.filter(|_| !is_elsewhere) else { return Ok(()) };
        self.spend(self.module.types.size(global.ty))?;
        let image = self.module.initializer_image(id).or_else(|error| stop(Reason::Unsupported, error.to_string()))?;
        let doubt =
            if self.module.constants.op(initializer).is_undef_or_poison() { Doubt::Unknown } else { Doubt::Exact };
        let mut bytes: Vec<Byte> =
            image.bytes.iter().map(|&byte| Byte::of(Datum { bits: byte.into(), doubt })).collect();
        for relocation in image.relocations {
            let target = self.symbol_address(relocation.symbol)?;
            let bits = u128::from((target.bits as u64).wrapping_add_signed(relocation.addend));
            for index in 0..relocation.size.min(8) {
                bytes[relocation.offset as usize + index as usize] =
                    Byte::of(Datum { bits: bits >> (8 * index), ..target });
            }
        }
        self.memory.supply(Space::Global, address, bytes.len(), |index| bytes[index]);
        if global.is_constant {
            let position = self.symbols.read_only.partition_point(|allocation| allocation.start < address);
            self.symbols.read_only.insert(position, Allocation { start: address, size: bytes.len() as u64 });
        }
        Ok(())
    }

    /// The high half of the addresses in the 32-bit constant space.
    fn high_bits(&self, frame: &Frame) -> u64 {
        let text =
            self.module.functions[frame.function].attributes.get("amdgpu-32bit-address-high-bits").unwrap_or("0");
        text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16)).unwrap_or(0)
            << 32
    }

    pub(super) fn cast_address_space(&self, frame: &mut Frame, source: Value, inst: Value) -> Step {
        let [from, to] = [source, inst].map(|value| frame.leaves(value)[0].pointer.unwrap_or_default());
        if (from, to) == (AddressSpace::BUFFER_RESOURCE, AddressSpace::BUFFER_FAT) && frame.leaves(source).len() == 1 {
            frame.define(inst, |frame, leaf, lane| {
                let resource = frame.get(source, 0, lane);
                Datum { bits: if leaf == 0 { resource.bits << 32 } else { resource.bits >> 96 }, ..resource }
            });
            return Ok(());
        }
        if from.0 > AddressSpace::CONSTANT_32BIT.0 || to.0 > AddressSpace::CONSTANT_32BIT.0 {
            return stop(Reason::Unsupported, "a cast between these address spaces is not interpreted");
        }
        let high_bits = self.high_bits(frame);
        frame.define(inst, |frame, leaf, lane| {
            let pointer = frame.get(source, leaf, lane);
            let address = pointer.bits as u64;
            let bits = match (from, to) {
                (AddressSpace::CONSTANT_32BIT, _) if to.pointer_bits() == 64 => high_bits | address,
                _ if from.pointer_bits() == 64 && aperture(to).is_none() && to != AddressSpace::REGION => address,
                (AddressSpace::FLAT, _) | (_, AddressSpace::FLAT) if address == from.cast_null() => to.cast_null(),
                (AddressSpace::FLAT, _) if aperture(to).is_some() => address,
                (_, AddressSpace::FLAT) if let Some(start) = aperture(from) => start | address,
                _ => return Datum::POISON,
            };
            Datum { bits: truncate(bits.into(), to.pointer_bits()), ..pointer }
        });
        Ok(())
    }

    pub(super) fn offset_pointer(&self, frame: &mut Frame, body: &Body, gep: Value) -> Step {
        let (types, base) = (&self.module.types, body.operand(gep, 0));
        let space = frame.leaves(gep)[0].pointer.unwrap_or_default();
        let (width, flags) = (space.index_bits(), body.flags(gep));
        let steps: SmallVec<[GepStep; 4]> = body.gep_steps(types, gep).collect();
        if space.pointer_bits() > 128 && types.is_vector(body.ty(gep)) {
            return stop(Reason::Unsupported, "vectors of buffer pointers are not interpreted");
        }
        frame.define(gep, |frame, leaf, lane| {
            let element = |value| frame.get(value, leaf.min(frame.leaves(value).len() - 1), lane);
            let mut pointer = element(base);
            // A fat pointer's offset is its low bits.
            if space.pointer_bits() > 128 && leaf > 0 {
                return pointer;
            }
            let (mut offset, mut is_negative) = (0i128, false);
            for &step in &steps {
                let term = match step {
                    GepStep::Constant(bytes) => bytes.into(),
                    GepStep::Scaled { index, stride } => {
                        pointer = pointer.depending_on(element(index));
                        sign_extend(element(index).bits, frame.leaves(index)[0].format.bits.min(width))
                            * i128::from(stride)
                    }
                };
                (offset, is_negative) = (offset + term, is_negative || term < 0);
            }
            let old = truncate(pointer.bits, width);
            let new = old as i128 + offset;
            let wraps = new as u128 != truncate(new as u128, width) || sign_extend(offset as u128, width) != offset;
            if wraps && flags.intersects(Flags::INBOUNDS | Flags::NUSW) || is_negative && flags.contains(Flags::NUW) {
                pointer.doubt = Doubt::Poison;
            }
            Datum { bits: pointer.bits - old + truncate(new as u128, width), ..pointer }
        });
        Ok(())
    }

    /// Where a lane's pointer points.
    #[inline(always)]
    pub(super) fn resolve(&self, wave: &Wave, frame: &Frame, pointer: Value, lane: usize, size: u64) -> Step<Pieces> {
        let item = wave.first_item + lane as u32;
        let bits = self.decisive(frame.get(pointer, 0, lane), "an address")?;
        let (address, low) = (bits as u64, bits as u64 & 0xffff_ffff);
        let (space, address) = match frame.leaves(pointer)[0].pointer.unwrap_or_default() {
            AddressSpace::FLAT => match FlatAddress::of(address) {
                FlatAddress::Lds(_) => (Space::Lds, low),
                FlatAddress::Scratch(_) => (Space::Scratch(item), low),
                FlatAddress::Global(_) => (Space::Global, address),
            },
            AddressSpace::GLOBAL | AddressSpace::CONSTANT => (Space::Global, address),
            AddressSpace::CONSTANT_32BIT => (Space::Global, self.high_bits(frame) | address),
            AddressSpace::LOCAL => (Space::Lds, address),
            AddressSpace::PRIVATE => (Space::Scratch(item), address),
            AddressSpace::BUFFER_FAT => {
                let resource = self.decisive(frame.get(pointer, 1, lane), "an address")? << 96 | bits >> 32;
                let at = BufferAddress { offset: low as u32, lane, ..BufferAddress::default() };
                return self.pieces_of_buffer(wave, &Buffer::new(resource, self.family), at, size);
            }
            other => {
                return stop(Reason::Unsupported, format!("accesses to address space {} are not interpreted", other.0));
            }
        };
        Ok(smallvec![Some(Place { space, address, item })])
    }

    /// Checks that the interpreter's own object holds the bytes. Says whether the address is its own at all.
    fn check_bounds(&self, wave: &Wave, place: Place, size: u64) -> Step<bool> {
        let own = match place.space {
            Space::Global => &self.symbols.global,
            Space::Lds => &self.symbols.lds,
            Space::Scratch(_) => &wave.stack,
        };
        let is_own = self.symbols.is_own(place.space, place.address);
        // Addresses are sign-extended from 48 bits.
        let is_canonical =
            matches!(place.address as i64 >> 47, 0 | -1) && place.address.checked_add(size + 64).is_some();
        if !is_canonical || is_own && !is_allocated(own, place.address, size) {
            return out_of_bounds(place, size);
        }
        Ok(is_own)
    }

    /// The bytes at a place, without noting the read. `leaves` say what they are taken for.
    #[inline(always)]
    fn fetch(
        &mut self,
        wave: &Wave,
        place: Place,
        size: u64,
        leaves: &[Leaf],
        expectation: Expectation,
    ) -> Step<Bytes> {
        let is_own = self.check_bounds(wave, place, size)?;
        let mut bytes: Bytes = smallvec![Byte::default(); size as usize];
        if !self.memory.peek(place.space, place.address, &mut bytes) && !is_own {
            self.fetch_from_world(place, size, leaves, expectation)?;
            self.memory.peek(place.space, place.address, &mut bytes);
        }
        Ok(bytes)
    }

    fn fetch_from_world(&mut self, place: Place, size: u64, leaves: &[Leaf], expectation: Expectation) -> Step {
        for leaf in leaves {
            let (span, mut first) = (span(leaf).0, [0; 17]);
            let (address, first) = (place.address + span.start as u64, &mut first[..span.len()]);
            if !self.world.read(place.space, address, Wanted { leaf: *leaf, size, expectation }, first) {
                return out_of_bounds(place, size);
            }
            self.memory.supply(place.space, address, first.len(), |index| Byte::of(Datum::exact(first[index])));
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn read(
        &mut self,
        wave: &Wave,
        place: Place,
        size: u64,
        leaves: &[Leaf],
        expectation: Expectation,
    ) -> Step<Bytes> {
        let bytes = self.fetch(wave, place, size, leaves, expectation)?;
        self.memory.note_read(place.space, place.address, size as usize, place.item)?;
        Ok(bytes)
    }

    pub(super) fn write(&mut self, wave: &Wave, place: Place, bytes: &[Byte], commuting: Option<RmwOp>) -> Step {
        let size = bytes.len() as u64;
        if !self.check_bounds(wave, place, size)? && !self.world.is_writable(place.space, place.address, size) {
            return out_of_bounds(place, size);
        }
        if place.space == Space::Global && is_allocated(&self.symbols.read_only, place.address, 1) {
            return stop(Reason::Fault, "a constant is written to");
        }
        self.memory.write(place.space, place.address, bytes, place.item, commuting)
    }

    pub(super) fn load_argument(&mut self, wave: &Wave, address: u64, ty: Type, leaves: &[Leaf]) -> Step<Vec<Datum>> {
        let place = Place { space: Space::Global, address, item: 0 };
        let bytes = self.fetch(wave, place, self.module.types.store_size(ty), leaves, Expectation::default())?;
        Ok(leaves.iter().map(|leaf| decode(leaf, &bytes)).collect())
    }

    fn allocate(&mut self, wave: &mut Wave, lanes: u64, size: u64) -> Step<Datum> {
        let allocation = Allocation::after(&wave.stack, OWN_LOCAL_BASE, size)?;
        wave.stack.push(allocation);
        lanes_of(lanes)
            .for_each(|lane| self.memory.forget(Space::Scratch(wave.first_item + lane as u32), allocation.start, size));
        Ok(Datum { bits: allocation.start.into(), doubt: Doubt::Layout })
    }

    /// Points a `byval` parameter at a copy of what it points at.
    pub(super) fn copy_by_value(&mut self, wave: &mut Wave, callee: &mut Frame, param: Value, ty: Type) -> Step {
        let size = self.module.types.size(ty);
        let mut copy = self.allocate(wave, callee.active, size)?;
        for lane in lanes_of(callee.active) {
            let item = wave.first_item + lane as u32;
            if let [Some(source)] = self.resolve(wave, callee, param, lane, size)?[..] {
                self.copy(wave, Place { space: Space::Scratch(item), address: copy.bits as u64, item }, source, size)?;
            }
        }
        if callee.leaves(param)[0].pointer == Some(AddressSpace::FLAT) {
            copy.bits |= u128::from(PRIVATE_APERTURE);
        }
        callee.define(param, |_, _, _| copy);
        Ok(())
    }

    pub(super) fn copy(&mut self, wave: &Wave, to: Place, from: Place, size: u64) -> Step {
        let leaves: Vec<Leaf> = (0..size).map(|index| Leaf::int(8 * index, 8)).collect();
        let bytes = self.read(wave, from, size, &leaves, Expectation::default())?;
        self.write(wave, to, &bytes, None)
    }

    pub(super) fn access(&mut self, wave: &mut Wave, frame: &mut Frame, body: &Body, inst: Value) -> Step {
        let (types, op, operands) = (&self.module.types, body.op(inst), body.operands(inst));
        if let Op::Alloca { ty, .. } = op {
            let mut counts =
                lanes_of(frame.active).map(|lane| self.decisive(frame.get(operands[0], 0, lane), "an alloca's size"));
            let most = counts.try_fold(0, |most, count| count.map(|count| count.max(most)))?;
            let slot =
                self.allocate(wave, frame.active, types.size(ty).saturating_mul(most.try_into().unwrap_or(u64::MAX)))?;
            frame.define(inst, |_, _, _| slot);
            return Ok(());
        }
        let access = op.access().expect("the others are accesses");
        let ty = body.ty(*operands.get(1).unwrap_or(&inst));
        let is_constant = frame.leaves(operands[0])[0].pointer.is_some_and(AddressSpace::is_constant);
        if is_constant && operands.len() > 1 {
            return stop(Reason::Fault, "constant memory is written to");
        }
        let size = types.store_size(ty);
        for lane in lanes_of(frame.active) {
            let pieces = self.resolve(wave, frame, operands[0], lane, size)?;
            let is_misaligned = |place: Place| pieces.len() == 1 && place.address & (access.align() - 1) != 0;
            if self.options.is_judging && pieces[0].is_some_and(is_misaligned) {
                return stop(Reason::Fault, "an access is less aligned than it says");
            }
            let site = (inst, lane);
            match op {
                Op::Load(_) => self.load(wave, frame, body, inst, lane, &pieces)?,
                Op::Store(_) => self.store(wave, frame, body, operands[1], lane, &pieces)?,
                Op::AtomicRmw(op, _) => {
                    self.update(wave, frame, site, self.atomic_place(&pieces, size)?, op, operands[1])?
                }
                _ => self.compare_and_swap(
                    wave,
                    frame,
                    site,
                    self.atomic_place(&pieces, size)?,
                    operands[1],
                    operands[2],
                )?,
            }
        }
        Ok(())
    }

    pub(super) fn atomic_place(&self, pieces: &[Option<Place>], size: u64) -> Step<Option<Place>> {
        match *pieces {
            [place] if place.is_none_or(|place| place.address.is_multiple_of(size)) => Ok(place),
            _ => stop(Reason::Fault, "an atomic is misaligned, or lies across the end of its buffer"),
        }
    }

    pub(super) fn expectation(&self, frame: &Frame, body: &Body, inst: Value) -> Expectation {
        Expectation { range: self.module.hints(body[inst].hints).range, purpose: frame.plan.purposes[inst.index()] }
    }

    /// What is out of range reads as zeros.
    #[inline(always)]
    fn read_pieces(
        &mut self,
        wave: &Wave,
        pieces: &[Option<Place>],
        size: u64,
        leaves: &[Leaf],
        expectation: Expectation,
    ) -> Step<Bytes> {
        if let [Some(place)] = *pieces {
            return self.read(wave, place, size, leaves, expectation);
        }
        let mut bytes: Bytes = smallvec![Byte::of(Datum::exact(0u8)); size as usize];
        for (place, span) in spans(pieces, size as usize) {
            let leaf = Leaf::int(0, 8 * span.len() as u32);
            bytes[span.clone()].copy_from_slice(&self.read(wave, place, span.len() as u64, &[leaf], expectation)?);
        }
        Ok(bytes)
    }

    /// The lanes' shares lie one after the other from the wave's one LDS pointer, each in a slot of 4 or 16 bytes.
    pub(super) fn load_to_lds(
        &mut self,
        wave: &Wave,
        frame: &Frame,
        (pointer, lane): (Value, usize),
        source: &[Option<Place>],
        size: u64,
        offset: u64,
    ) -> Step {
        let start = self.decisive(uniform(frame, pointer), "the LDS address of a load")? as u64;
        let leaves: Vec<Leaf> =
            (0..size).step_by(4).map(|at| Leaf::int(8 * at, 8 * (size - at).min(4) as u32)).collect();
        let mut bytes = self.read_pieces(wave, source, size, &leaves, Expectation::default())?;
        bytes.resize(bytes.len().max(4), Byte::of(Datum::exact(0u8)));
        let address =
            start.wrapping_add(offset).wrapping_add(if size > 4 { 16 } else { 4 } * lane as u64) & 0xffff_ffff;
        self.write(wave, Place { space: Space::Lds, ..wave.global(address, lane) }, &bytes, None)
    }

    pub(super) fn load(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        body: &Body,
        inst: Value,
        lane: usize,
        pieces: &[Option<Place>],
    ) -> Step {
        let (plan, types, mut ty) = (frame.plan.clone(), &self.module.types, body.ty(inst));
        let (mut leaves, expectation) = (&plan.slots[inst.index()].leaves[..], self.expectation(frame, body, inst));
        // A buffer load may also return a status, which is zero as all memory is resident.
        if types.is_aggregate(ty) && matches!(body.op(inst), Op::Intrinsic(_)) {
            (ty, leaves) = (types.member(ty, 0), &leaves[..leaves.len() - 1]);
            frame.set(inst, leaves.len(), lane, Datum::exact(0u8));
        }
        let size = types.store_size(ty);
        let (bytes, range) = (self.read_pieces(wave, pieces, size, leaves, expectation)?, expectation.range);
        // What lies above an integer of odd width must be what a store of it would have left.
        let spare_bits = types.bits(ty) % 8;
        let has_stray_bits =
            spare_bits != 0 && bytes.last().is_some_and(|last| (last.bits & last.defined) >> spare_bits != 0);
        for (index, leaf) in leaves.iter().enumerate() {
            let mut datum = decode(leaf, &bytes);
            if datum.doubt == Doubt::Exact && range.is_some_and(|range| !range.contains(datum.bits as u64)) {
                datum = Datum::POISON;
            }
            frame.set(inst, index, lane, if has_stray_bits { datum.depending_on(Datum::UNKNOWN) } else { datum });
        }
        Ok(())
    }

    pub(super) fn store(
        &mut self,
        wave: &Wave,
        frame: &Frame,
        body: &Body,
        value: Value,
        lane: usize,
        pieces: &[Option<Place>],
    ) -> Step {
        let size = self.module.types.store_size(body.ty(value)) as usize;
        let mut bytes = to_bytes(frame.leaves(value), frame.whole(value, lane), size);
        // Every compiler stores a truth value as a whole byte, and programs count on it.
        if body.ty(value) == Type::I1 {
            bytes[0].defined = u8::MAX;
        }
        spans(pieces, size).try_for_each(|(place, span)| self.write(wave, place, &bytes[span], None))
    }

    /// Moves a counter in LDS by the number of active lanes, which all get its old value.
    pub(super) fn count_lanes(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        inst: Value,
        pointer: Value,
        falls: bool,
    ) -> Step {
        self.decisive(uniform(frame, pointer), "a counter's address")?;
        let (pieces, leaf) =
            (self.resolve(wave, frame, pointer, frame.active.trailing_zeros() as usize, 4)?, Leaf::int(0, 32));
        let place = self.atomic_place(&pieces, 4)?.expect("it is in no buffer");
        let old = decode(&leaf, &self.read(wave, place, 4, &[leaf], Expectation::default())?);
        let step = frame.active.count_ones();
        let new = Datum::exact((old.bits as u32).wrapping_add(if falls { step.wrapping_neg() } else { step }));
        frame.define(inst, |_, _, _| old);
        self.write(wave, place, &to_bytes(&[leaf], [new.depending_on(old)], 4), None)
    }

    /// An atomic read, change and write. `site` is the instruction and the lane.
    pub(super) fn update(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        site: (Value, usize),
        place: Option<Place>,
        op: RmwOp,
        operand: Value,
    ) -> Step {
        use RmwOp::*;
        let ((inst, lane), plan) = (site, frame.plan.clone());
        let leaves = &plan.slots[operand.index()].leaves;
        let Some(place) = place else {
            frame.set_whole(inst, lane, &vec![Datum::exact(0u8); leaves.len()]);
            return Ok(());
        };
        let size = leaves.iter().map(|leaf| u64::from(leaf.format.bits / 8)).sum();
        let commutes =
            !plan.slots[inst.index()].is_used && matches!(op, Add | Sub | And | Or | Xor | SMax | SMin | UMax | UMin);
        let old_bytes = if commutes {
            self.fetch(wave, place, size, leaves, Expectation::default())
        } else {
            self.read(wave, place, size, leaves, Expectation::default())
        }?;
        let mut bytes: Bytes = smallvec![Byte::default(); size as usize];
        for (index, leaf) in leaves.iter().enumerate() {
            let (old, given) = (decode(leaf, &old_bytes), frame.get(operand, index, lane));
            encode(leaf, self.combine(op, leaf.format, old, given)?, &mut bytes);
            frame.set(inst, index, lane, old);
        }
        self.write(wave, place, &bytes, commutes.then_some(op))
    }

    fn combine(&self, op: RmwOp, format: Format, old: Datum, given: Datum) -> Step<Datum> {
        let float_op = match op {
            RmwOp::Exchange => return Ok(given),
            RmwOp::FAdd => Op::Binary(BinaryOp::FAdd),
            RmwOp::FSub => Op::Binary(BinaryOp::FSub),
            RmwOp::FMax => Op::Intrinsic(Intrinsic::MaxNum),
            RmwOp::FMin => Op::Intrinsic(Intrinsic::MinNum),
            RmwOp::FMaximum => Op::Intrinsic(Intrinsic::Maximum),
            RmwOp::FMinimum => Op::Intrinsic(Intrinsic::Minimum),
            _ => {
                let Outcome::Bits(bits) = eval::read_modify_write(op, format, old.bits, given.bits) else {
                    return Ok(Datum::POISON);
                };
                return Ok(Datum::exact(bits).depending_on(old).depending_on(given));
            }
        };
        self.apply(&Operation::plain(float_op, format, format), &[old, given])
    }

    /// Sets the old value and, if `inst` has a leaf for it, whether the swap was made.
    pub(super) fn compare_and_swap(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        (inst, lane): (Value, usize),
        place: Option<Place>,
        expected: Value,
        new: Value,
    ) -> Step {
        let &[leaf] = frame.leaves(new) else {
            return stop(Reason::Unsupported, "so wide a compare-and-swap is not interpreted");
        };
        let size = u64::from(leaf.format.bits / 8);
        let old = place.map_or(Ok(Datum::exact(0u8)), |place| {
            self.read(wave, place, size, &[leaf], Expectation::default()).map(|bytes| decode(&leaf, &bytes))
        })?;
        let expected = frame.get(expected, 0, lane);
        let is_equal = Datum::exact(old.bits == expected.bits).depending_on(old).depending_on(expected);
        if let Some(place) = place.filter(|_| is_equal != Datum::exact(false)) {
            let mut bytes: Bytes = smallvec![Byte::default(); size as usize];
            encode(&leaf, super::reshape::select(is_equal, [old, frame.get(new, 0, lane)]), &mut bytes);
            self.write(wave, place, &bytes, None)?;
        }
        frame.set_whole(inst, lane, &[old, is_equal][..frame.leaves(inst).len().min(2)]);
        Ok(())
    }
}

#[cold]
fn out_of_bounds<T>(place: Place, size: u64) -> Step<T> {
    let Place { address, item, .. } = place;
    let space = match place.space {
        Space::Global => "global",
        Space::Lds => "LDS",
        Space::Scratch(_) => "scratch",
    };
    stop(
        Reason::Fault,
        format!("work-item {item} accesses {size} bytes at the {space} address {address:#x}, outside any object"),
    )
}
