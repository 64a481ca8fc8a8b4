let () = prerr_float (Sys.time ())
