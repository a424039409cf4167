//! Operations across the lanes of a wave. What an inactive lane holds is unknown.

use wavesmith_ir::eval::{Format, float, truncate};
use wavesmith_ir::{BinaryOp, Body, FloatPredicate, IntPredicate, Intrinsic, Op, Value};
use wavesmith_isa::RowControl;

use super::arithmetic::Operation;
use super::matrices::{Term, dot_product};
use super::wave::Frame;
use super::{Datum, Interpreter, Step, lanes_of};
use crate::numerics;
use crate::resource::Family;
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
        // On gfx10 and gfx11 a permutation stays within each half of a wave64.
        let span = if matches!(self.family, Family::Gfx10 | Family::Gfx11) { 32 } else { width };
        match (intrinsic, operands) {
            (ReadFirstLane, &[source]) => {
                frame.define(inst, |frame, leaf, _| frame.get(source, leaf, frame.active.trailing_zeros() as usize))
            }
            (ReadLane, &[source, index]) => {
                let agreement = if self.options.follows_each_index { zero } else { uniform(frame, index) };
                frame.define(inst, |frame, leaf, lane| {
                    let index = frame.get(index, 0, lane).depending_on(agreement);
                    held(frame, source, leaf, index.bits as usize % width).unwrap_or(Datum::UNKNOWN).depending_on(index)
                })
            }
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

            (DsBpermute | DsBpermuteFi, &[address, source]) => frame.define(inst, |frame, _, lane| {
                let address = frame.get(address, 0, lane);
                held(frame, source, 0, lane / span * span + address.bits as usize / 4 % span)
                    .unwrap_or(if intrinsic == DsBpermute { zero } else { Datum::UNKNOWN })
                    .depending_on(address)
            }),
            (DsPermute, &[address, source]) => frame.define(inst, |frame, _, lane| {
                lanes_of(frame.active).filter(|sender| sender / span == lane / span).fold(zero, |received, sender| {
                    let address = frame.get(address, 0, sender);
                    let arrives = address.bits as usize / 4 % span == lane % span;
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
            (
                Permlane16 | PermlaneX16 | Permlane16Var | PermlaneX16Var,
                &[old, source, ref selectors @ .., fetches, zeroes],
            ) => {
                let halves: Vec<Datum> = selectors.iter().map(|&selector| uniform(frame, selector)).collect();
                frame.define(inst, |frame, leaf, lane| {
                    let selector = match halves[..] {
                        [_] => frame.get(selectors[0], 0, lane),
                        _ => Datum { bits: halves[lane / 8 % 2].bits >> (4 * (lane % 8)), ..halves[lane / 8 % 2] },
                    };
                    let row = lane & !15 ^ if matches!(intrinsic, PermlaneX16 | PermlaneX16Var) { 16 } else { 0 };
                    let inactive = match [fetches, zeroes].map(|flag| body.bits(flag) == Some(1)) {
                        [false, false] => frame.get(old, leaf, lane),
                        [false, true] => zero,
                        _ => Datum::UNKNOWN,
                    };
                    held(frame, source, leaf, row | selector.bits as usize & 15)
                        .unwrap_or(inactive)
                        .depending_on(selector)
                });
            }
            // The odd runs of lanes of the first value change places with the even runs of the second.
            (Permlane16Swap | Permlane32Swap, &[first, second, _, _]) => frame.define(inst, |frame, leaf, lane| {
                let run = if intrinsic == Permlane16Swap { 16 } else { 32 };
                let is_odd = lane & run != 0;
                let from = if is_odd == (leaf == 0) { lane ^ run } else { lane };
                held(frame, if is_odd { second } else { first }, 0, from).unwrap_or(Datum::UNKNOWN)
            }),
            (MovDpp8, &[source, _]) => frame.define(inst, |frame, leaf, lane| {
                held(frame, source, leaf, lane & !7 | constant(1) >> (3 * (lane % 8)) & 7).unwrap_or(Datum::UNKNOWN)
            }),
            (UpdateDpp | MovDpp, &[.., source, _, _, _, _]) => {
                let [control, rows, banks, reads_zero] =
                    [4, 3, 2, 1].map(|from_end| constant(operands.len() - from_end));
                if !self.target.has_row_control(RowControl(control as u16)) {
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
        let (source, format) = (body.operand(inst, 0), frame.leaves(inst)[0].format);
        let op = match intrinsic {
            // The lanes may be summed in any order.
            WaveReduceFAdd | WaveReduceFSub if let Some(kind) = format.float => {
                let number = |value: f64| Term::new(Datum::exact(float::from_f64(kind, value)), format, true);
                let sign = number(if intrinsic == WaveReduceFSub { -1.0 } else { 1.0 });
                let terms =
                    lanes_of(frame.active).map(|lane| (Term::new(frame.get(source, 0, lane), format, true), sign));
                let total = dot_product(number(0.0), terms, format, false);
                frame.define(inst, |_, _, _| total);
                return Ok(());
            }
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
        let mut data = lanes_of(frame.active).map(|lane| frame.get(source, 0, lane)).peekable();
        let start = match intrinsic {
            WaveReduceSub => Datum::exact(0u8),
            // Even a lone float may be flushed or quieted.
            WaveReduceFMin | WaveReduceFMax => data.peek().copied().unwrap_or(Datum::UNKNOWN),
            _ => data.next().unwrap_or(Datum::UNKNOWN),
        };
        let total =
            data.try_fold(start, |total, next| self.apply(&Operation::plain(op, format, format), &[total, next]))?;
        frame.define(inst, |_, _, _| total);
        Ok(())
    }
}
