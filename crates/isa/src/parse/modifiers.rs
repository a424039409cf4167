//! The words that follow an instruction's operands.

use super::{Parser, Result};
use crate::constant::{inline_code, inline_value};
use crate::encode::usual_op_sel_hi;
use crate::{Dim, Dpp, Format, ModFlags, Mods, Omod, OpFlags, RowControl, Src, Type, syntax};

impl Parser<'_, '_> {
    /// `returns` tells whether the operands were read as those of an atomic with a result.
    pub(super) fn modifiers(&mut self, returns: bool) -> Result<()> {
        let format = self.inst.op.code(self.target).format;
        self.inst.mods.extra |= u8::from(format == Format::Mtbuf);
        while !self.cursor.peek_word().is_empty() {
            let (start, name) = (self.cursor, self.cursor.word());
            let known = match self.cursor.rest().starts_with("::") || !self.cursor.eat(":") {
                true => self.switch(name),
                false => self.setting(name)?,
            };
            if !known {
                return start.fail(format!("unknown modifier '{name}'"));
            }
            self.cursor.eat(",");
        }
        if self.inst.op.has(OpFlags::ATOMIC) && format != Format::Ds {
            if self.inst.mods.has(ModFlags::GLC) != returns {
                return self.cursor.fail("an atomic has a result exactly when it asks for one");
            }
            self.inst.mods.flags.remove(ModFlags::GLC);
        }
        Ok(())
    }

    fn switch(&mut self, name: &str) -> bool {
        match name {
            "clamp" => self.inst.mods.flags |= ModFlags::CLAMP,
            "row_mirror" => self.use_row_control(RowControl::MIRROR),
            "row_half_mirror" => self.use_row_control(RowControl::HALF_MIRROR),
            _ => match syntax::FLAG_NAMES.iter().find(|row| row.1 == name) {
                Some(row) => self.inst.mods.flags |= row.0,
                None => return false,
            },
        }
        true
    }

    fn use_row_control(&mut self, control: RowControl) {
        self.inst.mods.dpp =
            Dpp::Row { control, row_mask: 15, bank_mask: 15, bound_ctrl: false, fetch_inactive: false };
    }

    /// `[a,b,c]` with `width` bits for each entry, and how many entries there are.
    fn list(&mut self, width: u32) -> Result<(u32, usize)> {
        self.cursor.expect("[")?;
        let (mut bits, mut count) = (0, 0);
        while count == 0 || count < 8 && self.cursor.eat(",") {
            bits |= u32::from(self.up_to((1 << width) - 1)?) << (width * count);
            count += 1;
        }
        self.cursor.expect("]").map(|()| (bits, count as usize))
    }

    fn setting(&mut self, name: &str) -> Result<bool> {
        match name {
            "offset" => self.inst.mods.imm = self.signed()?,
            "offset0" => self.inst.mods.imm |= i32::from(self.up_to(255)?),
            "offset1" => self.inst.mods.imm |= i32::from(self.up_to(255)?) << 8,
            "dmask" => self.inst.mods.dmask = self.up_to(15)?,
            "format" | "wait_exp" | "wait_vdst" => self.inst.mods.extra = self.up_to(127)?,
            "dim" => {
                let word = self.cursor.word().trim_start_matches("SQ_RSRC_IMG_");
                let index = syntax::DIM_NAMES.iter().position(|&known| known == word);
                self.inst.mods.dim = Dim::ALL[index.ok_or_else(|| self.cursor.error("unknown dimension"))?];
            }
            "mul" | "div" => {
                self.inst.mods.omod = match (name, self.up_to(4)?) {
                    (_, 1) => Omod::None,
                    ("mul", 2) => Omod::Mul2,
                    ("mul", 4) => Omod::Mul4,
                    ("div", 2) => Omod::Div2,
                    _ => return self.cursor.fail("a result can be multiplied by 2 or 4, or divided by 2"),
                };
            }
            "op_sel" => {
                let (bits, sources) = (self.list(1)?.0 as u8, syntax::listed_sources(self.inst.op));
                let result = if bits >> sources & 1 != 0 { Mods::HIGH_RESULT } else { 0 };
                self.inst.mods.op_sel |= bits & ((1 << sources) - 1) | result;
            }
            "op_sel_hi" => {
                let (bits, count) = self.list(1)?;
                self.inst.mods.op_sel_hi_flip =
                    (bits as u8 ^ usual_op_sel_hi(self.inst.op)) & ((1 << count.min(3)) - 1);
                self.narrow_mixed_constants();
            }
            "neg_lo" => self.inst.mods.neg = self.list(1)?.0 as u8,
            "neg_hi" => self.inst.mods.abs = self.list(1)?.0 as u8,
            _ => return self.dpp_setting(name),
        }
        Ok(true)
    }

    /// An inline float of a `v_fma_mix` was read as an f32, before it was known to be an f16.
    fn narrow_mixed_constants(&mut self) {
        for index in 0..3 {
            if let Src::Const(bits) = self.inst.srcs[index]
                && self.inst.op.info().srcs()[index].ty == Type::Mixed
                && self.inst.mods.mix_f16(index)
                && let Some(narrow) = inline_code(bits, Type::F32).and_then(|code| inline_value(code, Type::F16))
            {
                self.inst.srcs[index] = Src::Const(narrow);
            }
        }
    }

    fn dpp_setting(&mut self, name: &str) -> Result<bool> {
        if let Some(&(_, first)) = syntax::ROW_CONTROL_NAMES.iter().find(|row| row.0 == name) {
            let control = RowControl(first + u16::from(self.up_to(15)?));
            self.use_row_control(control);
        } else if name == "quad_perm" {
            let control = RowControl(self.list(2)?.0 as u16);
            self.use_row_control(control);
        } else if name == "dpp8" {
            self.inst.mods.dpp = Dpp::octet(self.list(3)?.0, false);
        } else if matches!(name, "row_mask" | "bank_mask" | "bound_ctrl" | "fi") {
            let value = self.up_to(15)?;
            match (&mut self.inst.mods.dpp, name) {
                (Dpp::Row { row_mask, .. }, "row_mask") => *row_mask = value,
                (Dpp::Row { bank_mask, .. }, "bank_mask") => *bank_mask = value,
                // Older tools wrote `bound_ctrl:0` for the same bit.
                (Dpp::Row { bound_ctrl, .. }, "bound_ctrl") => *bound_ctrl = true,
                (Dpp::Row { fetch_inactive, .. } | Dpp::Octet { fetch_inactive, .. }, "fi") => {
                    *fetch_inactive = value != 0
                }
                _ => return self.cursor.fail(format!("'{name}' must follow a lane pattern")),
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
