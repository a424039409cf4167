//! Counts the uses of each value, and drops what has none and no effect.

use cranelift_entity::EntityRef;

use smallvec::{SmallVec, smallvec};

use crate::buckets::Buckets;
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
        let mut pending: SmallVec<[Val; 8]> = smallvec![val];
        while let Some(val) = pending.pop() {
            let Some(count) = self.0.get_mut(val.index()) else { continue };
            *count -= 1;
            if *count == 0 && self.is_dead(func, func.producer(val)) {
                func.args(func.producer(val)).iter().for_each(|&arg| pending.push(arg));
            }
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

/// Cost: one visit for each live node.
pub fn remove_dead_code(func: &mut Function) -> Uses {
    let mut edges = Vec::new();
    let mut place = vec![0u32; func.nodes.len()];
    for (from, block) in (0..).zip(&func.blocks) {
        edges.extend((0..).zip(block.end.edges()).map(|(which, edge)| (edge.to, 2 * from + which)));
        (0..).zip(&block.params).for_each(|(index, param)| place[param.index()] = index);
    }
    let incoming = Buckets::new(func.blocks.len(), &edges);
    let mut counts = vec![0u32; func.nodes.len()];
    let mut is_live = vec![false; func.nodes.len()];
    let (mut pending, mut arguments): (Vec<Val>, Vec<Val>) = Default::default();
    let mut reach = |node: Val, pending: &mut Vec<Val>| {
        if !std::mem::replace(&mut is_live[node.index()], true) {
            pending.push(node);
        }
    };
    for block in &func.blocks {
        block.nodes.iter().filter(|&&val| func.has(val, Traits::EFFECT)).for_each(|&val| reach(val, &mut pending));
        let mut count_uses = |vals: &[Val], pending: &mut Vec<Val>| {
            for &val in vals {
                let count = &mut counts[val.index()];
                *count += 1;
                if *count == 1 {
                    reach(func.producer(val), pending);
                }
            }
        };
        let mut reads = block.end.reads();
        loop {
            count_uses(reads, &mut pending);
            let Some(val) = pending.pop() else { break };
            reads = func.args(val);
            if matches!(func[val].kind, Kind::Param) {
                arguments.clear();
                arguments.extend(incoming.get(func[val].block).iter().map(|&edge| {
                    func.blocks[edge as usize / 2].end.edges()[edge as usize % 2].args[place[val.index()] as usize]
                }));
                reads = &arguments;
            }
        }
    }
    for index in 0..func.blocks.len() {
        let block = &mut func.blocks[index];
        block.nodes.retain(|val| is_live[val.index()]);
        if block.params.iter().all(|param| is_live[param.index()]) {
            continue;
        }
        let kept: Vec<bool> = block.params.iter().map(|param| is_live[param.index()]).collect();
        block.params.retain(|param| is_live[param.index()]);
        for &edge in incoming.get(index as u32) {
            let mut kept = kept.iter();
            func.blocks[edge as usize / 2].end.edges_mut()[edge as usize % 2]
                .args
                .retain(|_| kept.next() == Some(&true));
        }
    }
    Uses(counts)
}
