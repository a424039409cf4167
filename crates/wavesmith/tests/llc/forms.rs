//! Rare instructions, as llc writes them, must do in the simulator what the interpreter says of the IR.
//! So a meaning that the compiler and the simulator both have wrong cannot pass.

use wavesmith::{Input, Options, Verdict};

use crate::{Chip, HSA, assert_none};

/// The start of the name of an instruction that llc must use, and a function's result, parameters and body.
struct Form([String; 4]);

fn form(wanted: &str, result: &str, parameters: &str, body: &str) -> Form {
    Form([wanted, result, parameters, body].map(String::from))
}

/// A function that returns the value of one instruction.
fn value(wanted: &str, result: &str, parameters: &str, instruction: &str) -> Form {
    form(wanted, result, parameters, &format!("%r = {instruction}\n ret {result} %r"))
}

#[track_caller]
fn assert_agree(chip: &'static str, forms: impl IntoIterator<Item = Form>) {
    let (chip, forms) = (Chip(chip), Vec::from_iter(forms));
    let define = |(number, Form([_, result, parameters, body])): (usize, &Form)| {
        format!("define {result} @f{number}({parameters}) {{ {body} }}\n")
    };
    let source = HSA.to_owned() + &forms.iter().enumerate().map(define).collect::<String>();
    let (mcpu, mattr) = chip.name_and_features();
    let options = Options { mattr: mattr.into(), ..Options::for_chip(mcpu) };
    let object = chip.judge("llc", &["-filetype=obj"], &source);
    let input = Input { name: "forms.ll", bytes: source.as_bytes() };
    let verdicts = wavesmith::verify(&[input], &options, Some(&object)).unwrap();
    let functions = chip.instructions(&chip.judge("llc", &[], &source));
    assert_eq!([verdicts.len(), functions.len()], [forms.len(); 2]);
    let faults = forms.iter().zip(verdicts).zip(functions).filter_map(|((Form([wanted, .., body]), verdict), code)| {
        let is_used = code.1.iter().any(|inst| inst.op.name().starts_with(wanted));
        (!is_used || !matches!(verdict.1, Verdict::Agreed { .. }))
            .then(|| format!("{chip:?}: {wanted} is used: {is_used}; {}\n{body}", verdict.1))
    });
    assert_none(&faults.collect::<Vec<_>>());
}

#[test]
fn comparisons_that_write_exec() {
    let floats = "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno";
    let kinds = [
        ("fcmp", floats, ["half", "float", "double"]),
        ("icmp", "eq ne ugt uge ult ule sgt sge slt sle", ["i16", "i32", "i64"]),
    ];
    let mut tests = Vec::new();
    for (compare, predicates, types) in kinds {
        for ty in types {
            tests.extend(predicates.split(' ').map(|predicate| (ty, format!("{compare} {predicate} {ty} %a, %b"))));
        }
    }
    let branch = |(ty, test): &(&str, String)| {
        let body = format!(
            "%holds = {test}
             br i1 %holds, label %then, label %exit
             then: store i32 1, ptr addrspace(1) %p
             br label %exit
             exit: ret void"
        );
        form("v_cmpx", "void", &format!("{ty} %a, {ty} %b, ptr addrspace(1) %p"), &body)
    };
    for chip in ["gfx1030", "gfx1100", "gfx1201"] {
        assert_agree(chip, tests.iter().map(branch));
    }
}

#[test]
fn buffer_atomics() {
    let atomic = |name: &str, ty: &str| {
        let call = format!(
            "call {ty} @llvm.amdgcn.raw.ptr.buffer.atomic.{name}({ty} %x, ptr addrspace(8) %buffer, i32 %at, i32 0, i32 0)"
        );
        value("buffer_atomic", ty, &format!("ptr addrspace(8) inreg %buffer, {ty} %x, i32 %at"), &call)
    };
    let names = ["swap", "add", "sub", "and", "or", "xor", "inc", "dec", "smin", "smax", "umin", "umax"];
    for chip in ["gfx900", "gfx1030", "gfx1100", "gfx1201"] {
        let saturating = (chip != "gfx900").then(|| atomic("sub.clamp.u32", "i32"));
        let wide = names.map(|name| atomic(name, "i64"));
        assert_agree(chip, wide.into_iter().chain([atomic("swap", "i32")]).chain(saturating));
    }
}

#[test]
fn subtractions_that_stop_at_zero() {
    let subtract = |wanted, space: u8| {
        let update = format!(
            "atomicrmw usub_sat ptr addrspace({space}) %p, i32 %x syncscope(\"agent\") monotonic, !amdgpu.no.remote.memory !{{}}"
        );
        value(wanted, "i32", &format!("ptr addrspace({space}) %p, i32 %x"), &update)
    };
    for chip in ["gfx1030", "gfx1100", "gfx1201"] {
        assert_agree(chip, [subtract("global_atomic_csub", 1)]);
    }
    let unused = "atomicrmw usub_sat ptr addrspace(3) %p, i32 %x monotonic\n ret void";
    let unused = form("ds_sub_clamp_u32", "void", "ptr addrspace(3) %p, i32 %x", unused);
    assert_agree("gfx1201", [subtract("ds_sub_clamp_rtn", 3), unused]);
}

#[test]
fn narrow_loads_and_stores() {
    let accesses = |unit: &str, space: u8| {
        let pointer = format!("ptr addrspace({space}) %p");
        let extended = |ty: &str, extend: &str, sign: char| {
            let body = format!("%x = load {ty}, {pointer}\n %r = {extend} {ty} %x to i32\n ret i32 %r");
            form(&format!("{unit}_load_{sign}{}", &ty[1..]), "i32", &pointer, &body)
        };
        let half = |index: u8| {
            let body = format!(
                "%x = load i16, {pointer}\n %r = insertelement <2 x i16> %v, i16 %x, i32 {index}\n ret <2 x i16> %r"
            );
            form(&format!("{unit}_load"), "<2 x i16>", &format!("{pointer}, <2 x i16> %v"), &body)
        };
        let high = |ty: &str| {
            let body =
                format!("%h = lshr i32 %x, 16\n %t = trunc i32 %h to {ty}\n store {ty} %t, {pointer}\n ret void");
            form(&format!("{unit}_store"), "void", &format!("{pointer}, i32 %x"), &body)
        };
        let loads = ["i8", "i16"].map(|ty| [extended(ty, "sext", 'i'), extended(ty, "zext", 'u')]);
        loads.into_iter().flatten().chain([half(0), half(1), high("i8"), high("i16")]).collect::<Vec<_>>()
    };
    for chip in ["gfx942", "gfx1030 +enable-flat-scratch", "gfx1100", "gfx1201"] {
        let units = [("flat", 0), ("global", 1), ("ds", 3), ("scratch", 5)];
        assert_agree(chip, units.into_iter().flat_map(|(unit, space)| accesses(unit, space)));
    }
    for chip in ["gfx900", "gfx1030"] {
        assert_agree(chip, accesses("buffer", 5));
    }
}

#[test]
fn loads_into_lds() {
    let loads = |size: u8| {
        let (lds, wait) = ("ptr addrspace(3) inreg %lds", "call void @llvm.amdgcn.s.waitcnt(i32 0)\n ret void");
        let buffer = format!(
            "call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %lds, i32 {size},
                i32 %at, i32 0, i32 0, i32 0)\n {wait}"
        );
        let global = format!(
            "call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 {size}, i32 0, i32 0)
             {wait}"
        );
        [
            form("buffer_load_lds", "void", &format!("ptr addrspace(8) inreg %buffer, {lds}, i32 %at"), &buffer),
            form("global_load_lds", "void", &format!("ptr addrspace(1) %p, {lds}"), &global),
        ]
    };
    for chip in ["gfx900", "gfx1030"] {
        assert_agree(chip, [1, 2, 4].into_iter().flat_map(loads));
    }
}

const IMAGE: &str = "<8 x i32> inreg %image, <4 x i32> inreg %sampler";

/// A sample or a gather from a flat image, with the parts of its name after the first.
fn sample(action: &str, parts: &[&str], slope: &str) -> Form {
    let has = |names: &[&str]| names.iter().any(|name| parts.contains(name));
    let slopes = (0..4).map(|index| (has(&["d", "cd"]), format!("{slope} %slope{index}")));
    let before = [(has(&["o"]), "i32 %offset"), (has(&["b"]), "float %bias"), (has(&["c"]), "float %depth")];
    let after = [(true, "float %s, float %t"), (has(&["l", "cl"]), "float %level")];
    let owned = |(is_present, text): (bool, &str)| (is_present, text.to_owned());
    let all = before.map(owned).into_iter().chain(slopes).chain(after.map(owned));
    let address = all.filter_map(|(is_present, text)| is_present.then_some(text)).collect::<Vec<_>>().join(", ");
    let name = [&[action], parts].concat();
    let call = format!(
        "call <4 x float> @llvm.amdgcn.image.{}.2d(i32 {}, {address}, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)",
        name.join("."),
        if action == "sample" { 15 } else { 2 }
    );
    let wanted = format!("image_{}{}", name.join("_"), if slope == "half" { "_g16" } else { "" });
    value(&wanted, "<4 x float>", &format!("{IMAGE}, {address}"), &call)
}

#[test]
fn samples_and_gathers() {
    // The ways to choose a level that each chip has for a sample, for a gather, and with 16-bit slopes.
    let (implicit, slopes) = ("cl l lz b b.cl", "d d.cl cd cd.cl");
    let all = format!("{implicit} {slopes}");
    let later = ["cl l lz b b.cl d d.cl", "lz", "d d.cl"];
    let chips = [
        ("gfx900", [&all, implicit, ""]),
        ("gfx1030", [&all, implicit, slopes]),
        ("gfx1100", later),
        ("gfx1201", later),
    ];
    for (chip, levels) in chips {
        let mut forms = Vec::new();
        for ((action, slope), levels) in
            [("sample", "float"), ("gather4", "float"), ("sample", "half")].iter().zip(levels)
        {
            for level in levels.split_whitespace() {
                let names = [level.into(), format!("c.{level}"), format!("{level}.o"), format!("c.{level}.o")];
                forms.extend(names.map(|name| sample(action, &name.split('.').collect::<Vec<_>>(), slope)));
            }
        }
        assert_agree(chip, forms);
    }
}

#[test]
fn image_atomics_on_floats() {
    let atomic = |(name, ty): (&str, &str)| {
        let call =
            format!("call {ty} @llvm.amdgcn.image.atomic.{name}.1d({ty} %x, i32 %at, <8 x i32> %image, i32 0, i32 0)");
        value("image_atomic", ty, &format!("{IMAGE}, {ty} %x, i32 %at"), &call)
    };
    let floats = ["add.flt", "min.flt", "max.flt"].map(|name| (name, "float"));
    let pairs = [("pk.add.f16", "<2 x half>"), ("pk.add.f16", "<4 x half>"), ("pk.add.bf16", "<2 x bfloat>")];
    assert_agree("gfx1201", floats.into_iter().chain(pairs).map(atomic));
}

#[test]
fn arithmetic() {
    let common = || {
        [
            value("v_ceil_f16", "half", "half %x", "call half @llvm.ceil(half %x)"),
            value("v_lerp", "i32", "i32 %a, i32 %b, i32 %c", "call i32 @llvm.amdgcn.lerp(i32 %a, i32 %b, i32 %c)"),
            value("ds_swizzle", "i32", "i32 %x", "call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 1055)"),
            value("ds_bpermute", "i32", "i32 %at, i32 %x", "call i32 @llvm.amdgcn.ds.bpermute(i32 %at, i32 %x)"),
        ]
    };
    let dot = |wanted, name: &str, factor: &str, sum: &str, rest: &str| {
        let operands = format!("<2 x {factor}> %a, <2 x {factor}> %b, {sum} %c");
        value(wanted, sum, &operands, &format!("call {sum} @llvm.amdgcn.{name}({operands}{rest})"))
    };
    for chip in ["gfx906", "gfx1030", "gfx1100", "gfx1201"] {
        assert_agree(chip, common().into_iter().chain([dot("v_dot2", "fdot2", "half", "float", ", i1 false")]));
    }
    for chip in ["gfx1100", "gfx1201"] {
        assert_agree(chip, [dot("v_dot2_f16_f16", "fdot2.f16.f16", "half", "half", "")]);
    }
    for chip in ["gfx950", "gfx1100"] {
        assert_agree(chip, [dot("v_dot2", "fdot2.f32.bf16", "bfloat", "float", ", i1 false")]);
    }
}
