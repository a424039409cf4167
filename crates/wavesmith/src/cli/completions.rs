//! `wavesmith completions`. The flags are read from each command's help, so the two cannot disagree.

use std::path::Path;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ValueHint};
use clap_complete::Shell;
use wavesmith_isa::Chip;

use crate::cli::flags::Flags;
use crate::cli::{COMMANDS, Command, Outcome, compile, fail, files};

pub const USAGE: &str = "\
usage: wavesmith completions bash|zsh|fish|elvish|powershell

Prints a script that makes the shell complete commands, flags and chips. Source it, or put it among the shell's own.

  wavesmith completions bash > wavesmith.bash
  wavesmith completions zsh > _wavesmith
";

/// `spelling` is as in `--wave=32|64`, `-o OUT` or `--trace[=W]`.
fn flag(spelling: &str, help: &str) -> Arg {
    let spelling = spelling.trim_start_matches('-');
    let name = spelling.split(['=', ' ', '[']).next().unwrap_or_default();
    let value = spelling[name.len()..].strip_prefix(['=', ' ']);
    let arg = Arg::new(name.to_owned()).help(help.to_owned());
    let arg = match name.chars().next() {
        // As in `-DNAME`, which needs no `=`.
        Some(letter) if name.len() == 1 || name.chars().all(char::is_uppercase) => {
            return arg.short(letter).value_hint(ValueHint::AnyPath);
        }
        _ => arg.long(name.to_owned()),
    };
    match value {
        None => arg.action(ArgAction::SetTrue),
        Some("CHIP") => arg.value_parser(PossibleValuesParser::new(Chip::all().iter().map(|chip| chip.name()))),
        Some(words) if words.chars().all(|next| next == '|' || next.is_lowercase() || next.is_numeric()) => {
            arg.value_parser(PossibleValuesParser::new(words.split('|').map(String::from)))
        }
        Some(_) => arg.value_hint(ValueHint::AnyPath),
    }
}

fn flags_in(usage: &str) -> impl Iterator<Item = Arg> {
    usage.lines().filter(|line| line.starts_with("  -")).flat_map(|line| {
        let (spellings, help) = line.trim().split_once("  ").unwrap_or((line, ""));
        spellings.split(" -").filter(|spelling| !spelling.trim().is_empty()).map(|spelling| flag(spelling, help.trim()))
    })
}

fn describe(command: &Command) -> clap::Command {
    let mut flags: Vec<Arg> = flags_in(command.usage).collect();
    if command.usage.contains("[compile's flags]") {
        flags.extend(flags_in(compile::USAGE).filter(|flag| !["o", "filetype"].contains(&flag.get_id().as_str())));
    }
    let help = flag("help", "show the flags and examples");
    let operands = Arg::new("operands").num_args(0..).value_hint(ValueHint::FilePath);
    clap::Command::new(command.name).about(command.summary).args(flags).args([help, operands])
}

pub fn main(flags: Flags) -> Outcome {
    let name = flags.operand("shell")?;
    let Ok(shell) = name.parse::<Shell>() else {
        return fail(format!("there are no completions for '{name}': use bash, zsh, fish, elvish or powershell"));
    };
    let own_flags = [flag("help", "list the commands"), flag("version", "print the version")];
    let mut command = clap::Command::new("wavesmith").args(own_flags).subcommands(COMMANDS.iter().map(describe));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "wavesmith", &mut script);
    files::write(Path::new("-"), &script)
}
