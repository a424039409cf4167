//! `fp128` arithmetic becomes calls of the integer routines in `quad.ll`, which are linked in when one is needed.

use wavesmith_ir::{
    BinaryOp, CallSite, CastOp, FloatKind, FloatPredicate, Function, IntPredicate, Intrinsic, Module, Op, Param,
    Symbol, Type, Value,
};
use wavesmith_reader::Source;

use super::{Site, rewrite};

const RUNTIME: &str = include_str!("quad.ll");

pub fn call_runtime(module: &mut Module) {
    let function_count = module.functions.len();
    for id in module.functions.keys() {
        let (types, body) = (&module.types, &module.functions[id].body);
        if body.values().any(|value| types.scalar(body.ty(value)) == Type::F128) {
            rewrite(module, id, replace);
        }
    }
    if module.functions.len() > function_count {
        let runtime = wavesmith_reader::read(RUNTIME.as_bytes(), "quad.ll").expect("the runtime is valid");
        let is_own =
            |&symbol: &Symbol| !matches!(symbol, Symbol::Function(id) if module.functions[id].is_declaration());
        let own: Vec<String> =
            module.symbols().filter(is_own).map(|symbol| module.symbol_name(symbol).into()).collect();
        let sources =
            vec![Source::of_module(std::mem::take(module), "the input"), Source::of_module(runtime, "quad.ll")];
        *module = wavesmith_reader::link(sources, &own).expect("the runtime's definitions give way to any others");
    }
}

/// Works on each element of a vector in turn.
fn replace(site: &mut Site, inst: Value) -> Option<Value> {
    let (op, ty, operands) = (site.body.op(inst), site.body.ty(inst), site.body.operands(inst).to_vec());
    let types = &site.module.types;
    let (source, result) = (types.scalar(site.body.ty(*operands.first()?)), types.scalar(ty));
    if source != Type::F128 && result != Type::F128
        || types.bits(source).max(types.bits(result)) > 128
        || !is_arithmetic(op)
    {
        return None;
    }
    if ty == result {
        return Some(scalar(site, op, ty, &operands));
    }
    let mut vector = site.body.poison(ty);
    for index in 0..site.module.types.element_count(ty) {
        let index = site.body.constant(Type::I32, index.into());
        let elements: Vec<Value> =
            operands.iter().map(|&operand| site.builder().extract_element(operand, index)).collect();
        let element = scalar(site, op, result, &elements);
        vector = site.builder().insert_element(vector, element, index);
    }
    Some(vector)
}

fn is_arithmetic(op: Op) -> bool {
    use CastOp::*;
    use Intrinsic::*;
    matches!(
        op,
        Op::Binary(_)
            | Op::FNeg
            | Op::FCmp(_)
            | Op::Cast(FpExt | FpTrunc | FpToSi | FpToUi | SiToFp | UiToFp)
            | Op::Intrinsic(Fabs | CopySign | Sqrt | FMulAdd | MinNum | MaxNum)
    )
}

fn call(site: &mut Site, routine: &str, ty: Type, arguments: &[Value]) -> Value {
    let (module, name) = (&mut *site.module, format!("__wavesmith_quad_{routine}"));
    let id = module.function_named(&name).unwrap_or_else(|| {
        let params =
            arguments.iter().map(|&argument| Param { ty: site.body.ty(argument), ..Param::default() }).collect();
        module.functions.push(Function { name, params, return_type: ty, ..Function::default() })
    });
    let description = module
        .call_sites
        .push(CallSite { arguments: vec![Default::default(); arguments.len()], ..CallSite::default() });
    let callee = site.body.address(Symbol::Function(id), Type::PTR_FLAT);
    site.builder().call(description, ty, callee, arguments)
}

fn scalar(site: &mut Site, op: Op, ty: Type, operands: &[Value]) -> Value {
    let routine = match (op, operands) {
        (Op::Cast(op), &[source]) => return convert(site, op, source, ty),
        (Op::FCmp(predicate), _) => {
            let (outcome, mut builder) = (call(site, "compare", Type::I32, operands), site.builder());
            let (wanted, zero) = (builder.int(Type::I32, predicate as u64), builder.int(Type::I32, 0));
            let held = builder.binary(BinaryOp::And, outcome, wanted);
            return builder.icmp(IntPredicate::Ne, held, zero);
        }
        (Op::Intrinsic(Intrinsic::FMulAdd), &[a, b, c]) => {
            let product = call(site, "fmul", ty, &[a, b]);
            return call(site, "fadd", ty, &[product, c]);
        }
        (Op::Intrinsic(extreme @ (Intrinsic::MinNum | Intrinsic::MaxNum)), &[a, b]) => {
            let order = if extreme == Intrinsic::MinNum { FloatPredicate::Olt } else { FloatPredicate::Ogt };
            let [wins, is_alone] = [(order, [a, b]), (FloatPredicate::Uno, [b, b])]
                .map(|(predicate, pair)| scalar(site, Op::FCmp(predicate), Type::I1, &pair));
            let takes_first = site.builder().binary(BinaryOp::Or, wins, is_alone);
            return site.builder().select(takes_first, a, b);
        }
        (Op::Binary(op), _) => op.keyword(),
        (Op::FNeg, _) => "fneg",
        (Op::Intrinsic(Intrinsic::Fabs), _) => "fabs",
        (Op::Intrinsic(Intrinsic::CopySign), _) => "copysign",
        _ => "sqrt",
    };
    call(site, routine, ty, operands)
}

/// The routines take the other type's bits in an `i128`.
fn convert(site: &mut Site, op: CastOp, source: Value, ty: Type) -> Value {
    let (types, from) = (&mut site.module.types, site.body.ty(source));
    let other = if ty == Type::F128 { from } else { ty };
    let (kind, integer) = (types.float_kind(other), types.int(types.bits(other)));
    let is_signed = matches!(op, CastOp::SiToFp | CastOp::FpToSi);
    let details = match kind {
        Some(kind) => {
            [kind.fraction_bits(), exponent_bits(kind)].map(|bits| site.body.constant(Type::I32, bits.into())).to_vec()
        }
        None => vec![site.body.constant(Type::I1, is_signed.into())],
    };
    if ty == Type::F128 {
        let bits = site.builder().reinterpret(source, integer);
        let bits = site.builder().resize(bits, Type::I128, is_signed);
        return call(
            site,
            if kind.is_some() { "widen" } else { "from_integer" },
            ty,
            &[&[bits], &details[..]].concat(),
        );
    }
    let bits = match kind {
        Some(_) => call(site, "narrow", Type::I128, &[&[source], &details[..]].concat()),
        None => call(site, "to_integer", Type::I128, &[source]),
    };
    let bits = site.builder().resize(bits, integer, false);
    site.builder().reinterpret(bits, ty)
}

fn exponent_bits(kind: FloatKind) -> u32 {
    kind.bits() - 1 - kind.fraction_bits()
}
