//! Operations across the lanes of a wave. What an inactive lane holds is unknown.

use wavesmith_ir::eval::{Format, float, sign_extend, truncate};
use wavesmith_ir::{
    BinaryOp, Body, FloatKind, FloatPredicate, IntPredicate, Intrinsic, MatrixElement, MatrixFamily, MatrixOp, Op,
    Value,
};

use super::arithmetic::{Operation, near};
use super::math::ulp;
use super::reshape::gather_bits;
use super::wave::Frame;
use super::{Datum, Doubt, Interpreter, Leaf, Step, lanes_of};
use crate::numerics;
use crate::resource::pixel::whole_quads;

const TRUTH: Format = Format { bits: 1, float: None };

/// What a lane holds, if it is active.
fn held(frame: &Frame, value: Value, leaf: usize, lane: usize) -> Option<Datum> {
    (lane < 64 && frame.active >> lane & 1 != 0).then(|| frame.get(value, leaf, lane))
}

/// An operand that the hardware takes from a scalar register: unknown unless all active lanes agree.
pub fn uniform(frame: &Frame, value: Value) -> Datum {
    let mut data = lanes_of(frame.active).map(|lane| frame.get(value, 0, lane));
    let first = data.next().unwrap_or(Datum::UNKNOWN);
    if data.all(|other| other == first) { first } else { first.depending_on(Datum::UNKNOWN) }
}

impl Interpreter<'_> {
    pub(super) fn across_lanes(&mut self, frame: &mut Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> Step {
        use Intrinsic::*;
        let (operands, width) = (body.operands(inst), self.wave_size as usize);
        let constant = |position: usize| body.bits(operands[position]).unwrap_or(0) as usize;
        let zero = Datum::exact(0u8);
        match (intrinsic, operands) {
            (ReadFirstLane, &[source]) => {
                frame.define(inst, |frame, leaf, _| frame.get(source, leaf, frame.active.trailing_zeros() as usize))
            }
            (ReadLane, &[source, index]) => frame.define(inst, |frame, leaf, lane| {
                let index = frame.get(index, 0, lane);
                held(frame, source, leaf, index.bits as usize % width).unwrap_or(Datum::UNKNOWN).depending_on(index)
            }),
            (WriteLane, &[source, index, old]) => {
                let index = uniform(frame, index);
                frame.define(inst, |frame, leaf, lane| {
                    let written = frame.get(source, leaf, lane);
                    let is_uniform = || lanes_of(frame.active).all(|other| frame.get(source, leaf, other) == written);
                    match lane == index.bits as usize % width {
                        true if !is_uniform() => Datum::UNKNOWN,
                        true => written.depending_on(index),
                        false => frame.get(old, leaf, lane).depending_on(index),
                    }
                });
            }
            (Ballot, &[condition]) => self.ballot(frame, inst, |frame, lane| Ok(frame.get(condition, 0, lane)))?,
            (WaveICmp | WaveFCmp, &[left, right, _]) => {
                let op = match intrinsic {
                    WaveICmp => IntPredicate::from_code(constant(2) as u64).map(Op::ICmp),
                    _ => FloatPredicate::from_code(constant(2) as u64).map(Op::FCmp),
                };
                let comparison = op.map(|op| Operation::plain(op, frame.leaves(left)[0].format, TRUTH));
                self.ballot(frame, inst, |frame, lane| {
                    comparison.map_or(Ok(Datum::POISON), |it| {
                        self.apply(&it, &[frame.get(left, 0, lane), frame.get(right, 0, lane)])
                    })
                })?;
            }
            (WqmVote, &[condition]) => frame.define(inst, |frame, _, lane| {
                let votes = lanes_of(frame.active & 15 << (lane & !3)).map(|voter| frame.get(condition, 0, voter));
                votes.fold(zero, |any, vote| Datum { bits: any.bits | vote.bits, ..any }.depending_on(vote))
            }),
            (SWqm | SQuadMask | SBitReplicate, &[mask]) => {
                let mask = uniform(frame, mask);
                let quads = whole_quads(mask.bits as u64);
                let bits = match intrinsic {
                    SWqm => quads,
                    SQuadMask => (0..16).map(|quad| (quads >> (4 * quad) & 1) << quad).sum(),
                    _ => (0..32).map(|bit| ((mask.bits as u64 >> bit & 1) * 3) << (2 * bit)).sum(),
                };
                frame.define(inst, |_, _, _| Datum::exact(bits).depending_on(mask));
            }
            (InverseBallot, &[mask]) => {
                let mask = uniform(frame, mask);
                frame.define(inst, |_, _, lane| Datum::exact(mask.bits >> lane & 1).depending_on(mask));
            }
            (MbcntLo | MbcntHi, &[mask, addend]) => frame.define(inst, |frame, _, lane| {
                let (mask, addend) = (frame.get(mask, 0, lane), frame.get(addend, 0, lane));
                let below = ((1u64 << lane) - 1) >> if intrinsic == MbcntHi { 32 } else { 0 };
                let count = (mask.bits as u32 & below as u32).count_ones().wrapping_add(addend.bits as u32);
                Datum::exact(count).depending_on(mask).depending_on(addend)
            }),
            // These work within each half of a wave64, as on RDNA.
            (DsBpermute, &[address, source]) => frame.define(inst, |frame, _, lane| {
                let address = frame.get(address, 0, lane);
                held(frame, source, 0, lane & 32 | (address.bits as usize / 4 % 32))
                    .unwrap_or(zero)
                    .depending_on(address)
            }),
            (DsPermute, &[address, source]) => frame.define(inst, |frame, _, lane| {
                lanes_of(frame.active).filter(|sender| sender & 32 == lane & 32).fold(zero, |received, sender| {
                    let address = frame.get(address, 0, sender);
                    let arrives = address.bits as usize / 4 % 32 == lane % 32;
                    if arrives { frame.get(source, 0, sender) } else { received }.depending_on(address)
                })
            }),
            (DsSwizzle, &[source, _]) => frame.define(inst, |frame, _, lane| {
                held(frame, source, 0, lane & 32 | numerics::swizzle_source(constant(1) as u16, lane % 32))
                    .unwrap_or(zero)
            }),
            (Permlane64, &[source]) => frame.define(inst, |frame, leaf, lane| {
                held(frame, source, leaf, (lane ^ 32) % width).unwrap_or(Datum::UNKNOWN)
            }),
            (Permlane16 | PermlaneX16, &[old, source, low, high, _, _]) => {
                let selectors = [uniform(frame, low), uniform(frame, high)];
                frame.define(inst, |frame, leaf, lane| {
                    let selector = selectors[lane / 8 % 2];
                    let row = lane & !15 ^ if intrinsic == PermlaneX16 { 16 } else { 0 };
                    let inactive = match (constant(4), constant(5)) {
                        (0, 0) => frame.get(old, leaf, lane),
                        (0, _) => zero,
                        _ => Datum::UNKNOWN,
                    };
                    held(frame, source, leaf, row | (selector.bits >> (4 * (lane % 8))) as usize & 15)
                        .unwrap_or(inactive)
                        .depending_on(selector)
                });
            }
            (MovDpp8, &[source, _]) => frame.define(inst, |frame, leaf, lane| {
                held(frame, source, leaf, lane & !7 | constant(1) >> (3 * (lane % 8)) & 7).unwrap_or(Datum::UNKNOWN)
            }),
            (UpdateDpp | MovDpp, &[.., source, _, _, _, _]) => {
                let [control, rows, banks, reads_zero] =
                    [4, 3, 2, 1].map(|from_end| constant(operands.len() - from_end));
                // The controls that cross rows ended with gfx9.
                if matches!(control, 0x130..0x140 | 0x142..0x150 | 0x170..) {
                    return self.not_interpreted(body.op(inst));
                }
                frame.define(inst, |frame, leaf, lane| {
                    let old = if intrinsic == UpdateDpp { frame.get(operands[0], leaf, lane) } else { Datum::UNKNOWN };
                    let is_enabled = rows >> (lane / 16) & banks >> (lane / 4 % 4) & 1 != 0;
                    let moved =
                        numerics::dpp_source(control as u16, lane).and_then(|from| held(frame, source, leaf, from));
                    moved.or((reads_zero != 0).then_some(zero)).filter(|_| is_enabled).unwrap_or(old)
                });
            }
            _ => return self.reduce(frame, body, inst, intrinsic),
        }
        Ok(())
    }

    fn ballot(&self, frame: &mut Frame, inst: Value, vote: impl Fn(&Frame, usize) -> Step<Datum>) -> Step {
        let mut mask = Datum::exact(0u8);
        for lane in lanes_of(frame.active) {
            let vote = vote(frame, lane)?;
            mask = Datum { bits: mask.bits | vote.bits << lane, ..mask }.depending_on(vote);
        }
        frame.define(inst, |frame, leaf, _| Datum {
            bits: truncate(mask.bits, frame.leaves(inst)[leaf].format.bits),
            ..mask
        });
        Ok(())
    }

    fn reduce(&self, frame: &mut Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> Step {
        use Intrinsic::*;
        let op = match intrinsic {
            WaveReduceAdd => Op::Binary(BinaryOp::Add),
            WaveReduceSub => Op::Binary(BinaryOp::Sub),
            WaveReduceAnd => Op::Binary(BinaryOp::And),
            WaveReduceOr => Op::Binary(BinaryOp::Or),
            WaveReduceXor => Op::Binary(BinaryOp::Xor),
            WaveReduceSMin => Op::Intrinsic(SMin),
            WaveReduceSMax => Op::Intrinsic(SMax),
            WaveReduceUMin => Op::Intrinsic(UMin),
            WaveReduceUMax => Op::Intrinsic(UMax),
            WaveReduceFMin => Op::Intrinsic(MinNum),
            WaveReduceFMax => Op::Intrinsic(MaxNum),
            _ => return self.not_interpreted(body.op(inst)),
        };
        let (source, format) = (body.operand(inst, 0), frame.leaves(inst)[0].format);
        let mut data = lanes_of(frame.active).map(|lane| frame.get(source, 0, lane));
        let start = if intrinsic == WaveReduceSub { Datum::exact(0u8) } else { data.next().unwrap_or(Datum::UNKNOWN) };
        let total =
            data.try_fold(start, |total, next| self.apply(&Operation::plain(op, format, format), &[total, next]))?;
        frame.define(inst, |_, _, _| total);
        Ok(())
    }

    /// The 16x16x16 products of gfx11. Lane `n` holds row `n % 16` of A and that column of B and C; each group of 16
    /// lanes must repeat the first's A and B, and the groups share out the rows of C.
    pub(super) fn multiply_matrices(&mut self, frame: &mut Frame, body: &Body, inst: Value, op: MatrixOp) -> Step {
        let (shape, width) = (op.shape(), self.wave_size as usize);
        let format = |element| match element {
            MatrixElement::F16 => Some(Format { bits: 16, float: Some(FloatKind::Half) }),
            MatrixElement::Bf16 => Some(Format { bits: 16, float: Some(FloatKind::BFloat) }),
            MatrixElement::F32 => Some(Format { bits: 32, float: Some(FloatKind::Single) }),
            MatrixElement::I4 => Some(Format { bits: 4, float: None }),
            MatrixElement::I8 => Some(Format { bits: 8, float: None }),
            MatrixElement::I32 => Some(Format { bits: 32, float: None }),
            _ => None,
        };
        let flag = |value| body.bits(value) == Some(1);
        let (a, b, c, signs, option) = match *body.operands(inst) {
            [a, b, c] => (a, b, c, [false; 2], false),
            [a, b, c, high_half] => (a, b, c, [false; 2], flag(high_half)),
            [a_signed, a, b_signed, b, c, clamps] => (a, b, c, [flag(a_signed), flag(b_signed)], flag(clamps)),
            _ => return self.not_interpreted(body.op(inst)),
        };
        let types = &self.module.types;
        let (Some(input), Some(output)) = (format(shape.a), format(shape.accumulator)) else {
            return self.not_interpreted(body.op(inst));
        };
        let is_gfx11 = matches!(shape.family, MatrixFamily::Wmma | MatrixFamily::WmmaTied)
            && [a, b].iter().all(|&matrix| types.bits(body.ty(matrix)) == 16 * input.bits)
            && types.bits(body.ty(inst)) as usize * width == 256 * 32;
        if !is_gfx11 || frame.active.count_ones() as usize != width {
            return self.not_interpreted(body.op(inst));
        }
        self.spend(1024)?;

        let element = |frame: &Frame, matrix, lane, format: Format, index: usize| {
            let wanted = Leaf { bit_offset: index as u64 * u64::from(format.bits), format, pointer: None };
            gather_bits(frame.leaves(matrix), |leaf| frame.get(matrix, leaf, lane), wanted)
        };
        let [rows, columns] = [(a, signs[0]), (b, signs[1])].map(|(matrix, is_signed)| {
            let entry = |index: usize| {
                let datum = element(frame, matrix, index / 16, input, index % 16);
                let is_repeated = (index / 16..width)
                    .step_by(16)
                    .all(|lane| element(frame, matrix, lane, input, index % 16) == datum);
                Term::new(if is_repeated { datum } else { datum.depending_on(Datum::UNKNOWN) }, input, is_signed)
            };
            (0..256).map(entry).collect::<Vec<Term>>()
        });
        let per_register = (32 / output.bits) as usize;
        frame.define(inst, |frame, leaf, lane| {
            let old = element(frame, c, lane, output, leaf);
            if leaf % per_register != usize::from(option) % per_register {
                return if shape.family == MatrixFamily::WmmaTied { frame.get(c, leaf, lane) } else { Datum::UNKNOWN };
            }
            let row = leaf / per_register * (width / 16) + lane / 16;
            let pairs = rows[16 * row..][..16].iter().zip(&columns[16 * (lane % 16)..]);
            let sum = dot_product(Term::new(old, output, true), pairs.map(|(x, y)| (*x, *y)), output, option);
            if frame.leaves(inst)[leaf].format == output { sum } else { Datum { doubt: sum.doubt.as_bits(), ..sum } }
        });
        Ok(())
    }
}

/// A datum as a number.
#[derive(Clone, Copy)]
pub struct Term {
    value: f64,
    doubt: Doubt,
}

impl Term {
    pub fn new(datum: Datum, format: Format, is_signed: bool) -> Self {
        let value = match format.float {
            Some(kind) => float::to_f64(kind, datum.bits),
            None if is_signed => sign_extend(datum.bits, format.bits) as f64,
            None => datum.bits as f64,
        };
        // The matrix and dot-product units have their own ways with denormals.
        let is_denormal = format.float.is_some_and(|kind| float::is_denormal(kind, datum.bits));
        Self {
            value,
            doubt: datum.doubt.or_worse(if is_denormal {
                Doubt::Near((value.abs() as f32).next_up())
            } else {
                Doubt::Exact
            }),
        }
    }

    fn radius(self) -> f64 {
        if let Doubt::Near(radius) = self.doubt { radius.into() } else { 0.0 }
    }
}

/// The hardware may add in any order and round at any step, so the result is only exact if every order is.
pub fn dot_product(start: Term, pairs: impl Iterator<Item = (Term, Term)>, output: Format, clamps: bool) -> Datum {
    let (mut sum, mut size, mut radius, mut worst) = (start.value, start.value.abs(), start.radius(), start.doubt);
    let lowest_bit = |value: f64| {
        if value == 0.0 {
            f64::MAX
        } else {
            (value - f64::from_bits(value.to_bits() & (value.to_bits() - 1))).abs().min(value.abs())
        }
    };
    let (mut grain, mut count) = (lowest_bit(start.value), 1.0);
    for (x, y) in pairs {
        let product = x.value * y.value;
        (sum, size, grain, count) = (sum + product, size + product.abs(), grain.min(lowest_bit(product)), count + 1.0);
        radius += x.radius() * (y.value.abs() + y.radius()) + y.radius() * x.value.abs();
        worst = worst.or_worse(x.doubt).or_worse(y.doubt);
    }
    let Some(kind) = output.float else {
        let total = if clamps { (sum as i32).into() } else { sum as i128 };
        return Datum { bits: truncate(total as u128, 32), doubt: worst.as_bits() };
    };
    if radius > 0.0 || ulp(kind, size) > grain {
        radius += count * ulp(kind, size + radius);
    }
    let doubt = match radius {
        _ if !size.is_finite() => Doubt::Unknown,
        0.0 if sum != 0.0 => Doubt::Exact,
        _ => near(kind, size, radius).unwrap_or(Doubt::Unknown),
    };
    Datum { bits: float::from_f64(kind, sum), doubt: if worst >= Doubt::Layout { worst } else { doubt } }
}
