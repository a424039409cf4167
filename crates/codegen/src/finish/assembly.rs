//! Inline assembly: fills in its operands and reads its instructions, which then get waits like any others.

use std::fmt::Write;

use wavesmith_isa::{OpFlags, RegRange, Scope, Src, Statement, parse, statements};

use super::expand::Expander;
use crate::error::{Problem, Result, invalid, unsupported};
use crate::mir::{Assembly, AssemblyOperand, Operand, groups};

struct Names<'a, 'b> {
    expander: &'b Expander<'a>,
    /// Each label's name, the number of its statement, and its number in the function.
    labels: &'b [(&'b str, usize, u32)],
    statement: usize,
}

impl Scope for Names<'_, '_> {
    fn symbol(&mut self, name: &str) -> Option<u32> {
        let module = self.expander.setting.module;
        let symbol = module.symbols().find(|&symbol| module.symbol_name(symbol) == name)?;
        Some((self.expander.symbol_id)(symbol, crate::mir::Reach::Relative))
    }

    fn label(&mut self, name: &str) -> Option<u32> {
        let mut labels = self.labels.iter();
        let found = match name
            .split_at_checked(name.len().saturating_sub(1))
            .filter(|(number, _)| number.parse::<u32>().is_ok())
        {
            Some((number, "b")) => labels.rfind(|label| label.0 == number && label.1 < self.statement),
            Some((number, "f")) => labels.find(|label| label.0 == number && label.1 > self.statement),
            _ => labels.find(|label| label.0 == name),
        };
        found.map(|label| label.2)
    }
}

/// The text with each `$N` or `${N:modifier}` replaced.
fn substitute(assembly: &Assembly, operands: &[Operand], unique: usize) -> Result<String> {
    let (mut text, mut rest) = (String::new(), &assembly.text[..]);
    while let Some((before, after)) = rest.split_once('$') {
        text.push_str(before);
        let digits = after.len() - after.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        let (name, after) = match after.strip_prefix('{').and_then(|inner| inner.split_once('}')) {
            Some(braced) => braced,
            None => after.split_at_checked(digits.max(1)).unwrap_or((after, "")),
        };
        rest = after;
        let (number, modifier) = name.split_once(':').unwrap_or((name, ""));
        let operand = number.parse().ok().and_then(|number: usize| assembly.operands.get(number));
        let group = |nth: usize| groups(operands).nth(nth).map(|group| RegRange::new(group[0].reg, group.len() as u8));
        _ = match (operand, name, modifier) {
            (None, "$", _) => text.write_char('$'),
            (None, ":uid", _) => write!(text, "{unique}"),
            (None, ":comment", _) => text.write_char(';'),
            (None, ":private", _) => text.write_str(".L"),
            (Some(&AssemblyOperand::Immediate(number)), _, "n") => write!(text, "{}", number.wrapping_neg()),
            (Some(AssemblyOperand::Immediate(number)), _, "" | "c") => write!(text, "{number}"),
            (Some(AssemblyOperand::Special(regs)), _, "" | "r") => write!(text, "{regs}"),
            (Some(&AssemblyOperand::Group(nth)), _, "" | "r") => write!(text, "{}", group(nth).unwrap_or_default()),
            _ => return invalid(format_args!("inline assembly has no operand '${name}'")),
        };
    }
    Ok(text + rest)
}

impl Expander<'_> {
    #[inline(never)]
    pub(super) fn assembly(&mut self, assembly: &Assembly, operands: &[Operand]) -> Result<()> {
        let text = substitute(assembly, operands, self.code.insts.len())?;
        let statements: Vec<Statement> = text.lines().flat_map(statements).collect();
        let named = statements.iter().enumerate().filter_map(|(number, statement)| match *statement {
            Statement::Label(name) => Some((name, number, self.code.new_label())),
            _ => None,
        });
        let labels: Vec<_> = named.collect();
        for (number, statement) in statements.into_iter().enumerate() {
            match statement {
                Statement::Label(_) => {
                    labels.iter().filter(|label| label.1 == number).for_each(|label| self.code.place(label.2))
                }
                Statement::Directive(text) => {
                    return unsupported(format_args!("the directive '{text}' in inline assembly"));
                }
                Statement::Instruction(text) => {
                    let parsed =
                        parse(text, self.target, &mut Names { expander: self, labels: &labels, statement: number });
                    let parsed = parsed.map_err(|error| {
                        Problem::Invalid(format!("in the inline assembly '{text}': {}", error.message))
                    })?;
                    // Waits may yet come between the branch and its target.
                    if parsed.inst.op.has(OpFlags::JUMPS)
                        && !parsed.inst.srcs.iter().any(|src| matches!(src, Src::Label(_)))
                    {
                        return unsupported(format_args!(
                            "the branch '{text}' in inline assembly, which names no label"
                        ));
                    }
                    self.code.insts.extend(std::iter::once(parsed.inst).chain(parsed.second));
                }
            }
        }
        Ok(())
    }
}
