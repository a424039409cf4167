//! Buffers, images and the operations of shaders, with descriptors that are uniform or not.

use wavesmith_ir::{
    Access, AddressSpace, BinaryOp, BufferAction, BufferOp, CastOp, ImageAccess, ImageDim, Intrinsic, Level, RmwOp,
    Sampling, Type, Value,
};

use super::values::Known;
use super::{Features, Generator};

/// The last dword of a descriptor of raw dwords, on every chip.
const RAW_BUFFER: u64 = 0x3102_7000;
const DIMS: [ImageDim; 5] = [ImageDim::D1, ImageDim::D2, ImageDim::D2, ImageDim::D3, ImageDim::D1Array];

impl Generator {
    pub(super) fn number(&mut self, number: u64) -> Value {
        self.build().int(Type::I32, number)
    }

    /// A multiple of `step` below `count` times it, which the lanes may or may not share.
    pub(super) fn multiple(&mut self, step: u64, count: u64) -> Value {
        let (is_uniform, constant) = (self.frame.is_entry && self.rng.bool(), self.rng.u64(..count));
        let index = if self.one_in(3) { self.number(constant) } else { self.index_below(count, is_uniform) };
        self.with_constant(BinaryOp::Mul, index, step)
    }

    fn components(&mut self, elements: &[Type]) -> Type {
        let element = self.any_of(elements);
        match self.rng.u32(1..=4) {
            1 => element,
            count => self.module.types.vector(element, count),
        }
    }

    /// The elements go in the pool, since few operations would take the whole.
    pub(super) fn keep(&mut self, value: Value) {
        let ty = self.body.ty(value);
        let index = self.rng.u64(..u64::from(self.module.types.element_count(ty)));
        let index = self.number(index);
        let element = if self.module.types.is_vector(ty) { self.build().extract_element(value, index) } else { value };
        self.pool.push(Known { value: element, is_uniform: false });
        if self.rng.bool() {
            self.store_result(value);
        }
    }

    /// A window of 64 or 96 bytes, which an offset may overrun, on the lane's own array or on the shared input.
    pub(super) fn buffer_operation(&mut self) {
        let (base, is_writable) = match self.frame.input.filter(|_| self.rng.bool()) {
            Some(input) => (input, false),
            None => (self.frame.own_array.expect("every function has one"), true),
        };
        let (start, records) = (self.multiple(32, 4), self.any_of(&[64, 96]));
        let fields = [
            self.build().gep(Type::I8, &[base, start]),
            self.build().int(Type::I16, 0),
            self.build().int(Type::I64, records),
            self.number(RAW_BUFFER),
        ];
        let mut resource = self.build().intrinsic(Intrinsic::MakeBufferRsrc, Type::PTR_BUFFER_RESOURCE, &fields);
        let (ty, zero) = (self.components(&[Type::I32, Type::F32]), self.number(0));
        let (offset, scalar_offset) =
            if self.one_in(3) { (self.multiple(16, 2), self.multiple(16, 2)) } else { (self.multiple(16, 8), zero) };
        if self.one_in(4) {
            let fat = self.module.types.pointer(AddressSpace::BUFFER_FAT);
            let pointer = self.build().cast(CastOp::AddrSpaceCast, resource, fat);
            let pointer = self.build().gep(Type::I8, &[pointer, offset]);
            let value = self.build().load(ty, pointer, Access::aligned(4));
            return self.keep(value);
        }
        let has_pointer_resource = self.rng.bool();
        if !has_pointer_resource {
            let dwords = self.module.types.vector(Type::I32, 4);
            resource = self.build().reinterpret(resource, dwords);
        }
        let op = |action| Intrinsic::Buffer(BufferOp { action, is_structured: false, has_pointer_resource });
        let value = match self.rng.u32(..4) {
            0 | 1 if is_writable => {
                let (action, data_type, result) = match self.rng.bool() {
                    true => (BufferAction::Store, ty, Type::VOID),
                    false => (
                        BufferAction::Atomic(self.any_of(&[RmwOp::Add, RmwOp::Xor, RmwOp::SMin])),
                        Type::I32,
                        Type::I32,
                    ),
                };
                let data = self.pick(data_type, false);
                self.build().intrinsic(op(action), result, &[data, resource, offset, scalar_offset, zero])
            }
            0..=2 if !is_writable && !has_pointer_resource && self.has(Features::BEYOND_LLC) => {
                self.build().intrinsic(Intrinsic::SBufferLoad, ty, &[resource, offset, zero])
            }
            _ => self.build().intrinsic(op(BufferAction::Load), ty, &[resource, offset, scalar_offset, zero]),
        };
        if self.body.ty(value) != Type::VOID {
            self.keep(value);
        }
    }

    /// The address of one of a few descriptors, beyond what other loads read of the input.
    fn descriptor_address(&mut self, input: Value, table: u64) -> Value {
        let offset = self.multiple(32, 3);
        let offset = self.with_constant(BinaryOp::Add, offset, (1 << 16) + 128 * table);
        self.build().gep(Type::I8, &[input, offset])
    }

    pub(super) fn image_operation(&mut self, input: Value) {
        let (dim, texel) = (self.any_of(&DIMS), self.components(&[Type::F32, Type::F32, Type::F16]));
        let (texture, count) = (self.descriptor_address(input, dim as u64), self.module.types.element_count(texel));
        let dmask = std::iter::repeat_with(|| self.rng.u8(1..16)).find(|mask| mask.count_ones() == count);
        let (is_sample, is_short) = (self.rng.bool(), self.one_in(4));
        let ty = [[Type::I32, Type::I16], [Type::F32, Type::F16]][usize::from(is_sample)][usize::from(is_short)];
        let numbers: Vec<Value> = (0..10).map(|_| self.pick(ty, false)).collect();
        let access = ImageAccess { dim, texture, coordinates: &numbers[..dim.coordinate_count()], dmask };
        let mut needs_helpers = false;
        let value = if is_sample {
            let gradients = Level::Gradients(&numbers[4..][..2 * dim.spatial_count()]);
            let level = self.any_of(&[Level::Zero, Level::Exact(numbers[3]), gradients]);
            needs_helpers = self.frame.is_pixel_shader && self.rng.bool();
            let level = if needs_helpers { Level::Implicit } else { level };
            let reference = self.one_in(4).then(|| self.pick(Type::F32, false));
            let sampling = Sampling { sampler: self.descriptor_address(input, 8), level, reference };
            self.build().image_sample(access, sampling, texel)
        } else {
            let level = self.one_in(3).then_some(numbers[3]);
            self.build().image_load(access, level, texel)
        };
        let value = value.expect("the operands fit");
        // Helper lanes are only on for what is used.
        if needs_helpers {
            self.store_result(value);
        }
        self.keep(value);
        if let Some(item) = self.frame.item.filter(|_| self.one_in(3)) {
            let (texture, data) = (self.descriptor_address(input, 9), self.pick(texel, false));
            let access = ImageAccess { dim: ImageDim::D1, texture, coordinates: &[item], dmask };
            self.build().image_store(access, None, data).expect("the operands fit");
        }
    }

    /// Ends or demotes about one lane in eight.
    pub(super) fn discard(&mut self) {
        let (draw, zero) = (self.index_below(8, false), self.number(0));
        let survives = self.build().icmp(wavesmith_ir::IntPredicate::Ne, draw, zero);
        let intrinsic = self.any_of(&[Intrinsic::Kill, Intrinsic::WqmDemote]);
        self.build().intrinsic(intrinsic, Type::VOID, &[survives]);
    }

    pub(super) fn export(&mut self) {
        let mut operands = vec![self.number(0), self.number(15)];
        operands.extend((0..4).map(|_| self.pick(Type::F32, false)));
        operands.extend([self.build().int(Type::I1, 1); 2]);
        self.build().intrinsic(Intrinsic::Export, Type::VOID, &operands);
    }
}
