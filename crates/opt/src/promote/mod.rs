//! Moves stack slots into SSA values.
//!
//! A slot whose address never escapes is cut at the bounds of its accesses, and each piece becomes a variable. One that
//! is indexed at run time becomes a single vector variable, if it is small. Phis go on the iterated dominance frontiers
//! (Cytron et al.), and one walk of the dominator tree then replaces the loads and stores.
//!
//! Needs: blocks in reverse postorder, all reachable. Leaves: dead phis and conversions.

mod copies;
mod layout;
mod ssa;
mod uses;

use crate::Editing;

/// Which slots are taken. Those with run-time indices wait until unrolling has had its chance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Indexing {
    Constant,
    Dynamic,
}

pub struct Outcome {
    pub changed: bool,
    pub has_allocas_left: bool,
    pub may_gain_from_another_round: bool,
}

pub fn promote(function: &mut Editing, indexing: Indexing) -> Outcome {
    let mut uses = uses::Uses::find(function);
    let has_expanded = copies::expand(function, &uses, indexing);
    if has_expanded {
        uses = uses::Uses::find(function);
    }
    let layout = layout::Layout::plan(function, &uses, indexing);
    let promoted_count = layout.slots.iter().flatten().count();
    if promoted_count > 0 {
        ssa::rewrite(function, &uses, &layout);
    }
    Outcome {
        changed: has_expanded || promoted_count > 0,
        has_allocas_left: promoted_count < uses.slots.len(),
        may_gain_from_another_round: promoted_count > 0 && uses.slots.iter().any(|slot| slot.escapes),
    }
}
