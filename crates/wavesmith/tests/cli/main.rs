//! The command as its users call it. LLVM's tools make some of the inputs.

mod compile;
mod corners;
mod escapes;
mod examples;
mod explain;
mod files;
mod help;
mod judge;
mod language;
mod limits;
mod link;
mod names;
mod run;
mod shell;
