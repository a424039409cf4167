//! The calls that do not come back, and the addresses that a function was called with.

use smallvec::smallvec;
use wavesmith_ir::{Intrinsic, Value};
use wavesmith_isa::Reg;

use super::{Lowering, Parts};
use crate::abi::{RETURN_ADDRESS, chain_registers, is_chained};
use crate::error::{Result, invalid, unsupported};
use crate::lir::{Call, Kind, Traits, Val, push};
use crate::mir::InitialExec;

impl Lowering<'_> {
    /// Leaves the function for `callee`. An argument in EXEC becomes the active lanes.
    pub(super) fn jump_to(&mut self, callee: &[Val], arguments: Vec<(Reg, Val)>) {
        let (arguments, values): (Vec<Reg>, Vec<Val>) =
            arguments.into_iter().filter(|&(_, dword)| dword != Val::UNDEF).unzip();
        let index = push(&mut self.b.func_mut().calls, Call { arguments, results: Vec::new(), comes_back: false });
        self.b.unique(Kind::Call(index), &[callee, &values].concat(), 0, Traits::EFFECT);
    }

    #[inline(never)]
    pub(super) fn chain(&mut self, inst: Value) -> Result<()> {
        if !self.setting.is_entry() {
            return invalid("only a shader can start a chain");
        }
        if self.immediate(inst, 4)? != 0 {
            return unsupported("a chain call that changes the number of VGPRs");
        }
        let (target, callee, lanes) = (self.setting.target, self.operand(inst, 0)?, self.operand(inst, 1)?);
        if lanes.len() != target.mask_dwords().into() {
            return invalid(format_args!("the lanes of a chain call must have {} bits", target.wave_size()));
        }
        let mut arguments: Vec<(Reg, Val)> = (0..).map(|half| Reg::EXEC.offset(half)).zip(lanes).collect();
        for (index, is_scalar) in [(2, true), (3, false)] {
            let dwords = self.passed(self.body.operand(inst, index), &Default::default())?;
            arguments.extend(chain_registers(is_scalar, dwords.len(), target)?.zip(dwords));
        }
        let resource = self.setting.entry.scratch_resource;
        if resource.is_some() && !is_chained(self.setting.function.convention) {
            return unsupported("the start of a chain on a chip that reaches scratch through a buffer");
        }
        // The callee and what is scalar are the same in every lane, as the intrinsic demands.
        arguments.iter_mut().filter(|(reg, _)| reg.is_scalar()).for_each(|(_, dword)| *dword = self.first_lane(*dword));
        self.jump_to(&callee.iter().map(|&half| self.first_lane(half)).collect::<Parts>(), arguments);
        Ok(())
    }

    /// Enables every lane from the start, and gives the ones that were active.
    pub(super) fn start_whole_wave(&mut self, inst: Value) -> Result<()> {
        if !self.setting.is_entry() {
            return invalid("llvm.amdgcn.init.whole.wave needs a shader");
        }
        self.b.func_mut().start.exec = InitialExec::All;
        self.set(inst, &[self.of_mask(&self.input(Reg::VCC, self.setting.target.mask_dwords().into()))])
    }

    /// Only the function's own frame can be reached, and a kernel has none.
    #[inline(never)]
    pub(super) fn own_address(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        let dwords = self.stride(self.body.ty(inst));
        let address: Parts = match intrinsic {
            _ if self.immediate(inst, 0)? != 0 || self.setting.is_entry() => smallvec![Val::ZERO; dwords],
            Intrinsic::ReturnAddress => self.input(RETURN_ADDRESS, 2)[..dwords.min(2)].into(),
            _ => [self.frame_base(), self.aperture(wavesmith_ir::AddressSpace::PRIVATE)][..dwords.min(2)].into(),
        };
        self.set(inst, &address)
    }
}
