//! The printer: what LLVM 22 prints, byte for byte.
//!
//! A module is adapted and numbered first, so that one that cannot be written is refused before
//! any byte goes out. The text is then put together in one buffer that is drained as it fills.
//!
//! A module that was read is a copy of its file: `edits` finds what has changed, and `file` and
//! `body` have the other files write that from its structure.

mod attribute;
mod body;
mod constant;
mod copier;
mod edits;
mod file;
mod global;
mod instruction;
mod lone;
mod node;
mod numbering;
mod pieces;
mod record;
mod slots;
mod speller;
mod types;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use lone::{print_reached, print_record, print_value};
pub(crate) use pieces::{Pieces, defined_nodes, node_numbers, with_pieces};
pub(crate) use speller::Speller;

use crate::code::{TypeId, write_number};
use crate::error::Result;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::{BitcodeFile, GlobalClass, Ir, Module, ModuleId, Site, Source, Spelling};
use crate::release::{self, Adaptation, Found, Survey, Target};
use crate::version::{Release, known_release};
use numbering::Numbering;

/// How full the buffer gets before it is drained. It stays within the cache.
const DRAIN_BYTES: usize = 1 << 16;

/// How a module is printed. By default, that is as LLVM 22 prints it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    pub(crate) keep_numbers: bool,
    /// Whether to write what nothing can read back, such as `<temporary!>`, instead of refusing.
    pub(crate) temporaries: bool,
    pub(crate) llvm_version: Option<u32>,
    pub(crate) checked: bool,
}

impl PrintOptions {
    /// The defaults.
    pub fn new() -> PrintOptions {
        PrintOptions::default()
    }

    /// Whether a module that was read keeps its file's own `!N` in their order, so that an edit
    /// gives a small diff. Nodes that nothing reaches then stay too.
    #[must_use]
    pub fn keep_numbers(self, keep: bool) -> PrintOptions {
        PrintOptions { keep_numbers: keep, ..self }
    }

    /// The LLVM release, one of [`LLVM_VERSIONS`](crate::LLVM_VERSIONS), that has to read the text.
    ///
    /// What the release lacks is written in a form that it has, or left out with a warning where
    /// the program means the same without it. Anything else is an error. The module itself does
    /// not change. Without this option, a file keeps the form that it came in.
    #[must_use]
    pub fn llvm_version(self, version: u32) -> PrintOptions {
        PrintOptions { llvm_version: Some(version), ..self }
    }

    /// Whether the module is checked first, and refused if the release would complain of the text
    /// or if that is in doubt: for an error of the checker, or for syntax that irmeta does not know.
    #[must_use]
    pub fn checked(self, checked: bool) -> PrintOptions {
        PrintOptions { checked, ..self }
    }

    pub(crate) fn release(&self) -> Result<Option<Release>> {
        self.llvm_version.map(known_release).transpose()
    }
}

/// What there is to say about text that was written.
#[derive(Debug, Default)]
pub(crate) struct Printed {
    /// The first node that nothing can read back.
    pub(crate) temporary: Option<Md>,
    /// What was left out for the target.
    pub(crate) warnings: Vec<String>,
}

struct Printer<'a> {
    ir: &'a Ir,
    numbering: &'a Numbering<'a>,
    adaptation: &'a Adaptation,
    target: &'static Target,
    /// The one whose names for DWARF's numbers are written.
    names: &'static Target,
    /// Whether floats are written as literals, and not as bits.
    literals: bool,
    /// Whether lanes that are all alike are written as a `splat`.
    splats: bool,
    /// The module whose globals have numbers.
    module: Option<ModuleId>,
    /// Its file, if values and groups keep the numbers that they have there.
    source: Option<&'a Source>,
    slots: slots::Slots,
    /// Absent until one is needed.
    groups: Option<attribute::Groups>,
    /// The `%name` of each struct that the module calls otherwise than the context does.
    type_names: IdMap<TypeId, Vec<u8>>,
    out: Vec<u8>,
    sink: Option<&'a mut dyn Write>,
    failure: Option<io::Error>,
    /// See [`PrintOptions::temporaries`].
    verbatim: bool,
}

impl<'a> Printer<'a> {
    fn new(
        ir: &'a Ir,
        numbering: &'a Numbering<'a>,
        adaptation: &'a Adaptation,
        sink: Option<&'a mut dyn Write>,
    ) -> Self {
        Printer {
            ir,
            numbering,
            adaptation,
            target: adaptation.target,
            names: adaptation.target,
            literals: adaptation.target.avoids(Spelling::HexFloat),
            splats: !adaptation.target.avoids(Spelling::Splat),
            module: None,
            source: None,
            slots: Default::default(),
            groups: None,
            type_names: IdMap::default(),
            out: Vec::new(),
            sink,
            failure: None,
            verbatim: false,
        }
    }

    /// Writes things of `module` with the numbers of its file, and in the spelling of that unless
    /// a release was chosen.
    fn follow_file(&mut self, module: ModuleId) {
        (self.module, self.source) = (Some(module), self.ir.source(module));
        // LLVM read the word for two releases before it printed it.
        let release = self.ir.bitcode_file(module).map(BitcodeFile::shown_release);
        self.splats &= !self.source.is_some_and(|source| source.spells_splats_out)
            && release.is_none_or(|release| release >= 20);
        self.names = Target::new(self.target.release().or(release));
        if let Some(source) = self.source.filter(|_| self.target.release().is_none()) {
            self.literals = !source.spells(Spelling::HexFloat)
                && release::later_release(self.ir, module).is_some();
        }
    }

    #[inline]
    fn put(&mut self, text: impl AsRef<[u8]>) {
        self.out.extend_from_slice(text.as_ref());
    }

    /// Like `put`, for text that can be much longer than the buffer.
    #[inline]
    fn put_long(&mut self, text: &[u8]) {
        for piece in text.chunks(DRAIN_BYTES) {
            self.put(piece);
            self.drain();
        }
    }

    #[inline]
    fn number(&mut self, number: impl itoa::Integer + TryInto<u32>) {
        write_number(&mut self.out, number);
    }

    /// Writes a word and a space, unless it is empty.
    #[inline]
    fn word(&mut self, word: impl AsRef<[u8]>) {
        if !word.as_ref().is_empty() {
            self.put(word);
            self.put(" ");
        }
    }

    /// Writes a space and a word, unless it is empty.
    #[inline]
    fn next_word(&mut self, word: impl AsRef<[u8]>) {
        if !word.as_ref().is_empty() {
            self.put(" ");
            self.put(word);
        }
    }

    /// Writes items with `, ` between them.
    #[inline]
    fn joined<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T),
    ) {
        for (index, next) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(", ");
            }
            item(self, next);
        }
    }

    #[inline]
    fn end_line(&mut self) {
        self.put("\n");
        self.drain();
    }

    fn last_byte(&self) -> u8 {
        self.out.last().copied().unwrap_or(b'\n')
    }

    /// Ends the line, if one has begun.
    fn begin_line(&mut self) {
        if self.last_byte() != b'\n' {
            self.put("\n");
        }
    }

    fn begin_paragraph(&mut self) {
        self.begin_line();
        if !self.out.ends_with(b"\n\n") {
            self.put("\n");
        }
    }

    fn trim_blank_lines(&mut self) {
        while self.out.ends_with(b"\n\n") {
            self.out.pop();
        }
        self.begin_line();
    }

    /// Passes a full buffer on. The last bytes stay, for the methods above to look back at.
    #[inline]
    fn drain(&mut self) {
        const LOOK_BACK: usize = 16;
        if self.out.len() >= DRAIN_BYTES && self.sink.is_some() {
            self.pass_on(self.out.len() - LOOK_BACK);
        }
    }

    #[inline(never)]
    fn pass_on(&mut self, length: usize) {
        if let Some(sink) = self.sink.as_mut().filter(|_| self.failure.is_none()) {
            self.failure = sink.write_all(&self.out[..length]).err();
        }
        self.out.drain(..length);
    }

    /// Writes a line for each item, after a blank one if they are to be a paragraph.
    #[inline]
    fn lines<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut as_paragraph: bool,
        mut item: impl FnMut(&mut Self, T),
    ) {
        for next in items {
            match std::mem::take(&mut as_paragraph) {
                true => self.begin_paragraph(),
                false => self.begin_line(),
            }
            item(self, next);
            self.end_line();
        }
    }

    /// Writes the named metadata that the module's file, if any, lacks. Returns if there was some.
    fn new_named_metadata(&mut self, module: ModuleId, as_paragraph: bool) -> bool {
        let ir = self.ir;
        let mut new = ir.named_lists(module).filter(|&it| ir.named(it).span.is_empty()).peekable();
        let any = new.peek().is_some();
        self.lines(new, as_paragraph, Self::named_metadata);
        any
    }

    /// Defines the nodes whose numbers the numbering chose.
    fn new_definitions(&mut self, as_paragraph: bool) {
        let numbering = self.numbering;
        self.lines(&numbering.order, as_paragraph, |printer, &node| {
            printer.definition(numbering.get(node).unwrap_or_default(), node);
        });
    }
}

/// The options that a C caller has set on a module.
pub(crate) fn print_options(ir: &Ir, module: ModuleId) -> PrintOptions {
    let Module { keep_numbers, llvm_version, .. } = *ir.module(module);
    PrintOptions { keep_numbers, llvm_version: llvm_version.map(u32::from), ..PrintOptions::new() }
}

/// The length of the file that a module was read from, or 0. Its text will be about as long.
pub(crate) fn source_length(ir: &Ir, module: ModuleId) -> usize {
    ir.source(module).map_or(0, |source| source.text.len())
}

/// Refuses a record that lost an operand when a temporary was deleted.
fn check_records(ir: &Ir, module: ModuleId) -> Result<()> {
    for function in ir.globals(module, GlobalClass::Function) {
        for record in
            ir.instructions_in(function).flat_map(|instruction| ir.records_of(instruction))
        {
            if let Some((lost, _)) = ir.record_operands(record).find(|(_, md)| md.is_none()) {
                let (word, function) = (ir.record(record).kind.word(), ir.describe_value(function));
                return Err(misuse!(
                    "the {} of a #dbg_{word} in {function} has been deleted",
                    lost.noun()
                ));
            }
        }
    }
    Ok(())
}

/// Writes a module. Nothing is written if it is refused.
pub(crate) fn print_module(
    ir: &mut Ir,
    module: ModuleId,
    options: &PrintOptions,
    out: &mut dyn Write,
) -> Result<Printed> {
    let mut kept = Vec::from_iter(defined_nodes(ir, module).take_while(|_| options.keep_numbers));
    let mut survey = Survey::new(ir, module, Target::of_module(ir, module, options.release()?));
    survey.module();
    kept.iter().for_each(|&(_, node)| survey.metadata(node, Site::Node(node)));
    let mut surveyed = survey.finish();
    // A module that only keeps its form is never refused, and keeps the names that it has.
    let is_of_form = |found: &Found| !found.is_refused() && !found.is_about_name();
    surveyed.found.retain(|found| options.llvm_version.is_some() || is_of_form(found));
    release::adapt(ir, surveyed, |ir, adaptation| {
        kept.retain(|&(_, node)| adaptation.keeps(node));
        print_adapted(ir, module, (adaptation, &kept), options, out)
    })
}

/// `kept` are the nodes that keep the numbers of the module's file.
fn print_adapted(
    ir: &Ir,
    module: ModuleId,
    (adaptation, kept): (&Adaptation, &[(u32, Md)]),
    options: &PrintOptions,
    out: &mut dyn Write,
) -> Result<Printed> {
    let mut numbering = Numbering::keeping(&ir.graph, kept, adaptation);
    numbering.keeps_numbers = options.keep_numbers;
    numbering.add_module(ir, module);

    let nodes = || kept.iter().map(|&(_, node)| node).chain(numbering.order.iter().copied());
    let temporary = nodes().find(|&node| ir.graph.check_permanent(node).is_err());
    if !options.temporaries {
        temporary.map_or(Ok(()), |node| ir.graph.check_permanent(node))?;
        if numbering.lacks_operand {
            check_records(ir, module)?;
        }
    }

    let mut printer = Printer::new(ir, &numbering, adaptation, Some(out));
    printer.follow_file(module);
    printer.verbatim = options.temporaries;
    match printer.source {
        Some(source) => printer.copied_module(module, source),
        None => printer.whole_module(module),
    }
    printer.pass_on(printer.out.len());
    match printer.failure {
        Some(failure) => Err(failure.into()),
        None => Ok(Printed {
            temporary,
            warnings: [release::losses(ir, module, []), adaptation.warnings.clone()].concat(),
        }),
    }
}

/// Writes a module to a file, which a failure leaves as it was. `-` is standard output.
pub(crate) fn print_module_to_path(
    ir: &mut Ir,
    module: ModuleId,
    options: &PrintOptions,
    path: &Path,
) -> Result<Printed> {
    super::write_file(path, |out| print_module(ir, module, options, out))
}
