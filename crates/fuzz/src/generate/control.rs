//! Statements and control flow.
//!
//! Each edge remembers the pool at its start. Where edges meet, what all their pools begin with still dominates, and
//! new phis draw on the rest. So values leave loops without a phi, on whichever trip a lane leaves.

use wavesmith_ir::{Access, BinaryOp, Block, IntPredicate, Type, Value};

use super::values::Known;
use super::{Features, Generator};

const DEEPEST_NESTING: u32 = 4;
pub const STATEMENT_KINDS: u32 = 61;

/// A block that has not been filled yet, and the edges into it so far.
pub struct Target {
    block: Block,
    edges: Vec<(Block, Vec<Known>)>,
}

/// A block that edges will go back to, so that its phis exist before their operands do.
struct Header {
    target: Target,
    phis: Vec<Value>,
    counter: Value,
    counter_values: Vec<Value>,
}

struct Counting {
    start: Value,
    step: i64,
    /// How the counter compares with `end` while the loop goes on.
    goes_on: IntPredicate,
    end: Value,
}

impl Generator {
    pub(super) fn statement(&mut self) {
        self.frame.budget -= 1;
        let may_nest = self.frame.depth < DEEPEST_NESTING && self.frame.budget > 0;
        let whole_group = self.frame.lane.filter(|_| self.frame.is_converged && self.frame.depth == 0);
        let favourite = self.favourites.get(self.rng.usize(..8)).copied();
        match (favourite.unwrap_or_else(|| self.rng.u32(..STATEMENT_KINDS)), whole_group) {
            (0..=3, _) if may_nest && self.has(Features::BRANCHES) => self.conditional(),
            (4..=6, _) if may_nest && self.has(Features::LOOPS) => self.counted_loop(),
            (7, _) if may_nest && self.has(Features::SWITCHES) => self.switch(),
            (8, _) if may_nest && self.has(Features::IRREDUCIBLE) => self.tangle(),
            (9..=11, _) if self.has(Features::JUMPS) => self.jump_out(),
            (12..=15, _) => self.load(),
            (16..=17, _) => self.store(),
            (18..=19, _) if self.has(Features::ATOMICS) => self.atomic(),
            (20, _) if self.has(Features::MEMORY_INTRINSICS) => self.copy(),
            (21..=22, _) if !self.callees.is_empty() => self.any_call(),
            (23..=25, _) if self.frame.is_converged && self.has(Features::WAVE_OPERATIONS) => self.wave_operation(),
            (26, Some(lane)) if self.has(Features::LDS) => self.exchange(lane),
            (27..=28, _) => self.store_recent(0, 1),
            (39, _) if may_nest && self.has(Features::BRANCHES) => self.masked_loads(),
            (40..=41, _) if self.has(Features::BUFFERS) => self.buffer_operation(),
            (42..=43, _) if let Some(input) = self.frame.input.filter(|_| self.has(Features::IMAGES)) => {
                self.image_operation(input)
            }
            (44..=45 | 47, _) if self.frame.is_converged && self.has(Features::WAVE_OPERATIONS) => self.lane_move(),
            (46, _) if self.frame.is_pixel_shader => self.discard(),
            (48, _) if self.frame.is_converged && self.has(Features::WAVE_OPERATIONS) => self.wave_reduction(),
            // A shader may pass any value to `strict.wqm`, which gfx908 refuses for a product.
            (49..=50, Some(_)) if self.has(Features::MFMA) && !self.frame.is_pixel_shader => self.matrix_products(),
            (51..=55, _) if self.has(Features::IDIOMS) => self.copy_idiom(),
            (56..=57, _) if self.has(Features::APPROXIMATIONS) => self.approximation(),
            (58, _) if may_nest && self.has(Features::DYNAMIC_STACK) => self.dynamic_array(),
            (59, _) if self.frame.is_converged && self.has(Features::WAVE_OPERATIONS) => self.in_borrowed_lanes(),
            (60, _) if may_nest && self.has(Features::LOOPS) => self.loops_without_phis(),
            _ => self.operation(),
        }
    }

    pub(super) fn region(&mut self) {
        let first = self.pool.len();
        self.frame.depth += 1;
        (0..self.rng.u32(..7)).for_each(|_| self.statement());
        self.frame.depth -= 1;
        let most = self.rng.usize(..3);
        self.store_recent(first, most);
    }

    pub(super) fn any_condition(&mut self) -> Value {
        let is_uniform = self.frame.is_entry && self.rng.u32(..5) < 2;
        self.condition(is_uniform)
    }

    fn target(&mut self) -> Target {
        Target { block: self.body.add_block(), edges: Vec::new() }
    }

    fn edge(&self) -> (Block, Vec<Known>) {
        (self.block, self.pool.clone())
    }

    fn jump(&mut self, target: &mut Target) {
        target.edges.push(self.edge());
        self.build().jump(target.block);
    }

    /// Goes to the first target if the condition holds, though it may say so the other way round.
    fn branch(&mut self, condition: Value, taken: &mut Target, other: &mut Target) {
        taken.edges.push(self.edge());
        other.edges.push(self.edge());
        if self.one_in(3) {
            let inverse = self.with_constant(BinaryOp::Xor, condition, 1);
            self.build().branch(inverse, other.block, taken.block);
        } else {
            self.build().branch(condition, taken.block, other.block);
        }
    }

    fn incoming(&mut self, ty: Type, edges: &[(Block, Vec<Known>)], is_uniform: bool) -> Vec<(Block, Value)> {
        let entry = |(from, pool): &(Block, Vec<Known>)| {
            let found = self
                .find(Some(pool), |this, known| this.body.ty(known.value) == ty && (known.is_uniform || !is_uniform));
            (*from, found.filter(|_| !self.one_in(8)).map_or_else(|| self.constant(ty), |known| known.value))
        };
        edges.iter().map(entry).collect()
    }

    /// Goes on in a block that has all its edges.
    fn enter(&mut self, target: Target) {
        self.block = target.block;
        self.pool = target.edges[0].1.clone();
        for (_, pool) in &target.edges[1..] {
            self.pool.truncate(self.pool.iter().zip(pool).take_while(|(first, second)| first == second).count());
        }
        for _ in 0..self.rng.u32(..if target.edges.len() > 1 { 5 } else { 2 }) {
            let (ty, is_uniform) = (self.any_type(), self.one_in(3));
            let incoming = self.incoming(ty, &target.edges, is_uniform);
            let value = self.build().phi(ty, &incoming);
            self.pool.push(Known { value, is_uniform });
        }
    }

    fn conditional(&mut self) {
        let condition = self.any_condition();
        let (mut then, mut otherwise) = (self.target(), self.target());
        self.branch(condition, &mut then, &mut otherwise);
        let (arms, mut join) =
            if self.rng.bool() { (vec![then], otherwise) } else { (vec![then, otherwise], self.target()) };
        for arm in arms {
            self.enter(arm);
            self.region();
            self.jump(&mut join);
        }
        self.enter(join);
    }

    pub(super) fn only_if(&mut self, condition: Value, fill: impl FnOnce(&mut Self)) {
        let (mut arm, mut join, first) = (self.target(), self.target(), self.pool.len());
        self.branch(condition, &mut arm, &mut join);
        self.enter(arm);
        fill(self);
        self.store_recent(first, 1);
        self.jump(&mut join);
        self.enter(join);
    }

    /// Guarded loads in a row that share two conditions, as padded tensors have them. A store may come between.
    fn masked_loads(&mut self) {
        let conditions = [self.any_condition(), self.any_condition()];
        for _ in 0..self.rng.u32(2..7) {
            let (condition, mut arm, mut join) = (self.any_of(&conditions), self.target(), self.target());
            self.branch(condition, &mut arm, &mut join);
            let head = self.block;
            self.enter(arm);
            self.load();
            let (tail, loaded) = (self.block, self.pool.last().expect("it holds the arguments").value);
            self.jump(&mut join);
            self.enter(join);
            let ty = self.body.ty(loaded);
            let incoming = [(head, self.constant(ty)), (tail, loaded)];
            let value = self.build().phi(ty, &incoming);
            self.pool.push(Known { value, is_uniform: false });
            match self.rng.u32(..8) {
                0 => self.store(),
                1..=2 => self.operation(),
                _ => {}
            }
        }
        self.store_recent(0, 4);
    }

    /// A `select`, or the same by way of a phi.
    pub(super) fn choose(&mut self, condition: Value, first: Value, second: Value) -> Value {
        if self.rng.bool() {
            return self.build().select(condition, first, second);
        }
        let (head, arm, join, ty) = (self.block, self.body.add_block(), self.body.add_block(), self.body.ty(first));
        self.build().branch(condition, arm, join);
        self.block = arm;
        self.build().jump(join);
        self.block = join;
        self.build().phi(ty, &[(arm, first), (head, second)])
    }

    /// Cases may share an arm, and an arm may fall through into the next.
    fn switch(&mut self) {
        let is_uniform = self.one_in(3);
        let value = self.index_below(8, is_uniform);
        let mut arms: Vec<Target> = (0..self.rng.u32(2..6)).map(|_| self.target()).collect();
        let mut cases = Vec::new();
        for number in 0..arms.len() + self.rng.usize(..4) {
            let arm = if number < arms.len() { number } else { self.rng.usize(..arms.len()) };
            cases.push((self.build().int(Type::I32, number as u64), arms[arm].block));
        }
        let default = cases.remove(self.rng.usize(..cases.len())).1;
        self.build().switch(value, default, &cases);
        arms.iter_mut().for_each(|arm| arm.edges.push(self.edge()));
        let mut join = arms.remove(0);
        let was_converged = std::mem::take(&mut self.frame.is_converged);
        while let Some(arm) = arms.pop() {
            self.enter(arm);
            self.region();
            let falls_through = self.one_in(3);
            self.jump(arms.last_mut().filter(|_| falls_through).unwrap_or(&mut join));
        }
        self.frame.is_converged = was_converged && !self.has(Features::JUMPS);
        self.enter(join);
    }

    /// A conditional break, continue or return.
    fn jump_out(&mut self) {
        if self.targets.is_empty() && !self.one_in(4) {
            return;
        }
        let condition = self.any_condition();
        let mut stay = self.target();
        if self.targets.is_empty() || self.one_in(8) {
            let mut leave = self.target();
            self.branch(condition, &mut leave, &mut stay);
            self.enter(leave);
            self.store_recent(0, 2);
            self.emit_return();
            self.frame.is_converged = false;
        } else {
            let position = self.rng.usize(..self.targets.len());
            let mut target = self.targets.remove(position);
            self.branch(condition, &mut target, &mut stay);
            self.targets.insert(position, target);
        }
        self.enter(stay);
    }

    fn header(&mut self) -> Header {
        let target = self.target();
        let types: Vec<Type> = (0..self.rng.u32(..5)).map(|_| self.any_type()).chain([Type::I32]).collect();
        let mut phis: Vec<Value> = types.into_iter().map(|ty| self.body.add_phi(ty, &[])).collect();
        self.body.blocks[target.block].insts.extend(&phis);
        let counter = phis.pop().expect("it was just added");
        Header { target, phis, counter, counter_values: Vec::new() }
    }

    fn enter_header(&mut self, header: &Header, pool: &[Known]) {
        (self.block, self.pool) = (header.target.block, pool.to_vec());
        for &value in header.phis.iter().chain([&header.counter]) {
            self.pool.push(Known { value, is_uniform: value == header.counter || self.rng.u32(..3) == 0 });
        }
    }

    fn close_header(&mut self, header: Header) {
        let counts: Vec<_> = header.target.edges.iter().map(|edge| edge.0).zip(header.counter_values).collect();
        self.body.set_incoming(header.counter, &counts);
        for phi in header.phis {
            let is_uniform = self.one_in(3);
            let incoming = self.incoming(self.body.ty(phi), &header.target.edges, is_uniform);
            self.body.set_incoming(phi, &incoming);
        }
    }

    pub(super) fn trip_limit(&mut self) -> Value {
        let (constant, is_uniform) = (self.rng.u64(..7), self.rng.bool());
        if self.one_in(3) { self.build().int(Type::I32, constant) } else { self.index_below(4, is_uniform) }
    }

    /// Most loops count up from zero. The others may count down, in strides, or across the end of a range.
    fn counting(&mut self, tests_at_top: bool) -> Counting {
        use IntPredicate::*;
        let (small, stride) = (self.rng.i64(-9..9), self.rng.i64(1..6));
        let (start, step, goes_on) = match self.rng.u32(..8) {
            0 => (small, stride, self.any_of(&[Slt, Sle])),
            1 => (small, -stride, self.any_of(&[Sgt, Sge])),
            2 => (self.any_of(&[99, 1 << 31]) + small, -stride, self.any_of(&[Ugt, Uge])),
            3 => (self.any_of(&[0, 1 << 31]) + small, self.any_of(&[stride, -stride]), Ne),
            _ => (0, 1, self.any_of(&[Ult, Slt])),
        };
        let mut trips = self.trip_limit();
        // A test at the bottom has passed a limit of no trips before it first runs.
        if goes_on == Ne && !tests_at_top {
            trips = self.with_constant(BinaryOp::Add, trips, 1);
        }
        let (start, mut end) = (self.number(start as u64), trips);
        if (step, self.body.bits(start)) != (1, Some(0)) {
            end = self.with_constant(BinaryOp::Mul, trips, step as u64);
            end = self.build().binary(BinaryOp::Add, end, start);
        }
        Counting { start, step, goes_on, end }
    }

    fn counted_loop(&mut self) {
        let tests_at_top = self.rng.bool();
        let Counting { start, step, goes_on: predicate, end } = self.counting(tests_at_top);
        let (mut header, mut exit, latch) = (self.header(), self.target(), self.target());
        self.frame.is_converged &= !self.has(Features::JUMPS);
        self.jump(&mut header.target);
        self.enter_header(&header, &self.pool.clone());
        if tests_at_top {
            if self.one_in(3) {
                self.operation();
            }
            let (goes_on, mut body) = (self.build().icmp(predicate, header.counter, end), self.target());
            self.branch(goes_on, &mut body, &mut exit);
            self.enter(body);
        }
        self.targets.extend([exit, latch]);
        self.region();
        let (mut latch, mut exit) = self.targets.pop().zip(self.targets.pop()).expect("they were just added");
        self.jump(&mut latch);
        self.enter(latch);
        let next = self.with_constant(BinaryOp::Add, header.counter, step as u64);
        self.pool.push(Known { value: next, is_uniform: true });
        header.counter_values = vec![start, next];
        if tests_at_top {
            self.jump(&mut header.target);
        } else {
            let goes_on = self.build().icmp(predicate, next, end);
            self.branch(goes_on, &mut header.target, &mut exit);
        }
        self.close_header(header);
        self.enter(exit);
    }

    /// One `do` loop right inside another, as front ends leave them: the counter is in memory, and the outer header is empty.
    fn loops_without_phis(&mut self) {
        let counter = self.counter_in_memory();
        self.frame.is_converged &= !self.has(Features::JUMPS);
        let headers = [(); 2].map(|()| self.start_do_loop());
        for header in headers.into_iter().rev() {
            self.region();
            let limit = self.trip_limit();
            self.end_do_loop(header, counter, limit);
        }
    }

    pub(super) fn counter_in_memory(&mut self) -> Value {
        let (counter, zero) = (self.stack_slot(Type::I32), self.number(0));
        self.build().store(counter, zero, Access::aligned(4));
        counter
    }

    pub(super) fn start_do_loop(&mut self) -> Block {
        let header = self.body.add_block();
        self.build().jump(header);
        self.block = header;
        header
    }

    pub(super) fn end_do_loop(&mut self, header: Block, counter: Value, limit: Value) {
        let count = self.build().load(Type::I32, counter, Access::aligned(4));
        let (next, after) = (self.with_constant(BinaryOp::Add, count, 1), self.body.add_block());
        self.build().store(counter, next, Access::aligned(4));
        let goes_on = self.build().icmp(IntPredicate::Ult, count, limit);
        self.build().branch(goes_on, header, after);
        self.block = after;
    }

    /// A few blocks that go to each other at random, entered in two places, until a counter runs out.
    fn tangle(&mut self) {
        let (limit, zero) = (self.trip_limit(), self.build().int(Type::I32, 0));
        let limit = self.with_constant(BinaryOp::Add, limit, 2);
        let mut knots: Vec<Header> = (0..self.rng.u32(2..5)).map(|_| self.header()).collect();
        let mut exit = self.target();
        self.frame.is_converged = false;
        self.branch_to_knots(&mut knots, 0, zero);
        let pool = self.pool.clone();
        for index in 0..knots.len() {
            self.enter_header(&knots[index], &pool);
            self.targets.push(exit);
            self.region();
            exit = self.targets.pop().expect("it was just added");
            let next = self.with_constant(BinaryOp::Add, knots[index].counter, 1);
            let (goes_on, mut again) = (self.build().icmp(IntPredicate::Ult, next, limit), self.target());
            self.branch(goes_on, &mut again, &mut exit);
            self.enter(again);
            self.branch_to_knots(&mut knots, index + 1, next);
        }
        knots.into_iter().for_each(|knot| self.close_header(knot));
        self.enter(exit);
    }

    /// Branches to the knot at `first`, so that each is reachable, and to some other.
    fn branch_to_knots(&mut self, knots: &mut [Header], first: usize, count: Value) {
        let positions = [first, first + self.rng.usize(1..knots.len())].map(|position| position % knots.len());
        let [taken, other] = knots.get_disjoint_mut(positions).expect("the two differ");
        let condition = self.any_condition();
        self.branch(condition, &mut taken.target, &mut other.target);
        taken.counter_values.push(count);
        other.counter_values.push(count);
    }
}
