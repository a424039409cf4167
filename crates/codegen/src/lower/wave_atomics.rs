//! One atomic for a whole wave, where every lane would apply the same operand to the same address.

use smallvec::smallvec;
use wavesmith_ir::{Access, AccessFlags, IntPredicate, RmwOp};
use wavesmith_isa::Op;

use super::Lowering;
use super::memory::Place;
use crate::lir::{Kind, Space, Traits, Val, Words};

/// How many values are followed back to show that all lanes agree.
const UNIFORM_SEARCH: usize = 48;

impl Lowering<'_> {
    /// Uniformity is not known yet, so this takes only what comes from scalar inputs by way of no parameter.
    fn are_surely_uniform(&self, vals: &[Val]) -> bool {
        let (func, mut pending) = (self.b.func(), Words::from_slice(vals));
        for _ in 0..UNIFORM_SEARCH {
            let Some(val) = pending.pop().map(|part| func.producer(part)) else { return true };
            let keeps_uniformity = match func[val].kind {
                Kind::Alu(op, _) => !matches!(op, Op::v_mbcnt_lo_u32_b32 | Op::v_mbcnt_hi_u32_b32),
                Kind::Const(_) | Kind::Input(_) | Kind::Address(_) | Kind::Add64 | Kind::Hold | Kind::Scalarize => true,
                Kind::Access(index) => func.accesses[index as usize].may_be_scalar,
                _ => false,
            };
            if !keeps_uniformity || func.has(val, Traits::VARIES) {
                return false;
            }
            pending.extend_from_slice(func.args(val));
        }
        false
    }

    /// A pixel shader's first lane may be a helper, whose atomics do nothing.
    pub(super) fn can_act_for_wave(&self, op: RmwOp, place: &Place, access: Access, operand: Val) -> bool {
        use RmwOp::*;
        matches!(op, Add | Sub | And | Or | SMax | SMin | UMax | UMin)
            && matches!(place.space, Space::Global | Space::Local)
            && !access.flags.contains(AccessFlags::VOLATILE)
            && !self.is_pixel_shader()
            && self.are_surely_uniform(&[place.address.base[0], place.address.base[1], place.address.offset, operand])
    }

    /// Gives each lane the old value that it would have seen if the lanes had gone in order.
    pub(super) fn act_for_wave(
        &self,
        op: RmwOp,
        operand: Val,
        update: impl Fn(Val, Val) -> Val,
        atomic: impl FnOnce(Val) -> Words,
    ) -> Words {
        let (b, lanes, adds_up) = (self.b, self.ballot(Val::TRUE), matches!(op, RmwOp::Add | RmwOp::Sub));
        let halves = lanes.iter().zip([Op::v_mbcnt_lo_u32_b32, Op::v_mbcnt_hi_u32_b32]);
        let below = halves.fold(Val::ZERO, |sum, (&half, count)| {
            b.bounded(b.alu_with(count, Default::default(), &[half, sum], Traits::VARIES), 63)
        });
        let is_first = b.compare(IntPredicate::Eq, below, 0);
        let total = || if adds_up { b.mul(operand, b.count_ones(&lanes, 32 * lanes.len() as u32)) } else { operand };
        let seen = b.when(is_first, &[Val::UNDEF], || atomic(total()))[0];
        let old = self.first_lane(seen);
        smallvec![if adds_up {
            update(old, b.mul(operand, below))
        } else {
            b.select(is_first, old, update(old, operand))
        }]
    }
}
