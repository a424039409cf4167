use crate::shell::{ADD, Shell};

const RUN: &str = "wavesmith run linked.hsaco --grid=1 --block=3 numbers.npy i32:10";

/// Holds `main.ll`, which calls `@combine`, and a library that defines it as `a * b + 7`.
fn with_library() -> Shell {
    let shell = Shell::new();
    let main = ADD.replace("add i32 %old, %step", "call i32 @combine(i32 %old, i32 %step)");
    shell.write("main.ll", format!("{main}declare hidden i32 @combine(i32, i32)"));
    shell.write(
        "library.ll",
        "@bias = internal addrspace(1) global i32 7
        define hidden i32 @combine(i32 %a, i32 %b) {
          %product = mul i32 %a, %b
          %bias = load i32, ptr addrspace(1) @bias
          %sum = add i32 %product, %bias
          ret i32 %sum
        }
        define i32 @unused() { ret i32 0 }",
    );
    shell
}

#[test]
fn a_library_links_as_text_bitcode_or_an_object() {
    let shell = with_library();
    shell.succeeds("llvm-as-22 library.ll; llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj library.ll");
    for inputs in ["main.ll library.ll", "library.bc main.ll", "main.ll library.o"] {
        shell.succeeds(&format!("wavesmith compile {inputs} -mcpu=gfx1100 -o linked.hsaco"));
        shell.prints(RUN, "= 17 27 37 4");
    }
    assert!(!shell.succeeds("wavesmith compile main.ll library.bc -mcpu=gfx1100 -o -").contains("unused"));
}

#[test]
fn a_strong_definition_replaces_a_weak_one() {
    let shell = with_library();
    shell.write("weak.ll", "define weak i32 @combine(i32 %a, i32 %b) { ret i32 -1 }");
    for (inputs, expected) in [("weak.ll", "= -1 -1 -1 4"), ("weak.ll library.ll", "= 17 27 37 4")] {
        shell.succeeds(&format!("wavesmith compile main.ll {inputs} -mcpu=gfx1100 -o linked.hsaco"));
        shell.prints(RUN, &expected.replace("-1", "4294967295"));
    }
}

#[test]
fn a_missing_or_doubled_symbol_is_named() {
    let shell = with_library();
    shell.fails("wavesmith compile main.ll -mcpu=gfx1100 -o linked.hsaco", 1, "combine");
    shell.fails("wavesmith compile add.ll main.ll library.ll -mcpu=gfx1100 -o linked.hsaco", 1, "add");
    assert!(!shell.path("linked.hsaco").exists());
}

#[test]
fn each_of_many_linked_kernels_is_found_by_name_and_by_address() {
    let shell = Shell::new();
    let kernel = |number: u32| {
        format!(
            "define amdgpu_kernel void @k{number}(ptr addrspace(1) %out) {{ store i32 {number}, ptr addrspace(1) %out\n ret void }}\n"
        )
    };
    shell.write("low.ll", (100..120).map(kernel).collect::<String>());
    shell.write("high.ll", (120..140).map(kernel).collect::<String>());
    shell.succeeds("for name in low high; do wavesmith compile $name.ll -mcpu=gfx1100 -o $name.o; done");
    shell.succeeds("wavesmith link high.o low.o -o linked.hsaco");
    let listing = shell.succeeds("wavesmith disasm linked.hsaco");
    for number in [100, 119, 120, 139] {
        shell.prints(
            &format!("wavesmith run linked.hsaco --kernel=k{number} --grid=1 --block=1 numbers.npy"),
            &format!("= {number} 2"),
        );
        let code = listing.split(&format!("\nk{number}:")).nth(1).unwrap().split("s_endpgm").next().unwrap();
        assert!(code.contains(&format!("{number:#x}")), "{code}");
    }
}

/// Each kernel shares a variable with the next, so the size of the last must reach all the others.
#[test]
fn a_chain_of_kernels_agrees_on_where_unsized_lds_starts() {
    const COUNT: usize = 300;
    let link = |this: usize| {
        let (next, fixed) = (this + 1, if this == COUNT - 1 { 100 } else { 4 });
        format!(
            "@v{this} = external addrspace(3) global [0 x i8], align {}
            define internal void @f{this}() noinline {{ store volatile i8 1, ptr addrspace(3) @v{this}\n ret void }}
            define amdgpu_kernel void @k{this}() \"amdgpu-lds-size\"=\"{fixed}\" {{
              call void @f{this}()
              call void @f{}()
              ret void
            }}\n",
            if this == 0 { 64 } else { 4 },
            next.min(COUNT - 1),
        )
    };
    let shell = Shell::new();
    shell.write("chain.ll", (0..COUNT).map(link).collect::<String>());
    let assembly = shell.succeeds("wavesmith compile chain.ll -mcpu=gfx1100 -o -");
    assert_eq!(assembly.matches(".amdhsa_group_segment_fixed_size 128\n").count(), COUNT);
}

#[test]
fn an_lds_size_that_is_no_number_is_refused() {
    let shell = Shell::new();
    shell.write("bad.ll", "define amdgpu_kernel void @k() \"amdgpu-lds-size\"=\"much\" { ret void }");
    shell.fails("wavesmith compile bad.ll -mcpu=gfx1100 -o -", 1, "\"amdgpu-lds-size\" must hold integers");
}
