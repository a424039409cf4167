//! A geometry shader must say that it is done, even if all its lanes are killed before they come to that message.

use wavesmith_ir::{CallingConvention, Intrinsic, Op, Value};

use super::Lowering;
use crate::error::{Result, unsupported};

/// The low four bits of the message.
const DONE: u64 = 3;
/// How many steps of arithmetic may lie between the arguments and the payload.
const PAYLOAD_DEPTH: usize = 4;

impl Lowering<'_> {
    /// Computes the payload as the shader starts, so that its end can send the message if no lane has.
    pub(super) fn prepare_last_message(&mut self) -> Result<()> {
        let body = self.body;
        if self.setting.function.convention != CallingConvention::Geometry || !self.setting.usage().kills {
            return Ok(());
        }
        let is_done = |&inst: &Value| {
            body.op(inst) == Op::Intrinsic(Intrinsic::SSendMsg)
                && body.bits(body.operand(inst, 0)).is_some_and(|message| message & 15 == DONE)
        };
        let mut after_kill = body.instructions().skip_while(|&inst| body.op(inst) != Op::Intrinsic(Intrinsic::Kill));
        let Some(send) = after_kill.find(is_done) else { return Ok(()) };
        self.compute_early(body.operand(send, 1), PAYLOAD_DEPTH)?;
        self.control.last_message = Some((self.immediate(send, 0)? as u16, self.dword(send, 1)?));
        Ok(())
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
