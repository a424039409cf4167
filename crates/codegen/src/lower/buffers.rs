//! The buffer intrinsics. Plain loads, stores and atomics become accesses like any other, so they merge and split.

use wavesmith_ir::{AddressSpace, BufferAction, BufferOp, Intrinsic, Type, Value};
use wavesmith_isa::{AtomicOp, Feature, MemoryScope, ModFlags, Mods, Op};

use super::lds::load_into_lds;
use super::memory::{Place, Transfer};
use super::{Lowering, Parts};
use crate::error::{Result, unsupported};
use crate::lir::{Action, Cache, Kind, MachineOp, Space, Traits, Val, Words};
use crate::mir::Order;
use crate::select::{FORMATTED_LOADS, atomic_instruction};

/// Untyped and typed, for one to four channels.
#[rustfmt::skip]
const FORMATTED_STORES: [[Op; 4]; 2] = { use Op::*; [
    [buffer_store_format_x, buffer_store_format_xy, buffer_store_format_xyz, buffer_store_format_xyzw],
    [tbuffer_store_format_x, tbuffer_store_format_xy, tbuffer_store_format_xyz, tbuffer_store_format_xyzw],
] };
#[rustfmt::skip]
const HALF_LOADS: [[Op; 4]; 2] = { use Op::*; [
    [buffer_load_d16_format_x, buffer_load_d16_format_xy, buffer_load_d16_format_xyz, buffer_load_d16_format_xyzw],
    [tbuffer_load_d16_format_x, tbuffer_load_d16_format_xy, tbuffer_load_d16_format_xyz, tbuffer_load_d16_format_xyzw],
] };
#[rustfmt::skip]
const HALF_STORES: [[Op; 4]; 2] = { use Op::*; [
    [buffer_store_d16_format_x, buffer_store_d16_format_xy, buffer_store_d16_format_xyz, buffer_store_d16_format_xyzw],
    [tbuffer_store_d16_format_x, tbuffer_store_d16_format_xy, tbuffer_store_d16_format_xyz, tbuffer_store_d16_format_xyzw],
] };

/// Appends those of an index and an offset that are there, and returns how many.
fn buffer_address(index: Val, offset: Val, mods: &mut Mods, args: &mut Words) -> u8 {
    for (part, absent, flag) in [(index, Val::UNDEF, ModFlags::IDXEN), (offset, Val::ZERO, ModFlags::OFFEN)] {
        mods.flags.set(flag, part != absent);
        args.extend((part != absent).then_some(part));
    }
    args.len() as u8
}

/// What the last operand of a buffer or image intrinsic says.
pub(super) struct CachePolicy {
    pub cache: Cache,
    pub is_swizzled: bool,
    pub is_volatile: bool,
}

impl CachePolicy {
    /// Whether an atomic returns its old value follows from its use, whatever the operand says.
    /// gfx90a's float atomics have no bit for system coherence, and its others do not need it.
    pub fn for_atomic(&self, target: &wavesmith_isa::Target) -> Cache {
        let absent =
            if target.generation() == wavesmith_isa::Generation::Gfx90a { ModFlags::SC1 } else { ModFlags::empty() };
        Cache {
            flags: self.cache.flags - ModFlags::GLC - ModFlags::DLC - absent,
            temporal: self.cache.temporal & !1,
            ..self.cache
        }
    }
}

impl Lowering<'_> {
    pub(super) fn cache_policy(&self, inst: Value) -> Result<CachePolicy> {
        let bits = self.immediate(inst, self.body.operands(inst).len().saturating_sub(1))?;
        let (target, is_set) = (self.setting.target, |bit: u32| bits >> bit & 1 != 0);
        let (mut cache, mut is_swizzled) = (Cache::default(), is_set(3));
        if target.has(Feature::Scopes) {
            (cache.temporal, cache.scope, is_swizzled) =
                (bits as u8 & 7, MemoryScope::ALL[bits as usize >> 3 & 3], is_set(6));
        } else {
            let named = [
                (0, ModFlags::GLC, true),
                (1, ModFlags::SLC, true),
                (2, ModFlags::DLC, target.has(Feature::WorkgroupProcessors)),
                (4, ModFlags::SC1, target.has(Feature::UnifiedVgprs)),
            ];
            cache.flags =
                named.into_iter().filter(|&(bit, _, exists)| exists && is_set(bit)).map(|(_, flag, _)| flag).collect();
        }
        Ok(CachePolicy { cache, is_swizzled, is_volatile: is_set(31) })
    }

    /// Lowers a load or a store. A volatile one gets the cache bits and the wait that a volatile `load` or `store` does.
    pub(super) fn with_cache_policy(
        &mut self,
        inst: Value,
        is_store: bool,
        lower: impl FnOnce(&mut Self, CachePolicy) -> Result<()>,
    ) -> Result<()> {
        let policy = self.cache_policy(inst)?;
        if !policy.is_volatile {
            return lower(self, policy);
        }
        lower(self, CachePolicy { cache: self.volatile_cache(policy.cache, is_store), ..policy })?;
        self.complete_volatile(Space::Buffer, is_store);
        Ok(())
    }

    /// The dwords of a resource or sampler of any type.
    pub(super) fn descriptor(&mut self, inst: Value, index: usize, sizes: &[usize]) -> Result<Parts> {
        let dwords = self.lane_dwords(inst, index)?;
        if !sizes.contains(&dwords.len()) {
            return unsupported(format_args!(
                "a descriptor of type {}",
                self.types.describe(self.operand_type(inst, index))
            ));
        }
        Ok(self.b.hold(&dwords)[..].into())
    }

    pub(super) fn make_resource(&mut self, inst: Value) -> Result<()> {
        let (b, base) = (self.b, self.operand(inst, 0)?);
        let &[low, high] = &base[..] else { return unsupported("a buffer resource whose base is not 64 bits wide") };
        let (stride, records, flags) = (self.dword(inst, 1)?, self.dword(inst, 2)?, self.dword(inst, 3)?);
        let mut parts = b.hold(&[low, b.or(b.and(high, 0xffff), b.shl(stride, 16)), records, flags]);
        match self.types.address_space(self.body.ty(inst)) {
            Some(AddressSpace::BUFFER_RESOURCE) => {}
            Some(AddressSpace::BUFFER_FAT) => parts.insert(0, Val::ZERO),
            _ => return unsupported("a buffer resource outside address spaces 7 and 8"),
        }
        self.set(inst, &parts)
    }

    pub(super) fn scalar_buffer_load(&mut self, inst: Value) -> Result<()> {
        let (ty, resource, offset) = (self.body.ty(inst), self.descriptor(inst, 0, &[4])?, self.dword(inst, 1)?);
        self.part_count(ty)?;
        let place = Place { is_constant: true, ..self.buffer_place(&resource, offset) };
        let cache = self.cache_policy(inst)?.cache;
        let parts = self.load_value(&place, ty, Transfer { cache, is_scalar_buffer: true, ..Transfer::constant(4) });
        self.set_fresh(inst, &parts, true)
    }

    /// The value that a load gives, and whether a status dword follows it in the result.
    pub(super) fn loaded_type(&self, inst: Value) -> (Type, bool) {
        let ty = self.body.ty(inst);
        let has_status =
            self.types.is_aggregate(ty) && self.types.member_count(ty) == 2 && self.types.member(ty, 1) == Type::I32;
        let has_status = has_status && matches!(self.types.kind(ty), wavesmith_ir::TypeKind::Struct { .. });
        (if has_status { self.types.member(ty, 0) } else { ty }, has_status)
    }

    /// Sets a load's result from its data dwords, of which there may be too few, and its status.
    pub(super) fn set_loaded(&mut self, inst: Value, mut dwords: Parts) -> Result<()> {
        let (ty, has_status) = self.loaded_type(inst);
        let status = has_status.then(|| dwords.pop().unwrap_or(Val::UNDEF));
        dwords.resize(self.types.bits(ty).div_ceil(32) as usize, Val::UNDEF);
        let mut parts = self.of_bits(ty, &dwords);
        parts.extend(status);
        self.set(inst, &parts)
    }

    pub(super) fn buffer_intrinsic(&mut self, inst: Value, buffer: BufferOp) -> Result<()> {
        use BufferAction::*;
        let is_store = matches!(buffer.action, Store | StoreFormat | StoreTyped);
        match buffer.action {
            Atomic(_) | CompareSwap => self.buffer_access(inst, buffer, self.cache_policy(inst)?),
            _ => self.with_cache_policy(inst, is_store, |this, policy| this.buffer_access(inst, buffer, policy)),
        }
    }

    fn buffer_access(&mut self, inst: Value, buffer: BufferOp, policy: CachePolicy) -> Result<()> {
        use BufferAction::*;
        let (resource, at) = (self.descriptor(inst, buffer.resource_operand(), &[4])?, buffer.offset_operand());
        let defined = |val: Val| if val == Val::UNDEF { Val::ZERO } else { val };
        let (offset, scalar_offset) = (self.dword(inst, at)?, defined(self.dword(inst, at + 1)?));
        let needs_register = self.setting.target.has(Feature::RegisterSoffset)
            && self.b.constant(scalar_offset).is_some_and(|bits| bits != 0);
        let scalar_offset =
            if needs_register { self.b.pure(Kind::Hold, &[scalar_offset], 1, Traits::empty()) } else { scalar_offset };
        let index = if buffer.is_structured { defined(self.dword(inst, at - 1)?) } else { Val::UNDEF };
        let place = Place { scalar_offset, index, ..self.buffer_place(&resource, offset) };
        let is_plain = !policy.is_volatile && buffer.action != AtomicLoad;
        let transfer =
            Transfer { cache: policy.cache, is_plain, is_swizzled: policy.is_swizzled, ..Transfer::plain(4) };
        self.part_count(self.body.ty(inst))?;
        let (loaded, has_status) = self.loaded_type(inst);
        match buffer.action {
            Load | AtomicLoad if has_status => {
                let op = match self.types.store_size(loaded) {
                    bytes @ (1 | 2 | 4 | 8 | 12 | 16) => {
                        crate::select::transfer_instruction(Space::Buffer, false, bytes as u8, false)
                    }
                    _ => {
                        return unsupported(format_args!(
                            "a buffer load of {} with a status",
                            self.types.describe(loaded)
                        ));
                    }
                };
                self.buffer_instruction(inst, op, &place, transfer, 0, &[])
            }
            Load | AtomicLoad => self.set_fresh(inst, &self.load_value(&place, loaded, transfer), true),
            Store => {
                let (ty, data) = (self.operand_type(inst, 0), self.operand(inst, 0)?);
                self.store_value(&place, ty, &data, transfer);
                Ok(())
            }
            LoadFormat | LoadTyped | StoreFormat | StoreTyped => {
                let (is_store, is_typed) =
                    (buffer.resource_operand() == 1, matches!(buffer.action, LoadTyped | StoreTyped));
                let ty = if is_store { self.operand_type(inst, 0) } else { loaded };
                let (is_half, channels) = self.channels(ty)?;
                let table = [[FORMATTED_LOADS, HALF_LOADS], [FORMATTED_STORES, HALF_STORES]];
                let op = table[usize::from(is_store)][usize::from(is_half)][usize::from(is_typed)][channels - 1];
                let format = if is_typed { self.immediate(inst, at + 2)? as u8 & 127 } else { 0 };
                let data = if is_store { self.lane_dwords(inst, 0)? } else { Parts::new() };
                self.buffer_instruction(inst, op, &place, transfer, format, &data)
            }
            Atomic(_) | CompareSwap => {
                let (ty, mut data) = (self.body.ty(inst), self.lane_dwords(inst, 0)?);
                let op =
                    if let Atomic(op) = buffer.action { self.atomic_for(op, ty) } else { Some(AtomicOp::CompareSwap) };
                if buffer.action == CompareSwap {
                    data.extend(self.lane_dwords(inst, 1)?);
                }
                let bytes = self.types.store_size(ty);
                let has = |&op: &AtomicOp| {
                    atomic_instruction(self.setting.target, Space::Buffer.format(), op, bytes as u8, true).is_some()
                };
                let op = op.filter(has).ok_or_else(|| self.lacks(Intrinsic::Buffer(buffer)))?;
                let transfer = Transfer { is_plain: false, cache: policy.for_atomic(self.setting.target), ..transfer };
                let old = self.access(&place, Action::Atomic(op), bytes, transfer, &data);
                self.set_results(inst, old, bytes as usize / 4)
            }
            LoadToLds | LoadToLdsAsync => {
                let (bytes, immediate) = (self.immediate(inst, 2)?, self.immediate(inst, at + 2)?);
                let op = self.require(load_into_lds(Space::Buffer, bytes), Intrinsic::Buffer(buffer))?;
                let (mut mods, mut args) =
                    (policy.cache.mods(self.lds_load_offset(immediate, Space::Buffer)?), Words::new());
                let sources = [buffer_address(index, offset, &mut mods, &mut args), 0, 4, 1];
                let destination = self.dword(inst, 1)?;
                args.extend(resource.into_iter().chain([scalar_offset, self.first_lane(destination)]));
                self.b.machine(
                    MachineOp { sets_m0: true, ..MachineOp::new(op, &sources).with_mods(mods).ordered(Order::FENCE) },
                    &args,
                    0,
                );
                Ok(())
            }
        }
    }

    /// Whether the channels of a texel are 16 bits wide, and how many there are.
    pub(super) fn channels(&self, ty: Type) -> Result<(bool, usize)> {
        let is_half = self.types.scalar_bits(ty) == 16;
        match self.types.bits(ty).div_ceil(if is_half { 16 } else { 32 }) {
            count @ 1..=4 if !self.types.is_aggregate(ty) => Ok((is_half, count as usize)),
            _ => unsupported(format_args!("a texel of type {}", self.types.describe(ty))),
        }
    }

    /// A load or store that must stay one instruction.
    fn buffer_instruction(
        &mut self,
        inst: Value,
        op: Op,
        place: &Place,
        transfer: Transfer,
        format: u8,
        data: &[Val],
    ) -> Result<()> {
        let (operands, offset) = self.address_operands(place, 4, false);
        let mut mods = Mods { extra: format, ..transfer.cache.mods(offset) };
        let mut args = Words::new();
        let sources = [buffer_address(operands[6], operands[4], &mut mods, &mut args), data.len() as u8, 4, 1];
        args.extend(data.iter().chain(&operands[..4]).chain([&operands[5]]).copied());
        let order = match () {
            () if !transfer.is_plain => Order::FENCE,
            () if data.is_empty() => Order::GLOBAL,
            () => Order::GLOBAL | Order::WRITES,
        };
        let (ty, has_status) = self.loaded_type(inst);
        mods.flags.set(ModFlags::TFE, has_status);
        let dwords = if data.is_empty() { self.types.bits(ty).div_ceil(32) as usize } else { 0 };
        let results = self.fetch(MachineOp::new(op, &sources).with_mods(mods).ordered(order), &args, dwords);
        if data.is_empty() { self.set_loaded(inst, results) } else { Ok(()) }
    }

    /// The data dwords of a memory instruction, and then its status if it has one. A fetch that fails writes only
    /// the status, and one that succeeds only the data, so all start as zero.
    pub(super) fn fetch(&self, op: MachineOp, args: &[Val], dwords: usize) -> Parts {
        let has_status = op.mods.has(ModFlags::TFE | ModFlags::LWE);
        let (count, mut args) = (dwords + usize::from(has_status), Parts::from_slice(args));
        args.extend(std::iter::repeat_n(Val::ZERO, if has_status { count } else { 0 }));
        self.b.machine(MachineOp { keeps_old: has_status, ..op }, &args, count).parts(count).collect()
    }
}
