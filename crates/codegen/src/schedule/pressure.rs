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

#[derive(Clone, Copy, Default)]
struct Life {
    /// Twice the last block where it is live, and one more if it outlives that block's nodes.
    end: u32,
    /// Its uses by the nodes of the current block that have not run.
    uses_left: u32,
    vector: u8,
    scalar: u8,
}

pub struct Pressure {
    lives: Vec<Life>,
    /// For each block, with its parameters.
    on_entry: Vec<Demand>,
    block: u32,
}

impl Pressure {
    pub fn new(func: &Function, layout: &Layout, plan: &Plan, target: &Target) -> Self {
        let mut lives = vec![Life::default(); func.nodes.len()];
        let mut changes = vec![Demand::default(); func.blocks.len() + 1];
        // Backward, so that a value's end is known when its definition is met.
        for (block, data) in func.blocks.iter().enumerate().rev() {
            let (block, header) = (block as u32, layout[block as u32].header);
            let read = |lives: &mut [Life], val: Val, mut end: u32| {
                let defined = func[val].block;
                if header != NO_BLOCK && header > defined {
                    let outermost =
                        layout.headers(block).take_while(|&header| header > defined).last().unwrap_or(header);
                    end = 2 * layout[outermost].loop_end - 1;
                }
                lives[val.index()].end = lives[val.index()].end.max(end);
            };
            let passed = data.end.edges().iter().flat_map(|edge| &edge.args);
            passed.chain(data.end.reads()).for_each(|&val| read(&mut lives, val, 2 * block + 1));
            let mut define = |lives: &mut [Life], val: Val, first_block: u32| {
                let (life, is_scalar) = (&mut lives[val.index()], plan.class(val) == Class::Scalar);
                (life.vector, life.scalar) = match (func.has(val, Traits::BOOL), is_scalar) {
                    (true, true) if matches!(func[val].kind, Kind::Alu(..)) => (0, 0),
                    (true, _) => (0, target.mask_dwords()),
                    (false, _) => (u8::from(!is_scalar), u8::from(is_scalar)),
                };
                if life.end / 2 >= first_block {
                    changes[first_block as usize] += life.weight();
                    changes[life.end as usize / 2 + 1] -= life.weight();
                }
            };
            for &node in data.nodes.iter().rev() {
                node.parts(func[node].results.into()).for_each(|part| define(&mut lives, part, block + 1));
                func.args(node).iter().for_each(|&arg| read(&mut lives, arg, 2 * block));
            }
            data.params.iter().for_each(|&param| define(&mut lives, param, block));
        }
        let on_entry = changes.iter().scan(Demand::default(), |live, &change| {
            *live += change;
            Some(*live)
        });
        Self { lives, on_entry: on_entry.collect(), block: 0 }
    }

    #[inline]
    pub fn weight(&self, val: Val) -> Demand {
        self.lives.get(val.index()).map_or(Demand::default(), Life::weight)
    }

    /// Readies a walk over all of `nodes`, which are those of `block`, and returns what is live before them.
    #[inline]
    pub fn start(&mut self, func: &Function, block: u32, nodes: &[Val]) -> Demand {
        self.block = block;
        nodes.iter().flat_map(|&node| func.args(node)).for_each(|arg| self.lives[arg.index()].uses_left += 1);
        self.on_entry[block as usize]
    }

    #[inline]
    pub fn results(&self, func: &Function, node: Val) -> Demand {
        let is_used = |life: &&Life| life.uses_left > 0 || life.end > 2 * self.block;
        self.lives[node.index()..][..func[node].results.into()]
            .iter()
            .filter(is_used)
            .fold(Demand::default(), |sum, life| sum + life.weight())
    }

    /// Whether one more use of `val` is its last.
    #[inline]
    pub fn is_dying(&self, val: Val) -> bool {
        let life = &self.lives[val.index()];
        life.uses_left == 1 && life.end == 2 * self.block
    }

    /// By how much running a node next would change the pressure.
    #[inline]
    pub fn change(&self, func: &Function, node: Val) -> Demand {
        func.args(node)
            .iter()
            .filter(|&&arg| self.is_dying(arg))
            .fold(self.results(func, node), |change, &arg| change - self.weight(arg))
    }

    /// Runs a node, and returns the change.
    #[inline]
    pub fn step(&mut self, func: &Function, node: Val) -> Demand {
        let mut change = self.results(func, node);
        for &arg in func.args(node) {
            if self.is_dying(arg) {
                change -= self.weight(arg);
            }
            self.lives[arg.index()].uses_left -= 1;
        }
        change
    }

    pub fn peak_of(&mut self, func: &Function, block: u32, nodes: &[Val]) -> Demand {
        let mut live = self.start(func, block, nodes);
        nodes.iter().fold(live, |peak, &node| {
            live += self.step(func, node);
            peak.max(live)
        })
    }

    pub fn measure(&mut self, func: &Function, block: u32) -> Demand {
        self.peak_of(func, block, &func.blocks[block as usize].nodes)
    }
}

impl Life {
    #[inline]
    fn weight(&self) -> Demand {
        Demand { vector: self.vector.into(), scalar: self.scalar.into() }
    }
}
