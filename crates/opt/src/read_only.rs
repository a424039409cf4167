//! Marks a kernel's loads through a `noalias` argument that it never writes through.
//!
//! Nothing else may write that memory either, so the loads can be merged, hoisted and done on the scalar unit.
//! Cost: two walks.

use wavesmith_ir::{AccessFlags, CastOp, EntityRef, Op, ParamFlags, Type};

use crate::Editing;

pub fn mark_loads(function: &mut Editing) {
    let (header, body) = (&function.module.functions[function.id], &mut *function.body);
    let mut is_read_only: Vec<bool> =
        header.params.iter().map(|param| param.attributes.flags.contains(ParamFlags::NOALIAS)).collect();
    if !header.is_kernel() || !is_read_only.contains(&true) {
        return;
    }
    // The argument that each pointer is derived from. Blocks are in reverse postorder, so only phis look ahead.
    const NONE: u32 = u32::MAX;
    let mut sources = vec![NONE; body.value_count()];
    (0..).zip(&mut sources[..header.params.len()]).for_each(|(index, source)| *source = index);
    let (mut loads, mut phi_operands) = (Vec::new(), Vec::new());
    let mut give_up_on = |source: u32| is_read_only.get_mut(source as usize).into_iter().for_each(|flag| *flag = false);
    for inst in body.instructions() {
        match (body.op(inst), body.operands(inst)) {
            (Op::Gep(_) | Op::Cast(CastOp::AddrSpaceCast | CastOp::Bitcast), &[base, ..]) => {
                sources[inst.index()] = sources[base.index()];
            }
            (Op::Load(access), &[pointer]) if access.is_simple() => loads.push((inst, pointer)),
            (Op::Phi(_), operands) => phi_operands.extend_from_slice(operands),
            (_, operands) => operands.iter().for_each(|operand| give_up_on(sources[operand.index()])),
        }
    }
    phi_operands.iter().for_each(|operand| give_up_on(sources[operand.index()]));
    for (load, pointer) in loads {
        let is_global = body.ty(pointer) == Type::PTR_GLOBAL;
        if is_global
            && is_read_only.get(sources[pointer.index()] as usize) == Some(&true)
            && let Op::Load(access) = &mut body[load].op
        {
            access.flags |= AccessFlags::INVARIANT | AccessFlags::NO_CLOBBER;
        }
    }
}
