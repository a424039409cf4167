//! Joins neighbouring loads, and neighbouring stores, into wider ones.
//!
//! Accesses join if they are in one block, share their address operands, and nothing between them touches their
//! memory the other way. Loads move up to the first of their group, and stores down to the last.
//!
//! Cost: one walk, and a sort of each group.

mod join;
mod pairs;

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavesmith_isa::{Feature, Target};

pub use pairs::paired_offsets;

use crate::flow::Uses;
use crate::lir::{Access, Action, Function, Kind, Space, Traits, Val, buffer};

/// How many groups are open at once. The oldest is closed to make room.
const OPEN_GROUPS: usize = 24;
/// How many stores one group takes. Each is compared with all the others.
const MOST_STORES: usize = 64;

#[derive(Clone, Copy)]
struct Member {
    /// In its block.
    position: usize,
    val: Val,
    access: Access,
}

impl Member {
    fn end(&self) -> i32 {
        self.access.offset + i32::from(self.access.bytes)
    }
}

type Group = SmallVec<[Member; 4]>;

struct Merger<'a> {
    func: &'a mut Function,
    uses: &'a mut Uses,
    target: &'a Target,
    block: usize,
    /// For each result of a load that is gone, the one that stands for it.
    replacements: Vec<(Val, Val)>,
    /// New nodes, each with the position that it goes before.
    insertions: Vec<(usize, Val)>,
}

/// Keeps the use counts exact.
pub fn merge_accesses(func: &mut Function, uses: &mut Uses, target: &Target) {
    let mut merger = Merger { func, uses, target, block: 0, replacements: Vec::new(), insertions: Vec::new() };
    let mut open: Vec<Group> = Vec::new();
    for block in 0..merger.func.blocks.len() {
        merger.block = block;
        for position in 0..merger.func.blocks[block].nodes.len() {
            merger.visit(position, &mut open);
        }
        open.drain(..).for_each(|group| merger.close(group));
        merger.finish_block();
    }
    if !merger.replacements.is_empty() {
        let mut table: Vec<Val> = Val::ZERO.parts(merger.func.nodes.len()).collect();
        // A joined load may have been paired in turn.
        merger.replacements.iter().rev().for_each(|&(old, new)| table[old.index()] = table[new.index()]);
        merger.func.replace_uses(|val| table[val.index()]);
        merger.replacements.iter().for_each(|&(old, new)| merger.uses.rename(old, new));
    }
}

impl Merger<'_> {
    fn address(&self, member: &Member) -> &[Val] {
        &self.func.args(member.val)[..member.access.space.address_dwords()]
    }

    fn finish_block(&mut self) {
        if self.insertions.is_empty() {
            return;
        }
        self.insertions.sort_by_key(|insertion| insertion.0);
        let (old, mut nodes) = (
            &self.func.blocks[self.block].nodes,
            Vec::with_capacity(self.func.blocks[self.block].nodes.len() + self.insertions.len()),
        );
        let mut insertions = self.insertions.drain(..).peekable();
        for (position, &val) in old.iter().enumerate() {
            nodes.extend(
                std::iter::from_fn(|| insertions.next_if(|insertion| insertion.0 == position))
                    .map(|insertion| insertion.1),
            );
            nodes.push(val);
        }
        // What has been joined or paired is marked as undefined.
        nodes.retain(|&val| self.func[val].kind != Kind::Undef);
        self.func.blocks[self.block].nodes = nodes;
    }

    #[inline]
    fn visit(&mut self, position: usize, open: &mut Vec<Group>) {
        let val = self.func.blocks[self.block].nodes[position];
        let (order, access) = match self.func[val].kind {
            Kind::Access(index) => (self.func.accesses[index as usize].order, Some(self.func.accesses[index as usize])),
            Kind::Alu(..) | Kind::Select | Kind::Add64 => return,
            _ => (self.func.order(val), None),
        };
        // A buffer's range check goes by whole accesses when they are narrow.
        let can_join = |access: &Access| {
            access.is_plain && (access.space != Space::Buffer || access.bytes >= 4 && access.align >= 4)
        };
        let member = access.filter(can_join).map(|access| Member { position, val, access });
        let is_akin = |this: &Self, first: &Member| {
            member.is_some_and(|member| {
                let key =
                    |access: &Access| (access.space, access.action, access.cache, access.may_be_scalar, access.order);
                key(&member.access) == key(&first.access) && this.address(&member) == this.address(first)
            })
        };
        let mut index = 0;
        while let Some(group) = open.get(index) {
            // Stores to different bytes from one address keep their meaning in any order.
            let is_apart = |other: &Member| {
                member.is_some_and(|member| member.end() <= other.access.offset || other.end() <= member.access.offset)
            };
            if order.conflicts(group[0].access.order)
                && !(is_akin(self, &group[0]) && group.len() < MOST_STORES && group.iter().all(is_apart))
            {
                self.close(open.remove(index));
            } else {
                index += 1;
            }
        }
        let Some(mut member) = member else { return };
        if member.access.action == Action::Load && member.access.bytes > 4 {
            self.trim(&mut member);
        }
        match open.iter().rposition(|group| is_akin(self, &group[0])) {
            Some(index) => open[index].push(member),
            None => {
                if open.len() == OPEN_GROUPS {
                    self.close(open.remove(0));
                }
                open.push(smallvec::smallvec![member]);
            }
        }
    }

    /// Drops the dwords at the end of a vector load that nothing reads.
    fn trim(&mut self, member: &mut Member) {
        let used = member
            .val
            .parts(member.access.dwords())
            .rposition(|part| self.uses.is_used(part))
            .map_or(1, |last| last + 1);
        let kept =
            if member.access.may_be_scalar { used.next_power_of_two().min(member.access.dwords()) } else { used };
        if let Kind::Access(index) = self.func[member.val].kind {
            member.access.bytes = 4 * kept as u8;
            self.func.accesses[index as usize].bytes = member.access.bytes;
            self.func[member.val].results = kept as u8;
        }
    }

    fn close(&mut self, mut group: Group) {
        if group.len() < 2 {
            return;
        }
        group.sort_by_key(|member| member.access.offset);
        let (mut rest, mut joined) = (&group[..], Group::new());
        while !rest.is_empty() {
            let (count, access) = self.longest_run(rest);
            let run = rest.split_off(..count).unwrap_or_default();
            joined.push(if count > 1 { self.join(run, access) } else { run[0] });
        }
        if group[0].access.space == Space::Local {
            self.pair_up(&joined);
        }
    }

    /// Whether the offsets of `bytes` bytes of a buffer may pass 2^32. Lowering leaves only varying offsets able to.
    fn may_wrap(&self, first: &Member, bytes: u8, align: u8) -> bool {
        let (register, offset) = (self.address(first)[buffer::OFFSET], first.access.offset as u32);
        let align_log2 = self.func.low_zeros(register).min(offset.trailing_zeros()).max(align.ilog2());
        self.func.has(register, Traits::VARIES)
            && align_log2 < bytes.next_power_of_two().ilog2()
            && self.func[register].max.checked_add(offset + u32::from(bytes)).is_none()
            && !self.target.has(Feature::RelaxedBufferRange)
    }

    /// How many of the first members can be one access, and that access.
    fn longest_run(&self, members: &[Member]) -> (usize, Access) {
        let (head, start) = (members[0].access, members[0].access.offset);
        let is_scalar =
            head.may_be_scalar && !self.address(&members[0]).iter().any(|&part| self.func.has(part, Traits::VARIES));
        // What lies between two scalar loads is there to be read, and costs next to nothing.
        let is_interleaved = head.space.reached_as(self.target) != head.space;
        let (widest, gap) = if is_scalar {
            (64, if head.space == Space::Buffer { 12 } else { 8 })
        } else {
            (if is_interleaved { 4 } else { 16 }, 0)
        };
        let is_lenient = matches!(head.space.reached_as(self.target), Space::Global | Space::Private)
            && self.target.has(Feature::UnalignedAccess);
        let (mut best, mut end, mut align) = ((1, head), start, head.align);
        for (count, next) in (1..).zip(members) {
            let place = next.access.offset - start;
            if next.access.offset > end + gap
                || next.end() - start > widest
                || place % i32::from(next.access.bytes.min(4)) != 0
            {
                break;
            }
            end = end.max(next.end());
            // A member that is better aligned than the first says something about the first.
            align = align.max(1 << (i32::from(next.access.align) | place).trailing_zeros());
            let bytes = (end - start) as u8;
            let is_aligned = match head.space {
                // Half the alignment will do for a paired instruction, if its short offsets reach.
                Space::Local if matches!(bytes, 8 | 16) && align < bytes => {
                    align == bytes / 2 && paired_offsets(start, start + i32::from(align), align.into()).is_some()
                }
                Space::Local => align >= bytes.next_power_of_two(),
                _ => is_lenient || align >= bytes.min(4),
            };
            // A buffer access that starts below zero is out of range as a whole.
            let may_wrap = head.space == Space::Buffer && self.may_wrap(&members[0], bytes, align);
            if is_aligned && !may_wrap && (bytes.is_multiple_of(4) || bytes <= 2) {
                best = (count, Access { bytes, align, ..head });
            }
        }
        best
    }
}
