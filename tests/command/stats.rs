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
