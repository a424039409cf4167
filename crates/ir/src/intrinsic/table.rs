//! One row for each intrinsic: its variant, its name after `llvm.`, its effects and its signature.
//!
//! A signature is the result, a colon, and a letter for each parameter:
//!
//! | Letter | Type |
//! |---|---|
//! | `v` `b` `c` `s` `i` `l` `h` `f` | `void`, `i1`, `i8`, `i16`, `i32`, `i64`, `half`, `float` |
//! | `T` `I` `F` | the call's one overloaded type: anything, integers, floats |
//! | `e` | the element of the overloaded type |
//! | `n` `x` `p` | any integers, any floats, any pointer |
//! | `#` `m` | an integer constant, a metadata string |
//! | `2` `*` `.` | a struct of two, anything, any further arguments |

use super::{BufferOp, Effects, ImageOp, MatrixOp};

pub(super) struct Row {
    pub name: &'static str,
    pub effects: Effects,
    pub signature: &'static str,
}

/// Words that look like a type's suffix, but with which LLVM makes another intrinsic's name from one in the table.
pub(super) const WORDS_LIKE_TYPES: [&str; 2] = ["e5m3", "pk16"];

const PURE: Effects = Effects::empty();
const FIXED: Effects = Effects::GUARDED;
const READ: Effects = Effects::READS;
const WRITE: Effects = Effects::WRITES;
const UPDATE: Effects = READ.union(WRITE);
const STATE: Effects = Effects::SIDE_EFFECT;
const ORDERED: Effects = UPDATE.union(STATE);
const LANES: Effects = Effects::CONVERGENT;
const LANES_READ: Effects = LANES.union(READ);
const WAVE_STATE: Effects = LANES.union(STATE);
const BARRIER: Effects = LANES.union(ORDERED);

macro_rules! intrinsics {
    ($($variant:ident $name:literal $effects:ident $signature:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Intrinsic {
            $(#[doc = concat!("`llvm.", $name, "`: `", $signature, "`")] $variant,)*
            Buffer(BufferOp),
            Image(ImageOp),
            Matrix(MatrixOp),
            /// One that has no row. The payload is its full name's index in `Module::strings`.
            Unknown(u16),
        }

        impl Intrinsic {
            /// The intrinsics that have a row.
            pub const TABULATED: &'static [Self] = &[$(Self::$variant,)*];

            pub(super) fn from_table(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub(super) fn row(self) -> Option<&'static Row> {
                match self {
                    $(Self::$variant => Some(&Row { name: $name, effects: $effects, signature: $signature }),)*
                    Self::Buffer(_) | Self::Image(_) | Self::Matrix(_) | Self::Unknown(_) => None,
                }
            }
        }
    };
}

intrinsics! {
    // Integers.
    Abs                    "abs"                                    PURE       "I:I#";
    SMax                   "smax"                                   PURE       "I:II";
    SMin                   "smin"                                   PURE       "I:II";
    UMax                   "umax"                                   PURE       "I:II";
    UMin                   "umin"                                   PURE       "I:II";
    SCmp                   "scmp"                                   PURE       "n:II";
    UCmp                   "ucmp"                                   PURE       "n:II";
    BitReverse             "bitreverse"                             PURE       "I:I";
    ByteSwap               "bswap"                                  PURE       "I:I";
    Ctpop                  "ctpop"                                  PURE       "I:I";
    Ctlz                   "ctlz"                                   PURE       "I:I#";
    Cttz                   "cttz"                                   PURE       "I:I#";
    Fshl                   "fshl"                                   PURE       "I:III";
    Fshr                   "fshr"                                   PURE       "I:III";
    SAddSat                "sadd.sat"                               PURE       "I:II";
    UAddSat                "uadd.sat"                               PURE       "I:II";
    SSubSat                "ssub.sat"                               PURE       "I:II";
    USubSat                "usub.sat"                               PURE       "I:II";
    SShlSat                "sshl.sat"                               PURE       "I:II";
    UShlSat                "ushl.sat"                               PURE       "I:II";
    SAddWithOverflow       "sadd.with.overflow"                     PURE       "2:II";
    UAddWithOverflow       "uadd.with.overflow"                     PURE       "2:II";
    SSubWithOverflow       "ssub.with.overflow"                     PURE       "2:II";
    USubWithOverflow       "usub.with.overflow"                     PURE       "2:II";
    SMulWithOverflow       "smul.with.overflow"                     PURE       "2:II";
    UMulWithOverflow       "umul.with.overflow"                     PURE       "2:II";
    PtrMask                "ptrmask"                                PURE       "T:Tn";

    // Floats.
    Fabs                   "fabs"                                   PURE       "F:F";
    CopySign               "copysign"                               PURE       "F:FF";
    Canonicalize           "canonicalize"                           PURE       "F:F";
    ArithmeticFence        "arithmetic.fence"                       PURE       "F:F";
    Fma                    "fma"                                    PURE       "F:FFF";
    FMulAdd                "fmuladd"                                PURE       "F:FFF";
    MinNum                 "minnum"                                 PURE       "F:FF";
    MaxNum                 "maxnum"                                 PURE       "F:FF";
    Minimum                "minimum"                                PURE       "F:FF";
    Maximum                "maximum"                                PURE       "F:FF";
    MinimumNum             "minimumnum"                             PURE       "F:FF";
    MaximumNum             "maximumnum"                             PURE       "F:FF";
    Floor                  "floor"                                  PURE       "F:F";
    Ceil                   "ceil"                                   PURE       "F:F";
    Trunc                  "trunc"                                  PURE       "F:F";
    Rint                   "rint"                                   PURE       "F:F";
    NearbyInt              "nearbyint"                              PURE       "F:F";
    Round                  "round"                                  PURE       "F:F";
    RoundEven              "roundeven"                              PURE       "F:F";
    LRint                  "lrint"                                  PURE       "n:F";
    LLRint                 "llrint"                                 PURE       "n:F";
    LRound                 "lround"                                 PURE       "n:F";
    LLRound                "llround"                                PURE       "n:F";
    Sqrt                   "sqrt"                                   PURE       "F:F";
    Sin                    "sin"                                    PURE       "F:F";
    Cos                    "cos"                                    PURE       "F:F";
    Exp                    "exp"                                    PURE       "F:F";
    Exp2                   "exp2"                                   PURE       "F:F";
    Exp10                  "exp10"                                  PURE       "F:F";
    Log                    "log"                                    PURE       "F:F";
    Log2                   "log2"                                   PURE       "F:F";
    Log10                  "log10"                                  PURE       "F:F";
    Pow                    "pow"                                    PURE       "F:FF";
    PowI                   "powi"                                   PURE       "F:Fn";
    Ldexp                  "ldexp"                                  PURE       "F:Fn";
    SinCos                 "sincos"                                 PURE       "2:F";
    Frexp                  "frexp"                                  PURE       "2:F";
    IsFpClass              "is.fpclass"                             PURE       "n:F#";
    FpToSiSat              "fptosi.sat"                             PURE       "n:F";
    FpToUiSat              "fptoui.sat"                             PURE       "n:F";
    FpTruncRound           "fptrunc.round"                          PURE       "x:Fm";
    ConvertFromFp16        "convert.from.fp16"                      PURE       "F:s";
    ConvertToFp16          "convert.to.fp16"                        PURE       "s:F";
    ConstrainedFAdd        "experimental.constrained.fadd"          STATE      "F:FFmm";
    ConstrainedFSub        "experimental.constrained.fsub"          STATE      "F:FFmm";
    ConstrainedFMul        "experimental.constrained.fmul"          STATE      "F:FFmm";
    ConstrainedFma         "experimental.constrained.fma"           STATE      "F:FFFmm";
    ConstrainedFpExt       "experimental.constrained.fpext"         STATE      "x:Fm";
    ConstrainedFpTrunc     "experimental.constrained.fptrunc"       STATE      "x:Fmm";
    ConstrainedLdexp       "experimental.constrained.ldexp"         STATE      "F:Fnmm";
    GetRounding            "get.rounding"                           STATE      "i:";
    SetRounding            "set.rounding"                           STATE      "v:i";
    GetFpEnv               "get.fpenv"                              STATE      "n:";
    SetFpEnv               "set.fpenv"                              STATE      "v:n";
    GetFpMode              "get.fpmode"                             STATE      "n:";

    // Vectors.
    ReduceAdd              "vector.reduce.add"                      PURE       "e:I";
    ReduceMul              "vector.reduce.mul"                      PURE       "e:I";
    ReduceAnd              "vector.reduce.and"                      PURE       "e:I";
    ReduceOr               "vector.reduce.or"                       PURE       "e:I";
    ReduceXor              "vector.reduce.xor"                      PURE       "e:I";
    ReduceSMax             "vector.reduce.smax"                     PURE       "e:I";
    ReduceSMin             "vector.reduce.smin"                     PURE       "e:I";
    ReduceUMax             "vector.reduce.umax"                     PURE       "e:I";
    ReduceUMin             "vector.reduce.umin"                     PURE       "e:I";
    ReduceFAdd             "vector.reduce.fadd"                     PURE       "e:eF";
    ReduceFMul             "vector.reduce.fmul"                     PURE       "e:eF";
    ReduceFMax             "vector.reduce.fmax"                     PURE       "e:F";
    ReduceFMin             "vector.reduce.fmin"                     PURE       "e:F";
    ReduceFMaximum         "vector.reduce.fmaximum"                 PURE       "e:F";
    ReduceFMinimum         "vector.reduce.fminimum"                 PURE       "e:F";
    VectorExtract          "vector.extract"                         PURE       "*:*#";
    VectorInsert           "vector.insert"                          PURE       "T:T*#";
    VectorReverse          "vector.reverse"                         PURE       "T:T";
    StepVector             "stepvector"                             PURE       "I:";

    // Memory and the stack. The alignments of the first five are in the call's hints.
    Memcpy                 "memcpy"                                 UPDATE     "v:ppn#";
    MemcpyInline           "memcpy.inline"                          UPDATE     "v:ppn#";
    Memmove                "memmove"                                UPDATE     "v:ppn#";
    Memset                 "memset"                                 WRITE      "v:pcn#";
    MemsetInline           "memset.inline"                          WRITE      "v:pcn#";
    Prefetch               "prefetch"                               STATE      "v:p###";
    StackSave              "stacksave"                              ORDERED    "p:";
    StackRestore           "stackrestore"                           ORDERED    "v:p";
    ReturnAddress          "returnaddress"                          FIXED      "p:#";
    FrameAddress           "frameaddress"                           FIXED      "p:#";
    VaStart                "va_start"                               UPDATE     "v:p";
    VaEnd                  "va_end"                                 UPDATE     "v:p";
    VaCopy                 "va_copy"                                UPDATE     "v:pp";

    // Control and hints. The reader drops the hints that have no result, such as `lifetime.start` and `dbg.value`.
    Trap                   "trap"                                   ORDERED    "v:";
    DebugTrap              "debugtrap"                              ORDERED    "v:";
    UbsanTrap              "ubsantrap"                              ORDERED    "v:#";
    Assume                 "assume"                                 STATE      "v:b";
    ReadRegister           "read_register"                          WAVE_STATE "n:m";
    WriteRegister          "write_register"                         WAVE_STATE "v:mn";
    ReadCycleCounter       "readcyclecounter"                       STATE      "l:";
    ReadSteadyCounter      "readsteadycounter"                      STATE      "l:";

    // Where a lane is, and what the dispatcher gave it.
    WorkitemIdX            "amdgcn.workitem.id.x"                   PURE       "i:";
    WorkitemIdY            "amdgcn.workitem.id.y"                   PURE       "i:";
    WorkitemIdZ            "amdgcn.workitem.id.z"                   PURE       "i:";
    WorkgroupIdX           "amdgcn.workgroup.id.x"                  PURE       "i:";
    WorkgroupIdY           "amdgcn.workgroup.id.y"                  PURE       "i:";
    WorkgroupIdZ           "amdgcn.workgroup.id.z"                  PURE       "i:";
    LocalSizeX             "r600.read.local.size.x"                 PURE       "i:";
    LocalSizeY             "r600.read.local.size.y"                 PURE       "i:";
    LocalSizeZ             "r600.read.local.size.z"                 PURE       "i:";
    GroupCountX            "r600.read.ngroups.x"                    PURE       "i:";
    GroupCountY            "r600.read.ngroups.y"                    PURE       "i:";
    GroupCountZ            "r600.read.ngroups.z"                    PURE       "i:";
    WaveId                 "amdgcn.wave.id"                         PURE       "i:";
    WavefrontSize          "amdgcn.wavefrontsize"                   PURE       "i:";
    DispatchId             "amdgcn.dispatch.id"                     PURE       "l:";
    DispatchPtr            "amdgcn.dispatch.ptr"                    PURE       "p:";
    QueuePtr               "amdgcn.queue.ptr"                       PURE       "p:";
    KernargSegmentPtr      "amdgcn.kernarg.segment.ptr"             PURE       "p:";
    ImplicitArgPtr         "amdgcn.implicitarg.ptr"                 PURE       "p:";
    ImplicitBufferPtr      "amdgcn.implicit.buffer.ptr"             PURE       "p:";
    GroupStaticSize        "amdgcn.groupstaticsize"                 PURE       "i:";
    LdsKernelId            "amdgcn.lds.kernel.id"                   PURE       "i:";
    RelocConstant          "amdgcn.reloc.constant"                  PURE       "i:m";
    IsShared               "amdgcn.is.shared"                       PURE       "b:p";
    IsPrivate              "amdgcn.is.private"                      PURE       "b:p";
    AddrSpaceCastNonNull   "amdgcn.addrspacecast.nonnull"           PURE       "p:p";
    MakeBufferRsrc         "amdgcn.make.buffer.rsrc"                PURE       "p:psni";
    Dead                   "amdgcn.dead"                            FIXED      "*:";

    // Across lanes.
    ReadFirstLane          "amdgcn.readfirstlane"                   LANES      "T:T";
    ReadLane               "amdgcn.readlane"                        LANES      "T:Ti";
    WriteLane              "amdgcn.writelane"                       LANES      "T:TiT";
    Ballot                 "amdgcn.ballot"                          LANES      "n:b";
    InverseBallot          "amdgcn.inverse.ballot"                  LANES      "b:n";
    WaveICmp               "amdgcn.icmp"                            LANES      "n:TT#";
    WaveFCmp               "amdgcn.fcmp"                            LANES      "n:FF#";
    MbcntLo                "amdgcn.mbcnt.lo"                        PURE       "i:ii";
    MbcntHi                "amdgcn.mbcnt.hi"                        PURE       "i:ii";
    UpdateDpp              "amdgcn.update.dpp"                      LANES      "T:TT####";
    MovDpp                 "amdgcn.mov.dpp"                         LANES      "T:T####";
    MovDpp8                "amdgcn.mov.dpp8"                        LANES      "T:T#";
    Permlane16             "amdgcn.permlane16"                      LANES      "T:TTii##";
    PermlaneX16            "amdgcn.permlanex16"                     LANES      "T:TTii##";
    Permlane16Var          "amdgcn.permlane16.var"                  LANES      "i:iii##";
    PermlaneX16Var         "amdgcn.permlanex16.var"                 LANES      "i:iii##";
    Permlane64             "amdgcn.permlane64"                      LANES      "T:T";
    Permlane16Swap         "amdgcn.permlane16.swap"                 LANES      "2:ii##";
    Permlane32Swap         "amdgcn.permlane32.swap"                 LANES      "2:ii##";
    DsSwizzle              "amdgcn.ds.swizzle"                      LANES      "i:i#";
    DsPermute              "amdgcn.ds.permute"                      LANES      "i:ii";
    DsBpermute             "amdgcn.ds.bpermute"                     LANES      "i:ii";
    DsBpermuteFi           "amdgcn.ds.bpermute.fi.b32"              LANES      "i:ii";
    WaveReduceAdd          "amdgcn.wave.reduce.add"                 LANES      "T:T#";
    WaveReduceSub          "amdgcn.wave.reduce.sub"                 LANES      "T:T#";
    WaveReduceSMin         "amdgcn.wave.reduce.min"                 LANES      "T:T#";
    WaveReduceSMax         "amdgcn.wave.reduce.max"                 LANES      "T:T#";
    WaveReduceUMin         "amdgcn.wave.reduce.umin"                LANES      "T:T#";
    WaveReduceUMax         "amdgcn.wave.reduce.umax"                LANES      "T:T#";
    WaveReduceAnd          "amdgcn.wave.reduce.and"                 LANES      "T:T#";
    WaveReduceOr           "amdgcn.wave.reduce.or"                  LANES      "T:T#";
    WaveReduceXor          "amdgcn.wave.reduce.xor"                 LANES      "T:T#";
    WaveReduceFAdd         "amdgcn.wave.reduce.fadd"                LANES      "F:F#";
    WaveReduceFSub         "amdgcn.wave.reduce.fsub"                LANES      "F:F#";
    WaveReduceFMin         "amdgcn.wave.reduce.fmin"                LANES      "F:F#";
    WaveReduceFMax         "amdgcn.wave.reduce.fmax"                LANES      "F:F#";
    SetInactive            "amdgcn.set.inactive"                    LANES      "T:TT";
    SetInactiveChainArg    "amdgcn.set.inactive.chain.arg"          LANES      "T:TT";
    Wwm                    "amdgcn.wwm"                             LANES      "T:T";
    StrictWwm              "amdgcn.strict.wwm"                      LANES      "T:T";
    StrictWqm              "amdgcn.strict.wqm"                      LANES      "T:T";
    Wqm                    "amdgcn.wqm"                             LANES      "T:T";
    SoftWqm                "amdgcn.softwqm"                         LANES      "T:T";
    WqmVote                "amdgcn.wqm.vote"                        LANES      "b:b";
    SBitReplicate          "amdgcn.s.bitreplicate"                  LANES      "l:i";
    SQuadMask              "amdgcn.s.quadmask"                      LANES      "I:I";
    SWqm                   "amdgcn.s.wqm"                           LANES      "I:I";

    // Barriers, waits, messages and scheduling.
    SBarrier               "amdgcn.s.barrier"                       BARRIER    "v:";
    SBarrierSignal         "amdgcn.s.barrier.signal"                BARRIER    "v:#";
    SBarrierSignalIsFirst  "amdgcn.s.barrier.signal.isfirst"        BARRIER    "b:#";
    SBarrierWait           "amdgcn.s.barrier.wait"                  BARRIER    "v:#";
    WaveBarrier            "amdgcn.wave.barrier"                    BARRIER    "v:";
    SchedBarrier           "amdgcn.sched.barrier"                   WAVE_STATE "v:#";
    SchedGroupBarrier      "amdgcn.sched.group.barrier"             WAVE_STATE "v:###";
    IglpOpt                "amdgcn.iglp.opt"                        WAVE_STATE "v:#";
    SWaitcnt               "amdgcn.s.waitcnt"                       ORDERED    "v:#";
    SWaitLoadcnt           "amdgcn.s.wait.loadcnt"                  ORDERED    "v:#";
    SWaitStorecnt          "amdgcn.s.wait.storecnt"                 ORDERED    "v:#";
    SWaitSamplecnt         "amdgcn.s.wait.samplecnt"                ORDERED    "v:#";
    SWaitBvhcnt            "amdgcn.s.wait.bvhcnt"                   ORDERED    "v:#";
    SWaitExpcnt            "amdgcn.s.wait.expcnt"                   ORDERED    "v:#";
    SWaitDscnt             "amdgcn.s.wait.dscnt"                    ORDERED    "v:#";
    SWaitKmcnt             "amdgcn.s.wait.kmcnt"                    ORDERED    "v:#";
    SWaitEventExportReady  "amdgcn.s.wait.event.export.ready"       STATE      "v:";
    AsyncMark              "amdgcn.asyncmark"                       ORDERED    "v:";
    WaitAsyncMark          "amdgcn.wait.asyncmark"                  ORDERED    "v:#";
    SNop                   "amdgcn.s.nop"                           STATE      "v:#";
    SSleep                 "amdgcn.s.sleep"                         STATE      "v:#";
    SSleepVar              "amdgcn.s.sleep.var"                     STATE      "v:i";
    SSetPrio               "amdgcn.s.setprio"                       STATE      "v:#";
    SSetHalt               "amdgcn.s.sethalt"                       STATE      "v:#";
    SSendMsg               "amdgcn.s.sendmsg"                       ORDERED    "v:#i";
    SSendMsgHalt           "amdgcn.s.sendmsghalt"                   ORDERED    "v:#i";
    SSendMsgRtn            "amdgcn.s.sendmsg.rtn"                   STATE      "n:#";
    SGetReg                "amdgcn.s.getreg"                        STATE      "i:#";
    SSetReg                "amdgcn.s.setreg"                        STATE      "v:#i";
    SGetPc                 "amdgcn.s.getpc"                         FIXED      "l:";
    SGetWaveIdInWorkgroup  "amdgcn.s.get.waveid.in.workgroup"       STATE      "i:";
    SMemTime               "amdgcn.s.memtime"                       STATE      "l:";
    SMemRealTime           "amdgcn.s.memrealtime"                   STATE      "l:";
    SIncPerfLevel          "amdgcn.s.incperflevel"                  STATE      "v:#";
    SDecPerfLevel          "amdgcn.s.decperflevel"                  STATE      "v:#";
    STtraceData            "amdgcn.s.ttracedata"                    STATE      "v:i";
    STtraceDataImm         "amdgcn.s.ttracedata.imm"                STATE      "v:#";
    SDcacheInv             "amdgcn.s.dcache.inv"                    ORDERED    "v:";
    SDcacheInvVol          "amdgcn.s.dcache.inv.vol"                ORDERED    "v:";
    SDcacheWb              "amdgcn.s.dcache.wb"                     ORDERED    "v:";
    SDcacheWbVol           "amdgcn.s.dcache.wb.vol"                 ORDERED    "v:";
    BufferWbinvl1          "amdgcn.buffer.wbinvl1"                  ORDERED    "v:";
    BufferWbinvl1Vol       "amdgcn.buffer.wbinvl1.vol"              ORDERED    "v:";
    SPrefetchData          "amdgcn.s.prefetch.data"                 STATE      "v:pi";
    SBufferPrefetchData    "amdgcn.s.buffer.prefetch.data"          STATE      "v:p#i";
    PopsExitingWaveId      "amdgcn.pops.exiting.wave.id"            STATE      "i:";
    EndPgm                 "amdgcn.endpgm"                          BARRIER    "v:";
    DivergentUnreachable   "amdgcn.unreachable"                     WAVE_STATE "v:";
    CsChain                "amdgcn.cs.chain"                        BARRIER    "v:pn**#.";

    // Memory of the target.
    SBufferLoad            "amdgcn.s.buffer.load"                   FIXED      "*:*i#";
    DsAppend               "amdgcn.ds.append"                       BARRIER    "i:p#";
    DsConsume              "amdgcn.ds.consume"                      BARRIER    "i:p#";
    DsOrderedAdd           "amdgcn.ds.ordered.add"                  BARRIER    "i:pi######";
    DsOrderedSwap          "amdgcn.ds.ordered.swap"                 BARRIER    "i:pi######";
    DsGwsInit              "amdgcn.ds.gws.init"                     BARRIER    "v:ii";
    DsGwsBarrier           "amdgcn.ds.gws.barrier"                  BARRIER    "v:ii";
    DsGwsSemaV             "amdgcn.ds.gws.sema.v"                   BARRIER    "v:i";
    DsGwsSemaP             "amdgcn.ds.gws.sema.p"                   BARRIER    "v:i";
    DsGwsSemaBr            "amdgcn.ds.gws.sema.br"                  BARRIER    "v:ii";
    DsGwsSemaReleaseAll    "amdgcn.ds.gws.sema.release.all"         BARRIER    "v:i";
    DsBvhStackRtn          "amdgcn.ds.bvh.stack.rtn"                UPDATE     "2:ii*#";
    DsBvhStackPush4Pop1    "amdgcn.ds.bvh.stack.push4.pop1.rtn"     UPDATE     "2:ii*#";
    DsBvhStackPush8Pop1    "amdgcn.ds.bvh.stack.push8.pop1.rtn"     UPDATE     "2:ii*#";
    DsBvhStackPush8Pop2    "amdgcn.ds.bvh.stack.push8.pop2.rtn"     UPDATE     "2:ii*#";
    DsAddGsReg             "amdgcn.ds.add.gs.reg.rtn"               ORDERED    "n:i#";
    DsSubGsReg             "amdgcn.ds.sub.gs.reg.rtn"               ORDERED    "n:i#";
    DsReadTr4B64           "amdgcn.ds.read.tr4.b64"                 LANES_READ "*:p";
    DsReadTr6B96           "amdgcn.ds.read.tr6.b96"                 LANES_READ "*:p";
    DsReadTr8B64           "amdgcn.ds.read.tr8.b64"                 LANES_READ "*:p";
    DsReadTr16B64          "amdgcn.ds.read.tr16.b64"                LANES_READ "*:p";
    GlobalLoadTrB64        "amdgcn.global.load.tr.b64"              LANES_READ "*:p";
    GlobalLoadTrB128       "amdgcn.global.load.tr.b128"             LANES_READ "*:p";
    GlobalLoadLds          "amdgcn.global.load.lds"                 UPDATE     "v:pp###";
    GlobalLoadAsyncLds     "amdgcn.global.load.async.lds"           UPDATE     "v:pp###";
    LoadToLds              "amdgcn.load.to.lds"                     UPDATE     "v:pp###";
    GlobalAtomicOrderedAdd "amdgcn.global.atomic.ordered.add.b64"   UPDATE     "l:pl";
    BvhIntersectRay        "amdgcn.image.bvh.intersect.ray"         READ       "*:nf****";
    Bvh8IntersectRay       "amdgcn.image.bvh8.intersect.ray"        READ       "*:lfcxxi*";
    BvhDualIntersectRay    "amdgcn.image.bvh.dual.intersect.ray"    READ       "*:lfcxxn*";

    // Graphics.
    Export                 "amdgcn.exp"                             STATE      "v:##TTTT##";
    ExportCompressed       "amdgcn.exp.compr"                       STATE      "v:##TT##";
    ExportRow              "amdgcn.exp.row"                         STATE      "v:##TTTT#i";
    InterpMov              "amdgcn.interp.mov"                      FIXED      "f:###i";
    InterpP1               "amdgcn.interp.p1"                       FIXED      "f:f##i";
    InterpP2               "amdgcn.interp.p2"                       FIXED      "f:ff##i";
    InterpP1F16            "amdgcn.interp.p1.f16"                   FIXED      "f:f###i";
    InterpP2F16            "amdgcn.interp.p2.f16"                   FIXED      "h:ff###i";
    LdsParamLoad           "amdgcn.lds.param.load"                  LANES      "f:##i";
    LdsDirectLoad          "amdgcn.lds.direct.load"                 LANES_READ "*:i";
    InterpInregP10         "amdgcn.interp.inreg.p10"                LANES      "f:fff";
    InterpInregP2          "amdgcn.interp.inreg.p2"                 LANES      "f:fff";
    InterpInregP10F16      "amdgcn.interp.inreg.p10.f16"            LANES      "f:fff#";
    InterpInregP2F16       "amdgcn.interp.inreg.p2.f16"             LANES      "h:fff#";
    InterpP10RtzF16        "amdgcn.interp.p10.rtz.f16"              LANES      "f:fff#";
    InterpP2RtzF16         "amdgcn.interp.p2.rtz.f16"               LANES      "h:fff#";
    Kill                   "amdgcn.kill"                            BARRIER    "v:b";
    WqmDemote              "amdgcn.wqm.demote"                      BARRIER    "v:b";
    PsLive                 "amdgcn.ps.live"                         FIXED      "b:";
    LiveMask               "amdgcn.live.mask"                       STATE      "b:";
    InitExec               "amdgcn.init.exec"                       WAVE_STATE "v:#";
    InitExecFromInput      "amdgcn.init.exec.from.input"            WAVE_STATE "v:i#";
    InitWholeWave          "amdgcn.init.whole.wave"                 WAVE_STATE "b:";
    CubeId                 "amdgcn.cubeid"                          PURE       "f:fff";
    CubeMa                 "amdgcn.cubema"                          PURE       "f:fff";
    CubeSc                 "amdgcn.cubesc"                          PURE       "f:fff";
    CubeTc                 "amdgcn.cubetc"                          PURE       "f:fff";

    // Single instructions of the target. `Hw` marks those that share a name with a generic intrinsic.
    Rcp                    "amdgcn.rcp"                             PURE       "F:F";
    RcpLegacy              "amdgcn.rcp.legacy"                      PURE       "f:f";
    Rsq                    "amdgcn.rsq"                             PURE       "F:F";
    RsqLegacy              "amdgcn.rsq.legacy"                      PURE       "f:f";
    RsqClamp               "amdgcn.rsq.clamp"                       PURE       "F:F";
    HwSqrt                 "amdgcn.sqrt"                            PURE       "F:F";
    HwSin                  "amdgcn.sin"                             PURE       "F:F";
    HwCos                  "amdgcn.cos"                             PURE       "F:F";
    HwLog2                 "amdgcn.log"                             PURE       "F:F";
    HwExp2                 "amdgcn.exp2"                            PURE       "F:F";
    Fract                  "amdgcn.fract"                           PURE       "F:F";
    FrexpMant              "amdgcn.frexp.mant"                      PURE       "F:F";
    FrexpExp               "amdgcn.frexp.exp"                       PURE       "n:F";
    Class                  "amdgcn.class"                           PURE       "b:Fi";
    FMed3                  "amdgcn.fmed3"                           PURE       "F:FFF";
    FMulLegacy             "amdgcn.fmul.legacy"                     PURE       "f:ff";
    FmaLegacy              "amdgcn.fma.legacy"                      PURE       "f:fff";
    FMadFtz                "amdgcn.fmad.ftz"                        PURE       "F:FFF";
    FDivFast               "amdgcn.fdiv.fast"                       PURE       "f:ff";
    DivScale               "amdgcn.div.scale"                       PURE       "2:FF#";
    DivFmas                "amdgcn.div.fmas"                        PURE       "F:FFFb";
    DivFixup               "amdgcn.div.fixup"                       PURE       "F:FFF";
    TrigPreop              "amdgcn.trig.preop"                      PURE       "F:Fi";
    Ubfe                   "amdgcn.ubfe"                            PURE       "I:Iii";
    Sbfe                   "amdgcn.sbfe"                            PURE       "I:Iii";
    Sffbh                  "amdgcn.sffbh"                           PURE       "I:I";
    MulI24                 "amdgcn.mul.i24"                         PURE       "n:ii";
    MulU24                 "amdgcn.mul.u24"                         PURE       "n:ii";
    MulHiI24               "amdgcn.mulhi.i24"                       PURE       "i:ii";
    MulHiU24               "amdgcn.mulhi.u24"                       PURE       "i:ii";
    Perm                   "amdgcn.perm"                            PURE       "i:iii";
    AlignByte              "amdgcn.alignbyte"                       PURE       "i:iii";
    Lerp                   "amdgcn.lerp"                            PURE       "i:iii";
    BitOp3                 "amdgcn.bitop3"                          PURE       "I:III#";
    Prng                   "amdgcn.prng.b32"                        PURE       "i:i";
    SadU8                  "amdgcn.sad.u8"                          PURE       "i:iii";
    SadHiU8                "amdgcn.sad.hi.u8"                       PURE       "i:iii";
    SadU16                 "amdgcn.sad.u16"                         PURE       "i:iii";
    MsadU8                 "amdgcn.msad.u8"                         PURE       "i:iii";
    QsadPkU16U8            "amdgcn.qsad.pk.u16.u8"                  PURE       "l:lil";
    MqsadPkU16U8           "amdgcn.mqsad.pk.u16.u8"                 PURE       "l:lil";
    MqsadU32U8             "amdgcn.mqsad.u32.u8"                    PURE       "T:liT";
    FDot2                  "amdgcn.fdot2"                           PURE       "f:TTf#";
    FDot2F16               "amdgcn.fdot2.f16.f16"                   PURE       "h:TTh";
    FDot2Bf16              "amdgcn.fdot2.bf16.bf16"                 PURE       "F:**F";
    FDot2F32Bf16           "amdgcn.fdot2.f32.bf16"                  PURE       "f:TTf#";
    SDot2                  "amdgcn.sdot2"                           PURE       "i:IIi#";
    UDot2                  "amdgcn.udot2"                           PURE       "i:IIi#";
    SDot4                  "amdgcn.sdot4"                           PURE       "i:iii#";
    UDot4                  "amdgcn.udot4"                           PURE       "i:iii#";
    SDot8                  "amdgcn.sdot8"                           PURE       "i:iii#";
    UDot8                  "amdgcn.udot8"                           PURE       "i:iii#";
    SUDot4                 "amdgcn.sudot4"                          PURE       "i:#i#ii#";
    SUDot8                 "amdgcn.sudot8"                          PURE       "i:#i#ii#";
    Dot4Fp8Fp8             "amdgcn.dot4.f32.fp8.fp8"                PURE       "f:iif";
    Dot4Fp8Bf8             "amdgcn.dot4.f32.fp8.bf8"                PURE       "f:iif";
    Dot4Bf8Fp8             "amdgcn.dot4.f32.bf8.fp8"                PURE       "f:iif";
    Dot4Bf8Bf8             "amdgcn.dot4.f32.bf8.bf8"                PURE       "f:iif";
    CvtPkRtz               "amdgcn.cvt.pkrtz"                       PURE       "x:ff";
    CvtPkNormI16           "amdgcn.cvt.pknorm.i16"                  PURE       "n:ff";
    CvtPkNormU16           "amdgcn.cvt.pknorm.u16"                  PURE       "n:ff";
    CvtPkI16               "amdgcn.cvt.pk.i16"                      PURE       "n:ii";
    CvtPkU16               "amdgcn.cvt.pk.u16"                      PURE       "n:ii";
    CvtPkU8F32             "amdgcn.cvt.pk.u8.f32"                   PURE       "i:fii";
    CvtOffF32I4            "amdgcn.cvt.off.f32.i4"                  PURE       "f:i";
    CvtF32Fp8              "amdgcn.cvt.f32.fp8"                     PURE       "f:i#";
    CvtF32Bf8              "amdgcn.cvt.f32.bf8"                     PURE       "f:i#";
    CvtPkF32Fp8            "amdgcn.cvt.pk.f32.fp8"                  PURE       "x:i#";
    CvtPkF32Bf8            "amdgcn.cvt.pk.f32.bf8"                  PURE       "x:i#";
    CvtPkFp8F32            "amdgcn.cvt.pk.fp8.f32"                  PURE       "i:ffi#";
    CvtPkBf8F32            "amdgcn.cvt.pk.bf8.f32"                  PURE       "i:ffi#";
    CvtSrFp8F32            "amdgcn.cvt.sr.fp8.f32"                  PURE       "i:fii#";
    CvtSrBf8F32            "amdgcn.cvt.sr.bf8.f32"                  PURE       "i:fii#";
    CvtSrF16F32            "amdgcn.cvt.sr.f16.f32"                  PURE       "x:xfi#";
    CvtSrBf16F32           "amdgcn.cvt.sr.bf16.f32"                 PURE       "x:xfi#";
    AshrPkI8               "amdgcn.ashr.pk.i8.i32"                  PURE       "s:iii";
    AshrPkU8               "amdgcn.ashr.pk.u8.i32"                  PURE       "s:iii";

    // Conversions with a scale. Where the result is part of a dword, the first operand is the rest.
    ScaleTwoPk16Bf6F32     "amdgcn.cvt.scalef32.2xpk16.bf6.f32"     PURE       "n:xxf";
    ScaleTwoPk16Fp6F32     "amdgcn.cvt.scalef32.2xpk16.fp6.f32"     PURE       "n:xxf";
    ScaleF16Bf8            "amdgcn.cvt.scalef32.f16.bf8"            PURE       "x:xif##";
    ScaleF16Fp8            "amdgcn.cvt.scalef32.f16.fp8"            PURE       "x:xif##";
    ScaleF32Bf8            "amdgcn.cvt.scalef32.f32.bf8"            PURE       "x:if#";
    ScaleF32Fp8            "amdgcn.cvt.scalef32.f32.fp8"            PURE       "x:if#";
    ScalePk32Bf16Bf6       "amdgcn.cvt.scalef32.pk32.bf16.bf6"      PURE       "x:nf";
    ScalePk32Bf16Fp6       "amdgcn.cvt.scalef32.pk32.bf16.fp6"      PURE       "x:nf";
    ScalePk32Bf6Bf16       "amdgcn.cvt.scalef32.pk32.bf6.bf16"      PURE       "n:xf";
    ScalePk32Bf6F16        "amdgcn.cvt.scalef32.pk32.bf6.f16"       PURE       "n:xf";
    ScalePk32F16Bf6        "amdgcn.cvt.scalef32.pk32.f16.bf6"       PURE       "x:nf";
    ScalePk32F16Fp6        "amdgcn.cvt.scalef32.pk32.f16.fp6"       PURE       "x:nf";
    ScalePk32F32Bf6        "amdgcn.cvt.scalef32.pk32.f32.bf6"       PURE       "x:nf";
    ScalePk32F32Fp6        "amdgcn.cvt.scalef32.pk32.f32.fp6"       PURE       "x:nf";
    ScalePk32Fp6Bf16       "amdgcn.cvt.scalef32.pk32.fp6.bf16"      PURE       "n:xf";
    ScalePk32Fp6F16        "amdgcn.cvt.scalef32.pk32.fp6.f16"       PURE       "n:xf";
    ScalePkBf16Bf8         "amdgcn.cvt.scalef32.pk.bf16.bf8"        PURE       "x:if#";
    ScalePkBf16Fp4         "amdgcn.cvt.scalef32.pk.bf16.fp4"        PURE       "x:if#";
    ScalePkBf16Fp8         "amdgcn.cvt.scalef32.pk.bf16.fp8"        PURE       "x:if#";
    ScalePkBf8Bf16         "amdgcn.cvt.scalef32.pk.bf8.bf16"        PURE       "n:nxf#";
    ScalePkBf8F16          "amdgcn.cvt.scalef32.pk.bf8.f16"         PURE       "n:nxf#";
    ScalePkBf8F32          "amdgcn.cvt.scalef32.pk.bf8.f32"         PURE       "n:nfff#";
    ScalePkF16Bf8          "amdgcn.cvt.scalef32.pk.f16.bf8"         PURE       "x:if#";
    ScalePkF16Fp4          "amdgcn.cvt.scalef32.pk.f16.fp4"         PURE       "x:if#";
    ScalePkF16Fp8          "amdgcn.cvt.scalef32.pk.f16.fp8"         PURE       "x:if#";
    ScalePkF32Bf8          "amdgcn.cvt.scalef32.pk.f32.bf8"         PURE       "x:if#";
    ScalePkF32Fp4          "amdgcn.cvt.scalef32.pk.f32.fp4"         PURE       "x:if#";
    ScalePkF32Fp8          "amdgcn.cvt.scalef32.pk.f32.fp8"         PURE       "x:if#";
    ScalePkFp4Bf16         "amdgcn.cvt.scalef32.pk.fp4.bf16"        PURE       "n:nxf#";
    ScalePkFp4F16          "amdgcn.cvt.scalef32.pk.fp4.f16"         PURE       "n:nxf#";
    ScalePkFp4F32          "amdgcn.cvt.scalef32.pk.fp4.f32"         PURE       "n:nfff#";
    ScalePkFp8Bf16         "amdgcn.cvt.scalef32.pk.fp8.bf16"        PURE       "n:nxf#";
    ScalePkFp8F16          "amdgcn.cvt.scalef32.pk.fp8.f16"         PURE       "n:nxf#";
    ScalePkFp8F32          "amdgcn.cvt.scalef32.pk.fp8.f32"         PURE       "n:nfff#";
    ScaleSrBf8Bf16         "amdgcn.cvt.scalef32.sr.bf8.bf16"        PURE       "i:ixif#";
    ScaleSrBf8F16          "amdgcn.cvt.scalef32.sr.bf8.f16"         PURE       "i:ixif#";
    ScaleSrBf8F32          "amdgcn.cvt.scalef32.sr.bf8.f32"         PURE       "i:ixif#";
    ScaleSrFp8Bf16         "amdgcn.cvt.scalef32.sr.fp8.bf16"        PURE       "i:ixif#";
    ScaleSrFp8F16          "amdgcn.cvt.scalef32.sr.fp8.f16"         PURE       "i:ixif#";
    ScaleSrFp8F32          "amdgcn.cvt.scalef32.sr.fp8.f32"         PURE       "i:ixif#";
    ScaleSrPk32Bf6Bf16     "amdgcn.cvt.scalef32.sr.pk32.bf6.bf16"   PURE       "n:xif";
    ScaleSrPk32Bf6F16      "amdgcn.cvt.scalef32.sr.pk32.bf6.f16"    PURE       "n:xif";
    ScaleSrPk32Bf6F32      "amdgcn.cvt.scalef32.sr.pk32.bf6.f32"    PURE       "n:xif";
    ScaleSrPk32Fp6Bf16     "amdgcn.cvt.scalef32.sr.pk32.fp6.bf16"   PURE       "n:xif";
    ScaleSrPk32Fp6F16      "amdgcn.cvt.scalef32.sr.pk32.fp6.f16"    PURE       "n:xif";
    ScaleSrPk32Fp6F32      "amdgcn.cvt.scalef32.sr.pk32.fp6.f32"    PURE       "n:xif";
    ScaleSrPkFp4Bf16       "amdgcn.cvt.scalef32.sr.pk.fp4.bf16"     PURE       "i:ixif#";
    ScaleSrPkFp4F16        "amdgcn.cvt.scalef32.sr.pk.fp4.f16"      PURE       "i:ixif#";
    ScaleSrPkFp4F32        "amdgcn.cvt.scalef32.sr.pk.fp4.f32"      PURE       "i:ixif#";
}
