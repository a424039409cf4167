//! Groups the parameters of blocks with their arguments, so that one variable can keep one register.
//!
//! Edges are taken from the innermost loops outward. Two groups join unless both are live into one block.

use cranelift_entity::EntityRef;
use wavesmith_ir::graph::Lists;

use super::RegSet;
use super::liveness::NONE;
use crate::mir::{Function, Kind, NO_BLOCK};

/// In a function with more blocks, some groups are taken to clash that do not.
pub const EXACT_BLOCKS: usize = RegSet::CAPACITY as usize;

struct Member {
    temp: u32,
    parent: u32,
    /// For a root: the blocks that the group is live into, by their number modulo [`EXACT_BLOCKS`].
    blocks: RegSet,
}

fn root(members: &mut [Member], mut member: u32) -> u32 {
    while members[member as usize].parent != member {
        let parent = members[member as usize].parent;
        members[member as usize].parent = members[parent as usize].parent;
        member = parent;
    }
    member
}

/// Each temp that an edge binds, with the temp that stands for its group.
pub fn find_webs(func: &Function, live_in: &Lists) -> Vec<(u32, u32)> {
    let loop_size = |block: u32| match func.blocks[block as usize].header {
        NO_BLOCK => u32::MAX,
        header => func.blocks[header as usize].loop_end - header,
    };
    let mut bindings = Vec::new();
    for block in 0..func.blocks.len() as u32 {
        for inst in func.block_insts(block) {
            let target = match inst.kind {
                Kind::Edge { lanes, .. } if lanes != NO_BLOCK => lanes,
                _ => continue,
            };
            let rank = (loop_size(block).max(loop_size(target)), target > block);
            let pairs = func.params(target).iter().zip(func.edge_arguments(inst));
            bindings
                .extend(pairs.filter_map(|(param, argument)| Some((rank, [param.as_temp()?, argument.as_temp()?]))));
        }
    }
    if bindings.is_empty() {
        return Vec::new();
    }
    bindings.sort_by_key(|binding| binding.0);
    let (mut places, mut members) = (vec![NONE; func.temps.len()], Vec::new());
    for temp in bindings.iter().flat_map(|binding| binding.1) {
        if places[temp.index()] == NONE {
            places[temp.index()] = members.len() as u32;
            members.push(Member { temp: temp.as_u32(), parent: members.len() as u32, blocks: RegSet::EMPTY });
        }
    }
    for block in 0..func.blocks.len() as u32 {
        for temp in func.params(block).iter().map(|param| param.value).chain(live_in.get(block).iter().copied()) {
            if let Some(member) = members.get_mut(places[temp as usize] as usize) {
                member.blocks.insert((block as usize % EXACT_BLOCKS) as u16);
            }
        }
    }
    for (_, temps) in bindings {
        let [first, second] = temps.map(|temp| root(&mut members, places[temp.index()]) as usize);
        let blocks = members[second].blocks;
        if members[first].blocks & blocks == RegSet::EMPTY {
            members[first].blocks |= blocks;
            members[second].parent = first as u32;
        }
    }
    (0..members.len())
        .map(|member| {
            let root = root(&mut members, member as u32);
            (members[member].temp, members[root as usize].temp)
        })
        .collect()
}
