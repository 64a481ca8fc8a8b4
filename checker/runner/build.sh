#!/bin/sh
# Compiles OCaml's bytecode compiler, with the library's bytecode, into OUT/runner.js (by default, ../build).
set -eu
stdlib=$(ocamlfind ocamlc -where)
export OCAMLFIND_IGNORE_DUPS_IN="$stdlib/compiler-libs"
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$here/../build}"
out=$(cd "${1:-$here/../build}" && pwd)
shared="compat.ml export.ml literals.ml syntax.ml tree.ml flatten.ml scope.ml extensions.ml imports.ml"
own="versions.ml code.ml wide.ml hooks.ml shallow.ml emit.ml show.ml tracing.ml example.ml runner.ml"
version=$(ocamlfind ocamlc -version)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for module in $shared; do cp "$here/../$module" "$scratch"; done
cp "$here"/*.ml "$scratch"
cd "$scratch"

stamp="$version $(js_of_ocaml --version) $(cat ./*.ml "$here/build.sh" | cksum)"
if [ -f "$out/runner.js" ] && [ "$(cat "$out/runner-stamp" 2>/dev/null)" = "$stamp" ]; then exit 0; fi
echo "Building the runner with OCaml $version" >&2

cppo -V "OCAML:$version" "$here/../compat.ml" -o compat.ml
cppo -V "OCAML:$version" "$here/versions.ml" -o versions.ml
str=$(ocamlfind query str)
unix=$(ocamlfind query unix)
ocamlfind ocamlc -package compiler-libs.bytecomp -linkpkg code.ml archive.ml -o archive.byte
# The libraries are built with it later.
cp archive.byte "$out"
ocamlrun archive.byte units "$stdlib/stdlib.cma" "$str/str.cma" "$unix/unix.cma" >library.js
ocamlrun archive.byte unforced "$(ocamlfind query compiler-libs)/ocamltoplevel.cma" >printer.cma
# shellcheck disable=SC2086
ocamlfind ocamlc -package compiler-libs.bytecomp,js_of_ocaml -linkpkg -no-check-prims printer.cma $shared $own -o runner.byte

set --
for interface in "$stdlib"/stdlib*.cmi "$stdlib"/camlinternal*.cmi "$str/str.cmi" "$unix/unix.cmi"; do
  set -- "$@" --file "$interface:/static/cmis/"
done
js_of_ocaml --wrap-with-fun=start --target-env=browser "$@" runner.byte -o program.js

# The output ends in a CommonJS export, which an empty `module` disarms.
{ echo 'const module = {};'; cat program.js; printf '\nexport { start };\n'; cat library.js; } >"$out/runner.js"
echo "$stamp" >"$out/runner-stamp"
