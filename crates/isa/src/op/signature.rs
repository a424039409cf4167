//! The operands that an operation takes.

use bitflags::bitflags;

use crate::{Target, Unit};

/// How an operand's bits are read, which decides what an inline constant or a literal means there.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Type {
    /// No operand in this place.
    None,
    B16,
    F16,
    BF16,
    B32,
    F32,
    /// A literal is zero-extended.
    B64,
    /// A literal is sign-extended.
    I64,
    /// A literal gives the high half.
    F64,
    B16x2,
    /// An inline float fills the low half only.
    F16x2,
    BF16x2,
    /// A pair in which an inline float fills both halves.
    F16Splat,
    /// Two dwords. An inline constant or a literal fills the low one only.
    F32x2,
    /// An f32, or an f16 where [`crate::Mods::mix_f16`] says so.
    Mixed,
    /// One bit a lane.
    Mask,
    /// Data, a descriptor or a matrix of more than two dwords.
    Tuple,
}

impl Type {
    /// Takes half of a register.
    #[inline]
    pub const fn is_16_bit(self) -> bool {
        matches!(self, Type::B16 | Type::F16 | Type::BF16)
    }

    #[inline]
    pub fn is_64_bit(self) -> bool {
        matches!(self, Type::B64 | Type::I64 | Type::F64)
    }

    pub fn is_float(self) -> bool {
        use Type::*;
        matches!(self, F16 | BF16 | F32 | F64 | F16x2 | BF16x2 | F16Splat | F32x2 | Mixed)
    }
}

bitflags! {
    /// What may stand in an operand's place, in the operation's most general encoding.
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Kinds: u8 {
        const VGPR = 1 << 0;
        /// An SGPR or a special scalar register.
        const SGPR = 1 << 1;
        const INLINE = 1 << 2;
        const LITERAL = 1 << 3;
        /// Takes `neg` and `abs`, or `neg` and `neg_hi` in a packed operation.
        const MODIFIERS = 1 << 4;
        /// May be left out.
        const OPTIONAL = 1 << 5;
        const AGPR = 1 << 6;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Operand {
    pub ty: Type,
    pub kinds: Kinds,
    /// In wave32 and in wave64, then the same on gfx12.
    pub(super) dwords: [u8; 4],
}

impl Operand {
    #[inline]
    pub fn exists(&self) -> bool {
        self.ty != Type::None
    }

    /// The usual width. Addresses and image data vary with the instruction: see [`crate::Inst::src_dwords`].
    #[inline]
    pub fn dwords(&self, target: &Target) -> u8 {
        self.dwords[target.width_column()]
    }

    /// Whether any of `kinds` may stand here.
    #[inline]
    pub fn allows(&self, kinds: Kinds) -> bool {
        self.kinds.intersects(kinds)
    }
}

/// The operands, placed as [`crate::Inst`] places them.
#[derive(Debug)]
pub struct Signature {
    pub defs: [Operand; 2],
    pub srcs: [Operand; 4],
    pub(super) tied: Option<u8>,
}

/// What a signature says of each place, as bits: the two results, then the four sources. With these, encoding, printing
/// and tracking an instruction need not look at its usual operands.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Any one VGPR may stand there, as 32 bits, whatever the rest of the instruction is.
    dwords: u8,
    /// It may be left out.
    pub(crate) optional: u8,
    /// It exists and is not tied.
    pub(crate) named: u8,
    /// It is a lane mask.
    pub masks: u8,
    /// It takes half of a register.
    pub(crate) halves: u8,
}

impl Shape {
    /// The bit of the first source.
    pub const SOURCES: usize = 2;

    pub(super) const fn of(signature: &Signature, unit: Unit) -> Self {
        let (mut shape, mut place) = (Self { dwords: 0, optional: 0, named: 0, masks: 0, halves: 0 }, 0);
        while place < Self::SOURCES + signature.srcs.len() {
            let operand =
                if place < Self::SOURCES { signature.defs[place] } else { signature.srcs[place - Self::SOURCES] };
            let is_tied = matches!(signature.tied, Some(tied) if tied as usize + Self::SOURCES == place);
            let is_dword = matches!((operand.ty, operand.dwords), (Type::B32 | Type::F32, [1, 1, 1, 1]))
                && operand.kinds.contains(Kinds::VGPR)
                && !matches!(unit, Unit::Vmem | Unit::Matrix);
            shape.dwords |= ((is_dword && !is_tied) as u8) << place;
            shape.optional |= ((operand.kinds.contains(Kinds::OPTIONAL) || is_tied) as u8) << place;
            shape.named |= ((!matches!(operand.ty, Type::None) && !is_tied) as u8) << place;
            shape.masks |= (matches!(operand.ty, Type::Mask) as u8) << place;
            shape.halves |= (operand.ty.is_16_bit() as u8) << place;
            place += 1;
        }
        shape
    }

    #[inline(always)]
    pub fn takes_one_vgpr(self, place: usize) -> bool {
        self.dwords >> place & 1 != 0
    }

    #[inline(always)]
    pub fn has_mask_source(self) -> bool {
        self.masks >> Self::SOURCES != 0
    }
}

/// An operand in the table's shorthand, with a letter of `kinds` for each of the [`Kinds`] in their order.
pub(super) const fn operand(ty: Type, dwords: [u8; 4], kinds: &str) -> Operand {
    Operand { ty, kinds: Kinds::from_bits_retain(super::letter_bits(kinds, b"vsilm?a")), dwords }
}

pub(super) const NO: Operand = operand(Type::None, [0; 4], "?");
