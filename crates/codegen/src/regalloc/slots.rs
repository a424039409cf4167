//! Shares out the spill slots, of which there is one for each temp so far.
//!
//! A parameter and its arguments get one slot if they are never stored at once, so that an edge need not copy them.
//! Then temps that are stored at different times take turns.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::EntityRef;
use smallvec::{SmallVec, smallvec};

use super::Place;
use super::file::Allocator;
use crate::mir::Role;

/// The most temps that are put in one slot to save copies.
const LARGEST_WEB: usize = 16;

/// An instruction's moves run in three phases, and in each the reads come before the writes.
const TICKS: u32 = 6;

/// A stretch of ticks.
type Span = (u32, u32);

/// Temps that share a slot.
#[derive(Clone, Default)]
struct Web {
    /// When each is in the slot, within the blocks where it is live.
    members: SmallVec<[(u32, Span); 1]>,
    /// When an edge writes a parameter among them, and the temp whose slot it reads if it does.
    arrivals: SmallVec<[(u32, Option<u32>); 2]>,
}

impl Web {
    fn disturbs(&self, other: &Self) -> bool {
        let holds = |temp: Option<u32>| self.members.iter().chain(&other.members).any(|member| Some(member.0) == temp);
        other.members.iter().any(|&(_, (start, end))| {
            self.members.iter().any(|&(_, own)| own.0 <= end && start <= own.1)
                || self.arrivals.iter().any(|&(time, from)| !holds(from) && (start..end).contains(&time))
        })
    }

    fn hull(&self) -> Span {
        let times = self
            .members
            .iter()
            .flat_map(|member| [member.1.0, member.1.1])
            .chain(self.arrivals.iter().map(|arrival| arrival.0));
        times.fold((u32::MAX, 0), |(first, last), time| (first.min(time), last.max(time)))
    }
}

fn slot(place: Place) -> Option<u32> {
    if let Place::Slot(temp) = place { Some(temp) } else { None }
}

impl Allocator<'_> {
    /// One web for each temp that is stored, and for each temp the index of its web.
    fn separate_webs(&self) -> (Vec<Web>, Vec<usize>) {
        let (mut webs, mut web_of): (Vec<Web>, _) = (Vec::new(), vec![usize::MAX; self.temps.len()]);
        let mut param_start = vec![None; self.temps.len()];
        for (block, data) in (0..).zip(&self.func.blocks) {
            let params = self
                .func
                .params(block)
                .iter()
                .filter(|param| param.has(self.bank.flag()) && param.reg.is_none() && !param.has(Role::LAST));
            params.for_each(|param| param_start[param.value as usize] = Some(TICKS * data.insts.start));
        }
        for step in &self.moves {
            let read = TICKS * step.inst + 2 * step.phase as u32;
            for (temp, is_write) in [(slot(step.from), false), (slot(step.to), true)] {
                let Some(temp) = temp else { continue };
                let (time, start) = (read + u32::from(is_write), param_start[temp as usize]);
                if web_of[temp as usize] == usize::MAX {
                    web_of[temp as usize] = webs.len();
                    webs.push(Web {
                        members: smallvec![(temp, (start.unwrap_or(time), start.unwrap_or(time)))],
                        ..Web::default()
                    });
                }
                let web = &mut webs[web_of[temp as usize]];
                match is_write && start.is_some() {
                    true => web.arrivals.push((time, slot(step.from))),
                    false => web.members[0].1.1 = web.members[0].1.1.max(time),
                }
            }
        }
        // What is live into a loop stays in its slot until the loop's end.
        for header in (0..self.func.blocks.len() as u32).filter(|&block| self.func.blocks[block as usize].loop_end != 0)
        {
            let end = TICKS * self.loop_span(header).1;
            for temp in self.liveness.live_in(header) {
                webs.get_mut(web_of[temp.index()])
                    .into_iter()
                    .for_each(|web| web.members[0].1.1 = web.members[0].1.1.max(end));
            }
        }
        (webs, web_of)
    }

    /// Renumbers the slots of the moves, and returns how many there are.
    #[inline(never)]
    pub fn share_slots(&mut self) -> u32 {
        let (mut webs, mut web_of) = self.separate_webs();
        // The last edges are the ones most likely to be in loops.
        for step in self.moves.iter().rev() {
            let (Some(to), Some(from)) = (slot(step.to), slot(step.from)) else { continue };
            let (first, second) =
                (web_of[to as usize].min(web_of[from as usize]), web_of[to as usize].max(web_of[from as usize]));
            let (one, other) = (&webs[first], &webs[second]);
            let size = one.members.len() + other.members.len();
            if first != second
                && size <= LARGEST_WEB
                && one.arrivals.len() + other.arrivals.len() <= 4 * LARGEST_WEB
                && !one.disturbs(other)
                && !other.disturbs(one)
            {
                let joined = std::mem::take(&mut webs[second]);
                joined.members.iter().for_each(|member| web_of[member.0 as usize] = first);
                webs[first].members.extend(joined.members);
                webs[first].arrivals.extend(joined.arrivals);
            }
        }
        let mut by_start: Vec<(Span, usize)> = webs
            .iter()
            .enumerate()
            .filter(|(_, web)| !web.members.is_empty())
            .map(|(index, web)| (web.hull(), index))
            .collect();
        by_start.sort_by_key(|&((start, _), _)| start);
        let (mut busy, mut free) = (BinaryHeap::new(), BinaryHeap::new());
        let (mut slot_of, mut count) = (vec![0; webs.len()], 0);
        for ((start, end), web) in by_start {
            while let Some(&Reverse((until, slot))) = busy.peek()
                && until / 2 < start / 2
            {
                busy.pop();
                free.push(Reverse(slot));
            }
            let Reverse(slot) = free.pop().unwrap_or_else(|| {
                count += 1;
                Reverse(count - 1)
            });
            busy.push(Reverse((end, slot)));
            slot_of[web] = slot;
        }
        for place in self.moves.iter_mut().flat_map(|step| [&mut step.from, &mut step.to]) {
            if let Place::Slot(temp) = place {
                *temp = slot_of[web_of[*temp as usize]];
            }
        }
        count
    }
}
