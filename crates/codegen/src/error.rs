//! Why a module cannot be compiled.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{0} is not supported")]
    Unsupported(String),
    #[error("{what} is not available on {chip}")]
    NotOnChip { what: String, chip: &'static str },
    #[error("it needs {needed} {resource}, and the limit is {limit}")]
    OverLimit { resource: &'static str, needed: u64, limit: u64 },
    #[error("{0}")]
    Invalid(String),
}

/// A [`Problem`] and the function or global that has it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in @{symbol}: {problem}")]
pub struct Error {
    pub symbol: String,
    pub problem: Problem,
}

impl Problem {
    pub(crate) fn within(self, symbol: &str) -> Error {
        Error { symbol: symbol.into(), problem: self }
    }
}

pub type Result<T, E = Problem> = std::result::Result<T, E>;

pub fn unsupported<T>(what: impl std::fmt::Display) -> Result<T> {
    Err(Problem::Unsupported(what.to_string()))
}

pub fn invalid<T>(why: impl std::fmt::Display) -> Result<T> {
    Err(Problem::Invalid(why.to_string()))
}

pub fn within_limit(resource: &'static str, needed: u64, limit: u64) -> Result<()> {
    if needed > limit { Err(Problem::OverLimit { resource, needed, limit }) } else { Ok(()) }
}
