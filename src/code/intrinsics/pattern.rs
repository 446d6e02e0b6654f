//! An intrinsic's signature as a pattern: it makes a function type from the overloaded types, and
//! finds them again in a function type.
//!
//! The table writes the result, the parameters, and `...` if more may follow. `N` is the index of
//! an overloaded type, and `T` a type in these same words.
//!
//! | Words | Type |
//! |---|---|
//! | `void`, `half`, `quad`, `amx`, `svcount`, `i8`, `p0`, ... | That type |
//! | `v4 T`, `nxv4 T`, `struct2 T T` | A vector, a scalable vector, a literal struct |
//! | `anyN`, `anyintN`, `anyfloatN`, `anyvectorN`, `anyptrN`, `anyptrsN,M` | See [`Choice`] |
//! | `sameN` | That overloaded type again |
//! | `lanesN T` | `T`, as a vector of the same length if that overloaded type is one |
//! | `widerN`, `narrowerN`, `elementN`, `bitsN`, `splitN,K`, `partN,K` | See [`Derivation`] |

use std::iter::{Peekable, zip};
use std::str::SplitAsciiWhitespace;

use crate::code::{FloatKind, Lanes, Terminated, TypeFamily, TypeId, TypeKind, Types};
use crate::error::Result;

const SVCOUNT: &[u8] = b"aarch64.svcount";

pub(super) struct Signature {
    result: Pattern,
    parameters: Vec<Pattern>,
    variadic: bool,
    /// One for each overloaded type.
    choices: Vec<Choice>,
}

enum Pattern {
    Scalar(Scalar),
    Vector(Lanes, Box<Pattern>),
    Struct(Vec<Pattern>),
    Overloaded(usize),
    WithLanesOf(usize, Box<Pattern>),
    Derived(usize, Derivation),
}

/// A type that the context may not have yet. Matching has to describe one without making it.
#[derive(Clone, Copy)]
enum Scalar {
    Known(TypeId),
    Integer(u32),
    Pointer(u32),
    Svcount,
}

/// What an overloaded type may be.
#[derive(Clone, Copy)]
enum Choice {
    Any,
    /// A scalar of the family, or a vector of them.
    Of(TypeFamily),
    Vector,
    Pointer,
    /// A vector of pointers that is as long as another overloaded type.
    PointerForEachLaneOf(usize),
}

/// How a type follows from an overloaded one.
#[derive(Clone, Copy)]
enum Derivation {
    /// Integers of twice the width.
    Wider,
    /// Numbers of half the width.
    Narrower,
    Element,
    /// A vector of integers of the same width.
    Bits,
    /// A vector with each element cut into this many.
    Split(u32),
    /// One of this many equal parts of a vector.
    Part(u32),
}

struct Parser<'a> {
    words: Peekable<SplitAsciiWhitespace<'a>>,
    choices: Vec<Choice>,
}

impl Parser<'_> {
    fn pattern(&mut self) -> Option<Pattern> {
        let word = self.words.next()?;
        let Some(digit) = word.find(|c: char| c.is_ascii_digit()) else {
            return Scalar::of_word(word).map(Pattern::Scalar);
        };
        let (word, numbers) = word.split_at(digit);
        let (first, second) = numbers.split_once(',').unwrap_or((numbers, "0"));
        let (number, second): (u32, u32) = (first.parse().ok()?, second.parse().ok()?);
        let index = number as usize;
        Some(match word {
            "i" => Pattern::Scalar(Scalar::Integer(number)),
            "p" => Pattern::Scalar(Scalar::Pointer(number)),
            "v" | "nxv" => Pattern::Vector(Some((number, word == "nxv")), self.pattern()?.into()),
            "struct" => {
                Pattern::Struct((0..number).map(|_| self.pattern()).collect::<Option<_>>()?)
            }
            "any" => self.choice(index, Choice::Any)?,
            "anyint" => self.choice(index, Choice::Of(TypeFamily::Integer))?,
            "anyfloat" => self.choice(index, Choice::Of(TypeFamily::Float))?,
            "anyvector" => self.choice(index, Choice::Vector)?,
            "anyptr" => self.choice(index, Choice::Pointer)?,
            "anyptrs" => self.choice(index, Choice::PointerForEachLaneOf(second as usize))?,
            "same" => Pattern::Overloaded(index),
            "lanes" => Pattern::WithLanesOf(index, self.pattern()?.into()),
            "wider" => Pattern::Derived(index, Derivation::Wider),
            "narrower" => Pattern::Derived(index, Derivation::Narrower),
            "element" => Pattern::Derived(index, Derivation::Element),
            "bits" => Pattern::Derived(index, Derivation::Bits),
            "split" => Pattern::Derived(index, Derivation::Split(second)),
            "part" => Pattern::Derived(index, Derivation::Part(second)),
            _ => return None,
        })
    }

    /// Overloaded types are numbered in the order in which they come.
    fn choice(&mut self, index: usize, choice: Choice) -> Option<Pattern> {
        self.choices.push(choice);
        (index + 1 == self.choices.len()).then_some(Pattern::Overloaded(index))
    }
}

impl Signature {
    /// `None` only if the table is damaged.
    pub(super) fn parse(line: &str) -> Option<Signature> {
        let (line, variadic) = line.strip_suffix("...").map_or((line, false), |line| (line, true));
        let mut parser =
            Parser { words: line.split_ascii_whitespace().peekable(), choices: vec![] };
        let (result, mut parameters) = (parser.pattern()?, Vec::new());
        while parser.words.peek().is_some() {
            parameters.push(parser.pattern()?);
        }
        Some(Signature { result, parameters, variadic, choices: parser.choices })
    }

    /// The function type for these overloaded types.
    pub(super) fn make(&self, types: &mut Types, overloads: &[TypeId]) -> Result<TypeId> {
        let (wanted, given) = (self.choices.len(), overloads.len());
        let plural = if wanted == 1 { "" } else { "s" };
        ensure!(given == wanted, "expected {wanted} overloaded type{plural}, got {given}");
        for (index, (choice, &ty)) in zip(&self.choices, overloads).enumerate() {
            ensure!(
                choice.admits(types, ty, overloads),
                "expected {} as overloaded type {index}, got {}",
                choice.noun(),
                types.shown(ty)
            );
        }
        let result = self.result.make(types, overloads)?;
        let parameters = make_all(&self.parameters, types, overloads)?;
        types.get(TypeKind::Function { result, parameters, variadic: self.variadic })
    }

    /// The overloaded types that make `function`, if any do.
    pub(super) fn overloads_in(&self, types: &Types, function: TypeId) -> Option<Vec<TypeId>> {
        let (result, parameters, variadic) = types.signature(function).ok()?;
        if variadic != self.variadic || parameters.len() != self.parameters.len() {
            return None;
        }
        let pairs = || zip(&self.parameters, parameters).chain([(&self.result, &result)]);

        // A type may be derived from one that comes after it, so all are found before any check.
        let mut overloads = vec![TypeId::VOID; self.choices.len()];
        pairs().for_each(|(pattern, &ty)| pattern.bind(types, ty, &mut overloads));
        let fits = zip(&self.choices, &overloads).all(|(it, &ty)| it.admits(types, ty, &overloads))
            && pairs().all(|(pattern, &ty)| pattern.matches(types, ty, &overloads));
        fits.then_some(overloads)
    }
}

fn make_all(all: &[Pattern], types: &mut Types, overloads: &[TypeId]) -> Result<Box<[TypeId]>> {
    all.iter().map(|pattern| pattern.make(types, overloads)).collect()
}

impl Pattern {
    fn make(&self, types: &mut Types, overloads: &[TypeId]) -> Result<TypeId> {
        let (element, lanes) = match *self {
            Self::Scalar(scalar) => return scalar.make(types),
            Self::Overloaded(index) => return Ok(overloads[index]),
            Self::Struct(ref elements) => {
                let elements = make_all(elements, types, overloads)?;
                return types.get(TypeKind::Struct { elements, packed: false });
            }
            Self::Vector(lanes, ref element) => (element.make(types, overloads)?, lanes),
            Self::WithLanesOf(index, ref element) => {
                (element.make(types, overloads)?, types.lanes(overloads[index]))
            }
            Self::Derived(index, derivation) => {
                let Some((element, lanes)) = derivation.apply(types, overloads[index]) else {
                    let (noun, ty) = (derivation.noun(), types.shown(overloads[index]));
                    return Err(misuse!("expected {noun} as overloaded type {index}, got {ty}"));
                };
                (element.make(types)?, lanes)
            }
        };
        types.with_lanes(element, lanes)
    }

    /// Notes the parts of `ty` that stand where overloaded types do.
    fn bind(&self, types: &Types, ty: TypeId, overloads: &mut [TypeId]) {
        match self {
            Self::Overloaded(index) => overloads[*index] = ty,
            Self::Vector(_, element) | Self::WithLanesOf(_, element) => {
                element.bind(types, types.scalar(ty), overloads);
            }
            Self::Struct(patterns) => zip(patterns, types[ty].parts())
                .for_each(|(pattern, part)| pattern.bind(types, part, overloads)),
            Self::Scalar(_) | Self::Derived(..) => {}
        }
    }

    fn matches(&self, types: &Types, ty: TypeId, overloads: &[TypeId]) -> bool {
        let (scalar, own_lanes) = (types.scalar(ty), types.lanes(ty));
        match *self {
            Self::Scalar(wanted) => wanted.matches(types, ty),
            Self::Overloaded(index) => types.same(ty, overloads[index]),
            Self::Struct(ref patterns) => match &types[ty] {
                TypeKind::Struct { elements, packed: false } => {
                    elements.len() == patterns.len()
                        && zip(patterns, elements).all(|(it, &ty)| it.matches(types, ty, overloads))
                }
                _ => false,
            },
            Self::Vector(lanes, ref element) => {
                own_lanes == lanes && element.matches(types, scalar, overloads)
            }
            Self::WithLanesOf(index, ref element) => {
                own_lanes == types.lanes(overloads[index])
                    && element.matches(types, scalar, overloads)
            }
            Self::Derived(index, derivation) => derivation
                .apply(types, overloads[index])
                .is_some_and(|(wanted, lanes)| own_lanes == lanes && wanted.matches(types, scalar)),
        }
    }
}

impl Scalar {
    fn of_word(word: &str) -> Option<Scalar> {
        Some(Self::Known(match word {
            "svcount" => return Some(Self::Svcount),
            // The text's own words for these have digits, which the table takes for a number.
            "amx" => TypeId::X86_AMX,
            "quad" => FloatKind::Fp128.ty(),
            "ppcquad" => FloatKind::PpcFp128.ty(),
            _ => TypeId::of_word(word.as_bytes())?,
        }))
    }

    fn make(self, types: &mut Types) -> Result<TypeId> {
        match self {
            Self::Known(ty) => Ok(ty),
            Self::Integer(width) => types.integer(width),
            Self::Pointer(address_space) => types.pointer(address_space),
            Self::Svcount => types.get(TypeKind::Target {
                name: Terminated::new(SVCOUNT),
                types: Box::default(),
                integers: Box::default(),
            }),
        }
    }

    fn matches(self, types: &Types, ty: TypeId) -> bool {
        match (self, &types[ty]) {
            (Self::Known(wanted), _) => types.same(ty, wanted),
            (Self::Integer(wanted), TypeKind::Integer(width)) => wanted == *width,
            (Self::Pointer(wanted), TypeKind::Pointer { address_space, .. }) => {
                wanted == *address_space
            }
            (Self::Svcount, TypeKind::Target { name, .. }) => **name == *SVCOUNT,
            _ => false,
        }
    }
}

impl Choice {
    fn admits(self, types: &Types, ty: TypeId, overloads: &[TypeId]) -> bool {
        let (family, lanes) = (types.family(ty), types.lanes(ty));
        match self {
            Self::Any => true,
            Self::Of(wanted) => family == Some(wanted),
            Self::Vector => lanes.is_some(),
            Self::Pointer => family == Some(TypeFamily::Pointer) && lanes.is_none(),
            Self::PointerForEachLaneOf(other) => {
                family == Some(TypeFamily::Pointer)
                    && lanes.is_some()
                    && lanes == types.lanes(overloads[other])
            }
        }
    }

    fn noun(self) -> String {
        match self {
            Self::Any => "a type".into(),
            Self::Of(family) => format!("{} or a vector of them", family.noun()),
            Self::Vector => "a vector".into(),
            Self::Pointer => "a pointer".into(),
            Self::PointerForEachLaneOf(other) => {
                format!("a vector with a pointer for each element of type {other}")
            }
        }
    }
}

impl Derivation {
    /// The element and the lanes of the derived type. `None` if `ty` does not lend itself.
    fn apply(self, types: &Types, ty: TypeId) -> Option<(Scalar, Lanes)> {
        let (element, lanes) = (types.scalar(ty), types.lanes(ty));
        let is_integer = types.family(ty) == Some(TypeFamily::Integer);
        let bits = types.scalar_bits(ty);
        match (self, lanes) {
            (Self::Wider, _) if is_integer => Some((Scalar::Integer(2 * bits), lanes)),
            (Self::Narrower, _) if is_integer || lanes.is_some() => {
                Some((fraction_of(types, element, 2)?, lanes))
            }
            (Self::Element, Some(_)) => Some((Scalar::Known(element), None)),
            (Self::Bits, Some(_)) if bits > 0 => Some((Scalar::Integer(bits), lanes)),
            (Self::Split(parts), Some((length, scalable))) => {
                let lanes = Some((length.checked_mul(parts)?, scalable));
                Some((fraction_of(types, element, parts)?, lanes))
            }
            (Self::Part(parts), Some((length, scalable))) if length.is_multiple_of(parts) => {
                Some((Scalar::Known(element), Some((length / parts, scalable))))
            }
            _ => None,
        }
    }

    /// What lends itself.
    fn noun(self) -> String {
        match self {
            Self::Wider => "an integer or a vector of them".into(),
            Self::Narrower => "an integer or a vector whose numbers can be halved in width".into(),
            Self::Element => "a vector".into(),
            Self::Bits => "a vector of numbers".into(),
            Self::Split(parts) => format!("a vector whose numbers can each be split in {parts}"),
            Self::Part(parts) => format!("a vector whose length is a multiple of {parts}"),
        }
    }
}

/// The number type that is `parts` times as narrow as `number`.
fn fraction_of(types: &Types, number: TypeId, parts: u32) -> Option<Scalar> {
    use FloatKind::{Double, Float, Half};
    match (&types[number], parts) {
        (TypeKind::Integer(width), _) if width.is_multiple_of(parts) => {
            Some(Scalar::Integer(width / parts))
        }
        (TypeKind::Float(Double), 2) => Some(Scalar::Known(Float.ty())),
        (TypeKind::Float(Double), 4) | (TypeKind::Float(Float), 2) => {
            Some(Scalar::Known(Half.ty()))
        }
        _ => None,
    }
}
