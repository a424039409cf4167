//! Control flow: from any graph that lanes may follow to the path that the wave takes.

mod layout;
mod reducible;
mod uniformity;
mod uses;

pub use layout::{Layout, lay_out};
pub use uniformity::Plan;
pub use uses::{Uses, remove_dead_code};
