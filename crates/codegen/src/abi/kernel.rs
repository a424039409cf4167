//! A kernel's descriptor and metadata.

use wavesmith_ir::{AddressSpace, Param, ParamFlags, Type, TypeKind, Types};
use wavesmith_isa::{Feature, Reg};
use wavesmith_object::{
    self as object, Access, ArgKind, ArgQualifiers, FloatMode, HiddenArgs, Kernel, KernelArg, KernelDescriptor,
    KernelMetadata, UserSgprs,
};

use super::{Attributes, Inputs, KernelArguments, numbers};
use crate::Resources;
use crate::error::{Result, within_limit};
use crate::lower::Setting;

/// The hidden arguments that a kernel gets unless an attribute says that it has no use for them.
const OPTIONAL_ARGUMENTS: [(HiddenArgs, &str); 6] = [
    (HiddenArgs::HOSTCALL_BUFFER, "amdgpu-no-hostcall-ptr"),
    (HiddenArgs::MULTIGRID_SYNC, "amdgpu-no-multigrid-sync-arg"),
    (HiddenArgs::HEAP, "amdgpu-no-heap-ptr"),
    (HiddenArgs::DEFAULT_QUEUE, "amdgpu-no-default-queue"),
    (HiddenArgs::COMPLETION_ACTION, "amdgpu-no-completion-action"),
    (HiddenArgs::QUEUE_PTR, "amdgpu-no-queue-ptr"),
];

/// What any entry function's descriptor says.
pub fn describe_resources(setting: &Setting, resources: &Resources) -> KernelDescriptor {
    KernelDescriptor {
        lds_bytes: resources.lds_bytes,
        scratch_bytes: resources.stack_bytes,
        dynamic_stack: resources.has_dynamic_stack,
        vgprs: resources.vgprs,
        agprs: resources.agprs,
        sgprs: resources.sgprs,
        uses_vcc: resources.uses_vcc,
        uses_flat_scratch: setting.entry.flat_scratch_base.is_some() || setting.target.has(Feature::FlatScratch),
        float_mode: float_mode(&setting.attributes),
        ..KernelDescriptor::default()
    }
}

fn float_mode(attributes: &Attributes) -> FloatMode {
    FloatMode {
        denormals_32: attributes.single_denormals.mode(),
        denormals_16_64: attributes.other_denormals.mode(),
        dx10_clamp: attributes.dx10_clamp,
        ieee: attributes.ieee_mode,
        ..FloatMode::default()
    }
}

pub fn describe_kernel(setting: &Setting, resources: &Resources) -> Result<Kernel> {
    let Setting { function, module, entry, kernel_arguments: layout, .. } = setting;
    let (inputs, source) = (setting.usage().inputs, &function.kernel_metadata);
    within_limit("bytes of kernel arguments", layout.implicit_offset, i32::MAX as u64)?;
    let mut metadata = KernelMetadata {
        args: (0..function.params.len()).map(|index| explicit_argument(setting, index)).collect(),
        kernarg_alignment: layout.align as u32,
        ..KernelMetadata::default()
    };
    let kernarg_bytes = match inputs.contains(Inputs::IMPLICIT_ARGS) {
        true => add_hidden_arguments(setting, &mut metadata)?,
        false => layout.explicit_end.next_multiple_of(4) as u32,
    };
    let enabled = [
        (
            UserSgprs::PRIVATE_SEGMENT_BUFFER,
            if entry.builds_scratch_resource() { Reg::NONE } else { entry.scratch_resource },
        ),
        (UserSgprs::FLAT_SCRATCH_INIT, entry.flat_scratch_base),
        (UserSgprs::DISPATCH_PTR, entry.dispatch_ptr),
        (UserSgprs::QUEUE_PTR, entry.queue_ptr),
        (UserSgprs::KERNARG_SEGMENT_PTR, entry.kernarg_ptr),
        (UserSgprs::DISPATCH_ID, entry.dispatch_id),
    ];
    let user_sgprs: UserSgprs = enabled.into_iter().filter(|(_, reg)| reg.is_some()).map(|(flag, _)| flag).collect();
    let descriptor = KernelDescriptor {
        kernarg_bytes,
        user_sgprs,
        preloaded_dwords: entry.preloaded.1 as u8,
        user_sgpr_padding: (entry.user_sgprs - entry.preloaded.1) as u8 - user_sgprs.dwords(),
        workgroup_ids: setting.usage().group_ids(),
        last_workitem_id: setting.usage().last_item_id() as u8,
        ..describe_resources(setting, resources)
    };
    let most_groups = numbers(function, "amdgpu-max-num-workgroups")?;
    let metadata = KernelMetadata {
        max_workgroup_size: setting.attributes.max_workgroup_size,
        required_workgroup_size: source.required_workgroup_size,
        workgroup_size_hint: source.workgroup_size_hint,
        max_workgroups: std::array::from_fn(|axis| {
            most_groups.get(axis).copied().filter(|&most| most != 0 && most != u32::MAX)
        }),
        uniform_workgroup_size: function
            .attributes
            .get("uniform-work-group-size")
            .is_some_and(|value| value != "false"),
        opencl_version: module.opencl_version,
        vec_type_hint: source.vector_type_hint.map(|(ty, signed)| opencl_type_name(&module.types, ty, signed)),
        kind: [("device-init", "init"), ("device-fini", "fini")]
            .iter()
            .find(|row| function.attributes.get(row.0).is_some())
            .map(|row| row.1.into()),
        sgpr_spills: resources.spilled_sgprs,
        vgpr_spills: resources.spilled_vgprs,
        ..metadata
    };
    Ok(Kernel { descriptor, metadata })
}

/// Returns where they end.
fn add_hidden_arguments(setting: &Setting, metadata: &mut KernelMetadata) -> Result<u32> {
    const VERSION_4_BYTES: u32 = 56;
    let Setting { function, module, .. } = setting;
    let is_wanted = |row: &&(HiddenArgs, &str)| function.attributes.get(row.1).is_none();
    let mut wanted: HiddenArgs = OPTIONAL_ARGUMENTS.iter().filter(is_wanted).map(|row| row.0).collect();
    let has_lds_pointer = metadata.args.iter().any(|arg| arg.kind == ArgKind::DynamicSharedPointer);
    wanted.set(HiddenArgs::PRINTF_BUFFER, !module.printf_formats.is_empty());
    wanted.set(HiddenArgs::DYNAMIC_LDS_SIZE, setting.lds.is_dynamic[setting.id] || has_lds_pointer);
    let start = setting.kernel_arguments.implicit_offset as u32;
    if setting.options.version_for(module) > 4 {
        return Ok(metadata.add_hidden_args(start, wanted));
    }
    let bytes = numbers(function, "amdgpu-implicitarg-num-bytes")?.first().copied().unwrap_or(VERSION_4_BYTES);
    within_limit("bytes of hidden arguments", bytes.into(), i32::MAX as u64)?;
    Ok(metadata.add_hidden_args_of_version_4(start, bytes, wanted))
}

fn explicit_argument(setting: &Setting, index: usize) -> KernelArg {
    let (types, source) = (&setting.module.types, &setting.function.kernel_metadata);
    let param @ Param { attributes, .. } = &setting.function.params[index];
    let text = |list: &[String]| list.get(index).filter(|text| !text.is_empty()).cloned();
    let (ty, _) = KernelArguments::stored_as(param, types);
    let space = types.address_space(ty).filter(|_| !types.is_vector(ty));
    let words = text(&source.argument_qualifiers).unwrap_or_default();
    let qualifiers: ArgQualifiers =
        words.split(' ').filter_map(|word| ArgQualifiers::from_name(&word.to_uppercase())).collect();
    let kind = match (text(&source.argument_base_types).as_deref(), space) {
        _ if qualifiers.contains(ArgQualifiers::PIPE) => ArgKind::Pipe,
        (Some(name), _) if name.starts_with("image") && name.ends_with("_t") => ArgKind::Image,
        (Some("sampler_t"), _) => ArgKind::Sampler,
        (Some("queue_t"), _) => ArgKind::Queue,
        (_, Some(AddressSpace::LOCAL)) => ArgKind::DynamicSharedPointer,
        // A descriptor and an offset, which no runtime makes of a buffer's address.
        (_, Some(AddressSpace::BUFFER_FAT) | None) => ArgKind::ByValue,
        (_, Some(_)) => ArgKind::GlobalBuffer,
    };
    use object::AddressSpace::*;
    let named_space =
        space.and_then(|space| [Generic, Global, Region, Local, Constant, Private].get(space.0 as usize).copied());
    let actual_access = match attributes.flags {
        flags if space.is_none() || !flags.contains(ParamFlags::NOALIAS) => None,
        flags if flags.intersects(ParamFlags::READONLY | ParamFlags::READNONE) => Some(Access::ReadOnly),
        flags => flags.contains(ParamFlags::WRITEONLY).then_some(Access::WriteOnly),
    };
    KernelArg {
        kind,
        offset: setting.kernel_arguments.offsets[index] as u32,
        size: types.size(ty) as u32,
        name: text(&source.argument_names).or_else(|| (!param.name.is_empty()).then(|| param.name.clone())),
        type_name: text(&source.argument_types),
        address_space: named_space.filter(|_| matches!(kind, ArgKind::GlobalBuffer | ArgKind::DynamicSharedPointer)),
        pointee_align: (space == Some(AddressSpace::LOCAL)).then(|| attributes.align.unwrap_or(1) as u32),
        access: text(&source.argument_access).and_then(|name| Access::from_name(&name)),
        actual_access,
        qualifiers,
    }
}

fn opencl_type_name(types: &Types, ty: Type, signed: bool) -> String {
    let prefix = if signed { "" } else { "u" };
    match types.kind(ty) {
        TypeKind::Vector(element, count) => format!("{}{count}", opencl_type_name(types, element, signed)),
        TypeKind::Int(bits @ (8 | 16 | 32 | 64)) => {
            format!("{prefix}{}", ["char", "short", "int", "long"][bits.ilog2() as usize - 3])
        }
        TypeKind::Int(bits) => format!("{prefix}i{bits}"),
        _ if [Type::F16, Type::F32, Type::F64].contains(&ty) => types.display(ty).to_string(),
        _ => "unknown".into(),
    }
}
