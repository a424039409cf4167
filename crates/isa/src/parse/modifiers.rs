//! The words that follow an instruction's operands.

use super::{Parser, Result};
use crate::buffer_format::{DATA_FORMAT_NAMES, NUMERIC_FORMAT_NAMES};
use crate::constant::{inline_code, inline_value};
use crate::encode::usual_op_sel_hi;
use crate::syntax::{self, OpSelSyntax};
use crate::{
    BufferFormat, Dim, Dpp, Format, Generation, MemoryScope, ModFlags, Mods, Omod, OpFlags, Part, Rest, RowControl,
    Src, Type,
};

impl Parser<'_, '_> {
    /// `returns` tells whether the operands were read as those of an atomic with a result.
    pub(super) fn modifiers(&mut self, returns: bool) -> Result<()> {
        let format = self.inst.op.code(self.target).format;
        self.inst.mods.extra |= u8::from(format == Format::Mtbuf);
        while !self.cursor.peek_word().is_empty() {
            if let Some(&(_, control)) = syntax::FIXED_ROW_CONTROLS.iter().find(|row| self.cursor.eat(row.0)) {
                self.use_row_control(control);
                continue;
            }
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
            let mods = &mut self.inst.mods;
            if (mods.has(ModFlags::GLC) || mods.temporal & 1 != 0) != returns {
                return self.cursor.fail("an atomic has a result exactly when it asks for one");
            }
            (mods.flags, mods.temporal) = (mods.flags - ModFlags::GLC, mods.temporal & !1);
        }
        if format == Format::Mimg {
            self.settle_image();
        }
        Ok(())
    }

    /// Fills in what an image instruction's text leaves unsaid.
    fn settle_image(&mut self) {
        if matches!(self.inst.op.info().detail, crate::Detail::Image(args) if args.contains(crate::ImageArgs::RAY)) {
            self.inst.mods.dmask = 15;
            self.inst.mods.flags |= ModFlags::UNORM | ModFlags::R128;
        } else if self.target.generation() < Generation::Gfx10 {
            // The shape shows only in the width of the address.
            let written = self.widths.iter().find(|row| row.0 == syntax::Place::Src(0)).map_or(0, |row| row.1);
            let fits = |&dim: &Dim| {
                let shaped = self.inst.with_mods(Mods { dim, ..self.inst.mods });
                dim.is_layered() == self.inst.mods.dim.is_layered()
                    && shaped.image_address_dwords(self.target) == written
            };
            self.inst.mods.dim = Dim::ALL.into_iter().find(fits).unwrap_or(self.inst.mods.dim);
        }
    }

    fn switch(&mut self, name: &str) -> bool {
        match syntax::FLAG_NAMES.iter().find(|row| row.1 == name || row.2 == name) {
            Some(row) => self.inst.mods.flags |= row.0,
            None if name == "da" => self.inst.mods.dim = Dim::D1Array,
            None => return name == "lds" && syntax::has_lds_modifier(self.inst.op, self.target),
        }
        true
    }

    /// `[BUF_FMT_32_FLOAT]` or `[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]`, after the bracket.
    fn buffer_format(&mut self) -> Result<u8> {
        let (start, mut format) = (self.cursor, Some(BufferFormat { data: 1, numeric: 0 }));
        let number =
            |names: &str, name: &str| names.split(' ').position(|known| known == name).map(|index| index as u8);
        while let Some(known) = format.filter(|_| !self.cursor.eat("]")) {
            let word = self.cursor.word();
            let both = word.strip_prefix("BUF_FMT_").map(|rest| rest.rsplit_once('_').unwrap_or((rest, "UNORM")));
            let data = word.strip_prefix("BUF_DATA_FORMAT_").or(both.map(|names| names.0));
            let numeric = word.strip_prefix("BUF_NUM_FORMAT_").or(both.map(|names| names.1));
            let numbers = data
                .map_or(Some(known.data), |name| number(DATA_FORMAT_NAMES, name))
                .zip(numeric.map_or(Some(known.numeric), |name| number(NUMERIC_FORMAT_NAMES, name)));
            format =
                numbers.filter(|_| data.or(numeric).is_some()).map(|(data, numeric)| BufferFormat { data, numeric });
            self.cursor.eat(",");
        }
        format.and_then(|format| format.number(self.target)).ok_or_else(|| start.error("the chip has no such format"))
    }

    fn temporal_hint(&mut self) -> Result<u8> {
        let (start, (kind, names)) = (self.cursor, syntax::temporal_names(self.inst.op));
        let name = self.cursor.word().strip_prefix(&format!("TH_{kind}_")).filter(|name| !name.is_empty());
        let hint = name
            .and_then(|name| if name == "BYPASS" { Some(3) } else { names.iter().position(|&known| known == name) });
        hint.map(|hint| hint as u8).ok_or_else(|| start.error("this instruction has no such hint"))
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
        let op_sel_syntax = syntax::op_sel_syntax(self.inst.op, self.target);
        match name {
            "offset" if self.cursor.eat_call("swizzle") => self.inst.mods.imm = self.swizzle()?,
            "format" if self.cursor.eat("[") => self.inst.mods.extra = self.buffer_format()?,
            "th" => self.inst.mods.temporal = self.temporal_hint()?,
            "scope" => self.inst.mods.scope = MemoryScope::ALL[self.one_of(&syntax::SCOPE_NAMES)?],
            "dst_sel" => self.sdwa().result = Part::ALL[self.one_of(&syntax::PART_NAMES)?],
            "src0_sel" => self.sdwa().sources[0] = Part::ALL[self.one_of(&syntax::PART_NAMES)?],
            "src1_sel" => self.sdwa().sources[1] = Part::ALL[self.one_of(&syntax::PART_NAMES)?],
            "dst_unused" => self.sdwa().rest = Rest::ALL[self.one_of(&syntax::REST_NAMES)?],
            "cbsz" => self.inst.mods.matrix.cbsz = self.up_to(7)?,
            "abid" => self.inst.mods.matrix.abid = self.up_to(15)?,
            "blgp" => self.inst.mods.matrix.blgp = self.up_to(7)?,
            "neg" => self.inst.mods.matrix.blgp = self.list(1)?.0 as u8,
            "bitop3" => self.inst.mods.imm = self.up_to(255)?.into(),
            "wait_vm_vsrc" => {
                let waits = self.up_to(1)? == 0;
                self.inst.mods.flags.set(ModFlags::WAIT_FOR_SOURCES, waits);
            }
            "index_key" => self.inst.mods.op_sel = self.up_to(3)?,
            "byte_sel" => {
                let byte = self.up_to(3)?;
                self.inst.mods.op_sel =
                    if op_sel_syntax == OpSelSyntax::ResultByte { byte << 2 } else { byte >> 1 | (byte & 1) << 1 };
            }
            "fi" | "bound_ctrl" if op_sel_syntax == OpSelSyntax::Switches => {
                self.inst.mods.op_sel |= self.up_to(1)? << u8::from(name != "fi");
            }
            "op_sel" | "op_sel_hi" if let Some(mut scales) = self.scales => {
                let bits = self.list(1)?.0 as u8 & 3;
                if name == "op_sel" {
                    scales.mods.op_sel = bits
                } else {
                    scales.mods.op_sel_hi_flip = bits ^ 3
                };
                self.scales = Some(scales);
            }
            "offset" => {
                self.inst.mods.imm = self.signed()?;
                if self.inst.mods.imm == 0 && self.inst.op.unit() == crate::Unit::Smem {
                    self.inst.form = crate::Form::Long;
                }
            }
            "offset0" => self.inst.mods.imm |= i32::from(self.up_to(255)?),
            "offset1" => self.inst.mods.imm |= i32::from(self.up_to(255)?) << 8,
            "dmask" => self.inst.mods.dmask = self.up_to(15)?,
            "format" | "wait_exp" | "wait_vdst" | "wait_va_vdst" => self.inst.mods.extra = self.up_to(127)?,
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
                let (bits, sources) = match op_sel_syntax {
                    OpSelSyntax::Sources(_) => (self.list(1)?.0 as u8, 3),
                    _ => (self.list(1)?.0 as u8, syntax::listed_sources(self.inst.op)),
                };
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
