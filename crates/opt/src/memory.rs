//! What pointers point at, and which earlier store or load a load can take its value from.

use wavesmith_ir::{AddressSpace, Body, CastOp, Effects, Function, Op, ParamFlags, Type, Types, Value};

/// How many `getelementptr`s are looked through, and how many stores a load is moved past.
const SEARCH_LIMIT: usize = 12;

/// A pointer as another pointer plus a constant number of bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address {
    pub base: Value,
    pub offset: i64,
}

impl Address {
    pub fn of(types: &Types, body: &Body, pointer: Value) -> Self {
        let mut address = Self { base: pointer, offset: 0 };
        for _ in 0..SEARCH_LIMIT {
            let Op::Gep(_) = body.op(address.base) else { break };
            // Small steps cannot add up to a whole turn of a 32-bit address space.
            let Some(step) = body.gep_constant_offset(types, address.base).filter(|step| step.unsigned_abs() < 1 << 26)
            else {
                break;
            };
            address = Self { base: body.operand(address.base, 0), offset: address.offset + step };
        }
        address
    }
}

/// The pointer that `pointer` was derived from by offsets and casts, as far as a short search can tell.
pub fn underlying_object(body: &Body, mut pointer: Value) -> Value {
    for _ in 0..SEARCH_LIMIT {
        match body.op(pointer) {
            Op::Gep(_) | Op::Cast(CastOp::AddrSpaceCast | CastOp::Bitcast) => pointer = body.operand(pointer, 0),
            _ => break,
        }
    }
    pointer
}

/// For each kind of memory (global, LDS, scratch), a number that changes whenever it may have been written.
pub type Versions = [u32; 3];

/// What a version came from, if one plain store made it.
#[derive(Clone, Copy)]
struct Store {
    previous: u32,
    address: Address,
    object: Value,
    value: Value,
}

pub enum Source {
    Stored(Value),
    /// The load sees this version; another load of the same address and version has the same value.
    Version(Address, u32),
}

/// Every version of memory that a walk over a function has met.
pub struct History {
    origins: Vec<Option<Store>>,
}

impl History {
    /// The version of memory that never changes, and of all memory at the function's entry.
    pub const INITIAL: u32 = 0;

    pub fn new() -> Self {
        Self { origins: vec![None] }
    }

    pub fn unknown_version(&mut self) -> u32 {
        self.add(None)
    }

    fn add(&mut self, origin: Option<Store>) -> u32 {
        self.origins.push(origin);
        self.origins.len() as u32 - 1
    }

    /// Accounts for an instruction that writes.
    pub fn write(&mut self, types: &Types, body: &Body, inst: Value, effects: Effects, versions: &mut Versions) {
        if let (Op::Store(_), &[pointer, value]) = (body.op(inst), body.operands(inst))
            && effects == Effects::WRITES
            && let Some(kind) = memory_kind(types, body.ty(pointer))
        {
            let (address, object) = (Address::of(types, body, pointer), underlying_object(body, pointer));
            versions[kind] = self.add(Some(Store { previous: versions[kind], address, object, value }));
        } else {
            *versions = [self.unknown_version(); 3];
        }
    }

    /// Where the value of a plain load comes from. `None` for a flat pointer, which might read any memory.
    pub fn read(
        &self,
        types: &Types,
        function: &Function,
        body: &Body,
        load: Value,
        versions: &Versions,
    ) -> Option<Source> {
        let (pointer, ty) = (body.operand(load, 0), body.ty(load));
        let address = Address::of(types, body, pointer);
        let mut version = versions[memory_kind(types, body.ty(pointer))?];
        for _ in 0..SEARCH_LIMIT {
            let Some(store) = self.origins[version as usize] else { break };
            if store.address == address && body.ty(store.value) == ty {
                return Some(Source::Stored(store.value));
            }
            let is_apart = if store.address.base == address.base {
                let ends_before =
                    |first: Address, ty, second: Address| first.offset + types.store_size(ty) as i64 <= second.offset;
                ends_before(address, ty, store.address) || ends_before(store.address, body.ty(store.value), address)
            } else {
                let object = underlying_object(body, pointer);
                object != store.object
                    && is_identified(function, body, object)
                    && is_identified(function, body, store.object)
            };
            if !is_apart {
                break;
            }
            version = store.previous;
        }
        Some(Source::Version(address, version))
    }
}

fn memory_kind(types: &Types, pointer: Type) -> Option<usize> {
    match types.address_space(pointer)? {
        AddressSpace::GLOBAL => Some(0),
        AddressSpace::LOCAL => Some(1),
        AddressSpace::PRIVATE => Some(2),
        _ => None,
    }
}

/// Whether no other identified object overlaps this one. External LDS arrays all start at one address, so no global is.
fn is_identified(function: &Function, body: &Body, object: Value) -> bool {
    match body.op(object) {
        Op::Alloca { .. } => true,
        Op::Argument(index) => function.params[index as usize].attributes.flags.contains(ParamFlags::NOALIAS),
        _ => false,
    }
}
