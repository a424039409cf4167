//! What shaders need: exports, interpolation, helper lanes, and the modes that use inactive lanes.

use wavesmith_ir::{CallingConvention, Intrinsic, Op as IrOp, Value};
use wavesmith_isa::{Feature, ModFlags, Mods, Op};

use super::Lowering;
use crate::error::{Result, invalid, unsupported};
use crate::lir::{Edge, Kind, MachineOp, Traits, Val, Words};
use crate::mir::{InitialExec, Lanes, Order};

/// The `wait_exp` of an interpolation that does not wait.
const NO_EXPORT_WAIT: u8 = 7;

impl Lowering<'_> {
    pub(super) fn use_lane_modes(&self, needs_helpers: bool) {
        let mut func = self.b.func_mut();
        func.has_lane_modes = true;
        func.start.enables_helpers |= needs_helpers;
    }

    pub(super) fn is_pixel_shader(&self) -> bool {
        self.setting.function.convention == CallingConvention::Pixel
    }

    fn strict(&mut self, inst: Value, lanes: Lanes) -> Result<()> {
        self.use_lane_modes(false);
        self.per_dword(inst, [0], |this, [value]| this.b.unique(Kind::Strict(lanes), &[value], 1, Traits::empty()))
    }

    pub(super) fn live_lanes(&self) -> Val {
        if !self.is_pixel_shader() {
            return Val::TRUE;
        }
        self.use_lane_modes(false);
        self.b.unique(Kind::IsLive, &[], 1, Traits::BOOL | Traits::VARIES)
    }

    /// Sends the lanes where `condition` does not hold to the function's end.
    fn leave_unless(&mut self, kill: Value, condition: Val) {
        let (b, rest, exit) = (self.b, self.b.add_continuation(), self.exit_edge(&[], Some(kill)));
        b.branch(condition, Edge { to: rest, args: Words::new() }, exit);
        b.switch_to(rest);
    }

    fn kill(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        let (b, mut stays) = (self.b, self.dword(inst, 0)?);
        if !self.setting.is_entry() {
            return unsupported(format_args!("{} in a function that is called", intrinsic.name(self.module)));
        }
        if self.is_pixel_shader() && stays != Val::TRUE {
            // Where nothing needs helpers, a demoted lane may as well stop.
            let is_demoted = intrinsic == Intrinsic::WqmDemote && self.setting.usage().needs_helpers;
            self.use_lane_modes(is_demoted);
            b.unique(Kind::KeepLive, &[stays], 0, Traits::EFFECT);
            // A demoted lane stays as a helper for as long as its quad has a live one.
            if is_demoted {
                let live = b.unique(Kind::LiveQuads, &[], 1, Traits::BOOL | Traits::VARIES);
                self.leave_unless(inst, live);
                b.unique(Kind::NeedsHelpers, &[], 0, Traits::EFFECT);
                stays = Val::TRUE;
            }
        }
        if stays != Val::TRUE {
            self.leave_unless(inst, stays);
        }
        Ok(())
    }

    fn export(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        let (target, enabled) = (self.immediate(inst, 0)?, self.immediate(inst, 1)?);
        if target >= 64 {
            return invalid(format_args!("there is no export target {target}"));
        }
        let (is_compressed, is_old) =
            (intrinsic == Intrinsic::ExportCompressed, self.setting.target.has(Feature::CompressedExports));
        if is_compressed && !is_old || intrinsic == Intrinsic::ExportRow && is_old {
            return Err(self.lacks(intrinsic));
        }
        let (mut sources, mut args, flags_at) = ([0; 4], Words::new(), if is_compressed { 4 } else { 6 });
        // Either bit of a compressed pair stands for both.
        let enabled = if is_compressed { ((enabled | enabled >> 1) & 5) * 3 } else { enabled };
        for channel in (0..4).filter(|channel| enabled >> channel & 1 != 0) {
            sources[channel] = 1;
            args.push(self.lane_dwords(inst, 2 + (channel >> usize::from(is_compressed)))?[0]);
        }
        let (mut mods, has_row) = (Mods::imm(target as i32), intrinsic == Intrinsic::ExportRow);
        mods.flags.set(ModFlags::DONE, self.immediate(inst, flags_at)? != 0);
        mods.flags.set(ModFlags::COMPRESSED, is_compressed);
        mods.flags.set(ModFlags::VALID_MASK, is_old && self.immediate(inst, flags_at + 1)? != 0);
        mods.flags.set(ModFlags::ROW_EN, has_row);
        if has_row {
            let row = self.dword(inst, 7)?;
            args.push(self.first_lane(row));
        }
        let export = MachineOp::new(self.require(Op::exp, intrinsic)?, &sources).with_mods(mods).ordered(Order::FENCE);
        let reads_quads = self.is_pixel_shader() && !is_old && crate::abi::blends_two_sources(target);
        if reads_quads {
            self.use_lane_modes(true);
        }
        self.b.machine(MachineOp { sets_m0: has_row, reads_quads, ..export }, &args, 0);
        Ok(())
    }

    /// An instruction that reads a parameter from LDS, with its channel, attribute and M0 as operands from `first` on.
    fn read_parameter(&mut self, inst: Value, mut machine: MachineOp, sources: &[Val], first: usize) -> Result<()> {
        machine.mods.imm = (self.immediate(inst, first + 1)? % 64 * 4 + self.immediate(inst, first)? % 4) as i32;
        if self.body.operands(inst).len() == first + 3 {
            return self.with_m0(inst, machine, sources);
        }
        // Halves are interpolated with the rounding mode of doubles, which must be towards zero.
        machine.mods.flags.set(ModFlags::HIGH, self.immediate(inst, first + 2)? != 0);
        self.with_rounding(super::float_mode::TOWARD_ZERO, |this| {
            this.with_m0(inst, machine.ordered(Order::PINNED), sources)
        })
    }

    /// An instruction with one result, and the last operand in M0.
    fn with_m0(&mut self, inst: Value, machine: MachineOp, sources: &[Val]) -> Result<()> {
        let m0 = self.dword(inst, self.body.operands(inst).len() - 1)?;
        let args = [sources, &[self.first_lane(m0)]].concat();
        self.set_results(inst, self.b.machine(MachineOp { sets_m0: true, ..machine.divergent() }, &args, 1), 1)
    }

    fn interpolate(&mut self, inst: Value, op: Op, high_halves: u8) -> Result<()> {
        let args = [self.dword(inst, 0)?, self.dword(inst, 1)?, self.dword(inst, 2)?];
        let op_sel = if high_halves != 0 && self.immediate(inst, 3)? != 0 { high_halves } else { 0 };
        let mods = Mods { op_sel, extra: NO_EXPORT_WAIT, ..Mods::default() };
        let machine = MachineOp { reads_quads: true, ..MachineOp::new(op, &[1; 3]).with_mods(mods).divergent() };
        self.set(inst, &[self.b.machine(machine, &args, 1)])
    }

    fn initial_exec(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        let exec = if intrinsic == Intrinsic::InitExec {
            InitialExec::Mask(self.immediate(inst, 0)?)
        } else {
            let (is_argument, input) =
                (matches!(self.body.op(self.body.operand(inst, 0)), IrOp::Argument(_)), self.dword(inst, 0)?);
            match self.b.func()[input].kind {
                Kind::Input(reg) if is_argument && reg.is_sgpr() => {
                    InitialExec::Count { reg, shift: self.immediate(inst, 1)? as u32 }
                }
                _ => return invalid("llvm.amdgcn.init.exec.from.input needs an inreg argument"),
            }
        };
        if !self.setting.is_entry() || self.block != wavesmith_ir::Block::ENTRY {
            return unsupported(format_args!("{} anywhere but at the start of a shader", intrinsic.name(self.module)));
        }
        self.b.func_mut().start.exec = exec;
        Ok(())
    }

    pub(super) fn graphics_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        let b = self.b;
        let interpolation = match intrinsic {
            InterpInregP10 => Some((Op::v_interp_p10_f32, 0)),
            InterpInregP2 => Some((Op::v_interp_p2_f32, 0)),
            InterpInregP10F16 => Some((Op::v_interp_p10_f16_f32, 0b101)),
            InterpInregP2F16 => Some((Op::v_interp_p2_f16_f32, 0b001)),
            InterpP10RtzF16 => Some((Op::v_interp_p10_rtz_f16_f32, 0b101)),
            InterpP2RtzF16 => Some((Op::v_interp_p2_rtz_f16_f32, 0b001)),
            _ => None,
        };
        if let Some((op, high_halves)) = interpolation {
            return self.interpolate(inst, self.require(op, intrinsic)?, high_halves);
        }
        match intrinsic {
            Export | ExportCompressed | ExportRow => self.export(inst, intrinsic),
            LdsParamLoad => {
                self.use_lane_modes(self.is_pixel_shader());
                self.read_parameter(inst, MachineOp::new(Op::lds_param_load, &[]), &[], 0)
            }
            LdsDirectLoad => {
                self.use_lane_modes(self.is_pixel_shader());
                self.with_m0(
                    inst,
                    MachineOp::new(self.require(Op::lds_direct_load, intrinsic)?, &[]).ordered(Order::LOCAL),
                    &[],
                )
            }
            Kill | WqmDemote => self.kill(inst, intrinsic),
            PsLive | LiveMask => self.set(inst, &[self.live_lanes()]),
            Wqm | SoftWqm if self.is_pixel_shader() => {
                self.use_lane_modes(intrinsic == Wqm);
                b.unique(Kind::NeedsHelpers, &[], 0, Traits::EFFECT);
                self.operand(inst, 0).and_then(|value| self.set(inst, &value))
            }
            SoftWqm => self.operand(inst, 0).and_then(|value| self.set(inst, &value)),
            Wqm | StrictWqm => self.strict(inst, Lanes::Quads),
            Wwm | StrictWwm => self.strict(inst, Lanes::All),
            SetInactive => {
                self.per_dword(inst, [0, 1], |_, args| b.unique(Kind::SetInactive, &args, 1, Traits::VARIES))
            }
            InitExec | InitExecFromInput => self.initial_exec(inst, intrinsic),
            InterpMov => {
                let mov = MachineOp::new(Op::v_interp_mov_f32, &[])
                    .with_mods(Mods { extra: self.immediate(inst, 0)? as u8 % 3, ..Mods::default() });
                self.read_parameter(inst, mov, &[], 1)
            }
            InterpP1 | InterpP1F16 => {
                let (op, weight) = (
                    if intrinsic == InterpP1 { Op::v_interp_p1_f32 } else { Op::v_interp_p1ll_f16 },
                    self.dword(inst, 0)?,
                );
                self.read_parameter(inst, MachineOp::new(op, &[1]), &[weight], 1)
            }
            InterpP2 | InterpP2F16 => {
                let op = if intrinsic == InterpP2 { Op::v_interp_p2_legacy_f32 } else { Op::v_interp_p2_f16 };
                let sources = [self.dword(inst, 1)?, self.dword(inst, 0)?];
                self.read_parameter(inst, MachineOp::new(op, &[1, 1]), &sources, 2)
            }
            Unknown(_) | LdsKernelId | RelocConstant | SetInactiveChainArg => unsupported(intrinsic.name(self.module)),
            _ if let Some(ty) = self.body.operands(inst).first().map(|&operand| self.body.ty(operand))
                && self.types.float_kind(ty).is_some()
                && self.float_kind(ty).is_err() =>
            {
                unsupported(format_args!("{} on {}", intrinsic.name(self.module), self.types.describe(ty)))
            }
            _ => Err(self.lacks(intrinsic)),
        }
    }
}
