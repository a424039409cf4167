//! What a driver is told that no run in the simulator depends on.

use wavesmith::{FileType, Object};
use wavesmith_object::Value;

use crate::{Chip, HSA, PAL};

#[test]
fn a_kernel_that_calls_unknown_code_keeps_to_the_registers_that_it_declares() {
    let source = "define amdgpu_kernel void @k(ptr %callee, ptr addrspace(1) %p) {
        call void %callee()
        %many = load volatile <96 x i32>, ptr addrspace(1) %p
        store volatile <96 x i32> %many, ptr addrspace(1) %p
        ret void
    }";
    for chip in ["gfx90a", "gfx942"] {
        let faults = wavesmith::check(&Chip(chip).compile(&[HSA, source].concat(), FileType::Object)).unwrap();
        assert!(faults.is_empty(), "{}", faults[0]);
    }
}

#[test]
fn version_4_gets_room_for_a_stack_that_it_cannot_ask_for() {
    let source = "declare void @elsewhere()
        define amdgpu_kernel void @k() { call void @elsewhere()\n ret void }
        !llvm.module.flags = !{!0}
        !0 = !{i32 1, !\"amdhsa_code_object_version\", i32 400}";
    for bytes in Chip("gfx1030").objects(&[HSA, source].concat()) {
        let metadata = Object::read(&bytes).unwrap().metadata.unwrap();
        let kernel = &metadata.get("amdhsa.kernels").unwrap().elements()[0];
        assert_eq!(kernel.get(".private_segment_fixed_size").unwrap().as_u32(), Some(16384));
    }
}

#[test]
fn the_front_ends_pal_metadata_is_completed_as_llc_completes_it() {
    let shaders = "define amdgpu_cs void @compute(i32 inreg %user, <3 x i32> inreg %group) { ret void }
        define amdgpu_ps float @pixel(i32 inreg %user, <2 x float> %sample, <2 x float> %centre) {
            %x = extractelement <2 x float> %centre, i32 0
            ret float %x
        }
        !amdgpu.pal.metadata.msgpack = !{!0}";
    let pipeline = r"\82\B0amdpal.pipelines\91\83\A4.api\A6Vulkan\A5.hash\CF\FF\01\02\03\04\05\06\07\AA.registers\81\CD\2E\13\CD\03\82\AEamdpal.version\92";
    for (chip, version) in [("gfx1030", r"\02\06"), ("gfx1100", r"\03\00"), ("gfx1201", r"\03\00")] {
        let source = format!("{PAL}{shaders}\n!0 = !{{!\"{pipeline}{version}\"}}");
        let texts = [Chip(chip).compile(&source, FileType::Assembly), Chip(chip).judge("llc", &[], &source)];
        let [ours, theirs] = texts.map(|text| {
            let text = String::from_utf8(text).unwrap();
            let options =
                wavesmith::Options { triple: Some("amdgcn-amd-amdpal".into()), ..wavesmith::Options::for_chip(chip) };
            let metadata = format!("{:#?}", wavesmith::assemble(text, "pal.s", &options).unwrap().metadata);
            // Each compiler has its own register counts.
            let fields = metadata.split("        (\n").filter(|field| !field.contains("gpr_count"));
            fields
                .flat_map(str::split_whitespace)
                .filter(|word| word.contains(char::is_alphanumeric))
                .collect::<Vec<_>>()
                .join(" ")
        });
        assert_eq!(ours, theirs, "{chip}");
    }
}

#[test]
fn a_code_object_with_no_relocations_has_no_section_for_them() {
    let code =
        Chip("gfx1100").compile(&[HSA, "define amdgpu_kernel void @k() { ret void }"].concat(), FileType::CodeObject);
    assert!(!code.windows(9).any(|name| name == b".rela.dyn") && wavesmith::check(&code).unwrap().is_empty());
}

#[test]
fn callers_and_callees_divide_a_shared_register_file_alike() {
    let many_vgprs = "define void @wide(ptr addrspace(1) %p) noinline {
        %many = load volatile <96 x i32>, ptr addrspace(1) %p
        store volatile <96 x i32> %many, ptr addrspace(1) %p
        ret void
    }\n";
    let caller = "define internal void @accumulates() noinline { call void asm sideeffect \"\", \"a\"(<32 x i32> zeroinitializer)\n ret void }
        define amdgpu_kernel void @k(ptr addrspace(1) %p) {
            call void @accumulates()
            call void @wide(ptr addrspace(1) %p)
            ret void
        }";
    let compile = |parts: &[&str]| Chip("gfx942").compile(&[HSA, &parts.concat()].concat(), FileType::Object);
    let apart = [compile(&[many_vgprs]), compile(&["declare hidden void @wide(ptr addrspace(1))\n", caller])];
    let linked =
        wavesmith::link(&apart.map(|bytes| Object::read(&bytes).unwrap()), wavesmith::Undefined::Refuse).unwrap();
    for code in [linked, compile(&[many_vgprs, caller])] {
        let faults = wavesmith::check(&code).unwrap();
        assert!(faults.is_empty(), "{}", faults[0]);
    }
}

#[test]
fn pal_hears_of_all_the_lds_that_a_stage_needs() {
    let source = r#"@lds = addrspace(3) global [1024 x i32] poison
        define amdgpu_cs void @compute(i32 %index) {
            %p = getelementptr i32, ptr addrspace(3) @lds, i32 %index
            store volatile i32 1, ptr addrspace(3) %p
            call amdgpu_gfx void @callee()
            ret void
        }
        define amdgpu_gfx void @callee() noinline { ret void }
        define amdgpu_gs void @geometry() { ret void }
        !amdgpu.pal.metadata.msgpack = !{!0}
        !0 = !{!"\82\B0amdpal.pipelines\91\81\B0.hardware_stages\81\A3.gs\81\A9.lds_size\CD\20\00\AEamdpal.version\92\03\00"}"#;
    for bytes in Chip("gfx1100").objects(&[PAL, source].concat()) {
        let metadata = Object::read(&bytes).unwrap().metadata.unwrap();
        let stages = metadata.get("amdpal.pipelines").unwrap().elements()[0].get(".hardware_stages").unwrap();
        let field = |stage, name| stages.get(stage).unwrap().get(name).unwrap();
        assert_eq!([".cs", ".gs"].map(|stage| field(stage, ".lds_size").as_u32()), [Some(4096), Some(8192)]);
        assert_eq!(format!("{:?}", field(".cs", ".ieee_mode")), "Bool(false)");
    }
}

#[test]
fn floats_and_raw_bytes_pass_through_to_pal() {
    let source = |value: &str| {
        format!(
            r#"{PAL}define amdgpu_cs void @f() {{ ret void }}
            !amdgpu.pal.metadata.msgpack = !{{!0}}
            !0 = !{{!"\82\AEamdpal.version\92\03\00\A5given{value}"}}"#
        )
    };
    let given = |object: &[u8]| format!("{:?}", Object::read(object).unwrap().metadata.unwrap().get("given").unwrap());
    let (chip, float) = (Chip("gfx1100"), source(r"\CA\3F\C0\00\00"));
    let text = String::from_utf8(chip.compile(&float, FileType::Assembly)).unwrap();
    let assembled = chip.judge("llvm-mc", &["-triple=amdgcn-amd-amdpal", "-filetype=obj"], &text);
    assert_eq!([chip.compile(&float, FileType::Object), assembled].map(|object| given(&object)), ["Float(1.5)"; 2]);
    assert_eq!(given(&chip.compile(&source(r"\C4\02\FF\00"), FileType::Object)), "Bytes([255, 0])");
}

#[test]
fn a_fat_pointer_is_passed_by_value() {
    let source = "define amdgpu_kernel void @k(ptr addrspace(7) %p) { store i32 1, ptr addrspace(7) %p\n ret void }";
    for bytes in Chip("gfx1100").objects(&[HSA, source].concat()) {
        let metadata = Object::read(&bytes).unwrap().metadata.unwrap();
        let kernel = &metadata.get("amdhsa.kernels").unwrap().elements()[0];
        let pointer = &kernel.get(".args").unwrap().elements()[0];
        assert_eq!(pointer.get(".value_kind").unwrap().as_str(), Some("by_value"));
    }
}

#[test]
fn graphics_drivers_are_not_asked_for_a_got() {
    for system in ["mesa3d", "amdpal"] {
        let source = format!(
            "target triple = \"amdgcn--{system}\"
            @table = external addrspace(4) constant i32
            define amdgpu_ps i32 @main() {{ %value = load i32, ptr addrspace(4) @table\n ret i32 %value }}"
        );
        for bytes in Chip("gfx1100").objects(&source) {
            let object = Object::read(&bytes).unwrap();
            let mut relocations = object.sections.iter().flat_map(|section| &section.relocations);
            assert!(relocations.all(|relocation| relocation.kind != wavesmith_object::RelocKind::GotPcRel32Lo));
        }
    }
}

/// The value at the end of each path through a tree.
fn leaves(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Map(entries) => entries.iter().flat_map(|(key, it)| leaves(it, &format!("{path} {key:?}"))).collect(),
        Value::Array(elements) => elements.iter().flat_map(|element| leaves(element, path)).collect(),
        _ => vec![format!("{path}: {value:?}")],
    }
}

#[test]
fn pal_hears_of_callees_and_of_the_trap_handler_what_llc_tells_it() {
    // llc asks for every workgroup id that is not ruled out, and we only for those that are read.
    let unused_ids =
        ["workgroup", "cluster"].map(|of| format!(r#""amdgpu-no-{of}-id-y" "amdgpu-no-{of}-id-z""#)).join(" ");
    let version_3 = "!amdgpu.pal.metadata.msgpack = !{!0}\n!0 = !{!\"\\81\\AEamdpal.version\\92\\03\\00\"}";
    for chip in ["gfx1030", "gfx1030 +trap-handler", "gfx1201 +trap-handler,+cumode"].map(Chip) {
        for convention in ["amdgpu_gfx", "amdgpu_cs_chain", "ccc", "amdgpu_cs", "amdgpu_ps"] {
            for version in ["", version_3] {
                let source = format!(
                    "{PAL}define {convention} void @f() {unused_ids} {{
                        call void asm sideeffect \"\", \"~{{v37}}\"()
                        ret void
                    }}
                    define amdgpu_vs void @vertex() {{ ret void }}
                    {version}"
                );
                let [ours, theirs] = chip.objects(&source).map(|bytes| {
                    let mut all = leaves(&Object::read(&bytes).unwrap().metadata.unwrap(), "");
                    // Each compiler has its own register counts.
                    all.retain(|leaf| !leaf.contains("gpr_count"));
                    all
                });
                assert_eq!(ours, theirs, "{chip:?} {convention} {version}");
            }
        }
    }
}

#[test]
fn a_callee_leaves_a_compute_shader_its_float_mode() {
    const COMPUTE_PGM_RSRC1: u32 = 0x2e12;
    let shader = format!("{PAL}define amdgpu_cs void @main() {{ ret void }}\n");
    let with_callee = format!("{shader}define amdgpu_gfx void @callee() {{ ret void }}");
    let [alone, together] = [shader, with_callee].map(|source| {
        let metadata = Object::read(&Chip("gfx1030").compile(&source, FileType::Object)).unwrap().metadata.unwrap();
        leaves(&metadata, "").into_iter().find(|leaf| leaf.contains(&format!("Int({COMPUTE_PGM_RSRC1}):"))).unwrap()
    });
    assert_eq!(alone, together);
}
