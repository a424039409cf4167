//! The chip and the float modes that a library's functions take on from their callers.

use std::sync::Arc;

use wavesmith_ir::{Function, FunctionAttributes, Module};

const DENORMAL_KEYS: [&str; 2] = ["denormal-fp-math", "denormal-fp-math-f32"];
/// The features that say how a chip is set up, rather than what it has.
const SETTINGS: [&str; 5] = ["wavefrontsize", "cumode", "xnack", "sramecc", "tgsplit"];

pub struct Modes {
    /// The attributes of the first entry point.
    callers: FunctionAttributes,
    agree_on_denormals: bool,
}

impl Modes {
    pub fn of<'a>(main_modules: impl Iterator<Item = &'a Module>) -> Self {
        let functions: Vec<&Function> = main_modules.flat_map(|module| module.functions.values()).collect();
        let mut entries = functions.iter().filter(|function| function.convention.is_entry());
        let callers = entries.next().or(functions.first()).map(|it| it.attributes.clone()).unwrap_or_default();
        let agree_on_denormals =
            entries.all(|entry| DENORMAL_KEYS.iter().all(|key| entry.attributes.get(key) == callers.get(key)));
        Self { callers, agree_on_denormals }
    }

    pub fn adopted_by(&self, own: &FunctionAttributes) -> FunctionAttributes {
        let is_dynamic = own.get(DENORMAL_KEYS[0]).is_some_and(|mode| mode.contains("dynamic"));
        let is_adopted = |key: &str| match key {
            "target-cpu" | "target-features" => true,
            _ => is_dynamic && self.agree_on_denormals && DENORMAL_KEYS.contains(&key),
        };
        let kept = own.strings.iter().filter(|pair| !is_adopted(&pair.0));
        let mut strings: Vec<_> =
            kept.chain(self.callers.strings.iter().filter(|pair| is_adopted(&pair.0))).cloned().collect();
        // A function for no chip in particular says what it needs, so that it can be dropped where that is lacking.
        if let (None, Some(needed)) = (own.get("target-cpu"), own.get("target-features")) {
            let needed = needed.split(',').filter(|feature| !SETTINGS.iter().any(|name| feature.contains(name)));
            let features: Vec<&str> = needed.chain(self.callers.get("target-features")).collect();
            strings.retain(|pair| pair.0 != "target-features");
            strings.push(("target-features".into(), features.join(",")));
        }
        FunctionAttributes { flags: own.flags, strings: Arc::new(strings) }
    }
}
