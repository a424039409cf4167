//! Estimates how many registers are live at each node.
//!
//! A value counts as live in every block from its own to the last that uses it, or to the end of a loop that does.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use cranelift_entity::EntityRef;
use wavesmith_isa::Target;

use crate::banks::Class;
use crate::flow::{Layout, Plan};
use crate::lir::{Function, Kind, Traits, Val};
use crate::mir::NO_BLOCK;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub vector: i32,
    pub scalar: i32,
}

impl Demand {
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self { vector: self.vector.max(other.vector), scalar: self.scalar.max(other.scalar) }
    }

    /// Whether each bank that grows by `self` has the room.
    #[inline]
    pub fn fits_in(self, room: Self) -> bool {
        self.vector <= room.vector.max(0) && self.scalar <= room.scalar.max(0)
    }
}

impl Add for Demand {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { vector: self.vector + other.vector, scalar: self.scalar + other.scalar }
    }
}

impl Sub for Demand {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { vector: self.vector - other.vector, scalar: self.scalar - other.scalar }
    }
}

impl AddAssign for Demand {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Demand {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A [`Demand`] in one word, for each value and for sums over one node: the vector part, then the scalar one.
#[derive(Clone, Copy, Default)]
struct Weight(u32);

impl Weight {
    const VECTOR: Self = Self(1);
    const SCALAR: Self = Self(1 << 16);

    #[inline(always)]
    fn of(func: &Function, plan: &Plan, target: &Target, val: Val) -> Self {
        let is_scalar = plan.class(val) == Class::Scalar;
        match func.has(val, Traits::BOOL) {
            false => std::hint::select_unpredictable(is_scalar, Self::SCALAR, Self::VECTOR),
            true if is_scalar && matches!(func[val].kind, Kind::Alu(..)) => Self::default(),
            true => Self(u32::from(target.mask_dwords()) * Self::SCALAR.0),
        }
    }

    /// Adds `other` if `counts`, without a branch: whether a use is the last is hard to predict.
    #[inline(always)]
    fn add_if(&mut self, counts: bool, other: Self) {
        self.0 += std::hint::select_unpredictable(counts, other.0, 0);
    }
}

impl From<Weight> for Demand {
    #[inline(always)]
    fn from(weight: Weight) -> Self {
        Self { vector: (weight.0 & 0xffff) as i32, scalar: (weight.0 >> 16) as i32 }
    }
}

#[derive(Clone, Copy, Default)]
struct Life {
    /// When it is last live, as [`during`] counts. Zero if nothing uses it.
    end: u32,
    /// In a forward walk, its uses by the nodes that have not run.
    uses_left: u32,
    /// The last backward walk that has met it.
    last_walk: u32,
    weight: Weight,
    /// For a node, the weight of those of its results that are used.
    made: Weight,
}

impl Life {
    /// Notes in `changes` the blocks that it is live into, from `first_block` on. Gives its weight if it is used.
    #[inline(always)]
    fn begin(&mut self, weight: Weight, first_block: u32, changes: &mut [Demand]) -> Weight {
        self.weight = weight;
        if self.end >= during(first_block) {
            changes[first_block as usize] += weight.into();
            changes[self.end as usize / 2] -= weight.into();
        }
        if self.end == 0 { Weight::default() } else { weight }
    }

    #[inline(always)]
    fn ends_with_next_use(&self, now: u32) -> bool {
        (self.uses_left == 1) & (self.end == now)
    }
}

/// The time of a block's nodes. One more is the time of its end.
#[inline(always)]
fn during(block: u32) -> u32 {
    2 * (block + 1)
}

pub struct Pressure {
    lives: Vec<Life>,
    /// For each block, with its parameters.
    on_entry: Vec<Demand>,
    /// The time of the current block's nodes.
    now: u32,
    /// How many backward walks have begun.
    walks: u32,
}

impl Pressure {
    pub fn new(func: &Function, layout: &Layout, plan: &Plan, target: &Target) -> Self {
        let mut lives = vec![Life::default(); func.nodes.len()];
        let mut changes = vec![Demand::default(); func.blocks.len() + 1];
        // Backward, so that a value's end is known when its definition is met.
        for (block, data) in func.blocks.iter().enumerate().rev() {
            let (block, header) = (block as u32, layout[block as u32].header);
            let read = |lives: &mut [Life], val: Val, mut end: u32| {
                let life = &mut lives[val.index()];
                // If a later node reads it, the loops around this one have been seen to.
                if life.end >= end {
                    return;
                }
                if header != NO_BLOCK && header > func[val].block {
                    let outermost = layout.headers(block).take_while(|&header| header > func[val].block).last();
                    end = during(layout[outermost.unwrap_or(header)].loop_end - 1) + 1;
                }
                life.end = end;
            };
            let passed = data.end.edges().iter().flat_map(|edge| &edge.args);
            passed.chain(data.end.reads()).for_each(|&val| read(&mut lives, val, during(block) + 1));
            for &node in data.nodes.iter().rev() {
                let mut made = Weight::default();
                for part in node.parts(func[node].results.into()) {
                    made.0 +=
                        lives[part.index()].begin(Weight::of(func, plan, target, part), block + 1, &mut changes).0;
                }
                lives[node.index()].made = made;
                for &arg in func.args(node) {
                    read(&mut lives, arg, during(block));
                }
            }
            for &param in &data.params {
                lives[param.index()].begin(Weight::of(func, plan, target, param), block, &mut changes);
            }
        }
        let on_entry = changes.iter().scan(Demand::default(), |live, &change| {
            *live += change;
            Some(*live)
        });
        Self { lives, on_entry: on_entry.collect(), now: 0, walks: 0 }
    }

    #[inline]
    pub fn weight(&self, val: Val) -> Demand {
        self.lives.get(val.index()).map_or(Demand::default(), |life| life.weight.into())
    }

    /// What is live before a block's first node.
    pub fn on_entry(&self, block: u32) -> Demand {
        self.on_entry[block as usize]
    }

    /// Starts a forward walk over all of a block's nodes, each of whose uses must be expected first.
    pub fn enter(&mut self, block: u32) {
        self.now = during(block);
    }

    #[inline(always)]
    pub fn expect_use(&mut self, val: Val) {
        self.lives[val.index()].uses_left += 1;
    }

    #[inline(always)]
    pub fn results(&self, node: Val) -> Demand {
        self.lives[node.index()].made.into()
    }

    /// What one more use of `val` frees.
    #[inline(always)]
    pub fn freed_by(&self, val: Val) -> Demand {
        let life = &self.lives[val.index()];
        if life.ends_with_next_use(self.now) { life.weight.into() } else { Demand::default() }
    }

    /// By how much running a node next would change the pressure.
    #[inline(always)]
    pub fn change(&self, func: &Function, node: Val) -> Demand {
        let mut freed = Weight::default();
        for life in func.args(node).iter().map(|arg| &self.lives[arg.index()]) {
            freed.add_if(life.ends_with_next_use(self.now), life.weight);
        }
        self.results(node) - freed.into()
    }

    /// Runs a node, and returns the change.
    #[inline(always)]
    pub fn step(&mut self, func: &Function, node: Val) -> Demand {
        let (lives, mut freed) = (&mut self.lives[..], Weight::default());
        for arg in func.args(node) {
            let life = &mut lives[arg.index()];
            freed.add_if(life.ends_with_next_use(self.now), life.weight);
            life.uses_left -= 1;
        }
        self.results(node) - freed.into()
    }

    /// Shows `visit` the position of each of a block's nodes in this order, from the last, and the change that it makes.
    #[inline(always)]
    pub fn walk_back(&mut self, func: &Function, block: u32, nodes: &[Val], mut visit: impl FnMut(usize, Demand)) {
        self.walks += 1;
        let (lives, now, mark) = (&mut self.lives[..], during(block), self.walks);
        for (position, &node) in nodes.iter().enumerate().rev() {
            let mut freed = Weight::default();
            for arg in func.args(node) {
                let life = &mut lives[arg.index()];
                freed.add_if((life.end == now) & (std::mem::replace(&mut life.last_walk, mark) != mark), life.weight);
            }
            visit(position, Demand::from(lives[node.index()].made) - freed.into());
        }
    }

    pub fn peak_of(&mut self, func: &Function, block: u32, nodes: &[Val]) -> Demand {
        let mut rise = Demand::default();
        self.walk_back(func, block, nodes, |_, change| rise = (rise + change).max(Demand::default()));
        self.on_entry(block) + rise
    }

    pub fn measure(&mut self, func: &Function, block: u32) -> Demand {
        self.peak_of(func, block, &func.blocks[block as usize].nodes)
    }
}
