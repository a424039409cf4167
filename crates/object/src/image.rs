//! A code object as a runtime leaves it in memory: at an address, relocated, with its kernels found.

use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use wavesmith_isa::Target;
use zerocopy::FromZeros;

use crate::link::link_for;
use crate::{
    Abi, Error, KernelDescriptor, KernelMetadata, Object, Place, RelocKind, SectionKind, Shader, SymbolKind, Undefined,
    Value, malformed,
};

/// The memory of one section.
#[derive(Clone, Debug)]
pub struct Segment {
    pub name: String,
    pub kind: SectionKind,
    pub address: u64,
    /// Every run of the code starts from these, and shares them until it writes.
    pub bytes: Arc<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub struct LoadedSymbol {
    pub name: String,
    pub kind: SymbolKind,
    pub address: u64,
    pub size: u64,
}

#[derive(Clone, Debug)]
pub struct LoadedKernel {
    pub name: String,
    /// With the descriptor's wave size and CU mode.
    pub target: Target,
    pub descriptor: KernelDescriptor,
    pub descriptor_address: u64,
    pub entry: u64,
    pub metadata: Option<KernelMetadata>,
}

#[derive(Clone, Debug)]
pub struct Image {
    /// In the modes of the first kernel, or else the chip's default ones.
    pub target: Target,
    pub abi: Abi,
    pub segments: Vec<Segment>,
    /// The named, defined symbols, in order of address.
    pub symbols: Vec<LoadedSymbol>,
    /// In order of their descriptors' addresses.
    pub kernels: Vec<LoadedKernel>,
    /// Indices into `symbols`: of those that start code, and of the first with each name.
    functions: Vec<usize>,
    named: FxHashMap<String, usize>,
    /// An index into `kernels` for each entry address.
    entries: FxHashMap<u64, usize>,
}

impl Image {
    /// One with no kernels. `symbols` must be in order of address.
    pub fn new(target: Target, abi: Abi, segments: Vec<Segment>, symbols: Vec<LoadedSymbol>) -> Image {
        let is_code = |address: u64| {
            let mut code = segments.iter().filter(|segment| segment.kind == SectionKind::Code);
            code.any(|segment| address.wrapping_sub(segment.address) < segment.bytes.len() as u64)
        };
        let (mut functions, mut covered) = (Vec::new(), 0);
        for (index, symbol) in symbols.iter().enumerate() {
            let starts_code =
                is_code(symbol.address) && (symbol.kind == SymbolKind::Function || symbol.address >= covered);
            covered = covered.max(symbol.address.saturating_add(symbol.size));
            functions.extend((starts_code && symbol.kind != SymbolKind::Data).then_some(index));
        }
        let named = symbols.iter().enumerate().rev().map(|(index, symbol)| (symbol.name.clone(), index)).collect();
        Image { target, abi, segments, symbols, kernels: Vec::new(), functions, named, entries: FxHashMap::default() }
    }

    /// Loads an ELF file at `base`, linking it first if it is relocatable. `external` gives the address of a symbol
    /// that the file does not define; without one, a symbol that is not weak is an error.
    pub fn load(bytes: &[u8], base: u64, external: &mut dyn FnMut(&str) -> Option<u64>) -> Result<Image, Error> {
        let mut object = Object::read(bytes)?;
        let metadata = object.metadata.take();
        if !object.linked {
            for symbol in
                object.symbols.iter_mut().filter(|it| it.place == Place::Undefined && !it.symbol.name.is_empty())
            {
                symbol.place = external(&symbol.symbol.name).map_or(Place::Undefined, Place::Absolute);
            }
            object = Object::read(&link_for(vec![object].into(), Undefined::Allow, Some(base))?)?;
        }
        let address_of = |place: Place| match place {
            Place::InSection { .. } => object.address_of(place).map(|address| base + address),
            _ => object.address_of(place),
        };
        let mut segments = Vec::new();
        for section in object.sections.iter().filter(|section| section.kind != SectionKind::Unloaded) {
            if section.size > crate::MAX_SECTION_BYTES {
                return Err(malformed(format!("section '{}' is too large to load", section.name)));
            }
            let no_memory = |_| Error::NoMemory { section: section.name.clone(), bytes: section.size };
            let mut bytes = match section.bytes.is_empty() {
                true => u8::new_vec_zeroed(section.size as usize).map_err(no_memory)?,
                false => section.bytes.clone(),
            };
            let address = base + section.address;
            for relocation in &section.relocations {
                let symbol = &object.symbols[relocation.symbol as usize];
                let value = match relocation.kind {
                    RelocKind::Relative64 => base,
                    _ => address_of(symbol.place)
                        .or_else(|| external(&symbol.symbol.name))
                        .or((symbol.symbol.linkage == crate::Linkage::Weak).then_some(0))
                        .ok_or_else(|| Error::UndefinedSymbol(symbol.symbol.name.clone()))?,
                };
                let field = &mut bytes[relocation.offset as usize..];
                relocation.kind.apply(field, address + relocation.offset, value.wrapping_add_signed(relocation.addend));
            }
            segments.push(Segment { name: section.name.clone(), kind: section.kind, address, bytes: Arc::new(bytes) });
        }
        let defined = object.symbols.iter().filter(|symbol| matches!(symbol.place, Place::InSection { .. }));
        let mut symbols: Vec<LoadedSymbol> = defined
            .filter(|symbol| !symbol.symbol.name.is_empty())
            .filter_map(|symbol| {
                let (name, address) = (symbol.symbol.name.clone(), address_of(symbol.place)?);
                Some(LoadedSymbol { name, kind: symbol.kind, address, size: symbol.size })
            })
            .collect();
        symbols.sort_by(|a, b| (a.address, &a.name).cmp(&(b.address, &b.name)));
        symbols.dedup_by(|a, b| a.address == b.address && a.name == b.name);
        let mut image = Image::new(object.target, object.abi, segments, symbols);
        image.kernels = image.find_kernels(metadata.as_ref())?;
        image.entries = image.kernels.iter().enumerate().rev().map(|(index, kernel)| (kernel.entry, index)).collect();
        image.target = image.kernels.first().map_or(image.target, |kernel| kernel.target);
        Ok(image)
    }

    fn find_kernels(&self, metadata: Option<&Value>) -> Result<Vec<LoadedKernel>, Error> {
        let entries = metadata.and_then(|metadata| metadata.get("amdhsa.kernels")).map_or(&[][..], Value::elements);
        let entries: FxHashMap<&str, &Value> =
            entries.iter().rev().filter_map(|entry| Some((entry.get(".symbol")?.as_str()?, entry))).collect();
        let mut kernels = Vec::new();
        for symbol in self.symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Data) {
            let Some(name) = symbol.name.strip_suffix(".kd") else { continue };
            let damaged = |part: &str| malformed(format!("the {part} of kernel '{name}' is unreadable"));
            let bytes = self.bytes_from(symbol.address).first_chunk().ok_or_else(|| damaged("descriptor"))?;
            let (descriptor, target) = KernelDescriptor::decode(bytes, self.target);
            let distance =
                u64::from_le_bytes(std::array::from_fn(|index| bytes[KernelDescriptor::ENTRY_OFFSET + index]));
            let entry = entries.get(&*symbol.name);
            let metadata = entry.map(|entry| KernelMetadata::from_value(entry).ok_or_else(|| damaged("metadata")));
            kernels.push(LoadedKernel {
                name: name.into(),
                target,
                descriptor,
                descriptor_address: symbol.address,
                entry: symbol.address.wrapping_add(distance),
                metadata: metadata.transpose()?,
            });
        }
        Ok(kernels)
    }

    /// The bytes from `address` to the end of its segment; none if no segment holds it.
    pub fn bytes_from(&self, address: u64) -> &[u8] {
        let rest = self
            .segments
            .iter()
            .filter_map(|segment| segment.bytes.get(address.checked_sub(segment.address)? as usize..));
        rest.into_iter().find(|rest| !rest.is_empty()).unwrap_or(&[])
    }

    /// Where a function's instructions start: under Mesa, a kernel's come after its header.
    pub fn code_of(&self, function: &LoadedSymbol) -> u64 {
        let has_header = self.abi == Abi::Mesa && Shader::starts_with_kernel_header(self.bytes_from(function.address));
        function.address + if has_header { Shader::KERNEL_HEADER_SIZE as u64 } else { 0 }
    }

    pub fn symbol(&self, name: &str) -> Option<&LoadedSymbol> {
        Some(&self.symbols[*self.named.get(name)?])
    }

    pub fn kernel(&self, name: &str) -> Option<&LoadedKernel> {
        let address = self.symbol(&format!("{name}.kd"))?.address;
        let first = self.kernels.partition_point(|kernel| kernel.descriptor_address < address);
        self.kernels[first..].iter().find(|kernel| kernel.name == name)
    }

    pub fn kernel_at(&self, entry: u64) -> Option<&LoadedKernel> {
        Some(&self.kernels[*self.entries.get(&entry)?])
    }

    /// The symbols that start code, in order of address: functions, and plain labels that lie in none.
    pub fn functions(&self) -> impl Iterator<Item = &LoadedSymbol> {
        self.functions_in(..)
    }

    pub fn functions_in(&self, addresses: impl RangeBounds<u64>) -> impl DoubleEndedIterator<Item = &LoadedSymbol> {
        let count_leading = |bounds: (Bound<&u64>, Bound<&u64>), is_inside: bool| {
            self.functions.partition_point(|&index| bounds.contains(&self.symbols[index].address) == is_inside)
        };
        let start = count_leading((addresses.start_bound(), Bound::Unbounded), false);
        let end = count_leading((Bound::Unbounded, addresses.end_bound()), true);
        self.functions[start..end.max(start)].iter().map(|&index| &self.symbols[index])
    }

    /// A code address as `function+0x10`.
    pub fn describe(&self, address: u64) -> String {
        match self.functions_in(..=address).next_back() {
            Some(function) => format!("{}+{:#x}", function.name.escape_debug(), address - function.address),
            None => format!("{address:#x}"),
        }
    }
}
