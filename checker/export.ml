(* Builders of plain JavaScript values. *)

open Js_of_ocaml

type t = Js.Unsafe.any

let opaque value : t = Js.Unsafe.inject value
let nothing = opaque Js.undefined
let int (value : int) = opaque value
let bool value = opaque (Js.bool value)
let string value = opaque (Js.string value)
let record (fields : (string * t) list) : t = Js.Unsafe.obj (Array.of_list fields)
let option export = function Some value -> export value | None -> nothing
let list export items = opaque (Js.array (Array.map export (Array.of_list items)))
let callback f = opaque (Js.Unsafe.callback f)
let thunk (f : unit -> t) = callback f
let items_of array = Array.to_list (Js.to_array array)
let offsets (location : Location.t) = (location.loc_start.pos_cnum, location.loc_end.pos_cnum)

let span location =
  let from, until = offsets location in
  [ ("from", int from); ("to", int until) ]

(* What tokens and nodes are exported as. A literal object is several times cheaper than [record]. *)
let piece (kind : string) (location : Location.t) : t =
  Js.Unsafe.obj
    [| ("kind", string kind); ("from", int location.loc_start.pos_cnum); ("to", int location.loc_end.pos_cnum) |]
