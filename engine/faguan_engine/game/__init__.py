"""The course of a game: the deal, its phases and its clock."""
