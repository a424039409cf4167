//! A quick, seeded taste of what `scripts/fuzz-parsers` does.

use wavesmith::{FileType, Options};
use wavesmith_fuzz::damaged;

const COLLATZ: &str = include_str!("../../../../examples/collatz.ll");

fn assert_survives(parser: fn(&[u8]) -> bool, whole: &[u8]) {
    assert!(parser(whole));
    let mut rng = fastrand::Rng::with_seed(1);
    let mut is_accepted = || {
        let (mut bytes, [at, from]) = (whole.to_vec(), [0; 2].map(|_| rng.usize(..whole.len())));
        match rng.u32(..4) {
            0 => bytes.truncate(at),
            1 => bytes[at] = whole[from],
            2 => bytes[at] ^= 1 << rng.u32(..8),
            _ => drop(bytes.splice(at..at, whole[from..].iter().copied().take(rng.usize(1..12)))),
        }
        parser(&bytes)
    };
    let accepted = (0..1500).filter(|_| is_accepted()).count();
    assert!((1..1500).contains(&accepted), "{accepted} were accepted");
}

fn compiled(file_type: FileType) -> Vec<u8> {
    wavesmith::compile(COLLATZ.as_bytes(), "collatz.ll", &Options::for_chip("gfx1100"))
        .unwrap()
        .emit(file_type)
        .unwrap()
}

#[test]
fn text() {
    assert_survives(damaged::ir, COLLATZ.as_bytes());
}

#[test]
fn bitcode() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/collatz.ll");
    let output = std::process::Command::new("llvm-as-22").args([example, "-o", "-"]).output().unwrap();
    assert_survives(damaged::ir, &output.stdout);
}

#[test]
fn assembly() {
    assert_survives(damaged::assembly, &compiled(FileType::Assembly));
}

#[test]
fn objects() {
    assert_survives(damaged::object, &compiled(FileType::Object));
    assert_survives(damaged::object, &compiled(FileType::CodeObject));
}
