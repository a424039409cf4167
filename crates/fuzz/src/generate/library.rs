//! Copies the functions of `idioms.ll` into programs.

use std::sync::LazyLock;

use wavesmith::{Input, Options};
use wavesmith_ir::{EntityRef, Function, FunctionFlags, Module, Param, ParamFlags, Type, Value};

use super::values::Known;
use super::{Features, Generator};

pub struct Idiom {
    function: Function,
    needs: Features,
}

pub struct Library {
    /// Has no functions, but the types, hints and assembly that the idioms name. A program starts as a copy of it.
    pub tables: Module,
    idioms: Vec<Idiom>,
}

pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let source = Input { name: "idioms.ll", bytes: include_bytes!("idioms.ll") };
    let mut tables =
        wavesmith::read(&[source], &Options::default(), &mut Vec::new()).unwrap_or_else(|error| panic!("{error}"));
    let idiom = |(_, function): (_, Function)| {
        let needs = bitflags::parser::from_str(function.attributes.get("needs").unwrap_or_default());
        Idiom { needs: needs.expect("an idiom needs only features that exist"), function }
    };
    let idioms = std::mem::take(&mut tables.functions).into_iter().map(idiom).collect();
    Library { tables, idioms }
});

impl Generator {
    pub(super) fn copy_idiom(&mut self) {
        let fits = |idiom: &&Idiom| {
            self.has(idiom.needs) && (self.frame.is_converged || !idiom.function.has(FunctionFlags::CONVERGENT))
        };
        let fitting: Vec<&Idiom> = LIBRARY.idioms.iter().filter(fits).collect();
        let (idiom, is_uniform) = (&self.any_of(&fitting).function, self.frame.is_entry && self.one_in(4));
        let source = &idiom.body;
        let mut copies = vec![None; source.value_count()];
        for (copy, param) in copies.iter_mut().zip(&idiom.params) {
            *copy = Some(self.argument_of_idiom(param, is_uniform));
        }
        for inst in source.instructions() {
            let copy_of = |&operand: &Value| {
                copies[operand.index()].unwrap_or_else(|| self.body.import_constant(source, operand))
            };
            let operands: Vec<Value> = source.operands(inst).iter().map(copy_of).collect();
            if source.op(inst).is_terminator() {
                return self.take_result(operands[0], idiom, is_uniform);
            }
            let copy = self.build().emit(source.op(inst), source.ty(inst), source.flags(inst), &operands);
            self.body[copy].hints = source[inst].hints;
            copies[inst.index()] = Some(copy);
        }
    }

    fn argument_of_idiom(&mut self, param: &Param, is_uniform: bool) -> Value {
        if let Some(range) = param.attributes.range {
            let number = self.rng.u64(range.start..range.end);
            self.build().int(param.ty, number)
        } else if param.attributes.flags.contains(ParamFlags::INREG) {
            self.certainly_uniform(param.ty)
        } else if param.ty == Type::PTR_GLOBAL {
            let (array, offset) = (self.frame.own_array.expect("every function has one"), self.multiple(16, 8));
            self.build().gep(Type::I8, &[array, offset])
        } else {
            let is_uniform = is_uniform || self.one_in(5);
            self.pick(param.ty, is_uniform)
        }
    }

    fn take_result(&mut self, value: Value, idiom: &Function, is_uniform: bool) {
        let is_doubtful = idiom.attributes.get("doubtful").is_some();
        if is_doubtful || !self.one_in(3) {
            self.store_result(value);
        }
        if !is_doubtful {
            self.pool.push(Known { value, is_uniform });
        }
    }
}
