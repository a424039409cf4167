//! Counts the trips of a loop whose latch compares a counter with a constant.

use wavesmith_ir::eval::compare_ints;
use wavesmith_ir::{BinaryOp, Flags, Hints, IntPredicate, Op, Value, ValueRange};

use super::{Exit, Shape};
use crate::Editing;

/// How often the body runs, at least once. The counter and its increment are given the range and flags that this proves.
pub fn trip_count(function: &mut Editing, shape: Shape, exit: Exit) -> Option<u64> {
    let (types, body) = (&function.module.types, &mut *function.body);
    let condition = body.operand(body.terminator(exit.from), 0);
    let (Op::ICmp(predicate), &[tested, bound]) = (body.op(condition), body.operands(condition)) else { return None };
    let goes_on = if body.successors(exit.from)[0] == exit.stay { predicate } else { predicate.inverse() };
    let bits = types.bits(body.ty(tested));
    let number = |value| body.signed_bits(types, value).filter(|_| bits <= 64).map(i128::from);
    let plus_constant = |value: Value| match (body.op(value), body.operands(value)) {
        (Op::Binary(BinaryOp::Add), &[base, addend]) => Some((base, number(addend)?)),
        _ => None,
    };

    let (counter, lead) = plus_constant(tested).unwrap_or((tested, 0));
    if exit.from != shape.latch || !body.phis(shape.header).contains(&counter) {
        return None;
    }
    let increment = body.incoming_from(counter, shape.latch)?;
    let (_, step) = plus_constant(increment).filter(|&(base, step)| base == counter && step != 0)?;
    let (start, bound) = (number(body.incoming_from(counter, shape.entry)?)?, number(bound)?);

    // While the tested values keep their sign and do not wrap, an ordering changes its answer only once.
    let tested_on = |trip: i128| start + lead + trip * step;
    let fits =
        |value: i128| (if goes_on.is_signed() { -(1 << (bits - 1)) } else { 0 }..1 << (bits - 1)).contains(&value);
    let as_bits = |value: i128| value as u128 & u128::MAX >> (128 - bits);
    let holds_on = |trip| compare_ints(goes_on, bits, as_bits(tested_on(trip)), as_bits(bound));
    let estimate = ((bound - tested_on(0)) / step).max(0);
    let last_trip = [0, estimate, estimate + 1].into_iter().find(|&trip| !holds_on(trip))?;
    let is_first_to_fail = last_trip == 0 || holds_on(last_trip - 1) && goes_on != IntPredicate::Eq;
    let end = start + (last_trip + 1) * step;
    if !is_first_to_fail || ![tested_on(0), tested_on(last_trip), start, end].into_iter().all(fits) {
        return None;
    }
    body[increment].flags |= if step > 0 && start >= 0 { Flags::NSW | Flags::NUW } else { Flags::NSW };
    let last = end - step;
    if start.min(last) >= 0 {
        let range = ValueRange { start: start.min(last) as u64, end: start.max(last) as u64 + 1 };
        body[counter].hints = function.module.intern_hints(Hints { range: Some(range), ..Hints::default() });
    }
    u64::try_from(last_trip + 1).ok()
}
