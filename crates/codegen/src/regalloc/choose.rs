//! Picks registers for new temps, going by their wishes.

use cranelift_entity::EntityRef;
use wavesmith_isa::Reg;

use super::RegSet;
use super::file::{Allocator, NOWHERE};
use super::liveness::{NONE, Wish};
use crate::mir::{Operand, Role, Temp};

/// How many `like` wishes in a row are followed.
const WISH_DEPTH: usize = 4;

impl Allocator<'_> {
    /// Where a group of results can go without moving anything. `available` may hold registers of dying sources.
    #[inline]
    pub fn choose(&mut self, head: usize, available: RegSet) -> Option<u16> {
        self.choose_or(head, available, None)
    }

    /// The same, with a register to fall back on if no wish can be met.
    #[inline]
    pub fn choose_or(&mut self, head: usize, available: RegSet, fallback: Option<u16>) -> Option<u16> {
        let first = self.func.operands[head];
        let (len, temp) = (u16::from(first.len), Temp::from_u32(first.value));
        let wish = self.liveness.wishes[temp.index()];
        let pool = if wish.crosses_call { available & self.budget.preserved } else { available };
        let fits = |this: &Self, base: u16| this.is_tuple(base, len) && pool.contains_run(base, len);
        if first.has(Role::LIKES_VCC) && !wish.crosses_block && wish.like == NONE && fits(self, Reg::VCC.0) {
            return Some(Reg::VCC.0);
        }
        for offset in 0..len {
            let member = Temp::from_u32(self.func.operands[head + usize::from(offset)].value);
            if matches!(self.liveness.wishes[member.index()], Wish { like: NONE, group: NONE, .. }) {
                continue;
            }
            let wanted = self.wanted(member, offset, len, pool).and_then(|reg| reg.checked_sub(offset));
            if let Some(base) = wanted.filter(|&base| fits(self, base)) {
                return Some(base);
            }
        }

        if fallback.is_some() {
            return fallback;
        }
        if self.budget.pairs_results && len == 1 {
            let pairable =
                (pool & RegSet::with_parity(self.next_parity) & self.budget.tight) - self.reserved - self.loop_regs;
            if let Some(reg) = pairable.first() {
                return Some(reg);
            }
        }
        match self.first_fit(pool, len) {
            None if wish.crosses_call => self.first_fit(available, len),
            found => found,
        }
    }

    /// The lowest run of `len` registers among the most welcome ones that `available` has.
    #[inline(always)]
    pub fn first_fit(&self, available: RegSet, len: u16) -> Option<u16> {
        let usual =
            if len == 1 { ((available - self.reserved - self.loop_regs) & self.budget.tight).first() } else { None };
        if usual.is_some() { usual } else { self.search_for_fit(available, len) }
    }

    #[inline(never)]
    fn search_for_fit(&self, available: RegSet, len: u16) -> Option<u16> {
        let align = self.alignment(len);
        let lowest = |set: RegSet| set.run_starts(len, align).first();
        let unclaimed = available - self.reserved - self.loop_regs;
        lowest(unclaimed & self.budget.tight)
            .or_else(|| lowest((available - self.reserved) & self.budget.tight))
            .or_else(|| lowest(unclaimed & self.budget.roomy))
            .or_else(|| lowest(available & self.budget.roomy))
    }

    /// The register that would save a copy of `temp`, which is at `offset` in a result of `len` dwords.
    pub fn wanted(&mut self, temp: Temp, offset: u16, len: u16, available: RegSet) -> Option<u16> {
        let (mut wish, mut grouped, mut web) = (&self.liveness.wishes[temp.index()], None, NONE);
        if wish.like == NONE && wish.group == NONE {
            return None;
        }
        let is_available = |home: u16| home != NOWHERE && available.contains(home);
        for depth in 0..=WISH_DEPTH {
            grouped = grouped.or((wish.group != NONE).then_some(wish));
            web = if web == NONE { wish.web } else { web };
            let Some(like) = self.temps.get(wish.like as usize).filter(|_| depth < WISH_DEPTH) else { break };
            if is_available(like.home) {
                return Some(like.home);
            }
            wish = &self.liveness.wishes[wish.like as usize];
        }
        let Some(wish) = grouped else {
            return Some(self.temps.get(web as usize)?.web_home).filter(|&home| is_available(home));
        };
        let (head, place) = (wish.group as usize, u16::from(wish.offset));
        if place < offset || place - offset + len > u16::from(self.func.operands[head].len) {
            return None;
        }
        Some(self.plan_group(head, available)? + place)
    }

    /// Decides where a group that is used later will be, and keeps others out of there.
    fn plan_group(&mut self, head: usize, available: RegSet) -> Option<u16> {
        let first = self.func.operands[head];
        if first.reg != Reg::NONE {
            return Some(self.index_of(first.reg));
        }
        let len = u16::from(first.len);
        let members = &self.func.operands[head..][..len.into()];
        let holds = |reg: u16, member: &Operand| member.as_temp().is_some_and(|temp| self.reg_of(temp) == reg);
        let beside_a_member = (0..len).zip(members).find_map(|(offset, member)| {
            let reg = Some(self.reg_of(member.as_temp()?)).filter(|&reg| reg != NOWHERE)?;
            let base = reg.checked_sub(offset).filter(|&base| self.is_tuple(base, len))?;
            let free = (available - self.reserved) & self.budget.roomy;
            (base..).zip(members).all(|(reg, member)| free.contains(reg) || holds(reg, member)).then_some(base)
        });
        let base = beside_a_member.or_else(|| self.first_fit(available - self.reserved, len))?;
        self.reserved |= RegSet::range(base..base + len) & available;
        self.func.operands[head].reg = self.bank.reg(base);
        Some(base)
    }

    /// The run of `len` registers among `candidates` that is cheapest to clear.
    pub fn cheapest_to_clear(&mut self, candidates: RegSet, len: u16, staying: RegSet) -> Option<u16> {
        if len == 1 {
            return (candidates - staying).first().or_else(|| self.farthest_used(candidates));
        }
        let mut below = [0u16; RegSet::CAPACITY as usize + 1];
        for reg in (staying & candidates).iter().map(usize::from) {
            below[reg + 1] = 1 + u16::from(self.temps[self.occupant[reg].index()].is_settled);
        }
        (1..=usize::from(candidates.end())).for_each(|reg| below[reg] += below[reg - 1]);
        let cost = |base: u16| below[usize::from(base + len)] - below[usize::from(base)];
        candidates.run_starts(len, self.alignment(len)).iter().min_by_key(|&base| cost(base))
    }
}
