//! The symbolic forms of the 16-bit immediates of scalar instructions.

use super::{Parser, Result};
use crate::syntax;
use crate::waits::WAITCNT_FIELDS;
use crate::{DepCounters, Op, WaitCounts};

impl Parser<'_, '_> {
    pub(super) fn immediate(&mut self) -> Result<i32> {
        let mut ahead = self.cursor;
        let is_symbolic = !ahead.word().is_empty() && ahead.eat("(");
        match self.inst.op {
            _ if self.cursor.eat_call("hwreg") => self.hardware_register(),
            _ if self.cursor.eat_call("sendmsg") => self.message(),
            Op::s_waitcnt if is_symbolic => self.wait_counts(),
            Op::s_waitcnt_depctr if is_symbolic => self.dependency_counts(),
            Op::s_delay_alu if is_symbolic => self.delays(),
            _ => match self.signed()? {
                imm @ -0x8000..=0xffff => Ok((imm as u16).into()),
                _ => self.cursor.fail("the immediate does not fit 16 bits"),
            },
        }
    }

    /// A number, or a name that `names` has a number for.
    pub(super) fn named_number(
        &mut self,
        mut names: impl Iterator<Item = (i32, &'static str)>,
        most: u8,
    ) -> Result<i32> {
        match names.find(|row| self.cursor.eat_word(row.1)) {
            Some(row) => Ok(row.0),
            None => self.up_to(most).map(i32::from),
        }
    }

    fn hardware_register(&mut self) -> Result<i32> {
        let mut imm = self.named_number(syntax::HARDWARE_REGISTER_NAMES.into_iter(), 63)? | 31 << 11;
        if self.cursor.eat(",") {
            let offset = self.up_to(31)?;
            self.cursor.expect(",")?;
            let last =
                self.up_to(32)?.checked_sub(1).ok_or_else(|| self.cursor.error("a field has at least one bit"))?;
            imm = imm & 63 | i32::from(offset) << 6 | i32::from(last) << 11;
        }
        self.cursor.expect(")").map(|()| imm)
    }

    fn message(&mut self) -> Result<i32> {
        let imm = self.named_number(syntax::MESSAGE_NAMES.into_iter(), 255)?;
        self.cursor.expect(")").map(|()| imm)
    }

    /// Runs `field` inside the parentheses of each `name(...)` in a list. It says whether it knows the name.
    fn fields(&mut self, mut field: impl FnMut(&mut Self, &str) -> Result<bool>) -> Result<()> {
        while !self.cursor.rest().is_empty() {
            let (start, name) = (self.cursor, self.cursor.word());
            self.cursor.expect("(")?;
            if !field(self, name)? {
                return start.fail(format!("unknown field '{name}'"));
            }
            self.cursor.expect(")")?;
            _ = ["&", "|", ","].into_iter().any(|separator| self.cursor.eat(separator));
        }
        Ok(())
    }

    fn wait_counts(&mut self) -> Result<i32> {
        let mut counts = WaitCounts::NONE;
        self.fields(|parser, name| {
            let Some(&(counter, _)) = WAITCNT_FIELDS.iter().find(|row| row.0.name() == name) else { return Ok(false) };
            counts.require(counter, parser.up_to(counter.max(parser.target))?);
            Ok(true)
        })?;
        Ok(counts.pack(self.target).into())
    }

    fn dependency_counts(&mut self) -> Result<i32> {
        let mut imm = syntax::DEPENDENCY_FIELDS.iter().fold(0, |imm, &(_, shift, mask)| imm | u16::from(mask) << shift);
        self.fields(|parser, name| {
            let Some(&(_, shift, mask)) = syntax::DEPENDENCY_FIELDS.iter().find(|row| row.0 == name) else {
                return Ok(false);
            };
            imm &= DepCounters::NONE.0 ^ u16::from(mask ^ parser.up_to(mask)?) << shift;
            Ok(true)
        })?;
        Ok(imm.into())
    }

    fn delays(&mut self) -> Result<i32> {
        let mut imm = 0;
        self.fields(|parser, name| {
            let Some(&(_, shift, mask, values)) = syntax::DELAY_FIELDS.iter().find(|row| row.0 == name) else {
                return Ok(false);
            };
            imm |= parser.named_number((0..).zip(values.iter().copied()), mask as u8)? << shift;
            Ok(true)
        })?;
        Ok(imm)
    }
}
