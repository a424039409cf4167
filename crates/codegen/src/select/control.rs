//! Edges, and the lane masks that carry the wave along them.
//!
//! Each join has a mask of the lanes that wait for it, and starts by making those the active ones. Where all the
//! lanes of a block's parent come to it, that is simply the parent's own mask, and the edges have nothing to do:
//!
//! ```text
//! head:  s_and_not1 else_lanes, exec, c      then:  ...        else:  s_mov exec, else_lanes      join:  s_mov exec, all
//!        s_and_saveexec all, c                                        s_cbranch_execz join
//!        s_cbranch_execz else                                         ...
//! ```
//!
//! A block with no active lanes is jumped over, so every block may count on having one.

use cranelift_entity::{EntityRef, EntitySet};
use wavesmith_isa::{Mods, Op, Reg};

use super::{Pair, Selector, Staged, as_result};
use crate::abi::RETURN_ADDRESS;
use crate::banks::Class;
use crate::lir::{Edge, End, Traits, Val};
use crate::mir::{self, Bank, Kind, NO_BLOCK, Operand, Role, Temp, When};

#[derive(Clone, Default)]
pub struct Masks {
    /// Whether it reads a value from a divergent loop that has ended.
    pub sees_escapes: bool,
    /// The lanes that wait for the block.
    waiting: Pair,
    /// The lanes that were active at its end.
    saved: Pair,
    /// The first dwords of the masks, and the other copies, that the loop after it writes on each trip.
    pub started: Vec<Operand>,
    /// Values from ended loops that are blended at its start, for later blocks.
    pub blended: Vec<Val>,
    /// Parameters of later joins, each with a constant that several of its edges pass, and then with its register.
    defaults: Vec<(Val, u32, Operand)>,
}

impl Selector<'_> {
    /// At a join a boolean is no parameter: each edge writes its own lanes into one mask.
    fn is_merged(&self, param: Val) -> bool {
        self.is_bool(param) && self.plan.route(self.func[param].block).is_join
    }

    /// Whether the wave ends there, whichever lanes are active.
    fn only_ends(&self, block: u32) -> bool {
        self.setting.is_entry() && !self.setting.falls_into_epilog() && self.func.blocks[block as usize].only_returns()
    }

    pub(super) fn declare_blocks(&mut self) {
        for (block, data) in (0..).zip(&self.func.blocks) {
            let start = self.out.operands.len() as u32;
            for &param in &data.params {
                let defined = if self.is_bool(param) {
                    self.define_mask(param)
                } else {
                    self.define(param, 1, self.bank(param))[..].into()
                };
                if !self.is_merged(param) {
                    self.out.operands.extend(defined.into_iter().map(|dword| Operand { len: 1, ..dword }));
                }
            }
            let place = self.layout[block];
            let params = start..self.out.operands.len() as u32;
            self.out.blocks.push(mir::Block {
                insts: 0..0,
                params,
                header: place.header,
                loop_end: place.loop_end,
                first_temp: 0,
            });
            if self.plan.route(block).is_join && !self.only_ends(block) {
                if !place.reconverges {
                    self.masks[block as usize].waiting = self.fresh_mask();
                } else if self.masks[place.parent as usize].saved.is_empty() {
                    self.masks[place.parent as usize].saved = self.fresh_mask();
                }
            }
        }
    }

    /// Finds the merged booleans that can start as zero and then only gain lanes. A branch writes for all its lanes,
    /// so after one that may write a one, every edge must clear its own lanes first.
    pub(super) fn find_overwritten_masks(&mut self) {
        let mut has_stray_ones = EntitySet::new();
        for (block, data) in (0..).zip(&self.func.blocks) {
            for edge in data.end.edges() {
                let (parent, params) = (self.layout[edge.to].parent, &self.func.blocks[edge.to as usize].params);
                for (&param, &arg) in params.iter().zip(&edge.args) {
                    if !self.is_merged(param) {
                        continue;
                    }
                    let strays =
                        arg != Val::FALSE && (block == parent || arg != Val::UNDEF && data.end.edges().len() > 1);
                    let repeats = self.layout[block].header != self.layout[parent].header;
                    if has_stray_ones.contains(param) || strays && repeats || edge.to <= block {
                        self.overwritten_masks.insert(param);
                    }
                    if strays {
                        has_stray_ones.insert(param);
                    }
                }
            }
        }
    }

    /// Finds the constants that are better written once, for all the lanes that may come to a join.
    pub(super) fn find_defaults(&mut self) {
        let mut passed = Vec::new();
        for edge in self.func.blocks.iter().flat_map(|data| data.end.edges()) {
            if self.plan.route(edge.to).is_join && self.layout[edge.to].loop_end == 0 {
                let pairs = self.func.blocks[edge.to as usize].params.iter().zip(&edge.args);
                let vectors = pairs.filter(|(param, _)| self.homes[param.index()].operand.has(Role::VGPR));
                passed.extend(vectors.filter_map(|(&param, &arg)| Some((param, self.func.constant(arg)?))));
            }
        }
        passed.sort_unstable();
        for constants in passed.chunk_by(|first, second| first.0 == second.0) {
            if let Some(&[(param, bits), _, _, ..]) = constants.chunk_by(PartialEq::eq).max_by_key(|same| same.len()) {
                let parent = self.layout[self.func[param].block].parent;
                self.masks[parent as usize].defaults.push((param, bits, Operand::ABSENT));
            }
        }
    }

    /// Sets the active lanes of `mask` to `val`.
    pub(super) fn merge_lanes(&mut self, mask: &[Operand], val: Val, may_be_set: bool) {
        let (result, exec) = (as_result(mask), self.exec());
        if may_be_set && val != Val::TRUE && val != Val::UNDEF {
            self.emit(self.mask_op(Op::s_and_not1_b32), &[&result, mask, &exec]);
        }
        if val != Val::FALSE && val != Val::UNDEF {
            let lanes = self.lanes_where(val, true);
            self.emit(self.mask_op(Op::s_or_b32), &[&result, mask, &lanes]);
        }
    }

    fn lanes_where(&mut self, val: Val, wanted: bool) -> Pair {
        match wanted {
            true if val == Val::TRUE => self.exec(),
            true if self.is_within_exec(val, 2) => self.mask(val),
            _ => {
                let lanes = self.fresh_mask();
                self.active_where(&as_result(&lanes), val, wanted);
                lanes
            }
        }
    }

    pub(super) fn enter_block(&mut self) {
        let (block, route, place) = (self.block, self.plan.route(self.block), self.layout[self.block]);
        if route.is_join && !self.only_ends(block) {
            let lanes = if place.reconverges {
                &self.masks[place.parent as usize].saved
            } else {
                &self.masks[block as usize].waiting
            }
            .clone();
            self.emit(self.mask_op(Op::s_mov_b32), &[&as_result(&self.exec()), &lanes]);
            if !place.reconverges {
                self.skip_to(route.waiting);
            }
        }
        self.push(Kind::Enter, Mods::default(), &[]);
        self.blend_early();
        self.keep_escaping(self.func.blocks[block as usize].params.iter().copied());
    }

    pub(super) fn skip_to(&mut self, block: u32) {
        if block != NO_BLOCK {
            self.push_edge(NO_BLOCK, block, When::Exec(false), &[], &[]);
        }
    }

    fn push_edge(&mut self, lanes: u32, wave: u32, when: When, condition: &[Operand], arguments: &[Operand]) {
        let condition = if condition.is_empty() { &[Operand::ABSENT] } else { condition };
        let operands: Staged = condition.iter().chain(arguments).copied().collect();
        self.push(Kind::Edge { lanes, wave, when }, Mods::default(), &operands);
    }

    /// Does what an edge needs while all the block's lanes are still active, and returns its arguments.
    fn prepare(&mut self, edge: &Edge) -> Staged {
        let mut arguments = Staged::new();
        for (&param, &arg) in self.func.blocks[edge.to as usize].params.iter().zip(&edge.args) {
            let (home, operand) = (self.homes[param.index()].operand, self.operand(arg));
            let defaults = &self.masks[self.layout[edge.to].parent as usize].defaults;
            match () {
                () if self.is_merged(param) && self.layout[edge.to].parent == self.block => {
                    let mask = self.mask(arg);
                    self.emit(self.mask_op(Op::s_mov_b32), &[&as_result(&self.mask_from(home)), &mask]);
                }
                () if self.is_merged(param) => {
                    self.merge_lanes(&self.mask_from(home), arg, self.overwritten_masks.contains(param))
                }
                () if self.is_bool(param) => {
                    self.blend_for(param, &[arg]);
                    self.mode.reads_whole = self.modes.of(param).reads_whole;
                    arguments.extend(self.mask(arg).into_iter().map(|half| Operand { len: 1, ..half }));
                    self.mode.reads_whole = false;
                }
                () if let Ok(at) = defaults.binary_search_by_key(&param, |default| default.0)
                    && self.func.constant(arg) == Some(defaults[at].1) =>
                {
                    arguments.push(defaults[at].2)
                }
                // The lanes of a uniform value must agree, even on one that is undefined.
                () if arg == Val::UNDEF && self.plan.class(param) != Class::Uniform => {
                    arguments.push(Operand::temp(Temp::ANY, home.bank()))
                }
                () if operand.is_constant() && (!home.has(Role::AGPR) || operand.value <= Val::LAST_SMALL) => {
                    arguments.push(operand)
                }
                () => {
                    self.blend_for(param, &[arg]);
                    self.mode.reads_whole = home.has(Role::WHOLE);
                    arguments.push(self.in_bank(arg, home.bank()));
                    self.mode.reads_whole = false;
                }
            }
        }
        arguments
    }

    /// Starts the masks that the edges below this block will add to.
    fn start_masks(&mut self, edges: &[Edge]) {
        let mut undefined = std::mem::take(&mut self.masks[self.block as usize].started);
        for &child in self.layout.children.get(self.block) {
            if edges.iter().all(|edge| edge.to != child) {
                let mut zeros: Vec<Operand> = self.masks[child as usize].waiting.first().copied().into_iter().collect();
                for &param in self.func.blocks[child as usize].params.iter().filter(|&&param| self.is_merged(param)) {
                    let masks = if self.overwritten_masks.contains(param) { &mut undefined } else { &mut zeros };
                    masks.push(self.homes[param.index()].operand);
                }
                for first in zeros {
                    let [mask, zero] = [first, Operand::constant(0)].map(|first| self.mask_from(first));
                    self.emit(self.mask_op(Op::s_mov_b32), &[&as_result(&mask), &zero]);
                }
            }
        }
        for first in undefined {
            let dwords = if first.len == 1 { smallvec::smallvec![first] } else { self.mask_from(first) };
            self.push(Kind::Undefined, Mods::default(), &as_result(&dwords));
        }
    }

    /// Adds to those that wait for `target` the active lanes where `condition` is `wanted`.
    fn send_lanes(&mut self, target: u32, condition: Val, wanted: bool) {
        let waiting = self.masks[target as usize].waiting.clone();
        if waiting.is_empty() {
            return;
        }
        if self.layout[target].parent == self.block && wanted && self.is_within_exec(condition, 2) {
            let lanes = self.mask(condition);
            self.emit(self.mask_op(Op::s_mov_b32), &[&as_result(&waiting), &lanes]);
        } else if self.layout[target].parent == self.block {
            self.active_where(&as_result(&waiting), condition, wanted);
        } else {
            let lanes = self.lanes_where(condition, wanted);
            self.emit(self.mask_op(Op::s_or_b32), &[&as_result(&waiting), &waiting, &lanes]);
        }
    }

    fn save_exec(&mut self) {
        let saved = self.masks[self.block as usize].saved.clone();
        if !saved.is_empty() {
            self.emit(self.mask_op(Op::s_mov_b32), &[&as_result(&saved), &self.exec()]);
        }
    }

    /// Where the wave goes for lanes that are bound for `target`.
    fn next_for(&self, target: u32) -> u32 {
        if target <= self.block { target } else { target.min(self.plan.route(self.block).waiting) }
    }

    pub(super) fn leave_block(&mut self) {
        let end = &self.func.blocks[self.block as usize].end;
        self.start_masks(end.edges());
        let mut defaults = std::mem::take(&mut self.masks[self.block as usize].defaults);
        defaults.iter_mut().for_each(|(_, bits, home)| *home = self.copy(Operand::constant(*bits), Bank::Vgpr));
        self.masks[self.block as usize].defaults = defaults;
        match end {
            End::Jump(edge) => {
                let arguments = self.prepare(edge);
                self.send_lanes(edge.to, Val::TRUE, true);
                self.save_exec();
                self.push_edge(edge.to, self.next_for(edge.to), When::Always, &[], &arguments);
            }
            End::Branch(condition, edges) => {
                let arguments = [self.prepare(&edges[0]), self.prepare(&edges[1])];
                if self.plan.splits(self.func, self.block) {
                    self.split(*condition, edges, &arguments);
                } else {
                    self.branch(*condition, edges, &arguments);
                }
            }
            End::Return(_) if self.setting.usage().tail_call.is_some() => {}
            End::Return(values) => {
                let mut staged: Staged = self.return_address.iter().map(|half| half.fixed(RETURN_ADDRESS)).collect();
                self.stage_fixed(values, &self.func.result_regs, &mut staged);
                self.push(Kind::Return, Mods::default(), &staged);
            }
            End::Open => unreachable!("lowering ends every block"),
        }
    }

    /// A call that does not come back. Restoring the caller's registers leaves VCC alone, so the callee waits there.
    pub(super) fn jump(&mut self, val: Val, call: &crate::lir::Call) {
        let (mut staged, (callee, arguments)) = (Staged::new(), self.func.args(val).split_at(2));
        let lanes = call.arguments.iter().take_while(|reg| reg.0 & !1 == Reg::EXEC.0).count();
        self.stage_fixed(callee, &[Reg::VCC, Reg::VCC_HI], &mut staged);
        if lanes > 0 {
            self.stage_group(&arguments[..lanes], Bank::Sgpr, &mut staged);
        }
        self.stage_fixed(&arguments[lanes..], &call.arguments[lanes..], &mut staged);
        self.push(Kind::Jump, Mods::default(), &staged);
    }

    fn branch(&mut self, condition: Val, edges: &[Edge; 2], arguments: &[Staged; 2]) {
        self.send_lanes(edges[0].to, condition, true);
        self.send_lanes(edges[1].to, condition, false);
        self.save_exec();
        // The side that can fall through goes last.
        let taken = usize::from(self.next_for(edges[0].to) == self.block + 1 || edges[1].to <= self.block);
        let (when, mask) = if self.plan.class(condition) == Class::Uniform && self.is_within_exec(condition, 2) {
            (When::Vcc(taken == 0), self.mask(condition).into_iter().map(|half| half.fixed(Reg::VCC)).collect())
        } else {
            self.set_scc(condition);
            (When::Scc(taken == 0), Pair::new())
        };
        self.push_edge(edges[taken].to, self.next_for(edges[taken].to), when, &mask, &arguments[taken]);
        self.push_edge(
            edges[1 - taken].to,
            self.next_for(edges[1 - taken].to),
            When::Always,
            &[],
            &arguments[1 - taken],
        );
    }

    fn split(&mut self, condition: Val, edges: &[Edge; 2], arguments: &[Staged; 2]) {
        let first = usize::from(edges[1].to < edges[0].to);
        let (near, far, stays_if) = (edges[first].to, edges[1 - first].to, first == 0);
        let mask = self.mask_in_register(condition);
        self.push_edge(far, NO_BLOCK, When::Lanes(!stays_if), &mask, &arguments[1 - first]);
        self.send_lanes(far, condition, !stays_if);
        if near > self.block && self.plan.route(near).is_join {
            self.push_edge(near, NO_BLOCK, When::Lanes(stays_if), &mask, &arguments[first]);
            self.send_lanes(near, condition, stays_if);
            self.save_exec();
            return self.push_edge(NO_BLOCK, self.next_for(near), When::Always, &[], &[]);
        }
        let (saved, exec) = (self.masks[self.block as usize].saved.clone(), self.exec());
        // If the lanes that leave are all that wait there, the condition needs no register of its own any more.
        let left = Some(self.masks[far as usize].waiting.clone()).filter(|left| !left.is_empty());
        let mask = left.filter(|_| !stays_if && self.layout[far].parent == self.block).unwrap_or(mask);
        if saved.is_empty() {
            self.emit(
                self.mask_op(if stays_if { Op::s_and_b32 } else { Op::s_and_not1_b32 }),
                &[&as_result(&exec), &exec, &mask],
            );
        } else {
            self.emit(
                self.mask_op(if stays_if { Op::s_and_saveexec_b32 } else { Op::s_and_not0_saveexec_b32 }),
                &[&as_result(&saved), &mask],
            );
        }
        if near <= self.block {
            self.push_edge(near, near, When::Exec(true), &[], &arguments[first]);
            self.push_edge(NO_BLOCK, self.plan.route(self.block).waiting, When::Always, &[], &[]);
        } else {
            if !(stays_if && self.func.has(condition, Traits::HOLDS_SOMEWHERE)) {
                self.skip_to(self.plan.route(near).waiting);
            }
            self.push_edge(near, near, When::Always, &[], &arguments[first]);
        }
    }
}
