//! Encodes everything that has a [`Layout`]: memory instructions, exports and parameter loads.

use super::{EncodeError, Encoded, Fields, scalar_code};
use crate::layout::{self, Field, Layout};
use crate::{Code, Feature, Format, Generation, Inst, ModFlags, Op, OpFlags, Reg, Src, Target, Traits, slot};

/// The scalar base that says there is none, before gfx10. On gfx10 it says that there is no address at all.
pub(crate) const OFF: u32 = 127;

struct Writer<'a> {
    layout: &'a Layout,
    bits: u128,
    /// The bits of values that their fields could not hold.
    lost: u32,
}

impl Writer<'_> {
    #[inline]
    fn put(&mut self, field: Field, value: u32) {
        let bits = self.layout.bits(field);
        self.bits |= u128::from(value) << bits.start;
        self.lost |= value >> bits.width;
    }

    /// Writes what fits of a value that is signed, or of which the field may be missing.
    #[inline]
    fn put_low_bits(&mut self, field: Field, value: u32) {
        self.put(field, value & ((1 << self.layout.bits(field).width) - 1));
    }

    /// Writes a register, without the low bits that its alignment implies if the field is too narrow for them.
    #[inline]
    fn put_register(&mut self, field: Field, code: u32) {
        self.put(field, (code & 0xff) >> 7_u8.saturating_sub(self.layout.bits(field).width));
    }
}

/// The flags as the hardware has them. An atomic asks for its result with GLC, or with its temporal hint.
#[inline]
pub(crate) fn hardware_flags(inst: &Inst, target: &Target) -> (ModFlags, u8) {
    let (mut flags, mut temporal) = (inst.mods.flags, inst.mods.temporal);
    if inst.op.has(OpFlags::ATOMIC) && inst.op.unit() != crate::Unit::Lds {
        match target.has(Feature::Scopes) {
            true => temporal = temporal & !1 | u8::from(inst.defs[0].is_some()),
            false => flags.set(ModFlags::GLC, inst.defs[0].is_some()),
        }
    }
    // An instruction with no sampler has whole-number coordinates whatever it says, so gfx12 dropped the bit.
    if target.generation() == Generation::Gfx12 && !inst.op.code(target).has_variant_bit() {
        flags.remove(ModFlags::UNORM);
    }
    (flags, temporal)
}

#[inline]
pub(super) fn encode(inst: &Inst, code: Code, fields: &Fields, target: &Target) -> Result<Encoded, EncodeError> {
    let (mods, layout) = (&inst.mods, layout::of_code(code, target.generation()));
    let mut writer = Writer { layout, bits: layout.tag.into(), lost: 0 };
    let (flags, temporal) = hardware_flags(inst, target);
    if !layout.flags.contains(flags) {
        return Err(EncodeError::BadModifier);
    }
    // This one bit is set for not waiting.
    let mut set_bits = (flags ^ layout.flags & ModFlags::WAIT_FOR_SOURCES).bits();
    while set_bits != 0 {
        writer.bits |= 1 << layout.place(ModFlags::from_bits_retain(set_bits));
        set_bits &= set_bits - 1;
    }
    writer.put(Field::Temporal, temporal.into());
    writer.put(Field::Scope, mods.scope as u32);
    if writer.lost != 0 {
        return Err(EncodeError::BadModifier);
    }
    writer.put_low_bits(Field::Opcode, code.opcode.into());
    writer.put_low_bits(Field::OpcodeHigh, u32::from(code.opcode) >> layout.bits(Field::Opcode).width);
    writer.put_low_bits(Field::Lds, code.has_variant_bit().into());
    match inst.op.memory_kind(target) {
        Some(kind) if !target.encodable_offsets(kind).contains(&mods.imm) => return Err(EncodeError::BadImmediate),
        Some(_) => writer.put_low_bits(Field::Imm, mods.imm as u32),
        None => writer.put(Field::Imm, mods.imm as u32),
    }
    let mut address_words = 0;
    match code.format {
        Format::Smem => scalar_access(inst, fields, target, &mut writer),
        Format::Exp => export(inst, fields, &mut writer),
        Format::Vintrp | Format::Ldsdir => {
            writer.put(Field::Result, fields.defs[0]);
            let has_extra = code.format == Format::Ldsdir;
            writer.put(if has_extra { Field::Extra } else { Field::Address }, mods.extra.into());
            writer.put_low_bits(Field::Address, fields.srcs[0]);
        }
        _ => {
            vector_data(inst, code, fields, &mut writer)?;
            match code.format {
                Format::Ds => {}
                Format::Mubuf | Format::Mtbuf => buffer_address(inst, fields, target, &mut writer)?,
                Format::Mimg => address_words = image_address(inst, fields, target, &mut writer)?,
                _ => flat_address(inst, code.format, fields, target, &mut writer)?,
            }
        }
    }
    if writer.lost != 0 {
        return Err(EncodeError::BadImmediate);
    }
    let mut encoded = Encoded::new([0, 32, 64].map(|start| (writer.bits >> start) as u32));
    encoded.len = layout.words;
    let more = inst.more_addresses.as_chunks::<4>().0.iter().take(address_words);
    Ok(more.fold(encoded, |encoded, regs| encoded.followed_by(Some(address_bytes(regs.iter().copied())))))
}

fn address_bytes(regs: impl Iterator<Item = Reg>) -> u32 {
    regs.take_while(|reg| reg.is_some()).zip([0, 8, 16, 24]).map(|(reg, shift)| u32::from(reg.number()) << shift).sum()
}

#[inline]
fn scalar_access(inst: &Inst, fields: &Fields, target: &Target, writer: &mut Writer) {
    let [base, soffset, data, _] = fields.srcs;
    writer.put(Field::Data, fields.defs[0] | data | u32::from(inst.mods.extra));
    writer.put_register(Field::Base, base);
    let has_register = !inst.srcs[1].is_none();
    if !inst.op.info().srcs()[1].exists() {
    } else if !writer.layout.has(Field::HasImm) {
        writer.put(Field::Last, if has_register { soffset } else { scalar_code(Reg::NULL, target) });
    } else if has_register && inst.mods.imm == 0 && inst.form != crate::Form::Long {
        writer.put(Field::Imm, soffset);
    } else {
        writer.put(Field::HasImm, 1);
        writer.put(Field::HasSoffset, has_register.into());
        writer.put(Field::Last, soffset);
    }
}

fn export(inst: &Inst, fields: &Fields, writer: &mut Writer) {
    writer.put(Field::Channels, (0..4).map(|index| u32::from(!inst.srcs[index].is_none()) << index).sum());
    let [x, y, z, w] = fields.srcs;
    let registers = if inst.mods.has(ModFlags::COMPRESSED) { [x | y, z | w, 0, 0] } else { fields.srcs };
    for (field, code) in [Field::Address, Field::Data, Field::Base, Field::Last].into_iter().zip(registers) {
        writer.put_low_bits(field, code);
    }
}

/// The address register, the result and the data, which are all VGPRs or all AGPRs.
#[inline]
fn vector_data(inst: &Inst, code: Code, fields: &Fields, writer: &mut Writer) -> Result<(), EncodeError> {
    let [address, mut data, mut second, _] = fields.srcs.map(|code| code & 0xff);
    writer.put(Field::Address, address);
    if code.traits.contains(Traits::EXCHANGED_DATA) {
        (data, second) = (second, data);
    }
    if writer.layout.has(Field::Result) {
        writer.put(Field::Result, fields.defs[0]);
        writer.put(Field::Data, if inst.op.info().tied().is_some() { 0 } else { data });
    } else {
        writer.put(Field::Data, fields.defs[0] | data);
    }
    if code.format == Format::Ds {
        writer.put(Field::Base, second);
    }
    if writer.layout.has(Field::Agpr) {
        let regs = [inst.defs[0], inst.srcs[slot::DATA].reg(), inst.srcs[slot::DATA2].reg()];
        let has_agprs = regs.iter().any(|reg| reg.is_agpr());
        if has_agprs && regs.iter().any(|reg| reg.is_vgpr()) {
            return Err(EncodeError::BadSource(slot::DATA));
        }
        writer.put(Field::Agpr, has_agprs.into());
    }
    Ok(())
}

#[inline]
fn flat_address(
    inst: &Inst,
    format: Format,
    fields: &Fields,
    target: &Target,
    writer: &mut Writer,
) -> Result<(), EncodeError> {
    let [has_address, has_base] = [slot::ADDRESS, slot::BASE].map(|index| !inst.srcs[index].is_none());
    if format == Format::Scratch {
        let needed = if has_base { Feature::ScratchWithBothRegisters } else { Feature::ScratchWithNoRegister };
        if has_address == has_base && !target.has(needed) {
            return Err(EncodeError::BadSource(slot::BASE));
        }
        writer.put_low_bits(Field::HasAddress, has_address.into());
    }
    let base = match target.generation() {
        _ if has_base => fields.srcs[slot::BASE],
        Generation::Gfx10 if !has_address && format == Format::Scratch => OFF,
        _ if target.has(Feature::NullRegister) => scalar_code(Reg::NULL, target),
        _ if format == Format::Flat => 0,
        _ => OFF,
    };
    writer.put(Field::Base, base);
    Ok(())
}

#[inline]
fn buffer_address(inst: &Inst, fields: &Fields, target: &Target, writer: &mut Writer) -> Result<(), EncodeError> {
    if inst.srcs[slot::ADDRESS].is_none() == inst.mods.has(ModFlags::OFFEN | ModFlags::IDXEN) {
        return Err(EncodeError::BadSource(slot::ADDRESS));
    }
    let soffset = match inst.srcs[slot::SOFFSET] {
        Src::Const(0) if target.has(Feature::RegisterSoffset) => scalar_code(Reg::NULL, target),
        Src::Const(_) if target.has(Feature::RegisterSoffset) => return Err(EncodeError::BadSource(slot::SOFFSET)),
        _ => fields.srcs[slot::SOFFSET],
    };
    writer.put_register(Field::Base, fields.srcs[slot::BASE]);
    writer.put(Field::Last, soffset);
    // LLVM gives an untyped instruction the format 1 where there is a field for one.
    writer.put_low_bits(Field::Extra, if writer.layout.format == Format::Mtbuf { inst.mods.extra.into() } else { 1 });
    Ok(())
}

/// Returns how many dwords of address registers must follow.
fn image_address(inst: &Inst, fields: &Fields, target: &Target, writer: &mut Writer) -> Result<usize, EncodeError> {
    let parts = inst.image_address_parts(target);
    let is_split_badly = !target.has(Feature::PartlySplitImageAddress) && parts.iter().any(|part| part.dwords > 1);
    if parts.len() > target.max_image_address_parts(inst.op)
        || parts.len() > 1 && is_split_badly
        || parts.iter().any(|part| !part.first.is_vgpr() || part.dwords == 0)
    {
        return Err(EncodeError::BadSource(slot::ADDRESS));
    }
    writer.put_register(Field::Base, fields.srcs[slot::BASE]);
    writer.put_register(Field::Last, fields.srcs[slot::SAMPLER]);
    writer.put(Field::Channels, inst.mods.dmask.into());
    writer.put_low_bits(Field::Dim, inst.mods.dim as u32);
    writer.put_low_bits(Field::Layered, inst.mods.dim.is_layered().into());
    if writer.layout.has(Field::MoreAddresses) {
        let more = address_bytes(parts[1..].iter().map(|part| part.first));
        writer.put_low_bits(Field::MoreAddresses, more);
        writer.put(Field::FifthAddress, more >> 24);
        return Ok(0);
    }
    let words = (parts.len() - 1).div_ceil(4);
    writer.put(Field::AddressWords, words as u32);
    Ok(words)
}

/// Whether a scalar access's offset is written as an operand of its own before the offset register.
pub(crate) fn is_prefetch(op: Op) -> bool {
    op.unit() == crate::Unit::Smem && op.name().contains("prefetch")
}
