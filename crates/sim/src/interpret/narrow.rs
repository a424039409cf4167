//! Conversions and dot products of floats of eight bits and fewer.

use wavesmith_ir::eval::{Format, truncate};
use wavesmith_ir::{Body, FloatKind, Intrinsic, Value};

use super::matrices::{Term, dot_product};
use super::reshape::gather_bits;
use super::wave::Frame;
use super::{Datum, Doubt, Interpreter, Leaf};
use crate::machine::items::Item;
use crate::minifloat::{self, Minifloat};
use crate::numerics::next_random;

impl Interpreter<'_> {
    /// The conversions and dot products of eight-bit floats. False for any other intrinsic.
    pub(super) fn eight_bit_floats(&self, frame: &mut Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> bool {
        use Intrinsic::*;
        let (operands, single) = (body.operands(inst), Format { bits: 32, float: Some(FloatKind::Single) });
        let are_bf8 = match intrinsic {
            CvtF32Fp8 | CvtPkF32Fp8 | CvtPkFp8F32 | CvtSrFp8F32 | Dot4Fp8Fp8 => [false; 2],
            CvtF32Bf8 | CvtPkF32Bf8 | CvtPkBf8F32 | CvtSrBf8F32 | Dot4Bf8Bf8 => [true; 2],
            Dot4Fp8Bf8 | Dot4Bf8Fp8 => [intrinsic == Dot4Bf8Fp8, intrinsic == Dot4Fp8Bf8],
            _ => return false,
        };
        let kinds = are_bf8.map(|is_bf8| Minifloat::eight_bit(&self.target, is_bf8));
        let part = body.bits(operands[operands.len() - 1]).unwrap_or(0) as usize % 4;
        frame.define(inst, |frame, leaf, lane| {
            let operand = |position: usize| frame.get(operands[position], 0, lane);
            let byte = |position, index: usize| Datum {
                bits: operand(position).bits >> (8 * index) & 255,
                ..operand(position)
            };
            let number = |position| f32::from_bits(operand(position).bits as u32);
            let (width, field) = match intrinsic {
                CvtF32Fp8 | CvtF32Bf8 | CvtPkF32Fp8 | CvtPkF32Bf8 => {
                    let source = byte(0, part * frame.leaves(inst).len() + leaf);
                    let value = kinds[0].value(source.bits as u32) as f32;
                    let doubt = if value.is_nan() { Doubt::Near(0.0) } else { Doubt::Exact };
                    return Datum { bits: value.to_bits().into(), doubt }.depending_on(source);
                }
                CvtPkFp8F32 | CvtPkBf8F32 => {
                    (16, kinds[0].nearest(number(0).into(), false) | kinds[0].nearest(number(1).into(), false) << 8)
                }
                CvtSrFp8F32 | CvtSrBf8F32 => (8, kinds[0].stochastic(number(0), operand(1).bits as u32, false)),
                _ => {
                    let term = |side: usize, index| Term::of_minifloat(byte(side, index), kinds[side]);
                    let pairs = (0..4).map(|index| (term(0, index), term(1, index)));
                    return dot_product(Term::new(operand(2), single, true), pairs, single, false);
                }
            };
            let bits = operand(2).bits & !(truncate(u128::MAX, width as u32) << (width * part))
                | u128::from(field) << (width * part);
            (0..3).map(operand).fold(Datum::exact(bits), Datum::depending_on)
        });
        true
    }

    /// `llvm.amdgcn.cvt.scalef32.*`, whose name ends with the result's format and the source's. Its operands are: the old
    /// result if it writes a part of one, one or two sources, random bits if it rounds by them, the scale, and the
    /// numbers of the parts. False for any other intrinsic.
    pub(super) fn scaled_conversion(&self, frame: &mut Frame, body: &Body, inst: Value, intrinsic: Intrinsic) -> bool {
        let Some(name) = intrinsic.base_name().and_then(|name| name.strip_prefix("amdgcn.cvt.scalef32.")) else {
            return false;
        };
        let words: Vec<&str> = name.split('.').collect();
        let [from, to] =
            [1, 2].map(|back| Item::named(words[words.len() - back], &self.target).expect("it is a format"));
        let count = words.iter().find(|word| word.contains("pk")).map_or(1, |&word| if word == "pk" { 2 } else { 32 });
        let (operands, bits) = (body.operands(inst), |value| self.module.types.bits(body.ty(value)) as usize);
        let has_old = count * (to.bits() as usize) < bits(inst);
        let (old, operands) = operands.split_at(has_old.into());
        let (sources, operands) = operands.split_at(1 + usize::from(count * from.bits() as usize > bits(operands[0])));
        let (random, operands) = operands.split_at((words[0] == "sr").into());
        let part =
            |selector: Option<&Value>| selector.and_then(|&value| body.bits(value)).unwrap_or(0) as usize % 4 * count;
        let is_narrowed = matches!(to, Item::Mini(_));
        let first_read = part(operands.get(1).filter(|_| !is_narrowed));
        let first_written = part(operands.last().filter(|_| has_old));
        let item = |kind: Item, index: usize| Leaf::int(index as u64 * u64::from(kind.bits()), kind.bits());
        let items: Vec<Leaf> = (0..bits(inst) / to.bits() as usize).map(|index| item(to, index)).collect();
        frame.define(inst, |frame, leaf, lane| {
            let field = |value, wanted| gather_bits(frame.leaves(value), |leaf| frame.get(value, leaf, lane), wanted);
            let converted = |index: usize| {
                let Some(index) = index.checked_sub(first_written).filter(|&index| index < count) else {
                    return field(old[0], items[index]);
                };
                let source = field(sources[index % sources.len()], item(from, first_read + index / sources.len()));
                let (scale, seed) = (frame.get(operands[0], 0, lane), random.first().map(|&it| frame.get(it, 0, lane)));
                let (value, factor) = (from.value(source.bits as u64), minifloat::scale((scale.bits >> 23) as u8));
                let value = if is_narrowed { value / factor } else { value * factor };
                let code = match (to, seed) {
                    (Item::Mini(kind), Some(seed)) => kind
                        .stochastic(value as f32, (0..index).fold(seed.bits as u32, |bits, _| next_random(bits)), false)
                        .into(),
                    _ => to.code(value, false),
                };
                let code = if value.is_nan() { Datum::UNKNOWN } else { Datum::exact(code) };
                [source, scale].into_iter().chain(seed).fold(code, Datum::depending_on)
            };
            gather_bits(&items, converted, frame.leaves(inst)[leaf])
        });
        true
    }
}
