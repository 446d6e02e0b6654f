//! Walks a module, or a piece of its metadata, and finds what a target lacks.

use super::difference::{Difference, Found, Scene, Standing, Subject, Thing, word_among};
use super::{Target, intrinsics, statements};
use crate::code::{Attribute, AttributeId, AttributeIndex, AttributeList, AttributeSet};
use crate::code::{Constant, Detail, Operator, TypeId, ValueId};
use crate::graph::{Md, SideTable, steps};
use crate::hash::{ContentMap, IdSet};
use crate::module::{GlobalClass, Heading, Ir, KindId, ModuleId, RecordKind, Site, Source};
use crate::module::{Span, Spelling};
use crate::schema::{Class, Field, Holds, Kind};

pub(crate) struct Survey<'a> {
    scene: Scene<'a>,
    source: Option<&'a Source>,
    result: Surveyed,
    reach: Reach,
    seen_nodes: SideTable,
    /// Nodes to look into.
    pending: Vec<Md>,
    seen_constants: IdSet<ValueId>,
    seen_types: IdSet<TypeId>,
    /// The sets of calls in which nothing was found.
    sound_sets: IdSet<AttributeSet>,
}

/// How far a survey follows the metadata that it meets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Only to the value that a debug record is about.
    Values,
    /// To what is written in place.
    InPlace,
    /// Into numbered nodes too.
    All,
}

/// What a survey leaves, which no longer borrows the module.
pub(crate) struct Surveyed {
    pub(super) module: ModuleId,
    pub(super) target: &'static Target,
    pub(crate) found: Vec<Found>,
    /// Every numbered node that was looked into.
    pub(super) nodes: Vec<Md>,
    /// Whether the text is to stand by itself, and so has to declare what it calls.
    pub(super) declares: bool,
}

impl Surveyed {
    /// For a writer that copies nothing of a file's text.
    pub(crate) fn without_spellings(mut self) -> Surveyed {
        self.found.retain(|found| !matches!(found.difference.subject, Subject::Spelling(_)));
        self
    }
}

/// The nodes that a row can have left out, which a use has to know before it is written.
const MAY_BE_DROPPED: Class = Class::of("", &[Kind::AssignId, Kind::GlobalVariableExpression]);

/// Whether text has a word, other than as a name or in a longer one.
fn has_word(text: &[u8], word: &str) -> bool {
    let joins = |byte: Option<&u8>| {
        byte.is_some_and(|it| it.is_ascii_alphanumeric() || b"_@%.".contains(it))
    };
    let stands_alone = |at: usize| !joins(text[..at].last()) && !joins(text.get(at + word.len()));
    memchr::memmem::find_iter(text, word).any(stands_alone)
}

impl<'a> Survey<'a> {
    /// A survey of the pieces that it is given, and of all that those reach.
    pub(crate) fn new(ir: &'a Ir, module: ModuleId, target: &'static Target) -> Self {
        let (seen_nodes, pending, seen_constants, seen_types, sound_sets) = Default::default();
        Survey {
            scene: Scene { ir, graph: &ir.graph, module },
            source: ir.has_module(module).then(|| ir.source(module)).flatten(),
            result: Surveyed {
                module,
                target,
                found: Vec::new(),
                nodes: Vec::new(),
                declares: true,
            },
            reach: Reach::All,
            seen_nodes,
            pending,
            seen_constants,
            seen_types,
            sound_sets,
        }
    }

    /// A survey of one use of metadata, whose numbered nodes are written later.
    pub(crate) fn of_use(ir: &'a Ir, module: ModuleId, target: &'static Target) -> Self {
        let mut survey = Survey::new(ir, module, target);
        (survey.reach, survey.result.declares) = (Reach::InPlace, false);
        survey
    }

    /// Whether a target takes a module's bitcode as it is. `reached` is all of the module's
    /// metadata, but for lists of values and the locations of code.
    pub(crate) fn finds_nothing(
        ir: &Ir,
        module: ModuleId,
        target: &'static Target,
        reached: impl Iterator<Item = Md>,
    ) -> bool {
        let mut survey = Survey::new(ir, module, target);
        survey.reach = Reach::Values;
        survey.module();
        reached.for_each(|md| match ir.value_in(md) {
            Some(value) => survey.operand(value, Site::Node(md)),
            None => survey.node(md, Site::Node(md)),
        });
        let is_unseen = |kind: Kind| !target.nodes[kind as usize].is_empty();
        let is_blind = is_unseen(Kind::Location) || is_unseen(Kind::ArgList);
        !is_blind && survey.result.without_spellings().found.is_empty()
    }

    pub(crate) fn finish(mut self) -> Surveyed {
        let (graph, target) = (self.scene.graph, self.result.target);
        while let Some(md) = self.pending.pop() {
            self.result.nodes.push(md);
            self.node(md, Site::Node(md));
            let kind = graph.kind(md);
            for (index, &operand) in graph.operands(md).iter().enumerate().rev() {
                if let Some(operand) = operand
                    && target.keeps_operand(kind, index)
                {
                    self.metadata(operand, Site::Node(md));
                }
            }
        }
        // A file may give the number of a name.
        let mut written = ContentMap::default();
        for found in &mut self.result.found {
            if let (Subject::Names(..), Some(source)) = (found.difference.subject, self.source) {
                let is_written = *written
                    .entry(found.word)
                    .or_insert_with(|| has_word(&source.text, found.word));
                found.standing = if is_written { Standing::Plain } else { Standing::Latent };
            }
        }
        self.result
    }

    fn add(
        &mut self,
        difference: &'static Difference,
        site: Site,
        thing: Thing,
        word: &'static str,
    ) {
        self.result.found.push(Found { difference, site, thing, word, standing: Standing::Plain });
    }

    /// Adds each of the rows for which `test` gives a word, which may be empty.
    #[inline]
    fn try_rows(
        &mut self,
        rows: &[&'static Difference],
        (site, thing): (Site, Thing),
        test: impl Fn(Subject) -> Option<&'static str>,
    ) {
        for &row in rows {
            if let Some(word) = test(row.subject) {
                self.add(row, site, thing, word);
            }
        }
    }

    /// All of the module.
    pub(crate) fn module(&mut self) {
        let (Scene { ir, module, .. }, target) = (self.scene, self.result.target);
        if !target.lacks_something() {
            return;
        }
        self.named_metadata();
        self.headings();
        for global in ir.all_globals(module) {
            self.global(global);
            ir.instructions_in(global).for_each(|instruction| self.instruction(instruction));
        }
        // Their calls are rewritten with the attributes that the rows above have left.
        for function in ir.globals(module, GlobalClass::Function) {
            self.intrinsic(function);
        }
    }

    /// The module's named lists, with its flags.
    pub(crate) fn named_metadata(&mut self) {
        let Scene { ir, module, .. } = self.scene;
        for list in ir.named_lists(module) {
            ir.named_operands(list)
                .flatten()
                .for_each(|md| self.metadata(md, Site::Named(list, None)));
        }
        for flag in ir.flags(module) {
            let place = (Site::Node(flag.node), Thing::Node(flag.node));
            self.try_rows(&self.result.target.headings, place, |subject| {
                matches!(subject, Subject::Behavior(it) if it == flag.behavior).then_some("")
            });
        }
    }

    /// The data layout, and what only a file has.
    fn headings(&mut self) {
        let (Scene { ir, module, .. }, source) = (self.scene, self.source);
        let mut headings = source.into_iter().flat_map(|source| &source.headings);
        let line = headings.rfind(|it| it.0 == Heading::DataLayout).map(|it| it.1.start);
        let layout = || ir.module(module).heading(Heading::DataLayout).split(|&byte| byte == b'-');
        for &row in &self.result.target.headings {
            match row.subject {
                Subject::Layout(test) if layout().any(test) => {
                    self.add(row, Site::Offset(line.unwrap_or(0)), Thing::Text, "");
                }
                Subject::Spelling(spelling) => {
                    let in_text = source.into_iter().flat_map(|source| source.spelled(spelling));
                    let has_mmx = ir.bitcode_file(module).is_some_and(|file| file.has_mmx);
                    for offset in in_text.chain((has_mmx && spelling == Spelling::Mmx).then_some(0))
                    {
                        self.add(row, Site::Offset(offset), Thing::Text, "");
                    }
                }
                _ => {}
            }
        }
        let Some(source) = source else { return };
        source.types.iter().for_each(|it| self.ty(it.ty, Site::Offset(it.span.start)));
        for group in source.groups.iter().filter(|group| !group.span.is_empty()) {
            self.set(group.set, TypeId::VOID, Site::Offset(group.span.start), Some(group.span));
        }
    }

    /// Metadata that is used at `site`.
    #[inline]
    pub(crate) fn metadata(&mut self, md: Md, site: Site) {
        let follows = self.reach != Reach::Values && !self.result.target.nodes.is_empty();
        if follows && self.seen_nodes.get(md) == 0 {
            self.unseen(md, site);
        }
    }

    fn unseen(&mut self, md: Md, site: Site) {
        let (Scene { ir, graph, .. }, kind) = (self.scene, self.scene.graph.kind(md));
        // What can be done about an expression depends on where it is used.
        let is_harmless = || self.result.target.nodes[kind as usize].is_empty();
        let descends = self.reach == Reach::All;
        if descends && (kind != Kind::Expression || is_harmless()) {
            self.seen_nodes.visit(md);
        }
        if let Some(value) = ir.value_in(md) {
            self.operand(value, site);
        } else if kind.prints_inline() || !descends && kind.is(MAY_BE_DROPPED) {
            self.node(md, site);
            let values = if kind == Kind::ArgList { graph.operands(md) } else { &[] };
            values.iter().flatten().for_each(|&value| self.metadata(value, site));
        } else if descends && kind.is_node() {
            self.pending.push(md);
        }
    }

    fn node(&mut self, md: Md, site: Site) {
        let (scene @ Scene { graph, .. }, kind) = (self.scene, self.scene.graph.kind(md));
        for &row in &self.result.target.nodes[kind as usize] {
            let field = |field, is_found: bool| is_found.then_some((Site::Field(md, field), ""));
            let found = match row.subject {
                Subject::Kind(_) => Some((site, "")),
                Subject::Node(_, test) => test(scene, md).then_some((site, "")),
                Subject::Field(_, own) => {
                    let slot = kind.find(own.field).map(|it| it.1);
                    field(own.field, slot.is_some_and(|it| graph.encoded(md, it) != own.default))
                }
                Subject::Number(_, own, number) => {
                    field(own, graph.number(md, own) == number.into())
                }
                Subject::Flag(flag) => field(Field::Flags, graph.flags(md).contains(flag)),
                Subject::Names(fields, names) => fields.iter().find_map(|&field| {
                    let Holds::Named(family) = kind.find(field)?.0.holds else { return None };
                    let name = word_among(names, family.spelling(graph.number(md, field))?)?;
                    Some((Site::Field(md, field), name))
                }),
                Subject::Operations(operations) => steps(&graph.elements(md))
                    .find(|step| operations.contains(&step.operation))
                    .map(|step| (site, step.operation.name().unwrap_or_default())),
                _ => None,
            };
            if let Some((site, word)) = found {
                let is_refused = kind == Kind::Expression && !statements::is_at(scene.ir, site);
                let standing = if is_refused { Standing::Refused } else { Standing::Plain };
                self.result.found.push(Found {
                    difference: row,
                    site,
                    thing: Thing::Node(md),
                    word,
                    standing,
                });
            }
        }
    }

    /// Returns whether there is something in the attachment itself that the target lacks.
    #[inline]
    pub(crate) fn attachment(&mut self, holder: Option<ValueId>, kind: KindId, node: Md) -> bool {
        let site = holder.map_or(Site::Node(node), |holder| Site::Attachment(holder, kind));
        self.metadata(node, site);
        let (scene, before) = (self.scene, self.result.found.len());
        let place = (site, Thing::Attachment(holder, kind, node));
        self.try_rows(&self.result.target.attachments, place, |subject| {
            matches!(subject, Subject::Attachment(own, test) if own == kind && test(scene, (holder, node)))
                .then_some("")
        });
        self.result.found.len() > before
    }

    fn attachments(&mut self, holder: ValueId) {
        for (kind, node) in self.scene.ir.attachments(holder) {
            self.attachment(Some(holder), kind, node);
        }
    }

    /// A debug record, without its operands.
    pub(crate) fn record(&mut self, kind: RecordKind, site: Site) {
        self.try_rows(&self.result.target.statements, (site, Thing::Record(kind)), |subject| {
            let is_of_kind = matches!(subject, Subject::Statement(own) if own == kind);
            (is_of_kind || matches!(subject, Subject::Record)).then_some("")
        });
    }

    fn global(&mut self, id: ValueId) {
        let (scene @ Scene { ir, .. }, site) = (self.scene, Site::Value(id));
        let Some(global) = ir.as_global(id).filter(|_| self.result.target.release().is_some())
        else {
            return;
        };
        self.try_rows(&self.result.target.globals, (site, Thing::Value(id)), |subject| {
            matches!(subject, Subject::Global(test) if test(scene, id)).then_some("")
        });
        self.operator(id, None, site);
        self.attachments(id);
        self.ty(global.value_type, site);
        ir.operands(id).iter().for_each(|&operand| self.operand(operand, site));
        let origin = self.source.and_then(|source| source.origin(id)).filter(|_| !global.edited);
        let text = origin.map(|origin| origin.line(global.class));
        if ir.intrinsic(id).is_some() && !self.result.target.has_written(ir, global.module) {
            return text.into_iter().for_each(|text| self.intrinsic_attributes(text));
        }
        let (result, parameters, _) =
            ir.types.signature(global.value_type).unwrap_or((TypeId::VOID, &[], false));
        self.attributes(id, global.properties.attributes, result, parameters.iter().copied(), text);
    }

    /// The module has LLVM 22's attributes on an intrinsic, whichever its file spells.
    fn intrinsic_attributes(&mut self, span: Span) {
        let text = self.source.map_or(&[][..], |source| &source.text[span.range()]);
        let place = (Site::Offset(span.start), Thing::Text);
        self.try_rows(&self.result.target.attributes, place, |subject| match subject {
            Subject::Attributes(words) => {
                words.split_ascii_whitespace().find(|word| has_word(text, word))
            }
            _ => None,
        });
    }

    fn intrinsic(&mut self, function: ValueId) {
        let scene @ Scene { ir, .. } = self.scene;
        let Some(call) =
            ir.users(function).last().filter(|_| ir.name(function).starts_with(b"llvm."))
        else {
            return;
        };
        let found = self.result.target.intrinsics.iter().find_map(|&row| {
            let Subject::Intrinsics(words, test) = row.subject else { return None };
            let word = intrinsics::word_for(words, ir.name(function))?;
            test(scene, function).then_some((row, word))
        });
        if let Some((row, word)) = found {
            let site = Site::Value(if ir.module_of(call).is_some() { call } else { function });
            self.add(row, site, Thing::Value(function), word);
        }
    }

    fn instruction(&mut self, id: ValueId) {
        let (ir, site) = (self.scene.ir, Site::Value(id));
        for record in ir.records_of(id) {
            let site = Site::Record(record, None);
            self.record(ir.record(record).kind, site);
            let mut operands = ir.record_operands(record).filter_map(|it| it.1);
            if self.reach != Reach::Values {
                operands.for_each(|md| self.metadata(md, site));
            } else if let Some(value) = operands.next().and_then(|md| ir.value_in(md)) {
                self.operand(value, site);
            }
        }
        let Some(operator) =
            self.result.target.release().and(ir.as_instruction(id)).map(|it| it.operator)
        else {
            return;
        };
        let callee = Some(ir.callee_name(id)).filter(|name| statements::is_debug_intrinsic(name));
        if let Some(word) = callee.and_then(|name| name.strip_prefix(b"llvm.dbg.")) {
            self.try_rows(&self.result.target.statements, (site, Thing::Value(id)), |subject| {
                let is_of_kind =
                    matches!(subject, Subject::Statement(own) if own.word().as_bytes() == word);
                (is_of_kind || matches!(subject, Subject::DebugCall)).then_some("")
            });
        }
        if self.result.target.opcodes >> operator.opcode as u8 & 1 != 0 {
            self.operator(id, Some(operator), site);
        }
        self.attachments(id);
        self.ty(ir.type_of(id), site);
        self.detail(operator.detail, site);
        for &operand in ir.operands(id) {
            match ir.metadata_in(operand) {
                Some(md) => self.metadata(md, site),
                None => self.operand(operand, site),
            }
        }
        let call = ir.as_call(id).filter(|call| call.attributes != AttributeList::default());
        if let Some(call) = call {
            let origin = self.source.filter(|it| !it.is_edited(id)).and_then(|it| it.origin(id));
            let text = origin.map(|origin| origin.code());
            let arguments = ir.operands(id).iter().map(|&argument| ir.type_of(argument));
            self.attributes(id, call.attributes, ir.type_of(id), arguments, text);
        }
    }

    /// A global, a constant or an instruction, with any operator that it has.
    fn operator(&mut self, id: ValueId, operator: Option<Operator>, site: Site) {
        let (scene @ Scene { ir, .. }, constant) = (self.scene, self.scene.ir.as_constant(id));
        let own = ir.as_global(id).map(|global| global.properties.convention);
        let convention = own.or_else(|| Some(ir.as_call(id)?.convention));
        let among = |opcodes: &[_]| operator.filter(|it| opcodes.contains(&it.opcode));
        self.try_rows(&self.result.target.operators, (site, Thing::Value(id)), |subject| {
            match subject {
                Subject::OperatorFlags(opcodes, flags) => {
                    among(opcodes).filter(|&it| it.without(flags) != it).map(|it| it.opcode.name())
                }
                Subject::Operator(opcodes, test) => {
                    among(opcodes).filter(|_| test(scene, id)).map(|_| "")
                }
                Subject::Expression(opcodes) => {
                    constant.and(among(opcodes)).map(|it| it.opcode.name())
                }
                Subject::Updates(updates) => match operator?.detail {
                    Detail::Access(it) if updates.contains(&it.update) => Some(it.update.word()),
                    _ => None,
                },
                Subject::Conventions(first, last) => {
                    convention.filter(|it| (first..=last).contains(&it.number()))?.word()
                }
                Subject::Constant(test) => constant.filter(|_| test(scene, id)).map(|_| ""),
                _ => None,
            }
        });
    }

    fn detail(&mut self, detail: Detail, site: Site) {
        if let Detail::Address(ty) | Detail::Allocation(ty, _) = detail {
            self.ty(ty, site);
        }
    }

    /// The types and the constants that an operand is made of.
    #[inline]
    fn operand(&mut self, root: ValueId, site: Site) {
        let (ir, mut pending, mut next) = (self.scene.ir, Vec::new(), Some(root));
        while let Some(value) = next {
            if let Some(constant) = ir.as_constant(value) {
                self.ty(ir.type_of(value), site);
                if !constant.is_data() && self.seen_constants.insert(value) {
                    self.operator(value, ir.expression_in(value), site);
                    if let Constant::Expression(expression) = constant {
                        self.detail(expression.operator.detail, site);
                    }
                    pending.extend(ir.operands(value));
                }
            }
            next = pending.pop();
        }
    }

    #[inline]
    fn ty(&mut self, root: TypeId, site: Site) {
        let (scene, mut pending, mut next) = (self.scene, Vec::new(), Some(root));
        while let Some(ty) = next {
            if !ty.is_primitive() && self.seen_types.insert(ty) {
                self.try_rows(&self.result.target.types, (site, Thing::Text), |subject| {
                    matches!(subject, Subject::Type(test) if test(scene, ty)).then_some("")
                });
                pending.extend(scene.ir.types[ty].parts());
            }
            next = pending.pop();
        }
    }

    /// `text` is the stretch of the file that stands for the holder, if one still does.
    fn attributes(
        &mut self,
        holder: ValueId,
        list: AttributeList,
        result: TypeId,
        parameters: impl Iterator<Item = TypeId>,
        text: Option<Span>,
    ) {
        let (ir, site) = (self.scene.ir, Site::Value(holder));
        let whole = ir.attributes.at(list, AttributeIndex::Function);
        if ir.as_global(holder).is_some() || !self.sound_sets.contains(&whole) {
            let before = self.result.found.len();
            self.set(whole, TypeId::VOID, site, text);
            self.sound_sets.extend((self.result.found.len() == before).then_some(whole));
        }
        let types = [result].into_iter().chain(parameters);
        for (&set, ty) in ir.attributes.sets(list).iter().skip(1).zip(types) {
            self.set(set, ty, site, text);
        }
    }

    fn set(&mut self, set: AttributeSet, ty: TypeId, site: Site, text: Option<Span>) {
        let text = self.source.zip(text).map(|(source, span)| &source.text[span.range()]);
        for &id in self.scene.ir.attributes.members(set) {
            self.attribute((set, id), ty, site, text);
        }
    }

    fn attribute(
        &mut self,
        (set, id): (AttributeSet, AttributeId),
        ty: TypeId,
        site: Site,
        text: Option<&[u8]>,
    ) {
        let attribute = &self.scene.ir.attributes[id];
        if let &Attribute::Type(_, ty) = attribute {
            self.ty(ty, site);
        }
        let kind = attribute.kind();
        for &difference in self.result.target.attributes_for(kind) {
            let is_found = match difference.subject {
                Subject::AttributeOn(_, test) => test(self.scene, ty),
                Subject::Attribute(_, test) => test(attribute),
                _ => true,
            };
            if is_found {
                let (thing, word) =
                    (Thing::Attribute(set, id), kind.map_or("", |kind| kind.word()));
                let is_latent = kind.is_some() && text.is_some_and(|text| !has_word(text, word));
                let standing = if is_latent { Standing::Latent } else { Standing::Plain };
                self.result.found.push(Found { difference, site, thing, word, standing });
            }
        }
    }
}
