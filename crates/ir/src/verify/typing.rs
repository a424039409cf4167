//! The typing rule of each operation.

use super::{VerifyError, fault};
use crate::{
    Access, AddressSpace, Body, BufferAction, BufferOp, CastOp, Function, ImageOp, Intrinsic, MatrixFamily, MatrixOp,
    Module, Op, Ordering, RmwOp, Type, TypeKind, Types, Value,
};

type Verdict = Result<(), &'static str>;

#[inline]
fn require(holds: bool, message: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(message) }
}

#[inline(always)]
pub(super) fn check(module: &Module, function: &Function, inst: Value) -> Result<(), VerifyError> {
    match function.body.op(inst) {
        Op::Binary(_)
        | Op::Cast(_)
        | Op::ICmp(_)
        | Op::Select
        | Op::Gep(_)
        | Op::ExtractElement
        | Op::InsertElement => {
            check_expression(&module.types, &function.body, inst).or_else(|message| fault(inst, message))
        }
        _ => check_other(module, function, inst),
    }
}

#[inline(never)]
fn check_other(module: &Module, function: &Function, inst: Value) -> Result<(), VerifyError> {
    let (types, body) = (&module.types, &function.body);
    let (ty, operands) = (body.ty(inst), body.operands(inst));
    let is_scalar_int = |value| matches!(types.kind(body.ty(value)), TypeKind::Int(_));
    let verdict = match (body.op(inst), operands) {
        (Op::Intrinsic(intrinsic), _) => {
            return check_intrinsic(types, body, inst, intrinsic)
                .or_else(|message| fault(inst, format!("{} {message}", intrinsic.name(module))));
        }
        (Op::Phi(_), _) => require(
            ty != Type::VOID && operands.iter().all(|&value| body.ty(value) == ty),
            "a phi's values must all have its type",
        ),
        (Op::Alloca { ty: allocated, .. }, &[count]) => require(
            types.is_sized(allocated) && is_scalar_int(count) && ty == Type::PTR_PRIVATE,
            "alloca needs a sized type, an integer count and address space 5",
        ),
        (Op::Load(access), &[pointer]) => check_access(types, body.ty(pointer), ty, access).and(require(
            !matches!(access.ordering, Ordering::Release | Ordering::AcquireRelease),
            "a load cannot release",
        )),
        (Op::Store(access), &[pointer, value]) => check_access(types, body.ty(pointer), body.ty(value), access).and(
            require(!matches!(access.ordering, Ordering::Acquire | Ordering::AcquireRelease), "a store cannot acquire"),
        ),
        (Op::AtomicRmw(op, access), &[pointer, value]) => {
            check_access(types, body.ty(pointer), ty, access).and(require(
                body.ty(value) == ty
                    && access.ordering >= Ordering::Monotonic
                    && (op == RmwOp::Exchange
                        || if op.is_float() { types.float_kind(ty).is_some() } else { is_scalar_int(value) }),
                "atomicrmw has the wrong type or ordering for its operation",
            ))
        }
        (Op::CmpXchg(access), &[pointer, expected, new]) => check_access(types, body.ty(pointer), body.ty(new), access)
            .and(require(
                types.fields(ty) == [body.ty(expected), Type::I1]
                    && body.ty(expected) == body.ty(new)
                    && access.ordering.min(access.failure_ordering) >= Ordering::Monotonic,
                "cmpxchg needs two values of one type and two atomic orderings",
            )),
        (Op::Fence(access), []) => require(access.ordering >= Ordering::Acquire, "a fence must acquire or release"),
        (Op::VaArg, &[list]) => check_access(types, body.ty(list), ty, Access::aligned(1)),
        (Op::Call(site), &[.., callee]) => require(
            matches!(types.kind(body.ty(callee)), TypeKind::Pointer(_))
                && module.call_sites[site].arguments.len() + 1 == operands.len(),
            "a call needs a pointer to call, and attributes for each argument",
        ),
        (Op::InlineAsm(_), _) | (Op::Jump | Op::Unreachable, []) => Ok(()),
        (Op::Branch, &[condition]) => require(body.ty(condition) == Type::I1, "a branch's condition must be an i1"),
        (Op::Switch, &[value, ref cases @ ..]) => {
            let mut sorted = cases.to_vec();
            sorted.sort_unstable();
            let fits = |&case: &Value| body.ty(case) == body.ty(value) && body.words(case).is_some();
            require(
                is_scalar_int(value) && cases.iter().all(fits),
                "a switch needs an integer and constants of its type",
            )
            .and(require(sorted.windows(2).all(|pair| pair[0] != pair[1]), "a switch has the same case twice"))
        }
        (Op::Return, [] | [_]) => require(
            operands.first().map_or(Type::VOID, |&value| body.ty(value)) == function.return_type,
            "the returned value does not have the function's result type",
        ),
        _ => check_expression(types, body, inst),
    };
    verdict.or_else(|message| fault(inst, message))
}

fn check_access(types: &Types, pointer: Type, accessed: Type, access: Access) -> Verdict {
    require(matches!(types.kind(pointer), TypeKind::Pointer(_)), "the address must be a pointer")?;
    require(types.is_sized(accessed), "the accessed type must have a size")?;
    let bits = types.bits(accessed);
    require(!access.is_atomic() || bits >= 8 && bits.is_power_of_two(), "an atomic's size must be a power of two bytes")
}

/// The operations that touch neither memory nor control.
#[inline]
pub(super) fn check_expression(types: &Types, body: &Body, value: Value) -> Verdict {
    let ty = body.ty(value);
    let is_scalar_int = |value| matches!(types.kind(body.ty(value)), TypeKind::Int(_));
    let is_mask_for = |mask, shape| types.scalar(mask) == Type::I1 && same_shape(types, mask, shape);
    match (body.op(value), body.operands(value)) {
        (Op::Binary(op), &[left, right]) => {
            require(body.ty(left) == ty && body.ty(right) == ty, "both operands must have the same type")?;
            match op.is_float() {
                true => require(types.float_kind(ty).is_some(), "this operation needs floating-point operands"),
                false => require(types.is_int(ty), "this operation needs integer operands"),
            }
        }
        (Op::FNeg, &[operand]) => {
            require(body.ty(operand) == ty && types.float_kind(ty).is_some(), "fneg needs a floating-point operand")
        }
        (Op::Freeze, &[operand]) => require(body.ty(operand) == ty, "freeze keeps its operand's type"),
        (Op::Cast(op), &[operand]) => {
            require(is_valid_cast(types, op, body.ty(operand), ty), "this cast cannot convert between these types")
        }
        (op @ (Op::ICmp(_) | Op::FCmp(_)), &[left, right]) => {
            let compared = body.ty(left);
            let wants_float = matches!(op, Op::FCmp(_));
            require(body.ty(right) == compared && is_mask_for(ty, compared), "both operands must have the same type")?;
            require(
                types.bits(compared) != 0 && types.float_kind(compared).is_some() == wants_float,
                "icmp compares integers or pointers, and fcmp floats",
            )
        }
        (Op::Select, &[condition, if_true, if_false]) => {
            require(body.ty(if_true) == ty && body.ty(if_false) == ty, "both choices must have the same type")?;
            require(ty != Type::TOKEN, "a token cannot be selected")?;
            let condition = body.ty(condition);
            require(
                condition == Type::I1 || is_mask_for(condition, ty),
                "a condition must be an i1, or one for each element",
            )
        }
        (Op::Gep(source), &[base, ref indices @ ..]) => check_gep(types, body, ty, source, base, indices),
        (Op::ExtractElement, &[vector, index]) => require(
            types.is_vector(body.ty(vector)) && types.scalar(body.ty(vector)) == ty && is_scalar_int(index),
            "extractelement needs a vector and an integer",
        ),
        (Op::InsertElement, &[vector, element, index]) => require(
            types.is_vector(ty)
                && body.ty(vector) == ty
                && body.ty(element) == types.scalar(ty)
                && is_scalar_int(index),
            "insertelement needs a vector, one of its elements and an integer",
        ),
        (Op::Shuffle, &[first, second, mask]) => {
            let input = body.ty(first);
            require(
                types.is_vector(input) && body.ty(second) == input && types.scalar(input) == types.scalar(ty),
                "shufflevector needs two vectors of one type",
            )?;
            let limit = 2 * u64::from(types.element_count(input));
            let is_index =
                |&index: &Value| body.bits(index).map_or(body.op(index).is_undef_or_poison(), |at| at < limit);
            require(
                matches!(body.op(mask), Op::Aggregate | Op::Zero | Op::Undef | Op::Poison)
                    && types.kind(body.ty(mask)) == TypeKind::Vector(Type::I32, types.element_count(ty))
                    && body.operands(mask).iter().all(is_index),
                "a shuffle's mask must be a constant vector of i32 indices into its inputs",
            )
        }
        (Op::ExtractValue(index), &[aggregate]) => check_member(types, body.ty(aggregate), index, ty),
        (Op::InsertValue(index), &[aggregate, member]) => {
            require(body.ty(aggregate) == ty, "insertvalue keeps its aggregate's type")?;
            check_member(types, ty, index, body.ty(member))
        }
        _ => Err("this operation has the wrong number of operands, or cannot appear here"),
    }
}

fn same_shape(types: &Types, first: Type, second: Type) -> bool {
    types.is_vector(first) == types.is_vector(second) && types.element_count(first) == types.element_count(second)
}

fn check_member(types: &Types, aggregate: Type, index: u32, member: Type) -> Verdict {
    require(
        types.is_aggregate(aggregate) && u64::from(index) < types.member_count(aggregate),
        "there is no such member",
    )?;
    require(types.member(aggregate, index.into()) == member, "the member has another type")
}

fn is_valid_cast(types: &Types, op: CastOp, from: Type, to: Type) -> bool {
    use TypeKind::{Float, Int, Pointer};
    let scalars = (types.kind(types.scalar(from)), types.kind(types.scalar(to)));
    let elements_fit = match (op, scalars) {
        (CastOp::Bitcast, (Int(_) | Float(_), Int(_) | Float(_))) => return types.bits(from) == types.bits(to),
        (CastOp::Bitcast, (Pointer(a), Pointer(b))) => return a == b && types.bits(from) == types.bits(to),
        (CastOp::Trunc, (Int(a), Int(b))) => a > b,
        (CastOp::ZExt | CastOp::SExt, (Int(a), Int(b))) => a < b,
        (CastOp::FpTrunc, (Float(a), Float(b))) => a.bits() > b.bits(),
        (CastOp::FpExt, (Float(a), Float(b))) => a.bits() < b.bits(),
        (CastOp::AddrSpaceCast, (Pointer(a), Pointer(b))) => a != b,
        (CastOp::FpToUi | CastOp::FpToSi, (Float(_), Int(_)))
        | (CastOp::UiToFp | CastOp::SiToFp, (Int(_), Float(_)))
        | (CastOp::PtrToInt, (Pointer(_), Int(_)))
        | (CastOp::IntToPtr, (Int(_), Pointer(_))) => true,
        _ => false,
    };
    elements_fit && same_shape(types, from, to)
}

fn check_gep(types: &Types, body: &Body, ty: Type, source: Type, base: Value, indices: &[Value]) -> Verdict {
    let fits_result = |value| !types.is_vector(body.ty(value)) || same_shape(types, body.ty(value), ty);
    require(
        types.address_space(ty).is_some() && types.scalar(body.ty(base)) == types.scalar(ty) && fits_result(base),
        "getelementptr needs a pointer",
    )?;
    require(types.is_sized(source), "getelementptr needs a type with a size")?;
    let mut current = source;
    for (position, &index) in indices.iter().enumerate() {
        require(types.is_int(body.ty(index)) && fits_result(index), "getelementptr's indices must be integers")?;
        current = match types.kind(current) {
            _ if position == 0 => current,
            TypeKind::Array(element, _) | TypeKind::Vector(element, _) => element,
            _ => *body
                .splat_bits(index)
                .and_then(|field| types.fields(current).get(field as usize))
                .ok_or("an index of getelementptr names no member")?,
        };
    }
    Ok(())
}

fn check_intrinsic(types: &Types, body: &Body, inst: Value, intrinsic: Intrinsic) -> Verdict {
    let Some(signature) = intrinsic.signature() else {
        return match intrinsic {
            Intrinsic::Buffer(op) => check_buffer(types, body, inst, op),
            Intrinsic::Image(op) => check_image(types, body, inst, op),
            Intrinsic::Matrix(op) => check_matrix(types, body, inst, op),
            _ => Ok(()),
        };
    };
    let (result, mut letters) = (signature.as_bytes()[0], &signature.as_bytes()[2..]);
    let mut operands = body.operands(inst);
    if let [fixed @ .., b'.'] = letters {
        (letters, operands) = (fixed, &operands[..fixed.len().min(operands.len())]);
    }
    require(letters.len() == operands.len(), WRONG_COUNT)?;
    let typed = || letters.iter().copied().zip(operands.iter().copied()).chain([(result, inst)]);
    let overloaded = typed().find(|(letter, _)| letter.is_ascii_uppercase()).map_or(Type::VOID, |row| body.ty(row.1));
    for (letter, value) in typed() {
        let ty = body.ty(value);
        let fits = match letter {
            b'v' => ty == Type::VOID,
            b'b' => ty == Type::I1,
            b'c' => ty == Type::I8,
            b's' => ty == Type::I16,
            b'i' => ty == Type::I32,
            b'l' => ty == Type::I64,
            b'h' => ty == Type::F16,
            b'f' => ty == Type::F32,
            b'T' => ty == overloaded && types.is_sized(ty),
            b'I' => ty == overloaded && types.is_int(ty),
            b'F' => ty == overloaded && types.float_kind(ty).is_some(),
            b'e' => ty == types.scalar(overloaded) && ty != overloaded,
            b'n' => types.is_int(ty),
            b'x' => types.float_kind(ty).is_some(),
            b'p' => types.address_space(ty).is_some(),
            b'm' => matches!(body.op(value), Op::MetadataString(_)),
            b'2' => types.fields(ty).len() == 2,
            b'#' => require(body.bits(value).is_some(), NOT_CONSTANT).map(|()| true)?,
            _ => types.is_sized(ty),
        };
        require(fits, WRONG_TYPE)?;
    }
    let has_odd_bytes = intrinsic == Intrinsic::ByteSwap && !types.scalar_bits(overloaded).is_multiple_of(16);
    require(!has_odd_bytes, "needs an even number of bytes")
}

const WRONG_COUNT: &str = "is called with the wrong number of arguments";
const WRONG_TYPE: &str = "is called with the wrong type of argument or result";
const NOT_CONSTANT: &str = "needs a constant where it is given a variable";

fn check_buffer(types: &Types, body: &Body, inst: Value, op: BufferOp) -> Verdict {
    let operands = body.operands(inst);
    require(operands.len() == op.operand_count(), WRONG_COUNT)?;
    let resource = body.ty(operands[op.resource_operand()]);
    let expected = if op.has_pointer_resource {
        TypeKind::Pointer(AddressSpace::BUFFER_RESOURCE)
    } else {
        TypeKind::Vector(Type::I32, 4)
    };
    let numbers = &operands[op.offset_operand() - usize::from(op.is_structured)..];
    let is_store = matches!(op.action, BufferAction::Store | BufferAction::StoreFormat | BufferAction::StoreTyped);
    require(
        types.kind(resource) == expected
            && numbers.iter().all(|&number| body.ty(number) == Type::I32)
            && (body.ty(inst) == Type::VOID) == (is_store || op.loads_to_lds()),
        WRONG_TYPE,
    )?;
    require(operands[op.offset_operand() + 2..].iter().all(|&value| body.bits(value).is_some()), NOT_CONSTANT)
}

fn check_image(types: &Types, body: &Body, inst: Value, op: ImageOp) -> Verdict {
    let operands = body.operands(inst);
    require(operands.len() == op.operand_count(), WRONG_COUNT)?;
    let bits = |value| types.bits(body.ty(value));
    let resource = op.resource_operand();
    require(
        operands[op.address_operands()].iter().all(|&address| matches!(bits(address), 16 | 32))
            && matches!(bits(operands[resource]), 128 | 256)
            && (!op.has_sampler() || bits(operands[resource + 1]) == 128),
        WRONG_TYPE,
    )?;
    let controls = &operands[resource + 1 + usize::from(op.has_sampler())..];
    let dmask = op.dmask_operand().map(|position| &operands[position]);
    require(controls.iter().chain(dmask).all(|&value| body.bits(value).is_some()), NOT_CONSTANT)
}

fn check_matrix(types: &Types, body: &Body, inst: Value, op: MatrixOp) -> Verdict {
    let operands = body.operands(inst);
    let counts = match op.shape().family {
        MatrixFamily::Mfma | MatrixFamily::SparseMfma => 6..=6,
        MatrixFamily::MfmaScale => 9..=9,
        MatrixFamily::Wmma | MatrixFamily::WmmaTied => 3..=6,
        MatrixFamily::SparseWmma => 4..=7,
    };
    require(counts.contains(&operands.len()), WRONG_COUNT)?;
    let ty = body.ty(inst);
    require(types.bits(ty) != 0 && operands.iter().any(|&accumulator| body.ty(accumulator) == ty), WRONG_TYPE)
}
