//! Folds small vector operations into their users: modifiers, fused and three-operand forms, and narrow multiplies.
//!
//! Needs: the plan, so that work which the scalar unit does for free stays there. Leaves: dead nodes.
//! Cost: one walk.

use cranelift_entity::EntityRef;
use wavesmith_isa::Op::{self, *};
use wavesmith_isa::{Kinds, Type};

use crate::banks::Class;
use crate::flow::{Plan, Uses};
use crate::lir::{Action, AluMods, Function, Kind, PACK_LOW_HALVES, Traits, Val, Words};
use crate::lower::Setting;

/// `outer(inner(a, b), c)` as one instruction, with `a` and `b` exchanged if the last field says so.
const THREE_OPERAND: [(Op, Op, Op, bool); 14] = [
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
];

/// An addition, its multiplication, and the two fused.
const FUSED: [(Op, Op, Op); 4] = [
    (v_add_f32, v_mul_f32, v_fma_f32),
    (v_add_f16, v_mul_f16, v_fma_f16),
    (v_add_f64, v_mul_f64, v_fma_f64),
    (v_pk_add_f16, v_pk_mul_f16, v_pk_fma_f16),
];

struct Combiner<'a> {
    func: &'a mut Function,
    plan: &'a Plan,
    uses: &'a Uses,
    setting: &'a Setting<'a>,
    block: u32,
}

pub fn combine(func: &mut Function, plan: &Plan, uses: &Uses, setting: &Setting) {
    let mut combiner = Combiner { func, plan, uses, setting, block: 0 };
    for block in 0..combiner.func.blocks.len() {
        combiner.block = block as u32;
        for position in 0..combiner.func.blocks[block].nodes.len() {
            let val = combiner.func.blocks[block].nodes[position];
            match combiner.func[val].kind {
                Kind::Alu(op, AluMods::NONE) if op.info().srcs()[0].ty == Type::B32 => combiner.integer(val, op),
                Kind::Alu(op, mods) => combiner.float(val, op, mods),
                Kind::Access(index) => combiner.store_high_half(val, index),
                _ => {}
            }
        }
    }
}

impl Combiner<'_> {
    /// Whether this block can read what `val` was computed from.
    fn is_open(&self, val: Val) -> bool {
        !self.plan.escapes(self.func, val, self.block)
    }

    /// Whether folding `val` into its user saves a vector instruction.
    fn is_absorbable(&self, val: Val) -> bool {
        self.uses.count(val) == 1 && self.func[val].block == self.block && self.plan.class(val) != Class::Scalar
    }

    fn with_constant(&self, val: Val, op: Op) -> Option<(Val, u32)> {
        self.func.match_with_constant(val, op).filter(|_| self.is_open(val))
    }

    fn replace(&mut self, val: Val, op: Op, args: &[Val]) {
        self.func.rewrite(val, Kind::Alu(op, AluMods::NONE), args);
    }

    fn integer(&mut self, val: Val, op: Op) {
        let (is_vector, args) = (self.plan.class(val) != Class::Scalar, Words::from_slice(self.func.args(val)));
        match (op, &args[..]) {
            (v_and_b32, &[mask, source]) => {
                if let (Some(mask), Some((inner, shift))) =
                    (self.func.constant(mask), self.with_constant(source, v_lshrrev_b32))
                    && mask.wrapping_add(1).is_power_of_two()
                    && self.uses.count(source) == 1
                {
                    self.replace(
                        val,
                        v_bfe_u32,
                        &[inner, Val::ZERO.part(shift as usize), Val::ZERO.part(mask.count_ones() as usize)],
                    );
                }
            }
            _ if !is_vector => {}
            (v_mul_lo_u32, &[left, right]) if (self.func[left].max | self.func[right].max) >> 24 == 0 => {
                self.replace(val, v_mul_u32_u24, &args)
            }
            (v_mul_lo_u32, &[left, right]) if self.fits_signed_24(left) && self.fits_signed_24(right) => {
                self.replace(val, v_mul_i32_i24, &args)
            }
            (v_lshlrev_b32, &[amount, source]) if self.is_absorbable(source) => {
                if let Some([left, right]) = self.func.match_alu(source, v_add_nc_u32) {
                    self.replace(val, v_add_lshl_u32, &[left, right, amount]);
                }
            }
            (v_bfe_i32, &[source, Val::ZERO, width]) => self.signed_load(val, source, width),
            (v_perm_b32, &[high, low, selector]) if self.func.constant(selector) == Some(PACK_LOW_HALVES) => {
                self.pack(val, high, low)
            }
            (v_cvt_f32_u32 | v_cvt_f32_i32, &[source]) => self.byte_to_float(val, source),
            (_, &[left, right]) => self.three_operand(val, op, left, right),
            _ => {}
        }
    }

    fn fits_signed_24(&self, val: Val) -> bool {
        let width = self.func.match_alu(val, v_bfe_i32).and_then(|[_, _, width]| self.func.constant(width));
        self.func[val].max >> 23 == 0
            || width.is_some_and(|width| width <= 24)
            || self.func.constant(val).is_some_and(|bits| bits as i32 >> 23 == -1)
            || self.func.match_with_constant(val, v_ashrrev_i32).is_some_and(|(_, count)| count >= 8)
    }

    fn three_operand(&mut self, val: Val, outer: Op, left: Val, right: Val) {
        for (inner, other) in [(right, left), (left, right)] {
            let (Kind::Alu(op, AluMods::NONE), &[a, b]) = (self.func[inner].kind, self.func.args(inner)) else {
                continue;
            };
            if let Some(&(.., combined, exchanges)) = THREE_OPERAND.iter().find(|row| (row.0, row.1) == (outer, op))
                && self.is_absorbable(inner)
                && self.scalar_sources(&[a, b, other]) <= self.setting.target.constant_bus_limit(combined)
            {
                return self.replace(val, combined, &if exchanges { [b, a, other] } else { [a, b, other] });
            }
        }
    }

    /// How much of the constant bus these would take. A second literal needs a register, so it counts double.
    fn scalar_sources(&self, sources: &[Val]) -> u32 {
        let is_literal = |&&val: &&Val| {
            self.func.constant(val).is_some_and(|bits| !wavesmith_isa::is_inline_constant(bits.into(), Type::B32))
        };
        let registers =
            sources.iter().filter(|&&val| self.func.constant(val).is_none() && self.plan.class(val) == Class::Scalar);
        (registers.count() + sources.iter().filter(is_literal).count().pow(2)) as u32
    }

    /// The sign extension of a narrow load that nothing else reads becomes the load's job.
    fn signed_load(&mut self, val: Val, source: Val, width: Val) {
        let Kind::Access(index) = self.func[source].kind else { return };
        let access = &mut self.func.accesses[index as usize];
        if access.action == Action::Load
            && width == Val::ZERO.part(8 * usize::from(access.bytes.min(4)))
            && self.uses.count(source) == 1
        {
            access.action = Action::LoadSigned;
            self.func.nodes[source.index()].max = u32::MAX;
            self.func.rewrite(val, Kind::Scalarize, &[source]);
        }
    }

    /// A byte permutation can take high halves as well as low ones.
    fn pack(&mut self, val: Val, high: Val, low: Val) {
        let half = |val: Val| {
            self.with_constant(val, v_lshrrev_b32)
                .filter(|&(_, count)| count == 16)
                .map_or((val, 0), |(inner, _)| (inner, 0x0202))
        };
        let ((high, high_shift), (low, low_shift)) = (half(high), half(low));
        if high_shift | low_shift != 0 {
            let selector = self.func.add_constant(PACK_LOW_HALVES + (high_shift << 16 | low_shift));
            self.replace(val, v_perm_b32, &[high, low, selector]);
        }
    }

    fn byte_to_float(&mut self, val: Val, source: Val) {
        let field = self
            .func
            .match_alu(source, v_bfe_u32)
            .and_then(|[inner, offset, width]| Some((inner, self.func.constant(offset)?, self.func.constant(width)?)));
        let masked =
            self.with_constant(source, v_and_b32).filter(|&(_, mask)| mask == 0xff).map(|(inner, _)| (inner, 0, 8));
        let top = self.with_constant(source, v_lshrrev_b32).map(|(inner, count)| (inner, count, 32 - count));
        if let Some((inner, offset @ (0 | 8 | 16 | 24), 8)) = field.or(masked).or(top).filter(|_| self.is_open(source))
        {
            self.replace(
                val,
                [v_cvt_f32_ubyte0, v_cvt_f32_ubyte1, v_cvt_f32_ubyte2, v_cvt_f32_ubyte3][offset as usize / 8],
                &[inner],
            );
        }
    }

    fn store_high_half(&mut self, val: Val, index: u32) {
        let access = self.func.accesses[index as usize];
        let data = self.func.args(val).last().copied().filter(|_| access.action == Action::Store && access.bytes < 4);
        if let Some((whole, 16)) = data.and_then(|data| self.with_constant(data, v_lshrrev_b32)) {
            self.func.accesses[index as usize].is_high = true;
            self.func.args_mut(val)[access.space.address_dwords()] = whole;
        }
    }

    fn float(&mut self, val: Val, mut op: Op, mut mods: AluMods) {
        if op.unit() == wavesmith_isa::Unit::Matrix || self.plan.class(val) == Class::Scalar {
            return;
        }
        let mut args: smallvec::SmallVec<[Val; 8]> = self.func.args(val).into();
        let before = (op, mods);
        let mut top = 0;
        for (source, spec) in op.info().srcs().iter().enumerate().take_while(|(_, spec)| spec.exists()) {
            top += if spec.ty == Type::Mask { 1 } else { usize::from(spec.dwords(self.setting.target)) };
            self.fold_modifiers(op, spec, 1 << source, &mut args[top - 1], &mut mods);
        }
        if let Some(&(_, multiply, fused)) =
            FUSED.iter().find(|row| row.0 == op).filter(|_| self.func.has(val, Traits::CONTRACT))
            && let Some((fused_args, fused_mods)) = self.fuse(multiply, &args, mods)
        {
            (op, args, mods) = (fused, fused_args, fused_mods);
        }
        if op == v_fma_f32
            && self.setting.attributes.single_denormals.are_kept().is_some()
            && self.mix(&mut args, &mut mods)
        {
            op = v_fma_mix_f32;
        }
        match (op, mods) {
            (v_max_f32, AluMods::NONE) if before.1 == mods => self.three_operand(val, op, args[0], args[1]),
            _ if before != (op, mods) => self.func.rewrite(val, Kind::Alu(op, mods), &args),
            _ => {}
        }
    }

    /// Takes sign operations, and the choice of a half, off the dword of a source that holds its sign.
    fn fold_modifiers(&self, op: Op, spec: &wavesmith_isa::Operand, bit: u8, arg: &mut Val, mods: &mut AluMods) {
        let sign = match spec.ty {
            Type::F32 | Type::F64 => 1 << 31,
            Type::F16 => 1 << 15,
            Type::F16x2 => 0x8000_8000,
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
        if spec.ty.is_16_bit()
            && let Some((inner, 16)) = self.with_constant(*arg, v_lshrrev_b32)
            && self.plan.class(inner) != Class::Scalar
        {
            *arg = inner;
            mods.op_sel |= bit;
        }
    }

    /// The operands of an addition with one of them, a product, opened up.
    fn fuse(&self, multiply: Op, args: &[Val], mods: AluMods) -> Option<(smallvec::SmallVec<[Val; 8]>, AluMods)> {
        let (dwords, is_packed) = (args.len() / 2, multiply == v_pk_mul_f16);
        (0..2).find_map(|side| {
            let (product, addend) = (&args[side * dwords..][..dwords], &args[(1 - side) * dwords..][..dwords]);
            let Kind::Alu(op, inner) = self.func[product[0]].kind else { return None };
            let pick = |bits: u8, side: usize| bits >> side & 1;
            let is_whole = product[dwords - 1] == product[0].part(dwords - 1)
                && pick(mods.op_sel, side) == 0
                && (is_packed || pick(mods.abs, side) == 0);
            if op != multiply
                || !is_whole
                || !self.func.has(product[0], Traits::CONTRACT)
                || !self.is_absorbable(product[0])
                || inner.clamps()
            {
                return None;
            }
            let joined = |inner: u8, outer: u8| (inner ^ pick(outer, side)) | pick(outer, 1 - side) << 2;
            let fused = AluMods {
                neg: joined(inner.neg, mods.neg),
                abs: joined(inner.abs, mods.abs),
                op_sel: joined(inner.op_sel, mods.op_sel),
                ..inner
            };
            Some((self.func.args(product[0]).iter().chain(addend).copied().collect(), fused.with_clamp(mods.clamps())))
        })
    }

    /// Lets a float multiply-add read halves without their conversions. Says whether any source is one.
    fn mix(&self, args: &mut [Val], mods: &mut AluMods) -> bool {
        // The mixed instruction has no short form and no dual issue, so constants keep the plain one.
        if args.iter().any(|&arg| self.func.constant(arg).is_some()) {
            return false;
        }
        for (source, arg) in args.iter_mut().enumerate() {
            if let Kind::Alu(v_cvt_f32_f16, inner) = self.func[*arg].kind
                && inner.neg | inner.abs == 0
                && self.is_open(*arg)
                && self.func[*arg].block == self.block
            {
                *arg = self.func.args(*arg)[0];
                mods.op_sel_hi_flip |= 1 << source;
                mods.op_sel |= (inner.op_sel & 1) << source;
            }
        }
        mods.op_sel_hi_flip != 0
    }
}
