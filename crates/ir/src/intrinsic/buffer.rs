//! The `raw` and `struct` buffer intrinsics, whose names are a product of a few choices.

use std::fmt;

use crate::{Effects, RmwOp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BufferAction {
    Load,
    /// A load that is never merged or dropped.
    AtomicLoad,
    LoadFormat,
    /// `tbuffer.load`, which takes its format from an operand.
    LoadTyped,
    LoadToLds,
    LoadToLdsAsync,
    Store,
    StoreFormat,
    StoreTyped,
    Atomic(RmwOp),
    CompareSwap,
}

/// The operands are: data (see [`Self::resource_operand`]), resource, for a load to LDS its pointer and size, an index
/// if structured, offset, scalar offset, a format if typed or an immediate offset if to LDS, and the cache policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferOp {
    pub action: BufferAction,
    /// A `struct` intrinsic, with an index operand.
    pub is_structured: bool,
    /// The resource is a `ptr addrspace(8)` rather than a `<4 x i32>`.
    pub has_pointer_resource: bool,
}

const ACTIONS: [(&str, BufferAction); 10] = [
    ("buffer.load", BufferAction::Load),
    ("atomic.buffer.load", BufferAction::AtomicLoad),
    ("buffer.load.format", BufferAction::LoadFormat),
    ("tbuffer.load", BufferAction::LoadTyped),
    ("buffer.load.lds", BufferAction::LoadToLds),
    ("buffer.load.async.lds", BufferAction::LoadToLdsAsync),
    ("buffer.store", BufferAction::Store),
    ("buffer.store.format", BufferAction::StoreFormat),
    ("tbuffer.store", BufferAction::StoreTyped),
    ("buffer.atomic.cmpswap", BufferAction::CompareSwap),
];

/// How buffer and image intrinsics spell their atomic operations. The first spelling of each is the one printed.
const ATOMICS: [(&str, RmwOp); 22] = [
    ("swap", RmwOp::Exchange),
    ("add", RmwOp::Add),
    ("sub", RmwOp::Sub),
    ("smin", RmwOp::SMin),
    ("umin", RmwOp::UMin),
    ("smax", RmwOp::SMax),
    ("umax", RmwOp::UMax),
    ("and", RmwOp::And),
    ("or", RmwOp::Or),
    ("xor", RmwOp::Xor),
    ("inc", RmwOp::IncrementWrap),
    ("dec", RmwOp::DecrementWrap),
    ("fadd", RmwOp::FAdd),
    ("fmin", RmwOp::FMin),
    ("fmax", RmwOp::FMax),
    ("cond.sub.u32", RmwOp::SubIfNoBorrow),
    ("sub.clamp.u32", RmwOp::SubSaturate),
    ("add.flt", RmwOp::FAdd),
    ("min.flt", RmwOp::FMin),
    ("max.flt", RmwOp::FMax),
    ("pk.add.f16", RmwOp::FAdd),
    ("pk.add.bf16", RmwOp::FAdd),
];

pub(super) fn atomic_from_name(name: &str) -> Option<RmwOp> {
    ATOMICS.iter().find(|row| row.0 == name).map(|row| row.1)
}

pub(super) fn atomic_name(op: RmwOp) -> &'static str {
    ATOMICS.iter().find(|row| row.1 == op).map_or(op.keyword(), |row| row.0)
}

impl BufferOp {
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let (layout, name) = name.split_once('.')?;
        let is_structured = match layout {
            "raw" => false,
            "struct" => true,
            _ => return None,
        };
        let (has_pointer_resource, name) = name.strip_prefix("ptr.").map_or((false, name), |rest| (true, rest));
        let action = match ACTIONS.iter().find(|row| row.0 == name) {
            Some(row) => row.1,
            None => BufferAction::Atomic(atomic_from_name(name.strip_prefix("buffer.atomic.")?)?),
        };
        Some(Self { action, is_structured, has_pointer_resource })
    }

    /// The position of the resource, which is also the number of data operands before it.
    pub fn resource_operand(self) -> usize {
        use BufferAction::*;
        match self.action {
            Load | AtomicLoad | LoadFormat | LoadTyped | LoadToLds | LoadToLdsAsync => 0,
            Store | StoreFormat | StoreTyped | Atomic(_) => 1,
            CompareSwap => 2,
        }
    }

    /// The position of the per-lane offset. The index, if any, is just before it and the scalar offset just after.
    pub fn offset_operand(self) -> usize {
        self.resource_operand() + 1 + if self.loads_to_lds() { 2 } else { 0 } + usize::from(self.is_structured)
    }

    pub fn operand_count(self) -> usize {
        let is_typed = matches!(self.action, BufferAction::LoadTyped | BufferAction::StoreTyped);
        self.offset_operand() + 3 + usize::from(is_typed || self.loads_to_lds())
    }

    pub fn loads_to_lds(self) -> bool {
        matches!(self.action, BufferAction::LoadToLds | BufferAction::LoadToLdsAsync)
    }

    pub(super) fn effects(self) -> Effects {
        use BufferAction::*;
        match self.action {
            Load | LoadFormat | LoadTyped => Effects::READS,
            Store | StoreFormat | StoreTyped => Effects::WRITES,
            AtomicLoad | LoadToLds | LoadToLdsAsync | Atomic(_) | CompareSwap => Effects::READS | Effects::WRITES,
        }
    }
}

impl fmt::Display for BufferOp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.is_structured { "struct." } else { "raw." })?;
        out.write_str(if self.has_pointer_resource { "ptr." } else { "" })?;
        match self.action {
            BufferAction::Atomic(op) => write!(out, "buffer.atomic.{}", atomic_name(op)),
            action => out.write_str(ACTIONS.iter().find(|row| row.1 == action).map_or("", |row| row.0)),
        }
    }
}
