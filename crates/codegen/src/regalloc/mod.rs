//! Register allocation: one forward walk for each bank, along that bank's control-flow graph.
//!
//! The walk keeps a picture of the register file. At each instruction it gathers the operand groups, finds room for
//! the results, and moves or evicts whatever is in the way; all of that is one parallel move. The first edge into a
//! block fixes where things are on entry, and every other edge conforms. Any dword can move, so allocation cannot fail.
//!
//! A temp that is ever evicted is stored right after its definition, which makes eviction itself free. Victims are
//! those whose next use is farthest (Belady), and temps that a crowded loop does not use leave before it, as in Braun
//! and Hack's spiller. Constants are recomputed rather than stored.

#[cfg(debug_assertions)]
mod check;
mod choose;
mod edges;
mod file;
mod instruction;
mod liveness;
mod set;
mod slots;
mod spill;
mod webs;

pub use liveness::Liveness;
pub use set::RegSet;
use wavesmith_isa::Reg;

use crate::mir::{Bank, Function, Kind, Temp};
use file::Allocator;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Reg(Reg),
    /// A dword of the stack for a VGPR, and a lane of a reserved VGPR for an SGPR.
    Slot(u32),
    Constant(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Before,
    /// For an edge's moves that would do harm where the edge is not taken.
    OnEdge,
    After,
}

/// The moves with one instruction and phase happen at once.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub inst: u32,
    pub phase: Phase,
    pub to: Place,
    pub from: Place,
}

/// The registers of one bank that the allocator may use, from the most to the least welcome.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Just enough for the peak pressure.
    pub tight: RegSet,
    /// Those that cost no occupancy. Moving temps about is better than going beyond them.
    pub roomy: RegSet,
    /// Going beyond `roomy` is better than spilling.
    pub all: RegSet,
    /// Those that survive a call.
    pub preserved: RegSet,
    /// Whether a tuple must start at an even register. SGPR tuples always have their alignment.
    pub aligns_tuples: bool,
    /// Whether neighbouring results should be in an even and an odd register, as dual issue needs.
    pub pairs_results: bool,
    /// Whether a load should leave alone the sources of the loads just before it, which may be run again.
    pub avoids_sources: bool,
    /// Whether overwriting the lane mask that the vector ALU read last costs a wait.
    pub avoids_last_mask: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Allocation {
    /// In the order of instructions and phases.
    pub moves: Vec<Move>,
    pub used: RegSet,
    pub slots: u32,
    pub spilled: Vec<Temp>,
}

/// One instruction needs more registers at once than the budget has.
#[derive(Clone, Copy, Debug)]
pub struct TooFewRegisters {
    /// At least: tuples may leave gaps.
    pub needed: u32,
}

/// Gives every operand of one bank its register.
pub fn allocate(
    func: &mut Function,
    liveness: &Liveness,
    bank: Bank,
    budget: Budget,
) -> Result<Allocation, TooFewRegisters> {
    let mut allocator = Allocator::new(func, liveness, bank, budget);
    for block in 0..allocator.func.blocks.len() as u32 {
        allocator.enter_block(block);
        for index in allocator.func.blocks[block as usize].insts.clone() {
            let inst = &allocator.func.insts[index as usize];
            let kind = inst.kind;
            if inst.roles.intersects(bank.flag()) || matches!(kind, Kind::Edge { .. } | Kind::Call) {
                allocator.position = index;
                match kind {
                    Kind::Edge { lanes, wave, when } => {
                        allocator.edge(if bank.follows_lanes() { lanes } else { wave }, when)?;
                    }
                    _ => allocator.instruction()?,
                }
            }
        }
    }
    let allocation = allocator.finish();
    #[cfg(debug_assertions)]
    check::check(func, bank, &allocation, budget.preserved);
    Ok(allocation)
}
