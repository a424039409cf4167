//! Takes the `memcpy`s and `memset`s of promotable slots apart into loads and stores.

use wavesmith_ir::{Access, Block, Builder, Intrinsic, Op, Type, Types, Value};

use super::Indexing;
use super::layout::{LARGEST_INDEXED_BYTES, for_each_leaf};
use super::uses::{Pointer, Uses, plain_copy_length};
use crate::Editing;
use crate::edit::take_insts;

/// A longer copy is cheaper as a loop through memory.
const LONGEST_COPY_BYTES: u64 = 512;

pub fn expand(function: &mut Editing, uses: &Uses, indexing: Indexing) -> bool {
    let is_candidate = |slot: usize| {
        let slot = &uses.slots[slot];
        let may_index = indexing == Indexing::Dynamic && slot.size <= LARGEST_INDEXED_BYTES;
        slot.is_copied && !slot.escapes && (!slot.is_indexed || may_index)
    };
    if !(0..uses.slots.len()).any(is_candidate) {
        return false;
    }
    let mut changed = false;
    for block in function.body.blocks.keys() {
        for inst in take_insts(function.body, block) {
            let length = plain_copy_length(function.body, inst).filter(|&length| length <= LONGEST_COPY_BYTES);
            let mut pointers = function.body.operands(inst).iter().filter_map(|&operand| uses.pointer(operand));
            match length.and_then(|length| Some((length, pointers.find(|pointer| is_candidate(pointer.slot))?))) {
                Some((length, pointer)) => {
                    let pieces = pieces(&mut function.module.types, uses.slots[pointer.slot].ty, pointer, length);
                    expand_one(function, block, inst, &pieces);
                    changed = true;
                }
                None => function.body.blocks[block].insts.push(inst),
            }
        }
    }
    changed
}

/// Covers a range of a slot with its own fields, so that pointers stay pointers, and the rest with integers.
fn pieces(types: &mut Types, slot_type: Type, pointer: Pointer, length: u64) -> Vec<(u64, Type)> {
    let (start, end) = (pointer.offset as u64, pointer.offset as u64 + length);
    let mut fields = Vec::new();
    for_each_leaf(types, slot_type, 0, &mut |offset, ty| {
        let size = types.store_size(ty);
        if size >= 4 && u64::from(types.bits(ty)) == size * 8 && offset >= start && offset + size <= end {
            fields.push((offset, Some(ty)));
        }
    });
    let (mut pieces, mut position) = (Vec::new(), start);
    for (offset, field) in fields.into_iter().chain([(end, None)]) {
        while position < offset {
            let size = 1 << (position | 4).trailing_zeros().min((offset - position).ilog2());
            pieces.push((position - start, types.int(8 * size)));
            position += u64::from(size);
        }
        pieces.extend(field.map(|ty| (position - start, ty)));
        position += field.map_or(0, |ty| types.store_size(ty));
    }
    pieces
}

fn expand_one(function: &mut Editing, block: Block, inst: Value, pieces: &[(u64, Type)]) {
    let [destination_align, source_align] = function.module.hints(function.body[inst].hints).argument_align_log2;
    let (destination, source) = (function.body.operand(inst, 0), function.body.operand(inst, 1));
    let is_fill = matches!(function.body.op(inst), Op::Intrinsic(Intrinsic::Memset | Intrinsic::MemsetInline));
    let mut builder = function.builder(block);
    let place = |builder: &mut Builder, base, align_log2: u8, offset: u64| {
        let index = builder.int(Type::I32, offset);
        (builder.gep(Type::I8, &[base, index]), Access::aligned(1 << (offset | 1 << align_log2).trailing_zeros()))
    };
    // Every load comes before any store, which is what `memmove` needs.
    let mut values = Vec::with_capacity(pieces.len());
    for &(offset, ty) in pieces {
        values.push(if is_fill {
            repeated_byte(&mut builder, source, ty)
        } else {
            let (pointer, access) = place(&mut builder, source, source_align, offset);
            builder.load(ty, pointer, access)
        });
    }
    for (&(offset, _), value) in pieces.iter().zip(values) {
        let (pointer, access) = place(&mut builder, destination, destination_align, offset);
        builder.store(pointer, value, access);
    }
}

fn repeated_byte(builder: &mut Builder, byte: Value, ty: Type) -> Value {
    let byte = builder.body.bits(byte).expect("only a constant fill is expanded");
    if byte == 0 {
        return builder.body.zero(builder.types, ty);
    }
    let size = builder.types.store_size(ty) as usize;
    let words: Vec<u64> =
        vec![byte; size].chunks(8).map(|bytes| bytes.iter().fold(0, |word, byte| word << 8 | byte)).collect();
    let int = builder.types.int(8 * size as u32);
    let filled = builder.body.constant_from_words(int, &words);
    builder.reinterpret(filled, ty)
}
