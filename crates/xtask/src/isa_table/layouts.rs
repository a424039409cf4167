//! The encodings to try on each generation, with a register number of its own in each operand field.

/// The register numbers that mark the two results and the four sources. The second result's field stays zero.
pub const MARKS: [u32; 6] = [4, 0, 32, 48, 64, 80];
const DEF: u32 = MARKS[0];
pub const SRC0: u32 = MARKS[2];
const SRC1: u32 = MARKS[3];
const SRC2: u32 = MARKS[4];
const SRC3: u32 = MARKS[5];
const VGPR: u32 = 256;

/// The columns of the table, as `wavesmith_isa::Generation` orders them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Generation {
    Gfx9,
    Gfx90a,
    Gfx94,
    Gfx10,
    Gfx11,
    Gfx12,
}

use Generation::*;

/// A chip for each instruction set, as `wavesmith_isa::InstructionSet` orders them.
pub const INSTRUCTION_SETS: [(&str, Generation); 16] = [
    ("gfx900", Gfx9),
    ("gfx904", Gfx9),
    ("gfx906", Gfx9),
    ("gfx908", Gfx9),
    ("gfx9-generic", Gfx9),
    ("gfx90a", Gfx90a),
    ("gfx942", Gfx94),
    ("gfx950", Gfx94),
    ("gfx9-4-generic", Gfx94),
    ("gfx1010", Gfx10),
    ("gfx1011", Gfx10),
    ("gfx1013", Gfx10),
    ("gfx1030", Gfx10),
    ("gfx1100", Gfx11),
    ("gfx1150", Gfx11),
    ("gfx1200", Gfx12),
];

/// The bit of an opcode in the table that stands for a load's `lds` bit, or for gfx12's encoding with a sampler.
pub const VARIANT: u32 = 0x100;

pub struct Layout {
    pub format: &'static str,
    /// Each opcode, and the bits that select it.
    pub opcodes: Vec<(u32, u128)>,
    /// The operand fields to try in turn. The disassembler rejects a set bit in a field that an opcode does not use.
    pub choices: Vec<u128>,
}

impl Layout {
    /// Adds to each opcode's number.
    fn numbered_from(mut self, first: u32) -> Layout {
        self.opcodes.iter_mut().for_each(|opcode| opcode.0 += first);
        self
    }

    /// Doubles the opcodes with one more bit, which lies apart from the others.
    fn with_high_bit(mut self, place: u32) -> Layout {
        let count = self.opcodes.len() as u32;
        self.opcodes.extend(self.opcodes.clone().into_iter().map(|(opcode, bits)| (opcode + count, bits | 1 << place)));
        self
    }
}

fn field(shift: u32, values: &[u32]) -> Vec<u128> {
    values.iter().map(|&value| u128::from(value) << shift).collect()
}

fn set(shift: u32, value: u32) -> Vec<u128> {
    field(shift, &[value])
}

fn maybe(shift: u32, value: u32) -> Vec<u128> {
    field(shift, &[value, 0])
}

fn layout(format: &'static str, fixed: u128, (shift, count): (u32, u32), fields: &[Vec<u128>]) -> Layout {
    let combine = |patterns: Vec<u128>, values: &Vec<u128>| {
        patterns.iter().flat_map(|pattern| values.iter().map(move |value| pattern | value)).collect()
    };
    let opcodes = (0..count).map(|opcode| (opcode, fixed | u128::from(opcode) << shift)).collect();
    Layout { format, opcodes, choices: fields.iter().fold(vec![0], combine) }
}

/// The results and sources of the 64-bit vector encodings.
fn long_operands() -> Vec<u128> {
    const EXEC: u32 = 126;
    let [v0, v1, v2] = [SRC0, SRC1, SRC2].map(|mark| VGPR + mark);
    let shapes = [
        [DEF, v0, v1, v2],
        [DEF, v0, v1, SRC2],
        [DEF, v0, SRC1, SRC2],
        [DEF, v0, v1, 0],
        [DEF, v0, SRC1, 0],
        [DEF, SRC0, SRC1, 0],
        [DEF, v0, 0, 0],
        [DEF, SRC0, 0, 0],
        [DEF, 0, v1, v2],
        [DEF, 0, v1, 0],
        [EXEC, v0, v1, 0],
        [0, v0, v1, 0],
        [0, 0, 0, 0],
    ];
    shapes
        .map(|shape| shape.into_iter().zip([0, 32, 41, 50]).map(|(code, shift)| u128::from(code) << shift).sum())
        .into()
}

fn alu(generation: Generation) -> Vec<Layout> {
    const PACKED: u128 = 0x1800_0000_0000_4000;
    let short = [maybe(17, DEF), set(9, SRC1), set(0, VGPR + SRC0)];
    let long = [long_operands()];
    let mut layouts = vec![
        layout("Sop2", 0x8000_0000, (23, 96), &[maybe(16, DEF), set(8, SRC1), set(0, SRC0)]),
        layout("Sopk", 0xb000_0000, (23, 29), &[maybe(16, DEF)]),
        layout("Sop1", 0xbe80_0000, (8, 256), &[maybe(16, DEF), maybe(0, SRC0)]),
        layout("Sopc", 0xbf00_0000, (16, 128), &[maybe(8, SRC1), set(0, SRC0)]),
        layout("Sopp", 0xbf80_0000, (16, 128), &[]),
        layout("Vop1", 0x7e00_0000, (9, 128), &[maybe(17, DEF), field(0, &[VGPR + SRC0, SRC0, 0])]),
        layout("Vop2", 0, (25, 62), &short),
        layout("Vopc", 0x7c00_0000, (17, 256), &short[1..]),
    ];
    let interpolation = [set(18, DEF), field(0, &[SRC0])];
    match generation {
        Gfx9 | Gfx90a | Gfx94 => layouts.extend([
            layout("Vintrp", 0xd400_0000, (16, 4), &interpolation),
            layout("Vop3", 0xd000_0000, (16, 896), &long),
            layout("Vop3p", 0xd380_0000, (16, 128), &[vec![PACKED, 0], long_operands()]),
        ]),
        Gfx10 => layouts.push(layout("Vintrp", 0xc800_0000, (16, 4), &interpolation)),
        Gfx11 | Gfx12 => layouts.extend([
            layout("Vinterp", 0xcd00_0000, (16, 16), &long),
            layout("Ldsdir", 0xce00_0000, (20, 4), &[set(0, DEF)]),
        ]),
    }
    if generation >= Gfx10 {
        layouts.push(layout("Vop3", 0xd400_0000, (16, 1024), &long));
        layouts.push(layout("Vop3p", 0xcc00_0000 | PACKED, (16, 128), &long));
    }
    layouts
}

fn memory_before_gfx12(generation: Generation) -> Vec<Layout> {
    // The numbers of "no scalar base", and the bits that ask for GDS, an atomic's result, an offset and LDS.
    let (off, gds, glc, segment, offen) = match generation {
        Gfx11 => (124, 17, 14, 16, 54),
        Gfx10 => (125, 17, 16, 14, 12),
        _ => (127, 16, 16, 14, 12),
    };
    let lds = [field(gds, &[0, 1]), maybe(56, DEF), maybe(32, SRC0), maybe(40, SRC1), maybe(48, SRC2)];
    let flat = [maybe(glc, 1), set(56, DEF), field(48, &[off, 0]), set(40, SRC1), set(32, SRC0)];
    let buffer = [maybe(offen, 1), maybe(56, SRC3), maybe(48, SRC2 / 4), maybe(40, DEF), maybe(32, SRC0)];
    let (shape, sampler) = match generation {
        Gfx11 => (field(7, &[2, 0x11f]), 58),
        _ => (field(8, &[1, 0x9f]), 53),
    };
    let image = [shape, maybe(sampler, SRC3 / 4), set(48, SRC2 / 4), set(40, DEF), set(32, SRC0)];
    let has_vgpr = match generation {
        Gfx11 => 1 << 55,
        Gfx94 => 1 << 13,
        _ => 0,
    };
    let mut layouts = vec![
        match generation {
            Gfx10 | Gfx11 => {
                layout("Smem", 0xf400_0000, (18, 256), &[maybe(6, DEF), maybe(0, SRC0 / 2), maybe(57, SRC1)])
            }
            _ => layout("Smem", 0xc000_0000, (18, 256), &[maybe(6, DEF), maybe(0, SRC0 / 2), maybe(32, SRC1)]),
        },
        layout("Ds", 0xd800_0000, (gds + 1, 256), &lds),
        layout("Flat", 0xdc00_0000, (18, 128), &flat),
        layout("Scratch", 0xdc00_0000 | 1 << segment | has_vgpr, (18, 128), &flat),
        layout("Global", 0xdc00_0000 | 2 << segment, (18, 128), &flat),
        layout("Mubuf", 0xe000_0000, (18, if generation == Gfx10 { 256 } else { 128 }), &buffer),
    ];
    layouts.push(match generation {
        Gfx10 => layout("Mtbuf", 0xe808_0000, (16, 8), &buffer).with_high_bit(53),
        _ => layout("Mtbuf", 0xe808_0000, (15, 16), &buffer),
    });
    if generation == Gfx11 {
        layouts.push(layout("Mimg", 0xf000_0000, (18, 256), &image));
        return layouts;
    }
    layouts.push(layout("Mimg", 0xf000_0000, (18, 128), &image).with_high_bit(0));
    layouts.push(layout("Mubuf", 0xe001_0000, (18, 128), &buffer).numbered_from(VARIANT));
    if generation != Gfx94 {
        layouts.push(layout("Scratch", 0xdc00_6000, (18, 32), &flat).numbered_from(VARIANT));
        layouts.push(layout("Global", 0xdc00_a000, (18, 32), &flat).numbered_from(VARIANT));
    }
    layouts
}

fn gfx12_memory() -> Vec<Layout> {
    const NULL: u32 = 124;
    let lds = [maybe(56, DEF), maybe(32, SRC0), maybe(40, SRC1), maybe(48, SRC2)];
    let flat = [maybe(52, 1), maybe(32, DEF), set(0, NULL), maybe(55, SRC1), maybe(64, SRC0)];
    let buffer = [set(62, 1), set(0, SRC3), set(41, SRC2), set(32, DEF), set(64, SRC0)];
    let image = [field(22, &[1, 15]), maybe(4, 1), set(41, SRC2), set(32, DEF), set(64, SRC0)];
    vec![
        layout("Smem", 0xf400_0000, (13, 64), &[maybe(6, DEF), maybe(0, SRC0 / 2), maybe(57, SRC1)]),
        layout("Ds", 0xd800_0000, (18, 256), &lds),
        layout("Flat", 0xec00_0000, (14, 128), &flat),
        layout("Scratch", 0xed00_0000 | 1 << 49, (14, 128), &flat),
        layout("Global", 0xee00_0000, (14, 128), &flat),
        layout("Mubuf", 0xc400_0000 | 1 << 55, (14, 128), &buffer),
        layout("Mtbuf", 0xc420_0000 | 1 << 55, (14, 16), &buffer),
        layout("Mimg", 0xd000_0000, (14, 256), &image),
        layout("Mimg", 0xe400_0000, (14, 256), &[&image[..], &[maybe(55, SRC3)]].concat()).numbered_from(VARIANT),
    ]
}

/// Short encodings come before the long ones that repeat their operations.
pub fn of(generation: Generation) -> Vec<Layout> {
    let memory = if generation == Gfx12 { gfx12_memory() } else { memory_before_gfx12(generation) };
    alu(generation).into_iter().chain(memory).collect()
}
