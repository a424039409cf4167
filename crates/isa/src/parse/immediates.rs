//! The symbolic forms of the 16-bit immediates of scalar instructions.

use super::{Parser, Result};
use crate::{Counter, DepCounters, Generation, InstructionSet, Op, WaitCounts, syntax};

impl Parser<'_, '_> {
    pub(super) fn immediate(&mut self) -> Result<i32> {
        let mut ahead = self.cursor;
        let is_symbolic = !ahead.word().is_empty() && ahead.eat("(");
        match self.inst.op {
            _ if self.cursor.eat_call("hwreg") => self.hardware_register(),
            _ if self.cursor.eat_call("sendmsg") => self.message(),
            _ if self.cursor.eat_call("gpr_idx") => self.indexed_operands(),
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
        let name = self.cursor.peek_word().trim_start_matches("HW_REG_").trim_start_matches("WAVE_");
        let mut imm = 31 << 11
            | match syntax::HARDWARE_REGISTER_NAMES.iter().find(|row| row.1 == name && !self.cursor.word().is_empty()) {
                Some(row) => row.0,
                None => self.up_to(63)?.into(),
            };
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
        let names = syntax::MESSAGE_NAMES.iter().map(|row| (row.0, row.1)).chain(syntax::MESSAGES_WITH_OPERATIONS);
        let mut imm = self.named_number(names, 255)?;
        if self.cursor.eat(",") {
            imm |= self.named_number(syntax::MESSAGE_OPERATIONS.into_iter(), 7)? << 4;
        }
        if self.cursor.eat(",") {
            imm |= i32::from(self.up_to(3)?) << 8;
        }
        self.cursor.expect(")").map(|()| imm)
    }

    fn indexed_operands(&mut self) -> Result<i32> {
        let mut imm = 0;
        while !self.cursor.eat(")") {
            imm |= 1 << self.one_of(&["SRC0", "SRC1", "SRC2", "DST"])?;
            self.cursor.eat(",");
        }
        Ok(imm)
    }

    /// The offset of a `ds_swizzle_b32`, after `swizzle(`.
    pub(super) fn swizzle(&mut self) -> Result<i32> {
        let masks = |and: i32, or: i32, xor: i32| and & 31 | (or & 31) << 5 | (xor & 31) << 10;
        let (start, mode) = (self.cursor, self.cursor.word());
        let mut numbers = Vec::new();
        while self.cursor.eat(",") {
            if mode == "BITMASK_PERM" {
                let pattern = self.cursor.name()?;
                let bits = |letters: &str| {
                    pattern.chars().fold(0, |bits, c| (bits << 1 | i32::from(letters.contains(c))) & 31)
                };
                numbers.push(masks(bits("pi"), bits("1"), bits("i")));
            } else {
                numbers.push(self.up_to(32)?.into());
            }
        }
        self.cursor.expect(")")?;
        Ok(match (mode, &numbers[..]) {
            ("QUAD_PERM", &[a @ 0..4, b @ 0..4, c @ 0..4, d @ 0..4]) => 0x8000 | a | b << 2 | c << 4 | d << 6,
            ("BITMASK_PERM", &[imm]) => imm,
            ("BROADCAST", &[group, lane]) => masks(32 - group, lane, 0),
            ("SWAP", &[group]) => masks(31, 0, group),
            ("REVERSE", &[group]) => masks(31, 0, group - 1),
            ("FFT", &[pattern]) => 0xe000 | pattern,
            ("ROTATE", &[direction @ 0..2, lanes @ 0..32]) => 0xc000 | direction << 10 | lanes << 5,
            _ => return start.fail("invalid swizzle"),
        })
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
            let Some(&counter) = Counter::IN_WAITCNT.iter().find(|counter| counter.waitcnt_name() == name) else {
                return Ok(false);
            };
            counts.require(counter, parser.up_to(counter.max(parser.target))?);
            Ok(true)
        })?;
        Ok(counts.pack(self.target).into())
    }

    fn dependency_counts(&mut self) -> Result<i32> {
        // RDNA1 has no `hold_cnt`, which is the first field.
        let is_rdna1 = self.target.generation() == Generation::Gfx10
            && self.target.chip.instruction_set != InstructionSet::Gfx1030;
        let present = syntax::DEPENDENCY_FIELDS[usize::from(is_rdna1)..].iter();
        let mut imm = present.fold(0, |imm, &(_, shift, mask)| imm | u16::from(mask) << shift);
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
