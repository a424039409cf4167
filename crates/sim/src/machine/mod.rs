//! A strict simulator of machine code.
//!
//! It decodes the real bytes and stops with a [`Fault`] wherever hardware would be silently wrong. [`Machine::run`]
//! runs a whole launch. [`Machine::run_group`] runs waves that the caller has set up, and so also a lone function:
//!
//! ```text
//! let mut wave = Wave::new(target, 256, FloatMode::default(), Scratch::of_junk(4096, 32));
//! wave.call(function_address);            // and set exec, the arguments and the stack pointer
//! let mut group = Group { id: [0; 3], waves: vec![wave], lds: Memory::of_junk("LDS", 1024) };
//! machine.run_group(&mut group, &mut memory, &Options::default())?;
//! ```

mod access;
mod alu;
mod arrivals;
mod control;
mod cross_lane;
mod cycles;
mod fault;
mod graphics;
mod grid;
mod group;
pub(crate) mod items;
mod matrix;
mod narrow;
mod scalar;
mod scalar_memory;
pub mod scratch;
mod step;
mod texels;
mod transposed;
mod vector;
mod wave;

use std::sync::OnceLock;

use wavesmith_isa::Target;
use wavesmith_object::{Image, SectionKind};

pub use cycles::Statistics;
pub use fault::{Fault, FaultKind, Location};
pub use group::Group;
use step::Step;
pub use wave::Wave;

/// Which wave to trace, and where its lines go.
#[derive(Clone, Copy)]
pub struct Trace<'a> {
    pub group: [u32; 3],
    pub wave: usize,
    pub line: &'a (dyn Fn(&str) + Sync),
}

/// Stands in for the functions that the image does not hold.
pub trait Outsider: Sync {
    /// Does what the function at the wave's PC would, and returns to its caller. `index` numbers the wave in its group.
    fn serve(&self, wave: &mut Wave, group: [u32; 3], index: usize) -> Result<(), String>;
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// How many instructions one workgroup may run before it is taken to be in an endless loop.
    pub budget: u64,
    pub threads: usize,
    pub trace: Option<Trace<'a>>,
    /// Called as each workgroup ends.
    pub progress: Option<&'a (dyn Fn() + Sync)>,
    pub outsider: Option<&'a dyn Outsider>,
}

impl Options<'_> {
    pub const DEFAULT_BUDGET: u64 = 200_000_000;
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options { budget: Options::DEFAULT_BUDGET, threads: 1, trace: None, progress: None, outsider: None }
    }
}

/// The code of an image, for one target. Instructions are decoded when they are first reached.
pub struct Machine<'a> {
    image: &'a Image,
    target: Target,
    code_start: u64,
    dwords: usize,
    /// From the first code segment to the end of the last. One function needs few of a large object's pages.
    pages: Vec<OnceLock<Box<Page>>>,
}

/// A place for each dword.
type Page = [OnceLock<Option<Box<Step>>>; PAGE_DWORDS];
const PAGE_DWORDS: usize = 512;

impl<'a> Machine<'a> {
    pub fn new(image: &'a Image, target: Target) -> Machine<'a> {
        /// More than any sound object has; code beyond it cannot be jumped to.
        const MAX_CODE_BYTES: u64 = 1 << 27;
        let code = || image.segments.iter().filter(|segment| segment.kind == SectionKind::Code);
        let code_start = code().map(|segment| segment.address).min().unwrap_or(0);
        let code_end = code().map(|segment| segment.address + segment.bytes.len() as u64).max().unwrap_or(0);
        let dwords = (code_end - code_start).min(MAX_CODE_BYTES) as usize / 4;
        let pages = (0..dwords.div_ceil(PAGE_DWORDS)).map(|_| OnceLock::new()).collect();
        Machine { image, target, code_start, dwords, pages }
    }

    #[inline]
    fn step_at(&self, address: u64) -> Result<&Step, fault::Stop> {
        let dword = address.wrapping_sub(self.code_start) as usize / 4;
        if dword >= self.dwords || !address.is_multiple_of(4) {
            return Err(fault::Stop::new(FaultKind::WildJump, "jump to an address that holds no code"));
        }
        let page = self.pages[dword / PAGE_DWORDS].get_or_init(|| Box::new([const { OnceLock::new() }; _]));
        let slot = &page[dword % PAGE_DWORDS];
        let step =
            slot.get_or_init(|| Step::decode(self.image.bytes_from(address), address, &self.target).map(Box::new));
        step.as_deref().ok_or_else(|| fault::Stop::wrong("not a valid instruction"))
    }
}
