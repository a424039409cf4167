//! No run shows a missing wait or invalidation, so each ordering, scope and address space is compared with llc's.

use wavesmith_isa::{Counter, Format, Inst, ModFlags, Op, OpFlags, Target, Unit};

use crate::{Chip, HSA, assert_none};

/// Leaves a load, a store and an LDS access unfinished, and marks where the comparison starts.
const BEFORE: &str = r#"call void asm sideeffect "global_load_dword v20, v[0:1], off\0Aglobal_store_dword v[0:1], v0, off\0Ads_read_b32 v21, v0\0As_nop 7", "~{v20},~{v21},~{memory}"()"#;
const AFTER: &str = r#"call void asm sideeffect "s_nop 6", "~{memory}"()"#;

/// Each statement defines `%v` if it gives a value.
fn statements() -> Vec<String> {
    let mut all = Vec::new();
    let scopes = ["", "agent", "workgroup", "wavefront", "one-as", "agent-one-as", "workgroup-one-as"];
    let pointers = ["ptr %flat", "ptr addrspace(1) %global", "ptr addrspace(3) %lds"];
    for scope in scopes.map(|name| format!("syncscope(\"{name}\")")) {
        for ordering in ["monotonic", "acquire", "release", "acq_rel", "seq_cst"] {
            let how = format!("{scope} {ordering}");
            for tag in ["", ", !mmra !1", ", !mmra !2"].into_iter().filter(|_| ordering != "monotonic") {
                all.push(format!("fence {how}{tag}"));
            }
            for pointer in pointers {
                all.extend(
                    (!ordering.contains("rel")).then(|| format!("%v = load atomic i32, {pointer} {how}, align 4")),
                );
                all.extend(
                    (!ordering.contains("acq")).then(|| format!("store atomic i32 %x, {pointer} {how}, align 4")),
                );
                all.push(format!("%v = atomicrmw add {pointer}, i32 %x {how}"));
                all.push(format!("%unused = atomicrmw add {pointer}, i32 %x {how}"));
                all.push(format!("%unused = cmpxchg {pointer}, i32 %x, i32 %x {how} monotonic"));
            }
        }
        all.push(format!("%unused = cmpxchg ptr %flat, i32 %x, i32 %x {scope} monotonic acquire"));
    }
    for (volatile, hint) in [("volatile", ""), ("", ", !nontemporal !0"), ("volatile", ", !nontemporal !0")] {
        all.extend(pointers.map(|pointer| format!("%v = load {volatile} i32, {pointer}{hint}")));
        all.extend(pointers.map(|pointer| format!("store {volatile} i32 %x, {pointer}{hint}")));
    }
    all
}

/// Each memory instruction between the marks, and then the end, with the counters that may not be zero there.
fn steps(insts: &[Inst], target: &Target) -> Vec<(String, Vec<Counter>)> {
    let is_mark = |inst: &Inst, number: i32| inst.op == Op::s_nop && inst.mods.imm == number;
    let mut busy: Vec<Counter> = [Counter::Vm, Counter::Vs, Counter::Lgkm].map(|counter| counter.on(target)).into();
    let mut steps = Vec::new();
    for inst in insts.iter().skip_while(|inst| !is_mark(inst, 7)).take_while(|inst| !is_mark(inst, 6)) {
        busy.retain(|&counter| inst.waits_for(target).get(counter) != Some(0));
        let is_spill = matches!(inst.op.code(target).format, Format::Scratch | Format::Mubuf)
            && inst.op.has(OpFlags::LOAD | OpFlags::STORE);
        if matches!(inst.op.unit(), Unit::Vmem | Unit::Lds) && !is_spill {
            // The bit that asks an atomic for its result follows from having one.
            let (flags, temporal) = match inst.op.has(OpFlags::ATOMIC) {
                true => (inst.mods.flags - ModFlags::GLC, inst.mods.temporal & !1),
                false => (inst.mods.flags, inst.mods.temporal),
            };
            let name = inst.op.name().replace("_rtn", "");
            steps.push((format!("{name} {flags:?} {:?} {temporal}", inst.mods.scope), busy.clone()));
            busy.extend(inst.memory_event(target).map_or(&[][..], |event| event.counters(target)));
        }
    }
    steps.push(("end".into(), busy));
    steps
}

fn compare(chip: Chip) {
    let (statements, target) = (statements(), chip.target());
    let function = |(number, statement): (usize, &String)| {
        let result = if statement.starts_with("%v") { "%v" } else { "0" };
        format!(
            "define i32 @f{number}(ptr %flat, ptr addrspace(1) %global, ptr addrspace(3) %lds, i32 %x) {{
             {BEFORE}\n{statement}\n{AFTER}\nret i32 {result}\n}}\n"
        )
    };
    let tags = "!0 = !{i32 1}\n!1 = !{!\"amdgpu-synchronize-as\", !\"local\"}\n!2 = !{!\"amdgpu-synchronize-as\", !\"global\"}";
    let source = format!("{HSA}{}{tags}", statements.iter().enumerate().map(function).collect::<String>());
    let differs = |(statement, (_, both)): (&String, (String, [Vec<Inst>; 2]))| {
        let [ours, theirs] = both.map(|insts| steps(&insts, &target));
        assert!(statement.starts_with("fence") || theirs.len() > 1, "{statement} was not found in llc's code");
        let is_as_strong = ours.len() == theirs.len()
            && ours
                .iter()
                .zip(&theirs)
                .all(|(ours, theirs)| ours.0 == theirs.0 && ours.1.iter().all(|counter| theirs.1.contains(counter)));
        (!is_as_strong).then(|| format!("{statement}: ours {ours:?}, llc's {theirs:?}"))
    };
    // Unoptimized, llc keeps the waits that it would otherwise drop for want of anything to wait for.
    assert_none(&statements.iter().zip(chip.functions(&source, "-O0")).filter_map(differs).collect::<Vec<_>>());
}

macro_rules! chips {
    ($($name:ident $chip:literal;)*) => {$(
        #[test]
        fn $name() {
            compare(Chip($chip));
        }
    )*};
}

chips! {
    gfx900 "gfx900";
    gfx90a "gfx90a";
    gfx90a_split "gfx90a +tgsplit";
    gfx942 "gfx942";
    gfx950_split "gfx950 +tgsplit";
    gfx1010 "gfx1010";
    gfx1030_cu "gfx1030 +cumode";
    gfx1100 "gfx1100";
    gfx1100_cu "gfx1100 +cumode";
    gfx1201 "gfx1201";
    gfx1201_cu "gfx1201 +cumode";
}
