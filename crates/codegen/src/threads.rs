//! Shares out a module's functions among threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Below this many IR instructions for each, a thread costs more than it saves.
const LEAST_SHARE: usize = 10_000;

/// How many threads are worth starting for functions of these sizes.
pub fn worthwhile_count(sizes: impl Iterator<Item = usize>) -> usize {
    let (total, largest) = sizes.fold((0, 1), |(total, largest), size| (total + size, size.max(largest)));
    match total.div_ceil(largest.max(LEAST_SHARE)) {
        0 | 1 => 1,
        wanted => wanted.min(thread::available_parallelism().map_or(1, usize::from)),
    }
}

/// The results in the order of the items. This thread is one of `threads`, and does it all if no other can start.
#[inline(never)]
pub fn map<T: Sync, R: Send>(items: &[T], threads: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let share = || -> Vec<(usize, R)> {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.map_while(|index| Some((index, work(items.get(index)?)))).collect()
    };
    let mut results = thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, share).ok()).collect();
        let mut results = share();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}
