//! What Mesa and PAL are told of a function: the values of the registers that start it.

use wavesmith_isa::{Feature, Target};

use crate::KernelDescriptor;

/// The hardware stage that runs a function.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Stage {
    /// An `amdgpu_kernel`, which starts as under HSA. Mesa finds its descriptor in front of its code.
    Kernel,
    #[default]
    Compute,
    Pixel,
    Vertex,
    Geometry,
    Export,
    Hull,
    Local,
    /// Not an entry point: something else calls it.
    Callee,
}

/// A function under any ABI but HSA.
#[derive(Clone, Copy, Default, Debug)]
pub struct Shader {
    pub stage: Stage,
    /// Registers, scratch, LDS and float mode. User SGPRs that have no flag count as its `user_sgpr_padding`.
    pub resources: KernelDescriptor,
    /// `SPI_PS_INPUT_ENA`: the inputs that the hardware loads.
    pub pixel_inputs_enabled: u32,
    /// `SPI_PS_INPUT_ADDR`: the inputs that take up VGPRs.
    pub pixel_inputs_allocated: u32,
    pub sgpr_spills: u32,
    pub vgpr_spills: u32,
}

/// Where one stage's settings go.
struct StageRow {
    name: &'static str,
    /// The byte address of `RSRC1`, which `RSRC2` follows.
    rsrc1: u32,
    /// The bits of `RSRC1` for in-order memory returns and for WGP mode.
    memory_ordered: u32,
    wgp_mode: u32,
    /// The register and bit that choose wave32.
    wave32: (u32, u32),
}

const COMPUTE_RSRC1: u32 = 0xb848;
const COMPUTE_SCRATCH: u32 = 0xb860;
const GRAPHICS_SCRATCH: u32 = 0x286e8;
const PIXEL_INPUTS_ENABLED: u32 = 0x286cc;
const PIXEL_INPUTS_ALLOCATED: u32 = 0x286d0;
const STAGES_ENABLED: u32 = 0x28b54;
/// Keys of `.AMDGPU.config` that are not registers.
const SPILLED_SGPRS: u32 = 4;
const SPILLED_VGPRS: u32 = 8;

pub(crate) const CONFIG_SECTION: &str = ".AMDGPU.config";

impl Stage {
    fn row(self) -> StageRow {
        let row =
            |name, rsrc1, memory_ordered, wgp_mode, wave32| StageRow { name, rsrc1, memory_ordered, wgp_mode, wave32 };
        match self {
            Stage::Kernel | Stage::Callee => row("cs", COMPUTE_RSRC1, 0, 0, (0, 0)),
            Stage::Compute => row("cs", COMPUTE_RSRC1, 0, 0, (0xb800, 1 << 15)),
            Stage::Pixel => row("ps", 0xb028, 1 << 25, 0, (0x286d8, 1 << 15)),
            Stage::Vertex => row("vs", 0xb128, 1 << 27, 0, (STAGES_ENABLED, 1 << 23)),
            Stage::Geometry => row("gs", 0xb228, 1 << 25, 1 << 27, (STAGES_ENABLED, 1 << 22)),
            Stage::Export => row("es", 0xb328, 0, 0, (0, 0)),
            Stage::Hull => row("hs", 0xb428, 1 << 24, 1 << 26, (STAGES_ENABLED, 1 << 21)),
            Stage::Local => row("ls", 0xb528, 0, 0, (0, 0)),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn is_compute(self) -> bool {
        matches!(self, Stage::Kernel | Stage::Compute)
    }
}

impl Shader {
    /// `RSRC1` and `RSRC2` as a compute stage has them.
    fn compute_registers(&self, target: &Target) -> [u32; 2] {
        let [rsrc1, rsrc2] = self.resources.resource_words(target);
        let trap_present = u32::from(target.has(Feature::TrapHandler)) << 6;
        [rsrc1, rsrc2 | trap_present | self.resources.lds_bytes.div_ceil(target.lds_encoding_granule()) << 15]
    }

    /// The `EXTRA_LDS_SIZE` field of a pixel shader's `RSRC2`.
    fn extra_lds(&self, target: &Target) -> u32 {
        self.resources.lds_bytes.div_ceil(target.pixel_lds_granule()) << 8
    }

    /// The pairs of register and value in Mesa's `.AMDGPU.config`.
    pub(crate) fn config(&self, target: &Target) -> Vec<(u32, u32)> {
        const REGISTER_COUNTS: u32 = 0x3ff;
        let ([rsrc1, rsrc2], first) = (self.compute_registers(target), self.stage.row().rsrc1);
        let scratch = (self.resources.scratch_bytes * target.wave_size()).div_ceil(target.scratch_granule()) << 12;
        let mut pairs = match self.stage.is_compute() {
            true => vec![(first, rsrc1), (first + 4, rsrc2), (COMPUTE_SCRATCH, scratch)],
            false => vec![(first, rsrc1 & REGISTER_COUNTS), (GRAPHICS_SCRATCH, scratch)],
        };
        if self.stage == Stage::Pixel {
            pairs.push((first + 4, self.extra_lds(target)));
            pairs.extend(self.pixel_inputs());
        }
        pairs.extend([(SPILLED_SGPRS, self.sgpr_spills), (SPILLED_VGPRS, self.vgpr_spills)]);
        pairs
    }

    fn pixel_inputs(&self) -> [(u32, u32); 2] {
        [(PIXEL_INPUTS_ENABLED, self.pixel_inputs_enabled), (PIXEL_INPUTS_ALLOCATED, self.pixel_inputs_allocated)]
    }

    /// The pairs of register and value that PAL sets for it. A callee runs in a compute shader's wave.
    pub(crate) fn pal_registers(&self, target: &Target) -> Vec<(u32, u32)> {
        /// The bits that all stages lay out alike: register counts and float modes; whether there is scratch.
        const COMMON: [u32; 2] = [0x00ff_ffff, 1];
        let (row, [mut rsrc1, mut rsrc2]) = (self.stage.row(), self.compute_registers(target));
        if !self.stage.is_compute() && self.stage != Stage::Callee {
            let when = |present: bool, bits: u32| if present { bits } else { 0 };
            let has_wgps = target.has(Feature::WorkgroupProcessors);
            let modes = row.memory_ordered | when(!target.has(Feature::CuMode), row.wgp_mode);
            rsrc1 = rsrc1 & COMMON[0] | when(has_wgps, modes);
            rsrc2 = rsrc2 & COMMON[1] | when(self.stage == Stage::Pixel, self.extra_lds(target));
        }
        let mut pairs = vec![(row.rsrc1, rsrc1), (row.rsrc1 + 4, rsrc2)];
        pairs.extend(self.pixel_inputs().into_iter().filter(|_| self.stage == Stage::Pixel));
        pairs.extend(Some(row.wave32).filter(|pair| target.is_wave32() && pair.0 != 0));
        pairs
    }

    /// The 256 bytes of `amd_kernel_code_t` that come before a Mesa kernel's code.
    pub(crate) fn kernel_header(&self, target: &Target) -> [u8; Shader::KERNEL_HEADER_SIZE] {
        const DWORD_ELEMENTS_AND_64_BIT_POINTERS: u32 = 1 << 17 | 1 << 19;
        let (resources, [rsrc1, rsrc2]) = (&self.resources, self.compute_registers(target));
        let [major, minor, stepping] = target.chip.version().map(u32::from);
        let properties = u32::from(resources.user_sgprs.bits())
            | u32::from(target.is_wave32()) << 10
            | DWORD_ELEMENTS_AND_64_BIT_POINTERS
            | u32::from(resources.dynamic_stack) << 20
            | u32::from(target.may_replay()) << 22;
        let fields = [
            (0, 1),
            (4, 2),
            (8, 1 | major << 16),
            (12, minor | stepping << 16),
            (16, Shader::KERNEL_HEADER_SIZE as u32),
            (48, rsrc1),
            (52, rsrc2),
            (56, properties),
            (60, resources.scratch_bytes),
            (64, resources.lds_bytes),
            (72, resources.kernarg_bytes),
            (84, resources.total_sgprs(target) | resources.total_vgprs(target) << 16),
            // Three alignments and the wave size, as powers of two; then "no calling convention".
            (100, 0x04_04_04 | target.wave_size().ilog2() << 24),
            (104, u32::MAX),
        ];
        let mut bytes = [0; Shader::KERNEL_HEADER_SIZE];
        for (offset, value) in fields {
            bytes[offset..offset + 4].copy_from_slice(&value.to_le_bytes());
        }
        bytes
    }

    /// Goes by the header's version and machine kind, which as instructions would make no sense.
    pub(crate) fn starts_with_kernel_header(bytes: &[u8]) -> bool {
        bytes.starts_with(&[1, 0, 0, 0, 2, 0, 0, 0, 1, 0]) && bytes.len() >= Shader::KERNEL_HEADER_SIZE
    }

    pub const KERNEL_HEADER_SIZE: usize = 256;
}
