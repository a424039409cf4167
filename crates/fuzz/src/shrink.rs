//! Makes a failing module smaller while it keeps failing.
//!
//! An edit may well give the program undefined behaviour or an endless loop. The judge has to pass such programs, as
//! `verify` does by skipping them.

use wavesmith_ir::{Body, EntityRef, FunctionId, Linkage, Module, Op, Type, Value};

#[derive(Clone, Copy)]
enum Edit {
    /// Drops an instruction without a result, and replaces any other by zero.
    Remove,
    /// Replaces an instruction by the nth of its operands that have its type.
    Forward(usize),
    /// Makes a branch always take its nth edge.
    Decide(usize),
}

const EDITS: [Edit; 5] = [Edit::Decide(0), Edit::Decide(1), Edit::Remove, Edit::Forward(0), Edit::Forward(1)];

pub fn shrink(mut module: Module, mut still_fails: impl FnMut(&Module) -> bool) -> Module {
    let mut attempt = |module: &mut Module, change: &dyn Fn(&mut Module)| {
        let mut smaller = module.clone();
        change(&mut smaller);
        if smaller.verify().is_err() {
            return;
        }
        wavesmith_opt::tidy(&mut smaller);
        if size(&smaller) < size(module) && still_fails(&smaller) {
            *module = smaller;
        }
    };
    loop {
        let size_before = size(&module);
        for id in module.functions.keys() {
            attempt(&mut module, &|module| remove_if_unused(module, id));
            for edit in EDITS {
                let mut chunk = module.functions[id].body.instruction_count().next_power_of_two();
                while chunk > 0 {
                    let body = &module.functions[id].body;
                    let targets: Vec<Value> = body.instructions().filter(|&inst| applies(body, edit, inst)).collect();
                    for group in targets.chunks(chunk).rev().filter(|_| chunk < 2 * targets.len()) {
                        attempt(&mut module, &|module| apply(module, id, edit, group));
                    }
                    chunk /= 2;
                }
            }
        }
        if size(&module) == size_before {
            return module;
        }
    }
}

fn size(module: &Module) -> usize {
    module.functions.values().map(|function| function.body.instruction_count()).sum()
}

fn remove_if_unused(module: &mut Module, id: FunctionId) {
    let calls = |body: &Body| body.instructions().any(|inst| body.direct_callee(inst) == Some(id));
    if !module.functions.values().any(|function| calls(&function.body)) {
        let function = &mut module.functions[id];
        (function.body, function.linkage) = (Body::default(), Linkage::External);
    }
}

fn forwarded(body: &Body, inst: Value, choice: usize) -> Option<Value> {
    body.operands(inst)
        .iter()
        .copied()
        .filter(|&operand| body.ty(operand) == body.ty(inst) && operand != inst)
        .nth(choice)
}

fn applies(body: &Body, edit: Edit, inst: Value) -> bool {
    match edit {
        Edit::Remove => !body.op(inst).is_terminator(),
        Edit::Forward(choice) => forwarded(body, inst, choice).is_some(),
        Edit::Decide(_) => matches!(body.op(inst), Op::Branch | Op::Switch),
    }
}

fn apply(module: &mut Module, id: FunctionId, edit: Edit, group: &[Value]) {
    let (types, body) = (&module.types, &mut module.functions[id].body);
    let mut replacements: Vec<Option<Value>> = vec![None; body.value_count()];
    for &inst in group {
        match edit {
            Edit::Remove if body.ty(inst) == Type::VOID => replacements[inst.index()] = Some(inst),
            Edit::Remove => replacements[inst.index()] = Some(body.zero(types, body.ty(inst))),
            Edit::Forward(choice) => {
                let operand = forwarded(body, inst, choice);
                replacements[inst.index()] = operand.map(|value| replacements[value.index()].unwrap_or(value));
            }
            Edit::Decide(edge) if matches!(body.op(inst), Op::Branch | Op::Switch) => {
                let first_case = body.operands(inst).get(1).copied().filter(|_| edge == 1);
                let ty = body.ty(body.operand(inst, 0));
                body.operands_mut(inst)[0] = first_case.unwrap_or_else(|| body.constant(ty, edge as u64));
            }
            Edit::Decide(_) => {}
        }
    }
    let replaced = |value: Value| replacements.get(value.index()).copied().flatten();
    body.blocks.values_mut().for_each(|block| block.insts.retain(|&inst| replaced(inst).is_none()));
    for inst in body.instructions().collect::<Vec<_>>() {
        body.operands_mut(inst).iter_mut().for_each(|operand| *operand = replaced(*operand).unwrap_or(*operand));
    }
}
