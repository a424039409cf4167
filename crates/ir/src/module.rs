//! A module and its symbols.

use std::sync::Arc;

use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

use crate::keywords::keyword_enum;
use crate::{AccessFlags, AddressSpace, Body, Effects, Flags, Op, Type, Types, Value};

macro_rules! ids {
    ($($name:ident $prefix:literal,)*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);
        entity_impl!($name, $prefix);
    )*};
}

ids! {
    FunctionId "function",
    GlobalId "global",
    AliasId "alias",
    CallSiteId "site",
    AsmId "asm",
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    Function(FunctionId),
    Global(GlobalId),
    Alias(AliasId),
}

#[derive(Clone, Debug, Default)]
pub struct Module {
    pub types: Types,
    /// Definitions and declarations, in the order of the source. Intrinsics are not among them.
    pub functions: PrimaryMap<FunctionId, Function>,
    pub globals: PrimaryMap<GlobalId, Global>,
    pub aliases: PrimaryMap<AliasId, Alias>,
    /// The constants that initializers and aliases are made of. It has no blocks.
    pub constants: Body,
    pub call_sites: PrimaryMap<CallSiteId, CallSite>,
    pub inline_asm: PrimaryMap<AsmId, InlineAsm>,
    /// The texts of [`Op::MetadataString`] and the names of unknown intrinsics.
    pub strings: Vec<String>,
    pub source_files: Vec<String>,
    pub triple: Option<String>,
    pub source_name: Option<String>,
    /// The `module asm` lines.
    pub assembly: String,
    /// The integer entries of `!llvm.module.flags`.
    pub flags: Vec<(String, u64)>,
    /// The first entry of `!opencl.ocl.version`.
    pub opencl_version: Option<[u32; 2]>,
    /// The entries of `!llvm.printf.fmts`.
    pub printf_formats: Vec<Vec<u8>>,
    /// The blob of `!amdgpu.pal.metadata.msgpack`.
    pub pal_metadata: Option<Vec<u8>>,
    /// The register and value pairs of the older `!amdgpu.pal.metadata`.
    pub pal_registers: Vec<(u32, u32)>,
    hints: Vec<Hints>,
    hint_ids: FxHashMap<Hints, HintsId>,
}

impl Module {
    pub fn flag(&self, name: &str) -> Option<u64> {
        self.flags.iter().find(|(key, _)| key == name).map(|&(_, value)| value)
    }

    pub fn code_object_version(&self) -> Option<u8> {
        self.flag("amdhsa_code_object_version").map(|version| (version / 100) as u8)
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + use<> {
        let globals = self.globals.keys().map(Symbol::Global);
        globals.chain(self.functions.keys().map(Symbol::Function)).chain(self.aliases.keys().map(Symbol::Alias))
    }

    /// How many aliases may lie on the way to a function or a variable.
    pub const LONGEST_ALIAS_CHAIN: usize = 200;

    /// The function or variable that an alias leads to, perhaps through other aliases, and the offset into it.
    pub fn final_target(&self, alias: AliasId) -> Option<(Symbol, i64)> {
        let (mut symbol, mut offset) = (Symbol::Alias(alias), 0i64);
        for _ in 0..=Self::LONGEST_ALIAS_CHAIN {
            let Symbol::Alias(id) = symbol else { return Some((symbol, offset)) };
            let (target, more) = self.constant_address(&self.constants, self.aliases[id].target)?;
            (symbol, offset) = (target?, offset.wrapping_add(more));
        }
        None
    }

    pub fn function_named(&self, name: &str) -> Option<FunctionId> {
        self.functions.iter().find(|(_, function)| function.name == name).map(|(id, _)| id)
    }

    pub fn symbol_name(&self, symbol: Symbol) -> &str {
        match symbol {
            Symbol::Function(id) => &self.functions[id].name,
            Symbol::Global(id) => &self.globals[id].name,
            Symbol::Alias(id) => &self.aliases[id].name,
        }
    }

    pub fn symbol_linkage(&self, symbol: Symbol) -> Linkage {
        match symbol {
            Symbol::Function(id) => self.functions[id].linkage,
            Symbol::Global(id) => self.globals[id].linkage,
            Symbol::Alias(id) => self.aliases[id].linkage,
        }
    }

    pub fn symbol_address_space(&self, symbol: Symbol) -> AddressSpace {
        match symbol {
            Symbol::Function(id) => self.functions[id].address_space,
            Symbol::Global(id) => self.globals[id].address_space,
            Symbol::Alias(id) => self.aliases[id].address_space,
        }
    }

    /// The attributes of a call's arguments, if it has left it to its callee to say how some are passed.
    pub fn completed_arguments(&self, body: &Body, call: Value) -> Option<Vec<ParamAttributes>> {
        let Op::Call(site) = body.op(call) else { return None };
        let (stated, params) = (&self.call_sites[site].arguments, &self.functions[body.direct_callee(call)?].params);
        let complete = |(own, param): (&ParamAttributes, &Param)| {
            let ParamAttributes { flags, byval, align, .. } = param.attributes;
            let flags = own.flags | flags & (ParamFlags::INREG | ParamFlags::ZEROEXT | ParamFlags::SIGNEXT);
            ParamAttributes { flags, byval: own.byval.or(byval), align: own.align.or(byval.and(align)), ..*own }
        };
        let completed = || stated.iter().zip(params).map(complete);
        let types = body.call_parts(call).1.iter().map(|&argument| body.ty(argument));
        let is_news = types.eq(params.iter().map(|param| param.ty)) && !completed().eq(stated.iter().copied());
        is_news.then(|| completed().collect())
    }

    /// What an instruction of `body` does besides computing its result.
    #[inline]
    pub fn effects(&self, body: &Body, inst: Value) -> Effects {
        match body.op(inst) {
            Op::Binary(op) if op.is_integer_division() => Effects::GUARDED,
            Op::Alloca { .. } => Effects::GUARDED | Effects::READS,
            Op::Load(access) if access.is_simple() => {
                let space = self.types.address_space(body.ty(body.operand(inst, 0)));
                let never_changes =
                    access.flags.contains(AccessFlags::INVARIANT) || space.is_some_and(AddressSpace::is_constant);
                if never_changes { Effects::GUARDED } else { Effects::READS }
            }
            Op::Store(access) if access.is_simple() => Effects::WRITES,
            Op::Load(_) | Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg(_) | Op::Fence(_) | Op::VaArg => {
                Effects::READS | Effects::WRITES | Effects::SIDE_EFFECT
            }
            Op::Intrinsic(intrinsic) => intrinsic.effects(),
            Op::Call(_) | Op::InlineAsm(_) => self.call_effects(body, inst),
            Op::Jump | Op::Branch | Op::Switch | Op::Return | Op::Unreachable => Effects::SIDE_EFFECT,
            _ => Effects::empty(),
        }
    }

    /// Callees are taken to involve other lanes whatever they say, since few producers mark them.
    fn call_effects(&self, body: &Body, inst: Value) -> Effects {
        let flags = match body.op(inst) {
            Op::Call(site) => {
                let callee = body.direct_callee(inst).map(|id| self.functions[id].attributes.flags);
                self.call_sites[site].attributes.flags | callee.unwrap_or_default()
            }
            _ => FunctionFlags::empty(),
        };
        if flags.contains(FunctionFlags::WILLRETURN)
            && flags.intersects(FunctionFlags::READNONE | FunctionFlags::READONLY)
        {
            return Effects::READS | Effects::CONVERGENT;
        }
        Effects::all()
    }

    /// The index of a text in [`Self::strings`]. There are few, so this is a search.
    pub fn intern_string(&mut self, text: &str) -> u32 {
        let position = self.strings.iter().position(|known| known == text);
        position.unwrap_or_else(|| {
            self.strings.push(text.into());
            self.strings.len() - 1
        }) as u32
    }

    #[inline]
    pub fn hints(&self, id: HintsId) -> Hints {
        if id == HintsId::NONE { Hints::default() } else { self.hints[usize::from(id.0) - 1] }
    }

    /// Hints only ever permit things, so once the table is full further ones are dropped.
    pub fn intern_hints(&mut self, hints: Hints) -> HintsId {
        if let Some(&known) = self.hint_ids.get(&hints) {
            return known;
        }
        if hints == Hints::default() || self.hints.len() == usize::from(u16::MAX) {
            return HintsId::NONE;
        }
        self.hints.push(hints);
        let id = HintsId(self.hints.len() as u16);
        self.hint_ids.insert(hints, id);
        id
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HintsId(u16);

impl HintsId {
    pub const NONE: Self = Self(0);
}

/// Optional promises about an instruction's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hints {
    /// From `!range` or `range()`, or on a phi from the trip count of its loop.
    pub range: Option<ValueRange>,
    /// The bits of `!fpmath`'s float; see [`Self::max_ulp_error`].
    pub fpmath: Option<u32>,
    /// The alignments that a memory intrinsic's first two arguments carry. Zero means one byte.
    pub argument_align_log2: [u8; 2],
}

impl Hints {
    /// The error that the result may have, in units in the last place; zero when it must be correctly rounded.
    pub fn max_ulp_error(self) -> f32 {
        self.fpmath.map_or(0.0, f32::from_bits)
    }
}

/// The integers from `start` up to but not including `end`, wrapping at the type's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ValueRange {
    pub start: u64,
    pub end: u64,
}

impl ValueRange {
    pub fn contains(self, bits: u64) -> bool {
        if self.start < self.end {
            (self.start..self.end).contains(&bits)
        } else {
            bits >= self.start || bits < self.end
        }
    }

    /// The largest unsigned member, unless the range wraps.
    pub fn unsigned_max(self) -> Option<u64> {
        (self.start < self.end).then(|| self.end - 1)
    }
}

keyword_enum! {
    /// How a symbol links.
    #[derive(Default)]
    Linkage {
        #[default]
        External = "external",
        Private = "private",
        Internal = "internal",
        AvailableExternally = "available_externally",
        LinkOnce = "linkonce",
        LinkOnceOdr = "linkonce_odr",
        Weak = "weak",
        WeakOdr = "weak_odr",
        Common = "common",
        Appending = "appending",
        ExternWeak = "extern_weak",
    }
}

impl Linkage {
    /// Whether no other module can name the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Private | Self::Internal)
    }

    /// Whether linking may replace this definition with one that behaves differently.
    pub fn is_interposable(self) -> bool {
        matches!(self, Self::LinkOnce | Self::Weak | Self::Common | Self::ExternWeak)
    }
}

keyword_enum! {
    /// Who outside the code object can see a symbol.
    #[derive(Default)]
    Visibility {
        #[default]
        Default = "default",
        Hidden = "hidden",
        Protected = "protected",
    }
}

keyword_enum! {
    /// A calling convention. `spir_kernel` is read as `Kernel`, and `spir_func` as `C`.
    #[derive(Default)]
    CallingConvention {
        #[default]
        C = "ccc",
        Fast = "fastcc",
        Cold = "coldcc",
        Kernel = "amdgpu_kernel",
        Vertex = "amdgpu_vs",
        Geometry = "amdgpu_gs",
        Pixel = "amdgpu_ps",
        Compute = "amdgpu_cs",
        Hull = "amdgpu_hs",
        Local = "amdgpu_ls",
        Export = "amdgpu_es",
        Gfx = "amdgpu_gfx",
        GfxWholeWave = "amdgpu_gfx_whole_wave",
        Chain = "amdgpu_cs_chain",
        ChainPreserve = "amdgpu_cs_chain_preserve",
    }
}

impl CallingConvention {
    /// Whether this is a graphics pipeline stage, compute included.
    pub fn is_shader(self) -> bool {
        (Self::Vertex..=Self::Export).contains(&self)
    }

    /// Whether the hardware starts the function, rather than a call.
    pub fn is_entry(self) -> bool {
        self == Self::Kernel || self.is_shader()
    }
}

/// Declares flags along with `KEYWORDS`, their spellings.
macro_rules! attribute_flags {
    ($(#[$meta:meta])* $name:ident { $($flag:ident = $bit:literal $text:literal,)* }) => {
        bitflags::bitflags! {
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct $name: u16 {
                $(const $flag = 1 << $bit;)*
            }
        }

        impl $name {
            pub const KEYWORDS: &'static [(Self, &'static str)] = &[$((Self::$flag, $text),)*];

            pub fn from_keyword(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$flag),)*
                    _ => None,
                }
            }
        }
    };
}

attribute_flags! {
    /// The attributes of a parameter or result that take no argument.
    ParamFlags {
        INREG = 0 "inreg",
        ZEROEXT = 1 "zeroext",
        SIGNEXT = 2 "signext",
        NOALIAS = 3 "noalias",
        READONLY = 4 "readonly",
        WRITEONLY = 5 "writeonly",
        READNONE = 6 "readnone",
        NONNULL = 7 "nonnull",
        NOUNDEF = 8 "noundef",
    }
}

attribute_flags! {
    /// The attributes of a function or call that take no argument. `memory(...)` is read as `READNONE` or `READONLY`.
    FunctionFlags {
        NOINLINE = 0 "noinline",
        ALWAYSINLINE = 1 "alwaysinline",
        OPTNONE = 2 "optnone",
        NORECURSE = 3 "norecurse",
        CONVERGENT = 4 "convergent",
        NORETURN = 5 "noreturn",
        READNONE = 6 "readnone",
        READONLY = 7 "readonly",
        WILLRETURN = 8 "willreturn",
        STRICTFP = 9 "strictfp",
        NAKED = 10 "naked",
        OPTSIZE = 11 "optsize",
        MINSIZE = 12 "minsize",
        NODUPLICATE = 13 "noduplicate",
        NOCALLBACK = 14 "nocallback",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParamAttributes {
    pub flags: ParamFlags,
    /// The pointee's alignment in bytes.
    pub align: Option<u64>,
    pub dereferenceable: u64,
    pub byval: Option<Type>,
    pub byref: Option<Type>,
    pub sret: Option<Type>,
    pub range: Option<ValueRange>,
}

#[derive(Clone, Debug, Default)]
pub struct Param {
    pub ty: Type,
    pub attributes: ParamAttributes,
    /// Empty when the argument is only numbered.
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FunctionAttributes {
    pub flags: FunctionFlags,
    /// `"key"="value"` pairs, shared between the users of an attribute group.
    pub strings: Arc<Vec<(String, String)>>,
}

impl FunctionAttributes {
    /// A string attribute's value, which is empty when it has none.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.strings.iter().rev().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }
}

/// What OpenCL says about a kernel. Each list is empty or has an entry for each argument.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KernelMetadata {
    pub required_workgroup_size: Option<[u32; 3]>,
    pub workgroup_size_hint: Option<[u32; 3]>,
    /// The type, and whether it is signed.
    pub vector_type_hint: Option<(Type, bool)>,
    pub argument_access: Vec<String>,
    pub argument_types: Vec<String>,
    pub argument_base_types: Vec<String>,
    pub argument_qualifiers: Vec<String>,
    pub argument_names: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub dso_local: bool,
    pub convention: CallingConvention,
    pub address_space: AddressSpace,
    pub params: Vec<Param>,
    pub is_variadic: bool,
    pub return_type: Type,
    pub return_attributes: ParamAttributes,
    pub attributes: FunctionAttributes,
    pub kernel_metadata: KernelMetadata,
    pub section: Option<String>,
    pub align: Option<u64>,
    /// A declaration has no blocks.
    pub body: Body,
}

impl Function {
    pub fn is_declaration(&self) -> bool {
        self.body.blocks.is_empty()
    }

    pub fn is_kernel(&self) -> bool {
        self.convention == CallingConvention::Kernel
    }

    pub fn has(&self, flags: FunctionFlags) -> bool {
        self.attributes.flags.contains(flags)
    }

    pub fn argument(&self, index: usize) -> Value {
        Value::new(index)
    }

    /// A body that holds this function's arguments and nothing else.
    pub fn empty_body(&self) -> Body {
        let mut body = Body::default();
        for (index, param) in self.params.iter().enumerate() {
            body.add(Op::Argument(index as u32), param.ty, Flags::empty(), &[]);
        }
        body
    }
}

#[derive(Clone, Debug, Default)]
pub struct Global {
    pub name: String,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub dso_local: bool,
    pub address_space: AddressSpace,
    /// The type of the contents.
    pub ty: Type,
    pub is_constant: bool,
    pub externally_initialized: bool,
    pub align: Option<u64>,
    pub section: Option<String>,
    /// A value of [`Module::constants`]. A declaration has none.
    pub initializer: Option<Value>,
    /// The fixed address that `!absolute_symbol` gives.
    pub absolute_address: Option<u64>,
}

impl Global {
    /// The stated alignment, or else the type's.
    pub fn alignment(&self, types: &Types) -> u64 {
        match (self.align, self.initializer) {
            (Some(stated), _) => stated,
            (None, None) => types.align(self.ty),
            // LLVM prefers 16 for a large variable that it lays out.
            (None, Some(_)) => types.preferred_align(self.ty).max(if types.size(self.ty) > 16 { 16 } else { 1 }),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Alias {
    pub name: String,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub dso_local: bool,
    pub address_space: AddressSpace,
    /// The type of the contents; [`Type::OPAQUE`] for a function.
    pub ty: Type,
    /// A value of [`Module::constants`].
    pub target: Value,
}

keyword_enum! {
    /// What a call says about being the last thing that its function does.
    #[derive(Default)]
    TailCall {
        #[default]
        Unmarked = "",
        Allowed = "tail",
        Required = "musttail",
        Forbidden = "notail",
    }
}

impl TailCall {
    /// Whether the callee is promised not to touch the caller's stack.
    pub fn spares_frame(self) -> bool {
        matches!(self, Self::Allowed | Self::Required)
    }
}

/// How a call passes its arguments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CallSite {
    pub convention: CallingConvention,
    pub tail: TailCall,
    pub attributes: FunctionAttributes,
    pub return_attributes: ParamAttributes,
    /// One entry for each argument.
    pub arguments: Vec<ParamAttributes>,
    /// For a variadic callee, how many arguments come before the dots.
    pub fixed_arguments: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InlineAsm {
    pub text: String,
    pub constraints: String,
    pub has_side_effects: bool,
    pub is_convergent: bool,
}
