"""The limits that the manual states. Each is well above real use."""

NAME = 16
MESSAGE = 6000
COMMANDS_IN_A_MESSAGE = 20
COMMANDS_A_MINUTE = 120
JUDGES_SHARE = 5  # a game's judges may send this many times more
PLAYERS = 60
RESERVES = 60
JUDGES = 6
PHASE_SECONDS = 14 * 24 * 3600
SCRIPT_BYTES = 20 * 1024 * 1024
