//! Float operations, and the modifiers of any operation.

use cranelift_entity::EntityRef;
use wavesmith_isa::Op::{self, *};
use wavesmith_isa::{Feature, Kinds, OpFlags, Operand, Type};

use super::{Args, Combiner};
use crate::lir::{AluMods, Kind, Traits, Val};

/// An addition, its multiplication, and the two fused.
const FUSED: [(Op, Op, Op); 4] = [
    (v_add_f32, v_mul_f32, v_fma_f32),
    (v_add_f16, v_mul_f16, v_fma_f16),
    (v_add_f64, v_mul_f64, v_fma_f64),
    (v_pk_add_f16, v_pk_mul_f16, v_pk_fma_f16),
];

/// A product that more sums read is worth keeping: its factors would stay live instead.
const MOST_FUSED_USES: u32 = 3;
const ONE: u32 = 1f32.to_bits();

impl Combiner<'_> {
    #[inline]
    pub(super) fn float(&mut self, val: Val, mut op: Op, mut mods: AluMods) {
        if !self.is_vector(val) {
            return;
        }
        let has_wrapper = self.func.args(val).iter().fold(false, |any, &arg| any | self.may_wrap(arg));
        if !has_wrapper && op == v_mul_f32 {
            return;
        }
        let mut args = self.func.copy_args(val);
        let (before, mut top) = ((op, mods), 0);
        for (source, spec) in op.info().srcs().iter().enumerate().take_while(|(_, spec)| has_wrapper && spec.exists()) {
            top += if spec.ty == Type::Mask { 1 } else { usize::from(spec.dwords(self.target)) };
            if self.may_wrap(args[top - 1]) {
                self.fold_modifiers(op, spec, 1 << source, &mut args[top - 1], &mut mods);
            }
        }
        // This one rounds its product and flushes denormals, so it needs no leave to fuse.
        let has_unfused = op == v_add_f32
            && self.setting.attributes.single_denormals.are_kept() == Some(false)
            && self.target.has_op(v_mad_f32);
        if has_unfused
            && !self.func.has(val, Traits::CONTRACT)
            && let Some((fused_args, fused_mods)) = self.fuse(v_mul_f32, &args, mods, false)
        {
            (op, args, mods) = (v_mad_f32, fused_args, fused_mods);
        } else if self.func.has(val, Traits::CONTRACT)
            && let Some(&(_, multiply, fused)) = FUSED.iter().find(|row| row.0 == op)
            && let Some((fused_args, fused_mods)) = self.fuse(multiply, &args, mods, true)
            && (fused_mods.op_sel == 0 || fused == v_pk_fma_f16 || self.can_pick_halves(fused, &[]))
        {
            (op, args, mods) = (fused, fused_args, fused_mods);
        } else if op == v_add_f32
            && let Some((fused_args, fused_mods)) = self.fuse(v_mul_f32, &args, mods, false)
            && self.rounds_only_once(&fused_args)
        {
            (op, args, mods) = (v_fma_f32, fused_args, fused_mods);
        }
        let can_mix =
            || self.setting.attributes.single_denormals.are_kept().is_some() && self.target.has_op(v_fma_mix_f32);
        match op {
            v_fma_f32 if can_mix() && self.mix(&mut args, &mut mods) => op = v_fma_mix_f32,
            v_add_f32 if can_mix() => self.mix_as_fma(&mut op, &mut args, &mut mods),
            v_cvt_f16_f32
                if mods == AluMods::NONE
                    && can_mix()
                    && !self.target.has_op(v_cvt_pk_f16_f32)
                    && self.narrow_in_fma(val, args[0]) =>
            {
                return;
            }
            v_med3_f32 if mods == AluMods::NONE && self.clamp_in_source(val, &args) => return,
            v_max_f32 | v_min_f32 | v_max_f16
                if mods == AluMods::NONE && before.1 == mods && args[..] == *self.func.args(val) =>
            {
                return self.three_operand(val, op, args[0], args[1]);
            }
            _ => {}
        }
        if op == v_fma_mix_f32 {
            self.halve_constants(&mut args, &mut mods);
        }
        if before != (op, mods) || args.iter().ne(self.func.args(val)) {
            self.rewrite(val, Kind::Alu(op, mods), &args);
        }
    }

    /// Whether a value may only change another's sign, or pick its halves.
    #[inline(always)]
    fn may_wrap(&self, val: Val) -> bool {
        matches!(self.func[val].kind, Kind::Alu(v_xor_b32 | v_and_b32 | v_lshrrev_b32 | v_bfe_u32 | v_perm_b32, _))
    }

    /// Takes sign operations, and the choice of a half, off the dword of a source that holds its sign.
    #[inline(never)]
    fn fold_modifiers(&self, op: Op, spec: &Operand, bit: u8, arg: &mut Val, mods: &mut AluMods) {
        let sign = match spec.ty {
            Type::F32 | Type::F64 => 1 << 31,
            Type::F16 => 1 << 15,
            // Only a packed instruction has a sign for each half.
            Type::F16x2 if op.code(self.target).format == wavesmith_isa::Format::Vop3p => 0x8000_8000,
            Type::F16x2 => return,
            Type::B16 => 0,
            _ => return,
        };
        if spec.allows(Kinds::MODIFIERS) && sign != 0 {
            if let Some((inner, _)) = self.with_constant(*arg, v_xor_b32).filter(|&(_, mask)| mask == sign) {
                *arg = inner;
                mods.neg ^= bit;
                mods.abs ^= if spec.ty == Type::F16x2 { bit } else { 0 };
            }
            // The instructions that also write a mask have no room for `abs`.
            let has_abs = spec.ty != Type::F16x2 && !op.info().defs()[1].exists();
            if let Some((inner, _)) =
                self.with_constant(*arg, v_and_b32).filter(|&(_, mask)| mask == sign - 1 && has_abs)
            {
                *arg = inner;
                mods.abs |= bit;
            }
        }
        if spec.ty.is_16_bit() {
            match self.low_bytes(*arg, 2) {
                (inner, 0) => *arg = inner,
                (inner, _) if self.is_vector(inner) && self.can_pick_halves(op, &[]) => {
                    (*arg, mods.op_sel) = (inner, mods.op_sel | bit)
                }
                _ => {}
            }
        } else if spec.ty == Type::F16x2 && !op.has(OpFlags::DOT) {
            self.pick_halves(bit, arg, mods);
        }
    }

    /// A packed operation can take both of its halves from anywhere in one dword.
    fn pick_halves(&self, bit: u8, arg: &mut Val, mods: &mut AluMods) {
        let Some([high, low, selector]) = self.func.match_alu(*arg, v_perm_b32).filter(|_| self.is_open(*arg)) else {
            return;
        };
        let half = |choice: u32| {
            matches!(choice, 0x0100 | 0x0302 | 0x0504 | 0x0706)
                .then(|| (if choice & 4 == 0 { low } else { high }, choice & 2 != 0))
        };
        let Some(selector) =
            self.func.constant(selector).filter(|_| mods.op_sel & bit == 0 && mods.op_sel_hi_flip & bit == 0)
        else {
            return;
        };
        if let (Some((source, low_from_high)), Some((other, high_from_high))) =
            (half(selector & 0xffff), half(selector >> 16))
            && source == other
            && self.func.constant(source).is_none()
        {
            *arg = source;
            mods.op_sel |= if low_from_high { bit } else { 0 };
            mods.op_sel_hi_flip |= if high_from_high { 0 } else { bit };
        }
    }

    /// The operands of an addition with one of them, a product, opened up.
    fn fuse(&self, multiply: Op, args: &[Val], mods: AluMods, contracts: bool) -> Option<(Args, AluMods)> {
        let (dwords, is_packed) = (args.len() / 2, multiply == v_pk_mul_f16);
        (0..2).find_map(|side| {
            let (product, addend) = (&args[side * dwords..][..dwords], &args[(1 - side) * dwords..][..dwords]);
            let Kind::Alu(op, inner) = self.func[product[0]].kind else { return None };
            let pick = |bits: u8, side: usize| bits >> side & 1;
            let is_whole = product[dwords - 1] == product[0].part(dwords - 1)
                && pick(mods.op_sel | mods.op_sel_hi_flip, side) == 0
                && (is_packed || pick(mods.abs, side) == 0);
            let is_free = op == multiply
                && match contracts {
                    true => self.func.has(product[0], Traits::CONTRACT) && self.is_only_added(product[0]),
                    false => self.is_absorbable(product[0]),
                };
            if op != multiply || !is_whole || !is_free || inner.clamps() || inner.op_sel > 3 {
                return None;
            }
            let joined = |inner: u8, outer: u8| (inner ^ pick(outer, side)) | pick(outer, 1 - side) << 2;
            let fused = AluMods {
                neg: joined(inner.neg, mods.neg),
                abs: joined(inner.abs, mods.abs),
                op_sel: joined(inner.op_sel, mods.op_sel),
                op_sel_hi_flip: joined(inner.op_sel_hi_flip, mods.op_sel_hi_flip),
            };
            Some((self.func.args(product[0]).iter().chain(addend).copied().collect(), fused.with_clamp(mods.clamps())))
        })
    }

    /// Whether `x * a + b` is the same fused. A power of two scales exactly, but for an overflow that a moderate `b`
    /// cannot undo and an underflow that it drowns, when rounding to nearest.
    fn rounds_only_once(&self, args: &[Val]) -> bool {
        let moderate = |val: Val| self.func.constant(val).filter(|bits| (bits >> 23 & 0xff).abs_diff(127) <= 20);
        args[..2].iter().any(|&factor| moderate(factor).is_some_and(|bits| bits << 9 == 0))
            && moderate(args[2]).is_some()
            && self.setting.rounds_to_nearest()
            && self.target.has_op(v_fmac_f32)
            && self.fits(v_fma_f32, args)
    }

    /// Whether fusing a product into each of its users makes it go.
    fn is_only_added(&self, product: Val) -> bool {
        if self.uses.count(product) == 1 || self.func[product].block != self.block || !self.is_vector(product) {
            return self.is_absorbable(product);
        }
        let other_uses = self.other_uses.get_or_init(|| {
            let mut counts: Vec<u32> = Val::ZERO.parts(self.func.nodes.len()).map(|val| self.uses.count(val)).collect();
            for &node in self
                .func
                .blocks
                .iter()
                .flat_map(|block| &block.nodes)
                .filter(|&&node| self.func.has(node, Traits::CONTRACT))
            {
                if let Kind::Alu(op, _) = self.func[node].kind
                    && FUSED.iter().any(|row| row.0 == op)
                {
                    let local =
                        self.func.args(node).iter().filter(|&&arg| self.func[arg].block == self.func[node].block);
                    local.for_each(|arg| counts[arg.index()] = counts[arg.index()].wrapping_sub(1));
                }
            }
            counts
        });
        other_uses[product.index()] == 0 && self.uses.count(product) <= MOST_FUSED_USES
    }

    /// The half that a float was widened from, and whether it is a high one.
    fn widened_half(&self, val: Val) -> Option<(Val, bool)> {
        let Kind::Alu(v_cvt_f32_f16, inner) = self.func[val].kind else { return None };
        let is_plain = inner.neg | inner.abs == 0 && self.func[val].block == self.block && self.is_vector(val);
        is_plain.then(|| match self.low_bytes(self.func.args(val)[0], 2) {
            (whole, start) if inner.op_sel == 0 && self.is_vector(whole) => (whole, start != 0),
            _ => (self.func.args(val)[0], inner.op_sel & 1 != 0),
        })
    }

    /// Lets a float multiply-add read halves without their conversions. Says whether it does.
    ///
    /// The mixed instruction has no dual issue, so where that exists a conversion that many share is kept.
    #[inline(never)]
    fn mix(&self, args: &mut [Val], mods: &mut AluMods) -> bool {
        let most_sharers = if self.target.has(Feature::DualIssue) && self.target.is_wave32() { 2 } else { u32::MAX };
        let gains = args.iter().any(|&arg| self.widened_half(arg).is_some() && self.uses.count(arg) <= most_sharers);
        if !gains || !self.fits(v_fma_mix_f32, args) {
            return false;
        }
        for (source, arg) in args.iter_mut().enumerate() {
            if let Some((half, is_high)) = self.widened_half(*arg) {
                *arg = half;
                mods.op_sel_hi_flip |= 1 << source;
                mods.op_sel |= u8::from(is_high) << source;
            }
        }
        true
    }

    /// The manuals do not say how wide a packed encoding's inline floats are, so only halves are given as those.
    #[inline(never)]
    fn halve_constants(&mut self, args: &mut [Val], mods: &mut AluMods) {
        for (source, arg) in args.iter_mut().enumerate() {
            let float = self.func.constant(*arg).map(f32::from_bits).filter(|_| mods.op_sel_hi_flip >> source & 1 == 0);
            if let Some(float) = float.filter(|float| [0.5, 1.0, 2.0, 4.0].contains(&float.abs())) {
                *arg = self.constant(half::f16::from_f32(float).to_bits().into());
                mods.op_sel_hi_flip |= 1 << source;
            }
        }
    }

    /// A product is a multiply-add of minus zero, and a sum one with a factor of one.
    fn as_fma(&mut self, op: Op, args: &[Val], mods: AluMods) -> (Args, AluMods) {
        if op == v_mul_f32 {
            return ([args[0], args[1], Val::ZERO].into_iter().collect(), AluMods { neg: mods.neg | 4, ..mods });
        }
        let spread = |bits: u8| bits & !2 | (bits & 2) << 1;
        (
            [args[0], self.constant(ONE), args[1]].into_iter().collect(),
            AluMods { neg: spread(mods.neg), abs: spread(mods.abs), ..mods },
        )
    }

    /// Only for a sum: a product may yet be fused.
    fn mix_as_fma(&mut self, op: &mut Op, args: &mut Args, mods: &mut AluMods) {
        let saves = |&arg: &Val| self.uses.count(arg) == 1 && self.widened_half(arg).is_some();
        if args.iter().any(saves) {
            let (mut fused, mut fused_mods) = self.as_fma(*op, args, *mods);
            if self.mix(&mut fused, &mut fused_mods) {
                (*op, *args, *mods) = (v_fma_mix_f32, fused, fused_mods);
            }
        }
    }

    /// A multiply-add can round its float result on to a half.
    #[inline(never)]
    fn narrow_in_fma(&mut self, val: Val, source: Val) -> bool {
        let Kind::Alu(op @ (v_fma_f32 | v_fma_mix_f32 | v_mul_f32 | v_add_f32), mods) = self.func[source].kind else {
            return false;
        };
        if !self.is_absorbable(source) || mods.clamps() {
            return false;
        }
        let own = self.func.copy_args(source);
        let (mut args, mut mods) = if own.len() == 2 { self.as_fma(op, &own, mods) } else { (own, mods) };
        if op != v_fma_mix_f32 {
            self.mix(&mut args, &mut mods);
        }
        let fits = self.fits(v_fma_mixlo_f16, &args);
        if fits {
            self.halve_constants(&mut args, &mut mods);
            args.push(Val::UNDEF);
            self.rewrite(val, Kind::Alu(v_fma_mixlo_f16, mods), &args);
        }
        fits
    }

    /// The median with zero and one is the clamp that most operations can apply to their result.
    #[inline(never)]
    fn clamp_in_source(&mut self, val: Val, args: &[Val]) -> bool {
        let has = |bits: u32| args.iter().any(|&arg| self.func.constant(arg) == Some(bits));
        let source = args.iter().copied().find(|&arg| self.func.constant(arg).is_none());
        let Some(source) = source.filter(|&source| has(0) && has(ONE) && self.is_absorbable(source)) else {
            return false;
        };
        match self.func[source].kind {
            // Both give zero for a NaN, but only the clamp of DirectX 10 does.
            Kind::Alu(op, mods)
                if self.target.allows(op, wavesmith_isa::Traits::CLAMP)
                    && op.info().defs()[0].ty == Type::F32
                    // From gfx11 on, a float dot product ignores the bit.
                    && !op.has(wavesmith_isa::OpFlags::DOT)
                    && self.func[source].results == 1
                    && self.setting.attributes.dx10_clamp =>
            {
                let args = self.func.copy_args(source);
                self.rewrite(val, Kind::Alu(op, mods.with_clamp(true)), &args);
                self.func[val].traits -= Traits::CONTRACT;
                true
            }
            _ => false,
        }
    }
}
