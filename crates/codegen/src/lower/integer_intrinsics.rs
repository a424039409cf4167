//! The generic intrinsics on integers: extremes, bit counts, funnel shifts, and arithmetic that saturates or overflows.

use smallvec::smallvec;
use wavesmith_ir::{IntPredicate, Intrinsic, Value};
use wavesmith_isa::Op;

use super::Lowering;
use crate::error::Result;
use crate::lir::{AluMods, Builder, Shift, Traits, Val, Words};

impl Lowering<'_> {
    #[inline(never)]
    pub(super) fn integer_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Option<Result<()>> {
        use Intrinsic::*;
        let (ty, count) = (self.body.ty(inst), self.stride(self.body.ty(inst)));
        let widen = |b: &Builder, dword: Val| b.resize(&[dword], 32, count, false);
        let flag = self.body.operands(inst).get(1).and_then(|&operand| self.body.bits(operand)) == Some(1);
        Some(match intrinsic {
            Abs => self.map_integers(inst, |b, [value], bits| match *value {
                [dword] => {
                    smallvec![b.min_max(b.sign_extend(dword, bits), b.sub(0, b.sign_extend(dword, bits)), true, true)]
                }
                _ => b.negate_if(value, b.sign_of(value, bits)),
            }),
            SMax | SMin | UMax | UMin => self.map_integers(inst, |b, [left, right], bits| {
                b.min_max_words(left, right, bits, matches!(intrinsic, SMax | SMin), matches!(intrinsic, SMax | UMax))
            }),
            SCmp | UCmp => self.map_integers(inst, |b, [left, right], bits| {
                let less = if intrinsic == SCmp { IntPredicate::Slt } else { IntPredicate::Ult };
                let above = b.select(b.compare_integers(less, right, left, bits), 1, 0);
                b.resize(&[b.select(b.compare_integers(less, left, right, bits), u32::MAX, above)], 32, count, true)
            }),
            BitReverse => self.map_integers(inst, |b, [value], bits| {
                b.reverse_words(value, bits, |word| b.alu(Op::v_bfrev_b32, &[word]))
            }),
            ByteSwap => self.map_integers(inst, |b, [value], bits| {
                b.reverse_words(value, bits, |word| {
                    b.scalarize(b.alu(Op::v_perm_b32, &[Val::ZERO, word, b.int(0x0001_0203)]))
                })
            }),
            Ctpop => self.map_integers(inst, |b, [value], bits| widen(b, b.count_ones(value, bits))),
            Ctlz => self.map_integers(inst, |b, [value], bits| widen(b, b.leading_zeros(value, bits, flag))),
            Cttz => self.map_integers(inst, |b, [value], bits| widen(b, b.trailing_zeros(value, bits, flag))),
            Fshl | Fshr => self.map_integers(inst, |b, [high, low, amount], bits| {
                funnel_shift(b, high, low, amount, bits, intrinsic == Fshl)
            }),
            SAddSat | UAddSat | SSubSat | USubSat | SShlSat | UShlSat => {
                self.map_integers(inst, |b, [left, right], bits| saturating(b, intrinsic, left, right, bits))
            }
            SAddWithOverflow | UAddWithOverflow | SSubWithOverflow | USubWithOverflow | SMulWithOverflow
            | UMulWithOverflow => {
                let bits = self.types.scalar_bits(self.types.member(ty, 0));
                self.map_pair(inst, |this, [left, right]| {
                    let [left, right] = [left, right]
                        .map(|value| if bits == 1 { this.resize_integer(value, 1, 2, false) } else { value.into() });
                    let (result, overflows) = overflowing(this.b, intrinsic, &left, &right, bits);
                    let mut parts = this.narrow_result(result, bits);
                    parts.push(overflows);
                    parts
                })
            }
            PtrMask => {
                // The bits above the mask's width stay.
                let bits = self.types.scalar_bits(self.operand_type(inst, 1));
                let kept = |index: usize| u32::MAX.unbounded_shl(bits.saturating_sub(32 * index as u32));
                self.map(inst, |this, [pointer, mask]| {
                    let masked = |(index, &word): (usize, &Val)| {
                        mask.get(index).map_or(word, |&mask| this.b.and(word, this.b.or(mask, kept(index))))
                    };
                    pointer.iter().enumerate().map(masked).collect()
                })
            }
            _ => return None,
        })
    }
}

fn funnel_shift(b: &Builder, high: &[Val], low: &[Val], amount: &[Val], bits: u32, is_left: bool) -> Words {
    let amount = b.divide(amount, &b.words(bits.into(), amount.len()), bits.max(2), false).remainder[0];
    match (b.constant(amount), is_left) {
        (Some(0), _) => return if is_left { high.into() } else { low.into() },
        (Some(count), _) if bits.is_multiple_of(32) => {
            return b.extract_bits(&[low, high].concat(), if is_left { bits - count } else { count }, bits);
        }
        (None, false) if bits == 32 => return smallvec![b.funnel_right(high[0], low[0], amount)],
        _ => {}
    }
    // The part that moves the other way goes in two steps, so that neither is by the whole width.
    let (near, far) =
        if is_left { ((Shift::Left, high), (Shift::Right, low)) } else { ((Shift::Right, low), (Shift::Left, high)) };
    let far = b.shift_words(far.0, &b.shift_words(far.0, far.1, Val::ONE, bits), b.sub(bits - 1, amount), bits);
    b.zip_words(&b.shift_words(near.0, near.1, amount, bits), &far, |b, left, right| b.or(left, right))
}

/// The wrapped result, and whether it differs from the true one.
fn overflowing(b: &Builder, intrinsic: Intrinsic, left: &[Val], right: &[Val], bits: u32) -> (Words, Val) {
    use Intrinsic::*;
    let compare = |predicate, left: &[Val], right: &[Val]| b.compare_integers(predicate, left, right, bits);
    let is_negative = |value: &[Val]| b.is_negative(b.sign_of(value, bits));
    match intrinsic {
        UAddWithOverflow | UAddSat | SAddWithOverflow | SAddSat => {
            let sum = b.add_words(left, right);
            let overflows = match intrinsic {
                UAddWithOverflow | UAddSat => compare(IntPredicate::Ult, &sum, left),
                _ => b.differ(compare(IntPredicate::Slt, &sum, left), is_negative(right)),
            };
            (sum, overflows)
        }
        USubWithOverflow | USubSat => (b.sub_words(left, right), compare(IntPredicate::Ult, left, right)),
        SSubWithOverflow | SSubSat => {
            let difference = b.sub_words(left, right);
            let overflows = b.differ(compare(IntPredicate::Sgt, &difference, left), is_negative(right));
            (difference, overflows)
        }
        SShlSat | UShlSat => {
            let amount = b.zero_extend(right[0], bits);
            let shifted = b.shift_words(Shift::Left, left, amount, bits);
            let back = b.shift_words(
                if intrinsic == SShlSat { Shift::ArithmeticRight } else { Shift::Right },
                &shifted,
                amount,
                bits,
            );
            let overflows = compare(IntPredicate::Ne, &back, left);
            (shifted, overflows)
        }
        _ => {
            let (signed, count) = (intrinsic == SMulWithOverflow, (2 * bits).div_ceil(32) as usize);
            let product =
                b.mul_words(&b.resize(left, bits, count, signed), &b.resize(right, bits, count, signed), count);
            let wrapped = Words::from_slice(&product[..left.len()]);
            let overflows = b.compare_words(IntPredicate::Ne, &product, &b.resize(&wrapped, bits, count, signed));
            (wrapped, overflows)
        }
    }
}

fn saturating(b: &Builder, intrinsic: Intrinsic, left: &[Val], right: &[Val], bits: u32) -> Words {
    use Intrinsic::*;
    let clamped = match (intrinsic, bits) {
        (UAddSat, 32) => Some(Op::v_add_nc_u32),
        (USubSat, 32) => Some(Op::v_sub_nc_u32),
        (SAddSat, 32) => Some(Op::v_add_nc_i32),
        (SSubSat, 32) => Some(Op::v_sub_nc_i32),
        (UAddSat, 16) => Some(Op::v_add_nc_u16),
        (USubSat, 16) => Some(Op::v_sub_nc_u16),
        (SAddSat, 16) => Some(Op::v_add_nc_i16),
        (SSubSat, 16) => Some(Op::v_sub_nc_i16),
        _ => None,
    };
    if let Some(op) = clamped.filter(|_| b.varies(left[0]) || b.varies(right[0])) {
        return smallvec![b.alu_with(op, AluMods::CLAMP, &[left[0], right[0]], Traits::empty())];
    }
    if bits < 32 && matches!(intrinsic, UAddSat | USubSat | SAddSat | SSubSat) {
        // A dword holds the exact result.
        let signed = matches!(intrinsic, SAddSat | SSubSat);
        let [left, right] = [left[0], right[0]].map(|value| b.extend(value, bits, signed));
        let highest = crate::lir::low_mask(bits - u32::from(signed));
        let clamp = |exact: Val| b.min_max(b.min_max(exact, !highest, true, true), highest, true, false);
        return smallvec![match intrinsic {
            UAddSat => b.unsigned_min(b.add(left, right), highest),
            USubSat => b.bounded(saturating(b, USubSat, &[left], &[right], 32)[0], highest),
            SAddSat => clamp(b.add(left, right)),
            _ => clamp(b.sub(left, right)),
        }];
    }
    let (wrapped, overflows) = overflowing(b, intrinsic, left, right, bits);
    let bound: Words = match intrinsic {
        UAddSat | UShlSat => b.low_ones(bits, left.len()),
        USubSat => b.words(0, left.len()),
        // An overflow goes away from zero, on the side where the first operand is.
        _ => {
            let sign = b.sign_of(left, bits);
            b.low_ones(bits - 1, left.len()).into_iter().map(|word| b.xor(word, sign)).collect()
        }
    };
    b.select_words(overflows, &bound, &wrapped)
}
