//! What tells chips apart, beyond which operations they have.

/// A family of chips with one set of encodings and one memory model: a column of the operation table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Generation {
    /// Vega and CDNA1.
    Gfx9,
    /// CDNA2.
    Gfx90a,
    /// CDNA3 and CDNA4.
    Gfx94,
    /// RDNA1 and RDNA2.
    Gfx10,
    /// RDNA3 and RDNA3.5.
    Gfx11,
    /// RDNA4.
    Gfx12,
}

impl Generation {
    pub const COUNT: usize = 6;
}

/// Chips with exactly the same operations, named for one of them: a bit in the operation table.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum InstructionSet {
    Gfx900,
    Gfx904,
    Gfx906,
    Gfx908,
    Gfx9Generic,
    Gfx90a,
    Gfx942,
    Gfx950,
    Gfx94Generic,
    Gfx1010,
    Gfx1011,
    Gfx1013,
    Gfx1030,
    Gfx1100,
    Gfx1150,
    Gfx1200,
}

impl InstructionSet {
    pub const COUNT: usize = 16;
}

/// Something that a chip can do, a mode that it is in, or an erratum that it has.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Feature {
    Wave32,
    /// A workgroup stays on one compute unit, so its waves share a first-level cache. Always so before gfx10.
    CuMode,
    /// The waves of a workgroup may run on different compute units, and so have no LDS.
    TgSplit,
    /// Global, flat and scratch accesses need no alignment.
    UnalignedAccess,
    /// LDS accesses need no alignment.
    UnalignedLds,
    /// The driver wants a disassembly beside the code.
    DumpCode,
    /// The driver has installed a trap handler. Only Mesa and PAL are told so by the code.
    TrapHandler,
    /// A buffer access that starts out of range may lose the rest too, so neighbours can always be joined.
    RelaxedBufferRange,
    /// Scratch is reached by `scratch_*` instructions, and not by buffer instructions.
    FlatScratch,

    /// Stands for a family of chips, and so needs code object version 6.
    Generic,
    /// Compute units come in pairs that can share a workgroup, and waves may have 32 lanes.
    WorkgroupProcessors,
    SupportsXnack,
    SupportsSramEcc,
    SupportsTgSplit,
    /// The hardware sets up the base of `scratch_*` instructions.
    ArchitectedFlatScratch,
    /// The workgroup ids arrive in `ttmp9` and the halves of `ttmp7`, and the wave's number in bits 25 to 29 of `ttmp8`.
    ArchitectedSgprs,
    /// The three work-item ids arrive in v0, ten bits each.
    PackedWorkitemIds,
    /// The first kernel arguments can arrive in user SGPRs.
    KernargPreload,
    /// A scratch access can have only an immediate address.
    ScratchWithNoRegister,
    /// A scratch access can add a VGPR and an SGPR.
    ScratchWithBothRegisters,
    /// The registers of a scratch address are signed, so only their sum must be in range.
    SignedScratchAddress,
    /// There are 256 AGPRs, for matrix operations.
    Agprs,
    /// VGPRs and AGPRs share one file. Matrix operations and the data of memory instructions can use either.
    UnifiedVgprs,
    /// Vector tuples start at even registers.
    AlignedVgprs,
    /// There is a `null` register.
    NullRegister,
    /// Two vector operations can issue as one in wave32.
    DualIssue,
    /// One read serves both halves of a pair that name the same register, and two moves use different ports.
    SharedDualSources,
    /// The hardware leaves the spacing of dependent ALU instructions to `s_delay_alu`.
    DelayAlu,
    /// Any 16-bit operand can be either half of a VGPR.
    True16,
    /// LLVM's assembler takes `v0.l` and `v0.h`.
    HalfSyntax,
    /// Only the operations that have always had `op_sel` are to use high halves.
    AvoidsHighHalves,
    /// The 64-bit vector encodings can carry a literal.
    LongFormLiteral,
    /// `v_cmpx` writes a mask as well as EXEC.
    CmpxWritesMask,
    /// DPP has patterns of eight lanes and `row_xmask`, and can fetch from inactive lanes. Without this it can cross rows.
    OctetDpp,
    /// DPP has `row_share`, which CDNA calls `row_newbcast` and which is the only pattern for 64-bit operands.
    RowShareDpp,
    /// The second source of a DPP instruction can be an SGPR or an inline constant.
    ScalarDppSource,
    /// The MODE register has IEEE and DX10 clamp bits.
    IeeeModeBits,
    /// Stores have a wait counter of their own.
    StoreCounter,
    /// So have samples, rays and scalar loads, and each counter has its own wait instruction.
    SplitCounters,
    /// Vector loads may write their registers in another order than that of issue.
    UnorderedLoadWrites,
    /// `s_barrier` can be reached with memory accesses unfinished.
    BackOffBarrier,
    /// A wave can give back its VGPRs by message before its stores end.
    DeallocVgprs,
    /// Memory instructions have a scope and a temporal hint in place of cache bits.
    Scopes,
    /// `s_getpc_b64` gives 48 bits, whose sign code must extend.
    ShortProgramCounter,
    /// A buffer's scalar offset is a register or zero, never another constant.
    RegisterSoffset,
    /// An image address can be split over registers that are not neighbours.
    SplitImageAddress,
    /// The last part of a split image address can be a tuple.
    PartlySplitImageAddress,
    /// Gradients can be 16-bit whatever the coordinates are. Without this `a16` applies to both.
    G16,
    /// `image_msaa_load` gives one channel of four samples. Without this it gives the channels of one.
    FourSampleLoads,
    /// An export can pack two 16-bit channels in a register, and parameters are exported.
    CompressedExports,
    /// Float atomics on global memory and buffers can return the old value.
    ReturningFloatAtomics,
    /// 32-bit multiplications and 64-bit integer operations take no longer than others.
    FullRateIntegers,
    /// A float atomic add to memory keeps f32 denormals.
    AtomicAddDenormals,
    /// Atomics of agent scope work on fine-grained memory of other devices.
    RemoteAtomics,

    /// A wave32 kernel must be given 16 user and system SGPRs, or they are not initialized properly.
    UserSgprInit16Bug,
    /// The result of `v_mad_u64_u32` or `v_mad_i64_i32` must not overlap its sources.
    MadIntraForwardingBug,
    /// `s_trap 2` does nothing in a privileged wave.
    Trap2NopBug,
    /// Some negative immediate offsets of scratch accesses go wrong. [`crate::Target::offset_range`] leaves them out.
    NegativeScratchOffsetBug,
    /// A flat access ignores its immediate offset. [`crate::Target::offset_range`] allows none.
    FlatOffsetBug,
    /// A branch over exactly 0x3f dwords goes wrong.
    Branch3fBug,
    /// In WGP mode, a flat or LDS access of more than a dword must be aligned to its size.
    LdsMisalignedBug,
    /// An image instruction with a split address must not be in a clause.
    SplitAddressClauseBug,
    /// The addend of a matrix operation must not be an inline constant.
    MatrixInlineConstantBug,
    /// A gather with `d16` writes as many registers as one without.
    GatherD16Bug,
    /// A 64-bit shift whose amount is in the last VGPR of a block of eight needs the wave to have the next VGPR too.
    ShiftAmountBug,
    /// Later LLVM allows for that bug on the chip, so the compiler does too. `check` does not, since llc 22 does not.
    SuspectedShiftAmountBug,
    /// A write to half of VCC leaves VCCZ as it was.
    StaleVcczBug,
    /// Two sources in the same place of a dual-issue pair must be an even and an odd VGPR, or one may be read too early.
    DualParityBug,
    /// The first of a dual-issue pair must not overwrite a source of the second.
    DualOverwriteBug,
    /// A shader must raise its priority, and drop it after its exports.
    ExportPriorityBug,
    /// A store of system scope must wait for all earlier memory accesses.
    WaitBeforeSystemStores,
    /// A sample may finish as a plain load does, so it keeps no order with loads or with other samples.
    PointSampleShortcut,

    /// See [`crate::hazards`] for this and the following.
    WaitStateHazards,
    Cdna1MatrixHazards,
    Cdna2MatrixHazards,
    Cdna3Hazards,
    Cdna4Hazards,
    MemoryToScalarWriteHazard,
    ScalarLoadToVectorWriteHazard,
    CmpxExecReadHazard,
    LdsBranchMemoryHazard,
    SplitAddressHazards,
    FloatAtomicToDenormModeHazard,
    TransUseHazard,
    PartialForwardingHazard,
    MaskWriteHazard,
    CmpxPermlaneHazard,
    WmmaOverlapHazard,
    LdsDirectHazard,
    SgprReadHazard,
}

pub(super) const fn set_of(features: &[Feature]) -> u128 {
    let (mut bits, mut index) = (0, 0);
    while index < features.len() {
        bits |= 1 << features[index] as u32;
        index += 1;
    }
    bits
}

/// LLVM's features that describe a chip, which its row already does, or that only steer LLVM's choices.
pub(super) const INERT_FEATURES: &str = " 16-bit-insts a16 architected-flat-scratch architected-sgprs ashr-pk-insts \
    atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst atomic-ds-pk-add-16-insts atomic-fadd-rtn-insts \
    atomic-flat-pk-add-16-insts atomic-fmin-fmax-global-f32 atomic-fmin-fmax-global-f64 atomic-global-pk-add-bf16-inst \
    auto-waitcnt-before-barrier bf8-cvt-scale-insts bitop3-insts ci-insts cube-insts cvt-norm-insts \
    cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts dl-insts dot1-insts dot2-insts dot3-insts dot4-insts dot5-insts dot6-insts \
    dot7-insts dot8-insts dot9-insts dot10-insts dot11-insts dot12-insts dot13-insts dpp enable-ds128 \
    enable-prt-strict-null extended-image-insts f16bf16-to-fp6bf6-cvt-scale-insts f32-to-f16bf16-cvt-sr-insts fast-fmaf \
    flat-address-space flat-for-global flat-global-insts fma-mix-insts fmaf fp32-denormals fp4-cvt-scale-insts fp64 \
    fp64-fp16-denormals fp6bf6-cvt-scale-insts fp8-conversion-insts fp8-cvt-scale-insts fp8-insts gfx8-insts gfx9-insts \
    gfx90a-insts gfx940-insts gfx950-insts gfx10-insts gfx10-3-insts gfx11-insts gfx12-insts gws image-insts lerp-inst \
    load-store-opt mad-mac-f32-insts mai-insts max-private-element-size-4 max-private-element-size-8 \
    max-private-element-size-16 nsa-encoding packed-fp32-ops permlane16-swap permlane32-swap prng-inst promote-alloca \
    qsad-insts s-memrealtime s-memtime-inst sad-insts si-scheduler unsafe-ds-offset-folding \
    vmem-to-lds-load-insts xf32-insts ";

/// The features by which a library marks a function as being for some chips only, and an operation of each.
pub(super) const WITNESSES: [(&str, crate::Op); 15] = {
    use crate::Op::*;
    [
        ("gfx10-insts", s_denorm_mode),
        ("gfx11-insts", s_delay_alu),
        ("gfx12-insts", s_barrier_signal),
        ("dot1-insts", v_dot4_i32_i8),
        ("dot2-insts", v_dot2_i32_i16),
        ("dot3-insts", v_dot8c_i32_i4),
        ("dot4-insts", v_dot2c_i32_i16),
        ("dot7-insts", v_dot4_u32_u8),
        ("dot8-insts", v_dot4_i32_iu8),
        ("dot9-insts", v_dot2_f16_f16),
        ("dot10-insts", v_dot2_f32_f16),
        ("extended-image-insts", image_sample_lz),
        ("gws", ds_gws_init),
        ("s-memrealtime", s_memrealtime),
        ("s-memtime-inst", s_memtime),
    ]
};
