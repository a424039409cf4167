//! The steps of building a module that text and bitcode share.

use smallvec::{SmallVec, smallvec};
use wavesmith_ir::{Block, Body};
use wavesmith_ir::{
    Builder, CallSite, Effects, Flags, FunctionFlags, Hints, InlineAsm, Module, Op, ParamAttributes, Type, Types, Value,
};

use crate::limits;
use crate::upgrade::Builtin;

pub fn integer_type(types: &mut Types, bits: u64) -> Result<Type, String> {
    match u32::try_from(bits) {
        Ok(bits @ 1..=limits::INTEGER_BITS) => Ok(types.int(bits)),
        _ => Err(format!("an integer type must have 1 to {} bits", limits::INTEGER_BITS)),
    }
}

pub fn vector_type(types: &mut Types, element: Type, count: u64) -> Result<Type, String> {
    if types.bits(element) == 0 || types.is_vector(element) {
        return Err("a vector's elements must be integers, floats or pointers".into());
    }
    if !(1..=limits::VECTOR_ELEMENTS.min(limits::VECTOR_BITS / types.bits(element)).into()).contains(&count) {
        return Err(format!(
            "a vector must have 1 to {} elements and at most 2^{} bits",
            limits::VECTOR_ELEMENTS,
            limits::VECTOR_BITS.ilog2()
        ));
    }
    Ok(types.vector(element, count as u32))
}

pub fn within_limits(types: &Types, ty: Type) -> Result<Type, String> {
    match () {
        () if u32::from(types.depth(ty)) > limits::NESTING => {
            Err(format!("nesting is deeper than the limit of {}", limits::NESTING))
        }
        () if types.size(ty) > limits::TYPE_BYTES => {
            Err(format!("this type is larger than the limit of 2^{} bytes", limits::TYPE_BYTES.ilog2()))
        }
        () if types.spelled_types(ty) > limits::SPELLED_TYPES => {
            Err(format!("this type has more members than the limit of 2^{}", limits::SPELLED_TYPES.ilog2()))
        }
        () => Ok(ty),
    }
}

/// The type of the member of an array or a struct.
pub fn member_type(types: &Types, ty: Type, index: u32) -> Result<Type, String> {
    match types.is_aggregate(ty) && u64::from(index) < types.member_count(ty) {
        true => Ok(types.member(ty, index.into())),
        false => Err(format!("{} has no member {index}", types.describe(ty))),
    }
}

/// `insertvalue` with a path that is not empty and leads to a member.
pub fn insert_at_path(builder: &mut Builder, aggregate: Value, member: Value, path: &[u32]) -> Value {
    let mut levels: SmallVec<[Value; 4]> = smallvec![aggregate];
    for (depth, &index) in path[..path.len() - 1].iter().enumerate() {
        levels.push(builder.extract_value(levels[depth], index));
    }
    levels.iter().zip(path).rev().fold(member, |inner, (&outer, &index)| builder.insert_value(outer, inner, index))
}

/// The type of a constant expression other than a cast.
pub fn expression_type(types: &mut Types, body: &Body, op: Op, operands: &[Value]) -> Type {
    let (first, last) = (body.ty(operands[0]), body.ty(operands[operands.len() - 1]));
    match op {
        Op::Gep(_) => body.gep_type(types, operands),
        Op::ICmp(_) | Op::FCmp(_) => types.with_scalar(first, Type::I1),
        Op::Select => last,
        Op::ExtractElement => types.scalar(first),
        Op::Shuffle => types.with_scalar(last, types.scalar(first)),
        _ => first,
    }
}

/// Checks a constant expression. With typed pointers, most are casts that no longer change anything.
pub fn finish_expression(module: &Module, body: &Body, value: Value) -> Result<Value, String> {
    module.verify_constant(body, value).map_err(|error| error.message)?;
    Ok(match (body.op(value), body.operands(value)) {
        (Op::Cast(wavesmith_ir::CastOp::Bitcast), &[source]) if body.ty(source) == body.ty(value) => source,
        _ => value,
    })
}

/// Stands for a value that is used before its definition. No finished value is undefined without being a constant.
pub fn add_placeholder(body: &mut Body, ty: Type) -> Value {
    body.add(Op::Undef, ty, Flags::empty(), &[])
}

#[inline]
pub fn is_placeholder(body: &Body, value: Value) -> bool {
    body.op(value) == Op::Undef && !body.is_constant(value)
}

/// Moves an instruction at the end of `block` into its placeholder.
pub fn fill_placeholder(body: &mut Body, block: Block, placeholder: Value, inst: Value) {
    body[placeholder] = body[inst];
    body.inherit(placeholder, inst);
    if let Some(listed) = body.blocks[block].insts.iter_mut().rev().find(|listed| **listed == inst) {
        *listed = placeholder;
    }
}

pub enum Callee {
    Builtin(Builtin),
    Assembly(InlineAsm),
    Pointer(Value),
}

pub struct Call<'a> {
    pub callee: Callee,
    pub ty: Type,
    pub flags: Flags,
    pub arguments: &'a [Value],
    /// Only the arguments that have attributes, by position.
    pub attributes: &'a [(usize, ParamAttributes)],
    pub return_attributes: ParamAttributes,
}

impl Call<'_> {
    /// `site` has the convention and the function attributes, unless the callee is built in.
    #[inline]
    pub fn build(
        self,
        module: &mut Module,
        body: &mut Body,
        block: Block,
        site: Option<CallSite>,
    ) -> Result<Value, &'static str> {
        let (mut builder, mut hints) = (Builder::new(&mut module.types, body, block), Hints::default());
        let call = match self.callee {
            Callee::Builtin(builtin) => {
                let value = builtin.build(&mut builder, self.ty, self.arguments);
                let value = value.ok_or("this intrinsic is called with the wrong arguments")?;
                let Builtin::Intrinsic(intrinsic) = builtin else { return Ok(value) };
                hints.range = self.return_attributes.range;
                for (position, attributes) in self.attributes.iter().filter(|entry| entry.0 < 2) {
                    if intrinsic.effects().contains(Effects::WRITES) {
                        hints.argument_align_log2[*position] = attributes.align.unwrap_or(1).trailing_zeros() as u8;
                    }
                }
                value
            }
            Callee::Assembly(assembly) => {
                let is_convergent = site.is_some_and(|site| site.attributes.flags.contains(FunctionFlags::CONVERGENT));
                let op = Op::InlineAsm(module.inline_asm.push(InlineAsm { is_convergent, ..assembly }));
                builder.emit(op, self.ty, self.flags, self.arguments)
            }
            Callee::Pointer(callee) => {
                let mut arguments = vec![ParamAttributes::default(); self.arguments.len()];
                for &(position, attributes) in self.attributes.iter().filter(|entry| entry.0 < self.arguments.len()) {
                    arguments[position] = attributes;
                }
                let site =
                    CallSite { arguments, return_attributes: self.return_attributes, ..site.unwrap_or_default() };
                builder.call(module.call_sites.push(site), self.ty, callee, self.arguments)
            }
        };
        body[call].flags = self.flags;
        if hints != Hints::default() {
            body[call].hints = module.intern_hints(hints);
        }
        Ok(call)
    }
}
