//! Attribute groups, and the lists of them that functions and calls name.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use wavesmith_ir::{FunctionAttributes, FunctionFlags, ParamAttributes, ParamFlags, Types, ValueRange};

use super::stream::{Block, Fields};
use super::{Read, damaged, entry, types};

const ALIGNMENT: u64 = 1;
const BY_VALUE: u64 = 3;
const STRUCT_RETURN: u64 = 29;
const DEREFERENCEABLE: u64 = 41;
const BY_REFERENCE: u64 = 69;
const MEMORY: u64 = 86;
const RANGE: u64 = 92;
const DENORMAL_MODES: u64 = 106;

/// The attributes with no argument that either a function or a parameter keeps.
const KEYWORDS: [(u64, &str); 22] = [
    (2, "alwaysinline"),
    (5, "inreg"),
    (6, "minsize"),
    (7, "naked"),
    (9, "noalias"),
    (12, "noduplicate"),
    (14, "noinline"),
    (17, "noreturn"),
    (19, "optsize"),
    (20, "readnone"),
    (21, "readonly"),
    (24, "signext"),
    (34, "zeroext"),
    (37, "optnone"),
    (39, "nonnull"),
    (43, "convergent"),
    (48, "norecurse"),
    (52, "writeonly"),
    (54, "strictfp"),
    (61, "willreturn"),
    (68, "noundef"),
    (71, "nocallback"),
];

#[derive(Default)]
struct Group {
    /// 0 for the result, then the parameters. Any larger number is for the function.
    position: u64,
    function: FunctionAttributes,
    param: ParamAttributes,
}

#[derive(Default)]
pub struct List {
    pub function: FunctionAttributes,
    pub result: ParamAttributes,
    pub params: Vec<(usize, ParamAttributes)>,
}

#[derive(Default)]
pub struct Tables {
    groups: FxHashMap<u64, Group>,
    lists: Vec<Rc<List>>,
    empty: Rc<List>,
}

impl Tables {
    /// Lists are numbered from 1.
    pub fn list(&self, number: u64) -> Read<Rc<List>> {
        number.checked_sub(1).map_or(Ok(&self.empty), |index| entry(&self.lists, index, "attribute list")).cloned()
    }

    pub fn read_groups(&mut self, mut block: Block, table: &types::Table, types: &Types) -> Read<()> {
        while block.next_record()?.is_some() {
            let mut fields = Fields(&block.operands);
            let (id, mut group) = (fields.take()?, Group { position: fields.take()?, ..Group::default() });
            while let Some(form) = fields.optional() {
                group.add(form, &mut fields, table)?;
            }
            let ParamAttributes { byval, byref, sret, align, .. } = group.param;
            if [byval, byref, sret].into_iter().flatten().any(|ty| !types.is_sized(ty))
                || align.is_some_and(|align| !align.is_power_of_two() || align > 1 << 32)
            {
                return damaged("an attribute has a type with no size, or an impossible alignment");
            }
            self.groups.insert(id, group);
        }
        Ok(())
    }

    pub fn read_lists(&mut self, mut block: Block) -> Read<()> {
        while block.next_record()?.is_some() {
            let mut list = List::default();
            for id in &block.operands {
                let Some(group) = self.groups.get(id) else { return damaged("an attribute group is not defined") };
                match group.position {
                    0 => list.result = group.param,
                    position @ ..0xffff_ffff => list.params.push((position as usize - 1, group.param)),
                    _ => list.function = group.function.clone(),
                }
            }
            self.lists.push(Rc::new(list));
        }
        Ok(())
    }
}

impl Group {
    fn add(&mut self, form: u64, fields: &mut Fields, types: &types::Table) -> Read<()> {
        if matches!(form, 3 | 4) {
            let pair = (fields.terminated(), if form == 4 { fields.terminated() } else { String::new() });
            crate::upgrade::check_attribute(&pair.0)?;
            Arc::make_mut(&mut self.function.strings).push(pair);
            return Ok(());
        }
        match (form, fields.take()?) {
            (0, kind) => {
                let word = KEYWORDS.iter().find(|row| row.0 == kind).map_or("", |row| row.1);
                self.function.flags |= FunctionFlags::from_keyword(word).unwrap_or_default();
                self.param.flags |= ParamFlags::from_keyword(word).unwrap_or_default();
            }
            (1, kind) => self.add_number(kind, fields.take()?),
            (5, _) => {}
            (6, kind) => {
                let ty = Some(types.get(fields.take()?)?);
                match kind {
                    BY_VALUE => self.param.byval = ty,
                    BY_REFERENCE => self.param.byref = ty,
                    STRUCT_RETURN => self.param.sret = ty,
                    _ => {}
                }
            }
            (7, kind) => {
                let ends = fields.take().and_then(|width| fields.range(width))?;
                if let Some([start, end]) = ends.filter(|ends| kind == RANGE && ends[0] != ends[1]) {
                    self.param.range = Some(ValueRange { start, end });
                }
            }
            (8, _) => {
                let (count, width) = (fields.take()?, fields.take()?);
                (0..count).try_for_each(|_| fields.range(width).map(drop))?;
            }
            _ => return damaged("an attribute has an unknown form"),
        }
        Ok(())
    }

    fn add_number(&mut self, kind: u64, number: u64) {
        /// Each kind of memory has a bit for reading and then one for writing.
        const READS: u64 = 0x5555_5555;
        match kind {
            ALIGNMENT => self.param.align = Some(number),
            DEREFERENCEABLE => self.param.dereferenceable = number,
            MEMORY if number & READS << 1 != 0 => {}
            MEMORY if number & READS != 0 => self.function.flags |= FunctionFlags::READONLY,
            MEMORY => self.function.flags |= FunctionFlags::READNONE,
            DENORMAL_MODES => {
                let name =
                    |shift: u32| ["ieee", "preserve-sign", "positive-zero", "dynamic"][(number >> shift) as usize % 4];
                let modes = [("denormal-fp-math", 0), ("denormal-fp-math-f32", 4)];
                let pairs = modes.map(|(key, shift)| (key.into(), format!("{},{}", name(shift), name(shift + 2))));
                Arc::make_mut(&mut self.function.strings).extend(pairs);
            }
            _ => {}
        }
    }
}
