//! The main thread's allocator.
//!
//! A small compile takes about a millisecond, and with the system's allocator a fifth of that is page faults. Here
//! `talc` hands out one reserved range, which the kernel fills many pages at a time. Other threads, and large blocks,
//! use the system's.

#![expect(unsafe_code, reason = "an allocator has no safe interface")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use talc::base::Talc;
use talc::base::binning::{Binning, DefaultBinning};
use talc::source::Source;

const RESERVED_BYTES: usize = 256 << 20;
const LARGEST_BLOCK: usize = 1 << 20;
const FILL_STEP: usize = 32 << 10;
const HUGE_PAGE: usize = 2 << 20;
/// On a virtual machine one huge page can take longer to get than a whole small compile, so this much goes without.
const IN_SMALL_PAGES: usize = 8 << 20;

static START: AtomicPtr<u8> = AtomicPtr::new(null_mut());
static TALC: Mutex<Talc<Range, DefaultBinning>> = Mutex::new(Talc::new(Range { filled: 0 }));

thread_local! {
    static OWNS_RANGE: Cell<bool> = const { Cell::new(false) };
}

/// Gives the range to the calling thread. It must be called at most once.
pub fn reserve() {
    let (access, kind) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE);
    // SAFETY: a new anonymous mapping touches nothing that exists.
    let start = unsafe { libc::mmap(null_mut(), RESERVED_BYTES, access, kind, -1, 0) };
    if start != libc::MAP_FAILED {
        START.store(start.cast(), Ordering::Relaxed);
        OWNS_RANGE.set(true);
    }
}

fn is_in_range(block: *mut u8) -> bool {
    let start = START.load(Ordering::Relaxed);
    !start.is_null() && block.addr().wrapping_sub(start.addr()) < RESERVED_BYTES
}

fn ask_for_huge_pages(block: *mut u8, size: usize) -> *mut u8 {
    if size >= IN_SMALL_PAGES && !block.is_null() {
        let skipped = block.align_offset(HUGE_PAGE);
        // SAFETY: the pages are the block's own, and the advice only changes how they are backed.
        unsafe { libc::madvise(block.add(skipped).cast(), (size - skipped) & !(HUGE_PAGE - 1), libc::MADV_HUGEPAGE) };
    }
    block
}

#[derive(Debug)]
struct Range {
    /// How many bytes from [`START`] on have pages, and belong to `talc`.
    filled: usize,
}

// SAFETY: nothing here allocates.
unsafe impl Source for Range {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        let (start, old) = (START.load(Ordering::Relaxed), talc.source.filled);
        // Some of what is asked for is usually free already, and `talc` asks again if this is too little.
        let new = old + (layout.size() / 2).max(old / 16).max(1).next_multiple_of(FILL_STEP);
        let end = NonNull::new(start.wrapping_add(old)).filter(|_| new <= RESERVED_BYTES).ok_or(())?;
        if (old..new).contains(&IN_SMALL_PAGES) {
            ask_for_huge_pages(end.as_ptr(), RESERVED_BYTES - old);
        }
        // SAFETY: the pages are reserved and unused. If the advice is refused, they come one fault at a time.
        unsafe {
            libc::madvise(end.as_ptr().cast(), new - old, libc::MADV_POPULATE_WRITE);
            if old == 0 {
                talc.claim(start, new).ok_or(())?
            } else {
                talc.extend(end, start.add(new))
            };
        }
        talc.source.filled = new;
        Ok(())
    }
}

fn talc() -> MutexGuard<'static, Talc<Range, DefaultBinning>> {
    TALC.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: each block goes back to the allocator that it came from, with the layout that it has.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block =
            if layout.size() <= LARGEST_BLOCK && OWNS_RANGE.get() { unsafe { talc().allocate(layout) } } else { None };
        block.map_or_else(|| ask_for_huge_pages(unsafe { System.alloc(layout) }, layout.size()), NonNull::as_ptr)
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { if is_in_range(block) { talc().deallocate(block, layout) } else { System.dealloc(block, layout) } }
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
        if size <= LARGEST_BLOCK && unsafe { talc().try_realloc_in_place(block, layout, size) } {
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
