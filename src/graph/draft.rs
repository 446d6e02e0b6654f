//! Specialised nodes under construction.

use super::fields::Datum;
use super::nodes::check_length;
use super::uniquing::Key;
use super::words::{Header, Word, bits, word};
use super::{Graph, Md, Storage};
use crate::dwarf::{DISPFlagDefinition, DW_TAG_LLVM_ptrauth_type};
use crate::error::Result;
use crate::schema::{Class, Field, Kind, Layout, MAX_WORDS, Slot, Uniquing};

/// The words of a specialised node that does not exist yet. It starts with every default.
///
/// `Ir::draft` fills one from checked fields. The reader fills one directly, because a file may
/// hold anything in any operand and it is the checker that objects.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    kind: Kind,
    words: [Word; MAX_WORDS],
    /// The `operands` of a `GenericDINode`.
    pub(crate) more_operands: Vec<Option<Md>>,
}

impl Draft {
    #[inline]
    pub(crate) fn new(kind: Kind) -> Draft {
        let mut words = kind.layout().defaults().map(word);
        words[0] = word(bits(words[0]) | Header::new(kind, 0).0);
        Draft { kind, words, more_operands: Vec::new() }
    }

    #[inline]
    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    /// Stores a field in the form that [`Graph::encode_number`] or an operand's id has.
    #[inline]
    pub(crate) fn put(&mut self, slot: Slot, encoded: u32) {
        let at = &mut self.words[slot.word as usize];
        *at = word(slot.insert(bits(*at), encoded));
    }

    /// Stores an operand.
    #[inline]
    pub(crate) fn put_operand(&mut self, slot: Slot, operand: Option<Md>) {
        self.words[slot.word as usize] = operand;
    }

    /// A field in its stored form, or 0 if the kind lacks it.
    #[inline]
    pub(crate) fn encoded(&self, field: Field) -> u32 {
        let slot = self.kind.layout().slot(field);
        slot.map_or(0, |slot| slot.extract(bits(self.words[slot.word as usize])))
    }

    /// Gives a field its default again.
    pub(crate) fn reset(&mut self, field: Field) {
        if let Some((row, slot)) = self.kind.find(field) {
            self.put(slot, row.default);
        }
    }

    fn is_definition(&self) -> bool {
        self.encoded(Field::SpFlags) & DISPFlagDefinition.0 != 0
    }

    /// Whether LLVM's reader would refuse this node unless it is distinct.
    #[inline]
    pub(crate) fn must_be_distinct(&self) -> bool {
        self.kind.schema().uniquing == Uniquing::Never || self.is_definition()
    }

    /// The fields of a derived type that describe pointer authentication.
    pub(crate) const AUTHENTICATION: [Field; 5] = [
        Field::PtrAuthKey,
        Field::PtrAuthIsAddressDiscriminated,
        Field::PtrAuthExtraDiscriminator,
        Field::PtrAuthIsaPointer,
        Field::PtrAuthAuthenticatesNullValues,
    ];

    /// Refuses fields that contradict each other so that the text could not be read back.
    #[inline]
    pub(crate) fn check_combination(&self) -> Result<()> {
        let has = |field| self.encoded(field) != 0;
        match self.kind {
            Kind::CompileUnit => {
                ensure!(
                    has(Field::Language) != has(Field::SourceLanguageName),
                    "a DICompileUnit needs exactly one of 'language' and 'sourceLanguageName'"
                );
                ensure!(
                    has(Field::SourceLanguageName) || !has(Field::SourceLanguageVersion),
                    "'sourceLanguageVersion' goes with 'sourceLanguageName', not with 'language'"
                );
            }
            Kind::File => ensure!(
                has(Field::ChecksumKind) == has(Field::Checksum),
                "a DIFile needs both 'checksumkind' and 'checksum', or neither"
            ),
            Kind::DerivedType => ensure!(
                self.encoded(Field::Tag) == DW_TAG_LLVM_ptrauth_type.0
                    || !Self::AUTHENTICATION.into_iter().any(has),
                "the 'ptrAuth' fields need the tag DW_TAG_LLVM_ptrauth_type"
            ),
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn with_key<T>(&self, then: impl FnOnce(Key<'_>) -> T) -> T {
        let (header, layout) = (Header(bits(self.words[0])), self.kind.layout());
        let all;
        let (body, operands) = if self.more_operands.is_empty() {
            (&self.words[1..layout.words], layout.schema.operands.into())
        } else {
            all = [&self.words[1..2], &self.more_operands].concat();
            (&all[..], all.len())
        };
        then(Key { header, body, operands })
    }
}

const LOCATION: &Layout = &Layout::of(Kind::Location);

impl Graph {
    /// A field in its stored form if `md` is a location that is not gone, without a look at the
    /// schema.
    #[inline(always)]
    pub(crate) fn of_location(&self, md: Md, field: Field) -> Option<u32> {
        let (header, words) = self.words.if_there::<{ LOCATION.words }>(md)?;
        let slot = LOCATION.slot(field).filter(|_| header.kind() == Kind::Location)?;
        Some(slot.extract(bits(*words.get(usize::from(slot.word))?)))
    }

    /// The node that `draft` describes.
    #[inline]
    pub(crate) fn node(&mut self, draft: &Draft, storage: Storage) -> Result<Md> {
        check_length(draft.more_operands.len())?;
        if storage == Storage::Uniqued && draft.must_be_distinct() {
            let what = if draft.is_definition() { " that is a definition" } else { "" };
            return Err(misuse!("a {}{what} has to be distinct", draft.kind));
        }
        if draft.kind == Kind::Location {
            self.note_atom_group(draft.encoded(Field::AtomGroup));
        }
        draft.with_key(|key| self.intern(key, storage))
    }

    pub(super) fn note_atom_group(&mut self, encoded: u32) {
        if encoded != 0
            && let Some((row, _)) = Kind::Location.find(Field::AtomGroup)
            && let Datum::Unsigned(group) = self.decode(row, encoded)
        {
            self.last_atom_group = self.last_atom_group.max(group);
        }
    }

    /// An `atomGroup` that no location has.
    pub(crate) fn unused_atom_group(&self) -> u64 {
        self.last_atom_group + 1
    }

    /// The uniqued node that `draft` describes, if it exists.
    pub(crate) fn find_node(&self, draft: &Draft) -> Option<Md> {
        draft.with_key(|key| self.find(key, self.place(key)))
    }

    /// A draft with the fields of the specialised node `md`, to make a changed copy from.
    pub(crate) fn draft_of(&self, md: Md) -> Draft {
        let (key, mut draft) = (self.key(md), Draft::new(self.kind(md)));
        let (fixed, more) = key.body.split_at(draft.kind.layout().words - 1);
        draft.words[0] = word(key.header.0);
        draft.words[1..=fixed.len()].copy_from_slice(fixed);
        draft.more_operands = more.to_vec();
        draft
    }

    /// Whether `md` is a subprogram definition.
    pub(crate) fn is_definition(&self, md: Md) -> bool {
        matches!(self.field(md, Field::SpFlags),
            Some(Datum::Unsigned(flags)) if flags & u64::from(DISPFlagDefinition) != 0)
    }

    /// A uniqued location, without the cost of a draft. A column past 65535 becomes 0.
    #[inline]
    pub(crate) fn location(
        &mut self,
        line: u32,
        column: u32,
        scope: Md,
        inlined_at: Option<Md>,
    ) -> Result<Md> {
        const fn slot(field: Field) -> Slot {
            LOCATION.slot(field).expect("a location has this field")
        }
        self.expect_node(scope, Class::LOCAL_SCOPE).map_err(|e| e.about("scope"))?;
        if let Some(site) = inlined_at {
            self.expect_node(site, Kind::Location.class()).map_err(|e| e.about("inlinedAt"))?;
        }
        let mut words = [0; LOCATION.words];
        words[0] = Header::new(Kind::Location, 0).0;
        for (slot, value) in [
            (const { slot(Field::Line) }, line),
            (const { slot(Field::Column) }, u16::try_from(column).map_or(0, u32::from)),
            (const { slot(Field::Scope) }, scope.bits()),
            (const { slot(Field::InlinedAt) }, bits(inlined_at)),
        ] {
            words[slot.word as usize] = slot.insert(words[slot.word as usize], value);
        }
        let (header, operands) = (Header(words[0]), LOCATION.schema.operands.into());
        self.intern(Key { header, body: &words.map(word)[1..], operands }, Storage::Uniqued)
    }
}
