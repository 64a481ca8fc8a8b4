import { describe, expect, it } from "vitest";
import { extractOcaml } from "./extract.ts";
import { scanOcaml } from "./scan.ts";

const scan = (path: string, text: string): object => scanOcaml({ origin: "repository", path, text });

/** Each word that has a type, with it. */
function typedWords(source: string): string[] {
  const { untyped_seq, typed_seq } = extractOcaml(source);
  const [words, types] = [untyped_seq.split(" "), typed_seq.split(" ")];
  expect(types).toHaveLength(words.length);
  return words.flatMap((word, index) => (types[index] === "0" ? [] : [`${word} ${types[index]}`]));
}

describe("scanning", () => {
  it("counts identifiers and lines of code, without comments", () => {
    expect(scan("a.ml", "(* b\n c *)\n\nlet n =\n  List.length []")).toMatchObject({
      identifiers: ["n", "List", "length"],
      linesOfCode: 2,
    });
  });

  it("takes from a tutorial the phrases that parse, and not the toplevel's answers", () => {
    const page =
      "Text\n```ocaml\n# let a = 1;;\nval a : int = 1\n```\n```ocaml\nlet = \n```\n```sh\nls\n```\n```ocaml\na + 1\n```\n";
    expect(scan("page.md", page)).toMatchObject({ text: "let a = 1\n;;\n\na + 1\n;;\n" });
  });

  it("reads only OCaml notebooks", () => {
    const notebook = (name: string): string =>
      JSON.stringify({
        metadata: { kernelspec: { name } },
        cells: [{ cell_type: "code", source: ["f\n", "x;;"] }],
      });
    expect(scan("a.ipynb", notebook("ocaml-jupyter"))).toMatchObject({ text: "f\nx;;\n" });
    expect(scan("a.ipynb", notebook("python3"))).toEqual({ reason: "no code" });
  });

  it("says where a file stops parsing", () => {
    expect(scan("a.ml", "let a = 1\nlet = 2")).toEqual({
      reason: "does not parse",
      detail: expect.stringContaining("line 2"),
    });
  });
});

describe("extraction", () => {
  it("fills a function's record with inferred types", () => {
    const source = `(** Applies a function.
    Only if asked.
    @param f what to apply
    @return a list *)
let apply ~twice f (x : 'a) =
  let once = f x in
  if twice then [once; f x] else []`;
    expect(extractOcaml(source).funcs).toEqual([
      {
        name: "apply",
        params: { twice: "bool", f: "'a -> 'b", x: "'a" },
        ret_exprs: ["[once; f x]", "[]"],
        params_occur: {
          twice: [],
          f: [
            ["f", "x"],
            ["once", "f", "x"],
          ],
          x: [
            ["f", "x"],
            ["once", "f", "x"],
          ],
        },
        ret_type: "'b list",
        variables: { once: "'b" },
        params_descr: { twice: "", f: "what to apply", x: "" },
        docstring: { func: "Applies a function.", ret: "a list", long_descr: "Only if asked." },
      },
    ]);
  });

  it("sees the parameters of `fun` and `function`", () => {
    expect(
      extractOcaml("let get = fun default -> function Some n -> n + 1 | None -> default").funcs,
    ).toMatchObject([
      {
        params: { default: "int", function: "int option" },
        ret_type: "int",
        ret_exprs: ["n + 1", "default"],
      },
    ]);
  });

  it("puts modules where classes go, and gives a reference the type that later code chose", () => {
    const source =
      "open Float.Array\nlet name = 'c'\nmodule Log = struct let all = ref [] let add n = all := [n + 1] end";
    expect(extractOcaml(source)).toMatchObject({
      imports: ["Float.Array"],
      variables: { name: "char" },
      funcs: [],
      classes: [
        { name: "Log", variables: { all: "int list ref" }, funcs: [{ name: "add", ret_type: "unit" }] },
      ],
    });
  });

  it("replaces literals and comments, and removes annotations", () => {
    expect(
      extractOcaml('(** a (* b *) *)\nlet f (n : int) : string = (* "*)" *) g "x y" 2.5\n').untyped_seq,
    ).toBe("[docstring] [EOL] let f ( n ) = [comment] g [string] [number] [EOL]");
  });

  it("types values, constructors and fields", () => {
    expect(typedWords("type r = { size : int }\nlet f r = Some { size = List.length [r.size] }")).toEqual([
      "f $r->r·option$",
      "r $r$",
      "Some $r·option$",
      "size $int$",
      "length $int·list->int$",
      "r $r$",
      "size $int$",
    ]);
  });

  it("types loop indices, aliases and punned fields", () => {
    expect(
      typedWords("type r = { n : int }\nlet _ = fun (true as b) -> for n = 0 to 1 do ignore { n } done"),
    ).toEqual(["b $bool$", "n $int$", "ignore $r->unit$", "n $int$"]);
  });

  it("leaves a definition that needs a library untyped, and goes on", () => {
    expect(typedWords("let a = Lwt.return 1\nlet b = 2")).toEqual(["b $int$"]);
  });
});
