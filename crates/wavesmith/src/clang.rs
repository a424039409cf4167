//! OpenCL C and HIP, with clang as the front end.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::{Error, Input, Options};

/// The versions whose bitcode the reader takes.
const VERSIONS: std::ops::RangeInclusive<u32> = 15..=24;
/// What HIP's headers would define, so that a kernel needs none of them.
const HIP_QUALIFIERS: [&str; 5] = ["global", "device", "host", "shared", "constant"];

#[derive(Clone, Debug, Default)]
pub struct Clang {
    /// By default the newest `clang-N` on `PATH`, or else `clang`.
    pub program: Option<PathBuf>,
    /// Such as `-DN=4` and `-Iinclude`.
    pub arguments: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Language {
    OpenCl,
    Hip,
}

impl Language {
    pub fn of(name: &str) -> Option<Language> {
        match Path::new(name).extension()?.to_str()? {
            "cl" => Some(Language::OpenCl),
            "hip" => Some(Language::Hip),
            _ => None,
        }
    }
}

fn find_clang() -> PathBuf {
    let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let mut numbered =
        VERSIONS.rev().flat_map(|version| folders.iter().map(move |folder| folder.join(format!("clang-{version}"))));
    numbered.find(|path| path.is_file()).unwrap_or_else(|| "clang".into())
}

fn arguments(language: Language, mcpu: &str, options: &Options) -> Vec<String> {
    let mut arguments = match language {
        Language::OpenCl => {
            let triple = options.triple.as_deref().unwrap_or("amdgcn-amd-amdhsa");
            vec!["-xcl".into(), "-cl-std=CL2.0".into(), format!("--target={triple}"), format!("-mcpu={mcpu}")]
        }
        Language::Hip => {
            let fixed = ["-xhip", "--offload-device-only", "-nogpuinc", "-fuse-cuid=none"].map(String::from);
            let qualifiers = HIP_QUALIFIERS.map(|word| format!("-D__{word}__=__attribute__(({word}))"));
            fixed.into_iter().chain(qualifiers).chain([format!("--offload-arch={mcpu}")]).collect()
        }
    };
    let features = options.mattr.split(',').filter(|feature| matches!(*feature, "+wavefrontsize64" | "+cumode"));
    arguments.extend(features.map(|feature| feature.replace('+', "-m")));
    // Many sampling builtins ask for this feature, which clang gives no chip by itself.
    arguments.extend(["-Xclang", "-target-feature", "-Xclang", "+extended-image-insts"].map(String::from));
    let level = if options.optimize { "-O2" } else { "-O0" };
    arguments.extend([level, "-nogpulib", "-emit-llvm", "-c", "-o", "-"].map(String::from));
    arguments
}

/// The bitcode of a source file, and what clang had to say of it.
#[inline(never)]
pub fn translate(input: Input, language: Language, options: &Options) -> Result<(Vec<u8>, String), Error> {
    let Some(mcpu) = &options.mcpu else { return Err(Error::no_chip()) };
    let program = options.clang.program.clone().unwrap_or_else(find_clang);
    let folder =
        Path::new(input.name).parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut command = Command::new(&program);
    command.args(arguments(language, mcpu, options)).arg("-iquote").arg(folder).args(&options.clang.arguments).arg("-");
    let failed = |error: std::io::Error| {
        Error::Source(format!("{} needs clang, but '{}' cannot be run: {error}", input.name, program.display()))
    };
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(failed)?;
    let source = input.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input.bytes);
    let (mut pipe, header) = (child.stdin.take().expect("it is piped"), format!("#line 1 {:?}\n", input.name));
    let output = std::thread::scope(|scope| {
        // If clang stops reading, its own message says why.
        scope.spawn(move || _ = pipe.write_all(header.as_bytes()).and_then(|()| pipe.write_all(source)));
        child.wait_with_output().map_err(failed)
    })?;
    let remarks = String::from_utf8_lossy(&output.stderr).into_owned();
    if output.status.success() {
        return Ok((output.stdout, remarks));
    }
    let cause = remarks.lines().find(|line| line.contains("error")).unwrap_or("it gave no reason");
    Err(Error::Source(format!("clang failed: {cause}\n{remarks}")))
}
