//! Copies what a function's attributes say to the instructions that it concerns, so that it holds wherever they move.

use wavesmith_ir::{AccessFlags, CallSite, Module, Op};

const UNSAFE_ATOMIC: AccessFlags =
    AccessFlags::NO_FINE_GRAINED_MEMORY.union(AccessFlags::NO_REMOTE_MEMORY).union(AccessFlags::IGNORE_DENORMAL_MODE);

pub fn spread(module: &mut Module) {
    for id in module.functions.keys() {
        let has_unsafe_atomics = module.functions[id].attributes.get("amdgpu-unsafe-fp-atomics") == Some("true");
        if !has_unsafe_atomics && module.call_sites.is_empty() {
            continue;
        }
        let mut body = std::mem::take(&mut module.functions[id].body);
        for inst in body.values() {
            match body.op(inst) {
                Op::AtomicRmw(op, mut access) if op.is_float() && has_unsafe_atomics => {
                    access.flags |= UNSAFE_ATOMIC;
                    body[inst].op = Op::AtomicRmw(op, access);
                }
                Op::Call(site) if let Some(arguments) = module.completed_arguments(&body, inst) => {
                    let whole = CallSite { arguments, ..module.call_sites[site].clone() };
                    body[inst].op = Op::Call(module.call_sites.push(whole));
                }
                _ => {}
            }
        }
        module.functions[id].body = body;
    }
}
