(* What the phrases so far have defined. A scope never changes, so any number of checks can start from one.

   The compiler settles a weak type variable in place. Here that is undone after every check and kept
   as data, to be done again for the length of each later check or question. *)

open Types
module Names = Map.Make (String)

type settings = { warnings : Warnings.state; flags : bool list }

type t = {
  env : Env.t;
  items : signature_item list;  (** Newest first. *)
  settings : settings;
  meanings : string Names.t;  (** Two values with one meaning check alike. A weak one's starts with [!]. *)
  context : string;  (** Names the last phrase that may affect others without being named: a type, a module. *)
  last_weak : int;
  settled : (type_expr * type_expr) list;
  last_settler : int;
  unsettled : type_expr list;
  weak : type_expr list;  (** Settled or not, newest first. *)
  exposed : transient_expr list;  (** The nodes that are not generalised, which a check may change in place. *)
  is_in_project : bool;  (** Where a build may run preprocessors. *)
}

let flags = Clflags.[ recursive_types; classic; principal ]
let current_settings () = { warnings = Warnings.backup (); flags = List.map ( ! ) flags }

let initial () =
  let env = Typemod.initial_env ~loc:Location.none ~initially_opened_module:(Some "Stdlib") ~open_implicit_modules:[] in
  let settings = current_settings () in
  { env; items = []; settings; meanings = Names.empty; context = ""; last_weak = 0; settled = []; last_settler = 0; unsettled = []; weak = []; exposed = []; is_in_project = false }

let adopt_settings scope =
  Warnings.restore scope.settings.warnings;
  List.iter2 ( := ) flags scope.settings.flags

let undoing f =
  let before = Btype.snapshot () in
  Fun.protect ~finally:(fun () -> Btype.backtrack before) f

(* The compiler's outermost pool would keep every type that was not generalised. *)
let with_links scope f =
  List.iter (fun (variable, ty) -> link_type variable ty) (List.rev scope.settled);
  fst (Btype.with_new_pool ~level:0 f)

(* Reads types as they are in a scope. *)
let within scope f = if List.is_empty scope.settled then with_links scope f else undoing (fun () -> with_links scope f)

(* The printer keeps for good each weak variable that it has had to name, so these get names while [f] prints.
   The leading 0 keeps them apart from the printer's own. *)
let naming_weak scope f =
  let named = ref [] in
  let name index variable =
    match Transient_expr.repr variable with
    | { desc = Tvar None; _ } as node ->
        Transient_expr.set_desc node (Tvar (Some ("weak0" ^ string_of_int index)));
        named := node :: !named
    | _ -> ()
  in
  List.iteri name (List.rev scope.weak);
  Fun.protect f ~finally:(fun () -> List.iter (fun node -> Transient_expr.set_desc node (Tvar None)) !named)

let is_variable ty = Btype.is_Tvar ty
let is_generic ty = get_level ty = Btype.generic_level

(* The weak variables of a signature and some types, and all their nodes that are not generalised. *)
let weak_parts_of signature types =
  let variables = ref [] and nodes = ref [] in
  with_type_mark (fun mark ->
      let default = Btype.type_iterators mark in
      let it_type_expr iterator ty =
        if not (is_generic ty) then nodes := Transient_expr.coerce ty :: Transient_expr.repr ty :: !nodes;
        default.it_type_expr iterator ty
      in
      let it_do_type_expr iterator ty =
        if is_variable ty && not (is_generic ty) then variables := Transient_expr.(type_expr (repr ty)) :: !variables;
        default.it_do_type_expr iterator ty
      in
      let iterator = { default with it_type_expr; it_do_type_expr } in
      iterator.it_signature iterator signature;
      List.iter (iterator.it_type_expr iterator) types);
  (!variables, !nodes)

(* Checks something in a scope, and gives what it made of the scope's weak variables.
   Backtracking would undo the new typed tree too, so only the old nodes are put back. *)
let settling scope f =
  let ids = List.map get_id scope.unsettled in
  let saved = List.rev_map (fun (node : transient_expr) -> (node, node.desc, node.level, Transient_expr.get_scope node)) scope.exposed in
  let result = with_links scope f in
  let bound = List.map (fun variable -> Transient_expr.(type_expr (repr variable))) scope.unsettled in
  let put_back (node, description, level, scope) =
    Transient_expr.set_desc node description;
    Transient_expr.set_level node level;
    Transient_expr.set_scope node scope
  in
  List.iter put_back saved;
  (* A variable that only became a newer one has not been settled. *)
  let settlement variable ty =
    if get_id ty = get_id variable then []
    else if is_variable ty && not (List.mem (get_id ty) ids) then (link_type ty variable; [])
    else [ (variable, ty) ]
  in
  (result, List.concat (List.map2 settlement scope.unsettled bound))

let last_id = ref 0
let fresh_id () = incr last_id; !last_id

let exposing (variables, nodes) id scope =
  let is_new variable = not (List.exists (eq_type variable) (scope.unsettled @ List.map fst scope.settled)) in
  let fresh = List.filter is_new variables in
  let last_weak = if List.is_empty fresh then scope.last_weak else id in
  { scope with last_weak; unsettled = fresh @ scope.unsettled; weak = fresh @ scope.weak; exposed = List.rev_append nodes scope.exposed }

let with_settled settled id scope =
  if List.is_empty settled then scope
  else
    let is_open variable = not (List.exists (fun (other, _) -> eq_type variable other) settled) in
    exposing (weak_parts_of [] (List.map snd settled)) id
      { scope with settled = settled @ scope.settled; last_settler = id; unsettled = List.filter is_open scope.unsettled }

(* The same text for any two type schemes that are equal. Raises [Exit] for the rare and the huge. *)
let fingerprint ty =
  let text = Buffer.create 32 and variables = ref [] in
  let add = Buffer.add_string text in
  let rec write ty =
    if Buffer.length text > 2000 then raise Exit;
    match get_desc ty with
    | Tvar name ->
        let id = get_id ty in
        if not (List.mem_assoc id !variables) then variables := (id, List.length !variables) :: !variables;
        add ("'" ^ Option.value name ~default:"" ^ string_of_int (List.assoc id !variables))
    | Tarrow (label, parameter, result, _) -> node (">" ^ Btype.prefixed_label_name label) [ parameter; result ]
    | Ttuple items when not (Compat.has_labels items) -> node "*" (Compat.tuple_items items)
    | Tconstr (path, arguments, _) ->
        node (String.concat "." (Path.name path :: List.map Ident.unique_name (Path.heads path))) arguments
    | _ -> raise Exit
  and node head parts = add head; add "("; List.iter write parts; add ")" in
  write ty;
  Buffer.contents text

(* An operator is not among the words of the phrases that use it. *)
let is_word name = (not (Lexer.is_keyword name)) && Misc.Utf8_lexeme.is_valid_identifier name
let is_marked_weak meaning = String.starts_with ~prefix:"!" meaning

(* The environment copies the types in a module when it first looks inside. *)
let rec value_types_in env path =
  let within = Longident.unflatten path in
  let own = Env.fold_values (fun _ _ value types -> value.val_type :: types) within env [] in
  Env.fold_modules (fun name _ _ types -> value_types_in env (path @ [ name ]) @ types) within env own

(* What an accepted phrase adds to a scope. It can add that to any scope in which the phrase has the same [key]. *)
type addition = { is_weak : bool; add_to : t -> t }

let addition ~(base : t) ~only_values ~settled (typed : Typedtree.structure) signature after =
  let id = fresh_id () and settings = current_settings () in
  let own_parts = weak_parts_of signature [] in
  let is_weak = not (List.is_empty (fst own_parts)) in
  let modules = List.filter_map (function Sig_module (name, _, _, _, _) -> Some [ Ident.name name ] | _ -> None) signature in
  let unique is_weak = (if is_weak then "!" else "#") ^ string_of_int id in
  let meaning (value : value_description) =
    if is_weak || not (List.is_empty value.val_attributes) then unique is_weak
    else try base.context ^ " " ^ fingerprint value.val_type with Exit -> unique false
  in
  let values = List.filter_map (function Sig_value (name, value, _) -> Some (Ident.name name, meaning value) | _ -> None) signature in
  let is_context = not (only_values && List.for_all (fun (name, _) -> is_word name) values) in
  let env_after env =
    match typed.str_items with
    | _ when env == base.env -> after
    | [ { str_desc = Tstr_open { open_expr = { mod_desc = Tmod_ident (path, _); _ }; _ }; _ } ] ->
        Result.get_ok (Env.open_signature Fresh path env)
    | _ -> Env.add_signature signature env
  in
  let add_to scope =
    let env = env_after scope.env in
    let parts = if is_weak then weak_parts_of signature (List.concat_map (value_types_in env) modules) else own_parts in
    let scope = exposing parts id (with_settled settled id scope) in
    {
      scope with
      env;
      items = List.rev_append signature scope.items;
      settings = (if is_context then settings else scope.settings);
      meanings = List.fold_left (fun meanings (name, meaning) -> Names.add name meaning meanings) scope.meanings values;
      context = (if is_context then unique (is_weak || is_marked_weak scope.context) else scope.context);
    }
  in
  { is_weak; add_to }

(* All that the verdict on a phrase can depend on, given the words in it. *)
let key scope words =
  let meanings = scope.context :: List.map (fun word -> Option.value (Names.find_opt word scope.meanings) ~default:"") words in
  String.concat "," (if List.exists is_marked_weak meanings then string_of_int scope.last_settler :: meanings else meanings)
