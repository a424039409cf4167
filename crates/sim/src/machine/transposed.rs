//! Loads from LDS whose items are then exchanged between lanes, for a matrix instruction's sake.

use wavesmith_isa::{Inst, Op, slot};

use super::fault::Stop;
use super::step::Surroundings;
use super::wave::Wave;
use crate::matrix::{Place, transposed};

/// Returns how many cycles it holds LDS.
pub fn load(inst: &Inst, wave: &mut Wave, surroundings: &mut Surroundings<'_>) -> Result<u32, Stop> {
    let (bytes, bits) = match inst.op {
        Op::ds_load_b64_tr_b16 => (8, 16),
        Op::ds_load_b64_tr_b8 => (8, 8),
        Op::ds_load_b64_tr_b4 => (8, 4),
        Op::ds_load_b96_tr_b6 => (12, 6),
        _ => return Err(Stop::unsupported("this instruction")),
    };
    if wave.exec() != u64::MAX {
        return Err(Stop::wrong("a transposing load needs every lane on"));
    }
    let mut loaded = [[0; 16]; 64];
    for (lane, data) in loaded.iter_mut().enumerate() {
        let address = wave.read_dword(inst.srcs[slot::ADDRESS], lane).wrapping_add_signed(inst.mods.imm);
        surroundings.arrivals.check(address.into(), bytes).map_err(|stop| stop.in_lane(lane))?;
        surroundings.lds.read(address.into(), &mut data[..bytes]).map_err(|error| Stop::from(error).in_lane(lane))?;
    }
    let items = 8 * bytes / bits;
    for place in (0..wave.lanes()).flat_map(|lane| (0..items).map(move |item| Place { lane, item })) {
        let source = transposed(place, items);
        let code = u128::from_le_bytes(loaded[source.lane]) >> (source.item * bits);
        wave.set_field(inst.defs[0], place.lane, place.item, bits as u32, code as u64);
    }
    Ok((bytes * wave.lanes() / 128) as u32)
}
