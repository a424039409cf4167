//! Objects as ELF files.

mod read;
mod shared;
mod write;

use object::elf;
pub(crate) use shared::SharedLayout;

use crate::{Abi, Linkage, SymbolKind, Visibility};

const NOTE_OWNER: &[u8] = b"AMDGPU";
const NT_AMDGPU_METADATA: u32 = 32;
const SHN_AMDGPU_LDS: u16 = 0xff00;
/// The ELF ABI version is the code object version less this.
const FIRST_CODE_OBJECT_VERSION: u8 = 2;

const OS_ABIS: [(Abi, u8); 4] = [(Abi::Hsa, 64), (Abi::Pal, 65), (Abi::Mesa, 66), (Abi::None, 0)];
const BINDINGS: [(Linkage, u8); 3] =
    [(Linkage::Local, elf::STB_LOCAL), (Linkage::Global, elf::STB_GLOBAL), (Linkage::Weak, elf::STB_WEAK)];
const VISIBILITIES: [(Visibility, u8); 3] = [
    (Visibility::Default, elf::STV_DEFAULT),
    (Visibility::Protected, elf::STV_PROTECTED),
    (Visibility::Hidden, elf::STV_HIDDEN),
];
const SYMBOL_TYPES: [(SymbolKind, u8); 4] = [
    (SymbolKind::Other, elf::STT_NOTYPE),
    (SymbolKind::Function, elf::STT_FUNC),
    (SymbolKind::Data, elf::STT_OBJECT),
    (SymbolKind::Section, elf::STT_SECTION),
];

fn number_of<T: PartialEq>(table: &[(T, u8)], value: T) -> u8 {
    table.iter().find(|row| row.0 == value).map_or(0, |row| row.1)
}

fn meaning_of<T: Copy>(table: &[(T, u8)], number: u8) -> Option<T> {
    table.iter().find(|row| row.1 == number).map(|row| row.0)
}
