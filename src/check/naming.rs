//! How messages name things: by their source names, and by the file's own numbers.

use super::{Checker, Site};
use crate::dwarf::*;
use crate::error::{Quoted, Shown};
use crate::graph::Md;
use crate::module::{Constant, Ir, KindId, ValueId};
use crate::schema::{Field, Kind};

/// `function 'main'`, `global variable '@0'`.
pub(super) fn global(ir: &Ir, value: ValueId) -> String {
    let noun = ir.as_global(value).map_or("value", |global| global.class.noun());
    match (&*ir.name(value), ir.carried_spelling(value)) {
        (b"", None) => format!("an unnamed {noun}"),
        (b"", Some(name)) | (name, _) => format!("{noun} {}", Quoted(name)),
    }
}

/// The global or the named list that a site is in.
pub(super) fn owner(ir: &Ir, site: Site) -> String {
    let value = match site {
        Site::Value(value) | Site::Attachment(value, _) | Site::Argument(value, _) => value,
        Site::Record(id, _) => ir.records[id].owner,
        Site::Named(id, _) => return format!("!{}", shortened(&ir.texts[ir.named[id].name])),
        Site::Node(md) | Site::Field(md, _) | Site::Operand(md, _) => return ir.graph.describe(md),
    };
    global(ir, ir.function_of(value).unwrap_or(value))
}

fn shortened(name: &[u8]) -> Shown<'_> {
    Shown(&name[..name.len().min(120)])
}

/// `DW_TAG_member`, or the number of a tag that has no name.
pub(super) fn tag(tag: Tag) -> String {
    tag.name().map_or_else(|| tag.0.to_string(), str::to_owned)
}

/// `1 operand`, `2 operands`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Checker<'_> {
    /// `DISubprogram 'main' (!4)`, `tuple !7`, `i32 1`, `null`.
    pub(super) fn show(&self, md: impl Into<Option<Md>>) -> String {
        let Some(md) = md.into() else { return "null".into() };
        let (graph, kind) = (self.graph, self.graph.kind(md));
        if let Some(text) = graph.bytes(md) {
            return format!("the string {}", Quoted(text));
        }
        if let Some(value) = self.ir.value_in(md) {
            return self.show_wrapped(md, value);
        }
        let noun = match kind {
            Kind::Tuple => "tuple",
            Kind::DerivedType if graph.tag(md) == DW_TAG_member => "member",
            _ => kind.name(),
        };
        let number = self.report.origin(md).and_then(|(number, _)| number);
        match (self.label(md), number) {
            (Some(label), Some(number)) => format!("{noun} {label} (!{number})"),
            (Some(label), None) => format!("{noun} {label}"),
            (None, Some(number)) => format!("{noun} !{number}"),
            (None, None) if kind == Kind::Tuple => self.show_contents(md),
            (None, None) => format!("a {noun}"),
        }
    }

    /// A tuple with its first operands, much as the text has it: `!7 = !{!"a", i32 1, !8}`.
    pub(super) fn show_contents(&self, md: Md) -> String {
        const MOST: usize = 6;
        if self.graph.kind(md) != Kind::Tuple {
            return self.show(md);
        }
        let number = |md| self.report.origin(md).and_then(|(number, _)| number);
        let brief = |&operand: &Option<Md>| match self.as_node(operand) {
            Some(node) => number(node).map_or("!{...}".into(), |number| format!("!{number}")),
            None => match self.as_string(operand) {
                Some(text) => format!("!\"{}\"", shortened(text)),
                None => self.show(operand),
            },
        };
        let operands = self.graph.operands(md);
        let shown = Vec::from_iter(operands.iter().take(MOST).map(brief)).join(", ");
        let definition = number(md).map(|number| format!("!{number} = ")).unwrap_or_default();
        format!("{definition}!{{{shown}{}}}", if operands.len() > MOST { ", ..." } else { "" })
    }

    /// What the user knows a node by: its name, or else its place in the source.
    fn label(&self, md: Md) -> Option<String> {
        let graph = self.graph;
        let names = match graph.kind(md) {
            // TBAA types and alias scopes carry their names as operands.
            Kind::Tuple => graph.operands(md).iter().take(3).flatten().copied().collect(),
            Kind::CompileUnit | Kind::GlobalVariableExpression => {
                let inner = graph.link(md, Field::File).or(graph.link(md, Field::Var))?;
                Vec::from_iter(
                    graph.link(inner, Field::Filename).or(graph.link(inner, Field::Name)),
                )
            }
            _ => [Field::Name, Field::LinkageName, Field::Filename]
                .into_iter()
                .filter_map(|field| graph.link(md, field))
                .collect(),
        };
        if let Some(name) = names.into_iter().find_map(|name| graph.bytes(name)) {
            return Some(Quoted(name).to_string());
        }
        let line = graph.number(md, Field::Line);
        (line != 0).then(|| format!("at line {line}"))
    }

    fn show_wrapped(&self, wrapper: Md, value: ValueId) -> String {
        let Some(ty) = self.ir.values[value].ty else { return self.ir.describe_value(value) };
        let ty = self.ir.types.shown(ty);
        match (self.graph.integer(wrapper), self.ir.as_constant(value)) {
            (Some(integer), _) => format!("{ty} {}", integer.signed()),
            (_, Some(&Constant::Float(bits))) => format!("{ty} {:?}", f64::from_bits(bits)),
            _ if self.ir.is_constant(value) => self.ir.describe_value(value),
            _ => format!("{} of type {ty}", self.ir.describe_value(value)),
        }
    }

    /// `function 'main'`, or `'load' in function 'main'`. Like instructions are named alike, so
    /// that a fault which they share is reported once.
    pub(super) fn show_holder(&self, value: ValueId) -> String {
        let owner = owner(self.ir, Site::Value(value));
        match self.ir.as_instruction(value).map(|instruction| instruction.opcode.word()) {
            None => owner,
            Some(b"") => format!("an instruction in {owner}"),
            Some(word) => format!("{} in {owner}", Quoted(word)),
        }
    }

    /// `!range on 'load' in function 'main'`.
    pub(super) fn show_attachment(&self, holder: ValueId, kind: KindId) -> String {
        format!("!{} on {}", shortened(self.ir.kind_name(kind)), self.show_holder(holder))
    }
}
