//! Joins neighbouring loads, and neighbouring stores, into wider ones.
//!
//! Accesses join if they are in one block, share their address operands, and nothing between them touches their
//! memory the other way. Loads move up to the first of their group, and stores down to the last.
//!
//! Cost: one walk, and a sort of each group.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use crate::flow::Uses;
use crate::lir::{Access, Action, Function, Kind, Space, Traits, Val, Words, push};

/// How many groups are open at once. The oldest is closed to make room.
const OPEN_GROUPS: usize = 24;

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
    block: usize,
    /// For each result of a load that is gone, the one that stands for it.
    replacements: Vec<(Val, Val)>,
    has_merged: bool,
}

/// Says whether anything changed.
pub fn merge_accesses(func: &mut Function, uses: &Uses) -> bool {
    let mut merger = Merger { func, block: 0, replacements: Vec::new(), has_merged: false };
    let mut open: Vec<Group> = Vec::new();
    for block in 0..merger.func.blocks.len() {
        merger.block = block;
        for position in 0..merger.func.blocks[block].nodes.len() {
            merger.visit(position, &mut open, uses);
        }
        open.drain(..).for_each(|group| merger.close(group));
        merger.func.blocks[block].nodes.retain(|&val| val != Val::UNDEF);
    }
    if !merger.replacements.is_empty() {
        let mut table: Vec<Val> = Val::ZERO.parts(merger.func.nodes.len()).collect();
        merger.replacements.iter().for_each(|&(old, new)| table[old.index()] = new);
        merger.func.replace_uses(|val| table[val.index()]);
    }
    merger.has_merged
}

impl Merger<'_> {
    fn address(&self, member: &Member) -> &[Val] {
        &self.func.args(member.val)[..member.access.space.address_dwords()]
    }

    fn visit(&mut self, position: usize, open: &mut Vec<Group>, uses: &Uses) {
        let val = self.func.blocks[self.block].nodes[position];
        let (order, access) = match self.func[val].kind {
            Kind::Access(index) => (self.func.accesses[index as usize].order, Some(self.func.accesses[index as usize])),
            Kind::Alu(..) => return,
            _ => (self.func.order(val), None),
        };
        let member = access
            .filter(|access| access.is_plain && access.bytes >= 4 && access.align >= 4)
            .map(|access| Member { position, val, access });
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
                && !(is_akin(self, &group[0]) && group.len() < 64 && group.iter().all(is_apart))
            {
                self.close(open.remove(index));
            } else {
                index += 1;
            }
        }
        let Some(mut member) = member else { return };
        if member.access.action == Action::Load {
            self.trim(&mut member, uses);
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
    fn trim(&mut self, member: &mut Member, uses: &Uses) {
        let used =
            member.val.parts(member.access.dwords()).rposition(|part| uses.is_used(part)).map_or(1, |last| last + 1);
        let kept =
            if member.access.may_be_scalar { used.next_power_of_two().min(member.access.dwords()) } else { used };
        if let Kind::Access(index) = self.func[member.val].kind {
            member.access.bytes = 4 * kept as u8;
            self.func.accesses[index as usize].bytes = member.access.bytes;
            self.func.nodes[member.val.index()].results = kept as u8;
        }
    }

    fn close(&mut self, mut group: Group) {
        if group.len() < 2 {
            return;
        }
        group.sort_by_key(|member| member.access.offset);
        let first = group[0].access;
        let is_scalar =
            first.may_be_scalar && !self.address(&group[0]).iter().any(|&part| self.func.has(part, Traits::VARIES));
        // What lies between two scalar loads is there to be read, and costs next to nothing.
        let (widest, gap) = if is_scalar { (64, 8) } else { (16, 0) };
        let mut rest = &group[..];
        while let [head, ..] = rest {
            let (start, mut end, mut count) = (head.access.offset, head.end(), 1);
            let limit = if first.space == Space::Local && head.access.align < 8 { 8 } else { widest };
            while let Some(next) = rest.get(count)
                && next.access.offset <= end + gap
                && next.end() - start <= limit
                && (next.access.offset - start) % 4 == 0
            {
                (end, count) = (end.max(next.end()), count + 1);
            }
            let run = rest.split_off(..count).unwrap_or_default();
            if count > 1 {
                self.join(run, end - start);
            }
        }
    }

    fn join(&mut self, run: &[Member], bytes: i32) {
        let (head, dwords) = (run[0], bytes as usize / 4);
        let place_of = |member: &Member| (member.access.offset - head.access.offset) as usize / 4;
        // A member that is better aligned than the first says something about the first.
        let aligns = run
            .iter()
            .map(|member| 1 << (u32::from(member.access.align) | 4 * place_of(member) as u32).trailing_zeros());
        let access = Access { bytes: bytes as u8, align: aligns.max().unwrap_or(4), ..head.access };
        let is_store = access.action == Action::Store;
        let mut args = Words::from_slice(self.address(&head));
        if is_store {
            run.iter().for_each(|member| {
                args.extend_from_slice(&self.func.args(member.val)[access.space.address_dwords()..])
            });
        }
        let (index, node) = (push(&mut self.func.accesses, access), self.func[head.val]);
        let joined =
            self.func.add(Kind::Access(index), &args, if is_store { 0 } else { dwords }, node.traits, node.block);
        for member in run {
            self.func.blocks[self.block].nodes[member.position] = Val::UNDEF;
            for (old, new) in
                member.val.parts(self.func[member.val].results.into()).zip(joined.part(place_of(member)).parts(dwords))
            {
                self.func.nodes[new.index()].max = self.func[new].max.min(self.func[old].max);
                self.replacements.push((old, new));
            }
        }
        let positions = run.iter().map(|member| member.position);
        let position = if is_store { positions.max() } else { positions.min() };
        self.func.blocks[self.block].nodes[position.unwrap_or(head.position)] = joined;
        self.has_merged = true;
    }
}
