//! irmeta: LLVM's metadata system without LLVM. Names follow LLVM's classes and methods.
//!
//! Errors. Every handle and argument is checked. A bad call changes nothing, returns NULL, 0 or
//! false, and reports once: to the context's diagnostic handler, or else on standard error. The
//! message also becomes the thread's `MDGetLastError`. Calls with no other result return true on
//! success. A handle may be NULL only where its function says so.
//!
//! A bug in irmeta stops the call with `MDErrorInternal`, and its context can then only be disposed of.
//!
//! A refused call that would have added to a module or changed it leaves the module incomplete, so
//! checking that module reports the first such refusal as an error.
//!
//! Ownership. A context owns all that is made in it, and `MDContextDispose` frees it all. A
//! `char *` result is the caller's, to be freed with `MDDisposeString`. A `const char *` result is
//! lent: it ends in NUL, and lasts until what it belongs to is changed or deleted. Where it comes
//! with a `length` pointer, that may be NULL. No call keeps a pointer that it is given, but for a
//! handler's `user_data`.
//!
//! Arguments. Names and keys end in NUL. Arbitrary bytes and arrays are a pointer and a count, and
//! the pointer may be NULL if the count is 0. A getter with a `capacity` fills in at most that many
//! items and returns how many there are, so a capacity of 0 counts them.
//!
//! Forwarding. An `MDRef` never dangles. After a replacement or a merge it leads to the survivor,
//! and `MDGetSurvivor` gives the survivor's own handle for `==`. It is an error to replace or delete
//! through a handle that was already replaced, and to use one that was deleted without a
//! replacement. Ordinary values do not forward: one whose uses were replaced lives on.
//!
//! Threads. Contexts are independent, and threads that share one take turns. A handler runs on the
//! thread whose call it reports on, and may call back in. A child of `fork` can use every context
//! that no other thread was in.

#[macro_use]
mod convert;

mod names;

mod context;

mod module;

mod metadata;

mod tuple;

mod node;

mod fields;

mod field_pointers;

mod specialised;

mod mapping;

mod named;

mod constant;

mod value;

mod global;

mod instruction;

mod operands;

mod attachment;

mod record;

mod text;

mod spelling;

mod debug_info;

mod hints;

mod findings;

mod diff;

mod statistics;

mod coverage;

mod tools;
