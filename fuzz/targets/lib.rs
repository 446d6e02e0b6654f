//! What the targets hold messages and printed text to.

use std::collections::HashSet;

use irmeta::{Context, PrintOptions, Severity};

pub fn is_bitcode(file: &[u8]) -> bool {
    file.starts_with(b"BC\xc0\xde") || file.starts_with(b"\xde\xc0\x17\x0b")
}

/// Asserts that a message cannot steer a terminal.
pub fn assert_is_plain(message: &impl ToString) {
    assert!(!message.to_string().contains(|c: char| c.is_control() && c != '\n'));
}

/// A module as it prints, and whether the checker has an error for it.
pub struct Printed {
    pub text: Vec<u8>,
    pub has_error: bool,
}

/// Reads, checks and prints.
pub fn pass(text: &[u8], options: &PrintOptions) -> irmeta::Result<Printed> {
    let mut context = Context::new();
    let module = context.read_module("fuzz.ll", text)?;
    let findings = context.check_module(module).expect("a module can be checked");
    for finding in &findings {
        assert!(finding.position().is_some(), "no position: {finding}");
        assert_is_plain(finding);
    }
    let has_error = findings.iter().any(|finding| finding.severity() == Severity::Error);
    let text = context.print_module_to_vec(module, options).expect("what was read prints");
    Ok(Printed { text, has_error })
}

/// Some different nodes print alike, such as types of size 0 and of no size, and are then one.
fn defines_a_node_twice(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let definitions = text.lines().filter(|line| line.starts_with('!'));
    let mut seen = HashSet::new();
    !definitions.filter_map(|line| line.split_once(" = !")).all(|(_, node)| seen.insert(node))
}

/// Asserts that printed text reads back unchanged, and has no new error.
pub fn assert_reads_back(first: &Printed, options: &PrintOptions) {
    let shown = String::from_utf8_lossy(&first.text);
    let second = pass(&first.text, options).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    if !defines_a_node_twice(&first.text) {
        let again = String::from_utf8_lossy(&second.text);
        assert!(first.text == second.text, "printed as\n{shown}\nand then as\n{again}");
        // An error can go, since a field that a node has no use for is not printed.
        assert!(first.has_error || !second.has_error, "printing brought an error to\n{shown}");
    }
}
