//! Small inputs that ask for much are refused by name, or else compile, within 2 GB.

use crate::shell::Shell;

fn capped(arguments: &str) -> String {
    format!("ulimit -v 2000000; wavesmith {arguments}")
}

fn lines(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|this| line(this, this + 1) + "\n").collect()
}

fn kernel(body: &str) -> String {
    format!("define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(5) %q) {{\n{body}\nret void\n}}")
}

fn assert_refused(name: &str, cases: &[(String, &str)]) {
    let shell = Shell::new();
    for (text, cause) in cases {
        shell.write(name, text);
        shell.fails(&capped(&format!("compile {name} -mcpu=gfx1100 -o out.hsaco # {cause}")), 1, cause);
    }
}

#[test]
fn ir_past_a_limit_is_refused() {
    let types = |count, members: fn(usize) -> String| {
        "%t0 = type {}\n".to_owned() + &lines(count, |this, next| format!("%t{next} = type {{ {} }}", members(this)))
    };
    let by_value = "ptr addrspace(5) byval([300000 x i8])";
    let square = "%a = load i65536, ptr addrspace(1) %p\n%b = mul i65536 %a, %a\nstore i65536 %b, ptr addrspace(1) %p";
    assert_refused(
        "in.ll",
        &[
            (types(40, |inner| format!("%t{inner}, %t{inner}")), "more members than the limit of 2^20"),
            (types(300, |inner| format!("%t{inner}")), "nesting is deeper than the limit of 200"),
            (
                "@g = addrspace(1) global i32 1, align 4294967296".into(),
                "4294967296 bytes of alignment, and the limit is 16777216",
            ),
            ("define void @f() align 4294967296 { ret void }".into(), "bytes of alignment"),
            (
                "define void @f(ptr addrspace(5) byval(i8) align 4294967296 %p) { ret void }".into(),
                "bytes of alignment",
            ),
            (
                "@g = addrspace(1) global { i8, [1000000000 x i8] } { i8 1, [1000000000 x i8] zeroinitializer }".into(),
                "the limit is 268435456",
            ),
            (
                format!("declare void @f({by_value})\n{}", kernel(&format!("call void @f({by_value} %q)"))),
                "300000 bytes of stack",
            ),
            (kernel(square), "65536 bits in a product's factors, and the limit is 8192"),
            (
                kernel(&square.replace("i65536", "<64 x i8192>")),
                "8192 bits in a product's factors, and the limit is 1024",
            ),
            (
                "@a0 = addrspace(1) global i32 0\n".to_owned()
                    + &lines(201, |this, next| format!("@a{next} = alias i32, ptr addrspace(1) @a{this}")),
                "within 200 steps",
            ),
            ("@llvm.global_ctors = appending addrspace(1) global [1 x i32] [i32 1]".into(), "a list of constructors"),
            ("@llvm.global_ctors = appending addrspace(1) global i32 3".into(), "a list of constructors"),
            (
                "@llvm.global_dtors = appending addrspace(1) global [1 x {i32, i32}] zeroinitializer".into(),
                "destructors",
            ),
            (
                kernel(&format!(
                    "call void asm sideeffect \"\", \"{0},{0},{0},{0}\"({1})",
                    "s",
                    (1..=4).map(|fill| format!("<32 x i32> splat (i32 {fill})")).collect::<Vec<_>>().join(", ")
                )),
                "128 SGPRs at once, and the limit is",
            ),
        ],
    );
}

#[test]
fn assembly_past_a_limit_is_refused() {
    assert_refused(
        "in.s",
        &[
            (".data\n.fill 1000000000, 1, 1".into(), "limit of 256 MiB"),
            (lines(200, |this, _| format!(".section .s{this},\"a\"\n.p2align 24\n.byte 1")), "limit of 256 MiB"),
            (lines(20_000, |this, next| format!(".set a{this}, a{next}")) + ".set a20000, 1\n.long a0", "limit of 256"),
        ],
    );
}

#[test]
fn an_input_of_over_two_gibibytes_is_not_read() {
    let shell = Shell::new();
    shell.succeeds("truncate -s 2200M large.ll");
    for command in ["compile -mcpu=gfx1100", "check", "disasm", "verify add.ll -mcpu=gfx1100 --against"] {
        shell.fails(&capped(&format!("{command} large.ll")), 1, "limit of 2 GiB");
    }
}

#[test]
fn a_run_of_zeros_is_one_line_of_assembly() {
    let shell = Shell::new();
    let zeros = "[20000000 x i8]";
    shell.write(
        "in.ll",
        format!("@g = addrspace(1) global {{ i8, {zeros}, i8 }} {{ i8 1, {zeros} zeroinitializer, i8 2 }}"),
    );
    shell.succeeds("wavesmith compile in.ll -mcpu=gfx1100 -o in.s; wavesmith compile in.ll -mcpu=gfx1100 -o in.o");
    assert!(shell.read("in.s").len() < 2000);
    shell.succeeds("wavesmith compile in.s -o text.o");
    shell.succeeds(
        "for o in in text; do llvm-objcopy-22 --dump-section .data=$o.data $o.o; done; cmp in.data text.data",
    );
}

#[test]
fn the_interpreters_own_limit_is_no_fault_of_the_code() {
    let shell = Shell::new();
    shell.write(
        "in.ll",
        "@g = addrspace(1) global [400000000 x i8] zeroinitializer
        define amdgpu_kernel void @k() { store i8 1, ptr addrspace(1) @g\n ret void }",
    );
    let run = "wavesmith run in.ll -mcpu=gfx1100 --grid=1 --block=1 --interpret";
    shell.fails(run, 1, "400000000 bytes for one object, and the interpreter's limit is 67108864");
}

#[test]
fn zeros_take_no_memory() {
    let shell = Shell::new();
    shell.write("in.ll", "@g = addrspace(1) global [3000000000 x i8] zeroinitializer");
    shell.succeeds(&capped("compile in.ll -mcpu=gfx1100 -o out.hsaco"));
    shell.prints("llvm-readelf-22 -s out.hsaco", "3000000000");
    shell.fails(&capped("check out.hsaco"), 1, "no memory for the 3000000000 bytes of section '.bss'");
    shell.write(
        "in.ll",
        lines(2, |this, _| format!("@g{this} = addrspace(1) global [3000000000 x i8] zeroinitializer")),
    );
    shell.fails(&capped("compile in.ll -mcpu=gfx1100"), 1, "bytes of zeroed variables");
}

#[test]
fn inlining_that_doubles_stops() {
    let shell = Shell::new();
    let double = |this, next| {
        format!(
            "define internal i32 @f{next}(i32 %x) alwaysinline {{ %y = call i32 @f{this}(i32 %x)\n %z = call i32 @f{this}(i32 %y)\n ret i32 %z }}"
        )
    };
    let ends = "define internal i32 @f0(i32 %x) alwaysinline { %y = mul i32 %x, %x\n ret i32 %y }\ndefine i32 @top(i32 %x) { %y = call i32 @f40(i32 %x)\n ret i32 %y }\n";
    shell.write("in.ll", lines(40, double) + ends);
    shell.prints(&capped("compile in.ll -mcpu=gfx1100 -o - | grep -m1 s_swappc_b64"), "s_swappc_b64");
}

#[test]
fn an_arrays_header_is_not_trusted() {
    let shell = Shell::new();
    shell.write("deep.npy", [&b"\x93NUMPY\x01\x00\x3c\x00"[..], &[b'['; 30], &[b']'; 30]].concat());
    shell.write("long.npy", b"\x93NUMPY\x02\x00\xff\xff\xff\xff{");
    for (file, cause) in [("deep.npy", "limit of 8"), ("long.npy", "cut short")] {
        shell.fails(&capped(&format!("run add.ll -mcpu=gfx1100 --grid=1 --block=1 {file} i32:1")), 1, cause);
    }
}
