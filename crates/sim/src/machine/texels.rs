//! Image instructions and formatted buffer accesses: their operands, as the registers hold them.

use wavesmith_ir::{ImageAction, ImageDim, ImageOp, Intrinsic, RmwOp};
use wavesmith_isa::{AtomicOp, Dim, Feature, Format, Half, ImageArgs, Inst, ModFlags, Op, OpFlags, Reg, Target, slot};

use super::access::{buffer_operands, descriptor};
use super::fault::Stop;
use super::wave::{Wave, lanes_of};
use crate::memory::Memory;
use crate::numerics::{self, F16, Float};
use crate::resource::{Family, Request, Texel, unknown};

/// The texture unit takes four lanes a cycle.
fn cycles(wave: &Wave) -> u32 {
    wave.exec().count_ones().div_ceil(4)
}

/// Components in consecutive registers, or in their halves.
#[derive(Clone, Copy)]
struct Data {
    first: Reg,
    bits: u32,
    /// The first component is in a high half.
    is_high: bool,
}

impl Data {
    fn new(inst: &Inst, half: Half) -> Data {
        let first = if inst.op.has(OpFlags::STORE) { inst.srcs[slot::DATA].reg() } else { inst.defs[0] };
        Data { first, bits: if half == Half::Whole { 32 } else { 16 }, is_high: half == Half::High }
    }

    /// The register, the shift and the mask of an element.
    fn place(self, element: usize) -> (Reg, u32, u32) {
        let bit = (element as u32 + u32::from(self.is_high)) * self.bits;
        (self.first.offset((bit / 32) as u16), bit % 32, u32::MAX >> (32 - self.bits))
    }

    fn get(self, wave: &Wave, element: usize, lane: usize) -> u32 {
        let (reg, shift, mask) = self.place(element);
        wave.vgpr(reg, lane) >> shift & mask
    }

    fn set(self, wave: &mut Wave, lane: usize, values: impl Iterator<Item = u32>) {
        for (element, value) in values.enumerate() {
            let (reg, shift, mask) = self.place(element);
            wave.set_vgpr(reg, lane, wave.vgpr(reg, lane) & !(mask << shift) | (value & mask) << shift);
        }
    }

    /// Loads or stores these components of a texel.
    fn transfer(
        self,
        inst: &Inst,
        (wave, lane): (&mut Wave, usize),
        texel: &Texel,
        components: impl Iterator<Item = usize>,
        memory: &mut Memory,
    ) -> Result<(), Stop> {
        if !inst.op.has(OpFlags::STORE) {
            let contents = read(texel, memory)?;
            self.set(wave, lane, components.map(|component| texel.component(contents, component, self.bits)));
        } else if let Some(address) = texel.address {
            let mut values = [0; 4];
            components.enumerate().for_each(|(element, component)| values[component] = self.get(wave, element, lane));
            memory.write(address, &texel.contents(values, self.bits).to_le_bytes()[..texel.format.bytes()])?;
        }
        Ok(())
    }
}

fn read(texel: &Texel, memory: &mut Memory) -> Result<u128, Stop> {
    let mut bytes = [0; 16];
    texel.address.map_or(Ok(()), |address| memory.read(address, &mut bytes[..texel.format.bytes()]))?;
    Ok(u128::from_le_bytes(bytes))
}

pub fn formatted(inst: &Inst, channels: u8, half: Half, wave: &mut Wave, memory: &mut Memory) -> Result<u32, Stop> {
    let typed = (inst.op.code(&wave.target).format == Format::Mtbuf).then_some(inst.mods.extra.into());
    for lane in lanes_of(wave.exec()) {
        let (buffer, at) = buffer_operands(inst, wave, lane, inst.mods.imm);
        Data::new(inst, half)
            .transfer(inst, (wave, lane), &buffer.texel(at, typed), 0..channels.into(), memory)
            .map_err(|stop| stop.in_lane(lane))?;
    }
    Ok(cycles(wave))
}

/// The instructions are named as the intrinsics are.
fn operation(inst: &Inst) -> Option<ImageOp> {
    let name = inst.op.name().trim_end_matches("_g16").replace("get_", "get").replace('_', ".");
    match Intrinsic::from_name(&format!("llvm.amdgcn.{name}.{}", ImageDim::ALL[inst.mods.dim as usize].keyword()))? {
        Intrinsic::Image(op) => Some(op),
        _ => None,
    }
}

/// The registers of an address, in order.
fn address_registers(inst: &Inst, target: &Target) -> Vec<Reg> {
    let firsts =
        [inst.srcs[slot::ADDRESS].reg()].into_iter().chain(inst.more_addresses).take_while(|reg| reg.is_some());
    let part = |(part, first): (usize, Reg)| {
        (0..inst.image_address_part_dwords(part, target).into()).map(move |index| first.offset(index))
    };
    firsts.enumerate().flat_map(part).collect()
}

/// For each operand of an address: its place in a request, its register, and its shift if it has 16 bits.
fn address_layout(inst: &Inst, op: ImageOp, args: ImageArgs, target: &Target) -> Vec<(usize, Reg, Option<u32>)> {
    let (registers, a16) = (address_registers(inst, target), inst.mods.has(ModFlags::A16));
    let second_gradients = Request::GRADIENTS + op.dim.spatial_count();
    let mut halves = 0_usize;
    let operand = |place: usize| {
        let is_short = match place {
            Request::OFFSET | Request::COMPARE => false,
            Request::GRADIENTS..Request::COORDINATES => {
                args.contains(ImageArgs::G16) || a16 && !target.has(Feature::G16)
            }
            _ => a16,
        };
        if !is_short || [Request::GRADIENTS, second_gradients, Request::COORDINATES].contains(&place) {
            halves = halves.next_multiple_of(2);
        }
        let at = halves;
        halves += if is_short { 1 } else { 2 };
        (place, registers[at / 2], is_short.then_some(at as u32 % 2 * 16))
    };
    Request::places(op).map(operand).collect()
}

pub fn image(inst: &Inst, args: ImageArgs, wave: &mut Wave, memory: &mut Memory) -> Result<u32, Stop> {
    if args.contains(ImageArgs::RAY) {
        return intersect_ray(inst, args, wave, memory);
    }
    let resource = inst.srcs[slot::BASE].reg();
    let second_half = if inst.mods.has(ModFlags::R128) { 0 } else { descriptor(wave, resource.offset(4)) };
    let (resource, family, mut inst) = ([descriptor(wave, resource), second_half], Family::of(&wave.target), *inst);
    inst.mods.dim = Dim::ALL[family.effective_dim(ImageDim::ALL[inst.mods.dim as usize], resource) as usize];
    let inst = &inst;
    let op = operation(inst).ok_or_else(|| Stop::unsupported("this instruction"))?;
    let data = Data::new(inst, if inst.mods.has(ModFlags::D16) { Half::Low } else { Half::Whole });
    let layout = address_layout(inst, op, args, &wave.target);
    let address_of = |lane: usize| {
        let mut address = [0; Request::PLACES];
        for &(place, reg, shift) in &layout {
            address[place] = match shift.map(|shift| (wave.vgpr(reg, lane) >> shift) as u16) {
                Some(half) if op.has_sampler() => (F16(half).widen() as f32).to_bits(),
                Some(integer) => integer.into(),
                None => wave.vgpr(reg, lane),
            };
        }
        address
    };
    let addresses: Vec<_> = (0..wave.lanes()).map(address_of).collect();
    let request = Request {
        op,
        family,
        dmask: inst.mods.dmask,
        is_unnormalized: inst.mods.has(ModFlags::UNORM),
        register_bits: data.bits,
        resource,
        sampler: if op.has_sampler() { descriptor(wave, inst.srcs[slot::SAMPLER].reg()) } else { 0 },
        address: [0; Request::PLACES],
    };
    for lane in lanes_of(wave.exec()) {
        let has_quad = wave.is_pixel_shader && op.has_implicit_derivatives();
        let quad = has_quad.then(|| [0, 1, 2].map(|index| addresses[lane & !3 | index]));
        serve(inst, &Request { address: addresses[lane], ..request }, quad, data, (wave, lane), memory)
            .map_err(|stop| stop.in_lane(lane))?;
    }
    Ok(cycles(wave))
}

/// Every texel is resident, so the status word that TFE and LWE ask for is never written.
fn serve(
    inst: &Inst,
    request: &Request,
    quad: Option<[[u32; Request::PLACES]; 3]>,
    data: Data,
    (wave, lane): (&mut Wave, usize),
    memory: &mut Memory,
) -> Result<(), Stop> {
    if !request.is_access() {
        let results = match memory.is_bounded() {
            true => request.evaluate(|texel| read(texel, memory))?.map_err(Stop::unsupported)?,
            false => unknown::evaluate(request, quad),
        };
        data.set(wave, lane, request.components().map(|component| results[component]).filter(|_| data.first.is_some()));
        return Ok(());
    }
    let texel = if memory.is_bounded() { request.texel().map_err(Stop::unsupported)? } else { unknown::texel(request) };
    let Some(op) = atomic_op(inst.op, request.op.action) else {
        return data.transfer(inst, (wave, lane), &texel, request.components(), memory);
    };
    let operands = 1 + usize::from(op == AtomicOp::CompareSwap);
    let dwords = (request.components().count() / operands).clamp(1, 2);
    let operand = |index: usize| {
        (0..dwords).map(|dword| u64::from(data.get(wave, index * dwords + dword, lane)) << (32 * dword)).sum()
    };
    let mut old = [0; 8];
    if let Some(address) = texel.address {
        memory.read(address, &mut old[..4 * dwords])?;
        let new = numerics::atomic(op, 4 * dwords as u8, u64::from_le_bytes(old), operand(0), operand(operands - 1));
        memory.write(address, &new.to_le_bytes()[..4 * dwords])?;
    }
    if inst.defs[0].is_some() {
        data.set(wave, lane, old.as_chunks().0[..dwords].iter().map(|&dword| u32::from_le_bytes(dword)));
    }
    Ok(())
}

fn atomic_op(op: Op, action: ImageAction) -> Option<AtomicOp> {
    const ATOMICS: [(RmwOp, AtomicOp); 15] = [
        (RmwOp::Exchange, AtomicOp::Swap),
        (RmwOp::Add, AtomicOp::Add),
        (RmwOp::Sub, AtomicOp::Sub),
        (RmwOp::SMin, AtomicOp::SignedMin),
        (RmwOp::UMin, AtomicOp::UnsignedMin),
        (RmwOp::SMax, AtomicOp::SignedMax),
        (RmwOp::UMax, AtomicOp::UnsignedMax),
        (RmwOp::And, AtomicOp::And),
        (RmwOp::Or, AtomicOp::Or),
        (RmwOp::Xor, AtomicOp::Xor),
        (RmwOp::IncrementWrap, AtomicOp::Increment),
        (RmwOp::DecrementWrap, AtomicOp::Decrement),
        (RmwOp::FAdd, AtomicOp::FloatAdd),
        (RmwOp::FMin, AtomicOp::FloatMin),
        (RmwOp::FMax, AtomicOp::FloatMax),
    ];
    match action {
        // The intrinsics tell these from the sum of floats only by their types.
        _ if op == Op::image_atomic_pk_add_f16 => Some(AtomicOp::HalfPairAdd),
        _ if op == Op::image_atomic_pk_add_bf16 => Some(AtomicOp::BFloatPairAdd),
        ImageAction::Atomic(op) => ATOMICS.iter().find(|row| row.0 == op).map(|row| row.1),
        ImageAction::CompareSwap => Some(AtomicOp::CompareSwap),
        _ => None,
    }
}

fn intersect_ray(inst: &Inst, args: ImageArgs, wave: &mut Wave, memory: &Memory) -> Result<u32, Stop> {
    if memory.is_bounded() {
        return Err(Stop::unsupported("ray tracing"));
    }
    let (registers, node_dwords) =
        (address_registers(inst, &wave.target), 1 + usize::from(args.contains(ImageArgs::WIDE_NODE)));
    // From gfx11 on, a separate part pairs each 16-bit direction with its inverse.
    let is_interleaved = Family::of(&wave.target) >= Family::Gfx11 && inst.more_addresses[0].is_some();
    let halves = if is_interleaved { [0, 2, 4, 1, 3, 5] } else { [0, 1, 2, 3, 4, 5] };
    for lane in lanes_of(wave.exec()) {
        let dword = |index: usize| u64::from(wave.vgpr(registers[index], lane));
        let node = (0..node_dwords).map(|index| dword(index) << (32 * index)).sum();
        let number = |index: usize| match index.checked_sub(4).filter(|_| inst.mods.has(ModFlags::A16)) {
            Some(index) => dword(node_dwords + 4 + halves[index] / 2) >> (halves[index] % 2 * 16) & 0xffff,
            None => dword(node_dwords + index),
        };
        let is_wide = inst.op.updated_sources() != 0;
        // A wide test has a mask of eight bits after its extent.
        let numbers = (0..if is_wide { registers.len() - 2 } else { 10 })
            .map(|index| number(index) & if is_wide && index == 1 { 0xff } else { !0 });
        let results =
            unknown::intersect_ray(descriptor(wave, inst.srcs[slot::BASE].reg()), [node].into_iter().chain(numbers));
        let written = inst.writes(&wave.target).into_iter().flat_map(|range| range.regs());
        written.zip(results).for_each(|(reg, result)| wave.set_vgpr(reg, lane, result));
    }
    Ok(cycles(wave))
}
