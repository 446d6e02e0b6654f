//! Finding the nodes that a user asks for.

use crate::code::{unescape, write_name};
use crate::error::{Error, Quoted, Result};
use crate::schema::Field;
use crate::sorting::Arrange;
use crate::tools::snapshot::{NodeId, Snapshot, Sort};

impl Snapshot {
    /// The nodes that `what` names: `!12`, `!llvm.ident`, `@symbol`, or a name in the source,
    /// which may be qualified or mangled. There is at least one.
    pub(super) fn select(&self, what: &[u8]) -> Result<Vec<NodeId>> {
        let matching = |wanted: &dyn Fn(NodeId) -> bool| {
            Some(Vec::from_iter(self.ids().filter(|&id| wanted(id)))).filter(|all| !all.is_empty())
        };
        let digits = what.strip_prefix(b"!").unwrap_or(what);
        let number = str::from_utf8(digits).ok().and_then(|digits| digits.parse::<u32>().ok());
        let merged = self.other_numbers.iter().find(|&&(other, _)| Some(other) == number);
        matching(&|id| number.is_some() && self[id].number == number)
            .or(merged.map(|&(_, id)| vec![id]))
            .or_else(|| matching(&|id| self.is_called(id, what)))
            .or_else(|| matching(&|id| self.is_spelled(id, what)))
            .ok_or_else(|| match number {
                Some(number) => misuse!("the module has no node !{number}"),
                None => self.not_found(what),
            })
    }

    fn own_name(&self, id: NodeId) -> Option<&[u8]> {
        self.text(id, Field::Name).or_else(|| self.text(id, Field::Filename))
    }

    fn is_called(&self, id: NodeId, what: &[u8]) -> bool {
        let in_full = || {
            let qualified = self.qualified_name(id).unwrap_or_default();
            let with_scopes = qualified.strip_suffix(what);
            with_scopes.is_some_and(|outer| outer.is_empty() || outer.ends_with(b"::"))
                || self.title(id) == what
        };
        self.own_name(id).is_some_and(|name| name == what || what.ends_with(name) && in_full())
            || [Field::LinkageName, Field::Identifier]
                .iter()
                .any(|&it| self.text(id, it) == Some(what))
    }

    fn is_spelled(&self, id: NodeId, what: &[u8]) -> bool {
        let spelling = self.spelling(id);
        match self[id].sort {
            Sort::Named => spelling == what || spelling.get(1..) == Some(what),
            Sort::Global(_) => {
                let (bare, mut spelled) = (what.strip_prefix(b"@").unwrap_or(what), vec![b'@']);
                match bare {
                    [b'"', quoted @ .., b'"'] => write_name(&mut spelled, &unescape(quoted)),
                    _ => write_name(&mut spelled, bare),
                }
                spelling == what || spelling == spelled
            }
            _ => false,
        }
    }

    #[cold]
    fn not_found(&self, what: &[u8]) -> Error {
        let wanted = what.to_ascii_lowercase();
        let is_near =
            |name: &&[u8]| memchr::memmem::find(&name.to_ascii_lowercase(), &wanted).is_some();
        let mut near =
            Vec::from_iter(self.ids().filter_map(|id| self.own_name(id)).filter(is_near));
        near.arrange_by_key(|name| (name.len(), *name));
        near.dedup();
        let near = Vec::from_iter(near.iter().take(5).map(|name| Quoted(name).to_string()));
        let hint = match near.is_empty() {
            true => "give a name from the source, a symbol such as @main, or a number such as !12"
                .into(),
            false => format!("these come close: {}", near.join(", ")),
        };
        misuse!("nothing in the module is called {}; {hint}", Quoted(what))
    }
}
