//! A wave's frames, and the control flow of its lanes.

use std::rc::Rc;

use wavesmith_ir::eval::truncate;
use wavesmith_ir::{Block, Body, CallingConvention, EntityRef, FunctionId, Intrinsic, Op, Value};

use super::access::Place;
use super::addresses::Allocation;
use super::modes::{Loans, Reach, initial_lanes};
use super::plan::Plan;
use super::{Datum, Doubt, Interpreter, Leaf, Reason, Space, Step, kernarg_offsets, lanes_of, stop};
use crate::memory::is_launch_memory;
use crate::resource::pixel::whole_quads;

/// How many instructions a wave runs before the others get a turn, in case it is waiting for one of them.
const TIME_SLICE: u32 = 4096;
const DEEPEST_CALL: usize = 2000;
/// The stack that code under judgement can count on. Calls deeper than a few must fit, with room for saved registers.
pub const JUDGED_STACK_BYTES: u32 = 128 << 10;
const SHALLOW_CALLS: usize = 4;
const FRAME_BYTES: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Yielded,
    AtBarrier,
    Finished,
}

pub struct Wave {
    /// The number within the workgroup of the work-item in lane 0.
    pub first_item: u32,
    /// The lanes that have not been killed, helpers included.
    pub lanes: u64,
    /// The lanes that are not helpers, as they are now and as they started.
    pub live: u64,
    pub covered: u64,
    /// The helpers that have left out a store.
    pub unstored: u64,
    /// The helpers that we no longer follow. Compiled code may have them on anywhere.
    pub astray: u64,
    pub is_pixel_shader: bool,
    frames: Vec<Frame>,
    pub stack: Vec<Allocation>,
    /// What each lane's outermost function returned.
    pub returned: Vec<Vec<Datum>>,
}

impl Wave {
    pub fn new(first_item: u32, lanes: u64, width: u32) -> Self {
        let (frames, stack, returned) = (Vec::new(), Vec::new(), vec![Vec::new(); width as usize]);
        Self {
            first_item,
            lanes,
            live: lanes,
            covered: lanes,
            unstored: 0,
            astray: 0,
            is_pixel_shader: false,
            frames,
            stack,
            returned,
        }
    }

    /// A global address, as one of the lanes uses it.
    pub fn global(&self, address: u64, lane: usize) -> Place {
        Place { space: Space::Global, address, item: self.first_item + lane as u32 }
    }
}

pub struct Frame {
    pub function: FunctionId,
    pub plan: Rc<Plan>,
    /// For each leaf of each value, a datum for each lane.
    cells: Vec<Datum>,
    pub width: usize,
    /// The lanes that are running, and where.
    pub active: u64,
    /// Those of them that are only on for the sake of one instruction.
    pub borrowed: u64,
    pub loans: Loans,
    block: Block,
    position: usize,
    /// The other lanes, by their turn, latest first.
    waiting: Vec<((u32, u32), Block, u64)>,
    /// The lanes that have yet to make the call at `position`, if they do not all call the same function.
    yet_to_call: u64,
    stack_height: usize,
}

impl Frame {
    #[inline]
    pub fn leaves(&self, value: Value) -> &[Leaf] {
        &self.plan.slots[value.index()].leaves
    }

    #[inline]
    fn cell(&self, value: Value, leaf: usize, lane: usize) -> usize {
        (self.plan.slots[value.index()].first_cell + leaf) * self.width + lane
    }

    #[inline]
    pub fn get(&self, value: Value, leaf: usize, lane: usize) -> Datum {
        self.cells[self.cell(value, leaf, lane)]
    }

    #[inline]
    pub fn set(&mut self, value: Value, leaf: usize, lane: usize, datum: Datum) {
        let cell = self.cell(value, leaf, lane);
        self.cells[cell] = datum;
    }

    /// Sets every leaf of `value` in the active lanes.
    #[inline]
    pub fn define(&mut self, value: Value, mut compute: impl FnMut(&Self, usize, usize) -> Datum) {
        for leaf in 0..self.leaves(value).len() {
            let first = self.cell(value, leaf, 0);
            for lane in lanes_of(self.active) {
                self.cells[first + lane] = compute(self, leaf, lane);
            }
        }
    }

    pub fn whole(&self, value: Value, lane: usize) -> impl Iterator<Item = Datum> + '_ {
        (0..self.leaves(value).len()).map(move |leaf| self.get(value, leaf, lane))
    }

    pub fn set_whole(&mut self, value: Value, lane: usize, data: &[Datum]) {
        data.iter().enumerate().for_each(|(leaf, &datum)| self.set(value, leaf, lane, datum));
    }

    /// Sends lanes along an edge, giving them the values of the target's phis.
    fn take_edge(&mut self, body: &Body, to: Block, lanes: u64) {
        let sources =
            body.phis(to).iter().map(|&phi| (phi, body.incoming_from(phi, self.block).expect("a verified phi")));
        let mut moves = Vec::new();
        for (phi, source) in sources {
            for leaf in 0..self.leaves(phi).len() {
                moves.extend(lanes_of(lanes).map(|lane| (self.cell(phi, leaf, lane), self.get(source, leaf, lane))));
            }
        }
        moves.into_iter().for_each(|(cell, datum)| self.cells[cell] = datum);
        let turn = self.plan.turn(self.block, to);
        match self.waiting.binary_search_by(|entry| turn.cmp(&entry.0)) {
            Ok(index) => self.waiting[index].2 |= lanes,
            Err(index) => self.waiting.insert(index, (turn, to, lanes)),
        }
    }
}

impl Interpreter<'_> {
    fn new_frame(&mut self, wave: &mut Wave, function: FunctionId, lanes: u64) -> Step<Frame> {
        let stack_bytes =
            || wave.stack.iter().map(Allocation::size).sum::<u64>() + FRAME_BYTES * wave.frames.len() as u64;
        if self.options.is_judging
            && wave.frames.len() > SHALLOW_CALLS
            && stack_bytes() > u64::from(JUDGED_STACK_BYTES / 2)
        {
            return stop(Reason::Fault, "the recursion may not fit the stack");
        }
        if wave.frames.len() == DEEPEST_CALL {
            return stop(Reason::Fault, format!("calls are nested more than {DEEPEST_CALL} deep"));
        }
        let (plan, width) = (self.plan(function)?, wave.returned.len());
        let mut cells = self.spare_cells.pop().unwrap_or_default();
        cells.resize(cells.len().max(plan.cell_count * width), Datum::UNKNOWN);
        let mut frame = Frame {
            function,
            plan: plan.clone(),
            cells,
            width,
            active: u64::MAX >> (64 - width),
            borrowed: 0,
            loans: Loans::default(),
            block: Block::ENTRY,
            position: 0,
            waiting: Vec::new(),
            yet_to_call: 0,
            stack_height: wave.stack.len(),
        };
        plan.constants.iter().try_for_each(|&constant| self.execute(wave, &mut frame, constant))?;
        frame.active = lanes;
        Ok(frame)
    }

    pub(super) fn enter_kernel(&mut self, wave: &mut Wave, kernel: FunctionId) -> Step {
        let mut frame = self.new_frame(wave, kernel, u64::MAX >> (64 - self.wave_size))?;
        let (offsets, _) = kernarg_offsets(self.module, kernel, self.abi);
        for (index, (param, offset)) in self.module.functions[kernel].params.iter().zip(offsets).enumerate() {
            let (argument, address) = (Value::new(index), self.dispatch.kernarg_address + offset);
            let data = match param.attributes.byref {
                Some(_) => vec![Datum::exact(truncate(address.into(), self.module.types.bits(param.ty)))],
                None => self.load_argument(wave, address, param.ty, frame.leaves(argument))?,
            };
            frame.define(argument, |_, leaf, _| data[leaf]);
        }
        frame.active = wave.lanes;
        wave.frames.push(frame);
        Ok(())
    }

    pub(super) fn enter_with(&mut self, wave: &mut Wave, function: FunctionId, arguments: &[Vec<Datum>]) -> Step {
        let mut frame = self.new_frame(wave, function, u64::MAX >> (64 - self.wave_size))?;
        let (mut first, function) = (0, &self.module.functions[function]);
        for argument in (0..function.params.len()).map(Value::new) {
            frame.define(argument, |_, leaf, lane| arguments[lane][first + leaf]);
            first += frame.leaves(argument).len();
        }
        if let Some(lanes) =
            initial_lanes(&function.body, self.wave_size, |value| frame.get(value, 0, 0).bits as u64).transpose()?
        {
            (wave.lanes, wave.live, wave.covered) = (lanes & frame.active, lanes, lanes);
        }
        wave.is_pixel_shader = function.convention == CallingConvention::Pixel;
        if wave.is_pixel_shader {
            wave.lanes = whole_quads(wave.lanes);
        }
        frame.active = wave.lanes;
        wave.frames.push(frame);
        Ok(())
    }

    /// Runs a wave until it has to let the others run.
    pub(super) fn advance(&mut self, wave: &mut Wave) -> Step<Progress> {
        let module = self.module;
        let mut slice = TIME_SLICE;
        while let Some(mut frame) = wave.frames.pop() {
            let function = &module.functions[frame.function];
            let body = &function.body;
            let mut callee = None;
            while callee.is_none() {
                frame.active &= wave.lanes;
                if frame.active == 0 {
                    let Some((_, block, lanes)) = frame.waiting.pop() else { break };
                    (frame.block, frame.position, frame.active) = (block, body.phis(block).len(), lanes);
                    frame.forget_overwritten();
                    continue;
                }
                let inst = body.insts(frame.block)[frame.position];
                callee = self.step(wave, &mut frame, body, inst).map_err(|mut stop| {
                    let (group, item) = (self.group, wave.first_item + frame.active.trailing_zeros());
                    let shown = module.display_value(function, inst);
                    stop.message += &format!(
                        ", at `{shown}` in @{} (workgroup {group:?}, wave of work-item {item})",
                        function.name
                    );
                    stop
                })?;
                slice = slice.saturating_sub(1);
                let is_barrier = matches!(body.op(inst), Op::Intrinsic(Intrinsic::SBarrier | Intrinsic::SBarrierWait));
                if is_barrier || slice == 0 && callee.is_none() {
                    wave.frames.push(frame);
                    return Ok(if is_barrier { Progress::AtBarrier } else { Progress::Yielded });
                }
            }
            match callee {
                Some(callee) => wave.frames.extend([frame, callee]),
                None => {
                    wave.stack.truncate(frame.stack_height);
                    self.spare_cells.push(frame.cells);
                }
            }
        }
        Ok(Progress::Finished)
    }

    /// Runs one instruction. A call gives the callee's frame.
    fn step(&mut self, wave: &mut Wave, frame: &mut Frame, body: &Body, inst: Value) -> Step<Option<Frame>> {
        self.spend(u64::from(frame.active.count_ones()) * frame.leaves(inst).len().max(1) as u64)?;
        let has_helpers = frame.active & !wave.live | wave.astray != 0;
        if has_helpers {
            self.retire_helpers(wave, frame, body, inst);
        }
        match body.op(inst) {
            Op::Call(_) => return self.begin_call(wave, frame, body, inst),
            Op::Jump => frame.take_edge(body, body.successors(frame.block)[0], frame.active),
            Op::Branch | Op::Switch => self.branch(frame, body, inst)?,
            Op::Return => body.operands(inst).iter().for_each(|&value| self.hand_back(wave, frame, value)),
            Op::Unreachable => return stop(Reason::Fault, "control reached `unreachable`"),
            _ => {
                match has_helpers || frame.plan.slots[inst.index()].reach != Reach::Active {
                    true => self.execute_in_mode(wave, frame, body, inst)?,
                    false => self.execute(wave, frame, inst)?,
                }
                if self.options.is_judging && frame.plan.slots[inst.index()].has_unsettled_company {
                    frame.define(inst, |frame, leaf, lane| frame.get(inst, leaf, lane).depending_on(Datum::UNKNOWN));
                }
                frame.position += 1;
                return Ok(None);
            }
        }
        frame.active = 0;
        Ok(None)
    }

    pub(super) fn spend(&mut self, work: u64) -> Step {
        self.spent = self.spent.saturating_add(work);
        if self.spent > self.limit { stop(Reason::Budget, "the instruction budget ran out") } else { Ok(()) }
    }

    /// The bits of something that decides where control or an access goes.
    #[inline]
    pub(super) fn decisive(&self, datum: Datum, what: &str) -> Step<u128> {
        match datum.doubt {
            Doubt::Poison => stop(Reason::Fault, format!("{what} is poison")),
            Doubt::Near(_) | Doubt::Unknown if self.options.is_judging => {
                stop(Reason::Uncertain, format!("{what} has no one right value"))
            }
            _ => Ok(datum.bits),
        }
    }

    fn branch(&self, frame: &mut Frame, body: &Body, inst: Value) -> Step {
        let (successors, operands) = (body.successors(frame.block), body.operands(inst));
        if frame.leaves(operands[0]).len() > 1 {
            return stop(Reason::Unsupported, "a switch on more than 128 bits is not interpreted");
        }
        let mut takers: Vec<(Block, u64)> = Vec::new();
        for lane in lanes_of(frame.active) {
            let bits = self.decisive(frame.get(operands[0], 0, lane), "a branch's condition")?;
            let target = successors[match body.op(inst) {
                Op::Branch => usize::from(bits == 0),
                _ => {
                    operands[1..].iter().position(|&case| body.wide_bits(case) == Some(bits)).map_or(0, |case| case + 1)
                }
            }];
            match takers.iter_mut().find(|entry| entry.0 == target) {
                Some(entry) => entry.1 |= 1 << lane,
                None => takers.push((target, 1 << lane)),
            }
        }
        takers.into_iter().for_each(|(target, lanes)| frame.take_edge(body, target, lanes));
        Ok(())
    }

    /// Calls the first remaining lane's callee, for all the lanes that share it. The caller moves on after the last.
    fn begin_call(&mut self, wave: &mut Wave, caller: &mut Frame, body: &Body, call: Value) -> Step<Option<Frame>> {
        let (pointer, arguments) = body.call_parts(call);
        let remaining = if caller.yet_to_call == 0 { caller.active } else { caller.yet_to_call };
        let address = self.decisive(caller.get(pointer, 0, remaining.trailing_zeros() as usize), "the callee")?;
        let mut lanes = 0;
        for lane in lanes_of(remaining) {
            lanes |= u64::from(self.decisive(caller.get(pointer, 0, lane), "the callee")? == address) << lane;
        }
        caller.yet_to_call = remaining & !lanes;
        caller.position += usize::from(caller.yet_to_call == 0);
        let known = self.symbols.function_at(address as u64);
        let is_outside = known
            .map_or(address >> 32 != 0 && address % 4 == 0 && !is_launch_memory(address as u64), |id| {
                self.module.functions[id].is_declaration()
            });
        if self.options.is_judging && is_outside {
            return self.call_outside(wave, caller, body, call, lanes).map(|()| None);
        }
        let Some(id) = known else {
            return stop(Reason::Fault, format!("no function is at the address {address:#x}"));
        };
        let function = &self.module.functions[id];
        let types_match =
            arguments.iter().map(|&argument| body.ty(argument)).eq(function.params.iter().map(|param| param.ty));
        if !types_match || function.return_type != body.ty(call) || function.convention.is_entry() {
            return stop(Reason::Unsupported, format!("the call does not match the signature of @{}", function.name));
        }
        let mut callee = self.new_frame(wave, id, lanes)?;
        for (index, (&argument, param)) in arguments.iter().zip(&function.params).enumerate() {
            callee.define(Value::new(index), |_, leaf, lane| caller.get(argument, leaf, lane));
            if let Some(ty) = param.attributes.byval {
                self.copy_by_value(wave, &mut callee, Value::new(index), ty)?;
            }
        }
        Ok(Some(callee))
    }

    fn hand_back(&self, wave: &mut Wave, frame: &Frame, value: Value) {
        for lane in lanes_of(frame.active) {
            let data: Vec<Datum> = frame.whole(value, lane).collect();
            let Some(caller) = wave.frames.last_mut() else {
                wave.returned[lane] = data;
                continue;
            };
            let insts = self.module.functions[caller.function].body.insts(caller.block);
            caller.set_whole(insts[caller.position - usize::from(caller.yet_to_call == 0)], lane, &data);
        }
    }

    /// Computes a constant, or runs an instruction that does not move control.
    pub(super) fn execute(&mut self, wave: &mut Wave, frame: &mut Frame, value: Value) -> Step {
        let body = &self.module.functions[frame.function].body;
        let op = body.op(value);
        if let Some(symbol) = op.symbol() {
            let address = self.symbol_address(symbol)?;
            frame.define(value, |_, _, _| address);
            return Ok(());
        }
        match op {
            Op::Alloca { .. } | Op::Load(_) | Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg(_) => {
                self.access(wave, frame, body, value)
            }
            Op::Fence(_) | Op::MetadataString(_) => Ok(()),
            Op::Gep(_) => self.offset_pointer(frame, body, value),
            Op::Intrinsic(intrinsic) => self.intrinsic(wave, frame, body, value, intrinsic),
            Op::InlineAsm(id) => self.inline_assembly(frame, body, value, id),
            Op::VaArg => stop(Reason::Unsupported, "va_arg is not interpreted"),
            _ if self.reshape(frame, body, value) => Ok(()),
            _ => self.elementwise(frame, body, value),
        }
    }
}
