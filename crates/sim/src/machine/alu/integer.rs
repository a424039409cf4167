//! Integer and bit operations.

use wavesmith_isa::Op::{self, *};

use super::{Kernel, Lane, Output, Pass, ROW};
use crate::numerics::{byte_differences, next_random, packed_integer, permute_bytes};

/// A kernel whose exact value wraps to `$result`, or saturates under the clamp modifier. Sources become `i64`.
macro_rules! clampable {
    ($result:ty, |$($name:ident: $ty:ty),*| $exact:expr) => {
        |pass: &mut Pass| {
            let exact = |$($name: i64),*| -> i64 { $exact };
            let (least, greatest) = (<$result>::MIN.into(), <$result>::MAX.into());
            if pass.settings.clamp {
                each_lane!(pass, |$($name: $ty),*| exact($($name.into()),*).clamp(least, greatest) as $result)
            } else {
                each_lane!(pass, |$($name: $ty),*| exact($($name.into()),*) as $result)
            }
        }
    };
}

/// The same for an unsigned sum or difference that also gives its carry or borrow.
macro_rules! carrying {
    (|$($name:ident: $ty:ty),*| $exact:expr) => {
        lanes!(settings, |$($name: $ty),*| {
            $(let $name = i64::from($name);)*
            let exact: i64 = $exact;
            (if settings.clamp { exact.clamp(0, u32::MAX.into()) } else { exact } as u32, exact >> 32 != 0)
        })
    };
}

fn signed_24(value: i64) -> i64 {
    value << 40 >> 40
}

fn unsigned_24(value: i64) -> i64 {
    value & 0xff_ffff
}

fn low_bits(count: u32) -> u32 {
    (1 << (count & 31)) - 1
}

fn place_or_none(place: u32) -> u32 {
    if place < 32 { place } else { u32::MAX }
}

fn funnel(high: u32, low: u32, shift: u32) -> u32 {
    ((u64::from(high) << 32 | u64::from(low)) >> shift) as u32
}

/// With a signed result, `signed` has a bit for each factor that is signed too.
fn dot(pass: &mut Pass, bits: u32, signed: Option<u8>) {
    let (clamp, factors) = (pass.settings.clamp, signed.unwrap_or(0));
    let least = if signed.is_some() { i64::from(i32::MIN) } else { 0 };
    each_lane!(pass, |a: u32, b: u32, c: u32| {
        let product =
            |index| packed_integer(a, bits, index, factors & 1 != 0) * packed_integer(b, bits, index, factors & 2 != 0);
        let exact = (0..32 / bits).map(product).sum::<i64>() + packed_integer(c, 32, 0, signed.is_some());
        (if clamp { exact.clamp(least, least + i64::from(u32::MAX)) } else { exact }) as u32
    });
}

/// Four sums of differences, at the four byte offsets of `window`, each added to its 16 bits of `sums`.
fn quad_differences<const MASKED: bool>(pass: &mut Pass) {
    let clamp = pass.settings.clamp;
    each_lane!(pass, |window: u64, reference: u32, sums: u64| (0..4).fold(0_u64, |packed, index| {
        let sum = (sums >> (16 * index) & 0xffff)
            + u64::from(byte_differences((window >> (8 * index)) as u32, reference, MASKED));
        packed | (if clamp { sum.min(0xffff) } else { sum & 0xffff }) << (16 * index)
    }));
}

fn ordering<T: Lane + Ord>(op: Op) -> Option<Kernel> {
    Some(match op {
        v_min_i16 | v_min_u16 | v_min_i32 | v_min_u32 => lanes!(|a: T, b: T| a.min(b)),
        v_max_i16 | v_max_u16 | v_max_i32 | v_max_u32 => lanes!(|a: T, b: T| a.max(b)),
        v_min3_i16 | v_min3_u16 | v_min3_i32 | v_min3_u32 => lanes!(|a: T, b: T, c: T| a.min(b).min(c)),
        v_max3_i16 | v_max3_u16 | v_max3_i32 | v_max3_u32 => lanes!(|a: T, b: T, c: T| a.max(b).max(c)),
        v_med3_i16 | v_med3_u16 | v_med3_i32 | v_med3_u32 => lanes!(|a: T, b: T, c: T| a.min(b).max(a.max(b).min(c))),
        v_minmax_i32 | v_minmax_u32 => lanes!(|a: T, b: T, c: T| a.min(b).max(c)),
        v_maxmin_i32 | v_maxmin_u32 => lanes!(|a: T, b: T, c: T| a.max(b).min(c)),
        _ => return None,
    })
}

pub fn kernel(op: Op) -> Option<Kernel> {
    Some(match op {
        v_min_i16 | v_max_i16 | v_min3_i16 | v_max3_i16 | v_med3_i16 => ordering::<i16>(op)?,
        v_min_u16 | v_max_u16 | v_min3_u16 | v_max3_u16 | v_med3_u16 => ordering::<u16>(op)?,
        v_min_i32 | v_max_i32 | v_min3_i32 | v_max3_i32 | v_med3_i32 | v_minmax_i32 | v_maxmin_i32 => {
            ordering::<i32>(op)?
        }
        v_min_u32 | v_max_u32 | v_min3_u32 | v_max3_u32 | v_med3_u32 | v_minmax_u32 | v_maxmin_u32 => {
            ordering::<u32>(op)?
        }

        v_mov_b32 | v_mov_b16 | v_accvgpr_read_b32 | v_accvgpr_write_b32 | v_accvgpr_mov_b32 => lanes!(|a: u32| a),
        v_mov_b64 => lanes!(|a: u64| a),
        v_bitop3_b32 | v_bitop3_b16 => lanes!(s, |a: u32, b: u32, c: u32| (0..8).fold(0, |result, row: u8| {
            let term = |value: u32, bit: u8| if row & bit != 0 { value } else { !value };
            result | (u32::from(s.table >> row & 1) * (term(a, 4) & term(b, 2) & term(c, 1)))
        })),
        v_prng_b32 => lanes!(|a: u32| next_random(a)),
        // The hardware has shifts of up to four, and takes a greater one as none.
        v_lshl_add_u64 => {
            lanes!(|a: u64, shift: u32, c: u64| (a << if shift & 7 > 4 { 0 } else { shift & 7 }).wrapping_add(c))
        }
        v_cndmask_b32 | v_cndmask_b16 => lanes!(|a: u32, b: u32, second: bool| if second { b } else { a }),
        v_not_b32 | v_not_b16 => lanes!(|a: u32| !a),
        v_and_b32 | v_and_b16 => lanes!(|a: u32, b: u32| a & b),
        v_or_b32 | v_or_b16 => lanes!(|a: u32, b: u32| a | b),
        v_xor_b32 | v_xor_b16 => lanes!(|a: u32, b: u32| a ^ b),
        v_xnor_b32 => lanes!(|a: u32, b: u32| !(a ^ b)),
        v_or3_b32 => lanes!(|a: u32, b: u32, c: u32| a | b | c),
        v_xor3_b32 => lanes!(|a: u32, b: u32, c: u32| a ^ b ^ c),
        v_and_or_b32 => lanes!(|a: u32, b: u32, c: u32| a & b | c),
        v_bfi_b32 => lanes!(|mask: u32, a: u32, b: u32| mask & a | !mask & b),
        v_bfm_b32 => lanes!(|width: u32, offset: u32| low_bits(width).wrapping_shl(offset)),
        v_bfe_u32 => lanes!(|a: u32, offset: u32, width: u32| a.wrapping_shr(offset) & low_bits(width)),
        v_bfe_i32 => lanes!(|a: i32, offset: u32, width: u32| match width & 31 {
            0 => 0,
            width => a.wrapping_shr(offset) << (32 - width) >> (32 - width),
        }),
        v_bfrev_b32 => lanes!(|a: u32| a.reverse_bits()),
        v_bcnt_u32_b32 => lanes!(|a: u32, b: u32| a.count_ones().wrapping_add(b)),
        v_clz_i32_u32 => lanes!(|a: u32| place_or_none(a.leading_zeros())),
        v_ctz_i32_b32 => lanes!(|a: u32| place_or_none(a.trailing_zeros())),
        v_cls_i32 => lanes!(|a: i32| place_or_none((a ^ a >> 31).leading_zeros())),
        v_mbcnt_lo_u32_b32 => count_lanes_below::<0>,
        v_mbcnt_hi_u32_b32 => count_lanes_below::<32>,
        v_perm_b32 => lanes!(|a: u32, b: u32, selectors: u32| permute_bytes(a, b, selectors)),

        v_lshlrev_b16 => lanes!(|shift: u32, a: u16| a.wrapping_shl(shift)),
        v_lshrrev_b16 => lanes!(|shift: u32, a: u16| a.wrapping_shr(shift)),
        v_ashrrev_i16 => lanes!(|shift: u32, a: i16| a.wrapping_shr(shift)),
        v_lshlrev_b32 => lanes!(|shift: u32, a: u32| a.wrapping_shl(shift)),
        v_lshrrev_b32 => lanes!(|shift: u32, a: u32| a.wrapping_shr(shift)),
        v_ashrrev_i32 => lanes!(|shift: u32, a: i32| a.wrapping_shr(shift)),
        v_lshlrev_b64 => lanes!(|shift: u32, a: u64| a.wrapping_shl(shift)),
        v_lshrrev_b64 => lanes!(|shift: u32, a: u64| a.wrapping_shr(shift)),
        v_ashrrev_i64 => lanes!(|shift: u32, a: i64| a.wrapping_shr(shift)),
        v_alignbit_b32 => lanes!(|a: u32, b: u32, bits: u32| funnel(a, b, bits & 31)),
        v_alignbyte_b32 => lanes!(|a: u32, b: u32, bytes: u32| funnel(a, b, 8 * (bytes & 3))),
        v_lshl_or_b32 => lanes!(|a: u32, shift: u32, c: u32| a.wrapping_shl(shift) | c),
        v_lshl_add_u32 => lanes!(|a: u32, shift: u32, c: u32| a.wrapping_shl(shift).wrapping_add(c)),
        v_add_lshl_u32 => lanes!(|a: u32, b: u32, shift: u32| a.wrapping_add(b).wrapping_shl(shift)),

        v_add3_u32 => lanes!(|a: u32, b: u32, c: u32| a.wrapping_add(b).wrapping_add(c)),
        v_xad_u32 => lanes!(|a: u32, b: u32, c: u32| (a ^ b).wrapping_add(c)),
        v_add_nc_u16 => clampable!(u16, |a: u16, b: u16| a + b),
        v_add_nc_i16 => clampable!(i16, |a: i16, b: i16| a + b),
        v_add_nc_u32 => clampable!(u32, |a: u32, b: u32| a + b),
        v_add_nc_i32 => clampable!(i32, |a: i32, b: i32| a + b),
        v_sub_nc_u16 => clampable!(u16, |a: u16, b: u16| a - b),
        v_sub_nc_i16 => clampable!(i16, |a: i16, b: i16| a - b),
        v_sub_nc_u32 => clampable!(u32, |a: u32, b: u32| a - b),
        v_sub_nc_i32 => clampable!(i32, |a: i32, b: i32| a - b),
        v_subrev_nc_u16 => clampable!(u16, |a: u16, b: u16| b - a),
        v_subrev_nc_u32 => clampable!(u32, |a: u32, b: u32| b - a),
        v_add_co_u32 => carrying!(|a: u32, b: u32| a + b),
        v_sub_co_u32 => carrying!(|a: u32, b: u32| a - b),
        v_subrev_co_u32 => carrying!(|a: u32, b: u32| b - a),
        v_add_co_ci_u32 => carrying!(|a: u32, b: u32, carry: u32| a + b + carry),
        v_sub_co_ci_u32 => carrying!(|a: u32, b: u32, borrow: u32| a - b - borrow),
        v_subrev_co_ci_u32 => carrying!(|a: u32, b: u32, borrow: u32| b - a - borrow),

        v_mul_lo_u16 => lanes!(|a: u16, b: u16| a.wrapping_mul(b)),
        v_mul_lo_u32 | v_mul_lo_i32 => lanes!(|a: u32, b: u32| a.wrapping_mul(b)),
        v_mul_hi_u32 => lanes!(|a: u32, b: u32| ((u64::from(a) * u64::from(b)) >> 32) as u32),
        v_mul_hi_i32 => lanes!(|a: i32, b: i32| ((i64::from(a) * i64::from(b)) >> 32) as i32),
        v_mul_u32_u24 => clampable!(u32, |a: u32, b: u32| unsigned_24(a) * unsigned_24(b)),
        v_mul_i32_i24 => clampable!(i32, |a: i32, b: i32| signed_24(a) * signed_24(b)),
        v_mul_hi_u32_u24 => clampable!(u32, |a: u32, b: u32| (unsigned_24(a) * unsigned_24(b)) >> 32),
        v_mul_hi_i32_i24 => clampable!(i32, |a: i32, b: i32| (signed_24(a) * signed_24(b)) >> 32),
        v_mad_u32_u24 => clampable!(u32, |a: u32, b: u32, c: u32| unsigned_24(a) * unsigned_24(b) + c),
        v_mad_i32_i24 => clampable!(i32, |a: i32, b: i32, c: i32| signed_24(a) * signed_24(b) + c),
        v_mad_u16 | v_mad_legacy_u16 => clampable!(u16, |a: u16, b: u16, c: u16| a * b + c),
        v_mad_i16 | v_mad_legacy_i16 => clampable!(i16, |a: i16, b: i16, c: i16| a * b + c),
        v_mad_u32_u16 => clampable!(u32, |a: u16, b: u16, c: u32| a * b + c),
        v_mad_i32_i16 => clampable!(i32, |a: i16, b: i16, c: i32| a * b + c),
        v_mad_u64_u32 => lanes!(s, |a: u32, b: u32, c: u64| {
            let (sum, carry) = (u64::from(a) * u64::from(b)).overflowing_add(c);
            (if carry && s.clamp { u64::MAX } else { sum }, carry)
        }),
        // Its second result is the 65th bit of the sum.
        v_mad_i64_i32 => lanes!(s, |a: i32, b: i32, c: i64| {
            let product = i64::from(a) * i64::from(b);
            (if s.clamp { product.saturating_add(c) } else { product.wrapping_add(c) }, product.saturating_add(c) < 0)
        }),
        v_dot4_i32_iu8 => |pass| dot(pass, 8, Some(pass.settings.signed)),
        v_dot8_i32_iu4 => |pass| dot(pass, 4, Some(pass.settings.signed)),
        v_dot2_i32_i16 | v_dot2c_i32_i16 => |pass| dot(pass, 16, Some(3)),
        v_dot4_i32_i8 | v_dot4c_i32_i8 => |pass| dot(pass, 8, Some(3)),
        v_dot8_i32_i4 | v_dot8c_i32_i4 => |pass| dot(pass, 4, Some(3)),
        v_dot2_u32_u16 => |pass| dot(pass, 16, None),
        v_dot4_u32_u8 => |pass| dot(pass, 8, None),
        v_dot8_u32_u4 => |pass| dot(pass, 4, None),

        v_sad_u32 => clampable!(u32, |a: u32, b: u32, c: u32| (a - b).abs() + c),
        v_sad_u16 => clampable!(u32, |a: u32, b: u32, c: u32| ((a & 0xffff) - (b & 0xffff)).abs()
            + ((a >> 16) - (b >> 16)).abs()
            + c),
        v_sad_u8 => {
            clampable!(u32, |a: u32, b: u32, c: u32| i64::from(byte_differences(a as u32, b as u32, false)) + c)
        }
        v_msad_u8 => {
            clampable!(u32, |a: u32, b: u32, c: u32| i64::from(byte_differences(a as u32, b as u32, true)) + c)
        }
        v_sad_hi_u8 => {
            clampable!(u32, |a: u32, b: u32, c: u32| i64::from(byte_differences(a as u32, b as u32, false) << 16) + c)
        }
        v_qsad_pk_u16_u8 => quad_differences::<false>,
        v_mqsad_pk_u16_u8 => quad_differences::<true>,
        v_lerp_u8 => lanes!(|a: u32, b: u32, round_up: u32| {
            let mean =
                |shift: u32| (((a >> shift & 0xff) + (b >> shift & 0xff) + (round_up >> shift & 1)) / 2) << shift;
            mean(0) | mean(8) | mean(16) | mean(24)
        }),
        _ => return None,
    })
}

/// Counts the bits of a mask's dword, which starts at lane `START`, that belong to lower lanes.
fn count_lanes_below<const START: u32>(pass: &mut Pass) {
    for lane in 0..ROW {
        let below = (((1_u64 << (pass.settings.first_lane + lane as u32)) - 1) >> START) as u32;
        pass.result[0][lane] = (pass.sources[0][0][lane] & below).count_ones().wrapping_add(pass.sources[1][0][lane]);
    }
}
