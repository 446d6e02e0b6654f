//! Reading and writing modules, as text and as bitcode.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use super::{Context, Metadata, Module, Record, Value, arg};
use crate::bitcode;
pub use crate::bitcode::split_bitcode;
use crate::error::Result;
use crate::limits;
use crate::module::ModuleId;
use crate::pages::Advisor;
use crate::text::about_path;
pub use crate::text::{PrintOptions, write_file};
use crate::version::DEFAULT_LLVM;

impl Context {
    /// Reads text or bitcode, whichever it is, into a new module. `name` is what messages call the
    /// file.
    ///
    /// Text keeps its comments and its layout. It may have CRLF line ends, a byte-order mark, or be
    /// in UTF-16. An error in it has a [`Position`](crate::Position), and one in bitcode has an
    /// [offset](crate::Error::offset).
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let module = context.read_module("a.ll", "!n = !{!7}\n!7 = !{i32 1} ; one\n")?;
    /// let text = context.print_module_to_vec(module, &irmeta::PrintOptions::new())?;
    /// assert_eq!(text, b"!n = !{!0}\n!0 = !{i32 1} ; one\n");
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn read_module(&mut self, name: &str, text: impl Into<Vec<u8>>) -> Result<Module> {
        let module = self.read_either(name.as_bytes(), Arc::new(text.into()), true)?;
        Ok(self.out(module))
    }

    /// `keeps_form` is for bitcode: see [`bitcode::read_module`].
    pub(crate) fn read_either(
        &mut self,
        name: &[u8],
        file: Arc<Vec<u8>>,
        keeps_form: bool,
    ) -> Result<ModuleId> {
        self.ir.graph.keep_types();
        let module = match bitcode::is_bitcode(&file) {
            true => bitcode::read_module(&mut self.ir, name, &file, keeps_form),
            false => crate::text::read_module(&mut self.ir, name, file),
        };
        module.or_else(|error| self.ir.graph.withdraw_types().and(Err(error)))
    }

    /// What wrote the bitcode that a module was read from, such as `LLVM19.1.7`. It is empty if the
    /// file does not say, and `None` for any other module.
    pub fn bitcode_producer(&self, module: Module) -> Result<Option<&str>> {
        Ok(self.ir.bitcode_file(arg!(self.module_id(module))).map(|file| &file.producer[..]))
    }

    /// Writes a module as bitcode for LLVM 22, or for the release from 16 on that the options name.
    /// The same module gives the same bytes. To write a file, pass this to [`write_file`].
    ///
    /// Nothing is written if the module is refused: as by [`Context::print_module`], or because it
    /// has syntax that irmeta does not know, a block without a terminator, or an ill-typed operand.
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let module = context.read_module("a.ll", "@answer = global i32 42\n")?;
    /// let mut bitcode = Vec::new();
    /// context.write_bitcode(module, &irmeta::PrintOptions::new(), &mut bitcode)?;
    ///
    /// let copy = context.read_module("a.bc", bitcode)?;
    /// let text = context.print_module_to_vec(copy, &irmeta::PrintOptions::new())?;
    /// assert!(text.ends_with(b"@answer = global i32 42\n"));
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn write_bitcode(
        &mut self,
        module: Module,
        options: &PrintOptions,
        mut out: impl Write,
    ) -> Result<()> {
        let module = arg!(self.module_id(module));
        Ok(out.write_all(&self.bitcode_of(module, options)?)?)
    }

    pub(crate) fn bitcode_of(
        &mut self,
        module: ModuleId,
        options: &PrintOptions,
    ) -> Result<Vec<u8>> {
        self.prepare_output(module)?;
        let release = options.release()?;
        if options.checked {
            crate::check::vouch(&self.ir, module, release.or(Some(DEFAULT_LLVM)), "the module")?;
        }
        bitcode::write_module(&mut self.ir, module, release, bitcode::StructNames::OfModule)
    }

    /// Reads a file, or standard input if `path` is `-`. See [`Context::read_module`].
    pub fn read_file(&mut self, path: impl AsRef<Path>) -> Result<Module> {
        let (name, text) = load(path.as_ref(), Advisor::default())?;
        self.read_module(&name, text)
    }

    /// Writes a module as LLVM prints it.
    ///
    /// A module that could not be read back, because it reaches a temporary node or needs another
    /// LLVM than the options name, is refused before anything is written. What had to be left out
    /// for that LLVM is in [`Context::take_warnings`] afterwards.
    pub fn print_module(
        &mut self,
        module: Module,
        options: &PrintOptions,
        mut out: impl Write,
    ) -> Result<()> {
        let module = arg!(self.module_id(module));
        self.prepare_output(module)?;
        if options.checked {
            crate::check::vouch(&self.ir, module, options.release()?, "the text")?;
        }
        let printed = crate::text::print_module(&mut self.ir, module, options, &mut out)?;
        printed.warnings.into_iter().for_each(|warning| self.ir.warn(warning));
        Ok(())
    }

    /// Like [`Context::print_module`], into memory. A file's comments need not be UTF-8.
    pub fn print_module_to_vec(
        &mut self,
        module: Module,
        options: &PrintOptions,
    ) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        self.print_module(module, options, &mut text).map(|()| text)
    }

    /// Like [`Context::print_module`], through [`write_file`]: a failure leaves the file as it was.
    pub fn print_module_to_file(
        &mut self,
        module: Module,
        options: &PrintOptions,
        path: impl AsRef<Path>,
    ) -> Result<()> {
        write_file(path, |out| self.print_module(module, options, out))
    }

    /// One piece of metadata: `!N = ...` for a node, and anything else as it is written in place.
    ///
    /// The numbers are those that `module` prints with. Without one, the node is `!0`.
    pub fn print_metadata(&self, metadata: Metadata, module: Option<Module>) -> Result<String> {
        self.print_reached(metadata, module, false)
    }

    /// Like [`Context::print_metadata`], with a further line for each node that it reaches.
    pub fn print_metadata_tree(
        &self,
        metadata: Metadata,
        module: Option<Module>,
    ) -> Result<String> {
        self.print_reached(metadata, module, true)
    }

    fn print_reached(
        &self,
        metadata: Metadata,
        module: Option<Module>,
        all: bool,
    ) -> Result<String> {
        let metadata = arg!(self.md(metadata));
        let module = match module {
            Some(module) => Some(arg!(self.module_id(module))),
            None => None,
        };
        Ok(into_string(crate::text::print_reached(&self.ir, metadata, module, all)))
    }

    /// A value as LLVM prints one alone: a global, a block or an instruction in full.
    pub fn print_value(&self, value: Value) -> Result<String> {
        Ok(into_string(crate::text::print_value(&self.ir, arg!(self.value_id(value)))))
    }

    /// A debug record, with the numbers of its module.
    pub fn print_record(&self, record: Record) -> Result<String> {
        Ok(into_string(crate::text::print_record(&self.ir, arg!(self.record_id(record)))))
    }

    /// The warnings that calls have raised since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.ir.take_warnings()
    }
}

/// Text in which a byte that is not UTF-8, which only text that passes through can have, is `\XX`.
pub(super) fn into_string(text: Vec<u8>) -> String {
    String::from_utf8(text).unwrap_or_else(|error| {
        let chunks = error.as_bytes().utf8_chunks();
        chunks
            .map(|chunk| format!("{}{}", chunk.valid(), crate::error::Shown(chunk.invalid())))
            .collect()
    })
}

/// The name that messages use for a file, and its bytes. It stops just past the limit, so that
/// a device without end is refused too.
pub(crate) fn load(path: &Path, advisor: Advisor) -> Result<(String, Vec<u8>)> {
    let (most, mut text) = (limits::FILE_BYTES as u64, Vec::new());
    let is_stdin = path == Path::new("-");
    let mut read = || {
        if is_stdin {
            return Ok(std::io::stdin().lock().take(most + 1).read_to_end(&mut text)?);
        }
        let file = std::fs::File::open(path)?;
        let size = file.metadata()?.len();
        limits::check_file(size as usize)?;
        text = advisor.vector(size as usize + 1);
        Ok(file.take(most + 1).read_to_end(&mut text)?)
    };
    read().map_err(|error| about_path(error, "cannot read", path))?;
    Ok((if is_stdin { "<stdin>".into() } else { path.to_string_lossy().into() }, text))
}
