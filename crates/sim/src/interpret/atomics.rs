//! The accesses that read and write in one step.

use smallvec::smallvec;
use wavesmith_ir::eval::{self, Format, Outcome};
use wavesmith_ir::{BinaryOp, EntityRef, Intrinsic, Op, RmwOp, Value};

use super::access::{Bytes, Place};
use super::arithmetic::Operation;
use super::lanes::uniform;
use super::memory::{Byte, decode, encode, to_bytes};
use super::wave::{Frame, Wave};
use super::{Datum, Expectation, Interpreter, Leaf, Reason, Step, stop};

impl Interpreter<'_> {
    pub(super) fn atomic_place(&self, pieces: &[Option<Place>], size: u64) -> Step<Option<Place>> {
        match *pieces {
            [place] if place.is_none_or(|place| place.address.is_multiple_of(size)) => Ok(place),
            _ => stop(Reason::Fault, "an atomic is misaligned, or lies across the end of its buffer"),
        }
    }

    /// Moves a counter in LDS by the number of active lanes, which all get its old value.
    pub(super) fn count_lanes(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        inst: Value,
        pointer: Value,
        falls: bool,
    ) -> Step {
        self.decisive(uniform(frame, pointer), "a counter's address")?;
        let (pieces, leaf) =
            (self.resolve(wave, frame, pointer, frame.active.trailing_zeros() as usize, 4)?, Leaf::int(0, 32));
        let place = self.atomic_place(&pieces, 4)?.expect("it is in no buffer");
        let old = decode(&leaf, &self.read(wave, place, 4, &[leaf], Expectation::default())?);
        let step = frame.active.count_ones();
        let new = Datum::exact((old.bits as u32).wrapping_add(if falls { step.wrapping_neg() } else { step }));
        frame.define(inst, |_, _, _| old);
        self.write(wave, place, &to_bytes(&[leaf], [new.depending_on(old)], 4), None)
    }

    /// An atomic read, change and write. `site` is the instruction and the lane.
    pub(super) fn update(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        site: (Value, usize),
        place: Option<Place>,
        op: RmwOp,
        operand: Value,
    ) -> Step {
        use RmwOp::*;
        let ((inst, lane), plan) = (site, frame.plan.clone());
        let leaves = &plan.slots[operand.index()].leaves;
        let Some(place) = place else {
            frame.set_whole(inst, lane, &vec![Datum::exact(0u8); leaves.len()]);
            return Ok(());
        };
        let size = leaves.iter().map(|leaf| u64::from(leaf.format.bits / 8)).sum();
        let commutes =
            !plan.slots[inst.index()].is_used && matches!(op, Add | Sub | And | Or | Xor | SMax | SMin | UMax | UMin);
        let old_bytes = if commutes {
            self.fetch(wave, place, size, leaves, Expectation::default())
        } else {
            self.read(wave, place, size, leaves, Expectation::default())
        }?;
        let mut bytes: Bytes = smallvec![Byte::default(); size as usize];
        for (index, leaf) in leaves.iter().enumerate() {
            let (old, given) = (decode(leaf, &old_bytes), frame.get(operand, index, lane));
            encode(leaf, self.combine(op, leaf.format, old, given)?, &mut bytes);
            frame.set(inst, index, lane, old);
        }
        self.write(wave, place, &bytes, commutes.then_some(op))
    }

    fn combine(&self, op: RmwOp, format: Format, old: Datum, given: Datum) -> Step<Datum> {
        let float_op = match op {
            RmwOp::Exchange => return Ok(given),
            RmwOp::FAdd => Op::Binary(BinaryOp::FAdd),
            RmwOp::FSub => Op::Binary(BinaryOp::FSub),
            RmwOp::FMax => Op::Intrinsic(Intrinsic::MaxNum),
            RmwOp::FMin => Op::Intrinsic(Intrinsic::MinNum),
            RmwOp::FMaximum => Op::Intrinsic(Intrinsic::Maximum),
            RmwOp::FMinimum => Op::Intrinsic(Intrinsic::Minimum),
            _ => {
                let Outcome::Bits(bits) = eval::read_modify_write(op, format, old.bits, given.bits) else {
                    return Ok(Datum::POISON);
                };
                return Ok(Datum::exact(bits).depending_on(old).depending_on(given));
            }
        };
        self.apply(&Operation::plain(float_op, format, format), &[old, given])
    }

    /// Sets the old value and, if `inst` has a leaf for it, whether the swap was made.
    pub(super) fn compare_and_swap(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        (inst, lane): (Value, usize),
        place: Option<Place>,
        expected: Value,
        new: Value,
    ) -> Step {
        let &[leaf] = frame.leaves(new) else {
            return stop(Reason::Unsupported, "so wide a compare-and-swap is not interpreted");
        };
        let size = u64::from(leaf.format.bits / 8);
        let old = place.map_or(Ok(Datum::exact(0u8)), |place| {
            self.read(wave, place, size, &[leaf], Expectation::default()).map(|bytes| decode(&leaf, &bytes))
        })?;
        let expected = frame.get(expected, 0, lane);
        let is_equal = Datum::exact(old.bits == expected.bits).depending_on(old).depending_on(expected);
        if let Some(place) = place.filter(|_| is_equal != Datum::exact(false)) {
            let mut bytes: Bytes = smallvec![Byte::default(); size as usize];
            encode(&leaf, super::reshape::select(is_equal, [old, frame.get(new, 0, lane)]), &mut bytes);
            self.write(wave, place, &bytes, None)?;
        }
        frame.set_whole(inst, lane, &[old, is_equal][..frame.leaves(inst).len().min(2)]);
        Ok(())
    }
}
