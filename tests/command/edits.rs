//! `irmeta strip` and `irmeta remap`. The C tests hold stripping against `opt` itself.

use irmeta::{Context, PrintOptions};

use crate::support::*;

#[test]
fn stripping_leaves_hints_and_no_debug_info() {
    let stripped = output(&["strip", "-"], SHAPES);
    assert!(!["!DI", "!dbg", "#dbg_", "llvm.dbg"].iter().any(|word| stripped.contains(word)));
    for word in ["!tbaa", "!prof", "!llvm.loop", "llvm.loop.unroll.disable", "Debug Info Version"] {
        assert_eq!(stripped.matches(word).count(), SHAPES.matches(word).count(), "{word}");
    }
    assert_eq!(output(&["strip", "-"], &stripped), stripped);
}

fn list_with_calls() -> String {
    run(&["print", "-", "--llvm-version", "16"], LIST).out
}

#[test]
fn stripping_removes_old_calls_with_their_declarations() {
    let calls = list_with_calls();
    assert!(calls.contains("declare void @llvm.dbg.declare"));
    let flagless = LIST.replace("inbounds nuw", "inbounds");
    let code = |text| {
        Vec::from_iter(
            output(&["strip", "-"], text)
                .lines()
                .filter(|it| !it.starts_with('!') && !it.is_empty())
                .map(String::from),
        )
    };
    assert_eq!(code(&calls), code(&flagless));
}

#[test]
fn a_loop_id_loses_its_locations_or_goes() {
    let text = "define void @f() {
  br label %a, !llvm.loop !0
a:
  br label %a, !llvm.loop !1
}
!0 = distinct !{!0, !3, !{!3}}
!1 = distinct !{!1, !3, !{!\"followup\", !2}}
!2 = distinct !{!2, !3, !{!\"hint\"}}
!3 = !DILocation(line: 1, scope: !4)
!4 = distinct !DISubprogram(name: \"f\")
";
    let expected = "define void @f() {
  br label %a
a:
  br label %a, !llvm.loop !0
}
!0 = distinct !{!0, !1}
!1 = !{!\"followup\", !2}
!2 = distinct !{!2, !3}
!3 = !{!\"hint\"}
";
    assert_eq!(output(&["strip", "-"], text), expected);
}

#[test]
fn a_kind_is_stripped_alone() {
    let stripped = output(&["strip", "-", "--kind", "tbaa", "--kind", "!prof"], SHAPES);
    assert!(!["!tbaa", "branch_weights", "!prof"].iter().any(|word| stripped.contains(word)));
    assert_eq!(stripped.matches("!dbg").count(), SHAPES.matches("!dbg").count());
    let run = run(&["strip", "-", "--kind", "tbba"], SHAPES);
    assert!(run.status == 0 && run.out == SHAPES && run.err.contains("tbba"), "{}", run.err);
}

fn remap(text: &str, map: &str) -> String {
    output(&["remap", "-", "--prefix-map", map], text)
}

#[test]
fn remapping_changes_the_paths_and_nothing_else() {
    let calls = output(&["print", "-"], &list_with_calls());
    for text in [LIST, SHAPES, TREE, &calls] {
        assert_eq!(remap(text, "/build=/src"), text.replace("\"/build/", "\"/src/"));
        assert_eq!(remap(text, "/build/proj=/src"), text);
    }
}

#[test]
fn nodes_that_become_equal_merge() {
    let text = "!n = !{!0, !1}
!0 = !{!DIDerivedType(tag: DW_TAG_typedef, name: \"T\", file: !2, baseType: null)}
!1 = !{!DIDerivedType(tag: DW_TAG_typedef, name: \"T\", file: !3, baseType: null)}
!2 = !DIFile(filename: \"t.h\", directory: \"/a\")
!3 = !DIFile(filename: \"t.h\", directory: \"/b\")
";
    let expected = "!n = !{!0, !0}
!0 = !{!1}
!1 = !DIDerivedType(tag: DW_TAG_typedef, name: \"T\", file: !2, baseType: null)
!2 = !DIFile(filename: \"t.h\", directory: \"/b\")
";
    assert_eq!(remap(text, "/a=/b"), expected);
    let swapped = output(&["remap", "-", "--prefix-map", "/a=/b", "--prefix-map", "/b=/a"], text);
    let by_hand = text.replace("/a", "/c").replace("/b", "/a").replace("/c", "/b");
    assert_eq!(swapped, output(&["print", "-"], &by_hand));
}

#[test]
fn every_kind_of_path_is_remapped() {
    let text = "; ModuleID = '/a/x.c'
source_filename = \"/a/x.c\"
!llvm.dbg.cu = !{!0}
!llvm.gcov = !{!2}
!modules = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, isOptimized: false, runtimeVersion: 0, splitDebugFilename: \"/a/x.dwo\", emissionKind: FullDebug, sysroot: \"/a/sdk\")
!1 = !DIFile(filename: \"/a/x.c\", directory: \"/a\")
!2 = !{!\"/a/x.gcno\", !\"/a/x.gcda\", !0}
!3 = !DIModule(scope: null, name: \"M\", includePath: \"/a/m\", apinotes: \"/a/m.notes\")
";
    assert_eq!(remap(text, "/a=/b"), text.replace("/a", "/b"));
}

#[test]
fn kept_numbers_survive_remapping() {
    let text = "!n = !{!9}\n!9 = !{!4}\n!4 = !DIFile(filename: \"/a/x\", directory: \"\")\n!2 = !DIFile(filename: \"/a/y\", directory: \"\")\n";
    let out = output(&["remap", "-", "--prefix-map", "/a=/b", "--keep-numbers"], text);
    assert_eq!(out, text.replace("/a", "/b"));
}

#[test]
fn remapping_leaves_another_module_of_the_context_alone() {
    let mut context = Context::new();
    let [first, second] = [LIST; 2].map(|text| context.read_module("list.ll", text).unwrap());
    assert!(context.remap_paths(first, &[(b"/build", b"/src")]).unwrap());
    assert!(!context.remap_paths(first, &[(b"/build", b"/src")]).unwrap());
    assert_eq!(context.print_module_to_vec(second, &PrintOptions::new()).unwrap(), LIST.as_bytes());
}

#[test]
fn a_map_needs_an_old_prefix() {
    for map in ["/a", "=/b"] {
        let run = run(&["remap", "-", "--prefix-map", map], LIST);
        assert!(run.status == 2 && run.err.contains("expected OLD=NEW"), "{run:?}");
    }
}

#[test]
fn a_long_chain_is_remapped_and_stripped() {
    let file = |directory| {
        chain(100_000, &format!("!DIFile(filename: \"x\", directory: \"{directory}\")"))
    };
    assert!(remap(&file("/a"), "/a=/b") == file("/b"));
    let code = "define void @f() {\n  ret void, !llvm.loop !{null, !0}\n}\n";
    let links = chain(100_000, "!DILocation(line: 1, scope: !0)").replace("!chain = !{!0}\n", "");
    assert_eq!(
        output(&["strip", "-"], &format!("{code}{links}")),
        "define void @f() {\n  ret void\n}\n"
    );
}

#[test]
fn an_absolute_name_that_turns_relative_keeps_its_place() {
    let file = |name, directory| {
        format!("!n = !{{!0}}\n!0 = !DIFile(filename: \"{name}\", directory: \"{directory}\")\n")
    };
    assert_eq!(remap(&file("/w/app/a.c", "/w/app"), "/w/app=rel"), file("a.c", "rel"));
}
