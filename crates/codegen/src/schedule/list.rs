//! Orders a block to hide latency: a list scheduler that keeps to the given order unless that would stall.
//!
//! Loads, and what computes their addresses, run as early as the registers allow. Other nodes only step forward from
//! nearby to fill a wait. A node may run early only if the given order has room for its results all the way there.

use cranelift_entity::EntityRef;
use wavesmith_isa::hazards::trans_use;
use wavesmith_isa::{Feature, Mods, Op, Target, Timing, Unit};

use super::groups::{Pattern, kinds_of};
use super::pressure::{Demand, Pressure};
use super::{is_boundary, typical_op};
use crate::flow::Plan;
use crate::lir::{Function, Kind, Traits, Val};
use crate::mir::Order;

/// How far ahead of the first node that has not run a load, and any other node, may be taken from.
const LOAD_WINDOW: usize = 512;
const WINDOW: usize = 64;
/// How many ready nodes of each sort are looked at in one step.
const CANDIDATES: usize = 6;
/// Room is worked out for stretches of this many nodes.
const STRETCH: usize = 8;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Item {
    node: Val,
    /// Its predecessors that have not run.
    waits_for: u32,
    /// The first of its links to successors.
    successors: u32,
    ready_at: u32,
    timing: Timing,
    /// Those of `sched.group.barrier`.
    kinds: u16,
    is_urgent: bool,
    has_run: bool,
    /// The pressure before it in the given order.
    demand: Demand,
}

#[derive(Clone, Copy)]
struct Link {
    to: u32,
    next: u32,
    carries_value: bool,
}

impl Item {
    #[inline(always)]
    fn link(&mut self, to: u32, carries_value: bool, links: &mut Vec<Link>) {
        let next = std::mem::replace(&mut self.successors, links.len() as u32);
        links.push(Link { to, next, carries_value });
    }
}

/// What later accesses to one memory space must wait for.
#[derive(Clone, Default)]
struct Accesses {
    write: Option<u32>,
    reads: Vec<u32>,
}

pub struct Scheduler<'a> {
    target: &'a Target,
    limit: Demand,
    has_hints: bool,
    /// The cycles that a plain vector instruction takes to issue.
    plain_issue: u16,
    /// For each value of the blocks so far, its node's position counted from the first block's first node.
    positions: Vec<u32>,
    /// That count for the current block's first node.
    base: u32,
    items: Vec<Item>,
    links: Vec<Link>,
    spaces: [Accesses; 3],
    /// The positions of the nodes that nothing may move across.
    boundaries: Vec<u32>,
    /// The peak of each stretch, and of the block.
    peaks: Vec<Demand>,
    peak: Demand,
    /// The positions that are ready: the others, and the urgent ones.
    ready: [Vec<u64>; 2],
    urgent_ready: usize,
    /// The timing and the kinds of the last operation with each remainder.
    timings: [Option<(Op, Timing, u16)>; 64],
}

/// The set bits from `start` up to about `end`.
#[inline]
fn members(set: &[u64], start: usize, end: usize) -> impl Iterator<Item = usize> + Clone {
    let (mut word, last) = (start / 64, (end / 64).min(set.len() - 1));
    let mut bits = set[word];
    std::iter::from_fn(move || {
        while bits == 0 {
            word += 1;
            bits = *set.get(word).filter(|_| word <= last)?;
        }
        let member = 64 * word + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(member).filter(|&member| member < end)
    })
}

impl<'a> Scheduler<'a> {
    pub fn new(func: &Function, target: &'a Target, limit: Demand) -> Self {
        let (spaces, ready) = Default::default();
        Self {
            target,
            limit,
            plain_issue: target.timing(Op::v_mov_b32).issue,
            positions: vec![NONE; func.nodes.len()],
            base: 0,
            items: Vec::new(),
            links: Vec::new(),
            spaces,
            boundaries: Vec::new(),
            peaks: Vec::new(),
            peak: Demand::default(),
            has_hints: func.machine_ops.iter().any(|machine| machine.op.is_none()),
            ready,
            urgent_ready: 0,
            timings: [None; _],
        }
    }

    /// How long a node takes, its kinds, and whether it is a load.
    #[inline(always)]
    fn timing(&mut self, func: &Function, plan: &Plan, node: Val) -> (Timing, u16, bool) {
        let Some((op, is_load)) = typical_op(func, plan, node) else {
            return (Timing { issue: 0, latency: 0 }, 0, false);
        };
        let (_, mut timing, kinds) = match self.timings[op as usize % 64] {
            Some(known) if known.0 == op && !op.unit().is_memory() => known,
            _ => *self.timings[op as usize % 64].insert((op, self.timing_of(op), kinds_of(op, is_load))),
        };
        // Nor may these results be read at once without no-ops.
        if self.target.has(Feature::Cdna3Hazards) && op.unit().is_valu() {
            let is_partial = matches!(func[node].kind, Kind::Alu(op, mods) if op == Op::v_fma_mixhi_f16 || mods.op_sel & Mods::HIGH_RESULT != 0);
            let states = if func.has(node, Traits::BOOL) {
                2
            } else {
                u16::from(is_partial || op.unit() == Unit::Transcendental)
            };
            timing.latency += states * self.plain_issue;
        }
        (timing, kinds, is_load)
    }

    fn timing_of(&self, op: Op) -> Timing {
        let mut timing = self.target.timing(op);
        // A use any sooner would need a wait for all results.
        if op.unit() == Unit::Transcendental && self.target.has(Feature::TransUseHazard) {
            timing.latency = timing.latency.max(timing.issue + u16::from(trans_use::VALU_REACH + 1) * self.plain_issue);
        }
        timing
    }

    #[inline(never)]
    fn link_memory(&mut self, order: Order, position: u32) {
        for (index, space) in [Order::GLOBAL, Order::LOCAL, Order::PRIVATE].into_iter().enumerate() {
            if !order.contains(space) {
                continue;
            }
            let accesses = &mut self.spaces[index];
            let mut wait_for = |other: u32| {
                self.items[other as usize].link(position, false, &mut self.links);
                self.items[position as usize].waits_for += 1;
            };
            accesses.write.into_iter().for_each(&mut wait_for);
            if order.contains(Order::WRITES) {
                accesses.reads.drain(..).for_each(wait_for);
                accesses.write = Some(position);
            } else {
                accesses.reads.push(position);
            }
        }
    }

    /// Builds the graph of dependences, and measures the given order.
    #[inline(never)]
    fn survey(&mut self, func: &Function, plan: &Plan, pressure: &mut Pressure, block: u32, nodes: &[Val]) {
        self.base += self.items.len() as u32;
        self.items.clear();
        self.items.reserve(nodes.len());
        self.links.clear();
        self.links.reserve(2 * nodes.len());
        self.spaces.iter_mut().for_each(|space| (space.write, _) = (None, space.reads.clear()));
        self.boundaries.clear();
        for (position, &node) in (0..).zip(nodes) {
            let (timing, kinds, is_urgent) = self.timing(func, plan, node);
            let (items, positions, mut waits_for, mut last) = (&mut self.items[..], &mut self.positions[..], 0, NONE);
            for &arg in func.args(node) {
                pressure.expect_use(arg);
                let source = positions[arg.index()].wrapping_sub(self.base);
                if let Some(item) = items.get_mut(source as usize).filter(|_| source != last) {
                    item.link(position, true, &mut self.links);
                    (waits_for, last) = (waits_for + 1, source);
                }
            }
            match func[node].results {
                1 => positions[node.index()] = self.base + position,
                results => positions[node.index()..][..results.into()].fill(self.base + position),
            }
            let demand = Demand::default();
            self.items.push(Item {
                node,
                waits_for,
                successors: NONE,
                ready_at: 0,
                timing,
                kinds,
                is_urgent,
                has_run: false,
                demand,
            });
            if !matches!(func[node].kind, Kind::Alu(..)) {
                self.link_memory(func.order(node), position);
                self.boundaries.extend(is_boundary(func, node).then_some(position));
            }
        }
        self.boundaries.reverse();
        let items = &mut self.items[..];
        pressure.walk_back(func, block, nodes, |position, change| {
            items[position].demand = change;
            if items[position].is_urgent {
                for arg in func.args(nodes[position]) {
                    if let Some(source) = items.get_mut(self.positions[arg.index()].wrapping_sub(self.base) as usize) {
                        source.is_urgent = true;
                    }
                }
            }
        });
        let mut live = pressure.on_entry(block);
        self.peaks.clear();
        self.peaks.extend(items.chunks_mut(STRETCH).map(|stretch| {
            stretch.iter_mut().fold(Demand::default(), |peak, item| {
                (item.demand, live) = (live, live + item.demand);
                peak.max(item.demand)
            })
        }));
        self.peak = self.peaks.iter().copied().fold(Demand::default(), Demand::max);
    }

    /// Makes a node ready, or takes one that is.
    #[inline(always)]
    fn set_ready(&mut self, position: usize, is_ready: bool) {
        let is_urgent = usize::from(self.items[position].is_urgent);
        self.ready[is_urgent][position / 64] ^= 1 << (position % 64);
        self.urgent_ready = if is_ready { self.urgent_ready + is_urgent } else { self.urgent_ready - is_urgent };
    }

    /// The node to run next. `first` is the first that has not run, which is always ready. `limit` is what the given
    /// order may use, beside the results of the nodes that have run early.
    #[inline(never)]
    fn choose(&self, func: &Function, pressure: &Pressure, first: usize, end: usize, now: u32, limit: Demand) -> usize {
        let (items, mut best, mut soonest) = (&self.items[..], first, self.items[first].ready_at);
        let fits = |position: usize| {
            let node = items[position].node;
            pressure.results(node).fits_in(limit - self.peak) || {
                let peak = self.peaks[first / STRETCH..=position / STRETCH]
                    .iter()
                    .copied()
                    .fold(Demand::default(), Demand::max);
                pressure.change(func, node).fits_in(limit - peak)
            }
        };
        for (set, window, mut candidates) in
            [(&self.ready[1], LOAD_WINDOW, self.urgent_ready.min(CANDIDATES)), (&self.ready[0], WINDOW, CANDIDATES)]
        {
            let mut ready = members(set, first, end.min(first + window));
            while candidates > 0
                && let Some(position) = ready.next()
            {
                let ready_at = items[position].ready_at;
                if (ready_at <= now || ready_at < soonest) && (position == first || fits(position)) {
                    if ready_at <= now {
                        return position;
                    }
                    (best, soonest) = (position, ready_at);
                }
                candidates -= 1;
            }
        }
        best
    }

    #[cold]
    fn follow(&self, pattern: &mut Pattern, first: usize, end: usize) -> Option<usize> {
        let ready = self.ready.iter().flat_map(|set| members(set, first, end.min(first + LOAD_WINDOW)));
        pattern.choose(ready.map(|position| (position, self.items[position].kinds)))
    }

    #[inline(never)]
    pub fn order_block(&mut self, func: &mut Function, plan: &Plan, pressure: &mut Pressure, block: u32) {
        if func.blocks[block as usize].nodes.len() < 3 {
            return;
        }
        let mut nodes = std::mem::take(&mut func.blocks[block as usize].nodes);
        self.survey(func, plan, pressure, block, &nodes);
        for set in &mut self.ready {
            set.clear();
            set.resize(nodes.len().div_ceil(64), 0);
        }
        for position in 0..nodes.len() {
            if self.items[position].waits_for == 0 {
                self.set_ready(position, true);
            }
        }
        pressure.enter(block);
        let mut live = pressure.on_entry(block);
        let (mut first, mut end, mut now, mut pattern) = (0, 0, 0, Pattern::default());
        for slot in &mut nodes {
            if first >= end {
                while self.boundaries.pop_if(|boundary| (*boundary as usize) < first).is_some() {}
                end = self.boundaries.last().map_or(self.items.len(), |&boundary| boundary as usize).max(first + 1);
                if self.has_hints {
                    pattern = Pattern::of(func, self.items[first..end].iter().map(|item| item.node));
                }
            }
            let next = &self.items[first];
            let position = match self.has_hints.then(|| self.follow(&mut pattern, first, end)).flatten() {
                Some(position) => position,
                None if next.ready_at <= now && (next.is_urgent || self.urgent_ready == 0) => first,
                None => self.choose(func, pressure, first, end, now, self.limit - (live - next.demand)),
            };
            let item = self.items[position];
            (*slot, self.items[position].has_run) = (item.node, true);
            self.set_ready(position, false);
            live += pressure.step(func, item.node);
            now = now.max(item.ready_at);
            let mut next = item.successors;
            while let Some(&link) = self.links.get(next as usize) {
                let successor = &mut self.items[link.to as usize];
                successor.ready_at =
                    successor.ready_at.max(now + if link.carries_value { item.timing.latency.into() } else { 0 });
                successor.waits_for -= 1;
                if successor.waits_for == 0 {
                    self.set_ready(link.to as usize, true);
                }
                next = link.next;
            }
            now += u32::from(item.timing.issue);
            while self.items.get(first).is_some_and(|item| item.has_run) {
                first += 1;
            }
        }
        func.blocks[block as usize].nodes = nodes;
    }
}
