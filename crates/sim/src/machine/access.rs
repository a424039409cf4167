//! Loads, stores and atomics. Each takes effect at once, lane after lane; the wait rules see to it that correct code
//! cannot tell.

use wavesmith_isa::{
    AtomicOp, Detail, Feature, Format, Half, Inst, MemoryScope, ModFlags, Op, OpFlags, Reg, Type, slot,
};

use super::fault::Stop;
use super::step::Surroundings;
use super::wave::{ROW, Wave, lanes_of};
use super::{FaultKind, graphics, scalar_memory, texels, transposed};
use crate::memory::{FlatAddress, Memory};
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
    let is_shared = inst.mods.has(ModFlags::GLC | ModFlags::SC1) || inst.mods.scope >= MemoryScope::Device;
    let is_coherent = info.has(OpFlags::ATOMIC) || info.has(OpFlags::LOAD) && is_shared;
    if is_coherent && !matches!(format, Format::Smem | Format::Ds | Format::Scratch) && surroundings.global.is_fork() {
        return Err(Stop::unsupported("atomics while workgroups run in parallel"));
    }
    match (format, info.detail) {
        (Format::Smem, _) => scalar_memory::execute(inst, wave, surroundings.global).map(|()| 1),
        (Format::Exp, _) => graphics::export(inst, wave, surroundings.global),
        _ if inst.op.reads_attribute() => graphics::interpolate_from_lds(inst, wave, surroundings.lds),
        (Format::Ldsdir, _) => graphics::load_parameter(inst, wave, surroundings.lds),
        (_, Detail::Image(args)) => texels::image(inst, args, wave, surroundings.global),
        (_, Detail::Formatted { .. }) if info.has(OpFlags::VIA_LDS) => Err(Stop::unsupported("this instruction")),
        (_, Detail::Formatted { channels, half }) => texels::formatted(inst, channels, half, wave, surroundings.global),
        // There are no caches to write back or invalidate.
        (_, Detail::Plain) if !info.has(OpFlags::READS_EXEC) => Ok(1),
        (_, Detail::Plain) if info.has(OpFlags::CROSS_LANE) => transposed::load(inst, wave, surroundings),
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
    fn address(&self, lane: usize, offset: i32, bytes: usize) -> Result<Option<FlatAddress>, Stop> {
        let (wave, [address, _, base, _]) = (&*self.wave, self.inst.srcs);
        let by_lane = if address.is_none() { 4 * lane as u32 } else { 0 };
        let wide = |src| wave.read(src, 2, Type::B64, lane).wrapping_add_signed(offset.into());
        let narrow = wave.read_dword(address, lane);
        let place = match self.format {
            Format::Flat => {
                let [register, sum] = [wave.read(address, 2, Type::B64, lane), wide(address)].map(FlatAddress::of);
                if std::mem::discriminant(&register) != std::mem::discriminant(&sum) {
                    return Err(Stop::new(
                        FaultKind::Access,
                        "its offset leads out of the aperture that its register picks",
                    ));
                }
                sum
            }
            Format::Global if base.is_none() && !address.is_none() => FlatAddress::Global(wide(address)),
            Format::Global => FlatAddress::Global(wide(base).wrapping_add((narrow + by_lane).into())),
            Format::Scratch => {
                let scalar = wave.read_dword(base, 0);
                if (narrow | scalar) >> 31 != 0 && !wave.target.has(Feature::SignedScratchAddress) {
                    return Err(Stop::new(FaultKind::Access, "a register of its address is negative"));
                }
                FlatAddress::Scratch(narrow.wrapping_add(scalar).wrapping_add_signed(offset))
            }
            Format::Ds if address.is_none() => {
                FlatAddress::Lds((wave.scalar(Reg::M0, 1) as u32 & 0xffff) + by_lane + offset as u32)
            }
            Format::Ds => FlatAddress::Lds(narrow.wrapping_add_signed(offset)),
            _ => {
                let (buffer, at) = buffer_operands(self.inst, wave, lane, offset);
                return buffer.locate(at, bytes as u64).map(|address| wave.through_buffer(address, lane)).transpose();
            }
        };
        if let FlatAddress::Scratch(_) = place {
            wave.check_flat_scratch()?;
        }
        Ok(Some(place))
    }

    /// The memory that holds an address, and the address there.
    #[inline]
    fn memory(&mut self, address: FlatAddress, lane: usize, bytes: usize) -> Result<(&mut Memory, u64), Stop> {
        self.traffic.add(address, bytes);
        Ok(match address {
            FlatAddress::Global(address) => {
                if self.inst.op.has(OpFlags::STORE) {
                    self.wave.scalar_loads.check_store(address, bytes)?;
                }
                (&mut *self.surroundings.global, address)
            }
            FlatAddress::Lds(address) => {
                self.surroundings.arrivals.check(address.into(), bytes)?;
                (&mut *self.surroundings.lds, address.into())
            }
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
            if let Some(address) = self.address(lane, offset + 4 * index as i32, data.len())? {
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
            Detail::Transfer { bytes, signed, .. } if inst.op.has(OpFlags::VIA_LDS) => {
                self.load_into_lds(lane, bytes.into(), signed)?
            }
            Detail::Transfer { bytes, half, .. } if is_store => {
                let mut data = self.registers_to_bytes(inst.srcs[slot::DATA].reg(), lane, bytes.into());
                let start = if half == Half::High { 2 } else { 0 };
                self.transfer(lane, offset, &mut data[start..][..bytes.into()], true)?;
            }
            Detail::Transfer { bytes, signed, half } => {
                let bytes = usize::from(bytes);
                let mut data = self.load_extended(lane, bytes, signed)?;
                if half != Half::Whole {
                    let (loaded, start) = ([data[0], data[1]], if half == Half::High { 2 } else { 0 });
                    let keeps = self.wave.target.half_loads_keep_other_half();
                    data = if keeps { self.registers_to_bytes(inst.defs[0], lane, 4) } else { [0; 16] };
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

    #[inline]
    fn load_extended(&mut self, lane: usize, bytes: usize, signed: bool) -> Result<[u8; 16], Stop> {
        let mut data = [0; 16];
        self.transfer(lane, self.inst.mods.imm, &mut data[..bytes], false)?;
        if signed && data[bytes - 1] >= 0x80 {
            data[bytes..].fill(0xff);
        }
        Ok(data)
    }

    /// The lanes' data go one after another, a dword or four each, from M0 plus the immediate offset.
    fn load_into_lds(&mut self, lane: usize, bytes: usize, signed: bool) -> Result<(), Stop> {
        if self.inst.op == Op::buffer_store_lds_b32 {
            return Err(Stop::unsupported("this instruction"));
        }
        let (data, size) = (self.load_extended(lane, bytes, signed)?, bytes.max(4));
        let start = (self.wave.scalar(Reg::M0, 1) as u32 & 0x3_ffff).wrapping_add_signed(self.inst.mods.imm);
        let address = start.wrapping_add((lane * size.next_power_of_two()) as u32);
        self.surroundings.arrivals.load(address.into()..u64::from(address) + size as u64);
        Ok(self.surroundings.lds.write(address.into(), &data[..size])?)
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
        let Some(address) = self.address(lane, inst.mods.imm, size)? else { return Ok(0) };
        if matches!(address, FlatAddress::Scratch(_)) && bytes > 4 {
            return Err(Stop::new(FaultKind::Access, "a 64-bit atomic cannot reach scratch"));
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
