//! The state of one wave.

use wavesmith_isa::{Feature, Reg, RegRange, Src, Target, Type};
use wavesmith_object::FloatMode;

use super::cycles::Clock;
use super::fault::Stop;
use super::scalar_memory::ScalarLoads;
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE, Scratch, hash};
use crate::ordering::{Ordering, RegisterCounts};

/// The vector units work on this many lanes at a time, so a wave64 takes two passes.
pub(super) const ROW: usize = 32;
pub(super) type Row = [u32; ROW];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum State {
    Running,
    AtBarrier,
    Ended,
}

#[derive(Clone)]
pub struct Wave {
    pub pc: u64,
    pub mode: FloatMode,
    pub scratch: Scratch,
    /// Only then do samples take derivatives from the other lanes of a quad.
    pub is_pixel_shader: bool,
    /// The wave has returned when it gets here. A shader with results runs off its end, into the driver's code.
    pub return_address: u64,
    pub(super) target: Target,
    /// Indexed by [`Reg`], the special registers included.
    pub(super) scalars: [u32; 256],
    /// Each register's rows, one after the other: the VGPRs, then the AGPRs.
    vgprs: Vec<Row>,
    first_agpr: usize,
    pub(super) registers: RegisterCounts,
    /// On gfx10, where it is no SGPR.
    pub(super) flat_scratch: u64,
    /// Before gfx10: whether M0 holds an index, and which operands it is added to.
    pub(super) is_indexing: bool,
    /// How many barriers it has signalled, and how many it has waited for.
    pub(super) signals: u32,
    pub(super) barrier_waits: u32,
    pub(super) state: State,
    pub(super) ordering: Ordering,
    pub(super) scalar_loads: ScalarLoads,
    pub(super) clock: Clock,
}

/// The lanes whose bits are set.
pub(super) fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

fn junk(index: usize) -> u32 {
    hash(index as u64) as u32
}

fn junk_row(index: usize) -> Row {
    let first = junk(Reg::V0.index() + index);
    std::array::from_fn(|lane| first.wrapping_add(0x0101_0107 * lane as u32))
}

impl Wave {
    /// A wave that jumps here has returned from the function that it was started in, and ends.
    pub const RETURN_ADDRESS: u64 = 0x7dff_ca11_e400;

    /// A wave with all lanes on, and junk in its registers.
    pub fn new(target: Target, vgprs: u32, mode: FloatMode, scratch: Scratch) -> Wave {
        let mut wave = Wave {
            pc: 0,
            mode,
            scratch,
            is_pixel_shader: false,
            return_address: Wave::RETURN_ADDRESS,
            target,
            scalars: std::array::from_fn(junk),
            vgprs: (0..vgprs as usize * usize::from(target.mask_dwords())).map(junk_row).collect(),
            first_agpr: vgprs as usize,
            registers: RegisterCounts { sgprs: target.addressable_sgprs(), vgprs, agprs: 0 },
            flat_scratch: 0,
            is_indexing: false,
            signals: 0,
            barrier_waits: 0,
            state: State::Running,
            ordering: Ordering::default(),
            scalar_loads: ScalarLoads::default(),
            clock: Clock::default(),
        };
        wave.scalars[Reg::NULL.index()] = 0;
        wave.scalars[Reg::SCC.index()] &= 1;
        wave.set_exec(u64::MAX);
        wave
    }

    pub fn set_agpr_count(&mut self, agprs: u32) {
        let rows = (self.first_agpr + agprs as usize) * self.passes();
        self.vgprs.extend((self.vgprs.len()..rows).map(junk_row));
        self.registers.agprs = agprs;
    }

    /// What the stack pointer holds for an offset in each lane's scratch. For buffer instructions it counts the wave's.
    pub fn stack_pointer(&self, offset: u64) -> u64 {
        if self.target.has(Feature::FlatScratch) { offset } else { offset * self.lanes() as u64 }
    }

    /// Starts the wave at a function, as a call in LLVM's convention would.
    pub fn call(&mut self, function: u64) {
        self.set_agpr_count(self.target.addressable_agprs());
        self.inherit_scratch();
        self.pc = function;
        self.set_scalar(Reg::sgpr(30), 2, Wave::RETURN_ADDRESS);
    }

    /// Whether it ended by returning, not by `s_endpgm`.
    pub fn has_returned(&self) -> bool {
        self.pc == self.return_address
    }

    pub fn has_register(&self, vgpr: Reg) -> bool {
        u32::from(vgpr.number()) < self.registers.vgprs
    }

    pub fn lanes(&self) -> usize {
        self.target.wave_size() as usize
    }

    #[inline]
    pub(super) fn passes(&self) -> usize {
        self.target.mask_dwords().into()
    }

    /// One scalar register, or a pair.
    #[inline]
    pub fn scalar(&self, reg: Reg, dwords: u8) -> u64 {
        let dword = |offset: usize| u64::from(self.scalars[(reg.index() + offset) % 256]);
        let value = match reg {
            _ if reg < Reg::SHARED_BASE && reg != Reg::NULL => dword(0) | dword(1) << 32,
            Reg::SHARED_BASE => SHARED_APERTURE,
            Reg::SHARED_LIMIT => SHARED_APERTURE | u64::from(u32::MAX),
            Reg::PRIVATE_BASE => PRIVATE_APERTURE,
            Reg::PRIVATE_LIMIT => PRIVATE_APERTURE | u64::from(u32::MAX),
            Reg::VCCZ => (self.scalar(Reg::VCC, self.target.mask_dwords()) == 0).into(),
            Reg::EXECZ => (self.exec() == 0).into(),
            _ => dword(0),
        };
        if dwords == 2 { value } else { value & u64::from(u32::MAX) }
    }

    #[inline]
    pub fn set_scalar(&mut self, reg: Reg, dwords: u8, value: u64) {
        if reg != Reg::NULL && reg.is_some() {
            self.scalars[reg.index()] = value as u32;
            if dwords == 2 {
                self.scalars[reg.index() + 1] = (value >> 32) as u32;
            }
        }
    }

    #[inline]
    pub fn exec(&self) -> u64 {
        let high = if self.target.is_wave32() { 0 } else { self.scalars[Reg::EXEC_HI.index()] };
        u64::from(self.scalars[Reg::EXEC.index()]) | u64::from(high) << 32
    }

    #[inline]
    pub fn set_exec(&mut self, lanes: u64) {
        self.set_scalar(Reg::EXEC, self.target.mask_dwords(), lanes);
    }

    #[inline]
    pub(super) fn scc(&self) -> bool {
        self.scalars[Reg::SCC.index()] != 0
    }

    #[inline]
    pub(super) fn set_scc(&mut self, value: bool) {
        self.scalars[Reg::SCC.index()] = value.into();
    }

    #[inline]
    fn row_index(&self, reg: Reg, pass: usize) -> usize {
        (usize::from(reg.number()) + if reg.is_agpr() { self.first_agpr } else { 0 }) * self.passes() + pass
    }

    #[inline]
    pub(super) fn row(&self, reg: Reg, pass: usize) -> &Row {
        &self.vgprs[self.row_index(reg, pass)]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, reg: Reg, pass: usize) -> &mut Row {
        let index = self.row_index(reg, pass);
        &mut self.vgprs[index]
    }

    #[inline]
    pub fn vgpr(&self, reg: Reg, lane: usize) -> u32 {
        self.row(reg, lane / ROW)[lane % ROW]
    }

    #[inline]
    pub fn set_vgpr(&mut self, reg: Reg, lane: usize, value: u32) {
        self.row_mut(reg, lane / ROW)[lane % ROW] = value;
    }

    /// What one lane reads from a source of one or two dwords. An absent source reads as zero.
    #[inline]
    pub(super) fn read(&self, src: Src, dwords: u8, ty: Type, lane: usize) -> u64 {
        match src {
            Src::Reg(reg) if reg.is_scalar() => self.scalar(reg, dwords),
            Src::Reg(reg) if dwords == 2 => {
                u64::from(self.vgpr(reg, lane)) | u64::from(self.vgpr(reg.offset(1), lane)) << 32
            }
            Src::Reg(reg) => self.vgpr(reg, lane).into(),
            constant => constant.bits(ty).unwrap_or(0),
        }
    }

    #[inline]
    pub(super) fn read_dword(&self, src: Src, lane: usize) -> u32 {
        self.read(src, 1, Type::B32, lane) as u32
    }

    /// `base` moved up by an index from M0, if the wave has that many registers.
    pub(super) fn indexed(&self, base: Reg, index: u32, dwords: u8) -> Result<Reg, Stop> {
        let limit = if base.is_vgpr() { self.registers.vgprs } else { self.registers.sgprs };
        if u64::from(base.number()) + u64::from(index) + u64::from(dwords) > limit.into() {
            return Err(Stop::wrong(format!("index {index} from {base} is beyond the wave's {limit} registers")));
        }
        Ok(base.offset(index as u16))
    }

    /// The contents of registers, for a trace.
    pub(super) fn show(&self, range: RegRange) -> String {
        let show_register = |reg: Reg| {
            if reg.is_scalar() {
                return format!("{reg}={:#x}", self.scalar(reg, 1));
            }
            let mut values: Vec<String> =
                lanes_of(self.exec()).map(|lane| format!("{:#x}", self.vgpr(reg, lane))).collect();
            if values.iter().all(|value| *value == values[0]) {
                values.truncate(1);
            }
            format!("{reg}=[{}]", values.join(" "))
        };
        range.regs().map(show_register).collect::<Vec<_>>().join(" ")
    }
}
