//! Compares what the IR left behind with what the code did.

use std::fmt;

use wavesmith_ir::FloatKind;
use wavesmith_ir::eval::float;

use super::Failure;
use super::inputs::Contents;
use crate::interpret::{Datum, Doubt, Space, Written, lanes_of};
use crate::memory::{Memory, line_mask, line_parts};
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
        let (mut count, mut stores) = (0, self.memory.stores());
        // Both lists are in order of address.
        let mut position = 0;
        for run in written {
            let lane = if let Space::Scratch(lane) = run.space { u64::from(lane) } else { 0 };
            let address = lane << 32 | run.address;
            if (self.locate)(address) != (run.space, run.address) {
                continue;
            }
            let (start, within, _) = line_parts(address, run.size.into()).next().expect("a run is not empty");
            position += stores[position..].iter().take_while(|line| line.0 < start).count();
            if let Some((_, line)) = stores.get_mut(position).filter(|line| line.0 == start) {
                line.written &= !line_mask(within);
            }
            if !(matches!(run.space, Space::Scratch(_)) && (self.is_private)(run.address)) {
                count += compare_run(self.memory, address, run)?;
            }
        }
        // A narrow atomic rewrites its neighbours with what they held.
        for (start, line) in stores.iter().filter(|entry| entry.1.written != 0) {
            let (space, start) = (self.locate)(*start);
            let first = before.line(space, start);
            let is_stray =
                |&index: &usize| line.bytes[index] != first[index] && !(self.is_private)(start + index as u64);
            if let Some(index) = lanes_of(line.written.into()).find(is_stray) {
                let (byte, place) = (line.bytes[index], place(space, start + index as u64));
                return Err(Failure::Differed(format!(
                    "the code writes {byte:#x} to {place}, which the IR leaves alone"
                )));
            }
        }
        Ok(count)
    }
}

/// Gives how many bytes or floats it compared.
fn compare_run(memory: &mut Memory, address: u64, run: &Written) -> Result<usize, Failure> {
    let (mut bytes, size) = ([0; 16], run.float.map_or(run.size.into(), |kind| kind.bits() as usize / 8));
    memory.read(address, &mut bytes[..size]).map_err(|error| Failure::Differed(error.to_string()))?;
    let mut expected = Datum { bits: run.datum.bits & run.defined, ..run.datum };
    let (mut found, mut address) = (u128::from_le_bytes(bytes) & run.defined, run.address);
    match agrees(expected, run.float, found) {
        None => return Ok(0),
        Some(true) => {
            return Ok(run.defined.to_le_bytes()[..run.size.into()].iter().filter(|&&bits| bits != 0).count());
        }
        Some(false) if run.float.is_some() => {}
        Some(false) => {
            let first = (expected.bits ^ found).trailing_zeros() / 8;
            [expected.bits, found] = [expected.bits, found].map(|bits| bits >> (8 * first) & 255);
            address += u64::from(first);
        }
    }
    let writer = run.item.map(|item| format!(", written by work-item {item}")).unwrap_or_default();
    let values = both_values(expected, run.float, found);
    Err(Failure::Differed(format!("at {}{writer}, {values}", place(run.space, address))))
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
