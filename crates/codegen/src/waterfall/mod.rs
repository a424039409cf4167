//! Loops over the values of an operand that must be scalar but differs between lanes.
//!
//! ```text
//! before ─► header: first = readfirstlane key ─(key == first)─► body: the operand from `first`, then its users
//!             ▲                 │                                │
//!             └──(key != first)─ latch ◄─────────────────────────┘      latch ─(key == first)─► after
//! ```
//!
//! The *key* is the fewest dwords that the operand is computed from, often one index. The body computes the operand
//! again from the key's first lane, so a descriptor comes from a scalar load. Later nodes with the same key share the
//! loop. The result is ordinary control flow, which the next plan treats like any other.
//!
//! The lanes that a strict node borrows cannot take those branches. In a function that has one, a `v_readlane` therefore
//! gets a uniform loop over all the lanes.
//!
//! Needs: the plan. Leaves: blocks out of order, and dead nodes. Cost: one walk, and a bounded search for each loop.

mod build;

use build::{build_lane_visit, build_loop, fill};
use smallvec::{SmallVec, smallvec};
use wavesmith_isa::{Op, OpFlags};

use crate::banks::{Class, Operands, scalar_form, scalar_operands};
use crate::flow::Plan;
use crate::lir::{Action, Function, Kind, Traits, Val};
use crate::mir::Order;

/// How many nodes back a key is looked for.
const KEY_SEARCH: usize = 24;
/// How many nodes after a loop's last are looked at for one that can join it.
const WINDOW: usize = 48;
/// How many other nodes a loop takes in, if that lets one more join it.
const PASSENGERS: usize = 8;
/// The most result dwords of one loop. They are all live at its end.
const MOST_RESULTS: usize = 48;

type List = SmallVec<[Val; 16]>;

/// The nodes around one loop, sorted by where they go.
#[derive(Default)]
struct Region {
    before: Vec<Val>,
    inside: Vec<Val>,
    after: Vec<Val>,
}

struct Rewriter<'a> {
    func: &'a mut Function,
    plan: &'a Plan,
    /// As the plan numbers it.
    block: u32,
    /// The loads of this block since its last write.
    fresh_loads: Vec<Val>,
}

/// Says whether it added any. `observe` is first shown each loop's block, nodes and key.
pub fn add_waterfall_loops(
    func: &mut Function,
    plan: &Plan,
    wave_size: u32,
    mut observe: impl FnMut(&Function, u32, &[Val], &[Val]),
) -> bool {
    let count = func.blocks.len();
    let mut rewriter = Rewriter { func, plan, block: 0, fresh_loads: Vec::new() };
    // Moving a node to a new block hides where it came from, so every question to the plan is asked first.
    let mut rewrites = Vec::new();
    for block in 0..count as u32 {
        rewriter.block = block;
        if rewriter.func.blocks[block as usize].nodes.iter().any(|&val| rewriter.needs_loop(val)) {
            let (loops, rest) = rewriter.find_loops();
            loops.iter().for_each(|found| observe(rewriter.func, block, &found.inside, &found.key));
            rewrites.push((block, (loops, rest)));
        }
    }
    let mut results = Vec::new();
    for (block, (loops, rest)) in rewrites {
        let (mut current, end) = (block, std::mem::take(&mut func.blocks[block as usize].end));
        let end_origin = std::mem::take(&mut func.blocks[block as usize].end_origin);
        for found in loops {
            current = match visits_every_lane(func, found.inside[0]) {
                true => build_lane_visit(func, current, found, wave_size),
                false => build_loop(func, current, found, &mut results),
            };
        }
        fill(func, current, rest);
        func.blocks[current as usize].end = end;
        func.blocks[current as usize].end_origin = end_origin;
    }
    // A loop may compute its operands again from the nodes of an earlier one, so those stay whole until here.
    for (old, latch) in results {
        func.rewrite(old, Kind::Param, &[]);
        let node = &mut func[old];
        (node.block, node.results, node.traits) = (latch, 1, node.traits & Traits::BOOL | Traits::VARIES);
        func.blocks[latch as usize].params.push(old);
    }
    func.blocks.len() > count
}

struct Loop {
    before: Vec<Val>,
    key: List,
    /// What computes the operands from the key, in order.
    recomputed: List,
    /// The operands that are the same in all lanes with one key, but that the scalar unit cannot compute.
    read_back: List,
    inside: Vec<Val>,
}

impl Rewriter<'_> {
    fn is_divergent(&self, val: Val) -> bool {
        self.plan.class_in(self.func, val, self.block) == Class::Divergent
    }

    fn divergent_operands(&self, val: Val) -> impl Iterator<Item = Val> {
        let args = self.func.args(val);
        scalar_operands(self.func, val).into_iter().flatten().map(|at| args[at]).filter(|&arg| self.is_divergent(arg))
    }

    #[inline(always)]
    fn needs_loop(&self, val: Val) -> bool {
        matches!(self.func[val].kind, Kind::Access(_) | Kind::Machine(_) | Kind::Call(_))
            && self.has_divergent_operand(val)
    }

    #[inline(never)]
    fn has_divergent_operand(&self, val: Val) -> bool {
        self.func.args(val).iter().any(|&arg| self.is_divergent(arg)) && self.divergent_operands(val).next().is_some()
    }

    /// Whether lanes that agree on the arguments of the node behind `val` agree on `val`.
    fn is_transparent(&self, val: Val) -> bool {
        let node = self.func.producer(val);
        let is_lane_blind = match self.func[node].kind {
            Kind::Alu(op, _) => {
                !op.has(OpFlags::CROSS_LANE) && !matches!(op, Op::v_mbcnt_lo_u32_b32 | Op::v_mbcnt_hi_u32_b32)
            }
            Kind::Add64 | Kind::Sub64 | Kind::Select | Kind::Logic(_) | Kind::Scalarize | Kind::Hold => true,
            Kind::Access(index) => {
                let access = &self.func.accesses[index as usize];
                access.action == Action::Load && access.is_plain && !crate::banks::is_always_divergent(access)
            }
            _ => false,
        };
        is_lane_blind && !self.plan.escapes(self.func, val, self.block)
    }

    /// The smallest set of values that decides `operands`, and of those the nearest.
    fn find_key(&self, operands: &[Val]) -> List {
        let cost = |key: &[Val]| {
            key.iter().map(|&val| if self.func.has(val, Traits::BOOL) { 0 } else { 1 }).sum::<usize>() + key.len()
        };
        let mut frontier = List::from_slice(operands);
        frontier.sort_unstable();
        frontier.dedup();
        let mut best = frontier.clone();
        for _ in 0..KEY_SEARCH {
            let Some(&latest) = frontier.iter().rfind(|&&val| self.is_transparent(val)) else { break };
            let node = self.func.producer(latest);
            frontier.retain(|val| self.func.producer(*val) != node);
            frontier.extend(self.func.args(node).iter().copied().filter(|&arg| self.is_divergent(arg)));
            frontier.sort_unstable();
            frontier.dedup();
            // Operands that several keys decide are no reason to look past the one that all of them come from.
            if cost(&frontier) < cost(&best)
                && !frontier.iter().any(|&val| self.func.has(val, Traits::BOOL))
                && !self.is_too_fine(&frontier, &best)
            {
                best.clone_from(&frontier);
            }
        }
        best
    }

    /// A key from before a mask or a shift takes more values than one from after it, and so more trips.
    fn is_too_fine(&self, candidate: &[Val], best: &[Val]) -> bool {
        let values = |key: &[Val]| {
            key.iter().fold(1u64, |product, &val| product.saturating_mul(u64::from(self.func[val].max) + 1))
        };
        values(best) < 1 << 16 && values(candidate) > values(best)
    }

    /// Whether `key` decides `val`. Adds the nodes between them to `slice`, each after its arguments.
    fn is_decided(&self, val: Val, key: &[Val], slice: &mut List, depth: usize) -> bool {
        let node = self.func.producer(val);
        if !self.is_divergent(val) || key.contains(&val) || slice.contains(&node) {
            return true;
        }
        let is_decided = depth > 0
            && self.is_transparent(val)
            && self.func.args(node).iter().all(|&arg| self.is_decided(arg, key, slice, depth - 1));
        slice.extend(is_decided.then_some(node));
        is_decided
    }

    /// Whether the scalar unit can compute a node again in a loop.
    fn can_recompute(&self, node: Val, loop_writes: bool) -> bool {
        let is_scalar_source = |&arg: &Val| self.plan.class_in(self.func, arg, self.block) != Class::Uniform;
        self.func.args(node).iter().all(is_scalar_source)
            && match self.func[node].kind {
                Kind::Alu(Op::v_mad_u64_u32 | Op::v_mad_i64_i32, _) => true,
                // The rounding mode may be another by then.
                Kind::Alu(..) => scalar_form(self.func, node)
                    .is_some_and(|(_, operands)| operands != Operands::Floats || !self.func.changes_float_mode),
                Kind::Access(index) => {
                    let access = &self.func.accesses[index as usize];
                    access.may_be_scalar
                        && (access.order.is_empty() || !loop_writes && self.fresh_loads.contains(&node))
                }
                _ => true,
            }
    }

    /// The loops of the current block, and the nodes after the last.
    #[inline(never)]
    fn find_loops(&mut self) -> (Vec<Loop>, Vec<Val>) {
        let mut pending = std::mem::take(&mut self.func.blocks[self.block as usize].nodes);
        pending.reverse();
        // The inputs must stay in the entry block.
        let mut before: Vec<Val> =
            pending.extract_if(.., |val| matches!(self.func[*val].kind, Kind::Input(_))).collect();
        let mut loops = Vec::new();
        self.fresh_loads.clear();
        while let Some(val) = pending.pop() {
            if !self.needs_loop(val) {
                self.note_memory(val);
                before.push(val);
                continue;
            }
            let key = self.find_key(&self.divergent_operands(val).collect::<List>());
            let region = self.gather(val, &key, &mut pending);
            pending.extend(region.after.iter().rev());
            region.before.iter().for_each(|&val| self.note_memory(val));
            before.extend(region.before);
            let (recomputed, read_back) = self.plan_operands(&region.inside, &key);
            region.inside.iter().for_each(|&val| self.note_memory(val));
            loops.push(Loop { before: std::mem::take(&mut before), key, recomputed, read_back, inside: region.inside });
        }
        (loops, before)
    }

    fn note_memory(&mut self, val: Val) {
        match self.func.order(val) {
            order if order.contains(Order::WRITES) => self.fresh_loads.clear(),
            order if !order.is_empty() => self.fresh_loads.push(val),
            _ => {}
        }
    }

    fn plan_operands(&self, inside: &[Val], key: &[Val]) -> (List, List) {
        let loop_writes = inside.iter().any(|&val| self.func.order(val).contains(Order::WRITES));
        let (mut recomputed, mut read_back) = (List::new(), List::new());
        for operand in inside.iter().flat_map(|&val| self.divergent_operands(val)) {
            let mut slice = recomputed.clone();
            let is_found = self.is_decided(operand, key, &mut slice, KEY_SEARCH);
            if is_found && slice[recomputed.len()..].iter().all(|&node| self.can_recompute(node, loop_writes)) {
                recomputed = slice;
            } else if !read_back.contains(&operand) {
                read_back.push(operand);
            }
        }
        (recomputed, read_back)
    }

    /// Takes from `pending` the nodes that can share the loop of `first`, and those between them.
    fn gather(&self, first: Val, key: &[Val], pending: &mut Vec<Val>) -> Region {
        let func = &*self.func;
        let mut region = Region { inside: vec![first], ..Region::default() };
        let is_alone = |val: Val| {
            matches!(func[val].kind, Kind::Call(_))
                || func.order(val).contains(Order::FENCE)
                || visits_every_lane(func, val)
        };
        if is_alone(first) {
            return region;
        }
        let reads = |val: Val, nodes: &[Val]| func.args(val).iter().any(|&arg| nodes.contains(&func.producer(arg)));
        // What has been looked at since the last node that joined.
        let (mut early, mut late) = (Vec::new(), Vec::new());
        let mut results = usize::from(func[first].results);
        while let Some(&val) =
            pending.iter().rev().nth(early.len() + late.len()).filter(|_| early.len() + late.len() < WINDOW)
        {
            let order = func.order(val);
            if is_alone(val) || order.contains(Order::PINNED) {
                break;
            }
            let waits = reads(val, &region.after) || reads(val, &late);
            if self.needs_loop(val) {
                let mut slice = List::new();
                let passengers = self.passengers(val, &region.after, &late);
                results += usize::from(func[val].results);
                // A derivative or a lane operation needs its sources in lanes that are not in this trip.
                let reads_other_lanes = func.machine_op(val).is_some_and(|machine| {
                    machine.reads_quads || machine.op.is_some_and(|op| op.has(OpFlags::CROSS_LANE))
                });
                let joins = results <= MOST_RESULTS
                    && !(reads_other_lanes && (waits || reads(val, &region.inside)))
                    && self
                        .divergent_operands(val)
                        .all(|operand| self.is_decided(operand, key, &mut slice, KEY_SEARCH))
                    && !slice
                        .iter()
                        .any(|node| [&region.inside, &region.after, &late].iter().any(|nodes| nodes.contains(node)));
                let Some(passengers) = passengers.filter(|_| joins) else { break };
                pending.truncate(pending.len() - early.len() - late.len() - 1);
                region.before.append(&mut early);
                region.after.append(&mut late);
                region.inside.extend(region.after.extract_if(.., |val| passengers.contains(val)));
                region.inside.push(val);
            } else if !waits && !reads(val, &region.inside) {
                let crosses = |&other: &Val| order.conflicts(func.order(other));
                if region.inside.iter().any(crosses) || func.has(val, Traits::EFFECT) {
                    break;
                }
                early.push(val);
            } else if order.is_empty() && !func.has(val, Traits::EFFECT) {
                late.push(val);
            } else {
                break;
            }
        }
        region
    }

    /// The nodes that wait for the loop's results and that `val` needs, if they are few and can run in the loop.
    fn passengers(&self, val: Val, after: &[Val], late: &[Val]) -> Option<List> {
        let (mut found, mut next): (List, _) = (smallvec![val], 0);
        while let Some(&node) = found.get(next) {
            for producer in self.func.args(node).iter().map(|&arg| self.func.producer(arg)) {
                if (after.contains(&producer) || late.contains(&producer)) && !found.contains(&producer) {
                    found.push(producer);
                }
            }
            next += 1;
            if found.len() > PASSENGERS + 1 || next > 1 && !self.is_transparent(node) {
                return None;
            }
        }
        Some(found)
    }
}

fn visits_every_lane(func: &Function, val: Val) -> bool {
    func.borrows_lanes && func.is_machine(val, Op::v_readlane_b32)
}
