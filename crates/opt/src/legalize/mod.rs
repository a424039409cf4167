//! Rewrites what the hardware has no notion of into plain IR, whatever the level of optimization.

mod attributes;
mod constructors;
mod quad;
mod variadic;

use wavesmith_ir::{Block, Builder, FunctionId, Module, Op, Symbol, Value};

use crate::edit::{ValueMap, take_insts};
pub use variadic::pass_in_memory as lower_variadic_calls;

/// Afterwards there is no `fp128` arithmetic, no variadic call, no list of constructors, and no call of an alias that
/// could have been a call of its function.
pub fn legalize(module: &mut Module) {
    if !module.aliases.is_empty() {
        call_through_aliases(module);
    }
    variadic::pass_in_memory(module);
    attributes::spread(module);
    quad::call_runtime(module);
    // Nothing refers to the arrays that this makes, so linking in the runtime would drop them.
    constructors::make_kernels(module);
}

#[inline(never)]
fn call_through_aliases(module: &mut Module) {
    let resolved = |op: Op, module: &Module| {
        let Op::AliasAddress(alias) = op else { return None };
        let (function @ Symbol::Function(_), 0) = module.final_target(alias)? else { return None };
        // The linker may give either name to another body, and the other name does not follow.
        let is_fixed = |symbol| !module.symbol_linkage(symbol).is_interposable();
        (is_fixed(Symbol::Alias(alias)) && is_fixed(function)).then_some(function)
    };
    for id in module.functions.keys() {
        let mut body = std::mem::take(&mut module.functions[id].body);
        let calls: Vec<Value> = body.instructions().filter(|&inst| matches!(body.op(inst), Op::Call(_))).collect();
        for call in calls {
            let (callee, count) = (body.call_parts(call).0, body.operands(call).len());
            if let Some(function) = resolved(body.op(callee), module) {
                body.operands_mut(call)[count - 1] = body.address(function, body.ty(callee));
            }
        }
        module.functions[id].body = body;
    }
}

/// Where the replacement of an instruction is built.
struct Site<'a> {
    module: &'a mut Module,
    body: &'a mut wavesmith_ir::Body,
    block: Block,
}

impl Site<'_> {
    fn builder(&mut self) -> Builder<'_> {
        Builder::new(&mut self.module.types, self.body, self.block)
    }
}

/// Offers each instruction to `replace`, which gives its new value if it has built one.
#[inline(never)]
fn rewrite(module: &mut Module, id: FunctionId, mut replace: impl FnMut(&mut Site, Value) -> Option<Value>) {
    let (mut body, mut replacements) = (std::mem::take(&mut module.functions[id].body), ValueMap::default());
    for block in body.blocks.keys() {
        for inst in take_insts(&mut body, block) {
            match replace(&mut Site { module, body: &mut body, block }, inst) {
                Some(value) => replacements.set(inst, value),
                None => body.blocks[block].insts.push(inst),
            }
        }
    }
    replacements.resolve_everywhere(&mut body);
    module.functions[id].body = body;
}
