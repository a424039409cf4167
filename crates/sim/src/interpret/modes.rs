//! Instructions that run in other lanes than those that reached them: helper lanes, whole quads and the whole wave.
//!
//! A pixel shader starts with every lane of each quad that has a live pixel. The others are helpers, which compute
//! but have no effects. Compiled code only has them on where derivatives need them, so anywhere else a lane operation
//! whose result depends on them has no one right value.

use rustc_hash::{FxHashMap, FxHashSet};
use wavesmith_ir::{
    AddressSpace, Body, Effects, EntityRef, FunctionId, Intrinsic, Module, Op, ParamFlags, Type, Value,
};

use super::plan::{Slot, reached};
use super::wave::{Frame, Wave};
use super::{Datum, Doubt, Interpreter, Reason, Step, lanes_of, stop};
use crate::resource::pixel::whole_quads;

/// The lanes in which an instruction computes its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    #[default]
    Active,
    Quads,
    Wave,
}

/// What a run has made of helpers and borrowed lanes.
///
/// A compiler that finds a derivative to be unreachable starts no helpers for it. So they only count in what feeds a
/// derivative that the run has come to. The same goes for the lanes that a strict intrinsic borrows.
#[derive(Default)]
pub struct Help {
    /// The function that the run started in.
    pub entry: Option<FunctionId>,
    /// The derivatives and strict intrinsics that it has come to.
    pub requests: FxHashSet<Value>,
    /// The values that helpers have made a difference to.
    counted_in: FxHashSet<Value>,
}

impl Help {
    pub fn follows(&self, frame: &Frame) -> bool {
        self.entry == Some(frame.function)
    }

    pub fn check(&self, body: &Body) -> Step {
        let is_helped = reached(body, self.requests.iter().copied().collect(), |_| true);
        match self.counted_in.iter().all(|value| is_helped[value.index()]) {
            true => Ok(()),
            false => stop(Reason::Uncertain, "a value depends on helper or inactive lanes that nothing has asked for"),
        }
    }
}

pub fn is_derivative(intrinsic: Intrinsic) -> bool {
    intrinsic == Intrinsic::Wqm || matches!(intrinsic, Intrinsic::Image(op) if op.has_implicit_derivatives())
}

/// Marks all that feeds the intrinsics that ask for more lanes.
pub fn mark_modes(module: &Module, body: &Body, has_helpers: bool, slots: &mut [Slot]) {
    use Intrinsic::*;
    let (mut helped, mut widened) = (Vec::new(), Vec::new());
    for inst in body.instructions() {
        match body.op(inst) {
            Op::Intrinsic(intrinsic) if has_helpers && is_derivative(intrinsic) => helped.push(inst),
            Op::Intrinsic(Wqm | StrictWqm) => widened.push((inst, Reach::Quads)),
            Op::Intrinsic(Wwm | StrictWwm) => widened.push((inst, Reach::Wave)),
            Op::Intrinsic(LdsParamLoad | LdsDirectLoad) => slots[inst.index()].reach = Reach::Quads,
            _ => {}
        }
    }
    if helped.is_empty() && widened.is_empty() {
        return;
    }
    // A compiler drops what nothing uses, and then the lanes that it asks for too.
    let has_effect = |&inst: &Value| body.ty(inst) == Type::VOID || !module.effects(body, inst).is_removable();
    let is_used = reached(body, body.instructions().filter(has_effect).collect(), |_| true);
    helped.retain(|inst| is_used[inst.index()]);
    slots.iter_mut().zip(reached(body, helped, |_| true)).for_each(|(slot, feeds)| slot.needs_helpers = feeds);
    widened.retain(|(inst, _)| is_used[inst.index()]);
    // In a pixel shader `wqm` only asks for helpers, which follow the branches as other lanes do.
    let strict = widened.iter().map(|it| it.0).filter(|&inst| !has_helpers || body.op(inst) != Op::Intrinsic(Wqm));
    let strict: Vec<_> = strict.collect();
    let feeds_strict = reached(body, strict.clone(), |op| op != Op::Intrinsic(SetInactive));
    // Compilers take an aggregate apart, so a field may feed nothing.
    let feeds_surely = reached(body, strict, |op| !matches!(op, Op::Intrinsic(SetInactive) | Op::InsertValue(_)));
    let is_reduction = |value: Value| matches!(body.op(value), Op::Intrinsic(op) if op.reduces_wave());
    widened.iter_mut().for_each(|(value, _)| *value = body.operand(*value, 0));
    while let Some((value, reach)) = widened.pop() {
        let operands = match body.op(value) {
            _ if !body.is_instruction(value) || slots[value.index()].reach >= reach => continue,
            Op::Intrinsic(SetInactive) => &body.operands(value)[1..],
            Op::Intrinsic(intrinsic) if !Effects::CONVERGENT.contains(intrinsic.effects()) => continue,
            // What these give once every lane is on is up to the compiler.
            Op::Intrinsic(Ballot | WaveICmp | WaveFCmp | ReadFirstLane | Image(_)) => continue,
            _ if is_reduction(value) && !feeds_strict[value.index()] => continue,
            Op::Phi(_) | Op::Call(_) | Op::Alloca { .. } => continue,
            op if op.access().is_some() => continue,
            _ => body.operands(value),
        };
        slots[value.index()].reach = reach;
        widened.extend(operands.iter().map(|&operand| (operand, reach)));
    }
    // Compilers differ in whether they widen what lies behind a phi, a load or a call.
    let reads_lanes = |inst: Value| match body.op(inst) {
        Op::Intrinsic(Ballot | WaveICmp | WaveFCmp | ReadFirstLane | SetInactive) => false,
        Op::Intrinsic(Wqm | SoftWqm | StrictWqm | Wwm | StrictWwm) => false,
        op => matches!(op, Op::Intrinsic(op) if op.effects() == Effects::CONVERGENT),
    };
    for inst in body.instructions().filter(|&inst| reads_lanes(inst) && feeds_strict[inst.index()]) {
        let slot = &mut slots[inst.index()];
        slot.has_unsettled_company |= slot.reach == Reach::Active || !feeds_surely[inst.index()];
    }
}

/// Lanes, for each instruction that borrows some.
#[derive(Default)]
pub struct Loans {
    /// Those that have run it on their own account.
    owners: FxHashMap<Value, u64>,
    /// The owners whose result it has since changed. Compilers differ in which of the two such a lane goes on with.
    overwritten: FxHashMap<Value, u64>,
}

impl Frame {
    /// For lanes that go on after waiting.
    pub fn forget_overwritten(&mut self) {
        let mut pending = std::mem::take(&mut self.loans.overwritten);
        pending.retain(|&inst, overwritten| {
            for lane in lanes_of(*overwritten & self.active) {
                self.set_whole(inst, lane, &vec![Datum::UNKNOWN; self.leaves(inst).len()]);
            }
            *overwritten &= !self.active;
            *overwritten != 0
        });
        self.loans.overwritten = pending;
    }

    /// What a lane of an active quad holds, if that is known.
    pub fn in_quad(&self, value: Value, lane: usize) -> Datum {
        let is_known = self.active >> lane & 1 != 0 || self.plan.slots[value.index()].reach != Reach::Active;
        if is_known { self.get(value, 0, lane) } else { Datum::UNKNOWN }
    }
}

/// For each lane.
fn results(frame: &Frame, inst: Value) -> Vec<Vec<Datum>> {
    (0..frame.width).map(|lane| frame.whole(inst, lane).collect()).collect()
}

impl Interpreter<'_> {
    /// Drops the helper lanes that would go astray on this instruction. Nothing depends on them for certain.
    pub(super) fn retire_helpers(&self, wave: &mut Wave, frame: &mut Frame, body: &Body, inst: Value) {
        let decisive = match body.op(inst) {
            Op::Branch | Op::Switch | Op::Load(_) | Op::Intrinsic(Intrinsic::Kill | Intrinsic::WqmDemote) => 1,
            Op::Intrinsic(Intrinsic::Buffer(_) | Intrinsic::SBufferLoad) => usize::MAX,
            _ => return,
        };
        for lane in lanes_of(frame.active & !wave.live) {
            let mut data = body.operands(inst).iter().take(decisive).flat_map(|&operand| frame.whole(operand, lane));
            let is_lost = data.any(|datum| datum.doubt >= Doubt::Unknown);
            drop(data);
            frame.active &= !(u64::from(is_lost) << lane);
            wave.astray |= u64::from(is_lost) << lane;
        }
    }

    /// Runs an instruction that does not move control, in the lanes that its mode gives it.
    pub(super) fn execute_in_mode(&mut self, wave: &mut Wave, frame: &mut Frame, body: &Body, inst: Value) -> Step {
        let (active, slot) = (frame.active, &frame.plan.slots[inst.index()]);
        let (reach, needs_helpers, effects) = (slot.reach, slot.needs_helpers, self.module.effects(body, inst));
        if reach != Reach::Active {
            return self.execute_widely(wave, frame, body, inst, reach);
        }
        let is_export = |op| matches!(op, Intrinsic::Export | Intrinsic::ExportCompressed | Intrinsic::ExportRow);
        let space = || self.module.types.address_space(body.ty(body.operand(inst, 0)));
        match body.op(inst) {
            Op::Store(_) if space() == Some(AddressSpace::PRIVATE) => self.execute(wave, frame, inst),
            Op::InlineAsm(_) | Op::Intrinsic(Intrinsic::Kill | Intrinsic::WqmDemote) => self.execute(wave, frame, inst),
            // A compiler may hand a helper what it would have stored.
            Op::Load(_) | Op::Intrinsic(Intrinsic::Buffer(_))
                if effects == Effects::READS || matches!(body.op(inst), Op::Load(_)) =>
            {
                self.execute(wave, frame, inst)?;
                let doubtful = if effects.is_pure() { 0 } else { active & wave.unstored };
                lanes_of(doubtful)
                    .for_each(|lane| frame.set_whole(inst, lane, &vec![Datum::UNKNOWN; frame.leaves(inst).len()]));
                Ok(())
            }
            op if effects.contains(Effects::WRITES) || matches!(op, Op::Intrinsic(op) if is_export(op)) => {
                frame.define(inst, |_, _, _| Datum::UNKNOWN);
                wave.unstored |= active & !wave.live;
                self.execute_in(wave, frame, inst, active & wave.live)
            }
            _ if effects == Effects::CONVERGENT && wave.astray != 0 => {
                frame.define(inst, |_, _, _| Datum::UNKNOWN);
                Ok(())
            }
            _ if effects == Effects::CONVERGENT => {
                self.execute(wave, frame, inst)?;
                let helped = results(frame, inst);
                self.execute_in(wave, frame, inst, active & wave.live)?;
                frame.define(inst, |frame, leaf, lane| match frame.get(inst, leaf, lane) {
                    alone if alone == helped[lane][leaf] => alone,
                    _ if needs_helpers => {
                        self.help.counted_in.extend((wave.live >> lane & 1 != 0).then_some(inst));
                        helped[lane][leaf]
                    }
                    alone => alone.depending_on(Datum::UNKNOWN),
                });
                Ok(())
            }
            _ => self.execute(wave, frame, inst),
        }
    }

    fn execute_in(&mut self, wave: &mut Wave, frame: &mut Frame, inst: Value, lanes: u64) -> Step {
        let active = std::mem::replace(&mut frame.active, lanes);
        frame.borrowed = lanes & !active;
        let outcome = if lanes == 0 { Ok(()) } else { self.execute(wave, frame, inst) };
        (frame.active, frame.borrowed) = (active, 0);
        outcome
    }

    /// The borrowed lanes' own values are hidden for the while, as the hardware need not have kept them.
    fn execute_widely(&mut self, wave: &mut Wave, frame: &mut Frame, body: &Body, inst: Value, reach: Reach) -> Step {
        let lanes = if reach == Reach::Wave { u64::MAX >> (64 - frame.width) } else { whole_quads(frame.active) };
        let function = &self.module.functions[frame.function];
        let mut hidden = Vec::new();
        for &operand in body.operands(inst) {
            let is_everywhere = match body.op(operand) {
                Op::Argument(index) => {
                    let is_scalar = function.params[index as usize].attributes.flags.contains(ParamFlags::INREG);
                    function.is_kernel() || is_scalar && function.convention.is_entry()
                }
                _ => body.is_constant(operand) || frame.plan.slots[operand.index()].reach >= reach,
            };
            // Helpers have computed only what needs them.
            let owners =
                frame.active & if frame.plan.slots[operand.index()].needs_helpers { u64::MAX } else { wave.live };
            if !is_everywhere && owners & !wave.live != 0 && self.help.follows(frame) {
                self.help.counted_in.insert(operand);
            }
            for lane in lanes_of(if is_everywhere { 0 } else { lanes & !owners }) {
                for leaf in 0..frame.leaves(operand).len() {
                    hidden.push((operand, leaf, lane, frame.get(operand, leaf, lane)));
                    frame.set(operand, leaf, lane, Datum::UNKNOWN);
                }
            }
        }
        let is_convergent = self.module.effects(body, inst) == Effects::CONVERGENT;
        // A load of parameters fills whole quads unasked.
        let asks_itself = matches!(body.op(inst), Op::Intrinsic(Intrinsic::LdsParamLoad | Intrinsic::LdsDirectLoad));
        if self.help.follows(frame) && is_convergent && !(asks_itself && reach == Reach::Quads) {
            self.help.counted_in.insert(inst);
        }
        let owners = frame.loans.owners.get(&inst).copied().unwrap_or(0);
        let mut overwritten = frame.loans.overwritten.remove(&inst).unwrap_or(0);
        let own: Vec<(usize, Vec<Datum>)> =
            lanes_of(owners & lanes & !frame.active).map(|lane| (lane, frame.whole(inst, lane).collect())).collect();
        let mut outcome = self.execute_in(wave, frame, inst, lanes);
        own.into_iter().for_each(|(lane, old)| overwritten |= u64::from(!frame.whole(inst, lane).eq(old)) << lane);
        frame.loans.owners.insert(inst, owners | frame.active);
        frame.loans.overwritten.extend(Some((inst, overwritten & !frame.active)).filter(|it| it.1 != 0));
        // A quad in which only helpers have come here is not borrowed by code that runs without them.
        let certain = whole_quads(frame.active & wave.live);
        if is_convergent && reach == Reach::Quads && certain != lanes && outcome.is_ok() {
            let helped = results(frame, inst);
            outcome = self.execute_in(wave, frame, inst, certain);
            for lane in lanes_of(certain) {
                if !frame.whole(inst, lane).eq(helped[lane].iter().copied()) {
                    frame.set_whole(inst, lane, &vec![Datum::UNKNOWN; helped[lane].len()]);
                }
            }
        }
        hidden.into_iter().rev().for_each(|(operand, leaf, lane, datum)| frame.set(operand, leaf, lane, datum));
        outcome
    }

    /// The intrinsics that ask about or change which lanes run. False for any other.
    pub(super) fn change_lanes(&self, wave: &mut Wave, frame: &mut Frame, body: &Body, inst: Value) -> Step<bool> {
        use Intrinsic::*;
        let (Op::Intrinsic(intrinsic), operands) = (body.op(inst), body.operands(inst)) else { return Ok(false) };
        match intrinsic {
            Wqm | SoftWqm | StrictWqm | Wwm | StrictWwm => {
                frame.define(inst, |frame, leaf, lane| frame.get(operands[0], leaf, lane))
            }
            SetInactive => frame.define(inst, |frame, leaf, lane| match frame.borrowed >> lane & 1 {
                0 if wave.live >> lane & 1 == 0 => Datum::UNKNOWN,
                _ if wave.astray >> lane & 1 != 0 => Datum::UNKNOWN,
                is_inactive => frame.get(operands[is_inactive as usize], leaf, lane),
            }),
            Kill | WqmDemote => {
                let was_live = wave.live;
                for lane in lanes_of(frame.active) {
                    let dies = self.decisive(frame.get(operands[0], 0, lane), "the condition of a kill")? == 0;
                    wave.live &= !(u64::from(dies) << lane);
                    wave.lanes &= !(u64::from(dies && intrinsic == Kill) << lane);
                }
                // Only a demotion stops the helpers of a quad that has no live pixel left.
                if intrinsic == WqmDemote || wave.live == 0 {
                    // A compiler may drop a demotion that demotes nobody.
                    wave.astray |= if wave.live == was_live { wave.lanes & !whole_quads(wave.live) } else { 0 };
                    wave.lanes &= whole_quads(wave.live);
                }
            }
            // Unlike `live.mask`, `ps.live` may move across a demotion.
            LiveMask | PsLive => frame.define(inst, |_, _, lane| {
                let may_be_stale = intrinsic == PsLive && (wave.live ^ wave.covered) >> lane & 1 != 0;
                if may_be_stale { Datum::UNKNOWN } else { Datum::exact(wave.live >> lane & 1) }
            }),
            EndPgm if frame.active == wave.lanes => wave.lanes = 0,
            EndPgm => return stop(Reason::Uncertain, "some lanes end the wave while others wait"),
            // These took effect as the shader started.
            InitExec | InitExecFromInput => {}
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// The lanes that a shader turns on as it starts, if it says. `argument` gives a scalar argument's bits.
pub fn initial_lanes(body: &Body, width: u32, argument: impl Fn(Value) -> u64) -> Option<Step<u64>> {
    body.instructions().find_map(|inst| match (body.op(inst), body.operands(inst)) {
        (Op::Intrinsic(Intrinsic::InitExec), &[mask]) => body.bits(mask).map(Ok),
        (Op::Intrinsic(Intrinsic::InitExecFromInput), &[input, shift]) => {
            let count = argument(input).unbounded_shr(body.bits(shift)? as u32) as u32 & 0x7f;
            Some(if count > width {
                stop(Reason::Fault, "it starts more lanes than a wave has")
            } else {
                Ok(!u64::MAX.unbounded_shl(count))
            })
        }
        _ => None,
    })
}
