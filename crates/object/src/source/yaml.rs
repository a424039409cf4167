//! Reads metadata from its YAML form.

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use crate::Value;

const MAX_DEPTH: u32 = 32;

pub fn parse(text: &str) -> Result<Value, String> {
    value(&mut Parser::new_from_str(text), MAX_DEPTH)?.ok_or_else(|| "it is empty".into())
}

fn integer(text: &str) -> Option<i128> {
    let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| i128::from_str_radix(digits, 16));
    number.ok().filter(|number| (i64::MIN.into()..=u64::MAX.into()).contains(number))
}

fn scalar(text: &str, style: ScalarStyle) -> Value {
    // PAL's registers are keyed by their number, with their name after it.
    let register =
        if text.starts_with("0x") { text.split_once(" (").and_then(|(number, _)| integer(number)) } else { None };
    match (text, register.or(integer(text).filter(|_| style == ScalarStyle::Plain))) {
        (_, Some(number)) => Value::Int(number),
        ("true" | "false", _) if style == ScalarStyle::Plain => Value::Bool(text == "true"),
        ("~", _) if style == ScalarStyle::Plain => Value::Nil,
        _ if style == ScalarStyle::Plain
            && text.contains(|c: char| c.is_ascii_digit())
            && let Ok(number) = text.parse() =>
        {
            Value::Float(number)
        }
        _ => text.to_owned().into(),
    }
}

/// The next value, or none at the end of a list or of the text.
fn value<'a>(parser: &mut Parser<'a, StrInput<'a>>, depth: u32) -> Result<Option<Value>, String> {
    let depth = depth.checked_sub(1).ok_or("it is nested too deeply")?;
    let Some(event) = parser.next().transpose().map_err(|error| error.to_string())? else { return Ok(None) };
    let mut elements = || std::iter::from_fn(|| value(parser, depth).transpose()).collect::<Result<Vec<_>, _>>();
    Ok(Some(match event.0 {
        Event::StreamStart | Event::DocumentStart(_) => return value(parser, depth),
        Event::Scalar(text, _, _, Some(tag)) if tag.suffix == "str" => text.into_owned().into(),
        Event::Scalar(text, _, _, Some(tag)) if tag.suffix == "float" => {
            Value::Float(text.parse().map_err(|_| format!("'{text}' is not a number"))?)
        }
        Event::Scalar(text, style, ..) => scalar(&text, style),
        Event::SequenceStart(..) => Value::Array(elements()?),
        Event::MappingStart(..) => {
            let mut parts = elements()?.into_iter();
            Value::Map(std::iter::from_fn(|| parts.next().zip(parts.next())).collect())
        }
        Event::Alias(_) => return Err("aliases are not supported".into()),
        _ => return Ok(None),
    }))
}
