//! Operations and what is known about each. The rows are in `table.rs`, which `cargo xtask isa-table` writes.

mod detail;
mod names;
mod signature;
#[rustfmt::skip]
mod table;

use std::sync::OnceLock;

use bitflags::bitflags;

use crate::{Generation, InstructionSet, MemoryKind, Target};
pub use detail::{AtomicOp, Detail, Element, Half, ImageArgs, MatrixShape, Outcomes};
pub use signature::{Kinds, Operand, Shape, Signature, Type};
pub use table::Op;

/// The part of the chip that runs an operation.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Unit {
    Salu,
    /// Jumps, calls and the end of the program.
    Branch,
    /// Waits, hints, barriers, modes and messages.
    Control,
    Smem,
    Valu,
    Transcendental,
    Matrix,
    Lds,
    Vmem,
    Export,
}

impl Unit {
    pub const COUNT: usize = 10;
    pub const ALL: [Unit; Unit::COUNT] = {
        use Unit::*;
        [Salu, Branch, Control, Smem, Valu, Transcendental, Matrix, Lds, Vmem, Export]
    };

    /// Any of the vector ALU's pipelines.
    #[inline]
    pub fn is_valu(self) -> bool {
        matches!(self, Unit::Valu | Unit::Transcendental | Unit::Matrix)
    }

    #[inline]
    pub fn is_memory(self) -> bool {
        matches!(self, Unit::Smem | Unit::Lds | Unit::Vmem)
    }
}

/// An operation's shortest encoding. Those that [have a short form](Format::has_short_form) also have a long one,
/// unless they are [`Traits::SHORT_ONLY`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    /// The chip lacks the operation, or has it only as half of a dual-issue pair.
    Absent,
    Sop1,
    Sop2,
    Sopk,
    Sopc,
    Sopp,
    Vop1,
    Vop2,
    Vopc,
    Vop3,
    Vop3p,
    /// VOP3P with the fields of CDNA's matrix operations.
    Mfma,
    Vinterp,
    Smem,
    Vintrp,
    Ldsdir,
    Ds,
    Flat,
    Scratch,
    Global,
    Mubuf,
    Mtbuf,
    Mimg,
    Exp,
}

impl Format {
    const COUNT: usize = Format::Exp as usize + 1;

    /// Whether this is one of the vector ALU's 32-bit encodings.
    #[inline]
    pub fn has_short_form(self) -> bool {
        matches!(self, Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vintrp)
    }
}

bitflags! {
    /// What an operation allows on one generation.
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Traits: u8 {
        const CLAMP = 1 << 0;
        /// Takes an output multiplier.
        const OMOD = 1 << 1;
        /// Its long form can pick halves with `op_sel`.
        const OP_SEL = 1 << 2;
        /// Its short form can take the first source from another lane.
        const DPP = 1 << 3;
        /// So can its long form.
        const LONG_DPP = 1 << 4;
        /// Can pick bytes and halves with [`crate::Sdwa`].
        const SDWA = 1 << 5;
        /// Has no 64-bit encoding.
        const SHORT_ONLY = 1 << 6;
        /// The hardware and the assembler have its two data the other way round from [`crate::Inst`].
        const EXCHANGED_DATA = 1 << 7;
    }
}

/// How one generation encodes an operation.
#[derive(Clone, Copy, Debug)]
pub struct Code {
    pub format: Format,
    pub traits: Traits,
    pub opcode: u16,
    /// The opcode in a dual-issue pair. From 16 up it can only be the second of the two.
    pub dual: Option<u8>,
    /// A bit for each [`InstructionSet`] that has it.
    sets: u16,
    /// Its name, if not the common one.
    spelling: u16,
}

impl Code {
    const COMMON_NAME: u16 = u16::MAX;
    const ABSENT: Code = code(0, Format::Absent, 0, None, "", None);
    /// The bit of a memory opcode that stands for a load's `lds` bit, or for gfx12's encoding with a sampler.
    pub(crate) const VARIANT: u16 = 0x100;

    #[inline]
    pub(crate) fn has_variant_bit(self) -> bool {
        self.opcode & Code::VARIANT != 0
    }
}

/// A code in the table's shorthand, with a letter of `traits` for each of the [`Traits`] in their order.
const fn code(sets: u16, format: Format, opcode: u16, dual: Option<u8>, traits: &str, spelling: Option<u16>) -> Code {
    let spelling = if let Some(spelling) = spelling { spelling } else { Code::COMMON_NAME };
    Code { format, traits: Traits::from_bits_retain(letter_bits(traits, b"cohdDs1x")), opcode, dual, sets, spelling }
}

/// The set with a bit for each of `letters`, by its place in `alphabet`.
const fn letter_bits(letters: &str, alphabet: &[u8]) -> u8 {
    let (mut bits, mut index) = (0, 0);
    while index < letters.len() {
        let mut bit = 0;
        while alphabet[bit] != letters.as_bytes()[index] {
            bit += 1;
        }
        bits |= 1 << bit;
        index += 1;
    }
    bits
}

/// Turns rows into a column for each generation, so that a process touches only its own.
const fn columns<const N: usize>(rows: [&[(Generation, Code)]; N]) -> [[Code; N]; Generation::COUNT] {
    let (mut columns, mut op) = ([[Code::ABSENT; N]; Generation::COUNT], 0);
    while op < N {
        let mut entries = rows[op];
        while let [(generation, code), rest @ ..] = entries {
            (columns[*generation as usize][op], entries) = (*code, rest);
        }
        op += 1;
    }
    columns
}

bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct OpFlags: u32 {
        const READS_SCC = 1 << 0;
        const WRITES_SCC = 1 << 1;
        /// Reads VCC without naming it.
        const READS_VCC = 1 << 2;
        const READS_M0 = 1 << 3;
        const READS_EXEC = 1 << 4;
        const WRITES_EXEC = 1 << 5;
        /// Reads memory. An atomic has this, `STORE` and `ATOMIC`.
        const LOAD = 1 << 6;
        const STORE = 1 << 7;
        const ATOMIC = 1 << 8;
        /// Does more than write its results or memory, so it may be neither dropped nor moved freely.
        const SIDE_EFFECT = 1 << 9;
        /// Goes to a label, always or on a condition.
        const JUMPS = 1 << 10;
        /// The next instruction never runs after it.
        const NO_FALLTHROUGH = 1 << 11;
        const CALL = 1 << 12;
        const WRITES_M0 = 1 << 13;
        /// A dot product, which CDNA runs beside its matrix operations.
        const DOT = 1 << 14;
        /// Moves data between memory and LDS, at an address in M0, and not through registers.
        const VIA_LDS = 1 << 15;
        /// Reads a source after it has begun to write, so its result needs other registers.
        const WRITES_EARLY = 1 << 16;
        /// Runs on the double-precision pipeline.
        const DOUBLE = 1 << 17;
        const QUARTER_RATE = 1 << 18;
        /// M0 is added to a register number, so the operands do not show all that it touches.
        const INDEXED = 1 << 19;
        /// Reads or writes lanes other than its own.
        const CROSS_LANE = 1 << 20;
    }
}

/// One row of the operation table.
#[derive(Debug)]
pub struct OpInfo {
    pub unit: Unit,
    pub flags: OpFlags,
    pub detail: Detail,
    /// The operation that gives the same result with the first two sources exchanged; often itself.
    pub commuted: Option<Op>,
    pub shape: Shape,
    signature: &'static Signature,
}

impl OpInfo {
    #[inline]
    pub fn signature(&self) -> &'static Signature {
        self.signature
    }

    #[inline]
    pub fn defs(&self) -> &'static [Operand; 2] {
        &self.signature().defs
    }

    #[inline]
    pub fn srcs(&self) -> &'static [Operand; 4] {
        &self.signature().srcs
    }

    /// The source that must be in the same registers as the first result.
    #[inline]
    pub fn tied(&self) -> Option<usize> {
        self.signature().tied.map(usize::from)
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn has(&self, flags: OpFlags) -> bool {
        self.flags.intersects(flags)
    }
}

/// Defines `Op` and its tables from rows sorted by name.
macro_rules! operations {
    ($($name:ident $unit:ident $signature:literal [$($flag:ident)*] [$($commuted:ident)?] ($detail:expr)
       $($generation:ident $sets:literal $format:ident $opcode:literal $(/ $dual:literal)? $traits:literal
         $(= $spelling:literal)?)+;)*) => {
        /// An operation, spelled as gfx11's assembler spells it, or as that of a generation that has it.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        pub enum Op { $($name),* }

        pub(super) const COUNT: usize = [$(Op::$name),*].len();
        pub(super) static ALL: [Op; COUNT] = [$(Op::$name),*];
        pub(super) const NAMES: &str = concat!($(stringify!($name), " "),*);
        pub(super) static INFO: [OpInfo; COUNT] = [$(OpInfo {
            unit: Unit::$unit,
            flags: OpFlags::from_bits_retain(0 $(| OpFlags::$flag.bits())*),
            detail: $detail,
            commuted: optional!($(Op::$commuted)?),
            shape: super::Shape::of(&SIGNATURES[$signature], Unit::$unit),
            signature: &SIGNATURES[$signature],
        }),*];
        pub(super) static CODES: [[super::Code; COUNT]; crate::Generation::COUNT] = columns([$(&[$((
            crate::Generation::$generation,
            code($sets, Format::$format, $opcode, optional!($($dual)?), $traits, optional!($($spelling)?)),
        )),+]),*]);
    };
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}
use {operations, optional};

const OPCODES: usize = 1024;

/// The operations by format and opcode. No opcode is looked up under `Absent`, so its row has the dual-issue ones.
fn decoding_table(target: &Target) -> &'static [[Option<Op>; OPCODES]] {
    static TABLES: [OnceLock<Vec<[Option<Op>; OPCODES]>>; InstructionSet::COUNT] = [const { OnceLock::new() }; _];
    TABLES[target.chip.instruction_set as usize].get_or_init(|| {
        let mut rows = vec![[None; OPCODES]; Format::COUNT];
        for &op in Op::all() {
            let code = op.code(target);
            let has_long_form = code.format.has_short_form() && !code.traits.contains(Traits::SHORT_ONLY);
            let format = if code.format == Format::Mfma { Format::Vop3p } else { code.format };
            let places = [
                (format != Format::Absent).then_some((format, code.opcode)),
                has_long_form.then(|| (Format::Vop3, crate::encode::long_opcode(code, target.generation()))),
                code.dual.map(|opcode| (Format::Absent, opcode.into())),
            ];
            places
                .into_iter()
                .flatten()
                .for_each(|(format, opcode)| rows[format as usize][usize::from(opcode)] = Some(op));
        }
        rows
    })
}

impl Op {
    pub const COUNT: usize = table::COUNT;

    pub fn all() -> &'static [Op] {
        &table::ALL
    }

    #[inline]
    pub fn info(self) -> &'static OpInfo {
        &table::INFO[self as usize]
    }

    #[inline]
    pub fn unit(self) -> Unit {
        self.info().unit
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn has(self, flags: OpFlags) -> bool {
        self.info().has(flags)
    }

    #[inline]
    pub fn code(self, target: &Target) -> Code {
        let code = table::CODES[target.generation() as usize][self as usize];
        if code.sets & target.instruction_set_bit() != 0 { code } else { Code::ABSENT }
    }

    /// For a vector comparison, the one that writes EXEC. The two lists have the same order.
    pub fn exec_twin(self) -> Option<Op> {
        let (plain, exec) = (Op::v_cmp_class_f16, Op::v_cmpx_class_f16);
        (plain..exec).contains(&self).then(|| table::ALL[self as usize - plain as usize + exec as usize])
    }

    /// Whether DPP may move its second source and not its first, which no manual says. LLVM and Mesa found it so.
    pub fn misplaces_dpp(self) -> bool {
        use Op::*;
        matches!(
            self,
            v_subrev_nc_u32 | v_subrev_nc_u16 | v_subrev_co_u32 | v_subrev_co_ci_u32 | v_subrev_f32 | v_subrev_f16
        ) || matches!(
            self,
            v_lshlrev_b32 | v_lshrrev_b32 | v_ashrrev_i32 | v_lshlrev_b16 | v_lshrrev_b16 | v_ashrrev_i16
        )
    }

    /// A bit for each source that is also written. Those from the fifth on are the further parts of an image address.
    #[inline]
    pub fn updated_sources(self) -> u8 {
        use Op::*;
        match self {
            ds_bvh_stack_rtn_b32 | ds_bvh_stack_push8_pop1_rtn_b32 | ds_bvh_stack_push8_pop2_rtn_b64 => 1,
            v_permlane16_swap_b32 | v_permlane32_swap_b32 => 0b11,
            image_bvh8_intersect_ray | image_bvh_dual_intersect_ray => 0b11 << 5,
            _ => 0,
        }
    }

    pub(crate) fn code_in(self, generation: crate::Generation) -> &'static Code {
        &table::CODES[generation as usize][self as usize]
    }

    pub fn from_opcode(target: &Target, format: Format, opcode: u16) -> Option<Op> {
        *decoding_table(target)[format as usize].get(usize::from(opcode))?
    }

    pub fn from_dual_opcode(target: &Target, opcode: u8) -> Option<Op> {
        Op::from_opcode(target, Format::Absent, opcode.into())
    }

    /// Whether it is an interpolation that reads LDS itself, at the attribute in `Mods::imm`.
    #[inline]
    pub fn reads_attribute(self) -> bool {
        self.has(OpFlags::READS_M0) && self.unit() == Unit::Valu && !self.has(OpFlags::INDEXED)
    }

    /// Whether it is a matrix operation that can pair with `v_mfma_ld_scale_b32`.
    #[inline]
    pub fn takes_scales(self) -> bool {
        matches!(self.info().detail, Detail::Matrix(shape) if shape.factors[0] == Element::Chosen)
    }

    /// The family whose offset range applies, for an operation that has an offset.
    #[inline]
    pub fn memory_kind(self, target: &Target) -> Option<MemoryKind> {
        Some(match self.code(target).format {
            Format::Smem if self.info().srcs()[0].dwords(target) == 4 => MemoryKind::ScalarBuffer,
            Format::Smem => MemoryKind::Scalar,
            Format::Ds => MemoryKind::Lds,
            Format::Flat => MemoryKind::Flat,
            Format::Global => MemoryKind::Global,
            Format::Scratch => MemoryKind::Scratch,
            Format::Mubuf | Format::Mtbuf => MemoryKind::Buffer,
            _ => return None,
        })
    }
}

impl std::fmt::Display for Op {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

impl std::fmt::Debug for Op {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

#[test]
fn each_comparison_has_its_exec_twin() {
    for op in Op::all() {
        let named = op.name().strip_prefix("v_cmp_").map(|rest| format!("v_cmpx_{rest}"));
        assert_eq!(op.exec_twin().map(Op::name), named.as_deref());
    }
}
