//! Decides together which values differ between lanes, and which path the wave takes.
//!
//! The path is Moll and Hack's partial linearization. The wave follows a uniform branch. At a divergent one it runs
//! the earlier side, and leaves the lanes of the other *waiting* at their block; it never jumps past a block where
//! lanes may wait. Such a block is a *join*. Lanes reach a join at different times, so its parameters are divergent.
//!
//! A loop is divergent if some lanes may leave it while others stay. Then whatever it computes differs between
//! lanes after the loop, even if it was uniform on each trip.
//!
//! Needs: the layout. Cost: one walk, and another over each loop for each time that it learns something.

use cranelift_entity::EntityRef;

use super::Layout;
use crate::banks::{self, Class};
use crate::lir::{Edge, End, Function, Kind, Val};
use crate::mir::{Bank, NO_BLOCK};

#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// The first later block where lanes may be waiting while this one runs. Its own `waiting` is the second.
    pub waiting: u32,
    pub is_join: bool,
    /// For a loop's header.
    pub is_divergent_loop: bool,
    /// One past the innermost divergent loop that holds the block.
    pub confined_to: u32,
    /// For a loop's header: the walk over it must be repeated.
    is_stale: bool,
}

pub struct Plan {
    classes: Vec<Class>,
    pub routes: Vec<Route>,
    pub has_divergent_loop: bool,
}

impl Plan {
    pub fn new(func: &Function, layout: &Layout) -> Self {
        let route = Route {
            waiting: NO_BLOCK,
            is_join: false,
            is_divergent_loop: false,
            confined_to: NO_BLOCK,
            is_stale: false,
        };
        let classes = vec![Class::Scalar; func.nodes.len()];
        let mut plan = Self { classes, routes: vec![route; func.blocks.len()], has_divergent_loop: false };
        let mut block = 0;
        while (block as usize) < func.blocks.len() {
            plan.visit(func, layout, block);
            let header = layout[block].header;
            let is_latch = header != NO_BLOCK && layout[header].loop_end == block + 1;
            block =
                if is_latch && std::mem::take(&mut plan.routes[header as usize].is_stale) { header } else { block + 1 };
        }
        plan
    }

    /// The class of a value where it is defined. Only constants are added after the plan is made.
    #[inline]
    pub fn class(&self, val: Val) -> Class {
        self.classes.get(val.index()).copied().unwrap_or(Class::Scalar)
    }

    /// Whether `val` comes from a divergent loop that does not hold `block`.
    #[inline]
    pub fn escapes(&self, func: &Function, val: Val, block: u32) -> bool {
        self.has_divergent_loop
            && self.routes.get(func[val].block as usize).is_some_and(|route| block >= route.confined_to)
    }

    /// The class of a value as `block` sees it.
    #[inline]
    pub fn class_in(&self, func: &Function, val: Val, block: u32) -> Class {
        if self.escapes(func, val, block) { Class::Divergent } else { self.class(val) }
    }

    pub fn route(&self, block: u32) -> Route {
        self.routes[block as usize]
    }

    /// Whether no lane that is inactive in `block` has anything left to do.
    pub fn is_outermost(&self, func: &Function, block: u32) -> bool {
        let route = self.route(block);
        route.confined_to == NO_BLOCK
            && (route.waiting == NO_BLOCK || func.blocks[route.waiting as usize].only_returns())
    }

    /// Whether the wave must split its lanes at the branch that ends `block`.
    pub fn splits(&self, func: &Function, block: u32) -> bool {
        let End::Branch(condition, edges) = &func.blocks[block as usize].end else { return false };
        self.class_in(func, *condition, block) == Class::Divergent
            || edges.iter().any(|edge| edge.to <= block && self.route(edge.to).is_divergent_loop)
    }

    fn visit(&mut self, func: &Function, layout: &Layout, block: u32) {
        let data = &func.blocks[block as usize];
        if self.route(block).is_join {
            data.params.iter().for_each(|param| self.classes[param.index()] = Class::Divergent);
        }
        for &val in &data.nodes {
            let class = banks::result_class(func, val, |arg| self.class_in(func, arg, block));
            match func[val].results {
                0 | 1 => self.classes[val.index()] = class,
                results => self.classes[val.index()..][..results.into()].fill(class),
            }
            if let Kind::Assembly(index) = func[val].kind {
                let outputs = func.assemblies[index as usize].outputs.iter();
                let banks = outputs.flat_map(|output| std::iter::repeat_n(output.bank, output.dwords.into()));
                for (part, _) in val.parts(func[val].results.into()).zip(banks).filter(|&(_, bank)| bank == Bank::Sgpr)
                {
                    self.classes[part.index()] = Class::Scalar;
                }
            }
        }
        let splits = self.splits(func, block);
        for edge in data.end.edges() {
            self.pass_arguments(func, block, edge);
            for header in layout.headers(block).take_while(|&header| edge.to >= layout[header].loop_end) {
                if splits || self.route(block).waiting < layout[header].loop_end {
                    self.make_divergent(func, layout, header);
                }
            }
        }
        let waiting = self.route(block).waiting;
        let forward = data.end.edges().iter().map(|edge| edge.to).filter(|&to| to > block);
        let first = forward.clone().min().unwrap_or(NO_BLOCK);
        for target in forward {
            let next = waiting.min(if splits { first } else { target });
            self.wait_at(next, waiting);
            self.wait_at(next, target);
            // Lanes from elsewhere may come to the side that runs first, too.
            self.routes[target as usize].is_join |= splits && layout[target].predecessors > 1;
        }
    }

    fn pass_arguments(&mut self, func: &Function, block: u32, edge: &Edge) {
        for (&param, &arg) in func.blocks[edge.to as usize].params.iter().zip(&edge.args) {
            let class = self.class_in(func, arg, block);
            if class > self.class(param) {
                self.classes[param.index()] = class;
                self.routes[edge.to as usize].is_stale |= edge.to <= block;
            }
        }
    }

    /// Records that lanes may wait at `later`, and wherever they may while that runs, while `block` runs.
    fn wait_at(&mut self, mut block: u32, mut later: u32) {
        if later != NO_BLOCK && later != block {
            self.routes[later as usize].is_join = true;
        }
        while later != NO_BLOCK && later != block {
            let waiting = &mut self.routes[block as usize].waiting;
            (block, later) = (later.min(*waiting), later.max(*waiting));
            *waiting = block;
        }
    }

    fn make_divergent(&mut self, func: &Function, layout: &Layout, header: u32) {
        let route = &mut self.routes[header as usize];
        if std::mem::replace(&mut route.is_divergent_loop, true) {
            return;
        }
        (route.is_stale, self.has_divergent_loop) = (true, true);
        let end = layout[header].loop_end;
        for block in (header..end).rev() {
            let route = &mut self.routes[block as usize];
            route.confined_to = route.confined_to.min(end);
            // Lanes that left on an earlier trip wait at the exits throughout the loop.
            for edge in func.blocks[block as usize].end.edges().iter().filter(|edge| edge.to >= end) {
                self.wait_at(header, edge.to);
            }
        }
    }
}
