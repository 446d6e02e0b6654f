//! The printer: what LLVM 22 prints, byte for byte.
//!
//! A module is numbered and reviewed first, so that one that cannot be written is refused before
//! any byte goes out. The text is then put together in one buffer that is drained as it fills.

mod built;
mod carried;
mod constant;
mod lone;
mod node;
mod numbering;
mod older;
mod pieces;
mod record;
mod speller;
mod types;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use pieces::Pieces;
pub(crate) use speller::Speller;

use crate::error::Result;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::{GlobalClass, Ir, ModuleId, ValueId, write_number};
use crate::schema::Kind;
use numbering::Numbering;
use older::{Changes, Review, Target};
use record::Statement;

const OLDEST_LLVM: u8 = 14;
const LATEST_LLVM: u8 = 22;

/// How full the buffer gets before it is drained. It stays within the cache.
const DRAIN_BYTES: usize = 1 << 16;

/// How a module is printed. By default, that is as LLVM 22 prints it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    pub(crate) keep_numbers: bool,
    /// Whether to write what nothing can read back, such as `<temporary!>`, instead of refusing.
    pub(crate) temporaries: bool,
    pub(crate) llvm_version: Option<u32>,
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

    /// The LLVM release, 14 to 22, that has to read the metadata. Code is left alone.
    ///
    /// Below 19, debug records are printed as calls to `llvm.dbg.*`; from 19 on, such calls are
    /// printed as records. What the release lacks is left out with a warning where that is safe,
    /// and is an error where it is not. Without this option, a file keeps the form that it came in.
    #[must_use]
    pub fn llvm_version(self, version: u32) -> PrintOptions {
        PrintOptions { llvm_version: Some(version), ..self }
    }
}

pub(crate) fn check_llvm_version(version: u32) -> Result<u8> {
    let known =
        u8::try_from(version).ok().filter(|version| (OLDEST_LLVM..=LATEST_LLVM).contains(version));
    known.ok_or_else(|| {
        misuse!("expected an LLVM version from {OLDEST_LLVM} to {LATEST_LLVM}, got {version}")
    })
}

/// What there is to say about text that was written.
#[derive(Debug, Default)]
pub(crate) struct Printed {
    /// The first node that nothing can read back.
    pub(crate) temporary: Option<Md>,
    /// What was left out for an older LLVM.
    pub(crate) warnings: Vec<String>,
}

struct Printer<'a> {
    ir: &'a Ir,
    numbering: &'a Numbering,
    target: Target,
    changes: &'a Changes,
    /// The numbers of globals without a name, and of such locals in the current function.
    slots: IdMap<ValueId, u32>,
    /// The numbers of structs without a name, by the spellings that stand in for them.
    type_numbers: std::collections::HashMap<&'a [u8], usize, crate::hash::Seeded>,
    out: Vec<u8>,
    sink: Option<&'a mut dyn Write>,
    failure: Option<io::Error>,
    /// See [`PrintOptions::temporaries`].
    verbatim: bool,
}

impl<'a> Printer<'a> {
    fn new(
        ir: &'a Ir,
        numbering: &'a Numbering,
        target: Target,
        changes: &'a Changes,
        sink: Option<&'a mut dyn Write>,
    ) -> Self {
        Printer {
            ir,
            numbering,
            target,
            changes,
            slots: IdMap::default(),
            type_numbers: Default::default(),
            out: Vec::new(),
            sink,
            failure: None,
            verbatim: false,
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
        self.put("\n");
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

    /// What a call to `llvm.dbg.*` is rewritten as, if the target needs that.
    #[inline]
    fn converted_call(&self, call: ValueId) -> Option<Statement> {
        let lacks_assign = !self.target.has_kind(Kind::AssignId);
        let statement = (self.target.converts_calls || lacks_assign)
            .then(|| Statement::of_call(self.ir, call))??;
        (self.target.converts_calls || self.target.record_kind(statement.kind) != statement.kind)
            .then_some(statement)
    }

    /// Writes the named metadata that the module's file, if any, lacks. Returns if there was some.
    fn new_named_metadata(&mut self, module: ModuleId, as_paragraph: bool) -> bool {
        let (ir, mut any) = (self.ir, false);
        for list in ir.named_lists(module).filter(|&list| ir.named[list].span.is_empty()) {
            if as_paragraph && !any {
                self.begin_paragraph()
            } else {
                self.begin_line()
            }
            self.named_metadata(list);
            self.end_line();
            any = true;
        }
        any
    }

    /// Defines the nodes whose numbers the numbering chose.
    fn new_definitions(&mut self, as_paragraph: bool) {
        let numbering = self.numbering;
        for (index, &node) in numbering.order.iter().enumerate() {
            if as_paragraph && index == 0 {
                self.begin_paragraph()
            } else {
                self.begin_line()
            }
            self.definition(numbering.get(node).unwrap_or_default(), node);
            self.end_line();
        }
    }
}

impl Ir {
    /// The options that a C caller has set on a module.
    pub(crate) fn print_options(&self, module: ModuleId) -> PrintOptions {
        let crate::module::Module { keep_numbers, llvm_version, .. } = *self.modules[module];
        PrintOptions { keep_numbers, llvm_version, temporaries: false }
    }

    /// The length of the file that a module was read from, or 0. Its text will be about as long.
    pub(crate) fn source_length(&self, module: ModuleId) -> usize {
        self.modules[module].source.as_ref().map_or(0, |source| source.text.len())
    }

    /// Refuses a node whose text nothing could read back.
    #[inline]
    fn check_writable(&self, node: Md) -> Result<()> {
        let graph = &self.graph;
        ensure!(
            !graph.is_temporary(node),
            "{} is still in use; replace it or make it permanent first",
            graph.describe(node)
        );
        let placeholder = graph.placeholder_in(node);
        ensure!(
            placeholder.is_none(),
            "{} still holds placeholder {}; replace its use first",
            graph.describe(node),
            placeholder.unwrap_or_default()
        );
        Ok(())
    }

    /// Refuses a record that lost an operand when a temporary was deleted.
    fn check_records(&self, module: ModuleId) -> Result<()> {
        for function in self.globals(module, GlobalClass::Function) {
            for record in
                self.instructions_in(function).flat_map(|instruction| self.records_of(instruction))
            {
                if let Some((lost, _)) = self.record_operands(record).find(|(_, md)| md.is_none()) {
                    let (word, function) =
                        (self.records[record].kind.word(), self.describe_value(function));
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
        &self,
        module: ModuleId,
        options: &PrintOptions,
        out: &mut dyn Write,
    ) -> Result<Printed> {
        let source = self.modules[module].source.as_deref();
        let target =
            Target::new(options.llvm_version, source.is_some_and(|source| source.has_debug_calls))?;
        let kept =
            source.filter(|_| options.keep_numbers).map_or(&[][..], |source| &source.definitions);
        let kept: Vec<_> =
            kept.iter().filter_map(|it| Some((it.number, self.graph.follow(it.node)?))).collect();
        let mut numbering = Numbering::keeping(&self.graph, &kept, target);
        numbering.add_module(self, module);

        let nodes = || kept.iter().map(|&(_, node)| node).chain(numbering.order.iter().copied());
        let temporary = nodes().find(|&node| self.check_writable(node).is_err());
        if !options.temporaries {
            temporary.map_or(Ok(()), |node| self.check_writable(node))?;
            if numbering.lacks_operand {
                self.check_records(module)?;
            }
        }
        let mut changes = Changes::default();
        if options.llvm_version.is_some() || target.calls {
            let mut review = Review { ir: self, target, changes: &mut changes };
            review.flags(module);
            nodes().try_for_each(|node| review.node(node))?;
            review.code(module)?;
        }

        let mut printer = Printer::new(self, &numbering, target, &changes, Some(out));
        printer.verbatim = options.temporaries;
        printer.number_globals(module);
        match source {
            Some(source) => {
                carried::Copier::new(&mut printer, source, 0).module(module, options.keep_numbers)
            }
            None => printer.built_module(module),
        }
        printer.pass_on(printer.out.len());
        match printer.failure {
            Some(failure) => Err(failure.into()),
            None => Ok(Printed { temporary, warnings: changes.warnings }),
        }
    }

    /// Writes a module to a file, which a failure leaves as it was. `-` is standard output.
    pub(crate) fn print_module_to_path(
        &self,
        module: ModuleId,
        options: &PrintOptions,
        path: &Path,
    ) -> Result<Printed> {
        super::write_file(path, |out| self.print_module(module, options, out))
    }
}
