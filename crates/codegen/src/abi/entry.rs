//! Where a function finds its implicit inputs, and a kernel its arguments.

use wavesmith_ir::{CallingConvention, Function, Param, ParamFlags, Type, Types};
use wavesmith_isa::{Feature, Reg, Target};
use wavesmith_object::Abi;

use super::{Inputs, Usage};

/// The most SGPRs that the dispatcher fills for a kernel before the workgroup ids.
const USER_SGPRS: u16 = 16;
/// Where an entry function builds its scratch resource if it is not given one. Every convention preserves it.
const BUILT_SCRATCH_RESOURCE: Reg = Reg::sgpr(68);

/// Each is [`Reg::NONE`] if it is not there.
#[derive(Clone, Copy, Debug, Default)]
pub struct EntryRegs {
    /// The buffer that scratch is reached through, on chips that do it so.
    pub scratch_resource: Reg,
    pub dispatch_ptr: Reg,
    pub queue_ptr: Reg,
    pub kernarg_ptr: Reg,
    pub implicit_args: Reg,
    pub dispatch_id: Reg,
    pub flat_scratch_base: Reg,
    /// The first dwords of the arguments, and how many.
    pub preloaded: (Reg, u16),
    pub group_ids: [Reg; 3],
    /// The first of the work-item ids. It holds all three, ten bits each, unless they are apart.
    pub item_ids: Reg,
    pub item_ids_are_apart: bool,
    pub user_sgprs: u16,
    /// How many SGPRs the hardware fills. If the function uses scratch, the next may hold its wave's offset there.
    pub sgprs: u16,
}

impl EntryRegs {
    /// The fixed places of the calling convention.
    pub fn of_callee(target: &Target) -> Self {
        Self {
            scratch_resource: if target.has(Feature::FlatScratch) { Reg::NONE } else { Reg::sgpr(0) },
            dispatch_ptr: Reg::sgpr(4),
            queue_ptr: Reg::sgpr(6),
            implicit_args: Reg::sgpr(8),
            dispatch_id: Reg::sgpr(10),
            group_ids: [12, 13, 14]
                .map(|number| if target.has(Feature::ArchitectedSgprs) { Reg::NONE } else { Reg::sgpr(number) }),
            item_ids: Reg::vgpr(31),
            ..Self::default()
        }
    }

    /// Shaders and their callees get nothing but their arguments.
    pub fn of_function(function: &Function, target: &Target) -> Self {
        let callee = Self::of_callee(target);
        match function.convention {
            convention if super::is_chained(convention) => Self {
                scratch_resource: if callee.scratch_resource.is_some() {
                    super::CHAIN_SCRATCH_RESOURCE
                } else {
                    Reg::NONE
                },
                ..Self::default()
            },
            _ if callee.scratch_resource.is_some() && function.convention.is_entry() => {
                Self { scratch_resource: BUILT_SCRATCH_RESOURCE, ..Self::default() }
            }
            convention if convention.is_shader() || convention == CallingConvention::Gfx => {
                Self { scratch_resource: callee.scratch_resource, ..Self::default() }
            }
            _ => callee,
        }
    }

    /// The dispatcher packs what a kernel asks for from s0 up, in a fixed order.
    pub fn of_kernel(
        function: &Function,
        arguments: &KernelArguments,
        usage: &Usage,
        target: &Target,
        abi: Abi,
    ) -> Self {
        let mut next = 0;
        let mut take = |is_wanted: bool, dwords: u16| {
            let reg = if is_wanted { Reg::sgpr(next) } else { Reg::NONE };
            next += if is_wanted { dwords } else { 0 };
            reg
        };
        let wants = |inputs: Inputs| usage.inputs.contains(inputs);
        let (has_buffer, is_given_scratch) = (!target.has(Feature::FlatScratch), matches!(abi, Abi::Hsa | Abi::Mesa));
        let needs_flat_base = !target.has(Feature::ArchitectedFlatScratch)
            && (!has_buffer || is_given_scratch && (usage.has_calls || usage.flattens_private));
        let mut regs = Self {
            scratch_resource: if has_buffer && !is_given_scratch {
                BUILT_SCRATCH_RESOURCE
            } else {
                take(has_buffer, 4)
            },
            dispatch_ptr: take(wants(Inputs::DISPATCH_PTR), 2),
            queue_ptr: take(wants(Inputs::QUEUE_PTR), 2),
            kernarg_ptr: take(
                wants(Inputs::IMPLICIT_ARGS) || usage.reads_kernarg_pointer || !function.params.is_empty(),
                2,
            ),
            dispatch_id: take(wants(Inputs::DISPATCH_ID), 2),
            flat_scratch_base: take(needs_flat_base && abi != Abi::Pal, 2),
            item_ids: Reg::V0,
            item_ids_are_apart: !target.has(Feature::PackedWorkitemIds),
            ..Self::default()
        };
        if target.has(Feature::KernargPreload) && abi == Abi::Hsa {
            let is_asked = |(param, _): &(&Param, &u64)| {
                param.attributes.flags.contains(ParamFlags::INREG) && param.attributes.byref.is_none()
            };
            let ends = function.params.iter().zip(&arguments.ends).take_while(is_asked).map(|(_, end)| end.div_ceil(4));
            regs.preloaded = (
                Reg::sgpr(next),
                ends.take_while(|&dwords| dwords <= u64::from(USER_SGPRS - next)).last().unwrap_or(0) as u16,
            );
            next += regs.preloaded.1;
        }
        let has_group_id = usage.group_ids().map(|has| has && !target.has(Feature::ArchitectedSgprs));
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

    /// Whether the function must put its scratch resource together itself.
    pub fn builds_scratch_resource(&self) -> bool {
        self.scratch_resource == BUILT_SCRATCH_RESOURCE
    }
}

/// The layout of a kernel's argument segment.
#[derive(Clone, Debug, Default)]
pub struct KernelArguments {
    pub offsets: Vec<u64>,
    pub ends: Vec<u64>,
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
        let spans = function.params.iter().map(|param| {
            let (ty, align) = Self::stored_as(param, types);
            let offset = end.next_multiple_of(align);
            (end, widest) = (offset + types.size(ty), widest.max(align));
            (start + offset, start + end)
        });
        let (offsets, ends) = spans.unzip();
        let implicit_offset = start + end.next_multiple_of(if abi == Abi::Hsa { 8 } else { 4 });
        Self { offsets, ends, explicit_end: start + end, align: widest, implicit_offset }
    }

    /// The type and alignment of what the segment holds for an argument.
    pub fn stored_as(param: &Param, types: &Types) -> (Type, u64) {
        match param.attributes.byref {
            Some(ty) => (ty, param.attributes.align.unwrap_or(types.align(ty))),
            None => (param.ty, types.align(param.ty)),
        }
    }
}
