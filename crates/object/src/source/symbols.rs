//! The names of assembly text: labels, and constants whose definitions may come after their uses.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use wavesmith_isa::{Cursor, Expression, Scope, Target};

use super::{Result, fail};
use crate::{Linkage, ObjectSymbol, Place, Symbol};

/// How many definitions may lie between a name and its value.
const MAX_DEPTH: u32 = 256;

#[derive(Clone, Copy)]
enum Definition<'a> {
    Value(i64),
    /// Not yet worked out.
    Text(Cursor<'a>),
    /// Being worked out, so that a cycle ends.
    Busy,
}

pub struct Symbols<'a> {
    pub list: Vec<ObjectSymbol>,
    /// The section and offset of the current statement.
    pub here: (usize, u64),
    text: &'a str,
    by_name: FxHashMap<String, u32>,
    /// How many times each numbered label has been placed.
    numbered: FxHashMap<String, u32>,
    definitions: RefCell<FxHashMap<&'a str, Definition<'a>>>,
    depth: Cell<u32>,
    is_too_deep: Cell<bool>,
    target: Target,
}

/// The bytes that a quoted string stands for.
pub fn unescape(text: &str) -> Vec<u8> {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        let mut digits = |skip: usize, radix: u32, most: usize| {
            let values = rest.iter().skip(skip).take(most).map_while(|&digit| char::from(digit).to_digit(radix));
            let (count, value) = values.fold((0, 0), |(count, value), digit| (count + 1, value * radix + digit));
            rest = &rest[skip + count..];
            value as u8
        };
        bytes.push(match (byte, after.first()) {
            (b'\\', Some(b'0'..=b'7')) => digits(0, 8, 3),
            (b'\\', Some(b'x')) => digits(1, 16, 2),
            (b'\\', Some(&letter)) => {
                digits(1, 8, 0);
                b"btnfr".iter().zip([8, 9, 10, 12, 13]).find(|pair| *pair.0 == letter).map_or(letter, |pair| pair.1)
            }
            _ => byte,
        });
    }
    bytes
}

impl<'a> Symbols<'a> {
    pub fn new(text: &'a str, target: Target) -> Symbols<'a> {
        let (by_name, numbered, definitions) = Default::default();
        Symbols {
            list: Vec::new(),
            here: (0, 0),
            text,
            by_name,
            numbered,
            definitions,
            depth: Cell::new(0),
            is_too_deep: Cell::new(false),
            target,
        }
    }

    /// Whether `name` is a part of the text that stands in quotes, and so is no numbered label.
    fn is_quoted(&self, name: &str) -> bool {
        let offset = name.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.text.get(..offset).is_some_and(|before| before.ends_with('"'))
    }

    /// The symbol of this name, which is added if it is new. `.` is a new one for the current place.
    pub fn index(&mut self, name: &str) -> u32 {
        let next = self.list.len() as u32;
        let (name, place) = match name.split_at_checked(name.len().saturating_sub(1)) {
            _ if name == "." => (format!(".L.{next}"), Place::InSection { section: self.here.0, offset: self.here.1 }),
            Some((number, direction @ ("b" | "f"))) if number.parse::<u32>().is_ok() && !self.is_quoted(name) => {
                let count = self.numbered.get(number).unwrap_or(&0) + u32::from(direction == "f");
                (format!(".L{number}.{count}"), Place::Undefined)
            }
            _ => (String::from_utf8_lossy(&unescape(name)).into_owned(), Place::Undefined),
        };
        *self.by_name.entry(name).or_insert_with_key(|name| {
            let symbol = Symbol { name: name.clone(), linkage: Linkage::Local, ..Symbol::default() };
            self.list.push(ObjectSymbol { symbol, place, ..ObjectSymbol::default() });
            next
        })
    }

    pub fn get(&mut self, name: &str) -> &mut ObjectSymbol {
        let index = self.index(name);
        &mut self.list[index as usize]
    }

    pub fn place(&mut self, name: &str, place: Place) -> Result<&mut ObjectSymbol> {
        let symbol = self.get(name);
        if symbol.place != Place::Undefined {
            return fail(format!("symbol '{name}' is defined twice"));
        }
        symbol.place = place;
        Ok(symbol)
    }

    pub fn place_label(&mut self, name: &str) -> Result {
        let place = Place::InSection { section: self.here.0, offset: self.here.1 };
        if self.is_quoted(name) || name.parse::<u32>().is_err() {
            return self.place(name, place).map(drop);
        }
        *self.numbered.entry(name.into()).or_default() += 1;
        self.place(&format!("{name}b"), place).map(drop)
    }

    /// `.set`. A value that is known now is taken now, so that a name can be set again in terms of itself.
    pub fn define(&mut self, name: &'a str, expression: Cursor<'a>) {
        let value = { expression }.integer(self).ok();
        self.definitions.get_mut().insert(name, value.map_or(Definition::Text(expression), Definition::Value));
    }

    pub fn check_depth(&self) -> Result {
        if self.is_too_deep.get() {
            fail(format!("definitions nest deeper than the limit of {MAX_DEPTH}"))
        } else {
            Ok(())
        }
    }

    /// The distance between two labels, if both are placed and in one section.
    pub fn distance(&self, to: u32, from: u32) -> Option<i64> {
        match [to, from].map(|index| self.list[index as usize].place) {
            [Place::InSection { section, offset: to }, Place::InSection { section: other, offset: from }]
                if section == other =>
            {
                Some(to.wrapping_sub(from) as i64)
            }
            _ => None,
        }
    }

    /// An expression that must be a number by now. It may be a distance between labels.
    pub fn number(&mut self, cursor: &mut Cursor<'_>) -> Result<i64> {
        let start = *cursor;
        match cursor.expression(self)? {
            Expression::Integer(value) => Some(value),
            Expression::Distance { to, from, high } => {
                let (to, from) = (self.index(to), self.index(from));
                self.distance(to, from).map(|distance| if high { distance >> 32 } else { distance })
            }
            _ => None,
        }
        .ok_or_else(|| start.error("expected a number that is known here"))
    }
}

impl Scope for Symbols<'_> {
    fn symbol(&mut self, name: &str) -> Option<u32> {
        Some(self.index(name))
    }

    fn label(&mut self, name: &str) -> Option<u32> {
        Some(self.index(name))
    }

    fn constant(&self, name: &str) -> Option<i64> {
        let (name, definition) =
            self.definitions.borrow().get_key_value(name).map(|(&name, &definition)| (name, definition))?;
        match definition {
            Definition::Value(value) => Some(value),
            Definition::Text(_) if self.is_too_deep.get() || self.depth.get() == MAX_DEPTH => {
                self.is_too_deep.set(true);
                None
            }
            Definition::Text(mut expression) => {
                self.definitions.borrow_mut().insert(name, Definition::Busy);
                self.depth.update(|depth| depth + 1);
                let value = expression.integer(self).ok();
                self.depth.update(|depth| depth - 1);
                self.definitions.borrow_mut().insert(name, value.map_or(definition, Definition::Value));
                value
            }
            Definition::Busy => None,
        }
    }

    fn call(&self, name: &str, arguments: &[i64]) -> Option<i64> {
        let count = |number: i64| u16::try_from(number).ok().map(u32::from);
        match (name, arguments) {
            ("totalnumvgprs", &[agprs, vgprs]) => {
                Some(self.target.vector_registers(count(vgprs)?, count(agprs)?).into())
            }
            ("extrasgprs", &[vcc, flat_scratch, _]) => {
                Some(self.target.extra_sgprs(vcc != 0, flat_scratch != 0).into())
            }
            _ => None,
        }
    }
}
