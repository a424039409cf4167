//! `wavesmith run`, `check` and `disasm`, as a user calls them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// Adds each element's index to it.
const KERNEL: &str = "define amdgpu_kernel void @k(ptr addrspace(1) %data, i32 %step) {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %data, i32 %item
  %old = load i32, ptr addrspace(1) %slot
  %more = mul i32 %item, %step
  %new = add i32 %old, %more
  store i32 %new, ptr addrspace(1) %slot
  ret void
}";

struct Folder(PathBuf);

impl Folder {
    /// It holds the kernel as `k.hsaco`, and a 2 by 3 array as `a.npy`.
    fn new(name: &str) -> Folder {
        let folder = Folder(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name));
        fs::create_dir_all(&folder.0).unwrap();
        folder.write("k.ll", KERNEL.as_bytes());
        folder.write("a.npy", &array("<i4", false, [1, 2, 3, 4, 5, 6].map(i32::to_le_bytes).as_flattened()));
        assert_eq!(folder.call("compile k.ll -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -o k.hsaco").0, 0);
        folder
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    /// The exit status, and all that is printed.
    fn call(&self, line: &str) -> (i32, String) {
        let output =
            Command::new(env!("CARGO_BIN_EXE_wavesmith")).args(line.split(' ')).current_dir(&self.0).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    #[track_caller]
    fn expect(&self, line: &str, status: i32, text: &str) {
        let outcome = self.call(line);
        assert!(outcome.0 == status && outcome.1.contains(text), "`{line}` gave {outcome:?}");
    }
}

fn array(dtype: &str, is_fortran: bool, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{:117}\n", format!("{{'descr': '{dtype}', 'fortran_order': {order}, 'shape': (2, 3), }}"));
    [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), data].concat()
}

#[test]
fn a_kernel_sees_any_array_as_little_endian_rows_and_it_is_written_back_as_it_came() {
    let folder = Folder::new("layouts");
    folder.expect("run k.hsaco --grid=1 --block=6 a.npy i32:10", 0, "= 1 12 23 34 45 56");
    let columns = |numbers: [i32; 6]| array(">i4", true, numbers.map(i32::to_be_bytes).as_flattened());
    folder.write("b.npy", &columns([1, 4, 2, 5, 3, 6]));
    folder.expect("run k.hsaco --grid=1 --block=6 --out=results --json b.npy i32:10", 0, "\"waves\": 1");
    assert_eq!(folder.read("results/b.npy"), columns([1, 34, 12, 45, 23, 56]));
}

#[test]
fn a_fault_names_its_instruction_and_lane_and_a_trace_shows_registers() {
    let folder = Folder::new("faults");
    folder.expect("run k.hsaco --grid=1 --block=7 a.npy i32:10", 3, "lane 6");
    folder.expect("run k.hsaco --grid=1 --block=7 a.npy i32:10", 3, "global_load_b32");
    folder.expect("run k.hsaco --grid=1 --block=6 --budget=3 a.npy i32:10", 3, "budget");
    folder.expect("run k.hsaco --grid=1 --block=6 --trace a.npy i32:10", 0, "s_endpgm");
    folder.expect("check k.hsaco", 0, "");
    folder.expect("disasm k.hsaco", 0, "global_store_b32");
}

#[test]
fn bad_input_is_an_error_that_says_what_is_wrong() {
    let folder = Folder::new("errors");
    folder.write("cut.hsaco", &folder.read("k.hsaco")[..200]);
    folder.write("cut.npy", &folder.read("a.npy")[..140]);
    folder.write("text.npy", b"1 2 3");
    for (line, complaint) in [
        ("run k.hsaco --block=6 a.npy i32:1", "--grid"),
        ("run k.hsaco --grid=1 --block=6 a.npy", "argument"),
        ("run k.hsaco --grid=1 --block=6 a.npy i64:1", "argument"),
        ("run k.hsaco --grid=1 --block=6 a.npy i32:4294967296", "i32:4294967296"),
        ("run k.hsaco --grid=1 --block=2000 a.npy i32:1", "1024"),
        ("run k.hsaco --grid=1 --block=6 --kernel=other a.npy i32:1", "no kernel 'other'"),
        ("run k.hsaco --grid=1 --block=6 --out=. a.npy i32:1", "overwrite"),
        ("run k.hsaco --grid=1 --block=6 cut.npy i32:1", "shape"),
        ("run k.hsaco --grid=1 --block=6 text.npy i32:1", "not a readable .npy"),
        ("run k.hsaco --grid=1 --block=6 missing.npy i32:1", "missing.npy"),
        ("run cut.hsaco --grid=1 --block=6 a.npy i32:1", "cut.hsaco"),
        ("check cut.hsaco", "cut.hsaco"),
        ("disasm a.npy", "a.npy"),
    ] {
        folder.expect(line, 1, complaint);
    }
}
