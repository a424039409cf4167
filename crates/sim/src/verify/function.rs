//! One trial of a function that is not a kernel: the verifier plays the caller.

use wavesmith_ir::eval::{sign_extend, truncate};
use wavesmith_ir::{Function, ParamFlags, Type};
use wavesmith_isa::{Reg, Target};
use wavesmith_object::FloatMode;

use super::compare::{self, Observed, agrees, both_values, explained, show_argument};
use super::convention::{self, Assigner, Piece, Slot, dword_count, pieces};
use super::inputs::{Contents, Inputs, LDS_BYTES};
use super::{Failure, Size, Subject, Trial};
use crate::interpret::{
    Datum, Doubt, Interpreter, Leaf, Setting, Shapes, lanes_of, with_hidden_arguments, workgroup_size_range,
};
use crate::launch::{Dispatch, Launch};
use crate::machine::{Group, Wave};
use crate::memory::{IMAGE_BASE, PRIVATE_APERTURE, Scratch, hash};

/// The caller's objects are below the stack pointer, and the callee's above it.
const STACK_POINTER: u64 = 0x4010;
/// Where a result that does not fit in registers goes.
const RESULT_ADDRESS: u64 = 0x8_0000;
const VGPR_COUNT: u16 = 256;
const SGPR_COUNT: u16 = 106;

pub fn target_of(function: &Function, default: Target) -> Target {
    let features = function.attributes.get("target-features").unwrap_or_default().split(',');
    features.fold(default, |target, feature| match feature {
        "+wavefrontsize32" => target.with_wave_size(32),
        "+wavefrontsize64" => target.with_wave_size(64),
        _ => target,
    })
}

/// The mode that the function's attributes promise it.
fn float_mode(function: &Function) -> FloatMode {
    let attribute = |name| function.attributes.get(name);
    let denormals = |mode: Option<&str>| {
        let mode = mode.unwrap_or("ieee");
        let (output, input) = mode.split_once(',').unwrap_or((mode, mode));
        let keeps = |part| u8::from(matches!(part, "ieee" | "dynamic"));
        keeps(output) << 1 | keeps(input)
    };
    FloatMode {
        denormals_32: denormals(attribute("denormal-fp-math-f32").or(attribute("denormal-fp-math"))),
        denormals_16_64: denormals(attribute("denormal-fp-math")),
        ieee: attribute("amdgpu-ieee").map_or(convention::has_implicit_inputs(function), |value| value == "true"),
        dx10_clamp: attribute("amdgpu-dx10-clamp") != Some("false"),
        ..FloatMode::default()
    }
}

/// A value that crosses the call.
struct Passed {
    leaves: std::rc::Rc<[Leaf]>,
    pieces: Vec<Piece>,
    flags: ParamFlags,
}

impl Passed {
    fn new(subject: &Subject, ty: Type, flags: ParamFlags) -> Result<Self, Failure> {
        let types = &subject.module.types;
        let leaves =
            Shapes::default().leaves(types, ty).ok_or_else(|| Failure::Impossible("a value is too large".into()))?;
        Ok(Self { pieces: pieces(types, ty, &leaves), leaves, flags })
    }

    /// How many bits of its dword a narrow integer is extended to, and what they then are.
    fn extended(&self, piece: &Piece, bits: u128) -> (u32, u32) {
        let field = truncate(bits >> piece.first_bit, piece.width);
        match self.flags & (ParamFlags::ZEROEXT | ParamFlags::SIGNEXT) {
            ParamFlags::ZEROEXT if self.leaves.len() == 1 => (32, field as u32),
            ParamFlags::SIGNEXT if self.leaves.len() == 1 => (32, sign_extend(field, piece.width) as u32),
            _ => (piece.width, field as u32),
        }
    }

    /// The bits that the value does not define are junk.
    fn to_dwords(&self, data: &[Datum], junk: u64) -> Vec<u32> {
        let mut dwords = vec![hash(junk) as u32; dword_count(&self.pieces)];
        for piece in &self.pieces {
            let (width, field) = self.extended(piece, data[piece.leaf].bits);
            let mask = (u32::MAX >> (32 - width)) << piece.shift;
            dwords[piece.dword] = dwords[piece.dword] & !mask | field << piece.shift;
        }
        dwords
    }
}

/// The arguments of one call.
struct Call {
    lanes: u64,
    /// For each lane, the leaves of each argument.
    arguments: Vec<Vec<Vec<Datum>>>,
    /// Each dword that is passed, with its value in every lane.
    dwords: Vec<(Slot, Vec<u32>)>,
    result: Passed,
    is_result_in_memory: bool,
}

pub fn try_function(subject: &mut Subject, entry: u64, trial: Trial) -> Result<usize, Failure> {
    let (module, image, wave_size) = (subject.module, subject.image, subject.target.wave_size());
    let function = &module.functions[subject.id];
    let mut inputs = Inputs::new(module, image, trial.seed, trial.style);
    (inputs.lds, inputs.scratch) = (0..LDS_BYTES, 0..STACK_POINTER);
    let (least, most) = workgroup_size_range(function);
    let size = wave_size.clamp(least, most);
    let block = if size.is_multiple_of(4) && !trial.is_full { [size / 4, 2, 2] } else { [size, 1, 1] };
    let launch = Launch::new([3, 2, 4], function.kernel_metadata.required_workgroup_size.unwrap_or(block), Vec::new());
    let interface = with_hidden_arguments(Vec::new(), 0);
    let dispatch =
        Dispatch::new(&mut inputs.mapped, &interface, &launch).map_err(|error| Failure::Impossible(error.0))?;
    let present = dispatch.group_size().min(wave_size);
    let one_lane = 1 << inputs.rng.u32(..present);
    let lanes = match trial.size {
        Size::OneLane => one_lane,
        _ => (if trial.is_full { u64::MAX } else { inputs.rng.u64(..) }) >> (64 - present) | one_lane,
    };
    let call = make_call(&mut inputs, subject, lanes)?;

    let setting = Setting { dispatch, target: subject.target, dynamic_lds_bytes: 0 };
    let mut interpreter = Interpreter::new(module, &mut inputs, setting, subject.interpreter_options(trial));
    let outcome =
        interpreter.call(subject.id, lanes, &call.arguments.iter().map(|lane| lane.concat()).collect::<Vec<_>>());
    let work = interpreter.spent();
    subject.spent += work;
    if interpreter.has_used_lds_variables() {
        return Err(Failure::Impossible("its LDS variables only have a place once a kernel calls it".into()));
    }
    let (returned, written) = (outcome?, interpreter.written());
    let contents = inputs.into_contents();

    let run_and_compare = || {
        let mut global = contents.memory(compare::global);
        global.map_image(image);
        Dispatch::new(&mut global, &interface, &launch).expect("it succeeded before");
        let before = start_wave(subject, &call, &dispatch, &contents, entry);
        let mut group = Group { id: [0; 3], waves: vec![before.clone()], lds: contents.memory(compare::lds) };
        subject.machine.run_group(&mut group, &mut global, &subject.machine_options(work))?;
        let wave = &mut group.waves[0];
        check_preserved(function, &call, &before, wave)?;
        let mut count =
            lanes_of(lanes).map(|lane| compare_result(&call, wave, lane, &returned[lane])).sum::<Result<usize, _>>()?;
        for observed in [
            Observed { memory: &mut global, locate: compare::global, is_private: &|address| address >= IMAGE_BASE },
            Observed { memory: &mut group.lds, locate: compare::lds, is_private: &|_| false },
            Observed {
                memory: &mut wave.scratch.memory,
                locate: compare::scratch,
                is_private: &|address| address >= STACK_POINTER,
            },
        ] {
            count += observed.compare(&written, &contents)?;
        }
        Ok(count)
    };
    run_and_compare().map_err(|failure| {
        explained(failure, || format!("exec {lanes:#x}, {}", call.show(lanes.trailing_zeros() as usize)))
    })
}

impl Call {
    fn show(&self, lane: usize) -> String {
        let shown: Vec<String> = self.arguments[lane].iter().map(|data| show_argument(data)).collect();
        format!("arguments of lane {lane} ({})", shown.join(", "))
    }
}

fn make_call(inputs: &mut Inputs, subject: &Subject, lanes: u64) -> Result<Call, Failure> {
    let (types, function) = (&subject.module.types, &subject.module.functions[subject.id]);
    let width = subject.target.wave_size() as usize;
    let result = Passed::new(subject, function.return_type, function.return_attributes.flags)?;
    let is_result_in_memory = dword_count(&result.pieces) > convention::most_result_dwords(function);
    let mut call = Call { lanes, arguments: vec![Vec::new(); width], dwords: Vec::new(), result, is_result_in_memory };
    let mut assigner = Assigner::new(function);
    if is_result_in_memory {
        call.dwords.push((assigner.dword(ParamFlags::empty()), vec![RESULT_ADDRESS as u32; width]));
    }
    for (index, param) in function.params.iter().enumerate() {
        if let Some(ty) = param.attributes.byval {
            let address =
                STACK_POINTER + assigner.stack(types.size(ty), param.attributes.align.unwrap_or(types.align(ty)));
            let aperture = if param.ty == Type::PTR_FLAT { PRIVATE_APERTURE } else { 0 };
            let pointer = Datum { bits: (aperture | address).into(), doubt: Doubt::Layout };
            call.arguments.iter_mut().for_each(|lane| lane.push(vec![pointer]));
            continue;
        }
        let passed = Passed::new(subject, param.ty, param.attributes.flags)?;
        // Numbers are sometimes the same in all lanes, so that branches on them are also taken by all or none.
        let has_pointers = passed.leaves.iter().any(|leaf| leaf.pointer.is_some());
        let is_uniform =
            param.attributes.flags.contains(ParamFlags::INREG) || !has_pointers && inputs.rng.u32(..6) == 0;
        let shared = inputs.argument(function, index, &passed.leaves);
        let mut values = Vec::with_capacity(width);
        for lane in 0..width {
            let data = if is_uniform { shared.clone() } else { inputs.argument(function, index, &passed.leaves) };
            values.push(passed.to_dwords(&data, (index * width + lane) as u64));
            call.arguments[lane].push(data);
        }
        for dword in 0..dword_count(&passed.pieces) {
            call.dwords.push((assigner.dword(passed.flags), values.iter().map(|lane| lane[dword]).collect()));
        }
    }
    inputs.stack_arguments = STACK_POINTER..STACK_POINTER + assigner.stack_bytes;
    Ok(call)
}

fn start_wave(subject: &Subject, call: &Call, dispatch: &Dispatch, contents: &Contents, entry: u64) -> Wave {
    let function = &subject.module.functions[subject.id];
    let scratch = Scratch::unbounded(contents.memory(compare::scratch));
    let mut wave = Wave::new(subject.target, VGPR_COUNT.into(), float_mode(function), scratch);
    wave.call(entry);
    wave.set_exec(call.lanes);
    wave.set_scalar(Reg::sgpr(32), 1, STACK_POINTER);
    if convention::has_implicit_inputs(function) {
        let pointers = [dispatch.packet_address, dispatch.queue_address, dispatch.kernarg_address, Dispatch::ID];
        (4..).step_by(2).zip(pointers).for_each(|(number, value)| wave.set_scalar(Reg::sgpr(number), 2, value));
        (12..)
            .zip(dispatch.grid)
            .for_each(|(number, count)| wave.set_scalar(Reg::sgpr(number), 1, u64::from(count) - 1));
        for lane in lanes_of(call.lanes) {
            let [x, y, z] = dispatch.workitem_id(lane as u32);
            wave.set_vgpr(Reg::vgpr(31), lane, x | y << 10 | z << 20);
        }
    }
    for (slot, values) in &call.dwords {
        for lane in lanes_of(call.lanes) {
            match *slot {
                Slot::Register(reg) if reg.is_scalar() => wave.set_scalar(reg, 1, values[lane].into()),
                Slot::Register(reg) => wave.set_vgpr(reg, lane, values[lane]),
                Slot::Stack(offset) => {
                    let address = (lane as u64) << 32 | (STACK_POINTER + offset);
                    wave.scratch.memory.write(address, &values[lane].to_le_bytes()).expect("scratch is unbounded");
                }
            }
        }
    }
    wave
}

fn check_preserved(function: &Function, call: &Call, before: &Wave, after: &Wave) -> Result<(), Failure> {
    let broken = |what: String| Err(Failure::Differed(what));
    if !after.has_returned() {
        return broken("the code ends the wave instead of returning".into());
    }
    if after.exec() != call.lanes {
        return broken(format!("the code returns with exec {:#x}", after.exec()));
    }
    let mut saved = (0..SGPR_COUNT).filter(|&number| convention::is_saved_sgpr(function, number));
    if let Some(number) =
        saved.find(|&number| before.scalar(Reg::sgpr(number), 1) != after.scalar(Reg::sgpr(number), 1))
    {
        return broken(format!("the code does not preserve s{number}"));
    }
    let result_dwords = if call.is_result_in_memory { 0 } else { dword_count(&call.result.pieces) };
    for (number, lane) in (0..VGPR_COUNT).flat_map(|number| (0..after.lanes()).map(move |lane| (number, lane))) {
        let is_saved =
            call.lanes >> lane & 1 == 0 || convention::is_saved_vgpr(number) && usize::from(number) >= result_dwords;
        if is_saved && before.vgpr(Reg::vgpr(number), lane) != after.vgpr(Reg::vgpr(number), lane) {
            return broken(format!("the code does not preserve v{number} in lane {lane}"));
        }
    }
    Ok(())
}

fn compare_result(call: &Call, wave: &mut Wave, lane: usize, expected: &[Datum]) -> Result<usize, Failure> {
    let result = &call.result;
    let mut count = 0;
    for (pieces, &datum) in result.pieces.chunk_by(|first, second| first.leaf == second.leaf).zip(expected) {
        let leaf = result.leaves[pieces[0].leaf];
        let (mut wanted, mut found) = (0, 0);
        if call.is_result_in_memory {
            let (mut bytes, address) = ([0; 16], (lane as u64) << 32 | (RESULT_ADDRESS + leaf.bit_offset / 8));
            wave.scratch.memory.read(address, &mut bytes).expect("scratch is unbounded");
            (wanted, found) =
                (datum.bits, truncate(u128::from_le_bytes(bytes) >> (leaf.bit_offset % 8), leaf.format.bits));
        }
        for piece in pieces.iter().filter(|_| !call.is_result_in_memory) {
            let (width, field) = result.extended(piece, datum.bits);
            wanted |= u128::from(field) << piece.first_bit;
            found |= truncate((wave.vgpr(Reg::vgpr(piece.dword as u16), lane) >> piece.shift).into(), width)
                << piece.first_bit;
        }
        let wanted = Datum { bits: wanted, ..datum };
        match agrees(wanted, leaf.format.float, found) {
            Some(false) => {
                let (position, values) = (pieces[0].leaf, both_values(wanted, leaf.format.float, found));
                return Err(Failure::Differed(format!(
                    "for scalar {position} of the result, {values}, with the {}",
                    call.show(lane)
                )));
            }
            Some(true) => count += 1,
            None => {}
        }
    }
    Ok(count)
}
