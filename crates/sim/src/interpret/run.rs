//! Runs a kernel's IR on a launch, in place of its machine code.

use wavesmith_ir::{AddressSpace, CallingConvention, Function, FunctionId, Module, Symbol};
use wavesmith_object::{Abi, ArgKind, FloatMode, HiddenArg, HiddenArgs, KernelArg, KernelMetadata};

use super::{Interpreter, Options, Setting, Space, Stop, Wanted, World, kernarg_offsets};
use crate::launch::Interface;
use crate::memory::Memory;

const LARGEST_WORKGROUP: u32 = 1024;

/// What a launch needs to know of a kernel. It has every hidden argument, and its own variables take none of the
/// launch's LDS or scratch.
pub fn interface(module: &Module, kernel: FunctionId, abi: Abi) -> Interface {
    let function = &module.functions[kernel];
    let (offsets, end) = kernarg_offsets(module, kernel, abi);
    let narrow = |bytes: u64| u32::try_from(bytes).unwrap_or(u32::MAX).min(1 << 30);
    let args = function.params.iter().zip(offsets).map(|(param, offset)| {
        let ty = param.attributes.byref.unwrap_or(param.ty);
        let kind = match module.types.address_space(ty).filter(|_| !module.types.is_vector(ty)) {
            Some(AddressSpace::LOCAL) if abi == Abi::Hsa => ArgKind::DynamicSharedPointer,
            Some(space) if space.pointer_bits() == 64 => ArgKind::GlobalBuffer,
            _ => ArgKind::ByValue,
        };
        let name = Some(param.name.clone()).filter(|name| !name.is_empty());
        KernelArg { kind, offset: narrow(offset), size: narrow(module.types.size(ty)), name, ..KernelArg::default() }
    });
    let grid_sizes = {
        use HiddenArg::*;
        [(0, BlockCountX), (4, BlockCountY), (8, BlockCountZ), (24, GroupSizeX), (28, GroupSizeY), (32, GroupSizeZ)]
    };
    let grid_sizes = grid_sizes.into_iter().filter(|_| abi == Abi::None).map(|(offset, hidden)| KernelArg {
        kind: ArgKind::Hidden(hidden),
        offset,
        size: 4,
        ..KernelArg::default()
    });
    Interface {
        max_workgroup_size: workgroup_size_range(function).1,
        required_workgroup_size: function.kernel_metadata.required_workgroup_size,
        ..with_hidden_arguments(args.chain(grid_sizes).collect(), narrow(end))
    }
}

/// An interface with these arguments, then the hidden ones from `end` on, and no limits.
pub(crate) fn with_hidden_arguments(args: Vec<KernelArg>, end: u32) -> Interface {
    let mut metadata = KernelMetadata { args, ..KernelMetadata::default() };
    let kernarg_bytes = metadata.add_hidden_args(end, HiddenArgs::all());
    Interface {
        args: metadata.args,
        kernarg_bytes,
        lds_bytes: 0,
        scratch_bytes: 0,
        dynamic_stack: false,
        max_workgroup_size: LARGEST_WORKGROUP,
        required_workgroup_size: None,
    }
}

/// The fewest and the most work-items that a function may be run with.
pub(crate) fn workgroup_size_range(function: &Function) -> (u32, u32) {
    let stated = function.attributes.get("amdgpu-flat-work-group-size").and_then(|text| {
        let (least, most) = text.split_once(',')?;
        Some((least.trim().parse().ok()?, most.trim().parse().ok()?))
    });
    stated
        .filter(|&(least, most)| 0 < least && least <= most && most <= LARGEST_WORKGROUP)
        .unwrap_or((1, LARGEST_WORKGROUP))
}

/// The mode that a function's attributes promise it.
pub(crate) fn float_mode(function: &Function) -> FloatMode {
    let attribute = |name| function.attributes.get(name);
    let denormals = |mode: Option<&str>| {
        let mode = mode.unwrap_or("ieee");
        let (output, input) = mode.split_once(',').unwrap_or((mode, mode));
        let keeps = |part| u8::from(matches!(part, "ieee" | "dynamic"));
        keeps(output) << 1 | keeps(input)
    };
    let is_graphics = function.convention.is_shader() || function.convention == CallingConvention::Gfx;
    FloatMode {
        denormals_32: denormals(attribute("denormal-fp-math-f32").or(attribute("denormal-fp-math"))),
        denormals_16_64: denormals(attribute("denormal-fp-math")),
        ieee: attribute("amdgpu-ieee").map_or(!is_graphics, |value| value == "true"),
        dx10_clamp: attribute("amdgpu-dx10-clamp") != Some("false"),
        ..FloatMode::default()
    }
}

struct Buffers<'a> {
    global: &'a mut Memory,
    /// What the arguments that point to LDS point into.
    lds: Memory,
}

impl Buffers<'_> {
    fn memory(&mut self, space: Space) -> Option<&mut Memory> {
        match space {
            Space::Global => Some(self.global),
            Space::Lds => Some(&mut self.lds),
            Space::Scratch(_) => None,
        }
    }
}

impl World for Buffers<'_> {
    fn read(&mut self, space: Space, address: u64, _: Wanted, bytes: &mut [u8]) -> bool {
        self.memory(space).is_some_and(|memory| memory.read(address, bytes).is_ok())
    }

    fn is_writable(&mut self, space: Space, address: u64, size: u64) -> bool {
        let mut bytes = smallvec::SmallVec::<[u8; 64]>::from_elem(0, size as usize);
        self.memory(space)
            .is_some_and(|memory| memory.read(address, &mut bytes).and_then(|()| memory.write(address, &bytes)).is_ok())
    }

    fn address_of(&mut self, _: Symbol) -> Option<u64> {
        None
    }
}

/// Runs a dispatch that was made from [`interface`], and leaves the results in `memory`.
///
/// `budget` is how many instructions the lanes of one workgroup may run, all added up.
pub fn run(
    module: &Module,
    kernel: FunctionId,
    setting: Setting,
    memory: &mut Memory,
    budget: u64,
    after_group: impl FnMut(),
) -> Result<(), Stop> {
    let mut world = Buffers { global: memory, lds: Memory::of_junk("LDS", setting.dispatch.lds_bytes as usize) };
    let options = Options { is_judging: false, fuses_everywhere: false, follows_each_index: true, budget };
    let mut interpreter = Interpreter::new(module, &mut world, setting, options);
    interpreter.run_kernel(kernel, after_group)?;
    for written in interpreter.written().iter().filter(|written| written.space == Space::Global) {
        let bytes = &written.datum.bits.to_le_bytes()[..written.size.into()];
        memory.write(written.address, bytes).expect("each store was checked as it ran");
    }
    Ok(())
}
