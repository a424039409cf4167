//! Puts an explanation into words, which the text and the page both show.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

use super::{
    BudgetCause, Content, Explanation, Held, Occupancy, Reason, Registers, Resource, Role, SourcePlace, SpillPlace,
};

/// An instruction is cut short beyond this many characters.
const LONGEST_QUOTE: usize = 110;
/// So many values of a list get a row each.
const QUOTED_VALUES: usize = 8;
const ROW_WIDTH: usize = 110;

#[derive(Serialize)]
pub struct Row {
    /// Zero for the title, and one for a heading.
    depth: usize,
    text: String,
    /// The line of the IR that it is about.
    ir: Option<usize>,
}

pub struct Summary<'a> {
    function: &'a Explanation,
    pub rows: Vec<Row>,
    /// The lines whose chains have been given.
    chained: BTreeSet<usize>,
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for row in &self.rows {
            // The input's names must not steer a terminal.
            let text = row.text.replace(char::is_control, "?");
            let gap = if row.depth == 1 { "\n" } else { "" };
            writeln!(out, "{gap}{:indent$}{text}", "", indent = 2 * row.depth.saturating_sub(1))?;
        }
        Ok(())
    }
}

pub fn place(SourcePlace { file, line, column }: &SourcePlace) -> String {
    if *column == 0 { format!("{file}:{line}") } else { format!("{file}:{line}:{column}") }
}

/// What a link of a chain says of its line, if that is more than that it is computed from the next.
pub fn remark(reason: Reason) -> Option<&'static str> {
    Some(match reason {
        Reason::Operand => return None,
        Reason::Join => "merges the paths from a divergent branch",
        Reason::LoopExit => "uses a value from a loop that lanes leave on different trips",
        Reason::WorkItemId => "is the work-item id",
        Reason::Argument => "is an argument in VGPRs",
        Reason::Atomic => "is an atomic, whose result differs for each lane",
        Reason::PrivateLoad => "may read private memory, which each lane has to itself",
        Reason::Call => "is a call, which may give each lane another result",
        Reason::PerLane => "gives each lane its own result",
    })
}

fn count(number: impl TryInto<u32>, noun: &str) -> String {
    match number.try_into().unwrap_or(u32::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}{}", if noun.ends_with("ch") { "es" } else { "s" }),
    }
}

fn register(registers: Registers) -> &'static str {
    match registers {
        Registers::Vgprs => "VGPR",
        Registers::Agprs => "AGPR",
        Registers::Sgprs => "SGPR",
    }
}

pub fn summarize(function: &Explanation) -> Summary<'_> {
    let mut summary = Summary::new(function);
    summary.resources();
    summary.pressure();
    summary.spills();
    summary.divergence();
    summary.waterfalls();
    summary
}

pub fn why(function: &Explanation, line: usize) -> Summary<'_> {
    let mut summary = Summary::new(function);
    match function.ir[line].divergence {
        Some(_) => summary.chain(2, "divergent: ", line),
        None => summary.quoted(2, "uniform: ", Some(line)),
    }
    summary
}

impl<'a> Summary<'a> {
    fn new(function: &'a Explanation) -> Self {
        let text = format!("@{} on {}, wave{}", function.name, function.chip, function.wave_size);
        Self { function, rows: vec![Row { depth: 0, text, ir: None }], chained: BTreeSet::new() }
    }

    fn say(&mut self, depth: usize, text: impl Into<String>) {
        self.rows.push(Row { depth, text: text.into(), ir: None });
    }

    /// A row that ends in a line of the IR and its place in the source.
    fn quoted(&mut self, depth: usize, lead: &str, ir: Option<usize>) {
        let Some(line) = ir.map(|ir| &self.function.ir[ir]) else {
            return self.say(depth, format!("{lead}the function's start"));
        };
        let mut text = format!("{lead}{}", &line.text[..line.text.floor_char_boundary(LONGEST_QUOTE)]);
        text += if line.text.len() > LONGEST_QUOTE { "..." } else { "" };
        text.extend(line.source.iter().map(|source| format!("  [{}]", place(source))));
        self.rows.push(Row { depth, text, ir });
    }

    fn name(&self, line: usize) -> &'a str {
        let line = &self.function.ir[line];
        line.name.as_deref().unwrap_or_else(|| line.text.split(' ').next().unwrap_or_default())
    }

    fn resources(&mut self) {
        let (resources, budget) = (self.function.resources, self.function.budget);
        let vectors = match resources.agprs {
            0 => count(resources.vgprs, "VGPR"),
            agprs => format!("{} and {}", count(resources.vgprs, "VGPR"), count(agprs, "AGPR")),
        };
        let advice = match &self.function.occupancy {
            Some(occupancy) => self.occupancy(occupancy, &vectors),
            None => {
                self.say(1, "Resources: the occupancy is that of its callers");
                self.say(2, format!("{vectors}, {}", count(resources.sgprs, "SGPR")));
                None
            }
        };
        let growth = if resources.has_dynamic_stack { ", and a stack that may grow" } else { "" };
        self.say(2, format!("{} of scratch for each lane{growth}", count(resources.stack_bytes, "byte")));
        advice.into_iter().for_each(|advice| self.say(2, advice));
        let cause = match budget.set_by {
            BudgetCause::Chip => "all that the chip allows",
            BudgetCause::WorkgroupSize => {
                "so that its largest workgroup fits; \"amdgpu-flat-work-group-size\" sets that"
            }
            BudgetCause::Attribute => "as \"amdgpu-waves-per-eu\" or \"amdgpu-num-vgpr\" asks",
            BudgetCause::Caller => "no more than its callers",
            BudgetCause::Stress => "as -stress-vgprs asks",
        };
        self.say(2, format!("It may use {}, {cause}.", count(budget.vector_registers, "vector register")));
    }

    /// Gives the advice on how to gain a wave, if one can be gained.
    fn occupancy(&mut self, occupancy: &Occupancy, vectors: &str) -> Option<String> {
        let Occupancy { waves, max_waves, workgroup_size, .. } = occupancy;
        self.say(1, format!("Occupancy: {waves} of {max_waves} waves on a SIMD, in workgroups of {workgroup_size}"));
        let mut savings = Vec::new();
        for limit in &occupancy.limits {
            let amount = |amount: u32| match limit.resource {
                Resource::VectorRegisters if self.function.resources.agprs > 0 => count(amount, "vector register"),
                Resource::VectorRegisters => count(amount, "VGPR"),
                Resource::Sgprs => count(amount, "SGPR"),
                Resource::LdsBytes => count(amount, "byte") + " of LDS",
            };
            let used = match limit.resource {
                Resource::VectorRegisters => vectors.into(),
                Resource::LdsBytes if occupancy.has_dynamic_lds => amount(limit.used) + ", and what the launch adds",
                _ => amount(limit.used),
            };
            savings.extend(limit.must_go.map(|less| format!("{} (leaving {})", amount(less), limit.used - less)));
            let verdict = if limit.must_go.is_some() { "  <- the limit" } else { "" };
            self.say(2, format!("{used}: room for {}{verdict}", count(limit.waves, "wave")));
        }
        (!savings.is_empty()).then(|| format!("To gain a wave, save {}.", savings.join(" and ")))
    }

    fn held(&mut self, values: &[Held]) {
        let (largest, rest) = values.split_at(values.len().min(QUOTED_VALUES));
        for held in largest {
            let lead = format!("{:>3}  ", held.count);
            match held.content {
                Content::Value(line) => self.quoted(3, &lead, Some(line)),
                Content::Temporary(line) => self.quoted(3, &(lead + "for "), line),
                other => self.say(3, lead + &self.content(other)),
            }
        }
        let Some(total) = rest.iter().map(|held| held.count).reduce(|sum, count| sum + count) else { return };
        let mut row = format!("{total:>3} ");
        for Held { content, count } in rest {
            let item = self.content(*content) + &if *count > 1 { format!(" ({count})") } else { String::new() };
            if row.len() + item.len() > ROW_WIDTH {
                self.say(3, std::mem::replace(&mut row, "    ".into()));
            }
            row += &format!(" {item},");
        }
        self.say(3, row.trim_end_matches(','));
    }

    fn content(&self, content: Content) -> String {
        match content {
            Content::Value(line) => self.name(line).into(),
            Content::Temporary(Some(line)) => format!("for {}", self.name(line)),
            Content::Temporary(None) => "temporaries".into(),
            Content::Constant => "constants".into(),
            Content::Input => "inputs, such as ids and the arguments' address".into(),
        }
    }

    fn pressure(&mut self) {
        self.say(1, if self.function.peaks.is_empty() { "Pressure: no register is live" } else { "Pressure" });
        for peak in &self.function.peaks {
            self.quoted(2, &format!("{} live at ", count(peak.count, register(peak.registers))), peak.ir);
            self.held(&peak.live);
        }
    }

    fn spills(&mut self) {
        self.say(1, if self.function.spills.is_empty() { "Spills: none" } else { "Spills" });
        for spills in &self.function.spills {
            let to = match spills.to {
                SpillPlace::VgprLanes => "lanes of VGPRs",
                SpillPlace::Agprs => "AGPRs",
                SpillPlace::AgprsAndScratch => "AGPRs and scratch",
                SpillPlace::Scratch => "scratch",
            };
            let total = count(spills.values.iter().map(|held| held.count).sum::<u32>(), register(spills.registers));
            let (stores, reloads) = (count(spills.stores, "store"), count(spills.reloads, "reload"));
            self.say(2, format!("{total} to {to}, with {stores} and {reloads}"));
            self.held(&spills.values);
        }
    }

    /// The line, and under it each line that makes the one before divergent.
    fn chain(&mut self, depth: usize, lead: &str, first: usize) {
        for (line, divergence) in self.function.chain(first) {
            if line == first {
                self.quoted(depth, lead, Some(line))
            } else {
                self.quoted(depth + 1, "<- ", Some(line))
            }
            let is_repeat = !self.chained.insert(line) && divergence.from.is_some();
            let remark = if is_repeat { Some("is explained above") } else { remark(divergence.reason) };
            self.rows.last_mut().expect("it was just added").text.extend(remark.map(|remark| format!("  ; {remark}")));
            if is_repeat {
                break;
            }
        }
    }

    fn divergence(&mut self) {
        let function = self.function;
        // Chains share their ends, so each line's source is found once.
        let mut source_of = vec![None; function.ir.len()];
        let mut effects = BTreeMap::<usize, usize>::new();
        for line in (0..function.ir.len()).filter(|&line| function.ir[line].name.is_some()) {
            let mut fresh = Vec::new();
            let known =
                function.chain(line).find_map(|(link, _)| source_of[link].or_else(|| (fresh.push(link), None).1));
            let Some(source) = known.or(fresh.last().copied()) else { continue };
            fresh.into_iter().for_each(|link| source_of[link] = Some(source));
            *effects.entry(source).or_default() += 1;
        }
        let values = count(function.ir.iter().filter(|line| line.name.is_some()).count(), "value");
        let branches = count(function.divergent_branches.len(), "branch");
        self.say(1, format!("Divergent: {} of {values}, and {branches}", effects.values().sum::<usize>()));
        let mut sources: Vec<(usize, usize)> = effects.into_iter().collect();
        sources.sort_by_key(|source| Reverse(source.1));
        let (largest, rest) = sources.split_at(sources.len().min(QUOTED_VALUES));
        for &(source, effects) in largest {
            self.chain(2, &format!("{} from ", count(effects, "value")), source);
        }
        if let Some(effects) = rest.iter().map(|source| source.1).reduce(|sum, effects| sum + effects) {
            self.say(2, format!("{} from {}", count(effects, "value"), count(rest.len(), "other source")));
        }
        function.divergent_branches.iter().for_each(|&branch| self.chain(2, "", branch));
    }

    fn waterfalls(&mut self) {
        let waterfalls = &self.function.waterfalls;
        self.say(
            1,
            format!(
                "Waterfall loops: {}",
                if waterfalls.is_empty() { "none".into() } else { waterfalls.len().to_string() }
            ),
        );
        for waterfall in waterfalls {
            let key: Vec<&str> = waterfall.key.iter().map(|&line| self.name(line)).collect();
            self.say(
                2,
                format!(
                    "A trip for each distinct {} in the wave",
                    if key.is_empty() { "operand".into() } else { key.join(", ") }
                ),
            );
            let mut operands = waterfall.operands.clone();
            operands.sort_by_key(|operand| operand.value);
            for users in operands.chunk_by(|first, second| (first.value, first.role) == (second.value, second.role)) {
                let others = format!("{} like ", count(users.len(), "instruction"));
                self.quoted(3, &format!("around {}", if users.len() > 1 { &others } else { "" }), users[0].user);
                let role = match users[0].role {
                    Role::BufferResource => "buffer resource",
                    Role::ScalarOffset => "scalar offset",
                    Role::ImageDescriptor => "image descriptor",
                    Role::Sampler => "sampler",
                    Role::Callee => "callee",
                    Role::InregArgument => "inreg argument",
                    Role::Other => "scalar operand",
                };
                match users[0].value {
                    Some(line) if self.function.ir[line].divergence.is_some() => {
                        self.chain(3, &format!("for the {role} "), line)
                    }
                    // Only leaving a loop on different trips makes lanes differ in a uniform value.
                    line => {
                        self.quoted(3, &format!("for the {role}, kept from each lane's last trip of a loop, "), line)
                    }
                }
            }
        }
    }
}
