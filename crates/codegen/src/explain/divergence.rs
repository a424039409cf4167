//! Finds the shortest chain from each divergent value and branch back to a source.
//!
//! The plan only says what is divergent. This puts its values, branches and loops in a graph of causes, finds the
//! shortest paths from the sources, and keeps the steps that the IR has lines for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::EntityRef;
use wavesmith_ir::{Body, Op};

use super::{Divergence, Notes, Reason};
use crate::banks::{Class, result_class};
use crate::flow::{Layout, Plan};
use crate::lir::{Action, End, Function, Kind, Val};

/// How many of the branches around a join are candidates for its cause.
const CANDIDATES: usize = 8;
/// What it costs to blame a branch further out. That is only needed where the nearest is itself the join's effect.
const DETOUR: u64 = 1 << 16;

#[derive(Clone, Copy)]
struct Link {
    distance: u64,
    from: Option<usize>,
    reason: Reason,
}

/// The nodes are the values, then each block's branch, then each block's loop.
struct Causes<'a> {
    func: &'a Function,
    layout: &'a Layout,
    plan: &'a Plan,
    /// For each node: its effects, and how far each is.
    effects: Vec<Vec<(usize, Reason, u64)>>,
    sources: Vec<(usize, Reason)>,
}

impl Causes<'_> {
    fn value(&self, val: Val) -> usize {
        self.func.producer(val).index()
    }

    fn branch(&self, block: u32) -> usize {
        self.func.nodes.len() + block as usize
    }

    fn cycle(&self, header: u32) -> usize {
        self.branch(header) + self.func.blocks.len()
    }

    /// Records that `effect` reads `val` in `block`, and says whether it is divergent there.
    fn read(&mut self, val: Val, block: u32, effect: usize) -> bool {
        let is_left =
            |&header: &u32| self.plan.route(header).is_divergent_loop && block >= self.layout[header].loop_end;
        let (cause, reason) = match () {
            () if self.plan.class(val) == Class::Divergent => (self.value(val), Reason::Operand),
            () if self.plan.escapes(self.func, val, block)
                && let Some(header) = self.layout.headers(self.func[val].block).find(is_left) =>
            {
                (self.cycle(header), Reason::LoopExit)
            }
            () => return false,
        };
        self.effects[cause].push((effect, reason, 1));
        true
    }

    fn add_node(&mut self, val: Val, block: u32) {
        let func = self.func;
        if !val.parts(func[val].results.into()).any(|part| self.plan.class(part) == Class::Divergent) {
            return;
        }
        if result_class(func, val, |_| Class::Scalar) != Class::Divergent {
            return func.args(val).iter().for_each(|&arg| _ = self.read(arg, block, val.index()));
        }
        let reason = match func[val].kind {
            Kind::Input(_) => Reason::WorkItemId,
            Kind::Access(index) if matches!(func.accesses[index as usize].action, Action::Atomic(_)) => Reason::Atomic,
            Kind::Access(_) => Reason::PrivateLoad,
            Kind::Call(_) => Reason::Call,
            _ => Reason::PerLane,
        };
        self.sources.push((val.index(), reason));
    }

    /// For each block, the first that all paths from it come to. A latch counts as leading to the block after its loop.
    fn meeting_places(&self) -> Vec<u32> {
        let count = self.func.blocks.len() as u32;
        let mut meets = vec![count; count as usize];
        for block in (0..count).rev() {
            let targets = self.func.blocks[block as usize].end.edges().iter().map(|edge| edge.to);
            let onward = targets.map(|to| if to > block { to } else { self.layout[to].loop_end });
            let common = onward.reduce(|mut first, mut second| {
                while first != second {
                    (first, second) = (meets[first.min(second) as usize], first.max(second));
                }
                first
            });
            meets[block as usize] = common.unwrap_or(count);
        }
        meets
    }

    fn add_blocks(&mut self) {
        let (func, meets) = (self.func, self.meeting_places());
        // The divergent branches so far, of which the last few have not met again.
        let mut open: Vec<u32> = Vec::new();
        for (block, data) in (0..).zip(&func.blocks) {
            while open.pop_if(|branch| meets[*branch as usize] < block).is_some() {}
            for param in data.params.iter().filter(|_| self.plan.route(block).is_join) {
                for (rank, &branch) in (0..).zip(open.iter().rev().take(CANDIDATES)) {
                    let cause = self.branch(branch);
                    self.effects[cause].push((param.index(), Reason::Join, 1 + rank * DETOUR));
                }
            }
            data.nodes.iter().for_each(|&val| self.add_node(val, block));
            for edge in data.end.edges() {
                let params = &func.blocks[edge.to as usize].params;
                params.iter().zip(&edge.args).for_each(|(param, &arg)| _ = self.read(arg, block, param.index()));
            }
            let (End::Branch(condition, _), branch) = (&data.end, self.branch(block)) else { continue };
            if self.read(*condition, block, branch) {
                open.push(block);
                for header in self.layout.headers(block) {
                    let (cycle, leaves) = (self.cycle(header), meets[block as usize] >= self.layout[header].loop_end);
                    self.effects[branch].push((cycle, Reason::LoopExit, if leaves { 1 } else { DETOUR }));
                }
            }
        }
    }

    fn shortest_paths(&self) -> Vec<Option<Link>> {
        let mut links = vec![None; self.effects.len()];
        let mut pending: BinaryHeap<_> =
            self.sources.iter().map(|&(node, reason)| Reverse((0, node, reason, None))).collect();
        while let Some(Reverse((distance, node, reason, from))) = pending.pop() {
            if links[node].is_none() {
                links[node] = Some(Link { distance, from, reason });
                let onward = self.effects[node].iter();
                pending.extend(
                    onward.map(|&(effect, reason, cost)| Reverse((distance + cost, effect, reason, Some(node)))),
                );
            }
        }
        links
    }
}

impl Notes {
    pub(super) fn add_divergence(&mut self, body: &Body, func: &Function, layout: &Layout) {
        let plan = &Plan::new(func, layout);
        let effects = vec![Vec::new(); func.nodes.len() + 2 * func.blocks.len()];
        let mut causes = Causes { func, layout, plan, effects, sources: Vec::new() };
        causes.add_blocks();
        let links = causes.shortest_paths();
        let op_at = |line: usize| self.values[line].map(|value| body.op(value));

        // Each divergent line, with a node that stands for it.
        let parts = func.contents.iter().filter(|(val, _)| plan.class(*val) == Class::Divergent);
        let values = parts.filter_map(|&(val, value)| Some((self.line_of[value]?, causes.value(val))));
        let branches = (0..).zip(&func.blocks).filter_map(|(block, data)| {
            let line = self.line_at(data.end_origin).filter(|&line| op_at(line).is_some_and(Op::is_terminator))?;
            Some((line, causes.branch(block)))
        });
        let candidates: Vec<(usize, usize)> =
            values.chain(branches).filter(|&(_, node)| links[node].is_some()).collect();
        // A node belongs to the first line that it stands for. Later ones only rename it or take it apart.
        let mut owners = vec![None; links.len()];
        candidates.iter().for_each(|&(line, node)| _ = owners[node].get_or_insert(line));
        let mut nearest = vec![None; self.values.len()];
        for &(line, node) in &candidates {
            let rank = (owners[node] != Some(line), links[node].map(|link| link.distance), node);
            nearest[line] = Some(nearest[line].map_or(rank, |known| rank.min(known)));
        }

        for (line, (.., node)) in nearest.into_iter().enumerate().filter_map(|(line, rank)| Some((line, rank?))) {
            let mut divergence = Divergence { reason: Reason::Operand, from: None };
            for node in std::iter::successors(Some(node), |&node| links[node]?.from) {
                divergence.from = owners[node].filter(|&owner| owner != line);
                match links[node] {
                    Some(link) if divergence.from.is_none() => divergence.reason = divergence.reason.max(link.reason),
                    _ => break,
                }
            }
            match op_at(line) {
                Some(Op::Argument(_)) => divergence = Divergence { reason: Reason::Argument, from: None },
                Some(op) if op.is_terminator() => self.explanation.divergent_branches.push(line),
                _ => {}
            }
            // Folding may have gone past the id to the register that it is cut from.
            if let (Reason::WorkItemId, Some(value)) = (divergence.reason, self.values[line]) {
                let is_id = |&operand: &usize| {
                    let source = self.explanation.chain(operand).last().map(|link| link.1);
                    source == Some(Divergence { reason: Reason::WorkItemId, from: None })
                };
                let id = body.operands(value).iter().filter_map(|&operand| self.line_of[operand]).find(is_id);
                divergence = id.map_or(divergence, |id| Divergence { reason: Reason::Operand, from: Some(id) });
            }
            self.explanation.ir[line].divergence = Some(divergence);
        }
    }
}
