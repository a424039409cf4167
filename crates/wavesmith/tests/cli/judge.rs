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
fn a_fused_product_less_itself_may_be_a_negative_zero() {
    let shell = Shell::new();
    let source = "define double @f(i64 %bits) {
        %fraction = and i64 %bits, u0xFFFFFFFFFFFFF
        %tiny = or i64 %fraction, u0x1F40000000000000
        %x = bitcast i64 %tiny to double
        %product = fmul contract double %x, 0x1FF5555555555555
        %rest = fsub contract double %product, %product
        ret double %rest
    }";
    shell.write("fused.ll", source);
    shell.prints("wavesmith verify fused.ll -mcpu=gfx1100", "1 agreed");
}

#[test]
fn a_derivative_that_never_runs_promises_no_helper_lanes() {
    let shell = Shell::new();
    let source = "define amdgpu_ps float @main(i32 inreg %unused, i32 %x) {
        entry: %neighbour = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %x, i32 57, i32 15, i32 15, i1 true)
               br i1 false, label %never, label %done
        never: %helped = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
               br label %done
        done:  %bits = phi i32 [ %neighbour, %entry ], [ %helped, %never ]
               %result = bitcast i32 %bits to float
               ret float %result
    }";
    shell.write("dead.ll", source);
    shell.prints("wavesmith verify dead.ll -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx1100", "1 agreed");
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

#[test]
fn calls_of_an_undefined_function_must_pass_the_right_arguments() {
    let shell = Shell::new();
    let caller = "declare hidden i64 @elsewhere(i16 signext, <33 x i32>, i32 inreg)
        define i64 @caller(i16 %a, <33 x i32> %b, i64 %kept) {
          %result = call i64 @elsewhere(i16 signext %a, <33 x i32> %b, i32 inreg 7)
          %sum = add i64 %result, %kept
          ret i64 %sum
        }";
    shell.write("right.ll", caller);
    shell.write("wrong.ll", caller.replace("inreg 7", "inreg 8"));
    shell.succeeds(&format!("{LLC} right.ll; {LLC} wrong.ll"));
    let verify = "wavesmith verify right.ll -mcpu=gfx1100";
    shell.prints(verify, "1 agreed");
    shell.prints(&format!("{verify} --against=right.o"), "1 agreed");
    shell.fails(&format!("{verify} --against=wrong.o"), 3, "in argument 2 of lane 0, the IR gives 0x7");
}

/// Where llc compiles the function too, its code judges the interpreter.
#[test]
fn rarer_operations_are_interpreted() {
    let scaled = "llvm.amdgcn.cvt.scalef32";
    let cases = [
        (true, "i1", "ptr addrspace(7) %a, ptr addrspace(7) %b", "icmp ne ptr addrspace(7) %a, %b".into()),
        (true, "i1", "i256 %a, i256 %b", "icmp slt i256 %a, %b".into()),
        (true, "float", "float %a", "call float @llvm.amdgcn.wave.reduce.fadd(float %a, i32 0)".into()),
        (false, "float", "float %a", "call float @llvm.amdgcn.wave.reduce.fsub(float %a, i32 0)".into()),
        (false, "fp128", "fp128 %a", "call fp128 @llvm.sqrt(fp128 %a)".into()),
        (false, "fp128", "fp128 %a, fp128 %b", "call fp128 @llvm.fmuladd(fp128 %a, fp128 %b, fp128 %a)".into()),
        (false, "i32", "i32 %a, i32 %b", "call i32 @llvm.amdgcn.readlane(i32 %a, i32 %b)".into()),
        (true, "{ float, float }", "float %a", "call { float, float } @llvm.sincos(float %a)".into()),
        (
            true,
            "i32",
            "<2 x i16> %a, i32 %b",
            "call i32 @llvm.amdgcn.sdot2(<2 x i16> %a, <2 x i16> %a, i32 %b, i1 1)".into(),
        ),
        (
            true,
            "{ double, i1 }",
            "double %a, double %b",
            "call { double, i1 } @llvm.amdgcn.div.scale(double %a, double %b, i1 1)".into(),
        ),
        (true, "i32", "ptr addrspace(3) inreg %a", "call i32 @llvm.amdgcn.ds.append(ptr addrspace(3) %a, i1 0)".into()),
        (
            true,
            "<2 x half>",
            "i32 %a, float %b",
            format!("call <2 x half> @{scaled}.pk.f16.fp4(i32 %a, float %b, i32 2)"),
        ),
        (
            true,
            "i32",
            "i32 %a, float %b, float %c",
            format!("call i32 @{scaled}.pk.fp4.f32(i32 %a, float %b, float %c, float 2.0, i32 3)"),
        ),
        (
            true,
            "<6 x i32>",
            "<32 x half> %a, float %b",
            format!("call <6 x i32> @{scaled}.pk32.bf6.f16(<32 x half> %a, float %b)"),
        ),
    ];
    let shell = Shell::new();
    for (llc_has_it, ty, params, operation) in cases {
        shell.write("one.ll", format!("define {ty} @f({params}) {{\n%r = {operation}\nret {ty} %r\n}}"));
        shell.prints("wavesmith verify one.ll -mcpu=gfx950", "1 agreed");
        if llc_has_it {
            shell.succeeds(&format!("{LLC} -mcpu=gfx950 one.ll"));
            shell.prints("wavesmith verify one.ll -mcpu=gfx950 --against=one.o", "1 agreed");
        }
    }
}

#[test]
fn a_flushed_bfloat_product_may_be_zero_where_it_would_round_up_to_a_normal() {
    let shell = Shell::new();
    let source = "define bfloat @f(i16 %bits) \"denormal-fp-math-f32\"=\"preserve-sign,preserve-sign\" {
        %sign = and i16 %bits, u0x8000
        %near_one = or i16 %sign, u0x3F7F
        %x = bitcast i16 %near_one to bfloat
        %product = fmul bfloat %x, 0xR0080
        ret bfloat %product
    }";
    shell.write("tiny.ll", source);
    shell.prints("wavesmith verify tiny.ll -mcpu=gfx900", "1 agreed");
}

#[test]
fn a_strict_intrinsic_that_never_runs_or_is_unused_promises_no_lanes() {
    let shell = Shell::new();
    let source = "define amdgpu_ps float @main(i32 inreg %unused) {
        entry: %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 1)
               %neighbour = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %lane, i32 57, i32 15, i32 15, i1 true)
               br i1 false, label %never, label %done
        never: %widened = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %neighbour)
               br label %done
        done:  %bits = phi i32 [ %neighbour, %entry ], [ %widened, %never ]
               %result = bitcast i32 %bits to float
               ret float %result
    }";
    let unused = source.replace("i1 false, label", "i1 true, label").replace("[ %widened,", "[ %neighbour,");
    let compute = source.replace("amdgpu_ps", "amdgpu_cs");
    for source in [source, &unused, &compute] {
        shell.write("dead.ll", source);
        shell.prints("wavesmith verify dead.ll -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx1100", "0 differed");
    }
}

#[test]
fn every_lane_needs_one_right_callee() {
    let shell = Shell::new();
    let source = "declare void @first()
    declare void @second()
    define amdgpu_kernel void @k() !reqd_work_group_size !{i32 8, i32 1, i32 1} {
        %lane = call i32 @llvm.amdgcn.workitem.id.x()
        %is_first_lane = icmp eq i32 %lane, 0
        %any = freeze i1 poison
        %choice = select i1 %is_first_lane, i1 false, i1 %any
        %callee = select i1 %choice, ptr @first, ptr @second
        call void %callee()
        ret void
    }";
    shell.write("unsure.ll", source);
    shell.prints("wavesmith verify unsure.ll -mcpu=gfx1100", "1 skipped");
}

#[test]
fn a_legacy_product_of_a_nan_and_a_flushed_denormal_may_be_zero() {
    let shell = Shell::new();
    let source = "define float @f(i32 %bits) \"denormal-fp-math-f32\"=\"preserve-sign,preserve-sign\" {
        %small = and i32 %bits, 255
        %nonzero = or i32 %small, 1
        %x = bitcast i32 %nonzero to float
        %product = call float @llvm.amdgcn.fmul.legacy(float %x, float 0x7FF8000000000000)
        ret float %product
    }";
    shell.write("legacy.ll", source);
    shell.prints("wavesmith verify legacy.ll -mcpu=gfx1100", "0 differed");
}

#[test]
fn a_kill_leaves_the_helpers_of_an_empty_quad_running() {
    let shell = Shell::new();
    let source = "target triple = \"amdgcn-mesa-mesa3d\"
    define amdgpu_ps i32 @f(i32 %x) {
        %low = and i32 %x, 1
        %stays = icmp ne i32 %low, 0
        call void @llvm.amdgcn.kill(i1 %stays)
        %lanes = call i32 @llvm.amdgcn.wave.reduce.add(i32 1, i32 0)
        %helped = call i32 @llvm.amdgcn.wqm(i32 %lanes)
        ret i32 %helped
    }";
    shell.write("kill.ll", source);
    shell.prints("wavesmith verify kill.ll -mcpu=gfx906", "1 agreed");
}

#[test]
fn a_demotion_of_nobody_may_leave_the_helpers_of_an_empty_quad_running() {
    let shell = Shell::new();
    let source = "target triple = \"amdgcn-mesa-mesa3d\"
    define amdgpu_ps float @f(i32 %x) {
        %low = and i32 %x, 1
        %stays = icmp ne i32 %low, 0
        call void @llvm.amdgcn.kill(i1 %stays)
        call void @llvm.amdgcn.wqm.demote(i1 true)
        %opposite = call i32 @llvm.amdgcn.update.dpp(i32 1, i32 2, i32 296, i32 15, i32 15, i1 false)
        %helped = call i32 @llvm.amdgcn.wqm(i32 %opposite)
        %result = bitcast i32 %helped to float
        ret float %result
    }";
    shell.write("demote.ll", source);
    shell.succeeds("llc-22 demote.ll -mcpu=gfx906 -filetype=obj");
    shell.prints("wavesmith verify demote.ll -mcpu=gfx906 --trials=64 --against=demote.o", "1 agreed");
    shell.prints("wavesmith verify demote.ll -mcpu=gfx906 --trials=64", "1 agreed");
}

#[test]
fn interpolation_is_judged_without_a_derivative() {
    let shell = Shell::new();
    let source = "target triple = \"amdgcn-mesa-mesa3d\"
    define amdgpu_ps float @f(i32 inreg %primitives, float %i) {
        %corners = call float @llvm.amdgcn.lds.param.load(i32 0, i32 0, i32 %primitives)
        %value = call float @llvm.amdgcn.interp.inreg.p10(float %corners, float %i, float %corners)
        ret float %value
    }";
    shell.write("right.ll", source);
    shell.write("wrong.ll", source.replace("load(i32 0", "load(i32 1"));
    shell.succeeds("llc-22 wrong.ll -mcpu=gfx1100 -filetype=obj");
    shell.prints("wavesmith verify right.ll -mcpu=gfx1100", "1 agreed");
    shell.fails("wavesmith verify right.ll -mcpu=gfx1100 --against=wrong.o", 3, "@f differs");
}
