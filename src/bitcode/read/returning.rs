//! Reading a module back into itself after LLVM has worked on it, so that handles to its globals,
//! its named structs and its nodes still lead to them.
//!
//! Globals and structs are known by their names. One without a name travels under a [`label`].
//! Nodes are known by their content, or by their places in the distinct tuple that the named list
//! [`KEPT_LIST`] holds.

use super::super::bits::Entry;
use super::super::codes::metadata::{DISTINCT_TUPLE, GLOBAL_ATTACHMENT, INDEX, INDEX_OFFSET, KIND};
use super::super::codes::metadata::{NAME, NAMED, STRINGS};
use super::Reader;
use super::fields::text;
use crate::arena::Id;
use crate::code::{TypeId, TypeKind, ValueId};
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::hash::{IdMap, IdSet};
use crate::module::{GlobalClass, Ir, ModuleId};

pub(crate) const KEPT_LIST: &std::ffi::CStr = c"irmeta.kept";

const LABEL: &str = "irmeta.unnamed.";

/// A name for something that has none.
pub(crate) fn label(id: impl Id) -> String {
    format!("{LABEL}{}", id.bits())
}

fn labelled<I: Id>(name: &[u8]) -> Option<I> {
    I::from_bits(str::from_utf8(name).ok()?.strip_prefix(LABEL)?.parse().ok()?)
}

/// What the module had.
pub(super) struct Former {
    /// The globals that the file has not had so far.
    vacant: IdSet<ValueId>,
    /// See [`read_back`].
    pub(super) entries: Vec<(ValueId, ValueId)>,
    /// The node that each operand of the tuple was.
    listed: Vec<Option<Md>>,
    /// The same nodes, by their numbers in the file.
    numbered: IdMap<u64, Md>,
}

/// Replaces all that a module has by the content of `file`, whose tuple had the nodes `kept`. If the
/// file cannot be read, the module is left empty.
///
/// Each of `entries` is a function, and an empty block of it that is to become its first.
pub(crate) fn read_back(
    ir: &mut Ir,
    module: ModuleId,
    file: &[u8],
    kept: Vec<Option<Md>>,
    entries: Vec<(ValueId, ValueId)>,
) -> Result<()> {
    ir.forget_file(module);
    let (globals, lists) =
        (Vec::from_iter(ir.all_globals(module)), Vec::from_iter(ir.named_lists(module)));
    let filled = Vec::from_iter(lists.iter().filter(|&&it| ir.named_operands(it).len() > 0));
    lists.iter().for_each(|&list| ir.clear_named(list));
    entries.iter().try_for_each(|&(_, block)| ir.unlink_block(block))?;
    let mut former = Former {
        vacant: globals.iter().copied().collect(),
        entries,
        listed: kept,
        numbered: IdMap::default(),
    };
    // The call that brings the module back may have been given one of those names.
    let outcome = ir.keeping_local_names(&globals, |ir| -> Result<_> {
        ir.vacate(&globals)?;
        Ok(super::read_into(ir, module, b"from LLVM", file, false, Some(&mut former)))
    })?;
    let mut gone = Vec::from_iter(former.vacant);
    crate::sorting::Arrange::arrange_by_key(&mut gone[..], |id| id.bits());
    ir.discard_vacant(gone)?;
    outcome?;
    let emptied = filled.into_iter().copied().filter(|&it| ir.named_operands(it).len() == 0);
    for list in Vec::from_iter(emptied.chain(ir.find_named(module, KEPT_LIST.to_bytes()))) {
        ir.erase_named(list);
    }
    ir.forget_file(module);
    Ok(())
}

impl Reader<'_> {
    /// The former global of this name, if it can become this one.
    pub(super) fn former_global(
        &mut self,
        name: &[u8],
        class: GlobalClass,
        ty: TypeId,
    ) -> Result<Option<ValueId>> {
        let Some(former) = &mut self.former else { return Ok(None) };
        let id = self.ir.find_global(self.module, name).or_else(|| labelled(name));
        let Some(id) = id.filter(|id| former.vacant.remove(id)) else { return Ok(None) };
        if self.ir.global(id)?.class != class || !self.ir.types.same(self.ir.type_of(id), ty) {
            return self.ir.discard_vacant(vec![id]).and(Ok(None));
        }
        self.ir.refine_type(id, ty);
        Ok(Some(id))
    }

    /// The context's struct of this name if it has this body, or else a new one that has.
    pub(super) fn former_struct(&mut self, name: &[u8], body: Option<TypeId>) -> Result<TypeId> {
        let types = &mut self.ir.types;
        let fits = |&ty: &TypeId| match types.contains(ty).then(|| &types[ty]) {
            Some(&TypeKind::Named { body: own, .. }) => {
                body.is_none() || own.map(|it| types.untyped(it)) == body
            }
            _ => false,
        };
        if let Some(known) = types.find_struct(name).or_else(|| labelled(name)).filter(fits) {
            return Ok(known);
        }
        let new = types.named_struct(name)?;
        body.map_or(Ok(()), |body| types.define(new, body)).map(|()| new)
    }

    /// Looks ahead through a block of metadata for the list, which comes after its nodes.
    pub(super) fn number_former_nodes(&mut self) -> Result<()> {
        let Some(former) = self.former.as_mut().filter(|it| !it.listed.is_empty()) else {
            return Ok(());
        };
        let (mut stream, mut operands) = (self.stream.clone(), Vec::new());
        let (mut count, mut tuples, mut is_next) = (0, IdMap::default(), false);
        while let Entry::Record(code) = stream.next(&mut operands)? {
            if let (true, Some(tuple)) =
                (is_next, operands.first().and_then(|it| tuples.remove(it)))
            {
                // The operands of a tuple count from 1.
                let pairs = std::iter::zip::<Vec<u64>, _>(tuple, former.listed.drain(..));
                former.numbered.extend(pairs.filter_map(|(at, node)| at.checked_sub(1).zip(node)));
                break;
            }
            is_next = code == NAME && text(&operands)? == KEPT_LIST.to_bytes();
            if code == DISTINCT_TUPLE && operands.len() >= former.listed.len() {
                tuples.insert(count, operands.clone());
            }
            count += match code {
                STRINGS => operands.first().copied().unwrap_or(0),
                KIND | NAME | NAMED | GLOBAL_ATTACHMENT | INDEX | INDEX_OFFSET => 0,
                _ => 1,
            };
        }
        Ok(())
    }

    /// The former node that has the next number, or else `new`. A pass can change a distinct node, so
    /// that gets the operands of `new`.
    #[inline(never)]
    pub(super) fn former_node(&mut self, new: Md) -> Result<Md> {
        let (number, graph) = (self.metadata.defined.len() as u64, &mut self.ir.graph);
        let shape = |md| (graph.kind(md), graph.storage(md), graph.operands(md).len());
        let old = self.former.as_mut().and_then(|it| it.numbered.remove(&number));
        let old = old.and_then(|old| graph.follow(old)).filter(|&old| shape(old) == shape(new));
        let Some(old) = old.filter(|&old| graph.storage(old) == Storage::Distinct) else {
            return Ok(old.unwrap_or(new));
        };
        for index in 0..graph.operands(old).len() {
            graph.replace_operand(old, index, graph.operands(new)[index])?;
        }
        Ok(old)
    }
}
