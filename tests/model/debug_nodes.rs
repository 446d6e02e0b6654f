//! Where specialised nodes are not simply equal by their fields.

use irmeta::dwarf::{DW_LANG_C99, DW_TAG_member, DW_TAG_structure_type};
use irmeta::{Field, FieldValue, Kind, Metadata, Result};

use crate::World;

#[test]
fn a_column_that_does_not_fit_becomes_zero() -> Result<()> {
    let mut world = World::new();
    let scope = world.subprogram("f");
    for (given, kept) in [(65535, 65535), (65536, 0), (70000, 0)] {
        let location = world.location(0, given, scope, None)?;
        assert_eq!(world.field(location, Field::Column)?, FieldValue::Unsigned(kept));
        let fields = [(Field::Column, given.into()), (Field::Scope, scope.into())];
        assert_eq!(world.make(Kind::Location, &fields), location);
    }
    Ok(())
}

#[test]
fn an_empty_name_is_null_but_an_empty_string_in_a_tuple_stays() -> Result<()> {
    let mut world = World::new();
    let (empty, nameless) = (world.text(""), world.make(Kind::BasicType, &[]));
    for name in ["".into(), empty.into()] {
        assert_eq!(world.make(Kind::BasicType, &[(Field::Name, name)]), nameless);
    }
    assert_eq!(world.field(nameless, Field::Name)?, FieldValue::Absent);
    let tuple = world.uniqued([empty]);
    assert_eq!(world.shown(tuple), "!0 = !{!\"\"}");
    Ok(())
}

#[test]
fn an_absent_size_and_a_size_of_zero_differ_but_print_alike() -> Result<()> {
    let mut world = World::new();
    let absent = world.make(Kind::BasicType, &[]);
    let zero = world.make(Kind::BasicType, &[(Field::Size, 0.into())]);
    assert_ne!(absent, zero);
    assert_eq!([world.shown(absent), world.shown(zero)], ["!0 = !DIBasicType()"; 2]);
    assert_eq!(world.operand(zero, 3)?, Some(world.int(64, 0)));
    Ok(())
}

fn structure(world: &mut World, identifier: &str) -> Metadata {
    let fields =
        [(Field::Tag, DW_TAG_structure_type.into()), (Field::Identifier, identifier.into())];
    world.make(Kind::CompositeType, &fields)
}

#[test]
fn members_and_methods_of_a_type_with_an_identifier_compare_by_name() {
    let mut world = World::new();
    let member = [(Field::Tag, DW_TAG_member.into()), (Field::Name, "x".into())];
    let method = [(Field::LinkageName, "_Z1x".into())];
    for (kind, own) in [(Kind::DerivedType, &member[..]), (Kind::Subprogram, &method)] {
        for (identifier, same) in [("id", true), ("", false)] {
            let scope = structure(&mut world, identifier);
            let [first, second] = [1, 2].map(|line| {
                let place = [(Field::Scope, scope.into()), (Field::Line, line.into())];
                world.make(kind, &[own, &place].concat())
            });
            assert_eq!(first == second, same, "{kind} in '{identifier}'");
        }
    }
}

#[test]
fn subrange_bounds_compare_by_value() {
    let mut world = World::new();
    let counts = [world.int(32, 4).into(), world.int(64, 4).into(), 4.into(), 5.into()];
    let [narrow, wide, bare, other] =
        counts.map(|count| world.make(Kind::Subrange, &[(Field::Count, count)]));
    assert_eq!([wide, bare], [narrow; 2]);
    assert_ne!(other, narrow);
}

#[test]
fn a_builder_keeps_its_unit_as_a_scope_only_for_global_variables() -> Result<()> {
    let World { mut context, module } = World::new();
    let file = context.node(Kind::File, irmeta::Storage::Uniqued, &[])?;
    let fields = [(Field::File, file.into()), (Field::Language, DW_LANG_C99.into())];
    let builder = context.create_debug_builder(module, &fields)?;
    let unit = context.debug_unit(builder)?;
    let named = [(Field::Name, "n".into()), (Field::Scope, unit.into())];
    for kind in [Kind::Namespace, Kind::Module, Kind::Subprogram, Kind::GlobalVariable] {
        let node = context.debug_node(builder, kind, &named)?;
        let kept = (kind == Kind::GlobalVariable).then_some(unit);
        assert_eq!(context.field_operand(node, Field::Scope)?, kept, "{kind}");
    }
    let fields = [&named[..], &[(Field::Tag, DW_TAG_structure_type.into())]].concat();
    let structure = context.declare_type(builder, &fields)?;
    context.complete_type(builder, structure, &[])?;
    context.finalize_debug_info(module)?;
    assert_eq!(context.field_operand(structure, Field::Scope)?, None);
    assert_eq!(context.field_operand(structure, Field::Elements)?, Some(context.tuple(&[])?));
    Ok(())
}
