"""Alembic migrations. They run unattended at start, after a backup."""
