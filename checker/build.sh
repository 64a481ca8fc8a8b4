#!/bin/sh
# Compiles the checker with the OCaml on PATH into OUT/checker.js (by default, build/ beside this).
set -eu
export OCAMLFIND_IGNORE_DUPS_IN="$(ocamlfind ocamlc -where)/compiler-libs"
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$here/build}"
out=$(cd "${1:-$here/build}" && pwd)
modules="compat.ml export.ml literals.ml remarks.ml syntax.ml grammar.ml tree.ml flatten.ml swap.ml shortcut.ml scope.ml extensions.ml imports.ml units.ml typing.ml errors.ml checker.ml"
version=$(ocamlfind ocamlc -version)

stamp="$version $(js_of_ocaml --version) $(cat "$here"/*.ml "$here/build.sh" | cksum)"
if [ -f "$out/checker.js" ] && [ "$(cat "$out/stamp" 2>/dev/null)" = "$stamp" ]; then exit 0; fi
echo "Building the checker with OCaml $version" >&2

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$here"/*.ml "$scratch"
cd "$scratch"
cppo -V "OCAML:$version" "$here/compat.ml" -o compat.ml
# shellcheck disable=SC2086
ocamlfind ocamlc -g -package compiler-libs.common,js_of_ocaml -linkpkg -no-check-prims $modules -o checker.byte

stdlib=$(ocamlfind ocamlc -where)
set --
for interface in "$stdlib"/stdlib*.cmi "$stdlib"/camlinternal*.cmi \
  "$(ocamlfind query str)/str.cmi" "$(ocamlfind query unix)/unix.cmi"; do
  set -- "$@" --file "$interface:/static/cmis/"
done
js_of_ocaml --pretty --wrap-with-fun=start --target-env=browser "$@" checker.byte -o program.js

# The output ends in a CommonJS export, which an empty `module` disarms. shortcut.ml explains the guard.
guard='s/function expand_head(_unif|_opt)?\(env, ty\)\{/& if(has_final_head(ty)) return ty;/'
{ echo 'const module = {};'; sed -E "$guard" program.js; printf '\nexport { start };\n'; } >"$out/checker.js"
echo "$stamp" >"$out/stamp"
