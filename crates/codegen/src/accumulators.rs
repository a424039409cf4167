//! Decides which matrix accumulators live in AGPRs.
//!
//! Only matrix instructions compute in AGPRs, and every other use costs a copy. So where the chip leaves a choice,
//! they are used only as far as the VGPRs do not suffice, and for the accumulators that need the fewest copies.
//!
//! Cost: nothing unless AGPRs are needed, and then a few walks.

use cranelift_entity::EntityRef;
use wavesmith_isa::{Feature, Unit};

use crate::error::{Result, unsupported};
use crate::flow::Layout;
use crate::lir::{Function, Traits, Val};
use crate::lower::Setting;
use crate::modes::Modes;

/// VGPRs that are left for loads in flight and for holes between tuples.
const HEADROOM: i32 = 40;

/// The dwords that a matrix node adds to.
#[inline]
pub fn accumulator(func: &Function, node: Val) -> Option<&[Val]> {
    let (machine, op) = func
        .machine_op(node)
        .and_then(|machine| Some((machine, machine.op.filter(|op| op.unit() == Unit::Matrix)?)))?;
    let place = op.info().tied().unwrap_or(2);
    let start = machine.sources[..place].iter().map(|&dwords| usize::from(dwords)).sum();
    Some(&func.args(node)[start..][..machine.sources[place].into()])
}

/// Sets of matrix nodes and parameters that are best in one bank.
struct Webs(Vec<u32>);

impl Webs {
    fn root(&mut self, val: Val) -> usize {
        let mut at = val.index();
        while self.0[at] as usize != at {
            self.0[at] = self.0[self.0[at] as usize];
            at = self.0[at] as usize;
        }
        at
    }

    fn join(&mut self, first: Val, second: Val) {
        let (first, second) = (self.root(first), self.root(second));
        self.0[first.max(second)] = first.min(second) as u32;
    }
}

pub fn choose_agprs(
    func: &Function,
    layout: &Layout,
    setting: &Setting,
    pressure: i32,
    modes: &mut Modes,
) -> Result<()> {
    let target = setting.target;
    let has_choice = target.has(Feature::UnifiedVgprs);
    let excess = if has_choice { pressure + HEADROOM - target.addressable_vgprs() as i32 } else { i32::MAX };
    let has_room = !has_choice
        || setting.attributes.max_vgprs > target.addressable_vgprs() && pressure > target.addressable_vgprs() as i32;
    if !target.has(Feature::Agprs) || !has_room || func.machine_ops.is_empty() {
        return Ok(());
    }
    // Strict results go to VGPRs that are set aside, and no AGPRs are.
    let mut nodes = func.blocks.iter().flat_map(|block| &block.nodes);
    if !has_choice && nodes.any(|&node| modes.of(node).writes_whole && accumulator(func, node).is_some()) {
        return unsupported(format_args!("a matrix product in whole-wave or whole-quad mode on this chip"));
    }
    assign_webs(func, layout, excess, if has_choice { target.addressable_agprs() as i32 } else { i32::MAX }, modes);
    Ok(())
}

/// Puts accumulators of at least `excess` dwords in AGPRs, as far as `room` allows.
#[inline(never)]
fn assign_webs(func: &Function, layout: &Layout, mut excess: i32, mut room: i32, modes: &mut Modes) {
    let nodes = || func.blocks.iter().flat_map(|block| &block.nodes).copied();
    let products: Vec<(Val, &[Val])> = nodes().filter_map(|node| Some((node, accumulator(func, node)?))).collect();
    let params =
        || func.blocks.iter().flat_map(|block| &block.params).copied().filter(|&param| !func.has(param, Traits::BOOL));
    let members = || products.iter().map(|product| product.0).chain(params());
    let mut belongs = vec![false; func.nodes.len()];
    members().for_each(|member| belongs[member.index()..][..func[member].results.into()].fill(true));
    let is_member = |val: Val| belongs[val.index()];
    let bindings = || {
        let edges = func.blocks.iter().flat_map(|block| block.end.edges());
        edges.flat_map(|edge| func.blocks[edge.to as usize].params.iter().copied().zip(edge.args.iter().copied()))
    };
    let mut webs = Webs((0..func.nodes.len() as u32).collect());
    for &(node, old) in &products {
        old.iter().filter(|&&old| is_member(old)).for_each(|&old| webs.join(node, func.producer(old)));
    }
    bindings().filter(|&(_, arg)| is_member(arg)).for_each(|(param, arg)| webs.join(param, func.producer(arg)));

    // For each root: the dwords of its accumulator, and the copies that it would need, weighted by loop depth.
    let mut weights = vec![(0i32, 0u64); func.nodes.len()];
    for node in nodes().filter(|&node| is_member(node) || func.args(node).iter().any(|&arg| is_member(arg))) {
        let (cost, old) = (16u64.pow(layout.headers(func[node].block).take(4).count() as u32), accumulator(func, node));
        for &arg in func.args(node).iter().filter(|&&arg| is_member(arg) && old.is_none_or(|old| !old.contains(&arg))) {
            weights[webs.root(func.producer(arg))].1 += cost;
        }
        if let Some(old) = old {
            let weight = &mut weights[webs.root(node)];
            weight.0 = weight.0.max(old.len() as i32);
            weight.1 +=
                cost * old.iter().filter(|&&old| !is_member(old) && func.constant(old).is_none()).count() as u64;
        }
    }
    let mut roots: Vec<usize> = (0..weights.len()).filter(|&root| weights[root].0 > 0).collect();
    roots.sort_by_key(|&root| weights[root].1 / weights[root].0 as u64);
    let mut is_chosen = vec![false; weights.len()];
    for root in roots {
        if excess > 0 && room >= weights[root].0 {
            (is_chosen[root], excess, room) = (true, excess - weights[root].0, room - weights[root].0);
        }
    }
    for member in members().filter(|&member| is_chosen[webs.root(member)]) {
        modes.of_mut(func, member).writes_agprs = true;
    }
}
