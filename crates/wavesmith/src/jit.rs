//! Builds kernels with no LLVM text.
//!
//! This compiles a polynomial that is only known at run time, and runs it in the simulator:
//!
//! ```
//! use wavesmith::ir::{BinaryOp, IntPredicate, Module, Type};
//! use wavesmith::jit::{Axis, add_kernel};
//! use wavesmith::{Argument, Context, FileType, Launch, Memory, Options};
//!
//! let coefficients = [2.0, 0.0, 1.0];
//! let mut module = Module::default();
//! add_kernel(&mut module, "polynomial", [Type::PTR_GLOBAL, Type::I32], |k, [data, length]| {
//!     let index = k.item_id(Axis::X);
//!     let is_inside = k.icmp(IntPredicate::Ult, index, length);
//!     k.when(is_inside, |k| {
//!         let x = k.read(Type::F32, data, index);
//!         let mut sum = k.float(Type::F32, coefficients[0]);
//!         for &coefficient in &coefficients[1..] {
//!             let (product, term) = (k.binary(BinaryOp::FMul, sum, x), k.float(Type::F32, coefficient));
//!             sum = k.binary(BinaryOp::FAdd, product, term);
//!         }
//!         k.write(data, index, sum);
//!     });
//! });
//! let code = Context::new(Options::for_chip("gfx942"))?.compile_module(module)?.emit(FileType::CodeObject)?;
//!
//! let bytes = |numbers: [f32; 3]| numbers.map(f32::to_le_bytes).concat();
//! let mut memory = Memory::new();
//! let data = memory.allocate("data", bytes([1.0, 2.0, 3.0]), true);
//! let arguments = vec![Argument::Pointer(data), Argument::Value(3u32.to_le_bytes().into())];
//! wavesmith::run(&code, None, &Launch::new([1; 3], [64, 1, 1], arguments), &mut memory)?;
//! assert_eq!(memory.region(data).unwrap(), bytes([3.0, 9.0, 19.0]));
//! # Ok::<(), wavesmith::Error>(())
//! ```

use std::ops::{Deref, DerefMut};

use wavesmith_ir::eval::float;
use wavesmith_ir::{
    Access, BinaryOp, Builder, CallingConvention, Function, IntPredicate, Intrinsic, Module, Param, Type, Value,
    Visibility,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
    Z,
}

/// A [`Builder`], which has a method for each of LLVM's instructions, with shorthands for what most kernels do.
pub struct KernelBuilder<'a>(Builder<'a>);

/// Adds a kernel whose code `build` writes, given its arguments. It returns after the last of that code.
///
/// The function is handed back, so that it can be given attributes.
pub fn add_kernel<'a, const N: usize>(
    module: &'a mut Module,
    name: &str,
    params: [Type; N],
    build: impl FnOnce(&mut KernelBuilder, [Value; N]),
) -> &'a mut Function {
    add_kernel_with(module, name, &params, |kernel, arguments| build(kernel, std::array::from_fn(|at| arguments[at])))
}

/// As [`add_kernel`], when the number of arguments is only known at run time.
pub fn add_kernel_with<'a>(
    module: &'a mut Module,
    name: &str,
    params: &[Type],
    build: impl FnOnce(&mut KernelBuilder, &[Value]),
) -> &'a mut Function {
    let mut function = Function {
        name: name.into(),
        convention: CallingConvention::Kernel,
        visibility: Visibility::Protected,
        params: params.iter().map(|&ty| Param { ty, ..Param::default() }).collect(),
        return_type: Type::VOID,
        ..Function::default()
    };
    function.body = function.empty_body();
    let arguments: Vec<Value> = (0..params.len()).map(|index| function.argument(index)).collect();
    let entry = function.body.add_block();
    let mut kernel = KernelBuilder(Builder::new(&mut module.types, &mut function.body, entry));
    build(&mut kernel, &arguments);
    kernel.ret(None);
    let id = module.functions.push(function);
    &mut module.functions[id]
}

impl KernelBuilder<'_> {
    /// The work-item's place in its workgroup, as an `i32`.
    pub fn item_id(&mut self, axis: Axis) -> Value {
        let ids = [Intrinsic::WorkitemIdX, Intrinsic::WorkitemIdY, Intrinsic::WorkitemIdZ];
        self.intrinsic(ids[axis as usize], Type::I32, &[])
    }

    /// The workgroup's place in the grid, as an `i32`.
    pub fn group_id(&mut self, axis: Axis) -> Value {
        let ids = [Intrinsic::WorkgroupIdX, Intrinsic::WorkgroupIdY, Intrinsic::WorkgroupIdZ];
        self.intrinsic(ids[axis as usize], Type::I32, &[])
    }

    /// The nearest constant of a scalar type.
    ///
    /// # Panics
    /// If that is not a floating-point type.
    pub fn float(&mut self, ty: Type, number: f64) -> Value {
        let kind = self.types.float_kind(ty).expect("a float constant needs a floating-point type");
        self.body.wide_constant(ty, float::from_f64(kind, number))
    }

    /// `array[index]`, for elements of type `ty` that have their usual alignment.
    pub fn read(&mut self, ty: Type, array: Value, index: Value) -> Value {
        let (place, access) = self.element(ty, array, index);
        self.load(ty, place, access)
    }

    /// `array[index] = value`
    pub fn write(&mut self, array: Value, index: Value, value: Value) {
        let (place, access) = self.element(self.body.ty(value), array, index);
        self.store(place, value, access);
    }

    fn element(&mut self, ty: Type, array: Value, index: Value) -> (Value, Access) {
        (self.gep(ty, &[array, index]), Access::aligned(self.types.align(ty)))
    }

    /// Code that only runs where `condition` holds.
    pub fn when(&mut self, condition: Value, build: impl FnOnce(&mut Self)) {
        let [inside, after] = [(); 2].map(|()| self.body.add_block());
        self.branch(condition, inside, after);
        self.block = inside;
        build(self);
        self.jump(after);
        self.block = after;
    }

    /// A loop of `count` trips, which may be none. `build` is given the trip's number and the values that are carried
    /// along, which start as `initial`, and gives their next ones. The result is their last ones.
    pub fn repeat<const N: usize>(
        &mut self,
        count: Value,
        initial: [Value; N],
        build: impl FnOnce(&mut Self, Value, [Value; N]) -> [Value; N],
    ) -> [Value; N] {
        let (before, [header, inside, after]) = (self.block, [(); 3].map(|()| self.body.add_block()));
        let ty = self.body.ty(count);
        let [zero, one] = [0, 1].map(|number| self.int(ty, number));
        self.jump(header);
        self.block = header;
        let trip = self.phi(ty, &[]);
        let carried = initial.map(|value| self.0.phi(self.0.body.ty(value), &[]));
        let goes_on = self.icmp(IntPredicate::Ult, trip, count);
        self.branch(goes_on, inside, after);

        self.block = inside;
        let next = build(self, trip, carried);
        let (next_trip, latch) = (self.binary(BinaryOp::Add, trip, one), self.block);
        self.jump(header);
        for ((phi, first), next) in carried.into_iter().zip(initial).zip(next).chain([((trip, zero), next_trip)]) {
            self.body.set_incoming(phi, &[(before, first), (latch, next)]);
        }
        self.block = after;
        carried
    }
}

impl<'a> Deref for KernelBuilder<'a> {
    type Target = Builder<'a>;

    fn deref(&self) -> &Builder<'a> {
        &self.0
    }
}

impl DerefMut for KernelBuilder<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
