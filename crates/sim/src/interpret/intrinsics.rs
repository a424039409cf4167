//! Sends each intrinsic to its meaning, and holds those that fit nowhere else.

use wavesmith_ir::eval::{self, Format, float, sign_extend, truncate};
use wavesmith_ir::{AddressSpace, BinaryOp, Body, CastOp, Effects, EntityRef, Flags, FloatKind, Intrinsic, Op, Value};

use super::arithmetic::{Operation, near};
use super::math::ulp;
use super::matrices::{Term, dot_product};
use super::memory::Byte;
use super::modes::is_derivative;
use super::wave::{Frame, Wave};
use super::{Datum, Doubt, Interpreter, Reason, Step, aperture, implicit_buffer, lanes_of, stop};
use crate::launch::Dispatch;
use crate::numerics::{self, F16, Float, Rounding};

impl Interpreter<'_> {
    pub(super) fn intrinsic(
        &mut self,
        wave: &mut Wave,
        frame: &mut Frame,
        body: &Body,
        inst: Value,
        intrinsic: Intrinsic,
    ) -> Step {
        use Intrinsic::*;
        let operands = body.operands(inst);
        if let Some(value) = self.dispatch_value(wave, frame, intrinsic) {
            frame.define(inst, |_, _, lane| value(lane));
            return Ok(());
        }
        let is_strict = matches!(intrinsic, StrictWqm | Wwm | StrictWwm) && self.help.follows(frame);
        if is_strict || is_derivative(intrinsic) && frame.plan.slots[inst.index()].needs_helpers {
            self.help.requests.insert(inst);
        }
        match intrinsic {
            Buffer(op) => self.buffer_access(wave, frame, body, inst, op),
            Matrix(op) => self.multiply_matrices(frame, body, inst, op),
            SBufferLoad => self.scalar_buffer_load(wave, frame, body, inst),
            DsReadTr4B64 => self.load_transposed(wave, frame, body, inst, 4),
            DsReadTr6B96 => self.load_transposed(wave, frame, body, inst, 6),
            DsReadTr8B64 => self.load_transposed(wave, frame, body, inst, 8),
            DsReadTr16B64 => self.load_transposed(wave, frame, body, inst, 16),
            Image(op) => self.image(wave, frame, body, inst, op),
            BvhIntersectRay | Bvh8IntersectRay | BvhDualIntersectRay => self.intersect_ray(frame, body, inst),
            Export | ExportCompressed | ExportRow => {
                self.export(wave, frame, body, inst, intrinsic == ExportCompressed)
            }
            LdsParamLoad | InterpMov | InterpP1 | InterpP2 | InterpP1F16 | InterpP2F16 | InterpInregP10
            | InterpInregP2 | InterpInregP10F16 | InterpInregP2F16 | InterpP10RtzF16 | InterpP2RtzF16 => {
                self.interpolate(wave, frame, body, inst, intrinsic)
            }
            GlobalLoadLds | GlobalLoadAsyncLds | LoadToLds => lanes_of(frame.active).try_for_each(|lane| {
                let (size, offset) =
                    (body.bits(operands[2]).unwrap_or(0), body.signed_bits(&self.module.types, operands[3]));
                let offset = offset.unwrap_or(0) as u64;
                let mut source = self.resolve(wave, frame, operands[0], lane, size)?;
                source.iter_mut().flatten().for_each(|place| place.address = place.address.wrapping_add(offset));
                self.load_to_lds(wave, frame, (operands[1], lane), &source, size, offset)
            }),
            Memcpy | MemcpyInline | Memmove | Memset | MemsetInline => {
                self.copy_or_fill(wave, frame, body, inst, intrinsic)
            }
            DsAppend | DsConsume => self.count_lanes(wave, frame, inst, operands[0], intrinsic == DsConsume),
            Trap | DebugTrap | UbsanTrap => stop(Reason::Fault, "the program traps"),
            Assume => lanes_of(frame.active).try_for_each(|lane| {
                match self.decisive(frame.get(operands[0], 0, lane), "an assumption")? {
                    0 => stop(Reason::Fault, "an assumption is false"),
                    _ => Ok(()),
                }
            }),
            // These only steer timing, or are dealt with where waves take turns.
            SBarrier
            | SBarrierSignal
            | SBarrierWait
            | WaveBarrier
            | SchedBarrier
            | SchedGroupBarrier
            | IglpOpt
            | SWaitcnt
            | SWaitLoadcnt
            | SWaitStorecnt
            | SWaitSamplecnt
            | SWaitBvhcnt
            | SWaitExpcnt
            | SWaitDscnt
            | SWaitKmcnt
            | SNop
            | SSleep
            | SSleepVar
            | SSetPrio
            | SDcacheInv
            | Prefetch
            | SPrefetchData
            | SIncPerfLevel
            | SDecPerfLevel
            | StackRestore
            | AsyncMark
            | WaitAsyncMark
            | SWaitEventExportReady
            | SDcacheInvVol
            | SDcacheWb
            | SDcacheWbVol
            | BufferWbinvl1
            | BufferWbinvl1Vol
            | SBufferPrefetchData
            | SSendMsg
            | STtraceData
            | STtraceDataImm => Ok(()),
            _ if self.change_lanes(wave, frame, body, inst)? => Ok(()),
            AddrSpaceCastNonNull => self.cast_address_space(frame, operands[0], inst),
            ConstrainedFAdd | ConstrainedFSub | ConstrainedFMul | ConstrainedFma | ConstrainedFpExt
            | ConstrainedFpTrunc | ConstrainedLdexp => self.constrained(frame, body, inst, intrinsic),
            MbcntLo | MbcntHi => self.across_lanes(frame, body, inst, intrinsic),
            _ if intrinsic.effects() == Effects::CONVERGENT => self.across_lanes(frame, body, inst, intrinsic),
            _ if self.eight_bit_floats(frame, body, inst, intrinsic)
                || self.scaled_conversion(frame, body, inst, intrinsic) =>
            {
                Ok(())
            }
            _ if self.across_elements(frame, body, inst, intrinsic)? => Ok(()),
            _ if intrinsic.effects().is_speculatable() => self.elementwise(frame, body, inst),
            _ => self.not_interpreted(body.op(inst)),
        }
    }

    /// For an intrinsic that asks where it runs, each lane's answer.
    fn dispatch_value(
        &self,
        wave: &Wave,
        frame: &Frame,
        intrinsic: Intrinsic,
    ) -> Option<impl Fn(usize) -> Datum + use<>> {
        use Intrinsic::*;
        let dispatch = &self.dispatch;
        let [width, height, depth] = dispatch.block;
        // A work-item id is the item's number divided by one figure, modulo another.
        let (mut divisor, mut modulus) = (1, 1);
        let base = match intrinsic {
            WorkitemIdX | WorkitemIdY | WorkitemIdZ => {
                (divisor, modulus) = match intrinsic {
                    WorkitemIdX => (1, width),
                    WorkitemIdY => (width, height),
                    _ => (width * height, depth),
                };
                Datum::exact(0u8)
            }
            WorkgroupIdX => Datum::exact(self.group[0]),
            WorkgroupIdY => Datum::exact(self.group[1]),
            WorkgroupIdZ => Datum::exact(self.group[2]),
            WaveId => Datum::exact(wave.first_item / self.wave_size),
            WavefrontSize => Datum::exact(self.wave_size),
            DispatchId => Datum::exact(Dispatch::ID),
            DispatchPtr => Datum::exact(dispatch.packet_address),
            QueuePtr => Datum::exact(dispatch.queue_address),
            KernargSegmentPtr if !self.module.functions[frame.function].is_kernel() => Datum::UNKNOWN,
            KernargSegmentPtr => Datum::exact(dispatch.kernarg_address),
            ImplicitArgPtr => Datum::exact(self.implicit_arguments),
            ImplicitBufferPtr => Datum::exact(implicit_buffer(&self.module.functions[frame.function], &self.target)),
            LocalSizeX => Datum::exact(width),
            LocalSizeY => Datum::exact(height),
            LocalSizeZ => Datum::exact(depth),
            GroupCountX => Datum::exact(dispatch.grid[0]),
            GroupCountY => Datum::exact(dispatch.grid[1]),
            GroupCountZ => Datum::exact(dispatch.grid[2]),
            ReadCycleCounter | ReadSteadyCounter | SMemTime | SMemRealTime | SGetPc | SGetReg | GroupStaticSize
            | Dead | StackSave | ReturnAddress | FrameAddress => Datum::UNKNOWN,
            _ => return None,
        };
        let first_item = wave.first_item;
        Some(move |lane: usize| Datum {
            bits: base.bits + u128::from((first_item + lane as u32) / divisor % modulus),
            ..base
        })
    }

    fn copy_or_fill(&mut self, wave: &Wave, frame: &Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> Step {
        let operands = body.operands(inst);
        let alignments = self.module.hints(body[inst].hints).argument_align_log2;
        for lane in lanes_of(frame.active) {
            let size = self.decisive(frame.get(operands[2], 0, lane), "a length")?.min(1 << 40) as u64;
            if size == 0 {
                continue;
            }
            self.spend(size / 4)?;
            let place =
                |position: usize| match self.resolve(wave, frame, operands[position], lane, size.min(1 << 28))?[..] {
                    [Some(place)]
                        if self.options.is_judging && place.address.trailing_zeros() < alignments[position].into() =>
                    {
                        stop(Reason::Fault, "an access is less aligned than it says")
                    }
                    [Some(place)] if size <= 1 << 28 => Ok(place),
                    _ => stop(Reason::Unsupported, "a copy that is huge or leaves its buffer is not interpreted"),
                };
            let to = place(0)?;
            if matches!(intrinsic, Intrinsic::Memset | Intrinsic::MemsetInline) {
                self.write(wave, to, &vec![Byte::of(frame.get(operands[1], 0, lane)); size as usize], None)?;
                continue;
            }
            let from = place(1)?;
            if intrinsic != Intrinsic::Memmove
                && to.space == from.space
                && (1..size).contains(&to.address.abs_diff(from.address))
            {
                return stop(Reason::Fault, "the two sides of a memcpy overlap");
            }
            self.copy(wave, to, from, size)?;
        }
        Ok(())
    }

    /// Nothing here changes the rounding mode, so it is always to nearest.
    fn constrained(&self, frame: &mut Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> Step {
        let (op, count) = match intrinsic {
            Intrinsic::ConstrainedFAdd => (Op::Binary(BinaryOp::FAdd), 2),
            Intrinsic::ConstrainedFSub => (Op::Binary(BinaryOp::FSub), 2),
            Intrinsic::ConstrainedFMul => (Op::Binary(BinaryOp::FMul), 2),
            Intrinsic::ConstrainedFma => (Op::Intrinsic(Intrinsic::Fma), 3),
            Intrinsic::ConstrainedFpExt => (Op::Cast(CastOp::FpExt), 1),
            Intrinsic::ConstrainedFpTrunc => (Op::Cast(CastOp::FpTrunc), 1),
            _ => (Op::Intrinsic(Intrinsic::Ldexp), 2),
        };
        self.elementwise_as(frame, body, inst, op, &body.operands(inst)[..count])
    }

    /// The pure intrinsics that do not map each element to one of the result. False for any other.
    fn across_elements(&self, frame: &mut Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> Step<bool> {
        use Intrinsic::*;
        let operands = body.operands(inst);
        let format = |value| Format::of(&self.module.types, body.ty(value));
        if operands.iter().any(|&operand| format(operand).bits > 128) {
            return Ok(false);
        }
        match (intrinsic, operands) {
            (StepVector, _) => {
                frame.define(inst, |_, leaf, _| Datum::exact(truncate(leaf as u128, format(inst).bits.min(128))))
            }
            (ArithmeticFence, &[source]) => frame.define(inst, |frame, leaf, lane| frame.get(source, leaf, lane)),
            (VectorReverse, &[source]) => {
                frame.define(inst, |frame, leaf, lane| frame.get(source, frame.leaves(inst).len() - 1 - leaf, lane))
            }
            (VectorExtract | VectorInsert, &[whole, .., start]) => {
                let (start, part) = (body.bits(start).unwrap_or(0) as usize, operands[operands.len() - 2]);
                frame.define(inst, |frame, leaf, lane| match (intrinsic, leaf.checked_sub(start)) {
                    (VectorExtract, _) => {
                        frame.whole(whole, lane).nth(start.saturating_add(leaf)).unwrap_or(Datum::POISON)
                    }
                    (_, Some(inner)) if inner < frame.leaves(part).len() => frame.get(part, inner, lane),
                    _ => frame.get(whole, leaf, lane),
                });
            }
            (IsShared | IsPrivate, &[pointer]) => {
                let start = aperture(if intrinsic == IsShared { AddressSpace::LOCAL } else { AddressSpace::PRIVATE });
                frame.define(inst, |frame, _, lane| match frame.get(pointer, 0, lane) {
                    Datum { bits, doubt: Doubt::Exact | Doubt::Layout } => {
                        Datum::exact(Some(bits as u64 >> 32 << 32) == start)
                    }
                    other => Datum::exact(0u8).depending_on(other),
                });
            }
            (SDot2 | UDot2, &[a, b, start, clamps]) => frame.define(inst, |frame, _, lane| {
                let number = |datum: Datum, bits| {
                    if intrinsic == SDot2 { sign_extend(datum.bits, bits) } else { datum.bits as i128 }
                };
                let data =
                    [(start, 0), (a, 0), (b, 0), (a, 1), (b, 1)].map(|(value, leaf)| frame.get(value, leaf, lane));
                let sum = number(data[0], 32)
                    + data[1..].chunks(2).map(|it| number(it[0], 16) * number(it[1], 16)).sum::<i128>();
                let least = if intrinsic == SDot2 { i32::MIN.into() } else { 0 };
                let sum =
                    if body.bits(clamps) == Some(1) { sum.clamp(least, least + i128::from(u32::MAX)) } else { sum };
                data.into_iter().fold(Datum::exact(sum as u32), Datum::depending_on)
            }),
            (DivScale, &[top, bottom, which]) if matches!(format(top).bits, 32 | 64) => {
                frame.define(inst, |frame, leaf, lane| {
                    let data = [if body.bits(which) == Some(1) { top } else { bottom }, bottom, top]
                        .map(|it| frame.get(it, 0, lane));
                    let pair =
                        if format(top).bits == 32 { division_scale::<f32>(data) } else { division_scale::<f64>(data) };
                    data.into_iter().fold(pair[leaf], Datum::depending_on)
                })
            }
            (SinCos, &[angle]) => {
                let count = frame.leaves(angle).len();
                frame.define(inst, |frame, leaf, lane| {
                    let op = Operation::plain(Op::Intrinsic([Sin, Cos][leaf / count]), format(angle), format(angle));
                    self.apply(&op, &[frame.get(angle, leaf % count, lane)]).unwrap_or(Datum::UNKNOWN)
                })
            }
            (MakeBufferRsrc, _) => self.make_descriptor(frame, inst, operands),
            (ConvertFromFp16, &[source]) => frame.define(inst, |frame, _, lane| {
                let half = Format { bits: 16, float: Some(FloatKind::Half) };
                let extension = Operation::plain(Op::Cast(CastOp::FpExt), half, format(inst));
                self.apply(&extension, &[frame.get(source, 0, lane)]).unwrap_or(Datum::UNKNOWN)
            }),
            (FDot2 | FDot2F16 | FDot2Bf16 | FDot2F32Bf16, &[a, b, start, ..])
                if frame.leaves(a).len() == 2 && frame.leaves(b).len() == 2 =>
            {
                let clamps = operands.get(3).is_some_and(|&flag| body.bits(flag) == Some(1));
                if clamps {
                    return Ok(false);
                }
                let factor = Format { float: format(a).float.or(Some(FloatKind::BFloat)), ..format(a) };
                frame.define(inst, |frame, _, lane| {
                    let term = |value, leaf| Term::new(frame.get(value, leaf, lane), factor, true);
                    dot_product(
                        Term::new(frame.get(start, 0, lane), format(start), true),
                        (0..2).map(|leaf| (term(a, leaf), term(b, leaf))),
                        format(inst),
                        false,
                    )
                });
            }
            (CvtPkRtz | CvtPkI16 | CvtPkU16 | CvtPkNormI16 | CvtPkNormU16, _) if frame.leaves(inst).len() == 2 => frame
                .define(inst, |frame, leaf, lane| narrow_for_packing(intrinsic, frame.get(operands[leaf], 0, lane))),
            _ => return self.pair_or_reduction(frame, body, inst, intrinsic),
        }
        Ok(true)
    }

    fn pair_or_reduction(&self, frame: &mut Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> Step<bool> {
        let operands = body.operands(inst);
        let Some(&last) = operands.last().filter(|&&last| !frame.leaves(last).is_empty()) else { return Ok(false) };
        let (format, count) = (frame.leaves(last)[0].format, frame.leaves(last).len());
        if let Some(op) = eval::reduction_step(intrinsic) {
            let step = Operation { flags: body.flags(inst) - Flags::CONTRACT, ..Operation::plain(op, format, format) };
            for lane in lanes_of(frame.active) {
                let mut data = operands.iter().flat_map(|&operand| frame.whole(operand, lane));
                let first = data.next().unwrap_or(Datum::POISON);
                let total = data.try_fold(first, |total, next| self.apply(&step, &[total, next]))?;
                drop(data);
                frame.set(inst, 0, lane, total);
            }
            return Ok(true);
        }
        if frame.leaves(inst).len() != 2 * count {
            return Ok(false);
        }
        let pair = |first: u128, second: u128| match (intrinsic, format.float) {
            (Intrinsic::Frexp, Some(kind)) => {
                let ((fraction, exponent), is_finite) =
                    (float::frexp(kind, first), float::magnitude(kind, first) < float::infinity(kind));
                let doubt = if float::is_nan(kind, first) { Doubt::Near(0.0) } else { Doubt::Exact };
                let is_delicate =
                    self.options.is_judging && self.flushes.contains(&true) && float::is_denormal(kind, first);
                let exponent =
                    Datum { bits: exponent as u128, doubt: if is_finite { Doubt::Exact } else { Doubt::Unknown } };
                Some(if is_delicate { [Datum::UNKNOWN; 2] } else { [Datum { bits: fraction, doubt }, exponent] })
            }
            (_, None) => eval::with_overflow(intrinsic, format.bits, first, second)
                .map(|(sum, carry)| [sum, carry.into()].map(Datum::exact)),
            _ => None,
        };
        if pair(0, 0).is_none() {
            return Ok(false);
        }
        frame.define(inst, |frame, leaf, lane| {
            let [first, second] = [operands[0], last].map(|operand| frame.get(operand, leaf % count, lane));
            let part = pair(first.bits, second.bits).map_or(Datum::UNKNOWN, |pair| pair[leaf / count]);
            Datum { bits: truncate(part.bits, frame.leaves(inst)[leaf].format.bits), ..part }
                .depending_on(first)
                .depending_on(second)
        });
        Ok(true)
    }
}

fn division_scale<F: Float>(operands: [Datum; 3]) -> [Datum; 2] {
    let [value, bottom, top] = operands.map(|datum| F::of_bits(datum.bits as u64));
    let (scaled, is_scaled) = numerics::div_scale(value, bottom, top);
    // The float mode decides what becomes of these.
    let is_delicate = [value, bottom, top, scaled].iter().any(|number| number.nan() || number.biased_exponent() == 0);
    if is_delicate { [Datum::UNKNOWN; 2] } else { [Datum::exact(scaled.bits()), Datum::exact(is_scaled)] }
}

fn narrow_for_packing(intrinsic: Intrinsic, source: Datum) -> Datum {
    let narrow = |bits: u128| {
        let value = float::to_f64(FloatKind::Single, bits);
        match intrinsic {
            Intrinsic::CvtPkI16 => ((bits as i32).clamp(i16::MIN.into(), i16::MAX.into()) as u16).into(),
            Intrinsic::CvtPkU16 => bits.min(u16::MAX.into()),
            Intrinsic::CvtPkNormI16 => ((value.clamp(-1.0, 1.0) * 32767.0).round_ties_even() as i16 as u16).into(),
            Intrinsic::CvtPkNormU16 => (value.clamp(0.0, 1.0) * 65535.0).round_ties_even() as u128,
            _ => F16::narrow(value, Rounding::TowardZero).0.into(),
        }
    };
    let (bits, value) = (narrow(source.bits), float::to_f64(FloatKind::Single, source.bits));
    let doubt = match (source.doubt, intrinsic) {
        (Doubt::Exact, Intrinsic::CvtPkRtz) if value.is_nan() => Doubt::Near(0.0),
        (Doubt::Near(radius), Intrinsic::CvtPkRtz) => {
            let (size, radius) = (value.abs(), f64::from(radius));
            near(FloatKind::Half, size, radius + ulp(FloatKind::Half, size + radius)).unwrap_or(Doubt::Unknown)
        }
        (doubt, _) => doubt.as_bits(),
    };
    Datum { bits, doubt }
}
