//! Values where they are used: constants in full, anything else by its name or number.

use std::io::Write;

use super::Printer;
use super::built::unnamed_locals;
use crate::module::{Constant, FloatKind, Form, Integer, TypeId, TypeKind, ValueId, ValueKind};
use crate::module::{template, write_name};

impl Printer<'_> {
    #[inline]
    pub(super) fn ty(&mut self, ty: TypeId) {
        self.put_types(self.ir.types.spelling(ty));
    }

    #[inline]
    pub(super) fn typed_value(&mut self, value: ValueId) {
        if let Some(ty) = self.ir.values[value].ty {
            self.ty(ty);
            self.put(" ");
        }
        self.value(value);
    }

    #[inline]
    pub(super) fn value(&mut self, id: ValueId) {
        let (ir, value) = (self.ir, &self.ir.values[id]);
        match &value.kind {
            ValueKind::Constant(constant) => {
                self.constant(value.ty.unwrap_or(TypeId::PTR), constant)
            }
            ValueKind::Metadata(_) => self.reference(ir.metadata_in(id)),
            kind => match self.slots.get(&id) {
                Some(&slot) => {
                    self.put(if matches!(kind, ValueKind::Global(_)) { "@" } else { "%" });
                    self.number(slot);
                }
                None => self.named_value(id),
            },
        }
    }

    fn named_value(&mut self, id: ValueId) {
        let (ir, value) = (self.ir, &self.ir.values[id]);
        let sigil = if matches!(value.kind, ValueKind::Global(_)) { "@" } else { "%" };
        match (ir.carried_spelling(id), value.name) {
            (Some(spelling @ [b'%' | b'@', ..]), _) => self.put(spelling),
            (Some(label @ [_, ..]), _) => {
                self.put(sigil);
                self.put(label);
            }
            (_, Some(name)) => {
                self.put(sigil);
                write_name(&mut self.out, &ir.texts[name]);
            }
            // Replacing a value can leave metadata that names one of another function.
            _ => match ir
                .function_of(id)
                .and_then(|owner| unnamed_locals(ir, owner).position(|other| other == id))
            {
                Some(slot) => self.put(format!("%{slot}")),
                None => self.put("<badref>"),
            },
        }
    }

    fn constant(&mut self, ty: TypeId, constant: &Constant) {
        let ir = self.ir;
        match (constant, &ir.types[ty]) {
            (Constant::Integer(bit), TypeKind::Integer(1)) => {
                self.put(if *bit == Integer::Small(0) { "false" } else { "true" });
            }
            (Constant::Integer(integer), _) => integer.write_decimal(&mut self.out),
            (&Constant::Float(bits), &TypeKind::Float(kind)) => {
                write_float(&mut self.out, kind, bits)
            }
            (Constant::Null, TypeKind::Pointer { .. }) => self.put("null"),
            (Constant::Null, TypeKind::Token) => self.put("none"),
            (Constant::Null | Constant::Float(_), _) => self.put("zeroinitializer"),
            (Constant::Undef, _) => self.put("undef"),
            (Constant::Poison, _) => self.put("poison"),
            (Constant::Compound(compound), _) if compound.form == Form::Spelled => {
                self.put(&ir.texts[compound.template]);
            }
            (Constant::Compound(compound), _) => {
                self.template(&ir.texts[compound.template], &compound.operands);
            }
        }
    }

    /// Writes a template with its slots filled, and returns the operands that are left over.
    #[inline]
    pub(super) fn template<'v>(
        &mut self,
        mut text: &[u8],
        mut operands: &'v [ValueId],
    ) -> &'v [ValueId] {
        while let [operand, others @ ..] = operands
            && let Some(slot) = text
                .iter()
                .position(|&byte| byte == template::VALUE || byte == template::TYPED_VALUE)
        {
            self.put_types(&text[..slot]);
            match text[slot] {
                template::VALUE => self.value(*operand),
                _ => self.typed_value(*operand),
            }
            (text, operands) = (&text[slot + 1..], others);
        }
        self.put_types(text);
        operands
    }
}

/// Writes the `double` with these bits as a constant of a type that holds it exactly.
fn write_float(out: &mut Vec<u8>, kind: FloatKind, bits: u64) {
    let value = f64::from_bits(bits);
    // Writing to a vector cannot fail.
    let _ = match kind {
        FloatKind::Float | FloatKind::Double => match six_digits(value) {
            Some((digits, exponent)) => write!(out, "{digits}0e{exponent:+03}"),
            None => write!(out, "0x{bits:X}"),
        },
        FloatKind::Half => write!(out, "0xH{:04X}", reformat(bits, 5, 10)),
        FloatKind::BFloat => write!(out, "0xR{:04X}", reformat(bits, 8, 7)),
        FloatKind::X86Fp80 => {
            let wide = reformat(bits, 15, 63);
            // This format spells out the leading bit of the significand.
            let (top, leading) = (wide >> 63, u64::from(wide >> 63 & 0x7fff != 0));
            write!(out, "0xK{top:04X}{:016X}", leading << 63 | wide as u64 & u64::MAX >> 1)
        }
        FloatKind::Fp128 => {
            let wide = reformat(bits, 15, 112);
            write!(out, "0xL{:016X}{:016X}", wide as u64, wide >> 64)
        }
        FloatKind::PpcFp128 => write!(out, "0xM{bits:016X}{:016X}", 0),
    };
}

/// Six significant digits and the exponent, if the ones that LLVM arrives at give the value back.
fn six_digits(value: f64) -> Option<(String, i32)> {
    let split = |text: &str| {
        let (digits, exponent) = text.split_once('e')?;
        Some((digits[..digits.find('.')? + 6].to_owned(), exponent.parse().ok()?))
    };
    let rounded = split(&format!("{value:.5e}"))?;
    let (digits, exponent) = match split(&format!("{value:.30e}"))? {
        (cut, exponent) if cut != rounded.0 && digits_kept(value, exponent) <= 6 => (cut, exponent),
        _ => rounded,
    };
    (format!("{digits}e{exponent}").parse() == Ok(value)).then_some((digits, exponent))
}

/// LLVM scales a value to an integer and cuts that to about 20 bits before it rounds. This is how
/// many digits are then left of a value with the decimal `exponent`: with six, none is rounded.
fn digits_kept(value: f64, exponent: i32) -> i32 {
    let (stored, fraction) = ((value.to_bits() >> 52 & 0x7ff) as i32, value.to_bits() << 12 >> 12);
    let significand = fraction | u64::from(stored != 0) << 52;
    let zeros = significand.trailing_zeros();
    let (odd, power) = (significand >> zeros, stored.max(1) - 1075 + zeros as i32);
    let top_bit = match power {
        0.. => odd.ilog2() as i32 + power,
        _ => ((odd as f64).log2() - f64::from(power) * 5f64.log2()) as i32,
    };
    exponent + 1 - power.min(0) - (top_bit - 19).max(0) * 59 / 196
}

/// The bits of a `double` in another IEEE 754 format that holds it exactly.
fn reformat(bits: u64, exponent_bits: u32, fraction_bits: u32) -> u128 {
    let scaled = |number: u128, by: i32| if by >= 0 { number << by } else { number >> -by };
    let (stored, fraction) = ((bits >> 52 & 0x7ff) as i32, u128::from(bits & u64::MAX >> 12));
    let (bias, all_ones) = ((1 << (exponent_bits - 1)) - 1, (1u128 << exponent_bits) - 1);
    let significand = fraction | u128::from(stored != 0) << 52;
    let magnitude = match (stored, significand.checked_ilog2()) {
        (0x7ff, _) => all_ones << fraction_bits | scaled(fraction, fraction_bits as i32 - 52),
        (_, None) => 0,
        (_, Some(top)) => {
            // The value is `significand << unit`. A leading bit adds one to the exponent's field.
            let unit = stored.max(1) - 1075;
            let exponent = (unit + top as i32).max(1 - bias);
            (((exponent + bias - 1) as u128) << fraction_bits)
                + scaled(significand, unit - exponent + fraction_bits as i32)
        }
    };
    u128::from(bits >> 63) << (exponent_bits + fraction_bits) | magnitude
}
