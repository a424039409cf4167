//! Prints a module as LLVM's text, which the reader and `llvm-as` both take back.
//!
//! Values and blocks are named after their ids. Intrinsics get neither a suffix nor a declaration.

mod instruction;
mod listing;

use std::fmt::{self, Display, Formatter, Write};

use crate::{
    AddressSpace, CallingConvention, Function, FunctionAttributes, FunctionFlags, Global, KernelMetadata, Linkage,
    Module, ParamAttributes, ParamFlags, Type, Value, Visibility,
};
use instruction::Printer;
pub use listing::ListedValue;

/// What [`Types`](crate::Types) implements, in LLVM's notation.
const DATA_LAYOUT: &str = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-\
    p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-\
    v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";

impl Display for Module {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if let Some(name) = &self.source_name {
            writeln!(out, "source_filename = {}", quoted(name))?;
        }
        writeln!(out, "target datalayout = \"{DATA_LAYOUT}\"")?;
        if let Some(triple) = &self.triple {
            writeln!(out, "target triple = {}", quoted(triple))?;
        }
        for line in self.assembly.lines() {
            writeln!(out, "module asm {}", quoted(line))?;
        }
        for global in self.globals.values() {
            self.write_global(global, out)?;
        }
        for alias in self.aliases.values() {
            let contents =
                if alias.ty == Type::OPAQUE { "void ()".into() } else { self.types.display(alias.ty).to_string() };
            let linkage = linkage(alias.linkage, alias.dso_local, alias.visibility);
            let printer = Printer::for_constants(self);
            // An expression as the target is written without its type.
            let target = match self.constants.op(alias.target).symbol() {
                Some(_) => printer.typed(alias.target).to_string(),
                None => printer.operand(alias.target).to_string(),
            };
            writeln!(out, "@{} = {linkage}alias {contents}, {target}", identifier(&alias.name))?;
        }
        for function in self.functions.values() {
            write!(out, "\n{}", self.display_function(function))?;
        }
        self.write_named_metadata(out)
    }
}

impl Module {
    pub fn display_function<'a>(&'a self, function: &'a Function) -> impl Display + 'a {
        fmt::from_fn(move |out| {
            let printer = Printer::new(self, function);
            self.write_header(function, &printer, out)?;
            if function.is_declaration() {
                return writeln!(out);
            }
            self.write_kernel_metadata(&function.kernel_metadata, out)?;
            writeln!(out, " {{")?;
            printer.write_blocks(out)?;
            writeln!(out, "}}")
        })
    }

    /// An instruction in full, or an argument or constant with its type.
    pub fn display_value<'a>(&'a self, function: &'a Function, value: Value) -> impl Display + 'a {
        fmt::from_fn(move |out| {
            let printer = Printer::new(self, function);
            let body = &function.body;
            match body.blocks.keys().find(|&block| body.insts(block).contains(&value)) {
                Some(block) => printer.write_instruction(block, value, out),
                None => printer.typed(value).fmt(out),
            }
        })
    }

    fn write_global(&self, global: &Global, out: &mut Formatter) -> fmt::Result {
        write!(out, "@{} = ", identifier(&global.name))?;
        if global.initializer.is_none() && global.linkage == Linkage::External {
            out.write_str("external ")?;
        }
        write!(out, "{}{}", linkage(global.linkage, global.dso_local, global.visibility), space(global.address_space))?;
        out.write_str(if global.externally_initialized { "externally_initialized " } else { "" })?;
        write!(out, "{} {}", if global.is_constant { "constant" } else { "global" }, self.types.display(global.ty))?;
        if let Some(initializer) = global.initializer {
            write!(out, " {}", Printer::for_constants(self).operand(initializer))?;
        }
        if let Some(section) = &global.section {
            write!(out, ", section {}", quoted(section))?;
        }
        if let Some(align) = global.align {
            write!(out, ", align {align}")?;
        }
        if let Some(address) = global.absolute_address {
            let bits = global.address_space.pointer_bits();
            write!(out, ", !absolute_symbol !{{i{bits} {address}, i{bits} {}}}", address.wrapping_add(1))?;
        }
        writeln!(out)
    }

    fn write_header(&self, function: &Function, printer: &Printer, out: &mut Formatter) -> fmt::Result {
        write!(
            out,
            "{} {}{}{}{} @{}(",
            if function.is_declaration() { "declare" } else { "define" },
            linkage(function.linkage, function.dso_local, function.visibility),
            convention(function.convention),
            self.param_attributes(function.return_type, &function.return_attributes),
            self.types.display(function.return_type),
            identifier(&function.name),
        )?;
        let params = function.params.iter().enumerate().map(|(index, param)| {
            let (ty, attributes) = (self.types.display(param.ty), self.param_attributes(param.ty, &param.attributes));
            format!("{ty} {attributes}{}", printer.argument(index))
        });
        write!(out, "{}) ", separated(params.chain(function.is_variadic.then(|| "...".into()))))?;
        write!(out, "{}{}", space(function.address_space), function_attributes(&function.attributes))?;
        if let Some(section) = &function.section {
            write!(out, "section {} ", quoted(section))?;
        }
        function.align.map_or(Ok(()), |align| write!(out, "align {align}"))
    }

    /// Each attribute is followed by a space.
    fn param_attributes<'a>(&'a self, ty: Type, attributes: &'a ParamAttributes) -> impl Display + 'a {
        fmt::from_fn(move |out| {
            for (_, word) in ParamFlags::KEYWORDS.iter().filter(|row| attributes.flags.contains(row.0)) {
                write!(out, "{word} ")?;
            }
            if let Some(align) = attributes.align {
                write!(out, "align {align} ")?;
            }
            if attributes.dereferenceable != 0 {
                write!(out, "dereferenceable({}) ", attributes.dereferenceable)?;
            }
            for (word, pointee) in [("byval", attributes.byval), ("byref", attributes.byref), ("sret", attributes.sret)]
            {
                if let Some(pointee) = pointee {
                    write!(out, "{word}({}) ", self.types.display(pointee))?;
                }
            }
            let element = self.types.display(self.types.scalar(ty));
            attributes.range.map_or(Ok(()), |range| write!(out, "range({element} {}, {}) ", range.start, range.end))
        })
    }

    fn write_kernel_metadata(&self, metadata: &KernelMetadata, out: &mut Formatter) -> fmt::Result {
        let sizes = [
            ("reqd_work_group_size", metadata.required_workgroup_size),
            ("work_group_size_hint", metadata.workgroup_size_hint),
        ];
        for (name, size) in sizes {
            if let Some([x, y, z]) = size {
                write!(out, " !{name} !{{i32 {x}, i32 {y}, i32 {z}}}")?;
            }
        }
        if let Some((ty, is_signed)) = metadata.vector_type_hint {
            write!(out, " !vec_type_hint !{{{} poison, i32 {}}}", self.types.display(ty), u8::from(is_signed))?;
        }
        let lists = [
            ("access_qual", &metadata.argument_access),
            ("type", &metadata.argument_types),
            ("base_type", &metadata.argument_base_types),
            ("type_qual", &metadata.argument_qualifiers),
            ("name", &metadata.argument_names),
        ];
        for (name, list) in lists.into_iter().filter(|row| !row.1.is_empty()) {
            write!(
                out,
                " !kernel_arg_{name} !{{{}}}",
                separated(list.iter().map(|text| format!("!{}", quoted(text))))
            )?;
        }
        Ok(())
    }

    fn write_named_metadata(&self, out: &mut Formatter) -> fmt::Result {
        let flags = self.flags.iter().map(|(name, value)| {
            format!("i32 1, !{}, i{} {value}", quoted(name), if value >> 32 == 0 { 32 } else { 64 })
        });
        let registers = separated(self.pal_registers.iter().map(|(key, value)| format!("i32 {key}, i32 {value}")));
        let lists: [(&str, Vec<String>); 5] = [
            ("llvm.module.flags", flags.collect()),
            (
                "opencl.ocl.version",
                self.opencl_version.iter().map(|[major, minor]| format!("i32 {major}, i32 {minor}")).collect(),
            ),
            ("llvm.printf.fmts", self.printf_formats.iter().map(|format| format!("!{}", quoted(format))).collect()),
            (
                "amdgpu.pal.metadata.msgpack",
                self.pal_metadata.iter().map(|blob| format!("!{}", quoted(blob))).collect(),
            ),
            ("amdgpu.pal.metadata", if registers.is_empty() { Vec::new() } else { vec![registers] }),
        ];
        let mut next = 0;
        for (name, nodes) in lists.iter().filter(|row| !row.1.is_empty()) {
            writeln!(out, "\n!{name} = !{{{}}}", separated((next..next + nodes.len()).map(|id| format!("!{id}"))))?;
            for node in nodes {
                writeln!(out, "!{next} = !{{{node}}}")?;
                next += 1;
            }
        }
        Ok(())
    }
}

fn separated(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn quoted(text: &(impl AsRef<[u8]> + ?Sized)) -> impl Display + '_ {
    fmt::from_fn(move |out| {
        out.write_char('"')?;
        for &byte in text.as_ref() {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => out.write_char(byte.into())?,
                _ => write!(out, "\\{byte:02X}")?,
            }
        }
        out.write_char('"')
    })
}

fn identifier(name: &str) -> impl Display + '_ {
    let is_plain = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-$._".contains(&byte));
    fmt::from_fn(move |out| if is_plain { out.write_str(name) } else { quoted(name).fmt(out) })
}

// Each of the following prints nothing for the default, and otherwise ends in a space.

fn linkage(linkage: Linkage, dso_local: bool, visibility: Visibility) -> impl Display {
    let words = [
        (linkage != Linkage::External, linkage.keyword()),
        (dso_local, "dso_local"),
        (visibility != Visibility::Default, visibility.keyword()),
    ];
    fmt::from_fn(move |out| words.iter().filter(|row| row.0).try_for_each(|row| write!(out, "{} ", row.1)))
}

fn convention(convention: CallingConvention) -> impl Display {
    fmt::from_fn(
        move |out| if convention == CallingConvention::C { Ok(()) } else { write!(out, "{} ", convention.keyword()) },
    )
}

fn space(space: AddressSpace) -> impl Display {
    fmt::from_fn(move |out| if space == AddressSpace::FLAT { Ok(()) } else { write!(out, "addrspace({}) ", space.0) })
}

fn function_attributes(attributes: &FunctionAttributes) -> impl Display + '_ {
    fmt::from_fn(move |out| {
        for (_, word) in FunctionFlags::KEYWORDS.iter().filter(|row| attributes.flags.contains(row.0)) {
            write!(out, "{word} ")?;
        }
        attributes.strings.iter().try_for_each(|(key, value)| write!(out, "{}={} ", quoted(key), quoted(value)))
    })
}
