//! What happens when an operand changes, and when a temporary ends.

use irmeta::Result;
use irmeta::Storage::{Distinct, Uniqued};

use crate::World;

#[test]
fn a_resolved_node_that_becomes_equal_to_another_turns_distinct() -> Result<()> {
    let mut world = World::new();
    let [a, b] = ["a", "b"].map(|text| world.text(text));
    let (first, second) = (world.uniqued([a]), world.uniqued([b]));
    let user = world.uniqued([second]);
    world.replace_operand(second, 0, Some(a))?;
    assert_eq!(world.state(second), (Distinct, true));
    assert_eq!((world.operand(user, 0)?, world.uniqued([a])), (Some(second), first));
    Ok(())
}

#[test]
fn an_unresolved_node_that_becomes_equal_to_another_hands_over_its_users() -> Result<()> {
    let mut world = World::new();
    let (text, later) = (world.text("a"), world.temporary());
    let (known, waiting) = (world.uniqued([text]), world.uniqued([later]));
    let (known_user, waiting_user) = (world.uniqued([known]), world.uniqued([waiting]));
    world.replace_all_uses(later, Some(text))?;
    assert_eq!(world.survivor(waiting)?, Some(known));
    assert_eq!(world.survivor(waiting_user)?, Some(known_user));
    Ok(())
}

#[test]
fn a_node_that_comes_to_hold_itself_is_distinct_and_resolved_for_good() -> Result<()> {
    let mut world = World::new();
    let (later, open) = (world.temporary(), world.temporary());
    let node = world.uniqued([later, open]);
    world.replace_all_uses(later, Some(node))?;
    assert_eq!(world.state(node), (Distinct, true));
    world.replace_operand(node, 0, None)?;
    assert_eq!(world.state(node), (Distinct, true));
    Ok(())
}

#[test]
fn longer_cycles_stay_unresolved_and_apart() -> Result<()> {
    let mut world = World::new();
    let [first, second] = [(); 2].map(|()| {
        let later = world.temporary();
        let inner = world.uniqued([later]);
        let outer = world.uniqued([inner]);
        world.replace_all_uses(later, Some(outer)).unwrap();
        outer
    });
    assert!(!world.same(first, second));
    world.resolve_cycles(first)?;
    assert_eq!([world.state(first), world.state(second)], [(Uniqued, true), (Uniqued, false)]);
    Ok(())
}

#[test]
fn a_resolved_node_stays_so_with_a_temporary_operand_and_follows_it() -> Result<()> {
    let mut world = World::new();
    let (a, b, later) = (world.text("a"), world.text("b"), world.temporary());
    let node = world.uniqued([a]);
    world.replace_operand(node, 0, Some(later))?;
    assert_eq!(world.state(node), (Uniqued, true));
    world.replace_all_uses(later, Some(b))?;
    assert_eq!(world.uniqued([b]), node);
    Ok(())
}

#[test]
fn only_a_constant_that_becomes_null_makes_its_node_distinct() -> Result<()> {
    let mut world = World::new();
    let cases =
        [(world.int(32, 1), Distinct), (world.text("s"), Uniqued), (world.temporary(), Uniqued)];
    for (index, (operand, storage)) in cases.into_iter().enumerate() {
        let mark = world.int(8, index as i64);
        let node = world.uniqued([operand, mark]);
        world.replace_operand(node, 0, None)?;
        assert_eq!(world.state(node), (storage, true));
    }
    Ok(())
}

#[test]
fn uses_are_replaced_oldest_first_one_operand_at_a_time() -> Result<()> {
    let mut world = World::new();
    let [(old, g), (new, h)] = ["g", "h"].map(|name| world.variable(name));
    let (a, b) = (world.uniqued([g, g]), world.uniqued([h, g]));
    world.replace_value(old, new)?;
    assert_eq!([world.storage(a)?, world.storage(b)?], [Distinct, Uniqued]);
    Ok(())
}

#[test]
fn a_temporary_can_become_null_a_string_or_a_constant() -> Result<()> {
    let mut world = World::new();
    for replacement in [None, Some(world.text("s")), Some(world.int(32, 1))] {
        let later = world.temporary();
        let user = world.distinct_tuple(&[Some(later)])?;
        world.replace_all_uses(later, replacement)?;
        assert_eq!([world.operand(user, 0)?, world.survivor(later)?], [replacement; 2]);
        assert!(world.delete_temporary(later).is_err());
    }
    Ok(())
}

#[test]
fn a_module_that_reaches_a_temporary_is_not_printed() -> Result<()> {
    let mut world = World::new();
    let later = world.temporary();
    let user = world.uniqued([later]);
    world.keep(user);
    assert!(world.printed().unwrap_err().message().contains("a temporary MDTuple"));
    world.delete_temporary(later)?;
    assert!(world.printed()?.ends_with("!kept = !{!0}\n\n!0 = !{null}\n"));
    Ok(())
}

#[test]
fn a_deleted_temporary_leaves_no_attachment() -> Result<()> {
    let mut world = World::new();
    let ((variable, _), later) = (world.variable("g"), world.temporary());
    world.set_attachment(variable, "own", Some(later))?;
    world.delete_temporary(later)?;
    assert!(world.printed()?.ends_with("\n@g = external global i8\n"));
    Ok(())
}

#[test]
fn a_handle_of_another_context_is_refused() {
    let (mut world, foreign) = (World::new(), World::new().text("s"));
    let error = world.tuple(&[None, Some(foreign)]).unwrap_err();
    assert!(
        error
            .message()
            .starts_with("argument 'operands[1]': expected metadata, got metadata of another")
    );
}
