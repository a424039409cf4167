//! One trial of a kernel.

use fastrand::Rng;
use wavesmith_ir::{Function, Intrinsic};
use wavesmith_object::{Abi, ArgKind, KernelDescriptor, LoadedKernel};

use super::callees::Callees;
use super::compare::{self, Observed, explained, show_argument};
use super::inputs::{Inputs, LDS_BYTES};
use super::{Failure, Size, Subject, Trial, driver};
use crate::interpret::{self, Datum, Interpreter, Setting, Shapes, value_bytes, workgroup_size_range};
use crate::launch::{Argument, Dispatch, Interface, Launch};
use crate::machine::Group;
use crate::memory::is_launch_memory;

/// More lanes than this find little that fewer would not.
const USUAL_GROUP_SIZE: u32 = 96;
const LDS_ARGUMENT_BYTES: u32 = 2048;

const DYNAMIC_LDS_BYTES: u32 = 32 << 10;

pub fn try_kernel(subject: &mut Subject, kernel: &LoadedKernel, trial: Trial) -> Result<usize, Failure> {
    let (module, image) = (subject.module, subject.image);
    let function = &module.functions[subject.id];
    let KernelDescriptor { lds_bytes, scratch_bytes, dynamic_stack, .. } = kernel.descriptor;
    let mut interface = match image.abi {
        Abi::Hsa => Interface::of(kernel).map_err(|error| Failure::Differed(error.to_string()))?,
        abi => Interface { lds_bytes, scratch_bytes, dynamic_stack, ..interpret::interface(module, subject.id, abi) },
    };
    // A buffer's descriptor is called a buffer too.
    let descriptors = interface.args.iter_mut().filter(|arg| arg.kind == ArgKind::GlobalBuffer && arg.size != 8);
    descriptors.for_each(|arg| arg.kind = ArgKind::ByValue);
    let mut inputs = Inputs::new(subject, trial);
    let (grid, block) = choose_shape(&mut inputs.rng, subject, function, trial);
    let has_dynamic_lds = module.globals.values().any(|global| module.types.size(global.ty) == 0);
    let spare_lds = (LDS_BYTES as u32).saturating_sub(interface.lds_bytes);
    let dynamic_lds = if has_dynamic_lds { DYNAMIC_LDS_BYTES.min(spare_lds) } else { 0 };
    inputs.lds = u64::from(interface.lds_bytes + dynamic_lds)..LDS_BYTES;

    let (arguments, shown) = make_arguments(&mut inputs, subject, &interface)?;
    let launch =
        Launch { dynamic_lds, dynamic_stack: interpret::JUDGED_STACK_BYTES, ..Launch::new(grid, block, arguments) };
    let dispatch =
        Dispatch::new(&mut inputs.mapped, &interface, &launch).map_err(|error| match error.0.contains("argument") {
            true => Failure::Differed(error.to_string()),
            false => Failure::Impossible(error.to_string()),
        })?;
    let own_lds = inputs.lds.start;

    let setting = Setting { dispatch, target: subject.target, abi: image.abi, dynamic_lds_bytes: dynamic_lds };
    let mut interpreter = Interpreter::new(module, &mut inputs, setting, subject.interpreter_options(trial));
    let outcome = interpreter.run_kernel(subject.id, || {});
    let work = interpreter.spent();
    subject.spent += work;
    outcome?;
    let (written, callees) = (interpreter.written(), Callees::new(subject, interpreter.take_outside_calls()));
    let contents = inputs.into_contents();

    let run_and_compare = || {
        // Mapping the same things in the same order gives them the same addresses.
        let mut global = contents.memory(compare::global);
        global.map_image(image);
        Dispatch::new(&mut global, &interface, &launch).expect("it succeeded before");
        let mut last_lds = None;
        for index in 0..dispatch.group_count() {
            let mut group = Group {
                lds: contents.memory(compare::lds),
                ..Group::start(kernel, &dispatch, dispatch.group_id(index))
            };
            if image.abi == Abi::Pal && index == 0 {
                driver::map_pal_table(&mut global, function, &group.waves[0], &subject.target);
            }
            subject.run(&mut group, &mut global, work, &callees)?;
            last_lds = Some(group.lds);
        }
        callees.check_all_made()?;
        let lds = &mut last_lds.expect("a grid is not empty");
        let in_lds =
            Observed { memory: lds, locate: compare::lds, is_private: &|at| at < own_lds || own_lds >= LDS_BYTES };
        let in_global = Observed { memory: &mut global, locate: compare::global, is_private: &is_launch_memory };
        Ok(callees.count + in_global.compare(&written, &contents)? + in_lds.compare(&written, &contents)?)
    };
    run_and_compare().map_err(|failure| {
        explained(failure, || format!("grid {grid:?}, block {block:?}, arguments ({})", shown.join(", ")))
    })
}

/// The grid and the block. An axis only gets a length if the module asks about it.
fn choose_shape(rng: &mut Rng, subject: &Subject, function: &Function, trial: Trial) -> ([u32; 3], [u32; 3]) {
    use Intrinsic::*;
    let group_limits: Vec<u32> = match function.attributes.get("amdgpu-max-num-workgroups") {
        Some(limits) => limits.split(',').map(|limit| limit.trim().parse().unwrap_or(1)).collect(),
        None => Vec::new(),
    };
    let mut grid = [WorkgroupIdX, WorkgroupIdY, WorkgroupIdZ]
        .map(|id| if trial.size == Size::Groups && subject.uses(|used| used == id) { 2 } else { 1 });
    grid.iter_mut().zip(group_limits).for_each(|(count, limit)| *count = limit.clamp(1, *count));
    if let Some(required) = function.kernel_metadata.required_workgroup_size {
        return (grid, required);
    }

    let (least, most) = workgroup_size_range(function);
    // A kernel that states its limit often expects exactly that many, and reads what all of them wrote to LDS.
    let wanted = match trial.size {
        Size::OneLane => 1,
        Size::OneWave => subject.target.wave_size(),
        _ if trial.is_full && most <= 256 => most,
        _ if trial.is_full => 64,
        _ => rng.u32(2..=USUAL_GROUP_SIZE),
    };
    let mut block = [wanted.clamp(least, most), 1, 1];
    for (axis, id) in [(1, WorkitemIdY), (2, WorkitemIdZ)] {
        if let Some(length) =
            [2, 3].into_iter().find(|&length| block[0].is_multiple_of(length) && subject.uses(|used| used == id))
        {
            (block[0], block[axis]) = (block[0] / length, length);
        }
    }
    (grid, block)
}

/// The arguments, and how to show each.
fn make_arguments(
    inputs: &mut Inputs,
    subject: &Subject,
    interface: &Interface,
) -> Result<(Vec<Argument>, Vec<String>), Failure> {
    let (types, function) = (&subject.module.types, &subject.module.functions[subject.id]);
    let (mut arguments, mut shown, mut shapes) = (Vec::new(), Vec::new(), Shapes::default());
    for (index, param) in function.params.iter().enumerate() {
        let ty = param.attributes.byref.unwrap_or(param.ty);
        let leaves = shapes.leaves(types, ty).ok_or_else(|| Failure::Impossible("an argument is too large".into()))?;
        let data: Vec<Datum> = inputs.argument(subject, index, &leaves);
        let (kind, bytes) =
            (interface.args.get(index).map(|arg| arg.kind), value_bytes(&leaves, &data, types.size(ty)));
        shown.push(if kind == Some(ArgKind::DynamicSharedPointer) { "LDS".into() } else { show_argument(&data) });
        arguments.push(match (kind, <[u8; 8]>::try_from(&bytes[..])) {
            (Some(ArgKind::DynamicSharedPointer), _) => Argument::Lds(LDS_ARGUMENT_BYTES),
            (_, Ok(address)) => Argument::Pointer(u64::from_le_bytes(address)),

            _ => Argument::Value(bytes),
        });
    }
    Ok((arguments, shown))
}
