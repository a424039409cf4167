//! `verify` and `run --interpret`.

use crate::shell::{ADD, Shell};

const LLC: &str = "llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj";

#[test]
fn verify_tells_the_right_object_from_a_wrong_one() {
    let shell = Shell::new();
    shell.write("sub.ll", ADD.replace("add i32", "sub i32"));
    shell.succeeds(&format!("{LLC} add.ll; {LLC} sub.ll"));
    let verify = "wavesmith verify add.ll -mcpu=gfx1100";
    shell.prints(&format!("{verify} --json"), r#"{"agreed": 1, "differed": 0, "skipped": 0}"#);
    shell.prints(&format!("{verify} --against=add.o"), "1 agreed, 0 differed");
    shell.fails(&format!("{verify} --against=sub.o"), 3, "@add differs: at global address");
    shell.fails(&format!("{verify} --against=numbers.npy"), 1, "numbers.npy");
}

#[test]
fn what_has_no_right_answer_is_skipped() {
    let shell = Shell::new();
    shell.write("open.ll", ADD.replace("add i32 %old, %step", "shl i32 %old, 40"));
    shell.prints("wavesmith verify open.ll -mcpu=gfx1100", "0 agreed, 0 differed, 1 skipped");
}

#[test]
fn shaders_reach_their_scratch_under_every_driver() {
    let shell = Shell::new();
    for convention in ["amdgpu_ps", "amdgpu_cs", "amdgpu_gs"] {
        let scalars: String = (0..9).map(|index| format!("i32 inreg %s{index}, ")).collect();
        let body = "%slot = alloca i32, addrspace(5)
            store volatile i32 %value, ptr addrspace(5) %slot
            %back = load volatile float, ptr addrspace(5) %slot
            ret float %back";
        shell.write("shader.ll", format!("define {convention} float @main({scalars}i32 %value) {{\n{body}\n}}"));
        for triple in ["amdgcn--", "amdgcn-mesa-mesa3d", "amdgcn-amd-amdpal"] {
            for chip in ["gfx900", "gfx1030", "gfx1100"] {
                let flags = format!("shader.ll -mtriple={triple} -mcpu={chip}");
                shell.succeeds(&format!("llc-22 {flags} -filetype=obj"));
                shell.prints(&format!("wavesmith verify {flags} --against=shader.o"), "1 agreed");
                shell.prints(&format!("wavesmith verify {flags}"), "1 agreed");
            }
        }
    }
}

#[test]
fn the_interpreter_runs_the_ir_and_stops_at_a_stray_access() {
    let shell = Shell::new();
    let interpret = "wavesmith run --interpret add.ll -mcpu=gfx1100 --grid=1";
    shell.prints(&format!("{interpret} --block=4 numbers.npy i32:10"), "= 11 12 13 14 5 6");
    shell.fails(&format!("{interpret} --block=129 numbers.npy i32:10"), 3, "work-item 128 accesses 4 bytes");
    shell.fails(&format!("{interpret} --block=4 numbers.npy"), 1, "argument");
}
