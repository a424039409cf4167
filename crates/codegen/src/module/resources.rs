//! Adds up registers and stack along the call graph, and tells the loader what each entry function needs.

use cranelift_entity::PrimaryMap;
use wavesmith_ir::graph::Graph;
use wavesmith_ir::{CallingConvention, FunctionId};
use wavesmith_isa::Feature;
use wavesmith_object::{self as object, Abi};

use crate::Resources;
use crate::abi::{self, STACK_ALIGN, Usage};
use crate::error::{Result, invalid, within_limit};
use crate::lower::Setting;

/// What LLVM allows for a call that it cannot see.
const ASSUMED_DYNAMIC_STACK: u32 = 16 << 10;

/// A function may use no more VGPRs than any of its callers.
pub(super) fn limit_callees(settings: &mut [Setting], defined: &[FunctionId], usages: &PrimaryMap<FunctionId, Usage>) {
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
pub(super) fn include(caller: &mut Resources, callee: &Resources) -> bool {
    let before = *caller;
    (caller.vgprs, caller.sgprs) = (caller.vgprs.max(callee.vgprs), caller.sgprs.max(callee.sgprs));
    caller.agprs = caller.agprs.max(callee.agprs);
    caller.uses_vcc |= callee.uses_vcc;
    caller.has_dynamic_stack |= callee.has_dynamic_stack;
    before != *caller
}

pub(super) fn include_callees(resources: &mut PrimaryMap<FunctionId, Resources>, calls: &Graph) {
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
pub(super) fn describe(setting: &Setting, resources: &mut Resources, function: &mut object::Function) -> Result<()> {
    if resources.vgprs == u32::MAX {
        (resources.vgprs, resources.agprs) = match resources.agprs {
            0 => (setting.attributes.max_vgprs.min(setting.target.addressable_vgprs()), 0),
            _ => setting.attributes.split_across_calls(setting.target),
        };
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
    let convention = setting.function.convention;
    match (setting.options.abi, setting.function.is_kernel()) {
        (Abi::Hsa, true) => function.kernel = Some(abi::describe_kernel(setting, resources)?),
        (Abi::Hsa, false) if convention.is_entry() => {
            return invalid("a shader needs a triple other than amdhsa");
        }
        (Abi::Hsa, false) => {}
        // PAL hears only of the functions that other parts of a pipeline can reach.
        (Abi::Pal, false) if !abi::has_no_caller(convention) && convention != CallingConvention::Gfx => {}
        _ => function.shader = Some(abi::describe_shader(setting, resources)?),
    }
    Ok(())
}
