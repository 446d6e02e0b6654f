//! Answering which functions and variables a module has while it is away.
//!
//! Frontends often ask only that after passes, say to skip an empty module. It costs a walk of
//! LLVM's two lists, where reading the code back costs a tenth of compiling it. Our lists are made to
//! agree with those, and all else in the module stays out of date.

use super::remote::{Listed, Remote};
use crate::code::{TypeId, TypeKind, ValueId};
use crate::error::Result;
use crate::hash::{IdMap, IdSet};
use crate::module::{GlobalClass, Ir, ModuleId};

/// What an outline answers, of a module or of one of its functions or variables.
const QUESTIONS: [&str; 16] = [
    "LLVMGetFirstFunction",
    "LLVMGetFirstGlobal",
    "LLVMGetGlobalParent",
    "LLVMGetLastFunction",
    "LLVMGetLastGlobal",
    "LLVMGetNamedFunction",
    "LLVMGetNamedFunctionWithLength",
    "LLVMGetNamedGlobal",
    "LLVMGetNamedGlobalWithLength",
    "LLVMGetNextFunction",
    "LLVMGetNextGlobal",
    "LLVMGetPreviousFunction",
    "LLVMGetPreviousGlobal",
    "LLVMGetValueName",
    "LLVMGetValueName2",
    "LLVMIsDeclaration",
];

/// This one asks whether a function has a body, as often as not.
const FIRST_BLOCK: &str = "LLVMGetFirstBasicBlock";

const CLASSES: [GlobalClass; 2] = [GlobalClass::Variable, GlobalClass::Function];

#[derive(Default)]
pub(super) struct Outline {
    /// Whether the lists agree with LLVM's.
    pub(super) is_current: bool,
    /// By its function, each empty block that has been handed out to become the first.
    pub(super) entries: IdMap<ValueId, ValueId>,
}

impl Outline {
    /// Makes the module right for a call on itself or on `value`, and returns whether that can be
    /// done without its code.
    pub(super) fn serves(
        &mut self,
        ir: &mut Ir,
        (module, remote): (ModuleId, &Remote),
        function: &str,
        value: Option<ValueId>,
    ) -> Result<bool> {
        let is_listed = |id| ir.as_global(id).is_some_and(|it| CLASSES.contains(&it.class));
        if !(QUESTIONS.contains(&function) || function == FIRST_BLOCK)
            || !value.is_none_or(is_listed)
        {
            return Ok(false);
        }
        if !self.is_current {
            for class in CLASSES {
                if !follow(ir, module, class, remote.globals(class))? {
                    return Ok(false);
                }
            }
            self.is_current = true;
        }
        if let Some(id) = value.filter(|&id| function == FIRST_BLOCK && ir.has_value(id))
            && let (Some(old), None) = ({ ir.blocks(id).next() }, self.entries.get(&id))
        {
            self.entries.insert(id, ir.add_block(id, b"", Some(old))?);
        }
        Ok(true)
    }
}

/// Gives the module the globals of a class that LLVM has. Returns false if one has no name, or has
/// gained or lost a definition.
fn follow(ir: &mut Ir, module: ModuleId, class: GlobalClass, listed: Vec<Listed>) -> Result<bool> {
    let mut present = IdSet::default();
    for Listed { name, is_declaration } in listed {
        let is_same =
            |id| ir.global_of(id, class).is_ok_and(|it| it.is_declaration() == is_declaration);
        let id = match ir.find_global(module, &name) {
            Some(id) if is_same(id) => id,
            // Reading it back gives it its real type.
            None if is_declaration && class == GlobalClass::Function && !name.is_empty() => {
                let any = TypeKind::Function {
                    result: TypeId::VOID,
                    parameters: [].into(),
                    variadic: false,
                };
                let any = ir.types.get(any)?;
                ir.add_global(module, class, &name, any, None)?
            }
            _ => return Ok(false),
        };
        ir.move_global(id, None);
        present.insert(id);
    }
    let gone = Vec::from_iter(ir.globals(module, class).take_while(|id| !present.contains(id)));
    ir.vacate(&gone)?;
    ir.discard_vacant(gone).map(|()| true)
}
