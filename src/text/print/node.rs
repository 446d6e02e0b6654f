//! Metadata: references to it, and the definitions of nodes, written through the schema.

use super::Printer;
use crate::code::{ValueId, write_metadata_name, write_padded, write_quoted};
use crate::dwarf::*;
use crate::graph::{Datum, Md, Storage, expression_fault, steps};
use crate::module::{KindId, NamedId};
use crate::schema::{Field, Holds, Kind, Printed, Row};

impl Printer<'_> {
    /// Writes metadata where it is used.
    #[inline]
    pub(super) fn reference(&mut self, md: impl Into<Option<Md>>) {
        let Some(md) = md.into() else { return self.put("null") };
        match self.numbering.get(md) {
            Some(number) => {
                self.put("!");
                self.number(number);
            }
            None => self.in_place(md),
        }
    }

    fn in_place(&mut self, md: Md) {
        let graph = &self.ir.graph;
        if let Some(text) = graph.bytes(md) {
            self.put("!");
            write_quoted(&mut self.out, text);
        } else if let Some(value) = self.ir.value_in(md) {
            self.typed_value(value);
        } else if graph.kind(md).prints_inline() {
            self.content(md);
        } else {
            self.put("<badref>");
        }
    }

    /// Writes `!N = ...`.
    #[inline]
    pub(super) fn definition(&mut self, number: u32, md: Md) {
        self.put("!");
        self.number(number);
        self.put(" = ");
        match self.ir.graph.storage(md) {
            Storage::Uniqued => {}
            Storage::Distinct => self.put("distinct "),
            Storage::Temporary => self.put("<temporary!> "),
        }
        self.content(md);
    }

    fn content(&mut self, md: Md) {
        let (graph, md) = (&self.ir.graph, self.adaptation.content(md));
        let kind = graph.kind(md);
        if kind == Kind::Tuple {
            self.put("!{");
            self.references(graph.operands(md));
            return self.put("}");
        }
        self.put("!");
        self.put(kind.name());
        self.put("(");
        match kind {
            Kind::Expression => self.expression(&graph.elements(md)),
            Kind::ArgList => self.references(graph.operands(md)),
            _ => self.fields(md, kind),
        }
        self.put(")");
    }

    fn references(&mut self, operands: &[Option<Md>]) {
        self.joined(operands, |printer, &operand| {
            printer.reference(operand);
            printer.drain();
        });
    }

    pub(super) fn expression(&mut self, elements: &[u64]) {
        let named = || steps(elements).all(|step| step.operation.name().is_some());
        if expression_fault(elements).is_some() || !named() {
            return self.joined(elements, |printer, &element| printer.number(element));
        }
        self.joined(steps(elements), |printer, step| {
            printer.put(step.operation.name().unwrap_or_default());
            for (index, &argument) in step.arguments.iter().enumerate() {
                printer.put(", ");
                match (step.operation, index) == (DW_OP_LLVM_convert, 1) {
                    true => printer.named(Encoding::FAMILY, argument),
                    false => printer.number(argument),
                }
            }
        });
    }

    fn fields(&mut self, md: Md, kind: Kind) {
        let (graph, layout, mut first) = (&self.ir.graph, kind.layout(), true);
        for (row, &slot) in layout.schema.rows.iter().zip(&layout.row_slots) {
            let encoded = graph.encoded(md, slot);
            // LLVM leaves out a few empty fields that its own reader insists on.
            let needed = row.required && !self.verbatim;
            if encoded == row.default && row.printed == Printed::IfSet && !needed {
                continue;
            }
            let datum = graph.decode(row, encoded);
            if self.is_printed(md, row, datum) && self.target.has(row) {
                if !std::mem::take(&mut first) {
                    self.put(", ");
                }
                let label = row.field.label();
                write_padded(&mut self.out, &label.padded, label.length);
                self.field(row, datum);
            }
        }
        if let (Kind::GenericNode, [_, more @ ..]) = (kind, graph.operands(md))
            && !more.is_empty()
        {
            self.put(", operands: {");
            self.references(more);
            self.put("}");
        }
    }

    /// For a field that is set, or whose row asks for more than that.
    #[inline]
    fn is_printed(&self, md: Md, row: &Row, datum: Datum<'_>) -> bool {
        let graph = &self.ir.graph;
        let is_rational = || graph.number(md, Field::Kind) == DIFixedPointRational.into();
        match (row.printed, row.holds, datum) {
            (Printed::IfSet, Holds::Size, Datum::Operand(size)) => {
                graph.integer(size).is_none_or(|n| n.signed() != 0)
            }
            (Printed::IfSet | Printed::Always, ..) => true,
            (Printed::Never, ..) => false,
            (Printed::IfVirtual, ..) => {
                datum != Datum::Unsigned(0) || graph.number(md, Field::SpFlags) & 3 != 0
            }
            (Printed::IfAuthenticated, ..) => graph.tag(md) == DW_TAG_LLVM_ptrauth_type,
            (Printed::IfRational, ..) => is_rational(),
            (Printed::IfScaled, ..) => datum != Datum::Unsigned(0) && !is_rational(),
        }
    }

    #[inline]
    pub(super) fn field(&mut self, row: &Row, datum: Datum<'_>) {
        let graph = &self.ir.graph;
        match (datum, row.holds) {
            (Datum::Absent, Holds::Text) => self.put("\"\""),
            (Datum::Absent, _) => self.put("null"),
            (Datum::Operand(md), Holds::Text | Holds::ExactText) => match graph.bytes(md) {
                Some(text) => write_quoted(&mut self.out, text),
                None => self.reference(md),
            },
            (Datum::Operand(md), Holds::Size) => match graph.integer(md) {
                Some(size) => self.number(size.unsigned()),
                None => self.reference(md),
            },
            (Datum::Operand(md), Holds::Bound | Holds::ExpressionBound) => {
                let bound = match row.holds {
                    // The reader takes no bare count below -1.
                    Holds::Bound => graph
                        .integer(md)
                        .map(|n| n.signed())
                        .filter(|&n| n >= -1 || row.field != Field::Count),
                    _ => graph.signed_constant(md),
                };
                match bound {
                    Some(bound) => self.number(bound),
                    None => self.reference(md),
                }
            }
            (Datum::Operand(md), _) => self.reference(md),
            (Datum::Unsigned(flag), Holds::Bool) => {
                self.put(if flag != 0 { "true" } else { "false" })
            }
            (Datum::Unsigned(number), Holds::Named(family)) => self.named(family, number),
            (Datum::Unsigned(flags), Holds::Flags(family)) => self.flags(family, flags as u32),
            (Datum::Unsigned(number), _) => self.number(number),
            (Datum::Negative(number), _) => self.number(number),
            (Datum::Decimal(digits), _) => self.put(digits),
        }
    }

    fn named(&mut self, family: &Family, number: u64) {
        match family.spelling(number).filter(|name| self.names.knows_name(name)) {
            Some(name) => self.put(name),
            None => self.number(number),
        }
    }

    fn flags(&mut self, family: &Family, flags: u32) {
        let mut separator = "";
        for flag in family.split(flags) {
            self.put(std::mem::replace(&mut separator, " | "));
            match family.spelling(flag.into()) {
                Some(name) => self.put(name),
                None => self.number(flag),
            }
        }
        self.put(if flags == 0 { "0" } else { "" });
    }

    /// Writes `!kind !N`.
    #[inline]
    pub(super) fn attachment(&mut self, kind: KindId, node: Md) {
        self.ir.write_kind(&mut self.out, kind);
        self.put(" ");
        self.reference(node);
    }

    /// Writes a value's attachments, each after `separator`.
    #[inline]
    pub(super) fn attachments(&mut self, holder: ValueId, separator: &str) {
        let ir = self.ir;
        ir.attachments(holder).for_each(|(kind, node)| {
            if self.adaptation.keeps_attachment(Some(holder), kind, node) {
                self.put(separator);
                self.attachment(kind, node);
            }
        });
    }

    /// Writes `!name = !{...}`.
    pub(super) fn named_metadata(&mut self, list: NamedId) {
        let ir = self.ir;
        write_metadata_name(&mut self.out, ir.named_name(list));
        self.put(" = !{");
        let (nodes, adaptation) = (ir.named_operands(list).flatten(), self.adaptation);
        self.joined(nodes.filter(|&node| adaptation.keeps(node)), |printer, node| {
            printer.reference(node)
        });
        self.put("}");
    }
}
