//! Type-based alias analysis: access tags, and the paths through types that they describe.

use super::chains::Ends;
use super::naming::counted;
use super::{Checker, Role, Site};
use crate::graph::{Md, SideTable};
use crate::hash::IdMap;
use crate::schema::Kind;

/// Each tag's path is followed this far. Past that, all tags share [`SHARED_STEPS`], so that many
/// tags into one very deep type do not take quadratic time.
const OWN_STEPS: usize = 64;
const SHARED_STEPS: usize = 1 << 23;

/// How the operands of a type are laid out. Both forms list fields as a type and an offset.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Format {
    /// A name, then the fields. A scalar has its parent as its one field.
    Plain,
    /// A parent, a size and a name, then the fields, each with a size too.
    Sized,
}

impl Format {
    /// The index of the first field, and the operands of each.
    fn fields(self) -> (usize, usize) {
        match self {
            Format::Plain => (1, 2),
            Format::Sized => (3, 3),
        }
    }
}

#[derive(Clone, Copy)]
struct Access {
    tag: Md,
    base: Md,
    ty: Md,
    offset: u64,
    /// Of the offset's integer type.
    width: u32,
    format: Format,
}

#[derive(Default)]
pub(super) struct Tbaa {
    scalars: Ends,
    /// Whether each type is well formed.
    types: IdMap<(Md, Format), bool>,
    /// The last tag whose path went through each type.
    paths: SideTable,
    shared_steps: usize,
}

/// A fault: where it is, and the message.
type Fault = (Site, String);

impl Checker<'_> {
    /// Checks a tag. LLVM's reader `upgrades` one that is only a scalar type.
    pub(super) fn tbaa_tag(&mut self, tag: Md, upgrades: bool) {
        if !self.first(tag, Role::TbaaTag) {
            return;
        }
        let outcome = match *self.graph.operands(tag) {
            [base, _, _, ..] if self.as_node(base).is_some() => {
                self.access(tag).and_then(|access| self.path(access))
            }
            [_, ..] if upgrades => self.old_tag(tag),
            _ => Err(self.tag_fault(
                tag,
                Site::Node(tag),
                "a base type, an access type and an offset",
            )),
        };
        if let Err((site, message)) = outcome {
            self.report.add(super::Rule::TBAA, site, message);
        }
    }

    fn tag_fault(&self, tag: Md, site: Site, expected: &str) -> Fault {
        let found = match site {
            Site::Operand(_, index) => {
                format!("has {} as operand {index}", self.show(self.graph.operands(tag)[index]))
            }
            _ => "is malformed".into(),
        };
        (site, format!("the TBAA tag {} {found}; expected {expected}", self.show_contents(tag)))
    }

    /// A name, a parent, and perhaps whether the memory is constant.
    fn old_tag(&mut self, tag: Md) -> Result<(), Fault> {
        let operands = self.graph.operands(tag);
        let parent = self.as_node(operands.get(1).copied().flatten());
        if operands.len() > 3
            || !self.is(operands[0], Kind::String)
            || !parent.is_some_and(|parent| self.is_root(parent) || self.is_scalar(parent))
        {
            let expected =
                "a base type, an access type and an offset, or a scalar type below a root";
            return Err(self.tag_fault(tag, Site::Node(tag), expected));
        }
        self.constancy(tag, 2)
    }

    fn constancy(&self, tag: Md, index: usize) -> Result<(), Fault> {
        match self.graph.operands(tag).get(index) {
            Some(&flag) if !matches!(self.as_unsigned(flag), Some(0 | 1)) => {
                Err(self.tag_fault(tag, Site::Operand(tag, index), "1 for constant memory, or 0"))
            }
            _ => Ok(()),
        }
    }

    fn access(&mut self, tag: Md) -> Result<Access, Fault> {
        let operands = self.graph.operands(tag);
        let at = |index| Site::Operand(tag, index);
        let Some((base, ty)) = operands[0].zip(self.as_node(operands[1])) else {
            return Err(self.tag_fault(tag, at(1), "the type that is accessed"));
        };
        let (format, least) = match *self.graph.operands(ty) {
            [parent, _, _, ..] if self.as_node(parent).is_some() => (Format::Sized, 4),
            _ => (Format::Plain, 3),
        };
        if !(least..=least + 1).contains(&operands.len()) {
            let expected = format!("{least} or {}", counted(least + 1, "operand"));
            return Err(self.tag_fault(tag, Site::Node(tag), &expected));
        }
        if format == Format::Sized && !self.is_integer(operands[3]) {
            return Err(self.tag_fault(tag, at(3), "the size of the access"));
        }
        self.constancy(tag, least)?;
        if format == Format::Plain && !self.is_scalar(ty) {
            let expected = "a scalar type: a name, and a parent that leads to a root";
            return Err(self.tag_fault(tag, at(1), expected));
        }
        match self.as_unsigned(operands[2]).zip(self.as_integer(operands[2])) {
            Some((offset, (_, width))) => Ok(Access { tag, base, ty, offset, width, format }),
            None => Err(self.tag_fault(tag, at(2), "an integer offset")),
        }
    }

    fn is_root(&self, ty: Md) -> bool {
        self.graph.operands(ty).len() < 2
    }

    fn is_scalar(&mut self, ty: Md) -> bool {
        let mut scalars = std::mem::take(&mut self.tbaa.scalars);
        let end = scalars.follow(ty, |ty| match *self.graph.operands(ty) {
            [name, parent] if self.is(name, Kind::String) => self.as_node(parent),
            [name, parent, offset] if self.is(name, Kind::String) => {
                self.as_node(parent).filter(|_| self.as_unsigned(offset) == Some(0))
            }
            _ => None,
        });
        self.tbaa.scalars = scalars;
        end.is_some_and(|end| end != ty && self.is_root(end))
    }

    /// Descends from the base type through the field at the offset, until the root.
    fn path(&mut self, access: Access) -> Result<(), Fault> {
        let Access { tag, format, .. } = access;
        let (mut ty, mut offset, mut met) = (access.base, access.offset, false);
        for step in 0.. {
            if self.is_root(ty) || met && format == Format::Sized {
                break;
            }
            if !self.may_take_step(step) || !self.is_type(ty, format) {
                return Ok(());
            }
            if std::mem::replace(self.tbaa.paths.entry(ty), tag.bits()) == tag.bits() {
                return Err(self.path_fault(access, format!("{} contains itself", self.show(ty))));
            }
            met |= ty == access.ty;
            if offset != 0 && (ty == access.ty || self.is_scalar(ty)) {
                let inside = format!("that is {offset} into {}, not at its start", self.show(ty));
                return Err(self.path_fault(access, inside));
            }
            let first_offset = self.graph.operands(ty).get(format.fields().0 + 1).copied();
            if let Some((_, width)) = self.as_integer(first_offset.flatten())
                && width != access.width
            {
                let types = format!(
                    "its offset is an i{}, and those of {} are i{width}",
                    access.width,
                    self.show(ty)
                );
                return Err(self.path_fault(access, types));
            }
            if !(met && format == Format::Sized) {
                let none = || format!("{} has no field at offset {offset}", self.show(ty));
                (ty, offset) = self
                    .field_at(ty, offset, format)
                    .ok_or_else(|| self.path_fault(access, none()))?;
            }
        }
        if met {
            Ok(())
        } else {
            Err(self.path_fault(access, "no field of that type is there".into()))
        }
    }

    fn may_take_step(&mut self, step: usize) -> bool {
        if step < OWN_STEPS {
            return true;
        }
        self.tbaa.shared_steps += 1;
        self.tbaa.shared_steps <= SHARED_STEPS
    }

    fn path_fault(&self, access: Access, fault: String) -> Fault {
        let message = format!(
            "a TBAA tag accesses {} at offset {} of {}, but {fault}",
            self.show(access.ty),
            access.offset,
            self.show(access.base)
        );
        (Site::Operand(access.tag, 2), message)
    }

    /// The field of a well-formed type that holds an offset, and the offset within it.
    fn field_at(&self, ty: Md, offset: u64, format: Format) -> Option<(Md, u64)> {
        let (operands, (first, stride)) = (self.graph.operands(ty), format.fields());
        let start = |index: usize| self.as_unsigned(operands[index + 1]).unwrap_or(0);
        if operands.len() == 2 {
            return Some((operands[1]?, offset));
        }
        // LLVM takes the parent and the size of a type without fields for a field and its offset.
        if operands.len() == first {
            return Some((self.as_node(operands[0])?, offset.wrapping_sub(start(0))));
        }
        let (mut low, mut high) = (0, (operands.len() - first) / stride);
        while low < high {
            let middle = low.midpoint(high);
            if start(first + middle * stride) <= offset { low = middle + 1 } else { high = middle }
        }
        let index = first + low.checked_sub(1)? * stride;
        Some((operands[index]?, offset - start(index)))
    }

    /// Whether a type is well formed. Its faults are reported once.
    fn is_type(&mut self, ty: Md, format: Format) -> bool {
        if let Some(&known) = self.tbaa.types.get(&(ty, format)) {
            return known;
        }
        // LLVM gives up on a bad type of two operands without a word.
        let is_sound = match self.graph.operands(ty).len() {
            2 => self.is_scalar(ty),
            _ => self.type_faults(ty, format) == 0,
        };
        self.tbaa.types.insert((ty, format), is_sound);
        is_sound
    }

    fn type_faults(&mut self, ty: Md, format: Format) -> usize {
        let (operands, (first, stride)) = (self.graph.operands(ty), format.fields());
        if operands.len() % stride != first % stride {
            let expected = match format {
                Format::Plain => "a name, then a type and an offset for each field",
                Format::Sized => "a parent, a size and a name, then three for each field",
            };
            let (node, count) = (self.show(ty), counted(operands.len(), "operand"));
            report!(
                self,
                TBAA,
                Site::Node(ty),
                "the TBAA type in {node} has {count}; expected {expected}"
            );
            return 1;
        }
        let (mut faults, mut previous) = (0, None);
        for (index, &operand) in operands.iter().enumerate() {
            let expected = match (format, index.checked_sub(first).map(|index| index % stride)) {
                (Format::Plain, None) if !self.is(operand, Kind::String) => "its name",
                (Format::Sized, None) if index == 1 && !self.is_integer(operand) => "its size",
                (_, Some(0)) if self.as_node(operand).is_none() => "the type of a field",
                (_, Some(2)) if !self.is_integer(operand) => "the size of a field",
                (_, Some(1)) => match self.offset_fault(operand, &mut previous) {
                    Some(expected) => expected,
                    None => continue,
                },
                _ => continue,
            };
            faults += 1;
            report!(
                self,
                TBAA,
                Site::Operand(ty, index),
                "the TBAA type in {} has {} as operand {index}; expected {expected}",
                self.show(ty),
                self.show(operand)
            );
        }
        faults
    }

    /// What a field's offset should have been, given the value and the width of the one before.
    fn offset_fault(
        &self,
        md: Option<Md>,
        previous: &mut Option<(u64, u32)>,
    ) -> Option<&'static str> {
        let Some((offset, (_, width))) = self.as_unsigned(md).zip(self.as_integer(md)) else {
            return Some("the offset of a field");
        };
        if previous.is_some_and(|(_, other)| other != width) {
            return Some("an offset of the same type as the others");
        }
        let (before, _) = previous.replace((offset, width))?;
        (offset < before).then_some("an offset no less than the one before")
    }
}
