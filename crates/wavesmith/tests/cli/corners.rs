//! Programs where two features meet, and where plausible code would be wrong.
//!
//! A case starts at `; case:` and is saved as `case.ll`. What follows a `; file: NAME` line in it is
//! saved under that name instead. Each `; $` line is a command that must succeed. The `; has:`
//! and `; lacks:` lines after it say what its output must and must not hold.

use crate::shell::Shell;

fn run_cases(text: &str) {
    for case in text.split("; case: ").skip(1) {
        let (shell, name, mut output) = (Shell::new(), case.lines().next().unwrap(), String::new());
        let files = format!("case.ll\n; {case}");
        files
            .split("; file: ")
            .filter_map(|file| file.split_once('\n'))
            .for_each(|(name, text)| shell.write(name, text));
        assert!(case.contains("\n; has: ") || case.contains("\n; lacks: "), "{name}");
        for line in case.lines() {
            if let Some(command) = line.strip_prefix("; $ ") {
                output = shell.succeeds(command);
            } else if let Some(wanted) = line.strip_prefix("; has: ") {
                assert!(output.contains(wanted), "{name}\n{line}\n{output}");
            } else if let Some(unwanted) = line.strip_prefix("; lacks: ") {
                assert!(!output.contains(unwanted), "{name}\n{line}\n{output}");
            }
        }
    }
}

#[test]
fn errata() {
    run_cases(include_str!("corners/errata.ll"));
}

#[test]
fn lanes() {
    run_cases(include_str!("corners/lanes.ll"));
}

#[test]
fn linking() {
    run_cases(include_str!("corners/linking.ll"));
}

#[test]
fn memory() {
    run_cases(include_str!("corners/memory.ll"));
}

#[test]
fn values() {
    run_cases(include_str!("corners/values.ll"));
}
