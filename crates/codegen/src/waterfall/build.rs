//! Makes the blocks of a loop that has been chosen.

use smallvec::smallvec;
use wavesmith_isa::Op;

use super::{List, Loop};
use crate::banks::scalar_operands;
use crate::lir::{AluMods, Edge, End, Function, Kind, Logic, MachineOp, Traits, Val, Words, push};
use crate::mir::InitialExec;

pub fn fill(func: &mut Function, block: u32, nodes: Vec<Val>) {
    nodes.iter().for_each(|&val| func.set_block(val, block));
    func.blocks[block as usize].nodes = nodes;
}

fn first_lane(func: &mut Function, block: u32, val: Val) -> Val {
    let index = push(&mut func.machine_ops, MachineOp::new(Op::v_readfirstlane_b32, &[1]));
    let first = func.append(block, Kind::Machine(index), &[val], 1, Traits::empty());
    func[first].max = func[val].max;
    first
}

fn renamed(val: Val, names: &[(Val, Val)]) -> Val {
    names.iter().rfind(|name| name.0 == val).map_or(val, |name| name.1)
}

/// A copy of a node in `block`, with its arguments renamed. Adds the names of its results.
fn copy_node(func: &mut Function, block: u32, val: Val, names: &mut Vec<(Val, Val)>, lost: Traits) -> Val {
    let (node, args): (_, List) = (func[val], func.args(val).iter().map(|&arg| renamed(arg, names)).collect());
    func.follow_origin(val);
    let copy = match node.kind {
        // The scalar unit has no multiply-add.
        Kind::Alu(op @ (Op::v_mad_u64_u32 | Op::v_mad_i64_i32), _) if !lost.is_empty() => {
            let high = if op == Op::v_mad_u64_u32 { Op::v_mul_hi_u32 } else { Op::v_mul_hi_i32 };
            let [low, high] = [Op::v_mul_lo_u32, high]
                .map(|op| func.append(block, Kind::Alu(op, AluMods::NONE), &args[..2], 1, Traits::empty()));
            func.append(block, Kind::Add64, &[low, high, args[2], args[3]], 2, Traits::empty())
        }
        kind => func.append(block, kind, &args, node.results.into(), node.traits - lost),
    };
    for (old, new) in val.parts(node.results.into()).zip(copy.parts(func[copy].results.into())) {
        let old_node = func[old];
        let new_node = &mut func[new];
        (new_node.max, new_node.traits) = (old_node.max, old_node.traits - lost);
        names.push((old, new));
    }
    copy
}

/// Ends `block` with the loop, and returns the block after it. Adds to `all_results` each value that is to become a
/// parameter of the latch, with that block.
#[inline(never)]
pub fn build_loop(func: &mut Function, block: u32, found: Loop, all_results: &mut Vec<(Val, u32)>) -> u32 {
    let [header, body, latch, after] = [(); 4].map(|()| func.add_block());
    let to = |to: u32, args: Words| Edge { to, args };
    func.follow_origin(found.inside[0]);
    fill(func, block, found.before);
    func.blocks[block as usize].end = End::Jump(to(header, Words::new()));

    let mut names: Vec<(Val, Val)> = found.key.iter().map(|&part| (part, first_lane(func, header, part))).collect();
    let mut traits = Traits::BOOL | Traits::VARIES;
    let may_have_no_lanes = matches!(func.start.exec, InitialExec::Count { .. } | InitialExec::Mask(0));
    traits.set(Traits::HOLDS_SOMEWHERE, !may_have_no_lanes);
    let mut matches = None;
    let mut rest = &names[..];
    while let Some(&(part, first)) = rest.split_off_first() {
        // Only neighbours can be compared as a pair without copies.
        let (op, args): (_, Words) = match rest.first() {
            Some(&(next, second)) if func.producer(next) == func.producer(part) && next == part.part(1) => {
                rest = &rest[1..];
                (Op::v_cmp_eq_u64, smallvec![first, second, part, next])
            }
            _ => (Op::v_cmp_eq_u32, smallvec![first, part]),
        };
        let equal = func.append(header, Kind::Alu(op, AluMods::NONE), &args, 1, traits);
        matches = Some(
            matches.map_or(equal, |so_far| func.append(header, Kind::Logic(Logic::And), &[so_far, equal], 1, traits)),
        );
    }
    let matches = matches.expect("a divergent operand has a key");

    for &node in &found.recomputed {
        copy_node(func, body, node, &mut names, Traits::VARIES);
    }
    names.extend(found.read_back.iter().map(|&operand| (operand, first_lane(func, body, operand))).collect::<Vec<_>>());
    // Only the operands that must be scalar take the new names: a vector operand is better left in its VGPR.
    let mut results = Vec::new();
    for &val in &found.inside {
        let copy = copy_node(func, body, val, &mut results, Traits::empty());
        for at in scalar_operands(func, copy).into_iter().flatten() {
            let arg = &mut func.args_mut(copy)[at];
            *arg = renamed(*arg, &names);
        }
        func.has_lane_modes |=
            func.machine_op(val).is_some_and(|machine| machine.reads_quads || machine.op == Some(Op::v_readlane_b32));
    }
    all_results.extend(results.iter().map(|name| (name.0, latch)));
    let skip = to(latch, smallvec![Val::UNDEF; results.len()]);
    func.blocks[header as usize].end = End::Branch(matches, [to(body, Words::new()), skip]);
    func.blocks[body as usize].end = End::Jump(to(latch, results.iter().map(|name| name.1).collect()));
    func.blocks[latch as usize].end = End::Branch(matches, [to(after, Words::new()), to(header, Words::new())]);
    after
}

/// Ends `block` with a loop that reads each lane in turn, for the lanes that want it. Returns the block after it.
#[inline(never)]
pub fn build_lane_visit(func: &mut Function, block: u32, found: Loop, wave_size: u32) -> u32 {
    let (read, [header, after]) = (found.inside[0], [(); 2].map(|()| func.add_block()));
    let &[source, index] = func.args(read) else { unreachable!("it has two arguments") };
    let alu = |func: &mut Function, block: u32, op: Op, args: [Val; 2], traits: Traits| {
        func.append(block, Kind::Alu(op, AluMods::NONE), &args, 1, traits)
    };
    let last_lane = Val::small(wave_size as usize - 1);
    func.follow_origin(read);
    fill(func, block, found.before);
    let wanted = alu(func, block, Op::v_and_b32, [last_lane, index], Traits::VARIES);
    func.blocks[block as usize].end = End::Jump(Edge { to: header, args: smallvec![last_lane, Val::UNDEF] });

    let [lane, so_far] = [Traits::empty(), Traits::VARIES].map(|traits| func.add_param(header, traits));
    let value = func.append(header, func[read].kind, &[source, lane], 1, Traits::empty());
    let is_wanted = alu(func, header, Op::v_cmp_eq_u32, [lane, wanted], Traits::BOOL | Traits::VARIES);
    func.rewrite(read, Kind::Select, &[is_wanted, value, so_far]);
    func[read].traits |= Traits::VARIES;
    func.set_block(read, header);
    func.blocks[header as usize].nodes.push(read);
    let again = alu(func, header, Op::v_cmp_ne_u32, [Val::ZERO, lane], Traits::BOOL);
    let next = alu(func, header, Op::v_add_nc_u32, [Val::ALL_ONES, lane], Traits::empty());
    let edges = [Edge { to: header, args: smallvec![next, read] }, Edge { to: after, args: Words::new() }];
    func.blocks[header as usize].end = End::Branch(again, edges);
    after
}
