//! Chooses each node's block, and its place there.
//!
//! Pure nodes first sink to the block that uses them. The pressure that is left sets a goal for occupancy. Within the
//! registers that this allows, invariants leave their loops, and each block is put in an order that hides latency.
//!
//! Needs: the plan and exact use counts. Cost: a few walks, with a bounded search at each step of the last.

mod lazy;
mod list;
mod motion;
mod pressure;

use pressure::{Demand, Pressure};

use crate::flow::{Layout, Plan, Uses};
use crate::lir::{Function, Kind, Traits, Val};
use crate::lower::Setting;
use crate::mir::Order;

/// Tuples leave holes, and selection adds copies, so this many registers are not planned with.
const VECTOR_SLACK: i32 = 6;
const SCALAR_SLACK: i32 = 26;

/// Returns about how many vector registers the function needs.
pub fn schedule(func: &mut Function, layout: &Layout, plan: &Plan, uses: &Uses, setting: &Setting) -> i32 {
    if func.blocks.len() > 2 {
        motion::sink(func, layout, plan, uses);
    }
    let mut pressure = Pressure::new(func, layout, plan, setting.target);
    let ideal = setting.vgprs_at_same_occupancy(1) as i32 - VECTOR_SLACK;
    let mut peaks: Vec<Demand> = (0..func.blocks.len() as u32).map(|block| pressure.measure(func, block)).collect();
    let mut put_off = Default::default();
    for (block, peak) in (0..).zip(&mut peaks).filter(|(_, peak)| peak.vector > ideal) {
        lazy::lower_peak(func, &mut pressure, block, peak, &mut put_off);
    }
    let needed = peaks.iter().map(|peak| peak.vector).max().unwrap_or(0) + VECTOR_SLACK / 2;
    // Only accumulators are at home in AGPRs, so loads may not count on all of those.
    let most =
        setting.vgprs_at_same_occupancy(needed as u32).min((needed as u32 + 8).max(setting.target.addressable_vgprs()));
    let limit = Demand { vector: most as i32 - VECTOR_SLACK, scalar: setting.roomy_sgprs() as i32 - SCALAR_SLACK };
    if motion::hoist(func, layout, uses, &pressure, &peaks, limit) {
        pressure = Pressure::new(func, layout, plan, setting.target);
    }
    let mut scheduler = list::Scheduler::new(func.nodes.len(), setting.target, limit);
    for block in 0..func.blocks.len() as u32 {
        scheduler.order_block(func, plan, &mut pressure, block);
    }
    needed
}

/// Whether nothing may move across a node.
#[inline]
fn is_boundary(func: &Function, val: Val) -> bool {
    match func[val].kind {
        Kind::Alu(..) | Kind::Access(_) | Kind::Wait(_) => false,
        Kind::Machine(_) | Kind::Assembly(_) => func.order(val).contains(Order::PINNED),
        _ => func.has(val, Traits::EFFECT),
    }
}
