"""Trains and exports the model. It reads tensors and feature names, and parses no OCaml."""
