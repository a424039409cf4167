//! Pairs of instructions that must have wait states between them. Each instruction is one, and `s_nop n` is `n + 1`.
//!
//! To apply the rules, keep the [`Trigger`] of each instruction for as many wait states as it reaches, and ask each
//! kept one about the [`Follower`] of the next instruction.
//!
//! The figures are those of the manuals' tables of wait states, and LLVM's where the two differ.

use bitflags::bitflags;

use crate::{
    AtomicOp, Detail, Element, Feature, Format, Inst, ModFlags, Mods, Op, OpFlags, Part, Reg, RegRange, Src, Target,
    Unit, slot,
};

bitflags! {
    #[derive(Clone, Copy)]
    struct Class: u64 {
        const SALU = 1 << 0;
        /// Vector ALU instructions are in exactly one of these five, or else are matrix instructions.
        const PLAIN = 1 << 1;
        const TRANS = 1 << 2;
        const DOT = 1 << 3;
        const AGPR_READ = 1 << 4;
        const AGPR_WRITE = 1 << 5;
        /// Matrix instructions, by their factors: narrower than f32, f32, and f64 in its two sizes.
        const XDL = 1 << 6;
        const SGEMM = 1 << 7;
        const DGEMM4 = 1 << 8;
        const DGEMM16 = 1 << 9;
        const VMEM = 1 << 10;
        const LDS_OR_EXPORT = 1 << 11;
        const DPP = 1 << 12;
        /// Writes its result elsewhere than at the low end of the register.
        const SHIFTED_RESULT = 1 << 13;
        const READS_LANE = 1 << 14;
        const SELECTS_LANE = 1 << 15;
        const SWAPS_LANES = 1 << 16;
        const DIV_FMAS = 1 << 17;
        const FMA_F64 = 1 << 18;
        /// Has VCCZ or EXECZ as a source.
        const TESTS_MASK = 1 << 19;
        /// Stores more than two dwords, and reads them late.
        const WIDE_STORE = 1 << 20;
        const READS_M0_EARLY = 1 << 21;
        const SETREG = 1 << 22;
        const READS_HARDWARE_REGISTER = 1 << 23;
        const FLOAT_ATOMIC = 1 << 24;
        const DENORM_MODE = 1 << 25;
        /// An image instruction of four dwords or more.
        const LONG_IMAGE = 1 << 26;
        /// A buffer access with bit 1 or 2 of its offset set.
        const ODD_BUFFER_OFFSET = 1 << 27;
        /// A buffer store of more than two dwords with its offset in an SGPR, which the manuals exempt.
        const WIDE_OFFSET_STORE = 1 << 28;
        /// A mixed multiply-add that writes half of its register.
        const HALF_MIX = 1 << 29;
        /// An image instruction whose address is in several parts.
        const SPLIT_IMAGE = 1 << 30;

        const NOT_DOT = Self::PLAIN.bits() | Self::TRANS.bits() | Self::AGPR_READ.bits() | Self::AGPR_WRITE.bits();
        const VALU = Self::NOT_DOT.bits() | Self::DOT.bits();
        const SINGLE = Self::XDL.bits() | Self::SGEMM.bits();
        const DGEMM = Self::DGEMM4.bits() | Self::DGEMM16.bits();
        const MFMA = Self::SINGLE.bits() | Self::DGEMM.bits();
        const MEMORY = Self::VMEM.bits() | Self::LDS_OR_EXPORT.bits();
        const ANY_VALU = Self::VALU.bits() | Self::MFMA.bits();
        const NOT_MFMA = Self::VALU.bits() | Self::MEMORY.bits();
        const NOT_XDL = Self::SGEMM.bits() | Self::DGEMM.bits();
        const NOT_TRANS = Self::ANY_VALU.bits() & !Self::TRANS.bits();
        const AGPR_MOVE = Self::AGPR_READ.bits() | Self::AGPR_WRITE.bits();
    }
}

const CLASSES: usize = Class::all().bits().ilog2() as usize + 1;

/// What the first instruction does to the register that the two share.
#[derive(Clone, Copy)]
enum Did {
    /// No register is involved.
    Issued,
    WroteVector,
    /// An SGPR, VCC, M0 or EXEC.
    WroteScalar,
    WroteExec,
    WroteM0,
    /// Has it as the data of a store or as the addend of a matrix instruction.
    Holds,
    SetHardwareRegister,
}

/// What the second does to it.
#[derive(Clone, Copy)]
enum Does {
    Issues,
    Reads,
    /// As `Reads`, but not EXEC unless it is named.
    ReadsOperand,
    Writes,
    Touches,
    /// The sources of a matrix instruction or a dot product other than its addend.
    Multiplies,
    /// Has as its addend a tuple that overlaps the first's result, but is not the same.
    AddsPart,
    AddsSame,
    /// As `AddsSame`, if it is another operation than the first or takes other factors.
    AddsOtherwise,
    Source(usize),
    ReadsVcc,
    /// As `Touches`, if it is another operation than the first.
    TouchesOtherwise,
}

#[derive(Clone, Copy)]
enum States {
    Fixed(u8),
    /// The first instruction's passes, plus this.
    Passes(i8),
    /// As `Passes`, but nothing for an instruction of two passes.
    LongPasses(i8),
    /// For an instruction of two passes only.
    Shortest(u8),
}

struct Rule {
    feature: Feature,
    first: (Class, Did),
    second: (Class, Does),
    states: States,
    /// A compiler obeys the rule but a checker cannot insist: the real trigger is narrower than a pair can say, or
    /// LLVM 22 does not know of it.
    is_precaution: bool,
}

macro_rules! rules {
    ($($feature:ident { $($first:ident $did:ident, $second:ident $does:expr => $states:expr $(, $precaution:ident)?;)* })*) => {
        [$($(Rule {
            feature: Feature::$feature,
            first: (Class::$first, Did::$did),
            second: (Class::$second, $does),
            states: $states,
            is_precaution: !stringify!($($precaution)?).is_empty(),
        },)*)*]
    };
}

use Does::*;
use States::*;

const RULES: &[Rule] = &rules! {
    WaitStateHazards {
        SETREG SetHardwareRegister, READS_HARDWARE_REGISTER Issues => Fixed(2);
        VALU WroteScalar, VMEM Reads => Fixed(5);
        VALU WroteScalar, SELECTS_LANE Source(1) => Fixed(4);
        VALU WroteScalar, DIV_FMAS ReadsVcc => Fixed(4);
        VALU WroteScalar, TESTS_MASK ReadsOperand => Fixed(5);
        VALU WroteExec, DPP Issues => Fixed(5);
        ANY_VALU WroteVector, DPP Reads => Fixed(2);
        WIDE_STORE Holds, ANY_VALU Writes => Fixed(1);
        SALU WroteM0, READS_M0_EARLY Issues => Fixed(1);
    }
    Agprs {
        VALU WroteExec, MFMA Issues => Fixed(4);
    }
    Cdna1MatrixHazards {
        VALU WroteExec, AGPR_WRITE Issues => Fixed(4);
        VALU WroteVector, AGPR_WRITE Reads => Fixed(2);
        VALU WroteVector, MFMA Multiplies => Fixed(2);
        MFMA WroteVector, MFMA AddsPart => Fixed(2);
        MFMA WroteVector, MFMA Multiplies => Fixed(4);
        MFMA WroteVector, AGPR_READ Reads => Passes(2);
        MFMA WroteVector, AGPR_WRITE Writes => Passes(-1);
        MFMA Holds, AGPR_WRITE Writes => Passes(-3);
        AGPR_WRITE WroteVector, MFMA Reads => Fixed(1);
        AGPR_WRITE WroteVector, MFMA Multiplies => Fixed(3);
        AGPR_WRITE WroteVector, AGPR_READ Reads => Fixed(3);
        AGPR_READ WroteVector, MEMORY Reads => Fixed(2);
        AGPR_MOVE Issued, MEMORY Issues => Fixed(1), precaution;
    }
    UnifiedVgprs {
        NOT_DOT WroteVector, MFMA Reads => Fixed(2);
        DOT WroteVector, NOT_MFMA TouchesOtherwise => Fixed(3);
        DOT WroteVector, DOT Multiplies => Fixed(3);
        DOT WroteVector, MFMA Reads => Fixed(3), precaution;
        DGEMM Issued, FMA_F64 Issues => Fixed(2);
        DGEMM4 WroteVector, DGEMM4 AddsSame => Fixed(4);
        DGEMM4 WroteVector, NOT_XDL AddsPart => Fixed(4);
        DGEMM4 WroteVector, MFMA Multiplies => Fixed(6);
        DGEMM4 WroteVector, NOT_MFMA Touches => Fixed(6);
        DGEMM4 WroteVector, MEMORY Reads => Fixed(9);
        DGEMM16 WroteVector, NOT_XDL AddsPart => Passes(1);
        DGEMM16 WroteVector, MFMA Multiplies => Passes(3);
        DGEMM16 WroteVector, VALU Touches => Passes(3);
        DGEMM16 WroteVector, MEMORY Touches => Fixed(18);
        XDL WroteVector, MFMA Multiplies => Passes(3);
        XDL WroteVector, NOT_MFMA Touches => Passes(3);
        XDL Holds, NOT_MFMA Writes => Passes(-1);
    }
    Cdna2MatrixHazards {
        XDL WroteVector, XDL AddsPart => Passes(0);
        XDL WroteVector, DGEMM AddsPart => Passes(1);
        DGEMM Issued, MEMORY Issues => Fixed(1), precaution;
    }
    Cdna3Hazards {
        WIDE_STORE Holds, ANY_VALU Writes => Fixed(2);
        WIDE_OFFSET_STORE Holds, ANY_VALU Writes => Fixed(1), precaution;
        TRANS WroteVector, NOT_TRANS Reads => Fixed(1);
        SHIFTED_RESULT WroteVector, ANY_VALU Touches => Fixed(1);
        HALF_MIX WroteVector, ANY_VALU Touches => Fixed(1), precaution;
        VALU WroteScalar, ANY_VALU ReadsOperand => Fixed(2);
        VALU WroteVector, READS_LANE Source(0) => Fixed(1);
        VALU WroteExec, READS_LANE Issues => Fixed(4);
        VALU WroteExec, SELECTS_LANE Issues => Fixed(4);
        SINGLE WroteVector, MFMA AddsSame => Shortest(2);
        XDL WroteVector, MFMA AddsPart => Passes(1);
        SGEMM WroteVector, NOT_XDL AddsPart => Passes(0);
        XDL WroteVector, MFMA AddsOtherwise => Passes(1), precaution;
        SGEMM WroteVector, NOT_XDL AddsOtherwise => Passes(0), precaution;
        SGEMM WroteVector, MFMA Multiplies => Passes(2);
        SGEMM WroteVector, NOT_MFMA Touches => Passes(2);
    }
    Cdna4Hazards {
        VALU WroteExec, SWAPS_LANES Issues => Fixed(4);
        ANY_VALU WroteVector, SWAPS_LANES Reads => Fixed(2);
        XDL WroteVector, XDL AddsPart => Passes(2);
        XDL WroteVector, NOT_XDL AddsPart => LongPasses(2);
        XDL WroteVector, XDL AddsOtherwise => Passes(2), precaution;
        XDL WroteVector, NOT_XDL AddsOtherwise => LongPasses(2), precaution;
        XDL WroteVector, MFMA Multiplies => LongPasses(4);
        XDL WroteVector, NOT_MFMA Touches => LongPasses(4);
    }
    FloatAtomicToDenormModeHazard {
        FLOAT_ATOMIC Issued, DENORM_MODE Issues => Fixed(3), precaution;
    }
    SplitAddressHazards {
        LONG_IMAGE Issued, ODD_BUFFER_OFFSET Issues => Fixed(1);
        SELECTS_LANE Issued, SPLIT_IMAGE Issues => Fixed(1), precaution;
    }
};

/// A bit for each of [`RULES`].
type RuleSet = u128;

const FEATURES: [Feature; 9] = [
    Feature::WaitStateHazards,
    Feature::Agprs,
    Feature::Cdna1MatrixHazards,
    Feature::UnifiedVgprs,
    Feature::Cdna2MatrixHazards,
    Feature::Cdna3Hazards,
    Feature::Cdna4Hazards,
    Feature::FloatAtomicToDenormModeHazard,
    Feature::SplitAddressHazards,
];

/// The rules by what selects them.
struct Index {
    by_feature: [RuleSet; FEATURES.len()],
    by_first: [RuleSet; CLASSES],
    by_second: [RuleSet; CLASSES],
    by_deed: [RuleSet; Did::SetHardwareRegister as usize + 1],
    precautions: RuleSet,
}

static INDEX: Index = {
    let mut index = Index { by_feature: [0; _], by_first: [0; _], by_second: [0; _], by_deed: [0; _], precautions: 0 };
    let mut number = 0;
    while number < RULES.len() {
        let (rule, mut feature, mut class) = (&RULES[number], 0, 0);
        while FEATURES[feature] as u8 != rule.feature as u8 {
            feature += 1;
        }
        index.by_feature[feature] |= 1 << number;
        index.by_deed[rule.first.1 as usize] |= 1 << number;
        index.precautions |= (rule.is_precaution as RuleSet) << number;
        while class < CLASSES {
            index.by_first[class] |= ((rule.first.0.bits() >> class & 1) as RuleSet) << number;
            index.by_second[class] |= ((rule.second.0.bits() >> class & 1) as RuleSet) << number;
            class += 1;
        }
        number += 1;
    }
    index
};

#[inline]
fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// The rules of one chip.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Rules(RuleSet);

impl Rules {
    /// All that a compiler must obey. `None` for a chip that has none.
    pub fn of(target: &Target) -> Option<Rules> {
        let present = FEATURES.iter().zip(INDEX.by_feature).filter(|(feature, _)| target.has(**feature));
        Some(Rules(present.fold(0, |all, (_, rules)| all | rules))).filter(|rules| rules.0 != 0)
    }

    /// Only those whose breach is certain to be a fault.
    #[must_use]
    pub fn certain(self) -> Rules {
        Rules(self.0 & !INDEX.precautions)
    }

    /// Only those whose second instruction may be one of `insts`. `None` if that leaves none.
    pub fn within(self, insts: &[Inst], target: &Target) -> Option<Rules> {
        let present = insts.iter().fold(Class::empty(), |present, inst| present | classify(inst, target));
        let possible = members(present.bits().into()).fold(0, |rules, bit| rules | INDEX.by_second[bit]);
        Some(Rules(self.0 & possible)).filter(|rules| rules.0 != 0)
    }

    /// What an instruction is as the first of a pair, if it can be one, and what it is as the second.
    #[inline]
    pub fn roles(self, inst: &Inst, writes: &[RegRange], target: &Target) -> (Option<Trigger>, Follower) {
        let (first, second) = members(classify(inst, target).bits().into())
            .fold((0, 0), |(first, second), bit| (first | INDEX.by_first[bit], second | INDEX.by_second[bit]));
        (Trigger::new(self.0 & first, inst, writes, target), Follower(self.0 & second))
    }
}

/// The wait states that an instruction provides.
#[inline]
pub fn states_of(inst: &Inst) -> u8 {
    if inst.op == Op::s_nop { (inst.mods.imm & 15) as u8 + 1 } else { 1 }
}

/// The instructions that provide this many wait states.
pub fn padding(states: u8) -> impl Iterator<Item = Inst> {
    const MOST: u8 = 16;
    (0..states).step_by(MOST.into()).map(move |done| Inst::with_imm(Op::s_nop, ((states - done).min(MOST) - 1).into()))
}

#[inline(always)]
fn classify(inst: &Inst, target: &Target) -> Class {
    use Op::*;
    let (info, mods) = (inst.op.info(), &inst.mods);
    let when = |holds: bool, class: Class| if holds { class } else { Class::empty() };
    let by_name = match inst.op {
        v_readlane_b32 => Class::READS_LANE | Class::SELECTS_LANE,
        v_readfirstlane_b32 => Class::READS_LANE,
        v_writelane_b32 => Class::SELECTS_LANE,
        v_permlane16_swap_b32 | v_permlane32_swap_b32 => Class::SWAPS_LANES,
        v_div_fmas_f32 | v_div_fmas_f64 => Class::DIV_FMAS,
        v_fma_f64 | v_fmac_f64 => Class::FMA_F64,
        v_fma_mixhi_f16 if mods.mix_f16(0) => Class::SHIFTED_RESULT,
        v_fma_mixlo_f16 | v_fma_mixhi_f16 => Class::HALF_MIX,
        v_cvt_scalef32_pk_fp4_f32 | v_cvt_scalef32_pk_fp4_f16 | v_cvt_scalef32_pk_fp4_bf16 => Class::SHIFTED_RESULT,
        v_cvt_scalef32_sr_pk_fp4_f32 | v_cvt_scalef32_sr_pk_fp4_f16 | v_cvt_scalef32_sr_pk_fp4_bf16 => {
            Class::SHIFTED_RESULT
        }
        s_setreg_b32 | s_setreg_imm32_b32 => Class::SETREG | Class::READS_HARDWARE_REGISTER,
        s_getreg_b32 => Class::READS_HARDWARE_REGISTER,
        s_denorm_mode => Class::DENORM_MODE,
        ds_append | ds_consume => when(mods.has(ModFlags::GDS), Class::READS_M0_EARLY),
        _ => when(info.has(OpFlags::READS_M0) || mods.has(ModFlags::GDS), Class::READS_M0_EARLY),
    };
    by_name
        | match (info.unit, info.detail) {
            (Unit::Salu, _) => Class::SALU,
            (_, Detail::Matrix(shape)) => match shape.factors[0] {
                Element::F64 if shape.size == 4 => Class::DGEMM4,
                Element::F64 => Class::DGEMM16,
                Element::F32 if target.has(Feature::Cdna3Hazards) => Class::SGEMM,
                _ => Class::XDL,
            },
            (Unit::Valu | Unit::Transcendental, _) => classify_valu(inst, target),
            (Unit::Lds | Unit::Export, _) => Class::LDS_OR_EXPORT,
            (Unit::Vmem, detail) => {
                let format = inst.op.code(target).format;
                let is_buffer = matches!(format, Format::Mubuf | Format::Mtbuf);
                let reads_late = format != Format::Mimg && !matches!(inst.srcs[slot::SOFFSET], Src::Reg(_));
                let is_wide = info.has(OpFlags::STORE) && info.srcs()[slot::DATA].dwords(target) > 2;
                let is_float = |op| matches!(op, AtomicOp::FloatMin | AtomicOp::FloatMax | AtomicOp::FloatCompareSwap);
                Class::VMEM
                    | when(reads_late && is_wide, Class::WIDE_STORE)
                    | when(is_buffer && !reads_late && is_wide, Class::WIDE_OFFSET_STORE)
                    | when(matches!(detail, Detail::Atomic { op, .. } if is_float(op)), Class::FLOAT_ATOMIC)
                    | when(inst.more_addresses[0].is_some(), Class::SPLIT_IMAGE)
                    | when(inst.more_addresses[4].is_some(), Class::LONG_IMAGE)
                    | when(is_buffer && mods.imm & 6 != 0, Class::ODD_BUFFER_OFFSET)
            }
            _ => Class::empty(),
        }
}

#[inline(always)]
fn classify_valu(inst: &Inst, target: &Target) -> Class {
    let (info, mods) = (inst.op.info(), &inst.mods);
    let mut class = match inst.op {
        Op::v_accvgpr_read_b32 => Class::AGPR_READ,
        Op::v_accvgpr_write_b32 => Class::AGPR_WRITE,
        _ if info.has(OpFlags::DOT) => Class::DOT,
        _ if info.unit == Unit::Transcendental => Class::TRANS,
        _ => Class::PLAIN,
    };
    // A conversion to one byte has the byte's number in the top two bits of `op_sel`.
    let picks_byte = || info.tied().is_some() && inst.op.code(target).format == Format::Vop3;
    let shifts = mods.op_sel & Mods::HIGH_RESULT != 0 || mods.op_sel & 4 != 0 && picks_byte();
    class.set(Class::SHIFTED_RESULT, shifts || mods.sdwa.is_some_and(|sdwa| sdwa.result != Part::Dword));
    class.set(Class::DPP, mods.dpp.is_some());
    class.set(Class::TESTS_MASK, inst.srcs[..3].iter().any(|src| matches!(src.reg(), Reg::VCCZ | Reg::EXECZ)));
    class
}

const NOTHING: RegRange = RegRange::new(Reg(0), 0);

/// The place of a matrix instruction's or a dot product's addend.
fn addend_place(inst: &Inst) -> usize {
    inst.op.info().tied().unwrap_or(2)
}

/// The rules in which an instruction can be the second.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Follower(RuleSet);

/// What must be remembered of an instruction that can be the first of a pair.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Trigger {
    rules: RuleSet,
    op: Op,
    vector: [RegRange; 2],
    /// A named result, and EXEC.
    scalar: [RegRange; 2],
    held: RegRange,
    passes: u8,
    hardware_register: u8,
    /// The most wait states that any follower needs.
    pub reach: u8,
}

impl Trigger {
    #[inline(always)]
    fn new(mut rules: RuleSet, inst: &Inst, writes: &[RegRange], target: &Target) -> Option<Trigger> {
        let (mut vector, mut scalar) = ([NOTHING; 2], [NOTHING; 2]);
        for &range in writes {
            match range.first {
                Reg::SCC => {}
                first if first.is_scalar() => scalar[usize::from(first >= Reg::EXEC)] = range,
                _ => vector[usize::from(vector[0].dwords != 0)] = range,
            }
        }
        let mut require = |deed: Did, is_done: bool| rules &= if is_done { !0 } else { !INDEX.by_deed[deed as usize] };
        require(Did::WroteVector, vector[0].dwords != 0);
        require(Did::WroteScalar, scalar[0].dwords | scalar[1].dwords != 0);
        require(Did::WroteExec, scalar[1].dwords != 0);
        require(Did::WroteM0, scalar[0].first == Reg::M0);
        if rules == 0 {
            return None;
        }
        let held = match inst.op.unit() {
            Unit::Matrix => inst.source_range(addend_place(inst), target),
            Unit::Vmem => inst.source_range(slot::DATA, target),
            _ => NOTHING,
        };
        let (passes, hardware_register) = (target.matrix_passes(inst), inst.mods.imm as u8 & 63);
        let mut trigger = Trigger { rules, op: inst.op, vector, scalar, held, passes, hardware_register, reach: 0 };
        trigger.reach = members(rules).map(|rule| trigger.states(RULES[rule].states)).max()?;
        Some(trigger)
    }

    #[inline]
    fn states(&self, states: States) -> u8 {
        match (states, self.passes) {
            (Fixed(states), _) | (Shortest(states), 2) => states,
            (Shortest(_), _) | (LongPasses(_), 2) => 0,
            (Passes(more) | LongPasses(more), passes) => passes.saturating_add_signed(more),
        }
    }

    /// Whether a rule can apply to a follower that touches just these registers. It is a quick test that may say yes wrongly.
    #[inline]
    pub fn may_concern(&self, follower: Follower, touched: [&[RegRange]; 2]) -> bool {
        let (rules, deeds) = (self.rules & follower.0, &INDEX.by_deed);
        let shares = |deed: Did, own: [RegRange; 2]| {
            let is_touched = |own: RegRange| {
                own.dwords != 0 && touched.iter().any(|ranges| ranges.iter().any(|range| range.overlaps(own)))
            };
            rules & deeds[deed as usize] != 0 && own.into_iter().any(is_touched)
        };
        rules & !(deeds[Did::WroteVector as usize] | deeds[Did::WroteScalar as usize]) != 0
            || shares(Did::WroteVector, self.vector)
            || shares(Did::WroteScalar, self.scalar)
    }

    /// How many wait states must lie between this instruction and `next`.
    #[inline]
    pub fn wait_states(&self, next: &Inst, follower: Follower, target: &Target) -> u8 {
        let mut most = 0;
        for rule in members(self.rules & follower.0).map(|rule| &RULES[rule]) {
            let states = self.states(rule.states);
            if states > most && self.applies(rule, next, target) {
                most = states;
            }
        }
        most
    }

    fn applies(&self, rule: &Rule, next: &Inst, target: &Target) -> bool {
        let shared = match rule.first.1 {
            Did::Issued | Did::WroteExec | Did::WroteM0 => return true,
            Did::SetHardwareRegister => return next.mods.imm as u8 & 63 == self.hardware_register,
            Did::WroteVector => self.vector,
            Did::WroteScalar => self.scalar,
            Did::Holds => [self.held, NOTHING],
        };
        let hits = |range: RegRange| shared[0].overlaps(range) || shared[1].overlaps(range);
        let reads = || next.reads(target).into_iter().any(hits);
        let writes = || next.writes(target).into_iter().any(hits);
        let reads_vcc = || next.op.has(OpFlags::READS_VCC) && hits(RegRange::new(Reg::VCC, 2));
        let addend = || next.source_range(addend_place(next), target);
        match rule.second.1 {
            Issues => true,
            Reads => reads(),
            ReadsOperand => reads_vcc() || (0..3).any(|index| hits(next.source_range(index, target))),
            Writes => writes(),
            Touches => reads() || writes(),
            Multiplies => (0..addend_place(next)).any(|index| hits(next.source_range(index, target))),
            AddsPart => hits(addend()) && addend() != shared[0],
            AddsSame => addend() == shared[0],
            AddsOtherwise => {
                (next.op != self.op || next.op.takes_scales() && target.matrix_passes(next) != self.passes)
                    && addend() == shared[0]
            }
            Source(index) => hits(next.source_range(index, target)),
            ReadsVcc => reads_vcc(),
            TouchesOtherwise => next.op != self.op && (reads() || writes()),
        }
    }
}
