//! Loads, stores and atomics. Each takes effect at once, lane after lane; the wait rules see to it that correct code
//! cannot tell.

use wavesmith_isa::{AtomicOp, Detail, Format, Half, Inst, ModFlags, Op, OpFlags, Reg, Type, slot};

use super::fault::Stop;
use super::step::Surroundings;
use super::wave::{ROW, Wave, lanes_of};
use super::{FaultKind, graphics, texels};
use crate::memory::{FlatAddress, JUNK, Memory};
use crate::numerics;
use crate::resource::{Buffer, BufferAddress, Family};

/// What the vector cache delivers in a cycle, and what LDS does.
const LINE_BYTES: u64 = 128;
const LDS_BANKS: usize = 32;

/// Returns how many cycles the access holds its unit.
pub fn execute(inst: &Inst, wave: &mut Wave, surroundings: &mut Surroundings<'_>) -> Result<u32, Stop> {
    let (format, info) = (inst.op.code(&wave.target).format, inst.op.info());
    if inst.mods.has(ModFlags::GDS) {
        return Err(Stop::unsupported("GDS"));
    }
    // What an atomic or a coherent load sees may depend on other workgroups, which a fork cannot see.
    let is_coherent = info.has(OpFlags::ATOMIC) || info.has(OpFlags::LOAD) && inst.mods.has(ModFlags::GLC);
    if is_coherent && !matches!(format, Format::Smem | Format::Ds | Format::Scratch) && surroundings.global.is_fork() {
        return Err(Stop::unsupported("atomics while workgroups run in parallel"));
    }
    match (format, info.detail) {
        (Format::Smem, Detail::Transfer { bytes, .. }) => {
            scalar_load(inst, bytes.into(), wave, surroundings.global).map(|()| 1)
        }
        (Format::Exp, _) => graphics::export(inst, wave, surroundings.global),
        (Format::Ldsdir, _) => graphics::load_parameter(inst, wave, surroundings.lds),
        (_, Detail::Image(args)) => texels::image(inst, args, wave, surroundings.global),
        (_, Detail::Formatted { channels, half }) => texels::formatted(inst, channels, half, wave, surroundings.global),
        // There are no caches to invalidate.
        (Format::Smem | Format::Mubuf, Detail::Plain) => Ok(1),
        (_, Detail::Plain) if inst.op == Op::ds_nop => Ok(1),
        (_, Detail::Plain) if matches!(inst.op, Op::ds_append | Op::ds_consume) => {
            count_lanes(inst, wave, surroundings.lds)
        }
        (_, Detail::Plain | Detail::Compare { .. }) => Err(Stop::unsupported("this instruction")),
        _ => {
            let mut access = VectorAccess { inst, format, wave, surroundings, traffic: Traffic::default() };
            for lane in lanes_of(access.wave.exec()) {
                access.lane(lane).map_err(|stop| stop.in_lane(lane))?;
            }
            Ok(access.traffic.cycles())
        }
    }
}

/// Four SGPRs.
pub(super) fn descriptor(wave: &Wave, first: Reg) -> u128 {
    u128::from(wave.scalar(first, 2)) | u128::from(wave.scalar(first.offset(2), 2)) << 64
}

/// A buffer instruction's resource, and where a lane's access lies in it, `offset` bytes on from its operands.
#[inline]
pub(super) fn buffer_operands(inst: &Inst, wave: &Wave, lane: usize, offset: i32) -> (Buffer, BufferAddress) {
    let [address, _, resource, soffset] = inst.srcs;
    let index = inst.mods.has(ModFlags::IDXEN).then(|| wave.vgpr(address.reg(), lane));
    let from_vgpr = match inst.mods.has(ModFlags::OFFEN) {
        true => wave.vgpr(address.reg().offset(index.is_some().into()), lane),
        false => 0,
    };
    let (offset, scalar_offset) = (from_vgpr.wrapping_add_signed(offset), wave.read_dword(soffset, 0));
    let buffer = Buffer::new(descriptor(wave, resource.reg()), Family::of(&wave.target));
    (buffer, BufferAddress { index, offset, scalar_offset, lane })
}

fn scalar_load(inst: &Inst, bytes: u64, wave: &mut Wave, memory: &mut Memory) -> Result<(), Stop> {
    let base = inst.srcs[0].reg();
    let offset = (i64::from(wave.read_dword(inst.srcs[1], 0) & !3) + i64::from(inst.mods.imm & !3)) as u64;
    let (start, limit) = if inst.src_dwords(0, &wave.target) == 4 {
        let buffer = Buffer::new(descriptor(wave, base), Family::of(&wave.target));
        (buffer.base(), buffer.scalar_size().saturating_sub(offset))
    } else {
        (wave.scalar(base, 2), u64::MAX)
    };
    let address = (start & !3).wrapping_add(offset);
    let mut data = [0; 64];
    let wanted = &mut data[..bytes.min(limit & !3) as usize];
    if let Some(error) = (!wanted.is_empty()).then(|| memory.read(address, wanted).err()).flatten() {
        // A compiler may widen a load up to its alignment, as that cannot reach another page. The excess is junk.
        if !address.is_multiple_of(bytes) || memory.read(address, &mut [0]).is_err() {
            return Err(error.into());
        }
        for (address, byte) in (address..).zip(wanted.chunks_mut(1)) {
            memory.read(address, byte).unwrap_or_else(|_| byte.fill(JUNK));
        }
    }
    for (index, dword) in (0..bytes as u16 / 4).zip(data.as_chunks().0).filter(|_| inst.defs[0] != Reg::NULL) {
        wave.set_scalar(inst.defs[0].offset(index), 1, u32::from_le_bytes(*dword).into());
    }
    Ok(())
}

/// `ds_append` and `ds_consume` move a counter by the number of active lanes.
fn count_lanes(inst: &Inst, wave: &mut Wave, lds: &mut Memory) -> Result<u32, Stop> {
    let (address, mut bytes) = ((wave.scalar(Reg::M0, 1) & 0xffff) + inst.mods.imm as u64, [0; 4]);
    lds.read(address, &mut bytes)?;
    let (old, lanes) = (u32::from_le_bytes(bytes), wave.exec().count_ones());
    let new = if inst.op == Op::ds_append { old.wrapping_add(lanes) } else { old.wrapping_sub(lanes) };
    lds.write(address, &new.to_le_bytes())?;
    lanes_of(wave.exec()).for_each(|lane| wave.set_vgpr(inst.defs[0], lane, old));
    Ok(1)
}

/// How much of the memory system an instruction uses, for the cycle model.
#[derive(Default)]
struct Traffic {
    cache_lines: u32,
    recent_lines: [u64; 4],
    scratch_dwords: u32,
    /// For each LDS bank, the last dword asked of it, plus one, and how many different ones have been.
    banks: [(u32, u32); LDS_BANKS],
}

impl Traffic {
    #[inline]
    fn add(&mut self, address: FlatAddress, bytes: usize) {
        match address {
            FlatAddress::Global(address) if !self.recent_lines.contains(&(address / LINE_BYTES)) => {
                self.recent_lines[self.cache_lines as usize % 4] = address / LINE_BYTES;
                self.cache_lines += 1;
            }
            FlatAddress::Global(_) => {}
            FlatAddress::Scratch(_) => self.scratch_dwords += bytes.div_ceil(4) as u32,
            FlatAddress::Lds(address) => {
                for dword in address / 4..address / 4 + bytes.div_ceil(4) as u32 {
                    let (last, count) = &mut self.banks[dword as usize % LDS_BANKS];
                    *count += u32::from(std::mem::replace(last, dword + 1) != dword + 1);
                }
            }
        }
    }

    fn cycles(&self) -> u32 {
        let busiest_bank = self.banks.iter().map(|bank| bank.1).max().unwrap_or(0);
        self.cache_lines + self.scratch_dwords.div_ceil(ROW as u32) + busiest_bank
    }
}

struct VectorAccess<'a, 'b> {
    inst: &'a Inst,
    format: Format,
    wave: &'a mut Wave,
    surroundings: &'a mut Surroundings<'b>,
    traffic: Traffic,
}

impl VectorAccess<'_, '_> {
    /// Where a lane's access lies, `offset` bytes on from its address operands. None if a buffer's range excludes it.
    #[inline]
    fn address(&self, lane: usize, offset: i32, bytes: usize) -> Option<FlatAddress> {
        let (wave, [address, _, base, _]) = (&*self.wave, self.inst.srcs);
        let by_lane = if address.is_none() { 4 * lane as u32 } else { 0 };
        let wide = |src| wave.read(src, 2, Type::B64, lane).wrapping_add_signed(offset.into());
        let narrow = wave.read_dword(address, lane);
        Some(match self.format {
            Format::Flat => FlatAddress::of(wide(address)),
            Format::Global if base.is_none() && !address.is_none() => FlatAddress::Global(wide(address)),
            Format::Global => FlatAddress::Global(wide(base).wrapping_add((narrow + by_lane).into())),
            Format::Scratch => {
                FlatAddress::Scratch(narrow.wrapping_add(wave.read_dword(base, 0)).wrapping_add_signed(offset))
            }
            Format::Ds if address.is_none() => {
                FlatAddress::Lds((wave.scalar(Reg::M0, 1) as u32 & 0xffff) + by_lane + offset as u32)
            }
            Format::Ds => FlatAddress::Lds(narrow.wrapping_add_signed(offset)),
            _ => {
                let (buffer, at) = buffer_operands(self.inst, wave, lane, offset);
                FlatAddress::Global(buffer.locate(at, bytes as u64)?)
            }
        })
    }

    /// The memory that holds an address, and the address there.
    #[inline]
    fn memory(&mut self, address: FlatAddress, lane: usize, bytes: usize) -> Result<(&mut Memory, u64), Stop> {
        self.traffic.add(address, bytes);
        Ok(match address {
            FlatAddress::Global(address) => (&mut *self.surroundings.global, address),
            FlatAddress::Lds(address) => (&mut *self.surroundings.lds, address.into()),
            FlatAddress::Scratch(offset) => {
                let address = self.wave.scratch.address(lane, offset, bytes)?;
                (&mut self.wave.scratch.memory, address)
            }
        })
    }

    /// Loads into `data` or stores from it. A buffer checks its range, and swizzles, a dword at a time.
    #[inline]
    fn transfer(&mut self, lane: usize, offset: i32, data: &mut [u8], is_store: bool) -> Result<(), Stop> {
        let piece = if self.format == Format::Mubuf { 4 } else { data.len() };
        for (index, data) in data.chunks_mut(piece).enumerate() {
            if let Some(address) = self.address(lane, offset + 4 * index as i32, data.len()) {
                let (memory, address) = self.memory(address, lane, data.len())?;
                if is_store { memory.write(address, data) } else { memory.read(address, data) }?;
            }
        }
        Ok(())
    }

    #[inline]
    fn registers_to_bytes(&self, first: Reg, lane: usize, bytes: usize) -> [u8; 16] {
        let mut data = [0; 16];
        for (index, dword) in data.as_chunks_mut().0.iter_mut().enumerate().take(bytes.div_ceil(4)) {
            *dword = self.wave.vgpr(first.offset(index as u16), lane).to_le_bytes();
        }
        data
    }

    #[inline]
    fn bytes_to_result(&mut self, lane: usize, data: &[u8]) {
        for (index, dword) in data.as_chunks().0.iter().enumerate().filter(|_| self.inst.defs[0].is_some()) {
            self.wave.set_vgpr(self.inst.defs[0].offset(index as u16), lane, u32::from_le_bytes(*dword));
        }
    }

    #[inline]
    fn lane(&mut self, lane: usize) -> Result<(), Stop> {
        let (inst, offset) = (self.inst, self.inst.mods.imm);
        let (is_load, is_store) = (inst.op.has(OpFlags::LOAD), inst.op.has(OpFlags::STORE));
        match inst.op.info().detail {
            Detail::Transfer { bytes, half, .. } if is_store => {
                let mut data = self.registers_to_bytes(inst.srcs[slot::DATA].reg(), lane, bytes.into());
                let start = if half == Half::High { 2 } else { 0 };
                self.transfer(lane, offset, &mut data[start..][..bytes.into()], true)?;
            }
            Detail::Transfer { bytes, signed, half } => {
                let (mut data, bytes) = ([0; 16], usize::from(bytes));
                self.transfer(lane, offset, &mut data[..bytes], false)?;
                if signed && data[bytes - 1] >= 0x80 {
                    data[bytes..].fill(0xff);
                }
                if half != Half::Whole {
                    let (loaded, start) = ([data[0], data[1]], if half == Half::High { 2 } else { 0 });
                    data = self.registers_to_bytes(inst.defs[0], lane, 4);
                    data[start..start + 2].copy_from_slice(&loaded);
                }
                self.bytes_to_result(lane, &data[..bytes.max(4)]);
            }
            Detail::Pair { bytes, stride } => {
                let (mut loaded, size) = ([0; 16], usize::from(bytes));
                for (index, units) in [offset & 0xff, offset >> 8].into_iter().enumerate() {
                    let offset = units * i32::from(bytes) * i32::from(stride);
                    if is_load {
                        self.transfer(lane, offset, &mut loaded[index * size..][..size], false)?;
                    }
                    if is_store {
                        let mut data = self.registers_to_bytes(inst.srcs[slot::DATA + index].reg(), lane, size);
                        self.transfer(lane, offset, &mut data[..size], true)?;
                    }
                }
                self.bytes_to_result(lane, &loaded[..2 * size]);
            }
            Detail::Atomic { op, bytes } => {
                let old = self.atomic(lane, op, bytes)?;
                self.bytes_to_result(lane, &old.to_le_bytes()[..bytes.into()]);
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns the old value.
    fn atomic(&mut self, lane: usize, op: AtomicOp, bytes: u8) -> Result<u64, Stop> {
        let (inst, size, dwords) = (self.inst, usize::from(bytes), bytes / 4);
        let second = match op {
            _ if self.format == Format::Ds => inst.srcs[slot::DATA2],
            AtomicOp::CompareSwap | AtomicOp::FloatCompareSwap => {
                inst.srcs[slot::DATA].reg().offset(dwords.into()).into()
            }
            _ => inst.srcs[slot::DATA],
        };
        let [data, second] = [inst.srcs[slot::DATA], second].map(|src| self.wave.read(src, dwords, Type::B64, lane));
        let Some(address) = self.address(lane, inst.mods.imm, size) else { return Ok(0) };
        if let FlatAddress::Scratch(_) = address {
            return Err(Stop::new(FaultKind::Access, "an atomic cannot reach scratch"));
        }
        let (memory, address) = self.memory(address, lane, size)?;
        if !address.is_multiple_of(bytes.into()) && memory.is_bounded() {
            return Err(Stop::new(FaultKind::Access, format!("{bytes}-byte atomic at {address:#x} is misaligned")));
        }
        let mut old = [0; 8];
        memory.read(address, &mut old[..size])?;
        let old = u64::from_le_bytes(old);
        memory.write(address, &numerics::atomic(op, bytes, old, data, second).to_le_bytes()[..size])?;
        Ok(old)
    }
}
