//! Turns the lists of constructors and destructors into arrays, and adds the kernels that a runtime launches to run them.
//!
//! As with llc, the linker joins the arrays of all objects, and keeps one of the kernels that walk them.

use std::sync::Arc;

use wavesmith_ir::{
    Access, AddressSpace, Builder, CallSite, CallingConvention, Function, FunctionAttributes, Global, IntPredicate,
    Linkage, Module, Symbol, Type, TypeKind, Types, Value, Visibility,
};

/// Each list, and the word for it in the names of its array and its kernel.
const LISTS: [[&str; 2]; 2] = [["llvm.global_ctors", "init"], ["llvm.global_dtors", "fini"]];
const USUAL_PRIORITY: u64 = 65535;

pub fn make_kernels(module: &mut Module) {
    for ([list, stage], runs_backwards) in LISTS.into_iter().zip([false, true]) {
        let Some(global) = module.globals.values_mut().find(|global| global.name == list) else { continue };
        // A list that is malformed stays, and is refused later.
        if !is_list(&module.types, global.ty) {
            continue;
        }
        let (constants, empty) = (&mut module.constants, module.types.array(Type::I8, 0));
        let entries = global.initializer.map_or(&[][..], |initializer| constants.operands(initializer));
        let callees: Vec<(u64, Value)> = entries
            .iter()
            .filter_map(|&entry| match *constants.operands(entry) {
                [priority, callee, ..] if constants.bits(callee).is_none() => Some((constants.bits(priority)?, callee)),
                _ => None,
            })
            .collect();
        (global.ty, global.initializer) = (empty, Some(constants.zero(&module.types, empty)));
        if !callees.is_empty() {
            add_array(module, stage, &callees);
            add_kernel(module, stage, runs_backwards);
        }
    }
}

/// Whether this is an array of structs that start with a priority and a function.
fn is_list(types: &Types, ty: Type) -> bool {
    let TypeKind::Array(entry, _) = types.kind(ty) else { return false };
    matches!(*types.fields(entry), [Type::I32, callee, ..] if matches!(types.kind(callee), TypeKind::Pointer(_)))
}

#[inline(never)]
fn add_array(module: &mut Module, stage: &str, callees: &[(u64, Value)]) {
    for (index, &(priority, callee)) in callees.iter().enumerate() {
        let suffix = if priority == USUAL_PRIORITY { String::new() } else { format!(".{priority}") };
        module.globals.push(Global {
            name: format!("llvm.{stage}_array.{index}"),
            linkage: Linkage::Internal,
            address_space: AddressSpace::GLOBAL,
            ty: module.constants.ty(callee),
            section: Some(format!(".{stage}_array{suffix}")),
            initializer: Some(callee),
            ..Global::default()
        });
    }
}

#[inline(never)]
fn add_kernel(module: &mut Module, stage: &str, runs_backwards: bool) {
    let name = format!("amdgcn.device.{stage}");
    // A module that has been through LLVM's own lowering has the kernel already.
    if module.function_named(&name).is_some() {
        return;
    }
    let mut strings =
        vec![(format!("device-{stage}"), String::new()), ("amdgpu-flat-work-group-size".into(), "1,1".into())];
    let sibling = module.functions.values().find(|function| !function.is_declaration());
    strings.extend(
        sibling
            .iter()
            .flat_map(|it| it.attributes.strings.iter())
            .filter(|pair| pair.0.starts_with("target-"))
            .cloned(),
    );
    let attributes = FunctionAttributes { strings: Arc::new(strings), ..FunctionAttributes::default() };
    let (convention, linkage) = (CallingConvention::Kernel, Linkage::WeakOdr);
    let mut kernel = Function { name, convention, linkage, attributes, ..Function::default() };
    let bounds = ["start", "end"].map(|side| bound(module, format!("__{stage}_array_{side}")));
    let [start, end] = bounds.map(|symbol| kernel.body.address(symbol, Type::PTR_GLOBAL));
    let (first, last, step) = if runs_backwards { (end, start, u64::MAX) } else { (start, end, 1) };

    // The array holds at least this module's entries.
    let ([entry, each, done], site) =
        ([(); 3].map(|()| kernel.body.add_block()), module.call_sites.push(CallSite::default()));
    let mut builder = Builder::new(&mut module.types, &mut kernel.body, entry);
    builder.jump(each);
    builder.block = each;
    let (place, step) = (builder.phi(Type::PTR_GLOBAL, &[]), builder.int(Type::I64, step));
    let next = builder.gep(Type::PTR_FLAT, &[place, step]);
    builder.body.set_incoming(place, &[(entry, first), (each, next)]);
    let callee = builder.load(Type::PTR_FLAT, if runs_backwards { next } else { place }, Access::aligned(8));
    builder.call(site, Type::VOID, callee, &[]);
    let goes_on = builder.icmp(IntPredicate::Ne, next, last);
    builder.branch(goes_on, each, done);
    builder.block = done;
    builder.ret(None);
    module.functions.push(kernel);
}

/// A symbol that the linker defines.
fn bound(module: &mut Module, name: String) -> Symbol {
    let known = module.globals.iter().find(|(_, global)| global.name == name).map(|(id, _)| id);
    let (address_space, visibility) = (AddressSpace::GLOBAL, Visibility::Hidden);
    let declared = Global { name, address_space, visibility, ty: Type::PTR_FLAT, ..Global::default() };
    Symbol::Global(known.unwrap_or_else(|| module.globals.push(declared)))
}
