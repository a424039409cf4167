//! The main thread's allocator.
//!
//! A small compile takes about a millisecond, and the system's allocator and the page faults behind it are a tenth of
//! that. This one hands out blocks from one reserved range, which it has the kernel fill in a few large steps, and keeps
//! freed blocks in a list for each size. Other threads, and large blocks, use the system's.

#![expect(unsafe_code, reason = "an allocator has no safe interface")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

const RESERVED_BYTES: usize = 256 << 20;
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

/// Only the main thread's has a range.
struct Range {
    /// Offsets from [`START`]: what has been handed out, what has pages, and what is reserved.
    used: Cell<usize>,
    filled: Cell<usize>,
    reserved: Cell<usize>,
    /// Each free block starts with the address of the next.
    free: [Cell<*mut u8>; CLASSES],
}

static START: AtomicPtr<u8> = AtomicPtr::new(null_mut());

thread_local! {
    static RANGE: Range = const {
        Range { used: Cell::new(0), filled: Cell::new(0), reserved: Cell::new(0), free: [const { Cell::new(null_mut()) }; CLASSES] }
    };
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

/// Gives the range to the calling thread. It must be called at most once.
pub fn reserve() {
    let (access, kind) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE);
    // SAFETY: a new anonymous mapping touches nothing that exists.
    let start = unsafe { libc::mmap(null_mut(), RESERVED_BYTES, access, kind, -1, 0) };
    if start != libc::MAP_FAILED {
        // One huge page costs what a hundred small ones do, and a typical compile would touch two hundred.
        // SAFETY: the advice only changes how the range is backed.
        unsafe { libc::madvise(start, RESERVED_BYTES, libc::MADV_HUGEPAGE) };
        START.store(start.cast(), Ordering::Relaxed);
        RANGE.with(|range| range.reserved.set(RESERVED_BYTES));
    }
}

fn is_in_range(block: *mut u8) -> bool {
    let start = START.load(Ordering::Relaxed);
    !start.is_null() && block.addr().wrapping_sub(start.addr()) < RESERVED_BYTES
}

impl Range {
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

    #[inline(never)]
    fn extend(&self, size: usize) -> Option<*mut u8> {
        let (start, offset, filled) = (START.load(Ordering::Relaxed), self.used.get(), self.filled.get());
        if offset + size > filled {
            let end = Some((offset + size).next_multiple_of(FILL_STEP)).filter(|&end| end <= self.reserved.get())?;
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
        let block = if fits { RANGE.with(|range| range.take(layout.size())) } else { None };
        block.unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !is_in_range(block) {
            return unsafe { System.dealloc(block, layout) };
        }
        RANGE.with(|range| unsafe {
            block.cast::<*mut u8>().write(range.free[class_of(layout.size()).0].replace(block))
        });
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_BLOCK {
            return unsafe { System.alloc_zeroed(layout) };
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
        if class_of(size) == class_of(layout.size()) {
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
