//! Tidies the control-flow graph.
//!
//! Leaves: no decided branch, unreachable block, phi with one entry, or block that could join its predecessor; few
//! empty blocks; and the blocks numbered in reverse postorder. Cost: one walk over the blocks and their phis.

use wavesmith_ir::graph::Graph;
use wavesmith_ir::{Block, Body, EntityRef, Op, PrimaryMap};

use crate::Editing;
use crate::edit::{ValueMap, decided_target, set_jump};

pub fn clean(function: &mut Editing) {
    let body = &mut *function.body;
    if body.blocks.len() == 1 {
        return;
    }
    let graph = remove_dead_edges(body);
    let mut cleaner = Cleaner {
        edges_in: vec![0; body.blocks.len()],
        is_header: vec![false; body.blocks.len()],
        absorbed_by: body.blocks.keys().collect(),
        replaced: ValueMap::default(),
        has_replaced: false,
        graph: &graph,
        body,
    };
    let order = || graph.reverse_postorder().iter().map(|&node| Block::from_u32(node));
    for block in order() {
        for to in cleaner.body.successors(block) {
            cleaner.edges_in[to.index()] += 1;
            cleaner.is_header[to.index()] |= graph.rank(to.as_u32()) <= graph.rank(block.as_u32());
        }
        if graph.predecessors(block.as_u32()).iter().filter(|&&from| graph.is_reachable(from)).count() == 1 {
            cleaner.dissolve_phis(block);
        }
    }
    // Shortening a chain of shared empty blocks from its end spares each edge into it a walk along it.
    for block in order().rev() {
        let is_shared_jump = cleaner.body.insts(block).len() == 1
            && cleaner.body.successors(block).len() == 1
            && cleaner.edges_in[block.index()] > 1;
        while is_shared_jump && cleaner.bypass(block, 0) {}
    }
    for block in order() {
        while cleaner.is_live(block) && (cleaner.absorb_successor(block) || cleaner.bypass_empty_successors(block)) {}
    }
    cleaner.renumber();
}

/// Turns decided branches into jumps, and drops the phi entries of edges that are gone or unreachable.
fn remove_dead_edges(body: &mut Body) -> Graph {
    for block in body.blocks.keys() {
        if let Some(target) = decided_target(body, block) {
            set_jump(body, block, target);
        }
    }
    let graph = body.graph();
    for &node in graph.reverse_postorder() {
        let (block, predecessors) = (Block::from_u32(node), graph.predecessors(node));
        let live_count = predecessors.iter().filter(|&&from| graph.is_reachable(from)).count();
        for index in 0..body.phis(block).len() {
            let phi = body.insts(block)[index];
            if body.operands(phi).len() != live_count {
                let is_live = |from| graph.is_reachable(from) && predecessors.binary_search(&from).is_ok();
                body.retain_incoming(phi, |from| is_live(from.as_u32()));
            }
        }
    }
    graph
}

struct Cleaner<'a> {
    body: &'a mut Body,
    graph: &'a Graph,
    edges_in: Vec<u32>,
    is_header: Vec<bool>,
    /// The block that now has each block's outgoing edges. Phis are only told at the end.
    absorbed_by: Vec<Block>,
    replaced: ValueMap,
    has_replaced: bool,
}

impl Cleaner<'_> {
    fn is_live(&self, block: Block) -> bool {
        block == Block::ENTRY || self.edges_in[block.index()] > 0
    }

    /// For a block with one predecessor.
    fn dissolve_phis(&mut self, block: Block) {
        let count = self.body.phis(block).len();
        for &phi in &self.body.insts(block)[..count] {
            self.replaced.set(phi, self.body.operand(phi, 0));
            self.has_replaced = true;
        }
        self.body.blocks[block].insts.drain(..count);
    }

    fn absorb_successor(&mut self, block: Block) -> bool {
        let &[next] = self.body.successors(block) else { return false };
        if self.edges_in[next.index()] != 1 {
            return false;
        }
        self.dissolve_phis(next);
        let absorbed = std::mem::take(&mut self.body.blocks[next]);
        let data = &mut self.body.blocks[block];
        data.insts.pop();
        data.insts.extend(absorbed.insts);
        data.successors = absorbed.successors;
        self.edges_in[next.index()] = 0;
        self.absorbed_by[next.index()] = block;
        true
    }

    /// Says whether the block is worth another look.
    fn bypass_empty_successors(&mut self, block: Block) -> bool {
        let mut changed = false;
        for position in 0..self.body.successors(block).len() {
            while self.bypass(block, position) {
                changed = true;
            }
        }
        if let Some(target) = decided_target(self.body, block).filter(|_| changed) {
            self.edges_in[target.index()] -= self.body.successors(block).len() as u32 - 1;
            set_jump(self.body, block, target);
            return true;
        }
        false
    }

    fn bypass(&mut self, block: Block, position: usize) -> bool {
        let successors = self.body.successors(block);
        let empty = successors[position];
        let (&[jump], &[target]) = (self.body.insts(empty), self.body.successors(empty)) else { return false };
        let is_only_way_in = self.edges_in[empty.index()] == 1;
        let may_bypass = if !self.body.phis(target).is_empty() {
            // A phi cannot tell two edges from one block apart.
            is_only_way_in && successors.len() <= 2 && !successors.contains(&target)
        } else {
            // Lanes meet in a shared latch before they go round again, so it stays. So does a header, without which
            // its loop would be one with the loop inside it.
            let rank = |node: u32| self.graph.rank(node);
            is_only_way_in || rank(target.as_u32()) > rank(empty.as_u32()) && !self.is_header[empty.index()]
        };
        if self.body.op(jump) != Op::Jump || !may_bypass {
            return false;
        }
        self.body.blocks[block].successors[position] = target;
        self.edges_in[empty.index()] -= 1;
        if is_only_way_in {
            self.absorbed_by[empty.index()] = block;
        } else {
            self.edges_in[target.index()] += 1;
        }
        true
    }

    fn renumber(self) {
        let mut numbers = vec![Block::ENTRY; self.body.blocks.len()];
        let mut blocks = PrimaryMap::with_capacity(self.graph.reverse_postorder().len());
        for &node in self.graph.reverse_postorder() {
            let block = Block::from_u32(node);
            if self.is_live(block) {
                numbers[block.index()] = blocks.push(std::mem::take(&mut self.body.blocks[block]));
            }
        }
        let renamed = |mut block: Block| {
            while self.absorbed_by[block.index()] != block {
                block = self.absorbed_by[block.index()];
            }
            numbers[block.index()]
        };
        self.body.blocks = blocks;
        for block in self.body.blocks.keys() {
            self.body.blocks[block].successors.iter_mut().for_each(|to| *to = numbers[to.index()]);
            for index in 0..self.body.phis(block).len() {
                let phi = self.body.insts(block)[index];
                self.body.phi_blocks_mut(phi).iter_mut().for_each(|from| *from = renamed(*from));
            }
        }
        if self.has_replaced {
            self.replaced.resolve_everywhere(self.body);
        }
    }
}
