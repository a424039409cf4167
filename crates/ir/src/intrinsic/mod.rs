//! Intrinsics, known by their base names and typed by their calls.

mod buffer;
mod image;
mod matrix;
mod table;

use std::fmt;

pub use buffer::{BufferAction, BufferOp};
pub use image::{ImageAction, ImageDim, ImageModifiers, ImageOp};
pub use matrix::{MatrixElement, MatrixFamily, MatrixOp, MatrixShape};
pub use table::Intrinsic;

use crate::Module;

bitflags::bitflags! {
    /// What an operation does besides computing its result. With no flag set, it is pure and may run anywhere.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Effects: u8 {
        const READS = 1 << 0;
        const WRITES = 1 << 1;
        /// It changes or observes state that is not memory, so it is never dropped, merged or reordered with its like.
        const SIDE_EFFECT = 1 << 2;
        /// It involves other lanes, so it must run with exactly the lanes that reach it.
        const CONVERGENT = 1 << 3;
        /// It must not run on a path that did not run it before.
        const GUARDED = 1 << 4;
    }
}

impl Effects {
    /// Whether the result depends on the operands alone.
    pub fn is_pure(self) -> bool {
        Self::GUARDED.contains(self)
    }

    pub fn is_speculatable(self) -> bool {
        self.is_empty()
    }

    /// Whether the operation can go when nothing uses its result.
    pub fn is_removable(self) -> bool {
        !self.intersects(Self::WRITES | Self::SIDE_EFFECT)
    }
}

impl Intrinsic {
    /// The intrinsic that a function name such as `llvm.fma.v2f32` means, whatever its type suffix.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut base = name.strip_prefix("llvm.")?;
        loop {
            if let Some(found) = Self::from_base_name(base) {
                return Some(found);
            }
            let (rest, suffix) = base.rsplit_once('.')?;
            if !could_name_a_type(suffix) {
                return None;
            }
            base = rest;
        }
    }

    fn from_base_name(base: &str) -> Option<Self> {
        Self::from_table(base).or_else(|| {
            let name = base.strip_prefix("amdgcn.")?;
            if let Some(name) = name.strip_prefix("image.") {
                return ImageOp::from_name(name).map(Self::Image);
            }
            BufferOp::from_name(name).map(Self::Buffer).or_else(|| MatrixOp::from_name(name).map(Self::Matrix))
        })
    }

    /// The name with `llvm.` and without a type suffix.
    pub fn name(self, module: &Module) -> impl fmt::Display + '_ {
        fmt::from_fn(move |out| match self {
            Self::Buffer(op) => write!(out, "llvm.amdgcn.{op}"),
            Self::Image(op) => write!(out, "llvm.amdgcn.image.{op}"),
            Self::Matrix(op) => write!(out, "llvm.amdgcn.{}", op.name()),
            Self::Unknown(index) => out.write_str(&module.strings[usize::from(index)]),
            _ => write!(out, "llvm.{}", self.row().map_or("", |row| row.name)),
        })
    }

    /// The name after `llvm.`, for the intrinsics that have a row in the table.
    pub fn base_name(self) -> Option<&'static str> {
        self.row().map(|row| row.name)
    }

    pub fn effects(self) -> Effects {
        match self {
            Self::Buffer(op) => op.effects(),
            Self::Image(op) => op.effects(),
            Self::Matrix(_) => Effects::CONVERGENT,
            _ => self.row().map_or(Effects::all(), |row| row.effects),
        }
    }

    /// Whether it combines a value of each lane that runs it.
    pub fn reduces_wave(self) -> bool {
        use Intrinsic::*;
        matches!(self, WaveReduceAdd | WaveReduceSub | WaveReduceAnd | WaveReduceOr | WaveReduceXor)
            || matches!(self, WaveReduceSMin | WaveReduceSMax | WaveReduceUMin | WaveReduceUMax)
            || matches!(self, WaveReduceFAdd | WaveReduceFSub | WaveReduceFMin | WaveReduceFMax)
    }

    /// The result and parameters in the notation of the table, for the intrinsics that have a row there.
    pub fn signature(self) -> Option<&'static str> {
        self.row().map(|row| row.signature)
    }
}

/// Keeps `s.barrier.init` from being taken for `s.barrier` with a strange suffix.
fn could_name_a_type(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit() || byte == b'_') && !table::WORDS_LIKE_TYPES.contains(&word)
        || matches!(word, "" | "half" | "bfloat" | "float" | "double" | "ptr" | "int" | "long" | "short" | "char")
}
