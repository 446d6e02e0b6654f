//! The diff against real compiler output with one random change at a time.
//!
//! The oracle is the printer: it numbers nodes by the shape of the graph alone, so two modules
//! with the same code have the same metadata exactly when they print alike.

use std::collections::BTreeMap;
use std::ops::Range;
use std::{env, fs};

use irmeta::{Context, PrintOptions, Snapshot};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::{LIST, SHAPES, TREE};

struct Dice(TestRng);

impl Dice {
    fn new() -> Dice {
        Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit.max(1)
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.below(index + 1)));
    }
}

/// The stretches of digits that follow `prefix` outside strings.
fn numbers_after(line: &str, prefix: &str) -> Vec<Range<usize>> {
    let ranges = line
        .match_indices(prefix)
        .map(|(at, _)| at + prefix.len())
        .map(|start| start..start + line[start..].bytes().take_while(u8::is_ascii_digit).count());
    ranges
        .filter(|it| !it.is_empty() && line[..it.start].matches('"').count().is_multiple_of(2))
        .collect()
}

fn spliced(line: &str, range: Range<usize>, new: &str) -> String {
    [&line[..range.start], new, &line[range.end..]].concat()
}

fn is_definition(line: &str) -> bool {
    numbers_after(line, "!").first().is_some_and(|number| number.start == 1)
}

fn shifted(line: &str, range: Range<usize>, by: i64) -> Option<String> {
    let number = line[range.clone()].parse::<i64>().ok()?.checked_add(by)?;
    Some(spliced(line, range, &number.to_string()))
}

fn change_number(line: &str, dice: &mut Dice) -> Option<String> {
    let numbers = numbers_after(line, " ").into_iter().filter(|_| is_definition(line));
    shifted(line, dice.pick(numbers)?, 1)
}

fn change_string(line: &str, dice: &mut Dice) -> Option<String> {
    let (at, _) = dice.pick(line.match_indices('"').step_by(2).filter(|_| is_definition(line)))?;
    Some(spliced(line, at + 1..at + 1, "x"))
}

fn change_word(line: &str, dice: &mut Dice) -> Option<String> {
    const WORDS: [[&str; 2]; 9] = [
        [": true", ": false"],
        [": false", ": true"],
        ["DW_ATE_signed", "DW_ATE_float"],
        ["DW_TAG_structure_type", "DW_TAG_union_type"],
        ["DW_TAG_pointer_type", "DW_TAG_reference_type"],
        ["flags: DIFlag", "flags: DIFlagThunk | DIFlag"],
        ["spFlags: DISP", "spFlags: DISPFlagPure | DISP"],
        ["{i32 ", "{i64 "],
        ["!DIExpression()", "!DIExpression(DW_OP_deref)"],
    ];
    let [old, new] = dice.pick(WORDS.into_iter().filter(|[old, _]| line.contains(old)))?;
    (line.starts_with('!') || line.contains("#dbg_")).then(|| line.replacen(old, new, 1))
}

fn drop_number_field(line: &str, dice: &mut Dice) -> Option<String> {
    let value = dice.pick(numbers_after(line, ": ").into_iter().filter(|_| is_definition(line)))?;
    Some(spliced(line, line[..value.start].rfind(", ")?..value.end, ""))
}

fn change_storage(line: &str, _: &mut Dice) -> Option<String> {
    let (old, new) = if line.contains("= distinct !") {
        ("= distinct !", "= !")
    } else {
        ("= !", "= distinct !")
    };
    (is_definition(line) && !line.contains("!DIExpression")).then(|| line.replacen(old, new, 1))
}

fn change_reference(line: &str, dice: &mut Dice) -> Option<String> {
    let reference = dice.pick(numbers_after(line, "!").into_iter().filter(|it| it.start > 1))?;
    let by = dice.pick([-9, -2, -1, 1, 2, 9])?;
    shifted(line, reference, by)
}

fn drop_item(line: &str, dice: &mut Dice) -> Option<String> {
    let item = dice.pick(numbers_after(line, ", !").into_iter().filter(|_| line.contains("!{")))?;
    Some(spliced(line, item.start - 3..item.end, ""))
}

fn last_attachment(line: &str) -> Option<usize> {
    let is_code = line.starts_with("  ") && !line.contains("#dbg_") && !line.contains(';');
    line.rfind(", !").filter(|_| is_code)
}

fn drop_attachment(line: &str, _: &mut Dice) -> Option<String> {
    Some(line[..last_attachment(line)?].into())
}

fn add_attachment(line: &str, _: &mut Dice) -> Option<String> {
    last_attachment(line).map(|_| format!("{line}, !remark !0"))
}

fn drop_record(line: &str, _: &mut Dice) -> Option<String> {
    line.trim_start().starts_with("#dbg_").then(String::new)
}

fn change_record(line: &str, dice: &mut Dice) -> Option<String> {
    let kinds = [["#dbg_value", "#dbg_declare"], ["#dbg_declare", "#dbg_value"]];
    let changes = kinds.map(|[old, new]| line.replacen(old, new, 1));
    let value = line.find('(').zip(line.find(',')).filter(|(open, comma)| open < comma);
    let (open, comma) = value.filter(|_| line.contains("#dbg_"))?;
    let changes = changes.into_iter().chain([spliced(line, open + 1..comma, "i7 5")]);
    dice.pick(changes.filter(|new| new != line))
}

type Mutation = fn(&str, &mut Dice) -> Option<String>;

/// Each with whether it always makes exactly one entry. Another list in a field is reported by
/// its items, so a changed reference may make several.
const MUTATIONS: [(&str, Mutation, bool); 11] = [
    ("number", change_number, true),
    ("string", change_string, true),
    ("word", change_word, true),
    ("field", drop_number_field, true),
    ("storage", change_storage, true),
    ("reference", change_reference, false),
    ("item", drop_item, true),
    ("dropped attachment", drop_attachment, true),
    ("added attachment", add_attachment, true),
    ("dropped record", drop_record, true),
    ("record", change_record, true),
];

/// The lines that the module prints as, less blanks and comments, and its snapshot.
fn read(text: &str) -> Option<(Vec<String>, Snapshot)> {
    let mut context = Context::new();
    let module = context.read_module("mutant.ll", text).ok()?;
    let printed = context.print_module_to_vec(module, &PrintOptions::new()).unwrap();
    let printed = String::from_utf8_lossy(&printed);
    let code = printed.lines().map(|line| line.split(" ;").next().unwrap_or(line).trim());
    let code = code.filter(|line| !line.is_empty() && !line.starts_with(';'));
    Some((code.map(String::from).collect(), context.snapshot(module).unwrap()))
}

/// The same module with other numbers, and its definitions in another order.
fn renumbered(lines: &[String], dice: &mut Dice) -> String {
    let (salt, mut lines) = (dice.below(1 << 20), lines.to_vec());
    for line in &mut lines {
        for range in numbers_after(line, "!").into_iter().rev() {
            let number = line[range.clone()].parse::<usize>().unwrap() ^ salt;
            line.replace_range(range, &number.to_string());
        }
    }
    let (mut definitions, mut code): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|it| is_definition(it));
    dice.shuffle(&mut definitions);
    code.extend(definitions);
    code.join("\n")
}

/// The built-in files, and any that `IRMETA_MUTATE` lists in the manner of `PATH`.
fn inputs() -> Vec<(String, String)> {
    let built_in = [("list.ll", LIST), ("shapes.ll", SHAPES), ("tree.ll", TREE)];
    let more = Vec::from_iter(env::var_os("IRMETA_MUTATE").iter().flat_map(env::split_paths));
    let more =
        more.iter().map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap()));
    built_in.map(|(name, text)| (name.into(), text.into())).into_iter().chain(more).collect()
}

#[test]
fn numbering_and_order_make_no_difference() {
    let mut dice = Dice::new();
    for (name, text) in inputs() {
        let lines = Vec::from_iter(text.lines().map(String::from));
        let [old, new] = [text, renumbered(&lines, &mut dice)].map(|it| read(&it).unwrap().1);
        assert_eq!(old.diff(&new), [], "{name}");
    }
}

#[test]
fn no_change_is_missed_and_each_is_one_entry() {
    const ROUNDS: usize = 25;
    let (mut dice, mut seen, mut faults) = (Dice::new(), BTreeMap::new(), Vec::new());
    for (name, text) in inputs() {
        let lines = Vec::from_iter(text.lines().map(String::from));
        let (printed, snapshot) = read(&text).unwrap();
        for (what, mutate, is_one_entry) in MUTATIONS.into_iter().flat_map(|it| [it; ROUNDS]) {
            let mut order = Vec::from_iter(0..lines.len());
            dice.shuffle(&mut order);
            let mutated =
                order.into_iter().find_map(|at| Some((at, mutate(&lines[at], &mut dice)?)));
            let Some((at, line)) = mutated else { continue };
            let mut mutant = lines.clone();
            mutant[at] = line;
            let Some((new_printed, new)) = read(&renumbered(&mutant, &mut dice)) else { continue };
            let differs = new_printed != printed;
            *seen.entry(what).or_insert(0) += usize::from(differs);
            for entries in [snapshot.diff(&new), new.diff(&snapshot)] {
                if entries.is_empty() == differs || is_one_entry && entries.len() > 1 {
                    let entries = Vec::from_iter(entries.iter().take(4).map(ToString::to_string));
                    faults.push(format!(
                        "{name}: {what}\n- {}\n+ {}\n{entries:#?}",
                        lines[at], mutant[at]
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
    assert!(MUTATIONS.iter().all(|(what, ..)| seen[what] >= ROUNDS), "too few changes: {seen:?}");
}
