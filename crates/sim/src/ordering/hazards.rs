//! Recognizes the sequences of [`wavesmith_isa::hazards`].
//!
//! Each watch is a partial match of one sequence. An instruction ends it, advances it, or completes it.

use wavesmith_isa::hazards::{cmpx_permlane, dealloc_vgprs, drains_valu_results, partial_forwarding, trans_use};
use wavesmith_isa::{DepCounters, Feature, Op, OpFlags, Reg, RegRange, Target, Type, Unit};

use super::{Access, Footprint, Violation};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Watch {
    /// A transcendental result, and the vector and transcendental instructions since.
    TransResult {
        result: Access,
        valus: u8,
        trans: u8,
    },
    FirstForwarded {
        result: Access,
        valus: u8,
        exec_changed: bool,
    },
    BothForwarded {
        results: [Access; 2],
        valus: u8,
    },
    MaskRead(RegRange),
    /// With the wait that cures it.
    MaskOverwritten(RegRange, DepCounters),
    ExecCompared,
    MatrixResult(Access),
}

#[derive(Clone, Default)]
pub struct Hazards {
    /// With the address of the instruction that started each.
    watches: Vec<(Watch, u64)>,
    /// Whether the last instruction was an `s_nop`, on every path.
    after_nop: bool,
}

impl Footprint {
    fn reads_any(&self, access: Access) -> bool {
        self.reads.iter().any(|read| read.overlaps(access))
    }

    /// Whether two different operands read the two.
    fn reads_apart(&self, a: Access, b: Access) -> bool {
        let reading = |access: Access| self.reads.iter().filter(move |read| read.overlaps(access));
        reading(a).any(|first| reading(b).any(|second| first != second))
    }

    fn writes_any(&self, access: Access) -> bool {
        self.writes.iter().any(|write| write.overlaps(access))
    }

    fn vgpr_results(&self) -> impl Iterator<Item = Access> {
        self.writes.iter().copied().filter(|write| write.range.first.is_vgpr())
    }

    /// The SGPRs that a vector instruction reads as a lane mask.
    fn mask_source(&self, target: &Target) -> Option<RegRange> {
        let inst = self.inst();
        let named = (inst.op.info().srcs()[2].ty == Type::Mask).then(|| inst.srcs[2].reg());
        let mask = named.or(inst.op.has(OpFlags::READS_VCC).then_some(Reg::VCC));
        mask.filter(|&reg| reg <= Reg::VCC).map(|reg| RegRange::new(reg, target.mask_dwords()))
    }
}

fn whole(range: RegRange) -> Access {
    Access { range, halves: 3 }
}

impl Watch {
    /// The complaint, if `next` completes the sequence.
    fn completed_by(self, next: &Footprint, target: &Target) -> Option<String> {
        let (inst, is_valu) = (next.inst(), next.unit.is_valu());
        match self {
            Watch::TransResult { result, .. } if is_valu && next.reads_any(result) => {
                Some(format!("reads the transcendental result {} with no s_waitcnt_depctr va_vdst(0)", result.range))
            }
            Watch::BothForwarded { results: [a, b], .. } if is_valu && next.reads_apart(a, b) => Some(format!(
                "reads {} and {}, written either side of a change of EXEC, with no s_waitcnt_depctr va_vdst(0)",
                a.range, b.range
            )),
            Watch::MaskOverwritten(mask, cure)
                if (is_valu || next.unit == Unit::Salu) && next.reads_any(whole(mask)) =>
            {
                Some(format!(
                    "reads {mask}, overwritten after use as a lane mask, with no s_waitcnt_depctr {:#x}",
                    cure.0
                ))
            }
            Watch::ExecCompared if cmpx_permlane::is_permlane(inst.op) => {
                Some("permutes lanes with no vector instruction since v_cmpx".into())
            }
            Watch::MatrixResult(result) if next.unit == Unit::Matrix => {
                let mut factors = (0..inst.op.info().tied().unwrap_or(2)).map(|index| inst.source_range(index, target));
                let overlaps = factors.any(|factor| factor.overlaps(result.range));
                overlaps.then(|| format!("multiplies the matrix result {} with no v_nop", result.range))
            }
            _ => None,
        }
    }

    /// The watch once `next` has issued, if it can still be completed.
    fn after(self, next: &Footprint, target: &Target) -> Option<Watch> {
        let (is_valu, drained) = (next.unit.is_valu(), drains_valu_results(next.inst(), target));
        let count = |valus: u8, reach: u8| Some(valus + u8::from(is_valu)).filter(|&valus| valus <= reach && !drained);
        let replaces = |result: Access| is_valu && next.writes_any(result);
        match self {
            Watch::TransResult { result, valus, trans } => {
                let trans = trans + u8::from(next.unit == Unit::Transcendental);
                let valus = count(valus, trans_use::VALU_REACH).filter(|_| trans <= trans_use::TRANS_REACH)?;
                Some(Watch::TransResult { result, valus, trans })
            }
            Watch::FirstForwarded { result, valus, exec_changed } if !replaces(result) => {
                let changes_exec = next.unit == Unit::Salu && next.writes_any(whole(RegRange::new(Reg::EXEC, 2)));
                let valus = count(valus, partial_forwarding::BETWEEN_WRITES)?;
                Some(Watch::FirstForwarded { result, valus, exec_changed: exec_changed || changes_exec })
            }
            Watch::BothForwarded { results, valus } if !results.into_iter().any(replaces) => {
                Some(Watch::BothForwarded { results, valus: count(valus, partial_forwarding::BEFORE_READ)? })
            }
            Watch::FirstForwarded { .. } | Watch::BothForwarded { .. } => None,
            Watch::MaskOverwritten(_, cure) => (!next.waits_on(cure)).then_some(self),
            Watch::MaskRead(mask) if !next.unit.is_memory() && next.writes_any(whole(mask)) => {
                let cure = match (is_valu, mask.first) {
                    (false, _) => DepCounters::SALU_RESULTS,
                    (true, Reg::VCC) => DepCounters::VALU_VCC_RESULTS,
                    (true, _) => DepCounters::VALU_SGPR_RESULTS,
                };
                let written = next.writes.iter().map(|write| write.range).find(|range| range.overlaps(mask))?;
                Some(Watch::MaskOverwritten(written, cure))
            }
            Watch::MaskRead(mask) => (!next.writes_any(whole(mask))).then_some(self),
            Watch::ExecCompared => (!is_valu || next.inst().op == Op::v_nop).then_some(self),
            Watch::MatrixResult(_) => (!is_valu).then_some(self),
        }
    }
}

impl Hazards {
    fn watch(&mut self, watch: Watch, origin: u64) -> bool {
        let is_new = self.watches.iter().all(|known| known.0 != watch);
        self.watches.extend(is_new.then_some((watch, origin)));
        is_new
    }

    pub fn join(&mut self, other: &Hazards) -> bool {
        let loses_nop = self.after_nop && !other.after_nop;
        self.after_nop &= other.after_nop;
        other.watches.iter().fold(loses_nop, |changed, &(watch, origin)| self.watch(watch, origin) | changed)
    }

    pub fn are_started_by(next: &Footprint, target: &Target) -> bool {
        let mut hazards = Hazards::default();
        hazards.issue(next, target).is_err() || hazards.after_nop || !hazards.watches.is_empty()
    }

    #[inline]
    pub fn is_concerned(&self, next: &Footprint) -> bool {
        next.starts_watches || self.after_nop || !self.watches.is_empty()
    }

    #[inline(never)]
    pub fn issue(&mut self, next: &Footprint, target: &Target) -> Result<(), Violation> {
        let inst = next.inst();
        let mut verdict = if self.watches.is_empty() { Ok(()) } else { self.advance(next, target) };
        let after_nop = std::mem::replace(&mut self.after_nop, inst.op == Op::s_nop);
        if next.unit.is_valu() {
            self.start_watches(next, target);
        } else if dealloc_vgprs::is_message(inst, target) && !after_nop {
            verdict =
                Err(Violation { complaint: "gives back its VGPRs with no s_nop just before".into(), after: None });
        }
        verdict
    }

    fn advance(&mut self, next: &Footprint, target: &Target) -> Result<(), Violation> {
        let violation = self.watches.iter().find_map(|&(watch, origin)| {
            Some(Violation { complaint: format!("hazard: {}", watch.completed_by(next, target)?), after: Some(origin) })
        });
        let mut pairs = Vec::new();
        for &(watch, origin) in self.watches.iter().filter(|_| next.unit.is_valu()) {
            if let Watch::FirstForwarded { result, exec_changed: true, .. } = watch {
                let others = next.vgpr_results().filter(|second| !second.range.overlaps(result.range));
                pairs.extend(
                    others.map(|second| (Watch::BothForwarded { results: [result, second], valus: 0 }, origin)),
                );
            }
        }
        // A jump through a register outlasts all of these hazards, so they never cross a call or a return.
        let is_far_jump = matches!(next.inst().op, Op::s_setpc_b64 | Op::s_swappc_b64);
        self.watches
            .retain_mut(|(watch, _)| watch.after(next, target).map(|later| *watch = later).is_some() && !is_far_jump);
        self.watches.append(&mut pairs);
        violation.map_or(Ok(()), Err)
    }

    #[inline]
    fn start_watches(&mut self, valu: &Footprint, target: &Target) {
        let mut watch = |feature: Feature, watch: Watch| _ = target.has(feature) && self.watch(watch, valu.address);
        if valu.unit == Unit::Transcendental {
            valu.vgpr_results()
                .for_each(|result| watch(Feature::TransUseHazard, Watch::TransResult { result, valus: 0, trans: 0 }));
        } else if valu.unit == Unit::Matrix {
            valu.vgpr_results().for_each(|result| watch(Feature::WmmaOverlapHazard, Watch::MatrixResult(result)));
        } else if valu.inst().op.has(OpFlags::WRITES_EXEC) {
            watch(Feature::CmpxPermlaneHazard, Watch::ExecCompared);
        }
        if !target.is_wave32() {
            for result in valu.vgpr_results() {
                watch(
                    Feature::PartialForwardingHazard,
                    Watch::FirstForwarded { result, valus: 0, exec_changed: false },
                );
            }
            if let Some(mask) = valu.mask_source(target) {
                watch(Feature::MaskWriteHazard, Watch::MaskRead(mask));
            }
        }
    }
}
