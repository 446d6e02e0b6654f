//! Reads any text, asks every question about it, and makes every edit to it.

#![no_main]

use irmeta::dwarf::{DW_LANG_C, DW_LANG_C_plus_plus, DW_LANG_Rust};
use irmeta::{Class, Context, DiffAspect, DiffOptions, Module, PrintOptions};
use irmeta_fuzz::{assert_is_plain, is_bitcode, pass};

fn ask(context: &mut Context, module: Module) -> irmeta::Result<()> {
    context.statistics(module)?;
    context.write_json(module, std::io::sink())?;
    for ty in context.find_nodes(module, Class::TYPE)? {
        for language in [DW_LANG_C, DW_LANG_C_plus_plus, DW_LANG_Rust] {
            context.type_name(Some(ty), language)?;
        }
    }
    Ok(())
}

/// Returns whether the edit was made. Linking refuses syntax that is not known.
fn edit(context: &mut Context, module: &mut Module, which: usize) -> irmeta::Result<bool> {
    match which {
        0 => {
            context.remove_duplicates(*module)?;
        }
        1 => {
            context.strip_to_line_tables(*module)?;
        }
        2 => {
            context.remap_paths(*module, &[(b"/", b"rel")])?;
        }
        _ => {
            let source = std::mem::replace(module, context.create_module("linked")?);
            return Ok(context.link_modules(*module, source).is_ok());
        }
    }
    Ok(true)
}

fn try_out(text: &[u8]) -> irmeta::Result<()> {
    let options = PrintOptions::new().keep_numbers(text.len().is_multiple_of(3));
    let Ok(original) = pass(text, &options) else { return Ok(()) };
    let mut context = Context::new();
    let which = text.len() % 4;
    context.use_type_map(which == 3);
    let mut module = context.read_module("fuzz.ll", text)?;
    ask(&mut context, module)?;
    let (snapshot, coverage) = (context.snapshot(module)?, context.coverage(module)?);
    assert!(coverage.losses(&coverage).functions().is_empty());
    if !edit(&mut context, &mut module, which)? {
        return Ok(());
    }
    assert_is_plain(&coverage.losses(&context.coverage(module)?));
    use DiffAspect::*;
    let narrow = [Types, Functions, Variables, Attachments]
        .into_iter()
        .fold(DiffOptions::new(), DiffOptions::only);
    for options in [narrow, DiffOptions::new().ignore_lines(true)] {
        assert_eq!(snapshot.diff_with(&snapshot, &options), []);
        snapshot.diff_with(&context.snapshot(module)?, &options).iter().for_each(assert_is_plain);
    }
    if !original.has_error {
        let edited = context.print_module_to_vec(module, &options)?;
        let has_error = pass(&edited, &options)?.has_error;
        assert!(
            !has_error || which == 3,
            "edit {which} broke\n{}",
            String::from_utf8_lossy(&edited)
        );
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if !is_bitcode(text) {
        try_out(text).unwrap();
    }
});
