//! Arguments, results, implicit inputs and calls.

use smallvec::smallvec;
use wavesmith_ir::{AddressSpace, CallSiteId, CallingConvention, ParamAttributes, ParamFlags, Type, Value};
use wavesmith_isa::{Feature, Reg};

use super::bulk::{Side, Source};
use super::memory::Transfer;
use super::{Lowering, Parts};
use crate::abi::{
    EntryRegs, Inputs, KernelArguments, Location, RETURN_ADDRESS, Signature, is_chained, register_dwords,
};
use crate::error::{Result, invalid, unsupported};
use crate::lir::{Call, Kind, Traits, Val, Words, push};

fn is_callable(convention: CallingConvention) -> bool {
    matches!(
        convention,
        CallingConvention::C | CallingConvention::Fast | CallingConvention::Cold | CallingConvention::Gfx
    )
}

impl Lowering<'_> {
    /// The dwords of an implicit input. Where the function has none, the IR gives it no meaning.
    pub(super) fn input(&self, reg: Reg, dwords: u16) -> Words {
        (0..dwords).map(|index| if reg.is_some() { self.b.input(reg.offset(index)) } else { Val::UNDEF }).collect()
    }

    pub(super) fn implicit_arguments(&self) -> Words {
        let entry = &self.setting.entry;
        if entry.kernarg_ptr.is_none() {
            return self.input(entry.implicit_args, 2);
        }
        let segment = self.input(entry.kernarg_ptr, 2);
        self.b.add_words(&segment, &self.b.words(self.setting.kernel_arguments.implicit_offset.into(), 2))
    }

    pub(super) fn item_id(&self, axis: usize) -> Val {
        let (b, max) = (self.b, self.setting.attributes.max_ids[axis]);
        if max == 0 {
            return Val::ZERO;
        }
        if self.setting.entry.item_ids_are_apart {
            return b.bounded(b.input(Reg::vgpr(axis as u16)), max);
        }
        let packed = self.input(self.setting.entry.item_ids, 1)[0];
        let is_last = self.setting.is_entry()
            && self.setting.attributes.max_ids[..=self.setting.usage().last_item_id()]
                .iter()
                .skip(axis + 1)
                .all(|&max| max == 0);
        b.at_entry(|| {
            let shifted = b.lshr(packed, 10 * axis as u32);
            b.bounded(if is_last { shifted } else { b.and(shifted, 0x3ff) }, max)
        })
    }

    fn packed_item_ids(&self) -> Words {
        let (b, entry) = (self.b, &self.setting.entry);
        if !entry.item_ids_are_apart {
            return self.input(entry.item_ids, 1);
        }
        smallvec![
            (0..=self.setting.usage().last_item_id())
                .fold(Val::ZERO, |ids, axis| b.or(ids, b.shl(self.item_id(axis), 10 * axis as u32)))
        ]
    }

    pub(super) fn group_id(&self, axis: usize) -> Val {
        let b = self.b;
        let special = |number: u16| b.pure(Kind::Special(Reg::TTMP0.offset(number)), &[], 1, Traits::empty());
        match axis {
            _ if !self.setting.target.has(Feature::ArchitectedSgprs) => {
                self.input(self.setting.entry.group_ids[axis], 1)[0]
            }
            0 => special(9),
            1 => b.and(special(7), 0xffff),
            _ => b.lshr(special(7), 16),
        }
    }

    pub(super) fn arguments(&mut self) -> Result<()> {
        let function = self.setting.function;
        function
            .params
            .iter()
            .map(|param| param.ty)
            .chain([function.return_type])
            .try_for_each(|ty| self.part_count(ty).map(drop))?;
        match function.convention {
            _ if function.is_variadic => unsupported("a function with variable arguments"),
            CallingConvention::Kernel => self.kernel_arguments(),
            convention if convention.is_shader() => self.function_arguments(self.setting.shader.signature.clone()),
            convention if is_chained(convention) => {
                self.function_arguments(Signature::of_chain(function, self.types, self.setting.target)?)
            }
            convention if is_callable(convention) => {
                let params = function.params.iter().map(|param| (param.ty, &param.attributes));
                let reserved = self.setting.usage().reserved_inputs(function);
                self.function_arguments(Signature::new(
                    self.types,
                    convention,
                    params,
                    function.return_type,
                    reserved,
                    self.setting.target,
                ))
            }
            convention => unsupported(format_args!("the calling convention {}", convention.keyword())),
        }
    }

    fn kernel_arguments(&mut self) -> Result<()> {
        let (setting, segment) = (self.setting, self.input(self.setting.entry.kernarg_ptr, 2));
        let preloaded = self.input(setting.entry.preloaded.0, setting.entry.preloaded.1);
        for (index, (param, &offset)) in
            setting.function.params.iter().zip(&setting.kernel_arguments.offsets).enumerate()
        {
            self.set_origin(setting.function.argument(index));
            let place = self.place(AddressSpace::CONSTANT, &segment)?.plus(offset);
            let parts =
                match param.attributes.byref {
                    Some(_) => Parts::from_slice(&self.b.pointer(place.address)),
                    None if setting.kernel_arguments.ends[index] <= 4 * preloaded.len() as u64 => {
                        let mut parts = Parts::new();
                        self.for_each_leaf(param.ty, offset, &mut |leaf, offset| {
                            parts.extend(self.of_bits(
                                leaf,
                                &self.b.extract_bits(&preloaded, 8 * offset as u32, self.types.bits(leaf)),
                            ))
                        });
                        parts
                    }
                    None => self.load_value(
                        &place,
                        KernelArguments::stored_as(param, self.types).0,
                        Transfer::constant(16).at(offset),
                    ),
                };
            self.set(setting.function.argument(index), &parts)?;
        }
        Ok(())
    }

    fn check_stack_arguments(&self, signature: &Signature) -> Result<()> {
        crate::error::within_limit(
            "bytes of stack for arguments",
            signature.stack_bytes,
            self.setting.target.max_scratch_size().into(),
        )
    }

    fn function_arguments(&mut self, signature: Signature) -> Result<()> {
        let (b, function) = (self.b, self.setting.function);
        self.check_stack_arguments(&signature)?;
        self.frame_bytes = signature.stack_bytes;
        self.result_pointer = signature.result_pointer.map(|reg| b.input(reg));
        for (index, (param, locations)) in function.params.iter().zip(&signature.arguments).enumerate() {
            let dword = |location: &Location| match *location {
                Location::Reg(reg) => Ok(b.input(reg)),
                Location::Stack(offset) if param.attributes.byval.is_some() => Ok(b.add(self.frame_base(), offset)),
                Location::Stack(offset) => {
                    Ok(self.load_bytes(&self.private_place(b.add(self.frame_base(), offset))?, 4, Transfer::plain(4))
                        [0])
                }
            };
            let mut dwords: Parts = locations.iter().map(dword).collect::<Result<_>>()?;
            if param.attributes.byval.is_some() && self.stride(param.ty) == 2 {
                dwords.push(self.aperture(AddressSpace::PRIVATE));
            }
            // A pixel shader's unused inputs have no registers.
            dwords.resize(register_dwords(self.types, param.ty) as usize, Val::UNDEF);
            self.set(function.argument(index), &self.received(param.ty, dwords))?;
        }
        b.func_mut().result_regs = signature.results;
        Ok(())
    }

    /// The dwords that pass a value, extended as its attributes ask.
    pub(super) fn passed(&mut self, value: Value, attributes: &ParamAttributes) -> Result<Parts> {
        let (ty, parts) = (self.body.ty(value), self.get(value)?);
        let (bits, signed) = (self.types.bits(ty), attributes.flags.contains(ParamFlags::SIGNEXT));
        if self.types.is_int(ty)
            && !self.types.is_vector(ty)
            && (signed || attributes.flags.contains(ParamFlags::ZEROEXT))
        {
            return Ok(self.resize_integer(&parts, bits, bits.next_multiple_of(32), signed)[..].into());
        }
        let mut dwords = self.to_dwords(ty, &parts);
        self.reorder_fat_pointers(ty, &mut dwords, true);
        Ok(dwords)
    }

    fn received(&self, ty: Type, mut dwords: Parts) -> Parts {
        self.reorder_fat_pointers(ty, &mut dwords, false);
        self.of_dwords(ty, &dwords)
    }

    /// A fat pointer's offset is its lowest dword, but calls pass the resources first and then the offsets.
    fn reorder_fat_pointers(&self, ty: Type, mut dwords: &mut [Val], is_outgoing: bool) {
        if self.types.is_aggregate(ty) {
            for member in (0..self.types.member_count(ty)).map(|index| self.types.member(ty, index)) {
                let own = dwords.split_off_mut(..register_dwords(self.types, member) as usize).unwrap_or_default();
                self.reorder_fat_pointers(member, own, is_outgoing);
            }
        } else if self.types.address_space(ty).is_some_and(|space| space.pointer_bits() == 160) {
            let (old, count) = (Parts::from_slice(dwords), dwords.len() / 5);
            let passed_at =
                |index: usize| if index.is_multiple_of(5) { 4 * count + index / 5 } else { index - index / 5 - 1 };
            for index in 0..old.len() {
                if is_outgoing { dwords[passed_at(index)] = old[index] } else { dwords[index] = old[passed_at(index)] }
            }
        }
    }

    pub(super) fn results(&mut self, inst: Value) -> Result<Parts> {
        let Some(&value) = self.body.operands(inst).first() else { return Ok(Parts::new()) };
        let Some(pointer) = self.result_pointer else {
            return self.passed(value, &self.setting.function.return_attributes);
        };
        let (ty, parts) = (self.body.ty(value), self.get(value)?);
        self.store_value(&self.private_place(pointer)?, ty, &parts, Transfer::plain(self.types.align(ty)));
        Ok(Parts::new())
    }

    /// The implicit inputs that a callee needs, each with its register.
    fn forwarded(&self, needed: Inputs) -> Vec<(Reg, Val)> {
        let (ours, theirs) = (&self.setting.entry, &EntryRegs::of_callee(self.setting.target));
        let mut forwarded = Vec::new();
        let mut pass = |inputs: Inputs, to: Reg, dwords: &dyn Fn() -> Words| {
            if needed.intersects(inputs) && to.is_some() {
                forwarded.extend((0..).zip(dwords()).map(|(index, dword)| (to.offset(index), dword)));
            }
        };
        pass(Inputs::DISPATCH_PTR, theirs.dispatch_ptr, &|| self.input(ours.dispatch_ptr, 2));
        pass(Inputs::QUEUE_PTR, theirs.queue_ptr, &|| self.input(ours.queue_ptr, 2));
        pass(Inputs::IMPLICIT_ARGS, theirs.implicit_args, &|| self.implicit_arguments());
        pass(Inputs::DISPATCH_ID, theirs.dispatch_id, &|| self.input(ours.dispatch_id, 2));
        (0..3).for_each(|axis| {
            pass(Inputs::group(axis), theirs.group_ids[axis], &|| self.input(ours.group_ids[axis], 1))
        });
        pass(Inputs::ITEMS, theirs.item_ids, &|| self.packed_item_ids());
        forwarded
    }

    #[inline(never)]
    pub(super) fn call(&mut self, inst: Value, site: CallSiteId) -> Result<()> {
        let (b, site, ty) = (self.b, &self.module.call_sites[site], self.body.ty(inst));
        let ((callee, arguments), direct) = (self.body.call_parts(inst), self.body.direct_callee(inst));
        if site.fixed_arguments.is_some() {
            return unsupported("a call with variable arguments");
        }
        if !is_callable(site.convention) || direct.is_some_and(|id| !is_callable(self.module.functions[id].convention))
        {
            return invalid("it calls a kernel or a shader, which only the hardware can start");
        }
        arguments.iter().chain([&inst]).try_for_each(|&value| self.part_count(self.body.ty(value)).map(drop))?;
        let params = arguments.iter().map(|&argument| self.body.ty(argument)).zip(&site.arguments);
        let reserved =
            direct.map_or(Inputs::all(), |id| self.setting.usages[id].reserved_inputs(&self.module.functions[id]));
        let signature = Signature::new(self.types, site.convention, params, ty, reserved, self.setting.target);
        self.check_stack_arguments(&signature)?;
        let needed = self.setting.usage().inputs & direct.map_or(Inputs::all(), |id| self.setting.usages[id].inputs);
        let mut in_registers =
            if site.convention == CallingConvention::Gfx { Vec::new() } else { self.forwarded(needed) };
        if self.setting.entry.builds_scratch_resource() {
            let dword = |index: u16| {
                b.pure(Kind::Special(self.setting.entry.scratch_resource.offset(index)), &[], 1, Traits::empty())
            };
            in_registers.extend((0..4).map(|index| (Reg::sgpr(index), dword(index))));
        }
        let result_slot = signature.result_pointer.map(|reg| {
            let slot = self.reserve_stack(self.types.size(ty), self.types.align(ty));
            in_registers.push((reg, slot));
            slot
        });
        for ((&argument, attributes), locations) in arguments.iter().zip(&site.arguments).zip(&signature.arguments) {
            for (&location, dword) in locations.iter().zip(self.passed(argument, attributes)?) {
                let offset = match location {
                    Location::Reg(reg) => {
                        in_registers.push((reg, dword));
                        continue;
                    }
                    Location::Stack(offset) => offset,
                };
                let to = Side {
                    place: self.private_place(b.add(self.stack_pointer(), offset))?,
                    transfer: Transfer::plain(4),
                };
                match attributes.byval {
                    None => self.store_bytes(&to.place, 4, &[dword], to.transfer),
                    Some(pointee) => {
                        let transfer = Transfer::plain(attributes.align.unwrap_or(self.types.align(pointee)));
                        let from = Side { place: self.pointer_place(argument)?, transfer };
                        self.copy_forward(to, Source::Memory(from), &[b.int(self.types.size(pointee) as u32)]);
                    }
                }
            }
        }
        in_registers.retain(|&(_, dword)| dword != Val::UNDEF);
        let mut args = self.callee_address(callee)?;
        if self.setting.usage().tail_call == Some(inst) {
            in_registers.extend((0..2).map(|half| RETURN_ADDRESS.offset(half)).map(|reg| (reg, b.input(reg))));
            self.jump_to(&args, in_registers);
            return self.set(inst, &vec![Val::UNDEF; self.part_count(ty)?]);
        }
        args.extend(in_registers.iter().map(|&(_, dword)| dword));
        let count = signature.results.len();
        let call = Call {
            arguments: in_registers.iter().map(|&(reg, _)| reg).collect(),
            results: signature.results,
            comes_back: true,
        };
        let index = push(&mut b.func_mut().calls, call);
        let results: Parts =
            b.unique(Kind::Call(index), &args, count, Traits::EFFECT | Traits::VARIES).parts(count).collect();
        let parts = match result_slot {
            Some(slot) => self.load_value(&self.private_place(slot)?, ty, Transfer::plain(self.types.align(ty))),
            None if ty == Type::VOID => smallvec![],
            None => self.received(ty, results),
        };
        self.set_fresh(inst, &parts, false)
    }
}
