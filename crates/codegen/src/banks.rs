//! Where each operation's results and operands live.
//!
//! A result is in an SGPR if its operation has a scalar form and all its operands are in SGPRs. So a uniform value
//! that only the vector unit can compute stays in a VGPR, and so does what is computed from it: nothing makes a round
//! trip. An operand that must be scalar is repaired in one of two ways: selection reads the first lane if it is
//! uniform, and otherwise [`crate::waterfall`] loops over its values.

use std::ops::Range;

use smallvec::SmallVec;
use wavesmith_isa::Op::{self, *};
use wavesmith_isa::{Kinds, Operand};

use crate::lir::{Access, Action, AluMods, Function, Kind, PACK_LOW_HALVES, Space, Val};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// In an SGPR. A boolean is all ones or all zeros.
    Scalar,
    /// The same in every active lane, but in a VGPR or a lane mask.
    Uniform,
    Divergent,
}

/// How a scalar instruction takes the vector one's operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operands {
    Same,
    /// The same, on a chip that has the instruction.
    Floats,
    /// The first dword goes last, as a shift's amount does.
    Rotated,
    /// The second must be zero, and is left out.
    FirstOnly,
    /// The second and third must be constants, and become one that holds a field's offset and width.
    Field,
    /// The third must select the two low halves. The other two are exchanged.
    Halves,
}

macro_rules! scalar_forms {
    ($($vector:ident => $scalar:ident $operands:ident,)*) => {
        #[inline]
        fn scalar_row(op: Op) -> Option<(Op, Operands)> {
            match op {
                $($vector => Some(($scalar, Operands::$operands)),)*
                _ => None,
            }
        }
    };
}

scalar_forms! {
    v_add_nc_u32 => s_add_i32 Same,
    v_sub_nc_u32 => s_sub_i32 Same,
    v_mul_lo_u32 => s_mul_i32 Same,
    v_mul_hi_u32 => s_mul_hi_u32 Same,
    v_mul_hi_i32 => s_mul_hi_i32 Same,
    v_and_b32 => s_and_b32 Same,
    v_or_b32 => s_or_b32 Same,
    v_xor_b32 => s_xor_b32 Same,
    v_min_u32 => s_min_u32 Same,
    v_min_i32 => s_min_i32 Same,
    v_max_u32 => s_max_u32 Same,
    v_max_i32 => s_max_i32 Same,
    v_clz_i32_u32 => s_clz_i32_u32 Same,
    v_ctz_i32_b32 => s_ctz_i32_b32 Same,
    v_cls_i32 => s_cls_i32 Same,
    v_bfrev_b32 => s_brev_b32 Same,
    v_bcnt_u32_b32 => s_bcnt1_i32_b32 FirstOnly,
    v_lshlrev_b32 => s_lshl_b32 Rotated,
    v_lshrrev_b32 => s_lshr_b32 Rotated,
    v_ashrrev_i32 => s_ashr_i32 Rotated,
    v_lshlrev_b64 => s_lshl_b64 Rotated,
    v_lshrrev_b64 => s_lshr_b64 Rotated,
    v_ashrrev_i64 => s_ashr_i64 Rotated,
    v_bfe_u32 => s_bfe_u32 Field,
    v_bfe_i32 => s_bfe_i32 Field,
    v_perm_b32 => s_pack_ll_b32_b16 Halves,
    v_cmp_eq_u32 => s_cmp_eq_u32 Same,
    v_cmp_ne_u32 => s_cmp_lg_u32 Same,
    v_cmp_gt_u32 => s_cmp_gt_u32 Same,
    v_cmp_ge_u32 => s_cmp_ge_u32 Same,
    v_cmp_lt_u32 => s_cmp_lt_u32 Same,
    v_cmp_le_u32 => s_cmp_le_u32 Same,
    v_cmp_gt_i32 => s_cmp_gt_i32 Same,
    v_cmp_ge_i32 => s_cmp_ge_i32 Same,
    v_cmp_lt_i32 => s_cmp_lt_i32 Same,
    v_cmp_le_i32 => s_cmp_le_i32 Same,
    v_cmp_eq_u64 => s_cmp_eq_u64 Same,
    v_cmp_ne_u64 => s_cmp_lg_u64 Same,
    v_add_f32 => s_add_f32 Floats,
    v_mul_f32 => s_mul_f32 Floats,
    v_fma_f32 => s_fmac_f32 Floats,
    v_min_f32 => s_min_f32 Floats,
    v_max_f32 => s_max_f32 Floats,
    v_floor_f32 => s_floor_f32 Floats,
    v_ceil_f32 => s_ceil_f32 Floats,
    v_trunc_f32 => s_trunc_f32 Floats,
    v_rndne_f32 => s_rndne_f32 Floats,
    v_cvt_f32_i32 => s_cvt_f32_i32 Floats,
    v_cvt_f32_u32 => s_cvt_f32_u32 Floats,
    v_cvt_i32_f32 => s_cvt_i32_f32 Floats,
    v_cvt_u32_f32 => s_cvt_u32_f32 Floats,
    v_cvt_f32_f16 => s_cvt_f32_f16 Floats,
    v_cvt_f16_f32 => s_cvt_f16_f32 Floats,
    v_cmp_eq_f32 => s_cmp_eq_f32 Floats,
    v_cmp_ge_f32 => s_cmp_ge_f32 Floats,
    v_cmp_gt_f32 => s_cmp_gt_f32 Floats,
    v_cmp_le_f32 => s_cmp_le_f32 Floats,
    v_cmp_lg_f32 => s_cmp_lg_f32 Floats,
    v_cmp_lt_f32 => s_cmp_lt_f32 Floats,
    v_cmp_neq_f32 => s_cmp_neq_f32 Floats,
    v_cmp_nge_f32 => s_cmp_nge_f32 Floats,
    v_cmp_ngt_f32 => s_cmp_ngt_f32 Floats,
    v_cmp_nle_f32 => s_cmp_nle_f32 Floats,
    v_cmp_nlg_f32 => s_cmp_nlg_f32 Floats,
    v_cmp_nlt_f32 => s_cmp_nlt_f32 Floats,
    v_cmp_o_f32 => s_cmp_o_f32 Floats,
    v_cmp_u_f32 => s_cmp_u_f32 Floats,

}

/// The scalar instruction that does what the arithmetic node `val` does.
#[inline]
pub fn scalar_form(func: &Function, val: Val) -> Option<(Op, Operands)> {
    let Kind::Alu(op, AluMods::NONE) = func[val].kind else { return None };
    let constant = |index: usize| func.constant(func.args(val)[index]);
    scalar_row(op).filter(|&(_, operands)| match operands {
        Operands::Same | Operands::Rotated => true,
        Operands::Floats => func.has_scalar_floats,
        Operands::FirstOnly => constant(1) == Some(0),
        Operands::Field => constant(1).and(constant(2)).is_some(),
        Operands::Halves => constant(2) == Some(PACK_LOW_HALVES),
    })
}

pub fn has_scalar_result(op: Op) -> bool {
    op.info().defs()[0].allows(Kinds::SGPR)
}

/// Whether lanes get different results even from one address.
pub fn is_always_divergent(access: &Access) -> bool {
    matches!(access.action, Action::Atomic(_)) || matches!(access.space, Space::Flat | Space::Private)
}

/// The class of a node's results, given those of its arguments.
#[inline]
pub fn result_class(func: &Function, val: Val, class_of: impl Fn(Val) -> Class) -> Class {
    let args = func.args(val);
    let widest = args.iter().fold(Class::Scalar, |widest, &arg| widest.max(class_of(arg)));
    let vector = widest.max(Class::Uniform);
    match func[val].kind {
        Kind::Alu(..) if widest == Class::Scalar && scalar_form(func, val).is_some() => Class::Scalar,
        Kind::Alu(Op::v_mbcnt_lo_u32_b32 | Op::v_mbcnt_hi_u32_b32, _) => Class::Divergent,

        Kind::Alu(..) | Kind::Extract | Kind::Insert => vector,
        Kind::Add64 | Kind::Sub64 | Kind::Logic(_) | Kind::Select => widest,
        Kind::Hold if widest == Class::Divergent => widest,
        Kind::Hold => Class::Scalar,
        Kind::Scalarize if widest == Class::Divergent => widest,
        Kind::Strict(_) => widest,
        Kind::Input(reg) if reg.is_vgpr() => Class::Divergent,
        Kind::FromMask | Kind::Call(_) | Kind::SetInactive | Kind::IsLive | Kind::LiveQuads | Kind::Assembly(_) => {
            Class::Divergent
        }
        Kind::NeedsHelpers | Kind::EndHelpers | Kind::KeepLive => Class::Scalar,
        Kind::Access(index) => match func.accesses[index as usize] {
            access if is_always_divergent(&access) => Class::Divergent,
            access if !access.may_be_scalar => vector,
            // A resource must be brought to SGPRs anyway.
            Access { space: Space::Buffer, .. } if widest != Class::Divergent => Class::Scalar,
            _ => widest,
        },
        Kind::Machine(index) => match func.machine_ops[index as usize] {
            machine if machine.op.is_some_and(has_scalar_result) => {
                let is_repaired =
                    scalar_operands(func, val).into_iter().flatten().any(|at| class_of(args[at]) == Class::Divergent);
                if is_repaired { Class::Divergent } else { Class::Scalar }
            }
            machine if machine.is_divergent => Class::Divergent,
            _ => vector,
        },
        Kind::Const(_) | Kind::Undef | Kind::Param | Kind::Part(_) | Kind::Input(_) | Kind::Special(_) => Class::Scalar,
        Kind::SetSpecial(_) | Kind::Address(_) | Kind::Scalarize | Kind::Ballot { .. } | Kind::Wait(_) => Class::Scalar,
    }
}

pub fn must_be_scalar(operand: &Operand) -> bool {
    operand.exists() && !operand.allows(Kinds::VGPR)
}

/// The arguments of a node that the hardware only takes from SGPRs.
pub fn scalar_operands(func: &Function, val: Val) -> SmallVec<[Range<usize>; 3]> {
    let mut ranges = SmallVec::new();
    match func[val].kind {
        Kind::Access(index) if func.accesses[index as usize].space == Space::Buffer => ranges.extend([0..4, 5..6]),
        Kind::Machine(index) => {
            let machine = &func.machine_ops[index as usize];
            let mut start = 0;
            for (place, &dwords) in machine.sources.iter().enumerate() {
                let end = start + usize::from(dwords);
                if machine.op.and_then(|op| op.info().srcs().get(place)).is_some_and(must_be_scalar) {
                    ranges.push(start..end);
                }
                start = end;
            }
            ranges.push(start..start + usize::from(machine.sets_m0));
        }
        Kind::Call(index) => {
            ranges.push(0..2);
            let places = (2..).zip(&func.calls[index as usize].arguments);
            ranges.extend(places.filter(|(_, reg)| reg.is_scalar()).map(|(at, _)| at..at + 1));
        }
        _ => {}
    }
    ranges
}
