//! Why a kernel's code is as it is: as data, text, JSON or a web page.

mod page;
mod summary;

use std::fmt;

pub use wavesmith_codegen::explain::*;

use crate::compile::compile_explained;
use crate::input::read_with;
use crate::{Compilation, Error, Input, Options, Warning};

/// Displays as the text that `wavesmith explain` prints.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Report {
    /// Those that have code, in the module's order.
    pub functions: Vec<Explanation>,
    #[serde(skip)]
    pub warnings: Vec<Warning>,
}

/// Compiles the inputs as [`compile_all`](crate::compile_all) does, and explains the code.
///
/// ```
/// use wavesmith::explain::Reason;
/// use wavesmith::{Input, Options};
///
/// let bytes = b"define amdgpu_kernel void @number(ptr addrspace(1) %to) {
///     %id = call i32 @llvm.amdgcn.workitem.id.x()
///     %at = getelementptr i32, ptr addrspace(1) %to, i32 %id
///     store i32 %id, ptr addrspace(1) %at
///     ret void
/// }";
/// let report = wavesmith::explain(&[Input { name: "number.ll", bytes }], &Options::for_chip("gfx1100"))?;
/// let kernel = &report.functions[0];
/// assert_eq!(kernel.occupancy.as_ref().unwrap().waves, 16);
///
/// let (source, divergence) = kernel.chain(kernel.find("%at").unwrap()).last().unwrap();
/// assert_eq!((kernel.ir[source].name.as_deref(), divergence.reason), (Some("%id"), Reason::WorkItemId));
/// # Ok::<(), wavesmith::Error>(())
/// ```
pub fn explain(inputs: &[Input], options: &Options) -> Result<Report, Error> {
    let (compilation, functions) = compile_and_explain(inputs, options)?;
    Ok(Report { functions, warnings: compilation.warnings })
}

pub(crate) fn compile_and_explain(
    inputs: &[Input],
    options: &Options,
) -> Result<(Compilation, Vec<Explanation>), Error> {
    let (mut options, mut warnings) = (options.clone(), Vec::new());
    let for_clang = ["-gline-tables-only", "-fdebug-compilation-dir=.", "-fno-discard-value-names"];
    options.clang.arguments.extend(for_clang.map(String::from));
    let module = read_with(inputs, &options, true, &mut warnings)?;
    let (mut compilation, functions) = compile_explained(module, &options)?;
    compilation.warnings.splice(..0, warnings);
    Ok((compilation, functions))
}

impl Report {
    /// One object, whose `functions` are the fields of each [`Explanation`].
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// A page that needs no other file.
    pub fn to_html(&self) -> String {
        page::page(&self.functions)
    }

    /// Whether and why each function's value of this name is divergent. It is `None` if no function has one.
    pub fn why(&self, name: &str) -> Option<String> {
        let answer = |function: &Explanation| Some(summary::why(function, function.find(name)?).to_string());
        self.functions.iter().filter_map(answer).reduce(|all, next| all + &next)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.functions.is_empty() {
            return writeln!(out, "The module has no code.");
        }
        let summaries: Vec<String> =
            self.functions.iter().map(|function| summary::summarize(function).to_string()).collect();
        out.write_str(&summaries.join("\n"))
    }
}
