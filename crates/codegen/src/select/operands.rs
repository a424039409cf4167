//! Brings values into the form that an operand needs: the one mechanism that repairs a wrong bank.

use cranelift_entity::EntityRef;
use smallvec::smallvec;
use wavesmith_isa::{
    self as isa, Feature, Format, Kinds, Mods, Op, OpFlags, Reg, Type, fits_literal, is_inline_constant,
};

use super::{Pair, Selector, Staged};
use crate::lir::Val;
use crate::mir::{Bank, Kind, Operand, Role, Temp};

/// A copy is reused for this many instructions. Beyond that a new one is cheaper than the register.
const COPY_LIFETIME: u32 = 48;
const KEPT_CONSTANT_PAIRS: usize = 24;

/// The scalar values that one instruction reads so far.
pub struct Bus {
    room: u32,
    registers: [Option<Val>; 3],
    literal: Option<u64>,
    takes_literals: bool,
}

impl Bus {
    pub fn new(room: u32) -> Self {
        Self { room, registers: [None; 3], literal: None, takes_literals: true }
    }

    /// A scalar instruction reads any number of registers.
    pub fn unlimited() -> Self {
        Self::new(u32::MAX)
    }

    fn take_register(&mut self, vals: &[Val]) -> bool {
        let key = Some(vals[0]).filter(|_| vals.len() == 1);
        if key.is_some() && self.registers.contains(&key) {
            return true;
        }
        let has_room = self.room > 0;
        if has_room {
            self.room -= 1;
            self.registers = [key, self.registers[0], self.registers[1]];
        }
        has_room
    }

    fn take_literal(&mut self, bits: u64) -> bool {
        if self.literal.is_none() && self.room > 0 && self.takes_literals {
            (self.literal, self.room) = (Some(bits), self.room - 1);
        }
        self.literal == Some(bits)
    }
}

impl Selector<'_> {
    /// Where the current block finds a value.
    #[inline(always)]
    pub(super) fn operand(&self, val: Val) -> Operand {
        if self.mode.reads_whole || self.may_see_escapes {
            self.operand_or_second_home(val)
        } else {
            self.homes[val.index()].operand
        }
    }

    #[inline(never)]
    fn operand_or_second_home(&self, val: Val) -> Operand {
        let (home, escapes) = (self.homes[val.index()].operand, self.plan.escapes(self.func, val, self.block));
        // A home that is set aside may have more lanes than a copy of it.
        let wants_copy = self.mode.reads_whole && (escapes || !home.has(Role::WHOLE));
        let shared = wants_copy.then(|| self.blends.get(&val).or(self.shared.get(&val)).copied()).flatten();
        shared.or_else(|| escapes.then(|| self.escaped[val.index()])?).unwrap_or(home)
    }

    /// A lane mask whose first dword is `first`.
    pub(super) fn mask_from(&self, first: Operand) -> Pair {
        match (self.target.is_wave32(), first.as_temp()) {
            (true, _) => smallvec![first],
            (false, Some(temp)) => {
                smallvec![Operand { len: 2, ..first }, Operand { value: temp.as_u32() + 1, len: 1, ..first }]
            }
            (false, None) => smallvec![Operand { len: 2, ..first }, first],
        }
    }

    pub(super) fn mask(&mut self, val: Val) -> Pair {
        if self.operand(val) == Operand::ABSENT {
            // A scalar comparison has no register until something wants it as a mask.
            if let Some(known) = self.recent_copy(val, Bank::Sgpr) {
                return self.mask_from(known);
            }
            self.set_scc(val);
            let mask = self.fresh_mask();
            self.homes[val.index()].copy = (Temp::from_u32(mask[0].value), self.out.insts.len() as u32);
            let (ones, zeros) = (self.mask_from(Operand::constant(u32::MAX)), self.mask_from(Operand::constant(0)));
            self.emit(self.mask_op(Op::s_cselect_b32), &[&super::as_result(&mask), &ones, &zeros]);
            return mask;
        }
        self.mask_from(self.operand(val))
    }

    pub(super) fn exec(&self) -> Pair {
        smallvec![Operand::physical(Reg::EXEC)]
    }

    /// What a vector instruction has for its scalar sources, besides its lane masks.
    #[inline(always)]
    pub(super) fn vector_bus(&self, op: Op, mods: &Mods, args: &[Val]) -> Bus {
        let info = op.info();
        let masks = u32::from(info.shape.has_mask_source()) + u32::from(info.has(OpFlags::READS_VCC));
        let mut bus = Bus::new(self.target.constant_bus_limit(op) - masks);
        // Where only short encodings hold a literal, it must be sure that the instruction gets one.
        bus.takes_literals = mods.sdwa.is_none()
            && (self.target.has(Feature::LongFormLiteral) || {
                let is_vgpr = |index: usize| self.operand(args[index]).has(Role::ANY_VGPR);
                let is_short = match op.code(self.target).format {
                    Format::Vop1 => true,
                    Format::Vop2 => is_vgpr(1) || info.commuted.is_some() && is_vgpr(0),
                    // These have short twins that take a constant factor or addend.
                    _ if matches!(op, Op::v_mad_f32 | Op::v_fma_f32) => {
                        let twin = if op == Op::v_mad_f32 { Op::v_madak_f32 } else { Op::v_fmaak_f32 };
                        self.target.has_op(twin) && (0..3).filter(|&index| is_vgpr(index)).count() == 2
                    }
                    _ => false,
                };
                is_short && mods.are_plain() && !info.defs()[1].exists()
            });
        bus
    }

    /// A constant as the source of an instruction that may need a long encoding.
    pub(super) fn long_form_constant(&mut self, bits: u32) -> Operand {
        let fits = self.target.has(Feature::LongFormLiteral) || is_inline_constant(bits.into(), Type::B32);
        if fits { Operand::constant(bits) } else { self.copy(Operand::constant(bits), self.source_bank()) }
    }

    /// A carry that nothing reads.
    pub(super) fn dropped_mask(&mut self) -> Pair {
        if self.target.has(Feature::NullRegister) {
            return smallvec![Operand::physical(Reg::NULL).with(Role::DEF)];
        }
        super::with_role(&self.fresh_mask(), Role::DEF | Role::LIKES_VCC)
    }

    /// A new temp in `bank` that holds `source`. From a VGPR to an SGPR, the value must be uniform.
    pub(super) fn copy(&mut self, mut source: Operand, bank: Bank) -> Operand {
        // An AGPR trades only with VGPRs, and takes inline constants.
        let is_inline = source.is_constant() && is_inline_constant(source.value.into(), Type::B32);
        if bank == Bank::Agpr && !source.has(Role::VECTOR) && !is_inline
            || source.has(Role::AGPR) && matches!(bank, Bank::Sgpr | Bank::Whole)
        {
            source = self.copy(source, Bank::Vgpr);
        }
        let result = self.temp_in(bank);
        let kind = match (source.has(Role::VECTOR), bank) {
            (true, Bank::Sgpr) => Kind::Hardware(Op::v_readfirstlane_b32),
            _ if source.is_constant() => Kind::Constant,
            _ => Kind::Copy,
        };
        // Only the active lanes of a uniform value are known to hold it.
        let mode = std::mem::take(&mut self.mode);
        self.push(kind, Mods::default(), &[result.with(Role::DEF), source]);
        self.mode = mode;
        result
    }

    /// Where a vector source must be for all the lanes of the current node to find it.
    #[inline]
    pub(super) fn source_bank(&self) -> Bank {
        if self.mode.reads_whole { Bank::Whole } else { Bank::Vgpr }
    }

    /// A temp in `bank` that holds `val`.
    #[inline]
    pub(super) fn in_bank(&mut self, val: Val, bank: Bank) -> Operand {
        let operand = self.operand(val);
        let bank = if bank == Bank::Vgpr { self.source_bank() } else { bank };
        if operand.has(bank.flag()) {
            return operand;
        }
        if val == Val::UNDEF {
            return Operand::temp(Temp::ANY, bank);
        }
        self.recent_copy(val, bank).unwrap_or_else(|| {
            let (now, copy) = (self.out.insts.len() as u32, self.copy(operand, bank));
            self.homes[val.index()].copy = (Temp::from_u32(copy.value), now);
            copy
        })
    }

    /// A copy that is still worth its register, which this use keeps so.
    #[inline]
    fn recent_copy(&mut self, val: Val, bank: Bank) -> Option<Operand> {
        let (now, (known, used)) = (self.out.insts.len() as u32, &mut self.homes[val.index()].copy);
        let is_recent = *known != Temp::ANY
            && *used >= self.block_start
            && now - *used < COPY_LIFETIME
            && self.out.temps[*known] == bank;
        is_recent.then(|| {
            *used = now;
            Operand::temp(*known, bank)
        })
    }

    /// A uniform value as a scalar instruction's source: a constant or an SGPR.
    pub(super) fn scalar(&mut self, val: Val) -> Operand {
        let operand = self.operand(val);
        if operand.has(Role::VECTOR) { self.in_bank(val, Bank::Sgpr) } else { operand }
    }

    /// Values as neighbours in one bank.
    #[inline]
    pub(super) fn group(&mut self, vals: &[Val], bank: Bank) -> Staged {
        let mut group = Staged::new();
        self.stage_group(vals, bank, &mut group);
        group
    }

    #[inline]
    pub(super) fn stage_group(&mut self, vals: &[Val], bank: Bank, staged: &mut Staged) {
        if let (&[low, high], Bank::Sgpr) = (vals, bank)
            && let Some(bits) = self.func.constant(low).zip(self.func.constant(high))
        {
            return staged.extend(self.constant_pair(bits));
        }
        let start = staged.len();
        for &val in vals {
            let mut operand = self.in_bank(val, bank);
            // A constant is made in each place where a tuple needs it, rather than copied there.
            if self.func.constant(val).is_some() && staged[start..].contains(&operand) {
                operand = self.copy(self.operand(val), operand.bank());
            }
            staged.push(operand);
        }
        staged[start].len = vals.len() as u8;
    }

    /// A 64-bit constant in SGPRs. Those cost nothing to evict, so a block keeps its last few.
    fn constant_pair(&mut self, bits: (u32, u32)) -> [Operand; 2] {
        if let Some(known) = self.constant_pairs.iter().find(|known| known.0 == bits) {
            return known.1;
        }
        let [low, high] = [bits.0, bits.1].map(|half| self.copy(Operand::constant(half), Bank::Sgpr));
        if self.constant_pairs.len() == KEPT_CONSTANT_PAIRS {
            self.constant_pairs.remove(0);
        }
        self.constant_pairs.push((bits, [Operand { len: 2, ..low }, high]));
        [Operand { len: 2, ..low }, high]
    }

    /// Appends a source in the cheapest form that `spec` and the constant bus allow.
    #[inline(always)]
    pub(super) fn stage_source(
        &mut self,
        vals: &[Val],
        spec: &isa::Operand,
        ty: Type,
        bus: &mut Bus,
        staged: &mut Staged,
    ) {
        let first = self.operand(vals[0]);
        if vals.len() == 1 && first.has(Role::ANY_VGPR) && spec.allows(Kinds::VGPR) {
            return staged.push(first);
        }
        self.stage_other_source(vals, spec, ty, bus, staged);
    }

    #[inline(never)]
    fn stage_other_source(&mut self, vals: &[Val], spec: &isa::Operand, ty: Type, bus: &mut Bus, staged: &mut Staged) {
        let first = self.operand(vals[0]);
        let second = if vals.len() == 1 { first } else { self.operand(vals[1]) };
        let is_repeated = || vals.iter().all(|&val| self.operand(val) == first);
        if first.is_constant()
            && second.is_constant()
            && (vals.len() == 1
                || ty == Type::F32x2 && vals[1] == Val::UNDEF
                || vals.len() == 2 && ty.is_64_bit()
                || !matches!(ty, Type::Tuple | Type::F32x2) && is_repeated())
        {
            let bits = u64::from(first.value) | if ty.is_64_bit() { u64::from(second.value) << 32 } else { 0 };
            let is_inline = spec.allows(Kinds::INLINE) && is_inline_constant(bits, ty);
            if is_inline
                || spec.allows(Kinds::LITERAL) && fits_literal(bits, ty) && bus.take_literal(literal_key(bits, ty))
            {
                staged.push(Operand { len: 1 + u8::from(ty.is_64_bit()), ..first });
                if ty.is_64_bit() {
                    staged.push(second);
                }
                return;
            }
        }
        let is_scalar = !first.has(Role::VECTOR) && vals[1..].iter().all(|&val| !self.operand(val).has(Role::VECTOR));
        let stays_scalar =
            !spec.allows(Kinds::VGPR) || is_scalar && spec.allows(Kinds::SGPR) && bus.take_register(vals);
        match stays_scalar {
            true if vals.len() == 1 && !first.has(Role::VECTOR) && !first.is_constant() => {
                staged.push(Operand { len: first.len.min(1), ..first })
            }
            true => self.stage_group(vals, Bank::Sgpr, staged),
            false => self.stage_group(vals, Bank::Vgpr, staged),
        }
    }

    /// A lane mask as a vector instruction's source, which cannot be a constant.
    pub(super) fn mask_in_register(&mut self, val: Val) -> Pair {
        let mask = self.mask(val);
        if !mask[0].is_constant() {
            return mask;
        }
        let result = self.fresh_mask();
        self.emit(self.mask_op(Op::s_mov_b32), &[&super::as_result(&result), &mask]);
        result
    }
}

/// Two constants share a literal only if the instruction would hold the same bits for both.
fn literal_key(bits: u64, ty: Type) -> u64 {
    match ty {
        Type::F64 => bits >> 32,
        _ if ty.is_16_bit() => bits & 0xffff,
        _ => bits & 0xffff_ffff,
    }
}
