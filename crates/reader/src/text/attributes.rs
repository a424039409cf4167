//! Attributes of parameters, results, functions and calls.

use std::sync::Arc;

use smallvec::SmallVec;
use wavesmith_ir::{
    CallingConvention, FunctionAttributes, FunctionFlags, ParamAttributes, ParamFlags, Type, ValueRange,
};

use super::Parser;
use super::cursor::{Parsed, fault};
use crate::upgrade;

pub enum Group {
    /// Not read yet; its brace is at this offset.
    At(usize),
    Read(FunctionAttributes),
}

/// Function attributes as written, with the groups that they name not looked up yet.
#[derive(Default)]
pub struct AttributeList {
    pub flags: FunctionFlags,
    strings: Vec<(String, String)>,
    groups: SmallVec<[u32; 2]>,
}

#[rustfmt::skip]
fn is_ignored_on_parameter(word: &str) -> bool {
    matches!(word,
        "nocapture" | "captures" | "immarg" | "returned" | "nofree" | "nest" | "nofpclass" | "dereferenceable_or_null"
        | "writable" | "dead_on_unwind" | "dead_on_return" | "initializes" | "elementtype" | "inalloca" | "preallocated"
        | "alignstack" | "allocalign" | "allocptr" | "noext" | "swiftself" | "swiftasync" | "swifterror")
}

#[rustfmt::skip]
fn is_ignored_on_function(word: &str) -> bool {
    matches!(word,
        "nounwind" | "speculatable" | "nofree" | "nosync" | "mustprogress" | "argmemonly" | "writeonly"
        | "inaccessiblememonly" | "inaccessiblemem_or_argmemonly" | "nocreateundeforpoison" | "nodivergencesource"
        | "alignstack" | "allockind" | "allocsize" | "builtin" | "nobuiltin" | "cold" | "hot" | "inlinehint" | "nomerge"
        | "jumptable" | "nocf_check" | "noimplicitfloat" | "nonlazybind" | "noprofile" | "skipprofile" | "noredzone"
        | "nooutline" | "null_pointer_is_valid" | "optdebug" | "optforfuzzing" | "presplitcoroutine" | "returns_twice"
        | "safestack" | "shadowcallstack" | "speculative_load_hardening" | "ssp" | "sspreq" | "sspstrong" | "uwtable"
        | "vscale_range" | "disable_sanitizer_instrumentation" | "fn_ret_thunk_extern" | "flatten")
        || word.starts_with("sanitize_") || word.starts_with("nosanitize_")
}

impl Parser<'_> {
    pub(super) fn calling_convention(&mut self) -> Parsed<CallingConvention> {
        let (start, word) = (self.cursor.position, self.cursor.peek_word());
        let convention = match word {
            "spir_kernel" => CallingConvention::Kernel,
            "spir_func" => CallingConvention::C,
            _ if word.strip_prefix("cc").is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_digit())) => {
                self.cursor.advance(2);
                let number = self.cursor.unsigned()?;
                return upgrade::numbered_convention(number).map_or_else(
                    || fault(start, format!("calling convention {number} does not exist on AMD GPUs")),
                    Ok,
                );
            }
            _ => match CallingConvention::from_keyword(word) {
                Some(convention) => convention,
                None if word.ends_with("cc") || word.starts_with("ptx_") => {
                    return fault(start, format!("the calling convention {word} does not exist on AMD GPUs"));
                }
                None => return Ok(CallingConvention::C),
            },
        };
        self.cursor.advance(word.len());
        Ok(convention)
    }

    /// Whether a parameter attribute might start here.
    #[inline]
    pub(super) fn may_have_param_attribute(&self) -> bool {
        matches!(self.cursor.peek(), b'a'..=b'z' | b'"')
    }

    pub(super) fn param_attributes(&mut self) -> Parsed<ParamAttributes> {
        let mut attributes = ParamAttributes::default();
        while self.may_have_param_attribute() {
            if self.cursor.peek() == b'"' {
                let start = self.cursor.position;
                upgrade::check_attribute(&self.string_attribute()?.0).or_else(|message| fault(start, message))?;
                continue;
            }
            let before = self.cursor;
            match self.cursor.word() {
                "align" => attributes.align = Some(self.cursor.alignment()?),
                "dereferenceable" => attributes.dereferenceable = self.cursor.parenthesized_unsigned()?,
                "byval" => attributes.byval = Some(self.pointee_type()?),
                "byref" => attributes.byref = Some(self.pointee_type()?),
                "sret" => attributes.sret = Some(self.pointee_type()?),
                "range" => attributes.range = self.range_attribute()?,
                word => match ParamFlags::from_keyword(word) {
                    Some(flag) => attributes.flags |= flag,
                    None if is_ignored_on_parameter(word) => self.skip_attribute_arguments()?,
                    None => {
                        self.cursor = before;
                        break;
                    }
                },
            }
        }
        Ok(attributes)
    }

    fn pointee_type(&mut self) -> Parsed<Type> {
        self.cursor.expect(b'(')?;
        let start = self.cursor.position;
        let ty = self.ty()?;
        if !self.module.types.is_sized(ty) {
            return fault(start, "this attribute needs a type with a size");
        }
        self.cursor.expect(b')').map(|()| ty)
    }

    fn range_attribute(&mut self) -> Parsed<Option<ValueRange>> {
        self.cursor.expect(b'(')?;
        let ty = self.ty()?;
        let start = self.constant(ty)?;
        self.cursor.expect(b',')?;
        let end = self.constant(ty)?;
        self.cursor.expect(b')')?;
        let bounds = self.body.bits(start).zip(self.body.bits(end));
        let is_usable = |&(start, end): &(u64, u64)| start != end && self.module.types.bits(ty) <= 64;
        Ok(bounds.filter(is_usable).map(|(start, end)| ValueRange { start, end }))
    }

    fn skip_attribute_arguments(&mut self) -> Parsed<()> {
        if self.cursor.peek() == b'(' { self.cursor.skip_group() } else { Ok(()) }
    }

    #[inline(never)]
    fn string_attribute(&mut self) -> Parsed<(String, String)> {
        let key = self.cursor.string()?;
        Ok((key, if self.cursor.eat(b'=') { self.cursor.string()? } else { String::new() }))
    }

    /// Reads one function attribute or group number into `list`, if one is here.
    #[inline(always)]
    pub(super) fn function_attribute(&mut self, list: &mut AttributeList) -> Parsed<bool> {
        if self.cursor.peek() == b'%' { Ok(false) } else { self.possible_attribute(list) }
    }

    #[inline(never)]
    fn possible_attribute(&mut self, list: &mut AttributeList) -> Parsed<bool> {
        match self.cursor.peek() {
            b'#' if self.cursor.peek_at(1).is_ascii_digit() => {
                self.cursor.position += 1;
                list.groups.push(self.cursor.unsigned()?);
            }
            b'"' if !self.cursor.at_label() => list.strings.push(self.string_attribute()?),
            b'a'..=b'z' if !self.cursor.at_label() => return self.keyword_attribute(list),
            _ => return Ok(false),
        }
        Ok(true)
    }

    #[inline(never)]
    fn keyword_attribute(&mut self, list: &mut AttributeList) -> Parsed<bool> {
        let word = self.cursor.peek_word();
        let flag = FunctionFlags::from_keyword(word);
        if flag.is_none() && !matches!(word, "memory" | "denormal_fpenv") && !is_ignored_on_function(word) {
            return Ok(false);
        }
        list.flags |= flag.unwrap_or_default();
        self.cursor.advance(word.len());
        let start = self.cursor.position;
        self.skip_attribute_arguments()?;
        let text = &self.cursor.text[start..self.cursor.position];
        let arguments = text.get(1..).and_then(|text| text.split(')').next()).unwrap_or_default();
        match word {
            "memory" if arguments.contains("write") => {}
            "memory" if arguments.contains("read") => list.flags |= FunctionFlags::READONLY,
            "memory" => list.flags |= FunctionFlags::READNONE,
            "denormal_fpenv" => list.strings.extend(arguments.split(',').map(denormal_mode_as_string)),
            _ => {}
        }
        Ok(true)
    }

    /// `attributes #N = { ... }`, after the keyword.
    pub(super) fn note_attribute_group(&mut self) -> Parsed<()> {
        self.cursor.expect(b'#')?;
        let id = self.cursor.unsigned()?;
        self.cursor.expect(b'=')?;
        self.attribute_groups.insert(id, Group::At(self.cursor.position));
        self.cursor.skip_group()
    }

    /// A group may hold words that a later LLVM adds; they are skipped.
    fn group_contents(&mut self) -> Parsed<FunctionAttributes> {
        self.cursor.expect(b'{')?;
        let mut list = AttributeList::default();
        while !self.cursor.eat(b'}') {
            if !self.function_attribute(&mut list)? && !self.cursor.eat(b'=') {
                if self.cursor.word().is_empty() {
                    return self.cursor.expected("an attribute");
                }
                self.skip_attribute_arguments()?;
            }
        }
        Ok(FunctionAttributes { flags: list.flags, strings: Arc::new(list.strings) })
    }

    /// Merges the groups in. Like LLVM, takes a group that is never defined for an empty one.
    pub(super) fn resolve_attributes(&mut self, list: AttributeList) -> Parsed<FunctionAttributes> {
        let mut merged = FunctionAttributes { flags: list.flags, strings: Arc::new(list.strings) };
        for id in list.groups {
            if let Some(&Group::At(position)) = self.attribute_groups.get(&id) {
                let contents = self.at(position, Self::group_contents)?;
                self.attribute_groups.insert(id, Group::Read(contents));
            }
            if let Some(Group::Read(group)) = self.attribute_groups.get(&id) {
                merged.flags |= group.flags;
                if merged.strings.is_empty() {
                    merged.strings = group.strings.clone();
                } else {
                    Arc::make_mut(&mut merged.strings).extend(group.strings.iter().cloned());
                }
            }
        }
        Ok(merged)
    }
}

/// One part of LLVM 23's `denormal_fpenv(ieee, float: preservesign|ieee)`, as the string attribute that it replaced.
#[inline(never)]
fn denormal_mode_as_string(part: &str) -> (String, String) {
    let (key, modes) =
        part.split_once(':').map_or(("denormal-fp-math", part), |(_, modes)| ("denormal-fp-math-f32", modes));
    let modes = modes.replace(' ', "").replace('|', ",");
    (key.into(), modes.replace("preservesign", "preserve-sign").replace("positivezero", "positive-zero"))
}
