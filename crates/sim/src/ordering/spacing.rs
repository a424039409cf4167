//! Follows the hazards that wait states cure: the rules of [`spacing`], and the clauses that a page fault replays.

use wavesmith_isa::hazards::replay;
use wavesmith_isa::hazards::spacing::{self, Trigger};
use wavesmith_isa::{Feature, OpFlags, Target, Unit};

use super::{Footprint, RegSet, Violation};

#[derive(Clone, Copy)]
struct Recent {
    trigger: Trigger,
    address: u64,
    /// The wait states since, on the path with the fewest.
    states: u8,
}

/// One of a run of memory instructions of one kind.
#[derive(Clone, Copy)]
struct Member {
    unit: Unit,
    reads: RegSet,
    writes: RegSet,
    address: u64,
    /// How many have followed it, on the path with the fewest.
    followers: u8,
}

#[derive(Clone, Default)]
pub struct Spacing {
    recent: Vec<Recent>,
    clause: Vec<Member>,
}

impl Spacing {
    pub fn join(&mut self, other: &Spacing) -> bool {
        let mut changed = false;
        for theirs in &other.recent {
            match self.recent.iter_mut().find(|ours| ours.address == theirs.address) {
                Some(ours) if ours.states <= theirs.states => continue,
                Some(ours) => ours.states = theirs.states,
                None => self.recent.push(*theirs),
            }
            changed = true;
        }
        for theirs in &other.clause {
            match self.clause.iter_mut().find(|ours| ours.address == theirs.address) {
                Some(ours) if ours.followers <= theirs.followers => continue,
                Some(ours) => ours.followers = theirs.followers,
                None => self.clause.push(*theirs),
            }
            changed = true;
        }
        changed
    }

    #[inline]
    pub fn is_concerned(&self, next: &Footprint) -> bool {
        next.trigger.is_some() || next.unit.is_memory() || !self.recent.is_empty() || !self.clause.is_empty()
    }

    #[inline(never)]
    pub fn issue(&mut self, next: &Footprint, target: &Target) -> Result<(), Violation> {
        if target.has(Feature::DelayAlu) {
            return Ok(());
        }
        let replayed = match next.unit {
            Unit::Smem if target.may_replay() => self.extend_clause(next),
            Unit::Vmem if target.may_replay() && target.has(Feature::WaitStateHazards) => self.extend_clause(next),
            _ => {
                self.clause.clear();
                Ok(())
            }
        };
        // A scaled matrix instruction is a pair whose second half does the work.
        let (inst, mut verdict) = (next.decoded.second.as_ref().unwrap_or(next.inst()), Ok(()));
        self.recent.retain_mut(|recent| {
            let needed = recent.trigger.wait_states(inst, next.follower, target);
            if needed > recent.states {
                let complaint = format!("hazard: needs {needed} wait states but has {}", recent.states);
                verdict = Err(Violation { complaint, after: Some(recent.address) });
            }
            recent.states += spacing::states_of(inst);
            recent.states < recent.trigger.reach
        });
        self.recent.extend(next.trigger.map(|trigger| Recent { trigger, address: next.address, states: 0 }));
        verdict.and(replayed)
    }

    fn extend_clause(&mut self, next: &Footprint) -> Result<(), Violation> {
        let [reads, writes] =
            [&next.reads, &next.writes].map(|accesses| accesses.iter().map(|access| access.range).collect());
        self.clause.retain(|member| member.unit == next.unit && member.followers < replay::CHECKED_REACH);
        let has_results = self.clause.iter().any(|member| member.writes != RegSet::default());
        let culprit = self
            .clause
            .iter()
            .find(|member| has_results && (member.reads.intersects(&writes) || reads.intersects(&writes)));
        let stored_after = self.clause.first().filter(|_| has_results && next.inst().op.has(OpFlags::STORE));
        let complaint = match (culprit, stored_after) {
            (Some(member), _) => {
                Some(("overwrites a register that its clause needs if a page fault replays it", member.address))
            }
            (_, Some(member)) => Some(("stores in a clause that a page fault would load again", member.address)),
            _ => None,
        };
        self.clause.iter_mut().for_each(|member| member.followers += 1);
        self.clause.push(Member { unit: next.unit, reads, writes, address: next.address, followers: 0 });
        complaint.map_or(Ok(()), |(complaint, after)| {
            Err(Violation { complaint: format!("hazard: {complaint}"), after: Some(after) })
        })
    }
}
