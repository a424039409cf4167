//! Operations across the lanes of a wave.

use wavesmith_ir::{BinaryOp, CastOp, Intrinsic, Type, Value};

use super::values::Known;
use super::{Features, Generator};

impl Generator {
    pub(super) fn lane_number(&mut self) -> Value {
        let (all, zero) = (self.number(u64::MAX), self.number(0));
        let low = self.build().intrinsic(Intrinsic::MbcntLo, Type::I32, &[all, zero]);
        self.build().intrinsic(Intrinsic::MbcntHi, Type::I32, &[all, low])
    }

    pub(super) fn wave_operation(&mut self) {
        let ty = self.any_scalar();
        let ty = if matches!(self.module.types.bits(ty), 16 | 32 | 64) { ty } else { Type::I32 };
        let (value, is_uniform) = match self.rng.u32(..4) {
            0 | 1 => {
                let source = self.pick(ty, false);
                (self.build().intrinsic(Intrinsic::ReadFirstLane, ty, &[source]), true)
            }
            choice => {
                let condition = self.condition(false);
                let mask = self.build().intrinsic(Intrinsic::Ballot, Type::I64, &[condition]);
                let (low, zero) = (self.build().cast(CastOp::Trunc, mask, Type::I32), self.build().int(Type::I32, 0));
                if choice == 2 && self.has(Features::INTRINSICS) && self.rng.bool() {
                    let (count, no_poison) = (
                        self.any_of(&[Intrinsic::Ctpop, Intrinsic::Ctlz, Intrinsic::Cttz]),
                        self.build().int(Type::I1, 0),
                    );
                    let operands = &[mask, no_poison][..if count == Intrinsic::Ctpop { 1 } else { 2 }];
                    (self.build().intrinsic(count, Type::I64, operands), true)
                } else if choice == 2 {
                    (low, true)
                } else {
                    (self.build().intrinsic(Intrinsic::MbcntLo, Type::I32, &[low, zero]), false)
                }
            }
        };
        self.pool.push(Known { value, is_uniform });
    }

    pub(super) fn wave_reduction(&mut self) {
        use Intrinsic::*;
        let ty = if self.has(Features::INT64) && self.rng.bool() { Type::I64 } else { Type::I32 };
        let arithmetic = [WaveReduceAdd, WaveReduceSub, WaveReduceAnd, WaveReduceOr, WaveReduceXor];
        let extremes = [WaveReduceSMin, WaveReduceSMax, WaveReduceUMin, WaveReduceUMax];
        let (intrinsic, ty) = match self.rng.u32(..5) {
            0 if self.has(Features::FLOAT) => {
                (self.any_of(&[WaveReduceFAdd, WaveReduceFMin, WaveReduceFMax]), Type::F32)
            }
            0..=2 => (self.any_of(&arithmetic), ty),
            _ => (self.any_of(&extremes), ty),
        };
        let is_uniform = self.one_in(4);
        let operands = [self.pick(ty, is_uniform), self.number(0)];
        let value = self.build().intrinsic(intrinsic, ty, &operands);
        self.pool.push(Known { value, is_uniform: true });
    }

    fn random_number(&mut self, bits: u32) -> Value {
        let number = self.rng.u64(..1 << bits);
        self.number(number)
    }

    /// The operands of `update.dpp` after its two values.
    fn row_move(&mut self) -> [Value; 4] {
        let controls = [self.rng.u64(..256), self.rng.u64(0x101..0x110), self.rng.u64(0x111..0x120), 0x128, 0x140];
        let (control, reads_zero) = (self.any_of(&controls), self.one_in(3));
        let [rows, banks] = [(); 2].map(|()| if self.one_in(4) { self.random_number(4) } else { self.number(15) });
        [self.number(control), rows, banks, self.build().int(Type::I1, reads_zero.into())]
    }

    /// Moves a value of any type between lanes, or sums neighbours with the whole wave on.
    pub(super) fn lane_move(&mut self) {
        use Intrinsic::*;
        let ty = if self.has(Features::BEYOND_LLC) { self.any_type() } else { Type::I32 };
        let [source, old, word] = [ty, ty, Type::I32].map(|ty| self.pick(ty, false));
        let lane = self.lane_number();
        let first_lane = self.build().intrinsic(ReadFirstLane, Type::I32, &[lane]);
        let (intrinsic, ty, operands) = match self.rng.u32(..12) {
            0 => (ReadLane, ty, vec![source, first_lane]),
            1 if self.has(Features::BEYOND_LLC) => {
                let distance = self.rng.u64(1..4);
                (ReadLane, ty, vec![source, self.with_constant(BinaryOp::Xor, lane, distance)])
            }
            2 if self.rng.bool() => {
                let operands = [self.build().intrinsic(ReadFirstLane, ty, &[source]), self.random_number(5), old];
                let value = self.build().intrinsic(WriteLane, ty, &operands);
                self.pool.push(Known { value, is_uniform: false });
                (ReadLane, ty, vec![value, first_lane])
            }
            2 => (WriteLane, ty, vec![self.build().intrinsic(ReadFirstLane, ty, &[source]), first_lane, old]),
            3 => (DsBpermute, Type::I32, vec![self.multiple(4, 32), word]),
            4 => {
                let patterns = [self.rng.u64(..1 << 15), 0x8000 | self.rng.u64(..256)];
                let pattern = self.any_of(&patterns);
                (DsSwizzle, Type::I32, vec![word, self.number(pattern)])
            }
            5 if self.has(Features::ROW_PERMUTES) => (MovDpp8, ty, vec![source, self.random_number(24)]),
            6 if self.has(Features::ROW_PERMUTES) => {
                let [low, high] = [(); 2].map(|()| self.pick(Type::I32, true));
                let [fetches, zeroes] = [false, self.rng.bool()].map(|flag| self.build().int(Type::I1, flag.into()));
                (self.any_of(&[Permlane16, PermlaneX16]), ty, vec![old, source, low, high, fetches, zeroes])
            }
            7 if self.has(Features::HALF_SWAPS) => (Permlane64, ty, vec![source]),
            8 | 9 => {
                let zero = self.number(0);
                let everywhere = self.build().intrinsic(SetInactive, Type::I32, &[word, zero]);
                let operands = [&[self.any_of(&[zero, everywhere]), everywhere][..], &self.row_move()].concat();
                let moved = self.build().intrinsic(UpdateDpp, Type::I32, &operands);
                let op = self.any_of(&[BinaryOp::Add, BinaryOp::Add, BinaryOp::Sub, BinaryOp::Xor]);
                (StrictWwm, Type::I32, vec![self.build().binary(op, everywhere, moved)])
            }
            10 if self.frame.is_pixel_shader => {
                let [near, far] = [(); 2].map(|()| {
                    let operands = [
                        word,
                        word,
                        self.random_number(8),
                        self.number(15),
                        self.number(15),
                        self.build().int(Type::I1, 0),
                    ];
                    self.build().intrinsic(UpdateDpp, Type::I32, &operands)
                });
                (self.any_of(&[Wqm, StrictWqm]), Type::I32, vec![self.build().binary(BinaryOp::Sub, far, near)])
            }
            _ => (UpdateDpp, ty, [&[old, source][..], &self.row_move()].concat()),
        };
        let value = self.build().intrinsic(intrinsic, ty, &operands);
        // Helper lanes are only on for what is used.
        if intrinsic == Wqm {
            self.store_result(value);
        }
        self.pool.push(Known { value, is_uniform: intrinsic == ReadLane && operands[1] == first_lane });
    }

    /// Any arithmetic, on values that inactive lanes have too, and then a look at what those have made of it.
    pub(super) fn in_borrowed_lanes(&mut self) {
        use Intrinsic::*;
        let (strict, lane) = (self.any_of(&[StrictWwm, StrictWwm, StrictWqm]), self.lane_number());
        let scramble = self.rng.u64(..1 << 32);
        let mut values = [self.frame.scalar_arguments.as_slice(), &[lane]].concat();
        values.push(self.with_constant(BinaryOp::Mul, lane, scramble));
        for _ in 0..if strict == StrictWwm { 2 } else { 0 } {
            let operands = [self.pick(Type::I32, false), self.random_number(32)];
            values.push(self.build().intrinsic(SetInactive, Type::I32, &operands));
        }
        let has_loop = self.has(Features::LOOPS | Features::BEYOND_LLC) && self.one_in(3);
        let trips = has_loop.then(|| (self.counter_in_memory(), self.trip_limit()));
        let known = values.into_iter().map(|value| Known { value, is_uniform: false }).collect();
        let outer = std::mem::replace(&mut self.pool, known);
        let features = self.features;
        // These become calls or name registers, so they are for active lanes only.
        self.features -= Features::QUAD | Features::ASSEMBLY | Features::FIXED_ASSEMBLY | Features::ROUNDING;
        // What it computes is used after it with no phi between, as borrowed lanes stop at one.
        if let Some((counter, limit)) = trips {
            let header = self.start_do_loop();
            (0..self.rng.u32(1..6)).for_each(|_| self.operation());
            self.end_do_loop(header, counter, limit);
        }
        for _ in 0..self.rng.u32(1..8) {
            match self.rng.u32(..8) {
                0 => self.lane_move(),
                1 if self.has(Features::IDIOMS) => self.copy_idiom(),
                2 if self.has(Features::APPROXIMATIONS) => {
                    let value = self.looping_float_operation(Type::F32, false);
                    self.show_borrowed(strict, value);
                }
                _ => self.operation(),
            }
            if let Some(&Known { value, .. }) = self.pool.last().filter(|_| features.contains(Features::BEYOND_LLC)) {
                self.show_borrowed(strict, value);
            }
        }
        let value = self.compose(Type::I32, false);
        self.show_borrowed(strict, value);
        (self.pool, self.features) = (outer, features);
    }

    /// Stores what another lane of the quad has computed, active or not.
    fn show_borrowed(&mut self, strict: Intrinsic, value: Value) {
        let (ty, all, keeps_old) = (self.body.ty(value), self.number(15), self.build().int(Type::I1, 0));
        let operands = [value, value, self.random_number(8), all, all, keeps_old];
        let moved = self.build().intrinsic(Intrinsic::UpdateDpp, ty, &operands);
        let result = self.build().intrinsic(strict, ty, &[moved]);
        self.store_result(result);
    }

    /// A few products in a row, on an accumulator that may have come from earlier ones.
    pub(super) fn matrix_products(&mut self) {
        let (name, registers) = self.any_of(&[("4x4x4i8", 4), ("16x16x4i8", 16), ("32x32x4i8", 32)]);
        let intrinsic = Intrinsic::from_name(&format!("llvm.amdgcn.mfma.i32.{name}")).expect("it exists");
        let (ty, zero) = (self.module.types.vector(Type::I32, registers), self.number(0));
        let mut value = self.pick(ty, false);
        for _ in 0..self.rng.u32(1..4) {
            let [a, b] = [(); 2].map(|()| self.pick(Type::I32, false));
            value = self.build().intrinsic(intrinsic, ty, &[a, b, value, zero, zero, zero]);
        }
        self.pool.push(Known { value, is_uniform: false });
        self.keep(value);
    }
}
