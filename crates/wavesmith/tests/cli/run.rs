//! `run`, `check` and `disasm`: their files, their faults and their errors.

use crate::shell::{ADD, Shell};

const SIX_LANES: &str = "wavesmith run add.hsaco --grid=1 --block=6";

/// A 2 by 3 array.
fn array(dtype: &str, is_fortran: bool, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{:117}\n", format!("{{'descr': '{dtype}', 'fortran_order': {order}, 'shape': (2, 3), }}"));
    [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), data].concat()
}

fn with_object() -> Shell {
    let shell = Shell::new();
    shell.write("a.npy", array("<i4", false, [1, 2, 3, 4, 5, 6].map(i32::to_le_bytes).as_flattened()));
    shell.succeeds("wavesmith compile add.ll -mcpu=gfx1100 -o add.hsaco");
    shell
}

#[test]
fn a_kernel_sees_any_array_as_little_endian_rows_and_it_is_written_back_as_it_came() {
    let shell = with_object();
    shell.prints(&format!("{SIX_LANES} a.npy i32:10"), "= 11 12 13 14 15 16");
    let columns = |numbers: [i32; 6]| array(">i4", true, numbers.map(i32::to_be_bytes).as_flattened());
    shell.write("b.npy", columns([1, 4, 2, 5, 3, 6]));
    shell.prints("wavesmith run add.hsaco --grid=1 --block=3 --out=results --json b.npy i32:10", "\"waves\": 1");
    assert_eq!(shell.read("results/b.npy"), columns([11, 4, 12, 5, 13, 6]));
}

#[test]
fn a_fault_names_its_instruction_and_its_lane() {
    let shell = with_object();
    for cause in ["global_load_b32", "lane 6"] {
        shell.fails("wavesmith run add.hsaco --grid=1 --block=7 a.npy i32:10", 3, cause);
    }
    shell.fails(&format!("{SIX_LANES} --budget=3 a.npy i32:10"), 3, "budget");
    shell.prints(&format!("{SIX_LANES} --trace a.npy i32:10 2>&1"), "s_endpgm");
    shell.prints("wavesmith check add.hsaco; wavesmith disasm add.hsaco", "global_store_b32");
}

#[test]
fn bad_input_is_an_error_that_says_what_is_wrong() {
    let shell = with_object();
    shell.write("cut.hsaco", &shell.read("add.hsaco")[..200]);
    shell.write("cut.npy", &shell.read("a.npy")[..140]);
    shell.write("text.npy", "1 2 3");
    for (arguments, cause) in [
        ("a.npy", "argument"),
        ("a.npy i64:1", "argument"),
        ("a.npy i32:4294967296", "i32:4294967296"),
        ("--kernel=other a.npy i32:1", "no kernel 'other'"),
        ("--out=. a.npy i32:1", "overwrite"),
        ("cut.npy i32:1", "shape"),
        ("text.npy i32:1", "not a readable .npy"),
        ("missing.npy i32:1", "missing.npy"),
    ] {
        shell.fails(&format!("{SIX_LANES} {arguments}"), 1, cause);
    }
    shell.fails("wavesmith run add.hsaco --block=6 a.npy i32:1", 1, "--grid");
    shell.fails("wavesmith run add.hsaco --grid=1 --block=2000 a.npy i32:1", 1, "1024");
    shell.fails("wavesmith run cut.hsaco --grid=1 --block=6 a.npy i32:1", 1, "cut.hsaco");
    shell.fails("wavesmith check cut.hsaco", 1, "cut.hsaco");
    shell.fails("wavesmith disasm a.npy", 1, "a.npy");
}

#[test]
fn one_atomic_for_a_wave_gives_each_lane_what_it_would_have_seen() {
    let shell = with_object();
    for (operation, expected) in
        [("add", "= 41 1 11 4 21 31"), ("sub", "= -39 1 -9 4 -19 -29"), ("max", "= 10 1 10 4 10 10")]
    {
        let kernel = format!(
            "define amdgpu_kernel void @take(ptr addrspace(1) %data, i32 %step) {{
              %lane = call i32 @llvm.amdgcn.workitem.id.x()
              switch i32 %lane, label %take [i32 0, label %done  i32 3, label %done]
            take:
              %old = atomicrmw {operation} ptr addrspace(1) %data, i32 %step monotonic, !amdgpu.no.remote.memory !{{}}
              %own = getelementptr i32, ptr addrspace(1) %data, i32 %lane
              store i32 %old, ptr addrspace(1) %own
              br label %done
            done:
              ret void
            }}"
        );
        shell.write("take.ll", kernel);
        for chip in ["gfx900", "gfx1100"] {
            shell.prints(&format!("wavesmith run take.ll -mcpu={chip} --grid=1 --block=6 a.npy i32:10"), expected);
        }
    }
}

#[test]
fn check_reads_a_function_with_no_size_and_a_pair_that_shares_a_source() {
    let shell = Shell::new();
    let function = |body: &str| format!(".text\n.type f,@function\nf: {body}\ns_endpgm\n");
    shell.write("early.s", function("global_load_b32 v0, v[0:1], off\nv_add_nc_u32 v0, 1, v0"));
    shell.fails("wavesmith compile early.s -mcpu=gfx1100 -o early.o; wavesmith check early.o", 3, "v_add_nc_u32");
    shell.write("pair.s", function(".long 0xc94a250b, 0x0b0c250c"));
    shell.prints("wavesmith compile pair.s -mcpu=gfx1201 -o pair.o; wavesmith check pair.o", "ok: 2 instructions");
}

#[test]
fn an_object_is_linked_with_more_ir() {
    let shell = Shell::new();
    shell.write("main.ll", ADD.replace("add i32 %old, %step", "call i32 @f(i32 %old)") + "declare i32 @f(i32)");
    shell.write("f.ll", "define i32 @f(i32 %x) { %y = mul i32 %x, 1234\n ret i32 %y }");
    shell.succeeds("wavesmith compile main.ll -mcpu=gfx1100 -o main.o");
    shell.prints("wavesmith run main.o --link=f.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy i32:0", "1234");
}
