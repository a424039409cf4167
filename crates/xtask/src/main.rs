//! Development commands, run as `cargo xtask COMMAND`.

mod bench;
mod commands;
mod fuzz;
mod growth;
mod isa_table;
mod repeat;
mod timing;

use anyhow::{Result, bail};

const USAGE: &str = "usage: cargo xtask COMMAND
  bench        time each pass: `bench [--mcpu=CHIP] [FILE...]`
  commands     time each command beside LLVM's tool: `commands WAVESMITH`
  fuzz         compile and verify random programs; `fuzz --help` lists its flags
  growth       time ever larger modules: `growth WAVESMITH [--llc] [SHAPE...]`
  isa-table    rewrite the operation table from what llvm-mc-22 disassembles
  repeat       compile the same programs on eight threads: `repeat [COUNT]`";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.first().map(String::as_str) {
        Some("bench") => bench::main(&arguments[1..]),
        Some("commands") => commands::main(&arguments[1..]),
        Some("fuzz") => fuzz::main(&arguments[1..]),
        Some("growth") => growth::main(&arguments[1..]),
        Some("isa-table") => isa_table::write(),
        Some("repeat") => repeat::main(&arguments[1..]),
        _ => bail!("{USAGE}"),
    }
}
