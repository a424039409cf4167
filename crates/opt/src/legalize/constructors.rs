//! Turns the lists of constructors and destructors into the kernels that a runtime launches to run them.

use std::sync::Arc;

use wavesmith_ir::{Builder, CallSite, CallingConvention, Function, FunctionAttributes, Module, Type, Value};

/// Each list, its kernel, and the attribute that marks that kernel in the metadata.
const LISTS: [[&str; 3]; 2] = [
    ["llvm.global_ctors", "amdgcn.device.init", "device-init"],
    ["llvm.global_dtors", "amdgcn.device.fini", "device-fini"],
];

pub fn make_kernels(module: &mut Module) {
    for ([list, kernel, mark], runs_backwards) in LISTS.into_iter().zip([false, true]) {
        let Some(global) = module.globals.values_mut().find(|global| global.name == list) else { continue };
        let (constants, empty) = (&mut module.constants, module.types.array(Type::I8, 0));
        let entries = global.initializer.map_or(&[][..], |initializer| constants.operands(initializer));
        let mut callees: Vec<(u64, Value)> = entries
            .iter()
            .filter_map(|&entry| match *constants.operands(entry) {
                [priority, callee, ..] if constants.bits(callee).is_none() => Some((constants.bits(priority)?, callee)),
                _ => None,
            })
            .filter(|&(_, callee)| module.types.address_space(constants.ty(callee)).is_some())
            .collect();
        (global.ty, global.initializer) = (empty, Some(constants.zero(&module.types, empty)));
        callees.sort_by_key(|entry| entry.0);
        if runs_backwards {
            callees.reverse();
        }
        // A module that has been through LLVM's own lowering has the kernel already.
        if !callees.is_empty() && module.function_named(kernel).is_none() {
            add_kernel(module, kernel, mark, callees.into_iter().map(|entry| entry.1));
        }
    }
}

fn add_kernel(module: &mut Module, name: &str, mark: &str, callees: impl Iterator<Item = Value>) {
    let mut strings = vec![(mark.into(), String::new()), ("amdgpu-flat-work-group-size".into(), "1,1".into())];
    let sibling = module.functions.values().find(|function| !function.is_declaration());
    strings.extend(
        sibling
            .iter()
            .flat_map(|it| it.attributes.strings.iter())
            .filter(|pair| pair.0.starts_with("target-"))
            .cloned(),
    );
    let attributes = FunctionAttributes { strings: Arc::new(strings), ..FunctionAttributes::default() };
    let mut kernel =
        Function { name: name.into(), convention: CallingConvention::Kernel, attributes, ..Function::default() };
    let (entry, site) = (kernel.body.add_block(), module.call_sites.push(CallSite::default()));
    let mut builder = Builder::new(&mut module.types, &mut kernel.body, entry);
    for callee in callees {
        let callee = builder.body.import_constant(&module.constants, callee);
        builder.call(site, Type::VOID, callee, &[]);
    }
    builder.ret(None);
    module.functions.push(kernel);
}
