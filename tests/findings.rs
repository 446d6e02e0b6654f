//! Runs the cases in `ctests/findings/cases`, which carry their findings as comments.
//!
//! A case starts at a `;---` line and follows the text before the first of those. Each finding is
//! under its line, with a caret at its column. `BLESS=1` rewrites the comments and the rules'
//! summaries in the docs. `ctests/findings/agree-with-llvm` holds the same cases to LLVM.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use irmeta::{Context, Finding, Rule, Severity};

fn check(text: &str) -> Vec<Finding> {
    let mut context = Context::new();
    let module = context.read_module("case.ll", text).unwrap_or_else(|error| panic!("{error}"));
    context.check_module(module).unwrap()
}

fn expect_file(path: &Path, text: &str) {
    if std::env::var_os("BLESS").is_some() {
        fs::write(path, text).unwrap();
    }
    let old = fs::read_to_string(path).unwrap();
    for (index, (old, new)) in old.lines().zip(text.lines()).enumerate() {
        assert_eq!(old, new, "{}:{}", path.display(), index + 1);
    }
    assert_eq!(old.len(), text.len(), "{} ends differently", path.display());
}

fn is_expectation(line: &str) -> bool {
    line.strip_prefix(';').is_some_and(|rest| rest.trim_start().starts_with(['^', '<']))
}

/// The case with its findings under their lines. `<` stands for the first column.
fn annotated(common: &str, case: &str, rules: &mut Vec<Rule>) -> String {
    let findings = check(&format!("{common}{case}"));
    assert_eq!(findings.is_empty(), case.starts_with(";--- innocent"), "{case}{findings:#?}");
    rules.extend(findings.iter().map(Finding::rule));
    let (mut text, first_line) = (String::new(), common.lines().count() as u32 + 1);
    for (line, number) in case.lines().zip(first_line..) {
        writeln!(text, "{line}").unwrap();
        for finding in &findings {
            let at = finding.position().unwrap();
            let mark = match at.column as usize {
                _ if at.line.max(first_line) != number => continue,
                _ if at.line < first_line => format!("< line {}:", at.line),
                1 => "<".into(),
                column => format!("{:>1$}", "^", column - 1),
            };
            let shown = finding.to_string();
            let (_, message) = shown.lines().next().unwrap().split_once(": ").unwrap();
            writeln!(text, ";{mark} {message}").unwrap();
        }
    }
    text
}

#[test]
fn the_cases_have_their_findings_and_cover_every_rule() {
    let mut rules = Vec::from_iter(built_faults().iter().map(Finding::rule));
    rules.extend(check(&chain_of(LONG, BLOCK, "!3", IN_BLOCK)).iter().map(Finding::rule));
    for entry in fs::read_dir("ctests/findings/cases").unwrap() {
        let path = entry.unwrap().path();
        let mut parts = vec![String::new()];
        for line in fs::read_to_string(&path).unwrap().lines().filter(|l| !is_expectation(l)) {
            if line.starts_with(";--- ") {
                parts.push(String::new());
            }
            writeln!(parts.last_mut().unwrap(), "{line}").unwrap();
        }
        let cases = parts[1..].iter().map(|case| annotated(&parts[0], case, &mut rules));
        expect_file(&path, &(parts[0].clone() + &String::from_iter(cases)));
    }
    // These are the messages for the slips that LLVM-C can make, and no file can have.
    let built = fs::read_to_string("ctests/findings/built.expected").unwrap();
    let is_tested = |rule: &Rule| rules.contains(rule) || built.contains(&format!("[{rule}]"));
    let untested = Vec::from_iter(Rule::all().filter(|rule| !is_tested(rule)));
    assert_eq!(untested, []);
}

#[test]
fn the_docs_have_a_section_for_each_rule() {
    let path = Path::new("docs/rules.md");
    let old = fs::read_to_string(path).unwrap();
    let mut sections = old.split("\n## ");
    let mut text = sections.next().unwrap().to_owned();
    for rule in Rule::all() {
        let section = sections.clone().find(|it| it.starts_with(&format!("{rule}\n")));
        let rest = section.and_then(|it| it.splitn(3, "\n\n").nth(2));
        let rest = rest.unwrap_or_else(|| panic!("{rule} has no section"));
        let severity = if rule.severity() == Severity::Error { "Error" } else { "Warning" };
        write!(text, "\n## {rule}\n\n**{severity}.** {}\n\n{rest}", rule.summary()).unwrap();
    }
    expect_file(path, &text);
}

/// The findings of a module that is built with the faults which no file can have.
fn built_faults() -> Vec<Finding> {
    let build = |cx: &mut Context| -> irmeta::Result<_> {
        let module = cx.create_module("built")?;
        let forward = cx.temporary_tuple(&[])?;
        let inner = cx.tuple(&[Some(forward)])?;
        let cycle = cx.tuple(&[Some(inner)])?;
        cx.add_named_operand(module, "types", cycle)?;
        let mut findings = cx.check_module(module)?;
        cx.replace_all_uses(forward, Some(cycle))?;
        findings.extend(cx.check_module(module)?);
        cx.resolve_cycles(cycle)?;

        let module = cx.create_module("code")?;
        let (void, i32) = (cx.spelled_type("void")?, cx.int_type(32)?);
        let ty = cx.function_type(void, &[i32], false)?;
        let (f, g) = (cx.add_function(module, "f", ty)?, cx.add_function(module, "g", ty)?);
        let ty = cx.spelled_type("void (metadata)")?;
        let intrinsic = cx.add_function(module, "llvm.codeview.annotation", ty)?;
        let (own, foreign) = (cx.arguments(f)?[0], cx.arguments(g)?[0]);
        let wrapped = cx.value_as_metadata(own)?;
        let (operand, block) = (cx.metadata_as_value(Some(wrapped))?, cx.append_block(f, "")?);
        cx.add_instruction(block, void, "", "call void ?(metadata ?)", &[intrinsic, operand])?;
        cx.add_instruction(block, void, "", "ret void", &[])?;
        cx.replace_value(own, foreign)?;
        assert_eq!(cx.check_function(g)?, []);
        findings.extend(cx.check_function(f)?);
        Ok(findings)
    };
    build(&mut Context::new()).unwrap()
}

#[test]
fn names_stand_in_for_positions_in_a_module_that_was_built() {
    let findings = built_faults();
    let rules = Vec::from_iter(findings.iter().map(|finding| finding.rule().name()));
    assert_eq!(rules, ["temporary-node", "unresolved-cycle", "foreign-value"]);
    assert!(findings[0].message().ends_with("(reached from !types)"));
    assert_eq!(
        findings.last().unwrap().to_string(),
        "error[foreign-value]: metadata in function 'f' wraps an unnamed argument, which is in \
         function 'g'"
    );
    for finding in findings {
        assert_eq!(finding.position(), None);
        assert_eq!((finding.severity(), finding.fails_in_llvm()), (Severity::Error, true));
    }
}

#[test]
fn what_could_not_be_read_back_is_an_error_where_llvms_verifier_passes() -> irmeta::Result<()> {
    let mut cx = Context::new();
    let (module, other, i8) = (cx.create_module("a")?, cx.create_module("b")?, cx.int_type(8)?);
    let (near, far) = (cx.add_variable(module, "near", i8)?, cx.add_variable(other, "far", i8)?);
    let (scope, far) = (cx.temporary_tuple(&[])?, cx.value_as_metadata(far)?);
    let location = cx.location(1, 1, scope, None)?;
    let both = cx.tuple(&[Some(far), Some(location)])?;
    cx.set_attachment(near, "note", Some(both))?;
    cx.delete_temporary(scope)?;
    let findings = cx.check_module(module)?;
    let errors = findings.iter().filter(|finding| finding.severity() == Severity::Error);
    let errors = Vec::from_iter(errors.map(|it| (it.rule().name(), it.fails_in_llvm())));
    assert_eq!(errors, [("foreign-value", false), ("operand-kind", false)]);
    Ok(())
}

#[test]
fn a_missing_version_is_an_error_that_llvms_verifier_passes() {
    let [finding] = &check("!llvm.dbg.cu = !{}")[..] else { panic!("expected one finding") };
    assert_eq!((finding.severity(), finding.fails_in_llvm()), (Severity::Error, false));
}

/// Long enough that recursion would overflow the stack, and quadratic work would never end.
const LONG: usize = 20_000;

fn check_on_small_stack(text: String) -> Vec<Finding> {
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread.spawn(move || check(&text)).unwrap().join().unwrap()
}

#[test]
fn every_link_of_long_chains_is_checked() {
    let mut text = String::from("define void @f() !dbg !0 {\n");
    for link in 1..=LONG {
        writeln!(text, "  fence seq_cst, !dbg !{}", 2 * link + 1).unwrap();
    }
    text += "  ret void\n}\n!0 = distinct !DISubprogram()\n!1 = !DILocation(scope: !1000000)\n";
    text += "!1000000 = distinct !DISubprogram(name: \"other\")\n";
    for link in 1..=LONG {
        let (block, outer) = (2 * link, 2 * link - 2);
        writeln!(text, "!{block} = distinct !DILexicalBlock(scope: !{outer})").unwrap();
        let (location, site) = (block + 1, outer + 1);
        writeln!(text, "!{location} = !DILocation(scope: !{block}, inlinedAt: !{site})").unwrap();
    }
    let findings = check_on_small_stack(text);
    let foreign = findings.iter().find(|finding| finding.rule().name() == "foreign-location");
    assert_eq!(foreign.unwrap().count(), LONG);
}

const BLOCK: &str = "distinct !DILexicalBlock(scope: BEFORE, file: !1)";
const IN_BLOCK: &str = "ret void, !dbg !DILocation(line: 1, scope: LAST)";
const POINTER: &str = "distinct !DIDerivedType(tag: DW_TAG_pointer_type, baseType: BEFORE)";
const OF_TYPE: &str =
    "#dbg_value(ptr poison, !DILocalVariable(scope: !3, type: LAST), !DIExpression(), !4)
    ret void, !dbg !4";

/// A function whose code has the `LAST` of a chain of nodes, each of which has the one `BEFORE`.
fn chain_of(length: usize, node: &str, first: &str, code: &str) -> String {
    let name = |link: usize| if link == 0 { first.into() } else { format!("!{}", 9 + link) };
    let links = (1..=length)
        .map(|it| format!("{} = {}\n", name(it), node.replace("BEFORE", &name(it - 1))));
    let text = format!(
        "define void @f() !dbg !3 {{ {code} }}
         !llvm.dbg.cu = !{{!0}}
         !llvm.module.flags = !{{!2}}
         !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
         !1 = !DIFile(filename: \"a.c\", directory: \"\")
         !2 = !{{i32 2, !\"Debug Info Version\", i32 3}}
         !3 = distinct !DISubprogram(file: !1, type: !5, spFlags: DISPFlagDefinition, unit: !0)
         !4 = !DILocation(line: 1, scope: !3)
         !5 = !DISubroutineType(types: !{{null}})
         {}",
        String::from_iter(links)
    );
    text.replace("LAST", &format!("!{}", 9 + length))
}

/// The lengths are on either side of those at which `llc` 22 overflows 8 MB of stack.
#[test]
fn nesting_is_an_error_about_where_llvms_stack_overflows() {
    let call = "distinct !DILocation(line: 1, scope: !3, inlinedAt: BEFORE)";
    for (node, first, code, fine, fatal) in [
        (BLOCK, "!3", IN_BLOCK, 10_500, 11_700),
        (call, "!4", "ret void, !dbg LAST", 10_500, 11_700),
        (POINTER, "null", OF_TYPE, 35_000, 39_000),
    ] {
        assert_eq!(check_on_small_stack(chain_of(fine, node, first, code)), []);
        let [finding] = &check_on_small_stack(chain_of(fatal, node, first, code))[..] else {
            panic!("expected one finding")
        };
        assert_eq!((finding.rule().name(), finding.fails_in_llvm()), ("nesting-depth", false));
    }
}

#[test]
fn a_unit_may_list_the_import_of_a_block_up_to_llvm_16() {
    let import = "!DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !10, entity: !5)";
    let text = chain_of(1, BLOCK, "!3", IN_BLOCK)
        .replace("FullDebug", &format!("FullDebug, imports: !{{{import}}}"));
    let mut context = Context::new();
    let module = context.read_module("case.ll", text).unwrap();
    let counts = [16, 17].map(|release| context.check_module_for(module, release).unwrap().len());
    assert_eq!(counts, [0, 1]);
}

#[test]
fn a_node_that_has_no_position_or_name_is_told_by_the_last_that_has_one() -> irmeta::Result<()> {
    use irmeta::{Field, Kind, dwarf};
    let mut cx = Context::new();
    let module = cx.create_module("built")?;
    let file = cx.node(Kind::File, irmeta::Storage::Uniqued, &[(Field::Filename, "a.c".into())])?;
    let unit = [(Field::Language, dwarf::DW_LANG_C.into()), (Field::File, file.into())];
    let builder = cx.create_debug_builder(module, &unit)?;
    let pointer = [(Field::Tag, dwarf::DW_TAG_ptr_to_member_type.into())];
    let pointer = cx.debug_node(builder, Kind::DerivedType, &pointer)?;
    let fields = [
        (Field::Name, "field".into()),
        (Field::Type, pointer.into()),
        (Field::IsLocal, true.into()),
    ];
    cx.debug_global(builder, None, &fields)?;
    let [finding] = &cx.check_module(module)?[..] else { panic!("expected one finding") };
    assert!(finding.message().ends_with("'field')"), "{finding}");
    assert_eq!((finding.severity(), finding.fails_in_llvm()), (Severity::Error, false));
    Ok(())
}

#[test]
fn a_long_cycle_is_found_once() {
    let [finding] = &check_on_small_stack(chain_of(LONG, POINTER, "LAST", OF_TYPE))[..] else {
        panic!("expected one finding")
    };
    assert_eq!((finding.rule().name(), finding.severity()), ("type-cycle", Severity::Warning));
}

#[test]
fn dominance_is_judged_along_a_long_ladder_of_loops() {
    let mut text = String::from("define void @f(i1 %c) {\n  br i1 %c, label %b0, label %end\n");
    for rung in 0..LONG {
        let (back, next, used) = (rung / 2, rung + 1, rung.saturating_sub(1).min(rung / 3));
        let operand = if rung == 0 { "0".into() } else { format!("%v{used}") };
        writeln!(text, "b{rung}:\n  %v{rung} = add i8 {operand}, 1").unwrap();
        writeln!(text, "  br i1 %c, label %b{back}, label %b{next}").unwrap();
    }
    write!(text, "b{LONG}:\n  br label %end\nend:\n  %last = add i8 %v0, 1\n  ret void\n}}")
        .unwrap();
    let [finding] = &check_on_small_stack(text)[..] else { panic!("expected one finding") };
    assert!(finding.message().starts_with("the add '%last' in function 'f' uses '%v0'"));
}

#[test]
fn long_chains_of_structs_and_of_aliases_are_followed() {
    let mut text = String::new();
    for link in (1..=LONG).rev() {
        writeln!(text, "%t{link} = type {{ %t{0}, %t{0} }}", link - 1).unwrap();
        writeln!(text, "@a{link} = alias i8, ptr @a{}", link - 1).unwrap();
    }
    writeln!(text, "%t0 = type opaque\n@a0 = alias i8, ptr @a{LONG}").unwrap();
    writeln!(text, "declare void @f(ptr byval(%t{LONG}))").unwrap();
    let rules = Vec::from_iter(check_on_small_stack(text).iter().map(|it| it.rule().name()));
    assert_eq!(rules, ["invalid-alias", "invalid-attribute"]);
}

#[test]
fn an_instruction_in_unknown_syntax_that_a_caller_made_is_a_warning() -> irmeta::Result<()> {
    let mut cx = Context::new();
    let (module, void) = (cx.create_module("a")?, cx.spelled_type("void")?);
    let ty = cx.function_type(void, &[], false)?;
    let function = cx.add_function(module, "f", ty)?;
    let block = cx.append_block(function, "entry")?;
    cx.add_instruction(block, void, "", "br sideways", &[])?;
    let [finding] = &cx.check_function(function)?[..] else { panic!("expected one finding") };
    assert_eq!((finding.rule().name(), finding.fails_in_llvm()), ("unknown-syntax", false));
    Ok(())
}

#[test]
fn many_findings_on_one_line_each_have_their_column() {
    let strings = Vec::from_iter((0..LONG).map(|index| format!("!\"é{index:05}\"")));
    let list = strings.join(", ");
    let findings =
        check_on_small_stack(format!("!n = !{{!0}}\n!0 = !DISubroutineType(types: !{{{list}}})"));
    let columns = findings.iter().map(|finding| finding.position().unwrap().column as usize);
    assert!(columns.eq((0..LONG).map(|index| 33 + 11 * index)));
}
