//! Copying metadata into another context.
//!
//! It goes by way of a form that belongs to neither, so that no caller holds two contexts at once.

use super::mapping::{Copies, Reached, make_permanent};
use crate::error::Result;
use crate::graph::{Datum, Draft, Md, SideTable, Storage};
use crate::module::Ir;
use crate::schema::{Field, Kind};
use crate::text::{print_value, read_constant, read_type};

enum Piece {
    /// The replacement of this index.
    Replaced(usize),
    String(Vec<u8>),
    /// As the text spells the type and the value.
    Constant(Vec<u8>, Vec<u8>),
    Expression(Vec<u64>, Storage),
    Node(Box<Node>),
}

struct Node {
    storage: Storage,
    /// Without its operands, and `None` for a tuple.
    draft: Option<Draft>,
    /// The digits of the numbers that each context stores in its own way.
    numbers: Vec<(Field, Vec<u8>)>,
    /// The places of pieces, plus one.
    operands: Vec<u32>,
}

/// All that some metadata reaches. That metadata is the last piece.
pub(crate) struct Transplant(Vec<Piece>);

impl Transplant {
    /// Stops at what is `replaced`.
    pub(crate) fn of(ir: &Ir, root: Md, replaced: &[Md]) -> Result<Transplant> {
        let settled = Copies::from_iter(replaced.iter().map(|&md| (md, None)));
        let nodes =
            Reached::through(ir, &mut [root].into_iter(), Copies::default(), &settled).nodes;
        let (mut pieces, mut places) =
            (Vec::from_iter((0..replaced.len()).map(Piece::Replaced)), SideTable::default());
        (replaced.iter().zip(1..)).for_each(|(&md, place)| *places.entry(md) = place);
        if let Some(index) = places.get(root).checked_sub(1) {
            return Ok(Transplant(vec![Piece::Replaced(index as usize)]));
        }
        let leaves = nodes.iter().flat_map(|&it| ir.graph.operands(it)).flatten().chain([&root]);
        for &md in leaves.filter(|&&it| !ir.graph.kind(it).is_node() || ir.graph.is_temporary(it)) {
            if places.get(md) == 0 {
                pieces.push(leaf(ir, md)?);
                *places.entry(md) = pieces.len() as u32;
            }
        }
        (nodes.iter().zip(pieces.len() as u32 + 1..))
            .for_each(|(&md, place)| *places.entry(md) = place);
        pieces.extend(nodes.iter().map(|&it| node(ir, it, &places)));
        Ok(Transplant(pieces))
    }

    /// Makes it all, with `replacements` in the order of what they replace.
    pub(crate) fn plant(&self, ir: &mut Ir, replacements: &[Option<Md>]) -> Result<Option<Md>> {
        let mut made = Vec::new();
        for piece in &self.0 {
            made.push(match piece {
                Piece::Replaced(index) => replacements[*index],
                Piece::String(bytes) => Some(ir.graph.string(bytes)?),
                Piece::Constant(ty, value) => {
                    let constant = read_type(ir, ty).and_then(|ty| read_constant(ir, ty, value))?;
                    Some(ir.wrap_value(constant)?)
                }
                Piece::Expression(elements, storage) => {
                    Some(ir.graph.expression(elements, *storage)?)
                }
                Piece::Node(node) => Some(node.blank(ir)?),
            });
        }
        let (graph, mut nodes) = (&mut ir.graph, Vec::new());
        for (piece, &md) in self.0.iter().zip(&made) {
            let (Piece::Node(node), Some(md)) = (piece, md) else { continue };
            for (index, place) in node.operands.iter().enumerate() {
                let Some(place) = place.checked_sub(1).map(|it| it as usize) else { continue };
                if let Piece::Replaced(_) = self.0[place] {
                    graph.check_substitute(md, index, made[place])?;
                }
                graph.replace_operand(md, index, made[place])?;
            }
            nodes.push(md);
        }
        make_permanent(graph, &nodes)?;
        Ok(made.last().and_then(|&root| graph.follow(root?)))
    }
}

fn leaf(ir: &Ir, md: Md) -> Result<Piece> {
    if let Some(bytes) = ir.graph.bytes(md) {
        return Ok(Piece::String(bytes.to_vec()));
    }
    let value = ir.value_in(md);
    let is_plain = |&it: &_| {
        ir.as_constant(it).is_some()
            && it.is_permanent()
            && !ir.types.has_named_part(ir.type_of(it))
    };
    let Some(constant) = value.filter(is_plain) else {
        let what = value.map_or_else(|| ir.graph.describe(md), |it| ir.describe_value(it));
        return Err(misuse!("{what} means nothing in another context; give a replacement for it"));
    };
    let ty = ir.types.spelling(ir.type_of(constant));
    Ok(Piece::Constant(ty.to_vec(), print_value(ir, constant).split_off(ty.len())))
}

fn node(ir: &Ir, md: Md, places: &SideTable) -> Piece {
    let graph = &ir.graph;
    let (kind, storage) = (graph.kind(md), graph.storage(md));
    if kind == Kind::Expression {
        return Piece::Expression(graph.elements(md), storage);
    }
    let (mut draft, mut numbers) = ((kind != Kind::Tuple).then(|| graph.draft_of(md)), Vec::new());
    if let Some(draft) = &mut draft {
        draft.more_operands.fill(None);
        for row in kind.rows().iter().filter(|row| row.operand.is_some() || row.is_interned()) {
            numbers.extend(match graph.decode(row, draft.encoded(row.field)) {
                Datum::Unsigned(number) => Some((row.field, number.to_string().into())),
                Datum::Negative(number) => Some((row.field, number.to_string().into())),
                Datum::Decimal(digits) => Some((row.field, digits.to_vec())),
                Datum::Absent | Datum::Operand(_) => None,
            });
            draft.reset(row.field);
        }
    }
    let operands = graph.operands(md).iter().map(|it| it.map_or(0, |it| places.get(it))).collect();
    Piece::Node(Box::new(Node { storage, draft, numbers, operands }))
}

impl Node {
    /// A distinct or a temporary node with null operands.
    fn blank(&self, ir: &mut Ir) -> Result<Md> {
        let storage =
            if self.storage == Storage::Distinct { self.storage } else { Storage::Temporary };
        let Some(mut draft) = self.draft.clone() else {
            return ir.graph.tuple(&vec![None; self.operands.len()], storage);
        };
        for (field, digits) in &self.numbers {
            let (row, slot) = draft.kind().row(*field)?;
            draft.put(slot, ir.graph.encode_decimal(row, digits)?);
        }
        ir.graph.node(&draft, storage)
    }
}
