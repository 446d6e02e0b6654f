//! Nodes attached to instructions and to global objects.

use super::lists::Item;
use super::{GlobalClass, Ir, KindId, List, Lists, ValueKind};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::Md;
use crate::schema::Class;

/// An attachment in a list sorted by kind. A global may have several of one kind.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attachment {
    kind: KindId,
    node: Option<Md>,
}

impl Item for Attachment {
    #[inline]
    fn from_number(number: u32) -> Attachment {
        Attachment { kind: KindId(number), node: None }
    }

    #[inline]
    fn number(self) -> u32 {
        self.kind.0
    }
}

impl Ir {
    #[inline]
    fn stored_attachments(&self, holder: ValueId) -> (Option<Md>, &[Attachment]) {
        match &self.values[holder].kind {
            ValueKind::Instruction(it) => (it.location, self.attachment_lists.get(&it.attachments)),
            ValueKind::Global(it) => (None, self.attachment_lists.get(&it.attachments)),
            _ => (None, &[]),
        }
    }

    /// The attachments of a value, by kind, `!dbg` first. One whose node was deleted is left out.
    #[inline]
    pub(crate) fn attachments(&self, holder: ValueId) -> impl Iterator<Item = (KindId, Md)> {
        let (mut location, others) = self.stored_attachments(holder);
        let mut others = others.iter();
        std::iter::from_fn(move || match location.take().and_then(|it| self.graph.follow(it)) {
            Some(location) => Some((KindId::DBG, location)),
            None => others.find_map(|it| Some((it.kind, self.graph.follow(it.node?)?))),
        })
    }

    /// How many a value has, an instruction's `!dbg` aside.
    #[inline]
    pub(crate) fn attachment_count(&self, holder: ValueId) -> usize {
        self.stored_attachments(holder).1.len()
    }

    /// The first attachment of a kind.
    #[inline]
    pub(crate) fn attachment(&self, holder: ValueId, kind: KindId) -> Option<Md> {
        let (location, others) = self.stored_attachments(holder);
        let listed = || {
            let first = others.get(others.partition_point(|other| other.kind < kind))?;
            first.node.filter(|_| first.kind == kind)
        };
        self.graph.follow(location.filter(|_| kind == KindId::DBG).or_else(listed)?)
    }

    /// Refuses a value that cannot have attachments.
    #[inline]
    pub(crate) fn check_holder(&self, holder: ValueId) -> Result<()> {
        match &self.values[holder].kind {
            ValueKind::Instruction(_) => Ok(()),
            ValueKind::Global(global) if global.class != GlobalClass::Alias => Ok(()),
            _ => Err(self.unexpected(holder, "an instruction, a function or a global variable")),
        }
    }

    #[inline]
    fn attachment_list(&mut self, holder: ValueId) -> (&mut Lists<Attachment>, &mut List) {
        match &mut self.values[holder].kind {
            ValueKind::Instruction(it) => (&mut self.attachment_lists, &mut it.attachments),
            ValueKind::Global(it) => (&mut self.attachment_lists, &mut it.attachments),
            _ => unreachable!("the holder has been checked"),
        }
    }

    /// Makes `node` the only attachment of its kind, or removes the kind. Any node will do here;
    /// whether it suits the kind is for [`Ir::check_attachment`] and the checker to say.
    #[inline]
    pub(crate) fn set_attachment(
        &mut self,
        holder: ValueId,
        kind: KindId,
        node: Option<Md>,
    ) -> Result<()> {
        self.check_holder(holder)?;
        if let Some(node) = node {
            self.graph.expect(node, Class::NODE)?;
            self.graph.hold(node);
        }
        if let (KindId::DBG, ValueKind::Instruction(it)) = (kind, &mut self.values[holder].kind) {
            it.location = node;
            return Ok(());
        }
        let (lists, list) = self.attachment_list(holder);
        let all = lists.get(list);
        let start = all.partition_point(|other| other.kind < kind);
        match all[start..].iter().take_while(|other| other.kind == kind).count() {
            1 if node.is_some() => {
                lists.get_mut(list)[start].node = node;
                return Ok(());
            }
            0 => {}
            _ => lists.retain(list, |other| other.kind != kind),
        }
        if node.is_some() {
            lists.insert(list, start, Attachment { kind, node });
        }
        Ok(())
    }

    /// Attaches `node` to a global, after any others of its kind.
    pub(crate) fn add_attachment(&mut self, global: ValueId, kind: KindId, node: Md) -> Result<()> {
        self.global(global)?;
        self.check_holder(global)?;
        self.graph.expect(node, Class::NODE)?;
        self.graph.hold(node);
        let (lists, list) = self.attachment_list(global);
        let end = lists.get(list).partition_point(|other| other.kind <= kind);
        lists.insert(list, end, Attachment { kind, node: Some(node) });
        Ok(())
    }

    /// Removes every attachment.
    pub(crate) fn clear_attachments(&mut self, holder: ValueId) -> Result<()> {
        self.check_holder(holder)?;
        let (lists, list) = self.attachment_list(holder);
        lists.clear(list);
        self.set_attachment(holder, KindId::DBG, None)
    }

    /// Refuses a node of a kind that `!dbg` or `!DIAssignID` on this holder never is.
    #[inline]
    pub(crate) fn check_attachment(&self, holder: ValueId, kind: KindId, node: Md) -> Result<()> {
        use crate::schema::Kind;
        self.check_holder(holder)?;
        let class = match (kind, self.as_global(holder).map(|global| global.class)) {
            (KindId::DBG, None) => Kind::Location.class(),
            (KindId::DBG, Some(GlobalClass::Function)) => Kind::Subprogram.class(),
            (KindId::DBG, Some(_)) => Kind::GlobalVariableExpression.class(),
            (KindId::ASSIGN_ID, None) => Kind::AssignId.class(),
            _ => Class::NODE,
        };
        self.graph.expect_node(node, class).map(drop)
    }
}
