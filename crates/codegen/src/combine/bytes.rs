//! Follows single bytes through masks, shifts and permutations, so that a chain of those becomes one instruction.

use wavesmith_isa::Feature;
use wavesmith_isa::Op::*;

use super::Combiner;
use crate::lir::{Action, AluMods, Kind, PACK_LOW_HALVES, Val};

/// A byte of a value, or zero.
type Byte = Option<(Val, u8)>;
type Bytes = [Byte; 4];

const DEPTH: u32 = 3;
/// The selector of `v_perm_b32` for a byte of zeros.
const ZERO_BYTE: u32 = 0x0c;

impl Combiner<'_> {
    fn own_bytes(&self, val: Val) -> Bytes {
        std::array::from_fn(|index| (self.func[val].max >> (8 * index) != 0).then_some((val, index as u8)))
    }

    /// Where each byte of `val` comes from.
    #[inline]
    fn bytes(&self, val: Val, depth: u32) -> Bytes {
        self.opened_bytes(val, depth).unwrap_or_else(|| self.own_bytes(val))
    }

    #[inline]
    fn opened_bytes(&self, val: Val, depth: u32) -> Option<Bytes> {
        let Kind::Alu(
            op @ (v_and_b32 | v_or_b32 | v_lshlrev_b32 | v_lshrrev_b32 | v_bfe_u32 | v_perm_b32),
            AluMods::NONE,
        ) = self.func[val].kind
        else {
            return None;
        };
        (depth > 0 && self.is_open(val)).then(|| self.trace(op, self.func.args(val), depth - 1))?
    }

    fn trace(&self, op: wavesmith_isa::Op, args: &[Val], depth: u32) -> Option<Bytes> {
        let in_bytes =
            |at: usize| self.func.constant(args[at]).filter(|bits| bits % 8 == 0).map(|bits| bits as usize / 8);
        let pick = |from: Val, index_for: &dyn Fn(usize) -> Option<usize>| {
            let source = self.bytes(from, depth);
            Some(std::array::from_fn(|index| *source.get(index_for(index)?)?))
        };
        match op {
            v_and_b32 => {
                let mask = self.func.constant(args[0])?.to_le_bytes();
                mask.iter()
                    .all(|byte| matches!(byte, 0 | 0xff))
                    .then(|| pick(args[1], &|index| (mask[index] != 0).then_some(index)))?
            }
            v_lshlrev_b32 => in_bytes(0).and_then(|count| pick(args[1], &|index| index.checked_sub(count))),
            v_lshrrev_b32 => in_bytes(0).and_then(|count| pick(args[1], &|index| Some(index + count))),
            v_bfe_u32 => {
                let (start, width) = (in_bytes(1)?, in_bytes(2)?);
                pick(args[0], &|index| (index < width % 4).then_some(index + start % 4))
            }
            v_perm_b32 => {
                let selector = self.func.constant(args[2])?.to_le_bytes();
                let sources = [self.bytes(args[1], depth), self.bytes(args[0], depth)];
                let is_plain = selector.iter().all(|&choice| choice < 8 || u32::from(choice) == ZERO_BYTE);
                is_plain.then(|| selector.map(|choice| *sources.as_flattened().get(usize::from(choice))?))
            }
            _ => {
                let (left, right) = (self.opened_bytes(args[0], depth), self.opened_bytes(args[1], depth));
                left.or(right)?;
                let (left, right) =
                    (left.unwrap_or_else(|| self.own_bytes(args[0])), right.unwrap_or_else(|| self.own_bytes(args[1])));
                (0..4)
                    .all(|index| left[index].and(right[index]).is_none())
                    .then(|| std::array::from_fn(|index| left[index].or(right[index])))
            }
        }
    }

    /// The dword that holds the low `count` bytes of `val` side by side, and where they start in it.
    #[inline]
    pub(super) fn low_bytes(&self, val: Val, count: usize) -> (Val, u8) {
        let Some(bytes) = self.opened_bytes(val, DEPTH) else { return (val, 0) };
        let follows = |&(source, first): &(Val, u8)| {
            usize::from(first) % count == 0
                && (1..count).all(|index| bytes[index] == Some((source, first + index as u8)))
        };
        bytes[0].filter(follows).unwrap_or((val, 0))
    }

    /// Says whether it has replaced the node.
    pub(super) fn move_bytes(&mut self, val: Val) -> bool {
        let (Kind::Alu(op, _), args) = (self.func[val].kind, self.func.args(val)) else { return false };
        if op == v_perm_b32
            && self.func.constant(args[2]) == Some(PACK_LOW_HALVES)
            && self.pack_in_place(val, args[0], args[1])
        {
            return true;
        }
        let args = self.func.args(val);
        let opened = args.iter().filter(|&&arg| self.opened_bytes(arg, 1).is_some());
        let Some(saves) = opened.map(|&arg| usize::from(self.uses.count(arg) == 1)).reduce(|sum, one| sum + one) else {
            return false;
        };
        // Fewer sources may lie nearer.
        let candidates = [DEPTH, 1].map(|depth| self.trace(op, args, depth));
        for bytes in candidates.into_iter().flatten() {
            let mut sources = bytes.iter().flatten().map(|byte| byte.0);
            let Some(low) = sources.next() else { continue };
            let high = sources.find(|&source| source != low);
            if sources.any(|source| source != low && Some(source) != high) {
                continue;
            }
            if high.is_none() && self.move_within(val, low, &bytes) {
                return true;
            }
            let needed = if op == v_perm_b32 {
                0
            } else {
                1 + usize::from(op == v_or_b32 && high.is_some() || !self.target.has(Feature::LongFormLiteral))
            };
            if self.is_vector(val) && saves >= needed {
                let choice = |byte: &Byte| {
                    byte.map_or(ZERO_BYTE, |(source, index)| u32::from(index) + 4 * u32::from(source != low))
                };
                let selector = self.constant(bytes.iter().rev().fold(0, |selector, byte| selector << 8 | choice(byte)));
                self.replace(val, v_perm_b32, &[high.unwrap_or(low), low, selector]);
                return true;
            }
        }
        false
    }

    /// Makes `val` a mask, a shift or a field of one source, if it is that.
    #[inline(never)]
    fn move_within(&mut self, val: Val, source: Val, bytes: &Bytes) -> bool {
        let own = self.own_bytes(source);
        let is = |index_for: &dyn Fn(usize) -> Option<usize>| {
            (0..4).all(|index| bytes[index] == index_for(index).and_then(|from| *own.get(from)?))
        };
        let (count, first) = (bytes.iter().flatten().count(), bytes[0].map_or(0, |byte| usize::from(byte.1)));
        let leading = bytes.iter().take_while(|byte| byte.is_none()).count();
        if *bytes == own {
            self.alias(val, source);
        } else if is(&|index| bytes[index].map(|_| index)) {
            let mask = self.constant(u32::from_le_bytes(bytes.map(|byte| byte.map_or(0, |_| 0xff))));
            self.replace(val, v_and_b32, &[mask, source]);
        } else if is(&|index| Some(index + first)) {
            self.replace(val, v_lshrrev_b32, &[Val::small(8 * first), source]);
        } else if is(&|index| index.checked_sub(leading)) {
            self.replace(val, v_lshlrev_b32, &[Val::small(8 * leading), source]);
        } else if is(&|index| (index < count).then_some(index + first)) {
            self.replace(val, v_bfe_u32, &[source, Val::small(8 * first), Val::small(8 * count)]);
        } else {
            return false;
        }
        true
    }

    pub(super) fn byte_to_float(&mut self, val: Val, source: Val) {
        if let Some([Some((inner, index)), None, None, None]) = self.opened_bytes(source, DEPTH) {
            self.replace(
                val,
                [v_cvt_f32_ubyte0, v_cvt_f32_ubyte1, v_cvt_f32_ubyte2, v_cvt_f32_ubyte3][usize::from(index)],
                &[inner],
            );
        }
    }

    /// The sign extension of a narrow load that nothing else reads becomes the load's job.
    pub(super) fn signed_field(&mut self, val: Val, source: Val, width: Val) {
        let Some(bits @ (8 | 16)) = self.func.constant(width) else { return };
        if let Kind::Access(index) = self.func[source].kind
            && let access = &mut self.func.accesses[index as usize]
            && (access.action, u32::from(access.bytes) * 8, access.keeps_half) == (Action::Load, bits, false)
            && self.uses.count(source) == 1
        {
            access.action = Action::LoadSigned;
            self.func[source].max = u32::MAX;
            return self.alias(val, source);
        }
        match self.low_bytes(source, bits as usize / 8) {
            (inner, _) if inner == source => {}
            (inner, start) => self.replace(val, v_bfe_i32, &[inner, Val::small(8 * usize::from(start)), width]),
        }
    }

    /// A store of a byte or two can take them from either half of a dword.
    pub(super) fn narrow_store(&mut self, val: Val, index: u32) {
        let access = self.func.accesses[index as usize];
        if access.action != Action::Store || access.bytes >= 4 {
            return;
        }
        let mut args = self.func.copy_args(val);
        let data = &mut args[access.space.address_dwords()];
        if let (whole, start @ (0 | 2)) = self.low_bytes(*data, access.bytes.into()) {
            *data = whole;
            self.func.accesses[index as usize].is_high = start == 2;
            self.rewrite(val, Kind::Access(index), &args);
        }
    }
}
