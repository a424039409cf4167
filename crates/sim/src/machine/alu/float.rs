//! Float arithmetic.

use wavesmith_isa::Op::{self, *};

use super::{Kernel, Lane, Output, Pass, ROW};
use crate::numerics::{self, BF16, F16, Float, Rounding, extreme, legacy_product};

/// An operation whose first source is an `F`, and which means the same at each width that it has.
pub fn of_any_width<F: Float + Lane>(op: Op) -> Option<Kernel> {
    Some(match op {
        v_add_f16 | v_add_f32 | v_add_f64 => rounded!(r, |a: F, b: F| a.sum(b, r)),
        v_sub_f16 | v_sub_f32 => rounded!(r, |a: F, b: F| a.sum(b.negated(), r)),
        v_subrev_f16 | v_subrev_f32 => rounded!(r, |a: F, b: F| b.sum(a.negated(), r)),
        v_mul_f16 | v_mul_f32 | v_mul_f64 => rounded!(r, |a: F, b: F| a.product(b, r)),
        v_fma_f16 | v_fma_f32 | v_fma_f64 | v_fmac_f16 | v_fmac_f32 | v_fmaak_f16 | v_fmaak_f32 | v_fmamk_f16
        | v_fmamk_f32 | v_fma_mix_f32 | v_fmac_f64 | v_fma_legacy_f16 => {
            rounded!(r, |a: F, b: F, c: F| a.fused(b, c, r))
        }
        v_mad_f16 | v_mad_f32 | v_mac_f16 | v_mac_f32 | v_madak_f16 | v_madak_f32 | v_madmk_f16 | v_madmk_f32
        | v_mad_legacy_f16 | v_mad_mix_f32 => rounded!(r, |a: F, b: F, c: F| unfused(a, b, c, r)),
        v_minimum_f16 | v_minimum_f32 | v_minimum_f64 => lanes!(|a: F, b: F| strict_extreme(a, b, false)),
        v_maximum_f16 | v_maximum_f32 | v_maximum_f64 => lanes!(|a: F, b: F| strict_extreme(a, b, true)),
        v_minimum3_f16 | v_minimum3_f32 => two_strict_extremes::<F, false, false>,
        v_maximum3_f16 | v_maximum3_f32 => two_strict_extremes::<F, true, true>,
        v_minimummaximum_f16 | v_minimummaximum_f32 => two_strict_extremes::<F, false, true>,
        v_maximumminimum_f16 | v_maximumminimum_f32 => two_strict_extremes::<F, true, false>,
        v_min_f16 | v_min_f32 | v_min_f64 => lanes!(s, |a: F, b: F| extreme(a, b, false, s.ieee)),
        v_max_f16 | v_max_f32 | v_max_f64 => lanes!(s, |a: F, b: F| extreme(a, b, true, s.ieee)),
        v_min3_f16 | v_min3_f32 => two_extremes::<F, false, false>,
        v_max3_f16 | v_max3_f32 => two_extremes::<F, true, true>,
        v_minmax_f16 | v_minmax_f32 => two_extremes::<F, false, true>,
        v_maxmin_f16 | v_maxmin_f32 => two_extremes::<F, true, false>,
        v_med3_f16 | v_med3_f32 => lanes!(s, |a: F, b: F, c: F| numerics::median(a, b, c, s.ieee)),
        v_floor_f16 | v_floor_f32 | v_floor_f64 => |pass| function::<F>(pass, f64::floor),
        v_ceil_f16 | v_ceil_f32 | v_ceil_f64 => |pass| function::<F>(pass, f64::ceil),
        v_trunc_f16 | v_trunc_f32 | v_trunc_f64 => |pass| function::<F>(pass, f64::trunc),
        v_rndne_f16 | v_rndne_f32 | v_rndne_f64 => |pass| function::<F>(pass, f64::round_ties_even),
        v_rcp_f16 | v_rcp_f32 | v_rcp_iflag_f32 | v_rcp_f64 => |pass| function::<F>(pass, f64::recip),
        v_sqrt_f16 | v_sqrt_f32 | v_sqrt_f64 => |pass| function::<F>(pass, f64::sqrt),
        v_rsq_f16 | v_rsq_f32 | v_rsq_f64 => |pass| function::<F>(pass, |value| value.sqrt().recip()),
        v_exp_f16 | v_exp_f32 | v_exp_legacy_f32 => |pass| function::<F>(pass, f64::exp2),
        v_log_f16 | v_log_f32 | v_log_legacy_f32 => |pass| function::<F>(pass, f64::log2),
        v_sin_f16 | v_sin_f32 => |pass| function::<F>(pass, numerics::sin_turns),
        v_cos_f16 | v_cos_f32 => |pass| function::<F>(pass, numerics::cos_turns),
        v_fract_f16 | v_fract_f32 | v_fract_f64 => lanes!(s, |a: F| numerics::fract(a, s.rounding)),
        v_frexp_mant_f16 | v_frexp_mant_f32 | v_frexp_mant_f64 => lanes!(|a: F| numerics::frexp(a).0),
        v_frexp_exp_i16_f16 | v_frexp_exp_i32_f32 | v_frexp_exp_i32_f64 => lanes!(|a: F| numerics::frexp(a).1),
        v_ldexp_f32 | v_ldexp_f64 => lanes!(s, |a: F, power: i32| a.scaled(power, s.rounding)),
        v_cmp_class_f16 | v_cmp_class_f32 | v_cmp_class_f64 | v_cmpx_class_f16 | v_cmpx_class_f32
        | v_cmpx_class_f64 => {
            lanes!(|a: F, classes: u32| numerics::class(a) & classes != 0)
        }
        v_div_scale_f32 | v_div_scale_f64 => lanes!(|a: F, b: F, c: F| numerics::div_scale(a, b, c)),
        v_div_fixup_f16 | v_div_fixup_legacy_f16 | v_div_fixup_f32 | v_div_fixup_f64 => {
            lanes!(|a: F, b: F, c: F| numerics::div_fixup(a, b, c))
        }
        v_div_fmas_f32 | v_div_fmas_f64 => |pass| {
            for lane in 0..ROW {
                let [a, b, c] = pass.sources.each_ref().map(|rows| F::get(rows, lane));
                numerics::div_fmas(a, b, c, pass.flags[lane] != 0, pass.settings.rounding).deliver(pass, lane);
            }
        },
        _ => return None,
    })
}

fn function<F: Float + Lane>(pass: &mut Pass, exact: fn(f64) -> f64) {
    each_lane!(pass, |a: F| if a.nan() { a.quieted() } else { F::nearest(exact(a.widen())) });
}

fn two_extremes<F: Float + Lane, const FIRST_MAX: bool, const SECOND_MAX: bool>(pass: &mut Pass) {
    let ieee = pass.settings.ieee;
    each_lane!(pass, |a: F, b: F, c: F| extreme(extreme(a, b, FIRST_MAX, ieee), c, SECOND_MAX, ieee));
}

/// IEEE 754's `minimum` or `maximum`, in which any NaN wins.
fn strict_extreme<F: Float>(a: F, b: F, greatest: bool) -> F {
    [a, b].into_iter().find(|value| value.nan()).map_or_else(|| extreme(a, b, greatest, false), F::quieted)
}

fn two_strict_extremes<F: Float + Lane, const FIRST_MAX: bool, const SECOND_MAX: bool>(pass: &mut Pass) {
    each_lane!(pass, |a: F, b: F, c: F| strict_extreme(strict_extreme(a, b, FIRST_MAX), c, SECOND_MAX));
}

/// A multiply-add that rounds twice, and knows no denormals.
#[inline]
fn unfused<F: Float>(a: F, b: F, c: F, rounding: Rounding) -> F {
    a.flushed().product(b.flushed(), rounding).flushed().sum(c.flushed(), rounding).flushed()
}

fn dot<F: Float>(a: [u16; 2], b: [u16; 2], addend: f64) -> f64 {
    let product = |half: usize| F::of_bits(a[half].into()).widen() * F::of_bits(b[half].into()).widen();
    product(0) + product(1) + addend
}

pub fn of_one_width(op: Op) -> Option<Kernel> {
    type Pair = [u16; 2];
    Some(match op {
        v_ldexp_f16 => lanes!(s, |a: F16, power: i16| a.scaled(power.into(), s.rounding)),
        v_fma_mixlo_f16 | v_fma_mixhi_f16 => {
            lanes!(s, |a: f32, b: f32, c: f32| F16::narrow(a.fused(b, c, s.rounding).into(), s.rounding))
        }
        v_mad_mixlo_f16 | v_mad_mixhi_f16 => {
            lanes!(s, |a: f32, b: f32, c: f32| F16::narrow(unfused(a, b, c, s.rounding).into(), s.rounding))
        }
        v_mad_legacy_f32 | v_mac_legacy_f32 => {
            lanes!(s, |a: f32, b: f32, c: f32| legacy_product(a, b, s.rounding).flushed().sum(c, s.rounding))
        }
        v_mul_dx9_zero_f32 => lanes!(s, |a: f32, b: f32| legacy_product(a, b, s.rounding)),
        v_fma_dx9_zero_f32 | v_fmac_dx9_zero_f32 => {
            lanes!(s, |a: f32, b: f32, c: f32| if a == 0.0 || b == 0.0 { c } else { a.fused(b, c, s.rounding) })
        }
        v_mullit_f32 => {
            lanes!(s, |a: f32, b: f32, c: f32| if b > f32::MIN && c > 0.0 {
                legacy_product(a, b, s.rounding)
            } else {
                f32::MIN
            })
        }
        v_cubeid_f32 => lanes!(|x: f32, y: f32, z: f32| numerics::cube(x, y, z)[0]),
        v_cubesc_f32 => lanes!(|x: f32, y: f32, z: f32| numerics::cube(x, y, z)[1]),
        v_cubetc_f32 => lanes!(|x: f32, y: f32, z: f32| numerics::cube(x, y, z)[2]),
        v_cubema_f32 => lanes!(|x: f32, y: f32, z: f32| numerics::cube(x, y, z)[3]),
        v_trig_preop_f64 => lanes!(|a: f64, segment: u32| numerics::trig_preop(a, segment)),
        v_dot2_f32_f16 | v_dot2acc_f32_f16 => lanes!(|a: Pair, b: Pair, c: f32| dot::<F16>(a, b, c.into()) as f32),
        v_dot2_f32_bf16 | v_dot2acc_f32_bf16 => lanes!(|a: Pair, b: Pair, c: f32| dot::<BF16>(a, b, c.into()) as f32),
        v_dot2_f16_f16 => lanes!(|a: Pair, b: Pair, c: F16| F16::nearest(dot::<F16>(a, b, c.widen()))),
        v_dot2_bf16_bf16 => lanes!(|a: Pair, b: Pair, c: BF16| {
            let [a, b] = [a, b].map(|pair| pair.map(|half| BF16(half).flushed().0));
            BF16::nearest(dot::<BF16>(a, b, c.flushed().widen())).flushed()
        }),
        _ => return None,
    })
}
