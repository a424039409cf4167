//! The parts of the IR that are rewritten before code generation.

use std::fmt::Write;

use crate::shell::Shell;

/// Doubles that round, cancel, overflow a narrower type, or are not numbers at all.
const DOUBLES: [f64; 10] = [0.0, -0.0, 1.0, -1.0 / 3.0, 0.1, 3e300, -7e-310, 12345.678, f64::INFINITY, f64::NAN];

/// `opt` folds each operation on constants, and the kernel counts the results of ours that differ from those.
#[test]
fn fp128_arithmetic_matches_llvms_constant_folder() {
    let operations = [
        ("fp128", "fadd fp128 %a, %b"),
        ("fp128", "fsub fp128 %a, %b"),
        ("fp128", "fmul fp128 %a, %b"),
        ("fp128", "fdiv fp128 %a, %b"),
        ("fp128", "frem fp128 %a, %b"),
        ("double", "fptrunc fp128 %c to double"),
        ("float", "fptrunc fp128 %c to float"),
        ("half", "fptrunc fp128 %c to half"),
        ("i1", "fcmp olt fp128 %a, %b"),
        ("i1", "fcmp uge fp128 %a, %b"),
        ("i1", "fcmp oeq fp128 %a, %b"),
    ];
    let mut functions = String::new();
    let mut calls = String::new();
    for (index, (ty, operation)) in operations.iter().enumerate() {
        let widened = match *ty {
            "i1" => "uitofp i1 %r to fp128",
            "fp128" => "bitcast fp128 %r to fp128",
            narrow => &format!("fpext {narrow} %r to fp128"),
        };
        _ = writeln!(
            functions,
            "define internal i128 @op{index}(double %x, double %y) ATTRIBUTE {{
              %wide = fpext double %x to fp128
              %a = fdiv fp128 %wide, 0xL00000000000000004001C00000000000
              %b = fpext double %y to fp128
              %c = fmul fp128 %a, %b
              %r = {operation}
              %w = {widened}
              %is_nan = fcmp uno fp128 %w, %w
              %bits = bitcast fp128 %w to i128
              %canonical = select i1 %is_nan, i128 -1, i128 %bits
              ret i128 %canonical
            }}"
        );
        for pair in 0..DOUBLES.len().pow(2) {
            let [x, y] = [pair / DOUBLES.len(), pair % DOUBLES.len()].map(|choice| DOUBLES[choice].to_bits());
            let n = index * 100 + pair;
            _ = writeln!(
                calls,
                "%r{n} = call i128 @op{index}(double 0x{x:016X}, double 0x{y:016X})
                 store volatile i128 %r{n}, ptr addrspace(1) getelementptr (i128, ptr addrspace(1) @results, i32 {n})"
            );
        }
    }
    let module = format!(
        "@results = addrspace(1) global [1100 x i128] zeroinitializer
        {functions}
        define amdgpu_kernel void @all() {{\n{calls}ret void\n}}"
    );
    let shell = Shell::new();
    shell.write("inlined.ll", module.replace("ATTRIBUTE", "alwaysinline"));
    shell.write("called.ll", module.replace("ATTRIBUTE", "noinline"));
    shell.succeeds("opt-22 -O1 -S inlined.ll -o folded.ll; wavesmith compile called.ll -mcpu=gfx1100 -o called.o");
    assert!(!String::from_utf8(shell.read("folded.ll")).unwrap().contains("fp128 "));
    shell.prints("wavesmith verify folded.ll -mcpu=gfx1100 --against=called.o --trials=1", "agrees on 17600 values");
}

#[test]
fn variadic_calls_and_aliases_reach_their_functions() {
    let shell = Shell::new();
    shell.write(
        "sum.cl",
        "__attribute__((noinline)) static int total(int count, ...) {
            __builtin_va_list list;
            __builtin_va_start(list, count);
            int sum = 0;
            while (count--) sum += __builtin_va_arg(list, int) * (int)__builtin_va_arg(list, double);
            return sum;
        }
        int twice(int x) { return 2 * x; }
        int doubled(int x) __attribute__((alias(\"twice\")));
        __attribute__((amdgpu_flat_work_group_size(1, 1), used)) void __attribute__((device_kernel))
        sum(int *data) { data[0] = doubled(total(2, data[1], 10.0, data[2], 100.0)); }",
    );
    shell.succeeds("clang-22 -xc --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -emit-llvm -S sum.cl -o sum.ll");
    for mode in ["", "--interpret"] {
        shell.prints(&format!("wavesmith run {mode} sum.ll --grid=1 --block=1 numbers.npy"), "= 640 2 3");
    }
}

#[test]
fn constructors_become_the_kernel_that_the_runtime_launches() {
    let shell = Shell::new();
    let entry = "{ i32, ptr, ptr }";
    shell.write(
        "start.ll",
        format!(
            "@llvm.global_ctors = appending addrspace(1) global [2 x {entry}]
               [{entry} {{ i32 2, ptr @late, ptr null }}, {entry} {{ i32 1, ptr @early, ptr null }}]
            declare hidden void @late()
            declare hidden void @early()"
        ),
    );
    let assembly = shell.succeeds("wavesmith compile start.ll -mcpu=gfx1100 -o -");
    for text in ["amdgcn.device.init:", ".init_array.1,", ".init_array.2,", " init\n"] {
        assert!(assembly.contains(text), "{assembly}");
    }
    shell.succeeds("wavesmith compile start.ll -mcpu=gfx1100 -o start.s");
    shell.succeeds("llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj start.s -o start.o");
}

#[test]
fn a_call_leaves_room_for_the_return_address_when_arguments_fill_the_registers() {
    let shell = Shell::new();
    let source = r#"define internal void @callee() noinline #0 {
          call void asm sideeffect "", ""()
          ret void
        }
        define i32 @caller(<24 x i32> %all) #0 {
          call void @callee()
          %mixed = call i32 @llvm.vector.reduce.xor(<24 x i32> %all)
          ret i32 %mixed
        }
        attributes #0 = { "amdgpu-waves-per-eu"="10,10" "amdgpu-flat-work-group-size"="1,64" }"#;
    shell.write("full.ll", source);
    shell.prints("wavesmith verify full.ll -mcpu=gfx900", "@caller agrees");
}
