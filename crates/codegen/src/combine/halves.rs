//! Lets the producer of a 16-bit value write it straight into its half of a pair.

use wavesmith_isa::Op::*;
use wavesmith_isa::{Mods, Type};

use super::{Args, Combiner};
use crate::banks::Class;
use crate::lir::{Action, AluMods, Kind, Space, Val};

impl Combiner<'_> {
    /// Says whether `val`, which joins the low halves of `low` and `high`, needs no instruction of its own any more.
    pub(super) fn pack_in_place(&mut self, val: Val, high: Val, low: Val) -> bool {
        if !self.is_vector(val) || high == low {
            return false;
        }
        let (kept, start) = self.low_bytes(low, 2);
        if let (Some((op, first, left)), Some((other, second, right))) =
            (self.narrowed_float(low), self.narrowed_float(high))
            && op == other
        {
            let mods = AluMods { neg: first.neg | second.neg << 1, abs: first.abs | second.abs << 1, ..AluMods::NONE };
            self.rewrite(val, Kind::Alu(op, mods), &[left, right]);
            return true;
        }
        start == 0
            && self.is_absorbable(high)
            && self.is_vector(kept)
            && self.uses.count(kept) == 1
            && self.compute_into_high(val, high, kept)
            || self.load_into_halves(val, high, low)
    }

    /// If `half` is a rounded float: the instruction that rounds two at once, and the float with its modifiers.
    fn narrowed_float(&self, half: Val) -> Option<(wavesmith_isa::Op, AluMods, Val)> {
        match (self.func[half].kind, self.func.args(half)) {
            (Kind::Alu(v_cvt_pk_bf16_f32, mods), &[float, Val::ZERO]) => Some((v_cvt_pk_bf16_f32, mods, float)),
            (Kind::Alu(v_cvt_f16_f32, mods), &[float]) if !mods.clamps() && self.target.has_op(v_cvt_pk_f16_f32) => {
                Some((v_cvt_pk_f16_f32, mods, float))
            }
            _ => None,
        }
        .filter(|_| self.is_open(half))
    }

    fn compute_into_high(&mut self, val: Val, high: Val, low: Val) -> bool {
        let Kind::Alu(op, mut mods) = self.func[high].kind else { return false };
        let mut args = self.func.copy_args(high);
        let op = match op {
            v_fma_mixlo_f16 => {
                args.pop();
                v_fma_mixhi_f16
            }
            _ if op.info().defs()[0].ty.is_16_bit()
                && op.info().defs()[0].ty != Type::BF16
                && op.info().tied().is_none()
                && self.can_pick_halves(op, &args) =>
            {
                mods = AluMods { op_sel: mods.op_sel | Mods::HIGH_RESULT, ..mods };
                op
            }
            _ => return false,
        };
        args.push(low);
        self.rewrite(val, Kind::Alu(op, mods), &args);
        true
    }

    fn narrow_load(&self, val: Val) -> Option<usize> {
        let Kind::Access(index) = self.func[val].kind else { return None };
        let access = &self.func.accesses[index as usize];
        let is_plain_half =
            (access.action, access.bytes, access.keeps_half) == (Action::Load, 2, false) && access.is_plain;
        (is_plain_half && self.is_absorbable(val) && access.space != Space::Flat).then_some(index as usize)
    }

    /// The later of two loads takes the earlier one's result, and fills its other half.
    fn load_into_halves(&mut self, val: Val, high: Val, low: Val) -> bool {
        let (Some(high_index), Some(low_index)) = (self.narrow_load(high), self.narrow_load(low)) else { return false };
        let classes = [high, low].map(|load| self.plan.class(load));
        if !self.target.half_loads_keep_other_half() || classes != [Class::Divergent; 2] && classes[0] != classes[1] {
            return false;
        }
        (self.func.accesses[high_index].is_high, self.func.accesses[high_index].keeps_half) = (true, true);
        let (earlier, later) = if self.places[high_index] < self.places[low_index] { (high, low) } else { (low, high) };
        self.func.accesses[low_index].keeps_half = later == low;
        for (load, old) in [(earlier, Val::UNDEF), (later, earlier)] {
            if matches!(self.func[load].kind, Kind::Access(index) if self.func.accesses[index as usize].keeps_half) {
                let args: Args = self.func.args(load).iter().copied().chain([old]).collect();
                self.rewrite(load, self.func[load].kind, &args);
                self.func[load].max = u32::MAX;
            }
        }
        self.alias(val, later);
        true
    }
}
