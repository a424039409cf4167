//! The table of chips.

use super::feature::Feature::*;
use super::feature::{Feature, Generation, InstructionSet as Set, set_of};

/// What the chips of one architecture share.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Family {
    pub generation: Generation,
    pub features: u128,
    /// VGPRs of one SIMD, counted as wave64 sees them; wave32 sees twice as many.
    pub vgpr_file: u16,
    /// How many of those a wave64 is given at a time.
    pub vgpr_granule: u8,
    pub max_waves: u8,
    /// The LDS of one compute unit, and how much of it a workgroup is given at a time.
    pub lds_kib: u8,
    pub lds_granule: u16,
    /// How many single-precision operations take as long as one in double precision.
    pub double_rate: u8,
}

impl Family {
    const fn with(mut self, features: &[Feature]) -> Family {
        self.features |= set_of(features);
        self
    }

    const fn without(mut self, features: &[Feature]) -> Family {
        self.features &= !set_of(features);
        self
    }

    const fn with_larger_vgpr_file(self) -> Family {
        Family { vgpr_file: 768, vgpr_granule: 12, ..self }
    }
}

const VEGA: Family = Family {
    generation: Generation::Gfx9,
    features: set_of(&[
        CuMode,
        SupportsXnack,
        CmpxWritesMask,
        IeeeModeBits,
        CompressedExports,
        NegativeScratchOffsetBug,
        GatherD16Bug,
        SuspectedShiftAmountBug,
        StaleVcczBug,
        WaitStateHazards,
    ]),
    vgpr_file: 256,
    vgpr_granule: 4,
    max_waves: 10,
    lds_kib: 64,
    lds_granule: 512,
    double_rate: 16,
};
const VEGA20: Family = Family { double_rate: 2, ..VEGA }.with(&[SupportsSramEcc]);
const CDNA1: Family = VEGA20.with(&[Agprs, MatrixInlineConstantBug, Cdna1MatrixHazards]);
const CDNA2: Family =
    Family { generation: Generation::Gfx90a, vgpr_file: 512, vgpr_granule: 8, max_waves: 8, double_rate: 1, ..VEGA20 }
        .with(&[Agprs, UnifiedVgprs, AlignedVgprs, PackedWorkitemIds, KernargPreload, SupportsTgSplit, RowShareDpp])
        .with(&[BackOffBarrier, ReturningFloatAtomics, FullRateIntegers, ShiftAmountBug, Cdna2MatrixHazards])
        .without(&[CompressedExports, GatherD16Bug]);
const CDNA3: Family = Family { generation: Generation::Gfx94, ..CDNA2 }
    .with(&[FlatScratch, ArchitectedFlatScratch, ScratchWithNoRegister, ScratchWithBothRegisters])
    .with(&[AtomicAddDenormals, RemoteAtomics, Cdna3Hazards])
    .without(&[ShiftAmountBug, Cdna2MatrixHazards]);
const CDNA4: Family = Family { lds_kib: 160, lds_granule: 1280, ..CDNA3 }.with(&[Cdna4Hazards]);

const RDNA: Family = Family {
    generation: Generation::Gfx10,
    features: set_of(&[
        Wave32,
        WorkgroupProcessors,
        NullRegister,
        LongFormLiteral,
        OctetDpp,
        RowShareDpp,
        IeeeModeBits,
        StoreCounter,
        BackOffBarrier,
        SplitImageAddress,
        G16,
        ReturningFloatAtomics,
    ]),
    vgpr_file: 512,
    vgpr_granule: 8,
    max_waves: 16,
    lds_kib: 64,
    lds_granule: 1024,
    double_rate: 16,
};
const RDNA1: Family = Family { vgpr_granule: 4, max_waves: 20, lds_granule: 512, ..RDNA }
    .with(&[SupportsXnack, CompressedExports, NegativeScratchOffsetBug, FlatOffsetBug, Branch3fBug, LdsMisalignedBug])
    .with(&[SplitAddressClauseBug, MemoryToScalarWriteHazard, ScalarLoadToVectorWriteHazard])
    .with(&[CmpxExecReadHazard, LdsBranchMemoryHazard, SplitAddressHazards, CmpxPermlaneHazard])
    .with(&[FloatAtomicToDenormModeHazard]);
const RDNA2: Family = RDNA.with(&[CompressedExports, ScratchWithNoRegister, FloatAtomicToDenormModeHazard]);
const SINCE_RDNA3: Family = Family { generation: Generation::Gfx11, double_rate: 32, ..RDNA }
    .with(&[FlatScratch, ArchitectedFlatScratch, ScratchWithNoRegister, ScratchWithBothRegisters, PackedWorkitemIds])
    .with(&[DualIssue, DelayAlu, True16, DeallocVgprs, PartlySplitImageAddress, AtomicAddDenormals])
    .with(&[FourSampleLoads, CmpxPermlaneHazard, WmmaOverlapHazard, LdsDirectHazard]);
const GFX11: Family = SINCE_RDNA3.with(&[HalfSyntax, PartialForwardingHazard, MaskWriteHazard, DualParityBug]);
const RDNA3: Family = GFX11.with(&[MadIntraForwardingBug, Trap2NopBug, TransUseHazard]);
const RDNA3_5: Family = GFX11.with(&[ScalarDppSource, ExportPriorityBug]);
const RDNA4: Family = Family { generation: Generation::Gfx12, ..SINCE_RDNA3.with_larger_vgpr_file() }
    .with(&[
        SharedDualSources,
        ArchitectedSgprs,
        SignedScratchAddress,
        ScalarDppSource,
        SplitCounters,
        UnorderedLoadWrites,
        Scopes,
    ])
    .with(&[
        RegisterSoffset,
        ShortProgramCounter,
        RemoteAtomics,
        WaitBeforeSystemStores,
        SgprReadHazard,
        DualOverwriteBug,
    ])
    .without(&[IeeeModeBits]);

/// One row of the chip table. It holds no pointer, so that the loader has nothing to relocate.
#[derive(PartialEq, Eq, Debug)]
pub struct Chip {
    name: [u8; 16],
    /// `EF_AMDGPU_MACH`.
    pub elf_machine: u8,
    pub instruction_set: Set,
    pub(super) family: Family,
}

const fn chip(name: &str, elf_machine: u8, instruction_set: Set, family: Family) -> Chip {
    let mut padded = [0; 16];
    padded.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
    Chip { name: padded, elf_machine, instruction_set, family }
}

static CHIPS: [Chip; 37] = [
    chip("gfx900", 0x2c, Set::Gfx900, VEGA),
    chip("gfx902", 0x2d, Set::Gfx900, VEGA),
    chip("gfx904", 0x2e, Set::Gfx904, VEGA),
    chip("gfx906", 0x2f, Set::Gfx906, VEGA20),
    chip("gfx908", 0x30, Set::Gfx908, CDNA1),
    chip("gfx909", 0x31, Set::Gfx900, VEGA),
    chip("gfx90a", 0x3f, Set::Gfx90a, CDNA2),
    chip("gfx90c", 0x32, Set::Gfx900, VEGA),
    chip("gfx942", 0x4c, Set::Gfx942, CDNA3),
    chip("gfx950", 0x4f, Set::Gfx950, CDNA4),
    chip("gfx1010", 0x33, Set::Gfx1010, RDNA1),
    chip("gfx1011", 0x34, Set::Gfx1011, RDNA1),
    chip("gfx1012", 0x35, Set::Gfx1011, RDNA1),
    chip("gfx1013", 0x42, Set::Gfx1013, RDNA1),
    chip("gfx1030", 0x36, Set::Gfx1030, RDNA2),
    chip("gfx1031", 0x37, Set::Gfx1030, RDNA2),
    chip("gfx1032", 0x38, Set::Gfx1030, RDNA2),
    chip("gfx1033", 0x39, Set::Gfx1030, RDNA2),
    chip("gfx1034", 0x3e, Set::Gfx1030, RDNA2),
    chip("gfx1035", 0x3d, Set::Gfx1030, RDNA2),
    chip("gfx1036", 0x45, Set::Gfx1030, RDNA2),
    chip("gfx1100", 0x41, Set::Gfx1100, RDNA3.with_larger_vgpr_file().with(&[UserSgprInit16Bug])),
    chip("gfx1101", 0x46, Set::Gfx1100, RDNA3.with_larger_vgpr_file()),
    chip("gfx1102", 0x47, Set::Gfx1100, RDNA3.with(&[UserSgprInit16Bug])),
    chip("gfx1103", 0x44, Set::Gfx1100, RDNA3),
    chip("gfx1150", 0x43, Set::Gfx1150, RDNA3_5.with(&[PointSampleShortcut])),
    chip("gfx1151", 0x4a, Set::Gfx1150, RDNA3_5.with_larger_vgpr_file().with(&[PointSampleShortcut])),
    chip("gfx1152", 0x55, Set::Gfx1150, RDNA3_5.with(&[PointSampleShortcut])),
    chip("gfx1153", 0x58, Set::Gfx1150, RDNA3_5),
    chip("gfx1200", 0x48, Set::Gfx1200, RDNA4),
    chip("gfx1201", 0x4e, Set::Gfx1200, RDNA4),
    chip("gfx9-generic", 0x51, Set::Gfx9Generic, VEGA.with(&[Generic])),
    chip("gfx9-4-generic", 0x5f, Set::Gfx94Generic, CDNA3.with(&[Generic])),
    chip("gfx10-1-generic", 0x52, Set::Gfx1010, RDNA1.with(&[Generic])),
    chip("gfx10-3-generic", 0x53, Set::Gfx1030, RDNA2.with(&[Generic])),
    chip("gfx11-generic", 0x54, Set::Gfx1100, RDNA3.with(&[Generic, UserSgprInit16Bug, ExportPriorityBug])),
    chip("gfx12-generic", 0x59, Set::Gfx1200, RDNA4.with(&[Generic])),
];

impl Chip {
    pub fn all() -> &'static [Chip] {
        &CHIPS
    }

    pub fn name(&self) -> &str {
        str::from_utf8(&self.name).unwrap_or_default().trim_end_matches('\0')
    }

    pub(crate) fn double_rate(&self) -> u16 {
        self.family.double_rate.into()
    }

    /// The name of the design, as AMD's manuals have it.
    pub fn architecture(&self) -> &'static str {
        match self.instruction_set {
            Set::Gfx900 | Set::Gfx904 | Set::Gfx906 | Set::Gfx9Generic => "Vega",
            Set::Gfx908 => "CDNA1",
            Set::Gfx90a => "CDNA2",
            Set::Gfx942 | Set::Gfx94Generic => "CDNA3",
            Set::Gfx950 => "CDNA4",
            Set::Gfx1010 | Set::Gfx1011 | Set::Gfx1013 => "RDNA1",
            Set::Gfx1030 => "RDNA2",
            Set::Gfx1100 => "RDNA3",
            Set::Gfx1150 => "RDNA3.5",
            Set::Gfx1200 => "RDNA4",
        }
    }

    /// Major, minor and stepping.
    pub fn version(&self) -> [u8; 3] {
        let digits = &self.name()["gfx".len()..];
        let parts = match digits.strip_suffix("-generic") {
            Some(family) => family.split_once('-').map_or([family, "0", "0"], |(major, minor)| [major, minor, "0"]),
            None => [&digits[..digits.len() - 2], &digits[digits.len() - 2..][..1], &digits[digits.len() - 1..]],
        };
        std::array::from_fn(|index| u8::from_str_radix(parts[index], if index == 0 { 10 } else { 16 }).unwrap_or(0))
    }
}
