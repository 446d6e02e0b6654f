//! Making nodes, and the lists among them: tuples, `GenericDINode` and `DIArgList`.

use super::uniquing::Key;
use super::words::{BLOCK_CAPACITY, BLOCK_LENGTH, Header, Word, word};
use super::{Graph, Md, Storage};
use crate::error::Result;
use crate::limits;
use crate::schema::{Class, Kind};
use crate::sorting::Arrange;

/// What not every node may have as an operand.
const RESTRICTED: Class = Class::of("", &[Kind::Local, Kind::ArgList, Kind::Placeholder]);

pub(super) fn check_length(length: usize) -> Result<()> {
    if length > limits::LIST_ITEMS {
        return Err(past_limit!("a list holds at most {} items, not {length}", limits::LIST_ITEMS));
    }
    Ok(())
}

impl Graph {
    /// The node with this content: an existing one if it is to be uniqued, else a new one.
    #[inline(always)]
    pub(super) fn intern(&mut self, key: Key<'_>, storage: Storage) -> Result<Md> {
        if storage != Storage::Uniqued {
            return self.create(key.header, key.body, key.operands, storage);
        }
        let place = self.place(key);
        if let Some(md) = self.find(key, place) {
            return Ok(md);
        }
        let md = self.create(key.header, key.body, key.operands, storage)?;
        self.file(md, place);
        Ok(md)
    }

    #[inline(always)]
    pub(super) fn create(
        &mut self,
        header: Header,
        body: &[Word],
        operands: usize,
        storage: Storage,
    ) -> Result<Md> {
        let kind = header.kind();
        let (mut waits, mut marks_of_operands, mut restricted) = (0, Header(0), false);
        for &operand in body[..operands].iter().flatten() {
            let header = self.words.header(operand);
            waits += u32::from(header.has(Header::WAITING));
            marks_of_operands = marks_of_operands.with(header.0);
            restricted |= header.kind().is(RESTRICTED);
        }
        let any_tracked = marks_of_operands.has(Header::TRACKED);
        if restricted && kind != Kind::ArgList {
            self.check_operands(&body[..operands], storage)?;
        }
        let unresolved = storage == Storage::Uniqued && waits > 0;
        let marks = match kind {
            _ if unresolved || storage == Storage::Temporary => Header::TRACKED | Header::WAITING,
            Kind::ArgList | Kind::AssignId => Header::TRACKED,
            _ => 0,
        };
        let md =
            self.words.append(header.with_count(operands).stored(storage).with(marks), body)?;
        if unresolved {
            self.set_marks(md, waits);
        }
        if any_tracked {
            for (index, &operand) in body[..operands].iter().enumerate() {
                if let Some(operand) = operand.filter(|&operand| self.is_tracked(operand)) {
                    self.add_use(operand, md, index);
                }
            }
        }
        Ok(md)
    }

    fn check_operands(&self, operands: &[Word], storage: Storage) -> Result<()> {
        let mut placeholders = Vec::new();
        for &operand in operands.iter().flatten() {
            self.check_operand(operand, Some(storage))?;
            if self.kind(operand) == Kind::Placeholder {
                placeholders.push(operand);
            }
        }
        placeholders.arrange();
        ensure!(placeholders.is_sorted_by(|a, b| a < b), "a placeholder can have only one use");
        Ok(())
    }

    /// Refuses what no node may hold. `user` is how the node is stored, if there is just one.
    #[inline]
    pub(super) fn check_operand(&self, operand: Md, user: Option<Storage>) -> Result<()> {
        match self.kind(operand) {
            Kind::Local | Kind::ArgList => Err(misuse!(
                "{} cannot be an operand of a node; it belongs in a debug record or a call",
                self.describe(operand)
            )),
            Kind::Placeholder => {
                let distinct = user == Some(Storage::Distinct);
                ensure!(distinct, "a placeholder can only be an operand of a distinct node");
                ensure!(!self.is_used(operand), "a placeholder can have only one use");
                Ok(())
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn list_key(kind: Kind, operands: &[Word]) -> Key<'_> {
        Key { header: Header::new(kind, 0), body: operands, operands: operands.len() }
    }

    /// A tuple. Like all operands given to the graph, these must not be gone.
    pub(crate) fn tuple(&mut self, operands: &[Option<Md>], storage: Storage) -> Result<Md> {
        check_length(operands.len())?;
        self.intern(Self::list_key(Kind::Tuple, operands), storage)
    }

    /// A temporary tuple without operands. A file has about as many of these as it has nodes.
    #[inline]
    pub(crate) fn empty_temporary(&mut self) -> Result<Md> {
        self.create(Header::new(Kind::Tuple, 0), &[], 0, Storage::Temporary)
    }

    /// An id that leads to nothing, for a holder that has to have one.
    pub(crate) fn deleted_node(&mut self) -> Result<Md> {
        let node = self.empty_temporary()?;
        self.delete_temporary(node).map(|()| node)
    }

    /// The uniqued tuple with these operands, if it exists.
    pub(crate) fn find_tuple(&self, operands: &[Option<Md>]) -> Option<Md> {
        let key = Self::list_key(Kind::Tuple, operands);
        self.find(key, self.place(key))
    }

    /// The `DIArgList` of these value wrappers.
    pub(crate) fn arg_list(&mut self, values: &[Option<Md>]) -> Result<Md> {
        check_length(values.len())?;
        for &value in values {
            let value = value.ok_or_else(|| misuse!("a DIArgList cannot hold null"))?;
            self.expect(value, Class::VALUE)?;
        }
        self.intern(Self::list_key(Kind::ArgList, values), Storage::Uniqued)
    }

    /// A new `DistinctMDOperandPlaceholder`.
    pub(crate) fn placeholder(&mut self, id: u32) -> Result<Md> {
        self.has_placeholders = true;
        let header = Header::new(Kind::Placeholder, 0).stored(Storage::Distinct);
        self.words.append(header.with(Header::TRACKED), &[word(id)])
    }

    /// The number that a placeholder was made with.
    pub(crate) fn placeholder_id(&self, md: Md) -> Option<u32> {
        (self.kind(md) == Kind::Placeholder).then(|| self.words.get(md.at() + 1))
    }

    /// The number of a placeholder among the operands of `md`.
    #[inline]
    pub(crate) fn placeholder_in(&self, md: Md) -> Option<u32> {
        let operands = if self.has_placeholders { self.operands(md) } else { &[] };
        operands.iter().find_map(|&operand| self.placeholder_id(operand?))
    }

    /// A temporary node with the content of `md`.
    pub(crate) fn clone_node(&mut self, md: Md) -> Result<Md> {
        let key = self.key(self.expect(md, Class::NODE)?);
        let (header, body, operands) = (key.header, key.body.to_vec(), key.operands);
        self.create(header, &body, operands, Storage::Temporary)
    }

    fn check_resizable(&self, md: Md) -> Result<()> {
        ensure!(
            self.kind(md) == Kind::Tuple && self.storage(md) != Storage::Uniqued,
            "expected a distinct or temporary tuple, got {}",
            self.describe(md)
        );
        Ok(())
    }

    /// Adds an operand at the end of a tuple that is not uniqued.
    pub(crate) fn push_operand(&mut self, md: Md, operand: Option<Md>) -> Result<()> {
        self.check_resizable(md)?;
        if let Some(operand) = operand {
            self.check_operand(operand, Some(self.storage(md)))?;
        }
        let length = self.operands(md).len();
        check_length(length + 1)?;
        let has_room = self.words.header(md).count() == Header::IN_BLOCK
            && self.words.get(self.words.block(md) + BLOCK_CAPACITY) as usize > length;
        if !has_room {
            self.words.move_to_block(md, (2 * length).max(4))?;
        }
        self.words.set(self.words.block(md) + BLOCK_LENGTH, length as u32 + 1);
        self.set_operand(md, length, operand);
        Ok(())
    }

    /// Removes the last operand of a tuple that is not uniqued.
    pub(crate) fn pop_operand(&mut self, md: Md) -> Result<()> {
        self.check_resizable(md)?;
        let length = self.operands(md).len().checked_sub(1);
        let length = length.ok_or_else(|| misuse!("the tuple has no operand to remove"))?;
        self.set_operand(md, length, None);
        let header = self.words.header(md);
        if header.count() == Header::IN_BLOCK {
            self.words.set(self.words.block(md) + BLOCK_LENGTH, length as u32);
        } else {
            self.words.set_header(md, header.with_count(length));
        }
        Ok(())
    }
}
