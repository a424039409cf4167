//! Runs commands in a folder of their own.

use std::path::{Path, PathBuf};
use std::process::Command;

pub const WAVESMITH: &str = env!("CARGO_BIN_EXE_wavesmith");

/// Adds its second argument to each lane's element of the first.
pub const ADD: &str = "
define amdgpu_kernel void @add(ptr addrspace(1) %data, i32 %step) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %old = load i32, ptr addrspace(1) %at
  %new = add i32 %old, %step
  store i32 %new, ptr addrspace(1) %at
  ret void
}
declare i32 @llvm.amdgcn.workitem.id.x()
";

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub struct Shell(tempfile::TempDir);

impl Shell {
    /// It holds [`ADD`] as `add.ll`, and the integers 1 to 128 as `numbers.npy`.
    pub fn new() -> Shell {
        let shell = Shell(tempfile::tempdir().unwrap());
        shell.write("add.ll", ADD);
        shell.write("numbers.npy", std::fs::read(repository().join("examples/numbers.npy")).unwrap());
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Gives the exit status, the standard output and the standard error.
    fn run(&self, line: &str) -> (Option<i32>, String, String) {
        let script = format!("wavesmith() {{ '{WAVESMITH}' \"$@\"; }}; {line}");
        let output = Command::new("sh").args(["-ec", &script]).current_dir(self.0.path()).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        (output.status.code(), out, errors)
    }

    #[track_caller]
    pub fn succeeds(&self, line: &str) -> String {
        let (status, out, errors) = self.run(line);
        assert_eq!(status, Some(0), "{line}\n{out}{errors}");
        out
    }

    #[track_caller]
    pub fn prints(&self, line: &str, expected: &str) {
        let out = self.succeeds(line);
        assert!(out.contains(expected), "{line}\n{out}");
    }

    /// The first line of the message must hold `cause`.
    #[track_caller]
    pub fn fails(&self, line: &str, expected_status: i32, cause: &str) {
        let (status, _, errors) = self.run(line);
        assert_eq!(status, Some(expected_status), "{line}\n{errors}");
        assert!(errors.lines().next().is_some_and(|first| first.contains(cause)), "{line}\n{errors}");
    }
}
