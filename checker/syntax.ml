(* Tokens, top-level phrases and the items of an interface, from OCaml's own lexer and parser. *)

open Parsetree

let latest = ref (Lexing.from_string "")

(* The token at which the parser last gave up. *)
let last_token () = Location.curr !latest

let buffer text =
  let lexbuf = Lexing.from_string text in
  latest := lexbuf;
  (* Under this name, messages say "Line 3" and name no file. *)
  Location.init lexbuf "//toplevel//";
  lexbuf

let configure () =
  Lexer.handle_docstrings := false;
  Lexer.set_preprocessor ignore (fun next lexbuf ->
      match next lexbuf with
      | Parser.INT (literal, ((None | Some 'n') as suffix)) when String.length literal > 9 ->
          Parser.INT (Literals.narrow literal suffix, suffix)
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
  let rec read found =
    match Lexer.token lexbuf with
    | Parser.EOF -> List.rev found
    | token -> read (Export.piece (token_kind token) (Location.curr lexbuf) :: found)
    | exception Lexer.Error (_, location) ->
        Lexer.init ();
        read (Export.piece "illegal" location :: found)
  in
  Export.list Fun.id (Warnings.without_warnings (fun () -> read []))

let phrases text = Parse.use_file (buffer text)
let items_in phrases = List.concat_map (function Ptop_def items -> items | Ptop_dir _ -> []) phrases

let item_kind item =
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

let variables_of bindings =
  let found = ref [] in
  let pat iterator pattern =
    Ast_iterator.default_iterator.pat iterator pattern;
    match pattern.ppat_desc with
    | Ppat_var name | Ppat_alias (_, name) -> found := ("value", name.txt) :: !found
    | _ -> ()
  in
  let iterator = { Ast_iterator.default_iterator with pat } in
  List.iter (fun binding -> iterator.pat iterator binding.pvb_pat) bindings;
  List.rev !found

let types_of = List.map (fun declared -> ("type", declared.ptype_name.txt))
let extensions_of = List.map (fun declared -> ("exception", declared.pext_name.txt))
let module_named (name : string option Location.loc) = List.map (fun name -> ("module", name)) (Option.to_list name.txt)
let classes_of classes = List.map (fun declared -> ("class", declared.pci_name.txt)) classes

(* The names that an item gives, each with its namespace. *)
let defined_by item =
  match item.pstr_desc with
  | Pstr_value (_, bindings) -> variables_of bindings
  | Pstr_primitive value -> [ ("value", value.pval_name.txt) ]
  | Pstr_type (_, types) -> types_of types
  | Pstr_typext extension -> extensions_of extension.ptyext_constructors
  | Pstr_exception declared -> extensions_of [ declared.ptyexn_constructor ]
  | Pstr_module binding -> module_named binding.pmb_name
  | Pstr_recmodule bindings -> List.concat_map (fun binding -> module_named binding.pmb_name) bindings
  | Pstr_modtype declared -> [ ("module-type", declared.pmtd_name.txt) ]
  | Pstr_class classes -> classes_of classes
  | Pstr_class_type classes -> classes_of classes
  | _ -> []

let declared_by item =
  match item.psig_desc with
  | Psig_value value -> [ ("value", value.pval_name.txt) ]
  | Psig_type (_, types) -> types_of types
  | Psig_typext extension -> extensions_of extension.ptyext_constructors
  | Psig_exception declared -> extensions_of [ declared.ptyexn_constructor ]
  | Psig_module declared -> module_named declared.pmd_name
  | Psig_recmodule modules -> List.concat_map (fun declared -> module_named declared.pmd_name) modules
  | Psig_modtype declared -> [ ("module-type", declared.pmtd_name.txt) ]
  | Psig_class classes -> classes_of classes
  | Psig_class_type classes -> classes_of classes
  | _ -> []

let export_item kind defines location =
  let open Export in
  let name (sort, name) = record [ ("sort", string sort); ("name", string name) ] in
  record (("kind", string kind) :: ("defines", list name defines) :: span location)

let outline text =
  let items = function
    | Ptop_def items -> List.map (fun item -> export_item (item_kind item) (defined_by item) item.pstr_loc) items
    | Ptop_dir directive -> [ export_item "directive" [] directive.pdir_loc ]
  in
  Export.list Fun.id (List.concat_map items (phrases text))

let signature text = Parse.interface (buffer text)

let interface text =
  let kind item = match item.psig_desc with Psig_open _ -> "open" | Psig_attribute _ -> "directive" | _ -> "other" in
  Export.list (fun item -> export_item (kind item) (declared_by item) item.psig_loc) (signature text)
