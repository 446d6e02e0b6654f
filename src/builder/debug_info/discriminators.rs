//! Discriminators, which tell apart the copies of code that share a line and a column.

use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::hash::IdSet;
use crate::module::Ir;
use crate::schema::{Field, Kind};

/// The three numbers that LLVM packs into a discriminator, each below 4096.
///
/// ```
/// let parts = irmeta::Discriminator { base: 1, duplication_factor: 2, copy: 0 };
/// assert_eq!(parts.encode(), Some(0x202));
/// assert_eq!(irmeta::Discriminator::decode(0x202), parts);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Discriminator {
    /// Tells apart the blocks of one line.
    pub base: u32,
    /// How many times unrolling or vectorising has multiplied the code. 0 stands for 1.
    pub duplication_factor: u32,
    /// Which copy it is.
    pub copy: u32,
}

// From the lowest bit up, each number is `1` if it is zero. Otherwise it is `0`, its five low bits,
// and a bit that says whether seven more follow.
const LOW_BITS: u32 = 0x1f;
const HAS_MORE: u32 = 0x40;

impl Discriminator {
    /// `None` if they do not fit in 32 bits together.
    pub fn encode(self) -> Option<u32> {
        let numbers = [self.base, self.duplication_factor, self.copy];
        let packed = numbers.into_iter().rev().try_fold(0u64, |later, number| {
            let (width, bits) = match number {
                0 => (1, u32::from(later != 0)),
                1..=LOW_BITS => (7, number << 1),
                0x20..0x1000 => (14, (number & LOW_BITS) << 1 | HAS_MORE | number >> 5 << 7),
                _ => return None,
            };
            Some(later << width | u64::from(bits))
        });
        packed?.try_into().ok()
    }

    /// The numbers in a discriminator.
    pub fn decode(mut bits: u32) -> Discriminator {
        let [base, duplication_factor, copy] = std::array::from_fn(|_| {
            let (width, number) = match (bits & 1, bits & HAS_MORE) {
                (1, _) => (1, 0),
                (_, 0) => (7, bits >> 1 & LOW_BITS),
                _ => (14, bits >> 1 & LOW_BITS | (bits >> 7 & 0x7f) << 5),
            };
            bits >>= width;
            number
        });
        Discriminator { base, duplication_factor, copy }
    }
}

/// That of a scope, which only a `DILexicalBlockFile` can have.
pub(crate) fn discriminator_of(graph: &Graph, scope: Option<Md>) -> u32 {
    let block = scope.filter(|&it| graph.kind(it) == Kind::LexicalBlockFile);
    block.map_or(0, |it| graph.number(it, Field::Discriminator) as u32)
}

/// The location with this discriminator in the place of any that it has.
pub(crate) fn with_discriminator(ir: &mut Ir, location: Md, discriminator: u32) -> Result<Md> {
    let (graph, mut seen) = (&ir.graph, IdSet::default());
    let mut scope = graph.link(location, Field::Scope);
    let file = scope.and_then(|it| graph.link(it, Field::File));
    while discriminator_of(graph, scope) != 0 && seen.insert(scope) {
        scope = scope.and_then(|it| graph.link(it, Field::Scope));
    }
    let fields = [
        (Field::Scope, scope.into()),
        (Field::File, file.into()),
        (Field::Discriminator, discriminator.into()),
    ];
    let block = ir.node(Kind::LexicalBlockFile, Storage::Uniqued, &fields)?;
    let mut draft = ir.graph.draft_of(location);
    draft.put_operand(Kind::Location.row(Field::Scope)?.1, Some(block));
    ir.graph.node(&draft, Storage::Uniqued)
}
