//! A module, its globals and their blocks from their structure, as LLVM lays them out.

use super::Printer;
use super::attribute::is_as_written;
use crate::code::{AttributeIndex, ComdatId, Constant, Intrinsic, Linkage, Properties};
use crate::code::{SANITIZERS, Terminated, ThreadLocal, ValueId, Visibility};
use crate::code::{write_name, write_quoted};
use crate::hash::IdSet;
use crate::module::{Extra, Global, GlobalClass, Heading, ModuleId};

/// The column at which the comment after a label starts.
const COMMENT_COLUMN: usize = 50;

pub(super) const HEADINGS: [Heading; 4] =
    [Heading::SourceFilename, Heading::DataLayout, Heading::Triple, Heading::InlineAsm];

/// One of the two texts in [`Properties::verbatim`], or nothing.
fn verbatim(properties: &Properties, index: usize) -> &[u8] {
    properties.verbatim.as_ref().map_or(&[], |texts| &texts[index])
}

impl Printer<'_> {
    /// Writes a module that has no file.
    pub(super) fn whole_module(&mut self, module: ModuleId) {
        let ir = self.ir;
        let identifier = &ir.module(module).identifier;
        if !identifier.is_empty() && !identifier.iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
            self.put([b"; ModuleID = '", &identifier[..], b"'\n"].concat());
        }
        HEADINGS.into_iter().for_each(|heading| self.heading(module, heading));
        let types = self.name_types(module);
        self.lines(types, true, Self::type_definition);
        self.comdats(module, IdSet::default());
        for class in GlobalClass::ALL {
            self.globals(class, ir.globals(module, class), true);
        }
        self.added_functions();
        self.new_groups(true);
        self.new_named_metadata(module, true);
        self.new_definitions(true);
    }

    pub(super) fn heading(&mut self, module: ModuleId, heading: Heading) {
        let text = self.ir.module(module).heading(heading);
        let (start, lines) = match heading {
            _ if text.is_empty() => return,
            Heading::SourceFilename => ("source_filename = ", vec![text]),
            Heading::DataLayout => ("target datalayout = ", vec![text]),
            Heading::Triple => ("target triple = ", vec![text]),
            Heading::InlineAsm => {
                ("module asm ", text[..text.len() - 1].split(|&byte| byte == b'\n').collect())
            }
        };
        self.lines(lines, heading == Heading::InlineAsm, |printer, line| {
            printer.put(start);
            write_quoted(&mut printer.out, line);
        });
    }

    /// Defines the comdats that a global is in, apart from those that are `defined`.
    pub(super) fn comdats(&mut self, module: ModuleId, mut defined: IdSet<ComdatId>) {
        let ir = self.ir;
        let classes = [GlobalClass::Function, GlobalClass::Variable].into_iter();
        let globals = classes.flat_map(|class| ir.globals(module, class));
        for comdat in globals.filter_map(|global| ir.as_global(global)?.properties.comdat) {
            if defined.insert(comdat) {
                self.lines([comdat], true, Self::comdat_definition);
            }
        }
    }

    pub(super) fn comdat_definition(&mut self, comdat: ComdatId) {
        self.put("$");
        write_name(&mut self.out, self.ir.comdat_name(comdat));
        self.put(" = comdat ");
        self.put(self.ir.selection(comdat).word());
    }

    /// Writes globals of one class. Each function is a paragraph.
    pub(super) fn globals(
        &mut self,
        class: GlobalClass,
        globals: impl Iterator<Item = ValueId>,
        as_paragraph: bool,
    ) {
        if class != GlobalClass::Function {
            return self.lines(globals, as_paragraph, Self::global);
        }
        for function in globals {
            if !self.adaptation.omits(function) {
                self.begin_paragraph();
                self.function_comments(function);
                self.global(function);
                self.end_line();
            }
        }
    }

    pub(super) fn added_functions(&mut self) {
        self.globals(GlobalClass::Function, self.adaptation.added.iter().copied(), true);
    }

    pub(super) fn function_comments(&mut self, function: ValueId) {
        let (ir, name) = (self.ir, self.ir.name(function));
        if is_as_written(ir, function) || self.adaptation.added.contains(&function) {
            return;
        }
        self.attribute_comment(self.target.declared_attributes(ir, function));
        if name.starts_with(b"llvm.")
            && Intrinsic::named(name).is_none()
            && !Intrinsic::is_of_other_target(name)
        {
            self.put("; Unknown intrinsic\n");
        }
    }

    /// Writes a global of any class, without a line end.
    pub(super) fn global(&mut self, id: ValueId) {
        let ir = self.ir;
        let Some(global) = ir.as_global(id) else { return };
        if global.class == GlobalClass::Function {
            return self.function(id, global);
        }
        self.symbol("@", id);
        self.put(" = ");
        match (ir.opaque(id), global.class) {
            (Some(opaque), _) => self.opaque(id, opaque, true),
            (None, GlobalClass::Variable) => self.variable(id, global),
            (None, _) => self.indirect(id, global),
        }
    }

    /// The words that every class of global starts with.
    fn linkage(&mut self, properties: &Properties) {
        if properties.linkage != Linkage::External {
            self.word(properties.linkage.word());
        }
        if properties.dso_local && !properties.implies_dso_local() {
            self.put("dso_local ");
        }
        if properties.visibility != Visibility::Default {
            self.word(properties.visibility.word());
        }
        self.word(verbatim(properties, 0));
    }

    /// The words that follow those for a variable and for an alias.
    fn storage(&mut self, properties: &Properties) {
        self.word(properties.dll_storage.word());
        match properties.thread_local {
            ThreadLocal::No => {}
            ThreadLocal::GeneralDynamic => self.put("thread_local "),
            model => self.put(format!("thread_local({}) ", model.word())),
        }
        self.word(properties.unnamed_address.word());
    }

    fn quoted_property(&mut self, separator: &str, word: &str, text: &Option<Terminated>) {
        if let Some(text) = text.as_ref().filter(|text| !text.is_empty()) {
            self.put(separator);
            self.word(word);
            write_quoted(&mut self.out, text);
        }
    }

    fn comdat(&mut self, separator: &str, id: ValueId, comdat: Option<ComdatId>) {
        let Some(name) = comdat.map(|comdat| self.ir.comdat_name(comdat)) else { return };
        self.put(separator);
        self.put("comdat");
        if name != self.ir.name(id) {
            self.put("($");
            write_name(&mut self.out, name);
            self.put(")");
        }
    }

    fn variable(&mut self, id: ValueId, global: &Global) {
        let (ir, properties) = (self.ir, self.adaptation.properties(id, &global.properties));
        if global.is_declaration() && properties.linkage == Linkage::External {
            self.put("external ");
        }
        self.linkage(properties);
        self.storage(properties);
        if let Some(space @ 1..) = ir.types.address_space(ir.type_of(id)) {
            self.word(format!("addrspace({space})"));
        }
        self.word(if properties.externally_initialized { "externally_initialized" } else { "" });
        self.word(if properties.constant { "constant" } else { "global" });
        self.ty(global.value_type);
        if let Some(initial) = ir.content(id) {
            self.put(" ");
            self.value(initial);
        }
        self.quoted_property(", ", "section", &properties.section);
        self.quoted_property(", ", "partition", &properties.partition);
        self.quoted_property(", ", "code_model", &properties.code_model);
        for (bit, word) in SANITIZERS.into_iter().enumerate() {
            if properties.sanitizers >> bit & 1 != 0 {
                self.put(", ");
                self.put(word);
            }
        }
        self.comdat(", ", id, properties.comdat);
        if let text @ [_, ..] = verbatim(properties, 1) {
            self.put(", ");
            self.put(text);
        }
        self.alignment(", align ", properties.align);
        self.attachments(id, ", ");
        self.group(properties.attributes);
    }

    /// An alias or an ifunc.
    fn indirect(&mut self, id: ValueId, global: &Global) {
        let (ir, properties) = (self.ir, &global.properties);
        self.linkage(properties);
        if global.class == GlobalClass::Alias {
            self.storage(properties);
        }
        self.word(global.class.noun());
        self.ty(global.value_type);
        self.put(", ");
        match ir.content(id).map(|target| (target, ir.as_constant(target))) {
            Some((target, Some(Constant::Expression(_)))) => self.value(target),
            Some((target, _)) => self.typed_value(target),
            None => self.put("<badref>"),
        }
        self.quoted_property(", ", "partition", &properties.partition);
        self.attachments(id, ", ");
    }

    fn function(&mut self, id: ValueId, global: &Global) {
        if global.blocks.first.is_none() {
            return self.header(id, global);
        }
        self.enter_function(id);
        self.header(id, global);
        self.ir.blocks(id).for_each(|block| self.block(block));
        self.put("}");
    }

    /// Writes a declaration, or a definition through its `{`.
    pub(super) fn header(&mut self, id: ValueId, global: &Global) {
        let has_body = global.blocks.first.is_some();
        self.put(if has_body { "define" } else { "declare" });
        if !has_body {
            self.attachments(id, " ");
        }
        self.put(" ");
        match self.ir.opaque(id) {
            Some(opaque) => self.opaque(id, opaque, false),
            None => {
                self.signature(id, global);
                self.function_properties(id, self.adaptation.properties(id, &global.properties));
            }
        }
        if has_body {
            self.attachments(id, " ");
            self.put(" {");
        }
    }

    fn signature(&mut self, id: ValueId, global: &Global) {
        let (ir, properties) = (self.ir, &global.properties);
        let Ok((result, parameters, variadic)) = ir.types.signature(global.value_type) else {
            return;
        };
        self.linkage(properties);
        self.word(properties.dll_storage.word());
        self.convention(properties.convention);
        let attributes = self.target.declared_attributes(ir, id);
        self.attributes(ir.attributes.at(attributes, AttributeIndex::Result));
        self.ty(result);
        self.put(" ");
        self.symbol("@", id);
        self.put("(");
        let all = parameters.iter().zip(&global.arguments).zip(0..);
        self.joined(all, |printer, ((&ty, &argument), index)| {
            printer.ty(ty);
            printer.put(" ");
            let index = AttributeIndex::Parameter(index);
            printer.attributes(ir.attributes.at(attributes, index));
            match global.blocks.first {
                Some(_) => printer.symbol("%", argument),
                None => drop(printer.out.pop()),
            }
        });
        if variadic {
            self.put(if parameters.is_empty() { "..." } else { ", ..." });
        }
        self.put(")");
    }

    fn function_properties(&mut self, id: ValueId, properties: &Properties) {
        self.next_word(properties.unnamed_address.word());
        if let Some(space) = self.code_space(id, id) {
            self.next_word(format!("addrspace({space})"));
        }
        self.group_in(Some(id), self.target.declared_attributes(self.ir, id));
        self.quoted_property(" ", "section", &properties.section);
        self.quoted_property(" ", "partition", &properties.partition);
        self.comdat(" ", id, properties.comdat);
        self.next_word(verbatim(properties, 1));
        self.alignment(" align ", properties.align);
        if let Some(align) = properties.preferred_align {
            self.next_word(format!("prefalign({})", align.bytes()));
        }
        if let Some(collector) = &properties.collector {
            self.put(" gc ");
            self.barely_quoted(collector);
        }
        for (word, extra) in Extra::ALL {
            if let Some(value) = self.ir.extra(id, extra) {
                self.next_word(word);
                self.put(" ");
                self.typed_value(value);
            }
        }
    }

    pub(super) fn is_entry(&self, block: ValueId) -> bool {
        self.ir.function_of(block).is_some() && self.ir.links(block).previous.is_none()
    }

    /// Writes a block, from the end of the line before it.
    pub(super) fn block(&mut self, block: ValueId) {
        let (ir, is_entry) = (self.ir, self.is_entry(block));
        if ir.has_name(block) || !is_entry {
            self.put("\n");
            self.label(block, !is_entry);
        }
        self.put("\n");
        for instruction in ir.instructions(block) {
            for record in ir.records_of(instruction) {
                self.statement_line(self.adaptation.record(ir, record));
            }
            self.instruction_line(instruction);
        }
    }

    #[inline]
    pub(super) fn instruction_line(&mut self, id: ValueId) {
        if let Some(statement) = self.adaptation.converted(id) {
            return self.statement_line(statement);
        }
        if self.adaptation.omits(id) {
            return;
        }
        self.put("  ");
        self.instruction(id);
        self.relocation_comment(id);
        self.end_line();
    }

    pub(super) fn label(&mut self, block: ValueId, with_predecessors: bool) {
        let start = self.out.len();
        self.symbol("", block);
        self.put(":");
        if with_predecessors {
            self.predecessors(block, self.out.len() - start);
        }
    }

    /// Writes the comment after a label of `width` columns.
    pub(super) fn predecessors(&mut self, block: ValueId, width: usize) {
        self.out.resize(self.out.len() + COMMENT_COLUMN.saturating_sub(width).max(1), b' ');
        let mut sources = self.ir.predecessors(block).peekable();
        self.put(if sources.peek().is_some() { "; preds = " } else { "; No predecessors!" });
        self.joined(sources, Self::value);
    }
}
