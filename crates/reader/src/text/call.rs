//! Calls of functions, intrinsics and inline assembly.

use smallvec::SmallVec;
use wavesmith_ir::{CallSite, CallingConvention, InlineAsm, ParamAttributes, TailCall, Type, Value};

use super::attributes::AttributeList;
use super::cursor::{Name, Parsed, fault};
use super::{GlobalName, Parser};
use crate::build::{Call, Callee};
use crate::upgrade::Builtin;

#[derive(Default)]
struct Arguments {
    values: SmallVec<[Value; 16]>,
    /// Only the arguments that have attributes, by position.
    attributes: Vec<(usize, ParamAttributes)>,
}

impl Parser<'_> {
    /// What follows the keyword `call`.
    pub(super) fn call(&mut self, tail: TailCall) -> Parsed<Value> {
        let flags = self.flags();
        let (mut convention, mut return_attributes, mut space) =
            (CallingConvention::C, ParamAttributes::default(), None);
        // Most calls go straight on to a type, and no type starts like a convention or an attribute.
        let starts_type = matches!(
            (self.cursor.peek(), self.cursor.peek_at(1)),
            (b'<' | b'v', _) | (b'f', b'l') | (b'i', b'0'..=b'9')
        );
        if !starts_type {
            convention = self.calling_convention()?;
            return_attributes = self.param_attributes()?;
            space = self.address_space()?;
        }
        let call_type = self.call_type()?;
        let (ty, start) = (call_type.result, self.cursor.position);
        let pointer = self.module.types.pointer(space.unwrap_or_default());
        let callee = self.callee(pointer)?;
        let mut arguments = Arguments::default();
        self.arguments(&mut arguments)?;
        let mut attributes = AttributeList::default();
        while self.function_attribute(&mut attributes)? {}
        if self.cursor.peek() == b'[' {
            self.cursor.skip_group()?;
        }

        let site = match callee {
            Callee::Builtin(_) => None,
            _ => {
                let (attributes, fixed_arguments) = (self.resolve_attributes(attributes)?, call_type.fixed_arguments);
                Some(CallSite { convention, tail, attributes, fixed_arguments, ..CallSite::default() })
            }
        };
        Call { callee, ty, flags, arguments: &arguments.values, attributes: &arguments.attributes, return_attributes }
            .build(&mut self.module, &mut self.body, self.block, site)
            .or_else(|message| fault(start, message))
    }

    fn callee(&mut self, pointer: Type) -> Parsed<Callee> {
        let start = self.cursor.position;
        if self.cursor.eat_word("asm") {
            return self.inline_asm().map(Callee::Assembly);
        }
        if self.cursor.peek() != b'@' {
            return self.value(pointer).map(Callee::Pointer);
        }
        let name = self.cursor.name()?;
        match (self.globals.get(&name), name) {
            (Some(&GlobalName::Builtin(builtin)), _) => Ok(Callee::Builtin(builtin)),
            (None, Name::Text(text)) if text.starts_with("llvm.") => {
                let Some(builtin) = Builtin::named(text, &mut self.module.strings) else {
                    return fault(start, format!("the intrinsic {name} is not supported"));
                };
                self.globals.insert(name, GlobalName::Builtin(builtin));
                Ok(Callee::Builtin(builtin))
            }
            _ => self.symbol_address(name, None, start).map(Callee::Pointer),
        }
    }

    #[cold]
    fn inline_asm(&mut self) -> Parsed<InlineAsm> {
        let has_side_effects = self.cursor.eat_word("sideeffect");
        for word in ["alignstack", "inteldialect", "unwind"] {
            self.cursor.eat_word(word);
        }
        let text = self.cursor.string()?;
        self.cursor.expect(b',')?;
        Ok(InlineAsm { text, constraints: self.cursor.string()?, has_side_effects, is_convergent: false })
    }

    fn arguments(&mut self, arguments: &mut Arguments) -> Parsed<()> {
        self.cursor.expect(b'(')?;
        while self.cursor.next_item(b')', arguments.values.is_empty())? {
            let ty = self.ty()?;
            if ty != Type::METADATA && self.may_have_param_attribute() {
                let attributes = self.param_attributes()?;
                if attributes != ParamAttributes::default() {
                    arguments.attributes.push((arguments.values.len(), attributes));
                }
            }
            arguments.values.push(self.value(ty)?);
        }
        Ok(())
    }
}
