//! Registers, numbered as gfx11 numbers its operands whatever the chip.

use std::fmt::{self, Write};

use crate::print::decimal;

/// One 32-bit register, or the first of a tuple.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reg(pub u16);

impl Reg {
    /// No operand here. Not the hardware's [`Reg::NULL`], which reads as zero and discards writes.
    pub const NONE: Reg = Reg(u16::MAX);
    /// Before gfx10, where the SGPRs end.
    pub const FLAT_SCRATCH: Reg = Reg(102);
    pub const XNACK_MASK: Reg = Reg(104);
    pub const VCC: Reg = Reg(106);
    pub const VCC_HI: Reg = Reg(107);
    pub const TTMP0: Reg = Reg(108);
    pub const NULL: Reg = Reg(124);
    pub const M0: Reg = Reg(125);
    pub const EXEC: Reg = Reg(126);
    pub const EXEC_HI: Reg = Reg(127);
    /// The apertures are 64-bit sources whose high half is the useful one.
    pub const SHARED_BASE: Reg = Reg(235);
    pub const SHARED_LIMIT: Reg = Reg(236);
    pub const PRIVATE_BASE: Reg = Reg(237);
    pub const PRIVATE_LIMIT: Reg = Reg(238);
    pub const VCCZ: Reg = Reg(251);
    pub const EXECZ: Reg = Reg(252);
    pub const POPS_EXITING_WAVE_ID: Reg = Reg(239);
    pub const SCC: Reg = Reg(253);
    pub const V0: Reg = Reg(256);
    pub const A0: Reg = Reg(512);
    /// The length of a table indexed by register.
    pub const COUNT: usize = 768;

    #[inline]
    pub const fn sgpr(number: u16) -> Reg {
        Reg(number)
    }

    #[inline]
    pub const fn vgpr(number: u16) -> Reg {
        Reg(Reg::V0.0 + number)
    }

    #[inline]
    pub const fn agpr(number: u16) -> Reg {
        Reg(Reg::A0.0 + number)
    }

    #[inline]
    pub const fn is_none(self) -> bool {
        self.0 == Reg::NONE.0
    }

    #[inline]
    pub const fn is_some(self) -> bool {
        !self.is_none()
    }

    /// One of s0 to s105.
    #[inline]
    pub const fn is_sgpr(self) -> bool {
        self.0 < Reg::VCC.0
    }

    /// An SGPR, or a special register that the whole wave shares.
    #[inline]
    pub const fn is_scalar(self) -> bool {
        self.0 < Reg::V0.0
    }

    #[inline]
    pub const fn is_vgpr(self) -> bool {
        self.0 >> 8 == 1
    }

    #[inline]
    pub const fn is_agpr(self) -> bool {
        self.0 >> 8 == 2
    }

    #[inline]
    pub const fn is_aperture(self) -> bool {
        self.0 >= Reg::SHARED_BASE.0 && self.0 <= Reg::PRIVATE_LIMIT.0
    }

    /// The number within its own file: 3 for s3, v3 and a3.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0 & 0xff
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn offset(self, dwords: u16) -> Reg {
        Reg(self.0 + dwords)
    }
}

impl Default for Reg {
    fn default() -> Self {
        Reg::NONE
    }
}

/// Consecutive registers.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct RegRange {
    pub first: Reg,
    pub dwords: u8,
}

impl RegRange {
    #[inline]
    pub const fn new(first: Reg, dwords: u8) -> Self {
        RegRange { first, dwords }
    }

    /// The registers' places in a table of [`Reg::COUNT`] entries.
    #[inline]
    pub const fn indices(self) -> std::ops::Range<usize> {
        self.first.index()..self.first.index() + self.dwords as usize
    }

    #[inline]
    pub fn regs(self) -> impl Iterator<Item = Reg> {
        self.indices().map(|index| Reg(index as u16))
    }

    #[inline]
    pub fn contains(self, reg: Reg) -> bool {
        self.indices().contains(&reg.index())
    }

    pub(crate) fn special_name(self) -> Option<&'static str> {
        const { &special_names() }
            .iter()
            .find(|row| row.1 == self.first && [0, self.dwords].contains(&row.2))
            .map(|row| row.0)
    }

    #[inline]
    pub fn overlaps(self, other: RegRange) -> bool {
        self.indices().start < other.indices().end && other.indices().start < self.indices().end
    }
}

/// The assembler's names for special registers. A width of 0 stands for any.
pub(crate) const fn special_names() -> [(&'static str, Reg, u8); 22] {
    [
        ("vcc", Reg::VCC, 2),
        ("vcc_lo", Reg::VCC, 1),
        ("vcc_hi", Reg::VCC_HI, 1),
        ("exec", Reg::EXEC, 2),
        ("exec_lo", Reg::EXEC, 1),
        ("exec_hi", Reg::EXEC_HI, 1),
        ("m0", Reg::M0, 1),
        ("null", Reg::NULL, 0),
        ("src_shared_base", Reg::SHARED_BASE, 0),
        ("src_shared_limit", Reg::SHARED_LIMIT, 0),
        ("src_private_base", Reg::PRIVATE_BASE, 0),
        ("src_private_limit", Reg::PRIVATE_LIMIT, 0),
        ("src_pops_exiting_wave_id", Reg::POPS_EXITING_WAVE_ID, 0),
        ("src_scc", Reg::SCC, 0),
        ("src_vccz", Reg::VCCZ, 0),
        ("src_execz", Reg::EXECZ, 0),
        ("flat_scratch", Reg::FLAT_SCRATCH, 2),
        ("flat_scratch_lo", Reg::FLAT_SCRATCH, 1),
        ("flat_scratch_hi", Reg::FLAT_SCRATCH.offset(1), 1),
        ("xnack_mask", Reg::XNACK_MASK, 2),
        ("xnack_mask_lo", Reg::XNACK_MASK, 1),
        ("xnack_mask_hi", Reg::XNACK_MASK.offset(1), 1),
    ]
}

impl fmt::Display for RegRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text)?;
        f.write_str(&text)
    }
}

impl RegRange {
    pub(crate) fn write(self, out: &mut String) -> fmt::Result {
        let mut number = self.first.number();
        match self.first {
            reg if reg.is_vgpr() => out.push('v'),
            reg if reg.is_sgpr() => out.push('s'),
            reg if reg.is_agpr() => out.push('a'),
            reg if (Reg::TTMP0..Reg::NULL).contains(&reg) => {
                out.push_str("ttmp");
                number -= Reg::TTMP0.0;
            }
            Reg::NONE => return out.write_str("off"),
            reg => {
                return match self.special_name() {
                    Some(name) => out.write_str(name),
                    None => write!(out, "operand{}x{}", reg.0, self.dwords),
                };
            }
        }
        if self.dwords <= 1 {
            return decimal(number.into(), out);
        }
        out.push('[');
        decimal(number.into(), out)?;
        out.push(':');
        decimal(i64::from(number) + i64::from(self.dwords) - 1, out)?;
        out.write_char(']')
    }
}

impl fmt::Display for Reg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        RegRange::new(*self, 1).fmt(f)
    }
}

impl fmt::Debug for Reg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
