//! Gives LDS variables their addresses.
//!
//! A variable that only kernels name has a place of its own in each. One that another function names has one address
//! for the whole module, the lowest that is free in every kernel that can reach it. Variables without a size all start
//! where the fixed ones end: the dispatcher adds their room. The first `amdgpu-lds-size` bytes are taken already.

use std::cmp::Reverse;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;
use wavesmith_ir::{FunctionFlags, FunctionId, Global, GlobalId, Linkage, Module};
use wavesmith_object::Abi;

use super::{Usage, has_no_caller, numbers, runs_unknown_code};
use crate::error::Error;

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
    /// Where the shared variables end. One that no entry function reaches goes there.
    shared_end: u64,
}

/// Who needs a variable.
#[derive(Clone, Default)]
struct Users {
    entries: Vec<FunctionId>,
    /// Whether a function that is not started by the hardware names it.
    is_shared: bool,
}

#[inline(never)]
fn find_users(module: &Module, usages: &PrimaryMap<FunctionId, Usage>) -> SecondaryMap<GlobalId, Users> {
    let mut users: SecondaryMap<GlobalId, Users> = SecondaryMap::new();
    for (id, usage) in usages {
        usage.lds.iter().for_each(|&variable| users[variable].is_shared |= !module.functions[id].convention.is_entry());
    }
    let callbacks: Vec<FunctionId> = usages.keys().filter(|&id| usages[id].is_address_taken).collect();
    let mut seen_from: SecondaryMap<FunctionId, Option<FunctionId>> = SecondaryMap::new();
    for (entry, _) in module.functions.iter().filter(|(_, function)| has_no_caller(function.convention)) {
        let (mut pending, mut callbacks) = (vec![entry], &callbacks[..]);
        while let Some(function) = pending.pop() {
            if seen_from[function].replace(entry) == Some(entry) {
                continue;
            }
            pending.extend(&usages[function].callees);
            let callee = &module.functions[function];
            let is_unknown = function != entry && runs_unknown_code(callee);
            if is_unknown && !callee.has(FunctionFlags::NOCALLBACK) {
                pending.extend(std::mem::take(&mut callbacks));
            }
            for &variable in &usages[function].lds {
                let entries = &mut users[variable].entries;
                entries.extend((entries.last() != Some(&entry)).then_some(entry));
            }
        }
    }
    users
}

impl LdsLayout {
    pub fn new(module: &Module, usages: &PrimaryMap<FunctionId, Usage>, abi: Abi) -> Result<Self, Error> {
        let mut layout = Self::default();
        for (id, function) in module.functions.iter().filter(|(_, function)| has_no_caller(function.convention)) {
            let taken = numbers(function, "amdgpu-lds-size").map_err(|problem| problem.within(&function.name))?;
            layout.sizes[id] = taken.first().map_or(0, |&bytes| bytes.into());
        }
        let mut variables: Vec<GlobalId> = usages.values().flat_map(|usage| &usage.lds).copied().collect();
        if variables.is_empty() {
            return Ok(layout);
        }
        let (users, globals) = (find_users(module, usages), &module.globals);
        let size = |id: GlobalId| module.types.size(globals[id].ty);
        // Wide accesses are only quick where they are aligned.
        let align = |id: GlobalId| globals[id].alignment(&module.types).max(size(id).next_power_of_two().min(16));
        variables.sort_unstable_by_key(|&id| {
            (
                globals[id].absolute_address.is_none(),
                !users[id].is_shared,
                users[id].entries.is_empty(),
                Reverse(align(id)),
                Reverse(size(id)),
                id,
            )
        });
        variables.dedup();
        let mut unsized_variables = Vec::new();
        for variable in variables {
            if is_placed_by_linker(&globals[variable], abi) {
                layout.shared.insert(variable, 0);
            } else if size(variable) == 0 && globals[variable].absolute_address.is_none() {
                unsized_variables.push((variable, align(variable)));
            } else {
                let place =
                    |end: u64| globals[variable].absolute_address.unwrap_or(end.next_multiple_of(align(variable)));
                layout.place(variable, &users[variable], size(variable), place);
            }
        }
        layout.place_unsized(&unsized_variables, &users);
        Ok(layout)
    }

    /// Entry functions that share such a variable must agree on where all of theirs start. Each has its alignment.
    fn place_unsized(&mut self, variables: &[(GlobalId, u64)], users: &SecondaryMap<GlobalId, Users>) {
        let mut named: SecondaryMap<FunctionId, Vec<(GlobalId, u64)>> = SecondaryMap::new();
        for &variable in variables {
            users[variable.0].entries.iter().for_each(|&entry| named[entry].push(variable));
        }
        let mut is_followed: SecondaryMap<GlobalId, bool> = SecondaryMap::new();
        for first in named.keys() {
            let (mut pending, mut group, mut align) = (vec![first], Vec::new(), 1);
            while let Some(entry) = pending.pop() {
                let own = std::mem::take(&mut named[entry]);
                group.extend((!own.is_empty()).then_some(entry));
                for (variable, own_align) in own {
                    align = own_align.max(align);
                    if users[variable].is_shared && !std::mem::replace(&mut is_followed[variable], true) {
                        pending.extend(&users[variable].entries);
                    }
                }
            }
            let end = group.iter().map(|&entry| self.sizes[entry]).max().unwrap_or(0);
            group.iter().for_each(|&entry| self.sizes[entry] = end.next_multiple_of(align));
        }
        for &(variable, align) in variables {
            self.place(variable, &users[variable], 0, |end| end.next_multiple_of(align));
        }
    }

    /// `address_after` gives the variable's address from where the earlier ones end.
    fn place(&mut self, variable: GlobalId, users: &Users, size: u64, address_after: impl Fn(u64) -> u64) {
        let highest_end = users.entries.iter().map(|&entry| self.sizes[entry]).max();
        let common = users.is_shared.then(|| address_after(highest_end.unwrap_or(self.shared_end)));
        self.shared.extend(common.map(|address| (variable, address)));
        self.shared_end = self.shared_end.max(common.map_or(0, |address| address.saturating_add(size)));
        for &entry in &users.entries {
            let address = common.unwrap_or(address_after(self.sizes[entry]));
            self.private.insert((entry, variable), address);
            self.sizes[entry] = self.sizes[entry].max(address.saturating_add(size));
            self.is_dynamic[entry] |= size == 0;
        }
    }

    pub fn address(&self, function: FunctionId, variable: GlobalId) -> Option<u32> {
        self.shared.get(&variable).or_else(|| self.private.get(&(function, variable))).map(|&address| address as u32)
    }
}
