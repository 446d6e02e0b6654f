//! What LLVM writes, whole and damaged.

use irmeta::{Error, ErrorKind, Severity};

use super::*;

fn refusal(file: &[u8]) -> Error {
    Context::new().read_module("in.bc", file).unwrap_err()
}

#[test]
fn the_bitcode_of_each_release_prints_as_that_release_shows_it() {
    for release in releases() {
        // LLVM 23 reads our lines of assembly, and shows them as one.
        let code = CODE.replace("module asm", if release < 23 { "module asm" } else { ";" });
        for text in [&code, PROGRAM].into_iter().skip((release < 16).into()) {
            let bitcode = assembled(release, printed(text, Some(release)));
            assert_same(&printed(&bitcode, None), &shown_by(release, &bitcode));
            let (context, module) = read(&bitcode);
            let producer = context.bitcode_producer(module).unwrap().unwrap();
            assert!(producer.starts_with(&format!("LLVM{release}.")), "{producer}");
        }
    }
}

#[test]
fn what_a_release_upgrades_only_in_bitcode_is_upgraded_as_there() {
    let targets = [
        ("x86_64-pc-linux", "e-m:e-i64:64-f80:128-n8:16:32:64-S128"),
        ("x86_64-pc-linux", "e-m:e-n8-i64:64"),
        ("x86_64-pc-linux", ""),
        ("i686-pc-windows-msvc", "e-m:x-p:32:32-i64:64-f80:32-n8:16:32-S32"),
        ("i386-pc-elfiamcu", "e-m:e-p:32:32-i64:32-f64:32-n8"),
        ("arm64-apple-ios", "e-m:o-i64:64-i128:128-n32:64-S128"),
        ("riscv64", "e-m:e-p:64:64-i64:64-n64-S128"),
        ("loongarch64", "e-m:e-p:64:64-i64:64-n64-S128"),
        ("mips64el", "e-m:e-i64:64-n32:64-S128"),
        ("mips64", "E-m:m-p:32:32-i64:64-n32-S64"),
        ("powerpc64-ibm-aix", "E-m:a-Fi64-i64:64-n32:64-S128-v256:256:256"),
        ("spir", "e-i64:64"),
        ("amdgcn-amd", "e-p:64:64-A5"),
        ("amdgcn-amd", "e-p:64:64-A5-G1-ni:7"),
    ];
    let targets = targets.map(|(triple, layout)| {
        format!("target datalayout = {layout:?}\ntarget triple = {triple:?}")
    });
    let attributes = r#"declare void @a() "no-frame-pointer-elim"="true" "null-pointer-is-valid"="true"
declare void @b() "no-frame-pointer-elim"="false" "no-frame-pointer-elim-non-leaf"
declare void @c() "no-frame-pointer-elim"="false" "null-pointer-is-valid"="false""#;
    let import = |scope| format!("!DIImportedEntity(tag: 8, scope: {scope}, entity: !5)");
    let [inner, outer] = ["!DILexicalBlock(scope: !7)", "!2"].map(import);
    let imports = PROGRAM.replace("globals: !4", &format!("imports: !{{{inner}, {outer}}}"));
    for release in releases() {
        for text in targets.iter().map(String::as_str).chain([attributes, &imports]) {
            let bitcode = assembled(release, printed(text, Some(release)));
            assert_same(&printed(&bitcode, None), &shown_by(release, &bitcode));
        }
    }
    let ours = printed(written(&targets[0], None), None);
    assert!(ours.contains(&targets[0]), "{ours}");
}

#[test]
fn names_that_the_release_does_not_know_are_shown_as_they_are() {
    let text = r#"declare i8 @llvm.ucmp.i8.i8(i8, i8)
define void @f() "branch-target-enforcement" {
  call i8 @llvm.ucmp.i8.i8(i8 1, i8 2)
  ret void
}"#;
    let old = assembled(16, text);
    assert_same(&printed(&old, None), &shown_by(16, &old));
}

#[test]
fn typed_pointers_are_shown_and_are_written_as_ptr() {
    let text = "%List = type { %List*, i8 addrspace(1)* }
@head = global %List zeroinitializer
@byte = global i8* bitcast (%List** getelementptr (%List, %List* @head, i32 1, i32 0) to i8*)
define %List* @next(%List* %list, void (i8*)* %call) {
  %slot = alloca [2 x i8]
  %byte = getelementptr [2 x i8], [2 x i8]* %slot, i32 0, i32 1
  call void %call(i8* %byte)
  %field = bitcast %List* %list to %List**
  %next = load %List*, %List** %field
  ret %List* %next
}";
    let old = assembled(14, text);
    assert_same(&printed(&old, None), &shown_by(14, &old));
    let (new, warnings) = try_write(&old, None).unwrap();
    assert_same(&shown_by(22, &new), &shown_by(22, &old));
    assert!(matches!(&warnings[..], [it] if it.contains("the file is LLVM 14's")), "{warnings:?}");
}

#[test]
fn an_index_keeps_its_inrange_for_the_releases_that_have_that() {
    let address = "getelementptr inbounds ({ [4 x ptr] }, ptr @table, i32 0, inrange i32 0, i32 2)";
    let text = format!("@table = external constant {{ [4 x ptr] }}\n@g = global ptr {address}\n");
    let old = assembled(16, text);
    assert!(printed(&old, None).contains(address));
    assert!(shown_by(16, &written(&old, Some(16))).contains(address));
    let (new, warnings) = try_write(&old, Some(22)).unwrap();
    assert_same(&printed(new, None), &shown_by(22, &old));
    assert!(matches!(&warnings[..], [it] if it.contains("'inrange' before")), "{warnings:?}");
}

#[test]
fn a_finding_names_the_function_the_node_and_the_source_line() {
    let text =
        PROGRAM.replace("DIExpression(), !12)", "DIExpression(DW_OP_LLVM_fragment, 0, 64), !12)");
    let (mut context, module) = read(written(text, None));
    let findings = context.check_module(module).unwrap();
    let [finding] = &findings[..] else { panic!("{findings:?}") };
    assert_eq!((finding.severity(), finding.position()), (Severity::Error, None));
    assert!(finding.message().ends_with("[in function 'twice', node !11, at a.c:2]"), "{finding}");
}

#[test]
fn a_summary_is_skipped_and_its_loss_is_warned_of() {
    let plain = assembled(22, CODE);
    let with_summary = tool("opt", 22, &["-module-summary"], PROGRAM);
    assert!(shown_by(22, &with_summary).contains("\n^0 = "));
    let (bitcode, warnings) = try_write(&with_summary, None).unwrap();
    assert_same(&shown_by(22, &bitcode), PROGRAM);
    assert!(matches!(&warnings[..], [it] if it.contains("ThinLTO summary")), "{warnings:?}");
    assert_eq!(try_write(plain, None).unwrap().1, [""; 0]);
}

#[test]
fn a_file_that_is_not_one_module_is_refused_with_the_way_out() {
    let one = assembled(22, PROGRAM);
    assert!(refusal(&[&one, &one[4..]].concat()).message().contains("llvm-modextract"));
    let index =
        assembled(22, "^0 = module: (path: \"a.o\", hash: (0, 0, 0, 0, 0))\n^1 = gv: (guid: 1)");
    assert!(
        refusal(&index).message().contains("an index of ThinLTO summaries"),
        "{}",
        refusal(&index)
    );
}

#[test]
fn padding_after_the_end_is_ignored() {
    let bitcode = assembled(22, PROGRAM);
    for padding in [&b"\n"[..], &[0; 13]] {
        assert_eq!(printed([&bitcode, padding].concat(), None), PROGRAM);
    }
}

#[test]
fn a_file_cut_anywhere_says_so_with_an_offset_in_it() {
    for text in [PROGRAM, "target triple = \"arm64-apple-macosx\""] {
        let whole = written(text, None);
        for end in 4..whole.len() - 16 {
            let error = refusal(&whole[..end]);
            let offset =
                error.offset().filter(|&it| it <= end as u64).expect("an offset in the file");
            assert_eq!(error.kind(), ErrorKind::Syntax);
            assert!(
                error.message().contains(&format!("at offset {offset}, the file is cut off")),
                "{end}: {error}"
            );
        }
    }
}

#[test]
fn a_refused_file_leaves_the_context_as_good_as_new() {
    let (whole, mut context, mut refused) = (written(PROGRAM, None), Context::new(), 0);
    for at in 4..whole.len() {
        let mut damaged = whole.clone();
        damaged[at] ^= 1 << (at % 8);
        match context.read_module("damaged.bc", damaged) {
            Ok(module) => context.dispose_module(module).unwrap(),
            Err(error) => refused += usize::from(error.offset().is_some()),
        }
    }
    assert!(refused > whole.len() / 4);
    let module = context.read_module("<stdin>", whole).unwrap();
    assert_eq!(context.print_module_to_vec(module, &options(None)).unwrap(), PROGRAM.as_bytes());
}
