//! Written by `cargo xtask isa-table`: change the rules there, not the rows here.

use super::signature::{NO, Type::*, operand as o};
use super::{AtomicOp::*, Detail::*, Element as E, Half::*};
use super::{Format, ImageArgs, OpFlags, OpInfo, Outcomes, Signature, Unit, code, columns, operations, optional};
use Option::None;

const fn compare(true_for: u8, signed: bool) -> super::Detail {
    Compare { true_for: Outcomes::from_bits_retain(true_for), signed }
}

const fn matrix([size, depth, blocks]: [u8; 3], [result, a, b]: [E; 3], sparse: bool) -> super::Detail {
    Matrix(super::MatrixShape { size, depth, blocks, result, factors: [a, b], sparse })
}

const fn image(args: u16) -> super::Detail {
    Image(ImageArgs::from_bits_retain(args))
}

// name, unit, signature, [flags], [commuted], (detail), then for each generation that has the operation:
// generation, instruction sets (a bit each), format, opcode / dual-issue opcode, traits, = its name there
operations! {
buffer_atomic_add_f32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 4 }) Gfx9 0x8 Mubuf 77 "" Gfx90a 0x20 Mubuf 77 "" Gfx94 0x1c0 Mubuf 77 "" Gfx11 0x6000 Mubuf 86 "" Gfx12 0x8000 Mubuf 86 "";
buffer_atomic_add_f64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 8 }) Gfx90a 0x20 Mubuf 79 "" Gfx94 0x1c0 Mubuf 79 "";
buffer_atomic_add_u32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 4 }) Gfx9 0x1f Mubuf 66 ""=0 Gfx90a 0x20 Mubuf 66 ""=0 Gfx94 0x1c0 Mubuf 66 ""=0 Gfx10 0x1e00 Mubuf 50 ""=0 Gfx11 0x6000 Mubuf 53 "" Gfx12 0x8000 Mubuf 53 "";
buffer_atomic_add_u64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 8 }) Gfx9 0x1f Mubuf 98 ""=1 Gfx90a 0x20 Mubuf 98 ""=1 Gfx94 0x1c0 Mubuf 98 ""=1 Gfx10 0x1e00 Mubuf 82 ""=1 Gfx11 0x6000 Mubuf 67 "" Gfx12 0x8000 Mubuf 67 "";
buffer_atomic_and_b32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 4 }) Gfx9 0x1f Mubuf 72 ""=2 Gfx90a 0x20 Mubuf 72 ""=2 Gfx94 0x1c0 Mubuf 72 ""=2 Gfx10 0x1e00 Mubuf 57 ""=2 Gfx11 0x6000 Mubuf 60 "" Gfx12 0x8000 Mubuf 60 "";
buffer_atomic_and_b64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 8 }) Gfx9 0x1f Mubuf 104 ""=3 Gfx90a 0x20 Mubuf 104 ""=3 Gfx94 0x1c0 Mubuf 104 ""=3 Gfx10 0x1e00 Mubuf 89 ""=3 Gfx11 0x6000 Mubuf 73 "" Gfx12 0x8000 Mubuf 73 "";
buffer_atomic_cmpswap_b32 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 4 }) Gfx9 0x1f Mubuf 65 ""=4 Gfx90a 0x20 Mubuf 65 ""=4 Gfx94 0x1c0 Mubuf 65 ""=4 Gfx10 0x1e00 Mubuf 49 ""=4 Gfx11 0x6000 Mubuf 52 "" Gfx12 0x8000 Mubuf 52 "";
buffer_atomic_cmpswap_b64 Vmem 2 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 8 }) Gfx9 0x1f Mubuf 97 ""=5 Gfx90a 0x20 Mubuf 97 ""=5 Gfx94 0x1c0 Mubuf 97 ""=5 Gfx10 0x1e00 Mubuf 81 ""=5 Gfx11 0x6000 Mubuf 66 "" Gfx12 0x8000 Mubuf 66 "";
buffer_atomic_cmpswap_f32 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Gfx10 0x1e00 Mubuf 62 ""=6 Gfx11 0x6000 Mubuf 80 "";
buffer_atomic_cmpswap_f64 Vmem 2 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 8 }) Gfx10 0x1e00 Mubuf 94 ""=7;
buffer_atomic_cond_sub_u32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ConditionalSub, bytes: 4 }) Gfx12 0x8000 Mubuf 80 "";
buffer_atomic_csub_u32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ClampedSub, bytes: 4 }) Gfx10 0x1000 Mubuf 52 ""=8 Gfx11 0x6000 Mubuf 55 "" Gfx12 0x8000 Mubuf 55 ""=9;
buffer_atomic_dec_u32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 4 }) Gfx9 0x1f Mubuf 76 ""=10 Gfx90a 0x20 Mubuf 76 ""=10 Gfx94 0x1c0 Mubuf 76 ""=10 Gfx10 0x1e00 Mubuf 61 ""=10 Gfx11 0x6000 Mubuf 64 "" Gfx12 0x8000 Mubuf 64 "";
buffer_atomic_dec_u64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 8 }) Gfx9 0x1f Mubuf 108 ""=11 Gfx90a 0x20 Mubuf 108 ""=11 Gfx94 0x1c0 Mubuf 108 ""=11 Gfx10 0x1e00 Mubuf 93 ""=11 Gfx11 0x6000 Mubuf 77 "" Gfx12 0x8000 Mubuf 77 "";
buffer_atomic_inc_u32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 4 }) Gfx9 0x1f Mubuf 75 ""=12 Gfx90a 0x20 Mubuf 75 ""=12 Gfx94 0x1c0 Mubuf 75 ""=12 Gfx10 0x1e00 Mubuf 60 ""=12 Gfx11 0x6000 Mubuf 63 "" Gfx12 0x8000 Mubuf 63 "";
buffer_atomic_inc_u64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 8 }) Gfx9 0x1f Mubuf 107 ""=13 Gfx90a 0x20 Mubuf 107 ""=13 Gfx94 0x1c0 Mubuf 107 ""=13 Gfx10 0x1e00 Mubuf 92 ""=13 Gfx11 0x6000 Mubuf 76 "" Gfx12 0x8000 Mubuf 76 "";
buffer_atomic_max_f32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 4 }) Gfx10 0x1e00 Mubuf 64 ""=14 Gfx11 0x6000 Mubuf 82 "" Gfx12 0x8000 Mubuf 82 ""=15;
buffer_atomic_max_f64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 8 }) Gfx90a 0x20 Mubuf 81 "" Gfx94 0x1c0 Mubuf 81 "" Gfx10 0x1e00 Mubuf 96 ""=16;
buffer_atomic_max_i32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 4 }) Gfx9 0x1f Mubuf 70 ""=17 Gfx90a 0x20 Mubuf 70 ""=17 Gfx94 0x1c0 Mubuf 70 ""=17 Gfx10 0x1e00 Mubuf 55 ""=17 Gfx11 0x6000 Mubuf 58 "" Gfx12 0x8000 Mubuf 58 "";
buffer_atomic_max_i64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 8 }) Gfx9 0x1f Mubuf 102 ""=18 Gfx90a 0x20 Mubuf 102 ""=18 Gfx94 0x1c0 Mubuf 102 ""=18 Gfx10 0x1e00 Mubuf 87 ""=18 Gfx11 0x6000 Mubuf 71 "" Gfx12 0x8000 Mubuf 71 "";
buffer_atomic_max_u32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 4 }) Gfx9 0x1f Mubuf 71 ""=19 Gfx90a 0x20 Mubuf 71 ""=19 Gfx94 0x1c0 Mubuf 71 ""=19 Gfx10 0x1e00 Mubuf 56 ""=19 Gfx11 0x6000 Mubuf 59 "" Gfx12 0x8000 Mubuf 59 "";
buffer_atomic_max_u64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 8 }) Gfx9 0x1f Mubuf 103 ""=20 Gfx90a 0x20 Mubuf 103 ""=20 Gfx94 0x1c0 Mubuf 103 ""=20 Gfx10 0x1e00 Mubuf 88 ""=20 Gfx11 0x6000 Mubuf 72 "" Gfx12 0x8000 Mubuf 72 "";
buffer_atomic_min_f32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 4 }) Gfx10 0x1e00 Mubuf 63 ""=21 Gfx11 0x6000 Mubuf 81 "" Gfx12 0x8000 Mubuf 81 ""=22;
buffer_atomic_min_f64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 8 }) Gfx90a 0x20 Mubuf 80 "" Gfx94 0x1c0 Mubuf 80 "" Gfx10 0x1e00 Mubuf 95 ""=23;
buffer_atomic_min_i32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 4 }) Gfx9 0x1f Mubuf 68 ""=24 Gfx90a 0x20 Mubuf 68 ""=24 Gfx94 0x1c0 Mubuf 68 ""=24 Gfx10 0x1e00 Mubuf 53 ""=24 Gfx11 0x6000 Mubuf 56 "" Gfx12 0x8000 Mubuf 56 "";
buffer_atomic_min_i64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 8 }) Gfx9 0x1f Mubuf 100 ""=25 Gfx90a 0x20 Mubuf 100 ""=25 Gfx94 0x1c0 Mubuf 100 ""=25 Gfx10 0x1e00 Mubuf 85 ""=25 Gfx11 0x6000 Mubuf 69 "" Gfx12 0x8000 Mubuf 69 "";
buffer_atomic_min_u32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 4 }) Gfx9 0x1f Mubuf 69 ""=26 Gfx90a 0x20 Mubuf 69 ""=26 Gfx94 0x1c0 Mubuf 69 ""=26 Gfx10 0x1e00 Mubuf 54 ""=26 Gfx11 0x6000 Mubuf 57 "" Gfx12 0x8000 Mubuf 57 "";
buffer_atomic_min_u64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 8 }) Gfx9 0x1f Mubuf 101 ""=27 Gfx90a 0x20 Mubuf 101 ""=27 Gfx94 0x1c0 Mubuf 101 ""=27 Gfx10 0x1e00 Mubuf 86 ""=27 Gfx11 0x6000 Mubuf 70 "" Gfx12 0x8000 Mubuf 70 "";
buffer_atomic_or_b32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 4 }) Gfx9 0x1f Mubuf 73 ""=28 Gfx90a 0x20 Mubuf 73 ""=28 Gfx94 0x1c0 Mubuf 73 ""=28 Gfx10 0x1e00 Mubuf 58 ""=28 Gfx11 0x6000 Mubuf 61 "" Gfx12 0x8000 Mubuf 61 "";
buffer_atomic_or_b64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 8 }) Gfx9 0x1f Mubuf 105 ""=29 Gfx90a 0x20 Mubuf 105 ""=29 Gfx94 0x1c0 Mubuf 105 ""=29 Gfx10 0x1e00 Mubuf 90 ""=29 Gfx11 0x6000 Mubuf 74 "" Gfx12 0x8000 Mubuf 74 "";
buffer_atomic_pk_add_bf16 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: BFloatPairAdd, bytes: 4 }) Gfx94 0x80 Mubuf 82 "" Gfx12 0x8000 Mubuf 90 "";
buffer_atomic_pk_add_f16 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: HalfPairAdd, bytes: 4 }) Gfx9 0x8 Mubuf 78 "" Gfx90a 0x20 Mubuf 78 "" Gfx94 0x1c0 Mubuf 78 "" Gfx12 0x8000 Mubuf 89 "";
buffer_atomic_sub_u32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 4 }) Gfx9 0x1f Mubuf 67 ""=30 Gfx90a 0x20 Mubuf 67 ""=30 Gfx94 0x1c0 Mubuf 67 ""=30 Gfx10 0x1e00 Mubuf 51 ""=30 Gfx11 0x6000 Mubuf 54 "" Gfx12 0x8000 Mubuf 54 "";
buffer_atomic_sub_u64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 8 }) Gfx9 0x1f Mubuf 99 ""=31 Gfx90a 0x20 Mubuf 99 ""=31 Gfx94 0x1c0 Mubuf 99 ""=31 Gfx10 0x1e00 Mubuf 83 ""=31 Gfx11 0x6000 Mubuf 68 "" Gfx12 0x8000 Mubuf 68 "";
buffer_atomic_swap_b32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Swap, bytes: 4 }) Gfx9 0x1f Mubuf 64 ""=32 Gfx90a 0x20 Mubuf 64 ""=32 Gfx94 0x1c0 Mubuf 64 ""=32 Gfx10 0x1e00 Mubuf 48 ""=32 Gfx11 0x6000 Mubuf 51 "" Gfx12 0x8000 Mubuf 51 "";
buffer_atomic_swap_b64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Swap, bytes: 8 }) Gfx9 0x1f Mubuf 96 ""=33 Gfx90a 0x20 Mubuf 96 ""=33 Gfx94 0x1c0 Mubuf 96 ""=33 Gfx10 0x1e00 Mubuf 80 ""=33 Gfx11 0x6000 Mubuf 65 "" Gfx12 0x8000 Mubuf 65 "";
buffer_atomic_xor_b32 Vmem 0 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 4 }) Gfx9 0x1f Mubuf 74 ""=34 Gfx90a 0x20 Mubuf 74 ""=34 Gfx94 0x1c0 Mubuf 74 ""=34 Gfx10 0x1e00 Mubuf 59 ""=34 Gfx11 0x6000 Mubuf 62 "" Gfx12 0x8000 Mubuf 62 "";
buffer_atomic_xor_b64 Vmem 1 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 8 }) Gfx9 0x1f Mubuf 106 ""=35 Gfx90a 0x20 Mubuf 106 ""=35 Gfx94 0x1c0 Mubuf 106 ""=35 Gfx10 0x1e00 Mubuf 91 ""=35 Gfx11 0x6000 Mubuf 75 "" Gfx12 0x8000 Mubuf 75 "";
buffer_gl0_inv Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Mubuf 113 "" Gfx11 0x6000 Mubuf 43 "";
buffer_gl1_inv Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Mubuf 114 "" Gfx11 0x6000 Mubuf 44 "";
buffer_inv Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx94 0x1c0 Mubuf 41 "";
buffer_invl2 Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx90a 0x20 Mubuf 41 "";
buffer_load_b128 Vmem 4 [LOAD READS_EXEC] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Mubuf 23 ""=36 Gfx90a 0x20 Mubuf 23 ""=36 Gfx94 0x1c0 Mubuf 23 ""=36 Gfx10 0x1e00 Mubuf 14 ""=36 Gfx11 0x6000 Mubuf 23 "" Gfx12 0x8000 Mubuf 23 "";
buffer_load_b32 Vmem 5 [LOAD READS_EXEC] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Mubuf 20 ""=37 Gfx90a 0x20 Mubuf 20 ""=37 Gfx94 0x1c0 Mubuf 20 ""=37 Gfx10 0x1e00 Mubuf 12 ""=37 Gfx11 0x6000 Mubuf 20 "" Gfx12 0x8000 Mubuf 20 "";
buffer_load_b64 Vmem 6 [LOAD READS_EXEC] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Mubuf 21 ""=38 Gfx90a 0x20 Mubuf 21 ""=38 Gfx94 0x1c0 Mubuf 21 ""=38 Gfx10 0x1e00 Mubuf 13 ""=38 Gfx11 0x6000 Mubuf 21 "" Gfx12 0x8000 Mubuf 21 "";
buffer_load_b96 Vmem 7 [LOAD READS_EXEC] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Mubuf 22 ""=39 Gfx90a 0x20 Mubuf 22 ""=39 Gfx94 0x1c0 Mubuf 22 ""=39 Gfx10 0x1e00 Mubuf 15 ""=39 Gfx11 0x6000 Mubuf 22 "" Gfx12 0x8000 Mubuf 22 "";
buffer_load_d16_b16 Vmem 8 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Low }) Gfx9 0x1f Mubuf 36 ""=40 Gfx90a 0x20 Mubuf 36 ""=40 Gfx94 0x1c0 Mubuf 36 ""=40 Gfx10 0x1e00 Mubuf 36 ""=40 Gfx11 0x6000 Mubuf 32 "" Gfx12 0x8000 Mubuf 32 "";
buffer_load_d16_format_x Vmem 5 [LOAD READS_EXEC] [] (Formatted { channels: 1, half: Low }) Gfx9 0x1f Mubuf 8 ""=41 Gfx90a 0x20 Mubuf 8 ""=41 Gfx94 0x1c0 Mubuf 8 ""=41 Gfx10 0x1e00 Mubuf 128 ""=41 Gfx11 0x6000 Mubuf 8 "" Gfx12 0x8000 Mubuf 8 "";
buffer_load_d16_format_xy Vmem 5 [LOAD READS_EXEC] [] (Formatted { channels: 2, half: Low }) Gfx9 0x1f Mubuf 9 ""=42 Gfx90a 0x20 Mubuf 9 ""=42 Gfx94 0x1c0 Mubuf 9 ""=42 Gfx10 0x1e00 Mubuf 129 ""=42 Gfx11 0x6000 Mubuf 9 "" Gfx12 0x8000 Mubuf 9 "";
buffer_load_d16_format_xyz Vmem 6 [LOAD READS_EXEC] [] (Formatted { channels: 3, half: Low }) Gfx9 0x1f Mubuf 10 ""=43 Gfx90a 0x20 Mubuf 10 ""=43 Gfx94 0x1c0 Mubuf 10 ""=43 Gfx10 0x1e00 Mubuf 130 ""=43 Gfx11 0x6000 Mubuf 10 "" Gfx12 0x8000 Mubuf 10 "";
buffer_load_d16_format_xyzw Vmem 6 [LOAD READS_EXEC] [] (Formatted { channels: 4, half: Low }) Gfx9 0x1f Mubuf 11 ""=44 Gfx90a 0x20 Mubuf 11 ""=44 Gfx94 0x1c0 Mubuf 11 ""=44 Gfx10 0x1e00 Mubuf 131 ""=44 Gfx11 0x6000 Mubuf 11 "" Gfx12 0x8000 Mubuf 11 "";
buffer_load_d16_hi_b16 Vmem 8 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Mubuf 37 ""=45 Gfx90a 0x20 Mubuf 37 ""=45 Gfx94 0x1c0 Mubuf 37 ""=45 Gfx10 0x1e00 Mubuf 37 ""=45 Gfx11 0x6000 Mubuf 35 "" Gfx12 0x8000 Mubuf 35 "";
buffer_load_d16_hi_format_x Vmem 8 [LOAD READS_EXEC] [] (Formatted { channels: 1, half: High }) Gfx9 0x1f Mubuf 38 ""=46 Gfx90a 0x20 Mubuf 38 ""=46 Gfx94 0x1c0 Mubuf 38 ""=46 Gfx10 0x1e00 Mubuf 38 ""=46 Gfx11 0x6000 Mubuf 38 "" Gfx12 0x8000 Mubuf 38 "";
buffer_load_d16_hi_i8 Vmem 8 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: High }) Gfx9 0x1f Mubuf 35 ""=47 Gfx90a 0x20 Mubuf 35 ""=47 Gfx94 0x1c0 Mubuf 35 ""=47 Gfx10 0x1e00 Mubuf 35 ""=47 Gfx11 0x6000 Mubuf 34 "" Gfx12 0x8000 Mubuf 34 "";
buffer_load_d16_hi_u8 Vmem 8 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Mubuf 33 ""=48 Gfx90a 0x20 Mubuf 33 ""=48 Gfx94 0x1c0 Mubuf 33 ""=48 Gfx10 0x1e00 Mubuf 33 ""=48 Gfx11 0x6000 Mubuf 33 "" Gfx12 0x8000 Mubuf 33 "";
buffer_load_d16_i8 Vmem 8 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Low }) Gfx9 0x1f Mubuf 34 ""=49 Gfx90a 0x20 Mubuf 34 ""=49 Gfx94 0x1c0 Mubuf 34 ""=49 Gfx10 0x1e00 Mubuf 34 ""=49 Gfx11 0x6000 Mubuf 31 "" Gfx12 0x8000 Mubuf 31 "";
buffer_load_d16_u8 Vmem 8 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Low }) Gfx9 0x1f Mubuf 32 ""=50 Gfx90a 0x20 Mubuf 32 ""=50 Gfx94 0x1c0 Mubuf 32 ""=50 Gfx10 0x1e00 Mubuf 32 ""=50 Gfx11 0x6000 Mubuf 30 "" Gfx12 0x8000 Mubuf 30 "";
buffer_load_format_x Vmem 5 [LOAD READS_EXEC] [] (Formatted { channels: 1, half: Whole }) Gfx9 0x1f Mubuf 0 "" Gfx90a 0x20 Mubuf 0 "" Gfx94 0x1c0 Mubuf 0 "" Gfx10 0x1e00 Mubuf 0 "" Gfx11 0x6000 Mubuf 0 "" Gfx12 0x8000 Mubuf 0 "";
buffer_load_format_xy Vmem 6 [LOAD READS_EXEC] [] (Formatted { channels: 2, half: Whole }) Gfx9 0x1f Mubuf 1 "" Gfx90a 0x20 Mubuf 1 "" Gfx94 0x1c0 Mubuf 1 "" Gfx10 0x1e00 Mubuf 1 "" Gfx11 0x6000 Mubuf 1 "" Gfx12 0x8000 Mubuf 1 "";
buffer_load_format_xyz Vmem 7 [LOAD READS_EXEC] [] (Formatted { channels: 3, half: Whole }) Gfx9 0x1f Mubuf 2 "" Gfx90a 0x20 Mubuf 2 "" Gfx94 0x1c0 Mubuf 2 "" Gfx10 0x1e00 Mubuf 2 "" Gfx11 0x6000 Mubuf 2 "" Gfx12 0x8000 Mubuf 2 "";
buffer_load_format_xyzw Vmem 4 [LOAD READS_EXEC] [] (Formatted { channels: 4, half: Whole }) Gfx9 0x1f Mubuf 3 "" Gfx90a 0x20 Mubuf 3 "" Gfx94 0x1c0 Mubuf 3 "" Gfx10 0x1e00 Mubuf 3 "" Gfx11 0x6000 Mubuf 3 "" Gfx12 0x8000 Mubuf 3 "";
buffer_load_i16 Vmem 5 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx9 0x1f Mubuf 19 ""=51 Gfx90a 0x20 Mubuf 19 ""=51 Gfx94 0x1c0 Mubuf 19 ""=51 Gfx10 0x1e00 Mubuf 11 ""=51 Gfx11 0x6000 Mubuf 19 "" Gfx12 0x8000 Mubuf 19 "";
buffer_load_i8 Vmem 5 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx9 0x1f Mubuf 17 ""=52 Gfx90a 0x20 Mubuf 17 ""=52 Gfx94 0x1c0 Mubuf 17 ""=52 Gfx10 0x1e00 Mubuf 9 ""=52 Gfx11 0x6000 Mubuf 17 "" Gfx12 0x8000 Mubuf 17 "";
buffer_load_lds_b128 Vmem 9 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx94 0x80 Mubuf 279 ""=36;
buffer_load_lds_b32 Vmem 9 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Mubuf 276 ""=37 Gfx90a 0x20 Mubuf 276 ""=37 Gfx94 0x1c0 Mubuf 276 ""=37 Gfx10 0x1e00 Mubuf 268 ""=37;
buffer_load_lds_b96 Vmem 9 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx94 0x80 Mubuf 278 ""=39;
buffer_load_lds_format_x Vmem 9 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Formatted { channels: 1, half: Whole }) Gfx9 0x1f Mubuf 256 ""=53 Gfx90a 0x20 Mubuf 256 ""=53 Gfx94 0x1c0 Mubuf 256 ""=53 Gfx10 0x1e00 Mubuf 256 ""=53;
buffer_load_lds_i16 Vmem 9 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx9 0x1f Mubuf 275 ""=51 Gfx90a 0x20 Mubuf 275 ""=51 Gfx94 0x1c0 Mubuf 275 ""=51 Gfx10 0x1e00 Mubuf 267 ""=51;
buffer_load_lds_i8 Vmem 9 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx9 0x1f Mubuf 273 ""=52 Gfx90a 0x20 Mubuf 273 ""=52 Gfx94 0x1c0 Mubuf 273 ""=52 Gfx10 0x1e00 Mubuf 265 ""=52;
buffer_load_lds_u16 Vmem 9 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Mubuf 274 ""=54 Gfx90a 0x20 Mubuf 274 ""=54 Gfx94 0x1c0 Mubuf 274 ""=54 Gfx10 0x1e00 Mubuf 266 ""=54;
buffer_load_lds_u8 Vmem 9 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Mubuf 272 ""=55 Gfx90a 0x20 Mubuf 272 ""=55 Gfx94 0x1c0 Mubuf 272 ""=55 Gfx10 0x1e00 Mubuf 264 ""=55;
buffer_load_u16 Vmem 5 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Mubuf 18 ""=54 Gfx90a 0x20 Mubuf 18 ""=54 Gfx94 0x1c0 Mubuf 18 ""=54 Gfx10 0x1e00 Mubuf 10 ""=54 Gfx11 0x6000 Mubuf 18 "" Gfx12 0x8000 Mubuf 18 "";
buffer_load_u8 Vmem 5 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Mubuf 16 ""=55 Gfx90a 0x20 Mubuf 16 ""=55 Gfx94 0x1c0 Mubuf 16 ""=55 Gfx10 0x1e00 Mubuf 8 ""=55 Gfx11 0x6000 Mubuf 16 "" Gfx12 0x8000 Mubuf 16 "";
buffer_store_b128 Vmem 10 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Mubuf 31 ""=56 Gfx90a 0x20 Mubuf 31 ""=56 Gfx94 0x1c0 Mubuf 31 ""=56 Gfx10 0x1e00 Mubuf 30 ""=56 Gfx11 0x6000 Mubuf 29 "" Gfx12 0x8000 Mubuf 29 "";
buffer_store_b16 Vmem 11 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Mubuf 26 ""=57 Gfx90a 0x20 Mubuf 26 ""=57 Gfx94 0x1c0 Mubuf 26 ""=57 Gfx10 0x1e00 Mubuf 26 ""=57 Gfx11 0x6000 Mubuf 25 "" Gfx12 0x8000 Mubuf 25 "";
buffer_store_b32 Vmem 11 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Mubuf 28 ""=58 Gfx90a 0x20 Mubuf 28 ""=58 Gfx94 0x1c0 Mubuf 28 ""=58 Gfx10 0x1e00 Mubuf 28 ""=58 Gfx11 0x6000 Mubuf 26 "" Gfx12 0x8000 Mubuf 26 "";
buffer_store_b64 Vmem 12 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Mubuf 29 ""=59 Gfx90a 0x20 Mubuf 29 ""=59 Gfx94 0x1c0 Mubuf 29 ""=59 Gfx10 0x1e00 Mubuf 29 ""=59 Gfx11 0x6000 Mubuf 27 "" Gfx12 0x8000 Mubuf 27 "";
buffer_store_b8 Vmem 11 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Mubuf 24 ""=60 Gfx90a 0x20 Mubuf 24 ""=60 Gfx94 0x1c0 Mubuf 24 ""=60 Gfx10 0x1e00 Mubuf 24 ""=60 Gfx11 0x6000 Mubuf 24 "" Gfx12 0x8000 Mubuf 24 "";
buffer_store_b96 Vmem 13 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Mubuf 30 ""=61 Gfx90a 0x20 Mubuf 30 ""=61 Gfx94 0x1c0 Mubuf 30 ""=61 Gfx10 0x1e00 Mubuf 31 ""=61 Gfx11 0x6000 Mubuf 28 "" Gfx12 0x8000 Mubuf 28 "";
buffer_store_d16_format_x Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 1, half: Low }) Gfx9 0x1f Mubuf 12 ""=62 Gfx90a 0x20 Mubuf 12 ""=62 Gfx94 0x1c0 Mubuf 12 ""=62 Gfx10 0x1e00 Mubuf 132 ""=62 Gfx11 0x6000 Mubuf 12 "" Gfx12 0x8000 Mubuf 12 "";
buffer_store_d16_format_xy Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 2, half: Low }) Gfx9 0x1f Mubuf 13 ""=63 Gfx90a 0x20 Mubuf 13 ""=63 Gfx94 0x1c0 Mubuf 13 ""=63 Gfx10 0x1e00 Mubuf 133 ""=63 Gfx11 0x6000 Mubuf 13 "" Gfx12 0x8000 Mubuf 13 "";
buffer_store_d16_format_xyz Vmem 12 [READS_EXEC STORE] [] (Formatted { channels: 3, half: Low }) Gfx9 0x1f Mubuf 14 ""=64 Gfx90a 0x20 Mubuf 14 ""=64 Gfx94 0x1c0 Mubuf 14 ""=64 Gfx10 0x1e00 Mubuf 134 ""=64 Gfx11 0x6000 Mubuf 14 "" Gfx12 0x8000 Mubuf 14 "";
buffer_store_d16_format_xyzw Vmem 12 [READS_EXEC STORE] [] (Formatted { channels: 4, half: Low }) Gfx9 0x1f Mubuf 15 ""=65 Gfx90a 0x20 Mubuf 15 ""=65 Gfx94 0x1c0 Mubuf 15 ""=65 Gfx10 0x1e00 Mubuf 135 ""=65 Gfx11 0x6000 Mubuf 15 "" Gfx12 0x8000 Mubuf 15 "";
buffer_store_d16_hi_b16 Vmem 11 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Mubuf 27 ""=66 Gfx90a 0x20 Mubuf 27 ""=66 Gfx94 0x1c0 Mubuf 27 ""=66 Gfx10 0x1e00 Mubuf 27 ""=66 Gfx11 0x6000 Mubuf 37 "" Gfx12 0x8000 Mubuf 37 "";
buffer_store_d16_hi_b8 Vmem 11 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Mubuf 25 ""=67 Gfx90a 0x20 Mubuf 25 ""=67 Gfx94 0x1c0 Mubuf 25 ""=67 Gfx10 0x1e00 Mubuf 25 ""=67 Gfx11 0x6000 Mubuf 36 "" Gfx12 0x8000 Mubuf 36 "";
buffer_store_d16_hi_format_x Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 1, half: High }) Gfx9 0x1f Mubuf 39 ""=68 Gfx90a 0x20 Mubuf 39 ""=68 Gfx94 0x1c0 Mubuf 39 ""=68 Gfx10 0x1e00 Mubuf 39 ""=68 Gfx11 0x6000 Mubuf 39 "" Gfx12 0x8000 Mubuf 39 "";
buffer_store_format_x Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 1, half: Whole }) Gfx9 0x1f Mubuf 4 "" Gfx90a 0x20 Mubuf 4 "" Gfx94 0x1c0 Mubuf 4 "" Gfx10 0x1e00 Mubuf 4 "" Gfx11 0x6000 Mubuf 4 "" Gfx12 0x8000 Mubuf 4 "";
buffer_store_format_xy Vmem 12 [READS_EXEC STORE] [] (Formatted { channels: 2, half: Whole }) Gfx9 0x1f Mubuf 5 "" Gfx90a 0x20 Mubuf 5 "" Gfx94 0x1c0 Mubuf 5 "" Gfx10 0x1e00 Mubuf 5 "" Gfx11 0x6000 Mubuf 5 "" Gfx12 0x8000 Mubuf 5 "";
buffer_store_format_xyz Vmem 13 [READS_EXEC STORE] [] (Formatted { channels: 3, half: Whole }) Gfx9 0x1f Mubuf 6 "" Gfx90a 0x20 Mubuf 6 "" Gfx94 0x1c0 Mubuf 6 "" Gfx10 0x1e00 Mubuf 6 "" Gfx11 0x6000 Mubuf 6 "" Gfx12 0x8000 Mubuf 6 "";
buffer_store_format_xyzw Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 4, half: Whole }) Gfx9 0x1f Mubuf 7 "" Gfx90a 0x20 Mubuf 7 "" Gfx94 0x1c0 Mubuf 7 "" Gfx10 0x1e00 Mubuf 7 "" Gfx11 0x6000 Mubuf 7 "" Gfx12 0x8000 Mubuf 7 "";
buffer_store_lds_b32 Vmem 14 [READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Mubuf 317 ""=69 Gfx90a 0x20 Mubuf 317 ""=69;
buffer_wbinvl1 Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Mubuf 62 "" Gfx90a 0x20 Mubuf 62 "";
buffer_wbinvl1_vol Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Mubuf 63 "" Gfx90a 0x20 Mubuf 63 "";
buffer_wbl2 Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx90a 0x20 Mubuf 40 "" Gfx94 0x1c0 Mubuf 40 "";
ds_add_f32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 4 }) Gfx9 0x1f Ds 21 "" Gfx90a 0x20 Ds 21 "" Gfx94 0x1c0 Ds 21 "" Gfx10 0x1e00 Ds 21 "" Gfx11 0x6000 Ds 21 "" Gfx12 0x8000 Ds 21 "";
ds_add_f64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 8 }) Gfx90a 0x20 Ds 92 "" Gfx94 0x1c0 Ds 92 "";
ds_add_gs_reg_rtn Lds 17 [ATOMIC LOAD READS_EXEC STORE] [] (Plain) Gfx11 0x6000 Ds 122 "";
ds_add_rtn_f32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 4 }) Gfx9 0x1f Ds 53 "" Gfx90a 0x20 Ds 53 "" Gfx94 0x1c0 Ds 53 "" Gfx10 0x1e00 Ds 85 "" Gfx11 0x6000 Ds 121 "" Gfx12 0x8000 Ds 121 "";
ds_add_rtn_f64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 8 }) Gfx90a 0x20 Ds 124 "" Gfx94 0x1c0 Ds 124 "";
ds_add_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 4 }) Gfx9 0x1f Ds 32 "" Gfx90a 0x20 Ds 32 "" Gfx94 0x1c0 Ds 32 "" Gfx10 0x1e00 Ds 32 "" Gfx11 0x6000 Ds 32 "" Gfx12 0x8000 Ds 32 "";
ds_add_rtn_u64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 8 }) Gfx9 0x1f Ds 96 "" Gfx90a 0x20 Ds 96 "" Gfx94 0x1c0 Ds 96 "" Gfx10 0x1e00 Ds 96 "" Gfx11 0x6000 Ds 96 "" Gfx12 0x8000 Ds 96 "";
ds_add_src2_f32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 149 "" Gfx10 0xe00 Ds 149 "";
ds_add_src2_u32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 128 "" Gfx10 0xe00 Ds 128 "";
ds_add_src2_u64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 192 "" Gfx10 0xe00 Ds 192 "";
ds_add_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 4 }) Gfx9 0x1f Ds 0 "" Gfx90a 0x20 Ds 0 "" Gfx94 0x1c0 Ds 0 "" Gfx10 0x1e00 Ds 0 "" Gfx11 0x6000 Ds 0 "" Gfx12 0x8000 Ds 0 "";
ds_add_u64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 8 }) Gfx9 0x1f Ds 64 "" Gfx90a 0x20 Ds 64 "" Gfx94 0x1c0 Ds 64 "" Gfx10 0x1e00 Ds 64 "" Gfx11 0x6000 Ds 64 "" Gfx12 0x8000 Ds 64 "";
ds_and_b32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 4 }) Gfx9 0x1f Ds 9 "" Gfx90a 0x20 Ds 9 "" Gfx94 0x1c0 Ds 9 "" Gfx10 0x1e00 Ds 9 "" Gfx11 0x6000 Ds 9 "" Gfx12 0x8000 Ds 9 "";
ds_and_b64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 8 }) Gfx9 0x1f Ds 73 "" Gfx90a 0x20 Ds 73 "" Gfx94 0x1c0 Ds 73 "" Gfx10 0x1e00 Ds 73 "" Gfx11 0x6000 Ds 73 "" Gfx12 0x8000 Ds 73 "";
ds_and_rtn_b32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 4 }) Gfx9 0x1f Ds 41 "" Gfx90a 0x20 Ds 41 "" Gfx94 0x1c0 Ds 41 "" Gfx10 0x1e00 Ds 41 "" Gfx11 0x6000 Ds 41 "" Gfx12 0x8000 Ds 41 "";
ds_and_rtn_b64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 8 }) Gfx9 0x1f Ds 105 "" Gfx90a 0x20 Ds 105 "" Gfx94 0x1c0 Ds 105 "" Gfx10 0x1e00 Ds 105 "" Gfx11 0x6000 Ds 105 "" Gfx12 0x8000 Ds 105 "";
ds_and_src2_b32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 137 "" Gfx10 0xe00 Ds 137 "";
ds_and_src2_b64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 201 "" Gfx10 0xe00 Ds 201 "";
ds_append Lds 21 [ATOMIC LOAD READS_EXEC READS_M0 STORE] [] (Plain) Gfx9 0x1f Ds 190 "" Gfx90a 0x20 Ds 190 "" Gfx94 0x1c0 Ds 190 "" Gfx10 0x1e00 Ds 62 "" Gfx11 0x6000 Ds 62 "" Gfx12 0x8000 Ds 62 "";
ds_bpermute_b32 Lds 18 [CROSS_LANE READS_EXEC] [] (Plain) Gfx9 0x1f Ds 63 "" Gfx90a 0x20 Ds 63 "" Gfx94 0x1c0 Ds 63 "" Gfx10 0x1e00 Ds 179 "" Gfx11 0x6000 Ds 179 "" Gfx12 0x8000 Ds 179 "";
ds_bpermute_fi_b32 Lds 18 [CROSS_LANE READS_EXEC] [] (Plain) Gfx12 0x8000 Ds 205 "";
ds_bvh_stack_push8_pop1_rtn_b32 Lds 22 [ATOMIC LOAD READS_EXEC STORE] [] (Plain) Gfx12 0x8000 Ds 225 "";
ds_bvh_stack_push8_pop2_rtn_b64 Lds 23 [ATOMIC LOAD READS_EXEC STORE] [] (Plain) Gfx12 0x8000 Ds 226 "";
ds_bvh_stack_rtn_b32 Lds 24 [ATOMIC LOAD READS_EXEC STORE] [] (Plain) Gfx11 0x6000 Ds 173 "" Gfx12 0x8000 Ds 224 ""=70;
ds_cmpstore_b32 Lds 25 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 4 }) Gfx9 0x1f Ds 16 "x"=71 Gfx90a 0x20 Ds 16 "x"=71 Gfx94 0x1c0 Ds 16 "x"=71 Gfx10 0x1e00 Ds 16 "x"=71 Gfx11 0x6000 Ds 16 "" Gfx12 0x8000 Ds 16 "";
ds_cmpstore_b64 Lds 26 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 8 }) Gfx9 0x1f Ds 80 "x"=72 Gfx90a 0x20 Ds 80 "x"=72 Gfx94 0x1c0 Ds 80 "x"=72 Gfx10 0x1e00 Ds 80 "x"=72 Gfx11 0x6000 Ds 80 "" Gfx12 0x8000 Ds 80 "";
ds_cmpstore_f32 Lds 25 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Gfx9 0x1f Ds 17 "x"=73 Gfx90a 0x20 Ds 17 "x"=73 Gfx94 0x1c0 Ds 17 "x"=73 Gfx10 0x1e00 Ds 17 "x"=73 Gfx11 0x6000 Ds 17 "";
ds_cmpstore_f64 Lds 26 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 8 }) Gfx9 0x1f Ds 81 "x"=74 Gfx90a 0x20 Ds 81 "x"=74 Gfx94 0x1c0 Ds 81 "x"=74 Gfx10 0x1e00 Ds 81 "x"=74 Gfx11 0x6000 Ds 81 "";
ds_cmpstore_rtn_b32 Lds 27 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 4 }) Gfx9 0x1f Ds 48 "x"=75 Gfx90a 0x20 Ds 48 "x"=75 Gfx94 0x1c0 Ds 48 "x"=75 Gfx10 0x1e00 Ds 48 "x"=75 Gfx11 0x6000 Ds 48 "" Gfx12 0x8000 Ds 48 "";
ds_cmpstore_rtn_b64 Lds 28 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 8 }) Gfx9 0x1f Ds 112 "x"=76 Gfx90a 0x20 Ds 112 "x"=76 Gfx94 0x1c0 Ds 112 "x"=76 Gfx10 0x1e00 Ds 112 "x"=76 Gfx11 0x6000 Ds 112 "" Gfx12 0x8000 Ds 112 "";
ds_cmpstore_rtn_f32 Lds 27 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Gfx9 0x1f Ds 49 "x"=77 Gfx90a 0x20 Ds 49 "x"=77 Gfx94 0x1c0 Ds 49 "x"=77 Gfx10 0x1e00 Ds 49 "x"=77 Gfx11 0x6000 Ds 49 "";
ds_cmpstore_rtn_f64 Lds 28 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 8 }) Gfx9 0x1f Ds 113 "x"=78 Gfx90a 0x20 Ds 113 "x"=78 Gfx94 0x1c0 Ds 113 "x"=78 Gfx10 0x1e00 Ds 113 "x"=78 Gfx11 0x6000 Ds 113 "";
ds_cond_sub_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ConditionalSub, bytes: 4 }) Gfx12 0x8000 Ds 168 "";
ds_cond_sub_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ConditionalSub, bytes: 4 }) Gfx12 0x8000 Ds 152 "";
ds_condxchg32_rtn_b64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Plain) Gfx9 0x1f Ds 126 "" Gfx90a 0x20 Ds 126 "" Gfx94 0x1c0 Ds 126 "" Gfx10 0x1e00 Ds 126 "" Gfx11 0x6000 Ds 126 "" Gfx12 0x8000 Ds 126 "";
ds_consume Lds 21 [ATOMIC LOAD READS_EXEC READS_M0 STORE] [] (Plain) Gfx9 0x1f Ds 189 "" Gfx90a 0x20 Ds 189 "" Gfx94 0x1c0 Ds 189 "" Gfx10 0x1e00 Ds 61 "" Gfx11 0x6000 Ds 61 "" Gfx12 0x8000 Ds 61 "";
ds_dec_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 4 }) Gfx9 0x1f Ds 36 "" Gfx90a 0x20 Ds 36 "" Gfx94 0x1c0 Ds 36 "" Gfx10 0x1e00 Ds 36 "" Gfx11 0x6000 Ds 36 "" Gfx12 0x8000 Ds 36 "";
ds_dec_rtn_u64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 8 }) Gfx9 0x1f Ds 100 "" Gfx90a 0x20 Ds 100 "" Gfx94 0x1c0 Ds 100 "" Gfx10 0x1e00 Ds 100 "" Gfx11 0x6000 Ds 100 "" Gfx12 0x8000 Ds 100 "";
ds_dec_src2_u32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 132 "" Gfx10 0xe00 Ds 132 "";
ds_dec_src2_u64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 196 "" Gfx10 0xe00 Ds 196 "";
ds_dec_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 4 }) Gfx9 0x1f Ds 4 "" Gfx90a 0x20 Ds 4 "" Gfx94 0x1c0 Ds 4 "" Gfx10 0x1e00 Ds 4 "" Gfx11 0x6000 Ds 4 "" Gfx12 0x8000 Ds 4 "";
ds_dec_u64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 8 }) Gfx9 0x1f Ds 68 "" Gfx90a 0x20 Ds 68 "" Gfx94 0x1c0 Ds 68 "" Gfx10 0x1e00 Ds 68 "" Gfx11 0x6000 Ds 68 "" Gfx12 0x8000 Ds 68 "";
ds_gws_barrier Lds 20 [READS_EXEC READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 157 "" Gfx90a 0x20 Ds 157 "" Gfx94 0x1c0 Ds 157 "" Gfx10 0x1e00 Ds 29 "" Gfx11 0x6000 Ds 29 "";
ds_gws_init Lds 20 [READS_EXEC READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 153 "" Gfx90a 0x20 Ds 153 "" Gfx94 0x1c0 Ds 153 "" Gfx10 0x1e00 Ds 25 "" Gfx11 0x6000 Ds 25 "";
ds_gws_sema_br Lds 20 [READS_EXEC READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 155 "" Gfx90a 0x20 Ds 155 "" Gfx94 0x1c0 Ds 155 "" Gfx10 0x1e00 Ds 27 "" Gfx11 0x6000 Ds 27 "";
ds_gws_sema_p Lds 3 [READS_EXEC READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 156 "" Gfx90a 0x20 Ds 156 "" Gfx94 0x1c0 Ds 156 "" Gfx10 0x1e00 Ds 28 "" Gfx11 0x6000 Ds 28 "";
ds_gws_sema_release_all Lds 3 [READS_EXEC READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 152 "" Gfx90a 0x20 Ds 152 "" Gfx94 0x1c0 Ds 152 "" Gfx10 0x1e00 Ds 24 "" Gfx11 0x6000 Ds 24 "";
ds_gws_sema_v Lds 3 [READS_EXEC READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 154 "" Gfx90a 0x20 Ds 154 "" Gfx94 0x1c0 Ds 154 "" Gfx10 0x1e00 Ds 26 "" Gfx11 0x6000 Ds 26 "";
ds_inc_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 4 }) Gfx9 0x1f Ds 35 "" Gfx90a 0x20 Ds 35 "" Gfx94 0x1c0 Ds 35 "" Gfx10 0x1e00 Ds 35 "" Gfx11 0x6000 Ds 35 "" Gfx12 0x8000 Ds 35 "";
ds_inc_rtn_u64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 8 }) Gfx9 0x1f Ds 99 "" Gfx90a 0x20 Ds 99 "" Gfx94 0x1c0 Ds 99 "" Gfx10 0x1e00 Ds 99 "" Gfx11 0x6000 Ds 99 "" Gfx12 0x8000 Ds 99 "";
ds_inc_src2_u32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 131 "" Gfx10 0xe00 Ds 131 "";
ds_inc_src2_u64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 195 "" Gfx10 0xe00 Ds 195 "";
ds_inc_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 4 }) Gfx9 0x1f Ds 3 "" Gfx90a 0x20 Ds 3 "" Gfx94 0x1c0 Ds 3 "" Gfx10 0x1e00 Ds 3 "" Gfx11 0x6000 Ds 3 "" Gfx12 0x8000 Ds 3 "";
ds_inc_u64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 8 }) Gfx9 0x1f Ds 67 "" Gfx90a 0x20 Ds 67 "" Gfx94 0x1c0 Ds 67 "" Gfx10 0x1e00 Ds 67 "" Gfx11 0x6000 Ds 67 "" Gfx12 0x8000 Ds 67 "";
ds_load_2addr_b32 Lds 29 [LOAD READS_EXEC] [] (Pair { bytes: 4, stride: 1 }) Gfx9 0x1f Ds 55 ""=79 Gfx90a 0x20 Ds 55 ""=79 Gfx94 0x1c0 Ds 55 ""=79 Gfx10 0x1e00 Ds 55 ""=79 Gfx11 0x6000 Ds 55 "" Gfx12 0x8000 Ds 55 "";
ds_load_2addr_b64 Lds 30 [LOAD READS_EXEC] [] (Pair { bytes: 8, stride: 1 }) Gfx9 0x1f Ds 119 ""=80 Gfx90a 0x20 Ds 119 ""=80 Gfx94 0x1c0 Ds 119 ""=80 Gfx10 0x1e00 Ds 119 ""=80 Gfx11 0x6000 Ds 119 "" Gfx12 0x8000 Ds 119 "";
ds_load_2addr_stride64_b32 Lds 29 [LOAD READS_EXEC] [] (Pair { bytes: 4, stride: 64 }) Gfx9 0x1f Ds 56 ""=81 Gfx90a 0x20 Ds 56 ""=81 Gfx94 0x1c0 Ds 56 ""=81 Gfx10 0x1e00 Ds 56 ""=81 Gfx11 0x6000 Ds 56 "" Gfx12 0x8000 Ds 56 "";
ds_load_2addr_stride64_b64 Lds 30 [LOAD READS_EXEC] [] (Pair { bytes: 8, stride: 64 }) Gfx9 0x1f Ds 120 ""=82 Gfx90a 0x20 Ds 120 ""=82 Gfx94 0x1c0 Ds 120 ""=82 Gfx10 0x1e00 Ds 120 ""=82 Gfx11 0x6000 Ds 120 "" Gfx12 0x8000 Ds 120 "";
ds_load_addtid_b32 Lds 21 [LOAD READS_EXEC READS_M0] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Ds 182 ""=83 Gfx90a 0x20 Ds 182 ""=83 Gfx94 0x1c0 Ds 182 ""=83 Gfx10 0x1e00 Ds 177 ""=83 Gfx11 0x6000 Ds 177 "" Gfx12 0x8000 Ds 177 "";
ds_load_b128 Lds 30 [LOAD READS_EXEC] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Ds 255 ""=84 Gfx90a 0x20 Ds 255 ""=84 Gfx94 0x1c0 Ds 255 ""=84 Gfx10 0x1e00 Ds 255 ""=84 Gfx11 0x6000 Ds 255 "" Gfx12 0x8000 Ds 255 "";
ds_load_b32 Lds 31 [LOAD READS_EXEC] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Ds 54 ""=85 Gfx90a 0x20 Ds 54 ""=85 Gfx94 0x1c0 Ds 54 ""=85 Gfx10 0x1e00 Ds 54 ""=85 Gfx11 0x6000 Ds 54 "" Gfx12 0x8000 Ds 54 "";
ds_load_b64 Lds 29 [LOAD READS_EXEC] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Ds 118 ""=86 Gfx90a 0x20 Ds 118 ""=86 Gfx94 0x1c0 Ds 118 ""=86 Gfx10 0x1e00 Ds 118 ""=86 Gfx11 0x6000 Ds 118 "" Gfx12 0x8000 Ds 118 "";
ds_load_b64_tr_b16 Lds 29 [CROSS_LANE LOAD READS_EXEC] [] (Plain) Gfx94 0x80 Ds 227 ""=87;
ds_load_b64_tr_b4 Lds 29 [CROSS_LANE LOAD READS_EXEC] [] (Plain) Gfx94 0x80 Ds 224 ""=88;
ds_load_b64_tr_b8 Lds 29 [CROSS_LANE LOAD READS_EXEC] [] (Plain) Gfx94 0x80 Ds 226 ""=89;
ds_load_b96 Lds 32 [LOAD READS_EXEC] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Ds 254 ""=90 Gfx90a 0x20 Ds 254 ""=90 Gfx94 0x1c0 Ds 254 ""=90 Gfx10 0x1e00 Ds 254 ""=90 Gfx11 0x6000 Ds 254 "" Gfx12 0x8000 Ds 254 "";
ds_load_b96_tr_b6 Lds 32 [CROSS_LANE LOAD READS_EXEC] [] (Plain) Gfx94 0x80 Ds 225 ""=91;
ds_load_i16 Lds 31 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx9 0x1f Ds 59 ""=92 Gfx90a 0x20 Ds 59 ""=92 Gfx94 0x1c0 Ds 59 ""=92 Gfx10 0x1e00 Ds 59 ""=92 Gfx11 0x6000 Ds 59 "" Gfx12 0x8000 Ds 59 "";
ds_load_i8 Lds 31 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx9 0x1f Ds 57 ""=93 Gfx90a 0x20 Ds 57 ""=93 Gfx94 0x1c0 Ds 57 ""=93 Gfx10 0x1e00 Ds 57 ""=93 Gfx11 0x6000 Ds 57 "" Gfx12 0x8000 Ds 57 "";
ds_load_i8_d16 Lds 33 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Low }) Gfx9 0x1f Ds 88 ""=94 Gfx90a 0x20 Ds 88 ""=94 Gfx94 0x1c0 Ds 88 ""=94 Gfx10 0x1e00 Ds 164 ""=94 Gfx11 0x6000 Ds 164 "" Gfx12 0x8000 Ds 164 "";
ds_load_i8_d16_hi Lds 33 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: High }) Gfx9 0x1f Ds 89 ""=95 Gfx90a 0x20 Ds 89 ""=95 Gfx94 0x1c0 Ds 89 ""=95 Gfx10 0x1e00 Ds 165 ""=95 Gfx11 0x6000 Ds 165 "" Gfx12 0x8000 Ds 165 "";
ds_load_u16 Lds 31 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Ds 60 ""=96 Gfx90a 0x20 Ds 60 ""=96 Gfx94 0x1c0 Ds 60 ""=96 Gfx10 0x1e00 Ds 60 ""=96 Gfx11 0x6000 Ds 60 "" Gfx12 0x8000 Ds 60 "";
ds_load_u16_d16 Lds 33 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Low }) Gfx9 0x1f Ds 90 ""=97 Gfx90a 0x20 Ds 90 ""=97 Gfx94 0x1c0 Ds 90 ""=97 Gfx10 0x1e00 Ds 166 ""=97 Gfx11 0x6000 Ds 166 "" Gfx12 0x8000 Ds 166 "";
ds_load_u16_d16_hi Lds 33 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Ds 91 ""=98 Gfx90a 0x20 Ds 91 ""=98 Gfx94 0x1c0 Ds 91 ""=98 Gfx10 0x1e00 Ds 167 ""=98 Gfx11 0x6000 Ds 167 "" Gfx12 0x8000 Ds 167 "";
ds_load_u8 Lds 31 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Ds 58 ""=99 Gfx90a 0x20 Ds 58 ""=99 Gfx94 0x1c0 Ds 58 ""=99 Gfx10 0x1e00 Ds 58 ""=99 Gfx11 0x6000 Ds 58 "" Gfx12 0x8000 Ds 58 "";
ds_load_u8_d16 Lds 33 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Low }) Gfx9 0x1f Ds 86 ""=100 Gfx90a 0x20 Ds 86 ""=100 Gfx94 0x1c0 Ds 86 ""=100 Gfx10 0x1e00 Ds 162 ""=100 Gfx11 0x6000 Ds 162 "" Gfx12 0x8000 Ds 162 "";
ds_load_u8_d16_hi Lds 33 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Ds 87 ""=101 Gfx90a 0x20 Ds 87 ""=101 Gfx94 0x1c0 Ds 87 ""=101 Gfx10 0x1e00 Ds 163 ""=101 Gfx11 0x6000 Ds 163 "" Gfx12 0x8000 Ds 163 "";
ds_max_f32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 4 }) Gfx9 0x1f Ds 19 "" Gfx90a 0x20 Ds 19 "" Gfx94 0x1c0 Ds 19 "" Gfx10 0x1e00 Ds 19 "" Gfx11 0x6000 Ds 19 "" Gfx12 0x8000 Ds 19 ""=102;
ds_max_f64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 8 }) Gfx9 0x1f Ds 83 "" Gfx90a 0x20 Ds 83 "" Gfx94 0x1c0 Ds 83 "" Gfx10 0x1e00 Ds 83 "" Gfx11 0x6000 Ds 83 "" Gfx12 0x8000 Ds 83 ""=103;
ds_max_i32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 4 }) Gfx9 0x1f Ds 6 "" Gfx90a 0x20 Ds 6 "" Gfx94 0x1c0 Ds 6 "" Gfx10 0x1e00 Ds 6 "" Gfx11 0x6000 Ds 6 "" Gfx12 0x8000 Ds 6 "";
ds_max_i64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 8 }) Gfx9 0x1f Ds 70 "" Gfx90a 0x20 Ds 70 "" Gfx94 0x1c0 Ds 70 "" Gfx10 0x1e00 Ds 70 "" Gfx11 0x6000 Ds 70 "" Gfx12 0x8000 Ds 70 "";
ds_max_rtn_f32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 4 }) Gfx9 0x1f Ds 51 "" Gfx90a 0x20 Ds 51 "" Gfx94 0x1c0 Ds 51 "" Gfx10 0x1e00 Ds 51 "" Gfx11 0x6000 Ds 51 "" Gfx12 0x8000 Ds 51 ""=104;
ds_max_rtn_f64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 8 }) Gfx9 0x1f Ds 115 "" Gfx90a 0x20 Ds 115 "" Gfx94 0x1c0 Ds 115 "" Gfx10 0x1e00 Ds 115 "" Gfx11 0x6000 Ds 115 "" Gfx12 0x8000 Ds 115 ""=105;
ds_max_rtn_i32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 4 }) Gfx9 0x1f Ds 38 "" Gfx90a 0x20 Ds 38 "" Gfx94 0x1c0 Ds 38 "" Gfx10 0x1e00 Ds 38 "" Gfx11 0x6000 Ds 38 "" Gfx12 0x8000 Ds 38 "";
ds_max_rtn_i64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 8 }) Gfx9 0x1f Ds 102 "" Gfx90a 0x20 Ds 102 "" Gfx94 0x1c0 Ds 102 "" Gfx10 0x1e00 Ds 102 "" Gfx11 0x6000 Ds 102 "" Gfx12 0x8000 Ds 102 "";
ds_max_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 4 }) Gfx9 0x1f Ds 40 "" Gfx90a 0x20 Ds 40 "" Gfx94 0x1c0 Ds 40 "" Gfx10 0x1e00 Ds 40 "" Gfx11 0x6000 Ds 40 "" Gfx12 0x8000 Ds 40 "";
ds_max_rtn_u64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 8 }) Gfx9 0x1f Ds 104 "" Gfx90a 0x20 Ds 104 "" Gfx94 0x1c0 Ds 104 "" Gfx10 0x1e00 Ds 104 "" Gfx11 0x6000 Ds 104 "" Gfx12 0x8000 Ds 104 "";
ds_max_src2_f32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 147 "" Gfx10 0xe00 Ds 147 "";
ds_max_src2_f64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 211 "" Gfx10 0xe00 Ds 211 "";
ds_max_src2_i32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 134 "" Gfx10 0xe00 Ds 134 "";
ds_max_src2_i64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 198 "" Gfx10 0xe00 Ds 198 "";
ds_max_src2_u32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 136 "" Gfx10 0xe00 Ds 136 "";
ds_max_src2_u64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 200 "" Gfx10 0xe00 Ds 200 "";
ds_max_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 4 }) Gfx9 0x1f Ds 8 "" Gfx90a 0x20 Ds 8 "" Gfx94 0x1c0 Ds 8 "" Gfx10 0x1e00 Ds 8 "" Gfx11 0x6000 Ds 8 "" Gfx12 0x8000 Ds 8 "";
ds_max_u64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 8 }) Gfx9 0x1f Ds 72 "" Gfx90a 0x20 Ds 72 "" Gfx94 0x1c0 Ds 72 "" Gfx10 0x1e00 Ds 72 "" Gfx11 0x6000 Ds 72 "" Gfx12 0x8000 Ds 72 "";
ds_min_f32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 4 }) Gfx9 0x1f Ds 18 "" Gfx90a 0x20 Ds 18 "" Gfx94 0x1c0 Ds 18 "" Gfx10 0x1e00 Ds 18 "" Gfx11 0x6000 Ds 18 "" Gfx12 0x8000 Ds 18 ""=106;
ds_min_f64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 8 }) Gfx9 0x1f Ds 82 "" Gfx90a 0x20 Ds 82 "" Gfx94 0x1c0 Ds 82 "" Gfx10 0x1e00 Ds 82 "" Gfx11 0x6000 Ds 82 "" Gfx12 0x8000 Ds 82 ""=107;
ds_min_i32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 4 }) Gfx9 0x1f Ds 5 "" Gfx90a 0x20 Ds 5 "" Gfx94 0x1c0 Ds 5 "" Gfx10 0x1e00 Ds 5 "" Gfx11 0x6000 Ds 5 "" Gfx12 0x8000 Ds 5 "";
ds_min_i64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 8 }) Gfx9 0x1f Ds 69 "" Gfx90a 0x20 Ds 69 "" Gfx94 0x1c0 Ds 69 "" Gfx10 0x1e00 Ds 69 "" Gfx11 0x6000 Ds 69 "" Gfx12 0x8000 Ds 69 "";
ds_min_rtn_f32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 4 }) Gfx9 0x1f Ds 50 "" Gfx90a 0x20 Ds 50 "" Gfx94 0x1c0 Ds 50 "" Gfx10 0x1e00 Ds 50 "" Gfx11 0x6000 Ds 50 "" Gfx12 0x8000 Ds 50 ""=108;
ds_min_rtn_f64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 8 }) Gfx9 0x1f Ds 114 "" Gfx90a 0x20 Ds 114 "" Gfx94 0x1c0 Ds 114 "" Gfx10 0x1e00 Ds 114 "" Gfx11 0x6000 Ds 114 "" Gfx12 0x8000 Ds 114 ""=109;
ds_min_rtn_i32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 4 }) Gfx9 0x1f Ds 37 "" Gfx90a 0x20 Ds 37 "" Gfx94 0x1c0 Ds 37 "" Gfx10 0x1e00 Ds 37 "" Gfx11 0x6000 Ds 37 "" Gfx12 0x8000 Ds 37 "";
ds_min_rtn_i64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 8 }) Gfx9 0x1f Ds 101 "" Gfx90a 0x20 Ds 101 "" Gfx94 0x1c0 Ds 101 "" Gfx10 0x1e00 Ds 101 "" Gfx11 0x6000 Ds 101 "" Gfx12 0x8000 Ds 101 "";
ds_min_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 4 }) Gfx9 0x1f Ds 39 "" Gfx90a 0x20 Ds 39 "" Gfx94 0x1c0 Ds 39 "" Gfx10 0x1e00 Ds 39 "" Gfx11 0x6000 Ds 39 "" Gfx12 0x8000 Ds 39 "";
ds_min_rtn_u64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 8 }) Gfx9 0x1f Ds 103 "" Gfx90a 0x20 Ds 103 "" Gfx94 0x1c0 Ds 103 "" Gfx10 0x1e00 Ds 103 "" Gfx11 0x6000 Ds 103 "" Gfx12 0x8000 Ds 103 "";
ds_min_src2_f32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 146 "" Gfx10 0xe00 Ds 146 "";
ds_min_src2_f64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 210 "" Gfx10 0xe00 Ds 210 "";
ds_min_src2_i32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 133 "" Gfx10 0xe00 Ds 133 "";
ds_min_src2_i64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 197 "" Gfx10 0xe00 Ds 197 "";
ds_min_src2_u32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 135 "" Gfx10 0xe00 Ds 135 "";
ds_min_src2_u64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 199 "" Gfx10 0xe00 Ds 199 "";
ds_min_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 4 }) Gfx9 0x1f Ds 7 "" Gfx90a 0x20 Ds 7 "" Gfx94 0x1c0 Ds 7 "" Gfx10 0x1e00 Ds 7 "" Gfx11 0x6000 Ds 7 "" Gfx12 0x8000 Ds 7 "";
ds_min_u64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 8 }) Gfx9 0x1f Ds 71 "" Gfx90a 0x20 Ds 71 "" Gfx94 0x1c0 Ds 71 "" Gfx10 0x1e00 Ds 71 "" Gfx11 0x6000 Ds 71 "" Gfx12 0x8000 Ds 71 "";
ds_mskor_b32 Lds 25 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: MaskOr, bytes: 4 }) Gfx9 0x1f Ds 12 "" Gfx90a 0x20 Ds 12 "" Gfx94 0x1c0 Ds 12 "" Gfx10 0x1e00 Ds 12 "" Gfx11 0x6000 Ds 12 "" Gfx12 0x8000 Ds 12 "";
ds_mskor_b64 Lds 26 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: MaskOr, bytes: 8 }) Gfx9 0x1f Ds 76 "" Gfx90a 0x20 Ds 76 "" Gfx94 0x1c0 Ds 76 "" Gfx10 0x1e00 Ds 76 "" Gfx11 0x6000 Ds 76 "" Gfx12 0x8000 Ds 76 "";
ds_mskor_rtn_b32 Lds 27 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: MaskOr, bytes: 4 }) Gfx9 0x1f Ds 44 "" Gfx90a 0x20 Ds 44 "" Gfx94 0x1c0 Ds 44 "" Gfx10 0x1e00 Ds 44 "" Gfx11 0x6000 Ds 44 "" Gfx12 0x8000 Ds 44 "";
ds_mskor_rtn_b64 Lds 28 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: MaskOr, bytes: 8 }) Gfx9 0x1f Ds 108 "" Gfx90a 0x20 Ds 108 "" Gfx94 0x1c0 Ds 108 "" Gfx10 0x1e00 Ds 108 "" Gfx11 0x6000 Ds 108 "" Gfx12 0x8000 Ds 108 "";
ds_nop Lds 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 20 "" Gfx90a 0x20 Ds 20 "" Gfx94 0x1c0 Ds 20 "" Gfx10 0x1e00 Ds 20 "" Gfx11 0x6000 Ds 20 "" Gfx12 0x8000 Ds 20 "";
ds_or_b32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 4 }) Gfx9 0x1f Ds 10 "" Gfx90a 0x20 Ds 10 "" Gfx94 0x1c0 Ds 10 "" Gfx10 0x1e00 Ds 10 "" Gfx11 0x6000 Ds 10 "" Gfx12 0x8000 Ds 10 "";
ds_or_b64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 8 }) Gfx9 0x1f Ds 74 "" Gfx90a 0x20 Ds 74 "" Gfx94 0x1c0 Ds 74 "" Gfx10 0x1e00 Ds 74 "" Gfx11 0x6000 Ds 74 "" Gfx12 0x8000 Ds 74 "";
ds_or_rtn_b32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 4 }) Gfx9 0x1f Ds 42 "" Gfx90a 0x20 Ds 42 "" Gfx94 0x1c0 Ds 42 "" Gfx10 0x1e00 Ds 42 "" Gfx11 0x6000 Ds 42 "" Gfx12 0x8000 Ds 42 "";
ds_or_rtn_b64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 8 }) Gfx9 0x1f Ds 106 "" Gfx90a 0x20 Ds 106 "" Gfx94 0x1c0 Ds 106 "" Gfx10 0x1e00 Ds 106 "" Gfx11 0x6000 Ds 106 "" Gfx12 0x8000 Ds 106 "";
ds_or_src2_b32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 138 "" Gfx10 0xe00 Ds 138 "";
ds_or_src2_b64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 202 "" Gfx10 0xe00 Ds 202 "";
ds_ordered_count Lds 31 [ATOMIC LOAD READS_EXEC SIDE_EFFECT STORE] [] (Plain) Gfx9 0x1f Ds 191 "" Gfx10 0x1e00 Ds 63 "" Gfx11 0x6000 Ds 63 "";
ds_permute_b32 Lds 18 [CROSS_LANE READS_EXEC] [] (Plain) Gfx9 0x1f Ds 62 "" Gfx90a 0x20 Ds 62 "" Gfx94 0x1c0 Ds 62 "" Gfx10 0x1e00 Ds 178 "" Gfx11 0x6000 Ds 178 "" Gfx12 0x8000 Ds 178 "";
ds_pk_add_bf16 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: BFloatPairAdd, bytes: 4 }) Gfx94 0x1c0 Ds 24 "" Gfx12 0x8000 Ds 155 "";
ds_pk_add_f16 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: HalfPairAdd, bytes: 4 }) Gfx94 0x1c0 Ds 23 "" Gfx12 0x8000 Ds 154 "";
ds_pk_add_rtn_bf16 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: BFloatPairAdd, bytes: 4 }) Gfx94 0x1c0 Ds 184 "" Gfx12 0x8000 Ds 171 "";
ds_pk_add_rtn_f16 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: HalfPairAdd, bytes: 4 }) Gfx94 0x1c0 Ds 183 "" Gfx12 0x8000 Ds 170 "";
ds_rsub_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ReverseSub, bytes: 4 }) Gfx9 0x1f Ds 34 "" Gfx90a 0x20 Ds 34 "" Gfx94 0x1c0 Ds 34 "" Gfx10 0x1e00 Ds 34 "" Gfx11 0x6000 Ds 34 "" Gfx12 0x8000 Ds 34 "";
ds_rsub_rtn_u64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ReverseSub, bytes: 8 }) Gfx9 0x1f Ds 98 "" Gfx90a 0x20 Ds 98 "" Gfx94 0x1c0 Ds 98 "" Gfx10 0x1e00 Ds 98 "" Gfx11 0x6000 Ds 98 "" Gfx12 0x8000 Ds 98 "";
ds_rsub_src2_u32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 130 "" Gfx10 0xe00 Ds 130 "";
ds_rsub_src2_u64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 194 "" Gfx10 0xe00 Ds 194 "";
ds_rsub_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ReverseSub, bytes: 4 }) Gfx9 0x1f Ds 2 "" Gfx90a 0x20 Ds 2 "" Gfx94 0x1c0 Ds 2 "" Gfx10 0x1e00 Ds 2 "" Gfx11 0x6000 Ds 2 "" Gfx12 0x8000 Ds 2 "";
ds_rsub_u64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ReverseSub, bytes: 8 }) Gfx9 0x1f Ds 66 "" Gfx90a 0x20 Ds 66 "" Gfx94 0x1c0 Ds 66 "" Gfx10 0x1e00 Ds 66 "" Gfx11 0x6000 Ds 66 "" Gfx12 0x8000 Ds 66 "";
ds_store_2addr_b32 Lds 25 [READS_EXEC STORE] [] (Pair { bytes: 4, stride: 1 }) Gfx9 0x1f Ds 14 ""=110 Gfx90a 0x20 Ds 14 ""=110 Gfx94 0x1c0 Ds 14 ""=110 Gfx10 0x1e00 Ds 14 ""=110 Gfx11 0x6000 Ds 14 "" Gfx12 0x8000 Ds 14 "";
ds_store_2addr_b64 Lds 26 [READS_EXEC STORE] [] (Pair { bytes: 8, stride: 1 }) Gfx9 0x1f Ds 78 ""=111 Gfx90a 0x20 Ds 78 ""=111 Gfx94 0x1c0 Ds 78 ""=111 Gfx10 0x1e00 Ds 78 ""=111 Gfx11 0x6000 Ds 78 "" Gfx12 0x8000 Ds 78 "";
ds_store_2addr_stride64_b32 Lds 25 [READS_EXEC STORE] [] (Pair { bytes: 4, stride: 64 }) Gfx9 0x1f Ds 15 ""=112 Gfx90a 0x20 Ds 15 ""=112 Gfx94 0x1c0 Ds 15 ""=112 Gfx10 0x1e00 Ds 15 ""=112 Gfx11 0x6000 Ds 15 "" Gfx12 0x8000 Ds 15 "";
ds_store_2addr_stride64_b64 Lds 26 [READS_EXEC STORE] [] (Pair { bytes: 8, stride: 64 }) Gfx9 0x1f Ds 79 ""=113 Gfx90a 0x20 Ds 79 ""=113 Gfx94 0x1c0 Ds 79 ""=113 Gfx10 0x1e00 Ds 79 ""=113 Gfx11 0x6000 Ds 79 "" Gfx12 0x8000 Ds 79 "";
ds_store_addtid_b32 Lds 34 [READS_EXEC READS_M0 STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Ds 29 ""=114 Gfx90a 0x20 Ds 29 ""=114 Gfx94 0x1c0 Ds 29 ""=114 Gfx10 0x1e00 Ds 176 ""=114 Gfx11 0x6000 Ds 176 "" Gfx12 0x8000 Ds 176 "";
ds_store_b128 Lds 35 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Ds 223 ""=115 Gfx90a 0x20 Ds 223 ""=115 Gfx94 0x1c0 Ds 223 ""=115 Gfx10 0x1e00 Ds 223 ""=115 Gfx11 0x6000 Ds 223 "" Gfx12 0x8000 Ds 223 "";
ds_store_b16 Lds 15 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Ds 31 ""=116 Gfx90a 0x20 Ds 31 ""=116 Gfx94 0x1c0 Ds 31 ""=116 Gfx10 0x1e00 Ds 31 ""=116 Gfx11 0x6000 Ds 31 "" Gfx12 0x8000 Ds 31 "";
ds_store_b16_d16_hi Lds 15 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Ds 85 ""=117 Gfx90a 0x20 Ds 85 ""=117 Gfx94 0x1c0 Ds 85 ""=117 Gfx10 0x1e00 Ds 161 ""=117 Gfx11 0x6000 Ds 161 "" Gfx12 0x8000 Ds 161 "";
ds_store_b32 Lds 15 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Ds 13 ""=118 Gfx90a 0x20 Ds 13 ""=118 Gfx94 0x1c0 Ds 13 ""=118 Gfx10 0x1e00 Ds 13 ""=118 Gfx11 0x6000 Ds 13 "" Gfx12 0x8000 Ds 13 "";
ds_store_b64 Lds 16 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Ds 77 ""=119 Gfx90a 0x20 Ds 77 ""=119 Gfx94 0x1c0 Ds 77 ""=119 Gfx10 0x1e00 Ds 77 ""=119 Gfx11 0x6000 Ds 77 "" Gfx12 0x8000 Ds 77 "";
ds_store_b8 Lds 15 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Ds 30 ""=120 Gfx90a 0x20 Ds 30 ""=120 Gfx94 0x1c0 Ds 30 ""=120 Gfx10 0x1e00 Ds 30 ""=120 Gfx11 0x6000 Ds 30 "" Gfx12 0x8000 Ds 30 "";
ds_store_b8_d16_hi Lds 15 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Ds 84 ""=121 Gfx90a 0x20 Ds 84 ""=121 Gfx94 0x1c0 Ds 84 ""=121 Gfx10 0x1e00 Ds 160 ""=121 Gfx11 0x6000 Ds 160 "" Gfx12 0x8000 Ds 160 "";
ds_store_b96 Lds 36 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Ds 222 ""=122 Gfx90a 0x20 Ds 222 ""=122 Gfx94 0x1c0 Ds 222 ""=122 Gfx10 0x1e00 Ds 222 ""=122 Gfx11 0x6000 Ds 222 "" Gfx12 0x8000 Ds 222 "";
ds_store_src2_b32 Lds 20 [READS_EXEC SIDE_EFFECT STORE] [] (Plain) Gfx9 0x1f Ds 141 ""=123 Gfx10 0xe00 Ds 141 ""=123;
ds_store_src2_b64 Lds 20 [READS_EXEC SIDE_EFFECT STORE] [] (Plain) Gfx9 0x1f Ds 205 ""=124 Gfx10 0xe00 Ds 205 ""=124;
ds_storexchg_2addr_rtn_b32 Lds 37 [ATOMIC LOAD READS_EXEC STORE] [] (Pair { bytes: 4, stride: 1 }) Gfx9 0x1f Ds 46 ""=125 Gfx90a 0x20 Ds 46 ""=125 Gfx94 0x1c0 Ds 46 ""=125 Gfx10 0x1e00 Ds 46 ""=125 Gfx11 0x6000 Ds 46 "" Gfx12 0x8000 Ds 46 "";
ds_storexchg_2addr_rtn_b64 Lds 38 [ATOMIC LOAD READS_EXEC STORE] [] (Pair { bytes: 8, stride: 1 }) Gfx9 0x1f Ds 110 ""=126 Gfx90a 0x20 Ds 110 ""=126 Gfx94 0x1c0 Ds 110 ""=126 Gfx10 0x1e00 Ds 110 ""=126 Gfx11 0x6000 Ds 110 "" Gfx12 0x8000 Ds 110 "";
ds_storexchg_2addr_stride64_rtn_b32 Lds 37 [ATOMIC LOAD READS_EXEC STORE] [] (Pair { bytes: 4, stride: 64 }) Gfx9 0x1f Ds 47 ""=127 Gfx90a 0x20 Ds 47 ""=127 Gfx94 0x1c0 Ds 47 ""=127 Gfx10 0x1e00 Ds 47 ""=127 Gfx11 0x6000 Ds 47 "" Gfx12 0x8000 Ds 47 "";
ds_storexchg_2addr_stride64_rtn_b64 Lds 38 [ATOMIC LOAD READS_EXEC STORE] [] (Pair { bytes: 8, stride: 64 }) Gfx9 0x1f Ds 111 ""=128 Gfx90a 0x20 Ds 111 ""=128 Gfx94 0x1c0 Ds 111 ""=128 Gfx10 0x1e00 Ds 111 ""=128 Gfx11 0x6000 Ds 111 "" Gfx12 0x8000 Ds 111 "";
ds_storexchg_rtn_b32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Swap, bytes: 4 }) Gfx9 0x1f Ds 45 ""=129 Gfx90a 0x20 Ds 45 ""=129 Gfx94 0x1c0 Ds 45 ""=129 Gfx10 0x1e00 Ds 45 ""=129 Gfx11 0x6000 Ds 45 "" Gfx12 0x8000 Ds 45 "";
ds_storexchg_rtn_b64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Swap, bytes: 8 }) Gfx9 0x1f Ds 109 ""=130 Gfx90a 0x20 Ds 109 ""=130 Gfx94 0x1c0 Ds 109 ""=130 Gfx10 0x1e00 Ds 109 ""=130 Gfx11 0x6000 Ds 109 "" Gfx12 0x8000 Ds 109 "";
ds_sub_clamp_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ClampedSub, bytes: 4 }) Gfx12 0x8000 Ds 169 "";
ds_sub_clamp_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ClampedSub, bytes: 4 }) Gfx12 0x8000 Ds 153 "";
ds_sub_gs_reg_rtn Lds 17 [ATOMIC LOAD READS_EXEC STORE] [] (Plain) Gfx11 0x6000 Ds 123 "";
ds_sub_rtn_u32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 4 }) Gfx9 0x1f Ds 33 "" Gfx90a 0x20 Ds 33 "" Gfx94 0x1c0 Ds 33 "" Gfx10 0x1e00 Ds 33 "" Gfx11 0x6000 Ds 33 "" Gfx12 0x8000 Ds 33 "";
ds_sub_rtn_u64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 8 }) Gfx9 0x1f Ds 97 "" Gfx90a 0x20 Ds 97 "" Gfx94 0x1c0 Ds 97 "" Gfx10 0x1e00 Ds 97 "" Gfx11 0x6000 Ds 97 "" Gfx12 0x8000 Ds 97 "";
ds_sub_src2_u32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 129 "" Gfx10 0xe00 Ds 129 "";
ds_sub_src2_u64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 193 "" Gfx10 0xe00 Ds 193 "";
ds_sub_u32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 4 }) Gfx9 0x1f Ds 1 "" Gfx90a 0x20 Ds 1 "" Gfx94 0x1c0 Ds 1 "" Gfx10 0x1e00 Ds 1 "" Gfx11 0x6000 Ds 1 "" Gfx12 0x8000 Ds 1 "";
ds_sub_u64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 8 }) Gfx9 0x1f Ds 65 "" Gfx90a 0x20 Ds 65 "" Gfx94 0x1c0 Ds 65 "" Gfx10 0x1e00 Ds 65 "" Gfx11 0x6000 Ds 65 "" Gfx12 0x8000 Ds 65 "";
ds_swizzle_b32 Lds 31 [CROSS_LANE READS_EXEC] [] (Plain) Gfx9 0x1f Ds 61 "" Gfx90a 0x20 Ds 61 "" Gfx94 0x1c0 Ds 61 "" Gfx10 0x1e00 Ds 53 "" Gfx11 0x6000 Ds 53 "" Gfx12 0x8000 Ds 53 "";
ds_wrap_rtn_b32 Lds 27 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Wrap, bytes: 4 }) Gfx9 0x1f Ds 52 "" Gfx90a 0x20 Ds 52 "" Gfx94 0x1c0 Ds 52 "" Gfx10 0x1e00 Ds 52 "" Gfx11 0x6000 Ds 52 "";
ds_xor_b32 Lds 15 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 4 }) Gfx9 0x1f Ds 11 "" Gfx90a 0x20 Ds 11 "" Gfx94 0x1c0 Ds 11 "" Gfx10 0x1e00 Ds 11 "" Gfx11 0x6000 Ds 11 "" Gfx12 0x8000 Ds 11 "";
ds_xor_b64 Lds 16 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 8 }) Gfx9 0x1f Ds 75 "" Gfx90a 0x20 Ds 75 "" Gfx94 0x1c0 Ds 75 "" Gfx10 0x1e00 Ds 75 "" Gfx11 0x6000 Ds 75 "" Gfx12 0x8000 Ds 75 "";
ds_xor_rtn_b32 Lds 18 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 4 }) Gfx9 0x1f Ds 43 "" Gfx90a 0x20 Ds 43 "" Gfx94 0x1c0 Ds 43 "" Gfx10 0x1e00 Ds 43 "" Gfx11 0x6000 Ds 43 "" Gfx12 0x8000 Ds 43 "";
ds_xor_rtn_b64 Lds 19 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 8 }) Gfx9 0x1f Ds 107 "" Gfx90a 0x20 Ds 107 "" Gfx94 0x1c0 Ds 107 "" Gfx10 0x1e00 Ds 107 "" Gfx11 0x6000 Ds 107 "" Gfx12 0x8000 Ds 107 "";
ds_xor_src2_b32 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 139 "" Gfx10 0xe00 Ds 139 "";
ds_xor_src2_b64 Lds 20 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Ds 203 "" Gfx10 0xe00 Ds 203 "";
exp Export 39 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Exp 0 "" Gfx10 0x1e00 Exp 0 "" Gfx11 0x6000 Exp 0 "" Gfx12 0x8000 Exp 0 ""=131;
flat_atomic_add_f32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 4 }) Gfx94 0x1c0 Flat 77 "" Gfx11 0x6000 Flat 86 "" Gfx12 0x8000 Flat 86 "";
flat_atomic_add_f64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 8 }) Gfx90a 0x20 Flat 79 "" Gfx94 0x1c0 Flat 79 "";
flat_atomic_add_u32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 4 }) Gfx9 0x1f Flat 66 ""=132 Gfx90a 0x20 Flat 66 ""=132 Gfx94 0x1c0 Flat 66 ""=132 Gfx10 0x1e00 Flat 50 ""=132 Gfx11 0x6000 Flat 53 "" Gfx12 0x8000 Flat 53 "";
flat_atomic_add_u64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 8 }) Gfx9 0x1f Flat 98 ""=133 Gfx90a 0x20 Flat 98 ""=133 Gfx94 0x1c0 Flat 98 ""=133 Gfx10 0x1e00 Flat 82 ""=133 Gfx11 0x6000 Flat 67 "" Gfx12 0x8000 Flat 67 "";
flat_atomic_and_b32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 4 }) Gfx9 0x1f Flat 72 ""=134 Gfx90a 0x20 Flat 72 ""=134 Gfx94 0x1c0 Flat 72 ""=134 Gfx10 0x1e00 Flat 57 ""=134 Gfx11 0x6000 Flat 60 "" Gfx12 0x8000 Flat 60 "";
flat_atomic_and_b64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 8 }) Gfx9 0x1f Flat 104 ""=135 Gfx90a 0x20 Flat 104 ""=135 Gfx94 0x1c0 Flat 104 ""=135 Gfx10 0x1e00 Flat 89 ""=135 Gfx11 0x6000 Flat 73 "" Gfx12 0x8000 Flat 73 "";
flat_atomic_cmpswap_b32 Vmem 42 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 4 }) Gfx9 0x1f Flat 65 ""=136 Gfx90a 0x20 Flat 65 ""=136 Gfx94 0x1c0 Flat 65 ""=136 Gfx10 0x1e00 Flat 49 ""=136 Gfx11 0x6000 Flat 52 "" Gfx12 0x8000 Flat 52 "";
flat_atomic_cmpswap_b64 Vmem 43 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 8 }) Gfx9 0x1f Flat 97 ""=137 Gfx90a 0x20 Flat 97 ""=137 Gfx94 0x1c0 Flat 97 ""=137 Gfx10 0x1e00 Flat 81 ""=137 Gfx11 0x6000 Flat 66 "" Gfx12 0x8000 Flat 66 "";
flat_atomic_cmpswap_f32 Vmem 42 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Gfx10 0x1e00 Flat 62 ""=138 Gfx11 0x6000 Flat 80 "";
flat_atomic_cmpswap_f64 Vmem 43 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 8 }) Gfx10 0x1e00 Flat 94 ""=139;
flat_atomic_cond_sub_u32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ConditionalSub, bytes: 4 }) Gfx12 0x8000 Flat 80 "";
flat_atomic_csub_u32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ClampedSub, bytes: 4 }) Gfx12 0x8000 Flat 55 ""=140;
flat_atomic_dec_u32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 4 }) Gfx9 0x1f Flat 76 ""=141 Gfx90a 0x20 Flat 76 ""=141 Gfx94 0x1c0 Flat 76 ""=141 Gfx10 0x1e00 Flat 61 ""=141 Gfx11 0x6000 Flat 64 "" Gfx12 0x8000 Flat 64 "";
flat_atomic_dec_u64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 8 }) Gfx9 0x1f Flat 108 ""=142 Gfx90a 0x20 Flat 108 ""=142 Gfx94 0x1c0 Flat 108 ""=142 Gfx10 0x1e00 Flat 93 ""=142 Gfx11 0x6000 Flat 77 "" Gfx12 0x8000 Flat 77 "";
flat_atomic_inc_u32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 4 }) Gfx9 0x1f Flat 75 ""=143 Gfx90a 0x20 Flat 75 ""=143 Gfx94 0x1c0 Flat 75 ""=143 Gfx10 0x1e00 Flat 60 ""=143 Gfx11 0x6000 Flat 63 "" Gfx12 0x8000 Flat 63 "";
flat_atomic_inc_u64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 8 }) Gfx9 0x1f Flat 107 ""=144 Gfx90a 0x20 Flat 107 ""=144 Gfx94 0x1c0 Flat 107 ""=144 Gfx10 0x1e00 Flat 92 ""=144 Gfx11 0x6000 Flat 76 "" Gfx12 0x8000 Flat 76 "";
flat_atomic_max_f32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 4 }) Gfx10 0x1e00 Flat 64 ""=145 Gfx11 0x6000 Flat 82 "" Gfx12 0x8000 Flat 82 ""=146;
flat_atomic_max_f64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 8 }) Gfx90a 0x20 Flat 81 "" Gfx94 0x1c0 Flat 81 "" Gfx10 0x1e00 Flat 96 ""=147;
flat_atomic_max_i32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 4 }) Gfx9 0x1f Flat 70 ""=148 Gfx90a 0x20 Flat 70 ""=148 Gfx94 0x1c0 Flat 70 ""=148 Gfx10 0x1e00 Flat 55 ""=148 Gfx11 0x6000 Flat 58 "" Gfx12 0x8000 Flat 58 "";
flat_atomic_max_i64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 8 }) Gfx9 0x1f Flat 102 ""=149 Gfx90a 0x20 Flat 102 ""=149 Gfx94 0x1c0 Flat 102 ""=149 Gfx10 0x1e00 Flat 87 ""=149 Gfx11 0x6000 Flat 71 "" Gfx12 0x8000 Flat 71 "";
flat_atomic_max_u32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 4 }) Gfx9 0x1f Flat 71 ""=150 Gfx90a 0x20 Flat 71 ""=150 Gfx94 0x1c0 Flat 71 ""=150 Gfx10 0x1e00 Flat 56 ""=150 Gfx11 0x6000 Flat 59 "" Gfx12 0x8000 Flat 59 "";
flat_atomic_max_u64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 8 }) Gfx9 0x1f Flat 103 ""=151 Gfx90a 0x20 Flat 103 ""=151 Gfx94 0x1c0 Flat 103 ""=151 Gfx10 0x1e00 Flat 88 ""=151 Gfx11 0x6000 Flat 72 "" Gfx12 0x8000 Flat 72 "";
flat_atomic_min_f32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 4 }) Gfx10 0x1e00 Flat 63 ""=152 Gfx11 0x6000 Flat 81 "" Gfx12 0x8000 Flat 81 ""=153;
flat_atomic_min_f64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 8 }) Gfx90a 0x20 Flat 80 "" Gfx94 0x1c0 Flat 80 "" Gfx10 0x1e00 Flat 95 ""=154;
flat_atomic_min_i32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 4 }) Gfx9 0x1f Flat 68 ""=155 Gfx90a 0x20 Flat 68 ""=155 Gfx94 0x1c0 Flat 68 ""=155 Gfx10 0x1e00 Flat 53 ""=155 Gfx11 0x6000 Flat 56 "" Gfx12 0x8000 Flat 56 "";
flat_atomic_min_i64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 8 }) Gfx9 0x1f Flat 100 ""=156 Gfx90a 0x20 Flat 100 ""=156 Gfx94 0x1c0 Flat 100 ""=156 Gfx10 0x1e00 Flat 85 ""=156 Gfx11 0x6000 Flat 69 "" Gfx12 0x8000 Flat 69 "";
flat_atomic_min_u32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 4 }) Gfx9 0x1f Flat 69 ""=157 Gfx90a 0x20 Flat 69 ""=157 Gfx94 0x1c0 Flat 69 ""=157 Gfx10 0x1e00 Flat 54 ""=157 Gfx11 0x6000 Flat 57 "" Gfx12 0x8000 Flat 57 "";
flat_atomic_min_u64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 8 }) Gfx9 0x1f Flat 101 ""=158 Gfx90a 0x20 Flat 101 ""=158 Gfx94 0x1c0 Flat 101 ""=158 Gfx10 0x1e00 Flat 86 ""=158 Gfx11 0x6000 Flat 70 "" Gfx12 0x8000 Flat 70 "";
flat_atomic_or_b32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 4 }) Gfx9 0x1f Flat 73 ""=159 Gfx90a 0x20 Flat 73 ""=159 Gfx94 0x1c0 Flat 73 ""=159 Gfx10 0x1e00 Flat 58 ""=159 Gfx11 0x6000 Flat 61 "" Gfx12 0x8000 Flat 61 "";
flat_atomic_or_b64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 8 }) Gfx9 0x1f Flat 105 ""=160 Gfx90a 0x20 Flat 105 ""=160 Gfx94 0x1c0 Flat 105 ""=160 Gfx10 0x1e00 Flat 90 ""=160 Gfx11 0x6000 Flat 74 "" Gfx12 0x8000 Flat 74 "";
flat_atomic_pk_add_bf16 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: BFloatPairAdd, bytes: 4 }) Gfx94 0x1c0 Flat 82 "" Gfx12 0x8000 Flat 90 "";
flat_atomic_pk_add_f16 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: HalfPairAdd, bytes: 4 }) Gfx94 0x1c0 Flat 78 "" Gfx12 0x8000 Flat 89 "";
flat_atomic_sub_u32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 4 }) Gfx9 0x1f Flat 67 ""=161 Gfx90a 0x20 Flat 67 ""=161 Gfx94 0x1c0 Flat 67 ""=161 Gfx10 0x1e00 Flat 51 ""=161 Gfx11 0x6000 Flat 54 "" Gfx12 0x8000 Flat 54 "";
flat_atomic_sub_u64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 8 }) Gfx9 0x1f Flat 99 ""=162 Gfx90a 0x20 Flat 99 ""=162 Gfx94 0x1c0 Flat 99 ""=162 Gfx10 0x1e00 Flat 83 ""=162 Gfx11 0x6000 Flat 68 "" Gfx12 0x8000 Flat 68 "";
flat_atomic_swap_b32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Swap, bytes: 4 }) Gfx9 0x1f Flat 64 ""=163 Gfx90a 0x20 Flat 64 ""=163 Gfx94 0x1c0 Flat 64 ""=163 Gfx10 0x1e00 Flat 48 ""=163 Gfx11 0x6000 Flat 51 "" Gfx12 0x8000 Flat 51 "";
flat_atomic_swap_b64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Swap, bytes: 8 }) Gfx9 0x1f Flat 96 ""=164 Gfx90a 0x20 Flat 96 ""=164 Gfx94 0x1c0 Flat 96 ""=164 Gfx10 0x1e00 Flat 80 ""=164 Gfx11 0x6000 Flat 65 "" Gfx12 0x8000 Flat 65 "";
flat_atomic_xor_b32 Vmem 40 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 4 }) Gfx9 0x1f Flat 74 ""=165 Gfx90a 0x20 Flat 74 ""=165 Gfx94 0x1c0 Flat 74 ""=165 Gfx10 0x1e00 Flat 59 ""=165 Gfx11 0x6000 Flat 62 "" Gfx12 0x8000 Flat 62 "";
flat_atomic_xor_b64 Vmem 41 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 8 }) Gfx9 0x1f Flat 106 ""=166 Gfx90a 0x20 Flat 106 ""=166 Gfx94 0x1c0 Flat 106 ""=166 Gfx10 0x1e00 Flat 91 ""=166 Gfx11 0x6000 Flat 75 "" Gfx12 0x8000 Flat 75 "";
flat_load_b128 Vmem 44 [LOAD READS_EXEC] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Flat 23 ""=167 Gfx90a 0x20 Flat 23 ""=167 Gfx94 0x1c0 Flat 23 ""=167 Gfx10 0x1e00 Flat 14 ""=167 Gfx11 0x6000 Flat 23 "" Gfx12 0x8000 Flat 23 "";
flat_load_b32 Vmem 45 [LOAD READS_EXEC] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Flat 20 ""=168 Gfx90a 0x20 Flat 20 ""=168 Gfx94 0x1c0 Flat 20 ""=168 Gfx10 0x1e00 Flat 12 ""=168 Gfx11 0x6000 Flat 20 "" Gfx12 0x8000 Flat 20 "";
flat_load_b64 Vmem 46 [LOAD READS_EXEC] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Flat 21 ""=169 Gfx90a 0x20 Flat 21 ""=169 Gfx94 0x1c0 Flat 21 ""=169 Gfx10 0x1e00 Flat 13 ""=169 Gfx11 0x6000 Flat 21 "" Gfx12 0x8000 Flat 21 "";
flat_load_b96 Vmem 47 [LOAD READS_EXEC] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Flat 22 ""=170 Gfx90a 0x20 Flat 22 ""=170 Gfx94 0x1c0 Flat 22 ""=170 Gfx10 0x1e00 Flat 15 ""=170 Gfx11 0x6000 Flat 22 "" Gfx12 0x8000 Flat 22 "";
flat_load_d16_b16 Vmem 48 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Low }) Gfx9 0x1f Flat 36 ""=171 Gfx90a 0x20 Flat 36 ""=171 Gfx94 0x1c0 Flat 36 ""=171 Gfx10 0x1e00 Flat 36 ""=171 Gfx11 0x6000 Flat 32 "" Gfx12 0x8000 Flat 32 "";
flat_load_d16_hi_b16 Vmem 48 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Flat 37 ""=172 Gfx90a 0x20 Flat 37 ""=172 Gfx94 0x1c0 Flat 37 ""=172 Gfx10 0x1e00 Flat 37 ""=172 Gfx11 0x6000 Flat 35 "" Gfx12 0x8000 Flat 35 "";
flat_load_d16_hi_i8 Vmem 48 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: High }) Gfx9 0x1f Flat 35 ""=173 Gfx90a 0x20 Flat 35 ""=173 Gfx94 0x1c0 Flat 35 ""=173 Gfx10 0x1e00 Flat 35 ""=173 Gfx11 0x6000 Flat 34 "" Gfx12 0x8000 Flat 34 "";
flat_load_d16_hi_u8 Vmem 48 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Flat 33 ""=174 Gfx90a 0x20 Flat 33 ""=174 Gfx94 0x1c0 Flat 33 ""=174 Gfx10 0x1e00 Flat 33 ""=174 Gfx11 0x6000 Flat 33 "" Gfx12 0x8000 Flat 33 "";
flat_load_d16_i8 Vmem 48 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Low }) Gfx9 0x1f Flat 34 ""=175 Gfx90a 0x20 Flat 34 ""=175 Gfx94 0x1c0 Flat 34 ""=175 Gfx10 0x1e00 Flat 34 ""=175 Gfx11 0x6000 Flat 31 "" Gfx12 0x8000 Flat 31 "";
flat_load_d16_u8 Vmem 48 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Low }) Gfx9 0x1f Flat 32 ""=176 Gfx90a 0x20 Flat 32 ""=176 Gfx94 0x1c0 Flat 32 ""=176 Gfx10 0x1e00 Flat 32 ""=176 Gfx11 0x6000 Flat 30 "" Gfx12 0x8000 Flat 30 "";
flat_load_i16 Vmem 45 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx9 0x1f Flat 19 ""=177 Gfx90a 0x20 Flat 19 ""=177 Gfx94 0x1c0 Flat 19 ""=177 Gfx10 0x1e00 Flat 11 ""=177 Gfx11 0x6000 Flat 19 "" Gfx12 0x8000 Flat 19 "";
flat_load_i8 Vmem 45 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx9 0x1f Flat 17 ""=178 Gfx90a 0x20 Flat 17 ""=178 Gfx94 0x1c0 Flat 17 ""=178 Gfx10 0x1e00 Flat 9 ""=178 Gfx11 0x6000 Flat 17 "" Gfx12 0x8000 Flat 17 "";
flat_load_u16 Vmem 45 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Flat 18 ""=179 Gfx90a 0x20 Flat 18 ""=179 Gfx94 0x1c0 Flat 18 ""=179 Gfx10 0x1e00 Flat 10 ""=179 Gfx11 0x6000 Flat 18 "" Gfx12 0x8000 Flat 18 "";
flat_load_u8 Vmem 45 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Flat 16 ""=180 Gfx90a 0x20 Flat 16 ""=180 Gfx94 0x1c0 Flat 16 ""=180 Gfx10 0x1e00 Flat 8 ""=180 Gfx11 0x6000 Flat 16 "" Gfx12 0x8000 Flat 16 "";
flat_store_b128 Vmem 49 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Flat 31 ""=181 Gfx90a 0x20 Flat 31 ""=181 Gfx94 0x1c0 Flat 31 ""=181 Gfx10 0x1e00 Flat 30 ""=181 Gfx11 0x6000 Flat 29 "" Gfx12 0x8000 Flat 29 "";
flat_store_b16 Vmem 50 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Flat 26 ""=182 Gfx90a 0x20 Flat 26 ""=182 Gfx94 0x1c0 Flat 26 ""=182 Gfx10 0x1e00 Flat 26 ""=182 Gfx11 0x6000 Flat 25 "" Gfx12 0x8000 Flat 25 "";
flat_store_b32 Vmem 50 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Flat 28 ""=183 Gfx90a 0x20 Flat 28 ""=183 Gfx94 0x1c0 Flat 28 ""=183 Gfx10 0x1e00 Flat 28 ""=183 Gfx11 0x6000 Flat 26 "" Gfx12 0x8000 Flat 26 "";
flat_store_b64 Vmem 51 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Flat 29 ""=184 Gfx90a 0x20 Flat 29 ""=184 Gfx94 0x1c0 Flat 29 ""=184 Gfx10 0x1e00 Flat 29 ""=184 Gfx11 0x6000 Flat 27 "" Gfx12 0x8000 Flat 27 "";
flat_store_b8 Vmem 50 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Flat 24 ""=185 Gfx90a 0x20 Flat 24 ""=185 Gfx94 0x1c0 Flat 24 ""=185 Gfx10 0x1e00 Flat 24 ""=185 Gfx11 0x6000 Flat 24 "" Gfx12 0x8000 Flat 24 "";
flat_store_b96 Vmem 52 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Flat 30 ""=186 Gfx90a 0x20 Flat 30 ""=186 Gfx94 0x1c0 Flat 30 ""=186 Gfx10 0x1e00 Flat 31 ""=186 Gfx11 0x6000 Flat 28 "" Gfx12 0x8000 Flat 28 "";
flat_store_d16_hi_b16 Vmem 50 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Flat 27 ""=187 Gfx90a 0x20 Flat 27 ""=187 Gfx94 0x1c0 Flat 27 ""=187 Gfx10 0x1e00 Flat 27 ""=187 Gfx11 0x6000 Flat 37 "" Gfx12 0x8000 Flat 37 "";
flat_store_d16_hi_b8 Vmem 50 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Flat 25 ""=188 Gfx90a 0x20 Flat 25 ""=188 Gfx94 0x1c0 Flat 25 ""=188 Gfx10 0x1e00 Flat 25 ""=188 Gfx11 0x6000 Flat 36 "" Gfx12 0x8000 Flat 36 "";
global_atomic_add_f32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 4 }) Gfx9 0x8 Global 77 "" Gfx90a 0x20 Global 77 "" Gfx94 0x1c0 Global 77 "" Gfx11 0x6000 Global 86 "" Gfx12 0x8000 Global 86 "";
global_atomic_add_f64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatAdd, bytes: 8 }) Gfx90a 0x20 Global 79 "" Gfx94 0x1c0 Global 79 "";
global_atomic_add_u32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 4 }) Gfx9 0x1f Global 66 ""=189 Gfx90a 0x20 Global 66 ""=189 Gfx94 0x1c0 Global 66 ""=189 Gfx10 0x1e00 Global 50 ""=189 Gfx11 0x6000 Global 53 "" Gfx12 0x8000 Global 53 "";
global_atomic_add_u64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Add, bytes: 8 }) Gfx9 0x1f Global 98 ""=190 Gfx90a 0x20 Global 98 ""=190 Gfx94 0x1c0 Global 98 ""=190 Gfx10 0x1e00 Global 82 ""=190 Gfx11 0x6000 Global 67 "" Gfx12 0x8000 Global 67 "";
global_atomic_and_b32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 4 }) Gfx9 0x1f Global 72 ""=191 Gfx90a 0x20 Global 72 ""=191 Gfx94 0x1c0 Global 72 ""=191 Gfx10 0x1e00 Global 57 ""=191 Gfx11 0x6000 Global 60 "" Gfx12 0x8000 Global 60 "";
global_atomic_and_b64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: And, bytes: 8 }) Gfx9 0x1f Global 104 ""=192 Gfx90a 0x20 Global 104 ""=192 Gfx94 0x1c0 Global 104 ""=192 Gfx10 0x1e00 Global 89 ""=192 Gfx11 0x6000 Global 73 "" Gfx12 0x8000 Global 73 "";
global_atomic_cmpswap_b32 Vmem 55 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 4 }) Gfx9 0x1f Global 65 ""=193 Gfx90a 0x20 Global 65 ""=193 Gfx94 0x1c0 Global 65 ""=193 Gfx10 0x1e00 Global 49 ""=193 Gfx11 0x6000 Global 52 "" Gfx12 0x8000 Global 52 "";
global_atomic_cmpswap_b64 Vmem 56 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: CompareSwap, bytes: 8 }) Gfx9 0x1f Global 97 ""=194 Gfx90a 0x20 Global 97 ""=194 Gfx94 0x1c0 Global 97 ""=194 Gfx10 0x1e00 Global 81 ""=194 Gfx11 0x6000 Global 66 "" Gfx12 0x8000 Global 66 "";
global_atomic_cmpswap_f32 Vmem 55 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Gfx10 0x1e00 Global 62 ""=195 Gfx11 0x6000 Global 80 "";
global_atomic_cmpswap_f64 Vmem 56 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatCompareSwap, bytes: 8 }) Gfx10 0x1e00 Global 94 ""=196;
global_atomic_cond_sub_u32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ConditionalSub, bytes: 4 }) Gfx12 0x8000 Global 80 "";
global_atomic_csub_u32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: ClampedSub, bytes: 4 }) Gfx10 0x1000 Global 52 ""=197 Gfx11 0x6000 Global 55 "" Gfx12 0x8000 Global 55 ""=198;
global_atomic_dec_u32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 4 }) Gfx9 0x1f Global 76 ""=199 Gfx90a 0x20 Global 76 ""=199 Gfx94 0x1c0 Global 76 ""=199 Gfx10 0x1e00 Global 61 ""=199 Gfx11 0x6000 Global 64 "" Gfx12 0x8000 Global 64 "";
global_atomic_dec_u64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Decrement, bytes: 8 }) Gfx9 0x1f Global 108 ""=200 Gfx90a 0x20 Global 108 ""=200 Gfx94 0x1c0 Global 108 ""=200 Gfx10 0x1e00 Global 93 ""=200 Gfx11 0x6000 Global 77 "" Gfx12 0x8000 Global 77 "";
global_atomic_inc_u32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 4 }) Gfx9 0x1f Global 75 ""=201 Gfx90a 0x20 Global 75 ""=201 Gfx94 0x1c0 Global 75 ""=201 Gfx10 0x1e00 Global 60 ""=201 Gfx11 0x6000 Global 63 "" Gfx12 0x8000 Global 63 "";
global_atomic_inc_u64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Increment, bytes: 8 }) Gfx9 0x1f Global 107 ""=202 Gfx90a 0x20 Global 107 ""=202 Gfx94 0x1c0 Global 107 ""=202 Gfx10 0x1e00 Global 92 ""=202 Gfx11 0x6000 Global 76 "" Gfx12 0x8000 Global 76 "";
global_atomic_max_f32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 4 }) Gfx10 0x1e00 Global 64 ""=203 Gfx11 0x6000 Global 82 "" Gfx12 0x8000 Global 82 ""=204;
global_atomic_max_f64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMax, bytes: 8 }) Gfx90a 0x20 Global 81 "" Gfx94 0x1c0 Global 81 "" Gfx10 0x1e00 Global 96 ""=205;
global_atomic_max_i32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 4 }) Gfx9 0x1f Global 70 ""=206 Gfx90a 0x20 Global 70 ""=206 Gfx94 0x1c0 Global 70 ""=206 Gfx10 0x1e00 Global 55 ""=206 Gfx11 0x6000 Global 58 "" Gfx12 0x8000 Global 58 "";
global_atomic_max_i64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMax, bytes: 8 }) Gfx9 0x1f Global 102 ""=207 Gfx90a 0x20 Global 102 ""=207 Gfx94 0x1c0 Global 102 ""=207 Gfx10 0x1e00 Global 87 ""=207 Gfx11 0x6000 Global 71 "" Gfx12 0x8000 Global 71 "";
global_atomic_max_u32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 4 }) Gfx9 0x1f Global 71 ""=208 Gfx90a 0x20 Global 71 ""=208 Gfx94 0x1c0 Global 71 ""=208 Gfx10 0x1e00 Global 56 ""=208 Gfx11 0x6000 Global 59 "" Gfx12 0x8000 Global 59 "";
global_atomic_max_u64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMax, bytes: 8 }) Gfx9 0x1f Global 103 ""=209 Gfx90a 0x20 Global 103 ""=209 Gfx94 0x1c0 Global 103 ""=209 Gfx10 0x1e00 Global 88 ""=209 Gfx11 0x6000 Global 72 "" Gfx12 0x8000 Global 72 "";
global_atomic_min_f32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 4 }) Gfx10 0x1e00 Global 63 ""=210 Gfx11 0x6000 Global 81 "" Gfx12 0x8000 Global 81 ""=211;
global_atomic_min_f64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: FloatMin, bytes: 8 }) Gfx90a 0x20 Global 80 "" Gfx94 0x1c0 Global 80 "" Gfx10 0x1e00 Global 95 ""=212;
global_atomic_min_i32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 4 }) Gfx9 0x1f Global 68 ""=213 Gfx90a 0x20 Global 68 ""=213 Gfx94 0x1c0 Global 68 ""=213 Gfx10 0x1e00 Global 53 ""=213 Gfx11 0x6000 Global 56 "" Gfx12 0x8000 Global 56 "";
global_atomic_min_i64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: SignedMin, bytes: 8 }) Gfx9 0x1f Global 100 ""=214 Gfx90a 0x20 Global 100 ""=214 Gfx94 0x1c0 Global 100 ""=214 Gfx10 0x1e00 Global 85 ""=214 Gfx11 0x6000 Global 69 "" Gfx12 0x8000 Global 69 "";
global_atomic_min_u32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 4 }) Gfx9 0x1f Global 69 ""=215 Gfx90a 0x20 Global 69 ""=215 Gfx94 0x1c0 Global 69 ""=215 Gfx10 0x1e00 Global 54 ""=215 Gfx11 0x6000 Global 57 "" Gfx12 0x8000 Global 57 "";
global_atomic_min_u64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: UnsignedMin, bytes: 8 }) Gfx9 0x1f Global 101 ""=216 Gfx90a 0x20 Global 101 ""=216 Gfx94 0x1c0 Global 101 ""=216 Gfx10 0x1e00 Global 86 ""=216 Gfx11 0x6000 Global 70 "" Gfx12 0x8000 Global 70 "";
global_atomic_or_b32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 4 }) Gfx9 0x1f Global 73 ""=217 Gfx90a 0x20 Global 73 ""=217 Gfx94 0x1c0 Global 73 ""=217 Gfx10 0x1e00 Global 58 ""=217 Gfx11 0x6000 Global 61 "" Gfx12 0x8000 Global 61 "";
global_atomic_or_b64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Or, bytes: 8 }) Gfx9 0x1f Global 105 ""=218 Gfx90a 0x20 Global 105 ""=218 Gfx94 0x1c0 Global 105 ""=218 Gfx10 0x1e00 Global 90 ""=218 Gfx11 0x6000 Global 74 "" Gfx12 0x8000 Global 74 "";
global_atomic_ordered_add_b64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Plain) Gfx12 0x8000 Global 115 "";
global_atomic_pk_add_bf16 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: BFloatPairAdd, bytes: 4 }) Gfx94 0x1c0 Global 82 "" Gfx12 0x8000 Global 90 "";
global_atomic_pk_add_f16 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: HalfPairAdd, bytes: 4 }) Gfx9 0x8 Global 78 "" Gfx90a 0x20 Global 78 "" Gfx94 0x1c0 Global 78 "" Gfx12 0x8000 Global 89 "";
global_atomic_sub_u32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 4 }) Gfx9 0x1f Global 67 ""=219 Gfx90a 0x20 Global 67 ""=219 Gfx94 0x1c0 Global 67 ""=219 Gfx10 0x1e00 Global 51 ""=219 Gfx11 0x6000 Global 54 "" Gfx12 0x8000 Global 54 "";
global_atomic_sub_u64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Sub, bytes: 8 }) Gfx9 0x1f Global 99 ""=220 Gfx90a 0x20 Global 99 ""=220 Gfx94 0x1c0 Global 99 ""=220 Gfx10 0x1e00 Global 83 ""=220 Gfx11 0x6000 Global 68 "" Gfx12 0x8000 Global 68 "";
global_atomic_swap_b32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Swap, bytes: 4 }) Gfx9 0x1f Global 64 ""=221 Gfx90a 0x20 Global 64 ""=221 Gfx94 0x1c0 Global 64 ""=221 Gfx10 0x1e00 Global 48 ""=221 Gfx11 0x6000 Global 51 "" Gfx12 0x8000 Global 51 "";
global_atomic_swap_b64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Swap, bytes: 8 }) Gfx9 0x1f Global 96 ""=222 Gfx90a 0x20 Global 96 ""=222 Gfx94 0x1c0 Global 96 ""=222 Gfx10 0x1e00 Global 80 ""=222 Gfx11 0x6000 Global 65 "" Gfx12 0x8000 Global 65 "";
global_atomic_xor_b32 Vmem 53 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 4 }) Gfx9 0x1f Global 74 ""=223 Gfx90a 0x20 Global 74 ""=223 Gfx94 0x1c0 Global 74 ""=223 Gfx10 0x1e00 Global 59 ""=223 Gfx11 0x6000 Global 62 "" Gfx12 0x8000 Global 62 "";
global_atomic_xor_b64 Vmem 54 [ATOMIC LOAD READS_EXEC STORE] [] (Atomic { op: Xor, bytes: 8 }) Gfx9 0x1f Global 106 ""=224 Gfx90a 0x20 Global 106 ""=224 Gfx94 0x1c0 Global 106 ""=224 Gfx10 0x1e00 Global 91 ""=224 Gfx11 0x6000 Global 75 "" Gfx12 0x8000 Global 75 "";
global_inv Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Global 43 "";
global_load_addtid_b32 Vmem 57 [LOAD READS_EXEC] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx10 0x1000 Global 22 ""=225 Gfx11 0x6000 Global 40 "" Gfx12 0x8000 Global 40 "";
global_load_b128 Vmem 58 [LOAD READS_EXEC] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Global 23 ""=226 Gfx90a 0x20 Global 23 ""=226 Gfx94 0x1c0 Global 23 ""=226 Gfx10 0x1e00 Global 14 ""=226 Gfx11 0x6000 Global 23 "" Gfx12 0x8000 Global 23 "";
global_load_b32 Vmem 59 [LOAD READS_EXEC] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Global 20 ""=227 Gfx90a 0x20 Global 20 ""=227 Gfx94 0x1c0 Global 20 ""=227 Gfx10 0x1e00 Global 12 ""=227 Gfx11 0x6000 Global 20 "" Gfx12 0x8000 Global 20 "";
global_load_b64 Vmem 60 [LOAD READS_EXEC] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Global 21 ""=228 Gfx90a 0x20 Global 21 ""=228 Gfx94 0x1c0 Global 21 ""=228 Gfx10 0x1e00 Global 13 ""=228 Gfx11 0x6000 Global 21 "" Gfx12 0x8000 Global 21 "";
global_load_b96 Vmem 61 [LOAD READS_EXEC] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Global 22 ""=229 Gfx90a 0x20 Global 22 ""=229 Gfx94 0x1c0 Global 22 ""=229 Gfx10 0x1e00 Global 15 ""=229 Gfx11 0x6000 Global 22 "" Gfx12 0x8000 Global 22 "";
global_load_block Vmem 62 [LOAD READS_EXEC READS_M0] [] (Plain) Gfx12 0x8000 Global 83 "";
global_load_d16_b16 Vmem 63 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Low }) Gfx9 0x1f Global 36 ""=230 Gfx90a 0x20 Global 36 ""=230 Gfx94 0x1c0 Global 36 ""=230 Gfx10 0x1e00 Global 36 ""=230 Gfx11 0x6000 Global 32 "" Gfx12 0x8000 Global 32 "";
global_load_d16_hi_b16 Vmem 63 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Global 37 ""=231 Gfx90a 0x20 Global 37 ""=231 Gfx94 0x1c0 Global 37 ""=231 Gfx10 0x1e00 Global 37 ""=231 Gfx11 0x6000 Global 35 "" Gfx12 0x8000 Global 35 "";
global_load_d16_hi_i8 Vmem 63 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: High }) Gfx9 0x1f Global 35 ""=232 Gfx90a 0x20 Global 35 ""=232 Gfx94 0x1c0 Global 35 ""=232 Gfx10 0x1e00 Global 35 ""=232 Gfx11 0x6000 Global 34 "" Gfx12 0x8000 Global 34 "";
global_load_d16_hi_u8 Vmem 63 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Global 33 ""=233 Gfx90a 0x20 Global 33 ""=233 Gfx94 0x1c0 Global 33 ""=233 Gfx10 0x1e00 Global 33 ""=233 Gfx11 0x6000 Global 33 "" Gfx12 0x8000 Global 33 "";
global_load_d16_i8 Vmem 63 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Low }) Gfx9 0x1f Global 34 ""=234 Gfx90a 0x20 Global 34 ""=234 Gfx94 0x1c0 Global 34 ""=234 Gfx10 0x1e00 Global 34 ""=234 Gfx11 0x6000 Global 31 "" Gfx12 0x8000 Global 31 "";
global_load_d16_u8 Vmem 63 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Low }) Gfx9 0x1f Global 32 ""=235 Gfx90a 0x20 Global 32 ""=235 Gfx94 0x1c0 Global 32 ""=235 Gfx10 0x1e00 Global 32 ""=235 Gfx11 0x6000 Global 30 "" Gfx12 0x8000 Global 30 "";
global_load_i16 Vmem 59 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx9 0x1f Global 19 ""=236 Gfx90a 0x20 Global 19 ""=236 Gfx94 0x1c0 Global 19 ""=236 Gfx10 0x1e00 Global 11 ""=236 Gfx11 0x6000 Global 19 "" Gfx12 0x8000 Global 19 "";
global_load_i8 Vmem 59 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx9 0x1f Global 17 ""=237 Gfx90a 0x20 Global 17 ""=237 Gfx94 0x1c0 Global 17 ""=237 Gfx10 0x1e00 Global 9 ""=237 Gfx11 0x6000 Global 17 "" Gfx12 0x8000 Global 17 "";
global_load_lds_b128 Vmem 64 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx94 0x80 Global 125 ""=238;
global_load_lds_b32 Vmem 64 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Global 276 ""=227 Gfx90a 0x20 Global 276 ""=227 Gfx94 0x1c0 Global 42 ""=239 Gfx10 0x1e00 Global 268 ""=227;
global_load_lds_b96 Vmem 64 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx94 0x80 Global 126 ""=240;
global_load_lds_i16 Vmem 64 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx9 0x1f Global 275 ""=236 Gfx90a 0x20 Global 275 ""=236 Gfx94 0x1c0 Global 41 ""=241 Gfx10 0x1e00 Global 267 ""=236;
global_load_lds_i8 Vmem 64 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx9 0x1f Global 273 ""=237 Gfx90a 0x20 Global 273 ""=237 Gfx94 0x1c0 Global 39 ""=242 Gfx10 0x1e00 Global 265 ""=237;
global_load_lds_u16 Vmem 64 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Global 274 ""=243 Gfx90a 0x20 Global 274 ""=243 Gfx94 0x1c0 Global 40 ""=244 Gfx10 0x1e00 Global 266 ""=243;
global_load_lds_u8 Vmem 64 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Global 272 ""=245 Gfx90a 0x20 Global 272 ""=245 Gfx94 0x1c0 Global 38 ""=246 Gfx10 0x1e00 Global 264 ""=245;
global_load_tr_b128 Vmem 65 [CROSS_LANE LOAD READS_EXEC] [] (Plain) Gfx12 0x8000 Global 87 "";
global_load_tr_b64 Vmem 66 [CROSS_LANE LOAD READS_EXEC] [] (Plain) Gfx12 0x8000 Global 88 "";
global_load_u16 Vmem 59 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Global 18 ""=243 Gfx90a 0x20 Global 18 ""=243 Gfx94 0x1c0 Global 18 ""=243 Gfx10 0x1e00 Global 10 ""=243 Gfx11 0x6000 Global 18 "" Gfx12 0x8000 Global 18 "";
global_load_u8 Vmem 59 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Global 16 ""=245 Gfx90a 0x20 Global 16 ""=245 Gfx94 0x1c0 Global 16 ""=245 Gfx10 0x1e00 Global 8 ""=245 Gfx11 0x6000 Global 16 "" Gfx12 0x8000 Global 16 "";
global_store_addtid_b32 Vmem 67 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx10 0x1000 Global 23 ""=247 Gfx11 0x6000 Global 41 "" Gfx12 0x8000 Global 41 "";
global_store_b128 Vmem 68 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Global 31 ""=248 Gfx90a 0x20 Global 31 ""=248 Gfx94 0x1c0 Global 31 ""=248 Gfx10 0x1e00 Global 30 ""=248 Gfx11 0x6000 Global 29 "" Gfx12 0x8000 Global 29 "";
global_store_b16 Vmem 69 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Global 26 ""=249 Gfx90a 0x20 Global 26 ""=249 Gfx94 0x1c0 Global 26 ""=249 Gfx10 0x1e00 Global 26 ""=249 Gfx11 0x6000 Global 25 "" Gfx12 0x8000 Global 25 "";
global_store_b32 Vmem 69 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Global 28 ""=250 Gfx90a 0x20 Global 28 ""=250 Gfx94 0x1c0 Global 28 ""=250 Gfx10 0x1e00 Global 28 ""=250 Gfx11 0x6000 Global 26 "" Gfx12 0x8000 Global 26 "";
global_store_b64 Vmem 70 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Global 29 ""=251 Gfx90a 0x20 Global 29 ""=251 Gfx94 0x1c0 Global 29 ""=251 Gfx10 0x1e00 Global 29 ""=251 Gfx11 0x6000 Global 27 "" Gfx12 0x8000 Global 27 "";
global_store_b8 Vmem 69 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Global 24 ""=252 Gfx90a 0x20 Global 24 ""=252 Gfx94 0x1c0 Global 24 ""=252 Gfx10 0x1e00 Global 24 ""=252 Gfx11 0x6000 Global 24 "" Gfx12 0x8000 Global 24 "";
global_store_b96 Vmem 71 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Global 30 ""=253 Gfx90a 0x20 Global 30 ""=253 Gfx94 0x1c0 Global 30 ""=253 Gfx10 0x1e00 Global 31 ""=253 Gfx11 0x6000 Global 28 "" Gfx12 0x8000 Global 28 "";
global_store_block Vmem 72 [READS_EXEC READS_M0 STORE] [] (Plain) Gfx12 0x8000 Global 84 "";
global_store_d16_hi_b16 Vmem 69 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Global 27 ""=254 Gfx90a 0x20 Global 27 ""=254 Gfx94 0x1c0 Global 27 ""=254 Gfx10 0x1e00 Global 27 ""=254 Gfx11 0x6000 Global 37 "" Gfx12 0x8000 Global 37 "";
global_store_d16_hi_b8 Vmem 69 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Global 25 ""=255 Gfx90a 0x20 Global 25 ""=255 Gfx94 0x1c0 Global 25 ""=255 Gfx10 0x1e00 Global 25 ""=255 Gfx11 0x6000 Global 36 "" Gfx12 0x8000 Global 36 "";
global_wb Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Global 44 "";
global_wbinv Vmem 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Global 79 "";
image_atomic_add Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 18 "" Gfx90a 0x20 Mimg 18 "" Gfx10 0x1e00 Mimg 17 "" Gfx11 0x6000 Mimg 12 "" Gfx12 0x8000 Mimg 12 ""=256;
image_atomic_add_flt Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx12 0x8000 Mimg 131 "";
image_atomic_and Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 24 "" Gfx90a 0x20 Mimg 24 "" Gfx10 0x1e00 Mimg 24 "" Gfx11 0x6000 Mimg 18 "" Gfx12 0x8000 Mimg 18 "";
image_atomic_cmpswap Vmem 74 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 17 "" Gfx90a 0x20 Mimg 17 "" Gfx10 0x1e00 Mimg 16 "" Gfx11 0x6000 Mimg 11 "" Gfx12 0x8000 Mimg 11 "";
image_atomic_dec Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 28 "" Gfx90a 0x20 Mimg 28 "" Gfx10 0x1e00 Mimg 28 "" Gfx11 0x6000 Mimg 22 "" Gfx12 0x8000 Mimg 22 ""=257;
image_atomic_fcmpswap Vmem 74 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx10 0x1e00 Mimg 29 "";
image_atomic_fmax Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx10 0x1e00 Mimg 31 "" Gfx12 0x8000 Mimg 133 ""=258;
image_atomic_fmin Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx10 0x1e00 Mimg 30 "" Gfx12 0x8000 Mimg 132 ""=259;
image_atomic_inc Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 27 "" Gfx90a 0x20 Mimg 27 "" Gfx10 0x1e00 Mimg 27 "" Gfx11 0x6000 Mimg 21 "" Gfx12 0x8000 Mimg 21 ""=260;
image_atomic_or Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 25 "" Gfx90a 0x20 Mimg 25 "" Gfx10 0x1e00 Mimg 25 "" Gfx11 0x6000 Mimg 19 "" Gfx12 0x8000 Mimg 19 "";
image_atomic_pk_add_bf16 Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx12 0x8000 Mimg 135 "";
image_atomic_pk_add_f16 Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx12 0x8000 Mimg 134 "";
image_atomic_smax Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 22 "" Gfx90a 0x20 Mimg 22 "" Gfx10 0x1e00 Mimg 22 "" Gfx11 0x6000 Mimg 16 "" Gfx12 0x8000 Mimg 16 ""=261;
image_atomic_smin Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 20 "" Gfx90a 0x20 Mimg 20 "" Gfx10 0x1e00 Mimg 20 "" Gfx11 0x6000 Mimg 14 "" Gfx12 0x8000 Mimg 14 ""=262;
image_atomic_sub Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 19 "" Gfx90a 0x20 Mimg 19 "" Gfx10 0x1e00 Mimg 18 "" Gfx11 0x6000 Mimg 13 "" Gfx12 0x8000 Mimg 13 ""=263;
image_atomic_swap Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 16 "" Gfx90a 0x20 Mimg 16 "" Gfx10 0x1e00 Mimg 15 "" Gfx11 0x6000 Mimg 10 "" Gfx12 0x8000 Mimg 10 "";
image_atomic_umax Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 23 "" Gfx90a 0x20 Mimg 23 "" Gfx10 0x1e00 Mimg 23 "" Gfx11 0x6000 Mimg 17 "" Gfx12 0x8000 Mimg 17 ""=264;
image_atomic_umin Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 21 "" Gfx90a 0x20 Mimg 21 "" Gfx10 0x1e00 Mimg 21 "" Gfx11 0x6000 Mimg 15 "" Gfx12 0x8000 Mimg 15 ""=265;
image_atomic_xor Vmem 73 [ATOMIC LOAD READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 26 "" Gfx90a 0x20 Mimg 26 "" Gfx10 0x1e00 Mimg 26 "" Gfx11 0x6000 Mimg 20 "" Gfx12 0x8000 Mimg 20 "";
image_bvh64_intersect_ray Vmem 75 [LOAD READS_EXEC] [] (image(0x300)) Gfx10 0x1800 Mimg 231 "" Gfx11 0x6000 Mimg 26 "" Gfx12 0x8000 Mimg 26 "";
image_bvh8_intersect_ray Vmem 76 [LOAD READS_EXEC] [] (image(0x700)) Gfx12 0x8000 Mimg 129 "";
image_bvh_dual_intersect_ray Vmem 76 [LOAD READS_EXEC] [] (image(0xb00)) Gfx12 0x8000 Mimg 128 "";
image_bvh_intersect_ray Vmem 77 [LOAD READS_EXEC] [] (image(0x100)) Gfx10 0x1800 Mimg 230 "" Gfx11 0x6000 Mimg 25 "" Gfx12 0x8000 Mimg 25 "";
image_gather4 Vmem 78 [LOAD READS_EXEC] [] (image(0x90)) Gfx9 0x1f Mimg 64 "" Gfx10 0x1e00 Mimg 64 "" Gfx11 0x6000 Mimg 47 "" Gfx12 0x8000 Mimg 303 "";
image_gather4_b Vmem 79 [LOAD READS_EXEC] [] (image(0x92)) Gfx9 0x1f Mimg 69 "" Gfx10 0x1e00 Mimg 69 "" Gfx11 0x6000 Mimg 49 "" Gfx12 0x8000 Mimg 305 "";
image_gather4_b_cl Vmem 80 [LOAD READS_EXEC] [] (image(0xb2)) Gfx9 0x1f Mimg 70 "" Gfx10 0x1e00 Mimg 70 "" Gfx11 0x6000 Mimg 97 "" Gfx12 0x8000 Mimg 353 "";
image_gather4_b_cl_o Vmem 81 [LOAD READS_EXEC] [] (image(0xb3)) Gfx9 0x1f Mimg 86 "" Gfx10 0x1e00 Mimg 86 "";
image_gather4_b_o Vmem 80 [LOAD READS_EXEC] [] (image(0x93)) Gfx9 0x1f Mimg 85 "" Gfx10 0x1e00 Mimg 85 "";
image_gather4_c Vmem 79 [LOAD READS_EXEC] [] (image(0x94)) Gfx9 0x1f Mimg 72 "" Gfx10 0x1e00 Mimg 72 "" Gfx11 0x6000 Mimg 51 "" Gfx12 0x8000 Mimg 307 "";
image_gather4_c_b Vmem 80 [LOAD READS_EXEC] [] (image(0x96)) Gfx9 0x1f Mimg 77 "" Gfx10 0x1e00 Mimg 77 "" Gfx11 0x6000 Mimg 100 "" Gfx12 0x8000 Mimg 356 "";
image_gather4_c_b_cl Vmem 81 [LOAD READS_EXEC] [] (image(0xb6)) Gfx9 0x1f Mimg 78 "" Gfx10 0x1e00 Mimg 78 "" Gfx11 0x6000 Mimg 101 "" Gfx12 0x8000 Mimg 357 "";
image_gather4_c_b_cl_o Vmem 82 [LOAD READS_EXEC] [] (image(0xb7)) Gfx9 0x1f Mimg 94 "" Gfx10 0x1e00 Mimg 94 "";
image_gather4_c_b_o Vmem 81 [LOAD READS_EXEC] [] (image(0x97)) Gfx9 0x1f Mimg 93 "" Gfx10 0x1e00 Mimg 93 "";
image_gather4_c_cl Vmem 80 [LOAD READS_EXEC] [] (image(0xb4)) Gfx9 0x1f Mimg 73 "" Gfx10 0x1e00 Mimg 73 "" Gfx11 0x6000 Mimg 98 "" Gfx12 0x8000 Mimg 354 "";
image_gather4_c_cl_o Vmem 81 [LOAD READS_EXEC] [] (image(0xb5)) Gfx9 0x1f Mimg 89 "" Gfx10 0x1e00 Mimg 89 "";
image_gather4_c_l Vmem 80 [LOAD READS_EXEC] [] (image(0xb4)) Gfx9 0x1f Mimg 76 "" Gfx10 0x1e00 Mimg 76 "" Gfx11 0x6000 Mimg 99 "" Gfx12 0x8000 Mimg 355 "";
image_gather4_c_l_o Vmem 81 [LOAD READS_EXEC] [] (image(0xb5)) Gfx9 0x1f Mimg 92 "" Gfx10 0x1e00 Mimg 92 "";
image_gather4_c_lz Vmem 79 [LOAD READS_EXEC] [] (image(0x94)) Gfx9 0x1f Mimg 79 "" Gfx10 0x1e00 Mimg 79 "" Gfx11 0x6000 Mimg 52 "" Gfx12 0x8000 Mimg 308 "";
image_gather4_c_lz_o Vmem 80 [LOAD READS_EXEC] [] (image(0x95)) Gfx9 0x1f Mimg 95 "" Gfx10 0x1e00 Mimg 95 "" Gfx11 0x6000 Mimg 55 "" Gfx12 0x8000 Mimg 311 "";
image_gather4_c_o Vmem 80 [LOAD READS_EXEC] [] (image(0x95)) Gfx9 0x1f Mimg 88 "" Gfx10 0x1e00 Mimg 88 "";
image_gather4_cl Vmem 79 [LOAD READS_EXEC] [] (image(0xb0)) Gfx9 0x1f Mimg 65 "" Gfx10 0x1e00 Mimg 65 "" Gfx11 0x6000 Mimg 96 "" Gfx12 0x8000 Mimg 352 "";
image_gather4_cl_o Vmem 80 [LOAD READS_EXEC] [] (image(0xb1)) Gfx9 0x1f Mimg 81 "" Gfx10 0x1e00 Mimg 81 "";
image_gather4_l Vmem 79 [LOAD READS_EXEC] [] (image(0xb0)) Gfx9 0x1f Mimg 68 "" Gfx10 0x1e00 Mimg 68 "" Gfx11 0x6000 Mimg 48 "" Gfx12 0x8000 Mimg 304 "";
image_gather4_l_o Vmem 80 [LOAD READS_EXEC] [] (image(0xb1)) Gfx9 0x1f Mimg 84 "" Gfx10 0x1e00 Mimg 84 "";
image_gather4_lz Vmem 78 [LOAD READS_EXEC] [] (image(0x90)) Gfx9 0x1f Mimg 71 "" Gfx10 0x1e00 Mimg 71 "" Gfx11 0x6000 Mimg 50 "" Gfx12 0x8000 Mimg 306 "";
image_gather4_lz_o Vmem 79 [LOAD READS_EXEC] [] (image(0x91)) Gfx9 0x1f Mimg 87 "" Gfx10 0x1e00 Mimg 87 "" Gfx11 0x6000 Mimg 54 "" Gfx12 0x8000 Mimg 310 "";
image_gather4_o Vmem 79 [LOAD READS_EXEC] [] (image(0x91)) Gfx9 0x1f Mimg 80 "" Gfx10 0x1e00 Mimg 80 "" Gfx11 0x6000 Mimg 53 "" Gfx12 0x8000 Mimg 309 "";
image_gather4h Vmem 78 [LOAD READS_EXEC] [] (image(0x90)) Gfx9 0x1f Mimg 66 "" Gfx10 0x1e00 Mimg 97 "" Gfx11 0x6000 Mimg 144 "" Gfx12 0x8000 Mimg 400 "";
image_get_lod Vmem 83 [READS_EXEC] [] (image(0x10)) Gfx9 0x1f Mimg 96 "" Gfx10 0x1e00 Mimg 96 "" Gfx11 0x6000 Mimg 56 "" Gfx12 0x8000 Mimg 312 "";
image_get_resinfo Vmem 84 [READS_EXEC] [] (image(0x20)) Gfx9 0x1f Mimg 14 "" Gfx90a 0x20 Mimg 14 "" Gfx10 0x1e00 Mimg 14 "" Gfx11 0x6000 Mimg 23 "" Gfx12 0x8000 Mimg 23 "";
image_load Vmem 84 [LOAD READS_EXEC] [] (image(0x10)) Gfx9 0x1f Mimg 0 "" Gfx90a 0x20 Mimg 0 "" Gfx10 0x1e00 Mimg 0 "" Gfx11 0x6000 Mimg 0 "" Gfx12 0x8000 Mimg 0 "";
image_load_mip Vmem 85 [LOAD READS_EXEC] [] (image(0x30)) Gfx9 0x1f Mimg 1 "" Gfx90a 0x20 Mimg 1 "" Gfx10 0x1e00 Mimg 1 "" Gfx11 0x6000 Mimg 1 "" Gfx12 0x8000 Mimg 1 "";
image_load_mip_pck Vmem 85 [LOAD READS_EXEC] [] (image(0x30)) Gfx9 0x1f Mimg 4 "" Gfx90a 0x20 Mimg 4 "" Gfx10 0x1e00 Mimg 4 "" Gfx11 0x6000 Mimg 4 "" Gfx12 0x8000 Mimg 4 "";
image_load_mip_pck_sgn Vmem 85 [LOAD READS_EXEC] [] (image(0x30)) Gfx9 0x1f Mimg 5 "" Gfx90a 0x20 Mimg 5 "" Gfx10 0x1e00 Mimg 5 "" Gfx11 0x6000 Mimg 5 "" Gfx12 0x8000 Mimg 5 "";
image_load_pck Vmem 84 [LOAD READS_EXEC] [] (image(0x10)) Gfx9 0x1f Mimg 2 "" Gfx90a 0x20 Mimg 2 "" Gfx10 0x1e00 Mimg 2 "" Gfx11 0x6000 Mimg 2 "" Gfx12 0x8000 Mimg 2 "";
image_load_pck_sgn Vmem 84 [LOAD READS_EXEC] [] (image(0x10)) Gfx9 0x1f Mimg 3 "" Gfx90a 0x20 Mimg 3 "" Gfx10 0x1e00 Mimg 3 "" Gfx11 0x6000 Mimg 3 "" Gfx12 0x8000 Mimg 3 "";
image_msaa_load Vmem 86 [LOAD READS_EXEC] [] (image(0x90)) Gfx10 0x1800 Mimg 128 "" Gfx11 0x6000 Mimg 24 "" Gfx12 0x8000 Mimg 280 "";
image_sample Vmem 83 [LOAD READS_EXEC] [] (image(0x10)) Gfx9 0x1f Mimg 32 "" Gfx90a 0x20 Mimg 32 "" Gfx10 0x1e00 Mimg 32 "" Gfx11 0x6000 Mimg 27 "" Gfx12 0x8000 Mimg 283 "";
image_sample_b Vmem 87 [LOAD READS_EXEC] [] (image(0x12)) Gfx9 0x1f Mimg 37 "" Gfx10 0x1e00 Mimg 37 "" Gfx11 0x6000 Mimg 30 "" Gfx12 0x8000 Mimg 286 "";
image_sample_b_cl Vmem 88 [LOAD READS_EXEC] [] (image(0x32)) Gfx9 0x1f Mimg 38 "" Gfx10 0x1e00 Mimg 38 "" Gfx11 0x6000 Mimg 66 "" Gfx12 0x8000 Mimg 322 "";
image_sample_b_cl_o Vmem 89 [LOAD READS_EXEC] [] (image(0x33)) Gfx9 0x1f Mimg 54 "" Gfx10 0x1e00 Mimg 54 "" Gfx11 0x6000 Mimg 72 "" Gfx12 0x8000 Mimg 328 "";
image_sample_b_o Vmem 88 [LOAD READS_EXEC] [] (image(0x13)) Gfx9 0x1f Mimg 53 "" Gfx10 0x1e00 Mimg 53 "" Gfx11 0x6000 Mimg 40 "" Gfx12 0x8000 Mimg 296 "";
image_sample_c Vmem 87 [LOAD READS_EXEC] [] (image(0x14)) Gfx9 0x1f Mimg 40 "" Gfx10 0x1e00 Mimg 40 "" Gfx11 0x6000 Mimg 32 "" Gfx12 0x8000 Mimg 288 "";
image_sample_c_b Vmem 88 [LOAD READS_EXEC] [] (image(0x16)) Gfx9 0x1f Mimg 45 "" Gfx10 0x1e00 Mimg 45 "" Gfx11 0x6000 Mimg 35 "" Gfx12 0x8000 Mimg 291 "";
image_sample_c_b_cl Vmem 89 [LOAD READS_EXEC] [] (image(0x36)) Gfx9 0x1f Mimg 46 "" Gfx10 0x1e00 Mimg 46 "" Gfx11 0x6000 Mimg 69 "" Gfx12 0x8000 Mimg 325 "";
image_sample_c_b_cl_o Vmem 90 [LOAD READS_EXEC] [] (image(0x37)) Gfx9 0x1f Mimg 62 "" Gfx10 0x1e00 Mimg 62 "" Gfx11 0x6000 Mimg 75 "" Gfx12 0x8000 Mimg 331 "";
image_sample_c_b_o Vmem 89 [LOAD READS_EXEC] [] (image(0x17)) Gfx9 0x1f Mimg 61 "" Gfx10 0x1e00 Mimg 61 "" Gfx11 0x6000 Mimg 45 "" Gfx12 0x8000 Mimg 301 "";
image_sample_c_cd Vmem 89 [LOAD READS_EXEC] [] (image(0x1c)) Gfx9 0x1f Mimg 106 "" Gfx10 0x1e00 Mimg 106 "";
image_sample_c_cd_cl Vmem 90 [LOAD READS_EXEC] [] (image(0x3c)) Gfx9 0x1f Mimg 107 "" Gfx10 0x1e00 Mimg 107 "";
image_sample_c_cd_cl_g16 Vmem 90 [LOAD READS_EXEC] [] (image(0x7c)) Gfx10 0x1e00 Mimg 235 "";
image_sample_c_cd_cl_o Vmem 91 [LOAD READS_EXEC] [] (image(0x3d)) Gfx9 0x1f Mimg 111 "" Gfx10 0x1e00 Mimg 111 "";
image_sample_c_cd_cl_o_g16 Vmem 91 [LOAD READS_EXEC] [] (image(0x7d)) Gfx10 0x1e00 Mimg 239 "";
image_sample_c_cd_g16 Vmem 89 [LOAD READS_EXEC] [] (image(0x5c)) Gfx10 0x1e00 Mimg 234 "";
image_sample_c_cd_o Vmem 90 [LOAD READS_EXEC] [] (image(0x1d)) Gfx9 0x1f Mimg 110 "" Gfx10 0x1e00 Mimg 110 "";
image_sample_c_cd_o_g16 Vmem 90 [LOAD READS_EXEC] [] (image(0x5d)) Gfx10 0x1e00 Mimg 238 "";
image_sample_c_cl Vmem 88 [LOAD READS_EXEC] [] (image(0x34)) Gfx9 0x1f Mimg 41 "" Gfx10 0x1e00 Mimg 41 "" Gfx11 0x6000 Mimg 67 "" Gfx12 0x8000 Mimg 323 "";
image_sample_c_cl_o Vmem 89 [LOAD READS_EXEC] [] (image(0x35)) Gfx9 0x1f Mimg 57 "" Gfx10 0x1e00 Mimg 57 "" Gfx11 0x6000 Mimg 73 "" Gfx12 0x8000 Mimg 329 "";
image_sample_c_d Vmem 89 [LOAD READS_EXEC] [] (image(0x1c)) Gfx9 0x1f Mimg 42 "" Gfx10 0x1e00 Mimg 42 "" Gfx11 0x6000 Mimg 33 "" Gfx12 0x8000 Mimg 289 "";
image_sample_c_d_cl Vmem 90 [LOAD READS_EXEC] [] (image(0x3c)) Gfx9 0x1f Mimg 43 "" Gfx10 0x1e00 Mimg 43 "" Gfx11 0x6000 Mimg 68 "" Gfx12 0x8000 Mimg 324 "";
image_sample_c_d_cl_g16 Vmem 90 [LOAD READS_EXEC] [] (image(0x7c)) Gfx10 0x1e00 Mimg 171 "" Gfx11 0x6000 Mimg 84 "" Gfx12 0x8000 Mimg 340 "";
image_sample_c_d_cl_o Vmem 91 [LOAD READS_EXEC] [] (image(0x3d)) Gfx9 0x1f Mimg 59 "" Gfx10 0x1e00 Mimg 59 "" Gfx11 0x6000 Mimg 74 "" Gfx12 0x8000 Mimg 330 "";
image_sample_c_d_cl_o_g16 Vmem 91 [LOAD READS_EXEC] [] (image(0x7d)) Gfx10 0x1e00 Mimg 187 "" Gfx11 0x6000 Mimg 86 "" Gfx12 0x8000 Mimg 342 "";
image_sample_c_d_g16 Vmem 89 [LOAD READS_EXEC] [] (image(0x5c)) Gfx10 0x1e00 Mimg 170 "" Gfx11 0x6000 Mimg 58 "" Gfx12 0x8000 Mimg 314 "";
image_sample_c_d_o Vmem 90 [LOAD READS_EXEC] [] (image(0x1d)) Gfx9 0x1f Mimg 58 "" Gfx10 0x1e00 Mimg 58 "" Gfx11 0x6000 Mimg 43 "" Gfx12 0x8000 Mimg 299 "";
image_sample_c_d_o_g16 Vmem 90 [LOAD READS_EXEC] [] (image(0x5d)) Gfx10 0x1e00 Mimg 186 "" Gfx11 0x6000 Mimg 60 "" Gfx12 0x8000 Mimg 316 "";
image_sample_c_l Vmem 88 [LOAD READS_EXEC] [] (image(0x34)) Gfx9 0x1f Mimg 44 "" Gfx10 0x1e00 Mimg 44 "" Gfx11 0x6000 Mimg 34 "" Gfx12 0x8000 Mimg 290 "";
image_sample_c_l_o Vmem 89 [LOAD READS_EXEC] [] (image(0x35)) Gfx9 0x1f Mimg 60 "" Gfx10 0x1e00 Mimg 60 "" Gfx11 0x6000 Mimg 44 "" Gfx12 0x8000 Mimg 300 "";
image_sample_c_lz Vmem 87 [LOAD READS_EXEC] [] (image(0x14)) Gfx9 0x1f Mimg 47 "" Gfx10 0x1e00 Mimg 47 "" Gfx11 0x6000 Mimg 36 "" Gfx12 0x8000 Mimg 292 "";
image_sample_c_lz_o Vmem 88 [LOAD READS_EXEC] [] (image(0x15)) Gfx9 0x1f Mimg 63 "" Gfx10 0x1e00 Mimg 63 "" Gfx11 0x6000 Mimg 46 "" Gfx12 0x8000 Mimg 302 "";
image_sample_c_o Vmem 88 [LOAD READS_EXEC] [] (image(0x15)) Gfx9 0x1f Mimg 56 "" Gfx10 0x1e00 Mimg 56 "" Gfx11 0x6000 Mimg 42 "" Gfx12 0x8000 Mimg 298 "";
image_sample_cd Vmem 88 [LOAD READS_EXEC] [] (image(0x18)) Gfx9 0x1f Mimg 104 "" Gfx10 0x1e00 Mimg 104 "";
image_sample_cd_cl Vmem 89 [LOAD READS_EXEC] [] (image(0x38)) Gfx9 0x1f Mimg 105 "" Gfx10 0x1e00 Mimg 105 "";
image_sample_cd_cl_g16 Vmem 89 [LOAD READS_EXEC] [] (image(0x78)) Gfx10 0x1e00 Mimg 233 "";
image_sample_cd_cl_o Vmem 90 [LOAD READS_EXEC] [] (image(0x39)) Gfx9 0x1f Mimg 109 "" Gfx10 0x1e00 Mimg 109 "";
image_sample_cd_cl_o_g16 Vmem 90 [LOAD READS_EXEC] [] (image(0x79)) Gfx10 0x1e00 Mimg 237 "";
image_sample_cd_g16 Vmem 88 [LOAD READS_EXEC] [] (image(0x58)) Gfx10 0x1e00 Mimg 232 "";
image_sample_cd_o Vmem 89 [LOAD READS_EXEC] [] (image(0x19)) Gfx9 0x1f Mimg 108 "" Gfx10 0x1e00 Mimg 108 "";
image_sample_cd_o_g16 Vmem 89 [LOAD READS_EXEC] [] (image(0x59)) Gfx10 0x1e00 Mimg 236 "";
image_sample_cl Vmem 87 [LOAD READS_EXEC] [] (image(0x30)) Gfx9 0x1f Mimg 33 "" Gfx10 0x1e00 Mimg 33 "" Gfx11 0x6000 Mimg 64 "" Gfx12 0x8000 Mimg 320 "";
image_sample_cl_o Vmem 88 [LOAD READS_EXEC] [] (image(0x31)) Gfx9 0x1f Mimg 49 "" Gfx10 0x1e00 Mimg 49 "" Gfx11 0x6000 Mimg 70 "" Gfx12 0x8000 Mimg 326 "";
image_sample_d Vmem 88 [LOAD READS_EXEC] [] (image(0x18)) Gfx9 0x1f Mimg 34 "" Gfx10 0x1e00 Mimg 34 "" Gfx11 0x6000 Mimg 28 "" Gfx12 0x8000 Mimg 284 "";
image_sample_d_cl Vmem 89 [LOAD READS_EXEC] [] (image(0x38)) Gfx9 0x1f Mimg 35 "" Gfx10 0x1e00 Mimg 35 "" Gfx11 0x6000 Mimg 65 "" Gfx12 0x8000 Mimg 321 "";
image_sample_d_cl_g16 Vmem 89 [LOAD READS_EXEC] [] (image(0x78)) Gfx10 0x1e00 Mimg 163 "" Gfx11 0x6000 Mimg 95 "" Gfx12 0x8000 Mimg 351 "";
image_sample_d_cl_o Vmem 90 [LOAD READS_EXEC] [] (image(0x39)) Gfx9 0x1f Mimg 51 "" Gfx10 0x1e00 Mimg 51 "" Gfx11 0x6000 Mimg 71 "" Gfx12 0x8000 Mimg 327 "";
image_sample_d_cl_o_g16 Vmem 90 [LOAD READS_EXEC] [] (image(0x79)) Gfx10 0x1e00 Mimg 179 "" Gfx11 0x6000 Mimg 85 "" Gfx12 0x8000 Mimg 341 "";
image_sample_d_g16 Vmem 88 [LOAD READS_EXEC] [] (image(0x58)) Gfx10 0x1e00 Mimg 162 "" Gfx11 0x6000 Mimg 57 "" Gfx12 0x8000 Mimg 313 "";
image_sample_d_o Vmem 89 [LOAD READS_EXEC] [] (image(0x19)) Gfx9 0x1f Mimg 50 "" Gfx10 0x1e00 Mimg 50 "" Gfx11 0x6000 Mimg 38 "" Gfx12 0x8000 Mimg 294 "";
image_sample_d_o_g16 Vmem 89 [LOAD READS_EXEC] [] (image(0x59)) Gfx10 0x1e00 Mimg 178 "" Gfx11 0x6000 Mimg 59 "" Gfx12 0x8000 Mimg 315 "";
image_sample_l Vmem 87 [LOAD READS_EXEC] [] (image(0x30)) Gfx9 0x1f Mimg 36 "" Gfx10 0x1e00 Mimg 36 "" Gfx11 0x6000 Mimg 29 "" Gfx12 0x8000 Mimg 285 "";
image_sample_l_o Vmem 88 [LOAD READS_EXEC] [] (image(0x31)) Gfx9 0x1f Mimg 52 "" Gfx10 0x1e00 Mimg 52 "" Gfx11 0x6000 Mimg 39 "" Gfx12 0x8000 Mimg 295 "";
image_sample_lz Vmem 83 [LOAD READS_EXEC] [] (image(0x10)) Gfx9 0x1f Mimg 39 "" Gfx10 0x1e00 Mimg 39 "" Gfx11 0x6000 Mimg 31 "" Gfx12 0x8000 Mimg 287 "";
image_sample_lz_o Vmem 87 [LOAD READS_EXEC] [] (image(0x11)) Gfx9 0x1f Mimg 55 "" Gfx10 0x1e00 Mimg 55 "" Gfx11 0x6000 Mimg 41 "" Gfx12 0x8000 Mimg 297 "";
image_sample_o Vmem 87 [LOAD READS_EXEC] [] (image(0x11)) Gfx9 0x1f Mimg 48 "" Gfx10 0x1e00 Mimg 48 "" Gfx11 0x6000 Mimg 37 "" Gfx12 0x8000 Mimg 293 "";
image_store Vmem 92 [READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 8 "" Gfx90a 0x20 Mimg 8 "" Gfx10 0x1e00 Mimg 8 "" Gfx11 0x6000 Mimg 6 "" Gfx12 0x8000 Mimg 6 "";
image_store_mip Vmem 93 [READS_EXEC STORE] [] (image(0x30)) Gfx9 0x1f Mimg 9 "" Gfx90a 0x20 Mimg 9 "" Gfx10 0x1e00 Mimg 9 "" Gfx11 0x6000 Mimg 7 "" Gfx12 0x8000 Mimg 7 "";
image_store_mip_pck Vmem 93 [READS_EXEC STORE] [] (image(0x30)) Gfx9 0x1f Mimg 11 "" Gfx90a 0x20 Mimg 11 "" Gfx10 0x1e00 Mimg 11 "" Gfx11 0x6000 Mimg 9 "" Gfx12 0x8000 Mimg 9 "";
image_store_pck Vmem 92 [READS_EXEC STORE] [] (image(0x10)) Gfx9 0x1f Mimg 10 "" Gfx90a 0x20 Mimg 10 "" Gfx10 0x1e00 Mimg 10 "" Gfx11 0x6000 Mimg 8 "" Gfx12 0x8000 Mimg 8 "";
lds_direct_load Lds 21 [LOAD READS_EXEC READS_M0] [] (Plain) Gfx11 0x6000 Ldsdir 1 "" Gfx12 0x8000 Ldsdir 1 ""=266;
lds_param_load Lds 21 [LOAD READS_EXEC READS_M0] [] (Plain) Gfx11 0x6000 Ldsdir 0 "" Gfx12 0x8000 Ldsdir 0 ""=267;
s_abs_i32 Salu 94 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 48 "" Gfx90a 0x20 Sop1 48 "" Gfx94 0x1c0 Sop1 48 "" Gfx10 0x1e00 Sop1 52 "" Gfx11 0x6000 Sop1 21 "" Gfx12 0x8000 Sop1 21 "";
s_absdiff_i32 Salu 95 [WRITES_SCC] [s_absdiff_i32] (Plain) Gfx9 0x1f Sop2 42 "" Gfx90a 0x20 Sop2 42 "" Gfx94 0x1c0 Sop2 42 "" Gfx10 0x1e00 Sop2 44 "" Gfx11 0x6000 Sop2 6 "" Gfx12 0x8000 Sop2 6 "";
s_add_f16 Salu 96 [] [s_add_f16] (Plain) Gfx11 0x4000 Sop2 73 "" Gfx12 0x8000 Sop2 73 "";
s_add_f32 Salu 97 [] [s_add_f32] (Plain) Gfx11 0x4000 Sop2 64 "" Gfx12 0x8000 Sop2 64 "";
s_add_i32 Salu 95 [WRITES_SCC] [s_add_i32] (Plain) Gfx9 0x1f Sop2 2 "" Gfx90a 0x20 Sop2 2 "" Gfx94 0x1c0 Sop2 2 "" Gfx10 0x1e00 Sop2 2 "" Gfx11 0x6000 Sop2 2 "" Gfx12 0x8000 Sop2 2 ""=268;
s_add_nc_u64 Salu 98 [] [s_add_nc_u64] (Plain) Gfx12 0x8000 Sop2 83 "";
s_add_u32 Salu 95 [WRITES_SCC] [s_add_u32] (Plain) Gfx9 0x1f Sop2 0 "" Gfx90a 0x20 Sop2 0 "" Gfx94 0x1c0 Sop2 0 "" Gfx10 0x1e00 Sop2 0 "" Gfx11 0x6000 Sop2 0 "" Gfx12 0x8000 Sop2 0 ""=269;
s_addc_u32 Salu 95 [READS_SCC WRITES_SCC] [s_addc_u32] (Plain) Gfx9 0x1f Sop2 4 "" Gfx90a 0x20 Sop2 4 "" Gfx94 0x1c0 Sop2 4 "" Gfx10 0x1e00 Sop2 4 "" Gfx11 0x6000 Sop2 4 "" Gfx12 0x8000 Sop2 4 ""=270;
s_addk_i32 Salu 99 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sopk 14 "" Gfx90a 0x20 Sopk 14 "" Gfx94 0x1c0 Sopk 14 "" Gfx10 0x1e00 Sopk 15 "" Gfx11 0x6000 Sopk 15 "" Gfx12 0x8000 Sopk 15 ""=271;
s_alloc_vgpr Control 100 [SIDE_EFFECT WRITES_SCC] [] (Plain) Gfx12 0x8000 Sop1 83 "";
s_and_b32 Salu 95 [WRITES_SCC] [s_and_b32] (Plain) Gfx9 0x1f Sop2 12 "" Gfx90a 0x20 Sop2 12 "" Gfx94 0x1c0 Sop2 12 "" Gfx10 0x1e00 Sop2 14 "" Gfx11 0x6000 Sop2 22 "" Gfx12 0x8000 Sop2 22 "";
s_and_b64 Salu 98 [WRITES_SCC] [s_and_b64] (Plain) Gfx9 0x1f Sop2 13 "" Gfx90a 0x20 Sop2 13 "" Gfx94 0x1c0 Sop2 13 "" Gfx10 0x1e00 Sop2 15 "" Gfx11 0x6000 Sop2 23 "" Gfx12 0x8000 Sop2 23 "";
s_and_not0_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 68 ""=272 Gfx11 0x6000 Sop1 44 "" Gfx12 0x8000 Sop1 44 "";
s_and_not0_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 51 ""=273 Gfx90a 0x20 Sop1 51 ""=273 Gfx94 0x1c0 Sop1 51 ""=273 Gfx10 0x1e00 Sop1 55 ""=273 Gfx11 0x6000 Sop1 45 "" Gfx12 0x8000 Sop1 45 "";
s_and_not0_wrexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 70 ""=274 Gfx11 0x6000 Sop1 52 "" Gfx12 0x8000 Sop1 52 "";
s_and_not0_wrexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 53 ""=275 Gfx90a 0x20 Sop1 53 ""=275 Gfx94 0x1c0 Sop1 53 ""=275 Gfx10 0x1e00 Sop1 57 ""=275 Gfx11 0x6000 Sop1 53 "" Gfx12 0x8000 Sop1 53 "";
s_and_not1_b32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 18 ""=276 Gfx90a 0x20 Sop2 18 ""=276 Gfx94 0x1c0 Sop2 18 ""=276 Gfx10 0x1e00 Sop2 20 ""=276 Gfx11 0x6000 Sop2 34 "" Gfx12 0x8000 Sop2 34 "";
s_and_not1_b64 Salu 98 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 19 ""=277 Gfx90a 0x20 Sop2 19 ""=277 Gfx94 0x1c0 Sop2 19 ""=277 Gfx10 0x1e00 Sop2 21 ""=277 Gfx11 0x6000 Sop2 35 "" Gfx12 0x8000 Sop2 35 "";
s_and_not1_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 63 ""=278 Gfx11 0x6000 Sop1 48 "" Gfx12 0x8000 Sop1 48 "";
s_and_not1_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 35 ""=279 Gfx90a 0x20 Sop1 35 ""=279 Gfx94 0x1c0 Sop1 35 ""=279 Gfx10 0x1e00 Sop1 39 ""=279 Gfx11 0x6000 Sop1 49 "" Gfx12 0x8000 Sop1 49 "";
s_and_not1_wrexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 71 ""=280 Gfx11 0x6000 Sop1 54 "" Gfx12 0x8000 Sop1 54 "";
s_and_not1_wrexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 54 ""=281 Gfx90a 0x20 Sop1 54 ""=281 Gfx94 0x1c0 Sop1 54 ""=281 Gfx10 0x1e00 Sop1 58 ""=281 Gfx11 0x6000 Sop1 55 "" Gfx12 0x8000 Sop1 55 "";
s_and_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 60 "" Gfx11 0x6000 Sop1 32 "" Gfx12 0x8000 Sop1 32 "";
s_and_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 32 "" Gfx90a 0x20 Sop1 32 "" Gfx94 0x1c0 Sop1 32 "" Gfx10 0x1e00 Sop1 36 "" Gfx11 0x6000 Sop1 33 "" Gfx12 0x8000 Sop1 33 "";
s_ashr_i32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 32 "" Gfx90a 0x20 Sop2 32 "" Gfx94 0x1c0 Sop2 32 "" Gfx10 0x1e00 Sop2 34 "" Gfx11 0x6000 Sop2 12 "" Gfx12 0x8000 Sop2 12 "";
s_ashr_i64 Salu 102 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 33 "" Gfx90a 0x20 Sop2 33 "" Gfx94 0x1c0 Sop2 33 "" Gfx10 0x1e00 Sop2 35 "" Gfx11 0x6000 Sop2 13 "" Gfx12 0x8000 Sop2 13 "";
s_atc_probe Smem 103 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 38 "" Gfx90a 0x20 Smem 38 "" Gfx94 0x1c0 Smem 38 "" Gfx10 0x1e00 Smem 38 "" Gfx11 0x6000 Smem 34 "" Gfx12 0x8000 Smem 34 "";
s_atc_probe_buffer Smem 104 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 39 "" Gfx90a 0x20 Smem 39 "" Gfx94 0x1c0 Smem 39 "" Gfx10 0x1e00 Smem 39 "" Gfx11 0x6000 Smem 35 "" Gfx12 0x8000 Smem 35 "";
s_atomic_add_u32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: Add, bytes: 4 }) Gfx9 0x1f Smem 130 ""=282 Gfx90a 0x20 Smem 130 ""=282 Gfx94 0x1c0 Smem 130 ""=282 Gfx10 0xe00 Smem 130 ""=282;
s_atomic_add_u64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: Add, bytes: 8 }) Gfx9 0x1f Smem 162 ""=283 Gfx90a 0x20 Smem 162 ""=283 Gfx94 0x1c0 Smem 162 ""=283 Gfx10 0xe00 Smem 162 ""=283;
s_atomic_and_b32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: And, bytes: 4 }) Gfx9 0x1f Smem 136 ""=284 Gfx90a 0x20 Smem 136 ""=284 Gfx94 0x1c0 Smem 136 ""=284 Gfx10 0xe00 Smem 136 ""=284;
s_atomic_and_b64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: And, bytes: 8 }) Gfx9 0x1f Smem 168 ""=285 Gfx90a 0x20 Smem 168 ""=285 Gfx94 0x1c0 Smem 168 ""=285 Gfx10 0xe00 Smem 168 ""=285;
s_atomic_cmpswap_b32 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: CompareSwap, bytes: 4 }) Gfx9 0x1f Smem 129 ""=286 Gfx90a 0x20 Smem 129 ""=286 Gfx94 0x1c0 Smem 129 ""=286 Gfx10 0xe00 Smem 129 ""=286;
s_atomic_cmpswap_b64 Smem 107 [ATOMIC LOAD STORE] [] (Atomic { op: CompareSwap, bytes: 8 }) Gfx9 0x1f Smem 161 ""=287 Gfx90a 0x20 Smem 161 ""=287 Gfx94 0x1c0 Smem 161 ""=287 Gfx10 0xe00 Smem 161 ""=287;
s_atomic_dec_u32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: Decrement, bytes: 4 }) Gfx9 0x1f Smem 140 ""=288 Gfx90a 0x20 Smem 140 ""=288 Gfx94 0x1c0 Smem 140 ""=288 Gfx10 0xe00 Smem 140 ""=288;
s_atomic_dec_u64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: Decrement, bytes: 8 }) Gfx9 0x1f Smem 172 ""=289 Gfx90a 0x20 Smem 172 ""=289 Gfx94 0x1c0 Smem 172 ""=289 Gfx10 0xe00 Smem 172 ""=289;
s_atomic_inc_u32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: Increment, bytes: 4 }) Gfx9 0x1f Smem 139 ""=290 Gfx90a 0x20 Smem 139 ""=290 Gfx94 0x1c0 Smem 139 ""=290 Gfx10 0xe00 Smem 139 ""=290;
s_atomic_inc_u64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: Increment, bytes: 8 }) Gfx9 0x1f Smem 171 ""=291 Gfx90a 0x20 Smem 171 ""=291 Gfx94 0x1c0 Smem 171 ""=291 Gfx10 0xe00 Smem 171 ""=291;
s_atomic_max_i32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: SignedMax, bytes: 4 }) Gfx9 0x1f Smem 134 ""=292 Gfx90a 0x20 Smem 134 ""=292 Gfx94 0x1c0 Smem 134 ""=292 Gfx10 0xe00 Smem 134 ""=292;
s_atomic_max_i64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: SignedMax, bytes: 8 }) Gfx9 0x1f Smem 166 ""=293 Gfx90a 0x20 Smem 166 ""=293 Gfx94 0x1c0 Smem 166 ""=293 Gfx10 0xe00 Smem 166 ""=293;
s_atomic_max_u32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: UnsignedMax, bytes: 4 }) Gfx9 0x1f Smem 135 ""=294 Gfx90a 0x20 Smem 135 ""=294 Gfx94 0x1c0 Smem 135 ""=294 Gfx10 0xe00 Smem 135 ""=294;
s_atomic_max_u64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: UnsignedMax, bytes: 8 }) Gfx9 0x1f Smem 167 ""=295 Gfx90a 0x20 Smem 167 ""=295 Gfx94 0x1c0 Smem 167 ""=295 Gfx10 0xe00 Smem 167 ""=295;
s_atomic_min_i32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: SignedMin, bytes: 4 }) Gfx9 0x1f Smem 132 ""=296 Gfx90a 0x20 Smem 132 ""=296 Gfx94 0x1c0 Smem 132 ""=296 Gfx10 0xe00 Smem 132 ""=296;
s_atomic_min_i64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: SignedMin, bytes: 8 }) Gfx9 0x1f Smem 164 ""=297 Gfx90a 0x20 Smem 164 ""=297 Gfx94 0x1c0 Smem 164 ""=297 Gfx10 0xe00 Smem 164 ""=297;
s_atomic_min_u32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: UnsignedMin, bytes: 4 }) Gfx9 0x1f Smem 133 ""=298 Gfx90a 0x20 Smem 133 ""=298 Gfx94 0x1c0 Smem 133 ""=298 Gfx10 0xe00 Smem 133 ""=298;
s_atomic_min_u64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: UnsignedMin, bytes: 8 }) Gfx9 0x1f Smem 165 ""=299 Gfx90a 0x20 Smem 165 ""=299 Gfx94 0x1c0 Smem 165 ""=299 Gfx10 0xe00 Smem 165 ""=299;
s_atomic_or_b32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: Or, bytes: 4 }) Gfx9 0x1f Smem 137 ""=300 Gfx90a 0x20 Smem 137 ""=300 Gfx94 0x1c0 Smem 137 ""=300 Gfx10 0xe00 Smem 137 ""=300;
s_atomic_or_b64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: Or, bytes: 8 }) Gfx9 0x1f Smem 169 ""=301 Gfx90a 0x20 Smem 169 ""=301 Gfx94 0x1c0 Smem 169 ""=301 Gfx10 0xe00 Smem 169 ""=301;
s_atomic_sub_u32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: Sub, bytes: 4 }) Gfx9 0x1f Smem 131 ""=302 Gfx90a 0x20 Smem 131 ""=302 Gfx94 0x1c0 Smem 131 ""=302 Gfx10 0xe00 Smem 131 ""=302;
s_atomic_sub_u64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: Sub, bytes: 8 }) Gfx9 0x1f Smem 163 ""=303 Gfx90a 0x20 Smem 163 ""=303 Gfx94 0x1c0 Smem 163 ""=303 Gfx10 0xe00 Smem 163 ""=303;
s_atomic_swap_b32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: Swap, bytes: 4 }) Gfx9 0x1f Smem 128 ""=304 Gfx90a 0x20 Smem 128 ""=304 Gfx94 0x1c0 Smem 128 ""=304 Gfx10 0xe00 Smem 128 ""=304;
s_atomic_swap_b64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: Swap, bytes: 8 }) Gfx9 0x1f Smem 160 ""=305 Gfx90a 0x20 Smem 160 ""=305 Gfx94 0x1c0 Smem 160 ""=305 Gfx10 0xe00 Smem 160 ""=305;
s_atomic_xor_b32 Smem 105 [ATOMIC LOAD STORE] [] (Atomic { op: Xor, bytes: 4 }) Gfx9 0x1f Smem 138 ""=306 Gfx90a 0x20 Smem 138 ""=306 Gfx94 0x1c0 Smem 138 ""=306 Gfx10 0xe00 Smem 138 ""=306;
s_atomic_xor_b64 Smem 106 [ATOMIC LOAD STORE] [] (Atomic { op: Xor, bytes: 8 }) Gfx9 0x1f Smem 170 ""=307 Gfx90a 0x20 Smem 170 ""=307 Gfx94 0x1c0 Smem 170 ""=307 Gfx10 0xe00 Smem 170 ""=307;
s_barrier Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 10 "" Gfx90a 0x20 Sopp 10 "" Gfx94 0x1c0 Sopp 10 "" Gfx10 0x1e00 Sopp 10 "" Gfx11 0x6000 Sopp 61 "";
s_barrier_init Control 108 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sop1 81 "";
s_barrier_join Control 108 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sop1 82 "";
s_barrier_leave Control 3 [SIDE_EFFECT WRITES_SCC] [] (Plain) Gfx12 0x8000 Sopp 21 "";
s_barrier_signal Control 108 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sop1 78 "";
s_barrier_signal_isfirst Control 108 [SIDE_EFFECT WRITES_SCC] [] (Plain) Gfx12 0x8000 Sop1 79 "";
s_barrier_wait Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 20 "";
s_bcnt0_i32_b32 Salu 94 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 10 "" Gfx90a 0x20 Sop1 10 "" Gfx94 0x1c0 Sop1 10 "" Gfx10 0x1e00 Sop1 13 "" Gfx11 0x6000 Sop1 22 "" Gfx12 0x8000 Sop1 22 "";
s_bcnt0_i32_b64 Salu 109 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 11 "" Gfx90a 0x20 Sop1 11 "" Gfx94 0x1c0 Sop1 11 "" Gfx10 0x1e00 Sop1 14 "" Gfx11 0x6000 Sop1 23 "" Gfx12 0x8000 Sop1 23 "";
s_bcnt1_i32_b32 Salu 94 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 12 "" Gfx90a 0x20 Sop1 12 "" Gfx94 0x1c0 Sop1 12 "" Gfx10 0x1e00 Sop1 15 "" Gfx11 0x6000 Sop1 24 "" Gfx12 0x8000 Sop1 24 "";
s_bcnt1_i32_b64 Salu 109 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 13 "" Gfx90a 0x20 Sop1 13 "" Gfx94 0x1c0 Sop1 13 "" Gfx10 0x1e00 Sop1 16 "" Gfx11 0x6000 Sop1 25 "" Gfx12 0x8000 Sop1 25 "";
s_bfe_i32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 38 "" Gfx90a 0x20 Sop2 38 "" Gfx94 0x1c0 Sop2 38 "" Gfx10 0x1e00 Sop2 40 "" Gfx11 0x6000 Sop2 39 "" Gfx12 0x8000 Sop2 39 "";
s_bfe_i64 Salu 102 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 40 "" Gfx90a 0x20 Sop2 40 "" Gfx94 0x1c0 Sop2 40 "" Gfx10 0x1e00 Sop2 42 "" Gfx11 0x6000 Sop2 41 "" Gfx12 0x8000 Sop2 41 "";
s_bfe_u32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 37 "" Gfx90a 0x20 Sop2 37 "" Gfx94 0x1c0 Sop2 37 "" Gfx10 0x1e00 Sop2 39 "" Gfx11 0x6000 Sop2 38 "" Gfx12 0x8000 Sop2 38 "";
s_bfe_u64 Salu 110 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 39 "" Gfx90a 0x20 Sop2 39 "" Gfx94 0x1c0 Sop2 39 "" Gfx10 0x1e00 Sop2 41 "" Gfx11 0x6000 Sop2 40 "" Gfx12 0x8000 Sop2 40 "";
s_bfm_b32 Salu 95 [] [] (Plain) Gfx9 0x1f Sop2 34 "" Gfx90a 0x20 Sop2 34 "" Gfx94 0x1c0 Sop2 34 "" Gfx10 0x1e00 Sop2 36 "" Gfx11 0x6000 Sop2 42 "" Gfx12 0x8000 Sop2 42 "";
s_bfm_b64 Salu 111 [] [] (Plain) Gfx9 0x1f Sop2 35 "" Gfx90a 0x20 Sop2 35 "" Gfx94 0x1c0 Sop2 35 "" Gfx10 0x1e00 Sop2 37 "" Gfx11 0x6000 Sop2 43 "" Gfx12 0x8000 Sop2 43 "";
s_bitcmp0_b32 Salu 112 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sopc 12 "" Gfx90a 0x20 Sopc 12 "" Gfx94 0x1c0 Sopc 12 "" Gfx10 0x1e00 Sopc 12 "" Gfx11 0x6000 Sopc 12 "" Gfx12 0x8000 Sopc 12 "";
s_bitcmp0_b64 Salu 113 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sopc 14 "" Gfx90a 0x20 Sopc 14 "" Gfx94 0x1c0 Sopc 14 "" Gfx10 0x1e00 Sopc 14 "" Gfx11 0x6000 Sopc 14 "" Gfx12 0x8000 Sopc 14 "";
s_bitcmp1_b32 Salu 112 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sopc 13 "" Gfx90a 0x20 Sopc 13 "" Gfx94 0x1c0 Sopc 13 "" Gfx10 0x1e00 Sopc 13 "" Gfx11 0x6000 Sopc 13 "" Gfx12 0x8000 Sopc 13 "";
s_bitcmp1_b64 Salu 113 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sopc 15 "" Gfx90a 0x20 Sopc 15 "" Gfx94 0x1c0 Sopc 15 "" Gfx10 0x1e00 Sopc 15 "" Gfx11 0x6000 Sopc 15 "" Gfx12 0x8000 Sopc 15 "";
s_bitreplicate_b64_b32 Salu 114 [] [] (Plain) Gfx9 0x1f Sop1 55 "" Gfx90a 0x20 Sop1 55 "" Gfx94 0x1c0 Sop1 55 "" Gfx10 0x1e00 Sop1 59 "" Gfx11 0x6000 Sop1 20 "" Gfx12 0x8000 Sop1 20 "";
s_bitset0_b32 Salu 115 [] [] (Plain) Gfx9 0x1f Sop1 24 "" Gfx90a 0x20 Sop1 24 "" Gfx94 0x1c0 Sop1 24 "" Gfx10 0x1e00 Sop1 27 "" Gfx11 0x6000 Sop1 16 "" Gfx12 0x8000 Sop1 16 "";
s_bitset0_b64 Salu 116 [] [] (Plain) Gfx9 0x1f Sop1 25 "" Gfx90a 0x20 Sop1 25 "" Gfx94 0x1c0 Sop1 25 "" Gfx10 0x1e00 Sop1 28 "" Gfx11 0x6000 Sop1 17 "" Gfx12 0x8000 Sop1 17 "";
s_bitset1_b32 Salu 115 [] [] (Plain) Gfx9 0x1f Sop1 26 "" Gfx90a 0x20 Sop1 26 "" Gfx94 0x1c0 Sop1 26 "" Gfx10 0x1e00 Sop1 29 "" Gfx11 0x6000 Sop1 18 "" Gfx12 0x8000 Sop1 18 "";
s_bitset1_b64 Salu 116 [] [] (Plain) Gfx9 0x1f Sop1 27 "" Gfx90a 0x20 Sop1 27 "" Gfx94 0x1c0 Sop1 27 "" Gfx10 0x1e00 Sop1 30 "" Gfx11 0x6000 Sop1 19 "" Gfx12 0x8000 Sop1 19 "";
s_branch Branch 3 [JUMPS NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 2 "" Gfx90a 0x20 Sopp 2 "" Gfx94 0x1c0 Sopp 2 "" Gfx10 0x1e00 Sopp 2 "" Gfx11 0x6000 Sopp 32 "" Gfx12 0x8000 Sopp 32 "";
s_brev_b32 Salu 94 [] [] (Plain) Gfx9 0x1f Sop1 8 "" Gfx90a 0x20 Sop1 8 "" Gfx94 0x1c0 Sop1 8 "" Gfx10 0x1e00 Sop1 11 "" Gfx11 0x6000 Sop1 4 "" Gfx12 0x8000 Sop1 4 "";
s_brev_b64 Salu 101 [] [] (Plain) Gfx9 0x1f Sop1 9 "" Gfx90a 0x20 Sop1 9 "" Gfx94 0x1c0 Sop1 9 "" Gfx10 0x1e00 Sop1 12 "" Gfx11 0x6000 Sop1 5 "" Gfx12 0x8000 Sop1 5 "";
s_buffer_atomic_add_u32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: Add, bytes: 4 }) Gfx9 0x1f Smem 66 ""=308 Gfx90a 0x20 Smem 66 ""=308 Gfx94 0x1c0 Smem 66 ""=308 Gfx10 0xe00 Smem 66 ""=308;
s_buffer_atomic_add_u64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: Add, bytes: 8 }) Gfx9 0x1f Smem 98 ""=309 Gfx90a 0x20 Smem 98 ""=309 Gfx94 0x1c0 Smem 98 ""=309 Gfx10 0xe00 Smem 98 ""=309;
s_buffer_atomic_and_b32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: And, bytes: 4 }) Gfx9 0x1f Smem 72 ""=310 Gfx90a 0x20 Smem 72 ""=310 Gfx94 0x1c0 Smem 72 ""=310 Gfx10 0xe00 Smem 72 ""=310;
s_buffer_atomic_and_b64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: And, bytes: 8 }) Gfx9 0x1f Smem 104 ""=311 Gfx90a 0x20 Smem 104 ""=311 Gfx94 0x1c0 Smem 104 ""=311 Gfx10 0xe00 Smem 104 ""=311;
s_buffer_atomic_cmpswap_b32 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: CompareSwap, bytes: 4 }) Gfx9 0x1f Smem 65 ""=312 Gfx90a 0x20 Smem 65 ""=312 Gfx94 0x1c0 Smem 65 ""=312 Gfx10 0xe00 Smem 65 ""=312;
s_buffer_atomic_cmpswap_b64 Smem 119 [ATOMIC LOAD STORE] [] (Atomic { op: CompareSwap, bytes: 8 }) Gfx9 0x1f Smem 97 ""=313 Gfx90a 0x20 Smem 97 ""=313 Gfx94 0x1c0 Smem 97 ""=313 Gfx10 0xe00 Smem 97 ""=313;
s_buffer_atomic_dec_u32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: Decrement, bytes: 4 }) Gfx9 0x1f Smem 76 ""=314 Gfx90a 0x20 Smem 76 ""=314 Gfx94 0x1c0 Smem 76 ""=314 Gfx10 0xe00 Smem 76 ""=314;
s_buffer_atomic_dec_u64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: Decrement, bytes: 8 }) Gfx9 0x1f Smem 108 ""=315 Gfx90a 0x20 Smem 108 ""=315 Gfx94 0x1c0 Smem 108 ""=315 Gfx10 0xe00 Smem 108 ""=315;
s_buffer_atomic_inc_u32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: Increment, bytes: 4 }) Gfx9 0x1f Smem 75 ""=316 Gfx90a 0x20 Smem 75 ""=316 Gfx94 0x1c0 Smem 75 ""=316 Gfx10 0xe00 Smem 75 ""=316;
s_buffer_atomic_inc_u64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: Increment, bytes: 8 }) Gfx9 0x1f Smem 107 ""=317 Gfx90a 0x20 Smem 107 ""=317 Gfx94 0x1c0 Smem 107 ""=317 Gfx10 0xe00 Smem 107 ""=317;
s_buffer_atomic_max_i32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: SignedMax, bytes: 4 }) Gfx9 0x1f Smem 70 ""=318 Gfx90a 0x20 Smem 70 ""=318 Gfx94 0x1c0 Smem 70 ""=318 Gfx10 0xe00 Smem 70 ""=318;
s_buffer_atomic_max_i64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: SignedMax, bytes: 8 }) Gfx9 0x1f Smem 102 ""=319 Gfx90a 0x20 Smem 102 ""=319 Gfx94 0x1c0 Smem 102 ""=319 Gfx10 0xe00 Smem 102 ""=319;
s_buffer_atomic_max_u32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: UnsignedMax, bytes: 4 }) Gfx9 0x1f Smem 71 ""=320 Gfx90a 0x20 Smem 71 ""=320 Gfx94 0x1c0 Smem 71 ""=320 Gfx10 0xe00 Smem 71 ""=320;
s_buffer_atomic_max_u64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: UnsignedMax, bytes: 8 }) Gfx9 0x1f Smem 103 ""=321 Gfx90a 0x20 Smem 103 ""=321 Gfx94 0x1c0 Smem 103 ""=321 Gfx10 0xe00 Smem 103 ""=321;
s_buffer_atomic_min_i32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: SignedMin, bytes: 4 }) Gfx9 0x1f Smem 68 ""=322 Gfx90a 0x20 Smem 68 ""=322 Gfx94 0x1c0 Smem 68 ""=322 Gfx10 0xe00 Smem 68 ""=322;
s_buffer_atomic_min_i64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: SignedMin, bytes: 8 }) Gfx9 0x1f Smem 100 ""=323 Gfx90a 0x20 Smem 100 ""=323 Gfx94 0x1c0 Smem 100 ""=323 Gfx10 0xe00 Smem 100 ""=323;
s_buffer_atomic_min_u32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: UnsignedMin, bytes: 4 }) Gfx9 0x1f Smem 69 ""=324 Gfx90a 0x20 Smem 69 ""=324 Gfx94 0x1c0 Smem 69 ""=324 Gfx10 0xe00 Smem 69 ""=324;
s_buffer_atomic_min_u64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: UnsignedMin, bytes: 8 }) Gfx9 0x1f Smem 101 ""=325 Gfx90a 0x20 Smem 101 ""=325 Gfx94 0x1c0 Smem 101 ""=325 Gfx10 0xe00 Smem 101 ""=325;
s_buffer_atomic_or_b32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: Or, bytes: 4 }) Gfx9 0x1f Smem 73 ""=326 Gfx90a 0x20 Smem 73 ""=326 Gfx94 0x1c0 Smem 73 ""=326 Gfx10 0xe00 Smem 73 ""=326;
s_buffer_atomic_or_b64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: Or, bytes: 8 }) Gfx9 0x1f Smem 105 ""=327 Gfx90a 0x20 Smem 105 ""=327 Gfx94 0x1c0 Smem 105 ""=327 Gfx10 0xe00 Smem 105 ""=327;
s_buffer_atomic_sub_u32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: Sub, bytes: 4 }) Gfx9 0x1f Smem 67 ""=328 Gfx90a 0x20 Smem 67 ""=328 Gfx94 0x1c0 Smem 67 ""=328 Gfx10 0xe00 Smem 67 ""=328;
s_buffer_atomic_sub_u64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: Sub, bytes: 8 }) Gfx9 0x1f Smem 99 ""=329 Gfx90a 0x20 Smem 99 ""=329 Gfx94 0x1c0 Smem 99 ""=329 Gfx10 0xe00 Smem 99 ""=329;
s_buffer_atomic_swap_b32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: Swap, bytes: 4 }) Gfx9 0x1f Smem 64 ""=330 Gfx90a 0x20 Smem 64 ""=330 Gfx94 0x1c0 Smem 64 ""=330 Gfx10 0xe00 Smem 64 ""=330;
s_buffer_atomic_swap_b64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: Swap, bytes: 8 }) Gfx9 0x1f Smem 96 ""=331 Gfx90a 0x20 Smem 96 ""=331 Gfx94 0x1c0 Smem 96 ""=331 Gfx10 0xe00 Smem 96 ""=331;
s_buffer_atomic_xor_b32 Smem 117 [ATOMIC LOAD STORE] [] (Atomic { op: Xor, bytes: 4 }) Gfx9 0x1f Smem 74 ""=332 Gfx90a 0x20 Smem 74 ""=332 Gfx94 0x1c0 Smem 74 ""=332 Gfx10 0xe00 Smem 74 ""=332;
s_buffer_atomic_xor_b64 Smem 118 [ATOMIC LOAD STORE] [] (Atomic { op: Xor, bytes: 8 }) Gfx9 0x1f Smem 106 ""=333 Gfx90a 0x20 Smem 106 ""=333 Gfx94 0x1c0 Smem 106 ""=333 Gfx10 0xe00 Smem 106 ""=333;
s_buffer_load_b128 Smem 120 [LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Smem 10 ""=334 Gfx90a 0x20 Smem 10 ""=334 Gfx94 0x1c0 Smem 10 ""=334 Gfx10 0x1e00 Smem 10 ""=334 Gfx11 0x6000 Smem 10 "" Gfx12 0x8000 Smem 18 "";
s_buffer_load_b256 Smem 121 [LOAD] [] (Transfer { bytes: 32, signed: false, half: Whole }) Gfx9 0x1f Smem 11 ""=335 Gfx90a 0x20 Smem 11 ""=335 Gfx94 0x1c0 Smem 11 ""=335 Gfx10 0x1e00 Smem 11 ""=335 Gfx11 0x6000 Smem 11 "" Gfx12 0x8000 Smem 19 "";
s_buffer_load_b32 Smem 122 [LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Smem 8 ""=336 Gfx90a 0x20 Smem 8 ""=336 Gfx94 0x1c0 Smem 8 ""=336 Gfx10 0x1e00 Smem 8 ""=336 Gfx11 0x6000 Smem 8 "" Gfx12 0x8000 Smem 16 "";
s_buffer_load_b512 Smem 123 [LOAD] [] (Transfer { bytes: 64, signed: false, half: Whole }) Gfx9 0x1f Smem 12 ""=337 Gfx90a 0x20 Smem 12 ""=337 Gfx94 0x1c0 Smem 12 ""=337 Gfx10 0x1e00 Smem 12 ""=337 Gfx11 0x6000 Smem 12 "" Gfx12 0x8000 Smem 20 "";
s_buffer_load_b64 Smem 124 [LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Smem 9 ""=338 Gfx90a 0x20 Smem 9 ""=338 Gfx94 0x1c0 Smem 9 ""=338 Gfx10 0x1e00 Smem 9 ""=338 Gfx11 0x6000 Smem 9 "" Gfx12 0x8000 Smem 17 "";
s_buffer_load_b96 Smem 125 [LOAD] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx12 0x8000 Smem 21 "";
s_buffer_load_i16 Smem 122 [LOAD] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx12 0x8000 Smem 26 "";
s_buffer_load_i8 Smem 122 [LOAD] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx12 0x8000 Smem 24 "";
s_buffer_load_u16 Smem 122 [LOAD] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx12 0x8000 Smem 27 "";
s_buffer_load_u8 Smem 122 [LOAD] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx12 0x8000 Smem 25 "";
s_buffer_prefetch_data Smem 104 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Smem 39 "";
s_buffer_store_b128 Smem 126 [STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Smem 26 ""=339 Gfx90a 0x20 Smem 26 ""=339 Gfx94 0x1c0 Smem 26 ""=339 Gfx10 0xe00 Smem 26 ""=339;
s_buffer_store_b32 Smem 127 [STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Smem 24 ""=340 Gfx90a 0x20 Smem 24 ""=340 Gfx94 0x1c0 Smem 24 ""=340 Gfx10 0xe00 Smem 24 ""=340;
s_buffer_store_b64 Smem 128 [STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Smem 25 ""=341 Gfx90a 0x20 Smem 25 ""=341 Gfx94 0x1c0 Smem 25 ""=341 Gfx10 0xe00 Smem 25 ""=341;
s_call_b64 Branch 129 [CALL JUMPS SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopk 21 "" Gfx90a 0x20 Sopk 21 "" Gfx94 0x1c0 Sopk 21 "" Gfx10 0x1e00 Sopk 22 "" Gfx11 0x6000 Sopk 20 "" Gfx12 0x8000 Sopk 20 "";
s_cbranch_cdbgsys Branch 3 [JUMPS SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 23 "" Gfx90a 0x20 Sopp 23 "" Gfx94 0x1c0 Sopp 23 "" Gfx10 0x1e00 Sopp 23 "" Gfx11 0x6000 Sopp 39 "";
s_cbranch_cdbgsys_and_user Branch 3 [JUMPS SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 26 "" Gfx90a 0x20 Sopp 26 "" Gfx94 0x1c0 Sopp 26 "" Gfx10 0x1e00 Sopp 26 "" Gfx11 0x6000 Sopp 42 "";
s_cbranch_cdbgsys_or_user Branch 3 [JUMPS SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 25 "" Gfx90a 0x20 Sopp 25 "" Gfx94 0x1c0 Sopp 25 "" Gfx10 0x1e00 Sopp 25 "" Gfx11 0x6000 Sopp 41 "";
s_cbranch_cdbguser Branch 3 [JUMPS SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 24 "" Gfx90a 0x20 Sopp 24 "" Gfx94 0x1c0 Sopp 24 "" Gfx10 0x1e00 Sopp 24 "" Gfx11 0x6000 Sopp 40 "";
s_cbranch_execnz Branch 3 [JUMPS READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 9 "" Gfx90a 0x20 Sopp 9 "" Gfx94 0x1c0 Sopp 9 "" Gfx10 0x1e00 Sopp 9 "" Gfx11 0x6000 Sopp 38 "" Gfx12 0x8000 Sopp 38 "";
s_cbranch_execz Branch 3 [JUMPS READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 8 "" Gfx90a 0x20 Sopp 8 "" Gfx94 0x1c0 Sopp 8 "" Gfx10 0x1e00 Sopp 8 "" Gfx11 0x6000 Sopp 37 "" Gfx12 0x8000 Sopp 37 "";
s_cbranch_g_fork Branch 130 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sop2 41 "" Gfx90a 0x20 Sop2 41 "" Gfx94 0x1c0 Sop2 41 "";
s_cbranch_i_fork Branch 129 [JUMPS SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopk 16 "" Gfx90a 0x20 Sopk 16 "" Gfx94 0x1c0 Sopk 16 "";
s_cbranch_join Branch 131 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sop1 46 "" Gfx90a 0x20 Sop1 46 "" Gfx94 0x1c0 Sop1 46 "";
s_cbranch_scc0 Branch 3 [JUMPS READS_SCC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 4 "" Gfx90a 0x20 Sopp 4 "" Gfx94 0x1c0 Sopp 4 "" Gfx10 0x1e00 Sopp 4 "" Gfx11 0x6000 Sopp 33 "" Gfx12 0x8000 Sopp 33 "";
s_cbranch_scc1 Branch 3 [JUMPS READS_SCC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 5 "" Gfx90a 0x20 Sopp 5 "" Gfx94 0x1c0 Sopp 5 "" Gfx10 0x1e00 Sopp 5 "" Gfx11 0x6000 Sopp 34 "" Gfx12 0x8000 Sopp 34 "";
s_cbranch_vccnz Branch 3 [JUMPS READS_VCC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 7 "" Gfx90a 0x20 Sopp 7 "" Gfx94 0x1c0 Sopp 7 "" Gfx10 0x1e00 Sopp 7 "" Gfx11 0x6000 Sopp 36 "" Gfx12 0x8000 Sopp 36 "";
s_cbranch_vccz Branch 3 [JUMPS READS_VCC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 6 "" Gfx90a 0x20 Sopp 6 "" Gfx94 0x1c0 Sopp 6 "" Gfx10 0x1e00 Sopp 6 "" Gfx11 0x6000 Sopp 35 "" Gfx12 0x8000 Sopp 35 "";
s_ceil_f16 Salu 132 [] [] (Plain) Gfx11 0x4000 Sop1 107 "" Gfx12 0x8000 Sop1 107 "";
s_ceil_f32 Salu 133 [] [] (Plain) Gfx11 0x4000 Sop1 96 "" Gfx12 0x8000 Sop1 96 "";
s_clause Control 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopp 33 "" Gfx11 0x6000 Sopp 5 "" Gfx12 0x8000 Sopp 5 "";
s_cls_i32 Salu 94 [] [] (Plain) Gfx9 0x1f Sop1 20 ""=342 Gfx90a 0x20 Sop1 20 ""=342 Gfx94 0x1c0 Sop1 20 ""=342 Gfx10 0x1e00 Sop1 23 ""=342 Gfx11 0x6000 Sop1 12 "" Gfx12 0x8000 Sop1 12 "";
s_cls_i32_i64 Salu 134 [] [] (Plain) Gfx9 0x1f Sop1 21 ""=343 Gfx90a 0x20 Sop1 21 ""=343 Gfx94 0x1c0 Sop1 21 ""=343 Gfx10 0x1e00 Sop1 24 ""=343 Gfx11 0x6000 Sop1 13 "" Gfx12 0x8000 Sop1 13 "";
s_clz_i32_u32 Salu 94 [] [] (Plain) Gfx9 0x1f Sop1 18 ""=344 Gfx90a 0x20 Sop1 18 ""=344 Gfx94 0x1c0 Sop1 18 ""=344 Gfx10 0x1e00 Sop1 21 ""=344 Gfx11 0x6000 Sop1 10 "" Gfx12 0x8000 Sop1 10 "";
s_clz_i32_u64 Salu 109 [] [] (Plain) Gfx9 0x1f Sop1 19 ""=345 Gfx90a 0x20 Sop1 19 ""=345 Gfx94 0x1c0 Sop1 19 ""=345 Gfx10 0x1e00 Sop1 22 ""=345 Gfx11 0x6000 Sop1 11 "" Gfx12 0x8000 Sop1 11 "";
s_cmov_b32 Salu 115 [READS_SCC] [] (Plain) Gfx9 0x1f Sop1 2 "" Gfx90a 0x20 Sop1 2 "" Gfx94 0x1c0 Sop1 2 "" Gfx10 0x1e00 Sop1 5 "" Gfx11 0x6000 Sop1 2 "" Gfx12 0x8000 Sop1 2 "";
s_cmov_b64 Salu 135 [READS_SCC] [] (Plain) Gfx9 0x1f Sop1 3 "" Gfx90a 0x20 Sop1 3 "" Gfx94 0x1c0 Sop1 3 "" Gfx10 0x1e00 Sop1 6 "" Gfx11 0x6000 Sop1 3 "" Gfx12 0x8000 Sop1 3 "";
s_cmovk_i32 Salu 99 [READS_SCC] [] (Plain) Gfx9 0x1f Sopk 1 "" Gfx90a 0x20 Sopk 1 "" Gfx94 0x1c0 Sopk 1 "" Gfx10 0x1e00 Sopk 2 "" Gfx11 0x6000 Sopk 2 "" Gfx12 0x8000 Sopk 2 "";
s_cmp_eq_f16 Salu 136 [WRITES_SCC] [s_cmp_eq_f16] (compare(2, false)) Gfx11 0x4000 Sopc 82 "" Gfx12 0x8000 Sopc 82 "";
s_cmp_eq_f32 Salu 137 [WRITES_SCC] [s_cmp_eq_f32] (compare(2, false)) Gfx11 0x4000 Sopc 66 "" Gfx12 0x8000 Sopc 66 "";
s_cmp_eq_i32 Salu 112 [WRITES_SCC] [s_cmp_eq_i32] (compare(2, true)) Gfx9 0x1f Sopc 0 "" Gfx90a 0x20 Sopc 0 "" Gfx94 0x1c0 Sopc 0 "" Gfx10 0x1e00 Sopc 0 "" Gfx11 0x6000 Sopc 0 "" Gfx12 0x8000 Sopc 0 "";
s_cmp_eq_u32 Salu 112 [WRITES_SCC] [s_cmp_eq_u32] (compare(2, false)) Gfx9 0x1f Sopc 6 "" Gfx90a 0x20 Sopc 6 "" Gfx94 0x1c0 Sopc 6 "" Gfx10 0x1e00 Sopc 6 "" Gfx11 0x6000 Sopc 6 "" Gfx12 0x8000 Sopc 6 "";
s_cmp_eq_u64 Salu 138 [WRITES_SCC] [s_cmp_eq_u64] (compare(2, false)) Gfx9 0x1f Sopc 18 "" Gfx90a 0x20 Sopc 18 "" Gfx94 0x1c0 Sopc 18 "" Gfx10 0x1e00 Sopc 18 "" Gfx11 0x6000 Sopc 16 "" Gfx12 0x8000 Sopc 16 "";
s_cmp_ge_f16 Salu 136 [WRITES_SCC] [s_cmp_le_f16] (compare(6, false)) Gfx11 0x4000 Sopc 86 "" Gfx12 0x8000 Sopc 86 "";
s_cmp_ge_f32 Salu 137 [WRITES_SCC] [s_cmp_le_f32] (compare(6, false)) Gfx11 0x4000 Sopc 70 "" Gfx12 0x8000 Sopc 70 "";
s_cmp_ge_i32 Salu 112 [WRITES_SCC] [s_cmp_le_i32] (compare(6, true)) Gfx9 0x1f Sopc 3 "" Gfx90a 0x20 Sopc 3 "" Gfx94 0x1c0 Sopc 3 "" Gfx10 0x1e00 Sopc 3 "" Gfx11 0x6000 Sopc 3 "" Gfx12 0x8000 Sopc 3 "";
s_cmp_ge_u32 Salu 112 [WRITES_SCC] [s_cmp_le_u32] (compare(6, false)) Gfx9 0x1f Sopc 9 "" Gfx90a 0x20 Sopc 9 "" Gfx94 0x1c0 Sopc 9 "" Gfx10 0x1e00 Sopc 9 "" Gfx11 0x6000 Sopc 9 "" Gfx12 0x8000 Sopc 9 "";
s_cmp_gt_f16 Salu 136 [WRITES_SCC] [s_cmp_lt_f16] (compare(4, false)) Gfx11 0x4000 Sopc 84 "" Gfx12 0x8000 Sopc 84 "";
s_cmp_gt_f32 Salu 137 [WRITES_SCC] [s_cmp_lt_f32] (compare(4, false)) Gfx11 0x4000 Sopc 68 "" Gfx12 0x8000 Sopc 68 "";
s_cmp_gt_i32 Salu 112 [WRITES_SCC] [s_cmp_lt_i32] (compare(4, true)) Gfx9 0x1f Sopc 2 "" Gfx90a 0x20 Sopc 2 "" Gfx94 0x1c0 Sopc 2 "" Gfx10 0x1e00 Sopc 2 "" Gfx11 0x6000 Sopc 2 "" Gfx12 0x8000 Sopc 2 "";
s_cmp_gt_u32 Salu 112 [WRITES_SCC] [s_cmp_lt_u32] (compare(4, false)) Gfx9 0x1f Sopc 8 "" Gfx90a 0x20 Sopc 8 "" Gfx94 0x1c0 Sopc 8 "" Gfx10 0x1e00 Sopc 8 "" Gfx11 0x6000 Sopc 8 "" Gfx12 0x8000 Sopc 8 "";
s_cmp_le_f16 Salu 136 [WRITES_SCC] [s_cmp_ge_f16] (compare(3, false)) Gfx11 0x4000 Sopc 83 "" Gfx12 0x8000 Sopc 83 "";
s_cmp_le_f32 Salu 137 [WRITES_SCC] [s_cmp_ge_f32] (compare(3, false)) Gfx11 0x4000 Sopc 67 "" Gfx12 0x8000 Sopc 67 "";
s_cmp_le_i32 Salu 112 [WRITES_SCC] [s_cmp_ge_i32] (compare(3, true)) Gfx9 0x1f Sopc 5 "" Gfx90a 0x20 Sopc 5 "" Gfx94 0x1c0 Sopc 5 "" Gfx10 0x1e00 Sopc 5 "" Gfx11 0x6000 Sopc 5 "" Gfx12 0x8000 Sopc 5 "";
s_cmp_le_u32 Salu 112 [WRITES_SCC] [s_cmp_ge_u32] (compare(3, false)) Gfx9 0x1f Sopc 11 "" Gfx90a 0x20 Sopc 11 "" Gfx94 0x1c0 Sopc 11 "" Gfx10 0x1e00 Sopc 11 "" Gfx11 0x6000 Sopc 11 "" Gfx12 0x8000 Sopc 11 "";
s_cmp_lg_f16 Salu 136 [WRITES_SCC] [s_cmp_lg_f16] (compare(5, false)) Gfx11 0x4000 Sopc 85 "" Gfx12 0x8000 Sopc 85 "";
s_cmp_lg_f32 Salu 137 [WRITES_SCC] [s_cmp_lg_f32] (compare(5, false)) Gfx11 0x4000 Sopc 69 "" Gfx12 0x8000 Sopc 69 "";
s_cmp_lg_i32 Salu 112 [WRITES_SCC] [s_cmp_lg_i32] (compare(5, true)) Gfx9 0x1f Sopc 1 "" Gfx90a 0x20 Sopc 1 "" Gfx94 0x1c0 Sopc 1 "" Gfx10 0x1e00 Sopc 1 "" Gfx11 0x6000 Sopc 1 "" Gfx12 0x8000 Sopc 1 "";
s_cmp_lg_u32 Salu 112 [WRITES_SCC] [s_cmp_lg_u32] (compare(5, false)) Gfx9 0x1f Sopc 7 "" Gfx90a 0x20 Sopc 7 "" Gfx94 0x1c0 Sopc 7 "" Gfx10 0x1e00 Sopc 7 "" Gfx11 0x6000 Sopc 7 "" Gfx12 0x8000 Sopc 7 "";
s_cmp_lg_u64 Salu 138 [WRITES_SCC] [s_cmp_lg_u64] (compare(5, false)) Gfx9 0x1f Sopc 19 "" Gfx90a 0x20 Sopc 19 "" Gfx94 0x1c0 Sopc 19 "" Gfx10 0x1e00 Sopc 19 "" Gfx11 0x6000 Sopc 17 "" Gfx12 0x8000 Sopc 17 "";
s_cmp_lt_f16 Salu 136 [WRITES_SCC] [s_cmp_gt_f16] (compare(1, false)) Gfx11 0x4000 Sopc 81 "" Gfx12 0x8000 Sopc 81 "";
s_cmp_lt_f32 Salu 137 [WRITES_SCC] [s_cmp_gt_f32] (compare(1, false)) Gfx11 0x4000 Sopc 65 "" Gfx12 0x8000 Sopc 65 "";
s_cmp_lt_i32 Salu 112 [WRITES_SCC] [s_cmp_gt_i32] (compare(1, true)) Gfx9 0x1f Sopc 4 "" Gfx90a 0x20 Sopc 4 "" Gfx94 0x1c0 Sopc 4 "" Gfx10 0x1e00 Sopc 4 "" Gfx11 0x6000 Sopc 4 "" Gfx12 0x8000 Sopc 4 "";
s_cmp_lt_u32 Salu 112 [WRITES_SCC] [s_cmp_gt_u32] (compare(1, false)) Gfx9 0x1f Sopc 10 "" Gfx90a 0x20 Sopc 10 "" Gfx94 0x1c0 Sopc 10 "" Gfx10 0x1e00 Sopc 10 "" Gfx11 0x6000 Sopc 10 "" Gfx12 0x8000 Sopc 10 "";
s_cmp_neq_f16 Salu 136 [WRITES_SCC] [s_cmp_neq_f16] (compare(13, false)) Gfx11 0x4000 Sopc 93 "" Gfx12 0x8000 Sopc 93 "";
s_cmp_neq_f32 Salu 137 [WRITES_SCC] [s_cmp_neq_f32] (compare(13, false)) Gfx11 0x4000 Sopc 77 "" Gfx12 0x8000 Sopc 77 "";
s_cmp_nge_f16 Salu 136 [WRITES_SCC] [s_cmp_nle_f16] (compare(9, false)) Gfx11 0x4000 Sopc 89 "" Gfx12 0x8000 Sopc 89 "";
s_cmp_nge_f32 Salu 137 [WRITES_SCC] [s_cmp_nle_f32] (compare(9, false)) Gfx11 0x4000 Sopc 73 "" Gfx12 0x8000 Sopc 73 "";
s_cmp_ngt_f16 Salu 136 [WRITES_SCC] [s_cmp_nlt_f16] (compare(11, false)) Gfx11 0x4000 Sopc 91 "" Gfx12 0x8000 Sopc 91 "";
s_cmp_ngt_f32 Salu 137 [WRITES_SCC] [s_cmp_nlt_f32] (compare(11, false)) Gfx11 0x4000 Sopc 75 "" Gfx12 0x8000 Sopc 75 "";
s_cmp_nle_f16 Salu 136 [WRITES_SCC] [s_cmp_nge_f16] (compare(12, false)) Gfx11 0x4000 Sopc 92 "" Gfx12 0x8000 Sopc 92 "";
s_cmp_nle_f32 Salu 137 [WRITES_SCC] [s_cmp_nge_f32] (compare(12, false)) Gfx11 0x4000 Sopc 76 "" Gfx12 0x8000 Sopc 76 "";
s_cmp_nlg_f16 Salu 136 [WRITES_SCC] [s_cmp_nlg_f16] (compare(10, false)) Gfx11 0x4000 Sopc 90 "" Gfx12 0x8000 Sopc 90 "";
s_cmp_nlg_f32 Salu 137 [WRITES_SCC] [s_cmp_nlg_f32] (compare(10, false)) Gfx11 0x4000 Sopc 74 "" Gfx12 0x8000 Sopc 74 "";
s_cmp_nlt_f16 Salu 136 [WRITES_SCC] [s_cmp_ngt_f16] (compare(14, false)) Gfx11 0x4000 Sopc 94 "" Gfx12 0x8000 Sopc 94 "";
s_cmp_nlt_f32 Salu 137 [WRITES_SCC] [s_cmp_ngt_f32] (compare(14, false)) Gfx11 0x4000 Sopc 78 "" Gfx12 0x8000 Sopc 78 "";
s_cmp_o_f16 Salu 136 [WRITES_SCC] [s_cmp_o_f16] (compare(7, false)) Gfx11 0x4000 Sopc 87 "" Gfx12 0x8000 Sopc 87 "";
s_cmp_o_f32 Salu 137 [WRITES_SCC] [s_cmp_o_f32] (compare(7, false)) Gfx11 0x4000 Sopc 71 "" Gfx12 0x8000 Sopc 71 "";
s_cmp_u_f16 Salu 136 [WRITES_SCC] [s_cmp_u_f16] (compare(8, false)) Gfx11 0x4000 Sopc 88 "" Gfx12 0x8000 Sopc 88 "";
s_cmp_u_f32 Salu 137 [WRITES_SCC] [s_cmp_u_f32] (compare(8, false)) Gfx11 0x4000 Sopc 72 "" Gfx12 0x8000 Sopc 72 "";
s_cmpk_eq_i32 Salu 131 [WRITES_SCC] [] (compare(2, true)) Gfx9 0x1f Sopk 2 "" Gfx90a 0x20 Sopk 2 "" Gfx94 0x1c0 Sopk 2 "" Gfx10 0x1e00 Sopk 3 "" Gfx11 0x6000 Sopk 3 "";
s_cmpk_eq_u32 Salu 131 [WRITES_SCC] [] (compare(2, false)) Gfx9 0x1f Sopk 8 "" Gfx90a 0x20 Sopk 8 "" Gfx94 0x1c0 Sopk 8 "" Gfx10 0x1e00 Sopk 9 "" Gfx11 0x6000 Sopk 9 "";
s_cmpk_ge_i32 Salu 131 [WRITES_SCC] [] (compare(6, true)) Gfx9 0x1f Sopk 5 "" Gfx90a 0x20 Sopk 5 "" Gfx94 0x1c0 Sopk 5 "" Gfx10 0x1e00 Sopk 6 "" Gfx11 0x6000 Sopk 6 "";
s_cmpk_ge_u32 Salu 131 [WRITES_SCC] [] (compare(6, false)) Gfx9 0x1f Sopk 11 "" Gfx90a 0x20 Sopk 11 "" Gfx94 0x1c0 Sopk 11 "" Gfx10 0x1e00 Sopk 12 "" Gfx11 0x6000 Sopk 12 "";
s_cmpk_gt_i32 Salu 131 [WRITES_SCC] [] (compare(4, true)) Gfx9 0x1f Sopk 4 "" Gfx90a 0x20 Sopk 4 "" Gfx94 0x1c0 Sopk 4 "" Gfx10 0x1e00 Sopk 5 "" Gfx11 0x6000 Sopk 5 "";
s_cmpk_gt_u32 Salu 131 [WRITES_SCC] [] (compare(4, false)) Gfx9 0x1f Sopk 10 "" Gfx90a 0x20 Sopk 10 "" Gfx94 0x1c0 Sopk 10 "" Gfx10 0x1e00 Sopk 11 "" Gfx11 0x6000 Sopk 11 "";
s_cmpk_le_i32 Salu 131 [WRITES_SCC] [] (compare(3, true)) Gfx9 0x1f Sopk 7 "" Gfx90a 0x20 Sopk 7 "" Gfx94 0x1c0 Sopk 7 "" Gfx10 0x1e00 Sopk 8 "" Gfx11 0x6000 Sopk 8 "";
s_cmpk_le_u32 Salu 131 [WRITES_SCC] [] (compare(3, false)) Gfx9 0x1f Sopk 13 "" Gfx90a 0x20 Sopk 13 "" Gfx94 0x1c0 Sopk 13 "" Gfx10 0x1e00 Sopk 14 "" Gfx11 0x6000 Sopk 14 "";
s_cmpk_lg_i32 Salu 131 [WRITES_SCC] [] (compare(5, true)) Gfx9 0x1f Sopk 3 "" Gfx90a 0x20 Sopk 3 "" Gfx94 0x1c0 Sopk 3 "" Gfx10 0x1e00 Sopk 4 "" Gfx11 0x6000 Sopk 4 "";
s_cmpk_lg_u32 Salu 131 [WRITES_SCC] [] (compare(5, false)) Gfx9 0x1f Sopk 9 "" Gfx90a 0x20 Sopk 9 "" Gfx94 0x1c0 Sopk 9 "" Gfx10 0x1e00 Sopk 10 "" Gfx11 0x6000 Sopk 10 "";
s_cmpk_lt_i32 Salu 131 [WRITES_SCC] [] (compare(1, true)) Gfx9 0x1f Sopk 6 "" Gfx90a 0x20 Sopk 6 "" Gfx94 0x1c0 Sopk 6 "" Gfx10 0x1e00 Sopk 7 "" Gfx11 0x6000 Sopk 7 "";
s_cmpk_lt_u32 Salu 131 [WRITES_SCC] [] (compare(1, false)) Gfx9 0x1f Sopk 12 "" Gfx90a 0x20 Sopk 12 "" Gfx94 0x1c0 Sopk 12 "" Gfx10 0x1e00 Sopk 13 "" Gfx11 0x6000 Sopk 13 "";
s_code_end Control 3 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopp 31 "" Gfx11 0x6000 Sopp 31 "" Gfx12 0x8000 Sopp 31 "";
s_cselect_b32 Salu 95 [READS_SCC] [] (Plain) Gfx9 0x1f Sop2 10 "" Gfx90a 0x20 Sop2 10 "" Gfx94 0x1c0 Sop2 10 "" Gfx10 0x1e00 Sop2 10 "" Gfx11 0x6000 Sop2 48 "" Gfx12 0x8000 Sop2 48 "";
s_cselect_b64 Salu 98 [READS_SCC] [] (Plain) Gfx9 0x1f Sop2 11 "" Gfx90a 0x20 Sop2 11 "" Gfx94 0x1c0 Sop2 11 "" Gfx10 0x1e00 Sop2 11 "" Gfx11 0x6000 Sop2 49 "" Gfx12 0x8000 Sop2 49 "";
s_ctz_i32_b32 Salu 94 [] [] (Plain) Gfx9 0x1f Sop1 16 ""=346 Gfx90a 0x20 Sop1 16 ""=346 Gfx94 0x1c0 Sop1 16 ""=346 Gfx10 0x1e00 Sop1 19 ""=346 Gfx11 0x6000 Sop1 8 "" Gfx12 0x8000 Sop1 8 "";
s_ctz_i32_b64 Salu 109 [] [] (Plain) Gfx9 0x1f Sop1 17 ""=347 Gfx90a 0x20 Sop1 17 ""=347 Gfx94 0x1c0 Sop1 17 ""=347 Gfx10 0x1e00 Sop1 20 ""=347 Gfx11 0x6000 Sop1 9 "" Gfx12 0x8000 Sop1 9 "";
s_cvt_f16_f32 Salu 139 [] [] (Plain) Gfx11 0x4000 Sop1 104 "" Gfx12 0x8000 Sop1 104 "";
s_cvt_f32_f16 Salu 140 [] [] (Plain) Gfx11 0x4000 Sop1 105 "" Gfx12 0x8000 Sop1 105 "";
s_cvt_f32_i32 Salu 141 [] [] (Plain) Gfx11 0x4000 Sop1 100 "" Gfx12 0x8000 Sop1 100 "";
s_cvt_f32_u32 Salu 141 [] [] (Plain) Gfx11 0x4000 Sop1 101 "" Gfx12 0x8000 Sop1 101 "";
s_cvt_hi_f32_f16 Salu 141 [] [] (Plain) Gfx11 0x4000 Sop1 106 "" Gfx12 0x8000 Sop1 106 "";
s_cvt_i32_f32 Salu 142 [] [] (Plain) Gfx11 0x4000 Sop1 102 "" Gfx12 0x8000 Sop1 102 "";
s_cvt_pk_rtz_f16_f32 Salu 143 [] [] (Plain) Gfx11 0x4000 Sop2 72 "" Gfx12 0x8000 Sop2 72 "";
s_cvt_u32_f32 Salu 142 [] [] (Plain) Gfx11 0x4000 Sop1 103 "" Gfx12 0x8000 Sop1 103 "";
s_dcache_discard Smem 103 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 40 "" Gfx90a 0x20 Smem 40 "" Gfx94 0x1c0 Smem 40 "" Gfx10 0xe00 Smem 40 "";
s_dcache_discard_x2 Smem 103 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 41 "" Gfx90a 0x20 Smem 41 "" Gfx94 0x1c0 Smem 41 "" Gfx10 0xe00 Smem 41 "";
s_dcache_inv Smem 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 32 "" Gfx90a 0x20 Smem 32 "" Gfx94 0x1c0 Smem 32 "" Gfx10 0x1e00 Smem 32 "" Gfx11 0x6000 Smem 33 "" Gfx12 0x8000 Smem 33 "";
s_dcache_inv_vol Smem 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 34 "" Gfx90a 0x20 Smem 34 "" Gfx94 0x1c0 Smem 34 "";
s_dcache_wb Smem 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 33 "" Gfx90a 0x20 Smem 33 "" Gfx94 0x1c0 Smem 33 "" Gfx10 0xe00 Smem 33 "";
s_dcache_wb_vol Smem 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 35 "" Gfx90a 0x20 Smem 35 "" Gfx94 0x1c0 Smem 35 "";
s_decperflevel Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 21 "" Gfx90a 0x20 Sopp 21 "" Gfx94 0x1c0 Sopp 21 "" Gfx10 0x1e00 Sopp 21 "" Gfx11 0x6000 Sopp 57 "" Gfx12 0x8000 Sopp 57 "";
s_delay_alu Control 3 [SIDE_EFFECT] [] (Plain) Gfx11 0x6000 Sopp 7 "" Gfx12 0x8000 Sopp 7 "";
s_denorm_mode Control 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopp 37 "" Gfx11 0x6000 Sopp 18 "" Gfx12 0x8000 Sopp 18 "";
s_endpgm Branch 3 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 1 "" Gfx90a 0x20 Sopp 1 "" Gfx94 0x1c0 Sopp 1 "" Gfx10 0x1e00 Sopp 1 "" Gfx11 0x6000 Sopp 48 "" Gfx12 0x8000 Sopp 48 "";
s_endpgm_ordered_ps_done Branch 3 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 30 "" Gfx90a 0x20 Sopp 30 "" Gfx94 0x1c0 Sopp 30 "" Gfx10 0x1e00 Sopp 30 "" Gfx11 0x6000 Sopp 50 "";
s_endpgm_saved Branch 3 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 27 "" Gfx90a 0x20 Sopp 27 "" Gfx94 0x1c0 Sopp 27 "" Gfx10 0x1e00 Sopp 27 "" Gfx11 0x6000 Sopp 49 "" Gfx12 0x8000 Sopp 49 "";
s_ff0_i32_b32 Salu 94 [] [] (Plain) Gfx9 0x1f Sop1 14 "" Gfx90a 0x20 Sop1 14 "" Gfx94 0x1c0 Sop1 14 "" Gfx10 0x1e00 Sop1 17 "";
s_ff0_i32_b64 Salu 109 [] [] (Plain) Gfx9 0x1f Sop1 15 "" Gfx90a 0x20 Sop1 15 "" Gfx94 0x1c0 Sop1 15 "" Gfx10 0x1e00 Sop1 18 "";
s_floor_f16 Salu 132 [] [] (Plain) Gfx11 0x4000 Sop1 108 "" Gfx12 0x8000 Sop1 108 "";
s_floor_f32 Salu 133 [] [] (Plain) Gfx11 0x4000 Sop1 97 "" Gfx12 0x8000 Sop1 97 "";
s_fmaak_f32 Salu 144 [] [] (Plain) Gfx11 0x4000 Sop2 69 "" Gfx12 0x8000 Sop2 69 "";
s_fmac_f16 Salu 145 [] [s_fmac_f16] (Plain) Gfx11 0x4000 Sop2 78 "" Gfx12 0x8000 Sop2 78 "";
s_fmac_f32 Salu 146 [] [s_fmac_f32] (Plain) Gfx11 0x4000 Sop2 71 "" Gfx12 0x8000 Sop2 71 "";
s_fmamk_f32 Salu 147 [] [] (Plain) Gfx11 0x4000 Sop2 70 "" Gfx12 0x8000 Sop2 70 "";
s_get_barrier_state Control 148 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sop1 80 "";
s_get_waveid_in_workgroup Smem 149 [] [] (Plain) Gfx10 0xe00 Smem 42 "";
s_getpc_b64 Salu 129 [] [] (Plain) Gfx9 0x1f Sop1 28 "" Gfx90a 0x20 Sop1 28 "" Gfx94 0x1c0 Sop1 28 "" Gfx10 0x1e00 Sop1 31 "" Gfx11 0x6000 Sop1 71 "" Gfx12 0x8000 Sop1 71 "";
s_getreg_b32 Salu 149 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopk 17 "" Gfx90a 0x20 Sopk 17 "" Gfx94 0x1c0 Sopk 17 "" Gfx10 0x1e00 Sopk 18 "" Gfx11 0x6000 Sopk 17 "" Gfx12 0x8000 Sopk 17 "";
s_gl1_inv Smem 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Smem 31 "" Gfx11 0x6000 Smem 32 "";
s_icache_inv Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 19 "" Gfx90a 0x20 Sopp 19 "" Gfx94 0x1c0 Sopp 19 "" Gfx10 0x1e00 Sopp 19 "" Gfx11 0x6000 Sopp 60 "" Gfx12 0x8000 Sopp 60 "";
s_incperflevel Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 20 "" Gfx90a 0x20 Sopp 20 "" Gfx94 0x1c0 Sopp 20 "" Gfx10 0x1e00 Sopp 20 "" Gfx11 0x6000 Sopp 56 "" Gfx12 0x8000 Sopp 56 "";
s_load_b128 Smem 150 [LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Smem 2 ""=348 Gfx90a 0x20 Smem 2 ""=348 Gfx94 0x1c0 Smem 2 ""=348 Gfx10 0x1e00 Smem 2 ""=348 Gfx11 0x6000 Smem 2 "" Gfx12 0x8000 Smem 2 "";
s_load_b256 Smem 151 [LOAD] [] (Transfer { bytes: 32, signed: false, half: Whole }) Gfx9 0x1f Smem 3 ""=349 Gfx90a 0x20 Smem 3 ""=349 Gfx94 0x1c0 Smem 3 ""=349 Gfx10 0x1e00 Smem 3 ""=349 Gfx11 0x6000 Smem 3 "" Gfx12 0x8000 Smem 3 "";
s_load_b32 Smem 152 [LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Smem 0 ""=350 Gfx90a 0x20 Smem 0 ""=350 Gfx94 0x1c0 Smem 0 ""=350 Gfx10 0x1e00 Smem 0 ""=350 Gfx11 0x6000 Smem 0 "" Gfx12 0x8000 Smem 0 "";
s_load_b512 Smem 153 [LOAD] [] (Transfer { bytes: 64, signed: false, half: Whole }) Gfx9 0x1f Smem 4 ""=351 Gfx90a 0x20 Smem 4 ""=351 Gfx94 0x1c0 Smem 4 ""=351 Gfx10 0x1e00 Smem 4 ""=351 Gfx11 0x6000 Smem 4 "" Gfx12 0x8000 Smem 4 "";
s_load_b64 Smem 154 [LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Smem 1 ""=352 Gfx90a 0x20 Smem 1 ""=352 Gfx94 0x1c0 Smem 1 ""=352 Gfx10 0x1e00 Smem 1 ""=352 Gfx11 0x6000 Smem 1 "" Gfx12 0x8000 Smem 1 "";
s_load_b96 Smem 155 [LOAD] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx12 0x8000 Smem 5 "";
s_load_i16 Smem 152 [LOAD] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx12 0x8000 Smem 10 "";
s_load_i8 Smem 152 [LOAD] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx12 0x8000 Smem 8 "";
s_load_u16 Smem 152 [LOAD] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx12 0x8000 Smem 11 "";
s_load_u8 Smem 152 [LOAD] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx12 0x8000 Smem 9 "";
s_lshl1_add_u32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 46 "" Gfx90a 0x20 Sop2 46 "" Gfx94 0x1c0 Sop2 46 "" Gfx10 0x1e00 Sop2 46 "" Gfx11 0x6000 Sop2 14 "" Gfx12 0x8000 Sop2 14 "";
s_lshl2_add_u32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 47 "" Gfx90a 0x20 Sop2 47 "" Gfx94 0x1c0 Sop2 47 "" Gfx10 0x1e00 Sop2 47 "" Gfx11 0x6000 Sop2 15 "" Gfx12 0x8000 Sop2 15 "";
s_lshl3_add_u32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 48 "" Gfx90a 0x20 Sop2 48 "" Gfx94 0x1c0 Sop2 48 "" Gfx10 0x1e00 Sop2 48 "" Gfx11 0x6000 Sop2 16 "" Gfx12 0x8000 Sop2 16 "";
s_lshl4_add_u32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 49 "" Gfx90a 0x20 Sop2 49 "" Gfx94 0x1c0 Sop2 49 "" Gfx10 0x1e00 Sop2 49 "" Gfx11 0x6000 Sop2 17 "" Gfx12 0x8000 Sop2 17 "";
s_lshl_b32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 28 "" Gfx90a 0x20 Sop2 28 "" Gfx94 0x1c0 Sop2 28 "" Gfx10 0x1e00 Sop2 30 "" Gfx11 0x6000 Sop2 8 "" Gfx12 0x8000 Sop2 8 "";
s_lshl_b64 Salu 110 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 29 "" Gfx90a 0x20 Sop2 29 "" Gfx94 0x1c0 Sop2 29 "" Gfx10 0x1e00 Sop2 31 "" Gfx11 0x6000 Sop2 9 "" Gfx12 0x8000 Sop2 9 "";
s_lshr_b32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 30 "" Gfx90a 0x20 Sop2 30 "" Gfx94 0x1c0 Sop2 30 "" Gfx10 0x1e00 Sop2 32 "" Gfx11 0x6000 Sop2 10 "" Gfx12 0x8000 Sop2 10 "";
s_lshr_b64 Salu 110 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 31 "" Gfx90a 0x20 Sop2 31 "" Gfx94 0x1c0 Sop2 31 "" Gfx10 0x1e00 Sop2 33 "" Gfx11 0x6000 Sop2 11 "" Gfx12 0x8000 Sop2 11 "";
s_max_f16 Salu 96 [] [s_max_f16] (Plain) Gfx11 0x4000 Sop2 76 "" Gfx12 0x8000 Sop2 76 ""=353;
s_max_f32 Salu 97 [] [s_max_f32] (Plain) Gfx11 0x4000 Sop2 67 "" Gfx12 0x8000 Sop2 67 ""=354;
s_max_i32 Salu 95 [WRITES_SCC] [s_max_i32] (Plain) Gfx9 0x1f Sop2 8 "" Gfx90a 0x20 Sop2 8 "" Gfx94 0x1c0 Sop2 8 "" Gfx10 0x1e00 Sop2 8 "" Gfx11 0x6000 Sop2 20 "" Gfx12 0x8000 Sop2 20 "";
s_max_u32 Salu 95 [WRITES_SCC] [s_max_u32] (Plain) Gfx9 0x1f Sop2 9 "" Gfx90a 0x20 Sop2 9 "" Gfx94 0x1c0 Sop2 9 "" Gfx10 0x1e00 Sop2 9 "" Gfx11 0x6000 Sop2 21 "" Gfx12 0x8000 Sop2 21 "";
s_maximum_f16 Salu 96 [] [s_maximum_f16] (Plain) Gfx12 0x8000 Sop2 82 "";
s_maximum_f32 Salu 97 [] [s_maximum_f32] (Plain) Gfx12 0x8000 Sop2 80 "";
s_memrealtime Smem 129 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 37 "" Gfx90a 0x20 Smem 37 "" Gfx94 0x1c0 Smem 37 "" Gfx10 0x1e00 Smem 37 "";
s_memtime Smem 129 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Smem 36 "" Gfx90a 0x20 Smem 36 "" Gfx94 0x1c0 Smem 36 "" Gfx10 0x1e00 Smem 36 "";
s_min_f16 Salu 96 [] [s_min_f16] (Plain) Gfx11 0x4000 Sop2 75 "" Gfx12 0x8000 Sop2 75 ""=355;
s_min_f32 Salu 97 [] [s_min_f32] (Plain) Gfx11 0x4000 Sop2 66 "" Gfx12 0x8000 Sop2 66 ""=356;
s_min_i32 Salu 95 [WRITES_SCC] [s_min_i32] (Plain) Gfx9 0x1f Sop2 6 "" Gfx90a 0x20 Sop2 6 "" Gfx94 0x1c0 Sop2 6 "" Gfx10 0x1e00 Sop2 6 "" Gfx11 0x6000 Sop2 18 "" Gfx12 0x8000 Sop2 18 "";
s_min_u32 Salu 95 [WRITES_SCC] [s_min_u32] (Plain) Gfx9 0x1f Sop2 7 "" Gfx90a 0x20 Sop2 7 "" Gfx94 0x1c0 Sop2 7 "" Gfx10 0x1e00 Sop2 7 "" Gfx11 0x6000 Sop2 19 "" Gfx12 0x8000 Sop2 19 "";
s_minimum_f16 Salu 96 [] [s_minimum_f16] (Plain) Gfx12 0x8000 Sop2 81 "";
s_minimum_f32 Salu 97 [] [s_minimum_f32] (Plain) Gfx12 0x8000 Sop2 79 "";
s_mov_b32 Salu 94 [] [] (Plain) Gfx9 0x1f Sop1 0 "" Gfx90a 0x20 Sop1 0 "" Gfx94 0x1c0 Sop1 0 "" Gfx10 0x1e00 Sop1 3 "" Gfx11 0x6000 Sop1 0 "" Gfx12 0x8000 Sop1 0 "";
s_mov_b64 Salu 101 [] [] (Plain) Gfx9 0x1f Sop1 1 "" Gfx90a 0x20 Sop1 1 "" Gfx94 0x1c0 Sop1 1 "" Gfx10 0x1e00 Sop1 4 "" Gfx11 0x6000 Sop1 1 "" Gfx12 0x8000 Sop1 1 "";
s_movk_i32 Salu 149 [] [] (Plain) Gfx9 0x1f Sopk 0 "" Gfx90a 0x20 Sopk 0 "" Gfx94 0x1c0 Sopk 0 "" Gfx10 0x1e00 Sopk 0 "" Gfx11 0x6000 Sopk 0 "" Gfx12 0x8000 Sopk 0 "";
s_movreld_b32 Salu 94 [INDEXED READS_M0] [] (Plain) Gfx9 0x1f Sop1 44 "" Gfx90a 0x20 Sop1 44 "" Gfx94 0x1c0 Sop1 44 "" Gfx10 0x1e00 Sop1 48 "" Gfx11 0x6000 Sop1 66 "" Gfx12 0x8000 Sop1 66 "";
s_movreld_b64 Salu 101 [INDEXED READS_M0] [] (Plain) Gfx9 0x1f Sop1 45 "" Gfx90a 0x20 Sop1 45 "" Gfx94 0x1c0 Sop1 45 "" Gfx10 0x1e00 Sop1 49 "" Gfx11 0x6000 Sop1 67 "" Gfx12 0x8000 Sop1 67 "";
s_movrels_b32 Salu 156 [INDEXED READS_M0] [] (Plain) Gfx9 0x1f Sop1 42 "" Gfx90a 0x20 Sop1 42 "" Gfx94 0x1c0 Sop1 42 "" Gfx10 0x1e00 Sop1 46 "" Gfx11 0x6000 Sop1 64 "" Gfx12 0x8000 Sop1 64 "";
s_movrels_b64 Salu 157 [INDEXED READS_M0] [] (Plain) Gfx9 0x1f Sop1 43 "" Gfx90a 0x20 Sop1 43 "" Gfx94 0x1c0 Sop1 43 "" Gfx10 0x1e00 Sop1 47 "" Gfx11 0x6000 Sop1 65 "" Gfx12 0x8000 Sop1 65 "";
s_movrelsd_2_b32 Salu 156 [INDEXED READS_M0] [] (Plain) Gfx10 0x1e00 Sop1 73 "" Gfx11 0x6000 Sop1 68 "" Gfx12 0x8000 Sop1 68 "";
s_mul_f16 Salu 96 [] [s_mul_f16] (Plain) Gfx11 0x4000 Sop2 77 "" Gfx12 0x8000 Sop2 77 "";
s_mul_f32 Salu 97 [] [s_mul_f32] (Plain) Gfx11 0x4000 Sop2 68 "" Gfx12 0x8000 Sop2 68 "";
s_mul_hi_i32 Salu 95 [] [s_mul_hi_i32] (Plain) Gfx9 0x1f Sop2 45 "" Gfx90a 0x20 Sop2 45 "" Gfx94 0x1c0 Sop2 45 "" Gfx10 0x1e00 Sop2 54 "" Gfx11 0x6000 Sop2 46 "" Gfx12 0x8000 Sop2 46 "";
s_mul_hi_u32 Salu 95 [] [s_mul_hi_u32] (Plain) Gfx9 0x1f Sop2 44 "" Gfx90a 0x20 Sop2 44 "" Gfx94 0x1c0 Sop2 44 "" Gfx10 0x1e00 Sop2 53 "" Gfx11 0x6000 Sop2 45 "" Gfx12 0x8000 Sop2 45 "";
s_mul_i32 Salu 95 [] [s_mul_i32] (Plain) Gfx9 0x1f Sop2 36 "" Gfx90a 0x20 Sop2 36 "" Gfx94 0x1c0 Sop2 36 "" Gfx10 0x1e00 Sop2 38 "" Gfx11 0x6000 Sop2 44 "" Gfx12 0x8000 Sop2 44 "";
s_mul_u64 Salu 98 [] [s_mul_u64] (Plain) Gfx12 0x8000 Sop2 85 "";
s_mulk_i32 Salu 99 [] [] (Plain) Gfx9 0x1f Sopk 15 "" Gfx90a 0x20 Sopk 15 "" Gfx94 0x1c0 Sopk 15 "" Gfx10 0x1e00 Sopk 16 "" Gfx11 0x6000 Sopk 16 "" Gfx12 0x8000 Sopk 16 "";
s_nand_b32 Salu 95 [WRITES_SCC] [s_nand_b32] (Plain) Gfx9 0x1f Sop2 22 "" Gfx90a 0x20 Sop2 22 "" Gfx94 0x1c0 Sop2 22 "" Gfx10 0x1e00 Sop2 24 "" Gfx11 0x6000 Sop2 28 "" Gfx12 0x8000 Sop2 28 "";
s_nand_b64 Salu 98 [WRITES_SCC] [s_nand_b64] (Plain) Gfx9 0x1f Sop2 23 "" Gfx90a 0x20 Sop2 23 "" Gfx94 0x1c0 Sop2 23 "" Gfx10 0x1e00 Sop2 25 "" Gfx11 0x6000 Sop2 29 "" Gfx12 0x8000 Sop2 29 "";
s_nand_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 65 "" Gfx11 0x6000 Sop1 38 "" Gfx12 0x8000 Sop1 38 "";
s_nand_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 37 "" Gfx90a 0x20 Sop1 37 "" Gfx94 0x1c0 Sop1 37 "" Gfx10 0x1e00 Sop1 41 "" Gfx11 0x6000 Sop1 39 "" Gfx12 0x8000 Sop1 39 "";
s_nop Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 0 "" Gfx90a 0x20 Sopp 0 "" Gfx94 0x1c0 Sopp 0 "" Gfx10 0x1e00 Sopp 0 "" Gfx11 0x6000 Sopp 0 "" Gfx12 0x8000 Sopp 0 "";
s_nor_b32 Salu 95 [WRITES_SCC] [s_nor_b32] (Plain) Gfx9 0x1f Sop2 24 "" Gfx90a 0x20 Sop2 24 "" Gfx94 0x1c0 Sop2 24 "" Gfx10 0x1e00 Sop2 26 "" Gfx11 0x6000 Sop2 30 "" Gfx12 0x8000 Sop2 30 "";
s_nor_b64 Salu 98 [WRITES_SCC] [s_nor_b64] (Plain) Gfx9 0x1f Sop2 25 "" Gfx90a 0x20 Sop2 25 "" Gfx94 0x1c0 Sop2 25 "" Gfx10 0x1e00 Sop2 27 "" Gfx11 0x6000 Sop2 31 "" Gfx12 0x8000 Sop2 31 "";
s_nor_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 66 "" Gfx11 0x6000 Sop1 40 "" Gfx12 0x8000 Sop1 40 "";
s_nor_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 38 "" Gfx90a 0x20 Sop1 38 "" Gfx94 0x1c0 Sop1 38 "" Gfx10 0x1e00 Sop1 42 "" Gfx11 0x6000 Sop1 41 "" Gfx12 0x8000 Sop1 41 "";
s_not_b32 Salu 94 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 4 "" Gfx90a 0x20 Sop1 4 "" Gfx94 0x1c0 Sop1 4 "" Gfx10 0x1e00 Sop1 7 "" Gfx11 0x6000 Sop1 30 "" Gfx12 0x8000 Sop1 30 "";
s_not_b64 Salu 101 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 5 "" Gfx90a 0x20 Sop1 5 "" Gfx94 0x1c0 Sop1 5 "" Gfx10 0x1e00 Sop1 8 "" Gfx11 0x6000 Sop1 31 "" Gfx12 0x8000 Sop1 31 "";
s_or_b32 Salu 95 [WRITES_SCC] [s_or_b32] (Plain) Gfx9 0x1f Sop2 14 "" Gfx90a 0x20 Sop2 14 "" Gfx94 0x1c0 Sop2 14 "" Gfx10 0x1e00 Sop2 16 "" Gfx11 0x6000 Sop2 24 "" Gfx12 0x8000 Sop2 24 "";
s_or_b64 Salu 98 [WRITES_SCC] [s_or_b64] (Plain) Gfx9 0x1f Sop2 15 "" Gfx90a 0x20 Sop2 15 "" Gfx94 0x1c0 Sop2 15 "" Gfx10 0x1e00 Sop2 17 "" Gfx11 0x6000 Sop2 25 "" Gfx12 0x8000 Sop2 25 "";
s_or_not0_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 69 ""=357 Gfx11 0x6000 Sop1 46 "" Gfx12 0x8000 Sop1 46 "";
s_or_not0_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 52 ""=358 Gfx90a 0x20 Sop1 52 ""=358 Gfx94 0x1c0 Sop1 52 ""=358 Gfx10 0x1e00 Sop1 56 ""=358 Gfx11 0x6000 Sop1 47 "" Gfx12 0x8000 Sop1 47 "";
s_or_not1_b32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 20 ""=359 Gfx90a 0x20 Sop2 20 ""=359 Gfx94 0x1c0 Sop2 20 ""=359 Gfx10 0x1e00 Sop2 22 ""=359 Gfx11 0x6000 Sop2 36 "" Gfx12 0x8000 Sop2 36 "";
s_or_not1_b64 Salu 98 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 21 ""=360 Gfx90a 0x20 Sop2 21 ""=360 Gfx94 0x1c0 Sop2 21 ""=360 Gfx10 0x1e00 Sop2 23 ""=360 Gfx11 0x6000 Sop2 37 "" Gfx12 0x8000 Sop2 37 "";
s_or_not1_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 64 ""=361 Gfx11 0x6000 Sop1 50 "" Gfx12 0x8000 Sop1 50 "";
s_or_not1_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 36 ""=362 Gfx90a 0x20 Sop1 36 ""=362 Gfx94 0x1c0 Sop1 36 ""=362 Gfx10 0x1e00 Sop1 40 ""=362 Gfx11 0x6000 Sop1 51 "" Gfx12 0x8000 Sop1 51 "";
s_or_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 61 "" Gfx11 0x6000 Sop1 34 "" Gfx12 0x8000 Sop1 34 "";
s_or_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 33 "" Gfx90a 0x20 Sop1 33 "" Gfx94 0x1c0 Sop1 33 "" Gfx10 0x1e00 Sop1 37 "" Gfx11 0x6000 Sop1 35 "" Gfx12 0x8000 Sop1 35 "";
s_pack_hh_b32_b16 Salu 95 [] [] (Plain) Gfx9 0x1f Sop2 52 "" Gfx90a 0x20 Sop2 52 "" Gfx94 0x1c0 Sop2 52 "" Gfx10 0x1e00 Sop2 52 "" Gfx11 0x6000 Sop2 52 "" Gfx12 0x8000 Sop2 52 "";
s_pack_hl_b32_b16 Salu 95 [] [] (Plain) Gfx11 0x6000 Sop2 53 "" Gfx12 0x8000 Sop2 53 "";
s_pack_lh_b32_b16 Salu 95 [] [] (Plain) Gfx9 0x1f Sop2 51 "" Gfx90a 0x20 Sop2 51 "" Gfx94 0x1c0 Sop2 51 "" Gfx10 0x1e00 Sop2 51 "" Gfx11 0x6000 Sop2 51 "" Gfx12 0x8000 Sop2 51 "";
s_pack_ll_b32_b16 Salu 95 [] [] (Plain) Gfx9 0x1f Sop2 50 "" Gfx90a 0x20 Sop2 50 "" Gfx94 0x1c0 Sop2 50 "" Gfx10 0x1e00 Sop2 50 "" Gfx11 0x6000 Sop2 50 "" Gfx12 0x8000 Sop2 50 "";
s_prefetch_data Smem 103 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Smem 38 "";
s_prefetch_data_pc_rel Smem 158 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Smem 40 "";
s_prefetch_inst Smem 103 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Smem 36 "";
s_prefetch_inst_pc_rel Smem 158 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Smem 37 "";
s_quadmask_b32 Salu 94 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 40 "" Gfx90a 0x20 Sop1 40 "" Gfx94 0x1c0 Sop1 40 "" Gfx10 0x1e00 Sop1 44 "" Gfx11 0x6000 Sop1 26 "" Gfx12 0x8000 Sop1 26 "";
s_quadmask_b64 Salu 101 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 41 "" Gfx90a 0x20 Sop1 41 "" Gfx94 0x1c0 Sop1 41 "" Gfx10 0x1e00 Sop1 45 "" Gfx11 0x6000 Sop1 27 "" Gfx12 0x8000 Sop1 27 "";
s_rfe_b64 Branch 159 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sop1 31 "" Gfx90a 0x20 Sop1 31 "" Gfx94 0x1c0 Sop1 31 "" Gfx10 0x1e00 Sop1 34 "" Gfx11 0x6000 Sop1 74 "" Gfx12 0x8000 Sop1 74 "";
s_rfe_restore_b64 Branch 113 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sop2 43 "" Gfx90a 0x20 Sop2 43 "" Gfx94 0x1c0 Sop2 43 "";
s_rndne_f16 Salu 132 [] [] (Plain) Gfx11 0x4000 Sop1 110 "" Gfx12 0x8000 Sop1 110 "";
s_rndne_f32 Salu 133 [] [] (Plain) Gfx11 0x4000 Sop1 99 "" Gfx12 0x8000 Sop1 99 "";
s_round_mode Control 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopp 36 "" Gfx11 0x6000 Sopp 17 "" Gfx12 0x8000 Sopp 17 "";
s_scratch_load_b128 Smem 150 [LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Smem 7 ""=363 Gfx90a 0x20 Smem 7 ""=363 Gfx94 0x1c0 Smem 7 ""=363 Gfx10 0xe00 Smem 7 ""=363;
s_scratch_load_b32 Smem 152 [LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Smem 5 ""=364 Gfx90a 0x20 Smem 5 ""=364 Gfx94 0x1c0 Smem 5 ""=364 Gfx10 0xe00 Smem 5 ""=364;
s_scratch_load_b64 Smem 154 [LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Smem 6 ""=365 Gfx90a 0x20 Smem 6 ""=365 Gfx94 0x1c0 Smem 6 ""=365 Gfx10 0xe00 Smem 6 ""=365;
s_scratch_store_b128 Smem 160 [STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Smem 23 ""=366 Gfx90a 0x20 Smem 23 ""=366 Gfx94 0x1c0 Smem 23 ""=366 Gfx10 0xe00 Smem 23 ""=366;
s_scratch_store_b32 Smem 161 [STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Smem 21 ""=367 Gfx90a 0x20 Smem 21 ""=367 Gfx94 0x1c0 Smem 21 ""=367 Gfx10 0xe00 Smem 21 ""=367;
s_scratch_store_b64 Smem 162 [STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Smem 22 ""=368 Gfx90a 0x20 Smem 22 ""=368 Gfx94 0x1c0 Smem 22 ""=368 Gfx10 0xe00 Smem 22 ""=368;
s_sendmsg Control 3 [READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 16 "" Gfx90a 0x20 Sopp 16 "" Gfx94 0x1c0 Sopp 16 "" Gfx10 0x1e00 Sopp 16 "" Gfx11 0x6000 Sopp 54 "" Gfx12 0x8000 Sopp 54 "";
s_sendmsg_rtn_b32 Control 149 [SIDE_EFFECT] [] (Plain) Gfx11 0x6000 Sop1 76 "" Gfx12 0x8000 Sop1 76 "";
s_sendmsg_rtn_b64 Control 129 [SIDE_EFFECT] [] (Plain) Gfx11 0x6000 Sop1 77 "" Gfx12 0x8000 Sop1 77 "";
s_sendmsghalt Control 3 [READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 17 "" Gfx90a 0x20 Sopp 17 "" Gfx94 0x1c0 Sopp 17 "" Gfx10 0x1e00 Sopp 17 "" Gfx11 0x6000 Sopp 55 "" Gfx12 0x8000 Sopp 55 "";
s_set_gpr_idx_idx Salu 100 [SIDE_EFFECT WRITES_M0] [] (Plain) Gfx9 0x1f Sop1 50 "" Gfx90a 0x20 Sop1 50 "" Gfx94 0x1c0 Sop1 50 "";
s_set_gpr_idx_mode Control 3 [SIDE_EFFECT WRITES_M0] [] (Plain) Gfx9 0x1f Sopp 29 "" Gfx90a 0x20 Sopp 29 "" Gfx94 0x1c0 Sopp 29 "";
s_set_gpr_idx_off Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 28 "" Gfx90a 0x20 Sopp 28 "" Gfx94 0x1c0 Sopp 28 "";
s_set_gpr_idx_on Salu 100 [SIDE_EFFECT WRITES_M0] [] (Plain) Gfx9 0x1f Sopc 17 "" Gfx90a 0x20 Sopc 17 "" Gfx94 0x1c0 Sopc 17 "";
s_set_inst_prefetch_distance Control 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopp 32 ""=369 Gfx11 0x6000 Sopp 4 "";
s_sethalt Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 13 "" Gfx90a 0x20 Sopp 13 "" Gfx94 0x1c0 Sopp 13 "" Gfx10 0x1e00 Sopp 13 "" Gfx11 0x6000 Sopp 2 "" Gfx12 0x8000 Sopp 2 "";
s_setkill Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 11 "" Gfx90a 0x20 Sopp 11 "" Gfx94 0x1c0 Sopp 11 "" Gfx10 0x1e00 Sopp 11 "" Gfx11 0x6000 Sopp 1 "" Gfx12 0x8000 Sopp 1 "";
s_setpc_b64 Branch 159 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sop1 29 "" Gfx90a 0x20 Sop1 29 "" Gfx94 0x1c0 Sop1 29 "" Gfx10 0x1e00 Sop1 32 "" Gfx11 0x6000 Sop1 72 "" Gfx12 0x8000 Sop1 72 "";
s_setprio Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 15 "" Gfx90a 0x20 Sopp 15 "" Gfx94 0x1c0 Sopp 15 "" Gfx10 0x1e00 Sopp 15 "" Gfx11 0x6000 Sopp 53 "" Gfx12 0x8000 Sopp 53 "";
s_setreg_b32 Salu 131 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopk 18 "" Gfx90a 0x20 Sopk 18 "" Gfx94 0x1c0 Sopk 18 "" Gfx10 0x1e00 Sopk 19 "" Gfx11 0x6000 Sopk 18 "" Gfx12 0x8000 Sopk 18 "";
s_setreg_imm32_b32 Salu 163 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopk 20 "" Gfx90a 0x20 Sopk 20 "" Gfx94 0x1c0 Sopk 20 "" Gfx10 0x1e00 Sopk 21 "" Gfx11 0x6000 Sopk 19 "" Gfx12 0x8000 Sopk 19 "";
s_setvskip Control 112 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopc 16 "" Gfx90a 0x20 Sopc 16 "" Gfx94 0x1c0 Sopc 16 "";
s_sext_i32_i16 Salu 94 [] [] (Plain) Gfx9 0x1f Sop1 23 "" Gfx90a 0x20 Sop1 23 "" Gfx94 0x1c0 Sop1 23 "" Gfx10 0x1e00 Sop1 26 "" Gfx11 0x6000 Sop1 15 "" Gfx12 0x8000 Sop1 15 "";
s_sext_i32_i8 Salu 94 [] [] (Plain) Gfx9 0x1f Sop1 22 "" Gfx90a 0x20 Sop1 22 "" Gfx94 0x1c0 Sop1 22 "" Gfx10 0x1e00 Sop1 25 "" Gfx11 0x6000 Sop1 14 "" Gfx12 0x8000 Sop1 14 "";
s_sleep Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 14 "" Gfx90a 0x20 Sopp 14 "" Gfx94 0x1c0 Sopp 14 "" Gfx10 0x1e00 Sopp 14 "" Gfx11 0x6000 Sopp 3 "" Gfx12 0x8000 Sopp 3 "";
s_sleep_var Control 100 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sop1 88 "";
s_store_b128 Smem 160 [STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Smem 18 ""=370 Gfx90a 0x20 Smem 18 ""=370 Gfx94 0x1c0 Smem 18 ""=370 Gfx10 0xe00 Smem 18 ""=370;
s_store_b32 Smem 161 [STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Smem 16 ""=371 Gfx90a 0x20 Smem 16 ""=371 Gfx94 0x1c0 Smem 16 ""=371 Gfx10 0xe00 Smem 16 ""=371;
s_store_b64 Smem 162 [STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Smem 17 ""=372 Gfx90a 0x20 Smem 17 ""=372 Gfx94 0x1c0 Smem 17 ""=372 Gfx10 0xe00 Smem 17 ""=372;
s_sub_f16 Salu 96 [] [] (Plain) Gfx11 0x4000 Sop2 74 "" Gfx12 0x8000 Sop2 74 "";
s_sub_f32 Salu 97 [] [] (Plain) Gfx11 0x4000 Sop2 65 "" Gfx12 0x8000 Sop2 65 "";
s_sub_i32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 3 "" Gfx90a 0x20 Sop2 3 "" Gfx94 0x1c0 Sop2 3 "" Gfx10 0x1e00 Sop2 3 "" Gfx11 0x6000 Sop2 3 "" Gfx12 0x8000 Sop2 3 ""=373;
s_sub_nc_u64 Salu 98 [] [] (Plain) Gfx12 0x8000 Sop2 84 "";
s_sub_u32 Salu 95 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 1 "" Gfx90a 0x20 Sop2 1 "" Gfx94 0x1c0 Sop2 1 "" Gfx10 0x1e00 Sop2 1 "" Gfx11 0x6000 Sop2 1 "" Gfx12 0x8000 Sop2 1 ""=374;
s_subb_u32 Salu 95 [READS_SCC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop2 5 "" Gfx90a 0x20 Sop2 5 "" Gfx94 0x1c0 Sop2 5 "" Gfx10 0x1e00 Sop2 5 "" Gfx11 0x6000 Sop2 5 "" Gfx12 0x8000 Sop2 5 ""=375;
s_subvector_loop_begin Branch 149 [JUMPS READS_EXEC SIDE_EFFECT WRITES_EXEC] [] (Plain) Gfx10 0x1e00 Sopk 27 "" Gfx11 0x6000 Sopk 22 "";
s_subvector_loop_end Branch 149 [JUMPS READS_EXEC SIDE_EFFECT WRITES_EXEC] [] (Plain) Gfx10 0x1e00 Sopk 28 "" Gfx11 0x6000 Sopk 23 "";
s_swappc_b64 Branch 101 [CALL SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sop1 30 "" Gfx90a 0x20 Sop1 30 "" Gfx94 0x1c0 Sop1 30 "" Gfx10 0x1e00 Sop1 33 "" Gfx11 0x6000 Sop1 73 "" Gfx12 0x8000 Sop1 73 "";
s_trap Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 18 "" Gfx90a 0x20 Sopp 18 "" Gfx94 0x1c0 Sopp 18 "" Gfx10 0x1e00 Sopp 18 "" Gfx11 0x6000 Sopp 16 "" Gfx12 0x8000 Sopp 16 "";
s_trunc_f16 Salu 132 [] [] (Plain) Gfx11 0x4000 Sop1 109 "" Gfx12 0x8000 Sop1 109 "";
s_trunc_f32 Salu 133 [] [] (Plain) Gfx11 0x4000 Sop1 98 "" Gfx12 0x8000 Sop1 98 "";
s_ttracedata Control 3 [READS_M0 SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 22 "" Gfx90a 0x20 Sopp 22 "" Gfx94 0x1c0 Sopp 22 "" Gfx10 0x1e00 Sopp 22 "" Gfx11 0x6000 Sopp 58 "" Gfx12 0x8000 Sopp 58 "";
s_ttracedata_imm Control 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopp 40 "" Gfx11 0x6000 Sopp 59 "" Gfx12 0x8000 Sopp 59 "";
s_version Control 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopk 1 "" Gfx11 0x6000 Sopk 1 "" Gfx12 0x8000 Sopk 1 "";
s_wait_bvhcnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 67 "";
s_wait_dscnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 70 "";
s_wait_event Control 3 [SIDE_EFFECT] [] (Plain) Gfx11 0x6000 Sopp 11 "" Gfx12 0x8000 Sopp 11 "";
s_wait_expcnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 68 "";
s_wait_idle Control 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopp 34 "" Gfx11 0x6000 Sopp 10 "" Gfx12 0x8000 Sopp 10 "";
s_wait_kmcnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 71 "";
s_wait_loadcnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 64 "";
s_wait_loadcnt_dscnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 72 "";
s_wait_samplecnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 66 "";
s_wait_storecnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 65 "";
s_wait_storecnt_dscnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx12 0x8000 Sopp 73 "";
s_waitcnt Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 12 "" Gfx90a 0x20 Sopp 12 "" Gfx94 0x1c0 Sopp 12 "" Gfx10 0x1e00 Sopp 12 "" Gfx11 0x6000 Sopp 9 "" Gfx12 0x8000 Sopp 9 "";
s_waitcnt_depctr Control 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopp 35 "" Gfx11 0x6000 Sopp 8 "" Gfx12 0x8000 Sopp 8 ""=376;
s_waitcnt_expcnt Control 131 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopk 25 "" Gfx11 0x6000 Sopk 26 "";
s_waitcnt_lgkmcnt Control 131 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopk 26 "" Gfx11 0x6000 Sopk 27 "";
s_waitcnt_vmcnt Control 131 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopk 24 "" Gfx11 0x6000 Sopk 25 "";
s_waitcnt_vscnt Control 131 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Sopk 23 "" Gfx11 0x6000 Sopk 24 "";
s_wakeup Control 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Sopp 3 "" Gfx90a 0x20 Sopp 3 "" Gfx94 0x1c0 Sopp 3 "" Gfx10 0x1e00 Sopp 3 "" Gfx11 0x6000 Sopp 52 "" Gfx12 0x8000 Sopp 52 "";
s_wqm_b32 Salu 94 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 6 "" Gfx90a 0x20 Sop1 6 "" Gfx94 0x1c0 Sop1 6 "" Gfx10 0x1e00 Sop1 9 "" Gfx11 0x6000 Sop1 28 "" Gfx12 0x8000 Sop1 28 "";
s_wqm_b64 Salu 101 [WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 7 "" Gfx90a 0x20 Sop1 7 "" Gfx94 0x1c0 Sop1 7 "" Gfx10 0x1e00 Sop1 10 "" Gfx11 0x6000 Sop1 29 "" Gfx12 0x8000 Sop1 29 "";
s_xnor_b32 Salu 95 [WRITES_SCC] [s_xnor_b32] (Plain) Gfx9 0x1f Sop2 26 "" Gfx90a 0x20 Sop2 26 "" Gfx94 0x1c0 Sop2 26 "" Gfx10 0x1e00 Sop2 28 "" Gfx11 0x6000 Sop2 32 "" Gfx12 0x8000 Sop2 32 "";
s_xnor_b64 Salu 98 [WRITES_SCC] [s_xnor_b64] (Plain) Gfx9 0x1f Sop2 27 "" Gfx90a 0x20 Sop2 27 "" Gfx94 0x1c0 Sop2 27 "" Gfx10 0x1e00 Sop2 29 "" Gfx11 0x6000 Sop2 33 "" Gfx12 0x8000 Sop2 33 "";
s_xnor_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 67 "" Gfx11 0x6000 Sop1 42 "" Gfx12 0x8000 Sop1 42 "";
s_xnor_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 39 "" Gfx90a 0x20 Sop1 39 "" Gfx94 0x1c0 Sop1 39 "" Gfx10 0x1e00 Sop1 43 "" Gfx11 0x6000 Sop1 43 "" Gfx12 0x8000 Sop1 43 "";
s_xor_b32 Salu 95 [WRITES_SCC] [s_xor_b32] (Plain) Gfx9 0x1f Sop2 16 "" Gfx90a 0x20 Sop2 16 "" Gfx94 0x1c0 Sop2 16 "" Gfx10 0x1e00 Sop2 18 "" Gfx11 0x6000 Sop2 26 "" Gfx12 0x8000 Sop2 26 "";
s_xor_b64 Salu 98 [WRITES_SCC] [s_xor_b64] (Plain) Gfx9 0x1f Sop2 17 "" Gfx90a 0x20 Sop2 17 "" Gfx94 0x1c0 Sop2 17 "" Gfx10 0x1e00 Sop2 19 "" Gfx11 0x6000 Sop2 27 "" Gfx12 0x8000 Sop2 27 "";
s_xor_saveexec_b32 Salu 94 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx10 0x1e00 Sop1 62 "" Gfx11 0x6000 Sop1 36 "" Gfx12 0x8000 Sop1 36 "";
s_xor_saveexec_b64 Salu 101 [READS_EXEC WRITES_EXEC WRITES_SCC] [] (Plain) Gfx9 0x1f Sop1 34 "" Gfx90a 0x20 Sop1 34 "" Gfx94 0x1c0 Sop1 34 "" Gfx10 0x1e00 Sop1 38 "" Gfx11 0x6000 Sop1 37 "" Gfx12 0x8000 Sop1 37 "";
scratch_load_b128 Vmem 164 [LOAD READS_EXEC] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Scratch 23 ""=377 Gfx90a 0x20 Scratch 23 ""=377 Gfx94 0x1c0 Scratch 23 ""=377 Gfx10 0x1e00 Scratch 14 ""=377 Gfx11 0x6000 Scratch 23 "" Gfx12 0x8000 Scratch 23 "";
scratch_load_b32 Vmem 165 [LOAD READS_EXEC] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Scratch 20 ""=378 Gfx90a 0x20 Scratch 20 ""=378 Gfx94 0x1c0 Scratch 20 ""=378 Gfx10 0x1e00 Scratch 12 ""=378 Gfx11 0x6000 Scratch 20 "" Gfx12 0x8000 Scratch 20 "";
scratch_load_b64 Vmem 166 [LOAD READS_EXEC] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Scratch 21 ""=379 Gfx90a 0x20 Scratch 21 ""=379 Gfx94 0x1c0 Scratch 21 ""=379 Gfx10 0x1e00 Scratch 13 ""=379 Gfx11 0x6000 Scratch 21 "" Gfx12 0x8000 Scratch 21 "";
scratch_load_b96 Vmem 167 [LOAD READS_EXEC] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Scratch 22 ""=380 Gfx90a 0x20 Scratch 22 ""=380 Gfx94 0x1c0 Scratch 22 ""=380 Gfx10 0x1e00 Scratch 15 ""=380 Gfx11 0x6000 Scratch 22 "" Gfx12 0x8000 Scratch 22 "";
scratch_load_block Vmem 168 [LOAD READS_EXEC READS_M0] [] (Plain) Gfx12 0x8000 Scratch 83 "";
scratch_load_d16_b16 Vmem 169 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Low }) Gfx9 0x1f Scratch 36 ""=381 Gfx90a 0x20 Scratch 36 ""=381 Gfx94 0x1c0 Scratch 36 ""=381 Gfx10 0x1e00 Scratch 36 ""=381 Gfx11 0x6000 Scratch 32 "" Gfx12 0x8000 Scratch 32 "";
scratch_load_d16_hi_b16 Vmem 169 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Scratch 37 ""=382 Gfx90a 0x20 Scratch 37 ""=382 Gfx94 0x1c0 Scratch 37 ""=382 Gfx10 0x1e00 Scratch 37 ""=382 Gfx11 0x6000 Scratch 35 "" Gfx12 0x8000 Scratch 35 "";
scratch_load_d16_hi_i8 Vmem 169 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: High }) Gfx9 0x1f Scratch 35 ""=383 Gfx90a 0x20 Scratch 35 ""=383 Gfx94 0x1c0 Scratch 35 ""=383 Gfx10 0x1e00 Scratch 35 ""=383 Gfx11 0x6000 Scratch 34 "" Gfx12 0x8000 Scratch 34 "";
scratch_load_d16_hi_u8 Vmem 169 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Scratch 33 ""=384 Gfx90a 0x20 Scratch 33 ""=384 Gfx94 0x1c0 Scratch 33 ""=384 Gfx10 0x1e00 Scratch 33 ""=384 Gfx11 0x6000 Scratch 33 "" Gfx12 0x8000 Scratch 33 "";
scratch_load_d16_i8 Vmem 169 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Low }) Gfx9 0x1f Scratch 34 ""=385 Gfx90a 0x20 Scratch 34 ""=385 Gfx94 0x1c0 Scratch 34 ""=385 Gfx10 0x1e00 Scratch 34 ""=385 Gfx11 0x6000 Scratch 31 "" Gfx12 0x8000 Scratch 31 "";
scratch_load_d16_u8 Vmem 169 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Low }) Gfx9 0x1f Scratch 32 ""=386 Gfx90a 0x20 Scratch 32 ""=386 Gfx94 0x1c0 Scratch 32 ""=386 Gfx10 0x1e00 Scratch 32 ""=386 Gfx11 0x6000 Scratch 30 "" Gfx12 0x8000 Scratch 30 "";
scratch_load_i16 Vmem 165 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx9 0x1f Scratch 19 ""=387 Gfx90a 0x20 Scratch 19 ""=387 Gfx94 0x1c0 Scratch 19 ""=387 Gfx10 0x1e00 Scratch 11 ""=387 Gfx11 0x6000 Scratch 19 "" Gfx12 0x8000 Scratch 19 "";
scratch_load_i8 Vmem 165 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx9 0x1f Scratch 17 ""=388 Gfx90a 0x20 Scratch 17 ""=388 Gfx94 0x1c0 Scratch 17 ""=388 Gfx10 0x1e00 Scratch 9 ""=388 Gfx11 0x6000 Scratch 17 "" Gfx12 0x8000 Scratch 17 "";
scratch_load_lds_b32 Vmem 170 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Scratch 276 ""=378 Gfx90a 0x20 Scratch 276 ""=378 Gfx94 0x1c0 Scratch 42 ""=389 Gfx10 0x1e00 Scratch 268 ""=378;
scratch_load_lds_i16 Vmem 170 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 2, signed: true, half: Whole }) Gfx9 0x1f Scratch 275 ""=387 Gfx90a 0x20 Scratch 275 ""=387 Gfx94 0x1c0 Scratch 41 ""=390 Gfx10 0x1e00 Scratch 267 ""=387;
scratch_load_lds_i8 Vmem 170 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 1, signed: true, half: Whole }) Gfx9 0x1f Scratch 273 ""=388 Gfx90a 0x20 Scratch 273 ""=388 Gfx94 0x1c0 Scratch 39 ""=391 Gfx10 0x1e00 Scratch 265 ""=388;
scratch_load_lds_u16 Vmem 170 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Scratch 274 ""=392 Gfx90a 0x20 Scratch 274 ""=392 Gfx94 0x1c0 Scratch 40 ""=393 Gfx10 0x1e00 Scratch 266 ""=392;
scratch_load_lds_u8 Vmem 170 [LOAD READS_EXEC READS_M0 STORE VIA_LDS] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Scratch 272 ""=394 Gfx90a 0x20 Scratch 272 ""=394 Gfx94 0x1c0 Scratch 38 ""=395 Gfx10 0x1e00 Scratch 264 ""=394;
scratch_load_u16 Vmem 165 [LOAD READS_EXEC] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Scratch 18 ""=392 Gfx90a 0x20 Scratch 18 ""=392 Gfx94 0x1c0 Scratch 18 ""=392 Gfx10 0x1e00 Scratch 10 ""=392 Gfx11 0x6000 Scratch 18 "" Gfx12 0x8000 Scratch 18 "";
scratch_load_u8 Vmem 165 [LOAD READS_EXEC] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Scratch 16 ""=394 Gfx90a 0x20 Scratch 16 ""=394 Gfx94 0x1c0 Scratch 16 ""=394 Gfx10 0x1e00 Scratch 8 ""=394 Gfx11 0x6000 Scratch 16 "" Gfx12 0x8000 Scratch 16 "";
scratch_store_b128 Vmem 171 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Gfx9 0x1f Scratch 31 ""=396 Gfx90a 0x20 Scratch 31 ""=396 Gfx94 0x1c0 Scratch 31 ""=396 Gfx10 0x1e00 Scratch 30 ""=396 Gfx11 0x6000 Scratch 29 "" Gfx12 0x8000 Scratch 29 "";
scratch_store_b16 Vmem 172 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Gfx9 0x1f Scratch 26 ""=397 Gfx90a 0x20 Scratch 26 ""=397 Gfx94 0x1c0 Scratch 26 ""=397 Gfx10 0x1e00 Scratch 26 ""=397 Gfx11 0x6000 Scratch 25 "" Gfx12 0x8000 Scratch 25 "";
scratch_store_b32 Vmem 172 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Gfx9 0x1f Scratch 28 ""=398 Gfx90a 0x20 Scratch 28 ""=398 Gfx94 0x1c0 Scratch 28 ""=398 Gfx10 0x1e00 Scratch 28 ""=398 Gfx11 0x6000 Scratch 26 "" Gfx12 0x8000 Scratch 26 "";
scratch_store_b64 Vmem 173 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Gfx9 0x1f Scratch 29 ""=399 Gfx90a 0x20 Scratch 29 ""=399 Gfx94 0x1c0 Scratch 29 ""=399 Gfx10 0x1e00 Scratch 29 ""=399 Gfx11 0x6000 Scratch 27 "" Gfx12 0x8000 Scratch 27 "";
scratch_store_b8 Vmem 172 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Gfx9 0x1f Scratch 24 ""=400 Gfx90a 0x20 Scratch 24 ""=400 Gfx94 0x1c0 Scratch 24 ""=400 Gfx10 0x1e00 Scratch 24 ""=400 Gfx11 0x6000 Scratch 24 "" Gfx12 0x8000 Scratch 24 "";
scratch_store_b96 Vmem 174 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Gfx9 0x1f Scratch 30 ""=401 Gfx90a 0x20 Scratch 30 ""=401 Gfx94 0x1c0 Scratch 30 ""=401 Gfx10 0x1e00 Scratch 31 ""=401 Gfx11 0x6000 Scratch 28 "" Gfx12 0x8000 Scratch 28 "";
scratch_store_block Vmem 175 [READS_EXEC READS_M0 STORE] [] (Plain) Gfx12 0x8000 Scratch 84 "";
scratch_store_d16_hi_b16 Vmem 172 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Gfx9 0x1f Scratch 27 ""=402 Gfx90a 0x20 Scratch 27 ""=402 Gfx94 0x1c0 Scratch 27 ""=402 Gfx10 0x1e00 Scratch 27 ""=402 Gfx11 0x6000 Scratch 37 "" Gfx12 0x8000 Scratch 37 "";
scratch_store_d16_hi_b8 Vmem 172 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Gfx9 0x1f Scratch 25 ""=403 Gfx90a 0x20 Scratch 25 ""=403 Gfx94 0x1c0 Scratch 25 ""=403 Gfx10 0x1e00 Scratch 25 ""=403 Gfx11 0x6000 Scratch 36 "" Gfx12 0x8000 Scratch 36 "";
tbuffer_load_d16_format_x Vmem 5 [LOAD READS_EXEC] [] (Formatted { channels: 1, half: Low }) Gfx9 0x1f Mtbuf 8 ""=404 Gfx90a 0x20 Mtbuf 8 ""=404 Gfx94 0x1c0 Mtbuf 8 ""=404 Gfx10 0x1e00 Mtbuf 8 ""=404 Gfx11 0x6000 Mtbuf 8 "" Gfx12 0x8000 Mtbuf 8 "";
tbuffer_load_d16_format_xy Vmem 5 [LOAD READS_EXEC] [] (Formatted { channels: 2, half: Low }) Gfx9 0x1f Mtbuf 9 ""=405 Gfx90a 0x20 Mtbuf 9 ""=405 Gfx94 0x1c0 Mtbuf 9 ""=405 Gfx10 0x1e00 Mtbuf 9 ""=405 Gfx11 0x6000 Mtbuf 9 "" Gfx12 0x8000 Mtbuf 9 "";
tbuffer_load_d16_format_xyz Vmem 6 [LOAD READS_EXEC] [] (Formatted { channels: 3, half: Low }) Gfx9 0x1f Mtbuf 10 ""=406 Gfx90a 0x20 Mtbuf 10 ""=406 Gfx94 0x1c0 Mtbuf 10 ""=406 Gfx10 0x1e00 Mtbuf 10 ""=406 Gfx11 0x6000 Mtbuf 10 "" Gfx12 0x8000 Mtbuf 10 "";
tbuffer_load_d16_format_xyzw Vmem 6 [LOAD READS_EXEC] [] (Formatted { channels: 4, half: Low }) Gfx9 0x1f Mtbuf 11 ""=407 Gfx90a 0x20 Mtbuf 11 ""=407 Gfx94 0x1c0 Mtbuf 11 ""=407 Gfx10 0x1e00 Mtbuf 11 ""=407 Gfx11 0x6000 Mtbuf 11 "" Gfx12 0x8000 Mtbuf 11 "";
tbuffer_load_format_x Vmem 5 [LOAD READS_EXEC] [] (Formatted { channels: 1, half: Whole }) Gfx9 0x1f Mtbuf 0 "" Gfx90a 0x20 Mtbuf 0 "" Gfx94 0x1c0 Mtbuf 0 "" Gfx10 0x1e00 Mtbuf 0 "" Gfx11 0x6000 Mtbuf 0 "" Gfx12 0x8000 Mtbuf 0 "";
tbuffer_load_format_xy Vmem 6 [LOAD READS_EXEC] [] (Formatted { channels: 2, half: Whole }) Gfx9 0x1f Mtbuf 1 "" Gfx90a 0x20 Mtbuf 1 "" Gfx94 0x1c0 Mtbuf 1 "" Gfx10 0x1e00 Mtbuf 1 "" Gfx11 0x6000 Mtbuf 1 "" Gfx12 0x8000 Mtbuf 1 "";
tbuffer_load_format_xyz Vmem 7 [LOAD READS_EXEC] [] (Formatted { channels: 3, half: Whole }) Gfx9 0x1f Mtbuf 2 "" Gfx90a 0x20 Mtbuf 2 "" Gfx94 0x1c0 Mtbuf 2 "" Gfx10 0x1e00 Mtbuf 2 "" Gfx11 0x6000 Mtbuf 2 "" Gfx12 0x8000 Mtbuf 2 "";
tbuffer_load_format_xyzw Vmem 4 [LOAD READS_EXEC] [] (Formatted { channels: 4, half: Whole }) Gfx9 0x1f Mtbuf 3 "" Gfx90a 0x20 Mtbuf 3 "" Gfx94 0x1c0 Mtbuf 3 "" Gfx10 0x1e00 Mtbuf 3 "" Gfx11 0x6000 Mtbuf 3 "" Gfx12 0x8000 Mtbuf 3 "";
tbuffer_store_d16_format_x Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 1, half: Low }) Gfx9 0x1f Mtbuf 12 ""=408 Gfx90a 0x20 Mtbuf 12 ""=408 Gfx94 0x1c0 Mtbuf 12 ""=408 Gfx10 0x1e00 Mtbuf 12 ""=408 Gfx11 0x6000 Mtbuf 12 "" Gfx12 0x8000 Mtbuf 12 "";
tbuffer_store_d16_format_xy Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 2, half: Low }) Gfx9 0x1f Mtbuf 13 ""=409 Gfx90a 0x20 Mtbuf 13 ""=409 Gfx94 0x1c0 Mtbuf 13 ""=409 Gfx10 0x1e00 Mtbuf 13 ""=409 Gfx11 0x6000 Mtbuf 13 "" Gfx12 0x8000 Mtbuf 13 "";
tbuffer_store_d16_format_xyz Vmem 12 [READS_EXEC STORE] [] (Formatted { channels: 3, half: Low }) Gfx9 0x1f Mtbuf 14 ""=410 Gfx90a 0x20 Mtbuf 14 ""=410 Gfx94 0x1c0 Mtbuf 14 ""=410 Gfx10 0x1e00 Mtbuf 14 ""=410 Gfx11 0x6000 Mtbuf 14 "" Gfx12 0x8000 Mtbuf 14 "";
tbuffer_store_d16_format_xyzw Vmem 12 [READS_EXEC STORE] [] (Formatted { channels: 4, half: Low }) Gfx9 0x1f Mtbuf 15 ""=411 Gfx90a 0x20 Mtbuf 15 ""=411 Gfx94 0x1c0 Mtbuf 15 ""=411 Gfx10 0x1e00 Mtbuf 15 ""=411 Gfx11 0x6000 Mtbuf 15 "" Gfx12 0x8000 Mtbuf 15 "";
tbuffer_store_format_x Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 1, half: Whole }) Gfx9 0x1f Mtbuf 4 "" Gfx90a 0x20 Mtbuf 4 "" Gfx94 0x1c0 Mtbuf 4 "" Gfx10 0x1e00 Mtbuf 4 "" Gfx11 0x6000 Mtbuf 4 "" Gfx12 0x8000 Mtbuf 4 "";
tbuffer_store_format_xy Vmem 12 [READS_EXEC STORE] [] (Formatted { channels: 2, half: Whole }) Gfx9 0x1f Mtbuf 5 "" Gfx90a 0x20 Mtbuf 5 "" Gfx94 0x1c0 Mtbuf 5 "" Gfx10 0x1e00 Mtbuf 5 "" Gfx11 0x6000 Mtbuf 5 "" Gfx12 0x8000 Mtbuf 5 "";
tbuffer_store_format_xyz Vmem 13 [READS_EXEC STORE] [] (Formatted { channels: 3, half: Whole }) Gfx9 0x1f Mtbuf 6 "" Gfx90a 0x20 Mtbuf 6 "" Gfx94 0x1c0 Mtbuf 6 "" Gfx10 0x1e00 Mtbuf 6 "" Gfx11 0x6000 Mtbuf 6 "" Gfx12 0x8000 Mtbuf 6 "";
tbuffer_store_format_xyzw Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 4, half: Whole }) Gfx9 0x1f Mtbuf 7 "" Gfx90a 0x20 Mtbuf 7 "" Gfx94 0x1c0 Mtbuf 7 "" Gfx10 0x1e00 Mtbuf 7 "" Gfx11 0x6000 Mtbuf 7 "" Gfx12 0x8000 Mtbuf 7 "";
v_accvgpr_mov_b32 Valu 176 [READS_EXEC] [] (Plain) Gfx90a 0x20 Vop1 82 "1" Gfx94 0x1c0 Vop1 82 "1";
v_accvgpr_read_b32 Valu 177 [READS_EXEC] [] (Plain) Gfx9 0x8 Vop3p 88 "" Gfx90a 0x20 Vop3p 88 "" Gfx94 0x1c0 Vop3p 88 "";
v_accvgpr_write_b32 Valu 178 [READS_EXEC] [] (Plain) Gfx9 0x8 Vop3p 89 "" Gfx90a 0x20 Vop3p 89 "" Gfx94 0x1c0 Vop3p 89 "";
v_add3_u32 Valu 179 [READS_EXEC] [v_add3_u32] (Plain) Gfx9 0x1f Vop3 511 "" Gfx90a 0x20 Vop3 511 "" Gfx94 0x1c0 Vop3 511 "" Gfx10 0x1e00 Vop3 877 "" Gfx11 0x6000 Vop3 597 "D" Gfx12 0x8000 Vop3 597 "D";
v_add_co_ci_u32 Valu 180 [READS_EXEC] [v_add_co_ci_u32] (Plain) Gfx9 0x1f Vop2 28 "dsc"=412 Gfx90a 0x20 Vop2 28 "dsc"=412 Gfx94 0x1c0 Vop2 28 "dsc"=412 Gfx10 0x1e00 Vop2 40 "dsc" Gfx11 0x6000 Vop2 32 "dcD" Gfx12 0x8000 Vop2 32 "dcD";
v_add_co_u32 Valu 181 [READS_EXEC] [v_add_co_u32] (Plain) Gfx9 0x1f Vop2 25 "dsc" Gfx90a 0x20 Vop2 25 "dsc" Gfx94 0x1c0 Vop2 25 "dsc" Gfx10 0x1e00 Vop3 783 "c" Gfx11 0x6000 Vop3 768 "cD" Gfx12 0x8000 Vop3 768 "cD";
v_add_f16 Valu 182 [READS_EXEC] [v_add_f16] (Plain) Gfx9 0x1f Vop2 31 "dsco" Gfx90a 0x20 Vop2 31 "dsco" Gfx94 0x1c0 Vop2 31 "dsco" Gfx10 0x1e00 Vop2 50 "dsco" Gfx11 0x6000 Vop2 50 "dcohD" Gfx12 0x8000 Vop2 50 "dcohD";
v_add_f32 Valu 183 [READS_EXEC] [v_add_f32] (Plain) Gfx9 0x1f Vop2 1 "dsco" Gfx90a 0x20 Vop2 1 "dsco" Gfx94 0x1c0 Vop2 1 "dsco" Gfx10 0x1e00 Vop2 3 "dsco" Gfx11 0x6000 Vop2 3/4 "dcoD" Gfx12 0x8000 Vop2 3/4 "dcoD";
v_add_f64 Valu 184 [DOUBLE READS_EXEC] [v_add_f64] (Plain) Gfx9 0x1f Vop3 640 "co" Gfx90a 0x20 Vop3 640 "co" Gfx94 0x1c0 Vop3 640 "co" Gfx10 0x1e00 Vop3 356 "co" Gfx11 0x6000 Vop3 807 "co" Gfx12 0x8000 Vop2 2 "co";
v_add_lshl_u32 Valu 179 [READS_EXEC] [v_add_lshl_u32] (Plain) Gfx9 0x1f Vop3 510 "" Gfx90a 0x20 Vop3 510 "" Gfx94 0x1c0 Vop3 510 "" Gfx10 0x1e00 Vop3 839 "" Gfx11 0x6000 Vop3 583 "D" Gfx12 0x8000 Vop3 583 "D";
v_add_nc_i16 Valu 185 [READS_EXEC] [v_add_nc_i16] (Plain) Gfx9 0x1f Vop3 670 "ch"=413 Gfx90a 0x20 Vop3 670 "ch"=413 Gfx94 0x1c0 Vop3 670 "ch"=413 Gfx10 0x1e00 Vop3 781 "ch" Gfx11 0x6000 Vop3 781 "chD" Gfx12 0x8000 Vop3 781 "chD";
v_add_nc_i32 Valu 186 [READS_EXEC] [v_add_nc_i32] (Plain) Gfx9 0x1f Vop3 668 "c"=414 Gfx90a 0x20 Vop3 668 "c"=414 Gfx94 0x1c0 Vop3 668 "c"=414 Gfx10 0x1e00 Vop3 895 "c" Gfx11 0x6000 Vop3 806 "cD" Gfx12 0x8000 Vop3 806 "cD";
v_add_nc_u16 Valu 185 [READS_EXEC] [v_add_nc_u16] (Plain) Gfx9 0x1f Vop2 38 "dsc"=415 Gfx90a 0x20 Vop2 38 "dsc"=415 Gfx94 0x1c0 Vop2 38 "dsc"=415 Gfx10 0x1e00 Vop3 771 "ch" Gfx11 0x6000 Vop3 771 "chD" Gfx12 0x8000 Vop3 771 "chD";
v_add_nc_u32 Valu 186 [READS_EXEC] [v_add_nc_u32] (Plain) Gfx9 0x1f Vop2 52 "dsc"=416 Gfx90a 0x20 Vop2 52 "dsc"=416 Gfx94 0x1c0 Vop2 52 "dsc"=416 Gfx10 0x1e00 Vop2 37 "dsc" Gfx11 0x6000 Vop2 37/16 "dcD" Gfx12 0x8000 Vop2 37/16 "dcD";
v_alignbit_b32 Valu 187 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 462 "ch" Gfx90a 0x20 Vop3 462 "ch" Gfx94 0x1c0 Vop3 462 "ch" Gfx10 0x1e00 Vop3 334 "ch" Gfx11 0x6000 Vop3 534 "chD" Gfx12 0x8000 Vop3 534 "chD";
v_alignbyte_b32 Valu 187 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 463 "ch" Gfx90a 0x20 Vop3 463 "ch" Gfx94 0x1c0 Vop3 463 "ch" Gfx10 0x1e00 Vop3 335 "ch" Gfx11 0x6000 Vop3 535 "chD" Gfx12 0x8000 Vop3 535 "chD";
v_and_b16 Valu 185 [READS_EXEC] [v_and_b16] (Plain) Gfx11 0x6000 Vop3 866 "hD" Gfx12 0x8000 Vop3 866 "hD";
v_and_b32 Valu 186 [READS_EXEC] [v_and_b32] (Plain) Gfx9 0x1f Vop2 19 "ds" Gfx90a 0x20 Vop2 19 "ds" Gfx94 0x1c0 Vop2 19 "ds" Gfx10 0x1e00 Vop2 27 "ds" Gfx11 0x6000 Vop2 27/18 "dD" Gfx12 0x8000 Vop2 27/18 "dD";
v_and_or_b32 Valu 179 [READS_EXEC] [v_and_or_b32] (Plain) Gfx9 0x1f Vop3 513 "" Gfx90a 0x20 Vop3 513 "" Gfx94 0x1c0 Vop3 513 "" Gfx10 0x1e00 Vop3 881 "" Gfx11 0x6000 Vop3 599 "D" Gfx12 0x8000 Vop3 599 "D";
v_ashr_pk_i8_i32 Valu 188 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 613 "h";
v_ashr_pk_u8_i32 Valu 188 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 614 "h";
v_ashrrev_i16 Valu 185 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 44 "ds" Gfx90a 0x20 Vop2 44 "ds" Gfx94 0x1c0 Vop2 44 "ds" Gfx10 0x1e00 Vop3 776 "ch" Gfx11 0x6000 Vop3 826 "hD" Gfx12 0x8000 Vop3 826 "hD";
v_ashrrev_i32 Valu 186 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 17 "ds" Gfx90a 0x20 Vop2 17 "ds" Gfx94 0x1c0 Vop2 17 "ds" Gfx10 0x1e00 Vop2 24 "ds" Gfx11 0x6000 Vop2 26 "dD" Gfx12 0x8000 Vop2 26 "dD";
v_ashrrev_i64 Valu 189 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 657 "" Gfx90a 0x20 Vop3 657 "" Gfx94 0x1c0 Vop3 657 "" Gfx10 0x1e00 Vop3 769 "" Gfx11 0x6000 Vop3 830 "" Gfx12 0x8000 Vop3 830 "";
v_bcnt_u32_b32 Valu 186 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 651 "" Gfx90a 0x20 Vop3 651 "" Gfx94 0x1c0 Vop3 651 "" Gfx10 0x1e00 Vop3 868 "" Gfx11 0x6000 Vop3 798 "D" Gfx12 0x8000 Vop3 798 "D";
v_bfe_i32 Valu 179 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 457 "" Gfx90a 0x20 Vop3 457 "" Gfx94 0x1c0 Vop3 457 "" Gfx10 0x1e00 Vop3 329 "" Gfx11 0x6000 Vop3 529 "D" Gfx12 0x8000 Vop3 529 "D";
v_bfe_u32 Valu 179 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 456 "" Gfx90a 0x20 Vop3 456 "" Gfx94 0x1c0 Vop3 456 "" Gfx10 0x1e00 Vop3 328 "" Gfx11 0x6000 Vop3 528 "D" Gfx12 0x8000 Vop3 528 "D";
v_bfi_b32 Valu 179 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 458 "" Gfx90a 0x20 Vop3 458 "" Gfx94 0x1c0 Vop3 458 "" Gfx10 0x1e00 Vop3 330 "" Gfx11 0x6000 Vop3 530 "D" Gfx12 0x8000 Vop3 530 "D";
v_bfm_b32 Valu 186 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 659 "" Gfx90a 0x20 Vop3 659 "" Gfx94 0x1c0 Vop3 659 "" Gfx10 0x1e00 Vop3 867 "" Gfx11 0x6000 Vop3 797 "D" Gfx12 0x8000 Vop3 797 "D";
v_bfrev_b32 Valu 190 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 44 "ds" Gfx90a 0x20 Vop1 44 "ds" Gfx94 0x1c0 Vop1 44 "ds" Gfx10 0x1e00 Vop1 56 "ds" Gfx11 0x6000 Vop1 56 "dD" Gfx12 0x8000 Vop1 56 "dD";
v_bitop3_b16 Valu 191 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 563 "h";
v_bitop3_b32 Valu 179 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 564 "";
v_ceil_f16 Valu 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 69 "dsco" Gfx90a 0x20 Vop1 69 "dsco" Gfx94 0x1c0 Vop1 69 "dsco" Gfx10 0x1e00 Vop1 92 "dsco" Gfx11 0x6000 Vop1 92 "dcohD" Gfx12 0x8000 Vop1 92 "dcohD";
v_ceil_f32 Valu 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 29 "dsco" Gfx90a 0x20 Vop1 29 "dsco" Gfx94 0x1c0 Vop1 29 "dsco" Gfx10 0x1e00 Vop1 34 "dsco" Gfx11 0x6000 Vop1 34 "dcoD" Gfx12 0x8000 Vop1 34 "dcoD";
v_ceil_f64 Valu 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 24 "dco" Gfx90a 0x20 Vop1 24 "dco" Gfx94 0x1c0 Vop1 24 "dco" Gfx10 0x1e00 Vop1 24 "co" Gfx11 0x6000 Vop1 24 "co" Gfx12 0x8000 Vop1 24 "co";
v_clrexcp Valu 3 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx9 0x1f Vop1 53 "" Gfx90a 0x20 Vop1 53 "" Gfx94 0x1c0 Vop1 53 "" Gfx10 0x1e00 Vop1 65 "";
v_cls_i32 Valu 190 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 47 "ds"=417 Gfx90a 0x20 Vop1 47 "ds"=417 Gfx94 0x1c0 Vop1 47 "ds"=417 Gfx10 0x1e00 Vop1 59 "ds"=417 Gfx11 0x6000 Vop1 59 "dD" Gfx12 0x8000 Vop1 59 "dD";
v_clz_i32_u32 Valu 190 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 45 "ds"=418 Gfx90a 0x20 Vop1 45 "ds"=418 Gfx94 0x1c0 Vop1 45 "ds"=418 Gfx10 0x1e00 Vop1 57 "ds"=418 Gfx11 0x6000 Vop1 57 "dD" Gfx12 0x8000 Vop1 57 "dD";
v_cmp_class_f16 Valu 195 [READS_EXEC] [] (Plain) Gfx9 0x1f Vopc 20 "s" Gfx90a 0x20 Vopc 20 "s" Gfx94 0x1c0 Vopc 20 "s" Gfx10 0x1e00 Vopc 143 "s" Gfx11 0x6000 Vopc 125 "dhD" Gfx12 0x8000 Vopc 125 "dhD";
v_cmp_class_f32 Valu 196 [READS_EXEC] [] (Plain) Gfx9 0x1f Vopc 16 "s" Gfx90a 0x20 Vopc 16 "s" Gfx94 0x1c0 Vopc 16 "s" Gfx10 0x1e00 Vopc 136 "s" Gfx11 0x6000 Vopc 126 "dD" Gfx12 0x8000 Vopc 126 "dD";
v_cmp_class_f64 Valu 197 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vopc 18 "" Gfx90a 0x20 Vopc 18 "" Gfx94 0x1c0 Vopc 18 "" Gfx10 0x1e00 Vopc 168 "" Gfx11 0x6000 Vopc 127 "" Gfx12 0x8000 Vopc 127 "";
v_cmp_eq_f16 Valu 198 [READS_EXEC] [v_cmp_eq_f16] (compare(2, false)) Gfx9 0x1f Vopc 34 "sc" Gfx90a 0x20 Vopc 34 "sc" Gfx94 0x1c0 Vopc 34 "sc" Gfx10 0x1e00 Vopc 202 "sc" Gfx11 0x6000 Vopc 2 "dchD" Gfx12 0x8000 Vopc 2 "dchD";
v_cmp_eq_f32 Valu 199 [READS_EXEC] [v_cmp_eq_f32] (compare(2, false)) Gfx9 0x1f Vopc 66 "sc" Gfx90a 0x20 Vopc 66 "sc" Gfx94 0x1c0 Vopc 66 "sc" Gfx10 0x1e00 Vopc 2 "sc" Gfx11 0x6000 Vopc 18 "dcD" Gfx12 0x8000 Vopc 18 "dcD";
v_cmp_eq_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_eq_f64] (compare(2, false)) Gfx9 0x1f Vopc 98 "c" Gfx90a 0x20 Vopc 98 "c" Gfx94 0x1c0 Vopc 98 "c" Gfx10 0x1e00 Vopc 34 "c" Gfx11 0x6000 Vopc 34 "c" Gfx12 0x8000 Vopc 34 "c";
v_cmp_eq_i16 Valu 201 [READS_EXEC] [v_cmp_eq_i16] (compare(2, true)) Gfx9 0x1f Vopc 162 "s" Gfx90a 0x20 Vopc 162 "s" Gfx94 0x1c0 Vopc 162 "s" Gfx10 0x1e00 Vopc 138 "s" Gfx11 0x6000 Vopc 50 "dhD" Gfx12 0x8000 Vopc 50 "dhD";
v_cmp_eq_i32 Valu 202 [READS_EXEC] [v_cmp_eq_i32] (compare(2, true)) Gfx9 0x1f Vopc 194 "s" Gfx90a 0x20 Vopc 194 "s" Gfx94 0x1c0 Vopc 194 "s" Gfx10 0x1e00 Vopc 130 "s" Gfx11 0x6000 Vopc 66 "dD" Gfx12 0x8000 Vopc 66 "dD";
v_cmp_eq_i64 Valu 203 [READS_EXEC] [v_cmp_eq_i64] (compare(2, true)) Gfx9 0x1f Vopc 226 "" Gfx90a 0x20 Vopc 226 "" Gfx94 0x1c0 Vopc 226 "" Gfx10 0x1e00 Vopc 162 "" Gfx11 0x6000 Vopc 82 "" Gfx12 0x8000 Vopc 82 "";
v_cmp_eq_u16 Valu 201 [READS_EXEC] [v_cmp_eq_u16] (compare(2, false)) Gfx9 0x1f Vopc 170 "s" Gfx90a 0x20 Vopc 170 "s" Gfx94 0x1c0 Vopc 170 "s" Gfx10 0x1e00 Vopc 170 "s" Gfx11 0x6000 Vopc 58 "dhD" Gfx12 0x8000 Vopc 58 "dhD";
v_cmp_eq_u32 Valu 202 [READS_EXEC] [v_cmp_eq_u32] (compare(2, false)) Gfx9 0x1f Vopc 202 "s" Gfx90a 0x20 Vopc 202 "s" Gfx94 0x1c0 Vopc 202 "s" Gfx10 0x1e00 Vopc 194 "s" Gfx11 0x6000 Vopc 74 "dD" Gfx12 0x8000 Vopc 74 "dD";
v_cmp_eq_u64 Valu 204 [READS_EXEC] [v_cmp_eq_u64] (compare(2, false)) Gfx9 0x1f Vopc 234 "" Gfx90a 0x20 Vopc 234 "" Gfx94 0x1c0 Vopc 234 "" Gfx10 0x1e00 Vopc 226 "" Gfx11 0x6000 Vopc 90 "" Gfx12 0x8000 Vopc 90 "";
v_cmp_f_f16 Valu 198 [READS_EXEC] [v_cmp_f_f16] (compare(0, false)) Gfx9 0x1f Vopc 32 "sc" Gfx90a 0x20 Vopc 32 "sc" Gfx94 0x1c0 Vopc 32 "sc" Gfx10 0x1e00 Vopc 200 "sc" Gfx11 0x6000 Vopc 0 "dchD";
v_cmp_f_f32 Valu 199 [READS_EXEC] [v_cmp_f_f32] (compare(0, false)) Gfx9 0x1f Vopc 64 "sc" Gfx90a 0x20 Vopc 64 "sc" Gfx94 0x1c0 Vopc 64 "sc" Gfx10 0x1e00 Vopc 0 "sc" Gfx11 0x6000 Vopc 16 "dcD";
v_cmp_f_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_f_f64] (compare(0, false)) Gfx9 0x1f Vopc 96 "c" Gfx90a 0x20 Vopc 96 "c" Gfx94 0x1c0 Vopc 96 "c" Gfx10 0x1e00 Vopc 32 "c" Gfx11 0x6000 Vopc 32 "c";
v_cmp_f_i16 Valu 201 [READS_EXEC] [v_cmp_f_i16] (compare(0, true)) Gfx9 0x1f Vopc 160 "s" Gfx90a 0x20 Vopc 160 "s" Gfx94 0x1c0 Vopc 160 "s";
v_cmp_f_i32 Valu 202 [READS_EXEC] [v_cmp_f_i32] (compare(0, true)) Gfx9 0x1f Vopc 192 "s" Gfx90a 0x20 Vopc 192 "s" Gfx94 0x1c0 Vopc 192 "s" Gfx10 0x1e00 Vopc 128 "s" Gfx11 0x6000 Vopc 64 "dD";
v_cmp_f_i64 Valu 203 [READS_EXEC] [v_cmp_f_i64] (compare(0, true)) Gfx9 0x1f Vopc 224 "" Gfx90a 0x20 Vopc 224 "" Gfx94 0x1c0 Vopc 224 "" Gfx10 0x1e00 Vopc 160 "" Gfx11 0x6000 Vopc 80 "";
v_cmp_f_u16 Valu 201 [READS_EXEC] [v_cmp_f_u16] (compare(0, false)) Gfx9 0x1f Vopc 168 "s" Gfx90a 0x20 Vopc 168 "s" Gfx94 0x1c0 Vopc 168 "s";
v_cmp_f_u32 Valu 202 [READS_EXEC] [v_cmp_f_u32] (compare(0, false)) Gfx9 0x1f Vopc 200 "s" Gfx90a 0x20 Vopc 200 "s" Gfx94 0x1c0 Vopc 200 "s" Gfx10 0x1e00 Vopc 192 "s" Gfx11 0x6000 Vopc 72 "dD";
v_cmp_f_u64 Valu 204 [READS_EXEC] [v_cmp_f_u64] (compare(0, false)) Gfx9 0x1f Vopc 232 "" Gfx90a 0x20 Vopc 232 "" Gfx94 0x1c0 Vopc 232 "" Gfx10 0x1e00 Vopc 224 "" Gfx11 0x6000 Vopc 88 "";
v_cmp_ge_f16 Valu 198 [READS_EXEC] [v_cmp_le_f16] (compare(6, false)) Gfx9 0x1f Vopc 38 "sc" Gfx90a 0x20 Vopc 38 "sc" Gfx94 0x1c0 Vopc 38 "sc" Gfx10 0x1e00 Vopc 206 "sc" Gfx11 0x6000 Vopc 6 "dchD" Gfx12 0x8000 Vopc 6 "dchD";
v_cmp_ge_f32 Valu 199 [READS_EXEC] [v_cmp_le_f32] (compare(6, false)) Gfx9 0x1f Vopc 70 "sc" Gfx90a 0x20 Vopc 70 "sc" Gfx94 0x1c0 Vopc 70 "sc" Gfx10 0x1e00 Vopc 6 "sc" Gfx11 0x6000 Vopc 22 "dcD" Gfx12 0x8000 Vopc 22 "dcD";
v_cmp_ge_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_le_f64] (compare(6, false)) Gfx9 0x1f Vopc 102 "c" Gfx90a 0x20 Vopc 102 "c" Gfx94 0x1c0 Vopc 102 "c" Gfx10 0x1e00 Vopc 38 "c" Gfx11 0x6000 Vopc 38 "c" Gfx12 0x8000 Vopc 38 "c";
v_cmp_ge_i16 Valu 201 [READS_EXEC] [v_cmp_le_i16] (compare(6, true)) Gfx9 0x1f Vopc 166 "s" Gfx90a 0x20 Vopc 166 "s" Gfx94 0x1c0 Vopc 166 "s" Gfx10 0x1e00 Vopc 142 "s" Gfx11 0x6000 Vopc 54 "dhD" Gfx12 0x8000 Vopc 54 "dhD";
v_cmp_ge_i32 Valu 202 [READS_EXEC] [v_cmp_le_i32] (compare(6, true)) Gfx9 0x1f Vopc 198 "s" Gfx90a 0x20 Vopc 198 "s" Gfx94 0x1c0 Vopc 198 "s" Gfx10 0x1e00 Vopc 134 "s" Gfx11 0x6000 Vopc 70 "dD" Gfx12 0x8000 Vopc 70 "dD";
v_cmp_ge_i64 Valu 203 [READS_EXEC] [v_cmp_le_i64] (compare(6, true)) Gfx9 0x1f Vopc 230 "" Gfx90a 0x20 Vopc 230 "" Gfx94 0x1c0 Vopc 230 "" Gfx10 0x1e00 Vopc 166 "" Gfx11 0x6000 Vopc 86 "" Gfx12 0x8000 Vopc 86 "";
v_cmp_ge_u16 Valu 201 [READS_EXEC] [v_cmp_le_u16] (compare(6, false)) Gfx9 0x1f Vopc 174 "s" Gfx90a 0x20 Vopc 174 "s" Gfx94 0x1c0 Vopc 174 "s" Gfx10 0x1e00 Vopc 174 "s" Gfx11 0x6000 Vopc 62 "dhD" Gfx12 0x8000 Vopc 62 "dhD";
v_cmp_ge_u32 Valu 202 [READS_EXEC] [v_cmp_le_u32] (compare(6, false)) Gfx9 0x1f Vopc 206 "s" Gfx90a 0x20 Vopc 206 "s" Gfx94 0x1c0 Vopc 206 "s" Gfx10 0x1e00 Vopc 198 "s" Gfx11 0x6000 Vopc 78 "dD" Gfx12 0x8000 Vopc 78 "dD";
v_cmp_ge_u64 Valu 204 [READS_EXEC] [v_cmp_le_u64] (compare(6, false)) Gfx9 0x1f Vopc 238 "" Gfx90a 0x20 Vopc 238 "" Gfx94 0x1c0 Vopc 238 "" Gfx10 0x1e00 Vopc 230 "" Gfx11 0x6000 Vopc 94 "" Gfx12 0x8000 Vopc 94 "";
v_cmp_gt_f16 Valu 198 [READS_EXEC] [v_cmp_lt_f16] (compare(4, false)) Gfx9 0x1f Vopc 36 "sc" Gfx90a 0x20 Vopc 36 "sc" Gfx94 0x1c0 Vopc 36 "sc" Gfx10 0x1e00 Vopc 204 "sc" Gfx11 0x6000 Vopc 4 "dchD" Gfx12 0x8000 Vopc 4 "dchD";
v_cmp_gt_f32 Valu 199 [READS_EXEC] [v_cmp_lt_f32] (compare(4, false)) Gfx9 0x1f Vopc 68 "sc" Gfx90a 0x20 Vopc 68 "sc" Gfx94 0x1c0 Vopc 68 "sc" Gfx10 0x1e00 Vopc 4 "sc" Gfx11 0x6000 Vopc 20 "dcD" Gfx12 0x8000 Vopc 20 "dcD";
v_cmp_gt_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_lt_f64] (compare(4, false)) Gfx9 0x1f Vopc 100 "c" Gfx90a 0x20 Vopc 100 "c" Gfx94 0x1c0 Vopc 100 "c" Gfx10 0x1e00 Vopc 36 "c" Gfx11 0x6000 Vopc 36 "c" Gfx12 0x8000 Vopc 36 "c";
v_cmp_gt_i16 Valu 201 [READS_EXEC] [v_cmp_lt_i16] (compare(4, true)) Gfx9 0x1f Vopc 164 "s" Gfx90a 0x20 Vopc 164 "s" Gfx94 0x1c0 Vopc 164 "s" Gfx10 0x1e00 Vopc 140 "s" Gfx11 0x6000 Vopc 52 "dhD" Gfx12 0x8000 Vopc 52 "dhD";
v_cmp_gt_i32 Valu 202 [READS_EXEC] [v_cmp_lt_i32] (compare(4, true)) Gfx9 0x1f Vopc 196 "s" Gfx90a 0x20 Vopc 196 "s" Gfx94 0x1c0 Vopc 196 "s" Gfx10 0x1e00 Vopc 132 "s" Gfx11 0x6000 Vopc 68 "dD" Gfx12 0x8000 Vopc 68 "dD";
v_cmp_gt_i64 Valu 203 [READS_EXEC] [v_cmp_lt_i64] (compare(4, true)) Gfx9 0x1f Vopc 228 "" Gfx90a 0x20 Vopc 228 "" Gfx94 0x1c0 Vopc 228 "" Gfx10 0x1e00 Vopc 164 "" Gfx11 0x6000 Vopc 84 "" Gfx12 0x8000 Vopc 84 "";
v_cmp_gt_u16 Valu 201 [READS_EXEC] [v_cmp_lt_u16] (compare(4, false)) Gfx9 0x1f Vopc 172 "s" Gfx90a 0x20 Vopc 172 "s" Gfx94 0x1c0 Vopc 172 "s" Gfx10 0x1e00 Vopc 172 "s" Gfx11 0x6000 Vopc 60 "dhD" Gfx12 0x8000 Vopc 60 "dhD";
v_cmp_gt_u32 Valu 202 [READS_EXEC] [v_cmp_lt_u32] (compare(4, false)) Gfx9 0x1f Vopc 204 "s" Gfx90a 0x20 Vopc 204 "s" Gfx94 0x1c0 Vopc 204 "s" Gfx10 0x1e00 Vopc 196 "s" Gfx11 0x6000 Vopc 76 "dD" Gfx12 0x8000 Vopc 76 "dD";
v_cmp_gt_u64 Valu 204 [READS_EXEC] [v_cmp_lt_u64] (compare(4, false)) Gfx9 0x1f Vopc 236 "" Gfx90a 0x20 Vopc 236 "" Gfx94 0x1c0 Vopc 236 "" Gfx10 0x1e00 Vopc 228 "" Gfx11 0x6000 Vopc 92 "" Gfx12 0x8000 Vopc 92 "";
v_cmp_le_f16 Valu 198 [READS_EXEC] [v_cmp_ge_f16] (compare(3, false)) Gfx9 0x1f Vopc 35 "sc" Gfx90a 0x20 Vopc 35 "sc" Gfx94 0x1c0 Vopc 35 "sc" Gfx10 0x1e00 Vopc 203 "sc" Gfx11 0x6000 Vopc 3 "dchD" Gfx12 0x8000 Vopc 3 "dchD";
v_cmp_le_f32 Valu 199 [READS_EXEC] [v_cmp_ge_f32] (compare(3, false)) Gfx9 0x1f Vopc 67 "sc" Gfx90a 0x20 Vopc 67 "sc" Gfx94 0x1c0 Vopc 67 "sc" Gfx10 0x1e00 Vopc 3 "sc" Gfx11 0x6000 Vopc 19 "dcD" Gfx12 0x8000 Vopc 19 "dcD";
v_cmp_le_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_ge_f64] (compare(3, false)) Gfx9 0x1f Vopc 99 "c" Gfx90a 0x20 Vopc 99 "c" Gfx94 0x1c0 Vopc 99 "c" Gfx10 0x1e00 Vopc 35 "c" Gfx11 0x6000 Vopc 35 "c" Gfx12 0x8000 Vopc 35 "c";
v_cmp_le_i16 Valu 201 [READS_EXEC] [v_cmp_ge_i16] (compare(3, true)) Gfx9 0x1f Vopc 163 "s" Gfx90a 0x20 Vopc 163 "s" Gfx94 0x1c0 Vopc 163 "s" Gfx10 0x1e00 Vopc 139 "s" Gfx11 0x6000 Vopc 51 "dhD" Gfx12 0x8000 Vopc 51 "dhD";
v_cmp_le_i32 Valu 202 [READS_EXEC] [v_cmp_ge_i32] (compare(3, true)) Gfx9 0x1f Vopc 195 "s" Gfx90a 0x20 Vopc 195 "s" Gfx94 0x1c0 Vopc 195 "s" Gfx10 0x1e00 Vopc 131 "s" Gfx11 0x6000 Vopc 67 "dD" Gfx12 0x8000 Vopc 67 "dD";
v_cmp_le_i64 Valu 203 [READS_EXEC] [v_cmp_ge_i64] (compare(3, true)) Gfx9 0x1f Vopc 227 "" Gfx90a 0x20 Vopc 227 "" Gfx94 0x1c0 Vopc 227 "" Gfx10 0x1e00 Vopc 163 "" Gfx11 0x6000 Vopc 83 "" Gfx12 0x8000 Vopc 83 "";
v_cmp_le_u16 Valu 201 [READS_EXEC] [v_cmp_ge_u16] (compare(3, false)) Gfx9 0x1f Vopc 171 "s" Gfx90a 0x20 Vopc 171 "s" Gfx94 0x1c0 Vopc 171 "s" Gfx10 0x1e00 Vopc 171 "s" Gfx11 0x6000 Vopc 59 "dhD" Gfx12 0x8000 Vopc 59 "dhD";
v_cmp_le_u32 Valu 202 [READS_EXEC] [v_cmp_ge_u32] (compare(3, false)) Gfx9 0x1f Vopc 203 "s" Gfx90a 0x20 Vopc 203 "s" Gfx94 0x1c0 Vopc 203 "s" Gfx10 0x1e00 Vopc 195 "s" Gfx11 0x6000 Vopc 75 "dD" Gfx12 0x8000 Vopc 75 "dD";
v_cmp_le_u64 Valu 204 [READS_EXEC] [v_cmp_ge_u64] (compare(3, false)) Gfx9 0x1f Vopc 235 "" Gfx90a 0x20 Vopc 235 "" Gfx94 0x1c0 Vopc 235 "" Gfx10 0x1e00 Vopc 227 "" Gfx11 0x6000 Vopc 91 "" Gfx12 0x8000 Vopc 91 "";
v_cmp_lg_f16 Valu 198 [READS_EXEC] [v_cmp_lg_f16] (compare(5, false)) Gfx9 0x1f Vopc 37 "sc" Gfx90a 0x20 Vopc 37 "sc" Gfx94 0x1c0 Vopc 37 "sc" Gfx10 0x1e00 Vopc 205 "sc" Gfx11 0x6000 Vopc 5 "dchD" Gfx12 0x8000 Vopc 5 "dchD";
v_cmp_lg_f32 Valu 199 [READS_EXEC] [v_cmp_lg_f32] (compare(5, false)) Gfx9 0x1f Vopc 69 "sc" Gfx90a 0x20 Vopc 69 "sc" Gfx94 0x1c0 Vopc 69 "sc" Gfx10 0x1e00 Vopc 5 "sc" Gfx11 0x6000 Vopc 21 "dcD" Gfx12 0x8000 Vopc 21 "dcD";
v_cmp_lg_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_lg_f64] (compare(5, false)) Gfx9 0x1f Vopc 101 "c" Gfx90a 0x20 Vopc 101 "c" Gfx94 0x1c0 Vopc 101 "c" Gfx10 0x1e00 Vopc 37 "c" Gfx11 0x6000 Vopc 37 "c" Gfx12 0x8000 Vopc 37 "c";
v_cmp_lt_f16 Valu 198 [READS_EXEC] [v_cmp_gt_f16] (compare(1, false)) Gfx9 0x1f Vopc 33 "sc" Gfx90a 0x20 Vopc 33 "sc" Gfx94 0x1c0 Vopc 33 "sc" Gfx10 0x1e00 Vopc 201 "sc" Gfx11 0x6000 Vopc 1 "dchD" Gfx12 0x8000 Vopc 1 "dchD";
v_cmp_lt_f32 Valu 199 [READS_EXEC] [v_cmp_gt_f32] (compare(1, false)) Gfx9 0x1f Vopc 65 "sc" Gfx90a 0x20 Vopc 65 "sc" Gfx94 0x1c0 Vopc 65 "sc" Gfx10 0x1e00 Vopc 1 "sc" Gfx11 0x6000 Vopc 17 "dcD" Gfx12 0x8000 Vopc 17 "dcD";
v_cmp_lt_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_gt_f64] (compare(1, false)) Gfx9 0x1f Vopc 97 "c" Gfx90a 0x20 Vopc 97 "c" Gfx94 0x1c0 Vopc 97 "c" Gfx10 0x1e00 Vopc 33 "c" Gfx11 0x6000 Vopc 33 "c" Gfx12 0x8000 Vopc 33 "c";
v_cmp_lt_i16 Valu 201 [READS_EXEC] [v_cmp_gt_i16] (compare(1, true)) Gfx9 0x1f Vopc 161 "s" Gfx90a 0x20 Vopc 161 "s" Gfx94 0x1c0 Vopc 161 "s" Gfx10 0x1e00 Vopc 137 "s" Gfx11 0x6000 Vopc 49 "dhD" Gfx12 0x8000 Vopc 49 "dhD";
v_cmp_lt_i32 Valu 202 [READS_EXEC] [v_cmp_gt_i32] (compare(1, true)) Gfx9 0x1f Vopc 193 "s" Gfx90a 0x20 Vopc 193 "s" Gfx94 0x1c0 Vopc 193 "s" Gfx10 0x1e00 Vopc 129 "s" Gfx11 0x6000 Vopc 65 "dD" Gfx12 0x8000 Vopc 65 "dD";
v_cmp_lt_i64 Valu 203 [READS_EXEC] [v_cmp_gt_i64] (compare(1, true)) Gfx9 0x1f Vopc 225 "" Gfx90a 0x20 Vopc 225 "" Gfx94 0x1c0 Vopc 225 "" Gfx10 0x1e00 Vopc 161 "" Gfx11 0x6000 Vopc 81 "" Gfx12 0x8000 Vopc 81 "";
v_cmp_lt_u16 Valu 201 [READS_EXEC] [v_cmp_gt_u16] (compare(1, false)) Gfx9 0x1f Vopc 169 "s" Gfx90a 0x20 Vopc 169 "s" Gfx94 0x1c0 Vopc 169 "s" Gfx10 0x1e00 Vopc 169 "s" Gfx11 0x6000 Vopc 57 "dhD" Gfx12 0x8000 Vopc 57 "dhD";
v_cmp_lt_u32 Valu 202 [READS_EXEC] [v_cmp_gt_u32] (compare(1, false)) Gfx9 0x1f Vopc 201 "s" Gfx90a 0x20 Vopc 201 "s" Gfx94 0x1c0 Vopc 201 "s" Gfx10 0x1e00 Vopc 193 "s" Gfx11 0x6000 Vopc 73 "dD" Gfx12 0x8000 Vopc 73 "dD";
v_cmp_lt_u64 Valu 204 [READS_EXEC] [v_cmp_gt_u64] (compare(1, false)) Gfx9 0x1f Vopc 233 "" Gfx90a 0x20 Vopc 233 "" Gfx94 0x1c0 Vopc 233 "" Gfx10 0x1e00 Vopc 225 "" Gfx11 0x6000 Vopc 89 "" Gfx12 0x8000 Vopc 89 "";
v_cmp_ne_i16 Valu 201 [READS_EXEC] [v_cmp_ne_i16] (compare(5, true)) Gfx9 0x1f Vopc 165 "s" Gfx90a 0x20 Vopc 165 "s" Gfx94 0x1c0 Vopc 165 "s" Gfx10 0x1e00 Vopc 141 "s" Gfx11 0x6000 Vopc 53 "dhD" Gfx12 0x8000 Vopc 53 "dhD";
v_cmp_ne_i32 Valu 202 [READS_EXEC] [v_cmp_ne_i32] (compare(5, true)) Gfx9 0x1f Vopc 197 "s" Gfx90a 0x20 Vopc 197 "s" Gfx94 0x1c0 Vopc 197 "s" Gfx10 0x1e00 Vopc 133 "s" Gfx11 0x6000 Vopc 69 "dD" Gfx12 0x8000 Vopc 69 "dD";
v_cmp_ne_i64 Valu 203 [READS_EXEC] [v_cmp_ne_i64] (compare(5, true)) Gfx9 0x1f Vopc 229 "" Gfx90a 0x20 Vopc 229 "" Gfx94 0x1c0 Vopc 229 "" Gfx10 0x1e00 Vopc 165 "" Gfx11 0x6000 Vopc 85 "" Gfx12 0x8000 Vopc 85 "";
v_cmp_ne_u16 Valu 201 [READS_EXEC] [v_cmp_ne_u16] (compare(5, false)) Gfx9 0x1f Vopc 173 "s" Gfx90a 0x20 Vopc 173 "s" Gfx94 0x1c0 Vopc 173 "s" Gfx10 0x1e00 Vopc 173 "s" Gfx11 0x6000 Vopc 61 "dhD" Gfx12 0x8000 Vopc 61 "dhD";
v_cmp_ne_u32 Valu 202 [READS_EXEC] [v_cmp_ne_u32] (compare(5, false)) Gfx9 0x1f Vopc 205 "s" Gfx90a 0x20 Vopc 205 "s" Gfx94 0x1c0 Vopc 205 "s" Gfx10 0x1e00 Vopc 197 "s" Gfx11 0x6000 Vopc 77 "dD" Gfx12 0x8000 Vopc 77 "dD";
v_cmp_ne_u64 Valu 204 [READS_EXEC] [v_cmp_ne_u64] (compare(5, false)) Gfx9 0x1f Vopc 237 "" Gfx90a 0x20 Vopc 237 "" Gfx94 0x1c0 Vopc 237 "" Gfx10 0x1e00 Vopc 229 "" Gfx11 0x6000 Vopc 93 "" Gfx12 0x8000 Vopc 93 "";
v_cmp_neq_f16 Valu 198 [READS_EXEC] [v_cmp_neq_f16] (compare(13, false)) Gfx9 0x1f Vopc 45 "sc" Gfx90a 0x20 Vopc 45 "sc" Gfx94 0x1c0 Vopc 45 "sc" Gfx10 0x1e00 Vopc 237 "sc" Gfx11 0x6000 Vopc 13 "dchD" Gfx12 0x8000 Vopc 13 "dchD";
v_cmp_neq_f32 Valu 199 [READS_EXEC] [v_cmp_neq_f32] (compare(13, false)) Gfx9 0x1f Vopc 77 "sc" Gfx90a 0x20 Vopc 77 "sc" Gfx94 0x1c0 Vopc 77 "sc" Gfx10 0x1e00 Vopc 13 "sc" Gfx11 0x6000 Vopc 29 "dcD" Gfx12 0x8000 Vopc 29 "dcD";
v_cmp_neq_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_neq_f64] (compare(13, false)) Gfx9 0x1f Vopc 109 "c" Gfx90a 0x20 Vopc 109 "c" Gfx94 0x1c0 Vopc 109 "c" Gfx10 0x1e00 Vopc 45 "c" Gfx11 0x6000 Vopc 45 "c" Gfx12 0x8000 Vopc 45 "c";
v_cmp_nge_f16 Valu 198 [READS_EXEC] [v_cmp_nle_f16] (compare(9, false)) Gfx9 0x1f Vopc 41 "sc" Gfx90a 0x20 Vopc 41 "sc" Gfx94 0x1c0 Vopc 41 "sc" Gfx10 0x1e00 Vopc 233 "sc" Gfx11 0x6000 Vopc 9 "dchD" Gfx12 0x8000 Vopc 9 "dchD";
v_cmp_nge_f32 Valu 199 [READS_EXEC] [v_cmp_nle_f32] (compare(9, false)) Gfx9 0x1f Vopc 73 "sc" Gfx90a 0x20 Vopc 73 "sc" Gfx94 0x1c0 Vopc 73 "sc" Gfx10 0x1e00 Vopc 9 "sc" Gfx11 0x6000 Vopc 25 "dcD" Gfx12 0x8000 Vopc 25 "dcD";
v_cmp_nge_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_nle_f64] (compare(9, false)) Gfx9 0x1f Vopc 105 "c" Gfx90a 0x20 Vopc 105 "c" Gfx94 0x1c0 Vopc 105 "c" Gfx10 0x1e00 Vopc 41 "c" Gfx11 0x6000 Vopc 41 "c" Gfx12 0x8000 Vopc 41 "c";
v_cmp_ngt_f16 Valu 198 [READS_EXEC] [v_cmp_nlt_f16] (compare(11, false)) Gfx9 0x1f Vopc 43 "sc" Gfx90a 0x20 Vopc 43 "sc" Gfx94 0x1c0 Vopc 43 "sc" Gfx10 0x1e00 Vopc 235 "sc" Gfx11 0x6000 Vopc 11 "dchD" Gfx12 0x8000 Vopc 11 "dchD";
v_cmp_ngt_f32 Valu 199 [READS_EXEC] [v_cmp_nlt_f32] (compare(11, false)) Gfx9 0x1f Vopc 75 "sc" Gfx90a 0x20 Vopc 75 "sc" Gfx94 0x1c0 Vopc 75 "sc" Gfx10 0x1e00 Vopc 11 "sc" Gfx11 0x6000 Vopc 27 "dcD" Gfx12 0x8000 Vopc 27 "dcD";
v_cmp_ngt_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_nlt_f64] (compare(11, false)) Gfx9 0x1f Vopc 107 "c" Gfx90a 0x20 Vopc 107 "c" Gfx94 0x1c0 Vopc 107 "c" Gfx10 0x1e00 Vopc 43 "c" Gfx11 0x6000 Vopc 43 "c" Gfx12 0x8000 Vopc 43 "c";
v_cmp_nle_f16 Valu 198 [READS_EXEC] [v_cmp_nge_f16] (compare(12, false)) Gfx9 0x1f Vopc 44 "sc" Gfx90a 0x20 Vopc 44 "sc" Gfx94 0x1c0 Vopc 44 "sc" Gfx10 0x1e00 Vopc 236 "sc" Gfx11 0x6000 Vopc 12 "dchD" Gfx12 0x8000 Vopc 12 "dchD";
v_cmp_nle_f32 Valu 199 [READS_EXEC] [v_cmp_nge_f32] (compare(12, false)) Gfx9 0x1f Vopc 76 "sc" Gfx90a 0x20 Vopc 76 "sc" Gfx94 0x1c0 Vopc 76 "sc" Gfx10 0x1e00 Vopc 12 "sc" Gfx11 0x6000 Vopc 28 "dcD" Gfx12 0x8000 Vopc 28 "dcD";
v_cmp_nle_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_nge_f64] (compare(12, false)) Gfx9 0x1f Vopc 108 "c" Gfx90a 0x20 Vopc 108 "c" Gfx94 0x1c0 Vopc 108 "c" Gfx10 0x1e00 Vopc 44 "c" Gfx11 0x6000 Vopc 44 "c" Gfx12 0x8000 Vopc 44 "c";
v_cmp_nlg_f16 Valu 198 [READS_EXEC] [v_cmp_nlg_f16] (compare(10, false)) Gfx9 0x1f Vopc 42 "sc" Gfx90a 0x20 Vopc 42 "sc" Gfx94 0x1c0 Vopc 42 "sc" Gfx10 0x1e00 Vopc 234 "sc" Gfx11 0x6000 Vopc 10 "dchD" Gfx12 0x8000 Vopc 10 "dchD";
v_cmp_nlg_f32 Valu 199 [READS_EXEC] [v_cmp_nlg_f32] (compare(10, false)) Gfx9 0x1f Vopc 74 "sc" Gfx90a 0x20 Vopc 74 "sc" Gfx94 0x1c0 Vopc 74 "sc" Gfx10 0x1e00 Vopc 10 "sc" Gfx11 0x6000 Vopc 26 "dcD" Gfx12 0x8000 Vopc 26 "dcD";
v_cmp_nlg_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_nlg_f64] (compare(10, false)) Gfx9 0x1f Vopc 106 "c" Gfx90a 0x20 Vopc 106 "c" Gfx94 0x1c0 Vopc 106 "c" Gfx10 0x1e00 Vopc 42 "c" Gfx11 0x6000 Vopc 42 "c" Gfx12 0x8000 Vopc 42 "c";
v_cmp_nlt_f16 Valu 198 [READS_EXEC] [v_cmp_ngt_f16] (compare(14, false)) Gfx9 0x1f Vopc 46 "sc" Gfx90a 0x20 Vopc 46 "sc" Gfx94 0x1c0 Vopc 46 "sc" Gfx10 0x1e00 Vopc 238 "sc" Gfx11 0x6000 Vopc 14 "dchD" Gfx12 0x8000 Vopc 14 "dchD";
v_cmp_nlt_f32 Valu 199 [READS_EXEC] [v_cmp_ngt_f32] (compare(14, false)) Gfx9 0x1f Vopc 78 "sc" Gfx90a 0x20 Vopc 78 "sc" Gfx94 0x1c0 Vopc 78 "sc" Gfx10 0x1e00 Vopc 14 "sc" Gfx11 0x6000 Vopc 30 "dcD" Gfx12 0x8000 Vopc 30 "dcD";
v_cmp_nlt_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_ngt_f64] (compare(14, false)) Gfx9 0x1f Vopc 110 "c" Gfx90a 0x20 Vopc 110 "c" Gfx94 0x1c0 Vopc 110 "c" Gfx10 0x1e00 Vopc 46 "c" Gfx11 0x6000 Vopc 46 "c" Gfx12 0x8000 Vopc 46 "c";
v_cmp_o_f16 Valu 198 [READS_EXEC] [v_cmp_o_f16] (compare(7, false)) Gfx9 0x1f Vopc 39 "sc" Gfx90a 0x20 Vopc 39 "sc" Gfx94 0x1c0 Vopc 39 "sc" Gfx10 0x1e00 Vopc 207 "sc" Gfx11 0x6000 Vopc 7 "dchD" Gfx12 0x8000 Vopc 7 "dchD";
v_cmp_o_f32 Valu 199 [READS_EXEC] [v_cmp_o_f32] (compare(7, false)) Gfx9 0x1f Vopc 71 "sc" Gfx90a 0x20 Vopc 71 "sc" Gfx94 0x1c0 Vopc 71 "sc" Gfx10 0x1e00 Vopc 7 "sc" Gfx11 0x6000 Vopc 23 "dcD" Gfx12 0x8000 Vopc 23 "dcD";
v_cmp_o_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_o_f64] (compare(7, false)) Gfx9 0x1f Vopc 103 "c" Gfx90a 0x20 Vopc 103 "c" Gfx94 0x1c0 Vopc 103 "c" Gfx10 0x1e00 Vopc 39 "c" Gfx11 0x6000 Vopc 39 "c" Gfx12 0x8000 Vopc 39 "c";
v_cmp_t_f16 Valu 198 [READS_EXEC] [v_cmp_t_f16] (compare(15, false)) Gfx9 0x1f Vopc 47 "sc"=419 Gfx90a 0x20 Vopc 47 "sc"=419 Gfx94 0x1c0 Vopc 47 "sc"=419 Gfx10 0x1e00 Vopc 239 "sc"=419 Gfx11 0x6000 Vopc 15 "dchD";
v_cmp_t_f32 Valu 199 [READS_EXEC] [v_cmp_t_f32] (compare(15, false)) Gfx9 0x1f Vopc 79 "sc"=420 Gfx90a 0x20 Vopc 79 "sc"=420 Gfx94 0x1c0 Vopc 79 "sc"=420 Gfx10 0x1e00 Vopc 15 "sc"=420 Gfx11 0x6000 Vopc 31 "dcD";
v_cmp_t_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_t_f64] (compare(15, false)) Gfx9 0x1f Vopc 111 "c"=421 Gfx90a 0x20 Vopc 111 "c"=421 Gfx94 0x1c0 Vopc 111 "c"=421 Gfx10 0x1e00 Vopc 47 "c"=421 Gfx11 0x6000 Vopc 47 "c";
v_cmp_t_i16 Valu 201 [READS_EXEC] [v_cmp_t_i16] (compare(15, true)) Gfx9 0x1f Vopc 167 "s" Gfx90a 0x20 Vopc 167 "s" Gfx94 0x1c0 Vopc 167 "s";
v_cmp_t_i32 Valu 202 [READS_EXEC] [v_cmp_t_i32] (compare(15, true)) Gfx9 0x1f Vopc 199 "s" Gfx90a 0x20 Vopc 199 "s" Gfx94 0x1c0 Vopc 199 "s" Gfx10 0x1e00 Vopc 135 "s" Gfx11 0x6000 Vopc 71 "dD";
v_cmp_t_i64 Valu 203 [READS_EXEC] [v_cmp_t_i64] (compare(15, true)) Gfx9 0x1f Vopc 231 "" Gfx90a 0x20 Vopc 231 "" Gfx94 0x1c0 Vopc 231 "" Gfx10 0x1e00 Vopc 167 "" Gfx11 0x6000 Vopc 87 "";
v_cmp_t_u16 Valu 201 [READS_EXEC] [v_cmp_t_u16] (compare(15, false)) Gfx9 0x1f Vopc 175 "s" Gfx90a 0x20 Vopc 175 "s" Gfx94 0x1c0 Vopc 175 "s";
v_cmp_t_u32 Valu 202 [READS_EXEC] [v_cmp_t_u32] (compare(15, false)) Gfx9 0x1f Vopc 207 "s" Gfx90a 0x20 Vopc 207 "s" Gfx94 0x1c0 Vopc 207 "s" Gfx10 0x1e00 Vopc 199 "s" Gfx11 0x6000 Vopc 79 "dD";
v_cmp_t_u64 Valu 204 [READS_EXEC] [v_cmp_t_u64] (compare(15, false)) Gfx9 0x1f Vopc 239 "" Gfx90a 0x20 Vopc 239 "" Gfx94 0x1c0 Vopc 239 "" Gfx10 0x1e00 Vopc 231 "" Gfx11 0x6000 Vopc 95 "";
v_cmp_u_f16 Valu 198 [READS_EXEC] [v_cmp_u_f16] (compare(8, false)) Gfx9 0x1f Vopc 40 "sc" Gfx90a 0x20 Vopc 40 "sc" Gfx94 0x1c0 Vopc 40 "sc" Gfx10 0x1e00 Vopc 232 "sc" Gfx11 0x6000 Vopc 8 "dchD" Gfx12 0x8000 Vopc 8 "dchD";
v_cmp_u_f32 Valu 199 [READS_EXEC] [v_cmp_u_f32] (compare(8, false)) Gfx9 0x1f Vopc 72 "sc" Gfx90a 0x20 Vopc 72 "sc" Gfx94 0x1c0 Vopc 72 "sc" Gfx10 0x1e00 Vopc 8 "sc" Gfx11 0x6000 Vopc 24 "dcD" Gfx12 0x8000 Vopc 24 "dcD";
v_cmp_u_f64 Valu 200 [DOUBLE READS_EXEC] [v_cmp_u_f64] (compare(8, false)) Gfx9 0x1f Vopc 104 "c" Gfx90a 0x20 Vopc 104 "c" Gfx94 0x1c0 Vopc 104 "c" Gfx10 0x1e00 Vopc 40 "c" Gfx11 0x6000 Vopc 40 "c" Gfx12 0x8000 Vopc 40 "c";
v_cmpx_class_f16 Valu 205 [READS_EXEC WRITES_EXEC] [] (Plain) Gfx9 0x1f Vopc 21 "s" Gfx90a 0x20 Vopc 21 "s" Gfx94 0x1c0 Vopc 21 "s" Gfx10 0x1e00 Vopc 159 "s" Gfx11 0x6000 Vopc 253 "dhD" Gfx12 0x8000 Vopc 253 "dhD";
v_cmpx_class_f32 Valu 206 [READS_EXEC WRITES_EXEC] [] (Plain) Gfx9 0x1f Vopc 17 "s" Gfx90a 0x20 Vopc 17 "s" Gfx94 0x1c0 Vopc 17 "s" Gfx10 0x1e00 Vopc 152 "s" Gfx11 0x6000 Vopc 254 "dD" Gfx12 0x8000 Vopc 254 "dD";
v_cmpx_class_f64 Valu 207 [DOUBLE READS_EXEC WRITES_EXEC] [] (Plain) Gfx9 0x1f Vopc 19 "" Gfx90a 0x20 Vopc 19 "" Gfx94 0x1c0 Vopc 19 "" Gfx10 0x1e00 Vopc 184 "" Gfx11 0x6000 Vopc 255 "" Gfx12 0x8000 Vopc 255 "";
v_cmpx_eq_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_f16] (compare(2, false)) Gfx9 0x1f Vopc 50 "sc" Gfx90a 0x20 Vopc 50 "sc" Gfx94 0x1c0 Vopc 50 "sc" Gfx10 0x1e00 Vopc 218 "sc" Gfx11 0x6000 Vopc 130 "dchD" Gfx12 0x8000 Vopc 130 "dchD";
v_cmpx_eq_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_f32] (compare(2, false)) Gfx9 0x1f Vopc 82 "sc" Gfx90a 0x20 Vopc 82 "sc" Gfx94 0x1c0 Vopc 82 "sc" Gfx10 0x1e00 Vopc 18 "sc" Gfx11 0x6000 Vopc 146 "dcD" Gfx12 0x8000 Vopc 146 "dcD";
v_cmpx_eq_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_eq_f64] (compare(2, false)) Gfx9 0x1f Vopc 114 "c" Gfx90a 0x20 Vopc 114 "c" Gfx94 0x1c0 Vopc 114 "c" Gfx10 0x1e00 Vopc 50 "c" Gfx11 0x6000 Vopc 162 "c" Gfx12 0x8000 Vopc 162 "c";
v_cmpx_eq_i16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_i16] (compare(2, true)) Gfx9 0x1f Vopc 178 "s" Gfx90a 0x20 Vopc 178 "s" Gfx94 0x1c0 Vopc 178 "s" Gfx10 0x1e00 Vopc 154 "s" Gfx11 0x6000 Vopc 178 "dhD" Gfx12 0x8000 Vopc 178 "dhD";
v_cmpx_eq_i32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_i32] (compare(2, true)) Gfx9 0x1f Vopc 210 "s" Gfx90a 0x20 Vopc 210 "s" Gfx94 0x1c0 Vopc 210 "s" Gfx10 0x1e00 Vopc 146 "s" Gfx11 0x6000 Vopc 194 "dD" Gfx12 0x8000 Vopc 194 "dD";
v_cmpx_eq_i64 Valu 213 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_i64] (compare(2, true)) Gfx9 0x1f Vopc 242 "" Gfx90a 0x20 Vopc 242 "" Gfx94 0x1c0 Vopc 242 "" Gfx10 0x1e00 Vopc 178 "" Gfx11 0x6000 Vopc 210 "" Gfx12 0x8000 Vopc 210 "";
v_cmpx_eq_u16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_u16] (compare(2, false)) Gfx9 0x1f Vopc 186 "s" Gfx90a 0x20 Vopc 186 "s" Gfx94 0x1c0 Vopc 186 "s" Gfx10 0x1e00 Vopc 186 "s" Gfx11 0x6000 Vopc 186 "dhD" Gfx12 0x8000 Vopc 186 "dhD";
v_cmpx_eq_u32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_u32] (compare(2, false)) Gfx9 0x1f Vopc 218 "s" Gfx90a 0x20 Vopc 218 "s" Gfx94 0x1c0 Vopc 218 "s" Gfx10 0x1e00 Vopc 210 "s" Gfx11 0x6000 Vopc 202 "dD" Gfx12 0x8000 Vopc 202 "dD";
v_cmpx_eq_u64 Valu 214 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_u64] (compare(2, false)) Gfx9 0x1f Vopc 250 "" Gfx90a 0x20 Vopc 250 "" Gfx94 0x1c0 Vopc 250 "" Gfx10 0x1e00 Vopc 242 "" Gfx11 0x6000 Vopc 218 "" Gfx12 0x8000 Vopc 218 "";
v_cmpx_f_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_f_f16] (compare(0, false)) Gfx9 0x1f Vopc 48 "sc" Gfx90a 0x20 Vopc 48 "sc" Gfx94 0x1c0 Vopc 48 "sc" Gfx10 0x1e00 Vopc 216 "sc" Gfx11 0x6000 Vopc 128 "dchD";
v_cmpx_f_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_f_f32] (compare(0, false)) Gfx9 0x1f Vopc 80 "sc" Gfx90a 0x20 Vopc 80 "sc" Gfx94 0x1c0 Vopc 80 "sc" Gfx10 0x1e00 Vopc 16 "sc" Gfx11 0x6000 Vopc 144 "dcD";
v_cmpx_f_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_f_f64] (compare(0, false)) Gfx9 0x1f Vopc 112 "c" Gfx90a 0x20 Vopc 112 "c" Gfx94 0x1c0 Vopc 112 "c" Gfx10 0x1e00 Vopc 48 "c" Gfx11 0x6000 Vopc 160 "c";
v_cmpx_f_i16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_f_i16] (compare(0, true)) Gfx9 0x1f Vopc 176 "s" Gfx90a 0x20 Vopc 176 "s" Gfx94 0x1c0 Vopc 176 "s";
v_cmpx_f_i32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_f_i32] (compare(0, true)) Gfx9 0x1f Vopc 208 "s" Gfx90a 0x20 Vopc 208 "s" Gfx94 0x1c0 Vopc 208 "s" Gfx10 0x1e00 Vopc 144 "s" Gfx11 0x6000 Vopc 192 "dD";
v_cmpx_f_i64 Valu 213 [READS_EXEC WRITES_EXEC] [v_cmpx_f_i64] (compare(0, true)) Gfx9 0x1f Vopc 240 "" Gfx90a 0x20 Vopc 240 "" Gfx94 0x1c0 Vopc 240 "" Gfx10 0x1e00 Vopc 176 "" Gfx11 0x6000 Vopc 208 "";
v_cmpx_f_u16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_f_u16] (compare(0, false)) Gfx9 0x1f Vopc 184 "s" Gfx90a 0x20 Vopc 184 "s" Gfx94 0x1c0 Vopc 184 "s";
v_cmpx_f_u32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_f_u32] (compare(0, false)) Gfx9 0x1f Vopc 216 "s" Gfx90a 0x20 Vopc 216 "s" Gfx94 0x1c0 Vopc 216 "s" Gfx10 0x1e00 Vopc 208 "s" Gfx11 0x6000 Vopc 200 "dD";
v_cmpx_f_u64 Valu 214 [READS_EXEC WRITES_EXEC] [v_cmpx_f_u64] (compare(0, false)) Gfx9 0x1f Vopc 248 "" Gfx90a 0x20 Vopc 248 "" Gfx94 0x1c0 Vopc 248 "" Gfx10 0x1e00 Vopc 240 "" Gfx11 0x6000 Vopc 216 "";
v_cmpx_ge_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_le_f16] (compare(6, false)) Gfx9 0x1f Vopc 54 "sc" Gfx90a 0x20 Vopc 54 "sc" Gfx94 0x1c0 Vopc 54 "sc" Gfx10 0x1e00 Vopc 222 "sc" Gfx11 0x6000 Vopc 134 "dchD" Gfx12 0x8000 Vopc 134 "dchD";
v_cmpx_ge_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_le_f32] (compare(6, false)) Gfx9 0x1f Vopc 86 "sc" Gfx90a 0x20 Vopc 86 "sc" Gfx94 0x1c0 Vopc 86 "sc" Gfx10 0x1e00 Vopc 22 "sc" Gfx11 0x6000 Vopc 150 "dcD" Gfx12 0x8000 Vopc 150 "dcD";
v_cmpx_ge_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_le_f64] (compare(6, false)) Gfx9 0x1f Vopc 118 "c" Gfx90a 0x20 Vopc 118 "c" Gfx94 0x1c0 Vopc 118 "c" Gfx10 0x1e00 Vopc 54 "c" Gfx11 0x6000 Vopc 166 "c" Gfx12 0x8000 Vopc 166 "c";
v_cmpx_ge_i16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_le_i16] (compare(6, true)) Gfx9 0x1f Vopc 182 "s" Gfx90a 0x20 Vopc 182 "s" Gfx94 0x1c0 Vopc 182 "s" Gfx10 0x1e00 Vopc 158 "s" Gfx11 0x6000 Vopc 182 "dhD" Gfx12 0x8000 Vopc 182 "dhD";
v_cmpx_ge_i32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_le_i32] (compare(6, true)) Gfx9 0x1f Vopc 214 "s" Gfx90a 0x20 Vopc 214 "s" Gfx94 0x1c0 Vopc 214 "s" Gfx10 0x1e00 Vopc 150 "s" Gfx11 0x6000 Vopc 198 "dD" Gfx12 0x8000 Vopc 198 "dD";
v_cmpx_ge_i64 Valu 213 [READS_EXEC WRITES_EXEC] [v_cmpx_le_i64] (compare(6, true)) Gfx9 0x1f Vopc 246 "" Gfx90a 0x20 Vopc 246 "" Gfx94 0x1c0 Vopc 246 "" Gfx10 0x1e00 Vopc 182 "" Gfx11 0x6000 Vopc 214 "" Gfx12 0x8000 Vopc 214 "";
v_cmpx_ge_u16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_le_u16] (compare(6, false)) Gfx9 0x1f Vopc 190 "s" Gfx90a 0x20 Vopc 190 "s" Gfx94 0x1c0 Vopc 190 "s" Gfx10 0x1e00 Vopc 190 "s" Gfx11 0x6000 Vopc 190 "dhD" Gfx12 0x8000 Vopc 190 "dhD";
v_cmpx_ge_u32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_le_u32] (compare(6, false)) Gfx9 0x1f Vopc 222 "s" Gfx90a 0x20 Vopc 222 "s" Gfx94 0x1c0 Vopc 222 "s" Gfx10 0x1e00 Vopc 214 "s" Gfx11 0x6000 Vopc 206 "dD" Gfx12 0x8000 Vopc 206 "dD";
v_cmpx_ge_u64 Valu 214 [READS_EXEC WRITES_EXEC] [v_cmpx_le_u64] (compare(6, false)) Gfx9 0x1f Vopc 254 "" Gfx90a 0x20 Vopc 254 "" Gfx94 0x1c0 Vopc 254 "" Gfx10 0x1e00 Vopc 246 "" Gfx11 0x6000 Vopc 222 "" Gfx12 0x8000 Vopc 222 "";
v_cmpx_gt_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_f16] (compare(4, false)) Gfx9 0x1f Vopc 52 "sc" Gfx90a 0x20 Vopc 52 "sc" Gfx94 0x1c0 Vopc 52 "sc" Gfx10 0x1e00 Vopc 220 "sc" Gfx11 0x6000 Vopc 132 "dchD" Gfx12 0x8000 Vopc 132 "dchD";
v_cmpx_gt_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_f32] (compare(4, false)) Gfx9 0x1f Vopc 84 "sc" Gfx90a 0x20 Vopc 84 "sc" Gfx94 0x1c0 Vopc 84 "sc" Gfx10 0x1e00 Vopc 20 "sc" Gfx11 0x6000 Vopc 148 "dcD" Gfx12 0x8000 Vopc 148 "dcD";
v_cmpx_gt_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_lt_f64] (compare(4, false)) Gfx9 0x1f Vopc 116 "c" Gfx90a 0x20 Vopc 116 "c" Gfx94 0x1c0 Vopc 116 "c" Gfx10 0x1e00 Vopc 52 "c" Gfx11 0x6000 Vopc 164 "c" Gfx12 0x8000 Vopc 164 "c";
v_cmpx_gt_i16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_i16] (compare(4, true)) Gfx9 0x1f Vopc 180 "s" Gfx90a 0x20 Vopc 180 "s" Gfx94 0x1c0 Vopc 180 "s" Gfx10 0x1e00 Vopc 156 "s" Gfx11 0x6000 Vopc 180 "dhD" Gfx12 0x8000 Vopc 180 "dhD";
v_cmpx_gt_i32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_i32] (compare(4, true)) Gfx9 0x1f Vopc 212 "s" Gfx90a 0x20 Vopc 212 "s" Gfx94 0x1c0 Vopc 212 "s" Gfx10 0x1e00 Vopc 148 "s" Gfx11 0x6000 Vopc 196 "dD" Gfx12 0x8000 Vopc 196 "dD";
v_cmpx_gt_i64 Valu 213 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_i64] (compare(4, true)) Gfx9 0x1f Vopc 244 "" Gfx90a 0x20 Vopc 244 "" Gfx94 0x1c0 Vopc 244 "" Gfx10 0x1e00 Vopc 180 "" Gfx11 0x6000 Vopc 212 "" Gfx12 0x8000 Vopc 212 "";
v_cmpx_gt_u16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_u16] (compare(4, false)) Gfx9 0x1f Vopc 188 "s" Gfx90a 0x20 Vopc 188 "s" Gfx94 0x1c0 Vopc 188 "s" Gfx10 0x1e00 Vopc 188 "s" Gfx11 0x6000 Vopc 188 "dhD" Gfx12 0x8000 Vopc 188 "dhD";
v_cmpx_gt_u32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_u32] (compare(4, false)) Gfx9 0x1f Vopc 220 "s" Gfx90a 0x20 Vopc 220 "s" Gfx94 0x1c0 Vopc 220 "s" Gfx10 0x1e00 Vopc 212 "s" Gfx11 0x6000 Vopc 204 "dD" Gfx12 0x8000 Vopc 204 "dD";
v_cmpx_gt_u64 Valu 214 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_u64] (compare(4, false)) Gfx9 0x1f Vopc 252 "" Gfx90a 0x20 Vopc 252 "" Gfx94 0x1c0 Vopc 252 "" Gfx10 0x1e00 Vopc 244 "" Gfx11 0x6000 Vopc 220 "" Gfx12 0x8000 Vopc 220 "";
v_cmpx_le_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_f16] (compare(3, false)) Gfx9 0x1f Vopc 51 "sc" Gfx90a 0x20 Vopc 51 "sc" Gfx94 0x1c0 Vopc 51 "sc" Gfx10 0x1e00 Vopc 219 "sc" Gfx11 0x6000 Vopc 131 "dchD" Gfx12 0x8000 Vopc 131 "dchD";
v_cmpx_le_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_f32] (compare(3, false)) Gfx9 0x1f Vopc 83 "sc" Gfx90a 0x20 Vopc 83 "sc" Gfx94 0x1c0 Vopc 83 "sc" Gfx10 0x1e00 Vopc 19 "sc" Gfx11 0x6000 Vopc 147 "dcD" Gfx12 0x8000 Vopc 147 "dcD";
v_cmpx_le_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_ge_f64] (compare(3, false)) Gfx9 0x1f Vopc 115 "c" Gfx90a 0x20 Vopc 115 "c" Gfx94 0x1c0 Vopc 115 "c" Gfx10 0x1e00 Vopc 51 "c" Gfx11 0x6000 Vopc 163 "c" Gfx12 0x8000 Vopc 163 "c";
v_cmpx_le_i16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_i16] (compare(3, true)) Gfx9 0x1f Vopc 179 "s" Gfx90a 0x20 Vopc 179 "s" Gfx94 0x1c0 Vopc 179 "s" Gfx10 0x1e00 Vopc 155 "s" Gfx11 0x6000 Vopc 179 "dhD" Gfx12 0x8000 Vopc 179 "dhD";
v_cmpx_le_i32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_i32] (compare(3, true)) Gfx9 0x1f Vopc 211 "s" Gfx90a 0x20 Vopc 211 "s" Gfx94 0x1c0 Vopc 211 "s" Gfx10 0x1e00 Vopc 147 "s" Gfx11 0x6000 Vopc 195 "dD" Gfx12 0x8000 Vopc 195 "dD";
v_cmpx_le_i64 Valu 213 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_i64] (compare(3, true)) Gfx9 0x1f Vopc 243 "" Gfx90a 0x20 Vopc 243 "" Gfx94 0x1c0 Vopc 243 "" Gfx10 0x1e00 Vopc 179 "" Gfx11 0x6000 Vopc 211 "" Gfx12 0x8000 Vopc 211 "";
v_cmpx_le_u16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_u16] (compare(3, false)) Gfx9 0x1f Vopc 187 "s" Gfx90a 0x20 Vopc 187 "s" Gfx94 0x1c0 Vopc 187 "s" Gfx10 0x1e00 Vopc 187 "s" Gfx11 0x6000 Vopc 187 "dhD" Gfx12 0x8000 Vopc 187 "dhD";
v_cmpx_le_u32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_u32] (compare(3, false)) Gfx9 0x1f Vopc 219 "s" Gfx90a 0x20 Vopc 219 "s" Gfx94 0x1c0 Vopc 219 "s" Gfx10 0x1e00 Vopc 211 "s" Gfx11 0x6000 Vopc 203 "dD" Gfx12 0x8000 Vopc 203 "dD";
v_cmpx_le_u64 Valu 214 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_u64] (compare(3, false)) Gfx9 0x1f Vopc 251 "" Gfx90a 0x20 Vopc 251 "" Gfx94 0x1c0 Vopc 251 "" Gfx10 0x1e00 Vopc 243 "" Gfx11 0x6000 Vopc 219 "" Gfx12 0x8000 Vopc 219 "";
v_cmpx_lg_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_lg_f16] (compare(5, false)) Gfx9 0x1f Vopc 53 "sc" Gfx90a 0x20 Vopc 53 "sc" Gfx94 0x1c0 Vopc 53 "sc" Gfx10 0x1e00 Vopc 221 "sc" Gfx11 0x6000 Vopc 133 "dchD" Gfx12 0x8000 Vopc 133 "dchD";
v_cmpx_lg_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_lg_f32] (compare(5, false)) Gfx9 0x1f Vopc 85 "sc" Gfx90a 0x20 Vopc 85 "sc" Gfx94 0x1c0 Vopc 85 "sc" Gfx10 0x1e00 Vopc 21 "sc" Gfx11 0x6000 Vopc 149 "dcD" Gfx12 0x8000 Vopc 149 "dcD";
v_cmpx_lg_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_lg_f64] (compare(5, false)) Gfx9 0x1f Vopc 117 "c" Gfx90a 0x20 Vopc 117 "c" Gfx94 0x1c0 Vopc 117 "c" Gfx10 0x1e00 Vopc 53 "c" Gfx11 0x6000 Vopc 165 "c" Gfx12 0x8000 Vopc 165 "c";
v_cmpx_lt_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_f16] (compare(1, false)) Gfx9 0x1f Vopc 49 "sc" Gfx90a 0x20 Vopc 49 "sc" Gfx94 0x1c0 Vopc 49 "sc" Gfx10 0x1e00 Vopc 217 "sc" Gfx11 0x6000 Vopc 129 "dchD" Gfx12 0x8000 Vopc 129 "dchD";
v_cmpx_lt_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_f32] (compare(1, false)) Gfx9 0x1f Vopc 81 "sc" Gfx90a 0x20 Vopc 81 "sc" Gfx94 0x1c0 Vopc 81 "sc" Gfx10 0x1e00 Vopc 17 "sc" Gfx11 0x6000 Vopc 145 "dcD" Gfx12 0x8000 Vopc 145 "dcD";
v_cmpx_lt_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_gt_f64] (compare(1, false)) Gfx9 0x1f Vopc 113 "c" Gfx90a 0x20 Vopc 113 "c" Gfx94 0x1c0 Vopc 113 "c" Gfx10 0x1e00 Vopc 49 "c" Gfx11 0x6000 Vopc 161 "c" Gfx12 0x8000 Vopc 161 "c";
v_cmpx_lt_i16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_i16] (compare(1, true)) Gfx9 0x1f Vopc 177 "s" Gfx90a 0x20 Vopc 177 "s" Gfx94 0x1c0 Vopc 177 "s" Gfx10 0x1e00 Vopc 153 "s" Gfx11 0x6000 Vopc 177 "dhD" Gfx12 0x8000 Vopc 177 "dhD";
v_cmpx_lt_i32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_i32] (compare(1, true)) Gfx9 0x1f Vopc 209 "s" Gfx90a 0x20 Vopc 209 "s" Gfx94 0x1c0 Vopc 209 "s" Gfx10 0x1e00 Vopc 145 "s" Gfx11 0x6000 Vopc 193 "dD" Gfx12 0x8000 Vopc 193 "dD";
v_cmpx_lt_i64 Valu 213 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_i64] (compare(1, true)) Gfx9 0x1f Vopc 241 "" Gfx90a 0x20 Vopc 241 "" Gfx94 0x1c0 Vopc 241 "" Gfx10 0x1e00 Vopc 177 "" Gfx11 0x6000 Vopc 209 "" Gfx12 0x8000 Vopc 209 "";
v_cmpx_lt_u16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_u16] (compare(1, false)) Gfx9 0x1f Vopc 185 "s" Gfx90a 0x20 Vopc 185 "s" Gfx94 0x1c0 Vopc 185 "s" Gfx10 0x1e00 Vopc 185 "s" Gfx11 0x6000 Vopc 185 "dhD" Gfx12 0x8000 Vopc 185 "dhD";
v_cmpx_lt_u32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_u32] (compare(1, false)) Gfx9 0x1f Vopc 217 "s" Gfx90a 0x20 Vopc 217 "s" Gfx94 0x1c0 Vopc 217 "s" Gfx10 0x1e00 Vopc 209 "s" Gfx11 0x6000 Vopc 201 "dD" Gfx12 0x8000 Vopc 201 "dD";
v_cmpx_lt_u64 Valu 214 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_u64] (compare(1, false)) Gfx9 0x1f Vopc 249 "" Gfx90a 0x20 Vopc 249 "" Gfx94 0x1c0 Vopc 249 "" Gfx10 0x1e00 Vopc 241 "" Gfx11 0x6000 Vopc 217 "" Gfx12 0x8000 Vopc 217 "";
v_cmpx_ne_i16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_ne_i16] (compare(5, true)) Gfx9 0x1f Vopc 181 "s" Gfx90a 0x20 Vopc 181 "s" Gfx94 0x1c0 Vopc 181 "s" Gfx10 0x1e00 Vopc 157 "s" Gfx11 0x6000 Vopc 181 "dhD" Gfx12 0x8000 Vopc 181 "dhD";
v_cmpx_ne_i32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_ne_i32] (compare(5, true)) Gfx9 0x1f Vopc 213 "s" Gfx90a 0x20 Vopc 213 "s" Gfx94 0x1c0 Vopc 213 "s" Gfx10 0x1e00 Vopc 149 "s" Gfx11 0x6000 Vopc 197 "dD" Gfx12 0x8000 Vopc 197 "dD";
v_cmpx_ne_i64 Valu 213 [READS_EXEC WRITES_EXEC] [v_cmpx_ne_i64] (compare(5, true)) Gfx9 0x1f Vopc 245 "" Gfx90a 0x20 Vopc 245 "" Gfx94 0x1c0 Vopc 245 "" Gfx10 0x1e00 Vopc 181 "" Gfx11 0x6000 Vopc 213 "" Gfx12 0x8000 Vopc 213 "";
v_cmpx_ne_u16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_ne_u16] (compare(5, false)) Gfx9 0x1f Vopc 189 "s" Gfx90a 0x20 Vopc 189 "s" Gfx94 0x1c0 Vopc 189 "s" Gfx10 0x1e00 Vopc 189 "s" Gfx11 0x6000 Vopc 189 "dhD" Gfx12 0x8000 Vopc 189 "dhD";
v_cmpx_ne_u32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_ne_u32] (compare(5, false)) Gfx9 0x1f Vopc 221 "s" Gfx90a 0x20 Vopc 221 "s" Gfx94 0x1c0 Vopc 221 "s" Gfx10 0x1e00 Vopc 213 "s" Gfx11 0x6000 Vopc 205 "dD" Gfx12 0x8000 Vopc 205 "dD";
v_cmpx_ne_u64 Valu 214 [READS_EXEC WRITES_EXEC] [v_cmpx_ne_u64] (compare(5, false)) Gfx9 0x1f Vopc 253 "" Gfx90a 0x20 Vopc 253 "" Gfx94 0x1c0 Vopc 253 "" Gfx10 0x1e00 Vopc 245 "" Gfx11 0x6000 Vopc 221 "" Gfx12 0x8000 Vopc 221 "";
v_cmpx_neq_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_neq_f16] (compare(13, false)) Gfx9 0x1f Vopc 61 "sc" Gfx90a 0x20 Vopc 61 "sc" Gfx94 0x1c0 Vopc 61 "sc" Gfx10 0x1e00 Vopc 253 "sc" Gfx11 0x6000 Vopc 141 "dchD" Gfx12 0x8000 Vopc 141 "dchD";
v_cmpx_neq_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_neq_f32] (compare(13, false)) Gfx9 0x1f Vopc 93 "sc" Gfx90a 0x20 Vopc 93 "sc" Gfx94 0x1c0 Vopc 93 "sc" Gfx10 0x1e00 Vopc 29 "sc" Gfx11 0x6000 Vopc 157 "dcD" Gfx12 0x8000 Vopc 157 "dcD";
v_cmpx_neq_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_neq_f64] (compare(13, false)) Gfx9 0x1f Vopc 125 "c" Gfx90a 0x20 Vopc 125 "c" Gfx94 0x1c0 Vopc 125 "c" Gfx10 0x1e00 Vopc 61 "c" Gfx11 0x6000 Vopc 173 "c" Gfx12 0x8000 Vopc 173 "c";
v_cmpx_nge_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_nle_f16] (compare(9, false)) Gfx9 0x1f Vopc 57 "sc" Gfx90a 0x20 Vopc 57 "sc" Gfx94 0x1c0 Vopc 57 "sc" Gfx10 0x1e00 Vopc 249 "sc" Gfx11 0x6000 Vopc 137 "dchD" Gfx12 0x8000 Vopc 137 "dchD";
v_cmpx_nge_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_nle_f32] (compare(9, false)) Gfx9 0x1f Vopc 89 "sc" Gfx90a 0x20 Vopc 89 "sc" Gfx94 0x1c0 Vopc 89 "sc" Gfx10 0x1e00 Vopc 25 "sc" Gfx11 0x6000 Vopc 153 "dcD" Gfx12 0x8000 Vopc 153 "dcD";
v_cmpx_nge_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_nle_f64] (compare(9, false)) Gfx9 0x1f Vopc 121 "c" Gfx90a 0x20 Vopc 121 "c" Gfx94 0x1c0 Vopc 121 "c" Gfx10 0x1e00 Vopc 57 "c" Gfx11 0x6000 Vopc 169 "c" Gfx12 0x8000 Vopc 169 "c";
v_cmpx_ngt_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_nlt_f16] (compare(11, false)) Gfx9 0x1f Vopc 59 "sc" Gfx90a 0x20 Vopc 59 "sc" Gfx94 0x1c0 Vopc 59 "sc" Gfx10 0x1e00 Vopc 251 "sc" Gfx11 0x6000 Vopc 139 "dchD" Gfx12 0x8000 Vopc 139 "dchD";
v_cmpx_ngt_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_nlt_f32] (compare(11, false)) Gfx9 0x1f Vopc 91 "sc" Gfx90a 0x20 Vopc 91 "sc" Gfx94 0x1c0 Vopc 91 "sc" Gfx10 0x1e00 Vopc 27 "sc" Gfx11 0x6000 Vopc 155 "dcD" Gfx12 0x8000 Vopc 155 "dcD";
v_cmpx_ngt_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_nlt_f64] (compare(11, false)) Gfx9 0x1f Vopc 123 "c" Gfx90a 0x20 Vopc 123 "c" Gfx94 0x1c0 Vopc 123 "c" Gfx10 0x1e00 Vopc 59 "c" Gfx11 0x6000 Vopc 171 "c" Gfx12 0x8000 Vopc 171 "c";
v_cmpx_nle_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_nge_f16] (compare(12, false)) Gfx9 0x1f Vopc 60 "sc" Gfx90a 0x20 Vopc 60 "sc" Gfx94 0x1c0 Vopc 60 "sc" Gfx10 0x1e00 Vopc 252 "sc" Gfx11 0x6000 Vopc 140 "dchD" Gfx12 0x8000 Vopc 140 "dchD";
v_cmpx_nle_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_nge_f32] (compare(12, false)) Gfx9 0x1f Vopc 92 "sc" Gfx90a 0x20 Vopc 92 "sc" Gfx94 0x1c0 Vopc 92 "sc" Gfx10 0x1e00 Vopc 28 "sc" Gfx11 0x6000 Vopc 156 "dcD" Gfx12 0x8000 Vopc 156 "dcD";
v_cmpx_nle_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_nge_f64] (compare(12, false)) Gfx9 0x1f Vopc 124 "c" Gfx90a 0x20 Vopc 124 "c" Gfx94 0x1c0 Vopc 124 "c" Gfx10 0x1e00 Vopc 60 "c" Gfx11 0x6000 Vopc 172 "c" Gfx12 0x8000 Vopc 172 "c";
v_cmpx_nlg_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_nlg_f16] (compare(10, false)) Gfx9 0x1f Vopc 58 "sc" Gfx90a 0x20 Vopc 58 "sc" Gfx94 0x1c0 Vopc 58 "sc" Gfx10 0x1e00 Vopc 250 "sc" Gfx11 0x6000 Vopc 138 "dchD" Gfx12 0x8000 Vopc 138 "dchD";
v_cmpx_nlg_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_nlg_f32] (compare(10, false)) Gfx9 0x1f Vopc 90 "sc" Gfx90a 0x20 Vopc 90 "sc" Gfx94 0x1c0 Vopc 90 "sc" Gfx10 0x1e00 Vopc 26 "sc" Gfx11 0x6000 Vopc 154 "dcD" Gfx12 0x8000 Vopc 154 "dcD";
v_cmpx_nlg_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_nlg_f64] (compare(10, false)) Gfx9 0x1f Vopc 122 "c" Gfx90a 0x20 Vopc 122 "c" Gfx94 0x1c0 Vopc 122 "c" Gfx10 0x1e00 Vopc 58 "c" Gfx11 0x6000 Vopc 170 "c" Gfx12 0x8000 Vopc 170 "c";
v_cmpx_nlt_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_ngt_f16] (compare(14, false)) Gfx9 0x1f Vopc 62 "sc" Gfx90a 0x20 Vopc 62 "sc" Gfx94 0x1c0 Vopc 62 "sc" Gfx10 0x1e00 Vopc 254 "sc" Gfx11 0x6000 Vopc 142 "dchD" Gfx12 0x8000 Vopc 142 "dchD";
v_cmpx_nlt_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_ngt_f32] (compare(14, false)) Gfx9 0x1f Vopc 94 "sc" Gfx90a 0x20 Vopc 94 "sc" Gfx94 0x1c0 Vopc 94 "sc" Gfx10 0x1e00 Vopc 30 "sc" Gfx11 0x6000 Vopc 158 "dcD" Gfx12 0x8000 Vopc 158 "dcD";
v_cmpx_nlt_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_ngt_f64] (compare(14, false)) Gfx9 0x1f Vopc 126 "c" Gfx90a 0x20 Vopc 126 "c" Gfx94 0x1c0 Vopc 126 "c" Gfx10 0x1e00 Vopc 62 "c" Gfx11 0x6000 Vopc 174 "c" Gfx12 0x8000 Vopc 174 "c";
v_cmpx_o_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_o_f16] (compare(7, false)) Gfx9 0x1f Vopc 55 "sc" Gfx90a 0x20 Vopc 55 "sc" Gfx94 0x1c0 Vopc 55 "sc" Gfx10 0x1e00 Vopc 223 "sc" Gfx11 0x6000 Vopc 135 "dchD" Gfx12 0x8000 Vopc 135 "dchD";
v_cmpx_o_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_o_f32] (compare(7, false)) Gfx9 0x1f Vopc 87 "sc" Gfx90a 0x20 Vopc 87 "sc" Gfx94 0x1c0 Vopc 87 "sc" Gfx10 0x1e00 Vopc 23 "sc" Gfx11 0x6000 Vopc 151 "dcD" Gfx12 0x8000 Vopc 151 "dcD";
v_cmpx_o_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_o_f64] (compare(7, false)) Gfx9 0x1f Vopc 119 "c" Gfx90a 0x20 Vopc 119 "c" Gfx94 0x1c0 Vopc 119 "c" Gfx10 0x1e00 Vopc 55 "c" Gfx11 0x6000 Vopc 167 "c" Gfx12 0x8000 Vopc 167 "c";
v_cmpx_t_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_t_f16] (compare(15, false)) Gfx9 0x1f Vopc 63 "sc"=422 Gfx90a 0x20 Vopc 63 "sc"=422 Gfx94 0x1c0 Vopc 63 "sc"=422 Gfx10 0x1e00 Vopc 255 "sc"=422 Gfx11 0x6000 Vopc 143 "dchD";
v_cmpx_t_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_t_f32] (compare(15, false)) Gfx9 0x1f Vopc 95 "sc"=423 Gfx90a 0x20 Vopc 95 "sc"=423 Gfx94 0x1c0 Vopc 95 "sc"=423 Gfx10 0x1e00 Vopc 31 "sc"=423 Gfx11 0x6000 Vopc 159 "dcD";
v_cmpx_t_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_t_f64] (compare(15, false)) Gfx9 0x1f Vopc 127 "c"=424 Gfx90a 0x20 Vopc 127 "c"=424 Gfx94 0x1c0 Vopc 127 "c"=424 Gfx10 0x1e00 Vopc 63 "c"=424 Gfx11 0x6000 Vopc 175 "c";
v_cmpx_t_i16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_t_i16] (compare(15, true)) Gfx9 0x1f Vopc 183 "s" Gfx90a 0x20 Vopc 183 "s" Gfx94 0x1c0 Vopc 183 "s";
v_cmpx_t_i32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_t_i32] (compare(15, true)) Gfx9 0x1f Vopc 215 "s" Gfx90a 0x20 Vopc 215 "s" Gfx94 0x1c0 Vopc 215 "s" Gfx10 0x1e00 Vopc 151 "s" Gfx11 0x6000 Vopc 199 "dD";
v_cmpx_t_i64 Valu 213 [READS_EXEC WRITES_EXEC] [v_cmpx_t_i64] (compare(15, true)) Gfx9 0x1f Vopc 247 "" Gfx90a 0x20 Vopc 247 "" Gfx94 0x1c0 Vopc 247 "" Gfx10 0x1e00 Vopc 183 "" Gfx11 0x6000 Vopc 215 "";
v_cmpx_t_u16 Valu 211 [READS_EXEC WRITES_EXEC] [v_cmpx_t_u16] (compare(15, false)) Gfx9 0x1f Vopc 191 "s" Gfx90a 0x20 Vopc 191 "s" Gfx94 0x1c0 Vopc 191 "s";
v_cmpx_t_u32 Valu 212 [READS_EXEC WRITES_EXEC] [v_cmpx_t_u32] (compare(15, false)) Gfx9 0x1f Vopc 223 "s" Gfx90a 0x20 Vopc 223 "s" Gfx94 0x1c0 Vopc 223 "s" Gfx10 0x1e00 Vopc 215 "s" Gfx11 0x6000 Vopc 207 "dD";
v_cmpx_t_u64 Valu 214 [READS_EXEC WRITES_EXEC] [v_cmpx_t_u64] (compare(15, false)) Gfx9 0x1f Vopc 255 "" Gfx90a 0x20 Vopc 255 "" Gfx94 0x1c0 Vopc 255 "" Gfx10 0x1e00 Vopc 247 "" Gfx11 0x6000 Vopc 223 "";
v_cmpx_u_f16 Valu 208 [READS_EXEC WRITES_EXEC] [v_cmpx_u_f16] (compare(8, false)) Gfx9 0x1f Vopc 56 "sc" Gfx90a 0x20 Vopc 56 "sc" Gfx94 0x1c0 Vopc 56 "sc" Gfx10 0x1e00 Vopc 248 "sc" Gfx11 0x6000 Vopc 136 "dchD" Gfx12 0x8000 Vopc 136 "dchD";
v_cmpx_u_f32 Valu 209 [READS_EXEC WRITES_EXEC] [v_cmpx_u_f32] (compare(8, false)) Gfx9 0x1f Vopc 88 "sc" Gfx90a 0x20 Vopc 88 "sc" Gfx94 0x1c0 Vopc 88 "sc" Gfx10 0x1e00 Vopc 24 "sc" Gfx11 0x6000 Vopc 152 "dcD" Gfx12 0x8000 Vopc 152 "dcD";
v_cmpx_u_f64 Valu 210 [DOUBLE READS_EXEC WRITES_EXEC] [v_cmpx_u_f64] (compare(8, false)) Gfx9 0x1f Vopc 120 "c" Gfx90a 0x20 Vopc 120 "c" Gfx94 0x1c0 Vopc 120 "c" Gfx10 0x1e00 Vopc 56 "c" Gfx11 0x6000 Vopc 168 "c" Gfx12 0x8000 Vopc 168 "c";
v_cndmask_b16 Valu 215 [READS_EXEC] [] (Plain) Gfx11 0x6000 Vop3 605 "hD" Gfx12 0x8000 Vop3 605 "hD";
v_cndmask_b32 Valu 216 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 0 "ds" Gfx90a 0x20 Vop2 0 "ds" Gfx94 0x1c0 Vop2 0 "ds" Gfx10 0x1e00 Vop2 1 "ds" Gfx11 0x6000 Vop2 1/9 "dD" Gfx12 0x8000 Vop2 1/9 "dD";
v_cos_f16 Transcendental 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 74 "dsco" Gfx90a 0x20 Vop1 74 "dsco" Gfx94 0x1c0 Vop1 74 "dsco" Gfx10 0x1e00 Vop1 97 "dsco" Gfx11 0x6000 Vop1 97 "dcohD" Gfx12 0x8000 Vop1 97 "dcohD";
v_cos_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 42 "dsco" Gfx90a 0x20 Vop1 42 "dsco" Gfx94 0x1c0 Vop1 42 "dsco" Gfx10 0x1e00 Vop1 54 "dsco" Gfx11 0x6000 Vop1 54 "dcoD" Gfx12 0x8000 Vop1 54 "dcoD";
v_ctz_i32_b32 Valu 190 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 46 "ds"=425 Gfx90a 0x20 Vop1 46 "ds"=425 Gfx94 0x1c0 Vop1 46 "ds"=425 Gfx10 0x1e00 Vop1 58 "ds"=425 Gfx11 0x6000 Vop1 58 "dD" Gfx12 0x8000 Vop1 58 "dD";
v_cubeid_f32 Valu 217 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 452 "co" Gfx90a 0x20 Vop3 452 "co" Gfx94 0x1c0 Vop3 452 "co" Gfx10 0x1e00 Vop3 324 "co" Gfx11 0x6000 Vop3 524 "coD" Gfx12 0x8000 Vop3 524 "coD";
v_cubema_f32 Valu 217 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 455 "co" Gfx90a 0x20 Vop3 455 "co" Gfx94 0x1c0 Vop3 455 "co" Gfx10 0x1e00 Vop3 327 "co" Gfx11 0x6000 Vop3 527 "coD" Gfx12 0x8000 Vop3 527 "coD";
v_cubesc_f32 Valu 217 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 453 "co" Gfx90a 0x20 Vop3 453 "co" Gfx94 0x1c0 Vop3 453 "co" Gfx10 0x1e00 Vop3 325 "co" Gfx11 0x6000 Vop3 525 "coD" Gfx12 0x8000 Vop3 525 "coD";
v_cubetc_f32 Valu 217 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 454 "co" Gfx90a 0x20 Vop3 454 "co" Gfx94 0x1c0 Vop3 454 "co" Gfx10 0x1e00 Vop3 326 "co" Gfx11 0x6000 Vop3 526 "coD" Gfx12 0x8000 Vop3 526 "coD";
v_cvt_f16_f32 Valu 218 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 10 "dsco" Gfx90a 0x20 Vop1 10 "dsco" Gfx94 0x1c0 Vop1 10 "dsco" Gfx10 0x1e00 Vop1 10 "dsco" Gfx11 0x6000 Vop1 10 "dcohD" Gfx12 0x8000 Vop1 10 "dcohD";
v_cvt_f16_i16 Valu 219 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 58 "dsco" Gfx90a 0x20 Vop1 58 "dsco" Gfx94 0x1c0 Vop1 58 "dsco" Gfx10 0x1e00 Vop1 81 "dsco" Gfx11 0x6000 Vop1 81 "dcohD" Gfx12 0x8000 Vop1 81 "dcohD";
v_cvt_f16_u16 Valu 219 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 57 "dsco" Gfx90a 0x20 Vop1 57 "dsco" Gfx94 0x1c0 Vop1 57 "dsco" Gfx10 0x1e00 Vop1 80 "dsco" Gfx11 0x6000 Vop1 80 "dcohD" Gfx12 0x8000 Vop1 80 "dcohD";
v_cvt_f32_bf16 Valu 220 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop1 91 "dsco";
v_cvt_f32_bf8 Valu 221 [READS_EXEC] [] (Plain) Gfx94 0xc0 Vop1 85 "dsco" Gfx12 0x8000 Vop1 109 "dhD";
v_cvt_f32_f16 Valu 222 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 11 "dsco" Gfx90a 0x20 Vop1 11 "dsco" Gfx94 0x1c0 Vop1 11 "dsco" Gfx10 0x1e00 Vop1 11 "dsco" Gfx11 0x6000 Vop1 11 "dcohD" Gfx12 0x8000 Vop1 11 "dcohD";
v_cvt_f32_f64 Valu 223 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 15 "dco" Gfx90a 0x20 Vop1 15 "dco" Gfx94 0x1c0 Vop1 15 "dco" Gfx10 0x1e00 Vop1 15 "co" Gfx11 0x6000 Vop1 15 "co" Gfx12 0x8000 Vop1 15 "co";
v_cvt_f32_fp8 Valu 221 [READS_EXEC] [] (Plain) Gfx94 0xc0 Vop1 84 "dsco" Gfx12 0x8000 Vop1 108 "dhD";
v_cvt_f32_i32 Valu 221 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 5 "dsco" Gfx90a 0x20 Vop1 5 "dsco" Gfx94 0x1c0 Vop1 5 "dsco" Gfx10 0x1e00 Vop1 5 "dsco" Gfx11 0x6000 Vop1 5 "dcoD" Gfx12 0x8000 Vop1 5 "dcoD";
v_cvt_f32_u32 Valu 221 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 6 "dsco" Gfx90a 0x20 Vop1 6 "dsco" Gfx94 0x1c0 Vop1 6 "dsco" Gfx10 0x1e00 Vop1 6 "dsco" Gfx11 0x6000 Vop1 6 "dcoD" Gfx12 0x8000 Vop1 6 "dcoD";
v_cvt_f32_ubyte0 Valu 221 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 17 "dsco" Gfx90a 0x20 Vop1 17 "dsco" Gfx94 0x1c0 Vop1 17 "dsco" Gfx10 0x1e00 Vop1 17 "dsco" Gfx11 0x6000 Vop1 17 "dcoD" Gfx12 0x8000 Vop1 17 "dcoD";
v_cvt_f32_ubyte1 Valu 221 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 18 "dsco" Gfx90a 0x20 Vop1 18 "dsco" Gfx94 0x1c0 Vop1 18 "dsco" Gfx10 0x1e00 Vop1 18 "dsco" Gfx11 0x6000 Vop1 18 "dcoD" Gfx12 0x8000 Vop1 18 "dcoD";
v_cvt_f32_ubyte2 Valu 221 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 19 "dsco" Gfx90a 0x20 Vop1 19 "dsco" Gfx94 0x1c0 Vop1 19 "dsco" Gfx10 0x1e00 Vop1 19 "dsco" Gfx11 0x6000 Vop1 19 "dcoD" Gfx12 0x8000 Vop1 19 "dcoD";
v_cvt_f32_ubyte3 Valu 221 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 20 "dsco" Gfx90a 0x20 Vop1 20 "dsco" Gfx94 0x1c0 Vop1 20 "dsco" Gfx10 0x1e00 Vop1 20 "dsco" Gfx11 0x6000 Vop1 20 "dcoD" Gfx12 0x8000 Vop1 20 "dcoD";
v_cvt_f64_f32 Valu 224 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 16 "dco" Gfx90a 0x20 Vop1 16 "dco" Gfx94 0x1c0 Vop1 16 "dco" Gfx10 0x1e00 Vop1 16 "co" Gfx11 0x6000 Vop1 16 "co" Gfx12 0x8000 Vop1 16 "co";
v_cvt_f64_i32 Valu 225 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 4 "dco" Gfx90a 0x20 Vop1 4 "dco" Gfx94 0x1c0 Vop1 4 "dco" Gfx10 0x1e00 Vop1 4 "co" Gfx11 0x6000 Vop1 4 "co" Gfx12 0x8000 Vop1 4 "co";
v_cvt_f64_u32 Valu 225 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 22 "dco" Gfx90a 0x20 Vop1 22 "dco" Gfx94 0x1c0 Vop1 22 "dco" Gfx10 0x1e00 Vop1 22 "co" Gfx11 0x6000 Vop1 22 "co" Gfx12 0x8000 Vop1 22 "co";
v_cvt_floor_i32_f32 Valu 226 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 13 "dsc"=426 Gfx90a 0x20 Vop1 13 "dsc"=426 Gfx94 0x1c0 Vop1 13 "dsc"=426 Gfx10 0x1e00 Vop1 13 "dsc"=426 Gfx11 0x6000 Vop1 13 "dcD" Gfx12 0x8000 Vop1 13 "dcD";
v_cvt_i16_f16 Valu 227 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 60 "dsco" Gfx90a 0x20 Vop1 60 "dsco" Gfx94 0x1c0 Vop1 60 "dsco" Gfx10 0x1e00 Vop1 83 "dsco" Gfx11 0x6000 Vop1 83 "dcohD" Gfx12 0x8000 Vop1 83 "dcohD";
v_cvt_i32_f32 Valu 226 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 8 "dsco" Gfx90a 0x20 Vop1 8 "dsco" Gfx94 0x1c0 Vop1 8 "dsco" Gfx10 0x1e00 Vop1 8 "dsco" Gfx11 0x6000 Vop1 8 "dcoD" Gfx12 0x8000 Vop1 8 "dcoD";
v_cvt_i32_f64 Valu 228 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 3 "dco" Gfx90a 0x20 Vop1 3 "dco" Gfx94 0x1c0 Vop1 3 "dco" Gfx10 0x1e00 Vop1 3 "co" Gfx11 0x6000 Vop1 3 "co" Gfx12 0x8000 Vop1 3 "co";
v_cvt_i32_i16 Valu 229 [READS_EXEC] [] (Plain) Gfx11 0x6000 Vop1 106 "dhD" Gfx12 0x8000 Vop1 106 "dhD";
v_cvt_nearest_i32_f32 Valu 226 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 12 "dsc"=427 Gfx90a 0x20 Vop1 12 "dsc"=427 Gfx94 0x1c0 Vop1 12 "dsc"=427 Gfx10 0x1e00 Vop1 12 "dsc"=427 Gfx11 0x6000 Vop1 12 "dcD" Gfx12 0x8000 Vop1 12 "dcD";
v_cvt_norm_i16_f16 Valu 227 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 77 "dsco" Gfx90a 0x20 Vop1 77 "dsco" Gfx94 0x1c0 Vop1 77 "dsco" Gfx10 0x1e00 Vop1 99 "dsco" Gfx11 0x6000 Vop1 99 "dcohD" Gfx12 0x8000 Vop1 99 "dcohD";
v_cvt_norm_u16_f16 Valu 227 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 78 "dsco" Gfx90a 0x20 Vop1 78 "dsco" Gfx94 0x1c0 Vop1 78 "dsco" Gfx10 0x1e00 Vop1 100 "dsco" Gfx11 0x6000 Vop1 100 "dcohD" Gfx12 0x8000 Vop1 100 "dcohD";
v_cvt_off_f32_i4 Valu 221 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 14 "dsco" Gfx90a 0x20 Vop1 14 "dsco" Gfx94 0x1c0 Vop1 14 "dsco" Gfx10 0x1e00 Vop1 14 "dsco" Gfx11 0x6000 Vop1 14 "dcoD" Gfx12 0x8000 Vop1 14 "dcoD";
v_cvt_pk_bf16_f32 Valu 230 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 616 "co";
v_cvt_pk_bf8_f32 Valu 231 [READS_EXEC] [] (Plain) Gfx94 0xc0 Vop3 675 "h" Gfx12 0x8000 Vop3 874 "hD";
v_cvt_pk_f16_f32 Valu 232 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 615 "co";
v_cvt_pk_f32_bf8 Valu 233 [READS_EXEC] [] (Plain) Gfx94 0xc0 Vop1 87 "dsco" Gfx12 0x8000 Vop1 111 "h";
v_cvt_pk_f32_fp8 Valu 233 [READS_EXEC] [] (Plain) Gfx94 0xc0 Vop1 86 "dsco" Gfx12 0x8000 Vop1 110 "h";
v_cvt_pk_fp8_f32 Valu 231 [READS_EXEC] [] (Plain) Gfx94 0xc0 Vop3 674 "h" Gfx12 0x8000 Vop3 873 "hD";
v_cvt_pk_i16_f32 Valu 234 [READS_EXEC] [] (Plain) Gfx11 0x6000 Vop3 774 "cD" Gfx12 0x8000 Vop3 774 "cD";
v_cvt_pk_i16_i32 Valu 235 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 664 "" Gfx90a 0x20 Vop3 664 "" Gfx94 0x1c0 Vop3 664 "" Gfx10 0x1e00 Vop3 875 "" Gfx11 0x6000 Vop3 804 "D" Gfx12 0x8000 Vop3 804 "D";
v_cvt_pk_norm_i16_f16 Valu 236 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 665 "ch"=428 Gfx90a 0x20 Vop3 665 "ch"=428 Gfx94 0x1c0 Vop3 665 "ch"=428 Gfx10 0x1e00 Vop3 786 "ch"=428 Gfx11 0x6000 Vop3 786 "chD" Gfx12 0x8000 Vop3 786 "chD";
v_cvt_pk_norm_i16_f32 Valu 234 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 660 "c"=429 Gfx90a 0x20 Vop3 660 "c"=429 Gfx94 0x1c0 Vop3 660 "c"=429 Gfx10 0x1e00 Vop3 872 "c"=429 Gfx11 0x6000 Vop3 801 "cD" Gfx12 0x8000 Vop3 801 "cD";
v_cvt_pk_norm_u16_f16 Valu 236 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 666 "ch"=430 Gfx90a 0x20 Vop3 666 "ch"=430 Gfx94 0x1c0 Vop3 666 "ch"=430 Gfx10 0x1e00 Vop3 787 "ch"=430 Gfx11 0x6000 Vop3 787 "chD" Gfx12 0x8000 Vop3 787 "chD";
v_cvt_pk_norm_u16_f32 Valu 234 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 661 "c"=431 Gfx90a 0x20 Vop3 661 "c"=431 Gfx94 0x1c0 Vop3 661 "c"=431 Gfx10 0x1e00 Vop3 873 "c"=431 Gfx11 0x6000 Vop3 802 "cD" Gfx12 0x8000 Vop3 802 "cD";
v_cvt_pk_rtz_f16_f32 Valu 232 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 662 "co"=432 Gfx90a 0x20 Vop3 662 "co"=432 Gfx94 0x1c0 Vop3 662 "co"=432 Gfx10 0x1e00 Vop2 47 "dsco"=432 Gfx11 0x6000 Vop2 47 "dcoD" Gfx12 0x8000 Vop2 47 "dcoD";
v_cvt_pk_u16_f32 Valu 234 [READS_EXEC] [] (Plain) Gfx11 0x6000 Vop3 775 "cD" Gfx12 0x8000 Vop3 775 "cD";
v_cvt_pk_u16_u32 Valu 235 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 663 "" Gfx90a 0x20 Vop3 663 "" Gfx94 0x1c0 Vop3 663 "" Gfx10 0x1e00 Vop3 874 "" Gfx11 0x6000 Vop3 803 "D" Gfx12 0x8000 Vop3 803 "D";
v_cvt_pk_u8_f32 Valu 237 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 477 "c" Gfx90a 0x20 Vop3 477 "c" Gfx94 0x1c0 Vop3 477 "c" Gfx10 0x1e00 Vop3 350 "c" Gfx11 0x6000 Vop3 550 "cD" Gfx12 0x8000 Vop3 550 "cD";
v_cvt_pkaccum_u8_f32 Valu 238 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 496 "c" Gfx90a 0x20 Vop3 496 "c" Gfx94 0x1c0 Vop3 496 "c";
v_cvt_scalef32_2xpk16_bf6_f32 Valu 239 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 595 "";
v_cvt_scalef32_2xpk16_fp6_f32 Valu 239 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 594 "";
v_cvt_scalef32_f16_bf8 Valu 240 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 587 "h";
v_cvt_scalef32_f16_fp8 Valu 240 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 586 "h";
v_cvt_scalef32_f32_bf8 Valu 241 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 572 "h";
v_cvt_scalef32_f32_fp8 Valu 241 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 571 "h";
v_cvt_scalef32_pk32_bf16_bf6 Valu 242 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 611 "";
v_cvt_scalef32_pk32_bf16_fp6 Valu 242 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 609 "";
v_cvt_scalef32_pk32_bf6_bf16 Valu 243 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 603 "";
v_cvt_scalef32_pk32_bf6_f16 Valu 243 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 602 "";
v_cvt_scalef32_pk32_f16_bf6 Valu 242 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 610 "";
v_cvt_scalef32_pk32_f16_fp6 Valu 242 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 608 "";
v_cvt_scalef32_pk32_f32_bf6 Valu 244 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 599 "";
v_cvt_scalef32_pk32_f32_fp6 Valu 244 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 598 "";
v_cvt_scalef32_pk32_fp6_bf16 Valu 243 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 601 "";
v_cvt_scalef32_pk32_fp6_f16 Valu 243 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 600 "";
v_cvt_scalef32_pk_bf16_bf8 Valu 245 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 618 "h";
v_cvt_scalef32_pk_bf16_fp4 Valu 245 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 593 "h";
v_cvt_scalef32_pk_bf16_fp8 Valu 245 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 617 "h";
v_cvt_scalef32_pk_bf8_bf16 Valu 246 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 581 "h";
v_cvt_scalef32_pk_bf8_f16 Valu 247 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 577 "h";
v_cvt_scalef32_pk_bf8_f32 Valu 248 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 566 "h";
v_cvt_scalef32_pk_f16_bf8 Valu 249 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 585 "h";
v_cvt_scalef32_pk_f16_fp4 Valu 249 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 592 "h";
v_cvt_scalef32_pk_f16_fp8 Valu 249 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 584 "h";
v_cvt_scalef32_pk_f32_bf8 Valu 250 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 570 "h";
v_cvt_scalef32_pk_f32_fp4 Valu 250 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 575 "h";
v_cvt_scalef32_pk_f32_fp8 Valu 250 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 569 "h";
v_cvt_scalef32_pk_fp4_bf16 Valu 251 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 589 "h";
v_cvt_scalef32_pk_fp4_f16 Valu 252 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 588 "h";
v_cvt_scalef32_pk_fp4_f32 Valu 253 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 573 "h";
v_cvt_scalef32_pk_fp8_bf16 Valu 246 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 580 "h";
v_cvt_scalef32_pk_fp8_f16 Valu 247 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 576 "h";
v_cvt_scalef32_pk_fp8_f32 Valu 248 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 565 "h";
v_cvt_scalef32_sr_bf8_bf16 Valu 254 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 583 "h";
v_cvt_scalef32_sr_bf8_f16 Valu 255 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 579 "h";
v_cvt_scalef32_sr_bf8_f32 Valu 256 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 568 "h";
v_cvt_scalef32_sr_fp8_bf16 Valu 254 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 582 "h";
v_cvt_scalef32_sr_fp8_f16 Valu 255 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 578 "h";
v_cvt_scalef32_sr_fp8_f32 Valu 256 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 567 "h";
v_cvt_scalef32_sr_pk32_bf6_bf16 Valu 257 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 607 "";
v_cvt_scalef32_sr_pk32_bf6_f16 Valu 257 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 606 "";
v_cvt_scalef32_sr_pk32_bf6_f32 Valu 258 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 597 "";
v_cvt_scalef32_sr_pk32_fp6_bf16 Valu 257 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 605 "";
v_cvt_scalef32_sr_pk32_fp6_f16 Valu 257 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 604 "";
v_cvt_scalef32_sr_pk32_fp6_f32 Valu 258 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 596 "";
v_cvt_scalef32_sr_pk_fp4_bf16 Valu 259 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 591 "h";
v_cvt_scalef32_sr_pk_fp4_f16 Valu 260 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 590 "h";
v_cvt_scalef32_sr_pk_fp4_f32 Valu 261 [READS_EXEC WRITES_EARLY] [] (Plain) Gfx94 0x80 Vop3 574 "h";
v_cvt_sr_bf16_f32 Valu 262 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 679 "h";
v_cvt_sr_bf8_f32 Valu 238 [READS_EXEC] [] (Plain) Gfx94 0xc0 Vop3 677 "h" Gfx12 0x8000 Vop3 876 "hD";
v_cvt_sr_f16_f32 Valu 263 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop3 678 "h";
v_cvt_sr_fp8_f32 Valu 238 [READS_EXEC] [] (Plain) Gfx94 0xc0 Vop3 676 "h" Gfx12 0x8000 Vop3 875 "hD";
v_cvt_u16_f16 Valu 227 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 59 "dsco" Gfx90a 0x20 Vop1 59 "dsco" Gfx94 0x1c0 Vop1 59 "dsco" Gfx10 0x1e00 Vop1 82 "dsco" Gfx11 0x6000 Vop1 82 "dcohD" Gfx12 0x8000 Vop1 82 "dcohD";
v_cvt_u32_f32 Valu 226 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 7 "dsco" Gfx90a 0x20 Vop1 7 "dsco" Gfx94 0x1c0 Vop1 7 "dsco" Gfx10 0x1e00 Vop1 7 "dsco" Gfx11 0x6000 Vop1 7 "dcoD" Gfx12 0x8000 Vop1 7 "dcoD";
v_cvt_u32_f64 Valu 228 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 21 "dco" Gfx90a 0x20 Vop1 21 "dco" Gfx94 0x1c0 Vop1 21 "dco" Gfx10 0x1e00 Vop1 21 "co" Gfx11 0x6000 Vop1 21 "co" Gfx12 0x8000 Vop1 21 "co";
v_cvt_u32_u16 Valu 229 [READS_EXEC] [] (Plain) Gfx11 0x6000 Vop1 107 "dhD" Gfx12 0x8000 Vop1 107 "dhD";
v_div_fixup_f16 Valu 264 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 519 "coh" Gfx90a 0x20 Vop3 519 "coh" Gfx94 0x1c0 Vop3 519 "coh" Gfx10 0x1e00 Vop3 863 "coh" Gfx11 0x6000 Vop3 596 "cohD" Gfx12 0x8000 Vop3 596 "cohD";
v_div_fixup_f32 Valu 217 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 478 "co" Gfx90a 0x20 Vop3 478 "co" Gfx94 0x1c0 Vop3 478 "co" Gfx10 0x1e00 Vop3 351 "co" Gfx11 0x6000 Vop3 551 "co" Gfx12 0x8000 Vop3 551 "co";
v_div_fixup_f64 Valu 265 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 479 "co" Gfx90a 0x20 Vop3 479 "co" Gfx94 0x1c0 Vop3 479 "co" Gfx10 0x1e00 Vop3 352 "co" Gfx11 0x6000 Vop3 552 "co" Gfx12 0x8000 Vop3 552 "co";
v_div_fixup_legacy_f16 Valu 264 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 495 "co" Gfx90a 0x20 Vop3 495 "co" Gfx94 0x1c0 Vop3 495 "co";
v_div_fmas_f32 Valu 217 [READS_EXEC READS_VCC] [] (Plain) Gfx9 0x1f Vop3 482 "co" Gfx90a 0x20 Vop3 482 "co" Gfx94 0x1c0 Vop3 482 "co" Gfx10 0x1e00 Vop3 367 "co" Gfx11 0x6000 Vop3 567 "co" Gfx12 0x8000 Vop3 567 "co";
v_div_fmas_f64 Valu 265 [DOUBLE READS_EXEC READS_VCC] [] (Plain) Gfx9 0x1f Vop3 483 "co" Gfx90a 0x20 Vop3 483 "co" Gfx94 0x1c0 Vop3 483 "co" Gfx10 0x1e00 Vop3 368 "co" Gfx11 0x6000 Vop3 568 "co" Gfx12 0x8000 Vop3 568 "co";
v_div_scale_f32 Valu 266 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 480 "co" Gfx90a 0x20 Vop3 480 "co" Gfx94 0x1c0 Vop3 480 "co" Gfx10 0x1e00 Vop3 365 "co" Gfx11 0x6000 Vop3 764 "co" Gfx12 0x8000 Vop3 764 "co";
v_div_scale_f64 Valu 267 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 481 "co" Gfx90a 0x20 Vop3 481 "co" Gfx94 0x1c0 Vop3 481 "co" Gfx10 0x1e00 Vop3 366 "co" Gfx11 0x6000 Vop3 765 "co" Gfx12 0x8000 Vop3 765 "co";
v_dot2_bf16_bf16 Valu 268 [DOT READS_EXEC] [v_dot2_bf16_bf16] (Plain) Gfx11 0x6000 Vop3 615 "hD" Gfx12 0x8000 Vop3 615 "hD";
v_dot2_f16_f16 Valu 269 [DOT READS_EXEC] [v_dot2_f16_f16] (Plain) Gfx11 0x6000 Vop3 614 "hD" Gfx12 0x8000 Vop3 614 "hD";
v_dot2_f32_bf16 Valu 270 [DOT READS_EXEC] [v_dot2_f32_bf16] (Plain) Gfx94 0x80 Vop3p 26 "ch" Gfx11 0x6000 Vop3p 26 "chD" Gfx12 0x8000 Vop3p 26 "chD";
v_dot2_f32_f16 Valu 271 [DOT READS_EXEC] [v_dot2_f32_f16] (Plain) Gfx9 0xc Vop3p 35 "ch" Gfx90a 0x20 Vop3p 35 "ch" Gfx94 0x1c0 Vop3p 35 "ch" Gfx10 0x1400 Vop3p 19 "ch" Gfx11 0x6000 Vop3p 19 "chD" Gfx12 0x8000 Vop3p 19 "chD";
v_dot2_i32_i16 Valu 272 [DOT READS_EXEC] [v_dot2_i32_i16] (Plain) Gfx9 0xc Vop3p 38 "ch" Gfx90a 0x20 Vop3p 38 "ch" Gfx94 0x1c0 Vop3p 38 "ch" Gfx10 0x1400 Vop3p 20 "ch";
v_dot2_u32_u16 Valu 272 [DOT READS_EXEC] [v_dot2_u32_u16] (Plain) Gfx9 0xc Vop3p 39 "ch" Gfx90a 0x20 Vop3p 39 "ch" Gfx94 0x1c0 Vop3p 39 "ch" Gfx10 0x1400 Vop3p 21 "ch";
v_dot2acc_f32_bf16 Valu 273 [DOT READS_EXEC] [v_dot2acc_f32_bf16] (Plain) Gfx94 0x80 Vop2 22 "dco"=433 Gfx11 0x6000 Absent 0/13 "" Gfx12 0x8000 Absent 0/13 "";
v_dot2acc_f32_f16 Valu 274 [DOT READS_EXEC] [v_dot2acc_f32_f16] (Plain) Gfx9 0x8 Vop2 55 "dco"=434 Gfx90a 0x20 Vop2 55 "dco"=434 Gfx94 0x1c0 Vop2 55 "dco"=434 Gfx10 0x1400 Vop2 2 "d1"=434 Gfx11 0x6000 Vop2 2/12 "d1" Gfx12 0x8000 Absent 0/12 "";
v_dot2c_i32_i16 Valu 275 [DOT READS_EXEC] [v_dot2c_i32_i16] (Plain) Gfx9 0x8 Vop2 56 "dc" Gfx90a 0x20 Vop2 56 "dc" Gfx94 0x1c0 Vop2 56 "dc";
v_dot4_f32_bf8_bf8 Valu 276 [DOT READS_EXEC] [v_dot4_f32_bf8_bf8] (Plain) Gfx12 0x8000 Vop3p 39 "D";
v_dot4_f32_bf8_fp8 Valu 276 [DOT READS_EXEC] [v_dot4_f32_fp8_bf8] (Plain) Gfx12 0x8000 Vop3p 37 "D";
v_dot4_f32_fp8_bf8 Valu 276 [DOT READS_EXEC] [v_dot4_f32_bf8_fp8] (Plain) Gfx12 0x8000 Vop3p 36 "D";
v_dot4_f32_fp8_fp8 Valu 276 [DOT READS_EXEC] [v_dot4_f32_fp8_fp8] (Plain) Gfx12 0x8000 Vop3p 38 "D";
v_dot4_i32_i8 Valu 277 [DOT READS_EXEC] [v_dot4_i32_i8] (Plain) Gfx9 0xc Vop3p 40 "c" Gfx90a 0x20 Vop3p 40 "c" Gfx94 0x1c0 Vop3p 40 "c" Gfx10 0x1400 Vop3p 22 "c";
v_dot4_i32_iu8 Valu 277 [DOT READS_EXEC] [v_dot4_i32_iu8] (Plain) Gfx11 0x6000 Vop3p 22 "c" Gfx12 0x8000 Vop3p 22 "c";
v_dot4_u32_u8 Valu 277 [DOT READS_EXEC] [v_dot4_u32_u8] (Plain) Gfx9 0xc Vop3p 41 "c" Gfx90a 0x20 Vop3p 41 "c" Gfx94 0x1c0 Vop3p 41 "c" Gfx10 0x1400 Vop3p 23 "c" Gfx11 0x6000 Vop3p 23 "c" Gfx12 0x8000 Vop3p 23 "c";
v_dot4c_i32_i8 Valu 278 [DOT READS_EXEC] [v_dot4c_i32_i8] (Plain) Gfx9 0x8 Vop2 57 "dc" Gfx90a 0x20 Vop2 57 "dc" Gfx94 0x1c0 Vop2 57 "dc" Gfx10 0x1400 Vop2 13 "d1";
v_dot8_i32_i4 Valu 277 [DOT READS_EXEC] [v_dot8_i32_i4] (Plain) Gfx9 0xc Vop3p 42 "c" Gfx90a 0x20 Vop3p 42 "c" Gfx94 0x1c0 Vop3p 42 "c" Gfx10 0x1400 Vop3p 24 "c";
v_dot8_i32_iu4 Valu 277 [DOT READS_EXEC] [v_dot8_i32_iu4] (Plain) Gfx11 0x6000 Vop3p 24 "c" Gfx12 0x8000 Vop3p 24 "c";
v_dot8_u32_u4 Valu 277 [DOT READS_EXEC] [v_dot8_u32_u4] (Plain) Gfx9 0xc Vop3p 43 "c" Gfx90a 0x20 Vop3p 43 "c" Gfx94 0x1c0 Vop3p 43 "c" Gfx10 0x1400 Vop3p 25 "c" Gfx11 0x6000 Vop3p 25 "c" Gfx12 0x8000 Vop3p 25 "c";
v_dot8c_i32_i4 Valu 278 [DOT READS_EXEC] [v_dot8c_i32_i4] (Plain) Gfx9 0x8 Vop2 58 "dc" Gfx90a 0x20 Vop2 58 "dc" Gfx94 0x1c0 Vop2 58 "dc";
v_exp_f16 Transcendental 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 65 "dsco" Gfx90a 0x20 Vop1 65 "dsco" Gfx94 0x1c0 Vop1 65 "dsco" Gfx10 0x1e00 Vop1 88 "dsco" Gfx11 0x6000 Vop1 88 "dcohD" Gfx12 0x8000 Vop1 88 "dcohD";
v_exp_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 32 "dsco" Gfx90a 0x20 Vop1 32 "dsco" Gfx94 0x1c0 Vop1 32 "dsco" Gfx10 0x1e00 Vop1 37 "dsco" Gfx11 0x6000 Vop1 37 "dcoD" Gfx12 0x8000 Vop1 37 "dcoD";
v_exp_legacy_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 75 "dsco" Gfx90a 0x20 Vop1 75 "dsco" Gfx94 0x1c0 Vop1 75 "dsco";
v_floor_f16 Valu 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 68 "dsco" Gfx90a 0x20 Vop1 68 "dsco" Gfx94 0x1c0 Vop1 68 "dsco" Gfx10 0x1e00 Vop1 91 "dsco" Gfx11 0x6000 Vop1 91 "dcohD" Gfx12 0x8000 Vop1 91 "dcohD";
v_floor_f32 Valu 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 31 "dsco" Gfx90a 0x20 Vop1 31 "dsco" Gfx94 0x1c0 Vop1 31 "dsco" Gfx10 0x1e00 Vop1 36 "dsco" Gfx11 0x6000 Vop1 36 "dcoD" Gfx12 0x8000 Vop1 36 "dcoD";
v_floor_f64 Valu 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 26 "dco" Gfx90a 0x20 Vop1 26 "dco" Gfx94 0x1c0 Vop1 26 "dco" Gfx10 0x1e00 Vop1 26 "co" Gfx11 0x6000 Vop1 26 "co" Gfx12 0x8000 Vop1 26 "co";
v_fma_dx9_zero_f32 Valu 217 [READS_EXEC] [v_fma_dx9_zero_f32] (Plain) Gfx10 0x1000 Vop3 320 "co"=435 Gfx11 0x6000 Vop3 521 "co" Gfx12 0x8000 Vop3 521 "co";
v_fma_f16 Valu 264 [READS_EXEC] [v_fma_f16] (Plain) Gfx9 0x1f Vop3 518 "coh" Gfx90a 0x20 Vop3 518 "coh" Gfx94 0x1c0 Vop3 518 "coh" Gfx10 0x1e00 Vop3 843 "coh" Gfx11 0x6000 Vop3 584 "cohD" Gfx12 0x8000 Vop3 584 "cohD";
v_fma_f32 Valu 217 [READS_EXEC] [v_fma_f32] (Plain) Gfx9 0x1f Vop3 459 "co" Gfx90a 0x20 Vop3 459 "co" Gfx94 0x1c0 Vop3 459 "co" Gfx10 0x1e00 Vop3 331 "co" Gfx11 0x6000 Vop3 531 "coD" Gfx12 0x8000 Vop3 531 "coD";
v_fma_f64 Valu 265 [DOUBLE READS_EXEC] [v_fma_f64] (Plain) Gfx9 0x1f Vop3 460 "co" Gfx90a 0x20 Vop3 460 "co" Gfx94 0x1c0 Vop3 460 "co" Gfx10 0x1e00 Vop3 332 "co" Gfx11 0x6000 Vop3 532 "co" Gfx12 0x8000 Vop3 532 "co";
v_fma_legacy_f16 Valu 264 [READS_EXEC] [v_fma_legacy_f16] (Plain) Gfx9 0x1f Vop3 494 "co" Gfx90a 0x20 Vop3 494 "co" Gfx94 0x1c0 Vop3 494 "co";
v_fma_mix_f32 Valu 279 [READS_EXEC] [v_fma_mix_f32] (Plain) Gfx9 0xe Vop3p 32 "ch" Gfx90a 0x20 Vop3p 32 "ch" Gfx94 0x1c0 Vop3p 32 "ch" Gfx10 0x1e00 Vop3p 32 "ch" Gfx11 0x6000 Vop3p 32 "chD" Gfx12 0x8000 Vop3p 32 "chD";
v_fma_mixhi_f16 Valu 280 [READS_EXEC] [v_fma_mixhi_f16] (Plain) Gfx9 0xe Vop3p 34 "ch" Gfx90a 0x20 Vop3p 34 "ch" Gfx94 0x1c0 Vop3p 34 "ch" Gfx10 0x1e00 Vop3p 34 "ch" Gfx11 0x6000 Vop3p 34 "chD" Gfx12 0x8000 Vop3p 34 "chD";
v_fma_mixlo_f16 Valu 280 [READS_EXEC] [v_fma_mixlo_f16] (Plain) Gfx9 0xe Vop3p 33 "ch" Gfx90a 0x20 Vop3p 33 "ch" Gfx94 0x1c0 Vop3p 33 "ch" Gfx10 0x1e00 Vop3p 33 "ch" Gfx11 0x6000 Vop3p 33 "chD" Gfx12 0x8000 Vop3p 33 "chD";
v_fmaak_f16 Valu 281 [READS_EXEC] [v_fmaak_f16] (Plain) Gfx10 0x1e00 Vop2 56 "1" Gfx11 0x6000 Vop2 56 "1" Gfx12 0x8000 Vop2 56 "1";
v_fmaak_f32 Valu 282 [READS_EXEC] [v_fmaak_f32] (Plain) Gfx94 0x1c0 Vop2 24 "1" Gfx10 0x1e00 Vop2 45 "1" Gfx11 0x6000 Vop2 45/1 "1" Gfx12 0x8000 Vop2 45/1 "1";
v_fmac_dx9_zero_f32 Valu 283 [READS_EXEC] [v_fmac_dx9_zero_f32] (Plain) Gfx10 0x1000 Vop2 6 "co"=436 Gfx11 0x6000 Vop2 6 "co";
v_fmac_f16 Valu 284 [READS_EXEC] [v_fmac_f16] (Plain) Gfx10 0x1e00 Vop2 54 "dco" Gfx11 0x6000 Vop2 54 "dcohD" Gfx12 0x8000 Vop2 54 "dcohD";
v_fmac_f32 Valu 283 [READS_EXEC] [v_fmac_f32] (Plain) Gfx9 0xc Vop2 59 "dco" Gfx90a 0x20 Vop2 59 "dco" Gfx94 0x1c0 Vop2 59 "dco" Gfx10 0x1e00 Vop2 43 "dco" Gfx11 0x6000 Vop2 43/0 "dcoD" Gfx12 0x8000 Vop2 43/0 "dcoD";
v_fmac_f64 Valu 285 [DOUBLE READS_EXEC] [v_fmac_f64] (Plain) Gfx90a 0x20 Vop2 4 "dco" Gfx94 0x1c0 Vop2 4 "dco";
v_fmamk_f16 Valu 286 [READS_EXEC] [] (Plain) Gfx10 0x1e00 Vop2 55 "1" Gfx11 0x6000 Vop2 55 "1" Gfx12 0x8000 Vop2 55 "1";
v_fmamk_f32 Valu 287 [READS_EXEC] [] (Plain) Gfx94 0x1c0 Vop2 23 "1" Gfx10 0x1e00 Vop2 44 "1" Gfx11 0x6000 Vop2 44/2 "1" Gfx12 0x8000 Vop2 44/2 "1";
v_fract_f16 Valu 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 72 "dsco" Gfx90a 0x20 Vop1 72 "dsco" Gfx94 0x1c0 Vop1 72 "dsco" Gfx10 0x1e00 Vop1 95 "dsco" Gfx11 0x6000 Vop1 95 "dcohD" Gfx12 0x8000 Vop1 95 "dcohD";
v_fract_f32 Valu 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 27 "dsco" Gfx90a 0x20 Vop1 27 "dsco" Gfx94 0x1c0 Vop1 27 "dsco" Gfx10 0x1e00 Vop1 32 "dsco" Gfx11 0x6000 Vop1 32 "dcoD" Gfx12 0x8000 Vop1 32 "dcoD";
v_fract_f64 Valu 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 50 "dco" Gfx90a 0x20 Vop1 50 "dco" Gfx94 0x1c0 Vop1 50 "dco" Gfx10 0x1e00 Vop1 62 "co" Gfx11 0x6000 Vop1 62 "co" Gfx12 0x8000 Vop1 62 "co";
v_frexp_exp_i16_f16 Valu 227 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 67 "dsco" Gfx90a 0x20 Vop1 67 "dsco" Gfx94 0x1c0 Vop1 67 "dsco" Gfx10 0x1e00 Vop1 90 "dsco" Gfx11 0x6000 Vop1 90 "dcohD" Gfx12 0x8000 Vop1 90 "dcohD";
v_frexp_exp_i32_f32 Valu 226 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 51 "dsc" Gfx90a 0x20 Vop1 51 "dsc" Gfx94 0x1c0 Vop1 51 "dsc" Gfx10 0x1e00 Vop1 63 "dsc" Gfx11 0x6000 Vop1 63 "dcD" Gfx12 0x8000 Vop1 63 "dcD";
v_frexp_exp_i32_f64 Valu 228 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 48 "dco" Gfx90a 0x20 Vop1 48 "dco" Gfx94 0x1c0 Vop1 48 "dco" Gfx10 0x1e00 Vop1 60 "co" Gfx11 0x6000 Vop1 60 "co" Gfx12 0x8000 Vop1 60 "co";
v_frexp_mant_f16 Valu 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 66 "dsco" Gfx90a 0x20 Vop1 66 "dsco" Gfx94 0x1c0 Vop1 66 "dsco" Gfx10 0x1e00 Vop1 89 "dsco" Gfx11 0x6000 Vop1 89 "dcohD" Gfx12 0x8000 Vop1 89 "dcohD";
v_frexp_mant_f32 Valu 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 52 "dsco" Gfx90a 0x20 Vop1 52 "dsco" Gfx94 0x1c0 Vop1 52 "dsco" Gfx10 0x1e00 Vop1 64 "dsco" Gfx11 0x6000 Vop1 64 "dcoD" Gfx12 0x8000 Vop1 64 "dcoD";
v_frexp_mant_f64 Valu 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 49 "dco" Gfx90a 0x20 Vop1 49 "dco" Gfx94 0x1c0 Vop1 49 "dco" Gfx10 0x1e00 Vop1 61 "co" Gfx11 0x6000 Vop1 61 "co" Gfx12 0x8000 Vop1 61 "co";
v_interp_mov_f32 Valu 288 [READS_EXEC READS_M0] [] (Plain) Gfx9 0x1f Vintrp 2 "co" Gfx10 0x1e00 Vintrp 2 "co";
v_interp_p10_f16_f32 Valu 289 [CROSS_LANE READS_EXEC] [] (Plain) Gfx11 0x6000 Vinterp 2 "ch" Gfx12 0x8000 Vinterp 2 "ch";
v_interp_p10_f32 Valu 290 [CROSS_LANE READS_EXEC] [] (Plain) Gfx11 0x6000 Vinterp 0 "c" Gfx12 0x8000 Vinterp 0 "c";
v_interp_p10_rtz_f16_f32 Valu 289 [CROSS_LANE READS_EXEC] [] (Plain) Gfx11 0x6000 Vinterp 4 "ch" Gfx12 0x8000 Vinterp 4 "ch";
v_interp_p1_f32 Valu 291 [READS_EXEC READS_M0] [] (Plain) Gfx9 0x1f Vintrp 0 "co" Gfx10 0x1e00 Vintrp 0 "co";
v_interp_p1ll_f16 Valu 291 [READS_EXEC READS_M0] [] (Plain) Gfx9 0x1f Vop3 628 "co" Gfx10 0x1e00 Vop3 834 "co";
v_interp_p1lv_f16 Valu 292 [READS_EXEC READS_M0] [] (Plain) Gfx9 0x1f Vop3 629 "co" Gfx10 0x1e00 Vop3 835 "co";
v_interp_p2_f16 Valu 293 [READS_EXEC READS_M0] [] (Plain) Gfx9 0x1f Vop3 631 "ch" Gfx10 0x1e00 Vop3 858 "c";
v_interp_p2_f16_f32 Valu 294 [CROSS_LANE READS_EXEC] [] (Plain) Gfx11 0x6000 Vinterp 3 "ch" Gfx12 0x8000 Vinterp 3 "ch";
v_interp_p2_f32 Valu 290 [CROSS_LANE READS_EXEC] [] (Plain) Gfx11 0x6000 Vinterp 1 "c" Gfx12 0x8000 Vinterp 1 "c";
v_interp_p2_legacy_f16 Valu 293 [READS_EXEC READS_M0] [] (Plain) Gfx9 0x1f Vop3 630 "c";
v_interp_p2_legacy_f32 Valu 295 [READS_EXEC READS_M0] [] (Plain) Gfx9 0x1f Vintrp 1 "co"=437 Gfx10 0x1e00 Vintrp 1 "co"=437;
v_interp_p2_rtz_f16_f32 Valu 294 [CROSS_LANE READS_EXEC] [] (Plain) Gfx11 0x6000 Vinterp 5 "ch" Gfx12 0x8000 Vinterp 5 "ch";
v_ldexp_f16 Valu 296 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 51 "dsco" Gfx90a 0x20 Vop2 51 "dsco" Gfx94 0x1c0 Vop2 51 "dsco" Gfx10 0x1e00 Vop2 59 "dsco" Gfx11 0x6000 Vop2 59 "dcohD" Gfx12 0x8000 Vop2 59 "dcohD";
v_ldexp_f32 Valu 297 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 648 "co" Gfx90a 0x20 Vop3 648 "co" Gfx94 0x1c0 Vop3 648 "co" Gfx10 0x1e00 Vop3 866 "co" Gfx11 0x6000 Vop3 796 "coD" Gfx12 0x8000 Vop3 796 "coD";
v_ldexp_f64 Valu 298 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 644 "co" Gfx90a 0x20 Vop3 644 "co" Gfx94 0x1c0 Vop3 644 "co" Gfx10 0x1e00 Vop3 360 "co" Gfx11 0x6000 Vop3 811 "co" Gfx12 0x8000 Vop3 811 "co";
v_lerp_u8 Valu 179 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 461 "" Gfx90a 0x20 Vop3 461 "" Gfx94 0x1c0 Vop3 461 "" Gfx10 0x1e00 Vop3 333 "" Gfx11 0x6000 Vop3 533 "D" Gfx12 0x8000 Vop3 533 "D";
v_log_f16 Transcendental 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 64 "dsco" Gfx90a 0x20 Vop1 64 "dsco" Gfx94 0x1c0 Vop1 64 "dsco" Gfx10 0x1e00 Vop1 87 "dsco" Gfx11 0x6000 Vop1 87 "dcohD" Gfx12 0x8000 Vop1 87 "dcohD";
v_log_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 33 "dsco" Gfx90a 0x20 Vop1 33 "dsco" Gfx94 0x1c0 Vop1 33 "dsco" Gfx10 0x1e00 Vop1 39 "dsco" Gfx11 0x6000 Vop1 39 "dcoD" Gfx12 0x8000 Vop1 39 "dcoD";
v_log_legacy_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 76 "dsco" Gfx90a 0x20 Vop1 76 "dsco" Gfx94 0x1c0 Vop1 76 "dsco";
v_lshl_add_u32 Valu 179 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 509 "" Gfx90a 0x20 Vop3 509 "" Gfx94 0x1c0 Vop3 509 "" Gfx10 0x1e00 Vop3 838 "" Gfx11 0x6000 Vop3 582 "D" Gfx12 0x8000 Vop3 582 "D";
v_lshl_add_u64 Valu 299 [READS_EXEC] [] (Plain) Gfx94 0x1c0 Vop3 520 "";
v_lshl_or_b32 Valu 179 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 512 "" Gfx90a 0x20 Vop3 512 "" Gfx94 0x1c0 Vop3 512 "" Gfx10 0x1e00 Vop3 879 "" Gfx11 0x6000 Vop3 598 "D" Gfx12 0x8000 Vop3 598 "D";
v_lshlrev_b16 Valu 185 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 42 "ds" Gfx90a 0x20 Vop2 42 "ds" Gfx94 0x1c0 Vop2 42 "ds" Gfx10 0x1e00 Vop3 788 "ch" Gfx11 0x6000 Vop3 824 "hD" Gfx12 0x8000 Vop3 824 "hD";
v_lshlrev_b32 Valu 186 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 18 "ds" Gfx90a 0x20 Vop2 18 "ds" Gfx94 0x1c0 Vop2 18 "ds" Gfx10 0x1e00 Vop2 26 "ds" Gfx11 0x6000 Vop2 24/17 "dD" Gfx12 0x8000 Vop2 24/17 "dD";
v_lshlrev_b64 Valu 300 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 655 "" Gfx90a 0x20 Vop3 655 "" Gfx94 0x1c0 Vop3 655 "" Gfx10 0x1e00 Vop3 767 "" Gfx11 0x6000 Vop3 828 "" Gfx12 0x8000 Vop2 31 "";
v_lshrrev_b16 Valu 185 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 43 "ds" Gfx90a 0x20 Vop2 43 "ds" Gfx94 0x1c0 Vop2 43 "ds" Gfx10 0x1e00 Vop3 775 "ch" Gfx11 0x6000 Vop3 825 "hD" Gfx12 0x8000 Vop3 825 "hD";
v_lshrrev_b32 Valu 186 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 16 "ds" Gfx90a 0x20 Vop2 16 "ds" Gfx94 0x1c0 Vop2 16 "ds" Gfx10 0x1e00 Vop2 22 "ds" Gfx11 0x6000 Vop2 25 "dD" Gfx12 0x8000 Vop2 25 "dD";
v_lshrrev_b64 Valu 300 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 656 "" Gfx90a 0x20 Vop3 656 "" Gfx94 0x1c0 Vop3 656 "" Gfx10 0x1e00 Vop3 768 "" Gfx11 0x6000 Vop3 829 "" Gfx12 0x8000 Vop3 829 "";
v_mac_f16 Valu 284 [READS_EXEC] [v_mac_f16] (Plain) Gfx9 0x1f Vop2 35 "dco" Gfx90a 0x20 Vop2 35 "dco" Gfx94 0x1c0 Vop2 35 "dco";
v_mac_f32 Valu 283 [READS_EXEC] [v_mac_f32] (Plain) Gfx9 0x1f Vop2 22 "dco" Gfx90a 0x20 Vop2 22 "dco" Gfx10 0xe00 Vop2 31 "dco";
v_mac_legacy_f32 Valu 283 [READS_EXEC] [v_mac_legacy_f32] (Plain) Gfx10 0xe00 Vop2 6 "co";
v_mad_f16 Valu 264 [READS_EXEC] [v_mad_f16] (Plain) Gfx9 0x1f Vop3 515 "coh" Gfx90a 0x20 Vop3 515 "coh" Gfx94 0x1c0 Vop3 515 "coh";
v_mad_f32 Valu 217 [READS_EXEC] [v_mad_f32] (Plain) Gfx9 0x1f Vop3 449 "co" Gfx90a 0x20 Vop3 449 "co" Gfx10 0xe00 Vop3 321 "co";
v_mad_i16 Valu 191 [READS_EXEC] [v_mad_i16] (Plain) Gfx9 0x1f Vop3 517 "ch" Gfx90a 0x20 Vop3 517 "ch" Gfx94 0x1c0 Vop3 517 "ch" Gfx10 0x1e00 Vop3 862 "ch" Gfx11 0x6000 Vop3 595 "chD" Gfx12 0x8000 Vop3 595 "chD";
v_mad_i32_i16 Valu 301 [READS_EXEC] [v_mad_i32_i16] (Plain) Gfx9 0x1f Vop3 498 "ch" Gfx90a 0x20 Vop3 498 "ch" Gfx94 0x1c0 Vop3 498 "ch" Gfx10 0x1e00 Vop3 885 "ch" Gfx11 0x6000 Vop3 602 "chD" Gfx12 0x8000 Vop3 602 "chD";
v_mad_i32_i24 Valu 179 [READS_EXEC] [v_mad_i32_i24] (Plain) Gfx9 0x1f Vop3 450 "c" Gfx90a 0x20 Vop3 450 "c" Gfx94 0x1c0 Vop3 450 "c" Gfx10 0x1e00 Vop3 322 "c" Gfx11 0x6000 Vop3 522 "cD" Gfx12 0x8000 Vop3 522 "cD";
v_mad_i64_i32 Valu 302 [QUARTER_RATE READS_EXEC] [v_mad_i64_i32] (Plain) Gfx9 0x1f Vop3 489 "c" Gfx90a 0x20 Vop3 489 "c" Gfx94 0x1c0 Vop3 489 "c" Gfx10 0x1e00 Vop3 375 "c" Gfx11 0x6000 Vop3 767 "c" Gfx12 0x8000 Vop3 767 "c"=438;
v_mad_legacy_f16 Valu 264 [READS_EXEC] [v_mad_legacy_f16] (Plain) Gfx9 0x1f Vop3 490 "co" Gfx90a 0x20 Vop3 490 "co" Gfx94 0x1c0 Vop3 490 "co";
v_mad_legacy_f32 Valu 217 [READS_EXEC] [v_mad_legacy_f32] (Plain) Gfx9 0x1f Vop3 448 "co" Gfx90a 0x20 Vop3 448 "co" Gfx10 0xe00 Vop3 320 "co";
v_mad_legacy_i16 Valu 191 [READS_EXEC] [v_mad_legacy_i16] (Plain) Gfx9 0x1f Vop3 492 "c" Gfx90a 0x20 Vop3 492 "c" Gfx94 0x1c0 Vop3 492 "c";
v_mad_legacy_u16 Valu 191 [READS_EXEC] [v_mad_legacy_u16] (Plain) Gfx9 0x1f Vop3 491 "c" Gfx90a 0x20 Vop3 491 "c" Gfx94 0x1c0 Vop3 491 "c";
v_mad_mix_f32 Valu 279 [READS_EXEC] [v_mad_mix_f32] (Plain) Gfx9 0x1 Vop3p 32 "ch";
v_mad_mixhi_f16 Valu 280 [READS_EXEC] [v_mad_mixhi_f16] (Plain) Gfx9 0x1 Vop3p 34 "ch";
v_mad_mixlo_f16 Valu 280 [READS_EXEC] [v_mad_mixlo_f16] (Plain) Gfx9 0x1 Vop3p 33 "ch";
v_mad_u16 Valu 191 [READS_EXEC] [v_mad_u16] (Plain) Gfx9 0x1f Vop3 516 "ch" Gfx90a 0x20 Vop3 516 "ch" Gfx94 0x1c0 Vop3 516 "ch" Gfx10 0x1e00 Vop3 832 "ch" Gfx11 0x6000 Vop3 577 "chD" Gfx12 0x8000 Vop3 577 "chD";
v_mad_u32_u16 Valu 301 [READS_EXEC] [v_mad_u32_u16] (Plain) Gfx9 0x1f Vop3 497 "ch" Gfx90a 0x20 Vop3 497 "ch" Gfx94 0x1c0 Vop3 497 "ch" Gfx10 0x1e00 Vop3 883 "ch" Gfx11 0x6000 Vop3 601 "chD" Gfx12 0x8000 Vop3 601 "chD";
v_mad_u32_u24 Valu 179 [READS_EXEC] [v_mad_u32_u24] (Plain) Gfx9 0x1f Vop3 451 "c" Gfx90a 0x20 Vop3 451 "c" Gfx94 0x1c0 Vop3 451 "c" Gfx10 0x1e00 Vop3 323 "c" Gfx11 0x6000 Vop3 523 "cD" Gfx12 0x8000 Vop3 523 "cD";
v_mad_u64_u32 Valu 303 [QUARTER_RATE READS_EXEC] [v_mad_u64_u32] (Plain) Gfx9 0x1f Vop3 488 "c" Gfx90a 0x20 Vop3 488 "c" Gfx94 0x1c0 Vop3 488 "c" Gfx10 0x1e00 Vop3 374 "c" Gfx11 0x6000 Vop3 766 "c" Gfx12 0x8000 Vop3 766 "c"=439;
v_madak_f16 Valu 281 [READS_EXEC] [v_madak_f16] (Plain) Gfx9 0x1f Vop2 37 "1" Gfx90a 0x20 Vop2 37 "1" Gfx94 0x1c0 Vop2 37 "1";
v_madak_f32 Valu 282 [READS_EXEC] [v_madak_f32] (Plain) Gfx9 0x1f Vop2 24 "1" Gfx90a 0x20 Vop2 24 "1" Gfx10 0xe00 Vop2 33 "1";
v_madmk_f16 Valu 286 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 36 "1" Gfx90a 0x20 Vop2 36 "1" Gfx94 0x1c0 Vop2 36 "1";
v_madmk_f32 Valu 287 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop2 23 "1" Gfx90a 0x20 Vop2 23 "1" Gfx10 0xe00 Vop2 32 "1";
v_max3_f16 Valu 264 [READS_EXEC] [v_max3_f16] (Plain) Gfx9 0x1f Vop3 503 "coh" Gfx90a 0x20 Vop3 503 "coh" Gfx94 0x1c0 Vop3 503 "coh" Gfx10 0x1e00 Vop3 852 "coh" Gfx11 0x6000 Vop3 588 "cohD" Gfx12 0x8000 Vop3 556 "cohD"=440;
v_max3_f32 Valu 217 [READS_EXEC] [v_max3_f32] (Plain) Gfx9 0x1f Vop3 467 "co" Gfx90a 0x20 Vop3 467 "co" Gfx94 0x1c0 Vop3 467 "co" Gfx10 0x1e00 Vop3 340 "co" Gfx11 0x6000 Vop3 540 "coD" Gfx12 0x8000 Vop3 554 "coD"=441;
v_max3_i16 Valu 191 [READS_EXEC] [v_max3_i16] (Plain) Gfx9 0x1f Vop3 504 "ch" Gfx90a 0x20 Vop3 504 "ch" Gfx94 0x1c0 Vop3 504 "ch" Gfx10 0x1e00 Vop3 853 "ch" Gfx11 0x6000 Vop3 589 "chD" Gfx12 0x8000 Vop3 589 "chD";
v_max3_i32 Valu 179 [READS_EXEC] [v_max3_i32] (Plain) Gfx9 0x1f Vop3 468 "" Gfx90a 0x20 Vop3 468 "" Gfx94 0x1c0 Vop3 468 "" Gfx10 0x1e00 Vop3 341 "" Gfx11 0x6000 Vop3 541 "D" Gfx12 0x8000 Vop3 541 "D";
v_max3_u16 Valu 191 [READS_EXEC] [v_max3_u16] (Plain) Gfx9 0x1f Vop3 505 "ch" Gfx90a 0x20 Vop3 505 "ch" Gfx94 0x1c0 Vop3 505 "ch" Gfx10 0x1e00 Vop3 854 "ch" Gfx11 0x6000 Vop3 590 "chD" Gfx12 0x8000 Vop3 590 "chD";
v_max3_u32 Valu 179 [READS_EXEC] [v_max3_u32] (Plain) Gfx9 0x1f Vop3 469 "" Gfx90a 0x20 Vop3 469 "" Gfx94 0x1c0 Vop3 469 "" Gfx10 0x1e00 Vop3 342 "" Gfx11 0x6000 Vop3 542 "D" Gfx12 0x8000 Vop3 542 "D";
v_max_f16 Valu 182 [READS_EXEC] [v_max_f16] (Plain) Gfx9 0x1f Vop2 45 "dsco" Gfx90a 0x20 Vop2 45 "dsco" Gfx94 0x1c0 Vop2 45 "dsco" Gfx10 0x1e00 Vop2 57 "dsco" Gfx11 0x6000 Vop2 57 "dcohD" Gfx12 0x8000 Vop2 49 "dcohD"=442;
v_max_f32 Valu 183 [READS_EXEC] [v_max_f32] (Plain) Gfx9 0x1f Vop2 11 "dsco" Gfx90a 0x20 Vop2 11 "dsco" Gfx94 0x1c0 Vop2 11 "dsco" Gfx10 0x1e00 Vop2 16 "dsco" Gfx11 0x6000 Vop2 16/10 "dcoD" Gfx12 0x8000 Vop2 22/10 "dcoD"=443;
v_max_f64 Valu 184 [DOUBLE READS_EXEC] [v_max_f64] (Plain) Gfx9 0x1f Vop3 643 "co" Gfx90a 0x20 Vop3 643 "co" Gfx94 0x1c0 Vop3 643 "co" Gfx10 0x1e00 Vop3 359 "co" Gfx11 0x6000 Vop3 810 "co" Gfx12 0x8000 Vop2 14 "co"=444;
v_max_i16 Valu 185 [READS_EXEC] [v_max_i16] (Plain) Gfx9 0x1f Vop2 48 "ds" Gfx90a 0x20 Vop2 48 "ds" Gfx94 0x1c0 Vop2 48 "ds" Gfx10 0x1e00 Vop3 778 "ch" Gfx11 0x6000 Vop3 778 "hD" Gfx12 0x8000 Vop3 778 "hD";
v_max_i32 Valu 186 [READS_EXEC] [v_max_i32] (Plain) Gfx9 0x1f Vop2 13 "ds" Gfx90a 0x20 Vop2 13 "ds" Gfx94 0x1c0 Vop2 13 "ds" Gfx10 0x1e00 Vop2 18 "ds" Gfx11 0x6000 Vop2 18 "dD" Gfx12 0x8000 Vop2 18 "dD";
v_max_u16 Valu 185 [READS_EXEC] [v_max_u16] (Plain) Gfx9 0x1f Vop2 47 "ds" Gfx90a 0x20 Vop2 47 "ds" Gfx94 0x1c0 Vop2 47 "ds" Gfx10 0x1e00 Vop3 777 "ch" Gfx11 0x6000 Vop3 777 "hD" Gfx12 0x8000 Vop3 777 "hD";
v_max_u32 Valu 186 [READS_EXEC] [v_max_u32] (Plain) Gfx9 0x1f Vop2 15 "ds" Gfx90a 0x20 Vop2 15 "ds" Gfx94 0x1c0 Vop2 15 "ds" Gfx10 0x1e00 Vop2 20 "ds" Gfx11 0x6000 Vop2 20 "dD" Gfx12 0x8000 Vop2 20 "dD";
v_maximum3_f16 Valu 264 [READS_EXEC] [v_maximum3_f16] (Plain) Gfx12 0x8000 Vop3 560 "cohD";
v_maximum3_f32 Valu 217 [READS_EXEC] [v_maximum3_f32] (Plain) Gfx94 0x80 Vop3 681 "co" Gfx12 0x8000 Vop3 558 "coD";
v_maximum_f16 Valu 182 [READS_EXEC] [v_maximum_f16] (Plain) Gfx12 0x8000 Vop3 872 "cohD";
v_maximum_f32 Valu 183 [READS_EXEC] [v_maximum_f32] (Plain) Gfx12 0x8000 Vop3 870 "coD";
v_maximum_f64 Valu 184 [DOUBLE READS_EXEC] [v_maximum_f64] (Plain) Gfx12 0x8000 Vop3 834 "co";
v_maximumminimum_f16 Valu 264 [READS_EXEC] [v_maximumminimum_f16] (Plain) Gfx12 0x8000 Vop3 623 "cohD";
v_maximumminimum_f32 Valu 217 [READS_EXEC] [v_maximumminimum_f32] (Plain) Gfx12 0x8000 Vop3 621 "coD";
v_maxmin_f16 Valu 264 [READS_EXEC] [v_maxmin_f16] (Plain) Gfx11 0x6000 Vop3 608 "cohD" Gfx12 0x8000 Vop3 619 "cohD"=445;
v_maxmin_f32 Valu 217 [READS_EXEC] [v_maxmin_f32] (Plain) Gfx11 0x6000 Vop3 606 "coD" Gfx12 0x8000 Vop3 617 "coD"=446;
v_maxmin_i32 Valu 179 [READS_EXEC] [v_maxmin_i32] (Plain) Gfx11 0x6000 Vop3 612 "D" Gfx12 0x8000 Vop3 612 "D";
v_maxmin_u32 Valu 179 [READS_EXEC] [v_maxmin_u32] (Plain) Gfx11 0x6000 Vop3 610 "D" Gfx12 0x8000 Vop3 610 "D";
v_mbcnt_hi_u32_b32 Valu 186 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 653 "" Gfx90a 0x20 Vop3 653 "" Gfx94 0x1c0 Vop3 653 "" Gfx10 0x1e00 Vop3 870 "" Gfx11 0x6000 Vop3 800 "D" Gfx12 0x8000 Vop3 800 "D";
v_mbcnt_lo_u32_b32 Valu 186 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 652 "" Gfx90a 0x20 Vop3 652 "" Gfx94 0x1c0 Vop3 652 "" Gfx10 0x1e00 Vop3 869 "" Gfx11 0x6000 Vop3 799 "D" Gfx12 0x8000 Vop3 799 "D";
v_med3_f16 Valu 264 [READS_EXEC] [v_med3_f16] (Plain) Gfx9 0x1f Vop3 506 "coh" Gfx90a 0x20 Vop3 506 "coh" Gfx94 0x1c0 Vop3 506 "coh" Gfx10 0x1e00 Vop3 855 "coh" Gfx11 0x6000 Vop3 591 "cohD" Gfx12 0x8000 Vop3 562 "cohD"=447;
v_med3_f32 Valu 217 [READS_EXEC] [v_med3_f32] (Plain) Gfx9 0x1f Vop3 470 "co" Gfx90a 0x20 Vop3 470 "co" Gfx94 0x1c0 Vop3 470 "co" Gfx10 0x1e00 Vop3 343 "co" Gfx11 0x6000 Vop3 543 "coD" Gfx12 0x8000 Vop3 561 "coD"=448;
v_med3_i16 Valu 191 [READS_EXEC] [v_med3_i16] (Plain) Gfx9 0x1f Vop3 507 "ch" Gfx90a 0x20 Vop3 507 "ch" Gfx94 0x1c0 Vop3 507 "ch" Gfx10 0x1e00 Vop3 856 "ch" Gfx11 0x6000 Vop3 592 "chD" Gfx12 0x8000 Vop3 592 "chD";
v_med3_i32 Valu 179 [READS_EXEC] [v_med3_i32] (Plain) Gfx9 0x1f Vop3 471 "" Gfx90a 0x20 Vop3 471 "" Gfx94 0x1c0 Vop3 471 "" Gfx10 0x1e00 Vop3 344 "" Gfx11 0x6000 Vop3 544 "D" Gfx12 0x8000 Vop3 544 "D";
v_med3_u16 Valu 191 [READS_EXEC] [v_med3_u16] (Plain) Gfx9 0x1f Vop3 508 "ch" Gfx90a 0x20 Vop3 508 "ch" Gfx94 0x1c0 Vop3 508 "ch" Gfx10 0x1e00 Vop3 857 "ch" Gfx11 0x6000 Vop3 593 "chD" Gfx12 0x8000 Vop3 593 "chD";
v_med3_u32 Valu 179 [READS_EXEC] [v_med3_u32] (Plain) Gfx9 0x1f Vop3 472 "" Gfx90a 0x20 Vop3 472 "" Gfx94 0x1c0 Vop3 472 "" Gfx10 0x1e00 Vop3 345 "" Gfx11 0x6000 Vop3 545 "D" Gfx12 0x8000 Vop3 545 "D";
v_mfma_f32_16x16x128_f8f6f4 Matrix 304 [CROSS_LANE READS_EXEC] [] (matrix([16, 128, 1], [E::F32, E::Chosen, E::Chosen], false)) Gfx94 0x80 Mfma 45 "";
v_mfma_f32_16x16x16_bf16 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F32, E::BF16, E::BF16], false)) Gfx90a 0x20 Mfma 103 ""=449 Gfx94 0x1c0 Mfma 97 "";
v_mfma_f32_16x16x16_f16 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F32, E::F16, E::F16], false)) Gfx9 0x8 Mfma 77 ""=450 Gfx90a 0x20 Mfma 77 ""=450 Gfx94 0x1c0 Mfma 77 "";
v_mfma_f32_16x16x1_4b_f32 Matrix 306 [CROSS_LANE READS_EXEC] [] (matrix([16, 1, 4], [E::F32, E::F32, E::F32], false)) Gfx9 0x8 Mfma 65 ""=451 Gfx90a 0x20 Mfma 65 ""=451 Gfx94 0x1c0 Mfma 65 "";
v_mfma_f32_16x16x2_4b_bf16 Matrix 306 [CROSS_LANE READS_EXEC] [] (matrix([16, 2, 4], [E::F32, E::BF16, E::BF16], false)) Gfx9 0x8 Mfma 105 ""=452 Gfx90a 0x20 Mfma 105 ""=452;
v_mfma_f32_16x16x32_bf16 Matrix 307 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::BF16, E::BF16], false)) Gfx94 0x80 Mfma 53 "";
v_mfma_f32_16x16x32_bf8_bf8 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::BF8, E::BF8], false)) Gfx94 0xc0 Mfma 112 "";
v_mfma_f32_16x16x32_bf8_fp8 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::BF8, E::FP8], false)) Gfx94 0xc0 Mfma 113 "";
v_mfma_f32_16x16x32_f16 Matrix 307 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::F16, E::F16], false)) Gfx94 0x80 Mfma 84 "";
v_mfma_f32_16x16x32_fp8_bf8 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::FP8, E::BF8], false)) Gfx94 0xc0 Mfma 114 "";
v_mfma_f32_16x16x32_fp8_fp8 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::FP8, E::FP8], false)) Gfx94 0xc0 Mfma 115 "";
v_mfma_f32_16x16x4_4b_bf16 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([16, 4, 4], [E::F32, E::BF16, E::BF16], false)) Gfx90a 0x20 Mfma 100 ""=453 Gfx94 0x1c0 Mfma 94 "";
v_mfma_f32_16x16x4_4b_f16 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([16, 4, 4], [E::F32, E::F16, E::F16], false)) Gfx9 0x8 Mfma 73 ""=454 Gfx90a 0x20 Mfma 73 ""=454 Gfx94 0x1c0 Mfma 73 "";
v_mfma_f32_16x16x4_f32 Matrix 309 [CROSS_LANE READS_EXEC] [] (matrix([16, 4, 1], [E::F32, E::F32, E::F32], false)) Gfx9 0x8 Mfma 69 ""=455 Gfx90a 0x20 Mfma 69 ""=455 Gfx94 0x1c0 Mfma 69 "";
v_mfma_f32_16x16x8_bf16 Matrix 309 [CROSS_LANE READS_EXEC] [] (matrix([16, 8, 1], [E::F32, E::BF16, E::BF16], false)) Gfx9 0x8 Mfma 109 ""=456 Gfx90a 0x20 Mfma 109 ""=456;
v_mfma_f32_16x16x8_xf32 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([16, 8, 1], [E::F32, E::XF32, E::XF32], false)) Gfx94 0x40 Mfma 62 "";
v_mfma_f32_32x32x16_bf16 Matrix 310 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::F32, E::BF16, E::BF16], false)) Gfx94 0x80 Mfma 55 "";
v_mfma_f32_32x32x16_bf8_bf8 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::F32, E::BF8, E::BF8], false)) Gfx94 0xc0 Mfma 116 "";
v_mfma_f32_32x32x16_bf8_fp8 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::F32, E::BF8, E::FP8], false)) Gfx94 0xc0 Mfma 117 "";
v_mfma_f32_32x32x16_f16 Matrix 310 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::F32, E::F16, E::F16], false)) Gfx94 0x80 Mfma 85 "";
v_mfma_f32_32x32x16_fp8_bf8 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::F32, E::FP8, E::BF8], false)) Gfx94 0xc0 Mfma 118 "";
v_mfma_f32_32x32x16_fp8_fp8 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::F32, E::FP8, E::FP8], false)) Gfx94 0xc0 Mfma 119 "";
v_mfma_f32_32x32x1_2b_f32 Matrix 311 [CROSS_LANE READS_EXEC] [] (matrix([32, 1, 2], [E::F32, E::F32, E::F32], false)) Gfx9 0x8 Mfma 64 ""=457 Gfx90a 0x20 Mfma 64 ""=457 Gfx94 0x1c0 Mfma 64 "";
v_mfma_f32_32x32x2_2b_bf16 Matrix 311 [CROSS_LANE READS_EXEC] [] (matrix([32, 2, 2], [E::F32, E::BF16, E::BF16], false)) Gfx9 0x8 Mfma 104 ""=458 Gfx90a 0x20 Mfma 104 ""=458;
v_mfma_f32_32x32x2_f32 Matrix 306 [CROSS_LANE READS_EXEC] [] (matrix([32, 2, 1], [E::F32, E::F32, E::F32], false)) Gfx9 0x8 Mfma 68 ""=459 Gfx90a 0x20 Mfma 68 ""=459 Gfx94 0x1c0 Mfma 68 "";
v_mfma_f32_32x32x4_2b_bf16 Matrix 312 [CROSS_LANE READS_EXEC] [] (matrix([32, 4, 2], [E::F32, E::BF16, E::BF16], false)) Gfx90a 0x20 Mfma 99 ""=460 Gfx94 0x1c0 Mfma 93 "";
v_mfma_f32_32x32x4_2b_f16 Matrix 312 [CROSS_LANE READS_EXEC] [] (matrix([32, 4, 2], [E::F32, E::F16, E::F16], false)) Gfx9 0x8 Mfma 72 ""=461 Gfx90a 0x20 Mfma 72 ""=461 Gfx94 0x1c0 Mfma 72 "";
v_mfma_f32_32x32x4_bf16 Matrix 306 [CROSS_LANE READS_EXEC] [] (matrix([32, 4, 1], [E::F32, E::BF16, E::BF16], false)) Gfx9 0x8 Mfma 108 ""=462 Gfx90a 0x20 Mfma 108 ""=462;
v_mfma_f32_32x32x4_xf32 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([32, 4, 1], [E::F32, E::XF32, E::XF32], false)) Gfx94 0x40 Mfma 63 "";
v_mfma_f32_32x32x64_f8f6f4 Matrix 313 [CROSS_LANE READS_EXEC] [] (matrix([32, 64, 1], [E::F32, E::Chosen, E::Chosen], false)) Gfx94 0x80 Mfma 46 "";
v_mfma_f32_32x32x8_bf16 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([32, 8, 1], [E::F32, E::BF16, E::BF16], false)) Gfx90a 0x20 Mfma 102 ""=463 Gfx94 0x1c0 Mfma 96 "";
v_mfma_f32_32x32x8_f16 Matrix 308 [CROSS_LANE READS_EXEC] [] (matrix([32, 8, 1], [E::F32, E::F16, E::F16], false)) Gfx9 0x8 Mfma 76 ""=464 Gfx90a 0x20 Mfma 76 ""=464 Gfx94 0x1c0 Mfma 76 "";
v_mfma_f32_4x4x1_16b_f32 Matrix 309 [CROSS_LANE READS_EXEC] [] (matrix([4, 1, 16], [E::F32, E::F32, E::F32], false)) Gfx9 0x8 Mfma 66 ""=465 Gfx90a 0x20 Mfma 66 ""=465 Gfx94 0x1c0 Mfma 66 "";
v_mfma_f32_4x4x2_16b_bf16 Matrix 309 [CROSS_LANE READS_EXEC] [] (matrix([4, 2, 16], [E::F32, E::BF16, E::BF16], false)) Gfx9 0x8 Mfma 107 ""=466 Gfx90a 0x20 Mfma 107 ""=466;
v_mfma_f32_4x4x4_16b_bf16 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([4, 4, 16], [E::F32, E::BF16, E::BF16], false)) Gfx90a 0x20 Mfma 101 ""=467 Gfx94 0x1c0 Mfma 95 "";
v_mfma_f32_4x4x4_16b_f16 Matrix 305 [CROSS_LANE READS_EXEC] [] (matrix([4, 4, 16], [E::F32, E::F16, E::F16], false)) Gfx9 0x8 Mfma 74 ""=468 Gfx90a 0x20 Mfma 74 ""=468 Gfx94 0x1c0 Mfma 74 "";
v_mfma_f64_16x16x4_f64 Matrix 314 [CROSS_LANE DOUBLE READS_EXEC] [] (matrix([16, 4, 1], [E::F64, E::F64, E::F64], false)) Gfx90a 0x20 Mfma 110 ""=469 Gfx94 0x1c0 Mfma 110 "";
v_mfma_f64_4x4x4_4b_f64 Matrix 315 [CROSS_LANE DOUBLE READS_EXEC] [] (matrix([4, 4, 4], [E::F64, E::F64, E::F64], false)) Gfx90a 0x20 Mfma 111 ""=470 Gfx94 0x1c0 Mfma 111 "";
v_mfma_i32_16x16x16_i8 Matrix 316 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::I32, E::I8, E::I8], false)) Gfx9 0x8 Mfma 85 ""=471 Gfx90a 0x20 Mfma 85 ""=471;
v_mfma_i32_16x16x32_i8 Matrix 317 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::I32, E::I8, E::I8], false)) Gfx94 0x1c0 Mfma 87 "";
v_mfma_i32_16x16x4_4b_i8 Matrix 318 [CROSS_LANE READS_EXEC] [] (matrix([16, 4, 4], [E::I32, E::I8, E::I8], false)) Gfx9 0x8 Mfma 81 ""=472 Gfx90a 0x20 Mfma 81 ""=472 Gfx94 0x1c0 Mfma 81 "";
v_mfma_i32_16x16x64_i8 Matrix 319 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::I32, E::I8, E::I8], false)) Gfx94 0x80 Mfma 54 "";
v_mfma_i32_32x32x16_i8 Matrix 320 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::I32, E::I8, E::I8], false)) Gfx94 0x1c0 Mfma 86 "";
v_mfma_i32_32x32x32_i8 Matrix 321 [CROSS_LANE READS_EXEC] [] (matrix([32, 32, 1], [E::I32, E::I8, E::I8], false)) Gfx94 0x80 Mfma 56 "";
v_mfma_i32_32x32x4_2b_i8 Matrix 322 [CROSS_LANE READS_EXEC] [] (matrix([32, 4, 2], [E::I32, E::I8, E::I8], false)) Gfx9 0x8 Mfma 80 ""=473 Gfx90a 0x20 Mfma 80 ""=473 Gfx94 0x1c0 Mfma 80 "";
v_mfma_i32_32x32x8_i8 Matrix 318 [CROSS_LANE READS_EXEC] [] (matrix([32, 8, 1], [E::I32, E::I8, E::I8], false)) Gfx9 0x8 Mfma 84 ""=474 Gfx90a 0x20 Mfma 84 ""=474;
v_mfma_i32_4x4x4_16b_i8 Matrix 316 [CROSS_LANE READS_EXEC] [] (matrix([4, 4, 16], [E::I32, E::I8, E::I8], false)) Gfx9 0x8 Mfma 82 ""=475 Gfx90a 0x20 Mfma 82 ""=475 Gfx94 0x1c0 Mfma 82 "";
v_mfma_ld_scale_b32 Valu 323 [READS_EXEC SIDE_EFFECT] [] (Plain) Gfx94 0x80 Vop3p 44 "h";
v_min3_f16 Valu 264 [READS_EXEC] [v_min3_f16] (Plain) Gfx9 0x1f Vop3 500 "coh" Gfx90a 0x20 Vop3 500 "coh" Gfx94 0x1c0 Vop3 500 "coh" Gfx10 0x1e00 Vop3 849 "coh" Gfx11 0x6000 Vop3 585 "cohD" Gfx12 0x8000 Vop3 555 "cohD"=476;
v_min3_f32 Valu 217 [READS_EXEC] [v_min3_f32] (Plain) Gfx9 0x1f Vop3 464 "co" Gfx90a 0x20 Vop3 464 "co" Gfx94 0x1c0 Vop3 464 "co" Gfx10 0x1e00 Vop3 337 "co" Gfx11 0x6000 Vop3 537 "coD" Gfx12 0x8000 Vop3 553 "coD"=477;
v_min3_i16 Valu 191 [READS_EXEC] [v_min3_i16] (Plain) Gfx9 0x1f Vop3 501 "ch" Gfx90a 0x20 Vop3 501 "ch" Gfx94 0x1c0 Vop3 501 "ch" Gfx10 0x1e00 Vop3 850 "ch" Gfx11 0x6000 Vop3 586 "chD" Gfx12 0x8000 Vop3 586 "chD";
v_min3_i32 Valu 179 [READS_EXEC] [v_min3_i32] (Plain) Gfx9 0x1f Vop3 465 "" Gfx90a 0x20 Vop3 465 "" Gfx94 0x1c0 Vop3 465 "" Gfx10 0x1e00 Vop3 338 "" Gfx11 0x6000 Vop3 538 "D" Gfx12 0x8000 Vop3 538 "D";
v_min3_u16 Valu 191 [READS_EXEC] [v_min3_u16] (Plain) Gfx9 0x1f Vop3 502 "ch" Gfx90a 0x20 Vop3 502 "ch" Gfx94 0x1c0 Vop3 502 "ch" Gfx10 0x1e00 Vop3 851 "ch" Gfx11 0x6000 Vop3 587 "chD" Gfx12 0x8000 Vop3 587 "chD";
v_min3_u32 Valu 179 [READS_EXEC] [v_min3_u32] (Plain) Gfx9 0x1f Vop3 466 "" Gfx90a 0x20 Vop3 466 "" Gfx94 0x1c0 Vop3 466 "" Gfx10 0x1e00 Vop3 339 "" Gfx11 0x6000 Vop3 539 "D" Gfx12 0x8000 Vop3 539 "D";
v_min_f16 Valu 182 [READS_EXEC] [v_min_f16] (Plain) Gfx9 0x1f Vop2 46 "dsco" Gfx90a 0x20 Vop2 46 "dsco" Gfx94 0x1c0 Vop2 46 "dsco" Gfx10 0x1e00 Vop2 58 "dsco" Gfx11 0x6000 Vop2 58 "dcohD" Gfx12 0x8000 Vop2 48 "dcohD"=478;
v_min_f32 Valu 183 [READS_EXEC] [v_min_f32] (Plain) Gfx9 0x1f Vop2 10 "dsco" Gfx90a 0x20 Vop2 10 "dsco" Gfx94 0x1c0 Vop2 10 "dsco" Gfx10 0x1e00 Vop2 15 "dsco" Gfx11 0x6000 Vop2 15/11 "dcoD" Gfx12 0x8000 Vop2 21/11 "dcoD"=479;
v_min_f64 Valu 184 [DOUBLE READS_EXEC] [v_min_f64] (Plain) Gfx9 0x1f Vop3 642 "co" Gfx90a 0x20 Vop3 642 "co" Gfx94 0x1c0 Vop3 642 "co" Gfx10 0x1e00 Vop3 358 "co" Gfx11 0x6000 Vop3 809 "co" Gfx12 0x8000 Vop2 13 "co"=480;
v_min_i16 Valu 185 [READS_EXEC] [v_min_i16] (Plain) Gfx9 0x1f Vop2 50 "ds" Gfx90a 0x20 Vop2 50 "ds" Gfx94 0x1c0 Vop2 50 "ds" Gfx10 0x1e00 Vop3 780 "ch" Gfx11 0x6000 Vop3 780 "hD" Gfx12 0x8000 Vop3 780 "hD";
v_min_i32 Valu 186 [READS_EXEC] [v_min_i32] (Plain) Gfx9 0x1f Vop2 12 "ds" Gfx90a 0x20 Vop2 12 "ds" Gfx94 0x1c0 Vop2 12 "ds" Gfx10 0x1e00 Vop2 17 "ds" Gfx11 0x6000 Vop2 17 "dD" Gfx12 0x8000 Vop2 17 "dD";
v_min_u16 Valu 185 [READS_EXEC] [v_min_u16] (Plain) Gfx9 0x1f Vop2 49 "ds" Gfx90a 0x20 Vop2 49 "ds" Gfx94 0x1c0 Vop2 49 "ds" Gfx10 0x1e00 Vop3 779 "ch" Gfx11 0x6000 Vop3 779 "hD" Gfx12 0x8000 Vop3 779 "hD";
v_min_u32 Valu 186 [READS_EXEC] [v_min_u32] (Plain) Gfx9 0x1f Vop2 14 "ds" Gfx90a 0x20 Vop2 14 "ds" Gfx94 0x1c0 Vop2 14 "ds" Gfx10 0x1e00 Vop2 19 "ds" Gfx11 0x6000 Vop2 19 "dD" Gfx12 0x8000 Vop2 19 "dD";
v_minimum3_f16 Valu 264 [READS_EXEC] [v_minimum3_f16] (Plain) Gfx12 0x8000 Vop3 559 "cohD";
v_minimum3_f32 Valu 217 [READS_EXEC] [v_minimum3_f32] (Plain) Gfx94 0x80 Vop3 680 "co" Gfx12 0x8000 Vop3 557 "coD";
v_minimum_f16 Valu 182 [READS_EXEC] [v_minimum_f16] (Plain) Gfx12 0x8000 Vop3 871 "cohD";
v_minimum_f32 Valu 183 [READS_EXEC] [v_minimum_f32] (Plain) Gfx12 0x8000 Vop3 869 "coD";
v_minimum_f64 Valu 184 [DOUBLE READS_EXEC] [v_minimum_f64] (Plain) Gfx12 0x8000 Vop3 833 "co";
v_minimummaximum_f16 Valu 264 [READS_EXEC] [v_minimummaximum_f16] (Plain) Gfx12 0x8000 Vop3 622 "cohD";
v_minimummaximum_f32 Valu 217 [READS_EXEC] [v_minimummaximum_f32] (Plain) Gfx12 0x8000 Vop3 620 "coD";
v_minmax_f16 Valu 264 [READS_EXEC] [v_minmax_f16] (Plain) Gfx11 0x6000 Vop3 609 "cohD" Gfx12 0x8000 Vop3 618 "cohD"=481;
v_minmax_f32 Valu 217 [READS_EXEC] [v_minmax_f32] (Plain) Gfx11 0x6000 Vop3 607 "coD" Gfx12 0x8000 Vop3 616 "coD"=482;
v_minmax_i32 Valu 179 [READS_EXEC] [v_minmax_i32] (Plain) Gfx11 0x6000 Vop3 613 "D" Gfx12 0x8000 Vop3 613 "D";
v_minmax_u32 Valu 179 [READS_EXEC] [v_minmax_u32] (Plain) Gfx11 0x6000 Vop3 611 "D" Gfx12 0x8000 Vop3 611 "D";
v_mov_b16 Valu 324 [READS_EXEC] [] (Plain) Gfx11 0x6000 Vop1 28 "dhD" Gfx12 0x8000 Vop1 28 "dhD";
v_mov_b32 Valu 190 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 1 "ds" Gfx90a 0x20 Vop1 1 "ds" Gfx94 0x1c0 Vop1 1 "ds" Gfx10 0x1e00 Vop1 1 "ds" Gfx11 0x6000 Vop1 1/8 "dD" Gfx12 0x8000 Vop1 1/8 "dD";
v_mov_b64 Valu 325 [READS_EXEC] [] (Plain) Gfx94 0x1c0 Vop1 56 "d";
v_movreld_b32 Valu 190 [INDEXED READS_EXEC READS_M0] [] (Plain) Gfx10 0x1e00 Vop1 66 "ds" Gfx11 0x6000 Vop1 66 "dD" Gfx12 0x8000 Vop1 66 "dD";
v_movrels_b32 Valu 31 [INDEXED READS_EXEC READS_M0] [] (Plain) Gfx10 0x1e00 Vop1 67 "ds" Gfx11 0x6000 Vop1 67 "dD" Gfx12 0x8000 Vop1 67 "dD";
v_movrelsd_2_b32 Valu 31 [INDEXED READS_EXEC READS_M0] [] (Plain) Gfx10 0x1e00 Vop1 72 "ds" Gfx11 0x6000 Vop1 72 "dD" Gfx12 0x8000 Vop1 72 "dD";
v_movrelsd_b32 Valu 31 [INDEXED READS_EXEC READS_M0] [] (Plain) Gfx10 0x1e00 Vop1 68 "ds" Gfx11 0x6000 Vop1 68 "dD" Gfx12 0x8000 Vop1 68 "dD";
v_mqsad_pk_u16_u8 Valu 299 [QUARTER_RATE READS_EXEC WRITES_EARLY] [] (Plain) Gfx9 0x1f Vop3 486 "c" Gfx90a 0x20 Vop3 486 "c" Gfx94 0x1c0 Vop3 486 "c" Gfx10 0x1e00 Vop3 371 "c" Gfx11 0x6000 Vop3 571 "c" Gfx12 0x8000 Vop3 571 "c";
v_mqsad_u32_u8 Valu 326 [QUARTER_RATE READS_EXEC WRITES_EARLY] [] (Plain) Gfx9 0x1f Vop3 487 "c" Gfx90a 0x20 Vop3 487 "c" Gfx94 0x1c0 Vop3 487 "c" Gfx10 0x1e00 Vop3 373 "c" Gfx11 0x6000 Vop3 573 "c" Gfx12 0x8000 Vop3 573 "c";
v_msad_u8 Valu 179 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 484 "c" Gfx90a 0x20 Vop3 484 "c" Gfx94 0x1c0 Vop3 484 "c" Gfx10 0x1e00 Vop3 369 "c" Gfx11 0x6000 Vop3 569 "cD" Gfx12 0x8000 Vop3 569 "cD";
v_mul_dx9_zero_f32 Valu 183 [READS_EXEC] [v_mul_dx9_zero_f32] (Plain) Gfx9 0x1f Vop2 4 "dsco"=483 Gfx90a 0x20 Vop3 673 "co"=483 Gfx94 0x1c0 Vop3 673 "co"=483 Gfx10 0x1e00 Vop2 7 "dsco"=483 Gfx11 0x6000 Vop2 7/7 "dcoD" Gfx12 0x8000 Vop2 7/7 "dcoD";
v_mul_f16 Valu 182 [READS_EXEC] [v_mul_f16] (Plain) Gfx9 0x1f Vop2 34 "dsco" Gfx90a 0x20 Vop2 34 "dsco" Gfx94 0x1c0 Vop2 34 "dsco" Gfx10 0x1e00 Vop2 53 "dsco" Gfx11 0x6000 Vop2 53 "dcohD" Gfx12 0x8000 Vop2 53 "dcohD";
v_mul_f32 Valu 183 [READS_EXEC] [v_mul_f32] (Plain) Gfx9 0x1f Vop2 5 "dsco" Gfx90a 0x20 Vop2 5 "dsco" Gfx94 0x1c0 Vop2 5 "dsco" Gfx10 0x1e00 Vop2 8 "dsco" Gfx11 0x6000 Vop2 8/3 "dcoD" Gfx12 0x8000 Vop2 8/3 "dcoD";
v_mul_f64 Valu 184 [DOUBLE READS_EXEC] [v_mul_f64] (Plain) Gfx9 0x1f Vop3 641 "co" Gfx90a 0x20 Vop3 641 "co" Gfx94 0x1c0 Vop3 641 "co" Gfx10 0x1e00 Vop3 357 "co" Gfx11 0x6000 Vop3 808 "co" Gfx12 0x8000 Vop2 6 "co";
v_mul_hi_i32 Valu 186 [QUARTER_RATE READS_EXEC] [v_mul_hi_i32] (Plain) Gfx9 0x1f Vop3 647 "" Gfx90a 0x20 Vop3 647 "" Gfx94 0x1c0 Vop3 647 "" Gfx10 0x1e00 Vop3 364 "" Gfx11 0x6000 Vop3 814 "" Gfx12 0x8000 Vop3 814 "";
v_mul_hi_i32_i24 Valu 186 [READS_EXEC] [v_mul_hi_i32_i24] (Plain) Gfx9 0x1f Vop2 7 "ds" Gfx90a 0x20 Vop2 7 "ds" Gfx94 0x1c0 Vop2 7 "ds" Gfx10 0x1e00 Vop2 10 "ds" Gfx11 0x6000 Vop2 10 "dD" Gfx12 0x8000 Vop2 10 "dD";
v_mul_hi_u32 Valu 186 [QUARTER_RATE READS_EXEC] [v_mul_hi_u32] (Plain) Gfx9 0x1f Vop3 646 "" Gfx90a 0x20 Vop3 646 "" Gfx94 0x1c0 Vop3 646 "" Gfx10 0x1e00 Vop3 362 "" Gfx11 0x6000 Vop3 813 "" Gfx12 0x8000 Vop3 813 "";
v_mul_hi_u32_u24 Valu 186 [READS_EXEC] [v_mul_hi_u32_u24] (Plain) Gfx9 0x1f Vop2 9 "ds" Gfx90a 0x20 Vop2 9 "ds" Gfx94 0x1c0 Vop2 9 "ds" Gfx10 0x1e00 Vop2 12 "ds" Gfx11 0x6000 Vop2 12 "dD" Gfx12 0x8000 Vop2 12 "dD";
v_mul_i32_i24 Valu 186 [READS_EXEC] [v_mul_i32_i24] (Plain) Gfx9 0x1f Vop2 6 "dsc" Gfx90a 0x20 Vop2 6 "dsc" Gfx94 0x1c0 Vop2 6 "dsc" Gfx10 0x1e00 Vop2 9 "dsc" Gfx11 0x6000 Vop2 9 "dcD" Gfx12 0x8000 Vop2 9 "dcD";
v_mul_lo_i32 Valu 186 [READS_EXEC] [v_mul_lo_i32] (Plain) Gfx10 0xe00 Vop3 363 "";
v_mul_lo_u16 Valu 185 [READS_EXEC] [v_mul_lo_u16] (Plain) Gfx9 0x1f Vop2 41 "ds" Gfx90a 0x20 Vop2 41 "ds" Gfx94 0x1c0 Vop2 41 "ds" Gfx10 0x1e00 Vop3 773 "ch" Gfx11 0x6000 Vop3 773 "hD" Gfx12 0x8000 Vop3 773 "hD";
v_mul_lo_u32 Valu 186 [QUARTER_RATE READS_EXEC] [v_mul_lo_u32] (Plain) Gfx9 0x1f Vop3 645 "" Gfx90a 0x20 Vop3 645 "" Gfx94 0x1c0 Vop3 645 "" Gfx10 0x1e00 Vop3 361 "" Gfx11 0x6000 Vop3 812 "" Gfx12 0x8000 Vop3 812 "";
v_mul_u32_u24 Valu 186 [READS_EXEC] [v_mul_u32_u24] (Plain) Gfx9 0x1f Vop2 8 "dsc" Gfx90a 0x20 Vop2 8 "dsc" Gfx94 0x1c0 Vop2 8 "dsc" Gfx10 0x1e00 Vop2 11 "dsc" Gfx11 0x6000 Vop2 11 "dcD" Gfx12 0x8000 Vop2 11 "dcD";
v_mullit_f32 Valu 217 [READS_EXEC] [] (Plain) Gfx10 0x1e00 Vop3 336 "co" Gfx11 0x6000 Vop3 536 "coD" Gfx12 0x8000 Vop3 536 "coD";
v_nop Valu 3 [SIDE_EFFECT] [] (Plain) Gfx9 0x1f Vop1 0 "d" Gfx90a 0x20 Vop1 0 "d" Gfx94 0x1c0 Vop1 0 "d" Gfx10 0x1e00 Vop1 0 "d" Gfx11 0x6000 Vop1 0 "" Gfx12 0x8000 Vop1 0 "";
v_not_b16 Valu 324 [READS_EXEC] [] (Plain) Gfx11 0x6000 Vop1 105 "dhD" Gfx12 0x8000 Vop1 105 "dhD";
v_not_b32 Valu 190 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 43 "ds" Gfx90a 0x20 Vop1 43 "ds" Gfx94 0x1c0 Vop1 43 "ds" Gfx10 0x1e00 Vop1 55 "ds" Gfx11 0x6000 Vop1 55 "dD" Gfx12 0x8000 Vop1 55 "dD";
v_or3_b32 Valu 179 [READS_EXEC] [v_or3_b32] (Plain) Gfx9 0x1f Vop3 514 "" Gfx90a 0x20 Vop3 514 "" Gfx94 0x1c0 Vop3 514 "" Gfx10 0x1e00 Vop3 882 "" Gfx11 0x6000 Vop3 600 "D" Gfx12 0x8000 Vop3 600 "D";
v_or_b16 Valu 185 [READS_EXEC] [v_or_b16] (Plain) Gfx11 0x6000 Vop3 867 "hD" Gfx12 0x8000 Vop3 867 "hD";
v_or_b32 Valu 186 [READS_EXEC] [v_or_b32] (Plain) Gfx9 0x1f Vop2 20 "ds" Gfx90a 0x20 Vop2 20 "ds" Gfx94 0x1c0 Vop2 20 "ds" Gfx10 0x1e00 Vop2 28 "ds" Gfx11 0x6000 Vop2 28 "dD" Gfx12 0x8000 Vop2 28 "dD";
v_pack_b32_f16 Valu 327 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 672 "ch" Gfx90a 0x20 Vop3 672 "ch" Gfx94 0x1c0 Vop3 672 "ch" Gfx10 0x1e00 Vop3 785 "ch" Gfx11 0x6000 Vop3 785 "chD" Gfx12 0x8000 Vop3 785 "chD";
v_perm_b32 Valu 179 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 493 "" Gfx90a 0x20 Vop3 493 "" Gfx94 0x1c0 Vop3 493 "" Gfx10 0x1e00 Vop3 836 "" Gfx11 0x6000 Vop3 580 "D" Gfx12 0x8000 Vop3 580 "D";
v_permlane16_b32 Valu 328 [CROSS_LANE READS_EXEC] [] (Plain) Gfx10 0x1e00 Vop3 887 "h" Gfx11 0x6000 Vop3 603 "h" Gfx12 0x8000 Vop3 603 "h";
v_permlane16_swap_b32 Valu 329 [CROSS_LANE READS_EXEC] [] (Plain) Gfx94 0x80 Vop1 89 "";
v_permlane16_var_b32 Valu 330 [CROSS_LANE READS_EXEC] [] (Plain) Gfx12 0x8000 Vop3 783 "h";
v_permlane32_swap_b32 Valu 329 [CROSS_LANE READS_EXEC] [] (Plain) Gfx94 0x80 Vop1 90 "";
v_permlane64_b32 Valu 31 [CROSS_LANE READS_EXEC] [] (Plain) Gfx11 0x6000 Vop1 103 "1" Gfx12 0x8000 Vop1 103 "1";
v_permlanex16_b32 Valu 328 [CROSS_LANE READS_EXEC] [] (Plain) Gfx10 0x1e00 Vop3 888 "h" Gfx11 0x6000 Vop3 604 "h" Gfx12 0x8000 Vop3 604 "h";
v_permlanex16_var_b32 Valu 330 [CROSS_LANE READS_EXEC] [] (Plain) Gfx12 0x8000 Vop3 784 "h";
v_pipeflush Valu 3 [SIDE_EFFECT] [] (Plain) Gfx10 0x1e00 Vop1 27 "" Gfx11 0x6000 Vop1 27 "" Gfx12 0x8000 Vop1 27 "";
v_pk_add_f16 Valu 331 [READS_EXEC] [v_pk_add_f16] (Plain) Gfx9 0x1f Vop3p 15 "ch" Gfx90a 0x20 Vop3p 15 "ch" Gfx94 0x1c0 Vop3p 15 "ch" Gfx10 0x1e00 Vop3p 15 "ch" Gfx11 0x6000 Vop3p 15 "ch" Gfx12 0x8000 Vop3p 15 "ch";
v_pk_add_f32 Valu 332 [READS_EXEC] [v_pk_add_f32] (Plain) Gfx90a 0x20 Vop3p 50 "ch" Gfx94 0x1c0 Vop3p 50 "ch";
v_pk_add_i16 Valu 333 [READS_EXEC] [v_pk_add_i16] (Plain) Gfx9 0x1f Vop3p 2 "ch" Gfx90a 0x20 Vop3p 2 "ch" Gfx94 0x1c0 Vop3p 2 "ch" Gfx10 0x1e00 Vop3p 2 "ch" Gfx11 0x6000 Vop3p 2 "ch" Gfx12 0x8000 Vop3p 2 "ch";
v_pk_add_u16 Valu 333 [READS_EXEC] [v_pk_add_u16] (Plain) Gfx9 0x1f Vop3p 10 "ch" Gfx90a 0x20 Vop3p 10 "ch" Gfx94 0x1c0 Vop3p 10 "ch" Gfx10 0x1e00 Vop3p 10 "ch" Gfx11 0x6000 Vop3p 10 "ch" Gfx12 0x8000 Vop3p 10 "ch";
v_pk_ashrrev_i16 Valu 333 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3p 6 "ch" Gfx90a 0x20 Vop3p 6 "ch" Gfx94 0x1c0 Vop3p 6 "ch" Gfx10 0x1e00 Vop3p 6 "ch" Gfx11 0x6000 Vop3p 6 "ch" Gfx12 0x8000 Vop3p 6 "ch";
v_pk_fma_f16 Valu 334 [READS_EXEC] [v_pk_fma_f16] (Plain) Gfx9 0x1f Vop3p 14 "ch" Gfx90a 0x20 Vop3p 14 "ch" Gfx94 0x1c0 Vop3p 14 "ch" Gfx10 0x1e00 Vop3p 14 "ch" Gfx11 0x6000 Vop3p 14 "ch" Gfx12 0x8000 Vop3p 14 "ch";
v_pk_fma_f32 Valu 335 [READS_EXEC] [v_pk_fma_f32] (Plain) Gfx90a 0x20 Vop3p 48 "ch" Gfx94 0x1c0 Vop3p 48 "ch";
v_pk_fmac_f16 Valu 336 [READS_EXEC] [v_pk_fmac_f16] (Plain) Gfx9 0x8 Vop2 60 "dsco" Gfx90a 0x20 Vop2 60 "dsco" Gfx94 0x1c0 Vop2 60 "dsco" Gfx10 0x1e00 Vop2 60 "d1" Gfx11 0x6000 Vop2 60 "1" Gfx12 0x8000 Vop2 60 "1";
v_pk_lshlrev_b16 Valu 333 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3p 4 "ch" Gfx90a 0x20 Vop3p 4 "ch" Gfx94 0x1c0 Vop3p 4 "ch" Gfx10 0x1e00 Vop3p 4 "ch" Gfx11 0x6000 Vop3p 4 "ch" Gfx12 0x8000 Vop3p 4 "ch";
v_pk_lshrrev_b16 Valu 333 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3p 5 "ch" Gfx90a 0x20 Vop3p 5 "ch" Gfx94 0x1c0 Vop3p 5 "ch" Gfx10 0x1e00 Vop3p 5 "ch" Gfx11 0x6000 Vop3p 5 "ch" Gfx12 0x8000 Vop3p 5 "ch";
v_pk_mad_i16 Valu 337 [READS_EXEC] [v_pk_mad_i16] (Plain) Gfx9 0x1f Vop3p 0 "ch" Gfx90a 0x20 Vop3p 0 "ch" Gfx94 0x1c0 Vop3p 0 "ch" Gfx10 0x1e00 Vop3p 0 "ch" Gfx11 0x6000 Vop3p 0 "ch" Gfx12 0x8000 Vop3p 0 "ch";
v_pk_mad_u16 Valu 337 [READS_EXEC] [v_pk_mad_u16] (Plain) Gfx9 0x1f Vop3p 9 "ch" Gfx90a 0x20 Vop3p 9 "ch" Gfx94 0x1c0 Vop3p 9 "ch" Gfx10 0x1e00 Vop3p 9 "ch" Gfx11 0x6000 Vop3p 9 "ch" Gfx12 0x8000 Vop3p 9 "ch";
v_pk_max_f16 Valu 331 [READS_EXEC] [v_pk_max_f16] (Plain) Gfx9 0x1f Vop3p 18 "ch" Gfx90a 0x20 Vop3p 18 "ch" Gfx94 0x1c0 Vop3p 18 "ch" Gfx10 0x1e00 Vop3p 18 "ch" Gfx11 0x6000 Vop3p 18 "ch" Gfx12 0x8000 Vop3p 28 "ch"=484;
v_pk_max_i16 Valu 333 [READS_EXEC] [v_pk_max_i16] (Plain) Gfx9 0x1f Vop3p 7 "ch" Gfx90a 0x20 Vop3p 7 "ch" Gfx94 0x1c0 Vop3p 7 "ch" Gfx10 0x1e00 Vop3p 7 "ch" Gfx11 0x6000 Vop3p 7 "ch" Gfx12 0x8000 Vop3p 7 "ch";
v_pk_max_u16 Valu 333 [READS_EXEC] [v_pk_max_u16] (Plain) Gfx9 0x1f Vop3p 12 "ch" Gfx90a 0x20 Vop3p 12 "ch" Gfx94 0x1c0 Vop3p 12 "ch" Gfx10 0x1e00 Vop3p 12 "ch" Gfx11 0x6000 Vop3p 12 "ch" Gfx12 0x8000 Vop3p 12 "ch";
v_pk_maximum3_f16 Valu 334 [READS_EXEC] [v_pk_maximum3_f16] (Plain) Gfx94 0x80 Vop3p 28 "ch";
v_pk_maximum_f16 Valu 331 [READS_EXEC] [v_pk_maximum_f16] (Plain) Gfx12 0x8000 Vop3p 30 "ch";
v_pk_min_f16 Valu 331 [READS_EXEC] [v_pk_min_f16] (Plain) Gfx9 0x1f Vop3p 17 "ch" Gfx90a 0x20 Vop3p 17 "ch" Gfx94 0x1c0 Vop3p 17 "ch" Gfx10 0x1e00 Vop3p 17 "ch" Gfx11 0x6000 Vop3p 17 "ch" Gfx12 0x8000 Vop3p 27 "ch"=485;
v_pk_min_i16 Valu 333 [READS_EXEC] [v_pk_min_i16] (Plain) Gfx9 0x1f Vop3p 8 "ch" Gfx90a 0x20 Vop3p 8 "ch" Gfx94 0x1c0 Vop3p 8 "ch" Gfx10 0x1e00 Vop3p 8 "ch" Gfx11 0x6000 Vop3p 8 "ch" Gfx12 0x8000 Vop3p 8 "ch";
v_pk_min_u16 Valu 333 [READS_EXEC] [v_pk_min_u16] (Plain) Gfx9 0x1f Vop3p 13 "ch" Gfx90a 0x20 Vop3p 13 "ch" Gfx94 0x1c0 Vop3p 13 "ch" Gfx10 0x1e00 Vop3p 13 "ch" Gfx11 0x6000 Vop3p 13 "ch" Gfx12 0x8000 Vop3p 13 "ch";
v_pk_minimum3_f16 Valu 334 [READS_EXEC] [v_pk_minimum3_f16] (Plain) Gfx94 0x80 Vop3p 27 "ch";
v_pk_minimum_f16 Valu 331 [READS_EXEC] [v_pk_minimum_f16] (Plain) Gfx12 0x8000 Vop3p 29 "ch";
v_pk_mov_b32 Valu 332 [READS_EXEC] [] (Plain) Gfx90a 0x20 Vop3p 51 "ch" Gfx94 0x1c0 Vop3p 51 "ch";
v_pk_mul_f16 Valu 331 [READS_EXEC] [v_pk_mul_f16] (Plain) Gfx9 0x1f Vop3p 16 "ch" Gfx90a 0x20 Vop3p 16 "ch" Gfx94 0x1c0 Vop3p 16 "ch" Gfx10 0x1e00 Vop3p 16 "ch" Gfx11 0x6000 Vop3p 16 "ch" Gfx12 0x8000 Vop3p 16 "ch";
v_pk_mul_f32 Valu 332 [READS_EXEC] [v_pk_mul_f32] (Plain) Gfx90a 0x20 Vop3p 49 "ch" Gfx94 0x1c0 Vop3p 49 "ch";
v_pk_mul_lo_u16 Valu 333 [READS_EXEC] [v_pk_mul_lo_u16] (Plain) Gfx9 0x1f Vop3p 1 "ch" Gfx90a 0x20 Vop3p 1 "ch" Gfx94 0x1c0 Vop3p 1 "ch" Gfx10 0x1e00 Vop3p 1 "ch" Gfx11 0x6000 Vop3p 1 "ch" Gfx12 0x8000 Vop3p 1 "ch";
v_pk_sub_i16 Valu 333 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3p 3 "ch" Gfx90a 0x20 Vop3p 3 "ch" Gfx94 0x1c0 Vop3p 3 "ch" Gfx10 0x1e00 Vop3p 3 "ch" Gfx11 0x6000 Vop3p 3 "ch" Gfx12 0x8000 Vop3p 3 "ch";
v_pk_sub_u16 Valu 333 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3p 11 "ch" Gfx90a 0x20 Vop3p 11 "ch" Gfx94 0x1c0 Vop3p 11 "ch" Gfx10 0x1e00 Vop3p 11 "ch" Gfx11 0x6000 Vop3p 11 "ch" Gfx12 0x8000 Vop3p 11 "ch";
v_prng_b32 Valu 190 [READS_EXEC] [] (Plain) Gfx94 0x80 Vop1 88 "ds";
v_qsad_pk_u16_u8 Valu 299 [QUARTER_RATE READS_EXEC WRITES_EARLY] [] (Plain) Gfx9 0x1f Vop3 485 "c" Gfx90a 0x20 Vop3 485 "c" Gfx94 0x1c0 Vop3 485 "c" Gfx10 0x1e00 Vop3 370 "c" Gfx11 0x6000 Vop3 570 "c" Gfx12 0x8000 Vop3 570 "c";
v_rcp_f16 Transcendental 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 61 "dsco" Gfx90a 0x20 Vop1 61 "dsco" Gfx94 0x1c0 Vop1 61 "dsco" Gfx10 0x1e00 Vop1 84 "dsco" Gfx11 0x6000 Vop1 84 "dcohD" Gfx12 0x8000 Vop1 84 "dcohD";
v_rcp_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 34 "dsco" Gfx90a 0x20 Vop1 34 "dsco" Gfx94 0x1c0 Vop1 34 "dsco" Gfx10 0x1e00 Vop1 42 "dsco" Gfx11 0x6000 Vop1 42 "dcoD" Gfx12 0x8000 Vop1 42 "dcoD";
v_rcp_f64 Transcendental 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 37 "dco" Gfx90a 0x20 Vop1 37 "dco" Gfx94 0x1c0 Vop1 37 "dco" Gfx10 0x1e00 Vop1 47 "co" Gfx11 0x6000 Vop1 47 "co" Gfx12 0x8000 Vop1 47 "co";
v_rcp_iflag_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 35 "dsco" Gfx90a 0x20 Vop1 35 "dsco" Gfx94 0x1c0 Vop1 35 "dsco" Gfx10 0x1e00 Vop1 43 "dsco" Gfx11 0x6000 Vop1 43 "dcoD" Gfx12 0x8000 Vop1 43 "dcoD";
v_readfirstlane_b32 Valu 338 [CROSS_LANE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 2 "1" Gfx90a 0x20 Vop1 2 "1" Gfx94 0x1c0 Vop1 2 "1" Gfx10 0x1e00 Vop1 2 "1" Gfx11 0x6000 Vop1 2 "1" Gfx12 0x8000 Vop1 2 "1";
v_readlane_b32 Valu 339 [CROSS_LANE] [] (Plain) Gfx9 0x1f Vop3 649 "" Gfx90a 0x20 Vop3 649 "" Gfx94 0x1c0 Vop3 649 "" Gfx10 0x1e00 Vop3 864 "" Gfx11 0x6000 Vop3 864 "" Gfx12 0x8000 Vop3 864 "";
v_rndne_f16 Valu 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 71 "dsco" Gfx90a 0x20 Vop1 71 "dsco" Gfx94 0x1c0 Vop1 71 "dsco" Gfx10 0x1e00 Vop1 94 "dsco" Gfx11 0x6000 Vop1 94 "dcohD" Gfx12 0x8000 Vop1 94 "dcohD";
v_rndne_f32 Valu 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 30 "dsco" Gfx90a 0x20 Vop1 30 "dsco" Gfx94 0x1c0 Vop1 30 "dsco" Gfx10 0x1e00 Vop1 35 "dsco" Gfx11 0x6000 Vop1 35 "dcoD" Gfx12 0x8000 Vop1 35 "dcoD";
v_rndne_f64 Valu 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 25 "dco" Gfx90a 0x20 Vop1 25 "dco" Gfx94 0x1c0 Vop1 25 "dco" Gfx10 0x1e00 Vop1 25 "co" Gfx11 0x6000 Vop1 25 "co" Gfx12 0x8000 Vop1 25 "co";
v_rsq_f16 Transcendental 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 63 "dsco" Gfx90a 0x20 Vop1 63 "dsco" Gfx94 0x1c0 Vop1 63 "dsco" Gfx10 0x1e00 Vop1 86 "dsco" Gfx11 0x6000 Vop1 86 "dcohD" Gfx12 0x8000 Vop1 86 "dcohD";
v_rsq_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 36 "dsco" Gfx90a 0x20 Vop1 36 "dsco" Gfx94 0x1c0 Vop1 36 "dsco" Gfx10 0x1e00 Vop1 46 "dsco" Gfx11 0x6000 Vop1 46 "dcoD" Gfx12 0x8000 Vop1 46 "dcoD";
v_rsq_f64 Transcendental 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 38 "dco" Gfx90a 0x20 Vop1 38 "dco" Gfx94 0x1c0 Vop1 38 "dco" Gfx10 0x1e00 Vop1 49 "co" Gfx11 0x6000 Vop1 49 "co" Gfx12 0x8000 Vop1 49 "co";
v_s_exp_f16 Transcendental 340 [] [] (Plain) Gfx12 0x8000 Vop3 641 "co";
v_s_exp_f32 Transcendental 341 [] [] (Plain) Gfx12 0x8000 Vop3 640 "co";
v_s_log_f16 Transcendental 340 [] [] (Plain) Gfx12 0x8000 Vop3 643 "co";
v_s_log_f32 Transcendental 341 [] [] (Plain) Gfx12 0x8000 Vop3 642 "co";
v_s_rcp_f16 Transcendental 340 [] [] (Plain) Gfx12 0x8000 Vop3 645 "co";
v_s_rcp_f32 Transcendental 341 [] [] (Plain) Gfx12 0x8000 Vop3 644 "co";
v_s_rsq_f16 Transcendental 340 [] [] (Plain) Gfx12 0x8000 Vop3 647 "co";
v_s_rsq_f32 Transcendental 341 [] [] (Plain) Gfx12 0x8000 Vop3 646 "co";
v_s_sqrt_f16 Transcendental 340 [] [] (Plain) Gfx12 0x8000 Vop3 649 "co";
v_s_sqrt_f32 Transcendental 341 [] [] (Plain) Gfx12 0x8000 Vop3 648 "co";
v_sad_hi_u8 Valu 179 [READS_EXEC] [v_sad_hi_u8] (Plain) Gfx9 0x1f Vop3 474 "c" Gfx90a 0x20 Vop3 474 "c" Gfx94 0x1c0 Vop3 474 "c" Gfx10 0x1e00 Vop3 347 "c" Gfx11 0x6000 Vop3 547 "cD" Gfx12 0x8000 Vop3 547 "cD";
v_sad_u16 Valu 179 [READS_EXEC] [v_sad_u16] (Plain) Gfx9 0x1f Vop3 475 "c" Gfx90a 0x20 Vop3 475 "c" Gfx94 0x1c0 Vop3 475 "c" Gfx10 0x1e00 Vop3 348 "c" Gfx11 0x6000 Vop3 548 "cD" Gfx12 0x8000 Vop3 548 "cD";
v_sad_u32 Valu 179 [READS_EXEC] [v_sad_u32] (Plain) Gfx9 0x1f Vop3 476 "c" Gfx90a 0x20 Vop3 476 "c" Gfx94 0x1c0 Vop3 476 "c" Gfx10 0x1e00 Vop3 349 "c" Gfx11 0x6000 Vop3 549 "cD" Gfx12 0x8000 Vop3 549 "cD";
v_sad_u8 Valu 179 [READS_EXEC] [v_sad_u8] (Plain) Gfx9 0x1f Vop3 473 "c" Gfx90a 0x20 Vop3 473 "c" Gfx94 0x1c0 Vop3 473 "c" Gfx10 0x1e00 Vop3 346 "c" Gfx11 0x6000 Vop3 546 "cD" Gfx12 0x8000 Vop3 546 "cD";
v_sat_pk_u8_i16 Valu 342 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 79 "ds" Gfx90a 0x20 Vop1 79 "ds" Gfx94 0x1c0 Vop1 79 "ds" Gfx10 0x1e00 Vop1 98 "ds" Gfx11 0x6000 Vop1 98 "dhD" Gfx12 0x8000 Vop1 98 "dhD";
v_screen_partition_4se_b32 Valu 190 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 55 "ds" Gfx90a 0x20 Vop1 55 "ds" Gfx94 0x1c0 Vop1 55 "ds";
v_sin_f16 Transcendental 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 73 "dsco" Gfx90a 0x20 Vop1 73 "dsco" Gfx94 0x1c0 Vop1 73 "dsco" Gfx10 0x1e00 Vop1 96 "dsco" Gfx11 0x6000 Vop1 96 "dcohD" Gfx12 0x8000 Vop1 96 "dcohD";
v_sin_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 41 "dsco" Gfx90a 0x20 Vop1 41 "dsco" Gfx94 0x1c0 Vop1 41 "dsco" Gfx10 0x1e00 Vop1 53 "dsco" Gfx11 0x6000 Vop1 53 "dcoD" Gfx12 0x8000 Vop1 53 "dcoD";
v_smfmac_f32_16x16x128_bf8_bf8 Matrix 343 [CROSS_LANE READS_EXEC] [] (matrix([16, 128, 1], [E::F32, E::BF8, E::BF8], true)) Gfx94 0x80 Mfma 59 "";
v_smfmac_f32_16x16x128_bf8_fp8 Matrix 343 [CROSS_LANE READS_EXEC] [] (matrix([16, 128, 1], [E::F32, E::BF8, E::FP8], true)) Gfx94 0x80 Mfma 60 "";
v_smfmac_f32_16x16x128_fp8_bf8 Matrix 343 [CROSS_LANE READS_EXEC] [] (matrix([16, 128, 1], [E::F32, E::FP8, E::BF8], true)) Gfx94 0x80 Mfma 61 "";
v_smfmac_f32_16x16x128_fp8_fp8 Matrix 343 [CROSS_LANE READS_EXEC] [] (matrix([16, 128, 1], [E::F32, E::FP8, E::FP8], true)) Gfx94 0x80 Mfma 67 "";
v_smfmac_f32_16x16x32_bf16 Matrix 344 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::BF16, E::BF16], true)) Gfx94 0x1c0 Mfma 102 "";
v_smfmac_f32_16x16x32_f16 Matrix 344 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::F16, E::F16], true)) Gfx94 0x1c0 Mfma 98 "";
v_smfmac_f32_16x16x64_bf16 Matrix 343 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::F32, E::BF16, E::BF16], true)) Gfx94 0x80 Mfma 57 "";
v_smfmac_f32_16x16x64_bf8_bf8 Matrix 344 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::F32, E::BF8, E::BF8], true)) Gfx94 0xc0 Mfma 120 "";
v_smfmac_f32_16x16x64_bf8_fp8 Matrix 344 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::F32, E::BF8, E::FP8], true)) Gfx94 0xc0 Mfma 121 "";
v_smfmac_f32_16x16x64_f16 Matrix 343 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::F32, E::F16, E::F16], true)) Gfx94 0x80 Mfma 90 "";
v_smfmac_f32_16x16x64_fp8_bf8 Matrix 344 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::F32, E::FP8, E::BF8], true)) Gfx94 0xc0 Mfma 122 "";
v_smfmac_f32_16x16x64_fp8_fp8 Matrix 344 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::F32, E::FP8, E::FP8], true)) Gfx94 0xc0 Mfma 123 "";
v_smfmac_f32_32x32x16_bf16 Matrix 345 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::F32, E::BF16, E::BF16], true)) Gfx94 0x1c0 Mfma 104 "";
v_smfmac_f32_32x32x16_f16 Matrix 345 [CROSS_LANE READS_EXEC] [] (matrix([32, 16, 1], [E::F32, E::F16, E::F16], true)) Gfx94 0x1c0 Mfma 100 "";
v_smfmac_f32_32x32x32_bf16 Matrix 346 [CROSS_LANE READS_EXEC] [] (matrix([32, 32, 1], [E::F32, E::BF16, E::BF16], true)) Gfx94 0x80 Mfma 70 "";
v_smfmac_f32_32x32x32_bf8_bf8 Matrix 345 [CROSS_LANE READS_EXEC] [] (matrix([32, 32, 1], [E::F32, E::BF8, E::BF8], true)) Gfx94 0xc0 Mfma 124 "";
v_smfmac_f32_32x32x32_bf8_fp8 Matrix 345 [CROSS_LANE READS_EXEC] [] (matrix([32, 32, 1], [E::F32, E::BF8, E::FP8], true)) Gfx94 0xc0 Mfma 125 "";
v_smfmac_f32_32x32x32_f16 Matrix 346 [CROSS_LANE READS_EXEC] [] (matrix([32, 32, 1], [E::F32, E::F16, E::F16], true)) Gfx94 0x80 Mfma 91 "";
v_smfmac_f32_32x32x32_fp8_bf8 Matrix 345 [CROSS_LANE READS_EXEC] [] (matrix([32, 32, 1], [E::F32, E::FP8, E::BF8], true)) Gfx94 0xc0 Mfma 126 "";
v_smfmac_f32_32x32x32_fp8_fp8 Matrix 345 [CROSS_LANE READS_EXEC] [] (matrix([32, 32, 1], [E::F32, E::FP8, E::FP8], true)) Gfx94 0xc0 Mfma 127 "";
v_smfmac_f32_32x32x64_bf8_bf8 Matrix 346 [CROSS_LANE READS_EXEC] [] (matrix([32, 64, 1], [E::F32, E::BF8, E::BF8], true)) Gfx94 0x80 Mfma 75 "";
v_smfmac_f32_32x32x64_bf8_fp8 Matrix 346 [CROSS_LANE READS_EXEC] [] (matrix([32, 64, 1], [E::F32, E::BF8, E::FP8], true)) Gfx94 0x80 Mfma 78 "";
v_smfmac_f32_32x32x64_fp8_bf8 Matrix 346 [CROSS_LANE READS_EXEC] [] (matrix([32, 64, 1], [E::F32, E::FP8, E::BF8], true)) Gfx94 0x80 Mfma 79 "";
v_smfmac_f32_32x32x64_fp8_fp8 Matrix 346 [CROSS_LANE READS_EXEC] [] (matrix([32, 64, 1], [E::F32, E::FP8, E::FP8], true)) Gfx94 0x80 Mfma 83 "";
v_smfmac_i32_16x16x128_i8 Matrix 343 [CROSS_LANE READS_EXEC] [] (matrix([16, 128, 1], [E::I32, E::I8, E::I8], true)) Gfx94 0x80 Mfma 58 "";
v_smfmac_i32_16x16x64_i8 Matrix 344 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::I32, E::I8, E::I8], true)) Gfx94 0x1c0 Mfma 106 "";
v_smfmac_i32_32x32x32_i8 Matrix 345 [CROSS_LANE READS_EXEC] [] (matrix([32, 32, 1], [E::I32, E::I8, E::I8], true)) Gfx94 0x1c0 Mfma 108 "";
v_smfmac_i32_32x32x64_i8 Matrix 346 [CROSS_LANE READS_EXEC] [] (matrix([32, 64, 1], [E::I32, E::I8, E::I8], true)) Gfx94 0x80 Mfma 71 "";
v_sqrt_f16 Transcendental 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 62 "dsco" Gfx90a 0x20 Vop1 62 "dsco" Gfx94 0x1c0 Vop1 62 "dsco" Gfx10 0x1e00 Vop1 85 "dsco" Gfx11 0x6000 Vop1 85 "dcohD" Gfx12 0x8000 Vop1 85 "dcohD";
v_sqrt_f32 Transcendental 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 39 "dsco" Gfx90a 0x20 Vop1 39 "dsco" Gfx94 0x1c0 Vop1 39 "dsco" Gfx10 0x1e00 Vop1 51 "dsco" Gfx11 0x6000 Vop1 51 "dcoD" Gfx12 0x8000 Vop1 51 "dcoD";
v_sqrt_f64 Transcendental 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 40 "dco" Gfx90a 0x20 Vop1 40 "dco" Gfx94 0x1c0 Vop1 40 "dco" Gfx10 0x1e00 Vop1 52 "co" Gfx11 0x6000 Vop1 52 "co" Gfx12 0x8000 Vop1 52 "co";
v_sub_co_ci_u32 Valu 180 [READS_EXEC] [v_subrev_co_ci_u32] (Plain) Gfx9 0x1f Vop2 29 "dsc"=486 Gfx90a 0x20 Vop2 29 "dsc"=486 Gfx94 0x1c0 Vop2 29 "dsc"=486 Gfx10 0x1e00 Vop2 41 "dsc" Gfx11 0x6000 Vop2 33 "dcD" Gfx12 0x8000 Vop2 33 "dcD";
v_sub_co_u32 Valu 181 [READS_EXEC] [v_subrev_co_u32] (Plain) Gfx9 0x1f Vop2 26 "dsc" Gfx90a 0x20 Vop2 26 "dsc" Gfx94 0x1c0 Vop2 26 "dsc" Gfx10 0x1e00 Vop3 784 "c" Gfx11 0x6000 Vop3 769 "cD" Gfx12 0x8000 Vop3 769 "cD";
v_sub_f16 Valu 182 [READS_EXEC] [v_subrev_f16] (Plain) Gfx9 0x1f Vop2 32 "dsco" Gfx90a 0x20 Vop2 32 "dsco" Gfx94 0x1c0 Vop2 32 "dsco" Gfx10 0x1e00 Vop2 51 "dsco" Gfx11 0x6000 Vop2 51 "dcohD" Gfx12 0x8000 Vop2 51 "dcohD";
v_sub_f32 Valu 183 [READS_EXEC] [v_subrev_f32] (Plain) Gfx9 0x1f Vop2 2 "dsco" Gfx90a 0x20 Vop2 2 "dsco" Gfx94 0x1c0 Vop2 2 "dsco" Gfx10 0x1e00 Vop2 4 "dsco" Gfx11 0x6000 Vop2 4/5 "dcoD" Gfx12 0x8000 Vop2 4/5 "dcoD";
v_sub_nc_i16 Valu 185 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 671 "ch"=487 Gfx90a 0x20 Vop3 671 "ch"=487 Gfx94 0x1c0 Vop3 671 "ch"=487 Gfx10 0x1e00 Vop3 782 "ch" Gfx11 0x6000 Vop3 782 "chD" Gfx12 0x8000 Vop3 782 "chD";
v_sub_nc_i32 Valu 186 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 669 "c"=488 Gfx90a 0x20 Vop3 669 "c"=488 Gfx94 0x1c0 Vop3 669 "c"=488 Gfx10 0x1e00 Vop3 886 "c" Gfx11 0x6000 Vop3 805 "cD" Gfx12 0x8000 Vop3 805 "cD";
v_sub_nc_u16 Valu 185 [READS_EXEC] [v_subrev_nc_u16] (Plain) Gfx9 0x1f Vop2 39 "dsc"=489 Gfx90a 0x20 Vop2 39 "dsc"=489 Gfx94 0x1c0 Vop2 39 "dsc"=489 Gfx10 0x1e00 Vop3 772 "ch" Gfx11 0x6000 Vop3 772 "chD" Gfx12 0x8000 Vop3 772 "chD";
v_sub_nc_u32 Valu 186 [READS_EXEC] [v_subrev_nc_u32] (Plain) Gfx9 0x1f Vop2 53 "dsc"=490 Gfx90a 0x20 Vop2 53 "dsc"=490 Gfx94 0x1c0 Vop2 53 "dsc"=490 Gfx10 0x1e00 Vop2 38 "dsc" Gfx11 0x6000 Vop2 38 "dcD" Gfx12 0x8000 Vop2 38 "dcD";
v_subrev_co_ci_u32 Valu 180 [READS_EXEC] [v_sub_co_ci_u32] (Plain) Gfx9 0x1f Vop2 30 "dsc"=491 Gfx90a 0x20 Vop2 30 "dsc"=491 Gfx94 0x1c0 Vop2 30 "dsc"=491 Gfx10 0x1e00 Vop2 42 "dsc" Gfx11 0x6000 Vop2 34 "dcD" Gfx12 0x8000 Vop2 34 "dcD";
v_subrev_co_u32 Valu 181 [READS_EXEC] [v_sub_co_u32] (Plain) Gfx9 0x1f Vop2 27 "dsc" Gfx90a 0x20 Vop2 27 "dsc" Gfx94 0x1c0 Vop2 27 "dsc" Gfx10 0x1e00 Vop3 793 "c" Gfx11 0x6000 Vop3 770 "cD" Gfx12 0x8000 Vop3 770 "cD";
v_subrev_f16 Valu 182 [READS_EXEC] [v_sub_f16] (Plain) Gfx9 0x1f Vop2 33 "dsco" Gfx90a 0x20 Vop2 33 "dsco" Gfx94 0x1c0 Vop2 33 "dsco" Gfx10 0x1e00 Vop2 52 "dsco" Gfx11 0x6000 Vop2 52 "dcohD" Gfx12 0x8000 Vop2 52 "dcohD";
v_subrev_f32 Valu 183 [READS_EXEC] [v_sub_f32] (Plain) Gfx9 0x1f Vop2 3 "dsco" Gfx90a 0x20 Vop2 3 "dsco" Gfx94 0x1c0 Vop2 3 "dsco" Gfx10 0x1e00 Vop2 5 "dsco" Gfx11 0x6000 Vop2 5/6 "dcoD" Gfx12 0x8000 Vop2 5/6 "dcoD";
v_subrev_nc_u16 Valu 185 [READS_EXEC] [v_sub_nc_u16] (Plain) Gfx9 0x1f Vop2 40 "dsc"=492 Gfx90a 0x20 Vop2 40 "dsc"=492 Gfx94 0x1c0 Vop2 40 "dsc"=492;
v_subrev_nc_u32 Valu 186 [READS_EXEC] [v_sub_nc_u32] (Plain) Gfx9 0x1f Vop2 54 "dsc"=493 Gfx90a 0x20 Vop2 54 "dsc"=493 Gfx94 0x1c0 Vop2 54 "dsc"=493 Gfx10 0x1e00 Vop2 39 "dsc" Gfx11 0x6000 Vop2 39 "dcD" Gfx12 0x8000 Vop2 39 "dcD";
v_swap_b16 Valu 347 [READS_EXEC] [] (Plain) Gfx11 0x6000 Vop1 102 "1" Gfx12 0x8000 Vop1 102 "1";
v_swap_b32 Valu 329 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 81 "1" Gfx90a 0x20 Vop1 81 "1" Gfx94 0x1c0 Vop1 81 "1" Gfx10 0x1e00 Vop1 101 "1" Gfx11 0x6000 Vop1 101 "1" Gfx12 0x8000 Vop1 101 "1";
v_swaprel_b32 Valu 329 [INDEXED READS_EXEC READS_M0] [] (Plain) Gfx10 0x1e00 Vop1 104 "1" Gfx11 0x6000 Vop1 104 "1" Gfx12 0x8000 Vop1 104 "1";
v_swmmac_bf16_16x16x32_bf16 Matrix 348 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::BF16, E::BF16, E::BF16], true)) Gfx12 0x8000 Vop3p 83 "h";
v_swmmac_f16_16x16x32_f16 Matrix 348 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F16, E::F16, E::F16], true)) Gfx12 0x8000 Vop3p 82 "h";
v_swmmac_f32_16x16x32_bf16 Matrix 349 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::BF16, E::BF16], true)) Gfx12 0x8000 Vop3p 81 "h";
v_swmmac_f32_16x16x32_bf8_bf8 Matrix 350 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::BF8, E::BF8], true)) Gfx12 0x8000 Vop3p 90 "h";
v_swmmac_f32_16x16x32_bf8_fp8 Matrix 350 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::BF8, E::FP8], true)) Gfx12 0x8000 Vop3p 89 "h";
v_swmmac_f32_16x16x32_f16 Matrix 349 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::F16, E::F16], true)) Gfx12 0x8000 Vop3p 80 "h";
v_swmmac_f32_16x16x32_fp8_bf8 Matrix 350 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::FP8, E::BF8], true)) Gfx12 0x8000 Vop3p 88 "h";
v_swmmac_f32_16x16x32_fp8_fp8 Matrix 350 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::F32, E::FP8, E::FP8], true)) Gfx12 0x8000 Vop3p 87 "h";
v_swmmac_i32_16x16x32_iu4 Matrix 351 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::I32, E::I4, E::I4], true)) Gfx12 0x8000 Vop3p 85 "ch";
v_swmmac_i32_16x16x32_iu8 Matrix 352 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::I32, E::I8, E::I8], true)) Gfx12 0x8000 Vop3p 84 "ch";
v_swmmac_i32_16x16x64_iu4 Matrix 352 [CROSS_LANE READS_EXEC] [] (matrix([16, 64, 1], [E::I32, E::I4, E::I4], true)) Gfx12 0x8000 Vop3p 86 "c";
v_trig_preop_f64 Valu 298 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop3 658 "co" Gfx90a 0x20 Vop3 658 "co" Gfx94 0x1c0 Vop3 658 "co" Gfx10 0x1e00 Vop3 372 "co" Gfx11 0x6000 Vop3 815 "co" Gfx12 0x8000 Vop3 815 "co";
v_trunc_f16 Valu 192 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 70 "dsco" Gfx90a 0x20 Vop1 70 "dsco" Gfx94 0x1c0 Vop1 70 "dsco" Gfx10 0x1e00 Vop1 93 "dsco" Gfx11 0x6000 Vop1 93 "dcohD" Gfx12 0x8000 Vop1 93 "dcohD";
v_trunc_f32 Valu 193 [READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 28 "dsco" Gfx90a 0x20 Vop1 28 "dsco" Gfx94 0x1c0 Vop1 28 "dsco" Gfx10 0x1e00 Vop1 33 "dsco" Gfx11 0x6000 Vop1 33 "dcoD" Gfx12 0x8000 Vop1 33 "dcoD";
v_trunc_f64 Valu 194 [DOUBLE READS_EXEC] [] (Plain) Gfx9 0x1f Vop1 23 "dco" Gfx90a 0x20 Vop1 23 "dco" Gfx94 0x1c0 Vop1 23 "dco" Gfx10 0x1e00 Vop1 23 "co" Gfx11 0x6000 Vop1 23 "co" Gfx12 0x8000 Vop1 23 "co";
v_wmma_bf16_16x16x16_bf16 Matrix 353 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::BF16, E::BF16, E::BF16], false)) Gfx11 0x6000 Vop3p 67 "h" Gfx12 0x8000 Vop3p 67 "";
v_wmma_f16_16x16x16_f16 Matrix 354 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F16, E::F16, E::F16], false)) Gfx11 0x6000 Vop3p 66 "h" Gfx12 0x8000 Vop3p 66 "";
v_wmma_f32_16x16x16_bf16 Matrix 355 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F32, E::BF16, E::BF16], false)) Gfx11 0x6000 Vop3p 65 "" Gfx12 0x8000 Vop3p 65 "";
v_wmma_f32_16x16x16_bf8_bf8 Matrix 356 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F32, E::BF8, E::BF8], false)) Gfx12 0x8000 Vop3p 73 "";
v_wmma_f32_16x16x16_bf8_fp8 Matrix 356 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F32, E::BF8, E::FP8], false)) Gfx12 0x8000 Vop3p 72 "";
v_wmma_f32_16x16x16_f16 Matrix 355 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F32, E::F16, E::F16], false)) Gfx11 0x6000 Vop3p 64 "" Gfx12 0x8000 Vop3p 64 "";
v_wmma_f32_16x16x16_fp8_bf8 Matrix 356 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F32, E::FP8, E::BF8], false)) Gfx12 0x8000 Vop3p 71 "";
v_wmma_f32_16x16x16_fp8_fp8 Matrix 356 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::F32, E::FP8, E::FP8], false)) Gfx12 0x8000 Vop3p 70 "";
v_wmma_i32_16x16x16_iu4 Matrix 357 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::I32, E::I4, E::I4], false)) Gfx11 0x6000 Vop3p 69 "c" Gfx12 0x8000 Vop3p 69 "c";
v_wmma_i32_16x16x16_iu8 Matrix 358 [CROSS_LANE READS_EXEC] [] (matrix([16, 16, 1], [E::I32, E::I8, E::I8], false)) Gfx11 0x6000 Vop3p 68 "c" Gfx12 0x8000 Vop3p 68 "c";
v_wmma_i32_16x16x32_iu4 Matrix 359 [CROSS_LANE READS_EXEC] [] (matrix([16, 32, 1], [E::I32, E::I4, E::I4], false)) Gfx12 0x8000 Vop3p 74 "c";
v_writelane_b32 Valu 360 [CROSS_LANE] [] (Plain) Gfx9 0x1f Vop3 650 "" Gfx90a 0x20 Vop3 650 "" Gfx94 0x1c0 Vop3 650 "" Gfx10 0x1e00 Vop3 865 "" Gfx11 0x6000 Vop3 865 "" Gfx12 0x8000 Vop3 865 "";
v_xad_u32 Valu 179 [READS_EXEC] [v_xad_u32] (Plain) Gfx9 0x1f Vop3 499 "" Gfx90a 0x20 Vop3 499 "" Gfx94 0x1c0 Vop3 499 "" Gfx10 0x1e00 Vop3 837 "" Gfx11 0x6000 Vop3 581 "D" Gfx12 0x8000 Vop3 581 "D";
v_xnor_b32 Valu 186 [READS_EXEC] [v_xnor_b32] (Plain) Gfx9 0xc Vop2 61 "ds" Gfx90a 0x20 Vop2 61 "ds" Gfx94 0x1c0 Vop2 61 "ds" Gfx10 0x1e00 Vop2 30 "ds" Gfx11 0x6000 Vop2 30 "dD" Gfx12 0x8000 Vop2 30 "dD";
v_xor3_b32 Valu 179 [READS_EXEC] [v_xor3_b32] (Plain) Gfx10 0x1e00 Vop3 376 "" Gfx11 0x6000 Vop3 576 "D" Gfx12 0x8000 Vop3 576 "D";
v_xor_b16 Valu 185 [READS_EXEC] [v_xor_b16] (Plain) Gfx11 0x6000 Vop3 868 "hD" Gfx12 0x8000 Vop3 868 "hD";
v_xor_b32 Valu 186 [READS_EXEC] [v_xor_b32] (Plain) Gfx9 0x1f Vop2 21 "ds" Gfx90a 0x20 Vop2 21 "ds" Gfx94 0x1c0 Vop2 21 "ds" Gfx10 0x1e00 Vop2 29 "ds" Gfx11 0x6000 Vop2 29 "dD" Gfx12 0x8000 Vop2 29 "dD";
}

pub(super) const SPELLING_COUNT: usize = 494;
pub(super) const SPELLINGS: &str = "\
buffer_atomic_add buffer_atomic_add_x2 buffer_atomic_and buffer_atomic_and_x2 buffer_atomic_cmpswap \
buffer_atomic_cmpswap_x2 buffer_atomic_fcmpswap buffer_atomic_fcmpswap_x2 buffer_atomic_csub buffer_atomic_sub_clamp_u32 \
buffer_atomic_dec buffer_atomic_dec_x2 buffer_atomic_inc buffer_atomic_inc_x2 buffer_atomic_fmax \
buffer_atomic_max_num_f32 buffer_atomic_fmax_x2 buffer_atomic_smax buffer_atomic_smax_x2 buffer_atomic_umax \
buffer_atomic_umax_x2 buffer_atomic_fmin buffer_atomic_min_num_f32 buffer_atomic_fmin_x2 buffer_atomic_smin \
buffer_atomic_smin_x2 buffer_atomic_umin buffer_atomic_umin_x2 buffer_atomic_or buffer_atomic_or_x2 \
buffer_atomic_sub buffer_atomic_sub_x2 buffer_atomic_swap buffer_atomic_swap_x2 buffer_atomic_xor \
buffer_atomic_xor_x2 buffer_load_dwordx4 buffer_load_dword buffer_load_dwordx2 buffer_load_dwordx3 \
buffer_load_short_d16 buffer_load_format_d16_x buffer_load_format_d16_xy buffer_load_format_d16_xyz buffer_load_format_d16_xyzw \
buffer_load_short_d16_hi buffer_load_format_d16_hi_x buffer_load_sbyte_d16_hi buffer_load_ubyte_d16_hi buffer_load_sbyte_d16 \
buffer_load_ubyte_d16 buffer_load_sshort buffer_load_sbyte buffer_load_format_x buffer_load_ushort \
buffer_load_ubyte buffer_store_dwordx4 buffer_store_short buffer_store_dword buffer_store_dwordx2 \
buffer_store_byte buffer_store_dwordx3 buffer_store_format_d16_x buffer_store_format_d16_xy buffer_store_format_d16_xyz \
buffer_store_format_d16_xyzw buffer_store_short_d16_hi buffer_store_byte_d16_hi buffer_store_format_d16_hi_x buffer_store_lds_dword \
ds_bvh_stack_push4_pop1_rtn_b32 ds_cmpst_b32 ds_cmpst_b64 ds_cmpst_f32 ds_cmpst_f64 \
ds_cmpst_rtn_b32 ds_cmpst_rtn_b64 ds_cmpst_rtn_f32 ds_cmpst_rtn_f64 ds_read2_b32 \
ds_read2_b64 ds_read2st64_b32 ds_read2st64_b64 ds_read_addtid_b32 ds_read_b128 \
ds_read_b32 ds_read_b64 ds_read_b64_tr_b16 ds_read_b64_tr_b4 ds_read_b64_tr_b8 \
ds_read_b96 ds_read_b96_tr_b6 ds_read_i16 ds_read_i8 ds_read_i8_d16 \
ds_read_i8_d16_hi ds_read_u16 ds_read_u16_d16 ds_read_u16_d16_hi ds_read_u8 \
ds_read_u8_d16 ds_read_u8_d16_hi ds_max_num_f32 ds_max_num_f64 ds_max_num_rtn_f32 \
ds_max_num_rtn_f64 ds_min_num_f32 ds_min_num_f64 ds_min_num_rtn_f32 ds_min_num_rtn_f64 \
ds_write2_b32 ds_write2_b64 ds_write2st64_b32 ds_write2st64_b64 ds_write_addtid_b32 \
ds_write_b128 ds_write_b16 ds_write_b16_d16_hi ds_write_b32 ds_write_b64 \
ds_write_b8 ds_write_b8_d16_hi ds_write_b96 ds_write_src2_b32 ds_write_src2_b64 \
ds_wrxchg2_rtn_b32 ds_wrxchg2_rtn_b64 ds_wrxchg2st64_rtn_b32 ds_wrxchg2st64_rtn_b64 ds_wrxchg_rtn_b32 \
ds_wrxchg_rtn_b64 export flat_atomic_add flat_atomic_add_x2 flat_atomic_and \
flat_atomic_and_x2 flat_atomic_cmpswap flat_atomic_cmpswap_x2 flat_atomic_fcmpswap flat_atomic_fcmpswap_x2 \
flat_atomic_sub_clamp_u32 flat_atomic_dec flat_atomic_dec_x2 flat_atomic_inc flat_atomic_inc_x2 \
flat_atomic_fmax flat_atomic_max_num_f32 flat_atomic_fmax_x2 flat_atomic_smax flat_atomic_smax_x2 \
flat_atomic_umax flat_atomic_umax_x2 flat_atomic_fmin flat_atomic_min_num_f32 flat_atomic_fmin_x2 \
flat_atomic_smin flat_atomic_smin_x2 flat_atomic_umin flat_atomic_umin_x2 flat_atomic_or \
flat_atomic_or_x2 flat_atomic_sub flat_atomic_sub_x2 flat_atomic_swap flat_atomic_swap_x2 \
flat_atomic_xor flat_atomic_xor_x2 flat_load_dwordx4 flat_load_dword flat_load_dwordx2 \
flat_load_dwordx3 flat_load_short_d16 flat_load_short_d16_hi flat_load_sbyte_d16_hi flat_load_ubyte_d16_hi \
flat_load_sbyte_d16 flat_load_ubyte_d16 flat_load_sshort flat_load_sbyte flat_load_ushort \
flat_load_ubyte flat_store_dwordx4 flat_store_short flat_store_dword flat_store_dwordx2 \
flat_store_byte flat_store_dwordx3 flat_store_short_d16_hi flat_store_byte_d16_hi global_atomic_add \
global_atomic_add_x2 global_atomic_and global_atomic_and_x2 global_atomic_cmpswap global_atomic_cmpswap_x2 \
global_atomic_fcmpswap global_atomic_fcmpswap_x2 global_atomic_csub global_atomic_sub_clamp_u32 global_atomic_dec \
global_atomic_dec_x2 global_atomic_inc global_atomic_inc_x2 global_atomic_fmax global_atomic_max_num_f32 \
global_atomic_fmax_x2 global_atomic_smax global_atomic_smax_x2 global_atomic_umax global_atomic_umax_x2 \
global_atomic_fmin global_atomic_min_num_f32 global_atomic_fmin_x2 global_atomic_smin global_atomic_smin_x2 \
global_atomic_umin global_atomic_umin_x2 global_atomic_or global_atomic_or_x2 global_atomic_sub \
global_atomic_sub_x2 global_atomic_swap global_atomic_swap_x2 global_atomic_xor global_atomic_xor_x2 \
global_load_dword_addtid global_load_dwordx4 global_load_dword global_load_dwordx2 global_load_dwordx3 \
global_load_short_d16 global_load_short_d16_hi global_load_sbyte_d16_hi global_load_ubyte_d16_hi global_load_sbyte_d16 \
global_load_ubyte_d16 global_load_sshort global_load_sbyte global_load_lds_dwordx4 global_load_lds_dword \
global_load_lds_dwordx3 global_load_lds_sshort global_load_lds_sbyte global_load_ushort global_load_lds_ushort \
global_load_ubyte global_load_lds_ubyte global_store_dword_addtid global_store_dwordx4 global_store_short \
global_store_dword global_store_dwordx2 global_store_byte global_store_dwordx3 global_store_short_d16_hi \
global_store_byte_d16_hi image_atomic_add_uint image_atomic_dec_uint image_atomic_max_flt image_atomic_min_flt \
image_atomic_inc_uint image_atomic_max_int image_atomic_min_int image_atomic_sub_uint image_atomic_max_uint \
image_atomic_min_uint ds_direct_load ds_param_load s_add_co_i32 s_add_co_u32 \
s_add_co_ci_u32 s_addk_co_i32 s_andn1_saveexec_b32 s_andn1_saveexec_b64 s_andn1_wrexec_b32 \
s_andn1_wrexec_b64 s_andn2_b32 s_andn2_b64 s_andn2_saveexec_b32 s_andn2_saveexec_b64 \
s_andn2_wrexec_b32 s_andn2_wrexec_b64 s_atomic_add s_atomic_add_x2 s_atomic_and \
s_atomic_and_x2 s_atomic_cmpswap s_atomic_cmpswap_x2 s_atomic_dec s_atomic_dec_x2 \
s_atomic_inc s_atomic_inc_x2 s_atomic_smax s_atomic_smax_x2 s_atomic_umax \
s_atomic_umax_x2 s_atomic_smin s_atomic_smin_x2 s_atomic_umin s_atomic_umin_x2 \
s_atomic_or s_atomic_or_x2 s_atomic_sub s_atomic_sub_x2 s_atomic_swap \
s_atomic_swap_x2 s_atomic_xor s_atomic_xor_x2 s_buffer_atomic_add s_buffer_atomic_add_x2 \
s_buffer_atomic_and s_buffer_atomic_and_x2 s_buffer_atomic_cmpswap s_buffer_atomic_cmpswap_x2 s_buffer_atomic_dec \
s_buffer_atomic_dec_x2 s_buffer_atomic_inc s_buffer_atomic_inc_x2 s_buffer_atomic_smax s_buffer_atomic_smax_x2 \
s_buffer_atomic_umax s_buffer_atomic_umax_x2 s_buffer_atomic_smin s_buffer_atomic_smin_x2 s_buffer_atomic_umin \
s_buffer_atomic_umin_x2 s_buffer_atomic_or s_buffer_atomic_or_x2 s_buffer_atomic_sub s_buffer_atomic_sub_x2 \
s_buffer_atomic_swap s_buffer_atomic_swap_x2 s_buffer_atomic_xor s_buffer_atomic_xor_x2 s_buffer_load_dwordx4 \
s_buffer_load_dwordx8 s_buffer_load_dword s_buffer_load_dwordx16 s_buffer_load_dwordx2 s_buffer_store_dwordx4 \
s_buffer_store_dword s_buffer_store_dwordx2 s_flbit_i32 s_flbit_i32_i64 s_flbit_i32_b32 \
s_flbit_i32_b64 s_ff1_i32_b32 s_ff1_i32_b64 s_load_dwordx4 s_load_dwordx8 \
s_load_dword s_load_dwordx16 s_load_dwordx2 s_max_num_f16 s_max_num_f32 \
s_min_num_f16 s_min_num_f32 s_orn1_saveexec_b32 s_orn1_saveexec_b64 s_orn2_b32 \
s_orn2_b64 s_orn2_saveexec_b32 s_orn2_saveexec_b64 s_scratch_load_dwordx4 s_scratch_load_dword \
s_scratch_load_dwordx2 s_scratch_store_dwordx4 s_scratch_store_dword s_scratch_store_dwordx2 s_inst_prefetch \
s_store_dwordx4 s_store_dword s_store_dwordx2 s_sub_co_i32 s_sub_co_u32 \
s_sub_co_ci_u32 s_wait_alu scratch_load_dwordx4 scratch_load_dword scratch_load_dwordx2 \
scratch_load_dwordx3 scratch_load_short_d16 scratch_load_short_d16_hi scratch_load_sbyte_d16_hi scratch_load_ubyte_d16_hi \
scratch_load_sbyte_d16 scratch_load_ubyte_d16 scratch_load_sshort scratch_load_sbyte scratch_load_lds_dword \
scratch_load_lds_sshort scratch_load_lds_sbyte scratch_load_ushort scratch_load_lds_ushort scratch_load_ubyte \
scratch_load_lds_ubyte scratch_store_dwordx4 scratch_store_short scratch_store_dword scratch_store_dwordx2 \
scratch_store_byte scratch_store_dwordx3 scratch_store_short_d16_hi scratch_store_byte_d16_hi tbuffer_load_format_d16_x \
tbuffer_load_format_d16_xy tbuffer_load_format_d16_xyz tbuffer_load_format_d16_xyzw tbuffer_store_format_d16_x tbuffer_store_format_d16_xy \
tbuffer_store_format_d16_xyz tbuffer_store_format_d16_xyzw v_addc_co_u32 v_add_i16 v_add_i32 \
v_add_u16 v_add_u32 v_ffbh_i32 v_ffbh_u32 v_cmp_tru_f16 \
v_cmp_tru_f32 v_cmp_tru_f64 v_cmpx_tru_f16 v_cmpx_tru_f32 v_cmpx_tru_f64 \
v_ffbl_b32 v_cvt_flr_i32_f32 v_cvt_rpi_i32_f32 v_cvt_pknorm_i16_f16 v_cvt_pknorm_i16_f32 \
v_cvt_pknorm_u16_f16 v_cvt_pknorm_u16_f32 v_cvt_pkrtz_f16_f32 v_dot2c_f32_bf16 v_dot2c_f32_f16 \
v_fma_legacy_f32 v_fmac_legacy_f32 v_interp_p2_f32 v_mad_co_i64_i32 v_mad_co_u64_u32 \
v_max3_num_f16 v_max3_num_f32 v_max_num_f16 v_max_num_f32 v_max_num_f64 \
v_maxmin_num_f16 v_maxmin_num_f32 v_med3_num_f16 v_med3_num_f32 v_mfma_f32_16x16x16bf16_1k \
v_mfma_f32_16x16x16f16 v_mfma_f32_16x16x1f32 v_mfma_f32_16x16x2bf16 v_mfma_f32_16x16x4bf16_1k v_mfma_f32_16x16x4f16 \
v_mfma_f32_16x16x4f32 v_mfma_f32_16x16x8bf16 v_mfma_f32_32x32x1f32 v_mfma_f32_32x32x2bf16 v_mfma_f32_32x32x2f32 \
v_mfma_f32_32x32x4bf16_1k v_mfma_f32_32x32x4f16 v_mfma_f32_32x32x4bf16 v_mfma_f32_32x32x8bf16_1k v_mfma_f32_32x32x8f16 \
v_mfma_f32_4x4x1f32 v_mfma_f32_4x4x2bf16 v_mfma_f32_4x4x4bf16_1k v_mfma_f32_4x4x4f16 v_mfma_f64_16x16x4f64 \
v_mfma_f64_4x4x4f64 v_mfma_i32_16x16x16i8 v_mfma_i32_16x16x4i8 v_mfma_i32_32x32x4i8 v_mfma_i32_32x32x8i8 \
v_mfma_i32_4x4x4i8 v_min3_num_f16 v_min3_num_f32 v_min_num_f16 v_min_num_f32 \
v_min_num_f64 v_minmax_num_f16 v_minmax_num_f32 v_mul_legacy_f32 v_pk_max_num_f16 \
v_pk_min_num_f16 v_subb_co_u32 v_sub_i16 v_sub_i32 v_sub_u16 \
v_sub_u32 v_subbrev_co_u32 v_subrev_u16 v_subrev_u32 \
";

pub(super) static SIGNATURES: [Signature; 361] = [
/* 0 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v?"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: Some(1) },
/* 1 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v?"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B64, [2, 2, 2, 2], "v"), o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: Some(1) },
/* 2 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v?"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(Tuple, [4, 4, 4, 4], "v"), o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: Some(1) },
/* 3 */ Signature { defs: [NO, NO], srcs: [NO, NO, NO, NO], tied: None },
/* 4 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 5 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 6 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 7 */ Signature { defs: [o(Tuple, [3, 3, 3, 3], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 8 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: Some(1) },
/* 9 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 10 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(Tuple, [4, 4, 4, 4], "v"), o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 11 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 12 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B64, [2, 2, 2, 2], "v"), o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 13 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(Tuple, [3, 3, 3, 3], "v"), o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 14 */ Signature { defs: [NO, NO], srcs: [NO, NO, o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "si")], tied: None },
/* 15 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: None },
/* 16 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "v"), NO, NO], tied: None },
/* 17 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [NO, o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: None },
/* 18 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: None },
/* 19 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "v"), NO, NO], tied: None },
/* 20 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, NO, NO], tied: None },
/* 21 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [NO, NO, NO, NO], tied: None },
/* 22 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 8, 8, 8], "v"), NO], tied: None },
/* 23 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 8, 8, 8], "v"), NO], tied: None },
/* 24 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [4, 4, 4, 4], "v"), NO], tied: None },
/* 25 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), NO], tied: None },
/* 26 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), NO], tied: None },
/* 27 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), NO], tied: None },
/* 28 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), NO], tied: None },
/* 29 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, NO, NO], tied: None },
/* 30 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, NO, NO], tied: None },
/* 31 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, NO, NO], tied: None },
/* 32 */ Signature { defs: [o(Tuple, [3, 3, 3, 3], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, NO, NO], tied: None },
/* 33 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: Some(1) },
/* 34 */ Signature { defs: [NO, NO], srcs: [NO, o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: None },
/* 35 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(Tuple, [4, 4, 4, 4], "v"), NO, NO], tied: None },
/* 36 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(Tuple, [3, 3, 3, 3], "v"), NO, NO], tied: None },
/* 37 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), NO], tied: None },
/* 38 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), NO], tied: None },
/* 39 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B32, [1, 1, 1, 1], "v?"), o(B32, [1, 1, 1, 1], "v?"), o(B32, [1, 1, 1, 1], "v?")], tied: None },
/* 40 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v?"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: None },
/* 41 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v?"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), NO, NO], tied: None },
/* 42 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v?"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), NO, NO], tied: None },
/* 43 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v?"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(Tuple, [4, 4, 4, 4], "v"), NO, NO], tied: None },
/* 44 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, NO, NO], tied: None },
/* 45 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, NO, NO], tied: None },
/* 46 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, NO, NO], tied: None },
/* 47 */ Signature { defs: [o(Tuple, [3, 3, 3, 3], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, NO, NO], tied: None },
/* 48 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: Some(1) },
/* 49 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(Tuple, [4, 4, 4, 4], "v"), NO, NO], tied: None },
/* 50 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: None },
/* 51 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), NO, NO], tied: None },
/* 52 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(Tuple, [3, 3, 3, 3], "v"), NO, NO], tied: None },
/* 53 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v?"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 54 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v?"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 55 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v?"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 56 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v?"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(Tuple, [4, 4, 4, 4], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 57 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [NO, NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 58 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 59 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 60 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 61 */ Signature { defs: [o(Tuple, [3, 3, 3, 3], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 62 */ Signature { defs: [o(Tuple, [32, 32, 32, 32], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 63 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: Some(1) },
/* 64 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 65 */ Signature { defs: [o(Tuple, [4, 2, 4, 2], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 66 */ Signature { defs: [o(B64, [2, 1, 2, 1], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 67 */ Signature { defs: [NO, NO], srcs: [NO, o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 68 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(Tuple, [4, 4, 4, 4], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 69 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 70 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 71 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(Tuple, [3, 3, 3, 3], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 72 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(Tuple, [32, 32, 32, 32], "v"), o(B64, [2, 2, 2, 2], "s?"), NO], tied: None },
/* 73 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v?"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 8, 8, 8], "s"), NO], tied: Some(1) },
/* 74 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v?"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B64, [2, 2, 2, 2], "v"), o(Tuple, [8, 8, 8, 8], "s"), NO], tied: Some(1) },
/* 75 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(Tuple, [12, 12, 12, 12], "v"), NO, o(Tuple, [4, 4, 4, 4], "s"), NO], tied: None },
/* 76 */ Signature { defs: [o(Tuple, [10, 10, 10, 10], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(Tuple, [4, 4, 4, 4], "s"), NO], tied: None },
/* 77 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(Tuple, [11, 11, 11, 11], "v"), NO, o(Tuple, [4, 4, 4, 4], "s"), NO], tied: None },
/* 78 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 79 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 80 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(Tuple, [3, 3, 3, 3], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 81 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 82 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(Tuple, [5, 5, 5, 5], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 83 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 84 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), NO], tied: None },
/* 85 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), NO], tied: None },
/* 86 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), NO], tied: None },
/* 87 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 88 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(Tuple, [3, 3, 3, 3], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 89 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 90 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(Tuple, [5, 5, 5, 5], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 91 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(Tuple, [6, 6, 6, 6], "v"), NO, o(Tuple, [8, 8, 8, 8], "s"), o(Tuple, [4, 4, 4, 4], "s")], tied: None },
/* 92 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 8, 8, 8], "s"), NO], tied: None },
/* 93 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "v"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 8, 8, 8], "s"), NO], tied: None },
/* 94 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 95 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), o(B32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 96 */ Signature { defs: [o(F16, [1, 1, 1, 1], "s"), NO], srcs: [o(F16, [1, 1, 1, 1], "sil"), o(F16, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 97 */ Signature { defs: [o(F32, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), o(F32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 98 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "sil"), o(B64, [2, 2, 2, 2], "sil"), NO, NO], tied: None },
/* 99 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "s"), NO, NO, NO], tied: Some(0) },
/* 100 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 101 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "sil"), NO, NO, NO], tied: None },
/* 102 */ Signature { defs: [o(I64, [2, 2, 2, 2], "s"), NO], srcs: [o(I64, [2, 2, 2, 2], "sil"), o(B32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 103 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 104 */ Signature { defs: [NO, NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 105 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s?"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), o(B32, [1, 1, 1, 1], "s"), NO], tied: Some(2) },
/* 106 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s?"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), o(B64, [2, 2, 2, 2], "s"), NO], tied: Some(2) },
/* 107 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "s?"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), o(Tuple, [4, 4, 4, 4], "s"), NO], tied: Some(2) },
/* 108 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "si"), NO, NO, NO], tied: None },
/* 109 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "sil"), NO, NO, NO], tied: None },
/* 110 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "sil"), o(B32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 111 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), o(B32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 112 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), o(B32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 113 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "sil"), o(B32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 114 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 115 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), o(B32, [1, 1, 1, 1], "s"), NO, NO], tied: Some(1) },
/* 116 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), o(B64, [2, 2, 2, 2], "s"), NO, NO], tied: Some(1) },
/* 117 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s?"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), o(B32, [1, 1, 1, 1], "s"), NO], tied: Some(2) },
/* 118 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s?"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), o(B64, [2, 2, 2, 2], "s"), NO], tied: Some(2) },
/* 119 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "s?"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), o(Tuple, [4, 4, 4, 4], "s"), NO], tied: Some(2) },
/* 120 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "s"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 121 */ Signature { defs: [o(Tuple, [8, 8, 8, 8], "s"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 122 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 123 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "s"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 124 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 125 */ Signature { defs: [o(Tuple, [3, 3, 3, 3], "s"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 126 */ Signature { defs: [NO, NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), o(Tuple, [4, 4, 4, 4], "s"), NO], tied: None },
/* 127 */ Signature { defs: [NO, NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), o(B32, [1, 1, 1, 1], "s"), NO], tied: None },
/* 128 */ Signature { defs: [NO, NO], srcs: [o(Tuple, [4, 4, 4, 4], "s"), o(B32, [1, 1, 1, 1], "s?"), o(B64, [2, 2, 2, 2], "s"), NO], tied: None },
/* 129 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [NO, NO, NO, NO], tied: None },
/* 130 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "si"), o(B64, [2, 2, 2, 2], "si"), NO, NO], tied: None },
/* 131 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "s"), NO, NO, NO], tied: None },
/* 132 */ Signature { defs: [o(F16, [1, 1, 1, 1], "s"), NO], srcs: [o(F16, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 133 */ Signature { defs: [o(F32, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 134 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(I64, [2, 2, 2, 2], "sil"), NO, NO, NO], tied: None },
/* 135 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "sil"), o(B64, [2, 2, 2, 2], "s"), NO, NO], tied: Some(1) },
/* 136 */ Signature { defs: [NO, NO], srcs: [o(F16, [1, 1, 1, 1], "sil"), o(F16, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 137 */ Signature { defs: [NO, NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), o(F32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 138 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "sil"), o(B64, [2, 2, 2, 2], "sil"), NO, NO], tied: None },
/* 139 */ Signature { defs: [o(F16, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 140 */ Signature { defs: [o(F32, [1, 1, 1, 1], "s"), NO], srcs: [o(F16, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 141 */ Signature { defs: [o(F32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 142 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), NO, NO, NO], tied: None },
/* 143 */ Signature { defs: [o(F16x2, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), o(F32, [1, 1, 1, 1], "sil"), NO, NO], tied: None },
/* 144 */ Signature { defs: [o(F32, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), o(F32, [1, 1, 1, 1], "sil"), o(F32, [1, 1, 1, 1], "l"), NO], tied: None },
/* 145 */ Signature { defs: [o(F16, [1, 1, 1, 1], "s"), NO], srcs: [o(F16, [1, 1, 1, 1], "sil"), o(F16, [1, 1, 1, 1], "sil"), o(F16, [1, 1, 1, 1], "s"), NO], tied: Some(2) },
/* 146 */ Signature { defs: [o(F32, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), o(F32, [1, 1, 1, 1], "sil"), o(F32, [1, 1, 1, 1], "s"), NO], tied: Some(2) },
/* 147 */ Signature { defs: [o(F32, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "sil"), o(F32, [1, 1, 1, 1], "l"), o(F32, [1, 1, 1, 1], "sil"), NO], tied: None },
/* 148 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "si"), NO, NO, NO], tied: None },
/* 149 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [NO, NO, NO, NO], tied: None },
/* 150 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 151 */ Signature { defs: [o(Tuple, [8, 8, 8, 8], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 152 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 153 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 154 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 155 */ Signature { defs: [o(Tuple, [3, 3, 3, 3], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 156 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "s"), NO, NO, NO], tied: None },
/* 157 */ Signature { defs: [o(B64, [2, 2, 2, 2], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "s"), NO, NO, NO], tied: None },
/* 158 */ Signature { defs: [NO, NO], srcs: [NO, o(B32, [1, 1, 1, 1], "s?"), NO, NO], tied: None },
/* 159 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "s"), NO, NO, NO], tied: None },
/* 160 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), o(Tuple, [4, 4, 4, 4], "s"), NO], tied: None },
/* 161 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), o(B32, [1, 1, 1, 1], "s"), NO], tied: None },
/* 162 */ Signature { defs: [NO, NO], srcs: [o(B64, [2, 2, 2, 2], "s"), o(B32, [1, 1, 1, 1], "s?"), o(B64, [2, 2, 2, 2], "s"), NO], tied: None },
/* 163 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "l"), NO, NO, NO], tied: None },
/* 164 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 165 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 166 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 167 */ Signature { defs: [o(Tuple, [3, 3, 3, 3], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 168 */ Signature { defs: [o(Tuple, [32, 32, 32, 32], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 169 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "s?"), NO], tied: Some(1) },
/* 170 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), NO, o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 171 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(Tuple, [4, 4, 4, 4], "v"), o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 172 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 173 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(B64, [2, 2, 2, 2], "v"), o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 174 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(Tuple, [3, 3, 3, 3], "v"), o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 175 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "v?"), o(Tuple, [32, 32, 32, 32], "v"), o(B32, [1, 1, 1, 1], "s?"), NO], tied: None },
/* 176 */ Signature { defs: [o(B32, [1, 1, 1, 1], "a"), NO], srcs: [o(B32, [1, 1, 1, 1], "a"), NO, NO, NO], tied: None },
/* 177 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "a"), NO, NO, NO], tied: None },
/* 178 */ Signature { defs: [o(B32, [1, 1, 1, 1], "a"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsi"), NO, NO, NO], tied: None },
/* 179 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO], tied: None },
/* 180 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), o(Mask, [1, 2, 1, 2], "s")], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(Mask, [1, 2, 1, 2], "s"), NO], tied: None },
/* 181 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), o(Mask, [1, 2, 1, 2], "s")], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 182 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 183 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 184 */ Signature { defs: [o(F64, [2, 2, 2, 2], "v"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "vsilm"), NO, NO], tied: None },
/* 185 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), o(B16, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 186 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 187 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(B16, [1, 1, 1, 1], "vsil"), NO], tied: None },
/* 188 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO], tied: None },
/* 189 */ Signature { defs: [o(I64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(I64, [2, 2, 2, 2], "vsil"), NO, NO], tied: None },
/* 190 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), NO, NO, NO], tied: None },
/* 191 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), o(B16, [1, 1, 1, 1], "vsil"), o(B16, [1, 1, 1, 1], "vsil"), NO], tied: None },
/* 192 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), NO, NO, NO], tied: None },
/* 193 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), NO, NO, NO], tied: None },
/* 194 */ Signature { defs: [o(F64, [2, 2, 2, 2], "v"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), NO, NO, NO], tied: None },
/* 195 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 196 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 197 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 198 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 199 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 200 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "vsilm"), NO, NO], tied: None },
/* 201 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), o(B16, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 202 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 203 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(I64, [2, 2, 2, 2], "vsil"), o(I64, [2, 2, 2, 2], "vsil"), NO, NO], tied: None },
/* 204 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s"), NO], srcs: [o(B64, [2, 2, 2, 2], "vsil"), o(B64, [2, 2, 2, 2], "vsil"), NO, NO], tied: None },
/* 205 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 206 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 207 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 208 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 209 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 210 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "vsilm"), NO, NO], tied: None },
/* 211 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), o(B16, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 212 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 213 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(I64, [2, 2, 2, 2], "vsil"), o(I64, [2, 2, 2, 2], "vsil"), NO, NO], tied: None },
/* 214 */ Signature { defs: [o(Mask, [1, 2, 1, 2], "s?"), NO], srcs: [o(B64, [2, 2, 2, 2], "vsil"), o(B64, [2, 2, 2, 2], "vsil"), NO, NO], tied: None },
/* 215 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsilm"), o(B16, [1, 1, 1, 1], "vsilm"), o(Mask, [1, 2, 1, 2], "s"), NO], tied: None },
/* 216 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsilm"), o(Mask, [1, 2, 1, 2], "s"), NO], tied: None },
/* 217 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 218 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), NO, NO, NO], tied: None },
/* 219 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), NO, NO, NO], tied: None },
/* 220 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(BF16, [1, 1, 1, 1], "vsilm"), NO, NO, NO], tied: None },
/* 221 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), NO, NO, NO], tied: None },
/* 222 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), NO, NO, NO], tied: None },
/* 223 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), NO, NO, NO], tied: None },
/* 224 */ Signature { defs: [o(F64, [2, 2, 2, 2], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), NO, NO, NO], tied: None },
/* 225 */ Signature { defs: [o(F64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), NO, NO, NO], tied: None },
/* 226 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), NO, NO, NO], tied: None },
/* 227 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), NO, NO, NO], tied: None },
/* 228 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), NO, NO, NO], tied: None },
/* 229 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), NO, NO, NO], tied: None },
/* 230 */ Signature { defs: [o(BF16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 231 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 232 */ Signature { defs: [o(F16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 233 */ Signature { defs: [o(F32x2, [2, 2, 2, 2], "v"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), NO, NO, NO], tied: None },
/* 234 */ Signature { defs: [o(B16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 235 */ Signature { defs: [o(B16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 236 */ Signature { defs: [o(B16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 237 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO], tied: None },
/* 238 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 239 */ Signature { defs: [o(Tuple, [6, 6, 6, 6], "v"), NO], srcs: [o(Tuple, [16, 16, 16, 16], "v"), o(Tuple, [16, 16, 16, 16], "v"), o(F32, [1, 1, 1, 1], "vsi"), NO], tied: None },
/* 240 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 241 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 242 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "v"), NO], srcs: [o(Tuple, [6, 6, 6, 6], "v"), o(F32, [1, 1, 1, 1], "vsi"), NO, NO], tied: None },
/* 243 */ Signature { defs: [o(Tuple, [6, 6, 6, 6], "v"), NO], srcs: [o(Tuple, [16, 16, 16, 16], "v"), o(F32, [1, 1, 1, 1], "vsi"), NO, NO], tied: None },
/* 244 */ Signature { defs: [o(Tuple, [32, 32, 32, 32], "v"), NO], srcs: [o(Tuple, [6, 6, 6, 6], "v"), o(F32, [1, 1, 1, 1], "vsi"), NO, NO], tied: None },
/* 245 */ Signature { defs: [o(BF16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 246 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(BF16x2, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 247 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16x2, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 248 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 249 */ Signature { defs: [o(F16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 250 */ Signature { defs: [o(F32x2, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 251 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(BF16x2, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 252 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F16x2, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 253 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 254 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(BF16, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 255 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 256 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 257 */ Signature { defs: [o(Tuple, [6, 6, 6, 6], "v"), NO], srcs: [o(Tuple, [16, 16, 16, 16], "v"), o(B32, [1, 1, 1, 1], "vsi"), o(F32, [1, 1, 1, 1], "vsi"), NO], tied: None },
/* 258 */ Signature { defs: [o(Tuple, [6, 6, 6, 6], "v"), NO], srcs: [o(Tuple, [32, 32, 32, 32], "v"), o(B32, [1, 1, 1, 1], "vsi"), o(F32, [1, 1, 1, 1], "vsi"), NO], tied: None },
/* 259 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(BF16x2, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 260 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F16x2, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 261 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32x2, [2, 2, 2, 2], "vm"), o(B32, [1, 1, 1, 1], "vsi"), o(F32, [1, 1, 1, 1], "vsim"), o(B32, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 262 */ Signature { defs: [o(BF16, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 263 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 264 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 265 */ Signature { defs: [o(F64, [2, 2, 2, 2], "v"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "vsilm"), NO], tied: None },
/* 266 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), o(Mask, [1, 2, 1, 2], "s")], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 267 */ Signature { defs: [o(F64, [2, 2, 2, 2], "v"), o(Mask, [1, 2, 1, 2], "s")], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "vsilm"), NO], tied: None },
/* 268 */ Signature { defs: [o(BF16, [1, 1, 1, 1], "v"), NO], srcs: [o(BF16x2, [1, 1, 1, 1], "vsilm"), o(BF16x2, [1, 1, 1, 1], "vsilm"), o(BF16, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 269 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16x2, [1, 1, 1, 1], "vsilm"), o(F16x2, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 270 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(BF16x2, [1, 1, 1, 1], "vsilm"), o(BF16x2, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 271 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F16x2, [1, 1, 1, 1], "vsilm"), o(F16x2, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 272 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B16x2, [1, 1, 1, 1], "vsilm"), o(B16x2, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 273 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(BF16x2, [1, 1, 1, 1], "vsilm"), o(BF16x2, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 274 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F16Splat, [1, 1, 1, 1], "vsilm"), o(F16Splat, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 275 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B16x2, [1, 1, 1, 1], "vsil"), o(B16x2, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 276 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 277 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 278 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 279 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(Mixed, [1, 1, 1, 1], "vsilm"), o(Mixed, [1, 1, 1, 1], "vsilm"), o(Mixed, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 280 */ Signature { defs: [o(F16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(Mixed, [1, 1, 1, 1], "vsilm"), o(Mixed, [1, 1, 1, 1], "vsilm"), o(Mixed, [1, 1, 1, 1], "vsilm"), o(F16x2, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 281 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsil"), o(F16, [1, 1, 1, 1], "v"), o(F16, [1, 1, 1, 1], "l"), NO], tied: None },
/* 282 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "v"), o(F32, [1, 1, 1, 1], "l"), NO], tied: None },
/* 283 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "vsilm"), o(F32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 284 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 285 */ Signature { defs: [o(F64, [2, 2, 2, 2], "v"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "vsilm"), o(F64, [2, 2, 2, 2], "v"), NO], tied: Some(2) },
/* 286 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsil"), o(F16, [1, 1, 1, 1], "l"), o(F16, [1, 1, 1, 1], "v"), NO], tied: None },
/* 287 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsil"), o(F32, [1, 1, 1, 1], "l"), o(F32, [1, 1, 1, 1], "v"), NO], tied: None },
/* 288 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [NO, NO, NO, NO], tied: None },
/* 289 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "vm"), o(F16, [1, 1, 1, 1], "vm"), NO], tied: None },
/* 290 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "vm"), NO], tied: None },
/* 291 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vm"), NO, NO, NO], tied: None },
/* 292 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "vm"), NO, NO], tied: None },
/* 293 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "vm"), NO, NO], tied: None },
/* 294 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "vm"), NO], tied: None },
/* 295 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vm"), o(F32, [1, 1, 1, 1], "v"), NO, NO], tied: Some(1) },
/* 296 */ Signature { defs: [o(F16, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(B16, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 297 */ Signature { defs: [o(F32, [1, 1, 1, 1], "v"), NO], srcs: [o(F32, [1, 1, 1, 1], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 298 */ Signature { defs: [o(F64, [2, 2, 2, 2], "v"), NO], srcs: [o(F64, [2, 2, 2, 2], "vsilm"), o(B32, [1, 1, 1, 1], "vsil"), NO, NO], tied: None },
/* 299 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(B64, [2, 2, 2, 2], "vsil"), NO], tied: None },
/* 300 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B64, [2, 2, 2, 2], "vsil"), NO, NO], tied: None },
/* 301 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), o(B16, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), NO], tied: None },
/* 302 */ Signature { defs: [o(I64, [2, 2, 2, 2], "v"), o(Mask, [1, 2, 1, 2], "s")], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(I64, [2, 2, 2, 2], "vsil"), NO], tied: None },
/* 303 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), o(Mask, [1, 2, 1, 2], "s")], srcs: [o(B32, [1, 1, 1, 1], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(B64, [2, 2, 2, 2], "vsil"), NO], tied: None },
/* 304 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [8, 8, 8, 8], "va"), o(Tuple, [8, 8, 8, 8], "va"), o(F32, [4, 4, 4, 4], "vai"), NO], tied: None },
/* 305 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [2, 2, 2, 2], "va"), o(F32, [4, 4, 4, 4], "vai"), NO], tied: None },
/* 306 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [1, 1, 1, 1], "va"), o(Tuple, [1, 1, 1, 1], "va"), o(F32, [16, 16, 16, 16], "vai"), NO], tied: None },
/* 307 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "va"), o(Tuple, [4, 4, 4, 4], "va"), o(F32, [4, 4, 4, 4], "vai"), NO], tied: None },
/* 308 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [2, 2, 2, 2], "va"), o(F32, [16, 16, 16, 16], "vai"), NO], tied: None },
/* 309 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [1, 1, 1, 1], "va"), o(Tuple, [1, 1, 1, 1], "va"), o(F32, [4, 4, 4, 4], "vai"), NO], tied: None },
/* 310 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "va"), o(Tuple, [4, 4, 4, 4], "va"), o(F32, [16, 16, 16, 16], "vai"), NO], tied: None },
/* 311 */ Signature { defs: [o(Tuple, [32, 32, 32, 32], "va"), NO], srcs: [o(Tuple, [1, 1, 1, 1], "va"), o(Tuple, [1, 1, 1, 1], "va"), o(F32, [32, 32, 32, 32], "vai"), NO], tied: None },
/* 312 */ Signature { defs: [o(Tuple, [32, 32, 32, 32], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [2, 2, 2, 2], "va"), o(F32, [32, 32, 32, 32], "vai"), NO], tied: None },
/* 313 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [8, 8, 8, 8], "va"), o(Tuple, [8, 8, 8, 8], "va"), o(F32, [16, 16, 16, 16], "vai"), NO], tied: None },
/* 314 */ Signature { defs: [o(Tuple, [8, 8, 8, 8], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [2, 2, 2, 2], "va"), o(F64, [8, 8, 8, 8], "vai"), NO], tied: None },
/* 315 */ Signature { defs: [o(Tuple, [2, 2, 2, 2], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [2, 2, 2, 2], "va"), o(F64, [2, 2, 2, 2], "vai"), NO], tied: None },
/* 316 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [1, 1, 1, 1], "va"), o(Tuple, [1, 1, 1, 1], "va"), o(B32, [4, 4, 4, 4], "vai"), NO], tied: None },
/* 317 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [2, 2, 2, 2], "va"), o(B32, [4, 4, 4, 4], "vai"), NO], tied: None },
/* 318 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [1, 1, 1, 1], "va"), o(Tuple, [1, 1, 1, 1], "va"), o(B32, [16, 16, 16, 16], "vai"), NO], tied: None },
/* 319 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "va"), o(Tuple, [4, 4, 4, 4], "va"), o(B32, [4, 4, 4, 4], "vai"), NO], tied: None },
/* 320 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [2, 2, 2, 2], "va"), o(B32, [16, 16, 16, 16], "vai"), NO], tied: None },
/* 321 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "va"), o(Tuple, [4, 4, 4, 4], "va"), o(B32, [16, 16, 16, 16], "vai"), NO], tied: None },
/* 322 */ Signature { defs: [o(Tuple, [32, 32, 32, 32], "va"), NO], srcs: [o(Tuple, [1, 1, 1, 1], "va"), o(Tuple, [1, 1, 1, 1], "va"), o(B32, [32, 32, 32, 32], "vai"), NO], tied: None },
/* 323 */ Signature { defs: [NO, NO], srcs: [o(B32, [1, 1, 1, 1], "vsi"), o(B32, [1, 1, 1, 1], "vsi"), NO, NO], tied: None },
/* 324 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(B16, [1, 1, 1, 1], "vsil"), NO, NO, NO], tied: None },
/* 325 */ Signature { defs: [o(B64, [2, 2, 2, 2], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "vsil"), NO, NO, NO], tied: None },
/* 326 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "v"), NO], srcs: [o(B64, [2, 2, 2, 2], "vsil"), o(B32, [1, 1, 1, 1], "vsil"), o(Tuple, [4, 4, 4, 4], "v"), NO], tied: None },
/* 327 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(F16, [1, 1, 1, 1], "vsilm"), o(F16, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 328 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "sil"), o(B32, [1, 1, 1, 1], "sil"), o(B32, [1, 1, 1, 1], "v")], tied: Some(3) },
/* 329 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v")], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), NO, NO], tied: Some(1) },
/* 330 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 331 */ Signature { defs: [o(F16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(F16x2, [1, 1, 1, 1], "vsilm"), o(F16x2, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 332 */ Signature { defs: [o(F32x2, [2, 2, 2, 2], "v"), NO], srcs: [o(F32x2, [2, 2, 2, 2], "vsilm"), o(F32x2, [2, 2, 2, 2], "vsilm"), NO, NO], tied: None },
/* 333 */ Signature { defs: [o(B16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(B16x2, [1, 1, 1, 1], "vsilm"), o(B16x2, [1, 1, 1, 1], "vsilm"), NO, NO], tied: None },
/* 334 */ Signature { defs: [o(F16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(F16x2, [1, 1, 1, 1], "vsilm"), o(F16x2, [1, 1, 1, 1], "vsilm"), o(F16x2, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 335 */ Signature { defs: [o(F32x2, [2, 2, 2, 2], "v"), NO], srcs: [o(F32x2, [2, 2, 2, 2], "vsilm"), o(F32x2, [2, 2, 2, 2], "vsilm"), o(F32x2, [2, 2, 2, 2], "vsilm"), NO], tied: None },
/* 336 */ Signature { defs: [o(F16Splat, [1, 1, 1, 1], "v"), NO], srcs: [o(F16Splat, [1, 1, 1, 1], "vsilm"), o(F16Splat, [1, 1, 1, 1], "vm"), o(F16Splat, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
/* 337 */ Signature { defs: [o(B16x2, [1, 1, 1, 1], "v"), NO], srcs: [o(B16x2, [1, 1, 1, 1], "vsilm"), o(B16x2, [1, 1, 1, 1], "vsilm"), o(B16x2, [1, 1, 1, 1], "vsilm"), NO], tied: None },
/* 338 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), NO, NO, NO], tied: None },
/* 339 */ Signature { defs: [o(B32, [1, 1, 1, 1], "s"), NO], srcs: [o(B32, [1, 1, 1, 1], "v"), o(B32, [1, 1, 1, 1], "si"), NO, NO], tied: None },
/* 340 */ Signature { defs: [o(F16, [1, 1, 1, 1], "s"), NO], srcs: [o(F16, [1, 1, 1, 1], "silm"), NO, NO, NO], tied: None },
/* 341 */ Signature { defs: [o(F32, [1, 1, 1, 1], "s"), NO], srcs: [o(F32, [1, 1, 1, 1], "silm"), NO, NO, NO], tied: None },
/* 342 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "vsil"), NO, NO, NO], tied: None },
/* 343 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "va"), o(Tuple, [8, 8, 8, 8], "va"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [4, 4, 4, 4], "va")], tied: Some(3) },
/* 344 */ Signature { defs: [o(Tuple, [4, 4, 4, 4], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [4, 4, 4, 4], "va"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [4, 4, 4, 4], "va")], tied: Some(3) },
/* 345 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [2, 2, 2, 2], "va"), o(Tuple, [4, 4, 4, 4], "va"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [16, 16, 16, 16], "va")], tied: Some(3) },
/* 346 */ Signature { defs: [o(Tuple, [16, 16, 16, 16], "va"), NO], srcs: [o(Tuple, [4, 4, 4, 4], "va"), o(Tuple, [8, 8, 8, 8], "va"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [16, 16, 16, 16], "va")], tied: Some(3) },
/* 347 */ Signature { defs: [o(B16, [1, 1, 1, 1], "v"), o(B16, [1, 1, 1, 1], "v")], srcs: [o(B16, [1, 1, 1, 1], "v"), o(B16, [1, 1, 1, 1], "v"), NO, NO], tied: Some(1) },
/* 348 */ Signature { defs: [o(Tuple, [4, 2, 4, 2], "v"), NO], srcs: [o(Tuple, [4, 2, 4, 2], "vm"), o(Tuple, [8, 4, 8, 4], "vm"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [4, 2, 4, 2], "v")], tied: Some(3) },
/* 349 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [4, 2, 4, 2], "vm"), o(Tuple, [8, 4, 8, 4], "vm"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 4, 8, 4], "v")], tied: Some(3) },
/* 350 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [2, 1, 2, 1], "v"), o(Tuple, [4, 2, 4, 2], "v"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 4, 8, 4], "v")], tied: Some(3) },
/* 351 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [1, 1, 1, 1], "vm"), o(Tuple, [2, 1, 2, 1], "vm"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 4, 8, 4], "v")], tied: Some(3) },
/* 352 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [2, 1, 2, 1], "vm"), o(Tuple, [4, 2, 4, 2], "vm"), o(B32, [1, 1, 1, 1], "v"), o(Tuple, [8, 4, 8, 4], "v")], tied: Some(3) },
/* 353 */ Signature { defs: [o(Tuple, [8, 4, 4, 2], "v"), NO], srcs: [o(Tuple, [8, 8, 4, 2], "vm"), o(Tuple, [8, 8, 4, 2], "vm"), o(BF16x2, [8, 4, 4, 2], "vim"), NO], tied: None },
/* 354 */ Signature { defs: [o(Tuple, [8, 4, 4, 2], "v"), NO], srcs: [o(Tuple, [8, 8, 4, 2], "vm"), o(Tuple, [8, 8, 4, 2], "vm"), o(F16Splat, [8, 4, 4, 2], "vim"), NO], tied: None },
/* 355 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [8, 8, 4, 2], "vm"), o(Tuple, [8, 8, 4, 2], "vm"), o(F32, [8, 4, 8, 4], "vim"), NO], tied: None },
/* 356 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [2, 1, 2, 1], "v"), o(Tuple, [2, 1, 2, 1], "v"), o(F32, [8, 4, 8, 4], "vim"), NO], tied: None },
/* 357 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [2, 2, 1, 1], "vm"), o(Tuple, [2, 2, 1, 1], "vm"), o(B32, [8, 4, 8, 4], "vi"), NO], tied: None },
/* 358 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [4, 4, 2, 1], "vm"), o(Tuple, [4, 4, 2, 1], "vm"), o(B32, [8, 4, 8, 4], "vi"), NO], tied: None },
/* 359 */ Signature { defs: [o(Tuple, [8, 4, 8, 4], "v"), NO], srcs: [o(Tuple, [2, 1, 2, 1], "vm"), o(Tuple, [2, 1, 2, 1], "vm"), o(B32, [8, 4, 8, 4], "vi"), NO], tied: None },
/* 360 */ Signature { defs: [o(B32, [1, 1, 1, 1], "v"), NO], srcs: [o(B32, [1, 1, 1, 1], "sil"), o(B32, [1, 1, 1, 1], "si"), o(B32, [1, 1, 1, 1], "v"), NO], tied: Some(2) },
];
