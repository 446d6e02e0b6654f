//! The statistics of several modules together.

use super::{Statistics, Table, Tally, Weight};
use crate::hash::ContentMap;
use crate::sorting::Arrange;

/// The copies of one type or function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Definition {
    pub(super) key: Vec<u8>,
    /// How many units can have one.
    pub(super) units: u64,
    pub(super) tally: Tally,
}

/// Definitions in the order in which they were first met.
#[derive(Debug, Default)]
struct Definitions {
    all: Vec<Definition>,
    places: ContentMap<Vec<u8>, usize>,
}

impl Definitions {
    fn add(&mut self, new: &Definition) {
        let place = *self.places.entry_ref(&new.key[..]).or_insert(self.all.len());
        let Some(Definition { units, tally, .. }) = self.all.get_mut(place) else {
            return self.all.push(new.clone());
        };
        *units += new.units;
        tally.count += new.tally.count;
        tally.bytes += new.tally.bytes;
        for file in &new.tally.files {
            tally.files.extend((tally.files.last() != Some(file)).then(|| file.clone()));
        }
    }
}

/// The definitions of a module with this many units, each key once.
pub(super) fn merged(definitions: Vec<Definition>, units: usize) -> Vec<Definition> {
    let mut merged = Definitions::default();
    definitions.iter().for_each(|it| merged.add(it));
    merged.all.iter_mut().for_each(|it| it.units = it.units.min(units.max(1) as u64));
    merged.all
}

pub(super) fn copies(definitions: &[Definition]) -> Vec<Tally> {
    let several = definitions.iter().filter(|it| it.units > 1);
    let mut rows = Vec::from_iter(several.map(|it| it.tally.clone()));
    rows.arrange_by(|a, b| b.bytes.cmp(&a.bytes).then_with(|| a.name.cmp(&b.name)));
    rows
}

/// Adds up the [`Statistics`] of a build, one module at a time. It keeps nothing of their metadata.
///
/// ```
/// let mut sum = irmeta::StatisticsSum::new();
/// for name in ["a.ll", "b.ll"] {
///     let mut context = irmeta::Context::new();
///     let module = context.read_module(name, "!n = !{!0}\n!0 = !DIBasicType(name: \"int\")")?;
///     sum.add(&context.statistics(module)?);
/// }
/// let int = &sum.statistics().copies[0];
/// assert_eq!((&int.name[..], int.count, &*int.files[1]), ("type int", 2, "b.ll"));
/// # Ok::<(), irmeta::Error>(())
/// ```
#[derive(Default)]
pub struct StatisticsSum {
    totals: Vec<Tally>,
    tables: [Table; 6],
    definitions: Definitions,
}

impl StatisticsSum {
    /// The sum of no modules.
    pub fn new() -> StatisticsSum {
        StatisticsSum::default()
    }

    /// Adds those of a module, or of another sum.
    pub fn add(&mut self, statistics: &Statistics) {
        let Statistics { totals, kinds, attachments, types, functions, files, duplicates, .. } =
            statistics;
        for (index, row) in totals.iter().enumerate() {
            match self.totals.get_mut(index) {
                Some(sum) => {
                    (sum.count, sum.bytes) = (sum.count + row.count, sum.bytes + row.bytes)
                }
                None => self.totals.push(row.clone()),
            }
        }
        for (table, rows) in
            self.tables.iter_mut().zip([kinds, attachments, types, functions, files, duplicates])
        {
            for row in rows {
                table.add(row.name.as_bytes(), Weight { count: row.count, bytes: row.bytes });
            }
        }
        statistics.definitions.iter().for_each(|it| self.definitions.add(it));
    }

    /// All that has been added. Lines of one name have become one.
    pub fn statistics(&self) -> Statistics {
        let [kinds, attachments, types, functions, files, duplicates] =
            self.tables.each_ref().map(Table::sorted);
        let (totals, definitions) = (self.totals.clone(), self.definitions.all.clone());
        let copies = copies(&definitions);
        Statistics {
            totals,
            kinds,
            attachments,
            types,
            functions,
            files,
            duplicates,
            copies,
            definitions,
        }
    }
}

impl std::fmt::Debug for StatisticsSum {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("StatisticsSum").finish_non_exhaustive()
    }
}
