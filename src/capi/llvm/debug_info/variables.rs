//! Variables, labels and expressions
//!
//! The scope of a local variable or a label has to be a subprogram or a block. With
//! `always_preserve`, finalising lists it in its subprogram, so that it outlives optimisation.

use super::arguments::*;

/// A local variable.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateAutoVariable(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    value_type: LLVMMetadataRef,
    always_preserve: LLVMBool,
    flags: Unchecked<LLVMDIFlags>,
    align: u32,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        build!(
            context,
            builder,
            LocalVariable {
                Scope: scope,
                Name: name,
                File: file,
                Line: line,
                Type: value_type,
                Flags: flags,
                Align: align,
            },
            filed(Kind::LocalVariable, always_preserve != 0)
        )
    })
}

/// A parameter. The first has the `number` 1.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateParameterVariable(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    number: c_uint,
    file: LLVMMetadataRef,
    line: c_uint,
    value_type: LLVMMetadataRef,
    always_preserve: LLVMBool,
    flags: Unchecked<LLVMDIFlags>,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        ensure!(number != 0, "argument 'number': parameters count from 1, got 0");
        build!(
            context,
            builder,
            LocalVariable {
                Scope: scope,
                Name: name,
                Arg: number,
                File: file,
                Line: line,
                Type: value_type,
                Flags: flags,
            },
            filed(Kind::LocalVariable, always_preserve != 0)
        )
    })
}

/// A label in the source.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateLabel(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    always_preserve: LLVMBool,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        build!(
            context,
            builder,
            Label { Scope: scope, Name: name, File: file, Line: line },
            |builder, ir, fields| {
                let label = builder.create(ir, Kind::Label, fields)?;
                // Unlike a variable, a label that is not preserved leaves no empty list behind.
                if always_preserve != 0 {
                    builder.file(ir, label, true);
                }
                Ok(label)
            }
        )
    })
}

/// A global variable, paired with `expression` or else with the empty one. Finalising lists it in
/// the unit. `declaration` is the static member that it defines, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateGlobalVariableExpression(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    linkage_name: *const c_char,
    linkage_name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    value_type: LLVMMetadataRef,
    is_local_to_unit: LLVMBool,
    expression: LLVMMetadataRef,
    declaration: LLVMMetadataRef,
    align: u32,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let linkage_name = text!(linkage_name, linkage_name_length);
        let expression = arg!(context.optional_node_argument(expression, Kind::Expression));
        build!(
            context,
            builder,
            GlobalVariable {
                Scope: scope,
                Name: name,
                LinkageName: linkage_name,
                File: file,
                Line: line,
                Type: value_type,
                IsLocal: is_local_to_unit != 0,
                Declaration: declaration,
                Align: align,
            },
            |builder, ir, fields| builder.create_global(ir, expression, fields)
        )
    })
}

/// A temporary that stands for a global variable until it is replaced.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateTempGlobalVariableFwdDecl(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    linkage_name: *const c_char,
    linkage_name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    value_type: LLVMMetadataRef,
    is_local_to_unit: LLVMBool,
    declaration: LLVMMetadataRef,
    align: u32,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let linkage_name = text!(linkage_name, linkage_name_length);
        build!(
            context,
            builder,
            GlobalVariable {
                Scope: scope,
                Name: name,
                LinkageName: linkage_name,
                File: file,
                Line: line,
                Type: value_type,
                IsLocal: is_local_to_unit != 0,
                IsDefinition: false,
                Declaration: declaration,
                Align: align,
            },
            |builder, ir, fields| builder.create_temporary(ir, Kind::GlobalVariable, fields)
        )
    })
}

/// An expression of `DW_OP_*` operations, each followed by its arguments. It need not be valid.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateExpression(
    builder: LLVMDIBuilderRef,
    elements: *mut u64,
    count: usize,
) -> LLVMMetadataRef {
    call(builder, |context| {
        context.check_debug_builder(builder)?;
        let expression = context.ir.graph.expression(items!(elements, count), Storage::Uniqued)?;
        Ok(context.out(expression))
    })
}

/// The expression for a variable that has a constant value and no address.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateConstantValueExpression(
    builder: LLVMDIBuilderRef,
    value: u64,
) -> LLVMMetadataRef {
    call(builder, |context| {
        context.check_debug_builder(builder)?;
        let elements = [DW_OP_constu.into(), value, DW_OP_stack_value.into()];
        let expression = context.ir.graph.expression(&elements, Storage::Uniqued)?;
        Ok(context.out(expression))
    })
}
