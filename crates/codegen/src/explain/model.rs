//! What an explanation says. Wherever it speaks of the IR, it gives an index into [`Explanation::ir`].

use serde::Serialize;

use crate::Resources;

/// Why one function's code is as it is.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Explanation {
    pub name: String,
    pub chip: &'static str,
    pub wave_size: u32,
    /// With those of its callees.
    pub resources: Resources,
    /// Only a kernel or a shader has one.
    pub occupancy: Option<Occupancy>,
    pub budget: Budget,
    /// For each kind of register that is used.
    pub peaks: Vec<Peak>,
    /// For each kind of register that is spilled.
    pub spills: Vec<Spills>,
    pub divergent_branches: Vec<usize>,
    pub waterfalls: Vec<Waterfall>,
    /// The arguments, labels and instructions, as the optimizer left them.
    pub ir: Vec<IrLine>,
    pub assembly: Vec<AssemblyLine>,
}

impl Explanation {
    /// The line of the value with this name. The `%` may be left off.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = name.strip_prefix('%').unwrap_or(name);
        self.ir.iter().position(|line| line.name.as_ref().is_some_and(|known| known[1..] == *name))
    }

    /// Why a line is divergent: the line itself, the one that makes it so, and so on back to a source.
    pub fn chain(&self, line: usize) -> impl Iterator<Item = (usize, Divergence)> {
        let link = |line: usize| Some((line, self.ir[line].divergence?));
        std::iter::successors(link(line), move |(_, divergence)| link(divergence.from?))
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Occupancy {
    /// On one SIMD.
    pub waves: u32,
    /// The most that the chip holds.
    pub max_waves: u32,
    /// The function's largest, which the figures assume.
    pub workgroup_size: u32,
    /// The launch may add LDS, which the figures leave out.
    pub has_dynamic_lds: bool,
    pub limits: Vec<Limit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    /// VGPRs and AGPRs.
    VectorRegisters,
    /// With VCC and the like.
    Sgprs,
    LdsBytes,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limit {
    pub resource: Resource,
    pub used: u32,
    /// How many waves this resource alone would allow.
    pub waves: u32,
    /// How much of it must go to gain a wave. It is `None` unless this is a limit on the occupancy.
    pub must_go: Option<u32>,
}

/// The vector registers that the function may use before it spills.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Budget {
    pub vector_registers: u32,
    pub set_by: BudgetCause,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BudgetCause {
    #[default]
    Chip,
    WorkgroupSize,
    /// `"amdgpu-waves-per-eu"` or `"amdgpu-num-vgpr"`.
    Attribute,
    Caller,
    Stress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Registers {
    Vgprs,
    Agprs,
    Sgprs,
}

/// How many dwords are live, spilled ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pressure {
    pub vgprs: u32,
    pub agprs: u32,
    pub sgprs: u32,
}

/// The first place where the pressure on one kind of register is highest.
#[derive(Clone, Debug, Serialize)]
pub struct Peak {
    pub registers: Registers,
    pub count: u32,
    pub ir: Option<usize>,
    /// An index into [`Explanation::assembly`].
    pub assembly: usize,
    /// The largest first.
    pub live: Vec<Held>,
}

/// Something that takes up registers.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Held {
    #[serde(flatten)]
    pub content: Content,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case", tag = "kind", content = "ir")]
pub enum Content {
    /// All or part of a value.
    Value(usize),
    /// What the code for an instruction needs on the way, such as an address or a lane mask.
    Temporary(Option<usize>),
    Constant,
    /// What the hardware or a caller passes, such as the address of the kernel's arguments.
    Input,
}

#[derive(Clone, Debug, Serialize)]
pub struct Spills {
    pub registers: Registers,
    pub to: SpillPlace,
    /// Counts of dwords in the code, however often it runs.
    pub stores: u32,
    pub reloads: u32,
    pub values: Vec<Held>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SpillPlace {
    VgprLanes,
    Agprs,
    AgprsAndScratch,
    Scratch,
}

/// One link in the chain from a divergent value or branch to its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Divergence {
    pub reason: Reason,
    /// The next link. A source has none.
    pub from: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It is computed from a divergent value, or branches on one.
    Operand,
    /// It is a phi where the paths from a divergent branch meet.
    Join,
    /// It uses a value from a loop that lanes leave on different trips, by a divergent branch.
    LoopExit,
    WorkItemId,
    /// An argument that comes in VGPRs.
    Argument,
    Atomic,
    /// A load that may read private memory.
    PrivateLoad,
    Call,
    /// Any other operation that gives each lane its own result.
    PerLane,
}

/// A loop over the values of operands that must be scalar but differ between lanes.
#[derive(Clone, Debug, Serialize)]
pub struct Waterfall {
    pub operands: Vec<ScalarOperand>,
    /// The values that decide the operands. The loop makes a trip for each distinct set of them in the wave.
    pub key: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ScalarOperand {
    /// The instruction.
    pub user: Option<usize>,
    pub role: Role,
    pub value: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    BufferResource,
    ScalarOffset,
    ImageDescriptor,
    Sampler,
    Callee,
    InregArgument,
    Other,
}

#[derive(Clone, Debug, Serialize)]
pub struct IrLine {
    pub text: String,
    /// With its `%`. Only a line with a result has one.
    pub name: Option<String>,
    pub is_label: bool,
    pub source: Option<SourcePlace>,
    pub divergence: Option<Divergence>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SourcePlace {
    pub file: String,
    pub line: u32,
    /// Zero if unknown.
    pub column: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct AssemblyLine {
    pub text: String,
    pub is_label: bool,
    /// What it is the code of: for a dual-issue pair, maybe two lines.
    pub ir: Vec<usize>,
    pub live: Pressure,
}
