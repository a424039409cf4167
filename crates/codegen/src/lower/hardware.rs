//! The target's own intrinsics: the dispatcher's inputs, single instructions, matrices, barriers and messages.

use smallvec::smallvec;
use wavesmith_ir::{AddressSpace, IntPredicate, Intrinsic, Type, Value};
use wavesmith_isa::{Counter, Feature, Mods, Op, OpFlags, Reg, Target};
use wavesmith_object::Abi;

use super::float_mode::field;
use super::memory::Transfer;
use super::{Lowering, Parts};
use crate::error::{Problem, Result, unsupported};
use crate::lir::{AluMods, Float, FloatOp, Format, Kind, MachineOp, MathMode, Traits, Val, Words};
use crate::mir::Order;

/// The intrinsics that are one arithmetic instruction on their operands. A last operand of type `i1` asks for `clamp`.
fn single_instruction(intrinsic: Intrinsic, is_half: bool, target: &Target) -> Option<Op> {
    use Intrinsic::*;
    use Op::*;
    Some(match intrinsic {
        MbcntLo => v_mbcnt_lo_u32_b32,
        MbcntHi => v_mbcnt_hi_u32_b32,
        CubeId => v_cubeid_f32,
        CubeMa => v_cubema_f32,
        CubeSc => v_cubesc_f32,
        CubeTc => v_cubetc_f32,
        FMed3 if is_half => v_med3_f16,
        FMed3 => v_med3_f32,
        FMulLegacy => v_mul_dx9_zero_f32,
        FmaLegacy => v_fma_dx9_zero_f32,
        TrigPreop => v_trig_preop_f64,
        Ubfe => v_bfe_u32,
        Sbfe => v_bfe_i32,
        Sffbh => v_cls_i32,
        MulI24 => v_mul_i32_i24,
        MulU24 => v_mul_u32_u24,
        MulHiI24 => v_mul_hi_i32_i24,
        MulHiU24 => v_mul_hi_u32_u24,
        Perm => v_perm_b32,
        AlignByte => v_alignbyte_b32,
        Lerp => v_lerp_u8,
        SadU8 => v_sad_u8,
        SadHiU8 => v_sad_hi_u8,
        SadU16 => v_sad_u16,
        MsadU8 => v_msad_u8,
        QsadPkU16U8 => v_qsad_pk_u16_u8,
        MqsadPkU16U8 => v_mqsad_pk_u16_u8,
        MqsadU32U8 => v_mqsad_u32_u8,
        FDot2 => v_dot2_f32_f16,
        FDot2F16 => v_dot2_f16_f16,
        FDot2Bf16 => v_dot2_bf16_bf16,
        FDot2F32Bf16 => v_dot2_f32_bf16,
        UDot4 => v_dot4_u32_u8,
        UDot8 => v_dot8_u32_u4,
        SDot2 => v_dot2_i32_i16,
        UDot2 => v_dot2_u32_u16,
        Dot4Fp8Fp8 => v_dot4_f32_fp8_fp8,
        Dot4Fp8Bf8 => v_dot4_f32_fp8_bf8,
        Dot4Bf8Fp8 => v_dot4_f32_bf8_fp8,
        Dot4Bf8Bf8 => v_dot4_f32_bf8_bf8,
        Prng => v_prng_b32,
        AshrPkI8 => v_ashr_pk_i8_i32,
        AshrPkU8 => v_ashr_pk_u8_i32,
        FMadFtz if is_half => v_mad_f16,
        FMadFtz => v_mad_f32,
        SDot4 if target.has_op(v_dot4_i32_i8) => v_dot4_i32_i8,
        SDot8 if target.has_op(v_dot8_i32_i4) => v_dot8_i32_i4,
        SDot4 => v_dot4_i32_iu8,
        SDot8 => v_dot8_i32_iu4,
        CvtPkRtz => v_cvt_pk_rtz_f16_f32,
        CvtPkNormI16 => v_cvt_pk_norm_i16_f32,
        CvtPkNormU16 => v_cvt_pk_norm_u16_f32,
        CvtPkI16 => v_cvt_pk_i16_i32,
        CvtPkU16 => v_cvt_pk_u16_u32,
        CvtPkU8F32 => v_cvt_pk_u8_f32,
        CvtOffF32I4 => v_cvt_off_f32_i4,
        _ => return None,
    })
}

/// The intrinsics that are one scalar instruction with their operand, if any, as its immediate.
fn control_instruction(intrinsic: Intrinsic) -> Option<Op> {
    use Intrinsic::*;
    Some(match intrinsic {
        SWaitcnt => Op::s_waitcnt,
        SNop => Op::s_nop,
        SSleep => Op::s_sleep,
        SSetPrio => Op::s_setprio,
        SSetHalt => Op::s_sethalt,
        SIncPerfLevel => Op::s_incperflevel,
        SDecPerfLevel => Op::s_decperflevel,
        STtraceDataImm => Op::s_ttracedata_imm,
        SDcacheInv => Op::s_dcache_inv,
        SDcacheInvVol => Op::s_dcache_inv_vol,
        SDcacheWb => Op::s_dcache_wb,
        SDcacheWbVol => Op::s_dcache_wb_vol,
        BufferWbinvl1 => Op::buffer_wbinvl1,
        BufferWbinvl1Vol => Op::buffer_wbinvl1_vol,
        SWaitLoadcnt => Op::s_wait_loadcnt,
        SWaitStorecnt => Op::s_wait_storecnt,
        SWaitSamplecnt => Op::s_wait_samplecnt,
        SWaitBvhcnt => Op::s_wait_bvhcnt,
        SWaitExpcnt => Op::s_wait_expcnt,
        SWaitDscnt => Op::s_wait_dscnt,
        SWaitKmcnt => Op::s_wait_kmcnt,
        SBarrierWait => Op::s_barrier_wait,
        SWaitEventExportReady => Op::s_wait_event,
        EndPgm => Op::s_endpgm,
        _ => return None,
    })
}

/// The arguments of `s_sendmsg_rtn` and `s_getreg`.
const MESSAGE_GET_REAL_TIME: i32 = 0x83;
const CYCLES: i32 = 29;
const CYCLES_HIGH: i32 = 30;

impl Lowering<'_> {
    /// Passes an operation on if the chip has it.
    pub(super) fn require(&self, op: impl Into<Option<Op>>, intrinsic: Intrinsic) -> Result<Op> {
        op.into().filter(|&op| self.setting.target.has_op(op)).ok_or_else(|| self.lacks(intrinsic))
    }

    pub(super) fn send(&self, op: Op, message: u16, payload: Val) {
        let machine = MachineOp { sets_m0: true, ..MachineOp::fence(op, message.into()) };
        self.b.machine(machine, &[self.first_lane(payload)], 0);
    }

    pub(super) fn lacks(&self, intrinsic: Intrinsic) -> Problem {
        Problem::NotOnChip { what: intrinsic.name(self.module).to_string(), chip: self.setting.target.name() }
    }

    /// An operand in register form, with booleans as they are.
    pub(super) fn registers(&mut self, inst: Value, index: usize) -> Result<Parts> {
        let (ty, parts) = (self.operand_type(inst, index), self.operand(inst, index)?);
        Ok(if self.types.is_vector(ty) && self.types.scalar_bits(ty) == 8 {
            self.to_bits(ty, &parts)
        } else {
            self.to_registers(ty, &parts)
        })
    }

    /// Sets a result from the dwords of a node.
    pub(super) fn set_results(&mut self, inst: Value, first: Val, dwords: usize) -> Result<()> {
        let (ty, mut words) = (self.body.ty(inst), first.parts(dwords).collect::<Parts>());
        if crate::abi::register_dwords(self.types, ty) != dwords as u64
            && self.types.bits(ty).div_ceil(32) as usize != dwords
        {
            return unsupported(format_args!("this intrinsic with a result of type {}", self.types.describe(ty)));
        }
        words = if self.types.is_aggregate(ty) { self.of_dwords(ty, &words) } else { self.of_bits(ty, &words) };
        self.set(inst, &words)
    }

    /// Emits an arithmetic instruction after checking that the call's types are the instruction's.
    fn checked_alu(&mut self, inst: Value, op: Op, mods: AluMods, args: &[Val], traits: Traits) -> Result<()> {
        let (info, target) = (op.info(), self.setting.target);
        if info.srcs().iter().map(|source| usize::from(source.dwords(target))).sum::<usize>() != args.len() {
            return unsupported(format_args!("{op} with operands of these types in wave{}", target.wave_size()));
        }
        let result = if op.has(OpFlags::CROSS_LANE) {
            self.b.unique(Kind::Alu(op, mods), args, info.defs()[0].dwords(target).into(), traits)
        } else {
            self.b.alu_with(op, mods, args, traits)
        };
        self.set_results(inst, result, info.defs()[0].dwords(target).into())
    }

    #[inline(never)]
    fn arithmetic_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic, op: Op) -> Result<()> {
        let (b, mut args, mut mods) = (self.b, Parts::new(), AluMods::NONE);
        for index in 0..self.body.operands(inst).len() {
            match self.operand_type(inst, index) {
                Type::I1 => mods = mods.with_clamp(self.immediate(inst, index)? != 0),
                _ => args.extend(self.registers(inst, index)?),
            }
        }
        match intrinsic {
            _ if matches!(op, Op::v_dot4_i32_iu8 | Op::v_dot8_i32_iu4) => mods.neg |= 3,
            Intrinsic::MbcntLo | Intrinsic::MbcntHi => {
                if intrinsic == Intrinsic::MbcntHi && self.setting.target.is_wave32() {
                    return self.set(inst, &args[1..]);
                }
                let below = b.alu_with(op, mods, &args, Traits::VARIES);
                let most = if intrinsic == Intrinsic::MbcntLo && !self.setting.target.is_wave32() { 32 } else { 31 };
                return self.set(inst, &[b.bounded(below, b.max(args[1]).saturating_add(most))]);
            }
            Intrinsic::MulI24 | Intrinsic::MulU24 if self.body.ty(inst) == Type::I64 => {
                let high = if intrinsic == Intrinsic::MulI24 { Op::v_mul_hi_i32_i24 } else { Op::v_mul_hi_u32_u24 };
                return self.set(inst, &[b.alu(op, &args), b.alu(high, &args)]);
            }
            // The scalar instruction reads more bits of the width than the vector one, which defines the result.
            Intrinsic::Ubfe | Intrinsic::Sbfe if args.len() == 3 => {
                for field in &mut args[1..] {
                    *field = b.constant(*field).map_or(*field, |bits| b.int(bits % 32));
                }
            }
            _ => {}
        }
        self.checked_alu(inst, op, mods, &args, Traits::empty())
    }

    fn barrier(&self, order: Order) {
        self.b.machine(MachineOp { op: None, ..MachineOp::fence(Op::s_nop, 0).ordered(order) }, &[], 0);
    }

    fn workgroup_barrier(&self) {
        let target = self.setting.target;
        if !target.has(Feature::BackOffBarrier) {
            self.wait(Counter::ALL);
        }
        if !target.has_op(Op::s_barrier) {
            self.signal_barrier(u32::MAX);
        }
        let wait = if target.has_op(Op::s_barrier) {
            MachineOp::fence(Op::s_barrier, 0)
        } else {
            MachineOp::fence(Op::s_barrier_wait, 0xffff)
        };
        self.b.machine(wait, &[], 0);
    }

    fn signal_barrier(&self, barrier: u32) {
        self.b.machine(MachineOp::new(Op::s_barrier_signal, &[1]).ordered(Order::FENCE), &[self.b.int(barrier)], 0);
    }

    fn read_clock(&self, op: Op) -> Words {
        self.b.machine(MachineOp::fence(op, 0), &[], 2).parts(2).collect()
    }

    fn trap(&self) {
        let b = self.b;
        let control = |op: Op, imm: i32| b.machine(MachineOp::fence(op, imm), &[], 0);
        if self.setting.options.abi != Abi::Hsa {
            control(Op::s_endpgm, 0);
            return;
        }
        control(Op::s_trap, 2);
        if self.setting.target.has(Feature::Trap2NopBug) {
            // Where the trap did nothing, do the handler's work: interrupt with the queue's doorbell and the abort bit.
            const GET_DOORBELL: i32 = 0x80;
            let doorbell = b.machine(MachineOp::fence(Op::s_sendmsg_rtn_b32, GET_DOORBELL), &[], 1);
            self.send(Op::s_sendmsg, 1, b.or(b.and(doorbell, 0x3ff), 0x400));
            b.repeat(&[], |_| {
                control(Op::s_sethalt, 5);
                (Words::new(), Val::TRUE)
            });
        }
    }

    /// A dword of the sizes that start the argument segment where there is no OS.
    fn grid_size(&mut self, inst: Value, index: u64) -> Result<()> {
        if self.setting.options.abi != Abi::None {
            return unsupported("an r600 intrinsic under this triple");
        }
        let place = self.place(AddressSpace::CONSTANT, &self.input(self.setting.entry.kernarg_ptr, 2))?;
        self.set(inst, &self.load_bytes(&place.plus(4 * index), 4, Transfer::constant(4)))
    }

    /// Lowers one of the target's intrinsics, and checks that this chip has all that it became.
    pub(super) fn target_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        let start = self.b.func().nodes.len();
        self.unchecked_intrinsic(inst, intrinsic)?;
        let func = self.b.func();
        let mut ops = func.nodes[start..].iter().filter_map(|node| match node.kind {
            Kind::Alu(op, _) => Some(op),
            Kind::Machine(index) => func.machine_ops[index as usize].op,
            _ => None,
        });
        ops.try_for_each(|op| self.require(op, intrinsic).map(drop))
    }

    fn unchecked_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        let (b, entry, ty, target) = (self.b, self.setting.entry, self.body.ty(inst), self.setting.target);
        if let Some(op) = single_instruction(intrinsic, ty == Type::F16, target) {
            return self.arithmetic_intrinsic(inst, intrinsic, op);
        }
        if let Some(op) = control_instruction(intrinsic) {
            let imm = if self.body.operands(inst).is_empty() {
                2 * u64::from(op == Op::s_wait_event)
            } else {
                self.immediate(inst, 0)?
            };
            b.machine(MachineOp::fence(op, i32::from(imm as u16)), &[], 0);
            return Ok(());
        }
        let parts: Words = match intrinsic {
            Matrix(matrix) => return self.matrix(inst, matrix),
            Buffer(buffer) => return self.buffer_intrinsic(inst, buffer),
            SBufferLoad => return self.scalar_buffer_load(inst),
            MakeBufferRsrc => return self.make_resource(inst),
            Image(image) => return self.image(inst, image),
            BvhIntersectRay => return self.intersect_ray(inst),
            Bvh8IntersectRay => return self.intersect_wide(inst, Op::image_bvh8_intersect_ray),
            BvhDualIntersectRay => return self.intersect_wide(inst, Op::image_bvh_dual_intersect_ray),
            ReadRegister | WriteRegister => return self.named_register(inst),
            PopsExitingWaveId if !target.has(Feature::DelayAlu) => {
                smallvec![self.read_special(Reg::POPS_EXITING_WAVE_ID)]
            }
            SBarrierSignalIsFirst if target.has_op(Op::s_barrier_signal_isfirst) => {
                // A workgroup of one wave has no barrier, and then SCC stays as it is.
                let barrier = self.immediate(inst, 0)? as i32;
                smallvec![b.is_nonzero(self.scalar_sequence(format!(
                    "s_cmp_eq_u32 0, 0\ns_barrier_signal_isfirst {barrier}\ns_cselect_b32 $0, 1, 0"
                )))]
            }
            WorkitemIdX => smallvec![self.item_id(0)],
            WorkitemIdY => smallvec![self.item_id(1)],
            WorkitemIdZ => smallvec![self.item_id(2)],
            WorkgroupIdX => smallvec![self.group_id(0)],
            WorkgroupIdY => smallvec![self.group_id(1)],
            WorkgroupIdZ => smallvec![self.group_id(2)],
            WaveId if target.has(Feature::ArchitectedSgprs) => {
                smallvec![b.and(b.lshr(b.pure(Kind::Special(Reg::TTMP0.offset(8)), &[], 1, Traits::empty()), 25), 31)]
            }
            GroupCountX | GroupCountY | GroupCountZ | LocalSizeX | LocalSizeY | LocalSizeZ => {
                let fields = [
                    (GroupCountX, 0),
                    (GroupCountY, 1),
                    (GroupCountZ, 2),
                    (LocalSizeX, 6),
                    (LocalSizeY, 7),
                    (LocalSizeZ, 8),
                ];
                return self.grid_size(inst, fields.iter().find(|row| row.0 == intrinsic).map_or(0, |row| row.1));
            }
            DispatchPtr => self.input(entry.dispatch_ptr, 2),
            QueuePtr => self.input(entry.queue_ptr, 2),
            DispatchId => self.input(entry.dispatch_id, 2),
            KernargSegmentPtr if entry.kernarg_ptr.is_none() => b.words(0, 2),
            KernargSegmentPtr => self.input(entry.kernarg_ptr, 2),
            ImplicitArgPtr => self.implicit_arguments(),
            ImplicitBufferPtr => self.input(Reg::sgpr(0), 2),
            WavefrontSize => smallvec![b.int(target.wave_size())],
            GroupStaticSize => smallvec![b.int(self.setting.lds.sizes[self.setting.id] as u32)],
            IsShared | IsPrivate => {
                let space = if intrinsic == IsShared { AddressSpace::LOCAL } else { AddressSpace::PRIVATE };
                smallvec![b.compare(IntPredicate::Eq, self.operand(inst, 0)?[1], self.aperture(space))]
            }
            AddrSpaceCastNonNull => return self.cast_address_space(inst, false),
            Dead => smallvec![Val::UNDEF; self.part_count(ty)?],
            ConvertFromFp16 => {
                let half = Float::new(Format::Half, &[self.dword(inst, 0)?]);
                self.of_float(self.float_kind(ty)?, half)
            }
            SUDot4 | SUDot8 => {
                let signs = (self.immediate(inst, 0)? | self.immediate(inst, 2)? << 1) as u8;
                let mods = AluMods { neg: signs, ..AluMods::NONE }.with_clamp(self.immediate(inst, 5)? != 0);
                let args = [self.dword(inst, 1)?, self.dword(inst, 3)?, self.dword(inst, 4)?];
                let op = if intrinsic == SUDot4 { Op::v_dot4_i32_iu8 } else { Op::v_dot8_i32_iu4 };
                return self.checked_alu(inst, op, mods, &args, Traits::empty());
            }
            DivScale | DivFmas | FDivFast | RsqClamp => self.division_step(inst, intrinsic)?,

            SBarrier if self.setting.attributes.max_workgroup_size > target.wave_size() => {
                self.workgroup_barrier();
                Words::new()
            }
            SBarrierSignal => {
                self.signal_barrier(self.immediate(inst, 0)? as u32);
                Words::new()
            }
            SSleepVar => {
                let time = self.dword(inst, 0)?;
                b.machine(MachineOp::new(Op::s_sleep_var, &[1]).ordered(Order::FENCE), &[self.first_lane(time)], 0);
                Words::new()
            }
            SPrefetchData | SBufferPrefetchData if target.has_op(Op::s_prefetch_data) => Words::new(),
            SMemTime => self.read_clock(Op::s_memtime),
            SMemRealTime => self.read_clock(Op::s_memrealtime),
            ReadCycleCounter if target.has_op(Op::s_memtime) => self.read_clock(Op::s_memtime),
            ReadSteadyCounter if target.has_op(Op::s_memrealtime) => self.read_clock(Op::s_memrealtime),
            SGetWaveIdInWorkgroup => smallvec![b.machine(MachineOp::fence(Op::s_get_waveid_in_workgroup, 0), &[], 1)],
            BitOp3 => {
                let (op, table) =
                    (if ty == Type::I32 { Op::v_bitop3_b32 } else { Op::v_bitop3_b16 }, self.immediate(inst, 3)? as u8);
                let args = [self.dword(inst, 0)?, self.dword(inst, 1)?, self.dword(inst, 2)?];
                smallvec![b.machine(
                    MachineOp::new(op, &[1; 3]).with_mods(wavesmith_isa::Mods::imm(table.into())),
                    &args,
                    1
                )]
            }
            SchedGroupBarrier => {
                let (kinds, size) = (self.immediate(inst, 0)? as i32, self.immediate(inst, 1)?.min(255) as u8);
                let group = MachineOp::fence(Op::s_nop, 0).with_mods(Mods { extra: size, ..Mods::imm(kinds) });
                self.b.machine(MachineOp { op: None, ..group }, &[], 0);
                Words::new()
            }
            // A workgroup of one wave is always together.
            SBarrier | WaveBarrier | SchedBarrier | IglpOpt | DivergentUnreachable => {
                self.barrier(if intrinsic == SchedBarrier { Order::PINNED } else { Order::FENCE });
                Words::new()
            }
            Trap | UbsanTrap => {
                self.trap();
                Words::new()
            }
            DebugTrap => {
                b.machine(MachineOp::fence(Op::s_trap, 3), &[], 0);
                Words::new()
            }
            SSendMsg | SSendMsgHalt | STtraceData => {
                let (op, imm) = match intrinsic {
                    STtraceData => (Op::s_ttracedata, 0),
                    _ => (
                        if intrinsic == SSendMsg { Op::s_sendmsg } else { Op::s_sendmsghalt },
                        self.immediate(inst, 0)? as u16,
                    ),
                };
                let payload = self.dword(inst, self.body.operands(inst).len() - 1)?;
                self.send(op, imm, payload);
                Words::new()
            }
            SSendMsgRtn | ReadSteadyCounter => {
                let message = if intrinsic == SSendMsgRtn {
                    i32::from(self.immediate(inst, 0)? as u8)
                } else {
                    MESSAGE_GET_REAL_TIME
                };
                let (op, dwords) =
                    if self.stride(ty) == 2 { (Op::s_sendmsg_rtn_b64, 2) } else { (Op::s_sendmsg_rtn_b32, 1) };
                b.machine(MachineOp::fence(op, message), &[], dwords).parts(dwords).collect()
            }
            ReadCycleCounter if target.has(Feature::Scopes) => {
                // If the high half changed meanwhile, the low one has just wrapped.
                let [before, low, high] =
                    [CYCLES_HIGH, CYCLES, CYCLES_HIGH].map(|register| self.read_field(field(register, 0, 32)));
                smallvec![b.select(b.compare(IntPredicate::Eq, before, high), low, 0), high]
            }
            ReadCycleCounter => smallvec![self.read_field(field(CYCLES, 0, 20)), Val::ZERO],
            SGetPc => {
                let low = b.machine(MachineOp::new(Op::s_getpc_b64, &[]), &[], 2);
                smallvec![
                    low,
                    b.sign_extend(low.part(1), if target.has(Feature::ShortProgramCounter) { 16 } else { 32 })
                ]
            }
            _ => return self.mode_intrinsic(inst, intrinsic),
        };
        self.set(inst, &parts)
    }

    fn division_step(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<Words> {
        let (b, kind) = (self.b, self.float_kind(self.operand_type(inst, 0))?);
        if kind.bits() == 16 {
            return Err(self.lacks(intrinsic));
        }
        let mut float = |index: usize| self.operand(inst, index).map(|words| self.to_float(kind, &words));
        let first = float(0)?;
        let result = match intrinsic {
            Intrinsic::DivScale => {
                let divisor = float(1)?;
                let (scaled, flag) =
                    b.scale_for_division(if self.immediate(inst, 2)? != 0 { first } else { divisor }, first, divisor);
                return Ok([scaled.words(), &[flag]].concat().into());
            }
            Intrinsic::DivFmas => b.fma_and_scale([first, float(1)?, float(2)?], self.dword(inst, 3)?),
            Intrinsic::FDivFast => {
                b.divide_floats(first, float(1)?, MathMode { max_error: 2.5, ..self.math_mode(inst) })
            }
            _ => {
                let largest = if first.format == Format::Double { f64::MAX } else { f32::MAX.into() };
                let root = b.float_op(FloatOp::RSQ, &[first]);
                let capped = b.float_op(FloatOp::MIN, &[b.float(first.format, largest), root]);
                b.float_op(FloatOp::MAX, &[b.float(first.format, -largest), capped])
            }
        };
        Ok(result.words().into())
    }
}
