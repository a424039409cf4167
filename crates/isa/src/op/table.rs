//! Written by `cargo xtask isa-table`: change the rules there, not the rows here.

use super::signature::{NO, Type::*, operand as o};
use super::{AtomicOp::*, Detail::*, Half::*};
use super::{Code, Format, ImageArgs, OpFlags, OpInfo, Outcomes, Signature, Unit, operations, optional};
use Option::None;

const fn compare(true_for: u8, signed: bool) -> super::Detail {
    Compare { true_for: Outcomes::from_bits_retain(true_for), signed }
}

const fn image(args: u16) -> super::Detail {
    Image(ImageArgs::from_bits_retain(args))
}

// name, unit, signature, [flags], [commuted], (detail), then for gfx11: format, opcode / dual-issue opcode
operations! {
buffer_atomic_add_f32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatAdd, bytes: 4 }) Mubuf 86;
buffer_atomic_add_u32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 4 }) Mubuf 53;
buffer_atomic_add_u64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 8 }) Mubuf 67;
buffer_atomic_and_b32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 4 }) Mubuf 60;
buffer_atomic_and_b64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 8 }) Mubuf 73;
buffer_atomic_cmpswap_b32 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 4 }) Mubuf 52;
buffer_atomic_cmpswap_b64 Vmem 2 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 8 }) Mubuf 66;
buffer_atomic_cmpswap_f32 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Mubuf 80;
buffer_atomic_csub_u32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: ClampedSub, bytes: 4 }) Mubuf 55;
buffer_atomic_dec_u32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 4 }) Mubuf 64;
buffer_atomic_dec_u64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 8 }) Mubuf 77;
buffer_atomic_inc_u32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 4 }) Mubuf 63;
buffer_atomic_inc_u64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 8 }) Mubuf 76;
buffer_atomic_max_f32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMax, bytes: 4 }) Mubuf 82;
buffer_atomic_max_i32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 4 }) Mubuf 58;
buffer_atomic_max_i64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 8 }) Mubuf 71;
buffer_atomic_max_u32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 4 }) Mubuf 59;
buffer_atomic_max_u64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 8 }) Mubuf 72;
buffer_atomic_min_f32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMin, bytes: 4 }) Mubuf 81;
buffer_atomic_min_i32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 4 }) Mubuf 56;
buffer_atomic_min_i64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 8 }) Mubuf 69;
buffer_atomic_min_u32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 4 }) Mubuf 57;
buffer_atomic_min_u64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 8 }) Mubuf 70;
buffer_atomic_or_b32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 4 }) Mubuf 61;
buffer_atomic_or_b64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 8 }) Mubuf 74;
buffer_atomic_sub_u32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 4 }) Mubuf 54;
buffer_atomic_sub_u64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 8 }) Mubuf 68;
buffer_atomic_swap_b32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Swap, bytes: 4 }) Mubuf 51;
buffer_atomic_swap_b64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Swap, bytes: 8 }) Mubuf 65;
buffer_atomic_xor_b32 Vmem 0 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 4 }) Mubuf 62;
buffer_atomic_xor_b64 Vmem 1 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 8 }) Mubuf 75;
buffer_gl0_inv Vmem 3 [SIDE_EFFECT] [] (Plain) Mubuf 43;
buffer_gl1_inv Vmem 3 [SIDE_EFFECT] [] (Plain) Mubuf 44;
buffer_load_b128 Vmem 4 [READS_EXEC LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Mubuf 23;
buffer_load_b32 Vmem 5 [READS_EXEC LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Mubuf 20;
buffer_load_b64 Vmem 6 [READS_EXEC LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Mubuf 21;
buffer_load_b96 Vmem 7 [READS_EXEC LOAD] [] (Transfer { bytes: 12, signed: false, half: Whole }) Mubuf 22;
buffer_load_d16_b16 Vmem 8 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Low }) Mubuf 32;
buffer_load_d16_format_x Vmem 5 [READS_EXEC LOAD] [] (Formatted { channels: 1, half: Low }) Mubuf 8;
buffer_load_d16_format_xy Vmem 5 [READS_EXEC LOAD] [] (Formatted { channels: 2, half: Low }) Mubuf 9;
buffer_load_d16_format_xyz Vmem 6 [READS_EXEC LOAD] [] (Formatted { channels: 3, half: Low }) Mubuf 10;
buffer_load_d16_format_xyzw Vmem 6 [READS_EXEC LOAD] [] (Formatted { channels: 4, half: Low }) Mubuf 11;
buffer_load_d16_hi_b16 Vmem 8 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: High }) Mubuf 35;
buffer_load_d16_hi_format_x Vmem 8 [READS_EXEC LOAD] [] (Formatted { channels: 1, half: High }) Mubuf 38;
buffer_load_d16_hi_i8 Vmem 8 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: High }) Mubuf 34;
buffer_load_d16_hi_u8 Vmem 8 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: High }) Mubuf 33;
buffer_load_d16_i8 Vmem 8 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Low }) Mubuf 31;
buffer_load_d16_u8 Vmem 8 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Low }) Mubuf 30;
buffer_load_format_x Vmem 5 [READS_EXEC LOAD] [] (Formatted { channels: 1, half: Whole }) Mubuf 0;
buffer_load_format_xy Vmem 6 [READS_EXEC LOAD] [] (Formatted { channels: 2, half: Whole }) Mubuf 1;
buffer_load_format_xyz Vmem 7 [READS_EXEC LOAD] [] (Formatted { channels: 3, half: Whole }) Mubuf 2;
buffer_load_format_xyzw Vmem 4 [READS_EXEC LOAD] [] (Formatted { channels: 4, half: Whole }) Mubuf 3;
buffer_load_i16 Vmem 5 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: true, half: Whole }) Mubuf 19;
buffer_load_i8 Vmem 5 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Whole }) Mubuf 17;
buffer_load_u16 Vmem 5 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Whole }) Mubuf 18;
buffer_load_u8 Vmem 5 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Whole }) Mubuf 16;
buffer_store_b128 Vmem 9 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Mubuf 29;
buffer_store_b16 Vmem 10 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Mubuf 25;
buffer_store_b32 Vmem 10 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Mubuf 26;
buffer_store_b64 Vmem 11 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Mubuf 27;
buffer_store_b8 Vmem 10 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Mubuf 24;
buffer_store_b96 Vmem 12 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Mubuf 28;
buffer_store_d16_format_x Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 1, half: Low }) Mubuf 12;
buffer_store_d16_format_xy Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 2, half: Low }) Mubuf 13;
buffer_store_d16_format_xyz Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 3, half: Low }) Mubuf 14;
buffer_store_d16_format_xyzw Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 4, half: Low }) Mubuf 15;
buffer_store_d16_hi_b16 Vmem 10 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Mubuf 37;
buffer_store_d16_hi_b8 Vmem 10 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Mubuf 36;
buffer_store_d16_hi_format_x Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 1, half: High }) Mubuf 39;
buffer_store_format_x Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 1, half: Whole }) Mubuf 4;
buffer_store_format_xy Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 2, half: Whole }) Mubuf 5;
buffer_store_format_xyz Vmem 12 [READS_EXEC STORE] [] (Formatted { channels: 3, half: Whole }) Mubuf 6;
buffer_store_format_xyzw Vmem 9 [READS_EXEC STORE] [] (Formatted { channels: 4, half: Whole }) Mubuf 7;
ds_add_f32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatAdd, bytes: 4 }) Ds 21;
ds_add_gs_reg_rtn Lds 14 [READS_EXEC LOAD STORE ATOMIC] [] (Plain) Ds 122;
ds_add_rtn_f32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatAdd, bytes: 4 }) Ds 121;
ds_add_rtn_u32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 4 }) Ds 32;
ds_add_rtn_u64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 8 }) Ds 96;
ds_add_u32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 4 }) Ds 0;
ds_add_u64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 8 }) Ds 64;
ds_and_b32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 4 }) Ds 9;
ds_and_b64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 8 }) Ds 73;
ds_and_rtn_b32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 4 }) Ds 41;
ds_and_rtn_b64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 8 }) Ds 105;
ds_append Lds 18 [READS_M0 READS_EXEC LOAD STORE ATOMIC] [] (Plain) Ds 62;
ds_bpermute_b32 Lds 15 [READS_EXEC CROSS_LANE] [] (Plain) Ds 179;
ds_bvh_stack_rtn_b32 Lds 19 [READS_EXEC LOAD STORE ATOMIC] [] (Plain) Ds 173;
ds_cmpstore_b32 Lds 20 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 4 }) Ds 16;
ds_cmpstore_b64 Lds 21 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 8 }) Ds 80;
ds_cmpstore_f32 Lds 20 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Ds 17;
ds_cmpstore_f64 Lds 21 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatCompareSwap, bytes: 8 }) Ds 81;
ds_cmpstore_rtn_b32 Lds 22 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 4 }) Ds 48;
ds_cmpstore_rtn_b64 Lds 23 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 8 }) Ds 112;
ds_cmpstore_rtn_f32 Lds 22 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Ds 49;
ds_cmpstore_rtn_f64 Lds 23 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatCompareSwap, bytes: 8 }) Ds 113;
ds_condxchg32_rtn_b64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Plain) Ds 126;
ds_consume Lds 18 [READS_M0 READS_EXEC LOAD STORE ATOMIC] [] (Plain) Ds 61;
ds_dec_rtn_u32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 4 }) Ds 36;
ds_dec_rtn_u64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 8 }) Ds 100;
ds_dec_u32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 4 }) Ds 4;
ds_dec_u64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 8 }) Ds 68;
ds_gws_barrier Lds 24 [READS_M0 READS_EXEC SIDE_EFFECT] [] (Plain) Ds 29;
ds_gws_init Lds 24 [READS_M0 READS_EXEC SIDE_EFFECT] [] (Plain) Ds 25;
ds_gws_sema_br Lds 24 [READS_M0 READS_EXEC SIDE_EFFECT] [] (Plain) Ds 27;
ds_gws_sema_p Lds 3 [READS_M0 READS_EXEC SIDE_EFFECT] [] (Plain) Ds 28;
ds_gws_sema_release_all Lds 3 [READS_M0 READS_EXEC SIDE_EFFECT] [] (Plain) Ds 24;
ds_gws_sema_v Lds 3 [READS_M0 READS_EXEC SIDE_EFFECT] [] (Plain) Ds 26;
ds_inc_rtn_u32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 4 }) Ds 35;
ds_inc_rtn_u64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 8 }) Ds 99;
ds_inc_u32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 4 }) Ds 3;
ds_inc_u64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 8 }) Ds 67;
ds_load_2addr_b32 Lds 25 [READS_EXEC LOAD] [] (Pair { bytes: 4, stride: 1 }) Ds 55;
ds_load_2addr_b64 Lds 26 [READS_EXEC LOAD] [] (Pair { bytes: 8, stride: 1 }) Ds 119;
ds_load_2addr_stride64_b32 Lds 25 [READS_EXEC LOAD] [] (Pair { bytes: 4, stride: 64 }) Ds 56;
ds_load_2addr_stride64_b64 Lds 26 [READS_EXEC LOAD] [] (Pair { bytes: 8, stride: 64 }) Ds 120;
ds_load_addtid_b32 Lds 18 [READS_M0 READS_EXEC LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Ds 177;
ds_load_b128 Lds 26 [READS_EXEC LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Ds 255;
ds_load_b32 Lds 27 [READS_EXEC LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Ds 54;
ds_load_b64 Lds 25 [READS_EXEC LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Ds 118;
ds_load_b96 Lds 28 [READS_EXEC LOAD] [] (Transfer { bytes: 12, signed: false, half: Whole }) Ds 254;
ds_load_i16 Lds 27 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: true, half: Whole }) Ds 59;
ds_load_i8 Lds 27 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Whole }) Ds 57;
ds_load_i8_d16 Lds 29 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Low }) Ds 164;
ds_load_i8_d16_hi Lds 29 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: High }) Ds 165;
ds_load_u16 Lds 27 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Whole }) Ds 60;
ds_load_u16_d16 Lds 29 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Low }) Ds 166;
ds_load_u16_d16_hi Lds 29 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: High }) Ds 167;
ds_load_u8 Lds 27 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Whole }) Ds 58;
ds_load_u8_d16 Lds 29 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Low }) Ds 162;
ds_load_u8_d16_hi Lds 29 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: High }) Ds 163;
ds_max_f32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMax, bytes: 4 }) Ds 19;
ds_max_f64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMax, bytes: 8 }) Ds 83;
ds_max_i32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 4 }) Ds 6;
ds_max_i64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 8 }) Ds 70;
ds_max_rtn_f32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMax, bytes: 4 }) Ds 51;
ds_max_rtn_f64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMax, bytes: 8 }) Ds 115;
ds_max_rtn_i32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 4 }) Ds 38;
ds_max_rtn_i64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 8 }) Ds 102;
ds_max_rtn_u32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 4 }) Ds 40;
ds_max_rtn_u64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 8 }) Ds 104;
ds_max_u32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 4 }) Ds 8;
ds_max_u64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 8 }) Ds 72;
ds_min_f32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMin, bytes: 4 }) Ds 18;
ds_min_f64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMin, bytes: 8 }) Ds 82;
ds_min_i32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 4 }) Ds 5;
ds_min_i64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 8 }) Ds 69;
ds_min_rtn_f32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMin, bytes: 4 }) Ds 50;
ds_min_rtn_f64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMin, bytes: 8 }) Ds 114;
ds_min_rtn_i32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 4 }) Ds 37;
ds_min_rtn_i64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 8 }) Ds 101;
ds_min_rtn_u32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 4 }) Ds 39;
ds_min_rtn_u64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 8 }) Ds 103;
ds_min_u32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 4 }) Ds 7;
ds_min_u64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 8 }) Ds 71;
ds_mskor_b32 Lds 20 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: MaskOr, bytes: 4 }) Ds 12;
ds_mskor_b64 Lds 21 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: MaskOr, bytes: 8 }) Ds 76;
ds_mskor_rtn_b32 Lds 22 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: MaskOr, bytes: 4 }) Ds 44;
ds_mskor_rtn_b64 Lds 23 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: MaskOr, bytes: 8 }) Ds 108;
ds_nop Lds 3 [SIDE_EFFECT] [] (Plain) Ds 20;
ds_or_b32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 4 }) Ds 10;
ds_or_b64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 8 }) Ds 74;
ds_or_rtn_b32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 4 }) Ds 42;
ds_or_rtn_b64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 8 }) Ds 106;
ds_ordered_count Lds 27 [READS_EXEC SIDE_EFFECT LOAD STORE ATOMIC] [] (Plain) Ds 63;
ds_permute_b32 Lds 15 [READS_EXEC CROSS_LANE] [] (Plain) Ds 178;
ds_rsub_rtn_u32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: ReverseSub, bytes: 4 }) Ds 34;
ds_rsub_rtn_u64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: ReverseSub, bytes: 8 }) Ds 98;
ds_rsub_u32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: ReverseSub, bytes: 4 }) Ds 2;
ds_rsub_u64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: ReverseSub, bytes: 8 }) Ds 66;
ds_store_2addr_b32 Lds 20 [READS_EXEC STORE] [] (Pair { bytes: 4, stride: 1 }) Ds 14;
ds_store_2addr_b64 Lds 21 [READS_EXEC STORE] [] (Pair { bytes: 8, stride: 1 }) Ds 78;
ds_store_2addr_stride64_b32 Lds 20 [READS_EXEC STORE] [] (Pair { bytes: 4, stride: 64 }) Ds 15;
ds_store_2addr_stride64_b64 Lds 21 [READS_EXEC STORE] [] (Pair { bytes: 8, stride: 64 }) Ds 79;
ds_store_addtid_b32 Lds 30 [READS_M0 READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Ds 176;
ds_store_b128 Lds 31 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Ds 223;
ds_store_b16 Lds 13 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Ds 31;
ds_store_b16_d16_hi Lds 13 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Ds 161;
ds_store_b32 Lds 13 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Ds 13;
ds_store_b64 Lds 17 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Ds 77;
ds_store_b8 Lds 13 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Ds 30;
ds_store_b8_d16_hi Lds 13 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Ds 160;
ds_store_b96 Lds 32 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Ds 222;
ds_storexchg_2addr_rtn_b32 Lds 33 [READS_EXEC LOAD STORE ATOMIC] [] (Pair { bytes: 4, stride: 1 }) Ds 46;
ds_storexchg_2addr_rtn_b64 Lds 34 [READS_EXEC LOAD STORE ATOMIC] [] (Pair { bytes: 8, stride: 1 }) Ds 110;
ds_storexchg_2addr_stride64_rtn_b32 Lds 33 [READS_EXEC LOAD STORE ATOMIC] [] (Pair { bytes: 4, stride: 64 }) Ds 47;
ds_storexchg_2addr_stride64_rtn_b64 Lds 34 [READS_EXEC LOAD STORE ATOMIC] [] (Pair { bytes: 8, stride: 64 }) Ds 111;
ds_storexchg_rtn_b32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Swap, bytes: 4 }) Ds 45;
ds_storexchg_rtn_b64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Swap, bytes: 8 }) Ds 109;
ds_sub_gs_reg_rtn Lds 14 [READS_EXEC LOAD STORE ATOMIC] [] (Plain) Ds 123;
ds_sub_rtn_u32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 4 }) Ds 33;
ds_sub_rtn_u64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 8 }) Ds 97;
ds_sub_u32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 4 }) Ds 1;
ds_sub_u64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 8 }) Ds 65;
ds_swizzle_b32 Lds 27 [READS_EXEC CROSS_LANE] [] (Plain) Ds 53;
ds_wrap_rtn_b32 Lds 22 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Wrap, bytes: 4 }) Ds 52;
ds_xor_b32 Lds 13 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 4 }) Ds 11;
ds_xor_b64 Lds 17 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 8 }) Ds 75;
ds_xor_rtn_b32 Lds 15 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 4 }) Ds 43;
ds_xor_rtn_b64 Lds 16 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 8 }) Ds 107;
exp Export 35 [READS_EXEC SIDE_EFFECT] [] (Plain) Exp 0;
flat_atomic_add_f32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatAdd, bytes: 4 }) Flat 86;
flat_atomic_add_u32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 4 }) Flat 53;
flat_atomic_add_u64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 8 }) Flat 67;
flat_atomic_and_b32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 4 }) Flat 60;
flat_atomic_and_b64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 8 }) Flat 73;
flat_atomic_cmpswap_b32 Vmem 38 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 4 }) Flat 52;
flat_atomic_cmpswap_b64 Vmem 39 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 8 }) Flat 66;
flat_atomic_cmpswap_f32 Vmem 38 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Flat 80;
flat_atomic_dec_u32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 4 }) Flat 64;
flat_atomic_dec_u64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 8 }) Flat 77;
flat_atomic_inc_u32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 4 }) Flat 63;
flat_atomic_inc_u64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 8 }) Flat 76;
flat_atomic_max_f32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMax, bytes: 4 }) Flat 82;
flat_atomic_max_i32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 4 }) Flat 58;
flat_atomic_max_i64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 8 }) Flat 71;
flat_atomic_max_u32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 4 }) Flat 59;
flat_atomic_max_u64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 8 }) Flat 72;
flat_atomic_min_f32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMin, bytes: 4 }) Flat 81;
flat_atomic_min_i32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 4 }) Flat 56;
flat_atomic_min_i64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 8 }) Flat 69;
flat_atomic_min_u32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 4 }) Flat 57;
flat_atomic_min_u64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 8 }) Flat 70;
flat_atomic_or_b32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 4 }) Flat 61;
flat_atomic_or_b64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 8 }) Flat 74;
flat_atomic_sub_u32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 4 }) Flat 54;
flat_atomic_sub_u64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 8 }) Flat 68;
flat_atomic_swap_b32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Swap, bytes: 4 }) Flat 51;
flat_atomic_swap_b64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Swap, bytes: 8 }) Flat 65;
flat_atomic_xor_b32 Vmem 36 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 4 }) Flat 62;
flat_atomic_xor_b64 Vmem 37 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 8 }) Flat 75;
flat_load_b128 Vmem 40 [READS_EXEC LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Flat 23;
flat_load_b32 Vmem 41 [READS_EXEC LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Flat 20;
flat_load_b64 Vmem 42 [READS_EXEC LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Flat 21;
flat_load_b96 Vmem 43 [READS_EXEC LOAD] [] (Transfer { bytes: 12, signed: false, half: Whole }) Flat 22;
flat_load_d16_b16 Vmem 44 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Low }) Flat 32;
flat_load_d16_hi_b16 Vmem 44 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: High }) Flat 35;
flat_load_d16_hi_i8 Vmem 44 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: High }) Flat 34;
flat_load_d16_hi_u8 Vmem 44 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: High }) Flat 33;
flat_load_d16_i8 Vmem 44 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Low }) Flat 31;
flat_load_d16_u8 Vmem 44 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Low }) Flat 30;
flat_load_i16 Vmem 41 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: true, half: Whole }) Flat 19;
flat_load_i8 Vmem 41 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Whole }) Flat 17;
flat_load_u16 Vmem 41 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Whole }) Flat 18;
flat_load_u8 Vmem 41 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Whole }) Flat 16;
flat_store_b128 Vmem 45 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Flat 29;
flat_store_b16 Vmem 46 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Flat 25;
flat_store_b32 Vmem 46 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Flat 26;
flat_store_b64 Vmem 47 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Flat 27;
flat_store_b8 Vmem 46 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Flat 24;
flat_store_b96 Vmem 48 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Flat 28;
flat_store_d16_hi_b16 Vmem 46 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Flat 37;
flat_store_d16_hi_b8 Vmem 46 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Flat 36;
global_atomic_add_f32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatAdd, bytes: 4 }) Global 86;
global_atomic_add_u32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 4 }) Global 53;
global_atomic_add_u64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Add, bytes: 8 }) Global 67;
global_atomic_and_b32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 4 }) Global 60;
global_atomic_and_b64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: And, bytes: 8 }) Global 73;
global_atomic_cmpswap_b32 Vmem 51 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 4 }) Global 52;
global_atomic_cmpswap_b64 Vmem 52 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: CompareSwap, bytes: 8 }) Global 66;
global_atomic_cmpswap_f32 Vmem 51 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatCompareSwap, bytes: 4 }) Global 80;
global_atomic_csub_u32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: ClampedSub, bytes: 4 }) Global 55;
global_atomic_dec_u32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 4 }) Global 64;
global_atomic_dec_u64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Decrement, bytes: 8 }) Global 77;
global_atomic_inc_u32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 4 }) Global 63;
global_atomic_inc_u64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Increment, bytes: 8 }) Global 76;
global_atomic_max_f32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMax, bytes: 4 }) Global 82;
global_atomic_max_i32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 4 }) Global 58;
global_atomic_max_i64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMax, bytes: 8 }) Global 71;
global_atomic_max_u32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 4 }) Global 59;
global_atomic_max_u64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMax, bytes: 8 }) Global 72;
global_atomic_min_f32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: FloatMin, bytes: 4 }) Global 81;
global_atomic_min_i32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 4 }) Global 56;
global_atomic_min_i64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: SignedMin, bytes: 8 }) Global 69;
global_atomic_min_u32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 4 }) Global 57;
global_atomic_min_u64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: UnsignedMin, bytes: 8 }) Global 70;
global_atomic_or_b32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 4 }) Global 61;
global_atomic_or_b64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Or, bytes: 8 }) Global 74;
global_atomic_sub_u32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 4 }) Global 54;
global_atomic_sub_u64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Sub, bytes: 8 }) Global 68;
global_atomic_swap_b32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Swap, bytes: 4 }) Global 51;
global_atomic_swap_b64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Swap, bytes: 8 }) Global 65;
global_atomic_xor_b32 Vmem 49 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 4 }) Global 62;
global_atomic_xor_b64 Vmem 50 [READS_EXEC LOAD STORE ATOMIC] [] (Atomic { op: Xor, bytes: 8 }) Global 75;
global_load_addtid_b32 Vmem 53 [READS_EXEC LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Global 40;
global_load_b128 Vmem 54 [READS_EXEC LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Global 23;
global_load_b32 Vmem 55 [READS_EXEC LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Global 20;
global_load_b64 Vmem 56 [READS_EXEC LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Global 21;
global_load_b96 Vmem 57 [READS_EXEC LOAD] [] (Transfer { bytes: 12, signed: false, half: Whole }) Global 22;
global_load_d16_b16 Vmem 58 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Low }) Global 32;
global_load_d16_hi_b16 Vmem 58 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: High }) Global 35;
global_load_d16_hi_i8 Vmem 58 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: High }) Global 34;
global_load_d16_hi_u8 Vmem 58 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: High }) Global 33;
global_load_d16_i8 Vmem 58 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Low }) Global 31;
global_load_d16_u8 Vmem 58 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Low }) Global 30;
global_load_i16 Vmem 55 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: true, half: Whole }) Global 19;
global_load_i8 Vmem 55 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Whole }) Global 17;
global_load_u16 Vmem 55 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Whole }) Global 18;
global_load_u8 Vmem 55 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Whole }) Global 16;
global_store_addtid_b32 Vmem 59 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Global 41;
global_store_b128 Vmem 60 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Global 29;
global_store_b16 Vmem 61 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Global 25;
global_store_b32 Vmem 61 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Global 26;
global_store_b64 Vmem 62 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Global 27;
global_store_b8 Vmem 61 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Global 24;
global_store_b96 Vmem 63 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Global 28;
global_store_d16_hi_b16 Vmem 61 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Global 37;
global_store_d16_hi_b8 Vmem 61 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Global 36;
image_atomic_add Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 12;
image_atomic_and Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 18;
image_atomic_cmpswap Vmem 65 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 11;
image_atomic_dec Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 22;
image_atomic_inc Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 21;
image_atomic_or Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 19;
image_atomic_smax Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 16;
image_atomic_smin Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 14;
image_atomic_sub Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 13;
image_atomic_swap Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 10;
image_atomic_umax Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 17;
image_atomic_umin Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 15;
image_atomic_xor Vmem 64 [READS_EXEC LOAD STORE ATOMIC] [] (image(0x10)) Mimg 20;
image_bvh64_intersect_ray Vmem 66 [READS_EXEC LOAD] [] (image(0x300)) Mimg 26;
image_bvh_intersect_ray Vmem 67 [READS_EXEC LOAD] [] (image(0x100)) Mimg 25;
image_gather4 Vmem 68 [READS_EXEC LOAD] [] (image(0x90)) Mimg 47;
image_gather4_b Vmem 69 [READS_EXEC LOAD] [] (image(0x92)) Mimg 49;
image_gather4_b_cl Vmem 70 [READS_EXEC LOAD] [] (image(0xb2)) Mimg 97;
image_gather4_c Vmem 69 [READS_EXEC LOAD] [] (image(0x94)) Mimg 51;
image_gather4_c_b Vmem 70 [READS_EXEC LOAD] [] (image(0x96)) Mimg 100;
image_gather4_c_b_cl Vmem 71 [READS_EXEC LOAD] [] (image(0xb6)) Mimg 101;
image_gather4_c_cl Vmem 70 [READS_EXEC LOAD] [] (image(0xb4)) Mimg 98;
image_gather4_c_l Vmem 70 [READS_EXEC LOAD] [] (image(0xb4)) Mimg 99;
image_gather4_c_lz Vmem 69 [READS_EXEC LOAD] [] (image(0x94)) Mimg 52;
image_gather4_c_lz_o Vmem 70 [READS_EXEC LOAD] [] (image(0x95)) Mimg 55;
image_gather4_cl Vmem 69 [READS_EXEC LOAD] [] (image(0xb0)) Mimg 96;
image_gather4_l Vmem 69 [READS_EXEC LOAD] [] (image(0xb0)) Mimg 48;
image_gather4_lz Vmem 68 [READS_EXEC LOAD] [] (image(0x90)) Mimg 50;
image_gather4_lz_o Vmem 69 [READS_EXEC LOAD] [] (image(0x91)) Mimg 54;
image_gather4_o Vmem 69 [READS_EXEC LOAD] [] (image(0x91)) Mimg 53;
image_gather4h Vmem 68 [READS_EXEC LOAD] [] (image(0x90)) Mimg 144;
image_get_lod Vmem 72 [READS_EXEC] [] (image(0x10)) Mimg 56;
image_get_resinfo Vmem 73 [READS_EXEC] [] (image(0x20)) Mimg 23;
image_load Vmem 73 [READS_EXEC LOAD] [] (image(0x10)) Mimg 0;
image_load_mip Vmem 74 [READS_EXEC LOAD] [] (image(0x30)) Mimg 1;
image_load_mip_pck Vmem 74 [READS_EXEC LOAD] [] (image(0x30)) Mimg 4;
image_load_mip_pck_sgn Vmem 74 [READS_EXEC LOAD] [] (image(0x30)) Mimg 5;
image_load_pck Vmem 73 [READS_EXEC LOAD] [] (image(0x10)) Mimg 2;
image_load_pck_sgn Vmem 73 [READS_EXEC LOAD] [] (image(0x10)) Mimg 3;
image_msaa_load Vmem 75 [READS_EXEC LOAD] [] (image(0x90)) Mimg 24;
image_sample Vmem 72 [READS_EXEC LOAD] [] (image(0x10)) Mimg 27;
image_sample_b Vmem 76 [READS_EXEC LOAD] [] (image(0x12)) Mimg 30;
image_sample_b_cl Vmem 77 [READS_EXEC LOAD] [] (image(0x32)) Mimg 66;
image_sample_b_cl_o Vmem 78 [READS_EXEC LOAD] [] (image(0x33)) Mimg 72;
image_sample_b_o Vmem 77 [READS_EXEC LOAD] [] (image(0x13)) Mimg 40;
image_sample_c Vmem 76 [READS_EXEC LOAD] [] (image(0x14)) Mimg 32;
image_sample_c_b Vmem 77 [READS_EXEC LOAD] [] (image(0x16)) Mimg 35;
image_sample_c_b_cl Vmem 78 [READS_EXEC LOAD] [] (image(0x36)) Mimg 69;
image_sample_c_b_cl_o Vmem 79 [READS_EXEC LOAD] [] (image(0x37)) Mimg 75;
image_sample_c_b_o Vmem 78 [READS_EXEC LOAD] [] (image(0x17)) Mimg 45;
image_sample_c_cl Vmem 77 [READS_EXEC LOAD] [] (image(0x34)) Mimg 67;
image_sample_c_cl_o Vmem 78 [READS_EXEC LOAD] [] (image(0x35)) Mimg 73;
image_sample_c_d Vmem 78 [READS_EXEC LOAD] [] (image(0x1c)) Mimg 33;
image_sample_c_d_cl Vmem 79 [READS_EXEC LOAD] [] (image(0x3c)) Mimg 68;
image_sample_c_d_cl_g16 Vmem 79 [READS_EXEC LOAD] [] (image(0x7c)) Mimg 84;
image_sample_c_d_cl_o Vmem 80 [READS_EXEC LOAD] [] (image(0x3d)) Mimg 74;
image_sample_c_d_cl_o_g16 Vmem 80 [READS_EXEC LOAD] [] (image(0x7d)) Mimg 86;
image_sample_c_d_g16 Vmem 78 [READS_EXEC LOAD] [] (image(0x5c)) Mimg 58;
image_sample_c_d_o Vmem 79 [READS_EXEC LOAD] [] (image(0x1d)) Mimg 43;
image_sample_c_d_o_g16 Vmem 79 [READS_EXEC LOAD] [] (image(0x5d)) Mimg 60;
image_sample_c_l Vmem 77 [READS_EXEC LOAD] [] (image(0x34)) Mimg 34;
image_sample_c_l_o Vmem 78 [READS_EXEC LOAD] [] (image(0x35)) Mimg 44;
image_sample_c_lz Vmem 76 [READS_EXEC LOAD] [] (image(0x14)) Mimg 36;
image_sample_c_lz_o Vmem 77 [READS_EXEC LOAD] [] (image(0x15)) Mimg 46;
image_sample_c_o Vmem 77 [READS_EXEC LOAD] [] (image(0x15)) Mimg 42;
image_sample_cl Vmem 76 [READS_EXEC LOAD] [] (image(0x30)) Mimg 64;
image_sample_cl_o Vmem 77 [READS_EXEC LOAD] [] (image(0x31)) Mimg 70;
image_sample_d Vmem 77 [READS_EXEC LOAD] [] (image(0x18)) Mimg 28;
image_sample_d_cl Vmem 78 [READS_EXEC LOAD] [] (image(0x38)) Mimg 65;
image_sample_d_cl_g16 Vmem 78 [READS_EXEC LOAD] [] (image(0x78)) Mimg 95;
image_sample_d_cl_o Vmem 79 [READS_EXEC LOAD] [] (image(0x39)) Mimg 71;
image_sample_d_cl_o_g16 Vmem 79 [READS_EXEC LOAD] [] (image(0x79)) Mimg 85;
image_sample_d_g16 Vmem 77 [READS_EXEC LOAD] [] (image(0x58)) Mimg 57;
image_sample_d_o Vmem 78 [READS_EXEC LOAD] [] (image(0x19)) Mimg 38;
image_sample_d_o_g16 Vmem 78 [READS_EXEC LOAD] [] (image(0x59)) Mimg 59;
image_sample_l Vmem 76 [READS_EXEC LOAD] [] (image(0x30)) Mimg 29;
image_sample_l_o Vmem 77 [READS_EXEC LOAD] [] (image(0x31)) Mimg 39;
image_sample_lz Vmem 72 [READS_EXEC LOAD] [] (image(0x10)) Mimg 31;
image_sample_lz_o Vmem 76 [READS_EXEC LOAD] [] (image(0x11)) Mimg 41;
image_sample_o Vmem 76 [READS_EXEC LOAD] [] (image(0x11)) Mimg 37;
image_store Vmem 81 [READS_EXEC STORE] [] (image(0x10)) Mimg 6;
image_store_mip Vmem 82 [READS_EXEC STORE] [] (image(0x30)) Mimg 7;
image_store_mip_pck Vmem 82 [READS_EXEC STORE] [] (image(0x30)) Mimg 9;
image_store_pck Vmem 81 [READS_EXEC STORE] [] (image(0x10)) Mimg 8;
lds_direct_load Lds 18 [READS_M0 READS_EXEC LOAD] [] (Plain) Ldsdir 1;
lds_param_load Lds 18 [READS_M0 READS_EXEC LOAD] [] (Plain) Ldsdir 0;
s_abs_i32 Salu 83 [WRITES_SCC] [] (Plain) Sop1 21;
s_absdiff_i32 Salu 84 [WRITES_SCC] [s_absdiff_i32] (Plain) Sop2 6;
s_add_i32 Salu 84 [WRITES_SCC] [s_add_i32] (Plain) Sop2 2;
s_add_u32 Salu 84 [WRITES_SCC] [s_add_u32] (Plain) Sop2 0;
s_addc_u32 Salu 84 [READS_SCC WRITES_SCC] [s_addc_u32] (Plain) Sop2 4;
s_addk_i32 Salu 85 [WRITES_SCC] [] (Plain) Sopk 15;
s_and_b32 Salu 84 [WRITES_SCC] [s_and_b32] (Plain) Sop2 22;
s_and_b64 Salu 86 [WRITES_SCC] [s_and_b64] (Plain) Sop2 23;
s_and_not0_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 44;
s_and_not0_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 45;
s_and_not0_wrexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 52;
s_and_not0_wrexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 53;
s_and_not1_b32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 34;
s_and_not1_b64 Salu 86 [WRITES_SCC] [] (Plain) Sop2 35;
s_and_not1_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 48;
s_and_not1_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 49;
s_and_not1_wrexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 54;
s_and_not1_wrexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 55;
s_and_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 32;
s_and_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 33;
s_ashr_i32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 12;
s_ashr_i64 Salu 88 [WRITES_SCC] [] (Plain) Sop2 13;
s_atc_probe Smem 89 [SIDE_EFFECT] [] (Plain) Smem 34;
s_atc_probe_buffer Smem 90 [SIDE_EFFECT] [] (Plain) Smem 35;
s_barrier Control 3 [SIDE_EFFECT] [] (Plain) Sopp 61;
s_bcnt0_i32_b32 Salu 83 [WRITES_SCC] [] (Plain) Sop1 22;
s_bcnt0_i32_b64 Salu 91 [WRITES_SCC] [] (Plain) Sop1 23;
s_bcnt1_i32_b32 Salu 83 [WRITES_SCC] [] (Plain) Sop1 24;
s_bcnt1_i32_b64 Salu 91 [WRITES_SCC] [] (Plain) Sop1 25;
s_bfe_i32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 39;
s_bfe_i64 Salu 88 [WRITES_SCC] [] (Plain) Sop2 41;
s_bfe_u32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 38;
s_bfe_u64 Salu 92 [WRITES_SCC] [] (Plain) Sop2 40;
s_bfm_b32 Salu 84 [] [] (Plain) Sop2 42;
s_bfm_b64 Salu 93 [] [] (Plain) Sop2 43;
s_bitcmp0_b32 Salu 94 [WRITES_SCC] [] (Plain) Sopc 12;
s_bitcmp0_b64 Salu 95 [WRITES_SCC] [] (Plain) Sopc 14;
s_bitcmp1_b32 Salu 94 [WRITES_SCC] [] (Plain) Sopc 13;
s_bitcmp1_b64 Salu 95 [WRITES_SCC] [] (Plain) Sopc 15;
s_bitreplicate_b64_b32 Salu 96 [] [] (Plain) Sop1 20;
s_bitset0_b32 Salu 97 [] [] (Plain) Sop1 16;
s_bitset0_b64 Salu 98 [] [] (Plain) Sop1 17;
s_bitset1_b32 Salu 97 [] [] (Plain) Sop1 18;
s_bitset1_b64 Salu 98 [] [] (Plain) Sop1 19;
s_branch Branch 3 [JUMPS NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Sopp 32;
s_brev_b32 Salu 83 [] [] (Plain) Sop1 4;
s_brev_b64 Salu 87 [] [] (Plain) Sop1 5;
s_buffer_load_b128 Smem 99 [LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Smem 10;
s_buffer_load_b256 Smem 100 [LOAD] [] (Transfer { bytes: 32, signed: false, half: Whole }) Smem 11;
s_buffer_load_b32 Smem 101 [LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Smem 8;
s_buffer_load_b512 Smem 102 [LOAD] [] (Transfer { bytes: 64, signed: false, half: Whole }) Smem 12;
s_buffer_load_b64 Smem 103 [LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Smem 9;
s_call_b64 Branch 104 [JUMPS CALL SIDE_EFFECT] [] (Plain) Sopk 20;
s_cbranch_cdbgsys Branch 3 [JUMPS SIDE_EFFECT] [] (Plain) Sopp 39;
s_cbranch_cdbgsys_and_user Branch 3 [JUMPS SIDE_EFFECT] [] (Plain) Sopp 42;
s_cbranch_cdbgsys_or_user Branch 3 [JUMPS SIDE_EFFECT] [] (Plain) Sopp 41;
s_cbranch_cdbguser Branch 3 [JUMPS SIDE_EFFECT] [] (Plain) Sopp 40;
s_cbranch_execnz Branch 3 [READS_EXEC JUMPS SIDE_EFFECT] [] (Plain) Sopp 38;
s_cbranch_execz Branch 3 [READS_EXEC JUMPS SIDE_EFFECT] [] (Plain) Sopp 37;
s_cbranch_scc0 Branch 3 [READS_SCC JUMPS SIDE_EFFECT] [] (Plain) Sopp 33;
s_cbranch_scc1 Branch 3 [READS_SCC JUMPS SIDE_EFFECT] [] (Plain) Sopp 34;
s_cbranch_vccnz Branch 3 [READS_VCC JUMPS SIDE_EFFECT] [] (Plain) Sopp 36;
s_cbranch_vccz Branch 3 [READS_VCC JUMPS SIDE_EFFECT] [] (Plain) Sopp 35;
s_clause Control 3 [SIDE_EFFECT] [] (Plain) Sopp 5;
s_cls_i32 Salu 83 [] [] (Plain) Sop1 12;
s_cls_i32_i64 Salu 105 [] [] (Plain) Sop1 13;
s_clz_i32_u32 Salu 83 [] [] (Plain) Sop1 10;
s_clz_i32_u64 Salu 91 [] [] (Plain) Sop1 11;
s_cmov_b32 Salu 97 [READS_SCC] [] (Plain) Sop1 2;
s_cmov_b64 Salu 106 [READS_SCC] [] (Plain) Sop1 3;
s_cmovk_i32 Salu 85 [READS_SCC] [] (Plain) Sopk 2;
s_cmp_eq_i32 Salu 94 [WRITES_SCC] [s_cmp_eq_i32] (compare(2, true)) Sopc 0;
s_cmp_eq_u32 Salu 94 [WRITES_SCC] [s_cmp_eq_u32] (compare(2, false)) Sopc 6;
s_cmp_eq_u64 Salu 107 [WRITES_SCC] [s_cmp_eq_u64] (compare(2, false)) Sopc 16;
s_cmp_ge_i32 Salu 94 [WRITES_SCC] [s_cmp_le_i32] (compare(6, true)) Sopc 3;
s_cmp_ge_u32 Salu 94 [WRITES_SCC] [s_cmp_le_u32] (compare(6, false)) Sopc 9;
s_cmp_gt_i32 Salu 94 [WRITES_SCC] [s_cmp_lt_i32] (compare(4, true)) Sopc 2;
s_cmp_gt_u32 Salu 94 [WRITES_SCC] [s_cmp_lt_u32] (compare(4, false)) Sopc 8;
s_cmp_le_i32 Salu 94 [WRITES_SCC] [s_cmp_ge_i32] (compare(3, true)) Sopc 5;
s_cmp_le_u32 Salu 94 [WRITES_SCC] [s_cmp_ge_u32] (compare(3, false)) Sopc 11;
s_cmp_lg_i32 Salu 94 [WRITES_SCC] [s_cmp_lg_i32] (compare(5, true)) Sopc 1;
s_cmp_lg_u32 Salu 94 [WRITES_SCC] [s_cmp_lg_u32] (compare(5, false)) Sopc 7;
s_cmp_lg_u64 Salu 107 [WRITES_SCC] [s_cmp_lg_u64] (compare(5, false)) Sopc 17;
s_cmp_lt_i32 Salu 94 [WRITES_SCC] [s_cmp_gt_i32] (compare(1, true)) Sopc 4;
s_cmp_lt_u32 Salu 94 [WRITES_SCC] [s_cmp_gt_u32] (compare(1, false)) Sopc 10;
s_cmpk_eq_i32 Salu 108 [WRITES_SCC] [] (compare(2, true)) Sopk 3;
s_cmpk_eq_u32 Salu 108 [WRITES_SCC] [] (compare(2, false)) Sopk 9;
s_cmpk_ge_i32 Salu 108 [WRITES_SCC] [] (compare(6, true)) Sopk 6;
s_cmpk_ge_u32 Salu 108 [WRITES_SCC] [] (compare(6, false)) Sopk 12;
s_cmpk_gt_i32 Salu 108 [WRITES_SCC] [] (compare(4, true)) Sopk 5;
s_cmpk_gt_u32 Salu 108 [WRITES_SCC] [] (compare(4, false)) Sopk 11;
s_cmpk_le_i32 Salu 108 [WRITES_SCC] [] (compare(3, true)) Sopk 8;
s_cmpk_le_u32 Salu 108 [WRITES_SCC] [] (compare(3, false)) Sopk 14;
s_cmpk_lg_i32 Salu 108 [WRITES_SCC] [] (compare(5, true)) Sopk 4;
s_cmpk_lg_u32 Salu 108 [WRITES_SCC] [] (compare(5, false)) Sopk 10;
s_cmpk_lt_i32 Salu 108 [WRITES_SCC] [] (compare(1, true)) Sopk 7;
s_cmpk_lt_u32 Salu 108 [WRITES_SCC] [] (compare(1, false)) Sopk 13;
s_code_end Control 3 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Sopp 31;
s_cselect_b32 Salu 84 [READS_SCC] [] (Plain) Sop2 48;
s_cselect_b64 Salu 86 [READS_SCC] [] (Plain) Sop2 49;
s_ctz_i32_b32 Salu 83 [] [] (Plain) Sop1 8;
s_ctz_i32_b64 Salu 91 [] [] (Plain) Sop1 9;
s_dcache_inv Smem 3 [SIDE_EFFECT] [] (Plain) Smem 33;
s_decperflevel Control 3 [SIDE_EFFECT] [] (Plain) Sopp 57;
s_delay_alu Control 3 [SIDE_EFFECT] [] (Plain) Sopp 7;
s_denorm_mode Control 3 [SIDE_EFFECT] [] (Plain) Sopp 18;
s_endpgm Branch 3 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Sopp 48;
s_endpgm_ordered_ps_done Branch 3 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Sopp 50;
s_endpgm_saved Branch 3 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Sopp 49;
s_getpc_b64 Salu 104 [] [] (Plain) Sop1 71;
s_getreg_b32 Salu 109 [SIDE_EFFECT] [] (Plain) Sopk 17;
s_gl1_inv Smem 3 [SIDE_EFFECT] [] (Plain) Smem 32;
s_icache_inv Control 3 [SIDE_EFFECT SIDE_EFFECT] [] (Plain) Sopp 60;
s_incperflevel Control 3 [SIDE_EFFECT] [] (Plain) Sopp 56;
s_load_b128 Smem 110 [LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Smem 2;
s_load_b256 Smem 111 [LOAD] [] (Transfer { bytes: 32, signed: false, half: Whole }) Smem 3;
s_load_b32 Smem 112 [LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Smem 0;
s_load_b512 Smem 113 [LOAD] [] (Transfer { bytes: 64, signed: false, half: Whole }) Smem 4;
s_load_b64 Smem 114 [LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Smem 1;
s_lshl1_add_u32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 14;
s_lshl2_add_u32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 15;
s_lshl3_add_u32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 16;
s_lshl4_add_u32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 17;
s_lshl_b32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 8;
s_lshl_b64 Salu 92 [WRITES_SCC] [] (Plain) Sop2 9;
s_lshr_b32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 10;
s_lshr_b64 Salu 92 [WRITES_SCC] [] (Plain) Sop2 11;
s_max_i32 Salu 84 [WRITES_SCC] [s_max_i32] (Plain) Sop2 20;
s_max_u32 Salu 84 [WRITES_SCC] [s_max_u32] (Plain) Sop2 21;
s_min_i32 Salu 84 [WRITES_SCC] [s_min_i32] (Plain) Sop2 18;
s_min_u32 Salu 84 [WRITES_SCC] [s_min_u32] (Plain) Sop2 19;
s_mov_b32 Salu 83 [] [] (Plain) Sop1 0;
s_mov_b64 Salu 87 [] [] (Plain) Sop1 1;
s_movk_i32 Salu 109 [] [] (Plain) Sopk 0;
s_movreld_b32 Salu 83 [READS_M0 INDEXED] [] (Plain) Sop1 66;
s_movreld_b64 Salu 87 [READS_M0 INDEXED] [] (Plain) Sop1 67;
s_movrels_b32 Salu 115 [READS_M0 INDEXED] [] (Plain) Sop1 64;
s_movrels_b64 Salu 116 [READS_M0 INDEXED] [] (Plain) Sop1 65;
s_movrelsd_2_b32 Salu 115 [READS_M0 INDEXED] [] (Plain) Sop1 68;
s_mul_hi_i32 Salu 84 [] [s_mul_hi_i32] (Plain) Sop2 46;
s_mul_hi_u32 Salu 84 [] [s_mul_hi_u32] (Plain) Sop2 45;
s_mul_i32 Salu 84 [] [s_mul_i32] (Plain) Sop2 44;
s_mulk_i32 Salu 85 [] [] (Plain) Sopk 16;
s_nand_b32 Salu 84 [WRITES_SCC] [s_nand_b32] (Plain) Sop2 28;
s_nand_b64 Salu 86 [WRITES_SCC] [s_nand_b64] (Plain) Sop2 29;
s_nand_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 38;
s_nand_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 39;
s_nop Control 3 [SIDE_EFFECT] [] (Plain) Sopp 0;
s_nor_b32 Salu 84 [WRITES_SCC] [s_nor_b32] (Plain) Sop2 30;
s_nor_b64 Salu 86 [WRITES_SCC] [s_nor_b64] (Plain) Sop2 31;
s_nor_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 40;
s_nor_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 41;
s_not_b32 Salu 83 [WRITES_SCC] [] (Plain) Sop1 30;
s_not_b64 Salu 87 [WRITES_SCC] [] (Plain) Sop1 31;
s_or_b32 Salu 84 [WRITES_SCC] [s_or_b32] (Plain) Sop2 24;
s_or_b64 Salu 86 [WRITES_SCC] [s_or_b64] (Plain) Sop2 25;
s_or_not0_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 46;
s_or_not0_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 47;
s_or_not1_b32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 36;
s_or_not1_b64 Salu 86 [WRITES_SCC] [] (Plain) Sop2 37;
s_or_not1_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 50;
s_or_not1_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 51;
s_or_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 34;
s_or_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 35;
s_pack_hh_b32_b16 Salu 84 [] [] (Plain) Sop2 52;
s_pack_hl_b32_b16 Salu 84 [] [] (Plain) Sop2 53;
s_pack_lh_b32_b16 Salu 84 [] [] (Plain) Sop2 51;
s_pack_ll_b32_b16 Salu 84 [] [] (Plain) Sop2 50;
s_quadmask_b32 Salu 83 [WRITES_SCC] [] (Plain) Sop1 26;
s_quadmask_b64 Salu 87 [WRITES_SCC] [] (Plain) Sop1 27;
s_rfe_b64 Branch 117 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Sop1 74;
s_round_mode Control 3 [SIDE_EFFECT] [] (Plain) Sopp 17;
s_sendmsg Control 3 [READS_M0 SIDE_EFFECT] [] (Plain) Sopp 54;
s_sendmsg_rtn_b32 Control 109 [SIDE_EFFECT] [] (Plain) Sop1 76;
s_sendmsg_rtn_b64 Control 104 [SIDE_EFFECT] [] (Plain) Sop1 77;
s_sendmsghalt Control 3 [READS_M0 SIDE_EFFECT] [] (Plain) Sopp 55;
s_set_inst_prefetch_distance Control 3 [SIDE_EFFECT] [] (Plain) Sopp 4;
s_sethalt Control 3 [SIDE_EFFECT] [] (Plain) Sopp 2;
s_setkill Control 3 [SIDE_EFFECT] [] (Plain) Sopp 1;
s_setpc_b64 Branch 117 [NO_FALLTHROUGH SIDE_EFFECT] [] (Plain) Sop1 72;
s_setprio Control 3 [SIDE_EFFECT] [] (Plain) Sopp 53;
s_setreg_b32 Salu 108 [SIDE_EFFECT] [] (Plain) Sopk 18;
s_setreg_imm32_b32 Salu 118 [SIDE_EFFECT] [] (Plain) Sopk 19;
s_sext_i32_i16 Salu 83 [] [] (Plain) Sop1 15;
s_sext_i32_i8 Salu 83 [] [] (Plain) Sop1 14;
s_sleep Control 3 [SIDE_EFFECT] [] (Plain) Sopp 3;
s_sub_i32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 3;
s_sub_u32 Salu 84 [WRITES_SCC] [] (Plain) Sop2 1;
s_subb_u32 Salu 84 [READS_SCC WRITES_SCC] [] (Plain) Sop2 5;
s_subvector_loop_begin Branch 109 [READS_EXEC WRITES_EXEC JUMPS SIDE_EFFECT] [] (Plain) Sopk 22;
s_subvector_loop_end Branch 109 [READS_EXEC WRITES_EXEC JUMPS SIDE_EFFECT] [] (Plain) Sopk 23;
s_swappc_b64 Branch 87 [CALL SIDE_EFFECT] [] (Plain) Sop1 73;
s_trap Control 3 [SIDE_EFFECT] [] (Plain) Sopp 16;
s_ttracedata Control 3 [READS_M0 SIDE_EFFECT] [] (Plain) Sopp 58;
s_ttracedata_imm Control 3 [SIDE_EFFECT] [] (Plain) Sopp 59;
s_version Control 3 [SIDE_EFFECT] [] (Plain) Sopk 1;
s_wait_event Control 3 [SIDE_EFFECT] [] (Plain) Sopp 11;
s_wait_idle Control 3 [SIDE_EFFECT] [] (Plain) Sopp 10;
s_waitcnt Control 3 [SIDE_EFFECT] [] (Plain) Sopp 9;
s_waitcnt_depctr Control 3 [SIDE_EFFECT] [] (Plain) Sopp 8;
s_waitcnt_expcnt Control 108 [SIDE_EFFECT] [] (Plain) Sopk 26;
s_waitcnt_lgkmcnt Control 108 [SIDE_EFFECT] [] (Plain) Sopk 27;
s_waitcnt_vmcnt Control 108 [SIDE_EFFECT] [] (Plain) Sopk 25;
s_waitcnt_vscnt Control 108 [SIDE_EFFECT] [] (Plain) Sopk 24;
s_wakeup Control 3 [SIDE_EFFECT] [] (Plain) Sopp 52;
s_wqm_b32 Salu 83 [WRITES_SCC] [] (Plain) Sop1 28;
s_wqm_b64 Salu 87 [WRITES_SCC] [] (Plain) Sop1 29;
s_xnor_b32 Salu 84 [WRITES_SCC] [s_xnor_b32] (Plain) Sop2 32;
s_xnor_b64 Salu 86 [WRITES_SCC] [s_xnor_b64] (Plain) Sop2 33;
s_xnor_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 42;
s_xnor_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 43;
s_xor_b32 Salu 84 [WRITES_SCC] [s_xor_b32] (Plain) Sop2 26;
s_xor_b64 Salu 86 [WRITES_SCC] [s_xor_b64] (Plain) Sop2 27;
s_xor_saveexec_b32 Salu 83 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 36;
s_xor_saveexec_b64 Salu 87 [WRITES_SCC READS_EXEC WRITES_EXEC] [] (Plain) Sop1 37;
scratch_load_b128 Vmem 119 [READS_EXEC LOAD] [] (Transfer { bytes: 16, signed: false, half: Whole }) Scratch 23;
scratch_load_b32 Vmem 120 [READS_EXEC LOAD] [] (Transfer { bytes: 4, signed: false, half: Whole }) Scratch 20;
scratch_load_b64 Vmem 121 [READS_EXEC LOAD] [] (Transfer { bytes: 8, signed: false, half: Whole }) Scratch 21;
scratch_load_b96 Vmem 122 [READS_EXEC LOAD] [] (Transfer { bytes: 12, signed: false, half: Whole }) Scratch 22;
scratch_load_d16_b16 Vmem 123 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Low }) Scratch 32;
scratch_load_d16_hi_b16 Vmem 123 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: High }) Scratch 35;
scratch_load_d16_hi_i8 Vmem 123 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: High }) Scratch 34;
scratch_load_d16_hi_u8 Vmem 123 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: High }) Scratch 33;
scratch_load_d16_i8 Vmem 123 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Low }) Scratch 31;
scratch_load_d16_u8 Vmem 123 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Low }) Scratch 30;
scratch_load_i16 Vmem 120 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: true, half: Whole }) Scratch 19;
scratch_load_i8 Vmem 120 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: true, half: Whole }) Scratch 17;
scratch_load_u16 Vmem 120 [READS_EXEC LOAD] [] (Transfer { bytes: 2, signed: false, half: Whole }) Scratch 18;
scratch_load_u8 Vmem 120 [READS_EXEC LOAD] [] (Transfer { bytes: 1, signed: false, half: Whole }) Scratch 16;
scratch_store_b128 Vmem 124 [READS_EXEC STORE] [] (Transfer { bytes: 16, signed: false, half: Whole }) Scratch 29;
scratch_store_b16 Vmem 125 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: Whole }) Scratch 25;
scratch_store_b32 Vmem 125 [READS_EXEC STORE] [] (Transfer { bytes: 4, signed: false, half: Whole }) Scratch 26;
scratch_store_b64 Vmem 126 [READS_EXEC STORE] [] (Transfer { bytes: 8, signed: false, half: Whole }) Scratch 27;
scratch_store_b8 Vmem 125 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: Whole }) Scratch 24;
scratch_store_b96 Vmem 127 [READS_EXEC STORE] [] (Transfer { bytes: 12, signed: false, half: Whole }) Scratch 28;
scratch_store_d16_hi_b16 Vmem 125 [READS_EXEC STORE] [] (Transfer { bytes: 2, signed: false, half: High }) Scratch 37;
scratch_store_d16_hi_b8 Vmem 125 [READS_EXEC STORE] [] (Transfer { bytes: 1, signed: false, half: High }) Scratch 36;
tbuffer_load_d16_format_x Vmem 5 [READS_EXEC LOAD] [] (Formatted { channels: 1, half: Low }) Mtbuf 8;
tbuffer_load_d16_format_xy Vmem 5 [READS_EXEC LOAD] [] (Formatted { channels: 2, half: Low }) Mtbuf 9;
tbuffer_load_d16_format_xyz Vmem 6 [READS_EXEC LOAD] [] (Formatted { channels: 3, half: Low }) Mtbuf 10;
tbuffer_load_d16_format_xyzw Vmem 6 [READS_EXEC LOAD] [] (Formatted { channels: 4, half: Low }) Mtbuf 11;
tbuffer_load_format_x Vmem 5 [READS_EXEC LOAD] [] (Formatted { channels: 1, half: Whole }) Mtbuf 0;
tbuffer_load_format_xy Vmem 6 [READS_EXEC LOAD] [] (Formatted { channels: 2, half: Whole }) Mtbuf 1;
tbuffer_load_format_xyz Vmem 7 [READS_EXEC LOAD] [] (Formatted { channels: 3, half: Whole }) Mtbuf 2;
tbuffer_load_format_xyzw Vmem 4 [READS_EXEC LOAD] [] (Formatted { channels: 4, half: Whole }) Mtbuf 3;
tbuffer_store_d16_format_x Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 1, half: Low }) Mtbuf 12;
tbuffer_store_d16_format_xy Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 2, half: Low }) Mtbuf 13;
tbuffer_store_d16_format_xyz Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 3, half: Low }) Mtbuf 14;
tbuffer_store_d16_format_xyzw Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 4, half: Low }) Mtbuf 15;
tbuffer_store_format_x Vmem 10 [READS_EXEC STORE] [] (Formatted { channels: 1, half: Whole }) Mtbuf 4;
tbuffer_store_format_xy Vmem 11 [READS_EXEC STORE] [] (Formatted { channels: 2, half: Whole }) Mtbuf 5;
tbuffer_store_format_xyz Vmem 12 [READS_EXEC STORE] [] (Formatted { channels: 3, half: Whole }) Mtbuf 6;
tbuffer_store_format_xyzw Vmem 9 [READS_EXEC STORE] [] (Formatted { channels: 4, half: Whole }) Mtbuf 7;
v_add3_u32 Valu 128 [READS_EXEC DPP] [v_add3_u32] (Plain) Vop3 597;
v_add_co_ci_u32 Valu 129 [READS_EXEC CLAMP DPP] [v_add_co_ci_u32] (Plain) Vop2 32;
v_add_co_u32 Valu 130 [READS_EXEC CLAMP DPP] [v_add_co_u32] (Plain) Vop3 768;
v_add_f16 Valu 131 [READS_EXEC CLAMP OMOD DPP] [v_add_f16] (Plain) Vop2 50;
v_add_f32 Valu 132 [READS_EXEC CLAMP OMOD DPP] [v_add_f32] (Plain) Vop2 3/4;
v_add_f64 Valu 133 [READS_EXEC DOUBLE CLAMP OMOD] [v_add_f64] (Plain) Vop3 807;
v_add_lshl_u32 Valu 128 [READS_EXEC DPP] [v_add_lshl_u32] (Plain) Vop3 583;
v_add_nc_i16 Valu 134 [READS_EXEC CLAMP DPP] [v_add_nc_i16] (Plain) Vop3 781;
v_add_nc_i32 Valu 135 [READS_EXEC CLAMP DPP] [v_add_nc_i32] (Plain) Vop3 806;
v_add_nc_u16 Valu 134 [READS_EXEC CLAMP DPP] [v_add_nc_u16] (Plain) Vop3 771;
v_add_nc_u32 Valu 135 [READS_EXEC CLAMP DPP] [v_add_nc_u32] (Plain) Vop2 37/16;
v_alignbit_b32 Valu 136 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 534;
v_alignbyte_b32 Valu 136 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 535;
v_and_b16 Valu 134 [READS_EXEC DPP] [v_and_b16] (Plain) Vop3 866;
v_and_b32 Valu 135 [READS_EXEC DPP] [v_and_b32] (Plain) Vop2 27/18;
v_and_or_b32 Valu 128 [READS_EXEC DPP] [v_and_or_b32] (Plain) Vop3 599;
v_ashrrev_i16 Valu 134 [READS_EXEC DPP] [] (Plain) Vop3 826;
v_ashrrev_i32 Valu 135 [READS_EXEC DPP] [] (Plain) Vop2 26;
v_ashrrev_i64 Valu 137 [READS_EXEC] [] (Plain) Vop3 830;
v_bcnt_u32_b32 Valu 135 [READS_EXEC DPP] [] (Plain) Vop3 798;
v_bfe_i32 Valu 128 [READS_EXEC DPP] [] (Plain) Vop3 529;
v_bfe_u32 Valu 128 [READS_EXEC DPP] [] (Plain) Vop3 528;
v_bfi_b32 Valu 128 [READS_EXEC DPP] [] (Plain) Vop3 530;
v_bfm_b32 Valu 135 [READS_EXEC DPP] [] (Plain) Vop3 797;
v_bfrev_b32 Valu 138 [READS_EXEC DPP] [] (Plain) Vop1 56;
v_ceil_f16 Valu 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 92;
v_ceil_f32 Valu 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 34;
v_ceil_f64 Valu 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 24;
v_cls_i32 Valu 138 [READS_EXEC DPP] [] (Plain) Vop1 59;
v_clz_i32_u32 Valu 138 [READS_EXEC DPP] [] (Plain) Vop1 57;
v_cmp_class_f16 Valu 142 [READS_EXEC DPP] [] (Plain) Vopc 125;
v_cmp_class_f32 Valu 143 [READS_EXEC DPP] [] (Plain) Vopc 126;
v_cmp_class_f64 Valu 144 [READS_EXEC DOUBLE] [] (Plain) Vopc 127;
v_cmp_eq_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_eq_f16] (compare(2, false)) Vopc 2;
v_cmp_eq_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_eq_f32] (compare(2, false)) Vopc 18;
v_cmp_eq_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_eq_f64] (compare(2, false)) Vopc 34;
v_cmp_eq_i16 Valu 147 [READS_EXEC DPP] [v_cmp_eq_i16] (compare(2, true)) Vopc 50;
v_cmp_eq_i32 Valu 148 [READS_EXEC DPP] [v_cmp_eq_i32] (compare(2, true)) Vopc 66;
v_cmp_eq_i64 Valu 149 [READS_EXEC] [v_cmp_eq_i64] (compare(2, true)) Vopc 82;
v_cmp_eq_u16 Valu 147 [READS_EXEC DPP] [v_cmp_eq_u16] (compare(2, false)) Vopc 58;
v_cmp_eq_u32 Valu 148 [READS_EXEC DPP] [v_cmp_eq_u32] (compare(2, false)) Vopc 74;
v_cmp_eq_u64 Valu 150 [READS_EXEC] [v_cmp_eq_u64] (compare(2, false)) Vopc 90;
v_cmp_f_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_f_f16] (compare(0, false)) Vopc 0;
v_cmp_f_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_f_f32] (compare(0, false)) Vopc 16;
v_cmp_f_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_f_f64] (compare(0, false)) Vopc 32;
v_cmp_f_i32 Valu 148 [READS_EXEC DPP] [v_cmp_f_i32] (compare(0, true)) Vopc 64;
v_cmp_f_i64 Valu 149 [READS_EXEC] [v_cmp_f_i64] (compare(0, true)) Vopc 80;
v_cmp_f_u32 Valu 148 [READS_EXEC DPP] [v_cmp_f_u32] (compare(0, false)) Vopc 72;
v_cmp_f_u64 Valu 150 [READS_EXEC] [v_cmp_f_u64] (compare(0, false)) Vopc 88;
v_cmp_ge_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_le_f16] (compare(6, false)) Vopc 6;
v_cmp_ge_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_le_f32] (compare(6, false)) Vopc 22;
v_cmp_ge_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_le_f64] (compare(6, false)) Vopc 38;
v_cmp_ge_i16 Valu 147 [READS_EXEC DPP] [v_cmp_le_i16] (compare(6, true)) Vopc 54;
v_cmp_ge_i32 Valu 148 [READS_EXEC DPP] [v_cmp_le_i32] (compare(6, true)) Vopc 70;
v_cmp_ge_i64 Valu 149 [READS_EXEC] [v_cmp_le_i64] (compare(6, true)) Vopc 86;
v_cmp_ge_u16 Valu 147 [READS_EXEC DPP] [v_cmp_le_u16] (compare(6, false)) Vopc 62;
v_cmp_ge_u32 Valu 148 [READS_EXEC DPP] [v_cmp_le_u32] (compare(6, false)) Vopc 78;
v_cmp_ge_u64 Valu 150 [READS_EXEC] [v_cmp_le_u64] (compare(6, false)) Vopc 94;
v_cmp_gt_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_lt_f16] (compare(4, false)) Vopc 4;
v_cmp_gt_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_lt_f32] (compare(4, false)) Vopc 20;
v_cmp_gt_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_lt_f64] (compare(4, false)) Vopc 36;
v_cmp_gt_i16 Valu 147 [READS_EXEC DPP] [v_cmp_lt_i16] (compare(4, true)) Vopc 52;
v_cmp_gt_i32 Valu 148 [READS_EXEC DPP] [v_cmp_lt_i32] (compare(4, true)) Vopc 68;
v_cmp_gt_i64 Valu 149 [READS_EXEC] [v_cmp_lt_i64] (compare(4, true)) Vopc 84;
v_cmp_gt_u16 Valu 147 [READS_EXEC DPP] [v_cmp_lt_u16] (compare(4, false)) Vopc 60;
v_cmp_gt_u32 Valu 148 [READS_EXEC DPP] [v_cmp_lt_u32] (compare(4, false)) Vopc 76;
v_cmp_gt_u64 Valu 150 [READS_EXEC] [v_cmp_lt_u64] (compare(4, false)) Vopc 92;
v_cmp_le_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_ge_f16] (compare(3, false)) Vopc 3;
v_cmp_le_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_ge_f32] (compare(3, false)) Vopc 19;
v_cmp_le_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_ge_f64] (compare(3, false)) Vopc 35;
v_cmp_le_i16 Valu 147 [READS_EXEC DPP] [v_cmp_ge_i16] (compare(3, true)) Vopc 51;
v_cmp_le_i32 Valu 148 [READS_EXEC DPP] [v_cmp_ge_i32] (compare(3, true)) Vopc 67;
v_cmp_le_i64 Valu 149 [READS_EXEC] [v_cmp_ge_i64] (compare(3, true)) Vopc 83;
v_cmp_le_u16 Valu 147 [READS_EXEC DPP] [v_cmp_ge_u16] (compare(3, false)) Vopc 59;
v_cmp_le_u32 Valu 148 [READS_EXEC DPP] [v_cmp_ge_u32] (compare(3, false)) Vopc 75;
v_cmp_le_u64 Valu 150 [READS_EXEC] [v_cmp_ge_u64] (compare(3, false)) Vopc 91;
v_cmp_lg_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_lg_f16] (compare(5, false)) Vopc 5;
v_cmp_lg_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_lg_f32] (compare(5, false)) Vopc 21;
v_cmp_lg_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_lg_f64] (compare(5, false)) Vopc 37;
v_cmp_lt_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_gt_f16] (compare(1, false)) Vopc 1;
v_cmp_lt_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_gt_f32] (compare(1, false)) Vopc 17;
v_cmp_lt_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_gt_f64] (compare(1, false)) Vopc 33;
v_cmp_lt_i16 Valu 147 [READS_EXEC DPP] [v_cmp_gt_i16] (compare(1, true)) Vopc 49;
v_cmp_lt_i32 Valu 148 [READS_EXEC DPP] [v_cmp_gt_i32] (compare(1, true)) Vopc 65;
v_cmp_lt_i64 Valu 149 [READS_EXEC] [v_cmp_gt_i64] (compare(1, true)) Vopc 81;
v_cmp_lt_u16 Valu 147 [READS_EXEC DPP] [v_cmp_gt_u16] (compare(1, false)) Vopc 57;
v_cmp_lt_u32 Valu 148 [READS_EXEC DPP] [v_cmp_gt_u32] (compare(1, false)) Vopc 73;
v_cmp_lt_u64 Valu 150 [READS_EXEC] [v_cmp_gt_u64] (compare(1, false)) Vopc 89;
v_cmp_ne_i16 Valu 147 [READS_EXEC DPP] [v_cmp_ne_i16] (compare(5, true)) Vopc 53;
v_cmp_ne_i32 Valu 148 [READS_EXEC DPP] [v_cmp_ne_i32] (compare(5, true)) Vopc 69;
v_cmp_ne_i64 Valu 149 [READS_EXEC] [v_cmp_ne_i64] (compare(5, true)) Vopc 85;
v_cmp_ne_u16 Valu 147 [READS_EXEC DPP] [v_cmp_ne_u16] (compare(5, false)) Vopc 61;
v_cmp_ne_u32 Valu 148 [READS_EXEC DPP] [v_cmp_ne_u32] (compare(5, false)) Vopc 77;
v_cmp_ne_u64 Valu 150 [READS_EXEC] [v_cmp_ne_u64] (compare(5, false)) Vopc 93;
v_cmp_neq_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_neq_f16] (compare(13, false)) Vopc 13;
v_cmp_neq_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_neq_f32] (compare(13, false)) Vopc 29;
v_cmp_neq_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_neq_f64] (compare(13, false)) Vopc 45;
v_cmp_nge_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_nle_f16] (compare(9, false)) Vopc 9;
v_cmp_nge_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_nle_f32] (compare(9, false)) Vopc 25;
v_cmp_nge_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_nle_f64] (compare(9, false)) Vopc 41;
v_cmp_ngt_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_nlt_f16] (compare(11, false)) Vopc 11;
v_cmp_ngt_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_nlt_f32] (compare(11, false)) Vopc 27;
v_cmp_ngt_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_nlt_f64] (compare(11, false)) Vopc 43;
v_cmp_nle_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_nge_f16] (compare(12, false)) Vopc 12;
v_cmp_nle_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_nge_f32] (compare(12, false)) Vopc 28;
v_cmp_nle_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_nge_f64] (compare(12, false)) Vopc 44;
v_cmp_nlg_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_nlg_f16] (compare(10, false)) Vopc 10;
v_cmp_nlg_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_nlg_f32] (compare(10, false)) Vopc 26;
v_cmp_nlg_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_nlg_f64] (compare(10, false)) Vopc 42;
v_cmp_nlt_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_ngt_f16] (compare(14, false)) Vopc 14;
v_cmp_nlt_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_ngt_f32] (compare(14, false)) Vopc 30;
v_cmp_nlt_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_ngt_f64] (compare(14, false)) Vopc 46;
v_cmp_o_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_o_f16] (compare(7, false)) Vopc 7;
v_cmp_o_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_o_f32] (compare(7, false)) Vopc 23;
v_cmp_o_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_o_f64] (compare(7, false)) Vopc 39;
v_cmp_t_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_t_f16] (compare(15, false)) Vopc 15;
v_cmp_t_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_t_f32] (compare(15, false)) Vopc 31;
v_cmp_t_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_t_f64] (compare(15, false)) Vopc 47;
v_cmp_t_i32 Valu 148 [READS_EXEC DPP] [v_cmp_t_i32] (compare(15, true)) Vopc 71;
v_cmp_t_i64 Valu 149 [READS_EXEC] [v_cmp_t_i64] (compare(15, true)) Vopc 87;
v_cmp_t_u32 Valu 148 [READS_EXEC DPP] [v_cmp_t_u32] (compare(15, false)) Vopc 79;
v_cmp_t_u64 Valu 150 [READS_EXEC] [v_cmp_t_u64] (compare(15, false)) Vopc 95;
v_cmp_u_f16 Valu 142 [READS_EXEC CLAMP DPP] [v_cmp_u_f16] (compare(8, false)) Vopc 8;
v_cmp_u_f32 Valu 145 [READS_EXEC CLAMP DPP] [v_cmp_u_f32] (compare(8, false)) Vopc 24;
v_cmp_u_f64 Valu 146 [READS_EXEC DOUBLE CLAMP] [v_cmp_u_f64] (compare(8, false)) Vopc 40;
v_cmpx_class_f16 Valu 151 [READS_EXEC WRITES_EXEC DPP] [] (Plain) Vopc 253;
v_cmpx_class_f32 Valu 152 [READS_EXEC WRITES_EXEC DPP] [] (Plain) Vopc 254;
v_cmpx_class_f64 Valu 153 [READS_EXEC WRITES_EXEC DOUBLE] [] (Plain) Vopc 255;
v_cmpx_eq_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_eq_f16] (compare(2, false)) Vopc 130;
v_cmpx_eq_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_eq_f32] (compare(2, false)) Vopc 146;
v_cmpx_eq_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_eq_f64] (compare(2, false)) Vopc 162;
v_cmpx_eq_i16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_eq_i16] (compare(2, true)) Vopc 178;
v_cmpx_eq_i32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_eq_i32] (compare(2, true)) Vopc 194;
v_cmpx_eq_i64 Valu 158 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_i64] (compare(2, true)) Vopc 210;
v_cmpx_eq_u16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_eq_u16] (compare(2, false)) Vopc 186;
v_cmpx_eq_u32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_eq_u32] (compare(2, false)) Vopc 202;
v_cmpx_eq_u64 Valu 159 [READS_EXEC WRITES_EXEC] [v_cmpx_eq_u64] (compare(2, false)) Vopc 218;
v_cmpx_f_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_f_f16] (compare(0, false)) Vopc 128;
v_cmpx_f_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_f_f32] (compare(0, false)) Vopc 144;
v_cmpx_f_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_f_f64] (compare(0, false)) Vopc 160;
v_cmpx_f_i32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_f_i32] (compare(0, true)) Vopc 192;
v_cmpx_f_i64 Valu 158 [READS_EXEC WRITES_EXEC] [v_cmpx_f_i64] (compare(0, true)) Vopc 208;
v_cmpx_f_u32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_f_u32] (compare(0, false)) Vopc 200;
v_cmpx_f_u64 Valu 159 [READS_EXEC WRITES_EXEC] [v_cmpx_f_u64] (compare(0, false)) Vopc 216;
v_cmpx_ge_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_le_f16] (compare(6, false)) Vopc 134;
v_cmpx_ge_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_le_f32] (compare(6, false)) Vopc 150;
v_cmpx_ge_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_le_f64] (compare(6, false)) Vopc 166;
v_cmpx_ge_i16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_le_i16] (compare(6, true)) Vopc 182;
v_cmpx_ge_i32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_le_i32] (compare(6, true)) Vopc 198;
v_cmpx_ge_i64 Valu 158 [READS_EXEC WRITES_EXEC] [v_cmpx_le_i64] (compare(6, true)) Vopc 214;
v_cmpx_ge_u16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_le_u16] (compare(6, false)) Vopc 190;
v_cmpx_ge_u32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_le_u32] (compare(6, false)) Vopc 206;
v_cmpx_ge_u64 Valu 159 [READS_EXEC WRITES_EXEC] [v_cmpx_le_u64] (compare(6, false)) Vopc 222;
v_cmpx_gt_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_lt_f16] (compare(4, false)) Vopc 132;
v_cmpx_gt_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_lt_f32] (compare(4, false)) Vopc 148;
v_cmpx_gt_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_lt_f64] (compare(4, false)) Vopc 164;
v_cmpx_gt_i16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_lt_i16] (compare(4, true)) Vopc 180;
v_cmpx_gt_i32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_lt_i32] (compare(4, true)) Vopc 196;
v_cmpx_gt_i64 Valu 158 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_i64] (compare(4, true)) Vopc 212;
v_cmpx_gt_u16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_lt_u16] (compare(4, false)) Vopc 188;
v_cmpx_gt_u32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_lt_u32] (compare(4, false)) Vopc 204;
v_cmpx_gt_u64 Valu 159 [READS_EXEC WRITES_EXEC] [v_cmpx_lt_u64] (compare(4, false)) Vopc 220;
v_cmpx_le_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_ge_f16] (compare(3, false)) Vopc 131;
v_cmpx_le_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_ge_f32] (compare(3, false)) Vopc 147;
v_cmpx_le_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_ge_f64] (compare(3, false)) Vopc 163;
v_cmpx_le_i16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_ge_i16] (compare(3, true)) Vopc 179;
v_cmpx_le_i32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_ge_i32] (compare(3, true)) Vopc 195;
v_cmpx_le_i64 Valu 158 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_i64] (compare(3, true)) Vopc 211;
v_cmpx_le_u16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_ge_u16] (compare(3, false)) Vopc 187;
v_cmpx_le_u32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_ge_u32] (compare(3, false)) Vopc 203;
v_cmpx_le_u64 Valu 159 [READS_EXEC WRITES_EXEC] [v_cmpx_ge_u64] (compare(3, false)) Vopc 219;
v_cmpx_lg_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_lg_f16] (compare(5, false)) Vopc 133;
v_cmpx_lg_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_lg_f32] (compare(5, false)) Vopc 149;
v_cmpx_lg_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_lg_f64] (compare(5, false)) Vopc 165;
v_cmpx_lt_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_gt_f16] (compare(1, false)) Vopc 129;
v_cmpx_lt_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_gt_f32] (compare(1, false)) Vopc 145;
v_cmpx_lt_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_gt_f64] (compare(1, false)) Vopc 161;
v_cmpx_lt_i16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_gt_i16] (compare(1, true)) Vopc 177;
v_cmpx_lt_i32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_gt_i32] (compare(1, true)) Vopc 193;
v_cmpx_lt_i64 Valu 158 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_i64] (compare(1, true)) Vopc 209;
v_cmpx_lt_u16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_gt_u16] (compare(1, false)) Vopc 185;
v_cmpx_lt_u32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_gt_u32] (compare(1, false)) Vopc 201;
v_cmpx_lt_u64 Valu 159 [READS_EXEC WRITES_EXEC] [v_cmpx_gt_u64] (compare(1, false)) Vopc 217;
v_cmpx_ne_i16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_ne_i16] (compare(5, true)) Vopc 181;
v_cmpx_ne_i32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_ne_i32] (compare(5, true)) Vopc 197;
v_cmpx_ne_i64 Valu 158 [READS_EXEC WRITES_EXEC] [v_cmpx_ne_i64] (compare(5, true)) Vopc 213;
v_cmpx_ne_u16 Valu 156 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_ne_u16] (compare(5, false)) Vopc 189;
v_cmpx_ne_u32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_ne_u32] (compare(5, false)) Vopc 205;
v_cmpx_ne_u64 Valu 159 [READS_EXEC WRITES_EXEC] [v_cmpx_ne_u64] (compare(5, false)) Vopc 221;
v_cmpx_neq_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_neq_f16] (compare(13, false)) Vopc 141;
v_cmpx_neq_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_neq_f32] (compare(13, false)) Vopc 157;
v_cmpx_neq_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_neq_f64] (compare(13, false)) Vopc 173;
v_cmpx_nge_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_nle_f16] (compare(9, false)) Vopc 137;
v_cmpx_nge_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_nle_f32] (compare(9, false)) Vopc 153;
v_cmpx_nge_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_nle_f64] (compare(9, false)) Vopc 169;
v_cmpx_ngt_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_nlt_f16] (compare(11, false)) Vopc 139;
v_cmpx_ngt_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_nlt_f32] (compare(11, false)) Vopc 155;
v_cmpx_ngt_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_nlt_f64] (compare(11, false)) Vopc 171;
v_cmpx_nle_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_nge_f16] (compare(12, false)) Vopc 140;
v_cmpx_nle_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_nge_f32] (compare(12, false)) Vopc 156;
v_cmpx_nle_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_nge_f64] (compare(12, false)) Vopc 172;
v_cmpx_nlg_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_nlg_f16] (compare(10, false)) Vopc 138;
v_cmpx_nlg_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_nlg_f32] (compare(10, false)) Vopc 154;
v_cmpx_nlg_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_nlg_f64] (compare(10, false)) Vopc 170;
v_cmpx_nlt_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_ngt_f16] (compare(14, false)) Vopc 142;
v_cmpx_nlt_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_ngt_f32] (compare(14, false)) Vopc 158;
v_cmpx_nlt_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_ngt_f64] (compare(14, false)) Vopc 174;
v_cmpx_o_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_o_f16] (compare(7, false)) Vopc 135;
v_cmpx_o_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_o_f32] (compare(7, false)) Vopc 151;
v_cmpx_o_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_o_f64] (compare(7, false)) Vopc 167;
v_cmpx_t_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_t_f16] (compare(15, false)) Vopc 143;
v_cmpx_t_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_t_f32] (compare(15, false)) Vopc 159;
v_cmpx_t_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_t_f64] (compare(15, false)) Vopc 175;
v_cmpx_t_i32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_t_i32] (compare(15, true)) Vopc 199;
v_cmpx_t_i64 Valu 158 [READS_EXEC WRITES_EXEC] [v_cmpx_t_i64] (compare(15, true)) Vopc 215;
v_cmpx_t_u32 Valu 157 [READS_EXEC WRITES_EXEC DPP] [v_cmpx_t_u32] (compare(15, false)) Vopc 207;
v_cmpx_t_u64 Valu 159 [READS_EXEC WRITES_EXEC] [v_cmpx_t_u64] (compare(15, false)) Vopc 223;
v_cmpx_u_f16 Valu 151 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_u_f16] (compare(8, false)) Vopc 136;
v_cmpx_u_f32 Valu 154 [READS_EXEC WRITES_EXEC CLAMP DPP] [v_cmpx_u_f32] (compare(8, false)) Vopc 152;
v_cmpx_u_f64 Valu 155 [READS_EXEC WRITES_EXEC DOUBLE CLAMP] [v_cmpx_u_f64] (compare(8, false)) Vopc 168;
v_cndmask_b16 Valu 160 [READS_EXEC DPP] [] (Plain) Vop3 605;
v_cndmask_b32 Valu 161 [READS_EXEC DPP] [] (Plain) Vop2 1/9;
v_cos_f16 Transcendental 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 97;
v_cos_f32 Transcendental 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 54;
v_ctz_i32_b32 Valu 138 [READS_EXEC DPP] [] (Plain) Vop1 58;
v_cubeid_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop3 524;
v_cubema_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop3 527;
v_cubesc_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop3 525;
v_cubetc_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop3 526;
v_cvt_f16_f32 Valu 163 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 10;
v_cvt_f16_i16 Valu 164 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 81;
v_cvt_f16_u16 Valu 164 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 80;
v_cvt_f32_f16 Valu 165 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 11;
v_cvt_f32_f64 Valu 166 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 15;
v_cvt_f32_i32 Valu 167 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 5;
v_cvt_f32_u32 Valu 167 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 6;
v_cvt_f32_ubyte0 Valu 167 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 17;
v_cvt_f32_ubyte1 Valu 167 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 18;
v_cvt_f32_ubyte2 Valu 167 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 19;
v_cvt_f32_ubyte3 Valu 167 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 20;
v_cvt_f64_f32 Valu 168 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 16;
v_cvt_f64_i32 Valu 169 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 4;
v_cvt_f64_u32 Valu 169 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 22;
v_cvt_floor_i32_f32 Valu 170 [READS_EXEC CLAMP DPP] [] (Plain) Vop1 13;
v_cvt_i16_f16 Valu 171 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 83;
v_cvt_i32_f32 Valu 170 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 8;
v_cvt_i32_f64 Valu 172 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 3;
v_cvt_i32_i16 Valu 173 [READS_EXEC DPP] [] (Plain) Vop1 106;
v_cvt_nearest_i32_f32 Valu 170 [READS_EXEC CLAMP DPP] [] (Plain) Vop1 12;
v_cvt_norm_i16_f16 Valu 171 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 99;
v_cvt_norm_u16_f16 Valu 171 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 100;
v_cvt_off_f32_i4 Valu 167 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 14;
v_cvt_pk_i16_f32 Valu 174 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 774;
v_cvt_pk_i16_i32 Valu 175 [READS_EXEC DPP] [] (Plain) Vop3 804;
v_cvt_pk_norm_i16_f16 Valu 176 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 786;
v_cvt_pk_norm_i16_f32 Valu 174 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 801;
v_cvt_pk_norm_u16_f16 Valu 176 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 787;
v_cvt_pk_norm_u16_f32 Valu 174 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 802;
v_cvt_pk_rtz_f16_f32 Valu 177 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop2 47;
v_cvt_pk_u16_f32 Valu 174 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 775;
v_cvt_pk_u16_u32 Valu 175 [READS_EXEC DPP] [] (Plain) Vop3 803;
v_cvt_pk_u8_f32 Valu 178 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 550;
v_cvt_u16_f16 Valu 171 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 82;
v_cvt_u32_f32 Valu 170 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 7;
v_cvt_u32_f64 Valu 172 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 21;
v_cvt_u32_u16 Valu 173 [READS_EXEC DPP] [] (Plain) Vop1 107;
v_div_fixup_f16 Valu 179 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop3 596;
v_div_fixup_f32 Valu 162 [READS_EXEC CLAMP OMOD] [] (Plain) Vop3 551;
v_div_fixup_f64 Valu 180 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop3 552;
v_div_fmas_f32 Valu 162 [READS_VCC READS_EXEC CLAMP OMOD] [] (Plain) Vop3 567;
v_div_fmas_f64 Valu 180 [READS_VCC READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop3 568;
v_div_scale_f32 Valu 181 [READS_EXEC CLAMP OMOD] [] (Plain) Vop3 764;
v_div_scale_f64 Valu 182 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop3 765;
v_dot2_bf16_bf16 Valu 183 [READS_EXEC DPP] [v_dot2_bf16_bf16] (Plain) Vop3 615;
v_dot2_f16_f16 Valu 184 [READS_EXEC DPP] [v_dot2_f16_f16] (Plain) Vop3 614;
v_dot2_f32_bf16 Valu 185 [READS_EXEC CLAMP DPP] [v_dot2_f32_bf16] (Plain) Vop3p 26;
v_dot2_f32_f16 Valu 186 [READS_EXEC CLAMP DPP] [v_dot2_f32_f16] (Plain) Vop3p 19;
v_dot2acc_f32_bf16 Valu 187 [READS_EXEC] [v_dot2acc_f32_bf16] (Plain) Absent 0/13;
v_dot2acc_f32_f16 Valu 188 [READS_EXEC DPP SHORT_ONLY] [v_dot2acc_f32_f16] (Plain) Vop2 2/12;
v_dot4_i32_iu8 Valu 189 [READS_EXEC CLAMP] [v_dot4_i32_iu8] (Plain) Vop3p 22;
v_dot4_u32_u8 Valu 189 [READS_EXEC CLAMP] [v_dot4_u32_u8] (Plain) Vop3p 23;
v_dot8_i32_iu4 Valu 189 [READS_EXEC CLAMP] [v_dot8_i32_iu4] (Plain) Vop3p 24;
v_dot8_u32_u4 Valu 189 [READS_EXEC CLAMP] [v_dot8_u32_u4] (Plain) Vop3p 25;
v_exp_f16 Transcendental 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 88;
v_exp_f32 Transcendental 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 37;
v_floor_f16 Valu 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 91;
v_floor_f32 Valu 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 36;
v_floor_f64 Valu 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 26;
v_fma_dx9_zero_f32 Valu 162 [READS_EXEC CLAMP OMOD] [v_fma_dx9_zero_f32] (Plain) Vop3 521;
v_fma_f16 Valu 179 [READS_EXEC CLAMP OMOD DPP] [v_fma_f16] (Plain) Vop3 584;
v_fma_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [v_fma_f32] (Plain) Vop3 531;
v_fma_f64 Valu 180 [READS_EXEC DOUBLE CLAMP OMOD] [v_fma_f64] (Plain) Vop3 532;
v_fma_mix_f32 Valu 190 [READS_EXEC CLAMP DPP] [v_fma_mix_f32] (Plain) Vop3p 32;
v_fma_mixhi_f16 Valu 191 [READS_EXEC CLAMP DPP] [v_fma_mixhi_f16] (Plain) Vop3p 34;
v_fma_mixlo_f16 Valu 191 [READS_EXEC CLAMP DPP] [v_fma_mixlo_f16] (Plain) Vop3p 33;
v_fmaak_f16 Valu 192 [READS_EXEC SHORT_ONLY] [v_fmaak_f16] (Plain) Vop2 56;
v_fmaak_f32 Valu 193 [READS_EXEC SHORT_ONLY] [v_fmaak_f32] (Plain) Vop2 45/1;
v_fmac_dx9_zero_f32 Valu 194 [READS_EXEC CLAMP OMOD] [v_fmac_dx9_zero_f32] (Plain) Vop2 6;
v_fmac_f16 Valu 195 [READS_EXEC CLAMP OMOD DPP] [v_fmac_f16] (Plain) Vop2 54;
v_fmac_f32 Valu 194 [READS_EXEC CLAMP OMOD DPP] [v_fmac_f32] (Plain) Vop2 43/0;
v_fmamk_f16 Valu 196 [READS_EXEC SHORT_ONLY] [] (Plain) Vop2 55;
v_fmamk_f32 Valu 197 [READS_EXEC SHORT_ONLY] [] (Plain) Vop2 44/2;
v_fract_f16 Valu 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 95;
v_fract_f32 Valu 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 32;
v_fract_f64 Valu 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 62;
v_frexp_exp_i16_f16 Valu 171 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 90;
v_frexp_exp_i32_f32 Valu 170 [READS_EXEC CLAMP DPP] [] (Plain) Vop1 63;
v_frexp_exp_i32_f64 Valu 172 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 60;
v_frexp_mant_f16 Valu 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 89;
v_frexp_mant_f32 Valu 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 64;
v_frexp_mant_f64 Valu 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 61;
v_interp_p10_f16_f32 Valu 198 [READS_EXEC CROSS_LANE CLAMP] [] (Plain) Vinterp 2;
v_interp_p10_f32 Valu 199 [READS_EXEC CROSS_LANE CLAMP] [] (Plain) Vinterp 0;
v_interp_p10_rtz_f16_f32 Valu 198 [READS_EXEC CROSS_LANE CLAMP] [] (Plain) Vinterp 4;
v_interp_p2_f16_f32 Valu 200 [READS_EXEC CROSS_LANE CLAMP] [] (Plain) Vinterp 3;
v_interp_p2_f32 Valu 199 [READS_EXEC CROSS_LANE CLAMP] [] (Plain) Vinterp 1;
v_interp_p2_rtz_f16_f32 Valu 200 [READS_EXEC CROSS_LANE CLAMP] [] (Plain) Vinterp 5;
v_ldexp_f16 Valu 201 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop2 59;
v_ldexp_f32 Valu 202 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop3 796;
v_ldexp_f64 Valu 203 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop3 811;
v_lerp_u8 Valu 128 [READS_EXEC DPP] [] (Plain) Vop3 533;
v_log_f16 Transcendental 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 87;
v_log_f32 Transcendental 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 39;
v_lshl_add_u32 Valu 128 [READS_EXEC DPP] [] (Plain) Vop3 582;
v_lshl_or_b32 Valu 128 [READS_EXEC DPP] [] (Plain) Vop3 598;
v_lshlrev_b16 Valu 134 [READS_EXEC DPP] [] (Plain) Vop3 824;
v_lshlrev_b32 Valu 135 [READS_EXEC DPP] [] (Plain) Vop2 24/17;
v_lshlrev_b64 Valu 204 [READS_EXEC] [] (Plain) Vop3 828;
v_lshrrev_b16 Valu 134 [READS_EXEC DPP] [] (Plain) Vop3 825;
v_lshrrev_b32 Valu 135 [READS_EXEC DPP] [] (Plain) Vop2 25;
v_lshrrev_b64 Valu 204 [READS_EXEC] [] (Plain) Vop3 829;
v_mad_i16 Valu 205 [READS_EXEC CLAMP DPP] [v_mad_i16] (Plain) Vop3 595;
v_mad_i32_i16 Valu 206 [READS_EXEC CLAMP DPP] [v_mad_i32_i16] (Plain) Vop3 602;
v_mad_i32_i24 Valu 128 [READS_EXEC CLAMP DPP] [v_mad_i32_i24] (Plain) Vop3 522;
v_mad_i64_i32 Valu 207 [READS_EXEC QUARTER_RATE CLAMP] [v_mad_i64_i32] (Plain) Vop3 767;
v_mad_u16 Valu 205 [READS_EXEC CLAMP DPP] [v_mad_u16] (Plain) Vop3 577;
v_mad_u32_u16 Valu 206 [READS_EXEC CLAMP DPP] [v_mad_u32_u16] (Plain) Vop3 601;
v_mad_u32_u24 Valu 128 [READS_EXEC CLAMP DPP] [v_mad_u32_u24] (Plain) Vop3 523;
v_mad_u64_u32 Valu 208 [READS_EXEC QUARTER_RATE CLAMP] [v_mad_u64_u32] (Plain) Vop3 766;
v_max3_f16 Valu 179 [READS_EXEC CLAMP OMOD DPP] [v_max3_f16] (Plain) Vop3 588;
v_max3_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [v_max3_f32] (Plain) Vop3 540;
v_max3_i16 Valu 205 [READS_EXEC CLAMP DPP] [v_max3_i16] (Plain) Vop3 589;
v_max3_i32 Valu 128 [READS_EXEC DPP] [v_max3_i32] (Plain) Vop3 541;
v_max3_u16 Valu 205 [READS_EXEC CLAMP DPP] [v_max3_u16] (Plain) Vop3 590;
v_max3_u32 Valu 128 [READS_EXEC DPP] [v_max3_u32] (Plain) Vop3 542;
v_max_f16 Valu 131 [READS_EXEC CLAMP OMOD DPP] [v_max_f16] (Plain) Vop2 57;
v_max_f32 Valu 132 [READS_EXEC CLAMP OMOD DPP] [v_max_f32] (Plain) Vop2 16/10;
v_max_f64 Valu 133 [READS_EXEC DOUBLE CLAMP OMOD] [v_max_f64] (Plain) Vop3 810;
v_max_i16 Valu 134 [READS_EXEC DPP] [v_max_i16] (Plain) Vop3 778;
v_max_i32 Valu 135 [READS_EXEC DPP] [v_max_i32] (Plain) Vop2 18;
v_max_u16 Valu 134 [READS_EXEC DPP] [v_max_u16] (Plain) Vop3 777;
v_max_u32 Valu 135 [READS_EXEC DPP] [v_max_u32] (Plain) Vop2 20;
v_maxmin_f16 Valu 179 [READS_EXEC CLAMP OMOD DPP] [v_maxmin_f16] (Plain) Vop3 608;
v_maxmin_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [v_maxmin_f32] (Plain) Vop3 606;
v_maxmin_i32 Valu 128 [READS_EXEC DPP] [v_maxmin_i32] (Plain) Vop3 612;
v_maxmin_u32 Valu 128 [READS_EXEC DPP] [v_maxmin_u32] (Plain) Vop3 610;
v_mbcnt_hi_u32_b32 Valu 135 [READS_EXEC DPP] [] (Plain) Vop3 800;
v_mbcnt_lo_u32_b32 Valu 135 [READS_EXEC DPP] [] (Plain) Vop3 799;
v_med3_f16 Valu 179 [READS_EXEC CLAMP OMOD DPP] [v_med3_f16] (Plain) Vop3 591;
v_med3_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [v_med3_f32] (Plain) Vop3 543;
v_med3_i16 Valu 205 [READS_EXEC CLAMP DPP] [v_med3_i16] (Plain) Vop3 592;
v_med3_i32 Valu 128 [READS_EXEC DPP] [v_med3_i32] (Plain) Vop3 544;
v_med3_u16 Valu 205 [READS_EXEC CLAMP DPP] [v_med3_u16] (Plain) Vop3 593;
v_med3_u32 Valu 128 [READS_EXEC DPP] [v_med3_u32] (Plain) Vop3 545;
v_min3_f16 Valu 179 [READS_EXEC CLAMP OMOD DPP] [v_min3_f16] (Plain) Vop3 585;
v_min3_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [v_min3_f32] (Plain) Vop3 537;
v_min3_i16 Valu 205 [READS_EXEC CLAMP DPP] [v_min3_i16] (Plain) Vop3 586;
v_min3_i32 Valu 128 [READS_EXEC DPP] [v_min3_i32] (Plain) Vop3 538;
v_min3_u16 Valu 205 [READS_EXEC CLAMP DPP] [v_min3_u16] (Plain) Vop3 587;
v_min3_u32 Valu 128 [READS_EXEC DPP] [v_min3_u32] (Plain) Vop3 539;
v_min_f16 Valu 131 [READS_EXEC CLAMP OMOD DPP] [v_min_f16] (Plain) Vop2 58;
v_min_f32 Valu 132 [READS_EXEC CLAMP OMOD DPP] [v_min_f32] (Plain) Vop2 15/11;
v_min_f64 Valu 133 [READS_EXEC DOUBLE CLAMP OMOD] [v_min_f64] (Plain) Vop3 809;
v_min_i16 Valu 134 [READS_EXEC DPP] [v_min_i16] (Plain) Vop3 780;
v_min_i32 Valu 135 [READS_EXEC DPP] [v_min_i32] (Plain) Vop2 17;
v_min_u16 Valu 134 [READS_EXEC DPP] [v_min_u16] (Plain) Vop3 779;
v_min_u32 Valu 135 [READS_EXEC DPP] [v_min_u32] (Plain) Vop2 19;
v_minmax_f16 Valu 179 [READS_EXEC CLAMP OMOD DPP] [v_minmax_f16] (Plain) Vop3 609;
v_minmax_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [v_minmax_f32] (Plain) Vop3 607;
v_minmax_i32 Valu 128 [READS_EXEC DPP] [v_minmax_i32] (Plain) Vop3 613;
v_minmax_u32 Valu 128 [READS_EXEC DPP] [v_minmax_u32] (Plain) Vop3 611;
v_mov_b16 Valu 209 [READS_EXEC DPP] [] (Plain) Vop1 28;
v_mov_b32 Valu 138 [READS_EXEC DPP] [] (Plain) Vop1 1/8;
v_movreld_b32 Valu 138 [READS_M0 READS_EXEC INDEXED DPP] [] (Plain) Vop1 66;
v_movrels_b32 Valu 27 [READS_M0 READS_EXEC INDEXED DPP] [] (Plain) Vop1 67;
v_movrelsd_2_b32 Valu 27 [READS_M0 READS_EXEC INDEXED DPP] [] (Plain) Vop1 72;
v_movrelsd_b32 Valu 27 [READS_M0 READS_EXEC INDEXED DPP] [] (Plain) Vop1 68;
v_mqsad_pk_u16_u8 Valu 210 [READS_EXEC QUARTER_RATE CLAMP] [] (Plain) Vop3 571;
v_mqsad_u32_u8 Valu 211 [READS_EXEC QUARTER_RATE CLAMP] [] (Plain) Vop3 573;
v_msad_u8 Valu 128 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 569;
v_mul_dx9_zero_f32 Valu 132 [READS_EXEC CLAMP OMOD DPP] [v_mul_dx9_zero_f32] (Plain) Vop2 7/7;
v_mul_f16 Valu 131 [READS_EXEC CLAMP OMOD DPP] [v_mul_f16] (Plain) Vop2 53;
v_mul_f32 Valu 132 [READS_EXEC CLAMP OMOD DPP] [v_mul_f32] (Plain) Vop2 8/3;
v_mul_f64 Valu 133 [READS_EXEC DOUBLE CLAMP OMOD] [v_mul_f64] (Plain) Vop3 808;
v_mul_hi_i32 Valu 135 [READS_EXEC QUARTER_RATE] [v_mul_hi_i32] (Plain) Vop3 814;
v_mul_hi_i32_i24 Valu 135 [READS_EXEC DPP] [v_mul_hi_i32_i24] (Plain) Vop2 10;
v_mul_hi_u32 Valu 135 [READS_EXEC QUARTER_RATE] [v_mul_hi_u32] (Plain) Vop3 813;
v_mul_hi_u32_u24 Valu 135 [READS_EXEC DPP] [v_mul_hi_u32_u24] (Plain) Vop2 12;
v_mul_i32_i24 Valu 135 [READS_EXEC CLAMP DPP] [v_mul_i32_i24] (Plain) Vop2 9;
v_mul_lo_u16 Valu 134 [READS_EXEC DPP] [v_mul_lo_u16] (Plain) Vop3 773;
v_mul_lo_u32 Valu 135 [READS_EXEC QUARTER_RATE] [v_mul_lo_u32] (Plain) Vop3 812;
v_mul_u32_u24 Valu 135 [READS_EXEC CLAMP DPP] [v_mul_u32_u24] (Plain) Vop2 11;
v_mullit_f32 Valu 162 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop3 536;
v_nop Valu 3 [SIDE_EFFECT] [] (Plain) Vop1 0;
v_not_b16 Valu 209 [READS_EXEC DPP] [] (Plain) Vop1 105;
v_not_b32 Valu 138 [READS_EXEC DPP] [] (Plain) Vop1 55;
v_or3_b32 Valu 128 [READS_EXEC DPP] [v_or3_b32] (Plain) Vop3 600;
v_or_b16 Valu 134 [READS_EXEC DPP] [v_or_b16] (Plain) Vop3 867;
v_or_b32 Valu 135 [READS_EXEC DPP] [v_or_b32] (Plain) Vop2 28;
v_pack_b32_f16 Valu 212 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 785;
v_perm_b32 Valu 128 [READS_EXEC DPP] [] (Plain) Vop3 580;
v_permlane16_b32 Valu 213 [READS_EXEC CROSS_LANE] [] (Plain) Vop3 603;
v_permlane64_b32 Valu 27 [READS_EXEC CROSS_LANE SHORT_ONLY] [] (Plain) Vop1 103;
v_permlanex16_b32 Valu 213 [READS_EXEC CROSS_LANE] [] (Plain) Vop3 604;
v_pipeflush Valu 3 [SIDE_EFFECT] [] (Plain) Vop1 27;
v_pk_add_f16 Valu 214 [READS_EXEC CLAMP] [v_pk_add_f16] (Plain) Vop3p 15;
v_pk_add_i16 Valu 215 [READS_EXEC CLAMP] [v_pk_add_i16] (Plain) Vop3p 2;
v_pk_add_u16 Valu 215 [READS_EXEC CLAMP] [v_pk_add_u16] (Plain) Vop3p 10;
v_pk_ashrrev_i16 Valu 215 [READS_EXEC CLAMP] [] (Plain) Vop3p 6;
v_pk_fma_f16 Valu 216 [READS_EXEC CLAMP] [v_pk_fma_f16] (Plain) Vop3p 14;
v_pk_fmac_f16 Valu 217 [READS_EXEC SHORT_ONLY] [v_pk_fmac_f16] (Plain) Vop2 60;
v_pk_lshlrev_b16 Valu 215 [READS_EXEC CLAMP] [] (Plain) Vop3p 4;
v_pk_lshrrev_b16 Valu 215 [READS_EXEC CLAMP] [] (Plain) Vop3p 5;
v_pk_mad_i16 Valu 218 [READS_EXEC CLAMP] [v_pk_mad_i16] (Plain) Vop3p 0;
v_pk_mad_u16 Valu 218 [READS_EXEC CLAMP] [v_pk_mad_u16] (Plain) Vop3p 9;
v_pk_max_f16 Valu 214 [READS_EXEC CLAMP] [v_pk_max_f16] (Plain) Vop3p 18;
v_pk_max_i16 Valu 215 [READS_EXEC CLAMP] [v_pk_max_i16] (Plain) Vop3p 7;
v_pk_max_u16 Valu 215 [READS_EXEC CLAMP] [v_pk_max_u16] (Plain) Vop3p 12;
v_pk_min_f16 Valu 214 [READS_EXEC CLAMP] [v_pk_min_f16] (Plain) Vop3p 17;
v_pk_min_i16 Valu 215 [READS_EXEC CLAMP] [v_pk_min_i16] (Plain) Vop3p 8;
v_pk_min_u16 Valu 215 [READS_EXEC CLAMP] [v_pk_min_u16] (Plain) Vop3p 13;
v_pk_mul_f16 Valu 214 [READS_EXEC CLAMP] [v_pk_mul_f16] (Plain) Vop3p 16;
v_pk_mul_lo_u16 Valu 215 [READS_EXEC CLAMP] [v_pk_mul_lo_u16] (Plain) Vop3p 1;
v_pk_sub_i16 Valu 215 [READS_EXEC CLAMP] [] (Plain) Vop3p 3;
v_pk_sub_u16 Valu 215 [READS_EXEC CLAMP] [] (Plain) Vop3p 11;
v_qsad_pk_u16_u8 Valu 210 [READS_EXEC QUARTER_RATE CLAMP] [] (Plain) Vop3 570;
v_rcp_f16 Transcendental 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 84;
v_rcp_f32 Transcendental 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 42;
v_rcp_f64 Transcendental 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 47;
v_rcp_iflag_f32 Transcendental 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 43;
v_readfirstlane_b32 Valu 219 [READS_EXEC CROSS_LANE SHORT_ONLY] [] (Plain) Vop1 2;
v_readlane_b32 Valu 220 [CROSS_LANE] [] (Plain) Vop3 864;
v_rndne_f16 Valu 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 94;
v_rndne_f32 Valu 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 35;
v_rndne_f64 Valu 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 25;
v_rsq_f16 Transcendental 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 86;
v_rsq_f32 Transcendental 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 46;
v_rsq_f64 Transcendental 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 49;
v_sad_hi_u8 Valu 128 [READS_EXEC CLAMP DPP] [v_sad_hi_u8] (Plain) Vop3 547;
v_sad_u16 Valu 128 [READS_EXEC CLAMP DPP] [v_sad_u16] (Plain) Vop3 548;
v_sad_u32 Valu 128 [READS_EXEC CLAMP DPP] [v_sad_u32] (Plain) Vop3 549;
v_sad_u8 Valu 128 [READS_EXEC CLAMP DPP] [v_sad_u8] (Plain) Vop3 546;
v_sat_pk_u8_i16 Valu 221 [READS_EXEC DPP] [] (Plain) Vop1 98;
v_sin_f16 Transcendental 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 96;
v_sin_f32 Transcendental 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 53;
v_sqrt_f16 Transcendental 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 85;
v_sqrt_f32 Transcendental 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 51;
v_sqrt_f64 Transcendental 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 52;
v_sub_co_ci_u32 Valu 129 [READS_EXEC CLAMP DPP] [v_subrev_co_ci_u32] (Plain) Vop2 33;
v_sub_co_u32 Valu 130 [READS_EXEC CLAMP DPP] [v_subrev_co_u32] (Plain) Vop3 769;
v_sub_f16 Valu 131 [READS_EXEC CLAMP OMOD DPP] [v_subrev_f16] (Plain) Vop2 51;
v_sub_f32 Valu 132 [READS_EXEC CLAMP OMOD DPP] [v_subrev_f32] (Plain) Vop2 4/5;
v_sub_nc_i16 Valu 134 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 782;
v_sub_nc_i32 Valu 135 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 805;
v_sub_nc_u16 Valu 134 [READS_EXEC CLAMP DPP] [] (Plain) Vop3 772;
v_sub_nc_u32 Valu 135 [READS_EXEC CLAMP DPP] [v_subrev_nc_u32] (Plain) Vop2 38;
v_subrev_co_ci_u32 Valu 129 [READS_EXEC CLAMP DPP] [v_sub_co_ci_u32] (Plain) Vop2 34;
v_subrev_co_u32 Valu 130 [READS_EXEC CLAMP DPP] [v_sub_co_u32] (Plain) Vop3 770;
v_subrev_f16 Valu 131 [READS_EXEC CLAMP OMOD DPP] [v_sub_f16] (Plain) Vop2 52;
v_subrev_f32 Valu 132 [READS_EXEC CLAMP OMOD DPP] [v_sub_f32] (Plain) Vop2 5/6;
v_subrev_nc_u32 Valu 135 [READS_EXEC CLAMP DPP] [v_sub_nc_u32] (Plain) Vop2 39;
v_swap_b16 Valu 222 [READS_EXEC SHORT_ONLY] [] (Plain) Vop1 102;
v_swap_b32 Valu 223 [READS_EXEC SHORT_ONLY] [] (Plain) Vop1 101;
v_swaprel_b32 Valu 223 [READS_M0 READS_EXEC INDEXED SHORT_ONLY] [] (Plain) Vop1 104;
v_trig_preop_f64 Valu 203 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop3 815;
v_trunc_f16 Valu 139 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 93;
v_trunc_f32 Valu 140 [READS_EXEC CLAMP OMOD DPP] [] (Plain) Vop1 33;
v_trunc_f64 Valu 141 [READS_EXEC DOUBLE CLAMP OMOD] [] (Plain) Vop1 23;
v_wmma_bf16_16x16x16_bf16 Matrix 224 [READS_EXEC CROSS_LANE] [] (Plain) Vop3p 67;
v_wmma_f16_16x16x16_f16 Matrix 225 [READS_EXEC CROSS_LANE] [] (Plain) Vop3p 66;
v_wmma_f32_16x16x16_bf16 Matrix 226 [READS_EXEC CROSS_LANE] [] (Plain) Vop3p 65;
v_wmma_f32_16x16x16_f16 Matrix 226 [READS_EXEC CROSS_LANE] [] (Plain) Vop3p 64;
v_wmma_i32_16x16x16_iu4 Matrix 227 [READS_EXEC CROSS_LANE CLAMP] [] (Plain) Vop3p 69;
v_wmma_i32_16x16x16_iu8 Matrix 228 [READS_EXEC CROSS_LANE CLAMP] [] (Plain) Vop3p 68;
v_writelane_b32 Valu 229 [CROSS_LANE] [] (Plain) Vop3 865;
v_xad_u32 Valu 128 [READS_EXEC DPP] [v_xad_u32] (Plain) Vop3 581;
v_xnor_b32 Valu 135 [READS_EXEC DPP] [v_xnor_b32] (Plain) Vop2 30;
v_xor3_b32 Valu 128 [READS_EXEC DPP] [v_xor3_b32] (Plain) Vop3 576;
v_xor_b16 Valu 134 [READS_EXEC DPP] [v_xor_b16] (Plain) Vop3 868;
v_xor_b32 Valu 135 [READS_EXEC DPP] [v_xor_b32] (Plain) Vop2 29;
}

pub(super) static SIGNATURES: [Signature; 230] = [
/* 0 */ Signature { defs: [o(B32, 1, 1, "v?"), NO], srcs: [o(B32, 1, 1, "v?"), o(B32, 1, 1, "v"), o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: Some(1) },
/* 1 */ Signature { defs: [o(B64, 2, 2, "v?"), NO], srcs: [o(B32, 1, 1, "v?"), o(B64, 2, 2, "v"), o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: Some(1) },
/* 2 */ Signature { defs: [o(Tuple, 4, 4, "v?"), NO], srcs: [o(B32, 1, 1, "v?"), o(Tuple, 4, 4, "v"), o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: Some(1) },
/* 3 */ Signature { defs: [NO, NO], srcs: [NO, NO, NO, NO], tied: None },
/* 4 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B32, 1, 1, "v?"), NO, o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: None },
/* 5 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v?"), NO, o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: None },
/* 6 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "v?"), NO, o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: None },
/* 7 */ Signature { defs: [o(Tuple, 3, 3, "v"), NO], srcs: [o(B32, 1, 1, "v?"), NO, o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: None },
/* 8 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v?"), o(B32, 1, 1, "v"), o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: Some(1) },
/* 9 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(Tuple, 4, 4, "v"), o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: None },
/* 10 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(B32, 1, 1, "v"), o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: None },
/* 11 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(B64, 2, 2, "v"), o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: None },
/* 12 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(Tuple, 3, 3, "v"), o(Tuple, 4, 4, "s"), o(B32, 1, 1, "si")], tied: None },
/* 13 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), NO, NO], tied: None },
/* 14 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [NO, o(B32, 1, 1, "v"), NO, NO], tied: None },
/* 15 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), NO, NO], tied: None },
/* 16 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B64, 2, 2, "v"), NO, NO], tied: None },
/* 17 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v"), o(B64, 2, 2, "v"), NO, NO], tied: None },
/* 18 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [NO, NO, NO, NO], tied: None },
/* 19 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), o(Tuple, 4, 4, "v"), NO], tied: None },
/* 20 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), NO], tied: None },
/* 21 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v"), o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), NO], tied: None },
/* 22 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), NO], tied: None },
/* 23 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), NO], tied: None },
/* 24 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v"), NO, NO, NO], tied: None },
/* 25 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "v"), NO, NO, NO], tied: None },
/* 26 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B32, 1, 1, "v"), NO, NO, NO], tied: None },
/* 27 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v"), NO, NO, NO], tied: None },
/* 28 */ Signature { defs: [o(Tuple, 3, 3, "v"), NO], srcs: [o(B32, 1, 1, "v"), NO, NO, NO], tied: None },
/* 29 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), NO, NO], tied: Some(1) },
/* 30 */ Signature { defs: [NO, NO], srcs: [NO, o(B32, 1, 1, "v"), NO, NO], tied: None },
/* 31 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v"), o(Tuple, 4, 4, "v"), NO, NO], tied: None },
/* 32 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v"), o(Tuple, 3, 3, "v"), NO, NO], tied: None },
/* 33 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), NO], tied: None },
/* 34 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), NO], tied: None },
/* 35 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(B32, 1, 1, "v?"), o(B32, 1, 1, "v?"), o(B32, 1, 1, "v?")], tied: None },
/* 36 */ Signature { defs: [o(B32, 1, 1, "v?"), NO], srcs: [o(B64, 2, 2, "v"), o(B32, 1, 1, "v"), NO, NO], tied: None },
/* 37 */ Signature { defs: [o(B64, 2, 2, "v?"), NO], srcs: [o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), NO, NO], tied: None },
/* 38 */ Signature { defs: [o(B32, 1, 1, "v?"), NO], srcs: [o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), NO, NO], tied: None },
/* 39 */ Signature { defs: [o(B64, 2, 2, "v?"), NO], srcs: [o(B64, 2, 2, "v"), o(Tuple, 4, 4, "v"), NO, NO], tied: None },
/* 40 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, NO, NO], tied: None },
/* 41 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, NO, NO], tied: None },
/* 42 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, NO, NO], tied: None },
/* 43 */ Signature { defs: [o(Tuple, 3, 3, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, NO, NO], tied: None },
/* 44 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B64, 2, 2, "v"), o(B32, 1, 1, "v"), NO, NO], tied: Some(1) },
/* 45 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(Tuple, 4, 4, "v"), NO, NO], tied: None },
/* 46 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(B32, 1, 1, "v"), NO, NO], tied: None },
/* 47 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), NO, NO], tied: None },
/* 48 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(Tuple, 3, 3, "v"), NO, NO], tied: None },
/* 49 */ Signature { defs: [o(B32, 1, 1, "v?"), NO], srcs: [o(B64, 2, 2, "v"), o(B32, 1, 1, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 50 */ Signature { defs: [o(B64, 2, 2, "v?"), NO], srcs: [o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 51 */ Signature { defs: [o(B32, 1, 1, "v?"), NO], srcs: [o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 52 */ Signature { defs: [o(B64, 2, 2, "v?"), NO], srcs: [o(B64, 2, 2, "v"), o(Tuple, 4, 4, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 53 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [NO, NO, o(B64, 2, 2, "s?"), NO], tied: None },
/* 54 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, o(B64, 2, 2, "s?"), NO], tied: None },
/* 55 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, o(B64, 2, 2, "s?"), NO], tied: None },
/* 56 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, o(B64, 2, 2, "s?"), NO], tied: None },
/* 57 */ Signature { defs: [o(Tuple, 3, 3, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, o(B64, 2, 2, "s?"), NO], tied: None },
/* 58 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B64, 2, 2, "v"), o(B32, 1, 1, "v"), o(B64, 2, 2, "s?"), NO], tied: Some(1) },
/* 59 */ Signature { defs: [NO, NO], srcs: [NO, o(B32, 1, 1, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 60 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(Tuple, 4, 4, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 61 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(B32, 1, 1, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 62 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(B64, 2, 2, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 63 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(Tuple, 3, 3, "v"), o(B64, 2, 2, "s?"), NO], tied: None },
/* 64 */ Signature { defs: [o(B32, 1, 1, "v?"), NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), o(Tuple, 8, 8, "s"), NO], tied: Some(1) },
/* 65 */ Signature { defs: [o(B64, 2, 2, "v?"), NO], srcs: [o(B32, 1, 1, "v"), o(B64, 2, 2, "v"), o(Tuple, 8, 8, "s"), NO], tied: Some(1) },
/* 66 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(Tuple, 12, 12, "v"), NO, o(Tuple, 4, 4, "s"), NO], tied: None },
/* 67 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(Tuple, 11, 11, "v"), NO, o(Tuple, 4, 4, "s"), NO], tied: None },
/* 68 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B32, 1, 1, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 69 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 70 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(Tuple, 3, 3, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 71 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(Tuple, 4, 4, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 72 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 73 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v"), NO, o(Tuple, 8, 8, "s"), NO], tied: None },
/* 74 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, o(Tuple, 8, 8, "s"), NO], tied: None },
/* 75 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B32, 1, 1, "v"), NO, o(Tuple, 8, 8, "s"), NO], tied: None },
/* 76 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B64, 2, 2, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 77 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(Tuple, 3, 3, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 78 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(Tuple, 4, 4, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 79 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(Tuple, 5, 5, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 80 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(Tuple, 6, 6, "v"), NO, o(Tuple, 8, 8, "s"), o(Tuple, 4, 4, "s")], tied: None },
/* 81 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), o(Tuple, 8, 8, "s"), NO], tied: None },
/* 82 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "v"), o(B32, 1, 1, "v"), o(Tuple, 8, 8, "s"), NO], tied: None },
/* 83 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B32, 1, 1, "sil"), NO, NO, NO], tied: None },
/* 84 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B32, 1, 1, "sil"), o(B32, 1, 1, "sil"), NO, NO], tied: None },
/* 85 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B32, 1, 1, "s"), NO, NO, NO], tied: Some(0) },
/* 86 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B64, 2, 2, "sil"), o(B64, 2, 2, "sil"), NO, NO], tied: None },
/* 87 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B64, 2, 2, "sil"), NO, NO, NO], tied: None },
/* 88 */ Signature { defs: [o(I64, 2, 2, "s"), NO], srcs: [o(I64, 2, 2, "sil"), o(B32, 1, 1, "sil"), NO, NO], tied: None },
/* 89 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 90 */ Signature { defs: [NO, NO], srcs: [o(Tuple, 4, 4, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 91 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B64, 2, 2, "sil"), NO, NO, NO], tied: None },
/* 92 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B64, 2, 2, "sil"), o(B32, 1, 1, "sil"), NO, NO], tied: None },
/* 93 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B32, 1, 1, "sil"), o(B32, 1, 1, "sil"), NO, NO], tied: None },
/* 94 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "sil"), o(B32, 1, 1, "sil"), NO, NO], tied: None },
/* 95 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "sil"), o(B32, 1, 1, "sil"), NO, NO], tied: None },
/* 96 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B32, 1, 1, "sil"), NO, NO, NO], tied: None },
/* 97 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B32, 1, 1, "sil"), o(B32, 1, 1, "s"), NO, NO], tied: Some(1) },
/* 98 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B32, 1, 1, "sil"), o(B64, 2, 2, "s"), NO, NO], tied: Some(1) },
/* 99 */ Signature { defs: [o(Tuple, 4, 4, "s"), NO], srcs: [o(Tuple, 4, 4, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 100 */ Signature { defs: [o(Tuple, 8, 8, "s"), NO], srcs: [o(Tuple, 4, 4, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 101 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(Tuple, 4, 4, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 102 */ Signature { defs: [o(Tuple, 16, 16, "s"), NO], srcs: [o(Tuple, 4, 4, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 103 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(Tuple, 4, 4, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 104 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [NO, NO, NO, NO], tied: None },
/* 105 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(I64, 2, 2, "sil"), NO, NO, NO], tied: None },
/* 106 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B64, 2, 2, "sil"), o(B64, 2, 2, "s"), NO, NO], tied: Some(1) },
/* 107 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "sil"), o(B64, 2, 2, "sil"), NO, NO], tied: None },
/* 108 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "s"), NO, NO, NO], tied: None },
/* 109 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [NO, NO, NO, NO], tied: None },
/* 110 */ Signature { defs: [o(Tuple, 4, 4, "s"), NO], srcs: [o(B64, 2, 2, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 111 */ Signature { defs: [o(Tuple, 8, 8, "s"), NO], srcs: [o(B64, 2, 2, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 112 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B64, 2, 2, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 113 */ Signature { defs: [o(Tuple, 16, 16, "s"), NO], srcs: [o(B64, 2, 2, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 114 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B64, 2, 2, "s"), o(B32, 1, 1, "s?"), NO, NO], tied: None },
/* 115 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B32, 1, 1, "s"), NO, NO, NO], tied: None },
/* 116 */ Signature { defs: [o(B64, 2, 2, "s"), NO], srcs: [o(B64, 2, 2, "s"), NO, NO, NO], tied: None },
/* 117 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "s"), NO, NO, NO], tied: None },
/* 118 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "l"), NO, NO, NO], tied: None },
/* 119 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B32, 1, 1, "v?"), NO, o(B32, 1, 1, "s?"), NO], tied: None },
/* 120 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v?"), NO, o(B32, 1, 1, "s?"), NO], tied: None },
/* 121 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "v?"), NO, o(B32, 1, 1, "s?"), NO], tied: None },
/* 122 */ Signature { defs: [o(Tuple, 3, 3, "v"), NO], srcs: [o(B32, 1, 1, "v?"), NO, o(B32, 1, 1, "s?"), NO], tied: None },
/* 123 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v?"), o(B32, 1, 1, "v"), o(B32, 1, 1, "s?"), NO], tied: Some(1) },
/* 124 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(Tuple, 4, 4, "v"), o(B32, 1, 1, "s?"), NO], tied: None },
/* 125 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(B32, 1, 1, "v"), o(B32, 1, 1, "s?"), NO], tied: None },
/* 126 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(B64, 2, 2, "v"), o(B32, 1, 1, "s?"), NO], tied: None },
/* 127 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "v?"), o(Tuple, 3, 3, "v"), o(B32, 1, 1, "s?"), NO], tied: None },
/* 128 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), NO], tied: None },
/* 129 */ Signature { defs: [o(B32, 1, 1, "v"), o(Mask, 1, 2, "s")], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), o(Mask, 1, 2, "s"), NO], tied: None },
/* 130 */ Signature { defs: [o(B32, 1, 1, "v"), o(Mask, 1, 2, "s")], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 131 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), NO, NO], tied: None },
/* 132 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO, NO], tied: None },
/* 133 */ Signature { defs: [o(F64, 2, 2, "v"), NO], srcs: [o(F64, 2, 2, "vsilm"), o(F64, 2, 2, "vsilm"), NO, NO], tied: None },
/* 134 */ Signature { defs: [o(B16, 1, 1, "v"), NO], srcs: [o(B16, 1, 1, "vsil"), o(B16, 1, 1, "vsil"), NO, NO], tied: None },
/* 135 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 136 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), o(B16, 1, 1, "vsil"), NO], tied: None },
/* 137 */ Signature { defs: [o(I64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), o(I64, 2, 2, "vsil"), NO, NO], tied: None },
/* 138 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), NO, NO, NO], tied: None },
/* 139 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), NO, NO, NO], tied: None },
/* 140 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), NO, NO, NO], tied: None },
/* 141 */ Signature { defs: [o(F64, 2, 2, "v"), NO], srcs: [o(F64, 2, 2, "vsilm"), NO, NO, NO], tied: None },
/* 142 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), NO, NO], tied: None },
/* 143 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 144 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(F64, 2, 2, "vsilm"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 145 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO, NO], tied: None },
/* 146 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(F64, 2, 2, "vsilm"), o(F64, 2, 2, "vsilm"), NO, NO], tied: None },
/* 147 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(B16, 1, 1, "vsil"), o(B16, 1, 1, "vsil"), NO, NO], tied: None },
/* 148 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 149 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(I64, 2, 2, "vsil"), o(I64, 2, 2, "vsil"), NO, NO], tied: None },
/* 150 */ Signature { defs: [o(Mask, 1, 2, "s"), NO], srcs: [o(B64, 2, 2, "vsil"), o(B64, 2, 2, "vsil"), NO, NO], tied: None },
/* 151 */ Signature { defs: [NO, NO], srcs: [o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), NO, NO], tied: None },
/* 152 */ Signature { defs: [NO, NO], srcs: [o(F32, 1, 1, "vsilm"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 153 */ Signature { defs: [NO, NO], srcs: [o(F64, 2, 2, "vsilm"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 154 */ Signature { defs: [NO, NO], srcs: [o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO, NO], tied: None },
/* 155 */ Signature { defs: [NO, NO], srcs: [o(F64, 2, 2, "vsilm"), o(F64, 2, 2, "vsilm"), NO, NO], tied: None },
/* 156 */ Signature { defs: [NO, NO], srcs: [o(B16, 1, 1, "vsil"), o(B16, 1, 1, "vsil"), NO, NO], tied: None },
/* 157 */ Signature { defs: [NO, NO], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 158 */ Signature { defs: [NO, NO], srcs: [o(I64, 2, 2, "vsil"), o(I64, 2, 2, "vsil"), NO, NO], tied: None },
/* 159 */ Signature { defs: [NO, NO], srcs: [o(B64, 2, 2, "vsil"), o(B64, 2, 2, "vsil"), NO, NO], tied: None },
/* 160 */ Signature { defs: [o(B16, 1, 1, "v"), NO], srcs: [o(B16, 1, 1, "vsilm"), o(B16, 1, 1, "vsilm"), o(Mask, 1, 2, "s"), NO], tied: None },
/* 161 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsilm"), o(B32, 1, 1, "vsilm"), o(Mask, 1, 2, "s"), NO], tied: None },
/* 162 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO], tied: None },
/* 163 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), NO, NO, NO], tied: None },
/* 164 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(B16, 1, 1, "vsil"), NO, NO, NO], tied: None },
/* 165 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), NO, NO, NO], tied: None },
/* 166 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F64, 2, 2, "vsilm"), NO, NO, NO], tied: None },
/* 167 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), NO, NO, NO], tied: None },
/* 168 */ Signature { defs: [o(F64, 2, 2, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), NO, NO, NO], tied: None },
/* 169 */ Signature { defs: [o(F64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), NO, NO, NO], tied: None },
/* 170 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), NO, NO, NO], tied: None },
/* 171 */ Signature { defs: [o(B16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), NO, NO, NO], tied: None },
/* 172 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(F64, 2, 2, "vsilm"), NO, NO, NO], tied: None },
/* 173 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B16, 1, 1, "vsil"), NO, NO, NO], tied: None },
/* 174 */ Signature { defs: [o(B16x2, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO, NO], tied: None },
/* 175 */ Signature { defs: [o(B16x2, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 176 */ Signature { defs: [o(B16x2, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), NO, NO], tied: None },
/* 177 */ Signature { defs: [o(F16x2, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO, NO], tied: None },
/* 178 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), NO], tied: None },
/* 179 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), NO], tied: None },
/* 180 */ Signature { defs: [o(F64, 2, 2, "v"), NO], srcs: [o(F64, 2, 2, "vsilm"), o(F64, 2, 2, "vsilm"), o(F64, 2, 2, "vsilm"), NO], tied: None },
/* 181 */ Signature { defs: [o(F32, 1, 1, "v"), o(Mask, 1, 2, "s")], srcs: [o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO], tied: None },
/* 182 */ Signature { defs: [o(F64, 2, 2, "v"), o(Mask, 1, 2, "s")], srcs: [o(F64, 2, 2, "vsilm"), o(F64, 2, 2, "vsilm"), o(F64, 2, 2, "vsilm"), NO], tied: None },
/* 183 */ Signature { defs: [o(BF16, 1, 1, "v"), NO], srcs: [o(BF16x2, 1, 1, "vsilm"), o(BF16x2, 1, 1, "vsilm"), o(BF16, 1, 1, "vsilm"), NO], tied: None },
/* 184 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16x2, 1, 1, "vsilm"), o(F16x2, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), NO], tied: None },
/* 185 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(BF16x2, 1, 1, "vsilm"), o(BF16x2, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO], tied: None },
/* 186 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F16x2, 1, 1, "vsilm"), o(F16x2, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), NO], tied: None },
/* 187 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(BF16x2, 1, 1, "vsil"), o(BF16x2, 1, 1, "v"), o(F32, 1, 1, "v"), NO], tied: Some(2) },
/* 188 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F16Splat, 1, 1, "vsil"), o(F16Splat, 1, 1, "v"), o(F32, 1, 1, "v"), NO], tied: Some(2) },
/* 189 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsilm"), o(B32, 1, 1, "vsilm"), o(B32, 1, 1, "vsilm"), NO], tied: None },
/* 190 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(Mixed, 1, 1, "vsilm"), o(Mixed, 1, 1, "vsilm"), o(Mixed, 1, 1, "vsilm"), NO], tied: None },
/* 191 */ Signature { defs: [o(F16x2, 1, 1, "v"), NO], srcs: [o(Mixed, 1, 1, "vsilm"), o(Mixed, 1, 1, "vsilm"), o(Mixed, 1, 1, "vsilm"), o(F16x2, 1, 1, "v")], tied: Some(3) },
/* 192 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsil"), o(F16, 1, 1, "v"), o(F16, 1, 1, "l"), NO], tied: None },
/* 193 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsil"), o(F32, 1, 1, "v"), o(F32, 1, 1, "l"), NO], tied: None },
/* 194 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "vsilm"), o(F32, 1, 1, "v"), NO], tied: Some(2) },
/* 195 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "v"), NO], tied: Some(2) },
/* 196 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsil"), o(F16, 1, 1, "l"), o(F16, 1, 1, "v"), NO], tied: None },
/* 197 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsil"), o(F32, 1, 1, "l"), o(F32, 1, 1, "v"), NO], tied: None },
/* 198 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vm"), o(F32, 1, 1, "vm"), o(F16, 1, 1, "vm"), NO], tied: None },
/* 199 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vm"), o(F32, 1, 1, "vm"), o(F32, 1, 1, "vm"), NO], tied: None },
/* 200 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vm"), o(F32, 1, 1, "vm"), o(F32, 1, 1, "vm"), NO], tied: None },
/* 201 */ Signature { defs: [o(F16, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), o(B16, 1, 1, "vsil"), NO, NO], tied: None },
/* 202 */ Signature { defs: [o(F32, 1, 1, "v"), NO], srcs: [o(F32, 1, 1, "vsilm"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 203 */ Signature { defs: [o(F64, 2, 2, "v"), NO], srcs: [o(F64, 2, 2, "vsilm"), o(B32, 1, 1, "vsil"), NO, NO], tied: None },
/* 204 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), o(B64, 2, 2, "vsil"), NO, NO], tied: None },
/* 205 */ Signature { defs: [o(B16, 1, 1, "v"), NO], srcs: [o(B16, 1, 1, "vsil"), o(B16, 1, 1, "vsil"), o(B16, 1, 1, "vsil"), NO], tied: None },
/* 206 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B16, 1, 1, "vsil"), o(B16, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), NO], tied: None },
/* 207 */ Signature { defs: [o(I64, 2, 2, "v"), o(Mask, 1, 2, "s")], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), o(I64, 2, 2, "vsil"), NO], tied: None },
/* 208 */ Signature { defs: [o(B64, 2, 2, "v"), o(Mask, 1, 2, "s")], srcs: [o(B32, 1, 1, "vsil"), o(B32, 1, 1, "vsil"), o(B64, 2, 2, "vsil"), NO], tied: None },
/* 209 */ Signature { defs: [o(B16, 1, 1, "v"), NO], srcs: [o(B16, 1, 1, "vsil"), NO, NO, NO], tied: None },
/* 210 */ Signature { defs: [o(B64, 2, 2, "v"), NO], srcs: [o(B64, 2, 2, "vsil"), o(B32, 1, 1, "vsil"), o(B64, 2, 2, "vsil"), NO], tied: None },
/* 211 */ Signature { defs: [o(Tuple, 4, 4, "v"), NO], srcs: [o(B64, 2, 2, "vsil"), o(B32, 1, 1, "vsil"), o(Tuple, 4, 4, "v"), NO], tied: None },
/* 212 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(F16, 1, 1, "vsilm"), o(F16, 1, 1, "vsilm"), NO, NO], tied: None },
/* 213 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "sil"), o(B32, 1, 1, "sil"), o(B32, 1, 1, "v")], tied: Some(3) },
/* 214 */ Signature { defs: [o(F16x2, 1, 1, "v"), NO], srcs: [o(F16x2, 1, 1, "vsilm"), o(F16x2, 1, 1, "vsilm"), NO, NO], tied: None },
/* 215 */ Signature { defs: [o(B16x2, 1, 1, "v"), NO], srcs: [o(B16x2, 1, 1, "vsilm"), o(B16x2, 1, 1, "vsilm"), NO, NO], tied: None },
/* 216 */ Signature { defs: [o(F16x2, 1, 1, "v"), NO], srcs: [o(F16x2, 1, 1, "vsilm"), o(F16x2, 1, 1, "vsilm"), o(F16x2, 1, 1, "vsilm"), NO], tied: None },
/* 217 */ Signature { defs: [o(F16Splat, 1, 1, "v"), NO], srcs: [o(F16Splat, 1, 1, "vsil"), o(F16Splat, 1, 1, "v"), o(F16Splat, 1, 1, "v"), NO], tied: Some(2) },
/* 218 */ Signature { defs: [o(B16x2, 1, 1, "v"), NO], srcs: [o(B16x2, 1, 1, "vsilm"), o(B16x2, 1, 1, "vsilm"), o(B16x2, 1, 1, "vsilm"), NO], tied: None },
/* 219 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B32, 1, 1, "v"), NO, NO, NO], tied: None },
/* 220 */ Signature { defs: [o(B32, 1, 1, "s"), NO], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "si"), NO, NO], tied: None },
/* 221 */ Signature { defs: [o(B16, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "vsil"), NO, NO, NO], tied: None },
/* 222 */ Signature { defs: [o(B16, 1, 1, "v"), o(B16, 1, 1, "v")], srcs: [o(B16, 1, 1, "v"), o(B16, 1, 1, "v"), NO, NO], tied: Some(1) },
/* 223 */ Signature { defs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v")], srcs: [o(B32, 1, 1, "v"), o(B32, 1, 1, "v"), NO, NO], tied: Some(1) },
/* 224 */ Signature { defs: [o(Tuple, 8, 4, "v"), NO], srcs: [o(Tuple, 8, 8, "vm"), o(Tuple, 8, 8, "vm"), o(BF16x2, 8, 4, "vim"), NO], tied: None },
/* 225 */ Signature { defs: [o(Tuple, 8, 4, "v"), NO], srcs: [o(Tuple, 8, 8, "vm"), o(Tuple, 8, 8, "vm"), o(F16Splat, 8, 4, "vim"), NO], tied: None },
/* 226 */ Signature { defs: [o(Tuple, 8, 4, "v"), NO], srcs: [o(Tuple, 8, 8, "vm"), o(Tuple, 8, 8, "vm"), o(F32, 8, 4, "vim"), NO], tied: None },
/* 227 */ Signature { defs: [o(Tuple, 8, 4, "v"), NO], srcs: [o(Tuple, 2, 2, "vm"), o(Tuple, 2, 2, "vm"), o(B32, 8, 4, "vim"), NO], tied: None },
/* 228 */ Signature { defs: [o(Tuple, 8, 4, "v"), NO], srcs: [o(Tuple, 4, 4, "vm"), o(Tuple, 4, 4, "vm"), o(B32, 8, 4, "vim"), NO], tied: None },
/* 229 */ Signature { defs: [o(B32, 1, 1, "v"), NO], srcs: [o(B32, 1, 1, "sil"), o(B32, 1, 1, "si"), o(B32, 1, 1, "v"), NO], tied: Some(2) },
];
