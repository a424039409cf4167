//! The MODE register: rounding, denormals and the rest of the float environment.

use smallvec::smallvec;
use wavesmith_ir::{BinaryOp, CastOp, FloatPredicate, Intrinsic, Type, Value};
use wavesmith_isa::{Mods, Op};

use super::Lowering;
use crate::error::{Result, unsupported};
use crate::lir::{Builder, Float, Format, MachineOp, Val, Words};
use crate::mir::Order;

/// The hardware's rounding modes.
const ROUNDING_NAMES: [&str; 4] = ["round.tonearest", "round.upward", "round.downward", "round.towardzero"];
const NEAREST: u32 = 0;
pub const TOWARD_ZERO: u32 = 3;

/// The immediate of `s_getreg` and `s_setreg` for some bits of a hardware register.
pub const fn field(register: i32, first: i32, width: i32) -> i32 {
    register | first << 6 | (width - 1) << 11
}

const MODE: i32 = 1;
const TRAP_STATUS: i32 = 3;
const BOTH_ROUNDINGS: i32 = field(MODE, 0, 4);
const OTHERS_ROUNDING: i32 = field(MODE, 2, 2);
const ENVIRONMENT: [i32; 2] = [field(MODE, 0, 23), field(TRAP_STATUS, 0, 5)];

/// What `llvm.get.rounding` calls each pair of roundings, as AMDGPUUsage lists them: single in the low two bits.
/// The standard four are where both agree, and the others count up from 8.
const ROUNDING_NUMBERS: [u64; 16] = [1, 11, 14, 17, 8, 2, 15, 18, 9, 12, 3, 19, 10, 13, 16, 0];

/// A double that rounds to the same half in every mode, and that is zero or no less than the least normal float.
fn kept_off_zero(b: &Builder, value: Float) -> Float {
    let (least, magnitude) = (b.float(Format::Double, f32::MIN_POSITIVE.into()), b.fabs(value));
    let is_tiny = b.both(
        b.compare_floats(FloatPredicate::Olt, magnitude, least),
        b.compare_floats(FloatPredicate::One, magnitude, b.float(Format::Double, 0.0)),
    );
    value.with_top(b.select(is_tiny, b.merge_bits(u32::MAX >> 1, least.top(), value.top()), value.top()))
}

impl Lowering<'_> {
    pub(super) fn read_field(&self, field: i32) -> Val {
        self.b.machine(MachineOp::fence(Op::s_getreg_b32, field).ordered(Order::PINNED), &[], 1)
    }

    pub(super) fn write_field(&self, field: i32, value: Val) {
        let op = if self.b.constant(value).is_some() { Op::s_setreg_imm32_b32 } else { Op::s_setreg_b32 };
        self.b.machine(
            MachineOp::new(op, &[1]).with_mods(Mods::imm(field)).ordered(Order::PINNED),
            &[self.first_lane(value)],
            0,
        );
        self.b.start_new_mode();
    }

    /// Lowers something with another rounding for halves and doubles.
    pub(super) fn with_rounding(&mut self, rounding: u32, lower: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let usual =
            if self.setting.rounds_to_nearest() { self.b.int(NEAREST) } else { self.read_field(OTHERS_ROUNDING) };
        self.write_field(OTHERS_ROUNDING, self.b.int(rounding));
        lower(self).map(|()| self.write_field(OTHERS_ROUNDING, usual))
    }

    /// Looks up four bits in a table of sixteen.
    fn look_up(&self, table: impl DoubleEndedIterator<Item = u64>, index: Val) -> Val {
        let (b, packed) = (self.b, table.rev().fold(0, |packed, entry| packed << 4 | entry));
        b.and(b.shift_words(crate::lir::Shift::Right, &b.words(packed.into(), 2), b.shl(index, 2), 64)[0], 15)
    }

    /// Lowers an operation that obeys the current mode, and so may not be merged or moved.
    pub(super) fn constrained(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        // The conversion to bfloat, which ends every operation on it, is blind to the mode.
        if self.types.scalar(self.body.ty(inst)) == Type::BF16 && self.rounding_name(inst) != ROUNDING_NAMES[0] {
            return unsupported(format_args!("the rounding '{}' to bfloat", self.rounding_name(inst)));
        }
        self.b.start_new_mode();
        match intrinsic {
            ConstrainedFAdd => self.binary(inst, BinaryOp::FAdd),
            ConstrainedFSub => self.binary(inst, BinaryOp::FSub),
            ConstrainedFMul => self.binary(inst, BinaryOp::FMul),
            ConstrainedFma => self.intrinsic(inst, Fma),
            ConstrainedLdexp => self.intrinsic(inst, Ldexp),
            ConstrainedFpExt => self.cast(inst, CastOp::FpExt),
            _ if self.rounding_name(inst) != ROUNDING_NAMES[0] && self.may_lose_tiny_doubles(inst) => {
                self.map(inst, |this, [value]| {
                    this.b
                        .convert_float(kept_off_zero(this.b, Float::new(Format::Double, value)), Format::Half)
                        .words()
                        .into()
                })
            }
            _ => self.cast(inst, CastOp::FpTrunc),
        }
    }

    fn rounding_name(&self, inst: Value) -> &str {
        let name = |&operand: &Value| match self.body.op(operand) {
            wavesmith_ir::Op::MetadataString(index) => Some(&self.module.strings[index as usize][..]),
            _ => None,
        };
        self.body.operands(inst).iter().find_map(name).unwrap_or_default()
    }

    /// Whether a conversion takes doubles to halves by way of floats that may be flushed.
    fn may_lose_tiny_doubles(&self, conversion: Value) -> bool {
        let types = [self.operand_type(conversion, 0), self.body.ty(conversion)].map(|ty| self.types.scalar(ty));
        types == [Type::F64, Type::F16] && self.setting.attributes.single_denormals.are_kept() != Some(true)
    }

    pub(super) fn truncate_with_rounding(&mut self, inst: Value) -> Result<()> {
        let name = self.rounding_name(inst);
        let (from, to) = (self.float_kind(self.operand_type(inst, 0))?, self.float_kind(self.body.ty(inst))?);
        match ROUNDING_NAMES.iter().position(|&known| known == name).map(|rounding| rounding as u32) {
            Some(NEAREST) if self.setting.rounds_to_nearest() || to.ty() == Type::BF16 => {
                self.cast(inst, CastOp::FpTrunc)
            }
            Some(NEAREST) => self.with_rounding(NEAREST, |this| this.cast(inst, CastOp::FpTrunc)),
            // Two roundings in one direction give what one would.
            Some(rounding) if to.ty() != Type::BF16 => self.with_rounding(rounding, |this| {
                this.map(inst, |this, [value]| {
                    let value = this.to_float(from, value);
                    let value = if this.may_lose_tiny_doubles(inst) { kept_off_zero(this.b, value) } else { value };
                    this.of_float(to, this.b.convert_float(value, Format::Single))
                })
            }),
            _ => unsupported(format_args!("the rounding '{name}' to {}", self.types.describe(self.body.ty(inst)))),
        }
    }

    pub(super) fn mode_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        let b = self.b;
        // Four bits are enough for the numbers once the gap from 4 to 7 is closed.
        let closed = ROUNDING_NUMBERS.map(|number| if number < 4 { number } else { number - 4 });
        let parts: Words = match intrinsic {
            GetRounding => {
                let number = self.look_up(closed.into_iter(), self.read_field(BOTH_ROUNDINGS));
                smallvec![b.select(b.compare(wavesmith_ir::IntPredicate::Ult, number, 4), number, b.add(number, 4))]
            }
            SetRounding => {
                let number = self.dword(inst, 0)?;
                let modes = (0..16).map(|number| closed.iter().position(|&known| known == number).unwrap_or(0) as u64);
                self.write_field(
                    BOTH_ROUNDINGS,
                    self.look_up(modes, b.and(b.unsigned_min(number, b.sub(number, 4)), 15)),
                );
                Words::new()
            }
            GetFpMode => smallvec![b.and(self.read_field(field(MODE, 0, 19)), 0x7f3ff)],
            GetFpEnv => ENVIRONMENT.map(|field| self.read_field(field)).into_iter().collect(),
            SetFpEnv => {
                ENVIRONMENT
                    .into_iter()
                    .zip(self.operand(inst, 0)?)
                    .for_each(|(field, value)| self.write_field(field, value));
                Words::new()
            }
            SGetReg => smallvec![self.read_field(i32::from(self.immediate(inst, 0)? as u16))],
            SSetReg => {
                let (field, value) = (i32::from(self.immediate(inst, 0)? as u16), self.dword(inst, 1)?);
                self.write_field(field, value);
                Words::new()
            }
            _ => return self.lane_intrinsic(inst, intrinsic),
        };
        let parts = if parts.is_empty() {
            parts
        } else {
            b.resize(&parts, 32 * parts.len() as u32, self.stride(self.body.ty(inst)), false)
        };
        self.set(inst, &parts)
    }
}
