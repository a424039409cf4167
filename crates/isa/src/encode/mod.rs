//! Instructions to bytes, in the shortest encoding that holds them.

mod memory;
mod vector;

pub(crate) use memory::{OFF, hardware_flags, is_prefetch};
pub(crate) use vector::{
    DPP_OCTET, DPP_ROW, DUAL_TAG, SDWA, VINTERP_TAG, long_opcode, long_tags, short_vgpr_source, uses_short_form,
    usual_op_sel_hi,
};
pub use vector::{can_dual_issue, encode_dual, fits_short_form};

use crate::constant::{LITERAL, inline_code, literal_for};
use crate::inst::for_each_index;
use crate::{Feature, Format, Generation, Inst, Kinds, Op, OpFlags, Reg, Shape, Src, Target, Unit, slot};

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
    #[error("this encoding has no room for a literal")]
    NoRoomForLiteral,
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
    words: [u32; 5],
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

/// An instruction's checked operands as field values: 9 bits for a source, 8 for a result, 0 if absent.
#[derive(Clone, Copy)]
struct Fields {
    defs: [u32; 2],
    srcs: [u32; 4],
    /// [`Src::Literal`], or a source that is resolved later.
    literal: Src,
}

/// The hardware's number for a scalar register, or the other way round: before gfx11, M0 and `null` change places.
#[inline]
pub(crate) fn scalar_code(reg: Reg, target: &Target) -> u32 {
    u32::from(reg.0) ^ u32::from(reg.0 & !1 == Reg::NULL.0 && target.generation() < Generation::Gfx11)
}

/// The 9-bit code of a register, if it may stand where `kinds` may. An AGPR has the code of a VGPR.
fn register_code(reg: Reg, kinds: Kinds, dwords: u8, target: &Target) -> Option<u32> {
    let (number, end) = (u32::from(reg.number()), reg.number() + u16::from(dwords));
    if !reg.is_scalar() {
        let fits = kinds.contains(if reg.is_vgpr() { Kinds::VGPR } else { Kinds::AGPR }) && end <= 256;
        return (fits && number & (target.vgpr_alignment(dwords.into()) - 1) == 0).then_some(256 + number);
    }
    let aligned = number & (target.sgpr_alignment(dwords.into()) - 1) == 0;
    let fits = match reg {
        _ if reg.is_sgpr() => aligned && end <= Reg::VCC.0,
        Reg::NULL => dwords <= 2 && target.has(Feature::NullRegister),
        Reg::VCC | Reg::EXEC => dwords <= 2,
        Reg::VCC_HI | Reg::EXEC_HI | Reg::M0 => dwords == 1,
        _ if reg < Reg::NULL => aligned && end <= Reg::NULL.0,
        Reg::VCCZ | Reg::EXECZ => target.generation() < Generation::Gfx11 && kinds.contains(Kinds::INLINE),
        _ => {
            (reg.is_aperture() || reg == Reg::SCC || reg == Reg::POPS_EXITING_WAVE_ID) && kinds.contains(Kinds::INLINE)
        }
    };
    (fits && kinds.contains(Kinds::SGPR)).then(|| scalar_code(reg, target))
}

/// What may stand for a datum, which in a shared register file an AGPR may be.
fn with_agprs(kinds: Kinds, op: Op, target: &Target) -> Kinds {
    let moves_agprs = target.has(Feature::UnifiedVgprs) && matches!(op.unit(), Unit::Lds | Unit::Vmem);
    if moves_agprs && kinds.contains(Kinds::VGPR) { kinds | Kinds::AGPR } else { kinds }
}

impl Fields {
    /// `literal` is one that the other half of a dual-issue pair already needs.
    #[inline(always)]
    fn of(inst: &Inst, target: &Target, literal: Src) -> Result<Fields, EncodeError> {
        let mut fields = Fields { defs: [0; 2], srcs: [0; 4], literal };
        fields.fill(inst, target).map(|()| fields)
    }

    #[inline(never)]
    fn fill(&mut self, inst: &Inst, target: &Target) -> Result<(), EncodeError> {
        let (shape, mut unusual) = (inst.op.info().shape, 0u32);
        let mut usual_code = |place: usize, reg: Reg, is_absent: bool| {
            let is_dword = reg.is_vgpr() && shape.takes_one_vgpr(place);
            if !(is_dword || is_absent && shape.optional >> place & 1 != 0) {
                unusual |= 1 << place;
            }
            if is_dword { reg.0.into() } else { 0 }
        };
        for_each_index::<2>(|index| {
            self.defs[index] = usual_code(index, inst.defs[index], inst.defs[index].is_none()) & 0xff
        });
        for_each_index::<4>(|index| {
            self.srcs[index] = usual_code(Shape::SOURCES + index, inst.srcs[index].reg(), inst.srcs[index].is_none())
        });
        while unusual != 0 {
            let place = unusual.trailing_zeros() as usize;
            match place.checked_sub(Shape::SOURCES) {
                None => self.defs[place] = Self::result(inst, place, target).ok_or(EncodeError::BadResult(place))?,
                Some(index) => self.srcs[index] = self.source(inst, index, target)?,
            }
            unusual &= unusual - 1;
        }
        Ok(())
    }

    fn result(inst: &Inst, index: usize, target: &Target) -> Option<u32> {
        let (reg, kinds) = (Some(inst.defs[index]).filter(|reg| reg.is_some())?, inst.op.info().defs()[index].kinds);
        Some(register_code(reg, with_agprs(kinds, inst.op, target), inst.def_dwords(index, target), target)? & 0xff)
    }

    fn source(&mut self, inst: &Inst, index: usize, target: &Target) -> Result<u32, EncodeError> {
        let (operand, is_tied) = (&inst.op.info().srcs()[index], inst.op.info().tied() == Some(index));
        match inst.srcs[index] {
            src if is_tied && inst.defs[0].is_some() && src.reg() != inst.defs[0] => Err(EncodeError::NotTied),
            Src::Reg(reg) => {
                let kinds =
                    if index == slot::ADDRESS { operand.kinds } else { with_agprs(operand.kinds, inst.op, target) };
                register_code(reg, kinds, inst.src_dwords(index, target), target).ok_or(EncodeError::BadSource(index))
            }
            Src::Label(_) if index == 0 && inst.op.has(OpFlags::JUMPS) => Ok(0),
            Src::None | Src::Label(_) => Err(EncodeError::BadSource(index)),
            Src::Const(bits) => {
                let ty = inst.src_type(index, target);
                if let Some(code) = inline_code(bits, ty).filter(|_| operand.allows(Kinds::INLINE)) {
                    return Ok(code.into());
                }
                let literal = literal_for(bits, ty).ok_or(EncodeError::WideConstant(index))?;
                self.use_literal(Src::Literal(literal), operand.kinds, index)
            }
            src => self.use_literal(src, operand.kinds, index),
        }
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

/// Bytes of an instruction that can be encoded. Each half of a dual-issue pair has 4, and one that has a literal 8,
/// so the sum is 4 too many for a pair that shares its literal.
pub fn size(inst: &Inst, target: &Target) -> u32 {
    if inst.is_dual() && target.has(Feature::DualIssue) {
        return if Fields::of(inst, target, Src::None).is_ok_and(|fields| fields.literal.is_none()) { 4 } else { 8 };
    }
    encode(inst, target).map_or(12, |encoded| 4 * u32::from(encoded.len))
}

/// The scalar operations that keep an 8-bit immediate in a source's field, and which source that is.
pub(crate) fn immediate_source(op: Op) -> Option<usize> {
    match op {
        Op::s_sendmsg_rtn_b32 | Op::s_sendmsg_rtn_b64 => Some(0),
        Op::s_set_gpr_idx_on => Some(1),
        _ => None,
    }
}

/// Encodes one instruction that is not half of a pair. A branch to a label gets a distance of zero.
pub fn encode(inst: &Inst, target: &Target) -> Result<Encoded, EncodeError> {
    let code = inst.op.code(target);
    if code.format == Format::Absent {
        return Err(EncodeError::Unavailable);
    }
    let mut fields = Fields::of(inst, target, Src::None)?;
    if let Some(index) = immediate_source(inst.op) {
        fields.srcs[index] = u8::try_from(inst.mods.imm).map_err(|_| EncodeError::BadImmediate)?.into();
    }
    let (opcode, [def, _], [src0, src1, ..]) = (u32::from(code.opcode), fields.defs, fields.srcs);
    let imm16 = || match inst.mods.imm {
        imm @ -0x8000..=0xffff => Ok(u32::from(imm as u16)),
        _ => Err(EncodeError::BadImmediate),
    };
    let word = match code.format {
        Format::Sop2 => 0x8000_0000 | opcode << 23 | def << 16 | fields.srcs[short_vgpr_source(inst.op)] << 8 | src0,
        Format::Sop1 => 0xbe80_0000 | def << 16 | opcode << 8 | src0,
        Format::Sopc => 0xbf00_0000 | opcode << 16 | src1 << 8 | src0,
        Format::Sopk => {
            let register = if src0 == LITERAL.into() { 0 } else { def | src0 };
            0xb000_0000 | opcode << 23 | register << 16 | imm16()?
        }
        Format::Sopp => 0xbf80_0000 | opcode << 16 | imm16()?,
        _ if inst.op.unit().is_valu() => return vector::encode(inst, code, fields, target),
        _ => return memory::encode(inst, code, &fields, target),
    };
    Ok(Encoded::new([word]).followed_by(fields.literal_word()))
}
