//! Conversions to and from floats of eight bits and fewer, conversions that round at random, and dot products of
//! 8-bit floats. Their names say all that tells them apart.

use wavesmith_isa::{Generation, Inst, OpFlags, Src, Target};

use super::items::Item;
use super::wave::{Wave, lanes_of};
use crate::minifloat;
use crate::numerics::next_random;

pub struct NarrowOp {
    inst: Inst,
    result: Item,
    /// One for a conversion, and two for a dot product.
    sources: Vec<Item>,
    count: usize,
    /// The items come from the first two sources in turn.
    alternates: bool,
    /// The sources that hold the random bits and the scale.
    random: Option<usize>,
    scale: Option<usize>,
    /// The first item that is read, and the first that is written.
    first: [usize; 2],
}

impl NarrowOp {
    /// None if the operation is not of this kind.
    pub fn new(inst: &Inst, target: &Target) -> Option<NarrowOp> {
        let words: Vec<&str> = inst.op.name().split('_').collect();
        let items: Vec<Item> = words.iter().filter_map(|word| Item::named(word, target)).collect();
        let (&result, sources) = items.split_first().filter(|_| inst.op.unit() == wavesmith_isa::Unit::Valu)?;
        let is_random = words.contains(&"sr");
        if !is_random && !items.iter().any(|item| matches!(item, Item::Mini(_))) {
            return None;
        }
        let counts = [("pk", 2), ("pk32", 32), ("2xpk16", 32), ("dot4", 4)];
        let count = counts.into_iter().find(|row| words.contains(&row.0)).map_or(1, |row| row.1);
        let alternates = count * sources[0].bits() as usize > 32 * usize::from(inst.src_dwords(0, target));
        let after_values = 1 + usize::from(alternates);
        let op_sel = usize::from(inst.mods.op_sel);
        let source_part = match (inst.mods.sdwa, count * sources[0].bits() as usize) {
            (Some(sdwa), width) => sdwa.sources[0].bits().0 as usize / width,
            (None, 8) if target.generation() == Generation::Gfx12 => op_sel >> 1 & 1 | (op_sel & 1) << 1,
            (None, width) => op_sel % (32 / width).max(1),
        };
        let result_part = match count * result.bits() as usize {
            8 => op_sel >> 2,
            16 => op_sel >> 3,
            _ => 0,
        };
        Some(NarrowOp {
            inst: *inst,
            result,
            sources: sources.into(),
            count,
            alternates,
            random: is_random.then_some(after_values),
            scale: words.contains(&"scalef32").then_some(after_values + usize::from(is_random)),
            first: [source_part * count, result_part * count],
        })
    }

    fn read(&self, source: usize, kind: Item, index: usize, wave: &Wave, lane: usize) -> f64 {
        let src = self.inst.srcs[source];
        let src = src.bits(self.inst.src_type(source, &wave.target)).map_or(src, Src::Const);
        let mut value = kind.value(wave.field(src, lane, index, kind.bits()));
        value = if self.inst.mods.abs >> source & 1 != 0 { value.abs() } else { value };
        if self.inst.mods.neg >> source & 1 != 0 { -value } else { value }
    }

    pub fn execute(&self, wave: &mut Wave) {
        for lane in lanes_of(wave.exec()) {
            if self.inst.op.has(OpFlags::DOT) {
                let term =
                    |index| (0..2).map(|side| self.read(side, self.sources[side], index, wave, lane)).product::<f64>();
                let sum = (0..self.count).map(term).sum::<f64>() + self.read(2, self.result, 0, wave, lane);
                wave.set_vgpr(self.inst.defs[0], lane, self.result.code(sum, false) as u32);
                continue;
            }
            for (index, code) in (self.first[1]..).zip(self.convert(wave, lane)) {
                wave.set_field(self.inst.defs[0], lane, index, self.result.bits(), code);
            }
        }
    }

    fn convert(&self, wave: &Wave, lane: usize) -> Vec<u64> {
        let dword = |source: usize| wave.read_dword(self.inst.srcs[source], lane);
        // Only the exponent of a scale counts. It multiplies what is widened, and divides what is narrowed.
        let scale = self.scale.map_or(1.0, |source| minifloat::scale((dword(source) >> 23) as u8));
        let (mut random, saturates) = (self.random.map(dword), wave.mode.fp16_overflow);
        let convert = |index: usize| {
            let (source, index) = if self.alternates { (index % 2, index / 2) } else { (0, self.first[0] + index) };
            let value = self.read(source, self.sources[0], index, wave, lane);
            let value = if let Item::Mini(_) = self.result { value / scale } else { value * scale };
            let bits = random;
            random = random.map(next_random);
            match (self.result, bits) {
                (_, None) => self.result.code(value, saturates),
                (Item::Mini(kind), Some(bits)) => kind.stochastic(value as f32, bits, saturates).into(),
                (result, Some(bits)) => {
                    // The top random bits are added to the part of the fraction that is then cut off.
                    let cut = if result == Item::F16 { 13 } else { 16 };
                    let raised = if value.is_finite() {
                        ((value as f32).to_bits() + (bits >> (32 - cut))) >> cut << cut
                    } else {
                        (value as f32).to_bits()
                    };
                    result.code(f32::from_bits(raised).into(), false)
                }
            }
        };
        (0..self.count).map(convert).collect()
    }
}
