"""Alembic runs this with the connection that `upgrade` hands it."""

from alembic import context

from faguan_engine.store.upgrade import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
