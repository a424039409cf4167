//! The functions that a program may call, and the calls. Each calls only earlier ones, and perhaps itself.

use wavesmith_ir::{
    Access, CallSite, CallingConvention, CastOp, Function, FunctionFlags, FunctionId, Intrinsic, Linkage, Param,
    ParamAttributes, ParamFlags, Symbol, TailCall, Type, TypeKind, Value,
};

use super::memory::Array;
use super::stack::EXTRA_ARGUMENTS;
use super::values::Known;
use super::{Features, Generator};

/// What a pointer to the caller's stack points to.
const LENT_BYTES: u64 = 32;
/// Such a result is all in VGPRs, and a function may have only 64.
const WIDEST_GRAPHICS_RESULT_BYTES: u64 = 224;

fn is_lent(param: &Param) -> bool {
    matches!(param.ty, Type::PTR_PRIVATE | Type::PTR_FLAT)
}

/// All that a caller must know of a function.
fn signature(function: &Function) -> Function {
    let &Function { convention, return_type, return_attributes, is_variadic, .. } = function;
    let params = function.params.clone();
    Function { convention, return_type, return_attributes, is_variadic, params, ..Function::default() }
}

fn extra_arguments(callee: &Function) -> &'static [Type] {
    if callee.is_variadic { &EXTRA_ARGUMENTS } else { &[] }
}

fn site_for(callee: &Function) -> CallSite {
    let &Function { convention, return_attributes, .. } = callee;
    let extra = extra_arguments(callee).iter().map(|_| ParamAttributes::default());
    let arguments = callee.params.iter().map(|param| param.attributes).chain(extra).collect();
    let fixed_arguments = callee.is_variadic.then_some(callee.params.len() as u32);
    CallSite { convention, return_attributes, arguments, fixed_arguments, ..CallSite::default() }
}

impl Generator {
    pub(super) fn add_callees(&mut self) {
        // The graphics convention passes on no work-item ids, so it is not mixed with the others.
        let is_graphics = self.has(Features::BEYOND_LLC) && self.one_in(4);
        for index in 0..self.rng.usize(1..=3) {
            let mut function = match self.callees.last().copied().filter(|_| self.one_in(3)) {
                Some(twin) => signature(&self.module.functions[twin]),
                None => self.new_signature(is_graphics),
            };
            function.name = format!("callee{index}");
            let id = self.module.functions.push(function.clone());
            if function.is_variadic || !self.one_in(8) {
                self.module.functions[id] = self.define_callee(id, function);
            }
            self.callees.push(id);
        }
    }

    fn new_signature(&mut self, is_graphics: bool) -> Function {
        use CallingConvention::{C, Fast, Gfx};
        let most = if self.one_in(6) { 40 } else { 5 };
        let mut params = self.params(&[Type::PTR_GLOBAL, Type::I32], most);
        params.iter_mut().for_each(|param| param.attributes = self.extension(param.ty));
        params[1].attributes.flags.set(ParamFlags::INREG, self.one_in(5));
        let return_type = match self.callees.last().copied().filter(|_| self.rng.bool()) {
            Some(earlier) => self.module.functions[earlier].return_type,
            None if self.one_in(5) => Type::VOID,
            None => self.any_type(),
        };
        let is_too_wide = is_graphics
            && return_type != Type::VOID
            && self.module.types.size(return_type) > WIDEST_GRAPHICS_RESULT_BYTES;
        let return_type = if is_too_wide { Type::VOID } else { return_type };
        let lent = Some(self.module.types.array(Type::I32, LENT_BYTES / 4));
        let pointer = |ty, attributes| Param { ty, attributes, ..Param::default() };
        let aligned = ParamAttributes { align: Some(16), ..ParamAttributes::default() };
        if self.has(Features::STACK_ARGUMENTS) && self.rng.bool() {
            let at = self.rng.usize(2..=params.len());
            params.insert(at, pointer(Type::PTR_PRIVATE, ParamAttributes { byval: lent, ..aligned }));
        }
        if self.has(Features::STACK_ARGUMENTS) && self.rng.bool() {
            let sret = lent.filter(|_| return_type == Type::VOID);
            let ty = if sret.is_none() && self.rng.bool() { Type::PTR_FLAT } else { Type::PTR_PRIVATE };
            params.insert(1, pointer(ty, ParamAttributes { sret, ..aligned }));
        }
        let convention = if is_graphics { Gfx } else { self.any_of(&[C, C, Fast]) };
        Function {
            convention,
            params,
            return_type,
            return_attributes: self.extension(return_type),
            is_variadic: convention == C && self.has(Features::VARIADIC) && self.one_in(3),
            ..Function::default()
        }
    }

    fn extension(&mut self, ty: Type) -> ParamAttributes {
        let flags = match self.module.types.kind(ty) {
            TypeKind::Int(..32) => self.any_of(&[ParamFlags::empty(), ParamFlags::ZEROEXT, ParamFlags::SIGNEXT]),
            _ => ParamFlags::empty(),
        };
        ParamAttributes { flags, ..ParamAttributes::default() }
    }

    fn define_callee(&mut self, id: FunctionId, mut function: Function) -> Function {
        function.linkage = self.any_of(&[Linkage::Internal, Linkage::External]);
        function.dso_local = true;
        let inlining = [FunctionFlags::NOINLINE, FunctionFlags::NOINLINE, FunctionFlags::empty()];
        function.attributes.flags = if self.one_in(10) { FunctionFlags::ALWAYSINLINE } else { self.any_of(&inlining) };
        let recurses = self.has(Features::RECURSION) && self.one_in(3);
        function.attributes.flags.set(FunctionFlags::NORECURSE, !recurses);
        let budget = self.rng.i32(3..25);
        self.begin(&function, budget);
        self.frame.output = Some(function.argument(0));
        let fuel = function.params.iter().position(|param| param.ty == Type::I32).filter(|_| recurses);
        self.frame.recursion = fuel.map(|position| (id, function.argument(position)));
        if function.is_variadic {
            self.read_extra_arguments();
        }
        let lent = function.params.iter().enumerate().filter(|(_, param)| is_lent(param));
        self.arrays.extend(lent.map(|(index, _)| Array::writable(function.argument(index), LENT_BYTES)));
        if function.convention != CallingConvention::Gfx && self.one_in(4) {
            let id = self.any_of(&[Intrinsic::WorkitemIdX, Intrinsic::WorkgroupIdX]);
            let value = self.build().intrinsic(id, Type::I32, &[]);
            self.pool.push(Known { value, is_uniform: id == Intrinsic::WorkgroupIdX });
        }
        Function { body: self.finish(), ..function }
    }

    pub(super) fn any_call(&mut self) {
        let id = self.callees[self.rng.usize(..self.callees.len())];
        self.call(id, None);
    }

    /// `fuel` is the first `i32` argument of a function that calls itself.
    pub(super) fn call(&mut self, id: FunctionId, fuel: Option<Value>) {
        let value = self.call_of(id, fuel);
        if self.body.ty(value) != Type::VOID {
            self.pool.push(Known { value, is_uniform: false });
        }
    }

    /// Calls a function whose result this one can return, if there is one.
    pub(super) fn last_call(&mut self) -> Option<Value> {
        let fits = |id: &FunctionId| self.module.functions[*id].return_type == self.frame.return_type;
        let id = self.callees.iter().copied().rfind(fits)?;
        Some(self.call_of(id, None))
    }

    fn call_of(&mut self, id: FunctionId, mut fuel: Option<Value>) -> Value {
        let callee = signature(&self.module.functions[id]);
        let mut arguments = vec![self.frame.output.expect("every function has an output")];
        let mut lent = Vec::new();
        for param in &callee.params[1..] {
            let argument = match param.attributes.flags.contains(ParamFlags::INREG) {
                _ if let Some(fuel) = fuel.take_if(|_| param.ty == Type::I32) => fuel,
                true => self.certainly_uniform(param.ty),
                false if is_lent(param) => self.lend(param.ty),
                false => self.pick(param.ty, false),
            };
            lent.extend(is_lent(param).then_some(argument));
            arguments.push(argument);
        }
        arguments.extend(extra_arguments(&callee).iter().map(|&ty| self.pick(ty, false)));
        let tail = if lent.is_empty() && !self.one_in(4) { TailCall::Allowed } else { TailCall::Unmarked };
        let site = self.module.call_sites.push(CallSite { tail, ..site_for(&callee) });
        let address = self.address_of_callee(id);
        let result = self.build().call(site, callee.return_type, address, &arguments);
        for pointer in lent {
            let (word, offset) = (Access::aligned(4), self.multiple(4, LENT_BYTES / 4));
            let pointer = self.build().gep(Type::I8, &[pointer, offset]);
            let value = self.build().load(Type::I32, pointer, word);
            self.store_result(value);
        }
        result
    }

    /// That of `id`, or in some lanes that of another function with its signature.
    fn address_of_callee(&mut self, id: FunctionId) -> Value {
        let shape = |id: FunctionId| {
            let function = &self.module.functions[id];
            (site_for(function), function.return_type, function.params.iter().map(|param| param.ty).collect::<Vec<_>>())
        };
        let twin = self.callees.iter().copied().find(|&other| other != id && shape(other) == shape(id));
        let own = self.body.address(Symbol::Function(id), Type::PTR_FLAT);
        let Some(twin) = twin.filter(|_| self.rng.bool()) else { return own };
        let (other, condition) = (self.body.address(Symbol::Function(twin), Type::PTR_FLAT), self.any_condition());
        self.choose(condition, own, other)
    }

    /// A pointer to a new, filled slot of the stack.
    fn lend(&mut self, pointer: Type) -> Value {
        let ty = self.module.types.array(Type::I32, LENT_BYTES / 4);
        let slot = self.stack_slot(ty);
        self.fill(slot, LENT_BYTES);
        if pointer == Type::PTR_FLAT { self.build().cast(CastOp::AddrSpaceCast, slot, pointer) } else { slot }
    }
}
