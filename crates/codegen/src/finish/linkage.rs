//! A function's start and its ways out: the stack pointer, and the registers that its caller wants back.

use wavesmith_isa::{Op, Reg, Src, WaitCounts};

use super::expand::Expander;
use crate::abi::{FRAME_POINTER, LIVE_LANES, RETURN_ADDRESS, STACK_POINTER};
use crate::error::Result;
use crate::mir::{Bank, Lanes, Operand, Role};

fn all_loads() -> WaitCounts {
    let mut loads = WaitCounts::ALL;
    loads.0[wavesmith_isa::Counter::Vs as usize] = WaitCounts::NO_WAIT;
    loads
}

impl Expander<'_> {
    /// Stores or reloads what the caller wants back, with the stack pointer as the caller left it.
    fn exchange_saved(&mut self, stores: bool) {
        let allocated = self.allocated;
        let base = if self.setting.is_entry() { Reg::NONE } else { STACK_POINTER };
        let lane_offset = allocated.save_offset + 4 * allocated.saved_vgprs.len() as u32;
        let sgprs = |this: &mut Self| {
            (allocated.sgprs.slots..)
                .zip(&allocated.saved_sgprs)
                .for_each(|(slot, &reg)| this.access_slot(Bank::Sgpr, reg, slot, stores));
        };
        if !stores {
            sgprs(self);
        }
        for (offset, &reg) in (allocated.save_offset..).step_by(4).zip(&allocated.saved_vgprs) {
            self.access_stack(reg, base, offset, stores);
        }
        // The caller may be using the inactive lanes of any VGPR.
        for (offset, reg) in (lane_offset..).step_by(4).zip(allocated.whole_vgprs()) {
            self.switch_to(Lanes::All);
            self.access_stack(reg, base, offset, stores);
        }
        self.switch_to(Lanes::Active);
        if stores {
            sgprs(self);
        }
    }

    pub(super) fn prologue(&mut self) -> Result<()> {
        let size = Src::Const((self.allocated.frame_bytes * self.setting.stack_scale()).into());
        if self.setting.function.convention.is_entry() {
            self.set_up_scratch()?;
        } else {
            // By the convention it is the callee that waits for the caller's loads.
            self.code.insts.extend(all_loads().on(self.target).instructions(self.target));
            self.exchange_saved(true);
        }
        if self.setting.is_entry() {
            self.start_lanes();
            if self.setting.moves_stack_pointer() {
                self.emit(Op::s_mov_b32, &[STACK_POINTER], &[size]);
            }
        } else if self.setting.moves_stack_pointer() {
            self.emit(Op::s_mov_b32, &[FRAME_POINTER], &[STACK_POINTER.into()]);
            self.emit(Op::s_add_i32, &[STACK_POINTER], &[size, STACK_POINTER.into()]);
        }
        Ok(())
    }

    /// Gives back the frame and the caller's registers.
    fn leave_frame(&mut self) {
        if self.setting.moves_stack_pointer() && !self.setting.is_entry() {
            self.emit(Op::s_mov_b32, &[STACK_POINTER], &[FRAME_POINTER.into()]);
        }
        if !self.setting.function.convention.is_entry() {
            self.exchange_saved(false);
        }
        self.code.wanted_waits.push((self.code.insts.len() as u32, all_loads()));
    }

    #[inline(never)]
    pub(super) fn jump(&mut self, operands: &[Operand]) {
        self.leave_frame();
        if let Some(lanes) = operands.iter().find(|operand| !operand.has(Role::FIXED)) {
            self.emit_on_mask(Op::s_mov_b32, Reg::EXEC, &[lanes.reg.into()]);
        }
        self.emit(Op::s_setpc_b64, &[], &[Reg::VCC.into()]);
    }

    #[inline(never)]
    pub(super) fn epilogue(&mut self, index: u32) {
        if self.setting.is_entry() && !self.setting.falls_into_epilog() {
            return self.emit(Op::s_endpgm, &[], &[]);
        }
        if self.setting.is_entry() {
            if crate::abi::returns_helpers(self.setting.function) {
                self.emit_on_mask(Op::s_and_b32, Reg::EXEC, &[Reg::EXEC.into(), LIVE_LANES.into()]);
            }
            // The driver puts more code after the shader's last byte.
            self.code.wanted_waits.push((self.code.insts.len() as u32, all_loads()));
            if self.dead_end.is_some() || index as usize + 1 < self.func.insts.len() {
                let end = *self.end.insert(self.code.new_label());
                self.emit(Op::s_branch, &[], &[Src::Label(end)]);
            }
            return;
        }
        self.leave_frame();
        self.emit(Op::s_setpc_b64, &[], &[RETURN_ADDRESS.into()]);
    }
}
