"""Computer players.

They think between steps (`thinking`), and each thing that they send is an input of its own (`moves`), which is
journalled like a person's message. So no step grows with what a whole table of them does, and a replay needs none of
their thinking. `model.agenda` carries their unfinished work from step to step, and `driver` tells whoever runs the
steps when they are due and what their next input is.
"""
