//! Finds every access to each stack slot, and whether its address escapes.

use wavesmith_ir::{Block, Body, CastOp, EntityRef, GepStep, Intrinsic, Op, Type, Value};

use crate::Editing;

/// Larger slots would only be spilled again.
const LARGEST_SLOT_BYTES: u64 = 4096;

pub struct Slot {
    pub ty: Type,
    pub size: u64,
    pub escapes: bool,
    /// Whether any access has a run-time index.
    pub is_indexed: bool,
    /// Whether `memcpy` or its like touches it.
    pub is_copied: bool,
    pub accesses: Vec<SlotAccess>,
}

#[derive(Clone, Copy)]
pub struct SlotAccess {
    pub pointer: Pointer,
    pub ty: Type,
    pub block: Block,
    pub is_store: bool,
}

/// A pointer into a slot.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub slot: usize,
    pub offset: i64,
    /// The strides of its run-time indices, or-ed together; zero if it has none.
    pub strides: u64,
}

pub struct Uses {
    pub slots: Vec<Slot>,
    pointers: Vec<Pointer>,
    /// For each value, one more than its index in `pointers`, or zero.
    pointer_ids: Vec<u32>,
}

/// The length of a `memcpy`, `memmove` or `memset` that can be taken apart.
pub fn plain_copy_length(body: &Body, inst: Value) -> Option<u64> {
    use Intrinsic::{Memcpy, MemcpyInline, Memmove, Memset, MemsetInline};
    let (Op::Intrinsic(intrinsic), &[_, source, length, is_volatile]) = (body.op(inst), body.operands(inst)) else {
        return None;
    };
    let is_plain = match intrinsic {
        Memcpy | MemcpyInline | Memmove => true,
        Memset | MemsetInline => body.bits(source).is_some(),
        _ => false,
    };
    body.bits(length).filter(|_| is_plain && body.bits(is_volatile) == Some(0))
}

impl Uses {
    pub fn find(function: &Editing) -> Self {
        let body = &*function.body;
        let mut uses = Self { slots: Vec::new(), pointers: Vec::new(), pointer_ids: vec![0; body.value_count()] };
        let mut phis = Vec::new();
        for (block, data) in body.blocks.iter() {
            for &inst in &data.insts {
                match body.op(inst) {
                    Op::Alloca { ty, .. } => uses.add_slot(function, inst, ty),
                    Op::Phi(_) => phis.push(inst),
                    _ => {
                        for (position, &operand) in body.operands(inst).iter().enumerate() {
                            if let Some(pointer) = uses.pointer(operand) {
                                let is_understood = uses.note_use(function, block, inst, position, pointer);
                                uses.slots[pointer.slot].escapes |= !is_understood;
                            }
                        }
                    }
                }
            }
        }
        for &operand in phis.iter().flat_map(|&phi| body.operands(phi)) {
            if let Some(pointer) = uses.pointer(operand) {
                uses.slots[pointer.slot].escapes = true;
            }
        }
        uses
    }

    #[inline]
    pub fn pointer(&self, value: Value) -> Option<Pointer> {
        Some(self.pointers[self.pointer_ids.get(value.index())?.checked_sub(1)? as usize])
    }

    fn add_pointer(&mut self, value: Value, pointer: Pointer) {
        self.pointers.push(pointer);
        self.pointer_ids[value.index()] = self.pointers.len() as u32;
    }

    /// An alloca outside the entry gives fresh, undefined memory each time; keeping the old contents refines that.
    fn add_slot(&mut self, function: &Editing, alloca: Value, ty: Type) {
        let count = function.body.bits(function.body.operand(alloca, 0)).unwrap_or(u64::MAX);
        let size = function.module.types.size(ty).saturating_mul(count);
        self.add_pointer(alloca, Pointer { slot: self.slots.len(), offset: 0, strides: 0 });
        let escapes = size > LARGEST_SLOT_BYTES || count == 0;
        self.slots.push(Slot { ty, size, escapes, is_indexed: false, is_copied: false, accesses: Vec::new() });
    }

    /// Says whether the use is one that promotion can rewrite.
    fn note_use(
        &mut self,
        function: &Editing,
        block: Block,
        inst: Value,
        position: usize,
        mut pointer: Pointer,
    ) -> bool {
        let (types, body) = (&function.module.types, &*function.body);
        let slot = &mut self.slots[pointer.slot];
        let fits =
            |size: u64| u64::try_from(pointer.offset).is_ok_and(|offset| offset.saturating_add(size) <= slot.size);
        match body.op(inst) {
            Op::Gep(_) | Op::Cast(CastOp::AddrSpaceCast | CastOp::Bitcast) if !types.is_vector(body.ty(inst)) => {
                if let Op::Gep(_) = body.op(inst) {
                    body.gep_steps(types, inst).for_each(|step| match step {
                        GepStep::Constant(bytes) => pointer.offset = pointer.offset.wrapping_add(bytes),
                        GepStep::Scaled { stride, .. } => pointer.strides |= stride,
                    });
                }
                self.add_pointer(inst, pointer);
                true
            }
            Op::Load(access) | Op::Store(access) if position == 0 && access.is_simple() => {
                let is_store = matches!(body.op(inst), Op::Store(_));
                let ty = body.ty(if is_store { body.operand(inst, 1) } else { inst });
                slot.is_indexed |= pointer.strides != 0;
                slot.accesses.push(SlotAccess { pointer, ty, block, is_store });
                if pointer.strides == 0 { fits(types.store_size(ty)) } else { types.store_size(ty) <= slot.size }
            }
            _ => {
                slot.is_copied = true;
                pointer.strides == 0 && plain_copy_length(body, inst).is_some_and(fits)
            }
        }
    }
}
