//! Every field of every kind is set, read, printed as LLVM prints it, and read from that text
//! and from bitcode.

use std::collections::HashSet;

use irmeta::dwarf::*;
use irmeta::{Field, FieldValue, Kind, Metadata, PrintOptions, Result, Storage};

use crate::llvm_tools::try_tool;
use crate::{UNVERIFIED, World};

type Fields = Vec<(Field, FieldValue<'static>)>;

/// The fields that a kind cannot do without.
fn essentials(world: &mut World, kind: Kind) -> Fields {
    use Kind::*;
    match kind {
        Location | LexicalBlock | LexicalBlockFile | LocalVariable | Label => {
            vec![(Field::Scope, world.subprogram("scope").into())]
        }
        GenericNode | DerivedType | CompositeType | ImportedEntity => {
            vec![(Field::Tag, DW_TAG_typedef.into())]
        }
        Enumerator => vec![(Field::Value, (-7).into())],
        Macro => vec![(Field::Type, DW_MACINFO_undef.into())],
        GlobalVariable => vec![(Field::Name, "global".into())],
        CompileUnit => {
            vec![(Field::Language, DW_LANG_C99.into()), (Field::File, world.make(File, &[]).into())]
        }
        _ => Vec::new(),
    }
}

/// A node that nothing else holds, so that LLVM's numbering shows which operand it is.
fn fresh(world: &mut World, kind: Kind) -> Option<Metadata> {
    match kind {
        Kind::Tuple => world.distinct_tuple(&[]).ok(),
        Kind::Expression => world.expression(&[DW_OP_push_object_address.into()]).ok(),
        _ => {
            let fields = essentials(world, kind);
            world.node(kind, Storage::Distinct, &fields).ok()
        }
    }
}

/// The fields that exclude or need each other, as each of the two variants of a kind has them.
fn chosen(kind: Kind, field: Field, second: bool) -> Option<FieldValue<'static>> {
    let only =
        |wanted: bool, value: FieldValue<'static>| if wanted { value } else { FieldValue::Absent };
    Some(match (kind, field) {
        (Kind::DerivedType, Field::Tag) if second => DW_TAG_LLVM_ptrauth_type.into(),
        (Kind::DerivedType, Field::Align) => only(!second, 8u8.into()),
        (Kind::DerivedType, _) if field.name().starts_with("ptrAuth") => only(second, true.into()),
        (Kind::CompileUnit, Field::Language) => only(!second, DW_LANG_Rust.into()),
        (Kind::CompileUnit, Field::SourceLanguageName) => only(second, DW_LNAME_C.into()),
        (Kind::CompileUnit, Field::SourceLanguageVersion) => only(second, 201112u32.into()),
        (Kind::FixedPointType, Field::Kind) => (1 + u8::from(second)).into(),
        (Kind::FixedPointType, Field::Factor) => only(!second, (-4).into()),
        (Kind::FixedPointType, Field::Numerator) => only(second, 3u8.into()),
        (Kind::FixedPointType, Field::Denominator) => only(second, "36893488147419103232".into()),
        (Kind::Enumerator, Field::Value) if second => u64::MAX.into(),
        (Kind::Enumerator, Field::IsUnsigned) => only(second, true.into()),
        // The text has no place for these two.
        (Kind::Enumerator, Field::BitWidth) | (Kind::MacroFile, Field::Type) => FieldValue::Absent,
        (_, Field::ChecksumKind) => 1u8.into(),
        (_, Field::Checksum) => "000102030405060708090a0b0c0d0e0f".into(),
        (_, Field::SpFlags) => (DISPFlagVirtual | DISPFlagOptimized).into(),
        _ => return None,
    })
}

/// A value that the field takes and that is not its default. The second variant prefers nodes.
fn probed(
    world: &mut World,
    kind: Kind,
    field: Field,
    index: u64,
    second: bool,
) -> FieldValue<'static> {
    let probe = fresh(world, kind).unwrap();
    let default = format!("{:?}", world.field(probe, field));
    let mut candidates: Vec<FieldValue> = [index + 2, 1, 0].map(Into::into).into();
    if world.field_operand(probe, field).is_ok() {
        let nodes = Kind::ALL.iter().filter_map(|&kind| fresh(world, kind)).map(FieldValue::from);
        let at = if second { 0 } else { candidates.len() };
        candidates.splice(at..at, nodes);
        candidates.push(field.name().into());
    }
    let fits = |&value: &FieldValue| {
        world.set_field(probe, field, value).is_ok()
            && format!("{:?}", world.field(probe, field)) != default
    };
    candidates.into_iter().find(fits).unwrap_or_else(|| panic!("nothing fits {field} of {kind}"))
}

/// Whether a field that was given `given` may read as `read`.
fn reads_back(given: FieldValue, read: FieldValue, kind: Kind, field: Field) -> bool {
    match (given, read) {
        (FieldValue::Unsigned(given), FieldValue::Signed(read)) => given as i64 == read,
        (FieldValue::Unsigned(_), FieldValue::Metadata(_)) => {
            kind == Kind::GenericSubrange || matches!(field, Field::ExtraData | Field::Value)
        }
        _ => given == read || given == FieldValue::Absent,
    }
}

#[test]
fn every_field_survives_llvm_and_the_reader() -> Result<()> {
    let (mut world, mut printed) = (World::new(), HashSet::new());
    let kinds = Vec::from_iter(Kind::ALL.iter().copied().filter(|kind| kind.fields().len() > 0));
    for (&kind, second) in kinds.iter().flat_map(|kind| [(kind, false), (kind, true)]) {
        let mut fields = Fields::new();
        for (field, index) in kind.fields().zip(0..) {
            let value = chosen(kind, field, second);
            fields.push((
                field,
                value.unwrap_or_else(|| probed(&mut world, kind, field, index, second)),
            ));
        }
        let storage = if kind == Kind::CompileUnit { Storage::Distinct } else { Storage::Uniqued };
        let node = world.node(kind, storage, &fields)?;
        world.keep(node);
        let text = world.shown(node);
        for (field, given) in fields {
            assert!(reads_back(given, world.field(node, field)?, kind, field), "{field} of {text}");
            let shows =
                ["(", " "].iter().any(|before| text.contains(&format!("{before}{field}: ")));
            printed.extend(shows.then_some((kind, field)));
        }
    }
    let all = kinds.iter().flat_map(|&kind| kind.fields().map(move |field| (kind, field)));
    let unprinted = Vec::from_iter(all.filter(|pair| !printed.contains(pair)));
    assert_eq!(unprinted, [(Kind::Enumerator, Field::BitWidth), (Kind::MacroFile, Field::Type)]);

    let operands = [fresh(&mut world, Kind::AssignId), None, fresh(&mut world, Kind::Expression)];
    let generic = world.generic_node(Storage::Uniqued, DW_TAG_entry_point, "header", &operands)?;
    world.keep(generic);
    let (text, module) = (world.printed()?, world.module);
    world.module = world.read_module("m", text.clone())?;
    assert_eq!(world.printed()?, text);

    let (newest, mut bitcode) = (PrintOptions::new().llvm_version(23), Vec::new());
    world.write_bitcode(module, &newest, &mut bitcode)?;
    world.module = world.read_module("m", bitcode)?;
    assert_eq!(world.printed()?.as_bytes(), world.print_module_to_vec(module, &newest)?);

    // LLVM 22 is given all but the fields of later releases.
    let text = world.print_module_to_vec(module, &PrintOptions::new().llvm_version(22))?;
    world.module = world.read_module("m", text.clone())?;
    assert_eq!(world.printed_as_llvm_would("every_field").as_bytes(), text);

    // It reads our bitcode, and we read what it makes of that.
    let mut ours = Vec::new();
    world.write_bitcode(module, &PrintOptions::new(), &mut ours)?;
    let theirs = try_tool("opt", 22, &UNVERIFIED, &ours).unwrap();
    world.module = world.read_module("m", theirs)?;
    assert_eq!(world.printed()?, String::from_utf8(text).unwrap());
    Ok(())
}
