//! Prints a function for people: line by line, with the names that its input had.

use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use super::identifier;
use super::instruction::Printer;
use crate::{Block, Function, Module, Type, Value};

/// One line of a listing.
pub struct ListedValue {
    /// The argument or instruction. A label has none.
    pub value: Option<Value>,
    /// As operands spell it, if there is a result.
    pub name: Option<String>,
    pub text: String,
}

/// Copies of an instruction share its name, so all but the first get a number after it.
#[derive(Default)]
struct Namer<'a> {
    /// The input's own names, which no copy may take.
    given: FxHashSet<&'a str>,
    copies: FxHashMap<&'a str, u32>,
}

impl<'a> Namer<'a> {
    fn distinct(&mut self, name: &'a str) -> String {
        let copies = self.copies.entry(name).or_default();
        let mut distinct = name.to_owned();
        while *copies > 0 && self.given.contains(&*distinct) {
            distinct = format!("{name}.{copies}");
            *copies += u32::from(self.given.contains(&*distinct));
        }
        *copies += 1;
        let is_numeric = name.bytes().all(|byte| byte.is_ascii_digit());
        if is_numeric { format!("%{distinct}") } else { format!("%{}", identifier(&distinct)) }
    }
}

impl Module {
    /// The arguments, and then these blocks.
    pub fn listing(&self, function: &Function, blocks: &[Block]) -> Vec<ListedValue> {
        let (body, mut printer) = (&function.body, Printer::new(self, function));
        let arguments = (0..function.params.len()).map(|index| function.argument(index));
        let mut values: Vec<Value> = body.instructions().collect();
        values.sort_unstable();
        let spelled: Vec<String> = arguments.clone().map(|value| printer.operand(value).to_string()).collect();
        let made_up: Vec<String> = values.iter().map(|value| format!("v{}", value.as_u32())).collect();
        let labels: Vec<String> = blocks.iter().map(Block::to_string).collect();

        let mut namer = Namer::default();
        namer.given.extend(values.iter().filter_map(|&value| body.name(value)).map(|name| name.as_str()));
        namer.given.extend(body.blocks.values().filter_map(|block| Some(block.name.as_ref()?.as_str())));
        for name in spelled.iter().map(|name| &name[1..]) {
            namer.given.insert(name);
            namer.copies.insert(name, 1);
        }
        let named_first = [true, false].into_iter().flat_map(|is_named| {
            values.iter().zip(&made_up).filter(move |(value, _)| body.name(**value).is_some() == is_named)
        });
        for (&value, made_up) in named_first {
            printer.value_names.insert(value, namer.distinct(body.name(value).map_or(made_up, |name| name)));
        }
        for (&block, made_up) in blocks.iter().zip(&labels) {
            printer.block_names.insert(block, namer.distinct(body.blocks[block].name.as_deref().unwrap_or(made_up)));
        }

        let line = |value: Value, text: String| {
            let name = (body.ty(value) != Type::VOID).then(|| printer.operand(value).to_string());
            ListedValue { value: Some(value), name, text }
        };
        let mut lines: Vec<_> = arguments.map(|value| line(value, printer.typed(value).to_string())).collect();
        for &block in blocks {
            lines.push(ListedValue { value: None, name: None, text: format!("{}:", &printer.label(block)[1..]) });
            let text = |inst: Value| fmt::from_fn(|out| printer.write_instruction(block, inst, out)).to_string();
            lines.extend(body.insts(block).iter().map(|&inst| line(inst, text(inst))));
        }
        lines
    }
}
