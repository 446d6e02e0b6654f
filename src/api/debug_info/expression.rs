//! Walking expressions, and making one from another. No call changes an expression.

use crate::api::{Context, Metadata, Value, arg};
use crate::builder::debug_info::expression as rules;
use crate::dwarf::Operation;
use crate::error::Result;
use crate::graph::{expression_fault, steps};

/// One operation of a `DIExpression`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExpressionStep {
    /// `Operation(0)` for an element that is too large to be one.
    pub operation: Operation,
    /// The elements after it that belong to it.
    pub arguments: Vec<u64>,
}

/// A part of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fragment {
    /// In bits.
    pub offset: u64,
    /// In bits.
    pub size: u64,
}

impl Context {
    fn derive(
        &mut self,
        expression: Metadata,
        rule: impl FnOnce(&[u64]) -> Result<Vec<u64>>,
    ) -> Result<Metadata> {
        self.expression(&rule(&self.expression_elements(expression)?)?)
    }

    /// The operations of an expression, each with its arguments.
    ///
    /// ```
    /// use irmeta::{Context, Fragment, dwarf};
    ///
    /// let mut context = Context::new();
    /// let whole = context.expression(&[dwarf::DW_OP_deref.into()])?;
    /// let upper = context.cut_expression(whole, Fragment { offset: 32, size: 16 })?.unwrap();
    /// let steps = context.expression_steps(upper)?;
    /// assert_eq!(steps[0].operation, dwarf::DW_OP_deref);
    /// assert_eq!(steps[1].operation, dwarf::DW_OP_LLVM_fragment);
    /// assert_eq!(steps[1].arguments, [32, 16]);
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn expression_steps(&self, expression: Metadata) -> Result<Vec<ExpressionStep>> {
        let elements = self.expression_elements(expression)?;
        let steps = steps(&elements).map(|step| ExpressionStep {
            operation: step.operation,
            arguments: step.arguments.into(),
        });
        Ok(steps.collect())
    }

    /// Why LLVM would reject an expression, or `None` if it is valid.
    pub fn expression_fault(&self, expression: Metadata) -> Result<Option<String>> {
        Ok(expression_fault(&self.expression_elements(expression)?))
    }

    /// The expression with `operations` after its own, but before its `DW_OP_stack_value` and its
    /// fragment. Constants are folded.
    pub fn append_to_expression(
        &mut self,
        expression: Metadata,
        operations: &[u64],
    ) -> Result<Metadata> {
        self.derive(expression, |elements| rules::append(elements, operations))
    }

    /// The expression with a number of bytes added to what it computes.
    pub fn offset_expression(&mut self, expression: Metadata, bytes: i64) -> Result<Metadata> {
        self.append_to_expression(expression, &rules::offset(bytes))
    }

    /// Like [`Context::append_to_expression`], but `operations` work on the variable's value, which
    /// is loaded first if the expression gives its address. The result is a `DW_OP_stack_value`.
    pub fn append_to_expression_stack(
        &mut self,
        expression: Metadata,
        operations: &[u64],
    ) -> Result<Metadata> {
        self.derive(expression, |elements| rules::append_to_stack(elements, operations))
    }

    /// The expression with `operations` after each `DW_OP_LLVM_arg` for `argument`. With
    /// `stack_value`, the result is a value and not an address.
    pub fn append_to_expression_argument(
        &mut self,
        expression: Metadata,
        operations: &[u64],
        argument: u64,
        stack_value: bool,
    ) -> Result<Metadata> {
        self.derive(expression, |elements| {
            rules::append_to_argument(elements, operations, argument, stack_value)
        })
    }

    /// The expression with `operations` before its own. With `stack_value`, and any operations,
    /// the result is a value and not an address.
    pub fn prepend_to_expression(
        &mut self,
        expression: Metadata,
        operations: &[u64],
        stack_value: bool,
    ) -> Result<Metadata> {
        self.derive(expression, |elements| rules::prepend(elements, operations, stack_value))
    }

    /// The expression with arithmetic on constants carried out.
    pub fn fold_expression(&mut self, expression: Metadata) -> Result<Metadata> {
        self.derive(expression, |elements| {
            rules::check_whole(elements).map(|()| rules::fold(elements))
        })
    }

    /// The part of its variable that an expression is about, or `None` if it is about all of it.
    pub fn expression_fragment(&self, expression: Metadata) -> Result<Option<Fragment>> {
        let fragment = rules::fragment_of(&self.expression_elements(expression)?);
        Ok(fragment.map(|(offset, size)| Fragment { offset, size }))
    }

    /// The expression for a part of what `expression` describes. `None` if it cannot be cut, as a
    /// sum cannot, whose carry would cross the cut.
    pub fn cut_expression(
        &mut self,
        expression: Metadata,
        part: Fragment,
    ) -> Result<Option<Metadata>> {
        let cut = rules::fragment(&self.expression_elements(expression)?, part.offset, part.size)?;
        cut.map(|elements| self.expression(&elements)).transpose()
    }

    /// The expression for a value that is not known: only its fragment stays.
    pub fn undefined_expression(&mut self, expression: Metadata) -> Result<Metadata> {
        self.derive(expression, rules::undefined)
    }

    /// The form of an expression that takes its values from a `DIArgList`.
    pub fn variadic_expression(&mut self, expression: Metadata) -> Result<Metadata> {
        self.derive(expression, |elements| rules::variadic(elements, false))
    }

    /// The form without `DW_OP_LLVM_arg`. `None` unless it uses only its first value, at its start.
    pub fn non_variadic_expression(&mut self, expression: Metadata) -> Result<Option<Metadata>> {
        let elements = self.expression_elements(expression)?;
        rules::non_variadic(&elements)?.map(|rest| self.expression(rest)).transpose()
    }

    /// Whether two expressions differ at most in form. Each comes with whether it is indirect, so
    /// that what it computes is loaded.
    pub fn are_equal_expressions(
        &self,
        first: (Metadata, bool),
        second: (Metadata, bool),
    ) -> Result<bool> {
        let [first, second] = [first, second]
            .map(|(it, is_indirect)| rules::variadic(&self.expression_elements(it)?, is_indirect));
        Ok(first? == second?)
    }

    /// The expression for a `DIArgList` that loses its value `old`: it uses `new` there, and those
    /// after `old` move up.
    pub fn replace_expression_argument(
        &mut self,
        expression: Metadata,
        old: u64,
        new: u64,
    ) -> Result<Metadata> {
        self.derive(expression, |elements| rules::without_argument(elements, old, new))
    }

    /// The expression with its value taken from one width in bits to another.
    pub fn extend_expression(
        &mut self,
        expression: Metadata,
        from: u32,
        to: u32,
        is_signed: bool,
    ) -> Result<Metadata> {
        self.append_to_expression_stack(expression, &rules::extension(from, to, is_signed))
    }

    /// The bytes that an expression adds before it loads or picks bits, and the rest of it. `None`
    /// if it does anything else first.
    pub fn split_expression_offset(
        &mut self,
        expression: Metadata,
    ) -> Result<Option<(i64, Metadata)>> {
        let elements = self.expression_elements(expression)?;
        let split = rules::leading_offset(&elements)?;
        split.map(|(bytes, rest)| Ok((bytes, self.expression(rest)?))).transpose()
    }

    /// The address class that an expression starts by naming, with `DW_OP_xderef`, and the rest.
    pub fn split_expression_address_class(
        &mut self,
        expression: Metadata,
    ) -> Result<Option<(u64, Metadata)>> {
        let elements = self.expression_elements(expression)?;
        let split = rules::address_class(&elements)?;
        split.map(|(class, rest)| Ok((class, self.expression(rest)?))).transpose()
    }

    /// Carries out on an integer constant the conversions that an expression starts with. Returns
    /// the rest of the expression, and the result.
    pub fn fold_expression_conversions(
        &mut self,
        expression: Metadata,
        constant: Value,
    ) -> Result<(Metadata, Value)> {
        let (elements, constant) =
            (self.expression_elements(expression)?, arg!(self.value_id(constant)));
        let (rest, result) = rules::convert_constant(&mut self.ir, &elements, constant)?;
        Ok((self.expression(rest)?, self.out(result)))
    }
}
