//! Interned types and the AMDGPU data layout.
//!
//! Types are structural: a named struct is the same type as a literal one with its fields, and every pointer is opaque.

use std::fmt;

use rustc_hash::FxHashMap;

use crate::keywords::keyword_enum;

/// An address space, by LLVM's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AddressSpace(pub u32);

impl AddressSpace {
    pub const FLAT: Self = Self(0);
    pub const GLOBAL: Self = Self(1);
    pub const REGION: Self = Self(2);
    pub const LOCAL: Self = Self(3);
    pub const CONSTANT: Self = Self(4);
    pub const PRIVATE: Self = Self(5);
    pub const CONSTANT_32BIT: Self = Self(6);
    pub const BUFFER_FAT: Self = Self(7);
    pub const BUFFER_RESOURCE: Self = Self(8);
    pub const BUFFER_STRIDED: Self = Self(9);

    /// Whether a pointer's address, which is all that `icmp` looks at, is only the offset in its low dword.
    pub fn is_fat(self) -> bool {
        matches!(self, Self::BUFFER_FAT | Self::BUFFER_STRIDED)
    }

    pub const fn pointer_bits(self) -> u32 {
        match self.0 {
            2 | 3 | 5 | 6 => 32,
            7 => 160,
            8 => 128,
            9 => 192,
            _ => 64,
        }
    }

    /// The width in which `getelementptr` computes offsets.
    pub const fn index_bits(self) -> u32 {
        match self.0 {
            7 | 9 => 32,
            8 => 48,
            _ => self.pointer_bits(),
        }
    }

    /// Whether nothing can write to this space while a kernel runs.
    pub const fn is_constant(self) -> bool {
        matches!(self.0, 4 | 6)
    }

    /// What a flat null pointer becomes when cast to this space. The constant `null` is zero in every space.
    pub const fn cast_null(self) -> u64 {
        if matches!(self.0, 2 | 3 | 5) { u32::MAX as u64 } else { 0 }
    }
}

keyword_enum! {
    /// A floating-point format.
    FloatKind {
        Half = "half",
        BFloat = "bfloat",
        Single = "float",
        Double = "double",
        Quad = "fp128",
    }
}

impl FloatKind {
    pub const fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Single => 32,
            Self::Double => 64,
            Self::Quad => 128,
        }
    }

    /// The stored bits of the significand, without the implied one.
    pub const fn fraction_bits(self) -> u32 {
        match self {
            Self::Half => 10,
            Self::BFloat => 7,
            Self::Single => 23,
            Self::Double => 52,
            Self::Quad => 112,
        }
    }

    pub const fn ty(self) -> Type {
        Type(Type::F16.0 + self as u32)
    }
}

/// An index into [`Types`]. Equal types have equal ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Type(u32);

impl Type {
    pub const VOID: Self = Self(0);
    pub const I1: Self = Self(1);
    pub const I8: Self = Self(2);
    pub const I16: Self = Self(3);
    pub const I32: Self = Self(4);
    pub const I64: Self = Self(5);
    pub const I128: Self = Self(6);
    pub const F16: Self = Self(7);
    pub const BF16: Self = Self(8);
    pub const F32: Self = Self(9);
    pub const F64: Self = Self(10);
    pub const F128: Self = Self(11);
    pub const LABEL: Self = Self(12);
    pub const METADATA: Self = Self(13);
    pub const TOKEN: Self = Self(14);
    pub const OPAQUE: Self = Self(15);
    pub const PTR_FLAT: Self = Self(16);
    pub const PTR_GLOBAL: Self = Self(17);
    pub const PTR_LOCAL: Self = Self(19);
    pub const PTR_CONSTANT: Self = Self(20);
    pub const PTR_PRIVATE: Self = Self(21);
    pub const PTR_BUFFER_RESOURCE: Self = Self(24);

    /// The position in [`Types`], for side tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Int(u32),
    Float(FloatKind),
    Pointer(AddressSpace),
    Vector(Type, u32),
    Array(Type, u64),
    /// See [`Types::fields`] and [`Types::member_offset`].
    Struct {
        packed: bool,
    },
    Label,
    Metadata,
    Token,
    /// A struct without a body, a function type or a target type: nothing has a value of it.
    Opaque,
}

#[derive(Clone, Debug)]
struct TypeData {
    kind: TypeKind,
    scalar: Type,
    bits: u32,
    align_log2: u8,
    store_size: u64,
    size: u64,
    first_field: u32,
    field_count: u32,
    depth: u16,
    spelled_types: u32,
    dwords: u64,
}

/// Every type of a module.
#[derive(Clone, Debug)]
pub struct Types {
    data: Vec<TypeData>,
    field_types: Vec<Type>,
    field_offsets: Vec<u64>,
    simple: FxHashMap<TypeKind, Type>,
    structs: FxHashMap<(Vec<Type>, bool), Type>,
}

const FIXED_ADDRESS_SPACES: u32 = 10;

impl Default for Types {
    fn default() -> Self {
        let mut types = Self {
            data: Vec::with_capacity(64),
            field_types: Vec::new(),
            field_offsets: Vec::new(),
            simple: FxHashMap::default(),
            structs: FxHashMap::default(),
        };
        let fixed = [TypeKind::Void]
            .into_iter()
            .chain([1, 8, 16, 32, 64, 128].map(TypeKind::Int))
            .chain(FloatKind::ALL.iter().map(|&kind| TypeKind::Float(kind)))
            .chain([TypeKind::Label, TypeKind::Metadata, TypeKind::Token, TypeKind::Opaque])
            .chain((0..FIXED_ADDRESS_SPACES).map(|space| TypeKind::Pointer(AddressSpace(space))));
        for kind in fixed {
            types.push(kind);
        }
        types
    }
}

impl Types {
    pub fn int(&mut self, bits: u32) -> Type {
        match bits {
            1 => Type::I1,
            8 => Type::I8,
            16 => Type::I16,
            32 => Type::I32,
            64 => Type::I64,
            128 => Type::I128,
            _ => self.intern(TypeKind::Int(bits)),
        }
    }

    pub fn pointer(&mut self, space: AddressSpace) -> Type {
        if space.0 < FIXED_ADDRESS_SPACES {
            Type(Type::PTR_FLAT.0 + space.0)
        } else {
            self.intern(TypeKind::Pointer(space))
        }
    }

    pub fn vector(&mut self, element: Type, count: u32) -> Type {
        self.intern(TypeKind::Vector(element, count))
    }

    pub fn array(&mut self, element: Type, count: u64) -> Type {
        self.intern(TypeKind::Array(element, count))
    }

    pub fn structure(&mut self, fields: &[Type], packed: bool) -> Type {
        let key = (fields.to_vec(), packed);
        if let Some(&known) = self.structs.get(&key) {
            return known;
        }
        let first_field = self.field_types.len() as u32;
        let (mut end, mut align) = (0, 1);
        for &field in fields {
            let field_align = if packed { 1 } else { self.align(field) };
            let offset = round_up(end, field_align);
            self.field_types.push(field);
            self.field_offsets.push(offset);
            end = offset.saturating_add(self.size(field));
            align = align.max(field_align);
        }
        let ty = Type(self.data.len() as u32);
        let size = round_up(end, align);
        self.data.push(TypeData {
            kind: TypeKind::Struct { packed },
            scalar: ty,
            bits: 0,
            align_log2: align.ilog2() as u8,
            store_size: size,
            size,
            first_field,
            field_count: fields.len() as u32,
            depth: fields.iter().map(|&field| self.depth(field)).max().unwrap_or(0).saturating_add(1),
            spelled_types: fields.iter().fold(1, |sum, &field| sum.saturating_add(self.spelled_types(field))),
            dwords: fields.iter().fold(0, |sum, &field| sum.saturating_add(self.dwords(field))),
        });
        self.structs.insert(key, ty);
        ty
    }

    /// `scalar`, or a vector of it when `shape` is a vector.
    pub fn with_scalar(&mut self, shape: Type, scalar: Type) -> Type {
        match self.kind(shape) {
            TypeKind::Vector(_, count) => self.vector(scalar, count),
            _ => scalar,
        }
    }

    fn intern(&mut self, kind: TypeKind) -> Type {
        if let Some(&known) = self.simple.get(&kind) {
            return known;
        }
        let ty = self.push(kind);
        self.simple.insert(kind, ty);
        ty
    }

    fn push(&mut self, kind: TypeKind) -> Type {
        let ty = Type(self.data.len() as u32);
        let (scalar, bits) = match kind {
            TypeKind::Int(bits) => (ty, bits),
            TypeKind::Float(float) => (ty, float.bits()),
            TypeKind::Pointer(space) => (ty, space.pointer_bits()),
            TypeKind::Vector(element, count) => (element, self.bits(element).saturating_mul(count)),
            _ => (ty, 0),
        };
        let bytes = u64::from(bits.div_ceil(8));
        let (store_size, align) = match kind {
            TypeKind::Array(element, count) => (self.size(element).saturating_mul(count), self.align(element)),
            TypeKind::Int(_) => (bytes, bytes.next_power_of_two().min(8)),
            _ => (bytes, bytes.next_power_of_two()),
        };
        let (align_log2, size) = (align.ilog2() as u8, round_up(store_size, align));
        let (depth, spelled_types, dwords) = match kind {
            TypeKind::Array(element, count) => (
                self.depth(element).saturating_add(1),
                self.spelled_types(element).saturating_add(1),
                self.dwords(element).saturating_mul(count),
            ),
            TypeKind::Vector(element, count) => (1, 2, self.dwords(element) * u64::from(count)),
            _ => (0, 1, bits.div_ceil(32).into()),
        };
        let (first_field, field_count) = (0, 0);
        self.data.push(TypeData {
            kind,
            scalar,
            bits,
            align_log2,
            store_size,
            size,
            first_field,
            field_count,
            depth,
            spelled_types,
            dwords,
        });
        ty
    }

    /// Every type, each after its members.
    pub fn all(&self) -> impl Iterator<Item = Type> + use<> {
        (0..self.data.len() as u32).map(Type)
    }

    /// How many types exist; every [`Type::index`] is below it.
    pub fn count(&self) -> usize {
        self.data.len()
    }

    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind {
        self.data[ty.index()].kind
    }

    /// The width of a scalar or a whole vector; zero for anything else.
    #[inline]
    pub fn bits(&self, ty: Type) -> u32 {
        self.data[ty.index()].bits
    }

    /// The distance between neighbours in an array, in bytes.
    #[inline]
    pub fn size(&self, ty: Type) -> u64 {
        self.data[ty.index()].size
    }

    /// The bytes that a load or a store touches.
    #[inline]
    pub fn store_size(&self, ty: Type) -> u64 {
        self.data[ty.index()].store_size
    }

    /// The dwords of all its scalars, each rounded up.
    #[inline]
    pub fn dwords(&self, ty: Type) -> u64 {
        self.data[ty.index()].dwords
    }

    /// How deep its members nest.
    pub fn depth(&self, ty: Type) -> u16 {
        self.data[ty.index()].depth
    }

    /// How many types its spelling has, which is what a walk over it visits. Names can double that at each level.
    pub fn spelled_types(&self, ty: Type) -> u32 {
        self.data[ty.index()].spelled_types
    }

    /// The ABI alignment in bytes.
    #[inline]
    pub fn align(&self, ty: Type) -> u64 {
        1 << self.data[ty.index()].align_log2
    }

    /// What LLVM gives a variable or a stack slot that states no alignment. Its optimizer counts on that.
    pub fn preferred_align(&self, ty: Type) -> u64 {
        match self.kind(ty) {
            TypeKind::Struct { .. } => self.align(ty).max(8),
            TypeKind::Array(element, _) => self.preferred_align(element),
            _ => self.align(ty),
        }
    }

    /// A vector's element type; any other type itself.
    #[inline]
    pub fn scalar(&self, ty: Type) -> Type {
        self.data[ty.index()].scalar
    }

    #[inline]
    pub fn scalar_bits(&self, ty: Type) -> u32 {
        self.bits(self.scalar(ty))
    }

    /// A vector's length; 1 for any other type.
    #[inline]
    pub fn element_count(&self, ty: Type) -> u32 {
        if let TypeKind::Vector(_, count) = self.kind(ty) { count } else { 1 }
    }

    #[inline]
    pub fn is_vector(&self, ty: Type) -> bool {
        self.scalar(ty) != ty
    }

    /// Whether this is an array or a struct.
    #[inline]
    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array(..) | TypeKind::Struct { .. })
    }

    /// Whether values of this type can be kept in memory.
    #[inline]
    pub fn is_sized(&self, ty: Type) -> bool {
        self.bits(ty) != 0 || self.is_aggregate(ty)
    }

    /// Whether this is an integer or a vector of them.
    #[inline]
    pub fn is_int(&self, ty: Type) -> bool {
        matches!(self.kind(self.scalar(ty)), TypeKind::Int(_))
    }

    /// The format of a float or of a vector of them.
    #[inline]
    pub fn float_kind(&self, ty: Type) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = self.kind(self.scalar(ty)) { Some(kind) } else { None }
    }

    /// The address space of a pointer or of a vector of them.
    #[inline]
    pub fn address_space(&self, ty: Type) -> Option<AddressSpace> {
        if let TypeKind::Pointer(space) = self.kind(self.scalar(ty)) { Some(space) } else { None }
    }

    /// A struct's fields; empty for any other type.
    pub fn fields(&self, ty: Type) -> &[Type] {
        let data = &self.data[ty.index()];
        &self.field_types[data.first_field as usize..][..data.field_count as usize]
    }

    /// How many members a vector, array or struct has; zero for any other type.
    pub fn member_count(&self, ty: Type) -> u64 {
        match self.kind(ty) {
            TypeKind::Vector(_, count) => count.into(),
            TypeKind::Array(_, count) => count,
            _ => self.data[ty.index()].field_count.into(),
        }
    }

    /// The type of a member of a vector, array or struct.
    pub fn member(&self, ty: Type, index: u64) -> Type {
        match self.kind(ty) {
            TypeKind::Vector(element, _) | TypeKind::Array(element, _) => element,
            _ => self.fields(ty)[index as usize],
        }
    }

    /// The byte offset of a member. The elements of a vector are packed, so theirs is rounded down.
    pub fn member_offset(&self, ty: Type, index: u64) -> u64 {
        match self.kind(ty) {
            TypeKind::Vector(element, _) => u64::from(self.bits(element)).wrapping_mul(index) / 8,
            TypeKind::Array(element, _) => self.size(element).wrapping_mul(index),
            _ => self.field_offsets[self.data[ty.index()].first_field as usize + index as usize],
        }
    }

    /// The type in LLVM's spelling.
    pub fn display(&self, ty: Type) -> impl fmt::Display + '_ {
        fmt::from_fn(move |out| self.write(ty, out))
    }

    /// The same for a message, in which a long spelling is left out.
    pub fn describe(&self, ty: Type) -> String {
        if self.spelled_types(ty) > 64 {
            format!("an aggregate of {} bytes", self.size(ty))
        } else {
            self.display(ty).to_string()
        }
    }

    fn write(&self, ty: Type, out: &mut fmt::Formatter) -> fmt::Result {
        match self.kind(ty) {
            TypeKind::Void => out.write_str("void"),
            TypeKind::Int(bits) => write!(out, "i{bits}"),
            TypeKind::Float(kind) => out.write_str(kind.keyword()),
            TypeKind::Pointer(AddressSpace::FLAT) => out.write_str("ptr"),
            TypeKind::Pointer(space) => write!(out, "ptr addrspace({})", space.0),
            TypeKind::Vector(element, count) => write!(out, "<{count} x {}>", self.display(element)),
            TypeKind::Array(element, count) => write!(out, "[{count} x {}]", self.display(element)),
            TypeKind::Struct { packed } => {
                out.write_str(if packed { "<{" } else { "{" })?;
                for (index, &field) in self.fields(ty).iter().enumerate() {
                    out.write_str(if index == 0 { " " } else { ", " })?;
                    self.write(field, out)?;
                }
                out.write_str(if packed { " }>" } else { " }" })
            }
            TypeKind::Label => out.write_str("label"),
            TypeKind::Metadata => out.write_str("metadata"),
            TypeKind::Token => out.write_str("token"),
            TypeKind::Opaque => out.write_str("target(\"opaque\")"),
        }
    }
}

fn round_up(size: u64, align: u64) -> u64 {
    size.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}
