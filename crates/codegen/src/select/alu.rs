//! Arithmetic, booleans and selects, on whichever unit their class says.

use cranelift_entity::EntityRef;
use smallvec::smallvec;
use wavesmith_isa::{
    Feature, Kinds, Mods, Op, OpFlags, Part, Reg, Rest, Sdwa, Shape, Traits, Type, is_inline_constant,
};

use super::operands::Bus;
use super::{Pair, Selector, Staged, as_result, with_role};
use crate::banks::{Class, Operands, scalar_form};
use crate::lir::{self, AluMods, Logic, Val, Words, is_compare};
use crate::mir::{Bank, Kind, Lanes, Operand, Role};

/// Up to this many elements, a chain of selects beats an indexed move.
const SELECT_CHAIN: usize = 4;

impl Selector<'_> {
    #[inline(never)]
    pub(super) fn alu(&mut self, val: Val, op: Op, mods: AluMods) {
        if self.plan.class(val) != Class::Scalar {
            if !self.try_all_in_vgprs(val, op, mods) {
                self.vector_alu(val, op, mods.into(), self.func.args(val));
            }
        } else if !is_compare(op) {
            self.scalar_alu(val);
        }
    }

    /// Stages the sources of a scalar instruction and emits it after `results`.
    pub(super) fn scalar_op(&mut self, op: Op, results: &[Operand], mut args: &[Val]) {
        let (mut staged, mut bus) = (Staged::from_slice(results), Bus::unlimited());
        for (place, spec) in op.info().srcs().iter().enumerate().filter(|(_, spec)| spec.exists()) {
            let vals = args.split_off(..usize::from(spec.dwords(self.target))).unwrap_or_default();
            match op.info().tied() == Some(place) {
                true => staged.push(self.in_bank(vals[0], Bank::Sgpr).with(Role::TIED)),
                false => self.stage_source(vals, spec, spec.ty, &mut bus, &mut staged),
            }
        }
        self.push(Kind::Hardware(op), Mods::default(), &staged);
    }

    #[inline(never)]
    fn scalar_alu(&mut self, val: Val) {
        let Some((op, operands)) = scalar_form(self.func, val) else {
            unreachable!("{val} is scalar, so it has a scalar form")
        };
        let mut args = Words::from_slice(self.func.args(val));
        let results =
            if self.is_bool(val) { Staged::new() } else { self.define(val, self.func[val].results.into(), Bank::Sgpr) };
        match operands {
            Operands::Same | Operands::Floats | Operands::FirstOnly => {}
            Operands::Rotated => args.rotate_left(1),
            Operands::Halves => args.swap(0, 1),
            Operands::Field => {
                let (source, [offset, width]) =
                    (self.scalar(args[0]), [1, 2].map(|index| self.operand(args[index]).value));
                let source = if source.is_constant() { self.in_bank(args[0], Bank::Sgpr) } else { source };
                return match (op, offset, width) {
                    (Op::s_bfe_i32, 0, 8) => self.emit(Op::s_sext_i32_i8, &[&results, &[source]]),
                    (Op::s_bfe_i32, 0, 16) => self.emit(Op::s_sext_i32_i16, &[&results, &[source]]),
                    _ => self.emit(op, &[&results, &[source, Operand::constant(offset | width << 16)]]),
                };
            }
        }
        self.scalar_op(op, &results, &args);
    }

    /// Leaves a uniform boolean in SCC.
    pub(super) fn set_scc(&mut self, val: Val) {
        if self.scc == Some(val) {
            return;
        }
        if self.operand(val) == Operand::ABSENT {
            self.scalar_alu(val);
        } else {
            let mask = self.mask(val);
            if self.plan.class(val) == Class::Scalar {
                self.emit(self.mask_op(Op::s_cmp_lg_u32), &[&mask, &self.mask_from(Operand::constant(0))]);
            } else {
                let unused = as_result(&self.fresh_mask());
                self.emit(self.mask_op(Op::s_and_b32), &[&unused, &mask, &self.exec()]);
            }
        }
        self.scc = Some(val);
    }

    /// Stages the sources of a vector instruction. Lane masks go on the constant bus first, having no other way in.
    pub(super) fn stage_vector_sources(&mut self, op: Op, mods: &Mods, mut args: &[Val], staged: &mut Staged) {
        let (info, mut bus) = (op.info(), self.vector_bus(op, mods, args));
        for (index, spec) in info.srcs().iter().enumerate().take_while(|(_, spec)| spec.exists()) {
            if spec.ty == Type::Mask {
                self.mask_in_register(args[0]).iter().for_each(|&half| staged.push(half));
                args = &args[1..];
                continue;
            }
            let vals = args.split_off(..usize::from(spec.dwords(self.target))).unwrap_or_default();
            match spec.ty {
                _ if info.tied() == Some(index) && vals == [Val::UNDEF] => continue,
                _ if info.tied() == Some(index) => {
                    let start = staged.len();
                    self.stage_group(vals, Bank::Vgpr, staged);
                    staged[start].role |= Role::TIED;
                }
                Type::Mixed => self.stage_source(
                    vals,
                    spec,
                    if mods.mix_f16(index) { Type::F16 } else { Type::F32 },
                    &mut bus,
                    staged,
                ),
                // The manuals and LLVM disagree on whether a dot product finds an inline constant in both halves.
                ty @ (Type::F16x2 | Type::BF16x2)
                    if info.has(OpFlags::DOT)
                        && let pair = self.operand(vals[0])
                        && pair.is_constant()
                        && pair.value != 0
                        && is_inline_constant(pair.value.into(), ty) =>
                {
                    self.stage_group(vals, Bank::Vgpr, staged)
                }
                ty => self.stage_source(vals, spec, ty, &mut bus, staged),
            }
        }
        if info.has(OpFlags::READS_VCC) {
            staged.extend(self.mask_in_register(args[0]).into_iter().map(|half| half.fixed(Reg::VCC)));
        } else if !args.is_empty() {
            // A result in the high half keeps the low half of a further argument.
            staged.push(self.in_bank(args[0], Bank::Vgpr).with(Role::TIED));
        }
    }

    #[inline(never)]
    pub(super) fn vector_alu(&mut self, val: Val, op: Op, mut mods: Mods, args: &[Val]) {
        if mods.op_sel != 0 && !self.target.allows(op, Traits::OP_SEL) && self.target.allows(op, Traits::SDWA) {
            let half = |bit: u8| if mods.op_sel & bit != 0 { Part::Word1 } else { Part::Dword };
            let rest = if mods.op_sel & Mods::HIGH_RESULT != 0 { Rest::Keep } else { Rest::Zero };
            mods = Mods {
                op_sel: 0,
                sdwa: Some(Sdwa { result: half(Mods::HIGH_RESULT), rest, sources: [half(1), half(2)], sign_extend: 0 }),
                ..mods
            };
        }
        let [first, second] = op.info().defs();
        let mut staged = Staged::new();
        if first.ty == Type::Mask {
            self.define_vcc(val).iter().for_each(|&half| staged.push(half));
        } else {
            self.stage_results(val, first.dwords(self.target).into(), Bank::Vgpr, &mut staged);
        }
        let is_wide_mad =
            matches!(op, Op::v_mad_u64_u32 | Op::v_mad_i64_i32) && self.target.has(Feature::MadIntraForwardingBug);
        if is_wide_mad || op.has(OpFlags::WRITES_EARLY) {
            staged.iter_mut().for_each(|dword| dword.role |= Role::EARLY);
        }
        if second.exists() {
            let carry = val.part(staged.len());
            match staged.len() < self.func[val].results.into() && self.uses.is_used(carry) {
                true => staged.extend(self.define_vcc(carry)),
                false => staged.extend(self.dropped_mask()),
            }
        }
        self.stage_vector_sources(op, &mods, args, &mut staged);
        self.push(Kind::Hardware(op), mods, &staged);
    }

    /// The usual case: one dword from dwords that are in VGPRs or are inline constants. Says whether it was that.
    #[inline(always)]
    fn try_all_in_vgprs(&mut self, val: Val, op: Op, mods: AluMods) -> bool {
        let (info, args, mut operands) = (op.info(), self.func.args(val), [Operand::ABSENT; 4]);
        if args.len() > 3 || !info.shape.takes_one_vgpr(0) || info.defs()[1].exists() || mods.op_sel != 0 {
            return false;
        }
        for (index, &arg) in args.iter().enumerate() {
            let operand = self.operand(arg);
            let is_inline = || {
                operand.is_constant()
                    && info.srcs()[index].allows(Kinds::INLINE)
                    && is_inline_constant(operand.value.into(), Type::B32)
            };
            if !(info.shape.takes_one_vgpr(Shape::SOURCES + index) && (operand.has(Role::ANY_VGPR) || is_inline())) {
                return false;
            }
            operands[1 + index] = operand;
        }
        let result = self.temp(Bank::Vgpr);
        (self.homes[val.index()].operand, operands[0]) = (result, result.with(Role::DEF));
        // Adding all four and taking some back is quicker than a loop.
        let (first, roles) =
            (self.out.operands.len(), operands.iter().fold(Role::empty(), |all, operand| all | operand.role));
        self.out.operands.extend_from_slice(&operands);
        self.out.operands.truncate(first + 1 + args.len());
        self.close(Kind::Hardware(op), mods.into(), first, roles);
        true
    }

    fn define_vcc(&mut self, val: Val) -> Pair {
        with_role(&self.define_mask(val), Role::LIKES_VCC)
    }

    pub(super) fn add64(&mut self, val: Val, subtracts: bool) {
        let (args, bank) = (self.func.args(val), self.bank(val));
        let is_pair = |pair: &[Val]| {
            self.func.is_pair(pair[0], pair[1])
                || self.func.constant(pair[0]).is_some_and(|low| low <= Val::LAST_SMALL) && pair[1] == Val::ZERO
        };
        if args.chunks(2).all(is_pair) && bank == Bank::Sgpr && self.target.has_op(Op::s_add_nc_u64) {
            let result = self.define(val, 2, bank);
            return self.scalar_op(if subtracts { Op::s_sub_nc_u64 } else { Op::s_add_nc_u64 }, &result, args);
        }
        // Where one instruction does it all, a carry would need no-ops.
        if let (&[a, b, c, d], false) = (args, subtracts)
            && bank != Bank::Sgpr
            && self.target.has_op(Op::v_lshl_add_u64)
        {
            let is_dword = |low: Val, high: Val| high == Val::ZERO && self.operand(low).has(Role::ANY_VGPR);
            let (op, args): (_, &[Val]) = match () {
                () if is_dword(c, d) => (Op::v_mad_u64_u32, &[c, Val::ONE, a, b]),
                () if is_dword(a, b) => (Op::v_mad_u64_u32, &[a, Val::ONE, c, d]),
                () => (Op::v_lshl_add_u64, &[a, b, Val::ZERO, c, d]),
            };
            return self.vector_alu(val, op, Mods::default(), args);
        }
        let results = [self.define(val, 1, bank)[0], self.define(val.part(1), 1, bank)[0]];
        self.add_pairs(results, [args[0], args[1]], [args[2], args[3]], subtracts);
    }

    pub(super) fn add_pairs(&mut self, results: [Operand; 2], left: [Val; 2], right: [Val; 2], subtracts: bool) {
        if results[0].bank() == Bank::Sgpr {
            let ops = if subtracts { [Op::s_sub_u32, Op::s_subb_u32] } else { [Op::s_add_u32, Op::s_addc_u32] };
            return (0..2).for_each(|half| self.scalar_op(ops[half], &[results[half]], &[left[half], right[half]]));
        }
        let ops =
            if subtracts { [Op::v_sub_co_u32, Op::v_sub_co_ci_u32] } else { [Op::v_add_co_u32, Op::v_add_co_ci_u32] };
        let carry = self.fresh_mask();
        let mut staged: [Staged; 2] = [smallvec![results[0]], smallvec![results[1]]];
        staged[1].extend(self.dropped_mask());
        staged[0].extend(carry.iter().map(|half| half.with(Role::DEF | Role::LIKES_VCC)));
        // Any copies come before both halves, so that the carry lives as briefly as it can.
        for half in 0..2 {
            let mut bus = self.vector_bus(ops[half], &Mods::default(), &[left[half], right[half]]);
            for (spec, source) in ops[half].info().srcs().iter().zip([left[half], right[half]]) {
                self.stage_source(&[source], spec, Type::B32, &mut bus, &mut staged[half]);
            }
        }
        staged[1].extend(carry);
        (0..2).for_each(|half| self.push(Kind::Hardware(ops[half]), Mods::default(), &staged[half]));
    }

    pub(super) fn logic(&mut self, val: Val, logic: Logic) {
        let args = self.func.args(val);
        let (left, right) = (self.mask(args[0]), self.mask(args[1]));
        let op = [Op::s_and_b32, Op::s_or_b32, Op::s_xor_b32, Op::s_and_not1_b32, Op::s_or_not1_b32][logic as usize];
        let result = self.define_vcc(val);
        self.emit(self.mask_op(op), &[&result, &left, &right]);
        self.scc = (self.plan.class(val) == Class::Scalar).then_some(val);
    }

    pub(super) fn select(&mut self, val: Val) {
        let &[condition, yes, no] = self.func.args(val) else { unreachable!("a select has three arguments") };
        if self.plan.class(val) != Class::Scalar {
            return self.vector_alu(val, Op::v_cndmask_b32, Mods::default(), &[no, yes, condition]);
        }
        self.set_scc(condition);
        let result = self.define(val, 1, Bank::Sgpr);
        self.scalar_op(Op::s_cselect_b32, &result, &[yes, no]);
    }

    /// Whether a boolean is known to be false in every lane that is not active now.
    pub(super) fn is_within_exec(&self, val: Val, depth: u32) -> bool {
        let (node, args) = (&self.func[val], self.func.args(val));
        let within = |index: usize| depth > 0 && self.is_within_exec(args[index], depth - 1);
        match node.kind {
            _ if val == Val::FALSE => true,
            _ if node.block != self.block || self.plan.class(val) == Class::Scalar => false,
            _ if !self.modes.is_plain()
                && (self.modes.of(val).lanes != Lanes::Active || self.func.start.enables_helpers) =>
            {
                false
            }
            lir::Kind::Alu(..) => true,
            lir::Kind::Logic(Logic::And) => within(0) || within(1),
            lir::Kind::Logic(Logic::AndNot) => within(0),
            lir::Kind::Logic(Logic::Or | Logic::Xor) => within(0) && within(1),
            _ => false,
        }
    }

    /// Puts in `result` the active lanes where `val` is `wanted`.
    pub(super) fn active_where(&mut self, result: &[Operand], val: Val, wanted: bool) {
        let (exec, mask) = (self.exec(), self.mask(val));
        match wanted {
            true if val == Val::TRUE => self.emit(self.mask_op(Op::s_mov_b32), &[result, &exec]),
            true => self.emit(self.mask_op(Op::s_and_b32), &[result, &exec, &mask]),
            false => self.emit(self.mask_op(Op::s_and_not1_b32), &[result, &exec, &mask]),
        }
    }

    pub(super) fn ballot(&mut self, val: Val) {
        let (condition, dwords) = (self.func.args(val)[0], usize::from(self.target.mask_dwords()));
        if self.is_within_exec(condition, 2) {
            for (part, half) in val.parts(dwords).zip(self.mask(condition)) {
                self.homes[part.index()].operand = Operand { len: 1, ..half };
            }
            return;
        }
        let result = self.define(val, dwords, Bank::Sgpr);
        self.active_where(&result, condition, true);
    }

    /// Whether an indexed move can do: the index is uniform, and there are enough elements for it to pay.
    fn indexes_registers(&self, index: Val, elements: usize) -> bool {
        elements > SELECT_CHAIN && self.plan.class_in(self.func, index, self.block) != Class::Divergent
    }

    /// An index out of range must not reach registers beyond the tuple.
    fn set_index(&mut self, index: Val, elements: usize) {
        self.m0 = None;
        let (m0, source) = ([Operand::physical(Reg::M0).with(Role::DEF)], self.scalar(index));
        match self.func[index].max as usize >= elements {
            true => self.emit(Op::s_min_u32, &[&m0, &[source, Operand::constant(elements as u32 - 1)]]),
            false => self.emit(Op::s_mov_b32, &[&m0, &[source]]),
        }
    }

    /// An operand that the vector ALU can read.
    pub(super) fn readable(&mut self, operand: Operand) -> Operand {
        if operand.has(Role::AGPR) { self.copy(operand, Bank::Vgpr) } else { operand }
    }

    /// `result` is `new` in the lanes where `index` is `position`, and `old` in the others.
    fn choose_at(&mut self, result: Operand, index: Val, position: usize, new: Val, old: Operand) {
        let (is_here, index) = (self.fresh_mask(), self.readable(self.operand(index)));
        let old = if old.has(Role::ANY_VGPR) { old } else { self.copy(old, self.source_bank()) };
        let defined: Pair = is_here.iter().map(|half| half.with(Role::DEF | Role::LIKES_VCC)).collect();
        self.emit(Op::v_cmp_eq_u32, &[&defined, &[Operand::constant(position as u32), index]]);
        let new = self.in_bank(new, Bank::Vgpr);
        self.emit(Op::v_cndmask_b32, &[&[result.with(Role::DEF), old, new], &is_here]);
    }

    #[inline(never)]
    pub(super) fn extract(&mut self, val: Val) {
        let (&index, elements) = self.func.args(val).split_first().expect("an extraction has an index");
        if self.indexes_registers(index, elements.len()) {
            let (tuple, result) = (self.group(elements, Bank::Vgpr), self.define(val, 1, Bank::Vgpr));
            self.set_index(index, elements.len());
            return self.emit(Op::v_movrels_b32, &[&result, &tuple]);
        }
        let mut chosen = self.operand(elements[0]);
        for (position, &element) in elements.iter().enumerate().skip(1) {
            let result = self.temp(Bank::Vgpr);
            self.choose_at(result, index, position, element, std::mem::replace(&mut chosen, result));
        }
        self.homes[val.index()].operand = chosen;
    }

    #[inline(never)]
    pub(super) fn insert(&mut self, val: Val) {
        let &[index, new, ref elements @ ..] = self.func.args(val) else { unreachable!("an insertion has an index") };
        let results = self.define(val, elements.len(), Bank::Vgpr);
        if self.indexes_registers(index, elements.len()) {
            let (mut tuple, new) = (self.group(elements, Bank::Vgpr), self.readable(self.operand(new)));
            tuple[0].role |= Role::TIED;
            self.set_index(index, elements.len());
            return self.emit(Op::v_movreld_b32, &[&results, &[new], &tuple]);
        }
        for (position, &element) in elements.iter().enumerate() {
            if self.uses.is_used(val.part(position)) {
                self.choose_at(Operand { len: 1, ..results[position] }, index, position, new, self.operand(element));
            }
        }
    }
}
