//! Specialised nodes, made from named fields and read by name.

use super::field_values::check_family;
use super::{Context, FieldType, FieldValue, Metadata, arg};
use crate::code::TypeId;
use crate::dwarf;
use crate::error::Result;
use crate::graph::{Datum, Md, Storage};
use crate::module::Given;
use crate::schema::{Class, Field, Holds, Kind, Row};

impl Context {
    /// Checks the handles among `fields`, and lends the fields to `then` in the core's form.
    pub(crate) fn with_fields<T>(
        &mut self,
        fields: &[(Field, FieldValue<'_>)],
        then: impl FnOnce(&mut Context, &[(Field, Given<'_>)]) -> Result<T>,
    ) -> Result<T> {
        let mut items = Vec::new();
        for (field, value) in fields {
            let FieldValue::List(list) = value else { continue };
            for (index, &item) in list.iter().enumerate() {
                let item = self.optional_md(item);
                items.push(item.map_err(|e| e.about(format_args!("field '{field}[{index}]'")))?);
            }
        }
        let (mut given, mut items) = (Vec::with_capacity(fields.len()), &items[..]);
        for &(field, value) in fields {
            let value = match value {
                FieldValue::Absent => Given::Nothing,
                FieldValue::Unsigned(number) => Given::Unsigned(number),
                FieldValue::Signed(number) => Given::Signed(number),
                FieldValue::Constant { number, family } => {
                    check_family(field, family).map(|()| number.into())?
                }
                FieldValue::Text(text) => Given::Text(text),
                FieldValue::Metadata(handle) => Given::Metadata(
                    self.md(handle).map_err(|e| e.about(format_args!("field '{field}'")))?,
                ),
                FieldValue::List(list) => {
                    Given::List(items.split_off(..list.len()).unwrap_or_default())
                }
            };
            given.push((field, value));
        }
        then(self, &given)
    }

    /// The specialised node with these fields. The others have the defaults that they have in text.
    ///
    /// ```
    /// use irmeta::{Context, Field, FieldValue, Kind, Storage, dwarf};
    ///
    /// let mut context = Context::new();
    /// let int = context.node(Kind::BasicType, Storage::Uniqued, &[
    ///     (Field::Name, "int".into()),
    ///     (Field::Size, 32.into()),
    ///     (Field::Encoding, dwarf::DW_ATE_signed.into()),
    /// ])?;
    /// assert_eq!(context.field(int, Field::Size)?, FieldValue::Unsigned(32));
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn node(
        &mut self,
        kind: Kind,
        storage: Storage,
        fields: &[(Field, FieldValue<'_>)],
    ) -> Result<Metadata> {
        let node =
            self.with_fields(fields, |context, given| context.ir.node(kind, storage, given))?;
        Ok(self.out(node))
    }

    /// The uniqued node with these fields, if it exists.
    pub fn find_node(
        &mut self,
        kind: Kind,
        fields: &[(Field, FieldValue<'_>)],
    ) -> Result<Option<Metadata>> {
        let draft = self.with_fields(fields, |context, given| context.ir.draft(kind, given))?;
        Ok(self.out(self.ir.graph.find_node(&draft)))
    }

    /// Changes one field. A uniqued node may merge with an equal one, or turn distinct.
    pub fn set_field<'a>(
        &mut self,
        node: Metadata,
        field: Field,
        value: impl Into<FieldValue<'a>>,
    ) -> Result<()> {
        let node = arg!(self.md(node));
        self.with_fields(&[(field, value.into())], |context, given| {
            context.ir.set_field(node, field, given[0].1)
        })
    }

    /// What a field holds. A string reads as `Text`, a constant size as `Unsigned`, and a bound
    /// that is an `i64` constant as `Signed`. Any other number is `Signed` only if it is negative.
    pub fn field(&self, node: Metadata, field: Field) -> Result<FieldValue<'_>> {
        let (row, datum) = self.datum(node, field)?;
        Ok(match datum {
            Datum::Absent => FieldValue::Absent,
            Datum::Unsigned(number) => FieldValue::Unsigned(number),
            Datum::Negative(number) => FieldValue::Signed(number),
            Datum::Decimal(digits) => FieldValue::Text(digits),
            Datum::Operand(operand) => self.operand_as_field(row, operand),
        })
    }

    /// What a field holds, as a type of the caller's choice. An error if it holds something else.
    ///
    /// ```
    /// use irmeta::{Context, Field, Kind, Metadata, Storage, dwarf};
    ///
    /// let mut context = Context::new();
    /// let fields = [(Field::Name, "int".into()), (Field::Encoding, dwarf::DW_ATE_signed.into())];
    /// let int = context.node(Kind::BasicType, Storage::Uniqued, &fields)?;
    /// let name: &str = context.field_as(int, Field::Name)?;
    /// let encoding: dwarf::Encoding = context.field_as(int, Field::Encoding)?;
    /// let size: Option<u64> = context.field_as(int, Field::Size)?;
    /// assert_eq!((name, encoding, size), ("int", dwarf::DW_ATE_signed, None));
    /// assert!(context.field_as::<Metadata>(int, Field::Name).is_err());
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn field_as<'a, T: FieldType<'a>>(&'a self, node: Metadata, field: Field) -> Result<T> {
        T::from_field(field, self.field(node, field)?)
    }

    /// The operand in a field, with strings and constants as metadata. An error for a field that
    /// is a plain number.
    pub fn field_operand(&self, node: Metadata, field: Field) -> Result<Option<Metadata>> {
        let (row, datum) = self.datum(node, field)?;
        ensure!(row.operand.is_some(), "the field '{field}' holds a number, not metadata");
        Ok(match datum {
            Datum::Operand(operand) => self.out(operand),
            _ => None,
        })
    }

    fn datum(&self, node: Metadata, field: Field) -> Result<(&'static Row, Datum<'_>)> {
        let (graph, node) = (&self.ir.graph, arg!(self.md_of(node, Class::NODE)));
        let (row, slot) = graph.kind(node).row(field)?;
        Ok((row, graph.decode(row, graph.encoded(node, slot))))
    }

    fn operand_as_field(&self, row: &Row, operand: Md) -> FieldValue<'_> {
        let ir = &self.ir;
        let is_i64 = ir.value_in(operand).is_some_and(|v| ir.type_of(v) == TypeId::I64);
        match (row.holds, ir.graph.integer(operand).filter(|_| is_i64), ir.graph.bytes(operand)) {
            (Holds::Size, Some(size), _) => FieldValue::Unsigned(size.unsigned()),
            (Holds::Bound | Holds::TypedBound, Some(bound), _) => {
                FieldValue::Signed(bound.signed())
            }
            (_, _, Some(text)) => FieldValue::Text(text),
            _ => FieldValue::Metadata(self.out(operand)),
        }
    }

    /// A `GenericDINode`. Its operand 0 is the header, and `operands` follow.
    pub fn generic_node(
        &mut self,
        storage: Storage,
        tag: dwarf::Tag,
        header: impl AsRef<[u8]>,
        operands: &[Option<Metadata>],
    ) -> Result<Metadata> {
        let fields = [(Field::Tag, tag.into()), (Field::Header, header.as_ref().into())];
        let node = self.with_operands("operands", operands, |ir, operands| {
            let mut draft = ir.draft(Kind::GenericNode, &fields)?;
            draft.more_operands = operands.to_vec();
            ir.graph.node(&draft, storage)
        })?;
        Ok(self.out(node))
    }

    /// The uniqued `DILocation`, faster than by fields. A column past 65535 becomes 0.
    #[inline]
    pub fn location(
        &mut self,
        line: u32,
        column: u32,
        scope: Metadata,
        inlined_at: Option<Metadata>,
    ) -> Result<Metadata> {
        let (scope, inlined_at) = (arg!(self.md(scope)), arg!(self.optional_md(inlined_at)));
        let location = self.ir.graph.location(line, column, scope, inlined_at)?;
        Ok(self.out(location))
    }

    /// The `DIExpression` of these operations and arguments. The checker says if it is invalid.
    pub fn expression(&mut self, elements: &[u64]) -> Result<Metadata> {
        let expression = self.ir.graph.expression(elements, Storage::Uniqued)?;
        Ok(self.out(expression))
    }

    /// The `DIExpression` with these elements, if it exists.
    pub fn find_expression(&self, elements: &[u64]) -> Option<Metadata> {
        self.out(self.ir.graph.find_expression(elements))
    }

    /// The operations and arguments of a `DIExpression`.
    pub fn expression_elements(&self, expression: Metadata) -> Result<Vec<u64>> {
        Ok(self.ir.graph.elements(arg!(self.md_of(expression, Kind::Expression))))
    }

    /// The `DIArgList` of these wrapped values.
    pub fn arg_list(&mut self, values: &[Option<Metadata>]) -> Result<Metadata> {
        let list = self.with_operands("values", values, |ir, values| ir.graph.arg_list(values))?;
        Ok(self.out(list))
    }

    /// The wrapped values in a `DIArgList`.
    pub fn arg_list_values(&self, list: Metadata) -> Result<Vec<Metadata>> {
        let values = self.ir.graph.operands(arg!(self.md_of(list, Kind::ArgList)));
        Ok(values.iter().flatten().map(|&value| self.out(value)).collect())
    }
}
