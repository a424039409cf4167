//! Does two `float` operations in one packed instruction, where their operands can be neighbours with no copy.
//!
//! The dwords of a load or of a matrix result start the pairs, and each packed result carries them on. Only nodes of
//! one depth are paired, so that no pair can depend on itself.
//!
//! Needs: the plan and exact use counts, and leaves both out of date. Cost: a few walks.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavesmith_ir::graph::Lists;
use wavesmith_isa::Op::{self, *};
use wavesmith_isa::{Type, is_inline_constant};

use crate::banks::Class;
use crate::flow::Plan;
use crate::lir::{AluMods, Function, Kind, Traits, Val};

const PACKED: [(Op, Op); 3] = [(v_add_f32, v_pk_add_f32), (v_mul_f32, v_pk_mul_f32), (v_fma_f32, v_pk_fma_f32)];
/// How many users of a value are tried as a partner.
const CANDIDATES: usize = 40;

struct Pairer<'a> {
    func: &'a mut Function,
    plan: &'a Plan,
    /// For each value, the pair that it is in.
    pairs: Vec<Option<[Val; 2]>>,
    /// Within its block and since the last effect there, as a number that no other such stretch shares.
    depths: Vec<u32>,
    /// For each value, the nodes that read it and could be packed.
    users: Lists,
    /// For each value, what stands for it from now on.
    renamed: Vec<Val>,
}

/// Says whether it has found any.
#[inline(never)]
pub fn pair_floats(func: &mut Function, plan: &Plan) -> bool {
    let (mut depths, mut reads, mut deepest) = (vec![0; func.nodes.len()], Vec::new(), 0);
    for block in &func.blocks {
        let mut floor = deepest + 1;
        for &node in &block.nodes {
            let above = func.args(node).iter().map(|&arg| depths[func.producer(arg).index()] + 1).max();
            if func.has(node, Traits::EFFECT) {
                floor = deepest + 1;
            }
            depths[node.index()] = above.unwrap_or(0).max(floor);
            deepest = deepest.max(depths[node.index()]);
            floor += u32::from(func.has(node, Traits::EFFECT));
            if packed_form(func, plan, node).is_some() {
                reads.extend(func.args(node).iter().map(|arg| (arg.as_u32(), node.as_u32())));
            }
        }
    }
    if reads.is_empty() {
        return false;
    }
    let count = func.nodes.len();
    let users = Lists::new(count, &reads);
    let mut pairer =
        Pairer { func, plan, pairs: vec![None; count], depths, users, renamed: Val::ZERO.parts(count).collect() };
    (0..pairer.func.blocks.len()).for_each(|block| pairer.block(block));
    let (renamed, has_found) = (pairer.renamed, func.nodes.len() > count);
    func.replace_uses(|val| renamed.get(val.index()).copied().unwrap_or(val));
    has_found
}

fn packed_form(func: &Function, plan: &Plan, node: Val) -> Option<(Op, AluMods)> {
    let Kind::Alu(op, mods) = func[node].kind else { return None };
    let row = PACKED.iter().find(|row| row.0 == op)?;
    (mods.abs == 0 && !mods.clamps() && plan.class(node) == Class::Divergent).then_some((row.1, mods))
}

impl Pairer<'_> {
    fn pair_of(&self, val: Val) -> Option<[Val; 2]> {
        let producer = self.func.producer(val);
        let low = producer.part((val.index() - producer.index()) & !1);
        let is_tuple = low.index() + 1 < producer.index() + usize::from(self.func[producer].results)
            && matches!(self.func[producer].kind, Kind::Access(_) | Kind::Machine(_));
        if is_tuple { Some([low, low.part(1)]) } else { self.pairs[val.index()] }
    }

    /// Whether allocation is free to put a value beside any other.
    fn is_loose(&self, val: Val) -> bool {
        self.pair_of(val).is_none()
            && self.plan.class(val) != Class::Scalar
            && !matches!(self.func[val].kind, Kind::Input(_))
    }

    fn can_join(&self, first: Val, second: Val) -> bool {
        first == second
            || self.pair_of(first).is_some_and(|pair| pair.contains(&second))
            || self.is_loose(first) && self.is_loose(second)
    }

    /// The node to share an instruction with, and whether `node` is then the high half.
    fn partner(&self, node: Val) -> Option<(Val, bool)> {
        let args = self.func.args(node);
        // An accumulator comes first, since it has the most to lose.
        let mut anchors = args
            .iter()
            .rev()
            .filter_map(|&arg| Some((arg, self.pair_of(arg).filter(|_| self.plan.class(arg) != Class::Scalar)?)));
        anchors.find_map(|(anchor, pair)| {
            let (mate, is_high) = (pair[usize::from(anchor == pair[0])], anchor == pair[1]);
            let others = self.users.get(mate.as_u32()).iter().map(|&user| Val::from_u32(user));
            let mut free = others.filter(|&other| other != node && self.pairs[other.index()].is_none() && self.depths[other.index()] == self.depths[node.index()]).take(CANDIDATES);
            let is_alike = |&other: &Val| {
                matches!((self.func[node].kind, self.func[other].kind), (Kind::Alu(ours, _), Kind::Alu(theirs, _)) if ours == theirs)
                    && args.iter().zip(self.func.args(other)).all(|(&first, &second)| self.can_join(first, second))
            };
            free.find(is_alike).map(|other| (other, is_high))
        })
    }

    /// The pair of registers that holds both, and the place of each there.
    fn operand(&mut self, first: Val, second: Val) -> ([Val; 2], [u8; 2]) {
        let pair = match self.pair_of(first) {
            Some(pair) if pair.contains(&second) => pair,
            _ if first != second => {
                (self.pairs[first.index()], self.pairs[second.index()]) =
                    (Some([first, second]), Some([first, second]));
                [first, second]
            }
            _ => [
                first,
                if self.func.constant(first).is_some_and(|bits| !is_inline_constant(bits.into(), Type::F32)) {
                    first
                } else {
                    Val::UNDEF
                },
            ],
        };
        (pair, [first, second].map(|val| u8::from(val != pair[0])))
    }

    fn pack(&mut self, halves: [Val; 2]) -> Option<Val> {
        let [(op, low), (_, high)] =
            [packed_form(self.func, self.plan, halves[0])?, packed_form(self.func, self.plan, halves[1])?];
        let (mut args, mut mods) =
            (SmallVec::<[Val; 6]>::new(), AluMods { neg: low.neg, abs: high.neg, ..AluMods::NONE });
        for source in 0..self.func.args(halves[0]).len() {
            let (pair, places) = self.operand(self.func.args(halves[0])[source], self.func.args(halves[1])[source]);
            mods.op_sel |= places[0] << source;
            mods.op_sel_hi_flip |= (places[1] ^ 1) << source;
            args.extend(pair);
        }
        self.func.follow_origin(halves[0]);
        let packed = self.func.add(Kind::Alu(op, mods), &args, 2, Traits::VARIES, self.func[halves[0]].block);
        for (half, part) in halves.into_iter().zip(packed.parts(2)) {
            (self.pairs[half.index()], self.renamed[half.index()]) = (Some(halves), part);
        }
        Some(packed)
    }

    fn block(&mut self, block: usize) {
        let (nodes, before) = (std::mem::take(&mut self.func.blocks[block].nodes), self.func.nodes.len());
        for &node in &nodes {
            if self.pairs[node.index()].is_none()
                && packed_form(self.func, self.plan, node).is_some()
                && let Some((other, is_high)) = self.partner(node)
            {
                self.pack(if is_high { [other, node] } else { [node, other] });
            }
        }
        self.func.blocks[block].nodes =
            if self.func.nodes.len() == before { nodes } else { self.reordered(&nodes, block as u32) };
    }

    /// The same order, but that a packed node takes its first half's place and draws up what it needs.
    fn reordered(&self, nodes: &[Val], block: u32) -> Vec<Val> {
        let current = |val: Val| self.func.producer(self.renamed.get(val.index()).copied().unwrap_or(val));
        let mut waiting: rustc_hash::FxHashSet<Val> = nodes.iter().map(|&node| current(node)).collect();
        let (mut order, mut stack) = (Vec::with_capacity(nodes.len()), Vec::new());
        for &node in nodes {
            stack.extend(waiting.take(&current(node)));
            while let Some(&top) = stack.last() {
                let local = self.func.args(top).iter().filter(|&&arg| self.func[arg].block == block);
                match local.into_iter().find_map(|&arg| waiting.take(&current(arg))) {
                    Some(source) => stack.push(source),
                    None => order.extend(stack.pop()),
                }
            }
        }
        order
    }
}
