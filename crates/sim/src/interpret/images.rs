//! Image intrinsics, and the texels that they share with formatted buffers.

use smallvec::SmallVec;
use wavesmith_ir::eval::{Format, float, truncate};
use wavesmith_ir::{Body, FloatKind, ImageAction, ImageOp, Value};

use super::arithmetic::near;
use super::math::ulp;
use super::memory::{decode, to_bytes};
use super::reshape::gather_bits;
use super::wave::{Frame, Wave};
use super::{Datum, Doubt, Expectation, Interpreter, Leaf, Reason, Step, lanes_of, stop};
use crate::resource::{Lacking, Request, Texel, unknown};

fn lacking<T>(what: Lacking) -> Step<T> {
    stop(Reason::Unsupported, format!("the interpreter does not support {what}"))
}

/// An address, and the doubt in each of its operands.
type Address = ([u32; Request::PLACES], [Doubt; Request::PLACES]);

impl Interpreter<'_> {
    /// 128 bits of a descriptor, from this bit on.
    pub(super) fn descriptor(&self, frame: &Frame, value: Value, lane: usize, first_bit: u64) -> Step<u128> {
        let bits = gather_bits(frame.leaves(value), |leaf| frame.get(value, leaf, lane), Leaf::int(first_bit, 128));
        self.decisive(bits, "a descriptor")
    }

    /// The leaves of a result that hold components. What follows them in a struct is a status word.
    fn component_count(&self, body: &Body, inst: Value) -> usize {
        let (types, ty) = (&self.module.types, body.ty(inst));
        match types.is_aggregate(ty).then(|| types.member_count(ty)) {
            None => types.element_count(ty) as usize,
            // A ray's hits, origin and direction.
            Some(3) => (0..3).map(|member| types.element_count(types.member(ty, member)) as usize).sum(),
            Some(_) => types.element_count(types.member(ty, 0)) as usize,
        }
    }

    /// Gives a lane its result. Every texel is resident, so a status is zero.
    fn set_components(&self, frame: &mut Frame, body: &Body, (inst, lane): (Value, usize), components: &[Datum]) {
        let count = self.component_count(body, inst);
        for leaf in 0..frame.leaves(inst).len() {
            let missing = if leaf < count { Datum::POISON } else { Datum::exact(0u8) };
            frame.set(inst, leaf, lane, components.get(leaf).copied().filter(|_| leaf < count).unwrap_or(missing));
        }
    }

    fn texel_contents(&mut self, wave: &Wave, texel: &Texel, lane: usize) -> Step<Datum> {
        let Some(address) = texel.address else { return Ok(Datum::exact(0u8)) };
        let leaves: SmallVec<[Leaf; 16]> =
            (0..texel.format.bytes() as u64).map(|byte| Leaf::int(8 * byte, 8)).collect();
        let bytes =
            self.read(wave, wave.global(address, lane), leaves.len() as u64, &leaves, Expectation::default())?;
        Ok(decode(&Leaf::int(0, 8 * leaves.len() as u32), &bytes))
    }

    pub(super) fn load_texel(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        body: &Body,
        (inst, lane): (Value, usize),
        texel: &Texel,
        components: impl Iterator<Item = usize>,
    ) -> Step {
        let (register, expectation) = (frame.leaves(inst)[0].format, self.expectation(frame, body, inst));
        let mut data = SmallVec::<[Datum; 4]>::new();
        for component in components {
            data.push(match (texel.address, texel.source(component)) {
                (Some(address), Ok(channel)) if texel.format.is_verbatim(register.bits) => {
                    let (size, leaf) = (u64::from(register.bits / 8), Leaf { format: register, ..Leaf::int(0, 0) });
                    let place = wave.global(address + size * channel as u64, lane);
                    decode(&leaf, &self.read(wave, place, size, &[leaf], expectation)?)
                }
                _ if !matches!(register.bits, 16 | 32) => return lacking("components of this width"),
                _ => {
                    let contents = self.texel_contents(wave, texel, lane)?;
                    Datum::exact(texel.component(contents.bits, component, register.bits)).depending_on(contents)
                }
            });
        }
        self.set_components(frame, body, (inst, lane), &data);
        Ok(())
    }

    pub(super) fn store_texel(
        &mut self,
        wave: &Wave,
        frame: &Frame,
        (value, lane): (Value, usize),
        texel: &Texel,
        components: impl Iterator<Item = usize>,
    ) -> Step {
        let (Some(address), register) = (texel.address, frame.leaves(value)[0].format) else { return Ok(()) };
        let (mut data, size) = ([Datum::exact(0u8); 4], texel.format.bytes());
        let given = frame.whole(value, lane).chain(std::iter::repeat(Datum::UNKNOWN));
        components.zip(given).for_each(|(component, datum)| data[component] = datum);
        let bytes = if texel.format.is_verbatim(register.bits) {
            let leaf = |channel| Leaf { format: register, ..Leaf::int(channel as u64 * u64::from(register.bits), 0) };
            to_bytes(&(0..texel.format.channels()).map(leaf).collect::<Vec<_>>(), data, size)
        } else if matches!(register.bits, 16 | 32) {
            let contents = Datum::exact(texel.contents(data.map(|datum| datum.bits as u32), register.bits));
            to_bytes(&[Leaf::int(0, 8 * size as u32)], [data.into_iter().fold(contents, Datum::depending_on)], size)
        } else {
            return lacking("components of this width");
        };
        self.write(wave, wave.global(address, lane), &bytes, None)
    }

    pub(super) fn image(&mut self, wave: &Wave, frame: &mut Frame, body: &Body, inst: Value, op: ImageOp) -> Step {
        let (operands, resource) = (body.operands(inst), op.resource_operand());
        let data = if op.data_count() > 0 { operands[0] } else { inst };
        let Some(register) = frame.leaves(data).first().map(|leaf| leaf.format) else { return Ok(()) };
        let dmask = op.dmask_operand().map_or(1, |at| body.bits(operands[at]).unwrap_or(0) as u8 & 15);
        if dmask == 0 && op.data_count() > 0 {
            return lacking("an image store of no channels");
        } else if dmask == 0 {
            frame.define(inst, |_, _, _| Datum::UNKNOWN);
            return Ok(());
        }
        for lane in lanes_of(frame.active) {
            let [low, high] = [0, 128].map(|first_bit| self.descriptor(frame, operands[resource], lane, first_bit));
            let (descriptor, given) = ([low?, high?], &operands[op.address_operands()]);
            let effective = ImageOp { dim: self.family.effective_dim(op.dim, descriptor), ..op };
            // A compiler may leave out an operand of zero, which moves the others if the shapes differ.
            let may_shift = effective != op && given.last().is_some_and(|&last| frame.in_quad(last, lane).bits == 0);
            if effective.address_operands().len() > given.len()
                || effective.derivative_count() != op.derivative_count()
                || may_shift
            {
                return stop(Reason::Uncertain, "an image has another shape than the instruction");
            }
            let (address, doubts) = address_of(frame, given, effective, lane);
            let sampler = op.has_sampler().then(|| self.descriptor(frame, operands[resource + 1], lane, 0));
            let request = Request {
                op: effective,
                family: self.family,
                dmask,
                is_unnormalized: op.has_sampler() && body.bits(operands[resource + 2]) == Some(1),
                register_bits: register.bits.min(32),
                resource: descriptor,
                sampler: sampler.unwrap_or(Ok(0))?,
                address,
            };
            let worst = doubts.into_iter().fold(Doubt::Exact, Doubt::or_worse);
            if request.is_access() {
                self.decisive(Datum { bits: 0, doubt: worst }, "a texel's address")?;
                self.access_texel(wave, frame, body, (inst, lane), &request)?;
                continue;
            }
            let results = if self.options.is_judging {
                sample_unknown(wave, frame, given, lane, &request, doubts, register)
            } else {
                let results =
                    request.evaluate(|texel| self.texel_contents(wave, texel, lane).map(|datum| datum.bits))?;
                results.or_else(lacking)?.map(|bits| Datum { bits: bits.into(), doubt: worst })
            };
            let components: SmallVec<[Datum; 4]> = request.components().map(|component| results[component]).collect();
            self.set_components(frame, body, (inst, lane), &components);
        }
        Ok(())
    }

    fn access_texel(
        &mut self,
        wave: &Wave,
        frame: &mut Frame,
        body: &Body,
        site: (Value, usize),
        request: &Request,
    ) -> Step {
        let texel = if self.options.is_judging { unknown::texel(request) } else { request.texel().or_else(lacking)? };
        let (operands, place) = (body.operands(site.0), texel.address.map(|address| wave.global(address, site.1)));
        match request.op.action {
            ImageAction::Store => self.store_texel(wave, frame, (operands[0], site.1), &texel, request.components()),
            ImageAction::Atomic(change) => self.update(wave, frame, site, place, change, operands[0]),
            ImageAction::CompareSwap => self.compare_and_swap(wave, frame, site, place, operands[1], operands[0]),
            _ => self.load_texel(wave, frame, body, site, &texel, request.components()),
        }
    }

    pub(super) fn intersect_ray(&self, frame: &mut Frame, body: &Body, inst: Value) -> Step {
        if !self.options.is_judging {
            return lacking("ray tracing");
        }
        let (&resource, ray) = body.operands(inst).split_last().expect("it has a resource");
        for lane in lanes_of(frame.active) {
            let data: Vec<Datum> = ray.iter().flat_map(|&operand| frame.whole(operand, lane).take(3)).collect();
            let results = unknown::intersect_ray(
                self.descriptor(frame, resource, lane, 0)?,
                data.iter().map(|it| it.bits as u64),
            );
            let results = results.map(|bits| data.iter().copied().fold(Datum::exact(bits), Datum::depending_on));
            self.set_components(frame, body, (inst, lane), &results);
        }
        Ok(())
    }
}

fn address_of(frame: &Frame, operands: &[Value], op: ImageOp, lane: usize) -> Address {
    let mut address = ([0; Request::PLACES], [Doubt::Exact; Request::PLACES]);
    for (place, &operand) in Request::places(op).zip(operands) {
        let (datum, format) = (frame.in_quad(operand, lane), frame.leaves(operand)[0].format);
        (address.0[place], address.1[place]) = match format.float {
            Some(kind) => (float::convert(kind, FloatKind::Single, datum.bits) as u32, datum.doubt),
            None => (truncate(datum.bits, 32) as u32, datum.doubt.as_bits()),
        };
    }
    address
}

/// The results from an unknown image, each as doubtful as the address makes it.
fn sample_unknown(
    wave: &Wave,
    frame: &Frame,
    operands: &[Value],
    lane: usize,
    request: &Request,
    doubts: [Doubt; Request::PLACES],
    register: Format,
) -> [Datum; 4] {
    let has_quad = wave.is_pixel_shader && request.op.has_implicit_derivatives();
    let quad = has_quad.then(|| [0, 1, 2].map(|index| address_of(frame, operands, request.op, lane & !3 | index)));
    let results = unknown::evaluate(request, quad.map(|quad| quad.map(|address| address.0)));
    let radius_of = |doubt: &Doubt| match doubt {
        Doubt::Exact => 0.0,
        Doubt::Near(radius) => f64::from(*radius),
        _ => f64::INFINITY,
    };
    let from_quad: f64 = quad.iter().flatten().flat_map(|address| &address.1).map(radius_of).sum();
    let radius =
        unknown::SLOPE * doubts.iter().map(radius_of).sum::<f64>() + unknown::QUAD_INFLUENCE * from_quad.min(1.0);
    let kind = if register.bits == 16 { FloatKind::Half } else { FloatKind::Single };
    let doubt = match radius {
        0.0 => Doubt::Exact,
        _ if register.float.is_none() => Doubt::Unknown,
        _ => near(kind, 4.0, radius + ulp(kind, 4.0)).unwrap_or(Doubt::Unknown),
    };
    results.map(|bits| Datum { bits: bits.into(), doubt })
}
