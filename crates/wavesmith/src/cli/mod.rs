//! The `wavesmith` command. `docs/command-line.md` describes it.

mod check;
mod compile;
mod completions;
mod disasm;
mod explain;
mod files;
mod flags;
mod link;
mod run;
mod verify;

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use flags::Flags;

/// Why a command failed. The first line of the message names the cause.
enum Failure {
    /// Anything that kept the command from doing its work, usage included.
    Error(String),
    /// The command did its work, and found the code at fault.
    CodeAtFault(String),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::Error(error.to_string())
    }
}

type Outcome<T = ()> = Result<T, Failure>;

fn fail<T>(message: impl Into<String>) -> Outcome<T> {
    Err(Failure::Error(message.into()))
}

/// A closed standard error is no reason to stop.
fn report(severity: &str, message: &(impl ToString + ?Sized)) {
    _ = writeln!(std::io::stderr(), "wavesmith: {severity}: {}", message.to_string().trim_end());
}

struct Command {
    name: &'static str,
    summary: &'static str,
    usage: &'static str,
    run: fn(Flags) -> Outcome,
}

const COMMANDS: &[Command] = &[
    Command { name: "compile", summary: "compile LLVM IR, as llc does", usage: compile::USAGE, run: compile::main },
    Command { name: "link", summary: "link objects, as ld.lld does", usage: link::USAGE, run: link::main },
    Command { name: "run", summary: "run a kernel in the simulator", usage: run::USAGE, run: run::main },
    Command { name: "verify", summary: "compare machine code with its IR", usage: verify::USAGE, run: verify::main },
    Command { name: "check", summary: "check an object's waits and hazards", usage: check::USAGE, run: check::main },
    Command { name: "explain", summary: "say why the code is as it is", usage: explain::USAGE, run: explain::main },
    Command { name: "disasm", summary: "print an object's code", usage: disasm::USAGE, run: disasm::main },
    Command {
        name: "completions",
        summary: "print a shell's completion script",
        usage: completions::USAGE,
        run: completions::main,
    },
];

/// The programs that this one stands in for when it has their name, and the command that it then runs.
const ALIASES: [(&str, &str); 3] = [("llc", "compile"), ("ld.lld", "link"), ("lld", "link")];

fn overview() -> String {
    let commands: String =
        COMMANDS.iter().map(|command| format!("  {:<13}{}\n", command.name, command.summary)).collect();
    format!(
        "\
usage: wavesmith COMMAND ...

A compiler back end for AMD GPUs: LLVM IR in, code objects out.

{commands}
  wavesmith compile kernel.ll -mcpu=gfx1100 -o kernel.hsaco
  wavesmith run kernel.hsaco --grid=1 --block=64 x.npy i32:2

`wavesmith COMMAND --help` has a command's flags and more examples.
"
    )
}

fn dispatch(mut words: impl Iterator<Item = OsString>) -> Outcome {
    let implied = words.next().and_then(|program| {
        let name = Path::new(&program).file_name()?.to_str()?.trim_end_matches(".exe");
        // A version may follow the name, as in `llc-22`.
        ALIASES.iter().find(|row| name.split('-').next() == Some(row.0)).map(|row| row.1)
    });
    let words = words.map(|word| word.into_string().or_else(|word| fail(format!("argument {word:?} is not UTF-8"))));
    let mut words: Vec<String> = words.collect::<Outcome<_>>()?;
    let name = match words.first() {
        _ if let Some(name) = implied => name.to_owned(),
        Some(first) if !first.starts_with('-') => words.remove(0),
        _ => String::new(),
    };
    let (command, mut flags) = (COMMANDS.iter().find(|command| command.name == name), Flags::new(words));
    if flags.switch("version") {
        return files::print(concat!("wavesmith ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    if flags.switch("help") || flags.switch("h") || name == "help" {
        return files::print(&command.map_or_else(overview, |command| command.usage.to_owned()));
    }
    match command {
        Some(command) => (command.run)(flags),
        None if name.is_empty() => fail(format!("no command given\n{}", overview())),
        None => fail(format!("unknown command '{name}'\n{}", overview())),
    }
}

/// Runs the command, whose own name is the first word, and gives its exit status.
pub fn main(words: impl Iterator<Item = OsString>) -> u8 {
    let (status, message) = match dispatch(words) {
        Ok(()) => return 0,
        Err(Failure::Error(message)) => (1, message),
        Err(Failure::CodeAtFault(message)) => (3, message),
    };
    report("error", &message);
    status
}
