"""The limits that the manual states. Each is well above real use."""

NAME = 16
MESSAGE = 6000
COMMANDS_IN_A_MESSAGE = 20
COMMANDS_A_MINUTE = 120
JUDGES_SHARE = 5  # a game's judges may send this many times more
PLAYERS = 60
RESERVES = 60
JUDGES = 6
SEAT_PAGES = 200  # of one game
PHASE_SECONDS = 14 * 24 * 3600
MEMBERS_PHASE_SECONDS = 3600  # the longest that an ordinary member may set
SILENT_PAUSE_SECONDS = 3600  # after which a paused casual game counts as deserted
PAUSE_SECONDS = 4 * 3600  # and after which it does even if its players chat
DESERTED_SECONDS = 24 * 3600  # after which a deserted casual game ends
SCRIPT_BYTES = 20 * 1024 * 1024
