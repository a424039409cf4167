//! Text to instructions, in LLVM's syntax.

mod cursor;
mod immediates;
mod modifiers;
mod operands;
mod statements;

use cursor::Result;
pub use cursor::{Cursor, Expression};
pub use statements::{Statement, statements};

use crate::syntax::{self, Place};
use crate::{Decoded, Form, Inst, Op, OpFlags, Reg, Target, Type};

#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    pub message: String,
    /// The byte of the statement at which it was noticed.
    pub offset: usize,
}

/// Gives meaning to the names in a statement. A name that it has no number for is an error.
pub trait Scope {
    /// The number for a `Src::Symbol`.
    fn symbol(&mut self, _name: &str) -> Option<u32> {
        None
    }

    /// The number for a `Src::Label`. `1b` and `1f` mean the nearest label `1` before and after.
    fn label(&mut self, _name: &str) -> Option<u32> {
        None
    }

    /// The value of a name that stands for a number.
    fn constant(&self, _name: &str) -> Option<i64> {
        None
    }

    /// The value of a function other than `max`, `or` and `alignto`.
    fn call(&self, _name: &str, _arguments: &[i64]) -> Option<i64> {
        None
    }
}

/// A scope that knows no names.
pub struct NoNames;

impl Scope for NoNames {}

/// Parses one instruction or dual-issue pair, with no label or comment, and checks that it can be encoded.
pub fn parse(text: &str, target: &Target, scope: &mut dyn Scope) -> Result<Decoded> {
    let inst = Inst::new(Op::s_nop, &[], &[]);
    let mut parser = Parser { cursor: Cursor::new(text), target, scope, inst, widths: Vec::new() };
    let inst = parser.instruction(Form::DualFirst)?;
    let second = match inst.form {
        Form::DualFirst => parser.cursor.expect("::").and_then(|()| parser.instruction(Form::DualSecond)).map(Some)?,
        _ => None,
    };
    if !parser.cursor.rest().is_empty() {
        return parser.cursor.fail(format!("unexpected '{}'", parser.cursor.rest()));
    }
    Decoded::checked(inst, second, target).map_err(|cause| ParseError { message: cause.to_string(), offset: 0 })
}

struct Parser<'a, 'b> {
    cursor: Cursor<'a>,
    target: &'b Target,
    scope: &'b mut dyn Scope,
    inst: Inst,
    /// Each register operand with its width as written, to be checked once the modifiers are known.
    widths: Vec<(Place, u8, Cursor<'a>)>,
}

impl Parser<'_, '_> {
    /// `half` is the form that a `v_dual_` operation would have here.
    fn instruction(&mut self, half: Form) -> Result<Inst> {
        self.mnemonic(half)?;
        // Only the operands tell whether an atomic returns a value, and whether VCC has been left out.
        let (start, blank) = (self.cursor, self.inst);
        let mut furthest: Option<ParseError> = None;
        for (returns, implicit_vcc) in [(true, false), (false, false), (true, true)] {
            (self.cursor, self.inst) = (start, blank);
            self.widths.clear();
            match self.operands(returns, implicit_vcc || blank.is_dual()).and_then(|()| self.modifiers(returns)) {
                Ok(()) => return self.check_widths().map(|()| self.inst),
                Err(error) if furthest.as_ref().is_none_or(|known| error.offset > known.offset) => {
                    furthest = Some(error)
                }
                Err(_) => {}
            }
        }
        Err(furthest.unwrap_or_else(|| start.error("invalid operands")))
    }

    fn mnemonic(&mut self, half: Form) -> Result<()> {
        const SUFFIXES: [(&str, Form); 5] = [
            ("_e64_dpp", Form::Long),
            ("_e32", Form::Short),
            ("_e64", Form::Long),
            ("_dpp", Form::Shortest),
            ("_sdwa", Form::Shortest),
        ];
        let start = self.cursor;
        let word = self.cursor.word().to_ascii_lowercase();
        let (name, form) = match word.strip_prefix("v_dual_") {
            Some(rest) => (&*format!("v_{rest}"), half),
            None => SUFFIXES
                .iter()
                .find_map(|row| Some((word.strip_suffix(row.0)?, row.1)))
                .unwrap_or((&word, Form::Shortest)),
        };
        let op = Op::from_name(name);
        let op = op.ok_or_else(|| start.error(format!("{} has no instruction '{word}'", self.target.name())))?;
        self.inst = Inst { form, ..Inst::new(op, &[], &[]) };
        Ok(())
    }

    fn operands(&mut self, returns: bool, implicit_vcc: bool) -> Result<()> {
        let info = self.inst.op.info();
        for place in syntax::places(self.inst.op, returns, self.target) {
            match place {
                Place::Def(index) if implicit_vcc && info.defs()[index].ty == Type::Mask => {
                    self.inst.defs[index] = Reg::VCC
                }
                Place::Src(index) if implicit_vcc && info.srcs()[index].ty == Type::Mask => {
                    self.inst.srcs[index] = Reg::VCC.into();
                }
                Place::Data if returns && info.has(OpFlags::LOAD) => self.operand(Place::Def(0))?,
                Place::Data => self.operand(Place::Src(crate::slot::DATA))?,
                _ => self.operand(place)?,
            }
            self.cursor.eat(",");
        }
        Ok(())
    }

    fn check_widths(&self) -> Result<()> {
        for &(place, written, cursor) in &self.widths {
            let wanted = match place {
                Place::Def(index) => self.inst.def_dwords(index, self.target),
                Place::Src(index) => self.inst.src_dwords(index, self.target),
                _ => continue,
            };
            // An image address may be padded to a size that has a register class.
            let is_padded = place == Place::Src(0) && self.inst.image_address_dwords() > 0 && written > wanted;
            if written != wanted && !is_padded {
                return cursor.fail(format!("this operand must be {wanted} registers wide, not {written}"));
            }
        }
        Ok(())
    }
}
