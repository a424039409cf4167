//! A geometry shader must say that it is done, even if all its lanes are killed before they come to that message.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashSet;
use wavesmith_ir::{Block, CallingConvention, IntPredicate, Intrinsic, Op, Value};

use super::Lowering;
use crate::error::{Result, unsupported};
use crate::lir::{Val, Words};

/// How many steps of arithmetic may lie between the arguments and the payload.
const PAYLOAD_DEPTH: usize = 4;

pub struct LastMessage {
    message: u16,
    payload: Val,
    /// The kills whose lanes would have come to it.
    earlier_kills: FxHashSet<Value>,
}

impl LastMessage {
    pub fn follows(&self, kill: Value) -> bool {
        self.earlier_kills.contains(&kill)
    }
}

impl Lowering<'_> {
    /// Computes the payload as the shader starts, so that its end can send the message if no lane has.
    pub(super) fn prepare_last_message(&mut self) -> Result<()> {
        if self.setting.function.convention != CallingConvention::Geometry || !self.setting.usage().kills {
            return Ok(());
        }
        let (body, earlier_kills) = (self.body, self.kills_before_last_message());
        let sends = body.instructions().filter(|&inst| !earlier_kills.is_empty() && self.says_done(inst));
        let mut variants: Vec<&[Value]> = sends.map(|send| body.operands(send)).collect();
        variants.sort_unstable();
        variants.dedup();
        let mut sent = Vec::new();
        for operands in variants {
            self.compute_early(operands[1], PAYLOAD_DEPTH)?;
            sent.push((body.bits(operands[0]).unwrap_or(0) as u16, self.get(operands[1])?[0]));
        }
        sent.dedup();
        match sent[..] {
            [] => {}
            [(message, payload)] => self.control.last_message = Some(LastMessage { message, payload, earlier_kills }),
            _ => return unsupported("a kill in a geometry shader that has several last messages"),
        }
        Ok(())
    }

    /// `has_sent` says which lanes have come to the message.
    pub(super) fn send_last_message(&self, last: &LastMessage, has_sent: Val) {
        let (b, senders) = (self.b, self.ballot(has_sent));
        b.when(b.compare_words(IntPredicate::Eq, &senders, &b.words(0, senders.len())), &[], || {
            self.send(wavesmith_isa::Op::s_sendmsg, last.message, last.payload);
            Words::new()
        });
    }

    fn says_done(&self, inst: Value) -> bool {
        let is_done = |message: u64| self.setting.target.ends_geometry(message as u16);
        self.body.op(inst) == Op::Intrinsic(Intrinsic::SSendMsg)
            && self.body.bits(self.body.operand(inst, 0)).is_some_and(is_done)
    }

    /// Walks back from each last message.
    fn kills_before_last_message(&self) -> FxHashSet<Value> {
        let (body, graph) = (self.body, self.body.graph());
        let up_to_send =
            |block: Block| Some((block, body.insts(block).iter().rposition(|&inst| self.says_done(inst))?));
        let mut pending: Vec<(Block, usize)> = body.blocks.keys().filter_map(up_to_send).collect();
        let (mut kills, mut is_seen) = (FxHashSet::default(), vec![false; body.blocks.len()]);
        let is_kill = |&&inst: &&Value| matches!(body.op(inst), Op::Intrinsic(Intrinsic::Kill | Intrinsic::WqmDemote));
        while let Some((block, end)) = pending.pop() {
            kills.extend(body.insts(block)[..end].iter().filter(is_kill));
            for from in graph.predecessors(block.as_u32()).iter().map(|&from| Block::from_u32(from)) {
                if !std::mem::replace(&mut is_seen[from.index()], true) {
                    pending.push((from, body.insts(from).len()));
                }
            }
        }
        kills
    }

    fn compute_early(&mut self, value: Value, depth: usize) -> Result<()> {
        let body = self.body;
        match body.op(value) {
            _ if !body.is_instruction(value) => Ok(()),
            Op::Binary(_) | Op::Cast(_) | Op::Intrinsic(Intrinsic::Ubfe | Intrinsic::ReadFirstLane) if depth > 0 => {
                body.operands(value).iter().try_for_each(|&operand| self.compute_early(operand, depth - 1))?;
                self.instruction(value)
            }
            _ => unsupported("a kill in a geometry shader whose last message is not plain arithmetic on its arguments"),
        }
    }
}
