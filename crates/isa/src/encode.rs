//! Instructions to bytes, in the shortest encoding that holds them.

use crate::constant::{LITERAL, inline_code, literal_for};
use crate::{
    Code, Dpp, Feature, Form, Format, Inst, Kinds, ModFlags, Mods, Omod, Op, OpFlags, Reg, Src, Target, Type, slot,
};

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum EncodeError {
    #[error("the chip has no such instruction")]
    Unavailable,
    #[error("result {0} is missing, misaligned or in the wrong kind of register")]
    BadResult(usize),
    #[error("source {0} is missing, misaligned or of the wrong kind")]
    BadSource(usize),
    #[error("the tied source is not the result's register")]
    NotTied,
    #[error("the constant of source {0} does not fit a literal")]
    WideConstant(usize),
    #[error("it needs two different literals")]
    TwoLiterals,
    #[error("the offset or immediate is out of range")]
    BadImmediate,
    #[error("the operation does not take these modifiers")]
    BadModifier,
    #[error("the operands do not fit the 32-bit encoding")]
    NotShort,
    #[error("the two operations cannot issue together")]
    BadPair,
}

/// The dwords of one instruction. A literal is the last, and is zero if a symbol or label decides it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Encoded {
    words: [u32; 3],
    len: u8,
}

impl Encoded {
    #[inline]
    fn new<const N: usize>(start: [u32; N]) -> Encoded {
        Encoded { words: std::array::from_fn(|index| start.get(index).copied().unwrap_or(0)), len: N as u8 }
    }

    #[inline]
    fn followed_by(mut self, word: Option<u32>) -> Encoded {
        if let Some(word) = word {
            self.words[usize::from(self.len)] = word;
            self.len += 1;
        }
        self
    }

    #[inline]
    pub fn words(&self) -> &[u32] {
        &self.words[..self.len.into()]
    }
}

/// The source codes that announce a DPP dword.
pub(crate) const DPP_ROW: u32 = 250;
pub(crate) const DPP_OCTET: u32 = 233;
/// Where VOP3 keeps the opcodes of VOP2 and VOP1; VOPC's come first.
pub(crate) const VOP2_IN_VOP3: u16 = 256;
pub(crate) const VOP1_IN_VOP3: u16 = 384;
const NULL: u32 = Reg::NULL.0 as u32;

/// An instruction's checked operands as field values: 9 bits for a source, 8 for a result, 0 if absent.
struct Fields {
    defs: [u32; 2],
    srcs: [u32; 4],
    /// [`Src::Literal`], or a source that is resolved later.
    literal: Src,
}

#[inline]
fn register_fits(reg: Reg, kinds: Kinds, dwords: u8, target: &Target) -> bool {
    let end = reg.number() + u16::from(dwords);
    if reg.is_vgpr() {
        return kinds.contains(Kinds::VGPR) && end <= 256;
    }
    let aligned = u32::from(reg.0) & (target.sgpr_alignment(dwords.into()) - 1) == 0;
    kinds.contains(Kinds::SGPR)
        && match reg {
            _ if reg.is_sgpr() => aligned && end <= Reg::VCC.0,
            Reg::VCC | Reg::EXEC | Reg::NULL => dwords <= 2,
            Reg::VCC_HI | Reg::EXEC_HI | Reg::M0 => dwords == 1,
            _ if reg < Reg::NULL => aligned && end <= Reg::NULL.0,
            _ => (reg.is_aperture() || reg == Reg::SCC) && kinds.contains(Kinds::INLINE),
        }
}

impl Fields {
    /// `literal` is one that the other half of a dual-issue pair already needs.
    #[inline]
    fn of(inst: &Inst, target: &Target, literal: Src) -> Result<Fields, EncodeError> {
        let signature = inst.op.info().signature();
        let mut fields = Fields { defs: [0; 2], srcs: [0; 4], literal };
        for (index, (&reg, operand)) in inst.defs.iter().zip(&signature.defs).enumerate() {
            if reg.is_some() && register_fits(reg, operand.kinds, inst.def_dwords(index, target), target) {
                fields.defs[index] = reg.number().into();
            } else if reg.is_some() || !operand.allows(Kinds::OPTIONAL) {
                return Err(EncodeError::BadResult(index));
            }
        }
        let tied = inst.op.info().tied();
        for (index, (&src, operand)) in inst.srcs.iter().zip(&signature.srcs).enumerate() {
            fields.srcs[index] = match src {
                Src::None if operand.allows(Kinds::OPTIONAL) || tied == Some(index) => 0,
                _ if tied == Some(index) && inst.defs[0].is_some() && src.reg() != inst.defs[0] => {
                    return Err(EncodeError::NotTied);
                }
                Src::Reg(reg) if register_fits(reg, operand.kinds, inst.src_dwords(index, target), target) => {
                    reg.0.into()
                }
                Src::Label(_) if index == 0 && inst.op.has(OpFlags::JUMPS) => 0,
                Src::None | Src::Reg(_) | Src::Label(_) => return Err(EncodeError::BadSource(index)),
                Src::Const(bits) => {
                    let ty = inst.src_type(index, target);
                    match inline_code(bits, ty).filter(|_| operand.allows(Kinds::INLINE)) {
                        Some(code) => code.into(),
                        None => {
                            let literal = literal_for(bits, ty).ok_or(EncodeError::WideConstant(index))?;
                            fields.use_literal(Src::Literal(literal), operand.kinds, index)?
                        }
                    }
                }
                _ => fields.use_literal(src, operand.kinds, index)?,
            };
        }
        Ok(fields)
    }

    #[inline]
    fn use_literal(&mut self, literal: Src, kinds: Kinds, index: usize) -> Result<u32, EncodeError> {
        if !kinds.contains(Kinds::LITERAL) {
            return Err(EncodeError::BadSource(index));
        }
        if !self.literal.is_none() && self.literal != literal {
            return Err(EncodeError::TwoLiterals);
        }
        self.literal = literal;
        Ok(LITERAL.into())
    }

    #[inline]
    fn literal_word(&self) -> Option<u32> {
        match self.literal {
            Src::None => None,
            Src::Literal(word) => Some(word),
            _ => Some(0),
        }
    }
}

/// The source in the 8-bit VGPR field of a short encoding. `v_fmamk` has its constant in between.
#[inline]
pub(crate) fn short_vgpr_source(op: Op) -> usize {
    if op.info().srcs()[1].kinds == Kinds::LITERAL { 2 } else { 1 }
}

/// Whether the 32-bit encoding (VOP1, VOP2 or VOPC) can hold this instruction as it stands.
#[inline]
pub fn fits_short_form(inst: &Inst, target: &Target) -> bool {
    let (mods, signature) = (&inst.mods, inst.op.info().signature());
    let format = inst.op.code(target).format;
    let modifiers_fit = mods.neg | mods.abs == 0 || matches!(mods.dpp, Dpp::Row { .. }) && (mods.neg | mods.abs) < 4;
    if !matches!(format, Format::Vop1 | Format::Vop2 | Format::Vopc)
        || !modifiers_fit
        || mods.has(ModFlags::CLAMP)
        || mods.omod != Omod::None
        || format != Format::Vop1 && !inst.srcs[short_vgpr_source(inst.op)].reg().is_vgpr()
    {
        return false;
    }
    // The top bit of a 16-bit operand's VGPR number picks the half, and masks are VCC by implication.
    let fits = |reg: Reg, ty: Type, high: bool| match ty {
        Type::Mask => reg == Reg::VCC,
        _ if ty.is_16_bit() && reg.is_vgpr() => reg.number() < 128,
        _ => !high,
    };
    fits(inst.defs[0], signature.defs[0].ty, mods.op_sel & Mods::HIGH_RESULT != 0)
        && fits(inst.defs[1], signature.defs[1].ty, false)
        && (0..3).all(|index| fits(inst.srcs[index].reg(), signature.srcs[index].ty, mods.op_sel >> index & 1 != 0))
}

/// Whether an instruction is encoded, and printed, in its 32-bit form.
#[inline]
pub(crate) fn uses_short_form(inst: &Inst, target: &Target) -> bool {
    inst.form != Form::Long && fits_short_form(inst, target)
}

/// Bytes of an instruction that can be encoded. Each half of a dual-issue pair has 4, and one that has a literal 8,
/// so the sum is 4 too many for a pair that shares its literal.
pub fn size(inst: &Inst, target: &Target) -> u32 {
    if matches!(inst.form, Form::DualFirst | Form::DualSecond) {
        return if Fields::of(inst, target, Src::None).is_ok_and(|fields| fields.literal.is_none()) { 4 } else { 8 };
    }
    encode(inst, target).map_or(12, |encoded| 4 * u32::from(encoded.len))
}

/// Encodes one instruction that is not half of a pair. A branch to a label gets a distance of zero.
pub fn encode(inst: &Inst, target: &Target) -> Result<Encoded, EncodeError> {
    let code = inst.op.code(target);
    let fields = Fields::of(inst, target, Src::None)?;
    let (opcode, [def, _], [src0, src1, ..]) = (u32::from(code.opcode), fields.defs, fields.srcs);
    let imm16 = || match inst.mods.imm {
        imm @ -0x8000..=0xffff => Ok(u32::from(imm as u16)),
        _ => Err(EncodeError::BadImmediate),
    };
    let word = match code.format {
        Format::Absent => return Err(EncodeError::Unavailable),
        Format::Sop2 => 0x8000_0000 | opcode << 23 | def << 16 | src1 << 8 | src0,
        Format::Sop1 if inst.op.info().unit == crate::Unit::Control => {
            0xbe80_0000 | def << 16 | opcode << 8 | u32::from(inst.mods.imm as u8)
        }
        Format::Sop1 => 0xbe80_0000 | def << 16 | opcode << 8 | src0,
        Format::Sopc => 0xbf00_0000 | opcode << 16 | src1 << 8 | src0,
        Format::Sopk => {
            let register = if src0 == LITERAL.into() { 0 } else { def | src0 };
            0xb000_0000 | opcode << 23 | register << 16 | imm16()?
        }
        Format::Sopp => 0xbf80_0000 | opcode << 16 | imm16()?,
        Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vop3 | Format::Vop3p => {
            return encode_valu(inst, code, fields, target);
        }
        _ => return encode_memory(inst, code, &fields, target),
    };
    Ok(Encoded::new([word]).followed_by(fields.literal_word()))
}

#[inline]
fn check_valu_modifiers(inst: &Inst, format: Format) -> Result<(), EncodeError> {
    let (mods, info) = (&inst.mods, inst.op.info());
    let unmodifiable =
        |index: usize| (mods.neg | mods.abs) >> index & 1 != 0 && !info.srcs()[index].allows(Kinds::MODIFIERS);
    let wrong = mods.neg | mods.abs != 0 && (0..4).any(unmodifiable)
        || mods.has(ModFlags::CLAMP) && !info.has(OpFlags::CLAMP)
        || mods.omod != Omod::None && !info.has(OpFlags::OMOD)
        || mods.dpp.is_some() && !info.has(OpFlags::DPP)
        || mods.op_sel_hi_flip != 0 && format != Format::Vop3p;
    if wrong { Err(EncodeError::BadModifier) } else { Ok(()) }
}

/// Moves the first source into a DPP dword, and leaves the code that announces it.
fn dpp_word(mods: &Mods, src0: &mut u32, short: bool) -> Result<Option<u32>, EncodeError> {
    let (announcement, word) = match mods.dpp {
        Dpp::None => return Ok(None),
        Dpp::Row { control, row_mask, bank_mask, bound_ctrl, fetch_inactive } => {
            if !control.is_valid() || row_mask | bank_mask > 15 {
                return Err(EncodeError::BadModifier);
            }
            let (neg, abs) = if short { (u32::from(mods.neg), u32::from(mods.abs)) } else { (0, 0) };
            let modifiers = neg & 1 | (abs & 1) << 1 | (neg & 2) << 1 | (abs & 2) << 2;
            let masks = u32::from(row_mask) << 28 | u32::from(bank_mask) << 24;
            let switches = u32::from(bound_ctrl) << 19 | u32::from(fetch_inactive) << 18;
            (DPP_ROW, masks | modifiers << 20 | switches | u32::from(control.0) << 8)
        }
        Dpp::Octet { selects: [low, middle, high], fetch_inactive } => {
            (DPP_OCTET + u32::from(fetch_inactive), u32::from_le_bytes([0, low, middle, high]))
        }
    };
    Ok(Some(word | std::mem::replace(src0, announcement) & 0xff))
}

#[inline]
fn encode_valu(inst: &Inst, code: Code, fields: Fields, target: &Target) -> Result<Encoded, EncodeError> {
    let (mods, info) = (&inst.mods, inst.op.info());
    check_valu_modifiers(inst, code.format)?;
    let short = uses_short_form(inst, target);
    if !short && (inst.form == Form::Short || info.has(OpFlags::SHORT_ONLY)) {
        return Err(EncodeError::NotShort);
    }
    let Fields { defs: [mut def, carry], mut srcs, .. } = fields;
    let mut op_sel = u32::from(mods.op_sel);
    if let Some(tied) = info.tied() {
        srcs[tied] = 0;
        op_sel &= !(1 << tied & 7);
    }
    if short && op_sel != 0 {
        def |= (op_sel & 8) << 4;
        (0..3).for_each(|index| srcs[index] |= (op_sel >> index & 1) << 7);
    }
    let mut last = fields.literal_word();
    if mods.dpp.is_some() {
        let from_vgpr = |index: usize| inst.srcs[index].is_none() || inst.srcs[index].reg().is_vgpr();
        if last.is_some() || !from_vgpr(0) || !from_vgpr(1) {
            return Err(EncodeError::BadModifier);
        }
        last = dpp_word(mods, &mut srcs[0], short)?;
    }
    let opcode = u32::from(code.opcode);
    if short {
        let vgpr = srcs[short_vgpr_source(inst.op)] & 0xff;
        let word = match code.format {
            Format::Vop1 => 0x7e00_0000 | def << 17 | opcode << 9,
            Format::Vopc => 0x7c00_0000 | opcode << 17 | vgpr << 9,
            _ => opcode << 25 | def << 17 | vgpr << 9,
        };
        return Ok(Encoded::new([word | srcs[0]]).followed_by(last));
    }
    let (neg, abs, clamp) = (u32::from(mods.neg), u32::from(mods.abs), u32::from(mods.has(ModFlags::CLAMP)));
    let second = neg << 29 | srcs[2] << 18 | srcs[1] << 9 | srcs[0];
    let words = if code.format == Format::Vop3p {
        let op_sel_hi = u32::from(usual_op_sel_hi(inst.op) ^ mods.op_sel_hi_flip);
        let modifiers = clamp << 15 | (op_sel_hi & 4) << 12 | (op_sel & 7) << 11 | abs << 8;
        [0xcc00_0000 | opcode << 16 | modifiers | def, second | (op_sel_hi & 3) << 27]
    } else {
        let opcode = opcode
            + u32::from(match code.format {
                Format::Vop1 => VOP1_IN_VOP3,
                Format::Vop2 => VOP2_IN_VOP3,
                _ => 0,
            });
        // A carry out takes the bits of `abs` and `op_sel`.
        if info.defs()[1].exists() && abs | op_sel != 0 {
            return Err(EncodeError::BadModifier);
        }
        let def = if info.has(OpFlags::WRITES_EXEC) { Reg::EXEC.0.into() } else { def };
        let middle = clamp << 15 | op_sel << 11 | (abs | carry) << 8;
        [0xd400_0000 | opcode << 16 | middle | def, second | (mods.omod as u32) << 27]
    };
    Ok(Encoded::new(words).followed_by(last))
}

/// The `op_sel_hi` of a packed operation with no modifiers.
#[inline]
pub(crate) fn usual_op_sel_hi(op: Op) -> u8 {
    if op.info().srcs()[0].ty == Type::Mixed { 0 } else { 7 }
}

/// Everything that is not ALU work, and interpolation.
#[inline]
fn encode_memory(inst: &Inst, code: Code, fields: &Fields, target: &Target) -> Result<Encoded, EncodeError> {
    let (mods, opcode, def) = (&inst.mods, u32::from(code.opcode), fields.defs[0]);
    let [address, data, base, last] = fields.srcs.map(|field| field & 0xff);
    if inst.op.memory_kind(target).is_some_and(|kind| !target.offset_range(kind).contains(&mods.imm)) {
        return Err(EncodeError::BadImmediate);
    }
    let bit = |flag: ModFlags, place: u32| u32::from(mods.has(flag)) << place;
    let glc = u32::from(if inst.op.has(OpFlags::ATOMIC) { inst.defs[0].is_some() } else { mods.has(ModFlags::GLC) });
    let or_null = |index: usize| if inst.srcs[index].is_none() { NULL } else { fields.srcs[index] };
    let (imm, extra) = (mods.imm as u32, u32::from(mods.extra));
    let below = |value: u32, limit: u32| if value < limit { Ok(value) } else { Err(EncodeError::BadImmediate) };
    Ok(match code.format {
        Format::Smem => {
            let soffset = if inst.op.info().srcs()[1].exists() { or_null(1) } else { 0 };
            let def = if inst.defs[0].is_some() { def } else { below(extra, 128)? };
            let first = 0xf400_0000 | opcode << 18 | glc << 14 | bit(ModFlags::DLC, 13) | def << 6 | address >> 1;
            Encoded::new([first, soffset << 25 | imm & 0x1f_ffff])
        }
        Format::Ds => {
            let data = if inst.op.info().tied().is_some() { 0 } else { data };
            let first = 0xd800_0000 | opcode << 18 | bit(ModFlags::GDS, 17) | imm;
            Encoded::new([first, def << 24 | base << 16 | data << 8 | address])
        }
        Format::Flat | Format::Scratch | Format::Global => {
            let data = if inst.op.has(OpFlags::STORE) { data } else { 0 };
            let segment = code.format as u32 - Format::Flat as u32;
            let has_vgpr = u32::from(code.format == Format::Scratch && !inst.srcs[slot::ADDRESS].is_none());
            let cache = bit(ModFlags::SLC, 15) | glc << 14 | bit(ModFlags::DLC, 13);
            let first = 0xdc00_0000 | opcode << 18 | segment << 16 | cache | imm & 0x1fff;
            Encoded::new([first, def << 24 | has_vgpr << 23 | or_null(slot::BASE) << 16 | data << 8 | address])
        }
        Format::Mubuf | Format::Mtbuf => {
            if inst.srcs[slot::ADDRESS].is_none() == mods.has(ModFlags::OFFEN | ModFlags::IDXEN) {
                return Err(EncodeError::BadSource(slot::ADDRESS));
            }
            let head = match code.format {
                Format::Mubuf => 0xe000_0000 | opcode << 18,
                _ => 0xe800_0000 | below(extra, 128)? << 19 | opcode << 15,
            };
            let first = head | glc << 14 | bit(ModFlags::DLC, 13) | bit(ModFlags::SLC, 12) | imm;
            let switches = bit(ModFlags::IDXEN, 23) | bit(ModFlags::OFFEN, 22) | bit(ModFlags::TFE, 21);
            Encoded::new([first, last << 24 | switches | base >> 2 << 16 | (def | data) << 8 | address])
        }
        Format::Mimg => {
            let split = inst.more_addresses[0].is_some();
            if inst.more_addresses.iter().any(|reg| reg.is_some() && !reg.is_vgpr()) {
                return Err(EncodeError::BadSource(slot::ADDRESS));
            }
            let sizes = bit(ModFlags::D16, 17) | bit(ModFlags::A16, 16) | bit(ModFlags::R128, 15);
            let cache = glc << 14 | bit(ModFlags::DLC, 13) | bit(ModFlags::SLC, 12);
            let shape = below(mods.dmask.into(), 16)? << 8 | bit(ModFlags::UNORM, 7) | (mods.dim as u32) << 2;
            let first = 0xf000_0000 | opcode << 18 | sizes | cache | shape | u32::from(split);
            let status = bit(ModFlags::LWE, 22) | bit(ModFlags::TFE, 21);
            let second = last >> 2 << 26 | status | base >> 2 << 16 | (def | data) << 8 | address;
            let more = inst.more_addresses.map(|reg| if reg.is_some() { reg.number() as u8 } else { 0 });
            Encoded::new([first, second]).followed_by(split.then(|| u32::from_le_bytes(more)))
        }
        Format::Exp => {
            let enabled: u32 = (0..4).map(|index| u32::from(!inst.srcs[index].is_none()) << index).sum();
            let first = 0xf800_0000 | bit(ModFlags::ROW_EN, 13) | bit(ModFlags::DONE, 11) | below(imm, 64)? << 4;
            Encoded::new([first | enabled, last << 24 | base << 16 | data << 8 | address])
        }
        Format::Ldsdir => {
            Encoded::new([0xce00_0000 | opcode << 20 | below(extra, 16)? << 16 | below(imm, 256)? << 8 | def])
        }
        _ => {
            let [src0, src1, src2, _] = fields.srcs;
            let modifiers = bit(ModFlags::CLAMP, 15) | u32::from(mods.op_sel) << 11 | below(extra, 8)? << 8;
            let second = u32::from(mods.neg) << 29 | src2 << 18 | src1 << 9 | src0;
            Encoded::new([0xcd00_0000 | opcode << 16 | modifiers | def, second])
        }
    })
}

/// The scalar registers that a dual-issue pair reads, as the constant bus counts them.
fn scalar_registers_of_pair(first: &Inst, second: &Inst) -> usize {
    let regs = [first.srcs[0].reg(), first.srcs[2].reg(), second.srcs[0].reg(), second.srcs[2].reg()];
    let counts = |index: usize| regs[index].is_scalar() && regs[index] != Reg::NULL;
    (0..regs.len()).filter(|&index| counts(index) && !regs[..index].contains(&regs[index])).count()
}

/// Encodes a dual-issue pair, whatever the two instructions' `form`.
pub fn encode_dual(first: &Inst, second: &Inst, target: &Target) -> Result<Encoded, EncodeError> {
    let (Some(first_opcode @ 0..16), Some(second_opcode)) = (first.op.code(target).dual, second.op.code(target).dual)
    else {
        return Err(EncodeError::BadPair);
    };
    let plain = |inst: &Inst| {
        let vgpr = inst.srcs[short_vgpr_source(inst.op)];
        inst.mods == Mods::default()
            && (vgpr.is_none() || vgpr.reg().is_vgpr())
            && (inst.op.info().srcs()[2].ty != Type::Mask || inst.srcs[2].reg() == Reg::VCC)
    };
    // Each of the three source ports reads a bank of VGPRs once: four banks for the first two, two for the third.
    let port = |inst: &Inst, index: usize| {
        if inst.op.info().tied() == Some(index) { inst.defs[0] } else { inst.srcs[index].reg() }
    };
    let clashes = |(index, banks): (usize, u16)| {
        let (a, b) = (port(first, index), port(second, index));
        a.is_vgpr() && b.is_vgpr() && a.0 % banks == b.0 % banks
    };
    if !(target.has(Feature::DualIssue) && target.is_wave32() && plain(first) && plain(second))
        || first.defs[0].0 % 2 == second.defs[0].0 % 2
        || [4, 4, 2].into_iter().enumerate().any(clashes)
    {
        return Err(EncodeError::BadPair);
    }
    let x = Fields::of(first, target, Src::None)?;
    let y = Fields::of(second, target, x.literal)?;
    if scalar_registers_of_pair(first, second) + usize::from(!y.literal.is_none()) > 2 {
        return Err(EncodeError::BadPair);
    }
    let sources = |inst: &Inst, fields: &Fields| (fields.srcs[short_vgpr_source(inst.op)] & 0xff) << 9 | fields.srcs[0];
    let opcodes = u32::from(first_opcode) << 22 | u32::from(second_opcode) << 17;
    let results = x.defs[0] << 24 | y.defs[0] >> 1 << 17;
    let words = [0xc800_0000 | opcodes | sources(first, &x), results | sources(second, &y)];
    Ok(Encoded::new(words).followed_by(y.literal_word()))
}

/// Whether the hardware can hold the two as a pair, in this order. That they are independent is the caller's concern.
pub fn can_dual_issue(first: &Inst, second: &Inst, target: &Target) -> bool {
    encode_dual(first, second, target).is_ok()
}
