//! `wavesmith run --interpret`.

use wavesmith_ir::Module;
use wavesmith_object::Abi;
use wavesmith_sim::interpret::{self, Reason, Setting};
use wavesmith_sim::launch::{Dispatch, Launch};
use wavesmith_sim::memory::Memory;

use super::{Request, with_progress};
use crate::cli::{Failure, Outcome, fail};
use crate::judge::choose_kernel;

pub fn interpret(
    module: &Module,
    options: &crate::Options,
    request: &Request,
    launch: &Launch,
    memory: &mut Memory,
) -> Outcome {
    let kernels = module.functions.iter().filter(|(_, function)| function.is_kernel() && !function.is_declaration());
    let kernel = choose_kernel(kernels.map(|(id, function)| (&*function.name, id)), request.kernel.as_deref())?;
    let target = crate::choose_targets(module, options)?.of(kernel);
    let dispatch = Dispatch::new(memory, &interpret::interface(module, kernel, Abi::Hsa), launch)?;
    let setting = Setting { dispatch, target, abi: Abi::Hsa, dynamic_lds_bytes: launch.dynamic_lds };
    let budget = request.budget.saturating_mul(target.wave_size().into());
    match with_progress(&dispatch, request, |tick| interpret::run(module, kernel, setting, memory, budget, tick)) {
        Ok(()) => Ok(()),
        Err(stop) if matches!(stop.reason, Reason::Unsupported | Reason::TooLarge) => fail(stop.message),
        Err(stop) => Err(Failure::CodeAtFault(stop.message)),
    }
}
