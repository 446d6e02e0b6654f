//! Assembly that a call can have as its callee.

use super::{Terminated, TypeId, TypeKind, Types};
use crate::error::{Quoted, Result};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InlineAsm {
    pub(crate) signature: TypeId,
    pub(crate) code: Terminated,
    pub(crate) constraints: Terminated,
    /// Whether it has each of [`InlineAsm::OPTIONS`].
    pub(crate) options: [bool; 4],
}

impl InlineAsm {
    /// The words that can follow `asm`, in their order.
    pub(crate) const OPTIONS: [&str; 4] = ["sideeffect", "alignstack", "inteldialect", "unwind"];

    /// Refuses constraints that are out of order, or that do not match the results and parameters.
    pub(crate) fn check(&self, types: &Types) -> Result<()> {
        let (signature, constraints) = (self.signature, &self.constraints[..]);
        let (result, parameters, variadic) = types.signature(signature)?;
        ensure!(!variadic, "inline assembly cannot be variadic");
        let (mut outputs, mut inputs, mut last_stage) = (0, 0, 0);
        for part in constraints.split(|&byte| byte == b',').filter(|_| !constraints.is_empty()) {
            let (stage, output, input) = match part {
                [] | [b'=' | b'~' | b'!'] => return Err(misuse!("a constraint is empty")),
                [b'=', b'*', ..] => (0, 0, 1),
                [b'=', ..] => (0, 1, 0),
                [b'!', ..] => (1, 0, 0),
                [b'~', ..] => (2, 0, 0),
                _ => (1, 0, 1),
            };
            ensure!(
                stage >= last_stage,
                "{} is out of order: outputs, inputs, clobbers",
                Quoted(part)
            );
            (outputs, inputs, last_stage) = (outputs + output, inputs + input, stage);
        }
        let results = match types.structure(result) {
            TypeKind::Void => Some(0),
            TypeKind::Struct { elements, .. } => Some(elements.len()).filter(|&count| count > 1),
            _ => Some(1),
        };
        ensure!(
            (Some(outputs), inputs) == (results, parameters.len()),
            "constraints with {outputs} output(s) and {inputs} input(s) do not fit {}",
            types.shown(signature)
        );
        Ok(())
    }
}
