//! What tells the members of a family of operations apart.

use bitflags::bitflags;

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
        /// The node has eight children, or there are two nodes. The instruction also updates the ray's registers.
        const EIGHT_CHILDREN = 1 << 10;
        const TWO_NODES = 1 << 11;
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
    /// Subtracts if that leaves no debt.
    ConditionalSub,
    FloatAdd,
    HalfPairAdd,
    BFloatPairAdd,
    FloatMin,
    FloatMax,
}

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
    Matrix(MatrixShape),
}

/// The type of a matrix's elements. Whether `I8` and `I4` are signed may be up to a modifier.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Element {
    F64,
    F32,
    /// An f32 of which only ten bits of the fraction count.
    XF32,
    F16,
    BF16,
    FP8,
    BF8,
    /// A float of 8, 6 or 4 bits, as [`crate::MatrixControl`] says.
    Chosen,
    I32,
    I8,
    I4,
}

/// `blocks` products of a `size` by `depth` matrix and a `depth` by `size` one.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct MatrixShape {
    pub size: u8,
    pub depth: u8,
    pub blocks: u8,
    pub result: Element,
    pub factors: [Element; 2],
    /// The first factor holds two of every four elements, and the third source says which.
    pub sparse: bool,
}
