//! Compiles a module: its functions, what they need together, and its data.

mod resources;
mod symbols;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use wavesmith_ir::graph::Graph;
use wavesmith_ir::{Function, FunctionId, Linkage, Module, Symbol};
use wavesmith_isa::{Feature, Target};
use wavesmith_object::{self as object, Abi, Program};

use self::resources::{describe, include, include_callees, limit_callees};
use self::symbols::{Labels, declare_labels, declare_symbols, define_variables, symbol_id};
use crate::abi::{self, Attributes, EntryRegs, KernelArguments, LdsLayout, ShaderSignature};
use crate::error::{Error, Problem, Result};
use crate::explain::Explanation;
use crate::lower::Setting;
use crate::mir::Reach;
use crate::{Observer, Options, Resources, function, limits, threads};

pub struct Compiled {
    pub program: Program,
    /// For each of the program's functions.
    pub resources: Vec<Resources>,
    /// Likewise, if the options ask for them.
    pub explanations: Vec<Explanation>,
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
    let labels = declare_labels(module, &calls, &mut program);
    let lds = LdsLayout::new(module, &usages, options.abi)?;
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
    let unknown = |function: &Function| Resources {
        vgprs: u32::MAX,
        agprs: if abi::needs_no_agprs(function) { 0 } else { target.addressable_agprs() },
        sgprs: target.addressable_sgprs(),
        uses_vcc: true,
        has_dynamic_stack: true,
        ..Resources::default()
    };
    let mut resources: PrimaryMap<FunctionId, Resources> = module.functions.values().map(unknown).collect();
    let compiled = compile_callees_first(&settings, &calls, &labels, observer)?;
    let mut all_notes = Vec::new();
    for (setting, compiled) in settings.iter().zip(compiled) {
        let function::Output { code, resources: own, notes, .. } = compiled;
        all_notes.extend(notes);
        resources[setting.id] = own;
        if setting.usage().has_indirect_calls || abi::runs_unknown_code(setting.function) {
            include(&mut resources[setting.id], &unknown(setting.function));
        }
        let alignment =
            setting.function.align.unwrap_or(0).max(if setting.function.convention.is_entry() { 256 } else { 4 })
                as u32;
        let symbol = symbol_id(module, Symbol::Function(setting.id));
        program.functions.push(object::Function {
            symbol,
            own_label: labels[setting.id],
            section: setting.function.section.clone(),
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
    define_variables(module, options.abi, &mut program)?;
    let explanations = (all_notes.into_iter().zip(&settings).enumerate())
        .map(|(number, (notes, setting))| notes.finish(setting, resources[setting.id], &program.code_text(number)))
        .collect();
    Ok(Compiled { program, resources: defined.iter().map(|&id| resources[id]).collect(), explanations })
}

/// The code of each function, in the order of `settings`.
fn compile_callees_first(
    settings: &[Setting],
    calls: &Graph,
    labels: &Labels,
    observer: Observer,
) -> Result<Vec<function::Output>, Error> {
    let Some(&Setting { module, usages, options, .. }) = settings.first() else { return Ok(Vec::new()) };
    let heights = abi::call_heights(module, calls, |id| &usages[id]);
    let mut order: Vec<&Setting> = settings.iter().collect();
    order.sort_by_key(|setting| heights[setting.id]);
    let symbols = |symbol, reach| match (symbol, reach) {
        (Symbol::Function(id), Reach::OwnCopy) => labels[id].expect("the survey saw the call"),
        _ => symbol_id(module, symbol),
    };
    let mut outputs = Vec::with_capacity(settings.len());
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
