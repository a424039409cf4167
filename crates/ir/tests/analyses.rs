//! Each analysis and each evaluation rule against a slow, obvious version of itself or against the host.

use wavesmith_ir::eval::{self, Format, Outcome, float};
use wavesmith_ir::graph::{Dominators, Graph, Lists, Loops, Node};
use wavesmith_ir::{BinaryOp, CastOp, Flags, FloatKind, Op, Type, Types};

fn random_graphs() -> impl Iterator<Item = Graph> {
    (0..600).map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let count = rng.u32(2..14);
        Graph::new(count as usize, |_| (0..rng.u32(..4)).map(|_| rng.u32(1..count)).collect::<Vec<_>>())
    })
}

fn reaches(graph: &Graph, from: Node, to: Node, avoiding: Node) -> bool {
    let (mut seen, mut pending) = (vec![avoiding], vec![from]);
    while let Some(node) = pending.pop() {
        if !seen.contains(&node) {
            seen.push(node);
            pending.extend(graph.successors(node));
        }
    }
    seen[1..].contains(&to)
}

#[test]
fn a_dominator_is_on_every_path() {
    for graph in random_graphs() {
        let dominators = Dominators::new(&graph);
        for &above in graph.reverse_postorder() {
            for &below in graph.reverse_postorder() {
                assert_eq!(dominators.dominates(above, below), !reaches(&graph, 0, below, above), "{graph:?}");
            }
        }
    }
}

#[test]
fn a_post_dominator_is_on_every_path_to_an_exit() {
    for graph in random_graphs() {
        let exits = || graph.reverse_postorder().iter().filter(|&&node| graph.successors(node).is_empty());
        for (node, after) in (0..).zip(graph.post_dominators()).filter(|entry| graph.is_reachable(entry.0)) {
            assert!(after.is_none_or(|after| exits().all(|&exit| !reaches(&graph, node, exit, after))), "{graph:?}");
        }
    }
}

#[test]
fn a_loop_holds_what_reaches_a_latch_without_passing_the_header() {
    for graph in random_graphs() {
        let dominators = Dominators::new(&graph);
        let loops = Loops::new(&graph, &dominators);
        for id in 0..loops.count() {
            let header = loops[id].header;
            let latches = || graph.predecessors(header).iter().filter(|&&from| dominators.dominates(header, from));
            for &node in graph.reverse_postorder() {
                let belongs = node == header || latches().any(|&latch| reaches(&graph, node, latch, header));
                assert_eq!(loops.contains(id, node), belongs, "{graph:?}");
                assert_eq!(loops.nodes(id).contains(&node), belongs);
            }
        }
    }
}

#[test]
fn sizes_follow_the_data_layout() {
    let mut types = Types::default();
    let (triple, odd) = (types.vector(Type::F32, 3), types.int(24));
    assert_eq!((types.store_size(triple), types.size(triple), types.align(triple)), (12, 16, 16));
    assert_eq!((types.store_size(odd), types.size(odd), types.align(Type::I128)), (3, 4, 8));
    let fields = [Type::I8, Type::PTR_LOCAL, Type::PTR_GLOBAL, Type::I1];
    let (padded, packed) = (types.structure(&fields, false), types.structure(&fields, true));
    assert_eq!([1, 2, 3].map(|field| types.member_offset(padded, field)), [4, 8, 16]);
    assert_eq!((types.size(padded), types.size(packed)), (24, 14));
}

#[test]
fn byte_arithmetic_matches_the_host() {
    let byte = Format { bits: 8, float: None };
    for (left, right) in (0..=255u8).flat_map(|left| (0..=255u8).map(move |right| (left, right))) {
        let apply = |op, flags| match eval::scalar(Op::Binary(op), flags, byte, byte, &[left.into(), right.into()]) {
            Outcome::Bits(bits) => Some(u8::try_from(bits).unwrap()),
            _ => None,
        };
        let signed = |apply: fn(i8, i8) -> Option<i8>| apply(left as i8, right as i8).map(|result| result as u8);
        assert_eq!(apply(BinaryOp::Add, Flags::NUW), left.checked_add(right));
        assert_eq!(apply(BinaryOp::Sub, Flags::NSW), signed(i8::checked_sub));
        assert_eq!(apply(BinaryOp::Mul, Flags::NSW), signed(i8::checked_mul));
        assert_eq!(apply(BinaryOp::Mul, Flags::empty()), Some(left.wrapping_mul(right)));
        assert_eq!(apply(BinaryOp::SRem, Flags::empty()), signed(i8::checked_rem));
        assert_eq!(apply(BinaryOp::AShr, Flags::empty()), signed(|value, by| value.checked_shr(u32::from(by as u8))));
    }
}

#[test]
fn conversions_match_the_host() {
    let mut rng = fastrand::Rng::with_seed(1);
    let edges = [0.0, -0.0, -0.5, 2147483648.0, -2147483648.0, 4294967296.0, f32::INFINITY, f32::NAN, f32::MAX];
    for value in edges.into_iter().chain((0..20_000).map(|_| f32::from_bits(rng.u32(..)))) {
        let to_int = |width, is_signed| float::to_int(FloatKind::Single, value.to_bits().into(), width, is_signed).0;
        assert_eq!(to_int(32, true), u128::from(value as i32 as u32), "{value}");
        assert_eq!(to_int(16, false), u128::from(value as u16), "{value}");
        assert_eq!(to_int(128, true), value as i128 as u128, "{value}");
        let number = value.to_bits() as i64 * 0x7fff_ffff * if value < 0.0 { -1 } else { 1 };
        let formats = (Format { bits: 64, float: None }, Format { bits: 32, float: Some(FloatKind::Single) });
        let converted =
            eval::scalar(Op::Cast(CastOp::SiToFp), Flags::empty(), formats.0, formats.1, &[u128::from(number as u64)]);
        assert_eq!(converted, Outcome::Bits((number as f32).to_bits().into()));
    }
    // Just above a tie between two halves, by less than a float can hold.
    assert_eq!(float::from_f64(FloatKind::Half, 1.0 + 2f64.powi(-11) + 2f64.powi(-40)), 0x3c01);
}

#[test]
fn lists_keep_the_order_of_each_keys_items() {
    for seed in 0..100 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let keys = rng.u32(1..8);
        let mut pairs: Vec<(u32, Node)> = (0..rng.u32(..20)).map(|_| (rng.u32(..keys), rng.u32(..))).collect();
        let lists = Lists::new(keys as usize, &pairs);
        pairs.sort_by_key(|pair| pair.0);
        let of_keys = (0..keys).flat_map(|key| lists.get(key).iter().map(move |&item| (key, item)));
        assert_eq!(of_keys.collect::<Vec<_>>(), pairs);
        assert!(lists.items().iter().eq(pairs.iter().map(|pair| &pair.1)));
    }
}
