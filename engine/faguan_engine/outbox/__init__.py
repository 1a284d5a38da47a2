"""From committed notices to a chat service: the outbox, and the link that it sends through.

Theory of operation

A step's notices are stored with it as *letters*. Once they are committed, they are posted to the `Sender` of the
account that judges the room, and each row is deleted when its letter has been sent or dropped. So a restart loses
nothing: the sender opens with the rows that are left, and at worst one message comes twice.

A letter is cut into *pieces* that each fit in a message, and the pieces wait in their chat's queue, in a *lane* for
each rank (`queues`, `waiting`). Order is kept within a lane. A message takes as many pieces as fit, the most urgent
lane first, so the slower an account is, the more each message carries.

Where an account sends one message at a time, `scheduler` gives each turn out in two stages: `fairness` picks a room,
and `turns` picks one of its chats. So whatever one group does, another gets its share. Within a room, nobody can crowd
out the rest: look-ups have an allowance (`lookups`), and whatever one person has waiting beyond one message goes to the
last lane, is capped, and is dropped when the game ends.

After a send that did not go through, `ladder` says what to do. A piece is tried a few times in its place, and is then
*set aside*: the chat's later messages pass it, the judge is warned, and it is tried ever more rarely, and at once when
the chat takes another message. It ends when it is sent, which takes the warning back, or when it no longer matters: a
prompt with its phase, a secret with its game. Failures in several chats in a row are an outage (`trouble`), in which
nothing is counted against any piece and the games' clocks stand still.

A phase's clock waits for its announcement to arrive, but for each prompt only to be tried, since the wait must not
show who is prompted or who cannot be reached. Mutes are letters too, but are not paced: see `muting`.
"""
