//! The inputs and outputs of graphics shaders: parameters in LDS, and exports.

use std::ops::Range;

use crate::numerics::{F16, Float, Rounding};

/// Every lane of each quad that has any of `lanes`.
pub fn whole_quads(lanes: u64) -> u64 {
    const FIRSTS: u64 = 0x1111_1111_1111_1111;
    ((lanes | lanes >> 1 | lanes >> 2 | lanes >> 3) & FIRSTS) * 15
}

/// A parameter's value at the first vertex, and its differences from there to the other two.
#[derive(Clone, Copy)]
pub enum Vertex {
    P0,
    P10,
    P20,
}

impl Vertex {
    /// Which of them a parameter load leaves in a lane. The last lane of a quad gets nothing of use.
    pub fn of_lane(lane: usize) -> Option<Vertex> {
        [Vertex::P0, Vertex::P10, Vertex::P20].get(lane % 4).copied()
    }

    /// As `v_interp_mov_f32` numbers them.
    pub fn of_selector(selector: u32) -> Option<Vertex> {
        [Vertex::P10, Vertex::P20, Vertex::P0].get(selector as usize).copied()
    }

    /// Where it is in LDS. M0 holds the start of the parameters, and a bit for each quad that starts a primitive.
    pub fn address(self, m0: u32, attribute: u32, channel: u32, lane: usize) -> u64 {
        let starts = m0 >> 16 & 0x7fff;
        let (primitives, primitive) = (1 + starts.count_ones(), (starts & ((1 << (lane / 4)) - 1)).count_ones());
        ((m0 & 0xffff) + 4 * (12 * (attribute * primitives + primitive) + 4 * self as u32 + channel)).into()
    }
}

/// The half of a dword that a 16-bit interpolation reads, as a float.
pub fn half_parameter(dword: u32, is_high: bool) -> u32 {
    (F16((dword >> if is_high { 16 } else { 0 }) as u16).widen() as f32).to_bits()
}

/// `slope * weight + start`, of floats, as a float or as a half.
pub fn interpolate([slope, weight, start]: [u32; 3], rounding: Rounding, gives_half: bool) -> u32 {
    let sum = f32::from_bits(slope).fused(f32::from_bits(weight), f32::from_bits(start), rounding);
    if gives_half { F16::narrow(sum.into(), rounding).0.into() } else { sum.to_bits() }
}

/// An export is modelled as a store to these addresses, where it is compared like any other.
pub const EXPORTS: Range<u64> = 0x7d00 << 32..(0x7d00 << 32) + 64 * 64 * EXPORT_BYTES;
const EXPORT_BYTES: u64 = 32;
/// After the four channels comes a dword that the last export sets to 1.
pub const DONE_CHANNEL: usize = 4;

pub fn export_address(target: u32, lane: usize, channel: usize) -> u64 {
    EXPORTS.start + (u64::from(target % 64) * 64 + lane as u64) * EXPORT_BYTES + 4 * channel as u64
}

/// The target, lane and channel.
pub fn export_at(address: u64) -> Option<[u64; 3]> {
    let offset = address.checked_sub(EXPORTS.start).filter(|_| address < EXPORTS.end)?;
    Some([offset / EXPORT_BYTES / 64, offset / EXPORT_BYTES % 64, offset % EXPORT_BYTES / 4])
}
