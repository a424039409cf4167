//! PAL's metadata: what the front end put in the module, completed with what only the compiler knows.

use wavesmith_isa::{Feature, Target};

use crate::{Program, Shader, Stage, Value};

const SCRATCH_ALIGNMENT: u32 = 16;
const PIPELINES: &str = "amdpal.pipelines";
const REGISTERS: &str = ".registers";

/// The bits of `SPI_PS_INPUT_ENA` and `SPI_PS_INPUT_ADDR`.
#[rustfmt::skip]
const PIXEL_INPUTS: [&str; 16] = [
    ".persp_sample_ena", ".persp_center_ena", ".persp_centroid_ena", ".persp_pull_model_ena", ".linear_sample_ena",
    ".linear_center_ena", ".linear_centroid_ena", ".line_stipple_tex_ena", ".pos_x_float_ena", ".pos_y_float_ena",
    ".pos_z_float_ena", ".pos_w_float_ena", ".front_face_ena", ".ancillary_ena", ".sample_coverage_ena", ".pos_fixed_pt_ena",
];

/// The front end's part.
#[derive(Clone, Debug, Default)]
pub struct PalInput(Value);

impl PalInput {
    /// From a MessagePack tree, and the older list of registers and their values. `None` if the tree is damaged.
    pub fn new(tree: Option<&[u8]>, registers: &[(u32, u32)]) -> Option<Self> {
        let mut root = tree.filter(|tree| !tree.is_empty()).map_or(Some(Value::Nil), Value::from_msgpack)?;
        registers.iter().for_each(|&(number, bits)| set_bits(pipeline(&mut root), number, bits));
        Some(Self(root))
    }
}

/// The value of `key` in a map that is kept in order, as LLVM's are. What is missing is made.
fn entry(map: &mut Value, key: impl Into<Value>) -> &mut Value {
    let key = key.into();
    match map {
        Value::Map(entries) => {
            let order = |key: &Value| (key.as_str().map(str::to_owned), key.as_u32());
            let index = entries.iter().position(|known| known.0 == key).unwrap_or_else(|| {
                let index = entries.partition_point(|known| order(&known.0) < order(&key));
                entries.insert(index, (key, Value::Nil));
                index
            });
            &mut entries[index].1
        }
        _ => {
            *map = Value::Map(Vec::new());
            entry(map, key)
        }
    }
}

fn pipeline(root: &mut Value) -> &mut Value {
    let pipelines = entry(root, PIPELINES);
    if pipelines.elements().is_empty() {
        *pipelines = Value::Array(vec![Value::Map(Vec::new())]);
    }
    let Value::Array(all) = pipelines else { unreachable!("it has an element") };
    &mut all[0]
}

fn set_bits(pipeline: &mut Value, register: u32, bits: u32) {
    let value = entry(entry(pipeline, REGISTERS), register);
    *value = (value.as_u32().unwrap_or(0) | bits).into();
}

impl Shader {
    /// A pipeline has one shader a stage, so the last one given stands.
    fn stage_in<'a>(&self, pipeline: &'a mut Value) -> &'a mut Value {
        entry(entry(pipeline, ".hardware_stages"), format!(".{}", self.stage.name()))
    }

    fn set_resources(&self, pipeline: &mut Value, name: String, target: &Target) {
        let resources = &self.resources;
        let fields = if self.stage == Stage::Callee {
            let fields = entry(entry(pipeline, ".shader_functions"), name);
            *entry(fields, ".backend_stack_size") = resources.scratch_bytes.into();
            *entry(fields, ".lds_size") = resources.lds_bytes.into();
            *entry(fields, ".stack_frame_size_in_bytes") = resources.scratch_bytes.into();
            fields
        } else {
            let fields = self.stage_in(pipeline);
            *entry(fields, ".entry_point") = format!("_amdgpu_{}_main", self.stage.name()).into();
            *entry(fields, ".entry_point_symbol") = name.into();
            *entry(fields, ".scratch_memory_size") = resources.scratch_bytes.next_multiple_of(SCRATCH_ALIGNMENT).into();
            fields
        };
        *entry(fields, ".sgpr_count") = resources.total_sgprs(target).into();
        *entry(fields, ".vgpr_count") = resources.total_vgprs(target).into();
    }

    /// From version 3 on, fields take the place of registers.
    fn set_fields(&self, pipeline: &mut Value, target: &Target) {
        let fields = self.stage_in(pipeline);
        self.set_mode_fields(fields, target);
        // The front end may have set LDS aside itself, and callees use the compute shader's.
        let (size, own) =
            (entry(fields, ".lds_size"), self.resources.lds_bytes.next_multiple_of(target.lds_encoding_granule()));
        *size = size.as_u32().unwrap_or(0).max(own).into();
        if self.stage == Stage::Pixel {
            self.set_pixel_fields(entry(pipeline, ".graphics_registers"), target);
        }
    }

    fn set_mode_fields(&self, fields: &mut Value, target: &Target) {
        let (resources, is_rdna) = (&self.resources, target.has(Feature::WorkgroupProcessors));
        let mut set = |key: &'static str, is_on: bool| *entry(fields, key) = Value::Bool(is_on);
        if self.stage != Stage::Callee {
            set(".debug_mode", false);
            set(".scratch_en", resources.has_scratch());
        }
        set(".forward_progress", is_rdna);
        set(".mem_ordered", is_rdna);
        set(".wgp_mode", is_rdna && !target.has(Feature::CuMode));
        if target.has(Feature::IeeeModeBits) {
            set(".ieee_mode", resources.float_mode.ieee);
        }
        if self.stage.is_compute() || self.stage == Stage::Callee {
            set(".trap_present", target.has(Feature::TrapHandler));
            *entry(fields, ".excp_en") = 0.into();
        }
    }

    fn set_pixel_fields(&self, fields: &mut Value, target: &Target) {
        let granule = target.pixel_lds_granule();
        *entry(fields, ".ps_extra_lds_size") = self.resources.lds_bytes.next_multiple_of(granule).into();
        for (name, bits) in
            [(".spi_ps_input_ena", self.pixel_inputs_enabled), (".spi_ps_input_addr", self.pixel_inputs_allocated)]
        {
            for (bit, input) in PIXEL_INPUTS.into_iter().enumerate() {
                *entry(entry(fields, name), input) = Value::Bool(bits >> bit & 1 != 0);
            }
        }
    }
}

impl Program {
    #[inline(never)]
    pub(crate) fn pal_metadata(&self) -> Value {
        let mut root = self.pal_input.0.clone();
        let version = root.get("amdpal.version").and_then(|version| version.elements().first()?.as_u32());
        let (has_fields, pipeline) = (version >= Some(3), pipeline(&mut root));
        if !has_fields && pipeline.get(REGISTERS).is_none() {
            *entry(pipeline, REGISTERS) = Value::Map(Vec::new());
        }
        let compute = self.functions.iter().filter_map(|it| it.shader).rfind(|shader| shader.stage.is_compute());
        for function in &self.functions {
            let (Some(mut shader), target) = (function.shader, self.target_of(function)) else { continue };
            // Callees share the compute shader's registers, whose code counts on its own float mode.
            if let (Stage::Callee, Some(compute)) = (shader.stage, compute) {
                shader.resources.float_mode = compute.resources.float_mode;
            }
            if has_fields {
                shader.set_fields(pipeline, target);
            } else {
                shader
                    .pal_registers(target)
                    .into_iter()
                    .for_each(|(address, bits)| set_bits(pipeline, address / 4, bits));
            }
            shader.set_resources(pipeline, self.name(function.symbol).to_owned(), target);
        }
        root
    }
}
