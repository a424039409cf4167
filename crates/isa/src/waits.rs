//! The counters that track unfinished work, and the immediates of the instructions that wait on them.

use crate::{Format, ImageArgs, Inst, ModFlags, Op, OpFlags, Reg, Src, Target, Unit};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Counter {
    /// `vmcnt`: vector loads, and atomics that return.
    Vm,
    /// `lgkmcnt`: LDS, scalar loads and messages.
    Lgkm,
    /// `expcnt`: exports, until their sources are read, and parameter loads.
    Exp,
    /// `vscnt`: vector stores, and atomics that do not return.
    Vs,
}

impl Counter {
    pub const COUNT: usize = 4;
    pub const ALL: [Counter; Counter::COUNT] = [Counter::Vm, Counter::Lgkm, Counter::Exp, Counter::Vs];

    /// The largest count that a wait can name. The counter never exceeds it, so waiting for it is no wait.
    #[inline]
    pub fn max(self, _target: &Target) -> u8 {
        if self == Counter::Exp { 7 } else { 63 }
    }

    pub fn name(self) -> &'static str {
        ["vmcnt", "lgkmcnt", "expcnt", "vscnt"][self as usize]
    }
}

/// A kind of work that ends some time after its instruction issues.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum MemoryEvent {
    ScalarLoad,
    Lds,
    Gds,
    Message,
    VectorLoad,
    /// Samples and rays count in order with vector loads, but may write their registers before an earlier one does.
    Sample,
    Ray,
    VectorStore,
    /// A flat access counts both as a vector and as an LDS access.
    FlatLoad,
    FlatStore,
    Export,
    ParameterLoad,
}

impl MemoryEvent {
    #[inline]
    pub fn counters(self, _target: &Target) -> &'static [Counter] {
        use MemoryEvent::*;
        match self {
            ScalarLoad | Lds | Gds | Message => &[Counter::Lgkm],
            VectorLoad | Sample | Ray => &[Counter::Vm],
            VectorStore => &[Counter::Vs],
            FlatLoad => &[Counter::Vm, Counter::Lgkm],
            FlatStore => &[Counter::Vs, Counter::Lgkm],
            Export | ParameterLoad => &[Counter::Exp],
        }
    }

    /// What this event counts as on one of its counters: on gfx10 and later, a flat access keeps its place in both.
    #[inline]
    pub fn on_counter(self, counter: Counter, _target: &Target) -> MemoryEvent {
        match (self, counter) {
            (MemoryEvent::FlatLoad | MemoryEvent::FlatStore, Counter::Lgkm) => MemoryEvent::Lds,
            (MemoryEvent::FlatLoad, _) => MemoryEvent::VectorLoad,
            (MemoryEvent::FlatStore, _) => MemoryEvent::VectorStore,
            _ => self,
        }
    }

    /// Events on one counter leave it in the order of issue if they have the same queue. With none there is no order.
    #[inline]
    pub fn queue(self, _target: &Target) -> Option<MemoryEvent> {
        use MemoryEvent::*;
        match self {
            ScalarLoad => None,
            Sample | Ray => Some(VectorLoad),
            other => Some(other),
        }
    }
}

impl Inst {
    /// The work that this instruction leaves unfinished.
    #[inline]
    pub fn memory_event(&self, target: &Target) -> Option<MemoryEvent> {
        let info = self.op.info();
        Some(match info.unit {
            Unit::Smem => MemoryEvent::ScalarLoad,
            Unit::Export => MemoryEvent::Export,
            Unit::Lds if self.op.code(target).format == Format::Ldsdir => MemoryEvent::ParameterLoad,
            Unit::Lds if self.mods.has(ModFlags::GDS) => MemoryEvent::Gds,
            Unit::Lds if self.op != Op::ds_nop => MemoryEvent::Lds,
            Unit::Vmem if self.defs[0].is_some() || info.has(OpFlags::STORE) => {
                match (self.op.code(target).format == Format::Flat, self.defs[0].is_some(), info.detail) {
                    (true, true, _) => MemoryEvent::FlatLoad,
                    (true, false, _) => MemoryEvent::FlatStore,
                    (false, false, _) => MemoryEvent::VectorStore,
                    (.., crate::Detail::Image(args)) if args.contains(ImageArgs::RAY) => MemoryEvent::Ray,
                    (.., crate::Detail::Image(args))
                        if args.contains(ImageArgs::GATHER) || info.srcs()[crate::slot::SAMPLER].exists() =>
                    {
                        MemoryEvent::Sample
                    }
                    _ => MemoryEvent::VectorLoad,
                }
            }
            Unit::Control => match self.op {
                Op::s_sendmsg | Op::s_sendmsghalt | Op::s_sendmsg_rtn_b32 | Op::s_sendmsg_rtn_b64 => {
                    MemoryEvent::Message
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    /// The counts that this instruction waits for before it issues.
    pub fn waits_for(&self, target: &Target) -> WaitCounts {
        let only = |counter: Counter, count: i32| {
            let mut counts = WaitCounts::NONE;
            if (0..counter.max(target).into()).contains(&count) {
                counts.require(counter, count as u8);
            }
            counts
        };
        // A count that a register adds to is not known here, and so promises nothing.
        let plain = matches!(self.srcs[0], Src::None | Src::Reg(Reg::NULL));
        match self.op {
            Op::s_waitcnt => WaitCounts::unpack(self.mods.imm as u16, target),
            Op::s_waitcnt_vmcnt if plain => only(Counter::Vm, self.mods.imm),
            Op::s_waitcnt_lgkmcnt if plain => only(Counter::Lgkm, self.mods.imm),
            Op::s_waitcnt_expcnt if plain => only(Counter::Exp, self.mods.imm),
            Op::s_waitcnt_vscnt if plain => only(Counter::Vs, self.mods.imm),
            Op::s_wait_idle => WaitCounts::ALL,
            op if op.code(target).format == Format::Vinterp => only(Counter::Exp, self.mods.extra.into()),
            _ => WaitCounts::NONE,
        }
    }
}

/// For each [`Counter`], how much may stay unfinished, or [`WaitCounts::NO_WAIT`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct WaitCounts(pub [u8; Counter::COUNT]);

/// The counters of `s_waitcnt`, and where each one's field starts.
pub(crate) const WAITCNT_FIELDS: [(Counter, u32); 3] = [(Counter::Vm, 10), (Counter::Exp, 0), (Counter::Lgkm, 4)];

impl WaitCounts {
    pub const NO_WAIT: u8 = u8::MAX;
    pub const NONE: WaitCounts = WaitCounts([WaitCounts::NO_WAIT; Counter::COUNT]);
    pub const ALL: WaitCounts = WaitCounts([0; Counter::COUNT]);

    #[inline]
    pub fn get(self, counter: Counter) -> Option<u8> {
        Some(self.0[counter as usize]).filter(|&count| count != WaitCounts::NO_WAIT)
    }

    /// Tightens the wait on one counter.
    #[inline]
    pub fn require(&mut self, counter: Counter, count: u8) {
        self.0[counter as usize] = self.0[counter as usize].min(count);
    }

    /// The immediate of `s_waitcnt`, which has no field for stores.
    pub fn pack(self, target: &Target) -> u16 {
        let field =
            |&(counter, shift): &(Counter, u32)| u16::from(self.0[counter as usize].min(counter.max(target))) << shift;
        WAITCNT_FIELDS.iter().map(field).sum()
    }

    pub fn unpack(imm: u16, target: &Target) -> WaitCounts {
        let mut counts = WaitCounts::NONE;
        for (counter, shift) in WAITCNT_FIELDS {
            let count = (imm >> shift) as u8 & counter.max(target);
            if count < counter.max(target) {
                counts.require(counter, count);
            }
        }
        counts
    }

    /// The instructions that wait for these counts.
    pub fn instructions(self, target: &Target) -> impl Iterator<Item = Inst> + use<> {
        let imm = self.pack(target);
        let loads = (imm != WaitCounts::NONE.pack(target)).then(|| Inst::with_imm(Op::s_waitcnt, imm.into()));
        let stores = self.get(Counter::Vs).map(|count| {
            Inst::new(Op::s_waitcnt_vscnt, &[], &[Reg::NULL.into()]).with_mods(crate::Mods::imm(count.into()))
        });
        loads.into_iter().chain(stores)
    }
}

impl Default for WaitCounts {
    fn default() -> Self {
        WaitCounts::NONE
    }
}

/// The immediate of `s_waitcnt_depctr`. A field of all ones does not wait, so `&` joins two waits.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct DepCounters(pub u16);

impl DepCounters {
    pub const NONE: DepCounters = DepCounters(0xffff);
    /// `va_vdst(0)`: until every vector ALU instruction has written its VGPRs.
    pub const VALU_RESULTS: DepCounters = DepCounters(0x0fff);
    /// `va_sdst(0)`: until they have written their SGPRs.
    pub const VALU_SGPR_RESULTS: DepCounters = DepCounters(0xf1ff);
    /// `va_vcc(0)`: until they have written VCC.
    pub const VALU_VCC_RESULTS: DepCounters = DepCounters(0xfffd);
    /// `vm_vsrc(0)`: until every memory instruction has read its VGPRs.
    pub const MEMORY_SOURCES: DepCounters = DepCounters(0xffe3);
    /// `sa_sdst(0)`: until every scalar ALU instruction has written its SGPRs.
    pub const SALU_RESULTS: DepCounters = DepCounters(0xfffe);

    /// Whether this waits at least as long as one of the constants above.
    #[inline]
    pub fn includes(self, wait: DepCounters) -> bool {
        self.0 & !wait.0 == 0
    }

    /// How many vector ALU instructions may have results outstanding.
    pub fn valu_results(self) -> u8 {
        (self.0 >> 12) as u8
    }

    pub fn instruction(self) -> Inst {
        Inst::with_imm(Op::s_waitcnt_depctr, self.0.into())
    }
}

impl std::ops::BitAnd for DepCounters {
    type Output = DepCounters;

    fn bitand(self, other: DepCounters) -> DepCounters {
        DepCounters(self.0 & other.0)
    }
}

/// What an instruction is told to wait for by `s_delay_alu`.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum AluDependency {
    #[default]
    None,
    /// The vector instruction this many back, from 1 to 4, not counting transcendental ones.
    Valu(u8),
    /// The transcendental instruction this many back, from 1 to 3.
    Transcendental(u8),
    FmaAccumulator,
    /// This many cycles, from 1 to 3, after a scalar instruction.
    SaluCycles(u8),
}

impl AluDependency {
    fn pack(self) -> u16 {
        u16::from(match self {
            AluDependency::None => 0,
            AluDependency::Valu(back) => back,
            AluDependency::Transcendental(back) => 4 + back,
            AluDependency::FmaAccumulator => 8,
            AluDependency::SaluCycles(cycles) => 8 + cycles,
        })
    }

    fn unpack(field: u16) -> AluDependency {
        match field as u8 & 15 {
            back @ 1..=4 => AluDependency::Valu(back),
            code @ 5..=7 => AluDependency::Transcendental(code - 4),
            8 => AluDependency::FmaAccumulator,
            code @ 9..=11 => AluDependency::SaluCycles(code - 8),
            _ => AluDependency::None,
        }
    }
}

/// The immediate of `s_delay_alu`: `first` is for the next instruction, `second` for the one `skip` after that.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct AluDelay {
    pub first: AluDependency,
    pub skip: u8,
    pub second: AluDependency,
}

impl AluDelay {
    pub const MAX_SKIP: u8 = 5;

    pub fn pack(self) -> u16 {
        self.first.pack() | u16::from(self.skip) << 4 | self.second.pack() << 7
    }

    pub fn unpack(imm: u16) -> AluDelay {
        AluDelay {
            first: AluDependency::unpack(imm),
            skip: (imm >> 4 & 7) as u8,
            second: AluDependency::unpack(imm >> 7),
        }
    }

    pub fn instruction(self) -> Inst {
        Inst::with_imm(Op::s_delay_alu, self.pack().into())
    }
}
