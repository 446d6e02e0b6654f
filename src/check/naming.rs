//! How messages name things: by their source names, and by the file's own numbers.

use std::fmt;

use super::{Checker, Site};
use crate::code::{Constant, Opcode, TypeId, ValueId};
use crate::dwarf::*;
use crate::error::{Quoted, Shown};
use crate::graph::Md;
use crate::module::KindId;
use crate::schema::{Field, Kind};

/// `DW_TAG_member`, or the number of a tag that has no name.
pub(super) fn tag(tag: Tag) -> String {
    tag.name().map_or_else(|| tag.0.to_string(), str::to_owned)
}

/// `1 operand`, `2 operands`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Metadata in a message. It owns no text, so a rule needs no code to free one.
#[derive(Clone, Copy)]
pub(super) struct Mention<'c, 'a>(&'c Checker<'a>, Option<Md>);

impl fmt::Display for Mention<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.spell(self.1))
    }
}

impl<'a> Checker<'a> {
    /// `DISubprogram 'main' (!4)`, `tuple !7`, `i32 1`, `null`.
    pub(super) fn show(&self, md: impl Into<Option<Md>>) -> Mention<'_, 'a> {
        Mention(self, md.into())
    }

    fn spell(&self, md: Option<Md>) -> String {
        let Some(md) = md else { return "null".into() };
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
        let number = self.report.number(md);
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
            return self.spell(Some(md));
        }
        let number = |md| self.report.number(md);
        let brief = |&operand: &Option<Md>| match self.as_node(operand) {
            Some(node) => number(node).map_or("!{...}".into(), |number| format!("!{number}")),
            None => match self.as_string(operand) {
                Some(text) => format!("!\"{}\"", Shown::shortened(text)),
                None => self.spell(operand),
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
        let Some(ty) = self.known_type(value) else { return self.ir.describe_value(value) };
        let ty = self.ir.types.shown(ty);
        match (self.graph.integer(wrapper), self.ir.as_constant(value)) {
            (Some(integer), _) => format!("{ty} {}", integer.signed()),
            (_, Some(Constant::Float(float))) => format!("{ty} {:?}", float.to_f64().0),
            _ if self.ir.is_constant(value) => self.ir.describe_value(value),
            _ => format!("{} of type {ty}", self.ir.describe_value(value)),
        }
    }

    /// `function 'main'`, or `'load' in function 'main'`. Like instructions are named alike, so
    /// that a fault which they share is reported once.
    pub(super) fn show_holder(&self, value: ValueId) -> String {
        let owner = self.ir.describe_site(Site::Value(value));
        match self.ir.as_instruction(value).map(|_| self.opcode(value).word()) {
            None => owner,
            Some(b"") => format!("an instruction in {owner}"),
            Some(word) => format!("{} in {owner}", Quoted(word)),
        }
    }

    /// `'%x'` or `'%3'`, for an argument, a block or a result.
    pub(super) fn show_local(&self, value: ValueId) -> String {
        match self.ir.name(value) {
            b"" => match self.ir.number_in_file(value).or_else(|| self.printed_number(value)) {
                Some(number) => format!("'%{number}'"),
                None => "(unnamed)".into(),
            },
            name => Quoted(&[b"%", name].concat()).to_string(),
        }
    }

    /// The number that an unnamed local of a built function has when that is printed.
    fn printed_number(&self, value: ValueId) -> Option<u32> {
        let (ir, mut numbers) = (self.ir, self.numbers.borrow_mut());
        let function = ir.function_of(value).filter(|&function| ir.origin(function).is_none())?;
        if numbers.insert(function, 0).is_none() {
            numbers.extend(ir.unnamed_locals(function).zip(0..));
        }
        numbers.get(&value).copied()
    }

    /// A place in code that is to be found without a position too: `block '%a' of function 'f'`,
    /// `the add '%x' in function 'f'`, or `the ret in block '%a' of function 'f'`.
    pub(super) fn show_code(&self, value: ValueId) -> String {
        let (ir, function) = (self.ir, self.ir.describe_site(Site::Value(value)));
        let word = match self.opcode(value) {
            Opcode::Unknown => "instruction",
            opcode => opcode.name(),
        };
        match ir.as_instruction(value).and_then(|instruction| instruction.block) {
            Some(block) if ir.type_of(value) == TypeId::VOID => {
                format!("the {word} in {}", self.show_code(block))
            }
            Some(_) => format!("the {word} {} in {function}", self.show_local(value)),
            None if ir.as_block(value).is_some() => {
                format!("block {} of {function}", self.show_local(value))
            }
            None => function,
        }
    }

    /// `!range on 'load' in function 'main'`.
    pub(super) fn show_attachment(&self, holder: ValueId, kind: KindId) -> String {
        format!("!{} on {}", Shown::shortened(self.ir.kind_name(kind)), self.show_holder(holder))
    }
}
