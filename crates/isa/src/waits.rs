//! The counters that track unfinished work, and the immediates of the instructions that wait on them.

use crate::{
    Detail, Feature, Format, Generation, ImageArgs, Inst, ModFlags, Mods, Op, OpFlags, Reg, Src, Target, Unit,
};

/// A chip that lacks one of these counts its work on another: see [`Counter::on`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Counter {
    /// `vmcnt` or `loadcnt`: vector loads, and atomics that return.
    Vm,
    /// `lgkmcnt` or `dscnt`: LDS.
    Lgkm,
    /// `expcnt`: exports, until their sources are read, and parameter loads.
    Exp,
    /// `vscnt` or `storecnt`: vector stores, and atomics that do not return.
    Vs,
    Sample,
    Bvh,
    /// `kmcnt`: scalar memory and messages.
    Km,
}

impl Counter {
    pub const COUNT: usize = 7;
    pub const ALL: [Counter; Counter::COUNT] =
        [Counter::Vm, Counter::Lgkm, Counter::Exp, Counter::Vs, Counter::Sample, Counter::Bvh, Counter::Km];
    /// Those that `s_waitcnt` has a field for.
    pub(crate) const IN_WAITCNT: [Counter; 3] = [Counter::Vm, Counter::Exp, Counter::Lgkm];

    /// The counter that does this one's job on a chip.
    #[inline]
    pub fn on(self, target: &Target) -> Counter {
        match self {
            Counter::Vs if !target.has(Feature::StoreCounter) => Counter::Vm,
            Counter::Sample | Counter::Bvh if !target.has(Feature::SplitCounters) => Counter::Vm,
            Counter::Km if !target.has(Feature::SplitCounters) => Counter::Lgkm,
            _ => self,
        }
    }

    /// The largest count that a wait can name. The counter never exceeds it, so waiting for it is no wait.
    #[inline]
    pub fn max(self, target: &Target) -> u8 {
        match self {
            Counter::Exp | Counter::Bvh => 7,
            Counter::Km => 31,
            Counter::Lgkm if target.generation() < Generation::Gfx10 => 15,
            _ => 63,
        }
    }

    pub fn name(self, target: &Target) -> &'static str {
        let split_names = ["loadcnt", "dscnt", "expcnt", "storecnt", "samplecnt", "bvhcnt", "kmcnt"];
        if target.has(Feature::SplitCounters) { split_names[self as usize] } else { self.on(target).waitcnt_name() }
    }

    pub(crate) fn waitcnt_name(self) -> &'static str {
        ["vmcnt", "lgkmcnt", "expcnt", "vscnt"][self as usize]
    }
}

/// The instructions that wait on one counter alone: gfx10's and gfx11's, then gfx12's.
const SINGLE_WAITS: [(Op, Counter); 11] = [
    (Op::s_waitcnt_vmcnt, Counter::Vm),
    (Op::s_waitcnt_lgkmcnt, Counter::Lgkm),
    (Op::s_waitcnt_expcnt, Counter::Exp),
    (Op::s_waitcnt_vscnt, Counter::Vs),
    (Op::s_wait_loadcnt, Counter::Vm),
    (Op::s_wait_dscnt, Counter::Lgkm),
    (Op::s_wait_expcnt, Counter::Exp),
    (Op::s_wait_storecnt, Counter::Vs),
    (Op::s_wait_samplecnt, Counter::Sample),
    (Op::s_wait_bvhcnt, Counter::Bvh),
    (Op::s_wait_kmcnt, Counter::Km),
];

/// gfx12's waits on `dscnt`, in the low byte, and on one more counter.
const DOUBLE_WAITS: [(Op, Counter); 2] =
    [(Op::s_wait_loadcnt_dscnt, Counter::Vm), (Op::s_wait_storecnt_dscnt, Counter::Vs)];

/// A kind of work that ends some time after its instruction issues.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum MemoryEvent {
    /// Any scalar memory instruction.
    ScalarLoad,
    Lds,
    Gds,
    Message,
    VectorLoad,
    /// Before gfx12, samples and rays count in order with vector loads, but may write their registers before an
    /// earlier one does.
    Sample,
    Ray,
    VectorStore,
    /// A flat access counts both as a vector and as an LDS access.
    FlatLoad,
    FlatStore,
    /// A load straight into LDS counts as a vector load, which LDS accesses to that place must wait for.
    LoadIntoLds,
    Export,
    ParameterLoad,
}

impl MemoryEvent {
    /// The chip's own counters that it counts on.
    #[inline]
    pub fn counters(self, target: &Target) -> &'static [Counter] {
        use MemoryEvent::*;
        let (is_split, has_stores) = (target.has(Feature::SplitCounters), target.has(Feature::StoreCounter));
        match self {
            ScalarLoad | Message if is_split => &[Counter::Km],
            Sample if is_split => &[Counter::Sample],
            Ray if is_split => &[Counter::Bvh],
            VectorStore if has_stores => &[Counter::Vs],
            FlatStore if has_stores => &[Counter::Vs, Counter::Lgkm],
            ScalarLoad | Lds | Gds | Message => &[Counter::Lgkm],
            VectorLoad | Sample | Ray | VectorStore | LoadIntoLds => &[Counter::Vm],
            FlatLoad | FlatStore => &[Counter::Vm, Counter::Lgkm],
            Export | ParameterLoad => &[Counter::Exp],
        }
    }

    /// What this event counts as on one of its counters: on gfx10 and later, a flat access keeps its place in both.
    #[inline]
    pub fn on_counter(self, counter: Counter, target: &Target) -> MemoryEvent {
        match (self, counter) {
            _ if !target.has(Feature::StoreCounter) => self,
            (MemoryEvent::FlatLoad | MemoryEvent::FlatStore, Counter::Lgkm) => MemoryEvent::Lds,
            (MemoryEvent::FlatLoad, _) => MemoryEvent::VectorLoad,
            (MemoryEvent::FlatStore, _) => MemoryEvent::VectorStore,
            _ => self,
        }
    }

    /// Events on one counter leave it in the order of issue if they have the same queue. With none there is no order.
    #[inline]
    pub fn queue(self, target: &Target) -> Option<MemoryEvent> {
        use MemoryEvent::*;
        match self {
            ScalarLoad | FlatLoad | FlatStore => None,
            Sample | Ray if !target.has(Feature::SplitCounters) => Some(VectorLoad),
            VectorStore if !target.has(Feature::StoreCounter) => Some(VectorLoad),
            LoadIntoLds => Some(VectorLoad),
            other => Some(other),
        }
    }

    /// Whether two of these write their registers in the order of issue, so that the second may overwrite the
    /// first's with no wait.
    #[inline]
    pub fn writes_in_order(self, target: &Target) -> bool {
        use MemoryEvent::*;
        match self {
            VectorLoad | Sample | Ray => !target.has(Feature::UnorderedLoadWrites),
            _ => matches!(self, Lds | Gds | ParameterLoad),
        }
    }
}

impl Inst {
    /// The work that this instruction leaves unfinished.
    #[inline]
    pub fn memory_event(&self, target: &Target) -> Option<MemoryEvent> {
        use Op::*;
        let info = self.op.info();
        Some(match info.unit {
            Unit::Smem if info.has(OpFlags::LOAD) || !crate::encode::is_prefetch(self.op) => MemoryEvent::ScalarLoad,
            Unit::Export => MemoryEvent::Export,
            Unit::Lds if self.op.code(target).format == Format::Ldsdir => MemoryEvent::ParameterLoad,
            Unit::Lds if self.mods.has(ModFlags::GDS) => MemoryEvent::Gds,
            Unit::Lds if self.op != ds_nop => MemoryEvent::Lds,
            Unit::Vmem if info.has(OpFlags::VIA_LDS) => MemoryEvent::LoadIntoLds,
            Unit::Vmem if self.defs[0].is_some() || info.has(OpFlags::STORE) => {
                match (self.op.code(target).format == Format::Flat, self.defs[0].is_some(), info.detail) {
                    (true, true, _) => MemoryEvent::FlatLoad,
                    (true, false, _) => MemoryEvent::FlatStore,
                    (false, false, _) => MemoryEvent::VectorStore,
                    (.., Detail::Image(args)) if args.contains(ImageArgs::RAY) => MemoryEvent::Ray,
                    (.., Detail::Image(args))
                        if args.contains(ImageArgs::GATHER) || info.srcs()[crate::slot::SAMPLER].exists() =>
                    {
                        MemoryEvent::Sample
                    }
                    _ => MemoryEvent::VectorLoad,
                }
            }
            Unit::Vmem | Unit::Control => match self.op {
                global_inv => MemoryEvent::VectorLoad,
                global_wb | global_wbinv | buffer_wbl2 => MemoryEvent::VectorStore,
                s_sendmsg | s_sendmsghalt | s_sendmsg_rtn_b32 | s_sendmsg_rtn_b64 => MemoryEvent::Message,
                s_get_barrier_state | s_barrier_signal_isfirst => MemoryEvent::Message,
                _ => return None,
            },
            _ => return None,
        })
    }

    /// The counts that this instruction waits for before it issues.
    pub fn waits_for(&self, target: &Target) -> WaitCounts {
        let (mut counts, imm) = (WaitCounts::NONE, self.mods.imm);
        let mut require = |counter: Counter, count: i32| {
            if (0..counter.max(target).into()).contains(&count) {
                counts.require(counter, count as u8);
            }
        };
        let counter_in = |table: &[(Op, Counter)]| table.iter().find(|row| row.0 == self.op).map(|row| row.1);
        match self.op {
            op if op.code(target).format == Format::Vinterp => require(Counter::Exp, self.mods.extra.into()),
            op if op.unit() != Unit::Control => {}
            // gfx12 ignores the fields.
            Op::s_waitcnt if !target.has(Feature::SplitCounters) => return WaitCounts::unpack(imm as u16, target),
            Op::s_waitcnt | Op::s_wait_idle => return WaitCounts::ALL,
            // A count that a register adds to is not known here, and so promises nothing.
            _ if !matches!(self.srcs[0], Src::None | Src::Reg(Reg::NULL)) => {}
            _ => match (counter_in(&SINGLE_WAITS), counter_in(&DOUBLE_WAITS)) {
                (Some(counter), _) => require(counter, imm),
                (_, Some(counter)) => {
                    require(counter, imm >> 8 & 63);
                    require(Counter::Lgkm, imm & 63);
                }
                _ => {}
            },
        }
        counts
    }
}

/// For each [`Counter`], how much may stay unfinished, or [`WaitCounts::NO_WAIT`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct WaitCounts(pub [u8; Counter::COUNT]);

/// Where `s_waitcnt` keeps its counts: the counter, the field's first bit and width, and the count's bit that it starts at.
fn waitcnt_fields(target: &Target) -> &'static [(Counter, u8, u8, u8)] {
    use Counter::*;
    match target.generation() {
        generation if generation < Generation::Gfx10 => {
            &[(Vm, 0, 4, 0), (Vm, 14, 2, 4), (Exp, 4, 3, 0), (Lgkm, 8, 4, 0)]
        }
        Generation::Gfx10 => &[(Vm, 0, 4, 0), (Vm, 14, 2, 4), (Exp, 4, 3, 0), (Lgkm, 8, 6, 0)],
        _ => &[(Vm, 10, 6, 0), (Exp, 0, 3, 0), (Lgkm, 4, 6, 0)],
    }
}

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

    /// The same waits in terms of the chip's own counters.
    #[inline]
    #[must_use]
    pub fn on(self, target: &Target) -> WaitCounts {
        let mut counts = WaitCounts::NONE;
        Counter::ALL.into_iter().zip(self.0).for_each(|(counter, count)| counts.require(counter.on(target), count));
        counts
    }

    /// The immediate of `s_waitcnt`, which has no field for stores.
    pub fn pack(self, target: &Target) -> u16 {
        let field = |&(counter, start, width, from): &(Counter, u8, u8, u8)| {
            (u16::from(self.0[counter as usize].min(counter.max(target)) >> from) & ((1 << width) - 1)) << start
        };
        waitcnt_fields(target).iter().map(field).sum()
    }

    pub fn unpack(imm: u16, target: &Target) -> WaitCounts {
        let mut counts = WaitCounts::NONE;
        for counter in Counter::IN_WAITCNT {
            let fields = waitcnt_fields(target).iter().filter(|field| field.0 == counter);
            let count =
                fields.map(|&(_, start, width, from)| ((imm >> start & ((1 << width) - 1)) as u8) << from).sum();
            if count < counter.max(target) {
                counts.require(counter, count);
            }
        }
        counts
    }

    /// The instructions that wait for these counts.
    pub fn instructions(self, target: &Target) -> impl Iterator<Item = Inst> + use<> {
        let (mut left, is_split) = (self.on(target), target.has(Feature::SplitCounters));
        let joint = if is_split {
            let pair = DOUBLE_WAITS
                .into_iter()
                .find_map(|(op, other)| Some((op, other, left.get(other)?, left.get(Counter::Lgkm)?)));
            pair.map(|(op, other, count, lds)| {
                (left.0[other as usize], left.0[Counter::Lgkm as usize]) = (WaitCounts::NO_WAIT, WaitCounts::NO_WAIT);
                (op, u16::from(count) << 8 | u16::from(lds))
            })
        } else {
            Some((Op::s_waitcnt, left.pack(target))).filter(|wait| wait.1 != WaitCounts::NONE.pack(target))
        };
        let (singles, register) =
            if is_split { (&SINGLE_WAITS[4..], Src::None) } else { (&SINGLE_WAITS[3..4], Reg::NULL.into()) };
        let single = move |&(op, counter): &(Op, Counter)| {
            Some(Inst::new(op, &[], &[register]).with_mods(Mods::imm(left.get(counter)?.into())))
        };
        joint.map(|(op, imm)| Inst::with_imm(op, imm.into())).into_iter().chain(singles.iter().filter_map(single))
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
