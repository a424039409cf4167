//! The crate as its users call it.

mod explain;
