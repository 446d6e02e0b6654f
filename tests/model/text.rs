//! The numbers and the strings in the text of a module that was built.

use irmeta::{Field, Kind, RecordKind, Result};

use crate::World;

#[test]
fn numbers_go_to_variables_then_named_metadata_then_functions() -> Result<()> {
    let mut world = World::new();
    let names = ["unreachable", "own", "prof", "operand", "function", "child", "variable"];
    let [_, own, prof, operand, on_function, child, on_variable] = names.map(|name| {
        let name = world.text(name);
        world.uniqued([name])
    });
    let [function, callee] = [("f", "void ()"), ("llvm.use", "void (metadata)")]
        .map(|(name, ty)| world.function(name, ty));
    let (block, scope) = (world.append_block(function, "")?, world.subprogram("f"));
    let operands = [callee, world.metadata_as_value(Some(operand))?];
    let call = world.instruction(block, "void", "call void ?(metadata ?)", &operands);
    world.instruction(block, "void", "ret void", &[]);
    let [recorded, attached] = [1, 2].map(|line| world.location(line, 0, scope, None).unwrap());
    for (kind, node) in [("own", own), ("prof", prof), ("dbg", attached)] {
        world.set_attachment(call, kind, Some(node))?;
    }
    let variable = world.make(Kind::LocalVariable, &[(Field::Scope, scope.into())]);
    let one = world.int(32, 1);
    let operands = [world.arg_list(&[Some(one)])?, variable, world.expression(&[])?, recorded];
    world.add_record(call, RecordKind::Value, &operands)?;
    world.set_attachment(function, "own", Some(on_function))?;
    let (parent, (global, _)) = (world.uniqued([child]), world.variable("g"));
    world.keep(parent);
    world.set_attachment(global, "own", Some(on_variable))?;

    assert_eq!(world.attachment_kind_id("own")?, 47);
    let expected = r#"
@g = external global i8, !own !0

define void @f() !own !3 {
    #dbg_value(!DIArgList(i32 1), !4, !DIExpression(), !6)
  call void @llvm.use(metadata !7), !dbg !8, !prof !9, !own !10
  ret void
}

declare void @llvm.use(metadata)

!kept = !{!1}

!0 = !{!"variable"}
!1 = !{!2}
!2 = !{!"child"}
"#;
    let text = world.printed_as_llvm_would("numbers");
    assert!(text.contains(expected) && !text.contains("unreachable"), "{text}");
    Ok(())
}

#[test]
fn every_byte_of_a_string_is_escaped_as_in_llvm() -> Result<()> {
    let mut world = World::new();
    let operands = [world.text("a\\\"\n\u{e9}"), world.string(Vec::from_iter(0..=255))?];
    let tuple = world.uniqued(operands);
    world.keep(tuple);
    assert!(world.printed_as_llvm_would("strings").contains(r#"!{!"a\\\22\0A\C3\A9", !"\00\01"#));
    Ok(())
}

#[test]
fn the_fixed_kinds_of_attachment_are_in_llvms_order() -> Result<()> {
    let mut world = World::new();
    let ((global, _), node) = (world.variable("g"), world.uniqued([]));
    let kinds = Vec::from_iter(world.attachment_kinds().map(<[u8]>::to_vec));
    assert_eq!(kinds.len(), 47);
    // A name that LLVM did not know would get a number after this one's.
    for kind in kinds[1..].iter().rev().chain([&b"own".to_vec()]) {
        world.set_attachment(global, kind, Some(node))?;
    }
    assert_eq!(world.printed_as_llvm_would("kinds").matches(" !0").count(), 47);
    Ok(())
}

#[test]
fn a_linkage_in_a_globals_attributes_takes_the_place_of_external() -> Result<()> {
    let mut world = World::new();
    for before in ["extern_weak hidden", "external thread_local", "dso_local", ""] {
        let (variable, _) = world.variable("g");
        world.set_attributes(variable, before, "section \"s\", align 2")?;
    }
    let text = world.printed_as_llvm_would("linkages");
    assert!(text.contains("@g = extern_weak hidden global i8, section \"s\", align 2\n"), "{text}");
    Ok(())
}

#[test]
fn attributes_that_could_not_be_read_back_are_refused() {
    let mut world = World::new();
    let function = world.function("f", "void ()");
    for (before, after, cause) in [
        (&b"\xff"[..], &b""[..], "'\\FF' can only stand inside quotes"),
        (b"@g", b"", "'@g' is no attribute"),
        (b"hidden, cold", b"", "no comma stands before the type"),
        (b"", b"attributes #0", "'attributes' is no attribute"),
    ] {
        let error = world.set_attributes(function, before, after).unwrap_err();
        assert!(error.message().ends_with(cause), "{error}");
    }
}

#[test]
fn llvm_reads_instructions_that_it_would_spread_over_lines() -> Result<()> {
    let mut world = World::new();
    let (function, node) = (world.function("f", "void (i32)"), world.uniqued([]));
    let x = world.arguments(function)?[0];
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|name| world.append_block(function, name).unwrap());
    let instructions = [
        (a, "void", "switch i32 ?, label ? [ i32 1, label ? ]", &[x, b, d][..]),
        (b, "void", "invoke void ?(i32 ?) to label ? unwind label ?", &[function, x, d, c]),
        (c, "{ ptr, i32 }", "landingpad { ptr, i32 } cleanup catch ptr null", &[]),
        (c, "void", "unreachable", &[]),
        (d, "i32", "phi i32 [ ?, ? ], [ 7, ? ]", &[x, a, b]),
        (d, "<2 x i8>", "select i1 true, <2 x i8> <i8 1, i8 2>, <2 x i8> splat (i8 3)", &[]),
        (d, "void", "ret void", &[]),
    ];
    for (block, ty, text, operands) in instructions {
        let instruction = world.instruction(block, ty, text, operands);
        world.set_attachment(instruction, "own", Some(node))?;
    }
    let text = world.printed_by_llvm("spread");
    assert!(
        text.contains("switch i32 %0, label %b [\n    i32 1, label %d\n  ], !own !0"),
        "{text}"
    );
    assert!(text.contains("%2 = phi i32 [ %0, %a ], [ 7, %b ], !own !0"), "{text}");
    assert_eq!(text.matches("!own !0").count(), instructions.len());
    Ok(())
}
