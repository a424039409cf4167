//! A module's symbols, variables and aliases as the program holds them.

use cranelift_entity::{EntityRef, SecondaryMap};
use wavesmith_ir::graph::Graph;
use wavesmith_ir::{AddressSpace, FunctionId, GlobalId, Linkage, Module, Symbol, Visibility};
use wavesmith_object::{
    self as object, Abi, Alias, Data, DataReloc, LdsSymbol, Program, RelocKind, SectionKind, SymbolId,
};

use crate::abi::{self};
use crate::error::{Error, Problem, Result, unsupported};
use crate::limits;

/// The number of a symbol in the program: functions first, then variables, then aliases.
pub(super) fn symbol_id(module: &Module, symbol: Symbol) -> u32 {
    (match symbol {
        Symbol::Function(id) => id.index(),
        Symbol::Global(id) => module.functions.len() + id.index(),
        Symbol::Alias(id) => module.functions.len() + module.globals.len() + id.index(),
    }) as u32
}

pub(super) fn declare_symbols(module: &Module, program: &mut Program) {
    let functions = module.functions.values().map(|item| (&item.name, item.linkage, item.visibility));
    let globals = module.globals.values().map(|item| (&item.name, item.linkage, item.visibility));
    let aliases = module.aliases.values().map(|item| (&item.name, item.linkage, item.visibility));
    for (name, linkage, visibility) in functions.chain(globals).chain(aliases) {
        let linkage = match linkage {
            _ if linkage.is_local() => object::Linkage::Local,
            Linkage::External | Linkage::AvailableExternally | Linkage::Appending => object::Linkage::Global,
            _ => object::Linkage::Weak,
        };
        let visibility = match visibility {
            Visibility::Default => object::Visibility::Default,
            Visibility::Hidden => object::Visibility::Hidden,
            Visibility::Protected => object::Visibility::Protected,
        };
        program.add_symbol(name.as_str(), linkage, visibility);
    }
}

/// The label of each function that is called by one.
pub(super) type Labels = SecondaryMap<FunctionId, Option<SymbolId>>;

pub(super) fn declare_labels(module: &Module, calls: &Graph, program: &mut Program) -> Labels {
    let mut labels = Labels::new();
    for (id, function) in &module.functions {
        let is_called = calls.predecessors(id.as_u32() + 1).iter().any(|&caller| caller != 0);
        if is_called && abi::is_called_by_label(function, program.abi) {
            let name = format!(".L{}$local", function.name);
            labels[id] = Some(program.add_symbol(name, object::Linkage::Local, object::Visibility::Default));
        }
    }
    labels
}

#[inline(never)]
fn data(module: &Module, id: GlobalId) -> Result<Option<Data>> {
    let global = &module.globals[id];
    if limits::is_left_out(global) {
        return Ok(None);
    }
    match global.name.as_str() {
        "llvm.used" | "llvm.compiler.used" => return Ok(None),
        "llvm.global_ctors" | "llvm.global_dtors" if module.types.size(global.ty) == 0 => return Ok(None),
        "llvm.global_ctors" | "llvm.global_dtors" => return unsupported("a list of constructors or destructors"),
        _ => {}
    }
    if global.section.as_deref() == Some(".amdgpu.kernel.runtime.handle") {
        return unsupported("a kernel that other kernels enqueue");
    }
    let image = match limits::is_plainly_zero(module, global) {
        true => Default::default(),
        false => module.initializer_image(id).map_err(|error| Problem::Invalid(error.to_string()))?,
    };
    let is_zero = image.relocations.is_empty() && image.bytes.iter().all(|&byte| byte == 0);
    let kind = match () {
        // The loader writes the addresses in.
        () if global.is_constant && image.relocations.is_empty() => SectionKind::ReadOnly,
        () if is_zero && global.section.is_none() => SectionKind::Zeroed,
        () => SectionKind::Writable,
    };
    let relocs = image.relocations.iter().map(|relocation| DataReloc {
        offset: relocation.offset,
        kind: if relocation.size == 8 { RelocKind::Abs64 } else { RelocKind::Abs32 },
        symbol: symbol_id(module, relocation.symbol),
        addend: relocation.addend,
    });
    Ok(Some(Data {
        symbol: symbol_id(module, Symbol::Global(id)),
        kind,
        section: global.section.clone(),
        // Scalar loads read whole dwords.
        alignment: global.alignment(&module.types).max(4) as u32,
        size: module.types.size(global.ty),
        relocs: relocs.collect(),
        bytes: if kind == SectionKind::Zeroed { Vec::new() } else { image.bytes },
    }))
}

/// With the aliases.
pub(super) fn define_variables(module: &Module, abi: Abi, program: &mut Program) -> Result<(), Error> {
    for (id, global) in &module.globals {
        program.data.extend(data(module, id).map_err(|problem| problem.within(&global.name))?);
        if global.address_space == AddressSpace::LOCAL && abi::is_placed_by_linker(global, abi) {
            let (size, alignment) = (module.types.size(global.ty), global.alignment(&module.types) as u32);
            program.lds_symbols.push(LdsSymbol { symbol: symbol_id(module, Symbol::Global(id)), size, alignment });
        }
    }
    for (id, alias) in &module.aliases {
        let Some((aliasee, offset)) = module.final_target(id) else {
            let limit = Module::LONGEST_ALIAS_CHAIN;
            return unsupported(format!("an alias that reaches no place in a symbol within {limit} steps"))
                .map_err(|problem: Problem| problem.within(&alias.name));
        };
        program.aliases.push(Alias {
            symbol: symbol_id(module, Symbol::Alias(id)),
            aliasee: symbol_id(module, aliasee),
            offset: offset as u64,
        });
    }
    Ok(())
}
