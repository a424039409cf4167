//! The tree that metadata is: MessagePack in an object, YAML in assembly.

use std::borrow::Cow;
use std::fmt::{self, Write};

use rmp::Marker;
use rmp::encode::{self, ByteBuf};

pub type Text = Cow<'static, str>;

#[derive(Clone, PartialEq, Debug, Default)]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    /// Signed or unsigned, of 64 bits.
    Int(i128),
    Float(f64),
    Str(Text),
    /// A string that is not UTF-8. YAML cannot hold one.
    RawStr(Vec<u8>),
    /// YAML has no form of these that LLVM reads.
    Bytes(Vec<u8>),
    Array(Vec<Value>),
    Map(Vec<(Value, Value)>),
}

impl From<&'static str> for Value {
    fn from(text: &'static str) -> Value {
        Value::Str(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Str(text.into())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Int(number.into())
    }
}

impl<const N: usize> From<[u32; N]> for Value {
    fn from(numbers: [u32; N]) -> Value {
        Value::Array(numbers.into_iter().map(Value::from).collect())
    }
}

impl Value {
    /// A map of the entries that have a value.
    pub(crate) fn map<const N: usize>(entries: [(&'static str, Option<Value>); N]) -> Value {
        let mut present = Vec::with_capacity(entries.iter().filter(|entry| entry.1.is_some()).count());
        present.extend(entries.into_iter().filter_map(|(key, value)| Some((key.into(), value?))));
        Value::Map(present)
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        let Value::Map(entries) = self else { return None };
        entries.iter().find(|entry| entry.0.as_str() == Some(key)).map(|entry| &entry.1)
    }

    pub(crate) fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        let Value::Map(entries) = self else { return None };
        entries.iter_mut().find(|entry| entry.0.as_str() == Some(key)).map(|entry| &mut entry.1)
    }

    /// A string of any bytes.
    pub(crate) fn string(bytes: &[u8]) -> Value {
        str::from_utf8(bytes).map_or_else(|_| Value::RawStr(bytes.into()), |text| text.to_owned().into())
    }

    pub(crate) fn string_bytes(&self) -> Option<&[u8]> {
        if let Value::RawStr(bytes) = self { Some(bytes) } else { self.as_str().map(str::as_bytes) }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Value::Str(text) = self { Some(text) } else { None }
    }

    pub fn as_u32(&self) -> Option<u32> {
        if let Value::Int(number) = *self { number.try_into().ok() } else { None }
    }

    /// The elements of an array; nothing for any other value.
    pub fn elements(&self) -> &[Value] {
        if let Value::Array(elements) = self { elements } else { &[] }
    }

    /// Adds what the metadata of another object says: its kernels and formats, and any key that is new.
    pub(crate) fn merge(&mut self, other: Value) {
        let (Value::Map(entries), Value::Map(others)) = (self, other) else { return };
        for (key, value) in others {
            let grows = matches!(key.as_str(), Some("amdhsa.kernels" | "amdhsa.printf"));
            match (entries.iter_mut().find(|entry| entry.0 == key), value) {
                (Some((_, Value::Array(list))), Value::Array(more)) if grows => list.extend(more),
                (Some(_), _) => {}
                (None, value) => entries.push((key, value)),
            }
        }
    }

    pub(crate) fn to_msgpack(&self) -> Vec<u8> {
        let mut out = ByteBuf::with_capacity(2048);
        self.write_msgpack(&mut out);
        out.into_vec()
    }

    /// Writing to memory cannot fail, so the results say nothing.
    fn write_msgpack(&self, out: &mut ByteBuf) {
        match self {
            Value::Nil => _ = encode::write_nil(out),
            Value::Bool(value) => _ = encode::write_bool(out, *value),
            Value::Int(number @ 0..) => _ = encode::write_uint(out, *number as u64),
            Value::Int(number) => _ = encode::write_sint(out, *number as i64),
            Value::Float(number) if f64::from(*number as f32) == *number => _ = encode::write_f32(out, *number as f32),
            Value::Float(number) => _ = encode::write_f64(out, *number),
            Value::Str(text) => _ = encode::write_str(out, text),
            Value::RawStr(bytes) => {
                _ = encode::write_str_len(out, bytes.len() as u32);
                out.as_mut_vec().extend_from_slice(bytes);
            }
            Value::Bytes(bytes) => _ = encode::write_bin(out, bytes),
            Value::Array(elements) => {
                _ = encode::write_array_len(out, elements.len() as u32);
                elements.iter().for_each(|element| element.write_msgpack(out));
            }
            Value::Map(entries) => {
                _ = encode::write_map_len(out, entries.len() as u32);
                entries.iter().flat_map(|(key, value)| [key, value]).for_each(|part| part.write_msgpack(out));
            }
        }
    }

    pub(crate) fn from_msgpack(mut bytes: &[u8]) -> Option<Value> {
        const MAX_DEPTH: u32 = 32;
        Value::read_msgpack(&mut bytes, MAX_DEPTH)
    }

    fn read_msgpack(bytes: &mut &[u8], depth: u32) -> Option<Value> {
        use rmp::decode::{
            read_array_len, read_bin_len, read_bool, read_f32, read_f64, read_int, read_map_len, read_nil, read_str_len,
        };
        let depth = depth.checked_sub(1)?;
        Some(match Marker::from_u8(*bytes.first()?) {
            Marker::Null => read_nil(bytes).map(|()| Value::Nil).ok()?,
            Marker::True | Marker::False => Value::Bool(read_bool(bytes).ok()?),
            Marker::F32 => Value::Float(read_f32(bytes).ok()?.into()),
            Marker::F64 => Value::Float(read_f64(bytes).ok()?),
            Marker::Bin8 | Marker::Bin16 | Marker::Bin32 => {
                let length = read_bin_len(bytes).ok()? as usize;
                Value::Bytes(bytes.split_off(..length)?.into())
            }
            Marker::FixStr(_) | Marker::Str8 | Marker::Str16 | Marker::Str32 => {
                let length = read_str_len(bytes).ok()? as usize;
                Value::string(bytes.split_off(..length)?)
            }
            Marker::FixArray(_) | Marker::Array16 | Marker::Array32 => {
                let length = read_array_len(bytes).ok()?;
                Value::Array((0..length).map(|_| Value::read_msgpack(bytes, depth)).collect::<Option<_>>()?)
            }
            Marker::FixMap(_) | Marker::Map16 | Marker::Map32 => {
                let length = read_map_len(bytes).ok()?;
                let entry = |_| Some((Value::read_msgpack(bytes, depth)?, Value::read_msgpack(bytes, depth)?));
                Value::Map((0..length).map(entry).collect::<Option<_>>()?)
            }
            _ => Value::Int(read_int(bytes).ok()?),
        })
    }

    /// Maps and lists of them take a line an entry, the first of which continues the current line.
    pub(crate) fn write_yaml(&self, indent: usize, out: &mut String) -> fmt::Result {
        let new_line = |out: &mut String, indent: usize| write!(out, "\n{:indent$}", "");
        match self {
            Value::Nil => out.write_str("~"),
            Value::Bool(value) => write!(out, "{value}"),
            Value::Int(number) => write!(out, "{number}"),
            Value::Float(number) => write!(out, "!float {number:?}"),
            Value::Str(text) => write_yaml_string(text, out),
            Value::RawStr(_) | Value::Bytes(_) => Err(fmt::Error),
            Value::Array(elements) if elements.is_empty() => out.write_str("[]"),
            Value::Array(elements) => elements.iter().enumerate().try_for_each(|(index, element)| {
                if index > 0 {
                    new_line(out, indent)?;
                }
                out.push_str("- ");
                element.write_yaml(indent + 2, out)
            }),
            Value::Map(entries) if entries.is_empty() => out.write_str("{}"),
            Value::Map(entries) => entries.iter().enumerate().try_for_each(|(index, (key, value))| {
                if index > 0 {
                    new_line(out, indent)?;
                }
                key.write_yaml(indent, out)?;
                out.push(':');
                let nested = matches!(value, Value::Map(_)) || !value.elements().is_empty();
                if nested { new_line(out, indent + 2) } else { out.write_char(' ') }?;
                value.write_yaml(indent + 2, out)
            }),
        }
    }
}

fn write_yaml_string(text: &str, out: &mut String) -> fmt::Result {
    const NOT_STRINGS: [&str; 12] =
        ["y", "n", "yes", "no", "on", "off", "true", "false", "null", "inf", "nan", "infinity"];
    let is_word = text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '.' || first == '_')
        && !text.trim_start_matches('.').starts_with(|next: char| next.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
    if is_word && !NOT_STRINGS.iter().any(|word| word.eq_ignore_ascii_case(text)) {
        return out.write_str(text);
    }
    // Quotes alone do not stop LLVM from reading a number or a truth value.
    out.push_str("!str \"");
    for c in text.chars() {
        match c {
            '"' | '\\' => write!(out, "\\{c}")?,
            _ if c.is_ascii_control() => write!(out, "\\x{:02x}", c as u32)?,
            _ => out.push(c),
        }
    }
    out.write_char('"')
}
