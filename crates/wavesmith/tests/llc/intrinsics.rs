//! The intrinsics that the interpreter cannot judge must become the instructions that llc makes of them.

use wavesmith_isa::Inst;

use crate::{Chip, assert_none};

/// A chip; the instruction's name, or the start of it; the result; and the call, whose operands are constants or types.
const CALLS: &[[&str; 4]] = &[
    ["gfx950", "v_cvt", "<2 x half>", "cvt.scalef32.f16.fp8(<2 x half>, i32, float, i32 2, i1 true)"],
    ["gfx950", "v_cvt", "float", "cvt.scalef32.f32.bf8(i32, float, i32 1)"],
    ["gfx950", "v_cvt", "<2 x i16>", "cvt.scalef32.pk.fp8.f32(<2 x i16>, float, float, float, i1 true)"],
    ["gfx950", "v_cvt", "<2 x i16>", "cvt.scalef32.pk.bf8.bf16(<2 x i16>, <2 x bfloat>, float, i1 true)"],
    ["gfx950", "v_cvt", "<2 x float>", "cvt.scalef32.pk.f32.fp8(i32, float, i1 true)"],
    ["gfx950", "v_cvt", "<2 x half>", "cvt.scalef32.pk.f16.fp4(i32, float, i32 2)"],
    ["gfx950", "v_cvt", "i32", "cvt.scalef32.pk.fp4.f32(i32, float, float, float, i32 1)"],
    ["gfx950", "v_cvt", "i32", "cvt.scalef32.pk.fp4.f16(i32, <2 x half>, float, i32 2)"],
    ["gfx950", "v_cvt", "i32", "cvt.scalef32.sr.fp8.f16(i32, half, i32, float, i32 3)"],
    ["gfx950", "v_cvt", "i32", "cvt.scalef32.sr.pk.fp4.f32(i32, <2 x float>, i32, float, i32 1)"],
    ["gfx950", "v_cvt", "<32 x half>", "cvt.scalef32.pk32.f16.bf6(<6 x i32>, float)"],
    ["gfx950", "v_cvt", "<6 x i32>", "cvt.scalef32.2xpk16.fp6.f32(<16 x float>, <16 x float>, float)"],
    ["gfx950", "v_cvt", "<2 x bfloat>", "cvt.sr.bf16.f32(<2 x bfloat>, float, i32, i1 true)"],
    ["gfx950", "v_perm", "{ i32, i32 }", "permlane32.swap(i32, i32, i1 true, i1 false)"],
    ["gfx900", "ds_", "void", "ds.gws.barrier(i32, i32 5)"],
    ["gfx90a", "ds_", "void", "ds.gws.init(i32, i32)"],
    ["gfx1100", "ds_", "void", "ds.gws.sema.v(i32 63)"],
    ["gfx900", "ds_", "i32", "ds.ordered.swap(ptr addrspace(2), i32, i32 0, i32 0, i1 false, i32 5, i1 true, i1 true)"],
    [
        "gfx1030",
        "ds_",
        "i32",
        "ds.ordered.add(ptr addrspace(2), i32, i32 0, i32 0, i1 false, i32 67108869, i1 true, i1 false)",
    ],
    [
        "gfx1100",
        "ds_",
        "i32",
        "ds.ordered.add(ptr addrspace(2), i32, i32 0, i32 0, i1 false, i32 16777217, i1 false, i1 false)",
    ],
    ["gfx1100", "ds_", "i32", "ds.append.p2(ptr addrspace(2), i1 false)"],
    ["gfx1100", "ds_", "i64", "ds.add.gs.reg.rtn.i64(i32, i32 32)"],
    ["gfx1100", "ds_", "{ i32, i32 }", "ds.bvh.stack.rtn(i32, i32, <4 x i32>, i32 16)"],
    ["gfx1201", "ds_", "{ i64, i32 }", "ds.bvh.stack.push8.pop2.rtn(i32, i32, <8 x i32>, i32 1)"],
    [
        "gfx1201",
        "image",
        "{ <10 x i32>, <3 x float>, <3 x float> }",
        "image.bvh8.intersect.ray(i64, float, i8, <3 x float>, <3 x float>, i32, <4 x i32>)",
    ],
    ["gfx1201", "global_atomic", "i64", "global.atomic.ordered.add.b64(ptr addrspace(1), i64)"],
    ["gfx1030", "buffer", "<3 x half>", "raw.buffer.load.format.v3f16(<4 x i32>, i32, i32 0, i32 1)"],
];

/// A shader that makes the call, with an argument for each operand that is only a type.
fn shader(result: &str, call: &str) -> String {
    let (name, operands) = call.strip_suffix(')').and_then(|call| call.split_once('(')).unwrap();
    let (mut parameters, mut arguments) = (vec!["ptr addrspace(1) inreg %out".to_owned()], Vec::new());
    for (number, operand) in operands.split(", ").enumerate() {
        let is_constant = operand.starts_with('i') && operand.contains(' ');
        arguments.push(if is_constant { operand.into() } else { format!("{operand} %a{number}") });
        parameters.extend((!is_constant).then(|| format!("{operand} %a{number}")));
    }
    let (value, store) = match result {
        "void" => ("", String::new()),
        _ => ("%r =", format!("store {result} %r, ptr addrspace(1) %out")),
    };
    let [parameters, arguments] = [parameters, arguments].map(|list| list.join(", "));
    format!(
        "target triple = \"amdgcn\"
         define amdgpu_gs void @f({parameters}) {{ {value} call {result} @llvm.amdgcn.{name}({arguments}) {store} ret void }}"
    )
}

#[test]
fn instructions_and_their_modifiers_are_llcs() {
    let differs = |&[chip, prefix, result, call]: &[&'static str; 4]| {
        let (chip, source) = (Chip(chip), shader(result, call));
        let is_wanted = |inst: &&Inst| inst.op.name().starts_with(prefix);
        let [ours, theirs] = chip
            .functions(&source, "-O2")
            .remove(0)
            .1
            .map(|insts| insts.iter().find(is_wanted).map(|inst| (inst.op, inst.mods)));
        let image =
            wavesmith_object::Image::load(&chip.compile(&source, wavesmith::FileType::Object), 0, &mut |_| None)
                .unwrap();
        let faults = wavesmith_sim::check::check(&image, None).faults;
        (ours.is_none() || ours != theirs || !faults.is_empty())
            .then(|| format!("{call}: ours {ours:?}, llc's {theirs:?}, {faults:?}"))
    };
    assert_none(&CALLS.iter().filter_map(differs).collect::<Vec<_>>());
}
