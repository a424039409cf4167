//! Where objects are, and arithmetic on pointers to them.
//!
//! The interpreter puts stack slots, LDS variables and unplaced symbols at addresses of its own, far apart, so that an
//! access outside an object faults rather than landing in a neighbour. Pointers to them are marked [`Doubt::Layout`].

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wavesmith_ir::eval::{sign_extend, truncate};
use wavesmith_ir::{AddressSpace, Body, Flags, FunctionId, GepStep, GlobalId, Linkage, Symbol, Value};

use super::access::Place;
use super::memory::Byte;
use super::wave::{Frame, Wave};
use super::{Datum, Doubt, Interpreter, Reason, Space, Step, aperture, lanes_of, stop};

/// Where the interpreter's own objects start, in LDS and scratch and in global memory, and the gap after each.
const OWN_LOCAL_BASE: u64 = 1 << 24;
const OWN_GLOBAL_BASE: u64 = 0x7fff << 32;
const GAP: u64 = 1 << 16;
const LARGEST_OBJECT: u64 = 1 << 26;
/// For the objects of one kind, with their gaps.
const LARGEST_SPAN: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Allocation {
    start: u64,
    size: u64,
}

impl Allocation {
    pub fn size(&self) -> u64 {
        self.size
    }

    fn after(earlier: &[Self], base: u64, size: u64) -> Step<Self> {
        let start = earlier.last().map_or(base, |last| (last.start + last.size + GAP).next_multiple_of(GAP));
        for (what, bytes, limit) in [("one object", size, LARGEST_OBJECT), ("objects", start - base, LARGEST_SPAN)] {
            if bytes > limit {
                return stop(
                    Reason::TooLarge,
                    format!("{bytes} bytes for {what}, and the interpreter's limit is {limit}"),
                );
            }
        }
        Ok(Self { start, size })
    }
}

/// `allocations` is in order of address.
fn is_allocated(allocations: &[Allocation], address: u64, size: u64) -> bool {
    let before = &allocations[..allocations.partition_point(|allocation| allocation.start <= address)];
    before.last().is_some_and(|allocation| address + size <= allocation.start + allocation.size)
}

#[derive(Default)]
pub struct Symbols {
    addresses: FxHashMap<Symbol, Datum>,
    functions: FxHashMap<u64, FunctionId>,
    lds: Vec<Allocation>,
    dynamic_lds: Option<u64>,
    global: Vec<Allocation>,
    /// The constant variables, wherever they are.
    read_only: Vec<Allocation>,
}

impl Symbols {
    pub fn function_at(&self, address: u64) -> Option<FunctionId> {
        self.functions.get(&address).copied()
    }

    pub fn has_lds(&self) -> bool {
        !self.lds.is_empty()
    }

    pub fn is_read_only(&self, place: Place) -> bool {
        place.space == Space::Global && is_allocated(&self.read_only, place.address, 1)
    }

    /// Whether the address is one that the interpreter made up.
    pub fn is_own(&self, space: Space, address: u64) -> bool {
        if space == Space::Global { address >> 32 == OWN_GLOBAL_BASE >> 32 } else { address >= OWN_LOCAL_BASE }
    }
}

impl Interpreter<'_> {
    pub(super) fn symbol_address(&mut self, symbol: Symbol) -> Step<Datum> {
        if let Some(&known) = self.symbols.addresses.get(&symbol) {
            return Ok(known);
        }
        let module = self.module;
        let address = match symbol {
            Symbol::Alias(id) => {
                let Some((target, offset)) = module.final_target(id) else {
                    return stop(Reason::Unsupported, "this alias is not a symbol plus an offset");
                };
                let base = self.symbol_address(target)?;
                Datum { bits: (base.bits as u64).wrapping_add_signed(offset).into(), ..base }
            }
            Symbol::Global(id) if module.globals[id].address_space == AddressSpace::LOCAL => self.place_in_lds(id)?,
            Symbol::Global(id) if module.globals[id].address_space.pointer_bits() != 64 => {
                return stop(Reason::Unsupported, "a variable in this address space is not interpreted");
            }
            _ => self.place_globally(symbol)?,
        };
        self.symbols.addresses.insert(symbol, address);
        match symbol {
            Symbol::Function(id) => _ = self.symbols.functions.insert(address.bits as u64, id),
            Symbol::Global(id) if module.globals[id].address_space != AddressSpace::LOCAL => {
                self.initialize(id, address.bits as u64)?
            }
            _ => {}
        }
        Ok(address)
    }

    /// Every external array of no size is the dynamic LDS.
    fn place_in_lds(&mut self, id: GlobalId) -> Step<Datum> {
        if let Some(address) = self.world.address_of(Symbol::Global(id)) {
            return Ok(Datum::exact(address));
        }
        let (global, symbols) = (&self.module.globals[id], &mut self.symbols);
        let size = self.module.types.size(global.ty);
        let start = match symbols.dynamic_lds.filter(|_| size == 0) {
            Some(start) => start,
            None => {
                let bytes = if size == 0 { self.dynamic_lds_bytes.into() } else { size };
                let allocation = Allocation::after(&symbols.lds, OWN_LOCAL_BASE, bytes)?;
                symbols.lds.push(allocation);
                symbols.dynamic_lds = symbols.dynamic_lds.or((size == 0).then_some(allocation.start));
                allocation.start
            }
        };
        Ok(Datum { bits: start.into(), doubt: Doubt::Layout })
    }

    fn place_globally(&mut self, symbol: Symbol) -> Step<Datum> {
        if let Some(address) = self.world.address_of(symbol) {
            return Ok(Datum::exact(address));
        }
        let size = match symbol {
            Symbol::Global(id) if self.module.globals[id].initializer.is_none() => {
                return stop(Reason::Unsupported, format!("@{} is only declared", self.module.globals[id].name));
            }
            Symbol::Global(id) => self.module.types.size(self.module.globals[id].ty),
            _ => 0,
        };
        let allocation = Allocation::after(&self.symbols.global, OWN_GLOBAL_BASE, size)?;
        self.symbols.global.push(allocation);
        Ok(Datum { bits: allocation.start.into(), doubt: Doubt::Layout })
    }

    fn initialize(&mut self, id: GlobalId, address: u64) -> Step {
        let global = &self.module.globals[id];
        // When another object holds it, the code sees what is there.
        let is_elsewhere =
            self.options.is_judging && global.linkage == Linkage::AvailableExternally && !global.is_constant;
        let Some(initializer) = global.initializer.filter(|_| !is_elsewhere) else { return Ok(()) };
        self.spend(self.module.types.size(global.ty))?;
        let image = self.module.initializer_image(id).or_else(|error| stop(Reason::Unsupported, error.to_string()))?;
        let doubt =
            if self.module.constants.op(initializer).is_undef_or_poison() { Doubt::Unknown } else { Doubt::Exact };
        let mut bytes: Vec<Byte> =
            image.bytes.iter().map(|&byte| Byte::of(Datum { bits: byte.into(), doubt })).collect();
        for relocation in image.relocations {
            let target = self.symbol_address(relocation.symbol)?;
            let bits = u128::from((target.bits as u64).wrapping_add_signed(relocation.addend));
            for index in 0..relocation.size.min(8) {
                bytes[relocation.offset as usize + index as usize] =
                    Byte::of(Datum { bits: bits >> (8 * index), ..target });
            }
        }
        self.memory.supply(Space::Global, address, bytes.len(), |index| bytes[index]);
        if global.is_constant {
            let position = self.symbols.read_only.partition_point(|allocation| allocation.start < address);
            self.symbols.read_only.insert(position, Allocation { start: address, size: bytes.len() as u64 });
        }
        Ok(())
    }

    /// The high half of the addresses in the 32-bit constant space.
    pub(super) fn high_bits(&self, frame: &Frame) -> u64 {
        let text =
            self.module.functions[frame.function].attributes.get("amdgpu-32bit-address-high-bits").unwrap_or("0");
        text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16)).unwrap_or(0)
            << 32
    }

    pub(super) fn cast_address_space(&self, frame: &mut Frame, source: Value, inst: Value) -> Step {
        let [from, to] = [source, inst].map(|value| frame.leaves(value)[0].pointer.unwrap_or_default());
        if (from, to) == (AddressSpace::BUFFER_RESOURCE, AddressSpace::BUFFER_FAT) && frame.leaves(source).len() == 1 {
            frame.define(inst, |frame, leaf, lane| {
                let resource = frame.get(source, 0, lane);
                Datum { bits: if leaf == 0 { resource.bits << 32 } else { resource.bits >> 96 }, ..resource }
            });
            return Ok(());
        }
        if from.0 > AddressSpace::CONSTANT_32BIT.0 || to.0 > AddressSpace::CONSTANT_32BIT.0 {
            return stop(Reason::Unsupported, "a cast between these address spaces is not interpreted");
        }
        let high_bits = self.high_bits(frame);
        frame.define(inst, |frame, leaf, lane| {
            let pointer = frame.get(source, leaf, lane);
            let address = pointer.bits as u64;
            let bits = match (from, to) {
                (AddressSpace::CONSTANT_32BIT, _) if to.pointer_bits() == 64 => high_bits | address,
                _ if from.pointer_bits() == 64 && aperture(to).is_none() && to != AddressSpace::REGION => address,
                (AddressSpace::FLAT, _) | (_, AddressSpace::FLAT) if address == from.cast_null() => to.cast_null(),
                (AddressSpace::FLAT, _) if aperture(to).is_some() => address,
                (_, AddressSpace::FLAT) if let Some(start) = aperture(from) => start | address,
                _ => return Datum::POISON,
            };
            Datum { bits: truncate(bits.into(), to.pointer_bits()), ..pointer }
        });
        Ok(())
    }

    pub(super) fn offset_pointer(&self, frame: &mut Frame, body: &Body, gep: Value) -> Step {
        let (types, base) = (&self.module.types, body.operand(gep, 0));
        let space = frame.leaves(gep)[0].pointer.unwrap_or_default();
        let (width, flags) = (space.index_bits(), body.flags(gep));
        let steps: SmallVec<[GepStep; 4]> = body.gep_steps(types, gep).collect();
        if space.pointer_bits() > 128 && types.is_vector(body.ty(gep)) {
            return stop(Reason::Unsupported, "vectors of buffer pointers are not interpreted");
        }
        frame.define(gep, |frame, leaf, lane| {
            let element = |value| frame.get(value, leaf.min(frame.leaves(value).len() - 1), lane);
            let mut pointer = element(base);
            // A fat pointer's offset is its low bits.
            if space.pointer_bits() > 128 && leaf > 0 {
                return pointer;
            }
            let (mut offset, mut is_negative) = (0i128, false);
            for &step in &steps {
                let term = match step {
                    GepStep::Constant(bytes) => bytes.into(),
                    GepStep::Scaled { index, stride } => {
                        pointer = pointer.depending_on(element(index));
                        sign_extend(element(index).bits, frame.leaves(index)[0].format.bits.min(width))
                            * i128::from(stride)
                    }
                };
                (offset, is_negative) = (offset + term, is_negative || term < 0);
            }
            let old = truncate(pointer.bits, width);
            let new = old as i128 + offset;
            let wraps = new as u128 != truncate(new as u128, width) || sign_extend(offset as u128, width) != offset;
            if wraps && flags.intersects(Flags::INBOUNDS | Flags::NUSW) || is_negative && flags.contains(Flags::NUW) {
                pointer.doubt = Doubt::Poison;
            }
            Datum { bits: pointer.bits - old + truncate(new as u128, width), ..pointer }
        });
        Ok(())
    }

    pub(super) fn allocate(&mut self, wave: &mut Wave, lanes: u64, size: u64) -> Step<Datum> {
        let allocation = Allocation::after(&wave.stack, OWN_LOCAL_BASE, size)?;
        wave.stack.push(allocation);
        lanes_of(lanes)
            .for_each(|lane| self.memory.forget(Space::Scratch(wave.first_item + lane as u32), allocation.start, size));
        Ok(Datum { bits: allocation.start.into(), doubt: Doubt::Layout })
    }

    /// Checks that the interpreter's own object holds the bytes. Says whether the address is its own at all.
    pub(super) fn check_bounds(&self, wave: &Wave, place: Place, size: u64) -> Step<bool> {
        let own = match place.space {
            Space::Global => &self.symbols.global,
            Space::Lds => &self.symbols.lds,
            Space::Scratch(_) => &wave.stack,
        };
        let is_own = self.symbols.is_own(place.space, place.address);
        // Addresses are sign-extended from 48 bits.
        let is_canonical =
            matches!(place.address as i64 >> 47, 0 | -1) && place.address.checked_add(size + 64).is_some();
        if !is_canonical || is_own && !is_allocated(own, place.address, size) {
            return out_of_bounds(place, size);
        }
        Ok(is_own)
    }
}

#[cold]
pub fn out_of_bounds<T>(place: Place, size: u64) -> Step<T> {
    let Place { address, item, .. } = place;
    let space = match place.space {
        Space::Global => "global",
        Space::Lds => "LDS",
        Space::Scratch(_) => "scratch",
    };
    stop(
        Reason::Fault,
        format!("work-item {item} accesses {size} bytes at the {space} address {address:#x}, outside any object"),
    )
}
