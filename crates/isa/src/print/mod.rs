//! Instructions to text, such that LLVM's assembler gives the bytes that our encoder does.

mod modifiers;

use std::fmt::{self, Display, Formatter};

use crate::constant::{FIRST_FLOAT, inline_code, inline_value, literal_for};
use crate::encode::uses_short_form;
use crate::syntax::{self, Place};
use crate::{
    Counter, Decoded, Feature, Format, Inst, Kinds, Mods, Op, Reg, RegRange, Src, Target, Traits, Type, WaitCounts,
    slot,
};

/// Spells the symbols and labels that instructions know by number.
pub trait Names {
    fn symbol(&self, index: u32, out: &mut Formatter<'_>) -> fmt::Result;
    fn label(&self, index: u32, out: &mut Formatter<'_>) -> fmt::Result;
}

/// Names for when there is no program to ask.
pub struct Numbered;

impl Names for Numbered {
    fn symbol(&self, index: u32, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "symbol{index}")
    }

    fn label(&self, index: u32, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, ".L{index}")
    }
}

/// An instruction or a dual-issue pair, ready to be formatted as one line.
#[derive(Clone, Copy)]
pub struct Printed<'a> {
    inst: &'a Inst,
    second: Option<&'a Inst>,
    target: &'a Target,
    names: &'a dyn Names,
    names_halves: bool,
}

impl Inst {
    pub fn display<'a>(&'a self, target: &'a Target) -> Printed<'a> {
        Printed { inst: self, second: None, target, names: &Numbered, names_halves: true }
    }
}

impl Decoded {
    pub fn display<'a>(&'a self, target: &'a Target) -> Printed<'a> {
        self.inst.display(target).paired_with(self.second.as_ref())
    }
}

impl Display for Printed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let second = self.second.map(|inst| Printed { inst, second: None, ..*self });
        if let Some(matrix) = second.filter(|_| self.inst.op == Op::v_mfma_ld_scale_b32) {
            f.write_str(&matrix.inst.op.name().replacen("mfma", "mfma_scale", 1))?;
            return matrix.operands(f).and_then(|()| self.scales(f)).and_then(|()| matrix.valu_modifiers(f));
        }
        self.mnemonic(f)?;
        self.operands(f)?;
        if self.inst.op.unit().is_valu() { self.valu_modifiers(f) } else { self.memory_modifiers(f) }?;
        second.map_or(Ok(()), |second| write!(f, " :: {second}"))
    }
}

impl<'a> Printed<'a> {
    /// Whether a 16-bit operand is written as `v0.l` where the chip has halves. It is by default.
    #[must_use]
    pub fn naming_halves(self, names_halves: bool) -> Self {
        Printed { names_halves, ..self }
    }

    #[must_use]
    pub fn paired_with(self, second: Option<&'a Inst>) -> Self {
        Printed { second, ..self }
    }

    #[must_use]
    pub fn with_names(self, names: &'a dyn Names) -> Self {
        Printed { names, ..self }
    }

    fn is_dual(&self) -> bool {
        self.inst.is_dual() && self.target.has(Feature::DualIssue)
    }

    fn name_of(&self, number: i32, names: &[syntax::Named]) -> Option<&'static str> {
        names.iter().find(|row| row.0 == number && (row.2..=row.3).contains(&self.target.generation())).map(|row| row.1)
    }

    fn operands(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = " ";
        for place in syntax::places(self.inst.op, self.inst.defs[0].is_some(), self.target) {
            if self.is_dual()
                && matches!(place, Place::Src(index) if self.inst.op.info().srcs()[index].ty == Type::Mask)
            {
                continue;
            }
            f.write_str(separator)?;
            self.operand(place, f)?;
            separator = if place == Place::ExportTarget { " " } else { ", " };
        }
        Ok(())
    }

    fn format(&self) -> Format {
        self.inst.op.code(self.target).format
    }

    fn mnemonic(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (inst, name) = (self.inst, self.inst.op.spelling(self.target));
        if self.is_dual() {
            return write!(f, "v_dual_{}", &name[2..]);
        }
        let has_two_forms = self.format().has_short_form() && !self.target.allows(inst.op, Traits::SHORT_ONLY);
        let suffix = match (uses_short_form(inst, self.target), inst.mods.dpp.is_some()) {
            _ if inst.mods.sdwa.is_some() => "_sdwa",
            (true, true) => "_dpp",
            (false, true) => "_e64_dpp",
            (true, false) if has_two_forms && !inst.srcs[0].is_none() => "_e32",
            (false, false) if has_two_forms => "_e64",
            _ => "",
        };
        f.write_str(name)?;
        f.write_str(suffix)
    }

    fn operand(&self, place: Place, f: &mut Formatter<'_>) -> fmt::Result {
        let (inst, imm) = (self.inst, self.inst.mods.imm);
        match place {
            Place::Def(index) => {
                let range = RegRange::new(inst.defs[index], inst.def_dwords(index, self.target));
                self.register(range, inst.op.info().defs()[index].ty, Mods::HIGH_RESULT, f)
            }
            Place::Src(slot::ADDRESS)
                if self.format() == Format::Mimg && inst.image_address_parts(self.target).len() > 1 =>
            {
                let mut parts = inst.image_address_parts(self.target).into_iter().enumerate();
                parts.try_for_each(|(part, range)| write!(f, "{}{range}", if part == 0 { "[" } else { ", " }))?;
                f.write_str("]")
            }
            Place::Src(slot::SOFFSET)
                if self.target.has(Feature::RegisterSoffset) && inst.srcs[slot::SOFFSET] == Src::Const(0) =>
            {
                Reg::NULL.fmt(f)
            }
            Place::Src(index) => self.modified_source(index, f),
            Place::Data if inst.defs[0].is_some() => self.operand(Place::Def(0), f),
            Place::Data => self.source(syntax::data_source(inst.op), f),
            Place::ScalarOffset | Place::OffsetRegister if !inst.srcs[1].is_none() => self.source(1, f),
            Place::OffsetRegister => Reg::NULL.fmt(f),
            Place::ScalarOffset | Place::Offset => {
                write!(f, "{}{:#x}", if imm < 0 { "-" } else { "" }, imm.unsigned_abs())
            }
            Place::Parameter => {
                f.write_str(syntax::PARAMETER_NAMES.get(usize::from(inst.mods.extra)).unwrap_or(&"invalid"))
            }
            Place::Immediate => self.immediate(f),
            Place::Extra => inst.mods.extra.fmt(f),
            Place::BranchTarget if inst.srcs[0].is_none() => (imm as i16).fmt(f),
            Place::BranchTarget => self.source(0, f),
            Place::ExportTarget => {
                match syntax::EXPORT_TARGETS.iter().find(|row| (row.1..row.1 + row.2.max(1)).contains(&imm)) {
                    Some((name, _, 0)) => f.write_str(name),
                    Some((name, first, _)) => write!(f, "{name}{}", imm - first),
                    None => write!(f, "invalid_target_{imm}"),
                }
            }
            Place::Attribute => write!(f, "attr{}.{}", imm >> 2, ['x', 'y', 'z', 'w'][imm as usize & 3]),
        }
    }

    /// Whether a register's name says which half of it is meant.
    fn shows_half(&self, reg: Reg, ty: Type) -> bool {
        ty.is_16_bit() && reg.is_vgpr() && self.names_halves && self.target.has(Feature::True16)
    }

    fn register(&self, range: RegRange, ty: Type, op_sel_bit: u8, f: &mut Formatter<'_>) -> fmt::Result {
        let is_past_sgprs = range.first.is_sgpr() && u32::from(range.first.0) >= self.target.addressable_sgprs();
        match is_past_sgprs.then(|| range.special_name()).flatten() {
            Some(name) => f.write_str(name)?,
            None => range.fmt(f)?,
        }
        if self.shows_half(range.first, ty) {
            f.write_str(if self.inst.mods.op_sel & op_sel_bit == 0 { ".l" } else { ".h" })?;
        }
        Ok(())
    }

    fn modified_source(&self, index: usize, f: &mut Formatter<'_>) -> fmt::Result {
        let marked = |bits: u8| bits >> index & 1 != 0 && !syntax::lists_negations(self.inst.op, self.target);
        let (before, after) = match (marked(self.inst.mods.neg), marked(self.inst.mods.abs)) {
            _ if self.inst.mods.sdwa.is_some_and(|sdwa| sdwa.sign_extend >> index & 1 != 0) => ("sext(", ")"),
            (false, false) => ("", ""),
            (false, true) => ("|", "|"),
            (true, true) => ("-|", "|"),
            (true, false) if self.inst.srcs[index].reg().is_some() => ("-", ""),
            (true, false) => ("neg(", ")"),
        };
        f.write_str(before)?;
        self.source(index, f)?;
        f.write_str(after)
    }

    fn source(&self, index: usize, f: &mut Formatter<'_>) -> fmt::Result {
        let (inst, ty) = (self.inst, self.inst.src_type(index, self.target));
        let operand = inst.op.info().srcs()[index];
        match inst.srcs[index] {
            Src::None => Reg::NONE.fmt(f),
            Src::Reg(reg) => {
                self.register(RegRange::new(reg, inst.src_dwords(index, self.target)), operand.ty, 1 << index, f)
            }
            Src::Const(bits) => match (inline_code(bits, ty), literal_for(bits, ty)) {
                (Some(code), _) if operand.allows(Kinds::INLINE) => print_inline(code, ty, f),
                // The assembler would take these bits for the inline constant of a single half.
                (_, Some(literal)) if ty == Type::F16Splat && inline_code(bits, Type::F16x2).is_some() => {
                    write!(f, "lit({literal:#x})")
                }
                (_, literal) => write!(f, "{:#x}", literal.map_or(bits, u64::from)),
            },
            Src::Literal(literal) if operand.allows(Kinds::INLINE) => write!(f, "lit({literal:#x})"),
            Src::Literal(literal) => write!(f, "{literal:#x}"),
            Src::Symbol { reloc, symbol, addend } => {
                self.names.symbol(symbol, f)?;
                f.write_str(syntax::RELOC_SUFFIXES[reloc as usize].1)?;
                if addend == 0 { Ok(()) } else { write!(f, "{addend:+}") }
            }
            Src::Label(label) => self.names.label(label, f),
            Src::LabelDistance { to, from, high } => {
                f.write_str("(")?;
                self.names.label(to, f)?;
                f.write_str("-")?;
                self.names.label(from, f)?;
                f.write_str(if high { ")>>32" } else { ")&4294967295" })
            }
        }
    }

    fn immediate(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let imm = i32::from(self.inst.mods.imm as u16);
        match self.inst.op {
            Op::s_waitcnt => {
                let counts = WaitCounts::unpack(imm as u16, self.target);
                if counts != WaitCounts::NONE && i32::from(counts.pack(self.target)) == imm {
                    let named = Counter::IN_WAITCNT
                        .iter()
                        .filter_map(|counter| Some((counter.waitcnt_name(), counts.get(*counter)?)));
                    return f.write_str(&named.map(|(name, n)| format!("{name}({n})")).collect::<Vec<_>>().join(" "));
                }
            }
            Op::s_delay_alu if (1..0x800).contains(&imm) => {
                let present = syntax::DELAY_FIELDS.iter().filter(|(_, shift, mask, _)| imm >> shift & mask != 0);
                let fields = present.map(|(name, shift, mask, values)| {
                    values.get((imm >> shift & mask) as usize).map(|value| format!("{name}({value})"))
                });
                if let Some(fields) = fields.collect::<Option<Vec<_>>>() {
                    return f.write_str(&fields.join(" | "));
                }
            }
            Op::s_sendmsg | Op::s_sendmsghalt | Op::s_sendmsg_rtn_b32 | Op::s_sendmsg_rtn_b64 => {
                if let Some(name) = self.name_of(imm, syntax::MESSAGE_NAMES) {
                    return write!(f, "sendmsg({name})");
                }
            }
            Op::s_getreg_b32 | Op::s_setreg_b32 | Op::s_setreg_imm32_b32 => {
                let name = self.name_of(imm & 63, syntax::HARDWARE_REGISTER_NAMES);
                let name = name.map_or((imm & 63).to_string(), |name| format!("HW_REG_{name}"));
                return write!(f, "hwreg({name}, {}, {})", imm >> 6 & 31, (imm >> 11) + 1);
            }
            Op::s_nop | Op::s_sleep | Op::s_trap | Op::s_setprio if imm < 0x8000 => return imm.fmt(f),
            _ => {}
        }
        write!(f, "{imm:#x}")
    }
}

fn print_inline(code: u16, ty: Type, f: &mut Formatter<'_>) -> fmt::Result {
    match code.checked_sub(FIRST_FLOAT).map(|index| syntax::INLINE_FLOAT_NAMES.get(usize::from(index))) {
        None => (inline_value(code, Type::I64).unwrap_or(0) as i64).fmt(f),
        Some(Some(name)) => f.write_str(name),
        Some(None) if ty.is_64_bit() => f.write_str("0.15915494309189532"),
        Some(None) => f.write_str("0.15915494"),
    }
}
