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
/// Most blocks are small. The first of them are cut from this much at the range's start, and never given back.
const FIRST_BYTES: usize = 48 << 10;
const SMALL_BLOCK: usize = 256;
const HUGE_PAGE: usize = 2 << 20;
/// On a virtual machine one huge page can take longer to get than a whole small compile, so this much goes without.
const IN_SMALL_PAGES: usize = 8 << 20;

static START: AtomicPtr<u8> = AtomicPtr::new(null_mut());
static TALC: Mutex<Talc<Range, DefaultBinning>> = Mutex::new(Talc::new(Range { filled: FIRST_BYTES }));

thread_local! {
    static OWNS_RANGE: Cell<bool> = const { Cell::new(false) };
    /// How many of the [`FIRST_BYTES`] are left.
    static UNCUT: Cell<usize> = const { Cell::new(0) };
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
        UNCUT.set(FIRST_BYTES);
    }
}

/// Where a block is in the range, if it is.
fn offset_of(block: *mut u8) -> Option<usize> {
    let start = START.load(Ordering::Relaxed);
    Some(block.addr().wrapping_sub(start.addr())).filter(|&offset| !start.is_null() && offset < RESERVED_BYTES)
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
    /// Where the pages that belong to `talc` end.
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
            if old == FIRST_BYTES {
                talc.claim(end.as_ptr(), new - old).ok_or(())?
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

#[inline(never)]
unsafe fn allocate_for_reuse(layout: Layout) -> *mut u8 {
    let block =
        if layout.size() <= LARGEST_BLOCK && OWNS_RANGE.get() { unsafe { talc().allocate(layout) } } else { None };
    block.map_or_else(|| ask_for_huge_pages(unsafe { System.alloc(layout) }, layout.size()), NonNull::as_ptr)
}

#[inline(never)]
unsafe fn give_back(block: *mut u8, layout: Layout) {
    unsafe { talc().deallocate(block, layout) }
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: each block goes back to the allocator that it came from, with the layout that it has.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match UNCUT.get().checked_sub(layout.size()).filter(|_| layout.size().max(layout.align()) <= SMALL_BLOCK) {
            Some(left) => {
                UNCUT.set(left & !(layout.align() - 1));
                START.load(Ordering::Relaxed).wrapping_add(UNCUT.get())
            }
            None => unsafe { allocate_for_reuse(layout) },
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match offset_of(block) {
            Some(..FIRST_BYTES) => {}
            Some(_) => unsafe { give_back(block, layout) },
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    #[inline(never)]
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
        let Some(offset) = offset_of(block) else { return unsafe { System.realloc(block, layout, size) } };
        if offset >= FIRST_BYTES && size <= LARGEST_BLOCK && unsafe { talc().try_realloc_in_place(block, layout, size) }
        {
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
