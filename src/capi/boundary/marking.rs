//! Which refused calls leave a module without something that their caller counts on.
//!
//! A C caller often does not look at a result, so such a call marks the module, and verifying it
//! fails. Both C APIs name their functions by what they do, so the first verb in the name decides.

#[rustfmt::skip]
const CHANGES: [&str; 18] = [
    "Add", "Append", "Build", "Clear", "Complete", "Create", "Declare", "Delete", "Erase",
    "Finalize", "Insert", "Move", "Position", "Push", "Remove", "Replace", "Set", "Strip",
];

const ASKS: [&str; 7] = ["Count", "Dispose", "Get", "Has", "Is", "Print", "Speller"];

/// Whether the exported function of this name adds to a module or changes it.
pub(super) fn changes_a_module(function: &str) -> bool {
    let starts = function.match_indices(char::is_uppercase).map(|(start, _)| start);
    let ends = starts.clone().skip(1).chain([function.len()]);
    let mut words = starts.zip(ends).map(|(start, end)| function[start..end].trim_end_matches('2'));
    match words.find(|word| CHANGES.contains(word) || ASKS.contains(word)) {
        // `GetOrInsert` and `GetOrCreate`
        Some("Get") => words.next() == Some("Or") || function == "LLVMGetIntrinsicDeclaration",
        verb => verb.is_some_and(|verb| CHANGES.contains(&verb)),
    }
}

#[cfg(test)]
mod tests {
    use super::changes_a_module;

    #[test]
    fn the_first_verb_decides() {
        for name in ["LLVMBuildCall2", "LLVMGetOrInsertComdat", "LLVMDIBuilderCreateFile"] {
            assert!(changes_a_module(name), "{name}");
        }
        for name in ["LLVMGetInsertBlock", "LLVMBlockAddress", "LLVMVerifyModule"] {
            assert!(!changes_a_module(name), "{name}");
        }
    }
}
