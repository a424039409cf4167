//! `wavesmith compile`, which is also what the program does when it is named `llc`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use wavesmith::{Compilation, FileType, Options, Stress};
use wavesmith_ir::Module;
use wavesmith_isa::Chip;

use crate::flags::Flags;
use crate::{Outcome, fail, files, report};

pub const USAGE: &str = "\
usage: wavesmith compile [INPUT] [-o OUT] [flags]

Compiles LLVM IR. Flags take one dash or two, and a value after `=` or a space. `-` is a standard stream.

  -o OUT                          the output; by default INPUT with the extension .s, .o or .hsaco
  -filetype=asm|obj|hsaco|null    by default OUT's extension decides, or else asm
  -mcpu=CHIP                      by default the IR's \"target-cpu\"; -mcpu=help lists the chips
  -mattr=+A,-B                    features, such as +wavefrontsize64 or +cumode
  -mtriple=TRIPLE                 by default the IR's, or else amdgcn-amd-amdhsa
  -O0 -O1 -O2 -O3                 -O0 skips optional work
  -fp-contract=fast|on|off        fast fuses any multiply with an add
  -amdhsa-code-object-version=N   5 or 6
  -time-passes                    report the time of each pass on standard error
  -print-after=PASS,...|all       show the code after these passes on standard error

For testing the compiler, these make ordinary input take its rare paths:
  -stress-vgprs=N -stress-sgprs=N -stress-branch-reach=BYTES -stress-waits
";

/// What the flags ask of the compiler. The commands that compile first take the same flags.
pub struct CompileFlags {
    pub options: Options,
    code_object_version: Option<u8>,
}

/// llc's flags that only tune or check LLVM itself.
const INERT_SWITCHES: [&str; 4] = ["verify-machineinstrs", "global-isel", "asm-verbose", "disable-verify"];

impl CompileFlags {
    pub fn take(flags: &mut Flags) -> Outcome<CompileFlags> {
        INERT_SWITCHES.iter().for_each(|name| _ = flags.switch(name));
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
            times_passes: flags.switch("time-passes"),
            dump_after: flags.values("print-after")?.iter().flat_map(|list| list.split(',')).map(Into::into).collect(),
            stress: Stress {
                max_vgprs: flags.number("stress-vgprs")?,
                max_sgprs: flags.number("stress-sgprs")?,
                branch_reach: flags.number("stress-branch-reach")?,
                waits_at_once: flags.switch("stress-waits"),
            },
        };
        Ok(CompileFlags {
            options,
            code_object_version: flags.choice("amdhsa-code-object-version", &[("5", 5), ("6", 6)])?,
        })
    }

    /// The IR in the file `name`, as it is written.
    pub fn read(&self, name: &str, source: &[u8]) -> Outcome<Module> {
        Ok(wavesmith_reader::read(source, name)?)
    }

    /// Compiles the contents of the file `name`.
    pub fn compile(&self, name: &str, source: &[u8], file_type: FileType) -> Outcome<Vec<u8>> {
        self.emit(wavesmith::compile(source, name, &self.options)?, file_type)
    }

    /// The bytes of the output. Dumps, times and warnings go to standard error.
    pub fn emit(&self, mut compilation: Compilation, file_type: FileType) -> Outcome<Vec<u8>> {
        if let Some(version) = self.code_object_version {
            compilation.program.code_object_version = version;
        }
        let start = Instant::now();
        let bytes = compilation.emit(file_type);
        let mut remarks = compilation.dumps;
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
    let inputs = flags.operands()?;
    if compiler.options.mcpu.as_deref() == Some("help") {
        return files::print(&Chip::all().iter().flat_map(|chip| [chip.name(), "\n"]).collect::<String>());
    }
    let input = match &inputs[..] {
        [] => "-",
        [input] => input,
        _ => return fail("linking several inputs is not supported yet"),
    };
    let extension = output.as_ref().and_then(|path| path.extension()?.to_str()).unwrap_or("");
    let implied = FILE_TYPES.iter().find(|row| row.2.contains(&extension)).map_or(FileType::Assembly, |row| row.0);
    let Some(file_type) = requested.unwrap_or(Some(implied)) else {
        return compiler.compile(input, &files::read(input)?, FileType::Object).map(drop);
    };
    let output = output.unwrap_or_else(|| match input {
        "-" => "-".into(),
        _ => Path::new(input).with_extension(FILE_TYPES[file_type as usize].2[0]),
    });
    if input != "-" && output == Path::new(input) {
        return fail(format!("the output would replace the input '{input}'"));
    }
    files::write(&output, &compiler.compile(input, &files::read(input)?, file_type)?)
}
