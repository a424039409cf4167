//! Places the stack slots of inlined callees in their caller.
//!
//! One call ends before the next starts, so calls may use the same slots. Otherwise a frame would grow with the number of calls.

use std::cmp::Reverse;

use wavesmith_ir::{Body, Op, Type, Types, Value};

use crate::edit::ValueMap;

/// A small slot stays a call's own, since it is then more likely to become values.
const LARGEST_OWN_SLOT_BYTES: u64 = 512;
const MOST_OWN_BYTES: u64 = 16 << 10;

#[derive(Clone, Copy)]
struct Slot {
    alloca: Value,
    bytes: u64,
}

#[derive(Default)]
pub struct Frame {
    /// What goes to the caller's entry.
    pub allocas: Vec<Value>,
    own_bytes: u64,
    shared: Vec<Slot>,
    /// What the call that is being inlined needs of `shared`.
    wanted: Vec<Slot>,
}

impl Frame {
    pub fn add(&mut self, types: &Types, body: &Body, alloca: Value) {
        let (ty, _) = shape(body, alloca);
        let bytes = types.size(ty).saturating_mul(body.bits(body.operand(alloca, 0)).unwrap_or(0));
        if bytes > LARGEST_OWN_SLOT_BYTES || self.own_bytes + bytes > MOST_OWN_BYTES {
            self.wanted.push(Slot { alloca, bytes });
        } else {
            self.own_bytes += bytes;
            self.allocas.push(alloca);
        }
    }

    /// Gives the call's largest slot the first shared one, and so on. A shared slot grows to suit all its users.
    pub fn end_call(&mut self, body: &mut Body, replacements: &mut ValueMap) {
        self.wanted.sort_by_key(|slot| Reverse(slot.bytes));
        for (rank, slot) in self.wanted.drain(..).enumerate() {
            let Some(shared) = self.shared.get_mut(rank) else {
                self.shared.push(slot);
                self.allocas.push(slot.alloca);
                continue;
            };
            let larger = if slot.bytes > shared.bytes { slot } else { *shared };
            let (ty, count) = (shape(body, larger.alloca).0, body.operand(larger.alloca, 0));
            let align_log2 = shape(body, slot.alloca).1.max(shape(body, shared.alloca).1);
            body.rewrite(shared.alloca, Op::Alloca { ty, align_log2 }, Default::default(), &[count]);
            shared.bytes = larger.bytes;
            replacements.set(slot.alloca, shared.alloca);
        }
    }
}

fn shape(body: &Body, alloca: Value) -> (Type, u8) {
    let Op::Alloca { ty, align_log2 } = body.op(alloca) else { unreachable!("a slot is an alloca") };
    (ty, align_log2)
}
