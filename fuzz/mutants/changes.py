"""Small changes to the debug info of a module's text."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

TAGS = {
    "DIDerivedType": "typedef pointer_type reference_type const_type volatile_type member "
    "inheritance ptr_to_member_type friend atomic_type set_type variable template_alias",
    "DICompositeType": "array_type structure_type union_type enumeration_type class_type "
    "variant_part variant namelist",
    "DIBasicType": "base_type unspecified_type string_type",
    "DIImportedEntity": "imported_module imported_declaration",
    "DITemplateValueParameter": "GNU_template_template_param GNU_template_parameter_pack",
}
FLAGS = "FwdDecl Vector BitField StaticMember Virtual Artificial ObjectPointer EnumClass"
# The fields of each kind that hold a node.
OPERANDS = {
    "DIDerivedType": "scope baseType extraData annotations offset",
    "DICompositeType": "scope baseType elements vtableHolder templateParams discriminator "
    "specification annotations dataLocation",
    "DISubprogram": "scope containingType templateParams declaration retainedNodes thrownTypes "
    "annotations",
    "DIGlobalVariable": "scope declaration templateParams annotations",
    "DILocalVariable": "annotations",
    "DIImportedEntity": "elements",
    "DISubrange": "lowerBound stride",
    "DICompileUnit": "enums retainedTypes globals imports",
}
DEFINITION = re.compile(r"^!(\d+) = (distinct )?!(\w*)[({](.*)[)}]$")


@dataclass(frozen=True)
class Node:
    """One `!N = ...` line. The kind of a tuple is empty."""

    line: int
    number: int
    distinct: bool
    kind: str
    items: tuple[str, ...]

    def spell(self, items: list[str]) -> str:
        body = ", ".join(items)
        text = f"!{self.kind}({body})" if self.kind else f"!{{{body}}}"
        return f"!{self.number} = {'distinct ' if self.distinct else ''}{text}"

    def references(self) -> list[int]:
        """Returns the positions of the items that name another node."""
        return [i for i, item in enumerate(self.items) if re.search(r"(^|: )!\d+$", item)]

    def target(self, position: int) -> int:
        return int(self.items[position].rpartition("!")[2])


@dataclass(frozen=True)
class Sample:
    """A valid module, and the nodes of its debug info."""

    name: str
    lines: list[str]
    nodes: dict[int, Node]


@dataclass(frozen=True)
class Mutant:
    """A sample with one line replaced."""

    sample: Sample
    line: int
    replacement: str

    def text(self) -> str:
        lines = list(self.sample.lines)
        lines[self.line] = self.replacement
        return "\n".join(lines) + "\n"


Mutation = Callable[[random.Random, Sample, Node], "list[str] | None"]


def split_items(body: str) -> Iterator[str]:
    """Splits at the commas that are outside strings and brackets."""
    depth, start, quoted = 0, 0, False
    for position, char in enumerate(body):
        if char == '"':
            quoted = not quoted
        elif not quoted and char in "({":
            depth += 1
        elif not quoted and char in ")}":
            depth -= 1
        elif not quoted and char == "," and depth == 0:
            yield body[start:position].strip()
            start = position + 1
    if body[start:].strip():
        yield body[start:].strip()


def debug_nodes(lines: list[str]) -> dict[int, Node]:
    """Returns the specialised nodes, and the tuples that they hold."""
    nodes = {}
    for position, line in enumerate(lines):
        if match := DEFINITION.match(line):
            number, items = int(match[1]), tuple(split_items(match[4]))
            nodes[number] = Node(position, number, bool(match[2]), match[3], items)
    held, pending = {}, [node for node in nodes.values() if node.kind]
    while pending:
        node = pending.pop()
        if node.number not in held:
            held[node.number] = node
            pending += [nodes[node.target(i)] for i in node.references()]
    return dict(sorted(held.items()))


def with_item(node: Node, position: int, value: str) -> list[str]:
    items = list(node.items)
    items[position] = f"{items[position].partition(':')[0]}: {value}" if node.kind else value
    return items


def with_field(node: Node, name: str, value: str) -> list[str]:
    return [item for item in node.items if not item.startswith(f"{name}:")] + [f"{name}: {value}"]


def family(node: Node) -> str:
    return "type" if node.kind.endswith("Type") else node.kind


def drop_item(rng: random.Random, _: Sample, node: Node) -> list[str] | None:
    if not node.items:
        return None
    position = rng.randrange(len(node.items))
    return [item for i, item in enumerate(node.items) if i != position]


def null_operand(rng: random.Random, _: Sample, node: Node) -> list[str] | None:
    places = node.references()
    return with_item(node, rng.choice(places), "null") if places else None


def swap_any(rng: random.Random, sample: Sample, node: Node) -> list[str] | None:
    others = [n.number for n in sample.nodes.values() if n.kind != "DILocation"]
    places = node.references()
    return with_item(node, rng.choice(places), f"!{rng.choice(others)}") if places else None


def swap_similar(rng: random.Random, sample: Sample, node: Node) -> list[str] | None:
    if not (places := node.references()):
        return None
    position = rng.choice(places)
    wanted = family(sample.nodes[node.target(position)])
    others = [n.number for n in sample.nodes.values() if family(n) == wanted]
    return with_item(node, position, f"!{rng.choice(others)}")


def make_cycle(rng: random.Random, sample: Sample, node: Node) -> list[str] | None:
    """Points an operand at the node itself, or at one that holds it."""
    places = [i for i in node.references() if not node.items[i].startswith("file:")]
    if not places or node.kind == "DILocation":
        return None
    holders = [
        n.number for n in sample.nodes.values() if node.number in map(n.target, n.references())
    ]
    target = rng.choice(holders) if holders and rng.random() < 0.5 else node.number
    return with_item(node, rng.choice(places), f"!{target}")


def change_tag(rng: random.Random, _: Sample, node: Node) -> list[str] | None:
    if node.kind not in TAGS:
        return None
    return with_field(node, "tag", f"DW_TAG_{rng.choice(TAGS[node.kind].split())}")


def change_flags(rng: random.Random, _: Sample, node: Node) -> list[str] | None:
    if family(node) not in ("type", "DISubprogram", "DILocalVariable"):
        return None
    return with_field(node, "flags", f"DIFlag{rng.choice(FLAGS.split())}")


def change_number(rng: random.Random, _: Sample, node: Node) -> list[str] | None:
    pattern = re.compile(r"(size|offset|count|arg|align|value): \d+$")
    places = [i for i, item in enumerate(node.items) if pattern.match(item)]
    if not places:
        return None
    return with_item(node, rng.choice(places), str(rng.choice([0, 1, 3, 4, 7, 129, 65535])))


def empty_list(_: random.Random, __: Sample, node: Node) -> list[str] | None:
    return [] if not node.kind and node.items else None


def grow_list(rng: random.Random, _: Sample, node: Node) -> list[str] | None:
    if node.kind:
        return None
    items = list(node.items)
    items.insert(rng.randint(0, len(items)), rng.choice([*items, "null"]))
    return items


def add_operand(rng: random.Random, sample: Sample, node: Node) -> list[str] | None:
    if node.kind not in OPERANDS:
        return None
    others = [n.number for n in sample.nodes.values() if n.kind != "DILocation"]
    return with_field(node, rng.choice(OPERANDS[node.kind].split()), f"!{rng.choice(others)}")


def join_list(rng: random.Random, sample: Sample, node: Node) -> list[str] | None:
    others = [n.number for n in sample.nodes.values() if n.kind != "DILocation"]
    return None if node.kind else [*node.items, f"!{rng.choice(others)}"]


MUTATIONS: dict[Mutation, int] = {
    drop_item: 4,
    null_operand: 2,
    swap_any: 3,
    swap_similar: 4,
    make_cycle: 2,
    change_tag: 2,
    change_flags: 1,
    change_number: 1,
    empty_list: 1,
    grow_list: 1,
    add_operand: 2,
    join_list: 1,
}


def mutants(rng: random.Random, samples: list[Sample]) -> Iterator[Mutant]:
    """Yields different mutants without end."""
    seen = set()
    while True:
        sample = rng.choice(samples)
        mutation = rng.choices(list(MUTATIONS), list(MUTATIONS.values()))[0]
        for node in rng.sample(list(sample.nodes.values()), len(sample.nodes)):
            if node.kind == "DILocation" and rng.random() < 0.9:
                continue  # Locations are many and alike.
            items = mutation(rng, sample, node)
            if items is None or sorted(items) == sorted(node.items):
                continue
            line = node.spell(items)
            if (sample.name, line) not in seen:
                seen.add((sample.name, line))
                yield Mutant(sample, node.line, line)
                break
