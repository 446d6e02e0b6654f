#!/usr/bin/env python3
"""Measures how much of what LLVM's back end mishandles is found by `irmeta check`.

The programs in samples/ are compiled to text. A mutant has one change to one of their nodes.
If `opt` verifies it, it goes to `irmeta check`, `llc` and `llvm-dwarfdump --verify`. The same seed
and the same compilers give the same mutants.

OUT/results.jsonl has a line for each of those, and OUT/missed/ has the ones that irmeta misjudged.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

from changes import Mutant, Sample, debug_nodes, mutants

SAMPLES = Path(__file__).resolve().parent / "samples"
# A hang often eats memory too.
LIMITS = ["prlimit", "--core=0", "--cpu=2", f"--as={2 << 30}"]

CLANG = "clang-22 -g -S -emit-llvm -w -fdebug-compilation-dir=/src -o -"
REMAP = shlex.quote(f"--remap-path-prefix={SAMPLES}=/src")
RUSTC = f"rustc -g --crate-type=lib --emit=llvm-ir -Awarnings {REMAP} -o -"
CODEVIEW = "--target=x86_64-pc-windows-msvc -gcodeview"
RECIPES = {
    "c-O0": f"{CLANG} cells.c -gdwarf-4",
    "c-O2": f"{CLANG} cells.c -O2",
    "cxx-O0": f"{CLANG} boxes.cpp -fno-rtti -fstandalone-debug",
    "cxx-O2": f"{CLANG} boxes.cpp -fno-rtti -O2",
    "rust-O0": f"{RUSTC} shapes.rs",
    "rust-O2": f"{RUSTC} shapes.rs -O",
    "rare-O0": "cat rare.ll",
    "c-codeview-O0": f"{CLANG} cells.c {CODEVIEW}",
    "c-codeview-O2": f"{CLANG} cells.c {CODEVIEW} -O2",
    "cxx-codeview-O0": f"{CLANG} boxes.cpp -fno-rtti {CODEVIEW}",
    "cxx-codeview-O2": f"{CLANG} boxes.cpp -fno-rtti {CODEVIEW} -O2",
}


@dataclass(frozen=True)
class Rate:
    """The share of the mutants with one outcome in LLVM that irmeta gives some verdicts."""

    title: str
    outcome: str
    verdicts: tuple[str, ...]
    least: float = 0
    most: float = 1

    def is_missed_by(self, verdict: str) -> bool:
        return (verdict in self.verdicts) != (self.least > 0)


RATES = [
    Rate("errors where llc crashes or hangs", "crash", ("error",), least=0.97),
    Rate("findings where the DWARF is invalid", "invalid", ("error", "warning"), least=0.90),
    Rate("errors where all compiles", "fine", ("error",), most=0.03),
]


@dataclass(frozen=True)
class Result:
    """What the tools made of one mutant."""

    file: str
    before: str
    after: str
    outcome: str
    verdict: str


def run(*command: object) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([*LIMITS, *map(str, command)], capture_output=True, check=False)


def build_sample(name: str, command: list[str]) -> Sample:
    done = subprocess.run(command, cwd=SAMPLES, stdout=subprocess.PIPE, text=True, check=True)
    lines = done.stdout.splitlines()
    return Sample(name, lines, debug_nodes(lines))


def outcome_in_llvm(sample: Sample, path: Path) -> str | None:
    """None if LLVM's verifier does not pass the file. Dropping its debug info only warns."""
    verified = run("opt-22", "-disable-symbolication", "-passes=verify", "-disable-output", path)
    if verified.returncode or verified.stderr:
        return None
    target, level = path.with_suffix(".o"), "-O2" if sample.name.endswith("-O2") else "-O0"
    try:
        if run(
            "llc-22", "-disable-symbolication", "-filetype=obj", level, path, "-o", target
        ).returncode:
            return "crash"
        return "invalid" if run("llvm-dwarfdump-22", "--verify", target).returncode else "fine"
    finally:
        target.unlink(missing_ok=True)


def verdict_of_irmeta(irmeta: str, path: Path) -> str:
    checked = run(irmeta, "check", "--format=json", path)
    if checked.returncode not in (0, 1):
        sys.exit(f"irmeta ends with status {checked.returncode} on {path}")
    return "error" if checked.returncode else "warning" if json.loads(checked.stdout) else "none"


def judge(mutant: Mutant, path: Path, irmeta: str) -> Result | None:
    path.write_text(mutant.text())
    outcome = outcome_in_llvm(mutant.sample, path)
    before, verdict = mutant.sample.lines[mutant.line], verdict_of_irmeta(irmeta, path)
    if any(rate.outcome == outcome and rate.is_missed_by(verdict) for rate in RATES):
        path.rename(path.parent / "missed" / path.name)
    else:
        path.unlink()
    return Result(path.name, before, mutant.replacement, outcome, verdict) if outcome else None


def report(results: list[Result]) -> bool:
    """Prints each rate, and returns whether all are within their bounds."""
    holds = True
    for rate in RATES:
        verdicts = [result.verdict for result in results if result.outcome == rate.outcome]
        count = sum(verdict in rate.verdicts for verdict in verdicts)
        share = count / max(len(verdicts), 1)
        holds &= rate.least <= share <= rate.most
        bound = f"at least {rate.least:.0%}" if rate.least else f"at most {rate.most:.0%}"
        print(f"{rate.title}: {count} of {len(verdicts)}, {share:.1%} ({bound})")
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--irmeta", default="irmeta", help="the command to test")
    parser.add_argument("--out", type=Path, default=Path("mutants"), help="a folder for results")
    parser.add_argument("--count", type=int, default=10000, help="how many mutants")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("files", type=Path, nargs="*", help=".ll files to use as the samples")
    options = parser.parse_args()

    shutil.rmtree(options.out / "missed", ignore_errors=True)
    (options.out / "missed").mkdir(parents=True)
    recipes = {file.stem: ["cat", str(file.resolve())] for file in options.files}
    recipes = recipes or {name: shlex.split(command) for name, command in RECIPES.items()}
    samples = [build_sample(name, command) for name, command in recipes.items()]
    for sample in samples:
        path = options.out / f"{sample.name}.ll"
        path.write_text("\n".join(sample.lines) + "\n")
        found = outcome_in_llvm(sample, path), verdict_of_irmeta(options.irmeta, path)
        if found != ("fine", "none") or not sample.nodes:
            sys.exit(f"{path} needs debug info without a fault; LLVM and irmeta say {found}")

    def judge_numbered(index: int, mutant: Mutant) -> Result | None:
        return judge(mutant, options.out / f"{index:05}-{mutant.sample.name}.ll", options.irmeta)

    chosen = islice(mutants(random.Random(options.seed), samples), options.count)
    results = []
    with (
        ThreadPoolExecutor(os.cpu_count()) as pool,
        (options.out / "results.jsonl").open("w") as log,
    ):
        for result in filter(None, pool.map(judge_numbered, range(options.count), chosen)):
            results.append(result)
            print(json.dumps(asdict(result)), file=log, flush=True)
    print(f"LLVM's verifier passes {len(results)} of {options.count} mutants")
    sys.exit(0 if report(results) else 1)


if __name__ == "__main__":
    main()
