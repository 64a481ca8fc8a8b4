(* Builders of plain JavaScript values. *)

open Js_of_ocaml

type t = Js.Unsafe.any

let null : t = Js.Unsafe.inject Js.null
let int (value : int) : t = Js.Unsafe.inject value
let bool value : t = Js.Unsafe.inject (Js.bool value)
let string value : t = Js.Unsafe.inject (Js.string value)
let record (fields : (string * t) list) : t = Js.Unsafe.obj (Array.of_list fields)
let option export = function Some value -> export value | None -> null

let list export items : t =
  Js.Unsafe.inject (Js.array (Array.map export (Array.of_list items)))

let callback f : t = Js.Unsafe.inject (Js.wrap_callback f)

(* JavaScript has to pass one argument, or js_of_ocaml 5 returns a partial application. *)
let thunk f = callback (fun (_ : t) -> f ())

let offsets (location : Location.t) = (location.loc_start.pos_cnum, location.loc_end.pos_cnum)

let span location =
  let from, until = offsets location in
  [ ("from", int from); ("to", int until) ]
