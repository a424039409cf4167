//! Settles what to compile for, from the options and from what the module says about itself.

use wavesmith_ir::{FunctionId, Module, SecondaryMap};
use wavesmith_isa::Target;
use wavesmith_object::Abi;

use crate::{Error, Options, Warning};

pub struct Targets {
    pub abi: Abi,
    pub(crate) names_vendor: bool,
    /// The target of the module as a whole: that of its first function with a body.
    pub module: Target,
    functions: SecondaryMap<FunctionId, Option<Target>>,
    pub warnings: Vec<Warning>,
}

impl Targets {
    /// A function's own features may give it other modes than the module's.
    pub fn of(&self, function: FunctionId) -> Target {
        self.functions[function].unwrap_or(self.module)
    }
}

pub fn choose_targets(module: &Module, options: &Options) -> Result<Targets, Error> {
    let triple = [&options.triple, &module.triple].into_iter().flatten().find(|triple| !triple.is_empty());
    let triple = triple.map_or("amdgcn-amd-amdhsa", String::as_str);
    if !triple.starts_with("amdgcn") && !triple.starts_with("amdgpu") {
        return Err(Error::Target(format!("the triple '{triple}' is not that of an AMD GPU")));
    }
    let abi = Abi::of_triple(triple);
    let defined = || module.functions.iter().filter(|(_, function)| !function.is_declaration());
    let mut named =
        defined().filter_map(|(_, function)| function.attributes.get("target-cpu")).filter(|name| !name.is_empty());
    let mcpu = match options.mcpu.as_deref().or_else(|| named.next()) {
        Some(mcpu) => mcpu,
        None => return Err(Error::no_chip()),
    };
    if let Some(other) = named.find(|&name| name != mcpu).filter(|_| options.mcpu.is_none()) {
        return Err(Error::Target(format!("the functions name two chips, {mcpu} and {other}: choose one with -mcpu")));
    }
    let mut warnings = Vec::new();
    let mut target_with = |own: &str| -> Result<Target, Error> {
        // HSA's runtime sets the hardware up for unaligned accesses.
        let implied = if abi == Abi::Hsa { "+unaligned-access-mode" } else { "" };
        let is_overridden =
            |feature: &&str| feature.contains("wavefrontsize") && options.mattr.contains("wavefrontsize");
        let features: Vec<&str> = [implied]
            .into_iter()
            .chain(own.split(',').filter(|feature| !is_overridden(feature)))
            .chain([&*options.mattr])
            .collect();
        let features = features.join(",");
        let (target, unknown) = Target::new(mcpu, &features).map_err(|error| Error::Target(error.to_string()))?;
        for warning in unknown.iter().map(|feature| Warning::UnknownFeature(feature.to_string())) {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        Ok(target)
    };
    let (mut functions, mut first, mut last) = (SecondaryMap::new(), None, None);
    for (id, function) in defined() {
        let own = function.attributes.get("target-features").unwrap_or_default();
        let target = match last {
            Some((features, target)) if features == own => target,
            _ => target_with(own)?,
        };
        (functions[id], last) = (Some(target), Some((own, target)));
        if !first.get_or_insert(target).narrow_to(&target) {
            return Err(Error::Target(format!(
                "@{} differs from an earlier function in xnack or sramecc",
                function.name
            )));
        }
    }
    let module = first.map_or_else(|| target_with(""), Ok)?;
    Ok(Targets { abi, names_vendor: triple.contains("-amd-"), module, functions, warnings })
}

/// Device libraries hold functions for other chips, which they never call on this one. As in llc, those become null.
pub(crate) fn drop_foreign_functions(module: &mut Module, target: &Target) {
    for function in
        module.functions.values_mut().filter(|function| !function.is_declaration() && !function.convention.is_entry())
    {
        if function.attributes.get("target-features").is_some_and(|features| target.lacks_any(features)) {
            (function.body, function.linkage) = (Default::default(), wavesmith_ir::Linkage::ExternWeak);
        }
    }
}
