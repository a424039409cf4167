//! Finds out whether machine code does what its IR says, with no launch data.
//!
//! Each function gets a few trials. The interpreter runs first, and any memory that it reads is made up on the spot to
//! suit the type that is read. The simulator then starts from the same arguments and memory, and what both wrote and
//! returned is compared. A trial that the IR cannot decide, because it races, runs too long, or has undefined
//! behaviour on those inputs, is tried again with tamer values or fewer lanes.

mod callees;
mod compare;
mod convention;
mod driver;
mod function;
mod inputs;
mod kernel;

use std::fmt;

use rustc_hash::FxHashMap;
use wavesmith_ir::{CallingConvention, Function, FunctionId, Intrinsic, Linkage, Module, Op};
use wavesmith_isa::Target;
use wavesmith_object::{Abi, Image, Object, SymbolKind};

use crate::interpret::{self, Purpose, Reason, Stop};
use crate::machine::{self, Fault, FaultKind, Group, Machine};
use crate::memory::{IMAGE_BASE, Memory, hash};
use callees::Callees;
use driver::Settings;
use inputs::Style;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub target: Target,
    /// The target's wave size holds for a function whose own features name another.
    pub forces_wave_size: bool,
    /// The code was compiled with `-fp-contract=fast`.
    pub fuses_everywhere: bool,
    /// The code is another compiler's, so it is held only to what LLVM promises.
    pub is_foreign: bool,
    pub trials: u32,
    /// Chooses the values, and the style that the first trial gives them.
    pub seed: u64,
}

impl Options {
    pub const DEFAULT_TRIALS: u32 = 4;

    pub fn new(target: Target) -> Self {
        Self {
            target,
            forces_wave_size: false,
            fuses_everywhere: false,
            is_foreign: false,
            trials: Self::DEFAULT_TRIALS,
            seed: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `values` is how many bytes, floats and returned scalars were compared in all.
    Agreed {
        trials: u32,
        values: usize,
    },
    Differed(String),
    Skipped(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Agreed { trials, values } => write!(out, "agrees on {values} values in {trials} trials"),
            Self::Differed(how) => write!(out, "differs: {how}"),
            Self::Skipped(why) => write!(out, "skipped: {why}"),
        }
    }
}

/// Judges each function that `module` defines, by name. `module` should not have been optimized.
pub fn verify(
    module: &Module,
    object: &[u8],
    options: &Options,
) -> Result<Vec<(String, Verdict)>, wavesmith_object::Error> {
    let resolve =
        &mut |name: &str| Some(driver::scratch_symbol(name, &options.target).unwrap_or_else(|| external_address(name)));
    let image = Image::load(object, CODE_ADDRESS, resolve)?;
    let settings = driver::settings(&Object::read(object)?, &image).into_iter().rev().collect();
    let definitions = module.functions.iter().filter(|(_, function)| !function.is_declaration());
    let verdicts = definitions
        .filter_map(|(id, function)| Some((function.name.clone(), judge(module, id, &image, &settings, options)?)));
    Ok(verdicts.collect())
}

/// Clear of PAL's table, whose address is the code's high half with a made-up, often small, low half.
const CODE_ADDRESS: u64 = IMAGE_BASE + 0x2345_0000;

/// Where a symbol that the object leaves undefined is taken to be: close enough for a 32-bit offset from the code.
fn external_address(name: &str) -> u64 {
    let slot = name.bytes().fold(0, |sum, byte| hash(sum ^ u64::from(byte))) % 1000;
    IMAGE_BASE - ((slot + 1) << 20)
}

/// What one trial varies.
#[derive(Clone, Copy, Debug)]
struct Trial {
    seed: u64,
    style: Style,
    size: Size,
    /// Whether to fill the workgroup or wave, rather than leave some lanes out.
    is_full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    Groups,
    OneGroup,
    OneWave,
    OneLane,
}

/// Why a trial compared nothing.
enum Failure {
    Undecided(Stop),
    Impossible(String),
    Differed(String),
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        if stop.reason == Reason::Unsupported { Self::Impossible(stop.message) } else { Self::Undecided(stop) }
    }
}

/// The IR ran to its end without a fault, so the code must too.
impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        if fault.kind == FaultKind::Unsupported {
            Self::Impossible(fault.to_string())
        } else {
            Self::Differed(fault.to_string())
        }
    }
}

/// One function and its code.
struct Subject<'a> {
    module: &'a Module,
    id: FunctionId,
    image: &'a Image,
    machine: Machine<'a>,
    target: Target,
    settings: Settings,
    /// For each value of the function.
    purposes: Vec<Purpose>,
    options: Options,
    /// For one workgroup of a trial.
    budget: u64,
    /// The interpreter's work so far, over all trials.
    spent: u64,
}

/// The interpreter's work for one workgroup of a trial. In a module of many functions, each gets a share.
const GROUP_BUDGETS: std::ops::RangeInclusive<u64> = 200_000..=4_000_000;
const MODULE_BUDGET: u64 = 12_000_000;
/// A last attempt with few lanes may run this many times longer, for kernels whose loops have long, fixed trip counts.
/// A module's kernels share it.
const PATIENCE: u64 = 12;
const MOST_ATTEMPTS: u32 = 8;
const NOTHING: &str = "it writes and returns nothing that has one right value";

impl Subject<'_> {
    /// Whether the function, or any that it might call, has such an intrinsic.
    fn uses(&self, is_such: impl Fn(Intrinsic) -> bool) -> bool {
        let mut functions = self.module.functions.iter().filter(|(id, other)| *id == self.id || !other.is_kernel());
        functions.any(|(_, Function { body, .. })| {
            body.instructions().any(|inst| matches!(body.op(inst), Op::Intrinsic(intrinsic) if is_such(intrinsic)))
        })
    }

    fn interpreter_options(&self, trial: Trial) -> interpret::Options {
        let is_patient = trial.size == Size::OneWave && trial.style == Style::Tame && self.spent < 4 * self.budget;
        let budget = if is_patient { self.patient_budget() } else { self.budget };
        let Options { fuses_everywhere, is_foreign, .. } = self.options;
        interpret::Options { is_judging: true, fuses_everywhere, follows_each_index: !is_foreign, budget }
    }

    fn patient_budget(&self) -> u64 {
        let kernels = self.module.functions.values().filter(|function| function.is_kernel()).count() as u64;
        if self.module.functions[self.id].is_kernel() { PATIENCE.div_ceil(kernels) * self.budget } else { self.budget }
    }

    /// The budget is far more than any sound code needs for `work` of the interpreter's.
    fn run(&self, group: &mut Group, global: &mut Memory, work: u64, callees: &Callees) -> Result<(), Fault> {
        let budget = 1_000_000 + work.saturating_mul(2000).min(200_000_000);
        let options = machine::Options { budget, outsider: Some(callees), ..machine::Options::default() };
        self.machine.run_group(group, global, &options).map(drop)
    }
}

/// `None` for a function that the compiler was free to leave out, and did.
fn judge(
    module: &Module,
    id: FunctionId,
    image: &Image,
    settings: &FxHashMap<u64, Settings>,
    options: &Options,
) -> Option<Verdict> {
    use CallingConvention::{C, Cold, Fast, Gfx, Kernel};
    let function = &module.functions[id];
    let features = function.attributes.get("target-features").unwrap_or_default();
    let Some(symbol) = image.symbol(&function.name).filter(|symbol| symbol.kind == SymbolKind::Function) else {
        let must_exist = matches!(function.linkage, Linkage::External | Linkage::Weak | Linkage::WeakOdr);
        return (must_exist && !options.target.lacks_any(features))
            .then(|| Verdict::Differed("the object does not define it".into()));
    };
    let settings = settings.get(&symbol.address).cloned().unwrap_or_default();
    let target = features.split(',').fold(options.target, |target, feature| match feature {
        "+wavefrontsize32" if !options.forces_wave_size => target.with_wave_size(32),
        "+wavefrontsize64" if !options.forces_wave_size => target.with_wave_size(64),
        _ => target,
    });
    let kernel = match function.convention {
        Kernel if image.abi != Abi::Hsa => Some(settings.kernel(module, function, image, symbol.address, target)),
        Kernel => match image.kernel(&function.name) {
            None => return Some(Verdict::Differed("the object has no descriptor for it".into())),
            kernel => kernel.cloned(),
        },
        other if other.is_shader() || matches!(other, C | Fast | Cold | Gfx) => None,
        other => return Some(Verdict::Skipped(format!("{} functions cannot be run", other.keyword()))),
    };
    let target = kernel.as_ref().map_or(target, |kernel| kernel.target);
    let (machine, purposes) = (Machine::new(image, target), interpret::purposes(&module.types, &function.body));
    let budget = (MODULE_BUDGET / module.functions.len() as u64).clamp(*GROUP_BUDGETS.start(), *GROUP_BUDGETS.end());
    let mut subject =
        Subject { module, id, image, machine, target, settings, purposes, options: *options, budget, spent: 0 };
    let limits = [2 * budget, 2 * budget + subject.patient_budget()];
    Some(run_trials(options, limits, |trial| {
        let outcome = match &kernel {
            Some(kernel) => kernel::try_kernel(&mut subject, kernel, trial),
            None => function::try_function(&mut subject, symbol, trial),
        };
        (outcome, subject.spent)
    }))
}

/// `attempt` gives how many values it compared, and the work done so far. The trials end when that passes the first of
/// the `limits`, or the second if they have compared nothing yet.
fn run_trials(
    options: &Options,
    limits: [u64; 2],
    mut attempt: impl FnMut(Trial) -> (Result<usize, Failure>, u64),
) -> Verdict {
    let (mut trials, mut values) = (0, 0);
    let mut excuse = String::from(NOTHING);
    // A size that has raced or run too long once will again.
    let mut largest = Size::Groups;
    'trials: for number in 0..options.trials {
        let turn = options.seed.wrapping_add(number.into());
        let style = [Style::Tame, Style::Varied, Style::Wild, Style::Varied][turn as usize % 4];
        let mut trial = Trial { seed: 0, style, size: largest, is_full: turn % 2 == 0 };
        for retry in 0..MOST_ATTEMPTS {
            trial.seed = hash(hash(options.seed) + u64::from(number * MOST_ATTEMPTS + retry));
            let (outcome, spent) = attempt(trial);
            let stop = match outcome {
                // Lanes that store to one place may have left it unknown, or the inputs may all have given poison.
                Ok(0) if values == 0 && (trial.size, trial.style) != (Size::OneLane, Style::Round) => {
                    Some(Stop { reason: Reason::Uncertain, message: NOTHING.into() })
                }
                Ok(count) => {
                    (trials, values) = (trials + u32::from(count > 0), values + count);
                    None
                }
                Err(Failure::Differed(how)) => return Verdict::Differed(how),
                Err(Failure::Impossible(why)) => {
                    excuse = why;
                    break;
                }
                Err(Failure::Undecided(stop)) => Some(stop),
            };
            if spent > limits[usize::from(values == 0)] {
                excuse = stop.map_or(excuse, |stop| stop.message);
                break 'trials;
            }
            let Some(stop) = stop else { break };
            let smaller = [Size::OneGroup, Size::OneWave, Size::OneLane, Size::OneLane][trial.size as usize];
            match (stop.reason, trial.style) {
                (Reason::Race, _) => (trial.size, largest) = (smaller, smaller),
                (Reason::Budget | Reason::TooLarge, Style::Tame) => {
                    (trial.size, largest) = (smaller.max(Size::OneWave), smaller.max(Size::OneWave))
                }
                (_, Style::Tame) if trial.size == Size::OneLane || retry > 2 => trial.style = Style::Round,
                (_, Style::Tame | Style::Round) => trial.size = smaller,
                (_, Style::Varied) => trial.style = Style::Tame,
                (_, Style::Wild) => trial.style = Style::Varied,
            }
            excuse = stop.message;
        }
    }
    if values > 0 { Verdict::Agreed { trials, values } } else { Verdict::Skipped(excuse) }
}
