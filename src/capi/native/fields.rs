//! Specialised nodes, by named fields
//!
//! A field has the name that it has in text. docs/nodes.md lists those of each kind.
//!
//! ```c
//! MDField fields[] = {MDFieldString("name", "int"), MDFieldUnsigned("size", 32),
//!                     MDFieldUnsigned("encoding", DW_ATE_signed)};
//! MDRef type = MDNodeGet(context, DIBasicTypeKind, fields, 3);
//! ```

use std::ffi::c_char;

use super::convert::{fill, handles, lend, lend_name, optional, to_c};
use super::metadata::{MDKind, leaf_kind};
use super::names;
use crate::api::{Context, FieldValue, Metadata, about_argument, arg};
use crate::capi::boundary::{
    CBuffer, Refused, Unchecked, array, bytes, c_text, call_shared, call_unlocked,
};
use crate::capi::handles::{MDContextRef, MDRef};
use crate::error::Result;
use crate::graph::Storage;
use crate::schema::{Class, Field, Kind};

/// Which member of an `MDField`'s value is set.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(clippy::enum_variant_names, reason = "C has one scope for all names")]
pub enum MDHolds {
    /// None: the field is null, or has no number.
    MDHoldsNothing = 0,
    /// `unsigned_number`
    MDHoldsUnsigned = 1,
    /// `signed_number`
    MDHoldsSigned = 2,
    /// `text`, of `length` bytes
    MDHoldsText = 3,
    /// `metadata`
    MDHoldsMetadata = 4,
    /// `list`, of `length` operands
    MDHoldsList = 5,
}

/// The value of an `MDField`.
#[repr(C)]
pub union MDFieldValue {
    pub unsigned_number: u64,
    pub signed_number: i64,
    pub text: *const c_char,
    pub metadata: MDRef,
    pub list: *const MDRef,
}

/// A field's name and value. `MDFieldUnsigned` and its kin make one. It owns nothing: what it
/// points to has to last until the call that it is passed to.
#[repr(C)]
pub struct MDField {
    /// The name that the field has in text.
    pub name: *const c_char,
    /// Which member of `value` is set.
    pub holds: Unchecked<MDHolds>,
    /// The bytes of a text, or the operands of a list.
    pub length: usize,
    pub value: MDFieldValue,
}

impl Refused for MDField {
    const REFUSED: Self = MDField::with(
        std::ptr::null(),
        MDHolds::MDHoldsNothing,
        0,
        MDFieldValue { unsigned_number: 0 },
    );
}

impl MDField {
    const fn with(name: *const c_char, holds: MDHolds, length: usize, value: MDFieldValue) -> Self {
        MDField { name, holds: Unchecked::new(holds as u32), length, value }
    }

    /// Text in `value` has to have a NUL after it.
    pub(super) fn lent(name: *const c_char, value: FieldValue<'_>) -> MDField {
        match value {
            FieldValue::Absent => MDFieldAbsent(name),
            FieldValue::Unsigned(number) => MDFieldUnsigned(name, number),
            FieldValue::Constant { number, .. } => MDFieldUnsigned(name, number.into()),
            FieldValue::Signed(number) => MDFieldSigned(name, number),
            FieldValue::Text(text) => MDFieldBytes(name, lend_name(text), text.len()),
            FieldValue::Metadata(metadata) => MDFieldMetadata(name, to_c(metadata)),
            FieldValue::List(list) => MDFieldList(name, list.as_ptr().cast(), list.len()),
        }
    }

    /// # Safety
    /// The member that `holds` names is set, and points to `length` items that last for `'a`.
    pub(crate) unsafe fn read<'a>(&self) -> Result<FieldValue<'a>> {
        use MDHolds::*;
        let all = [
            MDHoldsNothing,
            MDHoldsUnsigned,
            MDHoldsSigned,
            MDHoldsText,
            MDHoldsMetadata,
            MDHoldsList,
        ];
        // SAFETY: only the member that the caller says is set is read, and followed.
        Ok(unsafe {
            match self.holds.pick(&all)? {
                MDHoldsNothing => FieldValue::Absent,
                MDHoldsUnsigned => FieldValue::Unsigned(self.value.unsigned_number),
                MDHoldsSigned => FieldValue::Signed(self.value.signed_number),
                MDHoldsText => FieldValue::Text(bytes(self.value.text, self.length)?),
                MDHoldsMetadata => optional(self.value.metadata).into(),
                MDHoldsList => FieldValue::List(handles(self.value.list, self.length)?),
            }
        })
    }

    /// # Safety
    /// As for [`MDField::read`], and the name is null or a C string.
    unsafe fn read_as<'a>(&self, kind: Kind) -> Result<(Field, FieldValue<'a>)> {
        // SAFETY: the caller's promises are those that these two ask for.
        let (name, value) = unsafe { (c_text(self.name), self.read()) };
        let field = kind.field_named(name.map_err(|error| error.about("its name"))?)?;
        Ok((field, value.map_err(|error| error.about(format_args!("field '{field}'")))?))
    }
}

/// The arguments `fields` and `count`, as fields of `kind`.
///
/// # Safety
/// A pointer that is not null points to that many fields, whose own pointers last for `'a`.
pub(crate) unsafe fn read_fields<'a>(
    kind: Kind,
    fields: *const MDField,
    count: usize,
) -> Result<Vec<(Field, FieldValue<'a>)>> {
    let fields = pointed!(array(fields, count));
    let mut all = Vec::with_capacity(fields.len().min(kind.fields().len()));
    for (index, field) in fields.iter().enumerate() {
        // SAFETY: the caller vouches for each field.
        let field = unsafe { field.read_as(kind) };
        all.push(field.map_err(|error| about_argument(error, &format!("fields[{index}]")))?);
    }
    Ok(all)
}

/// A field that is null or has no number. A number that cannot be absent gets its default.
#[unsafe(no_mangle)]
pub extern "C" fn MDFieldAbsent(name: *const c_char) -> MDField {
    MDField { name, ..MDField::REFUSED }
}

/// A field with a number, a constant such as `DW_TAG_member`, flags, or a boolean. A size or a
/// bound becomes an `i64` constant, as does `extraData` or a template parameter's `value`.
#[unsafe(no_mangle)]
pub extern "C" fn MDFieldUnsigned(name: *const c_char, number: u64) -> MDField {
    MDField::with(name, MDHolds::MDHoldsUnsigned, 0, MDFieldValue { unsigned_number: number })
}

/// A field with a number that may be negative.
#[unsafe(no_mangle)]
pub extern "C" fn MDFieldSigned(name: *const c_char, number: i64) -> MDField {
    MDField::with(name, MDHolds::MDHoldsSigned, 0, MDFieldValue { signed_number: number })
}

/// A field with text that ends in NUL, or an absent one if `text` is NULL. Text is a string; a
/// constant's name, such as "DW_TAG_member"; flags joined by `|`; or an enumerator's decimal
/// digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDFieldString(name: *const c_char, text: *const c_char) -> MDField {
    if text.is_null() {
        return MDFieldAbsent(name);
    }
    // SAFETY: the caller passes a C string.
    MDFieldBytes(name, text, unsafe { libc::strlen(text) })
}

/// A field with text of any bytes.
#[unsafe(no_mangle)]
pub extern "C" fn MDFieldBytes(name: *const c_char, text: *const c_char, length: usize) -> MDField {
    MDField::with(name, MDHolds::MDHoldsText, length, MDFieldValue { text })
}

/// A field with a node, a string, a wrapped constant, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn MDFieldMetadata(name: *const c_char, metadata: MDRef) -> MDField {
    MDField::with(name, MDHolds::MDHoldsMetadata, 0, MDFieldValue { metadata })
}

/// A field with the uniqued tuple of these operands.
#[unsafe(no_mangle)]
pub extern "C" fn MDFieldList(name: *const c_char, list: *const MDRef, count: usize) -> MDField {
    MDField::with(name, MDHolds::MDHoldsList, count, MDFieldValue { list })
}

/// The one uniqued node of a kind with these fields. The others have the defaults that they have
/// in text. A compile unit, a subprogram definition and a `DIAssignID` cannot be uniqued.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGet(
    context: MDContextRef,
    kind: Unchecked<MDKind>,
    fields: *const MDField,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let kind = arg!(leaf_kind(kind));
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(kind, fields, count) }?;
        cx.node(kind, Storage::Uniqued, &fields).map(to_c)
    })
}

/// The uniqued node with these fields, or NULL if it has not been made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetIfExists(
    context: MDContextRef,
    kind: Unchecked<MDKind>,
    fields: *const MDField,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let kind = arg!(leaf_kind(kind));
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(kind, fields, count) }?;
        cx.find_node(kind, &fields).map(to_c)
    })
}

/// A new node with these fields and an identity of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetDistinct(
    context: MDContextRef,
    kind: Unchecked<MDKind>,
    fields: *const MDField,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let kind = arg!(leaf_kind(kind));
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(kind, fields, count) }?;
        cx.node(kind, Storage::Distinct, &fields).map(to_c)
    })
}

/// A new temporary node with these fields.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetTemporary(
    context: MDContextRef,
    kind: Unchecked<MDKind>,
    fields: *const MDField,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let kind = arg!(leaf_kind(kind));
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(kind, fields, count) }?;
        cx.node(kind, Storage::Temporary, &fields).map(to_c)
    })
}

/// Changes one field. A uniqued node may merge or turn distinct, as when an operand is replaced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeSetField(node: MDRef, field: MDField) -> bool {
    // SAFETY: the caller vouches for the field.
    call_shared(node, |cx| unsafe { set_field(cx, node, &field) })
}

/// # Safety
/// As for [`MDField::read_as`].
pub(super) unsafe fn set_field(cx: &mut Context, node: MDRef, field: &MDField) -> Result<bool> {
    let kind = cx.ir.graph.kind(arg!(cx.md_of(node, Class::NODE)));
    // SAFETY: the caller's promise is the one that `read_as` asks for.
    let (field, value) = unsafe { field.read_as(kind) }.map_err(|e| about_argument(e, "field"))?;
    cx.set_field(held!(node), field, value).map(|()| true)
}

/// The arguments `node` and `name`.
pub(super) unsafe fn named(
    cx: &Context,
    node: MDRef,
    name: *const c_char,
) -> Result<(Metadata, Field)> {
    let kind = cx.ir.graph.kind(arg!(cx.md_of(node, Class::NODE)));
    Ok((held!(node), kind.field_named(pointed!(c_text(name)))?))
}

/// The number in a field, be it plain or an integer constant. 0 if it is absent.
unsafe fn number<T>(cx: &Context, node: MDRef, name: *const c_char) -> Result<T>
where
    T: TryFrom<i128>,
{
    // SAFETY: the caller passes null or a C string.
    let (node, field) = unsafe { named(cx, node, name) }?;
    let number = match cx.field(node, field)? {
        FieldValue::Absent => Some(0),
        FieldValue::Unsigned(number) => Some(number.into()),
        FieldValue::Signed(number) => Some(number.into()),
        FieldValue::Metadata(held) => cx.ir.graph.integer(cx.md(held)?).map(|n| n.signed().into()),
        _ => None,
    };
    let number = number.ok_or_else(|| misuse!("the field '{field}' holds no number of 64 bits"))?;
    T::try_from(number)
        .map_err(|_| misuse!("the field '{field}' holds {number}, which does not fit"))
}

/// What a field holds, which tells absent from zero. A string is text, a constant size is
/// unsigned, and a bound that is an `i64` constant is signed. Any other number is signed only if it
/// is negative, and text if it is past 64 bits. A refused call returns a field without a name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetField(node: MDRef, name: *const c_char) -> MDField {
    call_shared(node, |cx| {
        // SAFETY: the caller passes null or a C string.
        let (node, field) = unsafe { named(cx, node, name) }?;
        Ok(MDField::lent(name, cx.field(node, field)?))
    })
}

/// All fields of a node, absent ones too, in the order of the text. Given to `MDNodeGet`, they
/// make the same node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetFields(node: MDRef, out: *mut MDField, capacity: usize) -> usize {
    call_shared(node, |cx| {
        let kind = cx.ir.graph.kind(arg!(cx.md_of(node, Class::NODE)));
        let fields = kind.fields().zip(names::of_fields(kind));
        let fields =
            fields.map(|(field, name)| Ok(MDField::lent(name, cx.field(held!(node), field)?)));
        let fields: Vec<_> = fields.collect::<Result<_>>()?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, fields) }
    })
}

/// The number in a field, or 0 if it is absent. It is an error if it is negative or no number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetUnsigned(node: MDRef, name: *const c_char) -> u64 {
    // SAFETY: the caller passes null or a C string.
    call_shared(node, |cx| unsafe { number(cx, node, name) })
}

/// The number in a field, or 0 if it is absent. It is an error if it is too large or no number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetSigned(node: MDRef, name: *const c_char) -> i64 {
    // SAFETY: the caller passes null or a C string.
    call_shared(node, |cx| unsafe { number(cx, node, name) })
}

/// The text in a field, or "" if it is absent. It lasts as long as the context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetString(
    node: MDRef,
    name: *const c_char,
    length: *mut usize,
) -> *const c_char {
    call_shared(node, |cx| {
        // SAFETY: the caller passes null or a C string.
        let (node, field) = unsafe { named(cx, node, name) }?;
        let text = match cx.field(node, field)? {
            FieldValue::Text(text) => text,
            FieldValue::Absent => b"",
            _ => return Err(misuse!("the field '{field}' holds no text")),
        };
        // SAFETY: the caller passes null, or a place for the length.
        Ok(unsafe { lend(text, length) })
    })
}

/// The operand in a field, which may be NULL. Strings, sizes and bounds are operands too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetMetadata(node: MDRef, name: *const c_char) -> MDRef {
    call_shared(node, |cx| {
        // SAFETY: the caller passes null or a C string.
        let (node, field) = unsafe { named(cx, node, name) }?;
        cx.field_operand(node, field).map(to_c)
    })
}

/// The names of a kind's fields, in the order of the text. They last for ever.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDKindGetFieldNames(
    kind: Unchecked<MDKind>,
    out: *mut *const c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller has room for `capacity` items.
    call_unlocked(0, 0u64, || unsafe {
        fill(out, capacity, names::of_fields(arg!(leaf_kind(kind))))
    })
}

/// How the text spells a number in a field of a kind: "DW_TAG_member", or flags such as
/// "DIFlagPublic | DIFlagVirtual". What has no name is in decimal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDKindPrintNumber(
    kind: Unchecked<MDKind>,
    name: *const c_char,
    number: u32,
) -> *mut c_char {
    call_unlocked(std::ptr::null_mut(), 0u64, || {
        let kind = arg!(leaf_kind(kind));
        let (row, _) = kind.row(kind.field_named(pointed!(c_text(name)))?)?;
        CBuffer::copy(row.number_name(number).as_bytes())
    })
}

/// The number that such a text stands for. It is an error if a name in it is not known.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDKindParseNumber(
    kind: Unchecked<MDKind>,
    name: *const c_char,
    text: *const c_char,
) -> u32 {
    call_unlocked(0, 0u64, || {
        let kind = arg!(leaf_kind(kind));
        let (row, _) = kind.row(kind.field_named(pointed!(c_text(name)))?)?;
        row.number_named(pointed!(c_text(text)))
    })
}
