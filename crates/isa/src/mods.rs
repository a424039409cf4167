//! Everything in an instruction that is neither its operation nor a register.

use bitflags::bitflags;

bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
    pub struct ModFlags: u32 {
        const CLAMP = 1 << 0;
        /// On an atomic this bit asks for the old value. The encoder sets it there when there is a result.
        const GLC = 1 << 1;
        const SLC = 1 << 2;
        const DLC = 1 << 3;
        const GDS = 1 << 4;
        /// A buffer address holds an offset, after the index if there is one.
        const OFFEN = 1 << 5;
        const IDXEN = 1 << 6;
        const TFE = 1 << 7;
        const LWE = 1 << 8;
        const UNORM = 1 << 9;
        const R128 = 1 << 10;
        const A16 = 1 << 11;
        const D16 = 1 << 12;
        /// The last export of its kind.
        const DONE = 1 << 13;
        const ROW_EN = 1 << 14;
        /// CDNA3's second scope bit, which CDNA2 calls `scc`.
        const SC1 = 1 << 15;
        /// An export's first two channels are the halves of one register, and so are its last two.
        const COMPRESSED = 1 << 16;
        /// An export's EXEC says which pixels are alive.
        const VALID_MASK = 1 << 17;
        /// An interpolation reads the high half of its attribute.
        const HIGH = 1 << 18;
        /// On gfx12, a parameter load waits until earlier memory instructions have read their VGPRs.
        const WAIT_FOR_SOURCES = 1 << 19;
        /// Not encoded: a later store may change what this scalar load reads, and could overtake it.
        const READS_VARIABLE = 1 << 20;
    }
}

impl ModFlags {
    /// CDNA3's names for GLC and SLC.
    pub const SC0: ModFlags = ModFlags::GLC;
    pub const NT: ModFlags = ModFlags::SLC;
}

/// How far a gfx12 memory instruction is coherent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Debug)]
pub enum MemoryScope {
    #[default]
    ComputeUnit,
    ShaderEngine,
    Device,
    System,
}

impl MemoryScope {
    pub const ALL: [MemoryScope; 4] =
        [MemoryScope::ComputeUnit, MemoryScope::ShaderEngine, MemoryScope::Device, MemoryScope::System];
}

/// Values of [`Mods::temporal`].
pub mod temporal {
    /// For a load or a store.
    pub const NON_TEMPORAL: u8 = 1;
    /// For a load.
    pub const LAST_USE: u8 = 3;
}

/// Some bits of a register.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub enum Part {
    Byte0,
    Byte1,
    Byte2,
    Byte3,
    Word0,
    Word1,
    #[default]
    Dword,
}

impl Part {
    pub const ALL: [Part; 7] =
        [Part::Byte0, Part::Byte1, Part::Byte2, Part::Byte3, Part::Word0, Part::Word1, Part::Dword];

    /// The first bit and the width.
    #[inline]
    pub fn bits(self) -> (u32, u32) {
        [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16), (0, 32)][self as usize]
    }
}

/// What becomes of the bits of a result's register beside the part that is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub enum Rest {
    #[default]
    Zero,
    /// The sign above it, and zeros below.
    SignExtend,
    Keep,
}

impl Rest {
    pub const ALL: [Rest; 3] = [Rest::Zero, Rest::SignExtend, Rest::Keep];
}

/// Reads and writes parts of registers, before gfx11. Either source may be an SGPR or an inline constant.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub struct Sdwa {
    pub result: Part,
    pub rest: Rest,
    pub sources: [Part; 2],
    /// A bit for each source.
    pub sign_extend: u8,
}

/// The fields of CDNA's matrix operations, by the hardware's names. Mostly `cbsz` and `abid` broadcast blocks of the
/// first factor and `blgp` permutes the second's lanes. For `f8f6f4`, `cbsz` and `blgp` are the factors' formats; for
/// f64 on CDNA3, `blgp` negates the three sources; in a sparse operation, `abid` picks a part of the index.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub struct MatrixControl {
    pub cbsz: u8,
    pub abid: u8,
    pub blgp: u8,
}

/// What a float result is multiplied by.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub enum Omod {
    #[default]
    None,
    Mul2,
    Mul4,
    Div2,
}

impl Omod {
    pub const ALL: [Omod; 4] = [Omod::None, Omod::Mul2, Omod::Mul4, Omod::Div2];
}

/// The shape of an image.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub enum Dim {
    #[default]
    D1,
    D2,
    D3,
    Cube,
    D1Array,
    D2Array,
    D2Msaa,
    D2MsaaArray,
}

impl Dim {
    pub const ALL: [Dim; 8] =
        [Dim::D1, Dim::D2, Dim::D3, Dim::Cube, Dim::D1Array, Dim::D2Array, Dim::D2Msaa, Dim::D2MsaaArray];

    pub fn coordinates(self) -> u8 {
        [1, 2, 3, 3, 2, 3, 3, 4][self as usize]
    }

    /// Whether it is an array or a cube, which is all that an instruction says before gfx10.
    pub fn is_layered(self) -> bool {
        matches!(self, Dim::Cube | Dim::D1Array | Dim::D2Array | Dim::D2MsaaArray)
    }

    /// How many coordinates have gradients, in each of the two screen directions.
    pub fn gradients(self) -> u8 {
        [1, 2, 3, 2, 1, 2, 2, 2][self as usize]
    }
}

/// Which lane of its row of 16 each lane reads: the hardware's `dpp_ctrl`, which is also the intrinsics' operand.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct RowControl(pub u16);

impl RowControl {
    pub const MIRROR: RowControl = RowControl(0x140);
    pub const HALF_MIRROR: RowControl = RowControl(0x141);
    /// Before gfx10: the whole wave moves by one lane.
    pub const WAVE_SHIFT_LEFT: RowControl = RowControl(0x130);
    pub const WAVE_ROTATE_LEFT: RowControl = RowControl(0x134);
    pub const WAVE_SHIFT_RIGHT: RowControl = RowControl(0x138);
    pub const WAVE_ROTATE_RIGHT: RowControl = RowControl(0x13c);
    /// Before gfx10: each row reads the last lane of the row before, or the last two rows read lane 31.
    pub const BROADCAST_15: RowControl = RowControl(0x142);
    pub const BROADCAST_31: RowControl = RowControl(0x143);

    pub const fn quad_perm(lanes: [u16; 4]) -> Self {
        RowControl(lanes[0] | lanes[1] << 2 | lanes[2] << 4 | lanes[3] << 6)
    }

    pub const fn rotate_right(lanes: u16) -> Self {
        RowControl(0x120 + lanes)
    }

    pub const fn share(lane: u16) -> Self {
        RowControl(0x150 + lane)
    }

    pub const fn xor(mask: u16) -> Self {
        RowControl(0x160 + mask)
    }
}

/// Takes the first source from another lane.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub enum Dpp {
    #[default]
    None,
    /// DPP16. A lane whose source is out of range or inactive reads zero with `bound_ctrl`, and otherwise keeps its
    /// old result, as does one that the masks leave out.
    Row { control: RowControl, row_mask: u8, bank_mask: u8, bound_ctrl: bool, fetch_inactive: bool },
    /// DPP8: three bits for each of eight lanes, least significant byte first.
    Octet { selects: [u8; 3], fetch_inactive: bool },
}

impl Dpp {
    pub const fn octet(selects: u32, fetch_inactive: bool) -> Dpp {
        let [low, middle, high, _] = selects.to_le_bytes();
        Dpp::Octet { selects: [low, middle, high], fetch_inactive }
    }

    #[inline]
    pub fn is_some(self) -> bool {
        !matches!(self, Dpp::None)
    }
}

/// An instruction's modifiers and immediate fields. The default means the plain operation, for packed ones too.
///
/// In the bit sets, bit `i` belongs to source `i`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Mods {
    /// A memory offset in bytes; the two offsets of a paired LDS access as `first | second << 8`; the 16-bit immediate
    /// of a scalar instruction; an export's target; `attribute * 4 + channel`; or the truth table of `v_bitop3`.
    pub imm: i32,
    pub flags: ModFlags,
    /// Negates a source, or the low half of a packed one. In `iu8` and `iu4` operations it marks a source as signed.
    pub neg: u8,
    /// Takes the absolute value before any negation. In a packed operation, negates the high half instead.
    pub abs: u8,
    /// Reads the high half of a source, for the low result if packed. [`Mods::HIGH_RESULT`] writes the high half.
    /// For `v_permlane16` bit 0 fetches inactive lanes and bit 1 reads zero for them. A conversion from or to a
    /// byte numbers it with bits 0 and 1, or 2 and 3; `v_swmmac` has its `index_key` here.
    pub op_sel: u8,
    /// Where the hardware's `op_sel_hi` differs from its usual value: see [`Mods::high_reads_low`], [`Mods::mix_f16`].
    pub op_sel_hi_flip: u8,
    pub omod: Omod,
    pub dpp: Dpp,
    /// An image's channels.
    pub dmask: u8,
    pub dim: Dim,
    /// A typed buffer's format, `wait_exp` of an interpolation, `wait_vdst` of a parameter load, the parameter of
    /// `v_interp_mov_f32` (0 for P10, 1 for P20, 2 for P0), or the length of a prefetch.
    pub extra: u8,
    pub sdwa: Option<Sdwa>,
    pub matrix: MatrixControl,
    /// On gfx12: see [`temporal`].
    pub temporal: u8,
    pub scope: MemoryScope,
}

impl Default for Mods {
    #[inline(always)]
    fn default() -> Self {
        Self::NONE
    }
}

impl Mods {
    pub const NONE: Mods = Mods {
        imm: 0,
        flags: ModFlags::empty(),
        neg: 0,
        abs: 0,
        op_sel: 0,
        op_sel_hi_flip: 0,
        omod: Omod::None,
        dpp: Dpp::None,
        dmask: 0,
        dim: Dim::D1,
        extra: 0,
        sdwa: None,
        matrix: MatrixControl { cbsz: 0, abid: 0, blgp: 0 },
        temporal: 0,
        scope: MemoryScope::ComputeUnit,
    };

    /// The bit of `op_sel` that belongs to the result.
    pub const HIGH_RESULT: u8 = 8;

    /// Only an offset or a 16-bit immediate.
    pub fn imm(imm: i32) -> Mods {
        Mods { imm, ..Mods::default() }
    }

    #[inline]
    pub fn has(&self, flags: ModFlags) -> bool {
        self.flags.intersects(flags)
    }

    /// Whether an ALU operation runs with none of them.
    #[inline(always)]
    pub fn are_plain(&self) -> bool {
        self.imm as u32 | self.flags.bits() == 0
            && self.neg | self.abs | self.op_sel | self.op_sel_hi_flip | self.omod as u8 == 0
            && !self.dpp.is_some()
            && self.sdwa.is_none()
    }

    /// In a packed operation: the high result reads this source's low half.
    #[inline]
    pub fn high_reads_low(&self, source: usize) -> bool {
        self.op_sel_hi_flip >> source & 1 != 0
    }

    /// In a `v_fma_mix` operation: this source is an f16, in the half that `op_sel` picks.
    #[inline]
    pub fn mix_f16(&self, source: usize) -> bool {
        self.op_sel_hi_flip >> source & 1 != 0
    }

    /// Follows an exchange of the first two sources.
    pub fn swap_first_sources(&mut self) {
        let swap = |bits: &mut u8| *bits = *bits & !3 | (*bits & 1) << 1 | *bits >> 1 & 1;
        [&mut self.neg, &mut self.abs, &mut self.op_sel, &mut self.op_sel_hi_flip].into_iter().for_each(swap);
        if let Some(sdwa) = &mut self.sdwa {
            sdwa.sources.reverse();
            swap(&mut sdwa.sign_extend);
        }
    }
}
