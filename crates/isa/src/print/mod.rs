//! Instructions to text, such that LLVM's assembler gives the bytes that our encoder does.

mod modifiers;

use std::fmt::{self, Display, Formatter, Write};

use crate::constant::{FIRST_FLOAT, inline_code, inline_value, literal_for};
use crate::encode::uses_short_form;
use crate::syntax::{self, Place};
use crate::{
    Counter, Decoded, Feature, Format, Inst, Kinds, Mods, Op, Reg, RegRange, Shape, Src, Target, Traits, Type, Unit,
    WaitCounts, slot,
};

/// Spells the symbols and labels that instructions know by number.
pub trait Names {
    fn symbol(&self, index: u32, out: &mut String) -> fmt::Result;
    fn label(&self, index: u32, out: &mut String) -> fmt::Result;
}

/// Names for when there is no program to ask.
pub struct Numbered;

impl Names for Numbered {
    fn symbol(&self, index: u32, out: &mut String) -> fmt::Result {
        write!(out, "symbol{index}")
    }

    fn label(&self, index: u32, out: &mut String) -> fmt::Result {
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
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text)?;
        formatter.write_str(&text)
    }
}

impl<'a> Printed<'a> {
    /// Mesa asks for a listing with every shader, and this takes a third of the time that a formatter would.
    pub fn write(&self, out: &mut String) -> fmt::Result {
        match self.second {
            None => self.write_first(out),
            Some(inst) => self.write_pair(Printed { inst, ..*self }, out),
        }
    }

    fn write_first(&self, out: &mut String) -> fmt::Result {
        self.mnemonic(out)?;
        self.operands(out)?;
        match self.inst.op.unit() {
            Unit::Valu | Unit::Transcendental if self.inst.mods.are_plain() && self.format() != Format::Vinterp => {
                Ok(())
            }
            Unit::Valu | Unit::Transcendental | Unit::Matrix => self.valu_modifiers(out),
            Unit::Salu | Unit::Branch | Unit::Control => Ok(()),
            _ => self.memory_modifiers(out),
        }
    }

    #[inline(never)]
    fn write_pair(&self, second: Printed, out: &mut String) -> fmt::Result {
        if self.inst.op == Op::v_mfma_ld_scale_b32 {
            out.write_str(&second.inst.op.name().replacen("mfma", "mfma_scale", 1))?;
            return second.operands(out).and_then(|()| self.scales(out)).and_then(|()| second.valu_modifiers(out));
        }
        self.write_first(out).and_then(|()| out.write_str(" :: ")).and_then(|()| second.write_first(out))
    }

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

    fn operands(&self, out: &mut String) -> fmt::Result {
        let (inst, shape) = (self.inst, self.inst.op.info().shape);
        if !syntax::has_only_named_places(inst.op, self.target) {
            return self.listed_operands(out);
        }
        let implied = if self.is_dual() { shape.masks } else { 0 };
        let mut places =
            syntax::named_places(inst.op, inst.defs[0].is_some() || inst.op.unit().is_valu(), self.target) & !implied;
        let is_unmarked = inst.mods.neg | inst.mods.abs == 0 && inst.mods.sdwa.is_none();
        while places != 0 {
            let place = places.trailing_zeros() as usize;
            let source = place.checked_sub(Shape::SOURCES).map(|index| index % 4);
            let reg = source.map_or(inst.defs[place % 2], |index| inst.srcs[index].reg());
            match source {
                _ if (reg.is_vgpr() || reg < Reg::FLAT_SCRATCH) && shape.takes_one_vgpr(place) && is_unmarked => {
                    out.push_str(if reg.is_vgpr() { " v" } else { " s" });
                    decimal(reg.number().into(), out)
                }
                None => out.write_char(' ').and_then(|()| self.result(place, out)),
                Some(index) => out.write_char(' ').and_then(|()| self.modified_source(index, out)),
            }?;
            places &= places - 1;
            if places != 0 {
                out.push(',');
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn listed_operands(&self, out: &mut String) -> fmt::Result {
        let mut is_first = true;
        for &place in &syntax::places(self.inst.op, self.inst.defs[0].is_some(), self.target) {
            if is_first {
                out.push(' ')
            } else {
                out.push_str(", ")
            }
            self.operand(place, out)?;
            is_first = place == Place::ExportTarget;
        }
        Ok(())
    }

    fn format(&self) -> Format {
        self.inst.op.code(self.target).format
    }

    fn mnemonic(&self, out: &mut String) -> fmt::Result {
        let (inst, name) = (self.inst, self.inst.op.spelling(self.target));
        if self.is_dual() {
            return out.write_str("v_dual_").and_then(|()| out.write_str(&name[2..]));
        }
        out.push_str(name);
        if !inst.op.unit().is_valu() {
            return Ok(());
        }
        let has_two_forms = self.format().has_short_form() && !self.target.allows(inst.op, Traits::SHORT_ONLY);
        match (uses_short_form(inst, self.target), inst.mods.dpp.is_some()) {
            _ if inst.mods.sdwa.is_some() => out.push_str("_sdwa"),
            (is_short, true) => out.push_str(if is_short { "_dpp" } else { "_e64_dpp" }),
            (true, false) if has_two_forms && !inst.srcs[0].is_none() => out.push_str("_e32"),
            (false, false) if has_two_forms => out.push_str("_e64"),
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn operand(&self, place: Place, out: &mut String) -> fmt::Result {
        let (inst, imm) = (self.inst, self.inst.mods.imm);
        match place {
            Place::Def(index) => self.result(index, out),
            Place::Src(slot::ADDRESS)
                if self.format() == Format::Mimg && inst.image_address_parts(self.target).len() > 1 =>
            {
                let mut parts = inst.image_address_parts(self.target).into_iter().enumerate();
                parts.try_for_each(|(part, range)| write!(out, "{}{range}", if part == 0 { "[" } else { ", " }))?;
                out.write_str("]")
            }
            Place::Src(slot::SOFFSET)
                if self.target.has(Feature::RegisterSoffset) && inst.srcs[slot::SOFFSET] == Src::Const(0) =>
            {
                out.write_str("null")
            }
            Place::Src(index) => self.modified_source(index, out),
            Place::Data if inst.defs[0].is_some() => self.result(0, out),
            Place::Data => self.source(syntax::data_source(inst.op), out),
            Place::ScalarOffset | Place::OffsetRegister if !inst.srcs[1].is_none() => self.source(1, out),
            Place::OffsetRegister => out.write_str("null"),
            Place::ScalarOffset | Place::Offset => {
                out.extend((imm < 0).then_some('-'));
                hexadecimal(imm.unsigned_abs().into(), out)
            }
            Place::Parameter => {
                out.write_str(syntax::PARAMETER_NAMES.get(usize::from(inst.mods.extra)).unwrap_or(&"invalid"))
            }
            Place::Immediate => self.immediate(out),
            Place::Extra => decimal(inst.mods.extra.into(), out),
            Place::BranchTarget if inst.srcs[0].is_none() => decimal((imm as i16).into(), out),
            Place::BranchTarget => self.source(0, out),
            Place::ExportTarget => {
                match syntax::EXPORT_TARGETS.iter().find(|row| (row.1..row.1 + row.2.max(1)).contains(&imm)) {
                    Some((name, _, 0)) => out.write_str(name),
                    Some((name, first, _)) => write!(out, "{name}{}", imm - first),
                    None => write!(out, "invalid_target_{imm}"),
                }
            }
            Place::Attribute => {
                out.push_str("attr");
                decimal((imm >> 2).into(), out)?;
                out.write_str([".x", ".y", ".z", ".w"][imm as usize & 3])
            }
        }
    }

    #[inline(never)]
    fn result(&self, index: usize, out: &mut String) -> fmt::Result {
        let range = RegRange::new(self.inst.defs[index], self.inst.def_dwords(index, self.target));
        self.register(range, self.inst.op.info().defs()[index].ty, Mods::HIGH_RESULT, out)
    }

    /// Whether a register's name says which half of it is meant.
    fn shows_half(&self, reg: Reg, ty: Type) -> bool {
        ty.is_16_bit() && reg.is_vgpr() && self.names_halves && self.target.has(Feature::True16)
    }

    fn register(&self, range: RegRange, ty: Type, op_sel_bit: u8, out: &mut String) -> fmt::Result {
        let is_past_sgprs = range.first.is_sgpr() && u32::from(range.first.0) >= self.target.addressable_sgprs();
        match is_past_sgprs.then(|| range.special_name()).flatten() {
            Some(name) => out.write_str(name)?,
            None => range.write(out)?,
        }
        if self.shows_half(range.first, ty) {
            out.write_str(if self.inst.mods.op_sel & op_sel_bit == 0 { ".l" } else { ".h" })?;
        }
        Ok(())
    }

    #[inline(never)]
    fn modified_source(&self, index: usize, out: &mut String) -> fmt::Result {
        let marked = |bits: u8| bits >> index & 1 != 0 && !syntax::lists_negations(self.inst.op, self.target);
        let (before, after) = match (marked(self.inst.mods.neg), marked(self.inst.mods.abs)) {
            _ if self.inst.mods.sdwa.is_some_and(|sdwa| sdwa.sign_extend >> index & 1 != 0) => ("sext(", ")"),
            (false, false) => return self.source(index, out),
            (false, true) => ("|", "|"),
            (true, true) => ("-|", "|"),
            (true, false) if self.inst.srcs[index].reg().is_some() => ("-", ""),
            (true, false) => ("neg(", ")"),
        };
        out.write_str(before)?;
        self.source(index, out)?;
        out.write_str(after)
    }

    fn source(&self, index: usize, out: &mut String) -> fmt::Result {
        let (inst, operand) = (self.inst, &self.inst.op.info().srcs()[index]);
        match inst.srcs[index] {
            Src::None => RegRange::new(Reg::NONE, 1).write(out),
            Src::Reg(reg) => {
                self.register(RegRange::new(reg, inst.src_dwords(index, self.target)), operand.ty, 1 << index, out)
            }
            Src::Const(bits) => {
                let ty = inst.src_type(index, self.target);
                match (inline_code(bits, ty), literal_for(bits, ty)) {
                    (Some(code), _) if operand.allows(Kinds::INLINE) => print_inline(code, ty, out),
                    // The assembler would take these bits for the inline constant of a single half.
                    (_, Some(literal)) if ty == Type::F16Splat && inline_code(bits, Type::F16x2).is_some() => {
                        write!(out, "lit({literal:#x})")
                    }
                    (_, literal) => hexadecimal(literal.map_or(bits, u64::from), out),
                }
            }
            Src::Literal(literal) if operand.allows(Kinds::INLINE) => write!(out, "lit({literal:#x})"),
            Src::Literal(literal) => hexadecimal(literal.into(), out),
            Src::Symbol { reloc, symbol, addend } => {
                self.names.symbol(symbol, out)?;
                out.write_str(syntax::RELOC_SUFFIXES[reloc as usize].1)?;
                if addend == 0 { Ok(()) } else { write!(out, "{addend:+}") }
            }
            Src::Label(label) => self.names.label(label, out),
            Src::LabelDistance { to, from, high } => {
                out.write_str("(")?;
                self.names.label(to, out)?;
                out.write_str("-")?;
                self.names.label(from, out)?;
                out.write_str(if high { ")>>32" } else { ")&4294967295" })
            }
        }
    }

    #[inline(never)]
    fn immediate(&self, out: &mut String) -> fmt::Result {
        let imm = i32::from(self.inst.mods.imm as u16);
        match self.inst.op {
            Op::s_waitcnt => {
                let counts = WaitCounts::unpack(imm as u16, self.target);
                if counts != WaitCounts::NONE && i32::from(counts.pack(self.target)) == imm {
                    let named = Counter::IN_WAITCNT
                        .iter()
                        .filter_map(|counter| Some((counter.waitcnt_name(), counts.get(*counter)?)));
                    return named.enumerate().try_for_each(|(index, (name, count))| {
                        field(if index == 0 { "" } else { " " }, name, itoa::Buffer::new().format(count), out)
                    });
                }
            }
            Op::s_delay_alu if (1..0x800).contains(&imm) => {
                let fields = syntax::DELAY_FIELDS
                    .map(|(name, shift, mask, values)| (name, (imm >> shift & mask) as usize, values));
                if fields.iter().all(|(_, value, values)| *value < values.len()) {
                    let mut present = fields.iter().filter(|field| field.1 != 0).enumerate();
                    return present.try_for_each(|(index, (name, value, values))| {
                        field(if index == 0 { "" } else { " | " }, name, values[*value], out)
                    });
                }
            }
            Op::s_sendmsg | Op::s_sendmsghalt | Op::s_sendmsg_rtn_b32 | Op::s_sendmsg_rtn_b64 => {
                if let Some(name) = self.name_of(imm, syntax::MESSAGE_NAMES) {
                    return write!(out, "sendmsg({name})");
                }
            }
            Op::s_getreg_b32 | Op::s_setreg_b32 | Op::s_setreg_imm32_b32 => {
                let name = self.name_of(imm & 63, syntax::HARDWARE_REGISTER_NAMES);
                let name = name.map_or((imm & 63).to_string(), |name| format!("HW_REG_{name}"));
                return write!(out, "hwreg({name}, {}, {})", imm >> 6 & 31, (imm >> 11) + 1);
            }
            Op::s_nop | Op::s_sleep | Op::s_trap | Op::s_setprio if imm < 0x8000 => return decimal(imm.into(), out),
            _ => {}
        }
        hexadecimal(imm as u64, out)
    }
}

fn print_inline(code: u16, ty: Type, out: &mut String) -> fmt::Result {
    match code.checked_sub(FIRST_FLOAT).map(|index| syntax::INLINE_FLOAT_NAMES.get(usize::from(index))) {
        None => decimal(inline_value(code, Type::I64).unwrap_or(0) as i64, out),
        Some(Some(name)) => out.write_str(name),
        Some(None) if ty.is_64_bit() => out.write_str("0.15915494309189532"),
        Some(None) => out.write_str("0.15915494"),
    }
}

/// Writes `name(value)` after a separator.
fn field(separator: &str, name: &str, value: &str, out: &mut String) -> fmt::Result {
    out.push_str(separator);
    out.push_str(name);
    out.push('(');
    out.push_str(value);
    out.write_char(')')
}

#[inline(always)]
pub(crate) fn decimal(number: i64, out: &mut String) -> fmt::Result {
    // Copying a slice is a call, which costs more than a register's one or two digits.
    let digit = |number: i64| char::from(b'0' + (number as u8) % 10);
    match number {
        0..10 => out.push(digit(number)),
        10..100 => {
            out.push(digit(number / 10));
            out.push(digit(number));
        }
        _ => long_decimal(number, out),
    }
    Ok(())
}

#[inline(never)]
fn long_decimal(number: i64, out: &mut String) {
    out.push_str(itoa::Buffer::new().format(number));
}

fn hexadecimal(number: u64, out: &mut String) -> fmt::Result {
    out.push_str("0x");
    let digit = |place: u32| char::from(b"0123456789abcdef"[(number >> (4 * place) & 15) as usize] & 0x7f);
    (0..=(number | 1).ilog(16)).rev().try_for_each(|place| out.write_char(digit(place)))
}
