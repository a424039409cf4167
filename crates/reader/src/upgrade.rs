//! Turns old or foreign spellings into today's IR. Nothing here depends on how the module was encoded.

use rustc_hash::FxHashSet;
use wavesmith_ir::{
    Access, AccessFlags, AddressSpace, Builder, CallingConvention, CastOp, Intrinsic, Module, Ordering, RmwOp, Scope,
    Symbol, Type, TypeKind, Value,
};

/// What a call to an `llvm.*` name becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Intrinsic(Intrinsic),
    /// A hint that we have no use for. Its result, if any, is only ever passed to other such hints.
    Dropped,
    FirstArgument,
    Constant(u64),
    /// `llvm.objectsize`, which may always answer that it does not know.
    ObjectSize,
    Atomic(RmwOp),
}

/// Names after `llvm.` that have no row among the intrinsics. Each also stands for itself with a suffix.
const REPLACED: &[(&str, Builtin)] = &[
    ("dbg", Builtin::Dropped),
    ("lifetime", Builtin::Dropped),
    ("invariant.start", Builtin::Dropped),
    ("invariant.end", Builtin::Dropped),
    ("donothing", Builtin::Dropped),
    ("sideeffect", Builtin::Dropped),
    ("fake.use", Builtin::Dropped),
    ("pseudoprobe", Builtin::Dropped),
    ("var.annotation", Builtin::Dropped),
    ("experimental.noalias.scope.decl", Builtin::Dropped),
    ("experimental.convergence", Builtin::Dropped),
    ("expect", Builtin::FirstArgument),
    ("ssa.copy", Builtin::FirstArgument),
    ("annotation", Builtin::FirstArgument),
    ("ptr.annotation", Builtin::FirstArgument),
    ("launder.invariant.group", Builtin::FirstArgument),
    ("strip.invariant.group", Builtin::FirstArgument),
    ("is.constant", Builtin::Constant(0)),
    ("allow.runtime.check", Builtin::Constant(1)),
    ("allow.ubsan.check", Builtin::Constant(1)),
    ("objectsize", Builtin::ObjectSize),
    ("flt.rounds", Builtin::Intrinsic(Intrinsic::GetRounding)),
    ("experimental.stepvector", Builtin::Intrinsic(Intrinsic::StepVector)),
    ("amdgcn.ldexp", Builtin::Intrinsic(Intrinsic::Ldexp)),
    ("amdgcn.alignbit", Builtin::Intrinsic(Intrinsic::Fshr)),
    ("amdgcn.atomic.inc", Builtin::Atomic(RmwOp::IncrementWrap)),
    ("amdgcn.atomic.dec", Builtin::Atomic(RmwOp::DecrementWrap)),
    ("amdgcn.atomic.cond.sub", Builtin::Atomic(RmwOp::SubIfNoBorrow)),
    ("amdgcn.global.atomic.csub", Builtin::Atomic(RmwOp::SubSaturate)),
    ("amdgcn.ds.fadd", Builtin::Atomic(RmwOp::FAdd)),
    ("amdgcn.ds.fmin", Builtin::Atomic(RmwOp::FMin)),
    ("amdgcn.ds.fmax", Builtin::Atomic(RmwOp::FMax)),
    ("amdgcn.global.atomic.fadd", Builtin::Atomic(RmwOp::FAdd)),
    ("amdgcn.global.atomic.fmin", Builtin::Atomic(RmwOp::FMin)),
    ("amdgcn.global.atomic.fmax", Builtin::Atomic(RmwOp::FMax)),
    ("amdgcn.flat.atomic.fadd", Builtin::Atomic(RmwOp::FAdd)),
    ("amdgcn.flat.atomic.fmin", Builtin::Atomic(RmwOp::FMin)),
    ("amdgcn.flat.atomic.fmax", Builtin::Atomic(RmwOp::FMax)),
];

impl Builtin {
    /// `name` starts with `llvm.`. An unknown one is added to `strings`; `None` if there is no room for it.
    pub fn named(name: &str, strings: &mut Vec<String>) -> Option<Self> {
        if let Some(intrinsic) = Intrinsic::from_name(name) {
            return Some(Self::Intrinsic(intrinsic));
        }
        let is_named =
            |base: &str| name[5..].strip_prefix(base).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        if let Some(row) = REPLACED.iter().find(|row| is_named(row.0)) {
            return Some(row.1);
        }
        let index = u16::try_from(strings.len()).ok()?;
        strings.push(name.into());
        Some(Self::Intrinsic(Intrinsic::Unknown(index)))
    }

    /// Builds the call and gives its value, which need not be an instruction. `None` if the arguments do not fit.
    #[inline]
    pub fn build(self, builder: &mut Builder, ty: Type, arguments: &[Value]) -> Option<Value> {
        match self {
            Self::Intrinsic(intrinsic) => Some(builder.intrinsic(intrinsic, ty, arguments)),
            Self::Dropped => Some(builder.body.poison(ty)),
            Self::FirstArgument => arguments.first().copied().filter(|&first| builder.body.ty(first) == ty),
            Self::Constant(number) => builder.types.is_int(ty).then(|| builder.int(ty, number)),
            Self::ObjectSize => {
                let wants_minimum = builder.body.bits(*arguments.get(1)?)? != 0;
                let answer = Self::Constant(if wants_minimum { 0 } else { u64::MAX });
                match builder.types.kind(ty) {
                    TypeKind::Int(65..) => {
                        answer.build(builder, Type::I64, &[]).map(|narrow| builder.cast(CastOp::SExt, narrow, ty))
                    }
                    _ => answer.build(builder, ty, &[]),
                }
            }
            Self::Atomic(op) => build_atomic(builder, op, ty, arguments),
        }
    }
}

/// The arguments are a pointer and a value, and in some intrinsics an ordering, a scope and whether it is volatile.
fn build_atomic(builder: &mut Builder, op: RmwOp, ty: Type, arguments: &[Value]) -> Option<Value> {
    let &[pointer, value, ..] = arguments else { return None };
    let space = builder.types.address_space(builder.body.ty(pointer))?;
    if builder.body.ty(value) != ty {
        return None;
    }
    let number = |index: usize| arguments.get(index).and_then(|&argument| builder.body.bits(argument));
    let mut access = Access::aligned(builder.types.align(ty));
    access.scope = Scope::Agent;
    access.ordering = match number(2) {
        Some(2) => Ordering::Monotonic,
        Some(4) => Ordering::Acquire,
        Some(5) => Ordering::Release,
        Some(6) => Ordering::AcquireRelease,
        _ => Ordering::SequentiallyConsistent,
    };
    let is_local = space == AddressSpace::LOCAL;
    access.flags.set(AccessFlags::VOLATILE, arguments.len() > 4 && number(4) != Some(0));
    access.flags.set(AccessFlags::NO_FINE_GRAINED_MEMORY, !is_local);
    access.flags.set(AccessFlags::IGNORE_DENORMAL_MODE, !is_local && op == RmwOp::FAdd && ty == Type::F32);
    access.flags.set(AccessFlags::NOT_PRIVATE, space == AddressSpace::FLAT);
    // Before there was a bfloat type, its pairs were passed as <2 x i16>.
    let is_disguised = op.is_float() && builder.types.scalar(ty) == Type::I16;
    let accessed = if is_disguised { builder.types.with_scalar(ty, Type::BF16) } else { ty };
    let value = builder.reinterpret(value, accessed);
    let old = builder.atomic_rmw(op, pointer, value, access);
    Some(builder.reinterpret(old, ty))
}

/// The stack is address space 5, so an alloca that asks for a flat pointer gets a cast. `None` for any other space.
pub fn build_alloca(builder: &mut Builder, ty: Type, count: Value, align: u64, space: AddressSpace) -> Option<Value> {
    let private = builder.alloca(ty, count, align);
    match space {
        AddressSpace::PRIVATE => Some(private),
        AddressSpace::FLAT => Some(builder.cast(CastOp::AddrSpaceCast, private, Type::PTR_FLAT)),
        _ => None,
    }
}

/// LLVM's number for each calling convention that this target has.
pub fn numbered_convention(number: u64) -> Option<CallingConvention> {
    use CallingConvention::*;
    Some(match number {
        0 | 75 => C,
        8 => Fast,
        9 => Cold,
        76 | 91 => Kernel,
        87 => Vertex,
        88 => Geometry,
        89 => Pixel,
        90 => Compute,
        93 => Hull,
        95 => Local,
        96 => Export,
        100 => Gfx,
        104 => Chain,
        105 => ChainPreserve,
        124 => GfxWholeWave,
        _ => return None,
    })
}

/// The scope that a `syncscope` name means, and whether it covers one address space only.
pub fn sync_scope(name: &str) -> Option<(Scope, bool)> {
    match name.strip_suffix("one-as") {
        Some("") => Some((Scope::System, true)),
        Some(scope) => Some((Scope::from_keyword(scope.strip_suffix('-')?)?, true)),
        None => Some((Scope::from_keyword(name)?, false)),
    }
}

/// What a memory model tag of `!mmra` asks of a fence. LLVM 21 renamed the tag.
pub fn fence_tag(prefix: &str, suffix: &str) -> AccessFlags {
    match (prefix, suffix) {
        ("amdgpu-synchronize-as" | "amdgpu-as", "local") => AccessFlags::FENCE_LOCAL,
        ("amdgpu-synchronize-as" | "amdgpu-as", "global") => AccessFlags::FENCE_GLOBAL,
        _ => AccessFlags::empty(),
    }
}

/// Gives each symbol the name that it has in an object, or else the error that two have one name.
pub fn settle_names(module: &mut Module) -> Result<(), String> {
    let mut names = FxHashSet::default();
    if let Some(name) = module.symbols().map(|symbol| module.symbol_name(symbol)).find(|&name| !names.insert(name)) {
        return Err(format!("two symbols are named @{}", name.escape_debug()));
    }
    // A leading byte of 1 only tells LLVM to add no prefix.
    let can_drop_mark = |&symbol: &Symbol| {
        let rest = module.symbol_name(symbol).strip_prefix('\x01');
        rest.is_some_and(|rest| !rest.is_empty() && !names.contains(rest))
    };
    for symbol in module.symbols().filter(can_drop_mark).collect::<Vec<_>>() {
        match symbol {
            Symbol::Function(id) => module.functions[id].name.remove(0),
            Symbol::Global(id) => module.globals[id].name.remove(0),
            Symbol::Alias(id) => module.aliases[id].name.remove(0),
        };
    }
    Ok(())
}

/// The name of a symbol that has only a number.
pub fn numbered_symbol(number: u32) -> String {
    format!("__unnamed_{}", u64::from(number) + 1)
}

/// Refuses the one string attribute of a parameter that cannot be ignored.
pub fn check_attribute(key: &str) -> Result<(), String> {
    match key {
        "amdgpu-hidden-argument" => Err(format!("\"{key}\", which LLVM's own code generator adds, is not supported")),
        _ => Ok(()),
    }
}
