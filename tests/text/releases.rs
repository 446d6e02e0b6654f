//! Printing and checking for a release, which then has to read the result without a complaint.
//! `src/release/tests.rs` does that for each row of the table.

use std::fs;
use std::path::Path;
use std::process::Command;

use irmeta::{Field, Kind, Severity, Storage};

use super::llvm_tools::releases;
use super::*;

const FLOATS: &str = include_str!("cases/newer/floats.ll");
const LOCAL_ENTITIES: &str = include_str!("cases/newer/local-entities.ll");

fn read_by(version: u32, text: &str) -> Result<String, String> {
    try_opt(version, if version == 14 { &["-opaque-pointers"] } else { &[] }, text)
}

/// The errors for a release, or for the one that the text shows.
fn errors(version: Option<u32>, text: &str) -> Vec<String> {
    let (mut context, module) = read(text);
    let findings = match version {
        Some(version) => context.check_module_for(module, version),
        None => context.check_module(module),
    };
    let errors = findings.unwrap().into_iter().filter(|it| it.severity() == Severity::Error);
    errors.map(|it| it.message().to_owned()).collect()
}

/// The text for a release and the warnings, or the error.
fn printed_for(version: u32, text: &str) -> Result<(String, Vec<String>), String> {
    let (mut context, module) = read(text);
    let printed = context
        .print_module_to_vec(module, &PrintOptions::new().llvm_version(version).checked(true));
    Ok((
        String::from_utf8(printed.map_err(|error| error.to_string())?).unwrap(),
        context.take_warnings(),
    ))
}

fn changed(from: &str, to: &str) -> String {
    assert!(PROGRAM.contains(from), "{from}");
    PROGRAM.replacen(from, to, 1)
}

#[test]
fn records_become_calls_below_19_and_calls_become_records_from_19() {
    let (calls, warnings) = printed_for(18, PROGRAM).unwrap();
    assert!(warnings.is_empty());
    assert!(calls.contains("\ndeclare void @llvm.dbg.value(metadata, metadata, metadata)\n"));
    for version in releases() {
        for input in [PROGRAM, &calls] {
            let (text, _) = printed_for(version, input).unwrap();
            let form = if version < 19 {
                "\n  call void @llvm.dbg.value(metadata i32 %x, "
            } else {
                "\n    #dbg_value(i32 %x, "
            };
            assert!(text.contains(form) && opt(version, &text).contains(form), "{text}");
            assert_eq!(text.matches("llvm.dbg.value").count(), if version < 19 { 2 } else { 0 });
            assert_eq!(definitions(&text), definitions(PROGRAM));
        }
    }
}

#[test]
fn what_a_release_cannot_take_is_found_and_then_adapted_or_refused_with_a_position() {
    let cases = Vec::from_iter(fs::read_dir("tests/text/cases/older").unwrap());
    assert_eq!(cases.len(), 8);
    for path in cases.into_iter().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        for version in releases() {
            let is_taken = read_by(version, &text).is_ok();
            assert_eq!(errors(Some(version), &text).is_empty(), is_taken, "{path:?} in {version}");
            match printed_for(version, &text) {
                Ok((printed, _)) => assert!(opt(version, &printed).contains("!DILocalVariable")),
                Err(error) => assert!(!is_taken && error.starts_with("in.ll:"), "{error}"),
            }
        }
    }
}

#[test]
fn a_splat_is_spelled_out_and_a_string_literal_left_out() {
    let (text, warnings) = printed_for(16, include_str!("cases/older/splat.ll")).unwrap();
    assert!(text.contains("<2 x i32> <i32 1, i32 1>") && warnings.is_empty(), "{text}");
    let (text, warnings) = printed_for(14, &changed("name: \"count\", ", "")).unwrap();
    assert!(!opt(14, &text).contains("DIGlobalVariable") && text.contains("DILocalVariable"));
    assert!(matches!(&warnings[..], [it] if it.contains("string literals")), "{warnings:?}");
}

#[test]
fn files_of_later_releases_come_back_as_they_came_and_suit_every_target() {
    for text in [FLOATS, LOCAL_ENTITIES] {
        let (mut context, module) = read(text);
        assert_eq!(print(&mut context, module, PrintOptions::new().keep_numbers(true)), text);
        assert_eq!([errors(None, text), errors(Some(23), text)], [[""; 0]; 2]);
        let for_22 = errors(Some(22), text);
        assert!(!for_22.is_empty() && for_22.iter().all(|it| it.contains("it needs LLVM 23")));
        for version in releases() {
            let read = read_by(version, &printed_for(version, text).unwrap().0).unwrap();
            for node in ["!DILocalVariable(", "!DIGlobalVariable(", "!DIEnumerator("] {
                assert_eq!(read.matches(node).count(), text.matches(node).count(), "{version}");
            }
        }
    }
}

/// Each pair is what LLVM 22 and LLVM 23 print for one number.
#[test]
fn floats_keep_their_values_in_either_spelling() {
    for (ty, old, new) in [
        ("half", "0xH2E66", "9.997550e-02"),
        ("bfloat", "0xRFF80", "-inf"),
        ("float", "0x3FB99999A0000000", "1.000000e-01"),
        ("float", "0x3FF7154760000000", "f0x3FB8AA3B"),
        ("float", "0x7FF4000000000000", "+snan(0x200000)"),
        ("double", "0x400921FB54442D18", "f0x400921FB54442D18"),
        ("double", "0x7FF8000000000000", "+qnan"),
        ("double", "0xFFF8000000000001", "-nan(0x1)"),
        ("x86_fp80", "0xK3FFBCCCCCCCCCCCCCCCD", "1.000000e-01"),
        ("fp128", "0xL00000000000000013FFF000000000000", "f0x3FFF0000000000000000000000000001"),
    ] {
        let module = |it| format!("@g = global {ty} {it}\n\n!a = !{{!0}}\n\n!0 = !{{{ty} {it}}}\n");
        for text in [module(old), module(new)] {
            assert_eq!(reprinted(&text), text);
            assert_eq!(printed_for(22, &text).unwrap().0, module(old));
            assert_eq!(printed_for(23, &text).unwrap().0, module(new));
            for version in releases() {
                let read = opt(version, &printed_for(version, &text).unwrap().0);
                assert!(read.ends_with(&module(if version < 23 { old } else { new })), "{read}");
            }
        }
    }
}

/// The operands of the tuple in the first field of this name.
fn list<'a>(text: &'a str, field: &str) -> Vec<&'a str> {
    let definition = |node: &str| {
        text.lines().find_map(|line| line.strip_prefix(node)?.strip_prefix(" = ")).unwrap()
    };
    let Some((_, rest)) = text.split_once(&format!(" {field}: ")) else { return Vec::new() };
    let tuple = definition(rest.split([',', ')']).next().unwrap());
    tuple[2..tuple.len() - 1].split_terminator(", ").map(definition).collect()
}

#[test]
fn a_functions_entities_go_where_the_target_wants_them() {
    let (old, _) = printed_for(22, LOCAL_ENTITIES).unwrap();
    let (new, _) = printed_for(23, &old).unwrap();
    let sizes = |text| ["globals", "enums", "retainedNodes"].map(|field| list(text, field).len());
    assert_eq!([sizes(&old), sizes(&new)], [[1, 1, 6], [0, 0, 8]]);
    assert!(errors(Some(23), &old)[0].contains("LLVM 22 is the last that takes it"));
}

#[test]
fn a_static_variable_from_the_builder_suits_every_target() -> irmeta::Result<()> {
    let (mut cx, module) = read("@calls = global i32 0\ndefine void @f() {\n  ret void\n}\n");
    let file = [(Field::Filename, "a.c".into()), (Field::Directory, "/".into())];
    let file = (Field::File, cx.node(Kind::File, Storage::Uniqued, &file)?.into());
    let builder = cx.create_debug_builder(module, &[file, (Field::Language, 12u32.into())])?;
    let definition = [(Field::Name, "f".into()), file, (Field::SpFlags, 8u32.into())];
    let function = cx.debug_node(builder, Kind::Subprogram, &definition)?;
    let int = cx.debug_node(builder, Kind::BasicType, &[(Field::Name, "int".into())])?;
    let fields =
        [(Field::Name, "calls".into()), (Field::Scope, function.into()), (Field::Type, int.into())];
    let variable = cx.debug_global(builder, None, &fields)?;
    for (name, node) in [("f", function), ("calls", variable)] {
        cx.set_attachment(cx.find_global(module, name)?.unwrap(), "dbg", Some(node))?;
    }
    for version in releases().into_iter().chain([23]) {
        let options = PrintOptions::new().llvm_version(version);
        let speller = cx.create_speller(module, &options)?;
        cx.spell(speller, function)?;
        let printed = print(&mut cx, module, options.checked(true));
        for text in [&printed, &cx.spell_definitions(speller)?] {
            let sizes = ["globals", "retainedNodes"].map(|field| list(text, field).len());
            assert_eq!(sizes, if version < 23 { [1, 0] } else { [0, 1] }, "{text}");
        }
        assert!(!releases().contains(&version) || opt(version, &printed).contains("\"calls\""));
    }
    Ok(())
}

#[test]
fn the_release_that_a_file_shows_is_the_one_that_it_is_held_to() {
    let local = changed("scope: !2, file: !3, line: 1", "scope: !7, file: !3, line: 1");
    let from =
        |producer| local.replace("isOptimized", &format!("producer: \"{producer}\", isOptimized"));
    let floats = ["float +inf", "float 1.000000e-01"].map(|it| local.replace("i32 0", it));
    for text in ["clang version 23.1.0", "clang version 24.0.0git"].map(from).iter().chain(&floats)
    {
        assert!(errors(None, text)[0].starts_with("LLVM 23 lacks"), "{text}");
    }
    for text in [from("clang version 22.1.0"), from("Apple clang version 23.0"), local.clone()] {
        assert_eq!(errors(None, &text), [""; 0]);
    }
    let retained = local.replace("!{!11}", "!{!11, !0}").replace(", globals: !4", "");
    assert!(errors(None, &retained)[0].contains("LLVM 23"), "{:?}", errors(None, &retained));
}

#[test]
fn the_attachments_of_llvm_23_are_checked_from_that_release_on() {
    let (load, call) = ("%v = load float, ptr %p", "call void @f(ptr %p)");
    for (instruction, attachment, is_right) in [
        (load, "!nofpclass !{i32 3}", true),
        (load, "!nofpclass !{i32 0}", false),
        (call, "!nofpclass !{i32 3}", false),
        (call, "!inline_history !{ptr @f, null}", true),
        (call, "!inline_history !{i32 1}", false),
        (load, "!inline_history !{ptr @f}", false),
        (load, "!mem.cache_hint !{i32 0, !{!\"level\", i32 1}}", true),
        (load, "!mem.cache_hint !{i32 1, !{!\"level\", i32 1}}", false),
        (load, "!mem.cache_hint !{i32 0, !{!\"level\"}}", false),
        ("@g = global i8 0", "!elf_section_properties !{i32 1, i32 0}", true),
        ("@g = global i8 0", "!elf_section_properties !{i32 1}", false),
    ] {
        let text = match instruction.starts_with('@') {
            true => format!("{instruction}, {attachment}\n"),
            false => {
                format!("define void @f(ptr %p) {{\n{instruction}, {attachment}\nret void\n}}\n")
            }
        };
        assert_eq!(errors(Some(23), &text).is_empty(), is_right, "{text}");
        assert_eq!(errors(Some(22), &text), [""; 0]);
        for version in releases() {
            assert_eq!(read_by(version, &text).is_ok(), is_right || version < 23, "{text}");
        }
    }
}

#[test]
fn a_program_from_clang_runs_alike_through_each_release() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("releases");
    fs::create_dir_all(&folder).unwrap();
    fs::copy("tests/text/cases/ordinary.c", folder.join("a.c")).unwrap();
    let run = |script: &str| {
        let output =
            Command::new("sh").args(["-ec", script]).current_dir(&folder).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{script}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    for flags in ["-O0", "-O2", "-O2 -fno-math-errno"] {
        let text = run(&format!("clang-22 -Wall -Wextra {flags} -g -S -emit-llvm a.c -o -"));
        let expected = run(&format!("clang-22 {flags} a.c -lm; ./a.out"));
        for version in [16, 19] {
            fs::write(folder.join("a.ll"), printed_for(version, &text).unwrap().0).unwrap();
            let compile = format!("llc-{version} -relocation-model=pic -filetype=obj a.ll");
            assert_eq!(run(&format!("{compile}; cc a.o -lm; ./a.out")), expected);
            assert!(run("llvm-dwarfdump-22 a.o").contains("(\"calls\")"));
        }
    }
}

#[test]
fn names_that_a_release_does_not_know_are_written_as_numbers() {
    let text = changed("DW_LANG_C99", "DW_LANG_Zig")
        .replace("!DISubroutineType(", "!DISubroutineType(cc: DW_CC_LLVM_PreserveNone, ");
    let member = "!DIDerivedType(tag: DW_TAG_variable, name: \"s\", baseType: !5, flags: DIFlagStaticMember)";
    let text = format!("{text}!extra = !{{!100}}\n!100 = {member}\n");
    for version in releases() {
        let (printed, warnings) = printed_for(version, &text).unwrap();
        assert!(warnings.is_empty() && opt(version, &printed).contains("!DILocalVariable"));
        assert!(opt(22, &printed).contains("DW_LANG_Zig"));
    }
}

#[test]
fn an_assignment_is_a_value_before_llvm_16() {
    let record = "%p = alloca i32, !DIAssignID !100\n    #dbg_assign(i32 %x, !11, !DIExpression(), !100, i32* %p, !DIExpression(), !12)";
    let text = changed("  #dbg_value(i32 %x, !11, !DIExpression(), !12)", record)
        + "!100 = distinct !DIAssignID()\n";
    let (calls, _) = printed_for(16, &text).unwrap();
    assert!(opt(16, &calls).contains("call void @llvm.dbg.assign("));
    for input in [&text, &calls] {
        let (printed, warnings) = printed_for(14, input).unwrap();
        assert!(opt(14, &printed).contains("call void @llvm.dbg.value(metadata i32 %x, "));
        assert_eq!(warnings.len(), 2, "{warnings:?}");
    }
}

#[test]
fn a_version_out_of_range_and_a_record_without_an_older_form_are_errors() {
    assert!(printed_for(13, PROGRAM).unwrap_err().contains("from 14 to 23"));
    assert!(printed_for(24, PROGRAM).unwrap_err().contains("from 14 to 23"));
    let error = printed_for(21, &changed("#dbg_value", "#dbg_declare_value")).unwrap_err();
    assert!(error.contains("#dbg_declare_value") && error.starts_with("in.ll:8:5:"), "{error}");
}

#[test]
fn a_call_that_the_release_cannot_be_given_is_refused() {
    for (callee, version, cause) in [
        ("llvm.dbg.value", 22, "'llvm.dbg.value' has no form as a debug record"),
        ("use", 14, "lacks the node kind DIAssignID"),
    ] {
        let body = format!("call void @{callee}(metadata !0)\nret void");
        let (mut context, module) =
            read(format!("define void @f() {{\n{body}\n}}\n!0 = distinct !DIAssignID()\n"));
        let options = PrintOptions::new().llvm_version(version);
        let error = context.print_module_to_vec(module, &options).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}
