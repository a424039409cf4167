//! Turns optimized IR into machine code. [`function::compile`] is the pipeline; `docs/architecture.md` walks through it.

mod abi;
mod accumulators;
mod banks;
mod combine;
mod error;
pub mod explain;
mod finish;
mod flow;
mod function;
mod limits;
mod lir;
mod lower;
mod merge;
mod mir;
mod modes;
mod module;
mod regalloc;
mod schedule;
mod select;
mod threads;
mod waterfall;

use std::fmt::Display;

pub use error::{Error, Problem};
pub use module::{Compiled, compile};
use wavesmith_object::Abi;

#[derive(Clone, Debug)]
pub struct Options {
    pub abi: Abi,
    /// Without it, the passes that only improve the code are skipped.
    pub optimize: bool,
    /// Any multiplication and addition may be fused, whatever its flags.
    pub contracts_floats: bool,
    /// By default, the module's.
    pub code_object_version: Option<u8>,
    /// A large module is compiled on several threads, with the same result. The observer is then not called.
    pub may_use_threads: bool,
    /// Fills [`Compiled::explanations`], in place of the line tables. The code is the same.
    pub explains: bool,
    pub stress: Stress,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            abi: Abi::Hsa,
            optimize: true,
            contracts_floats: false,
            code_object_version: None,
            may_use_threads: false,
            explains: false,
            stress: Stress::default(),
        }
    }
}

impl Options {
    fn version_for(&self, module: &wavesmith_ir::Module) -> u8 {
        self.code_object_version
            .or_else(|| module.code_object_version())
            .unwrap_or(wavesmith_object::Program::DEFAULT_VERSION)
    }
}

/// Switches that make ordinary input take the rare paths, for tests.
#[derive(Clone, Debug, Default)]
pub struct Stress {
    pub max_vgprs: Option<u32>,
    pub max_sgprs: Option<u32>,
    /// How many bytes a short branch may span.
    pub branch_reach: Option<u32>,
    /// Wait for each memory instruction right after it.
    pub waits_at_once: bool,
}

/// What a function needs, with all that it may call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Resources {
    pub vgprs: u32,
    pub agprs: u32,
    pub sgprs: u32,
    pub uses_vcc: bool,
    pub lds_bytes: u32,
    /// For each lane.
    pub stack_bytes: u32,
    /// The stack may outgrow `stack_bytes`.
    pub has_dynamic_stack: bool,
    pub spilled_vgprs: u32,
    pub spilled_sgprs: u32,
}

/// Called after each pass with the pass's name, the function's name and its code so far, to time or dump it.
pub type Observer<'a> = &'a mut dyn FnMut(&'static str, &str, &dyn Display);
