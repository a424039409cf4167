//! An operation's name here, and its spelling in each chip's assembler.

use std::sync::OnceLock;

use super::{Code, Op, Unit, table};
use crate::Target;

/// Where each of `N - 1` words starts, if each is followed by a space, and where one more would.
const fn word_starts<const N: usize>(words: &str) -> [u16; N] {
    let (mut starts, mut word, mut at) = ([0; N], 1, 0);
    assert!(words.len() <= u16::MAX as usize);
    while word < N {
        at += 1;
        if words.as_bytes()[at - 1] == b' ' {
            starts[word] = at as u16;
            word += 1;
        }
    }
    starts
}

static NAME_STARTS: [u16; table::COUNT + 1] = word_starts(table::NAMES);
static SPELLING_STARTS: [u16; table::SPELLING_COUNT + 1] = word_starts(table::SPELLINGS);

fn word(words: &'static str, starts: &[u16], index: usize) -> &'static str {
    &words[starts[index].into()..usize::from(starts[index + 1]) - 1]
}

/// The operations that some generation spells `name` though it is not their name, older generations first.
fn respelled_as(name: &str) -> impl Iterator<Item = Op> {
    static SORTED: OnceLock<Vec<(&str, Op)>> = OnceLock::new();
    let sorted = SORTED.get_or_init(|| {
        let codes = table::CODES.iter().flat_map(|column| column.iter().zip(&table::ALL));
        let mut rows: Vec<_> = codes.filter_map(|(code, &op)| Some((code.own_spelling()?, op))).collect();
        rows.sort_by_key(|row| row.0);
        rows
    });
    sorted[sorted.partition_point(|row| row.0 < name)..].iter().take_while(move |row| row.0 == name).map(|row| row.1)
}

impl Code {
    #[inline]
    fn own_spelling(self) -> Option<&'static str> {
        (self.spelling != Code::COMMON_NAME).then(|| word(table::SPELLINGS, &SPELLING_STARTS, self.spelling.into()))
    }
}

impl Op {
    /// The name that it has here on every chip.
    pub fn name(self) -> &'static str {
        word(table::NAMES, &NAME_STARTS, self as usize)
    }

    /// The name that the chip's assembler has for it.
    pub fn spelling(self, target: &Target) -> &'static str {
        self.code(target).own_spelling().unwrap_or_else(|| self.name())
    }

    pub fn from_name(name: &str) -> Option<Op> {
        table::ALL.binary_search_by(|op| op.name().cmp(name)).ok().map(|index| table::ALL[index])
    }

    /// The chip's operation of this name, or else the one that has the name on another chip. A load shares its name
    /// with the one into LDS, so `rest`, the text after the name, tells the two apart.
    pub(crate) fn from_spelling(name: &str, rest: &str, target: &Target) -> Option<Op> {
        let into_lds = || rest.split_whitespace().any(|word| word == "lds");
        let fits = |op: &Op| {
            op.code(target).sets != 0
                && (op.unit() != Unit::Vmem || crate::syntax::has_lds_modifier(*op, target) == into_lds())
        };
        let is_own = |op: &Op| op.spelling(target) == name;
        let common = match name {
            "v_accvgpr_read" => Some(Op::v_accvgpr_read_b32),
            "v_accvgpr_write" => Some(Op::v_accvgpr_write_b32),
            _ => Op::from_name(name),
        }
        .filter(fits);
        let others = || respelled_as(name).filter(fits);
        common.filter(is_own).or_else(|| others().find(is_own)).or(common).or_else(|| others().next())
    }
}
