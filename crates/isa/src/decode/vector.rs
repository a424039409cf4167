//! Decodes vector ALU instructions and pairs of them.

use super::Reader;
use crate::constant::LITERAL;
use crate::encode::{DPP_OCTET, DPP_ROW, SDWA, short_vgpr_source, usual_op_sel_hi};
use crate::{
    Dpp, Feature, Form, Format, Inst, Kinds, MatrixControl, ModFlags, Mods, Omod, Op, OpFlags, Part, Reg, Rest,
    RowControl, Sdwa, Src, Type,
};

impl Reader<'_> {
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

    /// The code of a result from its 8-bit field.
    fn valu_result(inst: &Inst, number: u16) -> u16 {
        match inst.op.info().defs()[0].kinds {
            kinds if kinds.contains(Kinds::VGPR) => Reg::vgpr(number).0,
            kinds if kinds.contains(Kinds::AGPR) => Reg::agpr(number).0,
            _ => number,
        }
    }

    fn fill_valu(&self, inst: &mut Inst, defs: [u16; 2], mut codes: [u16; 3]) {
        if inst.op.info().srcs()[0].kinds == Kinds::AGPR {
            codes[0] += Reg::A0.0 - Reg::V0.0;
        }
        self.fill(inst, &defs, &codes);
        if inst.op.has(OpFlags::WRITES_EXEC) && !self.target.has(Feature::CmpxWritesMask) {
            inst.defs[0] = Reg::NONE;
        }
    }

    /// The operands of a short encoding or of half a pair: masks are VCC, and a constant factor is a literal.
    fn fill_short(&self, inst: &mut Inst, def: u16, [src0, src1]: [u16; 2]) {
        let info = inst.op.info();
        let mut codes = [src0, LITERAL, if info.srcs()[2].ty == Type::Mask { Reg::VCC.0 } else { LITERAL }];
        codes[short_vgpr_source(inst.op)] = src1;
        let def = if info.defs()[0].ty == Type::Mask { Reg::VCC.0 } else { Reader::valu_result(inst, def) };
        self.fill_valu(inst, [def, Reg::VCC.0], codes);
    }

    fn vgpr_code(&self, start: u32) -> u16 {
        Reg::vgpr(self.field(start, 8)).0
    }

    pub(super) fn short_valu(&self) -> Option<Inst> {
        let mut inst = match self.field(25, 6) {
            0x3e => self.start(Format::Vopc, self.field(17, 8))?,
            0x3f => self.start(Format::Vop1, self.field(9, 8))?,
            opcode => self.start(Format::Vop2, opcode)?,
        };
        if u32::from(self.field(0, 9)) == SDWA {
            return self.sdwa(inst);
        }
        let info = inst.op.info();
        let src0 = self.dpp(&mut inst.mods, self.field(0, 9));
        self.fill_short(&mut inst, self.field(17, 8), [src0, self.vgpr_code(9)]);
        let mut split_half = |reg: Reg, ty: Type, bit: u8| {
            let high = self.target.has(Feature::True16) && ty.is_16_bit() && reg.is_vgpr() && reg.number() >= 128;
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

    fn sdwa(&self, mut inst: Inst) -> Option<Inst> {
        let source = |start: u32, is_scalar: u32| self.field(start, 8) | (self.field(is_scalar, 1) ^ 1) << 8;
        self.fill_short(&mut inst, self.field(17, 8), [source(32, 55), source(9, 63)]);
        let part = |start: u32| Part::ALL.get(usize::from(self.field(start, 3))).copied();
        let both = |start: u32| (self.field(start, 1) | self.field(start + 8, 1) << 1) as u8;
        let mut sdwa = Sdwa { sign_extend: both(51), ..Sdwa::default() };
        for index in (0..2).filter(|&index| !inst.srcs[index].is_none()) {
            sdwa.sources[index] = part(48 + 8 * index as u32)?;
        }
        (inst.mods.neg, inst.mods.abs) = (both(52), both(53));
        if inst.op.code(self.target).format != Format::Vopc {
            (sdwa.result, sdwa.rest) = (part(40)?, *Rest::ALL.get(usize::from(self.field(43, 2)))?);
            inst.mods.flags.set(ModFlags::CLAMP, self.field(45, 1) != 0);
            inst.mods.omod = Omod::ALL[usize::from(self.field(46, 2))];
        } else if self.field(47, 1) != 0 && inst.defs[0].is_some() {
            inst.defs[0] = self.register(self.field(40, 7));
        }
        inst.mods.sdwa = Some(sdwa);
        Some(inst)
    }

    /// VOP3, VOP3P or VINTERP.
    pub(super) fn long_valu(&self, encoding: Format) -> Option<Inst> {
        let mut inst = self.start(encoding, self.field(16, if encoding == Format::Vop3 { 10 } else { 7 }))?;
        let (op, format) = (inst.op, inst.op.code(self.target).format);
        let byte = |start: u32, width: u32| self.field(start, width) as u8;
        let mut defs = [Reader::valu_result(&inst, self.field(0, 8)), self.field(8, 7)];
        let mods = &mut inst.mods;
        let mut codes = [self.field(32, 9), self.field(41, 9), self.field(50, 9)];
        mods.flags.set(ModFlags::CLAMP, self.field(15, 1) != 0 && format != Format::Mfma);
        match format {
            Format::Mfma => {
                mods.matrix = MatrixControl { cbsz: byte(8, 3), abid: byte(11, 4), blgp: byte(61, 3) };
                let accumulates_in_agprs = self.field(15, 1) != 0 || !self.target.has(Feature::UnifiedVgprs);
                let in_agprs = [byte(59, 1) != 0, byte(60, 1) != 0, accumulates_in_agprs && op.info().tied().is_none()];
                let operands = codes.iter_mut().zip(in_agprs).chain([(&mut defs[0], accumulates_in_agprs)]);
                operands.filter(|(code, moved)| *moved && Reg(**code).is_vgpr()).for_each(|(code, _)| *code += 256);
            }
            Format::Vinterp => (mods.neg, mods.extra, mods.op_sel) = (byte(61, 3), byte(8, 3), byte(11, 4)),
            Format::Vop3p => {
                let present = (0..3).map(|index| u8::from(op.info().srcs()[index].exists()) << index).sum::<u8>();
                (mods.neg, mods.abs, mods.op_sel) = (byte(61, 3), byte(8, 3), byte(11, 3));
                mods.op_sel_hi_flip = ((byte(14, 1) << 2 | byte(59, 2)) ^ usual_op_sel_hi(op)) & present;
            }
            _ if matches!(op, Op::v_bitop3_b16 | Op::v_bitop3_b32) => {
                (mods.imm, mods.op_sel) = ((byte(59, 2) << 6 | byte(8, 3) << 3 | byte(61, 3)).into(), byte(11, 4));
            }
            _ => {
                (mods.neg, mods.omod) = (byte(61, 3), Omod::ALL[usize::from(byte(59, 2))]);
                if op.info().defs()[1].ty != Type::Mask {
                    (mods.abs, mods.op_sel) = (byte(8, 3), byte(11, 4));
                }
            }
        }
        if op.reads_attribute() {
            mods.imm = (byte(32, 6) << 2 | byte(38, 2)).into();
            mods.flags.set(ModFlags::HIGH, self.field(40, 1) != 0);
            mods.extra = if op == Op::v_interp_mov_f32 { byte(41, 8) } else { 0 };
            (mods.neg, mods.abs, codes) = (mods.neg >> 1, mods.abs >> 1, [codes[1], codes[2], 0]);
        }
        codes[0] = self.dpp(mods, codes[0]);
        self.fill_valu(&mut inst, defs, codes);
        inst.form = if format.has_short_form() { Form::Long } else { inst.form };
        Some(inst)
    }

    pub(super) fn dual(&self) -> Option<(Inst, Inst)> {
        let half = |opcode: u16, form: Form, def: u16, start: u32| {
            let mut inst = Inst { form, ..Inst::new(Op::from_dual_opcode(self.target, opcode as u8)?, &[], &[]) };
            self.fill_short(&mut inst, def, [self.field(start, 9), self.vgpr_code(start + 9)]);
            Some(inst)
        };
        let first_def = self.field(56, 8);
        let second_def = self.field(49, 7) << 1 | !first_def & 1;
        let first = half(self.field(22, 4), Form::DualFirst, first_def, 0)?;
        Some((first, half(self.field(17, 5), Form::DualSecond, second_def, 32)?))
    }
}
