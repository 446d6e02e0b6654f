//! What is said about each global: its linkage, a function's header, and LLVM's own variables.

use super::attributes::Holder;
use super::memory::Size;
use super::{Checker, Rule};
use crate::code::{Constant, DllStorage, Linkage, TypeId, TypeKind, ValueId, Visibility};
use crate::module::{Extra, Global, GlobalClass};

/// The conventions that no variadic function can have.
const NEVER_VARIADIC: [&str; 7] = [
    "fastcc",
    "coldcc",
    "intel_ocl_bicc",
    "ptx_kernel",
    "ptx_device",
    "spir_kernel",
    "amdgpu_kernel",
];

/// Whether the linker is left without a definition of the global.
pub(super) fn is_undefined(global: &Global) -> bool {
    global.is_declaration() || global.properties.linkage == Linkage::AvailableExternally
}

impl Checker<'_> {
    /// Checks the globals that are not functions.
    pub(in crate::check) fn symbols(&mut self) {
        let ir = self.ir;
        for class in [GlobalClass::Variable, GlobalClass::Alias, GlobalClass::IFunc] {
            ir.globals(self.module, class).for_each(|global| self.symbol_itself(global));
        }
        self.aliases();
    }

    pub(super) fn symbol_itself(&mut self, id: ValueId) {
        if !self.is_read(id) || self.ir.as_global(id).is_some_and(|global| global.edited) {
            self.unknown_parts(id);
        }
        let Some(global) = self.known_global(id) else { return };
        self.linkage(id, global);
        match global.class {
            GlobalClass::Function => self.header(id, global),
            GlobalClass::Variable => self.variable(id, global),
            GlobalClass::IFunc => self.resolver(id),
            GlobalClass::Alias => {}
        }
    }

    fn linkage(&mut self, id: ValueId, global: &Global) {
        use Linkage::{Appending, AvailableExternally, Common, External, ExternalWeak};
        let (said, is_variable) = (&global.properties, global.class == GlobalClass::Variable);
        let content = if is_variable { "an initial value" } else { "a body" };
        let is_array = matches!(self.ir.types[global.value_type], TypeKind::Array { .. });
        // LLVM's reader may fold anything else to zero.
        let is_data = |value| self.ir.as_constant(value).is_none_or(Constant::is_data);
        let is_nonzero = |value| !self.ir.is_null(value) && (is_data(value) || !self.is_read(id));
        let is_import = said.dll_storage == DllStorage::Import;
        let word = said.linkage.word();
        let fault = match (said.linkage, global.class) {
            (linkage, _)
                if global.is_declaration() && !matches!(linkage, External | ExternalWeak) =>
            {
                format!("is {word}, but only declared; give it {content}, or make it external")
            }
            (Common | Appending, _) if !is_variable => format!("is {word}, which is for variables"),
            (ExternalWeak, GlobalClass::Alias)
            | (ExternalWeak | AvailableExternally, GlobalClass::IFunc) => {
                format!("is {word}, but defines its name; make it external or weak")
            }
            (Appending, _) if !is_array => "is appending, which is for arrays".into(),
            (Common, _)
                if self.ir.content(id).is_some_and(|it| is_nonzero(it) && !self.is_opaque(it)) =>
            {
                "is common, and does not start as zero; make it weak".into()
            }
            (Common, _) if said.constant || said.comdat.is_some() => {
                "is common, so it cannot be constant or in a comdat; make it weak".into()
            }
            _ if said.comdat.is_some() && is_undefined(global) => {
                "is in a comdat, which is only for definitions; take it out".into()
            }
            _ if is_import && !is_undefined(global) => {
                "is dllimport, but defined here; make it dllexport, or only declare it".into()
            }
            _ if is_import && (said.dso_local || said.visibility != Visibility::Default) => {
                "is dllimport, so it cannot be dso_local, hidden or protected".into()
            }
            _ if (said.dll_storage, said.visibility)
                == (DllStorage::Export, Visibility::Hidden) =>
            {
                "is both dllexport and hidden; keep one".into()
            }
            (ExternalWeak, _) if !global.is_declaration() => {
                let fault = format!("is extern_weak, but has {content}; make it weak");
                return self.unreadable(Rule::LINKAGE, id, fault);
            }
            _ => return,
        };
        self.fault(Rule::LINKAGE, id, fault);
    }

    fn header(&mut self, id: ValueId, function: &Global) {
        let (said, signature) = (&function.properties, function.value_type);
        let Ok((result, _, variadic)) = self.ir.types.signature(signature) else { return };
        if function.is_declaration() && self.ir.extra(id, Extra::Personality).is_some() {
            self.fault(Rule::EXCEPTION, id, "has a personality but no body; leave it out");
        }
        if variadic
            && let Some(word) = said.convention.word().filter(|it| NEVER_VARIADIC.contains(it))
        {
            self.fault(Rule::CALL, id, format!("is variadic, which {word} cannot be; use ccc"));
        }
        let holder = if self.is_intrinsic(id) { Holder::Intrinsic } else { Holder::Function };
        if holder == Holder::Intrinsic {
            self.intrinsic_itself(id);
            // LLVM's reader puts the intrinsic's own attributes in the place of a file's.
            if self.is_read(id) {
                return;
            }
        } else if result == TypeId::TOKEN || self.takes(signature, TypeId::TOKEN) {
            self.fault(Rule::TOKEN, id, "takes or returns a token, which is only for intrinsics");
        }
        self.attributes(id, holder, said.attributes, signature, &function.arguments);
        self.frame_pointer(id, said.attributes);
    }

    fn variable(&mut self, id: ValueId, variable: &Global) {
        let (ir, ty) = (self.ir, variable.value_type);
        if self.size(ty) == Size::Scalable {
            let ty = ir.types.shown(ty);
            let fault = format!("holds {ty}, whose size depends on vscale; expected a fixed size");
            self.fault(Rule::UNSIZED_TYPE, id, fault);
        } else if !variable.is_declaration() {
            self.needs_size(id, "holds", ty);
        }
        let is_table = match ir.name(id) {
            b"llvm.global_ctors" | b"llvm.global_dtors" => true,
            b"llvm.used" | b"llvm.compiler.used" => false,
            _ => return,
        };
        let fault = match ir.types[ty] {
            _ if !variable.is_declaration()
                && variable.properties.linkage != Linkage::Appending =>
            {
                "is one of LLVM's lists; give it appending linkage"
            }
            _ if ir.users(id).any(|user| ir.as_constant(user).is_none()) => {
                "is one of LLVM's lists, which code cannot use"
            }
            TypeKind::Array { element, .. } if is_table && !self.is_table_row(element) => {
                "has the wrong type; expected an array of { i32, ptr, ptr }"
            }
            TypeKind::Array { element, .. } if !is_table && !self.lists_globals(id, element) => {
                "has the wrong content; expected an array of one or more globals that have names"
            }
            _ => return,
        };
        self.fault(Rule::RESERVED_GLOBAL, id, fault);
    }

    /// Whether a type is that of a priority, a function and the data that it goes with.
    fn is_table_row(&self, ty: TypeId) -> bool {
        match self.ir.types.structure(ty) {
            TypeKind::Struct { elements, .. } => {
                matches!(elements[..], [TypeId::I32, function, data]
                if self.is_pointer(function) && self.is_pointer(data))
            }
            kind => matches!(kind, TypeKind::Unknown(_)),
        }
    }

    fn lists_globals(&self, variable: ValueId, element: TypeId) -> bool {
        let ir = self.ir;
        let may_be_named = |&member: &ValueId| match ir.as_constant(member) {
            Some(constant) => !constant.is_data(),
            None => ir.has_name(member),
        };
        self.is_pointer(element)
            && ir.content(variable).is_none_or(|list| {
                !ir.is_uniform(list) && ir.operands(list).iter().all(may_be_named)
            })
    }
}
