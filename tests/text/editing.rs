//! Changing a module that was read.

use irmeta::{Field, RecordKind, Value};

use super::*;

fn instructions(context: &Context, module: Module) -> Vec<Value> {
    let function = context.functions(module).unwrap()[0];
    context.instructions(context.blocks(function).unwrap()[0]).unwrap()
}

/// Prints a module, and checks that LLVM would print the same.
#[track_caller]
fn print_as_llvm(context: &mut Context, module: Module) -> String {
    let text = print(context, module, PrintOptions::new());
    assert_eq!(text, opt(22, &text));
    text
}

#[test]
fn attachments_are_added_and_removed() {
    let (mut context, module) = read(PROGRAM);
    let [add, ret] = instructions(&context, module)[..] else { panic!() };
    let note = context.distinct_tuple(&[]).unwrap();
    let holders = [add, context.globals(module).unwrap()[0], context.functions(module).unwrap()[0]];
    for holder in holders {
        context.set_attachment(holder, "note", Some(note)).unwrap();
    }
    context.clear_attachments(ret).unwrap();
    let text = print_as_llvm(&mut context, module);
    assert_eq!(text.matches("!note !6").count(), 3);
    assert!(text.contains("  ret i32 %sum\n"));
}

#[test]
fn records_are_added_and_erased_in_the_form_of_the_file() {
    for (version, line) in [
        (22, "\n    #dbg_value(i32 %sum, "),
        (14, "\n  call void @llvm.dbg.value(metadata i32 %sum, "),
    ] {
        let (mut context, module) = read(PROGRAM);
        let form = print(&mut context, module, PrintOptions::new().llvm_version(version));

        let (mut context, module) = read(&form);
        let [.., add, ret] = instructions(&context, module)[..] else { panic!() };
        let location = context.attachment(ret, "dbg").unwrap().unwrap();
        let scope = context.field_operand(location, Field::Scope).unwrap().unwrap();
        let retained = context.field_operand(scope, Field::RetainedNodes).unwrap().unwrap();
        let variable = context.operand(retained, 0).unwrap().unwrap();
        let operands = [
            context.value_as_metadata(add).unwrap(),
            variable,
            context.expression(&[]).unwrap(),
            location,
        ];
        let record = context.add_record(ret, RecordKind::Value, &operands).unwrap();
        let text = print(&mut context, module, PrintOptions::new());
        assert!(text.contains(line) && text.contains("\n  ret i32 %sum"), "{text}");
        assert!(opt(version, &text).contains(line));
        context.erase_record(record).unwrap();
        assert_eq!(print(&mut context, module, PrintOptions::new()), form);
    }
}

#[test]
fn an_erased_record_takes_its_line_with_it() {
    let (mut context, module) = read(PROGRAM);
    let record = context.records(instructions(&context, module)[0]).unwrap()[0];
    context.erase_record(record).unwrap();
    assert!(print_as_llvm(&mut context, module).contains("entry:\n  %sum"));
}

#[test]
fn functions_named_metadata_and_headings_are_added_where_llvm_has_them() {
    for text in [PROGRAM, "; ModuleID = '<stdin>'\nsource_filename = \"a.c\"\n"] {
        let (mut context, module) = read(text);
        let ty = context.spelled_type("void (i8)").unwrap();
        context.add_function(module, "added", ty).unwrap();
        let node = context.tuple(&[None]).unwrap();
        context.add_named_operand(module, "added", node).unwrap();
        context.set_source_filename(module, "b.c").unwrap();
        let text = print_as_llvm(&mut context, module);
        assert!(
            ["declare void @added(i8)", "!added = ", "\"b.c\""].iter().all(|it| text.contains(it))
        );
    }
}

#[test]
fn erasing_all_metadata_leaves_no_blank_lines() {
    let (mut context, module) = read("declare void @f()\n\n!n = !{!0}\n\n!0 = !{}\n");
    context.erase_named(context.named_lists(module).unwrap()[0]).unwrap();
    assert_eq!(print(&mut context, module, PrintOptions::new()), "declare void @f()\n");
}

#[test]
fn with_the_files_numbers_an_edit_changes_only_its_lines() {
    let text = "!n = !{!9, !3}\n\n!3 = !DIBasicType(name: \"a\") ; first\n\n; unused\n!5 = !{}\n!9 = !{!3}\n; end\n";
    let (mut context, module) = read(text);
    let keep = PrintOptions::new().keep_numbers(true);
    assert_eq!(print(&mut context, module, keep), text);
    let list = context.named_lists(module).unwrap()[0];
    let ty = context.named_operands(list).unwrap().nth(1).unwrap().unwrap();
    context.set_field(ty, Field::Name, "b").unwrap();
    let new = context.tuple(&[Some(ty), None]).unwrap();
    context.push_named_operand(list, new).unwrap();
    let expected = text
        .replace("\"a\"", "\"b\"")
        .replace("!9, !3}", "!9, !3, !10}")
        .replace("; end", "!10 = !{!3, null}\n; end");
    assert_eq!(print(&mut context, module, keep), expected);
}

#[test]
fn code_that_was_read_has_its_types_and_callees() {
    let (mut context, module) = read(
        "%S = type { i8 }
         declare %S @g(...)
         define void @f(ptr %p, <2 x i8> %v) {
           %a = load atomic volatile i16, ptr %p seq_cst, align 2
           %b = tail call noundef %S (...) @g(i32 1)
           %c = icmp eq <2 x i8> %v, %v
           %d = sext i16 %a to i64
           %e = select i1 true, float 0.0, float 1.0
           %f = alloca i8, align 1, addrspace(5)
           call void %p(ptr @g)
           %h = extractvalue %S %b, 0
           ret void
         }",
    );
    let [g, f] = context.functions(module).unwrap()[..] else { panic!() };
    let all = context.instructions(context.blocks(f).unwrap()[0]).unwrap();
    for (&instruction, expected) in
        all.iter().zip(["i16", "%S", "<2 x i1>", "i64", "float", "ptr addrspace(5)", "void", "i8"])
    {
        let ty = context.value_type(instruction).unwrap();
        assert_eq!(context.type_spelling(ty).unwrap(), expected.as_bytes());
    }
    assert_eq!(context.callee(all[1]).unwrap(), g);
    assert_eq!(context.callee(all[6]).unwrap(), context.arguments(f).unwrap()[0]);
}
