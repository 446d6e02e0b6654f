//! What mapping, copying, merging and the map of types refuse. The C++ tests hold their results
//! against LLVM.

use irmeta::{Combination, DistinctNodes};

use super::*;

#[test]
fn a_replacement_that_does_not_fit_changes_nothing() {
    let mut world = World::new();
    let (function, text) = (world.subprogram("f"), world.text("text"));
    let location = world.location(1, 2, function, None).unwrap();
    let root = world.distinct_tuple(&[Some(function), Some(location)]).unwrap();
    let refusal = world.map_metadata(root, &[(function, Some(text))], DistinctNodes::Changed);
    assert!(refusal.unwrap_err().message().contains("DILocation: scope: expected"));
    assert_eq!(world.operand(root, 0), Ok(Some(function)));
}

#[test]
fn what_belongs_to_a_context_is_copied_only_by_a_replacement() {
    let (mut source, mut world) = (World::new(), World::new());
    let ((_, global), later, own) = (source.variable("g"), source.temporary(), world.text("own"));
    for (piece, name) in [(global, "'g'"), (later, "temporary")] {
        let root = source.uniqued([piece]);
        let refusal = world.copy_metadata(&source, root, &[]).unwrap_err();
        assert!(refusal.message().contains(name), "{refusal}");
        assert_eq!(
            world.copy_metadata(&source, root, &[(piece, Some(own))]),
            Ok(Some(world.uniqued([own])))
        );
        assert_eq!(world.copy_metadata(&source, piece, &[(piece, None)]), Ok(None));
    }
    let text = source.text("own");
    assert_eq!(world.copy_metadata(&source, text, &[]), Ok(Some(own)));
}

#[test]
fn a_bad_file_leaves_the_map_of_types_as_it_was() {
    let mut world = World::new();
    let ty = |number, id, rest| {
        format!(
            "!{number} = !DICompositeType(tag: DW_TAG_class_type, identifier: \"{id}\", {rest})\n"
        )
    };
    world.use_type_map(true);
    world.read_module("good", ty(0, "a", "flags: DIFlagFwdDecl")).unwrap();
    let declared = world.identified_type("a").unwrap();
    let before = world.shown(declared);
    world.read_module("bad", ty(0, "a", "elements: !9") + &ty(1, "b", "size: 8")).unwrap_err();
    assert_eq!((world.shown(declared), world.identified_type("b")), (before, None));
    world.use_type_map(false);
    world.use_type_map(true);
    assert_eq!(world.identified_type("a"), None);
}

#[test]
fn nodes_of_the_wrong_shape_are_not_combined() {
    let mut world = World::new();
    let [byte, word, text] = [world.int(8, 1), world.int(32, 2), world.text("t")];
    let nodes = [world.uniqued([]), world.uniqued([byte, word]), world.uniqued([text, text])];
    for how in [Combination::Tbaa, Combination::Range, Combination::FpMath] {
        for node in nodes.map(Some) {
            assert!(world.combine_nodes(how, node, node).is_err(), "{how:?}");
        }
    }
}

#[test]
fn locations_in_circles_are_not_merged() {
    let mut world = World::new();
    let function = world.subprogram("f");
    let block = world
        .node(Kind::LexicalBlock, Storage::Distinct, &[(Field::Scope, function.into())])
        .unwrap();
    let [plain, inlined, lost] = [(1, function), (2, function), (3, block)]
        .map(|(line, scope)| world.location(line, 0, scope, None).unwrap());
    world.set_field(block, Field::Scope, block).unwrap();
    world.set_field(inlined, Field::InlinedAt, inlined).unwrap();
    assert!(
        world.merge_locations(plain, inlined).is_err()
            && world.merge_locations(lost, plain).is_err()
    );
}
