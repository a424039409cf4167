//! Builds image intrinsics, choosing each from the shape of the image and the types of the operands.

use smallvec::SmallVec;

use crate::{
    Access, AccessFlags, AddressSpace, BinaryOp, Builder, CastOp, ImageAction, ImageDim, ImageModifiers, ImageOp,
    Intrinsic, Type, TypeKind, Value,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImageError {
    #[error("a descriptor of {bits} bits is needed, or a pointer to one, or its 32-bit address, but not {found}")]
    Descriptor { bits: u32, found: String },
    #[error("{wanted} coordinates or gradients are needed, but {found} were given")]
    Count { wanted: usize, found: usize },
    #[error("the address must be all {0}")]
    AddressType(&'static str),
    #[error("a texel is one to four numbers of 16 or 32 bits, but not {0}")]
    TexelType(String),
    #[error("the channel mask {dmask:#b} does not select the {components} components of the data")]
    ChannelMask { dmask: u8, components: u32 },
    #[error("a multisampled image has no levels and cannot be sampled")]
    Multisampled,
}

/// Which texel of which image, and which of its channels.
#[derive(Clone, Copy, Debug)]
pub struct ImageAccess<'a> {
    pub dim: ImageDim,
    /// The descriptor as any value of 256 bits, a pointer to it, or its 32-bit address.
    pub texture: Value,
    pub coordinates: &'a [Value],
    /// By default the first channels, as many as the data has.
    pub dmask: Option<u8>,
}

/// How a sample finds its level of detail.
#[derive(Clone, Copy, Debug)]
pub enum Level<'a> {
    /// From the coordinates of the other lanes of a pixel shader's quad.
    Implicit,
    Biased(Value),
    Zero,
    Exact(Value),
    /// Of each spatial coordinate across the screen, and then of each down it.
    Gradients(&'a [Value]),
}

#[derive(Clone, Copy, Debug)]
pub struct Sampling<'a> {
    /// The descriptor as any value of 128 bits, a pointer to it, or its 32-bit address.
    pub sampler: Value,
    pub level: Level<'a>,
    /// A `float` for the sampler to compare each texel with.
    pub reference: Option<Value>,
}

type Built<T = Value> = Result<T, ImageError>;
type Operands = SmallVec<[Value; 16]>;

impl Builder<'_> {
    /// Reads a texel as a value of type `ty`. The coordinates and the level are all `i32` or all `i16`.
    ///
    /// ```
    /// # use wavesmith_ir::*;
    /// # let (mut types, mut body) = (Types::default(), Body::default());
    /// # let block = body.add_block();
    /// # let texture = body.add(Op::Argument(0), Type::PTR_CONSTANT, Flags::empty(), &[]);
    /// let mut builder = Builder::new(&mut types, &mut body, block);
    /// let (x, red_and_alpha) = (builder.int(Type::I32, 3), builder.types.vector(Type::F16, 2));
    /// let access = ImageAccess { dim: ImageDim::D2, texture, coordinates: &[x, x], dmask: Some(0b1001) };
    /// assert!(builder.image_load(access, None, red_and_alpha).is_ok());
    /// assert_eq!(builder.image_load(access, None, Type::F32), Err(ImageError::ChannelMask { dmask: 9, components: 1 }));
    /// ```
    pub fn image_load(&mut self, access: ImageAccess, level: Option<Value>, ty: Type) -> Built {
        self.texel_access(ImageAction::Load, access, level, None, ty)
    }

    pub fn image_store(&mut self, access: ImageAccess, level: Option<Value>, data: Value) -> Built {
        self.texel_access(ImageAction::Store, access, level, Some(data), self.body.ty(data))
    }

    /// Filters a value of type `ty`. The coordinates and the level are all `float` or all `half`.
    pub fn image_sample(&mut self, access: ImageAccess, sampling: Sampling, ty: Type) -> Built {
        use ImageModifiers as M;
        let (mut modifiers, bias, gradients, level) = match sampling.level {
            Level::Implicit => (M::empty(), None, &[][..], None),
            Level::Biased(bias) => (M::BIAS, Some(bias), &[][..], None),
            Level::Zero => (M::LOD_ZERO, None, &[][..], None),
            Level::Exact(level) => (M::LOD, None, &[][..], Some(level)),
            Level::Gradients(gradients) => (M::DERIVATIVES, None, gradients, None),
        };
        modifiers.set(M::COMPARE, sampling.reference.is_some());
        let op = ImageOp { action: ImageAction::Sample, dim: access.dim, modifiers };
        let dmask = self.check_image_access(op, access, ty)?;
        require_count(op.derivative_count(), gradients.len())?;
        let floats = "float or all half";
        self.require_alike(access.coordinates.iter().chain(&bias).chain(&level), &[Type::F32, Type::F16], floats)?;
        self.require_alike(gradients, &[Type::F32, Type::F16], floats)?;
        self.require_alike(&sampling.reference, &[Type::F32], "float where it is compared")?;
        self.require_descriptor(sampling.sampler, 128)?;

        let mut operands: Operands =
            [self.int(Type::I32, dmask)].into_iter().chain(bias).chain(sampling.reference).collect();
        operands.extend(gradients.iter().chain(access.coordinates).chain(&level).copied());
        let is_unnormalized = self.int(Type::I1, 0);
        operands.extend([
            self.descriptor(access.texture, 256),
            self.descriptor(sampling.sampler, 128),
            is_unnormalized,
        ]);
        Ok(self.image_intrinsic(op, ty, operands))
    }

    fn texel_access(
        &mut self,
        action: ImageAction,
        access: ImageAccess,
        level: Option<Value>,
        data: Option<Value>,
        ty: Type,
    ) -> Built {
        let modifiers = if level.is_some() { ImageModifiers::MIP } else { ImageModifiers::empty() };
        let op = ImageOp { action, dim: access.dim, modifiers };
        let dmask = self.check_image_access(op, access, ty)?;
        self.require_alike(access.coordinates.iter().chain(&level), &[Type::I32, Type::I16], "i32 or all i16")?;
        let mut operands: Operands = data.into_iter().chain([self.int(Type::I32, dmask)]).collect();
        operands.extend(access.coordinates.iter().copied().chain(level).chain([self.descriptor(access.texture, 256)]));
        Ok(self.image_intrinsic(op, if data.is_some() { Type::VOID } else { ty }, operands))
    }

    /// Gives the channel mask.
    fn check_image_access(&self, op: ImageOp, access: ImageAccess, ty: Type) -> Built<u64> {
        let components = self.types.element_count(ty);
        if components > 4 || !matches!(self.types.scalar_bits(ty), 16 | 32) || self.types.address_space(ty).is_some() {
            return Err(ImageError::TexelType(self.types.display(ty).to_string()));
        }
        let dmask = access.dmask.unwrap_or((1 << components) - 1);
        if dmask > 15 || dmask.count_ones() != components {
            return Err(ImageError::ChannelMask { dmask, components });
        }
        if op.dim >= ImageDim::D2Msaa && (op.has_sampler() || !op.modifiers.is_empty()) {
            return Err(ImageError::Multisampled);
        }
        require_count(op.dim.coordinate_count(), access.coordinates.len())?;
        self.require_descriptor(access.texture, 256).map(|()| dmask.into())
    }

    fn require_alike<'v>(
        &self,
        values: impl IntoIterator<Item = &'v Value>,
        allowed: &[Type],
        what: &'static str,
    ) -> Built<()> {
        let mut types = values.into_iter().map(|&value| self.body.ty(value));
        match types.next() {
            Some(first) if !allowed.contains(&first) || types.any(|ty| ty != first) => {
                Err(ImageError::AddressType(what))
            }
            _ => Ok(()),
        }
    }

    fn require_descriptor(&self, value: Value, bits: u32) -> Built<()> {
        let ty = self.body.ty(value);
        let is_address = ty == Type::I32
            || matches!(self.types.kind(ty), TypeKind::Pointer(space) if space != AddressSpace::BUFFER_RESOURCE);
        match is_address || self.dense_bits(ty) == Some(bits) {
            true => Ok(()),
            false => Err(ImageError::Descriptor { bits, found: self.types.display(ty).to_string() }),
        }
    }

    /// The width of a type, unless it has padding.
    fn dense_bits(&self, ty: Type) -> Option<u32> {
        if !self.types.is_aggregate(ty) {
            return Some(self.types.bits(ty));
        }
        let count = Some(self.types.member_count(ty)).filter(|_| (1..=32).contains(&self.types.size(ty)))?;
        let bits = (0..count).map(|index| self.dense_bits(self.types.member(ty, index))).sum::<Option<u32>>()?;
        (u64::from(bits) == 8 * self.types.size(ty)).then_some(bits)
    }

    /// Puts the scalars and vectors of a dense `value` into the vector of `i32` in `dwords`, from a bit on.
    fn deposit(&mut self, mut dwords: Value, value: Value, first_bit: u64) -> Value {
        let ty = self.body.ty(value);
        if self.types.is_aggregate(ty) {
            for index in 0..self.types.member_count(ty) {
                let member = self.extract_value(value, index as u32);
                dwords = self.deposit(dwords, member, first_bit + 8 * self.types.member_offset(ty, index));
            }
            return dwords;
        }
        let vector = self.body.ty(dwords);
        let [own, whole] = [ty, vector].map(|ty| self.types.bits(ty)).map(|bits| self.types.int(bits));
        let (bits, shift) = (self.reinterpret(value, own), self.int(whole, first_bit));
        let bits = self.resize(bits, whole, false);
        let placed = self.binary(BinaryOp::Shl, bits, shift);
        let placed = self.reinterpret(placed, vector);
        self.binary(BinaryOp::Or, dwords, placed)
    }

    /// A value that has passed [`Self::require_descriptor`], as a vector of `i32`.
    fn descriptor(&mut self, mut value: Value, bits: u32) -> Value {
        let dwords = self.types.vector(Type::I32, bits / 32);
        if self.types.is_aggregate(self.body.ty(value)) {
            let zeros = self.body.zero(self.types, dwords);
            return self.deposit(zeros, value, 0);
        }
        if self.types.bits(self.body.ty(value)) == bits {
            return self.reinterpret(value, dwords);
        }
        if self.body.ty(value) == Type::I32 {
            let pointer = self.types.pointer(AddressSpace::CONSTANT_32BIT);
            value = self.cast(CastOp::IntToPtr, value, pointer);
        }
        let mut access = Access::aligned(4);
        access.flags.set(
            AccessFlags::INVARIANT,
            self.types.address_space(self.body.ty(value)).is_some_and(AddressSpace::is_constant),
        );
        self.load(dwords, value, access)
    }

    fn image_intrinsic(&mut self, op: ImageOp, ty: Type, mut operands: Operands) -> Value {
        // No status is asked for, and the cache policy is the usual one.
        operands.extend([self.int(Type::I32, 0); 2]);
        self.intrinsic(Intrinsic::Image(op), ty, &operands)
    }
}

fn require_count(wanted: usize, found: usize) -> Built<()> {
    if wanted == found { Ok(()) } else { Err(ImageError::Count { wanted, found }) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Body, Flags, Op, Types};

    #[test]
    fn a_descriptor_may_be_an_aggregate_without_padding() {
        let (mut types, mut body) = (Types::default(), Body::default());
        let (block, halves) = (body.add_block(), types.array(Type::I16, 8));
        let dense = types.structure(&[Type::PTR_GLOBAL, Type::F64, halves], false);
        let padded = types.structure(&[Type::I32, Type::F64, halves], false);
        let textures = [dense, padded].map(|ty| body.add(Op::Argument(0), ty, Flags::empty(), &[]));
        let mut builder = Builder::new(&mut types, &mut body, block);
        let coordinates = &[builder.int(Type::I32, 3)];
        let [taken, refused] = textures.map(|texture| {
            builder.image_load(ImageAccess { dim: ImageDim::D1, texture, coordinates, dmask: None }, None, Type::F32)
        });
        assert!(matches!(refused, Err(ImageError::Descriptor { bits: 256, .. })));
        assert_eq!(body.ty(body.operand(taken.unwrap(), 2)), types.vector(Type::I32, 8));
        let shifts = body.instructions().filter(|&inst| body.op(inst) == Op::Binary(BinaryOp::Shl));
        let places: Vec<u64> =
            shifts.filter_map(|shift| body.words(body.operand(shift, 1))?.first().copied()).collect();
        assert_eq!(places[places.len() - 9..], [64, 128, 144, 160, 176, 192, 208, 224, 240]);
    }
}
