"""The `faguan` console command."""
