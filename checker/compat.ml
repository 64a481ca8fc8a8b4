(* Everything in compiler-libs that differs between OCaml 4.13 and 5.3. *)

let set_load_path directory =
#if OCAML_VERSION >= (5, 2, 0)
  Load_path.init ~auto_include:Load_path.no_auto_include ~visible:[ directory ] ~hidden:[]
#elif OCAML_VERSION >= (5, 0, 0)
  Load_path.init ~auto_include:Load_path.no_auto_include [ directory ]
#else
  Load_path.init [ directory ]
#endif

let initial_env () =
  Typemod.initial_env ~loc:Location.none
#if OCAML_VERSION < (5, 0, 0)
    ~safe_string:true
#endif
    ~initially_opened_module:(Some "Stdlib") ~open_implicit_modules:[]

let type_phrase env structure =
#if OCAML_VERSION >= (4, 14, 0)
  let typed, signature, names, _shape, after = Typemod.type_toplevel_phrase env structure in
#else
  let typed, signature, names, after = Typemod.type_toplevel_phrase env structure in
#endif
  (typed, Typemod.Signature_names.simplify after names signature, after)

let reject_weak_variables env signature =
#if OCAML_VERSION >= (4, 14, 0)
  Typemod.check_nongen_signature env signature
#else
  Typemod.check_nongen_schemes env signature
#endif

let id_and_description ty =
#if OCAML_VERSION >= (4, 14, 0)
  (Types.get_id ty, Types.get_desc ty)
#else
  let ty = Btype.repr ty in
  (ty.id, ty.desc)
#endif

(* The type found, the type expected, and whether one would have to contain the other. *)
let clash error =
  let open Errortrace in
#if OCAML_VERSION >= (4, 14, 0)
  let steps, written = ((error : unification_error).trace, fun side -> side.ty) in
#else
  let steps, written = (error, fun side -> side.t) in
#endif
  let is_circular = List.exists (function Rec_occur _ -> true | _ -> false) steps in
  match steps with
  | Diff { got; expected } :: _ -> Some (written got, written expected, is_circular)
  | _ -> None

(* The kinds of error that some versions report as a plain clash, or name differently. *)
let error_kind : Typecore.error -> string = function
#if OCAML_VERSION >= (4, 14, 0)
  | Not_a_function _ -> "unexpected-function"
  | Wrong_expected_kind (_, Pattern, _) -> "pattern-clash"
  | Wrong_expected_kind _ | Expr_not_a_record_type _ -> "clash"
#endif
  | _ -> "other"

let function_kind (expression : Parsetree.expression) =
  match expression.pexp_desc with
#if OCAML_VERSION >= (5, 2, 0)
  | Pexp_function ([], _, _) -> Some "function"
  | Pexp_function _ -> Some "fun"
#else
  | Pexp_function _ -> Some "function"
  | Pexp_fun _ -> Some "fun"
#endif
  | _ -> None

(* From 5.2 on, the [function] in [fun x -> function ...] is no expression of its own. *)
let merged_function (expression : Parsetree.expression) =
  match expression.pexp_desc with
#if OCAML_VERSION >= (5, 2, 0)
  | Pexp_function (_ :: _, _, Pfunction_cases (_, location, _)) -> Some location
#endif
  | _ -> None
