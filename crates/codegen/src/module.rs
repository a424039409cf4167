//! Compiles a module: its functions, what they need together, and its data.

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use wavesmith_ir::graph::Graph;
use wavesmith_ir::{AddressSpace, FunctionId, GlobalId, Linkage, Module, Symbol, Visibility};
use wavesmith_isa::{Feature, Target};
use wavesmith_object::{self as object, Abi, Alias, Data, DataReloc, LdsSymbol, Program, RelocKind, SectionKind};

use crate::abi::{self, Attributes, EntryRegs, KernelArguments, LdsLayout, STACK_ALIGN, ShaderSignature, Usage};
use crate::error::{Error, Problem, Result, invalid, unsupported, within_limit};
use crate::explain::Explanation;
use crate::lower::Setting;
use crate::{Observer, Options, Resources, function, limits, threads};

/// What LLVM allows for a call that it cannot see.
const ASSUMED_DYNAMIC_STACK: u32 = 16 << 10;

pub struct Compiled {
    pub program: Program,
    /// For each of the program's functions.
    pub resources: Vec<Resources>,
    /// Likewise, if the options ask for them.
    pub explanations: Vec<Explanation>,
}

/// The number of a symbol in the program: functions first, then variables, then aliases.
fn symbol_id(module: &Module, symbol: Symbol) -> u32 {
    (match symbol {
        Symbol::Function(id) => id.index(),
        Symbol::Global(id) => module.functions.len() + id.index(),
        Symbol::Alias(id) => module.functions.len() + module.globals.len() + id.index(),
    }) as u32
}

fn has_code(module: &Module, id: FunctionId) -> bool {
    !module.functions[id].is_declaration() && module.functions[id].linkage != Linkage::AvailableExternally
}

/// `target_of` gives each function's own modes, such as its wave size.
pub fn compile(
    module: &Module,
    target: Target,
    target_of: &dyn Fn(FunctionId) -> Target,
    options: &Options,
    observer: Observer,
) -> Result<Compiled, Error> {
    limits::check(module)?;
    let mut program = Program::new(target);
    program.abi = options.abi;
    program.code_object_version = options.version_for(module);
    program.printf_formats.clone_from(&module.printf_formats);
    if options.abi == Abi::Pal {
        let unreadable = || Problem::Invalid("it must be MessagePack with no floats or raw bytes".into());
        program.pal_input = object::PalInput::new(module.pal_metadata.as_deref(), &module.pal_registers)
            .ok_or_else(|| unreadable().within("amdgpu.pal.metadata.msgpack"))?;
    }
    program.source_files.clone_from(&module.source_files);
    declare_symbols(module, &mut program);
    if options.abi == Abi::None && !target.has(Feature::FlatScratch) {
        abi::SCRATCH_RESOURCE_SYMBOLS
            .iter()
            .for_each(|name| _ = program.add_symbol(*name, object::Linkage::Global, object::Visibility::Default));
    }
    program.assembly = module.assembly.trim().into();
    let (usages, calls) = abi::survey(module, options.abi);
    let lds = LdsLayout::new(module, &usages, options.abi);
    let defined: Vec<FunctionId> = module.functions.keys().filter(|&id| has_code(module, id)).collect();
    let targets: Vec<Target> = defined.iter().map(|&id| target_of(id)).collect();
    let blame = |id: FunctionId| move |problem: Problem| problem.within(&module.functions[id].name);

    let mut settings = Vec::with_capacity(defined.len());
    for (&id, target) in defined.iter().zip(&targets) {
        let function = &module.functions[id];
        let attributes = Attributes::new(function, target).map_err(blame(id))?;
        let kernel_arguments = if function.is_kernel() {
            KernelArguments::new(function, &module.types, options.abi)
        } else {
            KernelArguments::default()
        };
        let entry = match function.is_kernel() {
            true => EntryRegs::of_kernel(function, &kernel_arguments, &usages[id], target, options.abi),
            false => EntryRegs::of_function(function, target),
        };
        let shader = match function.convention.is_shader() {
            true => ShaderSignature::new(function, &module.types, options.abi).map_err(blame(id))?,
            false => ShaderSignature::default(),
        };
        settings.push(Setting {
            shader,
            module,
            id,
            function,
            target,
            options,
            attributes,
            entry,
            kernel_arguments,
            usages: &usages,
            lds: &lds,
        });
    }
    limit_callees(&mut settings, &defined, &usages);

    // Code that we cannot see may use any register and any amount of stack.
    let unknown = Resources {
        vgprs: u32::MAX,
        agprs: target.addressable_agprs(),
        sgprs: target.addressable_sgprs(),
        uses_vcc: true,
        has_dynamic_stack: true,
        ..Resources::default()
    };
    let mut resources: PrimaryMap<FunctionId, Resources> = module.functions.keys().map(|_| unknown).collect();
    let compiled = compile_callees_first(&settings, &calls, observer)?;
    let mut all_notes = Vec::new();
    for (setting, compiled) in settings.iter().zip(compiled) {
        let function::Output { code, resources: own, notes, .. } = compiled;
        all_notes.extend(notes);
        resources[setting.id] = own;
        if setting.usage().has_indirect_calls {
            include(&mut resources[setting.id], &unknown);
        }
        let alignment =
            setting.function.align.unwrap_or(0).max(if setting.function.convention.is_entry() { 256 } else { 4 })
                as u32;
        let symbol = symbol_id(module, Symbol::Function(setting.id));
        program.functions.push(object::Function {
            symbol,
            alignment,
            insts: code.insts,
            labels: code.labels,
            locations: code.origins,
            target: Some(*setting.target),
            ..Default::default()
        });
    }
    include_callees(&mut resources, &calls);
    for (setting, function) in settings.iter().zip(&mut program.functions) {
        describe(setting, &mut resources[setting.id], function).map_err(blame(setting.id))?;
    }
    for (id, global) in &module.globals {
        program.data.extend(data(module, id).map_err(|problem| problem.within(&global.name))?);
        if global.address_space == AddressSpace::LOCAL && abi::is_placed_by_linker(global, options.abi) {
            let (size, alignment) = (module.types.size(global.ty), global.alignment(&module.types) as u32);
            program.lds_symbols.push(LdsSymbol { symbol: symbol_id(module, Symbol::Global(id)), size, alignment });
        }
    }
    for (id, alias) in &module.aliases {
        let Some((Some(aliasee), offset)) = module.constant_address(&module.constants, alias.target) else {
            return unsupported("an alias of anything but a place in a symbol")
                .map_err(|problem: Problem| problem.within(&alias.name));
        };
        program.aliases.push(Alias {
            symbol: symbol_id(module, Symbol::Alias(id)),
            aliasee: symbol_id(module, aliasee),
            offset: offset as u64,
        });
    }
    let explanations = (all_notes.into_iter().zip(&settings).enumerate())
        .map(|(number, (notes, setting))| notes.finish(setting, resources[setting.id], &program.code_text(number)))
        .collect();
    Ok(Compiled { program, resources: defined.iter().map(|&id| resources[id]).collect(), explanations })
}

/// The code of each function, in the order of `settings`.
fn compile_callees_first(
    settings: &[Setting],
    calls: &Graph,
    observer: Observer,
) -> Result<Vec<function::Output>, Error> {
    let Some(&Setting { module, usages, options, .. }) = settings.first() else { return Ok(Vec::new()) };
    let heights = abi::call_heights(module, calls, |id| &usages[id]);
    let mut order: Vec<&Setting> = settings.iter().collect();
    order.sort_by_key(|setting| heights[setting.id]);
    let (symbols, mut outputs) = (|symbol| symbol_id(module, symbol), Vec::with_capacity(settings.len()));
    let mut clobbers: SecondaryMap<FunctionId, Option<abi::Clobbers>> = SecondaryMap::new();
    for peers in order.chunk_by(|first, second| heights[first.id] == heights[second.id]) {
        let compile = |setting: &Setting, observer: Observer| {
            let join =
                |[sgprs, vgprs]: abi::Clobbers, &id: &FunctionId| clobbers[id].map(|it| [sgprs | it[0], vgprs | it[1]]);
            let by_callees = setting.usage().callees.iter().try_fold(Default::default(), join);
            let output = function::compile(setting, by_callees.filter(|_| heights[setting.id] > 0), &symbols, observer);
            output.map(|output| (setting.id, output)).map_err(|problem| problem.within(&setting.function.name))
        };
        let sizes = peers.iter().map(|setting| setting.function.body.instruction_count());
        let done: Result<Vec<_>, Error> =
            match (options.may_use_threads && peers.len() > 1).then(|| threads::worthwhile_count(sizes)) {
                None | Some(1) => peers.iter().map(|setting| compile(setting, observer)).collect(),
                Some(count) => {
                    threads::map(peers, count, |setting| compile(setting, &mut |_, _, _| {})).into_iter().collect()
                }
            };
        for (id, output) in done? {
            clobbers[id] = output.clobbers;
            outputs.push((id, output));
        }
    }
    outputs.sort_by_key(|output| output.0);
    Ok(outputs.into_iter().map(|output| output.1).collect())
}

fn declare_symbols(module: &Module, program: &mut Program) {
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

/// A function may use no more VGPRs than any of its callers.
fn limit_callees(settings: &mut [Setting], defined: &[FunctionId], usages: &PrimaryMap<FunctionId, Usage>) {
    let mut pending: Vec<usize> = (0..settings.len()).collect();
    while let Some(caller) = pending.pop() {
        let limit = settings[caller].attributes.max_vgprs;
        for callee in usages[defined[caller]].callees.iter().filter_map(|callee| defined.binary_search(callee).ok()) {
            if settings[callee].attributes.max_vgprs > limit {
                settings[callee].attributes.max_vgprs = limit;
                pending.push(callee);
            }
        }
    }
}

/// Says whether that is anything new.
fn include(caller: &mut Resources, callee: &Resources) -> bool {
    let before = *caller;
    (caller.vgprs, caller.sgprs) = (caller.vgprs.max(callee.vgprs), caller.sgprs.max(callee.sgprs));
    caller.agprs = caller.agprs.max(callee.agprs);
    caller.uses_vcc |= callee.uses_vcc;
    caller.has_dynamic_stack |= callee.has_dynamic_stack;
    before != *caller
}

fn include_callees(resources: &mut PrimaryMap<FunctionId, Resources>, calls: &Graph) {
    let function = |node: u32| FunctionId::from_u32(node - 1);
    let mut pending = calls.reverse_postorder()[1..].to_vec();
    for &node in pending.iter().rev() {
        // A call that closes a cycle makes the stack as deep as the recursion goes.
        let (below, recursive): (Vec<u32>, Vec<u32>) =
            calls.successors(node).iter().partition(|&&callee| calls.rank(callee) > calls.rank(node));
        let deepest = below.into_iter().map(|callee| resources[function(callee)].stack_bytes).max();
        let own = &mut resources[function(node)];
        own.stack_bytes = deepest
            .map_or(own.stack_bytes, |deepest| own.stack_bytes.next_multiple_of(STACK_ALIGN).saturating_add(deepest));
        own.has_dynamic_stack |= !recursive.is_empty();
    }
    while let Some(node) = pending.pop() {
        let callee = resources[function(node)];
        let callers = calls.predecessors(node).iter().filter(|&&caller| caller != 0);
        pending.extend(callers.filter(|&&caller| include(&mut resources[function(caller)], &callee)));
    }
}

/// Completes what an entry function needs, and tells the loader.
fn describe(setting: &Setting, resources: &mut Resources, function: &mut object::Function) -> Result<()> {
    if resources.vgprs == u32::MAX {
        (resources.vgprs, resources.agprs) = setting.attributes.split_across_calls(setting.target);
    }
    if setting.target.has(Feature::UnifiedVgprs)
        && resources.agprs > 0
        && setting.function.is_kernel()
        && setting.usage().has_calls
    {
        let together = setting.target.vector_registers(resources.vgprs, resources.agprs);
        let waves = setting.target.waves_for_workgroup(setting.attributes.max_workgroup_size);
        within_limit(
            "VGPRs and AGPRs with its callees",
            together.into(),
            setting.target.max_vector_registers_for_waves(waves).into(),
        )?;
    }
    // Version 4 cannot tell the runtime that the stack may grow.
    if resources.has_dynamic_stack && setting.function.is_kernel() && setting.options.version_for(setting.module) == 4 {
        let most = setting.target.max_scratch_size().max(resources.stack_bytes);
        resources.stack_bytes = resources.stack_bytes.saturating_add(ASSUMED_DYNAMIC_STACK).min(most);
    }
    let lds_bytes = setting.lds.sizes[setting.id];
    within_limit("bytes of LDS", lds_bytes, setting.target.lds_size().into())?;
    within_limit(
        "bytes of scratch for each lane",
        resources.stack_bytes.into(),
        setting.target.max_scratch_size().into(),
    )?;
    resources.lds_bytes = lds_bytes as u32;
    match (setting.options.abi, setting.function.is_kernel()) {
        (Abi::Hsa, true) => function.kernel = Some(abi::describe_kernel(setting, resources)?),
        (Abi::Hsa, false) if setting.function.convention.is_entry() => {
            return invalid("a shader needs a triple other than amdhsa");
        }
        (Abi::Hsa, false) => {}
        _ => function.shader = Some(abi::describe_shader(setting, resources)?),
    }
    Ok(())
}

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
