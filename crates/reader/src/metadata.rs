//! What the metadata that matters to code generation means, however it was encoded.

use std::borrow::Cow;

use wavesmith_ir::{
    AccessFlags, AddressSpace, Body, Flags, FunctionId, GlobalId, Hints, Module, Op, Type, Value, ValueRange,
};

use crate::upgrade;

/// An element of a tuple.
#[derive(Clone)]
pub enum Item<'a> {
    Text(Cow<'a, [u8]>),
    /// A typed value, and its bits if it is a scalar.
    Value(Type, Option<u64>),
    Node(usize),
    Null,
}

impl Item<'_> {
    fn bits(&self) -> Option<u64> {
        if let Self::Value(_, bits) = self { *bits } else { None }
    }

    fn text(&self) -> Option<String> {
        if let Self::Text(bytes) = self { Some(String::from_utf8_lossy(bytes).into_owned()) } else { None }
    }
}

/// A reader that can find a node by a number of its own choosing.
pub trait Metadata<'a> {
    type Error;

    /// The elements of a tuple; none for any other kind of node.
    fn tuple(&mut self, node: usize) -> Result<Vec<Item<'a>>, Self::Error>;

    /// The module, and the body that is being read.
    fn destination(&mut self) -> (&mut Module, &mut Body);

    fn numbers(&mut self, node: usize) -> Result<Vec<u64>, Self::Error> {
        Ok(self.tuple(node)?.iter().filter_map(Item::bits).collect())
    }

    /// The tuples that a tuple lists.
    fn subtuples(&mut self, node: usize) -> Result<Vec<Vec<Item<'a>>>, Self::Error> {
        let items = self.tuple(node)?;
        items
            .iter()
            .filter_map(|item| if let Item::Node(node) = item { Some(self.tuple(*node)) } else { None })
            .collect()
    }

    /// An argument of type `metadata`. Only a string, bare or first in a tuple, is kept.
    fn argument_from(&mut self, item: Item) -> Result<Value, Self::Error> {
        let text = match item {
            Item::Node(node) => self.tuple(node)?.first().and_then(Item::text),
            item => item.text(),
        };
        let (module, body) = self.destination();
        let Some(text) = text else { return Ok(body.poison(Type::METADATA)) };
        let op = Op::MetadataString(module.intern_string(&text));
        Ok(body.compound_constant(op, Type::METADATA, Flags::empty(), &[]))
    }

    fn named_metadata(&mut self, name: &str, node: usize) -> Result<(), Self::Error> {
        if !matches!(name, "llvm.module.flags" | "opencl.ocl.version" | "llvm.printf.fmts")
            && !name.starts_with("amdgpu.pal")
        {
            return Ok(());
        }
        for items in self.subtuples(node)? {
            let (module, _) = self.destination();
            match (name, &items[..]) {
                ("llvm.module.flags", [_, key, value]) => module.flags.extend(key.text().zip(value.bits())),
                ("opencl.ocl.version", &[Item::Value(_, Some(major)), Item::Value(_, Some(minor))]) => {
                    module.opencl_version.get_or_insert([major as u32, minor as u32]);
                }
                ("llvm.printf.fmts", [Item::Text(format), ..]) => module.printf_formats.push(format.to_vec()),
                ("amdgpu.pal.metadata.msgpack", [Item::Text(blob)]) => module.pal_metadata = Some(blob.to_vec()),
                ("amdgpu.pal.metadata", _) => {
                    let pair = |pair: &[Item]| Some((pair[0].bits()? as u32, pair[1].bits()? as u32));
                    module.pal_registers.extend(items.chunks_exact(2).filter_map(pair));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn attach_to_global(&mut self, id: GlobalId, name: &str, node: usize) -> Result<(), Self::Error> {
        if name == "absolute_symbol"
            && let [start, end] = self.numbers(node)?[..]
            && end == start.wrapping_add(1)
        {
            self.destination().0.globals[id].absolute_address = Some(start);
        }
        Ok(())
    }

    fn attach_to_function(&mut self, id: FunctionId, name: &str, node: usize) -> Result<(), Self::Error> {
        if !name.starts_with("kernel_arg_") && !name.contains("work_group_size") && name != "vec_type_hint" {
            return Ok(());
        }
        let items = self.tuple(node)?;
        let function = &mut self.destination().0.functions[id];
        let size =
            || <[u32; 3]>::try_from(items.iter().filter_map(|item| Some(item.bits()? as u32)).collect::<Vec<_>>()).ok();
        let count = function.params.len();
        let texts =
            || items.iter().filter_map(Item::text).chain(std::iter::repeat(String::new())).take(count).collect();
        let metadata = &mut function.kernel_metadata;
        match (name, &items[..]) {
            ("reqd_work_group_size", _) => metadata.required_workgroup_size = size(),
            ("work_group_size_hint", _) => metadata.workgroup_size_hint = size(),
            ("vec_type_hint", [Item::Value(ty, _), is_signed]) => {
                metadata.vector_type_hint = Some((*ty, is_signed.bits() != Some(0)))
            }
            ("kernel_arg_access_qual", _) => metadata.argument_access = texts(),
            ("kernel_arg_type", _) => metadata.argument_types = texts(),
            ("kernel_arg_base_type", _) => metadata.argument_base_types = texts(),
            ("kernel_arg_type_qual", _) => metadata.argument_qualifiers = texts(),
            ("kernel_arg_name", _) => metadata.argument_names = texts(),
            _ => {}
        }
        Ok(())
    }

    fn attach_to_instruction(&mut self, inst: Value, name: &str, node: usize) -> Result<(), Self::Error> {
        if matches!(name, "range" | "fpmath") {
            let items = self.tuple(node)?;
            let (module, body) = self.destination();
            let (old, element) = (module.hints(body[inst].hints), module.types.scalar(body.ty(inst)));
            let hints = match (name, &items[..]) {
                ("fpmath", &[Item::Value(Type::F32, Some(bits))]) => Hints { fpmath: Some(bits as u32), ..old },
                // A list of several ranges is rare, and is dropped.
                ("range", &[Item::Value(ty, Some(start)), Item::Value(_, Some(end))])
                    if ty == element && start != end && module.types.bits(ty) <= 64 =>
                {
                    Hints { range: Some(ValueRange { start, end }), ..old }
                }
                _ => old,
            };
            body[inst].hints = module.intern_hints(hints);
        } else if self.destination().1.op(inst).access().is_some() {
            let flags = self.access_flags(name, node)?;
            self.destination().1[inst].op.access_mut().into_iter().for_each(|access| access.flags |= flags);
        }
        Ok(())
    }

    fn access_flags(&mut self, name: &str, node: usize) -> Result<AccessFlags, Self::Error> {
        Ok(match name {
            "noalias.addrspace" => {
                let private = u64::from(AddressSpace::PRIVATE.0);
                let excluded = self.numbers(node)?.chunks_exact(2).any(|range| (range[0]..range[1]).contains(&private));
                if excluded { AccessFlags::NOT_PRIVATE } else { AccessFlags::empty() }
            }
            "mmra" => {
                let mut tags = self.subtuples(node)?;
                tags.push(self.tuple(node)?);
                let pairs = tags.iter().filter_map(|tag| tag.first()?.text().zip(tag.get(1)?.text()));
                pairs.map(|(prefix, suffix)| upgrade::fence_tag(&prefix, &suffix)).collect()
            }
            _ => AccessFlags::MARKERS.iter().find(|row| row.1 == name).map_or(AccessFlags::empty(), |row| row.0),
        })
    }
}
