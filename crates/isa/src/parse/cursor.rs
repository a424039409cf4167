//! The words, numbers and expressions of assembly text.

use super::{ParseError, Scope};
use crate::Reloc;
use crate::syntax::RELOC_SUFFIXES;

pub type Result<T> = std::result::Result<T, ParseError>;

/// What an expression comes to.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Expression<'a> {
    Integer(i64),
    Float(f64),
    /// An address plus a constant.
    Symbol {
        name: &'a str,
        reloc: Reloc,
        addend: i64,
    },
    /// The distance between two labels, or its high 32 bits.
    Distance {
        to: &'a str,
        from: &'a str,
        high: bool,
    },
}

/// A place in one statement.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// What is left, from its first character that is not a space.
    rest: &'a str,
    length: usize,
}

/// Binary operators with their precedence, which is GNU's and not C's. A longer one comes before its prefix.
const OPERATORS: [(&str, u8); 18] = [
    ("<<", 4),
    (">>", 4),
    ("==", 1),
    ("!=", 1),
    ("<=", 1),
    (">=", 1),
    ("&&", 0),
    ("||", 0),
    ("*", 4),
    ("/", 4),
    ("%", 4),
    ("|", 3),
    ("&", 3),
    ("^", 3),
    ("+", 2),
    ("-", 2),
    ("<", 1),
    (">", 1),
];
const MAX_DEPTH: u8 = 64;

static IS_WORD_BYTE: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$');
        byte += 1;
    }
    table
};

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Cursor<'a> {
        Cursor { rest: text.trim_start(), length: text.len() }
    }

    /// What is left, from its first character that is not a space.
    #[inline]
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }

    pub fn error(&self, message: impl Into<String>) -> ParseError {
        ParseError { message: message.into(), offset: self.length - self.rest.len() }
    }

    pub fn fail<T>(&self, message: impl Into<String>) -> Result<T> {
        Err(self.error(message))
    }

    /// Steps over `token` if it is next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        self.rest().starts_with(token) && !self.advance(token.len()).is_empty()
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { self.fail(format!("expected '{token}'")) }
    }

    /// The next name or number; empty if something else is next.
    pub fn peek_word(&self) -> &'a str {
        &self.rest[..self.rest.bytes().take_while(|&byte| IS_WORD_BYTE[usize::from(byte)]).count()]
    }

    pub fn word(&mut self) -> &'a str {
        self.advance(self.peek_word().len())
    }

    #[inline]
    pub fn eat_word(&mut self, word: &str) -> bool {
        self.rest.starts_with(word) && self.peek_word() == word && !self.word().is_empty()
    }

    /// Steps over `name(` if it is next.
    pub fn eat_call(&mut self, name: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.eat_word(name) && ahead.eat("(");
        *self = if found { ahead } else { *self };
        found
    }

    /// A word, or text in quotes with its escapes left in.
    pub fn name(&mut self) -> Result<&'a str> {
        let Some(quoted) = self.rest().strip_prefix('"') else {
            return Some(self.word()).filter(|word| !word.is_empty()).ok_or_else(|| self.error("expected a name"));
        };
        let mut escaped = false;
        let is_end = |c: char| {
            let is_end = c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
            is_end
        };
        let length = quoted.find(is_end).ok_or_else(|| self.error("the quotes are not closed"))?;
        Ok(&self.advance(length + 2)[1..=length])
    }

    pub fn expression(&mut self, scope: &dyn Scope) -> Result<Expression<'a>> {
        self.binary(0, scope, MAX_DEPTH)
    }

    /// One operand of a binary operator, which is all that may stand between the bars of `|x|`.
    pub(super) fn primary(&mut self, scope: &dyn Scope) -> Result<Expression<'a>> {
        self.unary(scope, MAX_DEPTH)
    }

    pub fn integer(&mut self, scope: &dyn Scope) -> Result<i64> {
        let start = *self;
        match self.expression(scope)? {
            Expression::Integer(value) => Ok(value),
            _ => start.fail("expected an integer"),
        }
    }

    /// An integer from zero to `most`.
    pub fn integer_up_to(&mut self, most: u32, scope: &dyn Scope) -> Result<u32> {
        let start = *self;
        let value = u32::try_from(self.integer(scope)?).ok().filter(|&value| value <= most);
        value.ok_or_else(|| start.error(format!("expected a number from 0 to {most}")))
    }

    fn binary(&mut self, least: u8, scope: &dyn Scope, depth: u8) -> Result<Expression<'a>> {
        let mut left = self.unary(scope, depth)?;
        while let Some(&(operator, precedence)) = OPERATORS
            .iter()
            .find(|row| self.rest.bytes().next() == row.0.bytes().next() && self.rest.starts_with(row.0))
            .filter(|row| row.1 >= least)
        {
            let place = *self;
            self.advance(operator.len());
            let right = self.binary(precedence + 1, scope, depth)?;
            left = combine(left, operator, right)
                .ok_or_else(|| place.error(format!("cannot work out this '{operator}'")))?;
        }
        Ok(left)
    }

    fn unary(&mut self, scope: &dyn Scope, depth: u8) -> Result<Expression<'a>> {
        let depth = depth.checked_sub(1).ok_or_else(|| self.error("the expression is nested too deeply"))?;
        if let Some(operator) = ["-", "+", "~", "!"].into_iter().find(|operator| self.eat(operator)) {
            return match (operator, self.unary(scope, depth)?) {
                ("+", value) => Ok(value),
                ("-", Expression::Float(value)) => Ok(Expression::Float(-value)),
                ("-", Expression::Integer(value)) => Ok(Expression::Integer(value.wrapping_neg())),
                ("~", Expression::Integer(value)) => Ok(Expression::Integer(!value)),
                ("!", Expression::Integer(value)) => Ok(Expression::Integer((value == 0).into())),
                _ => self.fail(format!("'{operator}' needs a number")),
            };
        }
        if self.eat("(") {
            let value = self.binary(0, scope, depth)?;
            return self.expect(")").map(|()| value);
        }
        if self.rest().starts_with(|c: char| c.is_ascii_digit()) {
            return self.number();
        }
        let name = self.name().map_err(|_| self.error("expected an operand"))?;
        if self.eat("(") {
            return self.call(name, scope, depth);
        }
        let suffix = RELOC_SUFFIXES[1..].iter().find(|row| self.eat(row.1));
        Ok(match scope.constant(name).filter(|_| suffix.is_none()) {
            Some(value) => Expression::Integer(value),
            None => Expression::Symbol { name, reloc: suffix.map_or(Reloc::Abs32, |row| row.0), addend: 0 },
        })
    }

    fn call(&mut self, name: &str, scope: &dyn Scope, depth: u8) -> Result<Expression<'a>> {
        let mut arguments = Vec::new();
        while arguments.is_empty() || self.eat(",") {
            match self.binary(0, scope, depth)? {
                Expression::Integer(value) => arguments.push(value),
                _ => return self.fail(format!("an argument of '{name}' is not a known integer")),
            }
        }
        self.expect(")")?;
        let value = match (name, &arguments[..]) {
            ("max", _) => arguments.into_iter().max(),
            ("or", _) => arguments.into_iter().reduce(|a, b| a | b),
            ("alignto", &[value, alignment]) => {
                (value as u64).checked_next_multiple_of(alignment as u64).map(|value| value as i64)
            }
            _ => scope.call(name, &arguments),
        };
        value.map(Expression::Integer).ok_or_else(|| self.error(format!("cannot work out '{name}'")))
    }

    fn number(&mut self) -> Result<Expression<'a>> {
        let (start, rest) = (*self, self.rest());
        let mut word = self.word();
        let prefixed = [("0x", 16), ("0X", 16), ("0b", 2), ("0", 8), ("", 10)];
        let integer = prefixed
            .into_iter()
            .find_map(|(prefix, radix)| u64::from_str_radix(word.strip_prefix(prefix)?, radix).ok());
        if let Some(value) = integer {
            return Ok(Expression::Integer(value as i64));
        }
        // `1b` and `1f` name the nearest label `1` before and after.
        if word.strip_suffix(['b', 'f']).is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_digit())) {
            return Ok(Expression::Symbol { name: word, reloc: Reloc::Abs32, addend: 0 });
        }
        if word.ends_with(['e', 'E']) && (self.eat("-") || self.eat("+")) {
            word = &rest[..word.len() + 1 + self.word().len()];
        }
        word.parse().map(Expression::Float).map_err(|_| start.error(format!("'{word}' is not a number")))
    }
}

fn combine<'a>(left: Expression<'a>, operator: &str, right: Expression<'a>) -> Option<Expression<'a>> {
    use Expression::{Distance, Integer, Symbol};
    Some(match (left, operator, right) {
        (Integer(a), _, Integer(b)) => Integer(match operator {
            "+" => a.wrapping_add(b),
            "-" => a.wrapping_sub(b),
            "*" => a.wrapping_mul(b),
            "/" => a.checked_div(b)?,
            "%" => a.checked_rem(b)?,
            "<<" => a.checked_shl(b.try_into().ok()?)?,
            ">>" => (a as u64).checked_shr(b.try_into().ok()?)? as i64,
            "|" => a | b,
            "&" => a & b,
            "^" => a ^ b,
            "&&" => (a != 0 && b != 0).into(),
            "||" => (a != 0 || b != 0).into(),
            // A comparison that holds gives all ones.
            _ => -i64::from(match a.cmp(&b) {
                std::cmp::Ordering::Less => matches!(operator, "<" | "<=" | "!="),
                std::cmp::Ordering::Equal => matches!(operator, "==" | "<=" | ">="),
                std::cmp::Ordering::Greater => matches!(operator, ">" | ">=" | "!="),
            }),
        }),
        (Symbol { name, reloc, addend }, "+", Integer(more)) | (Integer(more), "+", Symbol { name, reloc, addend }) => {
            Symbol { name, reloc, addend: addend.wrapping_add(more) }
        }
        (Symbol { name, reloc, addend }, "-", Integer(less)) => {
            Symbol { name, reloc, addend: addend.wrapping_sub(less) }
        }
        (
            Symbol { name: to, reloc: Reloc::Abs32, addend: 0 },
            "-",
            Symbol { name: from, reloc: Reloc::Abs32, addend: 0 },
        ) => Distance { to, from, high: false },
        (Distance { high: false, .. }, "&", Integer(0xffff_ffff)) => left,
        (Distance { to, from, high: false }, ">>", Integer(32)) => Distance { to, from, high: true },
        _ => return None,
    })
}
