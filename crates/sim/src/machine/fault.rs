//! Why a run stopped, and where.

use std::fmt;

use wavesmith_isa::{Target, decode};
use wavesmith_object::Image;

use crate::memory::AccessError;
use crate::ordering::Violation;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FaultKind {
    /// The code breaks a rule of the hardware.
    Wrong,
    /// It touches memory that it may not.
    Access,
    /// It jumps out of the code, as a call of an undefined function does.
    WildJump,
    Trap,
    /// It used up its budget of instructions.
    Endless,
    /// The simulator cannot do this, and the code may well be right.
    Unsupported,
}

/// A wave, and the lane if one is to blame.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Location {
    pub group: [u32; 3],
    pub wave: usize,
    pub lane: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    pub cause: String,
    pub address: u64,
    /// The instruction and its place, as in `` `s_trap 2` at kernel+0x10 ``.
    pub instruction: String,
    /// None for a fault found without running.
    pub location: Option<Location>,
}

fn quote(image: &Image, address: u64, target: &Target) -> String {
    match decode(image.bytes_from(address), target) {
        Some(decoded) => format!("`{}` at {}", decoded.display(target), image.describe(address)),
        None if image.bytes_from(address).is_empty() => format!("{address:#x}"),
        None => image.describe(address),
    }
}

impl Fault {
    pub(super) fn new(stop: Stop, image: &Image, address: u64, target: &Target) -> Fault {
        let Reason { kind, cause, after, .. } = *stop.0;
        let cause = after.map_or(cause.clone(), |after| format!("{cause}, after {}", quote(image, after, target)));
        Fault { kind, cause, address, instruction: quote(image, address, target), location: None }
    }

    pub(crate) fn of_violation(violation: Violation, image: &Image, address: u64, target: &Target) -> Fault {
        Fault::new(violation.into(), image, address, target)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.instruction, self.cause)?;
        let Some(Location { group: [x, y, z], wave, lane }) = self.location else { return Ok(()) };
        write!(f, " (workgroup {x},{y},{z}, wave {wave}")?;
        lane.map_or(Ok(()), |lane| write!(f, ", lane {lane}"))?;
        f.write_str(")")
    }
}

impl std::error::Error for Fault {}

/// A fault as an instruction knows it. It is boxed so that the results of the instructions that succeed stay small.
pub(super) struct Stop(Box<Reason>);

struct Reason {
    kind: FaultKind,
    cause: String,
    lane: Option<usize>,
    after: Option<u64>,
}

impl Stop {
    #[cold]
    pub fn new(kind: FaultKind, cause: impl Into<String>) -> Stop {
        Stop(Box::new(Reason { kind, cause: cause.into(), lane: None, after: None }))
    }

    pub fn wrong(cause: impl Into<String>) -> Stop {
        Stop::new(FaultKind::Wrong, cause)
    }

    pub fn unsupported(what: &str) -> Stop {
        Stop::new(FaultKind::Unsupported, format!("the simulator does not support {what}"))
    }

    pub fn in_lane(mut self, lane: usize) -> Stop {
        self.0.lane = Some(lane);
        self
    }

    pub fn kind(&self) -> FaultKind {
        self.0.kind
    }

    pub fn lane(&self) -> Option<usize> {
        self.0.lane
    }
}

impl From<AccessError> for Stop {
    fn from(error: AccessError) -> Stop {
        Stop::new(FaultKind::Access, error.0)
    }
}

impl From<Violation> for Stop {
    fn from(violation: Violation) -> Stop {
        let mut stop = Stop::wrong(violation.complaint);
        stop.0.after = violation.after;
        stop
    }
}
