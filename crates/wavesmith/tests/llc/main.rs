//! What we compile, beside what llc makes of the same IR.

mod calls;
mod drivers;
mod errata;
mod forms;
mod intrinsics;
mod kernels;
mod memory_model;

use std::io::Write;
use std::process::{Command, Stdio};

use wavesmith::{FileType, Options};
use wavesmith_isa::{Inst, NoNames, Target, parse};

/// A chip, and perhaps features after a space.
#[derive(Clone, Copy, Debug)]
struct Chip(&'static str);

impl Chip {
    fn name_and_features(self) -> (&'static str, &'static str) {
        self.0.split_once(' ').unwrap_or((self.0, ""))
    }

    fn target(self) -> Target {
        let (name, features) = self.name_and_features();
        Target::new(name, features).unwrap().0
    }

    /// The output of one of LLVM's tools.
    fn judge(self, tool: &str, flags: &[&str], source: &str) -> Vec<u8> {
        let (name, features) = self.name_and_features();
        let mut child = Command::new(format!("{tool}-22"))
            .args([&format!("-mcpu={name}"), &format!("-mattr={features}")])
            .args(flags)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("LLVM 22's tools are the judges of this test, and must be installed");
        child.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{tool} failed for {self:?}");
        output.stdout
    }

    fn compile(self, source: &str, file_type: FileType) -> Vec<u8> {
        let (name, features) = self.name_and_features();
        let options = Options { mcpu: Some(name.into()), mattr: features.into(), ..Options::default() };
        let compiled = wavesmith::compile(source.as_bytes(), "test.ll", &options);
        compiled.and_then(|compiled| compiled.emit(file_type)).unwrap_or_else(|error| panic!("{self:?}: {error}"))
    }

    /// Our object and llc's.
    fn objects(self, source: &str) -> [Vec<u8>; 2] {
        [self.compile(source, FileType::Object), self.judge("llc", &["-filetype=obj"], source)]
    }

    /// The instructions of each function in some assembly. Those that name a symbol or a label are left out.
    fn instructions(self, text: &[u8]) -> Vec<(String, Vec<Inst>)> {
        let mut functions: Vec<(String, Vec<Inst>)> = Vec::new();
        for line in str::from_utf8(text).unwrap().lines().take_while(|line| !line.contains("_metadata")) {
            let statement = line.split(';').next().unwrap().trim();
            match statement.strip_suffix(':') {
                Some(label) if !label.starts_with('.') => functions.push((label.into(), Vec::new())),
                _ => functions.last_mut().into_iter().for_each(|function| {
                    function.1.extend(parse(statement, &self.target(), &mut NoNames).map(|parsed| parsed.inst));
                }),
            }
        }
        functions
    }

    /// The instructions of each function, as we and llc compile it.
    fn functions(self, source: &str, level: &str) -> Vec<(String, [Vec<Inst>; 2])> {
        let texts = [self.compile(source, FileType::Assembly), self.judge("llc", &[level], source)];
        let [ours, theirs] = texts.map(|text| self.instructions(&text));
        assert!(!ours.is_empty() && ours.len() == theirs.len());
        ours.into_iter().zip(theirs).map(|(ours, theirs)| (ours.0, [ours.1, theirs.1])).collect()
    }
}

const HSA: &str = "target triple = \"amdgcn-amd-amdhsa\"\n";
const PAL: &str = "target triple = \"amdgcn-amd-amdpal\"\n";

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} differences:\n{}", faults.len(), faults[..faults.len().min(400)].join("\n"));
}
