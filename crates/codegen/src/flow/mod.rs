//! Control flow: from any graph that lanes may follow to the path that the wave takes.

mod dead_code;
mod layout;
mod reducible;
mod uniformity;
mod uses;

pub use dead_code::remove_dead_code;
pub use layout::{Layout, lay_out};
pub use uniformity::Plan;
pub use uses::Uses;
