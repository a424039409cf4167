//! A chip and the modes that code for it runs in.

mod chips;
mod feature;
mod limits;

pub use chips::Chip;
pub use feature::{Feature, Generation, InstructionSet};
use feature::{INERT_FEATURES, set_of};
pub use limits::MemoryKind;

use crate::{Format, Op, Traits};

/// The state of XNACK or SRAM ECC that code is built for. The values are those of the ELF flags.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Setting {
    Unsupported,
    Any,
    Off,
    On,
}

impl Setting {
    /// Fixes the setting, if the chip has it.
    fn choose(&mut self, on: bool) -> bool {
        let is_supported = *self != Setting::Unsupported;
        if is_supported {
            *self = if on { Setting::On } else { Setting::Off };
        }
        is_supported
    }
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

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Target {
    pub chip: &'static Chip,
    pub xnack: Setting,
    pub sramecc: Setting,
    /// Copies of the chip's, since every instruction asks for them.
    generation: Generation,
    instruction_set_bit: u16,
    features: [u64; 2],
    /// Which of an operand's widths applies.
    width_column: u8,
}

impl Target {
    /// The chip in its default modes.
    pub fn of_chip(chip: &'static Chip) -> Target {
        let features = chip.family.features;
        let setting =
            |feature: Feature| if features & set_of(&[feature]) != 0 { Setting::Any } else { Setting::Unsupported };
        Target {
            chip,
            xnack: setting(Feature::SupportsXnack),
            sramecc: setting(Feature::SupportsSramEcc),
            generation: chip.family.generation,
            instruction_set_bit: 1 << chip.instruction_set as u16,
            features: [features as u64, (features >> 64) as u64],
            width_column: 0,
        }
        .with_width_column()
    }

    /// The target for a chip name or target id and a list such as `+cumode,-wavefrontsize32`, in which a later entry
    /// overrides an earlier one. Also returns the entries that mean nothing to us, for a warning.
    pub fn new<'a>(mcpu: &str, features: &'a str) -> Result<(Target, Vec<&'a str>), TargetError> {
        let mut parts = mcpu.split(':');
        let name = parts.next().unwrap_or_default();
        let chip =
            Chip::all().iter().find(|chip| chip.name() == name).ok_or_else(|| TargetError::UnknownChip(name.into()))?;
        let mut target = Target::of_chip(chip);
        let lacks = |setting: &str| TargetError::UnknownSetting { chip: chip.name(), setting: setting.into() };
        let (mut wave32, mut wave64, mut unknown) = (None, None, Vec::new());
        for entry in features.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let on = !entry.starts_with('-');
            match entry.trim_start_matches(['+', '-']) {
                "wavefrontsize32" => wave32 = Some(on),
                "wavefrontsize64" => wave64 = Some(on),
                "architected-sgprs" if on != target.has(Feature::ArchitectedSgprs) => return Err(lacks(entry)),
                "trap-handler" if !on => return Err(lacks(entry)),
                name => unknown.extend((!target.set_mode(name, on)).then_some(entry)),
            }
        }
        match (wave32, wave64) {
            (Some(true), Some(true)) => return Err(TargetError::BothWaveSizes),
            (Some(true), _) if !target.has(Feature::WorkgroupProcessors) => return Err(lacks("wavefrontsize32")),
            (_, Some(true)) | (Some(false), None) => target = target.with(Feature::Wave32, false),
            _ => {}
        }
        for part in parts {
            let is_known = match part.split_at_checked(part.len().saturating_sub(1)) {
                Some(("xnack", sign @ ("+" | "-"))) => target.xnack.choose(sign == "+"),
                Some(("sramecc", sign @ ("+" | "-"))) => target.sramecc.choose(sign == "+"),
                _ => false,
            };
            if !is_known {
                return Err(lacks(part));
            }
        }
        Ok((target, unknown))
    }

    /// Fixes the settings that `other` has fixed. False if the two disagree.
    pub fn narrow_to(&mut self, other: &Target) -> bool {
        [(&mut self.xnack, other.xnack), (&mut self.sramecc, other.sramecc)].into_iter().all(|(own, other)| {
            *own = if *own == Setting::Any { other } else { *own };
            other == Setting::Any || other == *own
        })
    }

    /// Says whether the name is known. A mode that the chip does not have stays as it is.
    fn set_mode(&mut self, name: &str, on: bool) -> bool {
        use Feature::*;
        match name {
            "xnack" => _ = self.xnack.choose(on),
            "sramecc" => _ = self.sramecc.choose(on),
            "cumode" => *self = self.with(CuMode, on || !self.has(WorkgroupProcessors)),
            "real-true16" => {
                *self = self.with(HalfSyntax, on && self.has(True16)).with(AvoidsHighHalves, !on && self.has(True16))
            }
            "back-off-barrier" => *self = self.with(BackOffBarrier, on && self.has(BackOffBarrier)),
            "tgsplit" => *self = self.with(TgSplit, on && self.has(SupportsTgSplit)),
            "enable-flat-scratch" => *self = self.with(FlatScratch, on || self.has(ArchitectedFlatScratch)),
            "DumpCode" | "dumpcode" => *self = self.with(DumpCode, on),
            "relaxed-buffer-oob-mode" => *self = self.with(RelaxedBufferRange, on),
            "trap-handler" => *self = self.with(TrapHandler, on),
            "unaligned-access-mode" => *self = self.with(UnalignedAccess, on).with(UnalignedLds, on),
            "unaligned-buffer-access" | "unaligned-scratch-access" => {
                *self = self.with(UnalignedAccess, on && self.has(UnalignedAccess));
            }
            "unaligned-ds-access" => *self = self.with(UnalignedLds, on && self.has(UnalignedLds)),
            _ => return !name.contains(' ') && INERT_FEATURES.contains(&[" ", name, " "].concat()),
        }
        true
    }

    /// The target that an object's `e_flags` name, from code object version 4 on. They do not give the wave size:
    /// see [`Target::with_wave_size`].
    pub fn from_elf_flags(flags: u32) -> Result<Target, TargetError> {
        let chip = Chip::all().iter().find(|chip| chip.elf_machine == flags as u8);
        let mut target = chip.map(Target::of_chip).ok_or(TargetError::UnknownMachine(flags as u8))?;
        for (setting, value) in [(&mut target.xnack, flags >> 8 & 3), (&mut target.sramecc, flags >> 10 & 3)] {
            if value >= Setting::Off as u32 {
                setting.choose(value == Setting::On as u32);
            }
        }
        Ok(target)
    }

    /// A clear bit means that a setting is off, and a set one only that it may be on.
    pub fn from_elf_flags_of_version_3(flags: u32) -> Result<Target, TargetError> {
        let off_unless = |bit: u32| if flags >> bit & 1 == 0 { Setting::Off as u32 } else { 0 };
        Target::from_elf_flags(flags & 0xff | off_unless(8) << 8 | off_unless(9) << 10)
    }

    /// `e_flags` for code object versions 4 and later.
    pub fn elf_flags(&self) -> u32 {
        let generic_version = u32::from(self.has(Feature::Generic));
        u32::from(self.chip.elf_machine)
            | (self.xnack as u32) << 8
            | (self.sramecc as u32) << 10
            | generic_version << 24
    }

    /// `e_flags` as Mesa and PAL still read them, with one bit for each setting that may be on.
    pub fn elf_flags_of_version_3(&self) -> u32 {
        u32::from(self.chip.elf_machine)
            | u32::from(self.may_replay()) << 8
            | u32::from(!self.half_loads_keep_other_half()) << 9
    }

    /// Whether `features` turns on a group of instructions that the chip does not have.
    pub fn lacks_any(&self, features: &str) -> bool {
        let witness = |name: &str| feature::WITNESSES.iter().find(|row| row.0 == name).map(|row| row.1);
        features.split(',').filter_map(|feature| witness(feature.strip_prefix('+')?)).any(|op| !self.has_op(op))
    }

    /// The chip and its fixed settings, as in `gfx90a:sramecc+:xnack-`.
    pub fn target_id(&self) -> String {
        let mut id = String::from(self.name());
        for (name, setting) in [(":sramecc", self.sramecc), (":xnack", self.xnack)] {
            match setting {
                Setting::On => id.extend([name, "+"]),
                Setting::Off => id.extend([name, "-"]),
                Setting::Any | Setting::Unsupported => {}
            }
        }
        id
    }

    #[must_use]
    pub fn with(mut self, feature: Feature, on: bool) -> Target {
        let (word, bit) = (&mut self.features[feature as usize / 64], feature as usize % 64);
        *word = *word & !(1 << bit) | u64::from(on) << bit;
        self.with_width_column()
    }

    /// Code for CDNA3's generic target also runs on CDNA4, whose matrix operations need longer waits.
    #[must_use]
    pub fn with_hazards_of_all_its_chips(self) -> Target {
        let is_generic_cdna = self.has(Feature::Generic) && self.has(Feature::Cdna3Hazards);
        self.with(Feature::Cdna4Hazards, is_generic_cdna || self.has(Feature::Cdna4Hazards))
    }

    fn with_width_column(self) -> Target {
        Target {
            width_column: u8::from(!self.is_wave32()) + 2 * u8::from(self.generation == Generation::Gfx12),
            ..self
        }
    }

    #[inline(always)]
    pub(crate) fn width_column(&self) -> usize {
        usize::from(self.width_column % 4)
    }

    #[must_use]
    pub fn with_wave_size(self, lanes: u32) -> Target {
        self.with(Feature::Wave32, lanes == 32 && self.has(Feature::WorkgroupProcessors))
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.features[feature as usize / 64] >> (feature as usize % 64) & 1 != 0
    }

    #[inline]
    pub fn has_op(&self, op: Op) -> bool {
        op.code(self).format != Format::Absent
    }

    /// Whether the operation has any of `traits` here.
    #[inline]
    pub fn allows(&self, op: Op, traits: Traits) -> bool {
        op.code(self).traits.intersects(traits)
    }

    /// Whether a message is `GS_DONE`. Later chips have given its number to another.
    #[inline]
    pub fn ends_geometry(&self, message: u16) -> bool {
        message & 15 == 3 && !self.has(Feature::DeallocVgprs)
    }

    pub fn name(&self) -> &'static str {
        self.chip.name()
    }

    #[inline]
    pub fn generation(&self) -> Generation {
        self.generation
    }

    #[inline]
    pub(crate) fn instruction_set_bit(&self) -> u16 {
        self.instruction_set_bit
    }

    /// Whether a memory instruction may be run again after a page fault, along with the rest of its clause.
    #[inline]
    pub fn may_replay(&self) -> bool {
        matches!(self.xnack, Setting::Any | Setting::On)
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
}
