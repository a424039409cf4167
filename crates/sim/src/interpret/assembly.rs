//! Inline assembly. Arithmetic on its own operands runs in the machine simulator; anything else is not interpreted.

use wavesmith_ir::{AsmId, Body, Value};
use wavesmith_isa::{Inst, NoNames, Op, OpFlags, Reg, RegRange, Statement, Target, Unit, encode, parse, statements};
use wavesmith_object::{Abi, Image, SectionKind, Segment};

use super::reshape::gather_bits;
use super::run::float_mode;
use super::wave::Frame;
use super::{Datum, Interpreter, Leaf, Reason, Step, lanes_of, stop};
use crate::machine::{self, Group, Machine};
use crate::memory::{IMAGE_BASE, Memory, Scratch};

/// Operands get registers from here up, clear of the low ones that the text is likely to name.
const FIRST_NUMBER: u16 = 40;

struct Operand {
    /// Its registers, or else its number.
    place: Result<RegRange, i64>,
    /// An input's value.
    value: Option<Value>,
}

impl Operand {
    fn spelling(&self) -> String {
        match self.place {
            Ok(range) => range.to_string(),
            Err(number) => number.to_string(),
        }
    }
}

/// The first register that a constraint such as `{v5}` or `{s[4:5]}` names.
fn named_register(constraint: &str) -> Option<Reg> {
    let (bank, numbers) = constraint.strip_prefix('{')?.split_at_checked(1)?;
    let number = numbers.trim_start_matches('[').split([':', ']', '}']).next()?.parse().ok()?;
    match bank {
        "v" if number < 224 => Some(Reg::vgpr(number)),
        "s" if number < 72 => Some(Reg::sgpr(number)),
        _ => None,
    }
}

fn substitute(text: &str, operands: &[Operand]) -> Option<String> {
    let mut parts = text.split('$');
    let mut result = parts.next()?.to_owned();
    for part in parts {
        let (number, rest) = match part.strip_prefix('{') {
            Some(braced) => braced.split_once('}')?,
            None => part.split_at(part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len())),
        };
        result += &(operands.get(number.parse::<usize>().ok()?)?.spelling() + rest);
    }
    Some(result)
}

/// The instructions, if they compute only from `known` registers. What they write is added to those.
fn closed_instructions(text: &str, target: &Target, known: &mut Vec<Reg>) -> Option<Vec<Inst>> {
    let mut insts = Vec::new();
    for statement in text.lines().flat_map(statements) {
        let Statement::Instruction(text) = statement else { return None };
        let inst = parse(text, target, &mut NoNames).ok().filter(|decoded| decoded.second.is_none())?.inst;
        let is_plain = matches!(inst.op.unit(), Unit::Salu | Unit::Valu | Unit::Transcendental)
            && !inst.op.has(OpFlags::CROSS_LANE | OpFlags::INDEXED | OpFlags::SIDE_EFFECT)
            && !inst.mods.dpp.is_some();
        let is_known = |range: RegRange| {
            range.first == Reg::EXEC && inst.op.unit().is_valu() || range.regs().all(|reg| known.contains(&reg))
        };
        let writes = inst.writes(target);
        let is_closed =
            inst.reads(target).into_iter().all(is_known) && !writes.iter().any(|range| range.contains(Reg::EXEC));
        if !(is_plain && is_closed || inst.op == Op::s_nop || inst.op.name().starts_with("s_wait")) {
            return None;
        }
        known.extend(writes.into_iter().flat_map(RegRange::regs));
        insts.push(inst);
    }
    Some(insts)
}

impl Interpreter<'_> {
    /// The outputs, and then the inputs.
    fn operands(&self, body: &Body, inst: Value, constraints: &str) -> Option<Vec<Operand>> {
        let (types, result) = (&self.module.types, body.ty(inst));
        let (mut operands, mut inputs, mut next) =
            (Vec::<Operand>::new(), body.operands(inst).iter(), [FIRST_NUMBER; 2]);
        for constraint in
            constraints.split(',').filter(|constraint| !constraint.is_empty() && !constraint.starts_with('~'))
        {
            let value = if constraint.starts_with('=') { None } else { Some(*inputs.next()?) };
            let ty = match value {
                Some(value) => body.ty(value),
                None if types.is_aggregate(result) => *types.fields(result).get(operands.len())?,
                None => result,
            };
            let dwords =
                u8::try_from(types.bits(ty).div_ceil(32)).ok().filter(|&dwords| types.bits(ty) >= 8 && dwords <= 32)?;
            let mut fresh = |bank: usize, reg: fn(u16) -> Reg, limit: u16| {
                let number = next[bank];
                next[bank] += u16::from(dwords).next_multiple_of(4);
                (next[bank] <= limit).then(|| RegRange::new(reg(number), dwords))
            };
            let place = match constraint.trim_start_matches(['=', '&']) {
                "v" => Ok(fresh(0, Reg::vgpr, 256)?),
                "s" => Ok(fresh(1, Reg::sgpr, 100)?),
                "i" | "n" | "I" | "J" | "A" | "B" | "C" => Err(body.signed_bits(types, value?)?),
                tied if let Ok(position) = tied.parse::<usize>() => operands.get(position)?.place,
                named => Ok(RegRange::new(named_register(named)?, dwords)),
            };
            operands.push(Operand { place, value });
        }
        Some(operands)
    }

    pub(super) fn inline_assembly(&self, frame: &mut Frame, body: &Body, inst: Value, id: AsmId) -> Step {
        let assembly = &self.module.inline_asm[id];
        let operands = self.operands(body, inst, &assembly.constraints);
        if assembly.text.lines().all(|line| statements(line).next().is_none()) {
            pass_through(frame, body, inst, &operands.unwrap_or_default());
            return Ok(());
        }
        match operands.and_then(|operands| self.simulate(frame, body, inst, &assembly.text, &operands)) {
            Some(()) => Ok(()),
            None => stop(Reason::Unsupported, "this inline assembly is not interpreted"),
        }
    }

    fn simulate(&self, frame: &mut Frame, body: &Body, inst: Value, text: &str, operands: &[Operand]) -> Option<()> {
        let inputs = || operands.iter().filter_map(|operand| operand.value.zip(operand.place.ok()));
        let mut known: Vec<Reg> = inputs().flat_map(|(_, range)| range.regs()).collect();
        let mut bytes = Vec::new();
        for inst in closed_instructions(&substitute(text, operands)?, &self.target, &mut known)? {
            bytes.extend(encode(&inst, &self.target).ok()?.words().iter().flat_map(|word| word.to_le_bytes()));
        }
        let mode = float_mode(&self.module.functions[frame.function]);
        let mut wave = machine::Wave::new(self.target, 256, mode, Scratch::of_junk(0, 0));
        (wave.pc, wave.return_address) = (IMAGE_BASE, IMAGE_BASE + bytes.len() as u64);
        wave.set_exec(frame.active);
        let mut doubts = vec![Datum::exact(0u8); frame.width];
        for (value, range) in inputs() {
            for (lane, (index, reg)) in
                lanes_of(frame.active).flat_map(|lane| (0..).zip(range.regs()).map(move |it| (lane, it)))
            {
                let dword =
                    gather_bits(frame.leaves(value), |leaf| frame.get(value, leaf, lane), Leaf::int(32 * index, 32));
                doubts[lane] = doubts[lane].depending_on(dword).depending_on(agreement(frame, value, reg));
                if reg.is_scalar() {
                    wave.set_scalar(reg, 1, dword.bits as u64)
                } else {
                    wave.set_vgpr(reg, lane, dword.bits as u32)
                }
            }
        }
        let segments = vec![Segment {
            name: "assembly".into(),
            kind: SectionKind::Code,
            address: IMAGE_BASE,
            bytes: bytes.into(),
        }];
        let image = Image::new(self.target, Abi::Hsa, segments, Vec::new());
        let mut group = Group { id: [0; 3], waves: vec![wave], lds: Memory::new() };
        Machine::new(&image, self.target)
            .run_group(&mut group, &mut Memory::new(), &machine::Options::default())
            .ok()?;

        // A scalar result may have come from any lane.
        let (wave, from_all) = (&group.waves[0], doubts.iter().copied().fold(Datum::exact(0u8), Datum::depending_on));
        let (mut parts, mut registers, types) = (Vec::new(), Vec::new(), &self.module.types);
        for (position, output) in (0..).zip(operands.iter().filter(|operand| operand.value.is_none())) {
            let start =
                if types.is_aggregate(body.ty(inst)) { 8 * types.member_offset(body.ty(inst), position) } else { 0 };
            for (index, reg) in (0..).zip(output.place.ok()?.regs()) {
                parts.push(Leaf::int(start + 32 * index, 32));
                registers.push(reg);
            }
        }
        if parts.windows(2).any(|pair| pair[0].bit_offset + 32 > pair[1].bit_offset) {
            return None;
        }
        frame.define(inst, |frame, leaf, lane| {
            let dword = |index: usize| match registers[index] {
                reg if !known.contains(&reg) => Datum::UNKNOWN,
                reg if reg.is_scalar() => Datum::exact(wave.scalar(reg, 1)).depending_on(from_all),
                reg => Datum::exact(wave.vgpr(reg, lane)).depending_on(doubts[lane]),
            };
            gather_bits(&parts, dword, frame.leaves(inst)[leaf])
        });
        Some(())
    }
}

/// Unknown if the value is to go in a scalar register, and the lanes do not agree on it.
fn agreement(frame: &Frame, value: Value, reg: Reg) -> Datum {
    let first = frame.active.trailing_zeros() as usize;
    let agrees = |lane| frame.whole(value, lane).eq(frame.whole(value, first));
    if reg.is_scalar() && !lanes_of(frame.active).all(agrees) { Datum::UNKNOWN } else { Datum::exact(0u8) }
}

/// Assembly that is only a comment passes on the input that its one output is tied to.
fn pass_through(frame: &mut Frame, body: &Body, inst: Value, operands: &[Operand]) {
    let output = operands.first().and_then(|output| output.place.ok());
    let tied =
        operands.iter().filter(|operand| operand.place.ok() == output).find_map(|operand| operand.value.zip(output));
    let tied = tied.filter(|&(input, _)| body.ty(input) == body.ty(inst));
    let tied = tied.map(|(input, range)| (input, agreement(frame, input, range.first)));
    frame.define(inst, |frame, leaf, lane| {
        tied.map_or(Datum::UNKNOWN, |(input, agreement)| frame.get(input, leaf, lane).depending_on(agreement))
    });
}
