//! Analyses of a directed graph whose nodes are the numbers from zero up, with node 0 as the entry.
//!
//! Nothing here knows about blocks, so a back end can use it on graphs of its own.

mod dominators;
mod lists;
mod loops;

pub use dominators::Dominators;
pub use lists::Lists;
pub use loops::{Loop, Loops};

use smallvec::{SmallVec, smallvec};

pub type Node = u32;

const NONE: u32 = u32::MAX;

/// Edges in both directions, without repeats, and a depth-first search from the entry.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    successors: Lists,
    predecessors: Lists,
    reverse_postorder: Vec<Node>,
    rank: Vec<u32>,
    /// Each reachable node in preorder, with the preorder position of its parent in the search.
    preorder: Vec<(Node, u32)>,
}

impl Graph {
    pub fn new<I: IntoIterator<Item = Node>>(node_count: usize, mut successors_of: impl FnMut(Node) -> I) -> Self {
        let (mut edges, mut last_source) = (Vec::with_capacity(2 * node_count), vec![NONE; node_count]);
        for node in 0..node_count as Node {
            for target in successors_of(node) {
                if std::mem::replace(&mut last_source[target as usize], node) != node {
                    edges.push((node, target));
                }
            }
        }
        let successors = Lists::new(node_count, &edges);
        edges.iter_mut().for_each(|edge| *edge = (edge.1, edge.0));
        let predecessors = Lists::new(node_count, &edges);
        last_source.fill(NONE);
        let mut graph = Self { successors, predecessors, rank: last_source, ..Self::default() };
        if node_count > 0 {
            graph.search();
        }
        graph
    }

    /// Visits later successors first, so that the reverse postorder lists earlier ones first.
    fn search(&mut self) {
        self.preorder.reserve(self.rank.len());
        self.reverse_postorder.reserve(self.rank.len());
        let mut stack: SmallVec<[_; 16]> = smallvec![(0, 0, self.successors.get(0))];
        self.preorder.push((0, 0));
        self.rank[0] = 0;
        while let Some((node, position, remaining)) = stack.last_mut() {
            let Some((&next, rest)) = remaining.split_last() else {
                self.reverse_postorder.push(*node);
                stack.pop();
                continue;
            };
            *remaining = rest;
            if self.rank[next as usize] == NONE {
                self.rank[next as usize] = 0;
                self.preorder.push((next, *position));
                stack.push((next, self.preorder.len() as u32 - 1, self.successors.get(next)));
            }
        }
        self.reverse_postorder.reverse();
        for (rank, &node) in (0..).zip(&self.reverse_postorder) {
            self.rank[node as usize] = rank;
        }
    }

    pub fn node_count(&self) -> usize {
        self.rank.len()
    }

    #[inline]
    pub fn successors(&self, node: Node) -> &[Node] {
        self.successors.get(node)
    }

    /// In ascending order, unreachable ones included.
    #[inline]
    pub fn predecessors(&self, node: Node) -> &[Node] {
        self.predecessors.get(node)
    }

    /// The reachable nodes, each before its successors except along the edges that close a cycle.
    pub fn reverse_postorder(&self) -> &[Node] {
        &self.reverse_postorder
    }

    /// A node's position in [`Self::reverse_postorder`]; `u32::MAX` if it is unreachable.
    #[inline]
    pub fn rank(&self, node: Node) -> u32 {
        self.rank[node as usize]
    }

    #[inline]
    pub fn is_reachable(&self, node: Node) -> bool {
        self.rank(node) != NONE
    }

    pub fn has_cycle(&self) -> bool {
        let closes_cycle = |&node: &Node| self.successors(node).iter().any(|&to| self.rank(to) <= self.rank(node));
        self.reverse_postorder.iter().any(closes_cycle)
    }

    /// Each node's immediate post-dominator; `None` where paths only meet at the function's end.
    /// A cycle that nothing leaves is given an exit at its last node.
    pub fn post_dominators(&self) -> Vec<Option<Node>> {
        let mut exits: Vec<Node> = Vec::new();
        let mut reaches_exit = vec![false; self.node_count()];
        let mut pending = Vec::new();
        let returns = self.reverse_postorder.iter().filter(|&&node| self.successors(node).is_empty());
        for &candidate in returns.chain(self.reverse_postorder.iter().rev()) {
            if !reaches_exit[candidate as usize] {
                exits.push(candidate);
                pending.push(candidate);
            }
            while let Some(node) = pending.pop() {
                if !std::mem::replace(&mut reaches_exit[node as usize], true) {
                    pending.extend(self.predecessors(node));
                }
            }
        }
        // In the reversed graph node 0 is the common exit, and the others are shifted up by one.
        let reversed = Graph::new(self.node_count() + 1, |node| {
            let targets = if node == 0 { &exits[..] } else { self.predecessors(node - 1) };
            targets.iter().map(|target| target + 1)
        });
        let dominators = Dominators::new(&reversed);
        (1..=self.node_count() as Node).map(|node| dominators.parent(node)?.checked_sub(1)).collect()
    }
}
