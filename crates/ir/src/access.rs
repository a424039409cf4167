//! What a load, store, atomic or fence says about itself.

use crate::keywords::keyword_enum;

keyword_enum! {
    /// A memory ordering.
    Ordering {
        NotAtomic = "",
        Unordered = "unordered",
        Monotonic = "monotonic",
        Acquire = "acquire",
        Release = "release",
        AcquireRelease = "acq_rel",
        SequentiallyConsistent = "seq_cst",
    }
}

impl Ordering {
    pub fn acquires(self) -> bool {
        matches!(self, Self::Acquire | Self::AcquireRelease | Self::SequentiallyConsistent)
    }

    pub fn releases(self) -> bool {
        self >= Self::Release
    }
}

keyword_enum! {
    /// A synchronization scope, narrowest first. The `one-as` suffix is [`AccessFlags::ONE_ADDRESS_SPACE`].
    Scope {
        SingleThread = "singlethread",
        Wavefront = "wavefront",
        Workgroup = "workgroup",
        Cluster = "cluster",
        Agent = "agent",
        System = "",
    }
}

keyword_enum! {
    /// The operation of `atomicrmw`, and of buffer and image atomics.
    RmwOp {
        Exchange = "xchg",
        Add = "add",
        Sub = "sub",
        And = "and",
        Nand = "nand",
        Or = "or",
        Xor = "xor",
        SMax = "max",
        SMin = "min",
        UMax = "umax",
        UMin = "umin",
        FAdd = "fadd",
        FSub = "fsub",
        FMax = "fmax",
        FMin = "fmin",
        FMaximum = "fmaximum",
        FMinimum = "fminimum",
        IncrementWrap = "uinc_wrap",
        DecrementWrap = "udec_wrap",
        SubIfNoBorrow = "usub_cond",
        SubSaturate = "usub_sat",
    }
}

impl RmwOp {
    pub fn is_float(self) -> bool {
        (Self::FAdd..=Self::FMinimum).contains(&self)
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct AccessFlags: u16 {
        const VOLATILE = 1 << 0;
        /// The scope orders only the address space that is accessed.
        const ONE_ADDRESS_SPACE = 1 << 1;
        /// A `cmpxchg` that may fail spuriously.
        const WEAK = 1 << 2;
        const NONTEMPORAL = 1 << 3;
        const INVARIANT = 1 << 4;
        /// Nothing in the kernel writes this memory before the load.
        const NO_CLOBBER = 1 << 5;
        const LAST_USE = 1 << 6;
        const NO_FINE_GRAINED_MEMORY = 1 << 7;
        const NO_REMOTE_MEMORY = 1 << 8;
        const IGNORE_DENORMAL_MODE = 1 << 9;
        /// From `!noalias.addrspace`: a flat pointer that never points to scratch.
        const NOT_PRIVATE = 1 << 10;
        /// From `!mmra`: a fence orders LDS. With neither this nor the next flag, it orders everything.
        const FENCE_LOCAL = 1 << 11;
        /// From `!mmra`: a fence orders global memory.
        const FENCE_GLOBAL = 1 << 12;
    }
}

impl AccessFlags {
    /// The flags that are spelled as an empty metadata attachment.
    pub const MARKERS: [(Self, &'static str); 7] = [
        (Self::NONTEMPORAL, "nontemporal"),
        (Self::INVARIANT, "invariant.load"),
        (Self::NO_CLOBBER, "amdgpu.noclobber"),
        (Self::LAST_USE, "amdgpu.last.use"),
        (Self::NO_FINE_GRAINED_MEMORY, "amdgpu.no.fine.grained.memory"),
        (Self::NO_REMOTE_MEMORY, "amdgpu.no.remote.memory"),
        (Self::IGNORE_DENORMAL_MODE, "amdgpu.ignore.denormal.mode"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub flags: AccessFlags,
    pub align_log2: u8,
    pub ordering: Ordering,
    /// The ordering of a `cmpxchg` that fails.
    pub failure_ordering: Ordering,
    pub scope: Scope,
}

impl Access {
    /// An ordinary access. `align` is a power of two.
    pub fn aligned(align: u64) -> Self {
        Self {
            flags: AccessFlags::empty(),
            align_log2: align.trailing_zeros() as u8,
            ordering: Ordering::NotAtomic,
            failure_ordering: Ordering::NotAtomic,
            scope: Scope::System,
        }
    }

    pub fn align(self) -> u64 {
        1 << self.align_log2
    }

    pub fn is_volatile(self) -> bool {
        self.flags.contains(AccessFlags::VOLATILE)
    }

    pub fn is_atomic(self) -> bool {
        self.ordering != Ordering::NotAtomic
    }

    /// Whether it does so on success or on failure.
    pub fn acquires(self) -> bool {
        self.ordering.acquires() || self.failure_ordering.acquires()
    }

    /// Whether the access may be merged, split, moved or dropped.
    pub fn is_simple(self) -> bool {
        !self.is_volatile() && !self.is_atomic()
    }
}
