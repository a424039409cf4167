//! Registers, constants and the other comma-separated operands.

use half::{bf16, f16};

use super::{Expression, Parser, Result};
use crate::constant::{inline_code, literal_value};
use crate::reg::special_names;
use crate::syntax::{self, Place};
use crate::{Detail, Mods, Reg, RegRange, Src, Type, slot};

/// Each file of numbered registers: its prefix, first register and size.
const FILES: [(&str, Reg, u32); 5] =
    [("v", Reg::V0, 256), ("s", Reg(0), 106), ("acc", Reg::A0, 256), ("a", Reg::A0, 256), ("ttmp", Reg::TTMP0, 16)];

/// The bits of a float constant for an operand of this type.
fn float_bits(value: f64, ty: Type) -> u64 {
    match ty {
        Type::F16 | Type::F16x2 => f16::from_f64(value).to_bits().into(),
        Type::F16Splat => u64::from(f16::from_f64(value).to_bits()) * 0x1_0001,
        // The inline 1/(2π) is cut short, not rounded.
        Type::BF16 | Type::BF16x2 if value as f32 == 0.159_154_94 => ((value as f32).to_bits() >> 16).into(),
        Type::BF16 | Type::BF16x2 => bf16::from_f64(value).to_bits().into(),
        _ if ty.is_64_bit() => value.to_bits(),
        _ => (value as f32).to_bits().into(),
    }
}

impl Parser<'_, '_> {
    pub(super) fn operand(&mut self, place: Place) -> Result<()> {
        let start = self.cursor;
        match place {
            Place::Def(index) => {
                self.inst.defs[index] =
                    self.placed_register(place)?.ok_or_else(|| start.error("expected a register"))?;
            }
            Place::Src(slot::ADDRESS)
                if matches!(self.inst.op.info().detail, Detail::Image(_)) && self.cursor.eat("[") =>
            {
                self.address_list()?;
            }
            Place::Src(index) => self.modified_source(index)?,
            Place::Offset => self.inst.mods.imm = self.signed()?,
            Place::Parameter => self.inst.mods.extra = self.one_of(&syntax::PARAMETER_NAMES)? as u8,
            Place::ScalarOffset | Place::OffsetRegister => match self.placed_register(Place::Src(1))? {
                Some(reg) => self.inst.srcs[1] = if reg == Reg::NULL { Src::None } else { reg.into() },
                None => self.inst.mods.imm = self.signed()?,
            },
            Place::Immediate => self.inst.mods.imm = self.immediate()?,
            Place::Extra => self.inst.mods.extra = self.up_to(127)?,
            Place::BranchTarget => match self.cursor.expression(self.scope)? {
                Expression::Integer(dwords @ -0x8000..=0xffff) => self.inst.mods.imm = (dwords as u16).into(),
                Expression::Symbol { name, addend: 0, .. } => self.inst.srcs[0] = Src::Label(self.label(name)?),
                _ => return start.fail("expected a label or a 16-bit distance"),
            },
            Place::ExportTarget => {
                let word = self.cursor.word();
                let target =
                    syntax::EXPORT_TARGETS.iter().find_map(|&(name, first, count)| match word.strip_prefix(name)? {
                        "" if count == 0 => Some(first),
                        digits => digits
                            .parse()
                            .ok()
                            .filter(|number| (0..count).contains(number))
                            .map(|number| first + number),
                    });
                self.inst.mods.imm = target.ok_or_else(|| start.error("expected an export target"))?;
            }
            Place::Attribute => {
                let parts = self.cursor.word().strip_prefix("attr").and_then(|rest| rest.split_once('.'));
                let channel = |letter: &str| ["x", "y", "z", "w"].iter().position(|&known| known == letter);
                let imm = parts.and_then(|(number, letter)| {
                    Some(4 * i32::from(number.parse::<u8>().ok()?) + channel(letter)? as i32)
                });
                self.inst.mods.imm = imm.ok_or_else(|| start.error("expected an attribute such as attr0.x"))?;
            }
            Place::Data => {}
        }
        Ok(())
    }

    pub(super) fn up_to(&mut self, most: u8) -> Result<u8> {
        self.cursor.integer_up_to(most.into(), self.scope).map(|value| value as u8)
    }

    /// Which of `names` is next.
    pub(super) fn one_of(&mut self, names: &[&str]) -> Result<usize> {
        let index = names.iter().position(|name| self.cursor.eat_word(name));
        index.ok_or_else(|| self.cursor.error(format!("expected one of {}", names.join(", "))))
    }

    pub(super) fn signed(&mut self) -> Result<i32> {
        let start = self.cursor;
        self.cursor.integer(self.scope)?.try_into().map_err(|_| start.error("the number does not fit 32 bits"))
    }

    fn label(&mut self, name: &str) -> Result<u32> {
        self.scope.label(name).ok_or_else(|| self.cursor.error(format!("unknown label '{name}'")))
    }

    /// A symbol may have a register's name, if a relocation follows it.
    fn is_at_symbol(&self) -> bool {
        self.cursor.rest()[self.cursor.peek_word().len()..].starts_with('@')
    }

    /// A register or tuple if one is next, and whether it ends in `.h`. A width of zero stands for any.
    fn register(&mut self) -> Result<Option<(RegRange, bool)>> {
        let (start, word) = (self.cursor, self.cursor.peek_word());
        if word.is_empty() || self.is_at_symbol() {
            return Ok(None);
        }
        let is_named = |name: &str| name == word || name.strip_prefix("src_") == Some(word);
        let bare = word.strip_suffix(".l").or(word.strip_suffix(".h")).unwrap_or(word);
        let prefix = bare.trim_end_matches(|c: char| c.is_ascii_digit());
        let Some(&(_, base, count)) = FILES.iter().find(|row| row.0 == prefix) else {
            let special =
                const { &special_names() }.iter().find(|row| is_named(row.0)).inspect(|_| _ = self.cursor.word());
            return Ok(special.map(|&(_, reg, dwords)| (RegRange::new(reg, dwords), false)));
        };
        self.cursor.word();
        let (first, last) = match bare[prefix.len()..].parse::<u32>() {
            Ok(number) => (number, number),
            Err(_) if self.cursor.eat("[") => {
                let first = self.cursor.integer_up_to(count, self.scope)?;
                let last = if self.cursor.eat(":") { self.cursor.integer_up_to(count, self.scope)? } else { first };
                self.cursor.expect("]").map(|()| (first, last))?
            }
            Err(_) => {
                self.cursor = start;
                return Ok(None);
            }
        };
        if last >= count || !(first..first + 32).contains(&last) {
            return start.fail("no such register");
        }
        Ok(Some((RegRange::new(base.offset(first as u16), (last - first + 1) as u8), word.ends_with(".h"))))
    }

    fn placed_register(&mut self, place: Place) -> Result<Option<Reg>> {
        let start = self.cursor;
        let Some((range, high)) = self.register()? else { return Ok(None) };
        if range.dwords != 0 {
            self.widths.push((place, range.dwords, start));
        }
        if high {
            self.inst.mods.op_sel |= if let Place::Src(index) = place { 1 << index } else { Mods::HIGH_RESULT };
        }
        Ok(Some(range.first))
    }

    fn address_list(&mut self) -> Result<()> {
        for part in 0..=self.inst.more_addresses.len() {
            let (range, _) = self.register()?.ok_or_else(|| self.cursor.error("expected a register"))?;
            match part {
                0 => self.inst.srcs[slot::ADDRESS] = range.first.into(),
                _ => self.inst.more_addresses[part - 1] = range.first,
            }
            if !self.cursor.eat(",") {
                break;
            }
        }
        self.cursor.expect("]")
    }

    /// Steps over a minus sign that negates an operand, as opposed to one that belongs to a number.
    fn eat_negation(&mut self) -> bool {
        let start = self.cursor;
        let mut ahead = start;
        if !ahead.eat("-") {
            return false;
        }
        self.cursor = ahead;
        let negates = self.cursor.eat("|") || self.cursor.eat_call("abs") || matches!(self.register(), Ok(Some(_)));
        self.cursor = if negates { ahead } else { start };
        negates
    }

    fn modified_source(&mut self, index: usize) -> Result<()> {
        if self.cursor.eat_call("sext") {
            self.sdwa().sign_extend |= 1 << index;
            self.inst.srcs[index] = self.source(index, false)?;
            return self.cursor.expect(")");
        }
        let negated_by_call = self.cursor.eat_call("neg");
        let negated = negated_by_call || self.eat_negation();
        let bars = self.cursor.eat("|");
        let absolute_by_call = !bars && self.cursor.eat_call("abs");
        self.inst.mods.neg |= u8::from(negated) << index;
        self.inst.mods.abs |= u8::from(bars || absolute_by_call) << index;
        self.inst.srcs[index] = self.source(index, bars)?;
        let closers = [(bars, "|"), (absolute_by_call, ")"), (negated_by_call, ")")];
        closers.into_iter().filter(|row| row.0).try_for_each(|row| self.cursor.expect(row.1))
    }

    fn source(&mut self, index: usize, between_bars: bool) -> Result<Src> {
        if !self.is_at_symbol() && self.cursor.eat_word("off") {
            return Ok(Src::None);
        }
        if let Some(reg) = self.placed_register(Place::Src(index))? {
            return Ok(reg.into());
        }
        let (start, forced) = (self.cursor, self.cursor.eat_call("lit"));
        let value =
            if between_bars && !forced { self.cursor.primary(self.scope) } else { self.cursor.expression(self.scope) }?;
        if forced {
            self.cursor.expect(")")?;
        }
        // Whether a mixed source is an f16 shows only later, in `op_sel_hi`.
        let ty = self.inst.src_type(index, self.target);
        let bits = match value {
            Expression::Symbol { name, reloc, addend } => {
                let symbol = self.scope.symbol(name).ok_or_else(|| start.error(format!("unknown symbol '{name}'")))?;
                let addend = addend.try_into().map_err(|_| start.error("the offset does not fit 32 bits"))?;
                return Ok(Src::Symbol { reloc, symbol, addend });
            }
            Expression::Distance { to, from, high } => {
                return Ok(Src::LabelDistance { to: self.label(to)?, from: self.label(from)?, high });
            }
            Expression::Float(value)
                if ty == Type::B16 && inline_code(float_bits(value, Type::F32), Type::F32).is_some() =>
            {
                float_bits(value, Type::F32)
            }
            Expression::Float(value) if ty == Type::B16 => float_bits(value, Type::F16),
            Expression::Float(value) => float_bits(value, ty),
            Expression::Integer(value) if ty.is_64_bit() && !forced && inline_code(value as u64, ty).is_some() => {
                value as u64
            }
            Expression::Integer(value @ -0x8000_0000..=0xffff_ffff) if ty.is_16_bit() && !forced => {
                if !(-0x8000..=0xffff).contains(&value) {
                    return start.fail("the constant does not fit 16 bits");
                }
                if (-16..0).contains(&value) { (value as u32).into() } else { (value as u16).into() }
            }
            Expression::Integer(value @ -0x8000_0000..=0xffff_ffff) => {
                let literal = value as u32;
                let bits = literal_value(literal, ty);
                // A 64-bit operand that is written as a literal stays one.
                let stays = forced || ty.is_64_bit() && inline_code(bits, ty).is_some();
                return Ok(if stays { Src::Literal(literal) } else { Src::Const(bits) });
            }
            Expression::Integer(value) if ty == Type::F64 => value as u64,
            Expression::Integer(_) => return start.fail("the constant does not fit 32 bits"),
        };
        Ok(if forced { Src::Literal(if ty == Type::F64 { bits >> 32 } else { bits } as u32) } else { Src::Const(bits) })
    }
}
