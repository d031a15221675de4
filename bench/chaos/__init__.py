"""Games played while processes and connections fail; docs/durability.md describes the run."""
