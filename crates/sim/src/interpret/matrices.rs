//! Matrix products and dot products.

use wavesmith_ir::eval::{Format, float, sign_extend, truncate};
use wavesmith_ir::{Body, FloatKind, MatrixElement, MatrixFamily, MatrixOp, Value};
use wavesmith_isa::{Generation, MatrixControl};

use super::arithmetic::near;
use super::math::ulp;
use super::reshape::gather_bits;
use super::wave::{Frame, Wave};
use super::{Datum, Doubt, Interpreter, Leaf, Reason, Step, lanes_of, stop};
use crate::matrix::{Place, Product, transposed};
use crate::minifloat::{self, Minifloat};

/// How the items of a matrix are read.
#[derive(Clone, Copy)]
enum Item {
    Plain {
        format: Format,
        is_signed: bool,
    },
    /// A float of which the low 13 bits are ignored.
    Reduced,
    Mini(Minifloat),
}

impl Item {
    fn format(self) -> Format {
        match self {
            Item::Plain { format, .. } => format,
            Item::Reduced => Format { bits: 32, float: Some(FloatKind::Single) },
            Item::Mini(kind) => Format { bits: kind.bits(), float: None },
        }
    }

    fn term(self, datum: Datum) -> Term {
        match self {
            Item::Plain { format, is_signed } => Term::new(datum, format, is_signed),
            Item::Reduced => Term::new(Datum::exact(datum.bits >> 13 << 13).depending_on(datum), self.format(), true),
            Item::Mini(kind) => Term::of_minifloat(datum, kind),
        }
    }
}

/// An item of a value in a lane that may be off.
fn item_of(frame: &Frame, value: Value, place: Place, format: Format) -> Datum {
    let wanted = Leaf { format, ..Leaf::int(place.item as u64 * u64::from(format.bits), 0) };
    match frame.active >> place.lane & 1 {
        0 => Datum::UNKNOWN,
        _ => gather_bits(frame.leaves(value), |leaf| frame.get(value, leaf, place.lane), wanted),
    }
}

impl Interpreter<'_> {
    /// `selector` numbers the format of an element that has a choice.
    fn item(&self, element: MatrixElement, is_signed: bool, selector: u8) -> Item {
        let float =
            |kind: FloatKind| Item::Plain { format: Format { bits: kind.bits(), float: Some(kind) }, is_signed };
        let integer = |bits| Item::Plain { format: Format { bits, float: None }, is_signed };
        match element {
            MatrixElement::F64 => float(FloatKind::Double),
            MatrixElement::F32 => float(FloatKind::Single),
            MatrixElement::F16 => float(FloatKind::Half),
            MatrixElement::Bf16 => float(FloatKind::BFloat),
            MatrixElement::Xf32 => Item::Reduced,
            MatrixElement::Fp8 | MatrixElement::Bf8 => {
                Item::Mini(Minifloat::eight_bit(&self.target, element == MatrixElement::Bf8))
            }
            MatrixElement::I32 => integer(32),
            MatrixElement::I8 => integer(8),
            MatrixElement::I4 => integer(4),
            MatrixElement::Selected => Item::Mini(Minifloat::SELECTABLE[usize::from(selector).min(4)]),
        }
    }

    pub(super) fn multiply_matrices(&mut self, frame: &mut Frame, body: &Body, inst: Value, op: MatrixOp) -> Step {
        use MatrixFamily::*;
        let (shape, generation) = (op.shape(), self.target.generation());
        let constant = |value: &Value| body.bits(*value).unwrap_or(0) as u8;
        let is_wmma = matches!(shape.family, Wmma | WmmaTied | SparseWmma);
        let (matrices, is_signed, rest) = match body.operands(inst) {
            [a_sign, a, b_sign, b, c, rest @ ..] if is_wmma && shape.accumulator == MatrixElement::I32 => {
                ([*a, *b, *c], [a_sign, b_sign].map(|sign| constant(sign) != 0), rest)
            }
            [a, b, c, rest @ ..] => ([*a, *b, *c], [true; 2], rest),
            _ => return self.not_interpreted(body.op(inst)),
        };
        let is_sparse = matches!(shape.family, SparseMfma | SparseWmma);
        let (index, rest) = rest.split_at(rest.len().min(is_sparse.into()));
        let [first, second, third] = [0, 1, 2].map(|position| rest.get(position).map_or(0, constant));
        let items = [self.item(shape.a, is_signed[0], first), self.item(shape.b, is_signed[1], second)];
        let output = self.item(shape.accumulator, true, 0).format();
        let (size, bits) = (usize::from(shape.size), self.module.types.bits(body.ty(inst)) as usize);
        let is_double = shape.accumulator == MatrixElement::F64;
        let broadcasts = shape.family == Mfma && !is_double;
        let product = Product {
            size,
            depth: shape.depth.into(),
            blocks: if is_wmma { 1 } else { (bits / output.bits as usize * 64 / (size * size)).max(1) },
            item_bits: items.map(|item| item.format().bits as usize),
            is_sparse,
            broadcast: if broadcasts {
                MatrixControl { cbsz: first, abid: second, blgp: third }
            } else {
                MatrixControl::default()
            },
            target: self.target,
        };
        // On gfx11 a 16-bit result takes one half of a register, which an operand chooses.
        let stride = if generation == Generation::Gfx11 { 32 / output.bits.min(32) as usize } else { 1 };
        if is_wmma != (generation >= Generation::Gfx11) || product.results() * stride * output.bits as usize != bits {
            return stop(Reason::Unsupported, format!("{} has no such form on this chip", op.name()));
        }
        self.spend((size * size * product.depth / 4) as u64)?;

        // Doubles have no broadcasts. From gfx942 on, that field negates the three matrices.
        let negated = if is_double && generation == Generation::Gfx94 { third } else { 0 };
        let sign = |matrix: usize| if negated >> matrix & 1 != 0 { -1.0 } else { 1.0 };
        let is_zero = |position: usize| body.bits(rest[position]) == Some(0);
        let is_scaled = shape.family == MfmaScale && rest.len() == 6 && !(is_zero(3) && is_zero(5));
        let read = |side: usize, place: Place, scale_lane: usize| {
            let term = items[side].term(item_of(frame, matrices[side], place, items[side].format()));
            if !is_scaled {
                return term.times(sign(side), Doubt::Exact);
            }
            let byte = Place { lane: scale_lane, item: usize::from(constant(&rest[2 + 2 * side]) % 4) };
            let scale = item_of(frame, rest[3 + 2 * side], byte, Format { bits: 8, float: None });
            term.times(minifloat::scale(scale.bits as u8), scale.doubt)
        };
        let set_bits = product.index_bits();
        let set = if shape.family == SparseMfma && first % 4 == 0 { usize::from(second) * set_bits % 32 } else { 0 };
        let indices = |lane: usize| index.first().map_or(Datum::exact(0u8), |&index| frame.get(index, 0, lane));
        let index_doubt = lanes_of(frame.active).map(indices).fold(Datum::exact(0u8), Datum::depending_on);
        let (half, clamps) = (usize::from(first) % stride, is_wmma && first != 0);
        let mut results = Vec::new();
        product.multiply(
            read,
            |lane| (indices(lane).bits >> set) as u32,
            |place, row, column| {
                let place = Place { item: place.item * stride + half, ..place };
                let start =
                    Term::new(item_of(frame, matrices[2], place, output), output, true).times(sign(2), Doubt::Exact);
                let sum = dot_product(start, row.iter().copied().zip(column.iter().copied()), output, clamps);
                results.push((place, sum.depending_on(index_doubt)));
            },
        );
        let keeps_rest = shape.family == WmmaTied;
        frame.define(
            inst,
            |frame, leaf, lane| if keeps_rest { frame.get(matrices[2], leaf, lane) } else { Datum::UNKNOWN },
        );
        let (keeps_doubt, active) = (frame.leaves(inst)[0].format == output, frame.active);
        for (Place { lane, item }, sum) in results.into_iter().filter(|(place, _)| active >> place.lane & 1 != 0) {
            frame.set(inst, item, lane, if keeps_doubt { sum } else { Datum::exact(sum.bits).depending_on(sum) });
        }
        Ok(())
    }

    /// A load from LDS whose items, of `bits` each, are then exchanged between lanes.
    pub(super) fn load_transposed(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        body: &Body,
        inst: Value,
        bits: u32,
    ) -> Step {
        if frame.active != u64::MAX {
            return stop(Reason::Fault, "a transposing load needs every lane on");
        }
        let size = self.module.types.store_size(body.ty(inst));
        for lane in lanes_of(frame.active) {
            let pieces = self.resolve(wave, frame, body.operand(inst, 0), lane, size)?;
            self.load(wave, frame, body, inst, lane, &pieces)?;
        }
        let (count, first) = (size as usize * 8 / bits as usize, frame.leaves(inst)[0].format);
        let format = if first.bits == bits { first } else { Format { bits, float: None } };
        let leaves: Vec<Leaf> =
            (0..count as u64).map(|item| Leaf { format, ..Leaf::int(item * u64::from(bits), 0) }).collect();
        let places = (0..frame.width * count).map(|index| Place { lane: index / count, item: index % count });
        let moved: Vec<Datum> = places.map(|place| item_of(frame, inst, transposed(place, count), format)).collect();
        frame.define(inst, |frame, leaf, lane| {
            gather_bits(&leaves, |item| moved[lane * count + item], frame.leaves(inst)[leaf])
        });
        Ok(())
    }
}

/// A datum as a number.
#[derive(Clone, Copy, Default)]
pub struct Term {
    value: f64,
    doubt: Doubt,
}

impl Term {
    pub fn new(datum: Datum, format: Format, is_signed: bool) -> Self {
        let value = match format.float {
            Some(kind) => float::to_f64(kind, datum.bits),
            None if is_signed => sign_extend(datum.bits, format.bits) as f64,
            None => datum.bits as f64,
        };
        // The matrix and dot-product units have their own ways with denormals.
        let is_denormal = format.float.is_some_and(|kind| float::is_denormal(kind, datum.bits));
        Self {
            value,
            doubt: datum.doubt.or_worse(if is_denormal {
                Doubt::Near((value.abs() as f32).next_up())
            } else {
                Doubt::Exact
            }),
        }
    }

    pub fn of_minifloat(datum: Datum, kind: Minifloat) -> Self {
        Self { value: kind.value(datum.bits as u32), doubt: datum.doubt.as_bits() }
    }

    /// `factor` is a sign, unless the term is an exact one.
    fn times(self, factor: f64, doubt: Doubt) -> Self {
        Self { value: self.value * factor, doubt: self.doubt.or_worse(doubt) }
    }

    fn radius(self) -> f64 {
        if let Doubt::Near(radius) = self.doubt { radius.into() } else { 0.0 }
    }
}

/// The hardware may add in any order and round at any step, so the result is only exact if every order is.
pub fn dot_product(start: Term, pairs: impl Iterator<Item = (Term, Term)>, output: Format, clamps: bool) -> Datum {
    let (mut sum, mut size, mut radius, mut worst) = (start.value, start.value.abs(), start.radius(), start.doubt);
    let lowest_bit = |value: f64| {
        if value == 0.0 {
            f64::MAX
        } else {
            (value - f64::from_bits(value.to_bits() & (value.to_bits() - 1))).abs().min(value.abs())
        }
    };
    let (mut grain, mut count) = (lowest_bit(start.value), 1.0);
    for (x, y) in pairs {
        let product = x.value * y.value;
        (sum, size, grain, count) = (sum + product, size + product.abs(), grain.min(lowest_bit(product)), count + 1.0);
        radius += x.radius() * (y.value.abs() + y.radius()) + y.radius() * x.value.abs();
        worst = worst.or_worse(x.doubt).or_worse(y.doubt);
    }
    let Some(kind) = output.float else {
        let total = if clamps { (sum as i32).into() } else { sum as i128 };
        return Datum { bits: truncate(total as u128, 32), doubt: worst.as_bits() };
    };
    if radius > 0.0 || ulp(kind, size) > grain {
        radius += count * ulp(kind, size + radius);
    }
    let doubt = match radius {
        _ if !size.is_finite() => Doubt::Unknown,
        0.0 if sum != 0.0 => Doubt::Exact,
        _ => near(kind, size, radius).unwrap_or(Doubt::Unknown),
    };
    Datum { bits: float::from_f64(kind, sum), doubt: if worst >= Doubt::Layout { worst } else { doubt } }
}
