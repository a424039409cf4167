//! What each function needs from the dispatcher and from its callees, found before any is compiled.

use cranelift_entity::{EntityRef, PrimaryMap};
use wavesmith_ir::graph::Graph;
use wavesmith_ir::{
    AddressSpace, Block, Body, CallingConvention, CastOp, Function, FunctionId, GlobalId, Intrinsic, Linkage, Module,
    Op, ParamAttributes, ParamFlags, TailCall, Type, Types, Value, Visibility,
};
use wavesmith_object::Abi;

use super::register_dwords;

bitflags::bitflags! {
    /// What arrives in registers without being an argument.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Inputs: u16 {
        const DISPATCH_PTR = 1 << 0;
        const QUEUE_PTR = 1 << 1;
        const IMPLICIT_ARGS = 1 << 2;
        const DISPATCH_ID = 1 << 3;
        const GROUP_X = 1 << 4;
        const GROUP_Y = 1 << 5;
        const GROUP_Z = 1 << 6;
        const ITEM_X = 1 << 7;
        const ITEM_Y = 1 << 8;
        const ITEM_Z = 1 << 9;
        const LDS_KERNEL_ID = 1 << 10;

        const ITEMS = Self::ITEM_X.bits() | Self::ITEM_Y.bits() | Self::ITEM_Z.bits();
    }
}

/// Each input, the intrinsic that reads it, and the attribute by which a function promises that no callee does.
const INPUTS: [(Inputs, Intrinsic, &str); 11] = [
    (Inputs::LDS_KERNEL_ID, Intrinsic::LdsKernelId, "amdgpu-no-lds-kernel-id"),
    (Inputs::DISPATCH_PTR, Intrinsic::DispatchPtr, "amdgpu-no-dispatch-ptr"),
    (Inputs::QUEUE_PTR, Intrinsic::QueuePtr, "amdgpu-no-queue-ptr"),
    (Inputs::IMPLICIT_ARGS, Intrinsic::ImplicitArgPtr, "amdgpu-no-implicitarg-ptr"),
    (Inputs::DISPATCH_ID, Intrinsic::DispatchId, "amdgpu-no-dispatch-id"),
    (Inputs::GROUP_X, Intrinsic::WorkgroupIdX, "amdgpu-no-workgroup-id-x"),
    (Inputs::GROUP_Y, Intrinsic::WorkgroupIdY, "amdgpu-no-workgroup-id-y"),
    (Inputs::GROUP_Z, Intrinsic::WorkgroupIdZ, "amdgpu-no-workgroup-id-z"),
    (Inputs::ITEM_X, Intrinsic::WorkitemIdX, "amdgpu-no-workitem-id-x"),
    (Inputs::ITEM_Y, Intrinsic::WorkitemIdY, "amdgpu-no-workitem-id-y"),
    (Inputs::ITEM_Z, Intrinsic::WorkitemIdZ, "amdgpu-no-workitem-id-z"),
];

impl Inputs {
    pub fn group(axis: usize) -> Self {
        Self::from_bits_retain(Self::GROUP_X.bits() << axis)
    }

    pub fn item(axis: usize) -> Self {
        Self::from_bits_retain(Self::ITEM_X.bits() << axis)
    }

    /// What code that we cannot see may need, if it is this function or is called from it.
    fn not_ruled_out(function: &Function) -> Self {
        INPUTS.iter().filter(|row| function.attributes.get(row.2).is_none()).map(|row| row.0).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Usage {
    /// Its own and its callees'.
    pub inputs: Inputs,
    /// The LDS variables that it names itself.
    pub lds: Vec<GlobalId>,
    /// Those that it may call, directly or not by name.
    pub callees: Vec<FunctionId>,
    /// Whether it has any call that comes back.
    pub has_calls: bool,
    /// The call that is made by a jump.
    pub tail_call: Option<Value>,
    pub has_graphics_calls: bool,
    pub has_indirect_calls: bool,
    pub has_dynamic_stack: bool,
    pub reads_kernarg_pointer: bool,
    pub uses_descriptors: bool,
    /// Whether it computes on whole quads, if it is a pixel shader.
    pub needs_helpers: bool,
    /// Whether it has a strict intrinsic, whose operand is computed in more lanes than the active ones.
    pub borrows_lanes: bool,
    /// Whether some lanes may stop before it returns.
    pub kills: bool,
    /// Whether it makes a flat pointer of a private one.
    pub flattens_private: bool,
    pub is_address_taken: bool,
}

impl Usage {
    /// The workgroup ids that a kernel asks for.
    pub fn group_ids(&self) -> [bool; 3] {
        [true, self.inputs.contains(Inputs::GROUP_Y), self.inputs.contains(Inputs::GROUP_Z)]
    }

    /// The last work-item id that it asks for.
    pub fn last_item_id(&self) -> usize {
        (0..3).rfind(|&axis| self.inputs.contains(Inputs::item(axis))).unwrap_or(0)
    }

    /// The inputs whose registers `inreg` arguments of this function must leave alone.
    pub fn reserved_inputs(&self, function: &Function) -> Inputs {
        if self.is_address_taken { Inputs::all() } else { self.inputs | Inputs::not_ruled_out(function) }
    }
}

/// Whether a call of it may run other code than what we make of it.
pub fn runs_unknown_code(function: &Function) -> bool {
    function.is_declaration()
        || function.linkage == Linkage::AvailableExternally
        || function.linkage.is_interposable() && !function.convention.is_entry()
}

/// Whether calls go to a label in this object rather than to its symbol. That may stand for another object's copy,
/// which does the same, but not with the registers, stack and inputs that the callers here allow for.
pub fn is_called_by_label(function: &Function, abi: Abi) -> bool {
    let binds_here =
        function.dso_local || function.visibility != Visibility::Default || matches!(abi, Abi::Mesa | Abi::Pal);
    let has_one_copy = function.linkage.is_local() || function.linkage == Linkage::External && binds_here;
    !has_one_copy && !runs_unknown_code(function)
}

/// Whether the code after a pixel shader wants its results in the helper lanes too.
pub fn returns_helpers(function: &Function) -> bool {
    function.convention == CallingConvention::Pixel
        && function.return_type != Type::VOID
        && function.attributes.get("amdgpu-ps-wqm-outputs").is_some()
}

/// An export to these targets reads a pixel's two colours from a pair of lanes.
pub fn blends_two_sources(export_target: u64) -> bool {
    matches!(export_target, 21 | 22)
}

/// Whether an `alloca` is part of the frame, rather than growing the stack when it runs.
pub fn is_static_alloca(body: &Body, block: Block, alloca: Value) -> bool {
    block == Block::ENTRY && body.bits(body.operand(alloca, 0)).is_some()
}

/// Also returns the call graph, in which node 0 calls every function and function `n` is node `n + 1`.
pub fn survey(module: &Module, abi: Abi) -> (PrimaryMap<FunctionId, Usage>, Graph) {
    let mut address_taken: Vec<FunctionId> = Vec::new();
    let mut usages: PrimaryMap<FunctionId, Usage> =
        module.functions.values().map(|function| survey_function(module, function, &mut address_taken)).collect();
    // Nothing tells these drivers which inputs a kernel has, so it has all that it does not rule out.
    for (id, kernel) in
        module.functions.iter().filter(|(_, function)| function.is_kernel() && matches!(abi, Abi::Pal | Abi::None))
    {
        usages[id].inputs |= Inputs::not_ruled_out(kernel);
    }
    for value in module.constants.values() {
        if let Op::FunctionAddress(id) = module.constants.op(value) {
            address_taken.push(id);
        }
    }
    address_taken.retain(|&id| !module.functions[id].convention.is_entry());
    address_taken.iter().for_each(|&id| usages[id].is_address_taken = true);
    for usage in usages.values_mut() {
        if usage.has_indirect_calls {
            usage.callees.extend(&address_taken);
        }
        usage.callees.sort_unstable();
        usage.callees.dedup();
    }
    let all: Vec<FunctionId> = module.functions.keys().collect();
    let graph = Graph::new(all.len() + 1, |node| {
        let callees = if node == 0 { &all } else { &usages[FunctionId::new(node as usize - 1)].callees };
        callees.iter().map(|callee| callee.as_u32() + 1)
    });
    let mut pending = all;
    while let Some(callee) = pending.pop() {
        let inputs = usages[callee].inputs;
        for caller in graph
            .predecessors(callee.as_u32() + 1)
            .iter()
            .filter_map(|node| node.checked_sub(1))
            .map(FunctionId::from_u32)
        {
            let is_guess = module.functions[callee].is_declaration();
            let needed = if is_guess { inputs & Inputs::not_ruled_out(&module.functions[caller]) } else { inputs };
            if !usages[caller].inputs.contains(needed) {
                usages[caller].inputs |= needed;
                pending.push(caller);
            }
        }
    }
    (usages, graph)
}

fn fit_in_registers(types: &Types, arguments: impl Iterator<Item = Type>) -> bool {
    arguments.map(|ty| register_dwords(types, ty)).fold(0, u64::saturating_add) < 32
}

/// Whether the callee can return in this function's place: every lane comes here, and all is passed in registers.
fn is_tail_call(module: &Module, function: &Function, call: Value, block: &[Value]) -> bool {
    let (body, types) = (&function.body, &module.types);
    let (Op::Call(site), &[.., last_call, end]) = (body.op(call), block) else { return false };
    let (site, is_plain) =
        (&module.call_sites[site], |convention| matches!(convention, CallingConvention::C | CallingConvention::Fast));
    let extension = |attributes: &ParamAttributes| attributes.flags & (ParamFlags::SIGNEXT | ParamFlags::ZEROEXT);
    last_call == call
        && matches!(site.tail, TailCall::Allowed | TailCall::Required)
        && is_plain(site.convention)
        && is_plain(function.convention)
        && body.op(end) == Op::Return
        && body.operands(end).iter().all(|&result| result == call)
        && extension(&site.return_attributes).contains(extension(&function.return_attributes))
        && body.direct_callee(call).is_some()
        && site.arguments.iter().all(|argument| argument.byval.is_none() && !argument.flags.contains(ParamFlags::INREG))
        && function.params.iter().all(|param| param.attributes.byval.is_none())
        && fit_in_registers(types, body.call_parts(call).1.iter().map(|&argument| body.ty(argument)))
        // The callee saves whole VGPRs there, over the arguments of lanes that wait for their turn to call this function.
        && fit_in_registers(types, function.params.iter().map(|param| param.ty))
        && register_dwords(types, body.ty(call)) <= 32
        && body.blocks.values().filter(|block| block.successors.is_empty() && !block.insts.is_empty()).count() == 1
}

fn survey_function(module: &Module, function: &Function, address_taken: &mut Vec<FunctionId>) -> Usage {
    let (body, mut usage) = (&function.body, Usage::default());
    if runs_unknown_code(function) {
        usage.inputs = Inputs::not_ruled_out(function);
    }
    usage.needs_helpers = returns_helpers(function);
    let has_symbols = !module.globals.is_empty() || module.functions.len() > 1 || !function.convention.is_entry();
    for (block, data) in &body.blocks {
        for &inst in &data.insts {
            let mut operands = body.operands(inst);
            usage.needs_helpers |= match body.op(inst) {
                Op::Intrinsic(Intrinsic::Image(image)) => image.has_implicit_derivatives(),
                Op::Intrinsic(Intrinsic::Export) => body.bits(operands[0]).is_some_and(blends_two_sources),
                Op::Intrinsic(intrinsic) => {
                    matches!(intrinsic, Intrinsic::Wqm | Intrinsic::LdsParamLoad | Intrinsic::LdsDirectLoad)
                }
                _ => false,
            };
            match body.op(inst) {
                Op::Intrinsic(
                    Intrinsic::KernargSegmentPtr
                    | Intrinsic::GroupCountX
                    | Intrinsic::GroupCountY
                    | Intrinsic::GroupCountZ
                    | Intrinsic::LocalSizeX
                    | Intrinsic::LocalSizeY
                    | Intrinsic::LocalSizeZ,
                ) => usage.reads_kernarg_pointer = true,
                Op::Intrinsic(Intrinsic::Kill | Intrinsic::WqmDemote) => usage.kills = true,
                Op::Intrinsic(Intrinsic::StrictWqm | Intrinsic::StrictWwm | Intrinsic::Wwm) => {
                    usage.borrows_lanes = true
                }
                Op::Intrinsic(Intrinsic::Wqm) => usage.borrows_lanes |= function.convention != CallingConvention::Pixel,
                Op::Intrinsic(Intrinsic::AddrSpaceCastNonNull) => usage.flattens_private = true,
                Op::Intrinsic(Intrinsic::StackSave | Intrinsic::StackRestore) => usage.has_dynamic_stack = true,
                Op::Intrinsic(Intrinsic::Image(_) | Intrinsic::Buffer(_) | Intrinsic::SBufferLoad) => {
                    usage.uses_descriptors = true
                }
                Op::Intrinsic(intrinsic) => {
                    usage.inputs.extend(INPUTS.iter().filter(|row| row.1 == intrinsic).map(|row| row.0))
                }
                Op::Cast(CastOp::AddrSpaceCast) => {
                    usage.flattens_private |=
                        module.types.address_space(body.ty(operands[0])) == Some(AddressSpace::PRIVATE)
                }
                Op::Alloca { .. } => usage.has_dynamic_stack |= !is_static_alloca(body, block, inst),
                Op::Call(site) => {
                    usage.has_graphics_calls |= module.call_sites[site].convention == CallingConvention::Gfx;
                    if is_tail_call(module, function, inst, &data.insts) {
                        usage.tail_call = Some(inst)
                    } else {
                        usage.has_calls = true
                    }
                    if let Some(callee) = body.direct_callee(inst) {
                        usage.callees.push(callee);
                        operands = body.call_parts(inst).1;
                    } else {
                        usage.has_indirect_calls = true;
                        usage.inputs |= Inputs::not_ruled_out(function);
                    }
                }
                _ => {}
            }
            if has_symbols {
                note_symbols(module, body, operands, &mut usage, address_taken);
            }
        }
    }
    usage.lds.sort_unstable();
    usage.lds.dedup();
    usage
}

#[inline(always)]
fn note_symbols(
    module: &Module,
    body: &Body,
    operands: &[Value],
    usage: &mut Usage,
    address_taken: &mut Vec<FunctionId>,
) {
    for &operand in operands {
        if body.is_constant(operand) && !matches!(body.op(operand), Op::Const(_)) {
            note_constant(module, body, operand, usage, address_taken);
        }
    }
}

fn note_constant(module: &Module, body: &Body, value: Value, usage: &mut Usage, address_taken: &mut Vec<FunctionId>) {
    match body.op(value) {
        Op::GlobalAddress(id)
            if module.globals[id].address_space == AddressSpace::LOCAL && usage.lds.last() != Some(&id) =>
        {
            usage.lds.push(id);
        }
        Op::FunctionAddress(id) => address_taken.push(id),
        _ => note_symbols(module, body, body.operands(value), usage, address_taken),
    }
}
