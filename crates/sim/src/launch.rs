//! What a runtime does before a kernel starts: it lays out the arguments and writes the dispatch packet.

use wavesmith_object::{ArgKind, HiddenArg, KernelArg, LoadedKernel};

use crate::memory::{Memory, PRIVATE_APERTURE, SHARED_APERTURE};

/// The stack of each lane beyond a kernel's fixed size, if the kernel cannot bound it.
pub const DEFAULT_DYNAMIC_STACK: u32 = 16 << 10;
const MAX_LDS: u32 = 160 << 10;
const MAX_KERNARG: u32 = 1 << 24;

/// The value of one explicit argument.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Argument {
    /// An address in global memory, or zero.
    Pointer(u64),
    /// Little-endian bytes.
    Value(Vec<u8>),
    /// This many bytes of LDS, for a pointer to it.
    Lds(u32),
}

#[derive(Clone, Debug)]
pub struct Launch {
    /// In workgroups.
    pub grid: [u32; 3],
    pub block: [u32; 3],
    /// Bytes of LDS beyond the kernel's fixed size.
    pub dynamic_lds: u32,
    pub dynamic_stack: u32,
    pub arguments: Vec<Argument>,
}

impl Launch {
    pub fn new(grid: [u32; 3], block: [u32; 3], arguments: Vec<Argument>) -> Launch {
        Launch { grid, block, dynamic_lds: 0, dynamic_stack: DEFAULT_DYNAMIC_STACK, arguments }
    }
}

/// What a launch must know of a kernel, whether that comes from a code object or from IR.
#[derive(Clone, Debug)]
pub struct Interface {
    /// Explicit and hidden.
    pub args: Vec<KernelArg>,
    pub kernarg_bytes: u32,
    pub lds_bytes: u32,
    pub scratch_bytes: u32,
    pub dynamic_stack: bool,
    pub max_workgroup_size: u32,
    pub required_workgroup_size: Option<[u32; 3]>,
}

/// The launch does not fit the kernel.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct LaunchError(pub String);

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Result<(), LaunchError> {
    if holds { Ok(()) } else { Err(LaunchError(complaint())) }
}

impl Interface {
    pub fn of(kernel: &LoadedKernel) -> Result<Interface, LaunchError> {
        let metadata = kernel.metadata.as_ref();
        let metadata = metadata.ok_or_else(|| LaunchError(format!("kernel '{}' has no metadata", kernel.name)))?;
        let (descriptor, target) = (&kernel.descriptor, &kernel.target);
        require(descriptor.scratch_bytes <= target.max_scratch_size(), || {
            "the kernel asks for too much scratch".into()
        })?;
        Ok(Interface {
            args: metadata.args.clone(),
            kernarg_bytes: descriptor.kernarg_bytes,
            lds_bytes: descriptor.lds_bytes,
            scratch_bytes: descriptor.scratch_bytes,
            dynamic_stack: descriptor.dynamic_stack,
            max_workgroup_size: metadata.max_workgroup_size.min(target.max_workgroup_size()),
            required_workgroup_size: metadata.required_workgroup_size,
        })
    }
}

/// A launch whose arguments and packet are in memory.
#[derive(Clone, Copy, Debug)]
pub struct Dispatch {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub kernarg_address: u64,
    /// As many dwords of the arguments as could be preloaded into SGPRs.
    pub first_arguments: [u32; 32],
    pub packet_address: u64,
    pub queue_address: u64,
    /// Fixed and dynamic together, for each workgroup and for each lane.
    pub lds_bytes: u32,
    pub scratch_bytes: u32,
}

impl Dispatch {
    /// The number of this dispatch in its queue.
    pub const ID: u64 = 0;

    pub fn new(memory: &mut Memory, kernel: &Interface, launch: &Launch) -> Result<Dispatch, LaunchError> {
        check_shape(kernel, launch)?;
        let (kernarg, lds_bytes) = kernarg_segment(kernel, launch)?;
        let stack = if kernel.dynamic_stack { launch.dynamic_stack } else { 0 };
        let mut dispatch = Dispatch {
            grid: launch.grid,
            block: launch.block,
            first_arguments: std::array::from_fn(|index| {
                kernarg.as_chunks().0.get(index).map_or(0, |&dword| u32::from_le_bytes(dword))
            }),
            kernarg_address: memory.allocate("kernel arguments", kernarg, false),
            packet_address: 0,
            queue_address: memory.allocate("queue", queue(), false),
            lds_bytes,
            scratch_bytes: kernel.scratch_bytes.saturating_add(stack),
        };
        dispatch.packet_address = memory.allocate("dispatch packet", dispatch.packet(), false);
        Ok(dispatch)
    }

    pub fn group_count(&self) -> u64 {
        self.grid.iter().map(|&count| u64::from(count)).product()
    }

    pub fn group_size(&self) -> u32 {
        self.block.iter().product()
    }

    /// The id of the workgroup that is `index`th in launch order.
    pub fn group_id(&self, index: u64) -> [u32; 3] {
        unflatten(index, self.grid)
    }

    /// The id of the work-item that is `index`th in its group. Waves take work-items in this order.
    pub fn workitem_id(&self, index: u32) -> [u32; 3] {
        unflatten(index.into(), self.block)
    }

    /// `hsa_kernel_dispatch_packet_t`.
    fn packet(&self) -> Vec<u8> {
        const KERNEL_DISPATCH: u16 = 2;
        let header = [KERNEL_DISPATCH, dimensions(self.grid, self.block) as u16];
        let halves = header.into_iter().chain(self.block.map(|size| size as u16)).chain([0]);
        let sizes = (0..3).map(|axis| self.grid[axis] * self.block[axis]).chain([self.scratch_bytes, self.lds_bytes]);
        let addresses = [0, self.kernarg_address, 0, 0].into_iter().flat_map(u64::to_le_bytes);
        halves.flat_map(u16::to_le_bytes).chain(sizes.flat_map(u32::to_le_bytes)).chain(addresses).collect()
    }
}

fn unflatten(index: u64, sizes: [u32; 3]) -> [u32; 3] {
    let [x, y, _] = sizes.map(u64::from);
    [index % x, index / x % y, index / x / y].map(|id| id as u32)
}

fn dimensions(grid: [u32; 3], block: [u32; 3]) -> u32 {
    (1..3).rev().find(|&axis| grid[axis] > 1 || block[axis] > 1).map_or(1, |axis| axis as u32 + 1)
}

/// `amd_queue_t`, of which kernels read only the apertures.
fn queue() -> Vec<u8> {
    let mut queue = vec![0; 256];
    queue[0x40..0x44].copy_from_slice(&SHARED_APERTURE.to_le_bytes()[4..]);
    queue[0x44..0x48].copy_from_slice(&PRIVATE_APERTURE.to_le_bytes()[4..]);
    queue
}

fn check_shape(kernel: &Interface, launch: &Launch) -> Result<(), LaunchError> {
    let Launch { grid, block, .. } = *launch;
    require(!grid.contains(&0) && !block.contains(&0), || "the grid and the block must not be empty".into())?;
    let (size, limit) = (block.iter().map(|&size| u128::from(size)).product::<u128>(), kernel.max_workgroup_size);
    require(size <= limit.into(), || format!("a block of {size} work-items exceeds the kernel's limit of {limit}"))?;
    if let Some([x, y, z]) = kernel.required_workgroup_size {
        require(block == [x, y, z], || format!("the kernel requires a block of {x},{y},{z}"))?;
    }
    let countable = grid.iter().try_fold(1_u64, |groups, &count| groups.checked_mul(count.into())).is_some();
    require(countable && (0..3).all(|axis| grid[axis].checked_mul(block[axis]).is_some()), || {
        "the grid is too large".into()
    })?;
    require(launch.dynamic_stack <= 1 << 18, || "the stack is too large".into())
}

/// The bytes of the arguments, and the LDS that a workgroup needs with them.
fn kernarg_segment(kernel: &Interface, launch: &Launch) -> Result<(Vec<u8>, u32), LaunchError> {
    let explicit = || kernel.args.iter().filter(|arg| !matches!(arg.kind, ArgKind::Hidden(_)));
    let (wanted, given) = (explicit().count(), launch.arguments.len());
    require(wanted == given, || format!("the kernel takes {wanted} arguments, but {given} were given"))?;
    let fits = |arg: &KernelArg| arg.offset.checked_add(arg.size).is_some_and(|end| end <= kernel.kernarg_bytes);
    require(kernel.kernarg_bytes <= MAX_KERNARG && kernel.args.iter().all(fits), || {
        "the kernel's arguments do not fit its kernarg segment".into()
    })?;
    // The segment is aligned to 16 bytes, and loads may be widened that far.
    let mut segment = vec![0; kernel.kernarg_bytes.next_multiple_of(16) as usize];
    let mut put = |arg: &KernelArg, bytes: &[u8]| {
        segment[arg.offset as usize..][..arg.size as usize].iter_mut().zip(bytes).for_each(|(byte, new)| *byte = *new);
    };
    let mut lds_bytes = u64::from(kernel.lds_bytes) + u64::from(launch.dynamic_lds);
    for (index, (arg, value)) in explicit().zip(&launch.arguments).enumerate() {
        match (value, arg.kind) {
            (Argument::Lds(size), ArgKind::DynamicSharedPointer) => {
                let start = lds_bytes.next_multiple_of(arg.pointee_align.unwrap_or(0).max(16).into());
                put(arg, &start.to_le_bytes());
                lds_bytes = start + u64::from(*size);
            }
            (Argument::Pointer(address), _) if arg.size == 8 => put(arg, &address.to_le_bytes()),
            (Argument::Value(bytes), kind) if bytes.len() == arg.size as usize && kind != ArgKind::GlobalBuffer => {
                put(arg, bytes)
            }
            _ => return Err(mismatch(index, arg, value)),
        }
    }
    require(lds_bytes <= MAX_LDS.into(), || format!("{lds_bytes} bytes of LDS are more than any chip has"))?;
    for arg in &kernel.args {
        if let ArgKind::Hidden(hidden) = arg.kind {
            put(arg, &hidden_value(hidden, launch, lds_bytes as u32 - kernel.lds_bytes).to_le_bytes());
        }
    }
    Ok((segment, lds_bytes as u32))
}

fn mismatch(index: usize, arg: &KernelArg, value: &Argument) -> LaunchError {
    let wanted = match arg.kind {
        ArgKind::ByValue => format!("a {}-byte value", arg.size),
        ArgKind::DynamicSharedPointer => "a pointer to LDS".into(),
        _ => "a buffer".into(),
    };
    let given = match value {
        Argument::Pointer(_) => "a buffer".into(),
        Argument::Value(bytes) => format!("a {}-byte value", bytes.len()),
        Argument::Lds(_) => "a pointer to LDS".into(),
    };
    let name = arg.name.as_ref().map(|name| format!(" ('{name}')")).unwrap_or_default();
    LaunchError(format!("argument {}{name} must be {wanted}, not {given}", index + 1))
}

/// Groups are whole and the grid starts at zero. There are no host services, so their pointers are null.
fn hidden_value(hidden: HiddenArg, launch: &Launch, dynamic_lds: u32) -> u32 {
    match hidden {
        HiddenArg::BlockCountX => launch.grid[0],
        HiddenArg::BlockCountY => launch.grid[1],
        HiddenArg::BlockCountZ => launch.grid[2],
        HiddenArg::GroupSizeX => launch.block[0],
        HiddenArg::GroupSizeY => launch.block[1],
        HiddenArg::GroupSizeZ => launch.block[2],
        HiddenArg::GridDims => dimensions(launch.grid, launch.block),
        HiddenArg::DynamicLdsSize => dynamic_lds,
        HiddenArg::SharedBase => (SHARED_APERTURE >> 32) as u32,
        HiddenArg::PrivateBase => (PRIVATE_APERTURE >> 32) as u32,
        _ => 0,
    }
}
