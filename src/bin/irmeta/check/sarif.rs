//! Findings in SARIF 2.1.0, which code-scanning services read.

use std::path::Path;

use irmeta::Rule;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};

use super::Entry;
use super::explain::Explanation;
use crate::files;

/// The names that stand where a rule would, for a file that could not be checked.
const FAILURES: [(&str, &str); 3] = [
    ("syntax", "The file is neither LLVM's text nor its bitcode."),
    ("limit", "The file is past one of irmeta's limits."),
    ("unreadable", "The file cannot be read."),
];

/// What a URI's path cannot have as it is.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// A relative path stays so, since services resolve it in their own copy of the sources.
fn uri(path: &Path) -> String {
    let scheme = if path.is_absolute() { "file://" } else { "" };
    let name =
        if files::is_standard(path) { b"stdin" } else { path.as_os_str().as_encoded_bytes() };
    format!("{scheme}{}", percent_encode(name, RESERVED))
}

/// A message takes braces for placeholders, and brackets for links.
fn message(text: &str) -> Value {
    let text = text.replace('{', "{{").replace('}', "}}").replace("](", "\\](");
    json!({ "text": text })
}

pub(super) fn result(path: &Path, entry: &Entry<'_>) -> Value {
    let mut place = json!({ "artifactLocation": { "uri": uri(path) } });
    if let Some(at) = entry.position {
        place["region"] = json!({ "startLine": at.line, "startColumn": at.column });
    }
    json!({
        "ruleId": entry.rule,
        "level": entry.severity.to_string(),
        "message": message(entry.message),
        "locations": [{ "physicalLocation": place }],
        "occurrenceCount": entry.count,
    })
}

fn descriptor(rule: Rule) -> Value {
    let explanation = Explanation::of(rule);
    json!({
        "id": rule.name(),
        "shortDescription": message(rule.summary()),
        "fullDescription": message(&explanation.reason.replace('\n', " ")),
        "help": message(&explanation.text()),
        "defaultConfiguration": { "level": rule.severity().to_string() },
    })
}

/// Whether a result has the rule of this name.
pub fn is_broken(results: &[Value], rule: &str) -> bool {
    results.iter().any(|result| result["ruleId"] == rule)
}

/// A log of one run, which describes `rules`.
pub fn log(rules: impl IntoIterator<Item = Rule>, results: Vec<Value>) -> Value {
    let failures = FAILURES.iter().filter(|(id, _)| is_broken(&results, id));
    let failures =
        failures.map(|(id, text)| json!({ "id": id, "shortDescription": { "text": text } }));
    let rules = Vec::from_iter(rules.into_iter().map(descriptor).chain(failures));
    let driver = json!({ "name": "irmeta", "version": env!("CARGO_PKG_VERSION"), "rules": rules });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "columnKind": "unicodeCodePoints", "results": results }],
    })
}
