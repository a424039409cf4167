//! The forest of natural loops. A cycle with several entries is no loop; it only sets a flag.

use std::ops::Index;

use super::{Dominators, Graph, NONE, Node};

#[derive(Clone, Debug)]
pub struct Loop {
    pub header: Node,
    /// The index of the enclosing loop, which is always lower than this loop's.
    pub parent: Option<u32>,
    /// 1 for an outermost loop.
    pub depth: u32,
    pub is_innermost: bool,
    /// The loop's span in [`Loops::order`].
    start: u32,
    size: u32,
}

/// Loops are numbered by their headers' reverse postorder.
#[derive(Clone, Debug, Default)]
pub struct Loops {
    loops: Vec<Loop>,
    innermost: Vec<u32>,
    order: Vec<Node>,
    position: Vec<u32>,
    is_irreducible: bool,
}

impl Index<u32> for Loops {
    type Output = Loop;

    fn index(&self, id: u32) -> &Loop {
        &self.loops[id as usize]
    }
}

impl Loops {
    pub fn new(graph: &Graph, dominators: &Dominators) -> Self {
        let mut forest = Self { innermost: vec![NONE; graph.node_count()], ..Self::default() };
        for &node in graph.reverse_postorder() {
            let mut is_header = false;
            for &source in graph.predecessors(node) {
                if graph.is_reachable(source) && graph.rank(source) >= graph.rank(node) {
                    let is_back_edge = dominators.dominates(node, source);
                    is_header |= is_back_edge;
                    forest.is_irreducible |= !is_back_edge;
                }
            }
            if is_header {
                forest.loops.push(Loop { header: node, parent: None, depth: 1, is_innermost: true, start: 0, size: 0 });
            }
        }
        forest.find_members(graph, dominators);
        forest.lay_out(graph);
        forest
    }

    /// Walks back from each loop's latches, inner loops first, and steps over the loops already found.
    fn find_members(&mut self, graph: &Graph, dominators: &Dominators) {
        let mut outermost: Vec<u32> = (0..self.count()).collect();
        let mut pending = Vec::new();
        for id in (0..self.count()).rev() {
            let header = self[id].header;
            self.innermost[header as usize] = id;
            let mut size = 1;
            pending.extend(graph.predecessors(header).iter().filter(|&&source| dominators.dominates(header, source)));
            while let Some(node) = pending.pop() {
                if !graph.is_reachable(node) {
                    continue;
                }
                let mut inner = self.innermost[node as usize];
                if inner == NONE {
                    self.innermost[node as usize] = id;
                    size += 1;
                    pending.extend(graph.predecessors(node));
                    continue;
                }
                while outermost[inner as usize] != inner {
                    outermost[inner as usize] = outermost[outermost[inner as usize] as usize];
                    inner = outermost[inner as usize];
                }
                if inner != id {
                    outermost[inner as usize] = id;
                    self.loops[inner as usize].parent = Some(id);
                    self.loops[id as usize].is_innermost = false;
                    size += self[inner].size;
                    pending.extend(graph.predecessors(self[inner].header));
                }
            }
            self.loops[id as usize].size = size;
        }
    }

    fn lay_out(&mut self, graph: &Graph) {
        self.order = vec![0; graph.reverse_postorder().len()];
        self.position = vec![NONE; graph.node_count()];
        // The next free position inside each loop, and last the one outside them all.
        let outside = self.loops.len();
        let mut next = vec![0; outside + 1];
        for &node in graph.reverse_postorder() {
            let owner = self.innermost(node).map_or(outside, |id| id as usize);
            if self.is_header(node) {
                let parent = self.loops[owner].parent;
                let enclosing = parent.map_or(outside, |id| id as usize);
                self.loops[owner].depth = parent.map_or(1, |id| self[id].depth + 1);
                self.loops[owner].start = next[enclosing];
                next[owner] = next[enclosing];
                next[enclosing] += self.loops[owner].size;
            }
            self.order[next[owner] as usize] = node;
            self.position[node as usize] = next[owner];
            next[owner] += 1;
        }
    }

    pub fn count(&self) -> u32 {
        self.loops.len() as u32
    }

    /// Whether some cycle has more than one entry.
    pub fn is_irreducible(&self) -> bool {
        self.is_irreducible
    }

    /// The innermost loop that holds `node`.
    #[inline]
    pub fn innermost(&self, node: Node) -> Option<u32> {
        Some(self.innermost[node as usize]).filter(|&id| id != NONE)
    }

    pub fn is_header(&self, node: Node) -> bool {
        self.innermost(node).is_some_and(|id| self[id].header == node)
    }

    /// How many loops hold `node`.
    pub fn depth(&self, node: Node) -> u32 {
        self.innermost(node).map_or(0, |id| self[id].depth)
    }

    #[inline]
    pub fn contains(&self, id: u32, node: Node) -> bool {
        self.position[node as usize].wrapping_sub(self[id].start) < self[id].size
    }

    /// A loop's nodes, those of inner loops included: a slice of [`Self::order`] that starts with the header.
    pub fn nodes(&self, id: u32) -> &[Node] {
        &self.order[self[id].start as usize..][..self[id].size as usize]
    }

    /// The reachable nodes in a reverse postorder that keeps each loop's nodes together.
    pub fn order(&self) -> &[Node] {
        &self.order
    }

    /// A node's position in [`Self::order`]; `u32::MAX` if it is unreachable.
    #[inline]
    pub fn position(&self, node: Node) -> u32 {
        self.position[node as usize]
    }
}
