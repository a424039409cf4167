//! Loads, stores and atomics in every address space. Only the lane that owns an array writes to it.

use wavesmith_ir::{
    Access, AccessFlags, AddressSpace, BinaryOp, CastOp, Flags, Global, Intrinsic, Linkage, Ordering, RmwOp, Scope,
    Symbol, Type, Value,
};

use super::values::Known;
use super::{Features, GROUP_SIZE, Generator};

/// A lane's region of the output holds its results, and then an array that it also reads.
const RESULT_BYTES: u64 = 96 << 10;
const LARGEST_RESULT: u64 = 512;
const ARRAY_BYTES: u64 = 256;
pub const LANE_BYTES: u64 = RESULT_BYTES + ARRAY_BYTES;

#[derive(Clone, Copy)]
pub struct Array {
    /// Aligned to 16 bytes.
    base: Value,
    bytes: u64,
    is_writable: bool,
}

impl Array {
    pub fn shared_input(base: Value) -> Self {
        Self { base, bytes: 4096, is_writable: false }
    }

    pub fn writable(base: Value, bytes: u64) -> Self {
        Self { base, bytes, is_writable: true }
    }
}

impl Generator {
    pub(super) fn add_arrays(&mut self) {
        let output = self.frame.output.expect("every function has an output");
        let base = self.offset_by(output, RESULT_BYTES);
        self.arrays.push(Array::writable(base, ARRAY_BYTES));
        self.frame.own_array = Some(base);
        for _ in 0..if self.has(Features::SCRATCH) { self.rng.u32(1..=3) } else { 0 } {
            let bytes = self.any_of(&[16, 32, 64, 160]);
            let (padding, one) = (self.padding(), self.number(1));
            let ty = self.module.types.array(Type::I32, (padding + bytes) / 4);
            let base = self.build().alloca(ty, one, 16);
            let base = self.offset_by(base, padding);
            self.add_filled_array(base, bytes);
        }
        if let Some(lane) = self.frame.lane.filter(|_| self.has(Features::LDS)) {
            let (row, all) = self.add_lds(64);
            let base = self.build().gep(row, &[all, lane]);
            self.add_filled_array(base, 64);
        }
        if self.has(Features::CONSTANT_TABLES) {
            let ty = self.module.types.array(Type::I32, 32);
            let words: Vec<Value> =
                (0..32).map(|_| self.module.constants.constant(Type::I32, self.rng.u32(..).into())).collect();
            let contents = self.module.constants.aggregate(ty, &words);
            let base = self.add_global(AddressSpace::CONSTANT, ty, contents);
            self.arrays.push(Array { base, bytes: 128, is_writable: false });
        }
    }

    fn padding(&mut self) -> u64 {
        if self.has(Features::FAR_ARRAYS) && self.one_in(4) { self.any_of(&[1008, 2032, 4080]) } else { 0 }
    }

    /// An LDS variable with a row for each lane. Gives the row's type and the variable's address.
    fn add_lds(&mut self, row_bytes: u64) -> (Type, Value) {
        let row = self.module.types.array(Type::I8, row_bytes);
        let padding = self.padding();
        let ty = self.module.types.array(Type::I8, padding + row_bytes * GROUP_SIZE);
        let contents = self.module.constants.poison(ty);
        let variable = self.add_global(AddressSpace::LOCAL, ty, contents);
        (row, self.offset_by(variable, padding))
    }

    fn add_global(&mut self, address_space: AddressSpace, ty: Type, contents: Value) -> Value {
        let id = self.module.globals.push(Global {
            name: format!("data{}", self.module.globals.len()),
            linkage: Linkage::Internal,
            address_space,
            ty,
            is_constant: address_space.is_constant(),
            align: Some(16),
            initializer: Some(contents),
            ..Global::default()
        });
        let pointer = self.module.types.pointer(address_space);
        self.body.address(Symbol::Global(id), pointer)
    }

    fn add_filled_array(&mut self, base: Value, bytes: u64) {
        self.fill(base, bytes);
        self.arrays.push(Array::writable(base, bytes));
    }

    pub(super) fn fill(&mut self, base: Value, bytes: u64) {
        if self.has(Features::MEMORY_INTRINSICS) && self.rng.bool() {
            let (byte, length) = (self.constant(Type::I8), self.number(bytes));
            self.memory_intrinsic(Intrinsic::Memset, base, byte, length);
        } else {
            for offset in (0..bytes).step_by(4) {
                let (value, pointer) = (self.pick(Type::I32, false), self.offset_by(base, offset));
                self.build().store(pointer, value, Access::aligned(4));
            }
        }
    }

    fn offset_by(&mut self, base: Value, bytes: u64) -> Value {
        let offset = self.number(bytes);
        if bytes == 0 && self.rng.bool() { base } else { self.build().gep(Type::I8, &[base, offset]) }
    }

    fn memory_intrinsic(&mut self, intrinsic: Intrinsic, destination: Value, source: Value, length: Value) {
        let is_volatile = self.build().int(Type::I1, 0);
        self.build().intrinsic(intrinsic, Type::VOID, &[destination, source, length, is_volatile]);
    }

    /// A pointer to `size` bytes in an array, aligned to `align`. `None` if no array will do.
    fn place_in_array(&mut self, size: u64, align: u64, must_write: bool, is_uniform: bool) -> Option<Value> {
        let usable: Vec<Array> = self
            .arrays
            .iter()
            .copied()
            .filter(|array| array.bytes >= size && (array.is_writable || !must_write))
            .collect();
        let array = (!usable.is_empty()).then(|| self.any_of(&usable))?;
        let mut pointer = array.base;
        if self.has(Features::FLAT) && self.one_in(3) {
            pointer = self.flat(pointer);
        }
        let mut places = (array.bytes - size) / align + 1;
        if places > 1 && self.rng.bool() {
            let reach = self.rng.u64(2..=places);
            let mut index = self.index_below(reach, is_uniform);
            if self.has(Features::INT64) && self.rng.bool() {
                index = self.convert(index, Type::I64);
            }
            let step = self.module.types.array(Type::I8, align);
            pointer = self.build().gep(step, &[pointer, index]);
            self.body[pointer].flags.set(Flags::INBOUNDS, self.rng.bool());
            places -= (1 << reach.ilog2()) - 1;
        }
        let offset = self.rng.u64(..places.min(8)) * align;
        if self.body.ty(pointer) == Type::PTR_FLAT && self.one_in(4) {
            // On its way, the address falls below the array, and perhaps below all of LDS or scratch.
            let (distance, zero) = (self.any_of(&[64u64, 1024]), self.opaque_zero());
            let back = self.with_constant(BinaryOp::Sub, zero, distance);
            let (below, forth) = (self.build().gep(Type::I8, &[pointer, back]), self.number(distance));
            pointer = self.build().gep(Type::I8, &[below, forth]);
        }
        Some(self.offset_by(pointer, offset))
    }

    /// The lowest bit of the product of two neighbouring numbers.
    fn opaque_zero(&mut self) -> Value {
        let value = self.pick(Type::I32, false);
        let next = self.with_constant(BinaryOp::Add, value, 1);
        let even = self.build().binary(BinaryOp::Mul, value, next);
        self.with_constant(BinaryOp::And, even, 1)
    }

    /// Now and then the program asks where the flat pointer points.
    fn flat(&mut self, mut pointer: Value) -> Value {
        if self.body.ty(pointer) != Type::PTR_FLAT {
            pointer = self.build().cast(CastOp::AddrSpaceCast, pointer, Type::PTR_FLAT);
        }
        if self.one_in(8) {
            let query = self.any_of(&[Intrinsic::IsShared, Intrinsic::IsPrivate]);
            let answer = self.build().intrinsic(query, Type::I1, &[pointer]);
            self.store_result(answer);
        }
        pointer
    }

    /// As `place_in_array`, but sometimes a flat pointer that differs in address space from lane to lane.
    fn place(&mut self, ty: Type, must_write: bool, is_uniform: bool) -> Option<(Value, Access)> {
        let natural = self.module.types.align(ty).min(16);
        let align = if self.has(Features::UNALIGNED) && self.one_in(3) {
            1 << self.rng.u32(..=natural.ilog2())
        } else {
            natural
        };
        let size = self.module.types.store_size(ty);
        let mut pointer = self.place_in_array(size, align, must_write, is_uniform)?;
        if self.has(Features::FLAT) && self.one_in(4) {
            let second = self.place_in_array(size, align, must_write, is_uniform)?;
            let ([first, second], condition) = ([pointer, second].map(|it| self.flat(it)), self.condition(is_uniform));
            let chosen = self.choose(condition, first, second);
            pointer = self.flat(chosen);
        }
        Some((pointer, Access::aligned(align)))
    }

    /// Memory only says what an integer of odd width holds if it was stored as one, so those stay out of the arrays.
    fn fills_its_bytes(&self, ty: Type) -> bool {
        let types = &self.module.types;
        match types.is_aggregate(ty) {
            true => {
                (0..types.member_count(ty)).map(|at| types.member(ty, at)).all(|member| self.fills_its_bytes(member))
            }
            false => types.bits(ty).is_multiple_of(8),
        }
    }

    fn memory_type(&mut self) -> Type {
        Some(self.any_type()).filter(|&ty| self.fills_its_bytes(ty)).unwrap_or(Type::I32)
    }

    pub(super) fn load(&mut self) {
        let (ty, is_uniform) = (self.memory_type(), self.one_in(3));
        if let Some((pointer, mut access)) = self.place(ty, false, is_uniform) {
            access.flags.set(AccessFlags::VOLATILE, self.one_in(20));
            let value = self.build().load(ty, pointer, access);
            let is_shared = self.arrays.first().is_some_and(|input| self.body.ty(input.base) == self.body.ty(pointer));
            self.pool.push(Known { value, is_uniform: is_uniform && is_shared && self.frame.is_entry });
        }
    }

    pub(super) fn store(&mut self) {
        // An aggregate would leave its padding undefined.
        let ty = Some(self.memory_type()).filter(|&ty| !self.module.types.is_aggregate(ty)).unwrap_or(Type::I32);
        let (value, is_uniform) = (self.pick(ty, false), self.one_in(3));
        if let Some((pointer, access)) = self.place(ty, true, is_uniform) {
            self.build().store(pointer, value, access);
        }
    }

    pub(super) fn copy(&mut self) {
        let (bytes, align) = (self.rng.u64(1..40), self.any_of(&[1, 4]));
        let is_uniform = self.rng.bool();
        let length = if self.one_in(3) { self.index_below(bytes, is_uniform) } else { self.number(bytes) };
        if let (Some(destination), Some(source)) =
            (self.place_in_array(bytes, align, true, false), self.place_in_array(bytes, align, false, false))
        {
            let byte = self.pick(Type::I8, false);
            let (intrinsic, source) = self.any_of(&[(Intrinsic::Memmove, source), (Intrinsic::Memset, byte)]);
            self.memory_intrinsic(intrinsic, destination, source, length);
        }
    }

    pub(super) fn atomic(&mut self) {
        use RmwOp::*;
        // Each operation that commutes has a counter below the output, which all lanes share.
        if let Some(output) = self.frame.shared_output.filter(|_| self.one_in(3)) {
            let op = self.any_of(&[Add, Add, Sub, Or, And, SMax, UMin]);
            let (pointer, operand) = (self.offset_by(output, !(op as u64) << 2), self.pick(Type::I32, true));
            let access =
                Access { ordering: Ordering::Monotonic, flags: AccessFlags::NO_REMOTE_MEMORY, ..Access::aligned(4) };
            self.build().atomic_rmw(op, pointer, operand, access);
            return;
        }
        let has_atomics =
            |&ty: &Type| matches!(ty, Type::I8 | Type::I16 | Type::I64 | Type::F16 | Type::F32 | Type::F64);
        let ty = Some(self.any_scalar()).filter(has_atomics).unwrap_or(Type::I32);
        let is_int = self.module.types.is_int(ty);
        let size = self.module.types.size(ty);
        let Some(pointer) = self.place_in_array(size, size, true, false) else { return };
        let mut access = Access::aligned(size);
        access.ordering = self.any_of(&[Ordering::Monotonic, Ordering::Monotonic, Ordering::AcquireRelease]);
        access.scope = self.any_of(&[Scope::Workgroup, Scope::Agent, Scope::System]);
        access.flags.set(AccessFlags::NO_REMOTE_MEMORY | AccessFlags::NO_FINE_GRAINED_MEMORY, self.rng.bool());
        let (operand, expected) = (self.pick(ty, false), self.pick(ty, false));
        let value = if is_int && self.one_in(5) {
            let pair = self.build().cmpxchg(
                pointer,
                expected,
                operand,
                Access { failure_ordering: Ordering::Monotonic, ..access },
            );
            let succeeded = self.build().extract_value(pair, 1);
            self.pool.push(Known { value: succeeded, is_uniform: false });
            self.build().extract_value(pair, 0)
        } else {
            let ints = [Exchange, Add, Sub, And, Nand, Or, Xor, SMax, SMin, UMax, UMin, IncrementWrap, DecrementWrap];
            let op = match is_int {
                true if self.one_in(8) => self.any_of(&[SubIfNoBorrow, SubSaturate]),
                true => self.any_of(&ints),
                false => self.any_of(&[Exchange, FAdd, FAdd, FSub, FMax, FMin, FMaximum, FMinimum]),
            };
            self.build().atomic_rmw(op, pointer, operand, access)
        };
        self.pool.push(Known { value, is_uniform: false });
    }

    /// Hands a value to the lanes above through LDS. Every lane of the workgroup must get here.
    pub(super) fn exchange(&mut self, lane: Value) {
        let (row, all) = self.add_lds(4);
        let (value, own) = (self.pick(Type::I32, false), self.build().gep(row, &[all, lane]));
        self.build().store(own, value, Access::aligned(4));
        let fence = |ordering| Access { ordering, scope: Scope::Workgroup, ..Access::aligned(1) };
        self.build().fence(fence(Ordering::Release));
        self.build().intrinsic(Intrinsic::SBarrier, Type::VOID, &[]);
        self.build().fence(fence(Ordering::Acquire));
        let shift = self.rng.u64(1..4);
        let lower_lane = self.with_constant(BinaryOp::LShr, lane, shift);
        let other = self.build().gep(row, &[all, lower_lane]);
        let value = self.build().load(Type::I32, other, Access::aligned(4));
        self.pool.push(Known { value, is_uniform: false });
    }

    /// Makes a value visible to the judge.
    pub(super) fn store_result(&mut self, mut value: Value) {
        let ty = self.body.ty(value);
        if self.module.types.is_aggregate(ty) && !self.fills_its_bytes(ty)
            || self.module.types.size(ty) > LARGEST_RESULT
        {
            value = self.build().extract_value(value, 0);
            return self.store_result(value);
        }
        // Most lie side by side, so that their stores can be joined. The gaps take offsets beyond an instruction's reach.
        let (align, gap) = (self.module.types.align(ty).min(16), if self.one_in(8) { self.rng.u64(..4096) } else { 0 });
        let offset = (self.frame.stored_bytes + gap).next_multiple_of(align) % (RESULT_BYTES - LARGEST_RESULT);
        self.frame.stored_bytes = offset + self.module.types.size(ty);
        let pointer = self.offset_by(self.frame.output.expect("every function has an output"), offset);
        self.build().store(pointer, value, Access::aligned(align));
    }

    /// Stores up to `most` of the values that joined the pool since it had `first` entries.
    pub(super) fn store_recent(&mut self, first: usize, most: usize) {
        let recent: Vec<Known> = self.pool.iter().skip(first).rev().take(most).copied().collect();
        recent.into_iter().for_each(|known| self.store_result(known.value));
    }
}
