//! A module that was read: a copy of its file, in which the metadata and all that has changed is
//! written anew.
//!
//! A comment inside such a stretch is saved. In code it stays where it was; among definitions it
//! moves with the node that it is on or before.

use std::ops::Range;

use super::Printer;
use super::copier::Copier;
use super::edits::{Addition, Edits};
use crate::code::TypeId;
use crate::error::Shown;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::{GlobalClass, Group, Item, ModuleId, Source, Span, TypeDefinition};

/// A comment among the definitions, and whether it follows its definition on one line.
type Note = (Span, bool);

/// Comments by the node that they are about.
#[derive(Default)]
struct Notes {
    by_node: IdMap<Md, Vec<Note>>,
    /// Those whose node is not printed.
    others: Vec<Span>,
}

impl<'a> Printer<'a> {
    /// Writes a module that has a file.
    pub(super) fn copied_module(&mut self, module: ModuleId, source: &'a Source) {
        let (types, edits) = (self.name_types(module), Edits::find(self, module, source));
        Copier::new(self, source, &edits).module(module, &types);
    }
}

impl Copier<'_, '_> {
    fn module(&mut self, module: ModuleId, new_types: &[TypeId]) {
        let (ir, source) = (self.printer.ir, self.source);
        if let Some((span, name)) = source.identifier().zip(source.new_identifier.as_deref()) {
            self.replace(span).put(Shown(name).to_string());
        }
        let last_run =
            source.items.iter().rposition(|item| matches!(item, Item::Definitions { .. }));
        let (mut places, mut notes) = (self.edits.places.iter().peekable(), Notes::default());
        for (index, item) in source.items.iter().enumerate() {
            let Some(span) = self.span_of(item) else { continue };
            while let Some(place) = places.next_if(|place| place.at <= span.start) {
                self.copy_to(place.at);
                self.add(module, place.addition, !place.continues, new_types);
            }
            match *item {
                Item::Global(id) => self.global(id),
                Item::Type(index) => {
                    let TypeDefinition { ty, is_opaque, .. } = source.types[index];
                    if is_opaque && ir.types[ty].parts().next().is_some()
                        || self.printer.adaptation.is_outdated(span)
                    {
                        self.replace(span).type_definition(ty);
                    }
                }
                Item::Group(index) => {
                    let Group { number, set, .. } = source.groups[index];
                    let set = self.printer.adaptation.attributes(set);
                    match set.is_empty() {
                        true => self.cut(span),
                        false => self.replace(span).group_definition(number, set),
                    }
                }
                Item::Comdat(comdat, selection, _) if selection == ir.selection(comdat) => {}
                Item::Comdat(comdat, ..) => self.replace(span).comdat_definition(comdat),
                Item::Named(id) => self.replace(span).named_metadata(id),
                Item::Definitions { ref indices, .. } => {
                    self.definitions(
                        module,
                        span,
                        indices.clone(),
                        last_run == Some(index),
                        &mut notes,
                    );
                }
            }
        }
        for place in places {
            self.copy_to(place.at);
            self.add(module, place.addition, !place.continues, new_types);
        }
        self.copy_to(source.text.len() as u32);
        if last_run.is_none() {
            if source.named_end.is_none() {
                self.printer.new_named_metadata(module, true);
            }
            self.printer.new_definitions(true);
        }
        // What was taken out at the end leaves no blank lines behind.
        if !source.text.ends_with(b"\n\n") && source.text[..] != *b"\n" {
            self.printer.trim_blank_lines();
        }
    }

    /// Where an item is, unless it has gone or is left out.
    #[inline]
    fn span_of(&self, item: &Item) -> Option<Span> {
        let ir = self.printer.ir;
        match *item {
            Item::Global(id) => {
                Some(self.source.origin(id).filter(|_| !self.printer.adaptation.omits(id))?.span)
            }
            Item::Type(index) => Some(self.source.types[index].span),
            Item::Group(index) => Some(self.source.groups[index].span)
                .filter(|&it| self.printer.adaptation.is_outdated(it)),
            Item::Named(id) => ir.has_named(id).then(|| ir.named(id).span),
            Item::Comdat(.., span) | Item::Definitions { span, .. } => Some(span),
        }
    }

    /// Writes what the module has of one sort and its file lacks.
    fn add(&mut self, module: ModuleId, addition: Addition, as_paragraph: bool, types: &[TypeId]) {
        let (printer, source) = (&mut *self.printer, self.source);
        match addition {
            Addition::Heading(heading) => printer.heading(module, heading),
            Addition::Types => {
                printer.lines(types.iter().copied(), as_paragraph, Printer::type_definition);
            }
            Addition::Comdats => {
                let defined = source.items.iter().filter_map(|item| match *item {
                    Item::Comdat(comdat, ..) => Some(comdat),
                    _ => None,
                });
                printer.comdats(module, defined.collect());
            }
            Addition::Globals(class) => {
                let new = self.edits.new_globals[class as usize].iter().copied();
                printer.globals(class, new, as_paragraph);
                if class == GlobalClass::Function {
                    printer.added_functions();
                }
            }
            Addition::Groups => printer.new_groups(as_paragraph),
            Addition::NamedMetadata => drop(printer.new_named_metadata(module, false)),
        }
    }

    fn definitions(
        &mut self,
        module: ModuleId,
        span: Span,
        indices: Range<usize>,
        is_last: bool,
        notes: &mut Notes,
    ) {
        self.copy_to(span.start);
        if is_last
            && self.source.named_end.is_none()
            && self.printer.new_named_metadata(module, false)
        {
            self.printer.put("\n");
        }
        match self.printer.numbering.keeps_numbers {
            true => self.definitions_in_place(span, indices, is_last),
            false => self.definitions_in_order(span, indices, is_last, notes),
        }
    }

    fn definitions_in_place(&mut self, span: Span, indices: Range<usize>, is_last: bool) {
        for definition in &self.source.definitions[indices] {
            match self.printer.ir.graph.follow(definition.node) {
                Some(node) if self.printer.adaptation.keeps(node) => {
                    self.replace(definition.span).definition(definition.number, node);
                }
                _ => self.cut(definition.span),
            }
        }
        self.copy_to(span.end);
        if is_last {
            self.printer.new_definitions(false);
        }
    }

    /// Skips a run of definitions. All nodes are written where the last run was.
    fn definitions_in_order(
        &mut self,
        span: Span,
        indices: Range<usize>,
        is_last: bool,
        notes: &mut Notes,
    ) {
        let (text, definitions) = (&self.source.text, &self.source.definitions[indices]);
        let adaptation = self.printer.adaptation;
        for &comment in self.pass_to(span.end).iter().filter(|&&it| !adaptation.is_outdated(it)) {
            let next =
                definitions.partition_point(|definition| definition.span.end <= comment.start);
            let same_line = |end: u32| {
                !text[end as usize..comment.start as usize].iter().rev().any(|&byte| byte == b'\n')
            };
            let trails = next > 0 && same_line(definitions[next - 1].span.end);
            let node = definitions
                .get(next - usize::from(trails))
                .and_then(|it| self.printer.ir.graph.follow(it.node));
            match node.filter(|&node| self.printer.numbering.get(node).is_some()) {
                Some(node) => notes.by_node.entry(node).or_default().push((comment, trails)),
                None => notes.others.push(comment),
            }
        }
        if !is_last {
            return;
        }
        let numbering = self.printer.numbering;
        if !numbering.order.is_empty() || !notes.others.is_empty() {
            self.printer.begin_line();
        }
        for (number, &node) in (0..).zip(&numbering.order) {
            let own = if notes.by_node.is_empty() {
                &[][..]
            } else {
                notes.by_node.get(&node).map_or(&[][..], |own| own)
            };
            // One comment can end the line. Those of nodes that merged into this one go above.
            let trailing = own.iter().rposition(|&(_, trails)| trails);
            for (_, &(comment, _)) in
                own.iter().enumerate().filter(|&(index, _)| Some(index) != trailing)
            {
                self.comment_line(comment);
            }
            self.printer.definition(number, node);
            if let Some((comment, _)) = trailing.map(|index| own[index]) {
                let blanks = text[..comment.start as usize]
                    .iter()
                    .rev()
                    .take_while(|byte| matches!(byte, b' ' | b'\t'));
                self.printer
                    .put(&text[comment.start as usize - blanks.count()..comment.end as usize]);
            }
            self.printer.end_line();
        }
        notes.others.iter().for_each(|&comment| self.comment_line(comment));
    }
}
