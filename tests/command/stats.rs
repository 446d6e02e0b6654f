//! `irmeta stats`

use serde_json::{Value, json};

use crate::support::*;

fn statistics(text: &str) -> Value {
    serde_json::from_str(&output(&["stats", "-", "--format", "json"], text)).unwrap()
}

fn row(table: &Value, name: &str) -> Value {
    let row = table.as_array().unwrap().iter().find(|row| row["name"] == name);
    row.map_or(Value::Null, |row| json!({"count": row["count"], "bytes": row["bytes"]}))
}

/// The count and the bytes of the lines that `wanted` picks.
fn weigh(text: &str, wanted: impl Fn(&str) -> bool) -> Value {
    let lines = Vec::from_iter(text.lines().filter(|line| wanted(line)));
    json!({"count": lines.len(), "bytes": lines.iter().map(|line| line.len() + 1).sum::<usize>()})
}

#[test]
fn kinds_are_weighed_by_their_lines() {
    for text in [LIST, SHAPES, TREE] {
        for kind in ["DILocation", "DISubprogram", "DIDerivedType", "DIFile"] {
            let expected = weigh(text, |line| line.contains(&format!(" !{kind}(")));
            assert_eq!(row(&statistics(text)["kinds"], kind), expected, "{kind}");
        }
    }
}

#[test]
fn the_total_is_what_the_file_would_lose_without_metadata() {
    // Each attachment of an instruction is at the end of its line.
    let in_code = |line: &str| match line.trim_start() {
        rest if rest.starts_with(['!', '#']) => line.len() + 1,
        rest if rest.starts_with("define") => {
            rest.find(" !dbg").map_or(0, |at| rest.len() - at - 2)
        }
        rest => rest.find(", !").map_or(0, |at| rest.len() - at),
    };
    assert_eq!(
        statistics(LIST)["totals"]["all"]["bytes"],
        LIST.lines().map(in_code).sum::<usize>()
    );
}

#[test]
fn a_type_is_charged_with_its_members_and_a_function_with_its_code() {
    let statistics = statistics(LIST);
    // The pointer is reached through a member of the struct only.
    let node = |line: &str| (25..=30).any(|number| line.starts_with(&format!("!{number} =")));
    assert_eq!(row(&statistics["types"], "struct Node"), weigh(LIST, node));
    assert_eq!(statistics["types"][0]["name"], "struct Node");
    assert_eq!(statistics["functions"][0]["name"], "sum");
    assert_eq!(statistics["files"][0]["name"], "/build/project/list.c");
    assert_eq!(row(&statistics["attachments"], "!dbg")["count"], LIST.matches("!dbg !").count());
}

#[test]
fn equal_cycles_are_duplicates_and_others_are_not() {
    let node = |at: u32, offset: u32| {
        let [list, member, pointer] = [1, 2, 3].map(|next| at + next);
        format!(
            "!{at} = distinct !DICompositeType(tag: DW_TAG_structure_type, name: \"N\", elements: !{list})\n\
             !{list} = !{{!{member}}}\n\
             !{member} = !DIDerivedType(tag: DW_TAG_member, baseType: !{pointer}, offset: {offset})\n\
             !{pointer} = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !{at})\n"
        )
    };
    let loops = "!1 = distinct !{!1}\n!2 = distinct !{!2}\n";
    let text = format!(
        "!n = !{{!10, !20, !30, !1, !2}}\n{}{}{}{loops}",
        node(10, 8),
        node(20, 8),
        node(30, 9)
    );
    let (statistics, one_copy) = (statistics(&text), weigh(&node(20, 8), |_| true));
    assert_eq!(statistics["totals"]["duplicates"], one_copy);
    assert_eq!(row(&statistics["duplicates"], "struct N"), one_copy);
}

#[test]
fn the_links_of_a_long_chain_are_all_different() {
    let totals = &statistics(&chain(100_000, "!{}"))["totals"];
    assert_eq!([&totals["nodes"]["count"], &totals["duplicates"]["count"]], [100_001, 0]);
}

#[test]
fn the_text_says_what_it_leaves_out() {
    let text = output(&["stats", "-", "--top", "1"], LIST);
    let types = text.split("\n\n").find(|table| table.contains("Heaviest types")).unwrap();
    assert!(types.contains("%  struct Node\n") && types.ends_with("and 3 more"), "{types}");
}

#[test]
fn a_module_without_metadata_has_zeros() {
    assert_eq!(statistics("")["totals"]["all"], json!({"count": 0, "bytes": 0}));
    assert!(output(&["stats", "-"], "").contains("0.0%  all"));
}

#[test]
fn json_gives_a_name_exactly() {
    let text = edited(LIST, "\"Node\"", &format!("\"{ODD_NAME_IN_TEXT}\""));
    assert_eq!(statistics(&text)["types"][0]["name"], format!("struct {ODD_NAME}"));
}

#[test]
fn a_header_is_charged_with_only_what_it_declares() {
    let scratch = Scratch::new();
    scratch.file("tiny.h", "int tiny;\n");
    let bytes = [1, 200].map(|count| {
        let body = String::from_iter((0..count).map(|at| format!("int v{at};")));
        scratch.file("a.c", &format!("#include \"tiny.h\"\nvoid f(void) {{ {body} }}"));
        let files = &statistics(&scratch.output("clang-22 -g -S -emit-llvm a.c -o -"))["files"];
        files
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"].as_str().unwrap().ends_with("tiny.h"))
            .unwrap()["bytes"]
            .clone()
    });
    assert_eq!(bytes[0], bytes[1]);
}

#[test]
fn types_without_names_go_by_their_places() {
    let ty = |tag, line| {
        format!("distinct !DICompositeType(tag: {tag}, file: !0, line: {line}, baseType: null)")
    };
    let text = format!(
        "!n = !{{!1, !2, !3}}\n!0 = !DIFile(filename: \"a.h\", directory: \"/x\")\n!1 = {}\n!2 = {}\n!3 = {}\n",
        ty(19, 1),
        ty(19, 2),
        ty(4, 2)
    );
    for name in
        ["unnamed struct at /x/a.h:1", "unnamed struct at /x/a.h:2", "unnamed enum at /x/a.h:2"]
    {
        assert_eq!(row(&statistics(&text)["types"], name)["count"], 1, "{name}");
    }
}
