//! Buffer descriptors: addressing, swizzling and range checks.

use super::{Family, Field, Format, Number, SELECTS, Texel};

const STRIDE: Field = Field(48, 14);
const RECORDS: Field = Field(64, 32);
const INDEX_STRIDE: Field = Field(117, 2);
const ADDS_LANE: Field = Field(119, 1);
const RANGE_CHECK: Field = Field(124, 2);
const TYPE: Field = Field(126, 2);
const RAW_RANGE_CHECK: u32 = 3;

/// What an instruction adds to a buffer's base, for one lane.
#[derive(Clone, Copy, Debug, Default)]
pub struct BufferAddress {
    pub index: Option<u32>,
    /// The lane's offset and the immediate together.
    pub offset: u32,
    pub scalar_offset: u32,
    pub lane: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Buffer {
    bits: u128,
    family: Family,
}

impl Buffer {
    pub fn new(bits: u128, family: Family) -> Buffer {
        Buffer { bits, family }
    }

    /// The descriptor of an unswizzled buffer whose texels are four floats.
    pub fn describe(family: Family, base: u64, stride: u32, records: u32) -> u128 {
        let code = Format::uniform(4, 32, Number::Float).code(family).expect("every chip has it");
        let control = match family {
            Family::Gfx9 => Field(108, 7).holding(code >> 4 | (code & 15) << 3),
            _ => Field(108, 7).holding(code) | RANGE_CHECK.holding(RAW_RANGE_CHECK),
        };
        u128::from(base)
            | STRIDE.holding(stride)
            | RECORDS.holding(records)
            | SELECTS.holding(Texel::IDENTITY)
            | control
    }

    pub fn base(&self) -> u64 {
        ((self.bits as i64) << 16 >> 16) as u64
    }

    fn field(&self, field: Field) -> u64 {
        field.of(self.bits).into()
    }

    /// How many bytes scalar loads may read.
    pub fn scalar_size(&self) -> u64 {
        self.field(STRIDE).max(1) * self.field(RECORDS)
    }

    fn format_code(&self) -> u32 {
        match self.family {
            Family::Gfx9 if Field(111, 4).of(self.bits) == 0 => 0,
            Family::Gfx9 => Field(111, 4).of(self.bits) | Field(108, 3).of(self.bits) << 4,
            Family::Gfx10 => Field(108, 7).of(self.bits),
            Family::Gfx11 | Family::Gfx12 => Field(108, 6).of(self.bits),
        }
    }

    /// The size of the pieces that neighbouring indices interleave, if they do.
    fn swizzle(&self) -> Option<u64> {
        match (self.family >= Family::Gfx11, self.field(Field(62, 2))) {
            (false, 0 | 1) | (true, 0) => None,
            (false, _) => Some(4),
            (true, code) => Some(2 << code),
        }
    }

    fn holds(&self, at: BufferAddress, index: u64, bytes: u64) -> bool {
        let (stride, records, end) = (self.field(STRIDE), self.field(RECORDS), u64::from(at.offset) + bytes);
        let adds_lane = self.field(ADDS_LANE) != 0;
        if self.field(TYPE) != 0 || self.format_code() == 0 && !adds_lane {
            return false;
        }
        if self.family == Family::Gfx9 {
            return match at.index {
                None if adds_lane => true,
                _ if stride != 0 && (at.index.is_some() || self.swizzle().is_some()) => index < records,
                _ => end <= records,
            };
        }
        let is_in_record = index < records && end <= stride;
        match RANGE_CHECK.of(self.bits) {
            0 => is_in_record,
            1 => index < records,
            2 => records != 0,
            _ if self.swizzle().is_some() && stride != 0 => is_in_record,
            _ => end + u64::from(at.scalar_offset) <= records,
        }
    }

    /// None if the bytes are out of range, where a load gives zero and a store is dropped.
    #[inline]
    pub fn locate(&self, at: BufferAddress, bytes: u64) -> Option<u64> {
        let index = u64::from(at.index.unwrap_or(0)) + self.field(ADDS_LANE) * at.lane as u64;
        let (stride, offset) = (self.field(STRIDE), u64::from(at.offset));
        let within = self.swizzle().map_or(index * stride + offset, |element| {
            let group = 8 << self.field(INDEX_STRIDE);
            (index / group * stride + offset / element * element) * group + index % group * element + offset % element
        });
        self.holds(at, index, bytes).then(|| self.base().wrapping_add(u64::from(at.scalar_offset) + within))
    }

    /// The target of a formatted access. A typed instruction gives a format of its own, and no channel is moved.
    pub fn texel(&self, at: BufferAddress, typed: Option<u32>) -> Texel {
        let selects = if typed.is_some() { Texel::IDENTITY } else { SELECTS.of(self.bits) };
        Format::from_code(self.family, typed.unwrap_or(self.format_code())).map_or(Texel::UNBOUND, |format| Texel {
            address: self.locate(at, format.bytes() as u64),
            format,
            selects,
        })
    }
}
