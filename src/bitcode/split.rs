//! Taking apart bitcode that has several modules.

use super::codes::block;
use super::wrapper::{self, MAGIC};

/// Each module of bitcode as a file of its own, if it has more than one.
///
/// Such bitcode comes from `-flto=thin -fwhole-program-vtables`, and is what a linker leaves in a
/// program whose objects had their bitcode embedded. A reader takes one module at a time.
pub fn split_bitcode(file: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut rest = &file[wrapper::content(file).ok()?];
    let (mut modules, mut identification, mut waiting) = (Vec::new(), &[][..], Vec::new());
    // A block at the top starts with a word that has its kind, and one that has its length.
    while let Some((&first, after)) = rest.split_first_chunk() {
        if first == MAGIC || first == [0; 4] {
            rest = after;
            continue;
        }
        let words = u32::from_le_bytes(*after.first_chunk()?) as usize;
        let whole = rest.split_off(..8 + 4 * words).filter(|_| first[0] & 3 == 1)?;
        match u32::from_le_bytes(first) >> 2 & 0xff {
            block::IDENTIFICATION => identification = whole,
            block::MODULE => waiting.push([std::mem::take(&mut identification), whole]),
            block::STRINGS => modules.extend(waiting.drain(..).map(|[a, b]| [&MAGIC, a, b, whole])),
            _ => {}
        }
    }
    // The modules share one table of strings, so a small file could ask for any amount of memory.
    let bytes: usize = modules.iter().flatten().map(|part| part.len()).sum();
    let is_sound = waiting.is_empty() && bytes as u64 <= crate::limits::unfolded_bytes(file.len());
    (modules.len() > 1 && is_sound).then(|| modules.iter().map(|parts| parts.concat()).collect())
}
