//! `wavesmith run`.

mod arguments;
mod arrays;
mod interpret;
mod npy;
mod textures;

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::FileType;
use indicatif::{ProgressBar, ProgressFinish};
use wavesmith_isa::Unit;
use wavesmith_object::{Image, Object, Undefined};
use wavesmith_sim::launch::{DEFAULT_DYNAMIC_STACK, Dispatch, Launch};
use wavesmith_sim::machine::{Fault, FaultKind, Machine, Options, Statistics, Trace};
use wavesmith_sim::memory::{IMAGE_BASE, Memory};

use crate::cli::compile::CompileFlags;
use crate::cli::files::File;
use crate::cli::flags::Flags;
use crate::cli::{Failure, Outcome, fail, files};
use arguments::Buffers;

pub const USAGE: &str = "\
usage: wavesmith run PROGRAM --grid=X,Y,Z --block=X,Y,Z [flags] [compile's flags] ARG...

Runs a kernel in a strict simulator. PROGRAM is a code object from any compiler, or IR, which is compiled first.
An ARG is FILE.npy (a buffer), a value such as i32:5, f32:0.5 or f32:1,2,3,4, lds:BYTES, null, or a table of
descriptors: image:2d:A.npy,B.png or sampler:nearest-clamp,linear-wrap.
Exits with status 3 if the code is at fault.

  wavesmith run kernel.hsaco --grid=1 --block=64 x.npy i32:2
  wavesmith run kernel.ll -mcpu=gfx942 --grid=1 --block=64 x.npy i32:2 --out=results

  --kernel=NAME    needed if the program has several
  --grid=X,Y,Z     workgroups; Y and Z default to 1
  --block=X,Y,Z    work-items in a workgroup
  --lds=BYTES      dynamic LDS
  --link=FILE      more IR to link with PROGRAM, such as a device library
  --interpret      run the IR as it is written, without compiling it
  --stack=BYTES    each lane's stack beyond its fixed size (default 16384 for a kernel that asks for one)
  --out=DIR        write each buffer to DIR under its own name, instead of a preview
  --json           print the statistics as one JSON object
  --trace[=W[@X,Y,Z]]  show each instruction of wave W of a workgroup (default 0@0,0,0) on standard error
  --budget=N       the instructions that a workgroup may run (default 200000000)
  --threads=N      by default, one for each core
";

/// A run shorter than this shows no progress bar.
const PATIENCE: Duration = Duration::from_secs(1);

/// What the flags ask of a run, beyond the launch itself.
struct Request {
    kernel: Option<String>,
    budget: u64,
    threads: Option<usize>,
    /// Even if the descriptor asks for none.
    wants_stack: bool,
    /// A workgroup, and a wave of it.
    trace: Option<([u32; 3], usize)>,
}

enum Program {
    Ir(Box<wavesmith_ir::Module>),
    Code(Image),
}

impl Program {
    fn load(path: &str, object: &[u8]) -> Outcome<Program> {
        Image::load(object, IMAGE_BASE, &mut |_| None)
            .map(Program::Code)
            .or_else(|error| fail(format!("{path}: {error}")))
    }
}

/// Up to three numbers, of which the missing ones are `default`.
fn triple(text: &str, default: u32) -> Option<[u32; 3]> {
    let given: Vec<u32> = text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    (given.len() <= 3).then(|| std::array::from_fn(|axis| given.get(axis).copied().unwrap_or(default)))
}

fn extent(flags: &mut Flags, name: &str) -> Outcome<[u32; 3]> {
    let Some(text) = flags.value(name)? else { return fail(format!("--{name}=X,Y,Z is needed")) };
    triple(&text, 1).map_or_else(|| fail(format!("--{name} takes one to three numbers, not '{text}'")), Ok)
}

fn traced_wave(flags: &mut Flags) -> Outcome<Option<([u32; 3], usize)>> {
    let Some(text) = flags.take(|name, value| (name == "trace").then(|| value.unwrap_or("0").to_owned())) else {
        return Ok(None);
    };
    let (wave, group) = text.split_once('@').unwrap_or((&text, "0"));
    match triple(group, 0).zip(wave.parse().ok()) {
        None => fail(format!("--trace takes WAVE or WAVE@X,Y,Z, not '{text}'")),
        wave => Ok(wave),
    }
}

pub fn main(mut flags: Flags) -> Outcome {
    let mut launch = Launch::new(extent(&mut flags, "grid")?, extent(&mut flags, "block")?, Vec::new());
    launch.dynamic_lds = flags.number("lds")?.unwrap_or(0);
    let stack = flags.number("stack")?;
    launch.dynamic_stack = stack.unwrap_or(DEFAULT_DYNAMIC_STACK);
    let request = Request {
        kernel: flags.value("kernel")?,
        budget: flags.number("budget")?.unwrap_or(Options::DEFAULT_BUDGET),
        threads: flags.number("threads")?,
        wants_stack: stack.is_some(),
        trace: traced_wave(&mut flags)?,
    };
    let (folder, json) = (flags.value("out")?.map(PathBuf::from), flags.switch("json"));
    let interprets = flags.switch("interpret");
    let compiler = CompileFlags::take(&mut flags)?;
    let operands = flags.operands()?;
    let Some((path, arguments)) = operands.split_first() else { return fail("no program given") };
    let program = File::read_all(&operands[..1])?;

    let program = match (interprets, Object::is_elf(&program[0].bytes) && compiler.libraries.is_empty()) {
        (true, _) => Program::Ir(Box::new(compiler.read(&program)?)),
        (false, true) => Program::load(path, &program[0].bytes)?,
        (false, false) => Program::load(path, &compiler.compile(program, FileType::CodeObject, Undefined::Refuse)?)?,
    };
    let target = match &program {
        Program::Ir(module) => crate::choose_targets(module, &compiler.options)?.module,
        Program::Code(image) => image.target,
    };
    let (mut memory, mut buffers) = (Memory::new(), Buffers::default());
    launch.arguments =
        arguments.iter().map(|text| buffers.argument(text, &target, &mut memory)).collect::<Outcome<_>>()?;
    folder.iter().try_for_each(|folder| buffers.check_destination(folder))?;

    let show_results = |memory: &Memory, counts: String| match &folder {
        Some(folder) => buffers.write_and_print(folder, memory, counts),
        None if json => files::print(&counts),
        None => files::print(&(buffers.preview(memory) + &counts)),
    };
    let image = match program {
        Program::Code(image) => image,
        Program::Ir(module) => {
            let outcome = interpret::interpret(&module, &compiler.options, &request, &launch, &mut memory);
            let no_counts = if json { "{}\n" } else { "" };
            if let Err(Failure::CodeAtFault(_)) = outcome {
                files::print(no_counts)?;
            }
            return outcome.and_then(|()| show_results(&memory, no_counts.into()));
        }
    };
    let statistics = match simulate(&image, &request, &launch, &mut memory)? {
        Ok(statistics) => statistics,
        Err(fault) if fault.kind == FaultKind::Unsupported => return fail(fault.to_string()),
        Err(fault) => {
            if json {
                files::print(&format!("{{\"fault\": \"{:?}\"}}\n", fault.kind).to_lowercase())?;
            }
            return Err(Failure::CodeAtFault(fault.to_string()));
        }
    };
    show_results(&memory, if json { as_json(&statistics) } else { summary(&statistics) })
}

/// Gives `run` something to call as each workgroup ends.
fn with_progress<T>(dispatch: &Dispatch, request: &Request, run: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
    let (bar, start) = (ProgressBar::hidden().with_finish(ProgressFinish::AndClear), Instant::now());
    bar.set_length(dispatch.group_count());
    let reveal = std::sync::Once::new();
    run(&|| {
        bar.inc(1);
        if start.elapsed() > PATIENCE && request.trace.is_none() {
            reveal.call_once(|| bar.set_draw_target(indicatif::ProgressDrawTarget::stderr()));
        }
    })
}

fn simulate(
    image: &Image,
    request: &Request,
    launch: &Launch,
    memory: &mut Memory,
) -> Outcome<Result<Statistics, Fault>> {
    let (kernel, dispatch) =
        crate::judge::prepare(image, request.kernel.as_deref(), request.wants_stack, launch, memory)?;
    let waves = dispatch.group_size().div_ceil(kernel.target.wave_size()) as usize;
    if request.trace.is_some_and(|(group, wave)| wave >= waves || (0..3).any(|axis| group[axis] >= launch.grid[axis])) {
        return fail("--trace names a wave that the launch does not have");
    }
    let line = |line: &str| _ = std::io::stderr().write_all(format!("{line}\n").as_bytes());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let options = Options {
        outsider: None,
        budget: request.budget,
        threads: request.threads.map_or(cores, |threads| threads.min(4 * cores)),
        trace: request.trace.map(|(group, wave)| Trace { group, wave, line: &line }),
        progress: None,
    };
    let machine = Machine::new(image, kernel.target);
    Ok(with_progress(&dispatch, request, |tick| {
        machine.run(kernel, &dispatch, memory, &Options { progress: Some(tick), ..options })
    }))
}

/// The name and the count of each unit's instructions.
fn by_unit(statistics: &Statistics) -> impl Iterator<Item = (String, u64)> {
    Unit::ALL.into_iter().map(|unit| (format!("{unit:?}").to_lowercase(), statistics.by_unit[unit as usize]))
}

fn as_json(statistics: &Statistics) -> String {
    let units: Vec<String> = by_unit(statistics).map(|(unit, count)| format!("\"{unit}\": {count}")).collect();
    format!(
        "{{\"instructions\": {}, \"cycles\": {}, \"lone_cycles\": {}, \"waves\": {}, \"resident_waves\": {}, \"units\": {{{}}}}}\n",
        statistics.instructions(),
        statistics.cycles(),
        statistics.lone_cycles,
        statistics.waves,
        statistics.resident_waves,
        units.join(", ")
    )
}

fn summary(statistics: &Statistics) -> String {
    let units: Vec<String> =
        by_unit(statistics).filter(|row| row.1 > 0).map(|(unit, count)| format!("{count} {unit}")).collect();
    format!(
        "{} waves ran {} instructions ({}): about {} cycles of a SIMD that holds {} waves\n",
        statistics.waves,
        statistics.instructions(),
        units.join(", "),
        statistics.cycles(),
        statistics.resident_waves
    )
}
