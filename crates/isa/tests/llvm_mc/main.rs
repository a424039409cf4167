//! The encoder, decoder, printer and parser against LLVM's assembler, for every operation of every instruction set.

mod samples;

use std::io::Write;
use std::process::{Command, Stdio};

use wavesmith_isa::*;

/// For each line, how LLVM spells it and its bytes, or its complaint.
fn assemble(lines: &[String], target: &Target) -> Vec<Result<(String, Vec<u8>), String>> {
    let halves = if target.has(Feature::True16) { ",+real-true16" } else { "" };
    let mut child = Command::new("llvm-mc-22")
        .args(["-triple=amdgcn", "-show-encoding", &format!("-mcpu={}", target.name())])
        .arg(format!("-mattr=+wavefrontsize{}{halves}", target.wave_size()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("llvm-mc-22 is the judge of this test, and must be installed");
    child.stdin.take().unwrap().write_all((lines.join("\n") + "\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let (stdout, stderr) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    let mut complaints = vec![None; lines.len()];
    for (place, complaint) in stderr.lines().filter_map(|line| line.strip_prefix("<stdin>:")?.split_once(": error: ")) {
        complaints[place.split(':').next().unwrap().parse::<usize>().unwrap() - 1] = Some(complaint.to_owned());
    }
    let mut assembled = stdout.lines().filter_map(|line| line.split_once("; encoding: [")).map(|(text, bytes)| {
        let bytes = bytes.trim_end_matches(']').split(',').map(|byte| u8::from_str_radix(&byte[2..], 16).unwrap());
        (text.trim().to_owned(), bytes.collect())
    });
    complaints
        .into_iter()
        .map(|complaint| complaint.map_or_else(|| Ok(assembled.next().expect(&stderr)), Err))
        .collect()
}

fn bytes_of(inst: &Inst, second: Option<&Inst>, target: &Target) -> Result<Vec<u8>, EncodeError> {
    let encoded = second.map_or_else(|| encode(inst, target), |second| encode_dual(inst, second, target))?;
    Ok(encoded.words().iter().flat_map(|word| word.to_le_bytes()).collect())
}

/// What is wrong with our view of one instruction, given LLVM's.
fn disagreement(text: &str, bytes: &[u8], theirs: &(String, Vec<u8>), target: &Target) -> Option<String> {
    let again = |decoded: Decoded| bytes_of(&decoded.inst, decoded.second.as_ref(), target).unwrap();
    if theirs.1 != bytes {
        return Some(format!("we encode {bytes:02x?}, LLVM {:02x?}", theirs.1));
    }
    match decode(bytes, target) {
        Some(decoded) if decoded.size as usize == bytes.len() && again(decoded) == bytes => {}
        decoded => return Some(format!("decodes as {:?}", decoded.map(|decoded| decoded.display(target).to_string()))),
    }
    [text, &theirs.0].into_iter().find_map(|text| match parse(text, target, &mut NoNames) {
        Ok(parsed) if again(parsed) == bytes => None,
        Ok(parsed) => Some(format!("`{text}` parses as `{}`", parsed.display(target))),
        Err(error) => Some(format!("`{text}` does not parse: {error}")),
    })
}

fn judge(chip: &str, features: &str) {
    let target = &Target::new(chip, features).unwrap().0;
    let (mut lines, mut encodings, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for &op in Op::all() {
        let singles = if target.has_op(op) { samples::of(op, target) } else { Vec::new() };
        let pairs = samples::pairs(op, target).into_iter().map(|(first, second)| (true, first, Some(second)));
        let singles = singles.into_iter().enumerate().map(|(index, inst)| (index == 0, inst, None));
        for (is_required, inst, second) in singles.chain(pairs) {
            let text = || inst.display(target).paired_with(second.as_ref()).to_string();
            match bytes_of(&inst, second.as_ref(), target) {
                Ok(bytes) => {
                    lines.push(text());
                    encodings.push(bytes);
                }
                Err(error) => faults.extend(is_required.then(|| format!("{}: cannot encode: {error}", text()))),
            }
        }
    }
    assert!(lines.len() > 5000, "only {} samples", lines.len());
    for ((text, bytes), theirs) in lines.iter().zip(&encodings).zip(assemble(&lines, target)) {
        let fault = theirs.map_or_else(
            |complaint| Some(format!("LLVM says: {complaint}")),
            |theirs| disagreement(text, bytes, &theirs, target),
        );
        faults.extend(fault.map(|fault| format!("{text}: {fault}")));
    }
    assert!(
        faults.is_empty(),
        "{} of {} on {chip}:\n{chip} {}",
        faults.len(),
        lines.len(),
        faults.join(&format!("\n{chip} "))
    );
}

macro_rules! judged {
    ($($name:ident $chip:literal $features:literal;)*) => {$(
        #[test]
        fn $name() {
            judge($chip, $features);
        }
    )*};
}

judged! {
    gfx900 "gfx900" "";
    gfx904 "gfx904" "";
    gfx906 "gfx906" "";
    gfx908 "gfx908" "";
    gfx9_generic "gfx9-generic" "";
    gfx90a "gfx90a" "";
    gfx942 "gfx942" "";
    gfx950 "gfx950" "";
    gfx9_4_generic "gfx9-4-generic" "";
    gfx1010 "gfx1010" "";
    gfx1011_wave64 "gfx1011" "+wavefrontsize64";
    gfx1013 "gfx1013" "";
    gfx1030 "gfx1030" "";
    gfx1100 "gfx1100" "";
    gfx1150_wave64 "gfx1150" "+wavefrontsize64";
    gfx1200 "gfx1200" "";
    gfx1201_wave64 "gfx1201" "+wavefrontsize64";
}
