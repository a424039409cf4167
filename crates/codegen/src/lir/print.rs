//! The low-level IR as text, for dumps.

use std::fmt;

use super::{AluMods, Edge, End, Function, Kind, Val};

impl Function {
    fn list<'a>(&'a self, vals: &'a [Val]) -> impl fmt::Display + 'a {
        fmt::from_fn(move |out| {
            vals.iter().enumerate().try_for_each(|(index, &val)| {
                out.write_str(if index == 0 { "" } else { ", " })?;
                match self[val].kind {
                    Kind::Const(bits) => write!(out, "{bits:#x}"),
                    Kind::Undef => out.write_str("undef"),
                    _ => write!(out, "{val}"),
                }
            })
        })
    }

    fn edge<'a>(&'a self, edge: &'a Edge) -> impl fmt::Display + 'a {
        fmt::from_fn(move |out| write!(out, "b{}({})", edge.to, self.list(&edge.args)))
    }
}

impl fmt::Display for Function {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, block) in self.blocks.iter().enumerate() {
            writeln!(out, "b{index}({}):", self.list(&block.params))?;
            for &val in &block.nodes {
                let results: Vec<Val> = val.parts(self[val].results.into()).collect();
                write!(out, "  {}{}", self.list(&results), if results.is_empty() { "" } else { " = " })?;
                match self[val].kind {
                    Kind::Alu(op, AluMods::NONE) => write!(out, "{op}"),
                    Kind::Access(index) => {
                        let access = &self.accesses[index as usize];
                        write!(
                            out,
                            "{:?} {:?} {} bytes at {} +",
                            access.action, access.space, access.bytes, access.offset
                        )
                    }
                    Kind::Machine(index) => {
                        write!(out, "{}", self.machine_ops[index as usize].op.map_or("barrier", |op| op.name()))
                    }
                    kind => write!(out, "{kind:?}"),
                }?;
                writeln!(out, " {}", self.list(self.args(val)))?;
            }
            match &block.end {
                End::Jump(edge) => writeln!(out, "  jump {}", self.edge(edge)),
                End::Branch(condition, [yes, no]) => {
                    writeln!(out, "  if {condition} {} else {}", self.edge(yes), self.edge(no))
                }
                End::Return(values) => writeln!(out, "  return {}", self.list(values)),
                End::Open => Ok(()),
            }?;
        }
        Ok(())
    }
}
