//! Blocks, phis and terminators.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use smallvec::smallvec;
use wavesmith_ir::{Block, Body, IntPredicate, Op, Type, Value};
use wavesmith_isa::Reg;

use super::geometry::LastMessage;
use super::{Lowering, Parts};
use crate::error::Result;
use crate::lir::{Edge, End, Traits, Val, Words};

/// Above this many predecessors, a phi's operands are indexed rather than searched.
const WIDE_PHI: usize = 16;

pub struct Control {
    /// The low-level block that starts each block, or zero before anything leads there.
    starts: Vec<u32>,
    /// The one block that returns. `unreachable` leads there too.
    exit: Option<u32>,
    /// What is sent from there if every lane has been killed before it.
    pub last_message: Option<LastMessage>,
    wide_phis: FxHashMap<(Value, Block), Value>,
}

impl Control {
    pub fn new(body: &Body) -> Self {
        Self { starts: vec![0; body.blocks.len()], exit: None, last_message: None, wide_phis: FxHashMap::default() }
    }
}

/// Neighbouring case values that have one target.
struct CaseRange {
    first: u128,
    last: u128,
    edge: Edge,
}

impl Lowering<'_> {
    pub(super) fn enter_block(&mut self) {
        let start = self.control.starts[self.block.index()];
        if self.block != Block::ENTRY && start == 0 {
            // Every edge to it was folded away.
            self.start_of(self.block);
        }
        self.b.switch_to(self.control.starts[self.block.index()]);
        let params = self.b.func().blocks[self.control.starts[self.block.index()] as usize].params.clone();
        let mut params = &params[..];
        for &phi in self.body.phis(self.block) {
            let mut parts = self.of_registers(self.body.ty(phi), &mut params);
            if let Some((max, is_assumed)) = self.counter_max(phi) {
                self.b.bounded(parts[0], max);
                if is_assumed {
                    self.b.mark(parts[0], Traits::ASSUMED);
                }
                parts[1..].fill(Val::ZERO);
            }
            self.spans[phi.index()] = (self.pool.len() as u32, parts.len() as u32);
            self.pool.extend(parts);
        }
    }

    fn start_of(&mut self, block: Block) -> u32 {
        if self.control.starts[block.index()] == 0 {
            let start = self.b.add_block(block.as_u32());
            self.control.starts[block.index()] = start;
            for &phi in self.body.phis(block) {
                self.register_sorts(self.body.ty(phi))
                    .into_iter()
                    .for_each(|sort| _ = self.b.func_mut().add_param(start, sort));
                if self.body.operands(phi).len() > WIDE_PHI {
                    self.control.wide_phis.extend(self.body.incoming(phi).map(|(from, value)| ((phi, from), value)));
                }
            }
        }
        self.control.starts[block.index()]
    }

    fn edge(&mut self, target: Block) -> Result<Edge> {
        if matches!(*self.body.insts(target), [only] if self.body.op(only) == Op::Return && self.body.operands(only).is_empty())
        {
            return Ok(self.exit_edge(&[], None));
        }
        let mut args = Words::new();
        self.body.phis(target).iter().try_for_each(|&phi| self.part_count(self.body.ty(phi)).map(drop))?;
        let to = self.start_of(target);
        for &phi in self.body.phis(target) {
            let incoming = match self.body.operands(phi).len() {
                ..=WIDE_PHI => self.body.incoming_from(phi, self.block),
                _ => self.control.wide_phis.get(&(phi, self.block)).copied(),
            };
            let span = self.span(incoming.expect("the verifier has matched phis with predecessors"))?;
            args.extend(self.to_registers(self.body.ty(phi), &self.pool[span]));
        }
        let mut func = self.b.func_mut();
        for (index, &arg) in args.iter().enumerate() {
            let (param, varies) = (func.blocks[to as usize].params[index], func[arg].traits & Traits::VARIES);
            func.nodes[param.index()].traits |= varies;
        }
        Ok(Edge { to, args })
    }

    pub(super) fn terminator(&mut self, inst: Value) -> Result<()> {
        let successors = self.body.successors(self.block);
        match self.body.op(inst) {
            Op::Jump => self.b.end(End::Jump(self.edge(successors[0])?)),
            Op::Branch => self.b.branch(self.dword(inst, 0)?, self.edge(successors[0])?, self.edge(successors[1])?),
            Op::Switch => self.switch(inst, successors)?,
            op => {
                let results = if op == Op::Return { self.results(inst)? } else { Parts::new() };
                self.b.end(End::Jump(self.exit_edge(&results, None)));
            }
        }
        Ok(())
    }

    fn exit(&mut self) -> u32 {
        *self.control.exit.get_or_insert_with(|| self.b.add_private_block())
    }

    /// Killed lanes must stay off in any code that follows the function.
    fn counts_survivors(&self) -> bool {
        self.setting.usage().kills && self.setting.falls_into_epilog()
    }

    /// For lanes that return, or that `kill` stops.
    pub(super) fn exit_edge(&mut self, results: &[Val], kill: Option<Value>) -> Edge {
        let mut args = Words::from_slice(results);
        args.resize(self.b.func().result_regs.len(), Val::UNDEF);
        args.extend(self.counts_survivors().then(|| self.b.boolean(kill.is_none())));
        let has_sent = |last: &LastMessage| self.b.boolean(!kill.is_some_and(|kill| last.follows(kill)));
        args.extend(self.control.last_message.as_ref().map(has_sent));
        Edge { to: self.exit(), args }
    }

    pub(super) fn finish_exit(&mut self) {
        let (b, exit, count) = (self.b, self.exit(), self.b.func().result_regs.len());
        let results = (0..count).map(|_| b.func_mut().add_param(exit, Traits::empty())).collect();
        b.switch_to(exit);
        let add_flag = || b.func_mut().add_param(exit, Traits::BOOL | Traits::VARIES);
        let survivors = self.counts_survivors().then(|| self.ballot(add_flag()));
        if let Some(last) = &self.control.last_message {
            self.send_last_message(last, add_flag());
        }
        if let Some(survivors) = survivors {
            self.write_special(Reg::EXEC, &survivors);
        }
        if crate::abi::returns_helpers(self.setting.function) {
            self.use_lane_modes(true);
        }
        b.end(End::Return(results));
    }

    #[inline(never)]
    fn switch(&mut self, inst: Value, successors: &[Block]) -> Result<()> {
        let (ty, mut value) = (self.operand_type(inst, 0), self.operand(inst, 0)?);
        if ty == Type::I1 {
            value = smallvec![self.bool_to_dword(value[0], false)];
        }
        let value = self.b.extend_words(&value, self.types.bits(ty), false);
        let mut cases = Vec::new();
        for (&case, &target) in self.body.operands(inst)[1..].iter().zip(&successors[1..]) {
            let Some(number) = self.body.wide_bits(case) else {
                return crate::error::unsupported("a switch on more than 128 bits");
            };
            cases.extend((target != successors[0]).then_some((number, target)));
        }
        cases.sort_unstable();
        let mut ranges = Vec::new();
        for run in cases.chunk_by(|first, second| first.1 == second.1 && first.0 + 1 == second.0) {
            ranges.push(CaseRange { first: run[0].0, last: run[run.len() - 1].0, edge: self.edge(run[0].1)? });
        }
        let default = self.edge(successors[0])?;
        self.search_cases(&value, &ranges, &default);
        Ok(())
    }

    /// A binary search, down to a few tests in a row.
    fn search_cases(&self, value: &[Val], ranges: &[CaseRange], default: &Edge) {
        let b = self.b;
        let number = |number: u128| b.words(number, value.len());
        let to_new_block = || Edge { to: b.add_private_block(), args: Words::new() };
        match ranges {
            [] => b.end(End::Jump(default.clone())),
            [first, rest @ ..] if rest.len() < 3 => {
                let matches = if first.first == first.last {
                    b.compare_words(IntPredicate::Eq, value, &number(first.first))
                } else {
                    b.compare_words(
                        IntPredicate::Ule,
                        &b.sub_words(value, &number(first.first)),
                        &number(first.last - first.first),
                    )
                };
                if rest.is_empty() {
                    return b.branch(matches, first.edge.clone(), default.clone());
                }
                let next = to_new_block();
                b.branch(matches, first.edge.clone(), next.clone());
                b.switch_to(next.to);
                self.search_cases(value, rest, default);
            }
            _ => {
                let (low, high) = ranges.split_at(ranges.len() / 2);
                let halves = [(low, to_new_block()), (high, to_new_block())];
                b.branch(
                    b.compare_words(IntPredicate::Ult, value, &number(high[0].first)),
                    halves[0].1.clone(),
                    halves[1].1.clone(),
                );
                for (ranges, edge) in halves {
                    b.switch_to(edge.to);
                    self.search_cases(value, ranges, default);
                }
            }
        }
    }
}
