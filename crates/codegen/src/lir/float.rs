//! Floats in the three formats that the hardware computes in.

use half::f16;
use wavesmith_ir::{Flags, FloatPredicate};
use wavesmith_isa::Op::{self, *};

use super::{AluMods, Builder, Kind, ToVal, Traits, Val, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Half,
    Single,
    Double,
}

impl Format {
    /// The sign, within the top dword.
    pub fn sign_bit(self) -> u32 {
        if self == Self::Half { 1 << 15 } else { 1 << 31 }
    }

    /// How many powers of two it can hold, denormals included.
    pub fn binades(self) -> u32 {
        [40, 277, 2098][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Float {
    pub format: Format,
    dwords: [Val; 2],
}

impl Float {
    pub fn new(format: Format, words: &[Val]) -> Self {
        Self { format, dwords: [words[0], words[words.len() - 1]] }
    }

    /// The result of a node.
    pub fn result(format: Format, first: Val) -> Self {
        Self { format, dwords: [first, first.part(usize::from(format == Format::Double))] }
    }

    pub fn words(&self) -> &[Val] {
        &self.dwords[..1 + usize::from(self.format == Format::Double)]
    }

    /// The dword that holds the sign.
    pub fn top(self) -> Val {
        self.dwords[1]
    }

    pub fn with_top(self, top: Val) -> Self {
        Self { dwords: [if self.format == Format::Double { self.dwords[0] } else { top }, top], ..self }
    }
}

/// One operation's instruction for each [`Format`].
#[derive(Clone, Copy, Debug)]
pub struct FloatOp(pub [Op; 3]);

impl FloatOp {
    pub const ADD: Self = Self([v_add_f16, v_add_f32, v_add_f64]);
    pub const MUL: Self = Self([v_mul_f16, v_mul_f32, v_mul_f64]);
    pub const FMA: Self = Self([v_fma_f16, v_fma_f32, v_fma_f64]);
    pub const MIN: Self = Self([v_min_f16, v_min_f32, v_min_f64]);
    pub const MAX: Self = Self([v_max_f16, v_max_f32, v_max_f64]);
    pub const FLOOR: Self = Self([v_floor_f16, v_floor_f32, v_floor_f64]);
    pub const CEIL: Self = Self([v_ceil_f16, v_ceil_f32, v_ceil_f64]);
    pub const TRUNC: Self = Self([v_trunc_f16, v_trunc_f32, v_trunc_f64]);
    pub const ROUND_EVEN: Self = Self([v_rndne_f16, v_rndne_f32, v_rndne_f64]);
    pub const FRACT: Self = Self([v_fract_f16, v_fract_f32, v_fract_f64]);
    pub const MANTISSA: Self = Self([v_frexp_mant_f16, v_frexp_mant_f32, v_frexp_mant_f64]);
    pub const RCP: Self = Self([v_rcp_f16, v_rcp_f32, v_rcp_f64]);
    pub const RSQ: Self = Self([v_rsq_f16, v_rsq_f32, v_rsq_f64]);
    pub const SQRT: Self = Self([v_sqrt_f16, v_sqrt_f32, v_sqrt_f64]);
    pub const DIV_FIXUP: Self = Self([v_div_fixup_f16, v_div_fixup_f32, v_div_fixup_f64]);
    pub const LDEXP: Self = Self([v_ldexp_f16, v_ldexp_f32, v_ldexp_f64]);
}

/// What an instruction's flags and its function's mode allow.
#[derive(Clone, Copy, Debug)]
pub struct MathMode {
    pub flags: Flags,
    /// The error allowed, in units in the last place.
    pub max_error: f32,
    /// Whether `float` denormals are kept; `None` if that is only known at run time.
    pub keeps_denormals: Option<bool>,
    pub rounds_to_nearest: bool,
}

impl MathMode {
    pub fn has(self, flags: Flags) -> bool {
        self.flags.contains(flags)
    }

    pub fn promises(self) -> Traits {
        if self.has(Flags::CONTRACT) { Traits::CONTRACT } else { Traits::empty() }
    }
}

/// Bits of the class tests.
pub mod class {
    pub const NAN: u32 = 0x3;
    pub const INFINITE: u32 = 0x204;
    pub const ZERO: u32 = 0x60;
    /// Minus zero too.
    pub const NEGATIVE: u32 = 0x3c;
    pub const POSITIVE_INFINITY: u32 = 0x200;
}

impl Builder<'_> {
    pub fn float(&self, format: Format, value: f64) -> Float {
        let bits = match format {
            Format::Half => f16::from_f64(value).to_bits().into(),
            Format::Single => (value as f32).to_bits().into(),
            Format::Double => value.to_bits(),
        };
        Float::new(format, &self.words(bits.into(), 1 + usize::from(format == Format::Double)))
    }

    pub fn float_constant(&self, value: Float) -> Option<f64> {
        let bits = self.constant_words(value.words())?;
        Some(match value.format {
            Format::Half => f16::from_bits(bits as u16).to_f64(),
            Format::Single => f32::from_bits(bits as u32).into(),
            Format::Double => f64::from_bits(bits as u64),
        })
    }

    #[inline(always)]
    pub fn float_op_with(&self, op: FloatOp, args: &[Float], promises: Traits) -> Float {
        let format = args[0].format;
        let (mut words, dwords) = ([Val::UNDEF; 7], args[0].words().len());
        args.iter().enumerate().for_each(|(index, arg)| words[index * dwords..][..2].copy_from_slice(&arg.dwords));
        Float::result(
            format,
            self.pure(Kind::Alu(op.0[format as usize], AluMods::NONE), &words[..args.len() * dwords], dwords, promises),
        )
    }

    pub fn float_op(&self, op: FloatOp, args: &[Float]) -> Float {
        self.float_op_with(op, args, Traits::empty())
    }

    /// An instruction whose result has the format of its one source.
    pub fn float_unary(&self, op: Op, value: Float) -> Float {
        Float::result(value.format, self.alu(op, value.words()))
    }

    pub fn fadd(&self, left: Float, right: Float) -> Float {
        self.float_op(FloatOp::ADD, &[left, right])
    }

    pub fn fsub(&self, left: Float, right: Float) -> Float {
        self.fadd(left, self.fneg(right))
    }

    pub fn fmul(&self, left: Float, right: Float) -> Float {
        self.float_op(FloatOp::MUL, &[left, right])
    }

    pub fn fma(&self, left: Float, right: Float, addend: Float) -> Float {
        self.float_op(FloatOp::FMA, &[left, right, addend])
    }

    /// Negation and absolute value are bit operations, which selection turns into modifiers.
    pub fn fneg(&self, value: Float) -> Float {
        value.with_top(self.xor(value.top(), value.format.sign_bit()))
    }

    pub fn fabs(&self, value: Float) -> Float {
        value.with_top(self.and(value.top(), value.format.sign_bit() - 1))
    }

    pub fn copy_sign(&self, magnitude: Float, sign: Float) -> Float {
        magnitude.with_top(self.merge_bits(magnitude.format.sign_bit() - 1, magnitude.top(), sign.top()))
    }

    pub fn select_float(&self, condition: Val, yes: Float, no: Float) -> Float {
        Float::new(yes.format, &self.select_words(condition, yes.words(), no.words()))
    }

    /// Compares with a constant.
    pub fn compare_float(&self, predicate: FloatPredicate, value: Float, constant: f64) -> Val {
        self.compare_floats(predicate.swapped(), self.float(value.format, constant), value)
    }

    /// `value` times two to the power of a signed dword.
    pub fn ldexp(&self, value: Float, exponent: impl ToVal) -> Float {
        let mut exponent = exponent.to_val(self);
        if value.format == Format::Half {
            exponent = self.min_max(self.min_max(exponent, -64i32 as u32, true, true), 64, true, false);
        }
        let args: Words = value.words().iter().copied().chain([exponent]).collect();
        Float::result(value.format, self.alu(FloatOp::LDEXP.0[value.format as usize], &args))
    }

    /// The exponent that goes with [`FloatOp::MANTISSA`], as a signed dword.
    pub fn exponent(&self, value: Float) -> Val {
        let op = [v_frexp_exp_i16_f16, v_frexp_exp_i32_f32, v_frexp_exp_i32_f64][value.format as usize];
        self.sign_extend(self.alu(op, value.words()), if value.format == Format::Half { 16 } else { 32 })
    }

    /// Quiets a NaN and flushes a denormal, unless arithmetic has done so already.
    pub fn canonicalize(&self, value: Float) -> Float {
        let is_computed = matches!(self.func()[value.dwords[0]].kind, Kind::Alu(op, _)
            if [FloatOp::ADD, FloatOp::MUL, FloatOp::FMA].iter().any(|known| known.0[value.format as usize] == op));
        let is_ordinary = self.float_constant(value).is_some_and(|constant| constant == 0.0 || constant.abs() > 1e-4);
        if is_computed && value == Float::result(value.format, value.dwords[0]) || is_ordinary {
            return value;
        }
        self.float_op(FloatOp::MAX, &[value, value])
    }
}
