//! Instructions to text, such that LLVM's assembler gives the bytes that our encoder does.

use std::fmt::{self, Display, Formatter};

use crate::constant::{FIRST_FLOAT, inline_code, inline_value, literal_for};
use crate::encode::{uses_short_form, usual_op_sel_hi};
use crate::syntax::{self, Place};
use crate::waits::WAITCNT_FIELDS;
use crate::{
    Decoded, Detail, Dpp, Form, Format, ImageArgs, Inst, Kinds, ModFlags, Mods, Omod, Op, OpFlags, Reg, RegRange,
    RowControl, Src, Target, Type, WaitCounts, slot,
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
}

impl Inst {
    pub fn display<'a>(&'a self, target: &'a Target) -> Printed<'a> {
        Printed { inst: self, second: None, target, names: &Numbered }
    }
}

impl Decoded {
    pub fn display<'a>(&'a self, target: &'a Target) -> Printed<'a> {
        self.inst.display(target).paired_with(self.second.as_ref())
    }
}

impl Display for Printed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.mnemonic(f)?;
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
        if self.inst.op.unit().is_valu() { self.valu_modifiers(f) } else { self.memory_modifiers(f) }?;
        match self.second {
            Some(inst) => write!(f, " :: {}", Printed { inst, second: None, ..*self }),
            None => Ok(()),
        }
    }
}

/// Writes ` name:[a,b,c]`.
fn list(f: &mut Formatter<'_>, name: &str, values: impl Iterator<Item = u32>) -> fmt::Result {
    write!(f, " {name}:")?;
    for (index, value) in values.enumerate() {
        write!(f, "{}{value}", if index == 0 { '[' } else { ',' })?;
    }
    f.write_str("]")
}

fn name_of(number: i32, names: &[(i32, &'static str)]) -> Option<&'static str> {
    names.iter().find(|row| row.0 == number).map(|row| row.1)
}

impl<'a> Printed<'a> {
    #[must_use]
    pub fn paired_with(self, second: Option<&'a Inst>) -> Self {
        Printed { second, ..self }
    }

    #[must_use]
    pub fn with_names(self, names: &'a dyn Names) -> Self {
        Printed { names, ..self }
    }

    fn is_dual(&self) -> bool {
        matches!(self.inst.form, Form::DualFirst | Form::DualSecond)
    }

    fn format(&self) -> Format {
        self.inst.op.code(self.target).format
    }

    fn mnemonic(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (inst, name) = (self.inst, self.inst.op.name());
        if self.is_dual() {
            return write!(f, "v_dual_{}", &name[2..]);
        }
        let has_two_forms =
            matches!(self.format(), Format::Vop1 | Format::Vop2 | Format::Vopc) && !inst.op.has(OpFlags::SHORT_ONLY);
        let suffix = match (uses_short_form(inst, self.target), inst.mods.dpp.is_some()) {
            (true, true) => "_dpp",
            (false, true) => "_e64_dpp",
            (true, false) if has_two_forms && !inst.srcs[0].is_none() => "_e32",
            (false, false) if has_two_forms => "_e64",
            _ => "",
        };
        write!(f, "{name}{suffix}")
    }

    fn operand(&self, place: Place, f: &mut Formatter<'_>) -> fmt::Result {
        let (inst, imm) = (self.inst, self.inst.mods.imm);
        match place {
            Place::Def(index) => {
                let range = RegRange::new(inst.defs[index], inst.def_dwords(index, self.target));
                self.register(range, inst.op.info().defs()[index].ty, Mods::HIGH_RESULT, f)
            }
            Place::Src(slot::ADDRESS) if inst.more_addresses[0].is_some() => {
                let parts = [inst.srcs[slot::ADDRESS].reg()].into_iter().chain(inst.more_addresses);
                for (part, reg) in parts.take_while(|reg| reg.is_some()).enumerate() {
                    let range = RegRange::new(reg, inst.image_address_part_dwords(part));
                    write!(f, "{}{range}", if part == 0 { "[" } else { ", " })?;
                }
                f.write_str("]")
            }
            Place::Src(index) => self.modified_source(index, f),
            Place::Data if inst.defs[0].is_some() => self.operand(Place::Def(0), f),
            Place::Data => self.source(slot::DATA, f),
            Place::ScalarOffset if inst.srcs[1].is_none() => {
                write!(f, "{}{:#x}", if imm < 0 { "-" } else { "" }, imm.unsigned_abs())
            }
            Place::ScalarOffset => self.source(1, f),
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

    fn register(&self, range: RegRange, ty: Type, op_sel_bit: u8, f: &mut Formatter<'_>) -> fmt::Result {
        range.fmt(f)?;
        if ty.is_16_bit() && range.first.is_vgpr() {
            f.write_str(if self.inst.mods.op_sel & op_sel_bit == 0 { ".l" } else { ".h" })?;
        }
        Ok(())
    }

    fn modified_source(&self, index: usize, f: &mut Formatter<'_>) -> fmt::Result {
        let marked = |bits: u8| bits >> index & 1 != 0 && !syntax::lists_negations(self.inst.op, self.target);
        let (before, after) = match (marked(self.inst.mods.neg), marked(self.inst.mods.abs)) {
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
                    let named = WAITCNT_FIELDS.iter().filter_map(|field| Some((field.0.name(), counts.get(field.0)?)));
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
                if let Some(name) = name_of(imm, &syntax::MESSAGE_NAMES) {
                    return write!(f, "sendmsg({name})");
                }
            }
            Op::s_getreg_b32 | Op::s_setreg_b32 | Op::s_setreg_imm32_b32 => {
                let name = name_of(imm & 63, &syntax::HARDWARE_REGISTER_NAMES);
                let name = name.map_or((imm & 63).to_string(), str::to_owned);
                return write!(f, "hwreg({name}, {}, {})", imm >> 6 & 31, (imm >> 11) + 1);
            }
            Op::s_nop | Op::s_sleep | Op::s_trap | Op::s_setprio if imm < 0x8000 => return imm.fmt(f),
            _ => {}
        }
        write!(f, "{imm:#x}")
    }

    fn valu_modifiers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (inst, mods) = (self.inst, &self.inst.mods);
        let bits = |set: u8| (0..syntax::listed_sources(inst.op)).map(move |index| u32::from(set >> index & 1));
        if self.format() == Format::Vop3p {
            let negates = syntax::lists_negations(inst.op, self.target);
            let lists = [
                ("op_sel", mods.op_sel != 0, mods.op_sel),
                ("op_sel_hi", mods.op_sel_hi_flip != 0, mods.op_sel_hi_flip ^ usual_op_sel_hi(inst.op)),
                ("neg_lo", negates && mods.neg != 0, mods.neg),
                ("neg_hi", negates && mods.abs != 0, mods.abs),
            ];
            lists.into_iter().filter(|row| row.1).try_for_each(|(name, _, set)| list(f, name, bits(set)))?;
        } else if matches!(inst.op, Op::v_permlane16_b32 | Op::v_permlanex16_b32) && mods.op_sel != 0 {
            list(f, "op_sel", bits(mods.op_sel).take(2))?;
        } else if (0..3).any(|index| mods.op_sel >> index & 1 != 0 && !inst.srcs[index].reg().is_vgpr()) {
            list(f, "op_sel", bits(mods.op_sel).chain([u32::from(mods.op_sel >> 3)]))?;
        }
        if mods.has(ModFlags::CLAMP) {
            f.write_str(" clamp")?;
        }
        if mods.omod != Omod::None {
            write!(f, " {}", syntax::OMOD_NAMES[mods.omod as usize])?;
        }
        if self.format() == Format::Vinterp {
            write!(f, " wait_exp:{}", mods.extra)?;
        }
        print_dpp(mods.dpp, f)
    }

    fn memory_modifiers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (inst, mods) = (self.inst, &self.inst.mods);
        let mut flags = mods.flags;
        match (self.format(), inst.op.info().detail) {
            (Format::Ldsdir, _) => write!(f, " wait_vdst:{}", mods.extra)?,
            (Format::Mtbuf, _) => write!(f, " format:{}", mods.extra)?,
            (_, Detail::Image(args)) if args.contains(ImageArgs::RAY) => flags &= ModFlags::A16,
            (_, Detail::Image(_)) => {
                write!(f, " dmask:{:#x} dim:SQ_RSRC_IMG_{}", mods.dmask, syntax::DIM_NAMES[mods.dim as usize])?;
            }
            _ => {}
        }
        if inst.op.has(OpFlags::ATOMIC) {
            flags.set(ModFlags::GLC, inst.defs[0].is_some() && self.format() != Format::Ds);
        }
        let print_flags = |f: &mut Formatter<'_>, wanted: ModFlags| {
            let mut named = syntax::FLAG_NAMES.iter().filter(|row| (flags & wanted).contains(row.0));
            named.try_for_each(|row| write!(f, " {}", row.1))
        };
        let addressing = ModFlags::IDXEN | ModFlags::OFFEN;
        print_flags(f, addressing)?;
        if let Detail::Pair { .. } = inst.op.info().detail {
            let offsets = [mods.imm & 0xff, mods.imm >> 8].into_iter().enumerate();
            offsets.filter(|row| row.1 != 0).try_for_each(|(index, offset)| write!(f, " offset{index}:{offset}"))?;
        } else if mods.imm != 0
            && inst.op.memory_kind(self.target).is_some()
            && (self.format() != Format::Smem || !inst.srcs[1].is_none())
        {
            write!(f, " offset:{}", mods.imm)?;
        }
        print_flags(f, !addressing)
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

fn print_dpp(dpp: Dpp, f: &mut Formatter<'_>) -> fmt::Result {
    let fetch_inactive = match dpp {
        Dpp::None => false,
        Dpp::Octet { selects: [low, middle, high], fetch_inactive } => {
            let selects = u32::from_le_bytes([low, middle, high, 0]);
            list(f, "dpp8", (0..8).map(|lane| selects >> (3 * lane) & 7))?;
            fetch_inactive
        }
        Dpp::Row { control, row_mask, bank_mask, bound_ctrl, fetch_inactive } => {
            match syntax::ROW_CONTROL_NAMES.iter().find(|row| row.1 == control.0 & !15) {
                Some((name, _)) => write!(f, " {name}:{}", control.0 & 15)?,
                None if control == RowControl::MIRROR => f.write_str(" row_mirror")?,
                None if control == RowControl::HALF_MIRROR => f.write_str(" row_half_mirror")?,
                None => list(f, "quad_perm", (0..4).map(|lane| u32::from(control.0) >> (2 * lane) & 3))?,
            }
            let bound_ctrl = if bound_ctrl { " bound_ctrl:1" } else { "" };
            write!(f, " row_mask:{row_mask:#x} bank_mask:{bank_mask:#x}{bound_ctrl}")?;
            fetch_inactive
        }
    };
    f.write_str(if fetch_inactive { " fi:1" } else { "" })
}
