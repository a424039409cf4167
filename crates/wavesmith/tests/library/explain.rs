use wavesmith::explain::{BudgetCause, Content, Explanation, Reason, Registers, Resource, Role, SpillPlace};
use wavesmith::{FileType, Input, Options};

fn explain(ir: &str, chip: &str) -> Explanation {
    let input = Input { name: "test.ll", bytes: ir.as_bytes() };
    wavesmith::explain(&[input], &Options::for_chip(chip)).unwrap().functions.remove(0)
}

/// A line's name, or else its opcode.
fn name(function: &Explanation, line: usize) -> &str {
    function.ir[line].name.as_deref().unwrap_or_else(|| function.ir[line].text.split(' ').next().unwrap())
}

fn chain<'a>(function: &'a Explanation, value: &str) -> Vec<(&'a str, Reason)> {
    function.chain(function.find(value).unwrap()).map(|(line, link)| (name(function, line), link.reason)).collect()
}

/// Loads `count` vectors of four, and only then stores them.
fn crowded(count: usize, attributes: &str) -> String {
    let loads = (0..count).map(|n| format!("%wide{n} = load volatile <4 x i32>, ptr addrspace(1) %data\n"));
    let stores = (0..count).map(|n| format!("store volatile <4 x i32> %wide{n}, ptr addrspace(1) %data\n"));
    let body: String = loads.chain(stores).collect();
    format!("define amdgpu_kernel void @crowded(ptr addrspace(1) %data) {attributes} {{\n{body}ret void\n}}")
}

fn with_lds(bytes: u32) -> String {
    format!(
        r#"@tile = addrspace(3) global [{bytes} x i8] poison
        define amdgpu_kernel void @tiled() "amdgpu-flat-work-group-size"="1,256" {{
          store volatile i8 1, ptr addrspace(3) @tile
          ret void
        }}"#
    )
}

#[test]
fn saving_just_what_it_says_gains_a_wave() {
    let occupancy = |ir: String| explain(&ir, "gfx942").occupancy.unwrap();
    let tiled = occupancy(with_lds(20_000));
    let limits: Vec<_> = tiled.limits.iter().filter_map(|limit| Some((limit.resource, limit.must_go?))).collect();
    let [(Resource::LdsBytes, excess)] = limits[..] else { panic!("{tiled:?}") };
    assert_eq!((tiled.waves, excess), (3, 20_000 - 65_536 / 4));
    assert_eq!(occupancy(with_lds(20_000 - excess)).waves, 4);
    assert_eq!(occupancy(with_lds(20_001 - excess)).waves, 3);

    let crowded = occupancy(crowded(25, ""));
    let vectors = crowded.limits[0];
    assert_eq!((crowded.waves, vectors.used - vectors.must_go.unwrap()), (4, 96));
    assert!(crowded.limits[1..].iter().all(|limit| limit.must_go.is_none()));
}

#[test]
fn the_peak_names_what_is_live_and_the_spills_what_did_not_fit() {
    let function = explain(&crowded(20, r#""amdgpu-flat-work-group-size"="1,64" "amdgpu-num-vgpr"="64""#), "gfx900");
    assert_eq!((function.budget.vector_registers, function.budget.set_by), (64, BudgetCause::Attribute));
    let peak = function.peaks.iter().find(|peak| peak.registers == Registers::Vgprs).unwrap();
    assert_eq!(peak.live.iter().map(|held| held.count).sum::<u32>(), peak.count);
    assert_eq!(function.assembly.iter().map(|line| line.live.vgprs).max(), Some(peak.count));
    assert_eq!(name(&function, peak.ir.unwrap()), "%wide19");
    for (n, held) in peak.live[..20].iter().enumerate() {
        assert_eq!((held.content, held.count), (Content::Value(function.find(&format!("wide{n}")).unwrap()), 4));
    }

    let [spills] = &function.spills[..] else { panic!("{:?}", function.spills) };
    let written = function.assembly.iter().filter(|line| line.text.starts_with("buffer_store_dword ")).count();
    assert_eq!((spills.to, spills.stores as usize), (SpillPlace::Scratch, written));
    assert_eq!(spills.values.iter().map(|held| held.count).sum::<u32>(), function.resources.spilled_vgprs);
    assert!(function.resources.spilled_vgprs >= 80 - 64);
    let is_wide = |content| matches!(content, Content::Value(line) if name(&function, line).starts_with("%wide"));
    assert!(spills.values.iter().all(|held| is_wide(held.content)));
}

const BRANCHES: &str = "
define amdgpu_kernel void @branches(ptr addrspace(1) %data, i32 %size) {
entry:
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %column = and i32 %x, 15
  %is_left = icmp ult i32 %column, %size
  br i1 %is_left, label %left, label %both
left:
  store volatile i32 0, ptr addrspace(1) %data
  br label %both
both:
  %side = phi i32 [ 1, %left ], [ 2, %entry ]
  br label %again
again:
  %trips = phi i32 [ 0, %both ], [ %next, %again ]
  %next = add i32 %trips, 1
  store volatile i32 %side, ptr addrspace(1) %data
  %goes_on = icmp ult i32 %next, %y
  br i1 %goes_on, label %again, label %done
done:
  %last = mul i32 %next, %size
  %old = atomicrmw xchg ptr addrspace(1) %data, i32 %last monotonic
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %old)
  store volatile i32 %first, ptr addrspace(1) %data
  ret void
}";

#[test]
fn divergence_is_traced_through_data_joins_and_loop_exits() {
    use Reason::*;
    for chip in ["gfx900", "gfx1100"] {
        let function = explain(BRANCHES, chip);
        assert_eq!(
            chain(&function, "side"),
            [("%side", Join), ("br", Operand), ("%is_left", Operand), ("%column", Operand), ("%x", WorkItemId)]
        );
        assert_eq!(
            chain(&function, "last"),
            [("%last", LoopExit), ("br", Operand), ("%goes_on", Operand), ("%y", WorkItemId)]
        );
        assert_eq!(chain(&function, "old"), [("%old", Atomic)]);
        for uniform in ["size", "trips", "next", "first"] {
            assert_eq!(chain(&function, uniform), [], "{uniform}");
        }
        let branches: Vec<&str> = function.divergent_branches.iter().map(|&line| &*function.ir[line].text).collect();
        assert_eq!(branches, ["br i1 %is_left, label %left, label %both", "br i1 %goes_on, label %again, label %done"]);
    }
}

#[test]
fn a_waterfall_loop_names_its_operand() {
    let function = explain(
        "define amdgpu_kernel void @bindless(ptr addrspace(4) %table, ptr addrspace(1) %out, <8 x i32> %image) {
          %id = call i32 @llvm.amdgcn.workitem.id.x()
          %at = getelementptr <4 x i32>, ptr addrspace(4) %table, i32 %id
          %sampler = load <4 x i32>, ptr addrspace(4) %at
          %texel = call float @llvm.amdgcn.image.sample.lz.1d(i32 1, float 0.5, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
          store float %texel, ptr addrspace(1) %out
          ret void
        }",
        "gfx1100",
    );
    let [waterfall] = &function.waterfalls[..] else { panic!("{:?}", function.waterfalls) };
    let [operand] = waterfall.operands[..] else { panic!("{waterfall:?}") };
    assert_eq!(
        (operand.user, operand.role, operand.value),
        (function.find("texel"), Role::Sampler, function.find("sampler"))
    );
    assert_eq!(waterfall.key, [function.find("at").unwrap()]);
    assert!(function.divergent_branches.is_empty(), "the loop's own branches are not the author's");
}

#[test]
fn the_assembly_is_the_compilers_and_points_at_its_ir() {
    let blur = include_str!("../../../../examples/blur.cl");
    for (name, source) in [("blur.cl", blur), ("branches.ll", BRANCHES), ("crowded.ll", &crowded(70, ""))] {
        let (input, options) = (Input { name, bytes: source.as_bytes() }, Options::for_chip("gfx1100"));
        let compiled = wavesmith::compile_all(&[input], &options).unwrap().emit(FileType::Assembly).unwrap();
        let compiled = String::from_utf8(compiled).unwrap().replace('\t', "");
        for function in wavesmith::explain(&[input], &options).unwrap().functions {
            let listed: String = function.assembly.iter().flat_map(|line| [&*line.text, "\n"]).collect();
            assert!(compiled.contains(&format!("{}:\n{listed}", function.name)), "{listed}\n{compiled}");
            for (mnemonic, opcode) in
                [("image_sample", "sample"), ("global_atomic", "atomicrmw"), ("v_dual_add_f32", "fadd")]
            {
                for line in function.assembly.iter().filter(|line| line.text.contains(mnemonic)) {
                    assert!(line.ir.iter().any(|&ir| function.ir[ir].text.contains(opcode)), "{line:?}");
                }
            }
        }
    }
}
