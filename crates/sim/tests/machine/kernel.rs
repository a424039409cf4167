//! Runs and checks a few lines of assembly as a kernel.

use wavesmith_isa::{Feature, Target};
use wavesmith_object::{Abi, Image, Object};
use wavesmith_sim::launch::{Argument, Dispatch, Interface, Launch};
use wavesmith_sim::machine::{Fault, Machine, Options, Statistics};
use wavesmith_sim::memory::{IMAGE_BASE, Memory};

pub struct Kernel(Image);

pub const BUFFER_DWORDS: usize = 256;

impl Kernel {
    /// `body` has its lines between `|` signs, and starts with a buffer's address in `s[20:21]` and the work-item's
    /// id in `v0`. The kernel has 48 VGPRs, 16 AGPRs where there are any, and 256 bytes each of LDS and scratch.
    pub fn new(chip: &str, body: &str) -> Kernel {
        let (chip, features) = chip.split_once(' ').unwrap_or((chip, ""));
        let target = Target::new(chip, features).unwrap().0;
        let when = |feature: Feature, text: &'static str| if target.has(feature) { text } else { "" };
        let settings = [
            if target.has(Feature::UnifiedVgprs) { "next_free_vgpr 64" } else { "next_free_vgpr 48" },
            "next_free_sgpr 40",
            "group_segment_fixed_size 256",
            "private_segment_fixed_size 256",
            "kernarg_size 8",
            "user_sgpr_count 15",
            "user_sgpr_kernarg_segment_ptr 1",
            "float_denorm_mode_32 3",
            if target.has(Feature::ArchitectedFlatScratch) {
                "enable_private_segment 1"
            } else {
                "system_sgpr_private_segment_wavefront_offset 1"
            },
            when(Feature::UnifiedVgprs, "accum_offset 48"),
        ];
        let settings: String =
            settings.iter().filter(|line| !line.is_empty()).map(|line| format!(".amdhsa_{line}\n")).collect();
        let text = format!(
            ".globl k\n.type k,@function\n.p2align 8\nk:\ns_load_b64 s[20:21], s[0:1], 0\ns_waitcnt 0\n{}\ns_endpgm\n.size k, .-k
             .rodata\n.amdhsa_kernel k\n{settings}.end_amdhsa_kernel\n.amdgpu_metadata
             amdhsa.kernels:
               - {{ .symbol: k.kd, .kernarg_segment_align: 8, .max_flat_workgroup_size: 256,
                    .args: [{{ .offset: 0, .size: 8, .value_kind: global_buffer }}] }}\n.end_amdgpu_metadata",
            body.replace('|', "\n")
        );
        let object =
            Object::from_assembly(&text, "k.s", target, Abi::Hsa, 6).unwrap_or_else(|error| panic!("{chip}: {error}"));
        Kernel(Image::load(&object.write(), IMAGE_BASE, &mut |_| None).unwrap())
    }

    pub fn check(&self) -> Option<Fault> {
        wavesmith_sim::check::check(&self.0, None).faults.into_iter().next()
    }

    /// Gives the statistics and the buffer, which starts as 0, 1, 2 and so on.
    pub fn run(&self, groups: u32, items: u32, options: &Options) -> Result<(Statistics, Vec<u32>), Fault> {
        let (kernel, mut memory) = (&self.0.kernels[0], Memory::new());
        let buffer = memory.allocate("buffer", (0..BUFFER_DWORDS as u32).flat_map(u32::to_le_bytes).collect(), true);
        memory.map_image(&self.0);
        let launch = Launch::new([groups, 1, 1], [items, 1, 1], vec![Argument::Pointer(buffer)]);
        let dispatch = Dispatch::new(&mut memory, &Interface::of(kernel).unwrap(), &launch).unwrap();
        let statistics = Machine::new(&self.0, kernel.target).run(kernel, &dispatch, &mut memory, options)?;
        Ok((
            statistics,
            memory.region(buffer).unwrap().as_chunks().0.iter().map(|&dword| u32::from_le_bytes(dword)).collect(),
        ))
    }
}
