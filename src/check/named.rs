//! Named metadata: the list of units, module flags, and LLVM's other lists.

use super::report::Scrutiny;
use super::walk::Locations;
use super::{Checker, Site, naming};
use crate::builder::debug_info::UNITS;
use crate::code::Constant;
use crate::error::Quoted;
use crate::graph::Md;
use crate::hash::{IdMap, IdSet};
use crate::module::{FlagBehavior, GlobalClass, MODULE_FLAGS, NamedId};
use crate::schema::Kind;

const VERSION: u64 = 3;

impl Checker<'_> {
    pub(super) fn named_lists(&mut self) {
        let ir = self.ir;
        for id in ir.named_lists(self.module) {
            let (name, whole) = (ir.named_name(id), Site::Named(id, None));
            if name.starts_with(b"llvm.dbg.") || name == b"llvm.gcov" {
                self.debug_info.get_or_insert(whole);
            }
            if name.starts_with(b"llvm.dbg.") && name != UNITS {
                let list = ir.describe_site(whole);
                report!(
                    self,
                    NAMED,
                    whole,
                    "{list} has a reserved name; expected only !llvm.dbg.cu"
                );
            }
            if name == b"llvm.errno.tbaa" && ir.named_operands(id).len() == 0 {
                report!(self, NAMED, whole, "!llvm.errno.tbaa is empty; expected a TBAA tag");
            }
            for (index, node) in ir.named_operands(id).enumerate() {
                self.report.holder = Some(Site::Named(id, Some(index)));
                if let Some(node) = node {
                    self.named_operand(id, index, node);
                    self.visit(node, Locations::Allowed);
                }
            }
        }
    }

    fn named_operand(&mut self, id: NamedId, index: usize, node: Md) {
        let is_one_string =
            || matches!(self.graph.operands(node), &[only] if self.is(only, Kind::String));
        let expected = match self.ir.named_name(id) {
            _ if self.is_stand_in(node) => return,
            UNITS if self.graph.kind(node) != Kind::CompileUnit => "a DICompileUnit",
            b"llvm.ident" | b"llvm.commandline" if !is_one_string() => "a tuple of one string",
            b"llvm.errno.tbaa" => return self.tbaa_tag(node, false),
            _ => return,
        };
        let site = Site::Named(id, Some(index));
        let list = self.ir.describe_site(site);
        report!(
            self,
            NAMED,
            site,
            "{list} lists {}; expected {expected}",
            self.show_contents(node)
        );
    }

    pub(super) fn units_are_listed(&mut self) {
        let listed: IdSet<_> = self.ir.named_nodes(self.module, UNITS).collect();
        for (unit, holder) in std::mem::take(&mut self.walk.units) {
            if !listed.contains(&unit) {
                self.report.holder = holder;
                let node = self.show(unit);
                report!(
                    self,
                    UNLISTED_UNIT,
                    Site::Node(unit),
                    "{node} is not listed in !llvm.dbg.cu"
                );
            }
        }
    }

    pub(super) fn debug_info_version(&mut self) {
        let Some(first) = self.debug_info else { return };
        let flag = self.ir.named_nodes(self.module, MODULE_FLAGS).find_map(|flag| {
            let &[_, key, value, ..] = self.graph.operands(flag) else { return None };
            (self.as_string(key)? == b"Debug Info Version").then_some((flag, value))
        });
        self.report.holder = None;
        self.under(Scrutiny::OnReading, |this| match flag {
            Some((_, value)) if this.as_unsigned(value) == Some(VERSION) => {}
            Some((flag, value)) => report!(
                this,
                VERSION,
                Site::Operand(flag, 2),
                "\"Debug Info Version\" is {}, so LLVM drops all debug info; expected i32 {VERSION}",
                this.show(value)
            ),
            None => report!(
                this,
                VERSION,
                this.ir.find_named(this.module, UNITS).map_or(first, |id| Site::Named(id, None)),
                "the module has no \"Debug Info Version\", so LLVM drops all its debug info; add \
                 !{{i32 2, !\"Debug Info Version\", i32 {VERSION}}} to !llvm.module.flags"
            ),
        });
    }

    pub(super) fn module_flags(&mut self) {
        let Some(list) = self.ir.find_named(self.module, MODULE_FLAGS) else { return };
        let (mut values, mut requirements) = (IdMap::default(), Vec::new());
        for (index, node) in self.ir.named_operands(list).enumerate() {
            let site = Site::Named(list, Some(index));
            self.report.holder = Some(site);
            let Some(node) = node.filter(|&node| !self.is_stand_in(node)) else { continue };
            let Some(flag) = self.ir.as_flag(node) else {
                self.malformed_flag(node);
                continue;
            };
            let key = self.graph.bytes(flag.key).unwrap_or_default();
            if let Some(expected) = self.flag_value(flag.behavior, key, flag.value) {
                let (key, value) = (Quoted(key), self.show(flag.value));
                let site = Site::Operand(node, 2);
                report!(
                    self,
                    MODULE_FLAG,
                    site,
                    "module flag {key} is {value}; expected {expected}"
                );
            } else if flag.behavior == FlagBehavior::Require {
                requirements.extend(flag.value);
            }
            if flag.behavior != FlagBehavior::Require
                && values.insert(flag.key, flag.value).is_some()
            {
                report!(
                    self,
                    MODULE_FLAG,
                    site,
                    "module flag {} is set twice; expected it once",
                    Quoted(key)
                );
            } else {
                self.special_flag(node, key, flag.value);
            }
        }
        self.report.holder = Some(Site::Named(list, None));
        requirements.into_iter().for_each(|pair| self.requirement(pair, &values));
        self.pointer_authentication_flags();
    }

    fn malformed_flag(&mut self, node: Md) {
        let (site, fault) = match *self.graph.operands(node) {
            [_, key, _] if !self.is(key, Kind::String) => (
                Site::Operand(node, 1),
                format!("{} as its key; expected a string", self.show(key)),
            ),
            [behavior, _, _] => {
                let behavior = self.show(behavior);
                (Site::Operand(node, 0), format!("{behavior} as its behaviour; expected 1 to 8"))
            }
            ref operands => {
                let count = naming::counted(operands.len(), "operand");
                (Site::Node(node), format!("{count}; expected a behaviour, a key and a value"))
            }
        };
        report!(
            self,
            MODULE_FLAG,
            site,
            "the module flag {} has {fault}",
            self.show_contents(node)
        );
    }

    /// What a flag's value should have been.
    fn flag_value(
        &self,
        behavior: FlagBehavior,
        key: &[u8],
        value: Option<Md>,
    ) -> Option<&'static str> {
        let (integer, node) = (self.as_integer(value), self.as_node(value));
        let is_pair =
            |node| matches!(self.graph.operands(node), &[key, _] if self.is(key, Kind::String));
        Some(match behavior {
            FlagBehavior::Min if integer.is_none_or(|(integer, _)| integer.is_negative()) => {
                "an integer that is not negative, for behaviour 8 (Min)"
            }
            FlagBehavior::Max if integer.is_none() => "an integer, for behaviour 7 (Max)",
            FlagBehavior::Require if !node.is_some_and(is_pair) => {
                "a pair of another flag's key and value, for behaviour 3 (Require)"
            }
            FlagBehavior::Append | FlagBehavior::AppendUnique if node.is_none() => {
                "a tuple, for behaviours 5 and 6 (Append)"
            }
            _ if matches!(key, b"wchar_size" | b"SemanticInterposition") && integer.is_none() => {
                "an integer"
            }
            _ if key == b"CG Profile" && node.is_none() => "a tuple of calls",
            _ => return None,
        })
    }

    fn special_flag(&mut self, node: Md, key: &[u8], value: Option<Md>) {
        if key == b"Linker Options"
            && self.ir.find_named(self.module, b"llvm.linker.options").is_none()
        {
            let advice = "is no longer supported; use !llvm.linker.options";
            report!(
                self,
                MODULE_FLAG,
                Site::Operand(node, 1),
                "module flag 'Linker Options' {advice}"
            );
        }
        let Some(calls) = self.as_node(value).filter(|_| key == b"CG Profile") else { return };
        if !self.first(calls, super::Role::Calls) {
            return;
        }
        for (index, &call) in self.graph.operands(calls).iter().enumerate() {
            let parts = self.as_node(call).map(|call| self.graph.operands(call));
            if !matches!(parts, Some(&[from, to, count])
                if self.may_be_function(from) && self.may_be_function(to) && self.is_integer(count))
            {
                report!(
                    self,
                    MODULE_FLAG,
                    Site::Operand(calls, index),
                    "module flag 'CG Profile' lists {}; expected a caller, a callee and a count",
                    self.show(call)
                );
            }
        }
    }

    /// Whether `md` is null, a function, or an expression that may be a cast of one.
    fn may_be_function(&self, md: Option<Md>) -> bool {
        let global = md.and_then(|md| self.ir.as_global(self.ir.value_in(md)?));
        md.is_none()
            || global.is_some_and(|global| global.class == GlobalClass::Function)
            || matches!(self.as_constant(md), Some(Constant::Expression(_) | Constant::Opaque(_)))
    }

    fn requirement(&mut self, pair: Md, values: &IdMap<Md, Option<Md>>) {
        let &[Some(key), wanted] = self.graph.operands(pair) else { return };
        let found = match values.get(&key) {
            Some(&value) if value == wanted => return,
            Some(&value) => self.show(value).to_string(),
            None => "not set".into(),
        };
        report!(
            self,
            REQUIREMENT,
            Site::Node(pair),
            "module flag {} is {found}, and another requires it to be {}",
            Quoted(self.graph.bytes(key).unwrap_or_default()),
            self.show(wanted)
        );
    }

    fn pointer_authentication_flags(&mut self) {
        let keys = ["aarch64-elf-pauthabi-platform", "aarch64-elf-pauthabi-version"];
        let flags = keys.map(|key| {
            let flag = self.ir.flag(self.module, key.as_bytes());
            flag.filter(|flag| self.as_unsigned(flag.value).is_some_and(|value| value != u64::MAX))
        });
        let (flag, present, missing) = match flags {
            [Some(flag), None] => (flag, keys[0], keys[1]),
            [None, Some(flag)] => (flag, keys[1], keys[0]),
            _ => return,
        };
        let site = Site::Node(flag.node);
        report!(self, REQUIREMENT, site, "module flag '{present}' is set without '{missing}'");
    }
}
