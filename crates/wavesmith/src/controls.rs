//! The constants by which AMD's device libraries learn of the chip and the options.
//!
//! They normally come from one small library each. Those that the inputs leave undefined are defined here.

use wavesmith_ir::{Linkage, Module, Visibility};
use wavesmith_object::Program;

use crate::{Error, Options, choose_targets};

const PREFIX: &str = "__oclc_";

pub fn define_controls(module: &mut Module, options: &Options) -> Result<(), Error> {
    if !module.globals.values().any(|global| global.initializer.is_none() && global.name.starts_with(PREFIX)) {
        return Ok(());
    }
    let target = choose_targets(module, options)?.module;
    let [major, minor, stepping] = target.chip.version().map(u64::from);
    let version = options.code_object_version.or(module.code_object_version()).unwrap_or(Program::DEFAULT_VERSION);
    for global in module.globals.values_mut().filter(|global| global.initializer.is_none()) {
        let value = match global.name.strip_prefix(PREFIX) {
            Some("ISA_version") => 1000 * major + 100 * minor + stepping,
            Some("ABI_version") => 100 * u64::from(version),
            Some("wavefrontsize64") => (!target.is_wave32()).into(),
            Some("wavefrontsize_log2") => target.wave_size().ilog2().into(),
            Some("correctly_rounded_sqrt32") => 1,
            Some("daz_opt" | "finite_only_opt" | "unsafe_math_opt") => 0,
            _ => continue,
        };
        if module.types.is_int(global.ty) && module.types.bits(global.ty) > value.checked_ilog2().unwrap_or(0) {
            global.initializer = Some(module.constants.splat(&module.types, global.ty, value));
            (global.linkage, global.visibility, global.is_constant) = (Linkage::Internal, Visibility::Default, true);
        }
    }
    Ok(())
}
