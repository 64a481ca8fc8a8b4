open Effect
type _ Effect.t += Ask : int Effect.t | Yield : int -> unit Effect.t | Other : unit Effect.t;;
try perform Ask + perform Ask with effect Ask, k -> Deep.continue k 21;;
let collect f = match f () with () -> [] | effect Yield n, k -> n :: Deep.continue k ();;
collect (fun () -> List.iter (fun n -> perform (Yield n)) [ 1; 2; 3 ]);;
(try collect (fun () -> perform (Yield (perform Ask)); perform (Yield 2)) with effect Ask, k -> 0 :: Deep.continue k 7);;
try (try perform Ask with Exit -> -1) with effect Ask, k -> Deep.discontinue k Exit;;
match failwith "inside" with () -> "" | exception Failure message -> message | effect Ask, _ -> "";;
try (try perform Ask with effect Ask, k -> Deep.continue k 1 + Deep.continue k 2) with Continuation_already_resumed -> -2;;
try collect (fun () -> perform Other) with Unhandled Other -> [ -3 ];;
List.length (collect (fun () -> for n = 1 to 5000 do perform (Yield n) done));;
let rec sum : type a. int -> (a, unit) Shallow.continuation -> a -> int =
 fun total k value ->
  let effc (type b) (asked : b Effect.t) =
    match asked with Yield n -> Some (fun (k : (b, unit) Shallow.continuation) -> sum (total + n) k ()) | _ -> None
  in
  Shallow.continue_with k value { retc = (fun () -> total); exnc = raise; effc };;
sum 0 (Shallow.fiber (fun () -> perform (Yield 4); perform (Yield 5))) ();;
(match () with () -> fun x -> x + 1 | effect Ask, _ -> Fun.id) 1;;
perform Ask;;
