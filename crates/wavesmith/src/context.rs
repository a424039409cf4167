//! Compiles many modules for one target.

use wavesmith_ir::Module;
use wavesmith_isa::Target;

use crate::input::apply_options;
use crate::{Compilation, Error, Options, choose_targets, compile, compile_module};

/// Options that have been checked. Compiling changes nothing in it, so threads may share one.
#[derive(Clone, Debug)]
pub struct Context {
    options: Options,
    target: Target,
}

impl Context {
    /// Fails unless the options name a chip, and their triple and features suit it.
    pub fn new(options: Options) -> Result<Self, Error> {
        Ok(Self { target: choose_targets(&Module::default(), &options)?.module, options })
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The lanes of a wave, unless a function's own features say otherwise.
    pub fn wave_size(&self) -> u32 {
        self.target.wave_size()
    }

    /// Compiles LLVM IR, as text or bitcode.
    pub fn compile(&self, ir: impl AsRef<[u8]>) -> Result<Compilation, Error> {
        compile(ir.as_ref(), "input", &self.options)
    }

    /// Verifies and compiles a module that was [built](crate::jit).
    pub fn compile_module(&self, mut module: Module) -> Result<Compilation, Error> {
        module.verify()?;
        apply_options(&mut module, &self.options)?;
        compile_module(module, &self.options)
    }
}
