# shellcheck shell=bash
# Puts what builds the page on the PATH, and first installs whatever of it is missing under the target folder.
# It needs micromamba, unless rustup has the target and wasm-opt is there.

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
tools=$target/web-tools
export PATH=$tools/bin:$tools/conda/bin:$PATH

if ! { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && command -v wasm-opt >/dev/null; }; then
    micromamba create -y -q -p "$tools/conda" -c conda-forge rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 binaryen
    hash -r
fi
# conda-forge's Rust looks for a C compiler of its own.
export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc

bindgen=$(cargo pkgid wasm-bindgen | cut -d@ -f2)
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    cargo install --quiet wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --root "$tools"

# Asyncify cannot set references aside, and web/threads.js gives each thread a stack of its own.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Ctarget-feature=+simd128,-reference-types -Clink-arg=--export=__stack_pointer
    -Clink-arg=-zstack-size=4194304 --remap-path-prefix=$HOME=~"
export CARGO_TARGET_DIR=$target/web-build
