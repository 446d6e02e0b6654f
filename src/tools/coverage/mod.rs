//! Which instructions have a line, and which variables a value.

mod losses;
mod survey;

use std::fmt;

pub(crate) use survey::coverage;

/// How much of a module's code its debug info describes. It does not depend on its context, and its
/// texts are safe to show on a terminal. It displays as `irmeta coverage` prints it.
#[derive(Clone, Debug)]
pub struct Coverage {
    functions: Vec<FunctionCoverage>,
    /// For each function, all that a comparison needs. A list of losses has none.
    details: Vec<survey::Details>,
}

/// A function that has code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionCoverage {
    /// Its symbol, without the `@`.
    pub name: String,
    /// How many instructions it has, apart from `phi`s and calls to `llvm.dbg.*`.
    pub instructions: usize,
    /// How many variables its subprogram retains or its code describes, inlined ones included.
    pub variables: usize,
    /// What lacks debug info, or has lost it.
    pub gaps: Vec<Gap>,
}

/// Something that a debugger cannot show. It displays as `variable 'k' has no value`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// What is missing.
    pub kind: GapKind,
    /// What lacks it: `the function`, `variable 'k'`, or an instruction's number and code.
    pub subject: String,
    /// What is to be said of it: `has no value`, `lost its location, 7:12`.
    pub message: String,
}

/// What a [`Gap`] lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GapKind {
    /// A function has no subprogram. Nothing else is said of it then.
    Subprogram,
    /// An instruction has no location.
    Location,
    /// An instruction is at line 0.
    Line,
    /// A variable has no record, or only such as say that its value is not known.
    Value,
}

impl Coverage {
    /// The functions, in the order of the module.
    pub fn functions(&self) -> &[FunctionCoverage] {
        &self.functions
    }
}

impl FunctionCoverage {
    /// How many of its gaps are of a kind.
    pub fn count(&self, kind: GapKind) -> usize {
        self.gaps.iter().filter(|gap| gap.kind == kind).count()
    }
}

/// A word in lower case.
impl fmt::Display for GapKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["subprogram", "location", "line", "value"][*self as usize])
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.subject, self.message)
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for function @ FunctionCoverage { name, instructions, variables, gaps } in &self.functions {
            if self.details.is_empty() || function.count(GapKind::Subprogram) > 0 {
                gaps.iter().try_for_each(|gap| writeln!(f, "{name}: {gap}"))?;
                continue;
            }
            let lines =
                instructions - function.count(GapKind::Location) - function.count(GapKind::Line);
            let values = variables - function.count(GapKind::Value);
            writeln!(
                f,
                "{name}: {lines} of {instructions} instructions with a line, \
                 {values} of {variables} variables with a value"
            )?;
            gaps.iter().try_for_each(|gap| writeln!(f, "  {gap}"))?;
        }
        Ok(())
    }
}
