//! Collects findings, groups repeated ones, and turns their sites into positions.

use std::cell::OnceCell;
use std::hash::BuildHasher;

use hashbrown::HashTable;

use super::{Finding, Rule, Severity, place};
use crate::code::{ValueId, unescape};
use crate::error::{Position, Shown};
use crate::graph::{Md, SideTable};
use crate::hash::{IdMap, Seeded};
use crate::module::{Ir, KindId, ModuleId, Site, Source, Span, position_on_line};
use crate::schema::Field;
use crate::sorting::Arrange;
use crate::text::{attachment_landmarks, item_landmarks, node_numbers};

/// Reports that a rule is broken at a site, with a formatted message.
macro_rules! report {
    ($checker:ident, $rule:ident, $site:expr, $($message:tt)*) => {{
        let message = format!($($message)*);
        $checker.report.add($crate::check::Rule::$rule, $site, message)
    }};
}

/// How LLVM treats a fault in the part of the module that is being checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scrutiny {
    /// Its verifier fails.
    Verified,
    /// Its verifier passes the module in memory, but it refuses or strips the module's text.
    OnReading,
    /// Its verifier passes the module, and its code generator does not survive it.
    Generated,
    /// It does not look.
    Overlooked,
}

/// A place in the file: an offset, and what to look for from there.
#[derive(Clone, Copy)]
struct Spot(u32, Part);

#[derive(Clone, Copy)]
enum Part {
    Start,
    Field(Field),
    Item(u32),
    /// Among the attachments that end at the offset.
    Attachment(KindId, u32),
}

pub(super) struct Report<'a> {
    ir: &'a Ir,
    source: Option<&'a Source>,
    /// The module, if it came from bitcode.
    decoded: Option<ModuleId>,
    /// For each node of the file, 1 + its index among the definitions and then the inline nodes.
    /// For bitcode, 1 + the number that it is printed with. A clean module never needs it.
    origins: OnceCell<SideTable>,
    findings: Vec<Finding>,
    spots: Vec<Option<Spot>>,
    sites: Vec<Site>,
    /// For bitcode, what each message is to end in.
    places: Vec<String>,
    /// Indices of findings, by message.
    index: HashTable<usize>,
    seed: Seeded,
    pub(super) scrutiny: Scrutiny,
    /// The code or the list that the nodes being checked were reached from.
    pub(super) holder: Option<Site>,
}

impl<'a> Report<'a> {
    pub(super) fn new(ir: &'a Ir, module: ModuleId) -> Self {
        Report {
            ir,
            source: ir.source(module),
            decoded: ir.bitcode_file(module).map(|_| module),
            origins: OnceCell::new(),
            findings: Vec::new(),
            spots: Vec::new(),
            sites: Vec::new(),
            places: Vec::new(),
            index: HashTable::new(),
            seed: Seeded::default(),
            scrutiny: Scrutiny::Verified,
            holder: None,
        }
    }

    #[cold]
    pub(super) fn add(&mut self, rule: Rule, site: Site, mut message: String) {
        let is_node = site.node().is_some() && self.decoded.is_none();
        let mut spot = self.spot(site);
        if let Some(holder) = self.holder.filter(|_| spot.is_none() && is_node) {
            spot = self.spot(holder);
            message += &format!(" (reached from {})", self.ir.describe_site(holder));
        }
        let overlooked = self.scrutiny == Scrutiny::Overlooked;
        let severity = if overlooked { Severity::Warning } else { rule.severity() };
        let fails_in_llvm = severity == Severity::Error && self.scrutiny == Scrutiny::Verified;

        let Report { findings, index, seed, .. } = self;
        let hash = seed.hash_one(&*message);
        let same = |&at: &usize| {
            let Finding { rule: old_rule, severity: old_severity, message: old, .. } =
                &findings[at];
            (*old_rule, *old_severity, &**old) == (rule, severity, &*message)
        };
        if let Some(&at) = index.find(hash, same) {
            findings[at].count += 1;
            findings[at].fails_in_llvm |= fails_in_llvm;
            return;
        }
        let message = message.into();
        let is_fatal_later = self.scrutiny == Scrutiny::Generated;
        findings.push(Finding {
            rule,
            severity,
            fails_in_llvm,
            is_fatal_later,
            message,
            position: None,
            count: 1,
        });
        index.insert_unique(hash, findings.len() - 1, |&at| seed.hash_one(&*findings[at].message));
        self.spots.push(spot);
        self.sites.push(site);
        if self.decoded.is_some() {
            self.places.push(place::in_bitcode(self.ir, site, self.holder, |md| self.number(md)));
        }
    }

    /// The number that a node has in its module's text, or that its bitcode is printed with.
    pub(super) fn number(&self, md: Md) -> Option<u32> {
        let Some(module) = self.decoded else { return self.origin(md)?.0 };
        self.origins.get_or_init(|| node_numbers(self.ir, module)).get(md).checked_sub(1)
    }

    /// The number that the file gives a node, if any, and the node's offset.
    fn origin(&self, md: Md) -> Option<(Option<u32>, u32)> {
        let source = self.source?;
        let origins = self.origins.get_or_init(|| {
            let defined = source.definitions.iter().map(|definition| definition.node);
            let all = defined.chain(source.inline_nodes.iter().map(|&(node, _)| node));
            let mut origins = SideTable::default();
            for (node, place) in all.zip(1..) {
                if let Some(node) = self.ir.graph.follow(node).filter(|&n| origins.get(n) == 0) {
                    *origins.entry(node) = place;
                }
            }
            origins
        });
        let index = origins.get(md).checked_sub(1)? as usize;
        Some(match source.definitions.get(index) {
            Some(definition) => (Some(definition.number), definition.span.start),
            None => (None, source.inline_nodes[index - source.definitions.len()].1),
        })
    }

    fn spot(&self, site: Site) -> Option<Spot> {
        let node = |md, part| Some(Spot(self.origin(md)?.1, part));
        let item = |index: Option<usize>| index.map_or(Part::Start, |at| Part::Item(at as u32));
        let within = |span: Span, part| (!span.is_empty()).then_some(Spot(span.start, part));
        match site {
            Site::Node(md) => node(md, Part::Start),
            Site::Field(md, field) => node(md, Part::Field(field)),
            Site::Operand(md, index) => node(md, item(Some(index))),
            Site::Record(id, index) => within(self.ir.record(id).span, item(index)),
            Site::Named(id, index) => within(self.ir.named(id).span, item(index)),
            Site::Value(value) => Some(Spot(self.spans(value)?.0, Part::Start)),
            Site::Attachment(value, kind) => {
                let (start, attachments) = self.spans(value)?;
                let found = within(attachments, Part::Attachment(kind, attachments.end));
                found.or(Some(Spot(start, Part::Start)))
            }
            Site::Argument(call, index) => {
                let source = self.source?;
                within(*source.metadata_in(source.origin(call)?.span).get(index)?, Part::Start)
            }
            Site::Offset(offset) => Some(Spot(offset, Part::Start)),
        }
    }

    /// Where a value starts in the file, and where its attachments are.
    fn spans(&self, value: ValueId) -> Option<(u32, Span)> {
        let source = self.source?;
        let Some(origin) = source.origin(value) else {
            return Some((source.implied_declarations.get(&value)?.start, Span::default()));
        };
        let attachments = match self.ir.as_instruction(value) {
            Some(_) => Span { start: origin.code_end, end: origin.span.end },
            None => source.attachments.get(&value).copied().unwrap_or_default(),
        };
        Some((origin.span.start, attachments))
    }

    /// The findings in the order of the file, then those that are not in it.
    pub(super) fn finish(mut self) -> Vec<Finding> {
        for (finding, place) in self.findings.iter_mut().zip(&self.places) {
            finding.message = [&finding.message, &place[..]].concat().into();
        }
        if let Some(source) = self.source {
            let mut lines = Lines { source, offset: 0, line: 1, column: 1 };
            for (offset, index) in self.offsets(&source.text) {
                self.findings[index].position = Some(lines.advance(offset));
            }
        }
        self.drop_outdone_warnings();
        self.findings.arrange_by_key(|finding| {
            finding.position.as_ref().map_or((u32::MAX, 0), |at| (at.line, at.column))
        });
        self.findings
    }

    /// Whether LLVM's verifier fails on something that was found so far.
    pub(super) fn fails_in_llvm(&self) -> bool {
        self.findings.iter().any(Finding::fails_in_llvm)
    }

    /// A warning has nothing to add about a node that code generation does not survive.
    fn drop_outdone_warnings(&mut self) {
        let mut fatal = SideTable::default();
        for (finding, site) in self.findings.iter().zip(&self.sites) {
            if let Some(node) = site.node().filter(|_| finding.is_fatal_later) {
                fatal.visit(node);
            }
        }
        let mut nodes = self.sites.iter().map(|site| site.node());
        self.findings.retain(|finding| {
            let is_fatal = nodes.next().flatten().is_some_and(|node| fatal.get(node) != 0);
            !is_fatal || finding.severity == Severity::Error
        });
    }

    /// The offset and the index of each finding that has a spot, in order. A list is cut into
    /// items once, however many findings it has.
    fn offsets(&self, text: &[u8]) -> Vec<(usize, usize)> {
        let mut spots = Vec::from_iter(self.spots.iter().zip(0..).filter_map(|(spot, index)| {
            spot.map(|Spot(start, part)| (start as usize, part, index))
        }));
        spots.arrange_by_key(|&(start, ..)| start);
        let mut offsets = Vec::with_capacity(spots.len());
        for group in spots.chunk_by(|a, b| a.0 == b.0) {
            let (start, list) = (group[0].0, OnceCell::new());
            let mut attachments = IdMap::default();
            let list = || list.get_or_init(|| Vec::from_iter(item_landmarks(&text[start..])));
            for &(_, part, index) in group {
                let token = match part {
                    Part::Start => None,
                    Part::Item(item) => list().get(item as usize).copied(),
                    Part::Field(field) => {
                        list().iter().find(|item| item.1 == field.name().as_bytes()).copied()
                    }
                    Part::Attachment(kind, end) => *attachments.entry(kind).or_insert_with(|| {
                        attachment_landmarks(&text[start..end as usize])
                            .find(|(_, name)| *unescape(name) == *self.ir.kind_name(kind))
                    }),
                };
                offsets.push((start + token.map_or(0, |(offset, _)| offset), index));
            }
        }
        offsets.arrange();
        offsets
    }
}

/// The finding of a module that lacks something which its caller asked for.
pub(super) fn refused_call(refusal: &str) -> Finding {
    let refusal = Shown(refusal.as_bytes());
    Finding {
        rule: Rule::REFUSED_CALL,
        severity: Severity::Error,
        fails_in_llvm: true,
        is_fatal_later: false,
        message: format!("the module lacks what a refused call asked for: {refusal}").into(),
        position: None,
        count: 1,
    }
}

/// Counts lines and columns in one pass over a file, which may be all one line.
struct Lines<'a> {
    source: &'a Source,
    offset: usize,
    line: u32,
    column: u32,
}

impl Lines<'_> {
    fn advance(&mut self, offset: usize) -> Position {
        /// More bytes than an excerpt shows before its caret.
        const BEHIND: usize = 512;
        let text = &self.source.text[..];
        let mut passed = &text[self.offset..offset];
        if let Some(newline) = memchr::memrchr(b'\n', passed) {
            self.line += memchr::memchr_iter(b'\n', passed).count() as u32;
            (self.column, passed) = (1, &passed[newline + 1..]);
        }
        self.column += passed.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u32;
        self.offset = offset;
        let from = offset.saturating_sub(BEHIND);
        let near = position_on_line(&self.source.name, &text[from..], offset - from, self.line);
        Position { column: self.column, ..near }
    }
}
