//! `irmeta diff`

use serde_json::{Value, json};

use crate::support::*;

fn compare(old: &str, new: &str, more: &[&str]) -> Run {
    let scratch = Scratch::new();
    run(&[&["diff", &scratch.file("old.ll", old), "-"], more].concat(), new)
}

#[track_caller]
fn assert_entries(old: &str, new: &str, expected: &[&str]) {
    let run = compare(old, new, &[]);
    assert_eq!((Vec::from_iter(run.out.lines()), &*run.err), (expected.to_vec(), ""));
    assert_eq!(run.status, i32::from(!expected.is_empty()));
}

#[track_caller]
fn assert_edit(text: &str, old: &str, new: &str, expected: &[&str]) {
    assert_entries(text, &edited(text, old, new), expected);
}

#[test]
fn a_field_is_named_in_the_terms_of_the_source() {
    assert_edit(LIST, "offset: 64", "offset: 128", &["struct Node, member next: offset 64 -> 128"]);
    assert_edit(LIST, ", offset: 64", "", &["struct Node, member next: offset 64 -> 0"]);
    assert_edit(
        LIST,
        "\"RED\", value: 0",
        "\"RED\", value: -4",
        &["enum Color, enumerator RED: value 0 -> -4"],
    );
    let retyped = "function sum, variable result: type int -> Node const *";
    assert_edit(LIST, "line: 12, type: !11", "line: 12, type: !23", &[retyped]);
    assert_edit(
        LIST,
        "line: 12, column: 7",
        "line: 12, column: 9",
        &["function sum, location 12:7: column 7 -> 9"],
    );
}

#[test]
fn a_renamed_type_is_one_entry_however_many_use_it() {
    assert_edit(
        LIST,
        "name: \"Node\"",
        "name: \"Item\"",
        &["struct Node: name \"Node\" -> \"Item\""],
    );
    assert_edit(LIST, "name: \"int\"", "name: \"i32\"", &["type int: name \"int\" -> \"i32\""]);
}

#[test]
fn a_replaced_type_is_one_entry_with_a_count() {
    let long = "name: \"long\", size: 64";
    let entry = "global total: type int -> long (and in 3 more places)";
    assert_edit(LIST, "name: \"int\", size: 32", long, &[entry]);
}

#[test]
fn items_are_added_removed_and_moved() {
    let blue = "!{!8, !DIEnumerator(name: \"BLUE\", value: 2), !9}";
    assert_edit(LIST, "!{!8, !9}", blue, &["enum Color: added enumerator BLUE"]);
    assert_edit(LIST, "!{!27, !28, !30}", "!{!27, !30}", &["struct Node: removed member next"]);
    let moved = "struct Node: moved member color from operand 2 to 0";
    assert_edit(LIST, "!{!27, !28, !30}", "!{!30, !27, !28}", &[moved]);
    assert_edit(LIST, ", enums: !4", "", &["compile unit list.c: removed enum Color from enums"]);
}

#[test]
fn a_shared_empty_list_can_grow_for_one_user() {
    let unit = |name, list| {
        format!("!DICompositeType(tag: DW_TAG_union_type, name: \"{name}\", elements: {list})")
    };
    let file =
        |list| format!("!n = !{{!0, !1}}\n!0 = {}\n!1 = {}", unit("A", list), unit("B", "!{}"));
    let member = "!{!DIDerivedType(tag: DW_TAG_member, name: \"x\", baseType: null)}";
    assert_entries(&file("!{}"), &file(member), &["union A: added member x"]);
}

#[test]
fn storage_is_compared() {
    assert_edit(LIST, "!25 = distinct ", "!25 = ", &["struct Node: storage distinct -> uniqued"]);
}

#[test]
fn a_member_of_a_type_with_an_identifier_is_compared_in_full() {
    let file = "!n = !{!1}
        !0 = !DICompositeType(tag: DW_TAG_class_type, name: \"C\", identifier: \"_ZTS1C\")
        !1 = !DIDerivedType(tag: DW_TAG_member, name: \"x\", scope: !0, baseType: null, line: 1)";
    assert_edit(file, "line: 1", "line: 2", &["class C, member x: line 1 -> 2"]);
}

#[test]
fn sharing_a_distinct_node_differs_from_having_two() {
    let file = "!n = !{!0, !0}\n!0 = distinct !{}\n!1 = distinct !{}";
    assert_edit(file, "!0, !0", "!0, !1", &["!n: operand 1 {} (!0) -> another {} (!1)"]);
}

#[test]
fn a_size_of_zero_is_no_size() {
    let file = "!n = !{!0, !1}\n!0 = !DIBasicType()\n!1 = !DIBasicType(size: 0)";
    assert_edit(file, "size: 0", "", &[]);
}

#[test]
fn cycles_of_different_lengths_differ() {
    let [two, three] = ["!1 = !{!0}", "!1 = !{!2}\n!2 = !{!0}"]
        .map(|rest| format!("!n = !{{!0}}\n!0 = !{{!1}}\n{rest}"));
    assert_eq!(compare(&two, &three, &[]).out.lines().count(), 1);
}

const CODE: &str = "define void @f(ptr %p) {
  %1 = load i32, ptr %p, !range !0
  %2 = load i32, ptr %p
    #dbg_value(i32 %2, !1, !DIExpression(), !3)
  ret void
}
!0 = !{i32 0, i32 2}
!1 = !DILocalVariable(name: \"x\", scope: !2)
!2 = distinct !DISubprogram(name: \"f\")
!3 = !DILocation(line: 1, scope: !2)
";

#[test]
fn an_attachment_that_moves_to_the_next_instruction_is_seen() {
    let entries = [
        "function @f, instruction 1 `%1 = load i32, ptr %p`: removed !range {i32 0, i32 2}",
        "function @f, instruction 2 `%2 = load i32, ptr %p`: added !range {i32 0, i32 2}",
    ];
    assert_edit(
        CODE,
        ", !range !0\n  %2 = load i32, ptr %p",
        "\n  %2 = load i32, ptr %p, !range !0",
        &entries,
    );
}

#[test]
fn a_record_is_compared_by_the_value_that_it_names() {
    let entry = "function @f, instruction 3 `ret void`, #dbg_value x: value i32 %2 -> i32 %1";
    assert_edit(CODE, "(i32 %2", "(i32 %1", &[entry]);
    let longer = edited(&CODE.replace("%2", "%3"), "  %3 = ", "  %2 = add i32 %1, 1\n  %3 = ");
    assert_entries(CODE, &longer, &[]);
}

#[test]
fn code_without_metadata_and_nodes_that_nothing_reaches_are_not_compared() {
    assert_entries(CODE, &format!("declare void @g()\n{CODE}!9 = !{{}}\n"), &[]);
}

#[test]
fn a_function_is_followed_to_its_new_symbol() {
    assert_edit(LIST, "@sum(", "@sum.1(", &["function sum: symbol @sum -> @sum.1"]);
}

#[test]
fn a_long_string_is_shown_where_it_differs() {
    let file = |middle| {
        format!(
            "!n = !{{!0}}\n!0 = !DIFile(filename: \"a\", directory: \"{0}{middle}{0}\")",
            "é".repeat(500)
        )
    };
    let out = compare(&file("old"), &file("new"), &[]).out;
    assert!(out.contains("éoldé") && out.contains("énewé") && out.len() < 300, "{out}");
}

#[test]
fn json_has_the_entries_and_the_numbers() {
    let run = compare(LIST, &edited(LIST, "offset: 64", "offset: 8"), &["--format", "json"]);
    let entry = json!({
        "kind": "changed", "subject": "struct Node, member next", "change": "offset 64 -> 8",
        "places": 1, "old_number": 28, "new_number": 28, "field": "offset", "old": 64, "new": 8,
    });
    let expected = json!({"equal": false, "differences": [entry]});
    assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap(), expected);
}

#[test]
fn all_trouble_is_status_two() {
    for run in [
        compare(LIST, "!0 = !{", &[]),
        run(&["diff", "-", "-"], LIST),
        run(&["diff", "-", "absent.ll"], LIST),
    ] {
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains("error"), "{run:?}");
    }
}

#[test]
fn a_change_at_the_end_of_a_long_chain_is_one_entry() {
    let run = compare(&chain(100_000, "!{i32 1}"), &chain(100_000, "!{i32 2}"), &[]);
    assert_eq!(run.out, "..., operand 0, operand 0: operand 0 i32 1 -> i32 2\n");
}

#[test]
fn a_long_list_that_many_nodes_gain_or_lose_is_reported_once() {
    let module = |field: &str, attachment: &str| {
        let nodes = (1..=50).map(|at| {
            format!(
                "declare {attachment} void @f{at}()\n!all = !{{!{at}}}\n\
                 !{at} = distinct !DISubprogram(name: \"f{at}\"{field})\n"
            )
        });
        let items = Vec::from_iter((0..20).map(|at| format!("!DIBasicType(name: \"t{at}\")")));
        format!("{}!0 = !{{{}}}\n", String::from_iter(nodes), items.join(", "))
    };
    let plain = module("", "");
    for (other, entries) in [(module(", thrownTypes: !0", ""), 20), (module("", "!list !0"), 1)] {
        for (old, new, verb) in [(&plain, &other, "added"), (&other, &plain, "removed")] {
            let out = compare(old, new, &[]).out;
            let is_shared = |it: &str| it.contains(verb) && it.ends_with("(and in 49 more places)");
            assert!(out.lines().count() == entries && out.lines().all(is_shared), "{out}");
        }
    }
}
