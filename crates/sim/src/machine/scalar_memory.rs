//! Scalar memory instructions.

use std::ops::Range;

use wavesmith_isa::{Counter, Detail, Inst, Op, OpFlags, Reg, Target, WaitCounts};

use super::access::descriptor;
use super::fault::Stop;
use super::wave::Wave;
use crate::memory::{JUNK, Memory};
use crate::resource::{Buffer, Family};

/// The bytes of a wave's scalar loads that no wait has covered yet. Nothing keeps a vector store behind them.
#[derive(Clone, Default)]
pub struct ScalarLoads(Vec<Range<u64>>);

impl ScalarLoads {
    pub fn wait(&mut self, counts: WaitCounts, target: &Target) {
        if counts.get(Counter::Km.on(target)) == Some(0) {
            self.0.clear();
        }
    }

    #[inline]
    pub fn check_store(&self, address: u64, size: usize) -> Result<(), Stop> {
        if self.0.iter().any(|bytes| bytes.start < address.saturating_add(size as u64) && address < bytes.end) {
            return Err(Stop::wrong(format!("stores to {address:#x} before a wait covers the scalar load from there")));
        }
        Ok(())
    }
}

pub fn execute(inst: &Inst, wave: &mut Wave, memory: &mut Memory) -> Result<(), Stop> {
    match inst.op.info().detail {
        Detail::Transfer { bytes, signed, .. } if !inst.op.name().starts_with("s_scratch") => {
            transfer(inst, bytes.into(), signed, wave, memory)
        }
        Detail::Plain if matches!(inst.op, Op::s_memtime | Op::s_memrealtime) => {
            wave.set_scalar(inst.defs[0], 2, wave.clock.now());
            Ok(())
        }
        // There are no caches to fill, write back or invalidate.
        Detail::Plain if inst.defs[0].is_none() => Ok(()),
        _ => Err(Stop::unsupported("this instruction")),
    }
}

fn transfer(inst: &Inst, bytes: u64, signed: bool, wave: &mut Wave, memory: &mut Memory) -> Result<(), Stop> {
    // Each term of the address loses the bits below the access's alignment.
    let (base, aligned) = (inst.srcs[0].reg(), !(bytes.min(4) - 1));
    let offset = (u64::from(wave.read_dword(inst.srcs[1], 0)) & aligned).wrapping_add(inst.mods.imm as u64 & aligned);
    let (start, limit) = if inst.src_dwords(0, &wave.target) == 4 {
        let buffer = Buffer::new(descriptor(wave, base), Family::of(&wave.target));
        (buffer.base(), buffer.scalar_size().saturating_sub(offset))
    } else {
        (wave.scalar(base, 2), u64::MAX)
    };
    let (address, length) = ((start & aligned).wrapping_add(offset), bytes.min(limit & aligned) as usize);
    if inst.op.has(OpFlags::STORE) {
        let dwords = (0..length as u16 / 4).map(|index| wave.scalar(inst.srcs[2].reg().offset(index), 1) as u32);
        let data: Vec<u8> = dwords.flat_map(u32::to_le_bytes).collect();
        return Ok(if data.is_empty() { Ok(()) } else { memory.write(address, &data) }?);
    }
    let mut data = [0; 64];
    let wanted = &mut data[..length];
    if let Some(error) = (!wanted.is_empty()).then(|| memory.read(address, wanted).err()).flatten() {
        // A compiler may widen a load up to its alignment, as that cannot reach another page. The excess is junk.
        if !address.is_multiple_of(bytes.next_power_of_two()) || memory.read(address, &mut [0]).is_err() {
            return Err(error.into());
        }
        for (address, byte) in (address..).zip(wanted.chunks_mut(1)) {
            memory.read(address, byte).unwrap_or_else(|_| byte.fill(JUNK));
        }
    }
    // Made-up pointers may alias where the IR promises that they do not.
    if memory.is_bounded() && length > 0 && !wave.scalar_loads.0.contains(&(address..address + length as u64)) {
        wave.scalar_loads.0.push(address..address + length as u64);
    }
    if signed && data[bytes as usize - 1] >= 0x80 {
        data[bytes as usize..].fill(0xff);
    }
    for (index, dword) in (0..bytes.div_ceil(4) as u16).zip(data.as_chunks().0).filter(|_| inst.defs[0] != Reg::NULL) {
        wave.set_scalar(inst.defs[0].offset(index), 1, u32::from_le_bytes(*dword).into());
    }
    Ok(())
}
