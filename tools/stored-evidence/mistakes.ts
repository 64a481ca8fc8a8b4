/** Short programs with one type error each. The mistake stands between « and ». */
export const MISTAKES: Record<string, string> = {
  operator: "let area r = 3.14 «*» r *. r",
  "base case": "let rec sum l = match l with\n  | [] -> «[]»\n  | h :: t -> h + sum t",
  swap: "let twice l = List.map «l» «(fun n -> n * 2)» @ [0]",
  tuple: "let add a b = a + b\nlet n = add «(1, 2)» + 3",
  "missing rec": "«let count n = if n = 0 then 0 else count (n - 1)»",
  constructor: "type shape = Dot | Box of int * int\nlet b = «Box 1»",
  field: 'type pet = { name : string; age : int }\nlet rex = { name = "Rex"; age = «"3"» }',
  "weak type":
    'let seen = ref []\nlet () = seen := List.length [()] :: !seen\nlet () = seen := «"b"» :: !seen',
};
