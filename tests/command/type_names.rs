//! The names of types, against their sources and against `llvm-dwarfdump`.

use irmeta::dwarf::{DW_LANG_C_plus_plus, DW_LANG_C11, DW_LANG_Rust, Language};
use irmeta::{Context, Field, Kind};

use crate::support::*;

/// The types of the globals `v0`, `v1` and so on in a module's text.
fn names(text: &str, language: Language) -> Vec<String> {
    let mut context = Context::new();
    let module = context.read_module("a.ll", text).unwrap();
    let mut found = Vec::new();
    for variable in context.find_nodes(module, Kind::GlobalVariable).unwrap() {
        let name: &str = context.field_as(variable, Field::Name).unwrap();
        let ty = context.type_name(context.field_as(variable, Field::Type).unwrap(), language);
        found.extend(
            name[1..].parse::<u32>().ok().map(|at| (at, String::from_utf8(ty.unwrap()).unwrap())),
        );
    }
    found.sort();
    found.into_iter().map(|it| it.1).collect()
}

fn lines(types: &[&str], declare: impl Fn(usize, &str) -> String) -> String {
    types.iter().enumerate().map(|(at, ty)| declare(at, ty) + "\n").collect()
}

#[test]
fn cpp_is_spelled_as_llvm_spells_it() {
    let types = [
        "const char *",
        "char *const *",
        "const volatile int *",
        "int[3][4]",
        "int *[3]",
        "int (*)[3]",
        "int (*)(int, ...)",
        "void (*(*)(int))()",
        "int *(*)(char &, long &&)",
        "int n::S::*",
        "int (n::S::*)(int) const",
        "void (n::S::*)() &&",
        "n::S::E",
        "n::Alias *",
        "n::T<const n::S *, 3, true, char, int>",
        "(anonymous namespace)::Hidden *",
    ];
    let start = "namespace n { struct S { enum E {}; }; using Alias = S; template <class, int, bool, class...> struct T {}; }
                 namespace { struct Hidden {}; }\n";
    let scratch = Scratch::new();
    let declared = lines(&types, |at, ty| {
        format!("[[gnu::used]] __typeof__({}) v{at};", ty.replace("(anonymous namespace)::", ""))
    });
    scratch.file("a.cpp", &format!("{start}{declared}"));
    for flag in ["", "-gsimple-template-names"] {
        let text =
            scratch.output(&format!("clang++-22 -g {flag} -S -emit-llvm a.cpp -o a.ll; cat a.ll"));
        assert_eq!(names(&text, DW_LANG_C_plus_plus), types);
    }
    let dump = scratch.output("llc-22 -filetype=obj a.ll; llvm-dwarfdump-22 --regex --name='^v[0-9]+$' a.o | grep DW_AT_type");
    assert_eq!(Vec::from_iter(dump.lines().map(|line| line.split('"').nth(1).unwrap())), types);
}

#[test]
fn c_has_its_keywords() {
    let types = [
        "const struct s *",
        "enum e[2]",
        "union u *restrict",
        "int (*)(void)",
        "int (*)()",
        "int *(*[2])(char)",
        "_Atomic int",
        "char (*)[]",
    ];
    let scratch = Scratch::new();
    let declared = lines(&types, |at, ty| format!("__typeof__({ty}) v{at};"));
    scratch.file("a.c", &format!("struct s; union u; enum e {{ A }};\n{declared}"));
    assert_eq!(names(&scratch.output("clang-22 -g -S -emit-llvm a.c -o -"), DW_LANG_C11), types);
}

#[test]
fn rust_has_its_own_notation() {
    let types = ["[[u8; 2]; 3]", "&str", "(u8, bool)", "fn(u8) -> u8", "core::option::Option<u32>"];
    let values = ["[[0; 2]; 3]", "\"\"", "(0, true)", "|x| x", "None"];
    let scratch = Scratch::new();
    scratch
        .file("a.rs", &lines(&types, |at, ty| format!("pub static V{at}: {ty} = {};", values[at])));
    assert_eq!(
        names(&scratch.output("rustc -g --crate-type lib --emit llvm-ir a.rs -o -"), DW_LANG_Rust),
        types
    );
}

#[test]
fn a_type_without_end_has_a_name_that_ends() {
    for ty in [
        "!DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1)",
        "!DISubroutineType(types: !{!1, !1, !1})",
    ] {
        let text = format!(
            "!n = !{{!0}}\n!0 = distinct !DIGlobalVariable(name: \"v0\", type: !1)\n!1 = {ty}"
        );
        for language in [DW_LANG_C11, DW_LANG_Rust] {
            let name = &names(&text, language)[0];
            assert!(name.contains("...") && name.len() < 50_000, "{ty}");
        }
    }
}
