//! WMMA, MFMA and their sparse forms: `D = A × B + C` on matrices spread over a wave as [`crate::matrix`] says.
//!
//! Products are summed in f64 and rounded once. The hardware's own order of rounding is not published.

use wavesmith_isa::{Decoded, Detail, Element, Format, Generation, Inst, MatrixControl, ModFlags, Src};

use super::fault::Stop;
use super::items::Item;
use super::wave::Wave;
use crate::matrix::{Place, Product};
use crate::minifloat;

/// The scale of one side's elements that a lane holds, given the instruction that loads the scales.
fn scale(scales: &Inst, side: usize, lane: usize, wave: &Wave) -> f64 {
    let byte = scales.mods.op_sel >> side & 1 | (!scales.mods.op_sel_hi_flip >> side & 1) << 1;
    minifloat::scale(match scales.srcs[side] {
        Src::Reg(_) => wave.field(scales.srcs[side], lane, byte.into(), 8) as u8,
        // An inline float gives its exponent.
        constant => match wave.read_dword(constant, 0) {
            integer @ ..=64 => integer as u8,
            bits => (bits >> 23) as u8,
        },
    })
}

pub fn execute(decoded: &Decoded, wave: &mut Wave) -> Result<(), Stop> {
    let (inst, scales) = decoded.second.as_ref().map_or((&decoded.inst, None), |second| (second, Some(&decoded.inst)));
    let Detail::Matrix(shape) = inst.op.info().detail else { return Err(Stop::unsupported("this instruction")) };
    let (target, mods) = (wave.target, &inst.mods);
    let (is_mfma, is_integer) = (inst.op.code(&target).format == Format::Mfma, shape.result == Element::I32);
    let item = |element: Element, signed: bool, format: u8| {
        Item::of_element(element, signed, format, &target).ok_or_else(|| Stop::wrong("no such matrix format"))
    };
    let factor = |side: usize| {
        item(shape.factors[side], is_mfma || mods.neg >> side & 1 != 0, [mods.matrix.cbsz, mods.matrix.blgp][side])
    };
    let (factors, output) = ([factor(0)?, factor(1)?], item(shape.result, true, 0)?);
    let broadcasts = is_mfma && !shape.sparse && !inst.op.takes_scales() && output != Item::F64;
    let product = Product {
        size: shape.size.into(),
        depth: shape.depth.into(),
        blocks: shape.blocks.into(),
        item_bits: factors.map(|item| item.bits() as usize),
        is_sparse: shape.sparse,
        broadcast: if broadcasts { mods.matrix } else { MatrixControl::default() },
        target,
    };
    // Which of the three matrices are negated, in their even and in their odd items.
    let negated = match output {
        Item::F64 if target.generation() == Generation::Gfx94 => [mods.matrix.blgp; 2],
        _ if is_integer => [0; 2],
        _ => [mods.neg, mods.abs],
    };
    let read = |side: usize, Place { lane, item }: Place, scale_lane: usize| {
        let value = factors[side].value(wave.field(inst.srcs[side], lane, item, factors[side].bits()));
        let value = scales.map_or(value, |scales| value * scale(scales, side, scale_lane, wave));
        if negated[item % 2] >> side & 1 != 0 { -value } else { value }
    };
    let index_set = match is_mfma {
        true if mods.matrix.cbsz % 4 == 0 => mods.matrix.abid,
        true => 0,
        false => mods.op_sel,
    };
    let indices =
        |lane: usize| wave.read_dword(inst.srcs[2], lane) >> (usize::from(index_set) * product.index_bits() % 32);
    // On gfx11 a 16-bit result takes one half of a register.
    let stride = if target.generation() == Generation::Gfx11 { 32 / output.bits() as usize } else { 1 };
    let (addend, half) = (inst.srcs[inst.op.info().tied().unwrap_or(2)], usize::from(mods.op_sel >> 2) % stride);
    let mut results = Vec::with_capacity(product.results() * wave.lanes());
    product.multiply(read, indices, |Place { lane, item }, row, column| {
        let item = item * stride + half;
        let mut start =
            output.value(wave.field(addend, lane, if addend.reg().is_some() { item } else { 0 }, output.bits()));
        start = if !is_integer && mods.abs & 4 != 0 { start.abs() } else { start };
        start = if negated[0] & 4 != 0 { -start } else { start };
        let sum = row
            .iter()
            .zip(column)
            .fold(start, |sum, (a, b)| if output == Item::F64 { a.mul_add(*b, sum) } else { sum + a * b });
        results.push((lane, item, output.code(sum, mods.has(ModFlags::CLAMP))));
    });
    results.into_iter().for_each(|(lane, item, code)| wave.set_field(inst.defs[0], lane, item, output.bits(), code));
    Ok(())
}
