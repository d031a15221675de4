"""Games and questions as text: saved records, files, and the requests of `dvorik engine`."""
