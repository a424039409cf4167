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
use crate::{Decoded, Form, Inst, Mods, Op, Reg, Rest, Sdwa, Target, Type};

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
    let mut parser = Parser { cursor: Cursor::new(text), target, scope, inst, scales: None, widths: Vec::new() };
    let inst = parser.instruction(Form::DualFirst)?;
    let (inst, second) = match (parser.scales, inst.form) {
        (Some(scales), _) => (scales, Some(inst)),
        (_, Form::DualFirst) => {
            (inst, Some(parser.cursor.expect("::").and_then(|()| parser.instruction(Form::DualSecond))?))
        }
        _ => (inst, None),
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
    /// The first half of a scaled matrix operation.
    scales: Option<Inst>,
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
        let written = self.cursor.word();
        let word =
            if written.bytes().any(|byte| byte.is_ascii_uppercase()) { &written.to_ascii_lowercase() } else { written };
        let (name, form) = match (word.strip_prefix("v_dual_"), word.strip_prefix("v_mfma_scale_")) {
            (Some(rest), _) => (&*format!("v_{rest}"), half),
            (_, Some(rest)) => {
                let mods = Mods { op_sel_hi_flip: 3, ..Mods::default() };
                self.scales =
                    Some(Inst { form: Form::DualFirst, mods, ..Inst::new(Op::v_mfma_ld_scale_b32, &[], &[]) });
                (&*format!("v_mfma_{rest}"), Form::DualSecond)
            }
            _ => SUFFIXES
                .iter()
                .find_map(|row| Some((word.strip_suffix(row.0)?, row.1)))
                .unwrap_or((word, Form::Shortest)),
        };
        let op = Op::from_spelling(name, self.cursor.rest(), self.target);
        let op = op.ok_or_else(|| start.error(format!("{} has no instruction '{word}'", self.target.name())))?;
        self.inst = Inst { form, ..Inst::new(op, &[], &[]) };
        if word.ends_with("_sdwa") {
            self.sdwa();
        }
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
                Place::Data if returns && info.defs()[0].exists() => self.operand(Place::Def(0))?,
                Place::Data => self.operand(Place::Src(syntax::data_source(self.inst.op)))?,
                _ => self.operand(place)?,
            }
            self.cursor.eat(",");
        }
        if let Some(scales) = self.scales {
            let (matrix, checked) = (std::mem::replace(&mut self.inst, scales), self.widths.len());
            self.operand(Place::Src(0))?;
            self.cursor.expect(",")?;
            self.operand(Place::Src(1))?;
            self.widths.truncate(checked);
            self.scales = Some(std::mem::replace(&mut self.inst, matrix));
        }
        Ok(())
    }

    /// The instruction's SDWA fields, which start as the assembler's defaults.
    fn sdwa(&mut self) -> &mut Sdwa {
        let rest = if crate::syntax::has_sdwa_result(self.inst.op) { Rest::Keep } else { Rest::Zero };
        self.inst.mods.sdwa.get_or_insert(Sdwa { rest, ..Sdwa::default() })
    }

    fn check_widths(&self) -> Result<()> {
        for &(place, written, cursor) in &self.widths {
            let wanted = match place {
                Place::Def(index) => self.inst.def_dwords(index, self.target),
                Place::Src(index) => self.inst.src_dwords(index, self.target),
                _ => continue,
            };
            // An image operand may be padded to a size that has a register class.
            let is_padded = self.inst.image_address_dwords(self.target) > 0 && written > wanted;
            if written != wanted && !is_padded {
                return cursor.fail(format!("this operand must be {wanted} registers wide, not {written}"));
            }
        }
        Ok(())
    }
}
