//! Splits assembly text into labels, directives and instructions.

use super::cursor::Cursor;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Statement<'a> {
    Label(&'a str),
    /// A directive with its operands, or an assignment `name = value`.
    Directive(&'a str),
    /// Text for [`super::parse`].
    Instruction(&'a str),
}

/// A line up to its comment.
fn without_comment(line: &str) -> &str {
    let (mut quoted, mut escaped) = (false, false);
    for (index, byte) in line.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            b';' | b'/' if !quoted && (byte == b';' || line[index..].starts_with("//")) => return &line[..index],
            _ => {}
        }
    }
    if line.trim_start().starts_with('#') { "" } else { line }
}

/// The statements of one line: any labels, then at most one directive or instruction.
pub fn statements(line: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut rest = without_comment(line).trim();
    std::iter::from_fn(move || {
        if let Some((_, after)) = rest.strip_prefix("/*").and_then(|comment| comment.split_once("*/")) {
            rest = after.trim_start();
        }
        let text = Some(std::mem::take(&mut rest)).filter(|text| !text.is_empty())?;
        let mut cursor = Cursor::new(text);
        if let Some(name) = cursor.name().ok().filter(|_| cursor.eat(":")) {
            rest = cursor.rest();
            return Some(Statement::Label(name));
        }
        let assigns = !text.starts_with('"') && cursor.eat("=");
        Some(if assigns || text.starts_with('.') { Statement::Directive(text) } else { Statement::Instruction(text) })
    })
}
