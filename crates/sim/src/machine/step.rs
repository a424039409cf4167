//! An instruction made ready to run.

use wavesmith_isa::{Op, OpFlags, Target, Timing, Unit, decode};

use super::alu::Pass;
use super::arrivals::Arrivals;
use super::fault::Stop;
use super::narrow::NarrowOp;
use super::vector::LaneOp;
use super::wave::Wave;
use super::{access, alu, control, cross_lane, matrix, scalar};
use crate::memory::Memory;
use crate::ordering::Footprint;

enum Action {
    /// It is wrong wherever it stands.
    Refuse(String),
    Scalar,
    Branch,
    Control,
    /// Each lane works alone. A dual-issue pair has two.
    Lanes(Box<LaneOp>, Option<Box<LaneOp>>),
    /// A float operation on scalar registers, which its twin in the vector ALU defines.
    OneLane(Box<LaneOp>),
    CrossLane,
    Narrow(Box<NarrowOp>),
    Matrix,
    Memory,
}

pub struct Step {
    pub footprint: Footprint,
    pub timing: Timing,
    action: Action,
}

/// What an instruction can reach beyond its wave.
pub struct Surroundings<'a> {
    pub global: &'a mut Memory,
    pub lds: &'a mut Memory,
    /// Working space for the two passes of a wave64, or the two halves of a pair.
    pub passes: [Pass; 2],
    /// How many barriers some wave of the group has signalled.
    pub barriers_begun: u32,
    pub arrivals: Arrivals,
}

impl Step {
    pub fn decode(bytes: &[u8], address: u64, target: &Target) -> Option<Step> {
        let footprint = Footprint::new(decode(bytes, target)?, address, target);
        let inst = footprint.inst();
        let lane_op = |inst| LaneOp::new(inst, target).map(Box::new);
        let action = match (footprint.inherent_fault(target), footprint.unit) {
            (Some(complaint), _) => Action::Refuse(complaint),
            _ if alu::vector_twin(inst.op).is_some() => Action::OneLane(lane_op(inst)?),
            (_, Unit::Salu) => Action::Scalar,
            (_, Unit::Branch) => Action::Branch,
            (_, Unit::Control) => Action::Control,
            _ if inst.op.reads_attribute() => Action::Memory,
            (_, Unit::Matrix) => Action::Matrix,
            _ if inst.op.has(OpFlags::CROSS_LANE) && !inst.op.has(OpFlags::LOAD) => Action::CrossLane,
            (_, Unit::Valu | Unit::Transcendental) => match lane_op(inst) {
                Some(first) => Action::Lanes(first, footprint.decoded.second.as_ref().and_then(lane_op)),
                None => NarrowOp::new(inst, target)
                    .filter(|_| !inst.mods.dpp.is_some())
                    .map_or(Action::CrossLane, |op| Action::Narrow(op.into())),
            },
            (_, Unit::Smem | Unit::Lds | Unit::Vmem | Unit::Export) => Action::Memory,
        };
        Some(Step { timing: target.timing(footprint.decoded.second.as_ref().unwrap_or(inst).op), footprint, action })
    }

    /// Hints change no state, and leaving them out only makes code slower.
    #[inline]
    pub fn is_hint(&self) -> bool {
        matches!(self.footprint.inst().op, Op::s_delay_alu | Op::s_clause)
    }

    /// Runs the instruction. Returns the cycles that it holds a memory unit for, beyond those of its timing.
    #[inline]
    pub fn execute(&self, wave: &mut Wave, surroundings: &mut Surroundings<'_>) -> Result<u32, Stop> {
        let (footprint, inst) = (&self.footprint, self.footprint.inst());
        if let Some(complaint) = wave.registers.shortfall(&footprint.registers, "the wave") {
            return Err(Stop::wrong(complaint));
        }
        wave.ordering.issue(footprint, &wave.target)?;
        wave.pc += u64::from(footprint.decoded.size);
        match &self.action {
            Action::Lanes(op, _) if wave.is_indexing => op.indexed(wave)?.execute(wave, &mut surroundings.passes),
            Action::OneLane(op) => op.execute_once(wave, &mut surroundings.passes[0]),
            Action::Lanes(op, None) => op.execute(wave, &mut surroundings.passes),
            Action::Lanes(first, Some(second)) => LaneOp::execute_pair([first, second], wave, &mut surroundings.passes),
            Action::Scalar => scalar::execute(inst, wave)?,
            Action::Branch => control::branch(footprint, wave)?,
            Action::Control => control::execute(footprint, wave, &mut surroundings.barriers_begun)?,
            Action::Memory => return access::execute(inst, wave, surroundings),
            Action::CrossLane => cross_lane::execute(inst, wave)?,
            Action::Narrow(op) => op.execute(wave),
            Action::Matrix => matrix::execute(&footprint.decoded, wave)?,
            Action::Refuse(complaint) => return Err(Stop::wrong(complaint)),
        }
        Ok(0)
    }
}
