//! Our code calls llc's and is called by it.

use wavesmith::FileType;
use wavesmith_isa::Feature;
use wavesmith_object::{Image, Object, Undefined, link};
use wavesmith_sim::launch::{Argument, Dispatch, Interface, Launch};
use wavesmith_sim::machine::{Machine, Options};
use wavesmith_sim::memory::{IMAGE_BASE, Memory};

use crate::{Chip, PAL, assert_none};

fn run(objects: [&[u8]; 2]) -> Result<Vec<u8>, String> {
    let linked = link(&objects.map(|object| Object::read(object).unwrap()), Undefined::Refuse).unwrap();
    let (image, mut memory) = (Image::load(&linked, IMAGE_BASE, &mut |_| None).unwrap(), Memory::new());
    let (kernel, out) = (&image.kernels[0], memory.allocate("out", vec![0; 64 * 64], true));
    memory.map_image(&image);
    let launch = Launch::new([2, 1, 1], [50, 1, 1], vec![Argument::Pointer(out), Argument::Value(vec![1, 2, 3, 4])]);
    let dispatch = Dispatch::new(&mut memory, &Interface::of(kernel).unwrap(), &launch).unwrap();
    Machine::new(&image, kernel.target)
        .run(kernel, &dispatch, &mut memory, &Options::default())
        .map_err(|fault| fault.to_string())?;
    Ok(memory.region(out).unwrap().to_vec())
}

#[test]
fn either_compilers_caller_works_with_either_compilers_callees() {
    let mut faults = Vec::new();
    for chip in ["gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1100 +wavefrontsize64", "gfx1201"].map(Chip) {
        // llc's kernels pass `inreg` arguments in the registers of the scratch resource, where there is one.
        let scalar = if chip.target().has(Feature::FlatScratch) { "i32 inreg" } else { "i32" };
        let [callers, callees] = [include_str!("caller.ll"), include_str!("callees.ll")]
            .map(|source| chip.objects(&source.replace("i32 inreg", scalar)));
        let expected = run([&callers[1], &callees[1]]).unwrap();
        assert!(expected.iter().any(|&byte| byte != 0));
        for (case, caller, callee) in [("we call llc's", 0, 1), ("llc's calls ours", 1, 0), ("we call ours", 0, 0)] {
            let outcome = run([&callers[caller], &callees[callee]]);
            let difference = outcome.map(|bytes| bytes.iter().zip(&expected).position(|pair| pair.0 != pair.1));
            faults.extend((difference != Ok(None)).then(|| format!("{chip:?}, {case}: {difference:?}")));
        }
    }
    assert_none(&faults);
}

#[test]
fn nothing_stays_across_a_call_in_a_register_that_llcs_callees_overwrite() {
    let product = "call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, <4 x float>";
    let products = format!(
        "declare void @g()
        define <4 x float> @f(float %a, <4 x float> %c) {{
            %d = {product} %c, i32 0, i32 0, i32 0)
            call void @g()
            %e = {product} %d, i32 0, i32 0, i32 0)
            ret <4 x float> %e
        }}"
    );
    let sum = "declare amdgpu_gfx void @g()
        define amdgpu_cs i32 @f(i32 inreg %n) { call amdgpu_gfx void @g()\n ret i32 %n }";
    for (chip, source, unsafe_register) in [("gfx908", &*products, "a32"), ("gfx1100", sum, "s34")] {
        let text = String::from_utf8(Chip(chip).compile(&[PAL, source].concat(), FileType::Assembly)).unwrap();
        assert!(text.contains("s_swappc") && !text.contains(unsafe_register), "{text}");
    }
}
