//! The graph's side of `ValueAsMetadata`. What the wrapped number means is the module's affair.

use super::uses::mark;
use super::words::{Header, word};
use super::{Graph, Md};
use crate::error::Result;
use crate::schema::Kind;

/// What the graph has to know about a value that is being wrapped.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wrapped {
    /// An argument or an instruction.
    Local,
    /// A global, or a constant made from one: it can be replaced or deleted.
    Replaceable,
    /// A constant that lives as long as the context.
    Fixed,
    /// Likewise, and an integer whose value fits 64 bits.
    Integer(SmallInteger),
}

/// An integer constant, copied into its wrapper because sizes and bounds are read often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallInteger {
    value: i64,
    /// The width of its type, or 65 for any wider one.
    width: u8,
}

impl SmallInteger {
    pub(crate) fn new(value: i64, width: u32) -> Self {
        Self { value, width: width.min(65) as u8 }
    }

    #[inline]
    pub(crate) fn signed(self) -> i64 {
        self.value
    }

    #[inline]
    pub(crate) fn unsigned(self) -> u64 {
        self.value as u64 & u64::MAX >> 64u8.saturating_sub(self.width)
    }
}

impl Graph {
    /// A new wrapper. The caller keeps it to one for each value.
    pub(crate) fn wrap(&mut self, value: u32, what: Wrapped) -> Result<Md> {
        let constant = Header::new(Kind::Constant, 0);
        let header = match what {
            Wrapped::Local => Header::new(Kind::Local, 0).with(Header::TRACKED),
            Wrapped::Replaceable => constant.with(Header::TRACKED),
            Wrapped::Fixed => constant,
            Wrapped::Integer(SmallInteger { value: integer, width }) => {
                let body = [value, integer as u32, (integer >> 32) as u32].map(word);
                return self.words.append(constant.with(u32::from(width) << 16), &body);
            }
        };
        self.words.append(header, &[word(value)])
    }

    /// The value in `md`, if it is a wrapper.
    #[inline]
    pub(crate) fn wrapped(&self, md: Md) -> Option<u32> {
        matches!(self.kind(md), Kind::Constant | Kind::Local).then(|| self.words.get(md.at() + 1))
    }

    /// The integer in `md`, if it wraps one that fits 64 bits.
    #[inline]
    pub(crate) fn integer(&self, md: Md) -> Option<SmallInteger> {
        let header = self.words.header(md);
        let width = (header.0 >> 16) as u8;
        (header.kind() == Kind::Constant && width != 0).then(|| {
            let [low, high] = [2, 3].map(|offset| u64::from(self.words.get(md.at() + offset)));
            SmallInteger { value: (high << 32 | low) as i64, width }
        })
    }

    /// Moves a wrapper to another value, which is no integer. No user notices.
    pub(crate) fn rewrap(&mut self, wrapper: Md, value: u32) {
        self.words.set(wrapper.at() + 1, value);
    }

    /// Hands the uses of a replaceable wrapper to another wrapper.
    pub(crate) fn merge_wrapper(&mut self, wrapper: Md, into: Md) {
        self.retire(wrapper, Some(into), 0);
    }

    /// Ends a replaceable wrapper. Nodes get null in its place, and argument lists `stand_in`.
    pub(crate) fn drop_wrapper(&mut self, wrapper: Md, stand_in: Md) {
        self.retire(wrapper, Some(stand_in), mark::DROPPED);
    }
}
