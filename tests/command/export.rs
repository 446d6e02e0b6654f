//! `irmeta export`

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::*;

fn export(text: &str) -> Value {
    serde_json::from_str(&output(&["export", "-", "--format", "json"], text)).unwrap()
}

#[test]
fn every_sort_of_field_and_place_has_its_form() {
    let text = r#"
@g = global i8 0, !note !3
define void @f(i32 %x) {
    #dbg_value(!DIArgList(i32 %x), !3, !DIExpression(DW_OP_plus_uconst, 8), !3)
  call void @use(metadata !"s"), !note !3
  ret void
}
declare void @use(metadata)
!list = !{!7}
!3 = distinct !{null, !"a\00\22", !"\FF", ptr @g, i128 -1, !7}
!7 = !DIDerivedType(tag: 9999, name: "m", baseType: !9, size: 8, flags: DIFlagPublic | 2097152)
!9 = !DISubrange(lowerBound: -2)
"#;
    let all = export(text);
    let operands = json!([null, "a\0\"", {"hex": "ff"}, {"value": "ptr @g"}, {"value": "i128 -1", "integer": -1}, {"node": 7}]);
    assert_eq!(
        all["nodes"][0],
        json!({"id": 3, "kind": "MDTuple", "storage": "distinct", "fields": {"operands": operands}})
    );
    let fields = ["tag", "name", "baseType", "size", "offset", "line", "flags", "scope"]
        .map(|it| all["nodes"][1]["fields"][it].clone());
    assert_eq!(
        json!(fields),
        json!([9999, "m", {"node": 9}, 8, 0, 0, ["DIFlagPublic", 2097152], null])
    );
    assert_eq!(all["nodes"][2]["fields"], json!({"lowerBound": -2}));
    assert_eq!(
        all["nodes"][3],
        json!({"id": 10, "kind": "DIExpression", "storage": "uniqued", "fields": {"elements": ["DW_OP_plus_uconst", 8]}})
    );
    let code = "call void @use(metadata !\"s\")";
    let in_call = |kind, name, holds| json!({"kind": kind, "name": name, "global": "f", "instruction": 1, "code": code, "holds": holds});
    let places = json!([
        {"kind": "named", "name": "list", "holds": [{"node": 7}]},
        {"kind": "attachment", "name": "note", "global": "g", "holds": [{"node": 3}]},
        in_call("record", "dbg_value", json!([{"arguments": [{"value": "i32 %x"}]}, {"node": 3}, {"node": 10}, {"node": 3}])),
        in_call("operands", "use", json!(["s"])),
        in_call("attachment", "note", json!([{"node": 3}])),
    ]);
    assert_eq!(all["places"], places);
    assert_eq!(export(""), json!({"nodes": [], "places": []}));
}

#[test]
fn each_node_is_there_once_and_is_held_by_something() {
    fn references(value: &Value, found: &mut HashSet<u64>) {
        found.extend(value["node"].as_u64());
        let items = value.as_array().into_iter().flatten();
        items
            .chain(value.as_object().into_iter().flat_map(|it| it.values()))
            .for_each(|it| references(it, found));
    }
    for text in [LIST, SHAPES, TREE] {
        let (all, mut held) = (export(text), HashSet::new());
        references(&all, &mut held);
        let nodes = all["nodes"].as_array().unwrap();
        assert_eq!(HashSet::from_iter(nodes.iter().map(|it| it["id"].as_u64().unwrap())), held);
        let defined =
            text.lines().filter(|it| it.starts_with('!') && it.as_bytes()[1].is_ascii_digit());
        assert_eq!(nodes.iter().filter(|it| it["kind"] != "DIExpression").count(), defined.count());
    }
}

#[test]
fn a_name_is_given_exactly() {
    let all = export(&format!("!n = !{{!0}}\n!0 = !DIBasicType(name: \"{ODD_NAME_IN_TEXT}\")"));
    assert_eq!(all["nodes"][0]["fields"]["name"], ODD_NAME);
}
