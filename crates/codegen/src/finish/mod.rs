//! From allocated instructions to the ones that are encoded.

mod assembly;
mod branches;
mod budgets;
mod delays;
mod dual;
mod edges;
mod expand;
mod exports;
mod frame;
mod hazards;
mod lanes;
mod linkage;
mod moves;
mod shorten;
mod start;
mod sync;
mod waits;

pub use frame::{Allocated, SPARE_SGPRS, allocate};
use wavesmith_isa::{Inst, WaitCounts};

pub use branches::relax_branches;
pub use dual::pair_up;
pub use expand::expand;
pub use start::load_arguments_for_old_firmware;
pub use sync::synchronize;

/// A function's instructions and labels. The first labels are the blocks'.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub insts: Vec<Inst>,
    /// The index of the instruction that each label stands before.
    pub labels: Vec<u32>,
    /// Waits that the memory model asks for, each before the instruction with that index.
    pub wanted_waits: Vec<(u32, WaitCounts)>,
    /// Where the instructions from each one on come from.
    pub origins: Vec<(u32, wavesmith_object::Location)>,
}

impl Code {
    fn new_label(&mut self) -> u32 {
        self.labels.push(u32::MAX);
        self.labels.len() as u32 - 1
    }

    /// Puts instructions before those at their indices, which are in order, and before any label there.
    fn insert_ahead_of_labels(&mut self, added: &[(u32, Inst)]) {
        let indices = self.labels.iter_mut().chain(self.wanted_waits.iter_mut().map(|wait| &mut wait.0));
        indices.for_each(|index| *index = index.saturating_add(added.partition_point(|&(at, _)| at <= *index) as u32));
        self.spread(added.iter().map(|&(at, inst)| (at, move |blank: &mut Inst| *blank = inst)));
    }

    /// Makes room for `added` from the back, which needs no second copy of the instructions. Each fills in a blank.
    fn spread(&mut self, added: impl DoubleEndedIterator<Item = (u32, impl FnOnce(&mut Inst))> + ExactSizeIterator) {
        let (mut end, mut origins) = (self.insts.len(), self.origins.iter_mut().rev().peekable());
        self.insts.reserve_exact(added.len());
        self.insts.resize(end + added.len(), Inst::BLANK);
        for (count, (at, fill)) in added.enumerate().rev() {
            while let Some(origin) = origins.next_if(|origin| origin.0 > at) {
                origin.0 += count as u32 + 1;
            }
            let at = at as usize;
            self.insts.copy_within(at..end, at + count + 1);
            self.insts[at + count] = Inst::BLANK;
            fill(&mut self.insts[at + count]);
            end = at;
        }
    }

    fn set_origin(&mut self, origin: wavesmith_ir::Location) {
        let at = self.insts.len() as u32;
        while self.origins.pop_if(|last| last.0 >= at).is_some() {}
        let origin =
            wavesmith_object::Location { file: origin.file.into(), line: origin.line, column: origin.column.into() };
        self.origins.push((at, origin));
    }

    /// Empty if none is known.
    pub fn origin_of_each(&self) -> Vec<wavesmith_object::Location> {
        let mut each = Vec::new();
        for (index, &(start, origin)) in self.origins.iter().enumerate() {
            each.resize(start as usize, Default::default());
            each.resize(self.origins.get(index + 1).map_or(self.insts.len(), |next| next.0 as usize), origin);
        }
        each
    }

    fn place(&mut self, label: u32) {
        self.labels[label as usize] = self.insts.len() as u32;
    }
}
