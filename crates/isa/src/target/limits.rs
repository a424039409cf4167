//! The sizes of what a chip holds, and the limits on what an instruction can say.

use std::ops::RangeInclusive;

use super::{Feature, Generation, InstructionSet, Setting, Target};
use crate::{Op, Reg, RowControl, Traits};

/// The families of memory instruction, which differ in their immediate offsets.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum MemoryKind {
    Scalar,
    ScalarBuffer,
    Lds,
    Flat,
    Global,
    Scratch,
    Buffer,
}

impl Target {
    /// How many SGPRs code can name, VCC aside.
    #[inline]
    pub fn addressable_sgprs(&self) -> u32 {
        if self.has(Feature::WorkgroupProcessors) { Reg::VCC.0 } else { Reg::FLAT_SCRATCH.0 }.into()
    }

    pub fn addressable_vgprs(&self) -> u32 {
        256
    }

    pub fn addressable_agprs(&self) -> u32 {
        if self.has(Feature::Agprs) { 256 } else { 0 }
    }

    /// The SGPRs that a wave needs beyond the numbered ones. Before gfx10 VCC, the XNACK mask and the flat scratch
    /// base lie after them in that order.
    pub fn extra_sgprs(&self, uses_vcc: bool, uses_flat_scratch: bool) -> u32 {
        match self.has(Feature::WorkgroupProcessors) {
            false if uses_flat_scratch || self.has(Feature::ArchitectedFlatScratch) => 6,
            false if self.may_replay() => 4,
            _ => 2 * u32::from(uses_vcc),
        }
    }

    /// What the first register of a scalar tuple must be a multiple of.
    #[inline]
    pub fn sgpr_alignment(&self, dwords: u32) -> u32 {
        dwords.next_power_of_two().min(4)
    }

    /// The same for a tuple of VGPRs or AGPRs.
    #[inline]
    pub fn vgpr_alignment(&self, dwords: u32) -> u32 {
        1 + u32::from(dwords > 1 && self.has(Feature::AlignedVgprs))
    }

    /// What a wave takes of the vector file for this many VGPRs and AGPRs: the count that occupancy depends on.
    pub fn vector_registers(&self, vgprs: u32, agprs: u32) -> u32 {
        if self.has(Feature::UnifiedVgprs) && agprs > 0 { vgprs.next_multiple_of(4) + agprs } else { vgprs.max(agprs) }
    }

    /// How many vector registers a wave is given at a time.
    pub fn vgpr_granule(&self) -> u32 {
        u32::from(self.chip.family.vgpr_granule) * 64 / self.wave_size()
    }

    /// The unit of the VGPR count in a kernel descriptor.
    pub fn vgpr_encoding_granule(&self) -> u32 {
        if self.has(Feature::UnifiedVgprs) { 8 } else { 256 / self.wave_size() }
    }

    fn vgpr_file(&self) -> u32 {
        u32::from(self.chip.family.vgpr_file) * 64 / self.wave_size()
    }

    /// The most waves that one SIMD holds.
    pub fn max_waves(&self) -> u32 {
        self.chip.family.max_waves.into()
    }

    /// How many SIMDs share the waves and the LDS of a workgroup.
    pub fn simds_per_workgroup(&self) -> u32 {
        if self.has(Feature::CuMode) && self.has(Feature::WorkgroupProcessors) { 2 } else { 4 }
    }

    /// The most LDS bytes that one workgroup can have.
    pub fn lds_size(&self) -> u32 {
        u32::from(self.chip.family.lds_kib) << 10
    }

    /// The unit of the LDS size in `COMPUTE_PGM_RSRC2`.
    pub fn lds_encoding_granule(&self) -> u32 {
        if self.has(Feature::WorkgroupProcessors) { 512 } else { self.chip.family.lds_granule.into() }
    }

    /// The unit of a pixel shader's extra LDS.
    pub fn pixel_lds_granule(&self) -> u32 {
        if self.generation() >= Generation::Gfx11 { 1024 } else { 512 }
    }

    /// The unit, in bytes, of a wave's share of scratch.
    pub fn scratch_granule(&self) -> u32 {
        if self.generation() >= Generation::Gfx11 { 256 } else { 1024 }
    }

    /// The most scratch bytes that one lane can have.
    pub fn max_scratch_size(&self) -> u32 {
        let bits = match self.generation() {
            Generation::Gfx12 => 18,
            Generation::Gfx11 => 15,
            _ => 13,
        };
        ((1 << bits) - 1) * self.scratch_granule() / self.wave_size()
    }

    pub fn max_workgroup_size(&self) -> u32 {
        1024
    }

    /// Waves a SIMD, as far as this many [vector registers](Target::vector_registers) limit them.
    pub fn waves_for_vgprs(&self, vgprs: u32) -> u32 {
        (self.vgpr_file() / vgprs.max(1).next_multiple_of(self.vgpr_granule())).clamp(1, self.max_waves())
    }

    /// Waves a SIMD, as far as SGPRs limit them, [extra](Target::extra_sgprs) ones included.
    pub fn waves_for_sgprs(&self, sgprs: u32) -> u32 {
        const FILE: u32 = 800;
        if self.has(Feature::WorkgroupProcessors) {
            self.max_waves()
        } else {
            self.max_waves().min(FILE / sgprs.max(1))
        }
    }

    /// Waves a SIMD, for workgroups of `workgroup_size` lanes that use `lds_bytes` each.
    pub fn waves_for(&self, vgprs: u32, lds_bytes: u32, workgroup_size: u32) -> u32 {
        let (simds, compute_units) = (self.simds_per_workgroup(), 2 - u32::from(self.has(Feature::CuMode)));
        let share = lds_bytes.next_multiple_of(self.chip.family.lds_granule.into());
        let groups = (compute_units * self.lds_size()).checked_div(share);
        let by_lds = groups.map(|groups| (groups * workgroup_size.div_ceil(self.wave_size())).div_ceil(simds));
        self.waves_for_vgprs(vgprs).min(by_lds.unwrap_or(u32::MAX)).max(1)
    }

    /// The most [vector registers](Target::vector_registers) that leave room for `waves` waves a SIMD.
    pub fn max_vector_registers_for_waves(&self, waves: u32) -> u32 {
        let share = self.vgpr_file() / waves.clamp(1, self.max_waves());
        (share - share % self.vgpr_granule())
            .min(self.vector_registers(self.addressable_vgprs(), self.addressable_agprs()))
    }

    /// How many waves of one workgroup of this many lanes the fullest SIMD has.
    pub fn waves_for_workgroup(&self, workgroup_size: u32) -> u32 {
        workgroup_size.div_ceil(self.wave_size()).div_ceil(self.simds_per_workgroup())
    }

    /// How many different scalar registers and literals a vector operation may read, lane masks included.
    /// `v_writelane` may read M0 as well.
    #[inline]
    pub fn constant_bus_limit(&self, op: Op) -> u32 {
        let is_wide_shift = matches!(op, Op::v_lshlrev_b64 | Op::v_lshrrev_b64 | Op::v_ashrrev_i64);
        if is_wide_shift || !self.has(Feature::LongFormLiteral) { 1 } else { 2 }
    }

    /// Whether an operation with a 16-bit result leaves the rest of its VGPR alone. If not, it clears it.
    #[inline]
    pub fn keeps_other_half(&self, op: Op) -> bool {
        self.generation() >= Generation::Gfx10
            || self.allows(op, Traits::OP_SEL)
            || matches!(op, Op::v_mac_f16 | Op::v_madmk_f16 | Op::v_madak_f16)
    }

    /// Whether a load into half of a VGPR is sure to leave the other half alone. With SRAM ECC it clears it.
    #[inline]
    pub fn half_loads_keep_other_half(&self) -> bool {
        matches!(self.sramecc, Setting::Unsupported | Setting::Off)
    }

    pub fn has_row_control(&self, control: RowControl) -> bool {
        match control.0 {
            0..=0xff | 0x101..=0x10f | 0x111..=0x11f | 0x121..=0x12f | 0x140 | 0x141 => true,
            0x130 | 0x134 | 0x138 | 0x13c | 0x142 | 0x143 => !self.has(Feature::OctetDpp),
            0x150..=0x15f => self.has(Feature::RowShareDpp),
            0x160..=0x16f => self.has(Feature::OctetDpp),
            _ => false,
        }
    }

    /// The byte offsets that an instruction's field can hold.
    #[inline]
    pub(crate) fn encodable_offsets(&self, kind: MemoryKind) -> RangeInclusive<i32> {
        let magnitude_bits = match (kind, self.generation()) {
            (MemoryKind::Lds, _) => 16,
            (_, Generation::Gfx12) => 23,
            (MemoryKind::Scalar | MemoryKind::ScalarBuffer, _) => 20,
            (MemoryKind::Flat | MemoryKind::Global | MemoryKind::Scratch, Generation::Gfx10) => 11,
            _ => 12,
        };
        let is_signed = match kind {
            MemoryKind::Scalar | MemoryKind::Global | MemoryKind::Scratch => true,
            MemoryKind::Flat => self.generation() == Generation::Gfx12,
            MemoryKind::ScalarBuffer | MemoryKind::Lds | MemoryKind::Buffer => false,
        };
        -(i32::from(is_signed) << magnitude_bits)..=(1 << magnitude_bits) - 1
    }

    /// The byte offsets that an instruction can hold and that no erratum spoils.
    #[inline]
    pub fn offset_range(&self, kind: MemoryKind) -> RangeInclusive<i32> {
        let encodable = self.encodable_offsets(kind);
        match kind {
            MemoryKind::Flat if self.has(Feature::FlatOffsetBug) => 0..=0,
            MemoryKind::Scratch if self.has(Feature::NegativeScratchOffsetBug) => 0..=*encodable.end(),
            _ => encodable,
        }
    }

    /// How many address operands an image instruction can name separately. With
    /// [`Feature::PartlySplitImageAddress`] the last takes all that remain; without, a longer address is one tuple.
    pub fn max_image_address_parts(&self, op: Op) -> usize {
        match self.generation() {
            Generation::Gfx10 if self.chip.instruction_set == InstructionSet::Gfx1030 => 13,
            Generation::Gfx12 if op.code(self).has_variant_bit() => 4,
            _ if self.has(Feature::SplitImageAddress) => 5,
            _ => 1,
        }
    }

    /// Code is fetched in lines of this many bytes.
    pub fn instruction_cache_line(&self) -> u32 {
        if self.generation() >= Generation::Gfx11 { 128 } else { 64 }
    }

    /// How many lines the fetch may run past the end of the code, and the operation that fills them.
    pub fn code_padding(&self) -> Option<(u32, Op)> {
        match self.generation() {
            Generation::Gfx9 => None,
            Generation::Gfx90a | Generation::Gfx94 => Some((16, Op::s_nop)),
            _ => Some((3, Op::s_code_end)),
        }
    }
}
