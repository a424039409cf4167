//! Each operation that takes several instructions, against constant evaluation: on every input if there are at most
//! 2^16, and otherwise on edge values and random ones.

use wavesmith::{Argument, FileType, Launch, Memory, Options};
use wavesmith_ir::eval::{self, Format, Outcome, float, truncate};
use wavesmith_ir::{Flags, FloatKind};

const INTEGERS: [&str; 9] = ["i8", "i16", "i24", "i32", "i33", "i64", "i65", "i100", "i128"];
const FLOATS: [&str; 5] = ["half", "bfloat", "float", "double", "fp128"];
const RANDOM_INPUTS: usize = 1024;
/// The scalar unit runs one input in a wave, so it gets only this many.
const UNIFORM_INPUTS: usize = 128;

/// `%r` from `%a`, and maybe `%b`.
struct Case {
    source: &'static str,
    result: &'static str,
    expression: String,
}

fn integer_edges(bits: u32) -> Vec<u128> {
    let places = [0, 1, 3, 7, 8, 11, 15, 16, 23, 24, 25, 31, 32, 53, 63, 64, 96, bits - 1];
    let near = |place: u32| [0, 1, u128::MAX].map(|step| (1u128 << place).wrapping_add(step));
    let positive = places.into_iter().filter(|&place| place < bits).flat_map(near);
    positive.flat_map(|value| [value, value.wrapping_neg()]).map(|value| truncate(value, bits)).collect()
}

fn float_edges(kind: FloatKind) -> Vec<u128> {
    let numbers = [0.5, 1.0, 1.5, 2.5, 3.0, 65504.0, 65520.0, 6e-8, 1e-38, 3.4e38].into_iter();
    let numbers = numbers.chain([24, 31, 32, 63, 64, 127].map(|power| 2f64.powi(power)));
    let centres = numbers.map(|number| float::from_f64(kind, number)).chain([
        1,
        1 << kind.fraction_bits(),
        float::infinity(kind),
    ]);
    let near = centres.flat_map(|bits| [bits.saturating_sub(1), bits, bits + 1]);
    near.flat_map(|bits| [bits, bits | float::sign_bit(kind)]).collect()
}

fn inputs(format: Format, count: usize) -> Vec<[u128; 2]> {
    if format.bits * count as u32 <= 16 {
        return (0..1 << (format.bits * count as u32))
            .map(|both| [truncate(both, format.bits), both >> format.bits])
            .collect();
    }
    let (edges, mut rng) =
        (format.float.map_or_else(|| integer_edges(format.bits), float_edges), fastrand::Rng::with_seed(7));
    let seconds = if count == 2 { &edges[..] } else { &[0] };
    let mut random = || {
        // Runs of zeros give small numbers, and ties in rounding.
        let bits = truncate(rng.u128(..), format.bits) & u128::MAX << (rng.u32(..format.bits) * rng.u32(..2));
        if format.float.is_some() {
            bits
        } else {
            truncate((bits >> rng.u32(..format.bits)).wrapping_mul([1, u128::MAX][rng.usize(..2)]), format.bits)
        }
    };
    let pairs = edges.iter().flat_map(|&first| seconds.iter().map(move |&second| [first, second]));
    pairs.chain((0..RANDOM_INPUTS).map(|_| [random(), random()])).collect()
}

impl Case {
    /// Each result goes where the first operand was.
    fn kernel(&self, is_uniform: bool) -> String {
        let Self { source, result, expression } = self;
        let lane = if is_uniform { "add i32 0, 0" } else { "call i32 @llvm.amdgcn.workitem.id.x()" };
        format!(
            "define amdgpu_kernel void @k(ptr addrspace(1) %data, i32 %lanes) {{
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %lane = {lane}
  %first = mul i32 %group, %lanes
  %id = add i32 %first, %lane
  %to = getelementptr [32 x i8], ptr addrspace(1) %data, i32 %id
  %next = getelementptr i8, ptr addrspace(1) %to, i32 16
  %a = load {source}, ptr addrspace(1) %to, align 16
  %b = load {source}, ptr addrspace(1) %next, align 16
  %r = {expression}
  store {result} %r, ptr addrspace(1) %to, align 16
  ret void
}}"
        )
    }

    fn check(&self, chips: &[&str]) {
        let module = wavesmith_reader::read(self.kernel(false).as_bytes(), "case.ll").unwrap();
        let body = &module.functions.values().next().unwrap().body;
        let inst = body.instructions().nth(body.instruction_count() - 3).unwrap();
        let [source, result] = [body.operand(inst, 0), inst].map(|value| Format::of(&module.types, body.ty(value)));
        let (op, operands) = (body.op(inst), body.operands(inst));
        let count = operands.iter().filter(|&&operand| !body.is_constant(operand)).count();
        let constant = operands.get(1).and_then(|&second| body.wide_bits(second));
        let judged = inputs(source, count).into_iter().filter_map(|[first, second]| {
            let values = [first, constant.unwrap_or(second)];
            match eval::scalar(op, Flags::empty(), source, result, &values[..operands.len()]) {
                Outcome::Bits(expected) => Some((values, expected)),
                Outcome::Unknown => panic!("{} has no one answer", self.expression),
                Outcome::Poison | Outcome::Undefined => None,
            }
        });
        let all: Vec<_> = judged.collect();
        let some: Vec<_> = all.iter().copied().step_by(all.len().div_ceil(UNIFORM_INPUTS)).collect();
        for (chip, (trials, is_uniform)) in chips.iter().flat_map(|chip| [(chip, (&all, false)), (chip, (&some, true))])
        {
            for (&(operands, expected), got) in trials.iter().zip(self.run(chip, is_uniform, trials)) {
                let got = truncate(got, result.bits);
                assert!(
                    got == expected
                        || result.float.is_some_and(|kind| float::is_nan(kind, expected) && float::is_nan(kind, got)),
                    "{} on {chip} (uniform: {is_uniform}) gives {got:#x} for {operands:x?}, not {expected:#x}",
                    self.expression
                );
            }
        }
    }

    fn run(&self, chip: &str, is_uniform: bool, trials: &[([u128; 2], u128)]) -> Vec<u128> {
        let compiled = wavesmith::compile(self.kernel(is_uniform).as_bytes(), "case.ll", &Options::for_chip(chip));
        let code = compiled.and_then(|compiled| compiled.emit(FileType::CodeObject));
        let code = code.unwrap_or_else(|error| panic!("{} on {chip}: {error}", self.expression));
        let (lanes, mut memory) = (if is_uniform { 1 } else { 64 }, Memory::new());
        let padded = trials.iter().cycle().take(trials.len().next_multiple_of(lanes));
        let data =
            memory.allocate("data", padded.flat_map(|trial| trial.0).flat_map(u128::to_le_bytes).collect(), true);
        let arguments = vec![Argument::Pointer(data), Argument::Value((lanes as u32).to_le_bytes().into())];
        let launch = Launch::new([trials.len().div_ceil(lanes) as u32, 1, 1], [lanes as u32, 1, 1], arguments);
        wavesmith::run(&code, None, &launch, &mut memory)
            .unwrap_or_else(|error| panic!("{} on {chip}: {error}", self.expression));
        memory.region(data).unwrap().as_chunks().0.iter().step_by(2).map(|&bytes| u128::from_le_bytes(bytes)).collect()
    }
}

/// The cases take turns on pairs of a wave64 chip and a wave32 one, unless `EVERY_CHIP` is set.
fn check_all(cases: impl Iterator<Item = Case>) {
    let pairs = [["gfx900", "gfx1201"], ["gfx942", "gfx1030"], ["gfx950", "gfx1100"]];
    for (case, pair) in cases.zip(pairs.iter().cycle()) {
        case.check(if std::env::var_os("EVERY_CHIP").is_some() { pairs.as_flattened() } else { pair });
    }
}

fn binary(types: &[&'static str], ops: &[&str]) -> impl Iterator<Item = Case> {
    let case = |ty, op| Case { source: ty, result: ty, expression: format!("{op} {ty} %a, %b") };
    types.iter().flat_map(move |&ty| ops.iter().map(move |op| case(ty, op)))
}

fn calls(types: &[&'static str], names: &[&str], operands: &[&str]) -> impl Iterator<Item = Case> {
    let case = move |ty, name| {
        let arguments: Vec<_> = operands.iter().map(|operand| format!("{ty} {operand}")).collect();
        Case { source: ty, result: ty, expression: format!("call {ty} @llvm.{name}({})", arguments.join(", ")) }
    };
    types.iter().flat_map(move |&ty| names.iter().map(move |name| case(ty, name)))
}

fn cast(op: &str, source: &'static str, result: &'static str) -> Case {
    Case { source, result, expression: format!("{op} {source} %a to {result}") }
}

#[test]
fn integer_division() {
    check_all(binary(&INTEGERS, &["udiv", "sdiv", "urem", "srem"]));
}

#[test]
fn division_by_constants() {
    let divisors = [3, 7, 10, 64, 125, -3, -7, -64];
    check_all(INTEGERS.into_iter().flat_map(|ty| {
        let cases = ["udiv", "sdiv", "urem", "srem"].into_iter().cycle().skip(ty.len()).zip(divisors);
        cases.map(move |(op, divisor)| Case { source: ty, result: ty, expression: format!("{op} {ty} %a, {divisor}") })
    }));
}

#[test]
fn wide_and_odd_integers() {
    check_all(binary(&INTEGERS, &["add", "sub", "mul", "shl", "lshr", "ashr"]));
    check_all(calls(&INTEGERS, &["uadd.sat", "sadd.sat", "usub.sat", "ssub.sat", "smin", "umax"], &["%a", "%b"]));
    check_all(calls(&INTEGERS, &["ctpop", "bitreverse"], &["%a"]));
}

#[test]
fn float_arithmetic() {
    check_all(binary(&FLOATS, &["fadd", "fmul", "fdiv"]));
    check_all(binary(&FLOATS[..4], &["frem"]));
    check_all(calls(&FLOATS[..4], &["minimum", "maximum"], &["%a", "%b"]));
}

#[test]
fn roots_and_rounding() {
    check_all(calls(&FLOATS, &["sqrt"], &["%a"]));
    check_all(calls(&FLOATS[..4], &["floor", "ceil", "trunc", "round", "roundeven"], &["%a"]));
}

#[test]
fn conversions_between_floats() {
    let pairs = (0..5).flat_map(|wide| (0..wide).map(move |narrow| (FLOATS[narrow], FLOATS[wide])));
    check_all(
        pairs
            .filter(|pair| pair.1 != "bfloat")
            .flat_map(|(narrow, wide)| [cast("fpext", narrow, wide), cast("fptrunc", wide, narrow)]),
    );
}

#[test]
fn conversions_with_integers() {
    let pairs = FLOATS.into_iter().flat_map(|float| INTEGERS.map(|integer| (float, integer)));
    check_all(pairs.flat_map(|(float, integer)| {
        [
            cast("fptoui", float, integer),
            cast("fptosi", float, integer),
            cast("uitofp", integer, float),
            cast("sitofp", integer, float),
        ]
    }));
}
