//! Where a shader's inputs arrive and its results go, and what the driver is told of it.

use smallvec::SmallVec;
use wavesmith_ir::{CallingConvention, Function, Op, ParamFlags, Type, TypeKind, Types};
use wavesmith_isa::{Feature, Reg};
use wavesmith_object::{Abi, KernelDescriptor, Shader, Stage};

use super::kernel::{describe_kernel, describe_resources};
use super::{Location, Signature, numbers, register_dwords};
use crate::Resources;
use crate::error::{Result, within_limit};
use crate::lower::Setting;

/// How many registers the conventions hand out, for arguments and for results.
const SGPRS: u16 = 44;
const VGPRS: u16 = 136;

/// A pixel shader's first sixteen vector arguments are the inputs that the hardware can supply.
const PIXEL_INPUTS: usize = 16;
const PERSPECTIVE_INPUTS: u32 = 0xf;
const BARYCENTRIC_INPUTS: u32 = 0x7f;
const POSITION_W_INPUT: u32 = 1 << 11;

#[derive(Clone, Debug, Default)]
pub struct ShaderSignature {
    pub signature: Signature,
    pub sgprs: u16,
    pub vgprs: u16,
    enabled_inputs: u32,
    allocated_inputs: u32,
}

/// The hardware hangs unless some barycentrics are on, and needs perspective ones for the position's W.
fn lacks_barycentrics(inputs: u32) -> bool {
    inputs & BARYCENTRIC_INPUTS == 0 || inputs & PERSPECTIVE_INPUTS == 0 && inputs & POSITION_W_INPUT != 0
}

/// A bit for each of the pixel inputs that the function has, and for each that it reads.
fn pixel_inputs(function: &Function) -> (u32, u32) {
    let mut is_read = vec![false; function.params.len()];
    for &operand in function.body.instructions().flat_map(|inst| function.body.operands(inst)) {
        if let Op::Argument(index) = function.body.op(operand) {
            is_read[index as usize] = true;
        }
    }
    let inputs =
        function.params.iter().zip(is_read).filter(|(param, _)| !param.attributes.flags.contains(ParamFlags::INREG));
    (0..PIXEL_INPUTS)
        .zip(inputs)
        .fold((0, 0), |(all, read), (bit, (_, is_read))| (all | 1 << bit, read | u32::from(is_read) << bit))
}

/// Mesa passes a pointer to its own buffers before the arguments.
fn driver_sgprs(abi: Abi) -> u16 {
    if abi == Abi::Mesa { 2 } else { 0 }
}

impl ShaderSignature {
    pub fn new(function: &Function, types: &Types, abi: Abi) -> Result<Self> {
        let mut this = Self { sgprs: driver_sgprs(abi), ..Self::default() };
        let mut skipped = 0;
        if function.convention == CallingConvention::Pixel {
            let (declared, read) = pixel_inputs(function);
            let promised = numbers(function, "InitialPSInputAddr")?.first().copied().unwrap_or(0);
            (this.enabled_inputs, this.allocated_inputs) = (read, read | promised);
            skipped = declared & !this.allocated_inputs;
            if lacks_barycentrics(this.allocated_inputs) {
                (this.enabled_inputs, this.allocated_inputs, this.vgprs) = (read | 1, this.allocated_inputs | 1, 2);
            }
            if abi == Abi::Pal && lacks_barycentrics(this.enabled_inputs) {
                this.enabled_inputs |= 1 << this.allocated_inputs.trailing_zeros();
            }
        }
        for param in &function.params {
            let is_scalar = param.attributes.flags.contains(ParamFlags::INREG);
            let is_skipped = !is_scalar && skipped & 1 != 0;
            skipped >>= u32::from(!is_scalar);
            let dwords = if is_skipped { 0 } else { register_dwords(types, param.ty) };
            let regs = take(if is_scalar { &mut this.sgprs } else { &mut this.vgprs }, dwords, is_scalar)?;
            this.signature.arguments.push(regs.map(Location::Reg).collect::<SmallVec<_>>());
        }
        let mut next = [0; 2];
        place_results(types, function.return_type, &mut next, &mut this.signature.results)?;
        Ok(this)
    }
}

fn take(next: &mut u16, dwords: u64, is_scalar: bool) -> Result<impl Iterator<Item = Reg> + use<>> {
    let (name, limit, reg): (_, _, fn(u16) -> Reg) = if is_scalar {
        ("SGPRs for a shader's arguments or results", SGPRS, Reg::sgpr)
    } else {
        ("VGPRs for a shader's arguments or results", VGPRS, Reg::vgpr)
    };
    within_limit(name, u64::from(*next).saturating_add(dwords), limit.into())?;
    let first = std::mem::replace(next, *next + dwords as u16);
    Ok((first..*next).map(reg))
}

/// Floats of up to 32 bits go in VGPRs, and all else in SGPRs.
fn place_results(types: &Types, ty: Type, next: &mut [u16; 2], results: &mut Vec<Reg>) -> Result<()> {
    match types.kind(ty) {
        _ if register_dwords(types, ty) == 0 => Ok(()),
        TypeKind::Array(..) | TypeKind::Struct { .. } => (0..types.member_count(ty))
            .try_for_each(|index| place_results(types, types.member(ty, index), next, results)),
        _ => {
            let is_scalar = types.float_kind(ty).is_none_or(|kind| kind.bits() > 32);
            results.extend(take(&mut next[usize::from(is_scalar)], register_dwords(types, ty), is_scalar)?);
            Ok(())
        }
    }
}

/// The target of the empty export that ends a pixel shader with no live lanes, if the hardware expects one.
pub fn null_export(setting: &Setting) -> Option<i32> {
    const FIRST_COLOR: i32 = 0;
    const DEPTH: i32 = 8;
    const NULL: i32 = 9;
    let is_set = |key: &str, default: bool| setting.function.attributes.get(key).map_or(default, |value| value != "0");
    let (has_color, has_depth) = (is_set("amdgpu-color-export", true), is_set("amdgpu-depth-export", false));
    match () {
        () if !has_color && !has_depth && setting.target.has(Feature::WorkgroupProcessors) => None,
        () if setting.target.has(Feature::CompressedExports) => Some(NULL),
        () => Some(if has_color { FIRST_COLOR } else { DEPTH }),
    }
}

/// Describes any function to Mesa or PAL.
pub fn describe_shader(setting: &Setting, resources: &Resources) -> Result<Shader> {
    use CallingConvention::*;
    let stage = match setting.function.convention {
        Kernel => Stage::Kernel,
        Compute => Stage::Compute,
        Pixel => Stage::Pixel,
        Vertex => Stage::Vertex,
        Geometry => Stage::Geometry,
        Export => Stage::Export,
        Hull => Stage::Hull,
        Local => Stage::Local,
        _ => Stage::Callee,
    };
    let has_group_ids =
        matches!(setting.function.convention, Compute | Gfx) && setting.target.has(Feature::ArchitectedSgprs);
    let descriptor = match stage {
        Stage::Kernel => describe_kernel(setting, resources)?.descriptor,
        _ => KernelDescriptor {
            // Only the front end knows which of the other scalar inputs are the user's.
            user_sgpr_padding: driver_sgprs(setting.options.abi) as u8,
            workgroup_ids: setting.usage().group_ids().map(|is_used| is_used && has_group_ids),
            ..describe_resources(setting, resources)
        },
    };
    Ok(Shader {
        stage,
        resources: descriptor,
        pixel_inputs_enabled: setting.shader.enabled_inputs,
        pixel_inputs_allocated: setting.shader.allocated_inputs,
        sgpr_spills: resources.spilled_sgprs,
        vgpr_spills: resources.spilled_vgprs,
    })
}
