//! `wavesmith link`, which is also what the program does when it is named `ld.lld`.

use std::path::PathBuf;

use crate::FileType;
use wavesmith_object::Undefined;

use crate::cli::compile::CompileFlags;
use crate::cli::files::File;
use crate::cli::flags::Flags;
use crate::cli::{Outcome, fail, files};

pub const USAGE: &str = "\
usage: wavesmith link INPUT... [-o OUT] [flags] [compile's flags]

Links objects from any compiler into a code object, as `ld.lld -shared` does. IR among them is compiled first.

  wavesmith link kernel.o helpers.o -o kernel.hsaco

  -o OUT                            default a.out
  --unresolved-symbols=ignore-all   leave undefined symbols to the loader, instead of failing
  -plugin-opt=FLAG                  one of compile's flags, such as mcpu=gfx1100
";

/// ld.lld's flags that ask for what is always done here, or only tune its work.
const INERT_FLAGS: [&str; 13] = [
    "shared",
    "Bshareable",
    "no-undefined",
    "gc-sections",
    "no-gc-sections",
    "whole-archive",
    "no-whole-archive",
    "threads",
    "lto-CGO0",
    "lto-CGO1",
    "lto-CGO2",
    "lto-CGO3",
    "lto-partitions",
];

pub fn main(mut flags: Flags) -> Outcome {
    let output = PathBuf::from(flags.value("o")?.as_deref().unwrap_or("a.out"));
    flags.take(|name, _| INERT_FLAGS.contains(&name).then_some(()));
    flags.choice("flavor", &[("gnu", ())])?;
    flags.choice("m", &[("elf64_amdgpu", ())])?;
    flags.choice("z", &[("defs", ())])?;
    // No library is ever searched for.
    flags.prefixed("-L")?;
    let undefined =
        flags.choice("unresolved-symbols", &[("ignore-all", Undefined::Allow), ("report-all", Undefined::Refuse)])?;
    for option in [flags.values("plugin-opt")?, flags.values("mllvm")?].concat() {
        flags.add(format!("-{}", option.trim_start_matches('-')));
    }
    let compiler = CompileFlags::take(&mut flags)?;
    let inputs = flags.operands()?;
    if inputs.is_empty() {
        return fail("no inputs given");
    }
    compiler.refuse_to_replace(&output, &inputs)?;
    let undefined = undefined.unwrap_or(Undefined::Refuse);
    files::write(&output, &compiler.compile(File::read_all(&inputs)?, FileType::CodeObject, undefined)?)
}
