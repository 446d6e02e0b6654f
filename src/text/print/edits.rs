//! What has changed in the code of a module that was read, and where in its file each new thing
//! goes. This is worked out ahead, since any text can spell a global or, in a `blockaddress`, a
//! block of a later function.

use super::Printer;
use super::global::HEADINGS;
use crate::code::ValueId;
use crate::hash::IdSet;
use crate::module::{GlobalClass, Heading, Ir, Item, ModuleId, Origin, Source, Span, Spelling};

/// A sort of thing that a module may have and its file lack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Addition {
    Heading(Heading),
    Types,
    Comdats,
    Globals(GlobalClass),
    Groups,
    NamedMetadata,
}

pub(super) struct Place {
    pub(super) addition: Addition,
    pub(super) at: u32,
    /// Whether the line before is of the same sort.
    pub(super) continues: bool,
}

#[derive(Default)]
pub(super) struct Edits {
    /// In the order of the file.
    pub(super) places: Vec<Place>,
    /// By [`GlobalClass`].
    pub(super) new_globals: [Vec<ValueId>; 4],
    /// The functions whose bodies have changed.
    pub(super) bodies: IdSet<ValueId>,
    /// The instructions and globals whose text has a number that has changed.
    pub(super) renumbered: IdSet<ValueId>,
    /// What to leave out besides the file's own cuts.
    pub(super) cuts: Vec<Span>,
    /// Whether the file has the comments that LLVM prints, so that an edit may add one.
    pub(super) is_annotated: bool,
}

impl Edits {
    /// Also gives `printer` the numbers of values that are not those of the file.
    pub(super) fn find(printer: &mut Printer<'_>, module: ModuleId, source: &Source) -> Edits {
        let (ir, adaptation, mut edits) = (printer.ir, printer.adaptation, Edits::default());
        let avoided =
            |spelling| source.spelled(spelling).filter(move |_| adaptation.target.avoids(spelling));
        let gaps = Vec::from_iter(avoided(Spelling::LocalGap));
        let has_gap = |span: Span| {
            gaps.partition_point(|&it| it < span.start) < gaps.partition_point(|&it| it < span.end)
        };
        let is_deleted = |it: &Item| matches!(*it, Item::Global(id) if source.origin(id).is_none());
        let mut shifts_globals =
            source.items.iter().any(is_deleted) || avoided(Spelling::GlobalGap).next().is_some();
        let mut changed = shifts_globals || adaptation.changes_code;
        for (id, global) in ir.all_globals(module).filter_map(|id| Some((id, ir.as_global(id)?))) {
            let origin = source.origin(id);
            let had_number = origin.is_some_and(|origin| origin.number != Origin::NO_NUMBER);
            shifts_globals |= had_number == ir.has_name(id);
            match origin {
                None if ir.is_implied(id) => continue,
                None => edits.new_globals[global.class as usize].push(id),
                Some(Origin { span, .. }) if adaptation.omits(id) => {
                    let all = source.attribute_comment(span).into_iter().chain([span]);
                    edits.cuts.extend(all.map(|span| source.with_line(span)));
                }
                Some(Origin { span, .. }) if ir.is_body_edited(id) || has_gap(span) => {
                    edits.bodies.insert(id);
                    edits.renumber(printer, source, ir.unnamed_locals(id));
                }
                Some(_) => continue,
            }
            changed = true;
        }
        let mut new_headings = source.new_headings.clone();
        if source
            .headings
            .iter()
            .any(|it| it.0 == Heading::InlineAsm && adaptation.is_outdated(it.1))
        {
            let lines = source.headings.iter().filter(|it| it.0 == Heading::InlineAsm);
            edits.cuts.extend(lines.map(|it| source.with_line(it.1)));
            new_headings.push(Heading::InlineAsm);
        }
        if adaptation.omits_summary {
            edits.cuts.extend(source.summary.iter().map(|&entry| source.with_line(entry)));
        }
        if adaptation.target.avoids(Spelling::BlockComment) {
            edits.cuts.extend(source.comments.iter().filter(|&&it| adaptation.is_outdated(it)));
        }
        edits.place(ir, module, source, &new_headings);
        if shifts_globals {
            let unnamed = edits.unnamed_globals(ir, module, source);
            edits.renumber(printer, source, unnamed.into_iter());
        }
        if changed {
            edits.cuts.extend(source.use_orders.iter().map(|&span| source.with_line(span)));
            edits.is_annotated = source.identifier().is_some()
                || source.comments.iter().any(|it| is_annotation(&source.text[it.range()]));
        }
        edits
    }

    fn renumber(
        &mut self,
        printer: &mut Printer<'_>,
        source: &Source,
        values: impl Iterator<Item = ValueId>,
    ) {
        let ir = printer.ir;
        for (id, number) in values.zip(0..) {
            if source.origin(id).is_none_or(|origin| origin.number != number) {
                printer.slots.lasting.insert(id, number);
                self.renumbered.insert(ir.as_argument(id).map_or(id, |it| it.function));
                self.renumbered.extend(ir.spelled_by(id));
            }
        }
    }

    /// In the order of the text, in which their numbers have to rise.
    fn unnamed_globals(&self, ir: &Ir, module: ModuleId, source: &Source) -> Vec<ValueId> {
        let mut all = Vec::new();
        for place in &self.places {
            if let Addition::Globals(class) = place.addition {
                all.extend(self.new_globals[class as usize].iter().map(|&id| (place.at, id)));
            }
        }
        all.extend(
            ir.all_globals(module).filter_map(|id| Some((source.origin(id)?.span.start, id))),
        );
        all.retain(|&(_, id)| !ir.has_name(id));
        all.sort_by_key(|&(at, _)| at);
        all.into_iter().map(|(_, id)| id).collect()
    }

    /// Each sort goes after the last of its like, and after the sorts that LLVM prints before it.
    /// LLVM reads the headings first, and a struct's body before anything that looks into it.
    fn place(&mut self, ir: &Ir, module: ModuleId, source: &Source, new_headings: &[Heading]) {
        let spans =
            |class| ir.globals(module, class).filter_map(|id| Some(source.origin(id)?.span));
        let first = GlobalClass::ALL.into_iter().filter_map(|class| spans(class).next()).min();
        let is_ahead = |span: &Span| first.is_none_or(|first| span.start < first.start);
        let lines = source.text.split_inclusive(|&byte| byte == b'\n');
        let opening = lines.take_while(|line| line.starts_with(b";") && !is_annotation(line));
        let mut at = opening.map(<[u8]>::len).sum::<usize>() as u32;
        let mut add = |addition, least: u32, last: Option<Span>| {
            let after_last = last.map(|last| line_after(&source.text, last.end));
            at = at.max(least).max(after_last.unwrap_or(0));
            self.places.push(Place { addition, at, continues: after_last == Some(at) });
        };

        for heading in HEADINGS {
            let own = source.headings.iter().filter(|it| it.0 == heading).map(|it| it.1);
            add(Addition::Heading(heading), 0, own.filter(is_ahead).max());
        }
        let types = source.types.iter().map(|definition| definition.span);
        add(Addition::Types, 0, types.clone().filter(is_ahead).max());
        let comdats = source.items.iter().filter_map(|item| match *item {
            Item::Comdat(.., span) => Some(span),
            _ => None,
        });
        add(Addition::Comdats, 0, comdats.filter(is_ahead).max());
        let after_types = types.max().map_or(0, |last| line_after(&source.text, last.end));
        for class in GlobalClass::ALL {
            let least = if class == GlobalClass::Function { source.code_end } else { after_types };
            add(Addition::Globals(class), least, spans(class).last());
        }
        let groups = source.groups.iter().map(|group| group.span).filter(|span| !span.is_empty());
        add(Addition::Groups, 0, groups.max());

        let addition = Addition::NamedMetadata;
        self.places.extend(source.named_end.map(|at| Place { addition, at, continues: true }));
        self.places.retain(|place| match place.addition {
            Addition::Heading(heading) => new_headings.contains(&heading),
            _ => true,
        });
        self.places.sort_by_key(|place| place.at);
    }
}

/// Whether a comment is one that LLVM prints about a function or a block.
pub(super) fn is_annotation(comment: &[u8]) -> bool {
    let starts = ["; preds = ", "; No predecessors!", "; Function Attrs:", "; Unknown intrinsic"];
    starts.iter().any(|start| comment.starts_with(start.as_bytes()))
}

/// Where a line can be added after a piece that ends at `end`: at the start of the next line, or
/// right there if more code follows.
pub(super) fn line_after(text: &[u8], end: u32) -> u32 {
    let (before, rest) = text.split_at(end as usize);
    match rest.iter().find(|byte| !matches!(byte, b' ' | b'\t')) {
        None | Some(b'\n' | b';') if !before.ends_with(b"\n") => {
            end + memchr::memchr(b'\n', rest).map_or(rest.len(), |newline| newline + 1) as u32
        }
        _ => end,
    }
}
