//! Values that are used after the divergent loop that computes them, where each lane needs that of its own last trip.
//!
//! An ordinary VGPR keeps it unaided. Any other home is overwritten on each trip, so the active lanes are copied to a second
//! one. A node that reads inactive lanes too gets a blend of that copy with the value of the wave's last trip.

use cranelift_entity::EntityRef;
use wavesmith_isa::{Mods, Op};

use super::{Selector, as_result};
use crate::lir::{self, Val};
use crate::mir::{Bank, Kind, Lanes, Operand, Role};

impl Selector<'_> {
    pub(super) fn find_escapes(&mut self) {
        if !self.plan.has_divergent_loop {
            return;
        }
        let func = self.func;
        self.escaped = vec![None; func.nodes.len()];
        if func.start.enables_helpers {
            self.helpers_end = func.nodes.iter().find(|node| node.kind == lir::Kind::EndHelpers).map(|node| node.block);
        }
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
        if self.needs_blend(val, reader) {
            if !self.latest.contains_key(&val) {
                let copy = self.start_before_loops(val, bank);
                self.latest.insert(val, copy);
            }
            if let Some(place) = self.early_place(val, reader, block) {
                self.masks[place as usize].sees_escapes = true;
                self.masks[place as usize].blended.push(val);
            }
        } else if self.modes.of(val).shared.is_some() && !self.shared.contains_key(&val) {
            let copy = self.start_before_loops(val, Bank::Whole);
            self.shared.insert(val, copy);
        }
        if !bank.follows_lanes() && self.escaped[val.index()].is_none() {
            let home = if self.is_bool(val) { self.start_before_loops(val, Bank::Sgpr) } else { self.temp(Bank::Vgpr) };
            self.escaped[val.index()] = Some(home);
        }
    }

    fn needs_blend(&self, val: Val, reader: Val) -> bool {
        let (mode, bank) = (self.modes.of(reader), self.bank(val));
        mode.reads_whole && (bank == Bank::Whole || bank == Bank::Sgpr && mode.writes_whole)
    }

    /// The block at whose start to blend, if lanes that are off at the use must have their own values: helpers that have
    /// ended, or lanes that a node in a later loop reads without borrowing them.
    fn early_place(&self, val: Val, reader: Val, block: u32) -> Option<u32> {
        let is_after_loop = |&place: &u32| place <= block && self.plan.escapes(self.func, val, place);
        let preheaders = self.layout.headers(block).map(|header| self.layout[header].parent);
        let before_later_loops = preheaders.take_while(is_after_loop).last();
        self.helpers_end.filter(is_after_loop).or(before_later_loops.filter(|_| !self.modes.of(reader).writes_whole))
    }

    /// A mask for a boolean, and otherwise a temp in `bank`, that each trip of the loops around `val` may write.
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
            if let Some(lanes) = self.modes.of(val).shared {
                self.share(val, lanes);
            }
            let Some(kept) = self.escaped.get(val.index()).copied().flatten() else { continue };
            match self.is_bool(val) {
                true => self.merge_lanes(&self.mask_from(kept), val, true),
                false => self.push(Kind::Copy, Mods::default(), &[kept.with(Role::DEF), self.operand(val)]),
            }
            if let Some(&latest) = self.latest.get(&val) {
                self.keep_latest(val, latest);
            }
        }
    }

    #[inline(never)]
    fn keep_latest(&mut self, val: Val, latest: Operand) {
        if self.bank(val) == Bank::Sgpr && !self.is_bool(val) {
            let source = self.scalar(val);
            return self.emit(Op::s_mov_b32, &[&[latest.with(Role::DEF), source]]);
        }
        let node = self.func.producer(val);
        let is_everywhere = self.modes.of(node).lanes == Lanes::All || self.func[node].kind == lir::Kind::SetInactive;
        // A quad that has left is no longer computed.
        self.mode.lanes = if is_everywhere { Lanes::All } else { Lanes::Quads };
        match self.is_bool(val) {
            true => self.merge_lanes(&self.mask_from(latest), val, true),
            false => self.emit(Op::v_mov_b32, &[&[latest.with(Role::DEF), self.operand(val), latest.with(Role::TIED)]]),
        }
        self.mode.lanes = Lanes::Active;
    }

    /// Each active lane's own value, and the wave's last in the others.
    #[inline(never)]
    fn blend(&mut self, val: Val) -> Operand {
        let latest = self.latest[&val];
        if self.is_bool(val) {
            let mask = self.fresh_mask();
            self.emit(self.mask_op(Op::s_mov_b32), &[&as_result(&mask), &self.mask_from(latest)]);
            self.merge_lanes(&mask, val, true);
            return mask[0];
        }
        let (old, result) = (self.copy(latest, Bank::Whole), self.temp_in(Bank::Whole));
        self.emit(Op::v_mov_b32, &[&[result.with(Role::DEF), self.operand(val), old.with(Role::TIED)]]);
        result
    }

    /// Makes the blends that belong at the start of the current block.
    pub(super) fn blend_early(&mut self) {
        for val in std::mem::take(&mut self.masks[self.block as usize].blended) {
            if !self.early_blends.contains_key(&(self.block, val)) {
                let blend = self.blend(val);
                self.early_blends.insert((self.block, val), blend);
            }
        }
    }

    /// Readies the blends that `reader` needs of `args`, before its mode is set.
    #[inline]
    pub(super) fn blend_for(&mut self, reader: Val, args: &[Val]) {
        if self.latest.is_empty() {
            return;
        }
        self.blends.clear();
        for &val in args {
            if self.plan.escapes(self.func, val, self.block) && self.needs_blend(val, reader) {
                let blend = match self.early_place(val, reader, self.block) {
                    Some(place) => self.early_blends[&(place, val)],
                    None => self.blend(val),
                };
                self.blends.insert(val, blend);
            }
        }
    }
}
