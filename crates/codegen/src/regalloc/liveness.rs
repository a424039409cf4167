//! Finds where each temp is live, and what register it would like.
//!
//! Live-in lists come from walking up from each use to the definition, along the lanes' edges for a VGPR and the
//! wave's for an SGPR. One backward walk then marks last uses, measures pressure and collects wishes.
//!
//! Cost: linear in the instructions plus the sizes of the live-in lists.

use cranelift_entity::EntityRef;
use wavesmith_ir::graph::Lists;
use wavesmith_isa::Op;

use super::webs::{EXACT_BLOCKS, find_webs};
use crate::mir::{Bank, Function, Inst, Kind, NO_BLOCK, Operand, Role, Temp};

pub const NONE: u32 = u32::MAX;

/// What would make a register a good one for a temp.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    /// A temp whose register saves a copy.
    pub like: u32,
    /// The temp that stands for all that edges bind together with this one.
    pub web: u32,
    /// The first operand of the next group that holds the temp.
    pub group: u32,
    /// The temp's place in that group.
    pub offset: u8,
    pub crosses_call: bool,
    pub crosses_block: bool,
}

pub struct Liveness {
    live_in: Lists,
    /// For each block, the most temps of each bank that are live at once.
    pub pressure: Vec<[u32; Bank::COUNT]>,
    pub wishes: Vec<Wish>,
    /// How many edges of the wave, and of the lanes, lead to each block.
    pub edges_into: [Vec<u32>; 2],
}

impl Liveness {
    /// Also sets [`Role::LAST`] on the operands.
    pub fn new(func: &mut Function) -> Self {
        Self::watched(func, |_, _, _| {})
    }

    /// From the last instruction to the first, shows `watch` the pressure after it and then before it, each with the
    /// temps that are live there but for its own results.
    pub fn watched(func: &mut Function, mut watch: impl FnMut(u32, [u32; Bank::COUNT], &[Temp])) -> Self {
        let nothing = Wish { like: NONE, web: NONE, group: NONE, offset: 0, crosses_call: false, crosses_block: false };
        let mut wishes = vec![nothing; func.temps.len()];
        let live_in = live_in_lists(func, &mut wishes);
        if func.blocks.len() > 1 {
            find_webs(func, &live_in).into_iter().for_each(|(temp, web)| wishes[temp as usize].web = web);
        }
        let mut liveness = Self {
            live_in,
            pressure: vec![[0; Bank::COUNT]; func.blocks.len()],
            wishes,
            edges_into: [0; 2].map(|_| vec![0; func.blocks.len()]),
        };
        let mut live = LiveSet { place: vec![NONE; func.temps.len()], members: Vec::new(), counts: [0; Bank::COUNT] };
        for block in (0..func.blocks.len() as u32).rev() {
            liveness.walk_back(func, block, &mut live, &mut watch);
        }
        liveness
    }

    /// The temps of both banks that are live on entry, without the block's parameters.
    pub fn live_in(&self, block: u32) -> impl Iterator<Item = Temp> + '_ {
        self.live_in.get(block).iter().map(|&temp| Temp::from_u32(temp))
    }

    pub fn peak(&self, bank: Bank) -> u32 {
        self.pressure.iter().map(|counts| counts[bank as usize]).max().unwrap_or(0)
    }

    fn walk_back(
        &mut self,
        func: &mut Function,
        block: u32,
        live: &mut LiveSet,
        watch: &mut impl FnMut(u32, [u32; Bank::COUNT], &[Temp]),
    ) {
        live.clear();
        for inst in func.block_insts(block).iter().filter(|inst| matches!(inst.kind, Kind::Edge { .. })) {
            for (of_lanes, target) in edge_targets(inst) {
                self.edges_into[usize::from(of_lanes)][target as usize] += 1;
                for temp in self.live_in(target) {
                    if func.temps[temp].follows_lanes() == of_lanes && !live.contains(temp) {
                        live.insert(temp, func.temps[temp]);
                    }
                }
            }
        }
        let mut peak = live.counts;
        for index in func.blocks[block as usize].insts.clone().rev() {
            let inst = &func.insts[index as usize];
            let operands = &mut func.operands[inst.range()];
            let (mut after, mut results) = (live.counts, 0);
            while let Some(operand) = operands.get_mut(results).filter(|operand| operand.has(Role::DEF)) {
                results += 1;
                let (Some(temp), bank) = (operand.as_temp(), operand.bank()) else { continue };
                let is_dead = !live.remove(temp, bank);
                operand.role.set(Role::LAST, is_dead);
                if is_dead {
                    after[bank as usize] += 1;
                    peak[bank as usize] = peak[bank as usize].max(after[bank as usize]);
                }
            }
            watch(index, after, &live.members);
            if matches!(inst.kind, Kind::Call) {
                live.members.iter().for_each(|temp| self.wishes[temp.index()].crosses_call = true);
            }
            // Every use of a dying temp is marked, so that an instruction may treat its operands in any order.
            let (survivors, mut has_tuples) = (live.members.len() as u32, false);
            for operand in &mut operands[results..] {
                has_tuples |= operand.len > 1;
                let Some(temp) = operand.as_temp() else { continue };
                let place = live.place[temp.index()];
                operand.role.set(Role::LAST, place >= survivors);
                if place == NONE {
                    let bank = operand.bank();
                    live.insert(temp, bank);
                    peak[bank as usize] = peak[bank as usize].max(live.counts[bank as usize]);
                }
            }
            let mut before = live.counts;
            if inst.roles.contains(Role::EARLY) {
                let early = operands[..results]
                    .iter()
                    .filter(|operand| operand.has(Role::EARLY) && operand.as_temp().is_some());
                early.for_each(|operand| before[operand.bank() as usize] += 1);
                peak = std::array::from_fn(|bank| peak[bank].max(before[bank]));
            }
            watch(index, before, &live.members);
            if matches!(inst.kind, Kind::Edge { .. }) {
                self.wish_across_edge(func, inst, block);
                continue;
            }
            if has_tuples || inst.roles.intersects(Role::FIXED | Role::TIED) {
                self.wish_for_groups(func, inst, results);
            }
            self.wish_for_result(inst, &func.operands[inst.range()], results);
        }
        self.pressure[block as usize] = peak;
        let params = func.blocks[block as usize].params.clone();
        for param in &mut func.operands[params.start as usize..params.end as usize] {
            param.role.set(Role::LAST, param.as_temp().is_some_and(|temp| !live.contains(temp)));
        }
    }

    fn wish_across_edge(&mut self, func: &Function, edge: &Inst, block: u32) {
        let target = match edge.kind {
            Kind::Edge { lanes, .. } if lanes != NO_BLOCK => lanes,
            _ => return,
        };
        for (&param, &argument) in func.params(target).iter().zip(func.edge_arguments(edge)) {
            let web = |operand: Operand| operand.as_temp().map(|temp| self.wishes[temp.index()].web);
            if web(param) != web(argument) && func.blocks.len() <= EXACT_BLOCKS {
                continue;
            }
            self.link(argument, param);
            if target <= block {
                self.link(param, argument);
            }
        }
    }

    fn wish_for_groups(&mut self, func: &Function, inst: &Inst, results: usize) {
        let mut head = inst.first as usize + results;
        while head < inst.range().end {
            let group = &func.operands[head..][..func.operands[head].stride()];
            if group.len() > 1 || group[0].has(Role::FIXED) {
                for (offset, temp) in
                    group.iter().enumerate().filter_map(|(at, operand)| Some((at, operand.as_temp()?)))
                {
                    let wish = &mut self.wishes[temp.index()];
                    (wish.group, wish.offset) = (head as u32, offset as u8);
                }
            }
            if group[0].has(Role::TIED) {
                let result = &func.operands[func.tied_result(inst, head)..];
                group.iter().zip(result).for_each(|(&source, &result)| self.link(source, result));
            }
            head += group.len();
        }
    }

    #[inline(always)]
    fn wish_for_result(&mut self, inst: &Inst, operands: &[Operand], results: usize) {
        if let Kind::Hardware(Op::s_mov_b32 | Op::s_mov_b64) = inst.kind {
            let copied = operands[results..].iter().zip(&operands[..results]).filter(|pair| pair.0.has(Role::LAST));
            copied.for_each(|(&source, &result)| self.link(source, result));
        }
        let Some(result) = operands[..results].first().filter(|result| result.len == 1) else { return };
        let Some(wish) = result.as_temp().map(|temp| self.wishes[temp.index()]) else { return };
        let dying = |operand: &&Operand| operand.has(Role::LAST) && operand.bank() == result.bank();
        if matches!(inst.kind, Kind::Copy | Kind::Hardware(Op::v_fma_f32 | Op::v_mad_f32)) {
            operands.last().filter(dying).into_iter().for_each(|&source| self.link(source, *result));
        }
        // A chain of operations that ends in a loop's parameter should stay in that parameter's register.
        if wish.like != NONE
            && let Some(source) = operands[results..].iter().rfind(dying)
            && matches!(self.wishes[source.value as usize], Wish { like: NONE, group: NONE, .. })
        {
            self.wishes[source.value as usize].like = wish.like;
        }
    }

    fn link(&mut self, temp: Operand, to: Operand) {
        if let (Some(from), Some(like)) = (temp.as_temp(), to.as_temp())
            && temp.bank() == to.bank()
            && from != like
        {
            let further = self.wishes[like.index()].like;
            // Skip to the end of a chain of tied results, unless that would be the temp itself.
            let skips = temp.has(Role::TIED) && further != NONE && further != from.as_u32();
            self.wishes[from.index()].like = if skips { further } else { like.as_u32() };
        }
    }
}

/// The blocks to which an instruction leads, each with whether it is the lanes that go there or the wave.
fn edge_targets(inst: &Inst) -> impl Iterator<Item = (bool, u32)> {
    let (wave, lanes) =
        if let Kind::Edge { lanes, wave, .. } = inst.kind { (wave, lanes) } else { (NO_BLOCK, NO_BLOCK) };
    [(false, wave), (true, lanes)].into_iter().filter(|&(_, target)| target != NO_BLOCK)
}

/// A temp and a block as one number, which sorts quicker than a pair.
type Mention = u64;

fn mention(temp: u32, block: u32) -> Mention {
    u64::from(temp) << u32::BITS | u64::from(block)
}

fn halves(mention: Mention) -> (u32, u32) {
    ((mention >> u32::BITS) as u32, mention as u32)
}

/// What each block does with the temps that are older than it.
#[derive(Default)]
struct Crossings {
    /// It reads them before it defines them.
    exposed: Vec<Mention>,
    defs: Vec<Mention>,
    /// The target and the source of each edge of the wave, and of the lanes.
    edges: [Vec<(u32, u32)>; 2],
}

impl Crossings {
    fn of(func: &Function) -> Self {
        let mut found = Self::default();
        // The last block that has mentioned each temp. Only the first mention in a block can be an exposed read.
        let mut seen_in = vec![NONE; func.blocks.last().map_or(0, |last| last.first_temp as usize)];
        for (block, data) in (0..).zip(&func.blocks) {
            let mut visit = |operand: &Operand| {
                let is_first = std::mem::replace(&mut seen_in[operand.value as usize], block) != block;
                if operand.has(Role::DEF) {
                    found.defs.push(mention(operand.value, block));
                } else if is_first {
                    found.exposed.push(mention(operand.value, block));
                }
            };
            func.params(block).iter().for_each(&mut visit);
            let is_older = |operand: &&Operand| operand.has(Role::TEMP) & (operand.value < data.first_temp);
            for inst in func.block_insts(block) {
                edge_targets(inst).for_each(|(of_lanes, to)| found.edges[usize::from(of_lanes)].push((to, block)));
                // Backward, so that its sources come before its results.
                func.operands(inst).iter().rev().filter(is_older).for_each(&mut visit);
            }
        }
        found
    }
}

fn live_in_lists(func: &Function, wishes: &mut [Wish]) -> Lists {
    let block_count = func.blocks.len();
    if block_count == 1 {
        return Lists::new(1, &[]);
    }
    let Crossings { mut exposed, mut defs, edges } = Crossings::of(func);
    let predecessors = edges.map(|edges| Lists::new(block_count, &edges));
    exposed.sort_unstable();
    defs.sort_unstable();
    let (mut defs, mut later_blocks) = (defs.into_iter().map(halves).peekable(), 0);
    // The last temp that each block defines, and the last that is live into it.
    let mut stamps = vec![(NONE, NONE); block_count];
    let (mut pairs, mut pending) = (Vec::new(), Vec::new());
    for uses in exposed.chunk_by(|&first, &second| halves(first).0 == halves(second).0) {
        let temp = halves(uses[0]).0;
        wishes[temp as usize].crosses_block = true;
        later_blocks += func.blocks[later_blocks..].iter().take_while(|block| block.first_temp <= temp).count();
        if let Some(own) = later_blocks.checked_sub(1) {
            stamps[own].0 = temp;
        }
        while let Some((defined, block)) = defs.next_if(|&(defined, _)| defined <= temp) {
            if defined == temp {
                stamps[block as usize].0 = temp;
            }
        }
        let predecessors = &predecessors[usize::from(func.temps[Temp::from_u32(temp)].follows_lanes())];
        pending.extend(uses.iter().map(|&used| halves(used).1));
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut stamps[block as usize].1, temp) != temp {
                pairs.push((block, temp));
                for &above in predecessors.get(block) {
                    if stamps[above as usize].0 != temp {
                        pending.push(above);
                    }
                }
            }
        }
    }
    Lists::new(block_count, &pairs)
}

struct LiveSet {
    place: Vec<u32>,
    members: Vec<Temp>,
    counts: [u32; Bank::COUNT],
}

impl LiveSet {
    fn clear(&mut self) {
        self.members.drain(..).for_each(|temp| self.place[temp.index()] = NONE);
        self.counts = [0; Bank::COUNT];
    }

    #[inline]
    fn contains(&self, temp: Temp) -> bool {
        self.place[temp.index()] != NONE
    }

    /// Adds a temp that is not yet a member.
    #[inline(always)]
    fn insert(&mut self, temp: Temp, bank: Bank) {
        self.place[temp.index()] = self.members.len() as u32;
        self.members.push(temp);
        self.counts[bank as usize] += 1;
    }

    #[inline(always)]
    fn remove(&mut self, temp: Temp, bank: Bank) -> bool {
        let place = std::mem::replace(&mut self.place[temp.index()], NONE);
        if place == NONE {
            return false;
        }
        self.members.swap_remove(place as usize);
        if let Some(moved) = self.members.get(place as usize) {
            self.place[moved.index()] = place;
        }
        self.counts[bank as usize] -= 1;
        true
    }
}
