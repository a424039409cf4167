//! The image intrinsics, whose names give an action, modifiers and a dimension.

use std::fmt;

use super::buffer::{atomic_from_name, atomic_name};
use crate::keywords::keyword_enum;
use crate::{Effects, RmwOp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageAction {
    Load,
    MsaaLoad,
    Store,
    Sample,
    Gather4,
    GetLod,
    GetResInfo,
    Atomic(RmwOp),
    CompareSwap,
}

const ACTIONS: [(&str, ImageAction); 8] = [
    ("load", ImageAction::Load),
    ("msaa.load", ImageAction::MsaaLoad),
    ("store", ImageAction::Store),
    ("sample", ImageAction::Sample),
    ("gather4", ImageAction::Gather4),
    ("getlod", ImageAction::GetLod),
    ("getresinfo", ImageAction::GetResInfo),
    ("atomic.cmpswap", ImageAction::CompareSwap),
];

keyword_enum! {
    /// The shape of an image. The discriminant is the hardware's `dim` code.
    ImageDim {
        D1 = "1d",
        D2 = "2d",
        D3 = "3d",
        Cube = "cube",
        D1Array = "1darray",
        D2Array = "2darray",
        D2Msaa = "2dmsaa",
        D2ArrayMsaa = "2darraymsaa",
    }
}

impl ImageDim {
    /// Coordinates, with the slice, face or fragment.
    pub fn coordinate_count(self) -> usize {
        [1, 2, 3, 3, 2, 3, 3, 4][self as usize]
    }

    /// The coordinates that have a derivative.
    pub fn spatial_count(self) -> usize {
        [1, 2, 3, 2, 1, 2, 2, 2][self as usize]
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ImageModifiers: u16 {
        const MIP = 1 << 0;
        const COMPARE = 1 << 1;
        const BIAS = 1 << 2;
        const DERIVATIVES = 1 << 3;
        const COARSE_DERIVATIVES = 1 << 4;
        const LOD = 1 << 5;
        const LOD_ZERO = 1 << 6;
        const CLAMP = 1 << 7;
        const OFFSET = 1 << 8;
        /// MSAA loads of gfx10.3, spelled `msaa.load.x`.
        const X = 1 << 9;
        /// A sample that only warms the cache. Its word follows the dimension.
        const NO_RETURN = 1 << 10;
    }
}

/// In the order in which names list them.
const MODIFIERS: [(&str, ImageModifiers); 10] = [
    ("mip", ImageModifiers::MIP),
    ("c", ImageModifiers::COMPARE),
    ("b", ImageModifiers::BIAS),
    ("d", ImageModifiers::DERIVATIVES),
    ("cd", ImageModifiers::COARSE_DERIVATIVES),
    ("l", ImageModifiers::LOD),
    ("lz", ImageModifiers::LOD_ZERO),
    ("cl", ImageModifiers::CLAMP),
    ("o", ImageModifiers::OFFSET),
    ("x", ImageModifiers::X),
];

/// The operands are: data, a `dmask` unless atomic, addresses, resource, sampler and `unorm` if it samples, then
/// `texfailctrl` and the cache policy. Addresses run: offset, bias, compare, derivatives, coordinates, level or clamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageOp {
    pub action: ImageAction,
    pub dim: ImageDim,
    pub modifiers: ImageModifiers,
}

impl ImageOp {
    /// `name` is what follows `llvm.amdgcn.image.`, without a type suffix.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let (mut modifiers, name) = match name.strip_suffix(".nortn") {
            Some(rest) => (ImageModifiers::NO_RETURN, rest),
            None => (ImageModifiers::empty(), name),
        };
        let (mut name, dim) = name.rsplit_once('.')?;
        let dim = ImageDim::from_keyword(dim)?;
        for &(word, modifier) in MODIFIERS.iter().rev() {
            if let Some(rest) = name.strip_suffix(word).and_then(|rest| rest.strip_suffix('.')) {
                modifiers |= modifier;
                name = rest;
            }
        }
        let action = match ACTIONS.iter().find(|row| row.0 == name) {
            Some(row) => row.1,
            None => ImageAction::Atomic(atomic_from_name(name.strip_prefix("atomic.")?)?),
        };
        Some(Self { action, dim, modifiers })
    }

    pub fn has_sampler(self) -> bool {
        matches!(self.action, ImageAction::Sample | ImageAction::Gather4 | ImageAction::GetLod)
    }

    /// Whether the level of detail comes from the differences between the lanes of a quad.
    pub fn has_implicit_derivatives(self) -> bool {
        use ImageModifiers as M;
        self.has_sampler() && !self.modifiers.intersects(M::DERIVATIVES | M::COARSE_DERIVATIVES | M::LOD | M::LOD_ZERO)
    }

    pub fn data_count(self) -> usize {
        match self.action {
            ImageAction::Store | ImageAction::Atomic(_) => 1,
            ImageAction::CompareSwap => 2,
            _ => 0,
        }
    }

    pub fn dmask_operand(self) -> Option<usize> {
        (!matches!(self.action, ImageAction::Atomic(_) | ImageAction::CompareSwap)).then_some(self.data_count())
    }

    /// How many derivative operands there are.
    pub fn derivative_count(self) -> usize {
        let explicit = self.modifiers.intersects(ImageModifiers::DERIVATIVES | ImageModifiers::COARSE_DERIVATIVES);
        if explicit { 2 * self.dim.spatial_count() } else { 0 }
    }

    pub fn address_operands(self) -> std::ops::Range<usize> {
        use ImageModifiers as M;
        let first = self.data_count() + usize::from(self.dmask_operand().is_some());
        let extras = self.modifiers & (M::OFFSET | M::BIAS | M::COMPARE | M::MIP | M::LOD | M::CLAMP);
        let coordinates = if self.action == ImageAction::GetResInfo { 1 } else { self.dim.coordinate_count() };
        first..first + extras.bits().count_ones() as usize + self.derivative_count() + coordinates
    }

    /// The position of the resource. The sampler, if any, is next.
    pub fn resource_operand(self) -> usize {
        self.address_operands().end
    }

    pub fn operand_count(self) -> usize {
        self.resource_operand() + if self.has_sampler() { 5 } else { 3 }
    }

    pub(super) fn effects(self) -> Effects {
        let memory = match self.action {
            ImageAction::Store => Effects::WRITES,
            ImageAction::Atomic(_) | ImageAction::CompareSwap => Effects::READS | Effects::WRITES,
            ImageAction::GetLod | ImageAction::GetResInfo => Effects::GUARDED,
            _ if self.modifiers.contains(ImageModifiers::NO_RETURN) => Effects::READS | Effects::SIDE_EFFECT,
            _ => Effects::READS,
        };
        if self.has_implicit_derivatives() { memory | Effects::CONVERGENT } else { memory }
    }
}

impl fmt::Display for ImageOp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.action {
            ImageAction::Atomic(RmwOp::FAdd) => out.write_str("atomic.add.flt")?,
            ImageAction::Atomic(op) => write!(out, "atomic.{}", atomic_name(op))?,
            action => out.write_str(ACTIONS.iter().find(|row| row.1 == action).map_or("", |row| row.0))?,
        }
        for (word, _) in MODIFIERS.iter().filter(|row| self.modifiers.contains(row.1)) {
            write!(out, ".{word}")?;
        }
        write!(out, ".{}", self.dim.keyword())?;
        out.write_str(if self.modifiers.contains(ImageModifiers::NO_RETURN) { ".nortn" } else { "" })
    }
}
