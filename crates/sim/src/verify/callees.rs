//! Plays the functions that the module does not define: checks what the code passes them, then does all the damage
//! that the convention allows.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Mutex;

use wavesmith_ir::{CallSite, Module, Op, ParamAttributes, ParamFlags};
use wavesmith_isa::{Reg, Target};
use wavesmith_object::Abi;

use super::convention::{self, Assigner, Passed, Slot, dword_count};
use super::{Failure, Subject};
use crate::interpret::{Datum, Doubt, OutsideCall, lanes_of};
use crate::machine::{Outsider, Wave};
use crate::memory::hash;

/// The calls that each work-item of each group has yet to make.
type Queues = BTreeMap<([u32; 3], u32), VecDeque<OutsideCall>>;

pub struct Callees<'a> {
    module: &'a Module,
    target: Target,
    abi: Abi,
    awaited: Mutex<Queues>,
    /// How many calls the IR made.
    pub count: usize,
}

impl<'a> Callees<'a> {
    pub fn new(subject: &Subject<'a>, calls: Vec<OutsideCall>) -> Self {
        let (mut awaited, count) = (Queues::new(), calls.len());
        calls.into_iter().for_each(|call| awaited.entry((call.group, call.item)).or_default().push_back(call));
        Callees {
            module: subject.module,
            target: subject.target,
            abi: subject.image.abi,
            awaited: Mutex::new(awaited),
            count,
        }
    }

    pub fn check_all_made(&self) -> Result<(), Failure> {
        let awaited = self.awaited.lock().expect("no holder panics");
        let Some(OutsideCall { item, address, .. }) = awaited.values().find_map(VecDeque::front) else { return Ok(()) };
        Err(Failure::Differed(format!("work-item {item} never calls the function at {address:#x}")))
    }

    fn site(&self, call: &OutsideCall) -> &CallSite {
        let Op::Call(site) = self.module.functions[call.site.0].body.op(call.site.1) else {
            unreachable!("it is a call")
        };
        &self.module.call_sites[site]
    }

    /// Compares one lane's arguments. Gives the registers of its result with their values.
    fn receive(&self, call: &OutsideCall, wave: &mut Wave, lane: usize) -> Result<Vec<(Reg, u32)>, String> {
        let (types, body, site) = (&self.module.types, &self.module.functions[call.site.0].body, self.site(call));
        let passed = |value, attributes: &ParamAttributes| {
            Passed::new(types, body.ty(value), attributes.flags).ok().expect("the interpreter has held it")
        };
        let callee = body.direct_callee(call.site.1).map(|id| &self.module.functions[id]);
        let (result, mut assigner) = (
            passed(call.site.1, &site.return_attributes),
            Assigner::new(site.convention, callee, self.abi, &self.target),
        );
        let registers = convention::result_registers(site.convention, &result.leaves, &result.pieces);
        if registers.is_none() {
            let address = read(wave, assigner.dword(ParamFlags::empty()), lane)?;
            let bytes =
                crate::interpret::value_bytes(&result.leaves, &call.result, types.store_size(body.ty(call.site.1)));
            let place = wave.scratch.address(lane, address, bytes.len());
            place.and_then(|place| wave.scratch.memory.write(place, &bytes)).map_err(|error| error.0)?;
        }
        let completed = self.module.completed_arguments(body, call.site.1);
        let all_attributes = completed.as_ref().unwrap_or(&site.arguments);
        for (index, (&argument, attributes)) in body.call_parts(call.site.1).1.iter().zip(all_attributes).enumerate() {
            if let Some(ty) = attributes.byval {
                assigner.stack(types.size(ty), attributes.align.unwrap_or(types.align(ty)));
                continue;
            }
            let (passed, data) = (passed(argument, attributes), &call.arguments[index]);
            let slots: Vec<Slot> = (0..dword_count(&passed.pieces)).map(|_| assigner.dword(passed.flags)).collect();
            for piece in passed.pieces.iter().filter(|piece| data[piece.leaf].doubt == Doubt::Exact) {
                let (width, wanted) = passed.extended(piece, data[piece.leaf].bits);
                let found = read(wave, slots[piece.dword], lane)? >> piece.shift & u32::MAX >> (32 - width);
                // Where the lanes differ on a scalar argument, the first one's counts.
                let is_scalar = matches!(slots[piece.dword], Slot::Register(reg) if reg.is_scalar());
                if found != wanted && !(is_scalar && lane != wave.exec().trailing_zeros() as usize) {
                    return Err(format!(
                        "in argument {index} of lane {lane}, the IR gives {wanted:#x} but the code gives {found:#x}"
                    ));
                }
            }
        }
        let data: &[Datum] = &call.result;
        Ok(registers.unwrap_or_default().into_iter().zip(result.to_dwords(data, lane as u64)).collect())
    }
}

fn read(wave: &mut Wave, slot: Slot, lane: usize) -> Result<u32, String> {
    match slot {
        Slot::Register(reg) if reg.is_scalar() => Ok(wave.scalar(reg, 1) as u32),
        Slot::Register(reg) if wave.has_register(reg) => Ok(wave.vgpr(reg, lane)),
        Slot::Register(reg) => Err(format!("an argument belongs in {reg}, which the wave lacks")),
        Slot::Stack(offset) => {
            let (mut bytes, top) = ([0; 4], wave.scalar(Reg::sgpr(32), 1) / wave.stack_pointer(1));
            let address = wave.scratch.address(lane, (top + offset) as u32, 4);
            address.and_then(|address| wave.scratch.memory.read(address, &mut bytes)).map_err(|error| error.0)?;
            Ok(u32::from_le_bytes(bytes))
        }
    }
}

impl Outsider for Callees<'_> {
    fn serve(&self, wave: &mut Wave, group: [u32; 3], index: usize) -> Result<(), String> {
        let mut awaited = self.awaited.lock().expect("no holder panics");
        let (mut results, mut convention) = (Vec::new(), None);
        for lane in lanes_of(wave.exec()) {
            let next = awaited.get_mut(&(group, (index * wave.lanes() + lane) as u32)).and_then(VecDeque::pop_front);
            let call = next
                .filter(|call| call.address == wave.pc)
                .ok_or_else(|| format!("lane {lane} has no such call in the IR"))?;
            results.push((lane, self.receive(&call, wave, lane)?));
            convention = Some(self.site(&call).convention);
        }
        let convention = convention.ok_or("a call with no lane on")?;
        // The scratch descriptor stays, and the return address is the last thing needed.
        let first_free = if self.target.has(wavesmith_isa::Feature::FlatScratch) { 0 } else { 4 };
        wave.pc = wave.scalar(Reg::sgpr(30), 2);
        let sgprs =
            (first_free..convention::SGPR_COUNT).filter(|&number| convention::is_scratch_sgpr(convention, number));
        sgprs
            .map(Reg::sgpr)
            .chain([Reg::VCC, Reg::VCC_HI])
            .for_each(|reg| wave.set_scalar(reg, 1, hash(reg.index() as u64)));
        let vgprs = (0..convention::VGPR_COUNT).filter(|&number| !convention::is_saved_vgpr(number)).map(Reg::vgpr);
        let vgprs: Vec<Reg> = vgprs.filter(|&reg| wave.has_register(reg)).collect();
        for (lane, result) in results {
            vgprs.iter().for_each(|&reg| wave.set_vgpr(reg, lane, hash(reg.index() as u64) as u32));
            for (reg, dword) in result {
                if !wave.has_register(reg) {
                    return Err(format!("the result belongs in {reg}, which the wave lacks"));
                }
                wave.set_vgpr(reg, lane, dword);
            }
        }
        Ok(())
    }
}
