//! Metadata follows values, and values follow metadata.

use irmeta::{Field, Kind, Metadata, Record, RecordKind, RecordOperand, Result, Storage, Value};

use crate::World;

/// A function `void (ptr)` with a subprogram or without, its argument and its block.
fn function(world: &mut World, subprogram: Option<Metadata>) -> Result<(Value, Value)> {
    let function = world.function("f", "void (ptr)");
    world.set_attachment(function, "dbg", subprogram)?;
    Ok((world.arguments(function)?[0], world.append_block(function, "")?))
}

/// A debug record and a call that both use a wrapped value.
struct Users(Record, Value);

impl Users {
    fn new(world: &mut World, block: Value, value: Value) -> Result<Users> {
        let (wrapper, scope) = (world.value_as_metadata(value)?, world.subprogram("f"));
        let variable = world.make(Kind::LocalVariable, &[(Field::Scope, scope.into())]);
        let operands =
            [wrapper, variable, world.expression(&[])?, world.location(1, 1, scope, None)?];
        let record = world.add_record(block, RecordKind::Value, &operands)?;
        let operands =
            [world.function("use", "void (metadata)"), world.metadata_as_value(Some(wrapper))?];
        Ok(Users(record, world.instruction(block, "void", "call void ?(metadata ?)", &operands)))
    }

    fn shown(&self, world: &World) -> Result<[String; 2]> {
        let recorded = world.record_operand(self.0, RecordOperand::Value)?.unwrap();
        Ok([recorded, world.metadata_operands(self.1)?[0]].map(|metadata| world.shown(metadata)))
    }
}

const DROPPED: [&str; 2] = ["ptr poison", "!0 = !{}"];

#[test]
fn metadata_as_a_value_is_canonical() -> Result<()> {
    let mut world = World::new();
    let (empty, of_null, one) = (world.uniqued([]), world.tuple(&[None])?, world.int(32, 1));
    let of_one = world.uniqued([one]);
    for (given, canonical) in [(None, empty), (Some(of_null), empty), (Some(of_one), one)] {
        let value = world.metadata_as_value(given)?;
        assert_eq!(world.wrapped_metadata(value)?, canonical);
        assert_eq!(world.metadata_as_value(Some(canonical))?, value);
    }
    Ok(())
}

#[test]
fn a_local_that_is_replaced_by_a_constant_is_followed() -> Result<()> {
    let mut world = World::new();
    let ((argument, block), (global, _)) = (function(&mut world, None)?, world.variable("g"));
    let users = Users::new(&mut world, block, argument)?;
    world.replace_value(argument, global)?;
    assert_eq!(users.shown(&world)?, ["ptr @g"; 2]);
    Ok(())
}

#[test]
fn a_global_that_is_replaced_by_a_local_or_deleted_is_dropped() -> Result<()> {
    for deleted in [false, true] {
        let mut world = World::new();
        let ((argument, block), (global, wrapper)) =
            (function(&mut world, None)?, world.variable("g"));
        let (users, node) = (Users::new(&mut world, block, global)?, world.uniqued([wrapper]));
        if deleted { world.delete_value(global) } else { world.replace_value(global, argument) }?;
        assert_eq!(users.shown(&world)?, DROPPED);
        assert_eq!((world.operand(node, 0)?, world.storage(node)?), (None, Storage::Distinct));
    }
    Ok(())
}

#[test]
fn a_local_is_dropped_only_between_two_different_subprograms() -> Result<()> {
    let mut world = World::new();
    let [a, b] = ["a", "b"].map(|name| Some(world.subprogram(name)));
    for (from, to, dropped) in [(a, b, true), (a, a, false), (a, None, false), (None, b, false)] {
        let ((old, block), (new, _)) = (function(&mut world, from)?, function(&mut world, to)?);
        world.set_value_name(new, "new")?;
        let users = Users::new(&mut world, block, old)?;
        world.replace_value(old, new)?;
        assert_eq!(users.shown(&world)?, if dropped { DROPPED } else { ["ptr %new"; 2] });
    }
    Ok(())
}

#[test]
fn an_erased_instruction_becomes_poison() -> Result<()> {
    let mut world = World::new();
    let (_, block) = function(&mut world, None)?;
    let slot = world.instruction(block, "ptr", "alloca i8", &[]);
    let users = Users::new(&mut world, block, slot)?;
    world.delete_value(slot)?;
    assert_eq!(users.shown(&world)?, ["ptr poison"; 2]);
    Ok(())
}

#[test]
fn a_wrapper_moves_to_a_value_that_has_none_and_merges_otherwise() -> Result<()> {
    let mut world = World::new();
    let [(first, moving), (last, staying)] = ["g", "k"].map(|name| world.variable(name));
    let bare = world.function("h", "void ()");
    world.replace_value(first, bare)?;
    assert_eq!(world.find_value_as_metadata(bare)?, Some(moving));
    world.replace_value(bare, last)?;
    assert_eq!(world.survivor(moving)?, Some(staying));
    Ok(())
}

#[test]
fn a_local_cannot_be_used_in_another_function() -> Result<()> {
    let mut world = World::new();
    let ((argument, _), (_, elsewhere)) =
        (function(&mut world, None)?, function(&mut world, None)?);
    let (wrapper, void) = (world.value_as_metadata(argument)?, world.spelled_type("void")?);
    for operand in [argument, world.metadata_as_value(Some(wrapper))?] {
        let refusal = world.add_instruction(elsewhere, void, "", "call void @f(ptr ?)", &[operand]);
        assert!(refusal.unwrap_err().message().ends_with("belongs to another function"));
    }
    Ok(())
}

#[test]
fn a_former_initial_value_can_be_replaced_and_deleted_without_effect() -> Result<()> {
    let mut world = World::new();
    let (pointer, module) = (world.spelled_type("ptr")?, world.module);
    let holder = world.add_variable(module, "holder", pointer)?;
    let [a, b, c, last] = ["a", "b", "c", "last"].map(|name| world.variable(name).0);
    for value in [a, b, a, last] {
        world.set_initializer(holder, Some(value))?;
    }
    world.replace_value(a, c)?;
    world.delete_value(b)?;
    assert_eq!(world.print_value(holder)?, "@holder = global ptr @last");
    assert!(world.delete_value(last).is_err());
    Ok(())
}

#[test]
fn only_a_node_replaces_what_is_attached_or_listed() -> Result<()> {
    let mut world = World::new();
    let ((global, _), module, one) = (world.variable("g"), world.module, world.int(32, 1));
    let [attached, listed, next] = [(); 3].map(|()| world.temporary_tuple(&[]).unwrap());
    world.set_attachment(global, "note", Some(attached))?;
    world.add_named_operand(module, "notes", listed)?;
    world.replace_all_uses(listed, Some(next))?;
    for held in [attached, next] {
        let error = world.replace_all_uses(held, Some(one)).unwrap_err();
        assert!(error.message().contains("so it takes a node"), "{error}");
        world.replace_all_uses(held, None)?;
    }
    Ok(())
}

#[test]
fn an_instructions_text_has_to_give_metadata_its_type() -> Result<()> {
    let mut world = World::new();
    let ((_, block), void) = (function(&mut world, None)?, world.spelled_type("void")?);
    let empty = world.metadata_as_value(None)?;
    let error = world.add_instruction(block, void, "", "br label ?", &[empty]).unwrap_err();
    assert!(error.message().ends_with("has to follow 'metadata'"), "{error}");
    Ok(())
}
