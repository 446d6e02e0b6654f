//! Globals, functions and instructions that were built, as LLVM lays them out.

use super::Printer;
use super::record::{Statement, debug_intrinsic};
use crate::module::{
    Body, Global, GlobalClass, Heading, Ir, ModuleId, Opcode, TypeId, TypeKind, ValueId,
};
use crate::module::{write_name, write_quoted};

/// The column at which the comment after a label starts.
const COMMENT_COLUMN: usize = 50;

/// The values of a function that was built which its text gives numbers to, in order.
pub(super) fn unnamed_locals(ir: &Ir, function: ValueId) -> impl Iterator<Item = ValueId> {
    let built = ir.as_global(function).filter(|global| global.carried.is_none());
    let all = built.into_iter().flat_map(move |global| {
        let code = ir
            .blocks(function)
            .flat_map(|block| std::iter::once(block).chain(ir.instructions(block)));
        global.arguments.iter().copied().chain(code)
    });
    all.filter(|&id| ir.values[id].name.is_none() && ir.values[id].ty != Some(TypeId::VOID))
}

impl Printer<'_> {
    /// Writes a module that was not read from a file.
    pub(super) fn built_module(&mut self, module: ModuleId) {
        let identifier = &self.ir.modules[module].identifier;
        if !identifier.is_empty() && !identifier.iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
            self.put([b"; ModuleID = '", &identifier[..], b"'\n"].concat());
        }
        for heading in
            [Heading::SourceFilename, Heading::DataLayout, Heading::Triple, Heading::InlineAsm]
        {
            self.heading(module, heading);
        }
        self.built_globals(module);
        self.new_named_metadata(module, true);
        self.new_definitions(true);
    }

    pub(super) fn heading(&mut self, module: ModuleId, heading: Heading) {
        let text = self.ir.modules[module].heading(heading);
        let (start, lines) = match heading {
            _ if text.is_empty() => return,
            Heading::SourceFilename => ("source_filename = ", vec![text]),
            Heading::DataLayout => ("target datalayout = ", vec![text]),
            Heading::Triple => ("target triple = ", vec![text]),
            Heading::InlineAsm => {
                self.put("\n");
                ("module asm ", text[..text.len() - 1].split(|&byte| byte == b'\n').collect())
            }
        };
        for line in lines {
            self.put(start);
            write_quoted(&mut self.out, line);
            self.put("\n");
        }
    }

    /// Writes the types, variables and functions of a module that its file, if any, lacks.
    pub(super) fn built_globals(&mut self, module: ModuleId) {
        let ir = self.ir;
        let built = |class| ir.globals(module, class).filter(|&global| !ir.is_carried(global));
        self.type_definitions(module);
        for (index, variable) in built(GlobalClass::Variable).enumerate() {
            if index == 0 {
                self.begin_paragraph();
            }
            self.variable(variable);
            self.end_line();
        }
        for function in built(GlobalClass::Function) {
            if !(self.target.converts_calls && debug_intrinsic(&ir.name(function)).is_some()) {
                self.begin_paragraph();
                self.function(function);
            }
        }
        self.debug_declarations(Some(module));
    }

    /// Gives numbers to the globals that were built without a name.
    pub(super) fn number_globals(&mut self, module: ModuleId) {
        let ir = self.ir;
        let first = ir.modules[module].source.as_ref().map_or(0, |source| source.unnamed_globals);
        let globals = ir
            .globals(module, GlobalClass::Variable)
            .chain(ir.globals(module, GlobalClass::Function));
        let unnamed =
            globals.filter(|&global| ir.values[global].name.is_none() && !ir.is_carried(global));
        self.slots.extend(unnamed.zip(first..=u32::MAX));
    }

    /// Gives numbers to the values of a function that have no name, and returns those values.
    pub(super) fn number_locals(&mut self, function: ValueId) -> Vec<ValueId> {
        let locals: Vec<_> = unnamed_locals(self.ir, function).collect();
        self.slots.extend(locals.iter().copied().zip(0..));
        locals
    }

    /// Writes a word and a space, unless it is empty.
    fn word(&mut self, word: impl AsRef<[u8]>) {
        if !word.as_ref().is_empty() {
            self.put(word);
            self.put(" ");
        }
    }

    /// The address space that a pointer points into, unless that is 0.
    fn address_space(&self, pointer: ValueId) -> Option<u32> {
        self.ir.types.address_space(self.ir.values[pointer].ty?).filter(|&space| space != 0)
    }

    fn linkage(&mut self, global: &Global) {
        let properties = &global.properties;
        self.word(properties.linkage);
        if properties.dso_local && !matches!(properties.linkage, "internal" | "private") {
            self.put("dso_local ");
        }
        self.word(properties.before.map_or(&[][..], |text| &self.ir.texts[text]));
    }

    pub(super) fn variable(&mut self, id: ValueId) {
        let ir = self.ir;
        let Some(global) = ir.as_global(id) else { return };
        let properties = &global.properties;
        self.value(id);
        self.put(" = ");
        if global.initializer.is_none() && properties.linkage.is_empty() {
            self.put("external ");
        }
        self.linkage(global);
        self.word(properties.unnamed_address);
        if let Some(space) = self.address_space(id) {
            self.word(format!("addrspace({space})"));
        }
        self.put(if properties.constant { "constant " } else { "global " });
        self.ty(global.value_type.unwrap_or(TypeId::VOID));
        if let Some(initializer) = global.initializer {
            self.put(" ");
            self.value(initializer);
        }
        if let Some(text) = properties.after {
            self.put(", ");
            self.put(&ir.texts[text]);
        }
        if properties.align != 0 {
            self.put(", align ");
            self.number(properties.align);
        }
        self.attachments(id, ", ");
    }

    pub(super) fn function(&mut self, id: ValueId) {
        let ir = self.ir;
        let Some(global) = ir.as_global(id) else { return };
        let locals = self.number_locals(id);
        if global.is_declaration() {
            self.put("declare");
            self.attachments(id, " ");
            self.put(" ");
            self.signature(id, global);
        } else {
            self.put("define ");
            self.signature(id, global);
            self.attachments(id, " ");
            self.put(" {");
            ir.blocks(id).for_each(|block| self.block(block));
            self.put("}");
        }
        self.end_line();
        for local in locals {
            self.slots.remove(&local);
        }
    }

    fn signature(&mut self, id: ValueId, global: &Global) {
        let (ir, properties) = (self.ir, &global.properties);
        let Some(&TypeKind::Function { result, variadic, .. }) =
            global.value_type.map(|ty| &ir.types[ty])
        else {
            return;
        };
        self.linkage(global);
        self.ty(result);
        self.put(" ");
        self.value(id);
        self.put("(");
        self.joined(&global.arguments, |printer, &argument| match ir.values[argument].ty {
            Some(ty) if global.is_declaration() => printer.ty(ty),
            _ => printer.typed_value(argument),
        });
        if variadic {
            self.put(if global.arguments.is_empty() { "..." } else { ", ..." });
        }
        self.put(")");
        let after = properties.after.map_or(&[][..], |text| &ir.texts[text]);
        // Where the data layout has an address space for code, even 0 has to be spelled.
        let elsewhere = ir.default_address_space(global.module, GlobalClass::Function) != 0;
        let space = self.address_space(id).or(elsewhere.then_some(0));
        let space = space.map(|space| format!("addrspace({space})")).unwrap_or_default();
        for words in [properties.unnamed_address.as_bytes(), space.as_bytes(), after]
            .into_iter()
            .filter(|words| !words.is_empty())
        {
            self.put(" ");
            self.put(words);
        }
        if properties.align != 0 {
            self.put(" align ");
            self.number(properties.align);
        }
    }

    pub(super) fn block(&mut self, block: ValueId) {
        let ir = self.ir;
        let is_entry = ir.function_of(block).is_some() && ir.values[block].links.previous.is_none();
        if ir.values[block].name.is_some() || !is_entry {
            self.put("\n");
            let start = self.out.len();
            match (ir.values[block].name, self.slots.get(&block)) {
                (Some(name), _) => write_name(&mut self.out, &ir.texts[name]),
                (None, Some(&slot)) => self.number(slot),
                (None, None) => self.put("<badref>"),
            }
            self.put(":");
            if !is_entry {
                self.out.resize((start + COMMENT_COLUMN).max(self.out.len() + 1), b' ');
                self.predecessors(block);
            }
        }
        self.put("\n");
        for instruction in ir.instructions(block) {
            for record in ir.records_of(instruction) {
                self.put(self.statement_indent());
                self.statement(Statement::of_record(ir, record));
                self.put("\n");
            }
            self.instruction(instruction);
            self.end_line();
        }
    }

    fn predecessors(&mut self, block: ValueId) {
        let ir = self.ir;
        let branches = ir
            .users(block)
            .filter_map(|user| ir.as_instruction(user))
            .filter(|it| it.opcode.is_terminator());
        let mut sources = branches.filter_map(|branch| branch.block).peekable();
        self.put(if sources.peek().is_some() { "; preds = " } else { "; No predecessors!" });
        self.joined(sources, Self::value);
    }

    pub(super) fn instruction(&mut self, id: ValueId) {
        let ir = self.ir;
        let Some(instruction) = ir.as_instruction(id) else { return };
        let Body::Built { template, align, volatile, .. } = instruction.body else { return };
        if let Some(statement) = self.converted_call(id) {
            self.put(self.statement_indent());
            return self.statement(statement);
        }
        self.put("  ");
        if ir.values[id].ty != Some(TypeId::VOID) {
            self.value(id);
            self.put(" = ");
        }
        let mut text = &ir.texts[template];
        if let Some(rest) = text.strip_prefix(instruction.opcode.word()).filter(|_| volatile) {
            self.put(instruction.opcode.word());
            self.put(" volatile");
            text = rest;
        }
        let (pairs, _) = self.template(text, ir.operands(id)).as_chunks();
        match instruction.opcode {
            Opcode::Phi if !text.contains(&crate::module::template::VALUE) => self.incoming(pairs),
            Opcode::Switch if !text.ends_with(b"]") => self.cases(pairs),
            _ => {}
        }
        if let Some(align) = align {
            self.put(", align ");
            self.number(1u64 << align);
            if let Some(space) =
                self.address_space(id).filter(|_| instruction.opcode == Opcode::Alloca)
            {
                self.put(format!(", addrspace({space})"));
            }
        }
        self.attachments(id, ", ");
    }

    fn incoming(&mut self, pairs: &[[ValueId; 2]]) {
        self.put(" ");
        self.joined(pairs, |printer, &[value, block]| {
            printer.put("[ ");
            printer.value(value);
            printer.put(", ");
            printer.value(block);
            printer.put(" ]");
        });
    }

    fn cases(&mut self, pairs: &[[ValueId; 2]]) {
        self.put(" [");
        for &[value, block] in pairs {
            self.put("\n    ");
            self.typed_value(value);
            self.put(", ");
            self.typed_value(block);
        }
        self.put("\n  ]");
    }
}
