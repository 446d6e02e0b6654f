//! A type's name as the source spells it.

#![allow(non_upper_case_globals, reason = "the names are DWARF's")]

use crate::dwarf::*;
use crate::graph::{Graph, Md};
use crate::schema::{Class, Field, Kind};

/// Nodes that one name looks at. A cycle or a tower of types ends in `...` then.
const BUDGET: usize = 2000;
/// Types inside types, as parameters and template arguments.
const DEPTH: usize = 32;

const C: [Language; 6] =
    [DW_LANG_C89, DW_LANG_C, DW_LANG_C99, DW_LANG_C11, DW_LANG_C17, DW_LANG_ObjC];

/// In C and in Rust as those spell it, and otherwise as C++ does. Null is `void`.
pub(crate) fn type_name(graph: &Graph, ty: Option<Md>, language: Language) -> Vec<u8> {
    Namer { graph, language, budget: BUDGET, depth: 0 }.name(ty)
}

struct Namer<'a> {
    graph: &'a Graph,
    language: Language,
    budget: usize,
    depth: usize,
}

/// Two parts of a declaration, with a space between them where C has one.
fn spaced(first: &[u8], second: &[u8]) -> Vec<u8> {
    let gap: &[u8] = if first.is_empty() || matches!(second, [] | [b'[', ..]) { b"" } else { b" " };
    [first, gap, second].concat()
}

fn qualifier(tag: Tag) -> Option<&'static [u8]> {
    Some(match tag {
        DW_TAG_const_type => b"const",
        DW_TAG_volatile_type => b"volatile",
        DW_TAG_restrict_type => b"restrict",
        DW_TAG_atomic_type => b"_Atomic",
        DW_TAG_immutable_type => b"immutable",
        _ => return None,
    })
}

impl Namer<'_> {
    fn spend(&mut self) -> bool {
        self.budget = self.budget.saturating_sub(1);
        self.budget > 0
    }

    fn name(&mut self, ty: Option<Md>) -> Vec<u8> {
        if self.depth == DEPTH || !self.spend() {
            return "...".into();
        }
        self.depth += 1;
        let name = if self.language == DW_LANG_Rust { self.in_rust(ty) } else { self.declared(ty) };
        self.depth -= 1;
        name
    }

    fn names(&mut self, types: &[Option<Md>]) -> Vec<u8> {
        let names = types
            .iter()
            .take(BUDGET)
            .map(|&ty| if ty.is_some() { self.name(ty) } else { "...".into() });
        Vec::from_iter(names).join(&b", "[..])
    }

    /// The length of each dimension of an array, if it is a constant.
    fn lengths(&self, array: Md) -> Vec<String> {
        let graph = self.graph;
        let length = |range: &Option<Md>| {
            let bound = |field| Some(graph.integer(graph.link((*range)?, field)?)?.signed());
            let by_bounds = || {
                bound(Field::UpperBound)?
                    .checked_sub(bound(Field::LowerBound).unwrap_or(0))?
                    .checked_add(1)
            };
            bound(Field::Count).or_else(by_bounds).filter(|&it| it >= 0).map(|it| it.to_string())
        };
        graph
            .list(array, Field::Elements)
            .iter()
            .take(DEPTH)
            .map(|it| length(it).unwrap_or_default())
            .collect()
    }

    fn in_rust(&mut self, ty: Option<Md>) -> Vec<u8> {
        let (graph, Some(ty)) = (self.graph, ty) else { return "()".into() };
        let base = graph.link(ty, Field::BaseType);
        match graph.tag(ty) {
            _ if !graph.text(ty, Field::Name).is_empty() => self.qualified(ty),
            DW_TAG_array_type => {
                (self.lengths(ty).iter().rev()).fold(self.name(base), |element, length| {
                    let length =
                        if length.is_empty() { "]".into() } else { format!("; {length}]") };
                    [b"[", &element[..], length.as_bytes()].concat()
                })
            }
            DW_TAG_pointer_type => [b"*const ", &self.name(base)[..]].concat(),
            DW_TAG_reference_type => [b"&", &self.name(base)[..]].concat(),
            DW_TAG_subroutine_type => {
                let (&result, parameters) =
                    graph.list(ty, Field::Types).split_first().unwrap_or((&None, &[]));
                let result = result.map(|_| [b" -> ", &self.name(result)[..]].concat());
                [b"fn(", &self.names(parameters)[..], b")", &result.unwrap_or_default()].concat()
            }
            _ => self.qualified(ty),
        }
    }

    /// C builds a declarator from the inside out, and then puts a name in front of it.
    fn declared(&mut self, mut next: Option<Md>) -> Vec<u8> {
        let graph = self.graph;
        let (mut declarator, mut qualifiers, mut needs_brackets) = (Vec::new(), Vec::new(), false);
        let name = loop {
            let Some(ty) = next else { break "void".into() };
            if !self.spend() {
                break "...".into();
            }
            next = graph.link(ty, Field::BaseType);
            let (prefix, suffix): (Vec<u8>, Vec<u8>) = match graph.tag(ty) {
                tag if qualifier(tag).is_some() => {
                    qualifiers = spaced(&qualifiers, qualifier(tag).unwrap_or_default());
                    continue;
                }
                DW_TAG_LLVM_ptrauth_type => continue,
                DW_TAG_pointer_type => ("*".into(), Vec::new()),
                DW_TAG_reference_type => ("&".into(), Vec::new()),
                DW_TAG_rvalue_reference_type => ("&&".into(), Vec::new()),
                DW_TAG_ptr_to_member_type => (
                    [&self.name(graph.link(ty, Field::ExtraData))[..], b"::*"].concat(),
                    Vec::new(),
                ),
                DW_TAG_array_type if graph.text(ty, Field::Name).is_empty() => {
                    (Vec::new(), format!("[{}]", self.lengths(ty).join("][")).into())
                }
                DW_TAG_subroutine_type => {
                    next = graph.list(ty, Field::Types).first().copied().flatten();
                    (Vec::new(), self.parameters(ty))
                }
                _ => break self.qualified(ty),
            };
            declarator = match (
                suffix.is_empty(),
                std::mem::replace(&mut needs_brackets, suffix.is_empty()),
            ) {
                (true, _) => {
                    [prefix, spaced(&std::mem::take(&mut qualifiers), &declarator)].concat()
                }
                (false, true) => [b"(", &declarator[..], b")", &suffix].concat(),
                (false, false) => [declarator, suffix].concat(),
            };
        };
        spaced(&spaced(&qualifiers, &name), &declarator)
    }

    /// A function type's parameters in their brackets, and what qualifies a method.
    fn parameters(&mut self, function: Md) -> Vec<u8> {
        let graph = self.graph;
        let mut parameters = graph.list(function, Field::Types).get(1..).unwrap_or_default();
        let mut after = Vec::new();
        if let &[Some(this), ref rest @ ..] = parameters
            && graph.flags(this).contains(DIFlagArtificial)
        {
            let base = |&it: &Md| graph.link(it, Field::BaseType);
            let pointees = std::iter::successors(base(&this), base).take(DEPTH);
            after.extend(pointees.map_while(|it| qualifier(graph.tag(it))));
            parameters = rest;
        }
        let references = [(DIFlagLValueReference, &b"&"[..]), (DIFlagRValueReference, b"&&")];
        after.extend(
            references.into_iter().filter(|it| graph.flags(function).contains(it.0)).map(|it| it.1),
        );
        let list = match parameters {
            [] if C.contains(&self.language) => "void".into(),
            [None] if C.contains(&self.language) => Vec::new(),
            _ => self.names(parameters),
        };
        spaced(&[b"(", &list[..], b")"].concat(), &after.join(&b' '))
    }

    /// A name after those of the namespaces and the types around it.
    fn qualified(&mut self, ty: Md) -> Vec<u8> {
        let graph = self.graph;
        if C.contains(&self.language) {
            let keyword =
                keyword(graph.tag(ty)).filter(|_| !graph.text(ty, Field::Name).is_empty());
            return spaced(keyword.unwrap_or_default().as_bytes(), &self.own_name(ty));
        }
        let qualifies = |&it: &Md| matches!(graph.kind(it), Kind::Namespace | Kind::CompositeType);
        let scopes =
            std::iter::successors(Some(ty), |&it| graph.link(it, Field::Scope).filter(qualifies));
        let mut names = Vec::from_iter(scopes.take(DEPTH).map(|it| self.own_name(it)));
        names.reverse();
        names.join(&b"::"[..])
    }

    fn own_name(&mut self, node: Md) -> Vec<u8> {
        let graph = self.graph;
        let parameters = graph.list(node, Field::TemplateParams);
        match graph.text(node, Field::Name) {
            _ if !self.spend() => "...".into(),
            b"" if graph.kind(node) == Kind::Namespace => "(anonymous namespace)".into(),
            b"" => format!("(unnamed {})", keyword(graph.tag(node)).unwrap_or("type")).into(),
            // Rust gives the variants of an enum the parameters of the enum.
            name if parameters.is_empty()
                || name.contains(&b'<')
                || self.language == DW_LANG_Rust =>
            {
                name.to_vec()
            }
            name => [name, b"<", &self.arguments(parameters).join(&b", "[..]), b">"].concat(),
        }
    }

    /// The arguments of a template whose name has been left without them.
    fn arguments(&mut self, parameters: &[Option<Md>]) -> Vec<Vec<u8>> {
        let graph = self.graph;
        let unpacked = |parameter| match graph.tag(parameter) {
            DW_TAG_GNU_template_parameter_pack => graph.list(parameter, Field::Value).to_vec(),
            _ => vec![Some(parameter)],
        };
        let all = parameters.iter().flatten().flat_map(|&it| unpacked(it)).flatten();
        let argument = |parameter| {
            let (ty, value) =
                (graph.link(parameter, Field::Type), graph.link(parameter, Field::Value));
            let encoding = Encoding(
                ty.filter(|&it| graph.kind(it).is(Class::BASIC_TYPE))
                    .map_or(0, |it| graph.number(it, Field::Encoding)) as u32,
            );
            match (value.and_then(|it| graph.integer(it)), encoding) {
                _ if graph.kind(parameter) == Kind::TemplateTypeParameter => self.name(ty),
                (Some(number), DW_ATE_boolean) => (number.unsigned() != 0).to_string().into(),
                (Some(number), DW_ATE_unsigned | DW_ATE_unsigned_char) => {
                    number.unsigned().to_string().into()
                }
                (Some(number), _) => number.signed().to_string().into(),
                (None, _) => value.and_then(|it| graph.bytes(it)).unwrap_or(b"...").to_vec(),
            }
        };
        all.take(BUDGET).map(argument).collect()
    }
}

fn keyword(tag: Tag) -> Option<&'static str> {
    Some(match tag {
        DW_TAG_structure_type => "struct",
        DW_TAG_class_type => "class",
        DW_TAG_union_type => "union",
        DW_TAG_enumeration_type => "enum",
        _ => return None,
    })
}
