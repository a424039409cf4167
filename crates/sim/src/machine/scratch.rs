//! How scratch looks to the chips that set it up by hand, before CDNA3 and RDNA3.
//!
//! The scratch of a dispatch lies at [`BASE`] in global memory, and each wave's share at [`WAVE_OFFSET`] from there, with
//! the lanes' dwords interleaved. Buffer instructions reach it through a swizzled descriptor. Flat and scratch
//! instructions need the wave's address in `flat_scratch`.

use wavesmith_isa::{Feature, Generation, Reg, Target};

use super::FaultKind;
use super::fault::Stop;
use super::wave::Wave;
use crate::memory::FlatAddress;

pub const BASE: u64 = 0x7c00_ffff_0000;
/// It is not zero, and the sum carries, so that a wave that forgets either goes wrong.
pub const WAVE_OFFSET: u32 = 0x4_0000;
pub const WAVE_BASE: u64 = BASE + WAVE_OFFSET as u64;
const WINDOW: u64 = 1 << 40;

/// The buffer descriptor of the scratch at `base`, as a runtime makes it.
pub fn descriptor(base: u64, target: &Target) -> u128 {
    const SWIZZLED: u64 = 1 << 63;
    const ADDS_LANE: u32 = 1 << 23;
    const RAW_RANGE_CHECK_AND_LEVEL: u32 = 3 << 28 | 1 << 24;
    let index_stride = (target.wave_size() / 8).ilog2() << 21;
    let range_check = if target.generation() >= Generation::Gfx10 { RAW_RANGE_CHECK_AND_LEVEL } else { 0 };
    u128::from(base | SWIZZLED) | u128::from(u32::MAX) << 64 | u128::from(ADDS_LANE | index_stride | range_check) << 96
}

impl Wave {
    pub fn set_descriptor(&mut self, first: Reg, descriptor: u128) {
        self.set_scalar(first, 2, descriptor as u64);
        self.set_scalar(first.offset(2), 2, (descriptor >> 64) as u64);
    }

    /// Does what a kernel's first instructions would have done, for a wave that starts in a function.
    pub(super) fn inherit_scratch(&mut self) {
        if !self.target.has(Feature::FlatScratch) {
            self.set_descriptor(Reg::sgpr(0), descriptor(WAVE_BASE, &self.target));
        }
        self.flat_scratch = WAVE_BASE;
        if !self.target.has(Feature::WorkgroupProcessors) {
            self.set_scalar(Reg::FLAT_SCRATCH, 2, WAVE_BASE);
        }
    }

    /// A flat or scratch instruction is about to reach scratch.
    #[inline]
    pub(super) fn check_flat_scratch(&self) -> Result<(), Stop> {
        let base = if self.target.has(Feature::WorkgroupProcessors) {
            self.flat_scratch
        } else {
            self.scalar(Reg::FLAT_SCRATCH, 2)
        };
        if base == WAVE_BASE || self.target.has(Feature::ArchitectedFlatScratch) {
            return Ok(());
        }
        Err(Stop::new(FaultKind::Access, format!("flat_scratch is {base:#x}, not the address of the wave's scratch")))
    }

    /// What a buffer instruction reaches at a global address.
    #[inline]
    pub(super) fn through_buffer(&self, address: u64, lane: usize) -> Result<FlatAddress, Stop> {
        let (within, lanes) = (address.wrapping_sub(WAVE_BASE), self.lanes() as u64);
        match (within / 4 % lanes == lane as u64, u32::try_from(within / 4 / lanes * 4 + within % 4)) {
            _ if address.wrapping_sub(BASE) >= WINDOW => Ok(FlatAddress::Global(address)),
            (true, Ok(offset)) => Ok(FlatAddress::Scratch(offset)),
            _ => Err(Stop::new(FaultKind::Access, format!("{address:#x} is not in this lane's scratch"))),
        }
    }
}
