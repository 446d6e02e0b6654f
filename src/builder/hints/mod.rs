//! Optimisation hints, with the nodes that LLVM's `MDBuilder` makes.
//!
//! They are all plain tuples, and LLVM tells them apart by their shapes. So each function here
//! refuses an argument that has not the shape of what is due.

mod loops;
mod tbaa;

pub use loops::LoopHint;
pub(crate) use tbaa::TbaaMember;

use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::module::{Constant, FloatKind, GlobalClass, Ir, TypeId, TypeKind, ValueId};
use crate::schema::Kind;

/// The weight of a branch that `__builtin_expect` favours, against 1.
pub(crate) const LIKELY_WEIGHT: u32 = (1 << 20) - 1;

/// The operands of `md` if it is a tuple, or none.
fn tuple_operands(graph: &Graph, md: Md) -> &[Option<Md>] {
    if graph.kind(md) == Kind::Tuple { graph.operands(md) } else { &[] }
}

/// Whether `md` starts with a name or with itself, as roots, domains and scopes do.
fn has_identity(graph: &Graph, md: Md) -> bool {
    let first = tuple_operands(graph, md).first().copied().flatten();
    first.is_some_and(|first| first == md || graph.kind(first) == Kind::String)
}

fn is_node(graph: &Graph, operand: Option<Md>) -> bool {
    operand.is_some_and(|md| graph.kind(md).is_node())
}

/// Whether `md` is the root of a tree of TBAA types, or a domain of alias scopes.
fn is_root(graph: &Graph, md: Md) -> bool {
    has_identity(graph, md)
        && match graph.operands(md) {
            [_] => true,
            &[_, Some(name)] => graph.kind(name) == Kind::String,
            _ => false,
        }
}

fn is_alias_scope(graph: &Graph, md: Md) -> bool {
    has_identity(graph, md)
        && match *graph.operands(md) {
            [_, Some(domain)] => is_root(graph, domain),
            [_, Some(domain), Some(name)] => is_root(graph, domain) && graph.bytes(name).is_some(),
            _ => false,
        }
}

/// Returns `md` if it `fits`.
fn expect(graph: &Graph, md: Md, fits: fn(&Graph, Md) -> bool, noun: &str) -> Result<Md> {
    if fits(graph, md) {
        return Ok(md);
    }
    let shape = if graph.kind(md) == Kind::Tuple { " of another shape" } else { "" };
    Err(misuse!("expected {noun}, got {}{shape}", graph.describe(md)))
}

impl Ir {
    fn hint(&mut self, operands: impl IntoIterator<Item = Md>) -> Result<Md> {
        let operands: Vec<_> = operands.into_iter().map(Some).collect();
        self.graph.tuple(&operands, Storage::Uniqued)
    }

    /// A distinct tuple whose first operand is itself, so that it equals no other in any module.
    fn anonymous(&mut self, rest: impl IntoIterator<Item = Md>) -> Result<Md> {
        let operands: Vec<_> = [None].into_iter().chain(rest.into_iter().map(Some)).collect();
        let node = self.graph.tuple(&operands, Storage::Distinct)?;
        self.graph.replace_operand(node, 0, Some(node))?;
        Ok(node)
    }

    /// Names, and then numbers of one type.
    fn counted(
        &mut self,
        names: &[&str],
        ty: TypeId,
        numbers: impl IntoIterator<Item = u64>,
    ) -> Result<Md> {
        let names = names.iter().map(|name| self.graph.string(name.as_bytes()));
        let mut operands = names.collect::<Result<Vec<_>>>()?;
        for number in numbers {
            operands.push(self.wrap_integer(ty, number)?);
        }
        self.hint(operands)
    }

    /// A TBAA root, an alias domain, or with `domain` an alias scope. One that is not `anonymous`
    /// is the same in all modules that use its name.
    pub(crate) fn alias_node(
        &mut self,
        name: &[u8],
        domain: Option<Md>,
        anonymous: bool,
    ) -> Result<Md> {
        if let Some(domain) = domain {
            expect(&self.graph, domain, is_root, "an alias domain")
                .map_err(|error| error.about("domain"))?;
        }
        let string = self.graph.string(name)?;
        if anonymous {
            return self.anonymous(domain.into_iter().chain((!name.is_empty()).then_some(string)));
        }
        self.hint([string].into_iter().chain(domain))
    }

    /// What `!alias.scope` and `!noalias` take.
    pub(crate) fn alias_scope_list(&mut self, scopes: &[Md]) -> Result<Md> {
        for (index, &scope) in scopes.iter().enumerate() {
            expect(&self.graph, scope, is_alias_scope, "an alias scope")
                .map_err(|error| error.about(format_args!("scopes[{index}]")))?;
        }
        self.hint(scopes.iter().copied())
    }

    /// `None` if the two are equal, which allows every value.
    pub(crate) fn range(&mut self, low: ValueId, high: ValueId) -> Result<Option<Md>> {
        for bound in [low, high] {
            if !matches!(self.as_constant(bound), Some(Constant::Integer(_))) {
                return Err(self.unexpected(bound, "an integer constant"));
            }
        }
        self.check_type(high, self.type_of(low)?).map_err(|error| error.about("high"))?;
        let bounds = [self.wrap_value(low)?, self.wrap_value(high)?];
        (low != high).then(|| self.hint(bounds)).transpose()
    }

    pub(crate) fn branch_weights(&mut self, weights: &[u32], is_expected: bool) -> Result<Md> {
        ensure!(!weights.is_empty(), "expected a weight for each successor, got none");
        let names = &["branch_weights", "expected"][..=is_expected.into()];
        self.counted(names, TypeId::I32, weights.iter().map(|&weight| weight.into()))
    }

    pub(crate) fn entry_count(
        &mut self,
        count: u64,
        is_synthetic: bool,
        imports: &[u64],
    ) -> Result<Md> {
        let name =
            if is_synthetic { "synthetic_function_entry_count" } else { "function_entry_count" };
        let mut imports = imports.to_vec();
        imports.sort_unstable();
        imports.dedup();
        self.counted(&[name], TypeId::I64, [count].into_iter().chain(imports))
    }

    /// `None` for 0, which asks for the exact result.
    pub(crate) fn fp_math(&mut self, accuracy: f32) -> Result<Option<Md>> {
        ensure!(
            accuracy >= 0.0 && accuracy.is_finite(),
            "expected an accuracy of 0 or more units in the last place, got {accuracy}"
        );
        let float = self.types.get(TypeKind::Float(FloatKind::Float))?;
        let constant = self.const_float(float, accuracy.into())?;
        let wrapper = self.wrap_value(constant)?;
        (accuracy > 0.0).then(|| self.hint([wrapper])).transpose()
    }

    pub(crate) fn callees(&mut self, functions: &[ValueId]) -> Result<Md> {
        let mut operands = Vec::new();
        for (index, &function) in functions.iter().enumerate() {
            self.global_of(function, GlobalClass::Function)
                .map_err(|error| error.about(format_args!("functions[{index}]")))?;
            operands.push(self.wrap_value(function)?);
        }
        self.hint(operands)
    }
}
