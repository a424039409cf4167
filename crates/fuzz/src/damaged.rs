//! Gives any bytes to a parser, and what it accepts to all that follows. Each may refuse, but none may panic or hang.

use wavesmith::{FileType, Object, Options, Undefined};

/// One of each family. The input's length chooses, so that a failure repeats.
const CHIPS: [&str; 5] = ["gfx900", "gfx942", "gfx1030", "gfx1100", "gfx1201"];

/// Text or bitcode. Says whether it compiled.
pub fn ir(bytes: &[u8]) -> bool {
    let compiled = wavesmith::compile(bytes, "input", &Options::for_chip(CHIPS[bytes.len() % CHIPS.len()]));
    compiled
        .is_ok_and(|compiled| compiled.emit(FileType::CodeObject).is_ok() & compiled.emit(FileType::Assembly).is_ok())
}

/// Says whether it assembled.
pub fn assembly(bytes: &[u8]) -> bool {
    let assembled = wavesmith::assemble(bytes, "input", &Options::default());
    assembled.inspect(|assembled| _ = object(&assembled.write())).is_ok()
}

/// An ELF file. Says whether it could be linked or loaded.
pub fn object(bytes: &[u8]) -> bool {
    Object::read(bytes).is_ok_and(|object| wavesmith::link(&[object], Undefined::Refuse).is_ok())
        | wavesmith::check(bytes).is_ok()
}
