//! Optimisation hints: the nodes of LLVM's `MDBuilder`, from arguments that are checked.

use super::{Context, Metadata, Value, about_argument, arg};
use crate::builder::hints;
pub use crate::builder::hints::LoopHint;
use crate::builder::hints::{LIKELY_WEIGHT, TbaaMember as Member};
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::module::Ir;

/// A member of a TBAA type, or a part of a copy. Offsets and sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TbaaMember {
    /// Its type, or for [`Context::tbaa_copy`] its access tag.
    pub node: Metadata,
    /// Where it starts.
    pub offset: u64,
    /// Not used by [`Context::tbaa_struct`].
    pub size: u64,
}

fn each<T: Copy, U>(name: &str, items: &[T], check: impl Fn(T) -> Result<U>) -> Result<Vec<U>> {
    let checked =
        |(index, &item)| check(item).map_err(|e| about_argument(e, &format!("{name}[{index}]")));
    items.iter().enumerate().map(checked).collect()
}

impl Context {
    fn make_hint(&mut self, make: impl FnOnce(&mut Ir) -> Result<Md>) -> Result<Metadata> {
        let node = make(&mut self.ir)?;
        Ok(self.out(node))
    }

    fn tbaa_members(&self, members: &[TbaaMember]) -> Result<Vec<Member>> {
        each("members", members, |TbaaMember { node, offset, size }| {
            Ok(Member { node: self.md(node)?, offset, size })
        })
    }

    /// The root of a tree of TBAA types. Accesses under different roots may alias.
    pub fn tbaa_root(&mut self, name: impl AsRef<[u8]>) -> Result<Metadata> {
        self.make_hint(|ir| hints::alias_node(ir, name.as_ref(), None, false))
    }

    /// A root unlike every other, in this module or any that it is linked with.
    pub fn anonymous_tbaa_root(&mut self) -> Result<Metadata> {
        self.make_hint(|ir| hints::alias_node(ir, b"", None, true))
    }

    /// A scalar type. It aliases only its ancestors and its descendants.
    pub fn tbaa_scalar(&mut self, name: impl AsRef<[u8]>, parent: Metadata) -> Result<Metadata> {
        let parent = arg!(self.md(parent));
        self.make_hint(|ir| hints::tbaa_scalar(ir, name.as_ref(), parent))
    }

    /// A struct of scalars and structs, in the order of their offsets.
    pub fn tbaa_struct(
        &mut self,
        name: impl AsRef<[u8]>,
        members: &[TbaaMember],
    ) -> Result<Metadata> {
        let members = self.tbaa_members(members)?;
        self.make_hint(|ir| hints::tbaa_struct(ir, name.as_ref(), &members))
    }

    /// For `!tbaa`: an access to the scalar `access` at `offset` in `base`. For a lone scalar both
    /// are the same. Memory that `is_immutable` is never written.
    pub fn tbaa_tag(
        &mut self,
        base: Metadata,
        access: Metadata,
        offset: u64,
        is_immutable: bool,
    ) -> Result<Metadata> {
        let types = [arg!(self.md(base)), arg!(self.md(access))];
        self.make_hint(|ir| hints::tbaa_tag(ir, types, offset, None, is_immutable))
    }

    /// A type in LLVM's second TBAA format, which has sizes and does not mix with the first. A
    /// scalar has no members.
    pub fn tbaa_sized_type(
        &mut self,
        name: impl AsRef<[u8]>,
        parent: Metadata,
        size: u64,
        members: &[TbaaMember],
    ) -> Result<Metadata> {
        let (parent, members) = (arg!(self.md(parent)), self.tbaa_members(members)?);
        self.make_hint(|ir| hints::tbaa_sized_type(ir, name.as_ref(), parent, size, &members))
    }

    /// Like [`Context::tbaa_tag`], for sized types.
    pub fn tbaa_sized_tag(
        &mut self,
        base: Metadata,
        access: Metadata,
        offset: u64,
        size: u64,
        is_immutable: bool,
    ) -> Result<Metadata> {
        let types = [arg!(self.md(base)), arg!(self.md(access))];
        self.make_hint(|ir| hints::tbaa_tag(ir, types, offset, Some(size), is_immutable))
    }

    /// For `!tbaa.struct` on a `memcpy`: the access tag of each part that it copies.
    pub fn tbaa_copy(&mut self, members: &[TbaaMember]) -> Result<Metadata> {
        let members = self.tbaa_members(members)?;
        self.make_hint(|ir| hints::tbaa_copy(ir, &members))
    }

    /// A domain of alias scopes that is the same in every module that uses the name.
    pub fn alias_domain(&mut self, name: impl AsRef<[u8]>) -> Result<Metadata> {
        self.make_hint(|ir| hints::alias_node(ir, name.as_ref(), None, false))
    }

    /// A domain unlike every other. The name, which may be empty, is only for readers.
    pub fn anonymous_alias_domain(&mut self, name: impl AsRef<[u8]>) -> Result<Metadata> {
        self.make_hint(|ir| hints::alias_node(ir, name.as_ref(), None, true))
    }

    /// An alias scope that is the same in every module that uses the name.
    pub fn alias_scope(&mut self, name: impl AsRef<[u8]>, domain: Metadata) -> Result<Metadata> {
        let domain = arg!(self.md(domain));
        self.make_hint(|ir| hints::alias_node(ir, name.as_ref(), Some(domain), false))
    }

    /// An alias scope unlike every other. The name, which may be empty, is only for readers.
    pub fn anonymous_alias_scope(
        &mut self,
        name: impl AsRef<[u8]>,
        domain: Metadata,
    ) -> Result<Metadata> {
        let domain = arg!(self.md(domain));
        self.make_hint(|ir| hints::alias_node(ir, name.as_ref(), Some(domain), true))
    }

    /// For `!alias.scope`, the scopes that an access is in, and `!noalias`, those it stays out of.
    pub fn alias_scope_list(&mut self, scopes: &[Metadata]) -> Result<Metadata> {
        let scopes = each("scopes", scopes, |scope| self.md(scope))?;
        self.make_hint(|ir| hints::alias_scope_list(ir, &scopes))
    }

    /// For `!llvm.access.group`: a new group of memory accesses.
    pub fn access_group(&mut self) -> Result<Metadata> {
        self.make_hint(|ir| ir.graph.tuple(&[], Storage::Distinct))
    }

    /// A property for [`Context::loop_id`].
    pub fn loop_hint(&mut self, hint: LoopHint) -> Result<Metadata> {
        self.make_hint(|ir| hints::loop_hint(ir, hint))
    }

    /// A property for [`Context::loop_id`]: accesses in these groups do not depend on other trips.
    pub fn parallel_accesses(&mut self, groups: &[Metadata]) -> Result<Metadata> {
        let groups = each("groups", groups, |group| self.md(group))?;
        self.make_hint(|ir| hints::parallel_accesses(ir, &groups))
    }

    /// For `!llvm.loop` on each branch back to the head of one loop. The properties are hints, and
    /// the locations of the loop's start and end.
    pub fn loop_id(&mut self, properties: &[Metadata]) -> Result<Metadata> {
        let properties = each("properties", properties, |property| self.md(property))?;
        self.make_hint(|ir| hints::loop_id(ir, &properties))
    }

    /// For `!range`: from `low` up to but not including `high`, wrapping round if need be. Both are
    /// integer constants of one type. `None` if they are equal, which allows every value.
    pub fn range(&mut self, low: Value, high: Value) -> Result<Option<Metadata>> {
        let (low, high) = (arg!(self.value_id(low)), arg!(self.value_id(high)));
        let range = hints::range(&mut self.ir, low, high)?;
        Ok(self.out(range))
    }

    /// For `!prof` on a branch, a switch or a select: a weight for each way. `is_expected` says
    /// that they come from the programmer, not from a profile.
    pub fn branch_weights(&mut self, weights: &[u32], is_expected: bool) -> Result<Metadata> {
        self.make_hint(|ir| hints::branch_weights(ir, weights, is_expected))
    }

    /// The weights of a branch whose condition nearly always is `outcome`.
    pub fn likely_branch_weights(&mut self, outcome: bool) -> Result<Metadata> {
        self.branch_weights(&if outcome { [LIKELY_WEIGHT, 1] } else { [1, LIKELY_WEIGHT] }, false)
    }

    /// For `!prof` on a function: how often it is entered. `imports` are the GUIDs of the functions
    /// that ThinLTO has to import for it.
    pub fn entry_count(
        &mut self,
        count: u64,
        is_synthetic: bool,
        imports: &[u64],
    ) -> Result<Metadata> {
        self.make_hint(|ir| hints::entry_count(ir, count, is_synthetic, imports))
    }

    /// For `!fpmath`: the error that is allowed, in units in the last place. `None` for 0.
    pub fn fp_math(&mut self, accuracy: f32) -> Result<Option<Metadata>> {
        let node = hints::fp_math(&mut self.ir, accuracy)?;
        Ok(self.out(node))
    }

    /// For `!callees`: all the functions that an indirect call can reach.
    pub fn callees(&mut self, functions: &[Value]) -> Result<Metadata> {
        let functions = each("functions", functions, |function| self.value_id(function))?;
        self.make_hint(|ir| hints::callees(ir, &functions))
    }
}
