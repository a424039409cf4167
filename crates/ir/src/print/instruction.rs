//! Prints instructions and constants.

use std::fmt::{self, Display, Formatter};

use rustc_hash::FxHashMap;

use super::{convention, function_attributes, identifier, quoted, separated};
use crate::eval::{float, sign_extend};
use crate::{
    Access, AccessFlags, Block, Body, CallSite, Flags, FloatKind, Function, Module, Op, Param, Scope, TailCall, Type,
    TypeKind, Value,
};

pub(super) struct Printer<'a> {
    module: &'a Module,
    body: &'a Body,
    params: &'a [Param],
    /// Goes before every generated name, to keep them apart from the arguments' own.
    prefix: String,
    /// LLVM wants a phi entry for each edge, so a repeated edge repeats its entry.
    edge_counts: FxHashMap<(Block, Block), usize>,
    /// These stand in for the generated names.
    pub value_names: FxHashMap<Value, String>,
    pub block_names: FxHashMap<Block, String>,
}

impl<'a> Printer<'a> {
    pub fn new(module: &'a Module, function: &'a Function) -> Self {
        let mut prefix = String::new();
        let clashes = |name: &str, prefix: &str| {
            let number = name.strip_prefix(prefix).and_then(|rest| rest.strip_prefix(['v', 'b']));
            number.is_some_and(|number| number.parse::<u32>().is_ok())
        };
        while function.params.iter().any(|param| clashes(&param.name, &prefix)) {
            prefix.push('_');
        }
        let mut edge_counts = FxHashMap::default();
        for (block, data) in function.body.blocks.iter() {
            data.successors.iter().for_each(|&target| *edge_counts.entry((block, target)).or_default() += 1);
        }
        Self { body: &function.body, params: &function.params, prefix, edge_counts, ..Self::for_constants(module) }
    }

    pub fn for_constants(module: &'a Module) -> Self {
        Self {
            module,
            body: &module.constants,
            params: &[],
            prefix: String::new(),
            edge_counts: FxHashMap::default(),
            value_names: FxHashMap::default(),
            block_names: FxHashMap::default(),
        }
    }

    pub fn argument(&self, index: usize) -> String {
        match &self.params[index].name[..] {
            "" => format!("%{}", self.params[..index].iter().filter(|param| param.name.is_empty()).count()),
            name => format!("%{}", identifier(name)),
        }
    }

    pub fn label(&self, block: Block) -> String {
        self.block_names.get(&block).cloned().unwrap_or_else(|| format!("%{}{block}", self.prefix))
    }

    fn ty(&self, ty: Type) -> impl Display + '_ {
        self.module.types.display(ty)
    }

    pub fn operand(&self, value: Value) -> impl Display + '_ {
        fmt::from_fn(move |out| self.write_operand(value, out))
    }

    pub fn typed(&self, value: Value) -> impl Display + '_ {
        fmt::from_fn(move |out| write!(out, "{} {}", self.ty(self.body.ty(value)), self.operand(value)))
    }

    fn typed_list(&self, values: &[Value]) -> String {
        separated(values.iter().map(|&value| self.typed(value)))
    }

    fn write_operand(&self, value: Value, out: &mut Formatter) -> fmt::Result {
        let data = self.body[value];
        if let Some(symbol) = data.op.symbol() {
            return write!(out, "@{}", identifier(self.module.symbol_name(symbol)));
        }
        let members = || self.typed_list(self.body.operands(value));
        match data.op {
            _ if let Some(name) = self.value_names.get(&value) => out.write_str(name),
            Op::Argument(index) => out.write_str(&self.argument(index as usize)),
            _ if !self.body.is_constant(value) => write!(out, "%{}v{}", self.prefix, value.as_u32()),
            Op::Const(_) => self.write_scalar(value, out),
            Op::Zero => out.write_str("zeroinitializer"),
            Op::Undef => out.write_str("undef"),
            Op::Poison => out.write_str("poison"),
            Op::MetadataString(index) => match &self.module.strings[index as usize] {
                // These are the texts that intrinsics take bare; a register or symbol name comes in a tuple.
                text if text.starts_with("round.") || text.starts_with("fpexcept.") => write!(out, "!{}", quoted(text)),
                text => write!(out, "!{{!{}}}", quoted(text)),
            },
            Op::Aggregate => match self.module.types.kind(data.ty) {
                TypeKind::Vector(..) => write!(out, "<{}>", members()),
                TypeKind::Array(..) => write!(out, "[{}]", members()),
                TypeKind::Struct { packed: true } => write!(out, "<{{ {} }}>", members()),
                _ => write!(out, "{{ {} }}", members()),
            },
            op => {
                write!(out, "{}{} (", opcode(op), flags(data.flags))?;
                match op {
                    Op::Gep(source) => write!(out, "{}, {})", self.ty(source), members()),
                    Op::Cast(_) => write!(out, "{} to {})", members(), self.ty(data.ty)),
                    _ => write!(out, "{})", members()),
                }
            }
        }
    }

    fn write_scalar(&self, value: Value, out: &mut Formatter) -> fmt::Result {
        let kind = self.module.types.kind(self.body.ty(value));
        let Some(bits) = self.body.wide_bits(value).filter(|_| !matches!(kind, TypeKind::Int(129..))) else {
            out.write_str("u0x")?;
            return self
                .body
                .words(value)
                .unwrap_or_default()
                .iter()
                .rev()
                .try_for_each(|word| write!(out, "{word:016X}"));
        };
        match kind {
            TypeKind::Int(1) => write!(out, "{}", bits != 0),
            TypeKind::Int(width) => write!(out, "{}", sign_extend(bits, width)),
            TypeKind::Float(FloatKind::Half) => write!(out, "0xH{bits:04X}"),
            TypeKind::Float(FloatKind::BFloat) => write!(out, "0xR{bits:04X}"),
            TypeKind::Float(FloatKind::Quad) => write!(out, "0xL{:032X}", bits.rotate_left(64)),
            TypeKind::Float(kind) => match float::to_f64(kind, bits) {
                short if short.abs() < 1e6 && (short * 64.0).fract() == 0.0 => write!(out, "{short:?}"),
                _ => write!(out, "0x{:016X}", float::convert_literal(kind, FloatKind::Double, bits)),
            },
            _ if bits == 0 => out.write_str("null"),
            _ => write!(out, "inttoptr (i128 {bits} to {})", self.ty(self.body.ty(value))),
        }
    }

    pub fn write_blocks(&self, out: &mut Formatter) -> fmt::Result {
        for (block, data) in self.body.blocks.iter() {
            writeln!(out, "{}{block}:", self.prefix)?;
            for &inst in &data.insts {
                writeln!(out, "  {}", fmt::from_fn(|out| self.write_instruction(block, inst, out)))?;
            }
        }
        Ok(())
    }

    pub fn write_instruction(&self, block: Block, inst: Value, out: &mut Formatter) -> fmt::Result {
        let (data, operands) = (self.body[inst], self.body.operands(inst));
        if data.ty != Type::VOID {
            write!(out, "{} = ", self.operand(inst))?;
        }
        if let Op::Call(site) = data.op
            && self.module.call_sites[site].tail != TailCall::Unmarked
        {
            write!(out, "{} ", self.module.call_sites[site].tail.keyword())?;
        }
        write!(out, "{}{} ", opcode(data.op), flags(data.flags))?;
        let (ty, all) = (self.ty(data.ty), self.typed_list(operands));
        let labels: Vec<_> =
            self.body.successors(block).iter().map(|&to| format!("label {}", self.label(to))).collect();
        match (data.op, operands) {
            (Op::Binary(_), &[left, right]) => write!(out, "{}, {}", self.typed(left), self.operand(right)),
            (Op::ICmp(predicate), &[left, right]) => {
                write!(out, "{} {}, {}", predicate.keyword(), self.typed(left), self.operand(right))
            }
            (Op::FCmp(predicate), &[left, right]) => {
                write!(out, "{} {}, {}", predicate.keyword(), self.typed(left), self.operand(right))
            }
            (Op::Cast(_), _) => write!(out, "{all} to {ty}"),
            (Op::Gep(source), _) => write!(out, "{}, {all}", self.ty(source)),
            (Op::ExtractValue(index) | Op::InsertValue(index), _) => write!(out, "{all}, {index}"),
            (Op::VaArg, _) => write!(out, "{all}, {ty}"),
            (Op::Phi(_), _) => {
                let entries = self.body.incoming(inst).flat_map(|(from, value)| {
                    let count = self.edge_counts.get(&(from, block)).map_or(1, |&count| count);
                    std::iter::repeat_n(format!("[ {}, {} ]", self.operand(value), self.label(from)), count)
                });
                write!(out, "{ty} {}", separated(entries))
            }
            (Op::Alloca { ty, align_log2 }, _) => {
                write!(out, "{}, {all}, align {}, addrspace(5)", self.ty(ty), 1u64 << align_log2)
            }
            (Op::Load(access), _) => write_access(data.op, access, &format!("{ty}, {all}"), out),
            (Op::Store(access), &[pointer, value]) => {
                write_access(data.op, access, &self.typed_list(&[value, pointer]), out)
            }
            (Op::AtomicRmw(op, access), _) => write_access(data.op, access, &format!("{} {all}", op.keyword()), out),
            (Op::CmpXchg(access) | Op::Fence(access), _) => write_access(data.op, access, &all, out),
            (Op::Call(site), [arguments @ .., callee]) => {
                self.write_call(&self.module.call_sites[site], data.ty, *callee, arguments, out)
            }
            (Op::Intrinsic(intrinsic), _) => {
                let alignments = self.module.hints(data.hints).argument_align_log2;
                let arguments = operands.iter().enumerate().map(|(index, &argument)| match alignments.get(index) {
                    Some(&log2 @ 1..) => {
                        format!("{} align {} {}", self.ty(self.body.ty(argument)), 1u64 << log2, self.operand(argument))
                    }
                    _ => self.typed(argument).to_string(),
                });
                write!(out, "{ty} @{}({})", intrinsic.name(self.module), separated(arguments))
            }
            (Op::InlineAsm(id), _) => {
                let asm = &self.module.inline_asm[id];
                let effects = if asm.has_side_effects { "sideeffect " } else { "" };
                write!(out, "{ty} asm {effects}{}, {}({all})", quoted(&asm.text), quoted(&asm.constraints))?;
                out.write_str(if asm.is_convergent { " convergent" } else { "" })
            }
            (Op::Jump, _) => out.write_str(&labels.join(", ")),
            (Op::Branch, _) => write!(out, "{all}, {}", labels.join(", ")),
            (Op::Switch, _) => {
                for (index, (&value, label)) in operands.iter().zip(&labels).enumerate() {
                    write!(out, "{}, {label} {}", self.typed(value), if index == 0 { "[ " } else { "" })?;
                }
                out.write_str("]")
            }
            (Op::Return, []) => out.write_str("void"),
            _ => out.write_str(&all),
        }?;
        let hints = self.module.hints(data.hints);
        // LLVM has no place for the range that the optimizer gives a loop's counter.
        if let Some(range) = hints.range.filter(|_| !data.op.is_phi()) {
            let element = self.ty(self.module.types.scalar(data.ty));
            write!(out, ", !range !{{{element} {}, {element} {}}}", range.start, range.end)?;
        }
        if hints.fpmath.is_some() {
            write!(out, ", !fpmath !{{float 0x{:016X}}}", f64::from(hints.max_ulp_error()).to_bits())?;
        }
        Ok(())
    }

    fn write_call(
        &self,
        site: &CallSite,
        ty: Type,
        callee: Value,
        arguments: &[Value],
        out: &mut Formatter,
    ) -> fmt::Result {
        write!(out, "{}{}", convention(site.convention), self.module.param_attributes(ty, &site.return_attributes))?;
        write!(
            out,
            "{}{} ",
            super::space(self.module.types.address_space(self.body.ty(callee)).unwrap_or_default()),
            self.ty(ty)
        )?;
        if let Some(count) = site.fixed_arguments {
            let fixed = arguments.iter().take(count as usize).map(|&value| self.ty(self.body.ty(value)).to_string());
            write!(out, "({}) ", separated(fixed.chain(["...".into()])))?;
        }
        let arguments = arguments.iter().zip(&site.arguments).map(|(&value, attributes)| {
            let ty = self.body.ty(value);
            format!("{} {}{}", self.ty(ty), self.module.param_attributes(ty, attributes), self.operand(value))
        });
        write!(out, "{}({}) {}", self.operand(callee), separated(arguments), function_attributes(&site.attributes))
    }
}

fn write_access(op: Op, access: Access, operands: &str, out: &mut Formatter) -> fmt::Result {
    let has = |flag| access.flags.contains(flag);
    let words = [
        (access.is_atomic() && matches!(op, Op::Load(_) | Op::Store(_)), "atomic "),
        (has(AccessFlags::WEAK), "weak "),
        (access.is_volatile(), "volatile "),
    ];
    words.iter().filter(|row| row.0).try_for_each(|row| out.write_str(row.1))?;
    out.write_str(operands)?;
    match (access.scope, has(AccessFlags::ONE_ADDRESS_SPACE)) {
        (Scope::System, false) => {}
        (Scope::System, true) => out.write_str(" syncscope(\"one-as\")")?,
        (scope, one) => write!(out, " syncscope(\"{}{}\")", scope.keyword(), if one { "-one-as" } else { "" })?,
    }
    for word in [access.ordering.keyword(), access.failure_ordering.keyword()].iter().filter(|word| !word.is_empty()) {
        write!(out, " {word}")?;
    }
    if !matches!(op, Op::Fence(_)) {
        write!(out, ", align {}", access.align())?;
    }
    for (flag, name) in AccessFlags::MARKERS.into_iter().filter(|row| has(row.0)) {
        write!(out, ", !{name} !{{{}}}", if flag == AccessFlags::NONTEMPORAL { "i32 1" } else { "" })?;
    }
    if has(AccessFlags::NOT_PRIVATE) {
        out.write_str(", !noalias.addrspace !{i32 5, i32 6}")?;
    }
    let spaces = [(AccessFlags::FENCE_LOCAL, "local"), (AccessFlags::FENCE_GLOBAL, "global")];
    let tags =
        spaces.iter().filter(|row| has(row.0)).map(|row| format!("!{{!\"amdgpu-synchronize-as\", !\"{}\"}}", row.1));
    match separated(tags) {
        tags if tags.is_empty() => Ok(()),
        tags => write!(out, ", !mmra !{{{tags}}}"),
    }
}

fn flags(flags: Flags) -> impl Display {
    fmt::from_fn(move |out| {
        Flags::KEYWORDS.iter().filter(|row| flags.contains(row.0)).try_for_each(|row| write!(out, " {}", row.1))
    })
}

fn opcode(op: Op) -> &'static str {
    match op {
        Op::Binary(op) => op.keyword(),
        Op::Cast(op) => op.keyword(),
        Op::FNeg => "fneg",
        Op::ICmp(_) => "icmp",
        Op::FCmp(_) => "fcmp",
        Op::Select => "select",
        Op::Freeze => "freeze",
        Op::Gep(_) => "getelementptr",
        Op::ExtractElement => "extractelement",
        Op::InsertElement => "insertelement",
        Op::Shuffle => "shufflevector",
        Op::ExtractValue(_) => "extractvalue",
        Op::InsertValue(_) => "insertvalue",
        Op::Phi(_) => "phi",
        Op::Alloca { .. } => "alloca",
        Op::Load(_) => "load",
        Op::Store(_) => "store",
        Op::AtomicRmw(..) => "atomicrmw",
        Op::CmpXchg(_) => "cmpxchg",
        Op::Fence(_) => "fence",
        Op::VaArg => "va_arg",
        Op::Call(_) | Op::Intrinsic(_) | Op::InlineAsm(_) => "call",
        Op::Jump | Op::Branch => "br",
        Op::Switch => "switch",
        Op::Return => "ret",
        Op::Unreachable => "unreachable",
        _ => "<not an instruction>",
    }
}
