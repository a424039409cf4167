//! The blocks of settings that describe a kernel: HSA's descriptor, and the older header that Mesa uses.

use wavesmith_isa::Cursor;

use super::settle::Pending;
use super::{Assembler, Result, fail};
use crate::descriptor::{self, FIRST_AGPR, Field, UNUSED_FIELDS};
use crate::{FloatMode, KernelDescriptor, Shader, UserSgprs};

/// The fields of `amd_kernel_code_t` in order, each with its width in bits. A `-` is one that has no name.
const HEADER_FIELDS: &str = "amd_code_version_major 32 amd_code_version_minor 32 amd_machine_kind 16 \
    amd_machine_version_major 16 amd_machine_version_minor 16 amd_machine_version_stepping 16 \
    kernel_code_entry_byte_offset 64 - 64 kernel_code_prefetch_byte_size 64 - 64 granulated_workitem_vgpr_count 6 \
    granulated_wavefront_sgpr_count 4 priority 2 float_mode 8 priv 1 enable_dx10_clamp 1 debug_mode 1 enable_ieee_mode 1 \
    - 5 enable_wgp_mode 1 enable_mem_ordered 1 enable_fwd_progress 1 enable_sgpr_private_segment_wave_byte_offset 1 \
    user_sgpr_count 5 enable_trap_handler 1 enable_sgpr_workgroup_id_x 1 enable_sgpr_workgroup_id_y 1 \
    enable_sgpr_workgroup_id_z 1 enable_sgpr_workgroup_info 1 enable_vgpr_workitem_id 2 enable_exception_msb 2 \
    granulated_lds_size 9 enable_exception 7 - 1 enable_sgpr_private_segment_buffer 1 enable_sgpr_dispatch_ptr 1 \
    enable_sgpr_queue_ptr 1 enable_sgpr_kernarg_segment_ptr 1 enable_sgpr_dispatch_id 1 enable_sgpr_flat_scratch_init 1 \
    enable_sgpr_private_segment_size 1 enable_sgpr_grid_workgroup_count_x 1 enable_sgpr_grid_workgroup_count_y 1 \
    enable_sgpr_grid_workgroup_count_z 1 enable_wavefront_size32 1 - 5 enable_ordered_append_gds 1 private_element_size 2 \
    is_ptr64 1 is_dynamic_callstack 1 is_debug_enabled 1 is_xnack_enabled 1 - 9 workitem_private_segment_byte_size 32 \
    workgroup_group_segment_byte_size 32 gds_segment_byte_size 32 kernarg_segment_byte_size 64 \
    workgroup_fbarrier_count 32 wavefront_sgpr_count 16 workitem_vgpr_count 16 reserved_vgpr_first 16 \
    reserved_vgpr_count 16 reserved_sgpr_first 16 reserved_sgpr_count 16 debug_wavefront_private_segment_offset_sgpr 16 \
    debug_private_segment_buffer_sgpr 16 kernarg_segment_alignment 8 group_segment_alignment 8 \
    private_segment_alignment 8 wavefront_size 8 call_convention 32 - 96 runtime_loader_kernel_symbol 64";

/// The settings that say how many registers a kernel has, and that are no field of the descriptor as they stand.
const COUNTS: [&str; 6] =
    ["next_free_vgpr", "next_free_sgpr", "accum_offset", "reserve_vcc", "reserve_flat_scratch", "reserve_xnack_mask"];

fn header_field(name: &str) -> Option<Field> {
    let (mut words, mut start) = (HEADER_FIELDS.split_whitespace(), 0);
    loop {
        let (known, width) = (words.next()?, words.next()?.parse::<usize>().ok()?);
        if known == name {
            return Some((known, start, width.min(32)));
        }
        start += width;
    }
}

impl<'a> Assembler<'a> {
    pub(super) fn kernel_descriptor(&mut self, name: &str) -> Result {
        let (code, settings) = (self.symbols.index(name), self.settings(".end_amdhsa_kernel")?);
        let (section, kernel) = (self.section, &mut self.symbols.list[code as usize].symbol);
        if self.object.sections[section].kind == crate::SectionKind::Zeroed {
            return fail("a kernel descriptor needs a section with contents");
        }
        let added = crate::assemble::add_descriptor(
            &mut self.object.sections,
            section,
            code,
            kernel,
            &[0; KernelDescriptor::SIZE],
        );
        let at = (section, self.here().1 - KernelDescriptor::SIZE as u64);
        *self.symbols.place(&format!("{name}.kd"), added.place)? = added.clone();
        self.pending.push((self.statement, Pending::Descriptor { at, settings }));
        Ok(())
    }

    pub(super) fn kernel_header(&mut self) -> Result {
        let (at, settings) = (self.here(), self.settings(".end_amd_kernel_code_t")?);
        self.pending.push((self.statement, Pending::Header { at, settings }));
        self.fill(Shader::KERNEL_HEADER_SIZE as u64, &[0])
    }

    /// Each setting's statement, name and value.
    fn evaluate(&mut self, settings: &[&'a str]) -> Result<Vec<(&'a str, &'a str, u32)>> {
        let evaluate = |&text: &&'a str| {
            let mut cursor = Cursor::new(text);
            self.statement = text;
            let name = cursor.word().trim_start_matches(".amdhsa_");
            cursor.eat("=");
            Ok((text, name, self.symbols.number(&mut cursor)? as u32))
        };
        settings.iter().map(evaluate).collect()
    }

    /// Writes one setting, which must be a field and fit it.
    fn write_setting(
        &mut self,
        bytes: &mut [u8],
        field: Option<Field>,
        (text, name, value): (&'a str, &str, u32),
    ) -> Result {
        self.statement = text;
        match field {
            None => fail(format!("{} has no setting '{name}'", self.object.target.name())),
            Some((_, _, width)) if u64::from(value) >> width != 0 => fail(format!("{value} does not fit {width} bits")),
            Some(field) => {
                descriptor::write(bytes, field, value);
                Ok(())
            }
        }
    }

    pub(super) fn header_bytes(&mut self, settings: &[&'a str]) -> Result<Vec<u8>> {
        let mut bytes = vec![0; Shader::KERNEL_HEADER_SIZE];
        for setting in self.evaluate(settings)? {
            self.write_setting(&mut bytes, header_field(setting.1), setting)?;
        }
        Ok(bytes)
    }

    pub(super) fn descriptor_bytes(&mut self, settings: &[&'a str]) -> Result<Vec<u8>> {
        const MAX_REGISTERS: u32 = 512;
        let (start, settings) = (self.statement, self.evaluate(settings)?);
        self.statement = start;
        let get = |name: &str| settings.iter().find(|setting| setting.1 == name).map(|setting| setting.2);
        let count = |name: &str| {
            let count = get(name).filter(|&count| count <= MAX_REGISTERS);
            count.map_or_else(|| fail(format!(".amdhsa_{name} is missing or too large")), Ok)
        };
        let user_sgpr = |name: &str| UserSgprs::from_name(&name.strip_prefix("user_sgpr_")?.to_uppercase());
        let target = self.object.target;
        let target = get("wavefront_size32").map_or(target, |on| target.with_wave_size(if on != 0 { 32 } else { 64 }));
        // The assembler's defaults.
        let defaults = KernelDescriptor {
            vgprs: count("next_free_vgpr")?,
            sgprs: count("next_free_sgpr")?,
            uses_vcc: get("reserve_vcc") != Some(0),
            uses_flat_scratch: get("reserve_flat_scratch") != Some(0),
            user_sgprs: settings
                .iter()
                .filter(|setting| setting.2 != 0)
                .filter_map(|setting| user_sgpr(setting.1))
                .collect(),
            preloaded_dwords: get("user_sgpr_kernarg_preload_length").unwrap_or(0).min(127) as u8,
            workgroup_ids: [true, false, false],
            float_mode: FloatMode { denormals_32: 0, ..FloatMode::default() },
            ..KernelDescriptor::default()
        };
        let mut bytes = defaults.encode(&target, 0);
        if target.has(wavesmith_isa::Feature::UnifiedVgprs) {
            descriptor::write(&mut bytes, FIRST_AGPR, (count("accum_offset")? / 4).saturating_sub(1));
        }
        for &setting in settings.iter().filter(|setting| !COUNTS.contains(&setting.1) && user_sgpr(setting.1).is_none())
        {
            let mut fields = defaults.fields(&target, 0).map(|row| row.0).chain(UNUSED_FIELDS);
            self.write_setting(&mut bytes, fields.find(|field| field.0 == setting.1), setting)?;
        }
        Ok(bytes.into())
    }
}
