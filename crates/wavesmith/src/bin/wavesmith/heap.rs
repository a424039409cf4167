//! The command's allocator.
//!
//! A small compile takes about a millisecond, and the system's allocator and the page faults behind it would be a
//! quarter of that. Here each thread cuts blocks from chunks of one reserved range, which the kernel is asked to back
//! with huge pages, and keeps freed blocks in a list for each size. Large blocks come from the system's.

#![expect(unsafe_code, reason = "an allocator has no safe interface")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

const RESERVED_BYTES: usize = 512 << 20;
const HUGE_PAGE: usize = 2 << 20;
const ALIGNMENT: usize = 16;
const LARGEST_BLOCK: usize = 1 << 20;
const FILL_STEP: usize = 128 << 10;
const CLASSES: usize = class_of(LARGEST_BLOCK).0 + 1;

/// The index of a size's class, and the size of that class's blocks. There are four classes for each power of two.
const fn class_of(size: usize) -> (usize, usize) {
    let last_unit = size.saturating_sub(1) / ALIGNMENT;
    let shift = (last_unit | 4).ilog2() as usize - 2;
    (4 * shift + (last_unit >> shift), (((last_unit >> shift) + 1) << shift) * ALIGNMENT)
}

/// A thread's share of the range.
struct Share {
    /// Offsets from [`START`]: what has been handed out, what has pages, and where the current chunk ends.
    used: Cell<usize>,
    filled: Cell<usize>,
    end: Cell<usize>,
    /// Each free block starts with the address of the next.
    free: [Cell<*mut u8>; CLASSES],
}

static START: AtomicPtr<u8> = AtomicPtr::new(null_mut());

/// How much of the range has been shared out: all of it, until there is one.
static TAKEN: AtomicUsize = AtomicUsize::new(RESERVED_BYTES);

thread_local! {
    static SHARE: Share = const {
        Share { used: Cell::new(0), filled: Cell::new(0), end: Cell::new(0), free: [const { Cell::new(null_mut()) }; CLASSES] }
    };
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

/// It must be called at most once, before there are threads.
pub fn reserve() {
    let (access, kind) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE);
    // SAFETY: a new anonymous mapping touches nothing that exists.
    let start = unsafe { libc::mmap(null_mut(), RESERVED_BYTES, access, kind, -1, 0) };
    if start != libc::MAP_FAILED {
        ask_for_huge_pages(start.cast(), RESERVED_BYTES);
        START.store(start.cast(), Ordering::Relaxed);
        TAKEN.store(0, Ordering::Relaxed);
    }
}

/// One costs about what a hundred small pages do, and a typical compile would touch two hundred of those.
fn ask_for_huge_pages(block: *mut u8, size: usize) -> *mut u8 {
    let skipped = block.align_offset(HUGE_PAGE);
    if !block.is_null() && size >= skipped + HUGE_PAGE {
        // SAFETY: the pages are the block's own, and the advice only changes how they are backed.
        unsafe { libc::madvise(block.add(skipped).cast(), (size - skipped) & !(HUGE_PAGE - 1), libc::MADV_HUGEPAGE) };
    }
    block
}

fn is_in_range(block: *mut u8) -> bool {
    let start = START.load(Ordering::Relaxed);
    !start.is_null() && block.addr().wrapping_sub(start.addr()) < RESERVED_BYTES
}

impl Share {
    #[inline(always)]
    fn take(&self, size: usize) -> Option<*mut u8> {
        let (class, size) = class_of(size);
        let block = self.free[class].get();
        if block.is_null() {
            return self.extend(size);
        }
        // SAFETY: `dealloc` wrote the link, and nothing else has had the block since.
        self.free[class].set(unsafe { block.cast::<*mut u8>().read() });
        Some(block)
    }

    /// Lengthens a block where it is, if nothing follows it. Says whether it has.
    fn grow(&self, block: *mut u8, old: usize, new: usize) -> bool {
        let offset = block.addr() - START.load(Ordering::Relaxed).addr();
        offset + old == self.used.get() && offset + new <= self.end.get() && self.extend(new - old).is_some()
    }

    #[inline(never)]
    fn extend(&self, size: usize) -> Option<*mut u8> {
        if self.used.get() + size > self.end.get() {
            let next = |taken: usize| (taken < RESERVED_BYTES).then_some(taken + HUGE_PAGE);
            let chunk = TAKEN.fetch_update(Ordering::Relaxed, Ordering::Relaxed, next).ok()?;
            if self.end.replace(chunk + HUGE_PAGE) != chunk {
                self.used.set(chunk);
                self.filled.set(chunk);
            }
        }
        let (start, offset, filled) = (START.load(Ordering::Relaxed), self.used.get(), self.filled.get());
        if offset + size > filled {
            let end = (offset + size).next_multiple_of(FILL_STEP);
            // SAFETY: the pages are ours and unused. If the advice is refused, they come one fault at a time.
            unsafe { libc::madvise(start.add(filled).cast(), end - filled, libc::MADV_POPULATE_WRITE) };
            self.filled.set(end);
        }
        self.used.set(offset + size);
        Some(start.wrapping_add(offset))
    }
}

// SAFETY: blocks in the range are disjoint, aligned to `ALIGNMENT` and as large as their class. The rest are `System`'s.
unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let fits = layout.size() <= LARGEST_BLOCK && layout.align() <= ALIGNMENT;
        let block = if fits { SHARE.with(|share| share.take(layout.size())) } else { None };
        block.unwrap_or_else(|| ask_for_huge_pages(unsafe { System.alloc(layout) }, layout.size()))
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !is_in_range(block) {
            return unsafe { System.dealloc(block, layout) };
        }
        SHARE.with(|share| unsafe {
            block.cast::<*mut u8>().write(share.free[class_of(layout.size()).0].replace(block))
        });
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_BLOCK {
            return ask_for_huge_pages(unsafe { System.alloc_zeroed(layout) }, layout.size());
        }
        let block = unsafe { self.alloc(layout) };
        if !block.is_null() {
            unsafe { block.write_bytes(0, layout.size()) };
        }
        block
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !is_in_range(block) {
            return unsafe { System.realloc(block, layout, size) };
        }
        let (old, new) = (class_of(layout.size()).1, class_of(size).1);
        if new == old || new > old && size <= LARGEST_BLOCK && SHARE.with(|share| share.grow(block, old, new)) {
            return block;
        }
        let moved = unsafe { self.alloc(Layout::from_size_align_unchecked(size, layout.align())) };
        if !moved.is_null() {
            unsafe {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
        }
        moved
    }
}
