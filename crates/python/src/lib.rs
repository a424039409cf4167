//! `wavesmith._native`. The Python package turns its callers' arguments into these plain ones.

// The module's file is the C library too, which Triton can load.
extern crate wavesmith_c as _;

use pyo3::exceptions::{PyException, PyTypeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

pyo3::create_exception!(wavesmith, Error, PyException, "Bad input, or something that wavesmith does not support.");
pyo3::create_exception!(wavesmith, Fault, Error, "The simulator found the code at fault.");

fn raised(error: wavesmith::Error) -> PyErr {
    match error {
        wavesmith::Error::Fault(fault) if fault.kind != wavesmith::FaultKind::Unsupported => {
            Fault::new_err(fault.to_string())
        }
        other => Error::new_err(other.to_string()),
    }
}

/// Blames the caller of the package's function.
fn warn(py: Python, warnings: &[wavesmith::Warning]) -> PyResult<()> {
    warnings.iter().try_for_each(|warning| {
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &std::ffi::CString::new(warning.to_string())?, 2)
    })
}

/// Only the keywords that were given are looked at, which keeps a call cheap.
fn options_in(keywords: &Bound<PyAny>) -> PyResult<wavesmith::Options> {
    let mut options = wavesmith::Options::default();
    for (name, value) in keywords.cast::<PyDict>()? {
        match name.extract()? {
            "mcpu" => options.mcpu = value.extract()?,
            "mattr" => options.mattr = value.extract()?,
            "triple" => options.triple = value.extract()?,
            "optimize" => options.optimize = value.extract()?,
            "contract_floats" => options.contracts_floats = value.extract()?,
            "trap_unreachable" => options.traps_unreachable = value.extract()?,
            other => return Err(PyTypeError::new_err(format!("there is no option '{other}'"))),
        }
    }
    Ok(options)
}

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;
    use wavesmith::explain::Report;
    use wavesmith::{Argument, FileType, Input, Launch, Memory, Options, Undefined, Verdict};

    #[pymodule_export]
    use super::{Error, Fault};
    use super::{PyValueError, options_in, raised, warn};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn compile(
        py: Python,
        source: &[u8],
        output: &str,
        #[pyo3(from_py_with = options_in)] options: Options,
    ) -> PyResult<Vec<u8>> {
        let file_type = match output {
            "hsaco" => FileType::CodeObject,
            "obj" => FileType::Object,
            "asm" => FileType::Assembly,
            _ => return Err(PyValueError::new_err(format!("output is 'hsaco', 'obj' or 'asm', not '{output}'"))),
        };
        let compiled = || {
            let compilation = wavesmith::compile(source, "input", &options)?;
            Ok((compilation.emit(file_type)?, compilation.warnings))
        };
        let (bytes, warnings) = py.detach(compiled).map_err(raised)?;
        warn(py, &warnings).map(|()| bytes)
    }

    #[pyfunction]
    fn explain(
        py: Python,
        source: &[u8],
        output: &str,
        #[pyo3(from_py_with = options_in)] options: Options,
    ) -> PyResult<String> {
        let render: fn(&Report) -> String = match output {
            "text" => Report::to_string,
            "json" => Report::to_json,
            "html" => Report::to_html,
            _ => return Err(PyValueError::new_err(format!("output is 'text', 'json' or 'html', not '{output}'"))),
        };
        let inputs = [Input { name: "input", bytes: source }];
        let explained = || wavesmith::explain(&inputs, &options).map(|report| (render(&report), report.warnings));
        let (text, warnings) = py.detach(explained).map_err(raised)?;
        warn(py, &warnings).map(|()| text)
    }

    #[pyfunction]
    fn assemble(py: Python, text: &str, #[pyo3(from_py_with = options_in)] options: Options) -> PyResult<Vec<u8>> {
        let linked = || Ok(wavesmith::link(&[wavesmith::assemble(text, "input", &options)?], Undefined::Refuse)?);
        py.detach(linked).map_err(raised)
    }

    /// Each function's name, its verdict, and the verdict in words.
    #[pyfunction]
    fn verify(
        py: Python,
        source: &[u8],
        against: Option<&[u8]>,
        #[pyo3(from_py_with = options_in)] options: Options,
    ) -> PyResult<Vec<(String, &'static str, String)>> {
        let inputs = [Input { name: "input", bytes: source }];
        let verdicts = py.detach(|| wavesmith::verify(&inputs, &options, against)).map_err(raised)?;
        let kind = |verdict: &Verdict| match verdict {
            Verdict::Agreed { .. } => "agreed",
            Verdict::Differed(_) => "differed",
            Verdict::Skipped(_) => "skipped",
        };
        Ok(verdicts.into_iter().map(|(name, verdict)| (name, kind(&verdict), verdict.to_string())).collect())
    }

    #[pyfunction]
    fn check(py: Python, code: &[u8]) -> PyResult<Vec<String>> {
        Ok(py.detach(|| wavesmith::check(code)).map_err(raised)?.iter().map(ToString::to_string).collect())
    }

    #[derive(FromPyObject)]
    enum Given {
        /// An index into the buffers, or none for a null pointer.
        Buffer(Option<usize>),
        Value(Vec<u8>),
    }

    /// Gives the buffers' last contents. `shape` is the grid, the block and the bytes of dynamic LDS.
    #[pyfunction]
    fn run(
        py: Python,
        code: &[u8],
        kernel: Option<&str>,
        shape: ([u32; 3], [u32; 3], u32),
        buffers: Vec<Vec<u8>>,
        arguments: Vec<Given>,
    ) -> PyResult<Vec<Vec<u8>>> {
        let mut memory = Memory::new();
        let allocate = |(index, bytes)| memory.allocate(&format!("array {index}"), bytes, true);
        let addresses: Vec<u64> = buffers.into_iter().enumerate().map(allocate).collect();
        let argument = |given| match given {
            Given::Buffer(index) => Argument::Pointer(index.map_or(0, |index| addresses[index])),
            Given::Value(bytes) => Argument::Value(bytes),
        };
        let launch = Launch {
            dynamic_lds: shape.2,
            ..Launch::new(shape.0, shape.1, arguments.into_iter().map(argument).collect())
        };
        py.detach(|| wavesmith::run(code, kernel, &launch, &mut memory)).map_err(raised)?;
        Ok(addresses.iter().map(|&address| memory.region(address).unwrap_or_default().to_vec()).collect())
    }

    /// The command, with its name as the first word.
    #[pyfunction]
    fn main(py: Python, words: Vec<OsString>) -> u8 {
        py.detach(|| wavesmith::cli::main(words.into_iter()))
    }
}
