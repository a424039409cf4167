//! Makes every branch reach its label, and every address relative to the program counter come out right.

use wavesmith_isa::{DepCounters, Feature, Inst, Op, Reg, Src, Target, size};

use super::Code;
use super::frame::SPARE_SGPRS;

pub fn opposite(branch: Op) -> Op {
    match branch {
        Op::s_cbranch_scc0 => Op::s_cbranch_scc1,
        Op::s_cbranch_scc1 => Op::s_cbranch_scc0,
        Op::s_cbranch_vccz => Op::s_cbranch_vccnz,
        Op::s_cbranch_vccnz => Op::s_cbranch_vccz,
        Op::s_cbranch_execz => Op::s_cbranch_execnz,
        Op::s_cbranch_execnz => Op::s_cbranch_execz,
        _ => unreachable!("{branch} has no condition"),
    }
}

/// Leaves in the pair at `reg` the address after the first instruction plus a 64-bit distance.
pub fn relative_address(reg: Reg, low: Src, high: Src, target: &Target) -> impl Iterator<Item = Inst> + use<> {
    let upper = reg.offset(1);
    let extension =
        target.has(Feature::ShortProgramCounter).then(|| Inst::new(Op::s_sext_i32_i16, &[upper], &[upper.into()]));
    let sum = [
        Inst::new(Op::s_add_u32, &[reg], &[reg.into(), low]),
        Inst::new(Op::s_addc_u32, &[upper], &[upper.into(), high]),
    ];
    std::iter::once(Inst::new(Op::s_getpc_b64, &[reg], &[])).chain(extension).chain(sum)
}

/// The most bytes that one instruction has.
const LONGEST: usize = 20;

/// `reach` is how many bytes a short branch spans. Returns one past the highest SGPR that it has used.
pub fn relax_branches(code: &mut Code, target: &Target, reach: u32) -> u16 {
    let mut sgprs = 0;
    while code.insts.len() * LONGEST >= reach as usize && lengthen(code, target, reach) {
        sgprs = SPARE_SGPRS.0 + 2;
    }
    while target.has(Feature::Branch3fBug) && pad_unlucky_branches(code, target) {}
    sgprs
}

/// Where each instruction starts, and where the last ends.
fn offsets(code: &Code, target: &Target) -> Vec<u32> {
    let ends = code.insts.iter().scan(0, |offset, inst| {
        *offset += size(inst, target);
        Some(*offset)
    });
    std::iter::once(0).chain(ends).collect()
}

/// Puts a no-op after each branch over exactly 0x3f dwords. Says whether there was one.
#[inline(never)]
fn pad_unlucky_branches(code: &mut Code, target: &Target) -> bool {
    let offsets = offsets(code, target);
    let is_unlucky = |&after: &usize| matches!(code.insts[after - 1].srcs[0], Src::Label(label) if offsets[code.labels[label as usize] as usize] == offsets[after] + 4 * 0x3f);
    let added: Vec<_> =
        (1..=code.insts.len()).filter(is_unlucky).map(|after| (after as u32, Inst::with_imm(Op::s_nop, 0))).collect();
    code.insert_ahead_of_labels(&added);
    !added.is_empty()
}

#[inline(never)]
fn lengthen(code: &mut Code, target: &Target, reach: u32) -> bool {
    let offsets = offsets(code, target);
    let far_label = |index: usize| match code.insts[index].srcs[0] {
        Src::Label(label) => (offsets[code.labels[label as usize] as usize].abs_diff(offsets[index + 1])
            >= reach - reach / 64)
            .then_some(label),
        _ => None,
    };
    let far: Vec<Option<u32>> = (0..code.insts.len()).map(far_label).collect();
    if far.iter().all(Option::is_none) {
        return false;
    }
    let (old, old_labels) = (std::mem::take(&mut code.insts), code.labels.len());
    let mut moved_to = Vec::with_capacity(old.len() + 1);
    for (inst, far) in old.into_iter().zip(far) {
        moved_to.push(code.insts.len() as u32);
        let Some(to) = far else {
            code.insts.push(inst);
            continue;
        };
        let (from, past) = (code.new_label(), code.new_label());
        if inst.op != Op::s_branch {
            code.insts.push(Inst::new(opposite(inst.op), &[], &[Src::Label(past)]));
        }
        code.labels[from as usize] = code.insts.len() as u32 + 1;
        let [low, high] = [false, true].map(|high| Src::LabelDistance { to, from, high });
        for step in relative_address(SPARE_SGPRS, low, high, target) {
            code.insts.push(step);
            // Hazards have been cured by now, and the vector ALU may have read the spare registers.
            code.insts.extend(target.has(Feature::SgprReadHazard).then(|| DepCounters::SALU_RESULTS.instruction()));
        }
        code.insts.push(Inst::new(Op::s_setpc_b64, &[], &[SPARE_SGPRS.into()]));
        code.place(past);
    }
    moved_to.push(code.insts.len() as u32);
    code.labels[..old_labels]
        .iter_mut()
        .chain(code.origins.iter_mut().map(|origin| &mut origin.0))
        .for_each(|index| *index = moved_to[*index as usize]);
    true
}

/// A relocation counts from its literal, but the code adds it to the address after `s_getpc_b64`.
pub fn set_addend(insts: &mut [Inst], target: &Target) {
    let Some((last, earlier)) = insts.split_last_mut() else { return };
    if let Src::Symbol { addend, .. } = &mut last.srcs[1] {
        let between = earlier.iter().rev().take_while(|inst| inst.op != Op::s_getpc_b64);
        *addend = 4 + between.map(|inst| size(inst, target)).sum::<u32>() as i32;
    }
}
