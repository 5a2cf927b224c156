# shellcheck shell=bash
# Finds or installs what the scripts need. What is installed already is used first, then micromamba,
# then rustup and cargo. Everything new goes in one cache folder, outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TOOLS="${GRIDPLAY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gridplay}"
CONDA_RUST=1.96.0
OLDEST_RUST=1.95
WASM=wasm32-unknown-unknown
# The wasm-bindgen command must have exactly the same version as the library.
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
export PATH="$TOOLS/wasm-bindgen-$WASM_BINDGEN/bin:$TOOLS/conda/bin:$TOOLS/cargo/bin:$PATH"

has() { command -v "$1" >/dev/null; }

step() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

from_conda() {
  has micromamba || return 1
  step "Installing $*"
  local verb=create
  [[ -d "$TOOLS/conda/conda-meta" ]] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@" && hash -r
}

# Installs packages with apt, but only if that needs no password.
from_apt() {
  local as_root=()
  has apt-get || return 1
  if [[ $EUID != 0 ]]; then
    sudo --non-interactive true 2>/dev/null || return 1
    as_root=(sudo)
  fi
  step "Installing $*"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# Runs rustup with a time limit, because without a connection it waits for ever.
from_rustup() {
  has rustup && perl -e 'alarm 300; exec @ARGV' rustup "$@"
}

has_rust() {
  has cargo && printf '%s\n' "$OLDEST_RUST" "$(rustc --version | cut -d' ' -f2)" | sort --version-sort --check=quiet &&
    [[ -d "$(rustc --print target-libdir --target $WASM)" ]]
}

need_build_tools() {
  has_rust || from_conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" || { from_rustup target add $WASM && has_rust; } ||
    fail "Install Rust $OLDEST_RUST or later from https://rustup.rs, then run: rustup target add $WASM"
  has trunk || from_conda trunk || cargo install --locked trunk@0.21.14 --root "$TOOLS/cargo" ||
    fail "Install Trunk 0.21: cargo install --locked trunk"
  # If wasm-opt cannot be installed here, Trunk downloads its own.
  has wasm-opt || from_conda binaryen || true
  if [[ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $WASM_BINDGEN" ]]; then
    step "Building wasm-bindgen $WASM_BINDGEN, which takes some minutes, once"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --quiet wasm-bindgen-cli --version "$WASM_BINDGEN" \
      --bin wasm-bindgen --root "$TOOLS/wasm-bindgen-$WASM_BINDGEN"
    hash -r
  fi
  { has node && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; } || from_conda nodejs ||
    fail "Install Node.js 20 or later from https://nodejs.org"
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 || from_rustup component add clippy || fail "Run: rustup component add clippy"
  cargo fmt --version >/dev/null 2>&1 || from_rustup component add rustfmt || fail "Run: rustup component add rustfmt"
  for linter in shellcheck actionlint; do
    has $linter || from_conda $linter || fail "Install $linter, or micromamba, which will then be used to get it"
  done
}

need_node_packages() {
  if ! cmp -s package-lock.json node_modules/.installed-from; then
    step "Installing the Node packages"
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed-from
  fi
}

first_on_path() {
  for name; do command -v "$name" && return; done
  return 1
}

# Sets CHROMIUM, which stays empty if Playwright is to use a download of its own.
need_chromium() {
  need_node_packages
  local names=(chromium google-chrome chromium-browser)
  [[ -n "${CHROMIUM:-}" ]] || first_on_path "${names[@]}" >/dev/null || from_apt chromium fonts-dejavu-core fonts-noto-color-emoji ||
    npx playwright install chromium || fail "Install Chromium, or set CHROMIUM to its path"
  export CHROMIUM="${CHROMIUM:-$(first_on_path "${names[@]}" || true)}"
}

# Without a font, Chinese is drawn as narrow boxes, and the test that it fits would measure those.
# A system that has no fc-list, such as macOS, comes with a font.
need_chinese_font() {
  ! has fc-list || [[ -n "$(fc-list :lang=zh-cn)" ]] || from_apt fonts-wqy-microhei ||
    fail "Install a font for Chinese, such as Noto Sans CJK"
}

need_firefox() {
  [[ -n "${FIREFOX:-}" ]] || first_on_path firefox-esr firefox >/dev/null || from_apt firefox-esr ||
    fail "Install Firefox, or set FIREFOX to its path"
  export FIREFOX="${FIREFOX:-$(first_on_path firefox-esr firefox)}"
}

# WebKitGTK is Safari's engine. It has no headless mode, so it needs a virtual display.
# The driver's package has a different name in newer releases of Debian.
need_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    from_apt webkitgtk-webdriver xvfb xauth ||
    step "WebKit's driver is not installed, so its tests will say that they skip"
}

has_golly() {
  has bgolly || from_apt golly
}
