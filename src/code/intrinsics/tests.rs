//! The expected values are libLLVM 22's, as `ctests/intrinsics/every.c` prints them.

use super::*;
use crate::code::{FloatKind, TypeKind};

fn named(name: &str) -> Intrinsic {
    Intrinsic::named(name.as_bytes()).unwrap()
}

fn vector(types: &mut Types, length: u32, element: TypeId) -> TypeId {
    types.with_lanes(element, Some((length, false))).unwrap()
}

fn function(types: &mut Types, result: TypeId, parameters: &[TypeId]) -> TypeId {
    let parameters = parameters.into();
    types.get(TypeKind::Function { result, parameters, variadic: false }).unwrap()
}

#[test]
fn every_row_is_found_by_its_name_and_understood() {
    let all: Vec<_> = (0..20_000).filter_map(Intrinsic::from_number).collect();
    assert_eq!(all.len(), 520 + 1705 + 74 + 1687);
    let types = Types::default();
    for intrinsic in all {
        assert_eq!(Intrinsic::named(intrinsic.name()), Some(intrinsic));
        assert!(Signature::parse(intrinsic.0.signature()).is_some(), "{intrinsic:?}");
        for (_, set) in intrinsic.0.attributes().split(' ').filter_map(|it| it.split_once(':')) {
            for word in TABLE.attribute_sets.line(set.parse().unwrap()).split(' ') {
                assert!(attribute(word, &types, TypeId::I32).is_some(), "{word}");
            }
        }
    }
}

#[test]
fn names_are_looked_up_as_in_llvm() {
    for (name, id) in [
        ("llvm.trap", 368),
        ("llvm.trap.i32", 0),
        ("llvm.sin.", 338),
        ("llvm.sinh.f32", 341),
        ("llvm.sinus", 0),
        ("llvm.memcpy.p0i8", 248),
        ("llvm.memcpy.inlay", 248),
        ("llvm.memcpy.in", 0),
        ("llvm.x86", 0),
        ("llvm.", 0),
        ("trap", 0),
    ] {
        assert_eq!(Intrinsic::named(name.as_bytes()).map_or(0, Intrinsic::number), id, "{name}");
    }
}

#[test]
fn other_targets_are_known_by_their_prefix() {
    assert!(Intrinsic::is_of_other_target(b"llvm.arm.hint"));
    assert!(Intrinsic::is_of_other_target(b"llvm.xcore.bitrev"));
    assert_eq!(Intrinsic::named(b"llvm.arm.hint"), None);
    for name in ["llvm.arm", "llvm.armed.a", "llvm.x86.none", "llvm.", "arm.hint"] {
        assert!(!Intrinsic::is_of_other_target(name.as_bytes()), "{name}");
    }
}

#[test]
fn overloaded_types_make_a_signature_and_are_found_in_it() {
    let mut types = Types::default();
    let words = vector(&mut types, 4, TypeId::I32);
    for (name, suffix, spelling) in [
        ("llvm.sadd.with.overflow", "v4i32", "{ <4 x i32>, <4 x i1> } (<4 x i32>, <4 x i32>)"),
        ("llvm.vector.reduce.add", "v4i32", "i32 (<4 x i32>)"),
        ("llvm.vector.interleave2", "v4i32", "<4 x i32> (<2 x i32>, <2 x i32>)"),
        ("llvm.aarch64.neon.smull", "v4i32", "<4 x i32> (<4 x i16>, <4 x i16>)"),
    ] {
        let signature = named(name).signature(&mut types, &[words]).unwrap();
        assert_eq!(types.shown(signature).to_string(), spelling);
        assert_eq!(named(name).overloads_in(&types, signature), Some(vec![words]));
        assert_eq!(named("llvm.ctpop").overloads_in(&types, signature), None);
        let mangled = format!("{name}.{suffix}").into_bytes();
        assert_eq!(named(name).overloaded_name(&types, &[words]), (mangled, false));
    }
}

#[test]
fn unsuitable_overloaded_types_are_refused() {
    let mut types = Types::default();
    let odd = vector(&mut types, 3, TypeId::I8);
    let mut refusal = |name, overloads: &[TypeId]| {
        named(name).signature(&mut types, overloads).unwrap_err().to_string()
    };
    assert_eq!(refusal("llvm.ctpop", &[]), "llvm.ctpop: expected 1 overloaded type, got 0");
    assert!(refusal("llvm.trap", &[odd]).ends_with("expected 0 overloaded types, got 1"));
    assert!(refusal("llvm.ctpop", &[FloatKind::Float.ty()]).contains("expected an integer"));
    assert!(refusal("llvm.vector.interleave2", &[odd]).contains("a multiple of 2"));
    assert!(refusal("llvm.masked.gather", &[odd, TypeId::PTR]).contains("a pointer for each"));
}

#[test]
fn a_typed_pointer_counts_as_ptr() {
    let mut types = Types::default();
    let typed = TypeKind::Pointer { address_space: 0, pointee: Some(TypeId::I8) };
    let typed = types.get(typed).unwrap();
    let signature = function(&mut types, TypeId::VOID, &[typed, TypeId::PTR]);
    let overloads = named("llvm.va_copy").overloads_in(&types, signature).unwrap();
    assert_eq!(named("llvm.va_copy").overloaded_name(&types, &overloads).0, b"llvm.va_copy.p0");
}

#[test]
fn a_struct_without_a_name_is_reported() {
    let mut types = Types::default();
    let unnamed = types.named_struct(b"").unwrap();
    let name = named("llvm.is.constant").overloaded_name(&types, &[unnamed]);
    assert_eq!(name, (b"llvm.is.constant.s_s".to_vec(), true));
}

#[test]
fn a_range_has_the_width_of_its_value() {
    let (mut types, mut attributes) = (Types::default(), Attributes::default());
    let range = AttributeKind::of_word(b"range").unwrap();
    for (width, bounds) in [(2, [-1, -2]), (8, [-1, 2]), (128, [-1, 2])] {
        let result = types.integer(width).unwrap();
        let signature = function(&mut types, result, &[TypeId::I32; 2]);
        let list = named("llvm.scmp").attributes(&mut attributes, &types, signature);
        let found = attributes.find(attributes.at(list, AttributeIndex::Result), range).unwrap();
        assert_eq!(attributes[found], Attribute::Range(range, width, bounds.map(Integer::Small)));
    }
}
