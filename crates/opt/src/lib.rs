//! Optimizes IR as far as each function needs.
//!
//! A function that shows no sign of being raw pays for one scan. Scalarizing, address arithmetic, known bits and
//! everything else that depends on the hardware are left to code generation.

mod address_spaces;
mod control_flow;
mod cost;
mod dead_code;
mod edit;
mod flatten;
mod fold;
mod guards;
mod inline;
mod legalize;
mod loops;
mod memory;
mod promote;
mod read_only;
mod simplify;
mod survey;

use wavesmith_ir::{Body, FunctionFlags, FunctionId, Module};

use inline::CallGraph;
pub use legalize::{legalize, lower_variadic_calls};
use promote::Indexing;
use survey::Survey;

#[derive(Clone, Debug)]
pub struct Options {
    /// Without it, as at `-O0`, only `alwaysinline` calls are inlined.
    pub optimize: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { optimize: true }
    }
}

/// Called after each pass with its name and the function that it ran on, to time or dump it.
pub type Observer<'a> = &'a mut dyn FnMut(&'static str, &Module, FunctionId);

/// Optimizes a verified module, in which every function keeps its id. An internal function that nothing uses any more is left as a declaration.
pub fn optimize(module: &mut Module, options: &Options) {
    optimize_observed(module, options, &mut |_, _, _| {});
}

pub fn optimize_observed(module: &mut Module, options: &Options, observer: Observer) {
    let mut calls = CallGraph::new(module);
    let mut has_inlined = false;
    for id in calls.callees_first(module) {
        let is_optional_work_wanted = options.optimize && !module.functions[id].has(FunctionFlags::OPTNONE);
        let mut passes = Passes { module, id, observer };
        let inlined = calls.makes_calls(id)
            && passes.run("inline", |function| inline::inline_calls(function, &calls, is_optional_work_wanted));
        if is_optional_work_wanted {
            optimize_function(&mut passes, inlined);
        }
        calls.finish(module, id);
        has_inlined |= inlined;
    }
    if has_inlined {
        inline::drop_unused_functions(module);
    }
}

/// Only removes dead code and tidies control flow, in every function. Shrinking a test case wants no more than that.
pub fn tidy(module: &mut Module) {
    for id in module.functions.keys() {
        if !module.functions[id].is_declaration() {
            Passes { module, id, observer: &mut |_, _, _| {} }.run("tidy", |function| {
                control_flow::clean(function);
                dead_code::remove(function);
                control_flow::clean(function);
            });
        }
    }
    inline::drop_unused_functions(module);
}

/// How often a step may repeat. Each round is linear, so these keep the whole pipeline linear.
const PROMOTION_ROUNDS: usize = 4;
const UNROLLING_ROUNDS: usize = 6;
const FLATTENING_ROUNDS: usize = 3;

fn optimize_function(passes: &mut Passes, has_inlined: bool) {
    let survey = Survey::of(passes.module, passes.id);
    let mut is_raw = has_inlined || survey.looks_raw;
    if !is_raw && !survey.has_allocas && !survey.has_flat_accesses {
        return;
    }
    passes.run("control-flow", control_flow::clean);
    let mut has_allocas = survey.has_allocas;
    is_raw |= promote_allocas(passes, &mut has_allocas, Indexing::Constant);
    is_raw |= survey.has_flat_accesses && passes.run("address-spaces", address_spaces::infer);
    if is_raw {
        passes.run("read-only", read_only::mark_loads);
        simplify(passes);
    }
    let has_loops = is_raw && passes.module.functions[passes.id].body.graph().has_cycle();
    let mut is_stale = has_loops && transform_loops(passes, has_allocas);
    if is_stale && has_allocas {
        passes.run("dead-code", dead_code::remove);
    }
    if promote_allocas(passes, &mut has_allocas, Indexing::Dynamic) {
        passes.run("address-spaces", address_spaces::infer);
        is_stale = true;
    }
    if is_stale {
        simplify(passes);
    }
    if is_raw && passes.module.functions[passes.id].body.blocks.len() > 4 && passes.run("guards", guards::join_guards) {
        passes.run("control-flow", control_flow::clean);
    }
    if has_loops && passes.run("hoist", loops::hoist) {
        passes.run("control-flow", control_flow::clean);
    }
}

/// A pointer that was kept in one alloca only stops escaping once that alloca is promoted, hence the rounds.
fn promote_allocas(passes: &mut Passes, has_allocas: &mut bool, indexing: Indexing) -> bool {
    let mut changed = false;
    for _ in 0..PROMOTION_ROUNDS {
        if !*has_allocas {
            break;
        }
        let outcome = passes.run("promote", |function| promote::promote(function, indexing));
        *has_allocas = outcome.has_allocas_left;
        changed |= outcome.changed;
        if !outcome.may_gain_from_another_round {
            break;
        }
    }
    changed
}

fn simplify(passes: &mut Passes) {
    passes.run("simplify", simplify::simplify);
    passes.run("dead-code", dead_code::remove);
    for round in 0..=FLATTENING_ROUNDS {
        if passes.module.functions[passes.id].body.blocks.len() == 1 {
            break;
        }
        passes.run("control-flow", control_flow::clean);
        if round == FLATTENING_ROUNDS || !passes.run("flatten", flatten::flatten) {
            break;
        }
    }
}

/// Each round of unrolling takes the innermost loops, which may leave their parents innermost.
#[inline(never)]
fn transform_loops(passes: &mut Passes, has_allocas: bool) -> bool {
    let mut changed = passes.run("rotate", loops::rotate);
    passes.run("control-flow", control_flow::clean);
    for _ in 0..UNROLLING_ROUNDS {
        if !passes.run("unroll", |function| loops::unroll_fully(function, has_allocas)) {
            break;
        }
        passes.run("control-flow", control_flow::clean);
        changed = true;
    }
    if passes.run("unroll", loops::unroll_partly) {
        passes.run("control-flow", control_flow::clean);
        changed = true;
    }
    changed
}

/// The function that a pass works on. Its body is out of the module meanwhile, so that both can change.
struct Editing<'a> {
    module: &'a mut Module,
    id: FunctionId,
    body: &'a mut Body,
}

struct Passes<'a, 'b> {
    module: &'a mut Module,
    id: FunctionId,
    observer: &'a mut (dyn FnMut(&'static str, &Module, FunctionId) + 'b),
}

impl Passes<'_, '_> {
    #[inline(never)]
    fn run<T>(&mut self, name: &'static str, pass: impl FnOnce(&mut Editing) -> T) -> T {
        let mut body = std::mem::take(&mut self.module.functions[self.id].body);
        let outcome = pass(&mut Editing { module: self.module, id: self.id, body: &mut body });
        self.module.functions[self.id].body = body;
        if cfg!(debug_assertions)
            && let Err(error) = self.module.verify_function(self.id)
        {
            let function = self.module.display_function(&self.module.functions[self.id]);
            panic!("the pass {name} broke {:?}: {error}\n{function}", error.value);
        }
        (self.observer)(name, self.module, self.id);
        outcome
    }
}
