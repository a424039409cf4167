//! Lowers a crowded block's pressure by trying two other orders. One puts off each node that frees no register until its
//! result is needed. The other goes level by level, which suits many chains that draw on the same values in turn.

use cranelift_entity::EntityRef;
use wavesmith_ir::graph::Lists;

use super::is_boundary;
use super::pressure::{Demand, Pressure};
use crate::lir::{Function, Traits, Val};
use crate::mir::Order;

struct Orderer<'a> {
    func: &'a Function,
    order: Vec<Val>,
    put_off: &'a mut [bool],
    /// Nodes, each with the arguments that are still to be looked at.
    stack: Vec<(Val, std::slice::Iter<'a, Val>)>,
}

impl Orderer<'_> {
    /// Appends a node after those of its sources that were put off.
    fn force(&mut self, node: Val) {
        let func = self.func;
        let mut current = (node, func.args(node).iter());
        loop {
            let mut sources = current.1.by_ref().map(|&arg| func.producer(arg));
            if let Some(source) = sources.find(|source| std::mem::take(&mut self.put_off[source.index()])) {
                self.stack.push(std::mem::replace(&mut current, (source, func.args(source).iter())));
                continue;
            }
            self.order.push(current.0);
            let Some(user) = self.stack.pop() else { return };
            current = user;
        }
    }

    fn flush(&mut self, nodes: impl Iterator<Item = Val>) {
        for node in nodes {
            if std::mem::take(&mut self.put_off[node.index()]) {
                self.force(node);
            }
        }
    }
}

/// Keeps the new order if it has a lower peak. `put_off` is all false before and after.
#[inline(never)]
pub fn lower_peak(
    func: &mut Function,
    pressure: &mut Pressure,
    block: u32,
    peak: &mut Demand,
    put_off: &mut Vec<bool>,
) {
    put_off.resize(func.nodes.len(), false);
    let nodes = &func.blocks[block as usize].nodes;
    let mut orderer = Orderer { func, order: Vec::with_capacity(nodes.len()), put_off, stack: Vec::new() };
    let (mut loads, mut region_start): (Vec<Val>, _) = (Vec::new(), 0);
    nodes.iter().for_each(|&node| func.args(node).iter().for_each(|&arg| pressure.expect_use(arg)));
    pressure.enter(block);
    for (position, &node) in nodes.iter().enumerate() {
        let order = func.order(node);
        let mut freed = 0;
        for &arg in func.args(node) {
            let weight = pressure.freed_by(arg).vector;
            if weight != 0 && !orderer.put_off[func.producer(arg).index()] {
                freed += weight;
            }
        }
        let made = pressure.results(node).vector;
        let grows = made > freed || made == 0 && freed == 0;
        pressure.step(func, node);
        if is_boundary(func, node) {
            orderer.flush(nodes[std::mem::replace(&mut region_start, position)..position].iter().copied());
        } else if order.contains(Order::WRITES) {
            orderer.flush(loads.extract_if(.., |load| order.conflicts(func.order(*load))));
        } else if grows && !func.has(node, Traits::EFFECT) && func[node].results > 0 {
            orderer.put_off[node.index()] = true;
            loads.extend((!order.is_empty()).then_some(node));
            continue;
        }
        orderer.force(node);
    }
    orderer.flush(nodes[region_start..].iter().copied());
    let order = orderer.order;
    adopt_if_lower(func, pressure, block, peak, order);
}

fn adopt_if_lower(func: &mut Function, pressure: &mut Pressure, block: u32, peak: &mut Demand, order: Vec<Val>) {
    let other = pressure.peak_of(func, block, &order);
    if other.vector < peak.vector {
        (*peak, func.blocks[block as usize].nodes) = (other, order);
    }
}

/// Orders the nodes by their distance from the block's end, if that has a lower peak.
#[inline(never)]
pub fn try_levels(func: &mut Function, pressure: &mut Pressure, block: u32, peak: &mut Demand, heights: &mut Vec<u32>) {
    heights.resize(func.nodes.len(), 0);
    let order = &func.blocks[block as usize].nodes;
    // The least height that any node may have, and the greatest so far of all nodes, of accesses and of writes.
    let (mut floor, mut top, mut access, mut write) = (0, 0, 0, 0);
    for &node in order.iter().rev() {
        let (memory, mut height) = (func.order(node), heights[node.index()].max(floor));
        if is_boundary(func, node) {
            (height, floor) = (height.max(top), height.max(top));
        } else if memory.contains(Order::WRITES) {
            (height, write) = (height.max(access), height.max(access));
        } else if !memory.is_empty() {
            height = height.max(write);
        }
        access = if memory.is_empty() { access } else { access.max(height) };
        (heights[node.index()], top) = (height, top.max(height));
        for &arg in func.args(node).iter().filter(|&&arg| func[arg].block == block) {
            let source = &mut heights[func.producer(arg).index()];
            *source = (height + 1).max(*source);
        }
    }
    let depths: Vec<_> = order.iter().map(|node| (top - heights[node.index()], node.as_u32())).collect();
    let levels = Lists::new(top as usize + 1, &depths);
    adopt_if_lower(func, pressure, block, peak, levels.items().iter().copied().map(Val::from_u32).collect());
}
