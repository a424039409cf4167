//! Errors and warnings.

/// Each displays as a message whose first line names the cause.
///
/// ```
/// use wavesmith::{Context, Error, Options};
///
/// let context = Context::new(Options::for_chip("gfx1100"))?;
/// let Err(Error::Read(error)) = context.compile("define void @f() {\n  ret i32 %x\n}") else { panic!() };
/// assert_eq!((error.line, error.column, &*error.message), (2, 11, "%x is not defined"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input is not valid IR.
    #[error(transparent)]
    Read(#[from] wavesmith_reader::ReadError),
    /// A module that was built is not valid.
    #[error(transparent)]
    Invalid(#[from] wavesmith_ir::VerifyError),
    /// Clang could not be run, or refused a source file.
    #[error("{0}")]
    Source(String),
    /// The chip, the features or the triple are unknown, or do not go together.
    #[error("{0}")]
    Target(String),
    /// A function or a global cannot be compiled.
    #[error(transparent)]
    Codegen(#[from] wavesmith_codegen::Error),
    /// Assembling, linking or loading failed.
    #[error(transparent)]
    Object(#[from] wavesmith_object::Error),
    /// A launch does not fit its kernel.
    #[error("{0}")]
    Launch(String),
    /// The simulator stopped.
    #[error("{0}")]
    Fault(Box<crate::Fault>),
}

impl Error {
    pub(crate) fn no_chip() -> Error {
        Error::Target("no chip is named: pass -mcpu, as in -mcpu=gfx1100".into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error("the feature '{0}' is unknown and is ignored")]
    UnknownFeature(String),
    /// What clang printed for a source file that it took.
    #[error("{0}")]
    Clang(String),
}
