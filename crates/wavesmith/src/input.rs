//! From the inputs to one module.

use std::sync::Arc;

use wavesmith_ir::{Flags, Intrinsic, Module, Op, Type};
use wavesmith_reader::Source;

use crate::clang::{self, Language};
use crate::controls::define_controls;
use crate::{Error, Options, Warning};

/// LLVM IR as text or bitcode; or, if the name ends in `.cl` or `.hip`, source for clang.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// Reads the inputs and links them. What clang warns of is added to `warnings`.
pub fn read(inputs: &[Input], options: &Options, warnings: &mut Vec<Warning>) -> Result<Module, Error> {
    read_with(inputs, options, false, warnings)
}

pub(crate) fn read_with(
    inputs: &[Input],
    options: &Options,
    keeps_names: bool,
    warnings: &mut Vec<Warning>,
) -> Result<Module, Error> {
    let translate =
        |input: &Input| Language::of(input.name).map(|language| clang::translate(*input, language, options));
    let translated = inputs.iter().map(|input| translate(input).transpose()).collect::<Result<Vec<_>, _>>()?;
    warnings.extend(
        translated.iter().flatten().map(|row| row.1.clone()).filter(|remarks| !remarks.is_empty()).map(Warning::Clang),
    );
    let sources = inputs.iter().zip(&translated).map(|(input, translation)| {
        let bytes = translation.as_ref().map_or(input.bytes, |translation| &translation.0);
        Source::open(bytes, input.name, &wavesmith_reader::Options { locations: true, names: keeps_names })
    });
    let mut module = match <[Source; 1]>::try_from(sources.collect::<Result<Vec<_>, _>>()?) {
        Ok([only]) => only.into_module()?,
        Err(several) => wavesmith_reader::link(several, &options.kept_symbols)?,
    };
    apply_options(&mut module, options)?;
    Ok(module)
}

/// Writes into the module what the options add to its meaning.
pub(crate) fn apply_options(module: &mut Module, options: &Options) -> Result<(), Error> {
    define_controls(module, options)?;
    add_defaults(module, &options.default_attributes);
    // The interpreter knows no other form of them either.
    wavesmith_opt::lower_variadic_calls(module);
    if options.traps_unreachable {
        trap_unreachable(module);
    }
    Ok(())
}

fn add_defaults(module: &mut Module, defaults: &[(String, String)]) {
    for function in module.functions.values_mut() {
        for pair in defaults {
            if function.attributes.get(&pair.0).is_none() {
                Arc::make_mut(&mut function.attributes.strings).push(pair.clone());
            }
        }
    }
}

fn trap_unreachable(module: &mut Module) {
    const TRAP: Op = Op::Intrinsic(Intrinsic::Trap);
    for body in module.functions.values_mut().map(|function| &mut function.body) {
        for block in body.blocks.keys() {
            let (&last, rest) = body.insts(block).split_last().expect("a block ends in a terminator");
            if body.op(last) == Op::Unreachable && rest.last().is_none_or(|&before| body.op(before) != TRAP) {
                let (position, trap) = (rest.len(), body.add(TRAP, Type::VOID, Flags::empty(), &[]));
                body.blocks[block].insts.insert(position, trap);
            }
        }
    }
}
