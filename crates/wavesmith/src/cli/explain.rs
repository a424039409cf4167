//! `wavesmith explain`.

use std::path::PathBuf;

use crate::FileType;
use crate::cli::compile::CompileFlags;
use crate::cli::files::File;
use crate::cli::flags::Flags;
use crate::cli::{Outcome, fail, files};
use crate::explain::{Report, compile_and_explain};

pub const USAGE: &str = "\
usage: wavesmith explain INPUT... [flags] [compile's flags]

Compiles IR and says, for each function, what limits its occupancy, where register pressure peaks, what was spilled,
why values and branches are divergent, and what caused each waterfall loop.

  wavesmith explain kernel.ll -mcpu=gfx1100
  wavesmith explain kernel.cl -mcpu=gfx942 --html=kernel.html
  wavesmith explain kernel.ll -mcpu=gfx1100 --why=%id

  --html=FILE   write a page that plots the pressure, linked to the IR and the assembly
  --json        print one JSON object instead of text
  --why=NAME    only say whether this value is divergent, and why
";

pub fn main(mut flags: Flags) -> Outcome {
    let (html, json, why) = (flags.value("html")?.map(PathBuf::from), flags.switch("json"), flags.value("why")?);
    let compiler = CompileFlags::take(&mut flags)?;
    let paths = flags.operands()?;
    let takes_output = html.as_ref().is_some_and(|path| path.as_os_str() == "-");
    if paths.is_empty() {
        return fail("no input given");
    } else if [json, why.is_some(), takes_output].into_iter().filter(|&prints| prints).count() > 1 {
        return fail("only one of --json, --why and --html=- can have standard output");
    }
    html.iter().try_for_each(|path| compiler.refuse_to_replace(path, &paths))?;
    let (compilation, functions) =
        compiler.with_inputs(&File::read_all(&paths)?, |inputs| compile_and_explain(inputs, &compiler.options))?;
    let explained = Report { functions, warnings: Vec::new() };
    let text = match &why {
        Some(name) => match explained.why(name) {
            Some(answer) => answer,
            None => return fail(format!("there is no value '{name}', or the optimizer has removed it")),
        },
        None if json => explained.to_json() + "\n",
        None if takes_output => String::new(),
        None => explained.to_string(),
    };
    // For the dumps, the times and the warnings.
    compiler.emit(compilation, FileType::Object)?;
    files::write_and_print(html.into_iter().map(|path| (path, explained.to_html().into_bytes())).collect(), text)
}
