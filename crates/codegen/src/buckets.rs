//! A list for each small integer key, all in one array.

#[derive(Clone, Debug, Default)]
pub struct Buckets {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Buckets {
    /// Groups `(key, item)` pairs by key, keeping their order.
    pub fn new(key_count: usize, pairs: &[(u32, u32)]) -> Self {
        let mut starts = vec![0u32; key_count + 2];
        pairs.iter().for_each(|&(key, _)| starts[key as usize + 2] += 1);
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut items = vec![0; pairs.len()];
        for &(key, item) in pairs {
            let next = &mut starts[key as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        }
        Self { starts, items }
    }

    /// All of them, in the order of their keys.
    pub fn into_items(self) -> Vec<u32> {
        self.items
    }

    #[inline]
    pub fn get(&self, key: u32) -> &[u32] {
        &self.items[self.starts[key as usize] as usize..self.starts[key as usize + 1] as usize]
    }
}
