//! From assembly text to an object.

use wavesmith_ir::Module;
use wavesmith_object::{DeclaredTarget, Object, Program};

use crate::{Error, Options, choose_targets};

/// Assembles what we and llc print. What the options leave open, the text's own directives decide.
#[inline(never)]
pub fn assemble(text: impl AsRef<[u8]>, file_name: &str, options: &Options) -> Result<Object, Error> {
    let text = &plain_text(text.as_ref());
    let declared = DeclaredTarget::of(text);
    // A target id in the text refines the chip of the same name.
    let refines = |declared: &DeclaredTarget| {
        options.mcpu.as_deref().is_none_or(|mcpu| declared.mcpu.split(':').next() == Some(mcpu))
    };
    let options = Options {
        triple: options.triple.clone().or(declared.map(|declared| declared.triple.into())),
        mcpu: declared.filter(refines).map(|declared| declared.mcpu.into()).or(options.mcpu.clone()),
        ..options.clone()
    };
    let targets = choose_targets(&Module::default(), &options)?;
    let version = options.code_object_version.unwrap_or(Program::DEFAULT_VERSION);
    Ok(Object::from_assembly(text, file_name, targets.module, targets.abi, version)?)
}

/// Without a byte-order mark or lone carriage returns. A byte that is not UTF-8 becomes the escape that means it in a string.
fn plain_text(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("\\{byte:03o}")));
    }
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}
