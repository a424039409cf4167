//! Loads, stores and copies.

use smallvec::{SmallVec, smallvec};
use wavesmith_ir::{AddressSpace, Body, EntityRef, Op, RmwOp, Type, Value};

use super::addresses::out_of_bounds;
use super::lanes::uniform;
use super::memory::{Byte, decode, span, to_bytes};
use super::wave::{Frame, Wave};
use super::{Datum, Doubt, Expectation, Interpreter, Leaf, Reason, Space, Step, Wanted, lanes_of, stop};
use crate::memory::{FlatAddress, PRIVATE_APERTURE};
use crate::resource::{Buffer, BufferAddress};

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

    /// The bytes at a place, without noting the read. `leaves` say what they are taken for.
    #[inline(always)]
    pub(super) fn fetch(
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
        if self.symbols.is_read_only(place) {
            return stop(Reason::Fault, "a constant is written to");
        }
        self.memory.write(place.space, place.address, bytes, place.item, commuting)
    }

    pub(super) fn load_argument(&mut self, wave: &Wave, address: u64, ty: Type, leaves: &[Leaf]) -> Step<Vec<Datum>> {
        let place = Place { space: Space::Global, address, item: 0 };
        let bytes = self.fetch(wave, place, self.module.types.store_size(ty), leaves, Expectation::default())?;
        Ok(leaves.iter().map(|leaf| decode(leaf, &bytes)).collect())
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
}
