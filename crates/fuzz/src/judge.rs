//! Compiles a program, and puts the code through `check` and `verify`.

use std::fmt;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, Stdio};

use wavesmith::{FileType, Object, Options, Stress, Undefined};
use wavesmith_ir::{Body, Intrinsic, Linkage, Module, Type};
use wavesmith_isa::{Op, Target};
use wavesmith_object::Image;
use wavesmith_sim::memory::{IMAGE_BASE, hash};
use wavesmith_sim::verify::{self, Verdict};

use crate::{Features, generate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    Ours,
    /// Tests the judges rather than the compiler.
    Llc,
    /// Tests our optimizer apart from our code generator.
    OurOptimizerThenLlc,
    /// Each compiles every other function, which tests the calling convention.
    Mixed,
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub compiler: Compiler,
    pub options: Options,
    /// Each function gets an object of its own, and those are linked.
    pub compiles_apart: bool,
    /// Judge by one trial, which this seed chooses, rather than by all.
    pub only_trial: Option<u64>,
}

/// What went wrong, and at which stage.
#[derive(Clone, Debug)]
pub struct Failure {
    pub stage: &'static str,
    pub message: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.stage, self.message)
    }
}

fn failed<E: ToString>(stage: &'static str) -> impl Fn(E) -> Failure {
    move |error| Failure { stage, message: error.to_string() }
}

/// Counts of functions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub agreed: u64,
    pub skipped: u64,
}

impl Setup {
    pub fn plain(options: Options) -> Self {
        Self { compiler: Compiler::Ours, options, compiles_apart: false, only_trial: None }
    }

    /// Varies the wave size, and for our compiler the stress switches and whether to link, with the seed.
    pub fn for_seed(compiler: Compiler, mcpu: &str, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(hash(seed));
        let mattr = if rng.u32(..4) == 0 { "+wavefrontsize64" } else { "" };
        let mut options = Options { mcpu: Some(mcpu.into()), mattr: mattr.into(), ..Options::default() };
        if compiler == Compiler::Ours && rng.bool() {
            options.optimize = rng.u32(..4) != 0;
            options.stress = Stress {
                max_vgprs: rng.bool().then(|| rng.u32(40..72)),
                max_sgprs: rng.bool().then(|| rng.u32(24..64)),
                branch_reach: (rng.u32(..4) == 0).then_some(256),
                waits_at_once: rng.u32(..8) == 0,
            };
        }
        let compiles_apart = compiler == Compiler::Mixed || compiler == Compiler::Ours && rng.u32(..4) == 0;
        Self { compiler, options, compiles_apart, only_trial: None }
    }

    /// The program for a seed, with those of `allowed` that the chip and the compiler have.
    pub fn program(&self, seed: u64, mut allowed: Features) -> Module {
        let target = self.options.mcpu.as_deref().and_then(|mcpu| Target::new(mcpu, "").ok());
        for (op, features) in [
            (Op::exp, Features::IMAGES | Features::SHADERS),
            (Op::v_permlane16_b32, Features::ROW_PERMUTES),
            (Op::v_permlane64_b32, Features::HALF_SWAPS),
            (Op::v_accvgpr_read_b32, Features::MFMA),
            (Op::v_dot4_u32_u8, Features::DOTS),
            (Op::v_dot2_i32_i16, Features::SHORT_DOTS),
            (Op::v_dot4_i32_iu8, Features::MIXED_DOTS),
            (Op::v_cvt_f32_fp8, Features::FP8),
            (Op::v_interp_p1_f32, Features::INTERPOLATION),
            (Op::lds_param_load, Features::PARAMETER_LOADS),
            (Op::v_bitop3_b32, Features::TRUTH_TABLES),
        ] {
            if target.as_ref().is_some_and(|(target, _)| !target.has_op(op)) {
                allowed -= features;
            }
        }
        if self.compiler != Compiler::Ours {
            // llc 22 aborts on some conversions of bfloat, and gets others wrong.
            allowed -= Features::BEYOND_LLC | Features::BFLOAT;
        }
        let mut module = generate(seed, allowed);
        // Reading a module does this too: the interpreter knows no other form of them.
        wavesmith_opt::lower_variadic_calls(&mut module);
        module
    }

    /// An object, or a linked one if the functions are compiled apart.
    pub fn compile(&self, module: &Module) -> Result<Vec<u8>, Failure> {
        let compile = AssertUnwindSafe(|| match self.compiles_apart && module.functions.len() > 1 {
            true => self.compile_apart(module),
            false => self.compile_with(self.compiler, module.clone()),
        });
        catch_unwind(compile).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(failed("panic")(message.and_then(|message| message.lines().next()).unwrap_or_default()))
        })
    }

    fn compile_apart(&self, module: &Module) -> Result<Vec<u8>, Failure> {
        let mut objects = Vec::new();
        for (own, _) in module.functions.iter().filter(|(_, function)| !function.is_declaration()) {
            let mut part = module.clone();
            for (id, function) in &mut part.functions {
                function.linkage = Linkage::External;
                if id != own {
                    function.body = Body::default();
                }
            }
            let compiler = match self.compiler {
                Compiler::Mixed if (own.as_u32() ^ module.functions.len() as u32) & 1 == 0 => Compiler::Llc,
                compiler => compiler,
            };
            objects.push(Object::read(&self.compile_with(compiler, part)?).map_err(failed("link"))?);
        }
        wavesmith::link(objects, Undefined::Allow).map_err(failed("link"))
    }

    fn compile_with(&self, compiler: Compiler, mut module: Module) -> Result<Vec<u8>, Failure> {
        match compiler {
            Compiler::Ours | Compiler::Mixed => return self.compile_with_ours(module).map_err(failed("compile")),
            Compiler::OurOptimizerThenLlc => wavesmith_opt::optimize(&mut module, &wavesmith_opt::Options::default()),
            Compiler::Llc => {}
        }
        llc(&module.to_string(), &self.options).map_err(failed("llc"))
    }

    fn compile_with_ours(&self, module: Module) -> Result<Vec<u8>, wavesmith::Error> {
        // These may need more registers at once than the stress leaves, and are then rightly refused.
        use Intrinsic::{Matrix, StrictWqm, StrictWwm};
        let is_greedy = |op| matches!(op, wavesmith_ir::Op::Intrinsic(Matrix(_) | StrictWqm | StrictWwm));
        let has_greedy = |body: &Body| body.instructions().any(|inst| is_greedy(body.op(inst)));
        let has_wide_result = |ty| ty != Type::VOID && module.types.size(ty) > 128;
        let may_lack_registers = module
            .functions
            .values()
            .any(|function| has_greedy(&function.body) || has_wide_result(function.return_type));
        let spare = may_lack_registers.then(|| module.clone());
        let compilation = match (wavesmith::compile_module(module, &self.options), spare) {
            (Err(error), Some(module)) if error.to_string().contains("GPRs") => {
                let stress = Stress { max_vgprs: None, ..self.options.stress.clone() };
                wavesmith::compile_module(module, &Options { stress, ..self.options.clone() })
            }
            (compilation, _) => compilation,
        };
        compilation?.emit(FileType::Object)
    }

    pub fn judge(&self, module: &Module) -> Result<Tally, Failure> {
        let object = self.compile(module)?;
        let target = wavesmith::choose_targets(module, &self.options).map_err(failed("compile"))?.module;
        let image = Image::load(&object, IMAGE_BASE, &mut |_| Some(0)).map_err(failed("load"))?;
        if let Some(fault) = wavesmith_sim::check::check(&image, Some(target.wave_size())).faults.first() {
            return Err(failed("check")(fault));
        }
        let mut tally = Tally::default();
        let mut options = verify::Options::new(target);
        options.is_foreign = self.compiler != Compiler::Ours;
        if let Some(seed) = self.only_trial {
            (options.trials, options.seed) = (1, seed);
        }
        for (name, verdict) in verify::verify(module, &object, &options).map_err(failed("load"))? {
            match verdict {
                Verdict::Agreed { .. } => tally.agreed += 1,
                Verdict::Skipped(_) => tally.skipped += 1,
                Verdict::Differed(how) => return Err(failed("verify")(format!("@{name}: {how}"))),
            }
        }
        Ok(tally)
    }

    /// A smaller program that fails at the same stage.
    pub fn shrink(&self, module: Module, failure: &Failure) -> Module {
        crate::shrink(module, |smaller| self.judge(smaller).is_err_and(|other| other.stage == failure.stage))
    }
}

/// LLVM's relocatable object for a module, or the first line of its complaint.
///
/// # Panics
/// If `llc-22` cannot be started: a missing judge must not pass for a verdict.
pub fn llc(text: &str, options: &Options) -> Result<Vec<u8>, String> {
    let mut command = Command::new("llc-22");
    command.args(["-O2", "-filetype=obj", "-o", "-", "-"]);
    command.args(options.mcpu.iter().map(|mcpu| format!("-mcpu={mcpu}"))).arg(format!("-mattr={}", options.mattr));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("llc-22 must be installed");
    // If llc stops reading, its own message says why.
    _ = child.stdin.take().expect("it is piped").write_all(text.as_bytes());
    let output = child.wait_with_output().map_err(|error| error.to_string())?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(String::from_utf8_lossy(&output.stderr).lines().next().unwrap_or("it crashed").into()),
    }
}
