//! Folds small vector operations into their users: modifiers, fused and three-operand forms, and moves of bytes.
//!
//! Needs: the plan, so that work which the scalar unit does for free stays there. Keeps the use counts exact, and
//! leaves no dead node. Cost: one walk.

mod bytes;
mod float;
mod halves;
mod integer;
mod lanes;
mod pairs;
mod parts;

pub use pairs::pair_floats;

use cranelift_entity::EntityRef;
use wavesmith_isa::{Op, Target, Traits, Type};

use crate::banks::Class;
use crate::flow::{Layout, Plan, Uses};
use crate::lir::{AluMods, End, Function, Kind, Val, inverse_compare};
use crate::lower::Setting;

type Args = smallvec::SmallVec<[Val; 8]>;

struct Combiner<'a> {
    func: &'a mut Function,
    plan: &'a Plan,
    uses: &'a mut Uses,
    setting: &'a Setting<'a>,
    target: &'a Target,
    block: u32,
    has_lane_moves: bool,
    /// For each value, another that has taken its place. Empty until one has.
    aliases: Vec<Val>,
    /// For each access that has been passed, its position in its block.
    places: Vec<u32>,
    /// For each value, its uses that are not sums which it could be fused into.
    other_uses: std::cell::OnceCell<Vec<u32>>,
}

pub fn combine(func: &mut Function, layout: &Layout, plan: &Plan, uses: &mut Uses, setting: &Setting) {
    let places = vec![0; func.accesses.len()];
    let mut combiner = Combiner {
        places,
        has_lane_moves: func.machine_ops.iter().any(|machine| machine.mods.dpp.is_some()),
        other_uses: Default::default(),
        func,
        plan,
        uses,
        setting,
        target: setting.target,
        block: 0,
        aliases: Vec::new(),
    };
    for block in 0..combiner.func.blocks.len() {
        combiner.block = block as u32;
        for position in 0..combiner.func.blocks[block].nodes.len() {
            combiner.node(combiner.func.blocks[block].nodes[position], position as u32);
        }
        let end = &mut combiner.func.blocks[block].end;
        end.edges_mut().iter_mut().for_each(|edge| rename(&combiner.aliases, &mut edge.args));
        if let End::Branch(condition, _) = end {
            rename(&combiner.aliases, std::slice::from_mut(condition));
            combiner.orient_branch(layout);
        }
    }
    // This comes last, since other folds do not see through its nodes.
    if setting.target.allows(Op::v_xor_b32, Traits::SDWA) {
        for block in 0..combiner.func.blocks.len() {
            combiner.block = block as u32;
            for position in 0..combiner.func.blocks[block].nodes.len() {
                combiner.read_parts(combiner.func.blocks[block].nodes[position]);
            }
        }
    }
    uses.sweep(func);
}

#[inline]
fn rename(aliases: &[Val], vals: &mut [Val]) {
    if !aliases.is_empty() {
        vals.iter_mut().for_each(|val| *val = aliases.get(val.index()).copied().unwrap_or(*val));
    }
}

impl Combiner<'_> {
    #[inline(always)]
    fn node(&mut self, val: Val, position: u32) {
        rename(&self.aliases, self.func.args_mut(val));
        match self.func[val].kind {
            Kind::Alu(op, mods) => {
                if mods == AluMods::NONE && op.info().srcs()[0].ty == Type::B32 {
                    self.integer(val, op);
                } else {
                    self.float(val, op, mods);
                }
                if self.has_lane_moves {
                    self.absorb_lane_move(val);
                }
            }
            Kind::Strict(lanes) => self.before_strict(val, lanes),
            Kind::NeedsHelpers => self.before_helpers_end(position),
            Kind::Select => self.select(val),
            Kind::Add64 => self.wide_sum(val),
            Kind::Access(index) => {
                self.places[index as usize] = position;
                self.narrow_store(val, index);
            }
            _ => {}
        }
    }

    /// Makes a divergent branch's comparison true for the lanes that must be put in a mask, or else for those that stay.
    fn orient_branch(&mut self, layout: &Layout) {
        let End::Branch(condition, ref edges) = self.func.blocks[self.block as usize].end else { return };
        let far = usize::from(edges[1].to > edges[0].to);
        let is_collected =
            !layout[edges[far].to].reconverges && !self.func.blocks[edges[far].to as usize].only_returns();
        if let Kind::Alu(op, mods) = self.func[condition].kind
            && is_collected == (far == 1)
            && self.plan.class(condition) == Class::Divergent
            && self.is_absorbable(condition)
            && !self.func.has(condition, crate::lir::Traits::HOLDS_SOMEWHERE)
            && let Some(inverse) = inverse_compare(op)
        {
            self.func[condition].kind = Kind::Alu(inverse, mods);
            self.func.blocks[self.block as usize].end.edges_mut().swap(0, 1);
        }
    }

    fn is_vector(&self, val: Val) -> bool {
        self.plan.class(val) != Class::Scalar
    }

    /// Whether this block can read what `val` was computed from at no cost.
    #[inline]
    fn is_open(&self, val: Val) -> bool {
        !self.plan.escapes(self.func, val, self.block)
    }

    /// Whether folding `val` into its user saves a vector instruction.
    #[inline]
    fn is_absorbable(&self, val: Val) -> bool {
        self.uses.count(val) == 1 && self.func[val].block == self.block && self.is_vector(val)
    }

    #[inline(always)]
    fn with_constant(&self, val: Val, op: Op) -> Option<(Val, u32)> {
        self.func.match_with_constant(val, op).filter(|_| self.is_open(val))
    }

    /// The arguments of `val`, if it is this operation and folding it saves an instruction.
    #[inline(always)]
    fn absorb<const N: usize>(&self, val: Val, op: Op) -> Option<[Val; N]> {
        self.func.match_alu(val, op).filter(|_| self.is_absorbable(val))
    }

    fn constant(&mut self, bits: u32) -> Val {
        if bits <= Val::LAST_SMALL { Val::small(bits as usize) } else { self.func.add_constant(bits) }
    }

    fn rewrite(&mut self, val: Val, kind: Kind, args: &[Val]) {
        self.uses.rewrite(self.func, val, kind, args);
    }

    fn replace(&mut self, val: Val, op: Op, args: &[Val]) {
        self.rewrite(val, Kind::Alu(op, AluMods::NONE), args);
    }

    /// Lets every user of `val` read `other` instead.
    fn alias(&mut self, val: Val, other: Val) {
        if self.aliases.is_empty() {
            self.aliases = Val::ZERO.parts(self.func.nodes.len()).collect();
        }
        self.aliases[val.index()] = other;
        self.uses.transfer(self.func, val, other);
    }

    /// Whether an operation on these can name the high halves of its registers, by `op_sel` or else by SDWA.
    fn can_pick_halves(&self, op: Op, sources: &[Val]) -> bool {
        let is_constant = |&val: &Val| self.func.constant(val).is_some_and(|bits| bits > Val::LAST_SMALL);
        self.target.allows(op, Traits::OP_SEL)
            && (!self.target.has(wavesmith_isa::Feature::AvoidsHighHalves) || op.has_plain_op_sel())
            || self.target.allows(op, Traits::SDWA) && !sources.iter().any(is_constant)
    }

    /// Whether an instruction can read all of these with no copy. A second literal needs a register.
    fn fits(&self, op: Op, sources: &[Val]) -> bool {
        let is_literal = |&&val: &&Val| {
            self.func.constant(val).is_some_and(|bits| !wavesmith_isa::is_inline_constant(bits.into(), Type::B32))
        };
        let registers = sources.iter().filter(|&&val| self.func.constant(val).is_none() && !self.is_vector(val));
        let literals = sources.iter().filter(is_literal).count();
        self.target.has_op(op) && (registers.count() + literals * literals) as u32 <= self.target.constant_bus_limit(op)
    }
}
