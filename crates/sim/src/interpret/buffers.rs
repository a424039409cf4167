//! Accesses through buffer descriptors, for the unformatted and unswizzled ones.

use wavesmith_ir::eval::{Format, truncate};
use wavesmith_ir::{Body, BufferAction, BufferOp, Intrinsic, Op, Value};

use super::access::Place;
use super::reshape::gather_bits;
use super::wave::{Frame, Wave};
use super::{Datum, Interpreter, Leaf, Reason, Space, Step, lanes_of, stop};

const DESCRIPTOR: Leaf = Leaf { bit_offset: 0, format: Format { bits: 128, float: None }, pointer: None };
const SWIZZLE_POLICY_BIT: u128 = 1 << 3;

struct Descriptor {
    base: u64,
    stride: u64,
    records: u64,
    /// 0 checks the index and the offset within a record, 1 the index, 2 nothing, 3 the offset.
    range_check: u64,
    is_plain: bool,
}

impl Descriptor {
    fn new(bits: u128) -> Self {
        let field = |at: u32, width| truncate(bits >> at, width) as u64;
        let (swizzles, adds_lane, kind, format) = (field(62, 2), field(119, 1), field(126, 2), field(108, 6));
        let is_plain = swizzles == 0 && adds_lane == 0 && kind == 0 && format != 0;
        Self { base: field(0, 48), stride: field(48, 14), records: field(64, 32), range_check: field(124, 2), is_plain }
    }
}

impl Interpreter<'_> {
    /// `None` if the access is out of range, and so reads zeros or writes nothing.
    pub(super) fn place_in_buffer(
        &self,
        resource: u128,
        index: Option<u64>,
        offset: u64,
        scalar_offset: u64,
        size: u64,
        item: u32,
    ) -> Step<Option<Place>> {
        let Descriptor { base, stride, records, range_check, is_plain } = Descriptor::new(resource);
        let index = index.unwrap_or(0);
        let is_inside = |end: u64| match range_check {
            0 => index < records && end <= stride,
            1 => index < records,
            2 => records != 0,
            _ => end + scalar_offset <= records,
        };
        // How much of an access that straddles the end survives depends on how the compiler splits it.
        if !is_plain || is_inside(offset + 1) != is_inside(offset + size) || (offset + size) >> 32 != 0 {
            return stop(
                Reason::Unsupported,
                "a swizzled or unbound buffer, or an access across its end, is not interpreted",
            );
        }
        Ok(is_inside(offset + size).then_some(Place {
            space: Space::Global,
            address: base + index * stride + offset + scalar_offset,
            item,
        }))
    }

    fn resource(&self, frame: &Frame, value: Value, lane: usize) -> Step<u128> {
        self.decisive(
            gather_bits(frame.leaves(value), |leaf| frame.get(value, leaf, lane), DESCRIPTOR),
            "a buffer descriptor",
        )
    }

    pub(super) fn buffer_access(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        body: &Body,
        inst: Value,
        op: BufferOp,
    ) -> Step {
        let operands = body.operands(inst);
        let accessed = if op.resource_operand() == 0 { inst } else { operands[0] };
        let size = self.module.types.store_size(body.ty(accessed));
        let is_swizzled = operands
            .last()
            .and_then(|&policy| body.wide_bits(policy))
            .is_some_and(|bits| bits & SWIZZLE_POLICY_BIT != 0);
        if is_swizzled || self.module.types.is_aggregate(body.ty(accessed)) {
            return self.not_interpreted(body.op(inst));
        }
        for lane in lanes_of(frame.active) {
            let number = |position: usize| {
                self.decisive(frame.get(operands[position], 0, lane), "a buffer offset").map(|bits| bits as u64)
            };
            let at = op.offset_operand();
            let index = op.is_structured.then(|| number(at - 1)).transpose()?;
            let resource = self.resource(frame, operands[op.resource_operand()], lane)?;
            let place = self.place_in_buffer(
                resource,
                index,
                number(at)?,
                number(at + 1)?,
                size,
                wave.first_item + lane as u32,
            )?;
            if self.options.is_judging
                && place.is_some_and(|place| !place.address.is_multiple_of(size.next_power_of_two().min(4)))
            {
                return stop(Reason::Fault, "a buffer access is not aligned");
            }
            match op.action {
                BufferAction::Load | BufferAction::AtomicLoad => self.load(wave, frame, body, inst, lane, place)?,
                BufferAction::Store => self.store(wave, frame, body, operands[0], lane, place)?,
                BufferAction::Atomic(change) => self.update(wave, frame, (inst, lane), place, change, operands[0])?,
                BufferAction::CompareSwap => {
                    self.compare_and_swap(wave, frame, (inst, lane), place, operands[1], operands[0])?
                }
                _ => return self.not_interpreted(body.op(inst)),
            }
        }
        Ok(())
    }

    /// Each dword is checked against the buffer's size on its own.
    pub(super) fn scalar_buffer_load(&mut self, wave: &Wave, frame: &mut Frame, body: &Body, inst: Value) -> Step {
        let size = self.module.types.store_size(body.ty(inst));
        let Some(dwords) = size.is_multiple_of(4).then_some(size / 4) else {
            return self.not_interpreted(Op::Intrinsic(Intrinsic::SBufferLoad));
        };
        let dword = |index| Leaf { bit_offset: 32 * index, format: Format { bits: 32, float: None }, pointer: None };
        let parts: Vec<Leaf> = (0..dwords).map(dword).collect();
        for lane in lanes_of(frame.active) {
            let descriptor = Descriptor::new(self.resource(frame, body.operand(inst, 0), lane)?);
            let offset = self.decisive(frame.get(body.operand(inst, 1), 0, lane), "a buffer offset")? as u64;
            if !offset.is_multiple_of(4) {
                return stop(Reason::Fault, "a scalar buffer load is not aligned");
            }
            let mut data = vec![Datum::exact(0u8); parts.len()];
            let limit = descriptor.records * descriptor.stride.max(1);
            for (at, datum) in (offset..).step_by(4).zip(&mut data).filter(|(at, _)| at + 4 <= limit) {
                let place =
                    Place { space: Space::Global, address: descriptor.base + at, item: wave.first_item + lane as u32 };
                *datum = super::memory::decode(&dword(0), &self.read(wave, place, 4, &[dword(0)], None)?);
            }
            for leaf in 0..frame.leaves(inst).len() {
                frame.set(inst, leaf, lane, gather_bits(&parts, |index| data[index], frame.leaves(inst)[leaf]));
            }
        }
        Ok(())
    }

    pub(super) fn make_descriptor(&self, frame: &mut Frame, inst: Value, operands: &[Value]) {
        frame.define(inst, |frame, leaf, lane| {
            let fields = operands.iter().zip([(0, 48), (48, 16), (64, 32), (96, 32)]);
            let resource = fields.fold(Datum::exact(0u8), |resource, (&operand, (at, width))| {
                let field = frame.get(operand, 0, lane);
                Datum { bits: resource.bits | truncate(field.bits, width) << at, ..resource }.depending_on(field)
            });
            match (frame.leaves(inst).len(), leaf) {
                (1, _) => resource,
                (_, 0) => Datum { bits: resource.bits << 32, ..resource },
                _ => Datum { bits: resource.bits >> 96, ..resource },
            }
        });
    }
}
