//! The number of uses of each value, kept exact while a pass rewrites nodes.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use crate::lir::{Function, Kind, Traits, Val};

pub struct Uses(pub(super) Vec<u32>);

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

    /// Counts the uses that a new node makes. Nothing uses it yet.
    pub fn add_node(&mut self, func: &Function, node: Val) {
        self.0.resize(func.nodes.len(), 0);
        func.args(node).iter().for_each(|&arg| self.add(arg, 1));
    }

    /// Makes `val` another computation of the same results.
    pub fn rewrite(&mut self, func: &mut Function, val: Val, kind: Kind, args: &[Val]) {
        let old = func.copy_args(val);
        args.iter().for_each(|&arg| self.add(arg, 1));
        func.rewrite(val, kind, args);
        old.iter().for_each(|&arg| self.release(func, arg));
    }

    /// Moves all the uses of `from`, whose node is gone already, to `to`.
    pub fn rename(&mut self, from: Val, to: Val) {
        let count = std::mem::take(&mut self.0[from.index()]);
        self.add(to, count);
    }

    /// Moves all the uses of `from` to `to`.
    pub fn transfer(&mut self, func: &Function, from: Val, to: Val) {
        self.rename(from, to);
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
