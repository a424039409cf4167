//! LLVM's IR, held in dense arrays.
//!
//! A [`Module`] owns the [`Types`], the symbols and a few side tables. Each [`Function`] owns a [`Body`], where
//! arguments, constants and instructions are all [`Value`]s: indices of 24-byte records. There are no use lists.

mod access;
mod body;
mod builder;
pub mod eval;
pub mod graph;
mod image_builder;
mod initializer;
mod intrinsic;
mod keywords;
mod module;
mod op;
mod print;
mod types;
mod verify;

pub use access::{Access, AccessFlags, Ordering, RmwOp, Scope};
pub use body::{Block, BlockData, Body, GepStep, Location, Name, Value, ValueData};
pub use builder::Builder;
pub use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
pub use image_builder::{ImageAccess, ImageError, Level, Sampling};
pub use initializer::{DataImage, DataRelocation, LayoutError};
pub use intrinsic::*;
pub use module::*;
pub use op::{BinaryOp, CastOp, Flags, FloatPredicate, IntPredicate, Op};
pub use print::ListedValue;
pub use types::{AddressSpace, FloatKind, Type, TypeKind, Types};
pub use verify::VerifyError;
