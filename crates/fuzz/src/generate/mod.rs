//! Generates valid programs that end, have no undefined behaviour and no races.
//!
//! A program is a kernel or a shader, and a few functions that it may call. Every lane stores what it computes to a region of its
//! own. Each program uses a random subset of the features, so that rare combinations are not drowned out.

mod approximate;
mod calls;
mod control;
mod idioms;
mod lanes;
mod library;
mod memory;
mod operations;
mod resources;
mod stack;
mod values;

use std::sync::Arc;

use fastrand::Rng;
use wavesmith_ir::{
    BinaryOp, Block, Body, Builder, CallingConvention, Function, FunctionFlags, FunctionId, Intrinsic, Module, Param,
    ParamFlags, Type, Value,
};

use control::{STATEMENT_KINDS, Target};
use library::LIBRARY;
use memory::{Array, LANE_BYTES};
use values::Known;

bitflags::bitflags! {
    /// What a program may contain, besides 32-bit integers and global memory.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u64 {
        const BRANCHES = 1 << 0;
        const LOOPS = 1 << 1;
        const SWITCHES = 1 << 2;
        /// Breaks, continues and returns from any depth.
        const JUMPS = 1 << 3;
        const IRREDUCIBLE = 1 << 4;
        const NARROW_INTS = 1 << 5;
        const INT64 = 1 << 6;
        const ODD_INTS = 1 << 7;
        const INT128 = 1 << 8;
        const FLOAT = 1 << 9;
        const DOUBLE = 1 << 10;
        const HALF = 1 << 11;
        const BFLOAT = 1 << 12;
        const VECTORS = 1 << 13;
        const AGGREGATES = 1 << 14;
        const DIVISION = 1 << 15;
        const INTRINSICS = 1 << 16;
        const SCRATCH = 1 << 17;
        const LDS = 1 << 18;
        const CONSTANT_TABLES = 1 << 19;
        const FLAT = 1 << 20;
        const ATOMICS = 1 << 21;
        const WAVE_OPERATIONS = 1 << 22;
        const CALLS = 1 << 23;
        /// Many values that are live from the start to the end.
        const PRESSURE = 1 << 24;
        const UNALIGNED = 1 << 25;
        const MEMORY_INTRINSICS = 1 << 26;
        const BUFFERS = 1 << 27;
        const IMAGES = 1 << 28;
        /// Lane operations on types that llc aborts on, and scalar buffer loads, whose descriptor it takes from one lane.
        const BEYOND_LLC = 1 << 29;
        /// Now and then the entry point is a pixel shader for Mesa, with no calls and no LDS.
        const SHADERS = 1 << 30;
        /// `permlane16`, `permlanex16` and `mov.dpp8`.
        const ROW_PERMUTES = 1 << 31;
        /// `permlane64`.
        const HALF_SWAPS = 1 << 32;
        /// The integer matrix products of CDNA, whose accumulators take 4, 16 and 32 registers.
        const MFMA = 1 << 33;
        /// The runs of instructions in `idioms.ll`, on types of their own choice.
        const IDIOMS = 1 << 34;
        /// Fast-math flags, `!fpmath` and the functions that are not exact.
        const APPROXIMATIONS = 1 << 35;
        /// Now and then the program flushes the denormals of `float`.
        const FLUSHING = 1 << 36;
        /// `byval`, `sret` and other pointers to a caller's stack.
        const STACK_ARGUMENTS = 1 << 37;
        /// `fp128`. This and the following only let in more idioms.
        const QUAD = 1 << 38;
        const ASSEMBLY = 1 << 39;
        /// Inline assembly that names registers, and has side effects.
        const FIXED_ASSEMBLY = 1 << 40;
        /// Dot products of nibbles, bytes and halves.
        const DOTS = 1 << 41;
        /// `sdot2` and `udot2`.
        const SHORT_DOTS = 1 << 42;
        /// `sudot4` and `sudot8`.
        const MIXED_DOTS = 1 << 43;
        /// Conversions of 8-bit floats.
        const FP8 = 1 << 44;
        /// `bitop3`.
        const TRUTH_TABLES = 1 << 45;
        /// `alloca`s of variable size.
        const DYNAMIC_STACK = 1 << 46;
        const RECURSION = 1 << 47;
        const VARIADIC = 1 << 48;
        /// Arrays lie kilobytes into their variables, beyond the reach of an instruction's offset.
        const FAR_ARRAYS = 1 << 49;
        /// Idioms that change the rounding mode for a moment.
        const ROUNDING = 1 << 50;
        /// Idioms for pixel shaders: `interp.p1` and its kin, and `lds.param.load`, which replaced them.
        const INTERPOLATION = 1 << 51;
        const PARAMETER_LOADS = 1 << 52;
    }
}

/// The largest workgroup that a kernel allows.
const GROUP_SIZE: u64 = 64;

/// The same seed and features always give the same program.
pub fn generate(seed: u64, allowed: Features) -> Module {
    let mut rng = Rng::with_seed(seed);
    let sparse = Features::from_bits_truncate(rng.u64(..) & if rng.bool() { rng.u64(..) } else { u64::MAX });
    let usual = Features::BRANCHES | Features::LOOPS | Features::JUMPS | Features::IDIOMS;
    let usual = Features::from_bits_truncate(rng.u64(..)) & usual;
    let (mut features, mut module) = ((sparse | usual) & allowed, LIBRARY.tables.clone());
    let is_shader = features.contains(Features::SHADERS) && rng.bool();
    if is_shader {
        features -= Features::CALLS | Features::LDS | Features::FLAT | Features::CONSTANT_TABLES;
        // These could not run on whole quads.
        features -= Features::QUAD | Features::FIXED_ASSEMBLY | Features::DYNAMIC_STACK | Features::ROUNDING;
    } else {
        features -= Features::INTERPOLATION | Features::PARAMETER_LOADS;
    }
    let favourites = (0..if rng.bool() { 4 } else { 0 }).map(|_| rng.u32(..STATEMENT_KINDS)).collect();
    let flushes = features.contains(Features::FLUSHING) && rng.bool();
    module.triple = Some(if is_shader { "amdgcn-mesa-mesa3d" } else { "amdgcn-amd-amdhsa" }.into());
    let mut generator = Generator {
        features,
        favourites,
        rng,
        module,
        body: Body::default(),
        block: Block::ENTRY,
        scalars: Vec::new(),
        types: Vec::new(),
        pool: Vec::new(),
        arrays: Vec::new(),
        targets: Vec::new(),
        callees: Vec::new(),
        frame: Frame::default(),
    };
    generator.choose_types();
    if generator.has(Features::CALLS) {
        generator.add_callees();
    }
    generator.entry_point(if is_shader { CallingConvention::Pixel } else { CallingConvention::Kernel });
    for function in generator.module.functions.values_mut().filter(|_| flushes) {
        let mode = ("denormal-fp-math-f32".into(), "preserve-sign,preserve-sign".into());
        Arc::make_mut(&mut function.attributes.strings).push(mode);
    }
    generator.module
}

/// What belongs to the function being generated.
#[derive(Default)]
struct Frame {
    /// Roughly how many more statements it gets.
    budget: i32,
    depth: u32,
    /// The lane's own region of the output, and where the results stored there end.
    output: Option<Value>,
    stored_bytes: u64,
    /// In an entry point, the start of all lanes' regions.
    shared_output: Option<Value>,
    /// An array in that region, and in an entry point the input that all lanes share.
    own_array: Option<Value>,
    input: Option<Value>,
    /// In an entry point: the lane's number in its group, and in the whole grid.
    lane: Option<Value>,
    item: Option<Value>,
    return_type: Type,
    /// The `i32` arguments that are in scalar registers.
    scalar_arguments: Vec<Value>,
    /// Whether it is certain which lanes run here together, as operations across lanes need.
    is_converged: bool,
    is_entry: bool,
    is_pixel_shader: bool,
    /// In a function that has yet to call itself: its id, and the argument that bounds the depth.
    recursion: Option<(FunctionId, Value)>,
}

struct Generator {
    rng: Rng,
    features: Features,
    /// Kinds of statement that half of all statements are, so that they often feed each other.
    favourites: Vec<u32>,
    module: Module,
    body: Body,
    block: Block,
    /// The program's scalar types, and all of its types.
    scalars: Vec<Type>,
    types: Vec<Type>,
    /// The values that dominate the current block, oldest first.
    pool: Vec<Known>,
    arrays: Vec<Array>,
    /// Where a jump out of the enclosing constructs can go.
    targets: Vec<Target>,
    callees: Vec<FunctionId>,
    frame: Frame,
}

impl Generator {
    fn has(&self, feature: Features) -> bool {
        self.features.contains(feature)
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.rng.u32(..odds) == 0
    }

    fn any_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn build(&mut self) -> Builder<'_> {
        Builder::new(&mut self.module.types, &mut self.body, self.block)
    }

    fn begin(&mut self, function: &Function, budget: i32) {
        self.body = function.empty_body();
        self.block = self.body.add_block();
        self.pool.clear();
        self.arrays.clear();
        let (return_type, is_entry) = (function.return_type, function.convention.is_entry());
        let is_pixel_shader = function.convention == CallingConvention::Pixel;
        self.frame =
            Frame { budget, return_type, is_entry, is_pixel_shader, is_converged: is_entry, ..Frame::default() };
        for (index, param) in function.params.iter().enumerate() {
            if self.module.types.address_space(param.ty).is_none() {
                let is_uniform = function.is_kernel() || param.attributes.flags.contains(ParamFlags::INREG);
                self.pool.push(Known { value: function.argument(index), is_uniform });
                if is_uniform && param.ty == Type::I32 {
                    self.frame.scalar_arguments.push(function.argument(index));
                }
            }
        }
    }

    fn finish(&mut self) -> Body {
        self.add_arrays();
        let long_lived = if self.has(Features::PRESSURE) { self.rng.usize(20..150) } else { 0 };
        (0..long_lived).for_each(|_| self.load());
        let (kept, first) = (self.pool.clone(), self.pool.len());
        while self.frame.budget > 0 {
            self.statement();
            let is_due = self.frame.budget <= 0 || self.one_in(8);
            if let Some((id, fuel)) = self.frame.recursion.take_if(|_| is_due) {
                self.recurse(id, fuel);
            }
        }
        self.store_recent(first, 8);
        kept.iter().rev().take(long_lived).for_each(|known| self.store_result(known.value));
        self.emit_return();
        std::mem::take(&mut self.body)
    }

    fn params(&mut self, leading: &[Type], most: usize) -> Vec<Param> {
        let extra: Vec<Type> = (0..self.rng.usize(1..=most)).map(|_| self.any_type()).collect();
        leading.iter().chain(&extra).map(|&ty| Param { ty, ..Param::default() }).collect()
    }

    fn entry_point(&mut self, convention: CallingConvention) {
        let mut function = Function { name: "main".into(), convention, ..Function::default() };
        let input = self.any_of(&[Type::PTR_GLOBAL, Type::PTR_GLOBAL, Type::PTR_CONSTANT]);
        function.params = self.params(&[Type::PTR_GLOBAL, input, Type::I32, Type::I32], 4);
        if !function.is_kernel() {
            function.return_type = self.any_of(&[Type::VOID, Type::VOID, Type::F32]);
            function.params.truncate(4);
            function.params.iter_mut().for_each(|param| param.attributes.flags = ParamFlags::INREG);
            function.params.extend([Type::F32, Type::I32, Type::F32].map(|ty| Param { ty, ..Param::default() }));
        }
        for param in &mut function.params[..2] {
            param.attributes.flags.set(ParamFlags::NOALIAS, !self.one_in(3));
        }
        let most_lanes = self.any_of(&[16, 24, 40, GROUP_SIZE]);
        function.attributes.strings = Arc::new(vec![("amdgpu-flat-work-group-size".into(), format!("1,{most_lanes}"))]);
        // Without the optimizer, control flow reaches code generation as wild as it was made.
        if self.one_in(3) {
            function.attributes.flags = FunctionFlags::OPTNONE | FunctionFlags::NOINLINE;
        }
        let budget = self.any_of(&[8, 20, 40, 100]);
        self.begin(&function, budget);
        let [lane, group] = match function.is_kernel() {
            // Asking for the workgroup's number gets a second workgroup run, which doubles the cost of judging.
            true if self.one_in(8) => {
                [Intrinsic::WorkitemIdX, Intrinsic::WorkgroupIdX].map(|id| self.build().intrinsic(id, Type::I32, &[]))
            }
            true => [self.build().intrinsic(Intrinsic::WorkitemIdX, Type::I32, &[]), self.build().int(Type::I32, 0)],
            false => [self.lane_number(), self.build().int(Type::I32, 0)],
        };
        self.pool.extend([Known { value: lane, is_uniform: false }, Known { value: group, is_uniform: true }]);
        let first_lane = self.with_constant(BinaryOp::Mul, group, GROUP_SIZE);
        let item = self.build().binary(BinaryOp::Add, first_lane, lane);
        let region = self.module.types.array(Type::I8, LANE_BYTES);
        self.frame.output = Some(self.build().gep(region, &[function.argument(0), item]));
        (self.frame.lane, self.frame.item, self.frame.input) = (Some(lane), Some(item), Some(function.argument(1)));
        self.frame.shared_output = Some(function.argument(0));
        self.arrays.push(Array::shared_input(function.argument(1)));
        function.body = self.finish();
        self.module.functions.push(function);
    }

    fn emit_return(&mut self) {
        let ty = self.frame.return_type;
        let last_call = if self.frame.is_entry || self.rng.bool() { None } else { self.last_call() };
        let value = (ty != Type::VOID).then(|| last_call.unwrap_or_else(|| self.pick(ty, false)));
        if self.frame.is_pixel_shader && ty == Type::VOID {
            self.export();
        }
        self.build().ret(value);
    }
}
