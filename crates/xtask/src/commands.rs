//! `cargo xtask commands`: what each command costs on a small input and on two large ones, beside LLVM's tool for the job.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::growth::write_input;
use crate::timing::least_cost;

const RUNS: usize = 5;
const FOLDER: &str = "target/commands";

/// A job, our arguments, and LLVM's command. `@` stands for the work folder, and each row may use what those above made.
const JOBS: [(&str, &str, &str); 10] = [
    (
        "text to object",
        "compile -mcpu=gfx1100 @/in.ll -o @/out.o",
        "llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj @/in.ll -o @/llvm.o",
    ),
    (
        "bitcode to object",
        "compile -mcpu=gfx1100 @/in.bc -o @/out.o",
        "llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj @/in.bc -o @/llvm.o",
    ),
    (
        "text to assembly",
        "compile -mcpu=gfx1100 @/in.ll -o @/out.s",
        "llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 @/in.ll -o @/llvm.s",
    ),
    ("text to code object", "compile -mcpu=gfx1100 @/in.ll -o @/out.hsaco", ""),
    ("link", "link @/out.o -o @/out.hsaco", "ld.lld-22 -shared @/out.o -o @/llvm.hsaco"),
    (
        "assemble",
        "compile @/out.s -o @/assembled.o",
        "llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj @/out.s -o @/llvm.o",
    ),
    ("disasm", "disasm @/out.o", "llvm-objdump-22 -d @/out.o"),
    ("check", "check @/out.o", ""),
    ("verify", "verify -mcpu=gfx1100 @/in.ll", ""),
    ("explain", "explain -mcpu=gfx1100 @/in.ll", ""),
];

fn milliseconds(program: Option<&str>, arguments: &str, runs: usize) -> Result<String> {
    let arguments = arguments.replace('@', FOLDER);
    let cost = least_cost(&program.into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), runs)?;
    Ok(cost.map_or("failed".into(), |[seconds, _]| format!("{:.1}", 1e3 * seconds)))
}

/// The argument is the wavesmith to run.
pub fn main(arguments: &[String]) -> Result<()> {
    let binary = arguments.first().context("usage: cargo xtask commands WAVESMITH")?;
    std::fs::create_dir_all(FOLDER)?;
    for input in
        [PathBuf::from("examples/collatz.ll"), write_input("diamonds", 1_000)?, write_input("functions", 1_000)?]
    {
        println!("{}: CPU milliseconds of wavesmith, and of LLVM", input.display());
        std::fs::copy(&input, format!("{FOLDER}/in.ll"))?;
        ensure!(least_cost(&["llvm-as-22", &format!("{FOLDER}/in.ll")], 1)?.is_some(), "llvm-as-22 failed");
        for (job, ours, theirs) in JOBS {
            let ours = milliseconds(Some(binary), ours, RUNS)?;
            let theirs = if theirs.is_empty() { String::new() } else { milliseconds(None, theirs, 2)? };
            println!("  {job:20} {ours:>8} {theirs:>8}");
        }
    }
    Ok(())
}
