//! Conversions from and to 8-bit floats.

use wavesmith_ir::{Intrinsic, Value};
use wavesmith_isa::{Mods, Op, Part, Sdwa, Traits};

use super::Lowering;
use crate::error::Result;
use crate::lir::MachineOp;

impl Lowering<'_> {
    pub(super) fn minifloat_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        let op = match intrinsic {
            CvtF32Fp8 => Op::v_cvt_f32_fp8,
            CvtF32Bf8 => Op::v_cvt_f32_bf8,
            CvtPkF32Fp8 => Op::v_cvt_pk_f32_fp8,
            CvtPkF32Bf8 => Op::v_cvt_pk_f32_bf8,
            CvtPkFp8F32 => Op::v_cvt_pk_fp8_f32,
            CvtPkBf8F32 => Op::v_cvt_pk_bf8_f32,
            CvtSrFp8F32 => Op::v_cvt_sr_fp8_f32,
            CvtSrBf8F32 => Op::v_cvt_sr_bf8_f32,
            _ => return self.lds_intrinsic(inst, intrinsic),
        };
        // The last operand picks the byte or the half that is read or written.
        let last = self.body.operands(inst).len() - 1;
        let (place, dwords) = (self.immediate(inst, last)? as u8 & 3, self.stride(self.body.ty(inst)) * self.types.element_count(self.body.ty(inst)) as usize);
        let args: Vec<_> = (0..last).map(|index| self.dword(inst, index)).collect::<Result<_>>()?;
        let (mut machine, is_pair) = (MachineOp::new(op, &[1; 3][..last]), dwords == 2);
        match intrinsic {
            CvtPkFp8F32 | CvtPkBf8F32 => {
                machine = MachineOp { keeps_old: true, ..MachineOp::new(op, &[1, 1]) };
                machine.mods.op_sel = place * Mods::HIGH_RESULT;
            }
            CvtSrFp8F32 | CvtSrBf8F32 => machine.mods.op_sel = place << 2,
            _ if self.setting.target.allows(op, Traits::SDWA) => {
                let part = Part::ALL[usize::from(place) + 4 * usize::from(is_pair)];
                machine.mods.sdwa = Some(Sdwa { sources: [part, Part::Dword], ..Sdwa::default() });
            }
            // The two bits of a byte's number are the other way round.
            _ => machine.mods.op_sel = if is_pair { place } else { place >> 1 | (place & 1) << 1 },
        }
        self.set_results(inst, self.b.machine(machine, &args, dwords), dwords)
    }
}
