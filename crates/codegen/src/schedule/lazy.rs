//! Lowers a crowded block's pressure by putting off each node that frees no register until its result is needed.

use cranelift_entity::EntitySet;

use super::is_boundary;
use super::pressure::{Demand, Pressure};
use crate::lir::{Function, Traits, Val};
use crate::mir::Order;

struct Orderer<'a> {
    func: &'a Function,
    order: Vec<Val>,
    put_off: &'a mut EntitySet<Val>,
    stack: Vec<(Val, usize)>,
}

impl Orderer<'_> {
    /// Appends a node after those of its sources that were put off.
    fn force(&mut self, node: Val) {
        self.stack.push((node, 0));
        while let Some((node, next)) = self.stack.last_mut() {
            let Some(&arg) = self.func.args(*node).get(*next) else {
                self.order.push(*node);
                self.stack.pop();
                continue;
            };
            *next += 1;
            if self.put_off.remove(self.func.producer(arg)) {
                self.stack.push((self.func.producer(arg), 0));
            }
        }
    }

    fn flush(&mut self, nodes: impl Iterator<Item = Val>) {
        for node in nodes {
            if self.put_off.remove(node) {
                self.force(node);
            }
        }
    }
}

/// Keeps the new order if it has a lower peak. `put_off` is empty before and after.
pub fn lower_peak(
    func: &mut Function,
    pressure: &mut Pressure,
    block: u32,
    peak: &mut Demand,
    put_off: &mut EntitySet<Val>,
) {
    let nodes = &func.blocks[block as usize].nodes;
    let mut orderer = Orderer { func, order: Vec::with_capacity(nodes.len()), put_off, stack: Vec::new() };
    let (mut loads, mut region_start): (Vec<Val>, _) = (Vec::new(), 0);
    pressure.start(func, block, nodes);
    for (position, &node) in nodes.iter().enumerate() {
        let order = func.order(node);
        let is_freed = |&&arg: &&Val| pressure.is_dying(arg) && !orderer.put_off.contains(func.producer(arg));
        let freed: i32 = func.args(node).iter().filter(is_freed).map(|&arg| pressure.weight(arg).vector).sum();
        let made = pressure.results(func, node).vector;
        let grows = made > freed || made == 0 && freed == 0;
        pressure.step(func, node);
        if is_boundary(func, node) {
            orderer.flush(nodes[std::mem::replace(&mut region_start, position)..position].iter().copied());
        } else if order.contains(Order::WRITES) {
            orderer.flush(loads.extract_if(.., |load| order.conflicts(func.order(*load))));
        } else if grows && !func.has(node, Traits::EFFECT) && func[node].results > 0 {
            orderer.put_off.insert(node);
            loads.extend((!order.is_empty()).then_some(node));
            continue;
        }
        orderer.force(node);
    }
    orderer.flush(nodes[region_start..].iter().copied());
    let order = orderer.order;
    let lazy = pressure.peak_of(func, block, &order);
    if lazy.vector < peak.vector {
        (*peak, func.blocks[block as usize].nodes) = (lazy, order);
    }
}
