//! Images of which nothing is known but the bits of their descriptors, for comparing code with its IR.
//!
//! Each texel lives at an address that is a hash of the descriptor and the coordinates, so loads, stores and atomics
//! are ordinary memory accesses. Any other result is a fixed function of all the operands. It is smooth in those that
//! are floats, so that a rounding error in a coordinate makes a bounded error in the result.

use wavesmith_ir::{ImageAction, ImageModifiers};

use super::{Format, Number, Request, Texel};
use crate::memory::hash;

pub const TEXELS: std::ops::Range<u64> = 0x7000 << 32..0x7c00 << 32;

/// The most that a result changes for a change of 1 in a float operand.
pub const SLOPE: f64 = 2.0 * AMPLITUDE;
/// The most that a result changes with the coordinates of the other lanes of a quad.
pub const QUAD_INFLUENCE: f64 = 12.0 * QUAD_AMPLITUDE;
const AMPLITUDE: f64 = 0.125;
const QUAD_AMPLITUDE: f64 = 1.0 / 4096.0;

fn mix(seed: u64, words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(seed, |sum, word| hash(sum) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn halves(bits: u128) -> [u64; 2] {
    [bits as u64, (bits >> 64) as u64]
}

/// Names the image and the integer coordinates.
fn key(request: &Request, coordinates: &[u32]) -> u64 {
    let resource = request.resource.into_iter().flat_map(halves);
    hash(mix(request.op.dim as u64, resource.chain(coordinates.iter().map(|&word| word.into()))))
}

pub fn texel(request: &Request) -> Texel {
    let address = TEXELS.start + key(request, &request.address) % (TEXELS.end - TEXELS.start) / 16 * 16;
    let format = Format::uniform(4, request.register_bits as u8, Number::Uint);
    Texel { address: Some(address), format, selects: Texel::IDENTITY }
}

/// Zero at zero, so that an operand of zero is as good as none.
fn ripple(key: u64, input: f64) -> f64 {
    let [frequency, phase] = [key as u16, (key >> 16) as u16].map(|bits| f64::from(bits) / 65536.0);
    if input.is_finite() { ((1.0 + frequency) * input + 6.0 * phase).sin() - (6.0 * phase).sin() } else { 0.0 }
}

/// The four results of an operation that is not an access.
///
/// A pixel shader's implicit derivatives come from `quad`: the addresses of the first three lanes of the lane's quad.
pub fn evaluate(request: &Request, quad: Option<[[u32; Request::PLACES]; 3]>) -> [u32; 4] {
    use ImageModifiers as M;
    let op = request.op;
    let action = match op.action {
        ImageAction::Sample => 0,
        ImageAction::GetLod => 1,
        ImageAction::GetResInfo => 2,
        ImageAction::Gather4 => 16 | request.dmask,
        _ => 32 | request.dmask,
    };
    if !op.has_sampler() {
        let key = key(request, &request.address);
        return [0, 1, 2, 3].map(|component| 1 + (hash(mix(key, [action.into(), component])) % 61) as u32);
    }
    let modifiers = op.modifiers & (M::COMPARE | M::DERIVATIVES | M::COARSE_DERIVATIVES | M::CLAMP);
    let choices = [action.into(), modifiers.bits().into(), op.has_implicit_derivatives().into()];
    let sampler = halves(request.sampler).into_iter().chain([request.is_unnormalized.into()]);
    let key = mix(key(request, &[request.address[Request::OFFSET]]), choices.into_iter().chain(sampler));
    let number = |bits: u32| f64::from(f32::from_bits(bits));
    [0, 1, 2, 3].map(|component| {
        let term = |place: usize, input: f64| ripple(hash(mix(key, [component, place as u64])), input);
        let own: f64 = (Request::BIAS..Request::PLACES).map(|place| term(place, number(request.address[place]))).sum();
        let from_quad = quad.map_or(0.0, |[first, right, below]| {
            let places = Request::COORDINATES..Request::COORDINATES + op.dim.spatial_count();
            let differences =
                places.flat_map(|at| [right[at], below[at]].map(|other| number(other) - number(first[at])));
            (Request::PLACES..).zip(differences).map(|(place, difference)| term(place, difference)).sum()
        });
        let level = (hash(key ^ component) % 256) as f64 / 256.0;
        let value = level + AMPLITUDE * own + QUAD_AMPLITUDE * from_quad;
        Format::uniform(4, 32, Number::Float).register_of(value, request.register_bits)
    })
}

/// The results of a ray's test against a node: four, or ten and then its new origin and direction.
/// `operands` are the node, and then the ray's numbers.
pub fn intersect_ray(resource: u128, operands: impl IntoIterator<Item = u64>) -> [u32; 16] {
    let key = mix(0, halves(resource).into_iter().chain(operands));
    std::array::from_fn(|index| hash(hash(key) + index as u64) as u32)
}
