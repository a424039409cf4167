//! Operations across the lanes of a wave. Each takes any type, one dword at a time.

use smallvec::smallvec;
use wavesmith_ir::{FloatPredicate, IntPredicate, Intrinsic, Type, Value};
use wavesmith_isa::{Dpp, Feature, Mods, Op, RowControl};

use super::intrinsics::{reduce_floats, reduce_integers};
use super::{Lowering, Parts};
use crate::error::{Result, invalid, unsupported};
use crate::lir::{Kind, MachineOp, Traits, Val, Words};

impl Lowering<'_> {
    pub(super) fn first_lane(&self, value: Val) -> Val {
        if value == Val::UNDEF || self.b.constant(value).is_some() {
            return value;
        }
        self.b.bounded(self.b.machine(MachineOp::new(Op::v_readfirstlane_b32, &[1]), &[value], 1), self.b.max(value))
    }

    /// The dwords of an operand, as few as hold it.
    pub(super) fn lane_dwords(&mut self, inst: Value, index: usize) -> Result<Parts> {
        let (ty, parts) = (self.operand_type(inst, index), self.operand(inst, index)?);
        Ok(match () {
            () if self.types.is_aggregate(ty) => self.to_dwords(ty, &parts),
            () if self.types.scalar_bits(ty).is_multiple_of(32) => parts,
            () => self.to_bits(ty, &parts),
        })
    }

    /// Applies `op` to each dword of the operands at `indices`, which have the result's type.
    pub(super) fn per_dword<const N: usize>(
        &mut self,
        inst: Value,
        indices: [usize; N],
        op: impl Fn(&Self, [Val; N]) -> Val,
    ) -> Result<()> {
        let (ty, mut operands) = (self.body.ty(inst), indices.map(|_| Parts::new()));
        for (dwords, index) in operands.iter_mut().zip(indices) {
            *dwords = self.lane_dwords(inst, index)?;
        }
        let dwords: Parts =
            (0..operands[0].len()).map(|at| op(self, std::array::from_fn(|which| operands[which][at]))).collect();
        self.set(
            inst,
            &if self.types.is_aggregate(ty) { self.of_dwords(ty, &dwords) } else { self.of_bits(ty, &dwords) },
        )
    }

    fn moved_by(&self, dpp: Dpp, value: Val, old: Val) -> Val {
        let mov = MachineOp::new(Op::v_mov_b32, &[1]).with_mods(Mods { dpp, ..Mods::default() }).divergent();
        self.b.machine(MachineOp { keeps_old: true, ..mov }, &[value, old], 1)
    }

    fn row_move(&self, inst: Value, first: usize) -> Result<Dpp> {
        let control = RowControl(self.immediate(inst, first)? as u16);
        if !self.setting.target.has_row_control(control) {
            return invalid(format_args!("{} has no DPP control {:#x}", self.setting.target.name(), control.0));
        }
        let mask = |index: usize| self.immediate(inst, index).map(|bits| bits as u8 & 15);
        Ok(Dpp::Row {
            control,
            row_mask: mask(first + 1)?,
            bank_mask: mask(first + 2)?,
            bound_ctrl: mask(first + 3)? != 0,
            fetch_inactive: false,
        })
    }

    /// Whether a permutation fetches from inactive lanes, and whether it reads zero for them.
    fn permute_flags(&self, inst: Value, first: usize) -> Result<Mods> {
        Ok(Mods {
            op_sel: (self.immediate(inst, first)? | self.immediate(inst, first + 1)? << 1) as u8,
            ..Mods::default()
        })
    }

    /// Combines a value of every active lane, one lane at a time on the scalar unit.
    pub(super) fn reduce_over_wave(
        &self,
        value: &[Val],
        neutral: &[Val],
        combine: impl Fn(&[Val], &[Val]) -> Words,
    ) -> Words {
        let b = self.b;
        let mask_dwords = usize::from(self.setting.target.mask_dwords());
        let initial: Words = self.lanes_where(Val::TRUE, true).into_iter().chain(neutral.iter().copied()).collect();
        let last = b.repeat(&initial, |state| {
            let (remaining, total) = state.split_at(mask_dwords);
            let lane = b.trailing_zeros(remaining, 32 * mask_dwords as u32, true);
            let read = |&dword: &Val| b.machine(MachineOp::new(Op::v_readlane_b32, &[1, 1]), &[dword, lane], 1);
            let total = combine(total, &value.iter().map(read).collect::<Words>());
            let mut next =
                b.zip_words(remaining, &b.sub_words(remaining, &b.words(1, mask_dwords)), |b, left, right| {
                    b.and(left, right)
                });
            let again = b.compare_words(IntPredicate::Ne, &next, &b.words(0, mask_dwords));
            next.extend(total);
            (next, again)
        });
        last[mask_dwords..].into()
    }

    pub(super) fn ballot(&self, condition: Val) -> Words {
        self.lanes_where(condition, false)
    }

    fn lanes_where(&self, condition: Val, widens: bool) -> Words {
        let dwords = usize::from(self.setting.target.mask_dwords());
        if condition == Val::FALSE {
            return smallvec![Val::ZERO; dwords];
        }
        let mask = self.b.unique(Kind::Ballot { widens }, &[condition], dwords, Traits::empty());
        mask.parts(dwords)
            .inspect(|part| self.b.func_mut().nodes[part.as_u32() as usize].traits -= Traits::VARIES)
            .collect()
    }

    /// Sets an integer result of any width from a lane mask.
    fn set_mask(&mut self, inst: Value, condition: Val) -> Result<()> {
        let (mask, bits) = (self.ballot(condition), self.types.bits(self.body.ty(inst)));
        self.set(inst, &self.resize_integer(&mask, 32 * mask.len() as u32, bits, false))
    }

    pub(super) fn of_mask(&self, mask: &[Val]) -> Val {
        let mask = self.b.resize(mask, 32 * mask.len() as u32, self.setting.target.mask_dwords().into(), false);
        let mask: Words = mask.into_iter().map(|dword| self.first_lane(dword)).collect();
        self.of_scalar_mask(&mask)
    }

    fn of_scalar_mask(&self, mask: &[Val]) -> Val {
        self.b.unique(Kind::FromMask, mask, 1, Traits::BOOL | Traits::VARIES)
    }

    pub(super) fn lane_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        let (b, ty) = (self.b, self.body.ty(inst));
        match intrinsic {
            ReadFirstLane => self.per_dword(inst, [0], |this, [value]| this.first_lane(value)),
            ReadLane => {
                let lane = self.dword(inst, 1)?;
                self.per_dword(inst, [0], |_, [value]| match b.constant(value) {
                    Some(_) => value,
                    None => b.machine(MachineOp::new(Op::v_readlane_b32, &[1, 1]), &[value, lane], 1),
                })
            }
            WriteLane => {
                let lane = self.dword(inst, 1)?;
                let write = MachineOp::new(Op::v_writelane_b32, &[1, 1, 1]).divergent();
                let lane = self.first_lane(lane);
                self.use_lane_modes(false);
                self.per_dword(inst, [0, 2], |this, [value, old]| {
                    b.machine(write, &[this.first_lane(value), lane, old], 1)
                })
            }
            Ballot => self.dword(inst, 0).and_then(|condition| self.set_mask(inst, condition)),
            InverseBallot => self.operand(inst, 0).and_then(|mask| self.set(inst, &[self.of_mask(&mask)])),
            WaveICmp | WaveFCmp => {
                let (source, code) = (self.operand_type(inst, 0), self.immediate(inst, 2)?);
                let (left, right, bits) = (self.operand(inst, 0)?, self.operand(inst, 1)?, self.types.bits(source));
                let holds = match (intrinsic, IntPredicate::from_code(code), FloatPredicate::from_code(code)) {
                    (WaveICmp, Some(predicate), _) => {
                        let [left, right] = [left, right]
                            .map(|value| self.resize_integer(&value, bits, bits.max(2), predicate.is_signed()));
                        b.compare_integers(predicate, &left, &right, bits.max(2))
                    }
                    (WaveFCmp, _, Some(predicate)) => {
                        let kind = self.float_kind(source)?;
                        b.compare_floats(predicate, self.to_float(kind, &left), self.to_float(kind, &right))
                    }
                    // A code that is no predicate gives poison.
                    _ => Val::FALSE,
                };
                self.set_mask(inst, holds)
            }
            UpdateDpp => self
                .row_move(inst, 2)
                .and_then(|dpp| self.per_dword(inst, [0, 1], |this, [old, value]| this.moved_by(dpp, value, old))),
            MovDpp => self
                .row_move(inst, 1)
                .and_then(|dpp| self.per_dword(inst, [0], |this, [value]| this.moved_by(dpp, value, value))),
            MovDpp8 if !self.setting.target.has(Feature::OctetDpp) => Err(self.lacks(intrinsic)),
            MovDpp8 => {
                let dpp = Dpp::octet(self.immediate(inst, 1)? as u32, false);
                self.per_dword(inst, [0], |this, [value]| this.moved_by(dpp, value, Val::UNDEF))
            }
            Permlane16 | PermlaneX16 => {
                let op = if intrinsic == Permlane16 { Op::v_permlane16_b32 } else { Op::v_permlanex16_b32 };
                let mods = self.permute_flags(inst, 4)?;
                let (low, high) = (self.dword(inst, 2)?, self.dword(inst, 3)?);
                let (permute, low, high) = (
                    MachineOp::new(op, &[1; 4]).with_mods(mods).divergent(),
                    self.first_lane(low),
                    self.first_lane(high),
                );
                self.per_dword(inst, [0, 1], |_, [old, value]| b.machine(permute, &[value, low, high, old], 1))
            }
            Permlane64 if self.setting.target.is_wave32() => self.per_dword(inst, [0], |_, [value]| value),
            Permlane64 => self.per_dword(inst, [0], |_, [value]| {
                b.machine(MachineOp::new(Op::v_permlane64_b32, &[1]).divergent(), &[value], 1)
            }),
            DsSwizzle => {
                let swizzle = MachineOp::new(Op::ds_swizzle_b32, &[1])
                    .with_mods(Mods::imm(i32::from(self.immediate(inst, 1)? as u16)));
                self.per_dword(inst, [0], |_, [value]| b.machine(swizzle.divergent(), &[value], 1))
            }
            DsPermute | DsBpermute | DsBpermuteFi => {
                let (address, op) = (
                    self.dword(inst, 0)?,
                    match intrinsic {
                        DsPermute => Op::ds_permute_b32,
                        DsBpermute => Op::ds_bpermute_b32,
                        _ => Op::ds_bpermute_fi_b32,
                    },
                );
                let (address, offset) =
                    Some(b.split_constant(address)).filter(|&(_, offset)| offset < 1 << 16).unwrap_or((address, 0));
                let permute = MachineOp::new(op, &[1, 1]).with_mods(Mods::imm(offset as i32)).divergent();
                self.per_dword(inst, [1], |_, [value]| b.machine(permute, &[address, value], 1))
            }
            WaveReduceAdd | WaveReduceSub | WaveReduceSMin | WaveReduceSMax | WaveReduceUMin | WaveReduceUMax
            | WaveReduceAnd | WaveReduceOr | WaveReduceXor => {
                let (value, bits, count) = (self.operand(inst, 0)?, self.types.bits(ty), self.stride(ty));
                if bits == 1 || self.types.is_vector(ty) || !self.types.is_int(ty) {
                    return unsupported(format_args!("a wave reduction of {}", self.types.describe(ty)));
                }
                let neutral = match intrinsic {
                    WaveReduceUMin | WaveReduceAnd => b.low_ones(bits, count),
                    WaveReduceSMin => b.low_ones(bits - 1, count),
                    WaveReduceSMax => {
                        b.low_ones(bits - 1, count).into_iter().map(|word| b.xor(word, u32::MAX)).collect()
                    }
                    _ => b.words(0, count),
                };
                self.set(
                    inst,
                    &self.reduce_over_wave(&value, &neutral, |total, next| {
                        reduce_integers(b, intrinsic, total, next, bits)
                    }),
                )
            }
            WaveReduceFAdd | WaveReduceFSub | WaveReduceFMin | WaveReduceFMax => {
                let (value, kind, mode) = (self.operand(inst, 0)?, self.float_kind(ty)?, self.math_mode(inst));
                let start = if matches!(intrinsic, WaveReduceFMin | WaveReduceFMax) {
                    f64::NAN
                } else if intrinsic == WaveReduceFAdd {
                    -0.0
                } else {
                    0.0
                };
                let neutral = self.of_float(kind, b.float(self.to_float(kind, &value).format, start));
                let combine = |total: &[Val], next: &[Val]| {
                    self.of_float(
                        kind,
                        reduce_floats(b, intrinsic, self.to_float(kind, total), self.to_float(kind, next), mode),
                    )
                };
                self.set(inst, &self.reduce_over_wave(&value, &neutral, combine))
            }
            WqmVote => {
                let condition = self.dword(inst, 0)?;
                let quads = self.on_mask([Op::s_wqm_b32, Op::s_wqm_b64], &self.lanes_where(condition, true));
                self.set(inst, &[self.of_scalar_mask(&quads)])
            }
            SWqm | SQuadMask if ty == Type::I32 || ty == Type::I64 => {
                let ops = if intrinsic == SWqm {
                    [Op::s_wqm_b32, Op::s_wqm_b64]
                } else {
                    [Op::s_quadmask_b32, Op::s_quadmask_b64]
                };
                let mask: Words = self.operand(inst, 0)?.iter().map(|&dword| self.first_lane(dword)).collect();
                self.set(inst, &self.on_mask(ops, &mask))
            }
            SBitReplicate => {
                let bits = self.dword(inst, 0)?;
                self.set_results(
                    inst,
                    b.machine(MachineOp::new(Op::s_bitreplicate_b64_b32, &[1]), &[self.first_lane(bits)], 2),
                    2,
                )
            }
            Permlane16Swap | Permlane32Swap => {
                let op =
                    if intrinsic == Permlane16Swap { Op::v_permlane16_swap_b32 } else { Op::v_permlane32_swap_b32 };
                let swap = MachineOp::new(op, &[1, 1]).with_mods(self.permute_flags(inst, 2)?).divergent();
                let args = [self.dword(inst, 0)?, self.dword(inst, 1)?];
                self.set_results(inst, b.machine(swap, &args, 2), 2)
            }
            Permlane16Var | PermlaneX16Var => {
                let op = if intrinsic == Permlane16Var { Op::v_permlane16_var_b32 } else { Op::v_permlanex16_var_b32 };
                let (permute, lanes) = (
                    MachineOp::new(op, &[1; 3]).with_mods(self.permute_flags(inst, 3)?).divergent(),
                    self.dword(inst, 2)?,
                );
                self.per_dword(inst, [0, 1], |_, [old, value]| b.machine(permute, &[value, lanes, old], 1))
            }
            _ => self.minifloat_intrinsic(inst, intrinsic),
        }
    }

    /// A scalar operation on one dword or two.
    fn on_mask(&self, ops: [Op; 2], mask: &[Val]) -> Words {
        self.b
            .machine(MachineOp::new(ops[mask.len() - 1], &[mask.len() as u8]), mask, mask.len())
            .parts(mask.len())
            .collect()
    }
}
