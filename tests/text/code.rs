//! Code as a structure: what the reader makes of it, and what it refuses.

use irmeta::{Context, PrintOptions, ValueKind};

use crate::{definitions, opt, print, read, reprinted};

/// The message of the error that reading gives.
fn refusal(text: &str) -> String {
    Context::new().read_module("in.ll", text).unwrap_err().message().to_owned()
}

#[test]
fn a_wrapped_global_keeps_its_address_space() {
    let (mut context, module) = read("@g = addrspace(1) global i32 0\n");
    let global = context.find_global(module, "g").unwrap().unwrap();
    let wrapper = context.value_as_metadata(global).unwrap();
    let node = context.tuple(&[Some(wrapper)]).unwrap();
    context.add_named_operand(module, "n", node).unwrap();
    let text = opt(22, &print(&mut context, module, PrintOptions::new()));
    assert_eq!(definitions(&text)[1], "!0 = !{ptr addrspace(1) @g}");
}

#[test]
fn structs_of_one_name_in_two_files_are_two_types() {
    let texts = ["{ i8 }", "{ i64, i64 }"]
        .map(|body| format!("%S = type {body}\n@g = external global %S\n"));
    let mut context = Context::new();
    for (text, (name, elements)) in texts.iter().zip([("%S", 1), ("%S.0", 2)]) {
        let module = context.read_module("in.ll", text.as_str()).unwrap();
        let ty = context.element_type(context.globals(module).unwrap()[0]).unwrap();
        assert_eq!(context.type_spelling(ty).unwrap(), name.as_bytes());
        assert_eq!(context.type_elements(ty).unwrap().len(), elements);
        assert_eq!(print(&mut context, module, PrintOptions::new()), *text);
    }
}

#[test]
fn a_new_function_is_in_the_address_space_of_code() {
    let mut context = Context::new();
    let module = context.create_module("").unwrap();
    context.set_data_layout(module, "P1").unwrap();
    let ty = context.spelled_type("void ()").unwrap();
    context.add_function(module, "f", ty).unwrap();
    assert!(
        print(&mut context, module, PrintOptions::new()).contains("declare void @f() addrspace(1)")
    );
}

#[test]
fn equal_constants_merge_however_they_are_spelled() {
    let text = "!n = !{!0, !1}\n!0 = !{[2 x i8] [ i8 1,i8 2 ]}\n!1 = !{[2 x i8] c\"\\01\\02\"}\n";
    assert_eq!(definitions(&reprinted(text)), definitions(&opt(22, text)));
}

#[test]
fn wide_floats_keep_their_bits() {
    let mut context = Context::new();
    for (ty, spelling) in
        [("x86_fp80", "0xK3FFBCCCCCCCCCCCCCCCD"), ("fp128", "0xL999999999999999A3FFB999999999999")]
    {
        let id = context.spelled_type(ty).unwrap();
        let tenth = context.spelled_constant(id, spelling).unwrap();
        assert_eq!(context.print_value(tenth).unwrap(), format!("{ty} {spelling}"));
        assert_eq!(context.value_kind(tenth), Ok(ValueKind::OtherConstant));
        assert!(context.float_value(tenth).is_err());
    }
    let ty = context.spelled_type("x86_fp80").unwrap();
    assert_eq!(
        context.spelled_constant(ty, "0xK3FFF8000000000000000"),
        context.const_float(ty, 1.0)
    );
}

#[test]
fn mistakes_that_llvm_refuses_in_code_pass_through_and_are_found() {
    for (code, words) in [
        ("%y = add i64 %x, 1", "has the type i32 elsewhere"),
        ("%y = add i32 %z, 1", "does not define '%z'"),
        ("%y = fadd i32 %x, %x", "expected a floating-point number"),
        ("%y = trunc i32 %x to i64", "there is no trunc"),
        ("%x = add i32 1, 1", "defined twice"),
        ("%y = store i32 %x, ptr null", "no result"),
        ("call void @nowhere()", "does not define '@nowhere'"),
        ("call void (i64) @f(i32 %x)", "argument 0"),
        ("%y = alloca %T", "does not define '%T'"),
        ("%y = load i32, ptr null, align 3", "power of two"),
    ] {
        let text = format!("define void @f(i32 %x) {{\n  {code}\n  ret void\n}}\n");
        assert!(crate::try_opt(22, &[], &text).is_err(), "{code}");
        assert_eq!(reprinted(&text), text);
        let (mut context, module) = read(&text);
        let findings = context.check_module(module).unwrap();
        let [finding] = &findings[..] else { panic!("{code}: {findings:?}") };
        assert!(finding.fails_in_llvm() && finding.message().contains(words), "{code}: {finding}");
        assert_eq!(finding.position().unwrap().line, 2, "{code}");
    }
}

#[test]
fn a_float_that_is_not_exact_needs_llvm_23_and_bits_have_to_fit() {
    assert!(refusal("@g = global float 0x3FB999999999999A\n").contains("not exactly"));
    assert!(refusal("!0 = !{half 1.0e10}\n").contains("not exactly"));
    let (mut context, module) = read("define float @f() { ret float 0.1 }\n");
    let findings = context.check_module(module).unwrap();
    assert!(matches!(&findings[..], [it] if it.message().contains("it needs LLVM 23")));
}

#[test]
fn a_quoted_name_is_the_same_name_and_a_wrapped_line_one_instruction() {
    let text = "define i32 @\"f\"(ptr %\"p\") {\n  %x = load atomic i32, ptr %p\n  acquire, align 4\n  ret i32 %\"x\"\n}\n";
    let (context, module) = read(text);
    let function = context.find_global(module, "f").unwrap().unwrap();
    let [load, ret] = context.instructions(context.blocks(function).unwrap()[0]).unwrap()[..]
    else {
        panic!("expected two instructions");
    };
    assert_eq!(context.value_operands(load), context.arguments(function));
    assert_eq!(context.value_operands(ret).unwrap(), [load]);
    assert_eq!(reprinted(text), text);
}

#[test]
fn a_file_for_an_older_release_stays_readable_by_it() {
    let text = "@g = global i32 0\n\
                !n = !{!0}\n\
                !0 = !{<2 x i32> <i32 1, i32 1>, i8* bitcast (i32* @g to i8*), i1 icmp eq (i32* @g, i32* null)}\n";
    assert_eq!(reprinted(text), text);
    opt(14, text);
}

#[test]
fn a_callers_text_for_an_older_release_is_printed_as_it_is() {
    let mut context = Context::new();
    let module = context.create_module("").unwrap();
    let [void, i32, pointer, signature, copy] =
        ["void", "i32", "i32*", "i32 (i32*)", "void (i8*, i8*, i64, i1)"]
            .map(|it| context.spelled_type(it).unwrap());
    context.add_function(module, "llvm.memcpy.p0i8.p0i8.i64", copy).unwrap();
    let global = context.add_variable(module, "g", i32).unwrap();
    let function = context.add_function(module, "f", signature).unwrap();
    context.set_attributes(function, "internal", "readonly nounwind").unwrap();
    let [entry, next] = ["entry", "next"].map(|name| context.append_block(function, name).unwrap());
    context.add_instruction(entry, void, "", "br label ?", &[next]).unwrap();
    let phi = context.add_instruction(next, pointer, "p", "phi i32*", &[]).unwrap();
    context.add_incoming(phi, global, entry).unwrap();
    let load = context.add_instruction(next, i32, "", "load i32, i32* ?", &[phi]).unwrap();
    context.add_instruction(next, void, "", "ret i32 ?", &[load]).unwrap();
    let text = print(&mut context, module, PrintOptions::new().llvm_version(14));
    assert!(opt(14, &text).contains("%p = phi i32* [ @g, %entry ]"), "{text}");
}

#[test]
fn a_callers_text_that_names_what_comes_later_is_neither_judged_nor_respelled() {
    let mut context = Context::new();
    let module = context.create_module("").unwrap();
    let [void, ptr, signature] =
        ["void", "ptr", "void ()"].map(|it| context.spelled_type(it).unwrap());
    let function = context.add_function(module, "f", signature).unwrap();
    context.set_attributes(function, "", "#0 personality ptr @later").unwrap();
    context.add_function(module, "later", signature).unwrap();
    let [entry, pad] = ["entry", "pad"].map(|name| context.append_block(function, name).unwrap());
    let invoke = "invoke void @later() cold to label %done unwind label ?";
    context.add_instruction(entry, void, "", "call void @later() cold", &[]).unwrap();
    context.add_instruction(entry, void, "", invoke, &[pad]).unwrap();
    let caught = context.add_instruction(pad, ptr, "", "landingpad ptr cleanup", &[]).unwrap();
    context.add_instruction(pad, void, "", "resume ptr ?", &[caught]).unwrap();
    let done = context.append_block(function, "done").unwrap();
    context.add_instruction(done, void, "", "ret void", &[]).unwrap();
    assert!(context.check_module(module).unwrap().iter().all(|it| !it.fails_in_llvm()));
    let text = print(&mut context, module, PrintOptions::new());
    assert!(!text.contains("attributes #"), "{text}");
    opt(22, &(text + "attributes #0 = { noinline }\n"));
}

#[test]
fn a_callers_text_becomes_a_structure_and_keeps_its_slots() {
    let (mut context, module) =
        read("declare void @g(i32, i32)\ndefine void @f(i32 %x) {\n  ret void\n}\n");
    let [callee, function] = context.functions(module).unwrap()[..] else { panic!() };
    let x = context.arguments(function).unwrap()[0];
    let ret = context.instructions(context.blocks(function).unwrap()[0]).unwrap()[0];
    let [void, i64] = ["void", "i64"].map(|it| context.spelled_type(it).unwrap());
    let call =
        context.add_instruction(ret, void, "unused", "call void @g(i32 7, i32 ?)", &[x]).unwrap();
    assert_eq!(context.take_warnings().len(), 1);
    assert_eq!(context.instruction_operands(call).unwrap(), [x]);
    assert_eq!(context.value_operands(call).unwrap()[1..], [x, callee]);
    context.set_value_name(callee, "h").unwrap();
    assert_eq!(context.print_value(call).unwrap(), "  call void @h(i32 7, i32 %x)");
    let wrong = context.add_instruction(ret, i64, "", "add i64 ?, 1", &[x]).unwrap_err();
    assert!(wrong.message().ends_with("expected a value of type i64, got one of type i32"));
}
