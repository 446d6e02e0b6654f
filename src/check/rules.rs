//! Every rule. `docs/rules.md` has the reason for each and its examples, under the summary from here.

use std::fmt;

use super::Severity;

/// A rule of the checker. Its name never changes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule(u8);

macro_rules! rules {
    ($($severity:ident $rule:ident = $name:literal, $summary:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Numbers { $($rule),* }

        impl Rule {
            $(pub(super) const $rule: Rule = Rule(Numbers::$rule as u8);)*
        }

        const TABLE: &[(&str, Severity, &str)] = &[$(($name, Severity::$severity, $summary)),*];
    };
}

rules! {
    Error TEMPORARY = "temporary-node",
        "A temporary node or a placeholder was never replaced.";
    Error UNRESOLVED = "unresolved-cycle",
        "A cycle of uniqued nodes that was built in memory was never resolved.";
    Error OPERAND_KIND = "operand-kind",
        "A field holds the wrong kind of metadata.";
    Error ELEMENT_KIND = "element-kind",
        "A list in a debug-info node holds something that does not belong in it.";
    Error MISSING_FIELD = "missing-field",
        "A node lacks a field that its kind, its tag or another field calls for.";
    Error MISPLACED_FIELD = "misplaced-field",
        "A node has a field that its tag or another field rules out.";
    Error TAG = "invalid-tag",
        "A node has a DWARF tag or a macro type that its kind cannot have.";
    Error FLAGS = "invalid-flags",
        "Flags contradict each other or the node, or are obsolete.";
    Error VALUE = "invalid-value",
        "A count, an encoding or a checksum is not one that the field takes.";
    Error EXPRESSION = "invalid-expression",
        "A `DIExpression` has an unsupported operation, or one that is cut short or out of place.";
    Error FRAGMENT = "invalid-fragment",
        "A fragment reaches past its variable, or covers all of it.";
    Error ENTRY_VALUE = "entry-value",
        "`DW_OP_LLVM_entry_value` applies to something other than a `swiftasync` argument.";
    Error SCOPE_DECLARATION = "scope-is-declaration",
        "A location or a lexical block is in a subprogram that is not a definition.";
    Error SCOPE_CYCLE = "scope-cycle",
        "A chain of `scope`, `declaration` or `inlinedAt` fields leads back to itself.";
    Error RETAINED_NODE = "foreign-retained-node",
        "A subprogram retains a variable, a label or an import that is not its own.";
    Error UNLISTED_UNIT = "unlisted-unit",
        "A compile unit is missing from `!llvm.dbg.cu`.";
    Error VERSION = "debug-info-version",
        "The module has debug info, and its \"Debug Info Version\" flag is missing or is not 3.";
    Error DBG = "dbg-attachment",
        "A `!dbg` attachment does not suit its function, global or instruction.";
    Error SHARED_SUBPROGRAM = "shared-subprogram",
        "Two function definitions have the same subprogram.";
    Error FOREIGN_LOCATION = "foreign-location",
        "A location in a function leads to the subprogram of another.";
    Error CALL_LOCATION = "call-without-location",
        "A call that could be inlined has no location, and both functions have debug info.";
    Error STRAY_LOCATION = "stray-location",
        "A `DILocation` is inside an attachment or an operand that may not hold one.";
    Error ATOM_GROUP = "atom-group",
        "A location has an `atomGroup`, and its subprogram lacks `keyInstructions`.";
    Error RECORD_OPERAND = "record-operand",
        "A debug record or an `llvm.dbg.*` call has a wrong or missing operand or location.";
    Error RECORD_SCOPE = "record-scope",
        "A record's variable or label is in another subprogram than its location.";
    Error RECORD_PLACE = "record-place",
        "A record precedes a `phi` or ends a block, or records are mixed with `llvm.dbg.*` calls.";
    Error ARGUMENT = "duplicate-argument",
        "Two variables describe the same argument of a function.";
    Error FOREIGN_VALUE = "foreign-value",
        "Metadata wraps a value of another function, or a global of another module.";
    Error ASSIGNMENT = "assignment-id",
        "A `DIAssignID` is on the wrong instruction, or links two functions.";
    Error CALL_OPERAND = "call-operand",
        "An intrinsic gets metadata that it does not take, or a plain function takes metadata.";
    Error ATTACHMENT_PLACE = "misplaced-attachment",
        "A fixed kind of attachment is on an instruction, a type or a global that cannot have it.";
    Error ATTACHMENT_FORM = "malformed-attachment",
        "A fixed kind of attachment that has no rule of its own has the wrong operands.";
    Error RANGE = "invalid-range",
        "The intervals of `!range`, `!absolute_symbol` or `!noalias.addrspace` are malformed.";
    Error PROFILE = "invalid-profile",
        "`!prof`, `!memprof` or `!callsite` is malformed, or has the wrong number of weights.";
    Error TBAA = "invalid-tbaa",
        "A TBAA tag or type is malformed, or the tag's offset does not lead to its access type.";
    Error ALIAS_SCOPE = "invalid-alias-scope",
        "A list of alias scopes, a scope or a domain is malformed.";
    Error ACCESS_GROUP = "invalid-access-group",
        "`!llvm.access.group` is neither an empty distinct node nor a list of them.";
    Error TRIP_COUNT = "invalid-trip-count",
        "`llvm.loop.estimated_trip_count` lacks its one integer of at most 32 bits.";
    Error MODULE_FLAG = "module-flag",
        "A module flag is malformed, repeated, or has a value that its behaviour or key rules out.";
    Error REQUIREMENT = "unmet-requirement",
        "A module flag requires another that is missing or has a different value.";
    Error NAMED = "named-metadata",
        "One of LLVM's own named lists holds the wrong nodes, or a name is reserved.";
    Error REFUSED_CALL = "refused-call",
        "A call that would have added to the module, or changed it, was refused.";
    Error UNREADABLE_CODE = "unreadable-code",
        "LLVM's reader refuses the code: an operand has the wrong type, or a name is not defined.";
    Error MISSING_TERMINATOR = "missing-terminator",
        "A block is empty, or does not end in a terminator.";
    Error EARLY_TERMINATOR = "early-terminator",
        "A block has instructions after its terminator.";
    Error BRANCH_TO_ENTRY = "branch-to-entry",
        "A function's first block is branched to, or its address is used.";
    Error PHI_PLACE = "misplaced-phi",
        "A `phi` comes after another kind of instruction in its block.";
    Error PHI_ENTRIES = "phi-entries",
        "A `phi` does not have one entry for each branch to its block, or two entries disagree.";
    Error DOMINANCE = "undominated-use",
        "A result is used at a place that can be reached without computing it.";
    Error FOREIGN_OPERAND = "foreign-operand",
        "An operand is in no function, in another function, or in another module.";
    Error OPERAND_TYPE = "operand-type",
        "An edit has left an instruction with operands whose types do not suit it.";
    Error RETURN_TYPE = "return-type",
        "A `ret` does not give the type that its function returns.";
    Error DUPLICATE_CASE = "duplicate-case",
        "A `switch` has two cases for one number.";
    Error UNSIZED_TYPE = "unsized-type",
        "Memory is allocated, accessed or indexed with a type whose size is not known.";
    Error ATOMIC = "invalid-atomic",
        "An atomic instruction has an ordering, a type or a scope that it cannot have.";
    Error EXCEPTION = "exception-handling",
        "A pad or an unwind edge is malformed or out of place, or its function has no personality.";
    Error CALL = "invalid-call",
        "Inline assembly, an operand bundle or a calling convention does not suit its use.";
    Error MUST_TAIL = "invalid-musttail",
        "A `musttail` call does not match its caller, or its result is not returned at once.";
    Error INTRINSIC = "intrinsic-use",
        "An intrinsic is defined, used as a value, or has the wrong name, type or arguments.";
    Error TOKEN = "token-use",
        "A `token` is chosen by `phi` or `select`, or passes through a plain function.";
    Error ATTRIBUTE = "invalid-attribute",
        "An attribute is in the wrong place, on the wrong type, or contradicts another.";
    Error LINKAGE = "invalid-linkage",
        "A global's linkage, comdat or DLL storage does not suit it.";
    Error ALIAS = "invalid-alias",
        "An alias or an ifunc does not lead to a definition that it can stand for.";
    Error RESERVED_GLOBAL = "reserved-global",
        "`llvm.global_ctors`, `llvm.used` or one of their kin is malformed, or is used.";
    Error RELEASE = "release-difference",
        "The module has something that the chosen release of LLVM does not take.";
    Error MISSING_TYPE = "missing-type",
        "A function, a variable, a member or a constant has no type, or one that leads to void.";
    Error MISSING_FILE = "missing-file",
        "A subprogram or a lexical block has code and no `file`.";
    Error TYPE_CYCLE = "type-cycle",
        "A type is made from itself through base types, signatures or bounds, and no struct breaks the cycle.";
    Error SELF_CONTAINING = "self-containing-type",
        "A struct has a member of its own type, directly or not.";
    Error LIST_CYCLE = "list-cycle",
        "A variant part, a parameter pack, an import or a macro file is among its own elements.";
    Error MISPLACED = "misplaced-entity",
        "A static variable, a type, a function or an import is in a scope where it cannot be placed.";
    Error NESTING = "nesting-depth",
        "Scopes, inlined calls or types nest so deeply that LLVM's stack overflows.";
    Error EMISSION_KIND = "emission-kind",
        "A unit describes more than its `emissionKind` lets LLVM write.";

    Warning MISSING_ENCODING = "missing-encoding",
        "A basic type has no encoding, so a debugger cannot show its values.";
    Warning MEMBER_SIZE = "member-size",
        "A member that is not a bit field has another size than its type.";
    Warning MEMBER_OVERLAP = "member-overlap",
        "Two members of a struct or a class occupy the same bits.";
    Warning MISSING_SUBPROGRAM = "missing-subprogram",
        "A function has locations of its own and no subprogram, so they are not emitted.";
    Warning UNATTACHED_GLOBAL = "unattached-global",
        "A global variable is described, and no definition has that as its `!dbg`.";
    Warning LOOP_HINT = "unknown-loop-hint",
        "A loop hint is not one of the release's, so it is ignored.";
    Warning LOOP_ID = "loop-id",
        "A loop id does not start with itself, so its hints are ignored.";
    Warning UNKNOWN_SYNTAX = "unknown-syntax",
        "An item is in syntax that irmeta does not know, so it passes through unchecked.";
    Warning NOT_A_TYPE = "not-a-type",
        "A member, a base class, a friend, a variant or a namelist is used as a type.";
    Warning STRAY_ELEMENT = "stray-element",
        "A struct, an enumeration or an array lists something that a debugger does not show in it.";
    Warning SHARED_IDENTIFIER = "shared-identifier",
        "Two different types have one `identifier`.";
    Warning DEFINED_FORWARD = "defined-forward",
        "A type has members and `DIFlagFwdDecl`.";
    Warning STATIC_MEMBER = "not-a-static-member",
        "A global variable's `declaration` is not a static member.";
    Warning VOID_PARAMETER = "void-parameter",
        "A signature has null before its last parameter.";
    Warning DISCRIMINANT = "duplicate-discriminant",
        "Two variants have one discriminant.";
    Warning SIZE_UNIT = "size-unit",
        "A size or an offset is not in bits, or a pointer in CodeView has no size.";
    Warning MEMBER_OUTSIDE = "member-outside",
        "A member or a base class lies past the end of its struct.";
    Warning ARRAY_SIZE = "array-size",
        "An array's elements do not fit its size.";
    Warning ENUMERATOR = "enumerator-range",
        "An enumerator does not fit the size of its enumeration.";
    Warning VARIABLE_SIZE = "variable-size",
        "A variable is larger than its `alloca` or its global.";
    Warning DECLARE_OF_VALUE = "declare-of-value",
        "A `#dbg_declare` has the variable's value in place of its address.";
    Warning VALUE_OF_ADDRESS = "value-of-address",
        "A `#dbg_value` has the variable's address in place of its value.";
    Warning REDECLARED = "redeclared-variable",
        "A variable that has a `#dbg_declare` has another address or a `#dbg_value` too.";
    Warning UNUSABLE_EXPRESSION = "unusable-expression",
        "A record's expression lacks operands, or reads more than an address at once.";
    Warning LOST_VARIABLE = "lost-variable",
        "A local variable is in a scope without code, or no record describes it.";
    Warning UNLISTED_GLOBAL = "unlisted-global",
        "A global variable has `!dbg`, and no unit lists it.";
    Warning PARAMETER_NUMBER = "parameter-number",
        "The `arg` of a variable contradicts the function's arguments, as when they are counted from 0.";
    Warning LINKAGE_NAME = "linkage-name",
        "A `linkageName` is not the name of the function or the variable that it describes.";
    Warning INDIRECT_CALL = "indirect-call-location",
        "A call through a pointer has no location, in a function with debug info.";
    Warning CHECKSUMS = "mixed-checksums",
        "One file has two checksums, or under DWARF 5 only some files have an MD5 checksum.";
    Warning DEBUG_FORMAT = "debug-format",
        "The module's flags ask for a format, or a version, that does not suit its target.";
}

impl Rule {
    /// Every rule: the errors, then the warnings.
    pub fn all() -> impl ExactSizeIterator<Item = Rule> {
        (0..TABLE.len() as u8).map(Rule)
    }

    /// The rule with this name.
    pub fn named(name: &str) -> Option<Rule> {
        Rule::all().find(|rule| rule.name() == name)
    }

    /// The name, such as `member-overlap`.
    pub fn name(self) -> &'static str {
        TABLE[self.0 as usize].0
    }

    /// The greatest severity that its findings have.
    pub fn severity(self) -> Severity {
        TABLE[self.0 as usize].1
    }

    /// What breaks the rule, in one sentence of Markdown.
    pub fn summary(self) -> &'static str {
        TABLE[self.0 as usize].2
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
