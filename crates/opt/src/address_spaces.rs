//! Gives flat pointers the address space that they must point into.
//!
//! A space starts at a cast to flat, at a kernel's argument or at a pointer read from constant memory, the last two
//! being global. It flows through offsets, selects and phis. Those instructions are then retyped in place, and a user
//! that needs a flat pointer gets a cast back. An offset that may leave its object may also leave a 32-bit space, so there
//! it stays flat unless it is only accessed.
//!
//! Needs: blocks in reverse postorder. Cost: two walks, and a worklist over the pointers that meet in phis.

use wavesmith_ir::{AddressSpace, Block, Body, CastOp, Effects, EntityRef, Flags, Intrinsic, Op, Type, Value};

use crate::Editing;
use crate::edit::{ValueMap, take_insts};

/// What is known of a flat pointer: nothing yet, that it has a narrower pointer type, or (as that type) that it is flat.
type Space = Option<Type>;

const FLAT: Space = Some(Type::PTR_FLAT);

pub fn infer(function: &mut Editing) -> bool {
    let mut inference = Inference {
        spaces: vec![None; function.body.value_count()],
        narrowed: ValueMap::default(),
        is_observed: Vec::new(),
    };
    inference.solve(function);
    inference.rewrite(function)
}

struct Inference {
    spaces: Vec<Space>,
    /// For a source that stays flat itself, its twin in the narrower space.
    narrowed: ValueMap,
    /// The pointers whose value matters beyond the accesses at them. Empty if no offset may leave its object.
    is_observed: Vec<bool>,
}

/// The operands whose space an instruction's result has, if it is of that sort.
fn carried_operands(body: &Body, value: Value) -> Option<&[Value]> {
    let operands = body.operands(value);
    match body.op(value) {
        Op::Gep(_) | Op::Cast(CastOp::Bitcast) | Op::Freeze => Some(&operands[..1]),
        Op::Select => Some(&operands[1..]),
        Op::Phi(_) => Some(operands),
        _ => None,
    }
}

fn may_go_astray(function: &Editing, value: Value) -> bool {
    let body = &*function.body;
    // Small steps can add up, unless they are all in one constant.
    let is_small =
        || body.gep_constant_offset(&function.module.types, value).is_some_and(|offset| (0..1 << 24).contains(&offset));
    matches!(body.op(value), Op::Gep(_))
        && !body.flags(value).contains(Flags::INBOUNDS)
        && !(body.is_constant(value) && is_small())
}

fn is_narrow(space: Space) -> bool {
    matches!(space, Some(Type::PTR_LOCAL | Type::PTR_PRIVATE))
}

#[inline(never)]
fn observed_pointers(function: &Editing) -> Vec<bool> {
    let (body, insts) = (&*function.body, function.body.instructions().collect::<Vec<_>>());
    let mut is_observed = vec![false; body.value_count()];
    let is_offset = |inst: &Value| matches!(body.op(*inst), Op::Gep(_));
    for &inst in insts.iter().filter(|inst| !is_offset(inst)) {
        for (position, operand) in body.operands(inst).iter().enumerate() {
            is_observed[operand.index()] |= !can_access(function, inst, position, Type::PTR_LOCAL);
        }
    }
    for offset in insts.into_iter().rev().filter(is_offset) {
        is_observed[body.operand(offset, 0).index()] |= is_observed[offset.index()];
    }
    is_observed
}

impl Inference {
    fn space(&self, function: &Editing, value: Value) -> Space {
        let body = &*function.body;
        match body.op(value) {
            Op::Undef | Op::Poison => None,
            Op::Gep(_) if body.is_constant(value) => match self.space(function, body.operand(value, 0)) {
                space if is_narrow(space) && may_go_astray(function, value) => FLAT,
                space => space.or(FLAT),
            },
            Op::Cast(CastOp::AddrSpaceCast) => match body.ty(body.operand(value, 0)) {
                ty @ (Type::PTR_GLOBAL | Type::PTR_LOCAL | Type::PTR_CONSTANT | Type::PTR_PRIVATE) => Some(ty),
                _ => FLAT,
            },
            Op::Argument(index) => {
                let header = &function.module.functions[function.id];
                let is_global = header.is_kernel() && header.params[index as usize].attributes.byref.is_none();
                if is_global { Some(Type::PTR_GLOBAL) } else { FLAT }
            }
            Op::Load(_) if body.ty(body.operand(value, 0)) == Type::PTR_CONSTANT => Some(Type::PTR_GLOBAL),
            _ if body.is_constant(value) || carried_operands(body, value).is_none() => FLAT,
            _ => self.spaces[value.index()],
        }
    }

    fn solve(&mut self, function: &Editing) {
        let body = &*function.body;
        let is_carrier = |&inst: &Value| body.ty(inst) == Type::PTR_FLAT && carried_operands(body, inst).is_some();
        let carriers: Vec<Value> = body.instructions().filter(is_carrier).collect();
        if carriers.iter().any(|&inst| may_go_astray(function, inst)) {
            self.is_observed = observed_pointers(function);
        }
        let sources = |user| carried_operands(body, user).unwrap_or_default().iter().map(move |&source| (source, user));
        let mut flows: Vec<(Value, Value)> = carriers.iter().flat_map(|&user| sources(user)).collect();
        let mut pending = Vec::new();
        flows.iter().for_each(|&(source, user)| self.meet(function, source, user, &mut pending));
        if carriers.iter().any(|&inst| body.op(inst).is_phi()) {
            flows.sort_unstable();
            while let Some(source) = pending.pop() {
                let users = flows[flows.partition_point(|flow| flow.0 < source)..].iter();
                users
                    .take_while(|flow| flow.0 == source)
                    .for_each(|flow| self.meet(function, source, flow.1, &mut pending));
            }
        }
    }

    fn meet(&mut self, function: &Editing, source: Value, user: Value, changed: &mut Vec<Value>) {
        let (incoming, current) = (self.space(function, source), self.spaces[user.index()]);
        if incoming.is_some() && incoming != current && current != FLAT {
            let is_observed = self.is_observed.get(user.index()) == Some(&true);
            let must_stay_flat = is_observed && is_narrow(incoming) && may_go_astray(function, user);
            self.spaces[user.index()] = if current.is_none() && !must_stay_flat { incoming } else { FLAT };
            changed.push(user);
        }
    }

    /// The type that a value which was a flat pointer can be had in.
    fn narrow_type(&self, function: &Editing, value: Value) -> Option<Type> {
        let was_flat = function.body.ty(value) == Type::PTR_FLAT || self.is_retyped(value);
        if was_flat { self.space(function, value).filter(|&ty| ty != Type::PTR_FLAT) } else { None }
    }

    #[inline]
    fn is_retyped(&self, value: Value) -> bool {
        self.spaces.get(value.index()).is_some_and(|&space| space.is_some() && space != FLAT)
    }

    fn rewrite(&mut self, function: &mut Editing) -> bool {
        let mut changed = false;
        let mut flat_phis = Vec::new();
        for block in function.body.blocks.keys() {
            let insts = take_insts(function.body, block);
            if block == Block::ENTRY {
                let arguments = (0..function.module.functions[function.id].params.len()).map(Value::new);
                arguments.for_each(|argument| self.add_twin(function, block, argument));
            }
            for inst in insts {
                if self.is_retyped(inst) {
                    function.body[inst].ty = self.spaces[inst.index()].expect("it is retyped");
                }
                match function.body.op(inst) {
                    Op::Phi(_) if function.body.ty(inst) == Type::PTR_FLAT || self.is_retyped(inst) => {
                        flat_phis.push(inst)
                    }
                    Op::Phi(_) => {}
                    _ => changed |= self.rewrite_operands(function, block, inst),
                }
                function.body.blocks[block].insts.push(inst);
                if let Op::Load(_) = function.body.op(inst) {
                    self.add_twin(function, block, inst);
                }
            }
        }
        for phi in flat_phis {
            for index in 0..function.body.operands(phi).len() {
                let from = function.body.phi_blocks(phi)[index];
                let terminator = function.body.blocks[from].insts.pop();
                let converted = self.convert(function, from, function.body.operand(phi, index), function.body.ty(phi));
                function.body.operands_mut(phi)[index] = converted;
                function.body.blocks[from].insts.extend(terminator);
            }
        }
        changed
    }

    fn add_twin(&mut self, function: &mut Editing, block: Block, source: Value) {
        if let Some(ty) = self.narrow_type(function, source) {
            let twin = function.builder(block).cast(CastOp::AddrSpaceCast, source, ty);
            self.narrowed.set(source, twin);
        }
    }

    /// Says whether an access changed its address space.
    #[inline]
    fn rewrite_operands(&self, function: &mut Editing, block: Block, inst: Value) -> bool {
        let mut changed = false;
        let was_flat = |body: &Body, value| body.ty(value) == Type::PTR_FLAT || self.is_retyped(value);
        if !function.body.operands(inst).iter().any(|&operand| was_flat(function.body, operand)) {
            return false;
        }
        let compared = match (function.body.op(inst), function.body.operands(inst)) {
            (Op::ICmp(_), &[left, right]) => {
                self.narrow_type(function, left).filter(|&ty| self.narrow_type(function, right) == Some(ty))
            }
            _ => None,
        };
        for position in 0..function.body.operands(inst).len() {
            let operand = function.body.operand(inst, position);
            if !was_flat(function.body, operand) {
                continue;
            }
            let accessed = self.narrow_type(function, operand).filter(|&ty| can_access(function, inst, position, ty));
            changed |= accessed.is_some();
            let wanted = if self.is_retyped(inst) { Some(function.body.ty(inst)) } else { accessed.or(compared) };
            let converted = self.convert(function, block, operand, wanted.unwrap_or(Type::PTR_FLAT));
            function.body.operands_mut(inst)[position] = converted;
        }
        changed
    }

    /// A value that was a flat pointer, as the pointer type `ty`.
    fn convert(&self, function: &mut Editing, block: Block, value: Value, ty: Type) -> Value {
        let data = function.body[value];
        match data.op {
            _ if data.ty == ty => value,
            Op::Undef | Op::Poison => function.body.compound_constant(data.op, ty, data.flags, &[]),
            Op::Cast(CastOp::AddrSpaceCast) => function.body.operand(value, 0),
            Op::Gep(_) if function.body.is_constant(value) => {
                let mut operands = function.body.operands(value).to_vec();
                operands[0] = self.convert(function, block, operands[0], ty);
                function.body.compound_constant(data.op, ty, data.flags, &operands)
            }
            _ => self
                .narrowed
                .find(value)
                .unwrap_or_else(|| function.builder(block).cast(CastOp::AddrSpaceCast, value, ty)),
        }
    }
}

/// Whether this operand is an address that the instruction could take in the space of `ty`.
fn can_access(function: &Editing, inst: Value, position: usize, ty: Type) -> bool {
    use Intrinsic::{Memcpy, MemcpyInline, Memmove, Memset, MemsetInline};
    let op = function.body.op(inst);
    let is_access =
        op.access().is_some() || matches!(op, Op::Intrinsic(Memcpy | MemcpyInline | Memmove | Memset | MemsetInline));
    let is_constant = function.module.types.address_space(ty).is_some_and(AddressSpace::is_constant);
    match position {
        0 => is_access && !(is_constant && function.module.effects(function.body, inst).contains(Effects::WRITES)),
        _ => matches!(op, Op::Intrinsic(Memcpy | MemcpyInline | Memmove)),
    }
}
