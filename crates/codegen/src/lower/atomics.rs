//! Read-modify-write operations: by their instruction where that is right, and by a compare-and-swap loop elsewhere.

use smallvec::smallvec;
use wavesmith_ir::{Access, AccessFlags, AddressSpace, BinaryOp, Flags, IntPredicate, RmwOp, Scope, Type, Value};
use wavesmith_isa::{AtomicOp, Feature};

use super::arithmetic::integer_binary;
use super::memory::{Place, Transfer};
use super::{Lowering, Parts};
use crate::error::{Result, unsupported};
use crate::lir::{Action, Address, FloatOp, MathMode, Space, Val, Words, low_mask};
use crate::select::atomic_instruction;

fn hardware_atomic(op: RmwOp) -> Option<AtomicOp> {
    Some(match op {
        RmwOp::Exchange => AtomicOp::Swap,
        RmwOp::Add => AtomicOp::Add,
        RmwOp::Sub => AtomicOp::Sub,
        RmwOp::And => AtomicOp::And,
        RmwOp::Or => AtomicOp::Or,
        RmwOp::Xor => AtomicOp::Xor,
        RmwOp::SMax => AtomicOp::SignedMax,
        RmwOp::SMin => AtomicOp::SignedMin,
        RmwOp::UMax => AtomicOp::UnsignedMax,
        RmwOp::UMin => AtomicOp::UnsignedMin,
        RmwOp::FAdd => AtomicOp::FloatAdd,
        RmwOp::FMax => AtomicOp::FloatMax,
        RmwOp::FMin => AtomicOp::FloatMin,
        RmwOp::IncrementWrap => AtomicOp::Increment,
        RmwOp::DecrementWrap => AtomicOp::Decrement,
        RmwOp::SubSaturate => AtomicOp::ClampedSub,
        RmwOp::SubIfNoBorrow => AtomicOp::ConditionalSub,
        RmwOp::Nand | RmwOp::FSub | RmwOp::FMaximum | RmwOp::FMinimum => return None,
    })
}

impl Lowering<'_> {
    #[inline(never)]
    pub(super) fn atomic_update(&mut self, inst: Value, op: RmwOp, access: Access) -> Result<()> {
        let (ty, operand) = (self.body.ty(inst), self.operand(inst, 1)?);
        let (place, bytes) = self.atomic_place(inst, access, ty)?;
        if op.is_float() {
            self.float_kind(ty)?;
        }
        let mode = self.math_mode(inst);
        let update = |old: &[Val]| -> Words {
            let old = self.of_bits(ty, old);
            let pairs = old.chunks(self.stride(ty)).zip(operand.chunks(self.stride(ty)));
            self.to_bits(
                ty,
                &pairs.flat_map(|(old, operand)| self.updated(op, ty, old, operand, mode)).collect::<Parts>(),
            )[..]
                .into()
        };
        let native = self
            .atomic_for(op, ty)
            .filter(|&native| (bytes == 4 || bytes == 8) && self.is_native(op, native, &place, access, bytes));
        let old = self.atomically(&place, access, bytes, &update, || match native {
            Some(native) if ty == Type::I32 && self.can_act_for_wave(op, &place, access, operand[0]) => {
                let update = |old, operand| self.updated(op, ty, &[old], &[operand], mode)[0];
                self.act_for_wave(op, operand[0], update, |total| self.atomic(&place, access, native, bytes, &[total]))
            }
            Some(native) => self.atomic(&place, access, native, bytes, &self.to_bits(ty, &operand)),
            None => self.swap_until_done(&place, access, bytes, &update),
        });
        self.set(inst, &self.of_bits(ty, &old))
    }

    #[inline(never)]
    pub(super) fn compare_exchange(&mut self, inst: Value, access: Access) -> Result<()> {
        let (b, ty) = (self.b, self.operand_type(inst, 1));
        let (expected, new) = (self.operand(inst, 1)?, self.operand(inst, 2)?);
        let ((place, bytes), bits) = (self.atomic_place(inst, access, ty)?, self.types.bits(ty));
        let matches = |old: &[Val]| b.compare_integers(IntPredicate::Eq, old, &expected, bits);
        let update = |old: &[Val]| b.select_words(matches(old), &new, old);
        let mut result = self.atomically(&place, access, bytes, &update, || match bytes {
            4.. => self.atomic(&place, access, AtomicOp::CompareSwap, bytes, &[&new[..], &expected[..]].concat()),
            _ => self.swap_until_done(&place, access, bytes, &update),
        });
        result.push(matches(&result));
        self.set(inst, &result)
    }

    fn atomic_place(&mut self, inst: Value, access: Access, ty: Type) -> Result<(Place, u64)> {
        let (place, bytes) = (self.pointer_place(self.body.operand(inst, 0))?, self.types.store_size(ty));
        if bytes > 8 || !bytes.is_power_of_two() || access.align() < bytes {
            return unsupported(format_args!(
                "an atomic operation on {} with alignment {}",
                self.types.describe(ty),
                access.align()
            ));
        }
        Ok((Place { is_constant: false, ..place }, bytes))
    }

    /// Over PCIe only addition and the swaps are atomic, and float atomics do not reach fine-grained memory at all.
    fn is_native(&self, op: RmwOp, native: AtomicOp, place: &Place, access: Access, bytes: u64) -> bool {
        let (target, attributes) = (self.setting.target, &self.setting.attributes);
        let is_local = access.flags.contains(AccessFlags::NO_REMOTE_MEMORY);
        let is_reached = access.flags.contains(AccessFlags::NO_FINE_GRAINED_MEMORY)
            || target.has(Feature::RemoteAtomics) && (access.scope != Scope::System || is_local);
        let may_flush = access.flags.contains(AccessFlags::IGNORE_DENORMAL_MODE)
            || attributes.single_denormals.are_kept() == Some(false);
        let is_exact =
            native != AtomicOp::FloatAdd || bytes == 8 || may_flush || target.has(Feature::AtomicAddDenormals);
        let is_reliable = match op {
            _ if place.space == Space::Local => true,
            RmwOp::Exchange | RmwOp::Add => true,
            _ if op.is_float() => target.has(Feature::ReturningFloatAtomics) && is_reached && is_exact,
            _ => is_reached || is_local,
        };
        is_reliable
            && atomic_instruction(self.setting.target, place.space.format(), native, bytes as u8, true).is_some()
    }

    /// The hardware's operation for this one on this type.
    pub(super) fn atomic_for(&self, op: RmwOp, ty: Type) -> Option<AtomicOp> {
        match (op, self.types.scalar(ty), self.types.element_count(ty)) {
            (RmwOp::FAdd, Type::F16, 2) => Some(AtomicOp::HalfPairAdd),
            (RmwOp::FAdd, Type::BF16, 2) => Some(AtomicOp::BFloatPairAdd),
            _ => hardware_atomic(op).filter(|&native| !self.types.is_vector(ty) || native == AtomicOp::Swap),
        }
    }

    fn atomic(&self, place: &Place, access: Access, op: AtomicOp, bytes: u64, data: &[Val]) -> Words {
        let transfer = Transfer {
            is_plain: false,
            cache: self.cache_for(access, place.space, Action::Atomic(op)),
            ..Transfer::plain(bytes)
        };
        self.access(place, Action::Atomic(op), bytes, transfer, data).parts(bytes as usize / 4).collect()
    }

    /// Runs `shared` with the access's ordering, except on scratch. No other lane sees that, and no atomic reaches it.
    fn atomically(
        &self,
        place: &Place,
        access: Access,
        bytes: u64,
        update: &dyn Fn(&[Val]) -> Words,
        shared: impl FnOnce() -> Words,
    ) -> Words {
        let b = self.b;
        let alone = |place: &Place| -> Words {
            let old = self.load_bytes(place, bytes, Transfer::plain(bytes));
            self.store_bytes(place, bytes, &update(&old), Transfer::plain(bytes));
            old[..].into()
        };
        match place.space {
            Space::Private => alone(place),
            // Flat atomics of a dword work on scratch, but those of two do not.
            Space::Flat if bytes == 8 && !access.flags.contains(AccessFlags::NOT_PRIVATE) => {
                let is_private =
                    b.compare(IntPredicate::Eq, b.pointer(place.address)[1], self.aperture(AddressSpace::PRIVATE));
                let private = b.when(is_private, &[Val::UNDEF; 2], || alone(place));
                b.when(b.not(is_private), &private, || self.ordered(access, place, true, true, shared))
            }
            _ => self.ordered(access, place, true, true, shared),
        }
    }

    /// Retries until no other lane has come between. A byte or two are swapped as part of their dword.
    fn swap_until_done(&self, place: &Place, access: Access, bytes: u64, update: &dyn Fn(&[Val]) -> Words) -> Words {
        let b = self.b;
        let (mut whole, mut shift) = (*place, Val::ZERO);
        if bytes < 4 && access.align() < 4 {
            let is_wide = matches!(place.space, Space::Global | Space::Flat);
            let [low, high] = if is_wide {
                b.pointer(place.address)
            } else {
                [b.add(place.address.offset, place.address.constant as u32), Val::ZERO]
            };
            let (base, offset) =
                if is_wide { ([b.and(low, !3), high], Val::ZERO) } else { ([Val::ZERO; 2], b.and(low, !3)) };
            (whole.address, shift) = (Address { base, offset, constant: 0 }, b.shl(b.and(low, 3), 3));
        }
        let size = bytes.max(4);
        let first = self.load_bytes(&whole, size, Transfer::plain(size));
        let last = b.repeat(&first, |old| {
            let mut data = if bytes < 4 {
                let (field, mask) = (update(&[b.lshr(old[0], shift)])[0], low_mask(8 * bytes as u32));
                smallvec![b.or(b.and(old[0], b.xor(b.shl(mask, shift), u32::MAX)), b.shl(b.and(field, mask), shift))]
            } else {
                update(old)
            };
            data.extend_from_slice(old);
            let seen = self.atomic(&whole, access, AtomicOp::CompareSwap, size, &data);
            let again = b.compare_words(IntPredicate::Ne, &seen, old);
            // A helper lane swaps nothing, so it would never see a match.
            let is_live = if self.setting.usage().needs_helpers { self.live_lanes() } else { Val::TRUE };
            (seen, b.both(again, is_live))
        });
        if bytes < 4 { smallvec![b.lshr(last[0], shift)] } else { last }
    }

    /// What one element becomes.
    fn updated(&self, op: RmwOp, ty: Type, old: &[Val], operand: &[Val], mode: MathMode) -> Words {
        let (b, bits, count) = (self.b, self.types.scalar_bits(ty), old.len());
        if let Some(kind) = self.types.float_kind(ty).filter(|_| op.is_float()) {
            let (old, operand) = (self.to_float(kind, old), self.to_float(kind, operand));
            return self.of_float(
                kind,
                match op {
                    RmwOp::FAdd => b.fadd(old, operand),
                    RmwOp::FSub => b.fsub(old, operand),
                    RmwOp::FMax => b.float_op(FloatOp::MAX, &[old, operand]),
                    RmwOp::FMin => b.float_op(FloatOp::MIN, &[old, operand]),
                    RmwOp::FMaximum => b.propagating(FloatOp::MAX, old, operand, mode),
                    _ => b.propagating(FloatOp::MIN, old, operand, mode),
                },
            );
        }
        let binary = |op: BinaryOp, right: &[Val]| integer_binary(b, op, Flags::empty(), old, right, bits);
        let compare = |predicate: IntPredicate, right: &[Val]| b.compare_integers(predicate, old, right, bits);
        let (zero, one) = (b.words(0, count), b.words(1, count));
        match op {
            RmwOp::Add => binary(BinaryOp::Add, operand),
            RmwOp::Sub => binary(BinaryOp::Sub, operand),
            RmwOp::And => binary(BinaryOp::And, operand),
            RmwOp::Or => binary(BinaryOp::Or, operand),
            RmwOp::Xor => binary(BinaryOp::Xor, operand),
            RmwOp::Nand => binary(BinaryOp::And, operand).into_iter().map(|word| b.xor(word, u32::MAX)).collect(),
            RmwOp::SMax | RmwOp::SMin => b.min_max_words(old, operand, bits, true, op == RmwOp::SMax),
            RmwOp::UMax | RmwOp::UMin => b.min_max_words(old, operand, bits, false, op == RmwOp::UMax),
            RmwOp::IncrementWrap => {
                b.select_words(compare(IntPredicate::Uge, operand), &zero, &binary(BinaryOp::Add, &one))
            }
            RmwOp::DecrementWrap => {
                let wraps = b.either(compare(IntPredicate::Eq, &zero), compare(IntPredicate::Ugt, operand));
                b.select_words(wraps, operand, &binary(BinaryOp::Sub, &one))
            }
            RmwOp::SubIfNoBorrow => {
                b.select_words(compare(IntPredicate::Uge, operand), &binary(BinaryOp::Sub, operand), old)
            }
            RmwOp::SubSaturate => {
                b.select_words(compare(IntPredicate::Uge, operand), &binary(BinaryOp::Sub, operand), &zero)
            }
            _ => operand.into(),
        }
    }
}
