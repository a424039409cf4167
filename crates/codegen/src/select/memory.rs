//! Loads, stores and atomics: the instruction for each space and size, and its form of address.

use smallvec::smallvec;
use wavesmith_isa::Op::{self, *};
use wavesmith_isa::{AtomicOp, Detail, Feature, Format, Kinds, MemoryKind, ModFlags, Mods, Target, slot};

use super::operands::Bus;
use super::{Selector, Staged};
use crate::abi::{FRAME_POINTER, STACK_POINTER};
use crate::banks::Class;
use crate::lir::{self, Access, Action, Space, Traits, Val, buffer};
use crate::merge::paired_offsets;
use crate::mir::{Bank, Kind, Operand, Role};

/// In the order of [`Space`]: 1 to 4 dwords, then a byte and a half, then those two signed.
#[rustfmt::skip]
const LOADS: [[Op; 8]; 5] = [
    [global_load_b32, global_load_b64, global_load_b96, global_load_b128, global_load_u8, global_load_u16, global_load_i8, global_load_i16],
    [flat_load_b32, flat_load_b64, flat_load_b96, flat_load_b128, flat_load_u8, flat_load_u16, flat_load_i8, flat_load_i16],
    [ds_load_b32, ds_load_b64, ds_load_b96, ds_load_b128, ds_load_u8, ds_load_u16, ds_load_i8, ds_load_i16],
    [scratch_load_b32, scratch_load_b64, scratch_load_b96, scratch_load_b128, scratch_load_u8, scratch_load_u16, scratch_load_i8, scratch_load_i16],
    [buffer_load_b32, buffer_load_b64, buffer_load_b96, buffer_load_b128, buffer_load_u8, buffer_load_u16, buffer_load_i8, buffer_load_i16],
];

/// The same, but last come the two that store from the high half.
#[rustfmt::skip]
const STORES: [[Op; 8]; 5] = [
    [global_store_b32, global_store_b64, global_store_b96, global_store_b128, global_store_b8, global_store_b16, global_store_d16_hi_b8, global_store_d16_hi_b16],
    [flat_store_b32, flat_store_b64, flat_store_b96, flat_store_b128, flat_store_b8, flat_store_b16, flat_store_d16_hi_b8, flat_store_d16_hi_b16],
    [ds_store_b32, ds_store_b64, ds_store_b96, ds_store_b128, ds_store_b8, ds_store_b16, ds_store_b8_d16_hi, ds_store_b16_d16_hi],
    [scratch_store_b32, scratch_store_b64, scratch_store_b96, scratch_store_b128, scratch_store_b8, scratch_store_b16, scratch_store_d16_hi_b8, scratch_store_d16_hi_b16],
    [buffer_store_b32, buffer_store_b64, buffer_store_b96, buffer_store_b128, buffer_store_b8, buffer_store_b16, buffer_store_d16_hi_b8, buffer_store_d16_hi_b16],
];

/// Into the low and the high half.
const HALF_LOADS: [[Op; 2]; 5] = [
    [global_load_d16_b16, global_load_d16_hi_b16],
    [flat_load_d16_b16, flat_load_d16_hi_b16],
    [ds_load_u16_d16, ds_load_u16_d16_hi],
    [scratch_load_d16_b16, scratch_load_d16_hi_b16],
    [buffer_load_d16_b16, buffer_load_d16_hi_b16],
];

/// Loads and stores, then plain and strided, then of one and two dwords.
#[rustfmt::skip]
const PAIRED: [[[Op; 2]; 2]; 2] = [
    [[ds_load_2addr_b32, ds_load_2addr_b64], [ds_load_2addr_stride64_b32, ds_load_2addr_stride64_b64]],
    [[ds_store_2addr_b32, ds_store_2addr_b64], [ds_store_2addr_stride64_b32, ds_store_2addr_stride64_b64]],
];

/// For 1, 2, 4, 8 and 16 dwords, through a pointer and through a resource.
const SCALAR_LOADS: [[Op; 5]; 2] = [
    [s_load_b32, s_load_b64, s_load_b128, s_load_b256, s_load_b512],
    [s_buffer_load_b32, s_buffer_load_b64, s_buffer_load_b128, s_buffer_load_b256, s_buffer_load_b512],
];

const NARROW_SCALAR_LOADS: [[Op; 2]; 2] =
    [[s_buffer_load_u8, s_buffer_load_u16], [s_buffer_load_i8, s_buffer_load_i16]];

/// The instruction that moves 1, 2, 4, 8, 12 or 16 bytes. `variant` is signed for a load, and high for a store.
pub fn transfer_instruction(space: Space, is_store: bool, bytes: u8, variant: bool) -> Op {
    let column = if bytes >= 4 { bytes / 4 - 1 } else { 3 + bytes + 2 * u8::from(variant) };
    (if is_store { STORES } else { LOADS })[space as usize][usize::from(column)]
}

pub fn ops_starting_with(prefix: &str) -> &'static [Op] {
    let rest = &Op::all()[Op::all().partition_point(|op| op.name() < prefix)..];
    &rest[..rest.partition_point(|op| op.name().starts_with(prefix))]
}

/// Only LDS has different instructions for those that return the old value.
pub fn atomic_instruction(target: &Target, format: Format, op: AtomicOp, bytes: u8, returns: bool) -> Option<Op> {
    let prefix = match format {
        Format::Ds => "ds_",
        Format::Flat => "flat_atomic",
        Format::Global => "global_atomic",
        _ => "buffer_atomic",
    };
    let matching = |returns: bool| {
        ops_starting_with(prefix).iter().copied().find(|&known| {
            let result = known.info().defs()[0];
            known.info().detail == (Detail::Atomic { op, bytes })
                && target.has_op(known)
                && (result.exists() == returns || result.allows(Kinds::OPTIONAL) && result.exists())
        })
    };
    matching(returns).or_else(|| matching(true))
}

/// The address sources of a vector memory instruction.
struct Location {
    address: Staged,
    base: Staged,
    flags: ModFlags,
}

impl Selector<'_> {
    pub(super) fn access(&mut self, val: Val, access: &Access) {
        let (address, data) = self.func.args(val).split_at(access.space.address_dwords());
        if access.may_be_scalar && self.plan.class(val) == Class::Scalar {
            return self.scalar_load(val, access, address);
        }
        let (range, space) =
            (self.target.offset_range(access.space.memory_kind(self.target)), access.space.reached_as(self.target));
        let fits = range.contains(&access.offset)
            && range.contains(&(access.offset + i32::from(access.bytes.saturating_sub(4))));
        let has_misalignment_bug = self.target.has(Feature::LdsMisalignedBug) && !self.target.has(Feature::CuMode);
        let (location, offset) = (
            self.locate(access.space, address, if fits { 0 } else { access.offset }),
            if fits { access.offset } else { 0 },
        );
        if let Action::Atomic(op) = access.action {
            return self.atomic(val, access, op, &location, offset, data);
        }
        let is_store = access.action == Action::Store;
        if access.keeps_half {
            let result = self.define(val, 1, Bank::Vgpr);
            let op = HALF_LOADS[space as usize][usize::from(access.is_high)];
            return self.memory(op, access, &result, &location, offset, &[data]);
        }
        let mut done = 0;
        while done < access.bytes {
            let (first, offset) = (usize::from(done / 4), offset + i32::from(done));
            let align = 1 << (access.align | done).trailing_zeros();
            let (bytes, paired) = match access.bytes - done {
                left if let Some(second) = access.second_offset => {
                    (left, paired_offsets(offset, second, i32::from(left / 2)))
                }
                left @ 8.. if access.space == Space::Local => lds_piece(left, align, offset),
                left if space != access.space => (left.min(4), None),
                left @ 8.. if space == Space::Flat && has_misalignment_bug => (left.min(16).min(align.max(4)), None),
                left => (left.min(16), None),
            };
            done += bytes;
            let dwords = usize::from(bytes.div_ceil(4));
            if !is_store && access.is_plain && !val.part(first).parts(dwords).any(|part| self.uses.is_used(part)) {
                continue;
            }
            let result = if is_store { Staged::new() } else { self.define(val.part(first), dwords, Bank::Vgpr) };
            let data = if is_store { &data[first..][..dwords] } else { &[] };
            match paired {
                Some((offsets, is_strided)) => {
                    self.memory(
                        PAIRED[usize::from(is_store)][usize::from(is_strided)][dwords / 4],
                        access,
                        &result,
                        &location,
                        offsets,
                        &[&data[..data.len() / 2], &data[data.len() / 2..]],
                    );
                }
                None => {
                    let op = transfer_instruction(
                        space,
                        is_store,
                        bytes,
                        access.is_high || access.action == Action::LoadSigned,
                    );
                    // Where an instruction has no offset, each piece needs an address of its own.
                    let own = (!range.contains(&offset))
                        .then(|| self.locate(access.space, address, access.offset + 4 * first as i32));
                    self.memory(
                        op,
                        access,
                        &result,
                        own.as_ref().unwrap_or(&location),
                        if own.is_some() { 0 } else { offset },
                        &[data],
                    );
                }
            }
        }
    }

    fn memory(
        &mut self,
        op: Op,
        access: &Access,
        result: &[Operand],
        location: &Location,
        offset: i32,
        data: &[&[Val]],
    ) {
        let mut staged = Staged::from_slice(result);
        staged.extend_from_slice(&location.address);
        for &vals in data {
            let start = staged.len();
            if vals.is_empty() || access.keeps_half && vals == [Val::UNDEF] {
                staged.push(Operand::ABSENT);
                continue;
            }
            self.stage_group(vals, Bank::Vgpr, &mut staged);
            staged[start].role.set(Role::TIED, !result.is_empty() && op.info().tied().is_some());
        }
        staged.extend_from_slice(&location.base);
        let mods = Mods { flags: access.cache.flags | location.flags, ..access.cache.mods(offset) };
        self.push(Kind::Hardware(op), mods, &staged);
    }

    #[inline(never)]
    fn atomic(&mut self, val: Val, access: &Access, atomic: AtomicOp, location: &Location, offset: i32, data: &[Val]) {
        let returns = val.parts(access.dwords()).any(|part| self.uses.is_used(part));
        let op = atomic_instruction(self.target, access.space.format(), atomic, access.bytes, returns)
            .expect("lowering has checked this");
        let spec = op.info().defs()[0];
        let mut result = Staged::new();
        if spec.exists() && (returns || !spec.allows(Kinds::OPTIONAL) || atomic == AtomicOp::ClampedSub) {
            // A buffer's compare-and-swap returns in the registers of all its data.
            result = self.define_padded(val, access.dwords(), spec.dwords(self.target).into(), Bank::Vgpr);
        }
        let (first, second) = data.split_at(if access.space == Space::Local { access.dwords() } else { data.len() });
        self.memory(op, access, &result, location, offset, &[first, second][..1 + usize::from(!second.is_empty())]);
    }

    /// The results of an instruction that writes `written` dwords, of which the node has the first `dwords`.
    fn define_padded(&mut self, val: Val, dwords: usize, written: usize, bank: Bank) -> Staged {
        let mut results = self.define(val, dwords, bank);
        results.extend((dwords..written).map(|_| self.temp(bank).with(Role::DEF)));
        results[0].len = results.len() as u8;
        results
    }

    fn is_scalar(&self, vals: &[Val]) -> bool {
        vals.iter().all(|&val| !self.operand(val).has(Role::VECTOR))
    }

    /// A 64-bit value plus a signed constant.
    fn offset_pointer(&mut self, pointer: &[Operand], constant: i32) -> Staged {
        let (bank, [low, high]) =
            (pointer[0].bank(), [constant, constant >> 31].map(|half| Operand::constant(half as u32)));
        let (sum, single) = (self.fresh(bank, 2), |operand: Operand| Operand { len: 1, ..operand });
        let [first, second] = [0, 1].map(|half| single(sum[half]).with(Role::DEF));
        if bank == Bank::Sgpr {
            self.emit(s_add_u32, &[&[first, single(pointer[0]), low]]);
            self.emit(s_addc_u32, &[&[second, pointer[1], high]]);
        } else {
            let (carry, dropped, low) = (self.fresh_mask(), self.dropped_mask(), self.long_form_constant(low.value));
            self.emit(v_add_co_u32, &[&[first], &super::as_result(&carry), &[low, single(pointer[0])]]);
            self.emit(v_add_co_ci_u32, &[&[second], &dropped, &[high, pointer[1]], &carry]);
        }
        sum
    }

    /// A base plus an unsigned dword, in `bank`.
    fn whole_pointer(&mut self, address: &[Val], bank: Bank) -> Staged {
        if address.get(2).is_none_or(|&offset| offset == Val::ZERO) {
            return self.group(&address[..2], bank);
        }
        let sum = self.fresh(bank, 2);
        let results = [0, 1].map(|half| Operand { len: 1, ..sum[half] }.with(Role::DEF));
        self.add_pairs(results, [address[0], address[1]], [address[2], Val::ZERO], false);
        sum
    }

    /// A dword plus a constant, in a register of `bank`.
    fn offset_dword(&mut self, val: Val, constant: i32, bank: Bank) -> Operand {
        let operand = if bank == Bank::Sgpr && self.operand(val).reg.is_some() {
            self.operand(val)
        } else {
            self.in_bank(val, bank)
        };
        if constant == 0 {
            return operand;
        }
        let sum = self.temp(bank);
        self.emit(
            if bank == Bank::Sgpr { s_add_i32 } else { v_add_nc_u32 },
            &[&[sum.with(Role::DEF), Operand::constant(constant as u32), operand]],
        );
        sum
    }

    /// `excess` is a constant that the instruction cannot hold.
    fn locate(&mut self, space: Space, address: &[Val], excess: i32) -> Location {
        let absent = || -> Staged { smallvec![Operand::ABSENT] };
        let plain = |address: Staged, base: Staged| Location { address, base, flags: ModFlags::empty() };
        let adjusted = |this: &mut Self, pointer: Staged| {
            if excess == 0 { pointer } else { this.offset_pointer(&pointer, excess) }
        };
        match space {
            Space::Global if self.is_scalar(&address[..2]) => {
                let base = self.group(&address[..2], Bank::Sgpr);
                plain(self.group(&address[2..], Bank::Vgpr), adjusted(self, base))
            }
            Space::Global | Space::Flat => {
                let pointer = self.whole_pointer(address, Bank::Vgpr);
                plain(adjusted(self, pointer), Staged::new())
            }
            Space::Private if !self.target.has(Feature::FlatScratch) => {
                let mut base: Staged =
                    smallvec![Operand::physical(self.setting.entry.scratch_resource), Operand::constant(0)];
                // A stack or frame pointer is in the units of the scalar offset.
                let pointer = self
                    .func
                    .match_with_constant(address[0], v_lshrrev_b32)
                    .map(|(pointer, _)| self.func[pointer].kind);
                match (pointer, excess) {
                    (Some(lir::Kind::Special(reg @ (STACK_POINTER | FRAME_POINTER))), 0) => {
                        base[1] = Operand::physical(reg)
                    }
                    (_, 0) if address[0] == Val::ZERO => {}
                    _ => {
                        return Location {
                            address: smallvec![self.offset_dword(address[0], excess, Bank::Vgpr)],
                            base,
                            flags: ModFlags::OFFEN,
                        };
                    }
                }
                plain(absent(), base)
            }
            Space::Private
                if address[0] == Val::ZERO && excess == 0 && self.target.has(Feature::ScratchWithNoRegister) =>
            {
                plain(absent(), Staged::new())
            }
            Space::Private if self.is_scalar(address) => {
                plain(absent(), smallvec![self.offset_dword(address[0], excess, Bank::Sgpr)])
            }
            Space::Local | Space::Private => {
                plain(smallvec![self.offset_dword(address[0], excess, Bank::Vgpr)], Staged::new())
            }
            Space::Buffer => {
                let (mut base, mut bus) = (self.group(&address[..4], Bank::Sgpr), Bus::unlimited());
                let spec = &buffer_load_b32.info().srcs()[slot::SOFFSET];
                self.stage_source(&[address[buffer::SCALAR_OFFSET]], spec, spec.ty, &mut bus, &mut base);
                let mut location = plain(Staged::new(), base);
                if address[buffer::INDEX] != Val::UNDEF {
                    location.address.push(self.in_bank(address[buffer::INDEX], Bank::Vgpr));
                    location.flags |= ModFlags::IDXEN;
                }
                if address[buffer::OFFSET] != Val::ZERO || excess != 0 {
                    location.address.push(self.offset_dword(address[buffer::OFFSET], excess, Bank::Vgpr));
                    location.flags |= ModFlags::OFFEN;
                }
                match location.address.len() {
                    0 => location.address = absent(),
                    len => location.address[0].len = len as u8,
                }
                location
            }
        }
    }

    fn scalar_load(&mut self, val: Val, access: &Access, address: &[Val]) {
        let is_buffer = access.space == Space::Buffer;
        // The hardware drops the low two bits of each part of the address, and adds the parts without wrapping.
        let limit = *self.target.offset_range(MemoryKind::Scalar).end() - i32::from(access.bytes);
        let fits = access.offset % i32::from(access.bytes.min(4)) == 0
            && (0..=limit).contains(&access.offset)
            && !(is_buffer
                && self.func.has(address[buffer::OFFSET], Traits::VARIES)
                && self.func[address[buffer::OFFSET]].max >> 31 != 0);
        let (mut offset, excess) = if fits { (access.offset, 0) } else { (0, access.offset) };
        let has_offset = !is_buffer && excess == 0 && address[2] != Val::ZERO && self.func.low_zeros(address[2]) >= 2;
        let mut sources = match () {
            () if is_buffer => self.group(&address[..4], Bank::Sgpr),
            () if has_offset => self.group(&address[..2], Bank::Sgpr),
            () => self.whole_pointer(address, Bank::Sgpr),
        };
        match is_buffer {
            false if has_offset => sources.push(self.in_bank(address[2], Bank::Sgpr)),
            true if address[buffer::OFFSET] != Val::ZERO || excess != 0 => {
                sources.push(self.offset_dword(address[buffer::OFFSET], excess, Bank::Sgpr))
            }
            false if excess != 0 => sources = self.offset_pointer(&sources, excess),
            _ => {}
        }
        let mut done = 0;
        while done < access.dwords() {
            let (left, kind) = (access.dwords() - done, usize::from(is_buffer));
            let (op, dwords) = match left.min(16).ilog2() as usize {
                _ if access.bytes < 4 => (
                    NARROW_SCALAR_LOADS[usize::from(access.action == Action::LoadSigned)]
                        [usize::from(access.bytes - 1)],
                    1,
                ),
                _ if left == 3 && self.target.has_op(s_load_b96) => ([s_load_b96, s_buffer_load_b96][kind], 3),
                // A resource's range check makes it safe to read a little too much.
                size if is_buffer && size < 4 && 4 * left >= 3 * (2 << size) => {
                    (SCALAR_LOADS[kind][size + 1], 2 << size)
                }
                size => (SCALAR_LOADS[kind][size], 1 << size),
            };
            let mut staged = self.define_padded(val.part(done), dwords.min(left), dwords, Bank::Sgpr);
            staged.extend_from_slice(&sources);
            let mut mods =
                Mods { flags: access.cache.flags - ModFlags::SLC - ModFlags::SC1, ..access.cache.mods(offset) };
            mods.flags.set(ModFlags::READS_VARIABLE, !access.order.is_empty());
            self.push(Kind::Hardware(op), mods, &staged);
            (done, offset) = (done + dwords, offset + 4 * dwords as i32);
        }
    }
}

/// How many of `left` bytes one LDS instruction moves, and if it is a paired one its two offsets.
/// A wide access that is not aligned to its size is slow even where it is allowed.
fn lds_piece(left: u8, align: u8, offset: i32) -> (u8, Option<(i32, bool)>) {
    let pair = |unit: i32| paired_offsets(offset, offset + unit, unit);
    match (left, align) {
        (12.., 16..) => (left.min(16), None),
        (16.., 8) if pair(8).is_some() => (16, pair(8)),
        (_, 8..) => (8, None),
        (_, 4) if pair(4).is_some() => (8, pair(4)),
        _ => (4, None),
    }
}
