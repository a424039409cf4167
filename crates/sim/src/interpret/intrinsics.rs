//! Sends each intrinsic to its meaning, and holds those that fit nowhere else.

use wavesmith_ir::eval::{self, Format, float, truncate};
use wavesmith_ir::{AddressSpace, BinaryOp, Body, CastOp, Effects, Flags, FloatKind, Intrinsic, Op, Value};

use super::arithmetic::{Operation, near};
use super::math::ulp;
use super::matrices::{Term, dot_product};
use super::memory::Byte;
use super::wave::{Frame, Wave};
use super::{Datum, Doubt, Interpreter, Reason, Step, aperture, implicit_buffer, lanes_of, stop};
use crate::launch::Dispatch;
use crate::minifloat::Minifloat;
use crate::numerics::{F16, Float, Rounding};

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
            _ if self.eight_bit_floats(frame, body, inst, intrinsic) => Ok(()),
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
                if clamps || format(a).float.is_none() {
                    return Ok(false);
                }
                frame.define(inst, |frame, _, lane| {
                    let term = |value, leaf| Term::new(frame.get(value, leaf, lane), format(value), true);
                    dot_product(term(start, 0), (0..2).map(|leaf| (term(a, leaf), term(b, leaf))), format(inst), false)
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

    /// The conversions and dot products of eight-bit floats. False for any other intrinsic.
    fn eight_bit_floats(&self, frame: &mut Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> bool {
        use Intrinsic::*;
        let (operands, single) = (body.operands(inst), Format { bits: 32, float: Some(FloatKind::Single) });
        let are_bf8 = match intrinsic {
            CvtF32Fp8 | CvtPkF32Fp8 | CvtPkFp8F32 | CvtSrFp8F32 | Dot4Fp8Fp8 => [false; 2],
            CvtF32Bf8 | CvtPkF32Bf8 | CvtPkBf8F32 | CvtSrBf8F32 | Dot4Bf8Bf8 => [true; 2],
            Dot4Fp8Bf8 | Dot4Bf8Fp8 => [intrinsic == Dot4Bf8Fp8, intrinsic == Dot4Fp8Bf8],
            _ => return false,
        };
        let kinds = are_bf8.map(|is_bf8| Minifloat::eight_bit(&self.target, is_bf8));
        let part = body.bits(operands[operands.len() - 1]).unwrap_or(0) as usize % 4;
        frame.define(inst, |frame, leaf, lane| {
            let operand = |position: usize| frame.get(operands[position], 0, lane);
            let byte = |position, index: usize| Datum {
                bits: operand(position).bits >> (8 * index) & 255,
                ..operand(position)
            };
            let number = |position| f32::from_bits(operand(position).bits as u32);
            let (width, field) = match intrinsic {
                CvtF32Fp8 | CvtF32Bf8 | CvtPkF32Fp8 | CvtPkF32Bf8 => {
                    let source = byte(0, part * frame.leaves(inst).len() + leaf);
                    let value = kinds[0].value(source.bits as u32) as f32;
                    let doubt = if value.is_nan() { Doubt::Near(0.0) } else { Doubt::Exact };
                    return Datum { bits: value.to_bits().into(), doubt }.depending_on(source);
                }
                CvtPkFp8F32 | CvtPkBf8F32 => {
                    (16, kinds[0].nearest(number(0).into(), false) | kinds[0].nearest(number(1).into(), false) << 8)
                }
                CvtSrFp8F32 | CvtSrBf8F32 => (8, kinds[0].stochastic(number(0), operand(1).bits as u32, false)),
                _ => {
                    let term = |side: usize, index| Term::of_minifloat(byte(side, index), kinds[side]);
                    let pairs = (0..4).map(|index| (term(0, index), term(1, index)));
                    return dot_product(Term::new(operand(2), single, true), pairs, single, false);
                }
            };
            let bits = operand(2).bits & !(truncate(u128::MAX, width as u32) << (width * part))
                | u128::from(field) << (width * part);
            (0..3).map(operand).fold(Datum::exact(bits), Datum::depending_on)
        });
        true
    }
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
