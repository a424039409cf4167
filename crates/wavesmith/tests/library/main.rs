//! The crate as its users call it.

mod context;
mod explain;
mod jit;
