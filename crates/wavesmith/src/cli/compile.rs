//! `wavesmith compile`, which is also what the program does when it is named `llc`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::{Clang, Compilation, FileType, Input, Options, Stress};
use wavesmith_ir::Module;
use wavesmith_isa::Chip;
use wavesmith_object::{Linkage, Object, Undefined};

use crate::cli::files::File;
use crate::cli::flags::Flags;
use crate::cli::{Outcome, fail, files, report};

pub const USAGE: &str = "\
usage: wavesmith compile [INPUT...] [-o OUT] [flags]

Compiles LLVM IR, as text or bitcode, or .cl and .hip source through clang. Several inputs are linked, keeping only what
is used; objects may be among them if the output is a code object.
Flags take one dash or two, and a value after `=` or a space. `-` is a standard stream.

  wavesmith compile kernel.ll -mcpu=gfx1100 -o kernel.hsaco
  wavesmith compile kernel.cl ocml.bc -mcpu=gfx942 -DSIZE=64 -o -

  -o OUT                          the output; by default INPUT with the extension .s, .o or .hsaco
  -filetype=asm|obj|hsaco|null    by default OUT's extension decides, or else asm
  -mcpu=CHIP                      by default the IR's \"target-cpu\"; -mcpu=help lists the chips
  -mattr=+A,-B                    features, such as +wavefrontsize64 or +cumode
  -mtriple=TRIPLE                 by default the IR's, or else amdgcn-amd-amdhsa
  -O0 -O1 -O2 -O3                 -O0 skips optional work
  -fp-contract=fast|on|off        fast fuses any multiply with an add
  -amdhsa-code-object-version=N   4, 5 or 6
  -denormal-fp-math=MODE          for the functions that state none
  -denormal-fp-math-f32=MODE      the same, for float alone
  -trap-unreachable               reaching `unreachable` traps
  -DNAME[=VALUE] -IDIR            for clang
  --clang=PROGRAM                 by default the newest clang-N on PATH, or else clang
  -time-passes                    report the time of each pass on standard error
  -print-after=PASS,...|all       show the code after these passes on standard error

For testing the compiler, these make ordinary input take its rare paths:
  -stress-vgprs=N -stress-sgprs=N -stress-branch-reach=BYTES -stress-waits
";

/// What the flags ask of the compiler. The commands that compile first take the same flags.
pub struct CompileFlags {
    pub options: Options,
    /// Inputs beyond the operands, for the commands whose other operands are not inputs.
    pub libraries: Vec<String>,
}

/// llc's flags that only tune, check or describe LLVM itself, or permit what is never required. Any value follows `=`.
#[rustfmt::skip]
const INERT_FLAGS: &[&str] = &[
    "amdgpu-atomic-optimizer-strategy", "amdgpu-early-ifcvt", "amdgpu-early-inline-all", "amdgpu-enable-delay-alu",
    "amdgpu-enable-vopd", "amdgpu-function-calls", "amdgpu-internalize-symbols", "amdgpu-kernarg-preload-count",
    "amdgpu-load-store-vectorizer", "amdgpu-mfma-vgpr-form", "amdgpu-promote-alloca-to-vector-limit",
    "amdgpu-scalarize-global-loads", "amdgpu-sched-strategy", "amdgpu-sdwa-peephole", "amdgpu-spill-vgpr-to-agpr",
    "amdgpu-use-amdgpu-trackers", "asm-verbose", "disable-lsr", "disable-machine-licm", "disable-machine-sink",
    "disable-promote-alloca-to-lds", "disable-promote-alloca-to-vector", "disable-verify", "enable-approx-func-fp-math",
    "enable-misched", "enable-no-infs-fp-math", "enable-no-nans-fp-math", "enable-no-signed-zeros-fp-math",
    "enable-no-trapping-fp-math", "enable-post-misched", "enable-unsafe-fp-math", "fast-isel", "global-isel",
    "global-isel-abort", "misched", "new-reg-bank-select", "non-global-value-max-name-size", "opaque-pointers",
    "regalloc", "sgpr-regalloc", "verify-machineinstrs", "vgpr-regalloc",
];

impl CompileFlags {
    pub fn take(flags: &mut Flags) -> Outcome<CompileFlags> {
        let mut clang = Clang { program: flags.value("clang")?.map(PathBuf::from), arguments: Vec::new() };
        for prefix in ["-D", "-I"] {
            clang.arguments.extend(flags.prefixed(prefix)?);
        }
        let mut default_attributes = Vec::new();
        for name in ["denormal-fp-math", "denormal-fp-math-f32"] {
            let modes = ["ieee", "preserve-sign", "positive-zero", "dynamic"].map(|mode| (mode, mode));
            default_attributes.extend(flags.choice(name, &modes)?.map(|mode| (name.into(), format!("{mode},{mode}"))));
        }
        flags.take(|name, _| INERT_FLAGS.contains(&name).then_some(()));
        flags.choice("x", &[("ir", ())])?;
        flags.choice("frame-pointer", &[("none", ())])?;
        flags.choice("march", &[("amdgcn", ())])?;
        // AMD GPU code is position-independent whichever of these is asked for.
        flags.choice("relocation-model", &[("pic", ()), ("static", ())])?;
        flags.choice("code-model", &[("small", ())])?;
        let level = |name: &str, value: Option<&str>| match (name.strip_prefix('O')?, value) {
            (level, None) | ("", Some(level)) => level.parse().ok().filter(|&level: &u8| level <= 3),
            _ => None,
        };
        let options = Options {
            triple: flags.value("mtriple")?,
            mcpu: flags.value("mcpu")?,
            mattr: flags.values("mattr")?.join(","),
            optimize: flags.take(level) != Some(0),
            contracts_floats: flags.choice("fp-contract", &[("fast", true), ("on", false), ("off", false)])?
                == Some(true),
            traps_unreachable: flags.switch("trap-unreachable"),
            default_attributes,
            code_object_version: flags.choice("amdhsa-code-object-version", &[("4", 4), ("5", 5), ("6", 6)])?,
            clang,
            kept_symbols: Vec::new(),
            times_passes: flags.switch("time-passes"),
            dump_after: flags.values("print-after")?.iter().flat_map(|list| list.split(',')).map(Into::into).collect(),
            stress: Stress {
                max_vgprs: flags.number("stress-vgprs")?,
                max_sgprs: flags.number("stress-sgprs")?,
                branch_reach: flags.number("stress-branch-reach")?,
                waits_at_once: flags.switch("stress-waits"),
            },
        };
        Ok(CompileFlags { options, libraries: flags.values("link")? })
    }

    pub fn refuse_to_replace(&self, output: &Path, inputs: &[String]) -> Outcome {
        files::refuse_to_replace(output, &[inputs, &self.libraries].concat())
    }

    /// Calls `work` with these files, and those that `--link` names.
    pub fn with_inputs<T>(&self, files: &[File], work: impl FnOnce(&[Input]) -> Result<T, crate::Error>) -> Outcome<T> {
        let libraries = File::read_all(&self.libraries)?;
        if let Some(file) = files.iter().find(|file| file.name.ends_with(".s")) {
            return fail(format!("{}: this needs IR, not assembly", file.name));
        }
        let inputs = files.iter().chain(&libraries).map(|file| Input { name: &file.name, bytes: &file.bytes });
        Ok(work(&inputs.collect::<Vec<_>>())?)
    }

    /// The IR of the files, as it is written.
    pub fn read(&self, files: &[File]) -> Outcome<Module> {
        self.with_inputs(files, |inputs| crate::read(inputs, &self.options, &mut Vec::new()))
    }

    /// Compiles the files that are not objects, and links the result with those that are.
    pub fn compile(&self, mut files: Vec<File>, file_type: FileType, undefined: Undefined) -> Outcome<Vec<u8>> {
        let is_assembly = |file: &File| file.name.ends_with(".s");
        let is_lone_assembly = matches!(&files[..], [file] if is_assembly(file));
        for file in files.iter_mut().filter(|file| is_assembly(file)) {
            file.bytes = crate::assemble(&file.bytes, &file.name, &self.options)?.write();
        }
        match file_type {
            FileType::Object if is_lone_assembly => return Ok(files.remove(0).bytes),
            FileType::Assembly if is_lone_assembly => {
                return fail("the input is assembly already: pass -filetype=obj or hsaco");
            }
            _ => {}
        }
        let (objects, sources): (Vec<File>, Vec<File>) =
            files.into_iter().partition(|file| Object::is_elf(&file.bytes));
        let compile = |sources: Vec<File>, options: &Options, file_type| {
            let source = self.with_inputs(&sources, |inputs| crate::compile::Source::read(inputs, options))?;
            drop(sources);
            self.emit(source.compile()?, file_type)
        };
        match objects.first() {
            None if undefined == Undefined::Refuse => return compile(sources, &self.options, file_type),
            Some(object) if file_type != FileType::CodeObject => {
                return fail(format!("{} is an object, so the output must be a code object", object.name));
            }
            _ => {}
        }
        let read = |file: &File| Object::read(&file.bytes).or_else(|error| fail(format!("{}: {error}", file.name)));
        let mut objects = objects.iter().map(read).collect::<Outcome<Vec<_>>>()?;
        if let Some(name) = sources.first().map(|file| &file.name).or(self.libraries.first()).cloned() {
            let symbols = objects.iter().flat_map(|object| &object.symbols).map(|symbol| &symbol.symbol);
            let kept_symbols = symbols.filter(|it| it.linkage != Linkage::Local).map(|it| it.name.clone()).collect();
            let options = Options { kept_symbols, ..self.options.clone() };
            objects.push(read(&File { name, bytes: compile(sources, &options, FileType::Object)? })?);
        }
        Ok(wavesmith_object::link(objects, undefined)?)
    }

    /// The bytes of the output. Dumps, times and warnings go to standard error.
    pub fn emit(&self, mut compilation: Compilation, file_type: FileType) -> Outcome<Vec<u8>> {
        let start = Instant::now();
        let bytes = compilation.emit(file_type);
        let mut remarks = compilation.dumps;
        let has_run = |pass: &&String| *pass == "all" || remarks.contains(&format!(" after {pass}\n"));
        let unseen: Vec<&String> = self.options.dump_after.iter().filter(|pass| !has_run(pass)).collect();
        if self.options.times_passes {
            compilation.pass_times.push(("emit", start.elapsed()));
            compilation.pass_times.push(("total", compilation.pass_times.iter().map(|row| row.1).sum()));
            remarks.extend(
                compilation.pass_times.iter().map(|(pass, time)| format!("{:>9} us  {pass}\n", time.as_micros())),
            );
        }
        _ = std::io::stderr().write_all(remarks.as_bytes());
        // Warnings wait for success, so that a failure's cause is always the first line.
        let bytes = bytes?;
        compilation.warnings.iter().for_each(|warning| report("warning", warning));
        unseen.iter().for_each(|pass| report("warning", &format!("no pass named '{pass}' ran")));
        Ok(bytes)
    }
}

/// Each type's name in `-filetype`, and its file extensions, the usual one first.
const FILE_TYPES: [(FileType, &str, &[&str]); 3] = [
    (FileType::Assembly, "asm", &["s"]),
    (FileType::Object, "obj", &["o", "obj"]),
    (FileType::CodeObject, "hsaco", &["hsaco", "co", "so"]),
];

pub fn main(mut flags: Flags) -> Outcome {
    let output = flags.value("o")?.map(PathBuf::from);
    let [asm, obj, hsaco] = FILE_TYPES.map(|row| (row.1, Some(row.0)));
    let requested = flags.choice("filetype", &[asm, obj, hsaco, ("null", None)])?;
    let compiler = CompileFlags::take(&mut flags)?;
    let mut inputs = flags.operands()?;
    if compiler.options.mcpu.as_deref() == Some("help") {
        return files::print(&Chip::all().iter().flat_map(|chip| [chip.name(), "\n"]).collect::<String>());
    }
    if inputs.is_empty() {
        inputs.push("-".into());
    }
    let compile = |file_type| compiler.compile(File::read_all(&inputs)?, file_type, Undefined::Refuse);
    let extension = output.as_ref().and_then(|path| path.extension()?.to_str()).unwrap_or("");
    let implied = FILE_TYPES.iter().find(|row| row.2.contains(&extension)).map_or(FileType::Assembly, |row| row.0);
    let Some(file_type) = requested.unwrap_or(Some(implied)) else {
        return compile(FileType::Object).map(drop);
    };
    let output = output.unwrap_or_else(|| match &inputs[0][..] {
        "-" => "-".into(),
        first => Path::new(first).with_extension(FILE_TYPES[file_type as usize].2[0]),
    });
    compiler.refuse_to_replace(&output, &inputs)?;
    files::write(&output, &compile(file_type)?)
}
