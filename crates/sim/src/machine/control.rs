//! What steers a wave: hardware registers, branches, barriers, modes and messages.

use wavesmith_isa::hazards::dealloc_vgprs;
use wavesmith_isa::{Feature, Generation, Op, Reg, Src};
use wavesmith_object::FloatMode;

use super::FaultKind;
use super::fault::Stop;
use super::scalar::source;
use super::wave::{State, Wave};
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};
use crate::ordering::Footprint;

const HW_REG_MODE: i32 = 1;
const HW_REG_SH_MEM_BASES: i32 = 15;
const HW_REG_FLAT_SCRATCH: [i32; 2] = [20, 21];
const HW_REG_SHADER_CYCLES: i32 = 29;
const HW_REG_SHADER_CYCLES_HI: i32 = 30;

/// The register, first bit and mask of a `hwreg` operand.
fn hardware_field(imm: i32) -> (i32, i32, u32) {
    (imm & 63, imm >> 6 & 31, u32::MAX >> (31 - (imm >> 11 & 31)))
}

fn mode_register(mode: FloatMode) -> u32 {
    let fields = mode.round_32 | mode.round_16_64 << 2 | mode.denormals_32 << 4 | mode.denormals_16_64 << 6;
    u32::from(fields)
        | u32::from(mode.dx10_clamp) << 8
        | u32::from(mode.ieee) << 9
        | u32::from(mode.fp16_overflow) << 23
}

pub fn hardware_register(imm: i32, wave: &Wave) -> Result<u32, Stop> {
    let (register, offset, mask) = hardware_field(imm);
    let value = match register {
        HW_REG_MODE => mode_register(wave.mode),
        HW_REG_SH_MEM_BASES => (SHARED_APERTURE >> 48 << 16 | PRIVATE_APERTURE >> 48) as u32,
        HW_REG_SHADER_CYCLES | HW_REG_SHADER_CYCLES_HI if wave.target.generation() == Generation::Gfx12 => {
            (wave.clock.now() >> (32 * (register - HW_REG_SHADER_CYCLES))) as u32
        }
        HW_REG_SHADER_CYCLES => wave.clock.now() as u32 & 0xf_ffff,
        _ => return Err(Stop::unsupported("this hardware register")),
    };
    Ok(value >> offset & mask)
}

pub fn set_hardware_register(imm: i32, value: u32, wave: &mut Wave) -> Result<(), Stop> {
    let (register, offset, mask) = hardware_field(imm);
    match HW_REG_FLAT_SCRATCH.iter().position(|&half| half == register) {
        Some(half) if wave.target.generation() == Generation::Gfx10 => {
            let shift = 32 * half as i32 + offset;
            wave.flat_scratch = wave.flat_scratch & !(u64::from(mask) << shift) | u64::from(value & mask) << shift;
        }
        _ if register == HW_REG_MODE => set_mode_bits(wave, mask << offset, value << offset),
        _ => return Err(Stop::unsupported("this hardware register")),
    }
    Ok(())
}

fn set_mode_bits(wave: &mut Wave, mask: u32, value: u32) {
    let mask = if wave.target.has(Feature::IeeeModeBits) { mask } else { mask & !0x300 };
    let bits = mode_register(wave.mode) & !mask | value & mask;
    let (pair, flag) = (|place: u32| (bits >> place & 3) as u8, |place: u32| bits >> place & 1 != 0);
    wave.mode = FloatMode {
        round_32: pair(0),
        round_16_64: pair(2),
        denormals_32: pair(4),
        denormals_16_64: pair(6),
        dx10_clamp: flag(8),
        ieee: flag(9),
        fp16_overflow: flag(23),
    };
}

pub fn branch(footprint: &Footprint, wave: &mut Wave) -> Result<(), Stop> {
    use Op::*;
    let inst = footprint.inst();
    let vcc = wave.scalar(Reg::VCC, wave.target.mask_dwords());
    let is_taken = match inst.op {
        s_branch | s_call_b64 | s_setpc_b64 | s_swappc_b64 => true,
        s_cbranch_scc0 => !wave.scc(),
        s_cbranch_scc1 => wave.scc(),
        s_cbranch_vccz => vcc == 0,
        s_cbranch_vccnz => vcc != 0,
        s_cbranch_execz => wave.exec() == 0,
        s_cbranch_execnz => wave.exec() != 0,
        // No debugger is attached.
        s_cbranch_cdbgsys | s_cbranch_cdbguser | s_cbranch_cdbgsys_or_user | s_cbranch_cdbgsys_and_user => false,
        s_endpgm | s_endpgm_saved | s_endpgm_ordered_ps_done => {
            wave.state = State::Ended;
            false
        }
        _ => return Err(Stop::unsupported("this instruction")),
    };
    if is_taken {
        let destination = footprint.decoded.branch_target(footprint.address).unwrap_or_else(|| source(inst, 0, wave));
        let after = std::mem::replace(&mut wave.pc, destination);
        wave.set_scalar(inst.defs[0], 2, after);
    }
    Ok(())
}

pub fn execute(footprint: &Footprint, wave: &mut Wave, barriers_begun: &mut u32) -> Result<(), Stop> {
    use Op::*;
    const WORKGROUP_BARRIER: i32 = 0xffff;
    const GET_DOORBELL: i32 = 128;
    const GET_REALTIME: i32 = 131;
    /// `llvm.debugtrap`, which goes on if there is no debugger.
    const DEBUG_TRAP: i32 = 3;
    let inst = footprint.inst();
    wave.scalar_loads.wait(footprint.waits, &wave.target);
    match (inst.op, inst.mods.imm) {
        (s_barrier | s_barrier_signal | s_barrier_signal_isfirst, _) | (s_barrier_wait, WORKGROUP_BARRIER)
            if matches!(inst.srcs[0], Src::None | Src::Const(0xffff_ffff)) =>
        {
            if inst.op != s_barrier_wait {
                wave.signals += 1;
                wave.clock.signal_barrier();
            }
            if inst.op == s_barrier_signal_isfirst {
                wave.set_scc(wave.signals > *barriers_begun);
            } else if inst.op != s_barrier_signal {
                (wave.state, wave.barrier_waits) = (State::AtBarrier, wave.barrier_waits + 1);
            }
            *barriers_begun = wave.signals.max(*barriers_begun);
        }
        (s_barrier_signal | s_barrier_signal_isfirst | s_barrier_wait | s_barrier_init | s_barrier_join, _)
        | (s_barrier_leave | s_get_barrier_state, _) => return Err(Stop::unsupported("named barriers")),
        (s_alloc_vgpr | s_setvskip, _) => return Err(Stop::unsupported("this instruction")),
        (s_set_gpr_idx_off, _) => wave.is_indexing = false,
        (s_set_gpr_idx_mode, imm) => {
            wave.set_scalar(Reg::M0, 1, wave.scalar(Reg::M0, 1) & !0xf000 | (imm as u64 & 15) << 12)
        }
        (s_round_mode, imm) => set_mode_bits(wave, 0x0f, imm as u32),
        (s_denorm_mode, imm) => set_mode_bits(wave, 0xf0, (imm as u32) << 4),
        (s_trap, DEBUG_TRAP) | (s_sethalt | s_setkill, 0) => {}
        (s_trap | s_sethalt | s_setkill | s_sendmsghalt, _) => {
            return Err(Stop::new(FaultKind::Trap, "the kernel trapped"));
        }
        (s_code_end, _) => return Err(Stop::new(FaultKind::WildJump, "ran past the end of the code")),
        _ if dealloc_vgprs::is_message(inst, &wave.target) => wave.registers.vgprs = 0,
        (s_sendmsg_rtn_b32 | s_sendmsg_rtn_b64, message @ (GET_DOORBELL | GET_REALTIME)) => {
            let reply = if message == GET_REALTIME { wave.clock.now() } else { 0 };
            wave.set_scalar(inst.defs[0], inst.def_dwords(0, &wave.target), reply);
        }
        (s_sendmsg_rtn_b32 | s_sendmsg_rtn_b64, _) => return Err(Stop::unsupported("this message")),
        // Waits, hints and the messages that nobody answers change nothing that a wave can see.
        _ => {}
    }
    Ok(())
}
