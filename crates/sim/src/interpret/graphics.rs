//! Interpolation and exports.

use wavesmith_ir::eval::Format;
use wavesmith_ir::{Body, CastOp, FloatKind, Intrinsic, Op, Value};

use super::access::{Bytes, Place};
use super::arithmetic::Operation;
use super::memory::{decode, to_bytes};
use super::wave::{Frame, Wave};
use super::{Datum, Interpreter, Leaf, Reason, Space, Step, lanes_of, stop};
use crate::numerics::Rounding;
use crate::resource::pixel::{self, Vertex};

const SINGLE: Format = Format { bits: 32, float: Some(FloatKind::Single) };

impl Interpreter<'_> {
    pub(super) fn export(&mut self, wave: &Wave, frame: &Frame, body: &Body, inst: Value, is_compressed: bool) -> Step {
        if !self.options.is_judging {
            return stop(Reason::Fault, "a kernel has nowhere to export to");
        }
        let (operands, count) = (body.operands(inst), if is_compressed { 2 } else { 4 });
        let [target, enabled, is_done] = [0, 1, 2 + count].map(|at| body.bits(operands[at]).unwrap_or(0) as u32);
        // A compressed export has two bits of the mask for each register.
        let is_enabled = |channel: &usize| enabled >> (channel * 4 / count) & if is_compressed { 3 } else { 1 } != 0;
        for lane in lanes_of(frame.active) {
            let channels = (0..count).filter(is_enabled).map(|channel| {
                // Packed halves keep their own error bounds through a cast to a float.
                let mut value = operands[2 + channel];
                while body.op(value) == Op::Cast(CastOp::Bitcast) && !body.is_constant(value) {
                    value = body.operand(value, 0);
                }
                (channel, to_bytes(frame.leaves(value), frame.whole(value, lane), 4))
            });
            let done =
                (is_done != 0).then(|| (pixel::DONE_CHANNEL, to_bytes(&[Leaf::int(0, 32)], [Datum::exact(1u8)], 4)));
            for (channel, bytes) in channels.chain(done).collect::<Vec<(usize, Bytes)>>() {
                self.write(wave, wave.global(pixel::export_address(target, lane, channel), lane), &bytes, None)?;
            }
        }
        Ok(())
    }

    pub(super) fn interpolate(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        body: &Body,
        inst: Value,
        op: Intrinsic,
    ) -> Step {
        use Intrinsic::*;
        let operands = body.operands(inst);
        let constant = |position: usize| body.bits(operands[position]).unwrap_or(0) as u32;
        let expectation = self.expectation(frame, body, inst);
        let first_lane = (frame.active & !frame.borrowed).trailing_zeros() as usize;
        for lane in lanes_of(frame.active) {
            let own = |position: usize| frame.get(operands[position], 0, lane);
            let from_quad = |position: usize, index: usize| frame.in_quad(operands[position], lane & !3 | index);
            let m0 = frame.get(operands[operands.len() - 1], 0, first_lane);
            // The channel is the operand at `position`, and the attribute is the next.
            let mut parameter = |vertex: Option<Vertex>, position: usize| {
                let (Some(vertex), m0) = (vertex, self.decisive(m0, "the place of the parameters")? as u32) else {
                    return Ok(Datum::UNKNOWN);
                };
                let address = vertex.address(m0, constant(position + 1), constant(position), lane);
                let (place, leaf) = (
                    Place { space: Space::Lds, ..wave.global(address, lane) },
                    Leaf { format: SINGLE, ..Leaf::int(0, 32) },
                );
                self.read(wave, place, 4, &[leaf], expectation).map(|bytes| decode(&leaf, &bytes))
            };
            let half = |datum: Datum, flag: usize| {
                Datum::exact(pixel::half_parameter(datum.bits as u32, constant(flag) != 0)).depending_on(datum)
            };
            let (p0, p10, p20) = (Some(Vertex::P0), Some(Vertex::P10), Some(Vertex::P20));
            let terms = match op {
                LdsParamLoad => Err(parameter(Vertex::of_lane(lane), 0)?),
                InterpMov => Err(parameter(Vertex::of_selector(constant(0)), 1)?),
                InterpP1 => Ok([parameter(p10, 1)?, own(0), parameter(p0, 1)?]),
                InterpP2 => Ok([parameter(p20, 2)?, own(1), own(0)]),
                InterpP1F16 => Ok([half(parameter(p10, 1)?, 3), own(0), half(parameter(p0, 1)?, 3)]),
                InterpP2F16 => Ok([half(parameter(p20, 2)?, 4), own(1), own(0)]),
                InterpInregP10 => Ok([from_quad(0, 1), own(1), from_quad(2, 0)]),
                InterpInregP2 => Ok([from_quad(0, 2), own(1), own(2)]),
                InterpInregP10F16 | InterpP10RtzF16 => Ok([half(from_quad(0, 1), 3), own(1), half(from_quad(2, 0), 3)]),
                _ => Ok([half(from_quad(0, 2), 3), own(1), own(2)]),
            };
            let result = match terms {
                Err(loaded) => loaded,
                Ok(terms) => self.interpolation_step(op, terms, frame.leaves(inst)[0].format)?,
            };
            frame.set(inst, 0, lane, result);
        }
        Ok(())
    }

    fn interpolation_step(&self, op: Intrinsic, terms: [Datum; 3], result: Format) -> Step<Datum> {
        if matches!(op, Intrinsic::InterpP10RtzF16 | Intrinsic::InterpP2RtzF16) {
            let bits = pixel::interpolate(terms.map(|term| term.bits as u32), Rounding::TowardZero, result != SINGLE);
            return Ok(terms.into_iter().fold(Datum::exact(bits), Datum::depending_on));
        }
        let sum = self.apply(&Operation::plain(Op::Intrinsic(Intrinsic::Fma), SINGLE, SINGLE), &terms)?;
        if result == SINGLE {
            Ok(sum)
        } else {
            self.apply(&Operation::plain(Op::Cast(CastOp::FpTrunc), SINGLE, result), &[sum])
        }
    }
}
