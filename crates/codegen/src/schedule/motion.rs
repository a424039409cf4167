//! Moves pure nodes between blocks: down to where they are used, and up out of loops.

use cranelift_entity::EntityRef;
use wavesmith_isa::OpFlags;

use super::pressure::{Demand, Pressure};
use crate::banks::Class;
use crate::flow::{Layout, Plan, Uses};
use crate::lir::{Function, Kind, Traits, Val};
use crate::mir::{NO_BLOCK, Order};

/// How many steps up the region tree a common block is looked for.
const ANCESTOR_SEARCH: usize = 32;

/// Whether a node gives each lane the same result wherever it runs.
#[inline]
fn is_movable(func: &Function, node: Val) -> bool {
    match func[node].kind {
        Kind::Alu(op, _) => !op.has(OpFlags::CROSS_LANE),
        Kind::Add64 | Kind::Sub64 | Kind::Logic(_) | Kind::Select | Kind::Scalarize | Kind::Address(_) | Kind::Hold => {
            true
        }
        _ => false,
    }
}

fn is_constant_load(func: &Function, node: Val) -> bool {
    matches!(func[node].kind, Kind::Access(index) if func.accesses[index as usize].order.is_empty())
}

/// Blocks are numbered in a preorder of the region tree, so the later of two is never the other's ancestor.
#[inline]
fn common_block(layout: &Layout, mut first: u32, mut second: u32) -> u32 {
    for _ in 0..ANCESTOR_SEARCH {
        if first == second || second == NO_BLOCK {
            return first;
        }
        (first, second) = (first.min(second), layout[first.max(second)].parent);
    }
    0
}

/// Moves each pure node to the last block that all its uses come through, in its own loop.
pub fn sink(func: &mut Function, layout: &Layout, plan: &Plan, uses: &Uses) {
    // Whether a value counts as helpers' or as strict work depends on where it is.
    let last_fixed = if func.has_lane_modes { func.blocks.len() as u32 } else { 0 };
    let mut needed_in = vec![NO_BLOCK; func.nodes.len()];
    let mut arrivals: Vec<(u32, Val)> = Vec::new();
    for block in (last_fixed..func.blocks.len() as u32).rev() {
        let mut nodes = std::mem::take(&mut func.blocks[block as usize].nodes);
        let need = |needed_in: &mut [u32], func: &Function, val: Val, user: u32| {
            let known = &mut needed_in[func.producer(val).index()];
            *known = if *known == user || *known == NO_BLOCK { user } else { common_block(layout, user, *known) };
        };
        let end = &func.blocks[block as usize].end;
        end.edges()
            .iter()
            .flat_map(|edge| &edge.args)
            .chain(end.reads())
            .for_each(|&val| need(&mut needed_in, func, val, block));
        for node in nodes.iter_mut().rev() {
            let (val, mut to) = (*node, needed_in[node.index()]);
            while to != NO_BLOCK
                && to > block
                && layout[to].header != layout[block].header
                && layout[to].header != NO_BLOCK
            {
                to = layout[layout[to].header].parent;
            }
            if to != NO_BLOCK
                && to > block
                && layout[to].header == layout[block].header
                && is_worth_sinking(func, plan, uses, val)
            {
                func.set_block(val, to);
                arrivals.push((to, std::mem::replace(node, Val::UNDEF)));
            }
            let user = func[val].block;
            for &arg in func.args(val) {
                need(&mut needed_in, func, arg, user);
            }
        }
        nodes.retain(|&node| node != Val::UNDEF);
        func.blocks[block as usize].nodes = nodes;
    }
    arrivals.reverse();
    arrivals.sort_by_key(|arrival| arrival.0);
    for group in arrivals.chunk_by(|first, second| first.0 == second.0) {
        func.blocks[group[0].0 as usize].nodes.splice(0..0, group.iter().map(|arrival| arrival.1));
    }
}

/// A node stays where it ends the lives of more values than it starts.
fn is_worth_sinking(func: &Function, plan: &Plan, uses: &Uses, node: Val) -> bool {
    let is_held_for_it = |&&arg: &&Val| {
        plan.class(arg) != Class::Scalar
            && uses.count(arg) == 1
            && (!is_movable(func, func.producer(arg)) || func.has(arg, Traits::BOOL))
    };
    let is_mask = func.has(node, Traits::BOOL);
    is_movable(func, node)
        && func.args(node).iter().filter(is_held_for_it).count()
            <= usize::from(func[node].results) - usize::from(is_mask)
}

/// Moves invariants to the preheaders of their loops, while those have registers to spare. Says whether any has moved.
pub fn hoist(
    func: &mut Function,
    layout: &Layout,
    uses: &Uses,
    pressure: &Pressure,
    peaks: &[Demand],
    limit: Demand,
) -> bool {
    if layout.places.iter().all(|place| place.loop_end == 0) {
        return false;
    }
    // For a header, the peak of its whole loop.
    let mut peaks = peaks.to_vec();
    for block in (0..func.blocks.len() as u32).rev() {
        if let Some(header) = layout.headers(block).find(|&header| header != block) {
            peaks[header as usize] = peaks[header as usize].max(peaks[block as usize]);
        }
    }
    let (mut has_moved, mut is_hoisted) = (false, vec![false; func.nodes.len()]);
    for block in (0..func.blocks.len() as u32).filter(|&block| layout[block].header != NO_BLOCK) {
        let mut nodes = std::mem::take(&mut func.blocks[block as usize].nodes);
        let mut always_runs = layout[block].header == block;
        nodes.retain(|&node| {
            always_runs = always_runs && !func.order(node).contains(Order::MAY_STOP);
            let is_sure_load = always_runs && is_constant_load(func, node);
            let earliest = func.args(node).iter().map(|&arg| func[arg].block).max().unwrap_or(0);
            if earliest >= layout[block].header || !is_movable(func, node) && !is_sure_load {
                return true;
            }
            let freed = func.args(node).iter().filter(|&&arg| is_hoisted[arg.index()] && uses.count(arg) == 1);
            let results = node.parts(func[node].results.into()).filter(|&part| uses.is_used(part));
            let growth = freed
                .fold(results.fold(Demand::default(), |sum, part| sum + pressure.weight(part)), |growth, &arg| {
                    growth - pressure.weight(arg)
                });
            let mut preheader = None;
            for header in layout.headers(block).take(if is_sure_load { 1 } else { usize::MAX }) {
                if header <= earliest || !growth.fits_in(limit - peaks[header as usize]) {
                    break;
                }
                peaks[header as usize] += growth;
                preheader = Some(layout[header].parent);
            }
            let Some(preheader) = preheader else { return true };
            func.set_block(node, preheader);
            func.blocks[preheader as usize].nodes.push(node);
            is_hoisted[node.index()..][..func[node].results.into()].fill(true);
            has_moved = true;
            false
        });
        func.blocks[block as usize].nodes = nodes;
    }
    has_moved
}
