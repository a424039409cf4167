//! Makes one access of several that lie side by side.

use wavesmith_isa::Op;

use super::{Member, Merger};
use crate::lir::{Access, Action, AluMods, Kind, PACK_LOW_BYTES, PACK_LOW_HALVES, Traits, Val, Words, push};

impl Merger<'_> {
    pub(super) fn data(&self, member: &Member) -> &[Val] {
        &self.func.args(member.val)[member.access.space.address_dwords()..]
    }

    pub(super) fn insert(&mut self, position: usize, kind: Kind, args: &[Val], results: usize, traits: Traits) -> Val {
        let varies = args.iter().fold(Traits::empty(), |all, &arg| all | self.func[arg].traits & Traits::VARIES);
        let val = self.func.add(kind, args, results, traits | varies, self.block as u32);
        self.uses.add_node(self.func, val);
        self.insertions.push((position, val));
        val
    }

    /// Where one access can stand for all of `members`.
    pub(super) fn meeting_place(members: &[Member]) -> usize {
        let positions = members.iter().map(|member| member.position);
        if members[0].access.action == Action::Store { positions.max() } else { positions.min() }.unwrap_or(0)
    }

    /// Adds the access that replaces some, the first of which is `like`.
    pub(super) fn add_access(&mut self, like: &Member, position: usize, access: Access, args: &[Val]) -> Member {
        self.func.follow_origin(like.val);
        let (index, traits) = (push(&mut self.func.accesses, access), self.func[like.val].traits);
        let results = if access.action == Action::Store { 0 } else { access.dwords() };
        Member { position, val: self.insert(position, Kind::Access(index), args, results, traits), access }
    }

    /// Removes an access, whose results are now those from `first` on.
    pub(super) fn retire(&mut self, member: &Member, first: Val) {
        let count = usize::from(self.func[member.val].results);
        for (old, new) in member.val.parts(count).zip(first.parts(count)) {
            self.func[new].max = self.func[new].max.min(self.func[old].max);
            self.replacements.push((old, new));
        }
        self.uses.rewrite(self.func, member.val, Kind::Undef, &[]);
    }

    pub(super) fn join(&mut self, run: &[Member], access: Access) -> Member {
        let (position, mut args) = (Self::meeting_place(run), Words::from_slice(self.address(&run[0])));
        if access.action == Action::Store {
            let mut rest = run;
            while !rest.is_empty() {
                args.extend(self.joined_data(&mut rest, access.bytes.min(4), position));
            }
        }
        let joined = self.add_access(&run[0], position, access, &args);
        if access.action == Action::Load && access.bytes < 4 {
            self.func[joined.val].max = crate::lir::low_mask(8 * u32::from(access.bytes));
        }
        for member in run {
            let place = (member.access.offset - access.offset) as usize;
            let dword = joined.val.part(place / 4);
            if access.action == Action::Load && member.access.bytes < 4 {
                let field = [dword, Val::small(place % 4 * 8), Val::small(8 * usize::from(member.access.bytes))];
                self.uses.rewrite(self.func, member.val, Kind::Alu(Op::v_bfe_u32, AluMods::NONE), &field);
            } else {
                self.retire(member, dword);
            }
        }
        // A load that breaks its promised range is poison, but another of the same bytes is not.
        let overlaps = run.windows(2).any(|pair| pair[1].access.offset < pair[0].end());
        if overlaps && access.action == Action::Load && access.bytes >= 4 {
            joined.val.parts(access.dwords()).for_each(|dword| self.func[dword].max = u32::MAX);
        }
        joined
    }

    /// The data of the stores that make up the next `bytes` bytes, or of the next store if that is wider.
    fn joined_data(&mut self, rest: &mut &[Member], bytes: u8, position: usize) -> Words {
        if rest[0].access.bytes >= bytes {
            return rest.split_off_first().map_or(Words::new(), |member| self.data(member).into());
        }
        let [low, high] = [(); 2].map(|()| self.joined_data(rest, bytes / 2, position)[0]);
        let half = 4 * u32::from(bytes);
        let dword = match (self.func.constant(low), self.func.constant(high)) {
            (Some(low), Some(high)) => self.func.add_constant(low & crate::lir::low_mask(half) | high << half),
            _ => {
                let selector = self.func.add_constant(if bytes == 4 { PACK_LOW_HALVES } else { PACK_LOW_BYTES });
                self.insert(
                    position,
                    Kind::Alu(Op::v_perm_b32, AluMods::NONE),
                    &[high, low, selector],
                    1,
                    Traits::empty(),
                )
            }
        };
        smallvec::smallvec![dword]
    }
}
