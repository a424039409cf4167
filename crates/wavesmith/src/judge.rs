//! Running and checking code, from any compiler, with no GPU.

use wavesmith_ir::Module;
use wavesmith_object::{Image, LoadedKernel};
use wavesmith_sim::launch::{Dispatch, Interface, Launch};
use wavesmith_sim::machine::{self, Fault, Machine, Statistics};
use wavesmith_sim::memory::{IMAGE_BASE, Memory};
use wavesmith_sim::verify::{self, Verdict};

use crate::{Error, FileType, Input, Options, choose_targets, compile_module, read};

/// Runs a kernel of an object in the simulator. `name` may be left out if there is only one.
///
/// ```
/// use wavesmith::{Argument, FileType, Launch, Memory, Options};
///
/// let source = b"define amdgpu_kernel void @set(ptr addrspace(1) %to, i8 %value) {
///     store i8 %value, ptr addrspace(1) %to
///     ret void
/// }";
/// let options = Options::for_chip("gfx942");
/// let code = wavesmith::compile(source, "set.ll", &options)?.emit(FileType::CodeObject)?;
///
/// let mut memory = Memory::new();
/// let buffer = memory.allocate("buffer", vec![0, 0], true);
/// let launch = Launch::new([1; 3], [1; 3], vec![Argument::Pointer(buffer), Argument::Value(vec![7])]);
/// wavesmith::run(&code, None, &launch, &mut memory)?;
/// assert_eq!(memory.region(buffer), Some(&[7, 0][..]));
/// # Ok::<(), wavesmith::Error>(())
/// ```
pub fn run(object: &[u8], name: Option<&str>, launch: &Launch, memory: &mut Memory) -> Result<Statistics, Error> {
    let image = Image::load(object, IMAGE_BASE, &mut |_| None)?;
    let (kernel, dispatch) = prepare(&image, name, false, launch, memory)?;
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let options = machine::Options { threads, ..machine::Options::default() };
    Machine::new(&image, kernel.target)
        .run(kernel, &dispatch, memory, &options)
        .map_err(|fault| Error::Fault(fault.into()))
}

/// Puts the code and the arguments in memory. With `wants_stack`, there is a stack even if the kernel asks for none.
pub(crate) fn prepare<'a>(
    image: &'a Image,
    name: Option<&str>,
    wants_stack: bool,
    launch: &Launch,
    memory: &mut Memory,
) -> Result<(&'a LoadedKernel, Dispatch), Error> {
    let kernel = choose_kernel(image.kernels.iter().map(|kernel| (&*kernel.name, kernel)), name)?;
    memory.map_image(image);
    let mut interface = Interface::of(kernel).map_err(|error| Error::Launch(error.0))?;
    interface.dynamic_stack |= wants_stack;
    let dispatch = Dispatch::new(memory, &interface, launch).map_err(|error| Error::Launch(error.0))?;
    let available = kernel.target.lds_size();
    if dispatch.lds_bytes > available && kernel.descriptor.lds_bytes <= available {
        return Err(Error::Launch(format!("the launch needs {} bytes of LDS, of {available}", dispatch.lds_bytes)));
    }
    Ok((kernel, dispatch))
}

pub(crate) fn choose_kernel<'a, K>(
    kernels: impl Iterator<Item = (&'a str, K)>,
    name: Option<&str>,
) -> Result<K, Error> {
    let (names, mut kernels): (Vec<&str>, Vec<K>) = kernels.unzip();
    let position = match name {
        _ if names.is_empty() => Err("the program has no kernel".into()),
        None if names.len() == 1 => Ok(0),
        None => Err(format!("the kernel must be named, as the program has {}", names.join(", "))),
        Some(name) => (names.iter().position(|&known| known == name))
            .ok_or_else(|| format!("the program has no kernel '{name}', only {}", names.join(", "))),
    };
    Ok(kernels.swap_remove(position.map_err(Error::Launch)?))
}

/// Compares each function's machine code with its IR, on made-up inputs. The code is `against`, or else our own.
///
/// ```
/// use wavesmith::{FileType, Input, Options, Verdict};
///
/// let source = |op: &str| format!("define i32 @f(i32 %a, i32 %b) {{ %c = {op} i32 %a, %b  ret i32 %c }}");
/// let (sum, options) = (source("add"), Options::for_chip("gfx1201"));
/// let inputs = [Input { name: "sum.ll", bytes: sum.as_bytes() }];
/// assert!(matches!(wavesmith::verify(&inputs, &options, None)?[0].1, Verdict::Agreed { .. }));
///
/// let wrong = wavesmith::compile(source("sub").as_bytes(), "difference.ll", &options)?.emit(FileType::Object)?;
/// assert!(matches!(wavesmith::verify(&inputs, &options, Some(&wrong))?[0].1, Verdict::Differed(_)));
/// # Ok::<(), wavesmith::Error>(())
/// ```
pub fn verify(inputs: &[Input], options: &Options, against: Option<&[u8]>) -> Result<Vec<(String, Verdict)>, Error> {
    let module = read(inputs, options, &mut Vec::new())?;
    let object = match against {
        Some(object) => object,
        None => &compile_module(module.clone(), options)?.emit(FileType::Object)?,
    };
    Ok(verify::verify(&module, object, &verify_options(&module, options, against.is_some())?)?)
}

/// How to judge the code of a module that was compiled with `options`.
pub(crate) fn verify_options(module: &Module, options: &Options, is_foreign: bool) -> Result<verify::Options, Error> {
    Ok(verify::Options {
        forces_wave_size: options.mattr.contains("wavefrontsize"),
        fuses_everywhere: options.contracts_floats,
        is_foreign,
        ..verify::Options::new(choose_targets(module, options)?.module)
    })
}

/// The missing waits, hazards and broken limits on every path of an object's code.
///
/// ```
/// let hasty = ".type f,@function
///     f: global_load_b32 v0, v[0:1], off
///        v_add_nc_u32 v0, 1, v0
///        s_endpgm
///     .size f, .-f";
/// let object = wavesmith::assemble(hasty, "hasty.s", &wavesmith::Options::for_chip("gfx1100"))?;
/// assert!(wavesmith::check(&object.write())?[0].to_string().contains("wait"));
/// # Ok::<(), wavesmith::Error>(())
/// ```
pub fn check(object: &[u8]) -> Result<Vec<Fault>, Error> {
    let image = Image::load(object, IMAGE_BASE, &mut |_| Some(0))?;
    Ok(wavesmith_sim::check::check(&image, None).faults)
}
