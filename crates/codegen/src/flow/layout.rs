//! Puts the blocks in the order in which a wave visits them.
//!
//! The order is a preorder of the *region tree*: the dominator tree, with the exits of each loop moved up to its
//! preheader. So every edge but a latch's goes forward, a loop's blocks are together with the latch last, and the
//! blocks that one dominates follow it directly. Moll and Hack call this dominance- and loop-compact.

use wavesmith_ir::graph::{Dominators, Lists, Loops};

use super::reducible::{add_hubs, tidy_loops};
use crate::error::{Result, within_limit};
use crate::lir::Function;
use crate::mir::NO_BLOCK;

#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// In the region tree.
    pub parent: u32,
    /// The header of the innermost loop that holds the block, which may be the block itself.
    pub header: u32,
    /// For a header, one past its loop's last block; otherwise zero.
    pub loop_end: u32,
    /// Whether every lane that leaves the parent arrives here.
    pub reconverges: bool,
    pub predecessors: u32,
}

pub struct Layout {
    pub places: Vec<Place>,
    pub children: Lists,
}

impl std::ops::Index<u32> for Layout {
    type Output = Place;

    fn index(&self, block: u32) -> &Place {
        &self.places[block as usize]
    }
}

impl Layout {
    /// The headers of the loops that hold `block`, from the innermost outward.
    pub fn headers(&self, block: u32) -> impl Iterator<Item = u32> + '_ {
        let header_of = |block: u32| Some(self[block].header).filter(|&header| header != NO_BLOCK);
        std::iter::successors(header_of(block), move |&header| header_of(self[header].parent))
    }
}

/// Several passes take time in proportion to the depth of each block.
const MAX_LOOP_DEPTH: u64 = 1000;

pub fn lay_out(func: &mut Function) -> Result<Layout> {
    let (graph, dominators, loops) = loop {
        let graph = func.graph();
        let dominators = Dominators::new(&graph);
        let loops = Loops::new(&graph, &dominators);
        within_limit(
            "levels of nested loops",
            (0..loops.count()).map(|id| loops[id].depth).max().unwrap_or(0).into(),
            MAX_LOOP_DEPTH,
        )?;
        if loops.is_irreducible() {
            add_hubs(func, &graph, &dominators);
        } else if !tidy_loops(func, &graph, &loops) {
            break (graph, dominators, loops);
        }
    };
    let mut tree = Vec::with_capacity(graph.node_count());
    for &block in &graph.reverse_postorder()[1..] {
        let mut parent = dominators.parent(block).unwrap_or(0);
        while let Some(id) = loops.innermost(parent).filter(|&id| !loops.contains(id, block)) {
            parent = dominators.parent(loops[id].header).unwrap_or(0);
        }
        tree.push((parent, block));
    }
    let children = Lists::new(graph.node_count(), &tree);
    let mut number = vec![NO_BLOCK; graph.node_count()];
    let (mut blocks, mut places) = (Vec::with_capacity(tree.len() + 1), Vec::with_capacity(tree.len() + 1));
    let mut pending = vec![(0, NO_BLOCK)];
    while let Some((block, parent)) = pending.pop() {
        let new = blocks.len() as u32;
        number[block as usize] = new;
        blocks.push(std::mem::take(&mut func.blocks[block as usize]));
        let innermost = loops.innermost(block);
        let header = innermost.map_or(NO_BLOCK, |id| number[loops[id].header as usize]);
        let loop_end = innermost.filter(|_| header == new).map_or(0, |id| new + loops.nodes(id).len() as u32);
        places.push(Place { parent, header, loop_end, reconverges: false, predecessors: 0 });
        pending.extend(children.get(block).iter().rev().map(|&child| (child, new)));
    }
    func.blocks = blocks;
    func.nodes.iter_mut().for_each(|node| node.block = number.get(node.block as usize).copied().unwrap_or(NO_BLOCK));
    for edge in func.blocks.iter_mut().flat_map(|block| block.end.edges_mut()) {
        edge.to = number[edge.to as usize];
        places[edge.to as usize].predecessors += 1;
    }
    let tree: Vec<(u32, u32)> = (1..).zip(&places[1..]).map(|(block, place)| (place.parent, block)).collect();
    let mut layout = Layout { children: Lists::new(places.len(), &tree), places };
    find_reconvergence(func, &mut layout);
    Ok(layout)
}

/// A block reconverges if no edge from its parent or its elder siblings' subtrees jumps over it.
fn find_reconvergence(func: &Function, layout: &mut Layout) {
    let mut reach = vec![0; func.blocks.len()];
    for block in (0..func.blocks.len()).rev() {
        let mut farthest = func.blocks[block].end.edges().iter().map(|edge| edge.to).max().unwrap_or(0);
        for &child in layout.children.get(block as u32) {
            layout.places[child as usize].reconverges = farthest <= child;
            farthest = farthest.max(reach[child as usize]);
        }
        reach[block] = farthest;
    }
}
