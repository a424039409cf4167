//! Conversions and packing. A float becomes an integer as Rust's `as` does it: truncated, saturated, and NaN as zero.

use wavesmith_isa::Op::{self, *};

use super::{Kernel, Lane, Output, Pass, ROW};
use crate::numerics::{BF16, F16, Float, Rounding, packed_integer};

fn signed_norm(value: impl Float) -> u16 {
    (value.widen().clamp(-1.0, 1.0) * 32767.0).round_ties_even() as i16 as u16
}

fn unsigned_norm(value: impl Float) -> u16 {
    (value.widen().clamp(0.0, 1.0) * 65535.0).round_ties_even() as u16
}

pub fn kernel(op: Op) -> Option<Kernel> {
    Some(match op {
        v_cvt_f16_f32 => lanes!(s, |a: f32| F16::narrow(a.into(), s.rounding)),
        v_cvt_f32_f16 => lanes!(|a: F16| a.widen() as f32),
        v_cvt_f32_bf16 => lanes!(|a: u16| u32::from(a) << 16),
        v_cvt_pk_bf16_f32 => lanes!(|a: f32, b: f32| [a, b].map(|value| BF16::nearest(value.into()).0)),
        v_cvt_pk_f16_f32 => lanes!(s, |a: f32, b: f32| [a, b].map(|value| F16::narrow(value.into(), s.rounding).0)),
        v_ashr_pk_i8_i32 => lanes!(|a: i32, b: i32, shift: u32| {
            u16::from_le_bytes([a, b].map(|value| value.wrapping_shr(shift).clamp(-128, 127) as u8))
        }),
        v_ashr_pk_u8_i32 => lanes!(|a: i32, b: i32, shift: u32| {
            u16::from_le_bytes([a, b].map(|value| value.wrapping_shr(shift).clamp(0, 255) as u8))
        }),
        v_cvt_f32_f64 => rounded!(r, |a: f64| f32::narrow(a, r)),
        v_cvt_f64_f32 => lanes!(|a: f32| f64::from(a)),
        v_cvt_f16_i16 => lanes!(s, |a: i16| F16::narrow(a.into(), s.rounding)),
        v_cvt_f16_u16 => lanes!(s, |a: u16| F16::narrow(a.into(), s.rounding)),
        v_cvt_f32_i32 => rounded!(r, |a: i32| f32::narrow(a.into(), r)),
        v_cvt_f32_u32 => rounded!(r, |a: u32| f32::narrow(a.into(), r)),
        v_cvt_f64_i32 => lanes!(|a: i32| f64::from(a)),
        v_cvt_f64_u32 => lanes!(|a: u32| f64::from(a)),
        v_cvt_f32_ubyte0 => lanes!(|a: u32| f32::from(a as u8)),
        v_cvt_f32_ubyte1 => lanes!(|a: u32| f32::from((a >> 8) as u8)),
        v_cvt_f32_ubyte2 => lanes!(|a: u32| f32::from((a >> 16) as u8)),
        v_cvt_f32_ubyte3 => lanes!(|a: u32| f32::from((a >> 24) as u8)),
        v_cvt_off_f32_i4 => lanes!(|a: u32| packed_integer(a, 4, 0, true) as f32 / 16.0),
        v_cvt_i16_f16 => lanes!(|a: F16| a.widen() as i16),
        v_cvt_u16_f16 => lanes!(|a: F16| a.widen() as u16),
        v_cvt_i32_f32 => lanes!(|a: f32| a as i32),
        v_cvt_u32_f32 => lanes!(|a: f32| a as u32),
        v_cvt_i32_f64 => lanes!(|a: f64| a as i32),
        v_cvt_u32_f64 => lanes!(|a: f64| a as u32),
        v_cvt_floor_i32_f32 => lanes!(|a: f32| a.floor() as i32),
        v_cvt_nearest_i32_f32 => lanes!(|a: f32| (f64::from(a) + 0.5).floor() as i32),
        v_cvt_i32_i16 => lanes!(|a: i16| i32::from(a)),
        v_cvt_u32_u16 => lanes!(|a: u16| u32::from(a)),
        v_cvt_norm_i16_f16 => lanes!(|a: F16| signed_norm(a)),
        v_cvt_norm_u16_f16 => lanes!(|a: F16| unsigned_norm(a)),
        v_cvt_pk_norm_i16_f16 => lanes!(|a: F16, b: F16| [a, b].map(signed_norm)),
        v_cvt_pk_norm_u16_f16 => lanes!(|a: F16, b: F16| [a, b].map(unsigned_norm)),
        v_cvt_pk_norm_i16_f32 => lanes!(|a: f32, b: f32| [a, b].map(signed_norm)),
        v_cvt_pk_norm_u16_f32 => lanes!(|a: f32, b: f32| [a, b].map(unsigned_norm)),
        v_cvt_pk_rtz_f16_f32 => {
            lanes!(|a: f32, b: f32| [a, b].map(|value| F16::narrow(value.into(), Rounding::TowardZero).0))
        }
        v_cvt_pk_i16_f32 => lanes!(|a: f32, b: f32| [a as i16 as u16, b as i16 as u16]),
        v_cvt_pk_u16_f32 => lanes!(|a: f32, b: f32| [a as u16, b as u16]),
        v_cvt_pk_i16_i32 => lanes!(|a: i32, b: i32| [a, b].map(|value| value.clamp(-0x8000, 0x7fff) as u16)),
        v_cvt_pk_u16_u32 => lanes!(|a: u32, b: u32| [a, b].map(|value| value.min(0xffff) as u16)),
        v_cvt_pk_u8_f32 | v_cvt_pkaccum_u8_f32 => lanes!(|a: f32, byte: u32, rest: u32| {
            let mut bytes = rest.to_le_bytes();
            bytes[byte as usize & 3] = a.round_ties_even() as u8;
            u32::from_le_bytes(bytes)
        }),
        v_sat_pk_u8_i16 => lanes!(|a: [u16; 2]| u16::from_le_bytes(a.map(|half| (half as i16).clamp(0, 255) as u8))),
        v_pack_b32_f16 => lanes!(|a: u16, b: u16| [a, b]),
        _ => return None,
    })
}
