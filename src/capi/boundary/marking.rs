//! Which refused calls leave a module without something that their caller counts on.
//!
//! A C caller often does not look at a result, so such a call marks the module, and verifying it
//! fails. Both C APIs name their functions by what they do, so the first verb in the name decides.

use crate::api::Context;

#[rustfmt::skip]
const CHANGES: [&str; 19] = [
    "Add", "Append", "Build", "Clear", "Complete", "Create", "Declare", "Delete", "Erase",
    "Finalize", "Insert", "Kill", "Move", "Position", "Push", "Remove", "Replace", "Set", "Strip",
];

/// Such a call changes no module, but its null may be passed on where null means "none".
const MAKES: [&str; 2] = ["Address", "Const"];

const ASKS: [&str; 7] = ["Count", "Dispose", "Get", "Has", "Is", "Print", "Speller"];

/// What an exported function does, as far as its name says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Change,
    Make,
    Ask,
    Dispose,
    Unknown,
}

pub(crate) fn intent_of(function: &str) -> Intent {
    match verb_of(function) {
        Some("Dispose") => Intent::Dispose,
        Some(verb) if CHANGES.contains(&verb) => Intent::Change,
        Some(verb) if MAKES.contains(&verb) => Intent::Make,
        Some(_) => Intent::Ask,
        None => Intent::Unknown,
    }
}

/// Notes what the refusal of the exported function of this name, on these handles, has lost.
pub(super) fn mark(context: &mut Context, function: &str, handles: [u64; 4], message: &str) {
    match intent_of(function) {
        Intent::Change => {
            if let Some(module) = handles.into_iter().find_map(|it| context.module_around(it)) {
                context.ir.mark_refused(module, message);
            }
        }
        Intent::Make => context.ir.note_lost_constant(message),
        _ => {}
    }
}

fn verb_of(function: &str) -> Option<&str> {
    let starts = function.match_indices(char::is_uppercase).map(|(start, _)| start);
    let ends = starts.clone().skip(1).chain([function.len()]);
    let mut words = starts.zip(ends).map(|(start, end)| function[start..end].trim_end_matches('2'));
    let verb =
        words.find(|word| [&CHANGES[..], &MAKES, &ASKS].iter().any(|it| it.contains(word)))?;
    // `GetOrInsert` and `GetOrCreate` add what is not there.
    let adds =
        verb == "Get" && words.next() == Some("Or") || function == "LLVMGetIntrinsicDeclaration";
    Some(if adds { "Add" } else { verb })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_verb_decides() {
        for (name, verb) in [
            ("LLVMBuildCall2", Some("Build")),
            ("LLVMGetOrInsertComdat", Some("Add")),
            ("LLVMDIBuilderCreateFile", Some("Create")),
            ("LLVMGetInsertBlock", Some("Get")),
            ("LLVMConstAdd", Some("Const")),
            ("LLVMVerifyModule", None),
        ] {
            assert_eq!(super::verb_of(name), verb, "{name}");
        }
    }
}
