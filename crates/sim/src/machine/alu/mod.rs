//! What each vector operation computes, as a kernel over 32 lanes whose sources are already fetched and modified.

/// A kernel that evaluates an expression in each lane. A name before the sources binds the [`Settings`].
macro_rules! lanes {
    ($($settings:ident,)? |$($name:ident: $ty:ty),*| $value:expr) => {
        |pass: &mut Pass| {
            $(let $settings = pass.settings;)?
            each_lane!(pass, |$($name: $ty),*| $value)
        }
    };
}

macro_rules! each_lane {
    ($pass:ident, |$($name:ident: $ty:ty),*| $value:expr) => {
        for lane in 0..ROW {
            let [$($name,)* ..] = &$pass.sources;
            $(let $name = <$ty as Lane>::get($name, lane);)*
            Output::deliver($value, $pass, lane);
        }
    };
}

/// A kernel that rounds. The usual mode gets a loop of its own, which the host can vectorize.
macro_rules! rounded {
    ($rounding:ident, |$($name:ident: $ty:ty),*| $value:expr) => {
        |pass: &mut Pass| match pass.settings.rounding {
            Rounding::Nearest => {
                let $rounding = Rounding::Nearest;
                each_lane!(pass, |$($name: $ty),*| $value)
            }
            $rounding => each_lane!(pass, |$($name: $ty),*| $value),
        }
    };
}

mod convert;
mod float;
mod integer;

use wavesmith_isa::{Detail, Op, Outcomes, Type, Unit};

use super::wave::{ROW, Row};
use crate::numerics::{BF16, F16, Float, Rounding};

/// The low and the high dword of a value in each lane.
pub type Rows = [Row; 2];
pub type Kernel = fn(&mut Pass);

#[derive(Clone, Copy)]
pub struct Settings {
    pub rounding: Rounding,
    pub ieee: bool,
    pub clamp: bool,
    /// For the operations that take either: a bit for each source that is signed.
    pub signed: u8,
    /// The truth table of `v_bitop3`.
    pub table: u8,
    pub true_for: Outcomes,
    pub first_lane: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            rounding: Rounding::Nearest,
            ieee: true,
            clamp: false,
            signed: 0,
            table: 0,
            true_for: Outcomes::empty(),
            first_lane: 0,
        }
    }
}

/// A kernel's inputs and outputs. A mask is a 0 or a 1 in each lane.
#[derive(Default)]
#[repr(C, align(64))]
pub struct Pass {
    pub sources: [Rows; 3],
    pub result: Rows,
    /// The carry out, or the VCC that an operation reads without naming it.
    pub flags: Row,
    /// The first result of a packed operation, while it computes the second.
    pub low_halves: Row,
    pub settings: Settings,
}

/// A value that one lane holds.
pub trait Lane: Copy {
    fn get(rows: &Rows, lane: usize) -> Self;
    fn put(self, rows: &mut Rows, lane: usize);
}

macro_rules! lane_types {
    ($($ty:ty, $bits:ty: $from_bits:expr, $to_bits:expr;)*) => {$(
        impl Lane for $ty {
            #[inline(always)]
            fn get(rows: &Rows, lane: usize) -> Self {
                $from_bits((u64::from(rows[0][lane]) | u64::from(rows[1][lane]) << 32) as $bits)
            }

            #[inline(always)]
            fn put(self, rows: &mut Rows, lane: usize) {
                let bits: $bits = $to_bits(self);
                rows[0][lane] = u64::from(bits) as u32;
                if size_of::<$bits>() == 8 {
                    rows[1][lane] = (u64::from(bits) >> 32) as u32;
                }
            }
        }
    )*};
}

lane_types! {
    bool, u32: |bits| bits != 0, u32::from;
    u16, u16: u16::from, u16::from;
    u32, u32: u32::from, u32::from;
    u64, u64: u64::from, u64::from;
    i16, u16: u16::cast_signed, i16::cast_unsigned;
    i32, u32: u32::cast_signed, i32::cast_unsigned;
    i64, u64: u64::cast_signed, i64::cast_unsigned;
    F16, u16: F16, |value: F16| value.0;
    BF16, u16: BF16, |value: BF16| value.0;
    f32, u32: f32::from_bits, f32::to_bits;
    f64, u64: f64::from_bits, f64::to_bits;
}

/// Two halves of a dword, the low one first.
impl Lane for [u16; 2] {
    #[inline(always)]
    fn get(rows: &Rows, lane: usize) -> Self {
        [rows[0][lane] as u16, (rows[0][lane] >> 16) as u16]
    }

    #[inline(always)]
    fn put(self, rows: &mut Rows, lane: usize) {
        rows[0][lane] = u32::from(self[0]) | u32::from(self[1]) << 16;
    }
}

/// A lane's result, alone or with its carry out.
trait Output {
    fn deliver(self, pass: &mut Pass, lane: usize);
}

impl<T: Lane> Output for T {
    #[inline(always)]
    fn deliver(self, pass: &mut Pass, lane: usize) {
        self.put(&mut pass.result, lane);
    }
}

impl<T: Lane> Output for (T, bool) {
    #[inline(always)]
    fn deliver(self, pass: &mut Pass, lane: usize) {
        self.0.put(&mut pass.result, lane);
        pass.flags[lane] = self.1.into();
    }
}

/// The operation that a packed one applies to each half.
pub fn half_of_packed(op: Op) -> Option<Op> {
    use Op::*;
    Some(match op {
        v_pk_add_f16 => v_add_f16,
        v_pk_mul_f16 => v_mul_f16,
        v_pk_fma_f16 | v_pk_fmac_f16 => v_fma_f16,
        v_pk_min_f16 => v_min_f16,
        v_pk_max_f16 => v_max_f16,
        v_pk_minimum_f16 => v_minimum_f16,
        v_pk_maximum_f16 => v_maximum_f16,
        v_pk_minimum3_f16 => v_minimum3_f16,
        v_pk_maximum3_f16 => v_maximum3_f16,
        v_pk_add_f32 => v_add_f32,
        v_pk_mul_f32 => v_mul_f32,
        v_pk_fma_f32 => v_fma_f32,
        v_pk_mov_b32 => v_mov_b32,
        v_pk_add_i16 => v_add_nc_i16,
        v_pk_add_u16 => v_add_nc_u16,
        v_pk_sub_i16 => v_sub_nc_i16,
        v_pk_sub_u16 => v_sub_nc_u16,
        v_pk_mul_lo_u16 => v_mul_lo_u16,
        v_pk_mad_i16 => v_mad_i16,
        v_pk_mad_u16 => v_mad_u16,
        v_pk_min_i16 => v_min_i16,
        v_pk_min_u16 => v_min_u16,
        v_pk_max_i16 => v_max_i16,
        v_pk_max_u16 => v_max_u16,
        v_pk_lshlrev_b16 => v_lshlrev_b16,
        v_pk_lshrrev_b16 => v_lshrrev_b16,
        v_pk_ashrrev_i16 => v_ashrrev_i16,
        _ => return None,
    })
}

/// For a float operation on scalar registers, the vector operation that computes the same.
pub fn vector_twin(op: Op) -> Option<Op> {
    let name = op.name();
    let rest = name.strip_prefix("v_s_").or_else(|| name.strip_prefix("s_").filter(|_| op.unit() == Unit::Salu))?;
    let is_float = rest.split('_').any(|word| word == "f16" || word == "f32");
    Op::from_name(&format!("v_{}", rest.replace("cvt_hi", "cvt"))).filter(|_| is_float)
}

/// Whether an operation takes and gives no f32 denormals, whatever the mode.
pub fn always_flushes(op: Op) -> bool {
    use Op::*;
    match op {
        v_mad_f32 | v_mac_f32 | v_madmk_f32 | v_madak_f32 | v_mad_legacy_f32 | v_mac_legacy_f32 | v_mad_mix_f32 => true,
        v_sin_f32 | v_cos_f32 => false,
        _ => op.unit() == Unit::Transcendental && op.info().defs()[0].ty == Type::F32,
    }
}

#[inline(always)]
fn holds<T: PartialOrd>(true_for: Outcomes, a: T, b: T) -> bool {
    let (less, equal, greater) = (a < b, a == b, a > b);
    less & true_for.contains(Outcomes::LESS)
        | equal & true_for.contains(Outcomes::EQUAL)
        | greater & true_for.contains(Outcomes::GREATER)
        | !(less | equal | greater) & true_for.contains(Outcomes::UNORDERED)
}

fn comparison<T: Lane + PartialOrd>() -> Kernel {
    lanes!(settings, |a: T, b: T| holds(settings.true_for, a, b))
}

/// None for an operation that involves other lanes or other registers than its operands.
pub fn kernel(op: Op) -> Option<Kernel> {
    let ty = op.info().srcs()[0].ty;
    if let Detail::Compare { signed, .. } = op.info().detail {
        return Some(match (ty, signed) {
            (Type::F16, _) => lanes!(settings, |a: F16, b: F16| holds(settings.true_for, a.widen(), b.widen())),
            (Type::F32, _) => comparison::<f32>(),
            (Type::F64, _) => comparison::<f64>(),
            (Type::B16, true) => comparison::<i16>(),
            (Type::B16, false) => comparison::<u16>(),
            (Type::B32, true) => comparison::<i32>(),
            (Type::B32, false) => comparison::<u32>(),
            (_, true) => comparison::<i64>(),
            (_, false) => comparison::<u64>(),
        });
    }
    let on_floats = match ty {
        Type::F16 => float::of_any_width::<F16>(op),
        Type::F64 => float::of_any_width::<f64>(op),
        _ => float::of_any_width::<f32>(op),
    };
    on_floats.or_else(|| float::of_one_width(op)).or_else(|| convert::kernel(op)).or_else(|| integer::kernel(op))
}
