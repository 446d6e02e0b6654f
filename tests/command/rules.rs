//! `check --explain`, and `check --format sarif`.

use irmeta::Rule;
use serde_json::{Value, json};

use crate::support::*;

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn rules_broken(text: &Value) -> Vec<String> {
    let findings = parsed(&run(&["check", "--format=json", "-"], text.as_str().unwrap()).out);
    let rule = |finding: &Value| finding["rule"].as_str().unwrap().to_owned();
    findings.as_array().unwrap().iter().map(rule).collect()
}

#[test]
fn each_wrong_example_breaks_its_rule_alone_and_each_right_one_none() {
    let mut faults = Vec::new();
    for rule in Rule::all() {
        let it = parsed(&output(&["check", "--explain", rule.name(), "--format=json"], ""));
        assert!(it["reason"] != "" && it["wrong"] != it["right"], "{it}");
        if it["runnable"] == true {
            let (wrong, right) = (rules_broken(&it["wrong"]), rules_broken(&it["right"]));
            let holds =
                wrong.iter().all(|it| it == rule.name()) && !wrong.is_empty() && right.is_empty();
            faults.extend((!holds).then(|| format!("{rule}: {wrong:?} and {right:?}")));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_explanation_has_the_summary_the_reason_and_both_examples() {
    assert_eq!(
        output(&["check", "--explain", "token-use"], ""),
        "error[token-use]: A `token` is chosen by `phi` or `select`, or passes through a plain function.

LLVM has to see which instruction made a token.

Wrong:

    declare void @f(token)

Right:

    declare void @f(ptr)
"
    );
    let unknown = run(&["check", "--explain", "no-such-rule"], "");
    assert_eq!((unknown.status, &*unknown.out), (2, ""));
    assert!(unknown.err.contains("--list-rules"), "{}", unknown.err);
}

#[test]
fn sarif_has_each_finding_with_its_place_and_its_rule() {
    let scratch = Scratch::new();
    let text = "!a = !{!0}\n!0 = !DIBasicType(name: \"é{0}[a](b)\", size: 32, encoding: 0)\n";
    let (file, missing) = (scratch.file("a #1.ll", text), "no/such é.ll");
    let checked = run(&["check", "--format=sarif", &file, missing], "");
    assert_eq!((checked.status, &*checked.err), (2, ""));
    let log = parsed(&checked.out);
    assert_eq!(log["version"], "2.1.0");

    let [finding, failure] = &log["runs"][0]["results"].as_array().unwrap()[..] else {
        panic!("{log}")
    };
    let place = &finding["locations"][0]["physicalLocation"];
    let uri = place["artifactLocation"]["uri"].as_str().unwrap();
    assert!(uri.starts_with("file:///") && uri.ends_with("/a%20%231.ll"), "{uri}");
    assert_eq!(place["region"], json!({ "startLine": 2, "startColumn": 49 }));
    assert_eq!([&finding["ruleId"], &finding["level"]], ["missing-encoding", "warning"]);
    assert!(finding["message"]["text"].as_str().unwrap().contains(r"'é{{0}}[a\](b)'"), "{finding}");
    assert_eq!(
        failure["locations"],
        json!([{ "physicalLocation": { "artifactLocation": { "uri": "no/such%20%C3%A9.ll" } } }])
    );
    let rules = log["runs"][0]["tool"]["driver"]["rules"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(rules.iter().map(|it| &it["id"])),
        ["missing-encoding", "unreadable"]
    );
}

#[test]
fn sarif_of_a_clean_file_has_a_run_without_results() {
    let log = parsed(&output(&["check", "--format=sarif", "-"], LIST));
    assert_eq!(log["runs"][0]["results"], json!([]));
}
