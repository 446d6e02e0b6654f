//! Printing for older releases, each of which has to read the result without a complaint.

use super::*;

const RELEASES: [u32; 4] = [14, 16, 19, 22];

/// The text for a release and the warnings, or the error.
fn printed_for(version: u32, text: &str) -> Result<(String, Vec<String>), String> {
    let (mut context, module) = read(text);
    let printed = context.print_module_to_vec(module, &PrintOptions::new().llvm_version(version));
    Ok((
        String::from_utf8(printed.map_err(|error| error.to_string())?).unwrap(),
        context.take_warnings(),
    ))
}

/// The program with one more node, which `!extra` reaches.
fn with_node(node: &str) -> String {
    format!("{PROGRAM}!extra = !{{!100}}\n!100 = {node}\n")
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
    for version in RELEASES {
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

/// Each release gets a warning or an error exactly when it cannot read the feature itself.
#[test]
fn what_a_release_lacks_is_left_out_or_named() {
    let composite =
        |fields| with_node(&format!("!DICompositeType(tag: DW_TAG_structure_type, {fields})"));
    let label =
        |field| with_node(&format!("!DILabel(scope: !7, name: \"l\", file: !3, line: 1, {field})"));
    let operation =
        |steps| changed("!DIExpression(), !12)", &format!("!DIExpression({steps}), !12)"));
    let safe = [
        ("atomGroup", changed("column: 3, scope: !7", "column: 3, scope: !7, atomGroup: 1").replace("retainedNodes", "keyInstructions: true, retainedNodes")),
        ("dataSize", changed("size: 32", "size: 32, dataSize: 20")),
        ("DIFlagNameIsSimplified", changed("spFlags", "flags: DIFlagNameIsSimplified, spFlags")),
        ("targetFuncName", changed("spFlags", "targetFuncName: \"t\", spFlags")),
        ("nameTableKind", changed("emissionKind", "nameTableKind: Apple, emissionKind")),
        ("num_extra_inhabitants", composite("num_extra_inhabitants: 3")),
        ("specification", composite("specification: !DICompositeType(tag: DW_TAG_class_type)")),
        ("enumKind", composite("enumKind: DW_APPLE_ENUM_KIND_Open")),
        ("column", label("column: 2")),
        ("coroSuspendIdx", label("coroSuspendIdx: 0")),
        ("Min", changed("i32 2, !\"Debug", "i32 8, !\"Debug")),
        ("imports", changed("!11 = ", "!11000 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !7, entity: !5)\n!11 = ").replace("!{!11}", "!{!11, !11000}")),
    ];
    let unsafe_to_drop = [
        ("sourceLanguageName", changed("language: DW_LANG_C99", "sourceLanguageName: DW_LNAME_C")),
        ("bitStride", composite("bitStride: i64 3")),
        ("size", composite("size: !DIExpression(DW_OP_constu, 8)")),
        ("DISubrangeType", with_node("!DISubrangeType(name: \"r\", baseType: !5)")),
        (
            "DW_TAG_template_alias",
            with_node("!DIDerivedType(tag: DW_TAG_template_alias, baseType: !5)"),
        ),
        (
            "ptrauth",
            with_node("!DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !5, ptrAuthKey: 1)"),
        ),
        ("DW_OP_LLVM_extract_bits_zext", operation("DW_OP_LLVM_extract_bits_zext, 0, 8")),
        ("DW_OP_lt", operation("DW_OP_lit0, DW_OP_lt")),
        ("DW_OP_neg", operation("DW_OP_neg")),
        ("name", changed("name: \"count\", ", "")),
    ];
    for version in RELEASES {
        let (plain, _) = printed_for(version, PROGRAM).unwrap();
        let record = plain
            .lines()
            .find(|line| line.contains("i32 %x, ") && line.contains("dbg") && !line.contains("add"))
            .unwrap();
        let reads_itself = |text: &str| {
            // The feature alone is in question, so the record is given in the release's own form.
            let own = text.lines().find(|line| line.contains("#dbg_value")).unwrap();
            let expression = &own[own.find("!DIExpression").unwrap()..=own.find(')').unwrap()];
            let declaration = if version < 19 {
                "declare void @llvm.dbg.value(metadata, metadata, metadata)\n"
            } else {
                ""
            };
            let text =
                text.replace(own, &record.replace("!DIExpression()", expression)) + declaration;
            try_opt(version, &[], &text).is_ok()
        };
        for (name, text) in &safe {
            let (printed, warnings) = printed_for(version, text).unwrap();
            assert!(opt(version, &printed).contains("!DILocalVariable"), "{name} for {version}");
            assert_eq!(
                warnings.iter().any(|it| it.contains(name)),
                !reads_itself(text),
                "{name} for {version}"
            );
        }
        for (name, text) in &unsafe_to_drop {
            match printed_for(version, text) {
                Ok((printed, _)) => assert!(opt(version, &printed).contains("!DILocalVariable")),
                Err(error) => assert!(
                    error.contains(name) && !reads_itself(text),
                    "{name} for {version}: {error}"
                ),
            }
        }
    }
}

#[test]
fn names_that_a_release_does_not_know_are_written_as_numbers() {
    let text = changed("DW_LANG_C99", "DW_LANG_Zig")
        .replace("!DISubroutineType(", "!DISubroutineType(cc: DW_CC_LLVM_PreserveNone, ");
    let member = "!DIDerivedType(tag: DW_TAG_variable, name: \"s\", baseType: !5, flags: DIFlagStaticMember)";
    let text = format!("{text}!extra = !{{!100}}\n!100 = {member}\n");
    for version in RELEASES {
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
    assert!(printed_for(13, PROGRAM).unwrap_err().contains("from 14 to 22"));
    assert!(printed_for(23, PROGRAM).unwrap_err().contains("from 14 to 22"));
    let error = printed_for(21, &changed("#dbg_value", "#dbg_declare_value")).unwrap_err();
    assert!(error.contains("#dbg_declare_value") && error.contains("'twice'"), "{error}");
}

#[test]
fn a_call_that_the_release_cannot_be_given_is_refused() {
    for (callee, version, cause) in [
        ("llvm.dbg.valve", 22, "'llvm.dbg.valve' has no form as a debug record"),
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
