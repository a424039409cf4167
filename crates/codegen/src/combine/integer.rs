//! Integer operations.

use wavesmith_isa::Op::{self, *};

use super::Combiner;
use crate::lir::{AluMods, Kind, MachineOp, Val, push};

/// `outer(inner(a, b), c)` as one instruction, with `a` and `b` exchanged if the last field says so.
#[rustfmt::skip]
const THREE_OPERAND: [(Op, Op, Op, bool); 22] = [
    (v_add_nc_u32, v_lshlrev_b32, v_lshl_add_u32, true),
    (v_add_nc_u32, v_mul_u32_u24, v_mad_u32_u24, false),
    (v_add_nc_u32, v_mul_i32_i24, v_mad_i32_i24, false),
    (v_add_nc_u32, v_add_nc_u32, v_add3_u32, false),
    (v_add_nc_u32, v_xor_b32, v_xad_u32, false),
    (v_or_b32, v_lshlrev_b32, v_lshl_or_b32, true),
    (v_or_b32, v_and_b32, v_and_or_b32, false),
    (v_or_b32, v_or_b32, v_or3_b32, false),
    (v_xor_b32, v_xor_b32, v_xor3_b32, false),
    (v_min_u32, v_min_u32, v_min3_u32, false),
    (v_max_u32, v_max_u32, v_max3_u32, false),
    (v_min_i32, v_min_i32, v_min3_i32, false),
    (v_max_i32, v_max_i32, v_max3_i32, false),
    (v_max_f32, v_max_f32, v_max3_f32, false),
    (v_min_f32, v_min_f32, v_min3_f32, false),
    (v_max_f16, v_max_f16, v_max3_f16, false),
    (v_min_f32, v_max_f32, v_maxmin_f32, false),
    (v_max_f32, v_min_f32, v_minmax_f32, false),
    (v_min_u32, v_max_u32, v_maxmin_u32, false),
    (v_max_u32, v_min_u32, v_minmax_u32, false),
    (v_min_i32, v_max_i32, v_maxmin_i32, false),
    (v_max_i32, v_min_i32, v_minmax_i32, false),
];

impl Combiner<'_> {
    #[inline]
    pub(super) fn integer(&mut self, val: Val, op: Op) {
        if matches!(op, v_and_b32 | v_or_b32 | v_lshlrev_b32 | v_lshrrev_b32 | v_perm_b32) && self.move_bytes(val) {
            return;
        }
        match (op, &self.func.copy_args(val)[..]) {
            (v_and_b32, &[mask, source]) => self.field(val, mask, source),
            (v_lshrrev_b32, &[amount, source])
                if let Some((count, (inner, start, width))) = self.func.constant(amount).zip(self.field_of(source))
                    && count < width =>
            {
                self.set_field(val, inner, start + count, width - count)
            }
            (v_bfe_u32, &[source, Val::ZERO, width]) if let Some(width @ ..32) = self.func.constant(width) => {
                self.set_field(val, source, 0, width)
            }
            (v_bfe_i32, &[source, Val::ZERO, width]) => self.signed_field(val, source, width),
            (v_add_nc_u32 | v_min_u32, &[left, right]) if !self.is_vector(val) => {
                _ = self.wide_count(val, op, left, right) || self.wide_count(val, op, right, left)
            }
            _ if !self.is_vector(val) => {}
            (v_mul_lo_u32, &[left, right]) => self.multiply(val, left, right),
            (v_lshlrev_b32, &[amount, source]) => {
                if let Some([left, right]) = self.absorb(source, v_add_nc_u32)
                    && self.fits(v_add_lshl_u32, &[left, right, amount])
                {
                    self.replace(val, v_add_lshl_u32, &[left, right, amount]);
                }
            }
            (v_cvt_f32_u32 | v_cvt_f32_i32, &[source]) => self.byte_to_float(val, source),
            (v_add_nc_u32 | v_or_b32, &[left, right])
                if self.funnel(val, left, right) || self.funnel(val, right, left) => {}
            (v_xor_b32 | v_or_b32, &[left, right]) if self.bit_select(val, op, left, right) => {}
            (_, &[left, right]) => self.three_operand(val, op, left, right),
            _ => {}
        }
    }

    /// The scalar unit counts the bits of a pair at once. Says whether `val` joins the counts of a pair's dwords.
    fn wide_count(&mut self, val: Val, op: Op, first: Val, second: Val) -> bool {
        let second = if op == v_min_u32 { self.with_constant(second, v_or_b32) } else { Some((second, 32)) };
        let Some((second, 32)) = second.filter(|it| self.func[first].kind == self.func[it.0].kind) else {
            return false;
        };
        let (wide, [low, high]) = match (op, self.func[first].kind) {
            (v_add_nc_u32, Kind::Alu(v_bcnt_u32_b32, _)) => (s_bcnt1_i32_b64, [first, second]),
            (v_min_u32, Kind::Alu(v_ctz_i32_b32, _)) => (s_ctz_i32_b64, [first, second]),
            (v_min_u32, Kind::Alu(v_clz_i32_u32, _)) => (s_clz_i32_u64, [second, first]),
            _ => return false,
        };
        let pair = [low, high].map(|count| self.func.args(count)[0]);
        let is_match = self.func.is_pair(pair[0], pair[1])
            && [low, high].iter().all(|&count| self.func[count].block == self.block);
        if is_match {
            let index = push(&mut self.func.machine_ops, MachineOp::new(wide, &[2]));
            self.rewrite(val, Kind::Machine(index), &pair);
        }
        is_match
    }

    /// Two shifts whose results do not overlap are one that shifts a pair. Says whether these are.
    fn funnel(&mut self, val: Val, high: Val, low: Val) -> bool {
        let (Some((high, up)), Some((low, down @ 1..32))) =
            (self.with_constant(high, v_lshlrev_b32), self.with_constant(low, v_lshrrev_b32))
        else {
            return false;
        };
        let is_match = up == 32 - down && self.fits(v_alignbit_b32, &[high, low]);
        if is_match {
            self.replace(val, v_alignbit_b32, &[high, low, Val::small(down as usize)]);
        }
        is_match
    }

    /// A 64-bit sum can shift one of its operands by up to four bits.
    pub(super) fn wide_sum(&mut self, val: Val) {
        let args = self.func.copy_args(val);
        for (shifted, other) in [(&args[..2], &args[2..]), (&args[2..], &args[..2])] {
            if let Some([amount, low, high]) = self.func.match_alu(shifted[0], v_lshlrev_b64)
                && shifted[1] == shifted[0].part(1)
                && self.func.constant(amount).is_some_and(|amount| amount <= 4)
                && self.func[shifted[0]].block == self.block
                && self.is_vector(low)
                && self.target.has_op(v_lshl_add_u64)
                && self.func.is_pair(other[0], other[1])
            {
                return self.replace(val, v_lshl_add_u64, &[low, high, amount, other[0], other[1]]);
            }
        }
    }

    /// The source, start and width of a field.
    pub(super) fn field_of(&self, val: Val) -> Option<(Val, u32, u32)> {
        if let Some((inner, count @ 1..32)) = self
            .with_constant(val, v_lshrrev_b32)
            .filter(|_| self.uses.count(val) == 1 || self.is_vector(val) && self.func[val].block == self.block)
        {
            return Some((inner, count, 32 - count));
        }
        let low_field =
            self.with_constant(val, v_and_b32).filter(|&(_, mask)| mask != u32::MAX && (mask + 1).is_power_of_two());
        if let Some((inner, mask)) = low_field {
            return Some((inner, 0, mask.count_ones()));
        }
        let [inner, start, width] = self.func.match_alu(val, v_bfe_u32).filter(|_| self.is_open(val))?;
        Some((inner, self.func.constant(start)?, self.func.constant(width)?))
            .filter(|&(_, start, width)| width < 32 && start + width <= 32)
    }

    /// A field at either end of its dword has a short instruction, which can also be issued in a pair.
    fn set_field(&mut self, val: Val, source: Val, start: u32, width: u32) {
        match (start, start + width) {
            (0, _) => {
                let mask = self.constant(crate::lir::low_mask(width));
                self.replace(val, v_and_b32, &[mask, source]);
            }
            (_, 32) => self.replace(val, v_lshrrev_b32, &[Val::small(start as usize), source]),
            _ => self.replace(val, v_bfe_u32, &[source, Val::small(start as usize), Val::small(width as usize)]),
        }
    }

    fn field(&mut self, val: Val, mask: Val, source: Val) {
        let kept = self.func.constant(mask).filter(|mask| mask.wrapping_add(1).is_power_of_two()).map(u32::count_ones);
        if let Some((kept, (inner, start, width))) = kept.zip(self.field_of(source)) {
            self.set_field(val, inner, start, width.min(kept));
        } else if let Some((inner, u32::MAX)) =
            self.with_constant(source, v_xor_b32).filter(|_| self.is_absorbable(source))
            && self.fits(v_bfi_b32, &[inner, mask])
        {
            self.replace(val, v_bfi_b32, &[inner, Val::ZERO, mask]);
        }
    }

    fn multiply(&mut self, val: Val, left: Val, right: Val) {
        let just_above_power =
            self.func.constant(left).map(|factor| factor.wrapping_sub(1)).filter(|rest| rest.is_power_of_two());
        if (self.func[left].max | self.func[right].max) >> 24 == 0 {
            self.replace(val, v_mul_u32_u24, &[left, right]);
        } else if self.fits_signed_24(left) && self.fits_signed_24(right) {
            self.replace(val, v_mul_i32_i24, &[left, right]);
        } else if let Some(power) = just_above_power {
            let shift = self.constant(power.ilog2());
            self.replace(val, v_lshl_add_u32, &[right, shift, right]);
        }
    }

    fn fits_signed_24(&self, val: Val) -> bool {
        let width = self.func.match_alu(val, v_bfe_i32).and_then(|[_, _, width]| self.func.constant(width));
        self.func[val].max >> 23 == 0
            || width.is_some_and(|width| width <= 24)
            || self.func.constant(val).is_some_and(|bits| bits as i32 >> 23 == -1)
            || self.func.match_with_constant(val, v_ashrrev_i32).is_some_and(|(_, count)| count >= 8)
            || matches!(self.func[val].kind, Kind::Access(index) if self.func.accesses[index as usize].bytes < 4)
    }

    /// The ways to write "these bits from one value, and the rest from another". Says whether `val` is one.
    fn bit_select(&mut self, val: Val, op: Op, left: Val, right: Val) -> bool {
        let either_way = |[a, b]: [Val; 2]| [(a, b), (b, a)];
        for (first, second) in either_way([left, right]) {
            let Some(pair) = self.absorb(first, v_and_b32) else { continue };
            let found = either_way(pair).into_iter().find_map(|(mask, inner)| {
                // `(mask & (ones ^ zeros)) ^ zeros`
                let flipped = self.func.match_alu(inner, v_xor_b32).filter(|_| op == v_xor_b32 && self.is_open(inner));
                if let Some((ones, _)) = flipped.into_iter().flat_map(either_way).find(|&(_, zeros)| zeros == second) {
                    return Some([mask, ones, second]);
                }
                // `(mask & ones) | (~mask & zeros)`
                if let Some([_, _, zeros]) =
                    self.absorb(second, v_bfi_b32).filter(|args| args[..2] == [mask, Val::ZERO])
                {
                    return Some([mask, inner, zeros]);
                }
                let others = either_way(self.absorb(second, v_and_b32)?);
                let is_opposite =
                    |other: Val| self.func.constant(other).is_some_and(|bits| self.func.constant(mask) == Some(!bits));
                if let Some(&(_, zeros)) = others.iter().find(|&&(other, _)| is_opposite(other)) {
                    return Some([mask, inner, zeros]);
                }
                None
            });
            if let Some(args) = found.filter(|args| self.fits(v_bfi_b32, args)) {
                self.replace(val, v_bfi_b32, &args);
                return true;
            }
        }
        false
    }

    /// The instruction that does `min(max(x, least), most)` for constant bounds. A NaN gives the lower one either way.
    /// An upper bound of +0 would replace a -0.
    fn median(&self, outer: Op, inner: Op, [a, b]: [Val; 2], most: Val) -> Option<Op> {
        let bounds = || Some([self.func.constant(a).or(self.func.constant(b))?, self.func.constant(most)?]);
        let (op, is_ordered) = match (outer, inner) {
            (v_min_f32, v_max_f32) => {
                (v_med3_f32, bounds().map(|it| f32::from_bits(it[0]) < f32::from_bits(it[1]) && it[1] != 0)?)
            }
            (v_min_i32, v_max_i32) => (v_med3_i32, bounds().map(|it| (it[0] as i32) < it[1] as i32)?),
            (v_min_u32, v_max_u32) => (v_med3_u32, bounds().map(|it| it[0] < it[1])?),
            _ => return None,
        };
        (is_ordered && self.fits(op, &[a, b, most])).then_some(op)
    }

    pub(super) fn three_operand(&mut self, val: Val, outer: Op, left: Val, right: Val) {
        for (inner, other) in [(right, left), (left, right)] {
            let (Kind::Alu(op, AluMods::NONE), &[a, b]) = (self.func[inner].kind, self.func.args(inner)) else {
                continue;
            };
            if let Some(median) = self.median(outer, op, [a, b], other).filter(|_| self.is_absorbable(inner)) {
                return self.replace(val, median, &[a, b, other]);
            }
            // A scalar operation is worth folding too, if its sources fit.
            if self.uses.count(inner) == 1
                && self.func[inner].block == self.block
                && let Some(&(.., combined, exchanges)) = THREE_OPERAND.iter().find(|row| (row.0, row.1) == (outer, op))
                && self.fits(combined, &[a, b, other])
            {
                return self.replace(val, combined, &if exchanges { [b, a, other] } else { [a, b, other] });
            }
        }
    }

    /// A select of a value and its negation on the scalar unit, and of floats with modifiers, needs no extra work.
    pub(super) fn select(&mut self, val: Val) {
        let &[condition, yes, no] = self.func.args(val) else { return };
        if !self.is_vector(val) {
            return;
        }
        let (mut args, mut mods) = ([no, yes, condition], AluMods::NONE);
        for (source, arg) in args[..2].iter_mut().enumerate() {
            if let Some((inner, 0x8000_0000)) = self.with_constant(*arg, v_xor_b32).filter(|_| self.is_absorbable(*arg))
            {
                (*arg, mods.neg) = (inner, mods.neg | 1 << source);
            }
        }
        if mods != AluMods::NONE {
            self.rewrite(val, Kind::Alu(v_cndmask_b32, mods), &args);
        }
    }
}
