//! Chooses each node's block, and its place there.
//!
//! Pure nodes first sink to the block that uses them. The pressure that is left sets a goal for occupancy. Within the
//! registers that this allows, invariants leave their loops, and each block is put in an order that hides latency.
//!
//! Needs: the plan and exact use counts. Cost: a few walks, with a bounded search at each step of the last.

mod groups;
mod lazy;
mod list;
mod motion;
mod pressure;

use pressure::{Demand, Pressure};
use wavesmith_isa::{Op, Unit};

use crate::banks::Class;
use crate::flow::{Layout, Plan, Uses};
use crate::lir::{Action, Block, Function, Kind, Space, Traits, Val};
use crate::lower::Setting;
use crate::mir::Order;

/// Tuples leave holes, and selection adds copies, so this many registers are not planned with.
const VECTOR_SLACK: i32 = 6;
const SCALAR_SLACK: i32 = 26;
/// With this many loads in a block, having them under way together is worth these registers, even if they cost waves.
const MANY_LOADS: usize = 8;
const LOAD_REGISTERS: u32 = 36;

/// Returns about how many vector registers the function needs.
pub fn schedule(func: &mut Function, layout: &Layout, plan: &Plan, uses: &Uses, setting: &Setting) -> i32 {
    if func.blocks.len() > 2 {
        motion::sink(func, layout, plan, uses);
    }
    let mut pressure = Pressure::new(func, layout, plan, setting.target);
    let ideal = setting.vgprs_at_same_occupancy(1) as i32 - VECTOR_SLACK;
    let mut peaks: Vec<Demand> = (0..func.blocks.len() as u32).map(|block| pressure.measure(func, block)).collect();
    let (mut put_off, mut heights) = Default::default();
    for (block, peak) in (0..).zip(&mut peaks).filter(|(_, peak)| peak.vector > ideal) {
        lazy::lower_peak(func, &mut pressure, block, peak, &mut put_off);
        if peak.vector > ideal {
            lazy::try_levels(func, &mut pressure, block, peak, &mut heights);
        }
    }
    let needed = peaks.iter().map(|peak| peak.vector).max().unwrap_or(0) + VECTOR_SLACK / 2;
    // Only accumulators are at home in AGPRs, so loads may not count on all of those.
    let most =
        setting.vgprs_at_same_occupancy(needed as u32).min((needed as u32 + 8).max(setting.target.addressable_vgprs()));
    let has_many_loads =
        |block: &Block| block.nodes.iter().filter(|&&node| is_slow_load(func, plan, node)).count() >= MANY_LOADS;
    let most = if func.accesses.len() + func.machine_ops.len() >= MANY_LOADS && func.blocks.iter().any(has_many_loads) {
        most.max(setting.vgprs_at_same_occupancy(LOAD_REGISTERS))
    } else {
        most
    } as i32;
    let limit =
        Demand { vector: most - VECTOR_SLACK.min(most / 12), scalar: setting.roomy_sgprs() as i32 - SCALAR_SLACK };
    if motion::hoist(func, layout, uses, &pressure, &peaks, limit) {
        pressure = Pressure::new(func, layout, plan, setting.target);
    }
    let mut scheduler = list::Scheduler::new(func, setting.target, limit);
    for block in 0..func.blocks.len() as u32 {
        scheduler.order_block(func, plan, &mut pressure, block);
    }
    needed
}

/// An instruction that takes as long as the node will, if it takes any time, and whether it is a load.
#[inline(always)]
fn typical_op(func: &Function, plan: &Plan, node: Val) -> Option<(Op, bool)> {
    let is_scalar = plan.class(node) == Class::Scalar;
    Some(match func[node].kind {
        Kind::Alu(op, _) if !is_scalar => (op, false),
        Kind::Access(index) => {
            let access = &func.accesses[index as usize];
            let op = match access.space {
                Space::Local => Op::ds_load_b32,
                _ if is_scalar => Op::s_load_b32,
                _ => Op::global_load_b32,
            };
            (op, access.action != Action::Store)
        }
        Kind::Machine(index) if let Some(op) = func.machine_ops[index as usize].op => {
            (op, op.unit().is_memory() && func[node].results > 0)
        }
        Kind::Input(_) | Kind::Special(_) | Kind::Machine(_) => return None,
        Kind::Logic(_) => (Op::s_and_b32, false),
        _ if is_scalar => (Op::s_and_b32, false),
        _ => (Op::v_mov_b32, false),
    })
}

fn is_slow_load(func: &Function, plan: &Plan, node: Val) -> bool {
    typical_op(func, plan, node).is_some_and(|(op, is_load)| is_load && op.unit() == Unit::Vmem)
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
