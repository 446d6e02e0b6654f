//! Changing the code of a module that was read.

use irmeta::{Type, Value};

use super::*;

/// The file as LLVM prints it, so that an edit has to give what LLVM would print too.
fn read_as_llvm(text: &str) -> (Context, Module) {
    read(opt(22, text))
}

#[track_caller]
fn print_as_llvm(context: &mut Context, module: Module) -> String {
    let text = print(context, module, PrintOptions::new());
    assert_eq!(text, opt(22, &text));
    text
}

fn global(context: &Context, module: Module, name: &str) -> Value {
    context.find_global(module, name).unwrap().unwrap()
}

/// The instructions of the function `f`.
fn code(context: &Context, module: Module) -> Vec<Value> {
    let blocks = context.blocks(global(context, module, "f")).unwrap();
    blocks.into_iter().flat_map(|block| context.instructions(block).unwrap()).collect()
}

fn ty(context: &mut Context, spelling: &str) -> Type {
    context.spelled_type(spelling).unwrap()
}

const NUMBERED: &str = "@target = global ptr blockaddress(@f, %3)
define i32 @f(i32 %0) {
  %2 = add i32 %0, 1
  br label %3
3:
  %4 = phi i32 [ %2, %1 ], [ %4, %3 ]
  br label %3
}";

#[test]
fn a_new_value_moves_the_numbers_after_it() {
    let (mut context, module) = read_as_llvm(NUMBERED);
    let (first, i32) = (code(&context, module)[0], ty(&mut context, "i32"));
    context.add_instruction(first, i32, "", "freeze i32 7", &[]).unwrap();
    let text = print_as_llvm(&mut context, module);
    assert!(text.contains("blockaddress(@f, %4)") && text.contains("; preds = %4, %1\n"), "{text}");
}

#[test]
fn naming_an_argument_or_the_entry_moves_the_numbers_back() {
    let (mut context, module) = read_as_llvm(NUMBERED);
    let function = global(&context, module, "f");
    context.set_value_name(context.arguments(function).unwrap()[0], "x").unwrap();
    context.set_value_name(context.blocks(function).unwrap()[0], "start").unwrap();
    let text = print_as_llvm(&mut context, module);
    assert!(text.contains("@f(i32 %x) {\nstart:\n  %0 = add i32 %x, 1\n"), "{text}");
}

#[test]
fn what_has_not_changed_keeps_its_comments_and_its_layout() {
    let text =
        "define i32 @f(i32) { ; one\n  add i32 %0,1 ; two\n  %b =  add i32 %0,2\n  ret i32 %2 }\n";
    let (mut context, module) = read(text);
    let (first, i32) = (code(&context, module)[0], ty(&mut context, "i32"));
    context.add_instruction(first, i32, "", "freeze i32 7", &[]).unwrap();
    let expected = "define i32 @f(i32) { ; one
  %2 = freeze i32 7
  %3 = add i32 %0, 1 ; two
  %b =  add i32 %0,2
  ret i32 %3 }
";
    assert_eq!(print(&mut context, module, PrintOptions::new()), expected);
    opt(22, expected);
}

#[test]
fn a_declaration_gets_a_body_and_loses_it() {
    let text = opt(22, "declare void @f(i32) nounwind\ndefine void @g() { ret void }");
    let (mut context, module) = read(&text);
    let (function, void) = (global(&context, module, "f"), ty(&mut context, "void"));
    let block = context.append_block(function, "").unwrap();
    context.add_instruction(block, void, "", "ret void", &[]).unwrap();
    assert!(print_as_llvm(&mut context, module).contains("define void @f(i32 %0) #0 {"));
    context.delete_value(block).unwrap();
    assert_eq!(print_as_llvm(&mut context, module), text);

    context.delete_value(context.blocks(global(&context, module, "g")).unwrap()[0]).unwrap();
    assert!(print_as_llvm(&mut context, module).contains("declare void @g()\n"));
}

#[test]
fn globals_without_a_name_stay_in_rising_order() {
    let (mut context, module) = read_as_llvm("@0 = global ptr @1\ndefine ptr @1() { ret ptr @0 }");
    let i8 = ty(&mut context, "i8");
    context.add_variable(module, "", i8).unwrap();
    let text = print_as_llvm(&mut context, module);
    assert!(text.contains("@0 = global ptr @2\n@1 = external global i8\n"), "{text}");
}

#[test]
fn a_group_is_reused_or_added_and_its_comment_follows() {
    let text = "declare void @a() nounwind\ndeclare void @b()\ndeclare void @c() nounwind";
    let (mut context, module) = read_as_llvm(text);
    context.set_attributes(global(&context, module, "b"), "", "nounwind").unwrap();
    context.set_attributes(global(&context, module, "c"), "", "cold").unwrap();
    let text = print_as_llvm(&mut context, module);
    assert!(text.contains("@b() #0\n\n; Function Attrs: cold\ndeclare void @c() #1\n"), "{text}");
}

#[test]
fn a_deleted_function_leaves_no_gap() {
    let (mut context, module) =
        read_as_llvm(&format!("{NUMBERED}\ndefine void @g() {{ ret void }}"));
    for name in ["target", "f"] {
        context.delete_value(global(&context, module, name)).unwrap();
    }
    assert!(!print_as_llvm(&mut context, module).contains("preds"));
}

#[test]
fn a_struct_keeps_the_name_of_its_file_and_another_gets_a_free_one() {
    let (mut context, _) = read("%S = type { i8 }\n@a = external global %S\n");
    let text = "%S = type { i64 }\n\n@b = external global %S\n";
    let module = context.read_module("second.ll", text.as_bytes()).unwrap();
    let first = ty(&mut context, "%S");
    context.add_variable(module, "c", first).unwrap();
    context.set_constant(global(&context, module, "b"), true).unwrap();
    let expected = "%S = type { i64 }
%S.0 = type { i8 }

@b = external constant %S
@c = external global %S.0
";
    assert_eq!(print(&mut context, module, PrintOptions::new()), expected);
}

#[test]
fn a_struct_that_was_opaque_gets_its_body() {
    let (mut context, module) = read_as_llvm("%S = type opaque\n@a = external global %S");
    let (named, i8) = (ty(&mut context, "%S"), ty(&mut context, "i8"));
    context.set_struct_body(named, &[i8], true).unwrap();
    assert!(print_as_llvm(&mut context, module).contains("%S = type <{ i8 }>\n"));
}

#[test]
fn unknown_syntax_follows_the_values_that_it_names() {
    let text = "define i32 @f(i32 %0) {\n  %2 = twiddle i32 %0, hard\n  ret i32 %2\n}\n";
    let (mut context, module) = read(text);
    let argument = context.arguments(global(&context, module, "f")).unwrap()[0];
    context.set_value_name(argument, "x").unwrap();
    let expected = text.replace("%0", "%x").replace("%2", "%1");
    assert_eq!(print(&mut context, module, PrintOptions::new()), expected);
}

#[test]
fn orders_of_uses_go_with_the_first_edit() {
    let text = "define void @f(i8 %x) {
  %a = add i8 %x, 1
  %b = add i8 %x, 2
  ret void
  uselistorder i8 %x, { 1, 0 }
}
";
    assert_eq!(reprinted(text), text);
    let (mut context, module) = read(text);
    context.delete_value(code(&context, module)[0]).unwrap();
    let printed = print(&mut context, module, PrintOptions::new());
    assert_eq!(printed, "define void @f(i8 %x) {\n  %b = add i8 %x, 2\n  ret void\n}\n");
}
