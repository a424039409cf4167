//! The matrix multiply-accumulate intrinsics of gfx9 to gfx12.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatrixFamily {
    Mfma,
    MfmaScale,
    SparseMfma,
    Wmma,
    /// A 16-bit accumulation that keeps the other half of each register.
    WmmaTied,
    SparseWmma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatrixElement {
    F64,
    F32,
    Xf32,
    F16,
    Bf16,
    Fp8,
    Bf8,
    I32,
    I8,
    I4,
    /// An operand picks among the 8-, 6- and 4-bit float formats.
    Selected,
}

/// `D = A * B + C`, where A is `size` by `depth` and B is `depth` by `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatrixShape {
    pub family: MatrixFamily,
    pub accumulator: MatrixElement,
    pub size: u8,
    pub depth: u8,
    pub a: MatrixElement,
    pub b: MatrixElement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatrixOp(u8);

impl MatrixOp {
    pub(super) fn from_name(name: &str) -> Option<Self> {
        ROWS.iter().position(|row| row.0 == name).map(|index| Self(index as u8))
    }

    /// What follows `llvm.amdgcn.`, without a type suffix.
    pub fn name(self) -> &'static str {
        ROWS[usize::from(self.0)].0
    }

    pub fn shape(self) -> MatrixShape {
        ROWS[usize::from(self.0)].1
    }
}

macro_rules! rows {
    ($($name:literal $family:ident $accumulator:ident $size:literal $depth:literal $a:ident $b:ident;)*) => {
        const ROWS: &[(&str, MatrixShape)] = &[$(($name, MatrixShape {
            family: MatrixFamily::$family,
            accumulator: MatrixElement::$accumulator,
            size: $size,
            depth: $depth,
            a: MatrixElement::$a,
            b: MatrixElement::$b,
        }),)*];
    };
}

rows! {
    "mfma.f32.16x16x16bf16.1k" Mfma F32 16 16 Bf16 Bf16;
    "mfma.f32.16x16x16f16" Mfma F32 16 16 F16 F16;
    "mfma.f32.16x16x1f32" Mfma F32 16 1 F32 F32;
    "mfma.f32.16x16x2bf16" Mfma F32 16 2 Bf16 Bf16;
    "mfma.f32.16x16x32.bf16" Mfma F32 16 32 Bf16 Bf16;
    "mfma.f32.16x16x32.bf8.bf8" Mfma F32 16 32 Bf8 Bf8;
    "mfma.f32.16x16x32.bf8.fp8" Mfma F32 16 32 Bf8 Fp8;
    "mfma.f32.16x16x32.f16" Mfma F32 16 32 F16 F16;
    "mfma.f32.16x16x32.fp8.bf8" Mfma F32 16 32 Fp8 Bf8;
    "mfma.f32.16x16x32.fp8.fp8" Mfma F32 16 32 Fp8 Fp8;
    "mfma.f32.16x16x4bf16.1k" Mfma F32 16 4 Bf16 Bf16;
    "mfma.f32.16x16x4f16" Mfma F32 16 4 F16 F16;
    "mfma.f32.16x16x4f32" Mfma F32 16 4 F32 F32;
    "mfma.f32.16x16x8.xf32" Mfma F32 16 8 Xf32 Xf32;
    "mfma.f32.16x16x8bf16" Mfma F32 16 8 Bf16 Bf16;
    "mfma.f32.32x32x16.bf16" Mfma F32 32 16 Bf16 Bf16;
    "mfma.f32.32x32x16.bf8.bf8" Mfma F32 32 16 Bf8 Bf8;
    "mfma.f32.32x32x16.bf8.fp8" Mfma F32 32 16 Bf8 Fp8;
    "mfma.f32.32x32x16.f16" Mfma F32 32 16 F16 F16;
    "mfma.f32.32x32x16.fp8.bf8" Mfma F32 32 16 Fp8 Bf8;
    "mfma.f32.32x32x16.fp8.fp8" Mfma F32 32 16 Fp8 Fp8;
    "mfma.f32.32x32x1f32" Mfma F32 32 1 F32 F32;
    "mfma.f32.32x32x2bf16" Mfma F32 32 2 Bf16 Bf16;
    "mfma.f32.32x32x2f32" Mfma F32 32 2 F32 F32;
    "mfma.f32.32x32x4.xf32" Mfma F32 32 4 Xf32 Xf32;
    "mfma.f32.32x32x4bf16" Mfma F32 32 4 Bf16 Bf16;
    "mfma.f32.32x32x4bf16.1k" Mfma F32 32 4 Bf16 Bf16;
    "mfma.f32.32x32x4f16" Mfma F32 32 4 F16 F16;
    "mfma.f32.32x32x8bf16.1k" Mfma F32 32 8 Bf16 Bf16;
    "mfma.f32.32x32x8f16" Mfma F32 32 8 F16 F16;
    "mfma.f32.4x4x1f32" Mfma F32 4 1 F32 F32;
    "mfma.f32.4x4x2bf16" Mfma F32 4 2 Bf16 Bf16;
    "mfma.f32.4x4x4bf16.1k" Mfma F32 4 4 Bf16 Bf16;
    "mfma.f32.4x4x4f16" Mfma F32 4 4 F16 F16;
    "mfma.f64.16x16x4f64" Mfma F64 16 4 F64 F64;
    "mfma.f64.4x4x4f64" Mfma F64 4 4 F64 F64;
    "mfma.i32.16x16x16i8" Mfma I32 16 16 I8 I8;
    "mfma.i32.16x16x32.i8" Mfma I32 16 32 I8 I8;
    "mfma.i32.16x16x4i8" Mfma I32 16 4 I8 I8;
    "mfma.i32.16x16x64.i8" Mfma I32 16 64 I8 I8;
    "mfma.i32.32x32x16.i8" Mfma I32 32 16 I8 I8;
    "mfma.i32.32x32x32.i8" Mfma I32 32 32 I8 I8;
    "mfma.i32.32x32x4i8" Mfma I32 32 4 I8 I8;
    "mfma.i32.32x32x8i8" Mfma I32 32 8 I8 I8;
    "mfma.i32.4x4x4i8" Mfma I32 4 4 I8 I8;
    "mfma.scale.f32.16x16x128.f8f6f4" MfmaScale F32 16 128 Selected Selected;
    "mfma.scale.f32.32x32x64.f8f6f4" MfmaScale F32 32 64 Selected Selected;
    "smfmac.f32.16x16x128.bf8.bf8" SparseMfma F32 16 128 Bf8 Bf8;
    "smfmac.f32.16x16x128.bf8.fp8" SparseMfma F32 16 128 Bf8 Fp8;
    "smfmac.f32.16x16x128.fp8.bf8" SparseMfma F32 16 128 Fp8 Bf8;
    "smfmac.f32.16x16x128.fp8.fp8" SparseMfma F32 16 128 Fp8 Fp8;
    "smfmac.f32.16x16x32.bf16" SparseMfma F32 16 32 Bf16 Bf16;
    "smfmac.f32.16x16x32.f16" SparseMfma F32 16 32 F16 F16;
    "smfmac.f32.16x16x64.bf16" SparseMfma F32 16 64 Bf16 Bf16;
    "smfmac.f32.16x16x64.bf8.bf8" SparseMfma F32 16 64 Bf8 Bf8;
    "smfmac.f32.16x16x64.bf8.fp8" SparseMfma F32 16 64 Bf8 Fp8;
    "smfmac.f32.16x16x64.f16" SparseMfma F32 16 64 F16 F16;
    "smfmac.f32.16x16x64.fp8.bf8" SparseMfma F32 16 64 Fp8 Bf8;
    "smfmac.f32.16x16x64.fp8.fp8" SparseMfma F32 16 64 Fp8 Fp8;
    "smfmac.f32.32x32x16.bf16" SparseMfma F32 32 16 Bf16 Bf16;
    "smfmac.f32.32x32x16.f16" SparseMfma F32 32 16 F16 F16;
    "smfmac.f32.32x32x32.bf16" SparseMfma F32 32 32 Bf16 Bf16;
    "smfmac.f32.32x32x32.bf8.bf8" SparseMfma F32 32 32 Bf8 Bf8;
    "smfmac.f32.32x32x32.bf8.fp8" SparseMfma F32 32 32 Bf8 Fp8;
    "smfmac.f32.32x32x32.f16" SparseMfma F32 32 32 F16 F16;
    "smfmac.f32.32x32x32.fp8.bf8" SparseMfma F32 32 32 Fp8 Bf8;
    "smfmac.f32.32x32x32.fp8.fp8" SparseMfma F32 32 32 Fp8 Fp8;
    "smfmac.f32.32x32x64.bf8.bf8" SparseMfma F32 32 64 Bf8 Bf8;
    "smfmac.f32.32x32x64.bf8.fp8" SparseMfma F32 32 64 Bf8 Fp8;
    "smfmac.f32.32x32x64.fp8.bf8" SparseMfma F32 32 64 Fp8 Bf8;
    "smfmac.f32.32x32x64.fp8.fp8" SparseMfma F32 32 64 Fp8 Fp8;
    "smfmac.i32.16x16x128.i8" SparseMfma I32 16 128 I8 I8;
    "smfmac.i32.16x16x64.i8" SparseMfma I32 16 64 I8 I8;
    "smfmac.i32.32x32x32.i8" SparseMfma I32 32 32 I8 I8;
    "smfmac.i32.32x32x64.i8" SparseMfma I32 32 64 I8 I8;
    "swmmac.bf16.16x16x32.bf16" SparseWmma Bf16 16 32 Bf16 Bf16;
    "swmmac.f16.16x16x32.f16" SparseWmma F16 16 32 F16 F16;
    "swmmac.f32.16x16x32.bf16" SparseWmma F32 16 32 Bf16 Bf16;
    "swmmac.f32.16x16x32.bf8.bf8" SparseWmma F32 16 32 Bf8 Bf8;
    "swmmac.f32.16x16x32.bf8.fp8" SparseWmma F32 16 32 Bf8 Fp8;
    "swmmac.f32.16x16x32.f16" SparseWmma F32 16 32 F16 F16;
    "swmmac.f32.16x16x32.fp8.bf8" SparseWmma F32 16 32 Fp8 Bf8;
    "swmmac.f32.16x16x32.fp8.fp8" SparseWmma F32 16 32 Fp8 Fp8;
    "swmmac.i32.16x16x32.iu4" SparseWmma I32 16 32 I4 I4;
    "swmmac.i32.16x16x32.iu8" SparseWmma I32 16 32 I8 I8;
    "swmmac.i32.16x16x64.iu4" SparseWmma I32 16 64 I4 I4;
    "wmma.bf16.16x16x16.bf16" Wmma Bf16 16 16 Bf16 Bf16;
    "wmma.bf16.16x16x16.bf16.tied" WmmaTied Bf16 16 16 Bf16 Bf16;
    "wmma.f16.16x16x16.f16" Wmma F16 16 16 F16 F16;
    "wmma.f16.16x16x16.f16.tied" WmmaTied F16 16 16 F16 F16;
    "wmma.f32.16x16x16.bf16" Wmma F32 16 16 Bf16 Bf16;
    "wmma.f32.16x16x16.bf8.bf8" Wmma F32 16 16 Bf8 Bf8;
    "wmma.f32.16x16x16.bf8.fp8" Wmma F32 16 16 Bf8 Fp8;
    "wmma.f32.16x16x16.f16" Wmma F32 16 16 F16 F16;
    "wmma.f32.16x16x16.fp8.bf8" Wmma F32 16 16 Fp8 Bf8;
    "wmma.f32.16x16x16.fp8.fp8" Wmma F32 16 16 Fp8 Fp8;
    "wmma.i32.16x16x16.iu4" Wmma I32 16 16 I4 I4;
    "wmma.i32.16x16x16.iu8" Wmma I32 16 16 I8 I8;
    "wmma.i32.16x16x32.iu4" Wmma I32 16 32 I4 I4;
}
