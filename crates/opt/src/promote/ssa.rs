//! Places the variables' phis, and replaces each access by the values that it moves.

use std::ops::Range;

use smallvec::SmallVec;
use wavesmith_ir::graph::{Dominators, Graph};
use wavesmith_ir::{BinaryOp, Block, Builder, EntityRef, GepStep, Op, Type, Value};

use super::layout::{Layout, run_type};
use super::uses::{Pointer, Uses};
use crate::Editing;
use crate::edit::{ValueMap, dominance_order, take_insts};

pub fn rewrite(function: &mut Editing, uses: &Uses, layout: &Layout) {
    let graph = function.body.graph();
    let dominators = Dominators::new(&graph);
    let phis = place_phis(function, &graph, &dominators, uses, layout);
    let mut renamer = Renamer {
        uses,
        layout,
        current: layout.variables.iter().map(|variable| function.body.undef(variable.ty)).collect(),
        undo: Vec::new(),
        replaced: ValueMap::for_body(function.body),
    };
    // The blocks above this one in the dominator tree, each with the length of the undo log on entering it.
    let mut ancestors: Vec<(u32, usize)> = Vec::new();
    for block in dominance_order(&dominators) {
        while let Some((_, mark)) = ancestors.pop_if(|(node, _)| !dominators.dominates(*node, block.as_u32())) {
            renamer.undo.drain(mark..).rev().for_each(|(variable, value)| renamer.current[variable] = value);
        }
        ancestors.push((block.as_u32(), renamer.undo.len()));
        renamer.block(function, block, &phis[block.index()]);
        for &successor in graph.successors(block.as_u32()) {
            let position = graph.predecessors(successor).partition_point(|&from| from < block.as_u32());
            for &(variable, phi) in &phis[successor as usize] {
                function.body.operands_mut(phi)[position] = renamer.current[variable];
            }
        }
    }
    renamer.replaced.resolve_phis(function.body);
}

/// For each block, its new phis and their variables. They are in no block yet.
fn place_phis(
    function: &mut Editing,
    graph: &Graph,
    dominators: &Dominators,
    uses: &Uses,
    layout: &Layout,
) -> Vec<Vec<(usize, Value)>> {
    let mut phis = vec![Vec::new(); graph.node_count()];
    let frontiers = dominance_frontiers(graph, dominators);
    let (stores, is_live_across_blocks) = summarize_accesses(function, uses, layout);
    let mut has_phi_for = vec![usize::MAX; graph.node_count()];
    let (mut pending, mut incoming) = (Vec::new(), Vec::new());
    for stores in
        stores.chunk_by(|first, second| first.0 == second.0).filter(|stores| is_live_across_blocks[stores[0].0])
    {
        let variable = stores[0].0;
        pending.extend(stores.iter().map(|store| store.1.as_u32()));
        while let Some(node) = pending.pop() {
            for &join in &frontiers[node as usize] {
                if std::mem::replace(&mut has_phi_for[join as usize], variable) != variable {
                    incoming.clear();
                    incoming
                        .extend(graph.predecessors(join).iter().map(|&from| (Block::from_u32(from), Value::new(0))));
                    phis[join as usize]
                        .push((variable, function.body.add_phi(layout.variables[variable].ty, &incoming)));
                    pending.push(join);
                }
            }
        }
    }
    phis
}

fn dominance_frontiers(graph: &Graph, dominators: &Dominators) -> Vec<SmallVec<[u32; 4]>> {
    let mut frontiers = vec![SmallVec::new(); graph.node_count()];
    for &join in graph.reverse_postorder() {
        for &predecessor in graph.predecessors(join) {
            let mut node = predecessor;
            while Some(node) != dominators.parent(join) && frontiers[node as usize].last() != Some(&join) {
                frontiers[node as usize].push(join);
                node = dominators.parent(node).unwrap_or(node);
            }
        }
    }
    frontiers
}

/// The blocks that store to each variable, sorted by variable, and whether a block reads each before it stores to it.
fn summarize_accesses(function: &Editing, uses: &Uses, layout: &Layout) -> (Vec<(usize, Block)>, Vec<bool>) {
    let mut stores = Vec::new();
    let mut last_store = vec![None; layout.variables.len()];
    let mut is_live_across_blocks = vec![false; layout.variables.len()];
    for (slot, variables) in uses.slots.iter().zip(&layout.slots) {
        let Some(variables) = variables else { continue };
        for access in &slot.accesses {
            let size = function.module.types.store_size(access.ty);
            // A store of part of a vector keeps the rest, and one of an aggregate skips its padding.
            let is_partial = slot.is_indexed || function.module.types.is_aggregate(access.ty);
            let offset = if slot.is_indexed { 0 } else { access.pointer.offset as u64 };
            for variable in layout.covering(variables.clone(), offset, size) {
                let is_first_here = last_store[variable] != Some(access.block);
                is_live_across_blocks[variable] |= is_first_here && (!access.is_store || is_partial);
                if access.is_store && is_first_here {
                    last_store[variable] = Some(access.block);
                    stores.push((variable, access.block));
                }
            }
        }
    }
    stores.sort_unstable();
    (stores, is_live_across_blocks)
}

/// Where an access lands.
#[derive(Clone)]
struct Place {
    variables: Range<usize>,
    /// In bytes from the slot's start, apart from the run-time index.
    offset: i64,
    is_indexed: bool,
    /// In elements of the slot's vector.
    index: Option<Value>,
}

impl Place {
    fn plus(&self, bytes: u64) -> Self {
        Self { offset: self.offset.wrapping_add(bytes as i64), ..self.clone() }
    }
}

struct Renamer<'a> {
    uses: &'a Uses,
    layout: &'a Layout,
    current: Vec<Value>,
    undo: Vec<(usize, Value)>,
    replaced: ValueMap,
}

impl Renamer<'_> {
    fn assign(&mut self, variable: usize, value: Value) {
        self.undo.push((variable, std::mem::replace(&mut self.current[variable], value)));
    }

    #[inline]
    fn promoted(&self, value: Value) -> Option<Pointer> {
        self.uses.pointer(value).filter(|pointer| self.layout.slots[pointer.slot].is_some())
    }

    fn block(&mut self, function: &mut Editing, block: Block, phis: &[(usize, Value)]) {
        let insts = take_insts(function.body, block);
        let mut builder = function.builder(block);
        for &(variable, phi) in phis {
            builder.body.blocks[block].insts.push(phi);
            self.assign(variable, phi);
        }
        for inst in insts {
            let accessed = match (builder.body.op(inst), builder.body.operands(inst)) {
                (Op::Load(_) | Op::Store(_), &[address, ..]) => {
                    self.promoted(address).map(|pointer| (address, pointer))
                }
                _ => None,
            };
            self.replaced.resolve_operands(builder.body, inst);
            if let Some((address, pointer)) = accessed {
                let place = self.place(&mut builder, address, pointer);
                match *builder.body.operands(inst) {
                    [_, value] => self.store(&mut builder, &place, value),
                    _ => {
                        let ty = builder.body.ty(inst);
                        self.replaced.set(inst, self.load(&mut builder, &place, ty));
                    }
                }
            } else if self.promoted(inst).is_none() {
                builder.body.blocks[block].insts.push(inst);
            }
        }
    }

    fn place(&self, builder: &mut Builder, mut address: Value, pointer: Pointer) -> Place {
        let variables = self.layout.slots[pointer.slot].clone().expect("the slot is promoted");
        let mut index = None;
        while self.uses.pointer(address).is_some_and(|pointer| pointer.strides != 0) {
            let unit = builder.types.store_size(builder.types.scalar(self.layout.variables[variables.start].ty));
            let steps: SmallVec<[GepStep; 4]> = match builder.body.op(address) {
                Op::Gep(_) => builder.body.gep_steps(builder.types, address).collect(),
                _ => SmallVec::new(),
            };
            for step in steps {
                let GepStep::Scaled { index: term, stride } = step else { continue };
                let (term, scale) = (
                    builder.resize(self.replaced.resolve(term), Type::I32, true),
                    builder.int(Type::I32, stride / unit),
                );
                let scaled = builder.binary(BinaryOp::Mul, term, scale);
                index = Some(index.map_or(scaled, |sum| builder.binary(BinaryOp::Add, sum, scaled)));
            }
            address = builder.body.operand(address, 0);
        }
        Place { variables, offset: pointer.offset, is_indexed: self.uses.slots[pointer.slot].is_indexed, index }
    }

    fn load(&self, builder: &mut Builder, place: &Place, ty: Type) -> Value {
        if builder.types.is_aggregate(ty) {
            return (0..member_count(builder, ty)).fold(builder.body.undef(ty), |whole, index| {
                let place = place.plus(builder.types.member_offset(ty, index));
                let member = self.load(builder, &place, builder.types.member(ty, index));
                builder.insert_value(whole, member, index as u32)
            });
        }
        let size = builder.types.store_size(ty);
        let mut parts = SmallVec::<[Value; 16]>::new();
        let variables = self.variables_at(place, size);
        let unit = self.unit(builder, place, variables.clone(), ty);
        if place.is_indexed {
            for position in 0..size / builder.types.store_size(unit) {
                let index = element_index(builder, place, unit, position);
                parts.push(builder.extract_element(self.current[variables.start], index));
            }
        } else {
            variables.for_each(|variable| split(builder, self.current[variable], unit, &mut parts));
        }
        let whole = join(builder, &parts);
        let stored = in_memory(builder, ty);
        let loaded = builder.reinterpret(whole, stored);
        builder.resize(loaded, ty, false)
    }

    fn store(&mut self, builder: &mut Builder, place: &Place, value: Value) {
        let ty = builder.body.ty(value);
        if builder.types.is_aggregate(ty) {
            for index in 0..member_count(builder, ty) {
                let member = builder.extract_value(value, index as u32);
                self.store(builder, &place.plus(builder.types.member_offset(ty, index)), member);
            }
            return;
        }
        let variables = self.variables_at(place, builder.types.store_size(ty));
        let unit = self.unit(builder, place, variables.clone(), ty);
        let stored = in_memory(builder, ty);
        let value = builder.resize(value, stored, false);
        let mut parts = SmallVec::<[Value; 16]>::new();
        split(builder, value, unit, &mut parts);
        if place.is_indexed {
            let updated = (0..).zip(parts).fold(self.current[variables.start], |vector, (position, part)| {
                let index = element_index(builder, place, unit, position);
                builder.insert_element(vector, part, index)
            });
            return self.assign(variables.start, updated);
        }
        let mut rest = &parts[..];
        for variable in variables {
            let piece = self.layout.variables[variable];
            let own = rest
                .split_off(..(piece.size / builder.types.store_size(unit)) as usize)
                .expect("pieces tile the access");
            let joined = join(builder, own);
            self.assign(variable, builder.reinterpret(joined, piece.ty));
        }
    }

    fn variables_at(&self, place: &Place, size: u64) -> Range<usize> {
        match place.is_indexed {
            true => place.variables.clone(),
            false => self.layout.covering(place.variables.clone(), place.offset as u64, size),
        }
    }

    /// The type that both the accessed value and each of its variables are a whole number of.
    fn unit(&self, builder: &mut Builder, place: &Place, variables: Range<usize>, ty: Type) -> Type {
        let types = &mut *builder.types;
        match &self.layout.variables[variables] {
            [vector] if place.is_indexed => types.scalar(vector.ty),
            [only] => only.ty,
            several => {
                let element = types.scalar(ty);
                let bytes =
                    1 << several.iter().fold(types.store_size(element), |all, piece| all | piece.size).trailing_zeros();
                if types.bits(element) == 8 * bytes { element } else { types.int(8 * bytes) }
            }
        }
    }
}

/// An aggregate without bytes may still have very many members.
fn member_count(builder: &Builder, ty: Type) -> u64 {
    if builder.types.size(ty) == 0 { 0 } else { builder.types.member_count(ty) }
}

/// An integer of odd width fills its bytes in memory.
fn in_memory(builder: &mut Builder, ty: Type) -> Type {
    match builder.types.bits(ty) {
        bits if bits.is_multiple_of(8) => ty,
        bits => builder.types.int(bits.next_multiple_of(8)),
    }
}

fn element_index(builder: &mut Builder, place: &Place, unit: Type, position: u64) -> Value {
    let first = place.offset / builder.types.store_size(unit) as i64;
    let constant = builder.int(Type::I32, (first as u64).wrapping_add(position));
    place.index.map_or(constant, |index| builder.binary(BinaryOp::Add, index, constant))
}

/// Appends the bits of `value` as values of type `unit`.
fn split(builder: &mut Builder, value: Value, unit: Type, parts: &mut SmallVec<[Value; 16]>) {
    let size = builder.types.store_size(builder.body.ty(value));
    let count = size / builder.types.store_size(unit);
    if count == 1 {
        return parts.push(builder.reinterpret(value, unit));
    }
    let ty = run_type(builder.types, unit, size);
    let vector = builder.reinterpret(value, ty);
    for position in 0..count {
        let index = builder.int(Type::I32, position);
        parts.push(builder.extract_element(vector, index));
    }
}

fn join(builder: &mut Builder, parts: &[Value]) -> Value {
    if let [only] = *parts {
        return only;
    }
    let ty = builder.types.vector(builder.body.ty(parts[0]), parts.len() as u32);
    (0..).zip(parts).fold(builder.body.poison(ty), |vector, (position, &part)| {
        let index = builder.int(Type::I32, position);
        builder.insert_element(vector, part, index)
    })
}
