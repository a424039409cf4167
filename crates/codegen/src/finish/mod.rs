//! From allocated instructions to the ones that are encoded.

mod assembly;
mod branches;
mod delays;
mod dual;
mod expand;
mod frame;
mod hazards;
mod lanes;
mod moves;
mod shorten;
mod sync;
mod waits;

pub use frame::{SPARE_SGPRS, allocate};
use wavesmith_isa::{Inst, WaitCounts};

pub use branches::relax_branches;
pub use dual::pair_up;
pub use expand::expand;
pub use sync::synchronize;

/// A function's instructions and labels. The first labels are the blocks'.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub insts: Vec<Inst>,
    /// The index of the instruction that each label stands before.
    pub labels: Vec<u32>,
    /// Waits that the memory model asks for, each before the instruction with that index.
    pub wanted_waits: Vec<(u32, WaitCounts)>,
}

impl Code {
    fn new_label(&mut self) -> u32 {
        self.labels.push(u32::MAX);
        self.labels.len() as u32 - 1
    }

    fn place(&mut self, label: u32) {
        self.labels[label as usize] = self.insts.len() as u32;
    }
}
