//! Says why a function's code is as it is, in the terms of its IR.
//!
//! The pipeline already carries a source location from each IR instruction to its machine instructions. To explain, it
//! is given [marks](mark) instead: first each IR value's number, and after allocation each machine instruction's. So
//! the code is the very same, and a compilation that explains nothing pays for a few tests of an empty list.

mod divergence;
mod model;
mod occupancy;
mod pressure;
mod waterfalls;

use cranelift_entity::{EntityRef, SecondaryMap};
pub use model::*;
use wavesmith_ir::{Block, Location, Value};
use wavesmith_isa::Form;

use crate::Resources;
use crate::finish::Code;
use crate::flow::Layout;
use crate::lir::{Function, Val};
use crate::lower::Setting;

/// Line zero means that nothing is known, so the numbers start at one.
pub(crate) fn mark(index: usize) -> Location {
    Location { line: index as u32 + 1, ..Location::default() }
}

fn marked(line: u32) -> Option<usize> {
    (line as usize).checked_sub(1)
}

/// An explanation that the passes are still adding to.
pub(crate) struct Notes {
    explanation: Explanation,
    line_of: SecondaryMap<Value, Option<usize>>,
    /// For each line of the IR.
    values: Vec<Option<Value>>,
    /// The parts of each IR value, sorted by part. Only a waterfall loop fills this.
    parts: Vec<(Val, Value)>,
    /// For each instruction that was allocated: its line of the IR, and the pressure there.
    allocated: Vec<(Option<usize>, Pressure)>,
    /// For each final instruction or pair, the allocated ones that it comes from.
    emitted: Vec<Vec<usize>>,
}

impl Notes {
    /// Dead code must still be there, so that values which were folded into their users are judged too.
    #[inline(never)]
    pub fn new(setting: &Setting, func: &Function, layout: &Layout) -> Self {
        let (module, body) = (setting.module, &setting.function.body);
        let listing = module.listing(setting.function, &wave_order(setting, func));
        let mut notes = Self {
            explanation: Explanation::default(),
            line_of: SecondaryMap::new(),
            values: listing.iter().map(|line| line.value).collect(),
            parts: Vec::new(),
            allocated: Vec::new(),
            emitted: Vec::new(),
        };
        for (index, line) in listing.into_iter().enumerate() {
            line.value.into_iter().for_each(|value| notes.line_of[value] = Some(index));
            let source = line.value.map(|value| body.location(value)).filter(|place| place.line != 0).map(|place| {
                let file = module.source_files.get(usize::from(place.file)).map_or("", String::as_str);
                SourcePlace {
                    file: file.trim_start_matches("./").into(),
                    line: place.line,
                    column: place.column.into(),
                }
            });
            let is_label = line.value.is_none();
            notes.explanation.ir.push(IrLine { text: line.text, name: line.name, is_label, source, divergence: None });
        }
        notes.add_divergence(body, func, layout);
        notes
    }

    fn line_at(&self, origin: Location) -> Option<usize> {
        self.line_of[Value::new(marked(origin.line)?)]
    }

    /// Takes the marks out of the code.
    pub fn add_code(&mut self, code: &mut Code) {
        let origins = code.origin_of_each();
        for (index, inst) in code.insts.iter().enumerate() {
            if inst.form != Form::DualSecond {
                self.emitted.push(Vec::new());
            }
            let origin = origins.get(index).and_then(|origin| marked(origin.line));
            self.emitted.last_mut().expect("a pair has a first").extend(origin);
        }
        code.origins.clear();
    }

    /// `text` is the function's assembly.
    #[inline(never)]
    pub fn finish(self, setting: &Setting, resources: Resources, text: &str) -> Explanation {
        let Self { mut explanation, allocated, emitted, .. } = self;
        let (mut emitted, mut live, mut lines_with_origins) = (emitted.iter(), Pressure::default(), Vec::new());
        for text in text.lines() {
            let is_label = !text.starts_with('\t');
            let origins = if is_label { &[] } else { emitted.next().map_or(&[][..], Vec::as_slice) };
            lines_with_origins.extend(origins.iter().map(|&origin| (origin, explanation.assembly.len())));
            live = origins.iter().map(|&origin| allocated[origin].1).reduce(Pressure::max).unwrap_or(live);
            let mut ir: Vec<usize> = origins.iter().filter_map(|&origin| allocated[origin].0).collect();
            ir.dedup();
            explanation.assembly.push(AssemblyLine { text: text.trim().into(), is_label, ir, live });
        }
        for peak in &mut explanation.peaks {
            // The instruction at the peak may have needed no code, as a copy to the same register does not.
            let nearest = lines_with_origins.iter().min_by_key(|(origin, _)| origin.abs_diff(peak.assembly));
            peak.assembly = nearest.map_or(0, |&(_, line)| line);
            if let Some(line) = explanation.assembly.get_mut(peak.assembly) {
                *line.live.of(peak.registers) = peak.count;
            }
        }
        Explanation {
            name: setting.function.name.clone(),
            chip: setting.target.chip.name(),
            wave_size: setting.target.wave_size(),
            resources,
            occupancy: setting.function.convention.is_entry().then(|| occupancy::occupancy(setting, &resources)),
            budget: occupancy::budget(setting),
            ..explanation
        }
    }
}

/// The IR's blocks in the order of their code. Those that have none come last.
fn wave_order(setting: &Setting, func: &Function) -> Vec<Block> {
    let body = &setting.function.body;
    let mut place = vec![usize::MAX; body.value_count()];
    for (index, block) in func.blocks.iter().enumerate().rev() {
        marked(block.end_origin.line).into_iter().for_each(|value| place[value] = index);
    }
    let mut blocks: Vec<Block> = body.blocks.keys().collect();
    blocks.sort_by_key(|&block| place[body.terminator(block).index()]);
    blocks
}
