//! LLVM's calling conventions, as a caller sees them. Code generation has its own account, which this one judges.

use std::ops::Range;

use wavesmith_ir::eval::{sign_extend, truncate};
use wavesmith_ir::{AddressSpace, CallingConvention, Function, ParamFlags, Type, Types};
use wavesmith_isa::{Feature, Reg, Target};
use wavesmith_object::Abi;

use super::Failure;
use crate::interpret::{Datum, Leaf, Shapes};
use crate::memory::hash;

/// How many VGPRs the graphics conventions pass values in.
const SHADER_VGPRS: u16 = 136;
pub const VGPR_COUNT: u16 = 256;
pub const SGPR_COUNT: u16 = 106;

/// Where one dword of an argument or result is.
#[derive(Clone, Copy)]
pub enum Slot {
    Register(Reg),
    /// This many bytes above the stack pointer.
    Stack(u64),
}

/// Some bits of one leaf, and their position in one of the value's dwords.
#[derive(Clone, Copy)]
pub struct Piece {
    pub leaf: usize,
    pub first_bit: u32,
    pub width: u32,
    pub dword: usize,
    pub shift: u32,
}

/// Each scalar starts a new dword, except that the 16-bit elements of a vector go in pairs.
fn pieces(types: &Types, ty: Type, leaves: &[Leaf]) -> Vec<Piece> {
    fn pair_up(types: &Types, ty: Type, is_high_half: &mut Vec<bool>) {
        let is_packed = types.is_vector(ty) && types.scalar_bits(ty) == 16;
        match types.member_count(ty) {
            count if is_packed => is_high_half.extend((0..count).map(|index| index % 2 == 1)),
            0 => is_high_half.extend((0..types.bits(ty).div_ceil(128)).map(|_| false)),
            _ if types.size(ty) == 0 => {}
            count => (0..count).for_each(|index| pair_up(types, types.member(ty, index), is_high_half)),
        }
    }
    let (mut is_high_half, mut pieces, mut dword_count) = (Vec::new(), Vec::new(), 0);
    pair_up(types, ty, &mut is_high_half);
    for (leaf, (shape, is_high)) in leaves.iter().zip(is_high_half).enumerate() {
        for first_bit in (0..shape.format.bits).step_by(32) {
            dword_count += usize::from(!is_high);
            let width = (shape.format.bits - first_bit).min(32);
            pieces.push(Piece { leaf, first_bit, width, dword: dword_count - 1, shift: if is_high { 16 } else { 0 } });
        }
        // A fat pointer's offset is its lowest dword, but is passed after its descriptor.
        if shape.pointer == Some(AddressSpace::BUFFER_FAT) && shape.format.bits == 32 {
            let fat = pieces.iter_mut().rev().take(5);
            fat.zip([2, 3, 4, 5, 1]).for_each(|(piece, from_end)| piece.dword = dword_count - from_end);
        }
    }
    pieces
}

pub fn dword_count(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.dword + 1).max().unwrap_or(0)
}

/// A value that crosses the call.
pub struct Passed {
    pub leaves: std::rc::Rc<[Leaf]>,
    pub pieces: Vec<Piece>,
    pub flags: ParamFlags,
}

impl Passed {
    pub fn new(types: &Types, ty: Type, flags: ParamFlags) -> Result<Self, Failure> {
        let leaves =
            Shapes::default().leaves(types, ty).ok_or_else(|| Failure::Impossible("a value is too large".into()))?;
        Ok(Self { pieces: pieces(types, ty, &leaves), leaves, flags })
    }

    /// How many bits of its dword a narrow integer is extended to, and what they then are.
    pub fn extended(&self, piece: &Piece, bits: u128) -> (u32, u32) {
        let field = truncate(bits >> piece.first_bit, piece.width);
        match self.flags & (ParamFlags::ZEROEXT | ParamFlags::SIGNEXT) {
            ParamFlags::ZEROEXT if self.leaves.len() == 1 => (32, field as u32),
            ParamFlags::SIGNEXT if self.leaves.len() == 1 => (32, sign_extend(field, piece.width) as u32),
            _ => (piece.width, field as u32),
        }
    }

    /// The bits that the value does not define are junk.
    pub fn to_dwords(&self, data: &[Datum], junk: u64) -> Vec<u32> {
        let mut dwords = vec![hash(junk) as u32; dword_count(&self.pieces)];
        for piece in &self.pieces {
            let (width, field) = self.extended(piece, data[piece.leaf].bits);
            let mask = (u32::MAX >> (32 - width)) << piece.shift;
            dwords[piece.dword] = dwords[piece.dword] & !mask | field << piece.shift;
        }
        dwords
    }
}

/// Hands out the places of a function's arguments, in order.
pub struct Assigner {
    scalar: std::vec::IntoIter<u16>,
    vector: Range<u16>,
    pub stack_bytes: u64,
}

impl Assigner {
    /// In the C convention s4 to s15 and v31 carry what the dispatcher gave the kernel, except what `callee` turns down.
    pub fn new(convention: CallingConvention, callee: Option<&Function>, abi: Abi, target: &Target) -> Self {
        const INPUTS: [(&str, Range<u16>); 8] = [
            ("dispatch-ptr", 4..6),
            ("queue-ptr", 6..8),
            ("implicitarg-ptr", 8..10),
            ("dispatch-id", 10..12),
            ("workgroup-id-x", 12..13),
            ("workgroup-id-y", 13..14),
            ("workgroup-id-z", 14..15),
            ("lds-kernel-id", 15..16),
        ];
        let is_unwanted =
            |name| callee.is_some_and(|callee| callee.attributes.get(&format!("amdgpu-no-{name}")).is_some());
        let spare = INPUTS.into_iter().filter(|row| is_unwanted(row.0)).flat_map(|row| row.1);
        let (scalar, vector): (Vec<u16>, _) = match convention {
            // Mesa's shaders start with a pointer to its own buffers.
            shader if shader.is_shader() => ((if abi == Abi::Mesa { 2 } else { 0 }..106).collect(), 0..SHADER_VGPRS),
            CallingConvention::Gfx => ((4..30).collect(), 0..32),
            // Without flat scratch, its descriptor is in s[0:3].
            _ => ((0..4).filter(|_| target.has(Feature::FlatScratch)).chain(spare).chain(16..30).collect(), 0..31),
        };
        Self { scalar: scalar.into_iter(), vector, stack_bytes: 0 }
    }

    pub fn dword(&mut self, flags: ParamFlags) -> Slot {
        let scalar = if flags.contains(ParamFlags::INREG) { self.scalar.next().map(Reg::sgpr) } else { None };
        scalar
            .or_else(|| self.vector.next().map(Reg::vgpr))
            .map_or_else(|| Slot::Stack(self.stack(4, 4)), Slot::Register)
    }

    pub fn next_sgpr(&self) -> Option<Reg> {
        self.scalar.as_slice().first().copied().map(Reg::sgpr)
    }

    pub fn stack(&mut self, size: u64, align: u64) -> u64 {
        let offset = self.stack_bytes.next_multiple_of(align.max(4));
        self.stack_bytes = offset + size.next_multiple_of(4);
        offset
    }
}

pub fn has_implicit_inputs(convention: CallingConvention) -> bool {
    convention != CallingConvention::Gfx && !convention.is_shader()
}

/// The register of each dword of a result. None if they are too many, and so go through a hidden first argument.
pub fn result_registers(convention: CallingConvention, leaves: &[Leaf], pieces: &[Piece]) -> Option<Vec<Reg>> {
    let (mut scalars, mut vectors) = (0..106, 0..if has_implicit_inputs(convention) { 32 } else { SHADER_VGPRS });
    // A double is split into integers.
    let is_integer = |leaf: &Leaf| leaf.format.float.is_none() || leaf.format.bits > 32;
    let register = |dword: &[Piece]| match convention.is_shader() && is_integer(&leaves[dword[0].leaf]) {
        true => scalars.next().map(Reg::sgpr),
        false => vectors.next().map(Reg::vgpr),
    };
    pieces.chunk_by(|first, second| first.dword == second.dword).map(register).collect()
}

/// From v40 on, every other run of eight.
pub fn is_saved_vgpr(number: u16) -> bool {
    number >= 40 && number / 8 % 2 == 1
}

/// The stack and frame pointers, and in the C convention the runs that the callee saves.
pub fn is_saved_sgpr(convention: CallingConvention, number: u16) -> bool {
    matches!(number, 32 | 33)
        || has_implicit_inputs(convention) && matches!(number, 34..=39 | 48..=55 | 64..=71 | 80..=87 | 96..=105)
}

/// Those that any callee may overwrite. LLVM's graphics convention saves more than ours relies on.
pub fn is_scratch_sgpr(convention: CallingConvention, number: u16) -> bool {
    !is_saved_sgpr(convention, number) && (has_implicit_inputs(convention) || (34..64).contains(&number))
}
