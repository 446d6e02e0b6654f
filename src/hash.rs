//! Which hash function serves which keys.

/// A map keyed by ids that we hand out. FxHash is cheapest for those, and poor for text.
pub(crate) type IdMap<K, V> = hashbrown::HashMap<K, V, fxhash::FxBuildHasher>;

/// A set of ids that we hand out.
pub(crate) type IdSet<K> = hashbrown::HashSet<K, fxhash::FxBuildHasher>;

/// A seeded hash for everything whose content a user chooses.
pub(crate) type Seeded = foldhash::fast::RandomState;

/// A map keyed by content that a user chooses. Its order must never reach output.
pub(crate) type ContentMap<K, V> = hashbrown::HashMap<K, V, Seeded>;

/// A set of such content.
pub(crate) type ContentSet<K> = hashbrown::HashSet<K, Seeded>;

/// Widens the 32 hash bits that a table caches. `HashTable` reads the lowest and highest bits.
#[inline]
pub(crate) fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
