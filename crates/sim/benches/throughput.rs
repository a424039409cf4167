//! How many wave-instructions a second one core simulates, on a loop of vector arithmetic.

#[expect(dead_code)]
#[path = "../tests/machine/kernel.rs"]
mod kernel;

use std::time::Instant;

use wavesmith_sim::machine::Options;

const ARITHMETIC: &str = "v_add_f32 v1, v1, v2 | v_mul_f32 v3, v2, v2 | v_fma_f32 v4, v2, v2, v1 | v_add_nc_u32 v5, v5, v0 |
    v_xor_b32 v6, v6, v5 | v_lshlrev_b32 v7, 3, v6 | v_cmp_lt_u32 vcc, v7, v5 | v_max_f32 v8, v1, v3 | v_sub_f32 v9, v8, v4 |
    v_cndmask_b32 v10, v6, v7, vcc |";

fn main() {
    for chip in ["gfx1100", "gfx1201", "gfx1030", "gfx900", "gfx942"] {
        let start_values = "v_cvt_f32_u32 v1, v0 | v_cvt_f32_u32 v2, v0 | s_mov_b32 s4, 20000";
        let wait = if chip == "gfx1201" { "s_wait_alu 0xfffd | v_cndmask" } else { "v_cndmask" };
        let work = ARITHMETIC.replace("v_cndmask", wait).repeat(8);
        let kernel =
            kernel::Kernel::new(chip, &format!("{start_values} | 1: {work} s_sub_u32 s4, s4, 1 | s_cbranch_scc0 1b"));
        let rate = |_| {
            let start = Instant::now();
            let (statistics, _) = kernel.run(1, 64, &Options::default()).expect("the loop is sound");
            statistics.instructions() as f64 / start.elapsed().as_secs_f64() / 1e6
        };
        println!("{chip:8} {:5.1} million wave-instructions a second", (0..5).map(rate).fold(0.0, f64::max));
    }
}
