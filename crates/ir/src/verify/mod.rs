//! Checks that a function is well formed: its blocks, its phis, that definitions dominate uses, and its types.
//!
//! Cost: one walk over the instructions, and a dominator tree when there is more than one block.

mod typing;

use crate::graph::{Dominators, Graph};
use crate::{Block, Body, EntityRef, Flags, Function, FunctionId, Module, Op, Value};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct VerifyError {
    /// The instruction or constant at fault, if it is one.
    pub value: Option<Value>,
    pub message: String,
}

#[cold]
fn fault<T>(value: Value, message: impl Into<String>) -> Result<T, VerifyError> {
    Err(VerifyError { value: Some(value), message: message.into() })
}

impl Module {
    /// Checks every function. An error's message names the function and shows the instruction.
    pub fn verify(&self) -> Result<(), VerifyError> {
        self.functions.iter().try_for_each(|(id, function)| {
            self.verify_function(id).map_err(|error| {
                let shown = error.value.map(|value| format!(": {}", self.display_value(function, value)));
                let message = format!("in @{}: {}{}", function.name, error.message, shown.unwrap_or_default());
                VerifyError { message, ..error }
            })
        })
    }

    pub fn verify_function(&self, id: FunctionId) -> Result<(), VerifyError> {
        let function = &self.functions[id];
        if function.is_declaration() {
            return Ok(());
        }
        if function.is_variadic && function.is_kernel() {
            return Err(VerifyError { value: None, message: "a kernel cannot be variadic".into() });
        }
        let body = &function.body;
        check_blocks(body)?;
        let mut verifier = Verifier { module: self, function, home: vec![NOT_SEEN; body.value_count()] };
        if body.blocks.len() == 1 && body.successors(Block::ENTRY).is_empty() {
            return verifier.check_block(Block::ENTRY, |_| true);
        }
        let graph = body.graph();
        let dominators = Dominators::new(&graph);
        for &node in graph.reverse_postorder() {
            verifier.check_block(Block::from_u32(node), |home| dominators.dominates(home, node))?;
        }
        for block in body.blocks.keys().filter(|block| !graph.is_reachable(block.as_u32())) {
            body.insts(block).iter().try_for_each(|&inst| typing::check(self, function, inst))?;
        }
        verifier.check_phis(&graph, &dominators)
    }

    /// Checks the types in a constant expression of `body`, whose operands have been checked.
    pub fn verify_constant(&self, body: &Body, constant: Value) -> Result<(), VerifyError> {
        typing::check_expression(&self.types, body, constant).or_else(|message| fault(constant, message))
    }
}

fn check_blocks(body: &Body) -> Result<(), VerifyError> {
    for (block, data) in body.blocks.iter() {
        let Some(&last) = data.insts.last() else {
            return Err(VerifyError { value: None, message: format!("block {block} is empty") });
        };
        let expected = match body.op(last) {
            Op::Jump => 1,
            Op::Branch => 2,
            Op::Switch => body.operands(last).len(),
            Op::Return | Op::Unreachable => 0,
            _ => return fault(last, "a block must end in a terminator"),
        };
        if data.successors.len() != expected || data.successors.iter().any(|&to| !body.blocks.is_valid(to)) {
            return fault(last, "the terminator does not match its block's successors");
        }
        if data.successors.contains(&Block::ENTRY) {
            return fault(last, "nothing may branch to the entry block");
        }
    }
    match body.phis(Block::ENTRY) {
        [phi, ..] => fault(*phi, "the entry block cannot have a phi"),
        [] => Ok(()),
    }
}

const NOT_SEEN: u32 = u32::MAX;

struct Verifier<'a> {
    module: &'a Module,
    function: &'a Function,
    /// The block of each instruction that the walk has passed.
    home: Vec<u32>,
}

impl Verifier<'_> {
    #[inline]
    fn is_available(&self, operand: Value, dominates_use: impl Fn(u32) -> bool) -> bool {
        match self.home[operand.index()] {
            NOT_SEEN => !self.function.body.is_instruction(operand),
            home => dominates_use(home),
        }
    }

    fn check_block(&mut self, block: Block, dominates_block: impl Fn(u32) -> bool) -> Result<(), VerifyError> {
        let body = &self.function.body;
        let (insts, phi_count) = (body.insts(block), body.phis(block).len());
        for (position, &inst) in insts.iter().enumerate() {
            let data = &body[inst];
            if data.flags.contains(Flags::CONSTANT) || self.home[inst.index()] != NOT_SEEN {
                return fault(inst, "a block lists a constant, or an instruction that is listed elsewhere");
            }
            if data.op.is_terminator() && position + 1 != insts.len() {
                return fault(inst, "a terminator must end its block");
            }
            if position >= phi_count {
                if data.op.is_phi() {
                    return fault(inst, "phis must come first in their block");
                }
                let dominates = |home| home == block.as_u32() || dominates_block(home);
                if !body.operands(inst).iter().all(|&operand| self.is_available(operand, dominates)) {
                    return fault(inst, "an operand's definition does not dominate this use");
                }
            }
            typing::check(self.module, self.function, inst)?;
            self.home[inst.index()] = block.as_u32();
        }
        Ok(())
    }

    fn check_phis(&self, graph: &Graph, dominators: &Dominators) -> Result<(), VerifyError> {
        let body = &self.function.body;
        let mut awaited_by = vec![None; body.blocks.len()];
        for block in body.blocks.keys() {
            let predecessors = graph.predecessors(block.as_u32());
            for &phi in body.phis(block) {
                predecessors.iter().for_each(|&node| awaited_by[node as usize] = Some(phi));
                for (from, value) in body.incoming(phi) {
                    if awaited_by.get_mut(from.index()).and_then(Option::take) != Some(phi) {
                        return fault(phi, "a phi has an entry for a block that is not a predecessor");
                    }
                    let dominates_edge = |home| dominators.dominates(home, from.as_u32());
                    if graph.is_reachable(from.as_u32()) && !self.is_available(value, dominates_edge) {
                        return fault(phi, "an incoming value's definition does not dominate its edge");
                    }
                }
                if body.operands(phi).len() != predecessors.len() {
                    return fault(phi, "a phi needs an entry for each predecessor");
                }
            }
        }
        Ok(())
    }
}
