//! The 64 bytes that tell the hardware how to start a kernel.

use std::fmt::{self, Write};

use bitflags::bitflags;
use wavesmith_isa::{Feature, Generation, Target};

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

/// A kernel descriptor in natural units. The wave size, CU mode and workgroup splitting are the target's.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct KernelDescriptor {
    pub lds_bytes: u32,
    /// For each lane.
    pub scratch_bytes: u32,
    /// The stack may outgrow `scratch_bytes`.
    pub dynamic_stack: bool,
    /// Explicit and hidden arguments together.
    pub kernarg_bytes: u32,
    /// One more than the highest VGPR used. In a descriptor that was read, all that the wave has.
    pub vgprs: u32,
    /// The same for AGPRs.
    pub agprs: u32,
    /// The same for numbered SGPRs.
    pub sgprs: u32,
    pub uses_vcc: bool,
    /// Before gfx10, the `flat_scratch` register takes two SGPRs.
    pub uses_flat_scratch: bool,
    pub user_sgprs: UserSgprs,
    /// How many dwords from the start of the kernel's arguments follow those in SGPRs.
    pub preloaded_dwords: u8,
    /// How many dwords of the arguments come before those.
    pub preload_start: u16,
    /// Unused SGPRs between the user SGPRs and the workgroup ids, as [`Feature::UserSgprInit16Bug`] needs.
    pub user_sgpr_padding: u8,
    /// Which of x, y and z follow the user SGPRs, or are in trap registers.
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

/// A bit field: the name of its `.amdhsa_` directive if it has one of its own, its first bit and its width.
pub(crate) type Field = (&'static str, usize, usize);
const LDS_BYTES: Field = ("group_segment_fixed_size", 0, 32);
const SCRATCH_BYTES: Field = ("private_segment_fixed_size", 32, 32);
const KERNARG_BYTES: Field = ("kernarg_size", 64, 32);
pub(crate) const FIRST_AGPR: Field = ("", RSRC3, 6);
const TG_SPLIT: Field = ("tg_split", RSRC3 + 16, 1);
const VGPR_GRANULES: Field = ("", RSRC1, 6);
const SGPR_GRANULES: Field = ("", RSRC1 + 6, 4);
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
/// The same bit, where it also asks for the wave's offset into scratch, in the SGPR after the workgroup ids.
const SCRATCH_OFFSET: Field = ("system_sgpr_private_segment_wavefront_offset", RSRC2, 1);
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
const PRELOADED_DWORDS: Field = ("user_sgpr_kernarg_preload_length", PROPERTIES + 16, 7);
const PRELOAD_START: Field = ("user_sgpr_kernarg_preload_offset", PROPERTIES + 23, 9);

/// The fields that only hand-written code sets.
pub(crate) const UNUSED_FIELDS: [Field; 9] = [
    ("shared_vgpr_count", RSRC3, 4),
    ("round_robin_scheduling", RSRC1 + 21, 1),
    ("exception_fp_ieee_invalid_op", RSRC2 + 24, 1),
    ("exception_fp_denorm_src", RSRC2 + 25, 1),
    ("exception_fp_ieee_div_zero", RSRC2 + 26, 1),
    ("exception_fp_ieee_overflow", RSRC2 + 27, 1),
    ("exception_fp_ieee_underflow", RSRC2 + 28, 1),
    ("exception_fp_ieee_inexact", RSRC2 + 29, 1),
    ("exception_int_div_zero", RSRC2 + 30, 1),
];

const SGPR_GRANULE: u32 = 8;
/// The first AGPR of a unified file lies at a multiple of this.
const AGPR_ALIGNMENT: u32 = 4;

fn read(bytes: &[u8], (_, start, width): Field) -> u32 {
    let dword = u32::from_le_bytes(std::array::from_fn(|index| bytes[start / 32 * 4 + index]));
    dword >> (start % 32) & u32::MAX >> (32 - width)
}

/// Sets a field to as much of `value` as it holds.
pub(crate) fn write(bytes: &mut [u8], field: Field, value: u32) {
    let change = (read(bytes, field) ^ value & u32::MAX >> (32 - field.2)) << (field.1 % 32);
    bytes[field.1 / 32 * 4..].iter_mut().zip(change.to_le_bytes()).for_each(|(byte, change)| *byte ^= change);
}

impl KernelDescriptor {
    pub const SIZE: usize = 64;
    /// Where the distance from the descriptor to the code is kept.
    pub const ENTRY_OFFSET: usize = 16;
    /// Firmware that preloads arguments starts the kernel this many bytes in, past code that loads them by hand.
    pub const PRELOAD_SKIP: u64 = 256;

    /// The SGPR at which the workgroup ids start.
    pub fn user_sgpr_count(&self) -> u8 {
        self.user_sgprs.dwords() + self.preloaded_dwords + self.user_sgpr_padding
    }

    pub fn has_scratch(&self) -> bool {
        self.scratch_bytes > 0 || self.dynamic_stack
    }

    /// SGPRs as metadata counts them: with VCC and whatever else the chip keeps among them.
    pub fn total_sgprs(&self, target: &Target) -> u32 {
        self.sgprs + target.extra_sgprs(self.uses_vcc, self.uses_flat_scratch)
    }

    /// VGPRs as metadata counts them: with the AGPRs.
    pub fn total_vgprs(&self, target: &Target) -> u32 {
        target.vector_registers(self.vgprs.max((self.agprs > 0).into()), self.agprs)
    }

    fn first_agpr(&self) -> u32 {
        self.vgprs.max(1).next_multiple_of(AGPR_ALIGNMENT)
    }

    /// `COMPUTE_PGM_RSRC1` and `COMPUTE_PGM_RSRC2`, without the LDS size, which HSA's runtime fills in.
    pub(crate) fn resource_words(&self, target: &Target) -> [u32; 2] {
        let bytes = self.encode(target, 0);
        [RSRC1, RSRC2].map(|start| read(&bytes, ("", start, 32)))
    }

    /// The fields that the chip has, with their values. `code_bytes` sets how much is prefetched.
    pub(crate) fn fields(&self, target: &Target, code_bytes: u64) -> impl Iterator<Item = (Field, u32)> + use<> {
        let (mode, generation) = (&self.float_mode, target.generation());
        let prefetch: Field = ("inst_pref_size", RSRC3 + 4, if generation == Generation::Gfx12 { 8 } else { 6 });
        let lines = code_bytes.div_ceil(target.instruction_cache_line().into()).min((1 << prefetch.2) - 1);
        let [is_rdna, has_mode_bits, preloads] =
            [Feature::WorkgroupProcessors, Feature::IeeeModeBits, Feature::KernargPreload]
                .map(|feature| target.has(feature));
        let scratch = if target.has(Feature::ArchitectedFlatScratch) { PRIVATE_SEGMENT } else { SCRATCH_OFFSET };
        let granules = |count: u32, granule: u32| count.max(1).div_ceil(granule) - 1;
        let rows = [
            (true, LDS_BYTES, self.lds_bytes),
            (true, SCRATCH_BYTES, self.scratch_bytes),
            (true, KERNARG_BYTES, self.kernarg_bytes),
            (true, USER_SGPR_COUNT, self.user_sgpr_count().into()),
            (true, USER_SGPRS, self.user_sgprs.bits().into()),
            (preloads, PRELOADED_DWORDS, self.preloaded_dwords.into()),
            (preloads, PRELOAD_START, self.preload_start.into()),
            (is_rdna, WAVE32, target.is_wave32().into()),
            (true, DYNAMIC_STACK, self.dynamic_stack.into()),
            (true, scratch, self.has_scratch().into()),
            (true, WORKGROUP_IDS[0], self.workgroup_ids[0].into()),
            (true, WORKGROUP_IDS[1], self.workgroup_ids[1].into()),
            (true, WORKGROUP_IDS[2], self.workgroup_ids[2].into()),
            (true, WORKGROUP_INFO, self.workgroup_info.into()),
            (true, WORKITEM_ID, self.last_workitem_id.into()),
            (true, VGPR_GRANULES, granules(self.total_vgprs(target), target.vgpr_encoding_granule())),
            (!is_rdna, SGPR_GRANULES, granules(self.total_sgprs(target), SGPR_GRANULE)),
            (target.has(Feature::UnifiedVgprs), FIRST_AGPR, granules(self.first_agpr(), AGPR_ALIGNMENT)),
            (true, ROUND_32, mode.round_32.into()),
            (true, ROUND_16_64, mode.round_16_64.into()),
            (true, DENORMALS_32, mode.denormals_32.into()),
            (true, DENORMALS_16_64, mode.denormals_16_64.into()),
            (has_mode_bits, DX10_CLAMP, mode.dx10_clamp.into()),
            (has_mode_bits, IEEE_MODE, mode.ieee.into()),
            (true, FP16_OVERFLOW, mode.fp16_overflow.into()),
            (target.has(Feature::SupportsTgSplit), TG_SPLIT, target.has(Feature::TgSplit).into()),
            (is_rdna, WGP_MODE, (!target.has(Feature::CuMode)).into()),
            (is_rdna, MEMORY_ORDERED, 1),
            (is_rdna, FORWARD_PROGRESS, 1),
            (generation >= Generation::Gfx11, prefetch, lines as u32),
        ];
        rows.into_iter().filter(|row| row.0).map(|row| (row.1, row.2))
    }

    /// The bytes, with the distance to the code left for a relocation. `code_bytes` sets how much is prefetched.
    pub fn encode(&self, target: &Target, code_bytes: u64) -> [u8; KernelDescriptor::SIZE] {
        let mut bytes = [0; KernelDescriptor::SIZE];
        self.fields(target, code_bytes).for_each(|(field, value)| write(&mut bytes, field, value));
        bytes
    }

    /// The descriptor, and `target` in the modes that it asks for.
    pub fn decode(bytes: &[u8; KernelDescriptor::SIZE], mut target: Target) -> (KernelDescriptor, Target) {
        let (byte, flag) = (|field| read(bytes, field) as u8, |field| read(bytes, field) != 0);
        let (is_rdna, has_mode_bits) = (target.has(Feature::WorkgroupProcessors), target.has(Feature::IeeeModeBits));
        target =
            target.with(Feature::Wave32, is_rdna && flag(WAVE32)).with(Feature::CuMode, !(is_rdna && flag(WGP_MODE)));
        target = target.with(Feature::TgSplit, target.has(Feature::SupportsTgSplit) && flag(TG_SPLIT));
        let user_sgprs = UserSgprs::from_bits_truncate(byte(USER_SGPRS));
        let vectors = (read(bytes, VGPR_GRANULES) + 1) * target.vgpr_encoding_granule();
        let first_agpr = vectors.min((read(bytes, FIRST_AGPR) + 1) * AGPR_ALIGNMENT);
        let (vgprs, agprs) = match target.has(Feature::UnifiedVgprs) {
            true => (first_agpr, vectors - first_agpr),
            false => (vectors, vectors.min(target.addressable_agprs())),
        };
        let sgprs = if is_rdna { u32::MAX } else { (read(bytes, SGPR_GRANULES) + 1) * SGPR_GRANULE };
        let descriptor = KernelDescriptor {
            lds_bytes: read(bytes, LDS_BYTES),
            // With the private segment switched off, a wave gets no scratch whatever the size says.
            scratch_bytes: if flag(PRIVATE_SEGMENT) { read(bytes, SCRATCH_BYTES) } else { 0 },
            dynamic_stack: flag(DYNAMIC_STACK) && flag(PRIVATE_SEGMENT),
            kernarg_bytes: read(bytes, KERNARG_BYTES),
            vgprs,
            agprs,
            sgprs: (sgprs - target.extra_sgprs(false, false)).min(target.addressable_sgprs()),
            uses_vcc: true,
            uses_flat_scratch: user_sgprs.contains(UserSgprs::FLAT_SCRATCH_INIT),
            user_sgprs,
            preloaded_dwords: byte(PRELOADED_DWORDS),
            preload_start: read(bytes, PRELOAD_START) as u16,
            user_sgpr_padding: byte(USER_SGPR_COUNT).saturating_sub(user_sgprs.dwords() + byte(PRELOADED_DWORDS)),
            workgroup_ids: WORKGROUP_IDS.map(flag),
            workgroup_info: flag(WORKGROUP_INFO),
            last_workitem_id: byte(WORKITEM_ID),
            float_mode: FloatMode {
                round_32: byte(ROUND_32),
                round_16_64: byte(ROUND_16_64),
                denormals_32: byte(DENORMALS_32),
                denormals_16_64: byte(DENORMALS_16_64),
                dx10_clamp: flag(DX10_CLAMP) || !has_mode_bits,
                ieee: flag(IEEE_MODE) && has_mode_bits,
                fp16_overflow: flag(FP16_OVERFLOW),
            },
        };
        (descriptor, target)
    }

    /// The directives between `.amdhsa_kernel` and its end.
    pub(crate) fn print(&self, target: &Target, code_bytes: u64, version: u8, out: &mut String) -> fmt::Result {
        let is_written = |field: Field| !field.0.is_empty() && (field != DYNAMIC_STACK || version >= 5);
        let named = self.fields(target, code_bytes).map(|(field, value)| (is_written(field), field.0, value));
        let sets_up_flat_scratch = !target.has(Feature::ArchitectedFlatScratch);
        let counts = [
            (true, "next_free_vgpr", self.total_vgprs(target).max(1)),
            (true, "next_free_sgpr", self.sgprs),
            (target.has(Feature::UnifiedVgprs), "accum_offset", self.first_agpr()),
            (true, "reserve_vcc", self.uses_vcc.into()),
            (sets_up_flat_scratch, "reserve_flat_scratch", self.uses_flat_scratch.into()),
        ];
        named
            .chain(counts)
            .filter(|row| row.0)
            .try_for_each(|(_, name, value)| writeln!(out, "\t\t.amdhsa_{name} {value}"))?;
        let mut user_sgprs = self.user_sgprs.iter_names();
        user_sgprs.try_for_each(|(name, _)| writeln!(out, "\t\t.amdhsa_user_sgpr_{} 1", name.to_lowercase()))
    }
}
