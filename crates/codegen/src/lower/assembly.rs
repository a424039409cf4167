//! Inline assembly: its constraints. The text is read once the registers are known.

use wavesmith_ir::{InlineAsm, Type, Value};
use wavesmith_isa::{Feature, Op, Reg, RegRange};

use super::{Lowering, Parts};
use crate::error::{Result, invalid, unsupported};
use crate::finish::SPARE_SGPRS;
use crate::lir::{Assembly, Constraint, Kind, MachineOp, Traits, Val, push};
use crate::mir::{self, AssemblyOperand, Bank, Order};

/// The registers that a constraint such as `{v3}`, `{s[4:7]}` or `{vcc}` names.
fn named_registers(code: &str) -> Option<RegRange> {
    let name = code.strip_prefix('{')?.strip_suffix('}')?.to_ascii_lowercase();
    let special = [("vcc", Reg::VCC, 2), ("vcc_lo", Reg::VCC, 1), ("vcc_hi", Reg::VCC_HI, 1), ("m0", Reg::M0, 1)];
    let exec = [("exec", Reg::EXEC, 2), ("exec_lo", Reg::EXEC, 1), ("exec_hi", Reg::EXEC_HI, 1)];
    if let Some(&(_, reg, dwords)) = special.iter().chain(&exec).find(|row| row.0 == name) {
        return Some(RegRange::new(reg, dwords));
    }
    let (bank, numbers) =
        (bank_of(name.chars().next()?)?, name.get(1..)?.trim_start_matches("gpr").trim_matches(['[', ']']));
    let (first, last) = numbers.split_once(':').unwrap_or((numbers, numbers));
    let (first, last): (u8, u8) = (first.parse().ok()?, last.parse().ok()?);
    let is_there = bank != Bank::Sgpr || Reg::sgpr(last.into()).is_sgpr();
    Some(RegRange::new(bank.reg(first.into()), last.checked_sub(first).filter(|_| is_there)?.checked_add(1)?))
}

fn bank_of(letter: char) -> Option<Bank> {
    match letter {
        's' | 'r' => Some(Bank::Sgpr),
        'v' | 'V' => Some(Bank::Vgpr),
        'a' => Some(Bank::Agpr),
        _ => None,
    }
}

/// Of the banks that a constraint offers, only a vector one can hold any value.
fn most_general_bank(code: &str) -> Option<Bank> {
    code.chars().filter_map(bank_of).min_by_key(|&bank| bank == Bank::Sgpr)
}

/// Whether register allocation hands this one out.
fn is_allocated(reg: Reg) -> bool {
    !reg.is_scalar() || reg <= Reg::VCC_HI
}

impl Lowering<'_> {
    /// What a register that allocation leaves alone holds at this point.
    pub(super) fn read_special(&self, reg: Reg) -> Val {
        let register = self.b.pure(Kind::Special(reg), &[], 1, Traits::empty());
        self.b.machine(MachineOp::new(Op::s_mov_b32, &[1]).ordered(Order::PINNED), &[register], 1)
    }

    pub(super) fn write_special(&self, first: Reg, dwords: &[Val]) {
        for (offset, &dword) in (0..).zip(dwords) {
            self.b.unique(Kind::SetSpecial(first.offset(offset)), &[self.first_lane(dword)], 0, Traits::EFFECT);
        }
    }

    /// `llvm.read_register` or `llvm.write_register`.
    pub(super) fn named_register(&mut self, inst: Value) -> Result<()> {
        let name = match self.body.op(self.body.operand(inst, 0)) {
            wavesmith_ir::Op::MetadataString(index) => &self.module.strings[index as usize][..],
            _ => "",
        };
        let halves = [("flat_scratch", 0, 2), ("flat_scratch_lo", 0, 1), ("flat_scratch_hi", 1, 1)];
        let regs = match halves.into_iter().find(|row| row.0 == name) {
            Some((_, first, dwords)) => Some(RegRange::new(Reg::FLAT_SCRATCH.offset(first), dwords))
                .filter(|_| !self.setting.target.has(Feature::WorkgroupProcessors)),
            None => named_registers(&format!("{{{name}}}")).filter(|regs| !is_allocated(regs.first)),
        };
        let is_read = self.body.ty(inst) != Type::VOID;
        let ty = if is_read { self.body.ty(inst) } else { self.operand_type(inst, 1) };
        match regs.filter(|regs| self.types.scalar_bits(ty) == 32 * u32::from(regs.dwords) && !self.types.is_vector(ty))
        {
            None => invalid(format_args!(
                "{} has no register '{name}' of type {}",
                self.setting.target.name(),
                self.types.describe(ty)
            )),
            Some(regs) if is_read => self.set(inst, &regs.regs().map(|reg| self.read_special(reg)).collect::<Parts>()),
            Some(regs) => self.operand(inst, 1).map(|dwords| self.write_special(regs.first, &dwords)),
        }
    }

    /// Instructions that nothing may come between, which leave a result in the SGPR `$0`.
    pub(super) fn scalar_sequence(&self, text: String) -> Val {
        let assembly = Assembly {
            code: mir::Assembly { text, operands: vec![AssemblyOperand::Group(0)] },
            outputs: vec![Constraint { bank: Bank::Sgpr, dwords: 1, reg: Reg::NONE, is_early: false, is_tied: false }],
            inputs: Vec::new(),
            order: Order::MAY_STOP,
        };
        let index = push(&mut self.b.func_mut().assemblies, assembly);
        self.b.unique(Kind::Assembly(index), &[], 1, Traits::EFFECT)
    }

    fn constraint(&self, code: &str, ty: Type) -> Result<Constraint> {
        let named = named_registers(code);
        let bank = named
            .map(|regs| Bank::of(regs.first))
            .or_else(|| most_general_bank(code).filter(|_| !code.starts_with('{')));
        let Some(bank) = bank.filter(|_| !self.types.is_aggregate(ty)) else {
            return unsupported(format_args!("the constraint '{code}' on {}", self.types.describe(ty)));
        };
        let is_mask = ty == Type::I1 && bank == Bank::Sgpr;
        let dwords = if is_mask { self.setting.target.mask_dwords().into() } else { self.types.bits(ty).div_ceil(32) };
        let reg = named.map_or(Reg::NONE, |regs| regs.first);
        let regs = RegRange::new(reg, dwords.min(32) as u8);
        let limit = if bank == Bank::Sgpr { Reg::V0.index() } else { bank.reg(256).index() };
        if !(1..=32).contains(&dwords)
            || reg.is_some() && (regs.indices().end > limit || regs.overlaps(RegRange::new(SPARE_SGPRS, 4)))
        {
            return unsupported(format_args!("the constraint '{code}' on {}", self.types.describe(ty)));
        }
        Ok(Constraint { bank, dwords: regs.dwords, reg, is_early: false, is_tied: false })
    }

    fn assembly_input(&mut self, value: Value, constraint: &Constraint) -> Result<Parts> {
        let (ty, parts) = (self.body.ty(value), self.get(value)?);
        let mut dwords = match constraint.bank {
            Bank::Sgpr if ty == Type::I1 => self.ballot(parts[0])[..].into(),
            _ => self.to_bits(ty, &parts),
        };
        dwords.resize(constraint.dwords.into(), Val::UNDEF);
        Ok(dwords)
    }

    #[inline(never)]
    pub(super) fn inline_assembly(&mut self, inst: Value, source: &InlineAsm) -> Result<()> {
        let (b, ty) = (self.b, self.body.ty(inst));
        self.part_count(ty)?;
        let codes: Vec<&str> = source.constraints.split(',').filter(|code| !code.is_empty()).collect();
        let of_kind = |prefix: char| codes.iter().filter_map(move |code| code.strip_prefix(prefix));
        let input_codes: Vec<&str> = codes.iter().copied().filter(|code| !code.starts_with(['=', '~', '!'])).collect();
        let output_types: Vec<Type> = match of_kind('=').count() {
            0 => Vec::new(),
            1 => vec![ty],
            _ => (0..self.types.member_count(ty)).map(|index| self.types.member(ty, index)).collect(),
        };
        if source.constraints.contains('*') {
            return unsupported("an operand of inline assembly in memory");
        }
        if input_codes.len() != self.body.operands(inst).len() || output_types.len() != of_kind('=').count() {
            return invalid(format_args!("the constraints \"{}\" do not match the call", source.constraints));
        }
        let mut outputs = Vec::new();
        for (code, &ty) in of_kind('=').zip(&output_types) {
            outputs.push(Constraint {
                is_early: code.starts_with('&'),
                ..self.constraint(code.trim_start_matches('&'), ty)?
            });
        }
        // Allocation pairs tied inputs with the first outputs, in order.
        let tied: Vec<usize> = input_codes.iter().filter_map(|code| code.parse().ok()).collect();
        let is_free = |index: &usize| outputs.get(*index).is_some_and(|output| output.reg.is_none());
        let mut order: Vec<usize> = tied.iter().copied().filter(is_free).collect();
        let is_listed = |index: &usize| {
            (outputs[*index].reg.is_none() || is_allocated(outputs[*index].reg))
                && !(tied.contains(index) && is_free(index))
        };
        order.extend((0..outputs.len()).filter(is_listed));
        let special =
            |constraint: &Constraint| AssemblyOperand::Special(RegRange::new(constraint.reg, constraint.dwords));
        let group_of = |index: usize| order.iter().position(|&known| known == index);
        let mut operands: Vec<AssemblyOperand> = (0..)
            .zip(&outputs)
            .map(|(index, output)| group_of(index).map_or(special(output), AssemblyOperand::Group))
            .collect();
        let mut assembly =
            Assembly { outputs: order.iter().map(|&index| outputs[index]).collect(), ..Assembly::default() };
        let results: usize = assembly.outputs.iter().map(|output| usize::from(output.dwords)).sum();
        let clobbers = of_kind('~').filter_map(named_registers).filter(|regs| is_allocated(regs.first));
        for reg in clobbers.flat_map(RegRange::regs) {
            if !assembly.outputs.iter().any(|output| RegRange::new(output.reg, output.dwords).contains(reg)) {
                assembly.outputs.push(Constraint {
                    bank: Bank::of(reg),
                    dwords: 1,
                    reg,
                    is_early: true,
                    is_tied: false,
                });
            }
        }

        let mut args = Parts::new();
        for (code, &value) in input_codes.iter().zip(self.body.operands(inst)) {
            let takes_number =
                !code.starts_with('{') && code.contains(['i', 'n', 'I', 'J', 'A', 'B', 'C']) && *code != "^VA";
            if let Some(number) = self.immediate_operand(value)?.filter(|_| takes_number) {
                operands.push(AssemblyOperand::Immediate(number));
                continue;
            }
            let input = match code.parse().map(|index: usize| outputs.get(index)) {
                Ok(Some(output)) => Constraint { is_early: false, is_tied: output.reg.is_none(), ..*output },
                Ok(None) => return invalid(format_args!("the constraint '{code}' names no output")),
                Err(_) => self.constraint(code, self.body.ty(value))?,
            };
            let dwords = self.assembly_input(value, &input)?;
            if input.reg.is_some() && !is_allocated(input.reg) {
                self.write_special(input.reg, &dwords);
                operands.push(special(&input));
            } else {
                operands.push(AssemblyOperand::Group(assembly.outputs.len() + assembly.inputs.len()));
                assembly.inputs.push(input);
                args.extend(dwords);
            }
        }
        let has_special = operands.iter().any(|operand| matches!(operand, AssemblyOperand::Special(_)));
        let has_effect =
            source.has_side_effects || has_special || outputs.is_empty() || of_kind('~').any(|code| code == "{memory}");
        assembly.order = if has_effect { Order::MAY_STOP } else { Order::empty() };
        // The text can name a clobber too.
        operands.extend(of_kind('~').filter_map(named_registers).map(AssemblyOperand::Special));
        assembly.code = mir::Assembly { text: source.text.clone(), operands };
        let mut next = vec![0; outputs.len()];
        order.iter().fold(0, |start, &index| {
            std::mem::replace(&mut next[index], start) + start + usize::from(outputs[index].dwords)
        });
        crate::error::within_limit("registers for the results of inline assembly", results as u64, u8::MAX.into())?;
        let index = push(&mut b.func_mut().assemblies, assembly);
        let first =
            b.unique(Kind::Assembly(index), &args, results, if has_effect { Traits::EFFECT } else { Traits::empty() });

        let mut parts = Parts::new();
        for (index, (output, &ty)) in outputs.iter().zip(&output_types).enumerate() {
            let dword = |offset: u8| match group_of(index) {
                Some(_) if output.bank == Bank::Sgpr => first.part(next[index] + usize::from(offset)),
                Some(_) => b.mark(first.part(next[index] + usize::from(offset)), Traits::VARIES),
                None => self.read_special(output.reg.offset(offset.into())),
            };
            let dwords: Parts = (0..output.dwords).map(dword).collect();
            match output.bank {
                Bank::Sgpr if ty == Type::I1 => parts.push(self.of_mask(&dwords)),
                _ => parts.extend(self.of_bits(ty, &dwords)),
            }
        }
        self.set(inst, &parts)
    }

    /// A constant of up to 64 bits. An integer is signed, and anything else is its bits.
    fn immediate_operand(&mut self, value: Value) -> Result<Option<i64>> {
        let (ty, parts) = (self.body.ty(value), self.get(value)?);
        if self.types.is_aggregate(ty) || self.types.bits(ty) > 64 {
            return Ok(None);
        }
        let (bits, is_signed) =
            (self.types.bits(ty), self.types.is_int(ty) && !self.types.is_vector(ty) && ty != Type::I1);
        let words = self.b.resize(&self.to_bits(ty, &parts), bits, 2, is_signed);
        Ok(self.b.constant_words(&words).map(|number| number as i64))
    }
}
