//! The stack: the frame's fixed part, and the `alloca`s that make it grow.
//!
//! Lanes may allocate and free at different times, so each keeps its own top in the frame. The wave's one stack
//! pointer stays above the highest that any has reached, until the function returns.

use smallvec::smallvec;
use wavesmith_ir::{AddressSpace, Type, Value};
use wavesmith_isa::Op;

use super::Lowering;
use super::memory::{Place, Transfer};
use crate::abi::{FRAME_POINTER, STACK_ALIGN, STACK_POINTER, is_static_alloca};
use crate::error::{Result, unsupported};
use crate::lir::{Kind, MachineOp, Traits, Val};
use crate::mir::Order;

impl Lowering<'_> {
    /// The address of the frame's first byte.
    pub(super) fn frame_base(&self) -> Val {
        if self.setting.is_entry() {
            return Val::ZERO;
        }
        let reg = if self.setting.moves_stack_pointer() { FRAME_POINTER } else { STACK_POINTER };
        self.b.at_entry(|| self.lane_address(self.b.pure(Kind::Special(reg), &[], 1, Traits::empty())))
    }

    /// The private address that a stack or frame pointer stands for.
    fn lane_address(&self, pointer: Val) -> Val {
        self.b.bounded(self.b.lshr(pointer, self.setting.stack_scale().ilog2()), self.setting.target.max_scratch_size())
    }

    pub(super) fn stack_pointer(&self) -> Val {
        let read = MachineOp::new(Op::s_mov_b32, &[1]).ordered(Order::PRIVATE);
        let pointer = self.b.pure(Kind::Special(STACK_POINTER), &[], 1, Traits::empty());
        let current =
            if self.setting.usage().has_dynamic_stack { self.b.machine(read, &[pointer], 1) } else { pointer };
        self.lane_address(current)
    }

    /// Finds the lanes' tops a place, and starts them at the end of the frame.
    #[inline(never)]
    pub(super) fn start_dynamic_stack(&mut self) -> Result<()> {
        self.top_address = self.reserve_stack(4, 4);
        self.set_top(self.stack_pointer())
    }

    pub(super) fn top(&self) -> Result<Val> {
        let top = self.load_bytes(&self.private_place(self.top_address)?, 4, Transfer::plain(4))[0];
        Ok(self.b.bounded(top, self.setting.target.max_scratch_size()))
    }

    pub(super) fn set_top(&self, top: Val) -> Result<()> {
        self.private_place(self.top_address).map(|place| self.store_bytes(&place, 4, &[top], Transfer::plain(4)))
    }

    pub(super) fn reserve_stack(&mut self, bytes: u64, align: u64) -> Val {
        let b = self.b;
        // Only an entry function knows where its frame is. Another must find a strict alignment as it runs.
        let slack = if self.setting.is_entry() { 0 } else { align.saturating_sub(STACK_ALIGN.into()) };
        let offset = self.frame_bytes.next_multiple_of(align - slack);
        self.frame_bytes = offset.saturating_add(bytes).saturating_add(slack).min(1 << 48);
        let address = b.add(self.frame_base(), (offset + slack) as u32);
        if slack == 0 { address } else { b.and(address, (align as u32).wrapping_neg()) }
    }

    #[inline(never)]
    pub(super) fn alloca(&mut self, inst: Value, ty: Type, align: u64) -> Result<()> {
        let (b, size, count) = (self.b, self.types.size(ty), self.body.operand(inst, 0));
        if self.types.address_space(self.body.ty(inst)) != Some(AddressSpace::PRIVATE) {
            return unsupported("an alloca outside address space 5");
        }
        if is_static_alloca(self.body, self.block, inst) {
            let address = self.reserve_stack(size.saturating_mul(self.body.bits(count).unwrap_or(0)), align);
            return self.set(inst, &[address]);
        }
        let (bits, count) = (self.types.bits(self.body.ty(count)), self.get(count)?);
        let bytes = b.mul(self.resize_integer(&count, bits, 32, false)[0], size as u32);
        let round_up = |value: Val, align: u32| b.and(b.add(value, align - 1), align.wrapping_neg());
        let start = round_up(self.top()?, (align as u32).max(STACK_ALIGN));
        let end = b.add(start, round_up(bytes, STACK_ALIGN));
        self.set_top(end)?;
        let greater = |left: Val, right: Val| b.min_max(left, right, false, true);
        let highest = self.reduce_over_wave(&[end], &[Val::ZERO], |left, right| smallvec![greater(left[0], right[0])]);
        let pointer = b.mul(self.first_lane(greater(highest[0], self.stack_pointer())), self.setting.stack_scale());
        b.unique(Kind::SetSpecial(STACK_POINTER), &[pointer], 0, Traits::EFFECT);
        self.set(inst, &[start])
    }

    pub(super) fn private_place(&self, address: Val) -> Result<Place> {
        self.place(AddressSpace::PRIVATE, &[address])
    }
}
