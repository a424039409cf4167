//! Runs the vector operations in which each lane works alone: fetches and modifies the sources, applies the
//! operation's [kernel](super::alu), then modifies and writes the results.

use smallvec::{SmallVec, smallvec};
use wavesmith_isa::{
    Detail, Dpp, Format, Inst, ModFlags, Mods, Omod, Op, OpFlags, Outcomes, Part as Bits, Reg, Rest, Src, Target, Type,
    Unit,
};
use wavesmith_object::FloatMode;

use super::alu::{self, Kernel, Lane, Pass, Rows};
use super::fault::Stop;
use super::wave::{ROW, Row, Wave};
use crate::numerics::{BF16, F16, Float, Rounding, dpp_source};
use crate::ordering::spoils_high_half;

/// How one source reaches the kernel.
#[derive(Clone, Copy)]
struct Source {
    src: Src,
    ty: Type,
    /// The part of the register, and whether it is extended by its sign.
    bits: Bits,
    signed: bool,
    /// For a pair of 16-bit factors: the shift of the half that each is taken from.
    halves: [u32; 2],
    /// Bits of the dword that holds the sign: those that `abs` clears, and then those that `neg` flips.
    clear: u32,
    flip: u32,
    /// An f16 source of an f32 operation.
    widens: bool,
    is_one_row: bool,
}

/// A kernel with its sources and the part of the result that it gives. A packed operation has two.
#[derive(Clone)]
struct Part {
    sources: SmallVec<[Source; 3]>,
}

#[derive(Clone)]
pub struct LaneOp {
    inst: Inst,
    kernel: Kernel,
    parts: SmallVec<[Part; 2]>,
    result_type: Type,
    result_dwords: usize,
    /// Where in its register a result of one dword or less goes.
    result_bits: Bits,
    rest: Rest,
    spoils_high_half: bool,
    /// Whether the float mode can change a source or the result.
    obeys_denormal_mode: bool,
    always_flushes: bool,
    settings: alu::Settings,
    /// Whether only the float mode could change anything between its registers and its kernel.
    is_plain: bool,
    has_floats: bool,
    replaces_one_row: bool,
}

const OWN_HALVES: [u32; 2] = [0, 16];

impl Source {
    fn new(inst: &Inst, index: usize, target: &Target, ty: Type, high_half: bool, neg: u8, abs: u8) -> Source {
        let (neg, abs) = (u32::from(neg >> index & 1), u32::from(abs >> index & 1));
        let sign = if ty.is_16_bit() { 15 } else { 31 };
        let is_packed_form = inst.op.code(target).format == Format::Vop3p;
        let (clear, flip) = match ty {
            // In a packed dot product the two modifiers negate the two halves.
            Type::F16x2 | Type::BF16x2 if is_packed_form => (0, neg << 15 | abs << 31),
            Type::F16x2 | Type::BF16x2 => (abs * 0x8000_8000, neg * 0x8000_8000),
            Type::B32 if is_packed_form => (0, 0),
            _ => (abs << sign, neg << sign),
        };
        let declared = inst.op.info().srcs()[index].ty;
        let src = match inst.srcs[index].bits(inst.src_type(index, target)).map_or(inst.srcs[index], Src::Const) {
            Src::Reg(reg) if declared == Type::F32x2 && high_half => reg.offset(1).into(),
            Src::Const(_) if declared == Type::F32x2 && high_half => Src::Const(0),
            src => src,
        };
        let (bits, signed) = match inst.mods.sdwa.filter(|_| index < 2) {
            Some(sdwa) => (sdwa.sources[index], sdwa.sign_extend >> index & 1 != 0),
            None if high_half && ty.is_16_bit() || inst.op == Op::s_cvt_hi_f32_f16 => (Bits::Word1, false),
            None => (Bits::Dword, false),
        };
        let halves = match ty {
            Type::F16x2 | Type::BF16x2 | Type::B16x2 if inst.op.has(OpFlags::DOT) && is_packed_form => {
                [high_half, !inst.mods.high_reads_low(index)].map(|is_high| 16 * u32::from(is_high))
            }
            _ => OWN_HALVES,
        };
        let widens = declared == Type::Mixed && ty == Type::F16;
        let is_one_row = matches!(src, Src::Reg(reg) if !reg.is_scalar()) && !ty.is_64_bit();
        Source { src, ty, bits, signed, halves, clear, flip, is_one_row, widens }
    }

    fn is_plain(&self) -> bool {
        self.bits == Bits::Dword && self.halves == OWN_HALVES && self.clear | self.flip == 0 && !self.widens
    }

    #[inline(always)]
    fn fetch(&self, wave: &Wave, pass: usize, rows: &mut Rows) {
        match self.src {
            Src::Reg(reg) if self.is_one_row => rows[0] = *wave.row(reg, pass),
            _ => self.fetch_other(wave, pass, rows),
        }
    }

    #[inline(never)]
    fn fetch_other(&self, wave: &Wave, pass: usize, rows: &mut Rows) {
        let is_wide = self.ty.is_64_bit();
        match self.src {
            Src::Reg(reg) if self.ty == Type::Mask => {
                expand(wave.scalar(reg, wave.target.mask_dwords()), pass, &mut rows[0])
            }
            Src::Reg(reg) if !reg.is_scalar() => *rows = [*wave.row(reg, pass), *wave.row(reg.offset(1), pass)],
            src => {
                let value = wave.read(src, 1 + u8::from(is_wide), self.ty, 0);
                rows[0].fill(value as u32);
                if is_wide {
                    rows[1].fill((value >> 32) as u32);
                }
            }
        }
    }

    #[inline]
    fn modify(&self, rows: &mut Rows) {
        if self.bits != Bits::Dword {
            let (start, width) = self.bits.bits();
            let kept = if self.signed { u32::MAX } else { (1 << width) - 1 };
            rows[0]
                .iter_mut()
                .for_each(|lane| *lane = ((*lane << (32 - start - width)) as i32 >> (32 - width)) as u32 & kept);
        }
        if self.halves != OWN_HALVES {
            rows[0]
                .iter_mut()
                .for_each(|lane| *lane = *lane >> self.halves[0] & 0xffff | *lane >> self.halves[1] << 16);
        }
        if self.clear | self.flip != 0 {
            rows[usize::from(self.ty.is_64_bit())].iter_mut().for_each(|lane| *lane = *lane & !self.clear ^ self.flip);
        }
    }
}

fn expand(mask: u64, pass: usize, row: &mut Row) {
    let bits = (mask >> (ROW * pass)) as u32;
    *row = std::array::from_fn(|lane| u32::from(bits & 1 << lane != 0));
}

fn compress(row: &Row) -> u32 {
    (0..ROW).fold(0, |mask, lane| mask | row[lane].wrapping_neg() & 1 << lane)
}

fn update<F: Float + Lane>(rows: &mut Rows, change: impl Fn(F) -> F) {
    (0..ROW).for_each(|lane| change(F::get(rows, lane)).put(rows, lane));
}

/// Evaluates `$body` with `$float` as the Rust type of a scalar float operand; any other operand is left alone.
macro_rules! for_float_type {
    ($ty:expr, $float:ident => $body:expr) => {
        match $ty {
            Type::F16 => {
                type $float = F16;
                $body
            }
            Type::BF16 => {
                type $float = BF16;
                $body
            }
            Type::F32 => {
                type $float = f32;
                $body
            }
            Type::F64 => {
                type $float = f64;
                $body
            }
            _ => {}
        }
    };
}

fn denormal_mode(mode: &FloatMode, ty: Type) -> u8 {
    if ty == Type::F32 { mode.denormals_32 } else { mode.denormals_16_64 }
}

impl LaneOp {
    /// None if the operation is not of this kind.
    pub fn new(inst: &Inst, target: &Target) -> Option<LaneOp> {
        let (info, mods) = (inst.op.info(), &inst.mods);
        let (half_op, twin) = (alu::half_of_packed(inst.op), alu::vector_twin(inst.op));
        let computed = half_op.or(twin).unwrap_or(inst.op);
        let typed_as = computed.info();
        let is_mix_to_half = info.srcs()[0].ty == Type::Mixed && info.defs()[0].ty != Type::F32;
        let high_result =
            mods.op_sel & Mods::HIGH_RESULT != 0 || matches!(inst.op, Op::v_fma_mixhi_f16 | Op::v_mad_mixhi_f16);
        let part = |high_sources: u8, neg: u8, abs: u8, high_result: bool| {
            let source = |index: usize| {
                let ty = if computed != inst.op { typed_as.srcs()[index].ty } else { inst.src_type(index, target) };
                let ty = if info.srcs()[index].ty == Type::Mask { Type::Mask } else { ty };
                let high = if info.tied() == Some(index) { high_result } else { high_sources >> index & 1 != 0 };
                Source::new(inst, index, target, ty, high, neg, abs)
            };
            Part { sources: (0..3).filter(|&index| info.srcs()[index].exists()).map(source).collect() }
        };
        let (low, high) = (mods.op_sel, !mods.op_sel_hi_flip);
        let parts: SmallVec<_> = match half_op {
            // Each result has a source of its own, and `op_sel` picks the half of both.
            Some(_) if inst.op == Op::v_pk_mov_b32 => {
                [0, 1].map(|index| Part { sources: smallvec![part(low, 0, 0, false).sources[index]] }).into()
            }
            Some(_) => smallvec![part(low, mods.neg, 0, false), part(high, mods.abs, 0, true)],
            None => smallvec![part(low, mods.neg, mods.abs, high_result)],
        };
        let result_type = match typed_as.defs()[0].ty {
            _ if is_mix_to_half => Type::F16,
            Type::None => Type::Mask,
            ty => ty,
        };
        let true_for = if let Detail::Compare { true_for, .. } = info.detail { true_for } else { Outcomes::empty() };
        let is_class_test = result_type == Type::Mask && info.detail == Detail::Plain;
        let (result_bits, rest) = match mods.sdwa {
            Some(sdwa) if result_type.is_16_bit() && sdwa.result == Bits::Dword => (Bits::Word0, Rest::Zero),
            Some(sdwa) => (sdwa.result, sdwa.rest),
            None if parts.len() == 2 || !result_type.is_16_bit() => (Bits::Dword, Rest::Zero),
            None if high_result => (Bits::Word1, Rest::Keep),
            None if is_mix_to_half
                || inst.op.unit() != Unit::Salu && twin.is_none() && target.keeps_other_half(inst.op) =>
            {
                (Bits::Word0, Rest::Keep)
            }
            None => (Bits::Word0, Rest::Zero),
        };
        let result_dwords = info.defs()[0].dwords(target).into();
        let is_plain = parts.len() == 1
            && parts[0].sources.iter().all(Source::is_plain)
            && !(mods.dpp.is_some() || mods.has(ModFlags::CLAMP) || mods.omod != Omod::None)
            && !(info.has(OpFlags::READS_VCC) || alu::always_flushes(computed) || spoils_high_half(inst, target));
        Some(LaneOp {
            is_plain,
            replaces_one_row: result_type != Type::Mask
                && result_dwords == 1
                && result_bits == Bits::Dword
                && inst.defs[1].is_none(),
            has_floats: result_type.is_float() || parts[0].sources.iter().any(|source| source.ty.is_float()),
            inst: *inst,
            kernel: alu::kernel(computed)?,
            parts,
            result_type,
            result_dwords,
            result_bits,
            rest,
            spoils_high_half: spoils_high_half(inst, target),
            obeys_denormal_mode: !is_class_test,
            always_flushes: alu::always_flushes(computed),
            settings: alu::Settings {
                clamp: mods.has(ModFlags::CLAMP),
                signed: mods.neg,
                table: mods.imm as u8,
                true_for,
                ..Default::default()
            },
        })
    }

    #[inline]
    pub fn execute(&self, wave: &mut Wave, passes: &mut [Pass; 2]) {
        let (mut enabled, passes) = (0, &mut passes[..wave.passes()]);
        for (index, pass) in passes.iter_mut().enumerate() {
            enabled |=
                u64::from(self.compute(wave, index, (wave.exec() >> (ROW * index)) as u32, pass)) << (ROW * index);
        }
        self.write(wave, passes, enabled);
    }

    /// Computes one lane whatever EXEC is, into an SGPR or SCC.
    pub fn execute_once(&self, wave: &mut Wave, pass: &mut Pass) {
        self.compute(wave, 0, 1, pass);
        match self.result_type {
            Type::Mask => wave.set_scc(pass.result[0][0] != 0),
            _ => wave.set_scalar(
                self.inst.defs[0],
                1,
                (pass.result[0][0] & u32::MAX >> (32 - self.result_bits.bits().1)).into(),
            ),
        }
    }

    /// The operation with M0's index added to the VGPRs that M0 names.
    pub fn indexed(&self, wave: &Wave) -> Result<LaneOp, Stop> {
        let (m0, mut op) = (wave.scalar(Reg::M0, 1) as u32, self.clone());
        let moved = |reg: Reg, place: usize, ty: Type| match reg.is_vgpr() && m0 >> (12 + place) & 1 != 0 {
            true => wave.indexed(reg, m0 & 0xff, 1 + u8::from(ty.is_64_bit())),
            false => Ok(reg),
        };
        op.inst.defs[0] = moved(op.inst.defs[0], 3, op.result_type)?;
        for (place, source) in op.parts.iter_mut().flat_map(|part| part.sources.iter_mut().enumerate()) {
            if let Src::Reg(reg) = &mut source.src {
                *reg = moved(*reg, place, source.ty)?;
            }
        }
        Ok(op)
    }

    /// Both read their sources before either writes.
    #[inline]
    pub fn execute_pair(pair: [&LaneOp; 2], wave: &mut Wave, passes: &mut [Pass; 2]) {
        let enabled = [0, 1].map(|half| pair[half].compute(wave, 0, wave.exec() as u32, &mut passes[half]));
        (0..2).for_each(|half| pair[half].write(wave, &passes[half..=half], enabled[half].into()));
    }

    /// Leaves the results of 32 lanes in `pass`, and returns which of them are to be written.
    #[inline(always)]
    fn compute(&self, wave: &Wave, index: usize, enabled: u32, pass: &mut Pass) -> u32 {
        if enabled == 0 {
            return 0;
        }
        let mode = &wave.mode;
        let rounding =
            Rounding::from_mode(if self.result_type == Type::F32 { mode.round_32 } else { mode.round_16_64 });
        pass.settings = alu::Settings { rounding, ieee: mode.ieee, first_lane: (ROW * index) as u32, ..self.settings };
        if !self.is_plain || self.has_floats && (mode.denormals_32 & mode.denormals_16_64 != 3 || mode.fp16_overflow) {
            return self.compute_with_modifiers(wave, index, enabled, pass);
        }
        for (source, rows) in self.parts[0].sources.iter().zip(&mut pass.sources) {
            source.fetch(wave, index, rows);
        }
        (self.kernel)(pass);
        enabled
    }

    #[inline(never)]
    fn compute_with_modifiers(&self, wave: &Wave, index: usize, mut enabled: u32, pass: &mut Pass) -> u32 {
        let mode = &wave.mode;
        if self.inst.op.has(OpFlags::READS_VCC) {
            expand(wave.scalar(Reg::VCC, wave.target.mask_dwords()), index, &mut pass.flags);
        }
        let may_flush =
            self.always_flushes || self.obeys_denormal_mode && mode.denormals_32 & mode.denormals_16_64 != 3;
        for (number, part) in self.parts.iter().enumerate() {
            if number == 1 {
                pass.low_halves = pass.result[0];
            }
            for (place, (source, rows)) in part.sources.iter().zip(&mut pass.sources).enumerate() {
                source.fetch(wave, index, rows);
                if place == 0 && self.inst.mods.dpp.is_some() {
                    enabled &= self.gather(wave, index, source, rows);
                }
                source.modify(rows);
                if may_flush && (self.always_flushes || denormal_mode(mode, source.ty) & 1 == 0) {
                    for_float_type!(source.ty, F => update(rows, F::flushed));
                }
                if source.widens {
                    (0..ROW).for_each(|lane| (F16::get(rows, lane).widen() as f32).put(rows, lane));
                }
            }
            (self.kernel)(pass);
            if may_flush || self.settings.clamp || self.inst.mods.omod != Omod::None || mode.fp16_overflow {
                for_float_type!(self.result_type, F => self.modify_result::<F>(mode, part, pass));
            }
        }
        if self.spoils_high_half {
            pass.result[1].fill(u32::from_ne_bytes([crate::memory::JUNK; 4]));
        } else if self.parts.len() == 2 && self.result_dwords == 2 {
            pass.result = [pass.low_halves, pass.result[0]];
        } else if self.parts.len() == 2 {
            pass.result[0].iter_mut().zip(&pass.low_halves).for_each(|(lane, low)| *lane = *lane << 16 | low & 0xffff);
        }
        enabled
    }

    /// Replaces the first source by what DPP brings, and returns the lanes that may still write.
    fn gather(&self, wave: &Wave, pass: usize, Source { src, ty, .. }: &Source, rows: &mut Rows) -> u32 {
        let mut enabled = 0;
        for column in 0..ROW {
            let lane = ROW * pass + column;
            let (source, fetch_inactive, bound_ctrl, unmasked) = match self.inst.mods.dpp {
                Dpp::Row { control, row_mask, bank_mask, bound_ctrl, fetch_inactive } => {
                    let unmasked = row_mask >> (lane / 16) & bank_mask >> (lane / 4 % 4) & 1 != 0;
                    (dpp_source(control.0, lane), fetch_inactive, bound_ctrl, unmasked)
                }
                Dpp::Octet { selects: [low, middle, high], fetch_inactive } => {
                    let select = u32::from_le_bytes([low, middle, high, 0]) >> (3 * (lane % 8)) & 7;
                    (Some(lane & !7 | select as usize), fetch_inactive, true, true)
                }
                Dpp::None => (Some(lane), true, true, true),
            };
            let source = source.filter(|source| fetch_inactive || wave.exec() >> source & 1 != 0);
            source.map_or(0, |source| wave.read(*src, 1 + u8::from(ty.is_64_bit()), *ty, source)).put(rows, column);
            enabled |= u32::from(unmasked && (bound_ctrl || source.is_some())) << column;
        }
        enabled
    }

    fn modify_result<F: Float + Lane>(&self, mode: &FloatMode, part: &Part, pass: &mut Pass) {
        let flushes = self.always_flushes || denormal_mode(mode, self.result_type) & 2 == 0;
        let (omod, rounding) = (self.inst.mods.omod, pass.settings.rounding);
        if omod != Omod::None && !mode.ieee && denormal_mode(mode, self.result_type) & 2 == 0 {
            let power = [0, 1, 2, -1][omod as usize];
            update(&mut pass.result, |value: F| {
                value.scaled(power, rounding).flushed().sum(F::of_bits(0), Rounding::Nearest)
            });
        }
        if mode.fp16_overflow && self.result_type == Type::F16 {
            for lane in 0..ROW {
                let mut is_exact =
                    self.inst.op.unit() == Unit::Transcendental && F16::get(&pass.sources[0], lane).magnitude() == 0;
                for (source, rows) in part.sources.iter().zip(&pass.sources) {
                    for_float_type!(if source.widens { Type::F32 } else { source.ty }, S => is_exact |= S::get(rows, lane).infinite());
                }
                pass.result[0][lane] -= u32::from(F16::get(&pass.result, lane).infinite() && !is_exact);
            }
        }
        if self.settings.clamp {
            update(&mut pass.result, |value: F| match value.widen() {
                _ if value.nan() && !mode.dx10_clamp => value,
                number if number > 0.0 => F::nearest(number.min(1.0)),
                _ => F::of_bits(0),
            });
        }
        if flushes {
            update(&mut pass.result, F::flushed);
        }
    }

    #[inline(always)]
    fn write(&self, wave: &mut Wave, passes: &[Pass], enabled: u64) {
        if !self.replaces_one_row || enabled != u64::MAX >> (64 - ROW * passes.len()) {
            return self.write_selectively(wave, passes, enabled);
        }
        for (index, pass) in passes.iter().enumerate() {
            *wave.row_mut(self.inst.defs[0], index) = pass.result[0];
        }
    }

    #[inline(never)]
    fn write_selectively(&self, wave: &mut Wave, passes: &[Pass], enabled: u64) {
        let (result, mask_dwords) = (self.inst.defs[0], wave.target.mask_dwords());
        let mask = |row: fn(&Pass) -> &Row| {
            passes.iter().rev().fold(0, |mask, pass| mask << ROW | u64::from(compress(row(pass)))) & enabled
        };
        if self.result_type == Type::Mask {
            let mask = mask(|pass| &pass.result[0]);
            if self.inst.op.has(OpFlags::WRITES_EXEC) {
                wave.set_exec(mask);
            }
            return wave.set_scalar(result, mask_dwords, mask);
        }
        if self.inst.defs[1].is_some() && self.inst.defs[1] != Reg::NULL {
            wave.set_scalar(self.inst.defs[1], mask_dwords, mask(|pass| &pass.flags));
        }
        let (shift, width) = self.result_bits.bits();
        let field = u32::MAX >> (32 - width) << shift;
        let sign_bits = if self.rest == Rest::SignExtend { u32::MAX << shift } else { field };
        let replaced = if self.rest == Rest::Keep { field } else { u32::MAX };
        for (index, pass) in passes.iter().enumerate() {
            let lanes = (enabled >> (ROW * index)) as u32;
            for (dword, new) in pass.result.iter().enumerate().take(self.result_dwords) {
                let row = wave.row_mut(result.offset(dword as u16), index);
                if lanes & field == u32::MAX {
                    *row = *new;
                } else {
                    for lane in 0..ROW {
                        let changed = if lanes & 1 << lane != 0 { replaced } else { 0 };
                        let placed = ((new[lane] << (32 - width)) as i32 >> (32 - width - shift)) as u32 & sign_bits;
                        row[lane] = row[lane] & !changed | placed & changed;
                    }
                }
            }
        }
    }
}
