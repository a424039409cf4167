//! Guesses what a value is for from its uses, so that a made-up input can suit them.
//!
//! Types say too little: shaders keep floats in integers and indices in floats, and descriptors in vectors of either.

use wavesmith_ir::{BinaryOp, Body, CastOp, EntityRef, ImageDim, Intrinsic, Op, Types, Value};

/// A value with several purposes has the last of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    #[default]
    Any,
    Float,
    /// An integer that decides where control or an access goes.
    Index,
    /// A distance in bytes from a buffer's start.
    Offset,
    /// The M0 of an interpolation.
    Parameters,
    /// A buffer's descriptor.
    Buffer,
    /// An image's descriptor.
    Image(ImageDim),
}

/// The purpose of each value of a body.
pub fn purposes(types: &Types, body: &Body) -> Vec<Purpose> {
    let mut pending = Vec::new();
    body.instructions().for_each(|inst| direct_uses(types, body, inst, &mut pending));
    let mut purposes = vec![Purpose::Any; body.value_count()];
    while let Some((value, purpose)) = pending.pop() {
        if purpose > purposes[value.index()] {
            purposes[value.index()] = purpose;
            pending.extend(sources(types, body, value, purpose).iter().map(|&source| (source, purpose)));
        }
    }
    purposes
}

fn direct_uses(types: &Types, body: &Body, inst: Value, uses: &mut Vec<(Value, Purpose)>) {
    use Intrinsic::*;
    let operands = body.operands(inst);
    let mut mark = |values: &[Value], purpose| uses.extend(values.iter().map(|&value| (value, purpose)));
    match body.op(inst) {
        Op::ICmp(_) | Op::Switch | Op::Cast(CastOp::IntToPtr) => mark(operands, Purpose::Index),
        Op::Alloca { .. } => mark(operands, Purpose::Index),
        Op::Intrinsic(Image(op)) => mark(&operands[op.resource_operand()..][..1], Purpose::Image(op.dim)),
        Op::Gep(_) => mark(&operands[1..], Purpose::Index),
        Op::Intrinsic(Buffer(op)) => {
            let (resource, offset) = (op.resource_operand(), op.offset_operand());
            mark(&operands[resource..=resource], Purpose::Buffer);
            mark(&operands[offset - usize::from(op.is_structured)..offset], Purpose::Index);
            mark(&operands[offset..offset + 2], Purpose::Offset);
        }
        Op::Intrinsic(SBufferLoad) => {
            mark(&operands[..1], Purpose::Buffer);
            mark(&operands[1..2], Purpose::Offset);
        }
        Op::Intrinsic(LdsParamLoad | InterpMov | InterpP1 | InterpP2 | InterpP1F16 | InterpP2F16) => {
            mark(&operands[operands.len() - 1..], Purpose::Parameters)
        }
        _ => {}
    }
    if sources(types, body, inst, Purpose::Float).is_empty() && !matches!(body.op(inst), Op::Store(_)) {
        let floats = operands.iter().filter(|&&operand| types.float_kind(body.ty(operand)).is_some());
        uses.extend(floats.map(|&operand| (operand, Purpose::Float)));
    }
}

/// The operands that share a value's purpose.
fn sources<'a>(types: &Types, body: &'a Body, value: Value, purpose: Purpose) -> &'a [Value] {
    use Intrinsic::*;
    let operands = body.operands(value);
    let keeps_width = || types.scalar_bits(body.ty(operands[0])) == types.scalar_bits(body.ty(value));
    match body.op(value) {
        Op::Phi(_) | Op::Freeze | Op::InlineAsm(_) => operands,
        Op::Select => &operands[1..],
        Op::InsertElement | Op::Shuffle | Op::Intrinsic(UpdateDpp) => &operands[..2],
        Op::ExtractElement | Op::Intrinsic(ReadFirstLane | ReadLane | Wqm | MovDpp) => &operands[..1],
        Op::Cast(CastOp::Bitcast) if purpose == Purpose::Buffer || keeps_width() => operands,
        Op::Cast(CastOp::IntToPtr) if purpose == Purpose::Buffer => operands,
        Op::Binary(BinaryOp::Add | BinaryOp::Or) if purpose == Purpose::Offset => operands,
        Op::Binary(op) if purpose == Purpose::Index && !op.is_float() => operands,
        Op::Cast(CastOp::ZExt | CastOp::SExt) if purpose == Purpose::Index => operands,
        _ => &[],
    }
}
