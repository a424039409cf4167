//! Decides which global loads may go through the scalar cache, which does not see vector stores.
//!
//! A load may if nothing that could write its memory can run before it in the kernel, or if its pointer comes from a
//! `noalias` argument that the kernel never writes through.

use cranelift_entity::EntityRef;
use smallvec::{SmallVec, smallvec};
use wavesmith_ir::{Access, AddressSpace, Block, CastOp, Effects, Intrinsic, Op, ParamFlags, Value};

use super::Lowering;

#[derive(Default)]
pub struct Clobbers(Option<Writes>);

struct Writes {
    /// For each block, whether a write may run before it does.
    precede: Vec<bool>,
    /// The loads that come after a write in their own block.
    follow_write: Vec<bool>,
    /// For each argument, whether some write may go through it.
    through_argument: Vec<bool>,
}

/// How many pointers are looked at on the way back to an argument.
const ROOT_DEPTH: usize = 16;

impl Lowering<'_> {
    /// Whether the memory that `load` reads is as it was when the kernel started.
    pub(super) fn is_unclobbered(&mut self, load: Value) -> bool {
        if !self.setting.function.convention.is_entry() {
            return false;
        }
        if self.clobbers.0.is_none() {
            self.clobbers.0 = Some(self.find_writes());
        }
        let Some(writes) = &self.clobbers.0 else { return false };
        let is_early = !writes.precede[self.block.index()] && !writes.follow_write[load.index()];
        is_early
            || self.root_argument(self.body.operand(load, 0)).is_some_and(|index| {
                let flags = self.setting.function.params[index].attributes.flags;
                flags.contains(ParamFlags::NOALIAS)
                    && (flags.contains(ParamFlags::READONLY) || !writes.through_argument[index])
            })
    }

    /// The one argument that every path back from a pointer leads to.
    fn root_argument(&self, pointer: Value) -> Option<usize> {
        let (mut seen, mut next, mut root): (SmallVec<[Value; ROOT_DEPTH]>, _, _) = (smallvec![pointer], 0, None);
        while let Some(&pointer) = seen.get(next) {
            let sources = match self.body.op(pointer) {
                Op::Argument(index) if *root.get_or_insert(index) == index => &[],
                Op::Gep(_) | Op::Cast(CastOp::AddrSpaceCast | CastOp::Bitcast) => &self.body.operands(pointer)[..1],
                Op::Select => &self.body.operands(pointer)[1..],
                Op::Phi(_) => self.body.operands(pointer),
                _ => return None,
            };
            for &source in sources {
                if !seen.contains(&source) {
                    (seen.len() < ROOT_DEPTH).then(|| seen.push(source))?;
                }
            }
            next += 1;
        }
        root.map(|index| index as usize)
    }

    fn find_writes(&self) -> Writes {
        let body = self.body;
        let mut writes = Writes {
            precede: vec![false; body.blocks.len()],
            follow_write: vec![false; body.value_count()],
            through_argument: vec![false; self.setting.function.params.len()],
        };
        let (mut pending, mut writes_anywhere): (Vec<Block>, _) = (Vec::new(), false);
        for (block, data) in &body.blocks {
            let mut has_written = false;
            for &inst in &data.insts {
                let pointer = match body.op(inst) {
                    Op::Load(access) if !access.acquires() => {
                        writes.follow_write[inst.index()] = has_written;
                        continue;
                    }
                    // These let other waves' writes in, which are writes of this kernel or of another.
                    Op::Load(_) | Op::Fence(_) | Op::Intrinsic(Intrinsic::SBarrier | Intrinsic::WaveBarrier) => {
                        has_written = true;
                        continue;
                    }
                    Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg(_) => Some(body.operand(inst, 0)),
                    Op::Intrinsic(intrinsic) if intrinsic.effects().contains(Effects::WRITES) => None,
                    Op::Call(_) | Op::InlineAsm(_) => None,
                    _ => continue,
                };
                let space = pointer.and_then(|pointer| self.types.address_space(body.ty(pointer)));
                if matches!(space, Some(AddressSpace::LOCAL | AddressSpace::PRIVATE)) {
                    has_written |= body.op(inst).access().is_some_and(Access::acquires);
                    continue;
                }
                has_written = true;
                match pointer.and_then(|pointer| self.root_argument(pointer)) {
                    Some(index) => writes.through_argument[index] = true,
                    None => writes_anywhere = true,
                }
            }
            pending.extend(if has_written { body.successors(block) } else { &[] });
        }
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut writes.precede[block.index()], true) {
                pending.extend(body.successors(block));
            }
        }
        writes.through_argument.iter_mut().for_each(|is_written| *is_written |= writes_anywhere);
        writes
    }
}
