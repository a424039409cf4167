//! Where a function finds its implicit inputs, and a kernel its arguments.

use wavesmith_ir::{CallingConvention, Function, Param, Type, Types};
use wavesmith_isa::{Feature, Reg, Target};

use wavesmith_object::Abi;

use super::{Inputs, Usage};

/// Each is [`Reg::NONE`] if it is not there.
#[derive(Clone, Copy, Debug, Default)]
pub struct EntryRegs {
    pub dispatch_ptr: Reg,
    pub queue_ptr: Reg,
    pub kernarg_ptr: Reg,
    pub implicit_args: Reg,
    pub dispatch_id: Reg,
    pub group_ids: [Reg; 3],
    /// The three work-item ids, ten bits each.
    pub item_ids: Reg,
    pub user_sgprs: u16,
    /// How many SGPRs the hardware fills.
    pub sgprs: u16,
}

impl EntryRegs {
    /// The fixed places of the calling convention.
    pub const CALLEE: Self = Self {
        dispatch_ptr: Reg::sgpr(4),
        queue_ptr: Reg::sgpr(6),
        kernarg_ptr: Reg::NONE,
        implicit_args: Reg::sgpr(8),
        dispatch_id: Reg::sgpr(10),
        group_ids: [Reg::sgpr(12), Reg::sgpr(13), Reg::sgpr(14)],
        item_ids: Reg::vgpr(31),
        user_sgprs: 0,
        sgprs: 0,
    };

    /// Shaders and their callees get nothing but their arguments.
    pub fn of_function(function: &Function) -> Self {
        let is_graphics = function.convention.is_shader() || function.convention == CallingConvention::Gfx;
        if is_graphics { Self::default() } else { Self::CALLEE }
    }

    /// The dispatcher packs what a kernel asks for from s0 up, in a fixed order.
    pub fn of_kernel(function: &Function, usage: &Usage, target: &Target) -> Self {
        let mut next = 0;
        let mut take = |is_wanted: bool, dwords: u16| {
            let reg = if is_wanted { Reg::sgpr(next) } else { Reg::NONE };
            next += if is_wanted { dwords } else { 0 };
            reg
        };
        let wants = |inputs: Inputs| usage.inputs.contains(inputs);
        let mut regs = Self {
            dispatch_ptr: take(wants(Inputs::DISPATCH_PTR), 2),
            queue_ptr: take(wants(Inputs::QUEUE_PTR), 2),
            kernarg_ptr: take(
                wants(Inputs::IMPLICIT_ARGS) || usage.reads_kernarg_pointer || !function.params.is_empty(),
                2,
            ),
            dispatch_id: take(wants(Inputs::DISPATCH_ID), 2),
            item_ids: Reg::V0,
            ..Self::default()
        };
        let has_group_id = [true, wants(Inputs::GROUP_Y), wants(Inputs::GROUP_Z)];
        if target.has(Feature::UserSgprInit16Bug) && target.is_wave32() {
            next = next.max(16 - has_group_id.iter().filter(|&&has| has).count() as u16);
        }
        regs.user_sgprs = next;
        for (reg, _) in regs.group_ids.iter_mut().zip(has_group_id).filter(|&(_, has)| has) {
            *reg = Reg::sgpr(next);
            next += 1;
        }
        Self { sgprs: next, ..regs }
    }
}

/// The layout of a kernel's argument segment.
#[derive(Clone, Debug, Default)]
pub struct KernelArguments {
    pub offsets: Vec<u64>,
    pub explicit_end: u64,
    pub align: u64,
    /// Where the hidden arguments start.
    pub implicit_offset: u64,
}

impl KernelArguments {
    pub fn new(function: &Function, types: &Types, abi: Abi) -> Self {
        // With no OS the segment starts with the grid's sizes.
        let start = if abi == Abi::None { 36 } else { 0 };
        let (mut end, mut widest) = (0u64, 4);
        let offsets = function.params.iter().map(|param| {
            let (ty, align) = Self::stored_as(param, types);
            let offset = end.next_multiple_of(align);
            (end, widest) = (offset + types.size(ty), widest.max(align));
            start + offset
        });
        let offsets = offsets.collect();
        let implicit_offset = start + end.next_multiple_of(if abi == Abi::Hsa { 8 } else { 4 });
        Self { offsets, explicit_end: start + end, align: widest, implicit_offset }
    }

    /// The type and alignment of what the segment holds for an argument.
    pub fn stored_as(param: &Param, types: &Types) -> (Type, u64) {
        match param.attributes.byref {
            Some(ty) => (ty, param.attributes.align.unwrap_or(types.align(ty))),
            None => (param.ty, types.align(param.ty)),
        }
    }
}
