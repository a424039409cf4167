//! Compares what the IR left behind with what the code did.

use std::fmt;

use wavesmith_ir::FloatKind;
use wavesmith_ir::eval::float;

use super::Failure;
use super::inputs::Contents;
use crate::interpret::{Datum, Doubt, Space, Written};
use crate::memory::Memory;
use crate::resource::pixel::export_at;
use crate::resource::unknown::TEXELS;

/// Whether `bits` is a right result. `None` if anything would be.
pub fn agrees(expected: Datum, float: Option<FloatKind>, bits: u128) -> Option<bool> {
    match (expected.doubt, float) {
        (Doubt::Exact, _) => Some(expected.bits == bits),
        (Doubt::Near(radius), Some(kind)) => {
            let [wanted, found] = [expected.bits, bits].map(|bits| float::to_f64(kind, bits));
            Some(wanted == found || (wanted - found).abs() <= radius.into() || wanted.is_nan() && found.is_nan())
        }
        _ => None,
    }
}

pub fn both_values(expected: Datum, float: Option<FloatKind>, bits: u128) -> String {
    let show = |bits: u128| match float {
        Some(kind) => format!("{:?} ({bits:#x})", float::to_f64(kind, bits)),
        None => format!("{bits:#x}"),
    };
    let tolerance =
        if let Doubt::Near(radius) = expected.doubt { format!(" within {radius:e}") } else { String::new() };
    format!("the IR gives {}{tolerance} but the code gives {}", show(expected.bits), show(bits))
}

/// One of the simulator's memories after a run.
pub struct Observed<'a> {
    pub memory: &'a mut Memory,
    /// What each of its addresses means.
    pub locate: fn(u64) -> (Space, u64),
    /// Where the code may keep things of its own.
    pub is_private: &'a dyn Fn(u64) -> bool,
}

pub fn global(address: u64) -> (Space, u64) {
    (Space::Global, address)
}

pub fn lds(address: u64) -> (Space, u64) {
    (Space::Lds, address)
}

pub fn scratch(address: u64) -> (Space, u64) {
    (Space::Scratch((address >> 32) as u32), address & 0xffff_ffff)
}

fn place(space: Space, address: u64) -> impl fmt::Display {
    fmt::from_fn(move |out| match space {
        Space::Global if let Some([target, lane, channel]) = export_at(address) => {
            write!(out, "channel {channel} of lane {lane}'s export to target {target}")
        }
        Space::Global if TEXELS.contains(&address) => write!(out, "channel {} of a texel", address % 16 / 4),
        Space::Global => write!(out, "global address {address:#x}"),
        Space::Lds => write!(out, "LDS address {address:#x}"),
        Space::Scratch(lane) => write!(out, "scratch address {address:#x} of lane {lane}"),
    })
}

impl Observed<'_> {
    /// Checks that the code wrote what the IR did, and nothing else. Gives how many values it compared.
    pub fn compare(self, written: &[Written], before: &Contents) -> Result<usize, Failure> {
        let mut count = 0;
        // In order, as `written` is.
        let mut expected_addresses = Vec::new();
        for entry in written {
            let lane = if let Space::Scratch(lane) = entry.space { u64::from(lane) } else { 0 };
            let address = lane << 32 | entry.address;
            if (self.locate)(address) != (entry.space, entry.address) {
                continue;
            }
            expected_addresses.push(address);
            if matches!(entry.space, Space::Scratch(_)) && (self.is_private)(entry.address) {
                continue;
            }
            let (mut bytes, size) = ([0; 16], entry.float.map_or(1, |kind| kind.bits() as usize / 8));
            self.memory.read(address, &mut bytes[..size]).map_err(|error| Failure::Differed(error.to_string()))?;
            let mask = if entry.float.is_some() { u128::MAX } else { entry.defined.into() };
            let (expected, found) =
                (Datum { bits: entry.datum.bits & mask, ..entry.datum }, u128::from_le_bytes(bytes) & mask);
            match agrees(expected, entry.float, found) {
                Some(false) => {
                    let writer = entry.item.map(|item| format!(", written by work-item {item}")).unwrap_or_default();
                    let values = both_values(expected, entry.float, found);
                    return Err(Failure::Differed(format!(
                        "at {}{writer}, {values}",
                        place(entry.space, entry.address)
                    )));
                }
                Some(true) if mask != 0 => count += 1,
                _ => {}
            }
        }
        let mut expected_addresses = expected_addresses.into_iter().peekable();
        // A narrow atomic rewrites its neighbours with what they held.
        for (address, byte) in self.memory.stores() {
            while expected_addresses.next_if(|&expected| expected < address).is_some() {}
            let (space, within) = (self.locate)(address);
            if expected_addresses.peek() != Some(&address)
                && !(self.is_private)(within)
                && byte != before.byte(space, within)
            {
                return Err(Failure::Differed(format!(
                    "the code writes {byte:#x} to {}, which the IR leaves alone",
                    place(space, within)
                )));
            }
        }
        Ok(count)
    }
}

/// Adds a trial's inputs to the account of a difference.
pub fn explained(failure: Failure, inputs: impl FnOnce() -> String) -> Failure {
    match failure {
        Failure::Differed(how) => Failure::Differed(format!("{how}; {}", inputs())),
        other => other,
    }
}

/// An argument's leaves, cut short if they are many.
pub fn show_argument(data: &[Datum]) -> String {
    let shown: Vec<String> = data.iter().take(8).map(|datum| format!("{:#x}", datum.bits)).collect();
    match data.len() {
        1 => shown.concat(),
        count => format!("[{}{}]", shown.join(" "), if count > shown.len() { " ..." } else { "" }),
    }
}
