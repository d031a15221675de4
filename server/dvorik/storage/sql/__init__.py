"""The archive: what lasts, in SQLite or PostgreSQL. Queries are plain functions of a connection."""
