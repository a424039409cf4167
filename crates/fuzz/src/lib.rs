//! Random programs, and the shrinking of those that fail.

mod generate;
mod shrink;

pub use generate::{Features, generate};
pub use shrink::shrink;
