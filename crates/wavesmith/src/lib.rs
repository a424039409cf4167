//! A compiler back end for AMD GPUs: LLVM IR in, code objects out.
//!
//! ```
//! let options = wavesmith::Options { mcpu: Some("gfx1100".into()), ..Default::default() };
//! let compiled = wavesmith::compile(b"define amdgpu_kernel void @nothing() { ret void }", "nothing.ll", &options)?;
//! assert!(compiled.emit(wavesmith::FileType::CodeObject)?.starts_with(b"\x7fELF"));
//! # Ok::<(), wavesmith::Error>(())
//! ```

mod assemble;
mod clang;
pub mod cli;
mod compile;
mod controls;
pub mod explain;
mod input;
mod judge;
mod target;

pub use assemble::assemble;
pub use clang::Clang;
pub use compile::{Compilation, Error, FileType, Options, compile, compile_all, compile_module};
pub use explain::explain;
pub use input::{Input, read};
pub use judge::{check, run, verify};
pub use target::{Targets, choose_targets};
pub use wavesmith_codegen::{Resources, Stress};
pub use wavesmith_ir as ir;
pub use wavesmith_object::{Object, Undefined, link};
pub use wavesmith_sim::launch::{Argument, Launch};
pub use wavesmith_sim::machine::{Fault, FaultKind, Statistics};
pub use wavesmith_sim::memory::Memory;
pub use wavesmith_sim::verify::Verdict;
