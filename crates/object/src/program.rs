//! What a compiler hands over: symbols, and the functions, data and kernels that define them.

use wavesmith_isa::{Inst, Target};

use crate::{
    Error, KernelDescriptor, KernelMetadata, Location, RelocKind, SectionKind, Shader, Stage, Undefined, link,
};

/// An index into [`Program::symbols`], as in `Src::Symbol`.
pub type SymbolId = u32;

/// The third field of the target triple.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Abi {
    #[default]
    Hsa,
    Pal,
    Mesa,
    None,
}

impl Abi {
    pub fn of_triple(triple: &str) -> Abi {
        // LLVM also finds the OS of a triple that leaves out the vendor.
        let is_named = |abi: &Abi| triple.split('-').any(|field| field == abi.name());
        [Abi::Hsa, Abi::Pal, Abi::Mesa].into_iter().find(is_named).unwrap_or(Abi::None)
    }

    pub fn name(self) -> &'static str {
        ["amdhsa", "amdpal", "mesa3d", "unknown"][self as usize]
    }

    /// The triple and target id, as the metadata and `.amdgcn_target` give them.
    pub fn full_target_id(self, target: &Target) -> String {
        ["amdgcn-amd-", self.name(), "--", &target.target_id()].concat()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Linkage {
    Local,
    #[default]
    Global,
    Weak,
}

/// In order of strictness.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Debug)]
pub enum Visibility {
    #[default]
    Default,
    Protected,
    Hidden,
}

/// A name. If nothing in the program defines it, it is undefined, and is only written if something refers to it.
#[derive(Clone, PartialEq, Eq, Default, Debug)]
pub struct Symbol {
    pub name: String,
    pub linkage: Linkage,
    pub visibility: Visibility,
}

#[derive(Clone, Default, Debug)]
pub struct Function {
    pub symbol: SymbolId,
    /// A local name for its start, beginning with `.L`. It means this code even if another object's takes `symbol`.
    pub own_label: Option<SymbolId>,
    /// A section other than `.text`.
    pub section: Option<String>,
    /// In bytes. Kernels get 256 whatever this says, and other functions at least 4.
    pub alignment: u32,
    pub insts: Vec<Inst>,
    /// For each label, the index of the instruction that follows it, which may be one past the last. A label that
    /// nothing uses may have any greater value.
    pub labels: Vec<u32>,
    /// Each instruction at which the place in the source changes, in order.
    pub locations: Vec<(u32, Location)>,
    pub kernel: Option<Kernel>,
    /// Under any other ABI than HSA, what the driver is told of it.
    pub shader: Option<Shader>,
    /// Its own modes, such as its wave size, where they may differ from the program's.
    pub target: Option<Target>,
}

/// What makes a function an HSA kernel. Its descriptor gets the symbol `NAME.kd`.
#[derive(Clone, Default, Debug)]
pub struct Kernel {
    pub descriptor: KernelDescriptor,
    pub metadata: KernelMetadata,
}

/// A global variable.
#[derive(Clone, Debug)]
pub struct Data {
    pub symbol: SymbolId,
    pub kind: SectionKind,
    /// A section other than the usual one for its kind.
    pub section: Option<String>,
    pub alignment: u32,
    pub size: u64,
    /// Its first bytes; the rest are zero.
    pub bytes: Vec<u8>,
    /// In order of offset.
    pub relocs: Vec<DataReloc>,
}

/// An address within a global variable: [`RelocKind::Abs64`] or [`RelocKind::Abs32`].
#[derive(Clone, Copy, Debug)]
pub struct DataReloc {
    pub offset: u64,
    pub kind: RelocKind,
    pub symbol: SymbolId,
    pub addend: i64,
}

/// An LDS variable that the loader places. Code reaches it by `Reloc::Abs32Lo`.
#[derive(Clone, Copy, Debug)]
pub struct LdsSymbol {
    pub symbol: SymbolId,
    pub size: u64,
    pub alignment: u32,
}

/// A second name for a place in a function or variable.
#[derive(Clone, Copy, Debug)]
pub struct Alias {
    pub symbol: SymbolId,
    pub aliasee: SymbolId,
    pub offset: u64,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub target: Target,
    pub abi: Abi,
    /// Whether the triple names AMD. LLVM's assembler wants it repeated as it is.
    pub names_vendor: bool,
    pub code_object_version: u8,
    pub symbols: Vec<Symbol>,
    pub functions: Vec<Function>,
    pub data: Vec<Data>,
    pub aliases: Vec<Alias>,
    pub lds_symbols: Vec<LdsSymbol>,
    /// The paths that [`Location`]s number.
    pub source_files: Vec<String>,
    /// The formats of `printf` calls, as the metadata lists them.
    pub printf_formats: Vec<Vec<u8>>,
    pub pal_input: crate::PalInput,
    /// Text that comes before all else, from `module asm`.
    pub assembly: String,
}

impl Program {
    /// The code object version where nothing asks for another.
    pub const DEFAULT_VERSION: u8 = 6;

    pub(crate) fn full_target_id(&self) -> String {
        let id = self.abi.full_target_id(&self.target);
        if self.names_vendor { id } else { id.replacen("-amd-", "-unknown-", 1) }
    }

    /// An empty HSA program.
    pub fn new(target: Target) -> Program {
        Program {
            target,
            abi: Abi::Hsa,
            names_vendor: true,
            code_object_version: Program::DEFAULT_VERSION,
            symbols: Vec::new(),
            functions: Vec::new(),
            data: Vec::new(),
            aliases: Vec::new(),
            lds_symbols: Vec::new(),
            source_files: Vec::new(),
            assembly: String::new(),
            printf_formats: Vec::new(),
            pal_input: Default::default(),
        }
    }

    pub fn add_symbol(&mut self, name: impl Into<String>, linkage: Linkage, visibility: Visibility) -> SymbolId {
        self.symbols.push(Symbol { name: name.into(), linkage, visibility });
        self.symbols.len() as SymbolId - 1
    }

    pub fn name(&self, symbol: SymbolId) -> &str {
        &self.symbols[symbol as usize].name
    }

    pub(crate) fn target_of<'a>(&'a self, function: &'a Function) -> &'a Target {
        function.target.as_ref().unwrap_or(&self.target)
    }

    /// What stands between a function's symbol and its code.
    pub(crate) fn header_of(&self, function: &Function) -> Option<[u8; Shader::KERNEL_HEADER_SIZE]> {
        let shader = function.shader.filter(|shader| self.abi == Abi::Mesa && shader.stage == Stage::Kernel)?;
        Some(shader.kernel_header(self.target_of(function)))
    }

    /// The relocatable ELF file.
    pub fn to_relocatable(&self) -> Result<Vec<u8>, Error> {
        Ok(self.assemble()?.write())
    }

    /// The linked code object, which a runtime can load.
    pub fn to_code_object(&self) -> Result<Vec<u8>, Error> {
        link(vec![self.assemble()?], Undefined::Refuse)
    }
}

impl Function {
    pub(crate) fn section_name(&self) -> &str {
        self.section.as_deref().unwrap_or(SectionKind::Code.usual_name())
    }

    pub(crate) fn effective_alignment(&self) -> u32 {
        let is_entry = self.kernel.is_some() || self.shader.is_some_and(|shader| shader.stage != Stage::Callee);
        self.alignment.max(if is_entry { 256 } else { 4 })
    }
}
