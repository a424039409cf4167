//! The words that follow an instruction's operands.

use std::fmt::{self, Write};

use super::{Printed, decimal, hexadecimal};
use crate::encode::{hardware_flags, is_prefetch, usual_op_sel_hi};
use crate::syntax::{self, OpSelSyntax};
use crate::{
    Detail, Dpp, Element, Feature, Format, Generation, ImageArgs, MatrixControl, MemoryScope, ModFlags, Omod, Sdwa,
};

/// Writes ` name:[a,b,c]`.
fn list(out: &mut String, name: &str, values: impl Iterator<Item = u32>) -> fmt::Result {
    write!(out, " {name}:")?;
    for (index, value) in values.enumerate() {
        write!(out, "{}{value}", if index == 0 { '[' } else { ',' })?;
    }
    out.write_str("]")
}

fn bits(set: u8, count: usize) -> impl Iterator<Item = u32> {
    (0..count).map(move |index| u32::from(set >> index & 1))
}

/// Writes ` name:value`, unless the value is zero.
fn setting(out: &mut String, name: &str, value: impl Into<i32>) -> fmt::Result {
    match value.into() {
        0 => Ok(()),
        value => {
            [" ", name, ":"].into_iter().for_each(|piece| out.push_str(piece));
            decimal(value.into(), out)
        }
    }
}

impl Printed<'_> {
    #[inline(never)]
    pub(super) fn valu_modifiers(&self, out: &mut String) -> fmt::Result {
        let (inst, mods) = (self.inst, &self.inst.mods);
        if self.format() == Format::Mfma {
            return self.matrix_controls(out);
        }
        if syntax::has_truth_table(inst.op) && mods.imm != 0 {
            write!(out, " bitop3:{:#x}", mods.imm)?;
        }
        self.op_sel(out)?;
        if self.format() == Format::Vop3p {
            let negates = syntax::lists_negations(inst.op, self.target);
            let lists = [
                ("op_sel_hi", mods.op_sel_hi_flip != 0, mods.op_sel_hi_flip ^ usual_op_sel_hi(inst.op)),
                ("neg_lo", negates && mods.neg != 0, mods.neg),
                ("neg_hi", negates && mods.abs != 0, mods.abs),
            ];
            let count = syntax::listed_sources(inst.op);
            lists.into_iter().filter(|row| row.1).try_for_each(|(name, _, set)| list(out, name, bits(set, count)))?;
        }
        self.flags(mods.flags, out)?;
        if mods.omod != Omod::None {
            write!(out, " {}", syntax::OMOD_NAMES[mods.omod as usize])?;
        }
        if self.format() == Format::Vinterp {
            out.push_str(" wait_exp:");
            decimal(mods.extra.into(), out)?;
        }
        mods.sdwa.map_or(Ok(()), |sdwa| self.sdwa(sdwa, out))?;
        self.dpp(out)
    }

    fn op_sel(&self, out: &mut String) -> fmt::Result {
        let (inst, op_sel) = (self.inst, self.inst.mods.op_sel);
        let count = syntax::listed_sources(inst.op);
        match syntax::op_sel_syntax(inst.op, self.target) {
            _ if op_sel == 0 => Ok(()),
            OpSelSyntax::Sources(count) => list(out, "op_sel", bits(op_sel, count)),
            OpSelSyntax::SourceByte => setting(out, "byte_sel", op_sel >> 1 | (op_sel & 1) << 1),
            OpSelSyntax::ResultByte => setting(out, "byte_sel", op_sel >> 2),
            OpSelSyntax::IndexKey => setting(out, "index_key", op_sel),
            OpSelSyntax::Switches => {
                setting(out, "bound_ctrl", op_sel >> 1).and_then(|()| setting(out, "fi", op_sel & 1))
            }
            OpSelSyntax::SourcesAndResult => {
                let shows = |index: usize| self.shows_half(inst.srcs[index].reg(), inst.op.info().srcs()[index].ty);
                let all_show = (0..3).all(|index| op_sel >> index & 1 == 0 || shows(index))
                    && (op_sel >> 3 == 0 || self.shows_half(inst.defs[0], inst.op.info().defs()[0].ty));
                if all_show { Ok(()) } else { list(out, "op_sel", bits(op_sel, count).chain([u32::from(op_sel >> 3)])) }
            }
        }
    }

    fn matrix_controls(&self, out: &mut String) -> fmt::Result {
        let MatrixControl { cbsz, abid, blgp } = self.inst.mods.matrix;
        setting(out, "cbsz", cbsz)?;
        setting(out, "abid", abid)?;
        let is_double = matches!(self.inst.op.info().detail, Detail::Matrix(shape) if shape.result == Element::F64);
        if is_double && blgp != 0 && self.target.generation() == Generation::Gfx94 {
            return list(out, "neg", bits(blgp, 3));
        }
        setting(out, "blgp", blgp)
    }

    /// What the instruction that loads a matrix operation's scales adds to it.
    pub(super) fn scales(&self, out: &mut String) -> fmt::Result {
        (0..2).try_for_each(|index| out.write_str(", ").and_then(|()| self.source(index, out)))?;
        list(out, "op_sel", bits(self.inst.mods.op_sel, 3))?;
        list(out, "op_sel_hi", bits(self.inst.mods.op_sel_hi_flip ^ 3, 3))
    }

    fn sdwa(&self, sdwa: Sdwa, out: &mut String) -> fmt::Result {
        if syntax::has_sdwa_result(self.inst.op) {
            let (part, rest) = (syntax::PART_NAMES[sdwa.result as usize], syntax::REST_NAMES[sdwa.rest as usize]);
            write!(out, " dst_sel:{part} dst_unused:{rest}")?;
        }
        let mut present = (0..2).filter(|&index| !self.inst.srcs[index].is_none());
        present
            .try_for_each(|index| write!(out, " src{index}_sel:{}", syntax::PART_NAMES[sdwa.sources[index] as usize]))
    }

    fn dpp(&self, out: &mut String) -> fmt::Result {
        let fetch_inactive = match self.inst.mods.dpp {
            Dpp::None => false,
            Dpp::Octet { selects: [low, middle, high], fetch_inactive } => {
                let selects = u32::from_le_bytes([low, middle, high, 0]);
                list(out, "dpp8", (0..8).map(|lane| selects >> (3 * lane) & 7))?;
                fetch_inactive
            }
            Dpp::Row { control, row_mask, bank_mask, bound_ctrl, fetch_inactive } => {
                let fixed = syntax::FIXED_ROW_CONTROLS.iter().find(|row| row.1 == control);
                // CDNA's name for `row_share` comes last.
                let mut numbered = syntax::ROW_CONTROL_NAMES.iter().filter(|row| row.1 == control.0 & !15);
                match (fixed, if self.target.has(Feature::OctetDpp) { numbered.next() } else { numbered.next_back() }) {
                    (Some((name, _)), _) => write!(out, " {name}")?,
                    (_, Some((name, _))) => write!(out, " {name}:{}", control.0 & 15)?,
                    _ => list(out, "quad_perm", (0..4).map(|lane| u32::from(control.0) >> (2 * lane) & 3))?,
                }
                write!(out, " row_mask:{row_mask:#x} bank_mask:{bank_mask:#x}")?;
                setting(out, "bound_ctrl", bound_ctrl)?;
                fetch_inactive
            }
        };
        setting(out, "fi", fetch_inactive)
    }

    fn flags(&self, flags: ModFlags, out: &mut String) -> fmt::Result {
        if flags.is_empty() {
            return Ok(());
        }
        let has_scope_names = self.target.generation() == Generation::Gfx94 && self.format() != Format::Smem;
        let mut named = syntax::FLAG_NAMES.iter().filter(|row| flags.contains(row.0));
        named.try_for_each(|row| write!(out, " {}", if has_scope_names && !row.2.is_empty() { row.2 } else { row.1 }))
    }

    #[inline(never)]
    pub(super) fn memory_modifiers(&self, out: &mut String) -> fmt::Result {
        let (inst, mods, generation) = (self.inst, &self.inst.mods, self.target.generation());
        let (mut flags, temporal) = hardware_flags(inst, self.target);
        match (self.format(), inst.op.info().detail) {
            (Format::Ldsdir, _) if generation == Generation::Gfx12 => {
                let most_unread = u8::from(!mods.has(ModFlags::WAIT_FOR_SOURCES));
                write!(out, " wait_va_vdst:{} wait_vm_vsrc:{most_unread}", mods.extra)?;
            }
            (Format::Ldsdir, _) => write!(out, " wait_vdst:{}", mods.extra)?,
            (Format::Mtbuf, _) => write!(out, " format:{}", mods.extra)?,
            (_, Detail::Image(args)) if args.contains(ImageArgs::RAY) => flags &= ModFlags::A16,
            (_, Detail::Image(_)) => {
                out.push_str(" dmask:");
                hexadecimal(mods.dmask.into(), out)?;
                if generation >= Generation::Gfx10 {
                    write!(out, " dim:SQ_RSRC_IMG_{}", syntax::DIM_NAMES[mods.dim as usize])?;
                }
            }
            _ => {}
        }
        let addressing = ModFlags::IDXEN | ModFlags::OFFEN | ModFlags::UNORM;
        self.flags(flags & addressing, out)?;
        if let Detail::Pair { .. } = inst.op.info().detail {
            setting(out, "offset0", mods.imm & 0xff)?;
            setting(out, "offset1", mods.imm >> 8)?;
        } else if self.format() == Format::Smem && inst.form == crate::Form::Long {
            write!(out, " offset:{}", mods.imm)?;
        } else if inst.op.memory_kind(self.target).is_some()
            && (self.format() != Format::Smem || !inst.srcs[1].is_none() && !is_prefetch(inst.op))
        {
            setting(out, "offset", mods.imm)?;
        }
        if temporal != 0 {
            let (kind, names) = syntax::temporal_names(inst.op);
            let bypasses = temporal == 3 && mods.scope == MemoryScope::System && kind != "ATOMIC";
            write!(out, " th:TH_{kind}_{}", if bypasses { "BYPASS" } else { names[usize::from(temporal & 7)] })?;
        }
        if mods.scope != MemoryScope::ComputeUnit {
            write!(out, " scope:{}", syntax::SCOPE_NAMES[mods.scope as usize])?;
        }
        self.flags(flags - addressing - ModFlags::D16, out)?;
        if self.format() == Format::Mimg && generation < Generation::Gfx10 && mods.dim.is_layered() {
            out.write_str(" da")?;
        }
        self.flags(flags & ModFlags::D16, out)?;
        out.write_str(if syntax::has_lds_modifier(inst.op, self.target) { " lds" } else { "" })
    }
}
