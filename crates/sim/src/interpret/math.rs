//! The element-wise intrinsics that the IR's constant folder leaves alone, and the error that each operation may have.

use wavesmith_ir::eval::{Format, Outcome, float, sign_extend, truncate};
use wavesmith_ir::{BinaryOp, Flags, FloatKind, Intrinsic, Op};

use super::Datum;
use super::arithmetic::Operation;
use crate::numerics::{self, BF16, F16, Float, Rounding};

pub fn smallest_normal(kind: FloatKind) -> f64 {
    float::to_f64(kind, 1 << kind.fraction_bits())
}

/// At least the distance between neighbouring floats around `size`, and at most twice that.
pub fn ulp(kind: FloatKind, size: f64) -> f64 {
    size.abs().max(smallest_normal(kind)) * 0.5f64.powi(kind.fraction_bits() as i32)
}

pub fn evaluate(intrinsic: Intrinsic, source: Format, result: Format, bits: &[u128]) -> Outcome {
    let value = match source.float {
        Some(FloatKind::Quad) => None,
        Some(kind) => of_floats(intrinsic, kind, bits),
        None if source.bits <= 64 => of_ints(intrinsic, source.bits, bits),
        None => None,
    };
    value.map_or(Outcome::Unknown, |bits| Outcome::Bits(truncate(bits, result.bits)))
}

fn of_floats(intrinsic: Intrinsic, kind: FloatKind, bits: &[u128]) -> Option<u128> {
    use Intrinsic::*;
    let [x, y, z] = [0, 1, 2].map(|index| bits.get(index).map_or(0.0, |&bits| float::to_f64(kind, bits)));
    let rounded = |value| float::to_f64(kind, float::from_f64(kind, value));
    Some(float::from_f64(
        kind,
        match intrinsic {
            Sin => x.sin(),
            Cos => x.cos(),
            HwSin => numerics::sin_turns(x),
            HwCos => numerics::cos_turns(x),
            Exp => x.exp(),
            Exp2 | HwExp2 => x.exp2(),
            Exp10 => 10f64.powf(x),
            Log => x.ln(),
            Log2 | HwLog2 => x.log2(),
            Log10 => x.log10(),
            Pow => x.powf(y),
            PowI => x.powf(bits[1] as i128 as f64),
            Rcp => x.recip(),
            Rsq => x.sqrt().recip(),
            RsqClamp if x == 0.0 => float::to_f64(kind, float::infinity(kind) - 1).copysign(x),
            RsqClamp if x > 0.0 => x.sqrt().recip(),
            RsqClamp => f64::NAN,
            HwSqrt => x.sqrt(),
            FDivFast => x / y,
            FMulLegacy => numerics::legacy_product(x as f32, y as f32, Rounding::Nearest).into(),
            TrigPreop if kind == FloatKind::Double => numerics::trig_preop(x, bits[1] as u32),
            CubeId | CubeSc | CubeTc | CubeMa => {
                let part = [CubeId, CubeSc, CubeTc, CubeMa].iter().position(|&other| other == intrinsic)?;
                numerics::cube(x as f32, y as f32, z as f32)[part].into()
            }
            FmaLegacy if x == 0.0 || y == 0.0 => 0.0 + z,
            FmaLegacy => return Some(float::fma(kind, bits[0], bits[1], bits[2])),
            FMadFtz => rounded(x * y) + z,
            FrexpMant => return Some(float::frexp(kind, bits[0]).0),
            FrexpExp => return Some(float::frexp(kind, bits[0]).1 as u128),
            ConvertToFp16 => return Some(float::convert(kind, FloatKind::Half, bits[0])),
            _ => {
                return match kind {
                    FloatKind::Half => in_hardware::<F16>(intrinsic, bits),
                    FloatKind::BFloat => in_hardware::<BF16>(intrinsic, bits),
                    FloatKind::Single => in_hardware::<f32>(intrinsic, bits),
                    _ => in_hardware::<f64>(intrinsic, bits),
                };
            }
        },
    ))
}

/// The intrinsics that mean whatever one instruction does.
fn in_hardware<F: Float>(intrinsic: Intrinsic, bits: &[u128]) -> Option<u128> {
    let operand = |index: usize| F::of_bits(bits[index] as u64);
    let result = match intrinsic {
        Intrinsic::Fract => numerics::fract(operand(0), Rounding::Nearest),
        Intrinsic::FMed3 => numerics::median(operand(0), operand(1), operand(2), true),
        Intrinsic::DivFixup => numerics::div_fixup(operand(0), operand(1), operand(2)),
        Intrinsic::DivFmas => numerics::div_fmas(operand(0), operand(1), operand(2), bits[3] != 0, Rounding::Nearest),
        _ => return None,
    };
    Some(result.bits().into())
}

fn of_ints(intrinsic: Intrinsic, width: u32, bits: &[u128]) -> Option<u128> {
    use Intrinsic::*;
    let [a, b, c] = [0, 1, 2].map(|index| bits.get(index).copied().unwrap_or(0));
    let fields = |word: u128, size: u32| (0..32 / size).map(move |index| truncate(word >> (index * size), size));
    let byte_differences = || u128::from(numerics::byte_differences(a as u32, b as u32, intrinsic == MsadU8));
    let dot = |size, [a, b, sum]: [u128; 3], signed: [bool; 2], clamps: u128| {
        let number = |field, is_signed| if is_signed { sign_extend(field, size) } else { field as i128 };
        let products = fields(a, size).zip(fields(b, size)).map(|(x, y)| number(x, signed[0]) * number(y, signed[1]));
        let is_unsigned = matches!(intrinsic, UDot4 | UDot8);
        let total = products.sum::<i128>() + if is_unsigned { sum as i128 } else { sign_extend(sum, 32) };
        let (low, high) = if is_unsigned { (0, u32::MAX.into()) } else { (i32::MIN.into(), i32::MAX.into()) };
        (if clamps != 0 { total.clamp(low, high) } else { total }) as u128
    };
    Some(match intrinsic {
        Ubfe | Sbfe => {
            let (offset, size) = (b as u32 % width, c as u32 % width);
            match (size.min(width - offset), intrinsic) {
                (0, _) => 0,
                (size, Ubfe) => truncate(a >> offset, size),
                (size, _) => sign_extend(a >> offset, size) as u128,
            }
        }
        Sffbh => match (sign_extend(a, width) ^ sign_extend(a, width) >> 127).leading_zeros() {
            128 => u128::MAX,
            zeros => (zeros - (128 - width)).into(),
        },
        MulU24 => truncate(a, 24) * truncate(b, 24),
        MulI24 => (sign_extend(a, 24) * sign_extend(b, 24)) as u128,
        MulHiU24 => (truncate(a, 24) * truncate(b, 24)) >> 32,
        MulHiI24 => ((sign_extend(a, 24) * sign_extend(b, 24)) >> 32) as u128,
        AlignByte => (a << 32 | b) >> (8 * (c & 3)),
        Perm => numerics::permute_bytes(a as u32, b as u32, c as u32).into(),
        Lerp => (0..32).step_by(8).map(|at| ((a >> at & 255) + (b >> at & 255) + (c >> at & 1)) >> 1 << at).sum(),
        SadU8 | MsadU8 => byte_differences() + c,
        SadHiU8 => (byte_differences() << 16) + c,
        SadU16 => fields(a, 16).zip(fields(b, 16)).map(|(left, right)| left.abs_diff(right)).sum::<u128>() + c,
        BitOp3 => {
            (0..width).map(|at| (bits[3] >> ((a >> at & 1) << 2 | (b >> at & 1) << 1 | c >> at & 1) & 1) << at).sum()
        }
        UDot4 | SDot4 => dot(8, [a, b, c], [intrinsic == SDot4; 2], bits[3]),
        UDot8 | SDot8 => dot(4, [a, b, c], [intrinsic == SDot8; 2], bits[3]),
        SUDot4 | SUDot8 => {
            dot(if intrinsic == SUDot4 { 8 } else { 4 }, [b, bits[3], bits[4]], [a != 0, c != 0], bits[5])
        }
        PtrMask => a & b,
        _ => return None,
    })
}

/// How far a correct compiler's result may be from ours when the operands are exact. `None` if it may be anything.
pub fn allowed_error(operation: &Operation, inputs: &[Datum], result: u128) -> Option<f64> {
    use Intrinsic::*;
    let (Some(source), Some(kind)) = (operation.source.float, operation.result.float) else { return Some(0.0) };
    let floats = &inputs[..operation.float_operands(inputs.len())];
    let [x, y, z] = [0, 1, 2].map(|index| floats.get(index).map_or(0.0, |input| float::to_f64(source, input.bits)));
    let value = float::to_f64(kind, result);
    let (flags, tiny) = (operation.flags, smallest_normal(kind));
    let is_denormal = |number: f64| number != 0.0 && number.abs() < tiny;
    // The hardware's approximations take a denormal for zero, and give zero for one. Their special results are exact.
    let approximate = |ulps: f64, slack: f64| match value.is_finite() {
        _ if is_denormal(x) || is_denormal(y) => None,
        true => Some(ulps * ulp(kind, value) + slack + if value.abs() < 2.0 * tiny { tiny } else { 0.0 }),
        false => (!x.is_finite() || if floats.len() == 2 { y == 0.0 } else { x <= 0.0 }).then_some(0.0),
    };
    let product_error = || match float::to_f64(kind, float::from_f64(kind, x * y)) {
        _ if !x.is_finite() || !y.is_finite() => Some(0.0),
        product if !product.is_finite() => None,
        _ if x == 0.0 || y == 0.0 => Some(0.0),
        // What rounding takes from a smaller product may itself round to zero.
        product if x.mul_add(y, -product) == 0.0 && product.abs() > 1e-290 => Some(0.0),
        product => Some(ulp(kind, product)),
    };
    let is_loose = flags.intersects(Flags::AFN | Flags::ARCP) || operation.ulps > 0.0;
    let ulps = f64::from(operation.ulps);
    match operation.op {
        // Refining a reciprocal with no fix-up afterwards turns zeros and infinities into NaNs.
        Op::Binary(BinaryOp::FDiv)
            if flags.contains(Flags::AFN) && kind == FloatKind::Double && !(value * y).is_finite() =>
        {
            None
        }
        Op::Binary(BinaryOp::FDiv) | Op::Intrinsic(FDivFast) if is_loose || operation.op == Op::Intrinsic(FDivFast) => {
            // It may multiply by a reciprocal, which must then be neither infinite nor denormal.
            approximate(ulps.max(4.0), 0.0)
                .filter(|_| !y.is_finite() || y.abs() < 0.25 / tiny)
                .map(|error| if x == 0.0 && kind != FloatKind::Double { 0.0 } else { error })
        }
        // LLVM adds a product of +0 to the addend, but AMD's manuals return the addend, so -0 may keep its sign.
        Op::Intrinsic(FmaLegacy) if (x == 0.0 || y == 0.0) && z == 0.0 => Some(tiny),
        // Dividing by a square root may become a multiplication by `rsq`.
        Op::Binary(BinaryOp::FDiv) if flags.contains(Flags::CONTRACT) => approximate(3.0, 0.0),
        Op::Binary(BinaryOp::FRem) if flags.contains(Flags::AFN) => None,
        Op::Binary(BinaryOp::FAdd | BinaryOp::FSub | BinaryOp::FMul)
            if flags.contains(Flags::REASSOC) && value.is_finite() =>
        {
            Some(4.0 * ulp(kind, x.abs().max(y.abs()).max(value.abs())))
        }
        Op::Binary(BinaryOp::FMul) if operation.may_fuse => product_error(),
        // An `f64` cannot hold the error of so wide a product.
        Op::Intrinsic(FMulAdd) if kind == FloatKind::Quad => {
            let product = float::binary(BinaryOp::FMul, kind, inputs[0].bits, inputs[1].bits);
            (float::binary(BinaryOp::FAdd, kind, product, inputs[2].bits) == result).then_some(0.0)
        }
        Op::Intrinsic(FMulAdd | FMadFtz) => {
            product_error().map(|error| if error > 0.0 { error + ulp(kind, value) } else { 0.0 })
        }
        Op::Intrinsic(Fma) if flags.contains(Flags::REASSOC) && value.is_finite() => {
            Some(4.0 * ulp(kind, (x * y).abs() + z.abs()))
        }
        Op::Intrinsic(Sqrt) if is_loose => approximate(ulps.max(2.0), 0.0),
        // What a clamp makes of a NaN depends on the float mode.
        Op::Intrinsic(RsqClamp) if value.is_nan() => None,
        // The hardware's approximations of doubles are only as good as those of floats.
        Op::Intrinsic(Rcp | Rsq | RsqClamp | HwSqrt) if kind == FloatKind::Double => approximate(2f64.powi(30), 0.0),
        Op::Intrinsic(Rcp | Rsq | RsqClamp | HwSqrt | HwExp2 | Exp2) => approximate(ulps.max(2.0), 0.0),
        Op::Intrinsic(Exp | Exp10) if is_loose || kind != FloatKind::Single => {
            approximate(4.0 + 4.0 * x.abs().min(200.0), 0.0)
        }
        Op::Intrinsic(Exp | Exp10) => approximate(3.0, 0.0),
        Op::Intrinsic(Log | Log2 | Log10 | HwLog2) => approximate(ulps.max(3.0), ulp(kind, 1.0)),
        Op::Intrinsic(Sin | Cos | HwSin | HwCos) if x.abs() < 256.0 => Some((8.0 + 8.0 * x.abs()) * ulp(kind, 1.0)),
        // A negative power is the reciprocal of a product, which may be a denormal.
        Op::Intrinsic(PowI) if (inputs[1].bits as i128) < 0 && value * tiny > 0.99 => None,
        Op::Intrinsic(Pow | PowI) if x > 0.0 && value.is_normal() => {
            approximate(16.0 + 8.0 * value.log2().abs() + 8.0 * y.abs(), 0.0)
        }
        Op::Intrinsic(Sin | Cos | HwSin | HwCos | Pow | PowI) => None,
        _ => Some(0.0),
    }
}
