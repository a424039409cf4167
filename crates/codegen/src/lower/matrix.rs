//! The matrix intrinsics. An intrinsic's shape and the width of its result say which instruction it is.

use wavesmith_ir::{Intrinsic, MatrixElement, MatrixFamily, MatrixOp, Type, Value};
use wavesmith_isa::{Detail, Element, MatrixControl, ModFlags, Mods, Op};

use super::{Lowering, Parts};
use crate::error::{Result, invalid};
use crate::lir::{MachineOp, Val};
use crate::select::ops_starting_with;

/// In the order of [`MatrixElement`].
const ELEMENTS: [Element; 11] = {
    use Element::*;
    [F64, F32, XF32, F16, BF16, FP8, BF8, I32, I8, I4, Chosen]
};

/// The dwords of a factor in each of the formats that a scaled operation can pick.
const SCALED_FACTOR_DWORDS: [usize; 5] = [8, 8, 6, 6, 4];

impl Lowering<'_> {
    fn matrix_instruction(&self, matrix: MatrixOp, dwords: u32) -> Option<Op> {
        let (wanted, target) = (matrix.shape(), self.setting.target);
        let prefix = match wanted.family {
            MatrixFamily::Mfma | MatrixFamily::MfmaScale => "v_mfma",
            MatrixFamily::SparseMfma => "v_smfmac",
            MatrixFamily::Wmma | MatrixFamily::WmmaTied => "v_wmma",
            MatrixFamily::SparseWmma => "v_swmmac",
        };
        let [result, a, b] = [wanted.accumulator, wanted.a, wanted.b].map(|element| ELEMENTS[element as usize]);
        ops_starting_with(prefix).iter().copied().find(|&op| {
            matches!(op.info().detail, Detail::Matrix(shape) if (shape.size, shape.depth, shape.result, shape.factors) == (wanted.size, wanted.depth, result, [a, b]))
                && target.has_op(op)
                && u32::from(op.info().defs()[0].dwords(target)) == dwords
        })
    }

    pub(super) fn matrix(&mut self, inst: Value, matrix: MatrixOp) -> Result<()> {
        let (shape, target, dwords) =
            (matrix.shape(), self.setting.target, self.types.bits(self.body.ty(inst)).div_ceil(32));
        let op = match self.last_matrix {
            Some((known, op)) if known == (matrix, dwords) => op,
            _ => self.require(self.matrix_instruction(matrix, dwords), Intrinsic::Matrix(matrix))?,
        };
        self.last_matrix = Some(((matrix, dwords), op));
        // A flag before a matrix says that it is signed. One after the last clamps integers, or picks the upper halves.
        let (mut sources, mut mods): (Vec<Parts>, _) = (Vec::with_capacity(5), Mods::default());
        let is_cdna = matches!(shape.family, MatrixFamily::Mfma | MatrixFamily::MfmaScale | MatrixFamily::SparseMfma);
        let count = if is_cdna {
            3 + usize::from(shape.family == MatrixFamily::SparseMfma)
        } else {
            self.body.operands(inst).len()
        };
        for index in 0..count {
            let is_index = shape.family == MatrixFamily::SparseWmma && sources.len() == 3;
            if self.operand_type(inst, index) != Type::I1 || is_index {
                sources.push(self.lane_dwords(inst, index)?);
            } else if self.immediate(inst, index)? != 0 {
                match (sources.len(), shape.accumulator) {
                    (3.., MatrixElement::I32) => mods.flags |= ModFlags::CLAMP,
                    (3.., _) => mods.op_sel = 4,
                    (matrices, _) => mods.neg |= 1 << matrices,
                }
            }
        }
        let number = |index: usize| self.immediate(inst, index).map(|number| number as u8);
        match shape.family {
            MatrixFamily::Mfma => mods.matrix = MatrixControl { cbsz: number(3)?, abid: number(4)?, blgp: number(5)? },
            MatrixFamily::SparseMfma => mods.matrix = MatrixControl { cbsz: number(4)?, abid: number(5)?, blgp: 0 },
            MatrixFamily::MfmaScale => {
                mods.matrix = MatrixControl { cbsz: number(3)?, abid: 0, blgp: number(4)? };
                let bytes = [number(5)?, number(7)?];
                for (factor, format) in sources.iter_mut().zip([mods.matrix.cbsz, mods.matrix.blgp]) {
                    factor.resize(SCALED_FACTOR_DWORDS.get(usize::from(format)).copied().unwrap_or(8), Val::UNDEF);
                }
                let scales = [self.dword(inst, 6)?, self.dword(inst, 8)?];
                if scales != [Val::ZERO; 2] {
                    mods.op_sel = bytes[0] & 1 | (bytes[1] & 1) << 1;
                    mods.op_sel_hi_flip = !(bytes[0] >> 1 & 1 | bytes[1] & 2) & 3;
                    sources.extend(scales.map(|scale| Parts::from_slice(&[scale])));
                }
            }
            _ => {}
        }
        // The index of a sparse operation comes before its accumulator.
        if op.info().tied() == Some(3) && sources.len() == 4 {
            sources.swap(2, 3);
        }
        let specs = op.info().srcs().iter().filter(|spec| spec.exists());
        let fits = specs.clone().count() <= sources.len()
            && specs
                .zip(&sources)
                .all(|(spec, source)| source.len() == spec.dwords(target).into() || op.takes_scales());
        if !fits {
            return invalid(format_args!("{op} takes other types of operands in wave{}", target.wave_size()));
        }
        let lengths: Vec<u8> = sources.iter().map(|source| source.len() as u8).collect();
        let args: Parts = sources.iter().flatten().copied().collect();
        let first = self.b.machine(MachineOp::new(op, &lengths).with_mods(mods).divergent(), &args, dwords as usize);
        self.set_results(inst, first, dwords as usize)
    }
}
