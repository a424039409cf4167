//! From the IR to the low-level IR, in one walk.
//!
//! An IR value becomes a list of *parts*: a boolean for an `i1`, the dwords of any other scalar, and for a vector or
//! aggregate its members' parts in turn. So taking vectors apart and putting them together emits nothing.

mod arithmetic;
mod assembly;
mod atomics;
mod buffers;
mod bulk;
mod calls;
mod casts;
mod clobbers;
mod control;
mod counters;
mod float_intrinsics;
mod float_mode;
mod gds;
mod geometry;
mod graphics;
mod hardware;
mod images;
mod integer_intrinsics;
mod intrinsics;
mod jumps;
mod lanes;
mod lds;
mod matrix;
mod memory;
mod memory_model;
mod minifloats;
mod parts;
mod pointers;
mod stack;
mod vectors;
mod wave_atomics;

use cranelift_entity::{EntityRef, PrimaryMap};
use smallvec::SmallVec;
use wavesmith_ir::graph::Dominators;
use wavesmith_ir::{Block, Body, Flags, Function, FunctionId, Module, Op, Type, Types, Value};
use wavesmith_isa::{Feature, Target};

use crate::abi::{Attributes, EntryRegs, KernelArguments, LdsLayout, ShaderSignature, Usage, has_no_caller};
use crate::error::{Result, unsupported, within_limit};
use crate::lir::{self, Builder, MathMode, Val};
use crate::{Options, explain};

type Parts = SmallVec<[Val; 16]>;

/// The most parts that one value may have.
const MAX_PARTS: u64 = 1 << 14;

/// What is known about a function before it is compiled.
pub struct Setting<'a> {
    pub module: &'a Module,
    pub id: FunctionId,
    pub function: &'a Function,
    pub target: &'a Target,
    pub options: &'a Options,
    pub attributes: Attributes,
    pub entry: EntryRegs,
    pub kernel_arguments: KernelArguments,
    pub shader: ShaderSignature,
    pub usages: &'a PrimaryMap<FunctionId, Usage>,
    pub lds: &'a LdsLayout,
}

impl Setting<'_> {
    pub fn usage(&self) -> &Usage {
        &self.usages[self.id]
    }

    /// Whether it has no caller to go back to.
    pub fn is_entry(&self) -> bool {
        has_no_caller(self.function.convention)
    }

    /// Only a strict function may run in another rounding mode.
    pub fn rounds_to_nearest(&self) -> bool {
        !self.function.attributes.flags.contains(wavesmith_ir::FunctionFlags::STRICTFP)
    }

    /// The most VGPRs that let as many waves run as `needed` does.
    pub fn vgprs_at_same_occupancy(&self, needed: u32) -> u32 {
        let lds_bytes = self.lds.sizes[self.id].min(self.target.lds_size().into()) as u32;
        let waves = self
            .target
            .waves_for(needed, lds_bytes, self.attributes.max_workgroup_size)
            .min(self.attributes.most_waves);
        // Beyond these a function must save what it uses.
        let cheap = if self.is_entry() { u32::MAX } else { needed.max(40) };
        self.target.max_vector_registers_for_waves(waves).min(self.attributes.max_vgprs).min(cheap)
    }

    /// How many numbered SGPRs cost no occupancy.
    pub fn roomy_sgprs(&self) -> u32 {
        let (target, extra) = (self.target, self.target.extra_sgprs(true, true));
        (0..=target.addressable_sgprs())
            .rfind(|&count| target.waves_for_sgprs(count + extra) == target.max_waves())
            .unwrap_or(0)
    }

    /// What the stack pointer counts for each byte of a lane's stack.
    pub fn stack_scale(&self) -> u32 {
        if self.target.has(Feature::FlatScratch) { 1 } else { self.target.wave_size() }
    }

    /// A shader that returns values runs on into code that the driver adds.
    pub fn falls_into_epilog(&self) -> bool {
        self.function.convention.is_shader() && self.function.return_type != Type::VOID
    }

    /// Whether the stack pointer moves past the frame, so that the frame needs a base of its own.
    pub fn moves_stack_pointer(&self) -> bool {
        self.usage().has_calls || self.usage().has_dynamic_stack
    }
}

pub struct Lowered {
    pub func: lir::Function,
    /// The bytes of stack for incoming arguments and variables.
    pub frame_bytes: u32,
}

struct Lowering<'a> {
    b: &'a Builder<'a>,
    setting: &'a Setting<'a>,
    module: &'a Module,
    types: &'a Types,
    body: &'a Body,
    block: Block,
    /// For each value, its span in `pool`.
    spans: Vec<(u32, u32)>,
    pool: Vec<Val>,
    control: control::Control,
    clobbers: clobbers::Clobbers,
    frame_bytes: u64,
    /// Where each lane keeps the top of a stack that grows.
    top_address: Val,
    result_pointer: Option<Val>,
    /// The last matrix intrinsic, with the dwords of its result, and its instruction.
    last_matrix: Option<((wavesmith_ir::MatrixOp, u32), wavesmith_isa::Op)>,
}

const UNSET: (u32, u32) = (u32::MAX, 0);

pub fn lower(setting: &Setting) -> Result<Lowered> {
    let body = &setting.function.body;
    let graph = body.graph();
    let dominators = Dominators::new(&graph);
    let size = body.instruction_count();
    let builder = Builder::new(setting.target, &dominators, size);
    builder.func_mut().borrows_lanes = setting.usage().borrows_lanes;
    let mut lowering = Lowering {
        b: &builder,
        setting,
        module: setting.module,
        types: &setting.module.types,
        body,
        block: Block::ENTRY,
        spans: vec![UNSET; body.value_count()],
        pool: Vec::with_capacity(3 * size),
        control: control::Control::new(body),
        clobbers: clobbers::Clobbers::default(),
        frame_bytes: 0,
        top_address: Val::UNDEF,
        result_pointer: None,
        last_matrix: None,
    };
    lowering.arguments()?;
    if setting.usage().has_dynamic_stack {
        lowering.start_dynamic_stack()?;
    }
    lowering.prepare_last_message()?;
    let has_origins = setting.options.explains || body.has_locations();
    for &block in graph.reverse_postorder() {
        lowering.block = Block::from_u32(block);
        lowering.enter_block();
        for &inst in &body.insts(lowering.block)[body.phis(lowering.block).len()..] {
            if has_origins {
                lowering.set_origin(inst);
            }
            lowering.instruction(inst)?;
        }
    }
    builder.func_mut().set_origin(Default::default());
    lowering.finish_exit();
    within_limit("bytes of stack", lowering.frame_bytes, setting.target.max_scratch_size().into())?;
    let frame_bytes = lowering.frame_bytes as u32;
    if setting.options.explains {
        builder.func_mut().contents = lowering.contents(graph.reverse_postorder());
    }
    Ok(Lowered { func: builder.finish(), frame_bytes })
}

impl Lowering<'_> {
    #[inline]
    fn set_origin(&self, value: Value) {
        let origin =
            if self.setting.options.explains { explain::mark(value.index()) } else { self.body.location(value) };
        self.b.func_mut().set_origin(origin);
    }

    fn contents(&self, order: &[u32]) -> Vec<(Val, Value)> {
        let arguments = (0..self.setting.function.params.len()).map(Value::new);
        let insts = order.iter().flat_map(|&block| self.body.insts(Block::from_u32(block)).iter().copied());
        let values = arguments.chain(insts).filter(|value| self.spans[value.index()] != UNSET);
        let parts = |value: Value| {
            let (start, count) = self.spans[value.index()];
            self.pool[start as usize..][..count as usize].iter().map(move |&part| (part, value))
        };
        values.flat_map(parts).collect()
    }

    /// Lowers an instruction or a constant expression, which leaves its parts in the pool.
    fn instruction(&mut self, inst: Value) -> Result<()> {
        match self.body.op(inst) {
            Op::Binary(op) => self.binary(inst, op),
            Op::FNeg => self.change_sign(inst, false),
            Op::Cast(op) => self.cast(inst, op),
            Op::ICmp(predicate) => self.compare_integers(inst, predicate),
            Op::FCmp(predicate) => self.compare_floats(inst, predicate),
            Op::Select => self.select(inst),
            Op::Freeze => self.freeze(inst),
            Op::Gep(_) => self.element_pointer(inst),
            Op::ExtractElement => self.extract_element(inst),
            Op::InsertElement => self.insert_element(inst),
            Op::Shuffle => self.shuffle(inst),
            Op::ExtractValue(index) => self.extract_member(inst, index.into()),
            Op::InsertValue(index) => self.insert_member(inst, index.into()),
            Op::Alloca { ty, align_log2 } => self.alloca(inst, ty, 1 << align_log2),
            Op::Load(access) => self.load(inst, access),
            Op::Store(access) => self.store(inst, access),
            Op::AtomicRmw(op, access) => self.atomic_update(inst, op, access),
            Op::CmpXchg(access) => self.compare_exchange(inst, access),
            Op::Fence(access) => {
                self.fence(access);
                Ok(())
            }
            Op::Call(site) => self.call(inst, site),
            Op::Intrinsic(intrinsic) => self.intrinsic(inst, intrinsic),
            Op::Jump | Op::Branch | Op::Switch | Op::Return | Op::Unreachable => self.terminator(inst),
            Op::InlineAsm(id) => self.inline_assembly(inst, &self.module.inline_asm[id]),
            Op::VaArg => unsupported("va_arg"),
            _ => self.constant(inst),
        }
    }

    fn constant(&mut self, value: Value) -> Result<()> {
        let (b, ty) = (self.b, self.body.ty(value));
        let count = self.part_count(ty)?;
        let parts: Parts = match self.body.op(value) {
            Op::Const(_) if ty == Type::I1 => smallvec::smallvec![b.boolean(self.body.bits(value) == Some(1))],
            Op::Const(_) => {
                let words = self.body.words(value).unwrap_or_default();
                (0..count)
                    .map(|index| b.int(words.get(index / 2).map_or(0, |word| (word >> (index % 2 * 32)) as u32)))
                    .collect()
            }
            Op::Zero => smallvec::smallvec![Val::ZERO; count],
            Op::Undef | Op::Poison => smallvec::smallvec![Val::UNDEF; count],
            Op::Aggregate => {
                let mut parts = Parts::new();
                for &member in self.body.operands(value) {
                    parts.extend_from_slice(&self.get(member)?);
                }
                parts
            }
            op => match op.symbol() {
                Some(symbol) => self.symbol_address(symbol, ty)?,
                None => return unsupported(format_args!("a value of type {}", self.types.describe(ty))),
            },
        };
        self.set(value, &parts)
    }

    /// Where the parts of a value are in the pool.
    #[inline(always)]
    fn span(&mut self, value: Value) -> Result<std::ops::Range<usize>> {
        let (start, count) = match self.spans[value.index()] {
            UNSET => self.span_of_new_constant(value)?,
            span => span,
        };
        Ok(start as usize..start as usize + count as usize)
    }

    #[inline(never)]
    fn span_of_new_constant(&mut self, value: Value) -> Result<(u32, u32)> {
        if let (Type::I32 | Type::F32, Some(bits)) = (self.body.ty(value), self.body.bits(value)) {
            return self.set(value, &[self.b.int(bits as u32)]).map(|()| self.spans[value.index()]);
        }
        if !self.body.is_constant(value) {
            return unsupported("a value that is used where it is not defined");
        }
        self.instruction(value)?;
        let span = self.spans[value.index()];
        // A constant that takes instructions is computed anew at each use.
        let parts = &self.pool[span.0 as usize..][..span.1 as usize];
        if parts.iter().any(|&part| part != Val::UNDEF && self.b.constant(part).is_none()) {
            self.spans[value.index()] = UNSET;
        }
        Ok(span)
    }

    #[inline]
    fn get(&mut self, value: Value) -> Result<Parts> {
        let span = self.span(value)?;
        Ok(Parts::from_slice(&self.pool[span]))
    }

    #[inline]
    fn operand(&mut self, inst: Value, index: usize) -> Result<Parts> {
        self.get(self.body.operand(inst, index))
    }

    /// The first part of an operand.
    #[inline(always)]
    fn dword(&mut self, inst: Value, index: usize) -> Result<Val> {
        let span = self.span(self.body.operand(inst, index))?;
        Ok(self.pool[span.start])
    }

    #[inline(always)]
    fn operand_type(&self, inst: Value, index: usize) -> Type {
        self.body.ty(self.body.operand(inst, index))
    }

    /// An operand that the verifier has found to be an integer constant.
    fn immediate(&self, inst: Value, index: usize) -> Result<u64> {
        let bits = self.body.operands(inst).get(index).and_then(|&operand| self.body.bits(operand));
        bits.map_or_else(|| unsupported(format_args!("a variable as operand {} of this intrinsic", index + 1)), Ok)
    }

    #[inline(always)]
    fn set(&mut self, value: Value, parts: &[Val]) -> Result<()> {
        self.spans[value.index()] = (self.pool.len() as u32, parts.len() as u32);
        parts.iter().for_each(|&part| self.pool.push(part));
        Ok(())
    }

    /// Sets a result that a load or a call has produced, with the range that its metadata promises.
    fn set_fresh(&mut self, value: Value, parts: &[Val], is_clean: bool) -> Result<()> {
        let ty = self.body.ty(value);
        let range = self.module.hints(self.body[value].hints).range;
        if let Some(max) =
            range.and_then(|range| range.unsigned_max()).filter(|_| self.types.is_int(ty) && !self.types.is_vector(ty))
            && let Ok(max) = u32::try_from(max)
            && (self.types.bits(ty) >= 32 || is_clean && self.types.bits(ty) > 1)
        {
            let mut parts = Parts::from_slice(parts);
            if self.b.constant(parts[0]).is_none() {
                self.b.mark(self.b.bounded(parts[0], max), lir::Traits::ASSUMED);
            }
            parts[1..].fill(Val::ZERO);
            return self.set(value, &parts);
        }
        self.set(value, parts)
    }

    #[inline(always)]
    fn math_mode(&self, inst: Value) -> MathMode {
        let contract = if self.setting.options.contracts_floats { Flags::CONTRACT } else { Flags::empty() };
        MathMode {
            flags: self.body.flags(inst) | contract,
            max_error: self.module.hints(self.body[inst].hints).max_ulp_error(),
            keeps_denormals: self.setting.attributes.single_denormals.are_kept(),
            rounds_to_nearest: self.setting.rounds_to_nearest(),
        }
    }
}
