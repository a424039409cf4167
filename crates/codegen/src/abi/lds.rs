//! Gives LDS variables their addresses.
//!
//! A variable that only kernels name has a place of its own in each. One that another function names has one address
//! for the whole module, the lowest that is free in every kernel that can reach it. Variables without a size all start
//! where the fixed ones end: the dispatcher adds their room.

use std::cmp::Reverse;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;
use wavesmith_ir::{FunctionId, Global, GlobalId, Linkage, Module};
use wavesmith_object::Abi;

use super::Usage;

/// Outside HSA and PAL, the driver's linker places the variables that other modules can name.
pub fn is_placed_by_linker(variable: &Global, abi: Abi) -> bool {
    matches!(abi, Abi::Mesa | Abi::None) && variable.linkage == Linkage::External && variable.absolute_address.is_none()
}

#[derive(Debug, Default)]
pub struct LdsLayout {
    shared: FxHashMap<GlobalId, u64>,
    private: FxHashMap<(FunctionId, GlobalId), u64>,
    /// The bytes that each entry function needs.
    pub sizes: SecondaryMap<FunctionId, u64>,
    pub is_dynamic: SecondaryMap<FunctionId, bool>,
}

impl LdsLayout {
    pub fn new(module: &Module, usages: &PrimaryMap<FunctionId, Usage>, abi: Abi) -> Self {
        let mut layout = Self::default();
        // For each variable: the entry functions that reach it, and whether any other function names it.
        let mut users: SecondaryMap<GlobalId, (Vec<FunctionId>, bool)> = SecondaryMap::new();
        let mut variables = Vec::new();
        for (id, usage) in usages {
            variables.extend(&usage.lds);
            usage.lds.iter().for_each(|&variable| users[variable].1 |= !module.functions[id].convention.is_entry());
        }
        if variables.is_empty() {
            return layout;
        }
        let mut seen_from = SecondaryMap::new();
        for (entry, _) in module.functions.iter().filter(|(_, function)| function.convention.is_entry()) {
            let mut pending = vec![entry];
            while let Some(function) = pending.pop() {
                if seen_from[function] != Some(entry) {
                    seen_from[function] = Some(entry);
                    pending.extend(&usages[function].callees);
                    for &variable in &usages[function].lds {
                        let entries = &mut users[variable].0;
                        entries.extend((entries.last() != Some(&entry)).then_some(entry));
                    }
                }
            }
        }
        let size = |id: GlobalId| module.types.size(module.globals[id].ty);
        // Wide accesses are only quick where they are aligned.
        let align =
            |id: GlobalId| module.globals[id].alignment(&module.types).max(size(id).next_power_of_two().min(16));
        variables.sort_unstable_by_key(|&id| {
            (
                module.globals[id].absolute_address.is_none(),
                size(id) == 0,
                !users[id].1,
                Reverse(align(id)),
                Reverse(size(id)),
                id,
            )
        });
        variables.dedup();
        for variable in variables {
            if is_placed_by_linker(&module.globals[variable], abi) {
                layout.shared.insert(variable, 0);
                continue;
            }
            let (entries, is_shared) = &users[variable];
            let place =
                |end: u64| module.globals[variable].absolute_address.unwrap_or(end.next_multiple_of(align(variable)));
            let common = is_shared.then(|| place(entries.iter().map(|&entry| layout.sizes[entry]).max().unwrap_or(0)));
            layout.shared.extend(common.map(|address| (variable, address)));
            for &entry in entries {
                let address = common.unwrap_or(place(layout.sizes[entry]));
                layout.private.insert((entry, variable), address);
                layout.sizes[entry] = layout.sizes[entry].max(address.saturating_add(size(variable)));
                layout.is_dynamic[entry] |= size(variable) == 0;
            }
        }
        layout
    }

    pub fn address(&self, function: FunctionId, variable: GlobalId) -> Option<u32> {
        self.shared.get(&variable).or_else(|| self.private.get(&(function, variable))).map(|&address| address as u32)
    }
}
