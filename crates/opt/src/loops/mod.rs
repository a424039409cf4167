//! The loop passes, and the view of a function's loops that they share.

mod hoist;
mod rotate;
mod trip_count;
mod unroll;

pub use hoist::hoist;
pub use rotate::rotate;
pub use unroll::{unroll_fully, unroll_partly};
use wavesmith_ir::graph::{Dominators, Graph, Loops};
use wavesmith_ir::{Block, Body, Op};

struct Nest {
    graph: Graph,
    dominators: Dominators,
    loops: Loops,
}

/// A loop with one way in and one edge back.
#[derive(Clone, Copy)]
struct Shape {
    id: u32,
    header: Block,
    /// The header's predecessor outside the loop. It may have other successors.
    entry: Block,
    latch: Block,
}

/// The only edge that leaves a loop, which a two-way branch takes.
#[derive(Clone, Copy)]
struct Exit {
    from: Block,
    to: Block,
    /// The branch's other target.
    stay: Block,
}

/// Work on a loop costs as much as its blocks, so that on a whole nest is only linear if deep nests are left alone.
const DEEPEST_LOOP: u32 = 12;

impl Nest {
    fn of(body: &Body) -> Self {
        let graph = body.graph();
        let dominators = Dominators::new(&graph);
        let loops = Loops::new(&graph, &dominators);
        Self { graph, dominators, loops }
    }

    /// Outer loops come before inner ones.
    fn shapes(&self) -> impl DoubleEndedIterator<Item = Shape> + '_ {
        (0..self.loops.count()).filter(|&id| self.loops[id].depth <= DEEPEST_LOOP).filter_map(|id| {
            let header = self.loops[id].header;
            let &[first, second] = self.graph.predecessors(header) else { return None };
            let (entry, latch) = if self.loops.contains(id, first) { (second, first) } else { (first, second) };
            let [header, entry, latch] = [header, entry, latch].map(Block::from_u32);
            Some(Shape { id, header, entry, latch })
        })
    }

    fn blocks(&self, shape: Shape) -> impl DoubleEndedIterator<Item = Block> + '_ {
        self.loops.nodes(shape.id).iter().map(|&node| Block::from_u32(node))
    }

    fn only_exit(&self, body: &Body, shape: Shape) -> Option<Exit> {
        let is_inside = |node| self.loops.contains(shape.id, node);
        let mut exiting =
            self.blocks(shape).filter(|block| !self.graph.successors(block.as_u32()).iter().all(|&to| is_inside(to)));
        let from = exiting.next().filter(|_| exiting.next().is_none())?;
        let (Op::Branch, &[first, second]) = (body.op(body.terminator(from)), self.graph.successors(from.as_u32()))
        else {
            return None;
        };
        let [stay, to] = if is_inside(first) { [first, second] } else { [second, first] }.map(Block::from_u32);
        Some(Exit { from, to, stay })
    }
}
