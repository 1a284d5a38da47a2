"""Storage: SQLite or PostgreSQL, through SQLAlchemy Core."""
