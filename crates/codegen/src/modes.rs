//! Decides which lanes each node runs on, where that is not simply the active ones.
//!
//! A pixel shader that takes derivatives runs with its helper lanes from its start to the first place after the last
//! such node where no lanes wait. Until then, whatever has an effect runs on the live lanes alone.
//!
//! What feeds a strict node runs on whole quads or on the whole wave. Inactive lanes may hold other values in any
//! ordinary VGPR, so such results go to VGPRs that are set aside. So does a copy of a value that a node in a
//! divergent loop reads from lanes that have left, and a value that is written to a lane, perhaps an inactive one, and
//! read back from it.
//!
//! Needs: the plan. Cost: nothing for a function without such nodes, and otherwise two walks.

use cranelift_entity::EntityRef;
use wavesmith_ir::graph::Lists;
use wavesmith_isa::{Op, OpFlags, Unit};

use crate::banks::Class;
use crate::flow::{Layout, Plan};
use crate::lir::{Action, Function, Kind, Traits, Val};
use crate::lower::Setting;
use crate::mir::{Lanes, NO_BLOCK, Order};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub lanes: Lanes,
    /// Its vector results, or sources, are in the VGPRs that are set aside.
    pub writes_whole: bool,
    pub reads_whole: bool,
    /// These lanes of the value are copied to such a VGPR where it is defined.
    pub shared: Option<Lanes>,
    pub writes_agprs: bool,
}

/// Empty if every node has the default.
#[derive(Default)]
pub struct Modes(Vec<Mode>);

impl Modes {
    #[inline]
    pub fn of(&self, val: Val) -> Mode {
        self.0.get(val.index()).copied().unwrap_or_default()
    }

    pub fn of_mut(&mut self, func: &Function, val: Val) -> &mut Mode {
        self.0.resize(func.nodes.len(), Mode::default());
        &mut self.0[val.index()]
    }

    pub fn is_plain(&self) -> bool {
        self.0.is_empty()
    }
}

pub fn choose_modes(func: &mut Function, layout: &Layout, plan: &Plan, setting: &Setting) -> Modes {
    if func.has_lane_modes { find_modes(func, layout, plan, setting) } else { Modes::default() }
}

#[inline(never)]
fn find_modes(func: &mut Function, layout: &Layout, plan: &Plan, setting: &Setting) -> Modes {
    let (is_entry, returns_helpers) = (setting.is_entry(), crate::abi::returns_helpers(setting.function));
    let helpers_end = match returns_helpers {
        true => Some((NO_BLOCK, 0)),
        false => func.start.enables_helpers.then(|| end_helpers(func, layout, plan)).flatten(),
    };
    func.start.enables_helpers = helpers_end.is_some();
    let mut modes = vec![Mode::default(); func.nodes.len()];
    let (mut strict, mut blended, mut read_back) = (Vec::new(), Vec::new(), Vec::new());
    let mut may_write_inactive_lanes = false;
    for (block, data) in (0..).zip(&func.blocks) {
        // A kill or an early return may leave part of a quad.
        let has_whole_quads = is_entry && plan.is_outermost(func, block) && plan.route(block).waiting == NO_BLOCK;
        for (position, &val) in data.nodes.iter().enumerate() {
            let has_helpers = helpers_end.is_some_and(|end| (block, position) < end);
            if has_helpers && changes_the_world(func, val) {
                modes[val.index()].lanes = Lanes::Live;
            }
            for &arg in func.args(val).iter().filter(|&&arg| func[arg].block != block && is_parameter_load(func, arg)) {
                modes[arg.index()].writes_whole = true;
            }
            match func[val].kind {
                Kind::Strict(lanes) => strict.push((func.args(val)[0], lanes)),
                Kind::Machine(_) if is_parameter_load(func, val) => {
                    modes[val.index()].writes_whole |= !(has_whole_quads && has_helpers);
                }
                Kind::Machine(_) if func.machine_op(val).is_some_and(|it| it.reads_quads && it.op == Some(Op::exp)) => {
                    modes[val.index()].reads_whole = true;
                    blended.extend(func.args(val).iter().map(|&arg| (arg, Lanes::Quads)));
                }
                Kind::Machine(_) if func.is_machine(val, Op::v_writelane_b32) => {
                    may_write_inactive_lanes |= !(is_entry && plan.is_outermost(func, block));
                }
                Kind::Machine(_) => {
                    if func.is_machine(val, Op::v_readlane_b32) && carries_lanes(func, func.args(val)[0]) {
                        read_back.push(val);
                    }
                    share_with_departed_lanes(func, layout, plan, val, &mut modes)
                }
                _ => {}
            }
        }
    }
    mark_strict(func, plan, strict, Through::Loads, &mut modes);
    // A killed lane only carries its neighbour's colour, and has no address of its own to load from.
    mark_strict(func, plan, blended, Through::Arithmetic, &mut modes);
    if may_write_inactive_lanes {
        let source = |&reader: &Val| func.args(reader)[0];
        let sources = read_back.iter().map(|reader| (source(reader), Lanes::All)).collect();
        mark_strict(func, plan, sources, Through::LaneWrites, &mut modes);
        for reader in read_back.iter().filter(|&reader| plan.escapes(func, source(reader), func[*reader].block)) {
            modes[reader.index()].reads_whole |= modes[source(reader).index()].writes_whole;
        }
    }
    let reads_live_lanes = |val: &Val| {
        modes[val.index()].lanes == Lanes::Live
            || matches!(func[*val].kind, Kind::IsLive | Kind::KeepLive | Kind::EndHelpers)
    };
    func.start.tracks_live_lanes =
        returns_helpers || func.blocks.iter().flat_map(|block| &block.nodes).any(reads_live_lanes);
    Modes(modes)
}

/// These write all four lanes of a quad that has an active one.
fn is_parameter_load(func: &Function, val: Val) -> bool {
    func.machine_op(val).is_some_and(|machine| matches!(machine.op, Some(Op::lds_param_load | Op::lds_direct_load)))
}

fn reads_memory(func: &Function, val: Val) -> bool {
    matches!(func[val].kind, Kind::Access(_))
        || func.machine_op(val).and_then(|machine| machine.op).is_some_and(|op| op.unit() == Unit::Vmem)
}

fn changes_the_world(func: &Function, val: Val) -> bool {
    // A volatile load is ordered as a write is, but helpers need its result.
    let only_loads = |op: Op| func[val].results > 0 && !op.has(OpFlags::STORE);
    let is_per_lane = match func[val].kind {
        Kind::Access(index) => matches!(func.accesses[index as usize].action, Action::Store | Action::Atomic(_)),
        Kind::Machine(_) => func
            .machine_op(val)
            .and_then(|machine| machine.op)
            .is_some_and(|op| op.unit() == Unit::Export || op.unit() == Unit::Vmem && !only_loads(op)),
        _ => false,
    };
    // Helpers need their own LDS and scratch contents to go on computing.
    let order = func.order(val);
    let is_private = matches!(func[val].kind, Kind::Access(index)
        if matches!(func.accesses[index as usize].space, crate::lir::Space::Private | crate::lir::Space::Local));
    is_per_lane && order.contains(Order::WRITES) && !is_private
}

/// Adds the node at which the helpers stop, if any node needs them. Returns its block and position.
#[inline(never)]
fn end_helpers(func: &mut Function, layout: &Layout, plan: &Plan) -> Option<(u32, usize)> {
    let needs_them = |&val: &Val| {
        func[val].kind == Kind::NeedsHelpers
            || is_parameter_load(func, val)
            || func.machine_op(val).is_some_and(|machine| machine.reads_quads)
    };
    let blocks = 0..func.blocks.len() as u32;
    let (last, position) = blocks
        .clone()
        .rev()
        .find_map(|block| Some((block, func.blocks[block as usize].nodes.iter().rposition(needs_them)?)))?;
    // Every path must come to the place, and only once.
    let mut farthest = 0;
    for block in blocks {
        let data = &func.blocks[block as usize];
        if block >= last && farthest <= block && layout[block].header == NO_BLOCK && plan.is_outermost(func, block) {
            let position = if block == last { position + 1 } else { 0 };
            if !data.only_returns() {
                let end = func.add(Kind::EndHelpers, &[], 0, Traits::EFFECT, block);
                func.blocks[block as usize].nodes.insert(position, end);
            }
            return Some((block, position));
        }
        let onward = data.end.edges().iter().filter(|edge| !func.blocks[edge.to as usize].only_returns());
        farthest = onward.fold(farthest, |farthest, edge| farthest.max(edge.to));
    }
    Some((NO_BLOCK, 0))
}

/// In a divergent loop, a lane that has left may have put something else in the register of a value from before it.
fn share_with_departed_lanes(func: &Function, layout: &Layout, plan: &Plan, val: Val, modes: &mut [Mode]) {
    let Some(machine) = func.machine_op(val) else { return };
    let reads_others = machine.op == Some(Op::v_readlane_b32)
        || machine.reads_quads && machine.op.is_some_and(|op| op.unit() == Unit::Vmem);
    let header = layout.headers(func[val].block).find(|&header| plan.route(header).is_divergent_loop);
    let Some(header) = header.filter(|_| reads_others) else { return };
    let scalar = crate::banks::scalar_operands(func, val);
    for (at, &arg) in func.args(val).iter().enumerate() {
        // A scalar is copied at its use, to all lanes if the node reads whole VGPRs.
        let is_scalar = plan.class_in(func, arg, func[val].block) == Class::Scalar;
        if (if is_scalar { machine.reads_quads && arg != Val::UNDEF } else { func[arg].block < header })
            && !scalar.iter().any(|range| range.contains(&at))
        {
            if !is_scalar {
                modes[arg.index()].shared.get_or_insert(Lanes::Active);
            }
            modes[val.index()].reads_whole = true;
        }
    }
}

/// Whether most lanes of a value are just those of an earlier one.
fn carries_lanes(func: &Function, val: Val) -> bool {
    func[val].kind == Kind::Param || func.is_machine(val, Op::v_writelane_b32)
}

/// The nodes that may run on more lanes. Each kind includes those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Through {
    LaneWrites,
    Arithmetic,
    Loads,
}

/// Widens the lanes of each of `pending`, and of all that it is computed from.
#[inline(never)]
fn mark_strict(func: &Function, plan: &Plan, mut pending: Vec<(Val, Lanes)>, through: Through, modes: &mut [Mode]) {
    if pending.is_empty() {
        return;
    }
    let edges =
        (0..).zip(&func.blocks).flat_map(|(from, data)| data.end.edges().iter().map(move |edge| (edge.to, from)));
    let predecessors = Lists::new(func.blocks.len(), &edges.collect::<Vec<_>>());
    while let Some((part, lanes)) = pending.pop() {
        let val = func.producer(part);
        let (node, args) = (&func[val], func.args(val));
        let can_widen = match node.kind {
            Kind::Const(_) | Kind::Undef => continue,
            Kind::Ballot { widens } if !widens || through != Through::Loads => continue,
            _ if through == Through::LaneWrites && !carries_lanes(func, val) => false,
            _ if through != Through::Loads && reads_memory(func, val) => false,
            Kind::Param => !plan.route(node.block).is_join,
            Kind::Input(_) | Kind::Call(_) => false,
            // A mere comment is how drivers pin a value in place.
            Kind::Assembly(index) if func.assemblies[index as usize].code.text.trim_start().starts_with(';') => true,
            _ => !func.has(val, Traits::EFFECT) && !func.is_machine(val, Op::v_readfirstlane_b32),
        };
        if !can_widen {
            let shared = &mut modes[part.index()].shared;
            // The hardware gives a pixel's inputs to its whole quad.
            if matches!(node.kind, Kind::Input(reg) if reg.is_vgpr()) && lanes == Lanes::Quads {
                *shared = Some(Lanes::Quads);
            } else if plan.class(part) != Class::Scalar && !func.has(part, Traits::BOOL) {
                shared.get_or_insert(Lanes::Active);
            }
            continue;
        }
        let mode = &mut modes[val.index()];
        let is_new = !mode.reads_whole || !mode.writes_whole || node.kind != Kind::SetInactive && mode.lanes < lanes;
        (mode.reads_whole, mode.writes_whole) = (true, true);
        match node.kind {
            _ if !is_new => {}
            Kind::SetInactive => pending.push((args[1], Lanes::All)),
            Kind::Param => {
                mode.lanes = lanes;
                let place = func.blocks[node.block as usize].params.iter().position(|&param| param == val).unwrap_or(0);
                let incoming =
                    predecessors.get(node.block).iter().flat_map(|&from| func.blocks[from as usize].end.edges());
                pending.extend(incoming.filter(|edge| edge.to == node.block).map(|edge| (edge.args[place], lanes)));
            }
            _ => {
                mode.lanes = mode.lanes.max(lanes);
                pending.extend(args.iter().map(|&arg| (arg, lanes)));
            }
        }
    }
}
