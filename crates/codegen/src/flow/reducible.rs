//! Gives every cycle one entry, and every loop one way in and one way round.
//!
//! A cycle with several entries gets a hub. Each edge to an entry goes there instead and says where it was going:
//!
//! ```text
//!   x     y          x   y
//!   |     |           \ /
//!   a <-> b    =>     hub <--+
//!                     / \    |
//!                    a   b --+  (and a --+)
//! ```
//!
//! No value needs a new parameter: whatever dominated a use still does.

use wavesmith_ir::graph::{Dominators, Graph, Loops};
use wavesmith_isa::Op;

use crate::lir::{AluMods, Edge, End, Function, Kind, Traits, Val, Words};

/// Gives a hub to each outermost cycle that has several entries. Cycles inside those are left for another round.
pub fn add_hubs(func: &mut Function, graph: &Graph, dominators: &Dominators) {
    // The head of the last search that reached each block going forward, and going backward.
    let mut marks = vec![[u32::MAX; 2]; graph.node_count()];
    let mut is_changed = vec![false; graph.node_count()];
    for &head in graph.reverse_postorder() {
        let is_later = |block: u32| graph.is_reachable(block) && graph.rank(block) >= graph.rank(head);
        let is_entered_aside =
            graph.predecessors(head).iter().any(|&from| is_later(from) && !dominators.dominates(head, from));
        if is_changed[head as usize] || !is_entered_aside {
            continue;
        }
        let mut cycle = Vec::new();
        // Backward first, since few later blocks lead back to the head.
        for backward in [true, false] {
            let mut pending = vec![head];
            while let Some(block) = pending.pop() {
                let mark = &mut marks[block as usize];
                if is_later(block)
                    && (backward || mark[1] == head)
                    && std::mem::replace(&mut mark[usize::from(backward)], head) != head
                {
                    cycle.extend((!backward).then_some(block));
                    pending.extend(if backward { graph.predecessors(block) } else { graph.successors(block) });
                }
            }
        }
        cycle.iter().for_each(|&block| is_changed[block as usize] = true);
        let is_outside = |block: &u32| graph.is_reachable(*block) && marks[*block as usize][0] != head;
        cycle.retain(|&block| graph.predecessors(block).iter().any(is_outside));
        cycle.sort_by_key(|&block| graph.rank(block));
        add_hub(func, graph, &cycle);
    }
}

fn add_hub(func: &mut Function, graph: &Graph, entries: &[u32]) {
    let hub = func.add_block();
    let selector = func.add_param(hub, Traits::empty());
    let exits: Vec<Edge> =
        entries.iter().map(|&entry| Edge { to: entry, args: copy_params(func, entry, hub) }).collect();
    let (width, mut start) = (func.blocks[hub as usize].params.len(), 1);
    let mut test = hub;
    for (index, exit) in exits.into_iter().enumerate() {
        let number = func.add_constant(index as u32);
        for &from in graph.predecessors(exit.to) {
            // The two edges of a branch may not share a target, so each goes through a block of its own.
            let relay = func.add_block();
            let Some(edge) = func.blocks[from as usize].end.edges_mut().iter_mut().find(|edge| edge.to == exit.to)
            else {
                continue;
            };
            let passed = std::mem::replace(edge, Edge { to: relay, args: Words::new() }).args;
            let mut args: Words = smallvec::smallvec![Val::UNDEF; width];
            args[0] = number;
            args[start..][..passed.len()].copy_from_slice(&passed);
            func.blocks[relay as usize].end = End::Jump(Edge { to: hub, args });
        }
        start += exit.args.len();
        if index + 1 == entries.len() {
            func.blocks[test as usize].end = End::Jump(exit);
        } else {
            let is_chosen =
                func.add(Kind::Alu(Op::v_cmp_eq_u32, AluMods::NONE), &[number, selector], 1, Traits::BOOL, test);
            let next = func.add_block();
            let block = &mut func.blocks[std::mem::replace(&mut test, next) as usize];
            block.nodes.push(is_chosen);
            block.end = End::Branch(is_chosen, [exit, Edge { to: next, args: Words::new() }]);
        }
    }
}

/// Gives `to` a parameter for each of `from`'s.
fn copy_params(func: &mut Function, from: u32, to: u32) -> Words {
    let params = func.blocks[from as usize].params.clone();
    params.into_iter().map(|param| func.add_param(to, func[param].traits)).collect()
}

/// Sends the edges from `sources` to `target` through one new block, and returns it.
fn funnel(func: &mut Function, sources: &[u32], target: u32) -> u32 {
    let block = func.add_block();
    let args = copy_params(func, target, block);
    func.blocks[block as usize].end = End::Jump(Edge { to: target, args });
    for &source in sources {
        let edges = func.blocks[source as usize].end.edges_mut().iter_mut();
        edges.filter(|edge| edge.to == target).for_each(|edge| edge.to = block);
    }
    block
}

/// Gives each loop a preheader that only jumps to it, one latch outside its inner loops, and an exit.
/// Says whether anything changed.
pub fn tidy_loops(func: &mut Function, graph: &Graph, loops: &Loops) -> bool {
    let blocks_before = func.blocks.len();
    for id in 0..loops.count() {
        let header = loops[id].header;
        let reachable = graph.predecessors(header).iter().copied().filter(|&from| graph.is_reachable(from));
        let (latches, entries): (Vec<u32>, Vec<u32>) = reachable.partition(|&from| loops.contains(id, from));
        if !matches!(entries[..], [only] if graph.successors(only).len() == 1) {
            funnel(func, &entries, header);
        }
        let leaves = |&block: &u32| graph.successors(block).iter().any(|&to| !loops.contains(id, to));
        if !loops.nodes(id).iter().rev().any(leaves) {
            // An endless loop gets an exit that is never taken, so that every block comes before the return.
            let latch = funnel(func, &latches, header);
            let exit =
                func.blocks.iter().position(|block| matches!(block.end, End::Return(_))).expect("one block returns");
            let out = Edge { to: exit as u32, args: smallvec::smallvec![Val::UNDEF; func.blocks[exit].params.len()] };
            let back = func.blocks[latch as usize].end.edges()[0].clone();
            func.blocks[latch as usize].end = End::Branch(Val::TRUE, [back, out]);
        } else if !matches!(latches[..], [only] if loops.innermost(only) == Some(id)) {
            funnel(func, &latches, header);
        }
    }
    func.blocks.len() != blocks_before
}
