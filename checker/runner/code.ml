(* Relocatable bytecode as JSON, for both the library and a phrase. src/run/machine/unit.ts reads it. *)

let list items = "[" ^ String.concat "," items ^ "]"
let record fields = "{" ^ String.concat "," (List.map (fun (name, json) -> "\"" ^ name ^ "\":" ^ json) fields) ^ "}"

(* One character for each byte. *)
let string bytes =
  let text = Buffer.create (String.length bytes + 2) in
  let add = function
    | ' ' .. '~' as byte when byte <> '"' && byte <> '\\' -> Buffer.add_char text byte
    | byte -> Printf.bprintf text "\\u%04x" (Char.code byte)
  in
  String.iter add bytes;
  "\"" ^ Buffer.contents text ^ "\""

let block tag fields = list (string_of_int tag :: fields)

(* A number that JSON cannot hold, or whose type it would lose. *)
let number kind digits = record [ (kind, string digits) ]

(* [literal] gives the JSON of a constant. [word] reads the code at an offset in bytes. *)
let to_json ~literal ~size ~word relocations =
  let relocation ((kind : Cmo_format.reloc_info), offset) =
    let kind, subject =
      match kind with
      | Reloc_literal value -> ("literal", literal value)
      | Reloc_getcompunit (Compunit name) | Reloc_getpredef (Predef_exn name) -> ("get", string name)
      | Reloc_setcompunit (Compunit name) -> ("set", string name)
      | Reloc_primitive name -> ("primitive", string name)
    in
    list [ string_of_int (offset / 4); string kind; subject ]
  in
  let words = Buffer.create size in
  for index = 0 to (size / 4) - 1 do
    if index > 0 then Buffer.add_char words ',';
    Buffer.add_string words (Int32.to_string (word (4 * index)))
  done;
  record [ ("code", list [ Buffer.contents words ]); ("relocations", list (List.rev_map relocation relocations)) ]
