//! Holds the table against the real releases. `IRMETA_TEST_LLVMS` names them; see `make releases`.

use std::collections::HashSet;
use std::process::Command;

use super::difference::Subject;
use super::target::DIFFERENCES;
use super::{Survey, Target, intrinsics};
use crate::code::Intrinsic;
use crate::module::Ir;
use crate::version::{NEWEST_LLVM, OLDEST_BITCODE, OLDEST_LLVM, Release};
use crate::{Context, PrintOptions, Severity};

#[path = "../../tests/llvm_tools/mod.rs"]
mod llvm_tools;

fn releases() -> Vec<Release> {
    llvm_tools::releases().into_iter().map(|release| release.try_into().unwrap()).collect()
}

/// A paragraph of `cases.txt`.
struct Case(&'static str);

fn cases() -> impl Iterator<Item = Case> {
    include_str!("cases.txt").split("\n\n").skip(1).map(Case)
}

impl Case {
    fn lines(&self, place: &str) -> impl Iterator<Item = &'static str> {
        let lines = self.0.lines().map(|line| line.split_once(' ').unwrap_or((line, "")));
        lines.filter(move |line| line.0 == place).map(|line| line.1)
    }

    fn has(&self, place: &str) -> bool {
        self.lines(place).next().is_some()
    }

    fn text(&self) -> String {
        let all = |place, before: &str| {
            String::from_iter(self.lines(place).map(|it| [before, it].concat()))
        };
        let (first, mut top, mut code) =
            (all("first", "\n"), all("top", "\n"), all("code", "\n  "));
        for call in self.lines("intrinsic") {
            let (start, arguments) = call.split_at(call.find('@').unwrap());
            let (name, arguments) = arguments[..arguments.len() - 1].split_once('(').unwrap();
            let types = arguments.split(", ").filter_map(|it| Some(it.rsplit_once(' ')?.0));
            top += &format!("\ndeclare {start}{name}({})", Vec::from_iter(types).join(", "));
            code += &format!("\n  call {call}");
        }
        let expression = format!("!DIExpression({})", all("expression", ""));
        let statement = match self.has("records") {
            true => format!("#dbg_value(i32 %x, !6, {expression}, !7)"),
            false => {
                top += "\ndeclare void @llvm.dbg.value(metadata, metadata, metadata)";
                format!(
                    "call void @llvm.dbg.value(metadata i32 %x, metadata !6, metadata {expression}), !dbg !7"
                )
            }
        };
        for (place, list) in [("node", "extra"), ("listed", "llvm.dbg.cu")] {
            top.extend(self.lines(place).map(|node| format!("\n!{list} = !{{!10}}\n!10 = {node}")));
        }
        let (unit, function, last) = (all("unit", ", "), all("function", ", "), all("last", "\n"));
        format!(
            r#"{first}
define void @f(i32 %x, ptr %p) !dbg !4 {{
  {statement}{code}
  ret void, !dbg !7
}}
{top}
!llvm.dbg.cu = !{{!0}}
!llvm.module.flags = !{{!2}}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug{unit})
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{{i32 2, !"Debug Info Version", i32 3}}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = distinct !DISubprogram(name: "f", file: !1, type: !5, spFlags: DISPFlagDefinition, unit: !0{function})
!5 = !DISubroutineType(types: !{{null}})
!6 = !DILocalVariable(name: "x", scope: !4, type: !3)
!7 = !DILocation(line: 1, scope: !4){last}
"#
        )
    }
}

/// What a release's `opt` makes of a file, unless it complains.
fn opt(release: Release, flag: &str, file: &[u8]) -> Result<Vec<u8>, String> {
    let flags =
        Vec::from_iter([flag].into_iter().chain((release == 14).then_some("-opaque-pointers")));
    llvm_tools::try_tool("opt", release.into(), &flags, file)
}

fn read_by(release: Release, file: &[u8]) -> Result<String, String> {
    opt(release, "-S", file).map(|text| String::from_utf8_lossy(&text).into())
}

/// The names after `llvm.` among the strings of the library that a release's tools load.
fn intrinsics_of(release: Release) -> HashSet<String> {
    let library =
        format!("ldd $(realpath $(command -v opt-{release})) | awk '/=>.*libLLVM/ {{ print $3 }}'");
    let names = format!("strings $({library}) | sed -n 's/^llvm[.]//p'");
    let names = Command::new("sh").args(["-c", &names]).output().unwrap().stdout;
    let names = HashSet::from_iter(String::from_utf8(names).unwrap().lines().map(String::from));
    assert!(names.contains("memcpy"), "opt-{release} has to load a libLLVM");
    names
}

/// What is wrong with how a case is checked and printed for a release.
fn fault(case: &Case, release: Release) -> Option<String> {
    let (text, mut context) = (case.text(), Context::new());
    let module = context.read_module("case.ll", &*text).unwrap_or_else(|error| panic!("{error}"));
    let unchanged = context.print_module_to_vec(module, &PrintOptions::new()).unwrap();
    // A release gives attributes to the intrinsics that it knows. Any other fails to link.
    let is_unknown = |line: &str| {
        line.starts_with("declare")
            && line.contains(" @llvm.")
            && !line.contains(") #")
            && !line.contains(" immarg")
            && !line.contains("other")
    };
    let takes = |text: &[u8]| {
        read_by(release, text)
            .and_then(|read| if read.lines().any(is_unknown) { Err(read) } else { Ok(read) })
    };

    let findings = context.check_module_for(module, release.into()).unwrap();
    // The release only reads the module here.
    let error =
        findings.iter().find(|it| it.severity() == Severity::Error && !it.endangers_generation());
    match (error, takes(text.as_bytes())) {
        (None, Err(complaint)) => return Some(format!("the check misses: {complaint}")),
        (Some(error), Ok(_)) if !case.has("unseen") => {
            return Some(format!("the check is wrong: {error}"));
        }
        _ => {}
    }
    for keep in [false, true] {
        let options =
            PrintOptions::new().llvm_version(release.into()).checked(true).keep_numbers(keep);
        match context.print_module_to_vec(module, &options) {
            Ok(printed) if error.is_none() && printed == text.as_bytes() => {}
            Ok(printed) => match takes(&printed) {
                Ok(read) if read.contains("!DILocalVariable(name: \"x\"") => {}
                other => {
                    return Some(format!("{other:?} for\n{}", String::from_utf8_lossy(&printed)));
                }
            },
            Err(refusal) if error.is_some() && refusal.position().is_some() => {}
            Err(refusal) => return Some(format!("wrongly refused: {refusal}")),
        }
        if error.is_none() && !context.take_warnings().is_empty() && !case.0.contains('^') {
            return Some("a warning about what the release takes".into());
        }
    }
    let again = context.print_module_to_vec(module, &PrintOptions::new()).unwrap();
    (again != unchanged).then(|| "the module has changed".into())
}

/// What is wrong with a case as bitcode, be that the release's or ours for it.
fn fault_in_bitcode(case: &Case, release: Release) -> Option<String> {
    let options = PrintOptions::new().llvm_version(release.into()).checked(true);
    let (mut context, mut ours) = (Context::new(), Vec::new());
    let module = context.read_module("<stdin>", case.text()).unwrap();
    let text =
        context.print_module_to_vec(module, &options).ok().filter(|_| !case.has("textual"))?;
    let theirs = opt(release, "-f", &text).ok()?;
    let shown = read_by(release, &theirs).ok()?;
    // Most need no second trip, which evens out the upgrades that LLVM makes as it reads.
    let differs = |what: &str, text: Result<String, String>| {
        let reread = |text: &String| read_by(release, &opt(release, "-f", text.as_bytes())?);
        let settles = |it| reread(it).is_ok_and(|it| it == shown || Ok(it) == reread(&shown));
        let is_same = text.as_ref().is_ok_and(|it| *it == shown || settles(it));
        (!is_same).then(|| format!("{what} {text:?}, not {shown:?}"))
    };
    if release >= OLDEST_BITCODE {
        if let Err(refusal) = context.write_bitcode(module, &options, &mut ours) {
            return Some(format!("wrongly refused: {refusal}"));
        }
        if let fault @ Some(_) = differs("written as", read_by(release, &ours)) {
            return fault;
        }
    }
    let mut context = Context::new();
    let read = context.read_module("<stdin>", theirs);
    let printed = read.and_then(|module| context.print_module_to_vec(module, &PrintOptions::new()));
    differs(
        "read as",
        printed.map(|it| String::from_utf8(it).unwrap()).map_err(|it| it.to_string()),
    )
}

#[test]
fn each_release_reads_what_is_printed_for_it_and_complains_of_what_the_check_finds() {
    assert_no(fault);
}

#[test]
fn bitcode_from_and_for_each_release_says_what_its_text_says() {
    assert_no(fault_in_bitcode);
}

fn assert_no(fault: fn(&Case, Release) -> Option<String>) {
    let faults_under = |release: Release| {
        let faults = cases().filter_map(|case| {
            Some(format!("LLVM {release}:\n{}\n{}\n", case.0, fault(&case, release)?))
        });
        Vec::from_iter(faults)
    };
    let faults: Vec<_> = std::thread::scope(|scope| {
        let threads =
            Vec::from_iter(releases().into_iter().map(|it| scope.spawn(move || faults_under(it))));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_row_has_a_case() {
    let mut unmet = Vec::from_iter(DIFFERENCES.iter());
    for case in cases() {
        let mut ir = Ir::default();
        let module =
            crate::text::read_module(&mut ir, b"case.ll", case.text().into_bytes().into()).unwrap();
        for release in OLDEST_LLVM..=NEWEST_LLVM {
            let mut survey = Survey::new(&ir, module, Target::new(Some(release)));
            survey.module();
            for found in survey.finish().found {
                unmet.retain(|&row| !std::ptr::eq(row, found.difference));
            }
        }
    }
    let unmet = Vec::from_iter(unmet.iter().map(|row| (row.what, row.lacking)));
    assert!(unmet.is_empty(), "{unmet:?}");
}

#[test]
fn the_list_of_intrinsics_has_those_that_each_release_lacks() {
    for release in releases().into_iter().filter(|&release| release <= crate::version::DEFAULT_LLVM)
    {
        let names = intrinsics_of(release);
        let rows = intrinsics::new_ones().filter(|row| row.is_lacked_by(release));
        let words = |subject| if let Subject::Intrinsics(words, _) = subject { words } else { "" };
        let listed =
            HashSet::<&str>::from_iter(rows.flat_map(|row| words(row.subject).split_whitespace()));
        for intrinsic in (0..20_000).filter_map(Intrinsic::from_number) {
            let name = str::from_utf8(intrinsic.name()).unwrap().trim_start_matches("llvm.");
            let mut families = name.match_indices('.').map(|(at, _)| format!("{}.*", &name[..at]));
            let is_listed = listed.contains(name) || families.any(|it| listed.contains(&*it));
            let is_right = is_listed != names.contains(name) || name.starts_with("dbg.");
            assert!(is_right, "{name} in LLVM {release}");
        }
    }
}
