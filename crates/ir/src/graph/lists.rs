//! A list of numbers for each small key, all in one array.

use super::Node;

#[derive(Clone, Debug, Default)]
pub struct Lists {
    /// Where each list starts and the last ends, and then their items.
    words: Vec<u32>,
}

impl Lists {
    /// Groups `(key, item)` pairs by key, keeping their order.
    pub fn new(key_count: usize, pairs: &[(u32, Node)]) -> Self {
        let mut words = vec![0u32; key_count + 1 + pairs.len()];
        pairs.iter().for_each(|&(key, _)| words[key as usize] += 1);
        let mut end = key_count as u32 + 1;
        for count in &mut words[..=key_count] {
            end += *count;
            *count = end;
        }
        for &(key, item) in pairs.iter().rev() {
            let place = words[key as usize] - 1;
            (words[key as usize], words[place as usize]) = (place, item);
        }
        Self { words }
    }

    #[inline]
    pub fn get(&self, key: u32) -> &[Node] {
        let bounds = &self.words[key as usize..key as usize + 2];
        &self.words[bounds[0] as usize..bounds[1] as usize]
    }

    /// The items of all lists, in the order of their keys.
    pub fn items(&self) -> &[Node] {
        &self.words[self.words.first().map_or(0, |&start| start as usize)..]
    }
}
