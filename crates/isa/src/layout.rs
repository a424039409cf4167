//! Where each generation keeps the fields of everything but its ALU instructions.

use crate::{Code, Format, Generation, ModFlags};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Field {
    Opcode,
    /// The opcode's next bit, where it lies apart from the others.
    OpcodeHigh,
    /// The load goes to LDS.
    Lds,
    /// Where this is missing, `Data` holds the result.
    Result,
    Address,
    Data,
    /// The third source. A field too narrow for its register leaves out the low bits.
    Base,
    /// The fourth source, likewise.
    Last,
    Imm,
    Extra,
    /// A scratch address has a VGPR.
    HasAddress,
    /// On gfx9 a scalar access has an immediate offset, and an offset register beside it.
    HasImm,
    HasSoffset,
    /// The data are AGPRs.
    Agpr,
    /// An image's channels, or an export's.
    Channels,
    Dim,
    /// The image is an array or a cube.
    Layered,
    /// How many dwords of address registers follow.
    AddressWords,
    /// The second to fourth address registers, and the fifth.
    MoreAddresses,
    FifthAddress,
    Temporal,
    Scope,
}

const FIELDS: usize = Field::Scope as usize + 1;
const FLAGS: usize = ModFlags::all().bits().ilog2() as usize + 1;

/// A first bit and a width, which is zero if the encoding has no such field.
#[derive(Clone, Copy)]
pub(crate) struct Bits {
    pub start: u8,
    pub width: u8,
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub format: Format,
    /// The bits of the first dword that tell this encoding from the others, and their values.
    pub mask: u32,
    pub tag: u32,
    pub words: u8,
    fields: [Bits; FIELDS],
    pub flags: ModFlags,
    flag_places: [u8; FLAGS],
}

impl Layout {
    #[inline]
    pub fn bits(&self, field: Field) -> Bits {
        self.fields[field as usize]
    }

    #[inline]
    pub fn has(&self, field: Field) -> bool {
        self.bits(field).width != 0
    }

    /// The bit that holds one flag.
    #[inline]
    pub fn place(&self, flag: ModFlags) -> u8 {
        self.flag_places[flag.bits().trailing_zeros() as usize]
    }

    const fn new(format: Format, mask: u32, tag: u32, words: u8) -> Layout {
        let fields = [Bits { start: 0, width: 0 }; FIELDS];
        Layout { format, mask, tag, words, fields, flags: ModFlags::empty(), flag_places: [0; FLAGS] }
    }

    /// Adds or moves fields. A width of zero takes one away.
    const fn fields(mut self, fields: &[(Field, u8, u8)]) -> Layout {
        let mut index = 0;
        while index < fields.len() {
            self.fields[fields[index].0 as usize] = Bits { start: fields[index].1, width: fields[index].2 };
            index += 1;
        }
        self
    }

    const fn flags(mut self, flags: &[(ModFlags, u8)]) -> Layout {
        let mut index = 0;
        while index < flags.len() {
            self.flags = self.flags.union(flags[index].0);
            self.flag_places[flags[index].0.bits().trailing_zeros() as usize] = flags[index].1;
            index += 1;
        }
        self
    }

    const fn without(mut self, flags: ModFlags) -> Layout {
        self.flags = self.flags.difference(flags);
        self
    }

    /// The same fields under another format, which `bits` of the first dword tell apart.
    const fn variant(self, format: Format, bits: u32) -> Layout {
        Layout { format, tag: self.tag | bits, ..self }
    }
}

use Field::*;
use ModFlags as F;

const TOP: u32 = 0xfc00_0000;
const ABSENT: Layout = Layout::new(Format::Absent, 0, 1, 0);

const fn two_words(format: Format, tag: u32) -> Layout {
    Layout::new(format, TOP, tag, 2)
}

const fn scalar(tag: u32) -> Layout {
    two_words(Format::Smem, tag).fields(&[(Opcode, 18, 8), (Data, 6, 7), (Base, 0, 6), (Imm, 32, 21), (Last, 57, 7)])
}

const fn flat(segment: u8, offset_bits: u8) -> Layout {
    Layout::new(Format::Flat, TOP | 3 << segment, 0xdc00_0000, 2).fields(&[
        (Opcode, 18, 7),
        (Imm, 0, offset_bits),
        (Address, 32, 8),
        (Data, 40, 8),
        (Base, 48, 7),
        (Result, 56, 8),
    ])
}

const fn resource(format: Format, tag: u32) -> Layout {
    two_words(format, tag).fields(&[(Address, 32, 8), (Data, 40, 8), (Base, 48, 5)])
}

const fn export(tag: u32) -> Layout {
    two_words(Format::Exp, tag)
        .fields(&[(Channels, 0, 4), (Imm, 4, 6), (Address, 32, 8), (Data, 40, 8), (Base, 48, 8), (Last, 56, 8)])
        .flags(&[(F::DONE, 11)])
}

const fn interpolation(tag: u32) -> Layout {
    Layout::new(Format::Vintrp, TOP, tag, 1).fields(&[(Opcode, 16, 2), (Result, 18, 8), (Imm, 8, 8), (Address, 0, 8)])
}

const LDS: Layout = two_words(Format::Ds, 0xd800_0000).fields(&[
    (Opcode, 18, 8),
    (Imm, 0, 16),
    (Address, 32, 8),
    (Data, 40, 8),
    (Base, 48, 8),
    (Result, 56, 8),
]);
const MUBUF: Layout = resource(Format::Mubuf, 0xe000_0000).fields(&[(Opcode, 18, 8), (Imm, 0, 12), (Last, 56, 8)]);
const MTBUF: Layout =
    resource(Format::Mtbuf, 0xe800_0000).fields(&[(Opcode, 15, 4), (Extra, 19, 7), (Imm, 0, 12), (Last, 56, 8)]);
const PARAMETER: Layout = Layout::new(Format::Ldsdir, 0xff00_0000, 0xce00_0000, 1).fields(&[
    (Opcode, 20, 2),
    (Result, 0, 8),
    (Imm, 8, 8),
    (Extra, 16, 4),
]);

const OLD_BUFFER_FLAGS: &[(ModFlags, u8)] = &[(F::OFFEN, 12), (F::IDXEN, 13), (F::GLC, 14), (F::TFE, 55)];
const OLD_EXPORT_FLAGS: &[(ModFlags, u8)] = &[(F::COMPRESSED, 10), (F::VALID_MASK, 12)];
const OLD_IMAGE: Layout = resource(Format::Mimg, 0xf000_0000)
    .fields(&[(Opcode, 18, 7), (OpcodeHigh, 0, 1), (Channels, 8, 4), (Last, 53, 5)])
    .flags(&[(F::UNORM, 12), (F::GLC, 13), (F::TFE, 16), (F::LWE, 17), (F::SLC, 25), (F::D16, 63)]);

/// In the order of [`Format`], from `Smem` on. The last is for gfx12's image instructions that have a sampler.
type Column = [Layout; 12];

const GFX9: Column = {
    let flat = flat(14, 13).fields(&[(Lds, 13, 1)]).flags(&[(F::GLC, 16), (F::SLC, 17)]);
    [
        scalar(0xc000_0000).fields(&[(HasSoffset, 14, 1), (HasImm, 17, 1)]).flags(&[(F::GLC, 16)]),
        interpolation(0xd400_0000),
        ABSENT,
        LDS.fields(&[(Opcode, 17, 8)]).flags(&[(F::GDS, 16)]),
        flat,
        flat.variant(Format::Scratch, 1 << 14),
        flat.variant(Format::Global, 2 << 14),
        MUBUF.fields(&[(Opcode, 18, 7), (Lds, 16, 1)]).flags(OLD_BUFFER_FLAGS).flags(&[(F::SLC, 17)]),
        MTBUF.flags(OLD_BUFFER_FLAGS).flags(&[(F::SLC, 54)]),
        OLD_IMAGE.fields(&[(Layered, 14, 1)]).flags(&[(F::A16, 15)]),
        export(0xc400_0000).flags(OLD_EXPORT_FLAGS),
        ABSENT,
    ]
};

/// CDNA2 and later give the bit of `tfe` to AGPRs, and have one more cache bit.
const fn with_agprs(layout: Layout, agpr: u8, sc1: u8) -> Layout {
    layout.without(F::TFE).fields(&[(Agpr, agpr, 1)]).flags(&[(F::SC1, sc1)])
}

const GFX90A: Column = {
    let [scalar, interpolation, _, lds, flat, scratch, global, mubuf, mtbuf, image, ..] = GFX9;
    [
        scalar,
        interpolation,
        ABSENT,
        lds.fields(&[(Agpr, 25, 1)]),
        with_agprs(flat, 55, 25),
        with_agprs(scratch, 55, 25),
        with_agprs(global, 55, 25),
        with_agprs(mubuf, 55, 15),
        with_agprs(mtbuf, 55, 53),
        with_agprs(image, 16, 7),
        ABSENT,
        ABSENT,
    ]
};

const GFX94: Column = {
    let (mut column, scratch) = (GFX90A, Format::Scratch as usize - Format::Smem as usize);
    column[scratch] = column[scratch].fields(&[(Lds, 0, 0), (HasAddress, 13, 1)]);
    column
};

const GFX10: Column = {
    let flat = flat(14, 12).fields(&[(Lds, 13, 1)]).flags(&[(F::DLC, 12), (F::GLC, 16), (F::SLC, 17)]);
    let buffer_flags = &[(F::DLC, 15), (F::SLC, 54)];
    [
        scalar(0xf400_0000).flags(&[(F::DLC, 14), (F::GLC, 16)]),
        interpolation(0xc800_0000),
        ABSENT,
        LDS.flags(&[(F::GDS, 17)]),
        flat,
        flat.variant(Format::Scratch, 1 << 14),
        flat.variant(Format::Global, 2 << 14),
        MUBUF.fields(&[(Opcode, 18, 8), (Lds, 16, 1)]).flags(OLD_BUFFER_FLAGS).flags(buffer_flags),
        MTBUF.fields(&[(Opcode, 16, 3), (OpcodeHigh, 53, 1)]).flags(OLD_BUFFER_FLAGS).flags(buffer_flags),
        OLD_IMAGE.fields(&[(AddressWords, 1, 2), (Dim, 3, 3)]).flags(&[(F::DLC, 7), (F::R128, 15), (F::A16, 62)]),
        export(0xf800_0000).flags(OLD_EXPORT_FLAGS),
        ABSENT,
    ]
};

const GFX11: Column = {
    let flat = flat(16, 13).flags(&[(F::DLC, 13), (F::GLC, 14), (F::SLC, 15)]);
    let shared_flags = &[(F::SLC, 12), (F::DLC, 13), (F::GLC, 14), (F::TFE, 53)];
    let buffer_flags = &[(F::OFFEN, 54), (F::IDXEN, 55)];
    [
        scalar(0xf400_0000).flags(&[(F::DLC, 13), (F::GLC, 14)]),
        ABSENT,
        PARAMETER,
        LDS.flags(&[(F::GDS, 17)]),
        flat,
        flat.variant(Format::Scratch, 1 << 16).fields(&[(HasAddress, 55, 1)]),
        flat.variant(Format::Global, 2 << 16),
        MUBUF.flags(shared_flags).flags(buffer_flags),
        MTBUF.flags(shared_flags).flags(buffer_flags),
        resource(Format::Mimg, 0xf000_0000)
            .fields(&[(Opcode, 18, 8), (AddressWords, 0, 1), (Dim, 2, 3), (Channels, 8, 4), (Last, 58, 5)])
            .flags(shared_flags)
            .flags(&[(F::UNORM, 7), (F::R128, 15), (F::A16, 16), (F::D16, 17), (F::LWE, 54)]),
        export(0xf800_0000).flags(&[(F::ROW_EN, 13)]),
        ABSENT,
    ]
};

const fn three_words(format: Format, mask: u32, tag: u32) -> Layout {
    Layout::new(format, mask, tag, 3).fields(&[(Opcode, 14, 8), (Scope, 50, 2), (Temporal, 52, 3), (Address, 64, 8)])
}

const GFX12: Column = {
    let flat = three_words(Format::Flat, 0xff00_0000, 0xec00_0000).fields(&[
        (Base, 0, 7),
        (Result, 32, 8),
        (Data, 55, 8),
        (Imm, 72, 24),
    ]);
    let buffer = three_words(Format::Mubuf, TOP | 1 << 21, 0xc400_0000)
        .fields(&[(Opcode, 14, 7), (Last, 0, 7), (Data, 32, 8), (Base, 41, 9), (Extra, 55, 7), (Imm, 72, 24)])
        .flags(&[(F::TFE, 22), (F::OFFEN, 62), (F::IDXEN, 63)]);
    let image = three_words(Format::Mimg, TOP, 0xd000_0000)
        .fields(&[(Dim, 0, 3), (Channels, 22, 4), (Data, 32, 8), (Base, 41, 9), (MoreAddresses, 72, 24)])
        .flags(&[(F::R128, 4), (F::D16, 5), (F::A16, 6)]);
    [
        scalar(0xf400_0000).fields(&[(Opcode, 13, 6), (Scope, 21, 2), (Temporal, 23, 2), (Imm, 32, 24)]),
        ABSENT,
        PARAMETER.flags(&[(F::WAIT_FOR_SOURCES, 23)]),
        LDS,
        flat,
        flat.variant(Format::Scratch, 1 << 24).fields(&[(HasAddress, 49, 1)]),
        flat.variant(Format::Global, 2 << 24),
        buffer,
        buffer.variant(Format::Mtbuf, 1 << 21),
        image.fields(&[(FifthAddress, 56, 8)]).flags(&[(F::TFE, 55)]),
        export(0xf800_0000).flags(&[(F::ROW_EN, 13)]),
        Layout { tag: 0xe400_0000, ..image }.fields(&[(Last, 55, 9)]).flags(&[
            (F::TFE, 3),
            (F::UNORM, 13),
            (F::LWE, 40),
        ]),
    ]
};

static COLUMNS: [Column; Generation::COUNT] = [GFX9, GFX90A, GFX94, GFX10, GFX11, GFX12];

/// The layout of an operation whose format is `Smem` or later.
#[inline]
pub(crate) fn of_code(code: Code, generation: Generation) -> &'static Layout {
    let column = &COLUMNS[generation as usize];
    let has_sampler = code.format == Format::Mimg && code.has_variant_bit();
    &column[if has_sampler { column.len() - 1 } else { code.format as usize - Format::Smem as usize }]
}

/// The layout that an instruction's first dword announces, and whether it is gfx12's with a sampler.
pub(crate) fn of_word(word: u32, generation: Generation) -> Option<(&'static Layout, bool)> {
    let column = &COLUMNS[generation as usize];
    let index = column.iter().position(|layout| word & layout.mask == layout.tag)?;
    Some((&column[index], index == column.len() - 1))
}
