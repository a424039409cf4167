//! The allocator's picture of one register file, and the small steps that change it.

use std::ops::Range;

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavesmith_isa::Reg;

use super::spill::UsePositions;
use super::{Budget, Liveness, Move, Phase, Place, RegSet};
use crate::mir::{Bank, Function, Temp};

pub const NOWHERE: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
pub struct TempState {
    /// A live temp that is [`NOWHERE`] is in its slot.
    pub reg: u16,
    /// The register that it was defined in.
    pub home: u16,
    /// If it stands for a web: the register that the web has kept to.
    pub web_home: u16,
    pub is_spilled: bool,
    /// Whether it has been part of a tuple, which moving it would tear apart.
    pub is_settled: bool,
    pub constant: Option<u32>,
}

impl TempState {
    #[inline(always)]
    pub fn release(&mut self, occupied: &mut RegSet) {
        let reg = std::mem::replace(&mut self.reg, NOWHERE);
        if reg != NOWHERE {
            occupied.remove(reg);
        }
    }
}

pub struct Allocator<'a> {
    pub func: &'a mut Function,
    pub liveness: &'a Liveness,
    pub bank: Bank,
    pub first_reg: Reg,
    pub budget: Budget,
    /// The registers that a temp may be in: the budget, and VCC for those that ask for it.
    pub allowed: RegSet,
    pub block: u32,
    /// The index of the current instruction.
    pub position: u32,

    pub temps: Vec<TempState>,
    pub occupant: [Temp; RegSet::CAPACITY as usize],
    pub occupied: RegSet,
    /// Held for the rest of a tuple whose first members are there already.
    pub reserved: RegSet,
    /// Where the current loop's parameters must be at its end.
    pub loop_regs: RegSet,
    pub used: RegSet,

    /// The registers that the current instruction reads.
    pub locked: RegSet,
    /// Those that it overwrites before it has read its sources.
    pub unreadable: RegSet,
    /// Those of its sources that become a result.
    pub tied: RegSet,
    /// The pair that the vector ALU read last.
    pub last_mask: RegSet,
    /// The temps that the current instruction has moved, with where they were before it.
    pub displaced: SmallVec<[(Temp, u16); 8]>,
    /// Registers that hold a second copy of a temp for the current instruction alone.
    pub copies: SmallVec<[(u16, Temp); 8]>,
    /// The registers of the lanes that an edge of this block has taken, but that are still active.
    pub departed: RegSet,

    /// For each block that an edge has reached, its span in `entry_regs`.
    pub entries: Vec<Option<Range<u32>>>,
    pub entry_regs: Vec<(Temp, u16)>,
    /// For each block, the edges into it that are still to come.
    pub edges_left: Vec<u32>,
    /// The blocks with parameters that have no place yet, each with the edge that gives those constants.
    pub waiting_edges: Vec<(u32, u32)>,
    /// The parity that the next result should have to be paired with the last for dual issue.
    pub next_parity: u16,
    /// The sources of the last run of loads, and one past its last instruction.
    pub replayed: (RegSet, u32),
    pub moves: Vec<Move>,
    pub is_unsorted: bool,
    pub has_spills: bool,
    pub use_positions: Option<UsePositions>,
}

impl<'a> Allocator<'a> {
    pub fn new(func: &'a mut Function, liveness: &'a Liveness, bank: Bank, budget: Budget) -> Self {
        let unplaced = TempState {
            reg: NOWHERE,
            home: NOWHERE,
            web_home: NOWHERE,
            is_spilled: false,
            is_settled: false,
            constant: None,
        };
        Self {
            edges_left: liveness.edges_into[usize::from(bank.follows_lanes())].clone(),
            temps: vec![unplaced; func.temps.len()],
            entries: vec![None; func.blocks.len()],
            func,
            liveness,
            bank,
            first_reg: bank.reg(0),
            budget,
            allowed: if bank == Bank::Sgpr {
                budget.all | RegSet::range(Reg::VCC.0..Reg::VCC.0 + 2)
            } else {
                budget.all
            },
            block: 0,
            position: 0,
            occupant: [Temp::ANY; RegSet::CAPACITY as usize],
            occupied: RegSet::EMPTY,
            reserved: RegSet::EMPTY,
            loop_regs: RegSet::EMPTY,
            used: RegSet::EMPTY,
            locked: RegSet::EMPTY,
            unreadable: RegSet::EMPTY,
            tied: RegSet::EMPTY,
            last_mask: RegSet::EMPTY,
            displaced: SmallVec::new(),
            copies: SmallVec::new(),
            departed: RegSet::EMPTY,
            entry_regs: Vec::new(),
            moves: Vec::new(),
            waiting_edges: Vec::new(),
            next_parity: 0,
            replayed: (RegSet::EMPTY, 0),
            is_unsorted: false,
            has_spills: false,
            use_positions: None,
        }
    }

    #[inline]
    pub fn reg_of(&self, temp: Temp) -> u16 {
        self.temps[temp.index()].reg
    }

    pub fn occupant_of(&self, reg: u16) -> Option<Temp> {
        self.occupied.contains(reg).then(|| self.occupant[usize::from(reg)])
    }

    #[inline(always)]
    pub fn put(&mut self, temp: Temp, reg: u16) {
        self.temps[temp.index()].reg = reg;
        self.occupant[usize::from(reg)] = temp;
        self.occupied.insert(reg);
        self.reserved.remove(reg);
        self.used.insert(reg);
    }

    /// Records where a temp is defined. `leads` says that the rest of its web should follow it there.
    #[inline(always)]
    pub fn settle(&mut self, temp: Temp, reg: u16, leads: bool) {
        self.temps[temp.index()].home = reg;
        if let Some(web) = self.temps.get_mut(self.liveness.wishes[temp.index()].web as usize)
            && (leads || web.web_home == NOWHERE)
        {
            web.web_home = reg;
        }
    }

    #[inline(always)]
    pub fn release(&mut self, temp: Temp) {
        self.temps[temp.index()].release(&mut self.occupied);
    }

    /// Takes a temp out of its register, if it has one, so that it can be put elsewhere before this instruction.
    pub fn displace(&mut self, temp: Temp) {
        if self.displaced.iter().all(|&(known, _)| known != temp) {
            self.displaced.push((temp, self.reg_of(temp)));
        }
        self.release(temp);
    }

    pub fn vacate(&mut self, reg: u16) {
        if let Some(temp) = self.occupant_of(reg) {
            self.displace(temp);
        }
    }

    /// Where a move finds a temp that is in `reg`, or in no register.
    pub fn source(&mut self, temp: Temp, reg: u16) -> Place {
        let state = &mut self.temps[temp.index()];
        match (reg, state.constant) {
            (NOWHERE, Some(bits)) => Place::Constant(bits),
            (NOWHERE, None) => {
                (state.is_spilled, self.has_spills) = (true, true);
                Place::Slot(temp.as_u32())
            }
            _ => Place::Reg(self.bank.reg(reg)),
        }
    }

    pub fn push_move(&mut self, to: Place, from: Place) {
        // A slot that is passed to itself is still read there, and must not be shared before.
        if to != from || matches!(to, Place::Slot(_)) {
            self.moves.push(Move { inst: self.position, phase: Phase::Before, to, from });
        }
    }

    /// Records the moves that turn the picture before this instruction into the current one.
    pub fn commit_moves(&mut self) {
        for (reg, temp) in std::mem::take(&mut self.copies) {
            let origin = self.displaced.iter().find(|entry| entry.0 == temp).map_or(self.reg_of(temp), |entry| entry.1);
            let from = self.source(temp, origin);
            self.used.insert(reg);
            self.push_move(Place::Reg(self.bank.reg(reg)), from);
        }
        for (temp, origin) in std::mem::take(&mut self.displaced) {
            if self.reg_of(temp) != NOWHERE {
                let from = self.source(temp, origin);
                self.push_move(Place::Reg(self.bank.reg(self.reg_of(temp))), from);
            }
        }
    }

    pub fn index_of(&self, reg: Reg) -> u16 {
        reg.0 - self.first_reg.0
    }

    #[inline]
    pub fn alignment(&self, len: u16) -> u16 {
        match (self.bank, len) {
            (_, 1) => 1,
            (Bank::Sgpr, 2) => 2,
            (Bank::Sgpr, _) => 4,
            _ => 1 + u16::from(self.budget.aligns_tuples),
        }
    }

    /// Whether one operand can name this run. VCC follows the last SGPR, but no tuple goes on into it.
    #[inline]
    pub fn is_tuple(&self, base: u16, len: u16) -> bool {
        let reaches_vcc = self.bank == Bank::Sgpr && base + len > Reg::VCC.0;
        base.is_multiple_of(self.alignment(len)) && (!reaches_vcc || base >= Reg::VCC.0)
    }
}
