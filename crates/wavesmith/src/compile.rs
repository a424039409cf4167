//! From IR to a program that can be written as assembly, an object or a code object.

use std::fmt::{Display, Write};
use std::time::{Duration, Instant};

use wavesmith_codegen::explain::Explanation;
use wavesmith_codegen::{Resources, Stress};
use wavesmith_ir::Module;
use wavesmith_object::Program;

use crate::{Clang, Input, choose_targets, read};

#[derive(Clone, Debug)]
pub struct Options {
    /// Overrides the module's. With neither it is `amdgcn-amd-amdhsa`.
    pub triple: Option<String>,
    /// A chip or a target id. Without it the functions' `"target-cpu"` decides.
    pub mcpu: Option<String>,
    /// Features, as in `+cumode,+wavefrontsize64`.
    pub mattr: String,
    /// Without it, as at `-O0`, optional work is skipped.
    pub optimize: bool,
    /// Any multiplication and addition may be fused, whatever its flags.
    pub contracts_floats: bool,
    /// Reaching `unreachable` stops the program, instead of being undefined.
    pub traps_unreachable: bool,
    /// String attributes, such as `denormal-fp-math`, for the functions that do not have them.
    pub default_attributes: Vec<(String, String)>,
    /// Overrides the module's.
    pub code_object_version: Option<u8>,
    pub clang: Clang,
    /// Fills [`Compilation::pass_times`].
    pub times_passes: bool,
    /// The passes after which the code is added to [`Compilation::dumps`]; `all` means each.
    pub dump_after: Vec<String>,
    pub stress: Stress,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            triple: None,
            mcpu: None,
            mattr: String::new(),
            optimize: true,
            contracts_floats: false,
            traps_unreachable: false,
            default_attributes: Vec::new(),
            code_object_version: None,
            clang: Clang::default(),
            times_passes: false,
            dump_after: Vec::new(),
            stress: Stress::default(),
        }
    }
}

impl Options {
    /// The defaults, for a chip such as `gfx1100` or a target id such as `gfx90a:xnack-`.
    pub fn for_chip(mcpu: &str) -> Self {
        Self { mcpu: Some(mcpu.into()), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Assembly,
    /// A relocatable ELF file.
    Object,
    /// A linked ELF file, which a runtime can load.
    CodeObject,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Read(#[from] wavesmith_reader::ReadError),
    /// Clang could not be run, or refused a source file.
    #[error("{0}")]
    Source(String),
    #[error("{0}")]
    Target(String),
    #[error(transparent)]
    Codegen(#[from] wavesmith_codegen::Error),
    #[error(transparent)]
    Object(#[from] wavesmith_object::Error),
    /// A launch does not fit its kernel.
    #[error("{0}")]
    Launch(String),
    /// The simulator stopped.
    #[error("{0}")]
    Fault(Box<crate::Fault>),
}

impl Error {
    pub(crate) fn no_chip() -> Error {
        Error::Target("no chip is named: pass -mcpu, as in -mcpu=gfx1100".into())
    }
}

pub struct Compilation {
    pub program: Program,
    /// For each of the program's functions.
    pub resources: Vec<Resources>,
    pub warnings: Vec<String>,
    /// Summed over the functions, in the order in which the passes first ran.
    pub pass_times: Vec<(&'static str, Duration)>,
    pub dumps: String,
}

impl Compilation {
    pub fn emit(&self, file_type: FileType) -> Result<Vec<u8>, Error> {
        Ok(match file_type {
            FileType::Assembly => self.program.to_assembly()?.into_bytes(),
            FileType::Object => self.program.to_relocatable()?,
            FileType::CodeObject => self.program.to_code_object()?,
        })
    }
}

/// Times and dumps the passes as the options ask.
struct Watcher<'a> {
    options: &'a Options,
    last: Option<Instant>,
    times: Vec<(&'static str, Duration)>,
    dumps: String,
}

impl<'a> Watcher<'a> {
    fn new(options: &'a Options) -> Self {
        Self { options, last: options.times_passes.then(Instant::now), times: Vec::new(), dumps: String::new() }
    }

    fn passed(&mut self, pass: &'static str, name: &str, code: &dyn Display) {
        if let Some(elapsed) = self.last.map(|last| last.elapsed()) {
            match self.times.iter_mut().find(|(known, _)| *known == pass) {
                Some((_, total)) => *total += elapsed,
                None => self.times.push((pass, elapsed)),
            }
        }
        if self.options.dump_after.iter().any(|wanted| wanted == pass || wanted == "all") {
            _ = writeln!(self.dumps, "; {name} after {pass}\n{code}");
        }
        self.last = self.last.map(|_| Instant::now());
    }
}

/// Compiles one input. `file_name` appears in errors, and says whether the input is source for clang.
pub fn compile(source: &[u8], file_name: &str, options: &Options) -> Result<Compilation, Error> {
    compile_all(&[Input { name: file_name, bytes: source }], options)
}

/// Links the inputs, and compiles what is used of them.
pub fn compile_all(inputs: &[Input], options: &Options) -> Result<Compilation, Error> {
    let (mut watcher, mut warnings) = (Watcher::new(options), Vec::new());
    let module = read(inputs, options, &mut warnings)?;
    watcher.passed("read", "the module", &module);
    let (mut compilation, _) = compile_watched(module, watcher, false)?;
    compilation.warnings.append(&mut warnings);
    Ok(compilation)
}

/// Compiles a module that has been verified.
pub fn compile_module(module: Module, options: &Options) -> Result<Compilation, Error> {
    Ok(compile_watched(module, Watcher::new(options), false)?.0)
}

pub(crate) fn compile_explained(module: Module, options: &Options) -> Result<(Compilation, Vec<Explanation>), Error> {
    compile_watched(module, Watcher::new(options), true)
}

fn compile_watched(
    mut module: Module,
    mut watcher: Watcher,
    explains: bool,
) -> Result<(Compilation, Vec<Explanation>), Error> {
    let Options { optimize, contracts_floats, code_object_version, ref stress, .. } = *watcher.options;
    wavesmith_opt::legalize(&mut module);
    let targets = choose_targets(&module, watcher.options)?;
    crate::target::drop_foreign_functions(&mut module, &targets.module);
    wavesmith_opt::optimize_observed(&mut module, &wavesmith_opt::Options { optimize }, &mut |pass, module, id| {
        watcher.passed(pass, &module.functions[id].name, module);
    });
    let options = wavesmith_codegen::Options {
        abi: targets.abi,
        optimize,
        contracts_floats,
        code_object_version,
        may_use_threads: !watcher.options.times_passes && watcher.options.dump_after.is_empty(),
        explains,
        stress: stress.clone(),
    };
    let observer = &mut |pass, name: &str, code: &dyn Display| watcher.passed(pass, name, code);
    let compiled = wavesmith_codegen::compile(&module, targets.module, &|id| targets.of(id), &options, observer)?;
    let compilation = Compilation {
        program: Program { names_vendor: targets.names_vendor, ..compiled.program },
        resources: compiled.resources,
        warnings: targets.warnings,
        pass_times: watcher.times,
        dumps: watcher.dumps,
    };
    Ok((compilation, compiled.explanations))
}
