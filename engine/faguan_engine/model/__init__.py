"""A step's data: the snapshot, its inputs, its effects and its questions."""
