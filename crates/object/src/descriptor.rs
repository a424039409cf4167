//! The 64 bytes that tell the hardware how to start a kernel.

use std::fmt::{self, Write};

use bitflags::bitflags;
use wavesmith_isa::{Feature, Target};

bitflags! {
    /// What the first SGPRs of a kernel hold, in this order.
    #[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
    pub struct UserSgprs: u8 {
        const PRIVATE_SEGMENT_BUFFER = 1 << 0;
        const DISPATCH_PTR = 1 << 1;
        const QUEUE_PTR = 1 << 2;
        const KERNARG_SEGMENT_PTR = 1 << 3;
        const DISPATCH_ID = 1 << 4;
        const FLAT_SCRATCH_INIT = 1 << 5;
        const PRIVATE_SEGMENT_SIZE = 1 << 6;
    }
}

impl UserSgprs {
    /// How many SGPRs these take together.
    pub fn dwords(self) -> u8 {
        const DWORDS: [u8; 7] = [4, 2, 2, 2, 2, 2, 1];
        (0..DWORDS.len()).map(|bit| (self.bits() >> bit & 1) * DWORDS[bit]).sum()
    }

    /// The first SGPR of one of them, if it is enabled.
    pub fn position(self, one: UserSgprs) -> Option<u8> {
        self.contains(one).then(|| UserSgprs::from_bits_truncate(self.bits() & (one.bits() - 1)).dwords())
    }
}

/// A wave's initial MODE register. Rounding is 0 to nearest even, 1 up, 2 down or 3 towards zero. In a denormal mode,
/// bit 0 keeps denormal inputs and bit 1 denormal results.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct FloatMode {
    pub round_32: u8,
    pub round_16_64: u8,
    pub denormals_32: u8,
    pub denormals_16_64: u8,
    /// Clamping turns a NaN into zero.
    pub dx10_clamp: bool,
    /// Signalling NaNs are quieted, and output multipliers are ignored.
    pub ieee: bool,
    /// An f16 result that overflows is the largest finite value.
    pub fp16_overflow: bool,
}

impl Default for FloatMode {
    fn default() -> Self {
        FloatMode {
            round_32: 0,
            round_16_64: 0,
            denormals_32: 3,
            denormals_16_64: 3,
            dx10_clamp: true,
            ieee: true,
            fp16_overflow: false,
        }
    }
}

/// A kernel descriptor in natural units. The wave size and CU mode are the target's.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct KernelDescriptor {
    pub lds_bytes: u32,
    /// For each lane.
    pub scratch_bytes: u32,
    /// The stack may outgrow `scratch_bytes`.
    pub dynamic_stack: bool,
    /// Explicit and hidden arguments together.
    pub kernarg_bytes: u32,
    /// One more than the highest VGPR used. In a descriptor that was read, rounded up to the encoding's granule.
    pub vgprs: u32,
    /// One more than the highest numbered SGPR used. In a descriptor that was read, all that the wave has.
    pub sgprs: u32,
    pub uses_vcc: bool,
    pub user_sgprs: UserSgprs,
    /// Unused SGPRs between the user SGPRs and the workgroup ids, as [`Feature::UserSgprInit16Bug`] needs.
    pub user_sgpr_padding: u8,
    /// Which of x, y and z follow the user SGPRs.
    pub workgroup_ids: [bool; 3],
    pub workgroup_info: bool,
    /// The last dimension whose work-item id is wanted: 0, 1 or 2.
    pub last_workitem_id: u8,
    pub float_mode: FloatMode,
}

/// Where the fields lie, as bit numbers in the 64 bytes.
const RSRC3: usize = 44 * 8;
const RSRC1: usize = 48 * 8;
const RSRC2: usize = 52 * 8;
const PROPERTIES: usize = 56 * 8;

/// Each `.amdhsa_` directive that is a plain bit field: its name, first bit and width.
type Field = (&'static str, usize, usize);
const LDS_BYTES: Field = ("group_segment_fixed_size", 0, 32);
const SCRATCH_BYTES: Field = ("private_segment_fixed_size", 32, 32);
const KERNARG_BYTES: Field = ("kernarg_size", 64, 32);
const PREFETCH_LINES: Field = ("inst_pref_size", RSRC3 + 4, 6);
const VGPR_GRANULES: Field = ("", RSRC1, 6);
const ROUND_32: Field = ("float_round_mode_32", RSRC1 + 12, 2);
const ROUND_16_64: Field = ("float_round_mode_16_64", RSRC1 + 14, 2);
const DENORMALS_32: Field = ("float_denorm_mode_32", RSRC1 + 16, 2);
const DENORMALS_16_64: Field = ("float_denorm_mode_16_64", RSRC1 + 18, 2);
const DX10_CLAMP: Field = ("dx10_clamp", RSRC1 + 21, 1);
const IEEE_MODE: Field = ("ieee_mode", RSRC1 + 23, 1);
const FP16_OVERFLOW: Field = ("fp16_overflow", RSRC1 + 26, 1);
const WGP_MODE: Field = ("workgroup_processor_mode", RSRC1 + 29, 1);
const MEMORY_ORDERED: Field = ("memory_ordered", RSRC1 + 30, 1);
const FORWARD_PROGRESS: Field = ("forward_progress", RSRC1 + 31, 1);
const PRIVATE_SEGMENT: Field = ("enable_private_segment", RSRC2, 1);
const USER_SGPR_COUNT: Field = ("user_sgpr_count", RSRC2 + 1, 5);
const WORKGROUP_IDS: [Field; 3] = [
    ("system_sgpr_workgroup_id_x", RSRC2 + 7, 1),
    ("system_sgpr_workgroup_id_y", RSRC2 + 8, 1),
    ("system_sgpr_workgroup_id_z", RSRC2 + 9, 1),
];
const WORKGROUP_INFO: Field = ("system_sgpr_workgroup_info", RSRC2 + 10, 1);
const WORKITEM_ID: Field = ("system_vgpr_workitem_id", RSRC2 + 11, 2);
const USER_SGPRS: Field = ("", PROPERTIES, 7);
const WAVE32: Field = ("wavefront_size32", PROPERTIES + 10, 1);
const DYNAMIC_STACK: Field = ("uses_dynamic_stack", PROPERTIES + 11, 1);

fn read(bytes: &[u8; KernelDescriptor::SIZE], (_, start, width): Field) -> u32 {
    let dword = u32::from_le_bytes(std::array::from_fn(|index| bytes[start / 32 * 4 + index]));
    dword >> (start % 32) & u32::MAX >> (32 - width)
}

impl KernelDescriptor {
    pub const SIZE: usize = 64;
    /// Where the distance from the descriptor to the code is kept.
    pub const ENTRY_OFFSET: usize = 16;

    /// The SGPR at which the workgroup ids start.
    pub fn user_sgpr_count(&self) -> u8 {
        self.user_sgprs.dwords() + self.user_sgpr_padding
    }

    /// SGPRs as metadata counts them: with VCC and whatever else the chip keeps among them.
    pub fn total_sgprs(&self, _target: &Target) -> u32 {
        self.sgprs + 2 * u32::from(self.uses_vcc)
    }

    /// `COMPUTE_PGM_RSRC1` and `COMPUTE_PGM_RSRC2`, without the LDS size, which HSA's runtime fills in.
    pub(crate) fn resource_words(&self, target: &Target) -> [u32; 2] {
        let bytes = self.encode(target, 0);
        [RSRC1, RSRC2].map(|start| read(&bytes, ("", start, 32)))
    }

    fn fields(&self, target: &Target, code_bytes: u64) -> [(Field, u32); 25] {
        let mode = &self.float_mode;
        let lines = code_bytes.div_ceil(target.instruction_cache_line().into());
        [
            (LDS_BYTES, self.lds_bytes),
            (SCRATCH_BYTES, self.scratch_bytes),
            (KERNARG_BYTES, self.kernarg_bytes),
            (USER_SGPR_COUNT, self.user_sgpr_count().into()),
            (USER_SGPRS, self.user_sgprs.bits().into()),
            (WAVE32, target.is_wave32().into()),
            (DYNAMIC_STACK, self.dynamic_stack.into()),
            (PRIVATE_SEGMENT, (self.scratch_bytes > 0 || self.dynamic_stack).into()),
            (WORKGROUP_IDS[0], self.workgroup_ids[0].into()),
            (WORKGROUP_IDS[1], self.workgroup_ids[1].into()),
            (WORKGROUP_IDS[2], self.workgroup_ids[2].into()),
            (WORKGROUP_INFO, self.workgroup_info.into()),
            (WORKITEM_ID, self.last_workitem_id.into()),
            (VGPR_GRANULES, self.vgprs.max(1).div_ceil(target.vgpr_encoding_granule()) - 1),
            (ROUND_32, mode.round_32.into()),
            (ROUND_16_64, mode.round_16_64.into()),
            (DENORMALS_32, mode.denormals_32.into()),
            (DENORMALS_16_64, mode.denormals_16_64.into()),
            (DX10_CLAMP, mode.dx10_clamp.into()),
            (IEEE_MODE, mode.ieee.into()),
            (FP16_OVERFLOW, mode.fp16_overflow.into()),
            (WGP_MODE, (!target.has(Feature::CuMode)).into()),
            (MEMORY_ORDERED, 1),
            (FORWARD_PROGRESS, 1),
            (PREFETCH_LINES, lines.min(63) as u32),
        ]
    }

    /// The bytes, with the distance to the code left for a relocation. `code_bytes` sets how much is prefetched.
    pub fn encode(&self, target: &Target, code_bytes: u64) -> [u8; KernelDescriptor::SIZE] {
        let mut dwords = [0_u32; KernelDescriptor::SIZE / 4];
        for ((_, start, _), value) in self.fields(target, code_bytes) {
            dwords[start / 32] |= value << (start % 32);
        }
        std::array::from_fn(|index| dwords[index / 4].to_le_bytes()[index % 4])
    }

    /// The descriptor, and `target` in the modes that it asks for.
    pub fn decode(bytes: &[u8; KernelDescriptor::SIZE], target: Target) -> (KernelDescriptor, Target) {
        let (byte, flag) = (|field| read(bytes, field) as u8, |field| read(bytes, field) != 0);
        let target = target.with(Feature::Wave32, flag(WAVE32)).with(Feature::CuMode, !flag(WGP_MODE));
        let user_sgprs = UserSgprs::from_bits_truncate(byte(USER_SGPRS));
        let descriptor = KernelDescriptor {
            lds_bytes: read(bytes, LDS_BYTES),
            // With the private segment switched off, a wave gets no scratch whatever the size says.
            scratch_bytes: if flag(PRIVATE_SEGMENT) { read(bytes, SCRATCH_BYTES) } else { 0 },
            dynamic_stack: flag(DYNAMIC_STACK) && flag(PRIVATE_SEGMENT),
            kernarg_bytes: read(bytes, KERNARG_BYTES),
            vgprs: (read(bytes, VGPR_GRANULES) + 1) * target.vgpr_encoding_granule(),
            sgprs: target.addressable_sgprs(),
            uses_vcc: true,
            user_sgprs,
            user_sgpr_padding: byte(USER_SGPR_COUNT).saturating_sub(user_sgprs.dwords()),
            workgroup_ids: WORKGROUP_IDS.map(flag),
            workgroup_info: flag(WORKGROUP_INFO),
            last_workitem_id: byte(WORKITEM_ID),
            float_mode: FloatMode {
                round_32: byte(ROUND_32),
                round_16_64: byte(ROUND_16_64),
                denormals_32: byte(DENORMALS_32),
                denormals_16_64: byte(DENORMALS_16_64),
                dx10_clamp: flag(DX10_CLAMP),
                ieee: flag(IEEE_MODE),
                fp16_overflow: flag(FP16_OVERFLOW),
            },
        };
        (descriptor, target)
    }

    /// The directives between `.amdhsa_kernel` and its end.
    pub(crate) fn print(&self, target: &Target, code_bytes: u64, out: &mut String) -> fmt::Result {
        for ((name, ..), value) in self.fields(target, code_bytes).into_iter().filter(|row| !row.0.0.is_empty()) {
            writeln!(out, "\t\t.amdhsa_{name} {value}")?;
        }
        for (name, _) in self.user_sgprs.iter_names() {
            writeln!(out, "\t\t.amdhsa_user_sgpr_{} 1", name.to_lowercase())?;
        }
        writeln!(out, "\t\t.amdhsa_next_free_vgpr {}", self.vgprs.max(1))?;
        writeln!(out, "\t\t.amdhsa_next_free_sgpr {}", self.sgprs)?;
        writeln!(out, "\t\t.amdhsa_reserve_vcc {}", u8::from(self.uses_vcc))
    }
}
