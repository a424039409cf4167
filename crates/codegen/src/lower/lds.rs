//! The intrinsics that reach LDS in ways of their own: loads into it, transposing loads, and its counters.

use wavesmith_ir::{AddressSpace, Intrinsic, Value};
use wavesmith_isa::{Counter, ModFlags, Mods, Op};

use super::Lowering;
use crate::error::{Result, invalid};
use crate::lir::{Cache, MachineOp, Space, Val, Words};
use crate::mir::Order;

/// The instruction that loads this many bytes for each lane straight into LDS.
pub fn load_into_lds(from: Space, bytes: u64) -> Option<Op> {
    use Op::*;
    let rows = [
        (1, global_load_lds_u8, buffer_load_lds_u8),
        (2, global_load_lds_u16, buffer_load_lds_u16),
        (4, global_load_lds_b32, buffer_load_lds_b32),
        (12, global_load_lds_b96, buffer_load_lds_b96),
        (16, global_load_lds_b128, buffer_load_lds_b128),
    ];
    rows.into_iter().find(|row| row.0 == bytes).map(|row| if from == Space::Buffer { row.2 } else { row.1 })
}

impl Lowering<'_> {
    /// The hardware adds this offset to both addresses, so it cannot be folded into either.
    pub(super) fn lds_load_offset(&self, offset: u64, from: Space) -> Result<i32> {
        let target = self.setting.target;
        if !target.offset_range(from.memory_kind(target)).contains(&(offset as i32)) {
            return invalid(format_args!("the offset {} of a load into LDS is out of range", offset as i32));
        }
        Ok(offset as i32)
    }

    fn load_to_lds(&mut self, inst: Value, intrinsic: Intrinsic, cache: Cache) -> Result<()> {
        let (pointer, destination) = (self.operand(inst, 0)?, self.dword(inst, 1)?);
        let from = if pointer.len() == 5 { Space::Buffer } else { Space::Global };
        let op = self.require(load_into_lds(from, self.immediate(inst, 2)?), intrinsic)?;
        let mut mods = cache.mods(self.lds_load_offset(self.immediate(inst, 3)?, from)?);
        let mut args = Words::from_slice(&pointer);
        let sources: &[u8] = if from == Space::Buffer {
            mods.flags |= ModFlags::OFFEN;
            args.push(Val::ZERO);
            &[1, 0, 4, 1]
        } else {
            &[2]
        };
        args.push(self.first_lane(destination));
        self.b.machine(
            MachineOp { sets_m0: true, ..MachineOp::new(op, sources).with_mods(mods).ordered(Order::FENCE) },
            &args,
            0,
        );
        Ok(())
    }

    /// A load whose lanes trade their data.
    fn transposing_load(&mut self, inst: Value, op: Op) -> Result<()> {
        let place = self.pointer_place(self.body.operand(inst, 0))?;
        let (address, offset) = match place.space {
            Space::Local => self.address_operands(&place, 4, false),
            _ => (super::Parts::from_slice(&self.b.pointer(place.address)), 0),
        };
        let dwords = usize::from(op.info().defs()[0].dwords(self.setting.target));
        let machine = MachineOp::new(op, &[address.len() as u8]).with_mods(Mods::imm(offset)).ordered(place.order());
        self.set_results(inst, self.b.machine(machine.divergent(), &address, dwords), dwords)
    }

    /// Pushes nodes on a ray's stack and pops others. The results are those, and the stack's new address.
    fn ray_stack(&mut self, inst: Value, op: Op) -> Result<()> {
        let [pushed, popped] =
            [op.info().srcs()[2], op.info().defs()[0]].map(|operand| operand.dwords(self.setting.target));
        let mut args = Words::from_slice(&[self.dword(inst, 0)?, self.dword(inst, 1)?]);
        args.extend(self.operand(inst, 2)?);
        if args.len() != 2 + usize::from(pushed) || self.part_count(self.body.ty(inst))? != 1 + usize::from(popped) {
            return invalid(format_args!("{op} takes other types of operands"));
        }
        let machine =
            MachineOp::new(op, &[1, 1, pushed]).with_mods(Mods::imm(i32::from(self.immediate(inst, 3)? as u16)));
        let address =
            self.b.machine(machine.divergent().ordered(Order::LOCAL | Order::WRITES), &args, 1 + usize::from(popped));
        self.set(inst, &address.part(1).parts(popped.into()).chain([address]).collect::<Words>())
    }

    pub(super) fn lds_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        let b = self.b;
        match intrinsic {
            GlobalLoadLds | GlobalLoadAsyncLds | LoadToLds => {
                self.with_cache_policy(inst, false, |this, policy| this.load_to_lds(inst, intrinsic, policy.cache))
            }
            AsyncMark => Ok(()),
            // Marks are not counted, so this waits for all such loads.
            WaitAsyncMark => {
                self.wait([Counter::Vm]);
                Ok(())
            }
            DsReadTr4B64 => self.transposing_load(inst, Op::ds_load_b64_tr_b4),
            DsReadTr6B96 => self.transposing_load(inst, Op::ds_load_b96_tr_b6),
            DsReadTr8B64 => self.transposing_load(inst, Op::ds_load_b64_tr_b8),
            DsReadTr16B64 => self.transposing_load(inst, Op::ds_load_b64_tr_b16),
            GlobalLoadTrB64 => self.transposing_load(inst, Op::global_load_tr_b64),
            GlobalLoadTrB128 => self.transposing_load(inst, Op::global_load_tr_b128),
            DsBvhStackRtn | DsBvhStackPush4Pop1 => self.ray_stack(inst, Op::ds_bvh_stack_rtn_b32),
            DsBvhStackPush8Pop1 => self.ray_stack(inst, Op::ds_bvh_stack_push8_pop1_rtn_b32),
            DsBvhStackPush8Pop2 => self.ray_stack(inst, Op::ds_bvh_stack_push8_pop2_rtn_b64),
            DsAppend | DsConsume => {
                let op = if intrinsic == DsAppend { Op::ds_append } else { Op::ds_consume };
                let (address, mods) = match self.types.address_space(self.operand_type(inst, 0)) {
                    Some(AddressSpace::LOCAL) => {
                        let place = self.pointer_place(self.body.operand(inst, 0))?;
                        let (address, offset) = self.address_operands(&place, 4, false);
                        (address[0], Mods::imm(offset))
                    }
                    _ => (self.dword(inst, 0)?, self.on_gds(intrinsic, 0)?),
                };
                let machine = MachineOp::new(op, &[]).with_mods(mods).ordered(Order::FENCE);
                self.set_results(
                    inst,
                    b.machine(MachineOp { sets_m0: true, ..machine }, &[self.first_lane(address)], 1),
                    1,
                )
            }
            _ => self.gds_intrinsic(inst, intrinsic),
        }
    }
}
