use std::io::Write;
use std::process::{Command, Output, Stdio};

use wavesmith_ir::{AccessFlags, DataRelocation, EntityRef, GlobalId, Intrinsic, Location, Module, Op, Symbol};
use wavesmith_reader::{Options, limits, read, read_with};

const GRAMMAR: &str = include_str!("grammar.ll");

fn module(text: &str) -> Module {
    read(text.as_bytes(), "test.ll").unwrap_or_else(|error| panic!("{error}"))
}

fn error(text: &str) -> String {
    read(text.as_bytes(), "test.ll").map(drop).expect_err(text).to_string()
}

fn llvm(tool: &str, input: &[u8]) -> Output {
    let mut command = Command::new(tool);
    command.args(["-", "-o", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("these tests need LLVM 22's tools");
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn printed_modules_read_back_and_llvm_accepts_them() {
    let printed = module(GRAMMAR).to_string();
    assert_eq!(String::from_utf8_lossy(&llvm("llvm-as-22", printed.as_bytes()).stderr), "", "{printed}");
    // Values are named after their ids, which settle after one round.
    let again = module(&printed).to_string();
    assert_eq!(module(&again).to_string(), again);
    assert_eq!(printed.lines().count(), again.lines().count());
}

#[test]
fn attributes_and_metadata_arrive() {
    let module = read_with(GRAMMAR.as_bytes(), "grammar.ll", &Options { locations: true, names: true }).unwrap();
    assert_eq!((module.flag("amdhsa_code_object_version"), module.opencl_version), (Some(500), Some([2, 0])));
    let kernel = &module.functions[module.function_named("the kernel").unwrap()];
    assert_eq!(kernel.attributes.get("amdgpu-flat-work-group-size"), Some("1,64"));
    assert_eq!(kernel.kernel_metadata.required_workgroup_size, Some([64, 1, 1]));
    assert_eq!(kernel.kernel_metadata.argument_types, ["float*", "int4", "bool"]);

    let body = &kernel.body;
    let find = |wanted: fn(Op) -> bool| body.instructions().find(|&inst| wanted(body.op(inst))).unwrap();
    let id = find(|op| op == Op::Intrinsic(Intrinsic::WorkitemIdX));
    assert_eq!(module.hints(body[id].hints).range.and_then(|range| range.unsigned_max()), Some(63));
    assert_eq!(body.location(id), Location { line: 12, column: 3, file: 0 });
    assert_eq!(module.source_files, ["/src/grammar.c"]);
    assert_eq!(module.hints(body[find(|op| op == Op::Intrinsic(Intrinsic::Memset))].hints).argument_align_log2, [4, 0]);
    assert_eq!(body.op(find(|op| matches!(op, Op::Fence(_)))).access().unwrap().flags, AccessFlags::FENCE_LOCAL);
    assert!(body.op(find(|op| matches!(op, Op::AtomicRmw(..)))).access().unwrap().is_atomic());
}

#[test]
fn initializers_become_bytes_and_relocations() {
    let module = module(GRAMMAR);
    let image = |index| module.initializer_image(GlobalId::new(index)).unwrap();
    let relocation =
        |offset, addend| DataRelocation { offset, size: 8, symbol: Symbol::Global(GlobalId::new(1)), addend };
    assert_eq!(image(0).bytes[..3], [0xfe, 0xff, 0]);
    assert_eq!(image(0).relocations, [relocation(8, 0), relocation(16, 3)]);
    assert_eq!(image(1).bytes, b"a\0\\\"");
    assert_eq!(image(3).bytes, [&[0xfd][..], &[0xff; 24], &[0; 7]].concat());
}

#[test]
fn float_literals_of_every_generation() {
    for (literal, bits) in [
        ("float 1.0", 0x3f80_0000),
        ("float 9.900000e-01", 0x3f7d_70a4),
        ("float -1.5e+3", 0xc4bb_8000),
        ("float 0x3FF8000000000000", 0x3fc0_0000),
        ("float 0x7FF4000000000000", 0x7fa0_0000),
        ("float f0x3FB8AA3B", 0x3fb8_aa3b),
        ("float +qnan", 0x7fc0_0000),
        ("bfloat +nan(0x3F)", 0x7fff),
        ("half -inf", 0xfc00),
        ("half 0.1", 0x2e66),
        ("bfloat 0xR3F80", 0x3f80),
        ("fp128 0xL00000000000000013FFF000000000000", 0x3fff << 112 | 1),
    ] {
        let module = module(&format!("@x = global {literal}"));
        let value = module.globals[GlobalId::new(0)].initializer.unwrap();
        assert_eq!(module.constants.wide_bits(value), Some(bits), "{literal}");
    }
}

#[test]
fn intrinsics_are_known_by_their_base_names() {
    let module = Module::default();
    for &intrinsic in Intrinsic::TABULATED {
        assert_eq!(Intrinsic::from_name(&format!("{}.v2i32.p1", intrinsic.name(&module))), Some(intrinsic));
    }
    for name in ["struct.ptr.buffer.atomic.fmax", "image.gather4.c.b.cl.o.2darray", "wmma.f16.16x16x16.f16.tied"] {
        let name = format!("llvm.amdgcn.{name}");
        assert_eq!(Intrinsic::from_name(&format!("{name}.f32")).unwrap().name(&module).to_string(), name);
    }
    assert_eq!(Intrinsic::from_name("llvm.amdgcn.s.barrier.init"), None);
}

#[test]
fn line_endings_and_encodings_do_not_matter() {
    let windows = format!("\u{feff}{}", GRAMMAR.replace('\n', "\r\n"));
    assert_eq!(module(&windows).to_string(), module(GRAMMAR).to_string());
    assert_eq!(module("; a comment\rdeclare void @f()\r").functions.len(), 1);
    let latin = read(b"; caf\xe9\n@s = global [1 x i8] c\"\xe9\"", "test.ll").unwrap();
    assert_eq!(latin.initializer_image(GlobalId::new(0)).unwrap().bytes, [0xe9]);
    assert!(module("").functions.is_empty());
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let function = |body: &str| error(&format!("define i32 @f(i32 %a, float %x) {{\n{body}\n}}"));
    assert_eq!(
        function("  %b = add i32 %a, %x\n  ret i32 %b"),
        "test.ll:2:20: this value has the type float, but i32 is expected\n  %b = add i32 %a, %x\n                   ^"
    );
    for (body, first_line) in [
        ("ret i32 %b", "2:9: %b is not defined"),
        ("br label %nowhere", "2:10: the label %nowhere is not defined"),
        ("%a = add i32 1, 1\nret i32 %a", "2:1: %a is defined twice"),
        ("%b = frob i32 1", "2:6: expected an instruction, found 'frob'"),
        ("%b = add i32 1, 1", "3:1: the block before this does not end in a terminator"),
        (
            "%b = add i32 %c, 1\n%c = add i32 1, 1\nret i32 %b",
            "2:1: an operand's definition does not dominate this use",
        ),
        ("%b = add float %x, %x\nret i32 0", "2:1: this operation needs integer operands"),
        ("br label %l\nl:\n%p = phi i32 [ 0, %l ]\nbr label %l", "4:1: a phi needs an entry for each predecessor"),
        ("%b = call i32 @llvm.smax(i32 1)\nret i32 0", "2:1: llvm.smax is called with the wrong number of arguments"),
        ("%b = call i8 @llvm.bswap(i8 1)\nret i32 0", "2:1: llvm.bswap needs an even number of bytes"),
        ("%b = select i1 true, token none, token none\nret i32 0", "2:1: a token cannot be selected"),
        ("%b = call i32 @g()\nret i32 0", "2:15: @g is not defined"),
        ("ret float %x", "2:1: the returned value does not have the function's result type"),
    ] {
        assert_eq!(function(body).lines().next().unwrap(), format!("test.ll:{first_line}"));
    }
    assert!(error("define void @f() {").starts_with("test.ll:1:18: this '{' is never closed"));
    assert!(error(&format!("@g = global {}i8", "[1 x ".repeat(100_000))).contains(&limits::NESTING.to_string()));
    assert!(error("@g = global i99999999 0").contains("1 to 65536 bits"));
}

#[test]
fn damaged_text_is_read_or_refused_without_a_panic() {
    let bytes = GRAMMAR.as_bytes();
    let mut refused = 0;
    for position in 0..bytes.len() {
        let replacement = b"0%!{\"@ \xc3"[position % 8];
        let variants = [
            bytes[..position].to_vec(),
            [&bytes[..position], &bytes[position + 1..]].concat(),
            [&bytes[..position], &[replacement], &bytes[position + 1..]].concat(),
        ];
        refused += variants
            .iter()
            .filter(|text| read_with(text, "test.ll", &Options { locations: true, names: true }).is_err())
            .count();
    }
    assert!(refused > bytes.len());
}

#[test]
fn bitcode_reads_as_the_text_that_llvm_prints_for_it() {
    let bitcode = llvm("llvm-as-22", module(GRAMMAR).to_string().as_bytes()).stdout;
    let text = llvm("llvm-dis-22", &bitcode).stdout;
    // Printing twice settles the names of values.
    let [from_bitcode, from_text] =
        [bitcode, text].map(|bytes| module(&read(&bytes, "grammar").unwrap().to_string()).to_string());
    assert_eq!(from_bitcode, from_text);
}

#[test]
fn damaged_bitcode_is_read_or_refused_without_a_panic() {
    let bitcode = llvm("llvm-as-22", module(GRAMMAR).to_string().as_bytes()).stdout;
    let mut refused = 0;
    for position in 0..bitcode.len() {
        for bits in [1 << (position % 8), 0xff] {
            let mut damaged = bitcode.clone();
            damaged[position] ^= bits;
            refused += usize::from(read_with(&damaged, "test.bc", &Options { locations: true, names: true }).is_err());
        }
        refused += usize::from(read(&bitcode[..position], "test.bc").is_err());
    }
    assert!(refused > bitcode.len());
}

#[test]
fn numbered_names_of_every_length_stay_apart() {
    for digits in 1..=9 {
        let low = "123456789"[..digits].parse::<u32>().unwrap();
        let high = 10u32.pow(digits as u32) - 1;
        let text = format!(
            "define i32 @f(i32 %p) {{\nentry:\n%{low} = add i32 %p, 1\n%{high} = mul i32 %{low}, 3\n%x = sub i32 %{high},%{low}\nret i32 %x\n}}"
        );
        let plain = text.replace(&format!("%{low}"), "%a").replace(&format!("%{high}"), "%b");
        assert_eq!(module(&text).to_string(), module(&plain).to_string(), "{text}");
        assert!(
            error(&text.replace(&format!("sub i32 %{high}"), &format!("sub i32 %{low}0")))
                .contains(&format!("%{low}0"))
        );
    }
}
