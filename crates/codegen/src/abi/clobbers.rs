//! Which registers a call really overwrites. A callee is compiled before its callers, so they can keep their values in
//! any register that it leaves alone, and not only in those that the convention promises.

use cranelift_entity::SecondaryMap;
use wavesmith_ir::graph::Graph;
use wavesmith_ir::{FunctionId, Module};

use super::{Usage, runs_unknown_code};
use crate::regalloc::RegSet;

/// The SGPRs and the VGPRs that a function, or anything that it calls, may write.
pub type Clobbers = [RegSet; 2];

/// For each function, one more than the greatest height of its callees, or zero if any is unknown or recursive.
pub fn call_heights<'a>(
    module: &Module,
    calls: &Graph,
    usage: impl Fn(FunctionId) -> &'a Usage,
) -> SecondaryMap<FunctionId, u32> {
    let mut heights = SecondaryMap::new();
    for &node in calls.reverse_postorder()[1..].iter().rev() {
        let id = FunctionId::from_u32(node - 1);
        let is_known = |&callee: &FunctionId| {
            !runs_unknown_code(&module.functions[callee]) && calls.rank(callee.as_u32() + 1) > calls.rank(node)
        };
        if !usage(id).has_indirect_calls && usage(id).callees.iter().all(is_known) {
            heights[id] = 1 + usage(id).callees.iter().map(|&callee| heights[callee]).max().unwrap_or(0);
        }
    }
    heights
}
