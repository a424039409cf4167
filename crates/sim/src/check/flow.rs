//! Finds the instructions of a function, and the ways between them, by following its branches from the entry.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use wavesmith_isa::{Op, OpFlags, Reg, Src, Target, Type, decode};
use wavesmith_object::{Image, Shader, SymbolKind};

use crate::ordering::Footprint;

/// Where LLVM's calling convention keeps the return address.
const RETURN_ADDRESS: Reg = Reg::sgpr(30);

pub struct Node {
    pub footprint: Footprint,
    /// The instruction after it, if that can run next.
    pub next: Option<u64>,
    /// Where it may jump to within the function.
    pub jump: Option<u64>,
    pub returns: bool,
}

#[derive(Default)]
pub struct Flow {
    pub nodes: BTreeMap<u64, Box<Node>>,
    /// The targets of jumps.
    pub joins: BTreeSet<u64>,
    /// The functions whose address it computes, which it may therefore call.
    pub callees: BTreeSet<u64>,
    /// Places where a path meets something that is not code.
    pub dead_ends: Vec<(u64, String)>,
}

/// The SGPRs whose values follow from `s_getpc_b64`, additions of constants, and loads from the GOT.
#[derive(Default)]
struct KnownValues(FxHashMap<Reg, u32>);

impl KnownValues {
    fn get(&self, src: Src) -> Option<u32> {
        src.bits(Type::B32).map(|bits| bits as u32).or_else(|| self.0.get(&src.reg()).copied())
    }

    fn pair(&self, reg: Reg) -> Option<u64> {
        Some(u64::from(*self.0.get(&reg)?) | u64::from(*self.0.get(&reg.offset(1))?) << 32)
    }

    fn follow(&mut self, footprint: &Footprint, image: &Image) {
        let inst = footprint.inst();
        let sum = |carry: u32| {
            Some(u64::from(self.get(inst.srcs[0])?) + u64::from(self.get(inst.srcs[1])?) + u64::from(carry))
        };
        let (value, second) = match inst.op {
            Op::s_getpc_b64 => (Some(footprint.address + 4), inst.defs[0].offset(1)),
            Op::s_sext_i32_i16 => (self.get(inst.srcs[0]).map(|high| high as i16 as u64), Reg::NULL),
            Op::s_add_u32 => (sum(0), Reg::SCC),
            Op::s_addc_u32 => (self.get(Reg::SCC.into()).and_then(sum), Reg::SCC),
            Op::s_load_b64 if inst.srcs[1].is_none() => {
                let address = self.pair(inst.srcs[0].reg()).map(|base| base.wrapping_add_signed(inst.mods.imm.into()));
                let loaded = address.and_then(|address| image.bytes_from(address).first_chunk());
                (loaded.map(|&bytes| u64::from_le_bytes(bytes)), inst.defs[0].offset(1))
            }
            _ => (None, Reg::NONE),
        };
        self.0.retain(|&reg, _| !footprint.writes.iter().any(|write| write.range.contains(reg)));
        if let Some(value) = value {
            self.0.extend([(inst.defs[0], value as u32), (second, (value >> 32) as u32)]);
        }
    }
}

impl Flow {
    pub fn footprints(&self) -> impl Iterator<Item = &Footprint> {
        self.nodes.values().map(|node| &node.footprint)
    }

    pub fn trace(image: &Image, entry: u64, target: &Target) -> Flow {
        let is_start = |address: u64| image.functions_in(address..=address).next().is_some();
        let near = image.functions_in(entry.saturating_sub(Shader::KERNEL_HEADER_SIZE as u64)..=entry);
        let sized = near.filter(|symbol| image.code_of(symbol) == entry && symbol.kind == SymbolKind::Function);
        let next_start = image.functions_in(entry..).map(|function| function.address).find(|&start| start > entry);
        let end =
            sized.filter(|symbol| symbol.size > 0).map(|symbol| symbol.address + symbol.size).max().or(next_start);
        let body = entry..end.unwrap_or(entry.saturating_add(image.bytes_from(entry).len() as u64));
        let (mut flow, mut unvisited) = (Flow::default(), vec![entry]);
        flow.joins.insert(entry);
        while let Some(mut address) = unvisited.pop() {
            let mut known = KnownValues::default();
            // Running off the end is how `unreachable` and a shader's return to its epilogue look.
            while body.contains(&address) && !flow.nodes.contains_key(&address) {
                let Some(decoded) = decode(image.bytes_from(address), target) else {
                    flow.dead_ends.push((address, "not a valid instruction".into()));
                    break;
                };
                let (footprint, inst) = (Footprint::new(decoded, address, target), decoded.inst);
                let computed = if inst.op == Op::s_setpc_b64 { known.pair(inst.srcs[0].reg()) } else { None };
                let returns = inst.op == Op::s_setpc_b64 && computed.is_none() && inst.srcs[0].reg() == RETURN_ADDRESS;
                let destination = decoded.branch_target(address).or(computed);
                let jump = destination.filter(|to| !inst.op.has(OpFlags::CALL) && (body.start..=body.end).contains(to));
                if destination.is_some_and(|to| jump.is_none() && inst.op.has(OpFlags::JUMPS) && !is_start(to)) {
                    flow.dead_ends.push((address, "branches out of its function".into()));
                }
                known.follow(&footprint, image);
                let written = footprint.writes.iter().filter_map(|write| known.pair(Reg(write.range.first.0 & !1)));
                flow.callees.extend(written.chain(destination).filter(|&to| to != entry && is_start(to)));
                flow.joins.extend(jump);
                unvisited.extend(jump);
                let next = (!inst.op.has(OpFlags::NO_FALLTHROUGH)).then(|| address + u64::from(decoded.size));
                flow.nodes.insert(address, Box::new(Node { footprint, next, jump, returns }));
                let Some(next) = next else { break };
                address = next;
            }
        }
        flow
    }
}
