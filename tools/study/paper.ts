/** Table 2 of "Novice Type Error Diagnosis with Natural Language Models": IoU on SP14/SP14, FA15/FA15, SP14/FA15, FA15/SP14. */
export const PAPER: Record<string, number[]> = {
  "Bi-LSTM": [44.15, 40.51, 7.25, 8.79],
  "BERT-Small": [68.83, 63.05, 50.45, 51.37],
  "BERT-Medium": [71.53, 65.08, 53.39, 53.52],
  "BERT-Base": [74.1, 69.89, 57.62, 57.52],
  "BERT-Large": [77.57, 74.36, 59.72, 58.89],
  "BERT-Base from scratch": [60.7, 57.02, 45.37, 43.98],
  "BERT-Base pre-trained on GitHub": [68.52, 59.59, 51.84, 51.43],
  CodeBERT: [71.94, 69.35, 56.4, 55.98],
  "OCamlBERT-Base": [74.72, 70.11, 59.24, 59.34],
  "OCamlBERT-Large": [78.76, 74.78, 61.4, 61.84],
};
