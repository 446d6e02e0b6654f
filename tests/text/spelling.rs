//! Metadata for a frontend that prints its own code.

use irmeta::{Field, Metadata, RecordKind, RecordOperand, Speller};

use super::*;

fn speller() -> (Context, Speller) {
    let mut context = Context::new();
    let module = context.create_module("m").unwrap();
    let speller = context.create_speller(module, &PrintOptions::new()).unwrap();
    (context, speller)
}

/// The metadata that LLVM makes of a file whose `!n` has these operands.
fn as_llvm_reads(context: &mut Context, speller: Speller, spellings: &[String]) -> String {
    let text = format!(
        "!n = !{{{}}}\n{}",
        spellings.join(", "),
        context.spell_definitions(speller).unwrap()
    );
    definitions(&opt(22, &text)).join("\n")
}

fn holding(context: &mut Context, operand: Metadata) -> Metadata {
    context.tuple(&[Some(operand)]).unwrap()
}

#[test]
fn a_frontends_own_code_and_our_metadata_make_the_same_program() {
    for version in [14, 16, 19, 22] {
        let (mut cx, module) = read(PROGRAM);
        let speller =
            cx.create_speller(module, &PrintOptions::new().llvm_version(version)).unwrap();
        let (global, function) = (cx.globals(module).unwrap()[0], cx.functions(module).unwrap()[0]);
        let [add, ret] = cx.instructions(cx.blocks(function).unwrap()[0]).unwrap()[..] else {
            panic!()
        };
        let variable = cx
            .record_operand(cx.records(add).unwrap()[0], RecordOperand::Variable)
            .unwrap()
            .unwrap();
        let [global, function, add, ret] =
            [global, function, add, ret].map(|it| cx.attachment(it, "dbg").unwrap().unwrap());
        let text = format!(
            "source_filename = \"a.c\"\n@count = global i32 0, align 4{}\n\
             define i32 @twice(i32 %x){} {{\nentry:\n{}\n%sum = add i32 %x, %x{}\nret i32 %sum{}\n}}\n{}",
            cx.spell_attachment(speller, "dbg", global).unwrap(),
            cx.spell_function_attachment(speller, "dbg", function).unwrap(),
            cx.spell_record(speller, RecordKind::Value, "i32 %x", variable, None, add).unwrap(),
            cx.spell_attachment(speller, "dbg", add).unwrap(),
            cx.spell_attachment(speller, "dbg", ret).unwrap(),
            cx.spell_definitions(speller).unwrap(),
        );
        assert_eq!(definitions(&opt(version, &text)), definitions(PROGRAM));
        assert_eq!(opt(22, &text), PROGRAM);
    }
}

#[test]
fn numbers_stay_right_when_their_nodes_merge() {
    let (mut context, speller) = speller();
    let (later, leaf) =
        (context.temporary_tuple(&[]).unwrap(), context.distinct_tuple(&[]).unwrap());
    let nodes = [holding(&mut context, later), holding(&mut context, leaf), later];
    let spellings = nodes.map(|node| context.spell(speller, node).unwrap());
    assert_eq!(spellings, ["!0", "!1", "!2"]);
    assert!(context.spell_definitions(speller).unwrap_err().message().contains("temporary"));
    context.replace_all_uses(later, Some(leaf)).unwrap();
    let again = context.spell(speller, leaf).unwrap();
    let spellings = [&spellings[..], &[again]].concat();
    assert_eq!(
        as_llvm_reads(&mut context, speller, &spellings),
        "!n = !{!0, !0, !1, !1}\n!0 = !{!1}\n!1 = distinct !{}"
    );
}

#[test]
fn a_replacement_that_would_make_a_number_wrong_is_refused() {
    let (mut context, speller) = speller();
    let (later, distinct) =
        (context.temporary_tuple(&[]).unwrap(), context.distinct_tuple(&[]).unwrap());
    let spellings = [later, distinct].map(|node| context.spell(speller, node).unwrap());
    let text = context.string("text").unwrap();
    for replacement in [Some(distinct), Some(text), None] {
        let error = context.replace_all_uses(later, replacement).unwrap_err();
        assert!(error.message().contains("has been given out"), "{error}");
    }
    assert!(context.delete_temporary(later).is_err());
    context.replace_with_uniqued(later).unwrap();
    assert_eq!(
        as_llvm_reads(&mut context, speller, &spellings),
        "!n = !{!0, !1}\n!0 = !{}\n!1 = distinct !{}"
    );
}

#[test]
fn what_is_written_in_place_has_no_number() {
    let (mut context, speller) = speller();
    let (expression, text) = (context.expression(&[6]).unwrap(), context.string("a\"\n").unwrap());
    assert_eq!(context.spell(speller, expression).unwrap(), "!DIExpression(DW_OP_deref)");
    assert_eq!(context.spell(speller, text).unwrap(), "!\"a\\22\\0A\"");
    assert_eq!(context.spell_definitions(speller).unwrap(), "");
}

#[test]
fn a_values_spelling_has_to_be_one_operand() {
    let (mut cx, module) = read(PROGRAM);
    let speller = cx.create_speller(module, &PrintOptions::new()).unwrap();
    let scope = cx.attachment(cx.functions(module).unwrap()[0], "dbg").unwrap().unwrap();
    let retained = cx.field_operand(scope, Field::RetainedNodes).unwrap().unwrap();
    let (variable, location) =
        (cx.operand(retained, 0).unwrap().unwrap(), cx.location(1, 1, scope, None).unwrap());
    let mut spell =
        |value| cx.spell_record(speller, RecordKind::Value, value, variable, None, location);
    for bad in ["%x", "i32", "i32 %x, !1", "i32 %x ; note", "i32 %x\n", "!7", ""] {
        assert!(spell(bad).unwrap_err().message().contains("a type and a value"), "{bad}");
    }
    for good in ["ptr %\"a;b\"", "i32 poison", "i8* @g", "!DIArgList(i32 %a, i32 1)", "!{}"] {
        assert_eq!(spell(good).unwrap(), format!("#dbg_value({good}, !0, !DIExpression(), !1)"));
    }
}
