//! What the reader accepts, and what comes back.

use super::*;

/// The text means the same to LLVM after printing, and its metadata is printed as LLVM's is.
#[track_caller]
fn agrees_with_llvm(text: &str) -> String {
    let (ours, theirs) = (reprinted(text), unverified(text));
    assert_eq!(unverified(&ours), theirs);
    assert_eq!(definitions(&ours), definitions(&theirs));
    ours
}

#[test]
fn text_that_llvm_printed_comes_back_unchanged() {
    assert_eq!(reprinted(PROGRAM), PROGRAM);
    assert_eq!(reprinted(""), "");
}

#[test]
fn the_newest_fields_are_read() {
    agrees_with_llvm(
        r#"!n = !{!0, !1, !2, !3}
!0 = !DIBasicType(dataSize: 7, name: "_BitInt(7)", size: 8)
!1 = distinct !DICompileUnit(sourceLanguageVersion: 202311, sourceLanguageName: DW_LNAME_C, file: !{})
!2 = !DILabel(coroSuspendIdx: 0, scope: !{}, name: "resume", file: !{}, line: 1)
!3 = !DILocation(scope: !{}, atomGroup: 18446744073709551615, atomRank: 255)
"#,
    );
}

#[test]
fn an_empty_field_that_the_reader_needs_is_printed() {
    let text = "!n = !{!0}\n!0 = !DILabel(scope: !1, name: \"\", file: null, line: 0)\n!1 = !{}\n";
    assert_eq!(reprinted(text), text);
    assert!(try_opt(22, &["-disable-verify"], &unverified(text)).unwrap_err().contains("missing"));
}

#[test]
fn numbers_stand_for_names_and_old_flags_become_sp_flags() {
    let ours = agrees_with_llvm(
        r#"!n = !{!0, !1, !2, !3, !4}
!0 = !DIDerivedType(tag: 15, baseType: null, flags: 3 | DIFlagVirtual | 4, dwarfAddressSpace: 4294967295)
!1 = distinct !DISubprogram(isLocal: true, isOptimized: true, virtuality: DW_VIRTUALITY_pure_virtual)
!2 = !DISubprogram(isDefinition: false)
!3 = !DIEnumerator(name: "big", value: -170141183460469231731687303715884105728)
!4 = !DIGenericSubrange(count: 3, lowerBound: !DIExpression(DW_OP_consts, 1, DW_OP_stack_value))
"#,
    );
    assert!(ours.contains("flags: DIFlagPublic | DIFlagIndirectVirtualBase)"));
}

#[test]
fn constants_are_printed_as_llvm_prints_them() {
    agrees_with_llvm(
        r#"%T = type { i8 }
@0 = global i8 0
@"a!b" = global i8 0
!n = !{!0, !1, !2}
!0 = !{i1 1, i8 255, i128 u0xFFFFFFFFFFFFFFFFFF, i16 s0xF0, i200 -1, ptr zeroinitializer, i32 zeroinitializer}
!1 = !{double 1.5, double 0.1, float 0x3FB99999A0000000, half 1.0, half 0xH3C01, double 0x7FF0000000000000, double 5.0e-324}
!2 = ! { ptr @0, ptr @"a!b", %T { i8 1 }, [2 x i8] c"!;", <2 x i32> <i32 1, i32 2>, i64 ptrtoint (ptr @0 to i64), ptr addrspace(1) null }
"#,
    );
}

#[test]
fn equal_nodes_merge_and_self_references_turn_distinct_in_llvms_order() {
    agrees_with_llvm("!n = !{!0, !1, !2, !3}\n!0 = !{!2}\n!1 = !{!3}\n!2 = !{}\n!3 = !{}\n");
    agrees_with_llvm("!n = !{!0, !1}\n!0 = !{!1}\n!1 = !{!1}\n");
    agrees_with_llvm("!n = !{!0, !1}\n!1 = !{!1}\n!0 = !{!1}\n");
    agrees_with_llvm(
        "!n = !{!0, !2, !4}\n!0 = !{!1}\n!1 = !{!0, null}\n!2 = !{!3}\n!3 = !{!2, null}\n!4 = !{!1}\n",
    );
}

#[test]
fn metadata_is_found_wherever_code_can_have_it() {
    agrees_with_llvm(
        r#"@g = global i32 0, !a !7, align 4, !b !{!"inline"} #0
@h = global i32 0, section "s" "key"="value"
@i = ifunc void (), ptr @resolver, !c !8
declare !d !9 void @f()
declare void @llvm.test(metadata, ...)
define ptr @resolver() prefix { i32 } { i32 1 } !e !10 { ret ptr null, !f !11 }
define { i32 } @k(i32, { i8 } %s) personality ptr null {
  switch i32 %0, label %a [
    i32 1, label %a
  ], !g !12
a: invoke void @f()
  to label %b unwind label %c
    , !h !13
b: add i32 1, 2, !i !14 store i32 1, ptr getelementptr inbounds (i8, ptr @g, i64 1), !j !15
  call void (metadata, ...) @llvm.test(metadata i32 %0, metadata !16, metadata !"; !1") [ "x"(metadata !17) ]
  atomicrmw volatile add ptr @g, i32 1 monotonic, !k !{!7}
  unreachable
c:
  %"l!1" = landingpad { ptr, i32 }
  cleanup, !l !18
  unreachable
}
attributes #0 = { "a"="!1" }
!7 = !{i32 7} !8 = !{i32 8}
!9 = !{i32 9}
!10 = !{i32 10}
!11 = !{i32 11}
!12 = !{i32 12}
!13 = !{i32 13}
!14 = !{i32 14}
!15 = !{i32 15}
!16 = !{!"a
b"}
!17 = !{i32 17, null}
!18 = !{i32 18}
"#,
    );
}

#[test]
fn instructions_are_told_apart_on_one_line_and_across_lines() {
    let (context, module) = read(
        "define void @f() {
           %a = tail call i32 @g(i32 add (i32 1, i32 2)) ret void
         next:
           frobnicate i32 %a,
           i32 2
           invoke void @f()
           to label %next unwind label %next
         }",
    );
    let blocks = context.blocks(context.functions(module).unwrap()[0]).unwrap();
    let opcodes = |block| -> Vec<_> {
        context
            .instructions(block)
            .unwrap()
            .into_iter()
            .map(|it| context.opcode(it).unwrap())
            .collect()
    };
    assert_eq!(
        blocks.into_iter().map(opcodes).collect::<Vec<_>>(),
        [["call", "ret"], ["", "invoke"]]
    );
}

#[test]
fn typed_pointers_and_calls_to_llvm_dbg_are_written_back() {
    let old = "define void @f(i8** %p) {
  call void @llvm.dbg.value(metadata i8** %p, i64 0, metadata !0, metadata !DIExpression()), !dbg !1
  ret void
}
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
!0 = !{void (i8**)* @f, i32 addrspace(2)* null}
!1 = !{}
";
    assert_eq!(reprinted(old), old);
}

#[test]
fn a_typed_pointer_to_a_global_follows_its_definition() {
    let text =
        |first: &str| format!("@g = global i32 0\n!n = !{{!0}}\n!0 = !{{{first}* @g, i32* @g}}\n");
    assert_eq!(reprinted(text("i8")), text("i32"));
}

#[test]
fn a_number_does_not_run_into_the_word_after_an_inline_node() {
    let printed = agrees_with_llvm("declare !mine !{}void @f()\n");
    assert!(printed.starts_with("declare !mine !0 void @f()\n"), "{printed}");
}

#[test]
fn declare_value_is_a_record() {
    let text = PROGRAM.replace("#dbg_value", "#dbg_declare_value");
    assert_eq!(agrees_with_llvm(&text), text);
}

#[test]
fn comments_stay_and_move_with_their_nodes() {
    let text = "/* head !1 */
define void @f() {
  ret void, ; why
    !a !5 ; tail
}
; before all
!4 = !{i32 4}  ; four
; about five
!5 = !{ /* inside */ !4}
; about six
!6 = !{} ; unreachable
; after all
";
    let expected = "/* head !1 */
define void @f() {
  ret void ; why
, !a !0 ; tail
}
; before all
; about five
/* inside */
!0 = !{!1}
!1 = !{i32 4}  ; four
; about six
; unreachable
; after all
";
    assert_eq!(
        agrees_with_llvm(&text.replace("  ; four", "").replace(" ; unreachable", ""))
            .matches(';')
            .count(),
        6
    );
    assert_eq!(reprinted(text), expected);
}

#[test]
fn the_largest_numbers_are_read_and_kept() {
    let text = "!n = !{!4000000000}\n!4000000000 = !{!0}\n!0 = !{}\n";
    assert_eq!(reprinted(text), "!n = !{!0}\n!0 = !{!1}\n!1 = !{}\n");
    let (mut context, module) = read(text);
    let new = context.distinct_tuple(&[]).unwrap();
    context.add_named_operand(module, "n", new).unwrap();
    let kept = print(&mut context, module, PrintOptions::new().keep_numbers(true));
    assert_eq!(kept, text.replace("000}\n!4", "000, !1}\n!4") + "!1 = distinct !{}\n");
}

#[test]
fn a_long_chain_and_the_deepest_nesting_need_little_stack() {
    let links = (0..100_000).map(|n| format!("!{n} = !{{!{}}}\n", n + 1));
    let chain = format!("!n = !{{!0}}\n{}!100000 = !{{}}\n", links.collect::<String>());
    let nested = format!(
        "!n = !{{!0}}\n!0 = {}!{{}}{}\n",
        "!DISubrange(count: ".repeat(128),
        ")".repeat(128)
    );
    // Without optimisation, frames are several times larger.
    let stack = if cfg!(debug_assertions) { 1024 } else { 256 } * 1024;
    let run = move || (reprinted(&chain) == chain, reprinted(nested).lines().count());
    let thread = std::thread::Builder::new().stack_size(stack).spawn(run).unwrap();
    assert_eq!(thread.join().unwrap(), (true, 130));
}
