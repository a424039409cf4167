//! Moving the members of vectors and aggregates about.

use cranelift_entity::EntityRef;
use smallvec::smallvec;
use wavesmith_ir::{IntPredicate, Type, Value};

use wavesmith_isa::Op;

use super::{Lowering, Parts};
use crate::error::Result;
use crate::lir::{Kind, Traits, Val};

/// The most dwords that one indexed move is given.
const INDEXED_RUN: usize = 32;

impl Lowering<'_> {
    pub(super) fn extract_member(&mut self, inst: Value, index: u64) -> Result<()> {
        let whole = self.span(self.body.operand(inst, 0))?;
        let member = self.member_span(self.operand_type(inst, 0), index);
        self.spans[inst.index()] = ((whole.start + member.start) as u32, member.len() as u32);
        Ok(())
    }

    pub(super) fn insert_member(&mut self, inst: Value, index: u64) -> Result<()> {
        let (whole, new) = (self.span(self.body.operand(inst, 0))?, self.span(self.body.operand(inst, 1))?);
        let start = self.pool.len();
        self.spans[inst.index()] = (start as u32, whole.len() as u32);
        self.pool.extend_from_within(whole);
        let place = start + self.member_span(self.body.ty(inst), index).start;
        self.pool.copy_within(new, place);
        Ok(())
    }

    /// An index operand as a dword. One that does not fit is out of range, so its value does not matter.
    fn index(&mut self, inst: Value, operand: usize) -> Result<Val> {
        let (ty, index) = (self.operand_type(inst, operand), self.dword(inst, operand)?);
        Ok(if ty == Type::I1 {
            self.bool_to_dword(index, false)
        } else {
            self.b.zero_extend(index, self.types.bits(ty))
        })
    }

    fn undefined(&mut self, inst: Value) -> Result<()> {
        let parts: Parts = smallvec![Val::UNDEF; self.part_count(self.body.ty(inst))?];
        self.set(inst, &parts)
    }

    pub(super) fn extract_element(&mut self, inst: Value) -> Result<()> {
        let (b, ty, index) = (self.b, self.operand_type(inst, 0), self.index(inst, 1)?);
        match b.constant(index) {
            Some(index) if index < self.types.element_count(ty) => return self.extract_member(inst, index.into()),
            Some(_) => return self.undefined(inst),
            None => {}
        }
        let (parts, stride, bits) = (self.operand(inst, 0)?, self.stride(ty), self.types.scalar_bits(ty));
        let element: Parts = if matches!(bits, 1 | 8 | 16) {
            let position = b.mul(index, bits);
            let element = b.lshr(self.indexed(&self.to_bits(ty, &parts), b.lshr(position, 5)), position);
            smallvec![if bits == 1 { b.low_bit(element) } else { element }]
        } else {
            (0..stride)
                .map(|part| self.indexed(&parts[part..].iter().copied().step_by(stride).collect::<Parts>(), index))
                .collect()
        };
        self.set(inst, &element)
    }

    fn indexed(&self, dwords: &[Val], index: Val) -> Val {
        let b = self.b;
        let run = |(start, run): (u32, &[Val])| match *run {
            [only] => (start, only),
            _ => (start, b.pure(Kind::Extract, &[&[b.sub(index, start)], run].concat(), 1, Traits::empty())),
        };
        let runs = (0..).step_by(INDEXED_RUN).zip(dwords.chunks(INDEXED_RUN)).map(run);
        runs.fold(Val::UNDEF, |earlier, (start, value)| {
            b.select(b.compare(IntPredicate::Uge, index, start), value, earlier)
        })
    }

    pub(super) fn insert_element(&mut self, inst: Value) -> Result<()> {
        let (b, ty, index) = (self.b, self.body.ty(inst), self.index(inst, 2)?);
        match b.constant(index) {
            Some(index) if index < self.types.element_count(ty) => return self.insert_member(inst, index.into()),
            Some(_) => return self.undefined(inst),
            None => {}
        }
        let (mut parts, new, stride) = (self.operand(inst, 0)?, self.operand(inst, 1)?, self.stride(ty));
        let (bits, count) = (self.types.scalar_bits(ty), parts.len() / stride);
        let insert = |dwords: &[Val], index: Val, new: Val| {
            b.pure(Kind::Insert, &[&[index, new], dwords].concat(), dwords.len(), Traits::empty())
        };
        if matches!(bits, 8 | 16) && count > 4 && count * bits as usize <= 32 * INDEXED_RUN {
            let (dwords, position) = (self.to_bits(ty, &parts), b.mul(index, bits));
            let (which, mask) = (b.lshr(position, 5), b.shl(crate::lir::low_mask(bits), position));
            let merged = b.alu(Op::v_bfi_b32, &[mask, b.shl(new[0], position), self.indexed(&dwords, which)]);
            parts = self.of_bits(ty, &insert(&dwords, which, merged).parts(dwords.len()).collect::<Parts>());
        } else if bits.is_multiple_of(32) && (2..=INDEXED_RUN).contains(&count) {
            for part in 0..stride {
                let first = insert(&parts[part..].iter().copied().step_by(stride).collect::<Parts>(), index, new[part]);
                parts[part..].iter_mut().step_by(stride).zip(first.parts(count)).for_each(|(old, new)| *old = new);
            }
        } else {
            for (position, element) in (0u32..).zip(parts.chunks_mut(stride)) {
                let is_here = b.compare(IntPredicate::Eq, index, position);
                element.iter_mut().zip(&new).for_each(|(old, &new)| *old = self.select_part(ty, is_here, new, *old));
            }
        }
        self.set(inst, &parts)
    }

    fn select_part(&self, ty: Type, condition: Val, yes: Val, no: Val) -> Val {
        if self.types.scalar(ty) == Type::I1 {
            self.b.select_boolean(condition, yes, no)
        } else {
            self.b.select(condition, yes, no)
        }
    }

    pub(super) fn shuffle(&mut self, inst: Value) -> Result<()> {
        let (ty, sources) =
            (self.body.ty(inst), [self.span(self.body.operand(inst, 0))?, self.span(self.body.operand(inst, 1))?]);
        let (stride, start) = (self.stride(ty), self.pool.len());
        self.spans[inst.index()] = (start as u32, self.part_count(ty)? as u32);
        for position in 0..self.types.element_count(ty) {
            match self.body.shuffle_index(inst, position).map(|index| index as usize * stride) {
                Some(at) => {
                    let first = sources[at / sources[0].len() % 2].start + at % sources[0].len();
                    self.pool.extend_from_within(first..first + stride);
                }
                None => self.pool.resize(self.pool.len() + stride, Val::UNDEF),
            }
        }
        Ok(())
    }

    pub(super) fn select(&mut self, inst: Value) -> Result<()> {
        let (b, ty) = (self.b, self.body.ty(inst));
        if self.part_count(ty)? == 1 && !self.types.is_aggregate(ty) {
            let (condition, yes, no) = (self.dword(inst, 0)?, self.dword(inst, 1)?, self.dword(inst, 2)?);
            return self.set(inst, &[self.select_part(ty, condition, yes, no)]);
        }
        let (conditions, yes, no) = (self.operand(inst, 0)?, self.operand(inst, 1)?, self.operand(inst, 2)?);
        let parts: Parts = if let [condition] = conditions[..] {
            let pairs =
                self.to_registers(ty, &yes).into_iter().zip(self.to_registers(ty, &no)).zip(self.register_sorts(ty));
            let choose = |((yes, no), sort): ((Val, Val), Traits)| {
                if sort.is_empty() { b.select(condition, yes, no) } else { b.select_boolean(condition, yes, no) }
            };
            self.of_registers(ty, &mut &pairs.map(choose).collect::<Parts>()[..])
        } else {
            (0..yes.len())
                .map(|part| self.select_part(ty, conditions[part / self.stride(ty)], yes[part], no[part]))
                .collect()
        };
        self.set(inst, &parts)
    }

    pub(super) fn freeze(&mut self, inst: Value) -> Result<()> {
        let frozen: Parts = self.operand(inst, 0)?.iter().map(|&part| self.b.freeze(part)).collect();
        self.set(inst, &frozen)
    }
}
