//! Constants, and the text of items whose syntax is not known.

use super::Printer;
use crate::code::write_quoted;
use crate::code::{
    Constant, Detail, Expression, InRange, InlineAsm, Integer, Opaque, TypeId, TypeKind, ValueId,
};
use crate::sorting::Arrange;

impl Printer<'_> {
    #[inline]
    pub(super) fn constant(&mut self, id: ValueId, constant: &Constant) {
        match constant {
            Constant::Integer(_) | Constant::Float(_) => self.scalar(self.ir.type_of(id), constant),
            _ => self.other_constant(id, constant),
        }
    }

    #[inline]
    fn scalar(&mut self, ty: TypeId, number: &Constant) {
        match number {
            Constant::Integer(Integer::Small(0)) if ty == TypeId::I1 => self.put("false"),
            Constant::Integer(_) if ty == TypeId::I1 => self.put("true"),
            Constant::Integer(integer) => integer.write_decimal(&mut self.out),
            Constant::Float(float) if self.literals => float.write_literal(&mut self.out),
            Constant::Float(float) => float.write(&mut self.out),
            _ => {}
        }
    }

    fn other_constant(&mut self, id: ValueId, constant: &Constant) {
        let ir = self.ir;
        let (ty, operands) = (ir.type_of(id), ir.operands(id));
        let is_number = |it: &&Constant| matches!(it, Constant::Integer(_) | Constant::Float(_));
        let datum = ir.splat_datum(id);
        let splat = || ir.as_constant(ir.splat_operand(id)?).filter(is_number);
        if let Some(lane) = datum.as_ref().or_else(splat).filter(|_| self.splats) {
            self.put("splat (");
            self.typed_scalar(ir.types.scalar(ty), lane);
            return self.put(")");
        }
        match constant {
            Constant::Integer(_) | Constant::Float(_) => self.scalar(ty, constant),
            Constant::Null => self.put(match ir.types[ty] {
                TypeKind::Pointer { .. } => "null",
                TypeKind::Token => "none",
                TypeKind::Vector { element: TypeId::PTR, .. } if self.literals => {
                    "splat (ptr null)"
                }
                _ => "zeroinitializer",
            }),
            Constant::Undef => self.put("undef"),
            Constant::Poison => self.put("poison"),
            Constant::Data(bytes) => self.data(id, bytes),
            Constant::Aggregate => {
                let [opening, closing] = brackets(ir.types.structure(ty));
                self.put(opening);
                self.joined(operands, |printer, &element| {
                    printer.typed_value(element);
                    printer.drain();
                });
                self.put(closing);
            }
            Constant::Expression(expression) => self.constant_expression(id, expression),
            Constant::BlockAddress => {
                self.put("blockaddress(");
                match ir.function_of(operands[0]) {
                    Some(function) => self.value(function),
                    None => self.put("<badref>"),
                }
                self.put(", ");
                self.value(operands[0]);
                self.put(")");
            }
            Constant::DsoLocalEquivalent | Constant::NoCfi => {
                self.word(if *constant == Constant::NoCfi {
                    "no_cfi"
                } else {
                    "dso_local_equivalent"
                });
                self.value(operands[0]);
            }
            Constant::PtrAuth => {
                let last = operands.iter().rposition(|&operand| !ir.is_null(operand));
                self.put("ptrauth (");
                self.typed_values(&operands[..=last.unwrap_or(0).max(1)]);
                self.put(")");
            }
            Constant::InlineAsm(assembly) => self.assembly(assembly),
            Constant::Opaque(opaque) => self.opaque(id, opaque, false),
        }
    }

    fn typed_scalar(&mut self, ty: TypeId, number: &Constant) {
        self.ty(ty);
        self.put(" ");
        self.scalar(ty, number);
    }

    fn data(&mut self, id: ValueId, bytes: &[u8]) {
        let ir = self.ir;
        let kind = &ir.types[ir.type_of(id)];
        if let &TypeKind::Array { element, .. } = kind
            && ir.types.scalar_bits(element) == 8
        {
            self.put("c");
            return write_quoted(&mut self.out, bytes);
        }
        let ([opening, closing], element) = (brackets(kind), kind.parts().next());
        self.put(opening);
        self.joined(
            (0..).map_while(|index| element.zip(ir.data_element(id, index))),
            |printer, it| {
                printer.typed_scalar(it.0, &it.1);
                printer.drain();
            },
        );
        self.put(closing);
    }

    fn constant_expression(&mut self, id: ValueId, expression: &Expression) {
        let Expression { operator, in_range } = self.adaptation.expression(id, expression);
        self.operator(operator);
        if let Some(InRange::Offsets([start, end])) = in_range {
            self.put(format!(" inrange({start}, {end})"));
        }
        self.put(" (");
        match (operator.detail, in_range) {
            (Detail::Address(source), Some(InRange::Index(marked))) => {
                self.ty(source);
                for (&operand, place) in self.ir.operands(id).iter().zip(0..) {
                    self.put(if place == u64::from(marked) + 1 { ", inrange " } else { ", " });
                    self.typed_value(operand);
                }
            }
            _ => self.operation(id, operator, true),
        }
        self.put(")");
    }

    fn assembly(&mut self, assembly: &InlineAsm) {
        self.put("asm ");
        for (word, has) in InlineAsm::OPTIONS.into_iter().zip(assembly.options) {
            self.word(if has { word } else { "" });
        }
        write_quoted(&mut self.out, &assembly.code);
        self.put(", ");
        write_quoted(&mut self.out, &assembly.constraints);
    }

    /// Writes an item's text with its operands in the holes, and a variable's attachments in
    /// their place.
    pub(super) fn opaque(&mut self, id: ValueId, opaque: &Opaque, with_attachments: bool) {
        let holes = opaque.holes.iter().zip(self.ir.operands(id));
        let mut fillings = Vec::from_iter(holes.map(|(&at, &operand)| (at, Some(operand))));
        fillings.extend(with_attachments.then_some((opaque.attachments_at, None)));
        fillings.arrange_by_key(|&(at, _)| at);
        let mut written = 0;
        for (at, operand) in fillings {
            self.put(&opaque.text[written..at as usize]);
            written = at as usize;
            match operand {
                Some(operand) => self.value(operand),
                None => self.attachments(id, ", "),
            }
        }
        self.put(&opaque.text[written..]);
    }
}

fn brackets(kind: &TypeKind) -> [&'static str; 2] {
    match kind {
        TypeKind::Struct { packed: true, .. } => ["<{ ", " }>"],
        TypeKind::Struct { .. } => ["{ ", " }"],
        TypeKind::Vector { .. } => ["<", ">"],
        _ => ["[", "]"],
    }
}
