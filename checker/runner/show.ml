(* The toplevel's printer, over the machine's values. *)

open Js_of_ocaml
open Outcometree

(* An [Inspector] of src/run/compiler/bundle.ts, set for the length of each printing. *)
let inspector = ref Export.nothing
let ask question arguments = Js.Unsafe.meth_call !inspector question arguments

module Value = struct
  type t = Export.t

  let repr = Export.opaque
  let tag value : int = ask "tag" [| value |]
  let is_block value = tag value <> Obj.int_tag
  let size value : int = ask "size" [| value |]
  let field value index : t = ask "field" [| value; Export.int index |]

  let obj value =
    if tag value = Obj.string_tag then Obj.magic (Js.to_bytestring (ask "bytes" [| value |])) else ask "number" [| value |]

  (* Floats are boxed even in arrays and records, so the printer need never tell those apart. *)
  let double_array_tag = -1
  let double_field value index = obj (field value index)
end

module Globals = struct
  type valu = Value.t

  exception Error

  let rec eval_address : Env.address -> valu = function
    | Adot (parent, index) -> Value.field (eval_address parent) index
    | Aident id ->
        let name = if Ident.global id then Ident.name id else Emit.global_name (Translmod.toplevel_name id) in
        Js.Optdef.get (ask "global" [| Export.opaque (Js.bytestring name) |]) (fun () -> raise Error)

  let same_value = ( == )
end

module Printer = Genprintval.Make (Value) (Globals)

type size = { length : int; depth : int }

let as_toplevel = { length = 300; depth = 100 }

(* [Value.obj] cannot give these: its integers are too short, and here a string is no [bytes]. *)
let () =
  let install path print = Printer.install_generic_printer path path (fun _ -> Zero print) in
  let integer (path, suffix) = install path (fun value -> Oval_stuff (Js.to_string (ask "digits" [| value |]) ^ suffix)) in
  List.iter integer Predef.[ (path_int, ""); (path_int32, "l"); (path_int64, "L"); (path_nativeint, "n") ];
  install Predef.path_bytes (fun value -> Oval_string (Value.obj value, as_toplevel.length - 1, Ostr_bytes))

(* The printer puts a negative argument in parentheses only if it knows it for a number. *)
let rec parenthesised tree =
  let argument = function
    | Oval_stuff digits when String.starts_with ~prefix:"-" digits -> Oval_stuff ("(" ^ digits ^ ")")
    | other -> parenthesised other
  in
  let all = List.map parenthesised in
  match tree with
  | Oval_constr (name, [ only ]) -> Oval_constr (name, [ argument only ])
  | Oval_constr (name, arguments) -> Oval_constr (name, all arguments)
  | Oval_variant (name, only) -> Oval_variant (name, Option.map argument only)
  | Oval_lazy forced -> Oval_lazy (argument forced)
  | Oval_list items -> Oval_list (all items)
  | Oval_record fields -> Oval_record (List.map (fun (name, value) -> (name, parenthesised value)) fields)
  | other -> Versions.map_items parenthesised other

let tree size env value ty = Printer.outval_of_value size.length size.depth (fun _ _ _ -> None) env value ty

let handle value : Value.t = ask "handle" [| value |]

let printing machine env print =
  inspector := machine;
  Fun.protect ~finally:(fun () -> inspector := Export.nothing) (fun () -> Printtyp.wrap_printing_env ~error:false env print)

let on_one_line tree =
  let text = Buffer.create 32 in
  let out = Format.formatter_of_buffer text in
  Format.pp_set_geometry out ~max_indent:999_999 ~margin:1_000_000;
  Format.fprintf out "%a@?" !Oprint.out_value (parenthesised tree);
  String.trim (Buffer.contents text)

let value machine ?(size = as_toplevel) env ty value = printing machine env (fun () -> on_one_line (tree size env (handle value) ty))

(* As a constructor's, so that it gets parentheses where it needs them. *)
let argument machine size env ty value =
  printing machine env (fun () -> on_one_line (Oval_constr (Oide_ident { printed_name = "" }, [ tree size env (handle value) ty ])))

let phrase outcome = String.trim (Format.asprintf "%a" !Oprint.out_phrase outcome)

let raised machine size env exn =
  printing machine env (fun () -> phrase (Ophr_exception (Exit, parenthesised (tree size env (handle exn) Predef.type_exn))))

(* What the toplevel answers to a phrase that gave [result]. *)
let answer machine size ~before ~after (typed : Typedtree.structure) signature result =
  let tree env value ty = parenthesised (tree size env value ty) in
  let value_of env : Types.signature_item -> _ = function
    | Sig_value (id, { val_kind = Val_reg; val_type; _ }, _) -> Some (tree env (Globals.eval_address (Aident id)) val_type)
    | _ -> None
  in
  printing machine before (fun () ->
      match List.map (fun (item : Typedtree.structure_item) -> item.str_desc) typed.str_items with
      | [ (Tstr_eval (shown, _) | Tstr_value (Nonrecursive, [ { vb_pat = { pat_desc = Tpat_any; _ }; vb_expr = shown; _ } ])) ] ->
          let value = tree after (handle result) shown.exp_type in
          Out_type.prepare_for_printing [ shown.exp_type ];
          phrase (Ophr_eval (value, Out_type.tree_of_typexp Type_scheme shown.exp_type))
      | _ -> phrase (Ophr_signature (Out_type.print_items value_of before signature)))
