//! A compiler back end for AMD GPUs: LLVM IR in, code objects out. There is no global state, and no LLVM.
//!
//! ```
//! # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
//! let context = wavesmith::Context::new(wavesmith::Options::for_chip("gfx1100"))?;
//! let compiled = context.compile(std::fs::read("examples/collatz.ll")?)?;
//! let code = compiled.emit(wavesmith::FileType::CodeObject)?;
//! for (name, resources) in compiled.kernels() {
//!     println!("{name} needs {} VGPRs, in a file of {} bytes", resources.vgprs, code.len());
//! }
//! assert!(wavesmith::check(&code)?.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Compile text, bitcode or a built module, many times | [`Context`] |
//! | Compile named files, link several, or take OpenCL C and HIP | [`compile`], [`compile_all`] |
//! | Build kernels with no text | [`jit`] |
//! | Assemble and link | [`assemble`], [`link`] |
//! | Test code with no GPU | [`run`], [`verify`], [`check`] |
//! | Learn why a kernel spills or diverges | [`explain()`] |

mod assemble;
mod clang;
#[doc(hidden)]
pub mod cli;
mod compile;
mod context;
mod controls;
mod diagnostics;
pub mod explain;
mod input;
pub mod jit;
mod judge;
mod options;
mod target;

pub use assemble::assemble;
pub use clang::Clang;
pub use compile::{Compilation, FileType, compile, compile_all, compile_module};
pub use context::Context;
pub use diagnostics::{Error, Warning};
pub use explain::explain;
pub use input::{Input, read};
pub use judge::{check, run, verify};
pub use options::{Mode, Options};
pub use target::{Targets, choose_targets};
pub use wavesmith_codegen::{Error as CodegenError, Problem, Resources, Stress};
pub use wavesmith_ir as ir;
pub use wavesmith_object::{Error as ObjectError, Object, Undefined, link};
pub use wavesmith_reader::ReadError;
pub use wavesmith_sim::launch::{Argument, Launch};
pub use wavesmith_sim::machine::{Fault, FaultKind, Statistics};
pub use wavesmith_sim::memory::Memory;
pub use wavesmith_sim::verify::Verdict;
