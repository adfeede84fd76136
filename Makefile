# `make help` lists the targets. Each sets up what it lacks; docs/building.md has the details.

export PATH := $(CURDIR)/.toolchain/bin:$(PATH)
# Make's functions split a path at its spaces. So only the set-up reads the user's choice, and links .toolchain to it.
export CHOSEN_TOOLCHAIN := $(value FLAKEHOUSE_TOOLCHAIN)
override FLAKEHOUSE_TOOLCHAIN := $(CURDIR)/.toolchain
export FLAKEHOUSE_TOOLCHAIN

# By its path, because make looks programs up in the PATH that it was started with.
CARGO := .toolchain/bin/cargo
TOOL := $(CARGO) run --quiet --package
KIT := N64KIT_CHECKOUT=. $(TOOL) cargo-n64kit --no-default-features --
ROM_PACKAGES := $(patsubst %/Cargo.toml,%,$(wildcard roms/*/Cargo.toml))
EDITOR_PAGE := tools/editor/page
HAS_DISPLAY := $(DISPLAY)$(WAYLAND_DISPLAY)

# The parts of tools/setup.sh that each goal needs, with those of its prerequisites, so that one set-up covers the run.
NEEDS_rom := rust clang libdragon nust64
NEEDS_run := $(NEEDS_rom) ares $(if $(HAS_DISPLAY),,screenless)
NEEDS_tools := host_rust
NEEDS_editor := $(NEEDS_rom) node
NEEDS_dist := $(NEEDS_editor)
NEEDS_test := $(NEEDS_editor) ares screenless mupen64plus browser
NEEDS_lint := $(NEEDS_editor) linters
NEEDS_lint-editor := node
NEEDS_setup := $(NEEDS_test) linters
NEEDS_check-release := $(NEEDS_test) release_check
NEEDS_check-setup := fresh_root
$(foreach goal,self-test balance kit roms $(ROM_PACKAGES) lint-console profile code-order,$(eval NEEDS_$(goal) := $(NEEDS_rom)))
$(foreach goal,bench bench-full soak,$(eval NEEDS_$(goal) := $(NEEDS_test)))
NEEDS_look := $(NEEDS_rom) ares screenless

# $(call build-roms,PACKAGE FOLDER,OUTPUT FOLDER) writes the ROMs and ELF files of each program of a package.
build-roms = $(KIT) build --manifest-path $(1)/Cargo.toml --out-dir $(2) $(if $(BIN),--bin $(BIN)) --append cartridge/empty-directory.bin

.DEFAULT_GOAL := rom
.NOTPARALLEL:
.PHONY: help rom self-test roms $(ROM_PACKAGES) run tools dist check-release check-setup test bench bench-full soak
.PHONY: kit balance look profile code-order lint lint-console setup needs editor editor-packages lint-editor

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16

rom: needs ## Build build/flakehouse.z64 and build/flakehouse-simple64.z64
	$(call build-roms,.,build)

self-test: rom ## Build build/flakehouse-selftest.z64, for owners of a console
	$(TOOL) playtest -- self-test

roms: $(ROM_PACKAGES) ## Build the test and example ROMs into build/roms (one package: make roms/NAME [BIN=PROGRAM])

$(ROM_PACKAGES): needs
	$(call build-roms,$@,build/roms)

run: rom ## Play in ares; with no display, run the demo and save build/demo.png
ifneq ($(HAS_DISPLAY),)
	$(TOOL) emulator -- play build/flakehouse.z64
else
	$(TOOL) emulator -- run build/flakehouse.z64 --until 'screen: demo' --deadline 900 --linger 6 --screenshot build/demo.png
endif

# Only a scenario, a heavy maze or the pilot needs playtest, which has to be built again whenever the game changes.
look: export SCRIPT ?= stage 1; ahead 100; frame look
look: needs ## Build quickly, run SCRIPT='stage 3; ahead 100; frame NAME' in ares, and save build/shots/NAME.png
	$(call build-roms,.,build/look) --quick
	$(TOOL) $(if $(findstring scenario,$(SCRIPT))$(findstring heavy,$(SCRIPT))$(findstring pilot,$(SCRIPT)),playtest -- run,photograph --) --rom build/look/flakehouse.z64 "$$SCRIPT"

# Or dev, which shares most of its work with the other tools.
COMMAND_PROFILE ?= release

tools: needs ## Build the maze maker's command, build/flakehouse; it needs only Rust
	env cargo build --locked --profile $(COMMAND_PROFILE) --package flakehouse-cli $(if $(filter dev,$(COMMAND_PROFILE)),--package playtest) --target-dir target
	install -D target/$(COMMAND_PROFILE:dev=debug)/flakehouse build/flakehouse

editor: rom editor-packages ## Build the maze editor, build/flakehouse-editor.html
	RUSTC_BOOTSTRAP=1 $(CARGO) rustc --config .cargo/console.toml --config .cargo/editor.toml --profile console --package editor --crate-type cdylib
	cd $(EDITOR_PAGE) && npm run --silent bundle
	env node $(EDITOR_PAGE)/out/builder/build.js target/wasm32-unknown-unknown/console/editor.wasm build/flakehouse.z64 build/flakehouse-editor.html

editor-packages: needs
	@cd $(EDITOR_PAGE) && { cmp --silent package-lock.json node_modules/installed.json || \
		{ npm clean-install && cp package-lock.json node_modules/installed.json; }; }

kit: needs ## Build the kit's command, build/cargo-n64kit, whose new games depend on this checkout
	$(CARGO) build --locked --package cargo-n64kit --target-dir target
	install -D target/debug/cargo-n64kit build/cargo-n64kit

dist: self-test tools editor ## Write the release archive, build/flakehouse-VERSION-MACHINE.tar.gz
	tools/dist.sh

check-release: dist ## Build the last commit again in a fresh clone; compare the ROMs and try the archive (slow)
	tools/check-release.sh

check-setup: needs ## As root: try `make run` in a fresh Debian 12 and 13, as four kinds of user (hours)
	tools/check-setup.sh

# The crowd's ROM is a second build of the game, which only the benchmark runs.
test: self-test $(filter-out roms/crowd,$(ROM_PACKAGES)) editor ## Run every test, on the host and in the emulators (ONLY=NAME picks some)
	tools/test.sh $(ONLY)

# These parts of the benchmark have a ROM of their own. The others run the game's.
BENCH_ROM_geometry := roms/geometry-tests
BENCH_ROM_mixer := roms/sound-tests
BENCH_ROM_crowd := roms/crowd
BENCH_ROM_editor := editor
BENCH_ROM_kit := kit
BENCH_ROMS := $(foreach part,$(or $(ONLY),play geometry mixer crowd editor kit),$(or $(BENCH_ROM_$(part)),rom))

bench: $(BENCH_ROMS) ## Measure speed and memory, write build/bench.json, and fail if over budget (ONLY=PART picks some)
	$(TOOL) playtest -- bench $(ONLY)

bench-full: $(BENCH_ROMS) ## The same after ten times the search, over more scenes and longer ones (slow)
	$(TOOL) playtest -- bench --full $(ONLY)

balance: needs ## Play the campaign and the arenas with models of a player, write build/balance.json, and fail if out of range (ONLY=WORLD or party picks some)
	@mkdir -p build
	$(TOOL) balance --config .cargo/balance.toml -- $(or $(ONLY),--json build/balance.json)

profile: export SCRIPT ?= scenario stress; live 4; gauges; live 60; gauges
profile: rom ## Print where the CPU spends the dearest frame of SCRIPT='stage 3; live 4; gauges; live 60; gauges'
	$(TOOL) profiler -- run "$$SCRIPT"

code-order: rom ## Order the busy code and data for the caches: write the *-order.ld files, and build the ROM with them
	$(TOOL) profiler -- order
	$(call build-roms,.,build)

soak: rom ## Play an hour of random input in ares and on the host, and compare them
	$(TOOL) playtest -- soak

lint: lint-console lint-editor ## Check formatting, and run clippy, shellcheck, actionlint, tsc and ESLint
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	shellcheck .ci/run tools/*.sh tools/project-tests/tests/manual/stand-ins/*
	env actionlint .github/workflows/*.yml

lint-editor: editor-packages
	cd $(EDITOR_PAGE) && npm run --silent lint

lint-console: needs
	for package in . $(ROM_PACKAGES); do \
		$(KIT) clippy --manifest-path $$package/Cargo.toml -- -D warnings || exit; \
	done

setup: needs ## Set up all that building, playing, testing and linting need, and build nothing

needs:
	@FLAKEHOUSE_TOOLCHAIN="$$CHOSEN_TOOLCHAIN" tools/setup.sh $(foreach goal,$(or $(MAKECMDGOALS),rom),$(NEEDS_$(goal)))
