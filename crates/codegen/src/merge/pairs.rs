//! Makes one LDS instruction of two accesses that are not neighbours.

use wavesmith_isa::Op;

use super::{Member, Merger};
use crate::lir::{Access, AluMods, Kind, Traits, Val, Words};

/// The two offsets of a paired access as its instruction holds them, and whether they count in steps of 64 elements.
pub fn paired_offsets(first: i32, second: i32, bytes: i32) -> Option<(i32, bool)> {
    [(bytes, false), (64 * bytes, true)].into_iter().find_map(|(unit, is_strided)| {
        let fits = |offset: i32| offset % unit == 0 && (0..256).contains(&(offset / unit));
        (fits(first) && fits(second)).then_some(((first / unit) | (second / unit) << 8, is_strided))
    })
}

impl Merger<'_> {
    /// `members` are in the order of their offsets.
    #[inline(never)]
    pub(super) fn pair_up(&mut self, members: &[Member]) {
        for bytes in [4, 8] {
            let fitting = members.iter().filter(|member| member.access.bytes == bytes && member.access.align >= bytes);
            let candidates: smallvec::SmallVec<[Member; 8]> = fitting.copied().collect();
            let Some(earliest) = candidates.iter().map(|member| member.position).min() else { continue };
            let (mut rest, mut base) = (&candidates[..], (self.address(&candidates[0])[0], 0));
            while let [first, second, later @ ..] = rest {
                let fits = |moved: i32, first: &Member, second: &Member| {
                    paired_offsets(first.access.offset - moved, second.access.offset - moved, bytes.into()).is_some()
                };
                // A new base costs an addition, so it must serve two pairs.
                let moved = first.access.offset;
                if !fits(base.1, first, second)
                    && matches!(later, [third, fourth, ..] if fits(moved, third, fourth))
                    && fits(moved, first, second)
                {
                    let args = [self.func.add_constant(moved as u32), self.address(first)[0]];
                    base = (
                        self.insert(earliest, Kind::Alu(Op::v_add_nc_u32, AluMods::NONE), &args, 1, Traits::empty()),
                        moved,
                    );
                }
                if fits(base.1, first, second) {
                    self.pair(&rest[..2], base);
                    rest = later;
                } else {
                    rest = &rest[1..];
                }
            }
        }
    }

    fn pair(&mut self, pair: &[Member], (address, moved): (Val, i32)) {
        let (first, second) = (pair[0].access, pair[1].access);
        let access = Access {
            bytes: 2 * first.bytes,
            offset: first.offset - moved,
            second_offset: Some(second.offset - moved),
            ..first
        };
        let args: Words = [address].iter().chain(self.data(&pair[0])).chain(self.data(&pair[1])).copied().collect();
        let paired = self.add_access(&pair[0], Self::meeting_place(pair), access, &args);
        self.retire(&pair[0], paired.val);
        self.retire(&pair[1], paired.val.part(first.dwords()));
    }
}
