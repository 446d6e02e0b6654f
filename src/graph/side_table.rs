//! A number for each piece of metadata that a walk meets.

use super::Md;

const PAGE: usize = 1 << 10;

/// Maps metadata to a `u32`, which is 0 until it is set.
///
/// It is an array over the ids, in pages made on first use. That is several times faster than a
/// hash map on a whole module, and cheap for one node of a large context.
#[derive(Default)]
pub(crate) struct SideTable {
    pages: Vec<Option<Box<[u32; PAGE]>>>,
}

impl SideTable {
    /// Every piece takes two words at least, so half its id is unique.
    #[inline]
    pub(crate) fn get(&self, md: Md) -> u32 {
        self.get_at(md.at() / 2)
    }

    #[inline]
    pub(crate) fn entry(&mut self, md: Md) -> &mut u32 {
        self.entry_at(md.at() / 2)
    }

    /// For a table over other ids that lie close together.
    #[inline]
    pub(crate) fn get_at(&self, index: usize) -> u32 {
        let page = self.pages.get(index / PAGE).and_then(Option::as_ref);
        page.map_or(0, |page| page[index % PAGE])
    }

    #[inline]
    pub(crate) fn entry_at(&mut self, index: usize) -> &mut u32 {
        if self.pages.len() <= index / PAGE {
            self.pages.resize(index / PAGE + 1, None);
        }
        &mut self.pages[index / PAGE].get_or_insert_with(|| Box::new([0; PAGE]))[index % PAGE]
    }

    /// Marks `md` as seen, and returns whether this is the first time.
    #[inline]
    pub(crate) fn visit(&mut self, md: Md) -> bool {
        std::mem::replace(self.entry(md), 1) == 0
    }
}
