//! The directives that put bytes in a section.

use wavesmith_isa::Cursor;

use super::settle::Pending;
use super::symbols::unescape;
use super::{Assembler, Result, fail};
use crate::{MAX_ALIGNMENT, MAX_SECTION_BYTES, MAX_STORED_BYTES, SectionKind};

/// The directives that list integers, and the bytes of each.
const INTEGERS: [(&str, usize); 9] = [
    (".byte", 1),
    (".short", 2),
    (".hword", 2),
    (".2byte", 2),
    (".long", 4),
    (".int", 4),
    (".4byte", 4),
    (".quad", 8),
    (".8byte", 8),
];

impl<'a> Assembler<'a> {
    /// Says whether `name` is such a directive.
    pub(super) fn data_directive(&mut self, name: &str, cursor: &mut Cursor<'a>) -> Result<bool> {
        match name {
            ".ascii" | ".asciz" | ".string" => self.list(cursor, |this, cursor| {
                this.append(&unescape(cursor.name()?))?;
                this.append(if name == ".ascii" { &[] } else { &[0] })
            })?,
            ".uleb128" | ".sleb128" => self.list(cursor, |this, cursor| {
                let (value, mut bytes) = (this.symbols.number(cursor)?, Vec::new());
                _ = match name {
                    ".uleb128" => gimli::leb128::write::unsigned(&mut bytes, value as u64),
                    _ => gimli::leb128::write::signed(&mut bytes, value),
                };
                this.append(&bytes)
            })?,
            ".zero" | ".space" | ".skip" => {
                let count = self.symbols.number(cursor)?;
                let value = self.optional(cursor)?.unwrap_or(0);
                self.fill(count as u64, &[value as u8])?;
            }
            ".fill" => {
                let count = self.symbols.number(cursor)?;
                let (size, value) = (self.optional(cursor)?.unwrap_or(1), self.optional(cursor)?.unwrap_or(0));
                self.fill(count as u64, &value.to_le_bytes()[..size.clamp(0, 8) as usize])?;
            }
            ".p2align" | ".p2alignl" | ".balign" | ".align" => self.align(name, cursor)?,
            _ => {
                let Some(&(_, bytes)) = INTEGERS.iter().find(|row| row.0 == name) else { return Ok(false) };
                self.list(cursor, |this, cursor| {
                    this.pending
                        .push((this.statement, Pending::Integer { at: this.here(), bytes, expression: *cursor }));
                    // A value that is known now may be set again later, so it is taken now.
                    let start = *cursor;
                    let known = cursor.integer(&this.symbols).ok().inspect(|_| _ = this.pending.pop());
                    if known.is_none() {
                        *cursor = start;
                        skip_operand(cursor);
                    }
                    this.append(&known.unwrap_or(0).to_le_bytes()[..bytes])
                })?;
            }
        }
        Ok(true)
    }

    fn list(&mut self, cursor: &mut Cursor<'a>, each: impl Fn(&mut Self, &mut Cursor<'a>) -> Result) -> Result {
        each(self, cursor)?;
        while cursor.eat(",") {
            each(self, cursor)?;
        }
        Ok(())
    }

    /// The number after the next comma, if there is one.
    pub(super) fn optional(&mut self, cursor: &mut Cursor<'a>) -> Result<Option<i64>> {
        (cursor.eat(",") && !cursor.rest().starts_with(',')).then(|| self.symbols.number(cursor)).transpose()
    }

    pub(super) fn append(&mut self, bytes: &[u8]) -> Result {
        self.fill(1, bytes)
    }

    fn make_room(&mut self, bytes: u64) -> Result {
        let section = &self.object.sections[self.section];
        if section.kind != SectionKind::Zeroed {
            self.stored_bytes = self.stored_bytes.saturating_add(bytes);
        }
        match () {
            () if self.stored_bytes > MAX_STORED_BYTES => {
                fail(format!("the object is larger than the limit of {} MiB", MAX_STORED_BYTES >> 20))
            }
            () if section.size.saturating_add(bytes) > MAX_SECTION_BYTES => {
                fail(format!("the section is larger than the limit of {} GiB", MAX_SECTION_BYTES >> 30))
            }
            () => Ok(()),
        }
    }

    pub(super) fn fill(&mut self, count: u64, pattern: &[u8]) -> Result {
        let size = count.saturating_mul(pattern.len() as u64);
        self.make_room(size)?;
        let (section, is_zero) = (&mut self.object.sections[self.section], pattern.iter().all(|&byte| byte == 0));
        if section.kind == SectionKind::Zeroed && !is_zero {
            return fail(format!("{} can hold only zeros", section.name));
        }
        match count {
            _ if is_zero => section.append(&[], size),
            1 => section.append(pattern, size),
            _ => section.append(&pattern.repeat(count as usize), size),
        }
        Ok(())
    }

    pub(super) fn alignment(number: i64) -> Result<u64> {
        let alignment =
            u64::try_from(number.max(1)).ok().filter(|bytes| bytes.is_power_of_two() && *bytes <= MAX_ALIGNMENT);
        let most = MAX_ALIGNMENT.ilog2();
        alignment
            .map_or_else(|| fail(format!("the alignment is not a power of two, or is over the limit of 2^{most}")), Ok)
    }

    fn align(&mut self, name: &str, cursor: &mut Cursor<'a>) -> Result {
        let number = self.symbols.number(cursor)?;
        let alignment = Self::alignment(if name.starts_with(".p2") { 1 << number.clamp(0, 62) } else { number })?;
        let (size, width) = (self.here().1, if name == ".p2alignl" { 4 } else { 1 });
        // Code is padded with no-ops unless something other than zero is asked for.
        if let Some(value) = self.optional(cursor)?.filter(|&value| value != 0) {
            self.fill((size.next_multiple_of(alignment) - size) / width as u64, &value.to_le_bytes()[..width])?;
        }
        let section = &self.object.sections[self.section];
        self.make_room(
            section.size.next_multiple_of(alignment) - section.size + alignment.saturating_sub(section.alignment),
        )?;
        self.object.sections[self.section].align(alignment);
        Ok(())
    }
}

/// Steps to the comma that ends an operand, or to the end.
pub(super) fn skip_operand(cursor: &mut Cursor<'_>) {
    let mut depth = 0;
    while let Some(next) = cursor.rest().chars().next().filter(|&next| next != ',' || depth > 0) {
        depth += i32::from(next == '(') - i32::from(next == ')');
        if cursor.name().is_err() {
            cursor.eat(next.encode_utf8(&mut [0; 4]));
        }
    }
}
