//! Files as people save them.

use super::*;

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn line_ends_marks_and_encodings_make_no_difference() {
    let clean = format!("; caf\u{e9}\n{PROGRAM}!n = !{{}}\n");
    let windows = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let forms = [
        windows.clone().into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replacen('\n', "\r\n", 5).into_bytes(),
        clean.trim_end().into(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&windows, u16::to_le_bytes),
    ];
    for form in forms {
        assert_eq!(reprinted(form), clean);
    }
}

#[test]
fn utf16_that_an_editor_took_for_bytes_and_saved_again_is_read() {
    let mistaken = String::from_utf8(utf16(PROGRAM, u16::to_le_bytes)).unwrap();
    let marked = format!("\u{feff}{mistaken}");
    assert_eq!(reprinted(utf16(&marked, u16::to_be_bytes)), PROGRAM);
    assert_eq!(reprinted(marked), PROGRAM);
}

#[test]
fn zero_bytes_in_a_comment_that_comes_to_stand_first_are_not_taken_for_utf16() {
    let comment = ";\0a\0b\0\n";
    assert_eq!(reprinted(format!("!0 = !{{}}\n{comment}")), comment);
    assert_eq!(reprinted(comment), comment);
}

#[test]
fn tabs_are_blanks() {
    let tabbed = PROGRAM.replace(", ", ",\t").replace(" = ", "\t=\t");
    assert_eq!(definitions(&reprinted(tabbed)), definitions(PROGRAM));
}

#[test]
fn a_carriage_return_in_a_string_is_data_unless_the_whole_file_was_converted() {
    assert_eq!(
        reprinted("!n = !{!0}\n!0 = !{!\"a\r\nb\"}\n"),
        "!n = !{!0}\n!0 = !{!\"a\\0D\\0Ab\"}\n"
    );
    assert_eq!(
        reprinted("!n = !{!0}\r\n!0 = !{!\"a\r\nb\"}\r\n"),
        "!n = !{!0}\n!0 = !{!\"a\\0Ab\"}\n"
    );
}

#[test]
fn bytes_that_are_not_utf8_survive_in_strings_and_comments() {
    let (mut context, module) = read(b"; caf\xe9\n!n = !{!0}\n!0 = !{!\"\xff\"}\n");
    let printed = context.print_module_to_vec(module, &PrintOptions::new()).unwrap();
    assert_eq!(printed, b"; caf\xe9\n!n = !{!0}\n!0 = !{!\"\\FF\"}\n");
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("d\u{e9}j\u{e0} vu");
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    let (file, link) = (folder.join("a b.ll"), folder.join("link.ll"));
    std::fs::write(&file, PROGRAM).unwrap();
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink("a b.ll", &link).unwrap();

    let mut context = Context::new();
    let module = context.read_file(&link).unwrap();
    let later = context.temporary_tuple(&[]).unwrap();
    context.add_named_operand(module, "n", later).unwrap();
    let refusal = context.print_module_to_file(module, &PrintOptions::new(), &link).unwrap_err();
    assert!(refusal.message().contains("temporary"), "{refusal}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), PROGRAM);

    context.replace_with_distinct(later).unwrap();
    context.print_module_to_file(module, &PrintOptions::new(), &link).unwrap();
    assert!(std::fs::read_to_string(&file).unwrap().contains("\n!n = "));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(link.is_symlink());
    assert_eq!(folder.read_dir().unwrap().count(), 2);
}

#[test]
fn a_no_break_space_is_named() {
    let error = irmeta::Context::new().read_module("in.ll", "!0\u{a0}= !{}\n").unwrap_err();
    assert!(error.message().contains("found the invisible character U+00A0"), "{error}");
}
