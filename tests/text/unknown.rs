//! Syntax that the reader does not know passes through, and no further.

use irmeta::{PrintOptions, Severity};

use crate::{print, read, reprinted};

const FUTURE: &str = "\
%T = type { b8, i8 }

@v = global b8 0, sparkle, !k !0 #0
@w = global ptr @v

define i32 @f(i32 shiny %0, ptr %1) glitter(2) !k !0 {
  %3 = add i32 %0, 1
  %4 = frobnicate i32 %3, ptr @v, metadata !1, label %7, !k !0 ; a comment
  %5 = load weird i32, ptr %1
  %6 = getelementptr %T, ptr %1, i32 0, i32 1
  twiddle i32 %4
  br label %7

7:
  ret i32 %4
}

attributes #0 = { nounwind dazzle(3) }

!n = !{!1}

!0 = !{}
!1 = !{ptr sideways (ptr @v), null}
";

#[test]
fn it_comes_back_byte_for_byte() {
    assert_eq!(reprinted(FUTURE), FUTURE);
}

#[test]
fn the_values_that_it_names_follow_renaming_and_renumbering() {
    let (mut context, module) = read(FUTURE);
    let [variable, _, function] = context.globals(module).unwrap()[..] else { panic!() };
    context.set_value_name(variable, "u").unwrap();
    let sum = context.instructions(context.blocks(function).unwrap()[0]).unwrap()[0];
    context.set_value_name(sum, "sum").unwrap();
    let text = print(&mut context, module, PrintOptions::new());
    for line in [
        "@u = global b8 0, sparkle, !k !0 #0",
        "  %3 = frobnicate i32 %sum, ptr @u, metadata !1, label %6, !k !0 ; a comment",
        "  twiddle i32 %3",
        "!1 = !{ptr sideways (ptr @u), null}",
    ] {
        assert!(text.lines().any(|other| other == line), "{line}\n{text}");
    }
}

#[test]
fn a_comment_inside_it_is_printed_once() {
    let (mut context, module) =
        read("define void @f(i8 %x) {\n  frob (i8 %x ; why\n)\n  ret void\n}\n");
    let function = context.functions(module).unwrap()[0];
    context.set_value_name(context.arguments(function).unwrap()[0], "y").unwrap();
    let text = print(&mut context, module, PrintOptions::new());
    assert!(text.contains("frob (i8 %y )") && text.matches("; why").count() == 1, "{text}");
}

#[test]
fn a_constant_in_metadata_hides_no_mistake() {
    let (mut context, module) = read("!0 = !{ptr odd(1)}\n@g = global ptr @llvm.used\n");
    let findings = context.check_module(module).unwrap();
    assert!(
        findings.iter().any(|it| it.message().contains("does not define") && it.fails_in_llvm())
    );
    assert!(findings.iter().all(|it| it.position().is_some()));
}

#[test]
fn a_question_about_it_is_an_error_with_its_position() {
    let (mut context, module) = read(FUTURE);
    let [variable, _, function] = context.globals(module).unwrap()[..] else { panic!() };
    let code = context.instructions(context.blocks(function).unwrap()[0]).unwrap();
    assert_eq!(code.len(), 6);
    assert_eq!(context.value_operands(code[1]).unwrap_err().position().unwrap().line, 8);
    assert_eq!(context.element_type(variable).unwrap_err().position().unwrap().line, 3);
    assert_eq!((context.opcode(code[1]), context.opcode(code[2])), (Ok(""), Ok("load")));
    assert!(context.delete_value(code[0]).unwrap_err().message().contains("still used"));
    let findings = context.check_module(module).unwrap();
    assert!(!findings.is_empty() && findings.iter().all(|it| it.severity() == Severity::Warning));
}

#[test]
fn bare_words_are_no_constant_even_with_a_comment_between_them() {
    for between in [" ", " ; (a comment)\n", " /* (one) */ "] {
        let text = format!("!n = !{{!0}}\n!0 = !{{i32 align{between}4}}\n");
        let error = irmeta::Context::new().read_module("m", text).unwrap_err();
        assert_eq!(error.message(), "expected a constant, found 'align'", "{between}");
    }
}
