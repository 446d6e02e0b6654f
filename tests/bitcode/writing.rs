//! What LLVM makes of our bitcode, and what is not written.

use irmeta::{Field, Kind, Storage};

use super::*;

#[test]
fn each_release_shows_ours_as_it_shows_its_own() {
    for release in releases().into_iter().filter(|&release| release >= 16) {
        for text in [CODE, PROGRAM] {
            let theirs = assembled(release, printed(text, Some(release)));
            for source in [text.as_bytes(), &theirs] {
                let ours = written(source, Some(release));
                assert_same(&shown_by(release, &ours), &shown_by(release, &theirs));
            }
        }
    }
}

/// LLVM's own bitcode of this has `ptr @g` or the like in the place of the string.
#[test]
fn metadata_among_variable_arguments_reaches_llvm_as_it_is() {
    let call = "call void (...) @g(ptr @f, metadata !\"mode\", i32 %x, metadata !\"end\")";
    let text = format!("declare void @g(...)\ndefine void @f(i32 %x) {{\n{call}\nret void\n}}");
    for release in releases().into_iter().filter(|&release| release >= 16) {
        let ours = written(&text, Some(release));
        assert!(shown_by(release, &ours).contains(call) && printed(&ours, None).contains(call));
    }
}

#[test]
fn the_bytes_do_not_depend_on_what_else_the_context_holds() {
    let (mut context, _) = read(PROGRAM.replace("twice", "other") + "!kinds = !{!99}\n!99 = !{}");
    context.attachment_kind_id("unused").unwrap();
    let (module, mut again) = (context.read_module("<stdin>", PROGRAM).unwrap(), Vec::new());
    context.write_bitcode(module, &options(None), &mut again).unwrap();
    assert!(again == written(PROGRAM, None));
    assert!(written(&again, None) == again);
}

#[test]
fn apples_systems_get_the_wrapper() {
    for triple in ["arm64-apple-ios17.0", "x86_64-apple-macosx14", "thumbv7m-none-none-macho"] {
        let text = format!("target triple = \"{triple}\"\n");
        let (ours, theirs) = (written(&text, None), assembled(22, &text));
        // All of the header but the size.
        assert_eq!((&ours[..12], &ours[16..24]), (&theirs[..12], &theirs[16..24]), "{triple}");
        assert!(printed(&theirs, None).contains(&text) && shown_by(22, &ours).contains(&text));
    }
}

#[test]
fn what_bitcode_cannot_hold_is_refused_with_its_position() {
    let function = |body| format!("define void @f(ptr %p) {{\n{body}\n}}\n");
    for (text, cause) in [
        (function("%x = future i32 1\nret void"), "future"),
        (function("%x = load i32, ptr %p"), "terminator"),
        (function("%x = add i32 %p, 1\nret void"), "'%p'"),
        ("@g = external global %Missing\n".into(), "Missing"),
    ] {
        let error = try_write(&text, None).unwrap_err();
        assert!(error.message().contains(cause) && error.position().is_some(), "{error}");
    }
}

#[test]
fn a_release_before_16_and_what_a_release_lacks_are_refused() {
    assert!(try_write(PROGRAM, Some(15)).unwrap_err().message().contains("print text"));
    let text = PROGRAM.replace("#dbg_value", "#dbg_declare_value");
    assert!(try_write(text, Some(21)).unwrap_err().message().contains("#dbg_declare_value"));
}

#[test]
fn what_a_release_lacks_is_found_wherever_metadata_holds_it() {
    for (old, new) in [
        ("value(i32 %x", "value(b8 1"),
        ("value(i32 %x", "value(!DIArgList(b8 1)"),
        ("!9 = !{!5, !5}", "!9 = !{!5, b8 1}"),
    ] {
        let text = PROGRAM.replace(old, new);
        assert!(try_write(&text, None).unwrap_err().message().contains("byte types"), "{new}");
        assert!(printed(written(&text, Some(23)), None).contains(new));
    }
}

#[test]
fn a_temporary_node_is_refused() -> Result<()> {
    let (mut context, module) = read(PROGRAM);
    let ahead = context.node(Kind::BasicType, Storage::Temporary, &[(Field::Name, "T".into())])?;
    context.add_named_operand(module, "ahead", ahead)?;
    let error = context.write_bitcode(module, &options(None), Vec::new()).unwrap_err();
    assert!(error.message().contains("temporary"), "{error}");
    Ok(())
}

#[test]
fn a_long_chain_of_nodes_takes_no_stack() {
    let links = String::from_iter((0..50_000).map(|at| format!("!{at} = !{{!{}}}\n", at + 1)));
    let text = format!("!chain = !{{!0}}\n\n{links}!50000 = !{{!0}}\n");
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    let survives = move || printed(written(&text, None), None).ends_with(&text);
    assert!(thread.spawn(survives).unwrap().join().unwrap());
}
