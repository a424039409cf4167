//! Element-wise operations, and how doubt passes through them.
//!
//! An operand that is only known to lie in an interval is tried at both ends. Rounding is monotonic and so are the
//! operations, piece by piece, so the results at the corners bound every result in between.

use smallvec::SmallVec;
use wavesmith_ir::eval::{self, Format, Outcome, float};
use wavesmith_ir::{
    BinaryOp, Body, CastOp, EntityRef, Flags, FloatKind, FloatPredicate, IntPredicate, Intrinsic, Op, Value,
};

use super::math::{self, ulp};
use super::wave::Frame;
use super::{Datum, Doubt, Interpreter, Reason, Step, lanes_of, stop};

/// One scalar operation, with all that its accuracy depends on.
#[derive(Clone, Copy)]
pub struct Operation {
    pub op: Op,
    pub flags: Flags,
    pub source: Format,
    pub result: Format,
    /// From `!fpmath`.
    pub ulps: f32,
    pub may_fuse: bool,
}

impl Operation {
    pub fn plain(op: Op, source: Format, result: Format) -> Self {
        Self { op, flags: Flags::empty(), source, result, ulps: 0.0, may_fuse: false }
    }

    fn evaluate(&self, flags: Flags, bits: &[u128]) -> Outcome {
        match (eval::scalar(self.op, flags, self.source, self.result, bits), self.op) {
            (Outcome::Unknown, Op::Intrinsic(intrinsic)) => math::evaluate(intrinsic, self.source, self.result, bits),
            (outcome, _) => outcome,
        }
    }

    /// Whether it works on the sign bit alone, and so keeps even a NaN's payload.
    fn is_bitwise(&self) -> bool {
        matches!(self.op, Op::FNeg | Op::Intrinsic(Intrinsic::Fabs | Intrinsic::CopySign))
    }

    /// How many of the leading operands are floats of the source format.
    pub fn float_operands(&self, count: usize) -> usize {
        use Intrinsic::{Class, DivFmas, IsFpClass, Ldexp, PowI, TrigPreop};
        match self.op {
            _ if self.source.float.is_none() => 0,
            Op::Intrinsic(Ldexp | PowI | IsFpClass | Class | TrigPreop | DivFmas) => count - 1,
            _ => count,
        }
    }
}

impl Interpreter<'_> {
    pub(super) fn elementwise(&self, frame: &mut Frame, body: &Body, inst: Value) -> Step {
        self.elementwise_as(frame, body, inst, body.op(inst), body.operands(inst))
    }

    /// Gives `inst` the result of another operation.
    pub(super) fn elementwise_as(
        &self,
        frame: &mut Frame,
        body: &Body,
        inst: Value,
        op: Op,
        operands: &[Value],
    ) -> Step {
        let types = &self.module.types;
        let Some(&first) = operands.first() else { return self.not_interpreted(op) };
        let mut flags = body.flags(inst);
        if self.options.is_judging {
            flags |= self.function_wide_flags(frame);
        }
        let operation = Operation {
            flags,
            ulps: self.module.hints(body[inst].hints).max_ulp_error(),
            may_fuse: frame.plan.slots[inst.index()].may_fuse,
            ..Operation::plain(op, Format::of(types, body.ty(first)), Format::of(types, body.ty(inst)))
        };
        if op == Op::Cast(CastOp::AddrSpaceCast) {
            return self.cast_address_space(frame, first, inst);
        }
        if operation.source.bits > 128 && matches!(op, Op::Binary(BinaryOp::And | BinaryOp::Or | BinaryOp::Xor)) {
            let chunk = Format { bits: 128, float: None };
            return self.each_leaf(frame, inst, operands, &Operation::plain(op, chunk, chunk));
        }
        if let (Op::ICmp(predicate), &[left, right], 129..) = (op, operands, operation.source.bits) {
            let types = &self.module.types;
            match types.address_space(types.scalar(body.ty(left))).is_some_and(|space| space.is_fat()) {
                true => compare_offsets(frame, inst, predicate, [left, right]),
                false => compare_wide(frame, inst, predicate, [left, right]),
            }
            return Ok(());
        }
        let fits = |&operand: &Value| [1, frame.leaves(inst).len()].contains(&frame.leaves(operand).len());
        if types.is_aggregate(body.ty(inst)) || frame.leaves(inst).is_empty() || !operands.iter().all(fits) {
            return self.not_interpreted(op);
        }
        self.each_leaf(frame, inst, operands, &operation)
    }

    fn each_leaf(&self, frame: &mut Frame, inst: Value, operands: &[Value], operation: &Operation) -> Step {
        let has_exponent = matches!(operation.op, Op::Intrinsic(Intrinsic::Ldexp | Intrinsic::PowI));
        let mut inputs = SmallVec::<[Datum; 6]>::from_elem(Datum::UNKNOWN, operands.len());
        for leaf in 0..frame.leaves(inst).len() {
            for lane in lanes_of(frame.active) {
                for (input, &operand) in inputs.iter_mut().zip(operands) {
                    *input = frame.get(operand, leaf.min(frame.leaves(operand).len() - 1), lane);
                }
                if has_exponent {
                    inputs[1].bits =
                        eval::sign_extend(inputs[1].bits, frame.leaves(operands[1])[0].format.bits) as u128;
                }
                frame.set(inst, leaf, lane, self.apply(operation, &inputs)?);
            }
        }
        Ok(())
    }

    /// The older way to give fast-math flags, for a whole function.
    fn function_wide_flags(&self, frame: &Frame) -> Flags {
        const ATTRIBUTES: [(&str, Flags); 5] = [
            ("unsafe-fp-math", Flags::FAST),
            ("no-nans-fp-math", Flags::NNAN),
            ("no-infs-fp-math", Flags::NINF),
            ("no-signed-zeros-fp-math", Flags::NSZ),
            ("approx-func-fp-math", Flags::AFN),
        ];
        let attributes = &self.module.functions[frame.function].attributes;
        ATTRIBUTES.iter().filter(|row| attributes.get(row.0) == Some("true")).map(|row| row.1).collect()
    }

    pub(super) fn not_interpreted<T>(&self, op: Op) -> Step<T> {
        match op {
            Op::Intrinsic(intrinsic) => {
                stop(Reason::Unsupported, format!("{} is not interpreted", intrinsic.name(self.module)))
            }
            _ => stop(Reason::Unsupported, "arithmetic on more than 128 bits is not interpreted"),
        }
    }

    fn may_flush(&self, kind: FloatKind) -> bool {
        self.flushes[usize::from(!matches!(kind, FloatKind::Single | FloatKind::BFloat))]
    }

    #[inline]
    pub(super) fn apply(&self, operation: &Operation, inputs: &[Datum]) -> Step<Datum> {
        let mut bits: SmallVec<[u128; 6]> = inputs.iter().map(|input| input.bits).collect();
        let flushes = |format: Format| format.float.filter(|&kind| self.may_flush(kind) && !operation.is_bitwise());
        let flush = |kind, bits: &mut u128| {
            *bits &= if float::is_denormal(kind, *bits) { float::sign_bit(kind) } else { u128::MAX }
        };
        let is_test = matches!(operation.op, Op::Intrinsic(Intrinsic::IsFpClass | Intrinsic::Class));
        if let Some(kind) = flushes(operation.source).filter(|_| !self.options.is_judging && !is_test) {
            bits[..operation.float_operands(inputs.len())].iter_mut().for_each(|bits| flush(kind, bits));
        }
        let (floats, integers) = inputs.split_at(operation.float_operands(inputs.len()));
        let doubts = floats.iter().map(|input| input.doubt).chain(integers.iter().map(|input| input.doubt.as_bits()));
        let worst = doubts.fold(Doubt::Exact, Doubt::or_worse);
        if let Op::Binary(op) = operation.op
            && op.is_integer_division()
        {
            self.decisive(inputs[1], "a divisor")?;
        }
        // Bits that are made up must not make poison.
        let flags = if worst < Doubt::Layout { operation.flags } else { Flags::empty() };
        let mut result = match operation.evaluate(flags, &bits) {
            Outcome::Unknown => return self.outside_domain(operation),
            Outcome::Undefined if worst != Doubt::Poison => {
                return stop(Reason::Fault, "a division by zero, or one that overflows");
            }
            Outcome::Bits(bits) if worst != Doubt::Poison => bits,
            Outcome::Poison if worst == Doubt::Unknown && !self.options.is_judging => 0,
            _ => return Ok(Datum::POISON),
        };
        if !self.options.is_judging {
            flushes(operation.result).into_iter().for_each(|kind| flush(kind, &mut result));
            return Ok(Datum { bits: result, doubt: if worst == Doubt::Unknown { worst } else { Doubt::Exact } });
        }
        let doubt = match worst {
            Doubt::Layout if matches!(operation.op, Op::ICmp(_)) => compared_addresses(inputs),
            Doubt::Layout | Doubt::Unknown if is_absorbed(operation, inputs) => Doubt::Exact,
            Doubt::Layout | Doubt::Unknown => worst,
            _ if operation.source.float.is_none() && operation.result.float.is_none() => worst,
            _ => self.float_doubt(operation, inputs, result).unwrap_or(Doubt::Unknown),
        };
        Ok(Datum { bits: result, doubt })
    }

    fn outside_domain(&self, operation: &Operation) -> Step<Datum> {
        use Intrinsic::{LLRint, LLRound, LRint, LRound};
        match operation.op {
            Op::Intrinsic(LRint | LLRint | LRound | LLRound) => Ok(Datum::UNKNOWN),
            op => self.not_interpreted(op),
        }
    }

    /// What `nnan`, `ninf` and `nsz` do to a value that is only passed on.
    pub(super) fn with_promises(&self, flags: Flags, format: Format, datum: Datum) -> Datum {
        match format.float {
            Some(kind) if datum.doubt < Doubt::Layout && float::breaks_promise(flags, kind, datum.bits) => {
                Datum::POISON
            }
            Some(kind)
                if self.options.is_judging && flags.contains(Flags::NSZ) && float::magnitude(kind, datum.bits) == 0 =>
            {
                Datum { doubt: datum.doubt.or_worse(Doubt::Near(0.0)), ..datum }
            }
            _ => datum,
        }
    }

    /// `None` when nothing can be said.
    fn float_doubt(&self, operation: &Operation, inputs: &[Datum], result: u128) -> Option<Doubt> {
        let floats = &inputs[..operation.float_operands(inputs.len())];
        let mut radii = SmallVec::<[f64; 6]>::new();
        let mut has_loose_zero = false;
        if let Some(kind) = operation.source.float {
            for input in floats {
                let mut radius = if let Doubt::Near(radius) = input.doubt { f64::from(radius) } else { 0.0 };
                if self.may_flush(kind) && float::is_denormal(kind, input.bits) {
                    radius += float::to_f64(kind, input.bits).abs();
                }
                let is_free = input.doubt != Doubt::Exact || operation.flags.contains(Flags::NSZ);
                has_loose_zero |= is_free && float::magnitude(kind, input.bits) == 0;
                radii.push(radius);
            }
            if depends_on_more_than_numbers(operation, kind, floats, &radii) {
                return None;
            }
        }
        let spread = spread_over_corners(operation, inputs, &radii, has_loose_zero, result)?;
        let Some(kind) = operation.result.float else { return Some(Doubt::Exact) };
        if float::is_nan(kind, result) {
            let keeps_bits = operation.is_bitwise() && floats.iter().all(|input| input.doubt == Doubt::Exact);
            // A signalling NaN may come through as it is, and a later minimum tells it from a quiet one.
            let signals =
                |input: &Datum| operation.source.float.is_some_and(|kind| float::is_signalling(kind, input.bits));
            return math::allowed_error(operation, inputs, result)
                .filter(|_| keeps_bits || !floats.iter().any(signals))
                .map(|_| if keeps_bits { Doubt::Exact } else { Doubt::Near(0.0) });
        }
        let mut radius = spread + math::allowed_error(operation, inputs, result)?;
        let size = float::to_f64(kind, result).abs();
        // A bfloat is computed as a float, which may be flushed where it would round up to the smallest normal.
        let rounded_off = if kind == FloatKind::BFloat { ulp(kind, size) / 2.0 } else { 0.0 };
        if self.may_flush(kind) && size != 0.0 && size - radius - rounded_off < math::smallest_normal(kind) {
            radius += math::smallest_normal(kind);
        }
        if radius == 0.0 {
            let is_minimum =
                matches!(operation.op, Op::Intrinsic(Intrinsic::MinNum | Intrinsic::MaxNum | Intrinsic::FMed3));
            let is_free = has_loose_zero
                || is_minimum
                || operation.flags.contains(Flags::NSZ)
                || radii.iter().any(|&radius| radius > 0.0);
            return Some(if size == 0.0 && is_free { Doubt::Near(0.0) } else { Doubt::Exact });
        }
        near(kind, size, radius)
    }
}

fn compare_offsets(frame: &mut Frame, inst: Value, predicate: IntPredicate, operands: [Value; 2]) {
    let count = frame.leaves(operands[0]).len() / frame.leaves(inst).len();
    frame.define(inst, |frame, element, lane| {
        let pair = operands.map(|pointer| frame.get(pointer, element * count, lane));
        let [left, right] = pair.map(|pointer| eval::truncate(pointer.bits, 32));
        pair.into_iter().fold(Datum::exact(eval::compare_ints(predicate, 32, left, right)), Datum::depending_on)
    });
}

/// The highest leaf in which two elements differ decides.
fn compare_wide(frame: &mut Frame, inst: Value, predicate: IntPredicate, operands: [Value; 2]) {
    let count = frame.leaves(operands[0]).len() / frame.leaves(inst).len();
    frame.define(inst, |frame, element, lane| {
        let (leaves, pair) =
            (element * count..(element + 1) * count, |leaf| operands.map(|it| frame.get(it, leaf, lane)));
        let leaf = leaves.clone().rfind(|&leaf| pair(leaf)[0].bits != pair(leaf)[1].bits).unwrap_or(leaves.start);
        let (width, [left, right]) = (frame.leaves(operands[0])[leaf].format.bits, pair(leaf));
        // Only the top leaf has a sign.
        let flip = if predicate.is_signed() && leaf + 1 != leaves.end { 1 << (width - 1) } else { 0 };
        let holds = Datum::exact(eval::compare_ints(predicate, width, left.bits ^ flip, right.bits ^ flip));
        let worst = leaves.flat_map(pair).fold(holds, Datum::depending_on);
        if worst.doubt == Doubt::Layout { worst.depending_on(Datum::UNKNOWN) } else { worst }
    });
}

/// `None` if the interval reaches beyond the finite numbers, or what a doubt can hold.
pub fn near(kind: FloatKind, size: f64, radius: f64) -> Option<Doubt> {
    let is_finite = float::to_f64(kind, float::from_f64(kind, size + radius)).is_finite();
    (is_finite && kind != FloatKind::Quad && radius < 1e38).then(|| Doubt::Near((radius as f32).next_up()))
}

/// A comparison of two addresses is taken not to depend on the layout, nor is one with null. Any other might.
fn compared_addresses(inputs: &[Datum]) -> Doubt {
    let is_address = |input: &Datum| input.doubt == Doubt::Layout && input.bits >> 20 != 0;
    if inputs.iter().all(is_address) { Doubt::Exact } else { Doubt::Unknown }
}

/// Whether one exact operand decides the result alone.
fn is_absorbed(operation: &Operation, inputs: &[Datum]) -> bool {
    match operation.op {
        Op::Binary(BinaryOp::And | BinaryOp::Mul) => inputs.contains(&Datum::exact(0u8)),
        Op::Binary(BinaryOp::Or) => inputs.contains(&Datum::exact(eval::truncate(u128::MAX, operation.result.bits))),
        _ => false,
    }
}

/// The cases that trying the ends of intervals would miss.
fn depends_on_more_than_numbers(operation: &Operation, kind: FloatKind, floats: &[Datum], radii: &[f64]) -> bool {
    use Intrinsic::*;
    let is_loose_nan = |input: &Datum| float::is_nan(kind, input.bits) && input.doubt != Doubt::Exact;
    let may_be_zero =
        |index: usize| radii[index] > 0.0 && float::to_f64(kind, floats[index].bits).abs() <= radii[index];
    let has_interval = radii.iter().any(|&radius| radius > 0.0);
    match operation.op {
        Op::Binary(BinaryOp::FDiv) => may_be_zero(1),
        Op::Binary(BinaryOp::FRem) => has_interval,
        Op::Binary(BinaryOp::FMul) | Op::Intrinsic(Fma | FMulAdd) => {
            (may_be_zero(0) || may_be_zero(1))
                && floats.iter().any(|input| float::magnitude(kind, input.bits) == float::infinity(kind))
        }
        // Zero times anything is zero here, even times a NaN.
        Op::Intrinsic(FMulLegacy | FmaLegacy) => {
            (may_be_zero(0) || may_be_zero(1))
                && floats.iter().any(|input| float::magnitude(kind, input.bits) >= float::infinity(kind))
        }
        Op::FCmp(predicate) if !matches!(predicate, FloatPredicate::Ord | FloatPredicate::Uno) => {
            let gap = float::to_f64(kind, floats[0].bits) - float::to_f64(kind, floats[1].bits);
            has_interval && gap.abs() <= radii[0] + radii[1]
        }
        Op::Intrinsic(Rcp | Rsq | RsqClamp) => may_be_zero(0),
        Op::Intrinsic(CopySign) => is_loose_nan(&floats[1]),
        Op::Intrinsic(IsFpClass | Class) => is_loose_nan(&floats[0]) || may_be_zero(0),
        Op::Intrinsic(
            Fract | FrexpMant | FrexpExp | TrigPreop | CubeId | CubeSc | CubeTc | CubeMa | Pow | PowI | DivFmas,
        ) => has_interval,
        Op::Intrinsic(Sin | Cos | HwSin | HwCos) => radii[0] > 0.01,
        // The hardware may quiet a signalling NaN or skip it.
        Op::Intrinsic(MinNum | MaxNum | FMed3) => floats.iter().any(|input| float::is_signalling(kind, input.bits)),
        _ => false,
    }
}

/// How far the result moves as the operands range over their intervals. `None` if it may change in kind.
fn spread_over_corners(
    operation: &Operation,
    inputs: &[Datum],
    radii: &[f64],
    has_loose_zero: bool,
    result: u128,
) -> Option<f64> {
    let Some(source) = operation.source.float.filter(|_| has_loose_zero || radii.iter().any(|&radius| radius > 0.0))
    else {
        return Some(0.0);
    };
    let mut spread = 0f64;
    for corner in 0..1u32 << radii.len() {
        let mut bits: SmallVec<[u128; 6]> = inputs.iter().map(|input| input.bits).collect();
        for (index, &radius) in radii.iter().enumerate() {
            let (center, is_low) = (float::to_f64(source, bits[index]), corner >> index & 1 != 0);
            if radius > 0.0 {
                bits[index] = float::from_f64(source, if is_low { center - radius } else { center + radius });
            } else if center == 0.0
                && is_low
                && (inputs[index].doubt != Doubt::Exact || operation.flags.contains(Flags::NSZ))
            {
                bits[index] ^= float::sign_bit(source);
            }
        }
        let Outcome::Bits(other) = operation.evaluate(operation.flags, &bits) else { return None };
        if other != result {
            let kind = operation.result.float?;
            if !(float::is_nan(kind, other) && float::is_nan(kind, result)) {
                let distance = (float::to_f64(kind, other) - float::to_f64(kind, result)).abs();
                spread = spread.max(Some(distance).filter(|distance| distance.is_finite())?);
            }
        }
    }
    // An approximation's own error was only allowed for at the centre.
    Some(if spread > 0.0 { spread + operation.result.float.map_or(0.0, |kind| ulp(kind, spread)) } else { 0.0 })
}
