//! Conversions from and to floats of eight bits and fewer, and those that round at random.

use wavesmith_ir::{Intrinsic, Type, Value};
use wavesmith_isa::{Mods, Op, OpFlags, Part, Sdwa, Traits};

use super::{Lowering, Parts};
use crate::error::{Result, invalid};
use crate::lir::MachineOp;

impl Lowering<'_> {
    /// A conversion whose operands are: the old result if it writes a part of one, the instruction's sources, and
    /// constants that pick the part that it reads and the part that it writes.
    fn placed_conversion(&mut self, inst: Value, op: Op) -> Result<()> {
        let (info, target) = (op.info(), self.setting.target);
        let widths: Vec<u8> =
            info.srcs().iter().filter(|source| source.exists()).map(|source| source.dwords(target)).collect();
        let (sources, count) = (widths.len() - usize::from(info.tied().is_some()), self.body.operands(inst).len());
        let has_old = count > sources + 1;
        let (first, dwords) = (usize::from(has_old), usize::from(info.defs()[0].dwords(target)));
        let mut machine = MachineOp {
            keeps_old: has_old && info.tied().is_none(),
            is_early: op.has(OpFlags::WRITES_EARLY),
            ..MachineOp::new(op, &widths)
        };
        let mut args = Parts::new();
        for (index, width) in (first..first + sources).zip(widths).chain(has_old.then_some((0, 1))) {
            let operand = self.lane_dwords(inst, index)?;
            if operand.len() != width.into() {
                return invalid(format_args!("{op} takes other types of operands"));
            }
            args.extend(operand);
        }
        for index in first + sources..count {
            let is_of_result = has_old && index == count - 1;
            let shift = if is_of_result { 2 + u8::from(self.operand_type(inst, index) == Type::I1) } else { 0 };
            machine.mods.op_sel |= (self.immediate(inst, index)? as u8 & 3) << shift;
        }
        self.set_results(inst, self.b.machine(machine, &args, dwords), dwords)
    }

    #[inline(never)]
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
            CvtSrF16F32 => return self.placed_conversion(inst, Op::v_cvt_sr_f16_f32),
            CvtSrBf16F32 => return self.placed_conversion(inst, Op::v_cvt_sr_bf16_f32),
            _ => {
                return match intrinsic.base_name().and_then(|name| name.strip_prefix("amdgcn.cvt.scalef32.")) {
                    Some(rest) => self.placed_conversion(
                        inst,
                        self.require(Op::from_name(&format!("v_cvt_scalef32_{}", rest.replace('.', "_"))), intrinsic)?,
                    ),
                    None => self.lds_intrinsic(inst, intrinsic),
                };
            }
        };
        // The last operand picks the byte or the half that is read or written.
        let last = self.body.operands(inst).len() - 1;
        let (place, dwords) = (
            self.immediate(inst, last)? as u8 & 3,
            self.stride(self.body.ty(inst)) * self.types.element_count(self.body.ty(inst)) as usize,
        );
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
