//! Where pointers come from: symbols, and arithmetic on other pointers.

use smallvec::smallvec;
use wavesmith_ir::{AddressSpace, Flags, GepStep, Linkage, Symbol, Type, Value, Visibility};
use wavesmith_isa::Reg;
use wavesmith_object::Abi;

use super::memory::Transfer;
use super::{Lowering, Parts};
use crate::error::{Result, unsupported};
use crate::lir::{Kind, Traits, Val, Words, push};
use crate::mir::{Reach, SymbolUse};

impl Lowering<'_> {
    /// The high dword of the flat addresses that stand for LDS or for scratch.
    pub(super) fn aperture(&self, space: AddressSpace) -> Val {
        let reg = if space == AddressSpace::LOCAL { Reg::SHARED_BASE } else { Reg::PRIVATE_BASE };
        self.b.pure(Kind::Special(reg), &[], 1, Traits::empty())
    }

    fn symbol_node(&self, symbol: Symbol, reach: Reach) -> Val {
        let wanted = SymbolUse { symbol, reach };
        let known = self.b.func().symbols.iter().rev().take(16).position(|&known| known == wanted);
        let count = self.b.func().symbols.len();
        let index =
            known.map_or_else(|| push(&mut self.b.func_mut().symbols, wanted), |back| (count - 1 - back) as u32);
        self.b.pure(Kind::Address(index), &[], if reach == Reach::Absolute { 1 } else { 2 }, Traits::empty())
    }

    /// Where a call goes.
    pub(super) fn callee_address(&mut self, callee: Value) -> Result<Parts> {
        match self.body.op(callee).symbol() {
            Some(symbol @ Symbol::Function(id))
                if crate::abi::is_called_by_label(&self.module.functions[id], self.setting.options.abi) =>
            {
                Ok(self.symbol_node(symbol, Reach::OwnCopy).parts(2).collect())
            }
            _ => self.get(callee),
        }
    }

    pub(super) fn symbol_address(&self, symbol: Symbol, ty: Type) -> Result<Parts> {
        let (b, module, space) = (self.b, self.module, self.module.symbol_address_space(symbol));
        let (linkage, visibility, dso_local) = match symbol {
            Symbol::Function(id) => {
                (module.functions[id].linkage, module.functions[id].visibility, module.functions[id].dso_local)
            }
            Symbol::Global(id) => {
                (module.globals[id].linkage, module.globals[id].visibility, module.globals[id].dso_local)
            }
            Symbol::Alias(id) => {
                (module.aliases[id].linkage, module.aliases[id].visibility, module.aliases[id].dso_local)
            }
        };
        if let Symbol::Global(id) = symbol
            && let Some(address) = self.setting.lds.address(self.setting.id, id)
        {
            if module.globals[id].initializer.is_some_and(|value| !module.constants.op(value).is_undef_or_poison()) {
                return unsupported(format_args!("an initializer for the LDS variable @{}", module.globals[id].name));
            }
            if crate::abi::is_placed_by_linker(&module.globals[id], self.setting.options.abi) {
                return Ok(smallvec![
                    b.bounded(self.symbol_node(symbol, Reach::Absolute), self.setting.target.lds_size())
                ]);
            }
            return Ok(smallvec![b.int(address)]);
        }
        if space.pointer_bits() != 64 && space != AddressSpace::CONSTANT_32BIT {
            return unsupported(format_args!("@{} in address space {}", module.symbol_name(symbol), space.0));
        }
        // Only the GOT can say that a weak symbol is missing.
        let binds_here =
            dso_local || linkage.is_local() || visibility != Visibility::Default && linkage != Linkage::ExternWeak;
        // The graphics drivers' loaders build no GOT.
        let mut address: Parts = if binds_here || matches!(self.setting.options.abi, Abi::Mesa | Abi::Pal) {
            self.symbol_node(symbol, Reach::Relative).parts(2).collect()
        } else {
            let entry: Words = self.symbol_node(symbol, Reach::Indirect).parts(2).collect();
            self.load_bytes(&self.place(AddressSpace::CONSTANT, &entry)?, 8, Transfer::constant(8))
        };
        address.truncate(self.stride(ty));
        Ok(address)
    }

    pub(super) fn element_pointer(&mut self, inst: Value) -> Result<()> {
        let (b, ty) = (self.b, self.body.ty(inst));
        let space = self.types.address_space(ty).unwrap_or_default();
        let (base, stride) = (self.span(self.body.operand(inst, 0))?, self.stride(ty));
        let mut promises = Traits::empty();
        promises.set(Traits::NO_UNSIGNED_WRAP, self.body.flags(inst).contains(Flags::NUW));
        let mut parts = Parts::new();
        for element in 0..self.types.element_count(ty) as usize {
            let mut pointer = Words::from_slice(&self.pool[base.start + element * stride % base.len()..][..stride]);
            let mut wide = (space.index_bits() > 32).then(|| b.address([pointer[0], pointer[1]]));
            for step in self.body.gep_steps(self.types, inst) {
                match (step, &mut wide) {
                    (GepStep::Constant(offset), Some(address)) => {
                        address.constant = address.constant.wrapping_add(offset)
                    }
                    (GepStep::Constant(offset), None) => pointer[0] = b.add_with(pointer[0], offset as u32, promises),
                    (GepStep::Scaled { index, stride: scale }, wide) => {
                        let (span, index_type) = (self.span(index)?, self.body.ty(index));
                        let (len, bits) = (self.stride(index_type), self.types.scalar_bits(index_type));
                        let index = &self.pool[span.start + element * len % span.len()..][..len];
                        match (
                            wide,
                            &self.resize_integer(
                                index,
                                bits,
                                if bits > 32 { space.index_bits().next_multiple_of(32) } else { 32 },
                                true,
                            )[..],
                        ) {
                            (Some(address), &[index]) => b.add_signed_index(address, index, scale as i64),
                            (Some(address), index) => b.add_index(address, [index[0], index[1]], scale as i64),
                            (None, index) => {
                                pointer[0] =
                                    b.add_with(pointer[0], b.mul_with(index[0], scale as u32, promises), promises)
                            }
                        }
                    }
                }
            }
            match wide {
                // A buffer resource has an address of 48 bits, and the rest stays.
                Some(address) if stride > 2 => {
                    let [low, high] = b.pointer(address);
                    parts.extend([low, b.merge_bits(0xffff, high, pointer[1])].into_iter().chain(pointer.drain(2..)));
                }
                Some(address) => parts.extend(b.pointer(address)),
                None => parts.extend(pointer),
            }
        }
        self.set(inst, &parts)
    }
}
