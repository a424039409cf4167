//! What a runtime is told about a kernel.

use wavesmith_object::{Image, KernelDescriptor, LoadedKernel};

use crate::{Chip, HSA, assert_none};

/// All but what depends on the code that is generated.
fn facts(kernel: &LoadedKernel) -> Vec<String> {
    let descriptor = KernelDescriptor { vgprs: 0, agprs: 0, sgprs: 0, scratch_bytes: 0, ..kernel.descriptor };
    let text = format!("{descriptor:?}, {:?}, {:?}", kernel.metadata, kernel.target);
    text.split(", ").map(String::from).collect()
}

#[test]
fn descriptors_and_metadata_are_llcs() {
    let chips = [
        "gfx900",
        "gfx908",
        "gfx90a +tgsplit",
        "gfx942 -xnack,+sramecc",
        "gfx950",
        "gfx1010",
        "gfx1030 +cumode",
        "gfx1100",
        "gfx1151 +wavefrontsize64",
        "gfx1201",
        "gfx12-generic",
    ];
    let mut faults = Vec::new();
    for (chip, version) in chips.map(Chip).into_iter().zip([4, 5, 6].into_iter().cycle().skip(1)) {
        let version = if chip.0.contains("generic") { 6 } else { version };
        let flag = format!(
            "!llvm.module.flags = !{{!99}}\n!99 = !{{i32 1, !\"amdhsa_code_object_version\", i32 {version}00}}"
        );
        // llc leaves it to this pass to find which inputs a kernel needs.
        let source =
            chip.judge("opt", &["-S", "-passes=amdgpu-attributor"], &(include_str!("kernels.ll").to_owned() + &flag));
        let [ours, theirs] = chip
            .objects(str::from_utf8(&source).unwrap())
            .map(|object| Image::load(&object, 0, &mut |_| None).unwrap());
        assert_eq!(ours.kernels.len(), 8);
        for kernel in &ours.kernels {
            let twin = theirs.kernels.iter().find(|other| other.name == kernel.name).unwrap();
            let differences: Vec<_> =
                facts(kernel).into_iter().zip(facts(twin)).filter(|pair| pair.0 != pair.1).take(4).collect();
            faults.extend(
                (!differences.is_empty()).then(|| format!("{chip:?} v{version} {}: {differences:?}", kernel.name)),
            );
        }
    }
    assert_none(&faults);
}

#[test]
fn module_assembly_defines_what_the_ir_declares() {
    let source = format!(
        "{HSA}module asm \".globl helper\\0A.hidden helper\\0A.type helper,@function\\0Ahelper: s_setpc_b64 s[30:31]\"
         declare hidden void @helper()
         define amdgpu_kernel void @k() {{ call void @helper() ret void }}"
    );
    let [ours, theirs] = Chip("gfx1100").objects(&source).map(|object| {
        let image = Image::load(&object, 0, &mut |_| None).unwrap();
        (image.kernels.len(), image.bytes_from(image.symbol("helper").unwrap().address)[..4].to_vec())
    });
    assert_eq!(ours, theirs);
}
