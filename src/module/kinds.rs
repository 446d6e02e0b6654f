//! The kinds of attachment: LLVM's 47 fixed ones, and those that a context adds.

use super::Ir;
use crate::code::write_metadata_name;
use crate::error::Result;
use crate::graph::Md;
use crate::hash::IdMap;

/// A kind of attachment. Attachments print in the order of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct KindId(pub(crate) u32);

macro_rules! fixed_kinds {
    ($($kind:ident = $name:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Numbers { $($kind),* }

        #[allow(dead_code, reason = "the list is LLVM's, whether or not we treat a kind specially")]
        impl KindId {
            $(pub(crate) const $kind: KindId = KindId(Numbers::$kind as u32);)*
        }

        /// Each name has a NUL after it, to be lent to C.
        const FIXED: &[&str] = &[$(concat!($name, "\0")),*];
    };
}

fixed_kinds! {
    DBG = "dbg",
    TBAA = "tbaa",
    PROF = "prof",
    FPMATH = "fpmath",
    RANGE = "range",
    TBAA_STRUCT = "tbaa.struct",
    INVARIANT_LOAD = "invariant.load",
    ALIAS_SCOPE = "alias.scope",
    NOALIAS = "noalias",
    NONTEMPORAL = "nontemporal",
    MEM_PARALLEL_LOOP_ACCESS = "llvm.mem.parallel_loop_access",
    NONNULL = "nonnull",
    DEREFERENCEABLE = "dereferenceable",
    DEREFERENCEABLE_OR_NULL = "dereferenceable_or_null",
    MAKE_IMPLICIT = "make.implicit",
    UNPREDICTABLE = "unpredictable",
    INVARIANT_GROUP = "invariant.group",
    ALIGN = "align",
    LOOP = "llvm.loop",
    TYPE = "type",
    SECTION_PREFIX = "section_prefix",
    ABSOLUTE_SYMBOL = "absolute_symbol",
    ASSOCIATED = "associated",
    CALLEES = "callees",
    IRR_LOOP = "irr_loop",
    ACCESS_GROUP = "llvm.access.group",
    CALLBACK = "callback",
    PRESERVE_ACCESS_INDEX = "llvm.preserve.access.index",
    VCALL_VISIBILITY = "vcall_visibility",
    NOUNDEF = "noundef",
    ANNOTATION = "annotation",
    NOSANITIZE = "nosanitize",
    FUNC_SANITIZE = "func_sanitize",
    EXCLUDE = "exclude",
    MEMPROF = "memprof",
    CALLSITE = "callsite",
    KCFI_TYPE = "kcfi_type",
    PCSECTIONS = "pcsections",
    ASSIGN_ID = "DIAssignID",
    CORO_OUTSIDE_FRAME = "coro.outside.frame",
    MMRA = "mmra",
    NOALIAS_ADDRSPACE = "noalias.addrspace",
    CALLEE_TYPE = "callee_type",
    NOFREE = "nofree",
    CAPTURES = "captures",
    ALLOC_TOKEN = "alloc_token",
    IMPLICIT_REF = "implicit.ref",
}

/// The kinds that a context has added. Their names are strings of the graph.
#[derive(Default)]
pub(super) struct CustomKinds {
    names: Vec<Md>,
    ids: IdMap<Md, KindId>,
}

fn fixed_name(name: &'static str) -> &'static [u8] {
    &name.as_bytes()[..name.len() - 1]
}

impl Ir {
    /// The kind with this name, if it is fixed or has been added.
    #[inline]
    pub(crate) fn find_kind(&self, name: &[u8]) -> Option<KindId> {
        match FIXED.iter().position(|fixed| fixed_name(fixed) == name) {
            Some(index) => Some(KindId(index as u32)),
            None => self.kinds.ids.get(&self.graph.find_string(name)?).copied(),
        }
    }

    /// The kind with this name, which is added if it is new.
    #[inline]
    pub(crate) fn kind_id(&mut self, name: &[u8]) -> Result<KindId> {
        if let Some(kind) = self.find_kind(name) {
            return Ok(kind);
        }
        ensure!(!name.is_empty(), "a kind of attachment needs a name");
        let (name, kind) = (self.graph.string(name)?, KindId(self.kind_count()));
        self.kinds.names.push(name);
        self.kinds.ids.insert(name, kind);
        Ok(kind)
    }

    pub(crate) fn kind_count(&self) -> u32 {
        (FIXED.len() + self.kinds.names.len()) as u32
    }

    /// The kind with this number.
    #[inline]
    pub(crate) fn check_kind(&self, number: u32) -> Result<KindId> {
        let count = self.kind_count();
        ensure!(
            number < count,
            "{number} is no kind of attachment; this context has 0 to {}",
            count - 1
        );
        Ok(KindId(number))
    }

    /// The name of a kind, with a NUL after it.
    #[inline]
    pub(crate) fn kind_name(&self, KindId(number): KindId) -> &[u8] {
        match (number as usize).checked_sub(FIXED.len()) {
            None => fixed_name(FIXED[number as usize]),
            Some(custom) => self.graph.bytes(self.kinds.names[custom]).unwrap_or_default(),
        }
    }

    /// Writes `!name`.
    #[inline]
    pub(crate) fn write_kind(&self, out: &mut Vec<u8>, kind: KindId) {
        if (kind.0 as usize) < FIXED.len() {
            out.push(b'!');
            out.extend_from_slice(self.kind_name(kind));
        } else {
            write_metadata_name(out, self.kind_name(kind));
        }
    }
}
