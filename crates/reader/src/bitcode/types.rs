//! The type table.

use std::rc::Rc;

use wavesmith_ir::{AddressSpace, Type, Types};

use super::stream::{Block, Fields};
use super::{Read, damaged, entry};
use crate::build;

const ENTRY_COUNT: u64 = 1;
const OPAQUE_STRUCT: u64 = 6;
const INTEGER: u64 = 7;
const TYPED_POINTER: u64 = 8;
const ARRAY: u64 = 11;
const VECTOR: u64 = 12;
const LITERAL_STRUCT: u64 = 18;
const STRUCT_NAME: u64 = 19;
const NAMED_STRUCT: u64 = 20;
const FUNCTION: u64 = 21;
const POINTER: u64 = 25;
const TARGET_TYPE: u64 = 26;
const PLAIN: [(u64, Type); 9] = [
    (2, Type::VOID),
    (3, Type::F32),
    (4, Type::F64),
    (5, Type::LABEL),
    (10, Type::F16),
    (14, Type::F128),
    (16, Type::METADATA),
    (22, Type::TOKEN),
    (23, Type::BF16),
];

pub struct Signature {
    pub result: Type,
    pub params: Vec<Type>,
    pub is_variadic: bool,
}

struct Row {
    ty: Type,
    signature: Option<Rc<Signature>>,
}

#[derive(Default)]
pub struct Table(Vec<Row>);

impl Table {
    #[inline]
    pub fn get(&self, id: u64) -> Read<Type> {
        entry(&self.0, id, "type").map(|row| row.ty)
    }

    pub fn signature(&self, id: u64) -> Read<Rc<Signature>> {
        entry(&self.0, id, "type")?.signature.clone().map_or_else(|| damaged("a function's type is not one"), Ok)
    }

    pub fn read(&mut self, mut block: Block, types: &mut Types) -> Read<()> {
        while let Some(code) = block.next_record()? {
            if !matches!(code, ENTRY_COUNT | STRUCT_NAME) {
                let row = self.row(code, Fields(&block.operands), types)?;
                build::within_limits(types, row.ty)?;
                self.0.push(row);
            }
        }
        Ok(())
    }

    fn row(&self, code: u64, mut fields: Fields, types: &mut Types) -> Read<Row> {
        let mut signature = None;
        let ty = match code {
            INTEGER => build::integer_type(types, fields.take()?)?,
            POINTER => types.pointer(AddressSpace(fields.take()? as u32)),
            TYPED_POINTER => types.pointer(AddressSpace(fields.0.get(1).map_or(0, |&space| space as u32))),
            VECTOR if fields.0.get(2) == Some(&1) => return Err("scalable vectors do not exist on AMD GPUs".into()),
            VECTOR | ARRAY => match (fields.take()?, self.get(fields.take()?)?) {
                (count, element) if code == VECTOR => build::vector_type(types, element, count)?,
                (count, element) if types.is_sized(element) => types.array(element, count),
                _ => Type::OPAQUE,
            },
            LITERAL_STRUCT | NAMED_STRUCT => {
                let is_packed = fields.take()? != 0;
                let members = fields.0.iter().map(|&id| self.get(id)).collect::<Read<Vec<Type>>>()?;
                if members.iter().all(|&ty| types.is_sized(ty)) {
                    types.structure(&members, is_packed)
                } else {
                    Type::OPAQUE
                }
            }
            FUNCTION => {
                let (is_variadic, result) = (fields.take()? != 0, self.get(fields.take()?)?);
                let params = fields.0.iter().map(|&id| self.get(id)).collect::<Read<_>>()?;
                signature = Some(Rc::new(Signature { result, params, is_variadic }));
                Type::OPAQUE
            }
            OPAQUE_STRUCT | TARGET_TYPE => Type::OPAQUE,
            _ => match PLAIN.iter().find(|row| row.0 == code) {
                Some(row) => row.1,
                None => return Err(format!("the type with code {code} does not exist on AMD GPUs")),
            },
        };
        Ok(Row { ty, signature })
    }
}
