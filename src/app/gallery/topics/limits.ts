import { example, type Topic } from "../example.ts";

export const LIMITS: Topic = {
  title: "What the author meant",
  examples: [
    example(
      "Initials",
      "The compiler believes an annotation, even when all the code disagrees with it.",
      `
let initials (names : «string») =
  List.map (fun name -> name.[0]) names

let two = initials ["North"; "West"]`,
      { repair: "string list", checks: ["two = ['N'; 'W']"] },
    ),
    example(
      "Sharing sweets",
      "Only the comment says which function was meant, and neither tool reads comments.",
      `
let half x = x /. 2.0
let half_rounded_down n = n / 2

(* Seven sweets, two children and no
   knife: each child should get 3. *)
let each = «half» 7`,
      { repair: "half_rounded_down", checks: ["each = 3"] },
    ),
  ],
};
