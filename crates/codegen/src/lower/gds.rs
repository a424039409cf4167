//! What the whole chip shares: the global data share, its ordered counters, and global wave sync.

use wavesmith_ir::{CallingConvention, Intrinsic, Value};
use wavesmith_isa::{Counter, Feature, ModFlags, Mods, Op};

use super::Lowering;
use crate::error::{Result, invalid};
use crate::lir::{MachineOp, Val, Words};
use crate::mir::Order;

/// How many barriers and semaphores there are.
const SYNC_RESOURCES: u32 = 64;

impl Lowering<'_> {
    pub(super) fn on_gds(&self, intrinsic: Intrinsic, offset: i32) -> Result<Mods> {
        self.require(Op::ds_ordered_count, intrinsic)?;
        Ok(Mods { flags: ModFlags::GDS, ..Mods::imm(offset) })
    }

    /// The hardware may replay these, so no other may be in flight, and the program may not end right after one.
    fn alone(&self, machine: MachineOp, args: &[Val], results: usize) -> Val {
        self.wait([Counter::Lgkm]);
        let result =
            self.b.machine(MachineOp { sets_m0: true, is_early: true, ..machine.ordered(Order::FENCE) }, args, results);
        self.wait([Counter::Lgkm]);
        self.b.machine(MachineOp::fence(Op::s_nop, 0), &[], 0);
        result
    }

    fn wave_sync(&mut self, inst: Value, op: Op) -> Result<()> {
        let last = self.body.operands(inst).len() - 1;
        let (resource, mut args) = (self.dword(inst, last)?, Words::new());
        if last > 0 {
            args.push(self.dword(inst, 0)?);
            // The value must be in an even register where tuples must.
            args.extend(self.setting.target.has(Feature::AlignedVgprs).then_some(Val::UNDEF));
        }
        let (base, offset) = match self.b.constant(resource) {
            Some(number) => (Val::ZERO, number % SYNC_RESOURCES),
            None => (self.b.shl(self.first_lane(resource), 16), 0),
        };
        let machine = MachineOp::new(op, &[args.len() as u8])
            .with_mods(Mods { flags: ModFlags::GDS, ..Mods::imm(offset as i32) });
        args.push(base);
        self.alone(machine, &args, 0);
        Ok(())
    }

    /// The offset of `ds_ordered_count`, which says what it does.
    fn ordered_count_control(&self, inst: Value, swaps: bool) -> Result<i32> {
        use CallingConvention::*;
        let (target, index) = (self.setting.target, self.immediate(inst, 5)? as i32);
        let (releases, is_done) = (self.immediate(inst, 6)? as i32, self.immediate(inst, 7)? as i32);
        // From gfx10 on, the index also holds a count of dwords.
        let (counter, dwords) =
            if target.has(Feature::WorkgroupProcessors) { (index & !(15 << 24), index >> 24 & 15) } else { (index, 1) };
        if !(0..64).contains(&counter) || !(1..=4).contains(&dwords) || is_done > releases {
            return invalid(
                "an ordered count needs a counter below 64, one to four dwords, and a release if it is done",
            );
        }
        let stage = match self.setting.function.convention {
            Hull | Local | Export => return invalid("this kind of shader has no ordered counts"),
            _ if target.has(Feature::DelayAlu) => 0,
            convention => {
                [Pixel, Vertex, Geometry].iter().position(|&stage| stage == convention).map_or(0, |at| at as i32 + 1)
            }
        };
        Ok(counter << 2 | releases << 8 | is_done << 9 | stage << 10 | i32::from(swaps) << 12 | (dwords - 1) << 14)
    }

    pub(super) fn gds_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        match intrinsic {
            DsGwsInit => self.wave_sync(inst, Op::ds_gws_init),
            DsGwsBarrier => self.wave_sync(inst, Op::ds_gws_barrier),
            DsGwsSemaV => self.wave_sync(inst, Op::ds_gws_sema_v),
            DsGwsSemaP => self.wave_sync(inst, Op::ds_gws_sema_p),
            DsGwsSemaBr => self.wave_sync(inst, Op::ds_gws_sema_br),
            DsGwsSemaReleaseAll => self.wave_sync(inst, Op::ds_gws_sema_release_all),
            DsOrderedAdd | DsOrderedSwap => {
                let mods = self.on_gds(intrinsic, self.ordered_count_control(inst, intrinsic == DsOrderedSwap)?)?;
                let (base, value) = (self.dword(inst, 0)?, self.dword(inst, 1)?);
                let machine = MachineOp::new(Op::ds_ordered_count, &[1]).with_mods(mods).divergent();
                self.set(inst, &[self.alone(machine, &[value, self.first_lane(base)], 1)])
            }
            DsAddGsReg | DsSubGsReg => {
                let op = if intrinsic == DsAddGsReg { Op::ds_add_gs_reg_rtn } else { Op::ds_sub_gs_reg_rtn };
                let (mods, value) =
                    (self.on_gds(intrinsic, i32::from(self.immediate(inst, 1)? as u16))?, self.dword(inst, 0)?);
                let old = self.b.machine(
                    MachineOp::new(op, &[0, 1]).with_mods(mods).divergent().ordered(Order::FENCE),
                    &[value],
                    2,
                );
                self.set_results(inst, old, self.stride(self.body.ty(inst)).min(2))
            }
            GlobalAtomicOrderedAdd => {
                let (address, value) = (self.operand(inst, 0)?, self.operand(inst, 1)?);
                if address.len() != 2 {
                    return invalid("an ordered addition needs a global pointer");
                }
                let machine =
                    MachineOp::new(Op::global_atomic_ordered_add_b64, &[2, 2]).divergent().ordered(Order::FENCE);
                self.set_results(inst, self.b.machine(machine, &[&address[..], &value[..]].concat(), 2), 2)
            }
            _ => self.graphics_intrinsic(inst, intrinsic),
        }
    }
}
