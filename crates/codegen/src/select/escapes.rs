//! Values that are used after the divergent loop that computes them, where each lane needs that of its own last trip.
//!
//! An ordinary VGPR keeps it unaided. Any other home is overwritten on each trip, so the active lanes are copied to a second
//! one. If inactive lanes are read too, a shared copy takes the latest trip's value in all of them, and the active ones
//! get their own back before the use.

use cranelift_entity::EntityRef;
use wavesmith_isa::Mods;

use super::Selector;
use crate::lir::{self, Val};
use crate::mir::{Bank, Kind, Lanes, Operand, Role};

impl Selector<'_> {
    pub(super) fn find_escapes(&mut self) {
        if !self.plan.has_divergent_loop {
            return;
        }
        let func = self.func;
        self.escaped = vec![None; func.nodes.len()];
        let first_exit = self.plan.routes.iter().map(|route| route.confined_to).min().unwrap_or(0);
        for (block, data) in (0..).zip(&func.blocks).skip(first_exit as usize) {
            let read = data.nodes.iter().flat_map(|&node| func.args(node).iter().map(move |&arg| (arg, node)));
            let ending = data.end.reads().iter().map(|&arg| (arg, Val::UNDEF));
            let passed =
                data.end.edges().iter().flat_map(|edge| {
                    edge.args.iter().copied().zip(func.blocks[edge.to as usize].params.iter().copied())
                });
            for (val, reader) in read.chain(ending).chain(passed) {
                if self.plan.escapes(func, val, block) {
                    self.add_escape(val, reader, block);
                }
            }
        }
    }

    fn add_escape(&mut self, val: Val, reader: Val, block: u32) {
        self.masks[block as usize].sees_escapes = true;
        let bank = self.bank(val);
        let has_inactive_lanes = bank == Bank::Whole || bank == Bank::Sgpr && self.func.borrows_lanes;
        let is_read_widely = has_inactive_lanes && self.modes.of(reader).reads_whole;
        if is_read_widely {
            // A later loop may read lanes that have left it, or have yet to come to the use.
            let preheaders = self.layout.headers(block).map(|header| self.layout[header].parent);
            let place = preheaders.take_while(|&it| self.plan.escapes(self.func, val, it)).last().unwrap_or(block);
            let masks = &mut self.masks[place as usize];
            masks.sees_escapes = true;
            masks.restored.push(val);
            self.read_widely.insert(val);
        }
        if (is_read_widely || self.modes.of(val).shared.is_some()) && !self.shared.contains_key(&val) {
            let copy = self.start_before_loops(val, Bank::Whole);
            self.shared.insert(val, copy);
        }
        if !bank.follows_lanes() && self.escaped[val.index()].is_none() {
            let home = if self.is_bool(val) { self.start_before_loops(val, Bank::Sgpr) } else { self.temp(Bank::Vgpr) };
            self.escaped[val.index()] = Some(home);
        }
    }

    /// A mask for a boolean, and otherwise a temp in `bank`, that each trip of the loops around `val` may add lanes to.
    fn start_before_loops(&mut self, val: Val, bank: Bank) -> Operand {
        let first = if self.is_bool(val) { self.fresh_mask()[0] } else { self.temp_in(bank) };
        let outermost = self.layout.headers(self.func[val].block).last().unwrap_or(0);
        self.masks[self.layout[outermost].parent as usize].started.push(first);
        first
    }

    /// Records the current trip's values for the lanes that are still in the loop, and for those that they borrow.
    #[inline]
    pub(super) fn keep_escaping(&mut self, vals: impl Iterator<Item = Val>) {
        if self.escaped.is_empty() && self.modes.is_plain() {
            return;
        }
        for val in vals {
            if self.read_widely.contains(val) {
                self.share(val, self.lanes_that_hold(val));
            } else if let Some(lanes) = self.modes.of(val).shared {
                self.share(val, lanes);
            }
            match self.escaped.get(val.index()).copied().flatten() {
                Some(kept) if self.is_bool(val) => self.merge_lanes(&self.mask_from(kept), val, true),
                Some(kept) => self.push(Kind::Copy, Mods::default(), &[kept.with(Role::DEF), self.operand(val)]),
                None => {}
            }
        }
    }

    fn lanes_that_hold(&self, val: Val) -> Lanes {
        let node = self.func.producer(val);
        let is_everywhere = self.modes.of(node).lanes == Lanes::All
            || self.func[node].kind == lir::Kind::SetInactive
            || self.modes.of(node).lanes != Lanes::Quads && self.bank(val) == Bank::Sgpr;
        if is_everywhere { Lanes::All } else { Lanes::Quads }
    }
}
