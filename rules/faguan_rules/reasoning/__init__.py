"""How computers reason and talk in a game of hidden villains. What a role does is its family's `computer` file."""
