//! Loads and stores of any type, cut into pieces that the hardware can move at their alignment.

use smallvec::smallvec;
use wavesmith_ir::{self as ir, AccessFlags, AddressSpace, Flags, GepStep, Type, Value};
use wavesmith_isa::{Feature, MemoryKind, MemoryScope, Op};

use super::{Lowering, Parts};
use crate::abi::Inputs;
use crate::error::{Result, unsupported};
use crate::lir::{Access, Action, Address, Cache, Kind, Space, Traits, Val};
use crate::mir::Order;

/// A pointer, taken apart. In a space with 32-bit addresses, only `address.offset` and `address.constant` count.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub space: Space,
    pub address: Address,
    pub resource: [Val; 4],
    /// For a buffer: its scalar offset, and its index or [`Val::UNDEF`].
    pub scalar_offset: Val,
    pub index: Val,
    /// Nothing writes the memory while the kernel runs.
    pub is_constant: bool,
}

impl Place {
    pub fn plus(mut self, bytes: u64) -> Self {
        self.address.constant = self.address.constant.wrapping_add(bytes as i64);
        self
    }

    pub fn order(&self) -> Order {
        match self.space {
            _ if self.is_constant => Order::empty(),
            Space::Global | Space::Buffer => Order::GLOBAL,
            Space::Flat => Order::MEMORY,
            Space::Local => Order::LOCAL,
            Space::Private => Order::PRIVATE,
        }
    }
}

/// How the pieces of one access are done.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub align: u64,
    pub cache: Cache,
    /// Neither volatile nor atomic.
    pub is_plain: bool,
    /// The memory is as it was when the kernel started.
    pub is_unchanged: bool,
    /// A buffer may be read as the scalar unit reads it, which is blind to its stride and swizzle.
    pub is_scalar_buffer: bool,
    /// Pieces may not be joined with their neighbours.
    pub is_swizzled: bool,
}

impl Transfer {
    pub fn plain(align: u64) -> Self {
        Self {
            align,
            cache: Cache::default(),
            is_plain: true,
            is_unchanged: false,
            is_scalar_buffer: false,
            is_swizzled: false,
        }
    }

    pub fn constant(align: u64) -> Self {
        Self { is_unchanged: true, ..Self::plain(align) }
    }

    /// The same, this many bytes further on.
    pub fn at(self, offset: u64) -> Self {
        Self { align: 1 << (self.align | offset).trailing_zeros(), ..self }
    }
}

/// The most bytes that one node moves.
const LARGEST_PIECE: u64 = 64;
/// How many `getelementptr`s are looked through.
const POINTER_SEARCH: usize = 8;

impl Lowering<'_> {
    pub(super) fn place(&self, space: AddressSpace, pointer: &[Val]) -> Result<Place> {
        let (b, is_constant) = (self.b, space.is_constant());
        // The address of a table, half of which is an argument, is put together once for all its loads.
        let held = |base: [Val; 2]| match b.constant(base[1]).is_some() && b.is_input(base[0]) {
            true => b.at_entry(|| b.hold(&base)),
            false => base[..].into(),
        };
        let wide = |space: Space, address: Address| Place {
            space,
            address: Address { base: held(address.base)[..].try_into().expect("two dwords"), ..address },
            resource: [Val::UNDEF; 4],
            scalar_offset: Val::ZERO,
            index: Val::UNDEF,
            is_constant,
        };
        let narrow = |space: Space, (offset, constant): (Val, u32)| {
            wide(space, Address { base: [Val::ZERO; 2], offset, constant: i64::from(constant as i32) })
        };
        Ok(match space {
            AddressSpace::FLAT => wide(Space::Flat, b.address([pointer[0], pointer[1]])),
            AddressSpace::LOCAL => narrow(Space::Local, b.split_constant(pointer[0])),
            // Scratch checks the register part of an address by itself, so that must not be negative.
            AddressSpace::PRIVATE => narrow(
                Space::Private,
                self.split_if(pointer[0], |base, _| {
                    b.is_non_negative(base) || self.setting.target.has(Feature::SignedScratchAddress)
                }),
            ),
            AddressSpace::CONSTANT_32BIT => {
                let (low, constant) = self.split_without_wrap(pointer[0]);
                let base = [low, b.int(self.setting.attributes.address_high_bits)];
                wide(Space::Global, Address { base, offset: Val::ZERO, constant: constant.into() })
            }
            AddressSpace::BUFFER_STRIDED => Place { index: pointer[1], ..self.buffer_place(&pointer[2..], pointer[0]) },
            AddressSpace::BUFFER_FAT => self.buffer_place(&pointer[1..], pointer[0]),
            _ if space.pointer_bits() == 64 => wide(Space::Global, b.address([pointer[0], pointer[1]])),
            _ => return unsupported(format_args!("an access through a pointer of address space {}", space.0)),
        })
    }

    pub(super) fn buffer_place(&self, resource: &[Val], offset: Val) -> Place {
        // Only the vector unit adds an instruction's offset modulo 2^32 before the range check.
        let (offset, constant) = if self.b.varies(offset) {
            self.split_if(offset, |_, constant| constant >> 31 == 0)
        } else {
            self.split_without_wrap(offset)
        };
        let address = Address { base: [Val::ZERO; 2], offset, constant: constant.into() };
        Place {
            space: Space::Buffer,
            address,
            resource: std::array::from_fn(|index| resource[index]),
            scalar_offset: Val::ZERO,
            index: Val::UNDEF,
            is_constant: false,
        }
    }

    fn split_if(&self, value: Val, is_sound: impl Fn(Val, u32) -> bool) -> (Val, u32) {
        Some(self.b.split_constant(value)).filter(|&(base, constant)| is_sound(base, constant)).unwrap_or((value, 0))
    }

    fn split_without_wrap(&self, value: Val) -> (Val, u32) {
        match self.b.match_with_constant(value, Op::v_add_nc_u32) {
            Some(split) if self.b.has(value, Traits::NO_UNSIGNED_WRAP) => split,
            _ => self.split_if(value, |base, constant| self.b.max(base).checked_add(constant).is_some()),
        }
    }

    pub(super) fn pointer_place(&mut self, pointer: Value) -> Result<Place> {
        let span = self.span(pointer)?;
        let place =
            self.place(self.types.address_space(self.body.ty(pointer)).unwrap_or_default(), &self.pool[span])?;
        if place.space != Space::Flat || place.address.constant == 0 {
            return Ok(place);
        }
        // The register alone picks LDS, scratch or global memory, so it must point into the same object.
        let constant = self.steps_within_object(pointer);
        let base = self.b.pointer(Address { constant: place.address.constant.wrapping_sub(constant), ..place.address });
        Ok(Place { address: Address { base, offset: Val::ZERO, constant }, ..place })
    }

    /// The sum of the last steps to a pointer, as far back as they are constant and `inbounds`.
    fn steps_within_object(&self, mut pointer: Value) -> i64 {
        let (body, mut sum) = (self.body, 0i64);
        for _ in 0..POINTER_SEARCH {
            if !matches!(body.op(pointer), ir::Op::Gep(_)) || !body.flags(pointer).contains(Flags::INBOUNDS) {
                break;
            }
            let (last, is_all) =
                body.gep_steps(self.types, pointer).fold((0i64, true), |(last, is_all), step| match step {
                    GepStep::Constant(bytes) => (last.wrapping_add(bytes), is_all),
                    GepStep::Scaled { .. } => (0, false),
                });
            sum = sum.wrapping_add(last);
            if !is_all {
                break;
            }
            pointer = body.operand(pointer, 0);
        }
        sum
    }

    /// The address operands of an access and the offset that its instruction holds. What does not fit there is added
    /// in round steps, so that neighbours share the sum.
    pub(super) fn address_operands(&self, place: &Place, bytes: u64, is_scalar: bool) -> (Parts, i32) {
        let (b, address) = (self.b, place.address);
        let kind = match (place.space, is_scalar) {
            (Space::Global, true) => MemoryKind::Scalar,
            (Space::Buffer, true) => MemoryKind::ScalarBuffer,
            (space, _) => space.memory_kind(self.setting.target),
        };
        let range = self.setting.target.offset_range(kind);
        let (lowest, highest) = (i64::from(*range.start()), i64::from(*range.end()) - bytes.saturating_sub(4) as i64);
        let lowest = if is_scalar || place.space == Space::Private { 0 } else { lowest };
        let immediate = match address.constant {
            constant if (lowest..=highest).contains(&constant) => constant,
            constant if constant < 0 && place.space != Space::Global => 0,
            constant => Some(constant & i64::from(*range.end())).filter(|&low| low <= highest).unwrap_or(0),
        };
        let rest = address.constant.wrapping_sub(immediate);
        let operands = match place.space {
            Space::Global if !b.varies(address.base[0]) && !b.varies(address.base[1]) => {
                let [low, high] = b.add64(address.base, b.long(rest));
                smallvec![low, high, address.offset]
            }
            Space::Global => {
                let [low, high] = b.pointer(Address { constant: rest, ..address });
                smallvec![low, high, Val::ZERO]
            }
            Space::Flat => Parts::from_slice(&b.pointer(Address { constant: rest, ..address })),
            Space::Local | Space::Private => smallvec![b.add(address.offset, rest as u32)],
            Space::Buffer => {
                let [first, second, third, fourth] = place.resource;
                smallvec![
                    first,
                    second,
                    third,
                    fourth,
                    b.add(address.offset, rest as u32),
                    place.scalar_offset,
                    place.index
                ]
            }
        };
        (operands, immediate as i32)
    }

    pub(super) fn access(&self, place: &Place, action: Action, bytes: u64, transfer: Transfer, data: &[Val]) -> Val {
        let is_load = action == Action::Load;
        let is_unchanged = is_load && transfer.is_plain && (place.is_constant || transfer.is_unchanged);
        let may_be_scalar = is_unchanged
            && (transfer.align >= 4 && bytes >= 4
                || bytes < 4
                    && transfer.align >= bytes
                    && self.setting.target.has_op(Op::s_load_u8)
                    && place.space == Space::Buffer)
            && (place.space == Space::Global || transfer.is_scalar_buffer);
        let looks_uniform = !place.address.base.iter().chain([&place.address.offset]).any(|&part| self.b.varies(part));
        let (mut args, offset) = self.address_operands(place, bytes, may_be_scalar && looks_uniform);
        let known_align = if place.space == Space::Local {
            1 << self.b.func().low_zeros(args[0]).min(offset.trailing_zeros()).min(4)
        } else {
            1
        };
        data.iter().for_each(|&word| args.push(word));
        let order = match () {
            () if !transfer.is_plain => Order::FENCE,
            () if is_unchanged && place.is_constant => Order::empty(),
            () if is_load => place.order(),
            () => place.order() | Order::WRITES,
        };
        let access = Access {
            space: place.space,
            action,
            bytes: bytes as u8,
            align: transfer.align.max(known_align).min(128) as u8,
            offset,
            cache: if place.space == Space::Local { Cache::default() } else { transfer.cache },
            order,
            may_be_scalar,
            is_plain: transfer.is_plain && !transfer.is_swizzled,
            is_high: false,
            keeps_half: false,
            second_offset: None,
        };
        if action == Action::Store
            && access.cache.scope == MemoryScope::System
            && self.setting.target.has(Feature::WaitBeforeSystemStores)
        {
            self.wait(wavesmith_isa::Counter::ALL);
        }
        self.b.access(access, &args)
    }

    /// The offsets and sizes of the pieces of an access.
    fn pieces(&self, space: Space, bytes: u64, align: u64) -> impl Iterator<Item = (u64, u64)> + use<> {
        let target = self.setting.target;
        let is_lenient = match space {
            Space::Local => target.has(Feature::UnalignedLds),
            Space::Flat => {
                target.has(Feature::UnalignedLds)
                    && target.has(Feature::UnalignedAccess)
                    && target.has(Feature::FlatScratch)
            }
            // A buffer holds each dword of a lane's scratch apart from the next.
            Space::Private if !target.has(Feature::FlatScratch) => false,
            _ => target.has(Feature::UnalignedAccess),
        };
        let widest = if is_lenient || align >= 4 { LARGEST_PIECE } else { align };
        let piece_at = move |offset: u64| match (bytes - offset).min(widest) {
            0 => None,
            size @ 4.. => Some((offset, size & !3)),
            size => Some((offset, size.min(2))),
        };
        std::iter::successors(piece_at(0), move |&(offset, size)| piece_at(offset + size))
    }

    /// A few bytes of constant memory as part of the dword around them, which the scalar unit can load.
    fn load_widened(&self, place: &Place, bytes: u64, transfer: Transfer) -> Option<Val> {
        let Address { base, offset, constant } = place.address;
        if !place.is_constant
            || !transfer.is_plain
            || place.space != Space::Global
            || [base[0], base[1], offset].iter().any(|&part| self.b.varies(part))
        {
            return None;
        }
        // The pointers that the dispatcher passes are aligned. An argument may have the place of an unused one.
        let entry = &self.setting.entry;
        let pointers = [
            (entry.kernarg_ptr, Inputs::empty()),
            (entry.dispatch_ptr, Inputs::DISPATCH_PTR),
            (entry.implicit_args, Inputs::IMPLICIT_ARGS),
        ];
        let is_aligned_base = offset == Val::ZERO
            && pointers.iter().any(|&(reg, input)| {
                self.b.func()[base[0]].kind == Kind::Input(reg) && self.setting.usage().inputs.contains(input)
            });
        let skipped = if transfer.align >= 4 { 0 } else { is_aligned_base.then_some(constant as u64 % 4)? };
        (skipped + bytes <= 4).then(|| {
            let dword = self.access(
                &place.plus(skipped.wrapping_neg()),
                Action::Load,
                4,
                Transfer { align: 4, ..transfer },
                &[],
            );
            self.b.zero_extend(self.b.lshr(dword, 8 * skipped as u32), 8 * bytes as u32)
        })
    }

    /// The dwords that hold `bytes` bytes, with zeros above the last.
    pub(super) fn load_bytes(&self, place: &Place, bytes: u64, transfer: Transfer) -> Parts {
        let mut words = Parts::new();
        for (offset, size) in self.pieces(place.space, bytes, transfer.align) {
            let (place, transfer) = (place.plus(offset), transfer.at(offset));
            let widened = (size < 4).then(|| self.load_widened(&place, size, transfer)).flatten();
            let loaded = widened.unwrap_or_else(|| self.access(&place, Action::Load, size, transfer, &[]));
            match (offset % 4, words.last_mut()) {
                (1.., Some(word)) => *word = self.b.or(*word, self.b.shl(loaded, offset as u32 % 4 * 8)),
                _ => loaded.parts(size.div_ceil(4) as usize).for_each(|word| words.push(word)),
            }
        }
        words
    }

    pub(super) fn store_bytes(&self, place: &Place, bytes: u64, words: &[Val], transfer: Transfer) {
        for (offset, size) in self.pieces(place.space, bytes, transfer.align) {
            let data = &words[offset as usize / 4..][..size.div_ceil(4) as usize];
            if transfer.is_plain && data.iter().all(|&word| word == Val::UNDEF) {
                continue;
            }
            let shifted = [self.subword(data[0], offset as u32 % 4 * 8)];
            self.access(
                &place.plus(offset),
                Action::Store,
                size,
                transfer.at(offset),
                if size < 4 { &shifted } else { data },
            );
        }
    }

    pub(super) fn load_value(&self, place: &Place, ty: Type, transfer: Transfer) -> Parts {
        if !self.types.is_aggregate(ty) {
            return self.of_bits(ty, &self.load_bytes(place, self.types.store_size(ty), transfer));
        }
        let mut parts = Parts::new();
        self.for_each_leaf(ty, 0, &mut |leaf, offset| {
            parts.extend(self.load_value(&place.plus(offset), leaf, transfer.at(offset)))
        });
        parts
    }

    pub(super) fn store_value(&self, place: &Place, ty: Type, mut parts: &[Val], transfer: Transfer) {
        self.for_each_leaf(ty, 0, &mut |leaf, offset| {
            let own =
                parts.split_off(..self.types.element_count(leaf) as usize * self.stride(leaf)).unwrap_or_default();
            let (mut words, bits) = (self.to_bits(leaf, own), self.types.bits(leaf));
            if !bits.is_multiple_of(8) {
                words = Parts::from_slice(&self.b.extend_words(&words, bits, false));
            }
            self.store_bytes(&place.plus(offset), self.types.store_size(leaf), &words, transfer.at(offset));
        });
    }

    fn may_be_descriptor(&self, ty: Type) -> bool {
        matches!(self.types.bits(ty), 128 | 256)
            && self.types.float_kind(ty).is_none()
            && self.setting.usage().uses_descriptors
    }

    pub(super) fn load(&mut self, inst: Value, access: ir::Access) -> Result<()> {
        let (ty, mut place) = (self.body.ty(inst), self.pointer_place(self.body.operand(inst, 0))?);
        self.part_count(ty)?;
        let mut transfer = self.transfer(access, &place, ty, Action::Load)?;
        place.is_constant |= access.flags.contains(AccessFlags::INVARIANT);
        transfer.is_unchanged = access.flags.contains(AccessFlags::NO_CLOBBER)
            || place.space == Space::Global
                && !place.is_constant
                // A descriptor is loaded again, by the scalar unit, in a waterfall loop.
                && (!self.b.varies(place.address.offset) && !self.b.varies(place.address.base[0]) || self.may_be_descriptor(ty))
                && self.is_unclobbered(inst);
        let parts = self.ordered(access, &place, true, false, || self.load_value(&place, ty, transfer));
        self.set_fresh(inst, &parts, self.types.bits(ty).is_multiple_of(8))
    }

    pub(super) fn store(&mut self, inst: Value, access: ir::Access) -> Result<()> {
        let (ty, place) = (self.operand_type(inst, 1), self.pointer_place(self.body.operand(inst, 0))?);
        let (span, transfer) =
            (self.span(self.body.operand(inst, 1))?, self.transfer(access, &place, ty, Action::Store)?);
        let place = Place { is_constant: false, ..place };
        self.ordered(access, &place, false, true, || self.store_value(&place, ty, &self.pool[span], transfer));
        Ok(())
    }
}
