//! `irmeta show` and `irmeta graph`

use crate::support::*;

const SMALL: &str = "!list = !{!7}
!7 = distinct !{!8, null, !9}
!8 = !{!7, !9}
!9 = !{!\"leaf\", i32 1}
!10 = !{!9}
!11 = !{!\"leaf\", i32 1}
";

fn show(args: &[&str], text: &str) -> String {
    output(&[&["show", "-"], args].concat(), text)
}

#[test]
fn a_tree_marks_cycles_and_opens_a_node_once() {
    let expected = "\
!7 = distinct !{3 operands}
├─ operand 0: !8 = !{2 operands}
│  ├─ operand 0: !7 tuple (cycle)
│  └─ operand 1: !9 tuple \"leaf\" (see below)
├─ operand 1: null
└─ operand 2: !9 = !{!\"leaf\", i32 1}
";
    assert_eq!(show(&["!7"], SMALL), expected);
    assert_eq!(show(&["7", "--depth", "0"], SMALL), "!7 = distinct !{3 operands} (+3 more)\n");
}

#[test]
fn users_end_with_what_keeps_a_node_alive() {
    let expected = "\
!9 = !{!\"leaf\", i32 1}
├─ operand 2 of !7 tuple (+2 more)
├─ operand 1 of !8 tuple (+1 more)
└─ operand 0 of !10 tuple
Kept alive by:
  !list
  operand 0: !7 tuple
  operand 2: !9 tuple \"leaf\"
";
    assert_eq!(show(&["!9", "--users"], SMALL), expected);
    assert!(show(&["!10", "--users"], SMALL).ends_with("Nothing in the module keeps it alive.\n"));
}

#[test]
fn a_node_is_found_by_any_of_its_names() {
    for (text, what, start) in [
        (SMALL, "!11", "!9 = "),
        (SMALL, "!list", "!list"),
        (LIST, "Node", "!25 = "),
        (LIST, "struct Node", "!25 = "),
        (LIST, "Node::next", "!28 = "),
        (LIST, "result", "!34 = "),
        (LIST, "sum", "!20 = "),
        (LIST, "@sum", "function @sum"),
        (LIST, "list.c", "!3 = "),
    ] {
        assert!(show(&[what], text).starts_with(start), "{what}");
    }
    let count = |what| show(&[what, "--depth", "0"], SHAPES).matches("!DISubprogram(").count();
    assert_eq!(
        ["area", "Box::area", "geometry::Box::area", "_ZNK8geometry3Box4areaEv"].map(count),
        [4, 2, 2, 2]
    );
}

#[test]
fn an_unknown_name_gets_suggestions() {
    let run = run(&["show", "-", "colo"], LIST);
    assert_eq!((run.status, &*run.out), (2, ""));
    assert!(run.err.ends_with("'colo'; these come close: 'Color', 'color'\n"), "{}", run.err);
}

#[test]
fn a_long_chain_takes_linear_room() {
    let text = chain(100_000, "!{}");
    let tree = show(&["!0", "--depth", "100000"], &text);
    assert!(tree.ends_with("[100000] operand 0: !100000 = !{}\n") && tree.len() < 200 * 100_000);
    assert!(show(&["!100000", "--users"], &text).contains("  ... 99982 more steps ...\n"));
}

#[test]
fn a_graph_tells_nodes_apart_and_names_its_edges() {
    let dot = output(&["graph", "-"], SMALL);
    let style = |label| {
        dot.lines().find(|line| line.contains(label)).unwrap().split_once("\", ").unwrap().1
    };
    let mut styles = ["!7 = distinct", "!8 = MDTuple", "i32 1", "!list"].map(style).to_vec();
    styles.sort_unstable();
    styles.dedup();
    assert_eq!(styles.len(), 4);
    assert_eq!(dot.matches(" -> ").count(), 6);
    let dot = output(&["graph", "-", "Node"], LIST);
    assert!(dot.contains("[label=\" elements \"]") && dot.contains("[label=\" baseType \"]"));
}

#[test]
fn a_graph_is_bounded_and_says_by_how_much() {
    let text = chain(999, "!{}");
    for (more, drawn) in [(&[][..], 50), (&["--max-nodes", "7"], 7), (&["--depth", "2"], 3)] {
        let run = run(&[&["graph", "-", "!0"], more].concat(), &text);
        assert_eq!(run.out.matches("MDTuple").count(), drawn);
        assert!(run.out.contains(&format!("{} of 1000 nodes left out", 1000 - drawn)));
        assert!(run.err.contains(&format!("{} nodes are left out", 1000 - drawn)));
    }
}

#[test]
fn a_wide_tuple_makes_a_small_graph() {
    let items = Vec::from_iter((0..5000).map(|at| format!("!1, i32 {at}, !\"{at}\"")));
    let dot = output(
        &["graph", "-"],
        &format!("!n = !{{!0}}\n!0 = !{{{}}}\n!1 = !{{}}", items.join(", ")),
    );
    assert!(dot.len() < 4000 && dot.contains("(4992 values left out)"), "{dot}");
}

#[test]
fn a_name_stays_text_in_dot() {
    let dot = output(
        &["graph", "-"],
        &format!("!n = !{{!0}}\n!0 = !DIBasicType(name: \"{ODD_NAME_IN_TEXT}\")"),
    );
    assert!(dot.contains(r#"\ltype a\"b\\0Ac\\N\\1B[31m\\C2\\9B\\E2\\80\\AE&amp;lt;\l"#), "{dot}");
}
