//! An object file in memory: sections, symbols and relocations, with nothing of ELF's layout.

use wavesmith_isa::{Reloc, Target};

use crate::{Abi, Symbol, Value};

/// In the order in which a code object lays them out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum SectionKind {
    ReadOnly,
    Code,
    Writable,
    /// Writable: the addresses of functions that run when the code object is loaded.
    Constructors,
    /// The same for when it is unloaded.
    Destructors,
    /// Writable, and all zero at first, so it takes no room in the file.
    Zeroed,
    /// For tools and drivers; not loaded.
    Unloaded,
}

impl SectionKind {
    pub fn usual_name(self) -> &'static str {
        [".rodata", ".text", ".data", ".init_array", ".fini_array", ".bss", ".comment"][self as usize]
    }

    pub(crate) const CALL_LISTS: [SectionKind; 2] = [SectionKind::Constructors, SectionKind::Destructors];

    /// What follows the usual name, in a name such as `.text.hot`.
    pub(crate) fn suffix_of(self, name: &str) -> Option<&str> {
        name.strip_prefix(self.usual_name())?.strip_prefix('.')
    }

    /// A list of calls has its kind by its name, whatever its contents or flags would make it.
    pub(crate) fn or_call_list(self, name: &str) -> SectionKind {
        let is_named = |kind: &SectionKind| name == kind.usual_name() || kind.suffix_of(name).is_some();
        SectionKind::CALL_LISTS.into_iter().find(is_named).unwrap_or(self)
    }
}

/// AMDGPU's relocation types, with their ELF numbers.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RelocKind {
    Abs32Lo = 1,
    Abs32Hi = 2,
    Abs64 = 3,
    Rel32 = 4,
    Rel64 = 5,
    Abs32 = 6,
    GotPcRel = 7,
    GotPcRel32Lo = 8,
    GotPcRel32Hi = 9,
    Rel32Lo = 10,
    Rel32Hi = 11,
    /// The load address plus the addend.
    Relative64 = 13,
    /// A branch's distance in dwords.
    Rel16 = 14,
}

impl RelocKind {
    pub(crate) fn from_number(number: u32) -> Option<RelocKind> {
        use RelocKind::*;
        let absolute = [Abs32Lo, Abs32Hi, Abs64, Abs32, Relative64];
        let relative = [Rel32, Rel64, GotPcRel, GotPcRel32Lo, GotPcRel32Hi, Rel32Lo, Rel32Hi, Rel16];
        absolute.into_iter().chain(relative).find(|&kind| kind as u32 == number)
    }

    pub(crate) fn uses_got(self) -> bool {
        matches!(self, RelocKind::GotPcRel | RelocKind::GotPcRel32Lo | RelocKind::GotPcRel32Hi)
    }

    /// Whether the result depends on where the object is loaded.
    pub(crate) fn is_absolute(self) -> bool {
        use RelocKind::*;
        matches!(self, Abs32Lo | Abs32Hi | Abs64 | Abs32 | Relative64)
    }

    pub fn bytes(self) -> usize {
        match self {
            RelocKind::Abs64 | RelocKind::Rel64 | RelocKind::Relative64 => 8,
            RelocKind::Rel16 => 2,
            _ => 4,
        }
    }

    /// Writes the reference to `value` into `field`, which starts at address `place`. False if it does not fit.
    pub(crate) fn apply(self, field: &mut [u8], place: u64, value: u64) -> bool {
        let value = if self.is_absolute() { value } else { value.wrapping_sub(place) };
        let value = match self {
            RelocKind::Abs32Hi | RelocKind::Rel32Hi | RelocKind::GotPcRel32Hi => value >> 32,
            RelocKind::Rel16 => match i16::try_from((value as i64).wrapping_sub(4) / 4) {
                Ok(dwords) => dwords as u64,
                Err(_) => return false,
            },
            _ => value,
        };
        field.get_mut(..self.bytes()).map(|field| field.copy_from_slice(&value.to_le_bytes()[..self.bytes()])).is_some()
    }
}

impl From<Reloc> for RelocKind {
    fn from(reloc: Reloc) -> RelocKind {
        match reloc {
            Reloc::Abs32 => RelocKind::Abs32,
            Reloc::Abs32Lo => RelocKind::Abs32Lo,
            Reloc::Abs32Hi => RelocKind::Abs32Hi,
            Reloc::Rel32Lo => RelocKind::Rel32Lo,
            Reloc::Rel32Hi => RelocKind::Rel32Hi,
            Reloc::GotPcRel32Lo => RelocKind::GotPcRel32Lo,
            Reloc::GotPcRel32Hi => RelocKind::GotPcRel32Hi,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Relocation {
    /// From the start of its section.
    pub offset: u64,
    pub kind: RelocKind,
    /// An index into [`Object::symbols`].
    pub symbol: u32,
    pub addend: i64,
}

#[derive(Clone, Debug)]
pub struct Section {
    pub name: String,
    pub kind: SectionKind,
    pub alignment: u64,
    /// Zero until it is linked.
    pub address: u64,
    /// Empty for a zeroed section.
    pub bytes: Vec<u8>,
    pub size: u64,
    pub relocations: Vec<Relocation>,
}

impl Section {
    pub fn new(name: &str, kind: SectionKind) -> Section {
        Section {
            name: name.into(),
            kind,
            alignment: 1,
            address: 0,
            bytes: Vec::new(),
            size: 0,
            relocations: Vec::new(),
        }
    }

    pub(crate) fn holds_code(&self) -> bool {
        self.kind == SectionKind::Code && self.size > 0
    }

    /// Pads to a multiple of `alignment`, with no-ops if this is code, and returns the new size.
    pub fn align(&mut self, alignment: u64) -> u64 {
        const S_NOP: [u8; 4] = 0xbf80_0000_u32.to_le_bytes();
        self.alignment = self.alignment.max(alignment);
        let (start, end) = (self.size, self.size.next_multiple_of(alignment.max(1)));
        if self.kind == SectionKind::Code {
            self.bytes.extend((start..end).map(|offset| S_NOP[offset as usize % 4]));
        }
        self.append(&[], end - start);
        end
    }

    /// Appends `bytes`, and zeros up to `size` bytes in all.
    pub fn append(&mut self, bytes: &[u8], size: u64) {
        self.size += size;
        if self.kind != SectionKind::Zeroed {
            self.bytes.extend_from_slice(bytes);
            self.bytes.resize(self.size as usize, 0);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum SymbolKind {
    #[default]
    Other,
    Function,
    Data,
    Section,
}

#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Place {
    #[default]
    Undefined,
    Absolute(u64),
    InSection {
        section: usize,
        offset: u64,
    },
    /// In LDS, wherever the loader puts it.
    Lds {
        alignment: u32,
    },
}

#[derive(Clone, Default, Debug)]
pub struct ObjectSymbol {
    pub symbol: Symbol,
    pub kind: SymbolKind,
    pub place: Place,
    pub size: u64,
}

#[derive(Clone, Debug)]
pub struct Object {
    /// An ELF header gives no wave size, so a target that was read has the chip's default.
    pub target: Target,
    pub abi: Abi,
    pub code_object_version: u8,
    /// The sections have addresses, and the relocations that remain are for the loader.
    pub linked: bool,
    pub sections: Vec<Section>,
    pub symbols: Vec<ObjectSymbol>,
    pub metadata: Option<Value>,
}

impl Object {
    /// The index of the section of this name, which is added if there is none.
    pub fn section_index(&mut self, name: &str, kind: SectionKind) -> usize {
        self.sections.iter().position(|section| section.name == name && section.kind == kind).unwrap_or_else(|| {
            self.sections.push(Section::new(name, kind));
            self.sections.len() - 1
        })
    }

    /// The address of a defined symbol, if the object were loaded at zero.
    pub fn address_of(&self, place: Place) -> Option<u64> {
        match place {
            Place::Undefined | Place::Lds { .. } => None,
            Place::Absolute(value) => Some(value),
            Place::InSection { section, offset } => Some(self.sections[section].address.wrapping_add(offset)),
        }
    }

    /// Takes in the metadata of another object, or of a further note.
    pub(crate) fn add_metadata(&mut self, more: Value) {
        match &mut self.metadata {
            Some(metadata) => metadata.merge(more),
            None => self.metadata = Some(more),
        }
    }
}
