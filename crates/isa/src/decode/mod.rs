//! Bytes to instructions.

mod memory;
mod vector;

use crate::constant::{LITERAL, inline_code, inline_value, literal_for, literal_value};
use crate::encode::{DUAL_TAG, VINTERP_TAG, immediate_source, long_tags, scalar_code, short_vgpr_source};
use crate::{
    EncodeError, Feature, Form, Format, Inst, Kinds, Op, OpFlags, Reg, Src, Target, encode, encode_dual, layout,
};

/// One instruction, or a dual-issue pair. Tied sources are filled in.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Decoded {
    pub inst: Inst,
    pub second: Option<Inst>,
    /// In bytes.
    pub size: u32,
}

impl Decoded {
    /// Fills in tied sources. The encoder knows which operands and modifiers are legal, and how long the result is.
    pub(crate) fn checked(mut inst: Inst, mut second: Option<Inst>, target: &Target) -> Result<Decoded, EncodeError> {
        for inst in std::iter::once(&mut inst).chain(&mut second) {
            if let Some(tied) = inst.op.info().tied().filter(|_| inst.defs[0].is_some()) {
                inst.srcs[tied] = inst.defs[0].into();
            }
            if inst.op.info().defs()[1].allows(Kinds::VGPR) {
                inst.defs[1] = inst.srcs[0].reg();
            }
        }
        let encoded = second.map_or_else(|| encode(&inst, target), |second| encode_dual(&inst, &second, target))?;
        Ok(Decoded { inst, second, size: 4 * encoded.words().len() as u32 })
    }

    /// The instruction, or both of a pair.
    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        std::iter::once(&self.inst).chain(&self.second)
    }

    /// Where a branch at `address` goes when it is taken.
    pub fn branch_target(&self, address: u64) -> Option<u64> {
        let distance = i64::from(self.inst.mods.imm as i16) * 4;
        self.inst.op.has(OpFlags::JUMPS).then(|| (address + 4).wrapping_add_signed(distance))
    }
}

/// The instruction at the start of `bytes`, if the target has one with that encoding.
pub fn decode(bytes: &[u8], target: &Target) -> Option<Decoded> {
    let (inst, second) = Reader::new(bytes, target)?.instruction()?;
    let scaled = || Reader::new(bytes.get(8..)?, target)?.instruction().filter(|next| next.0.op.takes_scales());
    let decoded = match (inst.op == Op::v_mfma_ld_scale_b32).then(scaled).flatten() {
        Some((mut matrix, _)) => {
            (matrix.form, matrix.mods.matrix.abid) = (Form::DualSecond, 0);
            Decoded::checked(Inst { form: Form::DualFirst, ..inst }, Some(matrix), target)
        }
        None => Decoded::checked(inst, second, target),
    };
    decoded.ok().filter(|decoded| decoded.size as usize <= bytes.len())
}

struct Reader<'a> {
    target: &'a Target,
    /// Zero past the end of the code.
    words: [u32; 5],
    /// The first three words.
    bits: u128,
    /// How many words come before a literal or a DPP word.
    fixed_words: usize,
}

impl<'a> Reader<'a> {
    fn new(bytes: &[u8], target: &'a Target) -> Option<Reader<'a>> {
        let given = Some(bytes.as_chunks::<4>().0).filter(|words| !words.is_empty())?;
        let words = std::array::from_fn(|index| given.get(index).map_or(0, |&word| u32::from_le_bytes(word)));
        let bits = (0..3).map(|index| u128::from(words[index]) << (32 * index)).sum();
        Some(Reader { target, words, bits, fixed_words: 1 })
    }

    fn field(&self, start: u32, width: u32) -> u16 {
        (self.bits >> start & ((1 << width) - 1)) as u16
    }

    fn register(&self, code: u16) -> Reg {
        Reg(scalar_code(Reg(code), self.target) as u16)
    }

    fn start(&self, format: Format, opcode: u16) -> Option<Inst> {
        Some(Inst::new(Op::from_opcode(self.target, format, opcode)?, &[], &[]))
    }

    /// Sets the results and sources that the operation has, from their fields' values.
    fn fill(&self, inst: &mut Inst, defs: &[u16], codes: &[u16]) {
        let info = inst.op.info();
        for (index, &code) in defs.iter().enumerate().filter(|(index, _)| info.defs()[*index].exists()) {
            inst.defs[index] = self.register(code);
        }
        for (index, &code) in codes.iter().enumerate().filter(|(index, _)| info.srcs()[*index].exists()) {
            let ty = inst.src_type(index, self.target);
            inst.srcs[index] = if code == LITERAL {
                let literal = self.words[self.fixed_words];
                let value = literal_value(literal, ty);
                let could_be_inline = inline_code(value, ty).is_some() && info.srcs()[index].allows(Kinds::INLINE);
                let usual = !could_be_inline && literal_for(value, ty) == Some(literal);
                if usual { Src::Const(value) } else { Src::Literal(literal) }
            } else {
                inline_value(code, ty).map_or(Src::Reg(self.register(code)), Src::Const)
            };
        }
    }

    fn instruction(mut self) -> Option<(Inst, Option<Inst>)> {
        let (word, (vop3, vop3p)) = (self.words[0], long_tags(self.target.generation()));
        self.fixed_words = 1 + usize::from(word >= 0xc000_0000);
        let has_pairs = self.target.has(Feature::DualIssue);
        let inst = match word >> 24 {
            0x00..=0x7f => self.short_valu(),
            0x80..=0xbf => self.salu(),
            _ if word >> 23 == vop3p >> 23 => self.long_valu(Format::Vop3p),
            _ if word >> 26 == vop3 >> 26 => self.long_valu(Format::Vop3),
            _ if word >> 23 == VINTERP_TAG >> 23 => self.long_valu(Format::Vinterp),
            _ if has_pairs && word >> 26 == DUAL_TAG >> 26 => return self.dual().map(|pair| (pair.0, Some(pair.1))),
            _ => layout::of_word(word, self.target.generation()).and_then(|found| self.laid_out(found.0, found.1)),
        };
        Some((inst?, None))
    }

    fn salu(&self) -> Option<Inst> {
        let (def, codes) = (self.field(16, 7), [self.field(0, 8), self.field(8, 8)]);
        let (format, opcode) = match self.field(23, 7) {
            0x7d => (Format::Sop1, self.field(8, 8)),
            0x7e => (Format::Sopc, self.field(16, 7)),
            0x7f => (Format::Sopp, self.field(16, 7)),
            opcode @ 0x60.. => (Format::Sopk, opcode - 0x60),
            opcode => (Format::Sop2, opcode),
        };
        let mut inst = self.start(format, opcode)?;
        if matches!(format, Format::Sopk | Format::Sopp) {
            let takes_literal = inst.op.info().srcs()[0].kinds == Kinds::LITERAL;
            self.fill(&mut inst, &[def], &[if takes_literal { LITERAL } else { def }]);
            inst.mods.imm = self.field(0, 16).into();
        } else {
            let mut sources = [codes[0], LITERAL, LITERAL];
            sources[short_vgpr_source(inst.op)] = codes[1];
            self.fill(&mut inst, &[def], &sources);
            inst.mods.imm = immediate_source(inst.op).map_or(0, |index| codes[index].into());
        }
        Some(inst)
    }
}
