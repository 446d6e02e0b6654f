# Short names for what cargo and CMake do. docs/building.md describes them.

PREFIX ?= /usr/local
# Cargo's profile: release, quick (optimised, no LTO) or dev.
PROFILE = release
# For `make ctest`: the folders of ctests/ to build, and a regular expression for the tests to run.
SUITES =
TESTS =
# For `make bench`: a file to draw the chart in.
CHART =
# For `make mutants`: how many, and which.
MUTANTS = 10000
SEED = 1
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CARGO ?= cargo
CARGO_TARGET_DIR ?= $(CURDIR)/target

out = build/$(PROFILE)
cargo_out = $(CARGO_TARGET_DIR)/$(patsubst dev,debug,$(PROFILE))
# The tests run against a package that is installed here.
test_prefix = $(CURDIR)/$(out)/prefix
# The OLDEST or the NEWEST release of LLVM that irmeta knows.
llvm = $(shell sed -n 's/.*const $(1)_LLVM: Release = \([0-9]*\);/\1/p' src/version.rs)

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: all install demo headers tools test cargo-test releases test-programs ctest bench fuzz tsan \
  portability mutants clean

# Optimising a product keeps one core busy, so all three are built at once.
all:
	cmake -S . -B $(out)/irmeta --log-level=WARNING -DCMAKE_INSTALL_MESSAGE=LAZY \
	  -DIRMETA_CARGO_PROFILE=$(PROFILE) -DIRMETA_CARGO_TARGET_DIR="$(CARGO_TARGET_DIR)"
	cmake --build $(out)/irmeta --parallel 3

# The shell leaves the tilde of PREFIX=~/dir alone in some of its modes.
install: all
	cmake --install $(out)/irmeta --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

demo:
	$(CARGO) rustc --locked --profile $(PROFILE) --target-dir "$(CARGO_TARGET_DIR)" \
	  --lib --no-default-features --crate-type staticlib
	@mkdir -p $(out)
	$(CC) -std=c99 -Wall -Wextra -Iinclude examples/demo.c "$(cargo_out)/libirmeta.a" \
	  -lpthread -ldl -lm -o $(out)/demo
	$(out)/demo

# Cargo says where build.rs wrote them. That is before it checks the crate, so the headers are
# refreshed even while the crate has errors.
headers:
	@generated=$$($(CARGO) check --lib --message-format=json-render-diagnostics | sed -n \
	  's/.*"build-script-executed","package_id":"path+.*"out_dir":"\([^"]*\)".*/\1/p') && \
	  test -n "$$generated" && cd "$$generated/include" && \
	  find . -name '*.h' | while read -r header; do \
	    copy="$(CURDIR)/include/$${header#./}"; \
	    cmp -s "$$header" "$$copy" && continue; \
	    mkdir -p "$${copy%/*}" && cp "$$header" "$$copy" && echo "Updated $$copy" || exit; \
	  done

tools:
	@ctests/support/install-tools

test: tools cargo-test ctest

cargo-test:
	$(CARGO) test --locked --all-features

releases:
	@found=; for release in $$(seq $(call llvm,OLDEST) $(call llvm,NEWEST)); do \
	  if command -v opt-$$release >/dev/null; then found="$$found $$release"; \
	  else echo "LLVM $$release is not tried: there is no opt-$$release on the PATH."; fi; \
	done; \
	echo "Trying LLVM$${found:?there is none to try}." && \
	IRMETA_TEST_LLVMS="$$found" $(CARGO) test --locked --all-features --lib --test text --test bitcode release

test-programs: all
	cmake --install $(out)/irmeta --prefix "$(test_prefix)"
	cmake -S ctests -B $(out)/ctests --log-level=WARNING -DIRMETA_SUITES="$(SUITES)" \
	  -Dirmeta_DIR="$(test_prefix)/lib/cmake/irmeta" \
	  -DIRMETA_CARGO_TARGET_DIR="$(CARGO_TARGET_DIR)"
	cmake --build $(out)/ctests --parallel $(JOBS)

ctest: test-programs
	ctest --test-dir $(out)/ctests --parallel $(JOBS) --output-on-failure --no-tests=error \
	  --timeout 600 $(if $(TESTS),--tests-regex '$(TESTS)')

bench: SUITES = acceptance backend bench
bench: tools test-programs
	ctests/bench/run $(out)/ctests $(CHART)

fuzz:
	fuzz/run

tsan: tools
	ctests/strain/under-tsan

portability:
	ctests/support/check-targets

mutants: tools all
	python3 -B fuzz/mutants/run.py --irmeta $(out)/irmeta/out/irmeta --out build/mutants \
	  --count $(MUTANTS) --seed $(SEED)

clean:
	rm -rf build
	$(CARGO) clean
