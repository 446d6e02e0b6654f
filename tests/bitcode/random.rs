//! Text to bitcode to text changes nothing, on random modules.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// In these lines, each of which is right wherever it stands, these signs are filled in at random:
/// `N` is a number, `S` a string, `M` any node, `V` any value of the function, and `L` any block.
const NODES: [&str; 13] = [
    "!{}",
    "!{M, null, M}",
    "!{!S, i64 -N, M, ptr @g}",
    "distinct !{M, !S}",
    "!DIFile(filename: S, directory: S)",
    "!DIBasicType(name: S, size: N)",
    "!DIDerivedType(tag: DW_TAG_member, name: S, scope: M, baseType: M, offset: N)",
    "distinct !DICompositeType(tag: DW_TAG_class_type, baseType: M, elements: M, identifier: S)",
    "!DIEnumerator(name: S, value: -N)",
    "!DIEnumerator(name: S, value: NN, isUnsigned: true)",
    "!DISubrange(count: N, lowerBound: M)",
    "!DITemplateValueParameter(name: S, type: M, value: i128 NN)",
    "!GenericDINode(tag: 3, header: S, operands: {M, M})",
];
const RESULTS: [&str; 7] = [
    "add nsw i64 V, V",
    "udiv i64 V, N",
    "select i1 true, i64 V, i64 -N",
    "freeze i64 ptrtoint (ptr getelementptr (i8, ptr @g, i64 N) to i64)",
    "load i64, ptr @g, align 8",
    "call i64 (...) @callee(i64 V, ptr @g) [ \"own\"(i64 V) ]",
    "phi i64 [ V, L ], [ N, L ]",
];
const TERMINATORS: [&str; 4] = [
    "ret i64 V",
    "br i1 false, label L, label L",
    "switch i64 V, label L [ i64 N, label L ]",
    "indirectbr ptr @g, [label L]",
];
const RECORDS: [&str; 4] = [
    "",
    "#dbg_value(i64 V, M, !DIExpression(DW_OP_constu, N), M)",
    "#dbg_value(!DIArgList(i64 V, i64 N), M, !DIExpression(), M)",
    "#dbg_label(M, M)",
];
const ATTACHMENTS: [&str; 3] = ["", ", !own M", ", !dbg !DILocation(line: 7, scope: M), !other M"];

const NODE_COUNT: u64 = 12;
const BLOCK_COUNT: u64 = 3;

struct Dice(std::vec::IntoIter<u64>);

impl Dice {
    fn roll(&mut self) -> u64 {
        self.0.next().expect("there are more than any module needs")
    }

    /// One of the lines, filled in. A sign is a capital that no letter or `_` follows.
    fn line(&mut self, lines: &[&str]) -> String {
        let line = lines[self.roll() as usize % lines.len()];
        let pieces = line.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_');
        let mut filled = |word: &str| match word {
            "N" => (self.roll() >> (1 + self.roll() % 63)).max(1).to_string(),
            "NN" => (u128::from(self.roll()) << (self.roll() % 63)).to_string(),
            "S" => format!("\"a\\{:02X}\"", self.roll() % 255 + 1),
            "M" => format!("!{}", self.roll() % NODE_COUNT),
            "V" => format!("%v{}", self.roll() % (2 * BLOCK_COUNT + 1)),
            "L" => format!("%b{}", self.roll() % BLOCK_COUNT),
            _ => word.into(),
        };
        let pieces =
            pieces.map(|it| it.split_at(it.trim_end_matches(|c: char| !c.is_alphanumeric()).len()));
        pieces.map(|(word, rest)| filled(word) + rest).collect()
    }

    fn module(&mut self) -> String {
        let mut text = self.line(&["@g = global i64 N, !own M\n"]);
        text += "declare i64 @callee(...)\n";
        for function in 0..2 {
            text += &format!("define i64 @f{function}(i64 %v0) {{\n");
            for block in 0..BLOCK_COUNT {
                text += &format!("b{block}:\n");
                for value in [1, 2].map(|it| 2 * block + it) {
                    let [record, result, more] =
                        [&RECORDS[..], &RESULTS, &ATTACHMENTS].map(|it| self.line(it));
                    text += &format!("{record}\n%v{value} = {result}{more}\n");
                }
                text += &(self.line(&TERMINATORS) + "\n");
            }
            text += "}\n";
        }
        text += &self.line(&["!named = !{M, M}\n"]);
        text.extend((0..NODE_COUNT).map(|node| format!("!{node} = {}\n", self.line(&NODES))));
        text
    }
}

/// The tokens of a module's text. The order of a block's predecessors is not part of it.
fn tokens(text: &str) -> Vec<&str> {
    let code = text.lines().filter_map(|line| line.split("; ").next());
    code.flat_map(str::split_whitespace).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        max_shrink_iters: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn text_to_bitcode_to_text_changes_nothing(rolls in prop::collection::vec(any::<u64>(), 400)) {
        let text = format!("source_filename = \"a\"\n{}", Dice(rolls.into_iter()).module());
        let (expected, bitcode) = (printed(&text, None), written(&text, None));
        let again = printed(&bitcode, None);
        prop_assert_eq!(tokens(&again), tokens(&expected), "{}", text);
        prop_assert!(written(&again, None) == bitcode, "{}", text);
    }
}
