//! HSA metadata: what a runtime must know to launch each kernel.

mod value;

use bitflags::bitflags;
use wavesmith_isa::{Feature, Target};

use crate::{Abi, Kernel, Program};
pub use value::Value;

/// Defines an enum whose variants have names in the metadata.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $text:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum $name { $($variant),* }

        impl $name {
            pub fn name(self) -> &'static str {
                match self { $($name::$variant => $text),* }
            }

            pub fn from_name(name: &str) -> Option<$name> {
                match name { $($text => Some($name::$variant),)* _ => None }
            }
        }
    };
}

named! { AddressSpace { Generic "generic", Global "global", Region "region", Local "local", Constant "constant", Private "private" } }
named! { Access { ReadOnly "read_only", WriteOnly "write_only", ReadWrite "read_write" } }
named! {
    /// An argument that the runtime supplies.
    HiddenArg {
        BlockCountX "hidden_block_count_x", BlockCountY "hidden_block_count_y", BlockCountZ "hidden_block_count_z",
        GroupSizeX "hidden_group_size_x", GroupSizeY "hidden_group_size_y", GroupSizeZ "hidden_group_size_z",
        RemainderX "hidden_remainder_x", RemainderY "hidden_remainder_y", RemainderZ "hidden_remainder_z",
        GlobalOffsetX "hidden_global_offset_x", GlobalOffsetY "hidden_global_offset_y",
        GlobalOffsetZ "hidden_global_offset_z", GridDims "hidden_grid_dims", PrintfBuffer "hidden_printf_buffer",
        HostcallBuffer "hidden_hostcall_buffer", MultigridSync "hidden_multigrid_sync_arg", Heap "hidden_heap_v1",
        DefaultQueue "hidden_default_queue", CompletionAction "hidden_completion_action",
        DynamicLdsSize "hidden_dynamic_lds_size", PrivateBase "hidden_private_base", SharedBase "hidden_shared_base",
        QueuePtr "hidden_queue_ptr", Unused "hidden_none",
    }
}

bitflags! {
    /// The hidden arguments that a kernel has only if it may need them.
    #[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
    pub struct HiddenArgs: u16 {
        const PRINTF_BUFFER = 1 << 0;
        const HOSTCALL_BUFFER = 1 << 1;
        const MULTIGRID_SYNC = 1 << 2;
        const HEAP = 1 << 3;
        const DEFAULT_QUEUE = 1 << 4;
        const COMPLETION_ACTION = 1 << 5;
        const DYNAMIC_LDS_SIZE = 1 << 6;
        /// For chips with no aperture registers.
        const APERTURES = 1 << 7;
        const QUEUE_PTR = 1 << 8;
    }
}

impl HiddenArg {
    /// The bytes that the hidden arguments take in all, and their alignment.
    pub const BLOCK_SIZE: u32 = 256;
    pub const BLOCK_ALIGNMENT: u32 = 8;

    /// From code object version 5 on: each argument's offset in the block, its size, and what asks for it.
    pub const LAYOUT: [(HiddenArg, u32, u32, HiddenArgs); 23] = {
        use HiddenArg::*;
        const ALWAYS: HiddenArgs = HiddenArgs::empty();
        [
            (BlockCountX, 0, 4, ALWAYS),
            (BlockCountY, 4, 4, ALWAYS),
            (BlockCountZ, 8, 4, ALWAYS),
            (GroupSizeX, 12, 2, ALWAYS),
            (GroupSizeY, 14, 2, ALWAYS),
            (GroupSizeZ, 16, 2, ALWAYS),
            (RemainderX, 18, 2, ALWAYS),
            (RemainderY, 20, 2, ALWAYS),
            (RemainderZ, 22, 2, ALWAYS),
            (GlobalOffsetX, 40, 8, ALWAYS),
            (GlobalOffsetY, 48, 8, ALWAYS),
            (GlobalOffsetZ, 56, 8, ALWAYS),
            (GridDims, 64, 2, ALWAYS),
            (PrintfBuffer, 72, 8, HiddenArgs::PRINTF_BUFFER),
            (HostcallBuffer, 80, 8, HiddenArgs::HOSTCALL_BUFFER),
            (MultigridSync, 88, 8, HiddenArgs::MULTIGRID_SYNC),
            (Heap, 96, 8, HiddenArgs::HEAP),
            (DefaultQueue, 104, 8, HiddenArgs::DEFAULT_QUEUE),
            (CompletionAction, 112, 8, HiddenArgs::COMPLETION_ACTION),
            (DynamicLdsSize, 120, 4, HiddenArgs::DYNAMIC_LDS_SIZE),
            (PrivateBase, 192, 4, HiddenArgs::APERTURES),
            (SharedBase, 196, 4, HiddenArgs::APERTURES),
            (QueuePtr, 200, 8, HiddenArgs::QUEUE_PTR),
        ]
    };
}

/// An argument's `.value_kind`.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum ArgKind {
    #[default]
    ByValue,
    GlobalBuffer,
    /// An LDS pointer, to memory that the launch sizes.
    DynamicSharedPointer,
    Image,
    Sampler,
    Pipe,
    Queue,
    Hidden(HiddenArg),
}

impl ArgKind {
    pub fn name(self) -> &'static str {
        match self {
            ArgKind::ByValue => "by_value",
            ArgKind::GlobalBuffer => "global_buffer",
            ArgKind::DynamicSharedPointer => "dynamic_shared_pointer",
            ArgKind::Image => "image",
            ArgKind::Sampler => "sampler",
            ArgKind::Pipe => "pipe",
            ArgKind::Queue => "queue",
            ArgKind::Hidden(hidden) => hidden.name(),
        }
    }

    pub fn from_name(name: &str) -> Option<ArgKind> {
        use ArgKind::*;
        let explicit = [ByValue, GlobalBuffer, DynamicSharedPointer, Image, Sampler, Pipe, Queue];
        explicit.into_iter().find(|kind| kind.name() == name).or_else(|| HiddenArg::from_name(name).map(Hidden))
    }
}

bitflags! {
    /// OpenCL's type qualifiers.
    #[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
    pub struct ArgQualifiers: u8 {
        const CONST = 1 << 0;
        const PIPE = 1 << 1;
        const RESTRICT = 1 << 2;
        const VOLATILE = 1 << 3;
    }
}

const QUALIFIER_KEYS: [(ArgQualifiers, &str); 4] = [
    (ArgQualifiers::CONST, ".is_const"),
    (ArgQualifiers::PIPE, ".is_pipe"),
    (ArgQualifiers::RESTRICT, ".is_restrict"),
    (ArgQualifiers::VOLATILE, ".is_volatile"),
];

#[derive(Clone, PartialEq, Eq, Default, Debug)]
pub struct KernelArg {
    pub kind: ArgKind,
    pub offset: u32,
    pub size: u32,
    pub name: Option<String>,
    pub type_name: Option<String>,
    /// Of a buffer or an LDS pointer.
    pub address_space: Option<AddressSpace>,
    /// Of an LDS pointer.
    pub pointee_align: Option<u32>,
    /// What the source declares, and what the code does.
    pub access: Option<Access>,
    pub actual_access: Option<Access>,
    pub qualifiers: ArgQualifiers,
}

/// What the metadata says of a kernel beyond its name and its descriptor.
#[derive(Clone, PartialEq, Eq, Default, Debug)]
pub struct KernelMetadata {
    /// Explicit arguments, then hidden ones.
    pub args: Vec<KernelArg>,
    /// The largest alignment of an argument. It is written as at least 4.
    pub kernarg_alignment: u32,
    pub max_workgroup_size: u32,
    pub required_workgroup_size: Option<[u32; 3]>,
    pub workgroup_size_hint: Option<[u32; 3]>,
    pub max_workgroups: [Option<u32>; 3],
    pub uniform_workgroup_size: bool,
    pub opencl_version: Option<[u32; 2]>,
    pub vec_type_hint: Option<String>,
    /// `init` or `fini`, for a kernel that runs constructors or destructors.
    pub kind: Option<String>,
    pub sgpr_spills: u32,
    pub vgpr_spills: u32,
}

impl KernelMetadata {
    /// Appends the hidden arguments of a block that starts at `start`, and returns where the block ends.
    pub fn add_hidden_args(&mut self, start: u32, wanted: HiddenArgs) -> u32 {
        let present = HiddenArg::LAYOUT.into_iter().filter(|row| wanted.contains(row.3));
        self.args.extend(present.map(|(hidden, offset, size, _)| KernelArg {
            kind: ArgKind::Hidden(hidden),
            offset: start + offset,
            size,
            ..KernelArg::default()
        }));
        self.kernarg_alignment = self.kernarg_alignment.max(HiddenArg::BLOCK_ALIGNMENT);
        start + HiddenArg::BLOCK_SIZE
    }

    /// The same for code object version 4, whose block of `bytes` has slots of 8 bytes and no sizes of the grid.
    pub fn add_hidden_args_of_version_4(&mut self, start: u32, bytes: u32, wanted: HiddenArgs) -> u32 {
        use HiddenArg::*;
        let if_wanted = |hidden: HiddenArg, flag: HiddenArgs| if wanted.contains(flag) { hidden } else { Unused };
        let has_printf = wanted.contains(HiddenArgs::PRINTF_BUFFER);
        let slots = [
            GlobalOffsetX,
            GlobalOffsetY,
            GlobalOffsetZ,
            if has_printf { PrintfBuffer } else { if_wanted(HostcallBuffer, HiddenArgs::HOSTCALL_BUFFER) },
            if_wanted(DefaultQueue, HiddenArgs::DEFAULT_QUEUE),
            if_wanted(CompletionAction, HiddenArgs::COMPLETION_ACTION),
            if_wanted(MultigridSync, HiddenArgs::MULTIGRID_SYNC),
        ];
        let arg = |(slot, hidden)| KernelArg {
            kind: ArgKind::Hidden(hidden),
            offset: start + 8 * slot,
            size: 8,
            ..KernelArg::default()
        };
        self.args.extend((0..bytes / 8).zip(slots).map(arg));
        self.kernarg_alignment = self.kernarg_alignment.max(HiddenArg::BLOCK_ALIGNMENT);
        start + bytes
    }

    /// Reads one entry of `amdhsa.kernels`.
    pub(crate) fn from_value(kernel: &Value) -> Option<KernelMetadata> {
        fn numbers<const N: usize>(list: Option<&Value>) -> Option<[u32; N]> {
            list?.elements().iter().map(Value::as_u32).collect::<Option<Vec<_>>>()?.try_into().ok()
        }
        let number = |key: &str| kernel.get(key).and_then(Value::as_u32);
        let text = |key: &str| kernel.get(key).and_then(Value::as_str).map(str::to_owned);
        let args = kernel.get(".args").map_or(&[][..], Value::elements);
        Some(KernelMetadata {
            args: args.iter().map(KernelArg::from_value).collect::<Option<_>>()?,
            kernarg_alignment: number(".kernarg_segment_align")?,
            max_workgroup_size: number(".max_flat_workgroup_size")?,
            required_workgroup_size: numbers(kernel.get(".reqd_workgroup_size")),
            workgroup_size_hint: numbers(kernel.get(".workgroup_size_hint")),
            max_workgroups: [".max_num_workgroups_x", ".max_num_workgroups_y", ".max_num_workgroups_z"].map(number),
            uniform_workgroup_size: number(".uniform_work_group_size") == Some(1),
            opencl_version: numbers(kernel.get(".language_version")),
            vec_type_hint: text(".vec_type_hint"),
            kind: text(".kind"),
            sgpr_spills: number(".sgpr_spill_count").unwrap_or(0),
            vgpr_spills: number(".vgpr_spill_count").unwrap_or(0),
        })
    }
}

impl KernelArg {
    fn from_value(arg: &Value) -> Option<KernelArg> {
        let text = |key: &str| arg.get(key).and_then(Value::as_str);
        Some(KernelArg {
            kind: ArgKind::from_name(text(".value_kind")?)?,
            offset: arg.get(".offset")?.as_u32()?,
            size: arg.get(".size")?.as_u32()?,
            name: text(".name").map(str::to_owned),
            type_name: text(".type_name").map(str::to_owned),
            address_space: text(".address_space").and_then(AddressSpace::from_name),
            pointee_align: arg.get(".pointee_align").and_then(Value::as_u32),
            access: text(".access").and_then(Access::from_name),
            actual_access: text(".actual_access").and_then(Access::from_name),
            qualifiers: QUALIFIER_KEYS
                .iter()
                .filter(|row| arg.get(row.1) == Some(&Value::Bool(true)))
                .map(|row| row.0)
                .collect(),
        })
    }

    fn to_value(&self) -> Value {
        let qualifier = |index: usize| {
            let (qualifier, key) = QUALIFIER_KEYS[index];
            (key, self.qualifiers.contains(qualifier).then_some(Value::Bool(true)))
        };
        Value::map([
            (".access", self.access.map(|access| access.name().into())),
            (".actual_access", self.actual_access.map(|access| access.name().into())),
            (".address_space", self.address_space.map(|space| space.name().into())),
            qualifier(0),
            qualifier(1),
            qualifier(2),
            qualifier(3),
            (".name", self.name.clone().map(Value::from)),
            (".offset", Some(self.offset.into())),
            (".pointee_align", self.pointee_align.map(Value::from)),
            (".size", Some(self.size.into())),
            (".type_name", self.type_name.clone().map(Value::from)),
            (".value_kind", Some(self.kind.name().into())),
        ])
    }
}

impl Kernel {
    /// Keys are in alphabetical order, as LLVM writes them.
    fn to_value(&self, name: &str, target: &Target, version: u8) -> Value {
        let (descriptor, metadata) = (&self.descriptor, &self.metadata);
        let number = |number: u32| Some(Value::from(number));
        Value::map([
            (".agpr_count", number(descriptor.agprs).filter(|_| target.has(Feature::Agprs))),
            (".args", Some(Value::Array(metadata.args.iter().map(KernelArg::to_value).collect()))),
            (".group_segment_fixed_size", number(descriptor.lds_bytes)),
            (".kernarg_segment_align", number(metadata.kernarg_alignment.max(4))),
            (".kernarg_segment_size", number(descriptor.kernarg_bytes)),
            (".kind", metadata.kind.clone().map(Value::from)),
            (".language", metadata.opencl_version.map(|_| "OpenCL C".into())),
            (".language_version", metadata.opencl_version.map(Value::from)),
            (".max_flat_workgroup_size", number(metadata.max_workgroup_size)),
            (".max_num_workgroups_x", metadata.max_workgroups[0].map(Value::from)),
            (".max_num_workgroups_y", metadata.max_workgroups[1].map(Value::from)),
            (".max_num_workgroups_z", metadata.max_workgroups[2].map(Value::from)),
            (".name", Some(name.to_owned().into())),
            (".private_segment_fixed_size", number(descriptor.scratch_bytes)),
            (".reqd_workgroup_size", metadata.required_workgroup_size.map(Value::from)),
            (".sgpr_count", number(descriptor.total_sgprs(target))),
            (".sgpr_spill_count", number(metadata.sgpr_spills)),
            (".symbol", Some([name, ".kd"].concat().into())),
            (".uniform_work_group_size", (metadata.uniform_workgroup_size && version >= 5).then_some(1.into())),
            (".uses_dynamic_stack", (version >= 5).then_some(Value::Bool(descriptor.dynamic_stack))),
            (".vec_type_hint", metadata.vec_type_hint.clone().map(Value::from)),
            (".vgpr_count", number(descriptor.total_vgprs(target))),
            (".vgpr_spill_count", number(metadata.vgpr_spills)),
            (".wavefront_size", number(target.wave_size())),
            (
                ".workgroup_processor_mode",
                number((!target.has(Feature::CuMode)).into())
                    .filter(|_| target.has(Feature::WorkgroupProcessors) && version >= 5),
            ),
            (".workgroup_size_hint", metadata.workgroup_size_hint.map(Value::from)),
        ])
    }
}

impl Program {
    pub(crate) fn metadata(&self) -> Option<Value> {
        let kernel = |function: &crate::Function| {
            Some(function.kernel.as_ref()?.to_value(
                self.name(function.symbol),
                self.target_of(function),
                self.code_object_version,
            ))
        };
        let formats = || Value::Array(self.printf_formats.iter().map(|format| Value::string(format)).collect());
        match self.abi {
            Abi::Hsa => Some(Value::map([
                ("amdhsa.kernels", Some(Value::Array(self.functions.iter().filter_map(kernel).collect()))),
                ("amdhsa.printf", (!self.printf_formats.is_empty()).then(formats)),
                ("amdhsa.target", Some(self.full_target_id().into())),
                ("amdhsa.version", Some([1, if self.code_object_version == 4 { 1 } else { 2 }].into())),
            ])),
            Abi::Pal => Some(self.pal_metadata()),
            Abi::Mesa | Abi::None => None,
        }
    }
}
