//! How code meets its surroundings: the dispatcher, its callers and callees, and the memory that it shares.

mod attributes;
mod clobbers;
mod entry;
mod kernel;
mod lds;
mod shader;
mod signature;
mod usage;

pub use attributes::{Attributes, needs_no_agprs, numbers};
pub use clobbers::{Clobbers, call_heights};
pub use entry::{EntryRegs, KernelArguments};
pub use kernel::{describe_kernel, describe_resources};
pub use lds::{LdsLayout, is_placed_by_linker};
pub use shader::{ShaderSignature, describe_shader, null_export};
pub use signature::{Location, Signature, chain_registers, has_no_caller, is_chained, preserved_regs, register_dwords};
pub use usage::{
    Inputs, Usage, blends_two_sources, is_called_by_label, is_static_alloca, returns_helpers, runs_unknown_code, survey,
};
use wavesmith_isa::Reg;

pub const RETURN_ADDRESS: Reg = Reg::sgpr(30);
pub const STACK_POINTER: Reg = Reg::sgpr(32);
pub const FRAME_POINTER: Reg = Reg::sgpr(33);
/// In a pixel shader, the lanes that are not helpers. Every convention preserves it.
pub const LIVE_LANES: Reg = Reg::sgpr(64);
/// With no OS, the loader fills in the base of the scratch resource. These follow the module's own symbols.
pub const SCRATCH_RESOURCE_SYMBOLS: [&str; 2] = ["SCRATCH_RSRC_DWORD0", "SCRATCH_RSRC_DWORD1"];
/// Where a chain of shaders passes on the scratch resource.
pub const CHAIN_SCRATCH_RESOURCE: Reg = Reg::sgpr(48);
/// A chain passes nothing in the VGPRs below this one, and need not keep them.
pub const FIRST_CHAIN_VGPR: u16 = 8;
pub const STACK_ALIGN: u32 = 16;
