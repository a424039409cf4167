//! Variadic functions, in LLVM's convention for this target.
//!
//! The caller stores the extra arguments on its stack, each at the next multiple of four bytes, and passes a flat
//! pointer to them as one more argument. A `va_list` is that pointer.

use wavesmith_ir::{
    Access, Block, Builder, CastOp, EntityRef, Function, Hints, Intrinsic, Module, Op, Param, ParamAttributes, Type,
    Value,
};

use super::{Site, rewrite};

const SLOT_ALIGNMENT: u64 = 4;

pub fn pass_in_memory(module: &mut Module) {
    let has_calls = module.call_sites.values().any(|site| site.fixed_arguments.is_some());
    if !has_calls && !module.functions.values().any(|function| function.is_variadic) && !takes_a_list(module) {
        return;
    }
    for id in module.functions.keys() {
        let list = add_list_parameter(&mut module.functions[id]);
        let mut frames = Vec::new();
        rewrite(module, id, |site, inst| replace(site, inst, list, &mut frames));
        if !frames.is_empty() {
            module.functions[id].body.blocks[Block::ENTRY].insts.splice(0..0, frames);
        }
    }
}

/// Whether a function that is not variadic itself reads a list that it is given.
fn takes_a_list(module: &Module) -> bool {
    let mut bodies = module.functions.values().filter(|function| !function.convention.is_entry()).map(|it| &it.body);
    bodies.any(|body| body.values().any(|value| matches!(body.op(value), Op::VaArg | Op::Intrinsic(Intrinsic::VaCopy))))
}

#[inline(never)]
fn add_list_parameter(function: &mut Function) -> Option<Value> {
    if !std::mem::take(&mut function.is_variadic) {
        return None;
    }
    let position = function.params.len();
    function.params.push(Param { ty: Type::PTR_FLAT, ..Param::default() });
    (!function.is_declaration()).then(|| function.body.append_argument(position, Type::PTR_FLAT))?;
    Some(Value::new(position))
}

fn advanced(builder: &mut Builder, pointer: Value, bytes: u64) -> Value {
    let bytes = builder.int(Type::I32, bytes);
    builder.gep(Type::I8, &[pointer, bytes])
}

fn replace(site: &mut Site, inst: Value, list: Option<Value>, frames: &mut Vec<Value>) -> Option<Value> {
    let (op, ty, slot) = (site.body.op(inst), site.body.ty(inst), Access::aligned(SLOT_ALIGNMENT));
    let operand = |index: usize| site.body.operands(inst).get(index).copied();
    let (first, second, mut builder) = (operand(0)?, operand(1), site.builder());
    match op {
        Op::Intrinsic(Intrinsic::VaStart) => Some(builder.store(first, list?, slot)),
        Op::Intrinsic(Intrinsic::VaEnd) => Some(builder.body.poison(ty)),
        Op::Intrinsic(Intrinsic::VaCopy) => {
            let next = builder.load(Type::PTR_FLAT, second?, slot);
            Some(builder.store(first, next, slot))
        }
        Op::VaArg => {
            let (next, size) = (builder.load(Type::PTR_FLAT, first, slot), builder.types.size(ty));
            let after = advanced(&mut builder, next, size.next_multiple_of(SLOT_ALIGNMENT));
            builder.store(first, after, slot);
            Some(builder.load(ty, next, slot))
        }
        Op::Call(_) => pack_arguments(site, inst, frames),
        _ => None,
    }
}

fn pack_arguments(site: &mut Site, call: Value, frames: &mut Vec<Value>) -> Option<Value> {
    let Op::Call(id) = site.body.op(call) else { return None };
    let fixed = site.module.call_sites[id].fixed_arguments? as usize;
    let (mut description, (callee, arguments)) = (site.module.call_sites[id].clone(), site.body.call_parts(call));
    let mut arguments = arguments.to_vec();
    let fixed = fixed.min(arguments.len());
    let extras: Vec<(Value, ParamAttributes)> =
        arguments.drain(fixed..).zip(description.arguments.drain(fixed..)).collect();
    (description.fixed_arguments, description.tail) = (None, Default::default());
    description.arguments.push(ParamAttributes::default());
    let id = site.module.call_sites.push(description);

    let alignments = extras.iter().map(|extra| [SLOT_ALIGNMENT, extra.1.align.unwrap_or(1)].map(|it| it.ilog2() as u8));
    let copy_hints: Vec<_> = alignments
        .map(|argument_align_log2| site.module.intern_hints(Hints { argument_align_log2, ..Hints::default() }))
        .collect();
    let (mut builder, slot) = (site.builder(), Access::aligned(SLOT_ALIGNMENT));
    // What is passed by reference to a copy is stored itself.
    let stored_type = |builder: &Builder, (value, attributes): &(Value, ParamAttributes)| {
        attributes.byval.or(attributes.byref).unwrap_or(builder.body.ty(*value))
    };
    let slot_bytes =
        |builder: &Builder, extra| builder.types.size(stored_type(builder, extra)).next_multiple_of(SLOT_ALIGNMENT);
    let bytes = extras.iter().map(|extra| slot_bytes(&builder, extra)).sum::<u64>().max(1);
    let (frame_type, one) = (builder.types.array(Type::I8, bytes), builder.int(Type::I32, 1));
    let frame = builder.alloca(frame_type, one, SLOT_ALIGNMENT);
    frames.extend(builder.body.blocks[builder.block].insts.pop());
    let mut offset = 0;
    for (extra @ &(value, attributes), hints) in extras.iter().zip(copy_hints) {
        let (place, ty) = (advanced(&mut builder, frame, offset), stored_type(&builder, extra));
        if attributes.byval.or(attributes.byref).is_some() {
            // A load and a store would drop the padding, which holds data in a union.
            let (length, is_volatile) = (builder.int(Type::I64, builder.types.size(ty)), builder.int(Type::I1, 0));
            let copy = builder.intrinsic(Intrinsic::Memcpy, Type::VOID, &[place, value, length, is_volatile]);
            builder.body[copy].hints = hints;
        } else {
            builder.store(place, value, slot);
        }
        offset += slot_bytes(&builder, extra);
    }
    arguments.push(builder.cast(CastOp::AddrSpaceCast, frame, Type::PTR_FLAT));
    Some(builder.call(id, builder.body.ty(call), callee, &arguments))
}
