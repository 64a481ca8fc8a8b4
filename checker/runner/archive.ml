(* Runs natively at set-up, on OCaml's archives of bytecode.
   - [units ARCHIVE...] prints their code, as a JavaScript object of JSON texts.
   - [lines ARCHIVE...] prints the same, as a name, a tab and a JSON text on each line.
   - [unforced ARCHIVE] prints a copy from which only the units that are used get linked. The toplevel's archive
     forces all of its own, which would start a toplevel. *)


let rec literal value =
  let is_like model = Obj.raw_field value 0 = Obj.raw_field (Obj.repr model) 0 in
  match Obj.tag value with
  | _ when Obj.is_int value ->
      let int : int = Obj.obj value in
      if -0x4000_0000 < int && int < 0x4000_0000 then string_of_int int else Code.number "int" (string_of_int int)
  | tag when tag = Obj.string_tag -> Code.string (Obj.obj value)
  | tag when tag = Obj.double_tag -> Code.number "float" (Printf.sprintf "%h" (Obj.obj value))
  | tag when tag = Obj.double_array_tag ->
      Code.block tag (List.map (fun (item : float) -> literal (Obj.repr item)) (Array.to_list (Obj.obj value)))
  | tag when tag <> Obj.custom_tag -> Code.block tag (List.init (Obj.size value) (fun index -> literal (Obj.field value index)))
  | _ when is_like 0l -> Code.number "int32" (Int32.to_string (Obj.obj value))
  | _ when is_like 0L -> Code.number "int64" (Int64.to_string (Obj.obj value))
  | _ -> Code.number "nativeint" (Nativeint.to_string (Obj.obj value))

(* A unit's code runs off its end. This makes it a function of one argument, as a phrase's is. *)
let ending =
  let code = Bytes.create 8 in
  Bytes.set_int32_le code 0 (Int32.of_int Opcodes.opRETURN);
  Bytes.set_int32_le code 4 1l;
  Bytes.to_string code

(* An archive is its units' code, then a table of them. *)
let read path : string * Cmo_format.library =
  let archive = In_channel.with_open_bin path In_channel.input_all in
  let table = Int32.to_int (String.get_int32_be archive (String.length Config.cma_magic_number)) in
  (String.sub archive 0 table, Marshal.from_string archive table)

let print_units format (archive, (table : Cmo_format.library)) =
  let print ({ cu_name = Compunit name; _ } as unit : Cmo_format.compilation_unit) =
    let code = String.sub archive unit.cu_pos unit.cu_codesize ^ ending in
    let json = Code.to_json ~literal ~size:(String.length code) ~word:(String.get_int32_le code) unit.cu_reloc in
    Printf.printf format name json
  in
  List.iter print table.lib_units

let () =
  match List.tl (Array.to_list Sys.argv) with
  | "units" :: paths ->
      print_endline "export const library = {";
      List.iter (fun path -> print_units "%s: %S,\n" (read path)) paths;
      print_endline "};"
  | "lines" :: paths -> List.iter (fun path -> print_units "%s\t%s\n" (read path)) paths
  | [ "unforced"; path ] ->
      let archive, table = read path in
      List.iter (fun (unit : Cmo_format.compilation_unit) -> unit.cu_force_link <- false) table.lib_units;
      print_string archive;
      output_value stdout table
  | _ -> invalid_arg "archive"
