//! Mistakes in debug info that a call refuses, warns of, or mends.

use irmeta::{Context, Metadata, Module, RecordKind, Result, Value};

const TEXT: &str = r#"
define void @f(ptr %p) !dbg !2 {
  store i32 0, ptr %p
  call void %p()
  call void @plain(ptr %p), !dbg !4
  call void @f(ptr %p)
  ret void
}
define void @plain(ptr %p) {
  call void %p()
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!9}
!nodes = !{!4, !5, !6, !7, !8, !DIExpression()}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(name: "f", file: !1, type: !10, spFlags: DISPFlagDefinition, unit: !0)
!3 = distinct !DISubprogram(name: "g", file: !1, type: !10, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 1, scope: !2)
!5 = !DILocation(line: 2, scope: !DILexicalBlock(scope: !3, file: !1))
!6 = !DILocation(line: 2, scope: !3, inlinedAt: !4)
!7 = !DILocalVariable(name: "x", scope: !3, type: !DIBasicType(size: 32, encoding: DW_ATE_signed))
!8 = !DILabel(name: "l", scope: !3, file: !1, line: 2)
!9 = !{i32 2, !"Debug Info Version", i32 3}
!10 = !DISubroutineType(types: !{null})
"#;

struct Fixture {
    cx: Context,
    module: Module,
    pointer: Value,
    store: Value,
    nodes: Vec<Metadata>,
}

fn fixture() -> Result<Fixture> {
    let mut cx = Context::new();
    let module = cx.read_module("a.ll", TEXT)?;
    let function = cx.find_global(module, "f")?.unwrap();
    let (pointer, store) =
        (cx.arguments(function)?[0], cx.instructions(cx.blocks(function)?[0])?[0]);
    let list = cx.find_named(module, "nodes")?.unwrap();
    let nodes = cx.named_operands(list)?.flatten().collect();
    Ok(Fixture { cx, module, pointer, store, nodes })
}

#[test]
fn a_record_of_any_kind_needs_its_variable_and_its_location_in_one_subprogram() -> Result<()> {
    let Fixture { mut cx, pointer, store, nodes, .. } = fixture()?;
    let [in_f, _, inlined, variable, label, empty] = nodes[..] else { panic!() };
    let value = cx.value_as_metadata(pointer)?;
    let add_all = |cx: &mut Context, location| {
        [
            cx.add_record(store, RecordKind::Declare, &[value, variable, empty, location]),
            cx.add_record(store, RecordKind::Value, &[value, variable, empty, location]),
            cx.add_record(store, RecordKind::Label, &[label, location]),
            cx.track_assignment(store, variable, (pointer, empty), (pointer, empty), location),
        ]
    };
    for outcome in add_all(&mut cx, in_f) {
        assert!(outcome.unwrap_err().message().ends_with("both have to be in the same one"));
    }
    assert_eq!((cx.records(store)?, cx.attachment(store, "DIAssignID")?), (vec![], None));
    assert!(add_all(&mut cx, inlined).iter().all(Result::is_ok));
    assert_eq!(cx.take_warnings(), [""; 0]);
    Ok(())
}

#[test]
fn a_location_of_another_function_is_warned_of_once() -> Result<()> {
    let Fixture { mut cx, store, nodes, .. } = fixture()?;
    let [in_f, in_g, inlined, ..] = nodes[..] else { panic!() };
    for location in [in_f, inlined] {
        cx.set_attachment(store, "dbg", Some(location))?;
    }
    assert_eq!(cx.take_warnings(), [""; 0]);
    for location in [in_g, in_f, in_g] {
        cx.set_attachment(store, "dbg", Some(location))?;
    }
    let [warning] = &cx.take_warnings()[..] else { panic!("expected one warning") };
    assert!(
        warning.contains("'g'") && warning.contains("is attached in function 'f'"),
        "{warning}"
    );
    assert_eq!(cx.attachment(store, "dbg")?, Some(in_g));
    Ok(())
}

#[test]
fn calls_without_a_location_get_line_0_where_there_is_debug_info() -> Result<()> {
    let Fixture { mut cx, module, store, .. } = fixture()?;
    let rules = Vec::from_iter(cx.check_module(module)?.iter().map(|it| it.rule().name()));
    assert_eq!(rules, ["indirect-call-location", "call-without-location"]);
    assert_eq!([cx.add_call_locations(module)?, cx.add_call_locations(module)?], [2, 0]);
    assert_eq!((cx.check_module(module)?, cx.attachment(store, "dbg")?), (vec![], None));
    let text = cx.print_module_to_vec(module, &Default::default())?;
    assert_eq!(String::from_utf8_lossy(&text).matches("!DILocation(line: 0,").count(), 1);
    Ok(())
}
