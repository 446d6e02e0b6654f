"""usage: through_cffi.py HEADER LIBRARY

Builds, reads and changes a node from Python, with no compiler between it and the library.
"""

import re
import subprocess
import sys

import cffi

header, library = sys.argv[1:]
with open(header) as file:
    text = re.sub(r"#include <.*>", "", file.read()).replace("UINTPTR_MAX != UINT64_MAX", "0")
ffi = cffi.FFI()
ffi.cdef(subprocess.check_output(["cc", "-E", "-P", "-"], input=text, text=True))
lib = ffi.dlopen(library)


def printed(node):
    return ffi.string(ffi.gc(lib.MDPrintToString(node, ffi.NULL), lib.MDDisposeString)).decode()


def made(kind, **values):
    fields, kept = ffi.new("MDField[]", len(values)), []
    for index, (key, value) in enumerate(values.items()):
        name, field = ffi.new("char[]", key.encode()), fields + index
        if isinstance(value, str):
            value = ffi.new("char[]", value.encode())
            assert lib.MDFieldInitBytes(field, name, value, len(value) - 1)
        elif isinstance(value, list):
            value = ffi.new("MDRef[]", value)
            assert lib.MDFieldInitList(field, name, value, len(value))
        elif isinstance(value, int):
            assert (lib.MDFieldInitSigned if value < 0 else lib.MDFieldInitUnsigned)(
                field, name, value
            )
        else:
            assert lib.MDFieldInitMetadata(field, name, value)
        kept += [name, value]
    return lib.MDNodeGet(context, kind, fields, len(values))


context = lib.MDContextCreate()
integer = made(lib.DIBasicTypeKind, name="int", size=32, encoding="DW_ATE_signed")
bounds = made(lib.DISubrangeKind, count=4, lowerBound=-1)
flags = "DIFlagPublic | DIFlagVector"
array = made(
    lib.DICompositeTypeKind,
    tag="DW_TAG_array_type",
    baseType=integer,
    elements=[bounds],
    flags=flags,
)
assert printed(bounds) == "!0 = !DISubrange(count: 4, lowerBound: -1)"
assert (
    printed(array)
    == f"!0 = !DICompositeType(tag: DW_TAG_array_type, baseType: !1, flags: {flags}, elements: !2)"
)

field, size = ffi.new("MDField *"), ffi.new("char[]", b"size")
assert lib.MDNodeGetFieldInto(integer, size, field)
assert (field.holds, field.value.unsigned_number) == (lib.MDHoldsUnsigned, 32)
field.value.unsigned_number = 64
assert lib.MDNodeSetFieldFrom(integer, field)
assert printed(integer) == '!0 = !DIBasicType(name: "int", size: 64, encoding: DW_ATE_signed)'
assert lib.MDGetLastError() == ffi.NULL
assert not lib.MDNodeSetFieldFrom(integer, ffi.NULL)
assert b"argument 'field'" in ffi.string(lib.MDGetLastError())
lib.MDContextDispose(context)
