//! Decodes everything that has a [`Layout`].

use super::Reader;
use crate::encode::OFF;
use crate::layout::{Field, Layout};
use crate::{
    Code, Detail, Dim, Feature, Form, Format, Generation, ImageArgs, Inst, MemoryScope, ModFlags, Op, OpFlags, Reg,
    Src, Traits, slot,
};

impl Reader<'_> {
    fn get(&self, layout: &Layout, field: Field) -> u32 {
        let bits = layout.bits(field);
        (self.bits >> bits.start) as u32 & ((1 << bits.width) - 1)
    }

    /// The code of a scalar register whose low bits the field may leave out.
    fn aligned(&self, layout: &Layout, field: Field) -> u16 {
        (self.get(layout, field) << 7_u8.saturating_sub(layout.bits(field).width)) as u16
    }

    pub(super) fn laid_out(&self, layout: &Layout, has_sampler: bool) -> Option<Inst> {
        let get = |field: Field| self.get(layout, field);
        let variant = if has_sampler || get(Field::Lds) != 0 { Code::VARIANT } else { 0 };
        let opcode = get(Field::Opcode) | get(Field::OpcodeHigh) << layout.bits(Field::Opcode).width;
        let mut inst = self.start(layout.format, opcode as u16 | variant)?;
        let mods = &mut inst.mods;
        mods.flags = layout.flags.iter().filter(|&flag| self.bits >> layout.place(flag) & 1 != 0).collect();
        mods.flags ^= layout.flags & ModFlags::WAIT_FOR_SOURCES;
        (mods.temporal, mods.scope) = (get(Field::Temporal) as u8, MemoryScope::ALL[get(Field::Scope) as usize]);
        mods.extra = if layout.format == Format::Mubuf { 0 } else { get(Field::Extra) as u8 };
        let is_signed =
            inst.op.memory_kind(self.target).is_some_and(|kind| *self.target.encodable_offsets(kind).start() < 0);
        let unused_bits = if is_signed { 32 - layout.bits(Field::Imm).width } else { 0 };
        mods.imm = (get(Field::Imm) << unused_bits) as i32 >> unused_bits;
        match layout.format {
            Format::Smem => self.scalar_access(layout, &mut inst),
            Format::Exp => self.export(layout, &mut inst),
            _ => self.vector_access(layout, &mut inst)?,
        }
        // An atomic's GLC bit is no cache policy: it says whether there is a result.
        if inst.op.has(OpFlags::ATOMIC) && layout.format != Format::Ds {
            let returns = inst.mods.has(ModFlags::GLC) || inst.mods.temporal & 1 != 0;
            inst.defs[0] = if returns { inst.defs[0] } else { Reg::NONE };
            inst.mods.flags.remove(ModFlags::GLC);
            inst.mods.temporal &= !1;
        }
        Some(inst)
    }

    fn scalar_access(&self, layout: &Layout, inst: &mut Inst) {
        let get = |field: Field| self.get(layout, field) as u16;
        let soffset = match (layout.has(Field::HasImm), get(Field::HasImm), get(Field::HasSoffset)) {
            (true, 0, 0) => Some(std::mem::take(&mut inst.mods.imm) as u16 & 0x7f),
            (true, _, 0) => None,
            (true, 1, _) if inst.mods.imm == 0 => {
                inst.form = Form::Long;
                Some(get(Field::Last))
            }
            _ => Some(get(Field::Last)),
        };
        let data = get(Field::Data);
        self.fill(inst, &[data], &[self.aligned(layout, Field::Base), soffset.unwrap_or(0), data]);
        if soffset.is_none() || inst.srcs[1].reg() == Reg::NULL {
            inst.srcs[1] = Src::None;
        }
        if inst.defs[0].is_none() && inst.srcs[2].is_none() {
            inst.mods.extra = data as u8;
        }
    }

    fn export(&self, layout: &Layout, inst: &mut Inst) {
        let fields = [Field::Address, Field::Data, Field::Base, Field::Last];
        for channel in (0..4).filter(|channel| self.get(layout, Field::Channels) >> channel & 1 != 0) {
            let field = fields[channel >> u8::from(inst.mods.has(ModFlags::COMPRESSED))];
            inst.srcs[channel] = Reg::vgpr(self.get(layout, field) as u16).into();
        }
    }

    fn vector_access(&self, layout: &Layout, inst: &mut Inst) -> Option<()> {
        let get = |field: Field| self.get(layout, field) as u16;
        let file = if get(Field::Agpr) != 0 { Reg::A0 } else { Reg::V0 };
        let data = file.0 + get(Field::Data);
        let result = if layout.has(Field::Result) { file.0 + get(Field::Result) } else { data };
        let base =
            if layout.format == Format::Ds { file.0 + get(Field::Base) } else { self.aligned(layout, Field::Base) };
        let mut codes = [Reg::V0.0 + get(Field::Address), data, base, self.aligned(layout, Field::Last)];
        if self.target.allows(inst.op, Traits::EXCHANGED_DATA) {
            codes.swap(slot::DATA, slot::DATA2);
        }
        self.fill(inst, &[result], &codes);
        let mut has_address = true;
        match layout.format {
            Format::Vintrp => {
                inst.mods.extra = if inst.op == Op::v_interp_mov_f32 { get(Field::Address) as u8 } else { 0 };
                inst.form = Form::Short;
            }
            Format::Global | Format::Scratch => {
                let is_off = u32::from(base) == OFF && self.target.generation() <= Generation::Gfx10;
                let has_base = !is_off && inst.srcs[slot::BASE].reg() != Reg::NULL;
                has_address = match layout.format {
                    Format::Scratch if layout.has(Field::HasAddress) => get(Field::HasAddress) != 0,
                    Format::Scratch => !(has_base || is_off && self.target.has(Feature::NullRegister)),
                    _ => true,
                };
                inst.srcs[slot::BASE] = if has_base { inst.srcs[slot::BASE] } else { Src::None };
            }
            Format::Mubuf | Format::Mtbuf => has_address = inst.mods.has(ModFlags::OFFEN | ModFlags::IDXEN),
            Format::Mimg => self.image_address(layout, inst)?,
            _ => {}
        }
        if !has_address {
            inst.srcs[slot::ADDRESS] = Src::None;
        }
        Some(())
    }

    fn image_address(&self, layout: &Layout, inst: &mut Inst) -> Option<()> {
        let get = |field: Field| self.get(layout, field);
        inst.mods.dmask = get(Field::Channels) as u8;
        // Before gfx10 only the resource knows its shape, so this is the least that the address can be.
        inst.mods.dim = if get(Field::Layered) != 0 { Dim::D1Array } else { Dim::ALL[get(Field::Dim) as usize] };
        let (numbers, room) = match layout.has(Field::MoreAddresses) {
            true => {
                let more = get(Field::MoreAddresses) | get(Field::FifthAddress) << 24;
                (vec![more], self.target.max_image_address_parts(inst.op))
            }
            false => {
                let words = &self.words[2..2 + get(Field::AddressWords) as usize];
                (words.to_vec(), 1 + 4 * words.len())
            }
        };
        let is_ray = matches!(inst.op.info().detail, Detail::Image(args) if args.contains(ImageArgs::RAY));
        let parts = match is_ray && self.target.has(Feature::PartlySplitImageAddress) {
            true => 5 - usize::from(inst.mods.has(ModFlags::A16)),
            false => inst.image_address_dwords(self.target).into(),
        };
        // The encoder would leave out a dword that holds no register, and so would not agree on the size.
        if !layout.has(Field::MoreAddresses) && room >= parts + 4 {
            return None;
        }
        let numbers = numbers.into_iter().flat_map(u32::to_le_bytes).take(parts.min(room) - 1);
        inst.more_addresses.iter_mut().zip(numbers).for_each(|(reg, number)| *reg = Reg::vgpr(number.into()));
        Some(())
    }
}
