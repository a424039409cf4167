//! What can only be worked out once all of the text has been read.

use wavesmith_isa::{Cursor, Expression, Reloc};

use super::{Assembler, Result, fail};
use crate::{Linkage, Place, RelocKind, Relocation, SymbolKind};

/// A section and an offset in it.
type At = (usize, u64);

pub enum Pending<'a> {
    /// `.set`, which makes a symbol as well as a constant.
    Definition {
        name: &'a str,
        expression: Cursor<'a>,
        here: At,
    },
    Size {
        name: &'a str,
        expression: Cursor<'a>,
        here: At,
    },
    Integer {
        at: At,
        bytes: usize,
        expression: Cursor<'a>,
    },
    Distance {
        at: At,
        bytes: usize,
        to: u32,
        from: u32,
        high: bool,
    },
    Relocation(usize, Relocation),
    Descriptor {
        at: At,
        settings: Vec<&'a str>,
    },
    Header {
        at: At,
        settings: Vec<&'a str>,
    },
}

impl<'a> Assembler<'a> {
    pub(super) fn settle(&mut self) -> Result {
        let mut all = std::mem::take(&mut self.pending);
        // An alias takes the size of what it names, and anything may refer to an alias.
        all.sort_by_key(|(_, pending)| match pending {
            Pending::Size { .. } => 0,
            Pending::Definition { .. } => 1,
            _ => 2,
        });
        for (statement, pending) in all {
            self.statement = statement;
            self.settle_one(pending)?;
        }
        self.object.symbols = std::mem::take(&mut self.symbols.list);
        self.object.refer_to_sections();
        let mut is_named = vec![false; self.object.symbols.len()];
        self.object
            .sections
            .iter()
            .flat_map(|section| &section.relocations)
            .for_each(|entry| is_named[entry.symbol as usize] = true);
        for (symbol, is_named) in
            self.object.symbols.iter_mut().zip(is_named).filter(|pair| pair.0.symbol.linkage == Linkage::Local)
        {
            let is_temporary = symbol.symbol.name.starts_with(".L") || matches!(symbol.place, Place::Absolute(_));
            match symbol.place {
                Place::Undefined => symbol.symbol.linkage = Linkage::Global,
                _ if is_temporary && !is_named => symbol.place = Place::Undefined,
                _ => {}
            }
        }
        Ok(())
    }

    fn write_at(&mut self, (section, offset): At, bytes: &[u8]) -> Result {
        let place = self.object.sections[section].bytes.get_mut(offset as usize..offset as usize + bytes.len());
        place.map(|place| place.copy_from_slice(bytes)).map_or_else(|| fail("this section can hold only zeros"), Ok)
    }

    fn settle_one(&mut self, pending: Pending<'a>) -> Result {
        match pending {
            Pending::Definition { name, expression, here } => self.settle_definition(name, expression, here),
            Pending::Size { name, mut expression, here } => {
                self.symbols.here = here;
                self.symbols.get(name).size = self.symbols.number(&mut expression)? as u64;
                Ok(())
            }
            Pending::Integer { at, bytes, mut expression } => {
                self.symbols.here = at;
                match expression.expression(&self.symbols)? {
                    Expression::Integer(value) => self.write_at(at, &value.to_le_bytes()[..bytes]),
                    Expression::Distance { to, from, high } => {
                        let (to, from) = (self.symbols.index(to), self.symbols.index(from));
                        self.settle_one(Pending::Distance { at, bytes, to, from, high })
                    }
                    Expression::Symbol { name, reloc, addend } if bytes == 4 || (bytes, reloc) == (8, Reloc::Abs32) => {
                        let (kind, symbol) =
                            (if bytes == 8 { RelocKind::Abs64 } else { reloc.into() }, self.symbols.index(name));
                        self.relocate(at.0, Relocation { offset: at.1, kind, symbol, addend })
                    }
                    _ => fail(format!("this does not fit {bytes} bytes")),
                }
            }
            Pending::Distance { at, bytes, to, from, high } => {
                match (self.symbols.distance(to, from), self.symbols.list[from as usize].place) {
                    (Some(distance), _) => {
                        self.write_at(at, &(if high { distance >> 32 } else { distance }).to_le_bytes()[..bytes])
                    }
                    // The linker can find a distance from a label near the place itself.
                    (None, Place::InSection { section, offset }) if section == at.0 && bytes >= 4 && !high => {
                        let (kind, addend) = (
                            if bytes == 8 { RelocKind::Rel64 } else { RelocKind::Rel32 },
                            at.1.wrapping_sub(offset) as i64,
                        );
                        self.relocate(section, Relocation { offset: at.1, kind, symbol: to, addend })
                    }
                    _ => fail("the two labels are not both placed in one section"),
                }
            }
            Pending::Relocation(section, relocation) => self.relocate(section, relocation),
            Pending::Descriptor { at, settings } => {
                self.descriptor_bytes(&settings).and_then(|bytes| self.write_at(at, &bytes))
            }
            Pending::Header { at, settings } => {
                self.header_bytes(&settings).and_then(|bytes| self.write_at(at, &bytes))
            }
        }
    }

    /// A constant that cannot be worked out is only an error where it is used.
    fn settle_definition(&mut self, name: &str, mut expression: Cursor<'a>, here: At) -> Result {
        self.symbols.here = here;
        match ({ expression }.expression(&self.symbols), self.symbols.number(&mut expression)) {
            (_, Ok(value)) => self.symbols.get(name).place = Place::Absolute(value as u64),
            (Ok(Expression::Symbol { name: aliasee, addend, .. }), _) => {
                let aliasee = self.symbols.get(aliasee).clone();
                if let Place::InSection { section, offset } = aliasee.place {
                    let alias = self
                        .symbols
                        .place(name, Place::InSection { section, offset: offset.wrapping_add_signed(addend) })?;
                    (alias.kind, alias.size) = (aliasee.kind, if alias.size == 0 { aliasee.size } else { alias.size });
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Fills in a branch within its section, or a constant, and leaves anything else to the linker.
    fn relocate(&mut self, section: usize, relocation: Relocation) -> Result {
        let named = &mut self.symbols.list[relocation.symbol as usize];
        if let Some(section) = self.object.sections.iter().position(|section| section.name == named.symbol.name) {
            (named.kind, named.place) = (SymbolKind::Section, Place::InSection { section, offset: 0 });
            named.symbol.name.clear();
        }
        let (symbol, Relocation { offset, kind, addend, .. }) =
            (&self.symbols.list[relocation.symbol as usize], relocation);
        let value = match symbol.place {
            Place::Absolute(value) if kind.is_absolute() => value,
            Place::InSection { section: own, offset } if own == section && kind == RelocKind::Rel16 => offset,
            Place::Undefined
                if symbol.symbol.name.starts_with(".L")
                    || kind == RelocKind::Rel16 && symbol.symbol.linkage == Linkage::Local =>
            {
                return fail(format!("undefined label '{}'", symbol.symbol.name));
            }
            _ => {
                self.object.sections[section].relocations.push(relocation);
                return self.write_at((section, offset), &[0; 8][..kind.bytes()]);
            }
        };
        let mut field = [0; 8];
        if !kind.apply(&mut field, offset, value.wrapping_add_signed(addend)) {
            return fail("the branch is too far from its label");
        }
        self.write_at((section, offset), &field[..kind.bytes()])
    }
}
