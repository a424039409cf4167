//! The waits, cache bits and invalidations that order memory, as AMDGPUUsage's memory model lists them.

use wavesmith_ir::{Access, AccessFlags, Ordering, Scope, Type};
use wavesmith_isa::{Counter, Feature, ModFlags, Op, WaitCounts};

use super::Lowering;
use super::memory::{Place, Transfer};
use crate::error::{Result, unsupported};
use crate::lir::{Kind, MachineOp, Space, Traits};
use crate::mir::Order;

impl Lowering<'_> {
    /// Whether waves in this scope may sit behind different first-level caches.
    fn spans_caches(&self, scope: Scope) -> bool {
        scope > Scope::Workgroup || scope == Scope::Workgroup && !self.setting.target.has(Feature::CuMode)
    }

    pub(super) fn transfer(&self, access: Access, place: &Place, ty: Type, is_load: bool) -> Result<Transfer> {
        let size = self.types.store_size(ty);
        if access.is_atomic() && (size > 16 || !size.is_power_of_two() || access.align() < size) {
            return unsupported(format_args!(
                "an atomic access to {} with alignment {}",
                self.types.display(ty),
                access.align()
            ));
        }
        let cache = match (is_load, access.is_atomic()) {
            (true, true)
                if access.ordering > Ordering::Unordered
                    && self.spans_caches(access.scope)
                    && place.space != Space::Private =>
            {
                ModFlags::GLC
            }
            (_, true) => ModFlags::empty(),
            (true, _) if access.is_volatile() => ModFlags::GLC | ModFlags::DLC,
            (false, _) if access.is_volatile() => ModFlags::DLC,
            (true, _) if access.flags.contains(AccessFlags::NONTEMPORAL) => ModFlags::SLC | ModFlags::DLC,
            (false, _) if access.flags.contains(AccessFlags::NONTEMPORAL) => {
                ModFlags::GLC | ModFlags::SLC | ModFlags::DLC
            }
            _ => ModFlags::empty(),
        };
        Ok(Transfer { cache, is_plain: access.is_simple(), ..Transfer::plain(access.align()) })
    }

    pub(super) fn wait(&self, counters: impl IntoIterator<Item = Counter>) {
        let mut counts = WaitCounts::NONE;
        counters.into_iter().for_each(|counter| counts.require(counter, 0));
        self.b.unique(Kind::Wait(counts.0), &[], 0, Traits::EFFECT);
    }

    /// Waits for the earlier loads, stores or both in `spaces`, as far as `scope` could see them out of order.
    /// All waves see LDS accesses in one order, so those only need waiting for against another space.
    fn complete(&self, scope: Scope, spaces: Order, crosses_spaces: bool, loads: bool, stores: bool) {
        let (global, local) = (spaces.contains(Order::GLOBAL), spaces.contains(Order::LOCAL) && crosses_spaces);
        let counters = [(global && loads, Counter::Vm), (global && stores, Counter::Vs), (local, Counter::Lgkm)];
        self.wait(
            counters
                .into_iter()
                .filter(|&(is_needed, _)| is_needed && scope >= Scope::Workgroup)
                .map(|(_, counter)| counter),
        );
    }

    /// Drops what the caches hold that another wave in `scope` may have changed.
    fn invalidate(&self, scope: Scope, spaces: Order) {
        let steps = [(scope > Scope::Workgroup, Op::buffer_gl1_inv), (self.spans_caches(scope), Op::buffer_gl0_inv)];
        for (_, op) in steps.into_iter().filter(|&(is_needed, _)| is_needed && spaces.contains(Order::GLOBAL)) {
            self.b.machine(MachineOp::fence(op, 0), &[], 0);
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
        let strongest = access.ordering.max(access.failure_ordering);
        if strongest == Ordering::SequentiallyConsistent || writes && access.ordering.releases() {
            self.complete(scope, spaces, crosses_spaces, true, true);
        }
        let result = emit();
        if returns && (access.ordering.acquires() || access.failure_ordering.acquires()) {
            self.complete(scope, own, crosses_spaces, true, writes);
            self.invalidate(scope, spaces);
        } else if !access.is_atomic() && place.space != Space::Local {
            self.wait([if writes { Counter::Vs } else { Counter::Vm }]);
        }
        result
    }

    pub(super) fn fence(&self, access: Access) {
        let mut spaces = Order::empty();
        spaces.set(Order::LOCAL, access.flags.contains(AccessFlags::FENCE_LOCAL));
        spaces.set(Order::GLOBAL, access.flags.contains(AccessFlags::FENCE_GLOBAL));
        let spaces = if spaces.is_empty() { Order::MEMORY } else { spaces };
        self.complete(access.scope, spaces, !access.flags.contains(AccessFlags::ONE_ADDRESS_SPACE), true, true);
        if access.ordering.acquires() {
            self.invalidate(access.scope, spaces);
        }
    }
}
