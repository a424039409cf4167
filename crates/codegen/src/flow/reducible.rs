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

/// How many values are followed back from a parameter, and how many of a hub's parameters are tried for it.
const KIN: usize = 8;
const CANDIDATES: usize = 32;

/// Gives a hub to each outermost cycle that has several entries. Cycles inside those are left for another round.
#[inline(never)]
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
        add_hub(func, graph, &cycle, |block| marks[block as usize][0] == head);
    }
}

/// A parameter, and the values near at hand that its arguments come from.
fn kin(func: &Function, graph: &Graph, block: u32, place: usize) -> Words {
    let edges = graph.predecessors(block).iter().take(KIN).flat_map(|&from| func.blocks[from as usize].end.edges());
    let mut kin: Words = edges.filter(|edge| edge.to == block).map(|edge| edge.args[place]).collect();
    kin.insert(0, func.blocks[block as usize].params[place]);
    for next in 1..KIN {
        let Some(&val) = kin.get(next) else { break };
        kin.extend(func.args(func.producer(val)).iter().copied().rev().take(3));
    }
    kin.retain(|val| *val > Val::UNDEF && func.constant(*val).is_none());
    kin
}

/// For each entry, the hub's parameter that carries each of its own. Only one entry is bound for at a time, so they
/// share, and those that seem to be one variable share with each other.
fn share_params(func: &mut Function, graph: &Graph, hub: u32, entries: &[u32]) -> Vec<Vec<usize>> {
    let mut shared: Vec<(Val, Words)> = Vec::new();
    let mut places_of = |&entry: &u32| {
        let mut places = Vec::new();
        let mut free: Vec<usize> = (0..shared.len()).collect();
        for (place, param) in func.blocks[entry as usize].params.clone().into_iter().enumerate() {
            let (own, traits) = (kin(func, graph, entry, place), func[param].traits);
            let nearness = |other: &Words| {
                let distances =
                    own.iter().enumerate().filter_map(|(at, val)| Some(at + other.iter().position(|it| it == val)?));
                distances.min().unwrap_or(usize::MAX)
            };
            let alike = (0..free.len().min(CANDIDATES))
                .filter(|&at| func.has(shared[free[at]].0, Traits::BOOL) == traits.contains(Traits::BOOL));
            let chosen = alike.min_by_key(|&at| nearness(&shared[free[at]].1)).map(|at| free.remove(at));
            places.push(chosen.unwrap_or_else(|| {
                shared.push((func.add_param(hub, traits), own));
                shared.len() - 1
            }));
        }
        places
    };
    entries.iter().map(&mut places_of).collect()
}

fn add_hub(func: &mut Function, graph: &Graph, entries: &[u32], is_inside: impl Fn(u32) -> bool) {
    let (hub, is_pair) = (func.add_block(), entries.len() == 2);
    let places = share_params(func, graph, hub, entries);
    let selector = func.add_param(hub, if is_pair { Traits::BOOL } else { Traits::empty() });
    let (params, mut test) = (func.blocks[hub as usize].params.clone(), hub);
    for (index, (&entry, places)) in entries.iter().zip(places).enumerate() {
        let number = if is_pair { [Val::TRUE, Val::FALSE][index] } else { func.add_constant(index as u32) };
        // Between two entries a forward edge can stay, which saves its lanes a trip.
        let stays = |from: u32| is_pair && is_inside(from) && graph.rank(from) < graph.rank(entry);
        for &from in graph.predecessors(entry).iter().filter(|&&from| !stays(from)) {
            // The two edges of a branch may not share a target, so each goes through a block of its own.
            let relay = func.add_block();
            let Some(edge) = func.blocks[from as usize].end.edges_mut().iter_mut().find(|edge| edge.to == entry) else {
                continue;
            };
            let passed = std::mem::replace(edge, Edge { to: relay, args: Words::new() }).args;
            let mut args: Words = smallvec::smallvec![Val::UNDEF; params.len()];
            args[params.len() - 1] = number;
            places.iter().zip(passed).for_each(|(&place, arg)| args[place] = arg);
            func.blocks[relay as usize].end = End::Jump(Edge { to: hub, args });
        }
        let exit = Edge { to: entry, args: places.iter().map(|&place| params[place]).collect() };
        if index + 1 == entries.len() {
            func.blocks[test as usize].end = End::Jump(exit);
            break;
        }
        let (is_chosen, next) = match is_pair {
            true => (selector, func.add_block()),
            false => {
                let equal = Kind::Alu(Op::v_cmp_eq_u32, AluMods::NONE);
                (func.add(equal, &[number, selector], 1, Traits::BOOL, test), func.add_block())
            }
        };
        let block = &mut func.blocks[std::mem::replace(&mut test, next) as usize];
        block.nodes.extend((!is_pair).then_some(is_chosen));
        block.end = End::Branch(is_chosen, [exit, Edge { to: next, args: Words::new() }]);
    }
}

/// Gives `to` a parameter for each of `from`'s.
fn copy_params(func: &mut Function, from: u32, to: u32) -> Words {
    let params = func.blocks[from as usize].params.clone();
    params.into_iter().map(|param| func.add_param(to, func[param].traits)).collect()
}

/// Sends the edges from `sources` to `target` through one new block, and returns it.
#[inline(never)]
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
