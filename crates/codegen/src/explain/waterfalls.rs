//! The operands that caused each waterfall loop.

use std::ops::Range;

use wavesmith_ir::Body;
use wavesmith_isa::Op;

use super::{Notes, Role, ScalarOperand, Waterfall};
use crate::banks::{Class, scalar_operands};
use crate::flow::Plan;
use crate::lir::{Function, Kind, Val};

/// `place` counts the node's scalar operands.
fn role(func: &Function, node: Val, place: usize, dwords: &Range<usize>) -> Role {
    let is_image = |op: Op| op.to_string().starts_with("image");
    match (func[node].kind, place, dwords.len()) {
        (Kind::Call(_), 0, _) => Role::Callee,
        (Kind::Call(_), ..) => Role::InregArgument,
        (_, 0, _) if func.machine_op(node).and_then(|machine| machine.op).is_some_and(is_image) => {
            Role::ImageDescriptor
        }
        (_, 0, 4) => Role::BufferResource,
        (_, 1, 4) => Role::Sampler,
        (_, 1, 1) if scalar_operands(func, node)[0].len() == 4 => Role::ScalarOffset,
        _ => Role::Other,
    }
}

impl Notes {
    #[inline(never)]
    pub fn add_waterfall(&mut self, body: &Body, func: &Function, plan: &Plan, block: u32, nodes: &[Val], key: &[Val]) {
        if self.parts.is_empty() {
            self.parts.clone_from(&func.contents);
            // The sort is stable, so each part's first holder stays first.
            self.parts.sort_by_key(|part| part.0);
        }
        let holders = |val: Val| {
            let start = self.parts.partition_point(|part| part.0 < val);
            self.parts[start..].iter().take_while(move |part| part.0 == val).map(|part| part.1)
        };
        let line = |val: Val| holders(val).next().map_or(self.line_at(func.origin(val)), |value| self.line_of[value]);
        let mut waterfall = Waterfall { operands: Vec::new(), key: key.iter().filter_map(|&val| line(val)).collect() };
        waterfall.key.dedup();
        for &node in nodes {
            let user = self.line_at(func.origin(node));
            let written = user.and_then(|user| self.values[user]).map_or(&[][..], |inst| body.operands(inst));
            for (place, dwords) in scalar_operands(func, node).into_iter().enumerate() {
                let role = role(func, node, place, &dwords);
                let is_divergent = |&&arg: &&Val| plan.class_in(func, arg, block) == Class::Divergent;
                let Some(&val) = func.args(node)[dwords].iter().find(is_divergent) else { continue };
                // Best is the operand as the instruction names it, rather than what that was put together from.
                let as_written = holders(val).find(|holder| written.contains(holder));
                let value = as_written.map_or_else(|| line(val), |value| self.line_of[value]);
                let operand = ScalarOperand { user, role, value };
                if !waterfall.operands.contains(&operand) {
                    waterfall.operands.push(operand);
                }
            }
        }
        self.explanation.waterfalls.push(waterfall);
    }
}
