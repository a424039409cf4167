//! The simulator and the checker, on hand-written code.

mod kernel;
mod results;
mod strictness;
