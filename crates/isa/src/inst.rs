//! One machine instruction, and the registers that it touches.

use crate::{
    Detail, Feature, Format, Generation, ImageArgs, ModFlags, Mods, Op, OpFlags, Reg, RegRange, Rest, Shape, Target,
    Type, Unit, constant::literal_value,
};

/// The places of a vector memory instruction's sources.
pub mod slot {
    pub const ADDRESS: usize = 0;
    pub const DATA: usize = 1;
    /// The second datum of an LDS access.
    pub const DATA2: usize = 2;
    /// The scalar address of a global or scratch access, or a resource descriptor.
    pub const BASE: usize = 2;
    pub const SOFFSET: usize = 3;
    pub const SAMPLER: usize = 3;
}

/// How a literal is made from a symbol's address. `Rel` kinds subtract the address of the literal itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Reloc {
    Abs32,
    Abs32Lo,
    Abs32Hi,
    Rel32Lo,
    Rel32Hi,
    GotPcRel32Lo,
    GotPcRel32Hi,
}

/// A source operand.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub enum Src {
    #[default]
    None,
    Reg(Reg),
    /// The bits that the operation sees. They become an inline constant if they can, and otherwise a literal.
    Const(u64),
    /// A literal as encoded, even where an inline constant would do.
    Literal(u32),
    /// A literal that the linker fills in. `symbol` is an index that the program gives meaning to.
    Symbol {
        reloc: Reloc,
        symbol: u32,
        addend: i32,
    },
    /// Where a branch goes: a label of its function.
    Label(u32),
    /// A literal: one half of the 64-bit distance in bytes between two labels of the function.
    LabelDistance {
        to: u32,
        from: u32,
        high: bool,
    },
}

impl Src {
    /// The register, or [`Reg::NONE`].
    #[inline]
    pub fn reg(self) -> Reg {
        if let Src::Reg(reg) = self { reg } else { Reg::NONE }
    }

    #[inline]
    pub fn is_none(self) -> bool {
        matches!(self, Src::None)
    }

    /// The bits that an operand of this type reads, for a constant that needs no linking.
    pub fn bits(self, ty: Type) -> Option<u64> {
        match self {
            Src::Const(bits) => Some(bits),
            Src::Literal(literal) => Some(literal_value(literal, ty)),
            _ => None,
        }
    }
}

impl From<Reg> for Src {
    #[inline]
    fn from(reg: Reg) -> Src {
        if reg.is_none() { Src::None } else { Src::Reg(reg) }
    }
}

/// Which encoding holds a vector ALU instruction.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Form {
    #[default]
    Shortest,
    /// `_e32`.
    Short,
    /// `_e64`. Before gfx10, also a scalar access that adds an immediate to its offset register even if that is zero.
    Long,
    /// The first of a dual-issue pair. The next instruction is the second, and both read before either writes.
    /// A scaled matrix operation is also a pair: `v_mfma_ld_scale_b32`, then the plain operation.
    DualFirst,
    DualSecond,
}

/// A machine instruction. Operands have the same places on every chip:
///
/// | Operations | `defs` | `srcs` |
/// |---|---|---|
/// | ALU | result, carry out | in the assembler's order, a mask or carry in last |
/// | `v_cmp`, `v_cmpx` | mask; none for `v_cmpx` from gfx10 on | a, b |
/// | `v_fmamk`, `v_fmaak`, `v_fmac` | result | a, b, c of `a * b + c` |
/// | `v_swap` | a, b | b, a |
/// | With a 16-bit immediate | result | register, if read; the immediate is in `mods.imm` |
/// | Branches | | [`Src::Label`], or none with a distance in dwords in `mods.imm` |
/// | Scalar memory | data | base, offset register or none, data |
/// | LDS | data | address, data, second data or what to compare with |
/// | Flat, global, scratch | data | address, data, scalar base |
/// | Buffer | data | index and offset, data, resource, scalar offset |
/// | Image | data | address, data, resource, sampler |
/// | `exp` | | four channels, each a VGPR or none |
///
/// An unused place is none. An atomic returns the old value if it has a result. An operation that keeps part of its
/// result's old value has that as a further, [tied](crate::OpInfo::tied) source: the data place of a 16-bit load, or
/// the place after the last for an ALU operation. A tied source may be left out.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Inst {
    pub op: Op,
    pub form: Form,
    pub defs: [Reg; 2],
    pub srcs: [Src; 4],
    pub mods: Mods,
    /// The second and later parts of an image address that is not one tuple.
    pub more_addresses: [Reg; 12],
}

const _: () = assert!(size_of::<Inst>() <= 128);

/// An unrolled loop over an instruction's places, in which each place's tests fold and are predicted apart.
#[inline(always)]
pub(crate) fn for_each_index<const N: usize>(mut visit: impl FnMut(usize)) {
    const { assert!(N == 2 || N == 4) };
    visit(0);
    visit(1);
    if N == 4 {
        visit(2);
        visit(3);
    }
}

/// A few register ranges, held inline.
#[derive(Clone, Copy)]
pub struct RegRanges {
    ranges: [RegRange; RegRanges::MAX],
    len: u8,
}

impl Default for RegRanges {
    #[inline]
    fn default() -> Self {
        RegRanges { ranges: [RegRange::new(Reg(0), 0); RegRanges::MAX], len: 0 }
    }
}

impl RegRanges {
    const MAX: usize = 18;

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub fn extend(&mut self, others: &[RegRange]) {
        others.iter().for_each(|range| self.push_range(range.first, range.dwords));
    }

    #[inline(always)]
    fn push(&mut self, first: Reg, dwords: u8) {
        let is_plain = first.is_vgpr() || first < Reg::NULL;
        if let Some(range) = if is_plain { Some(RegRange::new(first, dwords)) } else { tracked_range(first, dwords) } {
            self.push_range(range.first, range.dwords);
        }
    }

    #[inline(always)]
    fn push_range(&mut self, first: Reg, dwords: u8) {
        self.ranges[usize::from(self.len)] = RegRange::new(first, dwords);
        self.len += 1;
    }
}

/// The registers that naming one touches.
#[inline(never)]
fn tracked_range(first: Reg, dwords: u8) -> Option<RegRange> {
    match first {
        Reg::SCC => Some(RegRange::new(first, 1)),
        Reg::VCCZ => Some(RegRange::new(Reg::VCC, 2)),
        Reg::EXECZ => Some(RegRange::new(Reg::EXEC, 2)),
        _ if first.is_none() || first == Reg::NULL || first.is_aperture() => None,
        _ => Some(RegRange::new(first, dwords)),
    }
}

impl std::ops::Deref for RegRanges {
    type Target = [RegRange];

    #[inline]
    fn deref(&self) -> &[RegRange] {
        &self.ranges[..self.len.into()]
    }
}

impl std::ops::DerefMut for RegRanges {
    fn deref_mut(&mut self) -> &mut [RegRange] {
        &mut self.ranges[..self.len.into()]
    }
}

impl IntoIterator for RegRanges {
    type Item = RegRange;
    type IntoIter = std::iter::Take<std::array::IntoIter<RegRange, { RegRanges::MAX }>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.ranges.into_iter().take(self.len.into())
    }
}

impl Inst {
    /// Copying this and filling it in where it is to stay is faster than building one and moving it there.
    pub const BLANK: Inst = Inst {
        op: Op::s_nop,
        form: Form::Shortest,
        defs: [Reg::NONE; 2],
        srcs: [Src::None; 4],
        mods: Mods::NONE,
        more_addresses: [Reg::NONE; 12],
    };

    #[inline]
    pub fn new(op: Op, defs: &[Reg], srcs: &[Src]) -> Inst {
        let mut inst = Inst::BLANK;
        inst.fill(op, defs, srcs);
        inst
    }

    /// Gives a blank instruction its operation and its first operands.
    #[inline(always)]
    pub fn fill(&mut self, op: Op, defs: &[Reg], srcs: &[Src]) {
        debug_assert!(defs.len() <= 2 && srcs.len() <= 4);
        self.op = op;
        for_each_index::<2>(|index| defs.get(index).into_iter().for_each(|&def| self.defs[index] = def));
        for_each_index::<4>(|index| srcs.get(index).into_iter().for_each(|&src| self.srcs[index] = src));
    }

    /// An instruction with only an immediate, such as `s_nop 0`.
    #[inline]
    pub fn with_imm(op: Op, imm: i32) -> Inst {
        Inst::new(op, &[], &[]).with_mods(Mods::imm(imm))
    }

    #[inline]
    #[must_use]
    pub fn with_mods(mut self, mods: Mods) -> Inst {
        self.mods = mods;
        self
    }

    /// Whether it is half of a pair.
    #[inline]
    pub fn is_dual(&self) -> bool {
        matches!(self.form, Form::DualFirst | Form::DualSecond)
    }

    /// The same computation with the first two sources exchanged.
    pub fn commuted(&self) -> Option<Inst> {
        let mut twin = Inst { op: self.op.info().commuted.filter(|_| !self.mods.dpp.is_some())?, ..*self };
        twin.srcs.swap(0, 1);
        twin.mods.swap_first_sources();
        Some(twin)
    }

    /// The type by which a constant in this place is read.
    #[inline]
    pub fn src_type(&self, index: usize, target: &Target) -> Type {
        match self.op.info().srcs()[index].ty {
            Type::Mixed if self.mods.mix_f16(index) => Type::F16,
            Type::Mixed => Type::F32,
            Type::F16Splat if target.generation() < Generation::Gfx11 => Type::F16x2,
            Type::Mask if !target.is_wave32() => Type::B64,
            ty => ty,
        }
    }

    #[inline(always)]
    pub fn def_dwords(&self, index: usize, target: &Target) -> u8 {
        let info = self.op.info();
        let usual = info.defs()[index].dwords(target);
        if info.unit == Unit::Vmem { self.loaded_dwords(usual, target) } else { usual }
    }

    fn loaded_dwords(&self, usual: u8, target: &Target) -> u8 {
        let info = self.op.info();
        match info.detail {
            _ if usual == 0 => 0,
            Detail::Image(args) => self.image_data_dwords(args, target),
            _ => usual + u8::from(self.mods.has(ModFlags::TFE)),
        }
    }

    /// The width of a source; for a split image address, of its first part.
    #[inline(always)]
    pub fn src_dwords(&self, index: usize, target: &Target) -> u8 {
        let info = self.op.info();
        let usual = info.srcs()[index].dwords(target);
        if matches!(info.unit, Unit::Matrix | Unit::Vmem) {
            self.varying_src_dwords(index, usual, target)
        } else {
            usual
        }
    }

    #[inline(never)]
    fn varying_src_dwords(&self, index: usize, usual: u8, target: &Target) -> u8 {
        let info = self.op.info();
        if info.unit == Unit::Matrix && index < 2 && self.op.takes_scales() {
            let format = [self.mods.matrix.cbsz, self.mods.matrix.blgp][index];
            return [8, 8, 6, 6, 4].get(usize::from(format)).copied().unwrap_or(usual);
        }
        if info.unit != Unit::Vmem || usual == 0 {
            return usual;
        }
        match (self.op.code(target).format, index, info.detail) {
            (Format::Global, slot::ADDRESS, _) if usual > 1 && !self.srcs[slot::BASE].is_none() => 1,
            (Format::Mubuf | Format::Mtbuf, slot::ADDRESS, _) => {
                u8::from(self.mods.has(ModFlags::IDXEN)) + u8::from(self.mods.has(ModFlags::OFFEN))
            }
            (_, slot::ADDRESS, Detail::Image(_)) => self.image_address_part_dwords(0, target),
            (_, slot::DATA, Detail::Image(args)) => self.image_data_dwords(args, target),
            _ => usual,
        }
    }

    /// The registers that one source reads, which may be none.
    #[inline]
    pub fn source_range(&self, index: usize, target: &Target) -> RegRange {
        let is_tied = self.op.info().tied() == Some(index) && self.defs[0].is_some();
        let first = if is_tied { self.defs[0] } else { self.srcs[index].reg() };
        tracked_range(first, self.src_dwords(index, target)).unwrap_or(RegRange::new(Reg(0), 0))
    }

    fn image_data_dwords(&self, args: ImageArgs, target: &Target) -> u8 {
        let follows_mask = self.op == Op::image_msaa_load && target.generation() == Generation::Gfx10;
        let all_four = args.intersects(ImageArgs::GATHER | ImageArgs::RAY) && !follows_mask;
        if args.intersects(ImageArgs::EIGHT_CHILDREN | ImageArgs::TWO_NODES) {
            return 10;
        }
        let channels = if all_four { 4 } else { self.mods.dmask.count_ones().max(1) as u8 };
        let dwords = if self.mods.has(ModFlags::D16) { channels.div_ceil(2) } else { channels };
        dwords + u8::from(self.mods.has(ModFlags::TFE | ModFlags::LWE))
    }

    /// The parts of a ray's address: node, extent, origin, direction, then its inverse or the nodes' offsets.
    fn ray_parts(&self, args: ImageArgs) -> [u8; 5] {
        let node = 1 + u8::from(args.contains(ImageArgs::WIDE_NODE));
        match () {
            () if args.contains(ImageArgs::EIGHT_CHILDREN) => [2, 2, 3, 3, 1],
            () if args.contains(ImageArgs::TWO_NODES) => [2, 2, 3, 3, 2],
            () => [node, 1, 3, 3, if self.mods.has(ModFlags::A16) { 0 } else { 3 }],
        }
    }

    /// The width of an image instruction's whole address.
    pub fn image_address_dwords(&self, target: &Target) -> u8 {
        let Detail::Image(args) = self.op.info().detail else { return 0 };
        let count = |flags: ImageArgs| (args & flags).bits().count_ones() as u8;
        let (a16, dim) = (self.mods.has(ModFlags::A16), self.mods.dim);
        if args.contains(ImageArgs::RAY) {
            return self.ray_parts(args).iter().sum();
        }
        let g16 = if target.has(Feature::G16) { args.contains(ImageArgs::G16) } else { a16 };
        let packed_if = |packed: bool, values: u8| if packed { values.div_ceil(2) } else { values };
        count(ImageArgs::OFFSET | ImageArgs::BIAS | ImageArgs::COMPARE)
            + 2 * count(ImageArgs::GRADIENTS) * packed_if(g16, dim.gradients())
            + packed_if(a16, count(ImageArgs::COORDINATES) * dim.coordinates() + count(ImageArgs::LEVEL))
    }

    /// The width of one part of an image address: part 0 is the source, and `more_addresses` has the others.
    pub fn image_address_part_dwords(&self, part: usize, target: &Target) -> u8 {
        let last = self.more_addresses.iter().take_while(|reg| reg.is_some()).count();
        self.width_of_part(part, last, target)
    }

    fn width_of_part(&self, part: usize, last: usize, target: &Target) -> u8 {
        match self.op.info().detail {
            Detail::Image(args)
                if last > 0 && args.contains(ImageArgs::RAY) && target.has(Feature::PartlySplitImageAddress) =>
            {
                self.ray_parts(args).get(part).copied().unwrap_or(0)
            }
            _ if part < last => 1,
            _ => self.image_address_dwords(target).saturating_sub(last as u8),
        }
    }

    /// The parts of an image address as they are encoded. gfx12 names each part even of an address that is one tuple.
    pub fn image_address_parts(&self, target: &Target) -> RegRanges {
        let (mut parts, first) = (RegRanges::default(), self.srcs[slot::ADDRESS].reg());
        if target.generation() == Generation::Gfx12 && self.more_addresses[0].is_none() && first.is_vgpr() {
            let (dwords, mut at) = (self.image_address_dwords(target), 0);
            let last = target.max_image_address_parts(self.op).min(dwords.into()).saturating_sub(1);
            for width in (0..=last).map(|part| self.width_of_part(part, last, target)).filter(|&width| width > 0) {
                parts.push(first.offset(at), width);
                at += u16::from(width);
            }
        } else {
            let regs = [first].into_iter().chain(self.more_addresses).take_while(|reg| reg.is_some());
            regs.enumerate().for_each(|(part, reg)| parts.push(reg, self.image_address_part_dwords(part, target)));
        }
        parts
    }

    /// The registers read, named or not, except `null` and the apertures.
    ///
    /// The untouched part of a result, in inactive lanes or the other half, does not count unless it is a tied source.
    #[inline(never)]
    pub fn reads(&self, target: &Target) -> RegRanges {
        let mut ranges = RegRanges::default();
        self.add_reads(&mut ranges, target);
        ranges
    }

    /// The same, for a walk that keeps one list. It has room for both halves of a pair.
    #[inline(always)]
    pub fn add_reads(&self, ranges: &mut RegRanges, target: &Target) {
        let info = self.op.info();
        for_each_index::<4>(
            #[inline(always)]
            |index| match self.srcs[index] {
                Src::Reg(reg) if reg.is_vgpr() && info.shape.takes_one_vgpr(Shape::SOURCES + index) => {
                    ranges.push_range(reg, 1)
                }
                Src::Reg(reg) => self.add_source(index, reg, ranges, target),
                _ => {}
            },
        );
        if let Some(Src::None | Src::Const(_) | Src::Literal(_)) = info.tied().map(|tied| self.srcs[tied % 4]) {
            self.add_result(0, ranges, target);
        }
        if info.has(OpFlags::READS_VCC | OpFlags::READS_SCC | OpFlags::READS_M0)
            || !info.unit.is_valu()
            || self.mods.sdwa.is_some()
        {
            self.add_rare_reads(ranges, target);
        }
        if info.has(OpFlags::READS_EXEC) {
            ranges.push_range(Reg::EXEC, self.exec_dwords(target));
        }
    }

    #[inline(never)]
    fn add_source(&self, index: usize, reg: Reg, ranges: &mut RegRanges, target: &Target) {
        ranges.push(reg, self.src_dwords(index, target));
    }

    #[inline(never)]
    fn add_result(&self, index: usize, ranges: &mut RegRanges, target: &Target) {
        ranges.push(self.defs[index], self.def_dwords(index, target));
    }

    #[inline(never)]
    fn add_rare_reads(&self, ranges: &mut RegRanges, target: &Target) {
        let info = self.op.info();
        for (index, &reg) in self.more_addresses.iter().take_while(|reg| reg.is_some()).enumerate() {
            ranges.push(reg, self.image_address_part_dwords(index + 1, target));
        }
        if self.mods.sdwa.is_some_and(|sdwa| sdwa.rest == Rest::Keep) {
            ranges.push(self.defs[0], 1);
        }
        if info.has(OpFlags::READS_VCC) {
            ranges.push_range(Reg::VCC, target.mask_dwords());
        }
        if info.has(OpFlags::READS_SCC) {
            ranges.push_range(Reg::SCC, 1);
        }
        if info.has(OpFlags::READS_M0) || self.mods.has(ModFlags::GDS | ModFlags::ROW_EN) {
            ranges.push_range(Reg::M0, 1);
        }
    }

    /// The registers written, named or not, except `null`.
    #[inline(never)]
    pub fn writes(&self, target: &Target) -> RegRanges {
        let mut ranges = RegRanges::default();
        self.add_writes(&mut ranges, target);
        ranges
    }

    #[inline(always)]
    pub fn add_writes(&self, ranges: &mut RegRanges, target: &Target) {
        let info = self.op.info();
        for_each_index::<2>(
            #[inline(always)]
            |index| match self.defs[index] {
                reg if reg.is_vgpr() && info.shape.takes_one_vgpr(index) => ranges.push_range(reg, 1),
                Reg::NONE => {}
                _ => self.add_result(index, ranges, target),
            },
        );
        if info.has(OpFlags::WRITES_EXEC | OpFlags::WRITES_M0 | OpFlags::WRITES_SCC) || info.unit.is_memory() {
            self.add_unnamed_writes(ranges, target);
        }
    }

    #[inline(never)]
    fn add_unnamed_writes(&self, ranges: &mut RegRanges, target: &Target) {
        let info = self.op.info();
        match info.unit {
            _ if self.op.updated_sources() == 0 => {}
            Unit::Lds => ranges.push(self.srcs[slot::ADDRESS].reg(), 1),
            // A ray's origin and direction.
            Unit::Vmem => self
                .image_address_parts(target)
                .iter()
                .skip(2)
                .take(2)
                .for_each(|part| ranges.push(part.first, part.dwords)),
            _ => {}
        }
        if info.has(OpFlags::WRITES_EXEC) {
            ranges.push_range(Reg::EXEC, self.exec_dwords(target));
        }
        if info.has(OpFlags::WRITES_M0) {
            ranges.push_range(Reg::M0, 1);
        }
        if info.has(OpFlags::WRITES_SCC) {
            ranges.push_range(Reg::SCC, 1);
        }
    }

    /// A scalar operation on EXEC has its own width, whatever the wave's.
    #[inline]
    fn exec_dwords(&self, target: &Target) -> u8 {
        let info = self.op.info();
        if info.unit == Unit::Salu { info.defs()[0].dwords(target) } else { target.mask_dwords() }
    }
}
