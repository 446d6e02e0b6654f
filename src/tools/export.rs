//! A module's metadata, and the places that hold it, as JSON. `docs/command.md` gives the format.

use std::io::Write;

use super::finder::reached_nodes;
use crate::code::{ValueId, write_number};
use crate::dwarf::Family;
use crate::error::{Result, steers};
use crate::graph::{Datum, Md, SideTable, Storage, steps};
use crate::module::{GlobalClass, Ir, ModuleId};
use crate::schema::{Class, Field, Holds, Kind, Row};
use crate::sorting::Arrange;
use crate::text::{Pieces, with_pieces};

/// Bytes that are gathered before they are written.
const CHUNK: usize = 1 << 16;

pub(crate) fn write_json(ir: &Ir, module: ModuleId, sink: &mut dyn Write) -> Result<()> {
    let nodes = reached_nodes(ir, module, Class::NODE);
    nodes.iter().try_for_each(|&node| ir.graph.check_permanent(node))?;
    with_pieces(ir, module, |pieces| {
        let mut nodes =
            Vec::from_iter(nodes.iter().map(|&node| (pieces.number(node).map(u64::from), node)));
        nodes.arrange_by_key(|&(number, _)| number.unwrap_or(u64::MAX));
        let (mut ids, mut places) = (Vec::new(), SideTable::default());
        for &(number, node) in &nodes {
            ids.push(number.unwrap_or(ids.last().map_or(0, |last| last + 1)));
            *places.entry(node) = ids.len() as u32;
        }
        let mut json = Json { ir, pieces, ids, places, out: Vec::new(), sink };
        json.put("{\"nodes\": [");
        nodes.iter().try_for_each(|&(_, node)| json.node(node))?;
        json.put("\n], \"places\": [");
        json.places(module)?;
        json.put("\n]}\n");
        Ok(json.sink.write_all(&json.out)?)
    })
}

struct Json<'a, 'p> {
    ir: &'a Ir,
    pieces: Pieces<'p>,
    ids: Vec<u64>,
    /// For each node, its place in `ids` plus one.
    places: SideTable,
    out: Vec<u8>,
    sink: &'a mut dyn Write,
}

impl Json<'_, '_> {
    fn put(&mut self, text: impl AsRef<[u8]>) {
        self.out.extend_from_slice(text.as_ref());
    }

    /// Starts an item of a list or an object.
    fn item(&mut self) {
        if !matches!(self.out.last(), Some(b'[' | b'{')) {
            self.put(", ");
        }
    }

    fn key(&mut self, key: &str) {
        self.item();
        self.text(key.as_bytes());
        self.put(": ");
    }

    fn entry(&mut self, key: &str, text: &[u8]) {
        self.key(key);
        self.text(text);
    }

    fn number(&mut self, number: u64) {
        write_number(&mut self.out, number);
    }

    /// Starts an object on a line of its own.
    fn line(&mut self) -> Result<()> {
        let is_first = self.out.last() == Some(&b'[');
        if self.out.len() > CHUNK {
            self.sink.write_all(&std::mem::take(&mut self.out))?;
        }
        self.put(if is_first { "\n{" } else { ",\n{" });
        Ok(())
    }

    /// JSON has no way to put other bytes than UTF-8 in a string.
    fn text(&mut self, bytes: &[u8]) {
        let Ok(text) = str::from_utf8(bytes) else {
            self.put("{\"hex\": \"");
            bytes.iter().for_each(|byte| self.put(format!("{byte:02x}")));
            return self.put("\"}");
        };
        self.out.push(b'"');
        for c in text.chars() {
            match c {
                '"' | '\\' => self.out.extend([b'\\', c as u8]),
                _ if steers(c) => self.put(format!("\\u{:04x}", u32::from(c))),
                _ => self.out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        self.out.push(b'"');
    }

    fn id(&mut self, node: Md) {
        self.number(self.ids[self.places.get(node) as usize - 1]);
    }

    fn operand(&mut self, md: Option<Md>) {
        let graph = &self.ir.graph;
        let Some(md) = md else { return self.put("null") };
        if let Some(bytes) = graph.bytes(md) {
            return self.text(bytes);
        }
        self.put("{");
        if graph.kind(md) == Kind::ArgList {
            self.operands("arguments", graph.operands(md));
        } else if graph.kind(md).is_node() {
            self.key("node");
            self.id(md);
        } else {
            let spelling = self.pieces.reference(md).to_vec();
            self.entry("value", &spelling);
            if let Some(integer) = self.ir.value_in(md).and_then(|it| self.ir.integer_in(it)) {
                self.key("integer");
                integer.write_decimal(&mut self.out);
            }
        }
        self.put("}");
    }

    fn operands(&mut self, key: &str, operands: &[Option<Md>]) {
        self.key(key);
        self.put("[");
        for &operand in operands {
            self.item();
            self.operand(operand);
        }
        self.put("]");
    }

    fn constant(&mut self, family: &Family, number: u64) {
        match family.spelling(number) {
            Some(name) => self.text(name.as_bytes()),
            None => self.number(number),
        }
    }

    fn field(&mut self, row: &Row, datum: Datum<'_>) {
        let datum = match (datum, row.holds) {
            (Datum::Absent, Holds::Size) => Datum::Unsigned(0),
            (Datum::Absent, _) => return,
            _ => datum,
        };
        self.key(row.field.name());
        match (datum, row.holds) {
            (Datum::Operand(md), holds) => match (self.ir.graph.integer(md), holds) {
                (Some(size), Holds::Size) => self.number(size.unsigned()),
                (Some(bound), Holds::Bound | Holds::TypedBound) => {
                    write_number(&mut self.out, bound.signed())
                }
                _ => self.operand(Some(md)),
            },
            (Datum::Unsigned(number), Holds::Named(family)) => self.constant(family, number),
            (Datum::Unsigned(flags), Holds::Flags(family)) => {
                self.put("[");
                for flag in family.split(flags as u32) {
                    self.item();
                    self.constant(family, flag.into());
                }
                self.put("]");
            }
            _ => self.out.extend_from_slice(self.pieces.field(row, datum)),
        }
    }

    fn elements(&mut self, elements: &[u64]) {
        self.key("elements");
        self.put("[");
        for step in steps(elements) {
            self.item();
            self.constant(crate::dwarf::Operation::FAMILY, elements[step.index]);
            for &argument in step.arguments {
                self.item();
                self.number(argument);
            }
        }
        self.put("]");
    }

    fn node(&mut self, node: Md) -> Result<()> {
        let graph = &self.ir.graph;
        let (kind, is_uniqued) = (graph.kind(node), graph.storage(node) == Storage::Uniqued);
        self.line()?;
        self.key("id");
        self.id(node);
        self.entry("kind", kind.name().as_bytes());
        self.entry("storage", if is_uniqued { b"uniqued" } else { b"distinct" });
        self.key("fields");
        self.put("{");
        for (row, &slot) in kind.rows().iter().zip(&kind.layout().row_slots) {
            // Text lacks it, so it would tell a module from its own text.
            if row.field != Field::BitWidth {
                self.field(row, graph.decode(row, graph.encoded(node, slot)));
            }
        }
        match kind {
            Kind::Tuple => self.operands("operands", graph.operands(node)),
            Kind::GenericNode => self.operands("operands", &graph.operands(node)[1..]),
            Kind::Expression => self.elements(&graph.elements(node)),
            _ => {}
        }
        self.put("}}");
        Ok(())
    }

    fn place(&mut self, kind: &str, name: &[u8], site: &Site, holds: &[Option<Md>]) -> Result<()> {
        self.line()?;
        self.entry("kind", kind.as_bytes());
        self.entry("name", name);
        if let Some(global) = &site.global {
            self.entry("global", global);
        }
        if let Some((number, instruction)) = site.instruction {
            self.key("instruction");
            self.number(number);
            let code = self.pieces.code(instruction).trim_ascii().to_vec();
            self.entry("code", &code);
        }
        self.operands("holds", holds);
        self.put("}");
        Ok(())
    }

    fn places_in(&mut self, holder: ValueId, site: &Site) -> Result<()> {
        let ir = self.ir;
        for record in ir.records_of(holder) {
            let operands = Vec::from_iter(ir.record_operands(record).map(|(_, md)| md));
            let name = format!("dbg_{}", ir.record(record).kind.word());
            self.place("record", name.as_bytes(), site, &operands)?;
        }
        let operands = Vec::from_iter(ir.metadata_operands(holder).map(Some));
        if !operands.is_empty() {
            self.place("operands", ir.callee_name(holder), site, &operands)?;
        }
        ir.attachments(holder).try_for_each(|(kind, node)| {
            self.place("attachment", ir.kind_name(kind), site, &[Some(node)])
        })
    }

    fn places(&mut self, module: ModuleId) -> Result<()> {
        let ir = self.ir;
        for list in ir.named_lists(module) {
            let nodes = Vec::from_iter(ir.named_operands(list).filter(Option::is_some));
            self.place("named", ir.named_name(list), &Site::default(), &nodes)?;
        }
        let classes = [GlobalClass::Variable, GlobalClass::IFunc, GlobalClass::Function];
        for global in classes.into_iter().flat_map(|class| ir.globals(module, class)) {
            let name = self.pieces.symbol(global).to_vec();
            let mut site = Site { global: Some(name), instruction: None };
            [global]
                .into_iter()
                .chain(ir.blocks(global))
                .try_for_each(|it| self.places_in(it, &site))?;
            for (instruction, number) in ir.instructions_in(global).zip(1..) {
                site.instruction = Some((number, instruction));
                self.places_in(instruction, &site)?;
            }
        }
        Ok(())
    }
}

/// Where a place is.
#[derive(Default)]
struct Site {
    global: Option<Vec<u8>>,
    /// With its number in the function, from 1.
    instruction: Option<(u64, ValueId)>,
}
