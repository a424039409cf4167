//! One trial of a function that is not a kernel: the verifier plays the caller, or for a shader the hardware.

use wavesmith_ir::eval::truncate;
use wavesmith_ir::{CallingConvention, Function, FunctionFlags, Intrinsic, ParamFlags, Type};
use wavesmith_isa::Reg;
use wavesmith_object::{Abi, LoadedSymbol};

use super::callees::Callees;
use super::compare::{self, Observed, agrees, both_values, explained, show_argument};
use super::convention::{self, Assigner, Passed, Piece, SGPR_COUNT, Slot, VGPR_COUNT, dword_count};
use super::driver::{self, PixelInputs, lds_variable_bytes};
use super::inputs::{Contents, Inputs, LDS_BYTES};
use super::{Failure, Size, Subject, Trial};
use crate::interpret::{
    Datum, Doubt, IMPLICIT_BUFFER, Interpreter, Purpose, Setting, float_mode, implicit_buffer, lanes_of,
    with_hidden_arguments, workgroup_size_range,
};
use crate::launch::{Dispatch, Launch};
use crate::machine::{Group, Wave, scratch};
use crate::memory::{PRIVATE_APERTURE, Scratch, is_launch_memory};
use crate::resource::pixel::whole_quads;

/// The caller's objects are below the stack pointer, and the callee's above it.
const STACK_POINTER: u64 = 0x4010;
/// Where a result that does not fit in registers goes.
const RESULT_ADDRESS: u64 = 0x8_0000;

/// The arguments of one call.
struct Call {
    lanes: u64,
    /// For each lane, the leaves of each argument.
    arguments: Vec<Vec<Vec<Datum>>>,
    /// Each dword that is passed, with its value in every lane.
    dwords: Vec<(Slot, Vec<u32>)>,
    result: Passed,
    /// Where each dword of the result comes back, unless it does in memory.
    result_registers: Option<Vec<Reg>>,
}

pub fn try_function(subject: &mut Subject, symbol: &LoadedSymbol, trial: Trial) -> Result<usize, Failure> {
    let (module, image, wave_size) = (subject.module, subject.image, subject.target.wave_size());
    let function = &module.functions[subject.id];
    let is_shader = function.convention.is_shader();
    let mut inputs = Inputs::new(subject, trial);
    // A shader has no caller, so its stack and its LDS variables start at zero.
    let (own_lds, own_stack) = if is_shader { (lds_variable_bytes(module).into(), 0) } else { (0, STACK_POINTER) };
    (inputs.lds, inputs.scratch) = (own_lds..LDS_BYTES, 0..own_stack);
    let (least, most) = workgroup_size_range(function);
    let size = wave_size.clamp(least, most);
    let block = if size.is_multiple_of(4) && !trial.is_full { [size / 4, 2, 2] } else { [size, 1, 1] };
    let launch = Launch::new([3, 2, 4], function.kernel_metadata.required_workgroup_size.unwrap_or(block), Vec::new());
    let interface = with_hidden_arguments(Vec::new(), 0);
    let dispatch =
        Dispatch::new(&mut inputs.mapped, &interface, &launch).map_err(|error| Failure::Impossible(error.0))?;
    inputs.preset(IMPLICIT_BUFFER, &scratch::descriptor(scratch::BASE, &subject.target).to_le_bytes()[..8]);
    let present = if is_shader { wave_size } else { dispatch.group_size().min(wave_size) };
    let one_lane = 1 << inputs.rng.u32(..present);
    let lanes = match trial.size {
        _ if subject.uses(needs_every_lane) => u64::MAX >> (64 - present),
        Size::OneLane => one_lane,
        _ => (if trial.is_full { u64::MAX } else { inputs.rng.u64(..) }) >> (64 - present) | one_lane,
    };
    let call = make_call(&mut inputs, subject, lanes)?;

    let setting = Setting { dispatch, target: subject.target, abi: image.abi, dynamic_lds_bytes: 0 };
    let mut interpreter = Interpreter::new(module, &mut inputs, setting, subject.interpreter_options(trial));
    let outcome =
        interpreter.call(subject.id, lanes, &call.arguments.iter().map(|lane| lane.concat()).collect::<Vec<_>>());
    let work = interpreter.spent();
    subject.spent += work;
    if interpreter.has_used_lds_variables() && !is_shader {
        return Err(Failure::Impossible("its LDS variables only have a place once a kernel calls it".into()));
    }
    let (returned, written) = (outcome?, interpreter.written());
    let callees = Callees::new(subject, interpreter.take_outside_calls());
    let contents = inputs.into_contents();

    let run_and_compare = || {
        let mut global = contents.memory(compare::global);
        global.map_image(image);
        Dispatch::new(&mut global, &interface, &launch).expect("it succeeded before");
        let before = start_wave(subject, &call, &dispatch, &contents, symbol);

        if is_shader && image.abi == Abi::Pal {
            driver::map_pal_table(&mut global, function, &before, &subject.target);
        }
        let id = dispatch.grid.map(|count| count - 1);
        let mut group = Group { id, waves: vec![before.clone()], lds: contents.memory(compare::lds) };
        subject.run(&mut group, &mut global, work, &callees)?;
        callees.check_all_made()?;
        let wave = &mut group.waves[0];
        // The IR may end the wave too, and then no lane returns.
        if !is_shader && (wave.has_returned() || !subject.uses(|used| used == Intrinsic::EndPgm)) {
            // LLVM lets the callers of such a function save what it overwrites.
            let is_private =
                function.linkage.is_local() && function.attributes.flags.contains(FunctionFlags::NORECURSE);
            check_preserved(function, &call, &before, wave, !(is_private && subject.options.is_foreign))?;
        }
        let mut count = callees.count + compare_results(&call, wave, &returned)?;
        for observed in [
            Observed { memory: &mut global, locate: compare::global, is_private: &is_launch_memory },
            Observed { memory: &mut group.lds, locate: compare::lds, is_private: &|address| address < own_lds },
            Observed { memory: &mut wave.scratch.memory, locate: compare::scratch, is_private: &|at| at >= own_stack },
        ] {
            count += observed.compare(&written, &contents)?;
        }
        Ok(count)
    };
    run_and_compare().map_err(|failure| {
        explained(failure, || format!("exec {lanes:#x}, {}", call.show(lanes.trailing_zeros() as usize)))
    })
}

/// These read or write every lane, on or off.
fn needs_every_lane(intrinsic: Intrinsic) -> bool {
    use Intrinsic::*;
    matches!(intrinsic, Matrix(_) | DsReadTr4B64 | DsReadTr6B96 | DsReadTr8B64 | DsReadTr16B64)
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
    let result = Passed::new(types, function.return_type, function.return_attributes.flags)?;
    let is_shader = function.convention.is_shader();
    let result_registers = convention::result_registers(function.convention, &result.leaves, &result.pieces);
    let mut call = Call { lanes, arguments: vec![Vec::new(); width], dwords: Vec::new(), result, result_registers };
    let mut assigner = Assigner::new(function.convention, Some(function), subject.image.abi, &subject.target);
    if call.result_registers.is_none() && is_shader {
        return Err(Failure::Impossible("its result does not fit in registers".into()));
    } else if call.result_registers.is_none() {
        call.dwords.push((assigner.dword(ParamFlags::empty()), vec![RESULT_ADDRESS as u32; width]));
    }
    let PixelInputs { enabled, allocated, has_spare_weights } = match function.convention {
        CallingConvention::Pixel => subject.settings.pixel_inputs(subject.module, function),
        _ => PixelInputs { enabled: u32::MAX, allocated: u32::MAX, has_spare_weights: false },
    };
    (0..2).filter(|_| has_spare_weights).for_each(|_| _ = assigner.dword(ParamFlags::empty()));
    let (mut vector_count, wave_offset) = (0, driver::fixed_wave_offset(function, &subject.target));
    for (index, param) in function.params.iter().enumerate() {
        if let Some(ty) = param.attributes.byval {
            let address =
                STACK_POINTER + assigner.stack(types.size(ty), param.attributes.align.unwrap_or(types.align(ty)));
            let aperture = if param.ty == Type::PTR_FLAT { PRIVATE_APERTURE } else { 0 };
            let pointer = Datum { bits: (aperture | address).into(), doubt: Doubt::Layout };
            call.arguments.iter_mut().for_each(|lane| lane.push(vec![pointer]));
            continue;
        }
        let passed = Passed::new(types, param.ty, param.attributes.flags)?;
        let is_scalar = passed.flags.contains(ParamFlags::INREG);
        let position = vector_count;
        vector_count += u32::from(!is_scalar);
        let [is_enabled, is_allocated] =
            [enabled, allocated].map(|set| is_scalar || position >= 16 || set >> position & 1 != 0);
        // Numbers are sometimes the same in all lanes, so that branches on them are also taken by all or none.
        let has_pointers = passed.leaves.iter().any(|leaf| leaf.pointer.is_some());
        let is_uniform = is_scalar || !has_pointers && inputs.rng.u32(..6) == 0;
        // A shader's first integer is often the lane's number, and lanes that shared one would race.
        let is_id = is_shader
            && !is_scalar
            && position == 0
            && param.ty == Type::I32
            && subject.purposes[index] <= Purpose::Index;
        let is_id = is_id && subject.purposes[index] != Purpose::Float && inputs.rng.u32(..4) != 0;
        let is_wave_offset =
            is_scalar && param.ty == Type::I32 && wave_offset.is_some() && assigner.next_sgpr() == wave_offset;
        let shared = match is_wave_offset {
            true => vec![Datum::exact(scratch::WAVE_OFFSET)],
            false => inputs.argument(subject, index, &passed.leaves),
        };
        let mut values = Vec::with_capacity(width);
        for lane in 0..width {
            let data = match (is_id, is_uniform) {
                (true, _) => vec![Datum::exact(lane as u32)],
                (_, true) => shared.clone(),
                _ => inputs.argument(subject, index, &passed.leaves),
            };
            values.push(passed.to_dwords(&data, (index * width + lane) as u64));
            call.arguments[lane].push(data);
        }
        for dword in (0..dword_count(&passed.pieces)).filter(|_| is_allocated) {
            let slot = assigner.dword(passed.flags);
            if is_enabled {
                call.dwords.push((slot, values.iter().map(|lane| lane[dword]).collect()));
            }
        }
    }
    if let Some(reg) = wave_offset.or(assigner.next_sgpr()).filter(|_| is_shader) {
        // An argument in the same register comes later, and so prevails.
        call.dwords.insert(0, (Slot::Register(reg), vec![scratch::WAVE_OFFSET; width]));
    }
    inputs.stack_arguments = STACK_POINTER..STACK_POINTER + assigner.stack_bytes;
    Ok(call)
}

fn start_wave(subject: &Subject, call: &Call, dispatch: &Dispatch, contents: &Contents, symbol: &LoadedSymbol) -> Wave {
    let function = &subject.module.functions[subject.id];
    let (is_shader, scratch) = (function.convention.is_shader(), Scratch::unbounded(contents.memory(compare::scratch)));
    let vgprs = if is_shader { subject.settings.vgprs(&subject.target) } else { VGPR_COUNT.into() };
    let mut wave = Wave::new(subject.target, vgprs, float_mode(function), scratch);
    wave.set_exec(call.lanes);
    wave.is_pixel_shader = function.convention == CallingConvention::Pixel;
    if !is_shader {
        wave.call(symbol.address);
        wave.set_scalar(Reg::sgpr(32), 1, wave.stack_pointer(STACK_POINTER));
    } else {
        wave.pc = symbol.address;
        wave.set_agpr_count(subject.target.addressable_agprs());
        if function.return_type != Type::VOID {
            wave.return_address = symbol.address + symbol.size;
        }
        if subject.image.abi == Abi::Mesa {
            wave.set_scalar(Reg::sgpr(0), 2, implicit_buffer(function, &subject.target));
        }
    }
    wave.set_architected_ids(dispatch.grid.map(|count| count - 1), 0);
    if convention::has_implicit_inputs(function.convention) {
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
    // The hardware fills a shader's inputs in every lane, as helper lanes and `init.exec` need.
    let filled = match function.convention {
        CallingConvention::Pixel
            if !subject.uses(|used| matches!(used, Intrinsic::InitExec | Intrinsic::InitExecFromInput)) =>
        {
            whole_quads(call.lanes)
        }
        _ if is_shader => u64::MAX >> (64 - wave.lanes()),
        _ => call.lanes,
    };
    for (slot, values) in &call.dwords {
        for lane in lanes_of(filled) {
            match *slot {
                Slot::Register(reg) if reg.is_scalar() => wave.set_scalar(reg, 1, values[lane].into()),
                Slot::Register(reg) if u32::from(reg.number()) >= vgprs => {}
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

fn check_preserved(function: &Function, call: &Call, before: &Wave, after: &Wave, saves: bool) -> Result<(), Failure> {
    let broken = |what: String| Err(Failure::Differed(what));
    if !after.has_returned() {
        return broken("the code ends the wave instead of returning".into());
    }
    if after.exec() != call.lanes {
        return broken(format!("the code returns with exec {:#x}", after.exec()));
    }
    let mut saved = (0..SGPR_COUNT).filter(|&number| {
        if saves { convention::is_saved_sgpr(function.convention, number) } else { matches!(number, 32 | 33) }
    });
    if let Some(number) =
        saved.find(|&number| before.scalar(Reg::sgpr(number), 1) != after.scalar(Reg::sgpr(number), 1))
    {
        return broken(format!("the code does not preserve s{number}"));
    }
    let result_dwords = call.result_registers.as_ref().map_or(0, Vec::len);
    for (number, lane) in (0..VGPR_COUNT).flat_map(|number| (0..after.lanes()).map(move |lane| (number, lane))) {
        let is_saved = call.lanes >> lane & 1 == 0
            || saves && convention::is_saved_vgpr(number) && usize::from(number) >= result_dwords;
        if is_saved && before.vgpr(Reg::vgpr(number), lane) != after.vgpr(Reg::vgpr(number), lane) {
            return broken(format!("the code does not preserve v{number} in lane {lane}"));
        }
    }
    Ok(())
}

fn compare_results(call: &Call, wave: &mut Wave, returned: &[Vec<Datum>]) -> Result<usize, Failure> {
    let returning = || returned.iter().enumerate().filter(|(_, data)| !data.is_empty());
    let Some((_, first)) = returning().next() else { return Ok(0) };
    if !wave.has_returned() {
        return Err(Failure::Differed("the code ends the wave instead of returning".into()));
    }
    let strays = returning().fold(wave.exec(), |lanes, (lane, _)| lanes & !(1 << lane));
    if strays != 0 {
        return Err(Failure::Differed(format!("the lanes {strays:#x} are active at the end, but do not return")));
    }
    // A scalar register holds one lane's value for all.
    let is_uniform: Vec<bool> =
        (0..first.len()).map(|leaf| returning().all(|(_, data)| data[leaf] == first[leaf])).collect();
    returning().map(|(lane, data)| compare_result(call, wave, lane, data, &is_uniform)).sum()
}

fn compare_result(
    call: &Call,
    wave: &mut Wave,
    lane: usize,
    expected: &[Datum],
    is_uniform: &[bool],
) -> Result<usize, Failure> {
    let result = &call.result;
    let mut count = 0;
    for (pieces, &datum) in result.pieces.chunk_by(|first, second| first.leaf == second.leaf).zip(expected) {
        let leaf = result.leaves[pieces[0].leaf];
        let register = |piece: &Piece| call.result_registers.as_ref().map(|registers| registers[piece.dword]);
        if register(&pieces[0]).is_some_and(|reg| reg.is_scalar()) && !is_uniform[pieces[0].leaf] {
            continue;
        }
        let (mut wanted, mut found) = (0, 0);
        if call.result_registers.is_none() {
            let (mut bytes, address) = ([0; 16], (lane as u64) << 32 | (RESULT_ADDRESS + leaf.bit_offset / 8));
            wave.scratch.memory.read(address, &mut bytes).expect("scratch is unbounded");
            (wanted, found) =
                (datum.bits, truncate(u128::from_le_bytes(bytes) >> (leaf.bit_offset % 8), leaf.format.bits));
        }
        for (piece, reg) in pieces.iter().filter_map(|piece| Some((piece, register(piece)?))) {
            let (width, field) = result.extended(piece, datum.bits);
            wanted |= u128::from(field) << piece.first_bit;
            let dword = if reg.is_scalar() { wave.scalar(reg, 1) as u32 } else { wave.vgpr(reg, lane) };
            found |= truncate((dword >> piece.shift).into(), width) << piece.first_bit;
        }
        let wanted = Datum { bits: wanted, ..datum };
        match agrees(wanted, leaf.inexact_kind(), found) {
            Some(false) => {
                let (position, values) = (pieces[0].leaf, both_values(wanted, leaf.inexact_kind(), found));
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
