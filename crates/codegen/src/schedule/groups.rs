//! The pattern that a region's `sched.group.barrier` calls ask for: so many instructions of one kind, then of the next.

use wavesmith_isa::{Op, Unit};

use crate::lir::{Function, Val};

/// The bits of the intrinsic's mask that an instruction answers to.
pub fn kinds_of(op: Op, is_load: bool) -> u16 {
    const ALU: u16 = 1;
    let access = |any: u16| any | any << if is_load { 1 } else { 2 };
    match op.unit() {
        Unit::Valu => ALU | 0x2,
        Unit::Salu => ALU | 0x4,
        Unit::Matrix => ALU | 0x8,
        Unit::Transcendental => ALU | 0x400,
        Unit::Vmem => access(0x10),
        Unit::Lds => access(0x80),
        _ => 0,
    }
}

#[derive(Default)]
pub struct Pattern {
    /// The kinds of each group and the places that it has left, the last group first.
    groups: Vec<(u16, u8)>,
    all_kinds: u16,
}

impl Pattern {
    pub fn of(func: &Function, region: impl DoubleEndedIterator<Item = Val>) -> Self {
        let hints = region.rev().filter_map(|node| func.machine_op(node).filter(|machine| machine.op.is_none()));
        let groups: Vec<_> =
            hints.map(|hint| (hint.mods.imm as u16, hint.mods.extra)).filter(|group| group.1 > 0).collect();
        Self { all_kinds: groups.iter().fold(0, |all, group| all | group.0), groups }
    }

    /// Among the `ready` nodes, each with its kinds: one for the current group, or else one that no group wants.
    /// A group that can get no further is given up.
    #[inline]
    pub fn choose(&mut self, ready: impl Iterator<Item = (usize, u16)> + Clone) -> Option<usize> {
        while let Some((kinds, places)) = self.groups.last_mut() {
            if *places > 0 {
                if let Some(member) = ready.clone().filter(|node| node.1 & *kinds != 0).min() {
                    *places -= 1;
                    return Some(member.0);
                }
                if let Some(other) = ready.clone().filter(|node| node.1 & self.all_kinds == 0).min() {
                    return Some(other.0);
                }
            }
            self.groups.pop();
        }
        None
    }
}
