//! Fields in Rust's own types.

use irmeta::dwarf::*;

use super::*;

#[test]
fn a_constant_fits_only_a_field_of_its_family() {
    let mut world = World::new();
    let wrong =
        world.node(Kind::BasicType, Storage::Uniqued, &[(Field::Encoding, DW_TAG_member.into())]);
    assert_eq!(
        wrong.unwrap_err().message(),
        "the field 'encoding' holds a dwarf::Encoding, not a dwarf::Tag"
    );
    let function = world.subprogram("f");
    assert!(world.set_field(function, Field::Flags, DISPFlagOptimized).is_err());
    world.set_field(function, Field::SpFlags, DW_VIRTUALITY_virtual).unwrap();
    world.set_field(function, Field::Line, DW_LANG_C).unwrap();
    assert_eq!(world.field(function, Field::SpFlags).unwrap(), DISPFlagVirtual.into());
}

#[test]
fn a_field_is_read_as_what_it_holds() -> irmeta::Result<()> {
    let mut world = World::new();
    let fields = [(Field::Name, "7".into()), (Field::Value, "-36893488147419103232".into())];
    let big = world.make(Kind::Enumerator, &fields);
    assert_eq!(world.field_as::<i128>(big, Field::Value)?, -(1 << 65));
    assert_eq!(
        (world.field_as(big, Field::Name)?, world.field_as(big, Field::IsUnsigned)?),
        ("7", false)
    );
    assert!(
        world.field_as::<i64>(big, Field::Value).is_err()
            && world.field_as::<u32>(big, Field::Name).is_err()
    );

    let fields = [
        (Field::Tag, DW_TAG_member.into()),
        (Field::Flags, "DIFlagPublic | DIFlagVirtual".into()),
        (Field::Line, 70_000.into()),
    ];
    let member = world.make(Kind::DerivedType, &fields);
    let flags: Flags = world.field_as(member, Field::Flags)?;
    assert_eq!(
        Vec::from_iter(flags.split().map(Flags::name)),
        [Some("DIFlagPublic"), Some("DIFlagVirtual")]
    );
    assert_eq!(Some(world.field_as(member, Field::Tag)?), Tag::named("DW_TAG_member"));
    assert_eq!(world.field_as::<Option<Metadata>>(member, Field::Scope)?, None);
    assert!(
        world.field_as::<Encoding>(member, Field::Tag).is_err()
            && world.field_as::<u16>(member, Field::Line).is_err()
    );
    Ok(())
}

#[test]
fn a_name_debug_prints_as_text() {
    assert_eq!(format!("{:?}", FieldValue::from("é\n")), "Text(\"é\\n\")");
    assert_eq!(format!("{:?}", FieldValue::Text(b"a\xff")), "Text(\"a\\xff\")");
}

#[test]
fn a_plain_integer_is_a_constant_where_one_is_due() {
    let mut world = World::new();
    for (value, text) in
        [(FieldValue::from(-2), "extraData: i64 -2"), (u64::MAX.into(), "extraData: i64 -1")]
    {
        let member = world.make(
            Kind::DerivedType,
            &[(Field::Tag, DW_TAG_member.into()), (Field::ExtraData, value)],
        );
        assert!(world.shown(member).contains(text));
    }
}
