# `make help` lists the targets. Each sets up what it lacks; docs/building.md has the details.

export PATH := $(CURDIR)/.toolchain/bin:$(PATH)
FLAKEHOUSE_TOOLCHAIN := $(abspath $(or $(realpath .toolchain),$(FLAKEHOUSE_TOOLCHAIN)))
export FLAKEHOUSE_TOOLCHAIN

SETUP := tools/setup.sh
# By its path, because make looks programs up in the PATH that it was started with.
CARGO := .toolchain/bin/cargo
TOOL := $(CARGO) run --quiet --package
CONSOLE_CARGO := RUSTC_BOOTSTRAP=1 $(CARGO)
CONSOLE_FLAGS := --config .cargo/console.toml --profile console --features console
ROM_PACKAGES := $(patsubst %/Cargo.toml,%,$(wildcard roms/*/Cargo.toml))

# $(call build-roms,PACKAGE FOLDER,OUTPUT FOLDER,NAME) writes two ROMs and an ELF for each program of a package.
define build-roms
	@rm -rf build/linked/$(3)
	$(CONSOLE_CARGO) build $(CONSOLE_FLAGS) --manifest-path $(1)/Cargo.toml $(if $(BIN),--bin $(BIN),--bins) \
		--artifact-dir build/linked/$(3)
	$(TOOL) elf-to-rom -- --out-dir $(2) --append cartridge/empty-directory.bin \
		$(if $(filter .,$(1)),--title Flakehouse --save eeprom-4k --menu cartridge/menu) build/linked/$(3)/*
endef

.DEFAULT_GOAL := rom
.NOTPARALLEL:
.PHONY: help rom self-test roms $(ROM_PACKAGES) run tools dist check-release test bench bench-full soak lint lint-console console-toolchain emulators

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16

rom: console-toolchain ## Build build/flakehouse.z64 and build/flakehouse-simple64.z64
	$(call build-roms,.,build,game)

self-test: rom ## Build build/flakehouse-selftest.z64, for owners of a console
	$(TOOL) playtest -- self-test

roms: $(ROM_PACKAGES) ## Build the test and example ROMs into build/roms (one package: make roms/NAME [BIN=PROGRAM])

$(ROM_PACKAGES): console-toolchain
	$(call build-roms,$@,build/roms,$(@F))

run: rom ## Play in ares; with no display, run the demo and save build/demo.png
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	@$(SETUP) ares
	$(TOOL) emulator -- play build/flakehouse.z64
else
	@$(SETUP) screenless ares
	$(TOOL) emulator -- run build/flakehouse.z64 --until 'screen: demo' --linger 6 --screenshot build/demo.png
endif

tools: ## Build the maze maker's command, build/flakehouse; it needs only Rust
	@command -v cargo >/dev/null || $(SETUP) rust
	env cargo build --locked --release --package flakehouse-cli --target-dir target
	install -D target/release/flakehouse build/flakehouse

dist: self-test tools ## Write the release archive, build/flakehouse-VERSION-MACHINE.tar.gz
	tools/dist.sh

check-release: emulators dist ## Build the last commit again in a fresh clone; compare the ROMs and try the archive (slow)
	tools/check-release.sh

test: emulators self-test roms ## Run every test, on the host and in the emulators (ONLY=NAME picks some)
	$(CARGO) test --workspace --no-fail-fast -- --include-ignored $(ONLY)

bench: emulators rom roms ## Measure speed and memory in ares, and write build/bench.json
	$(TOOL) playtest --release -- bench

bench-full: emulators rom roms ## The same over every frame of every stage (hours)
	$(TOOL) playtest --release -- bench --full

soak: emulators rom ## Play an hour of random input in ares and on the host, and compare them
	$(TOOL) playtest -- soak

lint: lint-console ## Check formatting, and run clippy, shellcheck and actionlint
	@$(SETUP) linters
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	shellcheck .ci/run tools/*.sh
	env actionlint .github/workflows/*.yml

lint-console: console-toolchain
	for package in . $(ROM_PACKAGES); do \
		$(CONSOLE_CARGO) clippy $(CONSOLE_FLAGS) --manifest-path $$package/Cargo.toml --bins -- -D warnings || exit; \
	done

console-toolchain:
	@$(SETUP) rust clang libdragon nust64

emulators:
	@$(SETUP) screenless mupen64plus ares
