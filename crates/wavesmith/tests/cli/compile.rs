use crate::shell::{ADD, Shell, WAVESMITH};

const RUN_ADD: &str = "--grid=1 --block=4 numbers.npy i32:10";
const ADDED: &str = "= 11 12 13 14 5 6";

#[test]
fn every_kind_of_output_runs() {
    let shell = Shell::new();
    for output in ["add.s", "add.o", "add.hsaco"] {
        shell.succeeds(&format!("wavesmith compile add.ll -mcpu=gfx1100 -o {output}"));
        shell.prints(&format!("wavesmith run {output} {RUN_ADD}"), ADDED);
    }
    shell.prints("llvm-readelf-22 -h add.o", "REL (Relocatable file)");
    shell.prints("llvm-readelf-22 -h add.hsaco", "DYN (Shared object file)");
}

#[test]
fn the_same_module_gives_the_same_bytes_however_it_arrives() {
    let shell = Shell::new();
    shell.write("windows.ll", format!("\u{feff}{}", ADD.replace('\n', "\r\n")));
    shell.succeeds("llvm-as-22 add.ll -o bits.bc; cp add.ll 'ü b.ll'; wavesmith compile add.ll -mcpu=gfx942");
    for input in ["windows.ll", "bits.bc", "'ü b.ll'", "- < add.ll", "< bits.bc"] {
        let assembly = shell.succeeds(&format!("wavesmith compile --mcpu gfx942 -o - {input}"));
        assert_eq!(assembly.as_bytes(), shell.read("add.s"), "{input}");
    }
}

#[test]
fn bad_input_names_its_cause_and_leaves_the_output_alone() {
    let shell = Shell::new();
    shell.write("out.s", "old");
    shell.write("typo.ll", ADD.replace("add i32 %old", "add i32 %olf"));
    shell.write("cut.ll", &ADD[..ADD.len() / 2]);
    shell.write("host.ll", format!("target triple = \"x86_64-linux-gnu\"{ADD}"));
    shell.write("novel.ll", ADD.replace("workitem.id.x", "not.invented.yet"));
    shell.succeeds("llvm-as-22 add.ll -o - | head -c 900 > cut.bc; mkdir folder");
    for (arguments, cause) in [
        ("typo.ll -mcpu=gfx1100", "typo.ll:6:18: %olf is not defined"),
        ("cut.ll -mcpu=gfx1100", "cut.ll:"),
        ("cut.bc -mcpu=gfx1100", "cut.bc"),
        ("numbers.npy -mcpu=gfx1100", "numbers.npy:1:"),
        ("absent.ll -mcpu=gfx1100", "cannot read 'absent.ll'"),
        ("folder -mcpu=gfx1100", "cannot read 'folder'"),
        ("host.ll -mcpu=gfx1100", "x86_64-linux-gnu"),
        ("novel.ll -mcpu=gfx1100", "llvm.amdgcn.not.invented.yet"),
        ("add.ll", "-mcpu"),
        ("add.ll -mcpu=gfx7777", "gfx7777"),
        ("add.ll -mcpu=gfx1100 -frobnicate", "frobnicate"),
        ("add.ll -mcpu=gfx1100 -filetype=exe", "exe"),
    ] {
        shell.fails(&format!("wavesmith compile -o out.s {arguments}"), 1, cause);
        assert_eq!(shell.read("out.s"), b"old");
    }
    shell.fails("wavesmith compile add.ll -mcpu=gfx1100 -o ./add.ll", 1, "would replace the input");
    shell.fails("wavesmith compile add.ll -mcpu=gfx1100 -o absent/out.s", 1, "cannot write 'absent/out.s'");
    assert!(!shell.succeeds("ls").contains("tmp"));
}

#[test]
fn it_stands_in_for_llc_and_lld() {
    let shell = Shell::new();
    shell.succeeds(&format!("ln -s '{WAVESMITH}' llc-22; ln -s '{WAVESMITH}' ld.lld"));
    let flags = "-O3 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -relocation-model=pic -verify-machineinstrs";
    shell.succeeds(&format!("./llc-22 {flags} -filetype=obj add.ll; ./ld.lld -shared add.o -o add.hsaco"));
    shell.prints(&format!("wavesmith run add.hsaco {RUN_ADD}"), ADDED);
}

#[test]
fn source_goes_through_clang() {
    let shell = Shell::new();
    shell.write("include/factor.h", "#define FACTOR 3");
    let body = "{ int id = __builtin_amdgcn_workitem_id_x(); data[id] = data[id] * FACTOR + STEP; }";
    shell.write("k.cl", format!("#include <factor.h>\nkernel void k(global int *data) {body}"));
    shell.write("k.hip", format!("#include <factor.h>\n__global__ void k(int *data) {body}"));
    for source in ["k.cl", "k.hip"] {
        let run = format!("wavesmith run {source} -mcpu=gfx1030 --grid=1 --block=3 numbers.npy -I include");
        shell.prints(&format!("{run} -DSTEP=100"), "= 103 106 109 4 5");
        shell.fails(&run, 1, &format!("{source}:2:"));
        shell.fails(&format!("{run} --clang=./absent"), 1, "'./absent' cannot be run");
    }
}

#[test]
fn locations_become_a_line_table() {
    let shell = Shell::new();
    shell.write("lines.cl", "kernel void lines(global int *out) {\n  *out = 1;\n}");
    shell.succeeds("clang-22 --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 -g -S -emit-llvm lines.cl");
    shell.succeeds("wavesmith compile lines.ll -o ours.o; wavesmith compile lines.ll -o lines.s");
    shell.succeeds("llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj lines.s -o theirs.o");
    shell.prints("llvm-objdump-22 -dl ours.o | grep -B9 global_store", "lines.cl:2\n");
    let rows = |object| shell.succeeds(&format!("llvm-dwarfdump-22 --debug-line {object} | grep -m2 '^0x0000000'"));
    assert_eq!(rows("ours.o"), rows("theirs.o"));
}

/// With just enough other scalars live, the first phi gets `s104`, and the load would like to start there.
#[test]
fn a_scalar_load_does_not_run_on_into_vcc() {
    let shell = Shell::new();
    for count in 94..100 {
        let each = |line: &str| (0..count).map(|number| line.replace('N', &number.to_string())).collect::<String>();
        let kept = each("%keptN = call i32 asm sideeffect \"\", \"=s\"()\n");
        let used = each("call void asm sideeffect \"\", \"s\"(i32 %keptN)\n");
        let source = format!(
            r#"define amdgpu_kernel void @crowded(ptr addrspace(4) %from, i32 %skips) {{
            entry:
              {kept}
              %loads = icmp eq i32 %skips, 0
              br i1 %loads, label %then, label %join
            then:
              %wide = load <3 x i32>, ptr addrspace(4) %from
              %turned = shufflevector <3 x i32> %wide, <3 x i32> poison, <3 x i32> <i32 0, i32 2, i32 1>
              br label %join
            join:
              %met = phi <3 x i32> [ zeroinitializer, %entry ], [ %turned, %then ]
              {used}
              %sum = call i32 @llvm.vector.reduce.add(<3 x i32> %met)
              call void asm sideeffect "", "s"(i32 %sum)
              ret void
            }}"#
        );
        shell.write("crowded.ll", source);
        shell.succeeds("wavesmith compile crowded.ll -mcpu=gfx1201 -o crowded.o");
    }
}

#[test]
fn a_large_module_gives_the_same_bytes_on_threads() {
    let shell = Shell::new();
    let function = |number: u32| {
        let steps: String = (0..1000).map(|step| format!("%{} = mul i32 %{step}, %x\n", step + 1)).collect();
        format!("define i32 @f{number}(i32 %x) {{\nentry: %0 = add i32 %x, {number}\n{steps}ret i32 %1000\n}}\n")
    };
    shell.write("large.ll", (0..25).map(function).collect::<String>());
    // Timing the passes keeps them on one thread.
    shell.succeeds("wavesmith compile large.ll -mcpu=gfx1100 -o many.o; wavesmith compile large.ll -mcpu=gfx1100 -time-passes -o one.o");
    assert!(shell.read("many.o") == shell.read("one.o"));
}

#[test]
fn a_misspelt_pass_is_named() {
    let shell = Shell::new();
    shell.write("empty.ll", "define void @f() { ret void }");
    shell.prints("wavesmith compile empty.ll -mcpu=gfx1100 -print-after=selcet 2>&1", "no pass named 'selcet' ran");
}

#[test]
fn a_strict_matrix_product_needs_accumulators_in_vgprs() {
    let shell = Shell::new();
    let source = "define i32 @f(i32 %a) {
        %product = call <4 x i32> @llvm.amdgcn.mfma.i32.4x4x4i8(i32 %a, i32 1, <4 x i32> zeroinitializer, i32 0, i32 0, i32 0)
        %first = extractelement <4 x i32> %product, i32 0
        %strict = call i32 @llvm.amdgcn.strict.wwm(i32 %first)
        ret i32 %strict
    }";
    shell.write("strict.ll", source);
    shell.succeeds("wavesmith compile strict.ll -mcpu=gfx90a");
    shell.fails("wavesmith compile strict.ll -mcpu=gfx908", 1, "a matrix product in whole-wave");
}

#[test]
fn a_spilled_value_that_a_loop_passes_to_itself_keeps_its_slot() {
    let shell = Shell::new();
    let source = "define amdgpu_kernel void @k(ptr addrspace(1) %out, <24 x i32> %kept, <24 x i32> %other, i32 %trips) optnone noinline {
    entry:
        br label %loop
    loop:
        %same = phi <24 x i32> [ %kept, %entry ], [ %same, %latch ]
        %left = phi i32 [ %trips, %entry ], [ %fewer, %latch ]
        store volatile <24 x i32> %same, ptr addrspace(1) %out
        br label %latch
    latch:
        %fresh = phi <24 x i32> [ %other, %loop ]
        store volatile <24 x i32> %fresh, ptr addrspace(1) %out
        %fewer = lshr i32 %left, 1
        %again = icmp ne i32 %fewer, 0
        br i1 %again, label %loop, label %done
    done:
        ret void
    }";
    shell.write("loop.ll", source);
    shell.prints("wavesmith verify loop.ll -mcpu=gfx900 -stress-sgprs=24", "1 agreed");
}

#[test]
fn a_lane_is_read_only_after_the_loop_that_computes_it() {
    let shell = Shell::new();
    let source = "define amdgpu_kernel void @k(ptr addrspace(1) %p) !reqd_work_group_size !{i32 16, i32 1, i32 1} {
        %lane = call i32 @llvm.amdgcn.workitem.id.x()
        %place = getelementptr [8 x i32], ptr addrspace(1) %p, i32 %lane
        %given = load [2 x i128], ptr addrspace(1) %place
        %own = call [2 x i128] @llvm.amdgcn.readlane([2 x i128] %given, i32 %lane)
        %other = xor i32 %lane, 3
        %moved = call [2 x i128] @llvm.amdgcn.readlane([2 x i128] %own, i32 %other)
        store [2 x i128] %moved, ptr addrspace(1) %place
        ret void
    }";
    shell.write("twice.ll", source);
    shell.prints("wavesmith verify twice.ll -mcpu=gfx942", "1 agreed");
}

#[test]
fn a_load_of_constants_stays_behind_a_halt() {
    for halt in ["sethalt(i32 1)", "sendmsghalt(i32 1, i32 0)"] {
        let shell = Shell::new();
        let source = format!(
            "define void @f(ptr addrspace(4) %p, ptr addrspace(1) %out) {{
                br label %loop
            loop:
                call void @llvm.amdgcn.s.{halt}
                %constant = load i32, ptr addrspace(4) %p
                store i32 %constant, ptr addrspace(1) %out
                br label %loop
            }}"
        );
        shell.write("halt.ll", source);
        let text = shell.succeeds("wavesmith compile halt.ll -mcpu=gfx1100 -o -");
        assert!(text.split_once("halt ").unwrap().1.contains("global_load"), "{text}");
    }
}
