(* Tokens and top-level phrases, from OCaml's own lexer and parser. *)

let buffer text =
  let lexbuf = Lexing.from_string text in
  (* Under this name, messages say "Line 3" and name no file. *)
  Location.init lexbuf "//toplevel//";
  lexbuf

(* Integers have 32 bits here. A literal that fits a 64-bit machine's is folded into range. *)
let narrow_integer literal =
  let is_decimal = String.for_all (function '0' .. '9' | '_' -> true | _ -> false) literal in
  match Int64.of_string_opt literal with
  | Some value when value >= 0x4000_0000L && (value <= 0x4000_0000_0000_0000L || not is_decimal) ->
      Int64.to_string (Int64.add 0x2000_0000L (Int64.rem value 0x1fff_fffdL))
  | _ -> literal

let configure () =
  Lexer.handle_docstrings := false;
  Lexer.set_preprocessor ignore (fun next lexbuf ->
      match next lexbuf with
      | Parser.INT (literal, None) -> Parser.INT (narrow_integer literal, None)
      | token -> token)

let token_kind : Parser.token -> string = function
  | LIDENT _ -> "name"
  | UIDENT _ -> "capitalised"
  | INT _ -> "int"
  | FLOAT _ -> "float"
  | CHAR _ -> "char"
  | STRING _ -> "string"
  | LABEL _ | OPTLABEL _ -> "label"
  | _ -> "symbol"

let tokens text =
  let lexbuf = buffer text in
  Lexer.init ();
  let export kind location = Export.record (("kind", Export.string kind) :: Export.span location) in
  let rec read found =
    match Lexer.token lexbuf with
    | Parser.EOF -> List.rev found
    | token -> read (export (token_kind token) (Location.curr lexbuf) :: found)
    | exception Lexer.Error (_, location) ->
        Lexer.init ();
        read (export "illegal" location :: found)
  in
  Export.list Fun.id (read [])

let phrases text = Parse.use_file (buffer text)

let structure text =
  List.concat_map
    (function Parsetree.Ptop_def items -> items | Ptop_dir _ -> [])
    (phrases text)

let item_kind (item : Parsetree.structure_item) =
  match item.pstr_desc with
  | Pstr_value _ -> "let"
  | Pstr_eval _ -> "expression"
  | Pstr_type _ | Pstr_typext _ -> "type"
  | Pstr_exception _ -> "exception"
  | Pstr_module _ | Pstr_recmodule _ -> "module"
  | Pstr_modtype _ -> "module-type"
  | Pstr_open _ -> "open"
  | Pstr_include _ -> "include"
  | _ -> "other"

let outline text =
  let export kind location = Export.record (("kind", Export.string kind) :: Export.span location) in
  let items : Parsetree.toplevel_phrase -> Export.t list = function
    | Ptop_def items -> List.map (fun item -> export (item_kind item) item.pstr_loc) items
    | Ptop_dir directive -> [ export "directive" directive.pdir_loc ]
  in
  Export.list Fun.id (List.concat_map items (phrases text))

let interface text =
  let export (item : Parsetree.signature_item) =
    let name, written_type =
      match item.psig_desc with
      | Psig_value value ->
          (Export.string value.pval_name.txt, Export.record (Export.span value.pval_type.ptyp_loc))
      | _ -> (Export.null, Export.null)
    in
    Export.record (("name", name) :: ("type", written_type) :: Export.span item.psig_loc)
  in
  Export.list export (Parse.interface (buffer text))
