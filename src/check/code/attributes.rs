//! The attributes of functions and of calls: their places, their types, and their company.

use std::fmt;

use super::memory::Size;
use super::{Checker, Rule};
use crate::check::naming::counted;
use crate::code::{Attribute, AttributeIndex, AttributeKind, AttributeList, AttributeSet};
use crate::code::{TypeFamily, TypeId, TypeKind, ValueId};
use crate::error::Quoted;
use crate::once::Lazy;

/// What has the attributes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Function,
    Intrinsic,
    Call,
    IntrinsicCall,
    AssemblyCall,
}

/// A set of kinds, with a bit for each number.
#[derive(Clone, Copy, Default)]
struct Kinds(u128);

impl Kinds {
    fn of(words: &str) -> Kinds {
        words.split(' ').filter_map(|word| AttributeKind::of_word(word.as_bytes())).collect()
    }

    fn among(self, others: Kinds) -> impl Iterator<Item = AttributeKind> {
        let mut bits = self.0 & others.0;
        std::iter::from_fn(move || {
            let kind = AttributeKind::from_number(bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(kind)
        })
    }

    /// The word for the first kind that both have.
    fn shared(self, others: Kinds) -> Option<&'static str> {
        self.among(others).next().map(AttributeKind::word)
    }
}

impl FromIterator<AttributeKind> for Kinds {
    fn from_iter<I: IntoIterator<Item = AttributeKind>>(kinds: I) -> Kinds {
        Kinds(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind.number()))
    }
}

/// A set has at most one of each row.
const EXCLUSIVE: [&str; 13] = [
    "byval inalloca preallocated nest byref sret",
    "byval inalloca preallocated nest byref inreg",
    "readnone readonly writeonly",
    "readnone readonly writable",
    "inalloca readonly",
    "sret returned",
    "zeroext signext",
    "noinline alwaysinline",
    "optnone optsize",
    "optnone minsize",
    "optnone optdebug",
    "optdebug optsize",
    "optdebug minsize",
];

const FOR_POINTERS: &str = "noalias nonnull readnone readonly dereferenceable \
    dereferenceable_or_null writable dead_on_unwind dead_on_return initializes captures nest \
    swifterror preallocated inalloca byval sret byref elementtype allocptr";

type Admits = fn(&crate::code::Types, TypeId) -> bool;

/// The attributes that are only for some types, what those are called, and which they are.
const TYPED: [(&str, &str, Admits); 6] = [
    (FOR_POINTERS, "a pointer", |types, ty| matches!(types[ty], TypeKind::Pointer { .. })),
    ("align", "a pointer", |types, ty| types.address_space(ty).is_some()),
    ("zeroext signext allocalign", "an integer", |types, ty| types.width(ty).is_ok()),
    ("range", "an integer", |types, ty| types.family(ty) == Some(TypeFamily::Integer)),
    ("nofpclass", "a floating-point number", |types, ty| types.is_made_of_floats(ty)),
    ("noundef", "a value", |_, ty| ty != TypeId::VOID),
];

/// What decides how an argument is passed.
const PASSING: &str =
    "sret byval inalloca inreg alignstack swiftself swiftasync swifterror preallocated byref";

const FRAME_POINTERS: [&str; 5] = ["all", "non-leaf", "non-leaf-no-reserve", "reserved", "none"];

/// The tables above, and the kinds that have a rule of their own, as sets.
struct Sets {
    exclusive: [Kinds; EXCLUSIVE.len()],
    typed: [Kinds; TYPED.len()],
    /// At most one parameter has each of these.
    single: Kinds,
    /// These name a type that is copied.
    copying: Kinds,
    /// LLVM's reader turns these into `memory` on a function.
    old_effects: Kinds,
    /// Those that [`Checker::own_fault`] judges.
    particular: Kinds,
}

static SETS: Lazy<Sets> = Lazy::new(|| Sets {
    exclusive: EXCLUSIVE.map(Kinds::of),
    typed: TYPED.map(|row| Kinds::of(row.0)),
    single: Kinds::of("nest returned sret swiftself swiftasync swifterror"),
    copying: Kinds::of("byval byref inalloca preallocated"),
    old_effects: Kinds::of("readnone readonly writeonly"),
    particular: Kinds::of("optnone builtin immarg elementtype sret returned range allocsize"),
});

/// One set of a list, with all that its rules need.
#[derive(Clone, Copy)]
struct Place {
    value: ValueId,
    holder: Holder,
    signature: TypeId,
    index: AttributeIndex,
    set: AttributeSet,
    /// Of the result or the argument.
    ty: Option<TypeId>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_call = !matches!(self.holder, Holder::Function | Holder::Intrinsic);
        match self.index {
            AttributeIndex::Function => Ok(()),
            AttributeIndex::Result => write!(f, " on its result"),
            AttributeIndex::Parameter(index) if is_call => write!(f, " on argument {index}"),
            AttributeIndex::Parameter(index) => write!(f, " on parameter {index}"),
        }
    }
}

impl<'a> Checker<'a> {
    /// The members of a set that are not text. They come first, and are few.
    fn known_attributes(&self, set: AttributeSet) -> impl Iterator<Item = AttributeKind> + use<'a> {
        let all = &self.ir.attributes;
        all.members(set).iter().map_while(move |&id| all[id].kind())
    }

    pub(in crate::check) fn has_attribute(&self, set: AttributeSet, word: &str) -> bool {
        self.known_attributes(set).any(|kind| kind.word() == word)
    }

    fn attribute(&self, set: AttributeSet, kind: AttributeKind) -> Option<&'a Attribute> {
        self.ir.attributes.find(set, kind).map(|id| &self.ir.attributes[id])
    }

    /// An attribute that passes an argument one way in one list, and otherwise in the other.
    pub(super) fn passing_difference(
        &self,
        lists: [AttributeList; 2],
        index: u32,
    ) -> Option<&'static str> {
        let sets = lists.map(|list| self.ir.attributes.at(list, AttributeIndex::Parameter(index)));
        let differs = |&kind: &AttributeKind| match sets.map(|set| self.attribute(set, kind)) {
            [Some(&Attribute::Type(_, a)), Some(&Attribute::Type(_, b))] => {
                !self.ir.types.same(a, b)
            }
            [a, b] => a != b,
        };
        let kinds = sets.into_iter().flat_map(|set| self.known_attributes(set)).collect::<Kinds>();
        kinds.among(Kinds::of(PASSING)).find(differs).map(AttributeKind::word)
    }

    /// Checks the list of a function or a call, which has `arguments`.
    pub(super) fn attributes(
        &mut self,
        value: ValueId,
        holder: Holder,
        list: AttributeList,
        signature: TypeId,
        arguments: &[ValueId],
    ) {
        let (ir, mut earlier) = (self.ir, Kinds::default());
        let Ok((result, ..)) = ir.types.signature(signature) else { return };
        for (&set, position) in ir.attributes.sets(list).iter().zip(0u32..) {
            if set.is_empty() {
                continue;
            }
            let index = AttributeIndex::from_number(position.wrapping_sub(1));
            let ty = match index {
                AttributeIndex::Function => None,
                AttributeIndex::Result => Some(result),
                AttributeIndex::Parameter(at) => match arguments.get(at as usize) {
                    Some(&argument) => Some(ir.type_of(argument)),
                    None => {
                        let count = counted(arguments.len(), "argument");
                        let fault = format!(
                            "has {count}, and attributes at index {}; LLVM-C counts them from 1",
                            at + 1
                        );
                        return self.fault(Rule::ATTRIBUTE, value, fault);
                    }
                },
            };
            let ty =
                ty.filter(|&ty| !matches!(ir.types[ir.types.scalar(ty)], TypeKind::Unknown(_)));
            let place = Place { value, holder, signature, index, set, ty };
            let kinds = self.known_attributes(set).collect();
            if let Some((word, fault)) = self.set_fault(place, kinds, earlier) {
                self.fault(Rule::ATTRIBUTE, value, format!("has '{word}'{place}{fault}"));
            }
            if let AttributeIndex::Parameter(_) = index {
                earlier.0 |= kinds.0;
            }
        }
    }

    /// The first attribute of a set that is at fault, and how the sentence about it goes on.
    fn set_fault(
        &mut self,
        place: Place,
        kinds: Kinds,
        earlier: Kinds,
    ) -> Option<(&'static str, String)> {
        let (sets, types, all) = (&*SETS, &self.ir.types, Kinds(u128::MAX));
        let is_upgraded = place.index == AttributeIndex::Function && self.is_read(place.value);
        let kinds = Kinds(kinds.0 & !if is_upgraded { sets.old_effects.0 } else { 0 });
        if let Some(kind) = kinds.among(all).find(|kind| !kind.suits(place.index)) {
            let places = [
                (AttributeIndex::Function, "a function as a whole"),
                (AttributeIndex::Result, "a result"),
                (AttributeIndex::Parameter(0), "a parameter"),
            ];
            let places = places.into_iter().filter(|it| kind.suits(it.0)).map(|it| it.1);
            return Some((
                kind.word(),
                format!(", but that is for {}", Vec::from_iter(places).join(" or ")),
            ));
        }
        for row in sets.exclusive.iter().filter(|row| (row.0 & kinds.0).count_ones() > 1) {
            if let [one, other, ..] = Vec::from_iter(kinds.among(*row))[..] {
                return Some((one.word(), format!(" together with '{}'; keep one", other.word())));
            }
        }
        for (&row, (_, noun, admits)) in sets.typed.iter().zip(TYPED) {
            if let Some((word, ty)) = kinds.shared(row).zip(place.ty)
                && !admits(types, ty)
            {
                return Some((word, format!(", which is {}; that is for {noun}", types.shown(ty))));
            }
        }
        for kind in kinds.among(sets.copying) {
            if let Some(&Attribute::Type(_, ty)) = self.attribute(place.set, kind)
                && self.size(ty) == Size::Unknown
            {
                let fault = format!(" for {}, which has no size; give it a body", types.shown(ty));
                return Some((kind.word(), fault));
            }
        }
        // LLVM does not count them among variadic arguments.
        let is_fixed =
            |at| types.signature(place.signature).is_ok_and(|it| (at as usize) < it.1.len());
        if let Some(word) = Kinds(kinds.0 & earlier.0).shared(sets.single)
            && matches!(place.index, AttributeIndex::Parameter(at) if is_fixed(at))
        {
            return Some((word, ", and on an earlier one; expected it once".into()));
        }
        let mut particular = kinds.among(sets.particular);
        particular.find_map(|kind| Some((kind.word(), self.own_fault(place, kind)?)))
    }

    fn own_fault(&self, place: Place, kind: AttributeKind) -> Option<String> {
        use Holder::{AssemblyCall, Function, Intrinsic, IntrinsicCall};
        let types = &self.ir.types;
        let (result, parameters, _) = types.signature(place.signature).ok()?;
        let is_function = matches!(place.holder, Function | Intrinsic);
        let position =
            if let AttributeIndex::Parameter(at) = place.index { at as usize } else { 0 };
        let is_fixed = position < parameters.len();
        let fault = match (kind.word(), self.attribute(place.set, kind)?) {
            ("optnone", _) if !self.has_attribute(place.set, "noinline") => "; add 'noinline' too",
            ("builtin", _) if is_function => ", but that is for a call",
            ("immarg", _) if is_fixed && !matches!(place.holder, Intrinsic | IntrinsicCall) => {
                ", but that is for intrinsics"
            }
            ("elementtype", _)
                if is_fixed && !matches!(place.holder, IntrinsicCall | AssemblyCall) =>
            {
                ", but that is for calls of intrinsics and of inline assembly"
            }
            ("sret", _) if is_fixed && position > 1 => "; expected it on the first or the second",
            ("sret", _) if is_function && result != TypeId::VOID => "; make it return void",
            ("returned", _) if !self.may_return(place.ty?, result) => {
                return Some(format!(", but returns {}; expected one type", types.shown(result)));
            }
            (_, &Attribute::Range(_, width, _)) if types.scalar_bits(place.ty?) != width => {
                return Some(format!(
                    " for i{width}; expected {}",
                    types.shown(types.scalar(place.ty?))
                ));
            }
            ("allocsize", &Attribute::Number(_, both)) => {
                let is_integer = |at: u32| {
                    parameters.get(at as usize).is_some_and(|&ty| types.width(ty).is_ok())
                };
                let mut indices = [(both >> 32) as u32, both as u32].into_iter();
                let at = indices.find(|&at| at != u32::MAX && !is_integer(at))?;
                return Some(format!(
                    " for parameter {at}; expected an integer one, counted from 0"
                ));
            }
            _ => return None,
        };
        Some(fault.into())
    }

    /// LLVM lets a vector stand for another of its size.
    fn may_return(&self, ty: TypeId, result: TypeId) -> bool {
        let types = &self.ir.types;
        let is_vector = |ty| types.lanes(ty).is_some() || ty == TypeId::X86_AMX;
        types.same(ty, result) || is_vector(ty) && is_vector(result)
    }

    /// The one attribute in text that nearly every frontend sets.
    pub(super) fn frame_pointer(&mut self, function: ValueId, list: AttributeList) {
        const KEY: &[u8] = b"frame-pointer";
        let all = &self.ir.attributes;
        let members = all.members(all.at(list, AttributeIndex::Function));
        let is_before = |&id: &_| !matches!(&all[id], Attribute::Text(key, _) if **key >= *KEY);
        if let Some(&id) = members.get(members.partition_point(is_before))
            && let Attribute::Text(key, value) = &all[id]
            && **key == *KEY
            && !FRAME_POINTERS.iter().any(|word| *word.as_bytes() == **value)
        {
            let (value, words) = (Quoted(value), FRAME_POINTERS.join(", "));
            let fault = format!("has {value} as its \"frame-pointer\"; expected one of {words}");
            self.fault(Rule::ATTRIBUTE, function, fault);
        }
    }
}
