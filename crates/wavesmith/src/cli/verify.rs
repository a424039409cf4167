//! `wavesmith verify`.

use std::num::NonZero;

use wavesmith_sim::verify::{Options, Verdict, verify};

use crate::FileType;
use crate::cli::compile::CompileFlags;
use crate::cli::files::File;
use crate::cli::flags::Flags;
use crate::cli::{Failure, Outcome, fail, files};
use crate::judge::verify_options;

pub const USAGE: &str = "\
usage: wavesmith verify INPUT... [flags] [compile's flags]

Compiles IR, then runs each function's IR and its machine code on made-up inputs and compares the results.
Exits with status 3 if any function differs.

  wavesmith verify kernel.ll -mcpu=gfx1100
  wavesmith verify kernel.ll -mcpu=gfx1100 --against=kernel.o --json

  --against=OBJECT   judge this object, from any compiler, instead of compiling
  --trials=N         sets of inputs for each function (default 4)
  --seed=N           chooses the inputs (default 0)
  --json             print the counts of functions as one JSON object
";

pub fn main(mut flags: Flags) -> Outcome {
    let (against, json) = (flags.value("against")?, flags.switch("json"));
    let trials = flags.number("trials")?.map_or(Options::DEFAULT_TRIALS, NonZero::get);
    let seed = flags.number("seed")?.unwrap_or(0);
    let compiler = CompileFlags::take(&mut flags)?;
    let paths = flags.operands()?;
    let Some(path) = paths.first() else { return fail("no input given") };
    let module = compiler.read(&File::read_all(&paths)?)?;
    let options = Options { trials, seed, ..verify_options(&module, &compiler.options, against.is_some())? };
    let object = match &against {
        Some(object) => files::read(object)?,
        None => compiler.emit(crate::compile_module(module.clone(), &compiler.options)?, FileType::Object)?,
    };
    let verdicts = verify(&module, &object, &options)
        .or_else(|error| fail(format!("{}: {error}", against.as_ref().unwrap_or(path))))?;

    let lines = |is_wanted: fn(&Verdict) -> bool| -> Vec<String> {
        let wanted = verdicts.iter().filter(|(_, verdict)| is_wanted(verdict));
        wanted.map(|(name, verdict)| format!("@{name} {verdict}\n")).collect()
    };
    let agreed = lines(|verdict| matches!(verdict, Verdict::Agreed { .. }));
    let differed = lines(|verdict| matches!(verdict, Verdict::Differed(_)));
    let skipped = lines(|verdict| matches!(verdict, Verdict::Skipped(_)));
    let [agreements, differences, skips] = [&agreed, &differed, &skipped].map(Vec::len);
    files::print(&match json {
        true => format!("{{\"agreed\": {agreements}, \"differed\": {differences}, \"skipped\": {skips}}}\n"),
        false => format!(
            "{}{}{agreements} agreed, {differences} differed, {skips} skipped\n",
            agreed.concat(),
            skipped.concat()
        ),
    })?;
    if differed.is_empty() { Ok(()) } else { Err(Failure::CodeAtFault(differed.concat())) }
}
