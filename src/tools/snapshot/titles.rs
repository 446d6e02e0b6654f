//! Naming nodes in the source's terms.
//!
//! Every text here is bounded in length and in the nodes that it looks at. It holds a user's
//! bytes as they are; whoever writes it out escapes it.

use super::{Atom, Label, Leaf, NodeId, Part, Snapshot, Sort, Target};
use crate::module::GlobalClass;
use crate::schema::{Class, Field, Holds, Kind};

/// Bytes of one name.
const LONGEST_NAME: usize = 400;
/// Bytes past which the spelling of a type or a tuple takes no more parts.
const LONGEST_SPELLING: usize = 100;
/// Scopes, base types or holders that a title follows.
const REACH: usize = 8;

/// A node on a way up to the module, and the part of the next node that holds it.
#[derive(Clone, Copy, Debug)]
pub(in crate::tools) struct Hop {
    pub(in crate::tools) node: NodeId,
    pub(in crate::tools) held_as: Option<Part>,
}

/// `text`, or its start and an ellipsis. A character is never cut in two.
pub(in crate::tools) fn clipped(text: &[u8], longest: usize) -> Vec<u8> {
    if text.len() <= longest {
        return text.to_vec();
    }
    let end = text[..=longest].iter().rposition(|byte| byte & 0xc0 != 0x80).unwrap_or(longest);
    [&text[..end], b"..."].concat()
}

fn spaced(first: &[u8], second: &[u8]) -> Vec<u8> {
    if second.is_empty() { first.to_vec() } else { [first, b" ", second].concat() }
}

impl Snapshot {
    /// The node whose name stands for this one: a unit's file, a record's variable.
    fn namesake(&self, id: NodeId) -> Option<NodeId> {
        match self[id].sort {
            Sort::Metadata(Kind::GlobalVariableExpression, _) => self.link(id, Field::Var),
            Sort::Metadata(Kind::CompileUnit | Kind::MacroFile, _) => self.link(id, Field::File),
            Sort::Metadata(Kind::ImportedEntity, _) => self.link(id, Field::Entity).or(Some(id)),
            // The variable follows the value; a label comes first.
            Sort::Record(_) | Sort::Instruction(_) => {
                let operands = self.parts(id).iter().take(2).filter_map(|part| part.target.node());
                operands
                    .into_iter()
                    .find(|&it| self.is(it, Class::VARIABLE) || self.is(it, Kind::Label))
            }
            _ => Some(id),
        }
    }

    /// The atom of a node's name in the source.
    pub(in crate::tools) fn name_atom(&self, id: NodeId) -> Option<Atom> {
        let id = self.namesake(id)?;
        let fields = [Field::Name, Field::Filename, Field::LinkageName];
        fields.into_iter().find_map(|field| self.field(id, field))?.atom()
    }

    pub(in crate::tools) fn name(&self, id: NodeId) -> Option<&[u8]> {
        self.name_atom(id).map(|atom| self.atoms.bytes(atom))
    }

    /// A string among a tuple's first operands, which by custom says what the tuple is.
    pub(in crate::tools) fn tuple_name(&self, id: NodeId) -> Option<Atom> {
        let items = self.parts(id).iter().take(3).filter(|part| part.label == Label::Item);
        items.filter_map(|part| part.target.atom()).find(|&it| self.atoms.leaf(it) == Leaf::String)
    }

    /// The name after those of the namespaces and types around it: `std::vector::size`.
    pub(in crate::tools) fn qualified_name(&self, id: NodeId) -> Option<Vec<u8>> {
        let mut names = vec![clipped(self.name(id)?, LONGEST_NAME)];
        let qualifies = |&scope: &NodeId| {
            matches!(self.kind(scope), Some(Kind::Namespace | Kind::Module | Kind::CompositeType))
        };
        let outer = |&id: &NodeId| self.link(id, Field::Scope).filter(qualifies);
        let scopes = std::iter::successors(self.namesake(id), outer).skip(1).take(REACH);
        names.extend(scopes.filter_map(|scope| Some(clipped(self.name(scope)?, LONGEST_NAME))));
        names.reverse();
        Some(names.join(&b"::"[..]))
    }

    /// The node's tag without `DW_TAG_`.
    pub(in crate::tools) fn tag(&self, id: NodeId) -> &[u8] {
        self.text(id, Field::Tag).and_then(|tag| tag.strip_prefix(b"DW_TAG_")).unwrap_or_default()
    }

    /// What a programmer would call the node.
    pub(in crate::tools) fn noun(&self, id: NodeId) -> Vec<u8> {
        let kind = match self[id].sort {
            Sort::Module => return "module".into(),
            Sort::Named => return "named metadata".into(),
            Sort::Global(class) => return class.noun().into(),
            Sort::Instruction(_) => return "instruction".into(),
            Sort::Record(kind) => return format!("#dbg_{}", kind.word()).into(),
            Sort::Metadata(kind, _) => kind,
        };
        let noun = match (kind, self.tag(id)) {
            (_, b"structure_type") => "struct",
            (_, b"enumeration_type") => "enum",
            (_, b"inheritance") => "base class",
            (_, b"imported_module" | b"imported_declaration") => "import",
            (Kind::DerivedType | Kind::CompositeType, tag) if !tag.is_empty() => {
                let words = match tag {
                    b"class_type" | b"union_type" => &tag[..5],
                    _ => tag,
                };
                return words.iter().map(|&byte| if byte == b'_' { b' ' } else { byte }).collect();
            }
            (Kind::Tuple, _) => "tuple",
            (Kind::Location, _) => "location",
            (Kind::Expression, _) => "expression",
            (Kind::Subrange | Kind::GenericSubrange, _) => "subrange",
            (Kind::Enumerator, _) => "enumerator",
            (Kind::SubroutineType, _) => "function type",
            (Kind::File, _) => "file",
            (Kind::CompileUnit, _) => "compile unit",
            (Kind::Subprogram, _) => "function",
            (Kind::LexicalBlock | Kind::LexicalBlockFile, _) => "block",
            (Kind::Namespace, _) => "namespace",
            (Kind::Module, _) => "module",
            (Kind::GlobalVariable | Kind::GlobalVariableExpression, _) => "global",
            (Kind::LocalVariable, _) if self.field(id, Field::Arg).is_some() => "parameter",
            (Kind::LocalVariable, _) => "variable",
            (Kind::Label, _) => "label",
            (Kind::ObjCProperty, _) => "property",
            (Kind::Macro, _) => "macro",
            (Kind::MacroFile, _) => "macro file",
            (Kind::CommonBlock, _) => "common block",
            (Kind::AssignId, _) => "assignment id",
            _ if kind.is(Class::TEMPLATE_PARAMETER) => "template parameter",
            _ if kind.is(Class::TYPE) => "type",
            _ => kind.name(),
        };
        noun.into()
    }

    /// Whether a node is known by the node around it, as a member or a local variable is.
    pub(in crate::tools) fn is_inner(&self, id: NodeId) -> bool {
        match self.kind(id) {
            Some(Kind::DerivedType) => {
                matches!(self.tag(id), b"member" | b"inheritance" | b"variable" | b"friend")
            }
            Some(Kind::LocalVariable | Kind::Label | Kind::Location) => true,
            kind => kind.is_some_and(|kind| kind.is(Class::LEXICAL_BLOCK)),
        }
    }

    /// `line:column`, for a node that has no better name.
    fn line_and_column(&self, id: NodeId) -> Vec<u8> {
        let [line, column] = [Field::Line, Field::Column].map(|field| self.text(id, field));
        let column = column.map(|column| [b":", column].concat()).unwrap_or_default();
        [line.unwrap_or(b"0"), &column].concat()
    }

    /// The noun and the name: `struct Node`, `member next`, `location 3:5`.
    pub(in crate::tools) fn title(&self, id: NodeId) -> Vec<u8> {
        let name = match self[id].sort {
            Sort::Named => return self.spelling(id).to_vec(),
            Sort::Instruction(_) => return self.code(id),
            Sort::Global(_) => clipped(self.spelling(id), LONGEST_NAME),
            Sort::Metadata(Kind::Location | Kind::LexicalBlock, _) => self.line_and_column(id),
            Sort::Metadata(Kind::Tuple, _) => self
                .tuple_name(id)
                .map(|name| self.leaf_text(name, LONGEST_SPELLING))
                .unwrap_or_default(),
            _ if self.tag(id) == b"inheritance" => self.type_in(id, Field::BaseType),
            _ if self.is_inner(id) => clipped(self.name(id).unwrap_or_default(), LONGEST_NAME),
            _ => self.qualified_name(id).unwrap_or_default(),
        };
        spaced(&self.noun(id), &name)
    }

    /// An instruction's code on one line, in backquotes.
    fn code(&self, id: NodeId) -> Vec<u8> {
        let code = self.quotations.get(&id).map_or(self.spelling(id), |&it| self.atoms.bytes(it));
        let words = code.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty());
        [&b"`"[..], &clipped(&Vec::from_iter(words).join(&b' '), 60), b"`"].concat()
    }

    /// A leaf as the text has it, but a string without `!` and with its other bytes unescaped.
    pub(in crate::tools) fn leaf_text(&self, atom: Atom, longest: usize) -> Vec<u8> {
        self.quoted_as(atom, &clipped(self.atoms.bytes(atom), longest))
    }

    /// `text`, which is from `atom`, in quotes if that is a string.
    pub(in crate::tools) fn quoted_as(&self, atom: Atom, text: &[u8]) -> Vec<u8> {
        if self.atoms.leaf(atom) != Leaf::String {
            return text.to_vec();
        }
        let escaped = text.iter().flat_map(|byte| match byte {
            b'"' => b"\\22",
            b'\\' => &b"\\\\"[..],
            _ => std::slice::from_ref(byte),
        });
        b"\"".iter().chain(escaped).chain(b"\"").copied().collect()
    }

    /// A part's value in a few words: `64`, `const char *`, `{"branch_weights", i32 1}`.
    pub(in crate::tools) fn brief(&self, target: Target) -> Vec<u8> {
        let mut out = Vec::new();
        self.write_brief(&mut out, target, REACH);
        out
    }

    fn type_in(&self, id: NodeId, field: Field) -> Vec<u8> {
        self.field(id, field).map_or_else(|| "void".into(), |ty| self.brief(ty))
    }

    fn write_brief(&self, out: &mut Vec<u8>, target: Target, reach: usize) {
        let id = match target {
            Target::Node(id) => id,
            Target::Leaf(atom) | Target::Result(atom, _) => {
                return out.extend(self.leaf_text(atom, LONGEST_SPELLING));
            }
        };
        match self.kind(id) {
            _ if reach == 0 => out.extend(b"..."),
            Some(Kind::Tuple) => self.write_list(out, [b"{", b"}"], id, self.parts(id), reach),
            Some(kind @ (Kind::Expression | Kind::ArgList)) => {
                out.extend(format!("!{kind}").bytes());
                self.write_list(out, [b"(", b")"], id, self.parts(id), reach);
            }
            Some(Kind::Location) => out.extend(self.line_and_column(id)),
            Some(kind) if kind.is(Class::TYPE) && !self.is_inner(id) => {
                self.write_type(out, id, reach);
            }
            _ if self.tag(id) == b"inheritance" && reach < REACH => out.extend(self.noun(id)),
            _ => out.extend(self.title(id)),
        }
    }

    fn write_list(
        &self,
        out: &mut Vec<u8>,
        [open, close]: [&[u8]; 2],
        list: NodeId,
        items: &[Part],
        reach: usize,
    ) {
        out.extend(open);
        for (index, item) in items.iter().enumerate() {
            out.extend(if index == 0 { &b""[..] } else { b", " });
            if out.len() > LONGEST_SPELLING {
                out.extend(b"...");
                break;
            }
            match item.target == Target::Node(list) {
                true => out.extend(b"itself"),
                false => self.write_brief(out, item.target, reach / 2),
            }
        }
        out.extend(close);
    }

    /// Spells a type roughly as C would.
    fn write_type(&self, out: &mut Vec<u8>, id: NodeId, reach: usize) {
        if let Some(name) = self.qualified_name(id) {
            return out.extend(name);
        }
        let inner = |out: &mut Vec<u8>, ty: Option<Target>| match ty
            .filter(|ty| ty.atom().is_none_or(|it| self.atoms.bytes(it) != b"null"))
        {
            Some(ty) => self.write_brief(out, ty, reach - 1),
            None => out.extend(b"void"),
        };
        if let Some(list) = self.link(id, Field::Types) {
            let types = self.parts(list);
            inner(out, types.first().map(|result| result.target));
            return self.write_list(out, [b" (", b")"], list, types.get(1..).unwrap_or(&[]), reach);
        }
        let after = match self.tag(id) {
            b"pointer_type" => " *",
            b"reference_type" => " &",
            b"rvalue_reference_type" => " &&",
            b"const_type" => " const",
            b"volatile_type" => " volatile",
            b"restrict_type" => " restrict",
            b"array_type" => "[]",
            _ => return out.extend(spaced(b"unnamed", &self.noun(id))),
        };
        inner(out, self.field(id, Field::BaseType));
        out.extend(after.bytes());
    }

    /// The value of a field for which a node has no part.
    pub(in crate::tools) fn default_text(&self, id: NodeId, field: Field) -> Vec<u8> {
        let row = self.kind(id).and_then(|kind| kind.find(field)).map(|(row, _)| row);
        match row.filter(|row| !row.optional).map(|row| (row.holds, row.default)) {
            Some((Holds::Bool, default)) => (default != 0).to_string().into(),
            Some((Holds::Named(family), default)) => {
                family.spelling(default.into()).unwrap_or("none").into()
            }
            Some((Holds::Size | Holds::Unsigned | Holds::Signed | Holds::Big, default)) => {
                default.to_string().into()
            }
            _ => "none".into(),
        }
    }

    /// How a holder names one of its parts: `baseType`, `!dbg`, `operand 2`.
    pub(in crate::tools) fn label_text(&self, part: Part) -> Vec<u8> {
        match part.label {
            Label::Field(field) => field.name().into(),
            Label::Item => format!("operand {}", part.index).into(),
            Label::Key(key) => clipped(self.atoms.bytes(key), LONGEST_NAME),
            Label::Instruction => format!("instruction {}", part.index + 1).into(),
            Label::Record => "record".into(),
            Label::Operand(operand) => operand.noun().into(),
        }
    }

    /// Names a node so that it can be found: `struct Node, member next`. One that has no name is
    /// known by the way to it, which `way_up` gives, starting with the node.
    pub(in crate::tools) fn subject(&self, way_up: impl Iterator<Item = Hop>) -> Vec<u8> {
        let mut phrases = Vec::new();
        let mut way_up = way_up.filter(|hop| hop.node != NodeId::MODULE).peekable();
        let complete = way_up.by_ref().take(REACH).any(|hop| self.add_phrases(hop, &mut phrases));
        if !complete && way_up.peek().is_some() {
            phrases.truncate(2);
            phrases.push("...".into());
        }
        phrases.reverse();
        if phrases.is_empty() { "module".into() } else { phrases.join(&b", "[..]) }
    }

    /// Whether a part holds a type, a function or a variable under its name, as the module of a
    /// narrowed comparison does.
    pub(in crate::tools) fn is_entry(&self, part: Option<Part>) -> bool {
        matches!(part, Some(Part { label: Label::Key(key), .. })
            if !matches!(self.atoms.bytes(key), [b'!' | b'@', ..]))
    }

    /// Adds what names one node, innermost first. Returns whether that is enough to find it.
    fn add_phrases(&self, Hop { node, held_as }: Hop, phrases: &mut Vec<Vec<u8>>) -> bool {
        let label = held_as.map(|part| self.label_text(part));
        let in_field = held_as.is_some_and(|part| matches!(part.label, Label::Field(_)));
        let title = self.title(node);
        let (phrase, complete) = match self[node].sort {
            Sort::Global(GlobalClass::Function) => {
                let described = self.debug_attachment(node).filter(|&it| self.name(it).is_some());
                (described.map_or(title, |subprogram| self.title(subprogram)), true)
            }
            Sort::Global(_) | Sort::Named | Sort::Module => (title, true),
            Sort::Instruction(_) => (spaced(&label.unwrap_or_default(), &self.code(node)), false),
            Sort::Record(_) => (title, false),
            Sort::Metadata(Kind::Tuple, _) if in_field => match held_as.map(|part| part.label) {
                Some(Label::Field(Field::Elements)) => return false,
                _ => (label.unwrap_or(title), false),
            },
            Sort::Metadata(..) if self.is_inner(node) => {
                phrases.push(title);
                let scopes = std::iter::successors(Some(node), |&it| self.link(it, Field::Scope));
                let outer = scopes.take(8 * REACH).find(|&scope| !self.is_inner(scope));
                let Some(outer) = outer.filter(|&outer| self.name(outer).is_some()) else {
                    return false;
                };
                (self.title(outer), true)
            }
            Sort::Metadata(kind, _) if self.name(node).is_some() => {
                let listed = kind == Kind::Enumerator || kind.is(Class::TEMPLATE_PARAMETER);
                (title, !listed)
            }
            Sort::Metadata(kind, _) if kind.is(Class::TYPE) => {
                let brief = self.brief(Target::Node(node));
                match brief.starts_with(b"unnamed") || brief.starts_with(b"...") {
                    true if self.is_entry(held_as) => (label.unwrap_or_default(), true),
                    true => (spaced(b"unnamed", &self.noun(node)), false),
                    false => (spaced(b"type", &brief), true),
                }
            }
            Sort::Metadata(..) if title != self.noun(node) => (title, false),
            Sort::Metadata(Kind::Tuple, _) => (label.unwrap_or(title), false),
            Sort::Metadata(..) if in_field => (label.unwrap_or(title), false),
            Sort::Metadata(..) => (title, false),
        };
        phrases.push(phrase);
        complete
    }
}
