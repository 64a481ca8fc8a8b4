(* OCaml's parser, a token at a time. Its states are persistent, so any can be continued in many ways. *)

module Engine = Parser.MenhirInterpreter

let rec settle (checkpoint : _ Engine.checkpoint) =
  match checkpoint with
  | InputNeeded _ | Accepted _ -> Export.opaque checkpoint
  | Shifting _ | AboutToReduce _ -> settle (Engine.resume checkpoint)
  | HandlingError _ | Rejected -> Export.nothing

(* Some of the grammar's rules match a mistake only to raise an error about it. *)
let after state token =
  try settle (Engine.offer state (token, Lexing.dummy_pos, Lexing.dummy_pos))
  with Syntaxerr.Error _ | Syntaxerr.Escape_error | Location.Error _ -> Export.nothing

let terminal text =
  Lexer.init ();
  try Export.opaque (Warnings.without_warnings (fun () -> Lexer.token (Lexing.from_string text)))
  with Lexer.Error _ -> Export.nothing

let export =
  Export.record
    [
      ("start", Export.thunk (fun () -> Export.opaque (Parser.Incremental.use_file Lexing.dummy_pos)));
      ("terminal", Export.callback (fun text -> terminal (Js_of_ocaml.Js.to_string text)));
      ("after", Export.callback after);
    ]
