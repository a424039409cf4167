//! Folds instructions, numbers values, forwards stores and drops repeated loads, all in one walk.
//!
//! The walk is a preorder of the dominator tree. An entry of the value table that does not dominate the current block
//! will never dominate a later one either, so it is simply overwritten and the table needs no scopes.
//!
//! Needs: no unreachable blocks. Leaves: dead code.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};
use wavesmith_ir::graph::{Dominators, Graph};
use wavesmith_ir::{Block, Body, Effects, EntityRef, HintsId, Op, Type, Value};

use crate::Editing;
use crate::control_flow;
use crate::edit::{ValueMap, decided_target, dominance_order};
use crate::fold::fold;
use crate::memory::{Address, History, Source, Versions};

pub fn simplify(function: &mut Editing) {
    let graph = function.body.graph();
    let dominators = Dominators::new(&graph);
    let table_size = (2 * function.body.instruction_count()).next_power_of_two();
    let mut walk = Walk {
        graph: &graph,
        dominators: &dominators,
        replaced: ValueMap::for_body(function.body),
        home: vec![UNSEEN; function.body.value_count()],
        table: vec![Slot::default(); table_size],
        loads: FxHashMap::default(),
        history: History::new(),
        exits: vec![Exit::Unvisited; graph.node_count()],
    };
    dominance_order(&dominators).into_iter().for_each(|block| walk.block(function, block));
    walk.replaced.resolve_phis(function.body);
    if walk.exits.iter().any(|exit| matches!(exit, Exit::Live { only_to: Some(_), .. })) {
        control_flow::clean(function);
    }
}

const UNSEEN: u32 = u32::MAX;

#[derive(Clone, Copy)]
enum Exit {
    Unvisited,
    /// No edge that can be taken leads to the block.
    Dead,
    Live {
        memory: Versions,
        only_to: Option<Block>,
    },
}

/// An entry of the open-addressed value table. No hash is zero, so that marks an empty one.
#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    value: u32,
}

struct Walk<'a> {
    graph: &'a Graph,
    dominators: &'a Dominators,
    replaced: ValueMap,
    /// The block of each instruction that has been kept.
    home: Vec<u32>,
    table: Vec<Slot>,
    loads: FxHashMap<(Address, Type, u32), Value>,
    history: History,
    exits: Vec<Exit>,
}

impl Walk<'_> {
    fn block(&mut self, function: &mut Editing, block: Block) {
        let Some(mut memory) = self.memory_on_entry(block) else {
            self.exits[block.index()] = Exit::Dead;
            return;
        };
        let mut insts = std::mem::take(&mut function.body.blocks[block].insts);
        insts.retain(|&inst| {
            self.replaced.resolve_operands(function.body, inst);
            let replacement = match function.body.op(inst) {
                Op::Phi(_) => self.phi(function.body, block, inst),
                _ => fold(function.module, function.body, inst)
                    .or_else(|| self.number(function, block, inst, &mut memory)),
            };
            match replacement {
                Some(value) => self.replaced.set(inst, value),
                None => self.home[inst.index()] = block.as_u32(),
            }
            replacement.is_none()
        });
        function.body.blocks[block].insts = insts;
        let only_to = decided_target(function.body, block).filter(|_| function.body.successors(block).len() > 1);
        self.exits[block.index()] = Exit::Live { memory, only_to };
    }

    fn may_take_edge(&self, from: Block, to: Block) -> bool {
        match self.exits[from.index()] {
            Exit::Unvisited => true,
            Exit::Dead => false,
            Exit::Live { only_to, .. } => only_to.is_none_or(|target| target == to),
        }
    }

    /// `None` if the block cannot be reached.
    fn memory_on_entry(&mut self, block: Block) -> Option<Versions> {
        let mut merged = (block == Block::ENTRY).then_some([History::INITIAL; 3]);
        let mut is_reached = merged.is_some();
        let mut conflicts = [false; 3];
        for &from in self.graph.predecessors(block.as_u32()) {
            if !self.may_take_edge(Block::from_u32(from), block) {
                continue;
            }
            is_reached |= !self.dominators.dominates(block.as_u32(), from);
            let Exit::Live { memory, .. } = self.exits[from as usize] else {
                conflicts = [true; 3];
                continue;
            };
            let first = merged.get_or_insert(memory);
            (0..3).for_each(|kind| conflicts[kind] |= first[kind] != memory[kind]);
        }
        let mut versions = merged.unwrap_or_default();
        (0..3).filter(|&kind| conflicts[kind]).for_each(|kind| versions[kind] = self.history.unknown_version());
        is_reached.then_some(versions)
    }

    fn is_available(&self, value: Value, block: Block) -> bool {
        self.home
            .get(value.index())
            .is_some_and(|&home| home != UNSEEN && self.dominators.dominates(home, block.as_u32()))
    }

    /// A phi that can only take one value is that value.
    fn phi(&self, body: &mut Body, block: Block, phi: Value) -> Option<Value> {
        let (mut only, mut skipped_poison) = (None, false);
        for (from, value) in body.incoming(phi) {
            if value == phi || !self.may_take_edge(from, block) {
                continue;
            }
            if body.op(value) == Op::Poison {
                skipped_poison = true;
            } else if *only.get_or_insert(value) != value {
                return None;
            }
        }
        let Some(value) = only else { return Some(body.poison(body.ty(phi))) };
        // The value dominates every edge that can be taken, but not those that bring poison.
        let home = self.home.get(value.index()).copied().unwrap_or(UNSEEN);
        let is_defined_above =
            home != UNSEEN && home != block.as_u32() && (!skipped_poison || self.is_available(value, block));
        (is_defined_above || !body.is_instruction(value)).then_some(value)
    }

    /// An earlier value that equals `inst`. If there is none, `inst` is noted for later ones.
    #[inline]
    fn number(&mut self, function: &mut Editing, block: Block, inst: Value, memory: &mut Versions) -> Option<Value> {
        let (module, body) = (&*function.module, &mut *function.body);
        let effects = module.effects(body, inst);
        let earlier = match body.op(inst) {
            // Two freezes of one poison may differ, but nothing is lost if they agree.
            _ if effects.is_pure() => self.look_up(body, block, inst)?,
            Op::Load(_) if effects == Effects::READS => {
                match self.history.read(&module.types, &module.functions[function.id], body, inst, memory)? {
                    Source::Stored(value) => return Some(value),
                    Source::Version(address, version) => {
                        let key = (address, body.ty(inst), version);
                        let earlier = self.loads.get(&key).copied().filter(|&load| self.is_available(load, block));
                        self.loads.insert(key, earlier.unwrap_or(inst));
                        earlier?
                    }
                }
            }
            _ => {
                if effects.contains(Effects::WRITES) {
                    self.history.write(&module.types, body, inst, effects, memory);
                }
                return None;
            }
        };
        weaken(body, earlier, inst);
        Some(earlier)
    }

    #[inline]
    fn look_up(&mut self, body: &Body, block: Block, inst: Value) -> Option<Value> {
        let data = body[inst];
        let operands = body.operands(inst);
        let is_commutative = matches!(data.op, Op::Binary(op) if op.is_commutative());
        let mut hasher = FxHasher::default();
        (data.op, data.ty).hash(&mut hasher);
        match *operands {
            [left, right] if is_commutative => (left.min(right), left.max(right)).hash(&mut hasher),
            _ => operands.iter().for_each(|operand| operand.hash(&mut hasher)),
        }
        let hash = hasher.finish() as u32 | 1 << 31;
        let mask = self.table.len() - 1;
        let mut position = hash as usize & mask;
        while self.table[position].hash != 0 {
            let known = Value::from_u32(self.table[position].value);
            if self.table[position].hash == hash && body.op(known) == data.op && body.ty(known) == data.ty {
                let others = body.operands(known);
                if others == operands || is_commutative && others == [operands[1], operands[0]] {
                    if self.is_available(known, block) {
                        return Some(known);
                    }
                    break;
                }
            }
            position = (position + 1) & mask;
        }
        self.table[position] = Slot { hash, value: inst.as_u32() };
        None
    }
}

/// Makes `kept` promise no more than the instruction that it replaces did.
fn weaken(body: &mut Body, kept: Value, dropped: Value) {
    let flags = body.flags(kept) & body.flags(dropped);
    body[kept].flags = flags;
    if body[kept].hints != body[dropped].hints {
        body[kept].hints = HintsId::NONE;
    }
}
