//! Where the arguments and results of a call go, as LLVM's conventions have it.

use smallvec::SmallVec;
use wavesmith_ir::{CallingConvention, Function, ParamAttributes, ParamFlags, Type, TypeKind, Types};
use wavesmith_isa::{Feature, Reg, Target};

use super::{FIRST_CHAIN_VGPR, Inputs};
use crate::error::{Result, within_limit};
use crate::finish::SPARE_SGPRS;
use crate::mir::Bank;
use crate::regalloc::RegSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Reg(Reg),
    /// This many bytes above the stack pointer at the call. For a `byval` argument the pointee itself is there.
    Stack(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// For each argument, the place of each dword.
    pub arguments: Vec<SmallVec<[Location; 2]>>,
    pub results: Vec<Reg>,
    /// A result too large for registers is stored through a private pointer that comes here.
    pub result_pointer: Option<Reg>,
    pub stack_bytes: u64,
}

/// How many registers hold a value. Only 16-bit vector elements share one.
pub fn register_dwords(types: &Types, ty: Type) -> u64 {
    match types.kind(ty) {
        TypeKind::Vector(element, count) if types.bits(element) == 16 => count.div_ceil(2).into(),
        TypeKind::Vector(element, count) => u64::from(count) * register_dwords(types, element),
        TypeKind::Array(element, count) => count.saturating_mul(register_dwords(types, element)),
        TypeKind::Struct { .. } => {
            types.fields(ty).iter().fold(0, |sum, &field| sum.saturating_add(register_dwords(types, field)))
        }
        _ => types.bits(ty).div_ceil(32).into(),
    }
}

/// The SGPRs that a convention gives to `inreg` arguments: those below s30 that no implicit input has.
fn argument_sgprs(
    convention: CallingConvention,
    reserved: Inputs,
    target: &Target,
) -> impl Iterator<Item = Reg> + use<> {
    use Inputs as I;
    let owners = [
        I::DISPATCH_PTR,
        I::DISPATCH_PTR,
        I::QUEUE_PTR,
        I::QUEUE_PTR,
        I::IMPLICIT_ARGS,
        I::IMPLICIT_ARGS,
        I::DISPATCH_ID,
        I::DISPATCH_ID,
        I::GROUP_X,
        I::GROUP_Y,
        I::GROUP_Z,
        I::LDS_KERNEL_ID,
    ];
    let is_graphics = convention == CallingConvention::Gfx;
    let first = if is_graphics || !target.has(Feature::FlatScratch) { 4 } else { 0 };
    let is_taken = move |number: u16| {
        !is_graphics && owners.get(usize::from(number).wrapping_sub(4)).is_some_and(|&owner| reserved.contains(owner))
    };
    (first..30).filter(move |&number| !is_taken(number)).map(Reg::sgpr)
}

/// The registers that a callee gives back as it found them. The return address is not among them: the call sets it.
pub fn preserved_regs(is_graphics: bool, bank: Bank, target: &Target) -> RegSet {
    match (bank, is_graphics) {
        (Bank::Vgpr | Bank::Whole, _) => RegSet::range(40..256) & RegSet::UPPER_EIGHTS,
        (Bank::Agpr, _) if target.has(Feature::UnifiedVgprs) => RegSet::range(32..256),
        (Bank::Agpr, _) => RegSet::EMPTY,
        (Bank::Sgpr, false) => (RegSet::range(32..96) - RegSet::UPPER_EIGHTS) | RegSet::range(96..106),
        (Bank::Sgpr, true) => RegSet::range(4..30) | RegSet::range(32..34) | RegSet::range(64..106),
    }
}

pub fn is_chained(convention: CallingConvention) -> bool {
    matches!(convention, CallingConvention::Chain | CallingConvention::ChainPreserve)
}

/// Whether the hardware starts the function, or a jump that never comes back.
pub fn has_no_caller(convention: CallingConvention) -> bool {
    convention.is_entry() || is_chained(convention)
}

/// The registers of the scalar or the vector arguments of a chain call.
pub fn chain_registers(is_scalar: bool, dwords: usize, target: &Target) -> Result<impl Iterator<Item = Reg> + use<>> {
    let (what, first, end) = match is_scalar {
        true => ("SGPRs for the arguments of a chain", Reg::sgpr(0), SPARE_SGPRS),
        false => (
            "VGPRs for the arguments of a chain",
            Reg::vgpr(FIRST_CHAIN_VGPR),
            Reg::vgpr(target.addressable_vgprs() as u16 - 1),
        ),
    };
    within_limit(what, dwords as u64, (end.0 - first.0).into())?;
    Ok((0..dwords as u16).map(move |index| first.offset(index)))
}

impl Signature {
    pub fn of_chain(function: &Function, types: &Types, target: &Target) -> Result<Self> {
        let mut taken = [0; 2];
        let place = |param: &wavesmith_ir::Param| {
            let is_scalar = param.attributes.flags.contains(ParamFlags::INREG);
            let (taken, dwords) = (&mut taken[usize::from(is_scalar)], register_dwords(types, param.ty) as usize);
            *taken += dwords;
            Ok(chain_registers(is_scalar, *taken, target)?.skip(*taken - dwords).map(Location::Reg).collect())
        };
        Ok(Self { arguments: function.params.iter().map(place).collect::<Result<_>>()?, ..Self::default() })
    }

    pub fn new<'a>(
        types: &Types,
        convention: CallingConvention,
        params: impl Iterator<Item = (Type, &'a ParamAttributes)>,
        result: Type,
        reserved: Inputs,
        target: &Target,
    ) -> Self {
        // Outside graphics, v31 carries the work-item ids.
        let (vgprs, result_vgprs) = if convention == CallingConvention::Gfx { (0..32, 136) } else { (0..31, 32) };
        let (mut sgprs, mut vgprs) = (argument_sgprs(convention, reserved, target), vgprs.map(Reg::vgpr));
        let mut signature = Self::default();
        match u16::try_from(register_dwords(types, result)) {
            Ok(dwords) if dwords <= result_vgprs => signature.results = (0..dwords).map(Reg::vgpr).collect(),
            _ => signature.result_pointer = vgprs.next(),
        }
        let mut push = |bytes: u64, align: u64| {
            let offset = signature.stack_bytes.next_multiple_of(align.max(4));
            signature.stack_bytes = (offset + bytes.next_multiple_of(4)).min(1 << 62);
            Location::Stack(offset as u32)
        };
        let place = |(ty, attributes): (Type, &ParamAttributes)| {
            if let Some(pointee) = attributes.byval {
                return smallvec::smallvec![push(
                    types.size(pointee),
                    attributes.align.unwrap_or(types.align(pointee))
                )];
            }
            let dword = |_| {
                let scalar = attributes.flags.contains(ParamFlags::INREG).then(|| sgprs.next()).flatten();
                scalar.or_else(|| vgprs.next()).map_or_else(|| push(4, 4), Location::Reg)
            };
            (0..register_dwords(types, ty)).map(dword).collect()
        };
        let arguments = params.map(place).collect();
        Self { arguments, ..signature }
    }
}
