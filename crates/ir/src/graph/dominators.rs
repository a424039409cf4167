//! The dominator tree, by Georgiadis's Semi-NCA algorithm.
//!
//! The iterative algorithm is shorter, but quadratic on a long chain of early exits to one block.

use smallvec::SmallVec;

use super::{Graph, Lists, NONE, Node};

#[derive(Clone, Debug, Default)]
pub struct Dominators {
    parent: Vec<Node>,
    children: Lists,
    /// The span that each node's subtree takes in a preorder of the tree.
    span: Vec<(u32, u32)>,
}

impl Dominators {
    pub fn new(graph: &Graph) -> Self {
        let parent = immediate_dominators(graph);
        let below_entry = graph.reverse_postorder().get(1..).unwrap_or_default();
        let edges: SmallVec<[_; 32]> = below_entry.iter().map(|&node| (parent[node as usize], node)).collect();
        let children = Lists::new(parent.len(), &edges);

        let mut span = vec![(NONE, 1); parent.len()];
        for &node in below_entry.iter().rev() {
            span[parent[node as usize] as usize].1 += span[node as usize].1;
        }
        if let Some(entry) = span.first_mut() {
            entry.0 = 0;
        }
        for &node in graph.reverse_postorder() {
            let mut next = span[node as usize].0 + 1;
            for &child in children.get(node) {
                span[child as usize].0 = next;
                next += span[child as usize].1;
            }
        }
        Self { parent, children, span }
    }

    /// The immediate dominator; `None` for the entry and for unreachable nodes.
    #[inline]
    pub fn parent(&self, node: Node) -> Option<Node> {
        Some(self.parent[node as usize]).filter(|&parent| parent != NONE)
    }

    /// The nodes that `node` immediately dominates, in reverse postorder.
    #[inline]
    pub fn children(&self, node: Node) -> &[Node] {
        self.children.get(node)
    }

    /// Whether every path from the entry to the reachable node `below` passes `above`. A node dominates itself.
    #[inline]
    pub fn dominates(&self, above: Node, below: Node) -> bool {
        let (start, size) = self.span[above as usize];
        let position = self.span[below as usize].0;
        position >= start && position - start < size
    }

    /// The lowest node that dominates two reachable nodes.
    pub fn common_dominator(&self, mut first: Node, second: Node) -> Node {
        while !self.dominates(first, second) {
            first = self.parent[first as usize];
        }
        first
    }
}

/// A node during the computation. Every field is a position in the search's preorder.
#[derive(Clone, Copy)]
struct Slot {
    ancestor: u32,
    /// The least semidominator on the compressed path up to `ancestor`.
    least: u32,
    semidominator: u32,
    dominator: u32,
}

fn immediate_dominators(graph: &Graph) -> Vec<Node> {
    let mut position = vec![NONE; graph.node_count()];
    let mut slots = Vec::with_capacity(graph.preorder.len());
    for (index, &(node, parent)) in (0..).zip(&graph.preorder) {
        position[node as usize] = index;
        slots.push(Slot { ancestor: parent, least: index, semidominator: index, dominator: parent });
    }

    let mut path = Vec::new();
    for current in (1..slots.len()).rev() {
        let mut semidominator = slots[current].dominator;
        for &predecessor in graph.predecessors(graph.preorder[current].0) {
            let start = position[predecessor as usize];
            if start != NONE {
                semidominator = semidominator.min(least_on_path(&mut slots, start, current as u32, &mut path));
            }
        }
        (slots[current].semidominator, slots[current].least) = (semidominator, semidominator);
    }

    let mut parents = position;
    parents.fill(NONE);
    for current in 1..slots.len() {
        let mut dominator = slots[current].dominator;
        while dominator > slots[current].semidominator {
            dominator = slots[dominator as usize].dominator;
        }
        slots[current].dominator = dominator;
        parents[graph.preorder[current].0 as usize] = graph.preorder[dominator as usize].0;
    }
    parents
}

/// The least semidominator among `start` and its ancestors that come after `current`, compressing the path.
fn least_on_path(slots: &mut [Slot], start: u32, current: u32, path: &mut Vec<u32>) -> u32 {
    let mut top = start;
    while top > current && slots[top as usize].ancestor > current {
        path.push(top);
        top = slots[top as usize].ancestor;
    }
    while let Some(below) = path.pop() {
        let above = slots[top as usize];
        let slot = &mut slots[below as usize];
        (slot.ancestor, slot.least) = (above.ancestor, slot.least.min(above.least));
        top = below;
    }
    slots[start as usize].least
}
