//! Bounds the counters of loops, so that what is computed from them can stay in 32 bits.

use wavesmith_ir::{BinaryOp, Block, Flags, IntPredicate, Op, Type, Value};

use super::Lowering;
use crate::lir::{Traits, Val};

impl Lowering<'_> {
    /// The constant that `value` adds to `phi`, and whether it promises not to wrap as a signed number.
    fn step_from(&self, value: Value, phi: Value) -> Option<(u64, bool)> {
        let (body, flags) = (self.body, self.body.flags(value));
        match (body.op(value), body.operands(value)) {
            _ if value == phi => Some((0, true)),
            (Op::Binary(op), &[base, step])
                if base == phi && (op == BinaryOp::Add || op == BinaryOp::Or && flags.contains(Flags::DISJOINT)) =>
            {
                Some((body.bits(step).filter(|&step| step < 1 << 30)?, flags.intersects(Flags::NSW | Flags::DISJOINT)))
            }
            _ => None,
        }
    }

    /// Empty for a value that is yet to come.
    fn lowered(&self, value: Value) -> &[Val] {
        let (start, len) = self.spans[value.as_u32() as usize];
        self.pool.get(start as usize..(start + len) as usize).unwrap_or_default()
    }

    /// The most that an integer can be, as far as that is known before the loop.
    fn known_max(&self, value: Value) -> Option<u64> {
        let lowered = || match *self.lowered(value) {
            [low] | [low, Val::ZERO] => Some(self.b.max(low).into()),
            _ => None,
        };
        self.body.bits(value).or_else(lowered).filter(|&max| max < 1 << 31)
    }

    /// The most that a phi which only counts up ever holds, and whether it may hold more if it is poison.
    pub(super) fn counter_max(&self, phi: Value) -> Option<(u32, bool)> {
        let body = self.body;
        if !matches!(body.ty(phi), Type::I32 | Type::I64) || body.operands(phi).len() != 2 {
            return None;
        }
        let (latch, (step, is_exact)) =
            body.incoming(phi).find_map(|(from, value)| Some((from, self.step_from(value, phi)?)))?;
        let (_, first) = body.incoming(phi).find(|&(from, _)| from != latch)?;
        let start = self.known_max(first)?;
        let by_test = self.tested_max(phi, latch, step, first, start).filter(|max| max + step < 1 << 31);
        let is_assumed = self.lowered(first).iter().any(|&part| self.b.has(part, Traits::ASSUMED));
        let by_promise = (is_exact && body.ty(phi) == Type::I32).then_some((i32::MAX as u32, true));
        by_test.map(|max| (max as u32, is_assumed)).or(by_promise)
    }

    /// The most that the latch's test lets a counter hold that begins as `first`, which is at most `start`.
    fn tested_max(&self, phi: Value, latch: Block, step: u64, first: Value, start: u64) -> Option<u64> {
        let (body, branch) = (self.body, self.body.terminator(latch));
        let test = *body.operands(branch).first().filter(|_| body.op(branch) == Op::Branch)?;
        let (Op::ICmp(predicate), &[tested, limit], &[yes, no]) =
            (body.op(test), body.operands(test), body.successors(latch))
        else {
            return None;
        };
        let predicate = if yes == self.block { predicate } else { predicate.inverse() };
        let ((ahead, _), most) = (self.step_from(tested, phi).filter(|_| yes != no)?, self.known_max(limit)?);
        let last = match predicate {
            IntPredicate::Ult | IntPredicate::Slt => most.saturating_sub(1),
            IntPredicate::Ule | IntPredicate::Sle => most,
            IntPredicate::Ne if body.bits(limit)?.checked_sub(body.bits(first)? + ahead)?.checked_rem(step)? == 0 => {
                most.saturating_sub(step)
            }
            _ => return None,
        };
        Some((last + step).saturating_sub(ahead).max(start)).filter(|&max| max + ahead < 1 << 31)
    }
}
