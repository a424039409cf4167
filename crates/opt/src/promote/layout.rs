//! Decides which variables each slot becomes.

use std::ops::Range;

use wavesmith_ir::{Type, Types};

use super::Indexing;
use super::uses::{Slot, Uses};
use crate::Editing;

/// The hardware indexes up to 32 registers. Every write at a divergent index costs an instruction for each.
pub const LARGEST_INDEXED_BYTES: u64 = 128;
const MOST_INDEXED_ELEMENTS: u64 = 32;
/// For all of a function's indexed slots together.
const INDEXED_BUDGET_BYTES: u64 = 384;

#[derive(Clone, Copy)]
pub struct Variable {
    pub offset: u64,
    pub size: u64,
    pub ty: Type,
}

pub struct Layout {
    /// Each slot's are together, in order of offset.
    pub variables: Vec<Variable>,
    /// The variables of each slot that is promoted. An indexed slot has one, a vector.
    pub slots: Vec<Option<Range<usize>>>,
}

/// Visits the scalars and vectors in a type, with their byte offsets.
pub fn for_each_leaf(types: &Types, ty: Type, offset: u64, visit: &mut impl FnMut(u64, Type)) {
    if !types.is_aggregate(ty) {
        return visit(offset, ty);
    }
    if types.size(ty) > 0 {
        for index in 0..types.member_count(ty) {
            for_each_leaf(types, types.member(ty, index), offset + types.member_offset(ty, index), visit);
        }
    }
}

impl Layout {
    pub fn plan(function: &mut Editing, uses: &Uses, indexing: Indexing) -> Self {
        let types = &mut function.module.types;
        let mut layout = Self { variables: Vec::new(), slots: Vec::with_capacity(uses.slots.len()) };
        let mut budget = if indexing == Indexing::Dynamic { INDEXED_BUDGET_BYTES } else { 0 };
        let mut leaves = Vec::new();
        for slot in &uses.slots {
            let first = layout.variables.len();
            let is_promoted = !slot.escapes && !slot.is_copied && (!slot.is_indexed || slot.size <= budget) && {
                leaves.clear();
                for access in &slot.accesses {
                    let mut note =
                        |offset: u64, ty| leaves.push((offset.wrapping_add(access.pointer.offset as u64), ty));
                    for_each_leaf(types, access.ty, 0, &mut note);
                }
                if slot.is_indexed {
                    layout.add_vector(types, slot, &leaves)
                } else {
                    layout.add_pieces(types, &mut leaves)
                }
            };
            if is_promoted && slot.is_indexed {
                budget -= slot.size;
            }
            layout.slots.push(is_promoted.then_some(first..layout.variables.len()));
        }
        layout
    }

    fn add_pieces(&mut self, types: &mut Types, leaves: &mut Vec<(u64, Type)>) -> bool {
        leaves.sort_unstable();
        leaves.dedup();
        // A vector of odd bits is laid out in ways that a plain widening would get wrong.
        if leaves.iter().any(|&(_, ty)| !types.bits(ty).is_multiple_of(8) && types.is_vector(ty)) {
            return false;
        }
        let end_of = |types: &Types, (offset, ty): (u64, Type)| offset + types.store_size(ty);
        let mut cuts: Vec<u64> = leaves.iter().flat_map(|&leaf| [leaf.0, end_of(types, leaf)]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let (mut next, mut covered_to, mut covering) = (0, 0, Type::VOID);
        for bounds in cuts.windows(2) {
            let (offset, size) = (bounds[0], bounds[1] - bounds[0]);
            let mut exact = None;
            while let Some(&leaf) = leaves.get(next).filter(|leaf| leaf.0 == offset) {
                if end_of(types, leaf) > covered_to {
                    (covered_to, covering) = (end_of(types, leaf), leaf.1);
                }
                // Of the types that fit, a vector is best: it keeps one element's poison from the others.
                if u64::from(types.bits(leaf.1)) == size * 8 && exact.is_none_or(|ty| !types.is_vector(ty)) {
                    exact = Some(leaf.1);
                }
                next += 1;
            }
            if offset < covered_to {
                let ty = exact.unwrap_or_else(|| run_type(types, types.scalar(covering), size));
                self.variables.push(Variable { offset, size, ty });
            }
        }
        true
    }

    fn add_vector(&mut self, types: &mut Types, slot: &Slot, leaves: &[(u64, Type)]) -> bool {
        let strides = slot.accesses.iter().fold(slot.size | 8, |all, access| all | access.pointer.strides);
        let element_bytes = |ty| types.store_size(types.scalar(ty));
        let unit =
            1 << leaves.iter().fold(strides, |all, &(offset, ty)| all | offset | element_bytes(ty)).trailing_zeros();
        let is_whole_bytes = leaves.iter().all(|&(_, ty)| types.scalar_bits(ty).is_multiple_of(8));
        let has_short_strides = leaves.iter().any(|&(_, ty)| element_bytes(ty) > 2 * unit);
        if !is_whole_bytes || has_short_strides || slot.size > LARGEST_INDEXED_BYTES.min(MOST_INDEXED_ELEMENTS * unit) {
            return false;
        }
        let natural = leaves.iter().map(|&(_, ty)| types.scalar(ty)).find(|&ty| types.store_size(ty) == unit);
        let element = natural.unwrap_or_else(|| types.int(8 * unit as u32));
        self.variables.push(Variable {
            offset: 0,
            size: slot.size,
            ty: types.vector(element, (slot.size / unit) as u32),
        });
        true
    }

    /// The variables of a slot that a range of bytes overlaps.
    pub fn covering(&self, slot: Range<usize>, offset: u64, size: u64) -> Range<usize> {
        let variables = &self.variables[slot.clone()];
        let first = variables.partition_point(|variable| variable.offset + variable.size <= offset);
        let count = variables[first..].iter().take_while(|variable| variable.offset < offset + size).count();
        slot.start + first..slot.start + first + count
    }
}

/// A type of `size` bytes, made of `element`s if they fit and of integers if not.
pub fn run_type(types: &mut Types, element: Type, size: u64) -> Type {
    let bits = size as u32 * 8;
    let fits = types.bits(element).is_multiple_of(8) && bits.is_multiple_of(types.bits(element));
    let element = if fits { element } else { types.int(1 << (bits | 32).trailing_zeros()) };
    match bits / types.bits(element) {
        1 => element,
        count => types.vector(element, count),
    }
}
