//! What an entry function does before its own code: it sets up scratch, and loads what firmware may not have.

use wavesmith_ir::CallingConvention;
use wavesmith_isa::{Feature, Inst, Mods, Op, Reg, Reloc, Src, WaitCounts, size};
use wavesmith_object::{Abi, KernelDescriptor};

use super::expand::Expander;
use super::{Code, SPARE_SGPRS};
use crate::abi::numbers;
use crate::error::{Result, unsupported};
use crate::lower::Setting;

/// The immediates of `s_setreg` for the two halves of gfx10's flat scratch base.
const FLAT_SCRATCH_FIELDS: [i32; 2] = [20 | 31 << 11, 21 | 31 << 11];
/// In the last dword of a scratch resource: lanes are added to the index, and that many share a stride.
const ADDS_LANE: u64 = 1 << 23;
const STRIDE_OF_32: u64 = 2 << 21;
const WIDER_STRIDE_BIT: u64 = 21;
/// What gfx10 needs there besides: a format of dwords, no range check, and its resource level.
const RDNA_RESOURCE_BITS: u64 = 0x3101_6000;

impl Expander<'_> {
    pub(super) fn uses_scratch(&self) -> bool {
        self.allocated.frame_bytes > 0 || self.setting.moves_stack_pointer()
    }

    /// The hardware merges two stages into one for these, and passes its own inputs first.
    fn is_merged_stage(&self) -> bool {
        matches!(self.setting.function.convention, CallingConvention::Hull | CallingConvention::Geometry)
    }

    /// Adds the wave's offset to the 64-bit address in `from`.
    fn add_wave_offset(&mut self, to: Reg, from: Reg) {
        let offset =
            Reg::sgpr(if self.is_merged_stage() { 5 } else { self.setting.entry.sgprs.max(self.setting.shader.sgprs) });
        self.emit(Op::s_add_u32, &[to], &[from.into(), offset.into()]);
        self.emit(Op::s_addc_u32, &[to.offset(1)], &[from.offset(1).into(), Src::Const(0)]);
    }

    /// PAL keeps the scratch resource in a table, and passes the low half of the table's address.
    fn load_from_pal_table(&mut self, op: Op, to: Reg) -> Result<()> {
        match numbers(self.setting.function, "amdgpu-git-ptr-high")?.first().filter(|&&high| high != u32::MAX) {
            Some(&high) => self.emit(Op::s_mov_b32, &[to.offset(1)], &[Src::Const(high.into())]),
            None => self.emit(Op::s_getpc_b64, &[to], &[]),
        }
        self.emit(Op::s_mov_b32, &[to], &[Reg::sgpr(if self.is_merged_stage() { 8 } else { 0 }).into()]);
        let offset = if self.setting.function.convention == CallingConvention::Compute { 16 } else { 0 };
        self.code.insts.push(Inst::new(op, &[to], &[to.into()]).with_mods(Mods::imm(offset)));
        Ok(())
    }

    #[inline(never)]
    fn build_scratch_resource(&mut self, resource: Reg) -> Result<()> {
        let (module, last) = (self.setting.module, resource.offset(3));
        match self.setting.options.abi {
            Abi::Pal => {
                self.load_from_pal_table(Op::s_load_b128, resource)?;
                if self.target.is_wave32() {
                    self.emit(Op::s_bitset0_b32, &[last], &[Src::Const(WIDER_STRIDE_BIT)]);
                }
                return Ok(());
            }
            Abi::Mesa if self.setting.function.convention == CallingConvention::Compute => {
                self.emit(Op::s_mov_b64, &[resource], &[Reg::sgpr(0).into()])
            }
            Abi::Mesa => self.emit(Op::s_load_b64, &[resource], &[Reg::sgpr(0).into()]),
            Abi::Hsa | Abi::None => {
                let first = (module.functions.len() + module.globals.len() + module.aliases.len()) as u32;
                for half in 0..2 {
                    self.emit(
                        Op::s_mov_b32,
                        &[resource.offset(half)],
                        &[Src::Symbol { reloc: Reloc::Abs32Lo, symbol: first + u32::from(half), addend: 0 }],
                    );
                }
            }
        }
        let format = if self.target.has(Feature::WorkgroupProcessors) { RDNA_RESOURCE_BITS } else { 0 };
        self.emit(Op::s_mov_b32, &[resource.offset(2)], &[Src::Const(u32::MAX.into())]);
        self.emit(
            Op::s_mov_b32,
            &[last],
            &[Src::Const(format | ADDS_LANE | STRIDE_OF_32 | u64::from(!self.target.is_wave32()) << WIDER_STRIDE_BIT)],
        );
        Ok(())
    }

    pub(super) fn set_up_scratch(&mut self) -> Result<()> {
        let (entry, mut base) = (self.setting.entry, self.setting.entry.flat_scratch_base);
        if !self.uses_scratch() || self.target.has(Feature::ArchitectedFlatScratch) {
            return Ok(());
        }
        if entry.builds_scratch_resource() {
            self.build_scratch_resource(entry.scratch_resource)?;
        }
        if entry.scratch_resource.is_some() {
            self.add_wave_offset(entry.scratch_resource, entry.scratch_resource);
        } else if self.setting.options.abi == Abi::Pal {
            base = self.spare_sgpr(SPARE_SGPRS);
            self.load_from_pal_table(Op::s_load_b64, base)?;
            self.emit(Op::s_and_b32, &[base.offset(1)], &[base.offset(1).into(), Src::Const(0xffff)]);
        } else if base.is_none() {
            return unsupported("flat scratch in a shader outside PAL on this chip");
        }
        if base.is_some() && self.target.has(Feature::WorkgroupProcessors) {
            self.add_wave_offset(base, base);
            for (half, field) in (0..).zip(FLAT_SCRATCH_FIELDS) {
                self.code
                    .insts
                    .push(Inst::new(Op::s_setreg_b32, &[], &[base.offset(half).into()]).with_mods(Mods::imm(field)));
            }
        } else if base.is_some() {
            self.add_wave_offset(Reg::FLAT_SCRATCH, base);
        }
        Ok(())
    }
}

/// Firmware that preloads arguments skips the first bytes of a kernel. Older firmware runs them, so they do its work.
pub fn load_arguments_for_old_firmware(code: &mut Code, setting: &Setting) {
    let ((first, count), target) = (setting.entry.preloaded, setting.target);
    let (mut insts, mut done) = (Vec::new(), 0);
    while done < count {
        let reg = first.offset(done);
        let sizes = [(8, Op::s_load_b256), (4, Op::s_load_b128), (2, Op::s_load_b64), (1, Op::s_load_b32)];
        let fits = |&(dwords, _): &(u16, Op)| dwords <= count - done && reg.0.is_multiple_of(dwords.min(4));
        let (dwords, op) = sizes.into_iter().find(fits).unwrap_or(sizes[3]);
        insts
            .push(Inst::new(op, &[reg], &[setting.entry.kernarg_ptr.into()]).with_mods(Mods::imm(4 * i32::from(done))));
        done += dwords;
    }
    if count > 0 {
        code.labels.push(0);
        insts.extend(WaitCounts::ALL.on(target).instructions(target));
        insts.push(Inst::new(Op::s_branch, &[], &[Src::Label(code.labels.len() as u32 - 1)]));
        let bytes: u32 = insts.iter().map(|inst| size(inst, target)).sum();
        insts.extend(std::iter::repeat_n(
            Inst::with_imm(Op::s_nop, 0),
            (KernelDescriptor::PRELOAD_SKIP as usize - bytes as usize) / 4,
        ));
        code.insert_ahead_of_labels(&insts.into_iter().map(|inst| (0, inst)).collect::<Vec<_>>());
    }
}
