//! Each pass does its job. That it keeps a program's meaning is tested by the random programs.

use std::fmt::Write;
use std::time::Instant;

use wavesmith_ir::Module;
use wavesmith_opt::{Options, optimize, optimize_observed};

fn read(text: &str) -> Module {
    wavesmith_reader::read(text.as_bytes(), "test.ll").unwrap_or_else(|error| panic!("{error}"))
}

/// Optimizes a module and checks how often each text occurs in the result.
#[track_caller]
fn expect(text: &str, counts: &[(&str, usize)]) -> String {
    let mut module = read(text);
    optimize(&mut module, &Options::default());
    let printed = module.to_string();
    for &(needle, count) in counts {
        assert_eq!(printed.matches(needle).count(), count, "{needle:?} in\n{printed}");
    }
    printed
}

/// A loop that tests at the top, as raw IR has it, with `%i` counting up to `trips`.
fn counted_loop(trips: &str, body: &str) -> String {
    format!(
        "br label %before
        before: br label %test
        test: %i = phi i32 [ 0, %before ], [ %next, %body ]
              %next = add i32 %i, 1
              %more = icmp ult i32 %i, {trips}
              br i1 %more, label %body, label %after
        body: {body}
              br label %test
        after:"
    )
}

#[test]
fn an_array_indexed_by_a_counter_becomes_values() {
    let fill = counted_loop(
        "4",
        "%from = getelementptr float, float* %in, i32 %i
         %to = getelementptr float, float* %array, i32 %i
         %x = load float, float* %from
         store float %x, float* %to",
    );
    let text = format!(
        "define amdgpu_kernel void @k(float* noalias %out, float* noalias %in) {{
           %array = alloca [4 x float]
           {fill}
           %all = load <4 x float>, ptr %array
           store <4 x float> %all, ptr %out
           ret void
         }}"
    );
    expect(&text, &[("alloca", 0), ("br ", 0), ("load float, ptr addrspace(1)", 4), ("!invariant.load", 4)]);
}

#[test]
fn a_small_array_indexed_at_run_time_becomes_a_vector() {
    let text = |length| {
        format!(
            "define i32 @f(i32 %i, i32 %j) {{
               %array = alloca [{length} x i32], addrspace(5)
               call void @llvm.memset.p5.i32(ptr addrspace(5) %array, i8 1, i32 32, i1 false)
               %p = getelementptr i32, ptr addrspace(5) %array, i32 %i
               store i32 7, ptr addrspace(5) %p
               %q = getelementptr i32, ptr addrspace(5) %array, i32 %j
               %x = load i32, ptr addrspace(5) %q
               ret i32 %x
             }}"
        )
    };
    expect(&text(8), &[("alloca", 0), ("extractelement <8 x i32>", 1)]);
    expect(&text(100), &[("alloca", 1), ("memset", 1)]);
}

#[test]
fn inlining_exposes_copies_of_structs() {
    let text = "
        %pair = type { i32, ptr addrspace(1) }
        define internal i32 @get(ptr addrspace(5) byval(%pair) %p) {
          %field = getelementptr %pair, ptr addrspace(5) %p, i32 0, i32 1
          %pointer = load ptr addrspace(1), ptr addrspace(5) %field
          %x = load i32, ptr addrspace(1) %pointer
          ret i32 %x
        }
        define i32 @f(ptr addrspace(1) %in) {
          %slot = alloca %pair, addrspace(5)
          %both = insertvalue %pair zeroinitializer, ptr addrspace(1) %in, 1
          store %pair %both, ptr addrspace(5) %slot
          %x = call i32 @get(ptr addrspace(5) byval(%pair) %slot)
          ret i32 %x
        }";
    expect(text, &[("define", 1), ("alloca", 0), ("call", 0), ("load i32, ptr addrspace(1) %in", 1)]);
}

#[test]
fn inlined_calls_share_their_stack_slots() {
    let text = |first: &str, second: &str, calls: usize| {
        format!(
            "declare void @far(ptr addrspace(5), ptr addrspace(5))
             define internal void @first(ptr addrspace(5) byval({first}) %a) {{
               %b = alloca {first}, align 64, addrspace(5)
               call void @far(ptr addrspace(5) %a, ptr addrspace(5) %b)  ret void }}
             define internal void @second() {{
               %a = alloca {second}, i32 2, align 4, addrspace(5)
               call void @far(ptr addrspace(5) %a, ptr addrspace(5) null)  ret void }}
             define void @f(ptr addrspace(5) %p) {{ {}  ret void }}",
            format!("call void @first(ptr addrspace(5) byval({first}) %p)  call void @second() ").repeat(calls)
        )
    };
    let large = text("[1000 x i32]", "[900 x i32]", 40);
    expect(&large, &[("define", 1), ("alloca", 2), ("[900 x i32], i32 2", 1), ("alloca [1000 x i32]", 1)]);
    expect(&text("[1000 x i32]", "[900 x i32]", 1).replace("align 4", "align 256"), &[("i32 2, align 256", 1)]);
    expect(&text("[1000 x i32]", "[900 x i32]", 1).replace("32]) %a", "32]) align 64 %a"), &[("i32 2, align 64", 1)]);
    expect(&text("[128 x i32]", "[64 x i32]", 10), &[("alloca", 30)]);
    expect(&text("[128 x i32]", "[64 x i32]", 200), &[("alloca", 34)]);
}

#[test]
fn an_inlined_call_stays_a_tail_call_only_within_another() {
    let text = |marker| {
        format!(
            "declare void @far(ptr addrspace(5))
             define internal void @near(ptr addrspace(5) %p) {{ tail call void @far(ptr addrspace(5) %p)  ret void }}
             define void @f(ptr addrspace(5) %p) {{ {marker} call void @near(ptr addrspace(5) %p)  ret void }}"
        )
    };
    expect(&text("tail"), &[("call void @far", 1), ("tail call", 1)]);
    expect(&text(""), &[("call void @far", 1), ("tail call", 0)]);
}

#[test]
fn without_optimization_only_alwaysinline_applies() {
    let mut module = read(
        "define void @always() alwaysinline { ret void }
         define void @small() { ret void }
         define void @f() { %slot = alloca i32  call void @always()  call void @small()  ret void }",
    );
    optimize(&mut module, &Options { optimize: false });
    let printed = module.to_string();
    assert!(!printed.contains("call void @always") && printed.contains("call void @small"), "{printed}");
    assert!(printed.contains("addrspace(5)") && printed.contains("addrspacecast"), "{printed}");
}

#[test]
fn address_spaces_flow_through_phis_but_not_through_mixtures() {
    let text = "
        @lds = addrspace(3) global [64 x i32] poison
        define amdgpu_kernel void @k(ptr %in, i1 %c) {
        entry: br label %loop
        loop:  %p = phi ptr [ %in, %entry ], [ %q, %loop ]
               %q = getelementptr i32, ptr %p, i32 1
               %x = load i32, ptr %p
               %either = select i1 %c, ptr %q, ptr addrspacecast (ptr addrspace(3) @lds to ptr)
               store i32 %x, ptr %either
               %more = icmp ne i32 %x, 0
               br i1 %more, label %loop, label %done
        done:  ret void
        }";
    expect(text, &[("phi ptr addrspace(1)", 1), ("load i32, ptr addrspace(1)", 1), (", ptr %v", 2)]);
}

#[test]
fn loads_are_forwarded_only_past_stores_that_cannot_alias() {
    let text = |between: &str| {
        format!(
            "define amdgpu_kernel void @k(ptr %p, ptr %other, i32 %x) {{
               %next = getelementptr i32, ptr %p, i32 1
               store i32 %x, ptr %p
               {between}
               %y = load i32, ptr %p
               store i32 %y, ptr %next
               ret void
             }}"
        )
    };
    expect(&text("store i32 0, ptr %next"), &[("load", 0)]);
    expect(&text("store i64 0, ptr %p"), &[("load", 1)]);
    expect(&text("store i32 0, ptr %other"), &[("load", 1)]);
    expect(&text("fence acquire"), &[("load", 1)]);
}

#[test]
fn small_branches_become_selects_unless_they_involve_other_lanes() {
    let text = |work: &str| {
        format!(
            "define i32 @f(i1 %c, i32 %x) {{
               br label %head
               head: br i1 %c, label %arm, label %join
               arm:  %y = {work}
                     br label %join
               join: %z = phi i32 [ %y, %arm ], [ 0, %head ]
                     ret i32 %z
             }}"
        )
    };
    expect(&text("mul i32 %x, %x"), &[("br ", 0), ("select", 1)]);
    expect(&text("udiv i32 1, %x"), &[("br i1", 1)]);
    expect(&text("call i32 @llvm.amdgcn.readfirstlane(i32 %x)"), &[("br i1", 1)]);
}

#[test]
fn masked_loads_share_a_branch() {
    let mut text = String::from("define amdgpu_kernel void @k(ptr %p, i1 %c) {\nbr label %j0\nj0:\n");
    for step in 1..=3 {
        let before = step - 1;
        writeln!(text, "%p{step} = getelementptr i32, ptr %p, i32 {step}\nbr i1 %c, label %l{step}, label %j{step}")
            .unwrap();
        writeln!(text, "l{step}: %x{step} = load i32, ptr %p{step}\nbr label %j{step}").unwrap();
        writeln!(text, "j{step}: %y{step} = phi i32 [ %x{step}, %l{step} ], [ 0, %j{before} ]").unwrap();
    }
    text += "%s = add i32 %y1, %y2\n%t = add i32 %s, %y3\nstore i32 %t, ptr %p\nret void\n}";
    expect(&text, &[("br i1", 1), ("load", 3)]);
}

#[test]
fn a_loop_is_rotated_and_its_invariants_leave() {
    let body = counted_loop(
        "%n",
        "%square = mul i32 %n, %n\n%q = getelementptr i32, ptr %p, i32 %i\nstore i32 %square, ptr %q",
    );
    let text = format!("define amdgpu_kernel void @k(ptr %p, i32 %n) {{\n{body}\nret void\n}}");
    let printed = expect(&text, &[("phi", 1), ("br i1", 2), ("mul", 1)]);
    assert!(printed.find("mul") < printed.find("phi"), "{printed}");
}

#[test]
fn a_long_loop_is_unrolled_by_a_divisor_of_its_trips() {
    let body = counted_loop("3003", "%q = getelementptr i32, ptr %p, i32 %i\nstore i32 %i, ptr %q");
    expect(&format!("define amdgpu_kernel void @k(ptr %p) {{\n{body}\nret void\n}}"), &[("store", 7), ("br i1", 1)]);
}

#[test]
fn optimized_input_runs_no_pass() {
    let mut module =
        read("define amdgpu_kernel void @k(ptr addrspace(1) %p) { store i32 1, ptr addrspace(1) %p  ret void }");
    optimize_observed(&mut module, &Options::default(), &mut |pass, _, _| panic!("{pass} ran"));
}

/// Sixteen times the input may cost far less than the 256 times that a quadratic step would.
#[test]
fn time_grows_linearly() {
    type Step = fn(usize) -> String;
    let shapes: [(&str, Step); 3] = [
        ("diamonds", |at| {
            format!(
                "br i1 %c, label %a{at}, label %b{at}\na{at}: store i32 {at}, ptr %slot\nstore i32 0, ptr %p\nbr label %b{at}\nb{at}:\n"
            )
        }),
        ("early exits", |at| {
            format!(
                "store i32 {at}, ptr %slot\n%x{at} = load volatile i1, ptr %p\nbr i1 %x{at}, label %end, label %b{at}\nb{at}:\n"
            )
        }),
        ("jumps", |at| format!("store i32 {at}, ptr %p\nbr label %b{at}\nb{at}:\n")),
    ];
    for (name, step) in shapes {
        let seconds = |count| {
            let steps: String = (0..count).map(step).collect();
            let text = format!(
                "define amdgpu_kernel void @k(ptr %p, i1 %c) {{\n%slot = alloca i32\n{steps}br label %end
                 end: %r = load i32, ptr %slot\nstore i32 %r, ptr %p\nret void\n}}"
            );
            let once = |_| {
                let start = Instant::now();
                optimize(&mut read(&text), &Options::default());
                start.elapsed().as_secs_f64()
            };
            (0..3).map(once).fold(f64::MAX, f64::min)
        };
        let growth = seconds(16_000) / seconds(1000);
        assert!(growth < 90.0, "{name}: {growth:.0} times slower");
    }
}
