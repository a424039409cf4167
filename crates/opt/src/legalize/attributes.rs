//! Copies what a function's attributes say to the instructions that it concerns, so that it holds wherever they move.

use wavesmith_ir::{AccessFlags, Module, Op, ParamAttributes, ParamFlags, Value};

const PASSING: ParamFlags = ParamFlags::INREG.union(ParamFlags::ZEROEXT).union(ParamFlags::SIGNEXT);
const UNSAFE_ATOMIC: AccessFlags =
    AccessFlags::NO_FINE_GRAINED_MEMORY.union(AccessFlags::NO_REMOTE_MEMORY).union(AccessFlags::IGNORE_DENORMAL_MODE);

pub fn spread(module: &mut Module) {
    for id in module.functions.keys() {
        let has_unsafe_atomics = module.functions[id].attributes.get("amdgpu-unsafe-fp-atomics") == Some("true");
        if !has_unsafe_atomics && module.call_sites.is_empty() {
            continue;
        }
        let mut body = std::mem::take(&mut module.functions[id].body);
        for inst in body.values().collect::<Vec<Value>>() {
            match body.op(inst) {
                Op::AtomicRmw(op, mut access) if op.is_float() && has_unsafe_atomics => {
                    access.flags |= UNSAFE_ATOMIC;
                    body[inst].op = Op::AtomicRmw(op, access);
                }
                Op::Call(site) if let Some(callee) = body.direct_callee(inst) => {
                    let (site, params) = (&module.call_sites[site], &module.functions[callee].params);
                    let pairs =
                        || site.arguments.iter().zip(params).map(|(own, param)| (own, passed(own, &param.attributes)));
                    let types = body.call_parts(inst).1.iter().map(|&argument| body.ty(argument));
                    if pairs().any(|(own, whole)| *own != whole) && types.eq(params.iter().map(|param| param.ty)) {
                        let whole =
                            wavesmith_ir::CallSite { arguments: pairs().map(|pair| pair.1).collect(), ..site.clone() };
                        body[inst].op = Op::Call(module.call_sites.push(whole));
                    }
                }
                _ => {}
            }
        }
        module.functions[id].body = body;
    }
}

/// A call may leave it to its callee to say how an argument is passed.
fn passed(own: &ParamAttributes, callees: &ParamAttributes) -> ParamAttributes {
    let align = if callees.byval.is_some() { own.align.or(callees.align) } else { own.align };
    ParamAttributes { flags: own.flags | callees.flags & PASSING, byval: own.byval.or(callees.byval), align, ..*own }
}
