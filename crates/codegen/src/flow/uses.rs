//! Counts the uses of each value, and drops what has none and no effect.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wavesmith_ir::graph::Lists;

use crate::lir::{Function, Kind, Traits, Val};

pub struct Uses(Vec<u32>);

impl Uses {
    #[inline]
    pub fn count(&self, val: Val) -> u32 {
        self.0.get(val.index()).copied().unwrap_or(u32::MAX)
    }

    #[inline]
    pub fn is_used(&self, val: Val) -> bool {
        self.count(val) != 0
    }

    #[inline]
    pub fn add(&mut self, val: Val, uses: u32) {
        self.0.get_mut(val.index()).into_iter().for_each(|count| *count += uses);
    }

    #[inline]
    fn is_dead(&self, func: &Function, node: Val) -> bool {
        !func.has(node, Traits::EFFECT) && !node.parts(func[node].results.into()).any(|part| self.is_used(part))
    }

    /// Takes away one use, and with the last use of a node those that it makes.
    #[inline(always)]
    pub fn release(&mut self, func: &Function, val: Val) {
        match self.0.get_mut(val.index()) {
            Some(count @ 2..) => *count -= 1,
            _ => self.release_last(func, val),
        }
    }

    fn release_last(&mut self, func: &Function, val: Val) {
        let (mut pending, mut released): (SmallVec<[Val; 8]>, &[Val]) = (SmallVec::new(), &[val]);
        loop {
            for &val in released {
                let Some(count) = self.0.get_mut(val.index()) else { continue };
                *count -= 1;
                if *count == 0 && self.is_dead(func, func.producer(val)) {
                    pending.push(func.producer(val));
                }
            }
            let Some(dead) = pending.pop() else { return };
            released = func.args(dead);
        }
    }

    /// Moves all the uses of `from` to `to`.
    pub fn transfer(&mut self, func: &Function, from: Val, to: Val) {
        self.add(to, self.count(from));
        self.0[from.index()] = 1;
        self.release(func, from);
    }

    /// Drops the nodes whose uses have all been released.
    pub fn sweep(&self, func: &mut Function) {
        for block in 0..func.blocks.len() {
            let mut nodes = std::mem::take(&mut func.blocks[block].nodes);
            nodes.retain(|&node| self.is_used(node) || !self.is_dead(func, node));
            func.blocks[block].nodes = nodes;
        }
    }
}

/// The count of a value whose node the walk has passed without finding a use. One more makes it zero.
const PASSED: u32 = u32::MAX;

struct Counter<'a> {
    func: &'a Function,
    /// For each block: twice the source of each edge into it, plus the edge's number there.
    incoming: &'a Lists,
    /// For each parameter that has been passed, its place in its block.
    places: FxHashMap<Val, usize>,
    counts: Vec<u32>,
    /// Passed nodes that have turned out to be used, and whose own uses are yet to be counted.
    revived: Vec<Val>,
}

impl Counter<'_> {
    #[inline(always)]
    fn read(&mut self, vals: &[Val]) {
        for &val in vals {
            let count = &mut self.counts[val.index()];
            *count = count.wrapping_add(1);
            if *count == 0 {
                self.revive(val);
            }
        }
    }

    #[cold]
    fn revive(&mut self, val: Val) {
        let node = self.func.producer(val);
        self.counts[node.index()..][..self.func[node].results.into()].fill(0);
        self.counts[val.index()] = 1;
        self.revived.push(node);
    }

    fn read_arguments(&mut self, block: u32, place: usize) {
        for &edge in self.incoming.get(block) {
            self.read(&[self.func.blocks[edge as usize / 2].end.edges()[edge as usize % 2].args[place]]);
        }
    }

    fn walk_back(&mut self, block: u32) {
        let (func, data) = (self.func, &self.func.blocks[block as usize]);
        self.read(data.end.reads());
        for &node in data.nodes.iter().rev() {
            if self.counts[node.index()] == 0 && !func.has(node, Traits::EFFECT) {
                let counts = &mut self.counts[node.index()..][..func[node].results.max(1).into()];
                if counts.iter().all(|&count| count == 0) {
                    counts.iter_mut().for_each(|count| *count = PASSED);
                    continue;
                }
            }
            self.read(func.args(node));
        }
        for (place, &param) in data.params.iter().enumerate() {
            if self.counts[param.index()] == 0 {
                self.counts[param.index()] = PASSED;
                self.places.insert(param, place);
            } else {
                self.read_arguments(block, place);
            }
        }
        while let Some(node) = self.revived.pop() {
            match func[node].kind {
                Kind::Param => self.read_arguments(func[node].block, self.places[&node]),
                _ => self.read(func.args(node)),
            }
        }
    }
}

/// Cost: one backward walk, and a second visit to what only a loop's parameters keep alive.
pub fn remove_dead_code(func: &mut Function) -> Uses {
    let mut edges = Vec::with_capacity(2 * func.blocks.len());
    for (from, block) in (0..).zip(&func.blocks) {
        (0..).zip(block.end.edges()).for_each(|(which, edge)| edges.push((edge.to, 2 * from + which)));
    }
    let incoming = &Lists::new(func.blocks.len(), &edges);
    let mut counter = Counter {
        func,
        incoming,
        places: FxHashMap::default(),
        counts: vec![0; func.nodes.len()],
        revived: Vec::new(),
    };
    (0..func.blocks.len() as u32).rev().for_each(|block| counter.walk_back(block));
    let mut counts = counter.counts;
    let is_live = |val: &Val| counts[val.index()] != PASSED;
    for index in 0..func.blocks.len() {
        let block = &mut func.blocks[index];
        block.nodes.retain(is_live);
        if block.params.iter().all(is_live) {
            continue;
        }
        let kept: Vec<bool> = block.params.iter().map(is_live).collect();
        block.params.retain(|param| is_live(param));
        for &edge in incoming.get(index as u32) {
            let mut kept = kept.iter();
            func.blocks[edge as usize / 2].end.edges_mut()[edge as usize % 2]
                .args
                .retain(|_| kept.next() == Some(&true));
        }
    }
    counts.iter_mut().for_each(|count| *count = if *count == PASSED { 0 } else { *count });
    Uses(counts)
}
