//! Runs and checks AMD GPU code without a GPU. Nothing here uses the code generator, which it exists to judge.

pub mod check;
pub mod interpret;
pub mod launch;
pub mod machine;
pub mod matrix;
pub mod memory;
pub mod minifloat;
pub mod numerics;
mod ordering;
pub mod resource;
pub mod verify;
