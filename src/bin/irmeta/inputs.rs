//! The modules in files, folders, archives and objects.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use irmeta::{Context, Error, Module, Result};
use object::read::archive::ArchiveFile;
use object::{FileKind, Object, ObjectKind, ObjectSection, ReadCache};

use crate::files;
use crate::terminal::printable;

/// Where compilers put bitcode in an object: for LTO, and for `-fembed-bitcode` and rustc.
const SECTIONS: [&str; 3] = [".llvm.lto", ".llvmbc", "__bitcode"];

/// A file or a member of an archive, which may turn out to have no module.
pub struct Input {
    /// What messages call it: `build/a.o`, `libx.a(a.o)`.
    pub name: PathBuf,
    /// The index of the argument that led to it.
    pub argument: usize,
    source: Result<Source>,
}

enum Source {
    /// A module or nothing usable, whatever its first bytes.
    Module(PathBuf),
    /// A file that was asked for, which starts as an object does.
    Object(PathBuf),
    /// Some bytes of a file that was only come across: where they start, and how many.
    Found(PathBuf, u64, u64),
}

/// One module, not yet read.
pub enum Unread {
    File(PathBuf),
    Bytes(String, Vec<u8>),
}

impl Unread {
    pub fn name(&self) -> &Path {
        match self {
            Unread::File(path) => path,
            Unread::Bytes(name, _) => Path::new(name),
        }
    }

    pub fn read(self, context: &mut Context) -> Result<Module> {
        match self {
            Unread::File(path) => context.read_file(path),
            Unread::Bytes(name, bytes) => context.read_module(&name, bytes),
        }
    }
}

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    io::Error::other(printable(&format!("cannot read '{}': {cause}", path.display()))).into()
}

/// The error for an argument in which no module is found.
pub fn no_module(argument: &Path) -> Error {
    unreadable(
        argument,
        "it has no LLVM text or bitcode; build with clang -flto or rustc -Cembed-bitcode=yes",
    )
}

fn is_bitcode(bytes: &[u8]) -> bool {
    matches!(bytes, [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..])
}

fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(&object::archive::MAGIC) || bytes.starts_with(&object::archive::THIN_MAGIC)
}

fn bytes_of(path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes).and(Ok(bytes))
}

/// Enough of a file to tell what it is.
const HEAD: u64 = 64;

/// The inputs that the arguments stand for, in their order. Folders are in the order of their
/// names.
pub fn list(arguments: &[PathBuf]) -> Vec<Input> {
    let mut inputs = Vec::new();
    for (argument, path) in arguments.iter().enumerate() {
        let mut add =
            |name: &Path, source| inputs.push(Input { name: name.into(), argument, source });
        if files::is_standard(path) || !path.is_dir() {
            add_file(path, true, &mut add);
            continue;
        }
        for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.path().is_file() => add_file(entry.path(), false, &mut add),
                Ok(_) => {}
                Err(error) => {
                    let place = error.path().unwrap_or(path).to_owned();
                    add(&place, Err(unreadable(&place, io::Error::from(error).kind())));
                }
            }
        }
    }
    inputs
}

fn add_file(path: &Path, is_asked_for: bool, add: &mut dyn FnMut(&Path, Result<Source>)) {
    // Looking at the start of a pipe would use it up.
    let is_regular = !files::is_standard(path) && path.is_file();
    let head = if is_regular { bytes_of(path, 0, HEAD) } else { Ok(Vec::new()) };
    let is_named_so = path.extension().is_some_and(|it| it == "ll" || it == "bc");
    let source = match head.as_deref().map(|head| (is_bitcode(head), FileKind::parse(head))) {
        Err(error) => Err(unreadable(path, error)),
        Ok(_) if head.as_deref().is_ok_and(is_archive) => match add_members(path, add) {
            Ok(()) => return,
            Err(error) => Err(unreadable(path, error)),
        },
        Ok((true, _)) => Ok(Source::Found(path.into(), 0, u64::MAX)),
        Ok((_, Ok(_))) if is_asked_for => Ok(Source::Object(path.into())),
        _ if is_asked_for || is_named_so => Ok(Source::Module(path.into())),
        Ok((_, Ok(_))) => Ok(Source::Found(path.into(), 0, u64::MAX)),
        _ => return,
    };
    add(path, source);
}

fn add_members(path: &Path, add: &mut dyn FnMut(&Path, Result<Source>)) -> io::Result<()> {
    let (file, size) = (ReadCache::new(File::open(path)?), fs::metadata(path)?.len());
    for member in ArchiveFile::parse(&file).map_err(io::Error::other)?.members() {
        let member = member.map_err(io::Error::other)?;
        let (own_name, (start, length)) =
            (String::from_utf8_lossy(member.name()), member.file_range());
        let name = PathBuf::from(format!("{}({own_name})", path.display()));
        let source = match member.is_thin() {
            true => Ok(Source::Found(path.with_file_name("").join(&*own_name), 0, u64::MAX)),
            false if start.saturating_add(length) > size => {
                Err(unreadable(&name, "the archive is cut off"))
            }
            false => Ok(Source::Found(path.into(), start, length)),
        };
        add(&name, source);
    }
    Ok(())
}

/// The bitcode that an object has in it. That of a program is the bitcode of its objects again, so
/// it counts only if the program `is_asked_for`.
fn embedded(bytes: &[u8], is_asked_for: bool) -> object::Result<Option<&[u8]>> {
    let file = object::File::parse(bytes)?;
    let is_linked = matches!(file.kind(), ObjectKind::Executable | ObjectKind::Dynamic);
    let section = SECTIONS.iter().find_map(|name| file.section_by_name(name));
    let data = section.filter(|_| is_asked_for || !is_linked).map(|it| it.data()).transpose()?;
    Ok(data.filter(|data| is_bitcode(data)))
}

impl Input {
    /// Its modules, of which there is mostly one.
    pub fn modules(&self) -> Result<Vec<Unread>> {
        let (path, start, length) = match self.source.as_ref().map_err(Error::clone)? {
            Source::Module(path) => return Ok(vec![Unread::File(path.clone())]),
            Source::Object(path) => (path, 0, u64::MAX),
            Source::Found(path, start, length) => (path, *start, *length),
        };
        let mut bytes = bytes_of(path, start, length).map_err(|it| unreadable(&self.name, it))?;
        if !is_bitcode(&bytes) {
            let is_asked_for = matches!(self.source, Ok(Source::Object(_)));
            let is_an_object =
                is_asked_for || self.name.extension().is_some_and(|it| it == "o" || it == "o)");
            bytes = match embedded(&bytes, is_asked_for) {
                Ok(Some(bitcode)) => bitcode.to_vec(),
                Err(error) if is_an_object => return Err(unreadable(&self.name, error)),
                _ => return Ok(Vec::new()),
            };
        }
        let name = files::name(&self.name);
        Ok(match irmeta::split_bitcode(&bytes) {
            Some(modules) => (modules.into_iter().zip(1..))
                .map(|(bytes, number)| Unread::Bytes(format!("{name}(module {number})"), bytes))
                .collect(),
            None => vec![Unread::Bytes(name, bytes)],
        })
    }
}
