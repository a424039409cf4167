//! The writes to EXEC that are not control flow: a shader's first ones, and those around an instruction that runs on
//! other lanes than the active ones.

use wavesmith_isa::{Feature, Inst, ModFlags, Mods, Op, OpFlags, Reg, Src};

use super::expand::Expander;
use super::frame::SPARE_SGPRS;
use crate::abi::{LIVE_LANES, null_export};
use crate::mir::{Bank, InitialExec, Kind, Lanes, When};

const EXEC: Src = Src::Reg(Reg::EXEC);
const ALL_LANES: Src = Src::Const(u64::MAX);
/// How many instructions are searched for a use of SCC.
const SCC_SEARCH: usize = 48;

impl Expander<'_> {
    /// Only the switches to [`Lanes::Live`] and [`Lanes::Quads`] change an SCC that is needed.
    #[inline]
    pub(super) fn switch_to(&mut self, lanes: Lanes) {
        if lanes != self.lanes {
            self.write_exec(lanes);
        }
    }

    fn write_exec(&mut self, lanes: Lanes) {
        let saved = self.spare_sgpr(SPARE_SGPRS);
        match (std::mem::replace(&mut self.lanes, lanes), lanes) {
            (Lanes::Active, Lanes::Live) => {
                return self.emit_on_mask(Op::s_and_saveexec_b32, saved, &[LIVE_LANES.into()]);
            }
            (Lanes::Active, Lanes::All) if !self.may_need_scc() => {
                return self.emit_on_mask(Op::s_or_saveexec_b32, saved, &[ALL_LANES]);
            }
            (Lanes::Active, _) => self.emit_on_mask(Op::s_mov_b32, saved, &[EXEC]),
            _ => {}
        }
        match lanes {
            Lanes::Active => self.emit_on_mask(Op::s_mov_b32, Reg::EXEC, &[saved.into()]),
            Lanes::Live => self.emit_on_mask(Op::s_and_b32, Reg::EXEC, &[saved.into(), LIVE_LANES.into()]),
            Lanes::Quads => self.emit_on_mask(Op::s_wqm_b32, Reg::EXEC, &[saved.into()]),
            Lanes::All => self.emit_on_mask(Op::s_mov_b32, Reg::EXEC, &[ALL_LANES]),
        }
    }

    /// Whether what SCC holds before or after the current instruction may be read. It never outlives a block.
    fn may_need_scc(&self) -> bool {
        let end = self.func.blocks[self.block as usize].insts.end;
        for (distance, inst) in self.func.insts[self.index as usize..end as usize].iter().enumerate() {
            match inst.kind {
                _ if distance == SCC_SEARCH => return true,
                Kind::Hardware(op) if op.has(OpFlags::READS_SCC) => return true,
                Kind::Hardware(op) if op.has(OpFlags::WRITES_SCC) && distance > 0 => return false,
                Kind::Edge { when: When::Scc(_), .. } | Kind::EndIfDead | Kind::Assembly(_) => return true,
                _ => {}
            }
        }
        false
    }

    /// Enables the lanes that a move in this bank must carry.
    #[inline]
    pub(super) fn switch_to_lanes_of(&mut self, bank: Bank) {
        match bank {
            Bank::Sgpr => {}
            Bank::Whole => self.switch_to(Lanes::All),
            Bank::Vgpr | Bank::Agpr => self.switch_to(Lanes::Active),
        }
    }

    pub(super) fn start_lanes(&mut self) {
        let start = self.func.start;
        match start.exec {
            InitialExec::AsGiven => {}
            InitialExec::All => self.emit_on_mask(Op::s_or_saveexec_b32, Reg::VCC, &[ALL_LANES]),
            InitialExec::Mask(u64::MAX) => self.emit_on_mask(Op::s_mov_b32, Reg::EXEC, &[ALL_LANES]),
            InitialExec::Mask(mask) => {
                for half in 0..self.target.mask_dwords().into() {
                    self.emit(
                        Op::s_mov_b32,
                        &[Reg::EXEC.offset(half)],
                        &[Src::Const(mask >> (32 * half) & 0xffff_ffff)],
                    );
                }
            }
            InitialExec::Count { reg, shift } => {
                // A bit-field mask cannot be as wide as its register.
                let count = self.spare_sgpr(SPARE_SGPRS);
                self.emit(Op::s_bfe_u32, &[count], &[reg.into(), Src::Const((7 << 16 | shift & 31).into())]);
                self.emit_on_mask(Op::s_bfm_b32, Reg::EXEC, &[count.into(), Src::Const(0)]);
                self.emit(Op::s_cmp_eq_u32, &[], &[count.into(), Src::Const(self.target.wave_size().into())]);
                self.emit_on_mask(Op::s_cselect_b32, Reg::EXEC, &[ALL_LANES, EXEC]);
            }
        }
        if start.tracks_live_lanes {
            self.emit_on_mask(Op::s_mov_b32, LIVE_LANES, &[EXEC]);
        }
        if start.enables_helpers {
            self.emit_on_mask(Op::s_wqm_b32, Reg::EXEC, &[EXEC]);
        }
    }

    pub(super) fn end_if_dead(&mut self) {
        let label = *self.dead_end.get_or_insert_with(|| self.code.new_label());
        self.emit(Op::s_cbranch_scc0, &[], &[Src::Label(label)]);
    }

    /// The hardware waits for a last export from every pixel shader that it has set up for one.
    pub(super) fn finish_dead_end(&mut self) {
        let Some(label) = self.dead_end else { return };
        self.code.place(label);
        self.emit_on_mask(Op::s_mov_b32, Reg::EXEC, &[Src::Const(0)]);
        if let Some(target) = null_export(self.setting) {
            let mut mods = Mods { flags: ModFlags::DONE, ..Mods::imm(target) };
            mods.flags.set(ModFlags::VALID_MASK, self.target.has(Feature::CompressedExports));
            self.code.insts.push(Inst::new(Op::exp, &[], &[]).with_mods(mods));
        }
        self.emit(Op::s_endpgm, &[], &[]);
    }
}
