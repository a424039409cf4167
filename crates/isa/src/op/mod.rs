//! Operations and what is known about each. The rows are in `table.rs`, which `cargo xtask isa-table` writes.

mod signature;
#[rustfmt::skip]
mod table;

use bitflags::bitflags;

use crate::{Generation, MemoryKind, Target};
pub use signature::{Kinds, Operand, Signature, Type};
pub use table::Op;

/// The part of the chip that runs an operation.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Unit {
    Salu,
    /// Jumps, calls and the end of the program.
    Branch,
    /// Waits, hints, barriers, modes and messages.
    Control,
    Smem,
    Valu,
    Transcendental,
    Matrix,
    Lds,
    Vmem,
    Export,
}

impl Unit {
    pub const COUNT: usize = 10;
    pub const ALL: [Unit; Unit::COUNT] = {
        use Unit::*;
        [Salu, Branch, Control, Smem, Valu, Transcendental, Matrix, Lds, Vmem, Export]
    };

    /// Any of the vector ALU's pipelines.
    #[inline]
    pub fn is_valu(self) -> bool {
        matches!(self, Unit::Valu | Unit::Transcendental | Unit::Matrix)
    }

    #[inline]
    pub fn is_memory(self) -> bool {
        matches!(self, Unit::Smem | Unit::Lds | Unit::Vmem)
    }
}

/// An operation's shortest encoding. `Vop1`, `Vop2` and `Vopc` also have a long one, unless `SHORT_ONLY`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    /// The generation lacks the operation, or has it only as half of a dual-issue pair.
    Absent,
    Sop1,
    Sop2,
    Sopk,
    Sopc,
    Sopp,
    Smem,
    Vop1,
    Vop2,
    Vopc,
    Vop3,
    Vop3p,
    Vinterp,
    Ldsdir,
    Ds,
    Flat,
    Scratch,
    Global,
    Mubuf,
    Mtbuf,
    Mimg,
    Exp,
}

impl Format {
    pub(crate) const COUNT: usize = Format::Exp as usize + 1;
}

/// How one generation encodes an operation.
#[derive(Clone, Copy, Debug)]
pub struct Code {
    pub format: Format,
    pub opcode: u16,
    /// The opcode in a dual-issue pair. From 16 up it can only be the second of the two.
    pub dual: Option<u8>,
}

bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct OpFlags: u32 {
        const READS_SCC = 1 << 0;
        const WRITES_SCC = 1 << 1;
        /// Reads VCC without naming it.
        const READS_VCC = 1 << 2;
        const READS_M0 = 1 << 3;
        const READS_EXEC = 1 << 4;
        const WRITES_EXEC = 1 << 5;
        /// Reads memory. An atomic has this, `STORE` and `ATOMIC`.
        const LOAD = 1 << 6;
        const STORE = 1 << 7;
        const ATOMIC = 1 << 8;
        /// Does more than write its results or memory, so it may be neither dropped nor moved freely.
        const SIDE_EFFECT = 1 << 9;
        /// Goes to a label, always or on a condition.
        const JUMPS = 1 << 10;
        /// The next instruction never runs after it.
        const NO_FALLTHROUGH = 1 << 11;
        const CALL = 1 << 12;
        /// Takes the `clamp` modifier.
        const CLAMP = 1 << 13;
        /// Takes an output multiplier.
        const OMOD = 1 << 14;
        /// Can take its first source from another lane.
        const DPP = 1 << 15;
        /// Has no 64-bit encoding.
        const SHORT_ONLY = 1 << 16;
        /// Runs on the double-precision pipeline.
        const DOUBLE = 1 << 17;
        const QUARTER_RATE = 1 << 18;
        /// M0 is added to a register number, so the operands do not show all that it touches.
        const INDEXED = 1 << 19;
        /// Reads or writes lanes other than its own.
        const CROSS_LANE = 1 << 20;
    }
}

bitflags! {
    /// The orderings of its operands for which a comparison is true.
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Outcomes: u8 {
        const LESS = 1;
        const EQUAL = 2;
        const GREATER = 4;
        const UNORDERED = 8;
    }
}

bitflags! {
    /// What an image operation's address holds, in this order, and how it returns data.
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct ImageArgs: u16 {
        const OFFSET = 1 << 0;
        const BIAS = 1 << 1;
        const COMPARE = 1 << 2;
        const GRADIENTS = 1 << 3;
        const COORDINATES = 1 << 4;
        /// A level of detail, a mip level, or a clamp on the level.
        const LEVEL = 1 << 5;
        /// Gradients are 16-bit pairs.
        const G16 = 1 << 6;
        /// Returns four values whatever the channel mask.
        const GATHER = 1 << 7;
        /// A ray and a node, not coordinates.
        const RAY = 1 << 8;
        const WIDE_NODE = 1 << 9;
    }
}

/// The part of a VGPR that a narrow access uses. A load to a half keeps the other.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Half {
    Whole,
    Low,
    High,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AtomicOp {
    Swap,
    /// Data is the new value, then the value to compare with.
    CompareSwap,
    FloatCompareSwap,
    Add,
    Sub,
    ReverseSub,
    /// Subtracts, stopping at zero.
    ClampedSub,
    SignedMin,
    UnsignedMin,
    SignedMax,
    UnsignedMax,
    And,
    Or,
    Xor,
    /// Clears the bits of the first datum, then sets those of the second.
    MaskOr,
    Increment,
    Decrement,
    /// Subtracts the first datum if that leaves no debt, or else adds the second.
    Wrap,
    FloatAdd,
    FloatMin,
    FloatMax,
}

/// What tells the members of a family of operations apart.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Detail {
    Plain,
    Compare {
        true_for: Outcomes,
        signed: bool,
    },
    /// A load or a store.
    Transfer {
        bytes: u8,
        signed: bool,
        half: Half,
    },
    /// Two LDS accesses of `bytes` each, whose offsets count in units of `bytes * stride`.
    Pair {
        bytes: u8,
        stride: u8,
    },
    Atomic {
        op: AtomicOp,
        bytes: u8,
    },
    /// A buffer access that converts by the resource's or the instruction's format.
    Formatted {
        channels: u8,
        half: Half,
    },
    Image(ImageArgs),
}

/// One row of the operation table.
#[derive(Debug)]
pub struct OpInfo {
    pub unit: Unit,
    pub flags: OpFlags,
    pub detail: Detail,
    /// The operation that gives the same result with the first two sources exchanged; often itself.
    pub commuted: Option<Op>,
    signature: u16,
    codes: [Code; Generation::COUNT],
}

impl OpInfo {
    #[inline]
    pub fn signature(&self) -> &'static Signature {
        &table::SIGNATURES[usize::from(self.signature)]
    }

    #[inline]
    pub fn defs(&self) -> &'static [Operand; 2] {
        &self.signature().defs
    }

    #[inline]
    pub fn srcs(&self) -> &'static [Operand; 4] {
        &self.signature().srcs
    }

    /// The source that must be in the same registers as the first result.
    #[inline]
    pub fn tied(&self) -> Option<usize> {
        self.signature().tied.map(usize::from)
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn has(&self, flags: OpFlags) -> bool {
        self.flags.intersects(flags)
    }
}

/// Defines `Op` and its tables from rows sorted by name.
macro_rules! operations {
    ($($name:ident $unit:ident $signature:literal [$($flag:ident)*] [$($commuted:ident)?] ($detail:expr)
       $($format:ident $opcode:literal $(/ $dual:literal)?)+;)*) => {
        /// An operation, spelled as gfx11's assembler spells it.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        pub enum Op { $($name),* }

        pub(super) const COUNT: usize = [$(Op::$name),*].len();
        pub(super) static ALL: [Op; COUNT] = [$(Op::$name),*];
        pub(super) const NAMES: &str = concat!($(stringify!($name), " "),*);
        pub(super) static INFO: [OpInfo; COUNT] = [$(OpInfo {
            unit: Unit::$unit,
            flags: OpFlags::from_bits_retain(0 $(| OpFlags::$flag.bits())*),
            detail: $detail,
            commuted: optional!($(Op::$commuted)?),
            signature: $signature,
            codes: [$(Code { format: Format::$format, opcode: $opcode, dual: optional!($($dual)?) }),+],
        }),*];
    };
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}
use {operations, optional};

/// Where each name starts in `NAMES`, and where one more would.
static NAME_STARTS: [u16; table::COUNT + 1] = {
    let (mut starts, mut op, mut at) = ([0; table::COUNT + 1], 0, 0);
    assert!(table::NAMES.len() <= u16::MAX as usize);
    while op < table::COUNT {
        at += 1;
        if table::NAMES.as_bytes()[at - 1] == b' ' {
            op += 1;
            starts[op] = at as u16;
        }
    }
    starts
};

/// Opcodes have 8 bits, except for VOP3's 10. Those take the last places of the decoding table.
const fn decoding_slot(format: Format, opcode: u16) -> usize {
    let row = if matches!(format, Format::Vop3) { Format::COUNT } else { format as usize };
    row * 256 + opcode as usize
}

static BY_OPCODE: [[Option<Op>; Format::COUNT * 256 + 1024]; Generation::COUNT] = {
    let mut slots = [[None; Format::COUNT * 256 + 1024]; Generation::COUNT];
    let mut index = 0;
    while index < table::COUNT * Generation::COUNT {
        let (op, generation) = (index / Generation::COUNT, index % Generation::COUNT);
        let code = table::INFO[op].codes[generation];
        slots[generation][decoding_slot(code.format, code.opcode)] = Some(table::ALL[op]);
        // No opcode is looked up under `Absent`, so its row serves for the dual-issue opcodes.
        if let Some(dual) = code.dual {
            slots[generation][decoding_slot(Format::Absent, 1 + dual as u16)] = Some(table::ALL[op]);
        }
        index += 1;
    }
    slots
};

impl Op {
    pub const COUNT: usize = table::COUNT;

    pub fn all() -> &'static [Op] {
        &table::ALL
    }

    #[inline]
    pub fn info(self) -> &'static OpInfo {
        &table::INFO[self as usize]
    }

    #[inline]
    pub fn unit(self) -> Unit {
        self.info().unit
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn has(self, flags: OpFlags) -> bool {
        self.info().has(flags)
    }

    #[inline]
    pub fn code(self, target: &Target) -> Code {
        self.info().codes[target.generation() as usize]
    }

    pub fn name(self) -> &'static str {
        &table::NAMES[NAME_STARTS[self as usize].into()..usize::from(NAME_STARTS[self as usize + 1]) - 1]
    }

    pub fn from_name(name: &str) -> Option<Op> {
        table::ALL.binary_search_by(|op| op.name().cmp(name)).ok().map(|index| table::ALL[index])
    }

    pub fn from_opcode(target: &Target, format: Format, opcode: u16) -> Option<Op> {
        *BY_OPCODE[target.generation() as usize].get(decoding_slot(format, opcode))?
    }

    pub fn from_dual_opcode(target: &Target, opcode: u8) -> Option<Op> {
        Op::from_opcode(target, Format::Absent, 1 + u16::from(opcode))
    }

    /// The family whose offset range applies, for an operation that has an offset.
    #[inline]
    pub fn memory_kind(self, target: &Target) -> Option<MemoryKind> {
        Some(match self.code(target).format {
            Format::Smem if self.info().srcs()[0].dwords(target) == 4 => MemoryKind::ScalarBuffer,
            Format::Smem => MemoryKind::Scalar,
            Format::Ds => MemoryKind::Lds,
            Format::Flat => MemoryKind::Flat,
            Format::Global => MemoryKind::Global,
            Format::Scratch => MemoryKind::Scratch,
            Format::Mubuf | Format::Mtbuf => MemoryKind::Buffer,
            _ => return None,
        })
    }
}

impl std::fmt::Display for Op {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

impl std::fmt::Debug for Op {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
