//! Where the elements of `D = A × B + C` lie in a wave, for every kind of matrix instruction.
//!
//! A lane holds its share of a matrix as a run of items, packed from the low bits of its first register. This module
//! only moves items about; its callers know their types and do the arithmetic.

use wavesmith_isa::{Generation, MatrixControl, Target};

/// One item of one lane.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Place {
    pub lane: usize,
    pub item: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Product {
    /// Each block of A is `size` by `depth`, once expanded if it is sparse.
    pub size: usize,
    pub depth: usize,
    /// How many products one instruction makes. Only MFMA has more than one.
    pub blocks: usize,
    /// The width of an item of A, and of B.
    pub item_bits: [usize; 2],
    /// A holds two of every four elements of a row, and each has an index of two bits.
    pub is_sparse: bool,
    /// The broadcasts of a dense MFMA. Instructions that use these fields for something else leave them zero.
    pub broadcast: MatrixControl,
    pub target: Target,
}

impl Product {
    /// On gfx11 every 16 lanes have their own copy of A and B, which counts as a block here.
    fn copies(&self) -> usize {
        if self.target.generation() == Generation::Gfx11 { self.lanes() / self.size } else { self.blocks }
    }

    fn lanes(&self) -> usize {
        self.target.wave_size() as usize
    }

    /// How many items of C and D a lane has. On gfx11 each takes a register, even if it has 16 bits.
    pub fn results(&self) -> usize {
        self.size * self.size * self.blocks / self.lanes()
    }

    /// How many bits of its index register a lane uses. The instruction chooses among the sets of this size.
    pub fn index_bits(&self) -> usize {
        self.depth / self.groups(self.depth / 2, self.item_bits[0])
    }

    /// Over how many groups of lanes a row of `depth` items is spread. No lane holds less than a register.
    fn groups(&self, depth: usize, bits: usize) -> usize {
        (self.lanes() / (self.size * self.copies())).min((depth * bits / 32).max(1))
    }

    /// Where element `k` of a row of A, or of a column of B, is.
    fn input(&self, side: usize, block: usize, line: usize, k: usize) -> Place {
        let (bits, is_gfx12) = (self.item_bits[side], self.target.generation() == Generation::Gfx12);
        let depth = if self.is_sparse && side == 0 { self.depth / 2 } else { self.depth };
        let groups = self.groups(depth, bits);
        // The groups take turns at holding a run of neighbouring elements.
        let longest_run = match (is_gfx12, bits) {
            (true, 16) => depth / 4,
            (false, 8 | 16) if groups > 1 => 128 / bits,
            _ => depth,
        };
        let run = longest_run.min(depth / groups);
        let group = k / run % groups;
        let group = if is_gfx12 && bits < 16 && groups == 4 { group / 2 + group % 2 * 2 } else { group };
        Place { lane: line + self.size * (block + self.copies() * group), item: k / (run * groups) * run + k % run }
    }

    /// The block, row and column of an item of C or D.
    fn output(&self, Place { lane, item }: Place) -> [usize; 3] {
        let (group, groups, column) = (lane / self.size, self.lanes() / self.size, lane % self.size);
        match self.target.generation() {
            Generation::Gfx11 => [group, item * groups + group, column],
            Generation::Gfx12 => [0, item + group % 2 * 8 + group / 2 * 4, column],
            _ => {
                let height = if self.item_bits[0] == 64 { 1 } else { 4 };
                let groups_a_block = groups.min(self.size / height);
                let tiles_a_block = self.size / (height * groups_a_block);
                let block = item / height / tiles_a_block * (groups / groups_a_block) + group / groups_a_block;
                let tile = item / height % tiles_a_block * groups_a_block + group % groups_a_block;
                [block, tile * height + item % height, column]
            }
        }
    }

    /// The lane that is read in place of this one.
    fn broadcast(&self, side: usize, lane: usize) -> usize {
        let MatrixControl { cbsz, abid, blgp } = self.broadcast;
        let span = (self.size << cbsz).min(64);
        match (side, usize::from(blgp)) {
            (0, _) => lane / span * span + (usize::from(abid) * self.size + lane % self.size) % span,
            (_, 0) => lane,
            (_, half @ (1 | 2)) => lane % 32 + 32 * (half - 1),
            (_, 3) => (lane + 16) % 64,
            (_, quarter) => lane % 16 + 16 * (quarter % 4),
        }
    }

    /// Calls `result` for each item of D, with its row of A and its column of B.
    ///
    /// `read` is given 0 for A or 1 for B, a place, and the lane that holds the element's scale if it has one.
    /// `indices` gives a lane's chosen set of a sparse matrix's indices.
    pub fn multiply<T: Copy + Default>(
        &self,
        mut read: impl FnMut(usize, Place, usize) -> T,
        indices: impl Fn(usize) -> u32,
        mut result: impl FnMut(Place, &[T], &[T]),
    ) {
        const SCALED_RUN: usize = 32;
        let [rows, columns] = [0, 1].map(|side| {
            let (is_sparse, mut lines) = (self.is_sparse && side == 0, Vec::new());
            for (block, line) in (0..self.copies() * self.size).map(|index| (index / self.size, index % self.size)) {
                let start = lines.len();
                lines.resize(start + self.depth, T::default());
                for k in 0..if is_sparse { self.depth / 2 } else { self.depth } {
                    let Place { lane, item } = self.input(side, block, line, k);
                    let position = if is_sparse { k / 2 * 4 + (indices(lane) >> (2 * item)) as usize % 4 } else { k };
                    let scale_lane = (line + self.size * (k / SCALED_RUN)) % self.lanes();
                    lines[start + position] = read(side, Place { lane: self.broadcast(side, lane), item }, scale_lane);
                }
            }
            lines
        });
        for place in (0..self.lanes()).flat_map(|lane| (0..self.results()).map(move |item| Place { lane, item })) {
            let [block, row, column] = self.output(place);
            let start = |line: usize| (block * self.size + line) * self.depth;
            result(place, &rows[start(row)..][..self.depth], &columns[start(column)..][..self.depth]);
        }
    }
}

/// Where an item of a transposing load from LDS comes from, among what each of 16 lanes read at its own address.
pub fn transposed(Place { lane, item }: Place, items: usize) -> Place {
    Place { lane: lane / 16 * 16 + item * (16 / items) + lane % 16 / items, item: lane % 16 % items }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn product(chip: &str, [size, depth, blocks, bits]: [usize; 4]) -> Product {
        let (target, broadcast) = (Target::new(chip, "").unwrap().0, MatrixControl::default());
        Product { size, depth, blocks, item_bits: [bits; 2], is_sparse: false, broadcast, target }
    }

    #[test]
    fn places_are_those_of_the_manuals() {
        let two_blocks = product("gfx942", [32, 1, 2, 32]);
        assert_eq!(two_blocks.output(Place { lane: 32, item: 4 }), [0, 12, 0]);
        assert_eq!(two_blocks.output(Place { lane: 63, item: 31 }), [1, 31, 31]);
        assert_eq!(product("gfx942", [4, 4, 16, 16]).output(Place { lane: 63, item: 3 }), [15, 3, 3]);
        assert_eq!(product("gfx942", [16, 4, 1, 64]).output(Place { lane: 16, item: 1 }), [0, 5, 0]);
        assert_eq!(product("gfx950", [16, 32, 1, 16]).input(0, 0, 3, 26), Place { lane: 51, item: 2 });
        assert_eq!(product("gfx1201", [16, 16, 1, 16]).input(1, 0, 2, 13), Place { lane: 18, item: 5 });
    }
}
