//! Operations that only move bits about: constants, selects, members and casts that keep the bits.

use wavesmith_ir::eval::truncate;
use wavesmith_ir::{Body, CastOp, Op, Value};

use super::datum::first_leaf;
use super::wave::Frame;
use super::{Datum, Doubt, Interpreter, Leaf};

impl Interpreter<'_> {
    /// False if `value` is of another sort.
    pub(super) fn reshape(&self, frame: &mut Frame, body: &Body, value: Value) -> bool {
        let types = &self.module.types;
        let per_element =
            |frame: &Frame, vector| frame.leaves(vector).len() / types.element_count(body.ty(vector)) as usize;
        match (body.op(value), body.operands(value)) {
            (Op::Const(_), _) => {
                let word =
                    |index: usize| u128::from(*body.words(value).and_then(|words| words.get(index)).unwrap_or(&0));
                frame.define(value, |_, leaf, _| Datum::exact(word(2 * leaf + 1) << 64 | word(2 * leaf)));
            }
            (Op::Zero, _) => frame.define(value, |_, _, _| Datum::exact(0u8)),
            (Op::Undef, _) => frame.define(value, |_, _, _| Datum::UNKNOWN),
            (Op::Poison, _) => frame.define(value, |_, _, _| Datum::POISON),
            (Op::Aggregate, members) => {
                let sources: Vec<(Value, usize)> = members
                    .iter()
                    .flat_map(|&member| (0..frame.leaves(member).len()).map(move |leaf| (member, leaf)))
                    .collect();
                frame.define(value, |frame, leaf, lane| frame.get(sources[leaf].0, sources[leaf].1, lane));
            }
            (Op::Freeze, &[source]) => frame.define(value, |frame, leaf, lane| match frame.get(source, leaf, lane) {
                Datum { doubt: Doubt::Poison, .. } => Datum::UNKNOWN,
                datum => datum,
            }),
            (Op::Select, &[condition, if_true, if_false]) => {
                let per_condition = frame.leaves(value).len() / frame.leaves(condition).len();
                frame.define(value, |frame, leaf, lane| {
                    let choices = [if_false, if_true].map(|choice| frame.get(choice, leaf, lane));
                    let chosen = select(frame.get(condition, leaf / per_condition, lane), choices);
                    self.with_promises(body.flags(value), frame.leaves(value)[leaf].format, chosen)
                });
            }
            (Op::ExtractElement, &[vector, index]) => {
                let size = per_element(frame, vector);
                frame.define(value, |frame, leaf, lane| {
                    let index = frame.get(index, 0, lane);
                    match index.bits < types.element_count(body.ty(vector)).into() {
                        true => frame.get(vector, index.bits as usize * size + leaf, lane).depending_on(index),
                        false => Datum::POISON,
                    }
                });
            }
            (Op::InsertElement, &[vector, element, index]) => {
                let size = per_element(frame, vector);
                frame.define(value, |frame, leaf, lane| match frame.get(index, 0, lane) {
                    index if index.bits >= types.element_count(body.ty(vector)).into() => Datum::POISON,
                    index if index.bits as usize == leaf / size => {
                        frame.get(element, leaf % size, lane).depending_on(index)
                    }
                    index => frame.get(vector, leaf, lane).depending_on(index),
                });
            }
            (Op::Shuffle, &[first, second, _]) => {
                let (size, length) = (per_element(frame, first), frame.leaves(first).len());
                frame.define(value, |frame, leaf, lane| {
                    let Some(index) = body.shuffle_index(value, (leaf / size) as u32) else { return Datum::POISON };
                    let source = index as usize * size + leaf % size;
                    frame.get(if source < length { first } else { second }, source % length, lane)
                });
            }
            (Op::ExtractValue(index), &[whole]) => {
                let first = first_leaf(types, body.ty(whole), index.into());
                frame.define(value, |frame, leaf, lane| frame.get(whole, first + leaf, lane));
            }
            (Op::InsertValue(index), &[whole, member]) => {
                let first = first_leaf(types, body.ty(whole), index.into());
                frame.define(value, |frame, leaf, lane| match leaf.checked_sub(first) {
                    Some(inner) if inner < frame.leaves(member).len() => frame.get(member, inner, lane),
                    _ => frame.get(whole, leaf, lane),
                });
            }
            (Op::Cast(CastOp::Bitcast), &[source]) => reinterpret(frame, source, value),
            (Op::Cast(CastOp::Trunc | CastOp::ZExt | CastOp::PtrToInt | CastOp::IntToPtr), &[source])
                if [source, value]
                    .iter()
                    .any(|&end| types.bits(body.ty(end)) > 128 && !types.is_vector(body.ty(end))) =>
            {
                reinterpret(frame, source, value);
            }
            _ => return false,
        }
        true
    }
}

/// `choices` are for false and for true.
pub fn select(condition: Datum, choices: [Datum; 2]) -> Datum {
    let chosen = choices[condition.bits as usize & 1];
    if condition.doubt < Doubt::Poison && choices[0] == choices[1] { chosen } else { chosen.depending_on(condition) }
}

fn reinterpret(frame: &mut Frame, source: Value, result: Value) {
    frame.define(result, |frame, leaf, lane| {
        gather_bits(frame.leaves(source), |part| frame.get(source, part, lane), frame.leaves(result)[leaf])
    });
}

/// The bits of `wanted` out of a value with the leaves `parts`. What lies beyond them is zero.
pub fn gather_bits(parts: &[Leaf], datum_of: impl Fn(usize) -> Datum, wanted: Leaf) -> Datum {
    let end = |leaf: &Leaf| leaf.bit_offset + u64::from(leaf.format.bits);
    let first = parts.partition_point(|part| end(part) <= wanted.bit_offset);
    let mut result = Datum::exact(0u8);
    for (index, part) in parts.iter().enumerate().skip(first).take_while(|(_, part)| part.bit_offset < end(&wanted)) {
        let datum = datum_of(index);
        if (part.bit_offset, part.format.bits, part.inexact_kind())
            == (wanted.bit_offset, wanted.format.bits, wanted.inexact_kind())
        {
            return datum;
        }
        result.bits |= match part.bit_offset.checked_sub(wanted.bit_offset) {
            Some(up) => datum.bits << up,
            None => datum.bits >> (wanted.bit_offset - part.bit_offset),
        };
        result = result.depending_on(datum);
    }
    Datum { bits: truncate(result.bits, wanted.format.bits), ..result }
}
