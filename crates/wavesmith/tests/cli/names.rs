//! Names from the IR stay text.

use crate::shell::Shell;

fn module(variable: &str, section: &str, kernel: &str) -> String {
    format!(
        "@\"{variable}\" = protected addrspace(1) global i32 1, section \"{section}\"
        define amdgpu_kernel void @\"{kernel}\"(i32 %.5) {{ store i32 %.5, ptr addrspace(1) @\"{variable}\"\n ret void }}"
    )
}

#[test]
fn both_assemblers_find_the_objects_symbols_in_our_text() {
    let shell = Shell::new();
    let names = ["v1", "vcc", "off", "123", "1f", "2b", ".5", "a b; c", "a\\22b\\5C", "größe"];
    for (variable, section) in names.into_iter().zip([".AMDGPU.a b", "x\\22,y"].into_iter().cycle()) {
        shell.write("in.ll", module(variable, section, "k: #"));
        shell.succeeds(
            "wavesmith compile in.ll -mcpu=gfx1100 -o direct.o; wavesmith compile in.ll -mcpu=gfx1100 -o in.s",
        );
        shell.succeeds("wavesmith compile in.s -o ours.o; llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj in.s -o theirs.o");
        let [direct, ours, theirs] =
            ["direct", "ours", "theirs"].map(|file| shell.succeeds(&format!("llvm-nm-22 -g {file}.o")));
        assert_eq!([&ours, &theirs], [&direct; 2], "{variable}");
    }
}

#[test]
fn a_name_that_would_change_is_refused() {
    let shell = Shell::new();
    for (text, cause) in [
        (module("a", ".AMDGPU.a\\0A.globl b", "k"), "cannot be written in assembly"),
        (module("a\\0Ab", "s", "k"), "cannot be written in assembly"),
        (module(".Lfunc_end0", "s", "k"), "cannot be written in assembly"),
        (module(".Lshared", "s", "k"), "cannot be written in assembly"),
        (module("a", "s", "k\\22"), "cannot be written in assembly"),
        (module(".IfDef", "s", "k"), "cannot be written in assembly"),
        (module(".symtab", "s", "k"), "cannot be written in assembly"),
        (module(".amdgcn.next_free_vgpr", "s", "k"), "cannot be written in assembly"),
        (module("k.kd", "s", "k"), "the name of its descriptor"),
        (module("a\\FF", "s", "k"), "must be UTF-8"),
        (module("a\\00b", "s", "k"), "no zero byte"),
    ] {
        shell.write("in.ll", text);
        shell.fails("wavesmith compile in.ll -mcpu=gfx1100", 1, cause);
    }
}

#[test]
fn a_name_stays_on_its_line_of_a_listing() {
    let shell = Shell::new();
    shell.write("in.ll", module("a", "s", "k\\0As_trap 1"));
    shell.prints("wavesmith compile in.ll -mcpu=gfx1100 -o in.o; wavesmith disasm in.o", "\nk\\ns_trap 1:\n");
}
