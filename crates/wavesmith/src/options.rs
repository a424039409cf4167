//! What to compile for, and how.

use crate::{Clang, Stress};

/// `compile`'s flags.
#[derive(Clone, Debug)]
pub struct Options {
    /// Overrides the module's. With neither it is `amdgcn-amd-amdhsa`.
    pub triple: Option<String>,
    /// A chip or a target id. Without it the functions' `"target-cpu"` decides.
    pub mcpu: Option<String>,
    /// Features, as in `+cumode,+wavefrontsize64`.
    pub mattr: String,
    /// Without it, as at `-O0`, optional work is skipped.
    pub optimize: bool,
    /// Any multiplication and addition may be fused, whatever its flags.
    pub contracts_floats: bool,
    /// Reaching `unreachable` stops the program, instead of being undefined.
    pub traps_unreachable: bool,
    /// String attributes, such as `denormal-fp-math`, for the functions that do not have them.
    pub default_attributes: Vec<(String, String)>,
    /// Overrides the module's.
    pub code_object_version: Option<u8>,
    /// What objects that will be linked with the result define or use. Linking the inputs neither drops nor hides these.
    pub kept_symbols: Vec<String>,
    pub clang: Clang,
    /// Fills [`Compilation::pass_times`](crate::Compilation::pass_times).
    pub times_passes: bool,
    /// The passes after which the code is added to [`dumps`](crate::Compilation::dumps); `all` means each.
    pub dump_after: Vec<String>,
    pub stress: Stress,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            triple: None,
            mcpu: None,
            mattr: String::new(),
            optimize: true,
            contracts_floats: false,
            traps_unreachable: false,
            default_attributes: Vec::new(),
            code_object_version: None,
            kept_symbols: Vec::new(),
            clang: Clang::default(),
            times_passes: false,
            dump_after: Vec::new(),
            stress: Stress::default(),
        }
    }
}

impl Options {
    /// The defaults, for a chip such as `gfx1100` or a target id such as `gfx90a:xnack-`.
    pub fn for_chip(mcpu: &str) -> Self {
        Self { mcpu: Some(mcpu.into()), ..Self::default() }
    }

    /// Turns a mode on or off, by adding to [`mattr`](Self::mattr).
    #[must_use]
    pub fn with(mut self, mode: Mode, is_on: bool) -> Self {
        let feature = match mode {
            Mode::Wave64 => "wavefrontsize64",
            Mode::CuMode => "cumode",
            Mode::Xnack => "xnack",
            Mode::SramEcc => "sramecc",
            Mode::TgSplit => "tgsplit",
            Mode::UnalignedAccess => "unaligned-access-mode",
            Mode::FlatScratch => "enable-flat-scratch",
        };
        let separator = if self.mattr.is_empty() { "" } else { "," };
        self.mattr += &format!("{separator}{}{feature}", if is_on { '+' } else { '-' });
        self
    }
}

/// A way that the hardware can run. One that the chip cannot change stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Wave64,
    /// A workgroup stays on one compute unit of RDNA's pair.
    CuMode,
    /// A memory instruction may be run again after a page fault.
    Xnack,
    SramEcc,
    /// The waves of a workgroup may be on several compute units.
    TgSplit,
    UnalignedAccess,
    FlatScratch,
}
