//! Chips, their features, and the sizes of what they hold.

use std::ops::RangeInclusive;

use crate::{Op, Reg};

/// A family of chips with one set of encodings: a column of the operation table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Generation {
    Gfx11,
}

impl Generation {
    pub const COUNT: usize = 1;
}

/// Something that a chip can do, a mode that it is in, or an erratum that it has.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Feature {
    Wave32,
    /// A workgroup stays on one compute unit, so its waves share a first-level cache.
    CuMode,
    /// Compute units come in pairs that can share a workgroup, and waves may have 32 lanes.
    WorkgroupProcessors,
    /// Global, flat and scratch accesses need no alignment.
    UnalignedAccess,
    /// LDS accesses need no alignment.
    UnalignedLds,
    /// The driver wants a disassembly beside the code.
    DumpCode,
    /// Scratch is reached by `scratch_*` instructions, from a base that the hardware sets up.
    ArchitectedFlatScratch,
    /// The three work-item ids arrive in v0, ten bits each.
    PackedWorkitemIds,
    /// Two vector operations can issue as one in wave32.
    DualIssue,
    /// The hardware leaves the spacing of dependent ALU instructions to `s_delay_alu`.
    DelayAlu,
    /// A 16-bit operand can be either half of a VGPR, and a 16-bit result keeps the other half.
    True16,
    /// The 64-bit vector encodings can carry a literal.
    LongFormLiteral,
    /// Stores have a wait counter of their own.
    StoreCounter,
    /// A wave can give back its VGPRs by message before its stores end.
    DeallocVgprs,
    /// A wave32 kernel must be given 16 user and system SGPRs, or they are not initialized properly.
    UserSgprInit16Bug,
    /// The result of `v_mad_u64_u32` or `v_mad_i64_i32` must not overlap its sources.
    MadIntraForwardingBug,
    /// `s_trap 2` does nothing in a privileged wave.
    Trap2NopBug,
    /// With both a vector and a scalar scratch offset, a carry out of the two low bits swizzles wrongly.
    ScratchSvsSwizzleBug,
    /// See [`crate::hazards`] for this and the following.
    TransUseHazard,
    PartialForwardingHazard,
    MaskWriteHazard,
    CmpxPermlaneHazard,
    WmmaOverlapHazard,
    LdsDirectHazard,
}

const fn set_of(features: &[Feature]) -> u64 {
    let (mut bits, mut index) = (0, 0);
    while index < features.len() {
        bits |= 1 << features[index] as u32;
        index += 1;
    }
    bits
}

/// One row of the chip table.
#[derive(PartialEq, Eq, Debug)]
pub struct Chip {
    pub name: &'static str,
    pub generation: Generation,
    /// `EF_AMDGPU_MACH`.
    pub elf_machine: u8,
    features: u64,
    /// VGPRs of one SIMD, counted as wave64 sees them; wave32 sees twice as many.
    vgpr_file: u16,
    /// How many of those a wave64 is given at a time.
    vgpr_granule: u8,
    max_waves: u8,
}

const RDNA3: u64 = {
    use Feature::*;
    set_of(&[
        Wave32,
        WorkgroupProcessors,
        ArchitectedFlatScratch,
        PackedWorkitemIds,
        DualIssue,
        DelayAlu,
        True16,
        LongFormLiteral,
        StoreCounter,
        DeallocVgprs,
        MadIntraForwardingBug,
        Trap2NopBug,
        ScratchSvsSwizzleBug,
        TransUseHazard,
        PartialForwardingHazard,
        MaskWriteHazard,
        CmpxPermlaneHazard,
        WmmaOverlapHazard,
        LdsDirectHazard,
    ])
};
const SGPR_INIT_BUG: u64 = set_of(&[Feature::UserSgprInit16Bug]);

const fn rdna3(name: &'static str, elf_machine: u8, errata: u64, vgpr_file: u16, vgpr_granule: u8) -> Chip {
    let (generation, features) = (Generation::Gfx11, RDNA3 | errata);
    Chip { name, generation, elf_machine, features, vgpr_file, vgpr_granule, max_waves: 16 }
}

static CHIPS: [Chip; 4] = [
    rdna3("gfx1100", 0x41, SGPR_INIT_BUG, 768, 12),
    rdna3("gfx1101", 0x46, 0, 768, 12),
    rdna3("gfx1102", 0x47, SGPR_INIT_BUG, 512, 8),
    rdna3("gfx1103", 0x44, 0, 512, 8),
];

impl Chip {
    pub fn all() -> &'static [Chip] {
        &CHIPS
    }

    /// Major, minor and stepping.
    pub fn version(&self) -> [u8; 3] {
        [11, 0, self.name.as_bytes()[6] - b'0']
    }
}

/// The state of XNACK or SRAM ECC that code is built for. The values are those of the ELF flags.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Setting {
    Unsupported,
    Any,
    Off,
    On,
}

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

#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum TargetError {
    #[error("unsupported chip '{0}' (-mcpu=help lists the supported ones)")]
    UnknownChip(String),
    #[error("the object is for an unsupported chip (ELF machine {0:#x})")]
    UnknownMachine(u8),
    #[error("{chip} has no '{setting}' setting")]
    UnknownSetting { chip: &'static str, setting: String },
    #[error("the features ask for both wavefrontsize32 and wavefrontsize64")]
    BothWaveSizes,
}

/// Names that describe a chip, which its row already does, or that only steer LLVM's choices.
const INERT_FEATURES: &str = "16-bit-insts atomic-buffer-global-pk-add-f16-insts atomic-ds-pk-add-16-insts \
    atomic-fadd-rtn-insts atomic-flat-pk-add-16-insts atomic-fmin-fmax-global-f32 atomic-fmin-fmax-global-f64 \
    atomic-global-pk-add-bf16-inst auto-waitcnt-before-barrier back-off-barrier ci-insts cube-insts cvt-pknorm-vop2-insts \
    cvt-pknorm-vop3-insts dl-insts dot1-insts dot2-insts dot3-insts dot4-insts dot5-insts dot6-insts dot7-insts \
    dot8-insts dot9-insts dot10-insts dot11-insts dot12-insts dot13-insts dpp enable-ds128 enable-flat-scratch \
    enable-prt-strict-null extended-image-insts fast-fmaf flat-address-space flat-for-global flat-global-insts fma-mix-insts \
    fmaf fp32-denormals fp64 fp64-fp16-denormals fp8-conversion-insts fp8-insts gfx8-insts gfx9-insts gfx90a-insts \
    gfx940-insts gfx950-insts gfx10-insts gfx10-3-insts gfx11-insts gfx12-insts gws image-insts lerp-inst load-store-opt \
    mad-mac-f32-insts mai-insts max-private-element-size-4 max-private-element-size-8 max-private-element-size-16 \
    promote-alloca qsad-insts real-true16 s-memrealtime s-memtime-inst sad-insts si-scheduler sramecc tgsplit \
    trap-handler unsafe-ds-offset-folding vmem-to-lds-load-insts xnack architected-flat-scratch";

/// A chip and the modes that code for it runs in.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Target {
    pub chip: &'static Chip,
    pub xnack: Setting,
    pub sramecc: Setting,
    features: u64,
}

impl Target {
    /// The chip in its default modes.
    pub fn of_chip(chip: &'static Chip) -> Target {
        Target { chip, xnack: Setting::Unsupported, sramecc: Setting::Unsupported, features: chip.features }
    }

    /// The target for a chip name or target id and a list such as `+cumode,-wavefrontsize32`, in which a later entry
    /// overrides an earlier one. Also returns the entries that mean nothing to us, for a warning.
    pub fn new<'a>(mcpu: &str, features: &'a str) -> Result<(Target, Vec<&'a str>), TargetError> {
        let (name, settings) = mcpu.split_once(':').unwrap_or((mcpu, ""));
        let chip = CHIPS.iter().find(|chip| chip.name == name).ok_or_else(|| TargetError::UnknownChip(name.into()))?;
        if !settings.is_empty() {
            return Err(TargetError::UnknownSetting { chip: chip.name, setting: settings.into() });
        }
        let mut target = Target::of_chip(chip);
        let (mut wave32, mut wave64, mut unknown) = (None, None, Vec::new());
        for entry in features.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let on = !entry.starts_with('-');
            match entry.trim_start_matches(['+', '-']) {
                "wavefrontsize32" => wave32 = Some(on),
                "wavefrontsize64" => wave64 = Some(on),
                "cumode" => target = target.with(Feature::CuMode, on),
                "DumpCode" | "dumpcode" => target = target.with(Feature::DumpCode, on),
                "unaligned-access-mode" => {
                    target = target.with(Feature::UnalignedAccess, on).with(Feature::UnalignedLds, on);
                }
                "unaligned-buffer-access" | "unaligned-scratch-access" if !on => {
                    target = target.with(Feature::UnalignedAccess, false);
                }
                "unaligned-ds-access" if !on => target = target.with(Feature::UnalignedLds, false),
                "unaligned-buffer-access" | "unaligned-scratch-access" | "unaligned-ds-access" => {}
                name if INERT_FEATURES.split(' ').any(|inert| inert == name) => {}
                _ => unknown.push(entry),
            }
        }
        match (wave32, wave64) {
            (Some(true), Some(true)) => return Err(TargetError::BothWaveSizes),
            (_, Some(true)) | (Some(false), None) => target = target.with(Feature::Wave32, false),
            _ => {}
        }
        Ok((target, unknown))
    }

    /// The target that an object's `e_flags` name. They do not give the wave size: see [`Target::with_wave_size`].
    pub fn from_elf_flags(flags: u32) -> Result<Target, TargetError> {
        let chip = CHIPS.iter().find(|chip| chip.elf_machine == flags as u8);
        chip.map(Target::of_chip).ok_or(TargetError::UnknownMachine(flags as u8))
    }

    #[must_use]
    pub fn with(mut self, feature: Feature, on: bool) -> Target {
        self.features = self.features & !set_of(&[feature]) | u64::from(on) << feature as u32;
        self
    }

    #[must_use]
    pub fn with_wave_size(self, lanes: u32) -> Target {
        self.with(Feature::Wave32, lanes == 32)
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.features >> feature as u32 & 1 != 0
    }

    #[inline]
    pub fn has_op(&self, op: Op) -> bool {
        op.code(self).format != crate::Format::Absent
    }

    pub fn name(&self) -> &'static str {
        self.chip.name
    }

    #[inline]
    pub fn generation(&self) -> Generation {
        self.chip.generation
    }

    #[inline]
    pub fn is_wave32(&self) -> bool {
        self.has(Feature::Wave32)
    }

    #[inline]
    pub fn wave_size(&self) -> u32 {
        32 * u32::from(self.mask_dwords())
    }

    /// How many SGPRs a lane mask takes.
    #[inline]
    pub fn mask_dwords(&self) -> u8 {
        if self.is_wave32() { 1 } else { 2 }
    }

    /// `e_flags` for code object versions 4 and later.
    pub fn elf_flags(&self) -> u32 {
        u32::from(self.chip.elf_machine) | (self.xnack as u32) << 8 | (self.sramecc as u32) << 10
    }

    /// The chip and its fixed settings, as in `gfx90a:sramecc+:xnack-`.
    pub fn target_id(&self) -> String {
        let mut id = String::from(self.chip.name);
        for (name, setting) in [(":sramecc", self.sramecc), (":xnack", self.xnack)] {
            match setting {
                Setting::On => id.extend([name, "+"]),
                Setting::Off => id.extend([name, "-"]),
                Setting::Any | Setting::Unsupported => {}
            }
        }
        id
    }

    /// How many SGPRs code can name, VCC aside.
    pub fn addressable_sgprs(&self) -> u32 {
        Reg::VCC.0.into()
    }

    pub fn addressable_vgprs(&self) -> u32 {
        256
    }

    /// What the first register of a scalar tuple must be a multiple of.
    #[inline]
    pub fn sgpr_alignment(&self, dwords: u32) -> u32 {
        dwords.next_power_of_two().min(4)
    }

    /// The same for a vector tuple.
    pub fn vgpr_alignment(&self, _dwords: u32) -> u32 {
        1
    }

    /// How many VGPRs a wave is given at a time.
    pub fn vgpr_granule(&self) -> u32 {
        u32::from(self.chip.vgpr_granule) * 64 / self.wave_size()
    }

    /// The unit of the VGPR count in a kernel descriptor.
    pub fn vgpr_encoding_granule(&self) -> u32 {
        256 / self.wave_size()
    }

    fn vgpr_file(&self) -> u32 {
        u32::from(self.chip.vgpr_file) * 64 / self.wave_size()
    }

    /// The most waves that one SIMD holds.
    pub fn max_waves(&self) -> u32 {
        self.chip.max_waves.into()
    }

    /// How many SIMDs share the waves and the LDS of a workgroup.
    pub fn simds_per_workgroup(&self) -> u32 {
        if self.has(Feature::CuMode) { 2 } else { 4 }
    }

    /// The most LDS bytes that one workgroup can have.
    pub fn lds_size(&self) -> u32 {
        64 << 10
    }

    pub fn lds_encoding_granule(&self) -> u32 {
        512
    }

    pub fn pixel_lds_granule(&self) -> u32 {
        1024
    }

    pub fn scratch_granule(&self) -> u32 {
        256
    }

    pub fn may_replay(&self) -> bool {
        matches!(self.xnack, Setting::Any | Setting::On)
    }

    pub fn max_workgroup_size(&self) -> u32 {
        1024
    }

    /// The most scratch bytes that one lane can have: a wave's share is a 15-bit count of 256 bytes.
    pub fn max_scratch_size(&self) -> u32 {
        ((1 << 15) - 1) * 256 / self.wave_size()
    }

    /// Waves a SIMD, as far as VGPRs limit them.
    pub fn waves_for_vgprs(&self, vgprs: u32) -> u32 {
        (self.vgpr_file() / vgprs.max(1).next_multiple_of(self.vgpr_granule())).clamp(1, self.max_waves())
    }

    /// Waves a SIMD, for workgroups of `workgroup_size` lanes that use `lds_bytes` each.
    pub fn waves_for(&self, vgprs: u32, lds_bytes: u32, workgroup_size: u32) -> u32 {
        const LDS_PER_SIMD: u32 = 32 << 10;
        const LDS_GRANULE: u32 = 1024;
        let simds = self.simds_per_workgroup();
        let groups = (simds * LDS_PER_SIMD).checked_div(lds_bytes.next_multiple_of(LDS_GRANULE));
        let by_lds = groups.map(|groups| (groups * workgroup_size.div_ceil(self.wave_size())).div_ceil(simds));
        self.waves_for_vgprs(vgprs).min(by_lds.unwrap_or(u32::MAX)).max(1)
    }

    /// The most VGPRs that leave room for `waves` waves a SIMD.
    pub fn max_vgprs_for_waves(&self, waves: u32) -> u32 {
        let share = self.vgpr_file() / waves.clamp(1, self.max_waves());
        (share - share % self.vgpr_granule()).min(self.addressable_vgprs())
    }

    /// The most VGPRs with which a workgroup of this many lanes can still be launched.
    pub fn max_vgprs_for_workgroup(&self, workgroup_size: u32) -> u32 {
        self.max_vgprs_for_waves(workgroup_size.div_ceil(self.wave_size()).div_ceil(self.simds_per_workgroup()))
    }

    /// How many different scalar registers and literals a vector operation may read, lane masks included.
    #[inline]
    pub fn constant_bus_limit(&self, op: Op) -> u32 {
        if matches!(op, Op::v_lshlrev_b64 | Op::v_lshrrev_b64 | Op::v_ashrrev_i64) { 1 } else { 2 }
    }

    /// The byte offsets that an instruction can hold.
    #[inline]
    pub fn offset_range(&self, kind: MemoryKind) -> RangeInclusive<i32> {
        match kind {
            MemoryKind::Scalar => -(1 << 20)..=(1 << 20) - 1,
            MemoryKind::ScalarBuffer => 0..=(1 << 20) - 1,
            MemoryKind::Lds => 0..=0xffff,
            MemoryKind::Global | MemoryKind::Scratch => -4096..=4095,
            MemoryKind::Flat | MemoryKind::Buffer => 0..=4095,
        }
    }

    /// How many address operands an image instruction can name separately. The last takes all that remain.
    pub fn max_image_address_parts(&self) -> usize {
        5
    }

    /// Code is fetched in lines of this many bytes, up to three ahead, so it must be followed by padding.
    pub fn instruction_cache_line(&self) -> u32 {
        128
    }
}
