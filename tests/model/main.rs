//! The metadata model through the public Rust API. Expected values are what LLVM 22 does.

mod debug_nodes;
mod every_field;
#[allow(dead_code)]
#[path = "../llvm_tools/mod.rs"]
mod llvm_tools;
mod naive;
mod operands;
mod operations;
mod text;
mod typed_fields;
mod values;

use irmeta::{Context, Field, FieldValue, Kind, Metadata, Module, PrintOptions, Storage, Value};

/// With these flags, `opt` takes metadata as it is.
const UNVERIFIED: [&str; 3] =
    ["-disable-verify", "-disable-auto-upgrade-debug-info", "-disable-debug-info-type-map"];

/// A context with a module, and short ways to make what cannot be refused.
struct World {
    context: Context,
    module: Module,
}

impl std::ops::Deref for World {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl std::ops::DerefMut for World {
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.context
    }
}

impl World {
    fn new() -> World {
        let mut context = Context::new();
        let module = context.create_module("m").unwrap();
        World { context, module }
    }

    fn text(&mut self, text: &str) -> Metadata {
        self.string(text).unwrap()
    }

    fn int(&mut self, bits: u32, value: i64) -> Metadata {
        let ty = self.int_type(bits).unwrap();
        let constant = self.const_int(ty, value).unwrap();
        self.value_as_metadata(constant).unwrap()
    }

    fn uniqued<const N: usize>(&mut self, operands: [Metadata; N]) -> Metadata {
        self.tuple(&operands.map(Some)).unwrap()
    }

    fn temporary(&mut self) -> Metadata {
        self.temporary_tuple(&[]).unwrap()
    }

    fn make(&mut self, kind: Kind, fields: &[(Field, FieldValue<'_>)]) -> Metadata {
        self.node(kind, Storage::Uniqued, fields).unwrap()
    }

    fn subprogram(&mut self, name: &str) -> Metadata {
        self.node(Kind::Subprogram, Storage::Distinct, &[(Field::Name, name.into())]).unwrap()
    }

    /// A global variable and its wrapper.
    fn variable(&mut self, name: &str) -> (Value, Metadata) {
        let ty = self.int_type(8).unwrap();
        let variable = self.context.add_variable(self.module, name, ty).unwrap();
        (variable, self.value_as_metadata(variable).unwrap())
    }

    fn function(&mut self, name: &str, ty: &str) -> Value {
        let ty = self.spelled_type(ty).unwrap();
        self.context.add_function(self.module, name, ty).unwrap()
    }

    fn instruction(&mut self, place: Value, ty: &str, text: &str, operands: &[Value]) -> Value {
        let ty = self.spelled_type(ty).unwrap();
        self.add_instruction(place, ty, "", text, operands).unwrap()
    }

    fn keep(&mut self, node: Metadata) {
        self.context.add_named_operand(self.module, "kept", node).unwrap();
    }

    fn same(&self, a: Metadata, b: Metadata) -> bool {
        self.survivor(a).unwrap() == self.survivor(b).unwrap()
    }

    /// How a node is stored, and whether it is resolved.
    fn state(&self, node: Metadata) -> (Storage, bool) {
        (self.storage(node).unwrap(), self.is_resolved(node).unwrap())
    }

    fn shown(&self, metadata: Metadata) -> String {
        self.print_metadata(metadata, None).unwrap()
    }

    fn printed(&mut self) -> irmeta::Result<String> {
        let text = self.context.print_module_to_vec(self.module, &PrintOptions::new())?;
        Ok(String::from_utf8(text).unwrap())
    }

    /// What LLVM prints after reading the module's text from a file of this name.
    fn printed_by_llvm(&mut self, name: &str) -> String {
        let path = format!("{}/{name}.ll", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, self.printed().unwrap()).unwrap();
        let output = std::process::Command::new("opt-22")
            .args(UNVERIFIED)
            .args(["-S", &path])
            .output()
            .expect("this test needs opt-22");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        // Code is carried, so we do not know which intrinsics exist.
        String::from_utf8(output.stdout).unwrap().replace("; Unknown intrinsic\n", "")
    }

    /// The module's text, which LLVM has to read and print again unchanged.
    fn printed_as_llvm_would(&mut self, name: &str) -> String {
        let (ours, theirs) = (self.printed().unwrap(), self.printed_by_llvm(name));
        // The first line names the file.
        for (ours, theirs) in ours.lines().zip(theirs.lines()).skip(1) {
            assert_eq!(ours, theirs);
        }
        assert_eq!(ours.lines().count(), theirs.lines().count());
        ours
    }
}
