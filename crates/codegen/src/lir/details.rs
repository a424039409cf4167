//! What does not fit in a node: the entries of a function's tables of accesses, machine operations, calls and assembly.

use wavesmith_isa::{AtomicOp, Feature, MemoryKind, MemoryScope, ModFlags, Mods, Op, Reg, Target};

use crate::mir::{self, Bank, Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    /// The address is a 64-bit base and an unsigned 32-bit offset.
    Global,
    Flat,
    Local,
    Private,
    /// The address is a buffer resource and then the operands of [`buffer`].
    Buffer,
}

/// Places in the address of a buffer access.
pub mod buffer {
    pub const OFFSET: usize = 4;
    pub const SCALAR_OFFSET: usize = 5;
    /// [`Val::UNDEF`](crate::lir::Val::UNDEF) if there is none.
    pub const INDEX: usize = 6;
}

impl Space {
    /// The family of vector instructions that reaches it.
    pub fn memory_kind(self, target: &Target) -> MemoryKind {
        [MemoryKind::Global, MemoryKind::Flat, MemoryKind::Lds, MemoryKind::Scratch, MemoryKind::Buffer]
            [self.reached_as(target) as usize]
    }

    /// The space whose instructions reach this one.
    pub fn reached_as(self, target: &Target) -> Self {
        if self == Self::Private && !target.has(Feature::FlatScratch) { Self::Buffer } else { self }
    }

    pub fn format(self) -> wavesmith_isa::Format {
        use wavesmith_isa::Format;
        [Format::Global, Format::Flat, Format::Ds, Format::Scratch, Format::Mubuf][self as usize]
    }

    pub fn address_dwords(self) -> usize {
        match self {
            Self::Global => 3,
            Self::Flat => 2,
            Self::Local | Self::Private => 1,
            Self::Buffer => 7,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Load,
    /// A load of one or two bytes that extends their sign.
    LoadSigned,
    Store,
    Atomic(AtomicOp),
}

/// What a memory instruction tells the caches: bits before gfx12, and from there on a scope and a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cache {
    pub flags: ModFlags,
    pub scope: MemoryScope,
    pub temporal: u8,
}

impl From<ModFlags> for Cache {
    fn from(flags: ModFlags) -> Self {
        Self { flags, ..Self::default() }
    }
}

impl Cache {
    pub fn mods(self, offset: i32) -> Mods {
        Mods { flags: self.flags, scope: self.scope, temporal: self.temporal, ..Mods::imm(offset) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub space: Space,
    pub action: Action,
    /// One, two, or a multiple of four. Selection splits what no instruction can do at once.
    pub bytes: u8,
    pub align: u8,
    pub offset: i32,
    pub cache: Cache,
    pub order: Order,
    /// The scalar cache cannot hold stale data for it.
    pub may_be_scalar: bool,
    /// It may be merged with its neighbours.
    pub is_plain: bool,
    /// It uses the high half of its dword.
    pub is_high: bool,
    /// A load that takes the other half of its result from a further argument.
    pub keeps_half: bool,
    /// For two LDS accesses in one instruction: where the second half of the data is.
    pub second_offset: Option<i32>,
}

impl Access {
    pub fn dwords(&self) -> usize {
        usize::from(self.bytes).div_ceil(4)
    }
}

/// One instruction that arithmetic does not cover. Its arguments are its sources in turn, and last what goes in M0.
#[derive(Clone, Copy, Debug)]
pub struct MachineOp {
    /// `None` only holds the scheduler back.
    pub op: Option<Op>,
    pub mods: Mods,
    /// The dwords of each source, and of the further parts of an image address.
    pub sources: [u8; 16],
    pub sets_m0: bool,
    /// One more argument for each result gives its value in lanes, or dwords, that the instruction leaves alone.
    pub keeps_old: bool,
    /// Lanes may get different results from the same arguments.
    pub is_divergent: bool,
    /// Its result may share no register with a source.
    pub is_early: bool,
    /// It reads its address, or its parameter sources, in all four lanes of a quad.
    pub reads_quads: bool,
    pub order: Order,
}

impl MachineOp {
    pub fn new(op: Op, sources: &[u8]) -> Self {
        Self {
            op: Some(op),
            mods: Mods::default(),
            sources: std::array::from_fn(|index| sources.get(index).copied().unwrap_or(0)),
            sets_m0: false,
            keeps_old: false,
            is_divergent: false,
            is_early: false,
            reads_quads: false,
            order: Order::empty(),
        }
    }

    /// An instruction with only an immediate, which stays in order with all memory accesses.
    pub fn fence(op: Op, imm: i32) -> Self {
        let order = match op {
            Op::s_endpgm | Op::s_sethalt | Op::s_sendmsghalt | Op::s_trap => Order::MAY_STOP,
            Op::s_setprio => Order::PINNED,
            _ => Order::FENCE,
        };
        Self { mods: Mods::imm(imm), order, ..Self::new(op, &[]) }
    }

    pub fn with_mods(self, mods: Mods) -> Self {
        Self { mods, ..self }
    }

    pub fn divergent(self) -> Self {
        Self { is_divergent: true, ..self }
    }

    pub fn ordered(self, order: Order) -> Self {
        Self { order, ..self }
    }
}

/// The registers of a call's arguments and results.
#[derive(Clone, Debug, Default)]
pub struct Call {
    pub arguments: Vec<Reg>,
    pub results: Vec<Reg>,
    /// If not, it is the last thing that the function does.
    pub comes_back: bool,
}

/// Inline assembly, and where it wants its operands.
#[derive(Clone, Debug, Default)]
pub struct Assembly {
    pub code: mir::Assembly,
    /// The clobbers come last, and are no results of the node.
    pub outputs: Vec<Constraint>,
    pub inputs: Vec<Constraint>,
    pub order: Order,
}

#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    pub bank: Bank,
    pub dwords: u8,
    /// The first register, if it is named.
    pub reg: Reg,
    /// An output that may share no register with an input.
    pub is_early: bool,
    /// An input that is in the registers of the output with its own number in that bank.
    pub is_tied: bool,
}
