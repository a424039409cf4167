//! Refuses what an object file cannot hold, or what would fill memory on the way to one.

use rustc_hash::FxHashSet;
use wavesmith_ir::{AddressSpace, Global, Linkage, Module, Op, Symbol};
use wavesmith_object::{MAX_ALIGNMENT, MAX_SECTION_BYTES, MAX_STORED_BYTES};

use crate::error::{Error, Result, invalid, within_limit};

/// Whether the variable has no place in the object's sections.
pub fn is_left_out(global: &Global) -> bool {
    let is_elsewhere = global.initializer.is_none() || global.linkage == Linkage::AvailableExternally;
    is_elsewhere || global.address_space == AddressSpace::LOCAL || global.section.as_deref() == Some("llvm.metadata")
}

pub fn is_plainly_zero(module: &Module, global: &Global) -> bool {
    let is_zero = |value| matches!(module.constants.op(value), Op::Zero | Op::Undef | Op::Poison);
    !global.is_constant && global.section.is_none() && global.initializer.is_some_and(is_zero)
}

/// A name that was not UTF-8 has had its bytes replaced by now.
fn check_symbol(name: &str, alignment: u64) -> Result<()> {
    if name.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return invalid("a symbol's name must be UTF-8, with no zero byte and no U+FFFD");
    }
    within_limit("bytes of alignment", alignment, MAX_ALIGNMENT)
}

/// A kernel's descriptor is the symbol `NAME.kd`, which a module may declare but not define again.
fn check_descriptor_names(module: &Module) -> Result<(), Error> {
    let is_defined = |symbol: &Symbol| match *symbol {
        Symbol::Function(id) => !module.functions[id].is_declaration(),
        Symbol::Global(id) => !is_left_out(&module.globals[id]),
        Symbol::Alias(_) => true,
    };
    let names = module.symbols().filter(is_defined).map(|symbol| module.symbol_name(symbol));
    let owners: FxHashSet<&str> = names.filter_map(|name| name.strip_suffix(".kd")).collect();
    let mut kernels = module.functions.values().filter(|function| function.is_kernel() && !function.is_declaration());
    match kernels.find(|kernel| owners.contains(&*kernel.name)) {
        Some(kernel) => invalid(format!("another symbol has the name of its descriptor, '{}.kd'", kernel.name))
            .map_err(|problem| problem.within(&kernel.name)),
        None => Ok(()),
    }
}

pub fn check(module: &Module) -> Result<(), Error> {
    let (mut stored_bytes, mut zeroed_bytes) = (0, 0);
    let mut store = |bytes: u64| {
        stored_bytes += bytes;
        within_limit("bytes in the object file", stored_bytes, MAX_STORED_BYTES)
    };
    for function in module.functions.values() {
        let in_memory =
            function.params.iter().filter(|param| param.attributes.byref.or(param.attributes.byval).is_some());
        let alignment = in_memory.filter_map(|param| param.attributes.align).chain(function.align).max().unwrap_or(0);
        let checked = check_symbol(&function.name, alignment).and_then(|()| store(function.align.unwrap_or(0)));
        checked.map_err(|problem| problem.within(&function.name))?;
    }
    check_descriptor_names(module)?;
    for global in module.globals.values() {
        let (size, alignment) = (module.types.size(global.ty), global.alignment(&module.types));
        let checked = check_symbol(&global.name, alignment).and_then(|()| match () {
            () if is_left_out(global) => Ok(()),
            () if is_plainly_zero(module, global) => {
                zeroed_bytes += size + alignment;
                within_limit("bytes of zeroed variables", zeroed_bytes, MAX_SECTION_BYTES)
            }
            () => store(size + alignment),
        });
        checked.map_err(|problem| problem.within(&global.name))?;
    }
    module
        .aliases
        .values()
        .try_for_each(|alias| check_symbol(&alias.name, 0).map_err(|problem| problem.within(&alias.name)))
}
