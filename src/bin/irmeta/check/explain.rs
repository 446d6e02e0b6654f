//! What the command says about rules. `docs/rules.md` is the table of their reasons and examples.

use std::io::{self, Write};

use irmeta::{Result, Rule};
use serde_json::json;

use super::Format;
use crate::files::Output;

const PAGE: &str = include_str!("../../../../docs/rules.md");

/// The info string and the content of the first fenced block, and the text before it.
fn fenced(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once("```")?;
    let (info, rest) = rest.split_once('\n')?;
    Some((info, rest.split_once("```")?.0, before))
}

/// What a line of a module defines.
fn defined(line: &str) -> Option<&str> {
    Some(line.split_once(" = ")?.0)
}

#[derive(Default)]
pub struct Explanation {
    /// In Markdown.
    pub reason: String,
    pub wrong: String,
    pub right: String,
    /// The lines that make a module of either example. `None` if they are only sketches.
    pub rest: Option<String>,
}

impl Explanation {
    pub fn of(rule: Rule) -> Explanation {
        Self::read(rule).unwrap_or_default()
    }

    fn read(rule: Rule) -> Option<Explanation> {
        let (info, example, prose) = fenced(PAGE.split_once(&format!("\n## {rule}\n"))?.1)?;
        let without = |mark: char| -> String {
            let lines = example.lines().filter(|line| !line.starts_with(mark));
            lines.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect()
        };
        let (wrong, right) = (without('+'), without('-'));
        let has_debug_info = ["!DI", "!dbg"].iter().any(|word| example.contains(word));
        let is_needed =
            |line: &&str| has_debug_info && !wrong.lines().any(|own| defined(own) == defined(line));
        let rest = fenced(PAGE)?.1.lines().filter(is_needed).map(|line| format!("{line}\n"));
        let rest = (info == "diff").then(|| rest.collect());
        let reason = prose.trim().split_once("\n\n")?.1.to_owned();
        Some(Explanation { reason, wrong, right, rest })
    }

    pub fn text(&self) -> String {
        let parts = [
            ("Wrong", &self.wrong[..]),
            ("Right", &self.right),
            ("Each is a module together with", self.rest.as_deref().unwrap_or_default()),
        ];
        let mut text = format!("{}\n", self.reason);
        for (title, lines) in parts.into_iter().filter(|part| !part.1.is_empty()) {
            text += &format!("\n{title}:\n\n");
            text.extend(lines.lines().map(|line| format!("    {line}\n")));
        }
        text
    }
}

fn entry(rule: Rule) -> serde_json::Value {
    json!({ "rule": rule.name(), "severity": rule.severity().to_string(), "summary": rule.summary() })
}

pub(super) fn explain(rule: Rule, format: Format) -> Result<()> {
    let it = Explanation::of(rule);
    match format {
        Format::Text => Output::default().write(|out| {
            Ok(write!(out, "{}[{rule}]: {}\n\n{}", rule.severity(), rule.summary(), it.text())?)
        }),
        Format::Json => {
            let (mut entry, rest) = (entry(rule), it.rest.as_deref().unwrap_or_default());
            entry["reason"] = it.reason.replace('\n', " ").into();
            entry["wrong"] = (it.wrong + rest).into();
            entry["right"] = (it.right + rest).into();
            entry["runnable"] = it.rest.is_some().into();
            Output::default().write_json(&entry)
        }
        Format::Sarif => Output::default().write_json(&super::sarif::log([rule], Vec::new())),
    }
}

fn write_list(out: &mut dyn Write) -> io::Result<()> {
    Rule::all().try_for_each(|rule| {
        writeln!(out, "{:22} {:8} {}", rule.name(), rule.severity().to_string(), rule.summary())
    })
}

pub(super) fn list_rules(format: Format) -> Result<()> {
    match format {
        Format::Text => Output::default().write(|out| Ok(write_list(out)?)),
        Format::Json => Output::default().write_json(&Rule::all().map(entry).collect()),
        Format::Sarif => Output::default().write_json(&super::sarif::log(Rule::all(), Vec::new())),
    }
}
