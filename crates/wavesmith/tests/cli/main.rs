//! The command as its users call it. LLVM's tools make some of the inputs.

mod compile;
mod examples;
mod explain;
mod help;
mod judge;
mod language;
mod link;
mod run;
mod shell;
