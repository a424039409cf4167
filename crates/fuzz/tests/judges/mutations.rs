use wavesmith::{FileType, Input, Options};
use wavesmith_isa::{Inst, NoNames, Reg, Src, Target, parse};
use wavesmith_sim::verify::{self, Verdict};

/// Ways to get an instruction wrong: leave it out, or give it another operand. Those that only pace the code have none.
fn mutations(inst: &Inst, target: &Target) -> Vec<Inst> {
    if inst.defs[0] == Reg::NONE && !inst.srcs.iter().any(|src| matches!(src, Src::Reg(_))) {
        return Vec::new();
    }
    let with_other_source = (0..inst.srcs.len()).filter_map(|index| {
        let mut changed = *inst;
        changed.srcs[index] = match inst.srcs[index] {
            Src::Reg(reg) if reg.is_vgpr() => Src::Reg(Reg::vgpr(reg.number() ^ 1)),
            Src::Reg(reg) if reg.is_sgpr() => Src::Reg(Reg::sgpr(reg.number() ^ 4)),
            Src::Const(bits) => Src::Const(bits ^ 1),
            _ => return None,
        };
        Some(changed)
    });
    with_other_source.chain([parse("s_nop 0", target, &mut NoNames).unwrap().inst]).collect()
}

#[test]
fn verify_notices_most_changes_to_one_instruction() {
    let options = Options { mcpu: Some("gfx1100".into()), ..Options::default() };
    let source = Input { name: "kernels.cl", bytes: include_bytes!("kernels.cl") };
    let mut module = wavesmith::read(&[source], &options, &mut Vec::new()).unwrap();
    // Clang also writes each kernel as a function, which nothing calls.
    module
        .functions
        .values_mut()
        .filter(|function| !function.is_kernel())
        .for_each(|function| function.body = Default::default());
    let target = wavesmith::choose_targets(&module, &options).unwrap().module;
    let mut compilation = wavesmith::compile_module(module.clone(), &options).unwrap();
    let verdicts = |object: Vec<u8>| verify::verify(&module, &object, &verify::Options::new(target)).unwrap();
    let untouched = verdicts(compilation.emit(FileType::Object).unwrap());
    assert!(
        untouched.len() == 4 && untouched.iter().all(|row| matches!(row.1, Verdict::Agreed { .. })),
        "{untouched:?}"
    );

    let (mut noticed, mut missed) = (0, Vec::new());
    for (index, function) in compilation.program.functions.clone().iter().enumerate() {
        for (position, original) in function.insts.iter().enumerate() {
            for mutation in mutations(original, &target) {
                compilation.program.functions[index].insts[position] = mutation;
                // What cannot be encoded is no mutation.
                let Ok(object) = compilation.emit(FileType::Object) else { continue };
                match verdicts(object).iter().any(|row| matches!(row.1, Verdict::Differed(_))) {
                    true => noticed += 1,
                    false => missed.push((original.op, mutation.op)),
                }
            }
            compilation.program.functions[index].insts[position] = *original;
        }
    }
    println!("{noticed} of {} changes were noticed", noticed + missed.len());
    assert!(noticed > 200 && noticed >= 4 * missed.len(), "{noticed} changes were noticed, but not these: {missed:?}");
}
