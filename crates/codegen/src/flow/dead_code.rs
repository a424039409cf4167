//! Drops what has no use and no effect, and counts the uses of the rest.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use wavesmith_ir::graph::Lists;

use super::Uses;
use crate::lir::{Function, Kind, Traits, Val};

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
