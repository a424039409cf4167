//! Machine instructions on virtual registers.
//!
//! Every [`Temp`] is one dword. A tuple exists only as an operand: a *group* of temps that must be neighbours when the
//! instruction runs. So splitting and joining vectors costs nothing, and each dword dies on its own.
//!
//! There are two control-flow graphs on the same blocks. VGPR and AGPR temps live along the edges that lanes take, the
//! others along those that the wave takes. Temps are in SSA form, but for a few lane masks.

use std::ops::Range;

use cranelift_entity::{PrimaryMap, entity_impl};
use wavesmith_ir::Symbol;
use wavesmith_isa::{Mods, Op, Reg};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Temp(u32);
entity_impl!(Temp, "t");

impl Temp {
    /// Fills a place in a group whose contents do not matter.
    pub const ANY: Self = Self(u32::MAX - 1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bank {
    Sgpr,
    Vgpr,
    /// VGPRs that are set aside for values whose inactive lanes matter.
    Whole,
    Agpr,
}

impl Bank {
    pub const COUNT: usize = 4;
    pub const ALL: [Self; Self::COUNT] = [Self::Sgpr, Self::Vgpr, Self::Whole, Self::Agpr];

    #[inline]
    pub fn flag(self) -> Role {
        Role::from_bits_retain(1 << self as u16)
    }

    #[inline]
    pub fn reg(self, index: u16) -> Reg {
        Reg(index + [0, Reg::V0.0, Reg::V0.0, Reg::A0.0][self as usize])
    }

    pub fn of(reg: Reg) -> Self {
        [Self::Sgpr, Self::Vgpr, Self::Agpr][reg.index() >> 8]
    }

    /// Whether its temps live along the edges that lanes take, rather than the wave's.
    #[inline]
    pub fn follows_lanes(self) -> bool {
        matches!(self, Self::Vgpr | Self::Agpr)
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Role: u16 {
        const SGPR = 1 << 0;
        const VGPR = 1 << 1;
        const WHOLE = 1 << 2;
        const AGPR = 1 << 3;
        const DEF = 1 << 4;
        /// Nothing reads the temp after this instruction.
        const LAST = 1 << 5;
        /// A use whose registers become those of the result; see [`Function::tied_result`].
        const TIED = 1 << 6;
        /// The temp must be in the operand's register.
        const FIXED = 1 << 7;
        /// A result that is written before all sources are read.
        const EARLY = 1 << 8;
        /// A lane mask that gives a shorter encoding in VCC.
        const LIKES_VCC = 1 << 9;

        /// What the vector ALU reads as a VGPR.
        const ANY_VGPR = Self::VGPR.bits() | Self::WHOLE.bits();
        const VECTOR = Self::ANY_VGPR.bits() | Self::AGPR.bits();
        const TEMP = Self::SGPR.bits() | Self::VECTOR.bits();
    }
}

/// The lanes that an instruction runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lanes {
    /// Those that control flow has brought here, with a pixel shader's helpers.
    #[default]
    Active,
    /// The active ones that are not helpers.
    Live,
    /// All four of each quad that has an active one.
    Quads,
    All,
}

/// One dword of an instruction's operand: a temp, a constant, or a register that is not allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    /// A temp's number or a constant's bits.
    pub value: u32,
    /// For a temp, this is set by register allocation.
    pub reg: Reg,
    /// On a group's first dword, how many it has; zero for an absent operand.
    pub len: u8,
    pub role: Role,
}

const _: () = assert!(size_of::<Operand>() == 12);

impl Operand {
    pub const ABSENT: Self = Self { value: 0, reg: Reg::NONE, len: 0, role: Role::empty() };

    pub fn temp(temp: Temp, bank: Bank) -> Self {
        Self { value: temp.0, reg: Reg::NONE, len: 1, role: bank.flag() }
    }

    pub fn constant(bits: u32) -> Self {
        Self { value: bits, reg: Reg::NONE, len: 1, role: Role::empty() }
    }

    pub fn physical(reg: Reg) -> Self {
        Self { value: 0, reg, len: 1, role: Role::empty() }
    }

    pub fn with(self, role: Role) -> Self {
        Self { role: self.role | role, ..self }
    }

    pub fn fixed(self, reg: Reg) -> Self {
        Self { reg, ..self.with(Role::FIXED) }
    }

    #[inline]
    pub fn has(self, role: Role) -> bool {
        self.role.intersects(role)
    }

    #[inline]
    pub fn as_temp(self) -> Option<Temp> {
        (self.has(Role::TEMP) && self.value != Temp::ANY.0).then_some(Temp(self.value))
    }

    pub fn is_constant(self) -> bool {
        !self.has(Role::TEMP) && self.reg == Reg::NONE && self.len != 0
    }

    pub fn bank(self) -> Bank {
        Bank::ALL[(self.role.bits() | 1 << 4).trailing_zeros() as usize % 4]
    }

    /// The distance from a group's first dword to the next group.
    #[inline]
    pub fn stride(self) -> usize {
        usize::from(self.len.max(1))
    }
}

/// Splits an instruction's operands into their groups.
pub fn groups(mut operands: &[Operand]) -> impl Iterator<Item = &[Operand]> {
    std::iter::from_fn(move || operands.split_off(..operands.first()?.stride()))
}

/// When an [`Kind::Edge`] is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Always,
    Scc(bool),
    /// Whether VCC, the first operand, has a bit set.
    Vcc(bool),
    /// Whether any lane is active.
    Exec(bool),
    /// By the lanes whose bit in the first operand has this value. The wave goes on.
    Lanes(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolUse {
    pub symbol: Symbol,
    pub reach: Reach,
}

/// How code gets at a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Relative,
    /// Relative, to this object's copy of a function, whichever one the linker gives its name to.
    OwnCopy,
    /// The address is that of its entry in the global offset table.
    Indirect,
    /// One dword that the linker fills in.
    Absolute,
}

pub const NO_BLOCK: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The operands are the results and then the sources, in the order of the instruction table.
    Hardware(Op),
    /// Defines the registers that hold the function's inputs.
    Entry,
    /// The block's lanes are active from here on, and its parameters are defined.
    Enter,
    /// `[condition, an argument for each parameter of the target...]`. Either target may be [`NO_BLOCK`].
    Edge { lanes: u32, wave: u32, when: When },
    /// `[result, source]`; it vanishes if both get one register.
    Copy,
    /// `[result, bits]`: a copy of a constant to a temp that is never assigned again, so it need not be spilled.
    Constant,
    /// Defines its results without writing them.
    Undefined,
    /// `[address]`
    Address(SymbolUse),
    /// `[results..., callee, arguments...]`
    Call,
    /// `[callee, arguments...]`, for a callee that does not come back. A chain has its lanes after the callee.
    Jump,
    /// `[return address, results...]`
    Return,
    /// Waits for these counts, as far as anything is outstanding.
    Wait([u8; wavesmith_isa::Counter::COUNT]),
    /// Ends a pixel shader if SCC says that no lane is live.
    EndIfDead,
    /// An entry of [`Function::assemblies`], with its results, its clobbers and then its inputs.
    Assembly(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub kind: Kind,
    pub mods: Mods,
    pub first: u32,
    pub count: u16,
    /// The roles of all operands together.
    pub roles: Role,
    pub lanes: Lanes,
}

impl Inst {
    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.count)
    }
}

bitflags::bitflags! {
    /// The memory that an instruction may not be reordered on. Two conflict if they share a space and one writes.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Order: u8 {
        const GLOBAL = 1 << 0;
        const LOCAL = 1 << 1;
        const PRIVATE = 1 << 2;
        const WRITES = 1 << 3;
        /// Nothing at all moves across it.
        const PINNED = 1 << 4;

        const MEMORY = Self::GLOBAL.bits() | Self::LOCAL.bits() | Self::PRIVATE.bits();
        const FENCE = Self::MEMORY.bits() | Self::WRITES.bits();
        /// For what may never come back, so that not even a load of constants may go before it.
        const MAY_STOP = Self::FENCE.bits() | Self::PINNED.bits();
    }
}

impl Order {
    #[inline]
    pub fn conflicts(self, other: Self) -> bool {
        let both = self | other;
        both.contains(Self::PINNED) || self.intersects(other & Self::MEMORY) && both.contains(Self::WRITES)
    }
}

/// What a shader does to EXEC before anything else.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    pub exec: InitialExec,
    /// The lanes that are not helpers are kept in [`crate::abi::LIVE_LANES`].
    pub tracks_live_lanes: bool,
    pub enables_helpers: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum InitialExec {
    #[default]
    AsGiven,
    Mask(u64),
    /// All of them, with the given ones left in VCC.
    All,
    /// As many of the first lanes as the seven bits from `shift` up in an SGPR say.
    Count {
        reg: Reg,
        shift: u32,
    },
}

/// The text of inline assembly, and where each of its numbered operands is among the instruction's groups.
#[derive(Clone, Debug, Default)]
pub struct Assembly {
    pub text: String,
    pub operands: Vec<AssemblyOperand>,
}

#[derive(Clone, Copy, Debug)]
pub enum AssemblyOperand {
    Group(usize),
    Immediate(i64),
    /// A register that allocation leaves alone.
    Special(wavesmith_isa::RegRange),
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub insts: Range<u32>,
    /// Indices into [`Function::operands`].
    pub params: Range<u32>,
    /// The header of the innermost loop that holds the block, or [`NO_BLOCK`].
    pub header: u32,
    /// For a loop's header: one past the loop's last block. Otherwise zero.
    pub loop_end: u32,
    /// The temps from this one up to the next block's are defined here before they are read. Those before the first
    /// block's may be defined anywhere.
    pub first_temp: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub blocks: Vec<Block>,
    pub insts: Vec<Inst>,
    pub operands: Vec<Operand>,
    pub temps: PrimaryMap<Temp, Bank>,
    pub assemblies: Vec<Assembly>,
    /// Where the instructions from each one on come from.
    pub origins: Vec<(u32, wavesmith_ir::Location)>,
    /// Only for an explanation: the temps that hold parts of IR values.
    pub contents: Vec<(Temp, wavesmith_ir::Value)>,
    pub start: Start,
}

impl Function {
    #[inline]
    pub fn operands(&self, inst: &Inst) -> &[Operand] {
        &self.operands[inst.range()]
    }

    pub fn block_insts(&self, block: u32) -> &[Inst] {
        let range = &self.blocks[block as usize].insts;
        &self.insts[range.start as usize..range.end as usize]
    }

    pub fn params(&self, block: u32) -> &[Operand] {
        let range = &self.blocks[block as usize].params;
        &self.operands[range.start as usize..range.end as usize]
    }

    /// The arguments of an edge, which go with the parameters of its lane target.
    pub fn edge_arguments(&self, edge: &Inst) -> &[Operand] {
        let operands = self.operands(edge);
        &operands[operands[0].stride()..]
    }

    /// Where the result that shares the registers of the tied use at `head` starts: the nth tied group of a bank goes
    /// with the nth result of that bank.
    pub fn tied_result(&self, inst: &Inst, head: usize) -> usize {
        let bank = self.operands[head].bank().flag();
        let heads = |role: Role| {
            let first = inst.first as usize;
            let starts = std::iter::successors(Some(first), |&at| {
                Some(at + self.operands[at].stride()).filter(|&next| next < inst.range().end)
            });
            starts.filter(move |&at| self.operands[at].role.contains(role | bank))
        };
        let nth = heads(Role::TIED).take_while(|&at| at < head).count();
        heads(Role::DEF).nth(nth).expect("a tied use has a result")
    }
}

impl std::fmt::Display for Operand {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.as_temp() {
            Some(temp) => write!(out, "{}{}", ["s", "v", "w", "a"][self.bank() as usize], temp)?,
            None if self.is_constant() => return write!(out, "{:#x}", self.value),
            None => out.write_str("_")?,
        }
        if self.reg.is_some() { write!(out, ":{:?}", self.reg) } else { Ok(()) }
    }
}

impl std::fmt::Display for Function {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let list = |operands: &[Operand]| {
            let group = |group: &[Operand]| group.iter().map(Operand::to_string).collect::<Vec<_>>().join(" ");
            groups(operands).map(group).collect::<Vec<_>>().join(", ")
        };
        for block in 0..self.blocks.len() as u32 {
            writeln!(out, "b{block}({}):", list(self.params(block)))?;
            for (index, inst) in self.blocks[block as usize].insts.clone().zip(self.block_insts(block)) {
                match inst.kind {
                    Kind::Hardware(op) => writeln!(out, "{index:6} {op} {}", list(self.operands(inst))),
                    kind => writeln!(out, "{index:6} {kind:?} {}", list(self.operands(inst))),
                }?;
            }
        }
        Ok(())
    }
}
