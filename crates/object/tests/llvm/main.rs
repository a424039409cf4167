//! Objects and assembly against LLVM's compiler, assembler, linker and DWARF reader.

use std::io::Write;
use std::process::{Command, Stdio};

use wavesmith_isa::{NoNames, Reloc, Src, Target, parse};
use wavesmith_object::*;

const KERNELS: &str = include_str!("kernels.ll");
const CHIPS: [&str; 9] =
    ["gfx900", "gfx908", "gfx90a:xnack-", "gfx950", "gfx1010", "gfx1030", "gfx1100", "gfx1201", "gfx11-generic"];

/// The output of one of LLVM's tools, whose `command` is split at spaces.
fn judge(command: &str, input: impl AsRef<[u8]>) -> Vec<u8> {
    let mut words = command.split_whitespace();
    let mut child = Command::new(format!("{}-22", words.next().unwrap()))
        .args(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("LLVM 22's tools are the judges of this test, and must be installed");
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command} failed");
    output.stdout
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

fn target(chip: &str) -> Target {
    Target::new(chip, "").unwrap().0
}

fn flags(chip: &str, abi: Abi) -> String {
    let (name, features) = chip.strip_suffix(":xnack-").map_or((chip, ""), |name| (name, "-mattr=-xnack"));
    format!("triple=amdgcn-amd-{} -mcpu={name} {features}", abi.name())
}

/// llc's assembly and its object.
fn llc(source: &str, chip: &str, abi: Abi) -> (String, Object) {
    let run = |file_type: &str| judge(&format!("llc -m{} -filetype={file_type}", flags(chip, abi)), source);
    (text(run("asm")), Object::read(&run("obj")).unwrap())
}

fn section<'a>(object: &'a Object, name: &str) -> &'a [u8] {
    object.sections.iter().find(|section| section.name == name).map_or(&[], |section| &section.bytes)
}

/// What a linker or a driver would see of an object, a fact a line.
fn facts(object: &Object) -> Vec<String> {
    let object = &Object::read(&object.write()).unwrap();
    let place = |symbol: &ObjectSymbol, addend: i64| match symbol.place {
        Place::InSection { section, offset } => format!("{}+{}", object.sections[section].name, offset as i64 + addend),
        place => format!("{} {place:?} {addend}", symbol.symbol.name),
    };
    let mut facts = vec![format!("flags {:#x}", object.target.elf_flags())];
    for section in object
        .sections
        .iter()
        .filter(|section| section.kind != SectionKind::Unloaded || section.name == ".AMDGPU.config")
    {
        let name = &section.name;
        facts
            .extend(section.bytes.chunks(16).enumerate().map(|(row, bytes)| format!("{name} {row:04x}0 {bytes:02x?}")));
        let target = |entry: &Relocation| place(&object.symbols[entry.symbol as usize], entry.addend);
        facts.extend(
            section
                .relocations
                .iter()
                .map(|entry| format!("{name} {} {:?} {}", entry.offset, entry.kind, target(entry))),
        );
    }
    let is_plain = |symbol: &&ObjectSymbol| {
        !symbol.symbol.name.is_empty()
            && ![".L", "llvm."].iter().any(|prefix| symbol.symbol.name.starts_with(prefix))
            && !matches!(symbol.place, Place::Absolute(_))
    };
    facts.extend(
        object
            .symbols
            .iter()
            .filter(is_plain)
            .map(|symbol| format!("{:?} {:?} {} {}", symbol.symbol, symbol.kind, place(symbol, 0), symbol.size)),
    );
    facts.sort();
    facts.extend(metadata(object));
    facts
}

fn metadata(object: &Object) -> Vec<String> {
    format!("{:?}", object.metadata).split("), (").map(String::from).collect()
}

#[track_caller]
fn assert_same(ours: Vec<String>, theirs: Vec<String>, case: &str) {
    assert_eq!(ours.iter().zip(&theirs).find(|pair| pair.0 != pair.1), None, "{case}");
    assert_eq!(ours.len(), theirs.len(), "{case}");
}

/// The address, line and column of each row of an object's line table.
fn line_rows(object: &[u8]) -> Vec<String> {
    let table = text(judge("llvm-dwarfdump --debug-line -", object));
    let rows = table.lines().filter(|line| line.starts_with("0x") && !line.contains("end_sequence"));
    rows.map(|row| row.split_whitespace().take(3).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn llcs_assembly_gives_llcs_object() {
    let others = [("gfx900", Abi::Mesa), ("gfx1100", Abi::Mesa), ("gfx1030", Abi::Pal), ("gfx1201", Abi::None)];
    for (chip, abi) in CHIPS.map(|chip| (chip, Abi::Hsa)).into_iter().chain(others) {
        let (assembly, theirs) = llc(KERNELS, chip, abi);
        assert_eq!(DeclaredTarget::of(&assembly).unwrap().mcpu, chip);
        let ours = Object::from_assembly(&assembly, "k.s", target(chip), abi, 6)
            .unwrap_or_else(|error| panic!("{chip}: {error}"));
        assert_same(facts(&ours), facts(&theirs), &format!("{chip} {abi:?}"));
        assert_eq!(line_rows(&ours.write()), line_rows(&theirs.write()), "{chip} {abi:?}");
    }
}

/// A kernel that has the resources of one that llc made, and code of the same size.
fn imitation(kernel: &LoadedKernel, code_bytes: u64, version: u8) -> Program {
    let mut program = Program { code_object_version: version, ..Program::new(kernel.target) };
    let symbol = program.add_symbol(&kernel.name, Linkage::Global, Visibility::Protected);
    let insts = vec![parse("s_nop 0", &kernel.target, &mut NoNames).unwrap().inst; code_bytes as usize / 4];
    let kernel = Some(Kernel { descriptor: kernel.descriptor, metadata: kernel.metadata.clone().unwrap() });
    program.functions.push(Function { symbol, insts, kernel, ..Function::default() });
    program
}

/// The number that llc's assembly last gives a name.
fn figure(assembly: &str, name: &str) -> u32 {
    let after = assembly.rsplit_once(name).unwrap_or_else(|| panic!("no {name}")).1;
    after.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn descriptors_and_metadata_are_llcs() {
    for (chip, version) in CHIPS.map(|chip| (chip, 6)).into_iter().chain([("gfx90a", 5), ("gfx1030", 4)]) {
        let agprs = if target(chip).addressable_agprs() > 0 { ",~{a70}" } else { "" };
        let source = format!(
            "define amdgpu_kernel void @k(ptr addrspace(1) inreg %out) {{
               %stack = alloca [200 x i32], addrspace(5)
               store volatile i32 0, ptr addrspace(5) %stack
               call void asm sideeffect \"\", \"~{{v41}},~{{s57}},~{{vcc}}{agprs}\"()
               store i32 1, ptr addrspace(1) %out
               ret void
             }}
             !llvm.module.flags = !{{!0}}
             !0 = !{{i32 1, !\"amdhsa_code_object_version\", i32 {version}00}}"
        );
        let (assembly, theirs) = llc(&source, chip, Abi::Hsa);
        let mut kernel = Image::load(&theirs.write(), 0, &mut |_| None).unwrap().kernels.remove(0);
        let descriptor = &mut kernel.descriptor;
        [descriptor.vgprs, descriptor.agprs, descriptor.sgprs] =
            ["k.num_vgpr,", "k.num_agpr,", "k.numbered_sgpr,"].map(|name| figure(&assembly, name));
        descriptor.uses_flat_scratch = figure(&assembly, "k.uses_flat_scratch,") != 0;
        let program = imitation(&kernel, figure(&assembly, "codeLenInByte =").into(), version);
        let ours = program.assemble().unwrap();
        assert_eq!(section(&ours, ".rodata"), section(&theirs, ".rodata"), "{chip}");
        assert_same(metadata(&ours), metadata(&theirs), chip);
        let printed =
            judge(&format!("llvm-mc -{} -filetype=obj", flags(chip, Abi::Hsa)), program.to_assembly().unwrap());
        assert_same(facts(&ours), facts(&Object::read(&printed).unwrap()), chip);
    }
}

#[test]
fn drivers_are_told_what_llc_tells_them() {
    use Stage::*;
    let stages = [("ps", Pixel), ("vs", Vertex), ("gs", Geometry), ("hs", Hull), ("cs", Compute)];
    for chip in ["gfx900", "gfx1030", "gfx1100", "gfx1201"] {
        for (abi, (convention, stage)) in
            [Abi::Mesa, Abi::Pal].into_iter().flat_map(|abi| stages.map(|stage| (abi, stage)))
        {
            let source = format!(
                "@lds = internal addrspace(3) global [1000 x i32] poison
                 define amdgpu_{convention} float @main(<2 x float> %inputs) {{
                   call void asm sideeffect \"\", \"~{{v41}},~{{s57}}\"()
                   store volatile i32 1, ptr addrspace(3) @lds
                   %first = extractelement <2 x float> %inputs, i32 0
                   ret float %first
                 }}"
            );
            let theirs = llc(&source, chip, abi).1;
            let mut resources =
                KernelDescriptor { vgprs: 42, sgprs: 58, lds_bytes: 4000, ..KernelDescriptor::default() };
            resources.float_mode.ieee = false;
            resources.workgroup_ids = [stage == Compute && chip == "gfx1201"; 3];
            // Mesa passes a pointer in the first two SGPRs.
            if abi == Abi::Mesa {
                resources.user_sgpr_padding = 2;
            }
            let shader =
                Shader { stage, resources, pixel_inputs_enabled: 1, pixel_inputs_allocated: 1, ..Shader::default() };
            let mut program = Program { abi, ..Program::new(target(chip)) };
            let symbol = program.add_symbol("main", Linkage::Global, Visibility::Default);
            program.functions.push(Function { symbol, shader: Some(shader), ..Function::default() });
            let ours = program.assemble().unwrap();
            assert_eq!(section(&ours, ".AMDGPU.config"), section(&theirs, ".AMDGPU.config"), "{chip} {convention}");
            assert_same(metadata(&ours), metadata(&theirs), &format!("{chip} {convention}"));
        }
    }
}

/// A function that takes the address of a table, with a location for each instruction.
fn small_program(abi: Abi) -> Program {
    let mut program =
        Program { abi, source_files: vec!["a.cl".into(), "/include/b.h".into()], ..Program::new(target("gfx1100")) };
    let [symbol, table] = ["f", "table"].map(|name| program.add_symbol(name, Linkage::Global, Visibility::Protected));
    let lines = ["s_getpc_b64 s[0:1]", "s_add_u32 s0, s0, 0", "s_addc_u32 s1, s1, 0", "s_setpc_b64 s[30:31]"];
    let mut insts = lines.map(|line| parse(line, &program.target, &mut NoNames).unwrap().inst);
    insts[1].srcs[1] = Src::Symbol { reloc: Reloc::Rel32Lo, symbol: table, addend: 4 };
    insts[2].srcs[1] = Src::Symbol { reloc: Reloc::Rel32Hi, symbol: table, addend: 12 };
    let locations =
        [(0, 0, 5), (1, 1, 900), (3, 0, 6)].map(|(index, file, line)| (index, Location { file, line, column: 2 }));
    program.functions.push(Function {
        symbol,
        insts: insts.into(),
        locations: locations.into(),
        ..Function::default()
    });
    let (kind, bytes, relocs) = (SectionKind::ReadOnly, vec![1, 2, 3, 4], Vec::new());
    program.data.push(Data { symbol: table, kind, section: None, alignment: 4, size: 4, bytes, relocs });
    program
}

#[test]
fn line_tables_are_the_same_however_they_are_made() {
    let program = small_program(Abi::Hsa);
    let expected = ["0x0000000000000000 5 2", "0x0000000000000004 900 2", "0x0000000000000014 6 2"];
    let assembly = program.to_assembly().unwrap();
    let reassembled = Object::from_assembly(&assembly, "f.s", program.target, Abi::Hsa, 6).unwrap().write();
    let by_llvm = judge(&format!("llvm-mc -{} -filetype=obj", flags("gfx1100", Abi::Hsa)), assembly);
    for object in [program.to_relocatable().unwrap(), reassembled, by_llvm] {
        assert_eq!(line_rows(&object), expected);
    }
    let linked = program.to_code_object().unwrap();
    judge("llvm-dwarfdump --verify -", &linked);
    let address = Image::load(&linked, 0, &mut |_| None).unwrap().symbol("f").unwrap().address + 8;
    let found = text(judge(&format!("llvm-dwarfdump --lookup={address} -"), &linked));
    assert!(found.contains("DW_AT_name\t(\"f\")") && found.contains("b.h', line 900"), "{found}");
}

#[test]
fn lld_and_we_link_our_objects_alike() {
    for abi in [Abi::Hsa, Abi::Mesa] {
        let (program, path) = (small_program(abi), format!("{}/linked-{abi:?}.o", env!("CARGO_TARGET_TMPDIR")));
        std::fs::write(&path, program.to_relocatable().unwrap()).unwrap();
        // ld.lld cannot read the addends that Mesa's objects keep in place.
        let by_lld = (abi == Abi::Hsa).then(|| judge(&format!("ld.lld -shared {path} -o -"), ""));
        let by_us = link(&[Object::read(&program.to_relocatable().unwrap()).unwrap()], Undefined::Refuse).unwrap();
        for linked in by_lld.into_iter().chain([by_us]) {
            let image = Image::load(&linked, 0, &mut |_| None).unwrap();
            let [code, table] = ["f", "table"].map(|name| image.symbol(name).unwrap().address);
            let distance = i32::from_le_bytes(*image.bytes_from(code + 8).first_chunk().unwrap());
            assert_eq!((code + 4).wrapping_add_signed(distance.into()), table, "{abi:?}");
        }
    }
}

#[test]
fn hand_written_assembly_is_read_as_llvm_reads_it() {
    let source = "
        count = 2 + 3 * 4 | 1
        .set base, 8
        .set base, base + 2
        /* a comment
           of two lines */
        .globl f
    f:  v_add_u32 v[base], v1, v[base + 1]  // gfx9's name
    1:  s_sub_u32 s0, s0, count ; comment
        s_cbranch_scc0 1b
        s_branch 1f
        v_cmp_lt_f32 vcc, -1.0, v2
        s_waitcnt vmcnt(1) & lgkmcnt(0)
        ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM,\"01pip\")
        s_set_gpr_idx_on s2, gpr_idx(SRC0,DST)
        s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 1)
    1:  s_endpgm
        .size f, .-f
        .set later, 0x12345
        .rodata
        .ascii \"a\\\"\\x41\\101\\n\"
        .p2align 3
    t:  .long end - t, -1, later
        .uleb128 300
        .fill 3, 2, 0x1234
    end:
    ";
    let ours = Object::from_assembly(source, "f.s", target("gfx900"), Abi::None, 6).unwrap();
    let theirs = judge(&format!("llvm-mc -{} -filetype=obj", flags("gfx900", Abi::None)), source);
    assert_same(facts(&ours), facts(&Object::read(&theirs).unwrap()), "gfx900");
}

#[test]
fn faults_in_assembly_are_named_with_their_place() {
    let cases = [
        ("s_nop 0\n  v_add_f32 v0, v[1:2], v3", "f.s:2:17: this operand must be 1 registers wide"),
        ("v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v1, a[0:3]", "f.s:1:1: gfx1100 has no instruction"),
        ("s_branch nowhere", "f.s:1:1: undefined label 'nowhere'"),
        ("a:\na:", "f.s:2:1: symbol 'a' is defined twice"),
        (".macro m", "f.s:1:1: the directive '.macro' is not supported"),
        (".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"", "the code is not for gfx1100"),
        (".amdhsa_kernel k\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel", ".amdhsa_next_free_vgpr is missing"),
        (".set a, b\n.set b, a\n.zero a", "f.s:3:7: expected a number that is known here"),
        (".fill 1 << 40, 8, 1", "larger than the limit of 256 MiB"),
        (".amdgpu_metadata\na: [\n.end_amdgpu_metadata", "in the metadata"),
    ];
    for (source, complaint) in cases {
        let error = Object::from_assembly(source, "f.s", target("gfx1100"), Abi::Hsa, 6).unwrap_err().to_string();
        assert!(error.lines().next().unwrap().contains(complaint), "{error}");
    }
}

#[test]
fn damaged_objects_and_cut_assembly_are_errors_and_not_panics() {
    let (assembly, object) = llc(KERNELS, "gfx942", Abi::Hsa);
    for sound in [object.write(), link(&[object], Undefined::Allow).unwrap()] {
        let damaged = |at: usize| [&sound[..at], &[sound[at] ^ 0x90], &sound[at + 1..]].concat();
        let refused =
            (0..sound.len()).step_by(3).filter(|&at| Image::load(&damaged(at), 0, &mut |_| Some(0)).is_err()).count();
        assert!(refused > 50 && Image::load(&sound[..sound.len() / 2], 0, &mut |_| Some(0)).is_err());
    }
    let assembles =
        |end: &usize| Object::from_assembly(&assembly[..*end], "k.s", target("gfx942"), Abi::Hsa, 6).is_ok();
    assert!((0..assembly.len()).step_by(211).filter(|end| !assembles(end)).count() > 20);
}
