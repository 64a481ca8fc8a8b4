(* A project's files as modules. Like a compiled file, each has a persistent name, so a signature that mentions another
   file stays good when that file changes. *)

open Types

(* Without the values that later ones hide. *)
let visible newest_first =
  let seen = Hashtbl.create 16 in
  let is_visible = function
    | Sig_value (_, _, Hidden) -> false
    | Sig_value (name, _, _) -> (not (Hashtbl.mem seen (Ident.name name))) && (Hashtbl.add seen (Ident.name name) (); true)
    | _ -> true
  in
  List.rev (List.filter is_visible newest_first)

let defined ~(since : Scope.t) (scope : Scope.t) = visible (List.take (List.length scope.items - List.length since.items) scope.items)

(* A copy that shares no node with the file, so no other file can settle its weak variables. *)
let saved scope signature = Scope.within scope (fun () -> Subst.signature Make_local (Subst.for_saving Subst.identity) signature)

let digest text = Digest.to_hex (Digest.string text)

(* Equal for two scopes that define the same. *)
let key (scope : Scope.t) =
  let meanings = Scope.Names.fold (fun name meaning rest -> name :: meaning :: rest) scope.meanings [] in
  digest (String.concat "," (string_of_int scope.last_settler :: scope.context :: meanings))

(* What dune writes to wrap a library: a short name for each of its files. *)
let aliases pairs =
  let alias (name, target) =
    let md_type = Mty_alias (Pident (Ident.create_persistent target)) in
    let declared = { md_type; md_attributes = []; md_loc = Location.none; md_uid = Uid.internal_not_actually_unique } in
    Sig_module (Ident.create_local name, Mp_absent, declared, Trec_not, Exported)
  in
  List.map alias pairs

(* [key] must differ whenever the units do. *)
let added (scope : Scope.t) key units =
  let add env (name, signature) = Env.add_module (Ident.create_persistent name) Mp_present (Mty_signature signature) env in
  let mark = if Scope.is_marked_weak scope.context then "!" else "#" in
  { scope with env = List.fold_left add scope.env units; context = mark ^ digest (scope.context ^ key); is_in_project = true }
