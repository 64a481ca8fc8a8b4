(* Makes a function report its calls. The toplevel's [#trace] shows [<poly>] for most of what a student wants to
   see, so here each use of the function also reports the type that it has there. *)

open Typedtree
module Sites = Map.Make (Int)

(* [at] is where the name stands in the phrase. Without it, every function of that name is traced. *)
type wanted = { name : string; at : int option }
type traced = { site : int; uid : Shape.Uid.t; place : Location.t; is_uniform : bool; mutable arity : int }

(* A site is a definition or a use, with the function's type there. *)
type t = { functions : traced list; sites : (Env.t * Types.type_expr) Sites.t }

let nothing = { functions = []; sites = Sites.empty }
let marker = "\000use "

let marked site use =
  let label = Texp_constant (Const_string (marker ^ string_of_int site, Location.none, None)) in
  { use with exp_desc = Texp_sequence ({ use with exp_desc = label; exp_extra = [] }, use); exp_extra = [] }

let marked_site : Lambda.lambda -> int option = function
  | Lconst (Const_base (Const_string (label, _, _))) -> Scanf.sscanf_opt label "\000use %d%!" Fun.id
  | _ -> None

(* Finds the functions, and marks their uses outside their own [let rec]. *)
let mark wanted known structure =
  let known = ref known and inside = ref [] and uses = ref [] in
  let add_site { exp_env; exp_type; _ } =
    let site = Sites.cardinal !known.sites + 1 in
    known := { !known with sites = Sites.add site (exp_env, exp_type) !known.sites };
    site
  in
  let found binding =
    let is_wanted (_, (name : string Location.loc), _, _) =
      name.txt = wanted.name && Option.fold wanted.at ~none:true ~some:(( = ) name.loc.loc_start.pos_cnum)
    in
    match (binding.vb_expr.exp_desc, pat_bound_idents_full binding.vb_pat) with
    | Texp_function _, [ ((_, _, _, uid) as bound) ] when is_wanted bound ->
        (* With [f : 'a. …], a recursive call may be at another type than the call around it. *)
        let is_poly = function Tpat_constraint { ctyp_desc = Ttyp_poly (_ :: _, _); _ }, _, _ -> true | _ -> false in
        let is_uniform = not (List.exists is_poly binding.vb_pat.pat_extra) in
        Some { site = add_site binding.vb_expr; uid; place = binding.vb_expr.exp_loc; is_uniform; arity = 0 }
    | _ -> None
  in
  let default = Tast_mapper.default in
  let value_bindings mapper ((_, bindings) as group) =
    let functions = List.filter_map found bindings and outer = !inside in
    known := { !known with functions = functions @ !known.functions };
    inside := List.filter (fun traced -> traced.is_uniform) functions @ outer;
    Fun.protect ~finally:(fun () -> inside := outer) (fun () -> default.value_bindings mapper group)
  in
  let expr mapper expression =
    match expression.exp_desc with
    | Texp_ident (_, _, { val_uid; _ }) -> (
        match List.find_opt (fun traced -> Shape.Uid.equal traced.uid val_uid) !known.functions with
        | Some traced when not (List.memq traced !inside) ->
            let site = add_site expression in
            uses := (site, traced) :: !uses;
            marked site expression
        | _ -> expression)
    | _ -> default.expr mapper expression
  in
  let mapper = { default with value_bindings; expr } in
  let structure = mapper.structure mapper structure in
  (!known, structure, !uses)

let abstraction ids body =
  Lambda.lfunction ~kind:Curried ~params:(List.map (fun id -> (id, Lambda.Pgenval)) ids) ~return:Pgenval ~body
    ~attr:Lambda.default_function_attribute ~loc:Loc_unknown

let application ap_func ap_args =
  Lambda.Lapply
    { ap_func; ap_args; ap_loc = Loc_unknown; ap_tailcall = Default_tailcall; ap_inlined = Default_inline; ap_specialised = Default_specialise }

let reporting traced parameters body : Lambda.lambda =
  let exn = Ident.create_local "exn" and delayed = Ident.create_local "body" in
  let run = application (Lvar delayed) [ Lambda.lambda_unit ] in
  let arguments = Lambda.Lprim (Pmakeblock (0, Immutable, None), List.map (fun (id, _) -> Lambda.Lvar id) parameters, Loc_unknown) in
  let passed_on = Lambda.Lprim (Praise Raise_reraise, [ Hooks.call "culprit_trace_raise" [ Lvar exn ] ], Loc_unknown) in
  let watched = Lambda.Ltrywith (Hooks.call "culprit_trace_return" [ run ], exn, passed_on) in
  (* Once the trace is full, a tail call is one again. *)
  let chosen = Lambda.Lifthenelse (Hooks.call "culprit_trace_call" [ Hooks.int traced.site; arguments ], watched, run) in
  Llet (Strict, Pgenval, delayed, abstraction [ Ident.create_local "unit" ] body, chosen)

let rec instrumented traced outer (f : Lambda.lfunction) =
  let parameters = outer @ f.params in
  let body : Lambda.lambda =
    match f.body with
    | Lfunction inner -> Lfunction (instrumented traced parameters inner)
    | body -> traced.arity <- List.length parameters; reporting traced parameters body
  in
  Lambda.map_lfunction (fun _ -> body) f

(* [fun a b -> announce; f a b], so that the announcement comes just before the call, however that is reached. *)
let announcing site traced f =
  let ids = List.init traced.arity (fun _ -> Ident.create_local "argument") in
  let call = application f (List.map (fun id -> Lambda.Lvar id) ids) in
  abstraction ids (Lsequence (Hooks.call "culprit_trace_use" [ Hooks.int site; Hooks.int traced.site ], call))

(* Translates a phrase with [translate], and gives what is known after it. *)
let phrase wanted known translate structure =
  let known, structure, uses = mark wanted known structure in
  let definition (f : Lambda.lfunction) =
    let is_here traced = traced.arity = 0 && traced.place = Debuginfo.Scoped_location.to_location f.loc in
    match List.find_opt is_here known.functions with Some traced -> instrumented traced [] f | None -> f
  in
  let definitions : Lambda.lambda -> Lambda.lambda = function
    | Lfunction f -> Lfunction (definition f)
    | Lletrec (bindings, body) -> Lletrec (List.map (fun (bound : Lambda.rec_binding) -> { bound with def = definition bound.def }) bindings, body)
    | other -> other
  in
  let use : Lambda.lambda -> Lambda.lambda = function
    | Lsequence (label, f) as sequence -> (
        match Option.bind (marked_site label) (fun site -> List.find_opt (fun (own, _) -> own = site) uses) with
        | Some (site, traced) when traced.arity > 0 -> announcing site traced f
        | _ -> sequence)
    | other -> other
  in
  (known, Lambda.map use (Lambda.map definitions (translate structure)))

let size = { Show.length = 40; depth = 12 }

(* The labels and types of the first [count] parameters, and the type that is left. *)
let rec split env count ty =
  match Types.get_desc (Ctype.expand_head env ty) with
  | Tarrow (label, parameter, result, _) when count > 0 ->
      let parameters, result = split env (count - 1) result in
      ((label, parameter) :: parameters, result)
  | _ when count > 0 -> split env count (Btype.newgenty (Tarrow (Nolabel, Btype.newgenvar (), Btype.newgenvar (), Types.commu_ok)))
  | _ -> ([], ty)

let show_arguments machine known site values =
  let env, ty = Sites.find site known.sites in
  let show (label, ty) value =
    (if label = Asttypes.Nolabel then "" else Btype.prefixed_label_name label ^ ":") ^ Show.argument machine size env ty value
  in
  List.map2 show (fst (split env (List.length values) ty)) values

let show_result machine known site arity value =
  let env, ty = Sites.find site known.sites in
  Show.value machine ~size env (snd (split env arity ty)) value
