//! Small functions beside the code that they compile to. Each must also agree with its IR, and pass the checker.
//!
//! A case starts at `; test: FLAGS`, and its instructions follow `; expect:`. `BLESS=1` rewrites them: read the diff.

use std::fs;
use std::path::Path;
use std::process::Command;

const START: &str = "; test: ";
const EXPECT: &str = "; expect:\n";

fn wavesmith(args: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_wavesmith")).args(args).output().unwrap();
    assert!(output.status.success(), "wavesmith {}: {}", args.join(" "), String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The instructions and branch targets, without the hints that any change to the order would move.
fn listing(assembly: &str) -> String {
    let code = assembly.lines().take_while(|line| !line.contains("metadata")).map(str::trim);
    let is_shown = |line: &&str| {
        let is_instruction = line.starts_with(|first: char| first.is_ascii_lowercase()) && !line.ends_with(':');
        line.starts_with(".LBB") || is_instruction && !line.starts_with("s_delay_alu") && *line != "s_code_end"
    };
    code.filter(is_shown).map(|line| format!(";   {}\n", line.replace("_e32", "").replace("_e64", ""))).collect()
}

fn run_case(case: &str, scratch: &Path) -> String {
    let source = case.split(EXPECT).next().unwrap();
    let flags: Vec<&str> = source.lines().next().unwrap().split(' ').collect();
    let (input, object) = (scratch.with_extension("ll"), scratch.with_extension("o"));
    fs::write(&input, format!(";{source}")).unwrap();
    let (input, object) = (input.to_str().unwrap(), object.to_str().unwrap());
    let with_flags = |args: &[&str]| wavesmith(&[args, &flags].concat());
    with_flags(&["verify", input]);
    with_flags(&["compile", input, "-o", object]);
    wavesmith(&["check", object]);
    format!("{START}{source}{EXPECT}{}\n", listing(&with_flags(&["compile", input, "-o", "-"])))
}

fn run_file(name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/filetests").join(name).with_extension("ll");
    let (text, scratch) = (fs::read_to_string(&path).unwrap(), Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    let cases: Vec<&str> = text.split(START).skip(1).collect();
    let results: Vec<String> = cases.iter().map(|case| run_case(case, &scratch)).collect();
    if std::env::var_os("BLESS").is_some() {
        return fs::write(path, results.concat().trim_end().to_owned() + "\n").unwrap();
    }
    for (case, result) in cases.iter().zip(&results) {
        assert!(result[START.len()..].trim_end() == case.trim_end(), "expected\n{START}{case}but got\n{result}");
    }
}

macro_rules! files {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            run_file(stringify!($name));
        }
    )*};
}

files!(banks calls control intrinsics memory selection);
