(* The warnings and alerts that the compiler would print. *)

type t = { location : Location.t; heading : string; text : string; is_error : bool }

let heard = ref []

let hear sort location = function
  | `Inactive -> None
  | `Active ({ id; message; is_error; _ } : Warnings.reporting_information) ->
      let heading =
        if is_error then Printf.sprintf "Error (%s %s)" (String.lowercase_ascii sort) id else sort ^ " " ^ id
      in
      heard := { location; heading; text = Compat.warning_text message; is_error } :: !heard;
      None

let configure () =
  Location.warning_reporter := (fun location warning -> hear "Warning" location (Warnings.report warning));
  Location.alert_reporter := fun location alert -> hear "Alert" location (Warnings.report_alert alert)

let during f =
  heard := [];
  let result = f () in
  (result, List.rev !heard)

let message { heading; text; _ } = Literals.restore (heading ^ ": " ^ text)

let export remarks =
  Export.(list (fun remark -> record (("message", string (message remark)) :: span remark.location)) remarks)
