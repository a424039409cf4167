//! What a value is: its operation and its flags.

use crate::keywords::keyword_enum;
use crate::{Access, AliasId, AsmId, CallSiteId, FunctionId, GlobalId, Intrinsic, RmwOp, Symbol, Type};

/// The operation of a value. Each comment lists the operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// The function's nth argument, which is always the nth value too.
    Argument(u32),
    /// An integer, float or null pointer. [`Body::bits`](crate::Body::bits) reads it; the payload is its place.
    Const(u32),
    /// A vector, array or struct of zeros. A scalar zero is a `Const`.
    Zero,
    Undef,
    Poison,
    /// A constant vector, array or struct: `[members...]`.
    Aggregate,
    GlobalAddress(GlobalId),
    FunctionAddress(FunctionId),
    AliasAddress(AliasId),
    /// A metadata argument of an intrinsic: an index into [`Module::strings`](crate::Module::strings).
    MetadataString(u32),

    /// `[left, right]`
    Binary(BinaryOp),
    /// `[value]`
    FNeg,
    /// `[value]`
    Cast(CastOp),
    /// `[left, right]`
    ICmp(IntPredicate),
    /// `[left, right]`
    FCmp(FloatPredicate),
    /// `[condition, if_true, if_false]`
    Select,
    /// `[value]`
    Freeze,
    /// `[base, indices...]` over the given source type; see [`Body::gep_steps`](crate::Body::gep_steps).
    Gep(Type),
    /// `[vector, index]`
    ExtractElement,
    /// `[vector, element, index]`
    InsertElement,
    /// `[first, second, constant mask]`; see [`Body::shuffle_index`](crate::Body::shuffle_index).
    Shuffle,
    /// `[aggregate]`. A path of several indices is read as a chain of these.
    ExtractValue(u32),
    /// `[aggregate, member]`
    InsertValue(u32),
    /// One operand for each distinct predecessor; see [`Body::incoming`](crate::Body::incoming).
    Phi(u32),

    /// `[count]`
    Alloca {
        ty: Type,
        align_log2: u8,
    },
    /// `[pointer]`
    Load(Access),
    /// `[pointer, value]`: the pointer comes first in every access, unlike in LLVM's text.
    Store(Access),
    /// `[pointer, value]`
    AtomicRmw(RmwOp, Access),
    /// `[pointer, expected, new]`, giving `{ old, i1 success }`.
    CmpXchg(Access),
    Fence(Access),
    /// `[list]`
    VaArg,

    /// `[arguments..., callee]`; see [`Body::call_parts`](crate::Body::call_parts).
    Call(CallSiteId),
    /// `[arguments...]`
    Intrinsic(Intrinsic),
    /// `[arguments...]`
    InlineAsm(AsmId),

    /// Goes to the block's only successor.
    Jump,
    /// `[condition]`; the successors are `[if_true, if_false]`.
    Branch,
    /// `[value, case constants...]`; the successors are `[default, case targets...]`.
    Switch,
    /// `[]` or `[value]`
    Return,
    Unreachable,
}

impl Op {
    pub fn is_terminator(self) -> bool {
        matches!(self, Self::Jump | Self::Branch | Self::Switch | Self::Return | Self::Unreachable)
    }

    pub fn is_phi(self) -> bool {
        matches!(self, Self::Phi(_))
    }

    pub fn is_undef_or_poison(self) -> bool {
        matches!(self, Self::Undef | Self::Poison)
    }

    pub fn access(mut self) -> Option<Access> {
        self.access_mut().copied()
    }

    pub fn access_mut(&mut self) -> Option<&mut Access> {
        match self {
            Self::Load(access)
            | Self::Store(access)
            | Self::AtomicRmw(_, access)
            | Self::CmpXchg(access)
            | Self::Fence(access) => Some(access),
            _ => None,
        }
    }

    pub fn address_of(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Function(id) => Self::FunctionAddress(id),
            Symbol::Global(id) => Self::GlobalAddress(id),
            Symbol::Alias(id) => Self::AliasAddress(id),
        }
    }

    /// The symbol whose address this is.
    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Self::GlobalAddress(id) => Some(Symbol::Global(id)),
            Self::FunctionAddress(id) => Some(Symbol::Function(id)),
            Self::AliasAddress(id) => Some(Symbol::Alias(id)),
            _ => None,
        }
    }
}

keyword_enum! {
    /// An operation on two values of one type.
    BinaryOp {
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        UDiv = "udiv",
        SDiv = "sdiv",
        URem = "urem",
        SRem = "srem",
        Shl = "shl",
        LShr = "lshr",
        AShr = "ashr",
        And = "and",
        Or = "or",
        Xor = "xor",
        FAdd = "fadd",
        FSub = "fsub",
        FMul = "fmul",
        FDiv = "fdiv",
        FRem = "frem",
    }
}

impl BinaryOp {
    pub fn is_float(self) -> bool {
        self >= Self::FAdd
    }

    pub fn is_commutative(self) -> bool {
        matches!(self, Self::Add | Self::Mul | Self::And | Self::Or | Self::Xor | Self::FAdd | Self::FMul)
    }

    pub fn is_integer_division(self) -> bool {
        matches!(self, Self::UDiv | Self::SDiv | Self::URem | Self::SRem)
    }
}

keyword_enum! {
    /// A conversion to the value's own type.
    CastOp {
        Trunc = "trunc",
        ZExt = "zext",
        SExt = "sext",
        FpTrunc = "fptrunc",
        FpExt = "fpext",
        FpToUi = "fptoui",
        FpToSi = "fptosi",
        UiToFp = "uitofp",
        SiToFp = "sitofp",
        PtrToInt = "ptrtoint",
        IntToPtr = "inttoptr",
        Bitcast = "bitcast",
        AddrSpaceCast = "addrspacecast",
    }
}

keyword_enum! {
    /// The condition of `icmp`, in the order of LLVM's codes 32 to 41.
    IntPredicate {
        Eq = "eq",
        Ne = "ne",
        Ugt = "ugt",
        Uge = "uge",
        Ult = "ult",
        Ule = "ule",
        Sgt = "sgt",
        Sge = "sge",
        Slt = "slt",
        Sle = "sle",
    }
}

impl IntPredicate {
    /// The predicate that `llvm.amdgcn.icmp` means by `code`.
    pub fn from_code(code: u64) -> Option<Self> {
        Self::ALL.get(code.checked_sub(32)? as usize).copied()
    }

    pub fn is_signed(self) -> bool {
        self >= Self::Sgt
    }

    /// The predicate that holds exactly when this one does not.
    pub fn inverse(self) -> Self {
        use IntPredicate::*;
        [Ne, Eq, Ule, Ult, Uge, Ugt, Sle, Slt, Sge, Sgt][self as usize]
    }

    /// The predicate that gives the same answer for exchanged operands.
    pub fn swapped(self) -> Self {
        use IntPredicate::*;
        [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge][self as usize]
    }
}

keyword_enum! {
    /// The condition of `fcmp`. The discriminant is LLVM's code: bits for equal (1), greater (2), less (4) and
    /// unordered (8).
    FloatPredicate {
        False = "false",
        Oeq = "oeq",
        Ogt = "ogt",
        Oge = "oge",
        Olt = "olt",
        Ole = "ole",
        One = "one",
        Ord = "ord",
        Uno = "uno",
        Ueq = "ueq",
        Ugt = "ugt",
        Uge = "uge",
        Ult = "ult",
        Ule = "ule",
        Une = "une",
        True = "true",
    }
}

impl FloatPredicate {
    /// The predicate that `llvm.amdgcn.fcmp` means by `code`.
    pub fn from_code(code: u64) -> Option<Self> {
        Self::ALL.get(code as usize).copied()
    }

    /// The predicate that holds exactly when this one does not.
    pub fn inverse(self) -> Self {
        Self::ALL[self as usize ^ 15]
    }

    /// The predicate that gives the same answer for exchanged operands.
    pub fn swapped(self) -> Self {
        let code = self as usize;
        Self::ALL[code & 9 | (code & 2) << 1 | (code & 4) >> 1]
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        const NUW = 1 << 0;
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NNEG = 1 << 4;
        const INBOUNDS = 1 << 5;
        const NUSW = 1 << 6;
        const SAMESIGN = 1 << 7;
        const NNAN = 1 << 8;
        const NINF = 1 << 9;
        const NSZ = 1 << 10;
        const ARCP = 1 << 11;
        const CONTRACT = 1 << 12;
        const AFN = 1 << 13;
        const REASSOC = 1 << 14;
        /// The value is a constant and sits in no block. With an instruction's operation, it is a constant expression.
        const CONSTANT = 1 << 15;

        const FAST = 0x7f00;
    }
}

impl Flags {
    /// Each flag's word, in the order that LLVM's grammar wants.
    pub const KEYWORDS: [(Self, &'static str); 15] = [
        (Self::INBOUNDS, "inbounds"),
        (Self::NUSW, "nusw"),
        (Self::NUW, "nuw"),
        (Self::NSW, "nsw"),
        (Self::EXACT, "exact"),
        (Self::DISJOINT, "disjoint"),
        (Self::NNEG, "nneg"),
        (Self::SAMESIGN, "samesign"),
        (Self::REASSOC, "reassoc"),
        (Self::NNAN, "nnan"),
        (Self::NINF, "ninf"),
        (Self::NSZ, "nsz"),
        (Self::ARCP, "arcp"),
        (Self::CONTRACT, "contract"),
        (Self::AFN, "afn"),
    ];

    #[inline]
    pub fn from_keyword(word: &str) -> Option<Self> {
        Self::KEYWORDS.iter().find(|row| row.1 == word).map(|row| row.0).or((word == "fast").then_some(Self::FAST))
    }
}
