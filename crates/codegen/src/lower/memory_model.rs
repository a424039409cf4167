//! The waits, cache bits, write-backs and invalidations that order memory, as AMDGPUUsage's memory models list them.

use wavesmith_ir::{Access, AccessFlags, Ordering, Scope, Type};
use wavesmith_isa::{Counter, Feature, MemoryScope, ModFlags, Op, WaitCounts, temporal};
use wavesmith_object::Abi;

use super::Lowering;
use super::memory::{Place, Transfer};
use crate::error::{Result, unsupported};
use crate::lir::{Action, Cache, Kind, MachineOp, Space, Traits};
use crate::mir::Order;

/// How far an access must be seen: by a workgroup on one compute unit, by one on several, by the agent, by the system.
type ByReach<T> = [T; 4];
/// An instruction that maintains the caches.
type Step = (Op, Cache);

struct Model {
    load: ByReach<Cache>,
    store: ByReach<Cache>,
    atomic: ByReach<Cache>,
    write_back: ByReach<&'static [Step]>,
    invalidate: ByReach<&'static [Step]>,
    /// For a load and for a store.
    volatile: [Cache; 2],
    streaming: [Cache; 2],
}

const fn bits(flags: &[ModFlags]) -> Cache {
    let (mut all, mut index) = (ModFlags::empty(), 0);
    while index < flags.len() {
        (all, index) = (all.union(flags[index]), index + 1);
    }
    Cache { flags: all, scope: MemoryScope::ComputeUnit, temporal: 0 }
}

const PLAIN: Cache = bits(&[]);
const GLC: Cache = bits(&[ModFlags::GLC]);
const GLC_SLC: Cache = bits(&[ModFlags::GLC, ModFlags::SLC]);
const GLC_DLC: Cache = bits(&[ModFlags::GLC, ModFlags::DLC]);
const SC0: Cache = bits(&[ModFlags::SC0]);
const SC1: Cache = bits(&[ModFlags::SC1]);
const SC0_SC1: Cache = bits(&[ModFlags::SC0, ModFlags::SC1]);
const ENGINE: Cache = Cache { scope: MemoryScope::ShaderEngine, ..PLAIN };
const DEVICE: Cache = Cache { scope: MemoryScope::Device, ..PLAIN };
const SYSTEM: Cache = Cache { scope: MemoryScope::System, ..PLAIN };

const DROP_L1: Step = (Op::buffer_wbinvl1_vol, PLAIN);
const GFX9: Model = Model {
    load: [PLAIN, GLC, GLC, GLC],
    store: [PLAIN; 4],
    atomic: [PLAIN; 4],
    write_back: [&[]; 4],
    invalidate: [&[], &[DROP_L1], &[DROP_L1], &[DROP_L1]],
    volatile: [GLC, PLAIN],
    streaming: [GLC_SLC; 2],
};
const GFX90A: Model = Model {
    write_back: [&[], &[], &[], &[(Op::buffer_wbl2, PLAIN)]],
    invalidate: [&[], &[DROP_L1], &[DROP_L1], &[(Op::buffer_invl2, PLAIN), DROP_L1]],
    ..GFX9
};
const GFX94: Model = Model {
    load: [SC0, SC0, SC1, SC0_SC1],
    store: [SC0, SC0, SC1, SC0_SC1],
    atomic: [PLAIN, PLAIN, PLAIN, SC1],
    write_back: [&[], &[], &[(Op::buffer_wbl2, SC1)], &[(Op::buffer_wbl2, SC0_SC1)]],
    invalidate: [&[], &[(Op::buffer_inv, SC0)], &[(Op::buffer_inv, SC1)], &[(Op::buffer_inv, SC0_SC1)]],
    volatile: [SC0_SC1; 2],
    streaming: [bits(&[ModFlags::NT]); 2],
};
const DROP_BOTH_LEVELS: &[Step] = &[(Op::buffer_gl1_inv, PLAIN), (Op::buffer_gl0_inv, PLAIN)];
const GFX10: Model = Model {
    load: [PLAIN, GLC, GLC_DLC, GLC_DLC],
    invalidate: [&[], &[(Op::buffer_gl0_inv, PLAIN)], DROP_BOTH_LEVELS, DROP_BOTH_LEVELS],
    volatile: [GLC_DLC, PLAIN],
    streaming: [bits(&[ModFlags::SLC]), GLC_SLC],
    ..GFX9
};
const GFX11: Model = Model {
    load: GFX9.load,
    volatile: [GLC_DLC, bits(&[ModFlags::DLC])],
    streaming: [bits(&[ModFlags::SLC, ModFlags::DLC]), bits(&[ModFlags::GLC, ModFlags::SLC, ModFlags::DLC])],
    ..GFX10
};
const GFX12: Model = Model {
    load: [PLAIN, ENGINE, DEVICE, SYSTEM],
    store: [PLAIN, ENGINE, DEVICE, SYSTEM],
    atomic: [PLAIN, ENGINE, DEVICE, SYSTEM],
    write_back: [&[], &[], &[], &[(Op::global_wb, SYSTEM)]],
    invalidate: [&[], &[(Op::global_inv, ENGINE)], &[(Op::global_inv, DEVICE)], &[(Op::global_inv, SYSTEM)]],
    volatile: [SYSTEM; 2],
    streaming: [Cache { temporal: temporal::NON_TEMPORAL, ..PLAIN }; 2],
};

/// In the order of [`wavesmith_isa::Generation`].
const MODELS: [Model; wavesmith_isa::Generation::COUNT] = [GFX9, GFX90A, GFX94, GFX10, GFX11, GFX12];

impl Lowering<'_> {
    fn model(&self) -> &'static Model {
        &MODELS[self.setting.target.generation() as usize]
    }

    /// The index into a [`ByReach`], for a scope wider than a wave.
    fn reach(&self, scope: Scope) -> Option<usize> {
        let target = self.setting.target;
        match scope {
            _ if scope < Scope::Workgroup => None,
            Scope::Workgroup => Some(usize::from(!target.has(Feature::CuMode) || target.has(Feature::TgSplit))),
            Scope::System => Some(3),
            _ => Some(2),
        }
    }

    pub(super) fn cache_for(&self, access: Access, space: Space, action: Action) -> Cache {
        let (model, is_store) = (self.model(), usize::from(action == Action::Store));
        let by_reach = match action {
            Action::Atomic(_) => model.atomic,
            _ => [model.load, model.store][is_store],
        };
        let streaming = model.streaming[is_store];
        let hint = match () {
            () if access.flags.contains(AccessFlags::LAST_USE) && streaming.temporal != 0 => {
                Cache { temporal: temporal::LAST_USE, ..PLAIN }
            }
            () if access.flags.contains(AccessFlags::NONTEMPORAL) => streaming,
            () => PLAIN,
        };
        match () {
            () if access.ordering > Ordering::Unordered && space != Space::Private => {
                self.reach(access.scope).map_or(PLAIN, |reach| by_reach[reach])
            }
            () if access.is_atomic() => PLAIN,
            () if access.is_volatile() => {
                self.volatile_cache(Cache { temporal: hint.temporal, ..PLAIN }, action == Action::Store)
            }
            () => hint,
        }
    }

    /// Adds what takes a volatile access past the caches.
    pub(super) fn volatile_cache(&self, cache: Cache, is_store: bool) -> Cache {
        let volatile = self.model().volatile[usize::from(is_store)];
        Cache { flags: cache.flags | volatile.flags, temporal: cache.temporal, ..volatile }
    }

    /// A volatile access ends before anything else begins, except in LDS, which keeps its accesses in order.
    pub(super) fn complete_volatile(&self, space: Space, is_store: bool) {
        if space != Space::Local {
            self.wait(if is_store { &[Counter::Vs][..] } else { &[Counter::Vm, Counter::Sample] }.iter().copied());
        }
    }

    pub(super) fn transfer(&self, access: Access, place: &Place, ty: Type, action: Action) -> Result<Transfer> {
        let size = self.types.store_size(ty);
        if access.is_atomic() && (size > 16 || !size.is_power_of_two() || access.align() < size) {
            return unsupported(format_args!(
                "an atomic access to {} with alignment {}",
                self.types.describe(ty),
                access.align()
            ));
        }
        Ok(Transfer {
            cache: self.cache_for(access, place.space, action),
            is_plain: access.is_simple(),
            ..Transfer::plain(access.align())
        })
    }

    pub(super) fn wait(&self, counters: impl IntoIterator<Item = Counter>) {
        let mut counts = WaitCounts::NONE;
        counters.into_iter().for_each(|counter| counts.require(counter.on(self.setting.target), 0));
        self.b.unique(Kind::Wait(counts.0), &[], 0, Traits::EFFECT);
    }

    /// Waits for the earlier accesses to `spaces`, as far as `scope` could see them out of order.
    /// All waves see LDS accesses in one order, so those only need waiting for against another space.
    fn complete(&self, scope: Scope, spaces: Order, crosses_spaces: bool, with_stores: bool) {
        // One compute unit of a chip without workgroup processors keeps its vector accesses in order.
        let is_unordered =
            self.reach(scope).is_some_and(|reach| reach > 0 || self.setting.target.has(Feature::WorkgroupProcessors));
        let global = is_unordered && spaces.contains(Order::GLOBAL);
        let local = scope >= Scope::Workgroup && spaces.contains(Order::LOCAL) && crosses_spaces;
        let counters = [
            (global, Counter::Vm),
            (global, Counter::Sample),
            (global, Counter::Bvh),
            (global && with_stores, Counter::Vs),
            (local, Counter::Lgkm),
        ];
        self.wait(counters.into_iter().filter(|&(is_needed, _)| is_needed).map(|(_, counter)| counter));
    }

    /// Once another wave has seen a release, it may overwrite what a scalar load has yet to read.
    fn complete_scalar_loads(&self, scope: Scope, spaces: Order) {
        if scope >= Scope::Workgroup && spaces.contains(Order::GLOBAL) {
            self.wait([Counter::Km]);
        }
    }

    fn maintain(&self, steps: ByReach<&[Step]>, scope: Scope, spaces: Order) {
        for &(op, cache) in
            self.reach(scope).filter(|_| spaces.contains(Order::GLOBAL)).map_or(&[][..], |reach| steps[reach])
        {
            // Graphics drivers do not mark their memory as volatile.
            let op = if op == DROP_L1.0 && matches!(self.setting.options.abi, Abi::Mesa | Abi::Pal) {
                Op::buffer_wbinvl1
            } else {
                op
            };
            self.b.machine(MachineOp::fence(op, 0).with_mods(cache.mods(0)), &[], 0);
        }
    }

    /// Surrounds an access by what its ordering and volatility ask for. `returns` says whether it yields a value.
    pub(super) fn ordered<T>(
        &self,
        access: Access,
        place: &Place,
        returns: bool,
        writes: bool,
        emit: impl FnOnce() -> T,
    ) -> T {
        if access.is_simple() {
            return emit();
        }
        let own = Place { is_constant: false, ..*place }.order();
        let crosses_spaces = !access.flags.contains(AccessFlags::ONE_ADDRESS_SPACE);
        let spaces = if crosses_spaces { Order::MEMORY } else { own };
        let crosses_spaces = crosses_spaces && access.is_atomic();
        let scope = match place.space {
            Space::Private => Scope::SingleThread,
            Space::Local => access.scope.min(Scope::Workgroup),
            _ => access.scope,
        };
        let is_sequential = access.ordering.max(access.failure_ordering) == Ordering::SequentiallyConsistent;
        if writes && (is_sequential || access.ordering.releases()) {
            self.maintain(self.model().write_back, scope, spaces);
            self.complete_scalar_loads(scope, spaces);
        }
        if is_sequential || writes && access.ordering.releases() {
            self.complete(scope, spaces, crosses_spaces, true);
        }
        let result = emit();
        if returns && access.acquires() {
            self.complete(scope, own, crosses_spaces, writes);
            self.maintain(self.model().invalidate, scope, spaces);
        } else if !access.is_atomic() {
            self.complete_volatile(place.space, writes);
        }
        result
    }

    pub(super) fn fence(&self, access: Access) {
        let mut spaces = Order::empty();
        spaces.set(Order::LOCAL, access.flags.contains(AccessFlags::FENCE_LOCAL));
        spaces.set(Order::GLOBAL, access.flags.contains(AccessFlags::FENCE_GLOBAL));
        let spaces = if spaces.is_empty() { Order::MEMORY } else { spaces };
        let crosses_spaces = !access.flags.contains(AccessFlags::ONE_ADDRESS_SPACE);
        if access.ordering.releases() {
            self.maintain(self.model().write_back, access.scope, spaces);
            self.complete_scalar_loads(access.scope, spaces);
        }
        let shares_cache = self.reach(access.scope) == Some(0) && !access.ordering.releases();
        self.complete(access.scope, if shares_cache { spaces - Order::GLOBAL } else { spaces }, crosses_spaces, true);
        if access.ordering.acquires() {
            self.maintain(self.model().invalidate, access.scope, spaces);
        }
    }
}
