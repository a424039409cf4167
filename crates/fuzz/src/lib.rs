//! Random programs: making them, judging their code, and shrinking those that fail. Also damaged input.

pub mod damaged;
mod generate;
mod judge;
mod shrink;

pub use generate::{Features, generate};
pub use judge::{Compiler, Failure, Setup, Tally, llc};
pub use shrink::shrink;
