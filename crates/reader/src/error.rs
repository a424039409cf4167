//! Errors that show their place in the input.

use std::fmt;

/// Displays as `file:line:column: message`, then the line and a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub file: String,
    /// Counted from 1, or 0 if the error is about the whole file.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub message: String,
    excerpt: String,
    caret: usize,
}

/// How many characters of the line are shown on each side of the caret.
const CONTEXT: usize = 100;

impl ReadError {
    pub(crate) fn about_file(file: &str, message: String) -> Self {
        Self { file: file.into(), line: 0, column: 0, message, excerpt: String::new(), caret: 0 }
    }

    #[inline(never)]
    pub(crate) fn new(file: &str, text: &str, offset: usize, message: String) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let line_start = &before[before.rfind('\n').map_or(0, |newline| newline + 1)..];
        let column = line_start.chars().count();
        let hidden = column.saturating_sub(CONTEXT);
        let line_end = after.chars().take_while(|&next| next != '\n' && next != '\r').take(CONTEXT);
        let shown = line_start.chars().skip(hidden).chain(line_end);
        Self {
            file: file.into(),
            line: before.matches('\n').count() + 1,
            column: column + 1,
            message,
            excerpt: shown.map(|next| if next.is_control() { ' ' } else { next }).collect(),
            caret: column - hidden,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.line == 0 {
            return write!(out, "{}: {}", self.file, self.message);
        }
        write!(out, "{}:{}:{}: {}", self.file, self.line, self.column, self.message)?;
        if self.excerpt.is_empty() {
            return Ok(());
        }
        write!(out, "\n{}\n{:indent$}^", self.excerpt, "", indent = self.caret)
    }
}

impl std::error::Error for ReadError {}
