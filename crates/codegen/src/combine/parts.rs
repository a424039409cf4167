//! Lets an integer operation read a byte or a half of a source by itself, on the chips that have SDWA.

use wavesmith_isa::Op::*;
use wavesmith_isa::{Mods, Part, Rest, Sdwa, Traits};

use super::Combiner;
use crate::lir::{AluMods, Kind, MachineOp, Val, push};

impl Combiner<'_> {
    /// The dword that `val` is a part of, the part, and whether its sign is extended.
    fn part_of(&self, val: Val) -> Option<(Val, Part, bool)> {
        let signed = || {
            if let Some((inner, count)) = self.with_constant(val, v_ashrrev_i32) {
                return Some((inner, count, 32 - count));
            }
            let [inner, start, width] = self.func.match_alu(val, v_bfe_i32)?;
            Some((inner, self.func.constant(start)?, self.func.constant(width)?))
        };
        let unsigned = self.field_of(val);
        let (inner, start, width) = unsigned.or_else(signed)?;
        let part = match (start % 8, width) {
            (0, 8) if start < 32 => Part::ALL[start as usize / 8],
            (0, 16) if start == 0 => Part::Word0,
            (0, 16) if start == 16 => Part::Word1,
            _ => return None,
        };
        Some((inner, part, unsigned.is_none()))
    }

    #[inline]
    pub(super) fn read_parts(&mut self, val: Val) {
        let Kind::Alu(op, AluMods::NONE) = self.func[val].kind else { return };
        let is_plain = matches!(
            op,
            v_add_nc_u32
                | v_sub_nc_u32
                | v_and_b32
                | v_or_b32
                | v_xor_b32
                | v_lshlrev_b32
                | v_mul_u32_u24
                | v_mul_i32_i24
                | v_cvt_f32_u32
                | v_cvt_f32_i32
        );
        if !is_plain || !self.uses.is_used(val) || !self.target.allows(op, Traits::SDWA) || !self.is_vector(val) {
            return;
        }
        let mut args = self.func.copy_args(val);
        let mut sdwa = Sdwa { result: Part::Dword, rest: Rest::Zero, sources: [Part::Dword; 2], sign_extend: 0 };
        for (place, arg) in args.iter_mut().enumerate() {
            if let Some((inner, part, is_signed)) = self.is_absorbable(*arg).then(|| self.part_of(*arg)).flatten() {
                (*arg, sdwa.sources[place]) = (inner, part);
                sdwa.sign_extend |= u8::from(is_signed) << place;
            }
        }
        // This form has no room for a literal.
        let is_cheap =
            |&arg: &Val| self.is_vector(arg) || self.func.constant(arg).is_none_or(|bits| bits <= Val::LAST_SMALL);
        if sdwa.sources != [Part::Dword; 2] && args.iter().all(is_cheap) && self.fits(op, &args) {
            let mods = Mods { sdwa: Some(sdwa), ..Mods::default() };
            let machine = MachineOp::new(op, &[1, 1][..args.len()]).with_mods(mods);
            let index = push(&mut self.func.machine_ops, machine);
            self.rewrite(val, Kind::Machine(index), &args);
        }
    }
}
