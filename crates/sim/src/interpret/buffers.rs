//! Accesses through buffer descriptors.

use smallvec::smallvec;
use wavesmith_ir::eval::truncate;
use wavesmith_ir::{Body, BufferAction, BufferOp, Value};

use super::access::{Pieces, Place};
use super::wave::{Frame, Wave};
use super::{Datum, Interpreter, Reason, Step, lanes_of, stop};
use crate::resource::{Buffer, BufferAddress};

impl Interpreter<'_> {
    /// Where an access goes. The hardware checks the range, and swizzles, a dword at a time.
    pub(super) fn pieces_of_buffer(&self, wave: &Wave, buffer: &Buffer, at: BufferAddress, size: u64) -> Step<Pieces> {
        let mut pieces = Pieces::new();
        for start in (0..size).step_by(4) {
            let (at, bytes) =
                (BufferAddress { offset: at.offset.wrapping_add(start as u32), ..at }, (size - start).min(4));
            let address = buffer.locate(at, bytes);
            // A compiler may cut the access otherwise, and move a constant between the two offsets.
            let joined = BufferAddress { offset: at.offset.wrapping_add(at.scalar_offset), scalar_offset: 0, ..at };
            let is_settled =
                buffer.locate(at, 1) == address && buffer.locate(joined, bytes).is_some() == address.is_some();
            if self.options.is_judging && (!is_settled || at.offset < start as u32) {
                return stop(Reason::Uncertain, "an access lies across the end of its buffer");
            }
            pieces.push(address.map(|address| wave.global(address, at.lane)));
        }
        Ok(joined_if_whole(pieces))
    }

    pub(super) fn buffer_access(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        body: &Body,
        inst: Value,
        op: BufferOp,
    ) -> Step {
        use BufferAction::*;
        let (operands, position) = (body.operands(inst), op.offset_operand());
        let accessed = if op.resource_operand() == 0 { inst } else { operands[0] };
        let constant = |position: usize| body.bits(operands[position]).unwrap_or(0);
        let components = 0..frame.leaves(accessed).len().min(4);
        for lane in lanes_of(frame.active) {
            let number = |position: usize| {
                self.decisive(frame.get(operands[position], 0, lane), "a buffer offset").map(|bits| bits as u32)
            };
            let index = op.is_structured.then(|| number(position - 1)).transpose()?;
            let at = BufferAddress { index, offset: number(position)?, scalar_offset: number(position + 1)?, lane };
            let buffer = Buffer::new(self.descriptor(frame, operands[op.resource_operand()], lane, 0)?, self.family);
            let texel =
                || buffer.texel(at, matches!(op.action, LoadTyped | StoreTyped).then(|| constant(position + 2) as u32));
            let (types, ty) = (&self.module.types, body.ty(accessed));
            let size = types.store_size(if types.is_aggregate(ty) { types.member(ty, 0) } else { ty });
            match op.action {
                LoadFormat | LoadTyped => {
                    self.load_texel(wave, frame, body, (inst, lane), &texel(), components.clone())?
                }
                StoreFormat | StoreTyped => {
                    self.store_texel(wave, frame, (accessed, lane), &texel(), components.clone())?
                }
                LoadToLds | LoadToLdsAsync => {
                    let (size, offset) = (constant(2), constant(position + 2));
                    let at = BufferAddress { offset: at.offset.wrapping_add(offset as u32), ..at };
                    let source = self.pieces_of_buffer(wave, &buffer, at, size)?;
                    self.load_to_lds(wave, frame, (operands[1], lane), &source, size, offset)?
                }

                Load | AtomicLoad => {
                    self.load(wave, frame, body, inst, lane, &self.pieces_of_buffer(wave, &buffer, at, size)?)?
                }
                Store => {
                    self.store(wave, frame, body, accessed, lane, &self.pieces_of_buffer(wave, &buffer, at, size)?)?
                }
                Atomic(_) | CompareSwap => {
                    let place = self.atomic_place(&self.pieces_of_buffer(wave, &buffer, at, size)?, size)?;
                    match op.action {
                        Atomic(change) => self.update(wave, frame, (inst, lane), place, change, accessed)?,
                        _ => self.compare_and_swap(wave, frame, (inst, lane), place, operands[1], accessed)?,
                    }
                }
            }
        }
        Ok(())
    }

    /// Each dword is checked against the buffer's size on its own.
    pub(super) fn scalar_buffer_load(&mut self, wave: &Wave, frame: &mut Frame, body: &Body, inst: Value) -> Step {
        let size = self.module.types.store_size(body.ty(inst));
        for lane in lanes_of(frame.active) {
            let buffer = Buffer::new(self.descriptor(frame, body.operand(inst, 0), lane, 0)?, self.family);
            let offset = self.decisive(frame.get(body.operand(inst, 1), 0, lane), "a buffer offset")? as u64;
            if !(buffer.base() | offset).is_multiple_of(size.min(4).next_power_of_two()) {
                return stop(Reason::Fault, "a scalar buffer load is not aligned");
            }
            let mut pieces = Pieces::new();
            for start in (offset..offset + size).step_by(4) {
                let bytes = (offset + size - start).min(4);
                let address = (start + bytes <= buffer.scalar_size()).then(|| buffer.base().wrapping_add(start));
                // The compiler may use a vector load instead, whose range check has other rules.
                let by_vector =
                    buffer.locate(BufferAddress { offset: start as u32, lane, ..BufferAddress::default() }, bytes);
                if self.options.is_judging && (by_vector != address || start >> 31 != 0) {
                    return stop(Reason::Uncertain, "scalar and vector loads would differ on this buffer's range");
                }
                pieces.push(address.map(|address| wave.global(address, lane)));
            }
            self.load(wave, frame, body, inst, lane, &joined_if_whole(pieces))?;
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

fn joined_if_whole(dwords: Pieces) -> Pieces {
    let address = |piece: &Option<Place>| piece.map(|place| place.address);
    let follows = |pair: &[Option<Place>]| address(&pair[0]).map(|first| first.wrapping_add(4)) == address(&pair[1]);
    if dwords.windows(2).all(follows) { smallvec![dwords.first().copied().flatten()] } else { dwords }
}
