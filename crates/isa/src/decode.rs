//! Bytes to instructions.

use crate::constant::{LITERAL, inline_code, inline_value, literal_for, literal_value};
use crate::encode::{DPP_OCTET, DPP_ROW, VOP1_IN_VOP3, VOP2_IN_VOP3, short_vgpr_source, usual_op_sel_hi};
use crate::{
    Dim, Dpp, EncodeError, Form, Format, ImageArgs, Inst, Kinds, ModFlags, Mods, Omod, Op, OpFlags, Reg, RowControl,
    Src, Target, Type, Unit, encode, encode_dual, slot,
};

/// One instruction, or a dual-issue pair. Tied sources are filled in.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Decoded {
    pub inst: Inst,
    pub second: Option<Inst>,
    /// In bytes.
    pub size: u32,
}

impl Decoded {
    /// Fills in tied sources. The encoder knows which operands and modifiers are legal, and how long the result is.
    pub(crate) fn checked(mut inst: Inst, mut second: Option<Inst>, target: &Target) -> Result<Decoded, EncodeError> {
        for inst in std::iter::once(&mut inst).chain(&mut second) {
            if let Some(tied) = inst.op.info().tied().filter(|_| inst.defs[0].is_some()) {
                inst.srcs[tied] = inst.defs[0].into();
            }
            if inst.op.info().defs()[1].allows(Kinds::VGPR) {
                inst.defs[1] = inst.srcs[0].reg();
            }
        }
        let encoded = second.map_or_else(|| encode(&inst, target), |second| encode_dual(&inst, &second, target))?;
        Ok(Decoded { inst, second, size: 4 * encoded.words().len() as u32 })
    }

    /// The instruction, or both of a pair.
    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        std::iter::once(&self.inst).chain(&self.second)
    }

    /// Where a branch at `address` goes when it is taken.
    pub fn branch_target(&self, address: u64) -> Option<u64> {
        let distance = i64::from(self.inst.mods.imm as i16) * 4;
        self.inst.op.has(OpFlags::JUMPS).then(|| (address + 4).wrapping_add_signed(distance))
    }
}

/// The instruction at the start of `bytes`, if the target has one with that encoding.
pub fn decode(bytes: &[u8], target: &Target) -> Option<Decoded> {
    let word = |index: usize| Some(u32::from_le_bytes(bytes.get(4 * index..4 * index + 4)?.try_into().ok()?));
    let words = [word(0)?, word(1).unwrap_or(0), word(2).unwrap_or(0)];
    let mut reader = Reader { target, words, bits: u64::from(words[0]) | u64::from(words[1]) << 32, fixed_words: 1 };
    let (inst, second) = match words[0] >> 26 {
        0x32 => reader.dual().map(|(first, second)| (first, Some(second)))?,
        _ => (reader.single()?, None),
    };
    Decoded::checked(inst, second, target).ok().filter(|decoded| decoded.size as usize <= bytes.len())
}

struct Reader<'a> {
    target: &'a Target,
    words: [u32; 3],
    /// The first two words.
    bits: u64,
    /// How many words come before a literal or a DPP word.
    fixed_words: usize,
}

impl Reader<'_> {
    fn field(&self, start: u32, width: u32) -> u16 {
        (self.bits >> start & ((1 << width) - 1)) as u16
    }

    fn signed_field(&self, start: u32, width: u32) -> i32 {
        ((self.bits >> start) as i32) << (32 - width) >> (32 - width)
    }

    fn vgpr(&self, start: u32) -> Reg {
        Reg::vgpr(self.field(start, 8))
    }

    fn flags(&self, places: &[(ModFlags, u32)]) -> ModFlags {
        places.iter().filter(|place| self.field(place.1, 1) != 0).map(|place| place.0).collect()
    }

    fn start(&self, format: Format, opcode: u16) -> Option<Inst> {
        Some(Inst::new(Op::from_opcode(self.target, format, opcode)?, &[], &[]))
    }

    /// Sets the results and sources that the operation has, from their fields' values.
    fn fill(&self, inst: &mut Inst, defs: &[Reg], codes: &[u16]) {
        let info = inst.op.info();
        for (index, &reg) in defs.iter().enumerate().filter(|(index, _)| info.defs()[*index].exists()) {
            inst.defs[index] = reg;
        }
        for (index, &code) in codes.iter().enumerate().filter(|(index, _)| info.srcs()[*index].exists()) {
            let ty = inst.src_type(index, self.target);
            inst.srcs[index] = if code == LITERAL {
                let literal = self.words[self.fixed_words];
                let value = literal_value(literal, ty);
                let could_be_inline = inline_code(value, ty).is_some() && info.srcs()[index].allows(Kinds::INLINE);
                let usual = !could_be_inline && literal_for(value, ty) == Some(literal);
                if usual { Src::Const(value) } else { Src::Literal(literal) }
            } else {
                inline_value(code, ty).map_or(Src::Reg(Reg(code)), Src::Const)
            };
        }
    }

    fn single(&mut self) -> Option<Inst> {
        match self.words[0] >> 24 {
            0x00..=0x7f => return self.short_valu(),
            0x80..=0xbf => return self.salu(),
            0xce => {
                let mut inst = self.start(Format::Ldsdir, self.field(20, 2))?;
                inst.defs[0] = self.vgpr(0);
                inst.mods = Mods { extra: self.field(16, 4) as u8, ..Mods::imm(self.field(8, 8).into()) };
                return Some(inst);
            }
            _ => self.fixed_words = 2,
        }
        match self.words[0] >> 26 {
            0x33 | 0x35 => self.long_valu(),
            0x36 => self.lds(),
            0x37 => self.flat(),
            0x38 | 0x3a => self.buffer(),
            0x3c => self.image(),
            0x3d => self.smem(),
            0x3e => self.export(),
            _ => None,
        }
    }

    fn salu(&self) -> Option<Inst> {
        let (def, codes) = (self.field(16, 7), [self.field(0, 8), self.field(8, 8)]);
        let (format, opcode) = match self.field(23, 7) {
            0x7d => (Format::Sop1, self.field(8, 8)),
            0x7e => (Format::Sopc, self.field(16, 7)),
            0x7f => (Format::Sopp, self.field(16, 7)),
            opcode @ 0x60.. => (Format::Sopk, opcode - 0x60),
            opcode => (Format::Sop2, opcode),
        };
        let mut inst = self.start(format, opcode)?;
        if matches!(format, Format::Sopk | Format::Sopp) {
            let takes_literal = inst.op.info().srcs()[0].kinds == Kinds::LITERAL;
            self.fill(&mut inst, &[Reg(def)], &[if takes_literal { LITERAL } else { def }]);
            inst.mods.imm = self.field(0, 16).into();
        } else {
            self.fill(&mut inst, &[Reg(def)], &codes);
            inst.mods.imm = if inst.op.unit() == Unit::Control { codes[0].into() } else { 0 };
        }
        Some(inst)
    }

    /// Reads the DPP word that `code` may announce, and returns the first source's real code.
    fn dpp(&self, mods: &mut Mods, code: u16) -> u16 {
        let word = self.words[self.fixed_words];
        let bit = |place: u32| (word >> place & 1) as u8;
        mods.dpp = match u32::from(code) {
            DPP_ROW => {
                if self.fixed_words == 1 {
                    (mods.neg, mods.abs) = (bit(20) | bit(22) << 1, bit(21) | bit(23) << 1);
                }
                Dpp::Row {
                    control: RowControl((word >> 8 & 0x1ff) as u16),
                    row_mask: (word >> 28) as u8,
                    bank_mask: (word >> 24 & 15) as u8,
                    bound_ctrl: bit(19) != 0,
                    fetch_inactive: bit(18) != 0,
                }
            }
            code if code == DPP_OCTET || code == DPP_OCTET + 1 => Dpp::octet(word >> 8, code != DPP_OCTET),
            _ => return code,
        };
        Reg::vgpr((word & 0xff) as u16).0
    }

    /// The first result is a VGPR unless the operation says otherwise.
    fn valu_result(inst: &Inst, number: u16) -> Reg {
        if inst.op.info().defs()[0].allows(Kinds::VGPR) { Reg::vgpr(number) } else { Reg(number) }
    }

    /// The operands of a short encoding or of half a pair: masks are VCC, and a constant factor is a literal.
    fn fill_short(&self, inst: &mut Inst, def: u16, src0: u16, vgpr: Reg) {
        let info = inst.op.info();
        let mut codes = [src0, LITERAL, if info.srcs()[2].ty == Type::Mask { Reg::VCC.0 } else { LITERAL }];
        codes[short_vgpr_source(inst.op)] = vgpr.0;
        let def = if info.defs()[0].ty == Type::Mask { Reg::VCC } else { Reader::valu_result(inst, def) };
        self.fill(inst, &[def, Reg::VCC], &codes);
    }

    fn short_valu(&self) -> Option<Inst> {
        let mut inst = match self.field(25, 6) {
            0x3e => self.start(Format::Vopc, self.field(17, 8))?,
            0x3f => self.start(Format::Vop1, self.field(9, 8))?,
            opcode => self.start(Format::Vop2, opcode)?,
        };
        let info = inst.op.info();
        let src0 = self.dpp(&mut inst.mods, self.field(0, 9));
        self.fill_short(&mut inst, self.field(17, 8), src0, self.vgpr(9));
        let mut split_half = |reg: Reg, ty: Type, bit: u8| {
            let high = ty.is_16_bit() && reg.is_vgpr() && reg.number() >= 128;
            inst.mods.op_sel |= if high { bit } else { 0 };
            high.then(|| Reg(reg.0 - 128))
        };
        inst.defs[0] = split_half(inst.defs[0], info.defs()[0].ty, Mods::HIGH_RESULT).unwrap_or(inst.defs[0]);
        for index in (0..3).filter(|&index| info.tied() != Some(index)) {
            let half = split_half(inst.srcs[index].reg(), info.srcs()[index].ty, 1 << index);
            inst.srcs[index] = half.map_or(inst.srcs[index], Src::Reg);
        }
        inst.form = Form::Short;
        Some(inst)
    }

    fn long_valu(&self) -> Option<Inst> {
        let (format, opcode) = match (self.words[0] >> 24, self.field(16, 10)) {
            (0xcc, _) => (Format::Vop3p, self.field(16, 7)),
            (0xcd, _) => (Format::Vinterp, self.field(16, 7)),
            (0xcf, _) => return None,
            (_, opcode @ ..VOP2_IN_VOP3) => (Format::Vopc, opcode),
            (_, opcode @ ..VOP1_IN_VOP3) => (Format::Vop2, opcode - VOP2_IN_VOP3),
            (_, opcode @ ..512) => (Format::Vop1, opcode - VOP1_IN_VOP3),
            (_, opcode) => (Format::Vop3, opcode),
        };
        let mut inst = self.start(format, opcode)?;
        let byte = |start: u32, width: u32| self.field(start, width) as u8;
        let mods = &mut inst.mods;
        (mods.neg, mods.flags) = (byte(61, 3), self.flags(&[(ModFlags::CLAMP, 15)]));
        match format {
            Format::Vinterp => (mods.extra, mods.op_sel) = (byte(8, 3), byte(11, 4)),
            Format::Vop3p => {
                let present = if inst.op.info().srcs()[2].exists() { 7 } else { 3 };
                (mods.abs, mods.op_sel) = (byte(8, 3), byte(11, 3));
                mods.op_sel_hi_flip = ((byte(14, 1) << 2 | byte(59, 2)) ^ usual_op_sel_hi(inst.op)) & present;
            }
            _ => {
                mods.omod = Omod::ALL[usize::from(byte(59, 2))];
                if !inst.op.info().defs()[1].exists() {
                    (mods.abs, mods.op_sel) = (byte(8, 3), byte(11, 4));
                }
            }
        }
        let codes = [self.dpp(mods, self.field(32, 9)), self.field(41, 9), self.field(50, 9)];
        let defs = [Reader::valu_result(&inst, self.field(0, 8)), Reg(self.field(8, 7))];
        self.fill(&mut inst, &defs, &codes);
        inst.form = if matches!(format, Format::Vop1 | Format::Vop2 | Format::Vopc) { Form::Long } else { inst.form };
        Some(inst)
    }

    fn dual(&mut self) -> Option<(Inst, Inst)> {
        self.fixed_words = 2;
        let half = |opcode: u16, form: Form, def: u16, start: u32| {
            let mut inst = Inst { form, ..Inst::new(Op::from_dual_opcode(self.target, opcode as u8)?, &[], &[]) };
            self.fill_short(&mut inst, def, self.field(start, 9), self.vgpr(start + 9));
            Some(inst)
        };
        let first_def = self.field(56, 8);
        let second_def = self.field(49, 7) << 1 | !first_def & 1;
        half(self.field(22, 4), Form::DualFirst, first_def, 0).zip(half(
            self.field(17, 5),
            Form::DualSecond,
            second_def,
            32,
        ))
    }

    fn smem(&self) -> Option<Inst> {
        let mut inst = self.start(Format::Smem, self.field(18, 8))?;
        self.fill(&mut inst, &[Reg(self.field(6, 7))], &[self.field(0, 6) * 2, self.field(57, 7)]);
        if inst.srcs[1].reg() == Reg::NULL {
            inst.srcs[1] = Src::None;
        }
        inst.mods.imm = self.signed_field(32, 21);
        inst.mods.flags = self.flags(&[(ModFlags::GLC, 14), (ModFlags::DLC, 13)]);
        inst.mods.extra = if inst.defs[0].is_none() { self.field(6, 7) as u8 } else { 0 };
        Some(inst)
    }

    fn lds(&self) -> Option<Inst> {
        let mut inst = self.start(Format::Ds, self.field(18, 8))?;
        self.fill(&mut inst, &[self.vgpr(56)], &[32, 40, 48].map(|start| self.vgpr(start).0));
        inst.mods = Mods { flags: self.flags(&[(ModFlags::GDS, 17)]), ..Mods::imm(self.field(0, 16).into()) };
        Some(inst)
    }

    /// An atomic's GLC bit is no cache policy: it says whether there is a result.
    fn settle_atomic(mut inst: Inst) -> Inst {
        if inst.op.has(OpFlags::ATOMIC) {
            inst.defs[0] = if inst.mods.has(ModFlags::GLC) { inst.defs[0] } else { Reg::NONE };
            inst.mods.flags.remove(ModFlags::GLC);
        }
        inst
    }

    fn flat(&self) -> Option<Inst> {
        let format = *[Format::Flat, Format::Scratch, Format::Global].get(usize::from(self.field(16, 2)))?;
        let mut inst = self.start(format, self.field(18, 7))?;
        self.fill(&mut inst, &[self.vgpr(56)], &[self.vgpr(32).0, self.vgpr(40).0, self.field(48, 7)]);
        if inst.srcs[slot::BASE].reg() == Reg::NULL {
            inst.srcs[slot::BASE] = Src::None;
        }
        if format == Format::Scratch && self.field(55, 1) == 0 {
            inst.srcs[slot::ADDRESS] = Src::None;
        }
        inst.mods.imm = self.signed_field(0, 13);
        inst.mods.flags = self.flags(&[(ModFlags::DLC, 13), (ModFlags::GLC, 14), (ModFlags::SLC, 15)]);
        Some(Reader::settle_atomic(inst))
    }

    /// The operands and flags that buffer and image instructions lay out alike.
    fn resource_access(&self, mut inst: Inst, last_source: u16, flags: &[(ModFlags, u32)]) -> Inst {
        let data = self.vgpr(40);
        self.fill(&mut inst, &[data], &[self.vgpr(32).0, data.0, self.field(48, 5) * 4, last_source]);
        inst.mods.flags = self.flags(flags)
            | self.flags(&[(ModFlags::SLC, 12), (ModFlags::DLC, 13), (ModFlags::GLC, 14), (ModFlags::TFE, 53)]);
        Reader::settle_atomic(inst)
    }

    fn buffer(&self) -> Option<Inst> {
        let inst = match self.field(27, 1) {
            0 => self.start(Format::Mubuf, self.field(18, 8))?,
            _ => {
                let format = Mods { extra: self.field(19, 7) as u8, ..Mods::default() };
                self.start(Format::Mtbuf, self.field(15, 4))?.with_mods(format)
            }
        };
        let mut inst = self.resource_access(inst, self.field(56, 8), &[(ModFlags::OFFEN, 54), (ModFlags::IDXEN, 55)]);
        if !inst.mods.has(ModFlags::OFFEN | ModFlags::IDXEN) {
            inst.srcs[slot::ADDRESS] = Src::None;
        }
        inst.mods.imm = self.field(0, 12).into();
        Some(inst)
    }

    fn image(&self) -> Option<Inst> {
        use ModFlags as F;
        let flags = [(F::UNORM, 7), (F::R128, 15), (F::A16, 16), (F::D16, 17), (F::LWE, 54)];
        let inst = self.start(Format::Mimg, self.field(18, 8))?;
        let mut inst = self.resource_access(inst, self.field(58, 5) * 4, &flags);
        (inst.mods.dmask, inst.mods.dim) = (self.field(8, 4) as u8, Dim::ALL[usize::from(self.field(2, 3))]);
        if self.field(0, 1) != 0 {
            let parts = match inst.op.info().detail {
                crate::Detail::Image(args) if args.contains(ImageArgs::RAY) => 5 - u8::from(inst.mods.has(F::A16)),
                _ => inst.image_address_dwords(),
            };
            let numbers = self.words[2].to_le_bytes().into_iter().take(usize::from(parts).checked_sub(2)? + 1);
            inst.more_addresses.iter_mut().zip(numbers).for_each(|(reg, number)| *reg = Reg::vgpr(number.into()));
        }
        Some(inst)
    }

    fn export(&self) -> Option<Inst> {
        let mut inst = self.start(Format::Exp, 0)?;
        for channel in (0..4).filter(|&channel| self.field(channel, 1) != 0) {
            inst.srcs[channel as usize] = self.vgpr(32 + 8 * channel).into();
        }
        inst.mods.imm = self.field(4, 6).into();
        inst.mods.flags = self.flags(&[(ModFlags::DONE, 11), (ModFlags::ROW_EN, 13)]);
        Some(inst)
    }
}
