//! From IR to a program that can be written as assembly, an object or a code object.

use std::fmt::{Display, Write};
use std::time::{Duration, Instant};

use wavesmith_codegen::Resources;
use wavesmith_codegen::explain::Explanation;
use wavesmith_ir::{FunctionId, Module};
use wavesmith_object::Program;

use crate::{Error, Input, Options, Warning, choose_targets, read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Assembly,
    /// A relocatable ELF file.
    Object,
    /// A linked ELF file, which a runtime can load.
    CodeObject,
}

/// Machine code that has yet to be written out.
pub struct Compilation {
    pub program: Program,
    /// For each of the program's functions.
    pub resources: Vec<Resources>,
    pub warnings: Vec<Warning>,
    /// Summed over the functions, in the order in which the passes first ran.
    pub pass_times: Vec<(&'static str, Duration)>,
    pub dumps: String,
    is_entry: Vec<bool>,
}

impl Compilation {
    /// The name of each kernel and shader, and what it needs along with its callees.
    pub fn kernels(&self) -> impl Iterator<Item = (&str, Resources)> {
        let functions = self.program.functions.iter().zip(&self.resources).zip(&self.is_entry);
        let kernels = functions.filter(|(_, is_entry)| **is_entry);
        kernels.map(|((function, &resources), _)| (self.program.name(function.symbol), resources))
    }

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
    Source::read(inputs, options)?.compile()
}

/// What has been read of the inputs. Those can be freed now, and their memory is then used again.
pub(crate) struct Source<'a> {
    module: Module,
    watcher: Watcher<'a>,
    warnings: Vec<Warning>,
}

impl<'a> Source<'a> {
    pub fn read(inputs: &[Input], options: &'a Options) -> Result<Self, Error> {
        let (mut watcher, mut warnings) = (Watcher::new(options), Vec::new());
        let module = read(inputs, options, &mut warnings)?;
        watcher.passed("read", "the module", &module);
        Ok(Self { module, watcher, warnings })
    }

    pub fn compile(mut self) -> Result<Compilation, Error> {
        let (mut compilation, _) = compile_watched(self.module, self.watcher, false)?;
        compilation.warnings.append(&mut self.warnings);
        Ok(compilation)
    }
}

/// Compiles a module that [`read`] gave. For one that was built, see [`Context::compile_module`](crate::Context::compile_module).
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
    // A function's symbol has its number in the module.
    let source_of = |symbol: u32| &module.functions[FunctionId::from_u32(symbol)];
    let is_entry =
        compiled.program.functions.iter().map(|function| source_of(function.symbol).convention.is_entry()).collect();
    let compilation = Compilation {
        program: Program { names_vendor: targets.names_vendor, ..compiled.program },
        resources: compiled.resources,
        warnings: targets.warnings,
        pass_times: watcher.times,
        dumps: watcher.dumps,
        is_entry,
    };
    Ok((compilation, compiled.explanations))
}
