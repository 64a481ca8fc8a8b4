(* The compiler's errors, classified by their constructors and never by their text. *)

open Export

let typing_kind : Typecore.error -> string = function
  | Expr_type_clash (_, Some If_no_else_branch, _) -> "if-without-else"
  | Expr_type_clash _ | Label_mismatch _ -> "clash"
  | Pattern_type_clash _ | Or_pattern_type_clash _ -> "pattern-clash"
  | Constructor_arity_mismatch _ -> "constructor-arity"
  | Apply_non_function _ -> "too-many-arguments"
  | Too_many_arguments _ -> "unexpected-function"
  | Apply_wrong_label _ | Abstract_wrong_label _ -> "label"
  | Label_missing _ -> "missing-field"
  | Label_not_mutable _ -> "immutable-field"
  | Wrong_name _ | Name_type_mismatch _ -> "wrong-name"
  | Invalid_format _ -> "format"
  | Illegal_letrec_expr | Illegal_letrec_pat -> "illegal-recursion"
  | Multiply_bound_variable _ | Orpat_vars _ -> "pattern-variables"
  | Unbound_instance_variable _ | Instance_variable_not_mutable _ -> "not-assignable"
  | Not_a_function _ -> "unexpected-function"
  | Wrong_expected_kind (_, Pattern, _) -> "pattern-clash"
  | Wrong_expected_kind _ | Expr_not_a_record_type _ -> "clash"
  | _ -> "other"

let lookup_kind : Env.lookup_error -> string = function
  | Unbound_value (_, Missing_rec _) -> "missing-rec"
  | Unbound_value _ -> "unbound-value"
  | Unbound_constructor _ -> "unbound-constructor"
  | Unbound_label _ -> "unbound-field"
  | Unbound_module _ -> "unbound-module"
  | Unbound_type _ -> "unbound-type"
  | Unbound_instance_variable _ | Not_an_instance_variable _ -> "not-assignable"
  | _ -> "unbound-other"

let kind = function
  | Syntaxerr.Error _ | Syntaxerr.Escape_error -> "syntax"
  | Lexer.Error _ -> "lexical"
  | Env.Error (Lookup_error (_, _, error)) -> lookup_kind error
  | Typecore.Error (_, _, error) -> typing_kind error
  | Typemod.Error (_, _, Not_included _) | Includemod.Error _ | Includemod.Apply_error _ -> "signature"
  | Typetexp.Error _ | Typedecl.Error _ -> "declaration"
  | _ -> "other"

let clash scope = function
  | Typecore.Error (_, env, (Expr_type_clash (error, _, _) | Pattern_type_clash (error, _))) -> (
      match error.trace with
      | Diff { got; expected } :: _ ->
          let export = Typing.export scope env in
          record
            [ ("found", export got.ty); ("expected", export expected.ty); ("isCircular", bool (Typing.is_circular error)) ]
      | _ -> nothing)
  | _ -> nothing

let report error =
  match Location.error_of_exn error with Some (`Ok report) -> report | _ -> raise error

(* The text that was checked starts at [line] and [column] of its file, and hints cite places there. *)
let message error line column =
  let in_file (position : Lexing.position) =
    let pos_bol = if position.pos_lnum = 1 then -column else position.pos_bol in
    { position with pos_lnum = position.pos_lnum + line - 1; pos_bol }
  in
  let pp_submsg_loc _ _ out (location : Location.t) =
    if not location.loc_ghost then
      Format.fprintf out "%a:@ " Location.print_loc
        { location with loc_start = in_file location.loc_start; loc_end = in_file location.loc_end }
  in
  let printer = { Location.batch_mode_printer with pp_main_loc = (fun _ _ _ _ -> ()); pp_submsg_loc } in
  Literals.restore (Format.asprintf "%a" (printer.pp printer) (report error))

(* Where the fault was raised. A report costs about as much as a check, so the common errors skip it. *)
let location = function
  | Typecore.Error (location, _, _) | Env.Error (Lookup_error (location, _, _)) -> location
  | Includemod.Error _ -> Location.none
  | Syntaxerr.Error (Unclosed _) -> Syntax.last_token ()
  | error -> (report error).main.loc

let fields ~kind ~message ~reported ~clash location =
  record
    (("kind", string kind)
    :: ("message", callback (fun line column -> string (message line column)))
    :: ("reported", thunk (fun () -> record (span (reported ()))))
    :: ("clash", thunk clash) :: span location)

(* Re-raises anything that is not a verdict on the program, such as a stack overflow. *)
let export scope error =
  fields (location error) ~kind:(kind error)
    ~message:(fun line column -> Scope.within scope (fun () -> Scope.naming_weak scope (fun () -> message error line column)))
    ~reported:(fun () -> (report error).main.loc)
    ~clash:(fun () -> clash scope error)

(* A warning that the program has asked to be an error. *)
let of_remark (remark : Remarks.t) =
  fields remark.location ~kind:"warning"
    ~message:(fun _ _ -> Remarks.message remark)
    ~reported:(fun () -> remark.location)
    ~clash:(fun () -> nothing)
