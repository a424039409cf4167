//! Splits assembly text into labels, directives and instructions.

use super::cursor::{Cursor, is_word_character};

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
    for (index, c) in line.char_indices() {
        match c {
            _ if std::mem::take(&mut escaped) => {}
            '\\' => escaped = true,
            '"' => quoted = !quoted,
            ';' | '/' if !quoted && (c == ';' || line[index..].starts_with("//")) => return &line[..index],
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
        let mut cursor = Cursor::new(rest);
        if let Some(name) = cursor.name().ok().filter(|_| cursor.eat(":")) {
            rest = cursor.rest();
            return Some(Statement::Label(name));
        }
        let text = Some(std::mem::take(&mut rest)).filter(|text| !text.is_empty())?;
        let assigns = text.trim_start_matches(is_word_character).trim_start().starts_with('=');
        Some(if assigns || text.starts_with('.') { Statement::Directive(text) } else { Statement::Instruction(text) })
    })
}
