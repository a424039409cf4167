//! Calls of functions that the module does not define.
//!
//! When judging, such a function touches no memory and returns made-up bits. What each work-item passed to it is
//! recorded, since the code must make the same calls.

use wavesmith_ir::eval::truncate;
use wavesmith_ir::{Body, FunctionId, Op, Value};

use super::wave::{Frame, Wave};
use super::{Datum, Interpreter, Reason, Step, lanes_of, stop};
use crate::memory::hash;

/// One work-item's call.
pub struct OutsideCall {
    pub group: [u32; 3],
    pub item: u32,
    pub address: u64,
    pub site: (FunctionId, Value),
    /// The leaves of each argument, and of the result.
    pub arguments: Vec<Vec<Datum>>,
    pub result: Vec<Datum>,
}

impl Interpreter<'_> {
    pub(super) fn call_outside(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        body: &Body,
        call: Value,
        lanes: u64,
    ) -> Step {
        let Op::Call(site) = body.op(call) else { unreachable!("only a call has a callee") };
        let (site, (callee, arguments)) = (&self.module.call_sites[site], body.call_parts(call));
        let is_optional = self.module.effects(body, call).is_removable();
        if is_optional || site.fixed_arguments.is_some() || wave.is_pixel_shader && lanes & !wave.live != 0 {
            return stop(Reason::Unsupported, "nothing says how an unknown function must be called here");
        }
        for lane in lanes_of(lanes) {
            self.spend(16)?;
            let (item, address) = (wave.first_item + lane as u32, frame.get(callee, 0, lane).bits as u64);
            // Small multiples of 16 serve as numbers, as offsets and as addresses.
            let made_up = |leaf: usize| u128::from(hash(address ^ hash(u64::from(item) << 20 | leaf as u64)) & 0xff1);
            let leaves = frame.leaves(call).iter().enumerate();
            let mut result: Vec<Datum> = leaves
                .map(|(index, leaf)| {
                    Datum::exact(truncate(made_up(index) & !u128::from(leaf.pointer.is_some()), leaf.format.bits))
                })
                .collect();
            let declared = body.direct_callee(call).map(|id| &self.module.functions[id].return_attributes);
            if let Some(range) = site.return_attributes.range.or(declared.and_then(|attributes| attributes.range)) {
                result.fill(Datum::exact(range.start));
            }
            frame.set_whole(call, lane, &result);
            let arguments = arguments.iter().map(|&argument| frame.whole(argument, lane).collect()).collect();
            let site = (frame.function, call);
            self.outside_calls.push(OutsideCall { group: self.group, item, address, site, arguments, result });
        }
        Ok(())
    }
}
