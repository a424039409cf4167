//! What the hardware is: targets, operations, and the bytes and text of an instruction.
//!
//! An [`Inst`] names an [`Op`] and its operands in one order for every chip. Which of the hardware's encodings holds it
//! is decided when it is encoded. All tables are static and hold no pointers, so a process pays nothing to start.

mod buffer_format;
mod constant;
mod decode;
mod encode;
pub mod hazards;
mod inst;
mod layout;
mod mods;
mod op;
mod parse;
mod print;
mod reg;
mod syntax;
mod target;
mod timing;
mod waits;

pub use buffer_format::BufferFormat;
pub use constant::{fits_literal, is_inline_constant};
pub use decode::{Decoded, decode};
pub use encode::{EncodeError, Encoded, can_dual_issue, encode, encode_dual, fits_short_form, size};
pub use inst::{Form, Inst, RegRanges, Reloc, Src, slot};
pub use mods::{Dim, Dpp, MatrixControl, MemoryScope, ModFlags, Mods, Omod, Part, Rest, RowControl, Sdwa, temporal};
pub use op::{
    AtomicOp, Code, Detail, Element, Format, Half, ImageArgs, Kinds, MatrixShape, Op, OpFlags, OpInfo, Operand,
    Outcomes, Shape, Signature, Traits, Type, Unit,
};
pub use parse::{Cursor, Expression, NoNames, ParseError, Scope, Statement, parse, statements};
pub use print::{Names, Numbered, Printed};
pub use reg::{Reg, RegRange};
pub use target::{Chip, Feature, Generation, InstructionSet, MemoryKind, Setting, Target, TargetError};
pub use timing::Timing;
pub use waits::{AluDelay, AluDependency, Counter, DepCounters, MemoryEvent, WaitCounts};
