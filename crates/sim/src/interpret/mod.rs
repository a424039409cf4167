//! Runs IR as it is written, lane by lane.
//!
//! The lanes of a wave run together while they are in the same block. Where they part, the earliest block in loop order
//! runs first, so they meet again as soon as they can. Waves take turns at barriers, and workgroups run in order.
//!
//! Every value carries a [`Doubt`]: how far a correct compiler's result may differ from ours. Running a program only
//! needs poison from that. Judging a compiler needs the rest, and gives up when a branch or an address is in doubt.

mod access;
mod addresses;
mod arithmetic;
mod assembly;
mod atomics;
mod buffers;
mod datum;
mod graphics;
mod images;
mod intrinsics;
mod lanes;
mod math;
mod matrices;
mod memory;
mod modes;
mod narrow;
mod outside;
mod plan;
mod purpose;
mod reshape;
mod run;
mod wave;

use std::rc::Rc;

use wavesmith_ir::{AddressSpace, CallingConvention, Function, FunctionId, Module, SecondaryMap, Symbol, ValueRange};
use wavesmith_isa::{Feature, Target};
use wavesmith_object::Abi;

pub use datum::{Datum, Doubt, Leaf, Shapes};
pub use memory::{Space, Written, value_bytes};
pub use outside::OutsideCall;
pub use purpose::{Purpose, purposes};
pub(crate) use run::{float_mode, with_hidden_arguments, workgroup_size_range};
pub use run::{interface, run};

use crate::launch::Dispatch;
use crate::machine::scratch;
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};
use crate::resource::Family;
use addresses::Symbols;
use memory::Memory;
use modes::Help;
use plan::Plan;
pub(crate) use wave::JUDGED_STACK_BYTES;
use wave::{Progress, Wave};

/// Where Mesa's table of buffers is. It starts with the first half of the scratch descriptor.
pub const IMPLICIT_BUFFER: u64 = 0x6f00 << 32;

/// What Mesa puts in a shader's first two SGPRs. A compute shader that needs a scratch descriptor gets that half itself.
pub fn implicit_buffer(function: &Function, target: &Target) -> u64 {
    let is_direct = function.convention == CallingConvention::Compute && !target.has(Feature::ArchitectedFlatScratch);
    if is_direct { scratch::descriptor(scratch::BASE, target) as u64 } else { IMPLICIT_BUFFER }
}

/// Why a run ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The program has undefined behaviour, traps, or can never finish.
    Fault,
    /// The instruction budget ran out.
    Budget,
    /// A variable or a stack is larger than the interpreter takes.
    TooLarge,
    /// The interpreter lacks something that the program uses.
    Unsupported,
    /// Only when judging: control flow or an address depends on a value that is in doubt.
    Uncertain,
    /// Only when judging: two lanes use the same memory with nothing to order them.
    Race,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Stop {
    pub reason: Reason,
    pub message: String,
}

type Step<T = ()> = Result<T, Box<Stop>>;

#[cold]
fn stop<T>(reason: Reason, message: impl Into<String>) -> Step<T> {
    Err(Box::new(Stop { reason, message: message.into() }))
}

/// What a load expects of memory that the interpreter has not seen yet.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub leaf: Leaf,
    /// The size in bytes of the whole load.
    pub size: u64,
    pub expectation: Expectation,
}

/// What a function promises of a value, and what it does with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expectation {
    pub range: Option<ValueRange>,
    pub purpose: Purpose,
}

/// The memory and symbols that exist apart from the module.
pub trait World {
    /// Fills in the first contents of some bytes. False if they do not exist.
    fn read(&mut self, space: Space, address: u64, wanted: Wanted, bytes: &mut [u8]) -> bool;

    fn is_writable(&mut self, space: Space, address: u64, size: u64) -> bool;

    /// Where a function or a variable is, if its address matters to the outside.
    fn address_of(&mut self, symbol: Symbol) -> Option<u64>;
}

/// What a kernel is started with, and what its callees inherit.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub dispatch: Dispatch,
    pub target: Target,
    pub abi: Abi,
    /// The size of the external LDS arrays that have none of their own.
    pub dynamic_lds_bytes: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Track every doubt and race, for comparing with compiled code.
    pub is_judging: bool,
    /// Any multiply may have been fused with an add, as under `-fp-contract=fast`.
    pub fuses_everywhere: bool,
    /// `readlane` gives each lane what its own index asks for. LLVM promises that only if the lanes agree.
    pub follows_each_index: bool,
    /// For each workgroup, in instructions times active lanes times the scalars in each result.
    pub budget: u64,
}

pub struct Interpreter<'a> {
    module: &'a Module,
    world: &'a mut dyn World,
    dispatch: Dispatch,
    target: Target,
    wave_size: u32,
    family: Family,
    abi: Abi,
    dynamic_lds_bytes: u32,
    implicit_arguments: u64,
    options: Options,
    shapes: Shapes,
    plans: SecondaryMap<FunctionId, Option<Rc<Plan>>>,
    symbols: Symbols,
    memory: Memory,
    group: [u32; 3],
    /// Whether the float mode may flush denormals: of `float`, and of the other formats.
    flushes: [bool; 2],
    spent: u64,
    limit: u64,
    /// The cells of frames that have returned, for later frames.
    spare_cells: Vec<Vec<Datum>>,
    outside_calls: Vec<OutsideCall>,
    help: Help,
}

impl<'a> Interpreter<'a> {
    pub fn new(module: &'a Module, world: &'a mut dyn World, setting: Setting, options: Options) -> Self {
        Self {
            module,
            world,
            dispatch: setting.dispatch,
            target: setting.target,
            wave_size: setting.target.wave_size(),
            family: Family::of(&setting.target),
            abi: setting.abi,
            dynamic_lds_bytes: setting.dynamic_lds_bytes,
            implicit_arguments: setting.dispatch.kernarg_address,
            options,
            shapes: Shapes::default(),
            plans: SecondaryMap::new(),
            symbols: Symbols::default(),
            memory: Memory::new(options.is_judging),
            group: [0; 3],
            flushes: [false; 2],
            spent: 0,
            limit: options.budget,
            spare_cells: Vec::new(),
            outside_calls: Vec::new(),
            help: Help::default(),
        }
    }

    /// Runs a kernel over the whole grid. It reads its arguments from the dispatch's kernarg segment.
    pub fn run_kernel(&mut self, kernel: FunctionId, mut after_group: impl FnMut()) -> Result<(), Stop> {
        self.begin(kernel);
        self.implicit_arguments += kernarg_offsets(self.module, kernel, self.abi).1;
        for index in 0..self.dispatch.group_count() {
            self.group = self.dispatch.group_id(index);
            self.run_group(kernel).map_err(|stop| *stop)?;
            after_group();
        }
        Ok(())
    }

    /// Calls a function in the first wave of the last workgroup, with the given lanes active.
    ///
    /// `arguments` holds each lane's leaves for all parameters in order; so does the result, for the returned value. A lane
    /// that has been killed returns nothing.
    pub fn call(
        &mut self,
        function: FunctionId,
        lanes: u64,
        arguments: &[Vec<Datum>],
    ) -> Result<Vec<Vec<Datum>>, Stop> {
        self.begin(function);
        self.help.entry = Some(function);
        self.group = self.dispatch.grid.map(|count| count - 1);
        let mut wave = Wave::new(0, lanes, self.wave_size);
        let mut run = || {
            self.enter_with(&mut wave, function, arguments)?;
            loop {
                match self.advance(&mut wave)? {
                    Progress::Finished => return self.help.check(&self.module.functions[function].body),
                    Progress::AtBarrier => self.memory.pass_barrier(),
                    Progress::Yielded => {}
                }
            }
        };
        run().map_err(|stop: Box<Stop>| *stop)?;
        lanes_of(!wave.live)
            .take_while(|&lane| lane < self.wave_size as usize)
            .for_each(|lane| wave.returned[lane].clear());
        Ok(wave.returned)
    }

    /// Every value written to memory that outlives the run, in order of address.
    pub fn written(&self) -> Vec<Written> {
        self.memory.written(|space, address| !self.symbols.is_own(space, address))
    }

    /// The calls of functions that the module does not define, in the order in which they were made.
    pub fn take_outside_calls(&mut self) -> Vec<OutsideCall> {
        std::mem::take(&mut self.outside_calls)
    }

    /// Whether the run has used a variable in LDS.
    pub fn has_used_lds_variables(&self) -> bool {
        self.symbols.has_lds()
    }

    /// Instructions times active lanes, so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    fn begin(&mut self, entry: FunctionId) {
        let attributes = &self.module.functions[entry].attributes;
        let general = attributes.get("denormal-fp-math");
        let may_flush = |mode: Option<&str>| mode.is_some_and(|mode| mode.split(',').any(|part| part != "ieee"));
        self.flushes = [may_flush(attributes.get("denormal-fp-math-f32").or(general)), may_flush(general)];
    }

    fn run_group(&mut self, kernel: FunctionId) -> Step {
        self.memory.begin_group();
        self.limit = self.spent.saturating_add(self.options.budget);
        let (items, width) = (self.dispatch.group_size(), self.wave_size);
        let mut running = Vec::new();
        for first in (0..items).step_by(width as usize) {
            let mut wave = Wave::new(first, u64::MAX >> (64 - width.min(items - first)), width);
            self.enter_kernel(&mut wave, kernel)?;
            running.push(wave);
        }
        // A wave that has ended counts as having reached every later barrier.
        let mut at_barrier = Vec::new();
        while !running.is_empty() {
            for mut wave in std::mem::take(&mut running) {
                match self.advance(&mut wave)? {
                    Progress::Yielded => running.push(wave),
                    Progress::AtBarrier => at_barrier.push(wave),
                    Progress::Finished => {}
                }
            }
            if running.is_empty() {
                std::mem::swap(&mut running, &mut at_barrier);
                self.memory.pass_barrier();
            }
        }
        Ok(())
    }
}

/// With no operating system, this many bytes that give the grid's sizes come before a kernel's arguments.
const GRID_SIZE_BYTES: u64 = 36;

/// Where each explicit argument of a kernel is in the kernarg segment, and where the implicit ones start.
pub fn kernarg_offsets(module: &Module, kernel: FunctionId, abi: Abi) -> (Vec<u64>, u64) {
    let (first, mut end) = (if abi == Abi::None { GRID_SIZE_BYTES } else { 0 }, 0u64);
    let offsets = module.functions[kernel].params.iter().map(|param| {
        let ty = param.attributes.byref.unwrap_or(param.ty);
        let align = param.attributes.byref.and(param.attributes.align).unwrap_or(module.types.align(ty));
        let offset = end.next_multiple_of(align);
        end = offset + module.types.size(ty);
        first + offset
    });
    (offsets.collect(), first + end.next_multiple_of(if abi == Abi::Hsa { 8 } else { 4 }))
}

/// The flat address at which a space begins, if it has a window there.
fn aperture(space: AddressSpace) -> Option<u64> {
    match space {
        AddressSpace::LOCAL => Some(SHARED_APERTURE),
        AddressSpace::PRIVATE => Some(PRIVATE_APERTURE),
        _ => None,
    }
}

/// The numbers of the set bits.
pub fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}
