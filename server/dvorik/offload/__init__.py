"""Running slow work in child processes, shared fairly between those who ask."""
