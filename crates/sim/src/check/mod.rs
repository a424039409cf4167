//! Checks a code object without running it: waits and hazards on every path, register counts and operand limits.
//!
//! Each function is checked alone, under LLVM's convention: a callee waits for its caller's loads on entry and for
//! its own before it returns.

mod flow;
mod wave_size;

use std::collections::{BTreeMap, BTreeSet};

use wavesmith_isa::{Feature, OpFlags, Target};
use wavesmith_object::{Image, LoadedKernel, LoadedSymbol};

use crate::machine::Fault;
use crate::ordering::{Ordering, RegisterCounts, Violation};
use flow::Flow;

#[derive(Default, Debug)]
pub struct Report {
    pub functions: usize,
    pub instructions: usize,
    /// In order of address, and at most one for an instruction.
    pub faults: Vec<Fault>,
}

/// The wave sizes that a function with no descriptor may have, as far as its code shows.
pub fn possible_targets(image: &Image, function: &LoadedSymbol) -> Vec<Target> {
    wave_size::possible_targets(image, image.code_of(function), function.size, image.target)
}

/// Checks every function. `wave_size` is that of code that no kernel descriptor speaks for. If it is not given and the
/// code does not show it, a function is at fault only if it is so in both sizes.
pub fn check(image: &Image, wave_size: Option<u32>) -> Report {
    let mut checker = Checker { image, flows: BTreeMap::new(), faults: BTreeMap::new() };
    for kernel in &image.kernels {
        checker.kernel(kernel);
    }
    for function in image.functions() {
        let entry = image.code_of(function);
        let is_sound = |&target: &Target| {
            let mut trial = Checker { image, flows: BTreeMap::new(), faults: BTreeMap::new() };
            trial.function(entry, target);
            trial.faults.is_empty()
        };
        if !checker.flows.contains_key(&entry) {
            let targets = wave_size
                .map_or_else(|| possible_targets(image, function), |lanes| vec![image.target.with_wave_size(lanes)]);
            checker.function(entry, targets[1..].iter().copied().find(is_sound).unwrap_or(targets[0]));
        }
    }
    let instructions = checker.flows.values().map(|flow| flow.nodes.len()).sum();
    Report { functions: checker.flows.len(), instructions, faults: checker.faults.into_values().collect() }
}

struct Checker<'a> {
    image: &'a Image,
    /// The functions that have been checked, by entry address.
    flows: BTreeMap<u64, Flow>,
    faults: BTreeMap<u64, Fault>,
}

impl Checker<'_> {
    fn report(&mut self, address: u64, target: &Target, violation: Violation) {
        self.faults.entry(address).or_insert_with(|| Fault::of_violation(violation, self.image, address, target));
    }

    fn complain(&mut self, address: u64, target: &Target, complaint: String) {
        self.report(address, target, Violation { complaint, after: None });
    }

    /// Checks the descriptor, and the kernel with all that it is seen to call.
    fn kernel(&mut self, kernel: &LoadedKernel) {
        let (descriptor, target) = (&kernel.descriptor, &kernel.target);
        let system_sgprs =
            descriptor.workgroup_ids.into_iter().chain([descriptor.workgroup_info]).filter(|&on| on).count();
        let initialized = usize::from(descriptor.user_sgpr_count()) + system_sgprs;
        if target.has(Feature::UserSgprInit16Bug) && target.is_wave32() && initialized < 16 {
            let complaint = format!("the descriptor initializes {initialized} SGPRs, and {} needs 16", target.name());
            self.complain(kernel.entry, target, complaint);
        }
        if !kernel.entry.is_multiple_of(256) {
            self.complain(kernel.entry, target, "the kernel's code is not aligned to 256 bytes".into());
        }
        let (mut reached, mut unvisited) = (BTreeSet::from([kernel.entry]), vec![kernel.entry]);
        while let Some(entry) = unvisited.pop() {
            self.function(entry, *target);
            let flow = &self.flows[&entry];
            unvisited.extend(flow.callees.iter().filter(|&&callee| reached.insert(callee)));
            let given = RegisterCounts { sgprs: descriptor.sgprs, vgprs: descriptor.vgprs, agprs: descriptor.agprs };
            let owner = format!("kernel '{}'", kernel.name);
            let excess =
                flow.footprints().find_map(|step| Some((step.address, given.shortfall(&step.registers, &owner)?)));
            if let Some((address, complaint)) = excess {
                self.complain(address, target, complaint);
            }
        }
    }

    fn function(&mut self, entry: u64, target: Target) {
        if self.flows.contains_key(&entry) {
            return;
        }
        let flow = Flow::trace(self.image, entry, &target);
        for (address, complaint) in &flow.dead_ends {
            self.complain(*address, &target, complaint.clone());
        }
        for footprint in flow.footprints() {
            if let Some(complaint) = footprint.inherent_fault(&target) {
                self.complain(footprint.address, &target, complaint);
            }
        }
        self.follow_paths(&flow, entry, &target);
        self.flows.insert(entry, flow);
    }

    /// Carries the ordering state along all paths until it settles. States only grow, so no complaint is premature.
    fn follow_paths(&mut self, flow: &Flow, entry: u64, target: &Target) {
        let is_kernel = self.image.kernel_at(entry).is_some();
        let is_called = !is_kernel && flow.nodes.values().any(|node| node.returns);
        let start = if is_called { Ordering::after_unknown_caller(target) } else { Ordering::default() };
        let (mut states, mut unsettled) = (BTreeMap::from([(entry, start)]), BTreeSet::from([entry]));
        while let Some(mut address) = unsettled.pop_first() {
            let mut state = states[&address].clone();
            while let Some(node) = flow.nodes.get(&address) {
                let issued = state.issue(&node.footprint, target);
                if let Err(violation) = issued.and(if node.returns { state.check_return(target) } else { Ok(()) }) {
                    self.report(address, target, violation);
                }
                if node.footprint.inst().op.has(OpFlags::CALL) {
                    state = Ordering::after_unknown_callee();
                }
                let falls_into_join = node.next.filter(|next| flow.joins.contains(next));
                for successor in node.jump.into_iter().chain(falls_into_join) {
                    let changed = match states.get_mut(&successor) {
                        Some(known) => known.join(&state),
                        None => states.insert(successor, state.clone()).is_none(),
                    };
                    unsettled.extend(changed.then_some(successor));
                }
                let Some(next) = node.next.filter(|_| falls_into_join.is_none()) else { break };
                address = next;
            }
        }
    }
}
